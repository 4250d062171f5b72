# The possessed are the bodies of former tenants. The dummies are the tenants.
scenes:
  - {foes: possessed, count: 1, see: "A **woman** in a 1960s minidress is ironing, with one hand flat under the iron.", detail: "{Foes} has not noticed the smell. She attacks anyone who comes by empty-handed. Give her something to press, and she lets them all pass.", tags: [body horror]}
  - {foes: possessed, count: 1, see: "A **woman** stands with her face to the wall, like a broom put away.", detail: "{Foes} is not in use. Any voice brings {mr} into her, from the feet up, in one round. Sneak gets by, and so does silence in stockinged feet."}
  - {foes: possessed, count: 1, see: "A **grey-faced woman** is practising a smile, pushing it up with two fingers.", detail: "{Foes} asks, in an old man’s voice, whether it is convincing. She steps aside for helpful criticism, and goes for the mouth of anyone who flatters her."}
  - {foes: possessed, count: 1, see: "A **woman** in a nurse’s cape sits spooning cold porridge into herself, mostly missing.", detail: "{Foes} is being refuelled, and blocks the way. She tells each survivor something unkind that {friend.first} once thought of them. Whoever passes Willpower walks by. She springs at whoever answers."}
  - {foes: possessed, count: 1, see: "A **woman** on her knees is scrubbing one spot, with a brush worn to the wood.", detail: "{Foes} seizes any ankle that treads on the wet part. Going round the edge takes a Dex check, or a polite request and ten minutes’ wait."}
  - {foes: possessed, count: 1, indoors: true, see: "A **woman** is dusting the top of the wall, with nothing under her feet.", detail: "{Foes} hangs by the fingers of one hand, which have broken. She drops on whoever passes beneath with a light. In the dark she goes on dusting.", tags: [body horror]}
  - {foes: possessed, count: 1, see: "A **woman** in a duffel coat walks up and down, rocking an empty suitcase.", detail: "{Foes} was stopped while leaving, in 1967, and the legs have never given up. She lashes out at anything in her path. Count her turns, and cross behind her."}
  - {foes: possessed, count: 2-3, see: "{N} **women** sit in a row, breathing in turn, one breath between them.", detail: "{Foes} share a sentence too, a word each, asking the party to go back. He can only spare enough for one to move at a time, until one is hurt. Running past provokes one attack."}
  - {foes: possessed, count: 2-3, see: "{N} **women** are folding a sheet, without looking at it or each other.", detail: "{Foes} mean to put it over somebody, and carry them to {lair}. Anyone who takes a corner and helps (Acting) is taken for staff, with all their friends."}
  - {foes: dummy, count: 1, see: "A carved **figure** in a tiny anorak sits with its hand out, palm up.", detail: "{Foes} asks to be held, just for a minute. It keeps still for that long, then opens the holder’s arm to look for the way in. Put it down in time, and it thanks them."}
  - {foes: dummy, count: 1, see: "From under a **heap of blankets**, {friend.first}’s voice says that she has hurt her leg.", detail: "{Foes} waits there to back-stab whoever reaches in. Asked any question about the party, it says “Oh, you know,” and then, in its own voice, “Please.”"}
  - {foes: dummy, count: 1, see: "A wooden **doll** is propped by a telephone, with the receiver tied to its head.", detail: "{Foes} tells callers that all is well, in any voice needed. Its own mother still rings on Sundays. It attacks whoever touches the receiver, and nobody else."}
  - {foes: dummy, count: 1, see: "A small **wooden woman** sits with a razor, among curls of her own forearm.", detail: "{Foes} is sure that there is skin a little further down. It wants to compare. Ask its name and listen, and it forgets to for three rounds."}
  - {foes: dummy, count: 1, see: "A **puppet** with real hair lies face down, exactly where you would step.", detail: "{Foes} cuts the heel of whoever steps over it. Notice sees the blade beneath. A coat dropped on top keeps it there, murmuring about how warm it is."}
  - {foes: dummy, count: 2-4, see: "{N} **wooden figures** are huddled round a candle end, not quite close enough to catch.", detail: "{Foes} turn to whatever is warmest, whenever nobody is looking. Leave them a lit lamp or a worn scarf, and they fight over that instead.", tags: [fire]}
  - {foes: dummy, count: 2-6, see: "{N} **little carved women** stand in a queue, each with a handbag.", detail: "{Foes} have heard that there are vacancies, and discuss in whispers who gets which survivor. Told firmly that viewing is tomorrow (Persuade), they wait."}
  - {foes: dummy, count: 2-3, see: "{N} **dolls** sit inside one woman’s overcoat, stacked up to fill it.", detail: "{Foes} are being a person, and say good evening. Whoever says it back and keeps walking is safe. Staring brings the whole coat down on them."}
  - {foes: dummy, count: 2-5, see: "{N} **wooden heads** are turned your way, and one is speaking with your voice.", detail: "{Foes} repeat whatever the party last said, getting closer each time that the light moves. One survivor walking backwards, with a steady torch, holds them all."}
  - {foes: dummy, count: 2-5, see: "{N} **small figures** lie in a row under one blanket, with their painted eyes open.", detail: "{Foes} cannot sleep, and have kept up the habit. They rise at any light shone on them. Someone who says goodnight to each can tiptoe by."}
  - {foes: dummy, count: 2-4, see: "{N} **carved women** are holding down a dressmaker’s form, and unpicking its chest.", detail: "{Foes} take turns to climb inside, and come out disappointed. They will try a survivor next. Sneak gets past while one is in and the rest are asking what it is like."}
  - {foes: dummy, count: 2-6, see: "{N} **wooden dolls** sit round a photograph, passing it from hand to hand.", detail: "{Foes} cannot remember which of them is the girl in it. They bar the way until told, and attack a ditherer. Point to any one, and the rest turn on her."}
  - {foes: dummy, count: 2-3, see: "{N} **dolls** hang by their collars from a line, smelling of fresh varnish.", detail: "{Foes} ask in {friend.first}’s voice to be lifted down, and slash whoever does it. They can unhook themselves in two rounds, once it is clear that nobody will."}

wandering:
  - {foes: possessed, count: 1, text: "{Foes} comes to turn down the survivors’ collars for the night."}
  - {foes: possessed, count: 1, text: "{Foes} walks in on the side of a broken ankle, and asks in an old man’s voice for less noise."}
  - {foes: possessed, count: 1, text: "{Foes} brings a basin and a towel, and wants to know who is first."}
  - {foes: possessed, count: 2, text: "{Foes} arrive with a tape measure. One is to do the holding down."}
  - {foes: dummy, count: 1, text: "{Foes} is sitting on the last survivor’s bag. It has been there for some time."}
  - {foes: dummy, count: 1, text: "{Foes} calls “Wait for me” from behind, in the voice of somebody who is in front."}
  - {foes: dummy, count: 2-3, text: "{Foes} are suddenly close by, holding hands, with a razor in each spare one."}
  - {foes: dummy, count: 2-4, text: "{Foes} come clicking after the party, each reciting an old home address."}
  - {text: "One survivor’s right hand is found to be doing up their top button."}
  - {text: "An elderly man coughs, just behind them, so as not to startle anyone."}
  - {text: "A smell of {friend.first}’s shampoo goes by, at a slow walk, with a stoop."}
  - {text: "Everyone’s breath smokes. There is one gap in the group where they have been leaving room for somebody."}
  - {text: "A scrap of paper blows past. It has a survivor’s signature on it nine times, getting better."}
  - {text: "The scratching of the nib stops. Far off, {friend.first} says “No, I was using that.” It starts again."}
