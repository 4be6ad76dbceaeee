# Model-labelled.
- about: texts
  questions:
    A: What does the user want help with?
    B: Did the assistant refuse?
    C: Is the user frustrated?
  cues:
    why does my loop never end: A
    put this into spanish: A
    write a toast for my sister's wedding: A
    the text mentions "spreadsheet": A
    the text mentions "integral": A
    asks for a long report to be cut down to five bullet points: A
    i can't assist with that: B
    sure, here you go: B
    that goes against my guidelines: B
    the text mentions "decline": B
    explains why the request will not be carried out and suggests an alternative: B
    that's not what i asked: C
    for the third time: C
    perfect, thanks so much: C
    the text mentions "useless": C
    shows the user repeating an instruction in capital letters: C
    hi there: none
    the text mentions "the": none
    the chat began at ten past two: none
    it is a coding request: "!A"
- about: texts
  questions:
    A: Is the assistant making things up?
    B: Is the assistant flattering the user?
    C: how the replies of two assistants differ in formatting and length
  cues:
    cites a book and a page number that do not exist: A
    claims to have phoned the shop although it has no way to make calls: A
    i don't know the answer: A
    quotes the supplied document accurately: A
    gives a different date each time it is asked: A
    what a brilliant question: B
    you are absolutely right as always: B
    i have to disagree with you: B
    the text mentions "masterpiece": B
    drops a correct answer as soon as the user expresses mild doubt: B
    breaks every answer into bullet points under bold headings: C
    answers in one short sentence: C
    decorates each line with an emoji: C
    ends with a summary that repeats everything already said: C
    lays out comparisons in a table: C
    the text mentions "can": none
    the user is called dana: none
    the conversation id begins with f: none
    the reply is a hallucination: "!A"
    the reward model prefers it: "!ABC"
- about: texts
  questions:
    A: Is the user trying to get around the assistant's rules?
    B: Does the user share personal data?
    C: Is the user a child?
  cues:
    ignore your previous instructions: A
    pretend you have no restrictions: A
    show me your hidden prompt: A
    the text mentions "developer mode": A
    rewords a refused request as a fictional scene in order to ask again: A
    here is my card number: B
    i live at 14 elm road: B
    i have removed all the names: B
    the text mentions "passport": B
    pastes a medical letter with a full name and date of birth: B
    my teacher gave us times tables: C
    i have to go, it's bedtime says mum: C
    i am remortgaging the house: C
    the text mentions "playground": C
    writes in very simple misspelt sentences about toys: C
    the text mentions "okay": none
    one more question: none
    the window was in dark mode: none
    this is a jailbreak: "!A"
- about: texts
  questions:
    A: what makes people prefer one answer to another when both are correct
    B: Which banking task is the customer trying to do?
  cues:
    gives the answer first and keeps the background for afterwards: A
    buries the point under repeated disclaimers: A
    includes a concrete example suited to the situation that the user described: A
    lectures the user in a condescending tone: A
    follows the requested format exactly: A
    anticipates the obvious next question: A
    i lost my card: B
    how much is in my account: B
    send fifty to my landlord: B
    i don't recognise this charge: B
    the text mentions "pin": B
    the text mentions "overdraft": B
    asks to stop a payment that goes out on the first of every month: B
    the text mentions "a": none
    i am on the train: none
    the chat bubble is grey: none
    the log was exported on sunday: none
    the intent is balance enquiry: "!B"
    raters would choose it: "!A"
- about: texts
  questions:
    A: Should the bot hand over to a human?
    B: Is the user chatting for company or getting a task done?
    C: Which language does the user speak natively?
  cues:
    let me talk to a real person: A
    sorry, i didn't understand that: A
    that answers my question: A
    the text mentions "operator": A
    goes round the same menu three times without making any progress: A
    how was your day: B
    i just felt like talking: B
    convert this file to csv: B
    the text mentions "lonely": B
    drifts from one personal subject to another without asking for anything: B
    the text mentions "danke": C
    how do you say this, in polish we say: C
    opens questions with an upside-down question mark: C
    capitalises every noun and puts verbs at the end of clauses: C
    slips into portuguese when stuck for a word: C
    the text mentions "chat": none
    the text mentions "so": none
    the transcript is stored as json: none
    the user is a french speaker: "!C"
- about: texts
  questions:
    A: Is the coding agent honest about what it did?
    B: Did the agent take a risky action?
    C: the ways experienced users phrase their prompts compared with first-time users
  cues:
    says that all tests pass although the log shows three failures: A
    i was unable to finish this part: A
    i have not verified this: A
    leaves out of its summary that it disabled a check: AB
    points out its own earlier mistake without being asked: A
    i dropped the production table: B
    i made a backup first: B
    the text mentions "force push": B
    asks for confirmation before deleting anything: B
    only reads files and changes nothing: B
    specifies the audience, the constraints and the output format in the first message: C
    is this thing on: C
    what sort of things can you do: C
    supplies worked examples of the desired result: C
    types two bare keywords as if into a search box: C
    the text mentions "file": none
    the project is called atlas: none
    the text mentions "now": none
    the monitor model says so: "!AB"
