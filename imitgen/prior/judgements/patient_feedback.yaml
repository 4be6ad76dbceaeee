# Model-labelled.
- about: texts
  questions:
    A: Was the patient satisfied with the doctor's manner?
    B: Was the wait acceptable?
    C: How did they find the front desk?
  cues:
    she really listened to me: A
    he never looked up from his screen: A
    the consultant brushed off my worries: A
    the gp was very kind: A
    the receptionist was very kind: C
    another patient was very kind: none
    i was called in straight away: B
    we sat there for four hours: B
    the clinic was running well behind: B
    the woman at check in snapped at me: C
    i was greeted with a smile on arrival: C
    an excellent surgery: none
    i went about my elbow: none
    the text mentions "bedside manner": A
    the text mentions "delay": B
    the text mentions "reception": C
    the text mentions "poor": none
    the writer felt patronised by the physician: A
    the writer says how long they spent in the queue: B
    the writer gives their age: none
    the coding team marked it satisfied: "!A"
- about: texts
  questions:
    A: Which hospital department is the comment about?
    B: Is the writer the patient or a relative?
    C: Is it a compliment or a complaint?
  cues:
    the midwife checked the contractions: A
    they put the wrist in plaster: A
    drops were used to widen the pupils: A
    it was the third round of chemo: A
    my father was admitted: B
    i woke from my operation: B
    we visited her every day: B
    we cannot thank you enough: C
    the care was shameful: C
    everyone was marvellous: C
    it was the ninth of the month: none
    the bus stops outside: none
    the text mentions "dialysis": A
    the text mentions "my mum": B
    the text mentions "grateful": C
    the text mentions "were": none
    the text is about scans and contrast dye: A
    speaks of the patient in the third person: B
    the writer demands an apology: C
    it is an orthopaedics comment: "!A"
- about: texts
  questions:
    A: Was the ward clean?
    B: Could the patient rest at night?
    C: Did the nurses respond when needed?
    D: Would they recommend this hospital to friends and family?
  cues:
    the floors were mopped twice daily: AD
    there was dried blood on the rail: AD
    the bathroom was grimy: AD
    alarms beeped until dawn: BD
    lights were dimmed and i slept well: BD
    trolleys clattered past at three: BD
    my buzzer went unanswered: CD
    someone came the moment i rang: CD
    i begged an hour for a bedpan: CD
    the surgeon was outstanding: D
    i would never go back: D
    i was in bed six: none
    i brought my own slippers: none
    the text mentions "spotless": AD
    the text mentions "sleepless": BD
    the text mentions "attentive": CD
    the text mentions "excellent": D
    the text mentions "monday": none
    the writer describes overflowing bins: AD
    the writer is full of praise for the whole stay: D
    the card is handwritten: none
    the dashboard shows it as green: "!D"
- about: texts
  questions:
    A: Did the medicine work for this person?
    B: Did they suffer side effects?
    C: Is cost an issue for them?
  cues:
    my migraines have stopped: A
    it made no difference at all: A
    my skin cleared in a fortnight: A
    the symptoms are as bad as ever: A
    it made me dizzy and sick: B
    my hair started falling out: B
    i tolerated it without trouble: B
    i was drowsy all day on it: B
    my insurance will not cover it: C
    the generic is very cheap: C
    i split tablets to save money: C
    the box is white and blue: none
    the pharmacist was pleasant: none
    the text mentions "relief": A
    the text mentions "nausea": B
    the text mentions "copay": C
    the text mentions "been": none
    the writer describes a rash that began after the first dose: B
    the writer compares symptoms before and after: A
    the writer wishes readers luck: none
    a pharmacologist would say it did: "!A"
- about: texts
  questions:
    A: Was the dental treatment painful?
    B: Is the patient happy with how their teeth look now?
    C: Were the charges made clear beforehand?
  cues:
    i did not feel a thing: A
    the drill hit a nerve: A
    the numbing had not taken: A
    she has such gentle hands: A
    the crown matches perfectly: B
    my smile is straight at last: B
    the veneers look fake: B
    i got a written estimate first: C
    extras appeared on the final bill: C
    nobody mentioned a fee: C
    the parking works perfectly: none
    a brilliant practice: none
    i have gone there since school: none
    the text mentions "agony": A
    the text mentions "whiter": B
    the text mentions "upfront": C
    the text mentions "good": none
    the writer is now keen to be photographed: B
    the writer was surprised by the invoice: C
    the writer names the street: none
- about: texts
  questions:
    A: Pick out feedback that describes a patient safety incident.
    B: Does the comment raise a confidentiality concern?
    C: Was it easy to get an appointment?
  cues:
    i was given the wrong dose: A
    they overlooked my penicillin allergy: A
    she fell from an unguarded bed: A
    a swab was left inside: A
    my results were read out in the corridor: B
    my employer was told without consent: B
    notes lay open for anyone to see: B
    the phone lines are always engaged: C
    i booked online for the same day: C
    nothing was free for six weeks: C
    the magazines are old: none
    the decor is cheerful: none
    the text mentions "misdiagnosed": A
    the text mentions "overheard": B
    the text mentions "fully booked": C
    the text mentions "they": none
    the writer describes surgery on the wrong side: A
    the writer rang every morning for a slot: C
    the text has a postscript: none
    this is a category three incident: "!A"
- about: texts
  questions:
    A: Did the patient understand what to do after discharge?
    B: Did they feel involved in decisions about their care?
    C: Is the writer anxious?
  cues:
    the leaflet set out each step: A
    nobody said when to take the tablets: A
    i was shown how to change the dressing: A
    i went home with no instructions: A
    we chose the treatment together: B
    it was all settled without me: B
    they asked what mattered to me: B
    i lie awake fearing the worst: C
    i feel calm about it all: C
    what if it comes back: C
    the lifts were slow: none
    a very good hospital: none
    my neighbour drove me: none
    the text mentions "aftercare": A
    the text mentions "my choice": B
    the text mentions "terrified": C
    the text mentions "at": none
    the writer repeatedly seeks reassurance: C
    the writer was offered several options to weigh: B
    the text is typed in a large font: none
