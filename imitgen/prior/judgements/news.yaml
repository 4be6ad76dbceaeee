# Model-labelled.
- about: texts
  questions:
    A: Which section of the paper does this article belong in?
    B: Is the report well sourced?
    C: Was the piece written while events were still unfolding?
  cues:
    the central bank raised rates: A
    the striker scored twice: A
    shares fell sharply: A
    the gallery opens a new exhibition: A
    the text mentions "senate": A
    the text mentions "software": A
    discusses a merger between two large companies and its effect on their share prices: A
    according to court records: B
    three independent witnesses confirmed it: B
    rumour has it: B
    names each person quoted and explains how they came to know the facts: B
    the text mentions "unnamed": B
    this story will be updated: C
    more details to follow: C
    ten years on we look back: C
    gives a series of short entries stamped with the minute they were posted: C
    early reports could not be verified: BC
    the text mentions "also": none
    the author's surname begins with M: none
    this is a business article: "!A"
- about: texts
  questions:
    A: how the headlines of tabloids differ in style from those of broadsheets
    B: Is the headline about domestic or foreign affairs?
    C: Does the headline bring good news?
  cues:
    you won't believe what happened next: A
    puts whole words in capital letters: A
    uses a pun or a rhyme to catch the attention of the reader: A
    refers to public figures by a nickname rather than by name and title: A
    is a sober complete sentence: A
    the text mentions "boffins": A
    the ambassador was summoned: B
    our county councils meet: B
    the text mentions "overseas": B
    the text mentions "embassy": B
    names the leader or the capital city of another country: B
    all the miners were rescued: C
    hundreds of jobs will go: C
    the missing girl is safe: C
    the text mentions "killed": C
    reports a recovery, a cure or a record achievement: C
    the text mentions "of": none
    it ran on an even-numbered page: none
    the headline is from a tabloid: "!A"
    the classifier scores it highly: "!ABC"
- about: texts
  questions:
    A: Is this an opinion column or a straight report?
    B: Is the story about transport?
    C: Has the article been carelessly edited?
  cues:
    in my view this is folly: A
    we should all be ashamed: A
    a spokesperson declined to comment: A
    argues for a course of action in the first person and dismisses the alternatives: A
    attributes every claim to someone else: A
    the text mentions "frankly": A
    the line will close for repairs: B
    fares go up in march: B
    the bypass opens next year: B
    the school has a new head: B
    the text mentions "commuters": B
    the text mentions "runway": B
    spells the same person's name in two different ways: C
    insert quote here: C
    repeats a paragraph word for word: C
    contains several typos: C
    gives figures that do not add up to the stated total: C
    the text mentions "tuesday": none
    the text mentions "which": none
    it is an op-ed: "!A"
- about: texts
  questions:
    A: Decide whether the story is fabricated.
    B: I want to understand how coverage of crime differs in its sympathy for the accused
    C: Is this paid promotion dressed up as news?
  cues:
    the media won't tell you this: A
    share before it gets deleted: A
    cites an institute and a study without any name, date or link: A
    claims that a secret group controls governments around the world: A
    links to the official records: A
    he was a devoted father: B
    the thug showed no remorse: B
    she had a troubled childhood: B
    the text mentions "monster": B
    lists the defendant's earlier convictions before describing the present charge: B
    quotes the suspect's relatives at length: B
    use our code at checkout: C
    in partnership with the brand: C
    available now from all good stockists: C
    praises a single product throughout and never mentions a competitor: C
    the text mentions "discount": C
    the text mentions "yesterday": none
    has an odd number of paragraphs: none
    the story is fake news: "!A"
    it is an advertorial: "!C"
- about: texts
  questions:
    A: Does the market report expect the economy to improve?
    B: Is it written for specialists or for general readers?
  cues:
    order books are filling up: A
    a recession looks likely: A
    firms have started hiring again: A
    analysts cut their forecasts: A
    the worst is behind us: A
    the text mentions "rebound": A
    the text mentions "gloomy": A
    warns that bankruptcies will keep rising well into next year: A
    a bond is a kind of loan: B
    think of it like a household budget: B
    the text mentions "basis points": B
    the text mentions "ebitda": B
    uses financial abbreviations without ever saying what they stand for: B
    explains each term with an everyday example: B
    the reporter is based in leeds: none
    the figures came out on thursday: none
    the text mentions "said": none
    the photo is by a staff photographer: none
    an economist would say yes: "!A"
- about: texts
  questions:
    A: what has changed in the language of local reporting between the 1920s and today
    B: What kind of event does the notice report?
    C: Does the reporter back the council?
  cues:
    the text mentions "motor-car": A
    the text mentions "website": A
    the text mentions "whereupon": A
    refers to married women by the full names of their husbands: A
    uses long ceremonious sentences with many subordinate clauses: A
    quotes people speaking in casual slang: A
    flames spread to the roof: B
    the couple exchanged vows: B
    the jury retired at noon: B
    the text mentions "funeral": B
    describes the counting of votes and names the winning candidate: B
    councillors have bungled it again: C
    the mayor deserves our thanks: C
    ratepayers have been badly let down: C
    presents the town hall's decision as wise and its critics as cranks: C
    continued on page four: none
    the text mentions "there": none
    the notice is in the left column: none
    it is an obituary: "!B"
    it is item 212 in the archive: "!ABC"
