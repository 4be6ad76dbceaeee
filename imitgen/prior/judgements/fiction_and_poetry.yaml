# Model-labelled.
- about: texts
  questions:
    A: What genre is this story?
    B: Is it told in the first person?
    C: Is the prose any good?
  cues:
    the airlock hissed open: A
    the inspector examined the body: A
    their lips finally met: A
    the text mentions "wizard": A
    the text mentions "sheriff": A
    builds dread around something unseen moving in an abandoned house: A
    i never told anyone my secret: B
    little did she know: BC
    the text mentions "myself": B
    moves freely between the private thoughts of several characters: B
    has a narrator who recalls their own childhood: B
    piles three adjectives on every noun: C
    reveals feeling through small precise gestures instead of naming the emotion: C
    relies on worn-out similes: C
    has characters explain to each other things that both already know: C
    the text mentions "door": none
    chapter seven: none
    the page number is even: none
    it is science fiction: "!A"
- about: texts
  questions:
    A: What form is the poem written in?
    B: Is the mood of the poem sad?
    C: Where is the poem set?
  cues:
    has fourteen lines and closes on a rhyming couplet: A
    has three lines of five, seven and five syllables: A
    keeps to no metre or rhyme: A
    repeats two refrains in turn through five tercets: A
    spells a name with the first letters of its lines: A
    you will not come again: B
    i could dance for joy: B
    the text mentions "grief": B
    the text mentions "laughter": B
    dwells on an empty chair and the belongings of someone who has died: B
    the tide drags at the harbour wall: C
    neon flickers over the subway steps: C
    the text mentions "dunes": C
    the text mentions "cathedral": C
    describes furrows, hedges and a distant barn: C
    the text mentions "and": none
    the poem is printed on the left page: none
    the poet's name has two initials: none
    it is a sonnet: "!A"
- about: texts
  questions:
    A: how Victorian novels differ in style from contemporary ones
    B: Do the two characters in the scene like each other?
    C: Is the scene fast-paced?
  cues:
    addresses the dear reader directly with a moral reflection: A
    the text mentions "countenance": A
    the text mentions "okay": A
    narrates in the present tense without quotation marks: A
    uses long winding sentences held together by semicolons: AC
    she squeezed his hand: B
    he could not bear her voice: B
    they grinned at each other: B
    the text mentions "loathed": B
    shows two people trading cold insults under a surface of good manners: B
    he ran and did not look back: C
    the afternoon wore slowly on: C
    the text mentions "lunged": C
    crowds a chase, a fall and an escape into a single paragraph: C
    lingers for a page over the furniture: C
    the text mentions "had": none
    the excerpt starts on page ninety: none
    the heroine's name starts with e: none
    the novel is victorian: "!A"
- about: texts
  questions:
    A: Were these two passages written by the same author?
    B: Is the content suitable for young children?
  cues:
    both use dashes in place of speech marks: A
    both favour the same rare words: A
    one is terse and the other ornate: A
    shows the same habit of starting sentences with and in both passages: A
    spells grey differently in the two passages: A
    keeps the same sentence rhythm throughout: A
    blood pooled on the floor: B
    everyone shared the toys: B
    they were tucked up safe in bed: B
    the text mentions "heroin": B
    the text mentions "torture": B
    contains strong swearing: B
    teaches a gentle lesson about taking turns: B
    the passages were scanned on the same day: none
    the text mentions "table": none
    the file name contains a space: none
    it was ten past four: none
    a scholar would say yes: "!A"
    it is rated for adults: "!B"
- about: texts
  questions:
    A: Does the story end happily?
    B: Can the narrator be trusted?
    C: what gives machine-written stories away next to those written by people
  cues:
    they were together at last: A
    he died alone: A
    the village was saved: A
    the text mentions "reunited": A
    closes with the heroine losing everything she had worked for: A
    i am not mad, whatever they say: B
    perhaps it did not happen that way: B
    i lied about that earlier: B
    gives an account that the other characters' reactions plainly contradict: B
    the text mentions "blackouts": B
    the text mentions "testament to": C
    here is a story based on your prompt: C
    wraps up with a tidy statement of the lesson everyone has learned: AC
    uses stock names and vague imagery that could belong anywhere: C
    includes odd local details and private jokes: C
    the text mentions "said": none
    the house had two floors: none
    the story is fifth in the collection: none
    the text mentions "into": none
- about: texts
  questions:
    A: Is this verse meant to be funny?
    B: Who is the poem addressed to?
    C: how beginners' poems differ in craft from those of practised poets
  cues:
    ends on a groan-worthy pun: A
    his trousers fell down: A
    treats a lost sock in the grand manner of an epic: A
    the text mentions "bonkers": A
    keeps a solemn tone throughout: A
    sleep now, my little son: B
    o lord, hear me: B
    my darling, my bride: B
    the text mentions "mother": B
    speaks to a homeland left behind long ago: B
    twists the word order to force a rhyme: C
    names big abstractions such as pain and soul instead of offering an image: C
    breaks lines so that a word takes on a second meaning: C
    stumbles in and out of its metre: C
    finds a fresh and exact metaphor: C
    the text mentions "of": none
    the poem was submitted by post: none
    the title has three words: none
    it is comic verse: "!A"
