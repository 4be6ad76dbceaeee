# Model-labelled.
- about: texts
  questions:
    A: Was the passenger happy with the crew?
    B: How was the comfort on board?
    C: Was the flight on time?
  cues:
    the crew were wonderful: A
    the seats were wonderful: B
    the app was wonderful: none
    the attendants were rude: A
    the legroom was awful: B
    the delay was awful: C
    the fare was awful: none
    the departure was prompt: C
    the purser was kind: A
    the headrest was hard: B
    our arrival was late: C
    the airline is great: none
    it was terrible: none
    the crew and seats were good: AB
    nobody answered the call button: A
    my knees touched the seat ahead: B
    we landed twenty minutes early: C
    i would fly them again: none
    the text mentions "cramped": B
    the text mentions "amazing": none
- about: texts
  questions:
    A: Did check-in go well?
    B: Were their bags handled properly?
    C: Does the traveller think the ticket was good value?
  cues:
    check-in was excellent: A
    the price was excellent: C
    the pilot was excellent: none
    my suitcase was damaged: B
    the kiosks were broken: A
    the fare was cheap: C
    the baggage handling was poor: B
    the wifi was poor: none
    the check-in agent was helpful: A
    the luggage was intact: B
    the surcharges are ridiculous: C
    the trip was fantastic: none
    the cabin was clean: none
    the fare and check-in were fine: AC
    boarding pass printed in seconds: A
    our cases went to lisbon instead: B
    half what other airlines charge: C
    worst airline ever: none
    the text mentions "carousel": B
    the text mentions "good": none
- about: texts
  questions:
    A: Is this a positive review of the airline?
    B: Was the plane clean?
    C: What does the writer think of customer support?
  cues:
    the cabin was spotless: AB
    the helpline was useless: AC
    the seats were narrow: A
    the lavatories were disgusting: AB
    the phone agent was brilliant: AC
    the landing was brilliant: A
    the tray was sticky: AB
    the support was okay: AC
    the flight was great: A
    the carpet was stained: AB
    the fares are high: A
    the plane was an airbus: none
    the trip was for work: none
    my emails went unanswered: AC
    used tissues in the seat pocket: AB
    i will never book again: A
    we flew from manchester: none
    the text mentions "excellent": A
    the text mentions "gate": none
    the model scores it positive: "!A"
- about: texts
  questions:
    A: How was security at the airport?
    B: Did they like the shops?
    C: Is the terminal easy to find your way around?
  cues:
    security was very quick: A
    the shops were great: B
    the signs were great: C
    the toilets were great: none
    the screening officers were rude: A
    the layout is confusing: C
    the duty free was disappointing: B
    the scanners were slow: A
    the bookshop was lovely: B
    the maps are terrible: C
    the parking is terrible: none
    the airport is superb: none
    the boutiques were closed: B
    the signage and shops are poor: BC
    laptops could stay in the bag: A
    we got lost between gates: C
    a dreadful experience all round: none
    we had a connection here: none
    the text mentions "pat down": A
    the text mentions "perfect": none
- about: texts
  questions:
    A: Did the in-flight wifi work well?
    B: Was boarding well organised?
    C: Tell me whether the loyalty scheme gets praise or blame.
  cues:
    the wifi was outstanding: A
    the boarding was outstanding: B
    the legroom was outstanding: none
    the internet was slow: A
    the gate was chaotic: B
    the miles are worthless: C
    the signal was bad: A
    the member perks are bad: C
    the fare was bad: none
    the boarding calls were clear: B
    the rewards are generous: C
    the journey was pleasant: none
    everything was okay: none
    the wifi and boarding were poor: AB
    not one page would load: A
    all groups rushed the door together: B
    my points expired without notice: C
    cannot recommend them enough: none
    the text mentions "gold tier": C
    the text mentions "horrible": none
