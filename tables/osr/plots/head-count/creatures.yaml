# The walking corpses are its copies of Pettifer, a stoker buried here in 1957. The hatchlings are its tries at hands.
creatures:
  walking corpse: The imitation learned its trade by copying Pettifer, a stoker buried here in 1957. Each attempt has his beard, and about half his wits.
  hatchling: One of the imitation’s tries at a hand. It runs on its fingers, of which it has too many, and keeps a sting under one nail.

scenes:
  - {foes: walking corpse, count: 1, tags: [corpses], see: "A **bearded man** in a canvas shroud is shovelling nothing into nothing.", detail: "{Foes}, copied from a long-dead stoker, keeps a steady stroke and grabs whatever interrupts it. Pass behind him on the forward swing."}
  - {foes: walking corpse, count: 1, tags: [corpses], see: "A **frozen sailor** stands with his head on backwards, waiting to be told.", detail: "{Foes} is an early attempt, and walks away from whatever he wants to bite. Stay where he can see you, and he retreats."}
  - {foes: walking corpse, count: 1, tags: [corpses], see: "A **dead man** is trying to post his whole arm into a mitten.", detail: "{Foes} has been made with two left hands, and is absorbed. He attacks if jostled. A second mitten, tossed down, occupies him all night."}
  - {foes: walking corpse, count: 1-3, tags: [corpses], see: "Old **sailcloth** lies stitched up in the way, with a beard coming through the seam.", detail: "It holds {foes}, copied shroud and all. Tearing out takes two rounds from the first touch. A Dexterity check steps over."}
  - {foes: walking corpse, count: 2-3, tags: [corpses], see: "{N} **men** with the same dead face are taking turns to wear one cap.", detail: "{Foes}, copied from one dead stoker, maul anyone else in a hat. Go bareheaded, or throw one among them."}
  - {foes: walking corpse, count: 2-6, tags: [corpses], see: "{N} identical **corpses** stand in line, jaws dropping open one after another.", detail: "{Foes} are numbering off, without breath. They seize anyone who is out of line. Join the end, mouth a number, and sidle away."}
  - {foes: walking corpse, count: 2-6, tags: [corpses], see: "{N} **bearded figures** are laying one of their number out, rather well.", detail: "{Foes} know only the funeral, and take turns at it. Walk by slowly with heads bowed. Anybody who talks is chosen next."}
  - {foes: walking corpse, count: 2-3, tags: [corpses, body horror], see: "{N} **stokers** lean together, sharing a beard.", detail: "{Foes} were never properly separated. They lunge at once in different directions, and fall over if the party passes on both sides."}
  - {foes: walking corpse, count: 2-6, tags: [corpses], see: "{N} **dead men** are queueing, each with a block of snow held like a suitcase.", detail: "{Foes} have caught its longing for the ship. They bite anyone who pushes in. Announce a delay (Acting), and they sit down."}
  - {foes: hatchling, count: 1, tags: [body horror], see: "A **mitten** is making its way along the ground, against the draught.", detail: "{Foes} is inside: a practice hand with nine fingers and a sting under one nail. A boot on the cuff traps it."}
  - {foes: hatchling, count: 1, tags: [body horror], see: "A **hand** sticks out of a drift of frost, offering to be shaken.", detail: "{Foes} has no arm behind it, and stings whoever takes hold. Give it a tool handle, and it shakes that for an hour."}
  - {foes: hatchling, count: 1-3, tags: [body horror], see: "A **drumming** of fingernails comes from under an upturned basin.", detail: "The weather assistant trapped {foes} here. The basin creeps towards warm feet, and tips over in three rounds unless weighted."}
  - {foes: hatchling, count: 2-3, tags: [body horror], see: "{N} **hands** with too many fingers are playing cat’s cradle with a bootlace.", detail: "{Foes} will spring at any bare skin. They are tangled for the first round, and for good if somebody pulls the loose end (Sleight)."}
  - {foes: hatchling, count: 2-6, tags: [body horror], indoors: true, see: "{N} pink **things** hang from the roof by one finger each, like gloves drying.", detail: "{Foes} drop on whatever is warmest. Slide a lamp or a hot flask along the floor, and walk round the heap."}
  - {foes: hatchling, count: 2-6, tags: [body horror], see: "{N} **hands** are doing up and undoing the buttons of an empty shirt.", detail: "{Foes} are practising, and swarm on to any other fastening that they hear. Hold your zips and buckles still (Sneak), or leave them a coat."}
  - {foes: hatchling, count: 2-3, tags: [body horror], see: "{N} **things** like skinned crabs sit up as you come, and start counting you.", detail: "{Foes} fold a finger for each person, and attack when they have a total. Keep changing places, and they have to start again."}
  - {foes: hatchling, count: 2-6, tags: [body horror], indoors: true, see: "{N} **fists** are tucked along the foot of the wall, slowly clenching.", detail: "{Foes} are asleep where a warm pipe runs. Light wakes them. Cross in the dark, keeping to the middle."}

wandering:
  - {foes: walking corpse, count: 1, tags: [corpses], text: "{Foes} falls in at the back of the party, and keeps step until somebody counts heads."}
  - {foes: walking corpse, count: 1, tags: [corpses], text: "{Foes} comes up in a borrowed parka, hood drawn tight, waving like a friend. The wave does not stop."}
  - {foes: walking corpse, count: 2-3, tags: [corpses], text: "{Foes} arrive carrying a plank between them, looking for somebody to bury."}
  - {foes: walking corpse, count: 2-6, tags: [corpses], text: "{Foes} trudge up in single file, all with one dead stoker’s face, each a little better finished than the last."}
  - {foes: hatchling, count: 1, tags: [body horror], text: "Somebody feels a reassuring hand on their shoulder. It is {foes}."}
  - {foes: hatchling, count: 1, tags: [body horror], text: "{Foes} has got into a pocket, and is holding hands with the next thing to come in."}
  - {foes: hatchling, count: 2-3, tags: [body horror], text: "{Foes} scuttle up with a tape measure, and sting whoever will not keep still."}
  - {foes: hatchling, count: 2-6, tags: [body horror], text: "A patter like applause comes nearer. It is {foes}, running."}
  - text: An intercom whispers “Seven,” waits, and adds hopefully, “Eight?”
  - text: In the cold, count the plumes of breath. There is one more than there are people, low down, and then it has gone.
  - text: A time switch plays the leader’s voice over the intercom. “From the left, number.” After six silences, somebody does.
  - text: One of the party’s own coughs is repeated a long way off, twice, the second time perfectly.
  - text: A fingernail lies on the ground, whole, clean, and about the size of a saucer.
  - text: The ship’s hooter carries on the wind for a moment. Something under your feet tries to do it.
