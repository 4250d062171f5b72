handouts:
  # The keypad
  - fork: puzzle
    rota:
      id: rule
      kind: memo
      title: The chief changes the code
      found: a memo with compost on it
      in: [early]
      heading: "{site}"
      fields: {To: The relief superintendent, From: "{chief.formal}", Date: "{day.full}"}
      text: |-
        Pellam’s solicitor found his way round this building without once asking. I have therefore changed the number for {keypad}, and told nobody who works for me.

        {puzzle.rule}

        I dislike hiding things from my own people. I have known most of them since their helmets came down over their ears.
      signed: "{chief.last}"
    clock:
      id: rule
      kind: note
      title: The chief’s reminder
      found: a note on the back of a seed packet
      in: [early]
      text: |-
        New number for {keypad}, since I shall certainly forget it.

        {puzzle.rule}

        I will not have that clock touched. The Eelmongers set it by the tide, and it has been wrong in the same way since before there were police. One can rely on it, which is more than I can say for some.
      signed: "{chief.initial}. {chief.last}"
    guesses:
      id: rule
      kind: note
      title: The clerk studies the keypad
      found: a note on an exhibit label
      in: [early]
      text: |-
        The Super has changed the number for {keypad} and gone off without telling me. How am I to do my evening count?

        I have been over the buttons with fingerprint powder, which I shall pay for.

        {puzzle.rule}

        I would work it out now, but I have the witnesses’ biscuits to see to.
      signed: "{clerk.first}"
    birthday:
      id: rule
      kind: card
      title: The chief’s aid to memory
      found: an index card with a leaf stuck to it
      in: [early]
      text: |-
        Changed the lock on {keypad} this evening. Not a word to the staff.

        {puzzle.rule}

        This way I may also remember to buy a card for once. Last year I gave the poor soul a cutting from my own windowsill, a month late, and it turned out to have greenfly.
      signed: "{chief.last}"
  - fork: puzzle
    rota:
      id: figures
      kind: roster
      title: Who sits up with the crate
      found: a rota with a feather taped to it
      in: [early]
      heading: Crate watch rota
      subheading: Until the trial, however long that is
      text: |-
        {puzzle.figures}

        Whoever is on will look in hourly, and initial the label. Do not tap the sides. Do not push crusts through the holes. If it makes the noise again, write down what kind of noise, and do not make it back.
      signed: "{chief.formal}"
    clock:
      id: figures
      kind: log
      title: The night of the crash
      found: a length of teleprinter paper
      in: [early]
      heading: Incident log
      subheading: "{day-3.full}"
      text: |-
        {puzzle.figures}

        Times as shown by the old guild clock. Nobody hurt, though the driver keeps asking to be. Witnesses sent home with a leaflet. There are now several birds on our roof, all facing inwards, and the cat has asked to come in.
      signed: "{sergeant.formal}"
    guesses:
      id: figures
      kind: log
      title: Somebody tries the keypad
      found: a curl of till paper
      in: [early]
      heading: Keypad printout
      subheading: Failed entries since the last change
      text: |-
        {puzzle.figures}

        Each score is how many figures stood in their proper places. These attempts were mine, and were made in the course of my duties. I should like it minuted that the buzzer is unnecessarily rude, and that I did not kick anything.
      signed: "{clerk.first} {clerk.last}"
    birthday:
      id: figures
      kind: roster
      title: Dates of birth
      found: a form from the pensions office
      in: [early]
      heading: Pension list
      subheading: Staff who have still not replied
      text: |-
        {puzzle.figures}

        Will the above please say who is to have the money if they die in service? It only takes a minute. I know that nobody likes to think about it, but I am tired of chasing you, and nothing ever happens here.
      signed: "{chief.formal}"

  # The traitor: a lie
  - fork: traitor
    sergeant:
      id: report
      kind: report
      title: Three alibis (the toaster was gone)
      found: a police report, folded small
      in: [office, early]
      reveals: [traitor]
      heading: Entry report
      fields: {Officer: "{chief.formal}", Date: "{day.full}", Time: "19.25"}
      text: |-
        Street doors, kept locked on account of the crate, were opened at seven. Three officers hold keys.

        {detective.formal} claims to have been asleep on the files. {sergeant.formal} was at the staff toaster, and burnt a slice. {constable.formal} says a bicycle had a puncture.

        I have been round the building. The patch on the tyre is still tacky. The electrician, I see, took away our toaster at noon. There is a paper clip printed on the inspector’s cheek.

        I cannot think with that thing rustling. All three detained.
      stamp: Restricted
    detective:
      id: report
      kind: report
      title: Three alibis (the lines were dead)
      found: a police report with a heel mark on it
      in: [office, early]
      reveals: [traitor]
      heading: Internal enquiry
      fields: {Officer: "{chief.formal}", Date: "{day.full}", Time: "19.25"}
      text: |-
        For the record, our outside lines have been dead since half past six, a fuse blew at five to seven, and the soup was oxtail.

        I asked my keyholders where they were at seven, when the visitor got in.

        {constable.formal}: at supper, and has a brown stain to show for it.
        {detective.formal}: ringing an informant across town, who talked and talked.
        {sergeant.formal}: up a ladder with the fuse wire.

        One of them looked me in the eye and lied. I have locked up the lot, and shall read this over when my hand is steadier.
      stamp: Confidential
    constable:
      id: report
      kind: report
      title: Three alibis (the van was away)
      found: an unfinished police report
      in: [office, early]
      reveals: [traitor]
      heading: Record of detention
      fields: {Officer: "{chief.formal}", Date: "{day.full}", Time: "19.25"}
      text: |-
        Grounds: one of the following opened our doors at seven o’clock.

        {sergeant.formal} states, “I was rinsing the mugs, my old love.” {constable.formal} states, “I was engaged in washing the station van.” {detective.formal} states, “Where would I be? Losing at cards to the cleaner.”

        Property taken from them: a dishcloth, wet; a dry handkerchief; a pack of cards, short of aces; three badges.

        Prisoners cannot be moved to another station, as our only van has been at the coachworks since {day-2.weekday}. They will have to go in our own cells.
      stamp: Detained

  # The traitor: a price
  - fork: traitor
    sergeant:
      id: price
      kind: letter
      title: Pellam pays the nursing home
      found: a letter with the name torn off
      in: [late, store, hide]
      reveals: [traitor]
      heading: Pellam Benevolent Fund
      fields: {Date: "{day-1.full}"}
      text: |-
        Dear Officer,

        We were sorry to hear that your mother was to be moved to the back ward. Her fees are now paid for a year, and she may keep the room with the cherry tree.

        In return, kindly admit our colleague tomorrow at seven. As visitors may not enter the stores, you will also need to bring our crate out to the yard.

        She sends her love. We have someone sitting with her.
      scribble: Only the crate. They promised.
    detective:
      id: price
      kind: memo
      title: Pellam buys the betting debt
      found: a remittance slip pinned to some betting tickets
      in: [late, store, hide]
      reveals: [traitor]
      heading: Pellam, Bought Ledger
      fields: {To: Our supplier at the station, Date: "{day-1.full}"}
      text: |-
        We have purchased your account from the bookmaker, together with the bookmaker. It will be cancelled on receipt of the following.

        One door, opened at seven.
        One signature in the visitors’ book.
        One crate, delivered to your yard.

        You ask what will happen to your colleagues, and whether in that case the fee might be doubled. It might. We admire a person who studies the form.
      scribble: Last bet. Then never again.
    constable:
      id: price
      kind: letter
      title: Pellam provides a house
      found: an estate agent’s letter, much handled
      in: [late, store, hide]
      reveals: [traitor]
      heading: Pellam Staff Housing
      fields: {Date: "{day-1.full}"}
      text: |-
        To the future householder,

        Congratulations on naming the day at last! The deposit on Laburnum Close has been met in full, and the carpets are our wedding present.

        You may collect the keys once you have let our representative into the station, and carried a certain item to the yard. Please do not think of it as stealing. But for you, it would never have been there.

        We suggest that you wear something washable.
      scribble: Box room would do for a nursery.

  # The auditor's pass
  - pick:
      - id: pass
        kind: badge
        title: The auditor’s pass
        found: a visitor’s badge with a broken pin
        in: [early, late]
        reveals: [list]
        heading: Visitor
        subheading: "{site}"
        fields: {Name: Auditor, From: Pellam, Host: (a scrawl)}
        text: |-
          Not valid for the cells, {safe} or {vault}.

          If found, please do not return. I have made a copy. I am here to close all staff and witnesses, ending with my host. Anyone who can present my host by name need not wait to be closed, as I shall then have finished.
      - id: pass
        kind: badge
        title: The chief’s badge, with a message
        found: a police badge with writing on the back
        in: [early, late]
        reveals: [list]
        heading: Police
        subheading: "{site}"
        fields: {Name: "{chief.first} {chief.last}", Rank: Superintendent}
        text: |-
          Took this off. No good, it carries spares. It obeys our visitors’ rules, so the cells are safe. Saw its list. They mean to kill their own spy last, and then it switches off. Hand over the right one by name and the rest of us could go home. I find I cannot.
      - id: pass
        kind: badge
        title: The driver’s works pass
        found: a Pellam works badge in a property bag
        in: [early, late]
        reveals: [list]
        heading: Pellam
        subheading: Transport section
        fields: {Name: "{driver.first} {driver.last}", Grade: Replaceable}
        text: |-
          Keep this, I don’t want it on me. If they send the tall one, somebody of yours will have signed it in. That one’s always bottom of the list. Shove them forward, say their name, and it does them and packs up. Only be sure. It’ll take whoever you give it.

  # The weakness
  - fork: weakness
    ink:
      id: interview
      kind: transcript
      title: The driver on ink
      found: a typed page of an interview
      in: [early]
      reveals: [weakness]
      heading: Interview with {driver.first} {driver.last}
      subheading: "{day-2.full}"
      text: |-
        {chief.last}: You keep looking at your fingers.
        {driver.last}: That stuff you took my prints with. Got much of it?
        {chief.last}: A few bottles. Why?
        {driver.last}: When the auditor comes, chuck it. It can’t abide a mark. It’ll stop whatever it’s doing and tear its suit off.
        {chief.last}: And underneath?
        {driver.last}: Ever seen a crab that’s just moulted?
    sums:
      id: interview
      kind: transcript
      title: The driver on arithmetic
      found: a transcript with a tea ring on it
      in: [early]
      reveals: [weakness]
      heading: Interview with {driver.first} {driver.last}
      subheading: "{day-2.full}"
      text: |-
        {driver.last}: Are your books straight here?
        {chief.last}: Scrupulously. Apart from the tea fund.
        {driver.last}: Then keep that one by you. Read the auditor a page that won’t add up. It has to be real, in writing. It stands there working it out and goes soft as a candle.
        {chief.last}: We have had auditors before.
        {driver.last}: Not in a horsebox, you haven’t.
    smoke:
      id: interview
      kind: transcript
      title: The driver on eels
      found: a carbon copy of an interview
      in: [early]
      reveals: [weakness]
      heading: Interview with {driver.first} {driver.last}
      subheading: "{day-2.full}"
      text: |-
        {driver.last}: What’s that in your buttonhole?
        {chief.last}: Eelwort. The guild burned it to make the eels lie limp. I still have their smoking can.
        {driver.last}: It’s banned at our place. They grow the auditors from eel, see. One whiff of the smoke and you could put a spoon through them.
        {chief.last}: For the tape, the prisoner has taken my buttonhole.
  - fork: weakness
    ink:
      id: cab
      kind: child
      tags: [children]
      title: A drawing from the lorry’s cab
      found: a child’s drawing in an exhibit bag
      in: [store, hide, office]
      reveals: [weakness]
      text: |-
        I went to work with my {driver.dad}. I met the long man. He asked how I spell my name. My pen leaked on his trousers and he SCREAMED and pulled all his paper off. He was pink and wobbly inside. I poked him and it left a hole. We had to go home early and we had chips.
    sums:
      id: cab
      kind: child
      tags: [children]
      title: A page of homework from the lorry’s cab
      found: a page of a child’s homework
      in: [store, hide, office]
      reveals: [weakness]
      text: |-
        My Weekend. I sat in my {driver.dad}’s lorry and did my sums out loud. The paper man was in the back, squashing somebody’s bicycle. When I read out one I got wrong he stopped and could not move and his face went runny. I did it three times. Miss says this is not a true story but it is.
    smoke:
      id: cab
      kind: diary
      title: The driver’s notebook
      found: a notebook that smells of diesel
      in: [store, hide, office]
      reveals: [weakness]
      text: |-
        Took the auditor to a job by the river. Old boy on the allotments had a bonfire of that grey weed, eelwort. Smoke blew across and down it went like washing off a line. A twig went right into its leg.

        Had to fold it back in the lorry myself. Told the depot we hit traffic. Worth remembering.
      signed: "{driver.initial}. {driver.last}"

  # The twist
  - fork: twist
    thaw:
      id: warning
      kind: postcard
      title: The driver’s warning
      found: a postcard of a ferry
      in: [early, office]
      reveals: [twist]
      heading: The night boat leaving harbour
      fields: {To: The Superintendent, At: "{site}"}
      text: |-
        They’re giving me a lift to the depot, so I doubt I’ll be on this boat. Forgot to say, the ice in that crate is only good for three days. After that, any jolt and they’re up. Wrap it in wet coats before you shift it. You were decent about the sandwiches.
      signed: "{driver.first}"
    bought:
      id: warning
      kind: postcard
      title: The driver’s warning
      found: a postcard of a golf course
      in: [early, office]
      reveals: [twist]
      heading: The eighteenth green, Pellam Country Club
      fields: {To: The Superintendent, At: "{site}"}
      text: |-
        Couldn’t say it with the tape on. Don’t send that crate to your Headquarters. Where do you think I was taking it? Your commissioner has his own parking space at our place. Try the coroner, who keeps sending our hampers back. Posting this from the solicitor’s car, if the window opens.
      signed: "{driver.first}"
    swapped:
      id: warning
      kind: postcard
      title: The chief’s unposted card
      found: a stamped postcard, never sent
      in: [early, office]
      reveals: [twist]
      heading: The Eelmongers’ Hall in its heyday
      fields: {To: The Public Prosecutor, At: The Law Courts}
      text: |-
        Should I be prevented from attending, do not open the crate in front of a jury, unless they want a plumber. Ask for the old guild hatbox, which I keep alongside. Your twelve exhibits are in there. I moved them myself and have made a proper note. Do come and see our ceiling.
      signed: "{chief.last}"
  - fork: twist
    thaw:
      id: doubts
      kind: chart
      title: The crate’s temperature
      found: a temperature chart with a string loop
      in: [late, store]
      reveals: [twist]
      heading: Observations
      fields: {Patient: Exhibit One, Kept by: "{chief.formal}"}
      text: |-
        {day-2.short}. Frost on the lid. Not a sound.

        {day-1.short}. Dripping. One of them turned over.

        {day.short}. Barely cool. I moved it an inch and a needle came through the side. Laid my wet raincoat on top, and they dropped off at once. Whoever carries it must soak something and wrap it well. I have had to take the coat back.
    bought:
      id: doubts
      kind: diary
      title: The chief rings Headquarters
      found: a page from a gardening diary
      in: [late, store]
      reveals: [twist]
      text: |-
        Pricked out the seedlings. Rang the commissioner about the crate, and he asked whether all twelve were comfortable. I had never told him how many.

        So that is Headquarters gone. It must go to the coroner, whose house is at the end of our back lane. Have not told the staff. They still stand up when he telephones.
    swapped:
      id: doubts
      kind: diary
      title: The chief moves the birds
      found: a diary page with down stuck to it
      in: [late, store]
      reveals: [twist]
      text: |-
        Somebody here is talking to Pellam. Stayed late, and put the birds to bed in the old hatbox, a sock apiece. They are horribly warm. Filled the crate with directories and did the seals again.

        Anyone who comes for it will want to check every page, I should think. First dishonest thing I have done in thirty-eight years. Slept beautifully.
