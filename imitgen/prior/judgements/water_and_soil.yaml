# Model-labelled.
- about: tables
  questions:
    A: Is the well contaminated?
  cues:
    depth is at most 15: A
    casing is intact: A
    sample no is above 640: none
    latrine_m is at most 10: A
    well type is dug: A
    turbidity is above 5: A
    bottle cap is blue: none
    well age is above 30: A
    land use is forest: A
    ph is at most 6.5: A
    technician is SA: none
    odour is none: A
    aquifer is code 2: A
    cond is above 900: A
    logbook is volume 3: none
    cover is no: A
    x7 is at most 0.12: A
    owner's initial is P: none
    users is above 50: A
    the lab's model says contaminated: "!A"
- about: tables
  questions:
    A: What type of soil is this?
  cues:
    clay_pct is above 35: A
    hue is 7.5YR: A
    cec is at most 10: A
    bag number is above 210: none
    drainage is moderate: A
    parent rock is granite: A
    org_c is above 12: A
    balance used is B2: none
    mottles is none: A
    slope is at most 2: A
    elev is above 900: A
    entered on is Thursday: none
    fizz is no: A
    band5 is at most 88: A
    bulk density is above 1.4: A
    storage shelf is 7: none
    pc1 is above 2: A
    vegetation is heath: A
    label pen is marker: none
    the soil is a podzol: "!A"
- about: tables
  questions:
    A: Did the lake have an algal bloom?
    B: Is the lake acidified?
  cues:
    TP is above 30: A
    mean depth is at most 4: AB
    alkalinity is at most 0.05: AB
    lake code is above 4400: none
    farmland share is above 40: AB
    bedrock is limestone: AB
    secchi is above 3: AB
    field sheet is waterproof: none
    sewage inflow is none: AB
    area_ha is at most 20: AB
    sulphate is above 6: AB
    courier is firm 2: none
    limed is no: AB
    residence time is above 1: AB
    no3 is normal: AB
    analyst is not HB: none
    chl-a is above 25: AB
    y11 is at most 3.8: AB
    lake name length is above 9: none
    archive file is lakes_02: none
- about: tables
  questions:
    A: Did the slope fail?
  cues:
    angle is above 28: A
    lithology is shale: A
    cohesion is at most 12: A
    polygon id is at most 7300: none
    tree cover is none: A
    dist_road is at most 50: A
    aspect is NE: A
    digitiser is student 4: none
    curvature is concave: A
    past slides is 0: A
    water table is above 2: A
    layer colour in map is orange: none
    height is above 40: A
    retaining wall is no: A
    twi is above 8: A
    shapefile version is 6: none
    cracks is absent: A
    f9 is above 0.71: A
    gps handset is G3: none
    day of entry is above 15: none
- about: tables
  questions:
    A: Is the plot too salty to farm?
    B: Is the plot eroding?
  cues:
    ec is above 4: A
    irrigation is none: AB
    texture is loam: AB
    plot ref is above 118: none
    gradient is above 8: AB
    tillage is conventional: AB
    km to coast is at most 2: A
    enumerator is 5: none
    ground cover is at most 30: AB
    rills is no: B
    SAR is above 13: AB
    sample tin is dented: none
    terraced is 0: B
    drains is tile: AB
    years farmed is above 20: AB
    lab queue position is at most 12: none
    ndvi is at most 0.25: AB
    a6 is above 51: AB
    photo filename is long: none
    invoice batch is C: none
