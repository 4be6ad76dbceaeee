# Model-labelled.
- about: tables
  questions:
    A: Did the driver survive the crash?
  cues:
    belt is none: A
    airbag is 1: A
    delta_v is above 40: A
    caseid is above 5200: none
    age is above 68: A
    sex is f: A
    impact is frontal: A
    coder is 17: none
    vehicle year is at most 1998: A
    body type is pickup: A
    ejected is no: A
    report form is carbon copy: none
    rollover is 0: A
    kerb weight is at most 1100: A
    ambulance minutes is above 20: A
    last digit of plate is 3: none
    bac is at most 0: A
    x5 is above 2.2: A
    day filed is Monday: none
    the classifier says fatal: "!A"
- about: tables
  questions:
    A: Was the cyclist badly hurt?
    B: Was the cyclist at fault?
  cues:
    helmet is no: A
    age is at most 14: AB
    other vehicle is lorry: AB
    reference is at most 19000: none
    speed limit is above 30: AB
    junction is roundabout: AB
    lights fitted is yes: AB
    station that typed it is North: none
    cycle lane is none: AB
    gender is male: AB
    manoeuvre is code 9: AB
    notebook number is 6: none
    light is daylight: AB
    bike type is electric: AB
    head struck is no: A
    pdf pages is above 3: none
    signal is red: AB
    var18 is 2: AB
    upload batch is not 44: none
    first letter of name is S: none
- about: tables
  questions:
    A: Is this junction a crash black spot?
  cues:
    aadt is above 14000: A
    legs is 4: A
    control is give way: A
    gis object id is above 620: none
    sight distance is at most 70: A
    lighting is present: A
    turn lane is none: A
    surveyor is DW: none
    skew is above 20: A
    ped_count is at most 150: A
    land use is retail: A
    map sheet colour is buff: none
    gradient is flat: A
    p85 speed is above 58: A
    median is no: A
    camera used for survey is unit 2: none
    skid is normal: A
    g2 is at most 0.5: A
    inventory file is roads_b: none
    digitised on is Friday: none
- about: tables
  questions:
    A: Did the learner pass the driving test?
  cues:
    lessons is above 30: A
    attempt is first: A
    age is at most 19: A
    booking ref is above 480000: none
    gearbox is automatic: A
    theory score is at most 44: A
    private practice is none: A
    result typed by is clerk B: none
    sex is M: A
    minor faults is at most 5: A
    nerves is 4: A
    receipt printer is 2: none
    eyesight is normal: A
    rides a moped is no: A
    route type is city: A
    hair colour is fair: none
    hp_score is above 57: A
    item_22 is 0: A
    filing tray is lower: none
    an examiner would say pass: "!A"
- about: tables
  questions:
    A: Was the driver speeding?
    B: Was the driver wearing a seat belt?
  cues:
    est_age is under 25: AB
    sex is female: AB
    vehicle is van: AB
    obs no is at most 2750: none
    passengers is at most 0: AB
    road class is rural A: AB
    prior tickets is none: AB
    tally sheet is white: none
    trip purpose is work: AB
    engine cc is above 2000: AB
    belt reminder is fitted: B
    transcriber is GH: none
    cruise control is off: A
    phone in hand is no: AB
    years licensed is above 10: AB
    memory card is SD4: none
    risk_q3 is above 2: AB
    k1 is at most 17: AB
    data release is v2: none
    sheet scanned upside down is yes: none
