# Model-labelled.
- about: tables
  questions:
    A: Did the wound get infected?
  cues:
    asa is 2: A
    op_minutes is above 140: A
    case number is above 7000: none
    diabetic is no: A
    wound class is clean: A
    bmi is above 32: A
    abstractor is nurse 6: none
    approach is laparoscopic: A
    age is at most 58: A
    current smoker is false: A
    chart scanner is S3: none
    prophylaxis is given: A
    albumin is at most 3.4: A
    sex is M: A
    billing run is 18: none
    drain is none: A
    x9 is above 1.5: A
    favourite colour is red: none
    urgency is elective: A
    audit sheet is not yellow: none
- about: tables
  questions:
    A: Did the patient survive a year after lung surgery?
  cues:
    FVC is at most 2.6: A
    tumour size is T1: A
    pack-years is above 30: A
    registry id is at most 215: none
    dyspnoea is F: A
    nodes is at most 0: A
    PRE7 is T: A
    entry weekday is Friday: none
    performance status is 0: A
    age at op is above 70: A
    histology is squamous: A
    spreadsheet tab is Sheet2: none
    weight loss is no: A
    resection is lobectomy: A
    gender is woman: A
    locker number is above 20: none
    margins is clear: A
    chemo is none: A
    data manager is LP: none
    the model predicts survival: "!A"
- about: tables
  questions:
    A: Did the hip implant need revising?
    B: Was a transfusion needed?
  cues:
    age is above 75: AB
    sex is female: AB
    weight_kg is at most 62: AB
    form serial is above 40200: none
    bearing is metal-on-metal: A
    head size is at most 28: A
    preop hb is above 13: B
    submitted via is web portal: none
    tranexamic acid is no: B
    fixation is cemented: AB
    indication is osteoarthritis: AB
    first name initial is D: none
    anticoagulant is none: B
    prior hip surgery is 0: AB
    surgeon volume is at most 15: AB
    import job is 31: none
    cup angle is above 50: A
    z2 is at most -1.1: AB
    coding clerk is not C2: none
    shelf of notes is top: none
- about: tables
  questions:
    A: Was the patient sick after the anaesthetic?
  cues:
    sex is 1: A
    motion sickness is never: A
    opioid_mg is above 10: A
    clipboard is no 5: none
    smoking is non-smoker: A
    agent is propofol: A
    duration is at most 45: A
    MRN is above 551000: none
    surgery type is gynae: A
    antiemetic is none: A
    age group is 3: A
    transcribed on is Tuesday: none
    migraine is no: A
    fluids_ml is at most 800: A
    anxiety score is above 11: A
    pen used is black: none
    feat_6 is above 0.08: A
    n2o is off: A
    house number is at most 40: none
    database version is 2.1: none
- about: tables
  questions:
    A: Did the kidney graft fail?
    B: Was the patient readmitted?
  cues:
    donor age is above 55: AB
    donor type is living: AB
    hla_mm is at most 2: AB
    pair id is at most 900: none
    cold time is above 18: AB
    recipient sex is male: AB
    years on dialysis is at most 1: AB
    uploaded by is coordinator 3: none
    pra is at most 0: AB
    missed doses is none: AB
    creat is above 160: AB
    extract file is q3_final: none
    cmv is negative: AB
    graft number is first: AB
    comorbidity is mild: AB
    barcode length is 12: none
    pc4 is above 0.9: AB
    biopsy is normal: AB
    binder colour is grey: none
    an expert would say the graft failed: "!A"
