handouts:
  # The lock: a rule, and the figures to use it on
  - id: rule
    kind: note
    title: He changes the number
    found: a note in carpenter’s pencil
    in: [early, late]
    signed: "{keeper.initial}. {keeper.last}, {day-4.short}"
    text:
      fork: puzzle
      broom: |-
        To myself, as I have started losing things out of my head.

        Stock has been at the lock on {keypad}, so you have changed the number. It is off the broom. First, how tall {daughter.first} was the year you had to learn plaits. Then the last time she let you measure her.

        {daughter.first} is your daughter. She is not on the list. Do not go looking for her to put her on it.
      tally: |-
        To myself, as I have started losing things out of my head.

        Stock has been at the lock on {keypad}, so you have changed the number. It is two counts off page 212. First, the things you washed up for nobody. Then the things that are still waiting for the other one.

        You take two sugars. You do not need to drink it, but it is nice to hold.
      keys: |-
        To myself, as I have started losing things out of my head.

        The number for the lock on {keypad} is now your evening round, by the hook that each key hangs on.

        You put your tools away after you have seen to the paint. You cannot do anything once the fuses are out. The flag comes in before all else, as it feels the damp.

        After that you used to go home.
  - fork: puzzle
    broom:
      id: figures
      kind: chart
      title: The entry for the broom
      found: an inventory sheet about a broom
      in: [early, late]
      heading: Inventory, page 212
      fields: {Item: "Broom, one", Condition: Four notches in handle}
      text: |-
        Notch at {notch_one} inches. {daughter.first}, first day of school. Her mother did her hair, and held her still.

        Notch at {notch_two} inches. The year we lost her mother. Sent her off looking like a frayed rope, but I practised on the mop.

        Notch at {notch_three} inches. Does her own hair now. Stood on tiptoe, and I have allowed for it.

        Notch at {notch_four} inches. Said, Dad, it is a broom. Did not ask again.

        Damage is mine. Please stop it from my wages.
      signed: "{keeper.initial}. {keeper.last}"
    tally:
      id: figures
      kind: roster
      title: A page of the inventory
      found: a ruled page numbered 212
      in: [early, late]
      heading: Inventory, page 212
      subheading: All counted twice, and once more in the night.
      text: |-
        Item | Count | Remarks
        {stock} | {sundries} | Never used. Too good.
        Gloves | {gloves} | All odd. Somebody may yet come in.
        Light bulbs | {bulbs} | Dead. I knew where each one went.
        Mugs | {mugs} | Got ready for my send-off. People were busy.
        Bootlaces | {spares} | In pairs, bar any I have needed for stock.
    keys:
      id: figures
      kind: roster
      title: The key list
      found: a card ruled in two colours
      in: [early, late]
      heading: Small keys
      subheading: For whoever comes after me. I am told that nobody is, but here it is anyway.
      text: |-
        Key | Hook | Remarks
        Paint locker | {paint_hook} | Lift and turn.
        Fuse box | {fuse_hook} | Stand on something dry.
        Toolbox | {tool_hook} | My own. Was my father’s.
        Flag locker | {flag_hook} | Wasps.
        Our old house | 9 | Pulled down. Still a good key.

  # The culprit, and the weakness
  - id: daybook
    kind: diary
    title: His day book
    found: a day book held shut with a rubber band
    in: [early, late]
    reveals: [culprit, weakness]
    heading: "{Job}’s day book"
    text: |-
      {day-45.short}. Am to list everything, lock up, and let nothing on the list leave.

      {day-41.short}. {exposure}

      {day-38.short}. {entered} So people count. I have been leaving them out.

      {day-20.short}. {lapse}
  - fork: culprit
    manager:
      id: confession
      kind: memo
      title: A saving is made
      found: a carbon copy of a memo
      in: [early, late]
      reveals: [culprit]
      heading: "{site}"
      fields: {To: Accounts, From: "{manager.formal}", Date: "{day-38.full}", Subject: "{keeper.last}"}
      text: |-
        You say that thirty-one years’ pension is due to any employee still here on the last day. I have looked up “fixture”. It is anything that has been in one place so long that removing it would cause damage.

        I have therefore written him into his own ledger, between the fire buckets and the flagpole. Fixtures do not draw pensions.

        He took it well. He asked what condition I had put.
      signed: "{manager.initial}. {manager.last}"
      scribble: "I had hoped for Good."
    clerk:
      id: confession
      kind: note
      title: The clerk’s time sheet
      found: a time sheet with writing on the back
      in: [early, late]
      reveals: [culprit]
      heading: "{day-6}"
      text: |-
        To the agency,

        I wish to correct my claim for {day-38.date}. You pay by the hundred lines, and at five o’clock I had ninety-nine. I looked round for one more thing and there was only Mr {keeper.last}, holding the ladder.

        I thought he would laugh. He read it for a long time. Then he went and got a tag, and asked me to do the knot, as he could not manage it one-handed.

        Please take it off. I will pay back the difference.
      signed: "{clerk.first} {clerk.last}"
    daughter:
      id: confession
      kind: letter
      title: His daughter writes
      found: a letter worn soft at the folds
      in: [early, late]
      reveals: [culprit]
      heading: "{day-38.full}"
      text: |-
        Dear Dad,

        I came all this way and you counted spoons at me. I am leaving this by your flask.

        You won’t go anywhere unless it is in that book, so I have put you in it. Look under D. You are reserved, and I am collecting you in the spring, and you are to stay in one piece until then.

        The spare room is yellow now. The door sticks. I have not let anybody fix it, so there will be something for you to do.
      signed: "{daughter.first}"
      scribble: Letter, one. Excellent.

  # The weakness, and the twist
  - id: notes
    kind: diary
    title: The valuer’s notebook
    found: a slim notebook with a gilt pencil
    in: [early, late]
    reveals: [weakness, twist]
    heading: "{valuer.formal}, valuations"
    text: |-
      {day-9.short}. Came for the handover. Have been tagged. “Fair”, if you please. The {chief} made a run for it, and is now portable.

      {day-7.short}. {trick} Got the ledger while he was at it.

      {day-6.short}. {lesson}

  # The twist
  - fork: twist
    claimed:
      id: terms
      kind: card
      title: His rules for collection
      found: a notice lettered by hand
      in: [early, late]
      reveals: [twist]
      heading: Collection of goods
      text: |-
        1. Goods are struck out at the exit, with the pen provided.

        2. Beside each, put who is claiming it. This must be somebody who would really come, at night, in bad weather. Otherwise the line will not hold.

        3. Employers do not count. I have tried.

        4. Goods may claim each other, if they mean it.

        5. One name stays, to look after the place.
      signed: By order, {keeper.initial}. {keeper.last}
    receipt:
      id: terms
      kind: transcript
      title: The valuer calls home
      found: a typed record of a call
      in: [early, late]
      reveals: [twist]
      heading: Calls overheard, one
      subheading: "{day-6.full}, from just outside"
      text: |-
        {valuer.first}: Mother, I’m out. I crossed myself off and the tag simply blew away.
        Woman: Who is this?
        {valuer.first}: It’s {valuer.first}.
        Woman: I think you have the wrong person, dear. We never had children.
        {valuer.first}: Look on the piano. The photograph.
        Woman: That’s a picture of a swing. I don’t know why we keep it.
      scribble: The tag is the receipt.
    unwanted:
      id: terms
      kind: letter
      title: What the inventory is for
      found: a letter marked Private
      in: [early, late]
      reveals: [twist]
      heading: "{day-44.full}"
      text: |-
        Dear {valuer.formal},

        Your visit is a formality. Since {why}, the whole contents are to be dumped.

        You may find our {job} making an inventory. Nobody needs one. He kept standing in my doorway asking what he could do, and it was the longest job that I could think of.

        Do not tell him. Sign for it, pick out some entry and say how well it is done. He stands to attention when praised, and you can slip away.
      signed: "{manager.first} {manager.last}"
