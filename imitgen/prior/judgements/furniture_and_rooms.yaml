# Model-labelled.
- about: pictures
  questions:
    A: What style of chair is this?
    B: In what kind of room is the chair?
    C: Is the chair broken?
  cues:
    the chair has a back of thin spindles: A
    the legs are curved and end in scrolls: A
    the chair has a tubular chrome frame: A
    the seat is a single moulded shell: A
    the chair has deep buttoned upholstery: A
    the back is shaped like a shield: A
    the chair is next to a bed: B
    there is a whiteboard on the wall: B
    the chair is beside a workbench: B
    filing cabinets stand in the background: B
    one leg has snapped: C
    a spring is poking through the seat: C
    an arm is hanging off: C
    the back is held on with tape: C
    the chair is turned to the right: none
    the picture is overexposed: none
    the flower has a dark centre: none
    the chair is a Windsor: "!A"
- about: pictures
  questions:
    A: Which room of the house is this?
    B: Is the room tidy?
    C: Was the picture taken in daytime?
  cues:
    there is a shower cubicle: A
    there is a double bed: A
    a sofa faces a television: A
    there is a washing machine and an ironing board: A
    a cot stands against the wall: A
    clothes are strewn over the floor: B
    the surfaces are clear: B
    drawers are hanging open and overflowing: B
    everything is lined up neatly on the shelves: B
    the bed is unmade: AB
    sunlight is streaming through the window: C
    the windows are black: C
    the only light comes from a lamp: C
    blue sky shows through the skylight: C
    the walls are painted white: none
    the photo is taken from the doorway: none
    the image has an agent's logo: none
    the plane has a propeller: none
    the room is a bathroom: "!A"
    the scene classifier says so: "!ABC"
- about: pictures
  questions:
    A: Does this flat have a damp problem?
    B: Is the room safe for a toddler?
    C: Describe the decorating style.
  cues:
    the wallpaper is peeling near the floor: A
    there is a brown ring on the ceiling: A
    the plaster is bubbling: A
    a dehumidifier stands in the corner: A
    there is a gate across the stairs: B
    the sockets have covers: B
    a blind cord dangles within reach: B
    scissors are lying on a low table: B
    the open fire has no guard: B
    there is exposed brick and black steel: C
    the furniture is pale wood with simple lines: C
    the curtains and cushions are all floral: C
    there are gilt mirrors and a chandelier: C
    the door is on the left: none
    the picture is slightly skewed: none
    the clock shows ten past two: none
    the bicycle has a bell: none
    the room is Scandinavian in style: "!C"
- about: pictures
  questions:
    A: Is this chest of drawers a real antique or a modern copy?
    B: Has it been put out on the street?
  cues:
    the dovetails are hand-cut and uneven: A
    the back panel is chipboard: A
    the drawers run on metal ball-bearing slides: A
    the wood is worn smooth around the handles: A
    it is held together with cross-head screws: A
    the drawer bottoms have shrunk and split: A
    a barcode is printed on the underside: A
    the chest is standing on a pavement: B
    the chest is next to wheelie bins: B
    there are parked cars behind it: B
    the chest is on a carpet: B
    a sign on it says please take: B
    the top drawer is slightly open: none
    the photo is grainy: none
    the chest is seen from the front: none
    the shrub has variegated leaves: none
    the piece is a reproduction: "!A"
    a dealer would call it right: "!A"
- about: pictures
  questions:
    A: Tell desks, benches, wardrobes and bookcases apart.
    B: Is the furniture shown in a showroom or in someone's home?
    C: Would it be easy for one person to move?
  cues:
    the piece has a flat top with a kneehole: A
    the object has a hanging rail inside: A
    the piece has a stack of open shelves: A
    the object has a long slatted seat: A
    the piece has two full-height doors: AC
    a large price card hangs from it: B
    there are arrows painted on the floor: B
    family photos hang on the wall: B
    slippers lie beside the piece: B
    the piece is on castors: C
    the legs fold flat: C
    the top is a thick slab of stone: C
    the piece is bolted to the wall: C
    the piece is painted blue: none
    the image is in landscape format: none
    the skirt is pleated: none
    the piece is a wardrobe: "!A"
    it is listing number 4410: "!ABC"
- about: pictures
  questions:
    A: Is this workstation set up ergonomically?
    B: Is it a home office or a company office?
    C: Is any confidential information exposed in the photo?
  cues:
    the monitor is at eye level: A
    the chair has lumbar support: A
    there is a footrest under the desk: A
    the seat is a backless stool: A
    the keyboard is far from the edge of the desk: A
    rows of identical desks stretch away: B
    the ceiling has square tiles and strip lights: B
    there is a bed behind the desk: B
    a laundry basket stands nearby: B
    a password is written on a sticky note: C
    a customer list is readable on the screen: C
    a contract lies face up: C
    the screen is switched off: C
    the desk is white: none
    there is a small cactus on the desk: none
    the picture has a slight vignette: none
    the canoe has wooden ribs: none
    the audit tool marks it as passing: "!AC"
- about: pictures
  questions:
    A: what type of lamp is this
    B: Is the lamp switched on?
    C: Is the lamp an electrical hazard?
  cues:
    the lamp has a jointed arm with springs: A
    the shade is made of leaded coloured glass: A
    the lamp hangs from the ceiling on a cord: A
    the lamp has a tall pole and a heavy base: A
    the fitting has many arms hung with crystals: A
    the bulb is glowing: B
    there is a pool of light on the table: B
    the shade casts a halo on the wall: B
    the plug is lying on the floor: B
    bare copper shows through the flex: C
    the plug is blackened and melted: C
    the cable is joined with sticky tape: C
    the lamp is balanced on the edge of a full bath: C
    the lamp is next to a stack of books: none
    the wall is grey: none
    the lamp is on the right of the picture: none
    the tree has drooping catkins: none
    the lamp is a chandelier: "!A"
