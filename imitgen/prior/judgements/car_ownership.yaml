# Model-labelled.
- about: texts
  questions:
    A: Has the car been reliable for this owner?
    B: Is the owner pleased with fuel economy?
    C: Do they find it comfortable?
  cues:
    it has never failed to start: A
    the gearbox went at thirty thousand: A
    we were towed home twice: A
    warning lights come on every week: A
    a tank lasts me a month: B
    i am always at the pump: B
    i get sixty to the gallon: B
    the mileage per litre is impressive: B
    the stereo is impressive: none
    the seats support my back well: C
    you feel every pothole: C
    the cabin is hushed at speed: C
    i adore this car: none
    mine is the silver one: none
    the text mentions "breakdown": A
    the text mentions "thirsty": B
    the text mentions "legroom": C
    the text mentions "superb": none
    the writer lists a string of repairs: A
    the writer complains of aches after long drives: C
    the writer has given the car a nickname: none
    a mechanic would answer no: "!A"
- about: texts
  questions:
    A: How did the customer find the sales staff at the dealership?
    B: Was the buyer happy with the finance deal?
    C: Good or bad experience, all told?
  cues:
    the salesman was very pushy: AC
    nobody pressured us at all: AC
    she knew every model inside out: AC
    we were ignored in the showroom: AC
    the interest rate was outrageous: BC
    monthly payments are easily affordable: BC
    the balloon payment was a nasty shock: BC
    the car was handed over filthy: C
    never going back there: C
    could not have gone better: C
    we went on a saturday: none
    the dealer is on the ring road: none
    the text mentions "patronising": AC
    the text mentions "low apr": BC
    the text mentions "delighted": C
    the text mentions "hatchback": none
    the writer thanks a salesperson by name: AC
    the writer regrets the loan terms: BC
    the text names the town: none
    the review is in the negative class: "!C"
- about: texts
  questions:
    A: What powers the vehicle described in this post?
    B: What does the owner mainly use it for?
    C: Is the poster asking for advice?
  cues:
    i plug it in every night: A
    i top up the adblue: A
    it takes premium unleaded: A
    the motor hands over to the engine: A
    i do the school run daily: B
    my ladders live in the back: B
    i pick up fares at the station: B
    it tows our caravan: B
    has anyone else tried this: C
    what would you do: C
    just sharing, no answers needed: C
    the paint is dark blue: none
    i am very fond of it: none
    the text mentions "kwh": A
    the text mentions "commute": B
    the text mentions "any tips": C
    the text mentions "quite": none
    the post ends with a question mark: C
    the text is about particulate filters: A
    the writer describes hauling building materials: B
    the vehicle is a plug-in hybrid: "!A"
- about: texts
  questions:
    A: Did the garage fix the fault?
    B: Does the customer think the bill was fair?
    C: Was the work done promptly?
  cues:
    the rattle is completely gone: A
    the same noise came back next day: A
    it still pulls to the left: A
    it now runs like new: A
    they charged double the quote: B
    labour rates are very reasonable: B
    they billed for parts never fitted: B
    it was ready within the hour: C
    they kept it for three weeks: C
    the pickup date kept slipping: C
    the receptionist was lovely: none
    top garage: none
    i drive an old estate: none
    the text mentions "misdiagnosed": A
    the text mentions "rip off": B
    the text mentions "same day": C
    the text mentions "excellent": none
    the writer needed a second garage to cure the problem: A
    the writer compares prices with the main dealer: B
    the review is written in lower case: none
- about: texts
  questions:
    A: Does the driver enjoy the handling?
    B: Is the infotainment system liked?
    C: Is there enough room for luggage?
    D: Does the writer think the engine has enough power?
  cues:
    the steering is sharp and direct: A
    it wallows through corners: A
    there is loads of grip: A
    the touchscreen is slow: B
    the sat nav is sharp and clear: B
    my phone never connects: B
    the pram fits with space to spare: C
    the boot is tiny: C
    it swallows four suitcases: C
    it is slow up hills: D
    overtaking is effortless: D
    it pulls hard from low revs: D
    insurance is steep: none
    a lovely car all round: none
    the text mentions "understeer": A
    the text mentions "carplay": B
    the text mentions "cargo": C
    the text mentions "torque": D
    the text mentions "nice": none
    the writer grumbles about nested menus: B
    the writer quotes acceleration times: D
    the writer says how old they are: none
    trust the magazine's verdict: "!A"
- about: texts
  questions:
    A: From the driver's statement, who was at fault in the collision?
    B: Was anybody hurt?
    C: On what kind of road did it happen?
  cues:
    i glanced down at my phone: A
    he ran the red light: A
    she pulled out without looking: A
    i was stationary when hit: A
    my passenger had neck pain: B
    an ambulance took him away: B
    we all walked away unharmed: B
    i needed six stitches: B
    we moved onto the hard shoulder: C
    it is a single track between hedges: C
    there are houses along both sides: C
    my policy renews in june: none
    the car is grey: none
    the text mentions "tailgating": A
    the text mentions "whiplash": B
    the text mentions "slip road": C
    the text mentions "and": none
    the writer admits misjudging the gap: A
    the writer describes a hospital visit: B
    the statement has a reference number: none
    the claims model assigns liability to the insured: "!A"
- about: texts
  questions:
    A: Is the electric car owner satisfied with its range?
    B: What is their opinion of public chargers?
    C: Does the owner complain about build quality?
  cues:
    three hundred miles on one charge: A
    it barely gets me to work: A
    it goes much further than claimed: A
    the distance estimate drops alarmingly: A
    half the bays were out of order: B
    every network needs its own app: B
    the rapid stations are excellent: B
    the card reader never works: B
    the panel gaps are uneven: C
    trim pieces keep falling off: C
    the doors shut with a solid thunk: C
    the acceleration is excellent: none
    best decision i ever made: none
    i collected it last april: none
    the text mentions "range anxiety": A
    the text mentions "queue": B
    the text mentions "squeaks": C
    the text mentions "love": none
    the writer describes peeling paint on a new car: C
    the writer recounts hunting for a working charge point: B
    the text contains an emoji: none
