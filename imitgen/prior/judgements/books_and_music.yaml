# Model-labelled.
- about: texts
  questions:
    A: Did the reader like the plot?
    B: What does the reviewer think of the characters?
    C: Do they admire the prose?
  cues:
    the twists kept me guessing: A
    nothing happens for two hundred pages: A
    the ending came out of nowhere: A
    the storyline is beautiful: A
    the heroine felt like a real person: B
    the villain is made of cardboard: B
    i cared about every one of them: B
    the sentences are beautiful: C
    clumsy metaphors on every page: C
    far too many adverbs: C
    the cover is beautiful: none
    a wonderful book: none
    my book club picked it: none
    the text mentions "predictable": A
    the text mentions "likeable": B
    the text mentions "lyrical": C
    the text mentions "loved": none
    the writer points out holes in the story: A
    the writer finds the protagonist's motives unconvincing: B
    the writer borrowed it from a library: none
    a literary critic would say yes: "!C"
- about: texts
  questions:
    A: What genre of book is under review?
    B: Does the review give away the story?
    C: Thumbs up or thumbs down?
  cues:
    an inspector investigates a death: A
    it is set aboard a starship: A
    two rivals slowly fall in love: A
    there are wizards and a magic system: A
    the killer turns out to be her brother: AB
    he dies in the last chapter: B
    i will not reveal what happens: B
    i could not put it down: C
    i gave up halfway: C
    an utter masterpiece: C
    i read it on the train: none
    mine is the paperback: none
    the text mentions "alibi": A
    the text mentions "spoiler": B
    the text mentions "tedious": C
    the text mentions "page": none
    the writer retells the final scene: B
    the writer urges everyone to read it: C
    the review has three paragraphs: none
    the book is a cosy mystery: "!A"
- about: texts
  questions:
    A: Is the listener impressed by the singing?
    B: How do they rate the album's production?
    C: Do they think the lyrics are good?
    D: Is the album review positive?
  cues:
    her voice soars: AD
    he strains for the high notes: AD
    the harmonies are gorgeous: AD
    the mix is muddy: BD
    it is compressed to death: BD
    every instrument has room to breathe: BD
    the rhymes are lazy: CD
    each verse reads like a poem: CD
    the words are all cliches: CD
    the guitar solos are gorgeous: D
    record of the year: D
    it has eleven tracks: none
    the band is from cardiff: none
    the text mentions "off key": AD
    the text mentions "overproduced": BD
    the text mentions "wordplay": CD
    the text mentions "forgettable": D
    the text mentions "released": none
    the writer faults the mastering: BD
    the writer quotes a couplet with admiration: CD
    the text names the record label: none
    the aggregator lists it as favourable: "!D"
- about: texts
  questions:
    A: Was the sound good at the gig?
    B: Did the concertgoer have a decent view?
    C: How did the audience behave?
  cues:
    the bass drowned out everything: A
    the acoustics were perfect: A
    the speakers kept squealing: A
    we could hear every note: A
    we were stuck behind a pillar: B
    the sightlines were perfect: B
    the band were tiny dots: B
    people kept shoving and fighting: C
    everyone around us was respectful: C
    drunk lads heckled the singer: C
    a perfect night: none
    the tickets cost a fortune: none
    it was our anniversary: none
    the text mentions "distorted": A
    the text mentions "obstructed": B
    the text mentions "rowdy": C
    the text mentions "epic": none
    the writer could not see the stage: B
    the writer blames the mixing desk: A
    the writer lists the songs played: none
- about: texts
  questions:
    A: Did the listener enjoy the audiobook's narrator?
    B: Does the reviewer find the history well researched?
    C: Is the book approachable for a newcomer to the subject?
  cues:
    he reads in a flat drone: A
    she does all the accents brilliantly: A
    place names are mispronounced: A
    a warm and soothing voice: A
    it draws on newly opened archives: B
    several dates are plain wrong: B
    claims are made without sources: B
    no background knowledge is needed: C
    it is thick with jargon: C
    every term is explained simply: C
    it assumes you know the period: C
    highly recommended: none
    i listened while ironing: none
    the text mentions "monotone": A
    the text mentions "bibliography": B
    the text mentions "beginners": C
    the text mentions "excellent": none
    the writer checks facts against other scholars: B
    the writer got lost among unexplained names: C
    the writer used a monthly credit: none
    a professor would approve: "!B"
- about: texts
  questions:
    A: Which style of music is being written about?
    B: Is the author a long-time fan of the artist?
    C: Is the buyer satisfied with the vinyl pressing?
  cues:
    the saxophone improvises over brushed drums: A
    there are growls and blast beats: A
    the strings open the second movement: A
    he rhymes over sampled loops: A
    i have followed them since their debut: B
    i had never heard of her before: B
    i own everything they recorded: B
    the disc arrived warped: C
    side two skips and pops: C
    the surfaces are dead quiet: C
    the hole is off centre: C
    i bought it on friday: none
    really great stuff: none
    the text mentions "banjo": A
    the text mentions "lifelong": B
    the text mentions "crackle": C
    the text mentions "this": none
    the writer recalls seeing them decades ago: B
    the text is about breakbeats and drops: A
    the text has no commas: none
    the album is bebop: "!A"
- about: texts
  questions:
    A: Did the child take to this picture book?
    B: Does the parent like the illustrations?
    C: Is the copy physically well made?
  cues:
    she asks for it every bedtime: A
    he wandered off after two pages: A
    my son knows it by heart: A
    it made my toddler cry: A
    the watercolours are exquisite: B
    the drawings look crude: B
    each spread is full of charming detail: B
    the spine split in a week: C
    the board pages are thick and tough: C
    the flaps tore off at once: C
    it was good value: none
    dispatch was quick: none
    we have a shelf in the hall: none
    the text mentions "giggles": A
    the text mentions "artwork": B
    the text mentions "binding": C
    the text mentions "super": none
    the writer praises the artist's palette: B
    the writer had to glue it back together: C
    the writer gives the isbn: none
