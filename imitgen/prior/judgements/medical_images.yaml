# Model-labelled.
- about: pictures
  questions:
    A: Is this skin lesion malignant?
    B: Which part of the body is shown?
    C: Is the photo good enough for a remote consultation?
  cues:
    the lesion has a ragged border: A
    the mole has several different colours: A
    the spot is small, round and even: A
    one half of the lesion is unlike the other: A
    the lesion is ulcerated: A
    there is a blue-white haze over the centre: A
    a fingernail is visible: B
    an eyebrow is at the top of the frame: B
    the navel is in view: B
    toes appear at the edge: B
    the picture is out of focus: C
    glare covers the spot: C
    the image is too dark: C
    the lesion is half out of the frame: C
    there are purple pen marks on the skin: none
    the patient is lying on a blue sheet: none
    the clinic's logo is in the corner: none
    the car has a sunroof: none
    the lesion is a melanoma: "!A"
- about: pictures
  questions:
    A: Does this chest X-ray show a lung infection?
    B: Which hospital did the image come from?
    C: Was the patient positioned correctly?
  cues:
    there is a white patch in the lower lung: A
    both lungs are clear and dark: A
    air-filled branches show within a dense area: A
    fluid blunts the angle at the base of the lung: A
    there are hazy opacities on both sides: A
    the side marker is a distinctive metal token: B
    a site code is burnt into the corner: B
    the labels are in Spanish: B
    the image has a particular grey frame: B
    the collarbones are unevenly rotated: C
    the tops of the lungs are cut off: C
    the chin overlaps the chest: C
    the spine runs straight down the middle: C
    the patient is wearing an earring: none
    there is an old healed break in one arm: none
    the door has a brass knocker: none
    the scan shows pneumonia: "!A"
    the radiologist's report says yes: "!A"
- about: pictures
  questions:
    A: Is the bone broken?
    B: Which joint has been X-rayed?
    C: Is the patient a child?
  cues:
    a dark line crosses the shaft: A
    the outline of the bone has a sudden step: A
    a fragment is displaced: A
    the bone is bent at a sharp angle: A
    the outer edge of the bone is smooth and continuous: A
    eight small bones sit in two rows: B
    a ball sits in a deep socket: B
    there is a small oval bone in front of the joint: B
    the shoulder blade is visible: B
    the growth plates are open: C
    the ends of the bones have not yet hardened: C
    the joint is worn with bony spurs: C
    an adult's much larger hand is steadying the limb: C
    there is a letter L in the corner: none
    the image is rotated: none
    the picture has a wide black margin: none
    the daisy has narrow petals: none
    it is a greenstick fracture: "!AC"
- about: pictures
  questions:
    A: Grade the diabetic damage in this retina.
    B: Is this the left eye or the right?
    C: Should the photograph be retaken?
  cues:
    there are tiny red dots across the retina: A
    there are hard yellow deposits: A
    fine new vessels form a tangle: A
    the retina has blot-shaped bleeds: A
    the veins look beaded: A
    the optic disc is on the left of the image: B
    the macula lies to the right of the disc: B
    the vessel arcs open towards the left: B
    the corner is marked OD: B
    eyelashes shadow the lower half: C
    a bright crescent washes out one side: C
    the vessels are too blurred to follow: C
    the image is almost black: C
    the picture has a circular mask: none
    the date is printed at the bottom: none
    the bench has iron legs: none
    the eye has proliferative retinopathy: "!A"
    the screening model refers it: "!A"
- about: pictures
  questions:
    A: Does the tissue on this slide contain a tumour?
    B: Which stain was used?
    C: Was the slide prepared well?
  cues:
    the nuclei are large and irregular: A
    many cells are dividing: A
    the glands are orderly and evenly spaced: A
    cells are pushing into the surrounding tissue: A
    the cells are crowded in disorganised sheets: A
    the section is pink and purple: B
    there is a brown deposit on a pale blue ground: B
    the fibres are bright blue: B
    the cells glow green against black: B
    the section is folded over itself: C
    there are air bubbles under the coverslip: C
    knife marks score the tissue: C
    a fingerprint smears the glass: C
    the tissue is in the upper part of the slide: none
    there is a scale bar: none
    the slide has a barcode: none
    the ferry has a blue hull: none
    the tissue is carcinoma: "!A"
    it is slide 88 in the tray: "!ABC"
- about: pictures
  questions:
    A: which type of white blood cell is this
    B: Was the image captured by holding a phone to the microscope?
  cues:
    the nucleus has several lobes: A
    the cell is packed with orange granules: A
    the nucleus is round and fills the cell: A
    the cell has a kidney-shaped nucleus: A
    the cytoplasm is grey-blue with vacuoles: A
    dark granules hide the nucleus: A
    the cell is much larger than its neighbours: A
    the view is a bright circle in a black surround: B
    the rim of the eyepiece is visible: B
    a handset's watermark is in the corner: B
    the picture has camera shake: B
    the field is flat and sharp out to the corners: B
    the cell is left of centre: none
    the cell is next to a speck of dust: none
    an arrow has been drawn on the image: none
    the sweater has a cable pattern: none
    the cell is a neutrophil: "!A"
    a haematologist would say so: "!A"
- about: pictures
  questions:
    A: Is there a growth in this brain scan?
    B: In which plane was the slice taken?
    C: Did the patient move during the scan?
    D: Has the image been anonymised?
  cues:
    there is a bright ring with a dark centre: A
    the midline is pushed to one side: A
    one ventricle is squashed: A
    swelling surrounds a rounded area: A
    the head is seen in profile: B
    both eyeballs appear at the top of the slice: B
    the slice is an oval seen from above: B
    the spinal cord runs down from the brainstem: B
    ghost copies of the skull repeat across the image: C
    the edges are smeared: C
    ripples follow the outline of the head: C
    the fine folds are sharply defined: C
    a name is printed in the corner: D
    a date of birth is visible: D
    the header text is blacked out: D
    a hospital number runs along the top: D
    the background is black: none
    the image is 512 pixels square: none
    the hedge is neatly clipped: none
    the scan shows a glioma: "!A"
