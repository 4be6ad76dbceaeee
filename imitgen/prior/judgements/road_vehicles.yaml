# Model-labelled.
- about: pictures
  questions:
    A: Which model of car is this?
    B: Was the photo taken in a city or in the countryside?
    C: Has this car been in a collision?
  cues:
    the car has round headlights: A
    the car has a tall chrome grille: A
    the roofline slopes down to the tail: A
    the vehicle has only two doors: A
    the car has a long low bonnet: A
    the tail lights form one thin strip: A
    there are office blocks in the background: B
    the car is parked beside a ploughed field: B
    there is a traffic light: B
    the road is lined with hedges: B
    the car is on a dirt track: B
    the bumper is hanging loose: C
    the car has a crumpled wing: C
    the airbags are out: C
    the windscreen is shattered: C
    the car is facing left: none
    the photo has a watermark: none
    the sleeves are rolled up: none
    the car is a Volvo estate: "!A"
    the classifier gives it a high score: "!ABC"
- about: pictures
  questions:
    A: Tell buses from lorries.
    B: Is it day or night in the picture?
  cues:
    the vehicle has a long row of side windows: A
    the vehicle has folding doors: A
    the cab is separate from the body: A
    there is a route number above the windscreen: A
    the vehicle has a flat open load bed: A
    rows of seats are visible inside: A
    the sky is black: B
    the street lamps are lit: B
    the sun is visible: B
    the windows of the buildings are glowing: B
    the scene is brightly and evenly lit: B
    the vehicle is next to a brick wall: none
    the vehicle is seen from slightly above: none
    there are trees behind the vehicle: none
    the image is square: none
    the leaves are heart-shaped: none
    the road has a white line: none
    it is a double-decker bus: "!A"
    the vehicle is an articulated lorry: "!A"
- about: pictures
  questions:
    A: What style of motorcycle is in the photo?
    B: Is the rider properly protected?
    C: What kind of place is the motorcycle in?
  cues:
    the motorcycle has high swept-back handlebars: A
    the motorcycle has a full plastic fairing: A
    the front fork is long and raked: A
    the seat is low and wide: A
    the bike has a high front mudguard: A
    the rider wears a full-face helmet: B
    the rider has bare arms: B
    the rider is wearing sandals: B
    the jacket has padded elbows: B
    the rider has gloves on: B
    there are grandstands in the distance: C
    the motorcycle is beside a petrol pump: C
    there are pine trees all around: C
    the motorcycle is in front of shop windows: C
    the ground is sandy: C
    the picture is tilted: none
    the motorcycle is in the middle of the frame: none
    the vase has two handles: none
    the motorcycle is a chopper: "!A"
- about: pictures
  questions:
    A: Is this car parked illegally?
    B: Roughly which decade was the car built in?
    C: Does the car need a wash?
  cues:
    the car is on double yellow lines: A
    the car is blocking a driveway: A
    two wheels are on the pavement: A
    there is a no-parking sign beside the car: A
    the car is inside a marked bay: A
    the car has tail fins: B
    the car has chrome bumpers: B
    the body is boxy with flat panels: B
    the car has pop-up headlights: B
    the vehicle has running boards: B
    the doors are spattered with mud: C
    the paint is gleaming: C
    there is a film of dust on the rear window: C
    the wheels are black with grime: C
    the photo is in portrait format: none
    there is a hill on the horizon: none
    the car is seen from behind: none
    the chair has a cane seat: none
    it is a 1950s car: "!B"
    a traffic warden would say yes: "!A"
- about: pictures
  questions:
    A: which emergency service does the vehicle belong to
    B: In which country was this street photographed?
    C: Is the photo sharp and clear enough for the fleet catalogue?
  cues:
    the vehicle carries a long ladder: A
    the truck has coiled hoses on its side: A
    there is a stretcher in the back of the van: A
    the vehicle is bright red: A
    the van has a tall box body with few windows: A
    the shop signs are in Cyrillic: B
    traffic is driving on the left: B
    there are palm trees along the road: B
    the houses have stepped gables: B
    a flag hangs from a building: B
    the picture has motion blur: C
    the image is very grainy: C
    a finger covers a corner of the lens: C
    the photo is badly underexposed: C
    the vehicle is pointing to the right: none
    the driver's window is open: none
    the petals are fringed: none
    the vehicle is a fire engine: "!A"
    it is photo 212 in the folder: "!ABC"
- about: pictures
  questions:
    A: Decide whether this is a road bike, a mountain bike or a folding bike.
    B: Was the bicycle photographed indoors?
    C: Has the bicycle been abandoned?
  cues:
    the bicycle has drop handlebars: A
    the bicycle has very small wheels: A
    the frame has a hinge in the middle: A
    the bike has a suspension fork: A
    the tyres are thin and smooth: A
    the bicycle is standing on carpet: B
    there is a ceiling lamp: B
    the sky is visible: B
    the bicycle is leaning against a sofa: B
    there is a lake in the background: B
    both tyres are flat: C
    the chain is solid with rust: C
    the saddle is missing: C
    weeds have grown through the spokes: BC
    the left pedal is at the top: none
    the photo has a white border: none
    the tower has a copper dome: none
    the bicycle is a folding bike: "!A"
- about: pictures
  questions:
    A: Is this truck overloaded or badly loaded?
    B: What job is the truck built for?
    C: What sort of road is it travelling on?
  cues:
    the load leans to one side: A
    the rear of the truck sags almost to the ground: A
    the crates are not strapped down: A
    sacks are piled far above the cab: A
    the truck has a large rotating drum: B
    the truck has a cylindrical steel tank: B
    there is a folding crane behind the cab: B
    the vehicle has a bin lift at the back: B
    the body tips on a hydraulic ram: B
    there are three lanes in each direction: C
    the surface is loose gravel: C
    the truck is passing under a sign gantry: C
    there are front gardens on both sides: C
    the truck is rounding a hairpin bend: C
    the driver wears glasses: none
    a date is stamped in the corner of the photo: none
    the colours in the picture are a little faded: none
    the truck is a cement mixer: "!B"
    the model predicts class 2: "!ABC"
