# Model-labelled.
- about: pictures
  questions:
    A: Which art movement does this painting belong to?
    B: Where is the painting hanging?
    C: Does the canvas need restoration?
  cues:
    the painting has short broken dabs of colour: A
    the figures are split into angular planes: A
    the painting shows dreamlike impossible objects: A
    the colours are flat with comic-strip dots: A
    the work consists only of rectangles and lines: A
    the figures emerge from deep shadow: A
    the painting is above a sofa: B
    there is a museum label on the wall: B
    an altar stands below the painting: B
    a guard is sitting nearby: B
    the paint is flaking off: C
    the varnish has turned dark brown: C
    the canvas has a puncture: C
    the canvas sags on its stretcher: C
    the photo was taken slightly from the left: none
    the image file is small: none
    the van has a roof rack: none
    the painting is Impressionist: "!A"
    a curator would say so: "!AC"
- about: pictures
  questions:
    A: What medium did the artist use?
    B: Is it a portrait, a landscape or a still life?
    C: Was it made by a young child?
  cues:
    the paint stands up in thick ridges: A
    transparent washes bleed into each other: A
    the marks are black, dusty and smudged: A
    the grain of the paper shows through the colour: A
    the lines are fine and cross-hatched: A
    a single face fills the picture: B
    hills recede to a horizon: B
    a jug and a candle are arranged on a table: B
    a river winds between trees: B
    the people are stick figures: BC
    the colouring goes far outside the lines: C
    the perspective is accurate: C
    the name is written with backward letters: C
    the artwork is lying on a table: none
    the scan is a bit crooked: none
    the tyre has a deep tread: none
    it is a watercolour: "!A"
    the picture is a still life: "!B"
- about: pictures
  questions:
    A: Which pottery tradition is this vase from?
    B: Has the vase been broken and mended?
    C: Was it photographed at a dig, in a shop or in a gallery?
  cues:
    the vase has black figures on orange clay: A
    the vase is white with cobalt blue scrolls: A
    the glaze is pale jade green: A
    the pot has white reliefs on a matt blue ground: A
    the vessel has a stirrup-shaped spout: A
    lines of glue run across the body: B
    a patch of plain plaster fills a gap: B
    metal rivets hold two pieces together: B
    the design is interrupted along a jagged join: B
    the vase is half buried in earth: C
    a trowel and brush lie beside the pot: C
    the vase is on a crowded shelf with price tags: C
    the vase stands on a spotlit plinth: C
    the vase is in the middle of the image: none
    the picture is a little dark: none
    the coat has a double row of buttons: none
    the vase is Ming porcelain: "!A"
    it is object 77 in the spreadsheet: "!ABC"
- about: pictures
  questions:
    A: Is this piece knitted, crocheted or woven?
    B: How skilled is the maker?
    C: Is the piece finished?
  cues:
    the surface is made of columns of little Vs: A
    threads pass over and under at right angles: A
    the piece is built of looped clusters in squares: A
    the fabric has a ribbed stretchy edge: A
    the piece is still stretched on a loom: AC
    the tension is perfectly even: B
    there are holes from dropped stitches: AB
    the edges wander in and out: B
    the pattern is intricate and flawless: B
    the yarn is still attached to the ball: C
    one sleeve is missing: C
    all the ends are sewn in: C
    pins hold the panels together: C
    the yarn is mustard yellow: none
    the piece is draped over a chair: none
    there is a houseplant in the corner: none
    the photo has a soft filter: none
    the piece is crochet: "!A"
- about: pictures
  questions:
    A: What is the sculpture made of?
    B: Is the sculpture outdoors?
    C: Has it been vandalised?
  cues:
    the statue has a green patina: A
    the surface is white with grey veins: A
    the figure shows grain and knots: A
    the sculpture is transparent: A
    there are weld beads at the joints: A
    the statue is in the middle of a roundabout: B
    the floor is parquet: B
    there are trees and sky behind the figure: B
    the sculpture is under a painted ceiling: B
    there is spray paint on the plinth: C
    red paint has been thrown over the statue: C
    initials are scratched into the leg: C
    a moustache has been drawn on in marker: C
    the figure is looking to the left: none
    the photo is shot from a low angle: none
    the image has a caption: none
    the leaf has a wavy margin: none
    the statue is a bronze: "!A"
- about: pictures
  questions:
    A: Who painted this?
    B: Is the reproduction fit to print in a book?
  cues:
    the brushwork swirls in thick strokes: A
    the figures have long necks and blank eyes: A
    gold leaf surrounds the figures: A
    the whole image is built from tiny dots: A
    the palette is mostly browns and ochres: A
    there is a signature in the lower corner: A
    a woman stands by a window lit from the left: A
    flash glare covers part of the canvas: B
    a visitor's head is in the way: B
    the image is blocky with compression: B
    the photo is sharp from corner to corner: B
    the painting is photographed at a steep angle: B
    a stock agency watermark crosses the image: B
    the painting hangs on a red wall: none
    the painting is next to a doorway: none
    the bus has an open top: none
    the painting is a Van Gogh: "!A"
    trust the attribution network: "!A"
- about: pictures
  questions:
    A: where was this rug woven
    B: Handmade or machine-made?
    C: How worn is the rug?
  cues:
    the rug has a central floral medallion: A
    the rug has rows of octagons on deep red: A
    the design is black diamonds on cream: A
    the border has hooked geometric motifs: A
    the knots on the back vary in size: B
    the fringe is sewn on as a separate strip: B
    the back has a plastic mesh: B
    the pattern is slightly irregular: B
    the pile is threadbare in the middle: C
    the colours have faded along one side: C
    the corners are fraying: C
    there is a hole near the edge: C
    the rug is under a coffee table: none
    the rug is lying on floorboards: none
    the seller's feet are in the picture: none
    the photo is upside down: none
    the helicopter has a long tail: none
    the rug is Persian: "!A"
