subject: document
kinds: [page, letter, form, invoice, receipt, report, article, newspaper, magazine, book, cover, poster, advertisement, brochure, menu, card, ticket, certificate, label, envelope, note, email, slide, chart, diagram, table, map, drawing, screenshot, web page, sign, stamp, banknote, handwriting]
groups:
  - kinds: all
    cues:
      - has only a few words
      - has centred text
      - has text aligned to the left
      - is taller than it is wide
      - is wider than it is tall
      - has text in capital letters
      - has very tiny text
      - has black text on white
      - has red text
      - has blue text
      - is only black and white
      - has blurry unreadable text
      - has text in two scripts
      - has thick heavy strokes
      - has thin light strokes
      - has vertical columns of characters
      - has flowing connected script
      - has dense square characters
      - has characters with round loops
      - has characters made of straight lines
      - has small marks above its letters
      - has letters hanging from a top line
      - has dots above and below its letters
  - kinds: [page, letter, form, invoice, receipt, report, article, newspaper, magazine, book, cover, poster, advertisement, brochure, menu, card, ticket, certificate, label, envelope, note, email, slide, table, screenshot, web page, handwriting]
    cues:
      - is filled with dense text
      - is almost blank
      - has wide empty margins
      - has text running to its edges
      - has widely spaced lines
      - has tightly packed lines
      - has text running sideways
      - has text only at the top
      - has a large empty lower half
  - kinds: [page, letter, form, report, article, newspaper, magazine, book, brochure, menu, note, email, web page]
    cues:
      - has one column of text
      - has straight edges on both text margins
      - has long paragraphs
      - has short separate paragraphs
      - has indented first lines
      - has short uneven lines
      - has one short paragraph
      - has several section headings
      - has numbered sections
      - has underlined headings
      - has a bulleted list
      - has a numbered list
      - has a horizontal rule under its header
      - has a list of names
  - kinds: [page, report, article, newspaper, magazine, book, brochure, menu, web page]
    cues:
      - has two columns of text
      - has many narrow columns
      - has a sidebar
      - has text wrapped around pictures
      - has three columns of text
      - has vertical lines between columns
      - has blocks of different sizes
      - has captions under pictures
      - has a large quotation
  - kinds: [page, letter, form, invoice, receipt, report, article, newspaper, magazine, book, cover, poster, advertisement, brochure, menu, card, ticket, certificate, label, envelope, note, email, slide, chart, diagram, table, map, drawing, screenshot, web page, sign, stamp, banknote]
    cues:
      - has text inside boxes
      - has text aligned to the right
      - has a centred title
      - has clean printed text
      - has letters with small serifs
      - has plain smooth letters
      - has italic text
      - has many different typefaces
      - is square in shape
  - kinds: [receipt, advertisement, ticket, label, sign]
    cues:
      - is a long narrow strip
  - kinds: [card, ticket, label, note]
    cues:
      - is a small card
  - kinds: [newspaper, magazine, book, brochure, menu]
    cues:
      - shows two facing pages
  - kinds: [brochure, menu, card, map]
    cues:
      - is folded into panels
  - kinds: [page, report, article, newspaper, magazine, book, poster, brochure, slide, screenshot, web page]
    cues:
      - has a grid of equal panels
      - has a picture beside its text
      - has a picture above its text
      - has one large photograph
      - has several small photographs
      - has black and white photographs
  - kinds: [page, report, book, cover, slide]
    cues:
      - has a title alone on the page
  - kinds: [page, letter, form, invoice, receipt, report, article, newspaper, magazine, book, cover, poster, advertisement, brochure, menu, card, label, note, email, slide, web page]
    cues:
      - has a coloured band along the bottom
      - has a coloured banner across the top
      - has a logo at the top
      - has small print at the bottom
  - kinds: [page, report, article, newspaper, magazine, book, cover, poster, advertisement, brochure, slide, web page, sign]
    cues:
      - has a large bold headline
  - kinds: [letter, form, invoice, report]
    cues:
      - has a printed letterhead
  - kinds: [letter, form, cover, card, certificate, label, stamp, banknote]
    cues:
      - has a crest or emblem
  - kinds: [page, letter, form, report, article, newspaper, magazine, book, brochure]
    cues:
      - has a page number
      - has a running header
  - kinds: [page, report, article, book]
    cues:
      - has footnotes at the bottom
      - has a list of references
      - has a summary paragraph under its title
      - has author names under its title
      - has dotted lines leading to numbers
      - has a large initial letter
      - has numbered lines in the margin
      - has an alphabetical index
      - has bold words starting each entry
      - has numbered clauses
      - has citations in brackets
      - has lines of dialogue
      - has numbered equations in the margin
      - has an indented block of quoted text
      - has a chapter number above its title
      - has short lines grouped in verses
      - has a line of keywords
  - kinds: [page, letter, form, invoice, receipt, report, newspaper, certificate, note, email]
    cues:
      - has a date near the top
      - has a long reference number
  - kinds: [letter, form, invoice, receipt, label, envelope]
    cues:
      - has an address block
  - kinds: [letter, card, note, email]
    cues:
      - has a greeting line
      - has a closing line above a name
  - kinds: [letter, form, invoice, receipt, report, certificate, note]
    cues:
      - has a signature at the bottom
      - has several signatures
      - has a line for a signature
  - kinds: [page, letter, form, note, email]
    cues:
      - has sender and recipient lines
      - has a subject line
      - has a transmission line along the top
      - has a list of copied recipients
  - kinds: [page, letter, card, certificate]
    cues:
      - has a large name at the top
      - has a list of dates and roles
  - kinds: [page, letter, form, invoice, receipt, magazine, cover, poster, advertisement, brochure, card, note, email, web page]
    cues:
      - has contact details
  - kinds: [page, form, book]
    cues:
      - has questions with answer choices
      - has rows of small bubbles
      - has a rating scale
      - has yes and no options
  - kinds: [page, report, article, newspaper, magazine, book, brochure, label, web page]
    cues:
      - has step-by-step instructions
      - has a list of ingredients
      - has a warning box
  - kinds: [email]
    cues:
      - has quoted lines marked with arrows
      - has an attachment icon
      - has a list of message previews
  - kinds: [form, invoice, advertisement, ticket]
    cues:
      - has a tear-off section
      - has a cut-out coupon
  - kinds: [newspaper, magazine, cover]
    cues:
      - has a large masthead
      - has short teasers around a portrait
      - has a title partly behind a head
  - kinds: [page, letter, form, invoice, report, article, note, email]
    cues:
      - has typewritten text
      - has evenly spaced fixed-width letters
  - kinds: [invoice, receipt, ticket, label, sign]
    cues:
      - has letters made of dots
  - kinds: [page, letter, form, card, envelope, note, handwriting]
    cues:
      - has joined-up handwriting
      - has handwritten block letters
      - has messy scribbled writing
      - has slanted writing
      - is written in blue ink
      - is written in pencil
      - has handwritten numbers
      - has letters leaning backward
      - has upright rounded handwriting
      - has tall looping upstrokes
      - has long tails below the line
      - has small cramped handwriting
      - has wide gaps between words
      - has lines drifting uphill
      - has sharp angular handwriting
      - has shaky wavering strokes
      - has letters of uneven size
      - is written in thick marker
      - is written in brown ink
      - has sweeping flourishes on its capitals
      - has brush strokes of varying width
  - kinds: [page, letter, form, book, cover, menu, card, certificate, envelope, note, handwriting]
    cues:
      - has ornate calligraphy
  - kinds: [magazine, cover, poster, advertisement, brochure, card, label, slide, sign]
    cues:
      - has huge display lettering
      - has rounded playful lettering
      - has outlined letters
      - has white text on a dark background
      - has a short bold slogan
      - has tall narrow letters
      - has letters with thick slab feet
      - has letters with drop shadows
      - has lettering along a curve
      - has widely spaced capitals
      - has stencilled letters with gaps
      - has heavy spiky black lettering
  - kinds: [book, cover, menu, card, certificate, label]
    cues:
      - has gold lettering
  - kinds: [page, report, article, book, note, slide, handwriting]
    cues:
      - has mathematical equations
      - has chemical structure drawings
  - kinds: [page, report, article, book, email, slide, screenshot, web page]
    cues:
      - has lines of computer code
  - kinds: [page, book]
    cues:
      - has musical notes on staves
      - has raised dots
      - has gilded pictures among its text
      - has red initials in black script
  - kinds: [page, card, sign, handwriting]
    cues:
      - shows a single large character
  - kinds: [page, form, certificate]
    cues:
      - has blank lines to fill in
      - has rows of tick boxes
      - has labelled empty boxes
      - has fields filled in by hand
      - has a box for each letter
      - has ticks and crosses
      - has a box for office use
  - kinds: [form, invoice, receipt, report, card, ticket, label, table]
    cues:
      - has pairs of labels and values
  - kinds: [page, form, invoice, receipt, report, slide, table, screenshot, web page]
    cues:
      - has a table with grid lines
      - has a table without lines
      - has columns of numbers
      - has alternating shaded rows
      - has a shaded header row
      - has several small tables
      - has a table filling the page
      - has merged cells across its header
      - has only horizontal rules between rows
      - has a bold first column
      - has many empty cells
      - has figures in brackets
      - has a bold bottom row
      - has cells marked red and green
  - kinds: [invoice, receipt, menu, table]
    cues:
      - has a list of items and prices
      - has currency symbols
  - kinds: [form, invoice, receipt, table]
    cues:
      - has a total at the bottom
      - has a tax line above its total
  - kinds: [invoice, receipt]
    cues:
      - has dashed lines between sections
      - has a partly hidden card number
      - has two addresses side by side
  - kinds: [page, poster, table, screenshot, web page]
    cues:
      - has a calendar grid
      - has columns of times
  - kinds: [form, invoice, receipt, cover, card, ticket, label, envelope]
    cues:
      - has a barcode
  - kinds: [invoice, receipt, poster, advertisement, card, ticket, label, sign]
    cues:
      - has a square scanning code
  - kinds: [page, form, card, certificate]
    cues:
      - has a small portrait photo
  - kinds: [page, letter, form, invoice, receipt, report, article, ticket, certificate, envelope, note, email]
    cues:
      - has a round ink stamp
      - has a rectangular ink stamp
  - kinds: [letter, certificate]
    cues:
      - has an embossed seal
      - has a gold seal with ribbons
  - kinds: [card, envelope]
    cues:
      - has a postage stamp
      - has a clear address window
      - has a red and blue striped edge
  - kinds: [card, ticket, label, banknote]
    cues:
      - has a shiny hologram
  - kinds: [card]
    cues:
      - has a metal chip
      - has raised numbers across it
      - has red heart symbols
      - has black pips in rows
      - has a mirrored double-ended figure
      - has a number in opposite corners
      - has a framed picture above a text box
  - kinds: [card, ticket, certificate, stamp, banknote]
    cues:
      - has fine wavy security patterns
  - kinds: [form, invoice, receipt, report, label, table]
    cues:
      - has quantities with units
  - kinds: [ticket]
    cues:
      - has a seat or gate number
      - has a detachable stub
      - has two place names joined by an arrow
  - kinds: [page, form, card, ticket]
    cues:
      - has a row of coded characters
  - kinds: [card, ticket]
    cues:
      - has a magnetic stripe
  - kinds: [page, report, article, slide, chart]
    cues:
      - has a chart with vertical bars
      - has a chart with horizontal bars
      - has a graph with lines
      - has a circle divided into slices
      - has a plot of scattered dots
      - has a grid of coloured cells
      - has labelled axes
      - has a colour legend
      - has several small plots
      - has error bars
      - has stacked coloured areas
      - has a jagged wave trace
      - has smooth curves
      - has percentages in large type
      - has a ring-shaped chart
      - has a web-shaped chart
      - has bubbles of different sizes
      - has boxes with whisker lines
      - has a bell-shaped curve
      - has a colour scale bar
      - has a three-dimensional plot
      - has a cloud of words
      - has bars split into coloured segments
      - has bars grouped side by side
      - has touching bars of varying height
      - has a line rising to the right
      - has a line falling to the right
      - has several crossing coloured lines
      - has a straight line through scattered dots
      - has a shaded band around a line
      - has red and green bars with wicks
      - has bars above and below zero
      - has a line drawn over bars
      - has tall narrow peaks
      - has separate clusters of coloured dots
      - has nested rectangles of different sizes
      - has a line rising in steps
      - has value labels on its bars
      - has faint grid lines behind its plot
      - has staggered bars along a time axis
  - kinds: [page, book, slide, diagram, drawing]
    cues:
      - has boxes joined by arrows
      - has a branching tree diagram
      - has dots joined by lines
      - has overlapping circles
      - has a timeline
      - has a drawing with labelled parts
      - has geometric figures
      - has arrows forming a cycle
      - has an exploded view of parts
      - has diamond shapes between arrows
      - has boxes arranged in levels
      - has branches spreading from a central bubble
      - has a triangle divided into layers
      - has arrows between vertical dashed lines
      - has a cutaway view
      - has numbered pointer lines
      - has hatched cross sections
  - kinds: [page, diagram, drawing]
    cues:
      - has a floor plan
      - has a technical drawing with measurements
      - has circuit symbols
      - has white lines on blue
      - has a title block in one corner
      - has front and side views
  - kinds: [page, brochure, map]
    cues:
      - has a street map
      - has a map with coloured regions
      - has contour lines
      - has coloured route lines
      - has a compass and scale bar
      - has blue water and green land
      - has shaded mountain relief
      - has winding blue rivers
      - has depth numbers across the sea
      - has dashed boundary lines
      - has a small inset map
      - has a grid of reference lines
      - has curved weather lines and arrows
  - kinds: [page, letter, form, invoice, receipt, report, article, newspaper, magazine, book, brochure, menu, note, email, slide, web page]
    cues:
      - has no pictures
  - kinds: [magazine, cover, poster, advertisement, brochure, label, web page]
    cues:
      - has a picture of a product
      - has a large price or discount
  - kinds: [page, report, article, newspaper, magazine, book, cover, poster, advertisement, brochure, card, slide, web page, stamp]
    cues:
      - has a picture of a person
      - has a landscape picture
      - has cartoon drawings
      - has a painted illustration
      - has text over a picture
  - kinds: [magazine, cover, poster, advertisement, brochure, menu, label, web page]
    cues:
      - has pictures of food
  - kinds: [page, newspaper, magazine, book, advertisement, drawing]
    cues:
      - has speech bubbles
  - kinds: [page, note, diagram, drawing, handwriting]
    cues:
      - has hand-drawn sketches
  - kinds: [magazine, cover, poster, advertisement, brochure, label, slide, diagram, screenshot, web page, sign]
    cues:
      - has simple flat icons
      - has abstract coloured shapes
      - has a colour gradient
  - kinds: [page, cover, poster, menu, card, certificate, label, stamp, banknote]
    cues:
      - has a decorative border
      - has a plain black border
      - has floral ornaments
  - kinds: [page, letter, form, invoice, report, article, newspaper, magazine, book, cover, poster, advertisement, brochure, menu, card, ticket, certificate, label, envelope, note, email, slide, chart, diagram, table, map, drawing, screenshot, web page, sign, stamp, banknote]
    cues:
      - is brightly coloured
      - has soft pastel colours
      - has a dark background
      - has a blue background
      - has a red background
      - has a yellow background
      - has a green background
  - kinds: [page, letter, form, invoice, certificate, banknote]
    cues:
      - has a faint watermark
  - kinds: [screenshot, web page]
    cues:
      - has a menu bar
      - has a search box
      - has clickable buttons
      - has underlined blue links
      - has a row of tabs
      - has chat bubbles
      - has a pop-up window
      - has login fields
      - has a grid of thumbnails
      - has a status bar at the top
      - has round profile pictures
      - has star ratings
      - has a play button
      - has toggle switches
      - has a scroll bar
      - has an on-screen keyboard
      - has a row of icons along the bottom
      - has an error message
      - has a progress bar
      - has small emoji faces
      - has a shopping cart icon
      - has a drop-down menu
      - has a side navigation panel
      - has a feed of posts
      - has a grid of app icons
      - has a map with pins
      - has a toolbar of small icons
      - has an address bar
      - has several overlapping windows
      - has a banner advertisement
      - has a dark theme with pale text
      - has a cookie notice
      - has a grid of products with prices
      - has a wide photo above a button
      - has coloured code with line numbers
      - has a list of files and folders
      - has a long list of settings
      - has tiles with numbers and small charts
      - has a round floating button
      - has a spinning loading symbol
  - kinds: [page, letter, note, drawing, handwriting]
    cues:
      - is on lined paper
      - is on squared paper
  - kinds: [page, letter, form, invoice, receipt, report, article, newspaper, magazine, book, cover, poster, advertisement, brochure, menu, card, ticket, certificate, label, envelope, note, chart, diagram, table, map, drawing, stamp, banknote, handwriting]
    cues:
      - is on yellowed paper
      - has fold creases
      - is crumpled up
      - has torn edges
      - has brown stains
      - has faded ink
      - has smudged ink
      - has text showing through from behind
  - kinds: [cover, card, label, envelope]
    cues:
      - is on brown card
  - kinds: [magazine, cover, poster, advertisement, brochure, menu, card, label]
    cues:
      - is on glossy paper
  - kinds: [page, letter, form, invoice, report, article, note]
    cues:
      - has punched holes
      - has staples or clips
      - has black specks from scanning
      - has dark scanned edges
      - is scanned at a slant
      - has highlighted passages
      - has notes in the margins
      - has crossed-out words
      - has blacked-out lines
      - has circled words
      - has a sticky note attached
      - has streaks across the print
      - has a file tab
  - kinds: [report, book, note]
    cues:
      - has a spiral binding
  - kinds: [form, receipt, ticket, stamp]
    cues:
      - has perforated edges
  - kinds: [card, ticket, label]
    cues:
      - has rounded corners
  - kinds: [book, cover]
    cues:
      - has a leather cover
      - has a plain cloth binding
  - kinds: [cover, poster]
    cues:
      - has a dark silhouetted figure
      - has a couple embracing
      - has a close-up of a face
      - has several faces layered together
      - has flames and explosions
      - has stars and planets
      - has dripping red lettering
      - has a block of narrow credits
      - has drawn animal characters
      - has a figure holding a weapon
      - has a misty shadowy scene
      - has an author name in huge letters
      - has a round award sticker
      - has orange and blue tones
  - kinds: [stamp, banknote]
    cues:
      - has an engraved portrait
      - has a picture of a building
      - has a picture of an animal
      - has a picture of flowers
      - has a large value in one corner
      - is printed in shades of green
      - is printed in shades of purple
      - is printed in shades of red
      - is printed in shades of brown
      - is printed in shades of blue
  - kinds: [banknote]
    cues:
      - has a shiny vertical strip
      - has a see-through window
      - has a blank pale oval
      - has a serial number printed twice
  - kinds: [card, envelope, stamp]
    cues:
      - has wavy cancellation lines
      - has a round dated postmark
  - kinds: [label, sign]
    cues:
      - is round with a red ring
      - is a triangle with a red border
      - is a yellow diamond
      - is a solid blue circle
      - is red with eight sides
      - is a triangle pointing down
      - has a diagonal bar across it
      - has a large black number
      - has a white arrow pointing up
      - has an arrow bending left
      - has an arrow bending right
      - has arrows going round a circle
      - has a walking figure
      - has a vehicle symbol
      - has a bicycle symbol
      - has an animal silhouette
      - has an exclamation mark
      - has a flame symbol
      - has a skull symbol
      - has a lightning bolt
      - has white lettering on green
      - has yellow and black stripes
      - has a white horizontal bar
      - has a figure with a shovel
  - kinds: [label]
    cues:
      - has a boxed table of nutrients
      - has a row of washing symbols
      - has a printed expiry date
      - has a recycling symbol
  - kinds: [page, newspaper, magazine, book]
    cues:
      - has black and white puzzle squares
  - kinds: [page, form]
    cues:
      - has numbered boxes for amounts
      - has shaded bars between its sections
      - has a column of answer lines
      - has a space for a fingerprint
  - kinds: [page, letter, report, note]
    cues:
      - has initials beside a typed name
      - has a number stamped along one edge
      - has a short block of header lines
      - has a handwritten note across the top
  - kinds: [page, report, article]
    cues:
      - has a figure spanning two columns
      - has lettered panels within a figure
      - has a two-column list of small entries
  - kinds: [slide]
    cues:
      - has a title above a few bullets
      - has two panels side by side
  - kinds: [menu]
    cues:
      - has dishes grouped under headings
      - has prices lined up on the right
  - kinds: [envelope]
    cues:
      - has a triangular flap
      - has a red wax seal
