handouts:
  # The code: a rule, and the figures to use it on
  - fork: puzzle
    clock:
      id: rule
      kind: note
      title: The sergeant overhears the code
      found: a page from a pocket book
      in: [early]
      text: |-
        To whoever turns out,

        The inspector has slipped back and changed the number on the way to {keypad}. I heard him tell a steward how it goes.

        {puzzle.rule}

        I cannot leave my prisoner to go and try it. If I am not there to meet you, do not come looking, and do not answer any knocking.
      signed: "{sergeant.last}, Sgt"
    ledger:
      id: rule
      kind: memo
      title: The inspector’s arrangements
      found: a memo with a black border
      in: [early]
      heading: "{site}"
      fields: {To: "{chair.formal}", From: "{inspector.formal}", Date: "{day-1.full}"}
      text: |-
        My sergeant is being difficult. Should your stewards need to reach {keypad}, I have set the lock as follows.

        {puzzle.rule}

        Please ask them not to hurt him more than they must. He gave us his sister, and I think that we have never properly thanked him.
    motto:
      id: rule
      kind: letter
      title: The chairwoman briefs a steward
      found: a letter on lavender paper
      in: [early]
      heading: The Visiting Society
      text: |-
        Dear Steward,

        The inspector has kindly altered the lock on the way to {keypad} to something that we can all remember.

        {puzzle.rule}

        Wear soft shoes. If she cries, it helps to talk about ordinary things. You will be home in good time to put the kettle on for your own dear one.
      signed: "{chair.formal}"
    path:
      id: rule
      kind: card
      title: The doctor’s reminder
      found: an appointment card
      in: [early]
      text: |-
        To get through to {keypad}, if called out in the night.

        {puzzle.rule}

        Bring the bag, the strait waistcoat and something for her nerves. Bring something for mine. Leave the back door open at home, and the hair dryer where my wife can find it, in case I am kept.
      signed: "{doctor.last}"
  - fork: puzzle
    clock:
      id: figures
      kind: log
      title: The harbour watch log
      found: a curl of damp teleprinter paper
      in: [early]
      heading: Harbour watch log
      subheading: "{day.full}"
      text: |-
        {puzzle.figures}

        For {sergeant.formal}. Heads showing off the slipway, in rows, all facing the town. The helmet has gone up ahead of them. Can hear the pump quite plainly from here. Your sister is missing strokes. You said that she always used to hum when she was tired. She is humming.
    ledger:
      id: figures
      kind: roster
      title: The flood stores return
      found: a swollen stock sheet
      in: [early]
      heading: Flood stores return
      subheading: Checked {day-1.date}
      text: |-
        {puzzle.figures}

        Everything missing was signed out this week, by people that I was at school with. Each of them looked me in the eye and said it was for the allotment. Boards and flares not counted, as I am no longer allowed to see them.
      signed: "{sergeant.last}, Sgt"
    motto:
      id: figures
      kind: memo
      title: The Society’s supper card
      found: a gilt-edged menu
      in: [early]
      heading: The Society’s supper card
      subheading: "{day-3.full}"
      text: |-
        In honour of {prisoner.formal}, who is leaving us.

        {puzzle.figures}

        Melon boat. Roast lamb. Sherry trifle. Presentation of gloves.

        Members are reminded that fish is never served, since we cannot know what it has been eating. Our guest will be seated away from the door. Please do not tell her that you wish it had been you.
    path:
      id: figures
      kind: roster
      title: The chart of soundings
      found: a square cut from a sea chart
      in: [early]
      heading: Chart of soundings
      subheading: Outer harbour, in fathoms
      text: |-
        {puzzle.figures}

        The cross is where the pump stands. I row out on Sundays and let down a line with a toffee tied to it. It always comes up with the paper still on, and it was years before I understood. My sister cannot spare a hand.
      signed: "{sergeant.first}"

  # Who cheated
  - fork: culprit
    chair:
      id: report
      kind: report
      title: The engraver’s statement
      found: a police report, much folded
      in: [office, early]
      reveals: [culprit]
      heading: Crime report
      fields: {Officer: "{sergeant.formal}", Date: "{day-1.full}", Offence: Fraud}
      text: |-
        I called on the man who cuts keys in the market. He states that last month {chair.formal} ordered sixty brass tallies, all with the name {prisoner.last}. She told him that they were for luggage.

        The Society has sixty members. It is the chairwoman who fills the boot for the draw.

        They will stand for drowning a woman, but I do not believe that they would stand for cheating. Somebody should tell them.
      stamp: No further action
    doctor:
      id: report
      kind: report
      title: The tea lady’s statement
      found: a police report with a cup ring on it
      in: [office, early]
      reveals: [culprit]
      heading: Witness report
      fields: {Officer: "{sergeant.formal}", Date: "{day-1.full}", Place: Church hall}
      text: |-
        Witness was behind the platform with the urn during the Society’s draw. She saw {doctor.formal} take a tally from the boot, and read it over his shoulder. It said {doctor.last}.

        He was quiet for some time. Then he looked along the front row and said, “{prisoner.first} {prisoner.last}.”

        Witness has not spoken up, because he is so good with her mother. In my opinion the members would down tools if they knew.
      stamp: Not to be filed
    inspector:
      id: report
      kind: report
      title: A complaint against an officer
      found: a police report, torn across
      in: [office, early]
      reveals: [culprit]
      heading: Complaint against police
      fields: {Officer: "{sergeant.formal}", Date: "{day-1.full}", Against: "{inspector.formal}"}
      text: |-
        On {day-7.date} the Society’s drawn tally was sealed up unread, and lodged in our safe until morning.

        That night I saw the inspector take the envelope and the kettle into the washroom. I heard him be sick. He then asked me for the gum, and for the box of spare tallies.

        Next day the name was {prisoner.last}. Read this out to his friends, and see how many stay.
      stamp: Withdrawn
  - fork: culprit
    chair:
      id: confession
      kind: diary
      title: The chairwoman’s diary
      found: a leaf from a pocket diary
      in: [late, office]
      reveals: [culprit]
      text: |-
        {day-7.weekday}. Filled the boot myself, with the new tallies. One cannot leave such a thing to chance. It might have been the doctor, or somebody with a shop.

        {prisoner.first} has strong arms from the school kitchens, and nobody living to miss her. She thanked me for the lift home.

        I have three coming. I have aired their beds, though they only ever stand. I would do it to anyone.
      signed: "{chair.first} {chair.last}"
    doctor:
      id: confession
      kind: chart
      title: The doctor examines himself
      found: a medical record card
      in: [late, office]
      reveals: [culprit]
      heading: Patient’s notes
      fields: {Patient: "{doctor.formal}", Seen by: Self, Date: "{day-2.full}"}
      text: |-
        Complains of no sleep since the draw. Tremor in the hand that held the tally.

        History: saw his own name. Has examined a man who came off the pump, and knows what the work does. Opened his mouth to be brave, and said {prisoner.first}’s name instead, because she was smiling at him. He delivered her boy.

        Outlook: will live for years. His wife will know as soon as she touches him.
    inspector:
      id: confession
      kind: letter
      title: The inspector writes to his daughter
      found: a letter sealed in a jam jar
      in: [late, office]
      reveals: [culprit]
      heading: "{site}"
      text: |-
        My darling girl,

        It was Daddy’s name in the envelope. I could have been down there beside you, all year round, and I have always said that I would give anything for that.

        I put in {prisoner.formal}’s instead. It took less than a minute.

        I find that I love you as much as a man can without getting wet. Please still come.
      signed: "{inspector.first} {inspector.last}"

  # The bargain
  - pick:
      - id: child
        kind: child
        title: "{son.first}’s news"
        found: a child’s page, stiff with salt
        in: [early, hide]
        reveals: [bargain]
        tags: [children]
        text: |-
          WHERE I LIVE

          I live at the bottom. We stand in rows. It is too dark to see who is next to you but I think it is a man.

          Once a year the diver comes and we hold his rope and go HOME. He can only come if the lady turns the handle. She is nearly used up so they will need a new one.

          I count all the days.
        signed: "{son.first}, still 8"
      - id: child
        kind: child
        title: "{son.first}’s thank-you letter"
        found: a crayoned letter that will not dry
        in: [early, hide]
        reveals: [bargain]
        tags: [children]
        text: |-
          Dear Mum thank you for the torch. It went for nearly a day. Everybody came to look.

          I saw the pump lady. She makes the air so the diver can bring us up to see you. She is not dead like us, she is not allowed. She asked me what year it was and then she made a noise.

          Please do not forget to be in next time.
        signed: Love from {son.first}
      - id: child
        kind: child
        title: "{son.first}’s questions"
        found: a damp page from an exercise book
        in: [early, hide]
        reveals: [bargain]
        tags: [children]
        text: |-
          THINGS TO ASK MUM

          Why is your hair grey

          Is my bike still mine

          The men say if nobody goes on the pump next time the diver cant fetch us home and we just stay there. Is that true. How long for

          They say it takes 19 years and it has to be somebody alive

          Can you leave the big light on till I have gone
        signed: "{son.first}"

  # The weakness
  - fork: weakness
    telephone:
      id: warning
      kind: memo
      title: The Society misses a telephone
      found: a duplicated circular
      in: [early]
      reveals: [weakness]
      heading: The Visiting Society
      fields: {To: All stewards, From: "{chair.formal}"}
      text: |-
        {diver}’s telephone has gone from the museum, and must be found before the tide.

        Older members will recall the year when a boy clipped it to the rope and said “Stand by, diver” for a dare. Our friend stopped dead in Fore Street, with everyone behind him, and some families lost a part of their night.

        That boy is now a police sergeant.
    spanner:
      id: warning
      kind: postcard
      title: A postcard from the museum
      found: a picture postcard
      in: [early]
      reveals: [weakness]
      heading: "{diver} being dressed, {town} quay"
      fields: {To: Whoever turns out, At: "{site}", Town: "{town}"}
      text: |-
        See the spanner in the lad’s hand? It takes off the front glass. I have pinched it. Dad saw that glass knocked loose once, and said half the harbour came out, and the old man went down on his knees feeling for it. Don’t look at what is behind. Weather foggy. Glad you are here.
      signed: "{sergeant.first}"
    corks:
      id: warning
      kind: transcript
      title: The doctor remembers a mishap
      found: a typed interview
      in: [early]
      reveals: [weakness]
      heading: Interview with the doctor
      subheading: "{day-2.full}"
      text: |-
        {sergeant.last}: The year that he was late. What held him up?
        {doctor.last}: A whelk, in the outlet valve. The air couldn’t get out. He swelled until his arms stuck out, and lay in the road.
        {sergeant.last}: For how long?
        {doctor.last}: Until it blew clear. Why do you ask?
        {sergeant.last}: About the size of a cork, a whelk.
        {doctor.last}: She is gone, {sergeant.first}. It won’t bring her up.

  # The twist
  - fork: twist
    dawn:
      id: plan
      kind: roster
      title: The Society’s morning
      found: a typed list of duties
      in: [office, late]
      reveals: [twist]
      heading: If they have not given her up
      subheading: Drawn up by {chair.formal}
      text: |-
        Who | Duty
        Football club | Floodlights to the east, pink gauze, raise slowly
        Dairy | Float up and down, rattle bottles
        Scouts | Blackbird tape
        Inspector | Call “All clear, lift the boards”

        It must feel like a lovely morning, a little before it is one. Nothing can be done about the gulls, who will not make a sound until the real thing.
    cup:
      id: plan
      kind: chart
      title: The prisoner’s medical
      found: a police surgeon’s form
      in: [office, late]
      reveals: [twist]
      heading: Fitness to be detained
      fields: {Prisoner: "{prisoner.formal}", Seen by: "{doctor.formal}", Date: "{day-1.full}"}
      text: |-
        The loving cup from her supper has taken nicely. She thinks that it was bad sherry. Fluid in the chest rises and falls with the harbour, and I heard something small swimming.

        At the top of the big tide it will fill her, wherever she is, unless someone keeps pressing it out. She will beg to be taken to the diver.

        On no account give mustard, or anything to make her sick.
    promise:
      id: plan
      kind: letter
      title: The chairwoman is not worried
      found: a letter in a scented envelope
      in: [office, late]
      reveals: [twist]
      heading: The Visiting Society
      text: |-
        Dear Inspector,

        Let them build what they like. On the day that {son.first} drowned, his mother had bolted the door to wash the floor, and told him to go and play. She has sworn to him since that she will always open when he knocks.

        I have asked for him to be put at the front.

        Only see that the two do not meet beforehand. He is a nice child, and would let her off.
      signed: "{chair.formal}"
  - fork: twist
    dawn:
      id: custody
      kind: log
      title: The sergeant’s last entries
      found: a strip torn from the custody record
      in: [early, prison]
      reveals: [twist]
      heading: Custody record
      subheading: "{prisoner.formal}"
      text: |-
        Prisoner given tea. Asked how long until light.

        Saw the football club’s floodlights go by on a trailer. Somebody behind the chapel is trying out a recording of a blackbird.

        They mean to give us morning early, and have us open up. I would fall for it myself, I want it so much.

        Told prisoner: whatever you see, it is night until you hear gulls.
      signed: "{sergeant.last}"
    cup:
      id: custody
      kind: note
      title: The prisoner feels unwell
      found: a note on cell toilet paper
      in: [early, prison]
      reveals: [twist]
      text: |-
        Sergeant, I don’t like to be a nuisance. Ever since they had me drink from that big cup I have tasted salt. It comes up my chest twice a day and goes down again, and each time it is higher. This morning there was sand on the pillow.

        I think if I could only be sick I should be all right. Is there any mustard?
      signed: "{prisoner.first} {prisoner.last}"
    promise:
      id: custody
      kind: note
      title: The prisoner asks a favour
      found: a note in eyebrow pencil, dropped by the sergeant
      in: [early, prison]
      reveals: [twist]
      text: |-
        Sergeant, when it comes to it you had better tie me to something. I shall say that I am quite calm, and I shall be lying. If {son.first} knocks I will have those boards out with my teeth.

        If I could just see him first, and explain that it isn’t because I’m cross, I think I could stand it. I shan’t be able to say this aloud.
      signed: "{prisoner.first} {prisoner.last}"
