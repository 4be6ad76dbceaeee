subject: animal
kinds: [bird, fish, dog, cat, horse, cow, sheep, goat, pig, rabbit, mouse, squirrel, monkey, bear, deer, fox, elephant, bat, whale, seal, shark, duck, chicken, owl, snake, lizard, turtle, frog, butterfly, moth, beetle, bee, ant, fly, insect, spider, crab, snail]
groups:
  - kinds: all
    cues:
      - is mostly grey
      - is mostly dark brown
      - is one plain colour without markings
  - kinds: [bird, fish, dog, cat, horse, cow, sheep, goat, pig, rabbit, mouse, squirrel, monkey, bear, deer, fox, bat, whale, seal, duck, chicken, snake, lizard, turtle, frog, butterfly, moth, beetle, bee, ant, fly, insect, spider, crab, snail]
    cues:
      - is black all over
  - kinds: [bird, fish, dog, cat, horse, cow, sheep, goat, pig, rabbit, mouse, squirrel, monkey, bear, deer, fox, bat, whale, seal, duck, chicken, owl, snake, lizard, turtle, frog, butterfly, moth, beetle, insect, spider, crab, snail]
    cues:
      - is white all over
  - kinds: [bird, fish, dog, cat, horse, cow, sheep, goat, pig, rabbit, mouse, squirrel, monkey, bear, deer, fox, elephant, bat, seal, shark, duck, chicken, owl, snake, lizard, turtle, frog, butterfly, moth, beetle, bee, ant, fly, insect, spider, crab, snail]
    cues:
      - is mostly sandy tan
  - kinds: [bird, fish, dog, cat, horse, cow, sheep, goat, pig, rabbit, mouse, squirrel, monkey, bear, deer, fox, elephant, bat, duck, chicken, owl, snake, lizard, turtle, frog, butterfly, moth, beetle, bee, ant, fly, insect, spider, crab, snail]
    cues:
      - is mostly reddish brown
  - kinds: [bird, fish, snake, lizard, frog, butterfly, moth, beetle, bee, ant, fly, insect, spider, crab]
    cues:
      - is mostly bright red
  - kinds: [bird, fish, cat, fox, chicken, snake, lizard, turtle, frog, butterfly, moth, beetle, bee, ant, fly, insect, spider, crab, snail]
    cues:
      - is mostly orange
  - kinds: [bird, fish, duck, chicken, snake, lizard, frog, butterfly, moth, beetle, bee, ant, fly, insect, spider, crab, snail]
    cues:
      - is mostly bright yellow
  - kinds: [bird, fish, snake, lizard, frog, butterfly, moth, beetle, bee, fly, insect, spider]
    cues:
      - is mostly bright green
  - kinds: [bird, fish, snake, lizard, turtle, frog, butterfly, moth, beetle, bee, fly, insect, crab]
    cues:
      - is mostly olive green
  - kinds: [bird, fish, whale, shark, snake, lizard, frog, butterfly, moth, beetle, bee, fly, insect, spider, crab]
    cues:
      - is mostly blue
  - kinds: [bird, fish, pig, moth, insect, spider, crab]
    cues:
      - is mostly pink
  - kinds: [bird, fish, duck, chicken, snake, lizard, turtle, frog, butterfly, moth, beetle, bee, fly, insect, spider, crab]
    cues:
      - has many bright colours
  - kinds: [bird, fish, dog, cat, horse, cow, sheep, goat, pig, rabbit, mouse, monkey, bear, whale, duck, chicken, butterfly, moth, beetle, insect]
    cues:
      - has black and white patches
  - kinds: [bird, dog, cat, horse, cow, sheep, goat, pig, rabbit, mouse, deer, duck, chicken, owl, snake, butterfly, moth, insect]
    cues:
      - has brown and white patches
  - kinds: [bird, fish, horse, snake, lizard, butterfly, moth, beetle, bee, fly, insect, spider]
    cues:
      - has black and white stripes
  - kinds: [fish, cat, snake, butterfly, moth, beetle, bee, fly, insect]
    cues:
      - has dark stripes on an orange body
  - kinds: [fish, pig, mouse, squirrel, snake, lizard, turtle, frog, beetle, insect, spider]
    cues:
      - has stripes running along its body
  - kinds: [fish, dog, cat, horse, pig, rabbit, seal, shark, snake, lizard, turtle, frog, butterfly, moth, beetle, insect]
    cues:
      - has small dark spots all over
  - kinds: [bird, fish, horse, deer, shark, duck, chicken, owl, snake, lizard, turtle, frog, beetle, insect, spider, crab]
    cues:
      - has white spots on its back
  - kinds: [fish, cat, seal, snake, lizard, butterfly, moth, insect]
    cues:
      - has ring-shaped spots
  - kinds: [bird, fish, seal, shark, duck, chicken, owl, snake, lizard, turtle, frog, butterfly, moth, beetle, insect, spider, crab, snail]
    cues:
      - has a mottled brown pattern
  - kinds: [bird, fish, dog, cat, rabbit, mouse, squirrel, deer, whale, shark, duck, frog]
    cues:
      - has a dark back and a white belly
  - kinds: [bird, dog, cat, rabbit, mouse, squirrel, monkey, bear, fox, duck, chicken, owl]
    cues:
      - has a white chest
  - kinds: [bird, fish, duck, lizard, butterfly, moth, beetle, bee, ant, fly, insect]
    cues:
      - has a shiny metallic sheen
  - kinds: [bird, dog, cat, monkey, bear, fox, frog]
    cues:
      - has a dark mask around its eyes
  - kinds: [dog, cat, horse, cow, sheep, goat, pig, rabbit]
    cues:
      - has a white stripe down its face
  - kinds: [cow, snake, turtle]
    cues:
      - has large brown patches divided by pale lines
  - kinds: [fish, dog, cat, horse, cow, sheep, goat, pig, bear, deer, elephant, whale, seal, shark, turtle]
    cues:
      - has a large heavy body
  - kinds: [bird, fish, dog, mouse, bat, lizard, frog, butterfly, moth, beetle, bee, ant, fly, insect, spider]
    cues:
      - has a tiny delicate body
  - kinds: [bird, fish, dog, cat, horse, goat, monkey, deer, fox, shark, snake, lizard, insect]
    cues:
      - has a slim lean body
  - kinds: [dog, cat, horse, cow, sheep, goat, pig, monkey, bear]
    cues:
      - has a stocky muscular body
  - kinds: [bird, fish, cat, sheep, pig, rabbit, mouse, seal, duck, chicken, owl, frog, beetle, bee, spider]
    cues:
      - has a plump round body
  - kinds: [dog, cat, pig, lizard, insect]
    cues:
      - has a long low body
  - kinds: [bird, horse, deer, duck, turtle]
    cues:
      - has a long neck
  - kinds: [dog, cat, horse, cow, sheep, goat, pig, bear, seal, owl]
    cues:
      - has a short thick neck
  - kinds: [bird, dog, cat, horse, monkey, deer, fly, insect, spider, crab]
    cues:
      - has long thin legs
  - kinds: [dog, cat, horse, goat, pig, duck, lizard, turtle]
    cues:
      - has short stubby legs
  - kinds: [dog, cat, horse, cow, sheep, goat, pig, rabbit, mouse, squirrel, monkey, bear, deer, fox, bat, seal]
    cues:
      - is covered in fur
      - has short smooth fur
  - kinds: [bird, duck, chicken, owl]
    cues:
      - is covered in feathers
      - has a white head
      - has a grey head
      - has a pale stripe above its eye
      - has a white throat
      - has a plain grey breast
      - has a buff coloured belly
      - has a streaked breast
      - has a spotted breast
      - has finely barred feathers
      - has a streaked brown back
      - has soft downy feathers
      - has white bars on its wings
      - has broad rounded wings
      - has a yellow beak
      - has a black beak
      - has a pale pinkish beak
      - has a brown head
      - has a dark brown back
      - has a slate grey back
      - has a white belly
      - has a streaked head and neck
      - has white spots on dark wings
      - has a dark barred tail
      - has a short square tail
      - has a grey beak
      - has rusty brown wings
      - has pale scalloped edges on its feathers
      - has barred feathers on its flanks
  - kinds: [fish, snake, lizard]
    cues:
      - is covered in scales
      - has large overlapping scales
  - kinds: [fish, lizard, insect, spider, crab]
    cues:
      - is covered in sharp spines
  - kinds: [dog, cat, pig, elephant, turtle]
    cues:
      - has bare wrinkled skin
  - kinds: [fish, whale, seal, shark, frog, snail]
    cues:
      - has smooth wet skin
  - kinds: [elephant]
    cues:
      - has thick grey leathery skin
      - has a long trunk
      - has ears with ragged edges
      - has a twin-domed forehead
  - kinds: [bird, squirrel, monkey, bear, duck, chicken, owl]
    cues:
      - stands upright on two legs
  - kinds: [dog, cat, horse, cow, sheep, goat, pig, rabbit, mouse, squirrel, monkey, bear, deer, fox, elephant, lizard, turtle]
    cues:
      - stands on four legs
  - kinds: [cow, bear, whale]
    cues:
      - has a hump on its back
  - kinds: [dog, cat, goat, rabbit, monkey, fox]
    cues:
      - has long fluffy fur
  - kinds: [dog, cat, goat, rabbit]
    cues:
      - has long silky hair hanging down
  - kinds: [dog, cat, sheep, goat, pig]
    cues:
      - has tight curly fur
      - has a wavy coat
  - kinds: [dog, goat, pig]
    cues:
      - has a rough wiry coat
  - kinds: [dog, horse, cow, sheep, goat, bear]
    cues:
      - has a shaggy matted coat
  - kinds: [sheep, goat]
    cues:
      - has a thick woolly fleece
  - kinds: [dog, cat, rabbit, mouse, seal]
    cues:
      - has short dense plush fur
      - has solid blue-grey fur
  - kinds: [dog, cat, horse, cow, sheep, goat, pig, rabbit, mouse, squirrel, monkey, bear, fox, bat, seal]
    cues:
      - has glossy black fur
      - has chocolate brown fur
  - kinds: [dog, cat, goat, rabbit, bear, fox, seal]
    cues:
      - has fluffy white fur
  - kinds: [dog, cat, horse, cow, rabbit, monkey, bear]
    cues:
      - has golden fur
      - has cream coloured fur
      - has ginger fur
  - kinds: [dog, cat, rabbit, fox, seal]
    cues:
      - has silver fur with dark markings
  - kinds: [dog, goat, rabbit, mouse]
    cues:
      - has black fur with tan markings
  - kinds: [dog, cat, rabbit, mouse, squirrel, monkey, bear, deer, fox, bat]
    cues:
      - has grizzled grey and brown fur
  - kinds: [cat, squirrel]
    cues:
      - has grey fur with dark stripes
  - kinds: [dog, cat, cow, squirrel]
    cues:
      - has brown fur with dark streaks
  - kinds: [cat]
    cues:
      - has golden fur with black spots
      - has green eyes
      - has narrow slanted eyes
      - has dark lines running down from its eyes
      - has swirled dark markings on its sides
      - has narrow dark stripes down its sides
      - has dark stripes on its forehead
      - has dark bars on its legs
      - has ticked sandy fur without stripes
      - has white fur with ginger and black patches
      - has a cream body with dark brown legs
      - has ears curled backward at the tips
      - has eyes of two different colours
      - has dark rosettes on its coat
      - has ginger fur with darker stripes
      - has a wedge-shaped head with huge ears
      - has a fluffy plume of a tail
      - has a dark face with blue eyes
      - has a grey coat with copper eyes
  - kinds: [dog, cat, horse, cow, rabbit]
    cues:
      - has white fur with dark speckles
  - kinds: [dog, cat, rabbit]
    cues:
      - has patches of orange and black fur
      - has long fur on its ears
      - has a small round head with a tiny muzzle
  - kinds: [cat, sheep, rabbit]
    cues:
      - has pale fur with a dark face and ears
  - kinds: [dog]
    cues:
      - has a black saddle on its back
      - has loose hanging jowls
      - has a black and white coat with tan cheeks
      - has bushy eyebrows and a moustache
      - has a white coat with liver brown patches
      - has a brindle striped coat
      - has tan spots above its eyes
      - has a tan coat with a black face
      - has a long corded coat
      - has a white collar of fur
      - has long low-set ears with wavy fur
      - has ears that fold forward at the tips
      - has short triangular ears hanging flat
      - has a long feathered tail
      - has a tightly curled short tail
      - has a thin tail carried upright
      - has an undershot jaw
      - has a square bearded muzzle
      - has a long egg-shaped head
      - has a liver brown nose
      - has a steel grey and tan silky coat
      - has a sleek silver grey coat
      - has a white coat with tan ears
      - has a black back with tan and white legs
      - has a fluffy rounded head
      - has short bowed front legs
      - has an arched back and tucked belly
      - has a wheat coloured shaggy coat
      - has a coat clipped into puffs
      - has droopy red-rimmed eyes
      - has a black and tan face
      - has large rounded upright ears
      - has a sloping back with low hips
      - has a white coat with lemon patches
      - has a long tuft of hair on its head
  - kinds: [dog, cat, monkey, fox]
    cues:
      - has a thick ruff around its neck
  - kinds: [horse]
    cues:
      - has a long flowing mane
      - has a short upright mane
      - has a brown coat with a black mane
      - has a golden coat with a pale mane
      - has a dappled grey coat
      - has long hair over its hooves
      - has a white star on its forehead
      - has a slender face with a dished profile
      - has white socks on its legs
  - kinds: [bird, sheep, goat, rabbit, deer]
    cues:
      - has a white rump
  - kinds: [dog, cat, horse, goat, pig, squirrel, deer, fox, bat]
    cues:
      - has pointed upright ears
  - kinds: [dog, cow, sheep, goat, pig, rabbit]
    cues:
      - has long drooping ears
  - kinds: [dog, cat, pig]
    cues:
      - has small folded ears
  - kinds: [cat, mouse, squirrel, monkey, bear]
    cues:
      - has small rounded ears
  - kinds: [dog, cat, mouse, deer, fox, elephant, bat]
    cues:
      - has very large wide ears
  - kinds: [horse, rabbit, deer, bat]
    cues:
      - has long narrow upright ears
  - kinds: [cat, squirrel, monkey]
    cues:
      - has tufts on its ear tips
  - kinds: [fish, dog, pig, mouse, bear, fox]
    cues:
      - has a long narrow snout
  - kinds: [dog, cat, bear]
    cues:
      - has a short broad muzzle
      - has a broad square head
      - has large padded paws
  - kinds: [dog, cat, monkey, bat]
    cues:
      - has a flat pushed-in face
  - kinds: [cat, rabbit, mouse, squirrel, monkey]
    cues:
      - has a round face with full cheeks
  - kinds: [dog, cat, mouse, deer, fox]
    cues:
      - has a narrow triangular face
  - kinds: [dog, cat, pig, monkey]
    cues:
      - has deep wrinkles on its face
  - kinds: [dog, cat, horse, cow, sheep, goat, pig, monkey, bear, deer]
    cues:
      - has a black muzzle
      - has a white muzzle
  - kinds: [dog, goat, monkey]
    cues:
      - has a bearded chin
  - kinds: [cat, rabbit, mouse, squirrel, fox, seal]
    cues:
      - has long whiskers
  - kinds: [dog, cat, cow, sheep, pig, rabbit, mouse]
    cues:
      - has a pink nose
  - kinds: [dog, cow, bear, deer]
    cues:
      - has a large black nose
  - kinds: [pig]
    cues:
      - has a flat round snout
  - kinds: [monkey]
    cues:
      - has a bare face framed by fur
      - has long arms with grasping hands
      - has a bright red bare face
      - has a tail that grips branches
      - has a white ruff around a dark face
      - has a long drooping nose
  - kinds: [dog, horse, cow, sheep]
    cues:
      - has hair hanging over its eyes
  - kinds: [rabbit, mouse, squirrel]
    cues:
      - has large front teeth
  - kinds: [fish, dog, cat, monkey, bear, fox, bat, seal, shark]
    cues:
      - has long sharp teeth
  - kinds: [pig, elephant, seal]
    cues:
      - has long white tusks
  - kinds: [deer]
    cues:
      - has branching antlers
      - has broad flattened antlers
  - kinds: [cow, sheep, goat]
    cues:
      - has short pointed horns
      - has large curved horns
      - has wide-set ears sticking out sideways
      - has a white face and a dark body
      - has a black face and a white body
  - kinds: [cow, goat]
    cues:
      - has long straight horns
  - kinds: [lizard, beetle]
    cues:
      - has a horn on its nose
  - kinds: [dog, cat, horse]
    cues:
      - has blue eyes
  - kinds: [bird, fish, dog, cat, fox, duck, chicken, owl, snake, lizard, turtle, frog]
    cues:
      - has yellow eyes
  - kinds: [bird, fish, rabbit, mouse, duck, turtle, frog, fly, insect]
    cues:
      - has red eyes
  - kinds: [dog, cat, rabbit, mouse, squirrel, monkey, deer, seal, owl]
    cues:
      - has big round dark eyes
  - kinds: [dog, cat, squirrel, fox]
    cues:
      - has a long bushy tail
  - kinds: [dog, cat, cow, mouse, monkey, lizard]
    cues:
      - has a long thin tail
  - kinds: [dog, cat, sheep, goat, rabbit, bear, deer]
    cues:
      - has a short stubby tail
  - kinds: [dog, pig, squirrel]
    cues:
      - has a tail curled over its back
  - kinds: [cat, monkey, lizard]
    cues:
      - has dark rings on its tail
  - kinds: [cat, horse, cow, monkey, elephant]
    cues:
      - has a tuft at the end of its tail
  - kinds: [dog, cat, fox]
    cues:
      - has a white tip on its tail
      - has a thick grey and white coat
  - kinds: [whale, seal]
    cues:
      - has a broad flat tail
  - kinds: [dog, cat, mouse]
    cues:
      - has a hairless tail
  - kinds: [horse, cow, sheep, goat, pig, deer]
    cues:
      - has hooves on its feet
  - kinds: [dog, cat, rabbit, mouse]
    cues:
      - has white paws
  - kinds: [bear, lizard]
    cues:
      - has long curved claws
  - kinds: [rabbit, frog]
    cues:
      - has large powerful hind legs
  - kinds: [dog, cat, horse, sheep, goat, fox]
    cues:
      - has dark lower legs
  - kinds: [dog, cat]
    cues:
      - has a deep chest and narrow waist
      - has a marbled grey and black coat
  - kinds: [whale, seal, turtle]
    cues:
      - has flippers instead of legs
  - kinds: [bat]
    cues:
      - has wings of thin skin
  - kinds: [dog, horse]
    cues:
      - has a long fringe of fur on its legs
      - has tall legs and a square build
  - kinds: [dog, cat, horse, rabbit]
    cues:
      - has a light smoky grey coat
  - kinds: [dog, horse, cow, squirrel, deer, fox]
    cues:
      - has a deep red coat
  - kinds: [bird, chicken]
    cues:
      - has a short thick conical beak
      - has a red fleshy comb
      - has a bald head
      - has a red head
      - has very long tail feathers
      - has a short tail cocked upward
  - kinds: [bird]
    cues:
      - has a small thin pointed beak
      - has a long straight pointed beak
      - has a long thin curved beak
      - has a huge heavy beak
      - has a pouch under its beak
      - has a yellow head
      - has a blue head
      - has a red patch on its crown
      - has a striped crown
      - has a black throat
      - has a yellow throat
      - has a bright red throat
      - has a red breast
      - has a yellow belly
      - has an olive back
      - has a blue back
      - has blue wings
      - has a red patch on its wing
      - has a yellow patch on its wing
      - has black and white checkered wings
      - has a forked tail
      - has white edges on its tail
      - has a yellow stripe above its eye
      - has a yellow patch on its crown
      - has a yellow patch on its rump
      - has a black bib under its beak
      - has a dark stripe below its cheek
      - has a black face and a yellow body
      - has a grey hood and a yellow breast
      - has black streaks on a yellow breast
      - has a dark band across its breast
      - has a dark spot on a plain breast
      - has a plain olive grey body
      - has a rusty red tail
      - has a red patch on its nape
      - has a blue throat
      - has a shimmering purple throat
      - has a green back
      - has a black back with white bars
      - has orange patches on black wings
      - has a red spot on its lower beak
      - has a dark ring around its beak
      - has a white body with a grey back
      - has a long thick black beak
      - has a slender needle-thin beak
      - has a long beak hooked at the tip
      - has a short wide beak with bristles
      - has a brown head on a black body
      - has a black and white striped face
      - has a chestnut cheek patch
      - has white spots on its tail tips
      - has a yellow tip on its tail
      - has a pale yellow wash on its belly
      - has white plumes on its face
      - has a shaggy crest and a thick beak
      - has a rosy red head and streaked sides
      - has a sooty brown body
      - has a blue and black barred tail
      - has a blue head and an orange breast
      - has a red body with black wings
      - has a yellow body with black wings
      - has a yellow ring around its eye
      - has a beak with crossed tips
      - has a rusty patch under its tail
  - kinds: [bird, owl]
    cues:
      - has a sharp hooked beak
      - has strong gripping talons
      - has feathered tufts above its eyes
      - has a white heart-shaped face
      - has thickly feathered legs
      - has a flat disc-shaped face
  - kinds: [bird, duck]
    cues:
      - has a broad flat bill
      - has an orange beak
      - has a red beak
      - has a glossy green head
      - has a black cap
      - has a rusty brown cap
      - has a dark line through its eye
      - has a white ring around its eye
      - has white cheeks
      - has a band around its neck
      - has a rusty orange breast
      - has pale grey wings
      - has black wing tips
      - has long narrow pointed wings
      - has webbed feet
      - has reddish pink legs
      - has chestnut patches on its sides
      - has a blue patch on its wing
      - has a long pointed tail
      - has a white patch on its forehead
      - has orange legs and feet
      - has a white neck ring
      - has a dark hood and a white neck
      - has a thin saw-edged bill
      - has a fine grey pattern on its flanks
      - has a white stripe up its neck
      - has a knob at the base of its bill
  - kinds: [bird, duck, chicken]
    cues:
      - has a crest of feathers on its head
      - has a black head
      - has glossy black feathers
      - has black wings
      - has a fan-shaped tail
      - has yellow legs
      - has black legs
  - kinds: [fish, whale, shark]
    cues:
      - has a streamlined body with fins
      - has a triangular fin on its back
      - has a crescent-shaped tail fin
  - kinds: [fish, shark, lizard, turtle, crab]
    cues:
      - has a wide flattened body
  - kinds: [fish]
    cues:
      - has a tall thin disc-shaped body
      - has shiny silver scales
      - has golden orange scales
      - has dark vertical bars on its sides
      - has white bands across its body
      - has a dark line along its side
      - has a spiny fin along its back
      - has long flowing fins
      - has yellow fins
      - has reddish fins
      - has a rounded tail fin
      - has a dark spot near its tail
      - has a wide mouth with thick lips
      - has fleshy feelers around its mouth
      - has a jutting lower jaw
      - has a pink band along its side
      - has red spots with pale rings
      - has a dark spot on its gill cover
      - has an olive body with dark blotches
      - has two separate fins on its back
      - has a deeply notched tail fin
      - has a steep humped forehead
      - has a blue body with a yellow tail
      - has a lower jaw curved into a hook
  - kinds: [fish, shark]
    cues:
      - has gill slits behind its head
      - has black tips on its fins
      - has white tips on its fins
  - kinds: [shark]
    cues:
      - has a wide hammer-shaped head
  - kinds: [fish, frog, insect, snail]
    cues:
      - has a translucent body
  - kinds: [snail]
    cues:
      - has a spiral shell
      - has a soft slimy body
      - has a tall pointed shell
      - has dark bands around its shell
  - kinds: [crab]
    cues:
      - has large pincers
      - has one claw larger than the other
  - kinds: [crab, snail]
    cues:
      - has eyes on stalks
  - kinds: [fish, snake, lizard, butterfly, insect]
    cues:
      - has a bright blue stripe
  - kinds: [snake, lizard]
    cues:
      - has a long body without legs
      - has rough brown scales
      - has glossy black scales
      - has diamond shapes along its back
      - has coloured rings around its body
      - has a long tapering scaly tail
      - has a forked tongue
      - has dark crossbands along its back
      - has a broad triangular head
      - has a pale stripe down its back
  - kinds: [snake]
    cues:
      - has a coiled body
      - has a rattle on its tail
      - has a flared hood behind its head
      - has red and black bands
      - has a dark zigzag along its back
  - kinds: [turtle]
    cues:
      - has a high domed shell
      - has a low smooth shell
      - has yellow stripes on its neck
      - has star patterns on its shell
  - kinds: [lizard, turtle]
    cues:
      - has bony plates on its back
  - kinds: [lizard]
    cues:
      - has a row of spikes along its back
      - has a flap of skin under its chin
      - has long jaws lined with teeth
      - has a bright blue tail
  - kinds: [lizard, frog]
    cues:
      - has dry warty skin
      - has smooth green skin
      - has bulging eyes on top of its head
      - has round pads on its toes
  - kinds: [snake, lizard, turtle, frog]
    cues:
      - has bright yellow blotches on dark skin
  - kinds: [lizard, turtle, frog]
    cues:
      - has legs sprawled out to the sides
  - kinds: [butterfly, moth, beetle, bee, ant, fly, insect]
    cues:
      - has six jointed legs
  - kinds: [spider, crab]
    cues:
      - has eight long legs
  - kinds: [insect]
    cues:
      - has many tiny legs
      - has a long stick-thin body
      - has folded spiny front legs
      - has long bent jumping legs
      - has a slender blue and black abdomen
  - kinds: [ant, insect]
    cues:
      - has a long segmented body
  - kinds: [butterfly, moth, beetle, bee, ant, insect]
    cues:
      - has long thin antennae
  - kinds: [butterfly, beetle, insect]
    cues:
      - has short clubbed antennae
  - kinds: [moth, beetle, insect]
    cues:
      - has feathery antennae
  - kinds: [bee, ant, fly, insect]
    cues:
      - has clear veined wings
      - has a very narrow waist
  - kinds: [butterfly, moth, insect]
    cues:
      - has large colourful wings
      - has orange wings with black markings
      - has pale wings with dark dots
      - has eyespots on its wings
      - has dull brown wings folded flat
      - has tails on its hind wings
      - has shimmering blue wings
      - has yellow wings with black stripes
      - has white wings with black tips
      - has white spots along dark wing edges
      - has a red band across dark wings
      - has ragged scalloped wing edges
      - has orange spots along its hind wings
      - has wavy lines across its wings
      - has plain pale yellow wings
      - has pale green wings
      - has narrow swept-back wings
  - kinds: [beetle, insect]
    cues:
      - has hard shiny wing cases
      - has a red back with black dots
      - has a shield-shaped back
      - has a flat oval body
      - has grooves along its wing cases
      - has a long curved snout
      - has antennae longer than its body
  - kinds: [beetle, bee, fly, insect, spider]
    cues:
      - has black and yellow stripes
  - kinds: [moth, bee, fly, insect, spider]
    cues:
      - has a fuzzy body
      - has an orange tip on its abdomen
  - kinds: [bee, ant, insect, spider]
    cues:
      - has a large round abdomen
  - kinds: [bee, fly, insect]
    cues:
      - has huge compound eyes
  - kinds: [bee, ant, insect]
    cues:
      - has a pointed stinger
  - kinds: [beetle, ant, insect, spider]
    cues:
      - has large jaws sticking forward
  - kinds: [butterfly, moth, fly, insect]
    cues:
      - has a long needle-like mouth
  - kinds: [beetle, bee, fly, insect]
    cues:
      - has a metallic green body
  - kinds: [spider]
    cues:
      - has banded legs
      - has thick hairy legs
      - has a red mark on its abdomen
  - kinds: [chicken]
    cues:
      - has red wattles under its beak
      - has arching glossy tail feathers
      - has golden feathers on its neck
  - kinds: [cow]
    cues:
      - has loose folds of skin under its neck
      - has a large pink udder
  - kinds: [mouse, squirrel]
    cues:
      - has pale stripes along its back
  - kinds: [bear]
    cues:
      - has a pale crescent on its chest
  - kinds: [frog]
    cues:
      - has ridges along the sides of its back
      - has dark bands on its hind legs
