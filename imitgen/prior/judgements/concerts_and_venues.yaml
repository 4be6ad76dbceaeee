# Model-labelled.
- about: texts
  questions:
    A: Was the sound good?
    B: How were the staff?
    C: Did they find the seating comfortable?
  cues:
    the sound was outstanding: A
    the ushers were outstanding: B
    the setlist was outstanding: none
    the acoustics were terrible: A
    the seats were terrible: C
    the parking was terrible: none
    the stewards were rude: B
    the chairs were okay: C
    the mix was muddy: A
    the legroom was generous: C
    the doormen were friendly: B
    the place was great: none
    it was wonderful: none
    the sound and seats were great: AC
    we could barely hear the vocals: A
    someone walked us to our row: B
    my back ached by the interval: C
    we will be back: none
    the text mentions "speakers": A
    the text mentions "excellent": none
- about: texts
  questions:
    A: Did the reviewer like the atmosphere at the gig?
    B: Good value?
    C: Is the venue in a convenient location?
  cues:
    the crowd was amazing: A
    the security staff were amazing: none
    the prices were reasonable: B
    the location is perfect: C
    the vibe was perfect: A
    the tickets were overpriced: B
    the station is close: C
    the mood was flat: A
    the fees were awful: B
    the transport links are awful: C
    the toilets were awful: none
    the venue is remote: C
    everything was excellent: none
    the atmosphere and price were good: AB
    the whole room was singing along: A
    worth every penny: B
    two buses to get there: C
    i went with my sister: none
    the text mentions "buzz": A
    the text mentions "fantastic": none
- about: texts
  questions:
    A: What did they think of the performance?
    B: Did they enjoy the night overall?
    C: Was getting in easy?
  cues:
    the band was superb: AB
    the lighting was superb: B
    the queue was long: BC
    the singer was dreadful: AB
    the toilets were dreadful: B
    entry was very smooth: BC
    the drummer was brilliant: AB
    the bag check was slow: BC
    the playing was sloppy: AB
    the place was lovely: B
    the turnstiles were broken: BC
    the tickets were digital: none
    the show was on friday: none
    she forgot half the lyrics: AB
    we walked straight in: BC
    never coming here again: B
    we booked in march: none
    the text mentions "wonderful": B
    the text mentions "tuesday": none
    the classifier says it was enjoyed: "!B"
- about: texts
  questions:
    A: Could they see the stage well?
    B: Is the reviewer happy with the cleanliness of the arena?
    C: Rate the parking.
  cues:
    the view was excellent: A
    the parking was excellent: C
    the orchestra was excellent: none
    the toilets were spotless: B
    the sightlines are poor: A
    the sound was poor: none
    the floors were sticky: B
    the car park was full: C
    our view was blocked: A
    the aisles were filthy: B
    the spaces are narrow: C
    the night was horrible: none
    the staff were nice: none
    the view and parking were bad: AC
    a pillar stood right in front: A
    rubbish under every seat: B
    an hour to get the car out: C
    highly recommend this place: none
    the text mentions "dirty": B
    the text mentions "best": none
- about: texts
  questions:
    A: Did they like the lighting and staging?
    B: How did booking go?
    C: Is the customer pleased with the merchandise?
  cues:
    the lights were fantastic: A
    the merch was fantastic: C
    the cellist was fantastic: none
    the website was useless: B
    the visuals were disappointing: A
    the hoodies were disappointing: C
    the acoustics were disappointing: none
    the checkout was easy: B
    the lasers were stunning: A
    the posters were beautiful: C
    the ticket app is good: B
    the backdrop was plain: A
    the evening was perfect: none
    the booking and staging were fine: AB
    my basket timed out twice: B
    the tour shirt already has holes: C
    we loved every minute: none
    it was our anniversary: none
    the text mentions "presale": B
    the text mentions "terrible": none
