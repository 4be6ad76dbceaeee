# Model-labelled.
- about: tables
  questions:
    A: Does the household use a lot of electricity?
  cues:
    occupants is above 3: A
    floor area is at most 70: A
    DOEID is above 12000: none
    dwelling is flat: A
    heating fuel is gas: A
    dryer is no: A
    meter reader is 14: none
    ev is none: A
    head age is above 65: A
    works from home is yes: A
    survey form is green: none
    tariff is standard: A
    tvs is above 2: A
    built is at most 1960: A
    billing file is part 6: none
    pool is 0: A
    x2 is above 0.9: A
    last digit of account is 5: none
    tenure is owner: A
    the model says high use: "!A"
- about: tables
  questions:
    A: What energy rating does the building get?
  cues:
    wall is cavity: A
    glazing is single: A
    loft_mm is above 200: A
    certificate key is above 300000: none
    compactness is at most 0.75: A
    boiler age is above 15: A
    solar is none: A
    lodged on is Wednesday: none
    storeys is at most 2: A
    orientation is 3: A
    ach is above 7: A
    assessor's tablet is A9: none
    use is office: A
    led share is at most 20: A
    X6 is above 3.5: A
    door number is odd: none
    controls is basic: A
    extension is no: A
    pdf template is 2: none
    the building is band C: "!A"
- about: tables
  questions:
    A: Did the household install solar panels?
    B: Did the household switch supplier?
  cues:
    owns home is no: AB
    annual kwh is above 4500: AB
    roof faces is south: A
    case is at most 2600: none
    age is at most 40: AB
    education is tertiary: AB
    green attitude is 2: AB
    interview recorder is device 3: none
    neighbours with pv is above 1: A
    complaints is none: AB
    internet is yes: AB
    punched by is agency staff: none
    years in home is above 12: AB
    house type is detached: AB
    fixed contract is no: AB
    handedness is left: none
    fac1 is above 0.4: AB
    household size is at most 2: AB
    scan bundle is 23: none
    data drop is second: none
- about: tables
  questions:
    A: Is the car fuel efficient?
  cues:
    cyl is at most 4: A
    wt is above 1600: A
    hp is above 150: A
    listing row is above 190: none
    transmission is manual: A
    drive is 4wd: A
    model year is at most 2005: A
    brochure page is even: none
    hybrid is no: A
    body is hatchback: A
    cd is at most 0.29: A
    compiled by is editor 2: none
    turbo is none: A
    origin is 3: A
    gears is above 5: A
    seat fabric colour is grey: none
    tyre width is above 225: A
    v10 is at most 14: A
    table revision is B: none
    photo count is above 6: none
- about: tables
  questions:
    A: Did the retrofit save energy?
    B: Was the site over its energy budget?
  cues:
    baseline eui is above 220: AB
    sector is school: AB
    sqft is above 50000: AB
    project no is at most 760: none
    measure is lighting only: AB
    open hours is above 80: AB
    energy manager is none: AB
    invoice scanner is 4: none
    bms is no: AB
    plant age is above 20: AB
    occupancy change is normal: AB
    workbook is final_v3: none
    server room is yes: AB
    setpoint is above 22: AB
    maintenance is reactive: AB
    filed by is accounts clerk: none
    commissioned is 0: AB
    m7 is above 1.05: AB
    cover sheet colour is cream: none
    upload weekday is not Monday: none
