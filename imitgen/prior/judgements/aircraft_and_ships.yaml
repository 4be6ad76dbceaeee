# Model-labelled.
- about: pictures
  questions:
    A: What type of airliner is shown?
    B: Is the plane in flight or on the ground?
    C: Which airline operates it?
  cues:
    the aircraft has four engines: A
    the plane has a hump behind the cockpit: A
    the engines are mounted on the rear fuselage: A
    the wingtips curve upward: A
    the aircraft has a T-shaped tail: A
    the nose is short and rounded: A
    the plane is surrounded by sky: B
    the aircraft is connected to a boarding bridge: B
    the wheels are touching tarmac: B
    the landing gear is retracted: B
    there are baggage carts under the wing: B
    the tail bears a red maple leaf: C
    a company name is painted along the fuselage: C
    the plane is painted bright orange: C
    there is a gold crown logo on the fin: C
    the plane is pointing left: none
    the photo has a copyright strip: none
    the bark is smooth and grey: none
    the aircraft is a Boeing 747: "!A"
- about: pictures
  questions:
    A: Classify the ship by type.
    B: Is this the open sea, a river or a harbour?
  cues:
    the ship has steel boxes stacked on deck: A
    the vessel has many tiers of balconies: A
    the deck is covered with pipework: A
    the ship has a ramp at the stern: A
    the hull is grey with a gun turret: A
    the vessel has net drums and winches: A
    the ship is long and low: A
    there is no land in sight: B
    the ship is tied to a quay: B
    there are wooded banks on both sides: B
    the ship is passing under a stone bridge: B
    warehouses line the water: B
    the water is narrow and muddy: B
    the horizon is crooked: none
    the ship is near the edge of the frame: none
    the picture is black and white: none
    the collar is starched: none
    the ship is an oil tanker: "!A"
    the label in the dataset says so: "!AB"
- about: pictures
  questions:
    A: How is this sailing boat rigged?
    B: Is the boat seaworthy?
    C: Was the picture taken during a race?
  cues:
    the boat has two masts: A
    the mainsail has four sides: A
    the boat has a long bowsprit with several headsails: A
    the aft mast is shorter than the forward one: A
    the sails hang from horizontal yards: A
    the hull has a hole at the waterline: B
    the planks are rotten: B
    the cockpit is full of water: B
    the rudder is broken off: B
    many similar boats are bunched together: C
    the boat is rounding an orange inflatable buoy: C
    the crew wear numbered bibs: C
    there is a starting flag on a nearby launch: C
    there is a church on the far shore: none
    the image is low resolution: none
    the boat is seen from the port side: none
    the drawer has brass handles: none
    the boat is a ketch: "!A"
- about: pictures
  questions:
    A: Is it a military or a civilian aircraft?
    B: Was this photo taken inside a museum?
    C: Is this a real aircraft or a scale model?
  cues:
    the aircraft has missiles under its wings: A
    the plane is painted in camouflage: A
    the fuselage has a long row of passenger windows: A
    the aircraft has roundels on the wings: A
    the jet has a refuelling probe: A
    there is an information board in front of the aircraft: B
    visitors stand behind a rope barrier: B
    the aircraft is on an open grass field: B
    there are glass display cases along the wall: B
    a hand is holding the plane: C
    there are blobs of glue along the seams: C
    the plane sits on a desk next to a pencil: BC
    a pilot is climbing into the cockpit: C
    the plane is photographed from the front: none
    the picture has dark corners: none
    the stem is covered in thorns: none
    the aircraft is a fighter jet: "!A"
    an aviation expert would agree: "!ABC"
- about: pictures
  questions:
    A: Name the helicopter model.
    B: What terrain is the helicopter flying over?
    C: Is a rescue under way?
  cues:
    the helicopter has two main rotors: A
    the tail rotor is enclosed in the fin: A
    the helicopter has skids instead of wheels: A
    the cabin is a glass bubble: A
    the rotor has five blades: A
    the tail boom is an open lattice: A
    there are rocky peaks below: B
    the helicopter is above dense forest: B
    the ground is covered in dunes: B
    rooftops fill the background: B
    a person is hanging from a winch cable: C
    a stretcher is being lifted: C
    people are waving from a life raft at sea: BC
    someone below is holding up a red flare: C
    the helicopter is in the upper half of the picture: none
    the photo is heavily compressed: none
    the shoe has a square toe: none
    the helicopter is a Chinook: "!A"
- about: pictures
  questions:
    A: what kind of small boat is this
    B: Are the people aboard following safety rules?
    C: What time of day is it?
  cues:
    the boat is narrow and pointed at both ends: A
    the boat has inflatable sides: A
    the hull is flat-bottomed with square ends: A
    the boat has a closed deck with one small opening: A
    the craft has twin hulls: A
    everyone is wearing a life jacket: B
    a child is leaning far over the side: B
    the boat is crammed with passengers: B
    a man is standing on the bow while the boat speeds along: B
    the sun is touching the horizon: C
    the moon is reflected in the water: C
    the shadows are very short: C
    the sky is pink and orange: C
    the boat is near some reeds: none
    there is a wooden fence on the bank: none
    the image is wider than it is tall: none
    the keyboard has round keys: none
    it is a kayak: "!A"
    the network is confident about it: "!ABC"
- about: pictures
  questions:
    A: In this overhead image, is the cargo ship moving?
    B: Is the ship poorly maintained?
    C: Is the vessel polluting its surroundings?
  cues:
    a white wake trails behind the ship: A
    the anchor chain is out: A
    there is a wave at the bow: A
    mooring lines run to the dock: A
    the ship sits in a dry dock: A
    the deck is streaked with rust: B
    the railings are bent and broken: B
    the ship has fresh even paint: B
    a lifeboat dangles from one cable: B
    a rainbow sheen spreads from the hull: C
    thick black smoke pours from the funnel: BC
    brown liquid is gushing over the side: C
    a trail of rubbish floats astern: C
    the ship has a blue funnel: none
    the image has a scale bar: none
    the bow points to the top of the picture: none
    the rug has a fringe: none
    it is tile 17 of the survey: "!ABC"
