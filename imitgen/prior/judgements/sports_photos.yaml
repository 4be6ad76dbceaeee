# Model-labelled.
- about: pictures
  questions:
    A: Which sport is being played?
    B: Was the photo taken indoors?
    C: Has the player just won?
  cues:
    the player is holding a strung racket: A
    the ball is oval: A
    the player wears a helmet with a face cage: A
    the player has a curved stick: A
    the ball is orange with black seams: A
    the athlete is wearing large padded gloves: A
    there are steel roof beams overhead: B
    open sky is visible: B
    there are trees behind the player: B
    strip lights hang from a ceiling: B
    the player is lifting a trophy: C
    the player has both arms raised and is grinning: C
    the player is slumped with head in hands: C
    confetti is falling on the player: C
    the player has brown hair: none
    the player is on the left of the frame: none
    the photo has an agency watermark: none
    the kettle has a copper base: none
    it is a game of badminton: "!A"
- about: pictures
  questions:
    A: Is this a professional match or an amateur one?
    B: Is the tackle a foul?
    C: Would the shot be technically good enough to print large?
  cues:
    tiers of spectators fill the background: A
    there are electronic advertising boards: A
    the players wear mismatched shirts: A
    bags mark the goalposts: A
    a television camera stands by the touchline: A
    the pitch is patchy and uneven: A
    the defender's studs are raised at knee height: B
    the player is pulling an opponent's shirt: B
    the defender's foot is on the ball: B
    an elbow is striking a face: B
    the ball is far from both players: B
    the players are in sharp focus: C
    the picture is full of noise: C
    the highlights are blown out: C
    a finger covers part of the lens: C
    the player wears number 8: none
    the player has a beard: none
    one team is in green: none
    the vase has a narrow neck: none
    a referee would call it a foul: "!B"
- about: pictures
  questions:
    A: Name the swimming stroke.
    B: Pool or open water?
    C: In roughly which decade was this photographed?
  cues:
    the swimmer is face up: A
    both arms are swinging forward above the water: A
    the swimmer's knees are bent outwards: A
    one elbow is high and the head is turned sideways: A
    the hands are together under the chin: A
    there are lane ropes: B
    the bottom is tiled: B
    the water is murky green: B
    the swimmer is passing a large buoy: B
    a kayak is following the swimmer: B
    the photo is black and white: C
    the swimmer is wearing a knitted costume: C
    a spectator is holding a smartphone: C
    the print has faded scalloped edges: C
    the swimmer has a yellow cap: none
    the swimmer is heading to the right: none
    the swimmer has freckles: none
    the truck has six wheels: none
    the swimmer is doing butterfly: "!A"
- about: pictures
  questions:
    A: What class of racing car is in the picture?
    B: Where is the race being held?
    C: Has the car been in a crash?
  cues:
    the car has uncovered wheels: A
    the car has a single open cockpit: A
    the vehicle has a tall fin behind the roof: A
    the car has huge rear tyres and thin front ones: A
    the car has a hatchback body with mud flaps: A
    the nose is long and very low: A
    there are yachts in a harbour behind the car: B
    the car is passing palm trees: B
    the trackside signs are in Japanese: B
    there are mountains on the skyline: B
    apartment balconies overlook the track: B
    the car has a crumpled bonnet: C
    a wheel is hanging off: C
    the car is lying on its roof: C
    fragments of bodywork litter the track: C
    the car is seen from the side: none
    the picture is tilted: none
    the corners of the photo are dark: none
    the jacket has a zip pocket: none
    it is a Formula One car: "!A"
- about: pictures
  questions:
    A: Does the runner look exhausted?
    B: Is it a trail race or a city race?
    C: Decide whether the runner is a sprinter or a distance athlete.
  cues:
    the runner is bent over with hands on knees: A
    the runner is grimacing: A
    the runner is being held up by a marshal: A
    the runner is smiling and waving: A
    the shirt is soaked with sweat: A
    the path is rocky and narrow: B
    there are shop fronts along the route: B
    the runner is among ferns and tall trees: B
    tram lines cross the road: B
    the runner is carrying poles: BC
    the runner has very muscular thighs and shoulders: C
    the athlete has a slight, lean build: C
    the runner is crouched in starting blocks: C
    the runner wears a small backpack: BC
    the runner has a purple top: none
    the runner has curly hair: none
    the photo is in portrait format: none
    there is a logo in the corner of the image: none
    the clock has Roman numerals: none
    the runner is a marathoner: "!C"
- about: pictures
  questions:
    A: Is the climber properly protected against a fall?
    B: Is this real rock or a climbing gym?
  cues:
    the climber is wearing a harness: A
    the rope is clipped to an anchor just above: A
    the climber is high up with no rope: A
    the belayer has both hands off the rope: A
    the rope is frayed: A
    the harness buckle is undone: A
    the holds are brightly coloured: B
    the wall has a grid of bolt holes: B
    lichen is growing on the wall: B
    there is a valley far below: B
    the climber is next to a ventilation duct: B
    the surface is made of flat plywood panels: B
    the climber has a ponytail: none
    the climber is wearing red trousers: none
    the climber has a tattoo on one arm: none
    the picture is a little soft: none
    the image is cropped square: none
    the sofa has buttoned cushions: none
    an instructor would say it is safe: "!A"
