# Model-labelled.
- about: texts
  questions:
    A: Does the employee think well of management?
    B: How is the work-life balance?
    C: Are there chances to advance, in this person's view?
  cues:
    my boss always has my back: A
    the directors have no plan: A
    every decision is second guessed from above: A
    the leadership is great: A
    the office is great: none
    i leave at five every day: B
    we answer emails at midnight: B
    i never see my children: B
    weekends are truly my own: B
    i was promoted twice: C
    senior roles always go to outsiders: C
    it is a dead end: C
    a great company: none
    i work in the glasgow branch: none
    the text mentions "micromanage": A
    the text mentions "overtime": B
    the text mentions "ladder": C
    the text mentions "horrible": none
    the writer criticises the chief executive: A
    the writer has been stuck at one grade for years: C
    the review is split into pros and cons: none
    hr would say yes: "!A"
- about: texts
  questions:
    A: What line of work is the reviewer in?
    B: Do they still work there?
    C: Do they get on with their colleagues?
  cues:
    i drive a forklift: A
    we review pull requests: A
    i look after patients on the ward: A
    i mark homework most evenings: A
    i resigned last year: B
    i am now in my fifth year here: B
    my new employer is different: B
    my teammates are like family: C
    people gossip behind your back: C
    everyone pitches in to help: C
    the lifts are slow: none
    the logo was changed recently: none
    the text mentions "checkout": A
    the text mentions "former": B
    the text mentions "cliques": C
    the text mentions "because": none
    describes the job wholly in the past tense: B
    the text is about audits and ledgers: A
    the writer speaks fondly of co-workers: C
    the occupation class is logistics: "!A"
- about: texts
  questions:
    A: Does the report describe unsafe working conditions?
    B: Does it allege discrimination?
    C: Would the writer recommend this employer to a friend?
  cues:
    the machine guards were removed: AC
    fire exits are chained shut: AC
    we were given no harnesses: AC
    women are passed over every time: BC
    i was told i was too old: BC
    they mocked my religion: BC
    the job is deadly dull: C
    proud to work here: C
    run while you can: C
    the holiday allowance is generous: C
    the site has three buildings: none
    i found the job online: none
    the text mentions "asbestos": AC
    the text mentions "racist": BC
    the text mentions "fantastic": C
    the text mentions "department": none
    the writer recounts an injury on the line: AC
    the writer was demoted after announcing a pregnancy: BC
    the writer uses semicolons: none
    the scoring model gives it 0.9: "!C"
- about: texts
  questions:
    A: Did the candidate find the interview difficult?
    B: Was the recruiter's communication good?
    C: Did they get the job?
  cues:
    the whiteboard puzzles were brutal: A
    it was only a casual chat: A
    they grilled me for five hours: A
    the questions were very basic: A
    my emails went unanswered for weeks: B
    i was updated after every stage: B
    nobody told me the time had moved: B
    i start next monday: C
    they went with someone else: C
    i signed the contract that week: C
    the reception was very basic: none
    i took the train there: none
    seems a nice firm: none
    the text mentions "brainteaser": A
    the text mentions "kept informed": B
    the text mentions "rejection": C
    the text mentions "into": none
    the writer was stumped by a case study: A
    the writer had to chase the hiring team repeatedly: B
    the writer describes their first day in the role: C
    the outcome field holds a 1: "!C"
- about: texts
  questions:
    A: Was the new hire happy with their onboarding?
    B: Are they satisfied with the IT equipment?
    C: What do they think of the office itself?
  cues:
    i was thrown in at the deep end: A
    my buddy showed me the ropes: A
    the induction week was thorough: A
    nobody expected me on day one: A
    my laptop is ancient: B
    we get two excellent monitors: B
    the vpn drops every hour: B
    the carpets are ancient: C
    the open plan floor is deafening: C
    there is lots of natural light: C
    never enough meeting rooms: C
    the pension scheme is excellent: none
    glad i joined: none
    the text mentions "orientation": A
    the text mentions "docking station": B
    the text mentions "cubicles": C
    the text mentions "awesome": none
    the writer complains of a computer that keeps freezing: B
    the writer valued shadowing others in the first weeks: A
    the writer mentions their home town: none
- about: texts
  questions:
    A: Does this survey answer show signs of burnout?
    B: Is the person afraid of losing their job?
    C: Do they favour working from home?
  cues:
    i wake up already exhausted: A
    i have nothing left to give: A
    i feel fresh and motivated: A
    i have stopped caring about anything: A
    another round of cuts is coming: B
    my contract may not be renewed: B
    my position feels secure: B
    our roles are being outsourced: B
    i focus better in my own study: C
    i miss having people around my desk: C
    please do not force us back in: C
    the new badges look smart: none
    i am in the accounts team: none
    the text mentions "drained": A
    the text mentions "layoffs": B
    the text mentions "remote": C
    the text mentions "would": none
    the writer sounds weary and cynical: A
    the text is about a site closure: B
    the writer is glad to be rid of the commute: C
    a psychologist would tick the box: "!A"
- about: texts
  questions:
    A: Was this glowing review secretly written by the company?
    B: Is the reviewer senior or junior?
    C: Are shifts scheduled fairly?
  cues:
    there are honestly no downsides: A
    ignore the bitter reviews below: A
    visit our careers page today: A
    we were told to post this: A
    i lead a division of two hundred: B
    this is my first job after school: B
    i report directly to the board: B
    the rota changes with no notice: C
    everyone takes a turn on nights: C
    swapping days is easy: C
    the uniform is purple: none
    the building is by the river: none
    the text mentions "world class": A
    the text mentions "intern": B
    the text mentions "roster": C
    the text mentions "have": none
    recites the corporate mission statement: A
    the writer discusses setting budgets and strategy: B
    the writer always gets the worst hours: C
    this is astroturfing: "!A"
