# The timeline, which holds in every fork:
#   Summer  The campers grow Benway’s “silver sage” for their gardening badge. The camp shuts for the winter.
#   day-7   The six best gardeners, Cabin 3, come back for Harvest Week. Benway brings forty adult pickers, and dogs.
#   day-6   The culprit does the deed.
#   day-5   The gardener is part of the mother plant. The children are told that she has a cold, and hear her asking for water.
#   day-4   The agent tries grafts on dogs, and both water and poison on a potted offshoot. The last post is written.
#   day-3   At dusk the beds come up, the pickers breathe the pods, and the hedge closes. Cabin 3 turns off the
#           sprinklers and shuts itself in the vault with the key. The counsellor draws the dead away, and is grafted.
#   day-2   The director and the agent die. The cook is grafted.
#   day-1   The cook hangs a walkie-talkie at the gate, cuts the graft, and dies. No handout is later than this.
#   day     Collection day. The party arrives at six.
summary: It is collection day at a summer camp, and the gardening badge has come up
years: 1984-1999
sites: [camp]
months: [9, 10]
notes: [children, corpses, body horror, confinement, animals]

forks:
  culprit: [director, agent, gardener]
  weakness: [can, flame, song]
  twist: [badges, bus, stray]
  puzzle: [cipher, path, ledger, rota]

facts:
  deed:
    fork: culprit
    director: "The director hid a dead picker under the biggest plant, and it swallowed Mrs {gardener.last}, the gardener, when she dug for him."
    agent: "Benway’s agent bandaged a cutting of the biggest plant into the cut hand of Mrs {gardener.last}, the gardener."
    gardener: "The gardener, Mrs {gardener.last}, lay down in the biggest plant, hoping to speak to her dead husband."
  catch:
    fork: twist
    badges: Benway has stuffed the children’s badges with seed, to spread it.
    bus: Benway is sending a bus tonight, to take the children to a laboratory.
    stray: The youngest child, nicknamed Button, has slipped out, and the rest are covering for her.
  heads: {fork: twist, stray: Five, else: Six}
  lock: {fork: length, long: second, else: first}
  noise: {fork: length, long: fourth, else: third}
  number:
    fork: puzzle
    cipher: "{Counsellor.he} hid the code in a spy game, and has forgotten it, but can explain the game."
    else: "{Counsellor.he} was never told the code."

title:
  pick:
    - Green Fingers
    - Collection Day
    - Harvest Week
    - What Came Up
    - All Present and Correct
    - Keep Off the Beds
    - Little and Often
    - Hold On to the Rope
    - A Hardy Perennial
    - "The Gardens of {place}"

blurb:
  pick:
    - >-
      Six children won an extra week at {site} for being good at gardening. You have come to take them home. They are
      packed, they are sensible, and they have been behind a locked door for three days, listening to the flower beds.
    - >-
      To earn the Green Fingers badge, a camper must sow a seed, keep it watered, and not ask what it is. Cabin 3 did
      very well. Please collect your child by six, and do not step on the soil.
    - >-
      The sponsor paid for new canoes, a new roof and all the seed. Now it is autumn, the hedge at {site} is taller than
      the flagpole, and somebody with a kind voice would like a drink of water.

truth: >-
  The drug firm Benway had campers grow Salvia mortuus, a grey sage that raises the dead, for their gardening badge. The
  best six, known as Cabin 3, came back for an autumn Harvest Week, with forty hired pickers. {deed} She and this mother
  plant are now one creature, the rootstock, and its pods have made zombies of the pickers. It needs a soaking in order
  to seed, but the children turned off the sprinklers and shut themselves in {vault.ref} with the key. So the plant has
  hedged in the camp, and grown a stem into their counsellor, {counsellor.first}, as a hostage. {catch}

goal:
  text: >-
    Fetch the children from {vault.ref}, kill or water the rootstock in {lair.ref} to open the hedge, and leave by
    {exit.ref}.
  needs: [children]

opening:
  pick:
    - >-
      Six in the evening, {day}. You have shared a minibus to fetch six children from {site}. A mile back a dead man
      tried to climb in, so you are all holding something heavy. You squeeze through a grey hedge, and it knits shut.
      On the gatepost a toy walkie-talkie crackles. “Cabin 3 to anybody. We’re in {vault}. Please collect us. Don’t
      tread on the beds.” Its battery dies.
    - >-
      It is {day}, collection day, and nobody at {site} has answered the telephone since {day-3.weekday}. Six families
      sent you, and you came armed. You leave the minibus at a hedge that was not there last week. It parts for you, then
      closes. A toy walkie-talkie, hung from a nail, has one breath of battery left. “Is that grown-ups? We’re in
      {vault}. Are you the alive kind?”

clock:
  advances: >-
    Add one step as they go in from {start}, and one each for opening the {lock} lock, meeting {counsellor.first},
    seeing the rootstock and reaching the children. Add one for every {noise} loud or slow action. Once the plant is
    dead, only steps 4 and 6 do anything.
  steps:
    - In every bed, the leaves turn to face the party. A woman calls, “Is that the water?”
    - Grey flowers open, and the camp’s lamps come on. Runners start to grab outdoors.
    - The lake drops a hand’s breadth. Runners come through floors, and grab indoors too.
    - The dead start humming the children’s songs, and can no longer surprise anyone.
    - Pollen falls like flour. Outdoors, anyone without a cloth over their face tests at −1.
    - The pickers are called in. One more zombie joins every fight, even at the gate.

endings:
  - name: Weeded
    text: >-
      If they kill the plant, the camp is brown by morning. The children have kept a seat on the minibus for
      {counsellor.first}, and someone must explain.
  - name: Watered
    text: >-
      If it drinks, {counsellor.first} rides home with them. In April a pretty grey weed comes up in every churchyard
      for thirty miles, and in May the turf starts to lift.
  - fork: twist
    badges:
      name: Wash day
      text: If a badge gets home, it goes through the wash and out on the line. By spring the lawn is asking for water.
    bus:
      name: Signed for
      text: If they hand the children to Benway’s nurse, six families hear of a scholarship abroad. Cheerful postcards come monthly, all in one handwriting.
    stray:
      name: One over
      text: If Button is left, a fire crew finds her next day, quite well. She has drawn the minibus, from behind.
  - name: Bedded in
    text: If all fall, or will not choose, the children give in and water it on {day+2.weekday}. They walk out past a new row of tall plants in familiar coats.

advice:
  - name: No way out
    text: >-
      The hedge rings the camp, and runs through the lake as weed. It is too wet to burn, heals as it is cut, and throws
      climbers back ({hurt.light}). The telephone wire and radio aerial are down. Even once the hedge is open, nobody
      will bring help before morning. Most of the forty pickers lie dug into the beds, and stay there.
  - name: The children
    text: >-
      Never roll for them. The plant and its dead will not hurt the six who raised it, but nobody has told them so, and
      they will not act as scouts. Every corpse in camp is an adult’s. The cook locked them in, and posted food through
      a gap. They will talk to anyone just outside {vault}, but remember no codes. They keep the sprinkler key until an
      adult gets in, as the plant does voices.
  - name: The hard choice
    text: >-
      The stem in {counsellor.first}, called a graft, does the work of {counsellor.his} heart. Cut it, or kill the
      rootstock, and {counsellor.he} dies. Watered, the plant sheds {counsellor.him} healed, sinks beyond all reach, and
      seeds the valley, whose dead will rise. It will take no other hostage instead. Before anyone harms it, it says,
      “That will stop young {counsellor.first}, you know.”
  - fork: twist
    badges:
      name: The badges
      text: >-
        Each child’s felt badge holds two hundred seeds, for Benway to harvest from six back gardens. The children
        worked all summer for them. They give them up for the truth, or for any other award made with proper ceremony.
    bus:
      name: The bus
      text: >-
        Benway wants to know why the plant spares these six. Its bus pulls up outside the hedge after dark, with a
        driver and a false nurse (Chance 3, unarmed). They have forged consent forms, and will lie and obstruct, but not
        fight. If the party drives off without the children, these two collect them.
    stray:
      name: Button
      text: >-
        Button, aged seven, crept out through a gap on {day-1.weekday} to take Mrs {gardener.last} a drink, and lost her
        nerve. She is in {at.twist_clue.ref}, and tags along if found. The others swore not to tell. Her friend Moth
        answers for her at roll call, even if Button is standing there.

finale:
  - name: Roll call
    text: >-
      In {vault.ref}, {captain.first} hands over the sprinkler key and ties the children along a skipping rope. They
      will walk past the horrors with their eyes shut, so long as somebody tells them a story. Ask who holds each end:
      those two have one hand free.
  - name: Past the beds
    text: >-
      Run the walk with the children as three tests, each by one survivor. Runners lie across the way like hoses
      ({skill.stealth}, to step over). A row of dead pickers sits up out of the soil ({skill.acting}, to keep the story
      going). A stem takes Biscuit gently by the hood ({skill.labouring}, to prise it off). On a failure the children
      still get by, and that survivor takes {hurt.heavy}. A thrown bucket of water passes one test. If the plant is
      dead, run only the pickers.
  - name: Mrs {gardener.last}
    text: >-
      Skip this if the plant is already dead. The children wait safely just outside {lair.ref}, while the plant asks
      after each by name. Now the party chooses, and may go and talk to {counsellor.first} first. To water it, they turn
      the stopcock beside the stem, which takes the sprinkler key, three turns and no test. Then all at once the beds
      smoke with seed, the plant sinks, and {counsellor.first} is freed to meet them at the gate. To kill it, they must
      fight, and {counsellor.first} dies when it does. Either way the hedge sags for good. It gives nothing for a
      promise or half a drink, so they cannot both free {counsellor.first} and kill it. If they flee a fight, it will
      still take water.
  - name: The gap
    text: >-
      At {exit.ref} the slack hedge must be held up by one survivor for four turns: the children crawl under on the
      first three, and the adults on the last. One zombie for every two survivors arrives on the second, and
      goes for the holder. Each hit on the holder adds a turn, twice at most. The dead do not follow.
  - fork: twist
    badges:
      name: Going home
      text: >-
        In the minibus, Admiral spills squash down his jumper and his badge puts out a white thread. That is the last
        warning. Burning the badges ends it. Thrown from a window, they take root.
    bus:
      name: Going home
      text: >-
        Benway’s bus is parked by the minibus. Its false nurse brings a tray of cocoa, and offers to take the children
        off their hands. Refused, she has the driver block the road. Getting round tests {skill.driving}; failure means
        a ditch, {hurt.light} each, and a safe walk to town.
    stray:
      name: Going home
      text: >-
        If Button has not been fetched, six voices answer in the minibus and five belts click. Moth bursts into tears and
        says where she meant to hide. Going back for her means holding the gap again, against one fresh zombie.

# The cure is the agent’s vaccine.
showdown: {rounds: 2, foes: zombie, each: 0.5, cures: true}

timeline:
  - {name: "{day-7.short}", text: "Cabin 3 returns to the shuttered camp for Harvest Week. Benway brings forty pickers."}
  - name: "{day-6.short}"
    text:
      fork: culprit
      director: A picker dies of the sap. The director buries him, and next day the gardener digs.
      agent: The agent dresses the gardener’s hand. By morning she has rooted.
      gardener: The gardener puts on her best dress and lies down. By morning she has rooted.
  - {name: "{day-4.short}", text: "It is hushed up. The sprinklers are run in short bursts, too little for seeding. The agent learns what harms the plant, tries grafts on the dogs, and tells only Benway that it spares the children."}
  - {name: "{day-3.short}", text: "The pods burst and the pickers turn. The children stop the sprinklers and hide. {counsellor.first} draws off the dead, and is grafted. The hedge closes, with a dead picker or two left outside."}
  - {name: "{day-2.short}", text: "The director and the agent die. The cook is grafted, on a stem long enough to go on feeding the children. She lasts one more day."}

cast:
  gardener:
    job: Gardening instructor
    title: Mrs
    sex: female
    ages: 58-69
    about: A widow with string in every pocket. Never forgot a child’s name.
    fate: Dead since {day-5.weekday}, in {lair.ref}. The plant has her voice and memory.
  director:
    job: Camp director
    ages: 45-60
    about: Wore shorts in all weathers, and owed the bank for the roof.
    fate:
      fork: culprit
      director: Hid a corpse to keep Benway’s fee, and is dead in {at.director_body.ref}.
      else: Found out too late, and is dead in {at.director_body.ref}.
  agent:
    job: Benway’s agent
    title: Dr
    ages: 32-48
    about: A crop scientist who called the children “small plot holders”.
    fate:
      fork: culprit
      agent: Killed by the crop in {at.agent_body.ref}. Wanted a plant that would last the winter.
      else: Killed by the crop in {at.agent_body.ref}. Took notes instead of sending for help.
  cook:
    job: Cook
    sex: female
    ages: 44-60
    about: Shouted at everyone, and got food to the children until the end.
    fate: Cut her own graft yesterday, and died in {at.cook_body.ref}.
  counsellor:
    job: Cabin 3’s counsellor
    ages: 19-22
    about: Took the extra week to pay for driving lessons.
    fate: Alive, and tethered to the floor in {hideout.ref}.
  captain:
    job: Cabin captain
    sex: female
    ages: 11-12
    about: Commands Moth, Tuppence and Button (girls) and Biscuit and Admiral (boys).
    fate: Well, in {vault.ref}. She will cry once it is over.

survivor:
  who: counsellor
  in: [hide]
  tags: [body horror]
  see:
    pick:
      - A young **counsellor** sits on the floor, zipped to the chin in a sleeping bag.
      - Somebody in a staff **sweatshirt** waves from the corner, but does not get up.
      - A living **youngster** with a whistle lies under a heap of coats, plaiting a lanyard.
  detail:
    pick:
      - >-
        {counsellor.first} {counsellor.last} (Chance 3) claims a sprained ankle. Under the covers, a stem as thick as a
        wrist rises through the floor and goes in below the ribs. It pulses.
      - >-
        This is {counsellor.first} {counsellor.last} (Chance 3), who has not needed food for three days. Anyone who tries
        lifting {counsellor.him} finds the green cord that joins {counsellor.his} back to the ground.
      - >-
        {counsellor.first} {counsellor.last} (Chance 3) asks about the children before saying hello. {Counsellor.his}
        wrist has no pulse. The beat is in a root, which leaves by {counsellor.his} hem and goes down.
  wants: The children out. Once the graft is known, says to kill the plant anyway, and then asks whether it will be quick.
  voice: Bright, hoarse, and used to eight-year-olds. “Right, team! Who can tell me what we don’t tread on?”
  knows: Where the children and the rootstock are, that the children have the sprinkler key, and that the hedge obeys the plant. {number} Unlike the cook’s, {counsellor.his} graft is too short to walk about on. It cannot be dug up.
  hides: The graft, until someone looks, and then that watering the plant would free {counsellor.him}. It tells {counsellor.him} so all night. {Counsellor.he} badly wants to live.

threat:
  role: boss
  creatures: rootstock
  name: Mrs {gardener.last}
  lair: [origin]
  tags: [body horror]
  see:
    pick:
      - A grey **trunk** fills the far end, wearing a cardigan. Halfway up, a face smiles.
      - Stems climb to the roof from one great **plant**. Among its flowers hangs a woman’s face.
      - A **straw hat** tilts back, high in a thicket, and someone under it says, “Water?”
  detail:
    pick:
      - >-
        Mrs {gardener.last}’s buttons are a foot apart now. “You’ll have come for the little ones. Turn my tap on, and
        I’ll open the hedge.” The stopcock beside her lacks its key. Runners strike anyone who attacks.
      - >-
        A tendril works Mrs {gardener.last}’s jaw. “So dry, dear. Cabin 3 has my sprinkler key. One good drink and you
        may all go.” She nods at a stopcock by her roots, and fights only if harmed.
      - >-
        The rootstock has kept Mrs {gardener.last}’s spectacles on. It offers an open hedge for an open stopcock, and
        points to the tap among its stems. “The children took the key, the monkeys.” It will not strike first.
  about: >-
    The mother plant, grown through a gardener. It is polite, never lies, and wants the sprinklers on so that it can
    seed. It mentions the seed only if asked. Buckets and the lake barely keep it alive: every bed must be soaked at
    once. The stopcock is sunk in a pipe, where only the children’s long key reaches. Its runners are creeping stems, as
    strong as an arm.
  weakness:
    fork: weakness
    can: >-
      It drinks from the gardener’s green can without tasting. Can and weedkiller are in {at.tool.ref}. It lets anyone
      with the can walk up and pour, which takes a turn and no test. It then takes 4 damage every turn, ignoring
      defence, until destroyed. It lashes out from the third turn, by when they can be out of the room. A flame that hits
      cannot set it alight, but does lower its defence.
    flame: >-
      It burns only at a dry collar of bark, under the straw at its foot. The flame gun in {at.tool.ref} has fuel for
      five turns. Aimed at the collar from {reach.near}, it needs no test, deals 1d6+4 ignoring defence, and costs the
      plant its second attack that turn. Any smaller flame must hit, and only counts as burning it, which lowers its
      defence against other blows.
    song: >-
      At the watering song it folds its runners and bares its heart. A tape of the song is in {at.tool.ref}. For its
      five turns the plant cannot attack or heal, and blows always hit, ignoring defence. Rewinding takes ten minutes.
      Once a fight, each adult can buy one more such turn by singing instead of attacking. The children will teach the
      words, but not sing for a killing. There is no weedkiller in camp. A flame that hits cannot set it alight, but
      does lower its defence.
  procedure: >-
    It never leaves {lair.ref}, but has beds beside every path. From clock step 2, whenever the party is loud or slow
    outdoors (anywhere, from step 3), a runner grabs the most hurt survivor, who tests {skill.athletics} or takes
    {hurt.light}. Spilt water draws it off. Runners pass under locks, but never enter {safe}. Destroyed early, it stays
    dead. {counsellor.first} dies with it, the runners go limp and the hedge sags, but the zombies walk on.
  signs:
    - pick:
        - see: A row of **watering cans** has been wrung out like flannels.
          detail: Each has a child’s name on it in nail varnish. White rootlets went in at the spouts, and have polished the insides dry.
        - see: A painted **board** says GREEN FINGERS, SPONSORED BY BENWAY. A stem has grown through it.
          detail: The stem leans towards whoever last had a drink. Nicked, it draws back into the ground, and far off a woman says, “Oh!”
        - see: A **tractor tyre**, planted with grey sage, is slowly breathing out soil.
          detail: Its lolly-stick label says “Sown by Biscuit”. Underneath, a root as thick as a leg heads into the camp. Tap it, and it taps back.
        - see: A **puddle** shrinks as you watch, with the noise of a drinking straw.
          detail: It leaves a mat of white hairs, which feel their way to the nearest damp shoe. They withdraw all together, like something belonging to one owner.
    - pick:
        - see: A **gardening glove** creeps along the ground on the end of a stem.
          detail: The cuff is marked {gardener.last}. It finds a dandelion, pulls it, shakes the earth off, and goes on to the next.
        - see: A fallen **rake** has been tied to a cane with a neat bow.
          detail: The twine is living tendril. Whatever tied it uses a gardener’s knot, and tries the same on anyone who stands still for a minute.
        - see: One grey **flower** has opened at head height, and it has a lower lip.
          detail: It is wearing a trace of coral lipstick. “Little and often,” it whispers, and drops off its stalk.
        - see: A **hose** lies across your way, with a lump travelling along it.
          detail: It is a runner, and warm. The lumps are mouthfuls of lake, stolen one at a time, and all are bound for {lair}.
    - pick:
        - see: A pair of **overalls** hangs in a creeper, with something flat still inside.
          detail: The picker weighs about as much as a kite. He took a billhook to the main stem, and two runners had him at once, from six metres.
          tags: [corpses]
        - see: A **billhook** is stuck in a root, and the bark has healed over the blade.
          detail: A picker’s best swing went in one inch, so plain blows will hardly do. His wristwatch is further along the root, also healed over.
        - see: A **string of pearls** is spread along a runner, one every few feet.
          detail: They are Mrs {gardener.last}’s, and the plant has grown that much since it put them on. The clasp is in {lair}.
        - see: Fresh **plant labels** stand in a line of turned earth, one for each of you.
          detail: The pencilling is an old woman’s. Each gives a survivor’s height, and a close guess at how many pints.

revelations:
  culprit:
    fork: culprit
    director: The director buried a dead picker under the mother plant, which gave it a taste for people. It took Mrs {gardener.last} when she dug.
    agent: Dr {agent.last} put a slip of the plant into Mrs {gardener.last}’s hand on purpose.
    gardener: Mrs {gardener.last} gave herself to the plant, hoping to reach her dead husband.
  weakness:
    fork: weakness
    can: The rootstock will drink anything from the green can, even weedkiller.
    flame: The rootstock burns only at the dry collar, under the straw at its foot.
    song: The watering song makes the rootstock lower its guard and bare its heart.
  graft: Whoever is grafted dies with the plant. Watering it frees them and opens the hedge, but lets it seed.
  twist:
    fork: twist
    badges: The children’s badges are stuffed with seed, and must not go home.
    bus: Benway’s bus is coming to take the children to a laboratory.
    stray: Button is not with the others, who will pretend that she is.

code:
  handouts: [rule, figures]
  kind: {fork: puzzle, cipher: cipher, path: path, ledger: ledger, rota: rota}
  source: {fork: puzzle, cipher: the spy club card, path: the planting plan, ledger: the potting list, rota: the watering rota}
  things: [trowels, dibbers, sieves, buckets, canes, cloches, kneelers, seed trays]
  who: [director, gardener, cook, counsellor]
