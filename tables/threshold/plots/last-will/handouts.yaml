handouts:
  # The dial lock: a rule, and the figures to use it on
  - fork: puzzle
    motto:
      id: rule
      kind: memo
      title: The founder sets the dials
      found: a memo typed on the back of an older memo
      in: [early]
      heading: "{firm}"
      fields: {To: My son, From: The Chairman, Subject: Your memory}
      text: |-
        You have again been found outside {keypad}, turning the dials and breathing through your mouth. I have therefore chosen a number that calls only for counting.

        {puzzle.rule}

        It will be the first time that you have opened a book of mine. Wash your hands.
    birthday:
      id: rule
      kind: letter
      title: The solicitor explains the dials
      found: a stiff letter with a wafer seal
      in: [early]
      heading: "{solicitor.last} and Partners, Solicitors"
      text: |-
        Dear Miss {founder.last},

        Your grandfather forbids me to tell you the combination for {keypad}. He has not forbidden me to make a general observation, which follows.

        {puzzle.rule}

        It is, I believe, the only use to which he has ever put anybody’s birthday. Please do not mistake it for affection.
      signed: "{solicitor.name}"
    order:
      id: rule
      kind: note
      title: The housekeeper’s reminder
      found: a note that smells of metal polish
      in: [early]
      text: |-
        For whoever does the dusting after me. To get into {keypad} you must do the dials, and he has made a parlour game of it as usual.

        {puzzle.rule}

        You need not carry the things about. The last girl did, and put her back out.
      signed: "{housekeeper.formal}"
    path:
      id: rule
      kind: card
      title: The doctor’s way in
      found: a card with a muddy thumbprint
      in: [early]
      text: |-
        To my locum. He hides the number for the way to {keypad} in the gardening, on the ground that no thief would take an interest.

        {puzzle.rule}

        Do it on paper. I paced it out among the actual plants, in the rain, and he watched me from a window, eating toast.
      signed: "{doctor.last}"
  - fork: puzzle
    motto:
      id: figures
      kind: card
      title: The family bookplate
      found: a bookplate, steamed off its book
      in: [early]
      heading: The family bookplate
      text: |-
        A boar and a pigeon, supporting a test tube. Beneath them, on a ribbon:

        {puzzle.figures}

        This book belongs to {sir} {founder.last}, and will go on doing so. Borrowers are reminded that he knows what it weighed. His death is not to be taken as an extension of the loan.
    birthday:
      id: figures
      kind: roster
      title: The annuity list
      found: a typed list with a black border
      in: [early]
      heading: The annuity list
      subheading: Drawn up for the Chairman
      text: |-
        Each of the following is to have a small sum yearly, for as long as I remain dead.

        {puzzle.figures}

        I have had the dates checked against the registers, as some of you have been vague. Nobody should borrow against this.
    order:
      id: figures
      kind: roster
      title: The list of keepsakes
      found: a list with a sale ticket stuck to it
      in: [early]
      heading: The list of keepsakes
      subheading: Drawn up for the Chairman
      text: |-
        My relations may each choose an article to remember me by, quoting its number.

        {puzzle.figures}

        The articles are lent, and are not to leave the house. Anyone who is overcome by grief may look at the article for longer.
    path:
      id: figures
      kind: roster
      title: The herb bed plan
      found: a garden plan, soft with damp
      in: [early]
      heading: The herb bed plan
      subheading: Plants to the square. The cross is the water butt.
      text: |-
        {puzzle.figures}

        Green for cuts. Red does nothing alone, but put it with green and you could sew a leg back on. Blue for when the pigeons have been at you. Yellow for spring cleaning. The master counts them, so say it was slugs.
      signed: "{housekeeper.formal}"

  # The bequest, and the serum
  - pick:
      - id: bequest
        kind: chart
        title: The witnesses are matched
        found: a medical chart with your names clipped to it
        in: [early]
        reveals: [bequest]
        heading: Tissue matching
        fields: {Donor: "{sir} {founder.last}", Hosts: The witnesses, Source: Blood van}
        text: |-
          All match. Remarkable, and they even know each other, which saves on stamps.

          The graft goes in by the nib as they sign. Handwriting changes in a month, opinions in six. Nothing of the host is left after a year.

          The old body must be kept alive regardless. All our stock is cut from it, and so is Perennin. Four hundred patients would not see the summer without that.
        signed: "{doctor.formal}"
      - id: bequest
        kind: transcript
        title: The founder gives instructions
        found: a typed page of dictation
        in: [early]
        reveals: [bequest]
        heading: "Dictation, {day-40.date}"
        text: |-
          {sir}: My person to the witnesses, in equal shares.
          {solicitor.formal}: In little urns?
          {sir}: If you like. Go and find your hat.
          (A door closes.)
          {sir}: Doctor, load the pen. They sign, it pricks, and in a year they are me.
          {doctor.formal}: And the original?
          {sir}: Keep it watered. No me, no weapons, and no serum for your four hundred patients. Nobody will dare pull the plug on that.
      - id: bequest
        kind: log
        title: Notice to the board
        found: a curl of teleprinter paper
        in: [early]
        reveals: [bequest]
        heading: Chairman to all directors
        text: |-
          You will hear that I am dead. Do not move your desks.

          I shall return as several younger people, now being sent for as witnesses. I enter by the pen when they sign. Give each a parking space.

          My remains will go on supplying both the armaments side and the serum side. The second loses money, but four hundred people die if I do, and I find that this discourages assassins.

  # The culprit
  - fork: culprit
    son:
      id: inquiry
      kind: report
      title: The constable’s report
      found: a police form, folded very small
      in: [early]
      reveals: [culprit]
      heading: Sudden death
      fields: {Deceased: "{sir} {founder.last}", Date: "{day-6.full}", Informant: Night nurse (since left)}
      text: |-
        Deceased was in bed, and in most of the dressing room. He had the pattern of a spaniel pressed into his face, in cross-stitch. Upper teeth missing.

        Informant saw the son, Mr {son.first}, leave at two with a cushion under his pyjama jacket. He says that he has put on weight. He asked me how long probate takes, as some men are coming on Friday.
      stamp: No action
    doctor:
      id: inquiry
      kind: report
      title: The chemist’s complaint
      found: a carbon of a police form
      in: [early]
      reveals: [culprit]
      heading: Controlled drugs inquiry
      fields: {Concerning: "{doctor.formal}", Date: "{day-5.full}", Place: "{site}"}
      text: |-
        The doctor drew a year’s morphine on the eve of her patient’s death, and can show none of it. She says that he was a large man.

        The night nurse, who has since left, heard her telephone a scientific journal at midnight, to say that the body would be available shortly. {sir} was then alive and asking for cocoa. He died at two, while she was holding his arm.
      stamp: Withdrawn
    housekeeper:
      id: inquiry
      kind: chart
      title: The doctor’s findings
      found: a chart with a dried leaf pinned on
      in: [early]
      reveals: [culprit]
      heading: Notes after death
      fields: {Patient: "{sir} {founder.last}", Date: "{day-6.full}"}
      text: |-
        Heart stopped at two, in his sleep. The dregs of his beef broth hold enough foxglove for a team of horses.

        {housekeeper.formal} makes the broth, carries it up and stands over him. I asked whether she could have mistaken the leaf. She said that she has never mistaken a leaf in her life, and that it was a year to the day since Wilf.

        I have put “old age”.
      signed: "{doctor.formal}"
  - fork: culprit
    son:
      id: confession
      kind: postcard
      title: The son writes to his bookmaker
      found: a stamped postcard of a racecourse
      reveals: [culprit]
      in: [early, late]
      heading: The paddock on a fine day
      fields: {To: Honest Len, At: The Turf Rooms, Town: "{place}"}
      text: |-
        Len, call off your chaps. You said that Father could go on for years unless somebody leaned on him. Well, somebody has. It took twenty minutes and I have hurt my wrists. You shall have the lot after the will. PS Do you know anyone who gets teeth out of embroidery?
      signed: "{son.first}"
    doctor:
      id: confession
      kind: diary
      title: The doctor’s diary
      found: a diary from a drug company
      reveals: [culprit]
      in: [early, late]
      text: |-
        {day-9.short}. Refused again. I may publish “over his dead body”. Looked at my contract, and that is exactly what it says.

        {day-6.short}. Ten ampoules, while he slept. Eleven years of my life, and it took less time than an egg.

        {day-4.short}. Went to begin the dissection. The casket is bolted from inside.

        {day-3.short}. My basin asked where I was that night.
    housekeeper:
      id: confession
      kind: postcard
      title: The housekeeper writes to her sister
      found: a picture postcard of the village
      reveals: [culprit]
      in: [early, late]
      heading: "{place} from the church tower"
      fields: {To: Our Jean, At: Gasworks Cottages, Town: By the sea}
      text: |-
        Jean, you can put Wilf’s picture back up. I did the master his broth with something from the shady border, and he said it was the first with any taste in forty years. I am not sorry. I shall see the funeral tea through, as nobody else knows where the cups are.
      signed: "{housekeeper.first}"

  # The weakness
  - fork: weakness
    gong:
      id: habit
      kind: log
      title: The casket’s own record
      found: a strip of printout from a monitor
      in: [early]
      reveals: [weakness]
      heading: "Casket monitor, {day-3.date}"
      text: |-
        08.00 Breakfast gong. Chest opens. Heart exposed six seconds. Limbs idle.
        10.15 Doorbell. No change.
        13.00 Luncheon gong. Chest opens. Heart exposed. Two pints of saliva.
        15.40 Son weeps nearby. No change.
        19.30 Dinner gong. As before.
        19.31 Subject states that this is not a weakness, merely punctuality.
        19.35 Subject orders gong removed to {at.tool}.
    herb:
      id: habit
      kind: memo
      title: The founder bans a herb
      found: a memo with a wet corner
      in: [early]
      reveals: [weakness]
      heading: "{site}"
      fields: {To: All servants, From: The deceased, Date: "{day-3.full}"}
      text: |-
        Somebody has emptied a pot of blue herb tea down a sink. I lost eleven feet of myself, and the feeling has not come back.

        That plant is for drawing out poisons. I resent its opinion of me.

        None is to come near any pipe, least of all those by my casket. The syringe in {at.tool} is to be rinsed, out of doors, by somebody I can spare.
    waltz:
      id: habit
      kind: diary
      title: The granddaughter’s notebook
      found: a notebook ruled for music
      in: [early]
      reveals: [weakness]
      text: |-
        {day-3.short}. Wound Granny’s musical box, to see if it had kept its pitch. All the knocking stopped. I went and looked through the porthole, and he had his hand out, palm up, with the ring hanging loose. He stayed so until it ran down.

        He never once asked me to dance, or how I was.

        Have left it in {at.tool}. I can’t look at it.
      signed: "{heir.first}"
  - fork: weakness
    gong:
      id: hint
      kind: child
      title: A composition, long kept
      found: a child’s drawing, gone brown
      in: [early, late]
      reveals: [weakness]
      tags: [children]
      heading: My Grandpa
      text: |-
        My Grandpa is very big. When the gong goes for dinner his front comes open by itself and you can see his hart. He can not help it. He can not even smack you till it shuts. Uncle says he has not got a hart but he has, it is like a wet plum. I did the gong twice and got sent to bed.
      signed: "{heir.first}, age 7"
    herb:
      id: hint
      kind: child
      title: A composition, long kept
      found: a crayon picture of blue flowers
      in: [early, late]
      reveals: [weakness]
      tags: [children]
      heading: What I Did On Sunday
      text: |-
        I made Grandpa a drink out of the blue herb and put it in his tube for a suprise. He went all small on one side and an arm fell off. It was not one of his main arms. I am not to do it again or tell any body. Then we had rice pudding.
      signed: "{heir.first}, age 7"
    waltz:
      id: hint
      kind: badge
      title: The doctor’s pass
      found: a staff pass with writing all over it
      in: [early, late]
      reveals: [weakness]
      heading: "{firm}"
      fields: {Name: "{doctor.formal}", Access: The Chairman}
      text: |-
        If I am found unconscious and he is thrashing, do not call the guards. Play his late wife’s musical box. He stops at once and offers his hand, and you can do what you like with it. I get all my samples that way. Do not hurt him while it plays, or he wakes up.

  # The twist
  - fork: twist
    ring:
      id: bill
      kind: letter
      title: The locksmith’s bill
      found: a bill on thick cream paper
      in: [early, late]
      reveals: [twist]
      heading: "{solicitor.last} and Partners, Solicitors"
      text: |-
        Dear {sir},

        I have the locksmith’s account for the great lock, and pass the cherubs without comment. I must query “hollow needle, concealed in signet ring, to inject wearer”, and also “engraving, to encourage wearing”.

        The man tells me that the lock opens perfectly well with the ring on a candle. An exit that inoculates the person leaving is not quite what I advised.
      signed: "{solicitor.name}"
    arms:
      id: bill
      kind: letter
      title: A herald’s opinion
      found: a letter with a painted shield
      in: [early, late]
      reveals: [twist]
      heading: "{solicitor.last} and Partners, Solicitors"
      text: |-
        Dear {sir},

        The heralds confirm that a dead man’s arms may be shown reversed. You are thus within your rights to have the great lock accept both crests only when upside down.

        They express no view on the poison gas for those who put them in the right way up. For my part I think it sharp practice, and have said so to my wife.
      signed: "{solicitor.name}"
    ear:
      id: bill
      kind: log
      title: What he overheard
      found: a fan of printer paper
      in: [early, late]
      reveals: [twist]
      heading: Heard through the ear on my granddaughter’s back
      text: |-
        {day-20.short}. Pianos, all day. I had not thought of that.
        {day-16.short}. Calls me “the old tick” to a friend. Annuity halved.
        {day-12.short}. Wore a thick coat. Nothing until evening.
        {day-9.short}. Complains of an itch. Has no idea.
        {day-3.short}. Reception unaffected by my death. People tell her everything. The witnesses will too, and I shall be ready for them.
  - fork: twist
    ring:
      id: warning
      kind: note
      title: The son tries it on
      found: a note with a corner of bandage
      in: [early, late]
      reveals: [twist]
      text: |-
        Doctor, a small thing. I slipped Father’s new ring on last month while he was in the bath, and it bit me. You took the finger off so promptly that I never thanked you. You said that in another minute I should have started turning into him, and that nobody must ever wear it. Only, the finger has written to me. Is that usual?
      signed: "{son.first}"
    arms:
      id: warning
      kind: note
      title: Cleaning the great lock
      found: a note wrapped round a duster
      in: [early, late]
      reveals: [twist]
      text: |-
        Girls. When you do the big lock and have to try the crests, it is pig on his back and bird on her back, feet in the air like they were dead. I know it looks wrong. Doreen put them in nicely and got the green smoke, and we had to walk her round the lawn with blue herb until supper.
      signed: "{housekeeper.formal}"
    ear:
      id: warning
      kind: note
      title: A note about a frock
      found: a note stuck through with dress pins
      in: [early, late]
      reveals: [twist]
      text: |-
        Doctor, I was doing up Miss {heir.first}’s black frock and there is an ear on her back. It is his. I would know those tufts anywhere. I whispered to it that the butcher had overcharged, and the tap repeated it to me at supper. I have not liked to tell her. Would blue herb fetch it off, as it does warts?
      signed: "{housekeeper.formal}"
