handouts:
  # The keypad: a rule, and the figures to use it on
  - fork: puzzle
    service:
      id: rule
      kind: memo
      title: The director changes the code
      found: a memo with a tea ring on it
      in: [early]
      heading: "{site}"
      fields: {To: All staff, From: "{director.formal}", Date: "{day-20.full}", Subject: The keypad}
      text: |-
        Once again I have found the code for {keypad} written on the wall beside it. Our guests can read.

        I have therefore chosen one that needs no writing down. It is the birthday of whoever has worked here longest: day, then month, two figures each. I hope this will be taken as a tribute, and in place of this year’s pay review.
      signed: "{director.initial}. {director.last}"
      scribble: Cheaper than flowers.
    pulse:
      id: rule
      kind: note
      title: The chemist changes the code
      found: a note on squared paper
      in: [early]
      text: |-
        {director.last},

        You have now asked me for the code to {keypad} four times, at a cost of six minutes. I have changed it to something you can look up.

        Take No. 9’s pulse on the night of arrival. Follow it with No. 9’s pulse on the first night without a dream. Four figures.

        This will oblige you to read a patient’s chart. I am told doctors do.
      signed: "{chemist.last}, {day-8.short}"
    habits:
      id: rule
      kind: card
      title: The porter’s verse
      found: a dog-eared postcard
      in: [early]
      text: |-
        {technician.first}, they say you are not to be told the number for {keypad}, so I am not telling you. I have only written a poem about our volunteers.

        First the one who gives a song,
        Next the one who strolls along,
        Third the one whose molars wear,
        Last the one who saws the air.

        Sister’s notes say who is who. Eat this.
      signed: "{porter.first}"
  - fork: puzzle
    service:
      id: figures
      kind: roster
      title: The cake list
      found: a list with a drawing of a cake
      in: [early]
      heading: Cake club, nights
      subheading: Pay in weekly or do without. No coconut. Visitors from Benway count as staff if they eat any.
      text: |-
        Name | Birthday | Years here | Cake
        {director.formal} | {director.birthday} | Eleven | Shop-bought
        {porter.first} {porter.last} | {porter.birthday} | Nineteen | Ginger
        {technician.first} {technician.last} | {technician.birthday} | Two | Any, sorry
        Sister {nurse.last} | {nurse.birthday} | Twenty-two | Plain, no fuss
        {chemist.formal} | {chemist.birthday} | None | Declines
    pulse:
      id: figures
      kind: chart
      title: No. 9’s night chart
      found: a chart torn from a clipboard
      in: [early]
      heading: Night observations
      fields: {Volunteer: No. 9, Name: "{volunteer.first} {volunteer.last}"}
      text: |-
        {day-28.short}. Arrived. Pulse {pulse_one}. Dreamed of a caravan. Told me all about it.

        {day-17.short}. Pulse {pulse_two}. Has dreamed every night so far. Tonight, of being planted.

        {day-16.short}. Pulse {pulse_three}. No dream. Says it was like being put away in a drawer.

        {day-12.short}. Pulse {pulse_four}, taken twice. No dream. Nobody should be chatting with a pulse like that. Asked if the liver could be served less cooked.
      signed: Sister {nurse.last}
    habits:
      id: figures
      kind: note
      title: Sister’s notes on the volunteers
      found: a page of very upright handwriting
      in: [early]
      heading: For relief staff
      text: |-
        No. {walker} gets as far as the front doors, fast asleep. Turn him gently and he will come back.

        No. {snorer} can be heard from the car park. Roll her on her side.

        No. {singer} does hymns at about two. All the verses.

        No. {grinder} has been through three gumshields. Do not put your fingers in.

        No. 9 only pretends to sleep, and listens to everything.

        The rest lie very still. I liked it better when they fidgeted.
      signed: Sister {nurse.last}, {day-15.short}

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
      director: |-
        {day-14}. No. 11 cut his thumb a week ago and it has not begun to heal. This is no sleeping draught.

        {day-12}. Have written to the health inspector. Told {director.formal} so, as I do not go behind backs. Letter is in the post tray.

        {day-11}. The director could not have been nicer. Made me cocoa, the first in eleven years, and stood there until I finished it. It tasted of sage.

        4 a.m. Cannot find my pulse. Will finish the round and look again.
      chemist: |-
        {day-14}. {chemist.formal} asked if it is true that I have never had a day’s illness. Wrote down the answer.

        {day-12}. {Chemist.he} wanted my weight, and whether I have family who visit. I said that I have my patients.

        {day-11}. Flu jab from {chemist.formal}, who says all the staff are having it. I never saw a green one before. {Chemist.he} started that stopwatch.

        4 a.m. Asked {porter.first}. Nobody else has had a jab. Cannot find my pulse. Will finish the round and look again.
      technician: |-
        {day-14}. Three volunteers have had exactly the same night’s sleep, down to a cough. Somebody is copying the traces.

        {day-12}. Told young {technician.first} that I shall go through every record tomorrow night. No need for tears, I said.

        {day-11}. {technician.first} filled my flask for me, unasked, and would not look at me. I think the child is sorry. It tasted of sage, but I drank it all so as not to hurt {technician.his} feelings.

        4 a.m. Cannot find my pulse. Will finish the round and look again.
  - fork: culprit
    director:
      id: confession
      kind: transcript
      title: The director rings Benway
      found: a typed record of a telephone call
      in: [late]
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
    chemist:
      id: confession
      kind: letter
      title: The chemist reports to Benway
      found: a carbon copy of a letter
      in: [late]
      reveals: [culprit]
      heading: "{day-10.full}"
      text: |-
        Dear colleagues,

        You ask what follows the first stage. At the permitted doses I shall never find out, and the volunteers are poor material in any case.

        Last night I gave a month’s course in one injection to the healthiest person in the building. She believed it was for influenza. Consent would have taken an estimated forty minutes.

        She died at 5.02 and resumed at 5.31. I intend to keep her for a week. The director is telling people that she has gone to the seaside.
      signed: "{chemist.first} {chemist.last}"
    technician:
      id: confession
      kind: note
      title: An apology, never delivered
      found: a note folded very small
      in: [late]
      reveals: [culprit]
      heading: "{day-9}, 3.12 a.m."
      text: |-
        Dear Sister,

        Sorry. I don’t know if you can still read.

        I fell asleep on shift and copied some traces to cover it. I only needed you to nod off for one night so I could fix them. They told us it was a sleeping medicine. It says SOMNUS on it. You’re so tall that I put the whole bottle in your flask.

        I came down at 2.40 to say this and you reached through and straightened my collar.

        Sorry. Sorry.
      signed: "{technician.first}"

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
      alarm: |-
        {day-9.short}. “On leave”, my foot. They have Sister in a cell. Took her tea down. She ate the cup.

        {day-5.short}. Took her things down too, for company. Her old alarm clock went off in the bag and she sat straight on the floor and undid her laces, same as every morning at six. I could have cut her nails.

        {day-4.short}. Tried my wristwatch. No good. It has to be hers. Was told to take her clock back upstairs.

        {day-2.short}. She is out. Going down to have a word. Have got the shutter key.
      strobe: |-
        {day-9.short}. “On leave”, my foot. They have Sister in a cell. Took her tea down. She ate the cup.

        {day-5.short}. She got me by the sleeve. They were testing her with that flickering hand lamp, and when it came close she went stiff as an ironing board. I undid her fingers one at a time.

        {day-4.short}. Tried my flashlight. No good. It has to be the proper lamp, which lives upstairs.

        {day-2.short}. She is out. Going down to have a word. Have got the shutter key. Not taking the lamp. It hurts her.
      spray: |-
        {day-9.short}. “On leave”, my foot. They have Sister in a cell. Took her tea down. She ate the cup.

        {day-3.short}. Took her tea straight from spraying weeds in {source}. She touched my cuff and her fingers smoked. Never heard her raise her voice before. She scrubbed and scrubbed.

        Later. Washed twice and said sorry. Have left the sprayer with the plants.

        {day-2.short}. She is out. Going down to have a word. Have got the shutter key. Not taking the weedkiller. Nineteen years is nineteen years.
  - id: observations
    kind: chart
    title: The chemist’s notes on Sister
    found: a chart headed with the number 13
    in: [origin, source, prison]
    reveals: [weakness]
    heading: Subject 13
    fields: {Formerly: Night sister, Observer: "{chemist.formal}"}
    stamp: Benway only
    text:
      fork: weakness
      alarm: |-
        {day-10.short}. No pulse. Walks. Has made the bed 41 times.

        {day-5.short}. Porter brought in subject’s own alarm clock. On hearing it she went off duty: seated, slack, 20 seconds. A needle passed through her as if through butter, and roused her. Other bells have no effect.

        {day-3.short}. Day seven. Rot has stopped. Skin now turns a scalpel. Climbs. Ignored an assistant who had fainted, except to cover him up.

        {day-2.short}. Subject has been looking at the air vent for six hours.
      strobe: |-
        {day-10.short}. No pulse. Walks. Has made the bed 41 times.

        {day-5.short}. Routine brain test with the hand strobe. Within three metres, total rigidity for 8 seconds, and the flesh goes soft as cheese. No effect from further off. Lamp is slow to recharge.

        {day-3.short}. Day seven. Rot has stopped. Skin turns a scalpel, except under the strobe. Climbs. Ignored an assistant who had fainted, except to cover him up.

        {day-2.short}. Subject has been looking at the air vent for six hours.
      spray: |-
        {day-10.short}. No pulse. Walks. Has made the bed 41 times.

        {day-5.short}. Tissue sample has put out roots.

        {day-3.short}. Day seven. Rot has stopped. Skin now turns a scalpel, and is nearer bark than leather. One drop of common weedkiller went through the sample and left a hole. Subject climbs. Ignored an assistant who had fainted, except to cover him up.

        {day-2.short}. Subject has been looking at the air vent for six hours.

  # The twist
  - id: orders
    kind: memo
    title: Orders from Benway
    found: a memo on heavy cream paper
    in: [office, store, origin]
    reveals: [twist]
    heading: Benway Research
    fields:
      To: "{chemist.formal}"
      From: Trials Office
      # The labels are swapped on day-3, in No. 9’s letter.
      Date: {fork: twist, labels: "{day-2.full}", else: "{day-5.full}"}
    stamp: Confidential
    text:
      fork: twist
      watched: |-
        We wish to see how motivated outpatients perform against Subject 13.

        On {day}, a junior employee will be allowed to warn one page of the list. The building will close behind them. Please leave the vaccine where it is, as an incentive.

        Our team will watch from the van, and collect any finishers at the shutter in {exit}. Should the transmitter fail, they will move to the front doors and await instructions.

        Arrangements for your own departure will follow.
      drowse: |-
        We note that your vaccine works, and that every person who takes it falls unconscious in ten seconds and cannot be roused for an hour.

        Marketing feels that this is a drawback in a product meant for use while being chased.

        Funds for a second batch are refused. Staff who need a dose should first get behind a strong door, or out of the building. Do not print a warning on the ampoules, since that would be an admission.
      labels: |-
        A cure is bad for the product. As we said last week, a courier will call on {day+2} for every ampoule marked VACCINE, and will burn them. Make no more.

        Your objection has been read. So has your order for glue and blank labels, which we do not understand.

        Stores also ask why your stocktake shows no red ampoules of Somnus, and a sudden supply of saline in white ones. We have never sent you saline.

    scribble:
      fork: twist
      watched: Follow WHEN?
      drowse: I was standing on a stool.
      labels: Let them burn the reds, then.
  - id: letter
    kind: note
    title: No. 9 writes home
    found: a volunteer’s letter home
    in: [early]
    reveals: [twist]
    heading: "{day-3}"
    signed: "{Volunteer.dad} (No. 9)"
    text:
      fork: twist
      watched: |-
        Dear {Bea|Connie|Tilda},

        Four more days and the caravan is ours! I am cold all the time but eating like a horse.

        You know I can’t leave a wire alone. These cameras run to a transmitter, and it talks to a van parked behind the ambulance shutter. I had a listen. Six fellows, and they aren’t here for us. They expect “group two” on {day.weekday}, and have been counting handcuffs.

        I pulled the plug for a lark and they all tore round to the front. Stayed there till morning!

        Love to the dog. I keep thinking about the dog.
      drowse: |-
        Dear {Bea|Connie|Tilda},

        Four more days and the caravan is ours! I am cold all the time but eating like a horse.

        Such a laugh yesterday. I was shamming asleep when the Benway doctor came through, gave {chemist.himself} a jab, and told the director, “This is the vaccine, and I believe I have cured the drowsi…” Down like a plank! They tried shouting, then a jug of water. A full hour by the clock, with people stepping over.

        Vaccine for what, I wonder?

        Love to the dog. I keep thinking about the dog.
      labels: |-
        Dear {Bea|Connie|Tilda},

        Four more days and the caravan is ours! I am cold all the time but eating like a horse.

        I have a job! The Benway doctor wanted steady hands and no questions, so I have been gluing labels on little glass bottles. SALINE on the white ones and VACCINE on the red. I said, funny, these reds smell just like our bedtime medicine. {Chemist.he} said if ever I am offered the choice, take the salt water.

        Love to the dog. I keep thinking about the dog.

  # The other outpatients
  - id: cutting
    kind: cutting
    title: The local paper
    found: a newspaper cutting
    in: [early]
    reveals: [others]
    heading:
      pick: [Town queues up for forty winks, Nice work if you can nap]
    subheading: "{place} {Courier|Advertiser|Echo}, {day-6.full}"
    text:
      pick:
        - |-
          More than thirty residents queued outside {site} last night to be paid for one injection and an hour’s doze. Among them were a school bus driver and most of a darts team.

          “Our guests will feel the full benefit in exactly a week,” said the director, {director.formal}.

          Asked why the basement is kept locked, {chemist.formal} of Benway Research blamed competitors. “Give a hospital laboratory one unopened dose of anything we make, and they would copy it in six days.”

          The popular night sister, who is on leave, could not be reached.
        - |-
          Over thirty local people rolled up their sleeves at {site} yesterday for a slow-acting sleep remedy. “This will buy the pram,” said one new father, waving his envelope.

          Twelve live-in volunteers have been taking the medicine for three weeks. None was awake to comment.

          Is there an antidote for oversleeping? “There is a little,” said {chemist.formal} of Benway Research. “Any hospital could copy it from one full dose, in six days. Do not print that.”

          Neighbours have again complained about the dogs.
