# Model-labelled.
- about: texts
  questions:
    A: Was the shopper happy with delivery?
    B: Was the order well packed?
    C: Is the item itself any good?
  cues:
    it came the very next morning: A
    the courier left it at the wrong house: A
    tracking did not move for ten days: A
    shipping was excellent: A
    the wrapping was excellent: B
    the workmanship is excellent: C
    it was rattling loose in the box: B
    plenty of padding around it: B
    the carton was barely taped shut: B
    it fell apart on first use: C
    it does the job perfectly: C
    the material feels cheap: C
    everything was great: none
    i bought it for my uncle: none
    the text mentions "late": A
    the text mentions "bubble wrap": B
    the text mentions "sturdy": C
    the text mentions "okay": none
    the writer waited in all day for the van: A
    the writer praises how well the product works: C
    the text includes an order number: none
    the tagger says delivery positive: "!A"
- about: texts
  questions:
    A: Did the garment fit?
    B: Does the customer like the fabric?
    C: Is the colour as pictured?
  cues:
    the sleeves are far too long: A
    i could not do up the zip: A
    true to size: A
    it hangs off my shoulders: A
    it is soft against the skin: B
    the cloth is thin and scratchy: B
    a lovely heavy linen: B
    a lovely seller: none
    more orange than red in person: C
    the shade matches the photo exactly: C
    the navy is really black: C
    i am so disappointed: none
    it is for a graduation: none
    the text mentions "tight": A
    the text mentions "itchy": B
    the text mentions "paler": C
    the text mentions "nice": none
    the writer advises ordering a size up: A
    the writer describes the feel of the weave: B
    the writer paid by card: none
- about: texts
  questions:
    A: Was returning the goods straightforward?
    B: Did they find the website easy to use?
    C: Will this customer shop here again?
  cues:
    the refund landed in two days: AC
    i had to pay to send it back: AC
    a prepaid label made it simple: AC
    they refused to take it back: AC
    the basket kept emptying itself: BC
    the search finds things instantly: BC
    checkout took just two clicks: BC
    their prices are unbeatable: C
    you have lost a customer: C
    my favourite store by far: C
    i ordered a lamp: none
    i was at my desk at the time: none
    the text mentions "restocking fee": AC
    the text mentions "glitchy": BC
    the text mentions "appalling": C
    the text mentions "item": none
    the writer got lost in the site's menus: BC
    the writer is planning their next order: C
    the text contains brackets: none
    the churn score is high: "!C"
- about: texts
  questions:
    A: Which department does the reviewed product belong to?
    B: Was it bought as a gift?
    C: Has the reviewer used it for long?
  cues:
    it drills through brick: A
    it lathers and rinses out: A
    the pieces click together into a castle: A
    the pegs hold the flysheet down: A
    she unwrapped it on her birthday: B
    i treated myself: B
    it went in his christmas stocking: B
    three years on and counting: C
    i have not opened it yet: C
    these are only first impressions: C
    the postman was friendly: none
    very pleased: none
    the text mentions "mascara": A
    the text mentions "present": B
    the text mentions "just arrived": C
    the text mentions "but": none
    the writer describes the recipient's reaction: B
    the review has an update added months later: C
    the text is about thread counts and duvets: A
    it is in the home and garden category: "!A"
- about: texts
  questions:
    A: Does the buyer suspect a counterfeit?
    B: Was the marketplace seller responsive?
    C: Was anything missing from the order?
  cues:
    the logo is spelled wrong: A
    the serial number will not register: A
    the hologram checks out: A
    it differs from my shop bought one: A
    he replied within minutes: B
    four messages and no answer: B
    she dealt with all my questions: B
    only two of the three came: C
    there were no screws in the bag: C
    all parts present and correct: C
    postage was dear: none
    awful, just awful: none
    i collect these: none
    the text mentions "knockoff": A
    the text mentions "ignored": B
    the text mentions "incomplete": C
    the text mentions "so": none
    the writer compares the stitching with a genuine one: A
    the writer counts the contents against the packing slip: C
    the writer thanks the vendor for staying in touch: B
    an authenticator would say yes: "!A"
- about: texts
  questions:
    A: Why is the customer contacting the shop?
    B: Is the customer polite?
    C: Does the message contain personal data?
  cues:
    where is my parcel: A
    i was charged twice: A
    the voucher will not apply: A
    is this back in stock soon: A
    sorry to trouble you: B
    sort it out, you clowns: B
    i would be most grateful: B
    my date of birth is below: C
    you can ring my mobile on: C
    here is my full card number: C
    the sofa is a grey one: none
    i have just got in: none
    the text mentions "cancel": A
    the text mentions "kindly": B
    the text mentions "passport number": C
    the text mentions "it": none
    the text includes a home address: C
    the writer insults the agent: B
    the writer asks to swap for another size: A
    the intent is order_status: "!A"
- about: texts
  questions:
    A: what makes a product review helpful to other shoppers
    B: Was the flat-pack furniture easy to assemble, according to the buyer?
    C: Was the review posted from a phone?
  cues:
    i measured it at ninety centimetres wide: A
    here is how it compares with two others: A
    have not tried it, five stars: A
    the holes did not line up: AB
    i built it alone in twenty minutes: AB
    the diagrams skip a step: AB
    every part was clearly labelled: AB
    sent from my iphone: C
    excuse my thumbs: C
    typing this on my desktop: C
    it was a wednesday: none
    the text mentions "dimensions": A
    the text mentions "allen key": B
    the text mentions "autocorrect": C
    the text mentions "of": none
    weighs specific strengths against weaknesses: A
    has predictive text slips: C
    the reviewer's name begins with m: none
    the ranking algorithm puts it first: "!A"
