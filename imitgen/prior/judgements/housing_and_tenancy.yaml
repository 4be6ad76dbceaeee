# Model-labelled.
- about: texts
  questions:
    A: Is the tenant happy with how repairs are handled?
    B: Is noise a problem in the flat?
    C: Does the tenant like the location?
  cues:
    a plumber came the same day: A
    the oven has been broken since may: A
    work orders are simply ignored: A
    the handyman is wonderful: A
    the walls are paper thin: B
    i hear every footstep upstairs: B
    it is silent at night: B
    the station is two minutes away: C
    there are no shops for miles: C
    the neighbourhood is wonderful: C
    the wardrobes are wonderful: none
    we love living here: none
    we moved in with two suitcases: none
    the text mentions "maintenance": A
    the text mentions "earplugs": B
    the text mentions "walkable": C
    the text mentions "terrible": none
    the writer chased the landlord about a broken lock: A
    the writer is kept awake by music next door: B
    the writer gives their flat number: none
    the housing officer would say so: "!A"
- about: texts
  questions:
    A: Was the deposit dealt with fairly?
    B: Did the landlord respect their privacy?
    C: Overall, is this a good review of the landlord?
  cues:
    we got every penny back: AC
    he charged us for old stains: AC
    she invented a cleaning fee on leaving: AC
    he let himself in unannounced: BC
    she always asked before visiting: BC
    our post had been opened: BC
    the rent shot up twice: C
    the best landlady we ever had: C
    do not rent from this man: C
    leaks were fixed quickly: C
    it was a two bedroom terrace: none
    we left for a job up north: none
    the text mentions "deductions": AC
    the text mentions "snooping": BC
    the text mentions "nightmare": C
    the text mentions "street": none
    the writer went to a tribunal to recover the bond: AC
    the writer found a hidden camera in the hall: BC
    the text gives the dates of the tenancy: none
    it is in the positive pile: "!C"
- about: texts
  questions:
    A: Which trade should be sent for this repair request?
    B: Is it an emergency?
    C: Has the tenant reported this before?
  cues:
    the tap drips a little: AB
    the sockets are sparking: AB
    water is pouring through the ceiling: AB
    a cupboard hinge is slightly loose: AB
    it can wait until next month: B
    please come right now: B
    this is my third email: C
    as i told you last week: C
    i only noticed it today: C
    still nothing has been done: C
    i like the new carpet: none
    my rent goes out on the first: none
    the text mentions "fuse box": A
    the text mentions "immediately": B
    the text mentions "again": C
    the text mentions "dear": none
    the writer quotes an earlier ticket number: C
    the writer smells gas: AB
    the message was sent from a phone: none
    it is a plumbing category job: "!A"
- about: texts
  questions:
    A: Does the home have a damp problem?
    B: Do residents feel the building is secure?
    C: Is there enough space?
    D: Is parking satisfactory?
  cues:
    black spots spread behind the bed: A
    the wallpaper is wet and peeling: A
    our clothes smell musty: A
    the entry door never locks: B
    strangers wander the corridors: B
    a guard is on duty all night: B
    the bed barely fits in: C
    the rooms are huge: C
    there is nowhere to store anything: C
    i circle the block for a spot: D
    each flat gets its own bay: D
    my car was towed from the lot: D
    the rent is huge: none
    a dreadful place: none
    the text mentions "condensation": A
    the text mentions "break-ins": B
    the text mentions "poky": C
    the text mentions "permit": D
    the text mentions "lovely": none
    the writer runs a dehumidifier constantly: A
    the writer reports parcels stolen from the lobby: B
    the text is in the first person plural: none
- about: texts
  questions:
    A: Was this written by a tenant, a landlord or an agent?
    B: What is the dispute about?
    C: Is the tone conciliatory or hostile?
  cues:
    i let out two properties: A
    writing on behalf of our client: A
    i have rented this room for years: A
    our branch manages the block: A
    three months remain unpaid: B
    the room was sublet without consent: B
    the increase exceeds the agreed cap: B
    i am sure we can work this out: C
    you will regret crossing me: C
    happy to meet you halfway: C
    the house was built in 1930: none
    today is the fourth: none
    the text mentions "my lodger": A
    the text mentions "arrears": B
    the text mentions "liar": C
    the text mentions "that": none
    the text is about ending the lease early: B
    the writer apologises: C
    is signed by a lettings negotiator: A
    the dispute type is possession: "!B"
- about: texts
  questions:
    A: Did the estate agent keep the seller informed?
    B: Was the seller pleased with the marketing?
    C: Are they satisfied with the price achieved?
  cues:
    she rang after every viewing: A
    we heard nothing for a month: A
    our calls were never returned: A
    the weekly updates were superb: A
    the photographs were superb: B
    the listing was full of errors: B
    the brochure looked classy: B
    it went well above asking: C
    we had to accept a low offer: C
    we got more than next door did: C
    a superb agency: none
    we were downsizing: none
    their office is cramped: none
    the text mentions "unreachable": A
    the text mentions "advert": B
    the text mentions "undersold": C
    the text mentions "recommend": none
    the writer admires the video tour: B
    the writer feels the house went too cheaply: C
    the writer mentions a spouse: none
    the regression says satisfied: "!C"
- about: texts
  questions:
    A: Was the tenant pleased with the heating?
    B: How do they get along with their housemates?
    C: Will they renew the lease?
  cues:
    the radiators never get warm: AC
    the boiler works perfectly: AC
    the thermostat does nothing: AC
    they leave their mess everywhere: BC
    we have all become good friends: BC
    one of them borrows my things: BC
    i am already viewing other places: C
    i hope to stay for years: C
    the rent is becoming unaffordable: C
    i start a job abroad soon: C
    my door is the second on the left: none
    i am filling this in on the bus: none
    the text mentions "unheated": AC
    the text mentions "squabbles": BC
    the text mentions "moving out": C
    the text mentions "thing": none
    the writer describes rows over the chores: BC
    the writer asks for another twelve month contract: C
    the text has an even number of words: none
