# Model-labelled.
- about: texts
  questions:
    A: Does the game run well for this player?
    B: Did the player like the story?
    C: What is their verdict on the controls?
  cues:
    a steady sixty frames throughout: A
    it stutters in every town: A
    it crashes to desktop hourly: A
    loading takes forever: A
    the ending moved me to tears: B
    the dialogue is cringeworthy: B
    the narrative is superb: B
    the soundtrack is superb: none
    jumping feels tight and precise: C
    aiming is floaty: C
    you cannot remap the buttons: C
    best game ever: none
    i got it in a bundle: none
    the text mentions "fps": A
    the text mentions "plot": B
    the text mentions "clunky": C
    the text mentions "trash": none
    the writer complains of poor optimisation: A
    the writer grew attached to the companions: B
    the writer uses a nickname: none
    the benchmark label is smooth: "!A"
- about: texts
  questions:
    A: Identify the game's genre from the review.
    B: Which platform did they play on?
    C: Did the reviewer find it hard?
  cues:
    you draft cards between battles: A
    you zone districts and lay roads: A
    you tune the car between laps: A
    you slide blocks to open doors: A
    i play docked and handheld: B
    it runs on my old graphics card: B
    i tap and swipe on my phone: B
    one boss took me fifty tries: C
    i breezed through without dying: C
    i had to lower the difficulty: C
    it is a lot of fun: none
    my cousin told me about it: none
    the text mentions "headshot": A
    the text mentions "dualsense": B
    the text mentions "punishing": C
    the text mentions "even": none
    the text is about quests and skill trees: A
    the writer lists their pc specifications: B
    the writer needed a walkthrough: C
    it is a roguelike: "!A"
- about: texts
  questions:
    A: Is the player unhappy about monetisation?
    B: Do they have a good experience with other players?
    C: Recommended or not recommended?
  cues:
    it is pay to win: AC
    the shop only sells fair cosmetics: AC
    everything pushes you to buy gems: AC
    the chat is full of slurs: BC
    veterans gladly help beginners: BC
    teammates grief every match: BC
    the maps are gorgeous: C
    do yourself a favour and skip it: C
    i cannot stop playing: C
    the servers are always down: C
    i usually play after work: none
    my character is an archer: none
    the text mentions "cash grab": AC
    the text mentions "toxic": BC
    the text mentions "masterpiece": C
    the text mentions "level": none
    the writer resents the loot boxes: AC
    the writer made friends in a guild: BC
    the text names the studio: none
    the classifier is confident it is a thumbs up: "!C"
- about: texts
  questions:
    A: Graphics - liked or disliked?
    B: Music - liked or disliked?
    C: Is there enough content to keep them busy?
  cues:
    the lighting is breathtaking: A
    textures look ten years old: A
    the pixel art is charming: A
    faces look like wax: A
    the score is breathtaking: B
    the same tune loops endlessly: B
    i still hum the main theme: B
    i saw the credits in two hours: C
    there are hundreds of side quests: C
    nothing to do after the campaign: C
    the menus are confusing: none
    an absolute gem: none
    i preordered it: none
    the text mentions "visuals": A
    the text mentions "composer": B
    the text mentions "replayability": C
    the text mentions "awesome": none
    the writer kept stopping to admire the scenery: A
    the writer bought the soundtrack separately: B
    the text uses ellipses: none
- about: texts
  questions:
    A: Does this player report describe cheating?
    B: Does it describe harassment?
    C: Is the report detailed enough to act on?
  cues:
    he shot us through solid walls: A
    her aim snapped to every head: A
    they were flying across the map: A
    he duplicated rare items: A
    he keeps sending me threats: B
    they called me vile names: B
    she follows me around to taunt me: B
    it happened at 4:12 in round three: C
    i have attached the replay: C
    some guy, i forget who: C
    i was on the blue team: none
    i like the new update: none
    the text mentions "aimbot": A
    the text mentions "bullying": B
    the text mentions "match id": C
    the text mentions "was": none
    gives the offender's exact username: C
    the writer is frightened by repeated private messages: B
    the text opens with hello: none
    the anti-cheat model returns true: "!A"
- about: texts
  questions:
    A: Does the parent think the game suits young children?
    B: Is it good for playing together?
    C: Is the review meant as a joke?
  cues:
    there is blood everywhere: A
    it is gentle and nothing is scary: A
    the characters swear constantly: A
    my five year old manages it alone: A
    split screen works a treat: B
    player two has nothing to do: B
    four of us share the sofa and laugh: B
    lost my house and marriage, ten out of ten: C
    only nine thousand hours, it is okay: C
    instructions unclear, i am now a wizard: C
    the download is twelve gigabytes: none
    it was on sale: none
    the text mentions "gore": A
    the text mentions "co-op": B
    the text mentions "jk": C
    the text mentions "after": none
    the writer warns about sexual scenes: A
    is written as a mock love letter: C
    the writer gives the release year: none
    the review is of the meme type: "!C"
- about: texts
  questions:
    A: Does the tester feel the game is balanced?
    B: Was the tutorial effective?
    C: Do they trust the developers?
  cues:
    one rifle beats everything else: A
    every class is viable: A
    the mage is hopelessly weak: A
    whoever moves first always wins: A
    the opening teaches each move clearly: B
    crafting is never explained: B
    i had no idea how to start: B
    they broke every roadmap promise: C
    the team listens and delivers: C
    the studio deletes criticism: C
    the art is hopelessly bland: none
    pretty good so far: none
    i joined the beta on sunday: none
    the text mentions "overpowered": A
    the text mentions "hand holding": B
    the text mentions "lied": C
    the text mentions "cool": none
    the writer asks for a weapon to be nerfed: A
    the writer had to learn the basics from a wiki: B
    the writer fears the project will be abandoned: C
    the post has numbered points: none
