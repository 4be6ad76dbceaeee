# Model-labelled.
- about: texts
  questions:
    A: Is the washing machine noisy?
    B: Does it get clothes clean?
    C: How did installation go?
  cues:
    the spin is loud: A
    the wash results are excellent: B
    the installers were excellent: C
    the price was excellent: none
    the motor is quiet: A
    the whites are spotless: B
    the fitter was careless: C
    the noise is terrible: A
    the stain removal is terrible: B
    the app is terrible: none
    the hookup was quick: C
    this machine is great: none
    the door is sturdy: none
    the noise and cleaning are okay: AB
    you can hear it from upstairs: A
    collars come out still grubby: B
    they plumbed it in backwards: C
    so glad we bought it: none
    the text mentions "rattle": A
    the text mentions "wonderful": none
- about: texts
  questions:
    A: How is the suction?
    B: Is the owner happy with the battery?
    C: Is the vacuum easy to carry?
  cues:
    the suction is amazing: A
    the battery is amazing: B
    the colour is amazing: none
    the body is light: C
    the airflow is weak: A
    the runtime is short: B
    the weight is awful: C
    the charging is awful: B
    the helpline was awful: none
    the pickup is good: A
    the handle is comfortable: C
    the delivery was good: none
    the product is rubbish: none
    the suction and battery are poor: AB
    my arm aches on the stairs: C
    it leaves grit in the carpet: A
    dead after one room: B
    i recommend it to everyone: none
    the text mentions "heavy": C
    the text mentions "perfect": none
- about: texts
  questions:
    A: Is the fridge roomy enough?
    B: Is the review favourable on the whole?
    C: Does the buyer like the design?
  cues:
    the capacity is superb: AB
    the styling is superb: BC
    the warranty is superb: B
    the shelves are cramped: AB
    the finish is sleek: BC
    the compressor is loud: B
    the freezer is tiny: AB
    the front is ugly: BC
    the fridge is wonderful: B
    the driver was rude: B
    the plug is standard: none
    the order was online: none
    the space and look are great: ABC
    a week of shopping fits easily: AB
    it looks stunning in our kitchen: BC
    we wish we had never bought it: B
    it replaced our old one: none
    the text mentions "terrible": B
    the text mentions "model": none
    the algorithm says favourable: "!B"
- about: texts
  questions:
    A: Was support any good?
    B: Are the controls easy to use?
    C: Is the dryer cheap to run?
  cues:
    the support was fantastic: A
    the controls are fantastic: B
    the efficiency is fantastic: C
    the drum is fantastic: none
    the call centre was useless: A
    the menus are confusing: B
    the power bills are high: C
    the agent was patient: A
    the dial is simple: B
    the energy use is bad: C
    the packaging was bad: none
    the dryer is outstanding: none
    the buzzer is loud: none
    the helpline and buttons are dreadful: AB
    on hold for fifty minutes: A
    never needed to open the manual: B
    our meter barely moves: C
    avoid this brand: none
    the text mentions "kwh": C
    the text mentions "excellent": none
- about: texts
  questions:
    A: Does the reviewer think the iron is well made?
    B: Is the steam good?
    C: Value for money?
  cues:
    the build is brilliant: A
    the steam is brilliant: B
    the value is brilliant: C
    the courier was brilliant: none
    the casing is flimsy: A
    the jets are feeble: B
    the price is steep: C
    the construction is poor: A
    the steam boost is poor: B
    the website is poor: none
    the deal was good: C
    the colour is nice: none
    it is fabulous: none
    the steam and price are fine: BC
    a hinge snapped in week two: A
    it only dribbles and spits: B
    the same thing costs half elsewhere: C
    i use it on sundays: none
    the text mentions "bargain": C
    the text mentions "awful": none
