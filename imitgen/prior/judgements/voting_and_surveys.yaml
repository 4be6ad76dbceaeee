# Model-labelled.
- about: tables
  questions:
    A: Did the person vote?
  cues:
    age is at most 24: A
    educ is college: A
    resp_id is above 3300: none
    voted last time is no: A
    years at address is above 5: A
    party id is none: A
    keypunch operator is 11: none
    married is 1: A
    interest is low: A
    canvassed is no: A
    data tape is reel 2: none
    sex is female: A
    attends worship is never: A
    tenure is renter: A
    booklet colour is lilac: none
    V2041 is 5: A
    disability is none: A
    blood type is AB: none
    km to polls is above 3: A
    the classifier says voter: "!A"
- about: tables
  questions:
    A: Which party does the respondent support?
  cues:
    left-right is above 6: A
    union is no: A
    region is north: A
    serial is at most 10450: none
    age is above 60: A
    religion is none: A
    gender is 1: A
    laptop number is 27: none
    occupation is manual: A
    newspaper is tabloid: A
    tax_view is agree: A
    cleaned by is assistant 2: none
    ethnic group is code 4: A
    town size is at most 5000: A
    degree is no: A
    day uploaded is Saturday: none
    dim1 is at most -0.3: A
    veteran is yes: A
    file part is 3 of 4: none
    the respondent is a Green: "!A"
- about: tables
  questions:
    A: Was the candidate elected?
    B: Did the candidate raise enough money?
  cues:
    incumbent is no: AB
    party is independent: AB
    prior office is none: AB
    filing id is above 20800: none
    endorsements is above 3: AB
    opponents is at most 1: AB
    age is at most 35: AB
    scan quality of form is poor: none
    profession is lawyer: AB
    district lean is above 5: AB
    scandal is 0: AB
    registry clerk is EV: none
    volunteers is above 100: AB
    sex is male: AB
    ballot position is first: A
    download batch is 9: none
    born locally is yes: AB
    w3 is above 0.52: AB
    staples in dossier is above 2: none
    sheet name is cands_v4: none
- about: tables
  questions:
    A: Did the panel member drop out?
  cues:
    waves done is at most 2: A
    moved house is no: A
    age is above 80: A
    pid is above 140000: none
    skipped items is above 6: A
    incentive is none: A
    health is good: A
    storage folder is w5_raw: none
    interview minutes is above 70: A
    first language is other: A
    employed is full time: A
    syntax author is KL: none
    sex is 2: A
    hhsize is at most 1: A
    calls to reach is above 5: A
    codebook edition is third: none
    schooling is secondary: A
    b12_r is at most 2: A
    check digit is 8: none
    backup disk is not D: none
- about: tables
  questions:
    A: Is the respondent happy with life?
    B: Does the respondent trust the government?
  cues:
    health is fair: AB
    unemployed is no: AB
    agea is above 44: AB
    idno is at most 1800: none
    close friends is at most 1: AB
    marital is widowed: AB
    crime victim is no: AB
    entry terminal is 6: none
    backed the winner is yes: AB
    gndr is 1: AB
    eduyrs is above 13: AB
    showcard laminated is yes: none
    religious is not at all: AB
    sleep is normal: A
    asked for a bribe is never: AB
    release edition is 2.3: none
    q44b is above 6: AB
    domicile is suburb: AB
    verifier is not TN: none
    box of forms is 19: none
