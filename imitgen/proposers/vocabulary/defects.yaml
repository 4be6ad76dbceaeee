subject: surface
kinds: [metal, steel, wood, concrete, brick, stone, tile, glass, plastic, rubber, fabric, leather, carpet, paper, paint, wall, road, roof, pipe, weld, cable, screw, gear, casting, circuit board, solar panel, bottle, package, tablet, tyre, part, product]
groups:
  - kinds: all
    cues:
      - is smooth and unmarked
      - has an even colour
      - has an even matte finish
      - has a dark stain
      - has a pale patch
      - has a brown stain
      - has a yellow stain
      - has a red mark
      - has a blue mark
      - has a green stain
      - has a single black spot
      - has scattered black specks
      - has scattered white specks
      - has dark streaks
      - has pale streaks
      - has a ring-shaped stain
      - has blotchy uneven colour
      - has faded colour
      - has a layer of dust
      - has caked-on dirt
      - has large irregular dark patches
      - has a dark smudge
      - has a foreign object on it
      - has marks clustered in its centre
      - has marks scattered all over
      - has one tiny isolated flaw
      - has a flaw near one corner
      - has a thin dark vertical line
      - has a thin dark horizontal line
      - has a single white spot
      - has a small grey patch
  - kinds: [metal, steel, tile, glass, plastic, leather, paint, pipe, weld, screw, gear, casting, circuit board, solar panel, bottle, part, product]
    cues:
      - is clean and shiny
      - has fingerprints on it
  - kinds: [brick, tile, fabric, carpet, paper, wall, roof, solar panel, tyre, product]
    cues:
      - has a regular unbroken pattern
      - has a break in its pattern
      - has a misaligned pattern
  - kinds: [metal, steel, wood, brick, stone, tile, glass, plastic, paper, part, product]
    cues:
      - has clean straight edges
      - is perfectly flat
  - kinds: [metal, steel, wood, stone, leather]
    cues:
      - has a fine uniform grain
  - kinds: [gear, circuit board, solar panel, part, product]
    cues:
      - has evenly spaced parts
  - kinds: [pipe, screw, gear, casting, bottle, tablet, tyre, part, product]
    cues:
      - is round and symmetrical
      - has a ring of marks near its edge
  - kinds: [concrete, brick, stone, tile, paint, wall, road, roof, casting]
    cues:
      - has a rough gritty texture
  - kinds: [metal, steel, part, product]
    cues:
      - has fine brushed lines
      - has a grid of openings
      - has a honeycomb pattern
      - has a bent mesh
  - kinds: [fabric, carpet]
    cues:
      - has a woven texture
      - has a pulled loop
      - has a missing thread line
      - has a thick lump of yarn
      - has small fuzzy balls
      - has a thin threadbare patch
      - has a stray fibre
      - has a distorted weave
      - has tangled strands
      - has a dense bar across its weave
      - has a knot in its yarn
      - has a thread of the wrong colour
      - has threads floating over its weave
      - has a thin gap between its threads
      - has a patch of uneven dye
      - has a row of needle holes
      - has cut fibres sticking up
  - kinds: [concrete, plastic, rubber, leather, road]
    cues:
      - has a pebbled texture
  - kinds: [metal, plastic, rubber, fabric, carpet, pipe]
    cues:
      - has a ribbed texture
  - kinds: [stone, tile, plastic, paper]
    cues:
      - has a marbled pattern
      - has a speckled pattern
  - kinds: [wood, fabric, carpet, paper]
    cues:
      - has a fibrous texture
  - kinds: [metal, steel, wood, concrete, brick, stone, tile, glass, plastic, rubber, leather, paint, wall, road, roof, pipe, weld, screw, gear, casting, circuit board, solar panel, bottle, tablet, tyre, part, product]
    cues:
      - has a thin hairline crack
      - has a wide deep crack
      - has a long straight crack
      - has a jagged crack
      - has a branching crack
      - has a horizontal crack
      - has a vertical crack
      - has a diagonal crack
      - has a curved crack
      - has a network of fine cracks
      - has cracks spreading from one point
      - has several parallel cracks
      - has a crack starting at its edge
      - has many short cracks
      - has a single bump
      - has many small bumps
      - has a raised ridge
  - kinds: [concrete, brick, stone, wall]
    cues:
      - has a stair-step crack
      - has missing mortar
      - has bricks with their faces flaked off
      - has white salt streaks
      - has a crack along a mortar joint
  - kinds: [concrete, brick, stone, tile, paint, wall, road, roof]
    cues:
      - has cracks dividing it into blocks
  - kinds: [metal, steel, wood, concrete, brick, stone, tile, glass, plastic, wall, pipe, weld, screw, gear, casting, part, product]
    cues:
      - has a crack around a hole
      - has a chipped edge
      - has a broken corner
      - has a large piece missing
      - has a small chip
  - kinds: [concrete, wall, road]
    cues:
      - has a crack filled with sealant
      - has a widened joint
      - has a dark tar patch
      - has exposed stones
  - kinds: [tile, glass, plastic, solar panel, bottle, tablet]
    cues:
      - is shattered into pieces
  - kinds: [wood, concrete, brick, stone, tile, glass, plastic, wall, casting, tablet, part, product]
    cues:
      - is split in two
      - has loose fragments
  - kinds: [glass, pipe, casting, bottle]
    cues:
      - has a jagged broken rim
  - kinds: [concrete, brick, stone, tile, wall, road, roof, tablet]
    cues:
      - has crumbling edges
  - kinds: [wood, glass, plastic]
    cues:
      - has sharp splinters
  - kinds: [metal, steel, wood, stone, plastic, rubber, paint, circuit board, tyre]
    cues:
      - has layers splitting apart
  - kinds: [screw, gear, part, product]
    cues:
      - has a snapped-off tip
  - kinds: [metal, steel, wood, concrete, brick, stone, tile, glass, plastic, rubber, leather, paper, paint, wall, road, roof, pipe, weld, cable, screw, gear, casting, circuit board, solar panel, bottle, package, tablet, tyre, part, product]
    cues:
      - has one long scratch
      - has many fine scratches
      - has a deep gouge
      - has short light scratches
      - has crisscrossing scratches
      - has a bright scratch
      - has a dark scratch
      - has scuff marks
      - has a small nick
      - has a scraped patch
      - has a diagonal scratch
      - has a curved scratch
      - has a crescent-shaped mark
  - kinds: [metal, steel, glass, plastic, paint, pipe, weld, screw, gear, casting, part]
    cues:
      - has circular swirl marks
      - has parallel grooves
      - has rough grinding marks
      - has repeating tool marks
      - has a wide band of abrasion
      - has a row of evenly spaced marks
      - has fine ripples
  - kinds: [plastic, rubber, fabric, leather, carpet, paper, cable, package, tyre]
    cues:
      - has a clean straight cut
  - kinds: [metal, steel, wood, fabric, leather, carpet, pipe, weld, screw, gear, casting, tyre, part]
    cues:
      - has a worn shiny patch
      - has a dull rubbed patch
      - has rounded worn edges
      - has uneven wear on one side
  - kinds: [rubber, fabric, leather, carpet, paint, pipe, cable, tyre]
    cues:
      - is worn through
  - kinds: [rubber, screw, gear, tyre]
    cues:
      - has worn-down ridges
  - kinds: [metal, steel, wood, paint, wall, roof, pipe, circuit board, part, product]
    cues:
      - has a scratch through its coating
      - has a bare uncoated patch
  - kinds: [metal, steel, plastic, pipe, weld, screw, gear, casting, part]
    cues:
      - has smeared material
  - kinds: [metal, steel, wood, tile, plastic, gear, circuit board, part, product]
    cues:
      - has a notch in its edge
  - kinds: [metal, steel, wood, concrete, brick, stone, tile, glass, plastic, rubber, fabric, leather, carpet, paper, paint, wall, road, roof, pipe, weld, cable, screw, gear, casting, circuit board, solar panel, bottle, package, tyre, part, product]
    cues:
      - has a small round hole
      - has a large ragged hole
  - kinds: [metal, steel, concrete, tile, plastic, rubber, leather, paper, paint, pipe, weld, screw, gear, casting, part]
    cues:
      - has tiny pinholes
      - has many small pits
      - has a cluster of pores
      - has small round craters
  - kinds: [plastic, rubber, fabric, leather, carpet, paper, pipe, package, tyre]
    cues:
      - has a puncture mark
      - has a narrow slit
  - kinds: [metal, steel, wood, plastic, roof, pipe, casting, bottle, package, part, product]
    cues:
      - has a shallow dent
      - has a deep dent
      - has many small dents
  - kinds: [concrete, brick, stone, plastic, rubber, wall, road, roof, casting, bottle, part, product]
    cues:
      - has a sunken area
      - has a deep cavity
  - kinds: [wood]
    cues:
      - has winding tunnels
      - has a dark round knot
      - has a knot hole
      - has a split along its grain
      - has straight even grain
      - has wavy irregular grain
      - has a strip of bark
      - has a pocket of resin
      - has small bore holes
      - has grey weathered fibres
      - has torn rough grain
      - has a pale knot joined to its grain
      - has a cracked knot
      - has a cluster of tiny knots
      - has a long oval knot
      - has a blue-grey stain along its grain
      - has a dark soft line down its centre
      - has a red-brown band along its grain
      - has cracks across its end grain
      - has a black ring around a knot
      - has thin black wandering lines
      - has a knot at its edge
      - has rot breaking it into cubes
  - kinds: [road]
    cues:
      - has a long rut
      - has a hole filled with water
      - has loose gravel
      - has a bowl-shaped hole
      - has cracks forming small scaly pieces
      - has a crack along the wheel track
      - has a crack from side to side
      - has faded white lines
      - has ripples across its lane
      - has a sunken metal cover
      - has a square patch of fresh asphalt
  - kinds: [metal, steel, wood, plastic, leather, tablet, part, product]
    cues:
      - has a pressed-in mark
  - kinds: [concrete, weld, casting]
    cues:
      - has a spongy porous patch
  - kinds: [pipe, casting, circuit board, part, product]
    cues:
      - has a blocked hole
      - has an off-centre hole
  - kinds: [metal, plastic, rubber, paint, wall, roof, tyre]
    cues:
      - has raised blisters
      - has a swollen bulge
  - kinds: [glass, plastic, rubber, paint, bottle]
    cues:
      - has trapped air bubbles
  - kinds: [metal, steel, plastic, rubber, pipe, weld, screw, gear, casting, bottle, part, product]
    cues:
      - has rough burrs on its edge
      - has thin excess material along its edge
      - has a blob of extra material
      - has an uneven outline
      - has an incompletely formed part
  - kinds: [paint, wall, weld]
    cues:
      - has hardened drips
      - has runs in its paint
  - kinds: [metal, steel, plastic, pipe, cable, screw, part, product]
    cues:
      - is bent out of shape
      - is twisted along its length
  - kinds: [metal, steel, wood, plastic, paper, circuit board, part, product]
    cues:
      - is warped and wavy
  - kinds: [metal, steel, pipe, bottle, package, part, product]
    cues:
      - is crushed inward
  - kinds: [metal, plastic, fabric, leather, carpet, paper, paint, package]
    cues:
      - has wrinkles across it
      - has a sharp crease
      - has a folded-over edge
      - has a curled corner
  - kinds: [concrete, brick, stone, tile, wall, road, roof, weld]
    cues:
      - has a step between two levels
  - kinds: [glass, plastic, paint, solar panel, bottle]
    cues:
      - has a cloudy haze
      - has dried water spots
  - kinds: [metal, steel, glass, pipe, weld, screw, gear, casting, part]
    cues:
      - has rainbow discolouration
  - kinds: [metal, steel, plastic, fabric, leather, carpet, paper, solar panel, part, product]
    cues:
      - has a dark band across it
      - has a thin bright line
      - has darkened edges
      - has a long dark embedded streak
  - kinds: [metal, steel, concrete, fabric, leather, carpet, paper, road, pipe, weld, screw, gear, casting, part]
    cues:
      - has an oily smear
      - has a shiny wet-looking spot
  - kinds: [wood, concrete, brick, stone, carpet, paper, wall, road, roof]
    cues:
      - has a damp patch
      - has a tide line
  - kinds: [wall, roof, pipe, bottle, package, product]
    cues:
      - has liquid leaking out
  - kinds: [plastic, fabric, leather, carpet, paper, wall, bottle, package, product]
    cues:
      - has ink marks
      - has paint splashes
      - has glue residue
      - has a pinkish discolouration
      - has a bleached spot
  - kinds: [concrete, brick, stone, paint, wall, solar panel]
    cues:
      - has a chalky film
  - kinds: [road, roof, solar panel]
    cues:
      - has sand lying on it
      - is coated in ice
  - kinds: [metal, steel, pipe, weld, screw, gear, casting, circuit board, part]
    cues:
      - has metal shavings on it
      - has blue-green corrosion
      - has dark tarnish
  - kinds: [metal, steel, roof, pipe, weld, screw, gear, casting, part]
    cues:
      - has small rust spots
      - is covered in orange rust
      - has flaking rust
      - has rust along its edges
      - is rusted through
  - kinds: [metal, steel, concrete, brick, stone, paint, wall, road, roof, pipe, weld, screw, gear, casting, part]
    cues:
      - has rust streaks running down
  - kinds: [metal, steel, concrete, brick, stone, wall, pipe, weld, screw, gear, casting, circuit board, part]
    cues:
      - has a white powdery crust
  - kinds: [metal, steel]
    cues:
      - has dark scale pressed into it
      - has fine crazed lines all over
      - has long thin dark inclusions
      - has a pitted grey skin
      - has a bright line along its length
      - has a thin flap rolled into it
      - has a crescent-shaped gap at its edge
      - has wavy folds near its edge
      - has a band of silky streaks
      - has flecks of rolled-in grit
  - kinds: [wood, concrete, brick, stone, tile, fabric, leather, carpet, paper, paint, wall]
    cues:
      - has black mould
      - has fuzzy white growth
  - kinds: [wood, concrete, brick, stone, tile, wall, road, roof]
    cues:
      - has green algae
      - has patches of moss
      - has weeds growing through it
  - kinds: [wood, roof]
    cues:
      - has soft rotten areas
  - kinds: [stone, glass, paint, roof, solar panel]
    cues:
      - has bird droppings
      - has leaves lying on it
  - kinds: [concrete, brick, stone, tile, glass, wall, pipe]
    cues:
      - has crusty mineral deposits
  - kinds: [pipe, gear]
    cues:
      - has thick sludge
  - kinds: [wood, plastic, fabric, leather, carpet, paper, wall, roof, cable, circuit board, solar panel, part, product]
    cues:
      - has a black burn mark
      - has a brown scorch mark
      - is charred all over
  - kinds: [plastic, rubber, weld, cable, circuit board, part, product]
    cues:
      - has a melted area
  - kinds: [metal, steel, concrete, brick, stone, wall, pipe, weld, screw, gear, casting, part]
    cues:
      - is covered in soot
  - kinds: [metal, steel, pipe, weld, screw, gear, casting, part]
    cues:
      - has blue heat marks
      - has a straw-coloured heat tint
      - has a reddish powder where it rubs
  - kinds: [circuit board, solar panel]
    cues:
      - has a bright glowing spot
      - has a dark dead area
  - kinds: [plastic, rubber, leather, paint]
    cues:
      - has shrivelled areas
  - kinds: [metal, glass, plastic, gear]
    cues:
      - has a frosted rough patch
  - kinds: [metal, steel, wood, paint, wall, roof, pipe, part, product]
    cues:
      - has peeling paint
      - has flaking patches
      - has cracked paint
      - has a dimpled coating
      - has visible brush marks
      - has grit stuck in its coating
      - has a lifting film
      - has a mismatched repair patch
      - has small round craters in its paint
      - has a sagging curtain of paint
      - has a fine mist of stray paint
      - has thread-like rust under its paint
      - has an undercoat showing through
  - kinds: [fabric, paper, circuit board, bottle, package, tablet, product]
    cues:
      - has crisp clear printing
      - has smudged printing
      - has missing letters
      - has doubled printing
      - has colour bleeding over its lines
      - has worn-off markings
  - kinds: [bottle, package, product]
    cues:
      - has a crooked label
      - has a torn label
      - has a broken seal
      - has a loose cap
      - has its contents spilling out
      - has tape stuck over it
      - has a wrinkled label
      - has no label on it
      - has a crooked cap
  - kinds: [rubber, fabric, leather, carpet, paper, package]
    cues:
      - has a ragged tear
  - kinds: [fabric, leather, carpet, cable]
    cues:
      - has frayed edges
  - kinds: [fabric, leather, carpet]
    cues:
      - has a loose thread
      - has a split seam
      - has uneven stitches
      - has neat even stitches
      - has a puckered seam
      - has a skipped stitch
  - kinds: [fabric]
    cues:
      - has a ladder of dropped stitches
  - kinds: [carpet]
    cues:
      - has a flattened pile
  - kinds: [leather, carpet, tyre]
    cues:
      - has a bald patch
  - kinds: [plastic, fabric, leather]
    cues:
      - has stretch marks
  - kinds: [fabric, leather]
    cues:
      - has stuffing poking out
  - kinds: [concrete, wall]
    cues:
      - has exposed steel bars
      - has rust stains over hidden bars
      - has small air holes in its face
      - has a ridge left by its mould
  - kinds: [tile, wall, roof]
    cues:
      - has missing tiles
      - has lifted tiles
  - kinds: [concrete, brick, stone, tile, wall, road, roof]
    cues:
      - has a flaked-off outer layer
  - kinds: [concrete, brick, stone, wall, road, roof, pipe]
    cues:
      - has a collapsed section
  - kinds: [metal, steel, pipe, weld]
    cues:
      - has a smooth even weld
      - has a lumpy uneven weld
      - has metal spatter
      - has a groove beside its seam
      - has a gap in its seam
      - has evenly overlapping ripples along its seam
      - has a hole burnt through its seam
      - has a crater at the end of its seam
      - has glassy slag in its seam
      - has a seam bulging too high
      - has a sunken underfilled seam
      - has a seam wandering off line
      - has a dark line along its seam
      - has round pores along its seam
      - has metal spilling over its seam edge
  - kinds: [metal, steel, circuit board, part, product]
    cues:
      - has a missing screw
      - has a loose bolt
      - has a missing rivet
  - kinds: [pipe, screw, part]
    cues:
      - has damaged threads
  - kinds: [screw]
    cues:
      - has a stripped screw head
      - has a scratched head
      - has a scratched neck
      - has a bent tip
      - has flattened thread crests
      - has an off-centre slot
  - kinds: [gear, part]
    cues:
      - has broken teeth
      - has pits on its teeth
      - has a crack at a tooth root
      - has teeth worn to sharp points
      - has scored tooth faces
  - kinds: [circuit board, part, product]
    cues:
      - has a missing part
      - has an extra part
      - has a part out of place
      - has a part upside down
      - has a tilted part
      - has overlapping parts
      - has uneven gaps
      - has a part of the wrong colour
      - has a part turned sideways
      - has a bent tab
  - kinds: [fabric, paint, circuit board, bottle, package, tablet, part, product]
    cues:
      - has a hair stuck on it
  - kinds: [cable, circuit board, part, product]
    cues:
      - has bent pins
      - has a missing pin
      - has exposed wires
      - has cut wires
  - kinds: [cable]
    cues:
      - has cracked insulation
      - has broken wire strands
      - has a missing inner wire
      - has two wires of the same colour
      - has strands splayed outward
      - has a hole poked in its insulation
      - has a flattened section
  - kinds: [circuit board]
    cues:
      - has a broken copper track
      - has solder joining two contacts
      - has neat shiny solder joints
      - has dull lumpy solder
      - has a spur on a copper track
      - has a bite out of a copper track
      - has a stray patch of copper
      - has a pad without its hole
      - has copper joining two tracks
      - has tiny loose solder balls
      - has a chip standing on one end
      - has a bare pad without solder
      - has a lifted pad
      - has a bulging round component
      - has sticky amber residue
      - has a lead missing its pad
  - kinds: [package, product]
    cues:
      - has a torn wrapper
      - has a crushed corner
      - has an empty compartment
      - has a swollen pack
      - has product trapped in its seal
      - has an open flap
      - has soggy sagging cardboard
  - kinds: [wood, wall, roof, tyre]
    cues:
      - has a protruding nail
  - kinds: [pipe, part, product]
    cues:
      - has a slipped rubber seal
  - kinds: [pipe, casting, bottle]
    cues:
      - has uneven wall thickness
  - kinds: [pipe, cable]
    cues:
      - has a kinked tube
  - kinds: [metal, solar panel]
    cues:
      - has a broken grid line
      - has a bent frame
  - kinds: [tablet, part, product]
    cues:
      - has two pieces stuck together
  - kinds: [solar panel]
    cues:
      - has one completely dark cell
      - has a dark corner on one cell
      - has thin dark lines across its cells
      - has a patchwork of bright and dark cells
      - has brown discoloured cells
      - has winding trails across its cells
      - has one bright strip of cells
      - has snow covering part of it
  - kinds: [tablet]
    cues:
      - has a faint stamped mark
      - has its top layer split off
      - has coloured specks in it
      - has a squeezed shell
      - has a pit in its stamped letters
      - has a mottled coating
  - kinds: [bottle]
    cues:
      - has a chip on its mouth
      - has debris inside it
      - is only partly filled
      - has a dented shoulder
      - has a crack in its neck
  - kinds: [tyre]
    cues:
      - has deep sharp tread
      - has tread worn smooth
      - has a bulge in its sidewall
      - has fine cracks in its sidewall
      - has cords showing through
      - has chunks torn from its tread
      - has scalloped dips in its tread
      - has stones stuck in its grooves
  - kinds: [pipe]
    cues:
      - has roots growing into it
      - has a displaced joint
      - has sediment along its bottom
      - has a crack around its circumference
      - has another pipe poking into it
      - is squashed into an oval
      - has thick greasy deposits
  - kinds: [roof]
    cues:
      - has curled shingles
      - has round bruises on its shingles
      - has standing water on it
      - has torn metal flashing
      - has a sagging ridge
      - has bare boards showing
  - kinds: [leather]
    cues:
      - has a healed scar
      - has branching vein marks
      - has loose puffy grain
      - has small insect bite marks
      - has a raised fold line
  - kinds: [plastic, rubber, casting, bottle, part, product]
    cues:
      - has ripple marks from its filling point
      - has silvery streaks fanning out
      - has a faint line where two flows meet
      - has mismatched halves
      - has round pin marks
      - has a leftover stub
  - kinds: [plastic, part, product]
    cues:
      - has white stress marks
      - has fine stringy threads
      - has shifted layers
      - has gaps between its layers
  - kinds: [casting]
    cues:
      - has sand stuck in its skin
      - has a jagged shrunken hollow
      - has a blowhole near its rim
      - has a ragged inner rim
      - has raised veins of metal
  - kinds: [tile, glass]
    cues:
      - has a shell-shaped chip
      - has a star-shaped chip
      - has a dark grain trapped inside
      - has wavy distorting streaks
      - has a ring of cracks around an impact
  - kinds: [tile]
    cues:
      - has a patch missing its glaze
      - has pinholes in its glaze
      - has dirty grout lines
      - has a clear drop of glue
  - kinds: [paint, wall]
    cues:
      - has bubbling damp plaster
      - has wallpaper peeling away
      - has a rough smear of filler
  - kinds: [rubber]
    cues:
      - has a perished crumbly skin
      - has a sticky softened patch
  - kinds: [stone]
    cues:
      - has a black crust on it
      - has a deeply eroded face
  - kinds: [paper]
    cues:
      - has small brown age spots
