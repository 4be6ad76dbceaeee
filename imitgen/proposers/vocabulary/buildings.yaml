subject: building
kinds: [house, cottage, cabin, hut, apartment block, skyscraper, office, shop, restaurant, hotel, school, hospital, factory, warehouse, barn, shed, garage, church, temple, castle, palace, tower, lighthouse, bridge, stadium, station, museum, monument, ruin, room, kitchen, bedroom, bathroom, hall]
groups:
  - kinds: [house, cottage, cabin, hut, apartment block, office, shop, restaurant, hotel, school, hospital, factory, warehouse, barn, shed, garage, church, temple, castle, palace, tower, lighthouse, bridge, stadium, station, museum, monument, ruin]
    cues:
      - has red brick walls
      - has yellow brick walls
      - has dark brick walls
      - has rough stone walls
      - has smooth cut stone walls
      - has sandy coloured stone walls
      - is covered in climbing plants
      - has weathered stained walls
      - has cracked walls
      - is covered in graffiti
      - has moss on its walls
  - kinds: [house, church, temple, palace, tower, museum, monument]
    cues:
      - has white marble walls
  - kinds: [house, apartment block, skyscraper, office, shop, restaurant, hotel, school, hospital, factory, warehouse, barn, shed, garage, church, temple, tower, lighthouse, bridge, stadium, station, museum, monument, ruin, room, kitchen, bedroom, bathroom, hall]
    cues:
      - has bare concrete walls
  - kinds: [house, cottage, cabin, hut, apartment block, skyscraper, office, shop, restaurant, hotel, school, hospital, factory, warehouse, barn, shed, garage, church, temple, castle, palace, tower, lighthouse, stadium, station, museum, room, kitchen, bedroom, bathroom, hall]
    cues:
      - has smooth plastered walls
      - has plain undecorated walls
      - is painted white
      - is painted cream
      - is painted yellow
      - is painted red
      - is painted pink
      - is painted blue
      - is painted green
  - kinds: [house, cottage, hut, temple, ruin]
    cues:
      - has mud walls
      - has beam ends poking through its walls
  - kinds: [house, cottage, cabin, hut, shop, restaurant, barn, shed, garage, church]
    cues:
      - has horizontal wooden boards
      - has vertical wooden planks
      - has walls covered in shingles
  - kinds: [house, cottage, cabin, hut, barn, church]
    cues:
      - has walls made of logs
  - kinds: [house, cottage, shop, restaurant, hotel]
    cues:
      - has dark beams on white walls
      - has curved timber braces in its walls
  - kinds: [house, cottage, cabin, hut, factory, warehouse, barn, shed, garage]
    cues:
      - has corrugated metal walls
      - is patched from scrap materials
  - kinds: [apartment block, skyscraper, office, shop, restaurant, hotel, school, hospital, factory, warehouse, tower, stadium, station, museum]
    cues:
      - has shiny metal panels
  - kinds: [house, apartment block, skyscraper, office, shop, restaurant, hotel, school, hospital, tower, station, museum]
    cues:
      - has walls made of glass
  - kinds: [house, shop, temple, palace, room, kitchen, bedroom, bathroom, hall]
    cues:
      - has colourful tiled walls
  - kinds: [apartment block, skyscraper, office, shop, restaurant, hotel, school, hospital, factory, warehouse, tower, bridge, stadium, station, museum]
    cues:
      - has an exposed steel frame
  - kinds: all
    cues:
      - is mostly grey
      - is mostly black
      - is mostly brown
  - kinds: [house, cottage, cabin, hut, apartment block, skyscraper, office, shop, restaurant, hotel, school, hospital, factory, warehouse, barn, shed, garage, church, temple, castle, palace, tower, lighthouse, stadium, station, museum]
    cues:
      - has bands of contrasting colour
      - has white trim
      - has a stone base
      - has painted murals
      - has a symmetrical front
      - has almost no windows
      - has lit windows
  - kinds: [house, cottage, cabin, apartment block, office, shop, restaurant, hotel, school, hospital, church, castle, palace, station, museum]
    cues:
      - has contrasting corner stones
      - has carved window surrounds
      - has a curved window above its door
      - has columns flanking its door
      - has a central front door
      - has a brightly painted door
  - kinds: [hut, stadium]
    cues:
      - has fabric walls
      - has a roof of stretched fabric
  - kinds: [hut]
    cues:
      - has woven walls
  - kinds: [temple, castle, tower, monument, ruin]
    cues:
      - has very thick sloping walls
  - kinds: [house, cottage, cabin, hut, apartment block, office, shop, restaurant, hotel, school, hospital, factory, warehouse, barn, shed, garage, station, museum]
    cues:
      - has a single storey
      - is long and low
      - has a gently sloping roof
      - has a single slanted roof
      - has solar panels on its roof
  - kinds: [house, cottage, cabin, apartment block, office, shop, restaurant, hotel, school, hospital, factory, warehouse, barn, station, museum]
    cues:
      - has two storeys
      - has a lower extension on one side
  - kinds: [house, apartment block, office, shop, restaurant, hotel, school, hospital, factory, warehouse, castle, palace, tower, station, museum]
    cues:
      - has several storeys
  - kinds: [apartment block, skyscraper, office, hotel, tower, monument]
    cues:
      - is extremely tall
      - narrows in steps toward the top
      - has strong vertical ribs
  - kinds: [house, apartment block, skyscraper, church, tower, lighthouse, monument]
    cues:
      - is tall and narrow
  - kinds: [house, cottage, cabin, hut, shop, barn, shed, garage, church]
    cues:
      - is very small
  - kinds: [hotel, school, hospital, factory, warehouse, church, temple, castle, palace, stadium, station, museum]
    cues:
      - is huge and sprawling
  - kinds: [house, apartment block, skyscraper, office, shop, restaurant, hotel, school, hospital, factory, warehouse, shed, garage, station, museum]
    cues:
      - is a plain box shape
      - has a flat roof
      - has rounded corners
  - kinds: [hut, skyscraper, church, temple, castle, tower, lighthouse, stadium, monument]
    cues:
      - has a round plan
      - has many flat sides
  - kinds: [house, apartment block, skyscraper, office, shop, restaurant, hotel, school, hospital, castle, station, museum, ruin]
    cues:
      - has an irregular outline
  - kinds: [house, apartment block, skyscraper, office, shop, restaurant, hotel, school, hospital, church, stadium, station, museum, monument]
    cues:
      - has flowing curved walls
      - has sharp slanted angles
  - kinds: [temple, museum, monument, ruin]
    cues:
      - is shaped like a pyramid
  - kinds: [skyscraper, tower]
    cues:
      - has a twisting shape
      - has a needle-thin spire
      - has a disc-shaped pod near the top
      - has diagonal braces across its face
      - has a crown of stepped arches
      - tapers smoothly to a point
  - kinds: [house, apartment block, skyscraper, office, shop, restaurant, hotel, school, hospital, station, museum]
    cues:
      - is made of stacked blocks
      - has long horizontal bands
      - has a rounded projecting front
      - has terraces stepping backward
      - has a glass ground floor
      - has deep recesses in its front
      - has long strips of windows
      - has windows wrapping around corners
      - has slatted sun shades
  - kinds: [house, apartment block, office, shop, restaurant, hotel, school, hospital, station, museum]
    cues:
      - has an overhanging upper floor
  - kinds: [house, cottage, cabin, hut, restaurant]
    cues:
      - is raised on stilts
  - kinds: [house, hotel, school, hospital, palace, museum]
    cues:
      - has wings on both sides
  - kinds: [house, apartment block, hotel, school, church, temple, castle, palace, museum]
    cues:
      - surrounds an open courtyard
  - kinds: [house, cottage, shop, garage]
    cues:
      - is joined in a row
  - kinds: [hut, barn, shed, temple, station]
    cues:
      - has open sides
  - kinds: [stadium, ruin]
    cues:
      - has an oval bowl shape
  - kinds: [house, temple, palace, museum, monument]
    cues:
      - stands on a raised platform
  - kinds: [church]
    cues:
      - has a cross-shaped plan
      - has three deep doorways
      - has stone tracery in its windows
      - has a white wooden steeple
      - has arched props along its sides
  - kinds: [apartment block, skyscraper, office, shop, restaurant, hotel, school, hospital, station, museum, monument]
    cues:
      - has a gap through its middle
  - kinds: [apartment block, office, hotel]
    cues:
      - has many identical units
  - kinds: [apartment block, skyscraper, office, shop, restaurant, hotel, school, hospital, station, museum]
    cues:
      - has a narrow wedge shape
      - has a regular grid of windows
      - has mirrored blue glass
      - has glass entrance doors
      - has a canopy over its entrance
      - has a revolving door
      - has dark tinted glass
      - has green tinted glass
      - has a grid of deep concrete frames
      - has brightly coloured cladding panels
  - kinds: [house, church, temple, castle, monument]
    cues:
      - is built into rock
  - kinds: [house, cottage, cabin, hut, apartment block, office, shop, restaurant, hotel, school, hospital, barn, shed, garage, church, temple, castle, palace, station, museum]
    cues:
      - has a steep pitched roof
      - has a roof sloping on four sides
      - has a red tiled roof
      - has a grey slate roof
      - has a metal roof
      - has a gable facing the front
  - kinds: [house, apartment block, hotel, barn, palace]
    cues:
      - has a roof with two slopes per side
  - kinds: [factory, warehouse, barn, stadium, station, museum]
    cues:
      - has a curved barrel roof
      - has a glass roof
  - kinds: [hut, church, castle, tower, lighthouse]
    cues:
      - has a conical roof
  - kinds: [factory, warehouse]
    cues:
      - has a zigzag roof
      - has tall smokestacks
      - has loading bays
      - has large storage tanks
      - has wide curved cooling towers
      - has sloping conveyor belts
  - kinds: [temple, castle, palace, tower]
    cues:
      - has several stacked roofs
      - has upturned roof corners
      - has red painted pillars
      - has green glazed roof tiles
      - has layered wooden brackets under its roof
  - kinds: [house, cottage, cabin, temple, palace, station]
    cues:
      - has wide overhanging eaves
  - kinds: [house, cottage, cabin, hut, barn]
    cues:
      - has a thatched roof
  - kinds: [church, temple, castle, palace, tower, station, museum]
    cues:
      - has a green copper roof
      - has a large central dome
      - has several small domes
      - has bulb-shaped domes
      - has a golden roof
  - kinds: [house, cottage, cabin, hut]
    cues:
      - has grass on its roof
  - kinds: [house, hotel, school, castle, palace]
    cues:
      - has many pointed gables
      - has a stepped gable
      - has windows set in its roof
      - has a small corner turret
  - kinds: [house, cottage, cabin, school, factory, warehouse]
    cues:
      - has a brick chimney
  - kinds: [church, temple, castle, palace, tower]
    cues:
      - has a tall pointed spire
      - has a square tower
      - has round towers
      - has two matching towers
      - has tall slender towers
      - has an open tower with bells
      - has many small pinnacles
  - kinds: [church, castle, palace, tower, ruin]
    cues:
      - has notched battlements
      - has narrow slits in its walls
  - kinds: [skyscraper, office, tower, lighthouse, station]
    cues:
      - has a mast on top
  - kinds: [house, cottage, cabin, apartment block, office, shop, restaurant, hotel, school, hospital, station, museum]
    cues:
      - has large picture windows
      - has black window frames
      - has white window frames
  - kinds: [house, cottage, cabin, hut, apartment block, office, shop, restaurant, hotel, school, hospital, factory, warehouse, barn, shed, garage, church, temple, castle, palace, tower, lighthouse, stadium, station, museum]
    cues:
      - has small narrow windows
      - has small square windows
      - has windows of uneven sizes
  - kinds: [house, apartment block, office, shop, restaurant, hotel, school, hospital, factory, warehouse, church, temple, castle, palace, station, museum]
    cues:
      - has tall arched windows
      - has windows with many small panes
  - kinds: [house, school, church, temple, castle, palace, museum, ruin]
    cues:
      - has pointed windows
      - has pointed arches
  - kinds: [church, station, museum]
    cues:
      - has a large round window
  - kinds: [house, church, temple, palace, hall]
    cues:
      - has stained glass windows
  - kinds: [house, cottage, apartment block, shop, restaurant, hotel]
    cues:
      - has projecting bay windows
      - has wooden shutters
      - has flower boxes
      - has tall sash windows
  - kinds: [house, apartment block, office, shop, restaurant, hotel, school, hospital, factory, warehouse, castle, station, museum]
    cues:
      - has bars on its windows
  - kinds: [house, hotel, temple, palace]
    cues:
      - has lattice screens
  - kinds: [shop, restaurant]
    cues:
      - has a large display window
      - has striped awnings
      - has neon lettering
      - has a chalkboard by its door
      - has a hanging sign on a bracket
  - kinds: [house, cottage, cabin, barn, church, temple, castle, palace, museum]
    cues:
      - has a heavy wooden door
  - kinds: [hotel, church, temple, castle, palace, station, museum, monument]
    cues:
      - has a deep arched entrance
  - kinds: [house, garage]
    cues:
      - has a garage door
      - has two garage doors
  - kinds: [shop, factory, warehouse, garage]
    cues:
      - has metal roller doors
  - kinds: [house, school, church, temple, castle, palace, museum]
    cues:
      - has an iron gate
      - has a high surrounding wall
  - kinds: [barn, shed, garage]
    cues:
      - has wide barn doors
      - has crossed braces on its doors
      - has a loft door under its gable
  - kinds: [house, school, church, temple, castle, palace, station, museum, monument, ruin, hall]
    cues:
      - has a row of tall columns
      - has thick square pillars
      - has carved column tops
      - has a triangular gable above columns
      - has a row of round arches
      - has flat columns set into its walls
      - has grooved stone columns
      - has scrolls on its column tops
      - has carved leaves on its column tops
      - has plain round column tops
      - has columns in pairs
  - kinds: [house, cottage, cabin, hut, temple]
    cues:
      - has slender wooden posts
  - kinds: [temple, palace]
    cues:
      - has scalloped arches
      - has twisted columns
      - has a tower covered in carved figures
      - has a bell-shaped solid dome
      - has blue patterned tiles
      - has horseshoe-shaped arches
      - has a ribbed tapering stone tower
  - kinds: [church, castle, ruin]
    cues:
      - has supports jutting from its walls
  - kinds: [house, cottage, cabin, hotel]
    cues:
      - has a covered front porch
      - has a wraparound veranda
      - has a wooden deck
      - has decorative wooden trim
      - has tapered porch posts on stone bases
      - has exposed rafter ends
      - has a roof reaching almost to the ground
      - has a small porch with white columns
      - has black shutters on white walls
      - has a red front door
      - has fish-scale shingles in its gable
      - has a massive stone chimney
      - has a roof longer at the back
      - has a brick ground floor under boards
      - has lacy trim along its gables
      - has green window shutters
  - kinds: [apartment block, hotel, hospital]
    cues:
      - has rows of balconies
      - has glass balcony railings
      - has curved wavy balconies
      - has open walkways on each floor
  - kinds: [house, cottage, apartment block, hotel, palace, bridge]
    cues:
      - has wrought iron railings
      - has a stone balustrade
  - kinds: [house, hotel, school, church, temple, castle, palace, museum, monument]
    cues:
      - has wide front steps
  - kinds: [apartment block, office, shop, restaurant, hotel, school, hospital, factory, warehouse, station, museum]
    cues:
      - has an outside metal staircase
      - has external pipes and ducts
      - has air conditioning units
  - kinds: [house, cottage, apartment block, restaurant, hotel]
    cues:
      - has a roof terrace
  - kinds: [church, temple, castle, palace, museum, monument]
    cues:
      - has statues on its front
      - has richly carved stonework
      - has gilded decoration
      - has a carved inscription
      - has a band of carved figures
      - has carved animals
      - has mosaic decoration
      - has urns along its roofline
  - kinds: [house, apartment block, skyscraper, office, shop, restaurant, hotel, school, hospital, church, temple, castle, palace, station, museum, monument]
    cues:
      - has geometric ornament
  - kinds: [house, apartment block, office, shop, restaurant, hotel, school, hospital, palace, station, museum]
    cues:
      - has brackets under its eaves
      - has a projecting ledge along its top
      - has swirling plaster ornament
      - has patterned brickwork
      - has flat stone lintels over its windows
      - has small triangular hoods over its windows
      - has a row of tooth-like blocks under its roof
      - has deeply grooved stonework at its base
      - has flowing plant-shaped ironwork
      - has zigzag and sunburst reliefs
      - has round porthole windows
      - has tall narrow windows in pairs
      - has diamond-paned windows
      - has walls of glass blocks
  - kinds: [school, church, tower, station]
    cues:
      - has a large clock
  - kinds: [church, monument]
    cues:
      - has a cross on top
  - kinds: [apartment block, office, shop, restaurant, hotel, school, hospital, church, temple, castle, palace, bridge, stadium, station, museum]
    cues:
      - has flags on it
  - kinds: [apartment block, office, shop, restaurant, hotel, school, hospital, factory, warehouse, stadium, station, museum]
    cues:
      - has a large sign
  - kinds: [house, shop, restaurant, temple]
    cues:
      - has hanging lanterns
  - kinds: [tower]
    cues:
      - has turning sails
      - has a large tank on top
  - kinds: [lighthouse]
    cues:
      - has a lantern room on top
      - has red and white stripes
      - has a black and white spiral
      - has a red cap on top
      - has a railed gallery near the top
  - kinds: [stadium]
    cues:
      - has floodlights on masts
      - has a huge curved wall
      - has tiers of seating
      - has rows of red seats
      - has rows of blue seats
      - has an oval running track
      - has a roof open in the middle
  - kinds: [bridge]
    cues:
      - has a deck hanging from cables
      - has cables fanning from a pylon
      - has one wide arch
      - has crisscrossing steel girders
      - rests on concrete piers
      - has a long narrow walkway
      - has several stone arches
      - has a steel arch above its deck
      - has two tall towers carrying cables
      - has a deck that lifts open
      - has a roofed wooden passage
      - has a deck of planks and ropes
      - has red painted steelwork
      - has two decks one above another
      - has a plain flat beam deck
      - has tiers of stacked arches
      - has a steep humped deck
      - has triangular frames along its sides
  - kinds: [tower, bridge]
    cues:
      - has a tall lattice frame
  - kinds: [monument]
    cues:
      - has a figure on horseback
      - is a single tapering stone shaft
      - is a huge freestanding arch
      - has a bronze figure on top
  - kinds: [castle, ruin]
    cues:
      - has a gatehouse between two towers
      - has a drawbridge on chains
      - has a massive square central keep
  - kinds: [temple, ruin]
    cues:
      - is a roofless ruin
      - has broken column stumps
  - kinds: [house, cottage, cabin, hut, apartment block, skyscraper, office, shop, restaurant, hotel, school, hospital, factory, warehouse, barn, shed, garage, church, temple, castle, palace, tower, lighthouse, bridge, stadium, station, museum, monument, room, kitchen, bedroom, bathroom, hall]
    cues:
      - is new and spotless
  - kinds: [house, cottage, cabin, hut, apartment block, office, shop, restaurant, hotel, school, hospital, factory, warehouse, barn, shed, garage, church, temple, castle, palace, tower, lighthouse, bridge, stadium, station, museum, monument, ruin, room, kitchen, bedroom, bathroom, hall]
    cues:
      - has peeling paint
      - has crumbling plaster
  - kinds: [house, cottage, cabin, hut, apartment block, skyscraper, office, shop, restaurant, hotel, school, hospital, factory, warehouse, barn, shed, garage, church, temple, castle, palace, tower, lighthouse, stadium, station, museum, ruin]
    cues:
      - has broken windows
      - has boarded-up windows
      - has a damaged roof
      - has a tarpaulin on its roof
  - kinds: [house, cottage, cabin, hut, apartment block, skyscraper, office, shop, restaurant, hotel, school, hospital, factory, warehouse, barn, shed, garage, church, temple, castle, palace, tower, lighthouse, bridge, stadium, station, museum, monument, ruin]
    cues:
      - is partly collapsed
      - is blackened by fire
      - is covered in scaffolding
      - has rusty metalwork
  - kinds: [house, apartment block, skyscraper, office, shop, restaurant, hotel, school, hospital, factory, warehouse, bridge, stadium, station, museum]
    cues:
      - is an unfinished frame
      - has exposed reinforcing bars
  - kinds: [house, cottage, cabin, hut, barn, shed, garage, tower, lighthouse]
    cues:
      - is leaning to one side
  - kinds: [church, temple, palace, station, museum, room, hall]
    cues:
      - has a high vaulted ceiling
      - has a painted ceiling
      - has a tall open atrium
  - kinds: [room, kitchen, bedroom, bathroom, hall]
    cues:
      - has a low flat ceiling
      - has exposed ceiling beams
      - has a skylight
      - has wood panelled walls
      - has patterned wallpaper
      - has white tiled walls
      - has a wooden floor
      - has a polished stone floor
      - has a checkered floor
      - has a bare concrete floor
      - has a bare unfurnished interior
      - has a cramped cluttered interior
      - has exposed brick inside
      - has grey painted walls
      - has dark blue walls
      - has a pale wooden floor
      - has a dark wooden floor
      - has patterned floor tiles
      - has spotlights set in its ceiling
      - has a sloping ceiling
      - has potted plants inside
      - has slatted window blinds
      - has floor-to-ceiling windows
      - has low hanging pendant lamps
      - has a large framed mirror
      - has open wall shelves
      - has brass fittings and handles
      - has one boldly coloured wall
      - has moulded plaster around its ceiling
      - has a radiator on its wall
      - has a terracotta tiled floor
      - has a zigzag wood block floor
  - kinds: [office, shop, school, hospital, room, hall]
    cues:
      - has a grid of ceiling panels
      - has rows of strip lights
      - has glass partitions
  - kinds: [restaurant, hotel, palace, room, kitchen, bedroom, bathroom, hall]
    cues:
      - has chandeliers hanging inside
  - kinds: [office, hotel, room, bedroom, hall]
    cues:
      - has a carpeted floor
      - has sofas and armchairs
      - has framed pictures on its walls
      - has heavy curtains
      - has sleek white furniture
      - has dark carved furniture
      - has colourful soft furnishings
      - has rough wooden furniture
  - kinds: [office, hotel, school, hospital, hall]
    cues:
      - has a long corridor
      - has a reception desk
  - kinds: [house, hotel, palace, museum, hall]
    cues:
      - has a sweeping staircase
  - kinds: [shop, station, hall]
    cues:
      - has escalators inside
  - kinds: [room, kitchen, bedroom, hall]
    cues:
      - has a fireplace
  - kinds: [room, kitchen, bedroom, bathroom]
    cues:
      - has fitted cupboards
  - kinds: [kitchen]
    cues:
      - has a stove and worktop
      - has a kitchen island
      - has stainless steel counters
      - has white cupboard doors
      - has dark wooden cupboards
      - has glossy cupboards without handles
      - has blue painted cupboards
      - has black stone worktops
      - has wooden worktops and shelves
      - has white marble worktops
      - has a steel hood over its stove
      - has tiles behind its worktop
      - has pans hanging from a rack
      - has a large steel fridge
      - has glass-fronted cupboards
      - has a deep white sink
  - kinds: [bathroom]
    cues:
      - has a bathtub or shower
      - has a sink and mirror
      - has a freestanding bathtub
      - has a glass shower screen
      - has two basins side by side
      - has a white toilet
      - has towels on a rail
      - has a shower curtain
      - has a basin on a pedestal
      - has marble lined walls
      - has black taps and fittings
      - has a row of cubicles
  - kinds: [room, bedroom]
    cues:
      - has a bed with pillows
      - has sliding paper screens
      - has a walk-in wardrobe
      - has bunk beds
      - has a bed with four tall posts
      - has a padded headboard
      - has two single beds
      - has white bed linen
      - has a patterned quilt
      - has matching bedside lamps
      - has a cot with rails
      - has a bed with an iron frame
      - has toys on its floor
      - has a large television
      - has a leather sofa
      - has a grey corner sofa
      - has a low coffee table
      - has a patterned rug
      - has woven cane furniture
      - has gilded furniture with curved legs
      - has woven mats covering its floor
      - has sheer white curtains
      - has floral fabrics and cushions
      - has black metal and wood furniture
  - kinds: [restaurant, room, kitchen, hall]
    cues:
      - has a dining table
      - has bar stools
  - kinds: [office, school, room, hall]
    cues:
      - has rows of desks
      - has shelves full of books
      - has a large projection screen
      - has a board on its wall
      - has computers on desks
      - has a long meeting table
  - kinds: [church, station, room, hall]
    cues:
      - has rows of benches
  - kinds: [shop, warehouse]
    cues:
      - has aisles of goods
      - has tall storage racks
  - kinds: [shop, restaurant, station, room, hall]
    cues:
      - has a long service counter
  - kinds: [restaurant, room, hall]
    cues:
      - has a raised stage
      - has tables with white cloths
      - has padded booth seats
      - has rows of red folding seats
      - has shelves of bottles
  - kinds: [factory, room, hall]
    cues:
      - has rows of machines
  - kinds: [hotel, room, hall]
    cues:
      - has an indoor pool
      - has exercise equipment
  - kinds: [school, room, hall]
    cues:
      - has rows of lockers
      - has a marked sports floor
  - kinds: [room, kitchen, bathroom]
    cues:
      - has washing machines
  - kinds: [shop, museum, room, hall]
    cues:
      - has display cases
  - kinds: [shop]
    cues:
      - has racks of hanging clothes
      - has crates of fruit
      - has trays of bread and cakes
  - kinds: [station]
    cues:
      - has long platforms beside tracks
      - has a row of ticket gates
      - has a large departure board
  - kinds: [hospital, room]
    cues:
      - has beds with side rails
  - kinds: [church, hall]
    cues:
      - has tall organ pipes
      - has a ribbed stone ceiling
      - has a gilded altar
  - kinds: [house, cottage, cabin, hut, apartment block, office, shop, restaurant, hotel, school, hospital, barn, shed, garage, station, museum]
    cues:
      - has a rusty tin roof
      - has a brown shingle roof
      - has a blue painted roof
      - has curved clay roof tiles
      - has grey weathered boards
      - has walls of rounded pebbles
      - has black stained timber walls
  - kinds: [church, temple, castle, palace, tower, museum, monument, ruin]
    cues:
      - has striped bands of stone
      - has red sandstone walls
      - has huge blocks without mortar
      - has a steep outside stairway
      - has rows of small blind arches
      - has a dome on a ring of columns
