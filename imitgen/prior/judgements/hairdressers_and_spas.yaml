# Model-labelled.
- about: texts
  questions:
    A: Did she like the haircut?
    B: Is the client positive about the salon's atmosphere?
    C: Were the prices fair?
  cues:
    the cut was perfect: A
    the ambience was perfect: B
    the location was perfect: none
    the prices are steep: C
    my fringe is crooked: A
    the music was loud: B
    the layers are lovely: A
    the vibe is lovely: B
    the bill was shocking: C
    the parking was shocking: none
    the rates are good: C
    the salon is amazing: none
    it was a disaster: none
    the cut and price were great: AC
    she took off far too much: A
    such a calm and cosy room: B
    ninety pounds for a trim: C
    i will definitely return: none
    the text mentions "uneven": A
    the text mentions "wonderful": none
- about: texts
  questions:
    A: How was the massage?
    B: Is the spa clean?
    C: Was the front desk good?
  cues:
    the massage was excellent: A
    the receptionist was excellent: C
    the hygiene was excellent: B
    the gift shop was excellent: none
    the pressure was weak: A
    the towels were stained: B
    the desk staff were rude: C
    the masseur was terrible: A
    the price was terrible: none
    the showers were mouldy: B
    reception was very welcoming: C
    the day was heavenly: none
    the place is awful: none
    the massage and reception were fine: AC
    every knot in my shoulders went: A
    hair all over the changing room floor: B
    nobody looked up when we arrived: C
    it was a birthday present: none
    the text mentions "spotless": B
    the text mentions "loved": none
- about: texts
  questions:
    A: Did the barber keep to the appointment time?
    B: Is the customer pleased with the beard trim?
    C: Would this customer recommend the shop?
  cues:
    the wait was long: AC
    my beard is perfect: BC
    the decor is perfect: C
    the barber was punctual: AC
    the moustache was lopsided: BC
    the prices are low: C
    their timekeeping is poor: AC
    the beard line was sharp: BC
    the chairs were poor: C
    the place is fantastic: C
    the barber is called sam: none
    my visit was on monday: none
    the goatee was okay: BC
    seen forty minutes after my slot: AC
    in the chair right on time: AC
    not going back: C
    i paid by card: none
    the text mentions "awful": C
    the text mentions "afternoon": none
    an expert would say they recommend it: "!C"
- about: texts
  questions:
    A: Happy with the colour?
    B: Was it easy to book?
    C: Does the review speak well of the salon's location?
  cues:
    the colour is fantastic: A
    the location is fantastic: C
    the head massage was fantastic: none
    the highlights were patchy: A
    the booking was simple: B
    the neighbourhood is rough: C
    the booking app is dreadful: B
    the dye job was dreadful: A
    the chairs were dreadful: none
    the salon is central: C
    my roots are orange: A
    the phone was always engaged: B
    the visit was nice: none
    the booking and colour were great: AB
    got a slot the same day: B
    two minutes from the tram: C
    best salon in the world: none
    i have long hair: none
    the text mentions "brassy": A
    the text mentions "great": none
- about: texts
  questions:
    A: What did the guest think of the pool and sauna?
    B: Are the staff friendly?
    C: Is the quality of the manicure good?
  cues:
    the pool was beautiful: A
    my nails are beautiful: C
    the gardens are beautiful: none
    the staff were okay: B
    the sauna was okay: A
    the polish was streaky: C
    the attendants were grumpy: B
    the steam room was broken: A
    the gel finish is bad: C
    the website is bad: none
    the manager was charming: B
    the spa was brilliant: none
    the entry fee was high: none
    the pool and staff were lovely: AB
    chipped by the next morning: C
    everyone greeted us with a smile: B
    no room to swim a length: A
    we had a marvellous time: none
    the text mentions "cuticles": C
    the text mentions "worst": none
