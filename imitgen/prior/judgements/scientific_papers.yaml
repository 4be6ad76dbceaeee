# Model-labelled.
- about: texts
  questions:
    A: Which discipline is this abstract from?
    B: Do the authors overstate their findings?
    C: Can others get hold of the materials to repeat the work?
  cues:
    we measure the redshift of galaxies: A
    the catalyst was heated under argon: A
    we prove a bound on primes: A
    the text mentions "neurons": A
    the text mentions "phoneme": A
    studies how voters respond to campaign advertising: A
    this changes everything we know: B
    these results should be read cautiously: B
    the text mentions "revolutionary": B
    draws a sweeping causal conclusion from one small correlational study: B
    spells out the limits of the evidence: B
    our code is publicly available: C
    the data are proprietary: C
    the text mentions "repository": C
    gives a link to the full protocol and the raw measurements: C
    the paper is organised as follows: none
    the text mentions "we": none
    the first author's name is long: none
    it is a chemistry paper: "!A"
- about: texts
  questions:
    A: Does the referee recommend acceptance?
    B: Is the review courteous?
    C: Did the referee read the paper closely?
  cues:
    the contribution is too slight: A
    the experiments are convincing: A
    this has been done before: A
    only minor changes are needed: A
    the text mentions "novel": A
    finds a flaw that undermines the main result: A
    i thank the authors for their effort: B
    the authors should find another career: AB
    the text mentions "respectfully": B
    phrases each criticism as a friendly suggestion: B
    sneers at the authors' command of english: B
    i only skimmed the appendix: C
    i reran the calculation myself: C
    refers to particular equations, tables and line numbers throughout the report: C
    consists of two generic sentences that could apply to any manuscript: C
    the text mentions "manuscript": none
    i am reviewer number three: none
    the report was uploaded on a monday: none
    the editor would say yes: "!A"
- about: texts
  questions:
    A: what separates rigorous trials from weak ones in how their methods are reported
    B: Did the treatment work?
    C: Might the authors have a conflict of interest?
  cues:
    participants were randomly assigned: A
    there was no control group: A
    the analysis plan was preregistered: A
    the text mentions "double-blind": A
    justifies the sample size with a power calculation made before recruitment: A
    accounts for every participant who dropped out: A
    symptoms fell by half: B
    the groups did not differ: B
    wounds healed a week sooner: B
    the text mentions "ineffective": B
    reports that patients on the drug relapsed as often as those on placebo: B
    the manufacturer funded the study: C
    one author holds the patent: C
    the funder had no role: C
    the text mentions "consultancy fees": C
    discloses that two authors own shares in the sponsor: C
    see table two: none
    the text mentions "respectively": none
    the article is set in two columns: none
- about: texts
  questions:
    A: Is the paper theoretical, experimental or a survey?
    B: Was this passage drafted by a language model?
  cues:
    the proof proceeds by induction: A
    we built the apparatus ourselves: A
    we searched four literature databases: A
    samples were measured three times: A
    the text mentions "lemma": A
    the text mentions "calibrated": A
    organises two hundred earlier studies into a taxonomy and lists open problems: A
    certainly, here is an introduction: B
    as of my last knowledge update: B
    the text mentions "delve": B
    the text mentions "tapestry": B
    cites references with plausible titles that do not exist: B
    strings together smooth general statements in paragraphs of near identical shape: B
    contains idiosyncratic slips of grammar: B
    the text mentions "figure": none
    the corresponding author is in oslo: none
    the title has nine words: none
    it is a review article: "!A"
    a detector flags it: "!B"
- about: texts
  questions:
    A: Does the citing sentence agree with the work it cites?
    B: how popular science writing differs in style from journal prose
    C: Is the passage about geology?
  cues:
    our results confirm theirs: A
    we could not replicate their finding: A
    their assumption is unrealistic: A
    the text mentions "contrary to": A
    credits an earlier study with having settled the question correctly: A
    imagine you are very very small: B
    the text mentions "mind-boggling": B
    opens with an anecdote about a researcher's moment of discovery: B
    uses the passive voice and dense strings of technical nouns: B
    reports confidence intervals in brackets: B
    compares a hard idea to a household object: B
    the strata are folded: C
    the fault slipped two metres: C
    the qubits lose coherence: C
    the text mentions "basalt": C
    describes how continents drift and collide over millions of years: C
    the text mentions "these": none
    the passage is on an odd page: none
    the text mentions "between": none
- about: texts
  questions:
    A: I am curious what makes funded research proposals more convincing than rejected ones
    B: Does the project need ethical approval?
    C: Which part of the document is this excerpt from, the budget, the background or the timetable?
  cues:
    our pilot results are promising: A
    states one testable aim and explains why it matters now: A
    names the main risks and offers a fallback plan for each: A
    the team has done this before: A
    promises to explore various interesting things: A
    we will interview schoolchildren: B
    blood will be drawn from volunteers: B
    the work is purely mathematical: B
    the text mentions "consent": B
    plans to mislead participants about the purpose of the task: B
    equipment will cost forty thousand: C
    phase two begins in month nine: C
    earlier work dates from the sixties: C
    the text mentions "overheads": C
    lists deliverables quarter by quarter: AC
    the text mentions "such": none
    the form was saved as a pdf: none
    the reference number ends in seven: none
    it is the budget section: "!C"
