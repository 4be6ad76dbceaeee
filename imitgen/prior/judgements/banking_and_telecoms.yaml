# Model-labelled.
- about: texts
  questions:
    A: Does the customer like the bank's mobile app?
    B: Are they content with the fees?
    C: How was the service in the branch?
  cues:
    it logs me out constantly: A
    fingerprint sign in is instant: A
    the latest update will not open: A
    the spending charts are excellent: A
    the cashier was excellent: C
    the card design is excellent: none
    they charge for every little thing: B
    withdrawals abroad cost nothing: B
    i was stung for a tiny overdraft: B
    only one counter was open: C
    the manager sat down and helped me: C
    worst bank ever: none
    i opened the account as a student: none
    the text mentions "crashes": A
    the text mentions "surcharge": B
    the text mentions "teller": C
    the text mentions "useless": none
    the writer objects to a monthly account charge: B
    the writer describes a long queue inside the bank: C
    the text has no capital letters: none
    the aspect model says app negative: "!A"
- about: texts
  questions:
    A: Which financial product does the complaint concern?
    B: Is the customer reporting fraud?
    C: Has the matter been resolved?
  cues:
    the fixed term on my house ends soon: A
    i pay the minimum on the statement: A
    it was borrowed for tuition: A
    the bond matures next year: A
    i never made these payments: B
    a caller pretended to be the bank: B
    someone applied in my name: B
    it was my own mistake: B
    they have now put it right: C
    i am still waiting for an answer: C
    the money was finally returned: C
    i am married: none
    their adverts annoy me: none
    the text mentions "escrow": A
    the text mentions "unauthorised": B
    the text mentions "ongoing": C
    the text mentions "sincerely": none
    the text is about a vehicle repayment plan: A
    the writer says their card was cloned: B
    the writer asks for the case to be closed: C
    the product category is mortgage: "!A"
- about: texts
  questions:
    A: Is the subscriber happy with broadband speed?
    B: Did the installation go smoothly?
    C: Is the billing accurate?
    D: Would they recommend this provider?
  cues:
    downloads finish in seconds: AD
    video buffers every evening: AD
    we get a tenth of what was promised: AD
    the engineer never showed up: BD
    the fitter ran the cable neatly: BD
    we were live on the agreed date: BD
    they took the payment twice: CD
    i am invoiced for channels i never had: CD
    the statement is always correct: CD
    the call centre is hopeless: D
    could not be happier: D
    the router sits in the hall: none
    there are four of us at home: none
    the text mentions "sluggish": AD
    the text mentions "missed appointment": BD
    the text mentions "overbilled": CD
    the text mentions "shambles": D
    the text mentions "internet": none
    the writer complains about speed test results: AD
    the writer tells readers to go elsewhere: D
    the writer quotes an account number: none
    the customer is a detractor: "!D"
- about: texts
  questions:
    A: Mobile coverage - satisfied or not?
    B: Was roaming a good experience?
    C: Did the helpline treat them well?
  cues:
    i get full bars everywhere: A
    calls drop in my own kitchen: A
    the village is a dead zone: A
    reception is brilliant: A
    it just worked when i landed in spain: B
    a week overseas cost me a fortune: B
    my allowance applies across the border: B
    i was on hold for ninety minutes: C
    the adviser was brilliant: C
    they hung up on me: C
    the free handset is brilliant: none
    not impressed: none
    i kept my old number: none
    the text mentions "signal": A
    the text mentions "abroad": B
    the text mentions "call centre": C
    the text mentions "good": none
    the writer was passed between five departments: C
    the writer has to go outside to send a text: A
    the writer uses an ampersand: none
- about: texts
  questions:
    A: Is this subscriber likely to leave?
    B: Is it a business or a household account?
    C: Is a service outage being reported?
  cues:
    send me my switching code: A
    a rival offered me a better deal: A
    i have just renewed for two years: A
    when does my contract end: A
    we have forty staff lines: B
    the kids use it for homework: B
    please put our vat number on it: B
    the whole street is offline: AC
    there has been no dial tone since noon: AC
    the router light has turned red: C
    good afternoon: none
    my name has two ls: none
    the text mentions "terminate": A
    the text mentions "head office": B
    the text mentions "down": C
    the text mentions "for": none
    the writer gives the company one last chance: A
    is signed by a procurement officer: B
    the writer asks when service will be restored: C
    the retention model flags the account: "!A"
- about: texts
  questions:
    A: Was the loan decision quick?
    B: Did the borrower find the terms clear?
    C: Does the borrower think the interest rate is competitive?
  cues:
    approved within the hour: A
    underwriting dragged on for weeks: A
    we nearly lost the house waiting: A
    i had an answer the same afternoon: A
    the contract is in plain english: B
    the penalty was buried in small print: B
    each clause was explained to us: B
    the lowest apr i could find: C
    other lenders charge two points less: C
    their percentage is eye watering: C
    the adviser had a nice office: none
    a fantastic lender: none
    it was for a new bathroom: none
    the text mentions "turnaround": A
    the text mentions "legalese": B
    the text mentions "best rate": C
    the text mentions "happy": none
    the writer counts the days between applying and hearing back: A
    the writer could not make sense of the agreement: B
    the writer applied jointly: none
    a broker would answer yes: "!C"
- about: texts
  questions:
    A: Is this text message really from the bank?
    B: Is the message trying to sell something?
    C: Which variety of English is it written in?
  cues:
    reply with your pin: A
    move your money to a safe account: A
    we will never ask for your password: A
    click within an hour or lose access: A
    upgrade to our platinum card: B
    ask about our travel cover: B
    this is a service notice only: B
    your cheque reached your current account: C
    your check reached your checking account: C
    the limit is two lakh: C
    it is now 14:05: none
    the text mentions "gift cards": A
    the text mentions "special offer": B
    the text mentions "zip code": C
    the text mentions "your": none
    links to a misspelt web address: A
    promotes the perks of a new account: B
    spells authorise with an s: C
    the message has an odd number of letters: none
    this is a smishing message: "!A"
