# Model-labelled.
- about: texts
  questions:
    A: Is the parent happy with the nursery staff?
    B: Are the facilities good?
    C: Are the fees reasonable?
  cues:
    the carers are wonderful: A
    the playground is wonderful: B
    the newsletter is wonderful: none
    the fees are high: C
    the manager was dismissive: A
    the rooms are cramped: B
    the staff are terrible: A
    the equipment is terrible: B
    the prices are terrible: C
    the commute is terrible: none
    the rates are fair: C
    the nursery is excellent: none
    it was awful: none
    the staff and garden are lovely: AB
    her key worker really knows her: A
    a new climbing frame and sandpit: B
    it costs more than our mortgage: C
    we recommend it to everyone: none
    the text mentions "caring": A
    the text mentions "great": none
- about: texts
  questions:
    A: Does the tutor explain things well?
    B: Is the tutor punctual?
    C: What do they think of the learning materials?
  cues:
    the explanations are superb: A
    the timekeeping is superb: B
    the worksheets are superb: C
    the price is superb: none
    the teaching was confusing: A
    the tutor was late: B
    the textbook is outdated: C
    her analogies are helpful: A
    the handouts were poor: C
    his punctuality is poor: B
    the parking is poor: none
    the agency is fantastic: none
    the room was okay: none
    the teaching and workbooks are good: AC
    she breaks problems into small steps: A
    always at the door by five: B
    the practice papers are full of typos: C
    we could not be happier: none
    the text mentions "on time": B
    the text mentions "excellent": none
- about: texts
  questions:
    A: Would the family recommend this club?
    B: Does the parent feel their child is safe there?
    C: Are the activities fun?
  cues:
    the supervision is excellent: AB
    the games are excellent: AC
    the price is excellent: A
    the gate was unlocked: AB
    the crafts were boring: AC
    the invoices were wrong: A
    the security is lax: AB
    the outings are great: AC
    the club is great: A
    the hours are inconvenient: A
    my son is seven: none
    the club is on wednesdays: none
    the safety and activities are good: ABC
    they check id at every pickup: AB
    she loves building dens there: AC
    we have pulled him out: A
    we started in september: none
    the text mentions "dreadful": A
    the text mentions "daughter": none
    the model says recommend: "!A"
- about: texts
  questions:
    A: How is communication with parents?
    B: Is the daycare clean?
    C: Do the opening hours suit them?
  cues:
    the communication is brilliant: A
    the hygiene is brilliant: B
    the hours are brilliant: C
    the music lessons are brilliant: none
    the daily reports are vague: A
    the toys were grimy: B
    the closing time is early: C
    the updates are awful: A
    the fees are awful: none
    the mats are spotless: B
    drop-off times are flexible: C
    the place is amazing: none
    the location is perfect: none
    the hours and updates are fine: AC
    we get a note every afternoon: A
    the nappy bins were overflowing: B
    they open before my shift starts: C
    the best choice we ever made: none
    the text mentions "sanitised": B
    the text mentions "bad": none
- about: texts
  questions:
    A: Has the child made progress?
    B: Does the online platform work well?
    C: Was billing support helpful?
  cues:
    her grades are outstanding: A
    the platform is outstanding: B
    the billing team was outstanding: C
    the welcome pack was outstanding: none
    his progress is slow: A
    the app is slow: B
    the accounts clerk was rude: C
    the test results were disappointing: A
    the whiteboard tool is disappointing: B
    the price is disappointing: none
    the payments helpline was useless: C
    the company is good: none
    the tutor is cheerful: none
    the results and software are great: AB
    he moved up two reading levels: A
    the call freezes every lesson: B
    they fixed the double charge at once: C
    really pleased with everything: none
    the text mentions "improved": A
    the text mentions "lovely": none
