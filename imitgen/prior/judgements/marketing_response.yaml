# Model-labelled.
- about: tables
  questions:
    A: Did the customer respond to the catalogue?
  cues:
    recency is at most 90: A
    orders is above 3: A
    cust_id is at most 15000: none
    age is above 52: A
    gender is F: A
    kids at home is 0: A
    load job is nightly 2: none
    homeowner is yes: A
    avg basket is at most 40: A
    returns is none: A
    table partition is p6: none
    segment is code 12: A
    area is rural: A
    prior response is no: A
    address keyed by is operator 9: none
    V23 is above 1: A
    loyalty card is none: A
    checksum digit is 4: none
    coupon is 10 percent: A
    the scoring model says responder: "!A"
- about: tables
  questions:
    A: Was the email opened?
    B: Did the reader unsubscribe?
  cues:
    emails last week is above 4: AB
    past opens is at most 0: AB
    subject length is at most 35: AB
    message uuid prefix is c: none
    personalised is false: AB
    campaign type is newsletter: AB
    signup source is prize draw: AB
    log shard is 3: none
    months on list is above 24: AB
    age band is 18-24: AB
    purchases is above 1: AB
    report author is MH: none
    topic match is low: AB
    opt-in is double: AB
    emb_7 is at most -0.4: AB
    export format is parquet: none
    complaints is none: AB
    account type is business: AB
    csv line is above 52000: none
    backup copy is yes: none
- about: tables
  questions:
    A: Did the visitor buy?
  cues:
    pages is above 12: A
    visitor type is returning: A
    bounce_rate is at most 0.02: A
    session id is above 770000: none
    traffic source is 4: A
    cart items is at most 0: A
    time on product is above 300: A
    logging server is log-b: none
    logged in is no: A
    used search is yes: A
    shipping fee is none: A
    etl run is 118: none
    country is not domestic: A
    reviews read is above 1: A
    f31 is above 0.6: A
    schema version is 5: none
    discount shown is 0: A
    age is at most 34: A
    hash bucket is odd: none
    analyst is not Priya: none
- about: tables
  questions:
    A: Did the graduate donate?
    B: Did the graduate come to the reunion?
  cues:
    years since degree is above 25: AB
    past gifts is none: AB
    lived on campus is yes: AB
    alumni id is at most 43000: none
    faculty is law: AB
    clubs is at most 0: AB
    alum_spouse is no: AB
    card index drawer is M: none
    miles from campus is above 400: AB
    sex is male: AB
    ask amount is at most 50: A
    merged by is intern: none
    volunteer is N: AB
    scholarship is 1: AB
    events attended is above 2: AB
    shoe size is above 9: none
    factor2 is above 0.15: AB
    retired is yes: AB
    migration batch is 2: none
    record last saved on is Wednesday: none
- about: tables
  questions:
    A: Which phone plan did they choose?
  cues:
    data_gb is above 15: A
    household size is at most 1: A
    age is above 64: A
    lead number is above 3100: none
    calls abroad is never: A
    student is no: A
    handset is basic: A
    recording file is wav: none
    job is self-employed: A
    home broadband is none: A
    mins is at most 120: A
    data entry desk is 8: none
    offer seen is B: A
    credit check is passed: A
    sex is female: A
    eye colour is brown: none
    attr11 is at most 3: A
    streaming is daily: A
    dedupe pass is 1: none
    the plan is the family plan: "!A"
