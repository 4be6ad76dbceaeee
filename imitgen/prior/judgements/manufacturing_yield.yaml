# Model-labelled.
- about: tables
  questions:
    A: Did the wafer pass?
  cues:
    particles is above 14: A
    etch time is at most 62: A
    log row is above 1100: none
    sensor_59 is above 3.1: A
    oxide thickness is normal: A
    rework is no: A
    report template is T4: none
    overlay_nm is above 6: A
    die size is at most 80: A
    queue hours is above 12: A
    archived by is admin 2: none
    layers is above 30: A
    product is logic: A
    alarms is none: A
    database node is db3: none
    f204 is at most -0.8: A
    bow is at most 20: A
    traveller sheet colour is pink: none
    dopant is boron: A
    the classifier outputs pass: "!A"
- about: tables
  questions:
    A: Was the moulded part scrapped?
    B: Did the cycle run over time?
  cues:
    melt temp is above 245: AB
    hold pressure is at most 400: AB
    resin is ABS: AB
    ticket number is above 56000: none
    wall_mm is above 3: AB
    regrind is none: AB
    cavities is 8: AB
    keyed in by is office 1: none
    mould age is above 200000: AB
    cooling is standard: AB
    inserts is no: AB
    label font is Arial: none
    operator years is at most 1: AB
    part weight is above 120: AB
    pellets dried is yes: A
    export day is Friday: none
    P13 is at most 7.5: AB
    screw rpm is above 90: AB
    ledger tab is second: none
    customer's initial is W: none
- about: tables
  questions:
    A: Which fault does the casting have?
  cues:
    pour temp is at most 1360: A
    sand moisture is above 4: A
    alloy is grade 2: A
    photo id is above 830: none
    risers is none: A
    section is thin: A
    fill_s is above 18: A
    record clerk is MB: none
    venting is normal: A
    flaw area is at most 40: A
    flaw shape is round: A
    inspection form is rev C: none
    cores is above 2: A
    si is at most 1.9: A
    degassed is no: A
    folder is QA_old: none
    x21 is above 0.35: A
    mass is above 60: A
    time typed is afternoon: none
    the fault is a cold shut: "!A"
- about: tables
  questions:
    A: Did the concrete reach strength?
  cues:
    cement is above 320: A
    w/c is at most 0.5: A
    age_days is at most 7: A
    docket is above 9400: none
    fly ash is at most 0: A
    admixture is none: A
    slump is above 150: A
    certificate printer is upstairs: none
    aggregate is crushed: A
    curing is standard: A
    air is above 6: A
    typed by is secretary 2: none
    haul minutes is above 75: A
    vibrated is no: A
    specimen is cylinder: A
    driver's birth month is May: none
    comp_8 is at most 710: A
    density is above 2380: A
    spreadsheet row is at most 500: none
    ring binder is black: none
- about: tables
  questions:
    A: Did the circuit board work first time?
    B: Did the board come back under warranty?
  cues:
    components is above 400: AB
    paste volume is at most 80: AB
    peak reflow is above 250: AB
    log file size is above 20: none
    pitch is fine: AB
    finish is ENIG: AB
    aoi flags is 0: AB
    barcode reader is R5: none
    hand soldered is no: AB
    voids is above 15: AB
    end use is industrial: AB
    csv delimiter is semicolon: none
    coating is none: AB
    hours in service is above 5000: B
    design age is at most 3: AB
    record owner is planner 3: none
    L3_F38 is above 0.04: AB
    double sided is true: AB
    sync batch is not 61: none
    the network predicts a return: "!B"
