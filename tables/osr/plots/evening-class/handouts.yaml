handouts:
  # The combination
  - fork: puzzle
    cipher:
      id: rule
      kind: note
      title: The teacher sets the combination
      found: a note with an acid hole in it
      in: [early]
      text: |-
        Class,

        If I am not there to let you into {keypad}, you must do it yourselves. I have chosen something that a person can manage and an animal cannot.

        {puzzle.rule}

        Should you find that the letters have stopped meaning anything, hand this to a neighbour and go and stand well away from them.
      signed: "{teacher.last}"
    order:
      id: rule
      kind: memo
      title: The teacher sets the combination
      found: a memo that smells of gas taps
      in: [early]
      heading: "{site}"
      fields: {To: My evening class, From: "{teacher.formal}", Date: "{day-1.full}"}
      text: |-
        I have put a new combination on {keypad}. I am told that the power to reason goes some minutes before the face does, so please regard this as a test of more than chemistry.

        {puzzle.rule}

        You may confer. If anybody starts to eat the paper, do not try to take it away.
    clock:
      id: rule
      kind: card
      title: The teacher sets the combination
      found: a revision card with a scorched corner
      in: [early]
      text: |-
        For getting into {keypad}, if I am held up.

        What have I told you all term? Never trust an instrument that you have not checked.

        {puzzle.rule}

        Do not rush it because your hands hurt. They are going to hurt a good deal more, and you will want this over with by then.
      signed: "{teacher.last}"
    sequence:
      id: rule
      kind: letter
      title: The teacher explains the combination
      found: a letter marked for the evening class
      in: [early]
      heading: "{site}"
      text: |-
        Dear all,

        The county makes us keep changing the lock on {keypad}, and I am too old to learn new numbers, so I cheat.

        {puzzle.rule}

        I hope to be standing beside you while you read this, feeling foolish. If not, I should like to say that you were the only class I ever had who all wanted to be there.
      signed: "{teacher.first} {teacher.last}"
  - fork: puzzle
    cipher:
      id: figures
      kind: memo
      title: The homework sheet
      found: a worksheet in purple ink
      in: [early]
      heading: Homework sheet
      text: |-
        Chemistry in the Home, final week. Identify the following unknowns.

        {puzzle.figures}

        They are not elements, so it is no good looking at the wall chart. Several of you have lately handed in work that was torn by the pen. Cut your nails morning and evening, and do not be ashamed.
    order:
      id: figures
      kind: roster
      title: The apparatus list
      found: a list with a ring from a beaker on it
      in: [early]
      heading: Apparatus list
      text: |-
        Signed out to the evening class, with shelf numbers.

        {puzzle.figures}

        Breakages are running high this month. I know that you do not mean to grip so hard. Whoever bit through the rubber tubing need not own up, but I should like to know privately whether it helped.
    clock:
      id: figures
      kind: log
      title: The observation sheet
      found: a sheet of timed observations
      in: [early]
      heading: Observation sheet
      text: |-
        Last trial batch. Times by the laboratory clock.

        {puzzle.figures}

        Remarks: the infected animals spent the whole evening facing the same way, turning very slowly together. I could not think what they were following until I looked up the moon in the paper. It was under the floor at the time.
    sequence:
      id: figures
      kind: roster
      title: The combination record
      found: a record card from the science department
      in: [early]
      heading: Combination record
      text: |-
        Science department. To be kept up to date, and not left lying about.

        {puzzle.figures}

        I have let this slide, along with the marking, the washing and my sister’s birthday. If the inspector wishes to know what I have been doing with my evenings, he is welcome to come and hold one of the rats.

  # Who it is
  - fork: wolf
    master:
      id: own
      kind: letter
      title: The headmaster’s resignation
      found: a typed letter, signed but never sent
      in: [office, late]
      reveals: [wolf]
      heading: "{site}"
      text: |-
        To the governors.

        I resign. I am the animal. I have been since the ski trip.

        I tried the garage, with the door bolted, but it knows whatever I know. I tried to tell the police, and found myself talking about vandalism. Without me they would close this school within a year, and I have let that be a reason.

        {teacher.formal} is making something, and does not suspect me. I shall go in early and take some. Then there will be no need to send this.
      signed: "{master.initial}. {master.last}"
      scribble: My thirty-first draft.
    son:
      id: own
      kind: diary
      title: The son’s diary
      found: a page from a motorcyclist’s diary
      in: [office, late]
      reveals: [wolf]
      text: |-
        Mum found me behind the bike sheds the morning after. She put her coat on me and picked something out of my teeth and put it in a specimen jar. She said, well, now we know it isn’t sleepwalking.

        It was me that bit her class. I asked how many others and she said eat your egg.

        She’s bought a chain. She says the stuff won’t be ready till nine, so she’ll sit with me. I said sit further off. She said don’t be silly, I’m your mother.
      signed: "{son.first}"
    pupil:
      id: own
      kind: postcard
      title: A classmate’s postcard
      found: a postcard, stamped but not sent
      in: [office, late]
      reveals: [wolf]
      heading: The Floral Clock, {place}
      fields: {To: Mrs B. Tapsell, Street: 4 Marine Parade, Town: Filey}
      text: |-
        Dear Bea, another of my heads is due. Every month since that dog nipped me on our coach tour! Last time I left class early and woke in the allotments without a stitch, and so full I couldn’t face breakfast. And that same night my poor class was savaged! Found a bit of someone’s anorak in my teeth, can’t think how. Going in early to help.
      signed: "{pupil.first}"
  - id: police
    kind: report
    title: The constable’s report
    found: a carbon of a police report
    in: [early, office, store]
    reveals: [wolf]
    heading: "{place} Police"
    fields: {Incident: Dog not under control, Place: School car park, Date: "{day-29.date}"}
    text:
      fork: wolf
      master: |-
        Several mature students bitten. All state that the dog was wearing a gold watch.

        I followed its prints to the headmaster’s garage, where they went in. At dawn {master.formal} came out, barefoot, and asked if he could help me. He had on a gold watch, with blood in the links. I asked to see the dog. He began to cry.

        My sergeant plays golf with him, and advises that it was an Alsatian.
      son: |-
        Attended an evening class, found bleeding. One witness heard the animal beep on the hour.

        At first light I saw the teacher helping her son {son.first} into a car. He was unclothed, and red from the nose down. His digital watch had to be dug out of his wrist, and beeped while I stood there. She stated that he had been at a party.

        She taught me for five years. I have put down a party.
      pupil: |-
        Complainants describe a grey dog, size of a pony, with a red strap round one foreleg.

        Tracks led to the allotments, getting smaller. Where they ended I found {pupil.first} {pupil.last}, the crossing warden, asleep in a cold frame, wearing only a watch on a red strap. No other tracks led in or out. She thanked me and asked what day it was.

        She sees my own children over the road. I do not know what to write.
    stamp: No further action

  # The weakness
  - id: essay
    kind: child
    title: A first-year’s news
    found: a page from a child’s exercise book
    in: [early]
    reveals: [weakness]
    tags: [children]
    text:
      fork: weakness
      aniseed: |-
        My News

        I was coming back from my nans and the big dog was in the subway. It said nothing. I dropped my aniseed balls and it went all silly and rolled on them with its legs up and I walked right past. It had a mans tummy button.

        The lady behind me did not have any sweets.
      birdsong: |-
        A Thing I Saw

        The big dog climbed up to our balcony and was opening the door. Then our canary woke up and sang. The dog fell over and its nose went in and it had a bit of a face. It could not get up till Joey stopped.

        Now I keep Joey awake all night with a pin.
      clothes: |-
        At The Weekend

        I saw the big dog chasing a man by the garages. It trod on its own clothes that it came out of. It stopped and tried and tried to put them on. It could not do the buttons and it was crying.

        The man should of run then but he stayed to look.
    scribble:
      fork: weakness
      aniseed: News is meant to be true. See me.
      birdsong: Good describing words, but this is not kind to Joey.
      clothes: Should HAVE. And what happened to the man?
  - id: trials
    kind: log
    title: The teacher’s trials
    found: a strip of laboratory notes
    in: [early, origin, store]
    reveals: [weakness]
    heading: Deterrents, tried on infected rats
    text:
      fork: weakness
      aniseed: |-
        Tried | Result
        Garlic | Eaten
        Crucifix | Eaten
        Ammonia | Annoyed them
        Oil of aniseed | See below

        One drop, and the largest let go of my thumb and lay squirming in it for half a minute. I could have done anything to him. Afterwards he could not smell bacon. It should work on the big one, if thrown. I have drawn off all that we have.
      birdsong: |-
        Worked through until morning again, with the window open. At the first blackbird every rat fell on its side, and the long teeth began going back in. It was still pitch dark.

        So it is not the sun that ends it. The body listens for the birds. Repeated at midnight with a cassette from the music cupboard, and got half a minute of perfect helplessness. The big one should be no different.
      clothes: |-
        The old French stories all say that the creature must have its own clothes back. I thought this mere prudery.

        Gave the worst rat the bedding that he slept in before he was infected. He stopped in mid-bite and tried to get under it, and for half a minute had his old face. Another rat’s bedding does nothing. Find what it took off, therefore, and throw that at it.

  # The twist
  - id: case_notes
    kind: chart
    title: The teacher’s notes on the class
    found: a medical card from the sick bay
    in: [sickroom, office, hide, late]
    reveals: [twist]
    heading: School medical record
    fields: {Name: The evening class, Seen by: "{teacher.formal}", Date: "{day-2.full}"}
    text:
      fork: twist
      blood: |-
        Pulse forty. Temperature that of a healthy collie. All say that they have never felt better.

        The mixture clears their samples only when I add blood from the original animal, drawn while it is one. I had one smear, off a wing mirror, and have used it up in proving this. Somebody will have to get close enough for more. A drop will do the whole bottle.

        I shall not tell them until they are here, or they might not come.
      forget: |-
        Hearing acute. Eyebrows meeting. They have started to sit closer together, and one fell asleep on another’s shoulder.

        The cure takes out everything that has grown since the bite, and I find that this includes memory. They will lose the whole month, within moments of swallowing. Anything they need to know must be written down beforehand.

        They were hardly more than polite before. It seems a pity.
      litter: |-
        Wounds all shallow, and all placed well clear of an artery. It has killed everybody else that it ever caught. A bitch carries her pups like that.

        It was not feeding, it was starting a family. I do not believe that it will finish any of them off. But it will know the cure by the smell, and take it from whoever is carrying it. They had better divide it up.

  # The dead
  - pick:
      - id: plea
        kind: note
        title: The dead wife’s note
        found: a note on a paper towel, stiff with clay
        in: [hide, store, late]
        reveals: [dead]
        text: |-
          {caretaker.first} love

          You keep saying see you next month as if I go somewhere. I dont go anywhere. I lie there. I can hear the mower. I can feel what is happening to me and I cant move till the moon.

          It is the same for all of us till that thing is dead. Making it better wont do, it has to be dead.

          I do like our evenings. But it is a long way to come.
        signed: "{cleaner.first}"
      - id: plea
        kind: card
        title: The dead wife’s note
        found: a florist’s card, written on both sides
        in: [hide, store, late]
        reveals: [dead]
        text: |-
          Thank you for the freesias. I heard you put them down.

          I have not been asleep {caretaker.first}. Not once. I count the tacks in the lining, there are 212. The man in the next row screams all month with no breath.

          We stop when it dies and not before, cured or no. If somebody comes to kill it you are to let them.

          I never asked you for anything. Wear your vest.
        signed: "{cleaner.first}"
      - id: plea
        kind: note
        title: The dead wife’s note
        found: a cleaner’s time sheet, folded very small
        in: [hide, store, late]
        reveals: [dead]
        text: |-
          Hours this month: all of them.

          I am putting it in writing {caretaker.first} because when I try to show you, you pat my hand. I am awake in that box. Something has got in at the foot end.

          While whoever did it is living, wolf or not, I cant knock off. None of us can.

          We had thirty five years and they were good. This is not more of them.
        signed: "Your {cleaner.first}"
