# Model-labelled.
- about: texts
  questions:
    A: Which team should take this ticket?
    B: How urgent is it?
    C: Is the customer angry?
  cues:
    i was charged twice: A
    the reset link never came: A
    the parcel went to my old address: A
    the text mentions "invoice": A
    the text mentions "api": A
    asks how to add more seats to a subscription: A
    we go live in an hour: B
    all our staff are unable to work: B
    it is only a cosmetic thing: B
    we have a workaround for now: B
    the text mentions "immediately": B
    says that the business is losing orders with every minute that passes: B
    this is an absolute disgrace: C
    no worries, these things happen: C
    the text mentions "ridiculous": C
    swears at the agent: C
    uses sarcasm to belittle the competence of the company's staff: C
    my name is priya: none
    the text mentions "hello": none
    it is a billing ticket: "!A"
- about: texts
  questions:
    A: Is the user reporting a defect or asking for a new feature?
    B: what makes some tickets easy for engineers to act on and others hard
    C: Which device is the user on?
  cues:
    it worked until the last update: A
    it would be nice to have dark mode: A
    please add an export button: A
    the text mentions "crashes": A
    the text mentions "wish": A
    proposes an integration that the product has never offered: A
    lists numbered steps that trigger the error every time: AB
    attaches logs and gives the exact version number: B
    says only that something is wrong with the thing: B
    bundles five unrelated matters into a single message: B
    here is a minimal example: B
    i tap and swipe the screen: C
    i right-click with the mouse: C
    i use the tv remote: C
    the text mentions "android": C
    the text mentions "macbook": C
    thanks in advance: none
    the text mentions "my": none
    i am writing from the office: none
    this is a bug report: "!A"
- about: texts
  questions:
    A: Was the problem solved by the end of the conversation?
    B: Was the agent friendly?
    C: Did the customer have to wait long?
  cues:
    that did the trick: A
    it still won't connect: A
    the lights are all green now: A
    the text mentions "fixed": A
    ends with the customer confirming that the same error has come back: A
    the rep was lovely: B
    he kept interrupting me: B
    she was patient and kind: B
    the text mentions "rude": B
    shows the agent greeting the customer warmly and sympathising with their trouble: B
    i was on hold for an hour: C
    someone picked up at once: C
    three weeks without a reply: C
    the text mentions "queue": C
    the response was quick: C
    the printer is quick: none
    the box was lovely: none
    the text mentions "router": none
    i moved here in april: none
    the text mentions "excellent": none
- about: texts
  questions:
    A: how messages from customers who go on to cancel differ from those of customers who stay
    B: Is the writer technically skilled?
  cues:
    your competitor is cheaper: A
    how do i export all my data: A
    we plan to add more users: A
    this is the third outage this month: A
    we rely on it every day: A
    the text mentions "notice period": A
    asks when the current contract ends and whether it renews automatically: A
    praises the service and recommends it to colleagues: A
    i already flushed the dns cache: B
    what is a browser: B
    my nephew set it up for me: B
    the text mentions "traceroute": B
    the text mentions "thingy": B
    narrows the fault down to one component by testing the others in turn: B
    good afternoon: none
    the text mentions "ticket": none
    my reference ends in 42: none
    the text mentions "would": none
    the churn model says so: "!A"
- about: texts
  questions:
    A: Does this return request look dishonest?
    B: Why is the item being sent back?
    C: Does the customer want money back or a replacement?
  cues:
    i can't send any photos: A
    refund it to a different card: AC
    changes the story when asked for the serial number: A
    claims for the fifth time this month that an expensive box arrived empty: A
    supplies the receipt and dated photographs: A
    the sleeves are too short: B
    i ordered blue and got red: B
    i changed my mind: B
    the text mentions "cracked": B
    explains that the same present was given to them twice: B
    just send me another one: C
    please reimburse me: C
    can i swap it for a large: BC
    the text mentions "exchange": C
    asks how many days the credit will take to reach the bank: C
    kind regards: none
    the text mentions "order": none
    i live on a corner: none
    it is return fraud: "!A"
- about: texts
  questions:
    A: Is the agent's reply a canned response?
    B: Does the company admit fault?
    C: what sets clear troubleshooting instructions apart from confusing ones
  cues:
    your feedback is important to us: A
    dear customer name: A
    picks up the customer's own words and comments on their particular situation: A
    thanks the reader for getting in touch but ignores everything they wrote: A
    the text mentions "valued customer": A
    the mistake was ours: B
    the damage was caused by misuse: B
    we shipped a faulty update: B
    the text mentions "our error": B
    puts the blame on the courier and denies any responsibility: B
    first open settings, then choose network: C
    gives one action per numbered step and says what should appear afterwards: C
    refers to menus without saying where to find them: C
    relies on unexplained internal abbreviations: C
    includes a labelled screenshot: C
    the text mentions "to": none
    the agent is called sam: none
    the reply went out on a friday: none
    the text mentions "your": none
