# Model-labelled.
- about: pictures
  questions:
    A: What type of vehicle is at the kerb?
    B: Is it parked illegally?
    C: Was this taken at night?
  cues:
    the vehicle has two decks of windows: A
    the vehicle has an open cargo bed: A
    the vehicle has windowless side panels: A
    the body is low with only two doors: A
    the vehicle has a rotating drum on the back: A
    the vehicle has three wheels: A
    the vehicle is on double yellow lines: B
    the vehicle is blocking a fire hydrant: B
    the vehicle is inside a marked bay: B
    a ticket is tucked under the wiper: B
    the vehicle is standing across a pedestrian crossing: B
    the sky is black: C
    the street lamps are lit: C
    there is bright sunlight on the pavement: C
    neon signs glow against dark buildings: C
    the vehicle is facing left: none
    there is a brick wall behind the vehicle: none
    the picture has a white border: none
    the teapot has a bamboo handle: none
    the vehicle is a minivan: "!A"
- about: pictures
  questions:
    A: What does this road sign tell drivers?
    B: Does the sign need replacing?
    C: Is the road in a town or in the countryside?
  cues:
    the sign is an octagon: A
    the sign has a red ring around a number: A
    the sign shows a white arrow on blue: A
    the sign is a downward-pointing triangle: A
    the symbol is two walking figures: A
    the sign has a diagonal bar: A
    the sign is badly faded: B
    the sign is covered in graffiti: B
    the post is bent over: B
    the reflective film is peeling: B
    the sign is in front of an office block: C
    the sign stands beside a ploughed field: C
    there are crowded pavements: C
    hedges line a single-track lane: C
    the sign is in the top right of the frame: none
    the photo is low in resolution: none
    the sign is seen at a slight angle: none
    the handbag has a gold clasp: none
    it is a no-overtaking sign: "!A"
- about: pictures
  questions:
    A: Guess the country from this street view.
    B: Would it be safe to cycle here?
    C: Has the street been cleaned recently?
  cues:
    the shop signs are in Thai script: A
    traffic keeps to the left: A
    the number plates are yellow: A
    there is a red pillar postbox: A
    the houses have stepped gables: A
    the walls are covered in blue patterned tiles: A
    a kerb separates the bike lane from traffic: B
    heavy lorries are passing close to the edge: B
    the road has deep potholes: B
    bollards keep cars out: B
    broken glass is scattered on the road: BC
    the bins are overflowing: C
    cigarette ends fill the gutter: C
    the pavement is spotless: C
    a sweeper truck is driving away: C
    a passer-by is wearing a grey coat: none
    the panorama has a stitching seam: none
    the camera is tilted upward: none
    the violin has a dark varnish: none
    the street is in Portugal: "!A"
- about: pictures
  questions:
    A: In what architectural style is the corner building?
    B: Is the shop on its ground floor still in business?
    C: How busy is the street?
  cues:
    the building has pointed arches: A
    the facade is raw concrete: A
    the building has fluted columns and a pediment: A
    the building has zigzag ornament and a stepped top: A
    the walls have exposed black timbers: A
    the balconies have flowing floral ironwork: A
    the shop windows are boarded up: B
    a to-let notice hangs over the door: B
    the display is lit and fully stocked: B
    unopened post is piled behind the glass: B
    a customer is walking out with a bag: B
    people are shoulder to shoulder on the pavement: C
    the building is half hidden by queuing traffic: C
    the road is empty: C
    there is a crowd at the bus stop: C
    the building is next to a lamp post: none
    the building is photographed from across the road: none
    the picture has lens flare: none
    the scarf has a fringe: none
    the building is Art Deco: "!A"
- about: pictures
  questions:
    A: Is the pedestrian about to cross?
    B: What job does this person do?
    C: Could a wheelchair get along this pavement?
  cues:
    the person has one foot off the kerb: A
    the person is looking towards oncoming traffic: A
    the person is pressing the signal button: A
    the person is sitting on a bench: A
    the walk signal is green: A
    the person wears a hard hat and a reflective vest: B
    the person has a satchel full of letters: B
    the person is in surgical scrubs: B
    the uniform has a badge and a radio: B
    the person has paint-spattered overalls: B
    the path ends in a flight of steps: C
    scooters are lying across the footway: C
    the pavement is wide and level: C
    the corner has a dropped kerb: C
    the person has short hair: none
    the person is tall: none
    the door behind the person is green: none
    the frame has a timestamp: none
    the canoe has a pointed stern: none
    the detector says they will cross: "!A"
- about: pictures
  questions:
    A: Why has the crowd gathered?
    B: Is this a still from a security camera?
  cues:
    people are holding placards: A
    a guitarist is playing beside an open case: A
    there are decorated floats and costumes: A
    people are browsing rows of stalls: A
    everyone is wearing the same team scarf: A
    smoke is pouring from a window: A
    a speaker is shouting into a megaphone: A
    a camera number is overlaid on the image: B
    the view looks down from a high corner: B
    the picture is grainy and low in colour: B
    the edges are bent by a fisheye lens: B
    the background is artfully blurred: B
    the image has interlacing lines: B
    the square is paved in grey stone: none
    there is a tree on the left: none
    a man is wearing blue jeans: none
    the buildings are four storeys high: none
    the pen has a silver clip: none
    the gathering is a protest: "!A"
