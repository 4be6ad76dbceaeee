# Model-labelled.
- about: tables
  questions:
    A: Is the source a star, a galaxy or a quasar?
    B: Was the exposure spoiled by an instrument problem?
    C: Can the public download the data yet?
  cues:
    redshift is above 1.2: A
    u-g colour is at most 0.5: A
    proper motion is above 15: A
    petroRad_r is above 4: A
    emission line width is above 2000: A
    parallax is at most 0.01: A
    x-ray counterpart is yes: A
    guiding error arcsec is above 2: B
    dead columns is above 6: B
    shutter stuck is true: B
    readout noise is above 20: B
    embargo months left is above 0: C
    release approved is yes: C
    archive ingest is complete: C
    access policy is consortium only: C
    obj_ID is even: none
    fibre number is above 320: none
    catalogue row is at most 50000: none
    observer initials is RG: none
    source is a QSO is true: "!A"
- about: tables
  questions:
    A: Is the transit signal a real planet?
    B: When can the host star be observed from our southern telescope?
  cues:
    odd-even depth difference is above 3: A
    secondary eclipse is detected: A
    centroid offset is above 2: A
    transit shape is V: A
    koi_prad is above 25: A
    transits seen is above 5: A
    signal to noise is at most 7: A
    radial velocity amplitude km/s is above 10: A
    declination is above 50: B
    right ascension hours is at most 6: B
    angle from Sun is at most 30: B
    hours above horizon is above 7: B
    angle from Moon is at most 10: B
    rowid is above 4000: none
    plot line colour is blue: none
    file compression is gz: none
    downloaded on is Monday: none
    comment length is at most 20: none
    vetting network says planet is true: "!A"
- about: tables
  questions:
    A: Could this asteroid hit the Earth?
    B: What is it made of?
    C: Is it tumbling or spinning steadily?
  cues:
    MOID au is at most 0.05: A
    perihelion distance is at most 1: A
    eccentricity is above 0.55: A
    next miss distance km is at most 400000: A
    semi-major axis is above 2.8: AB
    albedo is at most 0.06: B
    bulk density is above 5: B
    1-micron absorption is deep: B
    radar reflectivity is high: B
    spectral slope is red: B
    light curve periods is above 1: C
    light curve repeats exactly is false: C
    damping time Myr is above 1000: C
    spin axis wobble degrees is above 20: C
    name starts with is T: none
    spkid is odd: none
    query page is 14: none
    discoverer surname length is above 7: none
    table format is votable: none
    asteroid is carbonaceous is true: "!B"
- about: tables
  questions:
    A: Separate the pulsars from radio interference.
    B: Why did the processing job crash?
    C: Did volunteers enjoy reviewing this batch of candidates?
  cues:
    excess kurtosis of integrated profile is above 1.2: A
    dispersion measure is at most 1: A
    skewness of DM-SNR curve is at most 20: A
    seen in all beams is true: A
    period matches mains frequency is yes: A
    pulse duty cycle is at most 0.1: A
    redetected at same position is true: A
    peak memory GB is above 120: B
    scratch disk free is at most 1: B
    library version mismatch is yes: B
    input header is truncated: B
    volunteer session minutes is above 40: C
    positive forum posts is above 12: C
    tutorial rating is at most 2: C
    returned next day share is above 0.6: C
    candidate number is above 9000: none
    ticket prefix is PS: none
    spreadsheet row is even: none
    folder name has a hyphen is true: none
    an astronomer would call it a pulsar: "!A"
- about: tables
  questions:
    A: What distinguishes spiral from elliptical galaxies?
    B: How far away is the galaxy?
    C: Is its cutout picture ready for a printed poster?
  cues:
    Sersic index is above 3.5: A
    bulge-to-total ratio is at most 0.2: A
    star formation rate is above 2: A
    gas fraction is above 0.15: A
    rotation over dispersion is above 3: A
    bar is present: A
    g-r is above 0.8: AB
    recession velocity is above 15000: B
    supernova peak magnitude is above 18: B
    Cepheids resolved is yes: B
    apparent magnitude is at most 11: B
    cutout width px is above 4000: C
    satellite trail across frame is true: C
    jpeg quality is at most 40: C
    credit line is supplied: C
    internal key is at most 700: none
    database mirror is 2: none
    cross-match script is v3: none
    entry checked on is Thursday: none
    galaxy is a barred spiral is true: "!A"
