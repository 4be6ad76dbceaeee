# Model-labelled.
- about: tables
  questions:
    A: Is the patient anaemic from lack of iron?
    B: Should the lab reject this blood tube?
    C: Will the insurer pay for the test?
  cues:
    ferritin is at most 12: A
    MCV is at most 76: A
    transferrin saturation is at most 0.14: A
    RDW is above 16: A
    heavy periods is yes: A
    blood donations last year is above 3: A
    haemolysis index is above 3: B
    fill volume percent is at most 50: B
    clot in tube is present: B
    name on label matches form is no: B
    hours in transit is above 30: B
    prior authorisation is obtained: C
    billing code is missing: C
    lab in network is false: C
    policy status is lapsed: C
    accession no is above 560000: none
    rack slot is 8: none
    report printer is ward-2: none
    patient initial is S: none
    diagnosis is iron-deficiency anaemia: "!A"
- about: tables
  questions:
    A: Does this panel point to liver disease?
    B: Are the kidneys failing?
    C: Is the thyroid underactive?
  cues:
    ALT is above 120: A
    total bilirubin is above 3: A
    gamma-GT is above 150: A
    AST/ALT ratio is above 2: A
    hepatitis B antigen is positive: A
    albumin is at most 2.8: AB
    serum creatinine is above 2.2: B
    urine protein is 3+: B
    cystatin_c is above 1.8: B
    potassium is above 5.8: B
    urine output ml is at most 400: B
    TSH is above 10: C
    free T4 is at most 0.7: C
    anti-TPO is positive: C
    past neck irradiation is yes: C
    on lithium is true: BC
    analyser is line 3: none
    phlebotomist id is 22: none
    MRN is even: none
    result faxed is no: none
    consultant would say the liver is diseased: "!A"
- about: tables
  questions:
    A: Classify the biopsy as benign or malignant.
    B: Is the slide good enough to read?
    C: Why was the pathology report late?
  cues:
    mean nuclear radius is above 17: A
    mitoses is above 3: A
    uniformity of cell shape is at most 2: A
    concave points_worst is above 0.14: A
    Ki-67 percent is above 30: A
    chromatin is coarse: A
    basement membrane is breached: A
    tissue folds is above 4: B
    bubbles under coverslip is many: B
    stain intensity is faint: B
    section thickness um is above 10: B
    recuts ordered is above 1: BC
    cases in backlog is above 200: C
    pathologists on leave is above 2: C
    reporting system downtime hours is above 6: C
    courier missed pickup is yes: C
    sample code number is above 1100000: none
    cassette colour is lilac: none
    archive cabinet is D: none
    lesion is a carcinoma is true: "!A"
- about: tables
  questions:
    A: Which bacterium grew in the culture?
    B: Will the patient collect their result through the online portal?
  cues:
    Gram stain is negative: A
    cell shape is cocci in clusters: A
    catalase is positive: A
    oxidase is not positive: A
    colony pigment is blue-green: A
    motile is yes: A
    grows without oxygen is true: A
    haemolysis on agar is beta: A
    indole is positive: A
    portal account is activated: B
    logins last year is above 5: B
    contact preference is letter: B
    owns smartphone is no: B
    password resets failed is above 2: B
    plate number is above 60: none
    bench is 4: none
    marker pen colour is black: none
    worklist position is at most 10: none
    isolate is E. coli is true: "!A"
- about: tables
  questions:
    A: who will develop type 2 diabetes
    B: Will they miss their blood test appointment?
    C: Is the glucose analyser out of calibration?
  cues:
    HbA1c is above 6: A
    BMI is above 33: A
    parent with diabetes is yes: A
    fasting insulin is above 20: A
    waist cm is above 104: A
    long-term steroids is true: A
    age is above 55: AB
    previous no-shows is above 1: B
    sms_reminder is not sent: B
    days booked ahead is above 45: B
    travel time to clinic is above 60: B
    control sample z-score is above 3: C
    days since calibration is above 90: C
    reagent is past expiry: C
    bias against reference lab is above 0.1: C
    study number is at most 384: none
    consent form version is 3: none
    plaster colour is beige: none
    csv part is 2: none
    risk calculator says diabetes is yes: "!A"
