format: 1
kind: scenario
system: chance
seed: format-1
version: 0.1.0
options:
  players: '2'
  spares: '1'
  length: short
rerolls: {}
title: What Came Up
site: camp
site_name: Camp Blackpine
cover: camp
plot: green-fingers
length: short
forks:
  culprit: gardener
  weakness: can
  twist: stray
  puzzle: rota
year: 1995
date: Thursday 19 October 1995
blurb: The sponsor paid for new canoes, a new roof and all the seed. Now it is autumn, the hedge at Camp Blackpine
  is taller than the flagpole, and somebody with a kind voice would like a drink of water.
content_notes: [animals, body horror, children, confinement, corpses, needles]
truth: The drug firm Benway had campers grow Salvia mortuus, a grey sage that raises the dead, for their gardening
  badge. The best six, known as Cabin 3, came back for an autumn Harvest Week, with forty hired pickers. The gardener,
  Mrs Ortiz, lay down in the biggest plant, hoping to speak to her dead husband. She and this mother plant are now
  one creature, the rootstock, and its pods have made zombies of the pickers. It needs a soaking in order to seed,
  but the children turned off the sprinklers and shut themselves in the mine’s powder store (room 10) with the key.
  So the plant has hedged in the camp, and grown a stem into their counsellor, Tanya, as a hostage. The youngest
  child, nicknamed Button, has slipped out, and the rest are covering for her.
goal:
  text: Fetch the children from the mine’s powder store (room 10), kill or water the rootstock in the old workings
    (room 9) to open the hedge, and leave by the camp gate (room 1).
  needs: [children]
opening: It is Thursday 19 October, collection day, and nobody at Camp Blackpine has answered the telephone since
  Monday. Six families sent you, and you came armed. You leave the minibus at a hedge that was not there last week.
  It parts for you, then closes. A toy walkie-talkie, hung from a nail, has one breath of battery left. “Is that
  grown-ups? We’re in the mine’s powder store. Are you the alive kind?”
clock:
  advances: Add one step as they go in from the camp gate, and one each for opening the first lock, meeting Tanya,
    seeing the rootstock and reaching the children. Add one for every third loud or slow action. Once the plant
    is dead, only steps 4 and 6 do anything.
  steps:
  - In every bed, the leaves turn to face the party. A woman calls, “Is that the water?”
  - Grey flowers open, and the camp’s lamps come on. Runners start to grab outdoors.
  - The lake drops a hand’s breadth. Runners come through floors, and grab indoors too.
  - The dead start humming the children’s songs, and can no longer surprise anyone.
  - Pollen falls like flour. Outdoors, anyone without a cloth over their face tests at −1.
  - The pickers are called in. One more zombie joins every fight, even at the gate.
endings:
- name: Weeded
  text: If they kill the plant, the camp is brown by morning. The children have kept a seat on the minibus for Tanya,
    and someone must explain.
- name: Watered
  text: If it drinks, Tanya rides home with them. In April a pretty grey weed comes up in every churchyard for thirty
    miles, and in May the turf starts to lift.
- name: One over
  text: If Button is left, a fire crew finds her next day, quite well. She has drawn the minibus, from behind.
- name: Bedded in
  text: If all fall, or will not choose, the children give in and water it on Saturday. They walk out past a new
    row of tall plants in familiar coats.
threat:
  name: Mrs Ortiz
  room: 9
  about: 'The mother plant, grown through a gardener. It is polite, never lies, and wants the sprinklers on so that
    it can seed. It mentions the seed only if asked. Buckets and the lake barely keep it alive: every bed must be
    soaked at once. The stopcock is sunk in a pipe, where only the children’s long key reaches. Its runners are
    creeping stems, as strong as an arm.'
  weakness: It drinks from the gardener’s green can without tasting. Can and weedkiller are in the camp office (room
    3). It lets anyone with the can walk up and pour, which takes a turn and no test. It then takes 4 damage every
    turn, ignoring defence, until destroyed. It lashes out from the third turn, by when they can be out of the room.
    A flame that hits cannot set it alight, but does lower its defence.
  procedure: It never leaves the old workings (room 9), but has beds beside every path. From clock step 2, whenever
    the party is loud or slow outdoors (anywhere, from step 3), a runner grabs the most hurt survivor, who tests
    Athletics or takes 1 damage. Spilt water draws it off. Runners pass under locks, but never enter the nurse’s
    hut. Destroyed early, it stays dead. Tanya dies with it, the runners go limp and the hedge sags, but the zombies
    walk on.
  signs: [1, 4, 8]
advice:
- name: No way out
  text: The hedge rings the camp, and runs through the lake as weed. It is too wet to burn, heals as it is cut,
    and throws climbers back (1 damage). The telephone wire and radio aerial are down. Even once the hedge is open,
    nobody will bring help before morning. Most of the forty pickers lie dug into the beds, and stay there.
- name: The children
  text: Never roll for them. The plant and its dead will not hurt the six who raised it, but nobody has told them
    so, and they will not act as scouts. Every corpse in camp is an adult’s. The cook locked them in, and posted
    food through a gap. They will talk to anyone just outside the mine’s powder store, but remember no codes. They
    keep the sprinkler key until an adult gets in, as the plant does voices.
- name: The hard choice
  text: The stem in Tanya, called a graft, does the work of her heart. Cut it, or kill the rootstock, and she dies.
    Watered, the plant sheds her healed, sinks beyond all reach, and seeds the valley, whose dead will rise. It
    will take no other hostage instead. Before anyone harms it, it says, “That will stop young Tanya, you know.”
- name: Button
  text: Button, aged seven, crept out through a gap on Wednesday to take Mrs Ortiz a drink, and lost her nerve.
    She is in the boathouse (room 5), and tags along if found. The others swore not to tell. Her friend Moth answers
    for her at roll call, even if Button is standing there.
timeline:
- name: 12 Oct
  text: Cabin 3 returns to the shuttered camp for Harvest Week. Benway brings forty pickers.
- name: 13 Oct
  text: The gardener puts on her best dress and lies down. By morning she has rooted.
- name: 15 Oct
  text: It is hushed up. The sprinklers are run in short bursts, too little for seeding. The agent learns what harms
    the plant, tries grafts on the dogs, and tells only Benway that it spares the children.
- name: 16 Oct
  text: The pods burst and the pickers turn. The children stop the sprinklers and hide. Tanya draws off the dead,
    and is grafted. The hedge closes, with a dead picker or two left outside.
- name: 17 Oct
  text: The director and the agent die. The cook is grafted, on a stem long enough to go on feeding the children.
    She lasts one more day.
finale:
- name: Roll call
  text: 'In the mine’s powder store (room 10), Danielle hands over the sprinkler key and ties the children along
    a skipping rope. They will walk past the horrors with their eyes shut, so long as somebody tells them a story.
    Ask who holds each end: those two have one hand free.'
- name: Past the beds
  text: Run the walk with the children as three tests, each by one survivor. Runners lie across the way like hoses
    (Stealth, to step over). A row of dead pickers sits up out of the soil (Acting, to keep the story going). A
    stem takes Biscuit gently by the hood (Labouring, to prise it off). On a failure the children still get by,
    and that survivor takes 1d3 damage. A thrown bucket of water passes one test. If the plant is dead, run only
    the pickers.
- name: Mrs Ortiz
  text: Skip this if the plant is already dead. The children wait safely just outside the old workings (room 9),
    while the plant asks after each by name. Now the party chooses, and may go and talk to Tanya first. To water
    it, they turn the stopcock beside the stem, which takes the sprinkler key, three turns and no test. Then all
    at once the beds smoke with seed, the plant sinks, and Tanya is freed to meet them at the gate. To kill it,
    they must fight, and Tanya dies when it does. Either way the hedge sags for good. It gives nothing for a promise
    or half a drink, so they cannot both free Tanya and kill it. If they flee a fight, it will still take water.
- name: The gap
  text: 'At the camp gate (room 1) the slack hedge must be held up by one survivor for four turns: the children
    crawl under on the first three, and the adults on the last. One zombie for every two survivors arrives on the
    second, and goes for the holder. Each hit on the holder adds a turn, twice at most. The dead do not follow.'
- name: Going home
  text: If Button has not been fetched, six voices answer in the minibus and five belts click. Moth bursts into
    tears and says where she meant to hide. Going back for her means holding the gap again, against one fresh zombie.
showdown:
  in_the_way:
  - name: hound
    count: 4
  rounds: 1
  eased: true
  foes:
  - name: zombie
    count: 1
  cures: true
cast:
- name: Mrs Nancy Ortiz
  job: Gardening instructor
  age: 62
  born: 15 October 1933
  died: null
  about: A widow with string in every pocket. Never forgot a child’s name.
  fate: Dead since Saturday, in the old workings (room 9). The plant has her voice and memory.
- name: Valerie Walls
  job: Camp director
  age: 50
  born: 3 February 1945
  died: null
  about: Wore shorts in all weathers, and owed the bank for the roof.
  fate: Found out too late, and is dead in the camp office (room 3).
- name: Dr Larry Buck
  job: Benway’s agent
  age: 41
  born: 3 June 1954
  died: null
  about: A crop scientist who called the children “small plot holders”.
  fate: Killed by the crop in the old workings (room 9). Took notes instead of sending for help.
- name: Marilyn Kramer
  job: Cook
  age: 58
  born: 6 March 1937
  died: null
  about: Shouted at everyone, and got food to the children until the end.
  fate: Cut her own graft yesterday, and died in the camp office (room 3).
- name: Tanya Robinson
  job: Cabin 3’s counsellor
  age: 22
  born: 2 October 1973
  died: null
  about: Took the extra week to pay for driving lessons.
  fate: Alive, and tethered to the floor in Cabin 3 (room 6).
- name: Danielle Simpson
  job: Cabin captain
  age: 11
  born: 15 September 1984
  died: null
  about: Commands Moth, Tuppence and Button (girls) and Biscuit and Admiral (boys).
  fate: Well, in the mine’s powder store (room 10). She will cry once it is over.
living:
  name: Tanya Robinson
  room: 6
  wants: The children out. Once the graft is known, says to kill the plant anyway, and then asks whether it will
    be quick.
  voice: Bright, hoarse, and used to eight-year-olds. “Right, team! Who can tell me what we don’t tread on?”
  knows: Where the children and the rootstock are, that the children have the sprinkler key, and that the hedge
    obeys the plant. She was never told the code. Unlike the cook’s, her graft is too short to walk about on. It
    cannot be dug up.
  hides: The graft, until someone looks, and then that watering the plant would free her. It tells her so all night.
    She badly wants to live.
characters:
- name: Geoffrey Mullins
  spare: false
  party: 1
  age: 70
  sex: male
  background: thief
  persona: studious
  appearance:
    height: very tall
    weight: average
    age: old
    feature: scar
    clothing: scruffy
  description: Geoffrey is so tall that friends use him as a meeting point. Somebody’s ginger cat has been sleeping
    on all his clothes. Specks of road grit still show blue in the scar on his cheekbone. He asks how you know that,
    and waits for a source.
  stats:
    chance: 4
    talents: [lockpicking, climb, weapon (knives)]
    ability: tough
    out_at: 9
    dead_at: 13
    games: 0
  gear:
  - name: knife
  - name: rope (10 m)
  - name: One earring, impossible to sell
  reason: A friend took a week’s picking here, cash in hand, and left you his cat. The cat has stopped waiting by
    the door.
  ties:
  - name: Julie Grimes
    text: left a goldfish in your care and has not noticed that it is a different one.
  secret: A child rang you from the camp four days ago, whispering about the plants. You said to stop making things
    up.
  payoff: ''
- name: Julie Grimes
  spare: false
  party: 1
  age: 26
  sex: female
  background: journalist
  persona: devious
  appearance:
    height: short
    weight: large
    age: young adult
    feature: tattoo
    clothing: weird
  description: Julie is short and plump, and laughs from the shoulders down. She goes about in a tailcoat and rubber
    boots. Three blue dots on her finger are all that remains of a pact. She offers to look after the keys, the
    map and anything else that matters.
  stats:
    chance: 3
    talents: [research, spy, eavesdrop, weapon (hatchets)]
    ability: lucky
    out_at: 7
    dead_at: 10
    games: 0
  gear:
  - name: hatchet
  - name: cigarette lighter
  - name: Visiting card of a dead source
  reason: The cook rings you every evening to complain. On Monday she said “Hang on, there’s something at the sink”,
    and you are still hanging on.
  ties:
  - name: Geoffrey Mullins
    text: looked after your goldfish for a week. It has seemed livelier ever since.
  secret: You cannot tell the children apart, including the one you are supposed to know.
  payoff: ''
- name: Wendy Frank
  spare: true
  party: 0
  age: 39
  sex: female
  background: teacher
  persona: aloof
  appearance:
    height: tall
    weight: average
    age: adult
    feature: hair
    clothing: fashionable
  description: Tall and loose-jointed, Wendy steps over gates that others stop to open. Her cream coat is this season’s,
    and she will not lean on anything. Her hair is oiled and parted as if with a ruler. She stands two paces from
    any group, as if waiting for a different bus.
  stats:
    chance: 2
    talents: [psychology, language (Polish), biology, research, weapon (cudgels)]
    ability: tough
    out_at: 5
    dead_at: 7
    games: 0
  gear:
  - name: iron bar
  - name: first aid kit
  - name: Confiscated rubber spider
  reason: You came to read the water meter, and did not believe it. You armed yourself and have been following the
    pipe.
  ties: []
  secret: You were meant to come yesterday, when the parents first grew worried. You said that the minibus was being
    mended. You were in bed.
  payoff: ''
start: 1
exit: 1
floors:
- name: The camp
  level: 0
  public: true
  terrain:
    road: [[0, 0, 2, 14]]
    water: [[11, 7, 5, 7], [11, 0, 3, 5], [16, 13, 6, 1], [7, 0, 4, 1]]
    trees:
    - [6, 7, 5, 6]
    - [20, 7, 2, 6]
    - [14, 0, 2, 5]
    - [20, 1, 2, 4]
    - [22, 5, 1, 4]
    - [6, 1, 1, 4]
- name: Underground
  level: -1
  public: false
  terrain: {}
rooms:
- id: 1
  name: Gate
  kind: gate
  floor: 1
  dark: false
  cramped: false
  outdoors: paving
  passage: true
  hidden: false
  safe: false
  cuttable: false
  text: Last summer’s bunting has wound itself round the posts of the camp gate. A **puddle** shrinks as you watch,
    with the noise of a drinking straw. Your minibus shows in scraps through a **wall of sage**, its indicator still
    blinking. A **handcart** of luggage waits at the roadside, neatly roped.
  details:
  - '**Puddle:** It leaves a mat of white hairs, which feel their way to the nearest damp shoe. They withdraw all
    together, like something belonging to one owner.'
  - '**Wall of sage:** The stems are plaited like a basket, and tighten at a touch. A woman’s voice comes along
    them. “Nobody goes until I’ve been watered. I’m in the old workings.”'
  - '**Handcart:** It was packed with care, heaviest at the bottom, and pulled this far. Among the cases you find
    a revolver (1d6+1; 3 of 6 rounds).'
  moments:
  - character: Geoffrey Mullins
    about: Climb
    text: Geoffrey goes up the tallest pole here and looks over the whole camp. Name every outdoor place that has
      creatures in it now.
  finds: []
  foes: []
  supplies:
  - kind: weapon
    name: revolver
    count: 3
    size: large
    text: a revolver (1d6+1; 3 of 6 rounds)
    late: false
  rects: [[2, 5, 4, 4]]
  plan:
    label: [3.5, 6.5, 1.5, 1.5]
    furniture:
    - {symbol: rock, area: [5.0, 7.0, 1.0, 1.0], back: east}
    - {symbol: bin, area: [5.5, 8.5, 0.5, 0.5], back: south}
    - {symbol: bin, area: [5.0, 8.5, 0.5, 0.5], back: south}
    marks: []
    foe_spots: []
    openings:
    - {kind: door, edge: [2, 6, west], length: 2, name: Road gate}
- id: 2
  name: Nurse’s hut
  kind: nurse
  floor: 1
  dark: false
  cramped: false
  outdoors: null
  passage: false
  hidden: false
  safe: true
  cuttable: false
  text: Thank-you drawings cover the nurse’s hut, most of them of knees. A **plaster cast** for a man’s leg stands
    in the corner, holding an umbrella. A pile of **comics** under the cot has been kept for the bedridden.
  details:
  - '**Plaster cast:** All the staff have signed it. It has been kept since the summer as a warning about the rope
    swing. Dropped down inside you find a chart with a paw print on it (Handout 1). Not far off: a flashlight.'
  - '**Comics:** The nurse has gone through them with a pen, correcting the first aid. Halfway down you find a sorry
    letter with a drawing (Handout 2).'
  moments: []
  finds: [handout-1, handout-2]
  foes: []
  supplies:
  - kind: tool
    name: flashlight
    count: 1
    size: small
    text: a flashlight
    late: false
  rects: [[2, 1, 4, 4]]
  plan:
    label: [3.0, 2.0, 2.0, 2.0]
    furniture:
    - {symbol: cot, area: [2.0, 1.0, 0.5, 1.5], back: west}
    - {symbol: cabinet, area: [5.5, 4.5, 0.5, 0.5], back: east}
    - {symbol: cot, area: [2.0, 2.5, 0.5, 1.5], back: west}
    - {symbol: sink, area: [3.0, 1.0, 0.5, 0.5], back: north}
    marks: []
    foe_spots: []
    openings:
    - {kind: window, edge: [4, 1, north], length: 1, name: ''}
    - {kind: window, edge: [2, 3, west], length: 1, name: ''}
- id: 3
  name: Camp office
  kind: office
  floor: 1
  dark: false
  cramped: false
  outdoors: null
  passage: false
  hidden: false
  safe: false
  cuttable: false
  text: A paraffin heater has left the camp office stuffy and its ceiling black. A **body** in a camp blazer holds
    a pair of women’s shoes. Poultry shears lie by a **stout body** with a stump of stalk in its side. A green **watering
    can** stands on a carton marked with a skull. A **carton** marked CONFISCATED has been tipped out on the desk.
  details:
  - '**Body:** Valerie Walls found them side by side at the mother plant. In one toe is Mrs Ortiz’s note: “Nobody
    pushed me. I have gone in to have a word with my Walter.”'
  - '**Stout body:** Round the cook’s wrist is a freezer label. “Tanya has one too, and won’t outlive the plant.
    Sprinklers would free us and shift the hedge, but it’d seed. I was getting tempted.”'
  - '**Watering can:** The can is Mrs Ortiz’s, and the carton holds one strong mix of weedkiller. Pencilled on the
    flap is “It spits out everything else, but never tastes what comes from HER can.”'
  - '**Carton:** Someone has gone through the catapults and firecrackers, taking whatever might hurt. They overlooked
    a note on a paper bag (Handout 3).'
  moments: []
  finds: [can, handout-3]
  foes: []
  supplies: []
  rects: [[2, 9, 4, 4]]
  plan:
    label: [4.0, 10.0, 2.0, 2.0]
    furniture:
    - {symbol: desk, area: [2.5, 11.5, 1.5, 1.5], back: south}
    - {symbol: cabinet, area: [2.0, 9.0, 0.5, 0.5], back: north}
    - {symbol: cabinet, area: [2.5, 9.0, 0.5, 0.5], back: north}
    - {symbol: cabinet, area: [3.0, 9.0, 0.5, 0.5], back: north}
    - {symbol: safe, area: [3.5, 9.0, 0.5, 0.5], back: north}
    marks:
    - {symbol: body, area: [3.0, 10.5, 1.0, 1.0], back: north}
    - {symbol: body, area: [2.0, 10.5, 1.0, 1.0], back: north}
    foe_spots: []
    openings:
    - {kind: window, edge: [2, 11, west], length: 1, name: ''}
    - {kind: window, edge: [4, 12, south], length: 1, name: ''}
    - {kind: window, edge: [5, 11, east], length: 1, name: ''}
- id: 4
  name: Lake path
  kind: lake-path
  floor: 1
  dark: false
  cramped: false
  outdoors: grass
  passage: true
  hidden: false
  safe: false
  cuttable: false
  text: The lake path is soft and black, and your footprints fill as you leave them. A **gardening glove** creeps
    along the ground on the end of a stem. A neat **heap of leaves** lies on the path, with a chain leading out
    of it. A green **tarpaulin** is crossing the ground, with boots showing under the edge.
  details:
  - '**Gardening glove:** The cuff is marked Ortiz. It finds a dandelion, pulls it, shakes the earth off, and goes
    on to the next.'
  - '**Heap of leaves:** It hides a bear trap. Anyone who runs by must pass a test of Athletics or take 1d3 damage.
    A stick springs it, which is loud.'
  - '**Tarpaulin:** It covers one zombie, blind for as long as it stays on. Stand on a corner and it comes off.
    Keep silent and it blunders past.'
  moments: []
  finds: []
  foes:
  - name: zombie
    count: 1
  supplies: []
  rects: [[6, 5, 14, 2], [16, 7, 4, 2], [20, 5, 2, 2]]
  plan:
    label: [11.0, 5.5, 4.0, 1.0]
    furniture:
    - {symbol: rock, area: [19.0, 8.0, 1.0, 1.0], back: east}
    marks:
    - {symbol: hazard, area: [16.0, 5.5, 1.0, 1.0], back: north}
    foe_spots: [[17.0, 5.5, 1.0, 1.0]]
    openings: []
- id: 5
  name: Boathouse
  kind: boathouse
  floor: 1
  dark: false
  cramped: false
  outdoors: null
  passage: false
  hidden: false
  safe: false
  cuttable: false
  text: Old swallows’ nests line the boathouse, and every one has been poked open. A **laundry hamper** has a toothmug
    of water standing on its lid. An **outboard motor** lies in pieces on a sheet of newspaper. A **regatta cup**
    is being used to catch a drip. Two **pickers** pass an empty bucket along a line, and back again.
  details:
  - '**Laundry hamper:** Button, aged seven, is asleep at the bottom, unhurt. She left the others to take Mrs Ortiz
    a drink, and they promised to pretend that she hadn’t. Only lifting the towels or calling her name wakes her.'
  - '**Outboard motor:** The propeller is wound solid with hair and weed. Whoever was clearing it stopped halfway.
    Behind the upturned cowling you find an enamelled heron crest, with an eel in its beak and teeth like a key’s.
    Along with it: a strip of printout (Handout 5).'
  - '**Regatta cup:** The Herons have won it nine years running, and it is about to overflow. The hollow base unscrews
    to give up a letter that smells of lavender (Handout 4).'
  - '**Pickers:** Two zombies are watering. Take a place and hand it on (Acting) to work down the line and away.
    Whoever drops it is grabbed.'
  moments: []
  finds: [heron-crest, handout-4, handout-5]
  foes:
  - name: zombie
    count: 2
  supplies: []
  rects: [[7, 1, 4, 4]]
  plan:
    label: [8.0, 2.5, 2.5, 1.5]
    furniture:
    - {symbol: canoe, area: [7.0, 2.5, 0.5, 2.5], back: south}
    - {symbol: canoe, area: [7.5, 2.5, 0.5, 2.5], back: south}
    - {symbol: rack, area: [9.5, 1.0, 1.5, 0.5], back: north}
    - {symbol: drums, area: [10.0, 4.0, 1.0, 1.0], back: east}
    marks:
    - {symbol: person, area: [8.5, 1.0, 1.0, 1.0], back: north}
    foe_spots: [[9.5, 1.5, 1.0, 1.0], [7.5, 1.0, 1.0, 1.0]]
    openings: []
- id: 6
  name: Cabin 3
  kind: cabin-3
  floor: 1
  dark: false
  cramped: false
  outdoors: null
  passage: false
  hidden: false
  safe: false
  cuttable: false
  text: Drawing pins stud the walls of Cabin 3, each holding one corner of a picture. A young **counsellor** sits
    on the floor, zipped to the chin in a sleeping bag. A tin **trunk** has been dragged across the floor, scoring
    the boards.
  details:
  - '**Counsellor:** Tanya Robinson (Chance 3) claims a sprained ankle. Under the covers, a stem as thick as a wrist
    rises through the floor and goes in below the ribs. It pulses.'
  - '**Trunk:** It has been used to block the way in, and shoved aside. It is weighted with lake stones and a postcard
    in very large writing (Handout 6).'
  moments:
  - character: Wendy Frank
    about: secret
    text: Wendy put off coming by a day. Tanya mentions, meaning no harm, that the cook was alive until yesterday
      and kept listening for an engine.
  finds: [handout-6]
  foes: []
  supplies: []
  rects: [[16, 1, 4, 4]]
  plan:
    label: [17.0, 2.0, 2.0, 1.5]
    furniture:
    - {symbol: bunk, area: [16.0, 1.0, 1.0, 2.0], back: north}
    - {symbol: cabinet, area: [19.5, 1.0, 0.5, 0.5], back: north}
    - {symbol: cabinet, area: [19.0, 1.0, 0.5, 0.5], back: north}
    marks:
    - {symbol: person, area: [19.0, 2.5, 1.0, 1.0], back: north}
    - {symbol: barricade, area: [17.0, 3.5, 1.0, 1.0], back: north}
    foe_spots: []
    openings:
    - {kind: window, edge: [18, 1, north], length: 1, name: ''}
    - {kind: window, edge: [16, 3, west], length: 1, name: ''}
    - {kind: window, edge: [19, 3, east], length: 1, name: ''}
- id: 7
  name: Tool shed
  kind: shed
  floor: 1
  dark: false
  cramped: true
  outdoors: null
  passage: false
  hidden: false
  safe: false
  cuttable: true
  text: The tool shed reeks of creosote, two-stroke oil and old grass. Bunches of **grey sage** hang drying overhead.
    A **wheelbarrow** is lined with a pillow and a folded coat. Two wet **dogs** trot in a circle, dragging their
    leads and one handler’s glove.
  details:
  - '**Grey sage:** They were cut a week ago and smell of cold stone. One sniff brings back the voice of someone
    dead, saying something dull.'
  - '**Wheelbarrow:** It was used to move somebody who could not walk, and came back empty. Under the pillow you
    find a first aid kit.'
  - '**Dogs:** Two hounds are still on patrol, and leave a gap once a minute (Athletics). Whoever picks up the glove
    is obeyed, for one command.'
  moments: []
  finds: []
  foes:
  - name: hound
    count: 2
  supplies:
  - kind: healing
    name: first aid kit
    count: 1
    size: large
    text: a first aid kit
    late: false
  rects: [[16, 9, 4, 4]]
  plan:
    label: [16.5, 10.5, 2.5, 1.5]
    furniture:
    - {symbol: rack, area: [18.5, 12.5, 1.5, 0.5], back: south}
    - {symbol: generator, area: [19.0, 10.5, 1.0, 1.5], back: east}
    - {symbol: drums, area: [16.0, 12.0, 1.0, 1.0], back: south}
    - {symbol: barrel, area: [19.5, 9.0, 0.5, 0.5], back: north}
    marks: []
    foe_spots: [[17.0, 9.5, 1.0, 1.0], [17.0, 12.0, 1.0, 1.0]]
    openings: []
- id: 8
  name: Mine level
  kind: adit
  floor: 2
  dark: true
  cramped: true
  outdoors: null
  passage: true
  hidden: false
  safe: false
  cuttable: false
  text: The mine level breathes in for a minute, and then breathes out. A pair of **overalls** hangs in a creeper,
    with something flat still inside. A ball of **twine** has run out here, tied to a tent peg.
  details:
  - '**Overalls:** The picker weighs about as much as a kite. He took a billhook to the main stem, and two runners
    had him at once, from six metres.'
  - '**Twine:** Whoever was paying it out went on without it. They lightened their pockets first, and left a note
    on greaseproof paper (Handout 7). A second look finds a hip flask of brandy (heals 1d3+1, once, with no test).'
  moments:
  - character: Julie Grimes
    about: Eavesdrop
    text: Julie asks everyone to stop breathing, and listens with her mouth open. Say in which direction the nearest
      creatures are, and roughly how many.
  finds: [handout-7]
  foes: []
  supplies:
  - kind: healing
    name: a hip flask of brandy
    count: 1
    size: small
    text: a hip flask of brandy (heals 1d3+1, once, with no test)
    heals: 1d3+1
    late: true
  rects: [[7, 5, 13, 2], [14, 7, 2, 6], [20, 5, 2, 2]]
  plan:
    label: [11.5, 5.5, 4.0, 1.0]
    furniture:
    - {symbol: rock, area: [14.0, 12.0, 1.0, 1.0], back: west}
    - {symbol: barrel, area: [7.0, 5.0, 0.5, 0.5], back: north}
    - {symbol: trolley, area: [15.5, 7.0, 0.5, 0.5], back: east}
    marks: []
    foe_spots: []
    openings: []
- id: 9
  name: Old workings
  kind: workings
  floor: 2
  dark: true
  cramped: false
  outdoors: null
  passage: false
  hidden: false
  safe: false
  cuttable: false
  text: The old workings open out beyond your light, and lake water drips through the roof. Someone in **Benway
    overalls** has been pruned, at a slant, just above each joint. An **ore tub** lies on its side, packed with
    bedding from the cabins. Stems climb to the roof from one great **plant**. Among its flowers hangs a woman’s
    face.
  details:
  - '**Benway overalls:** On Dr Buck are vaccine doses, one per player, good for an infected bite but not for a
    graft. A notebook ends: “Told the widow that old tale about a road to the dead. She has gone and climbed in.
    Must tell more widows.”'
  - '**Ore tub:** Somebody hid in it for a night, and bit right through a pillow. Among the blankets you find a
    rota crinkled with damp (Handout 8).'
  - '**Plant:** A tendril works Mrs Ortiz’s jaw. “So dry, dear. Cabin 3 has my sprinkler key. One good drink and
    you may all go.” She nods at a stopcock by her roots, and fights only if harmed.'
  moments: []
  finds: [handout-8]
  foes:
  - name: Mrs Ortiz
    count: 1
  supplies: []
  rects: [[7, 9, 7, 5]]
  plan:
    label: [9.0, 10.5, 2.5, 2.0]
    furniture:
    - {symbol: rock, area: [7.5, 9.5, 1.0, 1.0], back: north}
    - {symbol: rock, area: [7.5, 11.5, 1.0, 1.0], back: north}
    - {symbol: rock, area: [9.5, 9.5, 1.0, 1.0], back: north}
    - {symbol: rock, area: [12.5, 10.0, 1.0, 1.0], back: north}
    - {symbol: rock, area: [12.5, 12.0, 1.0, 1.0], back: north}
    - {symbol: pillar, area: [8.5, 12.5, 0.5, 0.5], back: east}
    - {symbol: pillar, area: [10.5, 12.5, 0.5, 0.5], back: east}
    - {symbol: pillar, area: [11.5, 10.0, 0.5, 0.5], back: east}
    - {symbol: pillar, area: [11.5, 12.5, 0.5, 0.5], back: east}
    - {symbol: trolley, area: [13.5, 13.5, 0.5, 0.5], back: east}
    - {symbol: trolley, area: [13.5, 13.0, 0.5, 0.5], back: east}
    marks:
    - {symbol: body, area: [11.5, 10.5, 1.0, 1.0], back: north}
    foe_spots: [[9.5, 12.5, 1.0, 1.0]]
    openings: []
- id: 10
  name: Powder store
  kind: powder-store
  floor: 2
  dark: true
  cramped: false
  outdoors: null
  passage: false
  hidden: false
  safe: false
  cuttable: false
  text: The powder store has walls a yard thick, and your ears feel full in it. A **blanket fort** stands against
    the wall. A cricket bat pokes out and demands your names. A long iron **sprinkler key** has been put to bed
    in a pillowcase.
  details:
  - '**Blanket fort:** Five children are inside, grubby and unhurt. Danielle calls the register, and six voices
    answer. They have lived on biscuits and tinned pears, and would like to know what kept you.'
  - '**Sprinkler key:** It fits the stopcock in the old workings. Tuppence overheard the doctor: a big drink makes
    the plant open the hedge and let people go, but then its seeds get everywhere. Killing it kills whoever it is
    holding.'
  moments:
  - character: Geoffrey Mullins
    about: secret
    text: Geoffrey dismissed a child’s call for help. It was Tuppence, who remembers. If he apologises before everyone,
      he may reroll one test on the way out.
  - character: Julie Grimes
    about: secret
    text: Julie cannot tell the children apart. One runs into her arms and asks, “Did you miss me?” Let the player
      guess the name. It is Moth.
  finds: [children, sprinkler_key]
  foes: []
  supplies: []
  rects: [[7, 1, 4, 4]]
  plan:
    label: [8.0, 2.0, 2.0, 2.0]
    furniture:
    - {symbol: barrel, area: [7.0, 4.5, 0.5, 0.5], back: south}
    - {symbol: barrel, area: [7.5, 4.5, 0.5, 0.5], back: south}
    - {symbol: barrel, area: [8.0, 4.5, 0.5, 0.5], back: south}
    - {symbol: barrel, area: [9.5, 4.5, 0.5, 0.5], back: south}
    - {symbol: crates, area: [7.0, 1.0, 1.0, 1.0], back: north}
    - {symbol: crates, area: [8.0, 1.0, 1.0, 1.0], back: north}
    - {symbol: shelves, area: [7.0, 2.5, 0.5, 1.5], back: west}
    marks:
    - {symbol: person, area: [8.5, 4.0, 1.0, 1.0], back: north}
    foe_spots: []
    openings: []
doors:
- rooms: [1, 2]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [3, 4, south]
  width: 1
  area: null
- rooms: [1, 3]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [4, 9, north]
  width: 1
  area: null
- rooms: [1, 4]
  kind: path
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [6, 5, west]
  width: 2
  area: null
- rooms: [4, 5]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [9, 4, south]
  width: 1
  area: null
- rooms: [4, 6]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [18, 4, south]
  width: 1
  area: null
- rooms: [4, 7]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [18, 9, north]
  width: 1
  area: null
- rooms: [4, 8]
  kind: ladder
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: null
  width: 1
  area: [20, 5, 2, 2]
- rooms: [8, 9]
  kind: door
  needs: [heron-crest]
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock:
    letter: A
    name: Emblem lock
    look: A wrought-iron gate, older than anything near it, bars the way. For a keyhole it has a heron-shaped hollow.
    bypass: Smash through the scrollwork. Loud and slow, and on a failed test of Labouring a spike does 1d3 damage.
    reasoning: ''
    hint: ''
  edge: [13, 11, east]
  width: 1
  area: null
- rooms: [8, 10]
  kind: door
  needs: [handout-7, handout-8]
  code: '3934'
  secret: false
  opens_from: null
  one_way: false
  lock:
    letter: B
    name: Dial lock
    look: An iron grille bars the way. Its lock has four numbered wheels, left at 0000. Trying ten guesses is slow.
    bypass: Hammer the dials off. Loud and slow, and on a failed test of Labouring flying brass does 1 damage.
    reasoning: Handout 7 means Wednesday and Sunday. In Handout 8 those are Nancy Ortiz (locker 39) and Valerie
      Walls (locker 34).
    hint: Work out the two nights first. They are Wednesday and Sunday.
  edge: [10, 4, south]
  width: 1
  area: null
items:
- id: heron-crest
  name: heron crest
- id: children
  name: the children
- id: sprinkler_key
  name: the sprinkler key
- id: can
  name: the green can
handouts:
- id: handout-1
  kind: chart
  title: The agent’s graft trial
  heading: Graft observations
  subheading: ''
  fields:
    Subjects: Two guard dogs
    Date: Sunday 15 October 1995
  text: |-
    Each dog joined to its own potted offshoot. Hearts stopped within the hour, the plant taking over. Both cheerful.

    Pot A destroyed. Dog died in the same second.

    Pot B flooded. Plant let go of everything it held, cage door included. Dog healed and ate a dinner. Plant then seeded, and pulled itself down out of reach. Luckily I had it under glass. The parent would sow thirty miles.
  signed: Dr Buck
  stamp: ''
  scribble: ''
- id: handout-2
  kind: child
  title: Biscuit says sorry
  heading: ''
  subheading: ''
  fields: {}
  text: |-
    I am sorry I put salt in the green can. I only wanted to see. It spat out the salt from my mug so I thougt it would spit that out too but it trusts the green can and drank it right down and eleven leafs fell off.

    I understand that if it was weed killer it would be DEAD. I have lost my pudding.

    from Biscuit
  signed: ''
  stamp: ''
  scribble: ''
- id: handout-3
  kind: note
  title: The cook counts hands
  heading: ''
  subheading: ''
  fields: {}
  text: |-
    Wednesday. Got to the children with their dinner, dragging my stalk. Called the names and had six answers, but only five hands came out for a sandwich, and Button has never said “present” in her life.

    The little one is loose and they are covering. She will not come to me, not looking like this. Whoever comes, COUNT HEADS.
  signed: Marilyn
  stamp: ''
  scribble: ''
- id: handout-4
  kind: letter
  title: The gardener gives notice
  heading: ''
  subheading: ''
  fields: {}
  text: |-
    Dear Valerie,

    Please take this as my notice. When I chew a leaf I can hear Walter, as if he were in the next allotment, but I cannot make out the words. We had a quarrel the morning he died, about a colander.

    I mean to lie down in the mother plant tonight and get a little nearer. It is my own idea and can harm nobody else. The leeks want lifting.
  signed: Nancy Ortiz, 13 October
  stamp: ''
  scribble: ''
- id: handout-5
  kind: log
  title: How to dispose of the crop
  heading: Benway disposal trials
  subheading: ''
  fields: {}
  text: |-
    15 Oct. Dr Buck, small doses, main stem.

    Weedkiller by spray: pores shut.
    By syringe: syringe returned, at speed.
    By bucket: sampled, then tipped over my shoes.
    By the instructor’s old green can: one spoonful swallowed at once. Lost a limb, and asked for more.

    A full can would finish it in under a minute. Pour, then stand well back. It has her habits, and she never doubted that can.
  signed: ''
  stamp: ''
  scribble: ''
- id: handout-6
  kind: postcard
  title: Button explains
  heading: Wildlife of Blackpine
  subheading: ''
  fields:
    To: Granny
    Street: The house with the red door
  text: Dear Granny we are hiding but I have come out by a hole only I fit. Mrs Ortiz keeps asking for a drink and
    nobody takes her one. Moth is going to do my voice at register so I dont get told off. It is further than I
    thougt. I will have a rest in the boathouse.
  signed: Love from Button
  stamp: ''
  scribble: ''
- id: handout-7
  kind: note
  title: The cook’s complaint
  heading: ''
  subheading: ''
  fields: {}
  text: |-
    To whoever does my job next, because I have had enough.

    You will want to get into the mine’s powder store and nobody will tell you how. See the watering rota. Take the locker of the person who does the night before Thursday, and then of the one who does the night after Saturday.

    I was taken on to cook. Nothing was said about standing in the dark with a hose while something goes through my apron pocket.
  signed: Marilyn
  stamp: ''
  scribble: ''
- id: handout-8
  kind: roster
  title: The watering rota
  heading: Watering rota
  subheading: Adults only after dark
  fields: {}
  text: |-
    Name | Nights | Locker
    Valerie Walls | Tue, Sun | 34
    Nancy Ortiz | Wed, Fri | 39
    Marilyn Kramer | Mon, Sat | 45
    Tanya Robinson | Thu | 57

    Leave rings and watches in your locker. Sprinklers for a short burst only, as our sponsor does not want it seeding before the lorries come. No swaps, and no extra, however nicely you feel you are being asked. Count your fingers out and count them back!
  signed: ''
  stamp: ''
  scribble: ''
revelations:
- text: Mrs Ortiz gave herself to the plant, hoping to reach her dead husband.
  clues: [3, 5, 9]
  via: [Body, Handout 4, Benway overalls]
- text: The rootstock will drink anything from the green can, even weedkiller.
  clues: [2, 3, 5]
  via: [Handout 2, Watering can, Handout 5]
- text: Whoever is grafted dies with the plant. Watering it frees them and opens the hedge, but lets it seed.
  clues: [2, 3, 10]
  via: [Handout 1, Stout body, Sprinkler key]
- text: Button is not with the others, who will pretend that she is.
  clues: [3, 5, 6]
  via: [Handout 3, Laundry hamper, Handout 6]
wandering:
- text: Far off, a loon calls twice. The second call goes on too long, and ends in a cough.
  foes: []
- text: Far off, a woman is calling the six children in for tea. She gets all the names right.
  foes: []
- text: Two zombies back into view, paying out a hosepipe that is joined to nothing. They wind it round whoever
    they bump.
  foes:
  - name: zombie
    count: 2
- text: A hooter sounds for a tea break. Two zombies arrive with their mugs, looking for something to fill them
    from.
  foes:
  - name: zombie
    count: 2
- text: A rake scrapes nearer. One zombie is smoothing away the party’s footprints, and has nearly caught up with
    the feet.
  foes:
  - name: zombie
    count: 1
- text: One zombie in a driver’s cap comes up with a luggage label, and tries to tie it round somebody’s neck.
  foes:
  - name: zombie
    count: 1
creatures:
- name: Mrs Ortiz
  plural: Mrs Ortiz
  kind: rootstock
  house: true
  roles: [boss]
  tags: [body horror]
  about: ''
  quirks:
  - name: Rooted
    text: It cannot move. Its runners reach 6 m.
  stats:
    chance: 7
    chance_roll: null
    talents: [grapple]
    rating: 1d3
    grapples: false
    pounces: false
    infects: false
    armour: 0
    actions: 2
    regrows: 1
    bursts: null
    weakness: burnt or dosed with weedkiller
- name: zombie
  plural: zombies
  kind: ''
  house: false
  roles: [horde]
  tags: [corpses]
  about: One of Benway’s pickers, or of the camp’s staff, who breathed the pods three days ago. It is very thirsty,
    and still goes through the motions of work.
  quirks: []
  stats:
    chance: 3
    chance_roll: 1d3+1
    talents: [grapple, stealth]
    rating: 1d3
    grapples: true
    pounces: false
    infects: false
    armour: 0
    actions: 1
    regrows: 0
    bursts: null
    weakness: ''
- name: hound
  plural: hounds
  kind: ''
  house: false
  roles: [pack]
  tags: [animals]
  about: One of the dogs that Benway brought to guard the crop. It ate some, and is growing moss.
  quirks: []
  stats:
    chance: 2
    chance_roll: 1d3
    talents: [stealth, track]
    rating: 1d6
    grapples: false
    pounces: true
    infects: false
    armour: 0
    actions: 1
    regrows: 0
    bursts: null
    weakness: ''
players_map:
  name: Welcome, campers!
  text: |-
    Stay on the trails and keep your buddy in sight. Make sure it is the same buddy.
    No swimming after the evening bell, whoever calls you in.
    One bell means meals. Two bells mean bed. We do not ring three.
    The old mine was filled in long ago, and the noise is only water.
  style: guide
battle_maps: []
playtest:
  runs: 200
  survival: 0.83
  difficulty: tense
  route:
  - room: 1
    last_act: false
    health: 1.0
    rounds: 3.0
    danger: null
    lost: 0.0
  - room: 2
    last_act: false
    health: 1.0
    rounds: 3.0
    danger: null
    lost: 0.0
  - room: 3
    last_act: false
    health: 1.0
    rounds: 3.0
    danger: null
    lost: 0.0
  - room: 4
    last_act: false
    health: 0.97
    rounds: 2.0
    danger: 0.0
    lost: 0.0
  - room: 5
    last_act: false
    health: 0.93
    rounds: 0.1
    danger: 0.0
    lost: 0.0
  - room: 6
    last_act: false
    health: 0.93
    rounds: 0.1
    danger: null
    lost: 0.0
  - room: 7
    last_act: false
    health: 0.91
    rounds: 0.0
    danger: 0.03
    lost: 0.0
  - room: 8
    last_act: false
    health: 0.91
    rounds: 0.0
    danger: null
    lost: 0.0
  - room: 9
    last_act: false
    health: 0.91
    rounds: 0.0
    danger: null
    lost: 0.0
  - room: 10
    last_act: false
    health: 0.91
    rounds: 0.0
    danger: null
    lost: 0.0
  - room: 0
    last_act: false
    health: 0.71
    rounds: 0.0
    danger: 0.26
    lost: 0.072
  - room: 0
    last_act: true
    health: 0.41
    rounds: 0.0
    danger: 0.49
    lost: 0.098
  one_more:
  - room: 4
    name: zombie
    by: 1
  - room: 0
    name: hound
    by: 1
  one_fewer:
  - room: 4
    name: zombie
    by: -1
  - room: 7
    name: hound
    by: -1
  - room: 0
    name: hound
    by: -4
  of: 38ca0d2b3b34
# The rest is Saferoom's own, for `reroll` and for noticing your edits.
as_rolled:
  checks: x36b6e4 xbd4764 x65696f xb1f5e8 xb93b5b xb9ebb1 x1e48d6 x55402b xa8044b xef02bd x0432a5 x3fa853 x1f7a3f
    x0b6a64 x38f400 x4f9447 x467dd7 x45ea37 x563369 xe685d8 x761aac x3eccd7 xb6c181 xf2e33d xcb2aa4 x82ef5f x411d37
    xa61f13 xa300e4 x9a197a xb19c47 xd7f30e x98f1d8 x72f391 x403746 xf6635f xf6fba3 x61af13 x881cd2 xb8017e xf875c6
    x4bf35e xa5fd19 xa46ce1 xd5faa3 xf4040e x6140eb xb1b9e7 x1f656f x2eecba xf880b5 xd01bde xf1e646 x988137 x270c15
    xb7f1d0 x7ea693 x2af072 xb34ea0 x8e0016 x36c0aa x1a710d
  names:
  - Geoffrey Mullins
  - Julie Grimes
  - Wendy Frank
  - Mrs Nancy Ortiz
  - Valerie Walls
  - Dr Larry Buck
  - Marilyn Kramer
  - Tanya Robinson
  - Danielle Simpson
  - camp blackpine
  - mrs ortiz
  - gate
  - nurse’s hut
  - camp office
  - lake path
  - boathouse
  - cabin 3
  - tool shed
  - mine level
  - old workings
  - powder store
  - heron crest
  - the children
  - the sprinkler key
  - the green can
  codes: ['3934']
  slots:
    captain.first: Danielle
    counsellor.first: Tanya
    counsellor.him: her
    counsellor.his: her
    day-3.weekday: Monday
    gardener.last: Ortiz
    place: Blackpine
  finds:
    handout-1: [paper, a chart with a paw print on it (Handout 1)]
    handout-2: [paper, a sorry letter with a drawing (Handout 2)]
    handout-3: [paper, a note on a paper bag (Handout 3)]
    heron-crest:
    - small
    - an enamelled heron crest, with an eel in its beak and teeth like a key’s
    handout-4: [paper, a letter that smells of lavender (Handout 4)]
    handout-5: [paper, a strip of printout (Handout 5)]
    handout-6: [paper, a postcard in very large writing (Handout 6)]
    handout-7: [paper, a note on greaseproof paper (Handout 7)]
    handout-8: [paper, a rota crinkled with damp (Handout 8)]
  rooms:
    '1':
      roles: early exit gate start
      story:
      - A **puddle** shrinks as you watch, with the noise of a drinking straw.
      - Your minibus shows in scraps through a **wall of sage**, its indicator still blinking.
    '2':
      roles: early nurse safe sickroom
    '3':
      roles: early office
      story:
      - A **body** in a camp blazer holds a pair of women’s shoes.
      - Poultry shears lie by a **stout body** with a stump of stalk in its side.
      - A green **watering can** stands on a carton marked with a skull.
      gives: [can]
    '4':
      roles: early lake-path passage
      story:
      - A **gardening glove** creeps along the ground on the end of a stem.
      - A neat **heap of leaves** lies on the path, with a chain leading out of it.
    '5':
      roles: boathouse early store
      story: [A **laundry hamper** has a toothmug of water standing on its lid.]
    '6':
      roles: cabin-3 early hide
      story:
      - A young **counsellor** sits on the floor, zipped to the chin in a sleeping bag.
      marks: [barricade]
    '7':
      roles: early shed
      story: [Bunches of **grey sage** hang drying overhead.]
    '8':
      roles: adit late passage
      story:
      - A pair of **overalls** hangs in a creeper, with something flat still inside.
    '9':
      roles: late origin source workings
      story:
      - Someone in **Benway overalls** has been pruned, at a slant, just above each joint.
      - Stems climb to the roof from one great **plant**. Among its flowers hangs a woman’s face.
    '10':
      roles: late powder-store vault
      story:
      - A **blanket fort** stands against the wall. A cricket bat pokes out and demands your names.
      - A long iron **sprinkler key** has been put to bed in a pillowcase.
      gives: [children, sprinkler_key]
