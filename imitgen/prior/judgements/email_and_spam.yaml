# Model-labelled.
- about: texts
  questions:
    A: Is this email trying to steal the reader's login?
    B: Do the sender and the recipient know each other well?
    C: Is the sender trying to arrange a meeting?
  cues:
    confirm your password here: A
    your mailbox will be suspended: A
    we detected unusual sign-in activity: A
    the text mentions "verify": A
    links to an address that imitates a bank's name with one letter changed: A
    dear account holder: AB
    give my love to the kids: B
    allow me to introduce myself: B
    the text mentions "hugs": B
    refers to a shared joke without explaining it: B
    does thursday at two work: C
    i have booked a room: C
    send me your availability: C
    the text mentions "calendar": C
    proposes several time slots and asks the reader to pick one: C
    the text mentions "and": none
    consider the environment before printing: none
    the message is set in arial: none
    this is a phishing email: "!A"
- about: texts
  questions:
    A: How soon does this message need an answer?
    B: Is the sender being polite?
    C: Which department should it be forwarded to?
  cues:
    i need this within the hour: A
    it can wait until next month: A
    the deadline is tonight: A
    the text mentions "asap": A
    says that other people cannot carry on working until the reader replies: A
    i would be very grateful: B
    can you not read: B
    thank you for your kind help: B
    the text mentions "please": B
    gives bare orders with no greeting or thanks: B
    no rush, whenever suits you: AB
    the invoice total is wrong: C
    my laptop will not start: C
    i am applying for parental leave: C
    the text mentions "trademark": C
    asks for a quotation for a bulk order: C
    sent from my phone: none
    the text mentions "that": none
    my sister lives in perth: none
    it is one for the accounts department: "!C"
- about: texts
  questions:
    A: Spam or not?
    B: Is the writer in a bad mood?
  cues:
    you have been selected as a winner: A
    cheap pills with no prescription: A
    singles in your area: A
    here are yesterday's minutes: A
    i need help moving an inheritance: A
    the text mentions "casino": A
    the text mentions "click here": A
    replaces letters with digits and symbols in the names of products: A
    follows up on a conversation that the recipient began: A
    i am sick of chasing this: B
    what a lovely day i've had: B
    i have had quite enough: B
    the text mentions "fed up": B
    snaps at a colleague and complains about having to repeat things: B
    the text mentions "with": none
    the sender's first name is short: none
    it arrived on a wednesday: none
    it is junk mail: "!A"
    the filter says so: "!AB"
- about: texts
  questions:
    A: how emails sent to a boss differ from emails sent to a subordinate
    B: Was the message generated automatically?
    C: Does it disclose confidential information?
  cues:
    may i have your approval: A
    have it on my desk by friday: A
    i am putting you on this project: A
    hedges every request and apologises for taking up the reader's time: A
    assigns tasks and sets deadlines without giving any reasons: A
    the text mentions "permission": A
    this inbox is not monitored: B
    your message could not be delivered: B
    the text mentions "noreply": B
    contains an unfilled template field where the name should be: B
    includes a personal aside and a corrected slip: B
    the takeover is not public yet: C
    the admin password is below: C
    keep this between us: C
    lists customers' names together with their card numbers and home addresses: C
    the text mentions "embargoed": C
    the text mentions "from": none
    the office is on the third floor: none
    the subject line has five words: none
- about: texts
  questions:
    A: What does the sender want from the reader?
    B: which persuasion tactics separate the marketing emails that get clicks from those that do not
    C: Is the email written in British or American English?
  cues:
    please sign and return the form: A
    could you write me a reference: A
    tell us how we did: A
    the text mentions "rsvp": A
    asks the reader to settle an overdue bill: A
    only three left in stock: B
    join ten thousand happy customers: B
    addresses the reader by first name in the subject line: B
    creates a sense of scarcity by counting down to the end of an offer: B
    the text mentions "exclusive": B
    claim your free trial now: AB
    the text mentions "colour": C
    the text mentions "zip code": C
    the text mentions "fortnight": C
    writes dates with the month before the day: C
    spells words such as organise with an s: C
    the text mentions "it": none
    the mailing has an even batch number: none
    the email is in american english: "!C"
- about: texts
  questions:
    A: Is someone impersonating an executive to get money sent?
    B: Did the recipient's proposal get accepted?
    C: the ways that long-serving staff and newcomers write differently to colleagues
  cues:
    buy gift cards and send the codes: A
    our bank details have changed: A
    don't call me, just wire it: A
    asks for the usual payment checks to be skipped and kept secret: A
    the text mentions "wire transfer": A
    we are happy to go ahead: B
    we chose another supplier: B
    it is not a fit for us: B
    the text mentions "unfortunately": B
    congratulates the reader and sets out the next steps: B
    where do i find the templates: C
    we tried that back in 2009: C
    i am still learning the ropes: C
    uses in-house acronyms and the nicknames of old projects without explanation: C
    asks who is responsible for routine matters: C
    the text mentions "onboarding": C
    the text mentions "regards": none
    the logo in the signature is blue: none
    this is ceo fraud: "!A"
