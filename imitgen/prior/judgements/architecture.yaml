# Model-labelled.
- about: pictures
  questions:
    A: What architectural style is the church?
    B: Was the photo taken after dark?
    C: Is the building a ruin?
  cues:
    the church has pointed arches: A
    the building has flying buttresses: A
    the windows are small and round-headed: A
    the facade is crowded with curving ornament: A
    the church has onion domes: A
    the porch has fluted columns: A
    stars are visible: B
    the church is lit by floodlights: B
    the sky is bright blue: B
    passing cars leave trails of light: B
    the roof is missing: C
    grass is growing in the nave: C
    the walls end in jagged stumps: C
    fallen masonry lies all around: C
    a van is parked outside the church: none
    the church is seen from across the street: none
    the picture has a watermark: none
    the leaves are lance-shaped: none
    the church is Gothic: "!A"
- about: pictures
  questions:
    A: Which type of bridge is this, structurally?
    B: What does the bridge cross?
    C: Does the bridge need urgent repair?
  cues:
    the deck hangs from curved cables: A
    the bridge has a lattice of steel triangles: A
    straight cables fan out from a single tower: A
    the bridge rests on a row of semicircular spans: A
    the deck is a plain slab on piers: A
    there is water underneath: B
    railway tracks run below: B
    the bridge is above a dry rocky gorge: B
    lorries are passing beneath the bridge: B
    rusted reinforcing bars are exposed: C
    a pier has a wide crack: C
    the deck has dropped at one joint: C
    several planks are missing: C
    the bridge is painted green: none
    a jogger is on the bridge: none
    the photo is sepia-toned: none
    the shirt has a chest pocket: none
    it is a suspension bridge: "!A"
    an engineer would tick the box: "!AC"
- about: pictures
  questions:
    A: When was this house built?
    B: Is anyone living in it?
    C: Is the house in a built-up area or somewhere remote?
  cues:
    the house has a timber frame with an overhanging upper floor: A
    the house has tall sash windows: A
    the roof is thatched: A
    the building has a flat roof and glass walls: A
    the chimneys are tall and ornate: A
    the windows are boarded up: B
    washing is hanging on the line: B
    lights are on inside the house: B
    post is piled up against the door: B
    there are toys on the front step: B
    the house is surrounded by moorland: C
    there are tower blocks behind the house: C
    a tram is passing: C
    no other building is in sight: C
    the house is photographed at an angle: none
    the image is grainy: none
    the saw has fine teeth: none
    the house is Victorian: "!A"
- about: pictures
  questions:
    A: Say what the building is used for.
    B: Was the image rendered by a computer or taken with a camera?
  cues:
    the building has a row of loading bays: A
    the building has tiers of seats around a pitch: A
    there is a cross on the roof: A
    the structure has tall smokestacks: A
    the windows are barred and the walls topped with wire: A
    every floor has small balconies: A
    the ground floor has large display windows: A
    the same tree is repeated several times: B
    the people are translucent white figures: B
    every surface is flawlessly clean: B
    there is sensor noise in the shadows: B
    the brick texture repeats exactly: B
    there is a smudge on the lens: B
    the building is on the right of the frame: none
    the building is seen from its corner: none
    there is a hill far behind: none
    the flower has long stamens: none
    the building is a warehouse: "!A"
    the detector scores it above 0.5: "!AB"
- about: pictures
  questions:
    A: What is the roof covered with?
    B: Is the roof likely to leak?
    C: Would solar panels work well on this roof?
  cues:
    the roof has overlapping orange half-cylinders: A
    the surface is shiny and corrugated: A
    the covering is thin flat grey rectangles: A
    the roof is made of thick bundled stalks: A
    the sheets have a green patina: A
    there are gaps where pieces have slipped: B
    a tarpaulin is tied over one corner: B
    the flashing has peeled from the chimney: B
    the ridge is sagging: BC
    tall trees shade the whole roof: C
    the roof has one large unbroken slope: C
    the roof is broken up by many dormers: C
    a taller building stands right beside it: C
    the front door is red: none
    there is a car in the drive: none
    the picture has been cropped square: none
    the boots have long laces: none
    it is a slate roof: "!A"
- about: pictures
  questions:
    A: Is this a real medieval fortress or a later ornamental castle?
    B: What landscape surrounds the castle?
    C: Is it open to tourists?
  cues:
    the castle has narrow arrow slits: A
    the walls are several metres thick: A
    the castle has large windows at ground level: A
    the turrets are too slim to stand in: A
    the battlements are made of neat machine-made brick: A
    the castle is perched on a crag: B
    the sea is behind the castle: B
    there is thick woodland on every side: B
    the land is flat and marshy: B
    there is a ticket booth at the gate: C
    a group is following a guide with a flag: C
    coaches are parked outside: C
    a sign says private keep out: C
    the castle is in the centre of the picture: none
    the photo is very saturated: none
    the scooter has a front basket: none
    the castle is a nineteenth-century folly: "!A"
    it is entry 58 in the list: "!ABC"
- about: pictures
  questions:
    A: How far along is the construction?
    B: Is the site being run safely?
    C: What is the main structural material?
  cues:
    only trenches have been dug: A
    the windows have been fitted: A
    the top floors are still open to the air: A
    the roof is on: A
    the front lawn is being laid: A
    a worker is on the edge without a harness: B
    the scaffold has guard rails and netting: B
    everyone is wearing a hard hat: B
    a ladder is balanced on loose blocks: B
    cables trail across the walkway: B
    the frame is made of bolted I-beams: C
    the columns are grey with formwork marks: C
    the walls are pale studs with visible grain: C
    the walls are laid in courses with mortar: C
    the crane is yellow: none
    there is a billboard across the road: none
    the picture was taken with a wide lens: none
    the teapot has a curved spout: none
    the building is steel-framed: "!C"
