# Quick encounters with what Somnus makes after the first week. The format is in docs/plots.md.
situations:
  - title: Get well soon
    sites: [clinic]
    foes: seedbed
    count: 2-3
    noticed: The clinic’s flower stall is the only thing here that looks cared for. A bucket drips. Something ticks like a drying pod.
    text: Among the buckets kneel {foes}, one with the stairwell key round its neck. The florist has priced them. She means to cut a bunch for the children’s ward, and is opening her secateurs.
    ground: The stall is 3 m deep, and the corridor allows a shot from 10 m. Her counter gives cover 2. She stays within reach of the pods.
    way_round: Buy the lot ({skill.haggle}) for one piece of equipment. She gift-wraps them in cellophane, pods and all, and hands over the key.
    leaves: Her order book shows that one bunch went upstairs yesterday. Behind the ribbon rack is {loot}.
    tags: [body horror, children]

  - title: Rising damp
    foes: seedbed
    count: 3-4
    noticed: Grey petals lie along the gutter, all down one side of the street. They lead towards the school, where somebody is snoring.
    text: Following a leaking hose towards its tap come {foes}. The tap is five turns away, in a hall full of sleepers. The lad on watch is strolling out to meet them with a cricket bat.
    ground: The playground is 20 m across, and he is halfway. A rockery offers things to throw. The bicycle shed gives cover 1.
    way_round: Drag the running hose to the canal ({skill.labouring}), with them plodding behind. It will not come back, and the hall has no other.
    leaves: By morning there are seedlings wherever they trod. The lost property cupboard holds {loot}.
    tags: [body horror]

  - title: Deep breath
    sites: [clinic]
    foes: crier
    count: 1
    noticed: Every curtain in the chest ward leans the same way. Loose charts slide along the floor ahead of you.
    text: A crier hangs from a ceiling hoist, listening. A porter has kept it quiet for two days by pricking it with a needle on a pole whenever it fills. He offers somebody the pole, just for a minute, and runs.
    ground: It hangs 4 m up. The pole deals {hurt.light} on a passed test, and breaks on a 6. Both doors are 8 m off.
    way_round: Hook an anaesthetic mask over its face ({skill.medic}). On a failure the holder gets the gas, and sleeps for {1d3} turns.
    leaves: The porter is asleep on his feet in the next corridor, and very sorry. His trolley carries {loot}.
    tags: [body horror, needles]

  - title: Market day
    foes: crier
    count: 2
    noticed: The town hall clock has grown a grey bag on either side. One swells as the other sinks.
    text: Two criers share the clock tower, listening over the square. A woman trapped in the bookmaker’s opposite holds up a sign begging the party to set them off. The zombies at her door would leave, and come here.
    ground: They hang 12 m up, and the tower hides each from the other’s side. The square is 30 m across. Stalls give cover 1.
    way_round: Cross while the clock strikes ({skill.athletics}), when they can hear nothing. That means waiting an hour, and her door will not last so long.
    leaves: She has timed every cry for a week on betting slips. Something beyond the gasworks has started to answer.
    tags: [body horror]

  - title: Group session
    sites: [clinic]
    foes: tangle
    count: 1
    noticed: Behind the door marked Quiet Room, several people sigh at once. A chair is put down, then five more.
    text: The Tuesday support group has become a tangle, and still turns towards whoever is speaking. Its counsellor, alive, has one hand healed into it. She asks the party, very evenly, to speak one at a time.
    ground: The room is 6 m square, with a door at each end. Voices from both doors pull it two ways, and deal her {hurt.light} a turn.
    way_round: One person holds the floor ({skill.persuade}) while another takes off her hand ({skill.medic}). It walks up to the speaker as it listens.
    leaves: She knows who locked them in, and that he came back daily to take measurements. Under the coats is {loot}.
    tags: [body horror, gore]

  - title: Removals
    foes: tangle
    count: 1
    noticed: A furniture van rocks outside a narrow house. Indoors, something heavy is being got down the stairs, a step at a time.
    text: A tangle in five brown overalls is stuck at the turn of the stairs, carrying a wardrobe. The householder is in the wardrobe. It works free in four turns, and will load her into the van with the others.
    ground: The stairs are 1 m wide, and the banisters give cover 1. The doorbell below and a wireless on the landing would pull it two ways.
    way_round: Shout directions like a foreman ({skill.acting}) until it sets the wardrobe down. It then picks up the nearest thing of a person’s size.
    leaves: The van holds three more wardrobes, and one is knocking. Under the dust sheets is {loot}.
    tags: [body horror, confinement]

  - title: Six and a click
    sites: [clinic]
    foes: rind
    count: 1
    noticed: Spent cartridges litter the physiotherapy gym. Among the wooden exercise frames, something creaks after you have stopped walking.
    text: A rind stands against the wall bars, listening to a guard who has one round left. It has drawn his other five by showing an elbow. It comes out at the click of an empty gun, whoever holds it.
    ground: The gym is 12 m long, and stacked mats give cover 2. A full treatment pool lies 3 m behind the guard. Shoving it in takes {skill.labouring}.
    way_round: Walk him out while noisily loading and reloading ({skill.acting}). It follows at 10 m for the rest of the night, counting.
    leaves: He saw it go the long way round a mopped floor. His post in the instructor’s office holds {loot}.

  - title: Scattered showers
    foes: rind
    count: 1
    noticed: It is coming on to rain. In the park, the bandstand has nine posts, and you remember eight.
    text: A rind is sheltering in the bandstand, and will not step into the wet. A wounded postman lies under the same roof, keeping very still. It is saving him. The shower will pass in six turns, and then it can hunt.
    ground: The bandstand is 6 m across, with 40 m of open lawn all round. Breaking the gutter ({skill.climb}) soaks everything on one side.
    way_round: Drench somebody in the pond and send them in to drag him out ({skill.labouring}). It shrinks from them for two turns. Anything they carry is soaked too.
    leaves: The postman knows which houses still take in their letters. The deckchair store holds {loot}.

  - title: Plenty of fluids
    sites: [clinic]
    foes: rootstock
    count: 1
    noticed: Leaves are pressed flat against the glass of the staff conservatory. A pleasant voice asks if anybody is passing the tap.
    text: The rootstock wears the face of the trial’s botanist. It answers one question truthfully for each bucket of water, and each bucket adds 1 m to its reach. It does not mention this. Its runners lie slack under the leaves.
    ground: The tap is 8 m from its trunk, and the door 9 m. Benches give cover 1. Surgical spirit on a trolley outside would set it alight.
    way_round: Put sedative in the first bucket ({skill.poisons}). It sleeps for ten minutes, having answered nothing, and her notebook can be taken.
    leaves: The notebook lists six cuttings, given to colleagues as leaving presents. Under the potting bench is {loot}.
    tags: [body horror, fire, drugs]

  - title: Best in show
    foes: rootstock
    count: 1
    noticed: One allotment shed has lifted a foot off the ground. A rosette is pinned to the door, and a man inside is thirsty.
    text: A rootstock has grown through the champion grower and across the only path to the river. His old rival has weedkiller, but will not see it used until somebody admits that the thing was grown by cheating.
    ground: The path passes 2 m from the shed. Water butts give cover 2. The rival’s sprayer reaches 3 m and holds two doses.
    way_round: Hold a lamp on it so that its flowers close, and creep past ({skill.stealth}). The lamp must stay, and the runners catch anyone who fails.
    leaves: He did cheat. The sacks behind the shed are stamped Benway, and eleven other plots have borrowed from them.
    tags: [body horror]
