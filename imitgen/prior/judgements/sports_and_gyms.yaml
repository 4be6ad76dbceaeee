# Model-labelled.
- about: texts
  questions:
    A: Is the member happy with the gym's equipment?
    B: Are the changing rooms up to standard?
    C: Does it get too busy?
  cues:
    half the treadmills are broken: A
    the racks and barbells are top quality: A
    the cables are frayed: A
    the machines are brand new: A
    the lockers are brand new: B
    the logo is brand new: none
    the showers are mouldy: B
    the cubicles are always spotless: B
    you cannot move after five: C
    i often have the place to myself: C
    there are bodies everywhere on mondays: C
    a great gym: none
    i joined with my brother: none
    the text mentions "dumbbells": A
    the text mentions "hairdryers": B
    the text mentions "packed": C
    the text mentions "rubbish": none
    the writer avoids peak hours: C
    the writer complains of blocked drains where people wash: B
    the writer states their height: none
    the manager would say yes: "!A"
- about: texts
  questions:
    A: What kind of class did they attend?
    B: Did they like the instructor?
    C: How strenuous was the session?
  cues:
    we held poses on our mats: A
    we pedalled out of the saddle: A
    we worked on jabs and hooks: A
    we did lengths with a float: A
    she remembers everyone's name: B
    he was on his phone throughout: B
    the teacher corrected me kindly: B
    i could barely walk afterwards: C
    i never broke a sweat: C
    we were all gasping: C
    the car park was full: none
    i booked through the app: none
    the text mentions "reformer": A
    the text mentions "encouraging": B
    the text mentions "gruelling": C
    the text mentions "went": none
    the text is about footholds and belaying: A
    the writer thanks the coach warmly: B
    the writer describes aching for days: C
    the class type is cardio dance: "!A"
- about: texts
  questions:
    A: Was cancelling the membership easy?
    B: Does the reviewer feel welcome at the club?
    C: Classify the review as positive or negative.
  cues:
    they kept billing after i left: AC
    one email and the contract ended: AC
    you must send notice by recorded post: AC
    regulars sneer at beginners: BC
    nobody judges you here: BC
    people say hello and include you: BC
    the sauna is glorious: C
    steer well clear: C
    money well spent: C
    the opening hours are hopeless: C
    it is above a furniture shop: none
    i go on tuesdays: none
    the text mentions "exit fee": AC
    the text mentions "intimidating": BC
    the text mentions "amazing": C
    the text mentions "gym": none
    the writer had to get the bank to stop the payments: AC
    the writer feels at home among the members: BC
    the text contains a number: none
    the polarity label is negative: "!C"
- about: texts
  questions:
    A: Did the runner think the race was well organised?
    B: Did they like the route?
    C: Are they pleased with their own performance?
  cues:
    bib collection took two minutes: A
    marshals sent us the wrong way: A
    the bag drop was chaos: A
    the start waves went like clockwork: A
    the riverside stretch is beautiful: B
    four dull laps of an industrial estate: B
    lovely views from the ridge: B
    i smashed my personal best: C
    i blew up at mile eighteen: C
    i missed my target by ten minutes: C
    the medal is beautiful: none
    what a day: none
    my number was 4410: none
    the text mentions "logistics": A
    the text mentions "scenic": B
    the text mentions "pb": C
    the text mentions "great": none
    the writer is proud of their splits: C
    the writer faults the pre-race instructions: A
    the writer travelled by coach: none
- about: texts
  questions:
    A: Did the fan's team win?
    B: Does the supporter think the officials did a good job?
    C: How was the atmosphere in the stadium?
  cues:
    three points in the bag: A
    we were thrashed: A
    we lifted the cup: A
    we are out of the competition: A
    the ref was a disgrace: B
    that was never a penalty: B
    the linesman got every call right: B
    the stands sang from start to finish: C
    it was as quiet as a library: C
    the roar gave me goosebumps: C
    the ticket prices are a disgrace: none
    i went with my dad: none
    the text mentions "victory": A
    the text mentions "var": B
    the text mentions "chanting": C
    the text mentions "around": none
    the writer accuses the umpire of bias: B
    the writer describes flags and drums in the crowd: C
    the writer gives their seat number: none
    the prediction column says win: "!A"
- about: texts
  questions:
    A: Do these running shoes grip well?
    B: Is the wearer satisfied with the cushioning?
    C: Are they hard-wearing?
    D: Is the sizing accurate?
  cues:
    i slid all over the rocks: A
    the lugs bite into mud: A
    they feel planted on steep descents: A
    every landing is soft and springy: B
    i feel each stone underfoot: B
    the foam is excellent: B
    the upper tore at eighty miles: C
    still intact after a thousand kilometres: C
    the sole came away: C
    my usual nine was spot on: D
    my toes hit the end: D
    go up half a size: D
    the colours are excellent: none
    love these shoes: none
    the text mentions "traction": A
    the text mentions "plush": B
    the text mentions "worn through": C
    the text mentions "runs small": D
    the text mentions "best": none
    the writer exchanged them for a larger pair: D
    the writer describes holes appearing early: C
    the writer belongs to a club: none
- about: texts
  questions:
    A: Is the child making progress in swimming lessons?
    B: Does the parent have concerns about supervision at the pool?
    C: Is booking convenient?
  cues:
    she can now swim a full length: A
    he is still in armbands after two years: A
    she moved up two stages: A
    his backstroke has come on hugely: A
    the lifeguard chair was empty: B
    a boy went under and nobody noticed: B
    staff watch every child closely: B
    the portal crashes at enrolment: C
    changing the slot takes one tap: C
    you must sign up in person: C
    the tiles are dated: none
    we are very happy: none
    her costume is yellow: none
    the text mentions "improved": A
    the text mentions "unattended": B
    the text mentions "waiting list": C
    the text mentions "lovely": none
    the writer lists badges the child has earned: A
    the writer worries about too few adults at the poolside: B
    the writer has two children: none
    trust the automatic score: "!A"
