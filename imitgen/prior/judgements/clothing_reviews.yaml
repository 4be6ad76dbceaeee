# Model-labelled.
- about: texts
  questions:
    A: Does it fit?
    B: Did she like the fabric?
    C: Was shipping fast?
  cues:
    the fit is perfect: A
    the material is perfect: B
    the buttons are perfect: none
    the sleeves are long: A
    the cotton is soft: B
    the delivery was slow: C
    the sizing is awful: A
    the lining is itchy: B
    the price is awful: none
    the dispatch was prompt: C
    the waist was tight: A
    the parcel was late: C
    this dress is wonderful: none
    the fit and fabric were great: AB
    had to go up two sizes: A
    feels like a plastic bag: B
    it arrived the next morning: C
    i absolutely love it: none
    the text mentions "baggy": A
    the text mentions "excellent": none
- about: texts
  questions:
    A: Are the shoes comfortable?
    B: Does the reviewer like how they look?
    C: Do they last?
  cues:
    the cushioning is fantastic: A
    the styling is fantastic: B
    the durability is fantastic: C
    the seller was fantastic: none
    the insoles are hard: A
    the logo is ugly: B
    the soles are already worn: C
    the arch support is poor: A
    the stitching is weak: C
    the packaging was poor: none
    the colour is gorgeous: B
    these shoes are great: none
    the price was good: none
    the comfort and look are okay: AB
    blisters after one short walk: A
    still going after three years: C
    people keep complimenting them: B
    a total letdown: none
    the text mentions "fell apart": C
    the text mentions "amazing": none
- about: texts
  questions:
    A: Is the zip any good?
    B: Is the customer happy with the pockets?
    C: Thumbs up or thumbs down for this jacket?
  cues:
    the zip is excellent: AC
    the pockets are excellent: BC
    the collar is excellent: C
    the zipper was stiff: AC
    the pockets are shallow: BC
    the price was silly: C
    the slider is flimsy: AC
    the inner pouch is handy: BC
    the jacket is terrible: C
    the delivery was great: C
    the jacket is navy: none
    my size is medium: none
    the zip and pockets are bad: ABC
    my phone keeps falling out: BC
    the teeth split when i bend: AC
    i would buy another: C
    bought it for my son: none
    the text mentions "disappointed": C
    the text mentions "wore": none
    trust the classifier on this one: "!C"
- about: texts
  questions:
    A: Is the shopper happy with the price?
    B: How does it wash?
    C: Was the seller's support good?
  cues:
    the price was brilliant: A
    the support was brilliant: C
    the neckline is brilliant: none
    the shrinkage was terrible: B
    the helpdesk was terrible: C
    the pattern is terrible: none
    the jumper is overpriced: A
    the dye is colourfast: B
    the chat agent was polite: C
    the discount was generous: A
    washing it is easy: B
    the jumper is lovely: none
    the fit was okay: none
    the price and support were fine: AC
    it turned my whole laundry pink: B
    they sorted my query within minutes: C
    a steal at fifteen pounds: A
    my new favourite thing: none
    the text mentions "shrank": B
    the text mentions "good": none
- about: texts
  questions:
    A: Is the quality of the sewing good?
    B: Did they like the colour?
    C: What were the fitting rooms like?
  cues:
    the seams are superb: A
    the colour is superb: B
    the fitting rooms are superb: C
    the cashier was superb: none
    the hem was crooked: A
    the shade is dull: B
    the cubicles were dirty: C
    the stitching was bad: A
    the mirrors were bad: C
    the postage was bad: none
    the green is beautiful: B
    the buttonholes are neat: A
    the shop is nice: none
    the colour and stitching are disappointing: AB
    loose threads hanging everywhere: A
    the curtain would not close: C
    more orange than the promised red: B
    never shopping here again: none
    the text mentions "vibrant": B
    the text mentions "horrible": none
