# Model-labelled.
- about: pictures
  questions:
    A: Should this weld pass inspection?
    B: What kind of joint is being welded?
    C: Was the photo taken in a workshop or out on site?
  cues:
    the bead is peppered with small holes: A
    a crack runs along the centre of the weld: A
    the ripples are even and regular: A
    there is a groove melted along the toe: A
    spatter surrounds the seam: A
    one plate stands upright on the other: B
    the two plates overlap: B
    the pieces meet edge to edge: B
    the plates form an outside corner: B
    the part is clamped in a bench vice: C
    the pipe is lying in a trench: C
    tools hang on a pegboard behind: C
    there is scaffolding and open sky: C
    the weld runs diagonally across the image: none
    the inspector's glove is blue: none
    the photo has a timestamp: none
    the tulip has pointed petals: none
    the weld is a reject: "!A"
    it is a lap joint: "!B"
- about: pictures
  questions:
    A: Is this circuit board assembled correctly?
    B: What is the board for?
    C: Is the inspection camera set up properly?
  cues:
    solder bridges two neighbouring pins: A
    a resistor is standing on one end: A
    a chip sits crooked on its pads: A
    the joints are smooth and shiny: A
    one component has fallen off its pads: A
    the board has a printed antenna: B
    the board carries a big transformer and heat sinks: B
    there is a row of audio jacks: B
    the board has long memory slots: B
    the whole image is out of focus: C
    glare hides half of the picture: C
    the board is partly outside the frame: C
    there is dust on the lens: C
    the board is green: none
    the conveyor is black: none
    the serial number ends in 7: none
    the gown has a long train: none
    the board is a power supply: "!B"
    the inspection software says fail: "!A"
- about: pictures
  questions:
    A: Which kind of fastener is on the belt?
    B: Is the part corroded?
  cues:
    the fastener has a hexagonal head: A
    the shank tapers to a sharp point: A
    the part is a flat ring: A
    the object has a threaded hole through it: A
    the head has a cross-shaped recess: A
    the shank is smooth with no thread: A
    the part has two flat wings: A
    the surface has orange-brown flakes: B
    the metal is pitted: B
    a white crust covers the coating: B
    the part is bright and shiny all over: B
    the part is lying at an angle: none
    the fastener is near the edge of the belt: none
    the belt has a scuff mark: none
    the lighting comes from the left: none
    the image is greyscale: none
    the house has a bay window: none
    the fastener is a wing nut: "!A"
    it is item 305 in the run: "!AB"
- about: pictures
  questions:
    A: Find the badly moulded plastic parts.
    B: Which product is this?
    C: Which of the factory's stations took this image?
  cues:
    a thin fin of plastic sticks out along the seam: A
    one corner has not filled: A
    there are sunken dimples on the face: A
    the part has black scorch streaks: A
    the piece is warped: A
    the part has teeth around its rim: B
    the object has a screw thread and a ridged grip: B
    the part has a hook and two sloping arms: B
    the piece has rows of round studs: B
    the part is lying on a blue conveyor: C
    a robot gripper is holding the part: C
    the background is a glowing light table: C
    a camera ID is printed in the corner: C
    a ring light is reflected in the image: C
    the part is rotated a quarter turn: none
    the maple leaf has five lobes: none
    the part is defective: "!A"
    the part is a bottle cap: "!B"
- about: pictures
  questions:
    A: Was this parcel damaged in transit?
    B: Is it labelled properly for shipping?
    C: Where was the parcel when the courier photographed it?
  cues:
    one corner of the box is crushed: A
    the carton has a hole punched in its side: A
    the tape has burst open: A
    the cardboard is soggy and stained: A
    there is a tyre mark across the box: A
    the address has no postcode: B
    the barcode is folded over an edge: B
    two different addresses are stuck on: B
    a customs form is attached: B
    the parcel is on a doorstep: C
    the box is inside a van: C
    there is pallet racking behind: C
    the parcel is in a metal locker: C
    the box is brown: none
    the courier's shoe is in the shot: none
    the picture is rotated: none
    the yacht has a tall mast: none
    the claims model approves it: "!A"
- about: pictures
  questions:
    A: What sort of flaw does this steel sheet have?
    B: What finish has the sheet been given?
    C: Is the sheet stored safely?
  cues:
    a long thin gouge runs along the sheet: A
    there is a network of fine cracks: A
    dark flakes are pressed into the surface: A
    the same dent repeats at regular intervals: A
    the edge is split into layers: A
    the surface has a crystalline spangle: B
    the sheet reflects like a mirror: B
    the metal has a fine uniform grain in one direction: B
    the sheet is coated in even white paint: B
    the sheet is leaning unsecured against a wall: C
    the stack is strapped to a pallet: C
    a sharp corner juts into the gangway: C
    the pile is blocking a fire door: C
    the image is a narrow strip: none
    the operator's name is shown on screen: none
    the picture is a bit noisy: none
    the hat has a ribbon: none
    the flaw is crazing: "!A"
    the sheet is galvanised: "!B"
- about: pictures
  questions:
    A: does this tyre need replacing
    B: What sort of vehicle is the tyre made for?
    C: Is the tyre mounted on a vehicle or loose?
  cues:
    the tread is nearly bald: A
    there is a bulge in the sidewall: A
    cords show through the rubber: A
    the rubber is covered in fine cracks: A
    a nail is stuck in the shoulder: A
    the tyre is taller than the man beside it: B
    the tyre has huge V-shaped lugs: B
    the tyre is about as wide as a thumb: B
    the profile is rounded from edge to edge: B
    the tyre is under a wheel arch: C
    the tyre is on top of a stack: C
    the middle of the tyre is empty: C
    a brake disc is visible behind the spokes: C
    the valve is at the bottom: none
    the photo was taken with flash: none
    the wall is whitewashed: none
    the painting has a gilt frame: none
    it is a tractor tyre: "!B"
