# Model-labelled.
- about: texts
  questions:
    A: Is the user satisfied with the app's stability?
    B: Does the user find the interface easy to use?
    C: How do they feel about the pricing?
  cues:
    it crashes every time i open it: A
    it has never frozen on me: A
    i have to force quit daily: A
    it is rock solid now: A
    the settings are buried in submenus: B
    everything is where you expect: B
    the icons are confusing: B
    the layout is fantastic: B
    the support team is fantastic: none
    the subscription doubled this year: C
    the free tier is generous: C
    basic features are behind a paywall: C
    i hate this app: none
    i use it on my commute: none
    the text mentions "hangs": A
    the text mentions "intuitive": B
    the text mentions "expensive": C
    the text mentions "awful": none
    the writer cannot find a button: B
    the writer objects to the monthly fee: C
    the writer greets the developers: none
    the model predicts satisfied: "!A"
- about: texts
  questions:
    A: Sort these messages into bug reports, feature requests and how-to questions.
    B: Is the writer being rude?
    C: How technically skilled does the author seem?
  cues:
    it would be nice to have tabs: A
    please add a dark theme: A
    this worked before the update: A
    how do i rename a folder: A
    you people are idiots: B
    thank you for your hard work: B
    did anyone even bother testing: B
    i bisected it to one commit: AC
    i am not good with computers: C
    i built it from source: C
    my nephew installed it for me: C
    i am writing from leeds: none
    the text mentions "suggestion": A
    the text mentions "morons": B
    the text mentions "mutex": C
    the text mentions "the": none
    includes a stack trace: AC
    the writer swears at the maintainers: B
    lists steps to reproduce a failure: AC
    it is a feature request: "!A"
    the triage bot tagged it as a bug: "!A"
- about: texts
  questions:
    A: Is the reviewer worried about privacy?
    B: Are adverts a problem for this user?
    C: How many stars did the app get?
  cues:
    it demands access to my contacts: AC
    they sell your data: AC
    i love that nothing leaves my phone: AC
    it tracks my location in secret: AC
    a video plays after every tap: BC
    banners cover half the screen: BC
    no annoying commercials at all: BC
    it works like a charm: C
    uninstalled after five minutes: C
    syncing is painfully slow: C
    i have an android phone: none
    i downloaded it in march: none
    the text mentions "spyware": AC
    the text mentions "unskippable": BC
    the text mentions "brilliant": C
    the text mentions "when": none
    the writer distrusts the permissions it asks for: AC
    the writer complains of promotional pop-ups: BC
    the text contains a version number: none
    it is a one star review: "!C"
- about: texts
  questions:
    A: Did the developer like the library's documentation?
    B: Was installation painless?
    C: Is the respondent content with run-time performance?
    D: Do they feel welcome in the project's community?
  cues:
    the tutorial is clear and complete: A
    half the examples are out of date: A
    i had to read the source instead: A
    one pip command and it worked: B
    the dependencies conflict with each other: B
    no wheels for my platform: B
    it handles a million rows instantly: C
    memory use balloons on big inputs: C
    queries take minutes: C
    maintainers were kind to a newcomer: D
    i was mocked on the forum: D
    my first patch got a warm reply: D
    it is a wonderful library: none
    we are a team of six: none
    the text mentions "undocumented": A
    the text mentions "linker error": B
    the text mentions "latency": C
    the text mentions "gatekeeping": D
    the text mentions "good": none
    the writer praises the api reference: A
    the writer reports timing measurements: C
    the writer states their job title: none
- about: texts
  questions:
    A: Is this customer about to cancel?
    B: Which part of the accounting product is the message about?
    C: Decide whether the ticket is urgent.
  cues:
    we are trialling a competitor: A
    we will not be renewing: A
    we just signed for three more years: A
    how do i close our account: A
    the payslip template has two columns: B
    i was matching bank transactions: B
    the invoice numbers start at one: B
    it concerns the vat return screen: B
    nobody in the office can work: C
    the filing deadline is tonight: C
    no rush on this one: C
    whenever you get a moment: C
    my name is priya: none
    hope you are well: none
    the text mentions "switching": A
    the text mentions "payroll": B
    the text mentions "asap": C
    the text mentions "regards": none
    the writer threatens to take their business elsewhere: A
    the text is about expense receipts: B
    the email has a company logo in the footer: none
    the routing system says billing module: "!B"
- about: texts
  questions:
    A: How was the audio on the call?
    B: Did screen sharing work well for them?
    C: Could people get into the meeting without trouble?
  cues:
    everyone sounded like a robot: A
    there was a constant echo: A
    voices were crystal clear: A
    my microphone kept cutting out: A
    my slides were crystal clear: B
    they only saw a black window: B
    presenting my desktop was smooth: B
    the invite link had expired: C
    guests joined with one click: C
    we were stuck in the lobby: C
    the passcode was rejected: C
    the agenda was boring: none
    overall a great tool: none
    it was our weekly catch up: none
    the text mentions "crackling": A
    the text mentions "presenter view": B
    the text mentions "sign in": C
    the text mentions "perfect": none
    the writer could not hear the others: A
    the writer says their demo froze for viewers: B
    the text ends without a full stop: none
    an engineer would say it was fine: "!A"
- about: texts
  questions:
    A: Does the feedback raise an accessibility barrier?
    B: Has the user lost any work?
    C: Is the comment sarcastic?
  cues:
    my screen reader skips the buttons: A
    i cannot tab to the menu: A
    red and green look alike to me: A
    the videos have no captions: A
    all my notes have vanished: B
    it overwrote my latest draft: B
    the file is now corrupted: B
    luckily autosave restored everything: B
    oh wonderful, yet another redesign: C
    truly a stroke of genius, guys: C
    because who needs things to work: C
    the price is fair: none
    i have the desktop edition: none
    the text mentions "alt text": A
    the text mentions "unrecoverable": B
    the text mentions "slow clap": C
    the text mentions "about": none
    puts words of praise in scare quotes: C
    the writer says they are partially sighted: A
    the writer asks how to get deleted pages back: B
    the irony detector fires: "!C"
