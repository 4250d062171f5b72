handouts:
  # The lock: a rule, and the figures to use it on
  - fork: puzzle
    ledger:
      id: rule
      kind: note
      title: The guard’s stocktaking code
      found: a note on a paper bag
      in: [early]
      text: |-
        {cleaner.formal},

        Benway want {keypad} locked at closing time, even from you. I think that is rude, seeing who has to mop it, so here is how I have set the keypad.

        {puzzle.rule}

        If you go past those Ladies, would you count them for me? I keep getting it wrong.
      signed: "{guard.first}"
    order:
      id: rule
      kind: note
      title: The guard rigs the raffle
      found: a page from a guard’s notebook
      in: [early]
      text: |-
        For the day shift.

        New code on {keypad}. We are not allowed to write it down, and we are not allowed to enter the raffle, so I have got my own back on both.

        {puzzle.rule}

        Also, somebody keeps moving the display figures after I lock up. It was funny at first.
      signed: "{guard.first}"
    sequence:
      id: rule
      kind: card
      title: The guard explains the system
      found: a revision card with a note on the back
      in: [early]
      text: |-
        If I get into the fire brigade, whoever has my job will need to open {keypad}. I change it every four weeks, and since that crate came the manager stands over me while I do it.

        {puzzle.rule}

        Cover your hand when you press the buttons. I know there is nobody there. Cover it anyway.
      signed: "{guard.first}"
    path:
      id: rule
      kind: note
      title: The guard finds a use for the competition
      found: a length of till roll
      in: [early]
      text: |-
        To anyone still all right.

        I have locked {keypad} to keep the customers out. I daren’t say the code over the speakers, because something listens. It can’t read, or not any more.

        {puzzle.rule}

        Work it out with your finger, and do not say it aloud.
      signed: "{guard.first}, Security"
  - fork: puzzle
    ledger:
      id: figures
      kind: roster
      title: The giveaway sheet
      found: a typed sheet with a bulldog clip
      in: [early]
      heading: Giveaway sheet
      subheading: "{site} late shopping evening"
      text: |-
        These are for customers who seem to be thinking of leaving early. Walk them back towards the stand while they choose.

        {puzzle.figures}

        Benway assure me that everything handed out can be collected up again in the morning, so do ask people to keep the wrapping on.
      signed: "{manager.first} {manager.last}"
    order:
      id: figures
      kind: roster
      title: The raffle list
      found: a list with a gold border
      in: [early]
      heading: Raffle list
      subheading: Winners must be present at closing time
      text: |-
        Announce the draw often, and keep putting it back. Nobody goes home while they are holding a ticket.

        {puzzle.figures}

        The prizes are on loan from our tenants and must not be unboxed. I have been advised that we need not plan for anyone claiming them.
      signed: "{manager.first} {manager.last}"
    sequence:
      id: figures
      kind: roster
      title: The keypad record
      found: a stiff card with a punched corner
      in: [early]
      heading: Keypad record
      subheading: Expired settings, for the insurers
      text: |-
        Security is to enter each new setting here, and not on the back of a hand.

        {puzzle.figures}

        Added {day-2.date}: This card is behind, and none of the above will work now. I do not pay Security to sit chatting with that poor man who comes about his wife. Splinters between the buttons are wear and tear, and I want no more reports about them.
      signed: "{manager.first} {manager.last}"
    path:
      id: figures
      kind: letter
      title: The lucky square
      found: a glossy competition leaflet
      in: [early]
      heading: Lucky square
      subheading: Find your way to a lifetime’s supply!
      text: |-
        Dear Shopper,

        Could tonight change you for ever? Keep this leaflet by you, and listen for directions after closing time.

        {puzzle.figures}

        No purchase is necessary. Please write your weight and next of kin on the back, and carry it in an outside pocket.
      signed: "{manager.first} {manager.last}, manager"

  # The lie
  - fork: length
    standard: &postcard
      pick:
        - id: postcard
          kind: postcard
          title: The postcard that she sent him
          found: a postcard gone soft with carrying
          in: [early]
          heading: "{site} by night"
          fields: {To: "Mr {husband.initial}. {husband.last}", Street: 14 Alma Road, Town: "{place}"}
          text: |-
            {husband.first},

            I have gone away with a man called {lover}. It has been going on some time. Do not come to the mall, as I shan’t be there and it would only embarrass us both.

            There are nine dinners in the freezer, labelled. Your tablets are behind the tea. Eat the fish one first.
          signed: "{demo.first}"
        - id: postcard
          kind: postcard
          title: The postcard that she sent him
          found: a postcard torn across and taped together
          in: [early]
          heading: "The fountain, {site}"
          fields: {To: "Mr {husband.initial}. {husband.last}", Street: 3 Kiln Lane, Town: "{place}"}
          text: |-
            I am not coming home. I have met somebody, {lover}, who has a boat. I have not been happy for years, so you needn’t go thinking back over it.

            You are to be angry and then you are to get on. Say yes when your sister asks you for Christmas. Wear the thick vest.
          signed: "{demo.first}"
        - id: postcard
          kind: postcard
          title: The postcard that she sent him
          found: a postcard in a bus pass wallet
          in: [early]
          heading: Greetings from {place}
          fields: {To: "Mr {husband.initial}. {husband.last}", Street: 27 Station Rise, Town: "{place}"}
          text: |-
            By the time you get this I shall be abroad with {lover}. You don’t know him. Please do not look for me or ask at work. Excuse the writing, my hand is stiff.

            It was nothing you did. I ought to say it was, but I have sat here an hour and can’t think of anything.
          signed: "{demo.first}"
    long: *postcard

  # The truth
  - fork: product
    cream:
      id: diary
      kind: diary
      title: The demonstrator’s last entry
      found: a page from a sales diary
      in: [late, origin, office]
      reveals: [wife, product]
      text: |-
        {day-38.date}. Put a pin in my hand and it stood up like in a cork. It’s the cream. {researcher.formal} says it has Somnus in, and they wanted to see if it went through skin. Says I’ll harden all over and they can use me on the stand.

        Last night I watched {husband.first} sleeping and my mouth watered.

        So I have made up a {lover}. Whoever finds this, let him go on believing it. He can get over a bad wife.
      signed: "{demo.first} {demo.last}"
    tonic:
      id: diary
      kind: diary
      title: The demonstrator’s last entry
      found: a sheet from an order pad
      in: [late, origin, office]
      reveals: [wife, product]
      text: |-
        {day-38.date}. Forty sips a day, and I’ve been taking the tonic home as well. I couldn’t stop. That was the test, it turns out. Somnus, it’s called.

        No pulse for two days now. I am to be kept on, for display, once I’ve gone to wood.

        There isn’t any {lover}. There has never been anybody but {husband.first}, from the first dance. If he knew he would come and sit with me, and I would kill him. Please don’t ever tell him.
      signed: "{demo.first} {demo.last}"
    scent:
      id: diary
      kind: diary
      title: The demonstrator’s last entry
      found: a bundle of scent strips, written on and stapled
      in: [late, origin, office]
      reveals: [wife, product]
      text: |-
        {day-38.date}. I only breathe now when I want to say something. I read the drum that the perfume comes in. Somnus, airborne trial. And me stood in a cloud of it for a fortnight.

        They have measured me for a box and a sash.

        Posted the card. I got {lover} off the side of a van. {husband.first} is to remember me walking about, even if it’s with somebody else. That is all I want and I think I am owed it.
      signed: "{demo.first} {demo.last}"

  - fork: product
    cream:
      id: chart
      kind: chart
      title: Benway’s results
      found: a chart with greasy corners
      in: [origin, store, late, passage]
      reveals: [product]
      heading: Consumer response
      fields: {Product: Perennial hand cream, Active: Somnus, Date: "{day.short}"}
      text: |-
        Time | Observed
        6.00 | First blobs given. Much admired.
        7.30 | Hands cold. Subjects say “refreshing”.
        8.45 | Passes by handshake while still wet.
        9.20 | All lying down.
        9.55 | All up.

        So unbroken skin is no barrier. Couples who held hands went within a minute of each other, which Advertising may be able to use.
      signed: "{researcher.formal}"
    tonic:
      id: chart
      kind: chart
      title: Benway’s results
      found: a chart ringed with sticky green
      in: [origin, store, late, passage]
      reveals: [product]
      heading: Repeat custom
      fields: {Product: Perennial tonic, Active: Somnus, Date: "{day.short}"}
      text: |-
        Cup | Remarks
        First | “Bit like stuffing.”
        Second | Asked for politely.
        Third | Rejoining the queue in other people’s hats.
        Fifth | Offering rings, car keys.
        Eighth | Pulse of nine. Still queuing.

        We wondered whether the public would take it willingly. I have never seen brand loyalty like it. They got up dead and still thirsty, and started on those who had drunk most.
      signed: "{researcher.formal}"
    scent:
      id: chart
      kind: chart
      title: Benway’s results
      found: a chart that smells of sage
      in: [origin, store, late, passage]
      reveals: [product]
      heading: Reach
      fields: {Product: Perennial perfume, Active: Somnus, Date: "{day.short}"}
      text: |-
        Subject | Dead at
        Sprayed on wrist | 9.05
        Companion of above | 9.15
        Shared a lift | 9.30
        Said “No, thank you” at arm’s length | Not dead

        Spraying stopped at half past eight, and the air clears quickly. It carries only where people stand too close. Recommend railway stations next.
      signed: "{researcher.formal}"

  # Water
  - fork: weakness
    tester:
      id: log
      kind: log
      title: Observations on Figure 13
      found: a fold of printer paper
      in: [office, origin, passage]
      reveals: [weakness, wife]
      heading: Figure 13, formerly {demo.formal}
      text: |-
        SPEECH GONE. SALES TRAINING INTACT.

        GIVEN ANY BOTTLE WITH OUR LABEL AND THE WORDS SHOW ME, APPLIES WHOLE CONTENTS TO SELF. CANNOT DECLINE.

        BIG DISPLAY BOTTLE PROVED TO HOLD TAP WATER. BARK WENT LIKE WET BREAD. PUSHED A PENCIL IN TO THE RUBBER. LOCK THAT BOTTLE AWAY.

        HUSBAND AT THE STAND AGAIN. STILL BELIEVES HER POSTCARD. SHE TURNS IN THE CRATE TO FOLLOW HIS VOICE.
    sprinkler:
      id: log
      kind: log
      title: Observations on Figure 13
      found: a curl of teleprinter paper
      in: [office, origin, passage]
      reveals: [weakness, wife]
      heading: Figure 13, formerly {demo.formal}
      text: |-
        TO HEAD OFFICE. THE FIGURE NOW STOPS A PISTOL ROUND.

        ONE FAULT. FITTERS BROKE A SPRINKLER OVER HER. SHE DROPPED THE TRAY AND STOOD DRINKING, SOFT ENOUGH TO CUT WITH A SPOON. TOOK AN HOUR TO DRY. HAVE ASKED FOR THEIR POLE TO BE REMOVED.

        NO TROUBLE FROM FAMILY. SHE INVENTED AN AFFAIR BEFORE SHE TURNED, AT NO COST TO US.
    extinguisher:
      id: log
      kind: log
      title: Observations on Figure 13
      found: a printout with its sprocket holes on
      in: [office, origin, passage]
      reveals: [weakness, wife]
      heading: Tests on Figure 13 ({demo.first} {demo.last})
      text: |-
        HAMMER: NO EFFECT.
        DRILL: BIT BROKE.
        POWDER EXTINGUISHER: NO EFFECT.
        WATER EXTINGUISHER: BARK SOFTENS, KNEES AND ELBOWS SWELL SHUT. HALF SPEED. WITHDRAW ALL WATER TYPES BEFORE THE NIGHT.

        SUBJECT STILL LOOKS ROUND AT HER OWN NAME. RING CANNOT BE GOT OFF. SPOUSE THINKS SHE ELOPED, AS SHE WISHED. PAINT OVER RING IF TIME.

  - fork: weakness
    tester:
      id: note
      kind: note
      title: The cleaner’s advice
      found: a note written on a paper towel
      in: [early, store]
      reveals: [weakness]
      text: |-
        {guard.first},

        You are not going daft, one of them does walk. Your gun is no good while she’s dry.

        I have filled that great big display bottle at the tap. Give it her and say “Show me”, nicely, like a customer. She never could turn down a customer. She’ll drench herself and then you can do what has to be done.

        I’ll try first. It ought to be a friend.
      signed: "{cleaner.first}"
    sprinkler:
      id: note
      kind: note
      title: The cleaner’s advice
      found: a message on the lid of a polish tin
      in: [early, store]
      reveals: [weakness]
      text: |-
        The one that creaks is thirsty. They keep her dry on purpose so she stays hard. She’s frightened of it and she wants it, both.

        Get her under a sprinkler and break the little glass. I have the long pole for that. She will put her face up like a girl in the rain, and she won’t notice you.

        Be quick and do it from behind.
      signed: "{cleaner.first}"
    extinguisher:
      id: note
      kind: note
      title: The cleaner’s advice
      found: a cleaning rota with writing across it
      in: [early, store]
      reveals: [weakness]
      text: |-
        You know how a shed door sticks in wet weather? I caught the walking one with my mop on {day-3.weekday}, and she couldn’t bend that leg for an hour. My thumb went right in.

        They took away all the water extinguishers next morning but I hid one. Use that, then hit her.

        She was a lovely person. I want that written down somewhere.
      signed: "{cleaner.first}"

  # The twist
  - fork: twist
    voucher:
      id: memo
      kind: memo
      title: Benway’s plan for latecomers
      found: a memo on thick green paper
      in: [office, late]
      reveals: [twist]
      heading: Benway Consumer Products
      fields: {To: Promotions staff, Subject: Running out}
      text: |-
        At a quarter to nine you will run out of samples, whether you have or not. Give everyone who comes after that a voucher, and see it go into a pocket.

        Our military customers wish to know how well Figure 13 finds healthy people in a large building. She has been taught to follow the tag inside.

        Do not keep a voucher for yourself.
      signed: "{researcher.formal}"
    survey:
      id: memo
      kind: memo
      title: Benway’s exit survey
      found: a memo in a clear plastic wallet
      in: [office, late]
      reveals: [twist]
      heading: Benway Consumer Products
      fields: {To: Interviewers in the yard, Subject: Leavers}
      text: |-
        A few people may get the dock shutter up. Approach with a smile, and ask how their evening was.

        “Very satisfied” is recorded, is binding in law, and they may go. Any other reply, including “Fairly satisfied” or screaming, counts as a complaint. Offer complainants a lift home. The gentlemen in the van will help them in.

        We are aiming for a hundred per cent.
      signed: "{researcher.formal}"
    front:
      id: memo
      kind: memo
      title: Benway’s second phase
      found: a memo folded into a tight square
      in: [office, late]
      reveals: [twist]
      heading: Benway Consumer Products
      fields: {To: "{manager.first} {manager.last}", Subject: Word of mouth}
      text: |-
        Please leave the shutter selector in {at.twist} at ALL DOORS. On no account set it to DOCK ONLY.

        Sooner or later somebody will use the override, and our customers will go out by the front to whoever has come to meet them. We are interested in how the product spreads within families.

        It is better for us if a member of the public turns the key.
      signed: "{researcher.formal}"

  - fork: twist
    voucher:
      id: report
      kind: report
      title: The guard’s incident report
      found: an incident form with a boot print
      in: [early, passage]
      reveals: [twist]
      heading: Incident report
      fields: {Officer: "{guard.first} {guard.last}", Date: "{day.short}", Time: "22.15"}
      text: |-
        Watched on camera. Two men hid under the same bench, neither making a sound. The figure came the length of the building, reached under, and took one. It did not seem to know about the other.

        The other man then picked up his friend’s things, including the gift voucher. The figure had got as far as the corner. It stopped and turned round.
    survey:
      id: report
      kind: report
      title: The guard’s incident report
      found: a carbon copy of an incident form
      in: [early, passage]
      reveals: [twist]
      heading: Incident report
      fields: {Officer: "{guard.first} {guard.last}", Date: "{day.short}", Time: "21.05"}
      text: |-
        Two got under the dock shutter as it fell. Followed them on the yard camera, with sound. A woman with a clipboard asked about their evening.

        The man said people were ill in there and he would be writing to somebody. He was put in a van, which rocked for a bit. His wife looked at the van, and said that she was very satisfied. They gave her a pen and called her a taxi.
    front:
      id: report
      kind: report
      title: The guard’s incident report
      found: an incident form, filled in very fast
      in: [early, passage]
      reveals: [twist]
      heading: Incident report
      fields: {Officer: "{guard.first} {guard.last}", Date: "{day.short}", Time: "22.40"}
      text: |-
        About sixty outside the main doors now, come to fetch people. Some are in slippers. My dad is there. They can hear the music, and keep knocking politely.

        Panel shows the override is set to lift EVERY shutter. Whoever uses the key must first turn the selector in {at.twist} to DOCK ONLY. Must remember to say that when I do the announcement.
