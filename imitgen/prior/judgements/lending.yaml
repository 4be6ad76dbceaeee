# Model-labelled.
- about: tables
  questions:
    A: Will this borrower default on the loan?
    B: Was the application form abandoned because the website was hard to use?
    C: Is the applicant using a stolen identity?
  cues:
    num_late_payments is above 2: A
    revolving utilisation is above 0.85: A
    prior bankruptcies is at least 1: A
    loan term in months is above 48: A
    guarantor is none: A
    credit history length is at most 2: AC
    years at address is above 4: AC
    page_load_ms is above 6000: B
    validation errors shown is above 5: B
    screen width is at most 360: B
    back button presses is above 7: B
    session timed out is true: B
    selfie match score is at most 0.4: C
    email_age_days is at most 3: C
    phone registered to applicant is no: C
    other names used on this device is above 3: C
    application_id is above 481220: none
    archive box is K: none
    export batch is not 12: none
    senior underwriter thinks they will default is yes: "!A"
- about: tables
  questions:
    A: Which mortgages will be refinanced early?
    B: If the house is repossessed, how much of the balance will the sale recover?
    C: Why do some mortgage files take so long to process?
  cues:
    note rate minus market rate is above 1.5: A
    prepayment penalty is none: A
    months until fixed rate ends is at most 3: A
    previous refinances is above 1: A
    credit score rise since closing is above 60: A
    LTV is above 95: ABC
    lien position is second: AB
    local price change is at most -8: AB
    auction costs is above 9000: B
    roof condition is poor: B
    unpaid property tax is above 4000: B
    documents missing at submission is above 3: C
    underwriting queue length is above 120: C
    days waiting for valuation is above 14: C
    signature method is postal: C
    loan number last digit is 7: none
    row_index is at most 5000: none
    borrower first initial is M: none
    snapshot file is part-03: none
    risk_model_v2 says it will refinance is true: "!A"
- about: tables
  questions:
    A: Decide whether the small business is a good credit risk.
    B: What line of business is the applicant in?
  cues:
    debt service cover is above 1.4: A
    overdraft days last year is above 40: A
    court judgments is at least 1: A
    years trading is at most 1: A
    tax arrears is yes: A
    bounced_cheques is above 2: A
    director guarantee is given: A
    inventory turnover is above 9: AB
    receivable days is above 75: AB
    operating margin is at most 0.02: AB
    premises type is workshop: B
    card terminal count is above 3: B
    share of spend on timber is above 0.3: B
    licence held is road haulage: B
    scanner id is S4: none
    form revision is not 2019b: none
    keyed in by is clerk 17: none
    statement font is Arial: none
    upload weekday is Thursday: none
    business is a building firm is true: "!B"
- about: tables
  questions:
    A: Is this card payment fraudulent?
    B: Will the cardholder redeem their reward points this quarter?
    C: Did the payment fail for a technical reason?
  cues:
    km from previous purchase is above 900: A
    txn_count_10min is above 6: A
    shipping address matches billing is false: A
    amount over usual spend is above 12: A
    merchant category is gift cards: A
    cvv attempts is above 2: A
    points balance is above 25000: B
    days until points expire is at most 30: B
    past redemptions is at most 0: B
    rewards page visits is above 3: B
    bonus offer opened is yes: B
    gateway latency is above 8000: C
    terminal signal bars is at most 1: C
    issuer in maintenance window is true: C
    terminal certificate is expired: C
    receipt number is odd: none
    warehouse partition is 6: none
    ledger page is above 210: none
    card artwork is blue: none
    trust the fraud classifier: "!A"
- about: tables
  questions:
    A: will the overdue account be repaid
    B: Did the collections call follow the conduct rules?
    C: How much is the financed car worth now?
  cues:
    days_past_due is above 120: A
    promises kept is above 1: A
    other accounts in arrears is at least 3: A
    payment plan is active: A
    last part payment in days is at most 20: A
    mail returned undelivered is yes: A
    required disclosure read is no: B
    call placed at local hour is above 21: B
    identity verified before details is true: B
    debt discussed with third party is yes: B
    threats flagged in transcript is above 0: B
    odometer is above 140000: C
    vehicle age is at most 3: C
    trim level is base: C
    service history is full: C
    panel damage count is above 2: C
    case_ref is at most 30911: none
    audio codec is opus: none
    spreadsheet tab is Sheet2: none
    agent desk number is 14: none
    it is account 88 of the list: "!A"
