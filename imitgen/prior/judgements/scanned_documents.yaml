# Model-labelled.
- about: pictures
  questions:
    A: What type of document is this page?
    B: Is the scan legible enough to archive?
    C: Was it captured with a phone or a flatbed scanner?
  cues:
    the page has a table of prices with a total: A
    the page opens with a salutation and ends with a signature: A
    there are empty boxes to be filled in: A
    the text is in two columns with equations: A
    the page has a huge headline and photographs: A
    the document lists jobs with dates: A
    the text is too faint to read: B
    the letters are crisp and black: B
    a dark streak hides several lines: B
    the right margin is cut off mid-word: B
    a thumb is holding the page down: C
    a wooden table shows around the paper: C
    the page is narrower at the top than the bottom: C
    the lighting is perfectly uniform: BC
    the page has punched holes: none
    there is a staple mark in the corner: none
    the truck has a chrome grille: none
    the document is an invoice: "!A"
- about: pictures
  questions:
    A: Which digit is written here?
    B: What was it written with?
    C: What kind of paper is it on?
  cues:
    the figure is a single closed loop: A
    the shape has two loops one above the other: A
    the character is one vertical stroke: A
    there is a flat bar on top and a diagonal below: A
    the figure has a small loop at the bottom: A
    the stroke is grey and grainy: B
    the line is thick and bleeds at the edges: B
    the ink is blue with small blobs: B
    the stroke is waxy and bright: B
    there is a faint square grid behind: C
    the background has ruled lines: C
    the sheet is brown and fibrous: C
    the background is glossy: C
    the digit is slightly off-centre: none
    the image is 28 pixels high: none
    the stem is hairy: none
    the digit is a seven: "!A"
    the recogniser's top guess is right: "!ABC"
- about: pictures
  questions:
    A: Has this certificate been tampered with?
    B: Has the form been completely filled in?
    C: Which script is it printed in?
  cues:
    the name is in a different font from the rest: A
    a digit has been scraped off and rewritten: A
    the background pattern stops around the date: A
    there is correction fluid under the grade: A
    the stamp has a sharp rectangular edge around it: A
    the signature line is blank: B
    every box contains writing: B
    the date field is empty: B
    none of the required options is ticked: B
    the letters hang from a horizontal line: C
    the writing is joined and runs right to left: C
    the characters are dense and each fills a square: C
    the letters are made of circles and straight strokes in blocks: C
    the scan is slightly skewed: none
    the page is lying on a dark desk: none
    there is a paper clip at the top: none
    the tower has a clock: none
    the certificate is a forgery: "!A"
    the script is Devanagari: "!C"
- about: pictures
  questions:
    A: Date this manuscript.
    B: Does the page need a conservator's attention?
    C: Which library's digitisation set-up produced the image?
  cues:
    the page has a gilded initial: A
    the script is angular and densely packed: A
    there are no spaces between the words: A
    the text was made on a typewriter: A
    the writing is a looping copperplate hand: A
    the ink has burnt through the paper: B
    the edges are crumbling: B
    the leaf has come loose from the binding: B
    old sticky tape covers a tear: B
    a colour target lies along the left side: C
    the backdrop is black felt: C
    an institution's logo is added below the image: C
    clear plastic fingers hold the page open: C
    it is a right-hand page: none
    the first line is slightly shorter than the second: none
    the motorbike has a sidecar: none
    the manuscript is Carolingian: "!A"
    a palaeographer would agree: "!A"
- about: pictures
  questions:
    A: What kind of chart is in this figure?
    B: Is the chart misleading?
    C: Was it drawn by hand?
  cues:
    a circle is divided into wedges: A
    rectangles of different heights stand side by side: A
    there is a swarm of separate dots: A
    a single trace rises and falls from left to right: A
    the figure is a grid of coloured cells: A
    the vertical axis starts at 95: B
    the percentages add up to 130: B
    the years are unevenly spaced along the axis: B
    the axis runs upside down: B
    the lines are wobbly: C
    the labels are in a uniform typeface: C
    there are eraser smudges: C
    the shading is scribbled: C
    the figure is at the top of the page: none
    the page number is 14: none
    the scan has a grey edge: none
    the sandal has a cork sole: none
    the figure is a pie chart: "!A"
- about: pictures
  questions:
    A: Did the same person write both signatures?
    B: Is the page the right way up?
  cues:
    both signatures slant at the same angle: A
    the capital letters are formed differently: A
    one signature is shaky and hesitant: A
    both end in the same looped flourish: A
    the pen lifts in different places: A
    the letter spacing matches closely: A
    the letterhead is at the bottom: B
    the printed lines run vertically: B
    the logo is upside down: B
    the printed text reads normally: B
    the paper is cream: none
    there is a fold across the middle: none
    the scan is at 300 dpi: none
    the page has a fax header: none
    there are specks of dust on the scan: none
    the conifer has flat sprays: none
    the verification network returns a match: "!A"
    it is page 6 of the bundle: "!AB"
- about: pictures
  questions:
    A: Sort these sheets into maps, floor plans, circuit diagrams and sheet music.
    B: Has someone annotated the sheet?
    C: Is it an original or a photocopy?
  cues:
    the sheet has contour lines: A
    there are groups of five parallel lines: A
    quarter circles mark where doors swing: A
    zigzag symbols are joined by straight lines: A
    the drawing has a compass rose: A
    there are pencil notes in the margin: B
    part of it is circled in red pen: B
    a sticky note is attached: B
    one section is marked with highlighter: B
    the punch holes appear as black discs: C
    toner specks cover the page: C
    the sheet has an embossed seal: C
    the greys have collapsed into harsh black and white: C
    the sheet is pinned to a cork board: none
    the image is slightly rotated: none
    the sheet is beside a keyboard: none
    the lily has curled petals: none
    the sheet is a floor plan: "!A"
