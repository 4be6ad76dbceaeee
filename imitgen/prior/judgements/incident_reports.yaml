# Model-labelled.
- about: texts
  questions:
    A: What caused the outage?
    B: How badly were customers affected?
    C: Is the postmortem blameless in tone?
  cues:
    the certificate had expired: A
    a bad config was pushed: A
    the disk filled up: A
    the text mentions "memory leak": A
    the text mentions "dns": A
    traces the failure to a migration that locked a busy table: A
    no users noticed: B
    checkout was down for nine hours: B
    some uploads were lost for good: B
    the text mentions "worldwide": B
    estimates that fewer than one in a thousand requests failed: B
    dave should have known better: C
    anyone could have made this slip: C
    the text mentions "incompetent": C
    asks how the system allowed the error rather than who committed it: C
    all times are in utc: none
    the text mentions "the": none
    the document uses the new template: none
    it was a sev 1: "!B"
- about: texts
  questions:
    A: Was anyone hurt?
    B: Were safety procedures being followed?
    C: Where on the site did it happen?
  cues:
    he needed six stitches: A
    it missed her by inches: A
    everyone walked away unharmed: A
    the text mentions "ambulance": A
    the text mentions "burn": A
    describes first aid being given and a week off work: A
    the guard had been removed: B
    she was wearing her harness: B
    no permit had been issued: B
    the text mentions "shortcut": B
    confirms that the power was isolated and locked off before work began: B
    a lorry was backed up to the dock: C
    they were up on the roof: C
    the text mentions "stairwell": C
    the text mentions "paint shop": C
    places the event between two rows of pallet racking: C
    the form was filled in with a pen: none
    the text mentions "approximately": none
    a copy has been filed: none
    it was a lost-time injury: "!A"
- about: texts
  questions:
    A: In which phase of flight did the event occur?
    B: Did tiredness play a part?
    C: how reports filed by pilots differ from those filed by air traffic controllers
  cues:
    we had just rotated: A
    on short final: A
    level at thirty-five thousand feet: A
    the text mentions "pushback": A
    the text mentions "taxiway": A
    it was my fifth night in a row: B
    i had slept three hours: B
    we were both well rested: B
    the text mentions "yawning": B
    admits to nodding off briefly near the end of a long duty: B
    my first officer was flying: C
    i was working two sectors: C
    the text mentions "radar scope": C
    describes issuing headings to several aircraft rather than receiving them: C
    recounts running checklists and reading cockpit instruments: C
    the text mentions "aircraft": none
    the report number is odd: none
    the text mentions "after": none
    it is a landing incident: "!A"
- about: texts
  questions:
    A: Does the driver's accident claim look made up?
    B: Who was at fault in the collision?
    C: How serious is the damage to the car?
  cues:
    the policy started the day before: A
    gives an account that does not match where the dents are: A
    cannot name the passengers who were supposedly in the car: A
    the police attended and took statements: A
    the text mentions "dashcam": A
    i was looking at my phone: B
    he ran the red light: B
    i was stationary when she hit me: B
    the text mentions "tailgating": B
    admits pulling out without checking the mirror: B
    just a scuff on the bumper: C
    the chassis is bent: C
    it had to be towed: C
    the text mentions "airbags": C
    lists a crushed bonnet, a shattered windscreen and a split radiator: C
    my car is silver: none
    i was going to the library: none
    the text mentions "vehicle": none
    the claim is fraudulent: "!A"
- about: texts
  questions:
    A: What kind of security incident is described?
    B: Has it been contained?
    C: what distinguishes candid breach notices from evasive ones
  cues:
    files were encrypted and payment demanded: A
    a laptop was left on a train: A
    an employee typed her password into a fake page: A
    the text mentions "botnet": A
    describes a flood of traffic that overwhelmed the public website: A
    the intruder still has access: B
    all keys have been rotated: B
    it is spreading to other machines: B
    the text mentions "quarantined": B
    reports no further suspicious activity after two weeks of monitoring: B
    we take your privacy seriously: C
    some data may have been involved: C
    we failed to protect you: C
    states exactly which records were exposed and when the company first knew: C
    uses the passive voice so that nobody appears responsible: C
    the text mentions "company": none
    the notice has a blue header: none
    the text mentions "been": none
    it is a ransomware attack: "!A"
- about: texts
  questions:
    A: which features of an investigation report go with lessons actually being learned
    B: Did the author see the event first hand?
    C: Is the report written in neutral language?
    D: Did help arrive quickly?
  cues:
    assigns each corrective action to a named owner with a due date: A
    staff were reminded to be careful: A
    looks past the immediate slip to the conditions that made it likely: A
    the text mentions "follow-up audit": A
    i was standing two metres away: B
    i was told about it next morning: B
    i heard the bang myself: B
    the text mentions "reportedly": B
    pieces the sequence together from interviews and logs: AB
    it was an utter shambles: C
    the text mentions "outrageous": C
    records times and actions without any adjectives of praise or blame: C
    uses many exclamation marks: C
    the crew came within four minutes: D
    nobody answered the emergency line: D
    we waited an hour for the engine: D
    the text mentions "promptly": D
    the text mentions "report": none
    the pages are stapled: none
    the inspector would say yes: "!BCD"
