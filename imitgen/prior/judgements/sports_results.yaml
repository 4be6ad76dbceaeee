# Model-labelled.
- about: tables
  questions:
    A: Did the home team win?
  cues:
    elo_diff is above 60: A
    rest days is at most 3: A
    match_id is above 9100: none
    injuries is none: A
    HST is above 5: A
    red cards is 0: A
    scraper run is 12: none
    last five is at most 6: A
    crowd is above 30000: A
    away travel km is above 500: A
    stats typist is JO: none
    formation is 4-4-2: A
    new manager is no: A
    competition is cup: A
    source file is E0.csv: none
    squad age is above 27: A
    pc2 is at most 0: A
    programme font is serif: none
    possession is at most 45: A
    the model picks the home side: "!A"
- about: tables
  questions:
    A: Did the runner finish the marathon?
    B: Did the runner break four hours?
  cues:
    km_week is above 55: AB
    age is above 50: AB
    sex is W: AB
    results page is at most 30: none
    previous marathons is 0: AB
    longest run is at most 26: AB
    injury is none: AB
    survey link is B: none
    bmi is above 26: AB
    club member is no: AB
    half split is at most 115: AB
    email provider is other: none
    vo2 is above 48: AB
    course is hilly: AB
    smoker is former: AB
    entry processed by is volunteer 5: none
    coach is none: AB
    u8 is above 4.4: AB
    surname initial is T: none
    import order is above 900: none
- about: tables
  questions:
    A: Did the shot go in?
  cues:
    dist is at most 6: A
    shot type is hook: A
    defender_ft is above 4: A
    event row is above 41000: none
    shot clock is at most 3: A
    dribbles is at most 0: A
    height is above 200: A
    video file is clip_b: none
    period is 4: A
    position is guard: A
    career fg is above 0.46: A
    tagger is student 2: none
    fouled is no: A
    loc_x is at most -120: A
    hand is left: A
    feed version is 3: none
    venue is away: A
    f04 is above 0.27: A
    day logged is Tuesday: none
    scorebook cover is green: none
- about: tables
  questions:
    A: Who won the tennis match?
    B: Did the player retire hurt?
  cues:
    rank is at most 20: A
    age is above 32: AB
    surface is clay: AB
    match_num is above 270: none
    aces is above 9: A
    minutes last round is above 180: AB
    medical timeout is no: AB
    charted by is user 41: none
    h2h is at most 0: A
    matches this month is above 10: AB
    past injuries is none: AB
    csv chunk is 5: none
    ht is above 188: AB
    entry is qualifier: AB
    best of is 3: AB
    letters in first name is at most 4: none
    FSP.1 is above 62: AB
    d6 is at most 1.9: AB
    database mirror is second: none
    a pundit would name the first player: "!A"
- about: tables
  questions:
    A: What position does the rugby player play?
  cues:
    mass is above 110: A
    height_cm is at most 178: A
    sprint40 is at most 5.0: A
    player key is above 1500: none
    tackles is above 11: A
    kicks is none: A
    lineout takes is at most 0: A
    scale used is scale 2: none
    neck girth is above 45: A
    passes is above 40: A
    tries is at most 1: A
    tester is RB: none
    bench is above 140: A
    skinfolds is at most 60: A
    metres run is above 6500: A
    star sign is Aries: none
    comp3 is above 1.2: A
    jump is average: A
    worksheet is squad_old: none
    the player is a prop: "!A"
