# Model-labelled.
- about: pictures
  questions:
    A: Which hand tool is this?
    B: Where has the tool been left?
    C: Is the tool in good condition?
  cues:
    the tool has a heavy head with a claw: A
    the tool has a long toothed blade: A
    the object has two handles joined by a pivot: A
    the tip is flat and bevelled: A
    the tool has an adjustable jaw: A
    the shaft ends in a cross-shaped tip: A
    the tool is lying on grass: B
    the tool is hanging on a pegboard: B
    the tool is in the boot of a car: B
    there are roof tiles underneath it: B
    the steel is covered in rust: C
    the handle is split: C
    the edge is chipped: C
    the metal is clean and oiled: C
    the tool is pointing to the right: none
    the photo is slightly yellow: none
    the blossom is pale pink: none
    the tool is a chisel: "!A"
- about: pictures
  questions:
    A: What musical instrument is being played?
    B: Where is the performance taking place?
    C: Is the audience enjoying it?
  cues:
    the instrument has a long slide and a flared bell: A
    the instrument has four strings and a spike: A
    there are bellows between two keyboards: A
    the body is a black tube with silver keys: A
    the instrument has a round skin-covered body and a long neck: A
    the player is drawing a bow across it: A
    the musician is in a tiled underpass: B
    there are tiers of velvet seats: B
    stained glass windows rise behind the player: B
    the stage is in a field: B
    people are dancing with their arms up: C
    the listeners are on their feet clapping: C
    several people are covering their ears: C
    a man in the front row is asleep: C
    the musician wears glasses: none
    the musician has grey hair: none
    the picture is noisy: none
    the van has a dented door: none
    the instrument is a trombone: "!A"
- about: pictures
  questions:
    A: Identify the model of guitar.
    B: Is the guitar ready to play?
    C: Was the picture taken in a music shop?
  cues:
    the guitar has a V-shaped body: A
    the guitar has three slim pickups: A
    the body has two f-shaped holes: A
    all six tuners are on one side: A
    the fretboard has block inlays: A
    the body has a single cutaway: A
    two strings are missing: B
    the headstock has snapped: B
    the bridge is lifting off: B
    the guitar has a full set of taut strings: B
    dozens of guitars hang on the wall: C
    a price tag dangles from the neck: C
    the guitar is lying on a bed: C
    there is a counter with a card reader: C
    the guitar is tilted in the frame: none
    the image has a soft focus edge: none
    the oak has a broad crown: none
    the guitar is a Stratocaster: "!A"
    the listing bot labels it so: "!ABC"
- about: pictures
  questions:
    A: What does this gauge measure?
    B: Is the reading in the normal range?
    C: Can the dial be read from this photo?
  cues:
    the face is marked in psi: A
    the scale is labelled in volts: A
    the gauge has a small fuel pump symbol: A
    the dial says revolutions per minute: A
    the needle is in the red zone: B
    the pointer is in the green band: B
    the needle is pressed against its end stop: B
    a warning lamp is lit beside the scale: B
    a reflection hides the needle: C
    the glass is caked with grime: C
    the dial is seen almost edge-on: C
    the numerals are sharp and large: C
    the gauge has a chrome rim: none
    the wall behind is painted green: none
    the gauge is held by three screws: none
    the trousers have turn-ups: none
    the instrument is a voltmeter: "!A"
    the reader network says normal: "!B"
- about: pictures
  questions:
    A: Is the power tool being used safely?
    B: Tell drills, sanders, grinders and saws apart.
    C: Is it cordless?
  cues:
    the operator is wearing goggles: A
    the guard has been removed: A
    the work is clamped to the bench: A
    a loose scarf hangs near the spinning part: A
    the user is looking the other way: A
    the tool has a chuck holding a twisted bit: B
    the tool has a flat abrasive pad: B
    the machine has a round toothed blade: B
    a thin disc is mounted at right angles to the body: B
    a battery pack is clipped under the handle: C
    a cable runs from the tool to a socket: C
    the tool has a charge indicator: C
    a lead is coiled around the handle: C
    the casing is yellow: none
    the operator has a tattoo: none
    there is a calendar on the wall: none
    the photo is in portrait format: none
    the tool is an angle grinder: "!B"
- about: pictures
  questions:
    A: name this piece of laboratory glassware
    B: Is it clean enough to use?
    C: Is this a school classroom or a research lab?
  cues:
    the vessel is conical with a narrow neck: A
    the glass is a tall tube with a tap at the bottom: A
    the vessel has straight sides and a spout: A
    the object has a coil inside an outer jacket: A
    the bottom is spherical: A
    there is a brown crust inside: B
    the glass is spotless: B
    greasy fingerprints cover the surface: B
    dried droplets streak the walls: B
    children in uniform are in the background: C
    colourful posters and drawings cover the wall: C
    there is a sealed glovebox behind: C
    large analytical machines fill the benches: C
    the flask is on the left of the picture: none
    the bench top is black: none
    the image is cropped tightly: none
    the cottage has a low roof: none
    it is a burette: "!A"
    it is image 23 in the set: "!ABC"
- about: pictures
  questions:
    A: Is this watch a diver's watch, a dress watch or a chronograph?
    B: What time does the watch show?
    C: Is the watch being worn?
  cues:
    the watch has a chunky rotating bezel: A
    the dial has three small subdials: A
    the case is thin and gold: A
    there are two push buttons beside the crown: A
    the dial is marked 300 metres: A
    the short hand points at the three: B
    the long hand points straight up: B
    the hands overlap: B
    the minute hand is just past the eight: B
    the watch is strapped round a wrist: C
    the watch is resting on a cushion in a box: C
    a shirt cuff covers part of the case: C
    the strap is unbuckled and lying flat: C
    the background is dark: none
    the photo has a shallow depth of field: none
    there is a watermark in the corner: none
    the vine has lobed leaves: none
    the watch is a chronograph: "!A"
