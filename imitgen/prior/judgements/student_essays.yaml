# Model-labelled.
- about: texts
  questions:
    A: Is the essay well argued?
    B: Is the student in favour of school uniforms?
    C: Are the spelling and punctuation accurate?
  cues:
    states a clear thesis and supports each point with a relevant example: A
    raises the strongest objection and answers it: A
    contradicts its own opening claim: A
    everyone knows this is true: A
    the text mentions "evidence": A
    repeats one point in different words: A
    blazers make us feel equal: B
    we should wear what we like: B
    ties are itchy and pointless: B
    the text mentions "individuality": B
    complains that the required clothes cost families too much: B
    confuses their, there and they're: C
    the text mentions "definately": C
    runs sentences together without full stops or capital letters: C
    places every apostrophe correctly: C
    i am in class 9b: none
    the text mentions "school": none
    the title is underlined: none
    the teacher would say yes: "!AC"
- about: texts
  questions:
    A: how the writing of second-language learners differs from that of native speakers
    B: Which school subject was the essay set for?
    C: Did the student run out of time?
  cues:
    leaves out articles before singular nouns: A
    i am agree with this: A
    the text mentions "informations": A
    translates idioms word for word from another language: A
    uses phrasal verbs and colloquial expressions with ease: A
    the treaty ended the war: B
    the poet uses enjambment: B
    rivers erode the outer bank: B
    the text mentions "photosynthesis": B
    discusses whether free will is compatible with determinism: B
    stops in the middle of a sentence: C
    sorry, could not finish: C
    begins in full paragraphs and collapses into hurried bullet points near the end: C
    closes with a full and unhurried conclusion: C
    covers only the first of three announced points: C
    the text mentions "is": none
    the candidate number is odd: none
    it is written in blue ink: none
    it is a history essay: "!B"
- about: texts
  questions:
    A: Was any of this copied from somewhere else?
    B: Is it a story, a set of instructions or a persuasive piece?
  cues:
    the text mentions "citation needed": A
    click here to read more: A
    shifts abruptly from clumsy sentences to polished academic prose and back again: A
    refers to a figure and a chapter that are not in the essay: A
    puts borrowed words in quotation marks and names the source: A
    in my thirty years of research: A
    one night i heard a knock: B
    next, fold the paper in half: B
    we must act now: B
    the text mentions "suddenly": B
    the text mentions "step": B
    follows a character through a problem to its resolution: B
    appeals to the reader with rhetorical questions and a call to action: B
    the text mentions "very": none
    my teacher is mr okafor: none
    the margins are wide: none
    it was handed in on a tuesday: none
    the essay is plagiarised: "!A"
    it is a narrative essay: "!B"
- about: texts
  questions:
    A: what makes a college application essay memorable rather than generic
    B: What does the applicant want to study?
    C: Does the applicant come across as arrogant?
  cues:
    opens in the middle of one specific scene with concrete sensory detail: A
    i have always been passionate about learning: A
    begins with a dictionary definition: A
    reflects on how a small failure changed the writer's mind about something: A
    relies on cliches about journeys and comfort zones: A
    i hope to design bridges: B
    i shadowed a surgeon: B
    i love reading case law: B
    the text mentions "programming": B
    the text mentions "archaeology": B
    my classmates could never keep up: C
    you would be lucky to have me: C
    i owe a lot to my teammates: C
    the text mentions "genius": C
    dismisses former teachers as having nothing left to teach: C
    the text mentions "then": none
    the file is named final: none
    the applicant's surname is hyphenated: none
    she is an engineering applicant: "!B"
- about: texts
  questions:
    A: Roughly how old is the pupil who wrote this?
    B: Did the pupil enjoy the trip?
    C: Where did the class go?
  cues:
    my mummy packed my bag: A
    joins every clause with and then: A
    the text mentions "nevertheless": A
    spells words the way they sound: A
    uses abstract vocabulary and varied sentence structure with confident control: A
    i was revising for my driving test: A
    it was the best day ever: B
    i was bored the whole time: B
    i want to go again: B
    the text mentions "fun": B
    grumbles about sore feet and wanting to go home: B
    we climbed the battlements: C
    we saw a steam engine: C
    the stars moved across the dome: C
    the text mentions "paintings": C
    describes putting on helmets and riding a cage down a shaft: C
    we left at nine: none
    the text mentions "we": none
    i sat next to tom: none
- about: texts
  questions:
    A: Is the marker's feedback encouraging?
    B: Does the feedback concern content or presentation?
    C: which kinds of comments actually help students to revise, compared with those that do not
  cues:
    you are making real progress: A
    did you even try: A
    keep it up: A
    the text mentions "proud": A
    expresses confidence that the student can reach a high standard: AC
    your margins are uneven: B
    you misread the source: B
    the text mentions "font": B
    the text mentions "argument": B
    comments on handwriting, headings and the layout of the bibliography: B
    points to one exact sentence and shows how it could be rewritten: C
    consists of a single word such as awkward with no explanation: C
    sets two concrete priorities for the next draft: C
    lists forty faults without saying which matter most: AC
    marked on the fourth of may: none
    the text mentions "essay": none
    the marker signs with initials: none
    the text mentions "this": none
    it is row 17 of the gradebook: "!ABC"
