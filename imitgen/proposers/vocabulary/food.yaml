subject: food
kinds: [dish, fruit, vegetable, bread, cake, pie, pastry, biscuit, dessert, sweet, soup, stew, salad, sandwich, pasta, noodles, rice, meat, fish, seafood, egg, cheese, dumpling, snack, nut, bean, grain, spice, sauce, drink, breakfast, meal]
groups:
  - kinds: all
    cues:
      - is dark brown
      - is pale beige
      - is mostly white
      - is mostly orange
      - is mostly yellow
      - is one even colour
  - kinds: [dish, vegetable, bread, cake, pie, pastry, biscuit, dessert, sweet, soup, stew, sandwich, pasta, noodles, rice, meat, fish, seafood, egg, cheese, dumpling, snack, nut, bean, grain, spice, sauce, breakfast, meal]
    cues:
      - is golden brown
  - kinds: [dish, fruit, vegetable, cake, pie, pastry, dessert, sweet, soup, stew, salad, sandwich, pasta, noodles, rice, meat, fish, seafood, snack, nut, bean, spice, sauce, drink, breakfast, meal]
    cues:
      - is mostly bright red
      - is mostly dark red
  - kinds: [dish, fruit, vegetable, cake, pie, pastry, biscuit, dessert, sweet, soup, stew, salad, pasta, nut, bean, spice, sauce, drink, breakfast, meal]
    cues:
      - is mostly light green
      - is mostly dark green
  - kinds: [fruit, vegetable, cake, pie, pastry, biscuit, dessert, sweet, soup, meat, fish, seafood, sauce, drink]
    cues:
      - is mostly pink
  - kinds: [fruit, vegetable, cake, pie, pastry, biscuit, dessert, sweet, salad, rice, bean, drink]
    cues:
      - is mostly purple
  - kinds: [fruit, vegetable, bread, cake, pie, pastry, biscuit, dessert, sweet, pasta, rice, bean, spice, sauce, drink]
    cues:
      - is nearly black
  - kinds: [dish, cake, pie, pastry, biscuit, dessert, sweet, salad, snack, drink, breakfast, meal]
    cues:
      - has many bright colours
  - kinds: [dish, vegetable, soup, stew, salad, pasta, noodles, rice, meat, fish, seafood, sauce, meal]
    cues:
      - has red and green pieces
  - kinds: [bread, cake, pie, pastry, biscuit, dessert, sweet, drink]
    cues:
      - has dark and light swirls
  - kinds: [fruit, bread, cake, biscuit, dessert, pasta, rice, egg, cheese, bean, sauce]
    cues:
      - is speckled with dark flecks
  - kinds: [cake, biscuit, dessert, sweet, drink]
    cues:
      - has coloured stripes
  - kinds: [dessert, sweet, noodles, fish, seafood, dumpling]
    cues:
      - is pale and translucent
  - kinds: [dish, bread, cake, pie, pastry, biscuit, sweet, cheese, snack, breakfast, meal]
    cues:
      - is round and flat
  - kinds: [fruit, vegetable, bread, cake, pie, pastry, biscuit, dessert, sweet, meat, cheese, dumpling, snack]
    cues:
      - is shaped like a ball
  - kinds: [vegetable, bread, pastry, biscuit, sweet, pasta, noodles, snack]
    cues:
      - is long and thin
  - kinds: [fruit, vegetable, bread, egg, nut, bean, grain]
    cues:
      - is oval in shape
  - kinds: [fruit, vegetable, bread, meat]
    cues:
      - is long and curved
  - kinds: [bread, cake, pastry, biscuit, sweet, seafood, snack]
    cues:
      - is shaped like a ring
  - kinds: [vegetable, pastry, dessert, sweet, snack]
    cues:
      - is shaped like a cone
  - kinds: [bread, cake, pastry, dessert, rice, dumpling]
    cues:
      - is shaped like a dome
  - kinds: [bread, cake, biscuit, dessert, sweet, cheese]
    cues:
      - is a rectangular block
  - kinds: [dish, cake, pie, pastry, dessert, sandwich, cheese]
    cues:
      - is a triangular wedge
  - kinds: [bread, pastry, biscuit, dumpling]
    cues:
      - is shaped like a crescent
  - kinds: [bread, pastry, sweet, pasta, snack]
    cues:
      - is twisted or braided
      - is coiled in a spiral
  - kinds: [dish, cake, pastry, dessert, sandwich, snack]
    cues:
      - is rolled into a tube
  - kinds: [dish, bread, pastry, dessert, sandwich, egg, breakfast, meal]
    cues:
      - is folded in half
  - kinds: [dish, biscuit, dessert, sandwich, breakfast, meal]
    cues:
      - is stacked in a tall pile
  - kinds: [dish, bread, cake, pie, pastry, dessert]
    cues:
      - has many thin layers
  - kinds: [fruit, vegetable, bread, cake, meat, fish, cheese]
    cues:
      - is cut into thin slices
      - is cut into thick slices
      - is cut into cubes
      - is whole and uncut
  - kinds: [fruit, vegetable, cheese, snack]
    cues:
      - is cut into long sticks
  - kinds: [vegetable, salad, meat, cheese]
    cues:
      - is finely shredded
      - is finely chopped
  - kinds: [fruit, vegetable, bread, pastry, sandwich, egg]
    cues:
      - is cut in half
  - kinds: [dish, fruit, vegetable, bread, cake, pie, pastry, biscuit, dessert, sweet, salad, sandwich, pasta, noodles, rice, meat, fish, seafood, egg, cheese, dumpling, snack, nut, bean, grain, breakfast, meal]
    cues:
      - is in small bite-sized pieces
      - is one large piece
      - is arranged in neat rows
      - is partly eaten
  - kinds: [dish, fruit, vegetable, soup, stew, salad, pasta, noodles, rice, meat, fish, seafood, snack, nut, bean, grain, meal]
    cues:
      - is a loose mixed heap
  - kinds: [dish, fruit, vegetable, meat, seafood, snack, meal]
    cues:
      - is threaded on skewers
  - kinds: [dish, vegetable, meat, fish, seafood, cheese, snack, meal]
    cues:
      - has a crisp crumb coating
      - has a puffy fried batter
  - kinds: [dish, vegetable, bread, sandwich, meat, fish, seafood, meal]
    cues:
      - has dark grill marks
      - has charred edges
  - kinds: [dish, bread, cake, pie, pastry, dessert, meat, fish, meal]
    cues:
      - has a shiny sticky glaze
  - kinds: [dish, pastry, soup, stew, sandwich, pasta, noodles, rice, meat, fish, seafood, snack, meal]
    cues:
      - is oily and greasy
  - kinds: [dessert, soup, cheese, sauce, drink]
    cues:
      - is smooth and creamy
  - kinds: [soup, stew, sauce, breakfast]
    cues:
      - is thick and lumpy
  - kinds: [bread, cake, pastry, dessert, rice, egg, breakfast]
    cues:
      - is light and fluffy
  - kinds: [bread, cake, pie, pastry, biscuit, cheese]
    cues:
      - is dry and crumbly
  - kinds: [bread, pastry, biscuit, snack]
    cues:
      - is thin and crisp
  - kinds: [bread, cake, dessert]
    cues:
      - is soft and moist
  - kinds: [dessert, sweet]
    cues:
      - is firm and jelly-like
  - kinds: [grain, spice]
    cues:
      - is a fine powder
  - kinds: [dish, vegetable, bean, sauce]
    cues:
      - is mashed to a paste
  - kinds: [vegetable, pasta, rice, meat, fish, seafood, egg, bean, grain]
    cues:
      - is raw and uncooked
  - kinds: [dish, pie, pasta, cheese, meal]
    cues:
      - has a browned bubbling top
      - is served in a baking dish
  - kinds: [dish, soup, stew, pasta, noodles, rice, meat, fish, seafood, dumpling, drink, breakfast, meal]
    cues:
      - is steaming hot
  - kinds: [fruit, vegetable, dessert, meat, fish, seafood, drink]
    cues:
      - is frozen and frosty
  - kinds: [fruit, vegetable, meat, snack, spice]
    cues:
      - is dried and wrinkled
  - kinds: [bread, sandwich]
    cues:
      - has a thick hard crust
      - has a soft pale crust
      - has slashes across its top
      - has an airy inside full of holes
      - has a dense dark crumb
      - is dusted with flour
      - has a glossy dark brown crust
      - has rolled oats on its crust
      - has charred blisters on its surface
      - has a dimpled oily top
      - has a square sliced loaf shape
  - kinds: [pie, pastry]
    cues:
      - has flaky golden pastry
      - has a crimped edge
      - has a lattice top
      - has a fluted pastry case
      - has a golden pastry lid
      - has an open top showing its filling
      - has a smooth orange-brown filling
      - has a glossy nut-covered top
      - has glazed fruit arranged in circles
      - has a baked egg filling
      - has soft cooked fruit chunks inside
  - kinds: [pastry, biscuit, dessert, snack, breakfast]
    cues:
      - has a grid pattern
  - kinds: [dish, bread, meal]
    cues:
      - has a raised blistered rim
      - has round red slices on melted cheese
      - has white cheese patches on red sauce
      - is cut into wedges
  - kinds: [dish, sandwich, meat, snack, breakfast, meal]
    cues:
      - is served in a round bun
      - is served in a long roll
      - is between two slices of bread
      - is served on toast
      - is wrapped in thin flatbread
      - has a crisp folded shell
      - has a sesame-topped bun
      - has three layers of toasted bread
      - has melted cheese oozing from its sides
      - has a zigzag of yellow mustard
      - has a soft folded flatbread with filling
      - is held together with a pick
      - has a pressed ridged crust
      - has creamy chunks piled in a roll
  - kinds: [dumpling]
    cues:
      - has a pleated dough wrapper
      - has a browned flat underside
      - has a twisted knot on top
      - has a puffy white steamed skin
      - has a thin skin showing its filling
      - has a half-moon shape with sealed edges
  - kinds: [dish, pastry, dumpling, snack]
    cues:
      - has a crisp blistered wrapper
      - is a fried triangular parcel
      - is a slim fried roll
      - has a clear wrapper around fresh herbs
  - kinds: [pie, pastry, sandwich, dumpling]
    cues:
      - has a filling spilling out
  - kinds: [dish, bread, biscuit, salad, noodles, rice, meat, meal]
    cues:
      - is sprinkled with seeds
  - kinds: [dish, soup, pasta, noodles, meal]
    cues:
      - has long thin noodles
      - has wide flat noodles
      - has thick round noodles
      - has curly yellow noodles
      - has thin clear noodles
      - has glossy brown fried noodles
      - has thin grey-brown noodles
      - has flat white noodles
      - has noodles topped with crushed nuts
      - has noodles twirled into a nest
  - kinds: [dish, salad, pasta, meal]
    cues:
      - has short pasta tubes
      - has small stuffed parcels
      - has layers of pasta and sauce
      - has spiral twists of pasta
      - has small shell-shaped pasta
      - has bow-shaped pieces of pasta
      - has small ridged pillows of dough
      - has curved pasta in yellow sauce
      - has strands coated in pale creamy sauce
      - has a minced meat sauce on top
      - has square parcels with crimped edges
  - kinds: [dish, rice, grain, meal]
    cues:
      - has plain white rice
      - has yellow rice
      - has fried rice with mixed bits
      - has creamy wet grains
      - has small round grains
      - has long slender grains
      - has orange-red seasoned rice
      - has rice topped with shellfish
      - has toppings arranged in separate sections
      - has brown unpolished grains
      - has a crisp browned rice crust
      - has short plump sticky grains
  - kinds: [dish, rice, fish, seafood, meal]
    cues:
      - has small pressed blocks of rice
      - is wrapped in dark seaweed
      - has rice on the outside of a roll
      - has round slices with a colourful centre
  - kinds: [dish, rice, dumpling]
    cues:
      - is wrapped in leaves
  - kinds: [grain, spice, breakfast]
    cues:
      - has dry flakes
      - has toasted clusters of oats
  - kinds: [dish, soup, stew, salad, bean, breakfast, meal]
    cues:
      - has soft cooked beans
      - has yellow kernels
      - has beans in orange sauce
  - kinds: [dish, sandwich, meat, meal]
    cues:
      - has a thick slab of meat
      - has thin slices of meat
      - has chunks of stewed meat
      - has minced meat
      - has shredded meat
      - has meat on the bone
      - has meat that is pink inside
      - has raw red meat
      - has white streaks of fat
      - has pale white meat
      - has a browned patty
      - has round balls of meat
      - has long sausages
      - has round slices of sausage
      - has crisp strips of meat
      - has a dark peppery crust
      - has a row of glazed ribs
      - has a seared crust and red centre
      - has paper-thin raw red slices
      - has a mound of chopped raw meat
      - has small pieces coated in red glaze
      - has fine marbling through its flesh
      - has a thick rim of fat
      - is tied with string
      - is pink and cured
  - kinds: [dish, meat, fish, meal]
    cues:
      - has crisp roasted skin
  - kinds: [dish, fish, seafood, meal]
    cues:
      - has a whole fish
      - has a flaky white fillet
      - has slices of raw fish
      - has orange-pink flesh
      - has tiny glossy beads
      - has a seared outside and raw middle
      - has deep red raw flesh
      - has orange flesh with white lines
      - has silvery skin on one side
      - has a long battered fillet
  - kinds: [dish, seafood, meal]
    cues:
      - has curled pink shellfish
      - has open shells
      - has red claws and shell
      - has tentacles or rings
      - has glossy black shells
      - has rough grey half shells
      - has seared round white pieces
      - has coiled shells with green butter
      - is a browned flaky round cake
  - kinds: [dish, egg, breakfast, meal]
    cues:
      - has a runny yellow yolk
      - has halves of boiled egg
      - has soft yellow curds
      - has a fried egg on top
      - has a piped yellow filling
      - has a poached egg under yellow sauce
      - has a folded sheet of cooked egg
      - has lacy browned edges
  - kinds: [dish, soup, stew, salad, cheese]
    cues:
      - has soft white cubes
  - kinds: [egg, nut]
    cues:
      - has a smooth hard shell
      - has a speckled brown shell
  - kinds: [dish, soup, stew, noodles]
    cues:
      - has a clear broth
      - has a cloudy broth
      - has a spicy red broth
      - has pieces floating in liquid
      - has a pool of oil on top
      - is served in a deep bowl
      - has a thick white broth with chunks
      - has a dark brown broth
      - has a swirl of cream on top
      - has a lid of browned cheese
      - has ribbons of egg in broth
      - has floating pieces of seaweed
      - has a smooth orange surface
  - kinds: [soup, sauce, drink]
    cues:
      - is a thick smooth liquid
  - kinds: [dish, stew, pasta, noodles, rice, meat, fish, seafood, dumpling, meal]
    cues:
      - is covered in red sauce
      - is covered in white sauce
      - has a thick brown gravy
      - has a yellow sauce
      - has a green sauce
      - has a thick orange sauce
      - has a dark glossy sauce
  - kinds: [dish, cake, pie, pastry, biscuit, dessert, sweet, salad, pasta, noodles, rice, meat, fish, seafood, dumpling, snack, breakfast, meal]
    cues:
      - is drizzled with sauce
  - kinds: [dish, bread, meat, fish, seafood, dumpling, snack, meal]
    cues:
      - comes with a dipping sauce
  - kinds: [dish, bread, sandwich, pasta, snack, meal]
    cues:
      - is topped with melted cheese
  - kinds: [dish, soup, salad, pasta, meal]
    cues:
      - is topped with grated cheese
      - has crumbled white cheese
      - has thin shavings of hard cheese
  - kinds: [dish, cake, pie, dessert, soup, breakfast, meal]
    cues:
      - has a dollop of cream
  - kinds: [vegetable, bread, meat, breakfast]
    cues:
      - has a pat of butter
  - kinds: [dish, soup, stew, salad, sandwich, pasta, noodles, rice, meat, fish, seafood, egg, meal]
    cues:
      - is sprinkled with chopped herbs
      - is topped with whole green leaves
      - is sprinkled with red spice
      - comes with a citrus wedge
      - has sliced chilli peppers
      - has rings of onion
      - has sliced spring onions
      - has sliced mushrooms
      - has strips of bell pepper
  - kinds: [bread, meat, snack]
    cues:
      - has coarse grains of salt
  - kinds: [cake, pie, pastry, biscuit, dessert, sweet, salad, noodles]
    cues:
      - is topped with chopped nuts
  - kinds: [soup, salad]
    cues:
      - has crunchy bread cubes
  - kinds: [dish, salad, sandwich, breakfast, meal]
    cues:
      - has fresh salad leaves
      - has slices of tomato
      - has black olives
      - has slices of cucumber
      - has soft green slices
      - has shredded cabbage
      - has pickled vegetables
      - has alternating red and white slices
      - has chunks coated in creamy dressing
      - has glossy thin green strands
      - has dark purple-red chunks
      - has long pale leaves with dressing
      - has finely chopped herbs and grains
  - kinds: [dish, vegetable, soup, stew, salad, pasta, noodles, rice, meat, fish, seafood, meal]
    cues:
      - has cooked dark greens
      - has chunks of potato
      - has pieces of carrot
      - has green peas
      - has thin white sprouts
      - has roasted vegetables
      - has whole cloves of garlic
  - kinds: [dish, snack, breakfast, meal]
    cues:
      - has fried potato sticks
      - has crisp triangular chips
      - has zigzag lines of white sauce
      - has fries covered in gravy
      - is a pile of fried rings
      - is made of puffed white kernels
      - has thin ridged slices
      - has small dark fried balls
  - kinds: [dish, sauce]
    cues:
      - has a chunky green mash
      - has a beige paste swirled with oil
      - has finely diced red chunks
  - kinds: [cake, pie, pastry, biscuit, dessert, sweet]
    cues:
      - is covered in chocolate
      - has chocolate chips
      - has colourful sprinkles
      - is dusted with powdered sugar
      - is dusted with cocoa
      - is coated in sugar crystals
      - has a creamy filling
      - has a fruit filling
      - has pieces of dried fruit
      - is moulded into a figure
      - has a drizzle of chocolate
      - has chocolate curls on top
      - has shreds of coconut on top
      - has a sticky caramel layer
      - has toasted flaked nuts on top
  - kinds: [cake, pastry, biscuit, dessert]
    cues:
      - has smooth white icing
      - has brightly coloured icing
      - has a swirl of frosting
      - has a cracked top
      - has piped decorations
      - has two halves with filling between
      - has a thin translucent sugar glaze
      - has a jam-filled centre
  - kinds: [cake, pie, pastry, dessert, breakfast]
    cues:
      - is topped with whipped cream
      - is topped with fresh berries
      - is topped with sliced fruit
      - is dripping with syrup
      - has a caramelised top
      - has a crumbly topping
      - has a red fruit sauce on top
      - has a sprig of mint on top
  - kinds: [cake, dessert]
    cues:
      - has layers of sponge and cream
      - has a molten centre
      - has a dense fudgy inside
      - has a pale yellow sponge
      - has a deep red sponge
      - has candles on top
      - has a dark chocolate sponge
      - has a moist brown crumb with orange flecks
      - has a dense smooth cream-coloured layer
      - has soaked sponge under pale cream
      - has a mirror-smooth glaze
      - has several stacked tiers
      - has a rolled sponge with a spiral
      - is risen above a small dish
      - has soaked chunks of baked bread
  - kinds: [cake, pie, dessert]
    cues:
      - has a crumb base
      - has toasted white peaks
      - has a smooth set custard
  - kinds: [dessert]
    cues:
      - has round frozen scoops
      - is a whipped airy cream
      - has a swirl of soft frozen cream
      - has a wobbly dome with brown syrup
      - has a hard burnt sugar crust
      - is held in a wafer cone
      - is layered in a glass
      - has a mound of shaved ice
  - kinds: [cake, pastry, sweet]
    cues:
      - is in a paper case
  - kinds: [dessert, sweet, snack]
    cues:
      - is on a stick
  - kinds: [pastry, dessert, snack]
    cues:
      - has ridged sticks of fried dough
      - has thin pastry layered with nuts
      - has crisp tubes filled with cream
      - is a puffy square of fried dough
      - has a long shell with chocolate icing
      - has a hollow puffed shell
  - kinds: [dessert, breakfast]
    cues:
      - is a stack of soft flat rounds
      - is a thin folded lacy sheet
      - has egg-soaked browned slices of bread
  - kinds: [biscuit, dessert, sweet]
    cues:
      - has a smooth pastel shell
      - has a ruffled edge around its filling
      - has a stamped pattern on top
      - is divided into small squares
  - kinds: [biscuit, snack]
    cues:
      - has rows of tiny pricked holes
  - kinds: [fruit, vegetable]
    cues:
      - has smooth shiny skin
      - has rough bumpy skin
      - has dimpled peel
      - has fuzzy skin
      - has papery skin
      - has earthy brown skin
      - has striped green skin
      - has red and yellow skin
      - has dark purple skin
      - has yellow peel
      - has deep ribs down its sides
      - has a short stalk
      - has a leafy top
      - is wide below and narrow above
      - grows in a bunch
      - has white flesh
      - has yellow flesh
      - has orange flesh
      - has juicy red flesh
      - has green flesh
      - has many small seeds inside
      - has a hollow centre
      - has been peeled
      - is fresh and unblemished
      - is green and unripe
      - has dark bruises
      - has brown spots
      - is soft and rotten
      - has glossy green skin
      - has deep red skin
      - has pale green skin with freckles
      - has yellow skin with a pink blush
      - has red skin with yellow streaks
      - has rough russet patches on its skin
      - has a green star-shaped cap
      - has a curved pointed tip
      - has dark green pebbled skin
  - kinds: [fruit]
    cues:
      - has spiky skin
      - has netted skin
      - has tiny seeds on its surface
      - is made of small round berries
      - has a large stone inside
      - is divided into juicy segments
      - has a groove down one side
      - has a dusty bloom on its skin
      - has a crown of stiff leaves
      - has scaly overlapping skin
      - has flesh dotted with black seeds
      - is packed with glossy red seeds
  - kinds: [vegetable]
    cues:
      - has a long tapering root
      - has tightly packed leaves
      - has curly leaves
      - has dense florets
      - has long crisp stalks
      - has long green pods
      - has a cap and stem
      - has thin roots at one end
      - has rings inside when cut
      - has white stalks with dark leaves
      - has slim spears with scaly tips
      - has a round purple and white root
      - has layers of tight purple leaves
      - has a cluster of pale cloves
  - kinds: [vegetable, salad]
    cues:
      - is limp and wilted
  - kinds: [nut]
    cues:
      - has a hard wrinkled shell
      - has a split shell showing a green kernel
      - has a curved pale kernel
      - has a lobed wrinkled kernel
      - has a ridged brown skin
  - kinds: [bean]
    cues:
      - has a mottled seed coat
      - is small and kidney-shaped
  - kinds: [spice]
    cues:
      - has curled strips of bark
      - has thin red threads
      - has star-shaped dry pods
  - kinds: [fruit, cheese]
    cues:
      - has a thick rind
  - kinds: [cheese]
    cues:
      - has blue-green veins
      - has a soft white rind
      - has large round holes
      - has a coloured wax coating
  - kinds: [fruit, vegetable, bread, cake, cheese]
    cues:
      - has fuzzy mould
  - kinds: [bread, cake, pie, pastry, biscuit, meat, fish]
    cues:
      - is burnt black
  - kinds: [dessert, sweet, cheese]
    cues:
      - is melting and dripping
  - kinds: [drink]
    cues:
      - is a clear drink
      - is a dark drink
      - is a milky drink
      - is an amber drink
      - has a layer of foam
      - has rising bubbles
      - has ice cubes
      - has a pattern in its foam
      - is served in a tall glass
      - is served in a stemmed glass
      - is served in a cup
      - is a bright red drink
      - is a thick blended drink
      - has dark pearls at the bottom
      - has a salted or sugared rim
      - has a slice of fruit on its rim
  - kinds: [dish, soup, stew, pasta, noodles, rice, meat, fish, seafood, egg, breakfast, meal]
    cues:
      - is served in a pan
  - kinds: [fruit, vegetable, bread, dumpling, snack]
    cues:
      - is served in a basket
  - kinds: [fruit, vegetable, sweet, nut, spice, sauce]
    cues:
      - is packed in a jar
  - kinds: [bread, biscuit, sweet, sandwich, cheese, snack]
    cues:
      - is sealed in a wrapper
  - kinds: [dish, dessert, meal]
    cues:
      - is a small decorated portion
  - kinds: [dish, breakfast, meal]
    cues:
      - has several separate side dishes
      - is a large heaped portion
  - kinds: [dish, meat, meal]
    cues:
      - has shaved slices of spiced meat
      - is roasted whole with legs tied
  - kinds: [dish, meal]
    cues:
      - has rolled flatbreads baked under sauce
      - has chips covered in melted cheese
      - is a thick savoury pancake
  - kinds: [soup, stew]
    cues:
      - has chunks of meat and dark beans
