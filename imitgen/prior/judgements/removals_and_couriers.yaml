# Model-labelled.
- about: texts
  questions:
    A: Did their belongings arrive undamaged?
    B: Were the movers polite?
    C: Was the move good value?
  cues:
    the mirror was cracked: A
    the movers were courteous: B
    the price was excellent: C
    their manners were excellent: B
    the website was excellent: none
    the furniture was intact: A
    the foreman was rude: B
    the quote was steep: C
    the damage was terrible: A
    the crew's attitude was terrible: B
    the traffic was terrible: none
    the rates are fair: C
    the move was great: none
    the price and manners were good: BC
    not a scratch on the piano: A
    they swore in front of my children: B
    cheapest of five firms we tried: C
    we would use them again: none
    the text mentions "smashed": A
    the text mentions "wonderful": none
- about: texts
  questions:
    A: Was delivery fast?
    B: Is the tracking any good?
    C: How was customer support?
  cues:
    the speed was amazing: A
    the tracking was amazing: B
    the support was amazing: C
    the price was amazing: none
    the parcel was late: A
    the live map is accurate: B
    the chatbot is useless: C
    the delivery was quick: A
    the status updates were awful: B
    the call centre was awful: C
    the packaging was awful: none
    this courier is fantastic: none
    the van was clean: none
    the speed and tracking were poor: AB
    across the country overnight: A
    an agent solved it in one call: C
    the app still shows label created: B
    never using them again: none
    the text mentions "helpline": C
    the text mentions "best": none
- about: texts
  questions:
    A: Did they pack things well?
    B: Did the crew turn up on time?
    C: Is the customer satisfied with the removal firm?
  cues:
    the packing was superb: AC
    the timekeeping was superb: BC
    the price was superb: C
    the boxes were overfilled: AC
    the crew were late: BC
    the office was unhelpful: C
    the wrapping was careless: AC
    their arrival was prompt: BC
    the firm is dreadful: C
    it was brilliant: C
    the lorry was white: none
    the move was on saturday: none
    the packing and punctuality were great: ABC
    every glass got its own paper: AC
    promised eight and came at two: BC
    i have told all my friends: C
    we moved to leeds: none
    the text mentions "excellent": C
    the text mentions "flat": none
    the network outputs satisfied: "!C"
- about: texts
  questions:
    A: What did they think of the driver?
    B: Is the drop-off point in a good location?
    C: Was the compensation claim dealt with properly?
  cues:
    the driver was lovely: A
    the app is lovely: none
    the location is ideal: B
    the payout was fair: C
    the deliveryman was surly: A
    the locker is nearby: B
    the claims process is horrible: C
    the postman was horrible: A
    the prices are horrible: none
    the depot is far: B
    the claim handler was good: C
    the box was good: none
    the company is outstanding: none
    the driver and location were okay: AB
    he carried it up three flights: A
    just at the end of my street: B
    they refused to cover the loss: C
    a shambles from start to finish: none
    the text mentions "reimbursed": C
    the text mentions "nice": none
- about: texts
  questions:
    A: Is the storage unit secure?
    B: Was the estimate accurate?
    C: Were they happy with the van?
  cues:
    the security is perfect: A
    the estimate was perfect: B
    the van was perfect: C
    the receptionist was perfect: none
    the locks are flimsy: A
    the quote was wrong: B
    the truck was tiny: C
    the cameras are bad: A
    the lorry was bad: C
    the website was bad: none
    the final bill was unchanged: B
    the experience was wonderful: none
    the movers were friendly: none
    the van and estimate were fine: BC
    anyone can wander through the gate: A
    we paid double what they quoted: B
    the tail lift kept jamming: C
    cannot fault this lot: none
    the text mentions "alarm": A
    the text mentions "terrible": none
