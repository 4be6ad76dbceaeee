# Model-labelled.
- about: pictures
  questions:
    A: Is the person in this photo smiling?
    B: What colour is the person's hair?
    C: Would this be accepted as a passport photo?
  cues:
    the corners of the mouth are turned up: AC
    the teeth are showing in a wide curve: AC
    the cheeks are raised: A
    the eyes are crinkled at the corners: A
    the strands are pale gold: B
    the hair is very dark: B
    the curls have a coppery tint: B
    there are silver streaks at the temples: B
    the background is plain and light: C
    the person is wearing sunglasses: C
    the head is turned to one side: C
    a shadow falls across the face: C
    the picture is blurry: C
    the person is a woman: none
    the person is wearing lipstick: none
    the person has a blue shirt on: none
    the person has a narrow nose: none
    the roof has a steep pitch: none
    the face model outputs 1: "!ABC"
- about: pictures
  questions:
    A: Which sport is being played?
    B: Is this a professional event or an amateur one?
    C: Has someone been hurt?
  cues:
    the player is swinging a racket: A
    the ball is oval: A
    the players carry curved sticks: A
    a player is jumping towards a hoop: A
    the athlete wears a mesh mask and holds a thin blade: A
    the stands are packed with thousands of people: B
    there are television cameras along the side: B
    the players wear mismatched clothes: B
    sponsor boards surround the arena: B
    bags are being used as goalposts: AB
    a player is lying down clutching a knee: C
    medics are running on with a stretcher: C
    there is blood on a player's face: C
    a player is being helped off by two others: C
    the nearest player has curly hair: none
    the photo is tilted: none
    the cactus has yellow spines: none
    they are playing badminton: "!A"
- about: pictures
  questions:
    A: What is this person's job?
    B: Is the picture posed or candid?
    C: Does the person look tired?
  cues:
    the person has a stethoscope round the neck: A
    the person wears a welding mask pushed up: A
    the woman is holding scissors and a comb: A
    the man has a tool belt full of pliers and cable: A
    the person wears a peaked cap and four gold stripes: A
    the person is looking straight into the lens: B
    there is a studio backdrop: B
    the person is caught mid-sentence: B
    a passer-by partly blocks the view: B
    the person is yawning: BC
    there are dark circles under the eyes: C
    the eyelids are drooping: C
    the shoulders are slumped: C
    the person is male: none
    the person has freckles: none
    the person has dark skin: none
    the image is square: none
    the ship has two funnels: none
    the person is an electrician: "!A"
- about: pictures
  questions:
    A: Decide whether the driver is distracted.
    B: Is the car on a motorway or in town?
    C: Is the driver belted in?
  cues:
    the driver is holding a phone: A
    the driver is looking at the back seat: A
    both hands are on the wheel: A
    the driver is putting on make-up: A
    the eyes are fixed on the road: A
    shop fronts are visible through the window: B
    a crash barrier runs alongside: B
    pedestrians are crossing ahead: B
    there are four lanes of traffic outside: B
    a strap runs diagonally across the chest: C
    the buckle is hanging by the door: C
    the strap passes behind the driver's back: C
    the metal tongue is in its socket: C
    the driver wears a green jumper: none
    the seats are beige: none
    the driver has a moustache: none
    the camera has a fisheye lens: none
    the petals have white tips: none
    the monitoring system raises an alert: "!AC"
- about: pictures
  questions:
    A: Name the yoga pose.
    B: Where is the person practising?
  cues:
    the person is balancing on one leg: A
    the hips are raised in an upside-down V: A
    the arms are stretched out level with the shoulders: A
    the back is deeply arched: A
    the legs are crossed with the feet on the thighs: A
    the person is upside down: A
    the front knee is bent at a right angle: A
    the person is on a beach: B
    there is a wall of mirrors: B
    there is a sofa behind the person: B
    the person is on a rooftop: B
    trees surround the spot: B
    the mat is purple: none
    the person wears black leggings: none
    the person has a ponytail: none
    the picture is backlit: none
    the lamp has a fringed shade: none
    the person is doing warrior two: "!A"
    the instructor's label says so: "!AB"
- about: pictures
  questions:
    A: What occasion are these people marking?
    B: About when was this family photograph made?
    C: Is the print in good condition?
  cues:
    a woman wears a white gown and veil: A
    they are throwing square caps in the air: A
    a child is unwrapping presents under balloons: A
    a baby is being held over a font: A
    people are laying wreaths: A
    the picture is sepia on a thick card mount: B
    the men have flared trousers and long sideburns: B
    someone is holding a smartphone: B
    there is an orange date stamp in the corner: B
    the car behind them has running boards: B
    a crease runs across the print: C
    one corner is torn off: C
    there is a water stain on the photo: C
    the surface is covered in scratches: C
    the tallest person is on the left: none
    there is a bush behind the group: none
    the drill has a keyless chuck: none
    it is a wedding: "!A"
- about: pictures
  questions:
    A: Which hand sign is being made?
    B: Is the hand a child's or an older adult's?
    C: Is the lighting good enough?
  cues:
    two fingers are spread in a V: A
    the hand is closed in a fist: A
    the thumb and forefinger form a ring: A
    the palm is open and facing out: A
    only the little finger is extended: A
    the skin is wrinkled: B
    the hand is small and plump: B
    there are brown spots and raised veins: B
    the knuckles are swollen and knobbly: B
    the hand is almost lost in shadow: C
    the image is washed out by glare: C
    the hand is a silhouette against a window: C
    the scene is bright and evenly lit: C
    the hand is in front of a green wall: none
    the sleeve is striped: none
    there is a poster in the background: none
    the tractor has large rear wheels: none
    it is the peace sign: "!A"
    it is frame 340 of the recording: "!ABC"
