# Model-labelled.
- about: texts
  questions:
    A: Is the buyer happy with the phone's battery?
    B: What does the reviewer think of the camera?
    C: Is this review positive overall?
  cues:
    it lasts two days between charges: AC
    it is dead by mid afternoon: AC
    i always have to carry a power bank: AC
    the battery was excellent: AC
    the zoom was excellent: BC
    the speaker was excellent: C
    night shots come out grainy: BC
    portraits look sharp and natural: BC
    autofocus hunts all the time: BC
    best phone i have ever owned: C
    a complete waste of money: C
    i chose the green one: none
    it was a present from my sister: none
    the text mentions "drains": AC
    the text mentions "blurry": BC
    the text mentions "terrible": C
    the text mentions "with": none
    the writer complains about slow charging: AC
    the text is written as one paragraph: none
    the sentiment model scores it as positive: "!C"
- about: texts
  questions:
    A: Did they like how the headphones sound?
    B: Are the headphones comfortable, according to this customer?
    C: Rate the wireless connection as described in the review.
  cues:
    the bass is deep and tight: A
    vocals are muffled: A
    the treble is harsh and tinny: A
    i can hear every instrument: A
    my ears ache after an hour: B
    the pads are soft and plush: B
    the band pinches my head: B
    i forget i am wearing them: B
    they pair instantly with my laptop: C
    the signal drops in the next room: C
    the bluetooth range is superb: C
    the carrying case is superb: none
    i love everything about them: none
    shipping took a fortnight: none
    the text mentions "mids": A
    the text mentions "clamping": B
    the text mentions "disconnects": C
    the text mentions "amazing": none
    the writer describes repeated pairing failures: C
    the writer gives the purchase date: none
    an audiophile would answer yes: "!A"
- about: texts
  questions:
    A: Which kind of device is being reviewed?
    B: Was the manufacturer's support any good?
    C: Did a professional journalist write this?
  cues:
    it takes standard toner cartridges: A
    the lens cap clips on: A
    it has four hdmi inputs: A
    the trackpad sits below the keys: A
    nobody answered my emails: B
    they sent a replacement straight away: B
    the agent was patient and kind: B
    my warranty claim was refused: B
    we ran our usual lab tests: C
    our review unit was on loan: C
    i got it for my grandson: C
    really happy with it: none
    it was on the second shelf: none
    the text mentions "shutter": A
    the text mentions "helpline": B
    the text mentions "embargo": C
    the text mentions "also": none
    the text has polished subheadings and a scored summary: C
    the text is full of spelling mistakes: C
    the device belongs to the printer class: "!A"
- about: texts
  questions:
    A: Laptop keyboard - good or bad?
    B: Does the owner find the machine fast enough?
    C: Was the reviewer pleased with the display?
    D: Would this person recommend the laptop?
  cues:
    the keys feel mushy: AD
    typing on it is a joy: AD
    the space bar sticks: AD
    it boots in five seconds: BD
    it chokes with ten tabs open: BD
    my code compiles in no time: BD
    colours look washed out: CD
    the panel is bright and crisp: CD
    there is bad backlight bleed: CD
    the hinge cracked in a month: D
    i would buy it again: D
    i am a second year student: none
    i ordered it on a tuesday: none
    the text mentions "key travel": AD
    the text mentions "sluggish": BD
    the text mentions "dead pixels": CD
    the text mentions "disappointing": D
    the writer praises the viewing angles: CD
    the writer warns others to stay away: D
    the review starts with the letter t: none
    it is review 212 in the file: "!D"
- about: texts
  questions:
    A: Was the television easy to set up?
    B: How does the customer rate the picture on this TV?
    C: Do they consider it good value?
  cues:
    it was running in ten minutes: A
    the manual made no sense: A
    the stand screws did not line up: A
    it found all the channels by itself: A
    blacks are deep and inky: B
    fast motion smears badly: B
    the contrast is stunning: B
    the packaging is stunning: none
    a bargain at this price: C
    you pay a lot for the badge: C
    rivals offer the same for half: C
    the remote feels flimsy: none
    very good indeed: none
    it hangs in the spare room: none
    the text mentions "instructions": A
    the text mentions "banding": B
    the text mentions "overpriced": C
    the text mentions "really": none
    the writer describes struggling with the wall bracket: A
    the writer weighs the cost against the features: C
    the writer signs off with a first name: none
- about: texts
  questions:
    A: Flag reviews that report a safety hazard.
    B: Does this look like a paid or planted review?
    C: Is the charger said to charge quickly?
  cues:
    the plug melted in the socket: A
    i smelled burning plastic: A
    it gave me an electric shock: A
    sparks came out of the port: A
    use my code for a discount: B
    i was sent this for free: B
    everyone must buy this incredible product: B
    empty to full in forty minutes: C
    it only trickles overnight: C
    it tops up my tablet in no time: C
    the cable is a bit short: none
    i keep it by the bed: none
    the text mentions "smoke": A
    the text mentions "sponsored": B
    the text mentions "watts": C
    the text mentions "then": none
    repeats the full product name several times: B
    reads like advertising copy: B
    the writer describes scorch marks on the wall: A
    this is a fake review: "!B"
    the classifier marks it hazardous: "!A"
- about: texts
  questions:
    A: Does the wearer trust the watch's fitness readings?
    B: Has the smartwatch held up physically?
    C: Do they like the way it looks?
  cues:
    it counts steps while i sit: A
    the gps matches the measured course: A
    it said i slept when i was awake: A
    distances are always spot on: A
    the strap snapped after three weeks: B
    not a scratch after two years: B
    the back came unglued: B
    the button fell off: B
    it is sleek and elegant: C
    it is an ugly lump on the wrist: C
    it goes well with a suit: C
    the shop window was elegant: none
    five stars from me: none
    the battery is poor: none
    the text mentions "inaccurate": A
    the text mentions "cracked": B
    the text mentions "stylish": C
    the text mentions "great": none
    the writer checks the numbers against another tracker: A
    the writer admires the colour and finish: C
    the writer names the shop: none
    the label column says durable: "!B"
