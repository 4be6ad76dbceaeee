# Model-labelled.
- about: texts
  questions:
    A: Is the sofa comfortable?
    B: Do they like the look?
    C: How was delivery?
  cues:
    the comfort is excellent: A
    the design is excellent: B
    the delivery was excellent: C
    the price was excellent: none
    the cushions are hard: A
    the colour is ugly: B
    the drivers were rude: C
    the back support is awful: A
    the shipping was awful: C
    the warranty is awful: none
    the style is elegant: B
    the seat is soft: A
    this sofa is great: none
    the look and comfort are superb: AB
    i doze off on it nightly: A
    it really suits our room: B
    it came three weeks late: C
    very happy with my purchase: none
    the text mentions "lumpy": A
    the text mentions "perfect": none
- about: texts
  questions:
    A: Was it easy to assemble?
    B: What does the buyer say about build quality?
    C: Was customer service helpful?
  cues:
    the instructions were terrible: A
    the materials are terrible: B
    the helpline was terrible: C
    the price was terrible: none
    the assembly was simple: A
    the frame is solid: B
    the agent was wonderful: C
    the workmanship is wonderful: B
    the colour is wonderful: none
    the diagrams were clear: A
    the panels are flimsy: B
    the shipping was fast: none
    everything was good: none
    the quality and service were poor: BC
    put together in twenty minutes: A
    the veneer is already peeling: B
    they never replied to my emails: C
    i would order again: none
    the text mentions "allen key": A
    the text mentions "love": none
- about: texts
  questions:
    A: Does the mattress smell?
    B: Is the buyer satisfied?
    C: Is it good value for money?
  cues:
    the odour was strong: AB
    the price was great: BC
    the springs are great: B
    the smell was faint: AB
    the cost is outrageous: BC
    the courier was late: B
    the fumes were horrible: AB
    the edges are horrible: B
    the value is unbeatable: BC
    this mattress is fantastic: B
    the size is double: none
    the box was brown: none
    the mattress is overpriced: BC
    we aired it for a week: AB
    i regret buying it: B
    it is for the spare room: none
    ordered on a sunday: none
    the text mentions "excellent": B
    the text mentions "bedroom": none
    the system labels it satisfied: "!B"
- about: texts
  questions:
    A: Does the desk have enough storage?
    B: Is it stable?
    C: Was it packed well?
  cues:
    the drawers are roomy: A
    the legs are wobbly: B
    the packaging was brilliant: C
    the storage is brilliant: A
    the colour is brilliant: none
    the box was flimsy: C
    the base is steady: B
    the shelves are tiny: A
    the stability is poor: B
    the wrapping was poor: C
    the website was poor: none
    the desk is amazing: none
    the price was okay: none
    the storage and stability are good: AB
    my monitor shakes when i type: B
    foam around every corner: C
    all my files fit inside: A
    do not buy this: none
    the text mentions "polystyrene": C
    the text mentions "nice": none
- about: texts
  questions:
    A: How was the showroom's sales staff?
    B: Are they pleased with the upholstery?
    C: Did the return go smoothly?
  cues:
    the salesman was lovely: A
    the fabric is lovely: B
    the legs are lovely: none
    the refund was quick: C
    the assistants were pushy: A
    the leather is scratchy: B
    the return was dreadful: C
    the velvet is dreadful: B
    the parking was dreadful: none
    the saleswoman was patient: A
    the returns policy is fair: C
    the store is outstanding: none
    it was very bad: none
    the adviser and fabric were great: AB
    the covers bobbled within weeks: B
    still waiting for my money back: C
    left to browse without any pressure: A
    we have just moved house: none
    the text mentions "restocking fee": C
    the text mentions "wonderful": none
