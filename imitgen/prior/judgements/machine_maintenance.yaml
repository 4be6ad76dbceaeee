# Model-labelled.
- about: tables
  questions:
    A: Will the pump break down within a month?
    B: What type of pump is it?
    C: Can a technician get to it easily?
  cues:
    vibration_rms is above 7.1: A
    bearing temperature is above 88: A
    hours since overhaul is above 16000: A
    iron in oil ppm is above 120: A
    seal leak rate is above 10: A
    current draw trend is rising: A
    impeller vanes is above 4: B
    stroke length is above 50: B
    flow is pulsating: B
    self-priming is yes: B
    rated head is above 200: B
    clearance around unit cm is at most 40: C
    scaffold needed is true: C
    confined space permit is required: C
    km from workshop is above 60: C
    asset tag is above 9100: none
    logger id is DL-7: none
    csv chunk is 15: none
    entered by is planner 2: none
    pump is centrifugal is true: "!B"
- about: tables
  questions:
    A: Is the cutting tool worn?
    B: Will the milling job be finished by its due date?
    C: Which metal is being machined?
  cues:
    minutes in cut is above 190: A
    parts since insert change is above 400: A
    Ra drift is above 0.8: A
    coolant flow is at most 2: A
    spindle torque is above 60: AC
    cutting speed is above 300: ABC
    jobs ahead in queue is above 9: B
    slack days is at most 1: B
    operators absent is above 2: B
    drawing approved is no: B
    blank density is at most 2.9: C
    chip colour is yellow: C
    blank is magnetic is true: C
    blank conductivity is above 50: C
    UDI is above 6000: none
    cabinet paint is grey: none
    display language is German: none
    log file suffix is b: none
    workpiece is a titanium alloy is yes: "!C"
- about: tables
  questions:
    A: Find the disks that are about to fail.
    B: Is the drive going to run out of space?
    C: Is it still under warranty?
  cues:
    reallocated sectors is above 8: A
    smart_197_raw is above 0: A
    spin retry count is above 1: A
    drive temp is above 55: A
    read error rate is above 100: A
    power-on hours is above 42000: AC
    used percent is above 92: B
    daily growth GB is above 30: B
    log rotation is off: B
    capacity TB is at most 1: B
    snapshots kept is above 100: B
    months since purchase is at most 20: C
    extended cover bought is yes: C
    tamper seal is broken: C
    bought from is second-hand dealer: C
    hostname length is above 11: none
    cable colour is orange: none
    polled at minute is at most 30: none
    inventory sheet line is above 340: none
    predictor output is fail: "!A"
- about: tables
  questions:
    A: What makes a lift trap its passengers?
    B: Do tenants wait too long for the lift?
    C: Is the car usable by someone in a wheelchair?
  cues:
    door lock faults is above 5: A
    months since service is above 9: A
    rope wear percent is above 6: A
    supply voltage dips is above 3: A
    backup battery is flat: A
    trips per day is above 1500: AB
    floors served is above 25: B
    cars in group is at most 1: B
    rated speed is at most 0.6: B
    building occupants is above 900: B
    door width mm is at least 900: C
    top button height cm is above 140: C
    steps to lobby is above 0: C
    cabin depth is at most 1000: C
    carpet colour is burgundy: none
    certificate number is odd: none
    inspection tablet is T3: none
    background music is on: none
    record version is above 2: none
- about: tables
  questions:
    A: Does the bus need new brakes?
    B: Will it pass the exhaust emissions test?
  cues:
    pad thickness is at most 3: A
    stopping distance is above 28: A
    disc runout is above 0.15: A
    pedal travel is long: A
    driver reports squeal is yes: A
    route gradient is steep: A
    retarder fitted is no: A
    total km is above 600000: AB
    DPF pressure drop is above 20: B
    urea dosing is not working: B
    oil burned per 1000 km is above 1.5: B
    egr_valve is stuck: B
    injector imbalance is above 4: B
    seat fabric is patterned: none
    advert on side is bank: none
    job card number is above 5200: none
    typed up on is Wednesday: none
    usb ports is above 10: none
    the foreman would say the brakes need changing: "!A"
