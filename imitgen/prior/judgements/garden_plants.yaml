# Model-labelled.
- about: pictures
  questions:
    A: Which flower is this?
    B: Is it growing in a garden, in the wild or indoors?
    C: Does the plant need watering?
  cues:
    the flower has a trumpet-shaped centre: A
    the petals are purple with dark veins: A
    the flower has five rounded petals: A
    the plant has feathery leaves: A
    the blooms hang like bells: A
    the flower is yellow: A
    the plant is on a windowsill: B
    there is a mown lawn behind the flower: B
    the flower is growing on a sea cliff: B
    there is a wooden shed in the background: B
    the plant is next to a brick path: B
    the leaves are limp and drooping: C
    the soil is dry and cracked: C
    the leaf edges are brown and crisp: C
    the compost has shrunk from the side of the pot: C
    the flower is off-centre: none
    the background is out of focus: none
    the van has sliding doors: none
    the flower is a daffodil: "!A"
- about: pictures
  questions:
    A: What is wrong with this rose bush?
    B: Which variety of rose is it?
    C: Was the picture taken at a flower show?
  cues:
    the leaves have dark blotches with yellow halos: A
    a white powder coats the young shoots: A
    there are orange pustules under the leaves: A
    the stems are dying back from the tips: A
    the leaves are yellow between green veins: A
    the rose has densely packed quartered petals: B
    the blooms are striped pink and white: B
    the flowers grow in large clusters: B
    the buds are tall and pointed: B
    the rose is deep crimson: B
    there is a prize card beside the rose: C
    the scene is inside a big marquee: C
    rows of identical vases stand on a long table: C
    people with badges and clipboards are looking on: C
    the photo was taken with flash: none
    a thumb is visible at the edge: none
    the wall clock has Roman numerals: none
    the rose has black spot disease: "!A"
    the rose is a floribunda: "!B"
- about: pictures
  questions:
    A: Identify the houseplant.
    B: Which room of the home is the plant in?
  cues:
    the leaves have large holes and slits: A
    the plant has stiff upright sword-like leaves: A
    the plant has trailing stems: A
    the leaves are round and coin-like: A
    the foliage is marbled with cream: A
    the plant has a swollen woody base: A
    the leaves are thick and glossy: A
    the plant is beside a bathtub: B
    there is a bed in the background: B
    the plant is standing on a desk with a monitor: B
    the wall is tiled: B
    there is a sofa and a television: B
    the pot is blue: none
    the plant is photographed from above: none
    the picture has a warm filter: none
    the plant is casting a shadow: none
    the boat has a red sail: none
    the plant is a monstera: "!A"
    a botanist said so: "!A"
- about: pictures
  questions:
    A: Is this garden well looked after?
    B: In what style is the garden designed?
    C: Could a wheelchair user get around it?
  cues:
    the beds are choked with weeds: A
    the fence is collapsing: A
    dead stalks have been left everywhere: A
    the lawn has crisp edges: A
    there is raked gravel around a few rocks: AB
    the beds are laid out symmetrically: B
    there is a stone lantern by a pond: B
    low hedges form a knot pattern: B
    a tiled water channel runs through a courtyard: B
    the gate is very narrow: C
    there is a gentle ramp with a handrail: C
    a steep flight of steps is the only way in: C
    the path is wide and level: C
    brambles have grown across the path: AC
    the picture is a panorama: none
    the photographer's shadow is visible: none
    the tie has diagonal stripes: none
    it is a Japanese garden: "!B"
- about: pictures
  questions:
    A: Sort these cacti and succulents by genus.
    B: Is the plant on sale in a shop?
    C: Does it need repotting?
  cues:
    the plant has flat oval pads: A
    the plant forms a tight rosette: A
    the stem has deep vertical ribs: A
    the spines are long and hooked: A
    the plant is covered in white hair: A
    the leaves have translucent tips: A
    the pot has a price sticker: B
    the plant is in a tray with dozens of others: B
    there is a till in the background: B
    the plant is on a bedside table: B
    roots are coming out of the drainage holes: C
    the plant bulges over the rim of its pot: C
    the pot has split down the side: C
    there is plenty of bare soil around the plant: C
    the photo is overexposed: none
    the plant is on the left of the image: none
    the wrench has an open jaw: none
    the plant is an Echeveria: "!A"
    the app's answer is yes: "!ABC"
- about: pictures
  questions:
    A: What species of orchid did the grower photograph?
    B: Is this a good photograph?
    C: Are the flowers real or artificial?
  cues:
    the flower has a pouch-shaped lip: A
    the petals are long and spidery: A
    the orchid has maroon speckles: A
    the plant has plump bulbs at the base of its leaves: A
    the lip is frilled: A
    the bloom is in crisp focus: B
    the background is cluttered and distracting: B
    the highlights are blown out: B
    half of the flower is cut off by the frame: B
    the lighting is soft and even: B
    the petals have frayed fabric edges: C
    a wire pokes out of the stem: C
    the leaves have a moulded seam: C
    one bloom is shrivelled and browning: BC
    the orchid is in a round pot: none
    the orchid is on a wooden table: none
    the lorry has six axles: none
    the orchid is a Paphiopedilum: "!A"
- about: pictures
  questions:
    A: Which climbing plant is this?
    B: What is the plant climbing on?
    C: Is it damaging the structure?
  cues:
    the plant has long hanging clusters of lilac flowers: A
    the leaves have three pointed lobes: A
    the vine has coiled tendrils: A
    the flowers are tubular and cream: A
    the seed heads are silky and fluffy: A
    red bricks show between the leaves: B
    there is a criss-cross of wooden slats: B
    the plant is wrapped round a metal arch: B
    rough bark is visible behind the stems: B
    the stems have prised the gutter away: BC
    shoots are lifting the roof tiles: BC
    there are cracks where the roots grip: C
    the support is bowing under the weight: C
    a bicycle is parked nearby: none
    the image is slightly noisy: none
    the plant is shot in close-up: none
    the dress has puffed sleeves: none
    the climber is wisteria: "!A"
