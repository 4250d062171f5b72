handouts:
  # The lock: a rule, and the figures to use it on
  - id: rule
    kind: note
    title: He reminds himself of the number
    found: a note in carpenter’s pencil
    in: [early, late]
    signed: "{keeper.initial}. {keeper.last}, {day-4.short}"
    text:
      pick:
        - |-
          To myself, as I have started losing things out of my head. This is for the lock on {keypad}.

          {puzzle.rule}

          {daughter.first} is your daughter. She is not on the list. Do not go looking for her to put her on it.
        - |-
          You stood outside {keypad} all last night and could not think of the number, so here is how to get it.

          {puzzle.rule}

          You take sugar. You do not need to drink it, but it is nice to hold.
        - |-
          Stock has been at the lock on {keypad}, so I am not writing the number down plain.

          {puzzle.rule}

          Then do your round, and see to anything that is crying. After that you used to go home.
        - |-
          If you are reading this and do not know who wrote it, it was you. You will be wanting to get into {keypad}.

          {puzzle.rule}

          Press gently, as you do not know your strength. The same goes for shaking hands.
        - |-
          For whoever comes after me. I am told that nobody is, but here is the lock on {keypad} anyway.

          {puzzle.rule}

          It likes a drop of oil in the cold weather. I have been happy here, and would not want that to go unrecorded.
  - id: figures
    kind: roster
    title: {fork: puzzle, ledger: The sundries sheet, order: The hook list, guesses: The tampering sheet, sequence: The lock card}
    found: a card ruled in two colours
    in: [early, late]
    heading: {fork: puzzle, ledger: Sundries sheet, order: Hook list, guesses: Tampering sheet, sequence: Lock card}
    text:
      fork: puzzle
      ledger:
        pick:
          - |-
            All counted, counted again, and gone over in the night.

            {puzzle.figures}

            The mugs were got ready for my send-off, but people were busy. I washed them up all the same. Losses to be stopped from my wages.
          - |-
            Used up in looking after the new stock, which is harder on things than furniture was.

            {puzzle.figures}

            Nobody told me that it would need so much wiping. I do not grudge it, but I should like it noted.
      order:
        pick:
          - |-
            A place for everything. These are my own, and each has its hook.

            {puzzle.figures}

            I have put up some stronger hooks, further along, for stock that will not stand by itself. Those are not numbered yet.
          - |-
            Where my things hang, in case I am ever off sick.

            {puzzle.figures}

            I never have been, bar the morning of my wife’s funeral, and I made that up. Please put them back as you found them.
      guesses:
        pick:
          - |-
            The valuer has been trying numbers on my lock. I stood just behind, and marked the work.

            {puzzle.figures}

            Poor, but shows application. I did not like to interrupt, so I measured the back while I waited.
          - |-
            Attempts by stock upon the lock, with how many figures were where they belong.

            {puzzle.figures}

            I have taken in the finger responsible, and listed it separately. It can be had back on request.
      sequence:
        pick:
          - |-
            To be changed regularly, and entered here by the {job}.

            {puzzle.figures}

            I have kept up the changes but not the card, as my hands have got too big for the little boxes. It is the only thing that I am behind with.
          - |-
            Old numbers, kept in case anyone should ask to see them.

            {puzzle.figures}

            Nobody has asked. I stopped filling this in when they told me about the closing, which was pique, and I am sorry for it. The lock has been seen to as usual.

  # The culprit, and the weakness
  - id: daybook
    kind: diary
    title: His day book
    found: a day book held shut with a rubber band
    in: [early, late]
    reveals: [culprit, weakness]
    heading: "{Job}’s day book"
    text:
      pick:
        - |-
          {day-45.short}. Am to list everything, lock up, and let nothing on the list leave.

          {day-41.short}. {exposure}

          {day-38.short}. {entered} So people count. I have been leaving them out.

          {day-20.short}. {lapse}
        - |-
          {day-41.short}. Inventory going well. {exposure}

          {day-38.short}. {entered} If I am stock then so is anybody, and none of it may leave.

          {day-37.short}. Waved them all off before I had thought it through.

          {day-16.short}. {lapse}
        - |-
          {day-41.short}. {exposure} Did not trouble the doctor.

          {day-38.short}. {entered} It had not struck me that a person could go on the list. It is a weight off, knowing where one belongs, and I should like others to have it.

          {day-12.short}. {lapse}
        - |-
          {day-41.short}. Oiled hinges. {exposure}

          {day-38.short}. {entered} Have ruled a new section for people, and cut more string.

          {day-22.short}. {lapse}

          {day-10.short}. Our anniversary. Could not think of her name, as she is not written down.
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
      text:
        pick:
          - |-
            You say that thirty-one years’ pension is due to any employee still here on the last day. I have looked up “fixture”. It is anything that has been in one place so long that removing it would cause damage.

            I have therefore written him into his own ledger, between the fire buckets and the flagpole. Fixtures do not draw pensions.

            He took it well. He asked what condition I had put.
          - |-
            Please close this man’s pension file. As of today he appears in the ledger, in my writing, under Fixtures, and goes with the premises.

            I expected a scene. He has not been looking himself, and I kept the desk between us. He only asked whether it was allowed, putting people in, and I said that anything was allowed if it was written down.

            He then looked at me for some time, and asked how I spell my name.
      signed: "{manager.initial}. {manager.last}"
      scribble: {pick: [I had hoped for Good., "Memo, one. Filed with thanks.", Nothing further is owed to me.]}
    clerk:
      id: confession
      kind: note
      title: The clerk’s time sheet
      found: a time sheet with writing on the back
      in: [early, late]
      reveals: [culprit]
      heading: "{day-6}"
      text:
        pick:
          - |-
            To the agency,

            I wish to correct my claim for {day-38.date}. You pay by the hundred lines, and at five o’clock I had ninety-nine. I looked round for one more thing and there was only Mr {keeper.last}, holding the ladder.

            I thought he would laugh. He read it for a long time. Then he went and got a tag, and asked me to do the knot, as he could not manage it one-handed.

            Please take it off. I will pay back the difference.
          - |-
            To whoever finds us,

            He never listed a person until I showed him that you could. It was {day-38.date}, I was paid by the line, and I wanted the early bus. I wrote him in the ledger between a bucket and a mat.

            He had given me his apple that day.

            I can hear him mending the men who came to clear the place. He asks them if it is too tight. I have worked out what I got for that line, and it would not buy the apple.
      signed: "{clerk.first} {clerk.last}"
    daughter:
      id: confession
      kind: letter
      title: His daughter writes
      found: a letter worn soft at the folds
      in: [early, late]
      reveals: [culprit]
      heading: "{day-38.full}"
      text:
        pick:
          - |-
            Dear Dad,

            I came all this way and you counted spoons at me. I am leaving this by your flask.

            You won’t go anywhere unless it is in that book, so I have put you in it. Look under D. You are reserved, and I am collecting you in the spring, and you are to stay in one piece until then.

            The spare room is yellow now. The door sticks. I have not let anybody fix it, so there will be something for you to do.
          - |-
            Dad,

            You would not come out into the light to say goodbye, so I have done something silly. I have written you into your precious ledger, reserved for me, to be collected in the spring.

            You take such care of everything on that list. I thought that if you were on it you might take some care of yourself. People matter as much as chairs, you know. Try to remember that with anyone who calls.

            Mum would have got you out of there in five minutes. I miss her too.
      signed: "{daughter.first}"
      scribble: {pick: ["Letter, one. Excellent.", Some wear from reading., Not for disposal.]}

  # The weakness, and the twist
  - id: notes
    kind: diary
    title: The valuer’s notebook
    found: a slim notebook with a gilt pencil
    in: [early, late]
    reveals: [weakness, twist]
    heading: "{valuer.formal}, valuations"
    text:
      pick:
        - |-
          {day-9.short}. Came for the handover. Have been tagged. “Fair”, if you please. The {chief} made a run for it, and is now portable.

          {day-7.short}. {trick} Got the ledger while he was at it.

          {day-6.short}. {lesson}
        - |-
          {day-9.short}. Contents mostly worthless. Watched the {chief} being packed, which took forty minutes, and was audible for thirty.

          {day-7.short}. {trick} The ledger is under my coat.

          {day-6.short}. {lesson}
        - |-
          {day-8.short}. Woke to find him going over my face with a soft brush. He has a real feeling for condition.

          {day-7.short}. {trick} Made off with his ledger, by way of a fee.

          {day-6.short}. {lesson}
        - |-
          {day-9.short}. One {job}, much altered, not by a professional. He will not let us go.

          {day-7.short}. {trick} So I have the ledger, and a hand that will not stop shaking.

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
      text:
        pick:
          - |-
            1. Goods are struck out at the exit, with the pen provided.

            2. Beside each, put who is claiming it. This must be somebody who would really come, at night, in bad weather. Otherwise the line will not hold.

            3. Employers do not count. I have tried.

            4. Goods may claim each other, if they mean it.

            5. One name stays, to look after the place.
          - |-
            Nothing is released without a claimant. When crossing off an item at the exit, write next to it who would come and fetch it. The ink knows if they would not.

            One item may speak for another. The dead cannot claim, however fond they were, as I have found.

            Unclaimed goods will be kept dry. The last name in the book is not available.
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
      text:
        pick:
          - |-
            {valuer.first}: Mother, I’m out. I crossed myself off and the tag simply blew away.
            Woman: Who is this?
            {valuer.first}: It’s {valuer.first}.
            Woman: I think you have the wrong person, dear. We never had a family.
            {valuer.first}: Look on the piano. The photograph.
            Woman: That’s a picture of a garden chair. I don’t know why we keep it.
          - |-
            Woman: Nobody of that name has ever lived here.
            {valuer.first}: Mother, you are standing next to my coat.
            Woman: I had been wondering about that. I was going to give it to the church.
            {valuer.first}: It’s the tag. It fell off when I struck my name out, and I left it behind. I’ll go back for it.
            Woman: You do sound upset. Isn’t there anyone you could ring?
      scribble: {pick: [The tag is the receipt., "No tag, no proof of having been anybody.", Should have kept hold of its tag.]}
    unwanted:
      id: terms
      kind: letter
      title: What the inventory is for
      found: a letter marked Private
      in: [early, late]
      reveals: [twist]
      heading: "{day-44.full}"
      text:
        pick:
          - |-
            Dear {valuer.formal},

            Your visit is a formality. Since {why}, the whole contents are to be dumped.

            You may find our {job} making an inventory. Nobody needs one. He kept standing in my doorway asking what he could do, and it was the longest job that I could think of.

            Do not tell him. Sign for it, pick out some entry and say how well it is done. He stands to attention when praised, and you can slip away.
          - |-
            Dear {valuer.formal},

            A word before the handover. An old man will show you a ledger. I set him to it because I could not face telling him that there was nothing left to do, and it will go on the tip with the rest.

            Kindly put your name to it and admire one line. He goes quite rigid with pleasure, for minutes together.

            On no account let him know that it is not wanted. I saw him lose his temper once, over a wasted tin of paint.
      signed: "{manager.first} {manager.last}"

  # What became of the clearance gang
  - id: breakages
    kind: report
    title: He reports the clearance gang
    found: a form with a thumbprint the size of a saucer
    in: [early, late]
    heading: Report of breakages
    fields: {Premises: "{site}", Date: "{day-18.full}", Item: "Clearance gang, one", Reported by: "{keeper.initial}. {keeper.last}"}
    text:
      pick:
        - |-
          They came on {day-23.weekday} to take things away. I explained, and listed them. They then all made for the exit at once, and in stopping them I was heavier than I meant to be.

          {mending}

          They are written off, but I do not like to throw anything out.
        - |-
          Goods arrived in fair order, whistling. By evening they had been at the way out with hammers, and I had to put them somewhere. I now know that they need air.

          {mending}

          The youngest had a sandwich from home, which I have kept for him.
        - |-
          I asked them to stand in their squares. The foreman laughed, so I put him in his, and he came apart. The others would not be told after that.

          {mending}

          I shall do better with the next lot, having seen how they are put together.
        - |-
          Cause of damage: stacking. They would keep wandering, and I thought that the ones underneath had only settled down.

          {mending}

          Nobody has written to ask for them. It is a poor thing when a whole gang of men can go and not be missed off a list.
        - |-
          Each was found to bend in fewer places than the carton required. I persevered, which I regret.

          {mending}

          They do not answer to their names now, so I have given them numbers and light duties. Visitors should keep their fingers away from them.
    signed: "{keeper.initial}. {keeper.last}"

  # Who is waiting for him
  - fork: length
    standard: &postcard
      id: postcard
      kind: postcard
      title: His daughter has not heard
      found: a postcard in a clean paper bag
      in: [early, late]
      heading: {pick: [The bandstand and floral clock, The harbour at low water, The new bus station by night]}
      fields: {To: "Mr {keeper.initial}. {keeper.last}", At: "{site}"}
      text:
        pick:
          - |-
            Dad, that is three Sundays you have not rung. Somebody picks up when I try, and breathes, and I hear a pencil. If it is you, you need not say anything. Tap once. I have bought the marmalade that you like and I can’t stand it, so you will have to come.
          - |-
            Thank you for the parcel, Dad, but why have you sent me a list of everything in my flat? You have never been. You even have the earring behind the cooker. I would rather have had a letter, with how you are in it. Your bed is made up.
          - |-
            They tell me the place is shut and everyone has gone, so I don’t know why I am sending this there. Only I can’t think where else you would be. Nobody will mind if you stop now, Dad. You did it all properly. Put the keys through the door and come home.
          - |-
            It would have been Mum’s birthday, so I went and did the grave. The little gate squeaks and I stood there waiting for you to get your oil can out. I am not cross any more. I only want to hear you say that it’s a busy time. Please write.
          - |-
            Dad, there is a bench here with a loose slat, and a tap that drips, and a whole pier going to rust for want of somebody. I have told the neighbours that you are coming. I have been telling them for six years. Prove me right, and bring your good coat.
      signed: "{daughter.first}"
    long: *postcard
