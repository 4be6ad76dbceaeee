# Model-labelled.
- about: tables
  questions:
    A: Which mineral is this specimen?
    B: Is the museum's record of it complete?
    C: Has it been stored with care?
  cues:
    Mohs hardness is above 6.5: A
    streak is red-brown: A
    specific gravity is above 4.8: A
    cleavage is perfect basal: A
    lustre is not metallic: A
    crystal system is trigonal: A
    fizzes in acid is yes: A
    birefringence is at most 0.01: A
    collector name is missing: B
    acquisition papers is on file: B
    empty catalogue fields is above 5: B
    photo attached to entry is no: B
    box padding is none: C
    new chips since accession is above 2: C
    dust cover is fitted: C
    months since condition check is above 120: C
    drawer number is above 40: none
    balance used is B2: none
    row id is even: none
    specimen is quartz is true: "!A"
- about: tables
  questions:
    A: Will the concrete reach its design strength?
    B: Was the load delivered to site on time?
    C: How large is the mix's carbon footprint?
  cues:
    water-cement ratio is above 0.6: A
    curing days is at most 3: A
    air voids percent is above 7: A
    compaction is vibrated: A
    silt in sand is above 6: A
    cement kg per m3 is above 400: AC
    fly ash is above 120: AC
    blast furnace slag is at most 0: AC
    kiln fuel is coal: C
    plant electricity is renewable: C
    haul minutes is above 80: ABC
    trucks waiting at plant is above 5: B
    road closure on route is yes: B
    driver had site directions is no: B
    order notice hours is at most 2: B
    docket number is above 6400: none
    cube label colour is pink: none
    results typed by is AM: none
    lab book volume is 12: none
    engineer expects it to reach strength is yes: "!A"
- about: tables
  questions:
    A: Tell window glass from container and headlamp glass.
    B: Was the evidence handled properly?
  cues:
    RI is above 1.523: A
    Mg is at most 2.5: A
    Ba is above 0.3: A
    aluminium oxide is above 1.8: A
    Na is at most 13: A
    fragment curvature is flat: A
    thickness mm is above 3.8: A
    tin on one face is detected: A
    Fe is above 0.1: A
    bag seal is broken: B
    custody signatures missing is above 0: B
    gloves changed between items is yes: B
    hours left unattended is above 4: B
    packed with other exhibits is true: B
    Id is above 163: none
    spectrometer is unit 2: none
    analysis weekday is Monday: none
    report page is at most 3: none
    fragment is from a bottle is true: "!A"
- about: tables
  questions:
    A: What makes a steel resist corrosion?
    B: Will the bar crack under repeated loading?
    C: Can the supplier be relied on to deliver?
  cues:
    Cr wt% is above 12: AB
    molybdenum is above 2: AB
    zinc coating microns is above 50: A
    passivated is yes: A
    pitting potential mV is above 400: A
    inclusion rating is above 3: AB
    surface roughness is above 6: AB
    notch radius is at most 0.5: B
    stress amplitude MPa is above 350: B
    load cycles is above 1000000: B
    Charpy energy is at most 20: B
    late shipments last year is above 6: C
    mill order backlog weeks is above 16: C
    strike days is above 0: C
    backup production line is yes: C
    supplier credit rating is CCC: C
    coupon number is at most 48: none
    certificate language is English: none
    plotted in figure is 4: none
    tag string is white: none
- about: tables
  questions:
    A: How much is this diamond worth?
    B: Was the stone mined or grown in a lab?
    C: Is it held securely in its ring?
  cues:
    carat is above 1.5: A
    cut is Ideal: A
    clarity is not I1: A
    colour grade is D: A
    table percent is above 64: A
    depth is at most 58: A
    metallic flux inclusions is present: AB
    silicon-vacancy peak at 737 nm is yes: AB
    growth pattern is layered: AB
    nitrogen aggregates is high: AB
    prongs intact is at most 3: C
    stone moves when pressed is true: C
    setting is bezel: C
    claw tip thickness is at most 0.3: C
    Unnamed 0 is above 27000: none
    tray position is 5: none
    camera used is rig B: none
    stocktake clerk is LW: none
    stone is synthetic is true: "!B"
