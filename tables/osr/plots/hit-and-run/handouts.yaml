handouts:
  # The dial lock: a rule, and the figures to use it on
  - fork: puzzle
    clock:
      id: rule
      kind: memo
      title: The owner changes the code
      found: a memo folded into a spill
      in: [early]
      heading: "{site}"
      fields: {To: Myself, From: "{owner.formal}", Date: "{day-2.full}"}
      text: |-
        I have reset the dials on the way to {keypad}, since certain people have started talking about giving things back. My memory is not what it was before the noise began, so:

        {puzzle.rule}

        I have been meaning to have that clock seen to. It is the first economy that has ever done me any good.
      signed: "{owner.initial}. {owner.last}"
    guesses:
      id: rule
      kind: note
      title: The cook studies the lock
      found: a note with a greasy thumbprint
      in: [early]
      text: |-
        {clerk.first},

        The boss won’t give me the number for {keypad}, so I have been at the dials with a torch and a skewer.

        {puzzle.rule}

        I never had a head for this sort of thing, and you do the crossword. If I’m not at breakfast, finish it. There is ham behind the flour.
      signed: "{cook.first}"
    sequence:
      id: rule
      kind: letter
      title: The owner tells the deputy
      found: a letter in a menu cover
      in: [early]
      heading: "{site}"
      text: |-
        Dear {deputy.first},

        You ask how you are to get at {keypad} should anything happen to me. I don’t care for the question, but here you are.

        {puzzle.rule}

        Do not explain this to the kitchen or the desk. We are all family here, and you know what families are. Your usual table is kept, as it always will be.
      signed: "{owner.first}, {day-10.short}"
    ledger:
      id: rule
      kind: card
      title: The owner’s reminder
      found: a scribbled-on tariff card
      in: [early]
      text: |-
        For the lock on the way to {keypad}, in case I am flustered.

        {puzzle.rule}

        Perfectly safe to write this down, as no member of my staff has ever been known to look at the stock. They would sooner believe that things walk. Lately I have seen some things that do, but the principle stands.
      signed: "{owner.last}, {day-2.short}"
  - fork: puzzle
    clock:
      id: figures
      kind: log
      title: The night desk log
      found: a strip of desk stationery
      in: [early]
      heading: Night desk log
      subheading: "{day-3.full}"
      text: |-
        Clerk to enter anything unusual, by the office clock.

        {puzzle.figures}

        Guests asking for refunds. Told them the manager is in a meeting. He is under the counter. Lady wants to know who the car is waiting for, and I said that I really couldn’t say.
      signed: "{clerk.first}"
    guesses:
      id: figures
      kind: roster
      title: The cook’s order pad
      found: a leaf from an order pad
      in: [early]
      heading: Cook’s order pad
      subheading: Please pay at the till
      text: |-
        With a skewer against the lock and the other end in your ear, you can hear how many wheels are home. You can’t hear which.

        {puzzle.figures}

        Had to leave off there. Somebody small was standing behind me, asking in my own voice how I was getting on.
    sequence:
      id: figures
      kind: roster
      title: The locksmith’s card
      found: a printed card with a punched corner
      in: [early]
      heading: Locksmith’s card
      subheading: Record each change here, and keep away from the lock
      text: |-
        {puzzle.figures}

        I shall not be filling this in any more, as I find that the man charges for fresh cards. In any case I have a system. There is nothing on these premises worth stealing, and I cannot imagine ever having anything to hide.
      signed: "{owner.last}"
    ledger:
      id: figures
      kind: roster
      title: The housekeeping sheet
      found: a sheet that smells of bleach
      in: [early]
      heading: Housekeeping sheet
      subheading: Losses will be stopped from wages
      text: |-
        {puzzle.figures}

        Counted this morning as instructed, on hands and knees, below the windows. Most of what is gone was thrown at the car. I don’t think that it is fair to stop that from anybody’s wages, and I would like to say so while I can.
      signed: "{clerk.first}, {day-2.short}"

  # Who was driving
  - fork: culprit
    owner:
      id: report
      kind: report
      title: The report that was never filed
      found: a police form folded very small
      in: [office, late, origin]
      reveals: [culprit]
      heading: County Sheriff
      subheading: Road accident
      fields: {Date: "{day-21.full}", Officer: "{deputy.formal}", Casualty: "{instructor.name}", Vehicle: Motel’s own}
      stamp: Void
      text: |-
        Pedestrian was on the verge, facing traffic, wearing something white. She could not have been more in the right. Vehicle left the road to reach her.

        I found {owner.first} {owner.last} at the wheel, trying to light the wrong end of a cigar. Asked to walk a line, he asked which. He then mentioned my account at his motel, and a loan that my wife does not know about.

        Cook and night clerk attended with a tablecloth.
      scribble: Type again. She left the county.
    cook:
      id: report
      kind: report
      title: The report that was never filed
      found: a police form folded very small
      in: [office, late, origin]
      reveals: [culprit]
      heading: County Sheriff
      subheading: Road accident
      fields: {Date: "{day-21.full}", Officer: "{deputy.formal}", Casualty: "{instructor.name}", Vehicle: Motel’s own}
      stamp: Void
      text: |-
        Driver, {cook.first} {cook.last}, states that {cook.he} was coasting with the lamps taped over, looking for deer. Saw something brown move and steered at it, to save a cartridge. Casualty’s coat was brown.

        Owner of vehicle arrived in a dressing gown and pointed out that it is not insured, and that I have been eating the venison for six years.

        Night clerk asked if she should ring for the ambulance now. Nobody answered her, including this officer.
      scribble: File the other one.
    clerk:
      id: report
      kind: report
      title: The report that was never filed
      found: a police form folded very small
      in: [office, late, origin]
      reveals: [culprit]
      heading: County Sheriff
      subheading: Road accident
      fields: {Date: "{day-21.full}", Officer: "{deputy.formal}", Casualty: "{instructor.name}", Vehicle: Motel’s own}
      stamp: Void
      text: |-
        No skid marks. Driver, {clerk.first} {clerk.last}, had been on duty since the previous afternoon. States that she felt bad about letting an old lady walk, and went after her. Remembers the heater coming on nicely. Remembers nothing else.

        Driver asked me three times to arrest her. Employer said that the hours would come out in court, and the insurance, and my dinners. Cook took her indoors.

        I have known her since she was in a pram.
      scribble: Not this copy.
  - fork: culprit
    owner:
      id: confession
      kind: diary
      title: The cook cannot sleep
      found: a page from a kitchen diary
      in: [late, hide, store]
      reveals: [culprit]
      text: |-
        {day-12.date}. Mr {owner.last} has started calling it “our accident”. It was not our whisky. It was not our foot. I was in bed when he drove into her, and now I am a quarter of it.

        He came in today whistling and asked why the soup had no salt. Then he remembered, and had the cheek to go white.

        She got me through my hill start. She said, “There is always time to stop, {cook.first}.”
    cook:
      id: confession
      kind: diary
      title: The owner keeps accounts
      found: a page from a pocket account book
      in: [late, hide, store]
      reveals: [culprit]
      text: |-
        {day-12.date}. Owed to me by {cook.first}, for running over a paying guest with no lights on:

        One trunk. Six sacks salt. One tablecloth, best. A night’s digging, at my age. Deputy’s dinners, for life.

        Told {cook.him} that we will call it square against back wages. {Cook.he} said only, “She had a deer’s way of standing.” Has not touched meat since, which in a cook is awkward.
    clerk:
      id: confession
      kind: diary
      title: The clerk practises
      found: a sheet of much-erased notepaper
      in: [late, hide, store]
      reveals: [culprit]
      text: |-
        Dear Mum, I have something to

        Dear Mum, you know how tired I

        Mum, it was me that killed {miss}. I was going to give her a lift. I shut my eyes for as long as it takes to sneeze. The footprints show that she had turned round and stepped nearer. She must have thought I was stopping.

        Dear Mum, all well here. Rent enclosed. They are being very good to me.

  # The weakness
  - fork: weakness
    slap:
      pick:
        - id: licence
          kind: badge
          title: Her instructor’s licence
          found: a licence in a celluloid holder
          in: [early]
          reveals: [weakness]
          heading: Approved driving instructor
          fields: {Name: "{instructor.name}", Born: "{instructor.born}", Valid: This county only}
          text: |-
            To my pupils. At some moment I shall slap my clipboard. You will stop as though a child had run out. Do not be hurt if the car does it before you can. He has heard that board so often that he stalls at the sound, whoever is holding it.
        - id: licence
          kind: badge
          title: Her instructor’s licence
          found: a licence in a celluloid holder
          in: [early]
          reveals: [weakness]
          heading: Approved driving instructor
          fields: {Name: "{instructor.name}", Born: "{instructor.born}", Valid: This county only}
          text: |-
            If found, please return with the clipboard, which matters more. One smart slap of it is our emergency stop. I once dropped it on the kitchen floor, and heard the brakes go on in the garage. I have mentioned this to the mechanic, who advised a holiday.
    line:
      pick:
        - id: licence
          kind: badge
          title: Her instructor’s licence
          found: a licence in a celluloid holder
          in: [early]
          reveals: [weakness]
          heading: Approved driving instructor
          fields: {Name: "{instructor.name}", Born: "{instructor.born}", Valid: This county only}
          text: |-
            To my pupils. A white line across the road is a wall. We halt, we look right, left and right again, and we count to twenty. You need not trouble with the brake. The car has never crossed fresh paint without stopping, and once held up a funeral for a spilt tin.
        - id: licence
          kind: badge
          title: Her instructor’s licence
          found: a licence in a celluloid holder
          in: [early]
          reveals: [weakness]
          heading: Approved driving instructor
          fields: {Name: "{instructor.name}", Born: "{instructor.born}", Valid: This county only}
          text: |-
            Notice to garages. Kindly do not paint any white lines while my car is on the premises. He will draw up at each one and wait, and no amount of pushing will help. It is how I taught him, and I am not going to unteach it now.
    cones:
      pick:
        - id: licence
          kind: badge
          title: Her instructor’s licence
          found: a licence in a celluloid holder
          in: [early]
          reveals: [weakness]
          heading: Approved driving instructor
          fields: {Name: "{instructor.name}", Born: "{instructor.born}", Valid: This county only}
          text: |-
            To my pupils. When I set out two of my cones, we drop whatever we are doing and reverse between them. If you are nervous, fold your arms. The car has done it nine thousand times and cannot pass a pair, so I am obliged to keep them covered up.
        - id: licence
          kind: badge
          title: Her instructor’s licence
          found: a licence in a celluloid holder
          in: [early]
          reveals: [weakness]
          heading: Approved driving instructor
          fields: {Name: "{instructor.name}", Born: "{instructor.born}", Valid: This county only}
          text: |-
            Notice to neighbours. Would whoever has been borrowing my little cones please stop leaving them about in twos. He gets out at night to park between them, and will not come away until it is perfect. It is not kind, and it is hard on the clutch.

  # The twist
  - fork: twist
    bus:
      id: tape
      kind: transcript
      title: The deputy’s last call
      found: a typed sheet with a tape spool pinned to it
      in: [late, office, origin]
      reveals: [twist]
      heading: Patrol recorder
      subheading: "{day-2.full}. Typed up by the night clerk, in case anyone asks."
      text: |-
        DEPUTY: Anybody? All I get is dance music.
        DEPUTY: It’s been round every vehicle here, nose to nose, like a dog. It’s looking for the bumper that did it.
        COOK: That’s on the bus.
        DEPUTY: Then keep the sheet on. If we ever run for it, we unbolt that bumper and leave it lying, or it’ll follow us whoever we’ve given it.
        COOK: Where are you going?
        DEPUTY: To direct traffic.
    gallon:
      id: tape
      kind: transcript
      title: The deputy’s last call
      found: a typed sheet with a tape spool pinned to it
      in: [late, office, origin]
      reveals: [twist]
      heading: Patrol recorder
      subheading: "{day-2.full}. Typed up by the night clerk, in case anyone asks."
      text: |-
        DEPUTY: For the record, I dipped that tank before we buried it. Not a drop.
        COOK: I clocked it at ninety.
        DEPUTY: It never did ninety in its life. It’s not burning anything, so there’s nothing to hold it back. Put her gallon in and it’s got to use the engine, and I learnt on that engine.
        COOK: Would it let you?
        DEPUTY: It’d let anybody who didn’t bury it. Still, I’ll just go and ask.
    pupil:
      id: tape
      kind: transcript
      title: The deputy’s last call
      found: a typed sheet with a tape spool pinned to it
      in: [late, office, origin]
      reveals: [twist]
      heading: Patrol recorder
      subheading: "{day-2.full}. Typed up by the night clerk, in case anyone asks."
      text: |-
        DEPUTY: That’s the second one it’s brought back. He only reached in for the handbrake.
        COOK: What did it do to him?
        DEPUTY: Belted him in and took him round the flats. Junctions, mostly. It hits you when you’re wrong.
        COOK: She used to take the L-plate off on Sundays, and then anybody could sit in it.
        DEPUTY: It’s only tied on with string. It’d let any guest undo it.
        COOK: You’re not a guest. You buried it.
        DEPUTY: Hold my hat.
  - fork: twist
    bus:
      id: letter
      kind: letter
      title: An order for a spare part
      found: an unposted letter with a stamp on it
      in: [early, store, hide]
      reveals: [twist]
      heading: "{site}"
      text: |-
        Dear Sirs,

        I wrote a fortnight ago for a front bumper for our courtesy bus, the present one having struck a large bird. The matter is now pressing.

        A local motorist has taken a dislike to the dent. I believe that he would pursue the bus anywhere so long as it is attached, and would be satisfied to be left alone with it. Please say which way the bolts turn.

        Do not send your man.
      signed: "{owner.last}, {day-2.short}"
    gallon:
      id: letter
      kind: letter
      title: Her letter to the garage
      found: an unposted letter from {miss}’s handbag
      in: [early, store, hide]
      reveals: [twist]
      text: |-
        Dear Sir,

        You say that there is nothing wrong with the fuel gauge. Then perhaps you will explain last winter, when he ran dry in a blizzard and, being anxious about me, did thirty miles home at a speed that I do not care to name.

        The moment I put a gallon in, he was his old self, and was overtaken by a tractor. I now stop and walk for petrol. I do not like him to get excited.
      signed: "{instructor.name}"
    pupil:
      id: letter
      kind: letter
      title: Her apology to a neighbour
      found: an unposted letter from {miss}’s handbag
      in: [early, store, hide]
      reveals: [twist]
      text: |-
        Dear neighbour,

        I am so sorry about your husband. He was only leaning in with the eggs, I know, but the L-plate was on, and the car assumes. I hope that the bruises from the belt are fading.

        In future, would he untie the plate first? It is a simple bow. After that one may put in whatever one likes.

        There will be no charge for the lesson, although I understand that he needed it.
      signed: "{instructor.name}"

  # What the sedan wants
  - pick:
      - id: postcard
        kind: postcard
        title: A postcard that was never sent
        found: a picture postcard of the motel
        in: [early, safe]
        reveals: [want]
        heading: "{site}. You won’t want to leave!"
        fields: {To: The Sheriff, At: County Courthouse}
        text: |-
          {miss} did not leave the county. She is in a trunk in {vault}, and four of us put her there. Her car has come for her. It opens its door and waits. Then it opens the other door, and that one is for us. It has had three. Please come, but not by road.
        signed: "{clerk.first}, {day-1.short}"
      - id: postcard
        kind: postcard
        title: A postcard that was never sent
        found: a picture postcard of the motel
        in: [early, safe]
        reveals: [want]
        heading: "Sunset over the ice machine, {site}"
        fields: {To: "Mrs {cook.last}", At: The Old Dairy}
        text: |-
          Shan’t be over on Sunday. You remember {miss}? We have got her body in {vault}, never mind why, and her black car wants her back. I would hand her over tomorrow, only it won’t stop there. It means to have all four who did the carrying, down to the girl. Keep the good knives.
        signed: "{cook.first}, {day-2.short}"
      - id: postcard
        kind: postcard
        title: A postcard that was never sent
        found: a picture postcard of the motel
        in: [early, safe]
        reveals: [want]
        heading: "{site}. Park right at your door"
        fields: {To: "Mrs {deputy.last}", At: Behind the jail}
        text: |-
          Held up at work, love. It’s the {instructor.last} car, come for her body, which is in {vault} with my knowledge. It flashes its lamps once for her and then four times more, and I can count. If anyone is left after me it will want them too. The pension papers are in the piano.
        signed: "{deputy.first}, {day-3.short}"
