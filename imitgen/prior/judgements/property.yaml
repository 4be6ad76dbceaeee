# Model-labelled.
- about: tables
  questions:
    A: Will the house sell for more than the regional median?
    B: In which period was it built?
    C: Is the online listing well put together?
  cues:
    GrLivArea is above 2100: A
    school rating nearby is above 8: A
    metres to motorway is at most 80: A
    bathroom refitted is yes: A
    plot size is above 900: AB
    ceiling height is above 3.1: AB
    roof type is slate: AB
    wall construction is solid brick: AB
    coal chute is present: B
    pipe material is lead: AB
    photo count is at most 2: C
    floor plan attached is true: C
    typos in description is above 4: C
    blank listing fields is above 6: C
    parcel id is even: none
    scrape batch is 41: none
    deed book page is above 300: none
    key tag colour is yellow: none
    house is Victorian is true: "!B"
    valuer says above median is yes: "!A"
- about: tables
  questions:
    A: How much energy does this building need for heating?
    B: Could a burglar get in easily?
    C: Is it suitable for a resident who cannot climb stairs?
  cues:
    wall U-value is above 1.5: A
    loft insulation mm is at most 50: A
    relative compactness is above 0.8: A
    air changes per hour is above 10: A
    boiler efficiency is at most 0.7: A
    glazing is single: AB
    door lock is multipoint: B
    alarm is not installed: B
    rear alley access is yes: B
    security lights is above 1: B
    entrance floor is ground: ABC
    lift available is true: C
    toilet on entry level is no: C
    ramp at door is present: C
    storeys within dwelling is above 1: AC
    survey form number is above 880: none
    assessor initials is PK: none
    street name length is at most 8: none
    curtain colour is cream: none
    lodged on weekday is Tuesday: none
- about: tables
  questions:
    A: Will the tenant renew the lease?
    B: Does the flat have a damp problem?
    C: Decide whether the letting paperwork is legally in order.
  cues:
    rent increase percent is above 9: A
    commute minutes is above 70: A
    years in flat is above 3: A
    noise complaints about neighbours is above 2: A
    household grew is yes: A
    unfixed leaks is above 0: AB
    indoor humidity is above 75: AB
    extractor fan is missing: B
    damp-proof course is none: B
    gutter condition is blocked: B
    salt marks on plaster is yes: B
    deposit registered is false: C
    gas certificate age months is above 12: C
    landlord licence is valid: C
    agreement signed by both is no: C
    tenancy ref is at most 1500: none
    filing drawer is 3: none
    pdf producer is LibreOffice: none
    doorbell tone is chime: none
- about: tables
  questions:
    A: What gets a planning application approved?
    B: Will the foundations be expensive?
  cues:
    neighbour objections is above 15: A
    in green belt is true: A
    affordable share is above 0.35: A
    pre-application advice taken is yes: A
    metres to listed building is at most 30: A
    parking spaces per unit is at most 0.5: A
    matches zoning is no: A
    proposed storeys is above 8: AB
    former use is landfill: AB
    soil is peat: B
    depth to bedrock is above 20: B
    bearing capacity kPa is at most 75: B
    water table depth is at most 1: B
    SPT_N is above 30: B
    portal reference is above 23000: none
    drawing software is Revit: none
    attachment name has underscore is true: none
    indexed by is temp 4: none
    classifier score for approval is above 0.5: "!A"
- about: tables
  questions:
    A: Is this unit a shop, an office or a warehouse?
    B: Which commercial units stay empty for over a year?
    C: Can the occupants escape safely in a fire?
  cues:
    loading docks is above 2: A
    eaves height is above 9: A
    display window length is above 6: A
    raised access floor is yes: A
    fitting rooms is at least 1: A
    street footfall is above 8000: AB
    asking rent over market is above 1.25: B
    district vacancy rate is above 0.18: B
    rent-free months offered is at most 0: B
    minimum lease years is above 10: B
    longest route to exit m is above 45: C
    emergency lighting is working: C
    doors wedged open is above 2: C
    evacuation drills per year is at most 0: C
    UPRN is above 100023000: none
    photographer is agency 2: none
    dataset release is r7: none
    landlord name starts with is B: none
    unit is a retail store is true: "!A"
