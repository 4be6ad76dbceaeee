# Model-labelled.
- about: texts
  questions:
    A: What type of agreement is this?
    B: Could a layperson easily understand the wording?
    C: Is the document still a draft?
  cues:
    rent is due monthly in advance: A
    the recipient shall keep it secret: A
    the borrower will repay the principal: A
    the text mentions "employee": A
    the text mentions "royalties": A
    grants one party the right to install and use a piece of software: A
    the text mentions "hereinafter": B
    the text mentions "mutatis mutandis": B
    runs to more than a hundred words in one sentence with nested exceptions: B
    addresses the reader as you in short everyday sentences: B
    gives a worked example after each rule: B
    amount to be confirmed: C
    note to client, please check: C
    signed and witnessed by both parties: C
    leaves names and dates as blanks in square brackets: C
    the text mentions "tbd": C
    the text mentions "the": none
    the pages are numbered at the bottom: none
    it is a lease: "!A"
- about: texts
  questions:
    A: Are these terms unfair to the consumer?
    B: Which country's legal system does the text come from?
  cues:
    we may change prices without notice: A
    you waive all right to sue: A
    you can cancel at any time: A
    no refunds under any circumstances: A
    we accept no liability whatsoever: A
    the text mentions "irrevocable": A
    lets the company end the contract freely while binding the customer for years: A
    promises a full refund within thirty days: A
    registered in the state of delaware: B
    the text mentions "solicitor": B
    the text mentions "crown": B
    cites articles of the code civil: B
    states all fees in rupees: B
    headings are for convenience only: none
    the singular includes the plural: none
    the text mentions "section": none
    the company's name has two words: none
    a lawyer would say yes: "!A"
    it is an australian contract: "!B"
- about: texts
  questions:
    A: Did the appellant win?
    B: What area of law does the judgment concern?
    C: how dissenting opinions differ in rhetoric from majority opinions
  cues:
    the decision below is reversed: A
    we find no error: A
    the grounds are without merit: A
    the text mentions "affirmed": A
    sends the case back to the lower court for a fresh hearing: A
    the patent claims a hinge: B
    the mother sought custody: B
    the accused was charged with burglary: B
    the text mentions "asylum": B
    discusses whether a will was properly witnessed: B
    my colleagues are mistaken: C
    history will judge this harshly: C
    speaks as i rather than as we: C
    warns in vivid language of the harm that the court's ruling will cause: C
    mocks the reasoning of the other judges with rhetorical questions: C
    the hearing was in room six: none
    the text mentions "paragraph": none
    the transcript was typed by a clerk: none
    it is a tort case: "!B"
- about: texts
  questions:
    A: Does the witness statement seem reliable?
    B: Is the witness hostile to the defendant?
    C: What offence is being described?
  cues:
    i wrote it down straight away: A
    i only heard it from a friend: A
    i was not wearing my glasses: A
    gives two different times for the same event: A
    separates what the witness saw from what the witness later assumed: A
    the text mentions "vaguely": A
    i hope he rots in jail: AB
    i would say anything to help her: AB
    he has always been kind to me: B
    calls the defendant insulting names: B
    the text mentions "despise": B
    he forced the back window: C
    she forged the signature: C
    he punched the guard: C
    the text mentions "speeding": C
    describes goods being hidden in a bag and carried past the tills: C
    my middle name is anne: none
    the text mentions "then": none
    the statement is on lined paper: none
    the offence is larceny: "!C"
- about: texts
  questions:
    A: Does the privacy policy allow data to be passed to other companies?
    B: Is the service aimed at children?
    C: what distinguishes vague policies from precise ones in the way they are phrased
  cues:
    we never sell your details: A
    advertisers receive your device id: A
    your files stay on your phone: A
    the text mentions "third parties": A
    the text mentions "affiliates": A
    we may share certain information as appropriate: AC
    ask a grown-up to help: B
    you must be over eighteen: B
    the text mentions "parental consent": B
    describes accounts that teachers set up for their primary school pupils: B
    logs are deleted after thirty days: C
    including but not limited to: C
    the text mentions "generally": C
    relies on words such as may, some and reasonable instead of firm commitments: C
    lists every item collected and the exact purpose of each: C
    our office is on king street: none
    scroll down to read on: none
    the text mentions "this": none
    the model predicts class 1: "!ABC"
- about: texts
  questions:
    A: Is the lawyer's letter threatening to sue?
    B: Is the writer open to a compromise?
    C: Sort the letters by the subject of the dispute.
    D: how letters by trained lawyers read differently from those by people representing themselves
  cues:
    proceedings will be issued without further notice: A
    you have fourteen days to comply: A
    the text mentions "injunction": A
    warns that a claim will be filed and costs sought from the reader: A
    we could meet you halfway: B
    the sum is not negotiable: B
    the text mentions "mediation": B
    offers to accept a smaller amount in instalments: B
    the fence is on the wrong side: C
    the deposit was never returned: C
    the photograph was copied without permission: C
    the text mentions "dismissal": C
    we are instructed by our client: D
    i looked up my rights online: D
    cites statutes and decided cases in the standard form with numbered paragraphs: D
    wanders into personal grievances and misuses legal terms: D
    the text mentions "letter": none
    the envelope was white: none
    the text mentions "about": none
    it is a property dispute: "!C"
