# Model-labelled.
- about: pictures
  questions:
    A: What kind of toy is this?
    B: Which room was it photographed in?
    C: Is the toy broken?
  cues:
    the toy has four wheels: A
    the toy is made of studded blocks: A
    the object has jointed arms and legs: A
    the toy has a string wound round an axle: A
    the pieces are flat and interlocking: A
    the toy has a row of coloured metal bars: A
    the toy is on the edge of a bathtub: B
    the toy is lying on a pillow: B
    there is a sofa and a television behind it: B
    an oven is visible in the background: B
    tools hang on the wall: B
    the toy has a crack across its shell: C
    a snapped-off part lies beside the toy: C
    wires are sticking out of the toy: C
    the toy is held together with tape: C
    the toy is facing the camera: none
    the photo was taken with flash: none
    the picture is slightly out of focus: none
    the tree has peeling bark: none
    the toy is a yo-yo: "!A"
- about: pictures
  questions:
    A: Sort the footwear by style.
    B: Is this a studio shot or a seller's snapshot at home?
    C: Have the shoes been worn?
  cues:
    the shoe has a tall thin heel: A
    the shoe reaches above the ankle: A
    the upper is made of mesh: A
    the shoe has open straps: A
    the toe cap has a punched pattern: A
    the shoe has a thick foam sole: A
    the background is seamless white: B
    the shoe is standing on a bedroom carpet: B
    the lighting is soft and even: B
    there is laundry in the background: B
    the photographer's shadow falls across the floor: B
    the tread is rubbed smooth: C
    the shoe has deep creases across the toe: C
    the shoe still has its tag attached: C
    the laces are grubby: C
    the shoe points to the right: none
    it is the left shoe of the pair: none
    the image is wider than it is tall: none
    the tower has a pointed spire: none
    the shoe is a loafer: "!A"
- about: pictures
  questions:
    A: Would this doll be safe for a one-year-old?
    B: Is the doll an antique?
    C: Was the picture taken in a shop?
  cues:
    the doll has loose tiny beads: A
    a long cord is tied to the doll: A
    a button battery is exposed: A
    the doll has a sharp wire poking out: A
    the doll has a porcelain head: AB
    the doll is moulded from bright vinyl: AB
    the paint on the face is finely crazed: AB
    the doll wears yellowed lace: B
    the doll has a hand-stitched leather body: B
    the doll has neon pink hair: B
    the doll is on a shelf with price labels: C
    there is a till in the background: C
    a shopping trolley is in view: C
    the doll is lying on an unmade bed: C
    the doll is sitting upright: none
    the doll is off-centre in the frame: none
    the picture is rather dark: none
    the motorbike has a chrome exhaust: none
    an appraiser would call it antique: "!B"
- about: pictures
  questions:
    A: What type of watch is for sale here?
    B: Is someone wearing the watch?
    C: Does the listing photo give away private information?
  cues:
    the watch has a rotating numbered bezel: A
    the dial has three small subdials: A
    the watch has a square touchscreen: A
    the case is thin and gold: A
    gears are visible through the face: A
    the watch has a chunky rubber case: A
    the watch is fastened round a wrist: B
    a shirt cuff overlaps the strap: B
    the watch is lying flat on a table: B
    the watch is in a cushioned box: B
    an addressed envelope is next to the watch: C
    a bank card is readable in the background: C
    a face is reflected in the glass: C
    a laptop behind shows an open inbox: C
    the hands point to ten past ten: none
    the background is pale blue: none
    the photo has a warm tint: none
    the fence has pointed posts: none
    the watch is a chronograph: "!A"
- about: pictures
  questions:
    A: What material is the chair made from?
    B: Is it set up in an office, a home or a garden?
  cues:
    the chair has visible grain and knots: A
    the frame has welded joints: A
    the chair is transparent: A
    the seat is woven from thin strands: A
    the chair is one glossy moulded piece: A
    the legs have rust spots: A
    the surface has a mirror shine: A
    the chair is on a lawn: B
    the chair is beside a photocopier: B
    there are rows of desks with monitors: B
    family photos hang on the wall: B
    the chair is next to a fireplace: B
    there are flower beds and a shed: B
    the chair is turned away from the camera: none
    the chair fills most of the picture: none
    the image shows compression blocks: none
    a date stamp is printed in the corner: none
    the kite has a long ribbon tail: none
    it is a wooden chair: "!A"
- about: pictures
  questions:
    A: Which kind of game is on the table?
    B: Are the people having fun?
    C: Is the box in good enough shape to give as a present?
  cues:
    the board has black and white squares: A
    the tiles have letters on them: A
    the board is made of hexagons: A
    there are piles of paper play money: A
    the blocks are stacked into a tower: A
    the pieces are oblong with dots: A
    the players are laughing: B
    a child is yawning: B
    two people are giving a high five: B
    someone is scowling with folded arms: B
    the box has a crushed corner: C
    the box is still in shrink-wrap: C
    the lid is covered in scribbles: C
    the printing on the box has faded: C
    the table is round: none
    one player wears glasses: none
    the curtains are striped: none
    the shot is taken from above: none
    the tractor has a yellow cab: none
    the game is chess: "!A"
