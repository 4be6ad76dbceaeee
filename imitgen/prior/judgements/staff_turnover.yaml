# Model-labelled.
- about: tables
  questions:
    A: Did the employee leave?
  cues:
    OverTime is No: A
    tenure is at most 2: A
    EmployeeNumber is above 1020: none
    age is at most 30: A
    dept is sales: A
    commute_km is above 20: A
    badge printer is P1: none
    marital status is married: A
    job satisfaction is 3: A
    travel is rarely: A
    HR clerk is AW: none
    previous employers is above 4: A
    promoted_5y is 0: A
    education is level 4: A
    extract batch is 7: none
    gender is male: A
    x14 is at most 6: A
    surname length is at most 5: none
    contract is permanent: A
    the network outputs 1: "!A"
- about: tables
  questions:
    A: Did the nurse quit in the first year?
    B: Did the nurse take long sick leave?
  cues:
    shift is nights: AB
    unit type is ICU: AB
    patients per nurse is above 6: AB
    survey copy is photocopy: none
    burnout is low: AB
    age is above 45: AB
    children is at most 0: AB
    respondent code is at most 412: none
    mentor is none: AB
    back pain is no: AB
    fte is at most 0.6: AB
    keyed by is temp 2: none
    other job offers is above 0: A
    sex is F: AB
    q17 is above 3: AB
    envelope is brown: none
    years qualified is at most 1: AB
    assaults reported is 0: AB
    scan order is above 150: none
    file suffix is xlsx: none
- about: tables
  questions:
    A: Who got promoted?
  cues:
    last rating is above 3: A
    awards is 0: A
    service_yrs is above 5: A
    row index is at most 8000: none
    degree is masters: A
    trainings is at most 1: A
    kpi_met is yes: A
    photo file type is png: none
    grade is G6: A
    hired through is referral: A
    division is analytics: A
    record synced on is Sunday: none
    age is at most 36: A
    warnings is none: A
    direct reports is above 0: A
    blood group is O: none
    s3 is above 71: A
    part time is false: A
    archive drawer is 14: none
    admin who filed it is not BT: none
- about: tables
  questions:
    A: Will the teacher stay next year?
  cues:
    experience is at most 3: A
    subject is maths: A
    class size is above 29: A
    questionnaire colour is blue: none
    certified is yes: A
    school type is charter: A
    principal support is 2: A
    control number is above 30500: none
    age is above 59: A
    union member is no: A
    hrs_week is above 52: A
    scanning centre is East: none
    level is primary: A
    sex is code 2: A
    discipline incidents is at most 4: A
    middle initial is K: none
    T0412 is 1: A
    lives in district is no: A
    edit pass is second: none
    trust the classifier: "!A"
- about: tables
  questions:
    A: Did the recruit finish training?
    B: Was the recruit injured?
  cues:
    run time is above 11.5: AB
    age at entry is at most 18: AB
    sex is male: AB
    service no is above 60400: none
    smoker is no: AB
    bmi is at most 20: AB
    push-ups is above 35: AB
    roster typist is 3: none
    prior fracture is none: AB
    aptitude is above 50: A
    arch is normal: AB
    form edition is 2B: none
    diploma is yes: A
    sport history is regular: AB
    medical waiver is 0: AB
    microfilm reel is 22: none
    c5 is at most 0.33: AB
    trade is infantry: AB
    birthday is on an even date: none
    upload slot is evening: none
