# Model-labelled.
- about: tables
  questions:
    A: Will the parcel arrive late?
    B: Will its contents be broken on arrival?
    C: Is import duty owed on it?
  cues:
    missed dispatch cut-off is true: A
    depot backlog is above 4000: A
    postcode is incomplete: A
    service level is economy: A
    stops on driver route is above 170: A
    hub transfers is above 3: AB
    cushioning is none: B
    peak shock g is above 40: B
    box wall is single: B
    item material is porcelain: B
    crosses customs border is yes: AC
    declared value is above 150: C
    marked as gift is true: C
    trade agreement applies is yes: C
    tariff rate for goods is 0: C
    tracking number ends in is 4: none
    tape colour is brown: none
    ID is above 5500: none
    log shard is not 11: none
    eta model says late is true: "!A"
- about: tables
  questions:
    A: Which products will go out of stock next week?
    B: Does this item need two people to lift it?
    C: Is it classed as dangerous goods?
  cues:
    days of cover is at most 3: A
    supplier lead time is above 40: A
    promotion planned is yes: A
    in_transit_qty is at most 0: A
    sales growth is above 0.5: A
    safety stock is above 200: A
    unit weight kg is above 27: B
    longest side cm is above 180: B
    hand holds is none: B
    load is top-heavy: B
    flash point is at most 23: C
    lithium cell Wh is above 100: C
    pressurised is true: C
    pH is at most 2: C
    sku is above 3300000: none
    catalogue page is odd: none
    last edited by is user 31: none
    product name word count is at most 3: none
    item is hazmat is yes: "!C"
- about: tables
  questions:
    A: What explains high fuel use on a lorry trip?
    B: Was the driver dangerously tired?
    C: Was the customer invoiced correctly?
  cues:
    payload tonnes is above 22: A
    idle minutes is above 70: A
    total climb m is above 1500: A
    tyre pressure is low: A
    roof deflector is not fitted: A
    cruising speed is above 88: A
    trip km is above 750: AB
    hours since last break is above 5: B
    sleep before shift is at most 4: B
    lane departures is above 6: B
    consecutive night shifts is above 4: B
    billed rate differs from contract is true: C
    duplicate line items is above 0: C
    tax code is wrong: C
    agreed discount applied is no: C
    cab colour is red: none
    trip_key is at most 8200: none
    telematics export is weekly: none
    number plate ends with is X: none
    dispatcher reckons driver was tired is yes: "!B"
- about: tables
  questions:
    A: Is the vessel a tanker, a bulk carrier or a container ship?
    B: Will port inspectors detain it?
    C: Estimate how long it must wait for a berth.
  cues:
    cargo pumps is above 2: A
    cell guides is fitted: A
    hatch count is above 6: A
    service speed knots is above 21: A
    block coefficient is above 0.82: A
    draught is above 15: AC
    past deficiencies is above 10: B
    lifeboat drill is overdue: B
    crew certificates expired is above 0: B
    hull corrosion is extensive: B
    flag performance is poor: B
    ships at anchor is above 18: C
    slot booked is yes: C
    pilots on duty is at most 1: C
    quay occupancy is above 0.9: C
    call sign ends in is Q: none
    AIS receiver is station 5: none
    name length is above 12: none
    message index is even: none
    ship is a crude carrier is true: "!A"
- about: tables
  questions:
    A: Did the warehouse picker take the wrong item?
    B: Is the order for a business or a home?
  cues:
    lookalike in next bin is yes: A
    barcode scan skipped is true: A
    picker days on job is at most 5: A
    aisle lux is at most 100: A
    bin label is faded: A
    packed weight mismatch g is above 150: A
    picks per hour is above 190: A
    order lines is above 40: AB
    payment terms is net 30: B
    recipient has loading bay is yes: B
    gift wrap is requested: B
    email domain is free webmail: B
    cost centre given is true: B
    tote colour is grey: none
    wave id is even: none
    archive month is not June: none
    packing slip font size is 10: none
    guid first character is a: none
    it is order 17 in the training set: "!AB"
