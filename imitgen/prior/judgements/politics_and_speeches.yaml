# Model-labelled.
- about: texts
  questions:
    A: Does the speaker support the bill?
    B: What policy area is being debated?
    C: Is the speech improvised or read from a script?
  cues:
    i will be voting against: A
    this measure is long overdue: A
    i commend it to the house: A
    the text mentions "misguided": A
    urges colleagues to throw the proposal out and start again: A
    class sizes keep growing: B
    the navy has twelve frigates: B
    visas take months to process: B
    the text mentions "pensions": B
    the text mentions "housing": B
    discusses prison places and the length of sentences: B
    sorry, where was i: C
    let me turn the page: C
    the text mentions "um": C
    breaks off sentences halfway and starts them again in different words: C
    unfolds in polished balanced clauses under three announced headings: C
    thank you madam speaker: none
    the text mentions "which": none
    the member sits in the third row: none
    it is an education debate: "!B"
- about: texts
  questions:
    A: how left-wing and right-wing manifestos differ in what they promise
    B: Is the tone hopeful or fearful?
    C: Is this from a local or a national campaign?
  cues:
    we will cut business taxes: A
    we will strengthen trade unions: A
    the text mentions "inequality": A
    the text mentions "deregulation": A
    calls for utilities to be brought into public ownership: A
    appeals to tradition, the family and personal responsibility as the basis of policy: A
    our best days lie ahead: B
    everything we love is under threat: B
    the text mentions "catastrophe": B
    the text mentions "dream": B
    paints a picture of decline and danger that will soon be irreversible: B
    we will fix the potholes on mill lane: C
    bins will be emptied weekly: C
    we will renegotiate the treaty: C
    the text mentions "ward": C
    names particular streets, parks and bus stops: C
    please turn over: none
    the text mentions "will": none
    the leaflet is folded in three: none
    the manifesto is right-wing: "!A"
- about: texts
  questions:
    A: Did the minister dodge the question?
    B: Is the minister apologising?
    C: Does the answer attack an opponent personally?
  cues:
    the real issue is something else: A
    i won't get into hypotheticals: A
    the figure is exactly four thousand: A
    repeats a prepared slogan three times instead of giving the number requested: A
    begins with a plain yes or no: A
    i got it wrong: B
    i have no regrets: B
    i take full responsibility: B
    the text mentions "sorry": B
    asks the affected families for forgiveness and promises to make amends: B
    he is a coward and a fraud: C
    i respect her but we disagree: C
    the text mentions "clown": C
    ridicules a rival's accent, looks and upbringing: C
    answers by bringing up the questioner's own past scandals: AC
    good morning everyone: none
    the text mentions "government": none
    the interview was in studio two: none
    pundits would say yes: "!ABC"
- about: texts
  questions:
    A: On what occasion was the speech given?
    B: what marks out populist rhetoric from technocratic rhetoric
  cues:
    i have just called to congratulate my opponent: A
    we gather to remember the fallen: A
    i have just taken the oath: A
    i am stepping down today: A
    the text mentions "graduates": A
    thanks campaign volunteers after the last votes have been counted: A
    declares a new bridge open: A
    the elites have betrayed you: B
    the evidence suggests a modest effect: B
    ordinary people know better: B
    the text mentions "establishment": B
    the text mentions "stakeholders": B
    divides society into a virtuous people and a corrupt class that rules them: B
    weighs costs against benefits with figures from official forecasts: B
    offers one simple fix for a complex problem: B
    can you hear me at the back: none
    the text mentions "and": none
    the transcript is double spaced: none
    it is a concession speech: "!A"
    the speaker is a populist: "!B"
- about: texts
  questions:
    A: Is the author of this consultation response for or against the new tram line?
    B: Was it copied from a campaign template?
    C: Does the author back up their view with evidence?
  cues:
    it would halve my commute: A
    it is a waste of public money: A
    the works will ruin local shops: A
    please build it soon: A
    the text mentions "oppose": A
    welcomes the prospect of fewer cars in the town centre: A
    add your own story here: B
    sent on my behalf by the action group: B
    repeats word for word the three demands found in many other letters: B
    leaves a placeholder where the sender's street should be: B
    rambles in a highly personal way: B
    the council's own survey found this: C
    it just stands to reason: C
    the text mentions "statistics": C
    quotes passenger numbers from comparable schemes and says where they came from: C
    to whom it may concern: none
    the text mentions "tram": none
    the text mentions "have": none
    the response came in on the ninth: none
- about: texts
  questions:
    A: Are relations between the two states friendly, judging by the communique?
    B: Which subject did the talks cover?
    C: the difference between statements that commit to action and those that are only gestures
  cues:
    we condemn this provocation: A
    our ambassador has been recalled: A
    the leaders spoke of a warm partnership: A
    the text mentions "ally": A
    accuses the other side of bad faith and threatens to retaliate: A
    tariffs on steel were discussed: B
    the maritime boundary was raised: B
    the text mentions "warheads": B
    the text mentions "student exchanges": B
    deals with a gas pipeline and electricity links: B
    funds will be released by june: C
    we took note of the matter: C
    the text mentions "binding": C
    sets a deadline and names the body that will check compliance: C
    expresses a general wish for progress without saying who will do what: C
    the text mentions "today": none
    a translation is available: none
    the statement has six paragraphs: none
    they were trade talks: "!B"
