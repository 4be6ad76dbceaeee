# Model-labelled.
- about: texts
  questions:
    A: Which specialty does this note come from?
    B: Is the patient getting better?
    C: Was the note dictated with speech recognition?
  cues:
    itchy plaques on both elbows: A
    the fracture was pinned: A
    visual acuity was tested: A
    the text mentions "colonoscopy": A
    the text mentions "antenatal": A
    describes seizures and the results of a brain scan: A
    pain is much less today: B
    worse than at last review: B
    back to her usual self: B
    the text mentions "deteriorating": B
    reports that symptoms have settled and the dose can be reduced: B
    full stop new paragraph: C
    scratch that last sentence: C
    contains real words that sound like the intended medical terms but make no sense: C
    is full of keyboard slips such as swapped letters: C
    the text mentions "comma": C
    the text mentions "patient": none
    parking ticket was validated: none
    it is a dermatology note: "!A"
- about: texts
  questions:
    A: Does this patient need to be seen immediately?
    B: Is the patient taking medication as prescribed?
    C: how notes that stigmatise patients differ in wording from respectful ones
  cues:
    unresponsive on arrival: A
    bleeding will not stop: A
    mild ache for six months: A
    struggling to breathe: A
    the text mentions "anaphylaxis": A
    describes sudden slurred speech and weakness down one side of the body: A
    often forgets the evening dose: B
    stopped the tablets herself: B
    uses a pill organiser daily: B
    the text mentions "missed doses": B
    notes that repeat prescriptions have not been collected since january: B
    another frequent flyer: C
    a pleasant gentleman: C
    the text mentions "claims": C
    puts the patient's own words in quotation marks so as to cast doubt: C
    labels the person by their condition rather than describing their circumstances: C
    the text mentions "noted": none
    address confirmed at the desk: none
    the form was printed double sided: none
    the triage nurse would say yes: "!A"
- about: texts
  questions:
    A: Can the patient manage at home after discharge?
    B: Is the letter written for the patient or for another clinician?
    C: Does the patient smoke?
  cues:
    lives alone up three flights: A
    daughter will stay with him: A
    needs help to wash and dress: A
    walks unaided: A
    the text mentions "carers": A
    records two falls on the ward and confusion at night: A
    call us if you feel unwell: B
    dear colleague: B
    the text mentions "prn": B
    explains every medical term in everyday words and addresses the reader as you: B
    kindly recheck her renal function: B
    twenty a day since his teens: C
    has never touched tobacco: C
    the text mentions "pack-years": C
    the text mentions "nicotine": C
    describes tar stains on the fingers: C
    page one of two: none
    the text mentions "on": none
    the letter was franked on monday: none
- about: texts
  questions:
    A: What is the likely cause of the symptoms?
    B: How sure is the clinician?
  cues:
    burning on passing urine: A
    wheezy at night: A
    throbbing headache with flashing lights: A
    twisted the ankle on a kerb: A
    the text mentions "fever": A
    the text mentions "rash": A
    describes pain that began at the navel and moved to the lower right: A
    the picture remains unclear: B
    there is no doubt about it: B
    will ask for a second opinion: B
    the text mentions "possibly": B
    the text mentions "confirmed": B
    lists several alternatives, each followed by a question mark: B
    seen in room four: none
    appointment was booked online: none
    the text mentions "today": none
    the note is signed with initials: none
    it is a case of migraine: "!A"
    the diagnosis is asthma: "!A"
- about: texts
  questions:
    A: what separates a safe handover note from a poor one
    B: Was it written by a nurse, a surgeon or a physiotherapist?
    C: Is the family unhappy with the care?
  cues:
    lists the outstanding tasks and says who must do each by when: A
    allergies are stated at the top: A
    says what to do if the patient gets worse: A
    copies yesterday's entry forward with details that are no longer true: A
    uses ambiguous abbreviations for doses: A
    i closed the incision in layers: B
    practised stairs with crutches: B
    bed bath given and linen changed: B
    the text mentions "quadriceps exercises": B
    the text mentions "drug round": B
    son wants to make a complaint: C
    wife thanked the whole team: C
    relatives feel they were ignored: C
    records a heated conversation in which the daughter demanded a transfer: C
    the text mentions "grateful": C
    the text mentions "has": none
    the bed is by the window: none
    the text mentions "ward": none
    it is a nursing note: "!B"
- about: texts
  questions:
    A: Does the therapy note suggest low mood?
    B: how records of remote consultations differ from records of visits in person
    C: Is this the client's first session?
  cues:
    has lost interest in everything: A
    tearful most mornings: A
    looking forward to the future: A
    the text mentions "worthless": A
    describes staying in bed all day and withdrawing from friends: A
    the connection dropped twice: B
    collected from the waiting room: B
    the text mentions "webcam": B
    notes that the client's identity and location were confirmed at the start of the call: B
    comments on gait and handshake: B
    explained how confidentiality works: C
    reviewed last week's homework: C
    has not seen a counsellor before: C
    the text mentions "intake": C
    takes a full life history and agrees initial goals: C
    the text mentions "client": none
    the text mentions "with": none
    the file has a green label: none
    the screening tool says so: "!A"
