# Model-labelled.
- about: texts
  questions:
    A: Did the student think the lecturer explained things well?
    B: Was the workload manageable?
    C: Does the student consider the marking fair?
  cues:
    she made hard ideas feel simple: A
    he just read off the slides: A
    i left every class confused: A
    the worked examples were excellent: A
    the lecture hall was excellent: none
    problem sets ate every weekend: B
    three essays were due at once: B
    two hours a week was enough: B
    grades seemed completely random: C
    the rubric was applied consistently: C
    i lost points for no reason: C
    favourites always got top scores: C
    i loved this module: none
    i am a chemistry major: none
    the text mentions "rambling": A
    the text mentions "overloaded": B
    the text mentions "biased": C
    the text mentions "great": none
    the writer describes staying up all night to keep up: B
    the writer praises the teacher's analogies: A
    the comment is in bullet points: none
    the dean would agree: "!A"
- about: texts
  questions:
    A: What subject was the course in?
    B: Was it taught online or in person?
    C: Did the learner enjoy it?
  cues:
    we proved theorems about groups: A
    we practised the subjunctive: A
    we read medieval charters: A
    we balanced ledgers each week: A
    we were put in breakout rooms: B
    i sat in the back row: B
    everyone kept their cameras off: B
    handouts were passed around: B
    it was the highlight of my week: C
    i was bored stiff: C
    i wish it had never ended: C
    i enrolled in the second week: none
    my surname is misspelt on the list: none
    the text mentions "recursion": A
    the text mentions "zoom": B
    the text mentions "fun": C
    the text mentions "which": none
    the text is about supply and demand: A
    the writer describes walking to the classroom: B
    the writer sounds enthusiastic: C
    it is a humanities course: "!A"
- about: texts
  questions:
    A: Were the lab facilities up to scratch?
    B: How helpful were the teaching assistants?
    C: Is this evaluation favourable on the whole?
  cues:
    half the oscilloscopes were broken: AC
    the benches are new and well stocked: AC
    six of us shared one microscope: AC
    the demonstrator stayed late to help: BC
    our ta never came to office hours: BC
    the grad students were so patient: BC
    the textbook was useless: C
    the best class in the degree: C
    avoid it if you can: C
    the exam was brutally unfair: C
    my section met on mondays: none
    it counts for ten credits: none
    the text mentions "faulty equipment": AC
    the text mentions "approachable": BC
    the text mentions "dreadful": C
    the text mentions "semester": none
    the writer thanks a tutor for help with debugging: BC
    the writer complains about outdated apparatus: AC
    the writer gives the course code: none
    the network outputs favourable: "!C"
- about: texts
  questions:
    A: Does the comment offer a concrete suggestion?
    B: Should this comment be withheld as a personal attack on the teacher?
    C: Could the student be identified from it?
  cues:
    post the slides a day earlier: A
    consider splitting the final project: A
    a weekly quiz would help: A
    i have nothing to add: A
    he is a pathetic old fool: B
    she dresses like a tramp: B
    go back where you came from: B
    i am the only exchange student: C
    i gave the talk on week three: C
    as the class representative: C
    the topics were interesting: none
    the term went by quickly: none
    the text mentions "next time": A
    the text mentions "ugly": B
    the text mentions "my name": C
    the text mentions "some": none
    the writer mocks the lecturer's accent: B
    the text includes a student number: C
    the writer proposes a new order for the topics: A
    the moderation filter flags it: "!B"
- about: texts
  questions:
    A: Will the trainee be able to use this at work?
    B: Was the pace of the workshop right?
    C: Were attendees happy with the training room?
  cues:
    i applied it the next morning: A
    none of it relates to my job: A
    the cases mirrored our real projects: A
    far too theoretical to use: A
    we raced through the last section: B
    the first hour dragged: B
    there was time to absorb each step: B
    the chairs were uncomfortable: C
    a pillar blocked the projector: C
    the space was bright and airy: C
    the trainer was bright and funny: none
    very good day: none
    i came with two colleagues: none
    the text mentions "practical": A
    the text mentions "rushed": B
    the text mentions "stuffy": C
    the text mentions "thanks": none
    the writer plans to change a procedure in their team: A
    the writer asks for things to be slowed down: B
    the form was filled in with pencil: none
- about: texts
  questions:
    A: Is the learner content with the production quality of the videos?
    B: Is the material up to date?
    C: Did they rate the exercises?
    D: Did this person finish the online course?
  cues:
    the audio hisses throughout: A
    the editing is slick: A
    the recording is too blurry to read: A
    it teaches a version from 2014: B
    it covers the newest release: B
    those menus no longer exist: B
    the quizzes were trivial: C
    the coding challenges were brilliant: C
    the practice tasks really stretch you: C
    i gave up in week two: D
    i just got my certificate: D
    i made it to the last lesson: D
    a brilliant course: none
    i watched on a tablet: none
    the text mentions "microphone": A
    the text mentions "deprecated": B
    the text mentions "assignments": C
    the text mentions "dropped out": D
    the text mentions "good": none
    the writer asks for the old lessons to be refreshed: B
    the writer looks back on their final project: D
    the review has a title: none
    the answer key says completed: "!D"
- about: texts
  questions:
    A: Is the doctoral student well supervised?
    B: Do they feel part of the department?
    C: Was the group project a good experience for them?
  cues:
    my advisor reads every draft closely: A
    i have not met my supervisor in months: A
    she steers my thesis wisely: A
    he forgets what my research is: A
    i have made close friends in the faculty: B
    nobody here knows my name: B
    i am never invited to seminars: B
    my teammates left it all to me: C
    the four of us split tasks evenly: C
    one member vanished before the presentation: C
    the library is superb: none
    parking is impossible: none
    i started in 2021: none
    the text mentions "mentor": A
    the text mentions "belonging": B
    the text mentions "freeloader": C
    the text mentions "however": none
    the writer describes feeling like an outsider on the corridor: B
    the writer recounts quarrels within their team: C
    the text uses british spelling: none
