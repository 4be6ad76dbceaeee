# Model-labelled.
- about: tables
  questions:
    A: Which species of violet is this?
    B: Is the herbarium sheet in good condition?
    C: Can the collecting site be found again from the record?
  cues:
    petal length is above 1.4: A
    sepal_width is at most 0.3: A
    spur colour is pale: A
    leaf base is cordate: A
    stipules is fringed: A
    stolons is absent: A
    petiole hairs is dense: A
    paper is torn: B
    mounting glue is failing: B
    loose fragments is above 5: B
    water stain area is above 0.2: B
    coordinate uncertainty m is above 5000: C
    locality text is blank: C
    landmark noted is yes: C
    map datum is unknown: C
    barcode is above 450000: none
    digitiser is volunteer 9: none
    ruler in scan is plastic: none
    upload batch is not 6: none
    plant is Viola odorata is true: "!A"
- about: tables
  questions:
    A: Is the street tree dying?
    B: Conifer or broadleaf?
    C: Does it get in the way of pedestrians?
  cues:
    crown dieback percent is above 40: A
    trunk cavity is large: A
    roots cut by trenching is yes: A
    bark loss is above 0.3: A
    soil compaction is severe: A
    shoot growth cm is at most 2: A
    leaf width mm is at most 3: B
    bears cones is true: B
    resin ducts is present: B
    venation is netted: B
    crown form is conical: B
    pavement width left is at most 0.9: C
    lowest branch over path m is at most 2: C
    slab lift mm is above 25: C
    blocks dropped kerb is yes: C
    tree_id is above 180000: none
    surveyor is team C: none
    tablet battery at survey is at most 30: none
    nearest house number is odd: none
    tree is a pine is yes: "!B"
- about: tables
  questions:
    A: Will these wildflower seeds germinate?
    B: How is the seed dispersed in the wild?
    C: May the accession legally be sent abroad?
  cues:
    years in storage is above 25: A
    moisture content is above 12: A
    scarified is yes: A
    empty on x-ray share is above 0.4: A
    tetrazolium stain is strong: A
    sowing depth mm is above 30: A
    seed mass mg is at most 0.5: AB
    pappus is present: B
    wing length is above 10: B
    days afloat is above 20: B
    pod splits explosively is true: B
    export permit is granted: C
    CITES appendix is I: C
    donor agreement allows transfer is no: C
    phytosanitary certificate is expired: C
    packet number is at most 300: none
    label font is Courier: none
    database user is curator2: none
    line in export is above 9000: none
    the model predicts germination: "!A"
- about: tables
  questions:
    A: What lets an introduced plant become invasive?
    B: Is it poisonous to touch or handle?
    C: Is its scientific name settled?
  cues:
    seeds per plant is above 10000: A
    spreads by rhizome is yes: A
    months to maturity is at most 4: A
    self-fertile is true: A
    specific leaf area is above 28: A
    years since introduction is above 100: A
    regrows from fragments is yes: A
    furanocoumarin level is high: B
    sap is milky: B
    stinging hairs is present: B
    skin rash reports is above 10: B
    synonyms in use is above 7: C
    type specimen is lost: C
    genus transfers since 1990 is above 1: C
    checklists agreeing is at most 2: C
    taxon key is even: none
    thumbnail width is above 200: none
    page cached on is Sunday: none
    table join order is 2: none
- about: tables
  questions:
    A: Predict the forest cover type of the plot.
    B: Did the field crew follow the survey protocol?
  cues:
    Elevation is above 3000: A
    aspect is north: A
    slope degrees is above 25: A
    Horizontal_Distance_To_Hydrology is at most 60: A
    soil pH is at most 4.8: A
    hillshade at noon is above 230: A
    years since fire is at most 15: A
    drainage is poor: A
    parent rock is limestone: A
    subplots skipped is above 0: B
    tape calibrated is no: B
    second observer check is done: B
    corner photos taken is at most 1: B
    minutes spent on plot is at most 10: B
    clipboard number is 7: none
    van colour is white: none
    sheet scanned at dpi is 300: none
    record sequence is above 15120: none
    stand is spruce-fir is true: "!A"
