creatures:
  parent stock: The first patient, whom Dodder unravelled and did not kill. She runs through every pipe in the hospital, and keeps one ordinary hand, with a ring on it.
  zombie: Those who died before the coaches came. Dodder has threaded them with tubes, and works them like gloves. They go towards warmth.
  relapse: A zombie that the soldiers shot. The tubes have sewn it up again, tighter, and it runs.
  culture: What drips from a cut tube. It gathers in pink pools and creeps towards breath.

scenes:
  - {foes: zombie, count: 1, tags: [corpses], see: "A **man** in pyjamas and a trilby waits with a suitcase on his knees.", detail: "{Foes} gets up for anyone who looks official, and grasps. Tell him that his will be the next coach, and he sits down again."}
  - {foes: zombie, count: 1, tags: [corpses], see: "A **nurse** is feeling for the pulse in a severed arm.", detail: "{Foes} would much prefer one that has a pulse, and grasps at wrists. Anyone with both hands in their pockets can walk by."}
  - {foes: zombie, count: 1, tags: [corpses, body horror], see: "A **patient** pushes a drip stand, and its tube comes out of his eye socket.", detail: "{Foes} cannot go a step without the stand. Kick it away (1 AP), and he falls and crawls after it."}
  - {foes: zombie, count: 1-3, tags: [corpses], see: "Something zipped into black **plastic** is sitting up, and sucking the plastic in.", detail: "Any noise brings out {foes}, two rounds later. Get by with Stealth DC 6, or pin the plastic shut."}
  - {foes: zombie, count: 2-6, tags: [corpses], see: "{N} **patients** with black labels stand in a queue that leads nowhere.", detail: "{Foes} attack anyone who pushes in front. Join the back, shuffle with them for a minute, and slip away at the head."}
  - {foes: zombie, count: 2-4, tags: [corpses], see: "{N} dead **visitors** sit round a pillow, nodding, on strings of pink tube.", detail: "{mrs} has arranged {foes} for company, and does their voices. Wish them good evening and she holds them back. Anything else, and she forgets to."}
  - {foes: zombie, count: 2-4, tags: [corpses], see: "{N} **soldiers** stand guard, with pink fringes growing out through their gas masks.", detail: "{Foes} are blind behind the eyepieces, and lunge at footsteps. Something rolled or thrown draws them all off for a round."}
  - {foes: zombie, count: 2-6, tags: [corpses, body horror], see: "{N} **people** are holding hands, and the hands have grown together.", detail: "{Foes}, all one family, were told to stay together. They sweep towards warmth in a line. Duck under a pair of arms with Dodge DC 6."}
  - {foes: zombie, count: 2-3, tags: [corpses], see: "{N} **orderlies** are strapping a stretcher tight, though it has already cut its load in two.", detail: "{Foes} want another patient, and grasp anyone who limps or bleeds. Walk briskly, with the hurt in the middle."}
  - {foes: zombie, count: 2-6, tags: [corpses], see: "{N} **figures** in gowns are waving, slowly, at where the coaches went.", detail: "{Foes} all face one way, and have worn their shoulders through. Pass behind them with Stealth DC 6. They turn at the sound of wheels."}
  - {foes: relapse, count: 1, tags: [corpses], see: "A **woman** lies with a hole in her forehead, which is being darned from inside.", detail: "{Foes} will be finished in three rounds, and spring up. Be gone by then, or pull the thread out with Surgery DC 6."}
  - {foes: relapse, count: 1, tags: [corpses, body horror], see: "A **man** is doing his exercises, with both knees sewn on backwards.", detail: "{Foes} runs at anything that runs. Go past at the pace of someone on crutches, and he only watches."}
  - {foes: relapse, count: 1, indoors: true, tags: [corpses], see: "Bare **feet** show beneath a curtain, up on their toes.", detail: "{Foes} waits for someone to draw it, and has waited two days. Leave it drawn, and keep two spaces off."}
  - {foes: relapse, count: 1-2, tags: [corpses, gore], see: "A heap of **shot patients** is twitching, as threads try different pieces together.", detail: "They have made {foes} so far, near the bottom. Getting out takes two rounds. Hurry past, or set light to the heap."}
  - {foes: culture, count: 1-3, see: "A cut **tube** is dribbling, and the dribble has started uphill.", detail: "It has made {foes}. Knot the tube to stop more coming, and step over with held breath (Athletics DC 6)."}
  - {foes: culture, count: 2-6, see: "{N} **bedpans** are brimming with something pink, which leans as you breathe.", detail: "{Foes} slop out at anyone who speaks. A bottle of bleach stands by, enough to draw one line that they will not cross."}
  - {foes: culture, count: 2-4, see: "{N} **slippers** are creeping along by themselves, leaving wet tracks.", detail: "{Foes} have got into them, and will climb any leg that stands still. Keep walking."}
  - {foes: culture, count: 1, see: "An **oxygen mask** lies ready, with a pink skin across the inside.", detail: "{Foes} springs at any face that bends over it. Turn it over with a foot, and it is trapped."}
  - {foes: culture, count: 1-4, see: "A bowl of **jelly** has been left out for a patient, and is climbing the spoon.", detail: "It parts into {foes} when anyone comes within two spaces. Put something over the bowl, or give it room."}
  - {foes: culture, count: 2-6, see: "{N} wet **handprints** are sliding towards you, with no hands in them.", detail: "{Foes} came off {mrs}, and have kept the shape that she thinks about most. They stop at a line of salt or soap, and can be jumped."}
  - {foes: culture, count: 1-4, tags: [corpses], see: "A dead **chaplain** is blowing a pink bubble, very slowly.", detail: "It bursts into {foes} in two rounds, or at once if he is touched. There is time to walk past."}

wandering:
  - {foes: zombie, count: 1, tags: [corpses], text: "{Foes} wheels itself up in a chair, with its fingers going round in the spokes."}
  - {foes: zombie, count: 1, tags: [corpses], text: "{Foes} comes holding out a black label, as if there had been some mistake."}
  - {foes: zombie, count: 2-3, tags: [corpses], text: "{Foes} have squeezed in from the street through the army’s mesh, and are scored all over in diamonds."}
  - {foes: zombie, count: 2-4, tags: [corpses], text: "{Foes} arrive in outdoor coats, carrying dead flowers head downwards."}
  - {foes: zombie, count: 1-2, tags: [corpses], text: "A tube drags up {foes} by the neck. “I found someone to help you,” says {mrs}, and lets go."}
  - {foes: relapse, count: 1, tags: [corpses], text: "Bare feet slap, a long way off and then not. It is {foes}, with its gown flying."}
  - {foes: relapse, count: 1, tags: [corpses], text: "{Foes} comes at a gallop on its hands, still strapped to a spinal board."}
  - {foes: culture, count: 2-4, text: "A drain coughs, and begs your pardon. It has brought up {foes}."}
  - {text: "A loudspeaker on an aircraft passes over, thanking the people of {place} for their patience."}
  - {text: "Someone’s collar is turned down and smoothed, from behind. Nobody is standing there."}
  - {text: "The pipes carry {friend.first}’s voice, very tired. “No, I’m still here. No, I won’t.”"}
  - {text: "All the plumbing shudders in short bursts. She is crying, and trying to do it quietly."}
  - {text: "A cup of water slides into view, pushed by a thread. It is at exactly blood heat."}
  - {text: "Outside, a great many hands slide along the wall, keeping level with the party."}
