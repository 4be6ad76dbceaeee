# Model-labelled.
- about: tables
  questions:
    A: Did the contact catch tuberculosis?
  cues:
    age is at most 5: A
    sex is male: A
    bcg scar is no: A
    form colour is green: none
    hiv is negative: A
    shares bedroom is yes: A
    contact_id is above 2210: none
    smear grade of index case is 3+: A
    bmi is at most 18.4: A
    smoker is never: A
    entered by is clerk 4: none
    rooms is above 2: A
    cough_wk is at most 0: A
    scan batch is not B7: none
    relation is spouse: A
    x3 is above 0.41: A
    occupation is miner: A
    letters in surname is above 7: none
    prior_tb is 0: A
    the classifier says infected: "!A"
- about: tables
  questions:
    A: Does the child have asthma?
    B: Is the child short-sighted?
  cues:
    age_yrs is above 9: AB
    gender is F: AB
    wheeze is none: A
    parent smokes is no: A
    row is at most 340: none
    eczema is 1: A
    parents with glasses is above 0: B
    axial length is above 24.1: B
    tablet used for entry is T2: none
    fev1 is at most 1.6: A
    hours outdoors is at most 1: AB
    gest_weeks is at most 35: AB
    consent form version is 3: none
    area is urban: AB
    pc1 is above -0.2: AB
    reading distance is at most 25: B
    upload day is Thursday: none
    damp in home is yes: A
    sticker chosen is star: none
    source file is wave2.csv: none
- about: tables
  questions:
    A: Who developed diabetes?
  cues:
    glu is above 127: A
    Age is at most 29: A
    waist is above 94: A
    tube rack is 12: none
    family history is none: A
    parity is above 3: A
    activity is moderate: A
    study number is at most 5120: none
    ethnicity is code 3: A
    sbp is at most 120: A
    sleep_h is at most 6: A
    coder initials is JM: none
    steroids is no: A
    trig is above 1.7: A
    f12 is at most 2.3: A
    sex is 2: A
    ink colour is blue: none
    liver ultrasound is normal: A
    archive box is not 9: none
    a doctor would call it diabetes: "!A"
- about: tables
  questions:
    A: Was the baby underweight at birth?
    B: Was the birth premature?
  cues:
    mother's age is at most 19: AB
    smoke is 0: AB
    lwt is at most 110: AB
    ledger page is above 60: none
    plurality is twin: AB
    prev_preterm is none: AB
    antenatal visits is at most 2: AB
    typist is RK: none
    infant sex is girl: AB
    hypertension is no: AB
    education is primary: AB
    last digit of phone is 7: none
    cervix_mm is above 25: AB
    marital is single: AB
    hb is at most 10.5: AB
    export batch is 4: none
    v7 is above 13: AB
    mother's height is above 163: AB
    folder colour is not pink: none
    record key is at most 88410: none
- about: tables
  questions:
    A: Which type of hepatitis is it?
  cues:
    injects drugs is no: A
    recent travel is yes: A
    alt is above 800: A
    notification no is above 1300: none
    age band is 45-64: A
    transfusion history is none: A
    tattoo is 1: A
    fax line is 2: none
    jaundice is absent: A
    vaccinated is unknown: A
    partners is above 2: A
    day keyed is Monday: none
    birth region is R5: A
    dialysis is N: A
    sex is not female: A
    label printer is Zebra 1: none
    m04 is at most 0.7: A
    days ill is above 14: A
    star sign is Libra: none
    the case is hepatitis B: "!A"
