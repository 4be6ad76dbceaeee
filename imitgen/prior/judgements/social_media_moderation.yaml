# Model-labelled.
- about: texts
  questions:
    A: Should this comment be removed for harassment?
    B: Was it posted by a bot?
    C: What hobby is the thread about?
  cues:
    nobody wants you here: A
    you are a worthless idiot: A
    i know where you live: A
    the text mentions "loser": A
    urges other users to flood one named person with abuse: A
    disagrees calmly with the idea rather than the person: A
    get ten thousand followers fast: B
    this action was performed automatically: B
    repeats one generic compliment followed by a shortened link: B
    contains fragments of template code and a string of unrelated hashtags: B
    responds to a specific detail of the previous post with a personal memory: B
    i dropped a stitch: C
    the boss fight took hours: C
    i restrung my guitar: C
    the text mentions "telescope": C
    the text mentions "chess": C
    the text mentions "just": none
    it was posted on the twelfth: none
    the comment violates the harassment rule: "!A"
- about: texts
  questions:
    A: Is the post sarcastic?
    B: Does it expose someone's private details?
    C: how posts by teenagers differ from posts by retired people
  cues:
    oh great, another delay: A
    wow, who could have guessed: A
    i mean this sincerely: A
    the text mentions "yeah right": A
    heaps exaggerated praise on something that has plainly gone wrong: A
    puts compliments in scare quotes: A
    here is her home address: B
    this is his real name: B
    the text mentions "passport number": B
    pastes a neighbour's phone number and the registration of their car: B
    reveals another person's diagnosis without permission: B
    i have so much homework: C
    my grandchildren came to visit: C
    the text mentions "no cap": C
    signs each post with a full name as though it were a letter: C
    writes in lower case with current slang and abbreviations: C
    the text mentions "the": none
    the post has an even number of words: none
    the bus was number nine: none
- about: texts
  questions:
    A: Is this listing or offer a scam?
    B: Which rule, if any, is at stake, the one on piracy, on spoilers or on weapons?
    C: Is the poster cheerful?
  cues:
    send one coin and get two back: A
    pay a small fee to claim it: A
    you can inspect it before paying: A
    the text mentions "guaranteed returns": A
    insists on moving to a private app and paying by an untraceable method: A
    download the cracked version here: B
    the narrator dies in the last chapter: B
    ammunition for sale: B
    the text mentions "torrent": B
    gives away the ending of a newly released game: B
    best day of my life: C
    i feel so miserable: C
    can't stop smiling: C
    the text mentions "yay": C
    sighs about how dreary everything has become lately: C
    the text mentions "some": none
    the username contains a vowel: none
    edited to fix a typo: none
    it is a piracy post: "!B"
    the moderation model outputs 1: "!ABC"
- about: texts
  questions:
    A: what distinguishes discussions that stay civil from ones that turn into fights
    B: Is the user spreading health misinformation?
  cues:
    fair point, i had not considered that: A
    did you even read my post: A
    people like you never learn: A
    let's agree to disagree: A
    the text mentions "moron": A
    restates the other person's view fairly before offering a counterargument: A
    opens with an accusation in the second person: A
    asks a sincere question about what the other person meant: A
    vaccines contain microchips: B
    this crystal cures cancer: B
    doctors are hiding the cure: B
    check with your pharmacist first: B
    the text mentions "detox": B
    tells readers to give up prescribed medicine on the strength of one anecdote: B
    accurately summarises official guidance on antibiotics: B
    posting from my tablet: none
    the text mentions "thread": none
    the text mentions "when": none
    the avatar is green: none
    a fact checker would say yes: "!B"
- about: texts
  questions:
    A: Does the banned user show remorse in the appeal?
    B: Does the user claim that somebody else used the account?
    C: Does the user depend on the account for work?
  cues:
    i should never have said it: A
    i would do it again: A
    they deserved every word: A
    the text mentions "ashamed": A
    acknowledges the hurt caused and explains what will be different in future: A
    my brother had my phone: B
    i was hacked last week: B
    i wrote those posts myself: B
    the text mentions "stolen password": B
    points to logins from a country that the writer has never visited: B
    my clients reach me here: C
    i only use it for fun: C
    my shop's orders have stopped: C
    the text mentions "business page": C
    describes sponsorship contracts that require regular posting: C
    hello moderators: none
    the text mentions "account": none
    the appeal form has three boxes: none
    the text mentions "because": none
- about: texts
  questions:
    A: why some posts are shared widely while others are ignored
    B: Is the influencer being paid to promote something?
    C: Flag posts whose author may need emotional support right away.
  cues:
    tag a friend who needs this: A
    repost if you agree: A
    opens with a surprising claim and promises the explanation further down: A
    makes a short relatable joke about a trending topic: A
    is a long unbroken block about a niche administrative matter: A
    the text mentions "giveaway": AB
    use my code for ten percent off: B
    the brand sent me this: B
    i bought it with my own money: B
    the text mentions "affiliate": B
    recites a product's selling points in the wording of its advertising: B
    i can't cope any more: C
    i have nobody to talk to: C
    i am doing much better now: C
    the text mentions "hopeless": C
    says goodbye to friends and describes feeling like a burden to everyone: C
    the text mentions "was": none
    the post id ends in four: none
    the text mentions "onto": none
