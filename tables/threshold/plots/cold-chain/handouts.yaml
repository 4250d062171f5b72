handouts:
  # The dial lock: a rule, and the figures to use it on
  - fork: puzzle
    ledger:
      id: rule
      kind: memo
      title: The manager sets the dials
      found: a memo with a rusty staple
      in: [early]
      heading: "{firm} Cold Storage"
      fields: {To: All storemen, From: "{manager.formal}", Subject: Pilfering}
      text: |-
        Since nobody will own up about the treats, I have tied the dials for {keypad} to them. Whoever helps himself will lock us all out, and may explain why at dinner.

        {puzzle.rule}

        We are here to keep things exactly as they were left. I should like that to include the cupboard.
    sequence:
      id: rule
      kind: note
      title: The doctor works out the dials
      found: a prescription form folded small
      in: [early]
      text: |-
        {fitter.first}, I can’t get to you, so I am leaving these about. You will need to get into {keypad}. Our manager has no imagination, thank God.

        {puzzle.rule}

        Turn the dials slowly. They click, and it stops what it is doing to listen. It has just said my name, quite nicely.
      signed: "{doctor.first}"
    guesses:
      id: rule
      kind: note
      title: The fitter studies the dials
      found: a flap torn from a box of washers
      in: [early]
      text: |-
        For whoever’s next. The boss won’t give out the number for {keypad}, so I have been at the dials with a lamp and the doctor’s stethoscope.

        {puzzle.rule}

        I’d have had it with another go, but I could hear paper rustling. It was standing behind me, waiting for me to finish. It wasn’t my turn.
      signed: "{fitter.first}"
    path:
      id: rule
      kind: letter
      title: The manager hands over
      found: an envelope marked “To my successor”
      in: [early]
      heading: "{site}"
      text: |-
        Dear colleague,

        I write this every autumn, in case I am relieved. You will want the combination for {keypad}, which I take from my evening walk.

        {puzzle.rule}

        You may feel, down among the crates, that you are being waited for. I find that it helps to say good night to them.
      signed: "{manager.name}"
  - fork: puzzle
    ledger:
      id: figures
      kind: roster
      title: The comforts sheet
      found: a typed sheet with a jam thumbprint
      in: [early]
      heading: Comforts sheet
      text: |-
        These must last until the spring flight. Sign for what you take. Birthdays are not an emergency.

        {puzzle.figures}

        Anyone who feels that he cannot go on without something should come and see me, and we will look at it together and put it back.
      scribble: Checked and found correct. The staff will be done next.
    sequence:
      id: figures
      kind: log
      title: The register of dial settings
      found: a strip of damp printer paper
      in: [early]
      heading: Register of dial settings
      text: |-
        Head office requires the combination to be changed regularly, in case of passers-by. There has never been a passer-by.

        {puzzle.figures}

        I shall stop writing these down, as the doctor says that it defeats the object. She is bored, and talks of wiring up the stock to see whether it dreams.
      signed: "{manager.formal}"
    guesses:
      id: figures
      kind: card
      title: The fitter’s scorecard
      found: a darts scorecard covered in oil
      in: [early]
      heading: Darts scorecard
      text: |-
        Me against the dials. You can hear a pin drop when a wheel is right, but not which wheel.

        {puzzle.figures}

        Hands too cold to go on. That’s a lie, they are shaking. I keep hearing the lads in the boxes, and I know that they have stopped.
      signed: "{fitter.first}"
    path:
      id: figures
      kind: roster
      title: The plan of the bays
      found: a plan in a cracked plastic sleeve
      in: [early]
      heading: Plan of the bays
      text: |-
        Each square is a bay in the ice, and its figure is how many crates deep they lie. The cross is the foot of the ladder.

        {puzzle.figures}

        Do not whistle in the bays. Do not eat there, or talk about home, or say what the date is.
      scribble: They are not where this says any more.

  # Who turned on the heating
  - fork: culprit
    manager:
      id: confession
      kind: letter
      title: The manager’s resignation
      found: a letter that was never sent
      in: [office, late]
      reveals: [culprit]
      heading: "{site}"
      subheading: "{day-6.full}"
      text: |-
        Sirs,

        You sent me here for one winter. I have applied for a transfer eleven times. My mother died in the fourth year, and you forwarded the news by sea.

        Tonight I wound the Almanac to April. When the crates are loose, a customer will send for them, and for me. I am told that the goods will stay drowsy for a fortnight, so the staff need never be troubled.

        Please take this as my notice.
      signed: "{manager.name}"
    doctor:
      id: confession
      kind: diary
      title: The doctor’s diary
      found: a diary swollen with damp
      in: [sickroom, late]
      reveals: [culprit]
      text: |-
        {day-6.weekday}. Borrowed the key while he was in the bath. The lambs came out and nodded. Meat that is thawed goes off, and then it is over. I call that treatment.

        {day-5.weekday}. Head office saw the alarm. They are not angry. They have found a buyer.

        {day-4.weekday}. They are not dying. I went down to sit with the tall one at the end, and he thanked me, and asked how I spelt my name.
    grower:
      id: confession
      kind: note
      title: The grower’s note
      found: a seed packet slit open and written on
      in: [hide, late]
      reveals: [culprit]
      text: |-
        You were three hours out in that wind and you came in like a plank. The stove wasn’t enough. There is only one big heat in this place, so I took the key off its nail and I turned it.

        I knew what was down there. I want that understood. Five people are dead in boxes, and you sat up and asked for toast, and I have tried to wish it undone and I can’t.
      signed: "{grower.first}"

  # The weakness, twice
  - fork: weakness
    label:
      id: recall
      kind: report
      title: Why the auditor was withdrawn
      found: a product recall form
      in: [early]
      reveals: [weakness]
      heading: Notice of withdrawal
      fields: {Product: "Line 1, auditor", Fault: Over-corrects, Reported by: "{manager.formal}"}
      text: |-
        Finding our warehouse twelve short, the unit made up the number from the day shift.

        The post boy was spared. He had sat on a DO NOT BEND label, and the unit stooped and studied it for some time, with the back of its neck quite unprotected. It resumed when the label fell off.

        I have been asked to see the unit to the depot, and to stay a little while.
      stamp: Keep frozen
    herb:
      id: recall
      kind: report
      title: An accident with the auditor
      found: an accident form with a leaf pressed in it
      in: [early]
      reveals: [weakness]
      heading: Damage to stock
      fields: {Product: "Line 1, auditor", Cause: First aid, Reported by: "{doctor.formal}"}
      text: |-
        Met it on {day-4.weekday}, just out of the ice, with its hand split. From habit I put a green herb on the wound.

        The arm shortened by a foot, with a noise like a drawer of cutlery. It dropped everything and howled. Herbs put a body back as it should be, and none of that body is as it should be.

        Any colour ought to do. It will not let me near again.
    frost:
      id: recall
      kind: report
      title: How the auditor was caught
      found: a carbon copy, eleven years old
      in: [early]
      reveals: [weakness]
      heading: Recovery of goods
      fields: {Product: "Line 1, auditor", Method: Liquid nitrogen, Reported by: "{manager.formal}"}
      text: |-
        Gunfire only made it lose its place. It was stopped by a laboratory assistant, who threw a jug of liquid nitrogen over it. It released the foreman at once, and while it was white a thrown stapler took off its ear.

        A flask should be kept wherever the unit is stored.

        It asked me, as we closed the lid, how long this would be for. I said that I would find out.
      stamp: Keep frozen
  - fork: weakness
    label:
      id: tip
      kind: transcript
      title: The intercom tape
      found: a cassette from the intercom
      in: [hide, store, office]
      reveals: [weakness]
      heading: "Intercom, {day-2.date}"
      text: |-
        {manager.last}: Look at my lapel. Go on. What does that say?
        Voice: Do not bend.
        {manager.last}: Then put me down. Thank you. You can’t touch me, can you?
        Voice: Not while you are so marked.
        {manager.last}: Well, go away, then. Why are you standing there?
        Voice: It is very damp in here, sir. The corner is lifting.
        {manager.last}: It is not.
        Voice: I don’t mind waiting.
    herb:
      id: tip
      kind: transcript
      title: The intercom tape
      found: a tape with earth in its spools
      in: [hide, store, office]
      reveals: [weakness]
      heading: "Intercom, {day-1.date}"
      text: |-
        {grower.first}: I only pushed it off. I had a fistful of herbs, that’s all.
        {fitter.first}: It’s let go. Look at its face, it’s shrinking. Do it again!
        Voice: Oh. Oh, my back. Is this Accounts? I have to ring my sister.
        {grower.first}: What’s your name, love?
        Voice: {clerk.first}. I think I’ve done something dreadful.
        {fitter.first}: It’s growing back. Have you any more?
        {grower.first}: No.
        Voice: Where was I?
    frost:
      id: tip
      kind: transcript
      title: The intercom tape
      found: a cassette with a cracked case
      in: [hide, store, office]
      reveals: [weakness]
      heading: "Intercom, {day-1.date}"
      text: |-
        {fitter.first}: Know what’s in this cup? Nitrogen, out of the flask. Let her go.
        Voice: Please put that down.
        (A hiss. Something heavy is dropped, and crawls.)
        {fitter.first}: It’s stuck fast! It’s gone like toffee, I’ve had a lump off it with a spanner!
        Voice: Not the cold. I have been good. I have nearly got it to add up.
        {grower.first}: It’s crying, {fitter.first}.
        {fitter.first}: It’s melting. Run.

  # The twist, twice
  - fork: twist
    south:
      id: wire
      kind: log
      title: The maintenance log
      found: a page of the maintenance log
      in: [office, store, origin]
      reveals: [twist]
      heading: "Plant log, kept by {fitter.name}"
      text: |-
        Oiled the lambs. Freed the woodcutter.

        Almanac was fighting the weather again, being made in Geneva. Have turned the gears over to suit where we are. JULY is now dead cold and JANUARY is boiler flat out.

        Asked head office for new pictures, as it now shows people skating at the setting that would cook them. Head office says that the enamels are of historic interest.

        Must put up a sign.
    sold:
      id: wire
      kind: log
      title: The pilot’s signal
      found: a curl of teleprinter paper
      in: [office, store, origin]
      reveals: [twist]
      heading: "From {pilot.formal}, {day-1.date}"
      text: |-
        Confirm pickup tomorrow night, two hundred crates.

        Note that the invoice now includes your stocktakers, as fresh material for the customer to try the goods on. Boxed is best but loose will do.

        If they wander off, leave them to me. There is a tag in each badge and I can pick those up at eighty miles. I generally say that I have spare seats.

        Hope the weather is kind.
    rations:
      id: wire
      kind: log
      title: The auditor’s day book
      found: a sheet of perfect columns, still wet
      in: [office, store, origin]
      reveals: [twist]
      heading: "Goods out, {day-1.date}"
      text: |-
        Storemen, four. Some spoilage.
        Doctor, one. Better.
        Manager, one. Nearly.
        Grower, one. Larger than described. A success.

        Cultures, live, no crate available. Placed in the red ration box aboard the tractor, this being outgoing transport. They will travel well near the heater, and should be opened among people.

        Fitter not found. Carried forward.

        If it all agrees they will not put me back. They did not say so but it stands to reason.
      signed: "{clerk.initial}. {clerk.last}"
  - fork: twist
    south:
      id: postcard
      kind: postcard
      title: A card to the fitter’s mother
      found: a postcard waiting for the spring mail
      in: [hide, passage, store]
      reveals: [twist]
      heading: Greetings from the bottom of the world
      fields: {To: "Mrs {fitter.last}", Street: 4 Gasworks Terrace, Town: Whitby}
      text: |-
        Dear Mum, You asked why I want socks in July. It is all upside down here! Even the big brass lock that works the freezer. July for cold, January for hot, whatever its pictures say. Last winter, this, and then we are home for good and you can get sick of us. {grower.first} sends love and says water the fern.
    sold:
      id: postcard
      kind: postcard
      title: A card for the stocktakers
      found: a postcard that was never posted
      in: [hide, passage, store]
      reveals: [twist]
      heading: Midnight sun over the skiway
      fields: {To: The stocktakers, Street: By hand, Town: "{place}"}
      text: |-
        I won’t be here to meet you. I saw the paperwork, and you are on it, under Sundries, with a price. Don’t get on that aircraft. There’s a gadget in your badges that it can follow, so stamp on them before you drive off. Please take my wife with you. She will say she’s not coming. She gets sick in the back. {fitter.first}
    rations:
      id: postcard
      kind: postcard
      title: The fitter’s last card
      found: a postcard addressed in grease pencil
      in: [hide, passage, store]
      reveals: [twist]
      heading: The depot’s tractor on a fine day
      fields: {To: "{grower.name}", Street: When you wake up, Town: "{place}"}
      text: |-
        Love, when you get the tractor out, chuck the red ration box. I watched it spoon that pink stuff in, alive. There are thirty people at {haven} and they’d open it. Choke half out, and don’t pump the pedal. I have borrowed something of yours. Don’t be cross. You looked so comfortable that I didn’t like to say goodbye.

  # The frozen are awake, twice
  - pick:
      - id: chart
        kind: chart
        title: The doctor’s findings
        found: a chart with a long paper trace
        in: [sickroom, origin, late]
        reveals: [awake]
        heading: Brain activity
        fields: {Patient: "Crate 88, frozen", Temperature: Minus 52, Date: "{day-30.date}"}
        text: |-
          Wired one up to test the machine. Expected a flat line.

          Got the trace of a person sitting in a waiting room. Dropped my pen, and the trace jumped.

          Tried nineteen more. The preservative keeps the brain going and will not let it sleep. All of them, every minute, since the day they were put in.

          I said “Can you hear me?” and the needle tore the paper.
        signed: "{doctor.formal}"
      - id: chart
        kind: chart
        title: A frozen patient
        found: a patient’s chart stiff with frost
        in: [sickroom, origin, late]
        reveals: [awake]
        heading: Observations
        fields: {Patient: "Woman, Line 4", Frozen: Seven years, Date: "{day-30.date}"}
        text: |-
          Sign | Finding
          Pulse | None
          Breathing | None
          Conscious | Yes

          She can move the needle by thinking of tennis, so we have a yes and a no. Has she slept at all? No. Do any of them? No. Does it hurt? No. Is that a comfort? No.

          She spelt out a question of her own, which took until supper. It was “Is it nearly morning”.
        signed: "{doctor.formal}"
      - id: chart
        kind: chart
        title: The sedative trial
        found: a drug chart, crossed out all over
        in: [sickroom, origin, late]
        reveals: [awake]
        tags: [drugs]
        heading: Record of sedation
        fields: {Patient: All frozen stock, Complaint: Cannot sleep, Begun: "{day-30.date}"}
        text: |-
          Tried | Result
          Morphine | Does not circulate
          Ether | Freezes
          Darkness | They have that

          Anyone given the preservative stays wide awake in the ice, and feels each hour at its full length. I reported this. Head office replies that it has been known for some time, and does not affect shelf life.

          If I am ever put down there, I ask whoever reads this to kill me first.
        signed: "{doctor.formal}"
  - pick:
      - id: badge
        kind: badge
        title: The auditor’s old pass
        found: a staff pass with writing on the back
        in: [late, passage]
        reveals: [awake]
        heading: "{firm}"
        fields: {Name: "{clerk.name}", Post: Stock clerk, Height: 5 ft 4 in}
        text: |-
          To Personnel. I was told that being frozen would be like a nap. I wish to report that I was awake throughout. I make it three hundred and forty-seven million seconds, and I did check. I do not want to make trouble, but I should like to claim them as overtime.
      - id: badge
        kind: badge
        title: The auditor’s old pass
        found: an old pass, bleached by ice
        in: [late, passage]
        reveals: [awake]
        heading: "{firm}"
        fields: {Name: "{clerk.name}", Post: Volunteer, Status: Withdrawn}
        text: |-
          This was packed in front of my face. One does not sleep in the ice, or shut one’s eyes, so I have been reading it for eleven years. The photograph is not quite straight. For a long while I knew who it was of. Finder may keep.
      - id: badge
        kind: badge
        title: The auditor’s old pass
        found: a pass on a very long lanyard
        in: [late, passage]
        reveals: [awake]
        heading: "{firm}"
        fields: {Name: "{clerk.name}", Post: Stores, Next of kin: A sister}
        text: |-
          Advice to those being packed. You will not lose consciousness when frozen, then or later. Have something ready to think about. I went round my sister’s house, room by room, and that lasted two years. Songs wear out quickly. Try not to go in with an itch.
