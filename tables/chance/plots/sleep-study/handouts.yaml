handouts:
  # The keypad: a rule, and the figures to use it on
  - fork: puzzle
    birthday:
      id: rule
      in: [early]
      kind: memo
      title: The director changes the code
      found: a memo with a tea ring on it
      heading: "{site}"
      fields:
        To: All staff
        From: "{director.formal}"
        Subject: The keypad
      text: |-
        Once again I have found the code for {keypad} written on the wall beside it. Our guests can read. I have therefore chosen one that needs no writing down.

        {puzzle.rule}

        I hope that this personal touch will be accepted in place of this year’s pay review.
      signed: "{director.initial}. {director.last}"
      scribble: Cheaper than a rise.
    order:
      id: rule
      in: [early]
      kind: note
      title: Sister sets the code
      found: a page of very upright handwriting
      heading: For relief staff
      text: |-
        I am told that I must have a number for {keypad}, and must not write it down. Very well. Anyone who can lay a trolley properly may come in, and anyone who cannot had better stay out.

        {puzzle.rule}

        Close it softly behind you. People are trying to sleep.
      signed: Sister {nurse.last}
    rota:
      id: rule
      in: [early]
      kind: note
      title: The chemist changes the code
      found: a note on squared paper
      text: |-
        {director.last},

        You keep asking me for the code to {keypad}, at a cost so far of most of a morning. I have changed it to something that you can look up.

        {puzzle.rule}

        This will oblige you to notice that your own name is on the list. The animals have noticed.
      signed: "{chemist.last}"
    guesses:
      id: rule
      in: [early]
      kind: card
      title: No. 9 looks into the keypad
      found: a get-well card, used again
      text: |-
        To whoever has my bed next. They won’t say what is in {keypad}, so I have been taking an interest. A lifetime in telephones! I dusted the buttons with talc.

        {puzzle.rule}

        I would finish it myself, but my fingers have gone so numb, and I keep losing the thread. I never used to.
      signed: "{volunteer.first}"

  - fork: puzzle
    birthday:
      id: figures
      in: [early]
      kind: roster
      title: The cake list
      found: a list with a drawing of a cake
      heading: Cake list
      subheading: Pay in weekly or do without
      text: |-
        Visitors from Benway count as staff if they eat any. The years are only so that we buy enough candles, and are not to be discussed.

        {puzzle.figures}

        No coconut. Sister wants hers plain with no singing, but she kept the candles last time. I saw them in her bag.
      signed: "{porter.first}"
    order:
      id: figures
      in: [early]
      kind: roster
      title: The trolley list
      found: a typed card with a loop of tape
      heading: Trolley list
      subheading: Bedtime round
      text: |-
        Each article has its peg, and goes back on it.

        {puzzle.figures}

        Warm your hands first. Say the patient’s name, even if there is no answer, and especially now that there so seldom is. If one of them is lying with the eyes open, close them and say goodnight.
      signed: Sister {nurse.last}
    rota:
      id: figures
      in: [early]
      kind: roster
      title: The dog rota
      found: a rota with one corner chewed off
      heading: Dog rota
      subheading: Feeding and hosing down
      text: |-
        The kennel maid has left, so we must all take a turn. Keep your gauntlets in your own locker.

        {puzzle.figures}

        Push the dish in with the broom. Any dog that has died should still be fed, as it gets upset otherwise. Please stop giving them names.
    guesses:
      id: figures
      in: [early]
      kind: roster
      title: No. 9’s tries
      found: a menu covered in pencil
      heading: Supper menu
      subheading: Liver, or liver
      text: |-
        Excuse the scribble. With a tumbler against that keypad you could hear a relay click for each figure in its proper place.

        {puzzle.figures}

        Then the porter caught me, and they have packed the box with felt, so that’s the end of the clicks. Ate my supper and the next bed’s. Still hungry.
      signed: "{volunteer.first}"

  # The culprit
  - id: diary
    kind: diary
    title: Sister’s last entries
    found: a pocket diary with a pencil in its spine
    heading: Sister {nurse.last}. Private.
    in: [early]
    reveals: [culprit]
    text:
      fork: culprit
      director:
        pick:
          - |-
            {day-14}. No. 11 cut his thumb a week ago and it has not begun to heal. This is no sleeping draught.

            {day-12}. Have written to the health inspector. Told {director.formal} so, as I do not go behind backs. Letter is in the post tray.

            {day-11}. The director could not have been nicer. Made me cocoa, the first in eleven years, and stood there until I finished it. It tasted of sage.

            4 a.m. Cannot find my pulse. Will finish the round and look again.
          - |-
            {day-13}. No. 4 asked me whether she had died. I said certainly not. Then I went and sat in the sluice, because I had not been sure.

            {day-12}. The inspector shall hear of it. {director.formal} wept, and spoke of the bank.

            {day-11}. A peace offering: cocoa, carried down the corridor by the director in person. Green at the bottom. I have given out enough Somnus to know the smell, but only once I had swallowed.

            Later. So cold. Somebody must see to No. 4. She likes the door left open.
      chemist:
        pick:
          - |-
            {day-14}. {chemist.formal} asked if it is true that I have never had a day’s illness. Wrote down the answer.

            {day-12}. {Chemist.he} wanted my weight, and whether I have family who visit. I said that I have my patients.

            {day-11}. Flu jab from {chemist.formal}, who says all the staff are having it. I never saw a green one before. {Chemist.he} started that stopwatch.

            4 a.m. Asked {porter.first}. Nobody else has had a jab. My breath does not mist the spoon. Must not alarm the patients.
          - |-
            {day-13}. Found {chemist.formal} reading my staff medical. {Chemist.he} said that I was wasted on nursing. I took it for a compliment.

            {day-11}. Sleeve up for the influenza. It went in like cold sand. Afterwards I saw the ampoule in the bin, and it was Somnus, and enough for a month. I asked why. {Chemist.he} asked me to describe the sensation.

            Later. Have written out everyone’s tablets for whoever comes after me. I should have liked to see my niece married. I keep putting down the wrong word for hungry.
      technician:
        pick:
          - |-
            {day-14}. Three volunteers have had exactly the same night’s sleep, down to a cough. Somebody is copying the traces.

            {day-12}. Told young {technician.first} that I shall go through every record tomorrow night. No need for tears, I said.

            {day-11}. {technician.first} filled my flask for me, unasked, and would not look at me. I think the child is sorry. It tasted of sage, but I drank it all so as not to hurt {technician.his} feelings.

            4 a.m. Have not needed to blink since two. It does save time.
          - |-
            {day-13}. {technician.first} asleep at the machines again. I put a blanket over {technician.him}, but I shall have to check those records, and have said so.

            {day-11}. Came back for my flask and met {technician.first} screwing the top on. There is an empty Somnus bottle in the waste basket. I had drunk two cups before I put the one thing with the other.

            Later. {Technician.he} cannot have known what it does. If this is read, I do not want {technician.him} shouted at. My hands have stopped feeling the pencil. I am rather frightened.

  - fork: culprit
    director:
      pick:
        - id: confession
          kind: transcript
          title: The director rings Benway
          found: a typed record of a telephone call
          in:
            fork: length
            short: [office, store, hide]
            else: [late]
          reveals: [culprit]
          heading: Benway Research, line monitoring
          subheading: "{day-10.full}, 7.05 a.m."
          text: |-
            {director.last}: The matter of the letter is resolved.
            Benway: How much did you give her?
            {director.last}: The bottle. It was a large mug.
            Benway: That is a month’s course.
            {director.last}: I thought she would simply slip away. I have a loan, you know. I had it all worked out, with a wreath.
            Benway: And has she slipped away?
            {director.last}: At five. Then at half past she got up and did the bedpans.
            Benway: Put her downstairs. Say she is on leave.
          stamp: File copy
        - id: confession
          in:
            fork: length
            short: [office, store, hide]
            else: [late]
          reveals: [culprit]
          kind: report
          title: The director’s accident form
          found: an accident form, much corrected
          heading: Report of an accident at work
          fields:
            Injured party: Sister {nurse.last}
            Reported by: "{director.formal}"
            Date: "{day-10.full}"
          text: |-
            The employee mistook a bottle of Somnus for milk. No. The employee, being overtired, stirred it into her own cocoa. No.

            I put it in. I warmed the mug first. She was going to the inspector and I should have lost the house. She said that it was kind of me, and that she had perhaps misjudged me, and she drank it standing up because she had so much to do.

            Start again on a clean form.
          stamp: Not sent
    chemist:
      pick:
        - id: confession
          kind: letter
          title: The chemist reports to Benway
          found: a carbon copy of a letter
          in:
            fork: length
            short: [office, store, hide]
            else: [late]
          reveals: [culprit]
          heading: "{day-10.full}"
          text: |-
            Dear colleagues,

            You ask what follows the first stage. At the permitted doses I shall never find out, and the volunteers are poor material in any case.

            Last night I gave a month’s course in one injection to the healthiest person in the building. She believed it was for influenza. Consent would have taken an estimated forty minutes.

            She died at 5.02 and resumed at 5.31. I intend to keep her for a week. The director is telling people that she has gone to the seaside.
          signed: "{chemist.first} {chemist.last}"
        - id: confession
          in:
            fork: length
            short: [office, store, hide]
            else: [late]
          reveals: [culprit]
          kind: transcript
          title: The chemist records an injection
          found: a typed copy of a tape
          heading: Dictation, {chemist.formal}
          subheading: "{day-11.full}"
          text: |-
            {chemist.last}: Somnus, whole course, single dose. Subject unaware. Come in, Sister. Just the flu jab.
            Sister: You have not warmed that.
            {chemist.last}: Keep still.
            Sister: There. You have quite a gentle hand, when you try. Are you eating properly? You look peaky.
            {chemist.last}: That will be all.
            Sister: I shall leave a sandwich out for you.
            {chemist.last}: Subject has left. Timing from now. Note that the sandwich is not to be taken into account.
    technician:
      pick:
        - id: confession
          kind: note
          title: An apology, never delivered
          found: a note folded very small
          in:
            fork: length
            short: [office, store, hide]
            else: [late]
          reveals: [culprit]
          heading: "{day-9}, 3.12 a.m."
          text: |-
            Dear Sister,

            Sorry. I don’t know if you can still read.

            I fell asleep on shift and copied some traces to cover it. I only needed you to nod off for one night so I could fix them. They told us it was a sleeping medicine. It says SOMNUS on it. You’re so tall that I put the whole bottle in your flask.

            I came down at 2.40 to say this and you reached through and straightened my collar.

            Sorry. Sorry.
          signed: "{technician.first}"
        - id: confession
          in:
            fork: length
            short: [office, store, hide]
            else: [late]
          reveals: [culprit]
          kind: badge
          title: The technician’s pass
          found: a staff pass with its clip torn off
          heading: "{site}"
          fields:
            Name: "{technician.first} {technician.last}"
            Post: Sleep technician
            Shift: Nights
          text: >-
            I am handing this in because I shouldn’t be allowed near people. It was me that put Somnus in Sister’s
            flask. I thought she would just have a nap and I could redo the records that I faked. She got me this
            job. She told them I was conscientious. Please can somebody tell her niece.

  # The weakness
  - id: nightbook
    kind: diary
    title: The porter’s night book
    found: a page from the porter’s night book
    in: [early]
    reveals: [weakness]
    heading: Night porter’s book
    signed: "{porter.initial}. {porter.last}"
    text:
      fork: weakness
      alarm:
        pick:
          - |-
            {day-9.short}. “On leave”, my foot. They have Sister caged downstairs. Took her tea down. She ate the cup.

            {day-5.short}. Took her things down too, for company. Her old alarm clock went off in the bag and she sat straight on the floor and undid her laces, same as every morning at six. I could have cut her nails.

            {day-4.short}. Tried my wristwatch. No good. It has to be hers. Was told to put her clock in {at.tool}.

            {day-2.short}. She is out. Going down to have a word. Have got the shutter key.
          - |-
            {day-8.short}. Sat with her. Did the crossword out loud. She used to get the anagrams.

            {day-5.short}. Took her alarm clock down and wound it, for something to do. When it rang she let go of the bars, sat down and started on her shoes. Soft as a lamb, till I jogged her. She thinks it is morning and she can go home. I had to go and stand outside.

            {day-2.short}. Clock is in {at.tool}, if anyone needs it. I can hear her in the ceiling. Taking the shutter key and two cups.
      strobe:
        pick:
          - |-
            {day-9.short}. Seaside, they said. She is behind bars under our feet, folding the same towel.

            {day-5.short}. She got me by the sleeve. They were testing her with that flickering hand lamp, and when it came close she went stiff as an ironing board. I undid her fingers one at a time.

            {day-4.short}. Tried my flashlight. No good. It has to be the proper lamp, which lives in {at.tool}.

            {day-2.short}. Her door is off. I will fetch her myself, and let her out by the shutter with my key. Not taking the lamp. It hurts her.
          - |-
            {day-7.short}. She does not know me, but she knows when I am late.

            {day-5.short}. They had me hold the flashing lamp while they cut a piece off her. Up close it stops her like a photograph, and the knife goes in easy. Her eyes keep moving. I was sick after.

            {day-2.short}. Have hid that lamp in {at.tool}, so they can’t do it again. Screaming from the beds. She will listen to me. Shutter key is on my belt, so I can walk her home.
      spray:
        pick:
          - |-
            {day-9.short}. Found where they have put Sister. She told me to wipe my boots. And I did.

            {day-3.short}. Took her tea straight from spraying the weeds. She touched my cuff and her fingers smoked. Never heard her raise her voice before. She scrubbed and scrubbed.

            Later. Washed twice and said sorry. Have left the sprayer in {at.tool}.

            {day-2.short}. She has been at the volunteers. Off downstairs with the teapot, shutter key in my pocket. Not taking the weedkiller. Nineteen years is nineteen years.
          - |-
            {day-6.short}. Brought her some dandelions off the drive. I forgot I had been over them with the weedkiller. Her hand went up like a slug in salt, and she forgot everything but washing it.

            {day-5.short}. She held the hand out to show me. Not cross. Just showing me.

            {day-2.short}. The sprayer is in {at.tool} and it can stop there. Somebody has let the dogs out and tucked up the cook. I have the shutter key. If I am not back, my tomato wants water.

  - id: observations
    kind: chart
    title: The chemist’s notes on Sister
    found: a chart headed with the number 13
    in:
      fork: length
      short: [origin, office, store, hide]
      else: [origin, source, prison]
    reveals: [weakness]
    heading: Subject 13
    fields:
      Formerly: Night sister
      Observer: "{chemist.formal}"
    stamp: Benway only
    text:
      fork: weakness
      alarm:
        pick:
          - |-
            {day-10.short}. No pulse. Walks. Has made the bed 41 times.

            {day-5.short}. Porter brought in subject’s own alarm clock. On hearing it she went off duty: seated, slack, 20 seconds. A needle passed through her as if through butter, and roused her. Other bells have no effect.

            {day-3.short}. Day seven. Rot has stopped. Skin now turns a scalpel. Climbs. Ignored an assistant who had fainted, except to cover him up.

            {day-2.short}. Subject has been looking at the air vent for six hours.
          - |-
            SHIFT PATTERN. Subject works without pause, and treats anyone upright as a patient out of bed. Lying still with eyes shut satisfied her once. She checked the second time.

            STIMULI. Fire bell, nil. Telephone, nil. Her own alarm clock: sits, unlaces shoes, offers no resistance to a probe. Effect ends on injury, or in about twenty seconds.

            REMARKS. While seated she said “What a night.” This is the only new speech since death.
      strobe:
        pick:
          - |-
            {day-10.short}. Heart silent. Upright. Tried to take my temperature.

            {day-5.short}. Routine brain test with the hand strobe. Within three metres, total rigidity for 8 seconds, and the flesh goes soft as cheese. No effect from further off. Lamp is slow to recharge.

            {day-3.short}. One week. Decay arrested. Skin turns a scalpel, except under the strobe. Climbs. An assistant who shammed sleep was merely tucked in.

            {day-2.short}. Four screws found under subject’s pillow. Cannot think what they are from.
          - |-
            HANDLING. Do not enter upright. A keeper who lay down and snored was given a pillow, but the trick did not bear repeating.

            RESTRAINT. Straps, failed. Chain, failed. Hand strobe at three metres or less, complete seizure, during which the hide can be cut with a butter knife. Count eight and be elsewhere.

            REMARKS. Subject has begun keeping a chart of her own. It appears to be of me.
      spray:
        pick:
          - |-
            {day-10.short}. Dead since five. Has scrubbed the floor with her sleeve until both wore through.

            {day-5.short}. Tissue sample has put out roots.

            {day-3.short}. Has dried out and grown a hand’s breadth. Skin now turns a scalpel, and is nearer bark than leather. One drop of common weedkiller went through the sample and left a hole. Subject climbs. Spares anyone who seems asleep, at least the first time.

            {day-2.short}. Subject is very good today. She keeps asking what time I go to bed.
          - |-
            CULTURE. Nail clipping placed on damp lint has two leaves. Subject should now be regarded as a shrub.

            CONTROL. Bullets are unlikely to answer. Garden weedkiller dissolves the tissue on contact, and she abandons any attack in order to wash. Staff caught without it should feign sleep, which works on a first offence.

            REMARKS. She hums at about three each morning, and sets out two of whatever is to hand.

  # The twist
  - id: orders
    kind: memo
    title: Orders from Benway
    found: a memo on heavy cream paper
    in:
      fork: length
      short: [office, store, safe, exit]
      else: [office, store, origin]
    reveals: [twist]
    heading: Benway Research
    fields:
      To: "{chemist.formal}"
      From: Trials Office
      Date:
        fork: twist
        labels: "{day-2.full}"
        else: "{day-5.full}"
    stamp: Confidential
    text:
      fork: twist
      watched:
        pick:
          - |-
            We wish to see how motivated outpatients perform against Subject 13.

            On {day}, a junior employee will be allowed to warn one page of the list. The building will close behind them. Please leave the vaccine where it is, as an incentive.

            Our team will watch from the van, and collect any finishers at the shutter in {exit}. Should the transmitter fail, they will move to the front doors and await instructions.

            Arrangements for your own departure will follow.
          - |-
            Your request to evacuate is declined. The cameras have only just been paid for.

            Group two will be let in on {day.weekday} and the grilles lowered. Six men will wait outside {exit} with restraints, as survivors are the most interesting result.

            Do not let the cleaner unplug the transmitter again. Whenever the picture goes, the men are obliged to guard the front doors until morning, and the shutter is left quite unattended.
      drowse:
        pick:
          - |-
            We note that your vaccine works, and that every person who takes it falls unconscious in ten seconds and cannot be roused for an hour.

            Marketing feels that this is a drawback in a product meant for use while being chased.

            Funds for a second batch are refused. Staff who need a dose should first get behind a strong door, or out of the building. Do not print a warning on the ampoules, since that would be an admission.
          - |-
            We have the account of your assistant, who took the vaccine on the stairs and has lost her front teeth.

            It is not a side effect if it happens every time. Ten seconds awake and one hour insensible is simply how the product works.

            You ask what staff should do if Subject 13 is loose. They should carry the dose until they are somewhere that she will not go, or else choose a colleague who can lift them.
      labels:
        pick:
          - |-
            A cure is bad for the product. As we said last week, a courier will call on {day+2} for every ampoule marked VACCINE, and will burn them. Make no more.

            Your objection has been read. So has your order for glue and blank labels, which we do not understand.

            Stores also ask why your stocktake shows no red ampoules of Somnus, and a sudden supply of saline in white ones. We have never sent you saline.
          - |-
            Our analyst has tried the one sample that you sent, and has been taken ill.

            That red ampoule, which you labelled VACCINE, was pure Somnus. We now wonder about the white ones in your stock photograph, labelled SALINE, and why anyone would keep salt water in a padded case.

            If you are hiding the cure from us, it is company property. Somebody will come on {day+2.weekday} to destroy it.
    scribble:
      fork: twist
      watched: And who collects me?
      drowse:
        pick:
          - I was standing on a stool.
          - Nobody here would lift me.
      labels:
        pick:
          - Let them burn the reds, then.
          - They can have the reds.

  - id: letter
    kind: postcard
    title: No. 9 writes home
    found: a postcard with a bitten corner
    in: [early]
    reveals: [twist]
    heading: "{site} from the air"
    signed: "{volunteer.first} (No. 9)"
    text:
      fork: twist
      watched:
        pick:
          - >-
            Four more days and the caravan is ours! I am cold all the time but eating like a horse. You know I can’t
            leave a wire alone. These cameras run to a transmitter, and it talks to a van parked behind the ambulance
            shutter. I had a listen. Six fellows, and they aren’t here for us. They expect “group two” on {day.weekday},
            and have been counting handcuffs. I pulled the plug for a lark and they all tore round to the front.
            Stayed there till morning! Love to the dog. I keep thinking about the dog.
          - >-
            Having a lovely lie down. Food raw but plenty of it. There’s a van outside the ambulance shutter with
            six big lads in it, watching us on television. I heard one say they grab whoever comes out on {day.weekday}.
            When their grey box is unplugged they all run round to the front and stop there. I tried to picture
            your face today and it took me a minute. Send a photo.
      drowse:
        pick:
          - >-
            Think of a name for the caravan. They say my colour is normal. Such a laugh yesterday. I was shamming
            asleep when the Benway doctor came through, gave {chemist.himself} a jab, and told the director, “This
            is the vaccine, and I believe I have cured the drowsi…” Down like a plank! They tried shouting, then
            a jug of water. A full hour by the clock, with people stepping over. Vaccine for what, I wonder? Don’t
            meet the bus. I might not know you.
          - >-
            Not long now! Saw one of the staff take the “vaccine” they keep for themselves. She counted to ten,
            went over like a wardrobe, and slept an hour with the floor polisher going round her. You’d want to
            be somewhere safe. I asked could I have some and they said it was a bit late for me. I expect they meant
            bedtime. Keep my side warm, I can’t seem to.
      labels:
        pick:
          - >-
            Nearly done, then it’s the open road for us. My nails have stopped growing. I have a job! The Benway
            doctor wanted steady hands and no questions, so I have been gluing labels on little glass bottles. SALINE
            on the white ones and VACCINE on the red. I said, funny, these reds smell just like our bedtime medicine.
            {Chemist.he} said if ever I am offered the choice, take the salt water. Get some liver in. Don’t cook
            it.
          - >-
            Weather unknown. Peeped through a door and saw the Benway doctor steaming labels off. The cure is in
            the white ones, and now they say SALINE. The reds say VACCINE but they are only the muck we get at bedtime.
            Somebody will come a cropper! I had more to tell you but it has gone. What is our street called? Never
            mind, the porter has done the address.
    fields:
      To: "{Bea|Connie|Tilda} {volunteer.last}"
      Street: 6 Exchange Cottages
      Town: Nether Sallow

  # The other outpatients
  - pick:
      - id: cutting
        kind: cutting
        title: The local paper
        found: a newspaper cutting
        in: [early]
        reveals: [others]
        heading: Town queues up for forty winks
        subheading: "{place} {Courier|Advertiser|Echo}, {day-6.full}"
        text: |-
          More than thirty residents queued outside {site} last night to be paid for one injection and an hour’s doze. Among them were a school bus driver and most of a darts team.

          “Our guests will feel the full benefit in exactly a week,” said the director, {director.formal}.

          Asked why the basement is kept locked, {chemist.formal} of Benway Research blamed competitors. “Give a hospital laboratory one unopened dose of anything we make, and they would copy it in six days.”

          The popular night sister, who is on leave, could not be reached.
      - id: cutting
        kind: cutting
        title: The local paper
        found: a newspaper cutting
        in: [early]
        reveals: [others]
        heading: Nice work if you can nap
        subheading: "{place} {Courier|Advertiser|Echo}, {day-6.full}"
        text: |-
          Over thirty local people rolled up their sleeves at {site} yesterday for a slow-acting sleep remedy. “This will buy the pram,” said one new father, waving his envelope.

          Twelve live-in volunteers have been taking the medicine for three weeks. None was awake to comment.

          Is there an antidote for oversleeping? “There is a little,” said {chemist.formal} of Benway Research. “Any hospital could copy it from one full dose, in six days. Do not print that.”

          Neighbours have again complained about the dogs.
      - id: cutting
        in: [early]
        reveals: [others]
        kind: log
        title: Benway’s follow-up list
        found: a length of computer paper
        heading: Outpatient follow-up
        subheading: Injected {day-7.full}
        text: |-
          SLOW RELEASE GROUP. PAGE 1 MISSING. REMAINING: 30.
          LIVING ALONE: 7
          LIVING WITH OTHERS: 23
          OF WHOM SHARING A BED: 16
          ONSET: FROM MIDNIGHT, {day.short}. FULL CHANGE IN A WEEK OR SO.
          SUBJECTS TO BE INFORMED: NO
          VACCINE ALLOCATED: NONE
          RISK: ANY HOSPITAL GIVEN ONE WHOLE DOSE COULD COPY IT IN SIX DAYS. KEEP STOCK LOCKED.
          CHRISTMAS CARD LIST: REMOVE ALL.
      - id: cutting
        in: [early]
        reveals: [others]
        kind: letter
        title: An outpatient’s wife writes in
        found: a letter on lilac paper
        heading: "{day-4.full}"
        text: |-
          Dear Doctor,

          My husband had your injection and is not himself. He stands in the garden at night with his shoes off. I have rung round, and there are thirty at least the same.

          The infirmary says that if you have an antidote, and would spare one whole dose, they could make enough for everybody in six days. We will gladly give back the money.

          Last night I woke and he was smelling my arm. He cried when I put the light on.
        signed: Mrs {Ibbotson|Pell|Garrity}
