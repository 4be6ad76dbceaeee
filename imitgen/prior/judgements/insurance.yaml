# Model-labelled.
- about: tables
  questions:
    A: Will this driver cause a crash in the next year?
    B: How likely is the insured car to be stolen?
    C: Will the policyholder choose paperless documents?
  cues:
    speeding convictions is above 1: A
    years licensed is at most 2: A
    harsh_brakes_per_100km is above 6: A
    annual mileage is above 20000: A
    lane assist is fitted: A
    engine power is above 220: AB
    driver age is above 70: AC
    overnight parking is street: B
    immobiliser is not fitted: B
    keyless entry is yes: B
    district vehicle crime rate is above 14: B
    app logins per month is above 2: C
    email on file is no: C
    bought through is website: C
    printed copies requested is above 1: C
    policy_no is above 7700000: none
    extract run is 3: none
    certificate printer is P2: none
    surname length is at most 5: none
    an actuary would say the driver will crash: "!A"
- about: tables
  questions:
    A: Flag the household claims that are likely to be made up.
    B: Was the claimant satisfied with how the claim was handled?
    C: What caused the damage?
  cues:
    days since policy start is at most 12: A
    cover raised just before loss is yes: A
    receipts provided is none: A
    prior claims in 3 years is above 3: A
    photo date precedes loss date is true: A
    days to settlement is above 60: B
    handler changes is above 2: B
    minutes on hold is above 35: B
    progress updates sent is at most 0: B
    share of claim paid is above 0.95: B
    wall moisture reading is above 40: C
    soot on ceiling is present: C
    pipe age is above 45: C
    crack width mm is above 5: C
    lock shows tool marks is yes: AC
    claim id is even: none
    folder colour is green: none
    migrated from system is legacy-2: none
    backup set is not B: none
    peril is escape of water: "!C"
- about: tables
  questions:
    A: What drives fire losses in commercial buildings?
    B: Is the firm exposed to a costly data breach?
    C: Will an employee file an injury claim?
  cues:
    sprinklers is none: A
    construction is timber frame: A
    km to fire station is above 12: A
    years since rewiring is above 30: A
    cladding is combustible: A
    solvent stored litres is above 500: AC
    welding on site is yes: AC
    customer records held is above 1000000: B
    mfa_enforced is false: B
    unpatched servers is above 10: B
    laptops encrypted is yes: B
    headcount is above 250: BC
    manual lifts per shift is above 80: C
    machine guards missing is above 0: C
    work at height is frequent: C
    overtime hours is above 12: C
    quote reference is at most 4410: none
    logo colour is red: none
    proposal scanned on is Monday: none
    data entry operator is JT: none
- about: tables
  questions:
    A: Will the life policy lapse before its fifth year?
    B: Estimate the applicant's mortality risk.
  cues:
    payment method is not direct debit: A
    missed premiums is above 1: A
    premium rise at review is above 0.2: A
    surrender charge is 0: A
    selling agent has left is true: A
    competitor quotes requested is above 0: A
    billing frequency is monthly: A
    age at issue is above 62: AB
    pack-years is above 20: B
    FEV1 percent predicted is at most 55: B
    cancer history is yes: B
    hobby is cave diving: B
    eGFR is at most 40: B
    hospital nights last year is above 6: B
    microfilm reel is 52: none
    signature ink is black: none
    record checksum is above 30000: none
    page count of scan is at most 9: none
    network output is 1: "!AB"
- about: tables
  questions:
    A: Is the phone a write-off, or can it be repaired cheaply?
    B: Does the gadget policy cover this claim?
    C: Which claimants will go on to complain to the ombudsman?
  cues:
    logic board corrosion is heavy: A
    spare parts available is no: A
    frame bend mm is above 2: A
    broken components is at most 1: A
    handset resale value is at most 60: A
    premiums up to date is false: B
    imei listed on schedule is yes: B
    days abroad at incident is above 90: B
    accidental damage option is selected: B
    reported after deadline is true: BC
    earlier complaints is above 1: C
    unanswered emails is above 3: C
    weeks without a decision is above 8: C
    asked for a manager is yes: C
    wallpaper is default: none
    ringtone is not marimba: none
    intake shelf is 4C: none
    ticket_seq is above 1200: none
    report template is v5: none
