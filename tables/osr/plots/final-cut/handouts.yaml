handouts:
  # The code: a rule, and the figures to use it on
  - fork: puzzle
    guesses:
      id: rule
      kind: note
      title: The adviser studies the lock
      found: a note on a paper plate
      in: [early]
      text: |-
        To whoever still has their own mind,

        The producer has put a number on the way to {keypad}, and never told me. I have crept over for a look.

        {puzzle.rule}

        The camera girl was working through it when they came for her. I can’t do sums with that noise going on. I never could afterwards.
      signed: "{counsellor.first}"
    order:
      id: rule
      kind: memo
      title: The producer’s reminder
      found: a memo with a coffee ring
      in: [early]
      heading: "{film}"
      fields: {To: Myself, From: "{producer.first} {producer.last}", Date: "{day-2.full}"}
      text: |-
        Have changed the lock on the way to {keypad}, as the crew keep talking about setting fire to my assets.

        {puzzle.rule}

        Also: find out whether people who are missing still have to be fed, and whether we can stop their pay from the last time that anybody saw them.
    cipher:
      id: rule
      kind: letter
      title: The producer tells her lawyer
      found: an unposted letter
      in: [early]
      heading: "{film}"
      text: |-
        Dear Morris,

        If you have to come and collect my things, you will need to get into {keypad}. I have hidden the number where no actor will look, in somebody else’s lines.

        {puzzle.rule}

        Does our policy cover bees? Don’t ring. Somebody always answers before I can get there, and says that I am very happy and am staying on.
      signed: "{producer.first}, {day-2.short}"
    rota:
      id: rule
      kind: card
      title: The producer’s card
      found: a business card, written on the back
      in: [early]
      text: |-
        For the lock on the way to {keypad}.

        {puzzle.rule}

        Nobody will crack that, as nobody has ever turned up for a watch. I did mine. Somebody stood at the edge of the light the whole time, and I told him that he wasn’t getting overtime.
      signed: "{producer.last}, {day-2.short}"
  - fork: puzzle
    guesses:
      id: figures
      kind: log
      title: The camera report
      found: a curling camera report
      in: [early]
      heading: Camera report
      text: |-
        Nothing shot today. Using this for the lock instead. With a microphone and headphones you can hear how many wheels drop, but not which.

        {puzzle.figures}

        Nearly there. Something has just crawled in under the headphones. It doesn’t hurt. I don’t know why I was in such a hurry to go.
    order:
      id: figures
      kind: roster
      title: The props list
      found: a sticky props list
      in: [early]
      heading: Props list
      subheading: Return everything to its numbered shelf
      text: |-
        {puzzle.figures}

        These are hired, and I am tired of finding them tucked up in the bunks. Whoever has been sharpening things, stop. And will the joker who left a very lifelike ear in the tea urn please see me, as it is not on my inventory.
      signed: "{producer.first}"
    cipher:
      id: figures
      kind: transcript
      title: The pink script page
      found: a pink page of script
      in: [early]
      heading: Pink script page
      subheading: Revised by the producer
      text: |-
        Candy: It’s only the wind. I’ll just take this candle and have a shower.

        Brad: Wait! There’s some kind of ancient bee language on the wall!

        {puzzle.figures}

        Candy: What does it mean, Brad?

        Brad: It means we should split up.
      scribble: Nobody said any of this. We were packing.
    rota:
      id: figures
      kind: roster
      title: The night watch rota
      found: a rota with tape on its corners
      in: [early]
      heading: Night watch rota
      subheading: The guard has resigned, so we are all pitching in
      text: |-
        {puzzle.figures}

        Leave valuables in your locker. Walk round the props every hour. If the veil is facing a different way from when you last looked, that is the damp. Do not talk to it, however nicely it hums.
      signed: "{producer.first}"

  # Who is under the veil
  - fork: culprit
    stunt:
      id: sighting
      kind: diary
      title: What the adviser saw
      found: a continuity sheet
      in: [early]
      reveals: [wearer]
      text: |-
        Writing on this as it’s what I have.

        He passed a yard from me. Too big now to tell by the shape. But he isn’t {keeper.formal}, who shuffled.

        This one fell over a cable, tucked his chin in, rolled, and came up facing where a camera would be. Something metal clicked as he walked off.

        I keep thinking of baked ham. Why ham? What do you stick in a ham?
      signed: "{counsellor.first}"
    director:
      id: sighting
      kind: diary
      title: What the adviser saw
      found: a page from a shot list
      in: [early]
      reveals: [wearer]
      text: |-
        Watched him from under a canoe for most of an hour.

        He had the caterer by the collar. He stood her by a tree, backed away, and held up both hands with the thumbs out, like a little window. Then he moved her a foot to the left and let the bees have her.

        {keeper.formal} never cared how it looked. And {keeper.formal} didn’t tick.
      signed: "{counsellor.first}"
    sound:
      id: sighting
      kind: diary
      title: What the adviser saw
      found: a sheet from a petty cash book
      in: [early]
      reveals: [wearer]
      text: |-
        He came in while I was under the bed. Last time I heard the boots all the way up the path. This time nothing, on bare boards, at that weight.

        I thought he had found me. He reached down past my face, took my travel clock, and pulled out the battery.

        Then he stood with his head on one side for ages. He whispered, “Tell him what?”
      signed: "{counsellor.first}"
  - fork: culprit
    stunt:
      id: confession
      kind: transcript
      title: He got it off once
      found: a cassette, in a player that still works
      in: {fork: length, short: [late, origin, store, hide], else: [late, origin]}
      reveals: [wearer]
      heading: Unmarked cassette
      subheading: "{day-2.date}. The voice is too swollen to place."
      text: |-
        Man: It’s off. He said my name, by the hive, and it came off, only I’d already swung.

        Man: I should go and tell someone.

        (He tries to stand. He screams.)

        Man: I’d forgotten. Two days, and I’d forgotten what it’s like. Eleven years of that, off a roof, for a film that never came out.

        Man: Just as far as the road. I’ll wear it as far as the road.

        (Humming.)
    director:
      id: confession
      kind: transcript
      title: He got it off once
      found: a pocket recorder, wound back to the start
      in: {fork: length, short: [late, origin, store, hide], else: [late, origin]}
      reveals: [wearer]
      heading: Pocket recorder
      subheading: "{day-2.date}. The speaker’s lips are badly stung."
      text: |-
        Man: I’m out. He named me, next to the hive, with about his last breath. There’s so much of it on my shoes.

        (Retching.)

        Man: I had it all wrong. I had it loud. It’s so quiet, and they look at you like you’re going to help.

        Man: Everything I’ve made is rubbish. That was the first true thing I ever saw.

        Man: I only need the ending.

        (Mesh rustles.)
    sound:
      id: confession
      kind: transcript
      title: He got it off once
      found: a small tape recorder, sealed in a bag
      in: {fork: length, short: [late, origin, store, hide], else: [late, origin]}
      reveals: [wearer]
      heading: Wild track
      subheading: "{day-2.date}. A whisper, beautifully recorded."
      text: |-
        Man: The veil’s off. He said my name, by the hive, and it let go, but I had already killed him.

        Man: All five are in there. It keeps their voices. I was fourteen, and my sister rang home that night, and I wouldn’t come to the phone because of a programme.

        Man: She’s just saying, “Tell him,” and then the hum covers it.

        Man: Once more. I nearly had it.

        (The tape runs out.)

  # The weakness
  - fork: weakness
    smoke:
      id: child
      kind: child
      tags: [children]
      title: A camper’s nature project
      found: a faded crayon drawing
      in: [early]
      reveals: [weakness]
      text: |-
        BEES by Denny age 8

        {keeper.formal} let me do the puffer. When bees smell his smoke they go all dozy and stand still.

        I puffed it at {keeper.formal} for a joke and HE stood still. He did not move for ages. His hat was buzzing.

        After he said do it again if I ever come to your cabin.
    pan:
      id: child
      kind: child
      tags: [children]
      title: A camper’s letter home
      found: a child’s letter, never posted
      in: [early]
      reveals: [weakness]
      text: |-
        Dear Mom,

        Nurse Alma used to bang her jam pan to make the bees sit down. She is dead now so we borrowed it for our band.

        When I banged it {keeper.formal} stopped with one foot in the air. When I stopped he went on. We did it three times!

        He asked if I have to go home. I said yes. Sorry about my socks.
    telling:
      id: child
      kind: child
      tags: [children]
      title: A camper’s funeral
      found: a page from a child’s scrapbook
      in: [early]
      reveals: [weakness]
      text: |-
        My newt died. Nurse Alma once said you have to knock with her door key and tell the bees or they go wrong.

        I could not reach the hive so I knocked on the fence and said Mr Wiggles is dead.

        {keeper.formal} was going by in his black hat and he stopped like a statue. All the noise in him went quiet.

        I got a new newt.
  - fork: weakness
    smoke:
      id: diary
      kind: diary
      title: The beekeeper’s hive book
      found: a leaf from a hive book
      in: [early, office, store]
      reveals: [weakness]
      text: |-
        May. Laid two cups again.

        June. Painted the veil. The little ones were asking why my face is wet.

        July. They have started building in it. It is company.

        August. Trunks are coming out. I find that I have sharpened things. Only my old smoker stops me now, a few breaths at a time. I have put it where someone else might find it.
    pan:
      id: diary
      kind: diary
      title: The beekeeper’s hive book
      found: a page stuck together with honey
      in: [early, office, store]
      reveals: [weakness]
      text: |-
        Alma, I went to fetch your cardigan and you went while I was out of the room. I can’t have people going out of rooms.

        The bees agree. They are in the hat now, and down my back.

        If you were here you would beat your pan, and we should all settle, for as long as you kept it up. The bus is ordered for Saturday. Somebody beat the pan.
    telling:
      id: diary
      kind: diary
      title: The beekeeper’s hive book
      found: a black-edged page
      in: [early, office, store]
      reveals: [weakness]
      text: |-
        Went down again with her key. It is only knock, and say who has died, and they stand quiet. Any death would do, from anyone. I got as far as “Your mistress.”

        If I say it, it will be so.

        They think that she has only gone somewhere, and that it could have been prevented. They have come into my veil to talk about how.

  # The twist
  - fork: twist
    sequel:
      id: plan
      kind: memo
      title: The producer’s fax
      found: a fax that never went
      in: [office, late, safe]
      reveals: [twist]
      heading: "{film}"
      fields: {To: Foreign sales, From: "{producer.first} {producer.last}", Date: "{day-1.full}"}
      text: |-
        You will hear that I am dead. Use it.

        The bees leave me alone, since I have no wish to leave. In a raincoat I pass for crew. The footage is extraordinary and nobody is on wages.

        I have run short of people, so am calling the extras back. If they get the veil off him I shall be right behind them with a box. Announce parts two to five.
    negative:
      id: plan
      kind: letter
      title: The laboratory complains
      found: a letter from a film laboratory
      in: [office, late, safe]
      reveals: [twist]
      heading: Overnight Film Services
      text: |-
        Dear Ms {producer.last},

        We return roll 9, your close-up of the veil, and will not be printing it. It weighed five pounds on arrival and weighs seven now.

        Our night man says that there is another veil in the can, and that it knows him. He has asked to go with it. We have had to lock him in the canteen.

        Whatever you do with the first one, do it to this.
      signed: Dispatch, {day-5.short}
    hands:
      id: plan
      kind: badge
      title: The evidence clerk’s pass
      found: a pass on a chewed lanyard
      in: [office, late, safe]
      reveals: [twist]
      heading: County evidence store
      fields: {Name: Orrin Platt, Post: Clerk, Status: Retired}
      text: |-
        I enclose my old pass so you know I am not a crank. Never lift that veil except in his own gauntlets. Not rubber, not tongs. It goes up you like a squirrel. I had it on for half a minute, and my wife still sleeps at her sister’s. The girl only got away with it because of what she had on her hands.

  # The veil
  - pick:
      - id: report
        kind: report
        title: The deputy’s report
        found: a photocopied police form
        in: [early, office]
        reveals: [veil]
        heading: County Sheriff
        fields: {Place: "{site}", Dead: Five and suspect, Witness: "{counsellor.first} {counsellor.last}"}
        text: |-
          Victims were in bed, faces waxed. Witness states that she got suspect beside his hive, took hold of the veil and called him by name, and it came off. She put it on the fire.

          Suspect came towards me with his arms out, shouting “Not empty.” I fired twice.

          At dawn the veil was back on the hive, damp, like a mushroom. I have left that out of the typed copy.
      - id: report
        kind: cutting
        title: The anniversary piece
        found: a newspaper cutting
        in: [early, office]
        reveals: [veil]
        heading: Film crew to use real death mask
        text: |-
          Fifteen years after beekeeper {keeper.first} {keeper.last} killed five counsellors at {site}, his veil is to be a star.

          Sole survivor {counsellor.first} {counsellor.last} says that it loosened only when she spoke his name beside the hive. She has always claimed that she then burnt it, empty, and that it grew again.

          “I hope nobody tries it on,” she said. The producer thanked her for the idea.
      - id: report
        kind: chart
        title: The survivor’s notes
        found: a hospital chart, folded in four
        in: [early, office]
        reveals: [veil]
        heading: County Hospital
        fields: {Patient: "{counsellor.first} {counsellor.last}", Admitted: "From {site}", Stings: "212"}
        text: |-
          Will not be said goodnight to. Asks staff to back out of the room.

          Same account daily: the veil comes off if you are by the hive and know who is inside, and say so. Insists that she burnt it. Shown a photograph of it, whole, she said, “That’s because there was nobody in it.”

          Her five friends were buried this week. She has asked who is feeding Josie’s cat.
  - pick:
      - id: postcard
        kind: postcard
        title: A card to a grave
        found: a postcard that was never sent
        in: [late, hide, safe]
        reveals: [veil]
        heading: Greetings from {site}
        fields: {To: Josie, At: "Row F, by the tap", Town: "{place} cemetery"}
        text: |-
          Back again. The girl playing you is nice, and too tall.

          I never told you this. When I’d named him by the hive and had it off, he asked me to put it back and light it. He said the bees only die if there’s somebody alive inside. I was nineteen. I burnt it empty.

          You held the door for me, and I couldn’t do one thing.
        signed: "{counsellor.first}"
      - id: postcard
        kind: postcard
        title: A card to her doctor
        found: a postcard of the lake
        in: [late, hide, safe]
        reveals: [veil]
        heading: Sunset at {place}
        fields: {To: Dr Amory, At: The Thursday group, Town: County Hospital}
        text: |-
          You said that coming here would show me it was over.

          Name him by the hive and it lifts. That part I told you. The rest is that it has to burn on a living head, or the swarm just moves house. He knelt down for me and I couldn’t. He’d taught me to whistle.

          I think I could now. Is that progress?
        signed: "{counsellor.first}"
      - id: postcard
        kind: postcard
        title: A card to her son
        found: a postcard, soft with handling
        in: [late, hide, safe]
        reveals: [veil]
        heading: Happy days at {site}
        fields: {To: Sam, At: Care of Grandma, Town: To read when older}
        text: |-
          This is why I never let you go to camp.

          There is a veil. It comes off by its hive, if you say who’s under it. But burn it with nobody alive inside and it grows again. I knew that, and was kind instead, and now more people are dead.

          I am not going to write the word that goes at the end. Wear your coat.
        signed: Mom
