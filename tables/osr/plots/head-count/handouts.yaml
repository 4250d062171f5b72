handouts:
  # The combination: a rule, and the figures to use it on
  - fork: puzzle
    rota:
      id: rule
      kind: memo
      title: The leader sets the combination
      found: a memo addressed to the relief
      in: [early]
      heading: "{site}"
      fields: {To: Officer in charge of relief, From: "{leader.formal}", Date: "{day-3.full}"}
      text: |-
        I have reset the lock on {keypad}. Since whatever I know may shortly be known by something else, I chose by a method, and did not look at the result for longer than I could help.

        {puzzle.rule}

        Kindly do not work it out aloud in front of my staff.
      signed: "{leader.initial}. {leader.last}"
    clock:
      id: rule
      kind: note
      title: The leader sets the combination
      found: a note folded round a watch key
      in: [early]
      text: |-
        To the relief, concerning {keypad}.

        Nobody has liked to turn their back for long enough to see to the station clock, and I have made use of that.

        {puzzle.rule}

        If I meet you at the door and offer to tell you all this myself, be civil, but check my fingernails.
      signed: "{leader.last}"
    cipher:
      id: rule
      kind: letter
      title: The leader sets the combination
      found: a letter sealed with candle wax
      in: [early]
      heading: "{site}"
      text: |-
        Dear successor,

        I had hoped to hand over with sherry. You will want to get into {keypad}, and I have put the combination into a form that I last used at school, to insult a prefect.

        {puzzle.rule}

        The stove smokes in an east wind. Otherwise it has been a happy base.
      signed: "{leader.first} {leader.last}"
    ledger:
      id: rule
      kind: card
      title: The leader sets the combination
      found: an index card with ruled margins
      in: [early]
      text: |-
        Lock on {keypad}, changed {day-3.weekday}.

        I am told that I can no longer count people. I can still count stores, and I am the only one here who ever reads the returns.

        {puzzle.rule}

        Show your working, then burn it. Stand where you can see everybody while you do.
      signed: "{leader.last}"
  - fork: puzzle
    rota:
      id: figures
      kind: roster
      title: The fire watch rota
      found: a rota with a drawing pin in it
      in: [early]
      heading: Fire watch rota
      text: |-
        The watch will visit every stove hourly, and look in on every bunk.

        {puzzle.figures}

        Persons in bed have complained of being looked in on for too long. A glance is sufficient. The watch is no longer to count them.
    clock:
      id: figures
      kind: log
      title: The evening log
      found: a sheet from a log
      in: [early]
      heading: Evening log
      text: |-
        Kept by the weather assistant, by the station clock. Wind rising, drift to the eaves.

        {puzzle.figures}

        Remarks: same result as yesterday. I left a long gap after my number in case it would go first for once. It waited. I think I heard it swallow.
    cipher:
      id: figures
      kind: log
      title: The practice telegram
      found: a telegram form full of nonsense
      in: [early]
      heading: Practice telegram
      text: |-
        For keying exercise only. Not to be transmitted, charged for or improved by the operator.

        {puzzle.figures}

        I am aware that it does not mean anything. It is to be left where I put it. Anybody found studying it will be asked why, in front of the others.
    ledger:
      id: figures
      kind: roster
      title: The comforts list
      found: a stock return in purple ink
      in: [early]
      heading: Comforts list
      text: |-
        Checked by the base leader, and checked again.

        {puzzle.figures}

        Somebody is drawing comforts for a person who is not on the strength. I do not begrudge it, in this weather, but I should like a signature.

  # Who it is: the old cut
  - fork: impostor
    cook:
      id: chart
      kind: chart
      title: Sick parade, a month ago (the cook’s cut)
      found: a medical chart folded very small
      in: [late]
      reveals: [who]
      heading: Sick parade
      fields: {Date: "{day-30.full}", Seen by: "{doctor.formal}"}
      text: |-
        Patient | Trouble | Done
        {mechanic.name} | Cut thumb, fan belt | Plaster
        {leader.name} | Cannot sleep | Told to stop counting
        {cook.name} | Cut forearm, tin lid | Cleaned, bound
        {operator.name} | Cut ear, clippers | Laughed at

        All trifling, and should be gone in ten days. Nobody need come back unless something drops off.
    mechanic:
      id: chart
      kind: chart
      title: Dressings, a month ago (the mechanic’s cut)
      found: a page torn from the dressings book
      in: [late]
      reveals: [who]
      heading: Dressings issued
      fields: {Date: "{day-30.full}", Issued by: "{doctor.formal}"}
      text: |-
        To | For | Amount
        {operator.name} | Gashed knuckle | One strip
        {cook.name} | Nicked chin | Cotton wool
        {assistant.name} | Frostnip | Sympathy
        {mechanic.name} | Gash, collarbone | Lint, tape

        A clumsy day, owing to the gale. They are healthy animals and will all have closed up within the fortnight. Gave out spare lint to save being bothered.
    operator:
      id: chart
      kind: chart
      title: Accidents, a month ago (the operator’s cut)
      found: an accident sheet stained with iodine
      in: [late]
      reveals: [who]
      heading: Accidents
      fields: {Date: "{day-30.full}", Entered by: "{doctor.formal}"}
      text: |-
        Who | Where | How
        {cook.name} | Scalp, split | Low shelf
        {operator.name} | Shin, laid open | Shovel
        {mechanic.name} | Heel, cut | Own toenail scissors
        {leader.name} | Dignity | Ice

        Indoor cricket is henceforth banned. Nothing here wants a stitch, and there will not be a mark on any of them when the ship comes.

  # Who it is: the two who were elsewhere
  - fork: impostor
    cook:
      id: tape
      kind: transcript
      title: The doctor’s last tape (clears mechanic and operator)
      found: a pocket tape recorder
      in: [late, origin]
      reveals: [who]
      heading: Cassette, {day-3.date}
      text: |-
        DOCTOR: Shut the door. I’ve left the intercom on, so we’re not really alone.
        INTERCOM: (Fast Morse, and a voice muttering “over”. In another hut, an engine is being tuned.)
        DOCTOR: I dressed that a month ago. May I see?
        WHISPER: I’d rather you didn’t.
        DOCTOR: I thought you should have the chance to tell them yourself.
        WHISPER: That was kind.
        (A switch clicks. Buttons, a great many of them.)
    mechanic:
      id: tape
      kind: transcript
      title: The doctor’s last tape (clears cook and operator)
      found: a dictating machine with a cracked lid
      in: [late, origin]
      reveals: [who]
      heading: Surgery notes, {day-3.date}
      text: |-
        DOCTOR: Four o’clock, one patient. Ignore the box, it picks up the other huts.
        INTERCOM: (Dough being slapped. “Rise, chum, rise.” Further off, somebody sending Morse.)
        DOCTOR: You’ve had a lot of lint from me, for one small cut.
        WHISPER: It’s slow.
        DOCTOR: It’s exactly as I left it. Does it hurt, being this?
        WHISPER: Only keeping shut.
        (A long sigh, from lower down than a mouth. The tape runs on.)
    operator:
      id: tape
      kind: transcript
      title: The doctor’s last tape (clears cook and mechanic)
      found: a cassette player wrapped in a towel
      in: [late, origin]
      reveals: [who]
      heading: Side two, {day-3.date}
      text: |-
        INTERCOM: (Onions frying, and “Get in the pan, chum.” From elsewhere, a hammer, and a slow voice: “Stupid bloody tractor.”)
        DOCTOR: Listen to them. They’ve no idea. Sit down, I’ve been reading my old notes.
        WHISPER: Have you told anyone?
        DOCTOR: I don’t discuss my patients.
        WHISPER: No. You’ve always been good like that.
        DOCTOR: You can leave your shirt on. I said, you can leave
        (The microphone falls over.)

  # The weakness
  - fork: weakness
    whistle:
      id: trial
      kind: log
      title: The doctor tries the whistle
      found: a strip of typed laboratory notes
      in: [early, late]
      reveals: [weakness]
      heading: Specimen in the bread bin
      text: |-
        {day-5.short}. Caught a sort of hand. Cut it: mends, all but a nick that it was copied with. Froze it: sulks. Flame does well.

        {day-4.short}. Had it open on the tray when the leader blew his whistle for roll. It dropped my forceps, stood up, grew five small mouths and numbered off. No mending while it did so.

        Works three times, and only when its insides are showing. It has had a month of our discipline, poor brute.
      signed: "{doctor.last}"
    salt:
      id: trial
      kind: log
      title: The doctor tries salt
      found: a greasy page of experiments
      in: [early, late]
      reveals: [weakness]
      heading: Trials on a stray hand
      text: |-
        Scalpel: closes behind the blade, yet a nick that it was copied with stays open. Ether: enjoys it. Blowlamp: good.

        Ate my lunch over the dissection, against all training, and salted my egg. Where the grains fell it forgot what it was being, and ran off the tray. It has not remembered since.

        No use on whole skin, so I cannot simply season the staff. Wait until it opens. I am putting some by in socks.
      signed: "{doctor.last}, {day-4.short}"
    mirror:
      id: trial
      kind: log
      title: The doctor tries a mirror
      found: a roll of notes in a specimen jar
      in: [early, late]
      reveals: [weakness]
      heading: Observations, small one with fingers
      text: |-
        Closed, it is as stupid as any hand. Open, it copies whatever is in front of it, and cannot help itself.

        Slid a mirror underneath to see its workings. It began copying the copy, found the place taken, and throttled itself until the glass broke. Did not mend meanwhile.

        Fire also serves, but we live in wooden huts. Must find a bigger mirror before somebody else thinks of it.
      signed: "{doctor.last}, {day-4.short}"

  # The sleeper
  - pick:
      - id: report
        kind: report
        title: The leader reports number seven
        found: an official form in triplicate
        in: [early, late]
        reveals: [sleeper]
        heading: Report of stowaway
        fields: {Station: "{site}", Date: "{day-4.full}", Name: One of ours}
        text: |-
          The seventh voice has been traced to a crate. It is a member of my staff, with the features worn off. As all my staff were at breakfast, one of them is not.

          The doctor advises that the copy is breathing for both. Destroy it and we lose the original, who would otherwise be well in a year. I can find nothing on this in the handbook.
        signed: "{leader.last}"
      - id: report
        kind: report
        title: The leader reports number seven
        found: a form with the carbon still in it
        in: [early, late]
        reveals: [sleeper]
        heading: Notice of casualty
        fields: {Date: "{day-4.full}", Condition: Smooth, Next of kin: Cannot tell}
        text: |-
          Found boxed, alive, and answering the roll, which is more than some do without being asked twice. This is the person from whom the copy was taken.

          The two are on one circuit, so to speak. If either is removed far, or the copy killed, the casualty stops. Given twelve months side by side, the face should return. I have not told the others. They would want to vote.
        signed: "{leader.last}"
      - id: report
        kind: report
        title: The leader reports number seven
        found: a form marked Confidential
        in: [early, late]
        reveals: [sleeper]
        heading: Correction to strength
        fields: {Date: "{day-4.full}", Previous figure: Six, Present figure: Six and a copy}
        text: |-
          I apologise for calling number seven a practical joker. Number seven is the real one, has been in a box for weeks, and has never once missed a roll since able to speak.

          I proposed burning the duplicate when found. The doctor says that this would kill our colleague too, whereas a year’s patience would give us both. I do not want both.
        signed: "{leader.last}"
  - pick:
      - id: letter
        kind: letter
        title: The doctor on her extra patient
        found: an airmail letter, never sealed
        in: [hide, late, passage]
        reveals: [sleeper]
        text: |-
          Dear Prof,

          You used to set us nasty ones, so here is yours. Patient A lies in a crate without a face, and says “seven”. Patient B has the face, and is walking about in it. A has no heartbeat but what B lends. Kill B and A dies. Leave B be, and in a year A gets up cured, and B goes wherever it likes.

          Twenty marks. Do not write on both sides.
        signed: "{doctor.first}"
      - id: letter
        kind: diary
        title: The doctor on her extra patient
        found: a page from a pocket diary
        in: [hide, late, passage]
        reveals: [sleeper]
        text: |-
          {day-5.weekday}. Followed the soup, and found our seventh. One of us, sucked smooth like a lozenge. I held the hand and could not tell whose.

          Pulse jumped when somebody ran past outside. So the copy does the living for the pair, and its death would be a double one. There is a trace of eyebrow coming. A year, at this rate, if nobody does anything brave.
      - id: letter
        kind: note
        title: The doctor on her extra patient
        found: a note on a prescription pad
        in: [hide, late, passage]
        reveals: [sleeper]
        text: |-
          For the ship’s surgeon.

          The one in the crate is the genuine article, and my patient. Turn twice daily. Likes to be included in the roll.

          Do not move more than a mile from the copy, and do not let the hearty types kill that, or you will have two bodies. Should recover by this time next year. What the copy does then is not a medical question, thank God.
        signed: "{doctor.last}"

  # The twist
  - fork: twist
    friend:
      id: card
      kind: postcard
      title: Somebody prefers the copy
      found: an unsigned postcard
      in: [early, late]
      reveals: [twist]
      heading: Midwinter greetings from {site}
      fields: {To: Auntie Win, At: "The Laurels", Town: Home}
      text: |-
        You remember the one I told you about, who put my letters down the borehole and did my voice at dinner? Well, it has all stopped. I get brought tea. I was asked about my childhood.

        I know why, Auntie. I saw it yawn. I have decided that I did not, and I shall say whatever is needed.
    unaware:
      id: card
      kind: postcard
      title: The copy writes home
      found: an unsigned postcard
      in: [early, late]
      reveals: [twist]
      heading: The southern lights over {site}
      fields: {To: Everyone at home, At: "The usual", Town: By first ship}
      text: |-
        They say one of us is a fake. Isn’t that horrible? I look round the table and feel sick. You would think it would know.

        I am well, apart from losing the odd hour, and an old cut that will keep weeping. I found a button inside my mouth on Sunday. Longing to see you all.
    willing:
      id: card
      kind: postcard
      title: The sleeper’s goodbye
      found: an unsigned postcard
      in: [early, late]
      reveals: [twist]
      heading: Wish you were at {site}
      fields: {To: Whoever finds me, At: "The crate", Date: "{day-30.date}"}
      text: |-
        Please put the lid back. I was not dragged. There are people at home who expect somebody cheerful off that ship, and I have met something that would love to do it.

        It has promised to harm nobody. If I thought it had, I would pull it back by the roots. Otherwise, do not wake me for meals.
  - fork: twist
    friend:
      id: aside
      kind: diary
      title: The assistant overhears a promise
      found: a leaf from a weather notebook
      in: [late, early]
      reveals: [twist]
      text: |-
        {day-3.weekday}, midnight. Two people whispering in the drift, hoods up. One said, “Tell me you didn’t do the doctor.” The other said, “Of course not.” The first said, “Then I’ll say we were together. You’re worth ten of the old one.”

        So one of them is it, and one is just lonely. I think the lonely one would turn, given proof. Visibility nil.
      signed: "{assistant.first}"
    unaware:
      id: aside
      kind: diary
      title: The assistant sees it wake
      found: a leaf from a weather notebook
      in: [late, early]
      reveals: [twist]
      text: |-
        {day-2.weekday}. Saw it through the drift, from behind, doing itself up. Then it gave a jump, and whispered, “Hello? How did I get out here?” and was frightened of the dark.

        It doesn’t know. One arm started to come undone again and it slapped it shut without looking, like a fly. If somebody broke it to it nicely, with evidence, I believe it would be on our side.
      signed: "{assistant.first}"
    willing:
      id: aside
      kind: diary
      title: The assistant remembers a lesson
      found: a leaf from a weather notebook
      in: [late, early]
      reveals: [twist]
      text: |-
        {day-2.weekday}. Keep thinking of five weeks back, when I heard whispering behind the stores, and took it for somebody learning a part. Everything was said twice. “Mother likes freesias,” and then, slower, “Mother likes freesias.” Last of all, “You’ll be better at it than me.”

        Nobody got caught. Somebody handed over. And is lying somewhere thinking it has all gone beautifully, and ought to be told who is dead.
      signed: "{assistant.first}"
