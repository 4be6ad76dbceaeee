# Model-labelled.
- about: tables
  questions:
    A: Is this mobile subscriber about to leave?
    B: Does the customer travel abroad a lot?
    C: Is the handset's battery worn out?
  cues:
    contract is month-to-month: A
    customer service calls is above 3: A
    dropped_call_rate is above 0.06: A
    tenure is at most 5: A
    porting code requested is yes: A
    family lines is above 2: A
    roaming charges is above 80: AB
    foreign networks joined is above 5: B
    time zone changes is above 8: B
    airport cell visits is above 10: B
    charge cycles is above 900: C
    unexpected shutdowns is above 4: C
    screen hours per charge is at most 2: C
    handset age months is above 40: AC
    phone number ends in is 3: none
    customerID is above 5575: none
    billing shard is eu-2: none
    sim tray colour is silver: none
    crm import day is Friday: none
    churn model verdict is leave: "!A"
- about: tables
  questions:
    A: Why do business accounts cancel our software?
    B: Which operating system does the account's admin work on?
    C: Will the next invoice be paid late?
  cues:
    active seats share is at most 0.2: A
    days since last login is above 45: A
    integrations connected is above 4: A
    onboarding completed is false: A
    main sponsor left company is yes: A
    open bug tickets is above 6: A
    customer announced layoffs is true: AC
    disputed invoices is above 0: AC
    installer extension is dmg: B
    shortcut modifier is cmd: B
    path separator in uploads is backslash: B
    browser is Safari: B
    mean days to pay is above 50: C
    autopay is on: C
    purchase order number is missing: C
    approval steps at customer is above 3: C
    account uuid starts with is f: none
    avatar colour is teal: none
    etl_job is nightly-4: none
    company name length is above 14: none
    admin is a Windows user is true: "!B"
- about: tables
  questions:
    A: Predict who renews their gym membership.
    B: Is the member training for strength or for endurance?
  cues:
    visits per week is above 2: A
    km from home is above 11: A
    joined with a friend is yes: A
    fee increase is above 15: A
    weeks frozen is above 8: A
    rival gym opened nearby is true: A
    complaints logged is at least 2: A
    intro discount ending is yes: A
    treadmill minutes is above 150: B
    squat rack share of time is above 0.5: B
    mean reps per set is at most 5: B
    pool lengths per visit is above 60: B
    rest between sets is above 180: B
    class booked most is spinning: B
    locker number is above 200: none
    key fob batch is 9: none
    photo file size is at most 80: none
    signed up at desk is 2: none
    member is a strength trainee is yes: "!B"
- about: tables
  questions:
    A: Will the household switch electricity supplier?
    B: Does the home have solar panels?
    C: Is the meter faulty?
  cues:
    tariff above cheapest offer is above 180: A
    exit fee is 0: A
    switches in past 5 years is above 2: A
    fixed deal ends in days is at most 40: A
    bundled with broadband is yes: A
    billing corrections is above 2: AC
    midday net draw is at most 0: BC
    exported kWh is above 900: B
    roof faces is south: B
    dwelling is basement flat: B
    home battery registered is true: B
    clock drift seconds is above 600: C
    identical consecutive readings is above 200: C
    self-test errors is above 0: C
    meter age is above 22: C
    account number is at most 20400: none
    envelope size is C5: none
    sample fold is 3: none
    holder first name starts with is R: none
    loaded into table by is script_b: none
- about: tables
  questions:
    A: Has this shopper stopped buying from us for good?
    B: Is the customer shopping for a baby?
    C: Sort out the resellers from the private buyers.
  cues:
    recency_days is above 300: A
    last order arrived late is yes: A
    unsubscribed is true: A
    last rating is at most 2: A
    refund refused is yes: A
    lifetime orders is above 60: AC
    nappy packs bought is above 3: B
    smallest clothing size is 0-3m: B
    viewed cots is true: B
    wish list contains is pushchair: B
    units of same item is above 25: C
    vat number supplied is yes: C
    seconds from launch to checkout is at most 15: C
    delivery address type is warehouse: C
    cookie hash is above 0.5: none
    row number is at most 750: none
    database replica is r3: none
    invoice footer version is 2: none
    analyst says customer is lost is yes: "!A"
