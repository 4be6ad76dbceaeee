# Model-labelled.
- about: texts
  questions:
    A: Is the homeowner pleased with the standard of the work?
    B: Did the tradesperson turn up when promised?
    C: Did they leave the place tidy?
  cues:
    the tiles are perfectly level: A
    the joint leaked again that night: A
    the finish is first rate: A
    the shelves are crooked: A
    he knocked at eight sharp: B
    she cancelled three times: B
    i waited in and nobody came: B
    they vacuumed before leaving: C
    rubble was dumped on the lawn: C
    muddy prints all up the stairs: C
    his website is first rate: none
    great bloke: none
    we live in a bungalow: none
    the text mentions "botched": A
    the text mentions "punctual": B
    the text mentions "dust sheets": C
    the text mentions "brilliant": none
    the writer had to get the job redone: A
    the writer spent a day clearing up afterwards: C
    the writer found them in a directory: none
    a surveyor would tick yes: "!A"
- about: texts
  questions:
    A: What trade is being reviewed?
    B: Was it a big job or a small one?
    C: Did the customer think the price was reasonable?
  cues:
    he bled the radiators: A
    she tested every circuit: A
    they worked on the slates and flashing: A
    he cut new keys on the spot: A
    a crew of six was here for months: B
    it took ten minutes: B
    we moved out while it was done: B
    half what the others quoted: C
    the call out fee was daylight robbery: C
    worth every penny: C
    a very friendly man: none
    the van was white: none
    the text mentions "stopcock": A
    the text mentions "whole house": B
    the text mentions "overcharged": C
    the text mentions "our": none
    the text is about skirting boards and dovetails: A
    the writer describes several phases of construction: B
    the writer disputes the invoice: C
    the trade code is electrical: "!A"
- about: texts
  questions:
    A: Did the builders finish on schedule?
    B: Did they keep to the budget?
    C: Was communication good during the extension?
    D: Would the client hire them again?
  cues:
    six weeks turned into six months: AD
    they handed over a week early: AD
    every milestone slipped: AD
    the final sum matched the quote: BD
    costs crept up by a third: BD
    there was always another extra to pay: BD
    the foreman briefed us daily: CD
    our texts went unanswered: CD
    changes were explained in advance: CD
    the brickwork is beautiful: D
    a total disaster: D
    the room faces east: none
    we bought the house in 2016: none
    the text mentions "overdue": AD
    the text mentions "overspend": BD
    the text mentions "responsive": CD
    the text mentions "superb": D
    the text mentions "kitchen": none
    the writer has booked them for the loft next: D
    the writer could never reach the project manager: CD
    the text gives the floor area: none
    the model's output is yes: "!D"
- about: texts
  questions:
    A: Does this account suggest a rogue trader?
    B: Is the person affected vulnerable?
    C: Does the writer intend to take legal action?
  cues:
    he took the deposit and vanished: A
    they insisted on cash with no receipt: A
    the company address does not exist: A
    he knocked uninvited about the roof: A
    she is ninety and lives alone: B
    my father has dementia: B
    i am blind and housebound: B
    my solicitor is drafting a letter: C
    i will see them in court: C
    i have decided to let it go: C
    the gate is painted green: none
    it was around ten o'clock: none
    the text mentions "unlicensed": A
    the text mentions "frail": B
    the text mentions "sue": C
    the text mentions "over": none
    the writer describes pressure to pay on the spot: A
    the writer sets a final deadline before filing a claim: C
    the text is in two paragraphs: none
    this is a doorstep scam: "!A"
- about: texts
  questions:
    A: Does the paint cover well, in this decorator's opinion?
    B: Is the smell a problem?
    C: Has the finish lasted?
  cues:
    one coat hid the old purple: A
    still patchy after four coats: A
    the plaster shows through: A
    it goes on thick and even: A
    the fumes gave me a headache: B
    there is hardly any odour: B
    we aired the room for a week: B
    it flaked within a month: C
    it survives repeated scrubbing: C
    it yellowed after a year: C
    the lid is awkward: none
    fantastic product: none
    i did the landing first: none
    the text mentions "opaque": A
    the text mentions "stinks": B
    the text mentions "peeling": C
    the text mentions "bad": none
    the writer needed extra tins to hide the old colour: A
    the writer reports how the walls look years later: C
    the writer names the shade: none
- about: texts
  questions:
    A: Did the poster's DIY repair succeed?
    B: Is the poster experienced?
    C: Did they take risks with their safety?
  cues:
    it has been bone dry ever since: A
    i ended up making it worse: A
    the door now closes sweetly: A
    i gave up and called someone: A
    i had never held a drill before: B
    i have fitted dozens of these: B
    i served my apprenticeship years ago: B
    i left the power on: C
    i balanced the ladder on a chair: C
    i wore goggles and a mask: C
    the hallway is beige: none
    i had the radio on: none
    the text mentions "fixed": A
    the text mentions "newbie": B
    the text mentions "live wire": C
    the text mentions "anyway": none
    uses trade terms fluently: B
    the writer celebrates a working result: A
    the writer opened a gas pipe without shutting it off: C
    the forum bot labelled it solved: "!A"
- about: texts
  questions:
    A: Which appliance did the engineer come about?
    B: Was the engineer courteous?
    C: Was the customer happy with how the warranty was honoured?
  cues:
    the drum would not spin: A
    the pilot light kept going out: A
    the ice maker had jammed: A
    the plates came out gritty: A
    he took his boots off without asking: B
    he grunted and rolled his eyes: B
    she was charming and respectful: B
    parts and labour were fully covered: C
    they hid behind the small print: C
    the claim was approved without fuss: C
    all in all very good: none
    he came after two: none
    the text mentions "lint filter": A
    the text mentions "rude": B
    the text mentions "exclusions": C
    the text mentions "fine": none
    the writer was billed despite a valid guarantee: C
    the writer was sworn at by the technician: B
    the writer works from home: none
    the appliance class is laundry: "!A"
