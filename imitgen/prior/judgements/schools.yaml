# Model-labelled.
- about: tables
  questions:
    A: Will the pupil pass the final maths exam?
    B: How does this child get to school?
    C: Would they make the athletics team?
  cues:
    G1 grade is above 13: A
    homework handed in is at most 0.5: A
    studytime is above 2: A
    past failures is above 0: A
    private tutoring is yes: A
    reading age is at most 9: A
    days absent is above 20: AC
    home distance km is above 6: B
    household cars is 0: B
    metres to bus stop is at most 200: B
    cycle lane on route is yes: B
    sprint 60m seconds is at most 8.6: C
    standing jump cm is above 200: C
    training sessions per week is above 2: C
    ankle injury is current: C
    roll number is odd: none
    coat peg is above 18: none
    register software is v4: none
    photo background is blue: none
    teacher predicts a pass is yes: "!A"
- about: tables
  questions:
    A: Identify the students at risk of dropping out in first year.
    B: Which faculty is the student enrolled in?
  cues:
    credits passed in term 1 is at most 10: A
    tuition fees up to date is no: A
    vle_logins is at most 5: A
    paid work hours is above 25: A
    course was first choice is false: A
    caring duties is yes: A
    societies joined is above 1: A
    missed tutor meetings is above 2: A
    entry maths score is above 85: AB
    lab hours per week is above 8: B
    essays set per term is above 6: B
    portfolio required is true: B
    most borrowed shelf is case law: B
    hospital placement weeks is above 0: B
    matriculation number is above 204000: none
    id card printer is 2: none
    email alias has a digit is true: none
    extract date is not 3 May: none
    is an engineering student is true: "!B"
- about: tables
  questions:
    A: Why do teachers leave some schools faster than others?
    B: Is this a primary or a secondary school?
    C: Does the building need major repairs?
  cues:
    unpaid marking hours is above 12: A
    head teachers in five years is above 2: A
    mentoring scheme is none: A
    temporary contracts share is above 0.3: A
    assaults on staff is above 4: AB
    planning periods per week is at most 2: AB
    science labs is above 3: B
    sandpit is present: B
    mean chair height cm is at most 33: B
    careers adviser is yes: B
    enrolment is above 1100: AB
    roof age is above 45: C
    structural cracks is above 2: C
    asbestos condition is damaged: C
    boiler breakdowns is above 5: C
    URN is at most 120000: none
    crest colour is maroon: none
    census return uploaded at hour is above 15: none
    phone number ends in is 0: none
    school is a sixth-form college is yes: "!B"
- about: tables
  questions:
    A: Did the candidate cheat in the online test?
    B: Did they have connection trouble?
    C: Is the candidate entitled to extra time?
  cues:
    tab switches is above 12: A
    pasted characters is above 600: A
    wrong answers shared with one peer is above 9: A
    faces on webcam is above 1: A
    seconds per hard item is at most 4: A
    jump over mock score is above 40: A
    packet loss is above 0.08: B
    reconnects is above 3: B
    wifi_rssi is at most -80: B
    bandwidth mbps is at most 1: B
    dyslexia assessment on file is yes: C
    handwriting speed percentile is at most 10: C
    visual impairment is true: C
    medical note is current: C
    attempt id is above 77000: none
    interface theme is dark: none
    results file is batch_c: none
    username length is at most 7: none
    detector says cheated is true: "!A"
- about: tables
  questions:
    A: Is this exam question too hard?
    B: What subject does the item belong to?
    C: Will it be readable when printed in black and white?
  cues:
    solution steps is above 6: A
    taught in syllabus is no: A
    pilot success rate is at most 0.15: A
    double negatives is above 0: A
    seconds allowed is at most 30: A
    equations in stem is above 2: AB
    historical dates mentioned is above 1: B
    units used is moles: B
    quoted verse lines is above 3: B
    includes shaded map is true: BC
    smallest font pt is at most 6: C
    colour-coded lines is above 3: C
    figure dpi is at most 72: C
    text contrast ratio is above 7: C
    item_uid is above 3100: none
    saved by is editor 6: none
    bank import is second: none
    file name is lower case is true: none
    item is a chemistry question is true: "!B"
