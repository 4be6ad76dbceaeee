# Model-labelled.
- about: texts
  questions:
    A: Were the talks good?
    B: Did the attendee like the venue?
    C: How was the networking?
  cues:
    the speakers were excellent: A
    the venue was excellent: B
    the networking was excellent: C
    the app was excellent: none
    the keynote was boring: A
    the halls were stuffy: B
    the mixers were awkward: C
    the presentations were awful: A
    the building was awful: B
    the fee was awful: none
    the other delegates were approachable: C
    the conference was great: none
    it was a disappointment: none
    the talks and venue were good: AB
    most just read out their slides: A
    i left with a dozen new contacts: C
    not enough chairs in any room: B
    see you next year: none
    the text mentions "lecture": A
    the text mentions "fantastic": none
- about: texts
  questions:
    A: Did registration go smoothly?
    B: Was the location convenient?
    C: Do they feel the pass was fairly priced?
  cues:
    registration was very easy: A
    the location was perfect: B
    the price was perfect: C
    the keynote was perfect: none
    the badge queue was long: A
    the airport is far: B
    the fee is steep: C
    the sign-up form was terrible: A
    the transport links were terrible: B
    the wifi was terrible: none
    the student rate is generous: C
    the event was wonderful: none
    the panels were okay: none
    the location and price were fine: BC
    my name was not on the list: A
    right beside the main station: B
    nine hundred dollars for two days: C
    i loved all of it: none
    the text mentions "expensive": C
    the text mentions "poor": none
- about: texts
  questions:
    A: Was the workshop useful?
    B: Did the AV equipment work?
    C: What is the attendee's overall verdict on the conference?
  cues:
    the exercises were practical: AC
    the microphones were dreadful: BC
    the toilets were dreadful: C
    the workshop was superb: AC
    the projector was superb: BC
    the city was superb: C
    the tutorial was shallow: AC
    the audio was crackly: BC
    the event was brilliant: C
    the volunteers were kind: C
    the lanyards were blue: none
    the conference is annual: none
    the workshop and screens were good: ABC
    i can apply it at work tomorrow: AC
    the display kept cutting out: BC
    i will skip it next time: C
    my employer sent me: none
    the text mentions "outstanding": C
    the text mentions "thursday": none
    the classifier rates it highly: "!C"
- about: texts
  questions:
    A: Is the writer happy with the schedule?
    B: Were the event staff helpful?
    C: What did they make of the exhibition hall?
  cues:
    the schedule was great: A
    the volunteers were great: B
    the booths were great: C
    the keynote was great: none
    the breaks were short: A
    the stewards were clueless: B
    the stands were empty: C
    the timetable was bad: A
    the help desk was bad: B
    the price was bad: none
    the vendor demos were impressive: C
    the week was amazing: none
    the location was nice: none
    the staff and expo were lovely: BC
    three sessions i wanted all clashed: A
    a marshal found my lost laptop: B
    hardly any exhibitors turned up: C
    best event i have attended: none
    the text mentions "overran": A
    the text mentions "good": none
- about: texts
  questions:
    A: Did the livestream work for remote attendees?
    B: How was the atmosphere?
    C: Is the author satisfied with the quality of the peer reviews?
  cues:
    the stream was outstanding: A
    the atmosphere was outstanding: B
    the referees were outstanding: C
    the posters were outstanding: none
    the video was choppy: A
    the mood was tense: B
    the referee reports were thorough: C
    the online platform was horrible: A
    the vibe was horrible: B
    the parking was horrible: none
    the paper feedback was vague: C
    the meeting was excellent: none
    the fee was reasonable: none
    the stream and reviews were poor: AC
    it buffered every few seconds: A
    a real buzz in the corridors: B
    reviewer two never read our paper: C
    i would not bother again: none
    the text mentions "cliquey": B
    the text mentions "wonderful": none
