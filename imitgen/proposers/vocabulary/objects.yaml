subject: object
kinds: [chair, table, sofa, bed, cabinet, lamp, rug, tool, knife, utensil, pot, cup, bowl, bottle, box, bag, shoe, shirt, dress, coat, trousers, hat, watch, jewellery, phone, computer, camera, appliance, machine, instrument, toy, ball, clock, vase, coin, sculpture, shape, symbol, drawing]
groups:
  - kinds: all
    cues:
      - is mostly black
      - is mostly white
      - is mostly grey
  - kinds: [chair, table, sofa, bed, cabinet, lamp, rug, tool, knife, utensil, pot, cup, bowl, bottle, box, bag, shoe, shirt, dress, coat, trousers, hat, watch, jewellery, phone, computer, camera, appliance, machine, instrument, toy, ball, clock, vase, sculpture, shape, symbol, drawing]
    cues:
      - is mostly brown
      - is mostly beige
      - is mostly red
      - is mostly orange
      - is mostly yellow
      - is mostly green
      - is mostly dark blue
      - is mostly light blue
      - is mostly purple
      - is mostly pink
      - has many bright colours
      - is one plain colour
  - kinds: [chair, table, sofa, bed, cabinet, lamp, rug, tool, knife, utensil, pot, cup, bowl, bottle, box, bag, shoe, shirt, dress, coat, trousers, hat, watch, jewellery, phone, computer, camera, appliance, machine, instrument, toy, ball, clock, vase, sculpture]
    cues:
      - is clean and new
      - is scuffed and worn
      - is stained and dirty
      - has a matte surface
  - kinds: [chair, table, sofa, bed, cabinet, lamp, rug, tool, knife, utensil, pot, cup, bowl, bottle, box, bag, shoe, shirt, dress, coat, trousers, hat, watch, jewellery, phone, computer, camera, appliance, machine, instrument, toy, ball, clock, vase, coin, sculpture]
    cues:
      - is gold coloured
      - is silver coloured
  - kinds: [chair, table, sofa, bed, cabinet, lamp, tool, knife, utensil, pot, cup, bowl, bottle, box, bag, shoe, watch, jewellery, phone, computer, camera, appliance, machine, instrument, toy, ball, clock, vase, coin, sculpture]
    cues:
      - is copper coloured
      - has a glossy surface
  - kinds: [chair, sofa, bed, lamp, rug, pot, cup, bowl, bottle, box, bag, shoe, shirt, dress, coat, trousers, hat, toy, ball, vase, shape, drawing]
    cues:
      - has a striped pattern
      - has a checked pattern
      - has a dotted pattern
      - has a floral pattern
      - has a geometric pattern
      - has a blue and white pattern
  - kinds: [pot, cup, bowl, bottle, box, bag, shirt, hat, toy, ball, vase]
    cues:
      - has a picture printed on it
  - kinds: [tool, pot, bottle, box, bag, appliance, machine, toy]
    cues:
      - has a printed label
  - kinds: [cup, bottle, box, bag, shoe, shirt, dress, coat, trousers, hat, phone, computer, camera, appliance, machine, ball]
    cues:
      - has a large logo
  - kinds: [tool, knife, cup, watch, jewellery, instrument, clock, coin, sculpture]
    cues:
      - has engraved lettering
  - kinds: [chair, table, sofa, bed, cabinet, bowl, box, instrument, clock, vase, sculpture]
    cues:
      - has ornate carvings
  - kinds: [jewellery, coin, sculpture]
    cues:
      - has a raised portrait
  - kinds: [chair, table, sofa, bed, cabinet, lamp, tool, knife, utensil, bowl, box, instrument, toy, clock, sculpture]
    cues:
      - is made of pale wood
      - is made of dark wood
  - kinds: [chair, table, sofa, bed, cabinet, lamp, tool, knife, utensil, pot, cup, bowl, bottle, box, watch, jewellery, phone, computer, camera, appliance, machine, instrument, toy, clock, vase, coin, sculpture]
    cues:
      - is made of shiny metal
      - is made of dull dark metal
  - kinds: [chair, table, lamp, tool, knife, utensil, pot, cup, bowl, bottle, box, watch, phone, computer, camera, appliance, machine, toy, ball, clock, vase]
    cues:
      - is made of moulded plastic
  - kinds: [table, lamp, pot, cup, bowl, bottle, jewellery, vase, sculpture]
    cues:
      - is made of clear glass
      - is made of coloured glass
  - kinds: [lamp, pot, cup, bowl, bottle, vase, sculpture]
    cues:
      - is made of glazed ceramic
      - is made of rough clay
  - kinds: [table, bowl, jewellery, vase, sculpture]
    cues:
      - is made of stone
  - kinds: [chair, sofa, bag, shoe, coat, trousers, hat, ball]
    cues:
      - is made of leather
  - kinds: [tool, shoe, toy, ball]
    cues:
      - is made of rubber
  - kinds: [cup, box, toy]
    cues:
      - is made of cardboard
  - kinds: [lamp, cup, box, bag, toy]
    cues:
      - is made of paper
  - kinds: [chair, table, sofa, lamp, bowl, box, bag, hat]
    cues:
      - is made of woven cane
  - kinds: [chair, lamp, utensil, bowl, box]
    cues:
      - is made of wire mesh
  - kinds: [shirt, dress, coat, hat, toy]
    cues:
      - is made of knitted wool
  - kinds: [bag, shirt, dress, coat, trousers, hat]
    cues:
      - is made of denim
      - is made of shiny silky fabric
  - kinds: [chair, bag, shoe, coat, trousers, hat]
    cues:
      - is made of coarse canvas
  - kinds: [chair, sofa, bag, dress, coat, hat]
    cues:
      - is made of soft velvet
  - kinds: [shirt, dress]
    cues:
      - is made of lace
      - has thin shoulder straps
      - has frills and ruffles
  - kinds: [shoe, toy, ball]
    cues:
      - is made of foam
  - kinds: [rug, bag, coat, hat, toy]
    cues:
      - is soft and furry
  - kinds: [bag]
    cues:
      - is made of thin crinkled film
      - has a long shoulder strap
      - has two padded back straps
      - has a flap with a clasp
      - has a pull-out handle
      - has a repeating letter pattern
      - has a chain strap
  - kinds: [lamp, pot, cup, bowl, bottle, shirt, dress, coat, trousers, ball, vase]
    cues:
      - has a ribbed surface
  - kinds: [table, cabinet, ball, vase, sculpture]
    cues:
      - has a mirrored surface
  - kinds: [bag, shoe, dress, hat, jewellery, toy, ball]
    cues:
      - is covered in glitter
  - kinds: [lamp, pot, toy, ball, vase, sculpture, shape]
    cues:
      - is round like a ball
  - kinds: [jewellery, toy, clock, coin, shape]
    cues:
      - is a flat disc
  - kinds: [lamp, pot, cup, bowl, bottle, box, appliance, machine, toy, vase, shape]
    cues:
      - is shaped like a cylinder
  - kinds: [cabinet, box, bag, phone, computer, camera, appliance, machine, toy, clock, shape]
    cues:
      - is shaped like a box
  - kinds: [lamp, hat, toy, vase, shape]
    cues:
      - is shaped like a cone
  - kinds: [lamp, jewellery, toy, sculpture, shape, symbol, drawing]
    cues:
      - is shaped like a ring
  - kinds: [rug, box, phone, computer, shape]
    cues:
      - is a thin flat rectangle
  - kinds: [tool, knife, utensil, instrument, shape, symbol, drawing]
    cues:
      - is long and thin
  - kinds: [cabinet, lamp, cup, bottle, appliance, machine, clock, vase, sculpture, shape, symbol, drawing]
    cues:
      - is tall and narrow
  - kinds: [chair, table, sofa, bed, cabinet, pot, bowl, box, shape, symbol, drawing]
    cues:
      - is low and wide
  - kinds: [tool, knife, utensil, pot, cup, bowl, bottle, box, watch, jewellery, phone, camera, toy, ball, vase, coin, sculpture]
    cues:
      - is small enough to hold
  - kinds: [chair, table, sofa, bed, cabinet, box, appliance, machine, instrument, sculpture]
    cues:
      - is large and bulky
  - kinds: [chair, table, sofa, bed, cabinet, lamp, pot, cup, bowl, bottle, vase, sculpture, shape, symbol, drawing]
    cues:
      - has smooth flowing curves
  - kinds: [chair, table, sofa, bed, cabinet, box, phone, computer, camera, appliance, machine, sculpture, shape, symbol, drawing]
    cues:
      - has sharp square corners
  - kinds: [table, rug, bowl, jewellery, toy, vase, coin, sculpture, shape]
    cues:
      - has an irregular shape
  - kinds: [pot, jewellery, toy, sculpture, drawing]
    cues:
      - is shaped like an animal
  - kinds: [toy, sculpture, symbol, drawing]
    cues:
      - is shaped like a person
  - kinds: [tool, jewellery, toy, coin, sculpture, shape]
    cues:
      - has a hole through its middle
  - kinds: [toy, sculpture]
    cues:
      - is made of interlocking pieces
      - has a painted face
      - has separate fingers
  - kinds: [tool, jewellery, toy]
    cues:
      - is coiled up
  - kinds: [tool, knife, utensil, pot, box, machine, sculpture]
    cues:
      - is covered in rust
  - kinds: [chair, pot, cup, bowl, bottle, phone, toy, vase, sculpture]
    cues:
      - is broken into pieces
  - kinds: [cup, bottle, box]
    cues:
      - is crushed flat
  - kinds: [rug, shirt, dress, coat, trousers]
    cues:
      - is neatly folded
  - kinds: [tool, knife, utensil, shirt, phone, toy]
    cues:
      - is sealed in packaging
  - kinds: [toy, ball]
    cues:
      - is inflated with air
  - kinds: [lamp, phone, computer, toy, clock]
    cues:
      - is giving off light
  - kinds: [chair, table, sofa, bed, cabinet]
    cues:
      - has four straight legs
      - has curved legs
      - has thin metal legs
      - has tapered wooden legs
  - kinds: [chair, table, lamp]
    cues:
      - has a single central pedestal
      - has three splayed legs
  - kinds: [chair, table]
    cues:
      - has crossed folding legs
  - kinds: [chair, table, cabinet, bag, appliance, machine, toy]
    cues:
      - has small wheels underneath
  - kinds: [chair]
    cues:
      - has curved rockers
      - has a seat without a back
      - has a mesh backrest
      - has a curved one-piece seat
  - kinds: [chair, sofa]
    cues:
      - has a high backrest
      - has a slatted back
      - has padded armrests
      - has thick soft cushions
      - has a hard flat seat
      - has a footrest
      - has wings beside its backrest
      - has rolled scrolling arms
      - has a rounded oval back
  - kinds: [chair, sofa, bed]
    cues:
      - has buttoned upholstery
  - kinds: [sofa]
    cues:
      - has a long seat for several people
  - kinds: [table, cabinet]
    cues:
      - has a rectangular flat top
      - has a glass top
      - has a marble top
      - has open shelves
      - has small round knobs
  - kinds: [table]
    cues:
      - has a round flat top
  - kinds: [table, bed, cabinet]
    cues:
      - has several drawers
  - kinds: [cabinet, appliance]
    cues:
      - has hinged doors
      - has long bar handles
  - kinds: [bed]
    cues:
      - has a mattress and headboard
      - has one level above another
  - kinds: [lamp]
    cues:
      - has a fabric shade
      - hangs from a cord or chain
      - has a glass bulb
      - has a domed metal shade
      - has a shade of coloured glass pieces
  - kinds: [lamp, machine]
    cues:
      - has a jointed arm
  - kinds: [lamp, machine, vase, sculpture]
    cues:
      - has a heavy base
  - kinds: [table, bed, clock]
    cues:
      - has a rectangular frame
  - kinds: [lamp, rug, bag, dress]
    cues:
      - has a fringe along its edge
  - kinds: [chair, table, bed]
    cues:
      - has turned wooden spindles
      - has feet carved as claws
  - kinds: [cabinet]
    cues:
      - has sliding doors
  - kinds: [table, sofa]
    cues:
      - has an l-shaped form
  - kinds: [pot, bottle, vase]
    cues:
      - has a narrow neck
      - has a bulging round belly
  - kinds: [pot, cup, bowl, bottle, vase]
    cues:
      - has a wide open mouth
      - is deep with straight sides
      - is hollow and empty
      - has a gold rim
      - has a crackled glaze
      - has a flaring lip
      - has painted figures around its side
      - is filled with liquid
  - kinds: [pot, appliance]
    cues:
      - has a pouring spout
  - kinds: [pot, cup]
    cues:
      - has a loop handle on one side
  - kinds: [pot, cup, bowl, bag, vase]
    cues:
      - has two handles
  - kinds: [pot, box, bag]
    cues:
      - has an arched carrying handle
  - kinds: [bottle]
    cues:
      - has a screw cap
      - has a spray nozzle
      - has a ring pull
      - has a cork stopper
      - has a pump top
  - kinds: [pot, cup, bowl, box]
    cues:
      - has a removable lid
  - kinds: [pot, box, appliance]
    cues:
      - has a hinged lid
  - kinds: [cup, bowl, vase]
    cues:
      - has a thin stem and foot
  - kinds: [pot, bowl]
    cues:
      - is shallow with a wide rim
  - kinds: [cabinet, box, bag]
    cues:
      - is divided into compartments
      - has a lock or latch
  - kinds: [tool, utensil, bowl]
    cues:
      - has many small holes
  - kinds: [tool, utensil, pot]
    cues:
      - has a long straight handle
  - kinds: [tool, knife, utensil]
    cues:
      - has a short wooden handle
      - has a rubber grip
      - has a sharp flat blade
      - has a toothed edge
      - has a curved blade
      - has a pointed tip
      - has a flat tip
  - kinds: [tool]
    cues:
      - has a pistol grip
      - has gripping jaws
      - has a heavy metal head
      - has a six-sided head
      - has a row of rungs
      - has ribs under stretched fabric
      - has a split claw at one end
      - has an open jaw at each end
      - has a twisted drill bit
      - has a rough abrasive face
      - has a plunger in a tube
      - has a notched metal shaft
  - kinds: [tool, utensil]
    cues:
      - has two pivoting arms
      - has a row of prongs
      - has a scoop at one end
      - has stiff bristles
      - has a hook at one end
      - has a spiral thread
      - has measuring marks
      - has a wide flat spreading blade
  - kinds: [tool, watch, machine, clock]
    cues:
      - has interlocking gears
  - kinds: [tool, utensil, machine]
    cues:
      - has a turning crank
      - has a metal spring
  - kinds: [tool, appliance, machine]
    cues:
      - has a flexible hose
      - has spinning blades
      - has a valve or tap
      - has a round cutting disc
      - has an adjusting screw
      - has a gauge with a needle
  - kinds: [tool, toy]
    cues:
      - has a length of rope
      - has a writing tip
      - has an oval frame with netting
  - kinds: [tool, bag, jewellery, machine]
    cues:
      - has metal chain links
  - kinds: [tool, knife]
    cues:
      - has a folding blade
      - has a broad rectangular blade
  - kinds: [phone, computer, appliance]
    cues:
      - has a large flat screen
      - has a thin border around its screen
      - has a speaker grille
      - has an antenna
      - folds open on a hinge
  - kinds: [watch, phone, computer, camera, appliance, machine, clock]
    cues:
      - has a small digital display
      - has rows of buttons
  - kinds: [computer, appliance]
    cues:
      - has a deep boxy screen
  - kinds: [phone, computer, machine]
    cues:
      - has a keyboard with letters
      - has a number keypad
  - kinds: [camera, appliance, machine, instrument]
    cues:
      - has turning dials
  - kinds: [phone, camera]
    cues:
      - has a round glass lens
      - has several small camera lenses
  - kinds: [lamp, tool, computer, appliance, machine]
    cues:
      - has a power cord
  - kinds: [phone, computer, camera, appliance, machine]
    cues:
      - has sockets for cables
      - has small indicator lights
  - kinds: [computer, machine]
    cues:
      - has metal connector pins
      - has an exposed circuit board
  - kinds: [computer, appliance, machine]
    cues:
      - has ventilation slots
      - has a metal cooling grid
      - has a slide-out tray
  - kinds: [appliance]
    cues:
      - has a round front door
      - has a door with a window
      - has burners on top
      - has two padded ear cups
      - has a glass jug on a base
      - has slots in its top
  - kinds: [watch, clock]
    cues:
      - has a round face with hands
      - has a black dial
      - has a white dial
      - has a blue dial
      - has small dials within its face
      - has large numerals around its face
      - has plain bars marking the hours
  - kinds: [computer, toy]
    cues:
      - has small thumb sticks
  - kinds: [machine]
    cues:
      - has a slot for paper
  - kinds: [phone]
    cues:
      - has a handset on a cord
      - has a notch in its screen
  - kinds: [camera, instrument]
    cues:
      - has an eyepiece
  - kinds: [watch, camera]
    cues:
      - has a wrist strap
  - kinds: [computer]
    cues:
      - has a touchpad
      - has a scroll wheel
  - kinds: [tool, camera]
    cues:
      - has a clip-on battery
  - kinds: [appliance, machine, instrument]
    cues:
      - has sliding controls
  - kinds: [appliance, instrument]
    cues:
      - has a foam-covered head
  - kinds: [shirt, dress, coat]
    cues:
      - has long sleeves
      - has short sleeves
      - has no sleeves
      - has a folded collar
      - has a round neckline
      - has a v-shaped neckline
      - has a high neck
      - has buttons down the front
      - has a fitted waist
      - is cropped short
      - has puffed sleeves
      - has a square neckline
      - has a chest pocket
      - has sleeves in a contrasting colour
  - kinds: [shirt, coat]
    cues:
      - has a hood
      - has ribbed cuffs
  - kinds: [coat]
    cues:
      - has wide lapels
      - has two rows of buttons
  - kinds: [bag, shoe, shirt, dress, coat, trousers]
    cues:
      - has a long zip
  - kinds: [bag, shirt, dress, coat, trousers]
    cues:
      - has large patch pockets
      - has a belt with a buckle
      - has a drawstring
  - kinds: [trousers]
    cues:
      - has two long trouser legs
      - has two short trouser legs
      - has legs flaring at the ankle
      - has narrow tight legs
  - kinds: [dress]
    cues:
      - has a flared skirt
      - leaves the shoulders bare
      - has a slit up one side
  - kinds: [shirt, dress, coat, trousers]
    cues:
      - has pleated fabric
      - has a loose baggy cut
      - has ripped fabric
      - has thin horizontal stripes
      - has a spotted animal print
  - kinds: [bed, bag, coat]
    cues:
      - has quilted padding
  - kinds: [bag, shoe, shirt, dress, coat, trousers, hat]
    cues:
      - has embroidered details
      - has a decorative bow
  - kinds: [shoe, coat, hat]
    cues:
      - has a fur trim
  - kinds: [dress, coat]
    cues:
      - is floor length
  - kinds: [shoe]
    cues:
      - has laces up the front
      - has a high thin heel
      - has a low block heel
      - has a flat thin sole
      - has a thick rubber sole
      - has a pointed toe
      - has a rounded toe
      - has an open toe with straps
      - reaches above the ankle
      - has studs on its sole
      - has a breathable mesh upper
      - has a contrasting white sole
      - has a wedge heel
      - reaches up to the knee
      - has stripes on its sides
      - has soft suede panels
      - has a brown gum sole
      - has a clear bubble in its heel
      - has a rubber toe cap
      - has punched holes decorating its toe
      - has elastic side panels
      - has a strap between the toes
      - has a deeply ridged tread
      - has a thick platform sole
      - has a buckled ankle strap
      - slips on without laces
      - has a contrasting heel tab
      - has red and white panels
  - kinds: [hat]
    cues:
      - has a wide brim
      - has a stiff peak
      - has a pompom on top
      - has a dented crown
  - kinds: [tool, jewellery]
    cues:
      - has two lenses in a frame
  - kinds: [watch, jewellery]
    cues:
      - has sparkling gemstones
      - has a metal link band
  - kinds: [jewellery]
    cues:
      - has a string of beads
      - has a pendant on a chain
      - has one large central stone
      - has small white pearls
      - has a deep red stone
  - kinds: [bag, shoe, coat, jewellery]
    cues:
      - has metal studs
  - kinds: [instrument]
    cues:
      - has strings along a neck
      - has a hollow wooden body
      - has black and white keys
      - has a flared metal bell
      - has a row of finger holes
      - has a tight skin stretched over it
      - has curled sound holes
      - has a round sound hole
      - has coiled brass tubing
      - has many small metal keys
  - kinds: [ball]
    cues:
      - has stitched panels
      - has black and white patches
      - has a dimpled surface
  - kinds: [toy]
    cues:
      - has bound pages
  - kinds: [watch]
    cues:
      - has a brown leather strap
      - has a numbered outer ring
      - has a small date window
      - has a rectangular case
  - kinds: [coin]
    cues:
      - has a ridged edge
      - has a bird stamped on it
      - has a wreath around a number
      - has a shield stamped on it
      - has a centre of different metal
  - kinds: [rug]
    cues:
      - has a central medallion
      - has a wide patterned border
      - has a long shaggy pile
      - has rows of diamond motifs
  - kinds: [shape, symbol, drawing]
    cues:
      - has one closed loop
      - has two closed loops
      - has no closed loops
      - has a loop at the top
      - has a loop at the bottom
      - has a loop on the left
      - has a loop on the right
      - is a single large oval
      - has a small loop with a long tail
      - is a single vertical stroke
      - has a tall stroke on the left
      - has a tall stroke on the right
      - has a vertical stroke through its middle
      - has two parallel upright strokes
      - has a flat bar across the top
      - has a flat bar along the bottom
      - has a bar across its middle
      - has three horizontal bars
      - has a long diagonal stroke
      - has two crossing diagonal strokes
      - has strokes crossing at right angles
      - has two strokes meeting in a point
      - has a stroke that forks in two
      - has a curve opening to the left
      - has a curve opening to the right
      - has a curve opening upward
      - has an arch opening downward
      - has two curves stacked on each other
      - has a curve that snakes both ways
      - has a hook at the top
      - has a hook at the bottom
      - has a tail hanging down
      - has a rounded top
      - has a rounded bottom
      - has a pointed top
      - has a pointed bottom
      - has a gap in its outline
      - is made only of straight lines
      - is made only of curves
      - is one continuous line
      - is made of separate strokes
      - has a dot above it
      - has a dot below it
      - has a dot in its centre
      - has several small dots
      - has a zigzag line
      - has a wavy line
      - has a line winding into a spiral
      - has a dashed outline
      - has thick bold strokes
      - has thin faint strokes
      - has shaky uneven lines
      - has strokes tapering to points
      - has short ticks at its stroke ends
      - leans to the right
      - leans to the left
      - has three sharp corners
      - has four equal sides
      - has five straight sides
      - has six straight sides
      - has many short straight sides
      - has softly rounded corners
      - has one right-angled corner
      - has a perfectly circular outline
      - has a stretched oval outline
      - has several points sticking outward
      - has lines radiating from its centre
      - has a notch cut into it
      - has a narrow waist
      - has two rounded lobes
      - has one flat side and one curved
      - is filled in solid
      - is an empty outline
      - is filled with hatched lines
      - has one shape inside another
      - has two overlapping shapes
      - has several shapes side by side
      - has rings inside rings
      - has a grid of crossing lines
      - has matching left and right halves
      - has matching top and bottom halves
      - is lopsided and uneven
      - is wider at the top
      - is wider at the bottom
      - stands on one corner
      - has an arrow pointing left
      - has an arrow pointing right
      - has an arrow pointing up
      - has an arrow pointing down
      - has a bent arrow
      - is enclosed in a circle
      - is enclosed in a triangle
      - is enclosed in a square
      - has a slash through it
      - has a red border
      - is white on a blue ground
      - is black on a yellow ground
      - has digits inside it
      - has a tangle of scribbles
      - has a small circle at one end
      - has a crescent outline
      - has a scalloped outline
  - kinds: [shape, drawing]
    cues:
      - has shaded solid faces
      - casts a drawn shadow
  - kinds: [symbol, drawing]
    cues:
      - has a round head and stick limbs
      - has two dots for eyes
      - has circles for wheels
      - has four stick legs
      - has petals around a centre
      - has a pair of wings
      - has a triangle on top of a square
  - kinds: [knife]
    cues:
      - has a wavy pattern on its blade
