# Model-labelled.
- about: pictures
  questions:
    A: What species of tree is in this picture?
    B: Is the tree in a town or in open country?
    C: Is the tree in danger of falling?
  cues:
    the tree has white peeling bark: A
    the leaves have rounded lobes: A
    the tree has long weeping branches: A
    the tree bears cones: A
    the crown is tall and narrow: A
    the tree has needles: A
    the tree is next to a bus stop: B
    there are blocks of flats behind the tree: B
    the tree is standing in a meadow: B
    there are rolling hills in the distance: B
    the ground is paved: B
    the trunk has a large hollow at the base: C
    the roots are lifting out of the soil: C
    a deep split runs down the trunk: C
    the tree leans heavily: C
    the tree fills most of the frame: none
    there is lens flare: none
    the sofa has rolled arms: none
    the tree is an oak: "!A"
- about: pictures
  questions:
    A: Which disease does this leaf have, if any?
    B: Which plant did the leaf come from?
    C: Was it photographed in the lab or in the field?
  cues:
    the leaf has brown spots with concentric rings: A
    there is grey fuzz on the underside: A
    the leaf has sunken water-soaked patches: A
    the leaf is mottled and puckered: A
    the surface is dotted with rusty specks: A
    the leaf is long and strap-shaped: B
    the leaf is divided into five leaflets: B
    the veins run parallel: B
    the margin is finely toothed: B
    the leaf is lying on a plain grey card: C
    there is soil in the background: C
    a ruler and a colour chart lie beside the leaf: C
    other plants are visible behind: C
    the leaf tip points upward in the image: none
    the picture is 256 pixels wide: none
    the bridge has steel cables: none
    the leaf is infected with powdery mildew: "!A"
    it is a tobacco leaf: "!B"
- about: pictures
  questions:
    A: What crop is being grown here?
    B: How is the field irrigated?
    C: Is the land flat or hilly?
  cues:
    the plants carry fluffy white bolls: A
    the stalks are tall with tassels on top: A
    the plants have small blue flowers on thin stems: A
    the heads have long bristles: A
    the crop has broad crinkled leaves: A
    a long wheeled boom spans the field: B
    black tubes run along each row: B
    water is flowing down the furrows: B
    there are sprinklers on poles: B
    the horizon is a straight line: C
    the field is cut into terraces: C
    the ground drops away into a valley: C
    a road zigzags up behind the field: C
    the farmer wears a cap: none
    the photo has a timestamp: none
    a red pickup is parked at the edge: none
    the mug has a chipped rim: none
    the crop is cotton: "!A"
    the agronomist's tool flags it: "!ABC"
- about: pictures
  questions:
    A: Is this a plantation or a natural forest?
    B: Has there been a fire here recently?
    C: Do people come here for recreation?
  cues:
    the trees stand in straight rows: A
    all the trunks are the same thickness: A
    there are many different kinds of tree: A
    huge ancient trees stand among saplings: A
    the young trees have plastic guards: A
    the trunks are charred black: B
    the ground is covered in ash: B
    wisps of smoke rise from a stump: B
    the lower branches are scorched: B
    there is a waymarked footpath: C
    there are benches in a clearing: C
    a tent is pitched under the trees: C
    two cyclists are riding past: C
    the picture is in landscape format: none
    the image is oversharpened: none
    the camera is held at eye level: none
    the violin has a carved scroll: none
    the forest is old-growth: "!A"
- about: pictures
  questions:
    A: Tell the palms apart by species.
    B: What is the setting of the photo?
  cues:
    the palm has fan-shaped fronds: A
    the trunk has a diamond pattern: A
    the palm has several slender stems: A
    the fronds are silvery blue: A
    the trunk is swollen like a bottle: A
    the tree has a shaggy fibrous trunk: A
    the leaf stalks are spiny: A
    the palm is on a beach: B
    there is a glass roof overhead: B
    the palm is beside a motorway: B
    sand dunes stretch behind the tree: B
    the palm is in front of a shopping centre: B
    there is a swimming pool: B
    the palm is seen from below: none
    the image has a logo in the corner: none
    the photo is a little soft: none
    the jacket has brass buttons: none
    the tree is a Washingtonia: "!A"
    it is the third image in the batch: "!AB"
- about: pictures
  questions:
    A: From the drone image, judge whether the crop is doing well.
    B: Is the farm worked by machine or by hand?
    C: Is the soil eroding?
  cues:
    the canopy is a uniform dark green: A
    there are large yellow patches in the crop: A
    the rows have many gaps: A
    the plants are stunted: A
    the stems are lying flat: A
    parallel wheel tracks cross the field: B
    workers are bent over with hoes: B
    the plots are tiny and irregular: B
    a tractor is parked by the barn: B
    gullies cut down the slope: C
    a fan of silt has spread on to the road: C
    pale subsoil shows on the ridges: C
    roots are exposed along a washed-out channel: AC
    north is at the top of the image: none
    the drone's shadow is visible: none
    the image is stitched from several frames: none
    the necklace has a silver clasp: none
    the model outputs healthy: "!A"
- about: pictures
  questions:
    A: what timber is this log
    B: How old was the tree when it was felled?
    C: Where is the log being kept?
  cues:
    the heartwood is dark chocolate brown: A
    the bark is thick and reddish: A
    resin is oozing from the cut: A
    pale rays spread from the centre: A
    the wood has large open pores: A
    the cut face shows hundreds of rings: B
    the log is wider than a person is tall: B
    the log is as thin as a wrist: B
    only a dozen rings can be counted: B
    the log is on the back of a trailer: C
    there are saw benches and conveyors behind: C
    the log is lying among ferns: C
    the log is floating in a river: C
    the floor is concrete: C
    the cut end faces the camera: none
    the picture has a blue cast: none
    the aircraft has swept wings: none
    the wood is mahogany: "!A"
