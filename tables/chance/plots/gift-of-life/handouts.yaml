handouts:
  # The lock: a rule, and the figures to use it on
  - fork: puzzle
    clock:
      id: rule
      kind: note
      title: The coordinator picks a time
      found: a note on a telephone pad
      in: [early]
      text: |-
        I have changed the lock on {keypad}, because the theatre staff keep drifting towards the box and standing there. I wanted a number that I shall never get out of my head.

        {puzzle.rule}

        If you can still do the sum, you are still somebody I would let in.
      signed: "{coordinator.first}"
    rota:
      id: rule
      kind: memo
      title: The coordinator shuts out the staff
      found: a memo with a thumbprint in iodine
      in: [early]
      heading: Transplant unit
      fields: {From: "{coordinator.name}", Date: "{day.full}"}
      text: |-
        The old code for {keypad} is withdrawn. People who no longer know their own names have been typing it in from habit.

        {puzzle.rule}

        Please do not say it aloud, and do not hold the door for a colleague, however long you have worked together.
    cipher:
      id: rule
      kind: card
      title: The coordinator hides the number
      found: a thank-you card with violets on it
      in: [early]
      text: |-
        Dr {surgeon.last},

        The patients cannot see, but they can read by touch. I watched one run a finger down the fire notice. So I have not left the number for {keypad} in plain words.

        {puzzle.rule}

        I am going back to sit with them. Somebody they know should be there.
      signed: "{coordinator.first}"
    birthday:
      id: rule
      kind: note
      title: The coordinator thinks of something nice
      found: a folded paper towel
      in: [early]
      text: |-
        To whoever is left. I had to think of a new code for {keypad} with that noise going on behind me, and every date I know is the day that somebody died. Then I remembered the cakes.

        {puzzle.rule}

        We were a happy unit. I should like that to be written down somewhere.
      signed: "{coordinator.first}"
  - fork: puzzle
    clock:
      id: figures
      kind: log
      title: The donor’s admission log
      found: a strip of printer paper
      in: [early]
      heading: Donor’s admission log
      subheading: "{day-1.full}"
      text: |-
        Male, found at the foot of his ladder without a mark on him. No brain activity. Pulse remarkably steady.

        {puzzle.figures}

        Ventilator switched off briefly for testing. Pulse took no notice.
    rota:
      id: figures
      kind: roster
      title: The on-call rota
      found: a rota with pinholes in its corners
      in: [early]
      heading: On-call rota
      subheading: Transplant unit
      text: |-
        Whoever is on call stays sober, and within earshot of a telephone. Fog, frost and bank holidays are our busy times.

        {puzzle.figures}

        Keep dark clothes in your locker for meeting the family. Do not let them see you hurry.
    cipher:
      id: figures
      kind: memo
      title: The spare box label
      found: a stiff label on a loop of string
      in: [early]
      heading: Spare box label
      text: |-
        Human organ for transplant. Keep upright, keep cold, and do not leave unattended. Someone is waiting for this.

        Contents:

        {puzzle.figures}

        If the package is warm, leaking or making a sound, do not open it, but inform the sender.
    birthday:
      id: figures
      kind: roster
      title: The unit’s birthday list
      found: a list edged with drawn balloons
      in: [early]
      heading: The unit’s birthday list
      subheading: Staff only
      text: |-
        Bring your own cake, and eat it where the kidney patients cannot see, as they are not allowed chocolate.

        {puzzle.figures}

        Patients have a second birthday, on the day of their graft. Those go in the big diary, and we send a card.

  # The party’s patient, and what the heart offers
  - pick:
      - id: chart
        kind: chart
        title: "{patient.first}’s observations"
        found: a chart on a bent clipboard
        in: [sickroom, passage, office, origin]
        reveals: [heart]
        heading: Post-operative observations
        fields: {Patient: "{patient.name}", Date: "{day.full}", Graft: Kidney}
        text: |-
          Time | Pulse | Remarks
          19.00 | 88 | Awake. Rude about the tea
          20.00 | 71 | Best kidney I ever saw
          21.00 | 60 | Wound healed. Whistling
          21.30 | 60 | Gave her name as {donor.first}

          The heart is running it. Shock that, and she loses the graft and has a year at most. Let her take it in, and I think it would release the others and she would see ninety. It would not be her who saw it.
        signed: "{surgeon.formal}"
      - id: chart
        kind: chart
        title: "{patient.first}’s memory test"
        found: a chart torn from the foot of a bed
        in: [sickroom, passage, office, origin]
        reveals: [heart]
        heading: Orientation chart
        fields: {Patient: "{patient.name}", Date: "{day.full}", Allergies: Sympathy (her word)}
        text: |-
          Asked | At seven | At nine
          Your job? | Proofreader | Windows
          Married? | No fear | Twelve years
          Who is waiting? | Named them all | Named most

          Worse when the box is carried past, and her bloods better. She says it wants to move in, and would let the other four go. That would cure her and rub her out. Defibrillating it kills every graft, and she has one year of dialysis left in her.
        signed: "{surgeon.formal}"
      - id: chart
        kind: chart
        title: "{patient.first}’s treatment plan"
        found: a chart folded into eight
        in: [sickroom, passage, office, origin]
        reveals: [heart]
        heading: Plan of care
        fields: {Patient: "{patient.name}", Date: "{day.full}", Waited: Nine years}
        text: |-
          Course | Graft | Outlook
          Shock the heart | Dies | A year, herself
          Heart to her wound | Thrives | Decades, as donor

          Either should free the remaining recipients. Explained both to the patient, who corrected my grammar and then asked me to tell {widow.first} to put the bins out. She has never met {widow.first}. I do not consider that she can consent. Ask the people who came with her.
        signed: "{surgeon.formal}"

  # Who let it through
  - fork: culprit
    surgeon:
      id: statement
      kind: report
      title: What the coordinator saw
      found: a police form, filled in standing up
      in: [office, passage, store, late]
      reveals: [culprit]
      heading: Witness statement
      fields: {Witness: "{coordinator.name}", Date: "{day.full}", Taken: Through a closed door}
      text: |-
        At about one o’clock I was holding the dishes. We had put the kidneys at opposite ends of the trolley, and when I looked again they were touching. {surgeon.formal} moved them apart and we both watched them do it again.

        I said, shouldn’t we stop. {Surgeon.he} said that {elder.formal} would be dead by the end of the week, and the trolley was probably not level.
      stamp: Not to be copied
    coordinator:
      id: statement
      kind: report
      title: The surgeon tells the police
      found: the informant’s copy of a police form
      in: [office, passage, store, late]
      reveals: [culprit]
      heading: Record of complaint
      fields: {Informant: "{surgeon.formal}", Date: "{day.full}", Taken: Through the letter box}
      text: |-
        Informant states that the laboratory found something growing in the donor’s blood at four this morning, and told {coordinator.name} so, twice. The sheet that reached theatre said CLEAR.

        Informant asked {coordinator.him} why. The reply was that the families were already in their cars.

        Informant does not want anybody arrested, and asks only for the doors to be opened. Referred to the gentleman from Benway.
      stamp: No action
    widow:
      id: statement
      kind: report
      title: The wife is asked again
      found: a police form with a wet corner
      in: [office, passage, store, late]
      reveals: [culprit]
      heading: Note of interview
      fields: {Name: "{widow.name}", Date: "{day.full}", Relation: Wife of deceased}
      text: |-
        Admits she knew that her husband was taking Somnus for Benway, and told the doctors he took nothing. Works here, and understood that they would not have used him otherwise.

        Says she had her hand on his chest and it was going like always. Says they were going to put all that in the ground.

        Broke off to ask if I had heard someone whistle. Would not come out with us.
      stamp: Left on premises
  - fork: culprit
    surgeon:
      id: confession
      kind: badge
      title: The surgeon hands in a pass
      found: a staff pass with its clip snapped
      in: [hide, store, origin, late]
      reveals: [culprit]
      heading: "{site}"
      fields: {Name: "{surgeon.formal}", Post: Consultant surgeon}
      text: |-
        Please accept this as my resignation. The liver closed round my finger when I lifted it out, and I knew perfectly well that livers do not. But I had five people asleep who had been promised, and I have stood at eleven gravesides in a year. I thought: whatever it is, it is alive.
    coordinator:
      id: confession
      kind: diary
      title: The coordinator cannot ring back
      found: a page from a desk diary
      in: [hide, store, origin, late]
      reveals: [culprit]
      text: |-
        {day.weekday}, 5 a.m.

        Lab says do not use. I picked up the phone to stand them all down, and began with Mrs Tolley, who has been stood down three times. Her husband said she’d gone, she’d had her hair in curlers, she was singing in the car.

        I said I was only ringing to say drive carefully. Then I typed the result out again, clear.
      signed: "{coordinator.first}"
    widow:
      id: confession
      kind: postcard
      title: The wife writes to the recipients
      found: a postcard of the seaside
      in: [hide, store, origin, late]
      reveals: [culprit]
      heading: The promenade at dusk
      fields: {To: Whoever gets him, At: Transplant unit, Of: "{site}"}
      text: |-
        You don’t know me. He was on some Benway stuff and I told them he wasn’t, or they would never have let you have him. I expect it washes out. He likes the window open and can’t take onions. If you ever find yourself whistling, I should be glad to hear about it.
      signed: "{widow.first}"

  # The weakness
  - fork: weakness
    bleep:
      id: tape
      kind: transcript
      title: The surgeon is paged
      found: a dictation tape, with its typed copy
      in: [early, office, passage]
      reveals: [weakness]
      heading: Ward round, dictated
      text: |-
        SURGEON: Union is now complete from rib to hip. All four remain deeply asleep. It has seen me. No, heard me.
        (A bleep sounds.)
        MRS TOLLEY: That’s mine. Frank, that’s the hospital.
        MR OKELL: Where’s the phone? Who’s moved the phone?
        SURGEON: They are going four ways at once. The new tissue is stretched as thin as paper. It’s the bleep. They have been listening for it for years.
        (The bleep stops.)
        MRS TOLLEY: Oh. Not for me, then.
    pulse:
      id: tape
      kind: transcript
      title: A nurse’s heart is overheard
      found: a small cassette wrapped in its transcript
      in: [early, office, passage]
      reveals: [weakness]
      heading: Recovery, evening notes
      text: |-
        SURGEON: Is that amplifier working? Try it on yourself, Staff.
        (A loud, quick heartbeat.)
        SURGEON: Look at that. Half of them are still making for the box and half have turned round. It has gone quite slack in the middle. One could cut that.
        NURSE: Doctor, they’re coming over here.
        SURGEON: They take it for his. Give it to me, it won’t believe the same one twice.
        (The heartbeat gets much quicker.)
    drips:
      id: tape
      kind: transcript
      title: A line is trodden on
      found: a typed page with a heel mark
      in: [early, office, passage]
      reveals: [weakness]
      heading: Surgeon’s notes, from tape
      text: |-
        SURGEON: It takes great care of the drip stand. It lifts it over the thresholds.
        COORDINATOR: I’m on one of the tubes. Sorry.
        SURGEON: Stay there. Look at the join, it’s going black. That’s rejection. They are four strangers, and only the drug is hiding it from them. We need clamps.
        MISS VARLEY: (asleep) Somebody’s in my bed.
        COORDINATOR: I know, love. We’re seeing to it.
  - fork: weakness
    bleep:
      id: advice
      kind: letter
      title: Advice to those waiting
      found: a letter worn soft at the folds
      in: [sickroom, hide, store, early]
      reveals: [weakness]
      heading: Transplant unit
      text: |-
        Dear {elder.formal},

        Here is your bleep. Keep it by you in the bath and under your pillow. When it sounds, stop whatever you are doing and get to a telephone.

        People worry that they will sleep through it. In all my time nobody has. They tell me that they hear it in reversing lorries and supermarket tills, and are on their feet before they know.
      signed: "{coordinator.name}"
      scribble: Still true. It stops them dead. Use mine.
    pulse:
      id: advice
      kind: note
      title: The wife knows what it is listening for
      found: a note on the back of a ward menu
      in: [sickroom, hide, store, early]
      reveals: [weakness]
      text: |-
        They can’t see, their eyes are taped. He goes by ear. He always slept with his head on my chest, and said he could find me in the dark by it.

        If you have to get past, take the little amplifier that they use for pulses and let him hear yours. He won’t know which way to turn.

        Don’t be rough. He only wants to go home.
      signed: "{widow.first}"
    drips:
      id: advice
      kind: memo
      title: Never interrupt the drip
      found: a memo with sticky tape on its corners
      in: [sickroom, hide, store, early]
      reveals: [weakness]
      heading: Transplant unit
      fields: {To: Night nurses, From: "{surgeon.formal}", Date: "{day.full}"}
      text: |-
        Tonight’s patients are on the largest anti-rejection dose that I have ever written up. Their lines must not be kinked, leaned on or clamped, even for a moment. A body knows what does not belong to it, and will start to throw it off at once.
      scribble: So clamp them. All four. Nothing else hurts it so much.

  # The twist
  - fork: twist
    ears:
      id: wire
      kind: log
      title: Benway compares two microphones
      found: a length of teleprinter paper
      in: [late, office, origin]
      reveals: [twist]
      heading: Benway to transplant unit
      text: |-
        THANK YOU FOR YOUR TAPES. PLEASE DO NOT SEPARATE THE PATIENTS.

        NOTE THAT AT 21.40 YOU TOLD THE WAKING RECIPIENT SHE WAS QUITE SAFE. AT 21.40, IN ANOTHER ROOM, THE OTHERS SAID QUITE SAFE.

        WHAT SHE HEARS, THEY HEAR. THEY APPEAR TO BELIEVE ALL OF IT.

        OUR AIRCRAFT WILL COLLECT THE HEART AT 03.00. THERE IS NO CHARGE FOR THIS.
    table:
      id: wire
      kind: log
      title: The other hospital is ready
      found: a curl of fax paper
      in: [late, office, origin]
      reveals: [twist]
      heading: "{city} cardiac theatre"
      text: |-
        CANNOT RAISE YOU BY PHONE. BENWAY SAY ALL IS WELL AND HAVE KINDLY LENT A HELICOPTER.

        TO SAVE TIME WE SHALL REMOVE OUR PATIENT’S OWN HEART AS SOON AS IT TOUCHES DOWN WITH YOU. THAT CANNOT BE UNDONE. LEFT ALONE HE MIGHT LAST TILL ANOTHER OFFER.

        TO STOP US, USE AMBULANCE RADIO. THE WORD IS {word}.

        HE ASKS US TO THANK THE FAMILY.
    walker:
      id: wire
      kind: log
      title: The night’s security log
      found: a printout with a torn edge
      in: [late, office, origin]
      reveals: [twist]
      heading: Security desk
      text: |-
        21.10 MAN IN SHROUD ON CAMERA. STITCHED UP THE FRONT. BELIEVED TO BE THE DONOR.

        21.25 HE HELD A DOOR FOR A NURSE.

        21.40 HE PULLED ONE PATIENT OFF A PORTER, THEN LET GO. SEEMS TO FEEL HE HAS NO RIGHT.

        21.55 AT MY HATCH. NO LUNGS, SO CANNOT SPEAK. DRAWS A SMALL OBLONG, POINTS AT THE DONOR CARD POSTER, MIMES TEARING. THEN POINTS AT THEM AND MAKES A FIST.
  - fork: twist
    ears:
      id: message
      kind: note
      title: The coordinator tries a lie
      found: a note on a prescription blank
      in: [early, store, passage]
      reveals: [twist]
      text: |-
        Don’t read this out if {patient.first} is with you.

        I told her a joke to keep her going, and from the far end of the building four people laughed. So I told her that we were moving the box to the car park, and they all went and stood at that window for ten minutes.

        She has no idea. Be kind, and tell her nothing true.
      signed: "{coordinator.first}"
    table:
      id: message
      kind: card
      title: The coordinator’s last job
      found: an index card with a bitten corner
      in: [early, store, passage]
      reveals: [twist]
      text: |-
        Still to do:

        Stand down {city}. Their man is Mr Iredale, a postman, forty-four. They will cut out his heart when our helicopter lands, and if we have killed this one there will be nothing to put in.

        Phones dead. Ambulance radio needs the engine on. Say {word} and they will stop without arguing.

        I told his wife it was a lovely one.
      signed: "{coordinator.first}"
    walker:
      id: message
      kind: note
      title: The donor has second thoughts
      found: a page from a window cleaner’s round book
      in: [early, store, passage]
      reveals: [twist]
      text: |-
        {day-2.weekday}. Took the top off my thumb on a gutter and it crawled back on.

        Must get that card out of my wallet and rip it up. Nobody wants this in them. But I signed, and while it’s signed I’ve given my word, and it’s theirs.

        If I go before I get round to it, somebody hand it me. I mean it. I’ll get up, and I’ll fetch it all back myself.
      signed: "{donor.first}"
