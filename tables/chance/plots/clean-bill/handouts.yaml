handouts:
  # The lock
  - fork: puzzle
    ledger:
      id: rule
      kind: note
      title: The owner takes stock
      found: a note on the back of a bill
      in: [early]
      text: |-
        To whoever has the desk after me,

        I have changed the lock on the way to {keypad}, since somebody has been listening when I say it over to myself. I hope that you can count. Nobody else here ever did.

        {puzzle.rule}

        Do it in your head. Do not move your lips, even when you are alone.
      signed: "{owner.initial}. {owner.last}"
    clock:
      id: rule
      kind: note
      title: The owner sets the lock by the clock
      found: a sheet off a message pad
      in: [early]
      text: |-
        In case I am not available. Nora always put the office clock right, and I have not liked to touch it since. It has at least given me an idea for the lock on the way to {keypad}.

        {puzzle.rule}

        Whoever is in the roof can read, but I do not believe it has the patience for sums.
      signed: "{owner.initial}. {owner.last}"
    motto:
      id: rule
      kind: card
      title: The owner borrows a slogan
      found: a Do Not Disturb card with writing on it
      in: [early]
      text: |-
        That salesman has left his advertising in every room, against the rules. I thought it was for hair dye until I read it properly. As I cannot get it out of my head, it may as well do for the lock on the way to {keypad}.

        {puzzle.rule}

        He gave one to my wife.
      signed: "{owner.initial}. {owner.last}"
    guesses:
      id: rule
      kind: note
      title: The maid studies the lock
      found: a paper doily covered in pencil
      in: [early]
      text: |-
        Mr {owner.last} will not tell me the number for {keypad}. He says what I don’t know can’t be got out of me in his voice. But he never wipes his hands, so I have had a good look at the lock.

        {puzzle.rule}

        I had to stop. Somebody above me said “Warmer.”
      signed: "{maid.first}"
  - fork: puzzle
    ledger:
      id: figures
      kind: roster
      title: The housekeeping sheet
      found: a sheet on a bent clipboard
      in: [early]
      heading: Housekeeping sheet
      subheading: "{site}"
      text: |-
        Losses since the road was closed, to be claimed from the army. I have not put down what things were used for.

        {puzzle.figures}

        Guests are reminded that bedding is not to be buried. Anything that has been thrown at another guest will be treated as sold.
      signed: "{owner.name}"
    clock:
      id: figures
      kind: log
      title: The night book
      found: a page torn from a long narrow book
      in: [early]
      heading: Night book
      subheading: "{day-2.full}"
      text: |-
        No arrivals. No departures, in the ordinary sense.

        {puzzle.figures}

        Later, somebody rang the desk bell and asked in my own voice whether there were any messages. I stayed under the counter. It waited a good while, then said that it would try again tomorrow.
      signed: "{owner.name}"
    motto:
      id: figures
      kind: letter
      title: The sales card
      found: a glossy card with a smiling family on it
      in: [early]
      # No heading: it would print in capitals, and be counted instead of the saying.
      text: |-
        Feeling cold? Friends keeping their distance? It happens to us all in the end, and there is no longer any need for it to show. Our representative is staying in your area, and can call at any hour, before or shortly after.

        {puzzle.figures}

        Easy terms for next of kin. Keep this Benway sales card by the bed.
      signed: "{rep.name}"
    guesses:
      id: figures
      kind: roster
      title: The list of tries
      found: a laundry list used for something else
      in: [early]
      heading: List of tries
      text: |-
        If you pull on the lock and put your ear to it, you can hear how many have dropped, but not which. I did these between trays.

        {puzzle.figures}

        I left this out overnight. In the morning the pencil had been sharpened for me, and not with a knife.
      signed: "{maid.first}"

  # The impostor, by its appetite
  - fork: impostor
    widow:
      id: trays
      kind: chart
      title: The maid’s tray chart
      found: a chart with a ring of custard on it
      in: {fork: length, short: [late, hide], else: [late]}
      reveals: [impostor, samples]
      heading: Trays
      fields: {Date: "{day-2.full}", Kept by: "{maid.first}", Dish: Rice pudding}
      text: |-
        Did the pudding in the dark and used salt for sugar, a whole cupful.

        Guest | Said
        Mrs {widow.last} | Very nice, just like her own
        {driver.first} | A word I won’t put
        {bride.first} | Was I trying to kill her

        The salesman told me once his customers can’t taste, dream or remember what you just told them. I wish I had not thought of that. People are polite, aren’t they?
    driver:
      id: trays
      kind: chart
      title: The maid’s tray chart
      found: a chart that smells of washing-up
      in: {fork: length, short: [late, hide], else: [late]}
      reveals: [impostor, samples]
      heading: Morning teas
      fields: {Date: "{day-1.full}", Kept by: "{maid.first}", Served: Three cups}
      text: |-
        Forgot the kettle had descaler in. Ran back round as fast as I could.

        Guest | Cup
        Mrs {widow.last} | Full, wants the manager
        {driver.first} | Empty, asked for another
        {bride.first} | Spat through the flap

        Mr {rep.last} used to say the dead have no tongue for anything, no dreams and no memory for news. I expect some people just like it strong.
    bride:
      id: trays
      kind: chart
      title: The maid’s tray chart
      found: a chart folded inside a napkin
      in: {fork: length, short: [late, hide], else: [late]}
      reveals: [impostor, samples]
      heading: Suppers
      fields: {Date: "{day-2.full}", Kept by: "{maid.first}", Dish: Cheese on crackers}
      text: |-
        No cheese left, so I sliced up yellow soap. I did it on purpose, God forgive me. The Benway man said they lose their taste, along with dreaming and anything you told them an hour ago.

        Guest | Plate
        Mrs {widow.last} | Thrown
        {driver.first} | One bite, then language
        {bride.first} | Clean, and was it Cheddar

        I am not going to look at this again.

  # The impostor, in its own words
  - fork: impostor
    widow:
      pick:
        - id: crib
          kind: diary
          title: What it reads after every dose
          found: a page worn soft with handling
          in: [late, origin]
          reveals: [impostor, samples]
          text: |-
            READ THIS FIRST.

            You died on {day-11.date}. Sit down. You have been told before and you always take it badly.

            The needle makes you forget whatever is new. You will not dream or taste, so say it is very nice. Do the face before you answer the door. Do not look under your nails.

            He is not waiting for you, I have been and looked. Get him to the water anyway. Chin up, my lamb.
        - id: crib
          kind: note
          title: What it reads after every dose
          found: a note with a hole where it was hung up
          in: [late, origin]
          reveals: [impostor, samples]
          text: |-
            To me, on waking, not that we sleep.

            That is not gravy. You are dead and you have been out again. None of the last few hours will come back, so do not strain.

            Praise the food, you cannot tell. If they ask about dreams say you never have any. Keep the needles clicking, they like to hear it.

            Forty-four years you promised him the sea. One more morning, and then you can stop.
    driver:
      pick:
        - id: crib
          kind: diary
          title: What it reads after every dose
          found: a page gone furry at the folds
          in: [late, origin]
          reveals: [impostor, samples]
          text: |-
            CHECKS BEFORE SETTING OFF

            You are dead. Since {day-11.date}. Have a minute.

            Face on. Nails off. Breathe when anyone is near. Grub all tastes of nothing, so say it is nice. No dreams. Every dose wipes the slate, so write things down.

            You have killed some people. I have stopped putting how many as it only slows you up. Fair dos, you never asked for this. Neither did they.
        - id: crib
          kind: note
          title: What it reads after every dose
          found: a note pressed so hard that it has torn
          in: [late, origin]
          reveals: [impostor, samples]
          text: |-
            You will not remember writing this. You never do, after a dose.

            Feel your neck. That beat is the drug. You can’t taste and you can’t sleep, and what is in your teeth is not from dinner.

            Get on that bus. Leave the present on the step, look through the window while she does the candles, and go. Do NOT pick her up. Whatever she says. You know what she will smell like.
    bride:
      pick:
        - id: crib
          kind: diary
          title: What it reads after every dose
          found: a page blotched with pink
          in: [late, origin]
          reveals: [impostor, samples]
          text: |-
            Don’t scream, they can hear through the wall.

            You died on {day-11.date} and it is not a joke, cross my heart. Each injection rubs out the last one, so this is always the first you’ve heard of it.

            Food is like wet paper but say it’s nice. There aren’t any dreams. Two coats on the face, and blend the neck.

            If you feel full, don’t think about why. Please just don’t.
        - id: crib
          kind: note
          title: What it reads after every dose
          found: a list folded very small
          in: [late, origin]
          reveals: [impostor, samples]
          text: |-
            THINGS TO DO

            Find out you are dead (sorry).
            Cry, two minutes. Nothing comes out.
            Wash mouth. You won’t taste it.
            Face, hands, teeth.
            Read your arm for anything new, as it won’t stay in your head.
            Pretend to have slept.
            Take the waist in again.
            Get to him and give the ring back, so that he doesn’t spend his life thinking you might turn up.

  # The samples, and the weakness
  - fork: weakness
    chlorine:
      id: leaflet
      kind: memo
      title: The salesman’s report on his patient
      found: a carbon copy on Benway paper
      in: [early, safe, store]
      reveals: [weakness, samples]
      heading: Benway Research
      fields: {To: Sales, From: "{rep.name}", Date: "{day-4.full}", Subject: A satisfied customer}
      text: |-
        A week dead and playing cards! Composure gives pulse, warmth and conversation, and Bloom cream does the rest. I withhold the name, as I want the commission.

        Small grumbles: no taste, no dreams, and each ampoule wipes out what was learned on the last.

        One for the label. Patient brushed against some pool chlorine with the cream off, and lost a piece of forearm. It smoked. I have never heard such a noise.
    mirror:
      id: leaflet
      kind: letter
      title: The salesman’s advice to families
      found: a leaflet with a stapled corner
      in: [early, safe, store]
      reveals: [weakness, samples]
      heading: Living with Composure
      text: |-
        Your loved one will be warm, pink and chatty, and should satisfy any doctor. Do not ask how dinner tastes or what they dreamed. News will need repeating after every ampoule.

        Between doses, stay in another room. Apply Bloom cream before allowing a mirror. A customer who sees the bare face will stand and pick at it, quite helpless, whatever is being done to them.

        I have found this useful for getting to the door.
      signed: "{rep.name}, your representative"
    nightcap:
      id: leaflet
      kind: transcript
      title: The salesman rehearses
      found: a typed page headed Patter
      in: [early, safe, store]
      reveals: [weakness, samples]
      heading: Patter, to be learned
      text: |-
        ME: Take the wrist, madam. That pulse is Composure. That complexion is Bloom.
        CUSTOMER: Are there drawbacks?
        ME: Only that he cannot taste, dream or recall this morning. Many wives notice no change. (Pause for laugh.)
        CUSTOMER: And if it wears off?
        ME: Then you want Nightcap, in the black injector. One jab and he is as stiff as an ironing board. I keep mine on me at all times. (Remember to.)

  - fork: weakness
    chlorine:
      id: incident
      kind: report
      title: The owner meets it
      found: an insurance form
      in: [office, hide, late]
      reveals: [weakness]
      heading: Incident on the premises
      fields: {Date: "{day-2.full}", Reported by: "{owner.name}", Other party: A guest}
      text: |-
        I was carrying the pool chlorine when my wife called me from the roof. I knew it could not be, but I went.

        It came down head first, in one of our bathrobes. I could not tell you if it was a man or a woman. I threw a scoopful and it boiled wherever the powder touched, and rolled about, and fled.

        I would like it noted that it had her voice exactly. I had been starting to forget it.
    mirror:
      id: incident
      kind: report
      title: The owner meets it
      found: a complaint form
      in: [office, hide, late]
      reveals: [weakness]
      heading: Complaint against a guest
      fields: {Date: "{day-2.full}", Made by: "{owner.name}", Against: Not known}
      text: |-
        While shaving I saw a ceiling tile lift behind me. An arm came down, and went on coming. I turned round with the mirror still in my hand, and it got a sight of itself.

        It stopped. It felt its cheeks and tried to pull its lips down over the teeth. I hit it twice with a stool and it never put up a hand.

        It said, “Oh, who is that poor thing?”
    nightcap:
      id: incident
      kind: report
      title: The owner meets it
      found: a damage form
      in: [office, hide, late]
      reveals: [weakness]
      heading: Damage to fittings
      fields: {Date: "{day-2.full}", Found by: "{owner.name}", Item: One ceiling}
      text: |-
        It fell on me as I did my rounds. I had picked up one of the salesman’s black injectors, meaning to charge him for the litter, and it went into the creature’s leg.

        It set solid, with its mouth round my ear. I had about ten seconds, in which I could have done anything to it. Only the eyes moved. They were so ashamed that I am afraid I just ran.

  # The twist
  - fork: twist
    scent:
      id: warning
      kind: note
      title: The maid and the dog
      found: a note in a soap wrapper
      in: [early, late]
      reveals: [twist]
      text: |-
        I took the blood out to the wire and their dog went for me like I was one of Them. Six rifles. I wet myself.

        I had only been picking up those pink jars. I went and scrubbed with ordinary soap, and came back, and she licked my hand.

        So it’s the cream she knows, as well as the dead. It is on everything now. Whoever goes in the morning, wash last thing.
      signed: "{maid.first}"
    stowaway:
      id: warning
      kind: letter
      title: The owner writes to his wife
      found: a letter that has been read aloud
      in: [early, late]
      reveals: [twist]
      heading: "{site}"
      text: |-
        Dear Nora,

        I am sorry about the quilt. It is the one from your mother, so you will know the smell. It is only under the back seat of the minibus, and only until we are past the soldiers.

        They say everyone must be alive, but they cannot mean you. Thirty-one years and we never once got away together, because somebody had to mind the desk.

        Lie still when you hear the dog.
      signed: "{owner.first}"
    buyers:
      id: warning
      kind: log
      title: The salesman hears from head office
      found: a strip of printout from a portable terminal
      in: [early, late]
      reveals: [twist]
      heading: Benway field messages
      text: |-
        {rep.last}: PATIENT STABLE. PLEASE SEND CAR FOR TWO
        SALES: IF ARMY RELEASES A VEHICLE WE WILL STOP IT FIRST. OUR MEN WILL BE DRESSED AS SOLDIERS. YOU WILL KNOW THEM AS THEY HAVE NO DOG
        {rep.last}: WHAT ABOUT OTHER PASSENGERS
        SALES: GAS. ON NO ACCOUNT LET DRIVER GO STRAIGHT THROUGH. WE CANNOT SHOOT THERE
        {rep.last}: I AM A PASSENGER
        SALES: YOUR FIGURES HAVE BEEN NOTED

  # What each of them has to live for
  - pick:
      - id: home
        kind: child
        title: A letter passed through the wire
        found: a crayoned letter that smells of disinfectant
        in: [early, safe, late]
        tags: [children]
        text: |-
          Dear Dad

          The army lady says she will throw this over. I am 8 on {day+1.weekday} in case you forgot. Mum says dont get my hopes up but they are up.

          She says you are digging a tunnel with a spoon. I have started one from this end.

          If you are poorly I dont mind. You can still come. I will do you a hug.

          love Josie
      - id: home
        kind: postcard
        title: The widow’s postcard
        found: a postcard that was never collected
        in: [early, safe, late]
        heading: "The {site}, by night"
        fields: {To: Miss E. Tranter, Street: 4 Marine Parade, Town: Saltby}
        text: |-
          Dear Edie, held up on the road, so keep the boat another week. Arthur is on the bedside table and no trouble. I do his side of the conversation, gruff, and I believe next door thinks I have a man in. I know it is silly, my lamb. But when I stop it is so very quiet, and I can hear the roof.
        signed: "{widow.first}"
      - id: home
        kind: postcard
        title: The bride’s postcard
        found: a postcard with a lipstick kiss
        in: [early, safe, late]
        heading: "Greetings from the {site}"
        fields: {To: Colm Reddy, Street: The flat over the chemist’s, Town: Ferris Cross}
        text: |-
          It would have been today. I put the dress on at two and said my half through the flap, and the lorry driver said yours. The flowers have gone black and they stink like a drain but I won’t throw them out. Don’t send the presents back. I am coming, cross my heart, whatever state I’m in.
        signed: "{bride.first}"
