# Model-labelled.
- about: pictures
  questions:
    A: What kind of aircraft is parked in this overhead shot?
    B: Is the airfield abandoned?
    C: Is the image clear enough for mapping?
  cues:
    the aircraft has sharply swept wings: A
    the aircraft has four engines: A
    the plane has a long narrow fuselage: A
    the tail has two fins: A
    the aircraft is painted matte grey: A
    there are propellers on the wings: A
    weeds are growing through the runway: B
    the hangar roof has collapsed: B
    the car park is full: B
    the aircraft is surrounded by baggage carts: B
    the taxiway markings are freshly painted: B
    the image is heavily pixelated: C
    a black stripe of missing data crosses the frame: C
    the ground is washed out by overexposure: C
    edges are crisp throughout: C
    the aircraft is pointing to the left: none
    the aircraft is near the middle of the picture: none
    the boat has a red hull: none
    the sleeve has three buttons: none
    the aircraft is a Boeing 747: "!A"
- about: pictures
  questions:
    A: Classify the land use of the tile.
    B: Was it captured early or late in the day, or near noon?
    C: Was this shot by a drone or by a satellite?
  cues:
    small roofs line curving streets: A
    the ground is divided into green rectangles: A
    there are large flat-roofed sheds: A
    treetops form an unbroken canopy: A
    there are rows of round storage tanks: A
    the ground is cut into bare stepped terraces: A
    the shadows are very long: B
    the light is golden: B
    only one side of each wall is lit: B
    objects cast almost no shadow: B
    a propeller blade shows in the corner: C
    single roof tiles can be made out: C
    the horizon is visible: C
    the frame covers many kilometres: C
    the main road runs from top to bottom: none
    the picture has a thin white border: none
    the chair has curved legs: none
    the file is slightly compressed: none
    the tile shows an industrial zone: "!A"
- about: pictures
  questions:
    A: What type of ship is this?
    B: Is the ship in port or out at sea?
    C: Is it moving?
  cues:
    the deck is covered in coloured boxes: A
    the ship has pipes running along its deck: A
    the vessel has a swimming pool on top: A
    the ship has twin hulls: A
    the bow is blunt and rounded: A
    the ship has a row of large square hatches: A
    there is open water on every side: B
    there is a breakwater nearby: B
    warehouses line the edge of the water: B
    the water is muddy brown: B
    the ship is tied to a quay: BC
    a long white wake trails behind the ship: BC
    foam is curling from the bow: C
    an anchor chain is stretched out: C
    a gangway joins the ship to the shore: BC
    the ship lies diagonally in the frame: none
    the photo is grainy: none
    there is a scale bar in the corner: none
    the flower has five petals: none
    the ship is an oil tanker: "!A"
- about: pictures
  questions:
    A: Was the building damaged in the earthquake?
    B: Is the neighbourhood urban or rural?
    C: Could a rescue truck drive up to it?
  cues:
    the roof has caved in: A
    the building is leaning to one side: A
    the building has a straight unbroken outline: A
    the rafters are exposed: A
    a tarpaulin covers part of the roof: A
    rubble has spilled from the building across the road: AC
    the building is surrounded by fields: B
    there are tower blocks close together: B
    there is a railway station next door: B
    no other house is in sight: B
    a wide paved road reaches the entrance: BC
    the only approach is a footpath: BC
    the access bridge has a span missing: C
    a fallen tree blocks the drive: C
    the gate is open and the way is clear: C
    the roof is dark green: none
    the building is in the upper half of the image: none
    the image has a faint watermark: none
    the shoe has white laces: none
    the damage model outputs 1: "!A"
- about: pictures
  questions:
    A: Which sport is this ground laid out for?
    B: Is a big event going on right now?
  cues:
    the pitch has a centre circle: A
    the field has a diamond of bare earth: A
    the court is split by a net: A
    the track is a red oval with lanes: A
    the field has a narrow pale strip in the middle: A
    the grass is dotted with sand pits: A
    the court has an arc painted at each end: A
    the stands are packed: B
    coaches are parked in long rows: B
    there are queues at the gates: B
    broadcast vans are parked outside: B
    the surrounding paths are deserted: B
    the pitch is beside a river: none
    the field is next to a motorway: none
    the nearby houses have orange roofs: none
    the picture has a bluish cast: none
    the image is rotated a little: none
    the guitar has a sunburst finish: none
    it is a tennis court: "!A"
- about: pictures
  questions:
    A: what sort of bridge is seen from above
    B: What kind of terrain surrounds it?
    C: How heavy is the traffic?
  cues:
    the bridge has two tall towers: A
    cables fan out to the deck: A
    the bridge has a lattice of steel beams: A
    the structure rests on a row of arches: A
    the bridge has a hinged middle section: A
    the bridge crosses a steep rocky gorge: B
    there are sand dunes on both sides: B
    the banks are flat and marshy: B
    the slopes are thickly wooded: B
    the approach road winds through hairpin bends: B
    cars are nose to tail on the bridge: C
    the lanes are empty: C
    there is a long line at the toll booths: C
    lorries fill the inside lane: C
    the bridge is cut off by the edge of the frame: none
    the colours are oversaturated: none
    there is a north arrow on the picture: none
    the lamp has a pleated shade: none
    it is a suspension bridge: "!A"
