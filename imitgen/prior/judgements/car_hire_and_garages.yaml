# Model-labelled.
- about: texts
  questions:
    A: Was the hire car in good condition?
    B: Were the staff pleasant?
    C: Is the depot's location handy?
  cues:
    the car was excellent: A
    the staff were excellent: B
    the location was excellent: C
    the price was excellent: none
    the tyres were bald: A
    the clerk was rude: B
    the depot is remote: C
    the brakes were terrible: A
    the manager was terrible: B
    the website was terrible: none
    the office is central: C
    the company is great: none
    the experience was awful: none
    the car and staff were fine: AB
    a warning light stayed on throughout: A
    she greeted us with a smile: B
    just across from arrivals: C
    we will rent here again: none
    the text mentions "dents": A
    the text mentions "amazing": none
- about: texts
  questions:
    A: Was the repair done well?
    B: Did the garage charge a fair price?
    C: Did they keep the customer informed?
  cues:
    the repair was outstanding: A
    the communication was outstanding: C
    the courtesy car was outstanding: none
    the bill was huge: B
    the welding was sloppy: A
    the updates were regular: C
    the labour rate is reasonable: B
    the workmanship was poor: A
    the explanations were poor: C
    the waiting room was poor: none
    the quote was cheap: B
    this garage is wonderful: none
    the location is good: none
    the work and price were great: AB
    the same fault returned within days: A
    nobody ever rang me back: C
    half what the dealer wanted: B
    i drive a small hatchback: none
    the text mentions "overcharged": B
    the text mentions "worst": none
- about: texts
  questions:
    A: Was picking up the car quick?
    B: Happy customer or not?
    C: Was the deposit handled fairly?
  cues:
    the pickup was fast: AB
    the deposit was excessive: BC
    the car was lovely: B
    the queue was endless: AB
    the deposit refund was prompt: BC
    the seats were filthy: B
    the handover was slow: AB
    the deductions were unjustified: BC
    the firm is dreadful: B
    everything was perfect: B
    the car was silver: none
    the rental was for tuesday: none
    the pickup and deposit were okay: ABC
    keys in hand within five minutes: AB
    my card hold was never released: BC
    steer well clear of them: B
    we drove up the coast: none
    the text mentions "excellent": B
    the text mentions "days": none
    an expert would call them happy: "!B"
- about: texts
  questions:
    A: What was the waiting area like?
    B: Does the driver think the mechanics are honest?
    C: Was the job finished on time?
  cues:
    the waiting room was nice: A
    the prices were nice: none
    the mechanics are trustworthy: B
    the turnaround was brilliant: C
    the lounge was brilliant: A
    the website is brilliant: none
    the sofas were grubby: A
    the owner is crooked: B
    the delay was awful: C
    the parking was awful: none
    their advice was truthful: B
    the work was late: C
    the garage is superb: none
    the lounge and turnaround were good: AC
    they billed for parts never fitted: B
    ready by three as promised: C
    nowhere to sit while you wait: A
    five stars all round: none
    the text mentions "scam": B
    the text mentions "great": none
- about: texts
  questions:
    A: Was the van clean?
    B: How good was roadside support?
    C: Was online booking straightforward?
  cues:
    the cab was spotless: A
    the breakdown team was fantastic: B
    the website was fantastic: C
    the engine was fantastic: none
    the dashboard was dusty: A
    the tow truck was slow: B
    the form was confusing: C
    the cleanliness was bad: A
    the emergency line was bad: B
    the fuel economy was bad: none
    the reservation was simple: C
    the hire was wonderful: none
    the rates are okay: none
    the booking and cleanliness were great: AC
    it reeked of old cigarettes: A
    stranded four hours on the motorway: B
    three clicks and it was confirmed: C
    not impressed at all: none
    the text mentions "recovery": B
    the text mentions "perfect": none
