# Model-labelled.
- about: texts
  questions:
    A: What line of work is the advert for?
    B: Can the job be done from home?
    C: Is it a senior position?
  cues:
    you will maintain our python services: A
    you will prepare year-end accounts: A
    you will drive a forklift: AB
    the text mentions "classroom": AB
    the text mentions "copywriting": A
    our team is fully distributed: B
    five days a week in the office: B
    work from any time zone: B
    the text mentions "hybrid": B
    offers to ship a desk and a monitor to the successful candidate: B
    no experience is needed: C
    you will report to the board: C
    at least twelve years in the field: C
    the text mentions "graduate": C
    gives the holder charge of several teams and of long-term strategy: C
    applications close on friday: none
    the text mentions "role": none
    we were founded in 1998: none
    it is an accountancy job: "!A"
- about: texts
  questions:
    A: Is this vacancy fake?
    B: how adverts that attract a broad range of applicants are worded compared with those that put people off
    C: Is the post permanent?
  cues:
    pay for your starter kit first: A
    send your bank details to apply: A
    hired instantly with no interview: A
    the text mentions "reshipping": A
    names no employer and gives only a personal messaging number as contact: A
    apply even if you don't tick every box: B
    we want young aggressive go-getters: B
    the text mentions "rockstar": B
    offers adjustments at interview for disabled candidates and describes flexible hours: B
    lists twenty-five requirements as essential: B
    covering a maternity leave: C
    the contract is open-ended: C
    ends when the project does: C
    the text mentions "fixed-term": C
    the text mentions "tenure": C
    quote the reference when applying: none
    the text mentions "our": none
    the logo is orange: none
    the advert is a scam: "!A"
- about: texts
  questions:
    A: Is the candidate qualified to work as an electrician?
    B: Is the CV well presented?
    C: Has the candidate managed people?
  cues:
    completed a four-year wiring apprenticeship: A
    installed distribution boards: A
    has only worked in retail: A
    the text mentions "three-phase": A
    holds a current certificate for inspecting and testing circuits: A
    uses consistent headings and lists jobs from newest to oldest: B
    has spelling mistakes in the first line: B
    runs to nine pages of unbroken text: B
    keeps each bullet point to one crisp line: B
    led a team of twelve: C
    carried out staff appraisals: C
    always worked on my own: C
    the text mentions "supervised": C
    hired and directed a crew of cable installers: AC
    i enjoy jigsaw puzzles: none
    references available on request: none
    the candidate was born in march: none
    the candidate is married: none
    the text mentions "and": none
    the screening software approves: "!ABC"
- about: texts
  questions:
    A: what distinguishes cover letters that win interviews from those that do not
    B: Is the applicant willing to relocate?
  cues:
    matches each requirement in the advert to a specific past achievement: A
    gets the name of the company wrong: A
    i cut processing time by a third: A
    i will take any job going: A
    speaks bitterly about a former boss: A
    shows knowledge of the employer's recent projects and explains why they appeal: A
    the text mentions "hard-working": A
    leans on stock phrases that would fit any vacancy: A
    i am happy to move: B
    my family is settled here: B
    i am already looking at flats nearby: B
    the text mentions "moving costs": B
    rules out any post more than a short commute from home: B
    the text mentions "letter": none
    the date is at the top right: none
    my phone number ends in six: none
    the text mentions "am": none
    the applicant's first name has four letters: none
    it is application 88 in the pile: "!AB"
- about: texts
  questions:
    A: Does the referee really recommend the candidate?
    B: How well does the referee know them?
    C: Is the reference academic or from an employer?
  cues:
    i would not hesitate to vouch for her: A
    among the best i have known: A
    he was usually adequate: A
    the text mentions "reservations": A
    praises only punctuality and neat dress while avoiding any comment on ability: A
    we spoke daily for six years: B
    we met only once: B
    i am relying on the file: B
    the text mentions "closely": B
    recounts several detailed episodes witnessed at first hand: AB
    she took my seminar: C
    he handled our largest accounts: C
    the text mentions "dissertation": C
    the text mentions "line manager": C
    discusses grades, coursework and readiness for doctoral study: C
    yours faithfully: none
    the text mentions "whom": none
    the letter is dated in june: none
    it is an academic reference: "!C"
- about: texts
  questions:
    A: Does the profile exaggerate the person's record?
    B: Is this person looking for a job right now?
    C: I'd like to know how people in creative trades and people in finance describe their work differently
  cues:
    single-handedly transformed the industry: A
    expert in forty programming languages: A
    claims ten years with a tool that has existed for three: A
    the text mentions "visionary": A
    describes a modest share in a team's result and says who can confirm it: A
    open to new opportunities: B
    available to start at once: B
    no recruiters please: B
    the text mentions "laid off": B
    asks readers to pass on news of suitable vacancies: B
    i tell stories through design: C
    i model credit risk: C
    the text mentions "illustration": C
    the text mentions "derivatives": C
    measures achievements in deal sizes and returns rather than in exhibitions or awards: C
    uses playful metaphors and a whimsical voice: C
    the text mentions "at": none
    the profile address contains a digit: none
    see more below: none
