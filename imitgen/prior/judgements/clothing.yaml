# Model-labelled.
- about: pictures
  questions:
    A: What kind of shoe is this?
    B: Is it a studio product shot or a snapshot from home?
    C: Have the shoes been worn much?
  cues:
    the shoe has a thin high heel: A
    the shoe has studs on the sole: A
    the upper is a few open straps: A
    the shoe reaches above the ankle: A
    the toe cap has punched holes: A
    the sole is thick foam: A
    the background is pure white: B
    the shoe is lying on a doormat: B
    there is a radiator behind the shoe: B
    the lighting is even and shadowless: B
    the photo is dim and crooked: B
    the tread is rubbed smooth: C
    the leather is deeply creased: C
    the toes are scuffed: C
    the shop tag is still attached: C
    the shoe is pointing to the left: none
    the tree has a forked trunk: none
    the shoe is a brogue: "!A"
- about: pictures
  questions:
    A: Is this outfit formal or casual?
    B: Where is the person standing?
    C: Do the clothes fit?
  cues:
    the man is wearing a bow tie: A
    the top has a hood and a cartoon print: A
    the jacket has satin lapels: A
    the jeans are ripped at the knees: A
    the shoes are polished black leather: A
    there are bookshelves behind the person: B
    the person is on a railway platform: B
    there is grass underfoot: B
    the man is next to an escalator: B
    the sleeves hang past the fingertips: C
    the buttons are straining: C
    the shoulder seams sit at the shoulders: C
    the trousers bunch up around the ankles: C
    the person is smiling: none
    the person has brown hair: none
    the image is slightly out of focus: none
    the hull is painted black: none
    the outfit is smart casual: "!A"
    a stylist would approve: "!AC"
- about: pictures
  questions:
    A: Identify the fabric.
    B: What pattern does the cloth have?
    C: Is the garment damaged?
  cues:
    the surface has a soft dense pile: A
    the cloth is smooth and lustrous: A
    the material has raised parallel ribs: A
    the fabric is sheer: A
    the weave is coarse and hairy: A
    coloured bands cross at right angles: B
    there are curled teardrop motifs: B
    the cloth is covered in evenly spaced dots: B
    the print shows small roses: B
    there is a tear near the hem: C
    a seam has come apart: C
    there is a scorch mark on the front: C
    the zip has lost teeth: C
    the garment is on a wooden hanger: none
    the garment is lying on a bed: none
    the wall behind is cream: none
    the picture has a thin frame: none
    the fabric is corduroy: "!A"
    the pattern is paisley: "!B"
- about: pictures
  questions:
    A: Which period does this dress come from?
    B: How is the dress being displayed?
  cues:
    the dress has a bustle: A
    the waistline sits just under the bust: A
    the dress has a dropped waist and beaded fringe: A
    the shoulders are heavily padded: A
    the skirt is spread over wide hoops: A
    the garment has a stiff ruff: A
    the hem is well above the knee: A
    the dress is on a headless mannequin: B
    the dress is inside a glass case: B
    a woman is walking down a catwalk: B
    the dress is laid flat on tissue paper: B
    a hanger hook is visible: B
    the photo is high resolution: none
    the dress is seen from the side: none
    there is a fire exit sign in the corner: none
    the engine has twin exhausts: none
    the dress is Edwardian: "!A"
    the catalogue model says so: "!AB"
- about: pictures
  questions:
    A: Sort the thumbnails into shirts, pullovers, coats and trousers.
    B: Is the item meant for a small child?
    C: Is the thumbnail of acceptable quality?
  cues:
    the garment has two long legs: A
    the item has buttons all down the front: A
    the garment has a ribbed round neck: A
    the item is knee-length with a belt: A
    the garment has a pointed collar and cuffs: A
    the garment is barely bigger than the hand holding it: B
    the label reads 18 months: B
    there is a toy train printed on it: B
    the size tag says XXL: B
    the image is heavily pixelated: C
    the item is partly cut off: C
    the picture is nearly black: C
    text is stamped across the image: C
    the garment is grey: none
    the item is lying on a pale surface: none
    the spire is octagonal: none
    the item is a trench coat: "!A"
    it is sample 9001: "!ABC"
- about: pictures
  questions:
    A: Is this designer handbag a counterfeit?
    B: What shape of bag is it?
    C: In what surroundings did the seller photograph it?
  cues:
    the stitching is uneven: A
    the logo is misspelt: A
    the gold plating is flaking off: A
    the monogram does not line up at the seams: A
    glue shows along the edges: A
    the bag is flat with no handles: B
    the bag is a cylinder with a drawstring: B
    the bag has a wide open top and two long handles: B
    the bag is crescent-shaped: B
    the bag is on a car seat: C
    the bag is sitting on a park bench: C
    there is a wardrobe in the background: C
    the floor is laminate: C
    the bag is brown: none
    the photo is in portrait orientation: none
    the fern has curled fronds: none
    the bag is a clutch: "!B"
    the bag is a knock-off: "!A"
- about: pictures
  questions:
    A: what type of hat is the person wearing
    B: Is the person indoors or outdoors?
    C: Does the person look cheerful?
  cues:
    the hat has a stiff peak at the front: A
    the hat has a tall flat-topped crown: A
    the brim is wide and floppy: A
    the hat is knitted with a bobble: A
    the hat is soft, round and brimless: A
    the crown is pinched at the front: A
    there are mountains behind the person: B
    there is wallpaper in the background: B
    the person is sitting on a staircase with carpet: B
    strip lights hang overhead: B
    the person is standing in a street: B
    the person is grinning: C
    the brow is furrowed: C
    there are tears on the cheeks: C
    the person is giving a thumbs up: C
    the person has a beard: none
    the photo is a close-up: none
    the table has turned legs: none
    the hat is a fedora: "!A"
