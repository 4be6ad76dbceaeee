# Model-labelled.
- about: texts
  questions:
    A: Was the guide good?
    B: Did they think the tour was worth the money?
    C: How was the transport?
  cues:
    the guide was superb: A
    the coach was superb: C
    the castle was superb: none
    the price was fair: B
    the commentary was dull: A
    the minibus was cramped: C
    the tickets were expensive: B
    our leader was awful: A
    the driver was awful: C
    the souvenirs were awful: none
    the cost is low: B
    the day was excellent: none
    it was disappointing: none
    the guide and bus were great: AC
    she could answer every question: A
    a bargain for six hours: B
    the van broke down twice: C
    we would do it again: none
    the text mentions "knowledgeable": A
    the text mentions "amazing": none
- about: texts
  questions:
    A: Did the visitor like the exhibits?
    B: Was it crowded?
    C: Were the museum staff helpful?
  cues:
    the collection is outstanding: A
    the staff are outstanding: C
    the location is outstanding: none
    the galleries were packed: B
    the displays were tired: A
    the guards were rude: C
    the crowds were terrible: B
    the paintings were terrible: A
    the toilets were terrible: none
    the halls were quiet: B
    the volunteers were lovely: C
    the sculptures are lovely: A
    our visit was wonderful: none
    the exhibits and staff were good: AC
    we had whole rooms to ourselves: B
    a warden showed us the way: C
    entry costs twelve euros: none
    i cannot wait to return: none
    the text mentions "artefacts": A
    the text mentions "excellent": none
- about: texts
  questions:
    A: Overall, did they like the museum?
    B: Is it accessible for disabled visitors?
    C: Is the audio guide any good?
  cues:
    the ramps are excellent: AB
    the narration was excellent: AC
    the mosaics were excellent: A
    the lift was broken: AB
    the headset was broken: AC
    the cashier was rude: A
    wheelchair access is poor: AB
    the recordings were boring: AC
    the place is magical: A
    the admission is overpriced: A
    the audio guide was okay: AC
    the museum is in ghent: none
    our tickets were for noon: none
    no step free route upstairs: AB
    a waste of an afternoon: A
    i came with a colleague: none
    we started on the ground floor: none
    the text mentions "brilliant": A
    the text mentions "then": none
    the network outputs liked: "!A"
- about: texts
  questions:
    A: How do they rate the gift shop?
    B: Are the labels and explanations clear?
    C: Did the reviewer like the look of the building?
  cues:
    the shop was great: A
    the captions were great: B
    the architecture is great: C
    the museum was great: none
    the souvenirs were tacky: A
    the labels were tiny: B
    the facade is ugly: C
    the postcards are gorgeous: A
    the atrium is gorgeous: C
    the translations were poor: B
    the parking was poor: none
    the ushers were nice: none
    the queue was long: none
    the shop and labels were disappointing: AB
    nothing tells you what anything is: B
    that glass dome took my breath away: C
    found presents for the whole family: A
    five stars from us: none
    the text mentions "jargon": B
    the text mentions "bad": none
- about: texts
  questions:
    A: Did the walking tour go at a good pace?
    B: Did they enjoy the sights on the route?
    C: Were they happy with the group size?
  cues:
    the pace was perfect: A
    the views were perfect: B
    the group size was perfect: C
    the booking was perfect: none
    the stops were rushed: A
    the landmarks were dull: B
    the group was huge: C
    the walking speed was fine: A
    the price was fine: none
    the cathedral was stunning: B
    our party was small: C
    the tour was fantastic: none
    the company is useless: none
    the pace and sights were good: AB
    we had to jog to keep up: A
    forty people to one guide: C
    we saw only car parks and offices: B
    thoroughly recommended: none
    the text mentions "leisurely": A
    the text mentions "terrible": none
