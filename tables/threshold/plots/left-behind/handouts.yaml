handouts:
  - fork: puzzle
    rota:
      id: rule
      kind: note
      title: Sister changes the code
      found: a note pinned to a strip of bandage
      in: [early]
      text: |-
        I have changed the keypad for {keypad}, as the dead have started trying the old number. Anyone who has ever done a turn at that bedside can work it out.

        {puzzle.rule}

        If you could not be bothered to sit with her, you can stay on this side.
      signed: "Sister {sister.last}"
    ledger:
      id: rule
      kind: memo
      title: The major’s last order
      found: an army message form
      in: [early]
      heading: To the rear party
      text: |-
        Access to {keypad} is restricted from today. The number is not to be spoken aloud, as the plumbing repeats things.

        {puzzle.rule}

        Men are reminded not to answer the taps, however politely addressed, and on no account to tell them what is happening on {day.weekday}.
      signed: "Major {major.last}"
    birthday:
      id: rule
      kind: note
      title: The doctor’s reminder
      found: a page from a drug firm’s jotter
      in: [early]
      text: |-
        Keypad, {keypad}. Reset it myself, and my memory is going from lack of sleep, so:

        {puzzle.rule}

        We filled that thing in together, passing the pen. Nobody spoke. I put down my dentist, as I could not think of anyone else who would notice.
      signed: "{doctor.last}"
    guesses:
      id: rule
      kind: note
      title: Sister watches the keypad
      found: a paper towel with writing on it
      in: [early]
      text: |-
        The army has put its own number on {keypad}, and the man who knew it went with the coaches. I dusted the buttons with talc, and have got in.

        {puzzle.rule}

        The tries are not mine. A tube comes out at night and presses them. I think she wants to let somebody in.
      signed: "Sister {sister.last}"
  - fork: puzzle
    rota:
      id: figures
      kind: roster
      title: The sitting-up rota
      found: a rota with a drawing pin through it
      in: [early]
      heading: Sitting-up rota
      text: |-
        The lady in the next bed is not to be left after dark. Rank is no excuse. Leave watches and rings in your locker, as she gets attached.

        {puzzle.figures}

        Talk about ordinary things. Do not look under the blanket, and do not offer your hand.
    ledger:
      id: figures
      kind: roster
      title: The rear party’s stores list
      found: a carbon copy with a boot mark on it
      in: [early]
      heading: Rear party’s stores list
      text: |-
        Everything shown as gone went with the coaches. What remains is to be written off as lost by fire, and the form has been dated in advance.

        {puzzle.figures}

        Patients are not stores, and should not be entered here, whatever Sister says.
      scribble: Then where do I enter mine?
    birthday:
      id: figures
      kind: roster
      title: The next-of-kin form
      found: a form in a fireproof envelope
      in: [early]
      heading: Next-of-kin form
      text: |-
        To be completed by all who remain after the last coach. Dates of birth are needed to tell the remains apart. Addresses go overleaf.

        {puzzle.figures}

        A person who is both staff and next of kin to a patient need only be notified once.
      scribble: Mine’s here. She’s all round you.
    guesses:
      id: figures
      kind: log
      title: The keypad printout
      found: a damp strip of till roll
      in: [early]
      heading: Keypad printout
      text: |-
        Failed entries, overnight. Scores are shown for the engineer’s use.

        {puzzle.figures}

        Fault: moisture in keys. Fault: keys pressed from behind. Intercom opened, and caller asked whether anybody was there. No operator on duty. Caller said that she would hold. Caller is still holding.

  - fork: culprit
    doctor:
      id: log
      kind: log
      title: The transfer list is changed
      found: a fold of computer paper
      in: [early, office]
      reveals: [culprit]
      heading: "Transfer list: terminal log, {day-3.short}"
      text: |-
        02.10 Visitor account opened: {doctor.last}, {firm}
        02.11 Search: outcome = recovered
        02.11 Found 1 of 612: {friend.name}
        02.12 Search: who else has read this
        02.14 Change outcome to: clerical error
        02.14 Refused. Confirmed by three tests
        02.19 Change transport to: none
        02.19 Patient will be in the fire zone. Are you sure?
        02.19 Yes
        02.20 Print expenses form
    major:
      id: log
      kind: log
      title: The transfer list is changed
      found: a printout torn off crookedly
      in: [early, office]
      reveals: [culprit]
      heading: "Transfer list: terminal log, {day-3.short}"
      text: |-
        03.02 Signed on: Major {major.last}
        03.03 Open record: {friend.name}. Dying on admission. Now well
        03.09 Open file: stadium. 400 destroyed on my order
        03.10 Ask: how many were no worse than this one
        03.10 Answer: 400
        03.31 Ask again
        03.31 Answer: 400
        04.15 Remove {friend.name} from all coaches
        04.15 A reason is required
        04.40 Reason: nobody recovers
        04.40 Reason accepted
    porter:
      id: log
      kind: log
      title: The transfer list is changed
      found: a length of printer paper, folded tight
      in: [early, office]
      reveals: [culprit]
      heading: "Transfer list: terminal log, {day-3.short}"
      text: |-
        01.40 Porters’ desk. Pass: {porter.name}
        01.41 Add to coach: {mother.name}
        01.41 Rejected. Listed under fixtures
        01.42 Add to coach: {mother.name}
        01.42 Rejected
        01.44 please
        01.44 Unknown command
        02.30 Show next bed
        02.30 {friend.name}. Recovered. Coach 9
        02.58 Cancel seat. Keep beds together
        02.58 Done. Only an officer can undo this

  - fork: culprit
    doctor:
      pick:
        - id: confession
          kind: letter
          title: The doctor reports to the firm
          found: a letter marked “By hand”
          in: [late]
          reveals: [culprit]
          heading: "{firm}"
          text: |-
            Dear Gerald,

            The buyers are paying for something that nobody gets over, and I am afraid that somebody has. A pint of that blood would make our product about as frightening as mumps.

            I have seen to the transfer list. There is no need for anyone to do anything unpleasant, as the air force is doing the whole district.

            The patient thanked me today for taking such an interest. I should like a few days off after this.
          signed: "{doctor.name}"
        - id: confession
          kind: transcript
          title: The doctor dictates
          found: a miniature cassette
          in: [late]
          reveals: [culprit]
          heading: "{doctor.formal}, dictation"
          text: |-
            Doctor: Note for the board. The recovery has been contained. I removed the seat myself, and the sale can go ahead.
            Woman: Is that you, Doctor? Whose seat?
            Doctor: Go to sleep, {mrs}.
            Woman: Only {friend.first}’s been so looking forward to it.
            Doctor: How long have you been in that radiator?
            Woman: I don’t know what you mean. I’m in bed.
    major:
      pick:
        - id: confession
          kind: letter
          title: The major writes home
          found: an unstamped letter
          in: [late]
          reveals: [culprit]
          text: |-
            My dear Anne,

            They told me that it was hopeless, so at the stadium I did what one would do for anything that was suffering. Some of them helped us with the blankets beforehand.

            Now there is a person here eating toast.

            I have taken the name off the list. If that bed comes out, then I murdered four hundred people, and if it does not, I was merciful. You would rather be married to the second man.
          signed: "{major.first}"
        - id: confession
          kind: report
          title: Sister lays a complaint
          found: a police form, filled in with a fountain pen
          in: [late]
          reveals: [culprit]
          heading: Complaint by a member of the public
          fields: {Against: "Major {major.last}", By: "Sister {sister.last}", Date: "{day-2.full}"}
          text: |-
            He admits striking my patient off the list. He says that he had four hundred shot at the stadium because there was no hope, and that it would be cruel to the families to produce some now.

            He wept. I gave him tea, which I regret.

            There being no police left, I have filled this in myself and shall keep it until there are.
    porter:
      pick:
        - id: confession
          kind: diary
          title: The porter’s diary
          found: a pocket diary with a college crest
          in: [late]
          reveals: [culprit]
          text: |-
            Mum knew me today. She’s always clearer when she’s got hold of {friend.first}. It must be getting across somehow, the getting better. She only needs longer.

            So I took {friend.first} off the list. I thought they’d send another coach. There’s always another coach.

            Later. A leaflet came down in the yard. I have read it and read it.

            {friend.first} saved me a biscuit.
          signed: "{porter.first}"
        - id: confession
          kind: note
          title: The porter practises an apology
          found: a menu card, written on both sides
          in: [late]
          reveals: [culprit]
          text: |-
            Dear {friend.first}, there was a mix-up with the computer

            Dear {friend.first}, you know how you said you’d do anything to help Mum

            Dear {friend.first}, I cancelled your seat. You got well and I thought if she had you next to her a bit longer she would too. Nobody had said about the fire. She’s no better. She’s in the drains.

            I am going to ring your friends.
          signed: "{porter.first}"

  - fork: weakness
    screen:
      id: chart
      kind: chart
      title: The first patient’s chart
      found: a chart with extra sheets stapled on
      in: [early]
      reveals: [weakness]
      heading: Nursing observations
      fields: {Patient: "{mother.name}", Admitted: "{day-14.date}", Height: See plan of building}
      text: |-
        Day | Pulse | Extent
        {day-12.short} | 88 | To the elbow
        {day-8.short} | 104 | Under the bed
        {day-4.short} | 130 | All floors

        Broke an orderly’s ribs, trying to stop him going off duty. Very sorry afterwards.

        A most modest lady. Put a screen up and every tube turns its back, in case someone is undressed. Staff to carry one at all times.
    gas:
      id: chart
      kind: chart
      title: The first patient’s chart
      found: a drug chart, crinkled with damp
      in: [early]
      reveals: [weakness]
      heading: Medicines given
      fields: {Patient: "{mother.name}", Admitted: "{day-14.date}", Weight: Scales not adequate}
      text: |-
        Given | Result
        Morphine | Came out of the kitchen tap
        Sleeping tablets | Hid them, to save waste
        Gas and air | Limp all over, ten seconds

        The mask need not go on the face, which is as well. Any tube will do. Got two nurses out of her that way.

        Asks daily when she can go home. Told, we’ll see.
    thermometer:
      id: chart
      kind: chart
      title: The first patient’s chart
      found: a temperature chart with tooth marks in it
      in: [early]
      reveals: [weakness]
      heading: Temperature
      fields: {Patient: "{mother.name}", Admitted: "{day-14.date}", Next of kin: Daughter (on staff)}
      text: |-
        Day | Reading | Taken at
        {day-13.short} | 38.1 | Mouth
        {day-7.short} | 39.4 | Other mouth
        {day-4.short} | 40.2 | Tube in car park

        However distressed, she stops dead for a thermometer, the whole of her, wherever it is put in. Was brought up to. Used this to get the chaplain down.

        Likes to be told that it is a little better.

  - fork: weakness
    screen:
      id: friend
      kind: note
      title: A note from your friend
      found: a get-well card that you all signed
      in: [early, sickroom]
      reveals: [weakness]
      text: |-
        Writing on your card, sorry, wrong hand. My neighbour has the good one. She’s lovely. She is also coming out of the walls.

        The only peace I get is when they put the screen round for the bedpan. All her bits go and wait outside, humming. I have been asking for it a lot.

        She thinks we’re both going on the coach. I can’t tell her. Come and get me, and be nice to her. A tube is taking this to the post.
      signed: "{friend.first}"
    gas:
      id: friend
      kind: note
      title: A note from your friend
      found: a sick bowl with a message round the rim
      in: [early, sickroom]
      reveals: [weakness]
      text: |-
        To my so-called friends. I am CURED, and would like a fuss made.

        The lady next door held my hand all through the worst night, when I was sure I was going. Now it’s her turn and I can hardly say no. When she has a bad dream the ceiling comes down. They give one of her tubes a whiff of gas and she flops.

        I can hear engines. I expect they do us last. A tube has offered to post this.
      signed: "{friend.first}"
    thermometer:
      id: friend
      kind: note
      title: A note from your friend
      found: a crossword with a letter in its margins
      in: [early, sickroom]
      reveals: [weakness]
      text: |-
        Giving this to Sister to post. They’ve put me in a bed like a wedding cake and hidden me in {vault}.

        I share with a {mrs}. Don’t scream when you see her, she doesn’t know. If she gets hold of you, stick a thermometer in the nearest bit. She goes stiff as a guardsman.

        It’s gone very quiet. If I’ve been forgotten, I forgive you. If you’re just late, I don’t.
      signed: "{friend.first}"

  - fork: twist
    listed:
      id: warning
      kind: badge
      title: Your friend’s record card
      found: a patient’s card with its corner clipped
      in: [late, early]
      reveals: [twist]
      heading: Cordon control
      fields: {Name: "{friend.name}", Status: Deceased, Since: "{day-3.date}"}
      text: |-
        Patients without a seat are entered as dead. The dead may walk, weep, or claim to be feeling better. Sentries will check the wristband, and fire if it matches this card. Do not enter into conversation.

        Persons with no wristband are to be given soup and quarantined.
    thread:
      id: warning
      kind: memo
      title: A word from X-ray
      found: a brown X-ray envelope
      in: [late, early]
      reveals: [twist]
      heading: Radiology to Sister
      text: |-
        Before you move {friend.name}, feel under the left shoulder blade. Your other patient has put in one more tube, very fine, up through the mattress. It goes twice round the heart. I doubt that she knows she has done it.

        I cut it three times and it found itself again. Try once you are out of that room. There is slack enough for the building, but not for the road.
    fit:
      id: warning
      kind: report
      title: A death that did not take
      found: a coroner’s form, crossed through
      in: [late, early]
      reveals: [twist]
      heading: Report of a death
      fields: {Deceased: "{friend.name}", Date: "{day-5.full}", Witness: "Sister {sister.last}"}
      text: |-
        On being jolted, deceased went grey, lost all pulse and bit the pillow in half. Constable drew his weapon. Sister stood in the way and counted to fifteen.

        Deceased then asked what everybody was looking at.

        I am told that these fits are the last of it coming out, are harmless, and stop sooner with a herb on the tongue. Form wasted.

  - pick:
      - id: postcard
        kind: postcard
        title: A view of the Gate
        found: a tinted postcard
        in: [early]
        reveals: [gate]
        heading: "The Gate of Health, {place}"
        fields: {To: "Mr {sister.last}", At: The reception camp}
        text: |-
          Shall be late. I have shut this thing, for the first time since the Coronation, with the Major’s ambulance behind it. It only opens if you turn the Founder’s Bed in it, all four poppies on, so they will have to fetch my patient. I have one poppy. A herb in the cup speeds it up. There is a pie in the blue bag.
        signed: "{sister.first}"
      - id: postcard
        kind: postcard
        title: A view of the Gate
        found: a postcard from the hospital shop
        in: [early]
        reveals: [gate]
        heading: "{lady} and her Bed, 1891"
        fields: {To: "{mrs}", At: By hand}
        text: |-
          Mum, this is how you’ll go home. They screw the four silver poppies on the big bed, push it in the Gate and walk it round like a key, and the bells ring. You put a herb in her ladyship’s cup so she gets a move on. I’ll push you myself. Not long now. Try and keep your feet in.
        signed: "{porter.first}"
      - id: postcard
        kind: postcard
        title: A view of the Gate
        found: a picture postcard, stabbed with a pen
        in: [early]
        reveals: [gate]
        heading: "Health Dismissing the Diseases (bronze)"
        fields: {To: Brigade engineers, At: By any means}
        text: |-
          Out of message forms. Am detained by the object overleaf. Explosives no use. It was built by a madwoman who sold tonic, and its key is a BED, less one silver poppy, which a nurse has pocketed. Am advised that it goes faster if the statue is given a herb. This is not a code. Send a tank.
        signed: "Major {major.last}"
