# The walking corpses are the werewolf’s victims. The rat swarms began with the teacher’s test animals.
scenes:
  - {foes: walking corpse, count: 1, tags: [corpses], see: "A **rambler** in a rotted cagoule stands turning a map round and round.", detail: "{Foes} was never found, and has come in off the moor. He seizes whoever smells of wolf. Point firmly in any direction, and he goes that way."}
  - {foes: walking corpse, count: 1, tags: [corpses], see: "A **young woman** in a disco dress is stretching her arms, one and then the other.", detail: "{Foes} has not been able to move for a month, and is lost in it. She bites if touched. Keep more than an arm’s length away."}
  - {foes: walking corpse, count: 1, tags: [corpses, gore], see: "A **milkman** is trying to button his coat over a hole that goes right through.", detail: "{Foes} drops everything to attack if he sees teeth. People who keep their lips shut, and do not speak, can walk by."}
  - {foes: walking corpse, count: 1, tags: [corpses, eyes], see: "A **man** in a burial suit is holding his eyelids down with his thumbs.", detail: "{Foes} is trying to sleep, and goes for anyone who disturbs him. A Sneak check gets past. So does humming a lullaby."}
  - {foes: walking corpse, count: 1-3, tags: [corpses], see: "A sound of **scratching** comes from under a fallen notice board.", detail: "Beneath it, from habit, {foes} will go on clawing upwards until the board is moved or trodden on. There is room to edge round."}
  - {foes: walking corpse, count: 2-3, tags: [corpses], see: "{N} **dead people** are showing each other their throats.", detail: "{Foes} are comparing bites, and will want to see the survivors’. Anyone who bares the scar is pitied and let by. Anyone who refuses is held down and searched."}
  - {foes: walking corpse, count: 2-6, tags: [corpses], see: "{N} **figures** stand with their mouths stretched wide, making no sound at all.", detail: "{Foes} are screaming, as they have longed to all month. They turn on any living voice out of envy. Cross in silence, and they carry on."}
  - {foes: walking corpse, count: 2-6, tags: [corpses], see: "{N} **people** caked in clay are pressed round a lamp, staring into it.", detail: "{Foes} get one night’s light a month, and maul whoever casts a shadow on them. Crawl past, or leave a lit torch to draw them aside."}
  - {foes: walking corpse, count: 2-6, tags: [corpses], see: "{N} **corpses** are shuffling towards you, holding out teaspoons and christening mugs.", detail: "{Foes} have brought what they took for silver, and it is all nickel. Accept a piece and promise to use it, and they stand back. Otherwise they bite."}
  - {foes: walking corpse, count: 2-3, tags: [corpses, gore], see: "{N} **campers** are sorting through a rucksack of parts, trying them for size.", detail: "{Foes} were killed in one tent, and buried by guesswork. They would take a living arm as readily. Kick the rucksack over, and they are busy for ten minutes."}
  - {foes: rat swarm, count: 1, tags: [animals, body horror], see: "A spread of **white rats** lies twitching, their skins splitting up the back.", detail: "{Foes} is in the middle of changing, and is helpless for two more rounds. Go now. Anyone who stays to watch sees just what midnight will be like."}
  - {foes: rat swarm, count: 1-4, tags: [animals], see: "Scores of **rats** sit in rings with their noses up, howling like tiny kettles.", detail: "Whatever does not join in is attacked by {foes}. A survivor who howls is let through, and finds it hard to stop."}
  - {foes: rat swarm, count: 1, tags: [animals, gore], see: "A **guard dog** lies on its side, rippling.", detail: "It is only the skin, and {foes} is finishing the inside. They pour out of the mouth if it is jogged. Step wide, or carry a flame."}
  - {foes: rat swarm, count: 1-4, tags: [animals], see: "Long-legged **rats** come creeping towards you on their bellies, wagging.", detail: "The class’s blood runs in {foes}, and each rat knows whose it had. They climb their own survivor, and bite if brushed off. Stand still for a minute and they leave."}
  - {foes: rat swarm, count: 1-3, tags: [animals], indoors: true, see: "The **ceiling tiles** sag and patter, and bald tails hang through the cracks.", detail: "The weight of {foes} will bring them down at any loud noise. Go softly along the wall, or bang on something from the doorway and let them fall first."}
  - {foes: rat swarm, count: 2-3, tags: [animals], see: "{N} **packs of rats** are circling a school satchel, taking turns to dart in.", detail: "{Foes} have lately learned to hunt like wolves, and will try it on the hindmost survivor. Walk in a tight bunch, or throw them meat."}
  - {foes: rat swarm, count: 1-4, tags: [animals, teeth], see: "The ground is gritty with tiny **teeth**, and something is squealing behind a crate.", detail: "New fangs are coming through in {foes}, and anything is good to chew on. Toss over a ruler, a shoe or a chair leg, and pass."}
  - {foes: rat swarm, count: 2-4, tags: [animals], see: "A grey **fur rug** covers half the ground, rising and falling.", detail: "{Foes} are sleeping off a meal. A Dexterity check picks a way through. They will not follow anyone past a flame."}

wandering:
  - {foes: walking corpse, count: 1, tags: [corpses], text: "{Foes} in a bus conductor’s cap comes up sniffing, with what is left of a nose, and picks a survivor."}
  - {foes: walking corpse, count: 1, tags: [corpses], text: "{Foes} drags itself in by the elbows. A survivor knows the coat, and signed the card for the family."}
  - {foes: walking corpse, count: 2-3, tags: [corpses], text: "{Foes} arrive hand in hand, led by the one that still has eyes."}
  - {foes: walking corpse, count: 2-6, tags: [corpses], text: "{Foes} come along the werewolf’s trail, as they do every month, and find that the party smells near enough."}
  - {foes: rat swarm, count: 1, tags: [animals], text: "{Foes} rounds the corner at a lope, with a white rat in front, still wearing its numbered tag."}
  - {foes: rat swarm, count: 1, tags: [animals], text: "{Foes} brings the party a human ear, lays it down, and turns nasty if nobody eats."}
  - {foes: rat swarm, count: 1-2, tags: [animals], text: "A few rats limp into view, to be looked at. Meanwhile the party is being stalked from behind by {foes}."}
  - {foes: rat swarm, count: 2-3, tags: [animals], text: "{Foes} come through in a panic, biting whatever is in the way. Something large has just yawned."}
  - {text: "Every dog in {place} starts barking. The survivors understand it, and it is about them."}
  - {text: "The lesson bell rings. Somewhere a heavy animal gets up, walks to another room, and sits down."}
  - {text: "One survivor can hear all the others’ hearts, and has worked out, without meaning to, who is slowest."}
  - {tags: [body horror], text: "A survivor’s shoe splits along the welt. The foot goes on lengthening for a moment afterwards."}
  - {text: "Something far off tries to say “Good evening”, several times, with the wrong kind of mouth."}
  - {text: "A survivor starts a sentence, and cannot find the word for hands."}
