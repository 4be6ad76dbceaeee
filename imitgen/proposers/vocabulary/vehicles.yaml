subject: vehicle
kinds: [car, truck, van, bus, motorcycle, scooter, bicycle, train, tram, locomotive, wagon, airplane, helicopter, glider, drone, balloon, rocket, boat, ship, sailboat, canoe, submarine, tractor, trailer, digger, crane, tank, cart, carriage, camper, sled, taxi]
groups:
  - kinds: all
    cues:
      - is painted white
      - is painted black
      - is painted dark grey
      - is clean and new
      - is old and worn
  - kinds: [car, truck, van, bus, motorcycle, scooter, bicycle, train, tram, locomotive, wagon, airplane, helicopter, glider, drone, balloon, rocket, boat, ship, sailboat, canoe, tractor, trailer, digger, crane, cart, carriage, camper, sled, taxi]
    cues:
      - is painted silver
      - is painted bright red
      - is painted dark red
      - is painted dark blue
      - is painted light blue
      - is painted bright green
      - is painted yellow
      - is painted orange
      - has two-tone paint
      - has glossy paint
  - kinds: [car, truck, van, bus, motorcycle, scooter, bicycle, train, tram, locomotive, wagon, airplane, helicopter, drone, boat, ship, sailboat, canoe, submarine, tractor, trailer, digger, crane, tank, cart, carriage, camper, sled]
    cues:
      - is painted olive green
      - is painted brown
      - is painted beige
      - has matte paint
      - has faded peeling paint
      - has scratches on its paint
      - has missing parts
  - kinds: [car, truck, van, bus, motorcycle, scooter, bicycle, tram, balloon, boat, canoe, taxi]
    cues:
      - is painted purple
      - is painted pink
  - kinds: [car, truck, airplane, helicopter, drone, boat, ship, tank]
    cues:
      - has camouflage paint
  - kinds: [car, train, airplane, rocket, boat, trailer, camper]
    cues:
      - has a bare metal finish
  - kinds: [car, van]
    cues:
      - has stripes over its top
  - kinds: [car, truck, van, bus, train, tram, locomotive, wagon, airplane, helicopter, boat, ship, sailboat, trailer, camper, taxi]
    cues:
      - has a stripe along its side
      - has large lettering on its side
      - has colourful painted artwork
  - kinds: [car, truck, van, taxi]
    cues:
      - has a checkered band
      - has a long bonnet
      - has a short sloping bonnet
      - has two doors
      - has four doors
      - has only two seats
      - has bulging wheel arches
      - has black plastic trim
      - has steps along its sides
      - has deep creases along its sides
      - has smooth flat sides
      - has narrow slanted headlights
      - has four separate headlights
      - has large swept-back headlights
      - has pop-up headlights
      - has thin strips of light
      - has round fog lights
      - has a large chrome grille
      - has a black mesh grille
      - has vertical bars in its grille
      - has horizontal bars in its grille
      - has a grille split in two
      - has a narrow slit grille
      - has an oval grille
      - has a tall upright grille
      - has a large badge on its front
      - has an ornament on its bonnet
      - has a scoop on its bonnet
      - has large front air intakes
      - has chrome bumpers
      - has black bumpers
      - has a metal guard on its front
      - has a low front lip
      - has tall vertical tail lights
      - has a spare wheel on its back
      - has a tow hitch
      - has a roof rack
      - has a huge grille reaching its bumper
      - has a shield-shaped grille
      - has a single chrome bar across its front
      - has a honeycomb pattern in its grille
      - has teardrop-shaped headlights
      - has vertically stacked headlights
      - has tail lights wrapping around its corners
      - has a steeply sloped windscreen
      - has small narrow side windows
      - has chrome window trim
      - has silver alloy wheels
      - has wheels with five thick spokes
      - has a dented door
      - has a crumpled front
      - has a smashed rear
      - has its bonnet open
      - has headlights joined to its grille
      - has ring-shaped running lights
      - has square headlights beside a wide grille
      - has oval headlights on raised wings
      - has small triangular headlights
      - has amber lights at its front corners
      - has a wide hexagonal grille
      - has a grille with a crosshair pattern
      - has a grille with a chrome surround
      - has a body-coloured grille
      - has three thick bars across its grille
      - has a v-shaped chrome trim on its nose
      - has a grid of squares in its grille
      - has a round badge in its grille
      - has a raised bulge along its bonnet
      - has a flat square bonnet
      - has body-coloured bumpers
      - has a silver plate under its bumper
      - has slim horizontal tail lights
      - has large square tail lights
      - has triangular tail lights
      - has a chrome strip across its rear
      - has chrome door handles
      - has black cladding around its wheel arches
      - has squared-off wheel arches
      - has a chrome strip along its doors
      - has a window line rising toward the rear
      - has black pillars between its windows
      - has a small sunroof
      - has wheels with many thin spokes
      - has large polished chrome wheels
      - has plain steel wheels
      - has low-profile tyres
      - has a snorkel beside its windscreen
      - has a slim grille above a wide lower intake
      - has a grille with a downturned outline
      - has headlights with a stepped lower edge
      - has indicator lights in its mirrors
      - has a number plate set in its tailgate
      - has a sharply raked rear window
      - has a chrome vent behind its front wheel
  - kinds: [car, truck, van, locomotive, tractor, trailer, digger, crane]
    cues:
      - has reflective warning stripes
  - kinds: [car, truck, van, bus, motorcycle, scooter, train, tram, locomotive, wagon, airplane, helicopter, boat, ship, sailboat, submarine, tank, taxi]
    cues:
      - has a large number painted on it
  - kinds: [car, truck, van, bus, motorcycle, tram, camper, taxi]
    cues:
      - is covered in advertising stickers
  - kinds: [car, tram, wagon, boat, trailer, cart, carriage, sled]
    cues:
      - has wooden panels
  - kinds: [car, motorcycle, boat]
    cues:
      - has a low sleek body
      - has a wedge-shaped body
  - kinds: [car, truck, van, bus, tram, wagon, trailer, camper, taxi]
    cues:
      - has a tall boxy body
      - has a flat vertical front
      - has a long flat roof
      - has a squared-off rear
  - kinds: [car, truck, van, bus, scooter, camper, taxi]
    cues:
      - has a rounded curvy body
      - has sharp angular lines
      - is very small and short
      - has a rounded bulging rear
  - kinds: [car, truck, bus, train, tram, locomotive, wagon, airplane, ship, trailer, camper, taxi]
    cues:
      - is very long
  - kinds: [car, truck, van, ship, tractor, digger, crane, tank, taxi]
    cues:
      - is wide and heavy
  - kinds: [truck, van, bus, tram]
    cues:
      - is tall and narrow
  - kinds: [car, truck, van, tractor, camper, taxi]
    cues:
      - sits high off the ground
      - has huge knobbly tyres
  - kinds: [car, truck, van, motorcycle, taxi]
    cues:
      - sits very low to the ground
  - kinds: [car, taxi]
    cues:
      - has a separate boot at the back
      - has a steep rear hatch
      - has a roof sloping to the tail
      - has a glass roof
      - has a short stubby tail
      - has a small rear spoiler
      - has a light bar across its rear
      - has a long roof with a tailgate
      - has three side windows on each side
      - has a thick rear roof pillar
      - has an upright rear window
      - has slim rails along its roof
      - has a short high boot lid
      - has a long low boot lid
      - has a stretched body with extra windows
      - has a tall body with a short nose
      - has a wraparound rear window
  - kinds: [car]
    cues:
      - has doors that open upward
      - has fins at the rear
      - has a cabin set far back
      - has air vents on its sides
      - has a large rear wing
      - has round tail lights
      - has coloured brake calipers
      - has four exhaust tips
      - has a central exhaust outlet
      - has a finned panel under its rear bumper
      - has large air intakes behind its doors
      - has an engine visible under glass
      - has slats over its rear window
      - has a folded-down soft top
      - has roll hoops behind its seats
      - has wide rear haunches
      - has a contrasting black bonnet
      - has covers over its rear wheels
      - has a low nose between raised wings
  - kinds: [car, bus, boat, carriage]
    cues:
      - has an open top
  - kinds: [car, truck, carriage]
    cues:
      - has a fabric roof
      - has separate rounded mudguards
  - kinds: [car, truck, van, bus, taxi]
    cues:
      - has a contrasting roof colour
      - has a charging cable plugged in
  - kinds: [car, van, camper, taxi]
    cues:
      - has a sliding side door
  - kinds: [truck, van, trailer, camper]
    cues:
      - has twin rear doors
      - has a raised roof
      - has no rear side windows
  - kinds: [car, truck, tractor, cart]
    cues:
      - has no doors
      - has a roll cage
  - kinds: [car, truck, wagon, trailer, cart]
    cues:
      - has an open cargo bed
  - kinds: [car, truck, van, bus, motorcycle, scooter, train, tram, locomotive, tractor, camper, taxi]
    cues:
      - has round headlights
      - has rectangular headlights
  - kinds: [motorcycle, scooter, bicycle, tram, locomotive]
    cues:
      - has a single headlight
  - kinds: [car, truck, boat]
    cues:
      - has a row of spotlights
  - kinds: [car, van, bus, taxi]
    cues:
      - has a smooth nose without a grille
  - kinds: [car, truck, motorcycle]
    cues:
      - has twin exhaust pipes
  - kinds: [truck, tractor, digger]
    cues:
      - has upright exhaust stacks
  - kinds: [car, truck, van, bus, tractor, digger, crane, camper, taxi]
    cues:
      - has flashing lights on its roof
      - has dark tinted windows
      - has a flat upright windscreen
      - has large side mirrors
      - has a cracked windscreen
      - has its doors open
  - kinds: [car, van, taxi]
    cues:
      - has a sign on its roof
  - kinds: [car, truck, van, bus, train, tram, locomotive, camper, taxi]
    cues:
      - has a split windscreen
      - has a wraparound windscreen
  - kinds: [bus, train, tram, airplane, ship, carriage]
    cues:
      - has a long row of windows
  - kinds: [motorcycle, scooter, bicycle, trailer, cart, carriage]
    cues:
      - has two wheels
  - kinds: [car, motorcycle, scooter, bicycle, cart, taxi]
    cues:
      - has three wheels
  - kinds: [car, truck, van, bus, wagon, tractor, trailer, cart, carriage, camper, taxi]
    cues:
      - has four wheels
  - kinds: [truck, bus, trailer, crane, camper]
    cues:
      - has six or more wheels
  - kinds: [bicycle]
    cues:
      - has very thin tyres
      - has a thin tubular frame
      - has pedals and a chain
      - has curled-down handlebars
      - has a narrow saddle
      - has a battery on its frame
      - has a frame with a sloping top tube
      - has a hinged folding frame
      - has a thick angular frame
      - has a guard over its chain
      - has deep-section wheel rims
      - has a bottle holder on its frame
      - has two saddles in a row
      - has a long cargo box in front
      - has a child seat on the back
      - has very fat tyres
      - has a wide sprung saddle
      - has a rear suspension shock in its frame
  - kinds: [car, motorcycle]
    cues:
      - has wide smooth tyres
  - kinds: [scooter, bicycle, trailer, cart]
    cues:
      - has very small wheels
  - kinds: [car, tractor, carriage]
    cues:
      - has larger wheels at the back
      - has wheels outside its body
  - kinds: [car, truck, van, motorcycle, scooter, bicycle, taxi]
    cues:
      - has black wheels
  - kinds: [car, motorcycle, bicycle]
    cues:
      - has wire-spoked wheels
  - kinds: [car, truck, van, bus, camper, taxi]
    cues:
      - has plain hubcaps
  - kinds: [car, motorcycle, scooter, bicycle]
    cues:
      - has white-walled tyres
  - kinds: [wagon, cart, carriage]
    cues:
      - has wooden wheels
      - has long shafts at the front
      - has a raised driver's bench
  - kinds: [tractor, digger, crane, tank]
    cues:
      - runs on crawler tracks
  - kinds: [airplane, helicopter, sled]
    cues:
      - has skis or runners
  - kinds: [truck, van, trailer]
    cues:
      - has a large cargo box
      - has a ladder on top
      - has a canvas cover
      - has hoses and equipment lockers
      - has a serving window
  - kinds: [truck, wagon, trailer]
    cues:
      - has a long flat bed
      - has a cylindrical tank
      - has a tipping bed
  - kinds: [truck]
    cues:
      - has a rotating drum
      - has a rear loading hopper
      - has a cab with two rows of doors
      - has a short single cab
      - has a sleeper compartment behind its cab
      - has a wind deflector above its cab
      - has twin wheels on its rear axle
      - has a cover over its cargo bed
      - has a towing boom at the back
      - has ramps for carrying cars
      - has a cab above its engine
  - kinds: [car, truck, van, bicycle, tractor, taxi]
    cues:
      - is pulling a trailer
  - kinds: [truck, ship, crane]
    cues:
      - has a long crane arm
      - has a lattice boom
      - has a hook hanging from cables
  - kinds: [tractor, digger]
    cues:
      - has a jointed digging arm
      - has a wide front bucket
      - has a blade at the front
      - has lifting forks
      - has a heavy roller
      - has a wide cutting reel
  - kinds: [tractor, digger, crane]
    cues:
      - has a tall glass cab
      - has a counterweight at the back
  - kinds: [truck, digger, crane]
    cues:
      - has stabilising legs
  - kinds: [truck, crane]
    cues:
      - has a telescopic boom
      - has a lifting platform on an arm
  - kinds: [bus, train, tram]
    cues:
      - has two passenger decks
      - has folding passenger doors
      - has a destination display
      - has a bendy middle section
      - has a low floor with wide doors
      - has equipment boxes on its roof
  - kinds: [bus]
    cues:
      - has luggage doors below its windows
      - has a protruding bonnet and black side rails
  - kinds: [camper]
    cues:
      - has living space above its cab
      - has an awning along its side
      - has a pop-up roof
  - kinds: [truck, tank]
    cues:
      - has thick armour plates
      - has a turret with a long barrel
  - kinds: [tank]
    cues:
      - has a rounded cast turret
      - has a flat angular turret
      - has armoured skirts over its tracks
  - kinds: [truck, van, helicopter, ship]
    cues:
      - has a red cross marking
  - kinds: [wagon, cart, carriage, sled]
    cues:
      - is pulled by an animal
  - kinds: [motorcycle, scooter, bicycle]
    cues:
      - has straight flat handlebars
      - has high swept-back handlebars
      - has a basket on the front
      - has a rear luggage rack
      - has side bags
      - has a step-through frame
      - has long front forks
      - has a high front mudguard
      - has visible suspension springs
      - has disc brakes on its wheels
      - has knobbly off-road tyres
      - has full mudguards over its wheels
  - kinds: [motorcycle, scooter]
    cues:
      - has a long padded seat
      - has a streamlined front fairing
      - has a tall clear windshield
      - has a box behind its seat
      - has round mirrors on stalks
  - kinds: [scooter]
    cues:
      - has a flat footboard
      - has a rounded shield for the legs
      - has a narrow deck for standing
  - kinds: [motorcycle]
    cues:
      - has an exposed engine
      - has a rounded fuel tank
      - has a sidecar
      - has long chrome exhaust pipes
      - has a high pointed tail
      - has a low stepped seat
      - has an exhaust mounted high up
      - has a v-shaped finned engine
  - kinds: [train, tram, locomotive, wagon]
    cues:
      - runs on steel rails
      - has buffers at its ends
  - kinds: [train, tram]
    cues:
      - has many linked carriages
      - has an arm reaching overhead wires
      - has wide sliding doors along its sides
  - kinds: [train, locomotive]
    cues:
      - has a long streamlined nose
      - has a chimney puffing steam
      - has a round boiler
      - has wheels joined by rods
      - has a yellow front end
      - has a coal tender behind it
      - has a narrow hood with side walkways
      - has a cab at each end
      - has a slatted plough on its front
  - kinds: [train, wagon]
    cues:
      - has open freight wagons
  - kinds: [truck, train, wagon, trailer]
    cues:
      - has ribbed metal sides
  - kinds: [airplane]
    cues:
      - has swept-back wings
      - has triangular wings
      - has two stacked wings
      - has wings set low on its body
      - has short stubby wings
      - has a long tube-shaped body
      - has propellers on its wings
      - has two engines under its wings
      - has four engines
      - has engines beside its tail
      - has an engine in its tail fin
      - has a hump behind its cockpit
      - has a fat bulky fuselage
      - has missiles under its wings
      - has round markings on its wings
      - has two rows of windows along its body
      - has engines with flattened undersides
      - has very large engines for its body
      - has four propellers on its wings
      - has split tips on its wings
      - has small fences on its wing tips
      - has engines buried in its wing roots
      - has slim engines under its wings
      - has a fairing curving into its tail fin
      - has a flat blade-like tail cone
      - has a drooping pointed nose
      - has a short stubby fuselage
      - has a very long slim fuselage
      - has six wheels on each main leg
      - has streamlined covers over its wheels
      - has fuel tanks on its wing tips
      - has small wings near its nose
      - has an air intake under its nose
      - has air intakes beside its cockpit
      - has large oval cabin windows
      - has a round radial engine
      - has a dark mask around its cockpit windows
      - has a rear cargo ramp
      - has a dish mounted on its back
      - has propellers with many curved blades
      - has a tailplane halfway up its fin
      - has outward-leaning tail fins
      - has kinked rear edges on its wings
      - has engine covers with saw-toothed edges
      - has a row of small square cabin windows
      - has a stepped cockpit windscreen
  - kinds: [airplane, glider, drone]
    cues:
      - has long straight wings
      - has wings above its body
      - has upturned wing tips
      - has struts bracing its wings
      - has a propeller on its nose
      - has a t-shaped tail
      - has twin tail fins
      - has a tall single tail fin
      - has a brightly painted tail
      - has a sharp pointed nose
      - has a blunt rounded nose
      - has its landing gear down
      - has a small tail wheel
      - has very long slender wings
      - has a v-shaped tail
  - kinds: [helicopter, drone]
    cues:
      - has a large rotor on top
      - has a long thin tail boom
      - has landing skids
  - kinds: [helicopter]
    cues:
      - has two large rotors
      - has an enclosed tail rotor
      - has a rounded glass nose
      - has a winch beside its door
  - kinds: [drone]
    cues:
      - has several small rotors
      - has a camera slung underneath
      - has guards around its rotors
  - kinds: [airplane, helicopter, glider]
    cues:
      - has a bubble canopy
      - has an open cockpit
  - kinds: [airplane, helicopter]
    cues:
      - has floats instead of wheels
  - kinds: [balloon]
    cues:
      - has a large inflated envelope
      - has a basket hanging below
      - has colourful vertical panels
  - kinds: [rocket]
    cues:
      - is a tall pointed cylinder
      - has boosters strapped to its sides
  - kinds: [airplane, rocket]
    cues:
      - has flames from its exhaust
  - kinds: [drone, boat, sailboat, camper]
    cues:
      - has solar panels
  - kinds: [boat, ship, sailboat, canoe, submarine]
    cues:
      - has a dark hull
      - has a long narrow hull
  - kinds: [boat, ship, sailboat, canoe]
    cues:
      - has a white hull
      - has a wooden hull
      - has upturned ends
  - kinds: [boat, ship, sailboat]
    cues:
      - has a red lower hull
      - has a wide flat hull
      - has two parallel hulls
      - has a sharp high bow
      - has round portholes
      - has radar masts and antennas
      - has railings around its deck
      - has triangular sails
      - has square sails
      - has one tall mast
      - has several masts with rigging
  - kinds: [boat, canoe]
    cues:
      - has inflatable sides
      - has oars or paddles
  - kinds: [canoe]
    cues:
      - has a covered deck with a small cockpit
      - has an open hull with cross benches
  - kinds: [sailboat]
    cues:
      - has a billowing colourful front sail
      - has dark red sails
      - has a long spar over its bow
  - kinds: [boat, sailboat]
    cues:
      - has an outboard motor
      - has a sun canopy
  - kinds: [boat, ship]
    cues:
      - has a small wheelhouse
      - has nets and winches
      - has tyres hanging on its sides
      - has a paddle wheel
      - has a raised open steering deck
      - has a low wraparound windshield
  - kinds: [ship]
    cues:
      - has many stacked decks
      - has large funnels
      - is stacked with containers
      - has a long flat deck
      - has lifeboats along its sides
      - has rows of cabin balconies
      - has pipes running along its deck
      - has gun turrets on its deck
      - has a tall bridge at its stern
      - has a row of cargo hatches
      - has large domed tanks on its deck
      - has a loading ramp at one end
  - kinds: [submarine]
    cues:
      - has a rounded hull with a tower
  - kinds: [car, truck, van, bus, motorcycle, scooter, bicycle, train, tram, locomotive, wagon, boat, ship, tractor, trailer, digger, crane, tank, camper, taxi]
    cues:
      - is covered in rust
  - kinds: [car, truck, van, bus, motorcycle, scooter, bicycle, tractor, trailer, digger, crane, tank, cart, camper, taxi]
    cues:
      - is splashed with mud
  - kinds: [car, truck, van, bus, motorcycle, scooter, camper, taxi]
    cues:
      - has a broken headlight
      - is burnt out
  - kinds: [car, truck, van, bus, motorcycle, scooter, bicycle, tractor, trailer, camper, taxi]
    cues:
      - has a flat tyre
  - kinds: [car, truck, van, bus, motorcycle, scooter, bicycle, boat, camper, taxi]
    cues:
      - is lying on its side
  - kinds: [car, truck, van, bus, motorcycle, scooter, train, tram, locomotive, airplane, helicopter, ship, tractor, digger, crane, camper, taxi]
    cues:
      - has its lights on
  - kinds: [truck, van, motorcycle, scooter, bicycle, wagon, boat, ship, trailer, cart, sled]
    cues:
      - is heavily loaded
  - kinds: [car, van, bus, motorcycle, scooter, train, tram, balloon, boat, ship, sailboat, canoe, cart, carriage, sled, taxi]
    cues:
      - is carrying passengers
  - kinds: [truck, van, camper]
    cues:
      - has a high roof over a short nose
      - has a partly glazed cargo area
  - kinds: [tractor]
    cues:
      - has weights mounted on its front
      - has mudguards over huge rear wheels
      - has a narrow bonnet with an exposed engine
  - kinds: [locomotive]
    cues:
      - has water tanks beside its boiler
