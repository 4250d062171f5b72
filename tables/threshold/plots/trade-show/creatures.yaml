creatures:
  zombie: Lot 1, the Crowd. Some are the rehearsal’s shoppers and some are factory stock, all dressed for a Saturday in town.
  carrier: Lot 2, the Good Neighbour. A person filled tight with the product and made up to look well. It knows what it is for, and apologises.
  steeplejack: Lot 3, the Upstairs Maid. An ape with two extra joints in each arm, put into a frilled apron for the sale. It takes people by the chin.
  parent stock: Lot 4. A student who volunteered for ten days, grown to fill the Clock. He keeps one ordinary hand, with a school ring on it.

scenes:
  - {foes: zombie, count: 1, tags: [corpses], see: "A **woman** with a basket is pointing at things, and has no lower jaw.", detail: "{Foes} from the rehearsal still does as she was briefed. She attacks anyone who hurries. Stroll, and point at something."}
  - {foes: zombie, count: 1, tags: [corpses], see: "A **man** revolves on a display turntable, bolted to it by one foot.", detail: "{Foes} grasps whoever is nearest as he comes round, and will tear free if shot. Cross while his back is turned, with Dodge DC 6."}
  - {foes: zombie, count: 1, tags: [corpses], see: "A grey **student** holds out a time sheet for somebody to sign.", detail: "{Foes} has been waiting a week to go home. He follows, and bites after a minute. Sign it, and he sits down to wait for the coach."}
  - {foes: zombie, count: 2-6, tags: [corpses], see: "{N} **shoppers** stand in clear plastic covers, which suck in and out.", detail: "{Foes} are new stock, and split their wrapping if brushed. Stealth DC 6 threads between them. Their eyes follow all the way."}
  - {foes: zombie, count: 2-4, tags: [corpses], see: "{N} **people** kneel round something, while a camera lowers itself for a better view.", detail: "{Foes} are being filmed feeding, and have five minutes of it left. They rise if anyone blocks the light. Keep behind the lamp."}
  - {foes: zombie, count: 2-6, tags: [corpses], see: "{N} **customers** queue at nothing, each chewing the collar in front.", detail: "{Foes} fall on anyone who passes the head of the line. Go round the tail, or call “Next, please” and they all shuffle off."}
  - {foes: zombie, count: 2-3, tags: [corpses], see: "{N} **figures** with rulers painted on their chests stand riddled with holes.", detail: "{Foes} show how much shooting the product will take. They charge at a drawn gun. Holster everything, and they wait."}
  - {foes: zombie, count: 2, tags: [corpses], see: "An elderly **couple** walk arm in arm, stitched together at the sleeve.", detail: "{Foes} met on the rehearsal coach, and were cast as married. They lunge in different directions. Pass on both sides at once, or run."}
  - {foes: zombie, count: 1-4, tags: [corpses], see: "A **red dot** slides across the floor, and dead feet shuffle after it.", detail: "A bidder is trying the controls of {foes}. The dot settles on whoever moves fastest. A flashlight beam leads them off just as well."}
  - {foes: zombie, count: 3-6, tags: [corpses], see: "{N} **bodies** are posed as a family picnic, and all their heads turn.", detail: "{Foes} are held in place with fishing line, which snaps in two rounds once they smell blood. The unhurt can walk by. Anyone else must run."}
  - {foes: carrier, count: 1, tags: [body horror, explosion], see: "A very stout **lady** asks if someone could help with her top button.", detail: "{Foes} weeps through her make-up, and cannot stop her feet. The button is all that holds her. She is slow: keep three spaces off, and keep going."}
  - {foes: carrier, count: 1, tags: [body horror, explosion], see: "A swollen **man** has tied himself to a rail with his own scarf.", detail: "{Foes} begs them to be quick, while his fingers undo the knot. It takes him two rounds. He thanks anyone who gets past."}
  - {foes: carrier, count: 1-3, tags: [body horror, explosion], see: "A **collecting tin** rattles, in a hand like a blown-up glove.", detail: "The firm has dressed {foes} for charity work, to draw people close. Throw a coin, and the drill is to go and pick it up."}
  - {foes: carrier, count: 2-4, tags: [body horror, explosion], see: "{N} shiny **people** stand well apart, breathing in sips.", detail: "{Foes} cannot help walking up to anyone they notice, so they keep their eyes shut. Stealth DC 6 gets past. A failure, or a voice, sets them off."}
  - {foes: carrier, count: 2-6, tags: [body horror, explosion], see: "{N} **greeters** in sashes squeak like balloons as they open their arms.", detail: "{Foes} make for the largest group, saying sorry. Cross singly and well spaced, and they dither. One bursting may set off the next."}
  - {foes: steeplejack, count: 1, indoors: true, tags: [animals, body horror], see: "Two **apron strings** hang from a gap in the ceiling, and are drawn slowly up.", detail: "{Foes} waits over the middle of the room for a lifted chin. Cross by the wall, looking at the floor."}
  - {foes: steeplejack, count: 1, tags: [animals, body horror], see: "A long-armed **shape** is turning a dummy’s head round and round, and glancing at the camera.", detail: "{Foes} expects a treat, and will try a real head next. Applaud, and it goes to its hatch for a minute to be paid."}
  - {foes: steeplejack, count: 1, tags: [animals, body horror], see: "A **gift box** the size of a hatbox has knuckles showing under the lid.", detail: "{Foes} is folded inside, to show how it ships. It needs a round to get all of itself out. Put something heavy on top."}
  - {foes: steeplejack, count: 1-2, indoors: true, tags: [animals, body horror], see: "A keeper’s **rubber glove** is being stroked by fingers that come from the ceiling.", detail: "The glove smells of {keeper.first}, and is a comfort to {foes}. Anyone who comes within three spaces is snatched. Go wide, and quietly."}

wandering:
  - {foes: zombie, count: 1, tags: [corpses], text: "{Foes} pushes a pram round the corner. It holds a camera, which tilts up at each face."}
  - {foes: zombie, count: 2-3, tags: [corpses], text: "{Foes} come on with carrier bags wired to their wrists. The bags are for the pieces."}
  - {foes: zombie, count: 2-4, tags: [corpses], text: "“A few more, for the gentleman who was out of the room.” A hatch lets in {foes}."}
  - {foes: zombie, count: 1, tags: [corpses], text: "{Foes} has been dressed in a copy of one survivor’s clothes, down to the stain. It makes for the original."}
  - {foes: carrier, count: 1, tags: [body horror, explosion], text: "“Is somebody there? I’m one of you, I was at the rehearsal.” It is {foes}, and he is telling the truth."}
  - {foes: carrier, count: 1-2, tags: [body horror, explosion], text: "A squeak like rubbed balloons announces {foes}, edging sideways through the doorway."}
  - {foes: steeplejack, count: 1, tags: [animals, body horror], text: "A hand comes down and tidies the last survivor’s hair. It belongs to {foes}, which is finding the chin."}
  - {foes: steeplejack, count: 1, tags: [animals, body horror], text: "All the cameras swing to a spot just above the party. A moment later {foes} arrives there."}
  - text: "“Could the tall one turn round? Thank you. And say something about your family?”"
  - text: A microphone is left on. Someone yawns, and asks whether there is any more of the salmon.
  - text: The music stops, and plays back the last thing that a survivor whispered, with a translation.
  - text: Far off, a cheese wire sings. Every pipe shudders, and then a hand pats one, as if to say that it is over.
  - text: A hatch slides up on darkness, stays open while a voice reads out some measurements, and shuts.
  - text: Nozzles in the skirting rinse the floor around the party’s feet, ahead of time.
