# Model-labelled.
- about: texts
  questions:
    A: Do they like the scent?
    B: Is the packaging good?
    C: Does the cream moisturise well?
  cues:
    the scent is wonderful: A
    the jar is wonderful: B
    the hydration is wonderful: C
    the seller was wonderful: none
    the fragrance is overpowering: A
    the pump was broken: B
    my skin is soft: C
    the smell is awful: A
    the lid is awful: B
    the price is awful: none
    my hands are still dry: C
    this cream is great: none
    the shipping was quick: none
    the scent and bottle are lovely: AB
    it reminds me of fresh roses: A
    the flaky patches have gone: C
    the tube split in my bag: B
    i will repurchase: none
    the text mentions "perfume": A
    the text mentions "excellent": none
- about: texts
  questions:
    A: Was the foundation shade right for her?
    B: Does it stay on?
    C: Is it good value?
  cues:
    the shade is perfect: A
    the staying power is perfect: B
    the price is perfect: C
    the cap is perfect: none
    the undertone is wrong: A
    the wear time is short: B
    the cost is high: C
    the colour match was poor: A
    the longevity is poor: B
    the delivery was poor: none
    the refills are cheap: C
    the brand is amazing: none
    it was dreadful: none
    the shade and price are good: AC
    it had slid off by noon: B
    far too pale against my neck: A
    forty pounds for so little: C
    my friend told me about it: none
    the text mentions "all day": B
    the text mentions "love": none
- about: texts
  questions:
    A: Did they like the product?
    B: Did the serum irritate their skin?
    C: How is the texture?
  cues:
    the texture is silky: AC
    my cheeks were sore: AB
    the dropper is useless: A
    the consistency is horrible: AC
    the stinging was horrible: AB
    the scent is horrible: A
    the formula is gentle: AB
    the gel is sticky: AC
    the serum is fantastic: A
    the price is reasonable: A
    the feel is okay: AC
    the bottle is glass: none
    my order was in june: none
    i came out in a rash: AB
    it went straight in the bin: A
    i apply it at night: none
    i saw it in a magazine: none
    the text mentions "best": A
    the text mentions "using": none
    the model predicts liked: "!A"
- about: texts
  questions:
    A: Is the mascara brush good?
    B: Does it come off easily?
    C: Were the counter staff nice?
  cues:
    the brush is outstanding: A
    the consultant was outstanding: C
    the price was outstanding: none
    the wand is clumsy: A
    removal is very easy: B
    the assistant was snooty: C
    the bristles are terrible: A
    taking it off is terrible: B
    the box is terrible: none
    the saleswoman was sweet: C
    the residue is stubborn: B
    the mascara is brilliant: none
    the store was bright: none
    the applicator and staff were great: AC
    one wipe and it is gone: B
    they ignored me at the till: C
    the tip reaches every tiny lash: A
    would not recommend: none
    the text mentions "remover": B
    the text mentions "bad": none
- about: texts
  questions:
    A: Does the shampoo lather well?
    B: Is the reviewer happy with how their hair looks afterwards?
    C: Did the order arrive in good time?
  cues:
    the lather is excellent: A
    the shine is excellent: B
    the shipping was excellent: C
    the fragrance is excellent: none
    the foam is thin: A
    my hair is frizzy: B
    the courier was late: C
    the suds are rich: A
    my curls are gorgeous: B
    the label is gorgeous: none
    the postage was speedy: C
    the company is awful: none
    the price is okay: none
    the lather and shine are disappointing: AB
    hardly a bubble however much i use: A
    it left my roots flat and greasy: B
    took a month to get here: C
    ten out of ten: none
    the text mentions "glossy": B
    the text mentions "great": none
