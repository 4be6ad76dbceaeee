# Model-labelled.
- about: pictures
  questions:
    A: What kind of landscape is this?
    B: At what time of day was it photographed?
    C: Has the picture been digitally altered?
  cues:
    there are rippled sand dunes: A
    the ground is waterlogged and full of reeds: A
    jagged peaks fill the view: A
    waves are breaking on rocks: A
    the land is flat and grassy to the horizon: A
    the scene is thickly wooded: A
    the shadows are very long: B
    the sky is full of stars: B
    the sun is high overhead: B
    the light is low and golden: B
    the same rock appears three times: C
    there is a bright halo along the skyline: C
    shadows fall in opposite directions: C
    the colours are impossibly vivid: C
    a hiker wears a red jacket: none
    the picture is wider than it is tall: none
    the jacket has a zip pocket: none
    the chair has a woven seat: none
    the landscape is a desert: "!A"
- about: pictures
  questions:
    A: Classify the land use in this satellite tile.
    B: Is the tile free of sensor faults?
  cues:
    there are many small roofs along curving streets: A
    the ground is a patchwork of rectangles: A
    there are huge flat roofs and storage tanks: A
    the area is unbroken dark green canopy: A
    a terraced pit cuts into the ground: A
    two long paved strips cross each other: A
    there are green circles in a grid: A
    black stripes run across the image: B
    a block of pixels is missing: B
    the colour bands are misaligned: B
    half of the tile is saturated white: B
    the image is speckled with noise: B
    the tile has a north arrow: none
    the main feature is in the top left: none
    the tile is 64 pixels across: none
    the shoe has a buckle: none
    the area is industrial: "!A"
    the tile's index is even: "!AB"
- about: pictures
  questions:
    A: Which part of the world is this street in?
    B: Is the street good for cycling?
    C: How busy is it?
  cues:
    the signs are in Thai script: A
    the houses are whitewashed with blue domes: A
    there is a red pillar box: A
    iron fire escapes zigzag down the buildings: A
    the number plates are yellow: A
    a kerb separates a bike lane from the traffic: B
    the surface is full of potholes: B
    the street climbs very steeply: B
    there are racks for locking bicycles: B
    lorries and buses are nose to tail: BC
    the pavements are packed with people: C
    nobody is in sight: C
    there is a long queue at the bus stop: C
    the photo is black and white: none
    the image has a stitching seam: none
    the camera is pointing down the street: none
    the orchid has a spotted lip: none
    the geolocation model is sure: "!A"
- about: pictures
  questions:
    A: Is this beach safe for swimming?
    B: Is the beach clean?
    C: What is the shore made of?
  cues:
    a red flag is flying: A
    a lifeguard sits on a tower: A
    huge waves crash close in: A
    the water is shallow and calm: A
    speedboats pass close to the shore: A
    a pipe is discharging brown water: AB
    plastic bottles lie along the tide line: B
    there are lumps of tar on the ground: B
    the bins are overflowing: B
    the ground is fine white grains: C
    the beach is covered in smooth round stones: C
    the shore is flat slabs with pools: C
    footprints sink deep into grey ooze: C
    someone has a striped towel: none
    the sea is on the left: none
    the photo has a white border: none
    the wardrobe has mirrored doors: none
    it is a shingle beach: "!C"
- about: pictures
  questions:
    A: What type of rock forms this outcrop?
    B: Is the outcrop on the coast or inland?
    C: Do climbers use it?
  cues:
    the rock has thin horizontal layers: A
    the cliff is made of hexagonal columns: A
    the stone is speckled with coarse crystals: A
    the rock is white with bands of black nodules: A
    the outcrop has wavy folded bands: A
    surf is washing the foot of the cliff: B
    there is a lighthouse nearby: B
    the rock is surrounded by farmland: B
    seaweed lies in the foreground: B
    a line of bolts runs up the face: C
    ropes hang from the top: C
    there are white handprints on the ledges: C
    a person in a helmet and harness stands below: C
    a coin is included for scale: none
    the picture is slightly soft: none
    the outcrop is in the lower half of the frame: none
    the car has alloy wheels: none
    the rock is basalt: "!A"
    a geologist would know: "!A"
- about: pictures
  questions:
    A: How hard is this trail to walk?
    B: Is the trail well signposted?
    C: what makes a landscape photograph striking
  cues:
    the path is flat and paved: A
    the route crosses a field of boulders: A
    chains are fixed to a steep slab: A
    walkers have to wade a stream: A
    the track is deep in mud: A
    there is a fingerpost at the junction: B
    painted blazes mark the trees: B
    the lettering on the board has worn away: B
    the path forks with no marker: B
    peaks are mirrored in a still lake: C
    the path leads the eye into the distance: C
    the light is flat and dull: C
    a tiny figure gives a sense of scale: C
    the horizon is crooked: C
    the walker's rucksack is a well-known brand: none
    the image is saved as a JPEG: none
    the spanner has a ring end: none
    it is picture 12 in the album: "!ABC"
- about: pictures
  questions:
    A: Is this waterway natural or man-made?
    B: Is the water polluted?
    C: Was the shot taken from the air or from the ground?
  cues:
    the channel is dead straight: A
    the river loops in wide meanders: A
    there are lock gates: A
    the banks are vertical concrete: A
    the stream splits around gravel bars: A
    the surface is covered in foam: B
    the water is bright orange: B
    pebbles are clearly visible on the bottom: B
    rusty drums lie in the shallows: B
    only the tops of the trees are visible: C
    a wingtip shows at the edge of the frame: C
    blades of grass loom in the foreground: C
    the cars look like tiny dots: C
    the water runs from left to right: none
    the picture is signed by the photographer: none
    the blouse has a lace collar: none
    the waterway is a canal: "!A"
    the network's second unit is active: "!ABC"
