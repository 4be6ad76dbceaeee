# Model-labelled.
- about: texts
  questions:
    A: Was the passenger satisfied with punctuality?
    B: Did they find the train clean?
    C: What did the traveller make of the staff?
  cues:
    we arrived bang on time: A
    i missed my connection: A
    we sat outside the station for ages: A
    timekeeping was dreadful: A
    the toilets were dreadful and stank: B
    the wifi was dreadful: none
    there was litter under every seat: B
    the carriage was spotless: B
    the tables were sticky: B
    the conductor was cheerful: C
    the guard shouted at my mother: C
    someone in uniform carried my case: C
    a great trip: none
    i was visiting my aunt: none
    the text mentions "delayed": A
    the text mentions "filthy": B
    the text mentions "courteous": C
    the text mentions "bad": none
    the writer says how many minutes late they were: A
    the writer commends the ticket inspector: C
    the text gives the coach letter: none
    the survey software coded it as late: "!A"
- about: texts
  questions:
    A: Which mode of transport is this comment about?
    B: Was it crowded?
    C: Is the person a regular commuter or a visitor?
  cues:
    we stood on deck leaving the harbour: A
    the driver pulled into the lay-by: A
    the escalators go deep underground: A
    the rails run down the high street: A
    we were packed in like luggage: B
    i had a whole row to myself: B
    people could not squeeze on: B
    standing room only: B
    i take it every working day: C
    it was our first time in the city: C
    my annual pass is due: C
    the fare seemed high: none
    i wore my new coat: none
    the text mentions "gangway": A
    the text mentions "crammed": B
    the text mentions "sightseeing": C
    the text mentions "just": none
    the writer describes being pressed against strangers: B
    the writer compares it with the system in their home country: C
    the text is about platforms and sleeper berths: A
    the mode is light rail: "!A"
- about: texts
  questions:
    A: Does the rider think the bus was driven well?
    B: Are they happy with what they paid?
    C: Give the overall sentiment of this bus feedback.
  cues:
    he braked so hard i fell: AC
    she took the bends smoothly: AC
    the driver was texting at the wheel: AC
    we mounted the kerb twice: AC
    the day ticket is a bargain: BC
    fares have gone up yet again: BC
    a taxi would have been cheaper: BC
    the shelter is smashed and useless: C
    a first class service: C
    i am fed up with this company: C
    i got on at mill lane: none
    it was the number 38: none
    the text mentions "speeding": AC
    the text mentions "extortionate": BC
    the text mentions "wonderful": C
    the text mentions "thursday": none
    the writer describes a near miss at a junction: AC
    the writer welcomes the fare cap: BC
    the writer gives their postcode: none
    most raters would call it negative: "!C"
- about: texts
  questions:
    A: Could a wheelchair user manage this station, going by the report?
    B: Did the passenger feel safe from crime?
    C: Was the travel information helpful?
  cues:
    the lift was out of order: A
    there is level boarding throughout: A
    the only way out is by stairs: A
    nobody brought the ramp: A
    a man followed me down the platform: B
    the underpass is pitch dark: B
    police patrol every evening: B
    my bag was snatched: B
    the announcements were inaudible: C
    the boards showed the wrong platform: C
    the route map is very clear: C
    the ticket was cheap: none
    a handsome old building: none
    it was really good: none
    the text mentions "step free": A
    the text mentions "harassed": B
    the text mentions "signage": C
    the text mentions "very": none
    the text is about gate widths and platform gaps: A
    the writer avoids the place after dark: B
    the writer was never told of the diversion: C
    an inspector would pass it: "!A"
- about: texts
  questions:
    A: Was the seat on the flight comfortable?
    B: Did the airline look after their baggage?
    C: How did check-in and boarding go?
    D: Would they fly with this carrier again?
  cues:
    my knees were jammed in: AD
    it reclined nearly flat: AD
    the cushion was rock hard: AD
    my suitcase never turned up: BD
    a wheel was torn off my case: BD
    our bags were first on the belt: BD
    only one desk was open: CD
    the gate was a free for all: CD
    the kiosk printed my pass in seconds: CD
    the crew were delightful: D
    worst journey of my life: D
    we flew out for a wedding: none
    i was in row nineteen: none
    the text mentions "cramped": AD
    the text mentions "lost luggage": BD
    the text mentions "queue": CD
    the text mentions "outstanding": D
    the text mentions "lisbon": none
    the writer vows to use another airline: D
    the writer filed a claim for a damaged holdall: BD
    the review includes the flight number: none
- about: texts
  questions:
    A: What does the sender want from the operator?
    B: How formal is the letter?
    C: Is the writer angry?
  cues:
    please refund my ticket: A
    i left my scarf on board: A
    could you add a later service: A
    pass my thanks to the driver: AC
    i remain yours faithfully: B
    hiya quick one for you: B
    further to my previous correspondence: B
    this is an absolute disgrace: C
    i have had enough of you: C
    no hard feelings at all: C
    i live near the depot: none
    the tram was a blue one: none
    the text mentions "compensation": A
    the text mentions "hereby": B
    the text mentions "furious": C
    the text mentions "from": none
    uses slang and text abbreviations: B
    has whole sentences in capital letters: BC
    the writer asks for a penalty fare to be cancelled: A
    it falls under the lost property category: "!A"
- about: texts
  questions:
    A: Does the resident support the proposed tram line?
    B: Is the response backed by evidence?
    C: Does the respondent run a local business?
  cues:
    build it as soon as possible: A
    it will ruin our street: A
    a colossal waste of public money: A
    we have needed this for decades: A
    the census shows forty percent lack cars: B
    see the attached traffic count: B
    it is just a gut feeling: B
    a published study measured the effect: B
    my customers park outside: C
    i employ nine people here: C
    i retired ten years ago: C
    i saw the leaflet yesterday: none
    the form was hard to download: none
    the text mentions "oppose": A
    the text mentions "survey data": B
    the text mentions "my shop": C
    the text mentions "there": none
    the text cites sources in footnotes: B
    the writer urges councillors to vote it down: A
    the writer discusses their own stock deliveries: C
    it is response 77 in the pile: "!A"
