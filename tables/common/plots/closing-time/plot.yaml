# The timeline, which holds in every fork:
#   day-45  The caretaker is told to make an inventory, lock up, and let nothing on the list leave.
#   day-41  He inventories the thing that will change him.
#   day-38  The culprit writes his name in the ledger. From then on, people are stock.
#   day-37  Everyone else goes, and he locks up from the inside.
#   day-23  The first clearance gang comes, is listed, and dies as he packs it. He writes them off, and mends them.
#   day-9   The manager, the valuer and the clerk come back for the handover, and are listed. The manager is packed.
#   day-7   The valuer gets hold of the ledger, and is dead two days later.
#   day-4   He locks the ledger away again. No handout is later than this.
#   day     The survivors are listed. Only they, the clerk and the caretaker are still in the ledger.
summary: The place is shutting for good, and the caretaker has put you on the list
years: 1975-2011
months: [3, 9, 10, 11]
notes: [corpses, confinement, body horror]

forks:
  culprit: [manager, clerk, daughter]
  weakness: [screws, sheet, stamp]
  twist: [claimed, receipt, unwanted]
  puzzle: [ledger, order, guesses, sequence]

facts:
  # The site’s words.
  job:
    fork: site
    hospital: head porter
    mansion: steward
    police-station: custodian
    school: janitor
    mall: maintenance man
    motel: handyman
    camp: warden
    polar-station: storeman
    tower: superintendent
    else: caretaker
  chief:
    fork: site
    clinic: director
    hospital: administrator
    mansion: executor
    police-station: station chief
    school: head teacher
    camp: camp director
    polar-station: base leader
    else: manager
  why:
    fork: site
    clinic: its licence has gone
    hospital: a bigger one has opened
    mansion: the last heir has died
    police-station: two districts have merged
    school: the roll has fallen too low
    mall: the last shop has failed
    motel: the main road has moved
    camp: the valley is to be flooded
    polar-station: its grant has run out
    tower: the last tenant has left
    else: the money has run out
  stock:
    fork: site
    clinic: Kidney dishes
    hospital: Bedpans
    mansion: Fish knives
    police-station: Whistles
    school: Recorders
    mall: Dummies’ hands
    motel: Shower caps
    camp: Paddles
    polar-station: Tins of peaches
    else: Staplers
  weather:
    fork: site
    polar-station: the blizzard
    camp: the storm
    else: the rain
  turned:
    fork: site
    camp: every path brought you back
    motel: the road brought you back to the sign
    polar-station: the marker flags led you back
    else: found yourselves walking in
  next:
    fork: site
    camp: twenty tree fellers
    polar-station: twenty salvage hands
    tower: twenty evacuees
    mansion: twenty removal men
    else: twenty demolition workers

  # The system’s words.
  turn: {fork: system, rift: round, osr: round, else: turn}
  cause:
    fork: system
    chance: Among the stores were unlabelled drums of Benway’s drug Somnus. He tasted it so as to list it, and it made him a rind, a dead man with bark for skin.
    rift: He found a crack in the world, now the rift that has emptied the city, and reached in to measure it. It made him a doorman, a long, flat thing that lives in door frames.
    osr: Among the stores was a cursed film. He watched it so as to list it, and it made him the masked killer in it.
    threshold: Among the stores was a company’s bioweapon, labelled as a tonic. He drank some, and it made him an auditor, a giant that works through a list.
  gang:
    fork: system
    rift: He killed a clearance gang by packing them, and has let things from the rift have their overalls and their jobs.
    osr: He killed a clearance gang by packing them. He has mended them, and the film keeps them walking.
    chance: He killed a clearance gang by packing them. He has mended them with Somnus, and they walk.
    threshold: He killed a clearance gang by packing them. He has mended them with the tonic, and they walk.
  exposure:
    fork: system
    chance:
      pick:
        - Six drums, stored for Benway. No labels, so tasted each. Sage. Skin has come up rough.
        - Could not put “Drums, contents unknown”, so had a spoonful. Shaved tonight with the plane.
        - Benway’s drums say Somnus and nothing else that I can read. Tried a drop for the description. Pulse has stopped, which is less distracting.
        - Dipped a finger in what Benway left with us, and licked it. Have since found a knot in my shin, and a twig.
    rift:
      pick:
        - One crack, in the air, not in any wall. Put my arm in to get the depth. Arm is longer now.
        - Traced the draught to a split in nothing. Leaned through with the tape. Have come back very flat.
        - There is a gap that is not between anything. Went in as far as the waist to see if it was ours. Can only get comfortable in doorways.
        - Listed a hole with no edges. Something on the other side held the end of the tape for me, and pulled. Knees now go both ways.
    osr:
      pick:
        - One reel of film, no title. Ran it to check for damage. The man in the veil has my walk.
        - Sat through an unmarked film to get the running time. The man with the billhook left before the end, and I have his veil on.
        - Found a film behind the paint, and held it to the light. I am in every frame, a little nearer.
        - Tested the old projector on the reel that was in it. Nasty picture. Keep arriving in rooms without having walked there.
    threshold:
      pick:
        - Nine cases of the company’s staff tonic. One leaking, so drank it. Trousers are too short.
        - The company’s tonic came to an odd number, so I had one to make it even. Did the high shelves without the ladder.
        - A bottle of the company’s tonic was open, and waste is waste. Lay awake listening to my legs grow.
        - Sampled the company’s tonic, so as to put the flavour. Nothing fits me now but the paper suit that came with it.
  mending:
    fork: system
    rift:
      pick:
        - Could not get them going. Some grey stalks have taken on the overalls, and are better workers.
        - Emptied the overalls and hung them up. By morning something had climbed in and started on the filing.
        - Kept the clothes. What has grown up inside them is not on the list, but it is willing.
    osr:
      pick:
        - Wired and glued them, and ran the film for them. They got up at the good part.
        - Laid them out where the projector shines. All were on their feet by the second showing.
        - Put the heads back and let them see the picture. They walk rather jerkily, but so does everyone in it.
    chance:
      pick:
        - Splinted what I could and gave each a cup from the drums. They are up and about.
        - Rubbed in some of Benway’s stuff, as one would linseed. They go again, but they bite.
        - Soaked the parts overnight in Somnus. Everything moves, though not as it did.
    threshold:
      pick:
        - Taped them up and poured in tonic until they stood.
        - A bottle of tonic each, through a funnel. They work, if pointed at something.
        - Tried the tonic on the foreman, and he sat up. Have done the rest to match.
  hold:
    fork: system
    chance: Somnus in the tags’ ink sends the listed sleepwalking back.
    rift: The rift folds every way out back on itself for the listed.
    osr: When the listed leave, the film cuts to them coming back in.
    threshold: The product in the tags’ ink makes the listed turn round.
  shape:
    fork: system
    chance:
      pick:
        - Bark has grown through his buttonholes, and he creaks.
        - His face has split like an old log, with the spectacles grown in.
        - He is bark all over, and has sanded his hands so as not to scratch things.
        - Sap runs from the corners of his wooden mouth.
    rift:
      pick:
        - He is fourteen feet long, folded all round the door frame.
        - What looked like the door frame is him, with his face upside down at the top.
        - He unfolds from the doorway a joint at a time, like a carpenter’s rule.
        - His feet are on one side of the doorway, and his parting on the other.
    osr:
      pick:
        - His beekeeper’s veil is painted over from the inside.
        - He flickers a little, and his billhook has a tag on it.
        - A painted veil hides his face, and he is scratched all over, like old film.
        - Under the veil, something ticks like a projector.
    threshold:
      pick:
        - He is eight feet tall, in a paper suit and overshoes.
        - He has outgrown his skin in places, and let it out with tape.
        - His paper suit rustles as he straightens, and goes on straightening.
        - An old man’s small head looks down from eight feet up.
  look:
    fork: system
    chance: He is an old man in a work coat, covered in bark.
    rift: He is an old man stretched fourteen feet long, and folded round a door frame.
    osr: He wears overalls and a painted-over beekeeper’s veil, and carries a billhook.
    threshold: He has an old man’s head on an eight-foot body, in a paper suit.
  spent:
    fork: system
    chance: The drums of Somnus are empty, and nothing here will cure him.
    rift: The crack that changed him has become the rift, and cannot be shut.
    osr: The film wore away with showing, and is all in him now, so there is no reel to burn.
    threshold: The tonic has no antidote, and spoiling what is left changes nothing.
  gossip:
    fork: system
    chance: What is left of the clearance gang works for him. He keeps away from water, which softens his bark.
    else: What is left of the clearance gang works for him.
  released:
    fork: system
    chance: Whoever is struck out may leave at once, and is rid of any infection, as goods must go out as they came in.
    osr: Whoever is struck out may leave at once, and is rid of any fever, as goods must go out as they came in.
    else: Whoever is struck out may leave at once.
  changer: {fork: system, chance: tastes the Somnus, rift: reaches into the crack, osr: watches the film, threshold: drinks the tonic}
  nth: {fork: length, short: third, long: sixth, else: fourth}
  nth_noise: {fork: length, long: fifth, else: third}
  agile: {fork: system, chance: a test of Athletics, osr: a Dexterity check, rift: Acrobatics 11+, threshold: Athletics at DC 8}
  easy: {fork: system, chance: a test of Athletics at +1, osr: a Dexterity check at +4, rift: Acrobatics 8+, threshold: Athletics at DC 6}
  still: {fork: system, chance: a test of Acting, osr: an Acting check, rift: Psychiatry 11+, threshold: Persuade at DC 8}
  quiet: {fork: system, chance: a test of Stealth, osr: a Sneak check, rift: Stealth 11+, threshold: Stealth at DC 8}
  nerve: {fork: system, chance: a test of plain Chance, osr: a Willpower check, rift: Dexterity 11+, threshold: Alertness at DC 8}
  exposed:
    fork: system
    chance: Meanwhile attacks always hit. A bucket of water, from any tap, also softens his bark (see Creatures).
    rift: Meanwhile he hangs out of his door frame, and every attack on him is a full hit.
    osr: Meanwhile he takes no short cut, and all blows are from behind.
    threshold: Meanwhile his thresholds are 3 lower. Burning or a Severe last hit keeps him down.
  moves:
    fork: system
    chance: If shot at, he waits in cover until the guns are empty.
    rift: He never crosses open floor, but reaches 15 ft from a doorway, and takes three rounds through the wall to the next. Shot at from further off, he draws back into the wall.
    osr: He never runs, and takes his short cut whenever nobody is watching.
    threshold: He walks after one name at a time, by its tag, and ignores others until they hurt him.
  destroyed:
    fork: system
    chance: If he is destroyed
    rift: If he is destroyed
    else: If he is put down and kept down (see Creatures)
  arrives:
    fork: system
    rift: fills the tunnel’s mouth like a door frame, within reach of the pen,
    else: comes, with his roll of tape,

  gangway: >-
    A placard says GIVE WAY TO GOODS BEING CARRIED, and they let by anyone who carries someone, or is carried. Others
    need {quiet}, or
    take {hurt.light} in tearing free. If the party stops to fight, Mr {keeper.last} catches up in three {turn}s.
  deed:
    fork: culprit
    manager: Then the {chief}, to avoid paying his pension, wrote him into the ledger as a fixture.
    clerk: Then {clerk.first} {clerk.last}, a clerk who was paid by the line, wrote him into the ledger to make up the day’s total.
    daughter: Then his daughter {daughter.first}, who wanted him to retire to her house, wrote him into the ledger as a loving joke.
  catch:
    fork: twist
    claimed: Also, a struck name comes back unless someone who cares for that person is written beside it.
    receipt: Also, whoever leaves without their tag is forgotten by everyone outside.
    unwanted: He does not know that the inventory was made up to keep him busy.

  # Parts of the ledger’s entry, and of the manager’s.
  entry:
    fork: culprit
    manager: “{keeper.last}, one, fixture”, initialled by {manager.formal}
    clerk: “{keeper.last}, one, old”, initialled by {clerk.first}
    daughter: “Dad, one, reserved”, signed by {daughter.first}
  packed:
    fork: culprit
    manager:
      pick:
        - "The tag says: “Fitting, one. Did not fit.” Tucked under the string is a pension form, filled in beautifully and never sent."
        - A label reads “Said fixtures have no rights, then wished to be an exception.”
    else:
      pick:
        - "The tag says: “Tried to leave. Damaged in packing, my fault.” Mr {keeper.last} has taped a week’s wages to it, to cover the breakage."
        - A label reads “Ordered me to open up. Had earlier ordered me not to. Went by the first.”
        - Mr {keeper.last} has written “Past mending” on the label, and then, smaller, “Always said good morning.”
        - Air holes have been punched, carefully, and much too late.

  # Parts of the day book and of the valuer’s notebook.
  entered:
    fork: culprit
    manager:
      pick:
        - The {chief} has put me in the ledger, as a fixture.
        - Find that I am a fixture, in the {chief}’s writing, and need no pension.
    clerk:
      pick:
        - Young {clerk.first} was a line short, and put me in the ledger.
        - "{clerk.first} has listed me, to make the hundred."
    daughter:
      pick:
        - "{daughter.first} came, and has put me in the ledger, with a kiss."
        - I am in the ledger under D, for Dad, in {daughter.first}’s round writing.
  lapse:
    fork: weakness
    screws:
      pick:
        - Upset my jar of screws. Could not lift my eyes until all were counted. Anyone might have done anything to me.
        - Spilt some screws from the big jar while seeing to stock. Had to get down and count them, and the stock crawled quite a way.
    sheet:
      pick:
        - One of the green dust sheets fell on me. Thought, that’s me done, and could not stir. It was lovely. Must not.
        - Walked into a green dust sheet on the line. Stood under it like a wardrobe, finished with, while stock ran about.
    stamp:
      pick:
        - Caught my hand with the CHECKED stamp. Could not stir for wondering who had passed me, and on what grounds.
        - Leaned on the CHECKED stamp, and it came off on my elbow. Had to stop everything and go over myself.
  trick:
    fork: weakness
    screws:
      pick:
        - Threw some screws from his jar. He dropped me and counted them. Other people’s screws do not interest him.
        - Kicked over his jar of screws, and down he went on all fours, counting. Coins are no good.
    sheet:
      pick:
        - Flung one of his green dust sheets over him. He sighed, and stood like a statue. My raincoat had no effect.
        - He stops dead under a dust sheet, provided that it is one of his own green ones. I believe I heard him snore.
    stamp:
      pick:
        - Got him on the sleeve with his own CHECKED stamp. He let go of me, and stood going over himself for errors.
        - Stamped him CHECKED, with his own stamp, out of pure temper. He froze, and began feeling for the mistake.
  lesson:
    fork: twist
    claimed:
      pick:
        - Struck myself out and the ink crawled off. One must add who would come for one. Really come. Have tried the firm, and my sister. Thinking.
        - My name will not stay struck unless I put beside it someone who would come for me. Have been through my address book. It is a handsome book, calf, hardly used.
    receipt:
      pick:
        - Struck myself out, let the tag blow off, and left. Nobody knows me, not even Mother. Have come back for it. HOLD ON TO THE TAG.
        - Got out, but dropped my tag as the name was struck. Without it one is forgotten. Mother was very polite. Am back, and looking.
    unwanted:
      pick:
        - It is all to be dumped, and nobody wanted a list. I was asked to sign for it and praise him. I have never overvalued anything. I shall tell him.
        - The {chief} invented this job to keep him quiet. A signature and a kind word would have him standing to attention. He deserves an honest opinion, and shall have one.

title:
  pick:
    - Closing Time
    - Fixtures and Fittings
    - Everything Must Stay
    - Fair Wear and Tear
    - Not to Be Removed
    - Last One Out
    - Sold as Seen
    - Carried Forward
    - All Present and Correct
    - "Stocktaking at {place}"
    - Contents May Settle
    - This Way Up

blurb:
  pick:
    - >-
      They told the {job} to list everything, lock up, and let nothing on the list leave. In thirty-one years he has
      never left a job half done. You only stepped inside for a minute. There is a tag on your wrist.
    - >-
      Everything at {site} has been counted, down to the bent pins. It is all in the ledger, in a lovely clear hand.
      Tonight there are some new lines at the bottom, and your condition is given as “fair”.
    - >-
      The last people who tried to leave {site} were damaged in the attempt. The {job} was very sorry, and has mended
      them himself. He would like you to stand in the chalk square, please, and keep still.

truth: >-
  {Site} has closed, because {why}. Six weeks ago the {chief}, {manager.formal}, told the old {job}, {keeper.first}
  {keeper.last}, to list everything in a ledger, lock up, and let nothing on the list leave. {cause} {deed} Mr
  {keeper.last} concluded that people are stock. Now he tags and lists everyone who comes in, and nobody who is listed can
  leave. {gang} Tonight
  he has listed the survivors. They can go if they strike their names out of the ledger, but one name must stay in it:
  his, or a living person’s. {catch}

goal:
  text: >-
    Take the ledger from {vault.ref} to {at.pen.ref}, where the pen is. Strike out every name but one, and leave.
  needs: [ledger]

opening:
  fork: system
  rift:
    pick:
      - >-
        The sky split, the city fled, and you blacked out. You wake on the floor of a safe room at the top of {site}.
        Somebody has laid you out in order of size, with your weapons, and dusted you. A brown tag is tied to each wrist,
        with your name on it. The back says: “Not to leave until struck from the ledger. Ledger is kept in {vault}.” The
        only way out is the subway tunnel. Far below, someone is trying every door.
      - >-
        You ran into {site} together when the sky split, with whatever weapons you had. A doorway shook each of you by
        the hand. You have woken in a safe room on the top floor, wearing brown tags. “Not to leave until struck from the
        ledger in {vault},” they say. That is down in the subway, and so is the way out. Inside the wall, a man is
        counting.
  else:
    pick:
      - >-
        {Site} has shut for good: {why}. On {day}, your errands and {weather} brought you in together. In the dark, somebody shook
        each of you by the hand. Now you wear a brown tag with your name on it. You walked out, twice, and {turned}. So
        you have armed yourselves, and read the back of the tag. “Not to leave until struck from the ledger. Ledger is
        kept in {vault}.”
      - >-
        You each had a reason to call at {site}, which is shut because {why}. Waiting out {weather}, you dozed. Now, late on
        {day}, everything wears a brown tag, even you. Yours has your name, and says: “Not to leave until
        struck from the ledger in {vault}.” You grabbed a weapon and ran for it, and {turned}. Somewhere, a man is
        counting.

clock:
  advances: >-
    One step for every {nth} new room that they enter, and for every {nth_noise} fight, loud action or slow action.
    Searching is free.
  steps:
    - A handbell rings, far off. A hoarse voice calls, “Closing now, please. Stay where you are put.”
    - Whatever the party put down is back in its place. Their tags now say “Shop-soiled”.
    - He leaves {origin} to check his stock. His keys can be heard a room away.
    - Packing begins. Flat cartons appear along the way, one in each survivor’s size.
    - He saves the electricity. Every light but their own goes out, and they hear tape being pulled off a roll.
    - The tags say “For disposal”, and tighten once for {hurt.light}. He heads straight for the party.

endings:
  - name: Carried forward
    text:
      fork: culprit
      daughter: >-
        If his name stays, the rest walk free, and he waves. Next week he lists {next}. In the spring, {daughter.first}
        comes to collect him.
      else: >-
        If his name stays, the rest walk free, and he reminds them to mind how they go. Next week {next} arrive, and he
        starts a fresh page.
  - name: Handing over
    text:
      fork: culprit
      clerk: >-
        If a living name stays, he gives up his keys, walks out, and dies in ten steps. The one who stayed warns everyone
        off for years. If it is {clerk.first}, {clerk.he} calls it fair.
      else: >-
        If a living name stays, he walks out, asks the way to his daughter’s, and dies in ten steps. The one who stayed warns
        everyone off for years, then starts counting.
  - name: All present
    text: >-
      If they fall or give up, he repairs them as well as he can. They are standing by the way in when the next people come.
  - fork: twist
    claimed:
      name: Lost property
      text: >-
        Anyone left unclaimed is wrapped and put by, alive. He turns them once a week. They can go whenever somebody
        comes and asks for them by name.
    receipt:
      name: No record
      text: >-
        Whoever leaves their tag behind is a stranger to everyone they love. Their mothers put the chain on. Only the
        other survivors
        know them, and they meet often.
    unwanted:
      name: Written off
      text: >-
        If he learns that nobody wanted the inventory, and his name stays, he breaks everything, in ledger order. He
        leaves himself until last.

advice:
  - name: No way out
    text: >-
      {hold} That goes for windows, fences, vehicles and open ground. A cut tag is back when next looked for. Anyone can
      come in, but no call for help gets out. Say so without a roll.
  - name: The ledger
    text: >-
      It lists him, {clerk.first} the clerk and every survivor in play. The dead are written off, except for him.
      {destroyed}, he is gone for tonight, but back within a week while his name stands. The ledger cannot be taken
      outside. Torn or burnt pages return, and the place will not catch fire. False names fade. The pen skids off the last
      name in the ledger, and off his own until only one other is left. {spent}
  - name: The hard choice
    text: >-
      Leaving his name costs nothing tonight, but {next} are due next week, and he will list them all. They laugh off any
      warning from outside. Only the ledger keeps him going, so striking him out lets him die. But somebody living must then stay for good in his place, and
      can refuse to let them in. {clerk.first} will do it if asked twice,
      and badly wants not to be asked.
  - fork: twist
    claimed:
      name: The claim
      text: >-
        A struck name comes back at once, unless beside it is written someone who would really come for that person.
        Ask each player who. {clerk.first} can think of nobody. A survivor may
        claim {clerk.him}, or anyone, and must mean it. Mr {keeper.last}, if asked, names his daughter {daughter.first}.
    receipt:
      name: The receipt
      text: >-
        When a name is struck, its tag drops off and blows back towards him. Catching it takes {agile}, or no
        roll if the wearer was already holding it. Otherwise it lands at his feet. Whoever leaves
        without their tag is forgotten by everyone outside, for good.
    unwanted:
      name: The signature
      text: >-
        The inventory was made up to keep him busy. If someone signs for it in front of him and praises one
        entry, he stands to attention for three {turn}s, once. Told that nobody wants it, he stops for a {turn}. Then
        the clock goes to 6, and his attacks are at +1 for the night.

finale:
  - name: Lifting the ledger
    text: >-
      When the ledger leaves its place in {vault.ref}, the clock advances, to 4 at least. Every tag tugs once. A handbell
      rings, and Mr {keeper.last} calls each survivor’s name and condition, coming closer. From now on he is one room
      behind. If he has been destroyed, he is only a voice from between the pages, and attacks nobody.
  - name: Stock in the gangway
    text:
      fork: system
      chance: >-
        As they reach {at.pen.ref}, zombies with open cartons bar the way to the pen, one for every two survivors. {gangway}
      osr: >-
        As they reach {at.pen.ref}, walking corpses with open cartons bar the way to the pen, one for every two survivors. {gangway}
      rift: >-
        As they reach {at.pen.ref}, temps with open cartons bar the way to the pen, one for every two survivors. These are under
        orders, and carrying paper does not fool them. {gangway}
      threshold: >-
        As they reach {at.pen.ref}, zombies with open cartons bar the way to the pen, one for every two survivors. {gangway}
  - name: The pen
    text: >-
      The players choose the order in which names are struck, and one of them writes. It takes four {turn}s, with the names
      spread evenly, to get down to two: Mr {keeper.last}’s and one other. Those wait for “The last name”, below.
      {released} {clerk.first} can
      be struck out while elsewhere, and then comes running. Each {turn} the writer needs {nerve}. A failure still counts,
      but the tag cuts in for {hurt.light}. Anyone can take over. Mr {keeper.last} {arrives} on the second {turn}, and
      goes for the nearest person still listed, the writer last. This is the time for his weakness.
  - fork: twist
    claimed:
      name: Who is coming for you
      text: >-
        As each name is struck, ask that player who would come for them, and why. Any honest answer holds. If they have
        none, the name comes back until another survivor claims them, and the job takes one more {turn}. Nobody has
        claimed {clerk.first}, who says that it is quite all right.
    receipt:
      name: Keep your receipt
      text: >-
        Each tag drops off as its name is struck (see “The receipt”). One that is missed goes under his foot. Pulling it
        free takes a {turn} and costs {hurt.light}, or nothing while his weakness holds him. {clerk.first} lets
        {clerk.his} own go, unless warned.
    unwanted:
      name: His question
      text: >-
        Before his first blow, he asks whether the inventory has given satisfaction, and waits. A signature and praise
        for one entry hold him for three {turn}s, and the truth enrages him (see “The signature”). If nobody answers, he
        says that he will do it all again, and attacks.
  - name: The last name
    text: >-
      Before the last stroke, with only his name and one other left, the fighting stops, and so do his helpers. He can
      count. “One of us has to lock up,” he says, and asks whether his daughter has rung. He tells them that {next}
      are due. Let the players talk for as long as they like. Anyone already struck out may write their name back in, to
      take the other’s place. Then one name is struck, and one stays. His can be struck only if the other person agrees to
      stay. If they will not choose, his stays: he has never left early. If he was destroyed, he speaks from the page, and
      striking him out lets him rest.

showdown:
  rounds: 2
  foes: {fork: system, osr: walking corpse, rift: temp, else: zombie}
  each: 0.5
  cures: {fork: system, chance: true, osr: true, else: false}

timeline:
  - {name: "{day-45.short}", text: "{manager.formal} orders the inventory. Four days later, Mr {keeper.last} {changer}, and starts to change. The staff are too busy leaving to notice."}
  - name: "{day-38.short}"
    text:
      fork: culprit
      manager: "{manager.formal} writes him into the ledger. Next day the staff go, and he stays on alone."
      clerk: "{clerk.first} writes him into the ledger. Next day the staff go, and he stays on alone."
      daughter: "{daughter.first} writes him into the ledger. Next day the staff go, and he stays on alone."
  - {name: "{day-23.short}", text: "A big clearance gang comes, and none of it stays put. They were hired by the day, and nobody asks after them."}
  - {name: "{day-9.short}", text: "The {chief}, the valuer and the clerk come for the handover. The {chief} runs, and is killed and packed."}
  - {name: "{day-7.short}", text: "{valuer.formal}, the valuer, steals the ledger, and is dead in two days. It is locked away again."}
  - {name: "{day.short}", text: "The survivors are listed. In a week, {next} are due."}

cast:
  keeper:
    job: "{Job}"
    sex: male
    ages: 61-68
    about: Thirty-one years in the job, and a widower for most of them. Oiled hinges on his days off. Nobody asked where he would go afterwards.
    fate: Still at work, in {origin.ref}. He was written into the ledger on {day-38.date}, and has not been out since.
  manager:
    job: "{Chief}"
    ages: 44-60
    about: Had a new post lined up before the closure was announced. Gave the order in passing, while looking for an umbrella.
    fate:
      fork: culprit
      manager: Dead in {at.manager.ref}. {Manager.he} made a man a fixture, and has been filed as a fitting.
      else: Dead in {at.manager.ref}. {Manager.he} came for the handover nine days ago, and would not stay put.
  valuer:
    job: Valuer
    ages: 38-59
    about: Came to price the contents. Could not be handed a cup of tea without looking underneath it.
    fate:
      fork: twist
      claimed: Lies dead in {at.valuer.ref}. {Valuer.he} reached the ledger, but could think of nobody who would come for {valuer.him}, and was still trying when caught.
      receipt: Lies dead in {at.valuer.ref}. {Valuer.he} got out, found that nobody knew {valuer.him}, and came back for the tag. Mr {keeper.last} listed {valuer.him} afresh, and {valuer.he} would not stay put.
      unwanted: Lies dead in {at.valuer.ref}. {Valuer.he} got the ledger, told Mr {keeper.last} that it was worthless, and was killed for it.
  clerk:
    job: Temporary clerk
    ages: 19-26
    about: Hired to hold the tape measure. Mr {keeper.last} shared his sandwiches, and showed {clerk.him} how to wire a plug.
    fate:
      fork: culprit
      clerk: Listed nine days ago, and in good condition. {Clerk.he} listed Mr {keeper.last} to make up a day’s lines.
      else: Listed nine days ago, and in good condition. {Clerk.he} came back for the handover, and a reference.
  daughter:
    job: His daughter
    sex: female
    kin: keeper
    ages: 29-37
    about: Has asked him to come and live with her every year for six years. He always says that it is a busy time.
    fate:
      fork: culprit
      daughter: Alive, far away. She wrote him into the ledger on a visit, as a joke that she hoped he would obey.
      else: Alive, far away. She has painted the spare room, and thinks that he is sulking.

survivor:
  pick:
    - who: clerk
      in: [hide]
      see: A young **clerk** stands very straight inside a chalk square.
      detail: >-
        {clerk.first} {clerk.last} has been stock for nine days. Each morning {clerk.he} is dusted and given half a
        sandwich. {Clerk.he} will not fight, and any wound puts {clerk.him} down.
      wants: &wants To be struck out, and for nobody to hurt Mr {keeper.last}. Will wait in {safe} if taken there, then join the run for the exit.
      voice: &voice Hardly moves {clerk.his} lips, and is proud of the wrong things. “I’m down as Good. He hardly gives anyone Good.”
      knows: &knows Who the {job} was, and that he passes over stock that keeps still. Names are struck out at the exit. Mr {keeper.last} leaves himself notes of the code for {keypad}. {gossip}
      hides: &hides
        fork: culprit
        clerk: That {clerk.he} listed Mr {keeper.last}. Shown the entry or {handout.confession}, {clerk.he} owns up, and asks if that means {clerk.he} has to stay.
        else: That one name must stay. {Clerk.he} is sure that strangers would choose {clerk.him}, and is trying hard to be likeable.
    - who: clerk
      in: [hide]
      see: A tagged **clerk**, still breathing, is packed to the waist in straw.
      detail: >-
        This is {clerk.first} {clerk.last}, who has been marked Fragile and is grateful. The straw goes a little higher
        every night. {Clerk.he} can climb out if told to, but is no use in a fight, and one wound fells {clerk.him}.
      wants: *wants
      voice: *voice
      knows: *knows
      hides: *hides
    - who: clerk
      in: [hide]
      see: A tall **parcel** has two eyeholes, and is trying not to cough.
      detail: >-
        Inside is {clerk.first} {clerk.last}, the clerk, who is unwrapped twice a day for meals. {Clerk.he} begs them not to
        tear the paper. Nine days of this have left {clerk.him} too weak to fight, or to stand up to a single blow.
      wants: *wants
      voice: *voice
      knows: *knows
      hides: *hides
    - who: clerk
      in: [hide]
      see: A **young person** in office clothes holds out a tag to you, without looking up.
      detail: >-
        {clerk.first} {clerk.last}, the clerk, has heard footsteps and is waiting to be ticked. On seeing faces, {clerk.he}
        cries without moving or making a sound. {Clerk.he} never fights, and drops at the first hit.
      wants: *wants
      voice: *voice
      knows: *knows
      hides: *hides

threat:
  # Each `see` is true whether he is in or out.
  pick:
    - role: boss
      creatures: [rind, doorman, masked killer, auditor]
      name: Mr {keeper.last}
      lair: origin
      see: A brown **work coat** hangs by the way in, with three pens in its pocket.
      detail: >-
        Unless they have met him elsewhere, Mr {keeper.last} is right beside it. {shape} He names each survivor and points
        to a spot. He ticks those who go there, and attacks the rest.
      about: &about >-
        {look} He hurts only stock that will not stay put, and is sorry to. Standing still with tag held out ({still})
        gets each person ticked and left, once. If he meets them again, they have moved, and he attacks. He tapes anyone
        helpless into a carton, and cutting them out takes a {turn}. If nobody does, he comes back and folds them to fit.
      weakness: &weakness
        fork: weakness
        screws: >-
          He cannot leave anything uncounted. Throwing a handful from his jar of screws within {reach.near} takes one {turn}
          and no test. He counts them for his next two {turn}s. The jar holds three handfuls. {exposed}
        sheet: >-
          Whatever is under one of his green dust sheets is finished with. Throwing one over him takes
          {easy}, within {reach.near}. He rests for two {turn}s, then shreds it. There are three. {exposed}
        stamp: >-
          Stamping him CHECKED takes {easy}, within arm’s reach. He spends his next two {turn}s
          looking for the mistake. There is ink for three goes; a miss uses none. {exposed}
      procedure: &procedure >-
        Until clock step 3 he stays in {origin.ref}. Then he moves one room when the party does, towards noise, or else
        to tidy a room that they have searched. If they have not met him when they reach his room, he is back there.
        No lock stops him. {moves} He never enters {safe.ref}. Once the ledger is taken, he follows one room behind it,
        catching anyone who stops. He ignores the struck-out unless they hurt him.
      signs: &signs
        - pick:
            - see: Some **fingernails** lie in a row, each with a tiny brown tag.
              detail: They are numbered 20,114 to 20,121, and described as “Found in the way out”. The knots are very small, and were tied by someone with plenty of time.
              tags: [gore]
            - see: Your own **footprints** have been chalked round, and numbered.
              detail: The chalk follows them right up to the survivors’ heels. The last outline is round the foot that somebody is standing on. Nobody heard a thing.
            - see: A **lock of hair** has been tied up in thread, and labelled.
              detail: The label has a survivor’s name, and “Sample”. It matches a neat gap just behind that person’s ear. The skin there has been dabbed with iodine.
            - see: A **puddle** has been chalked round, and has a tag floating in it.
              detail: The tag says “Puddle, one. Not to leave.” It has been topped up to the chalk line every day, from a cup. The cup’s handle has been pinched off.
        - pick:
            - see: A **farewell card** stands open, with a row of pens laid beside it.
              detail: It says “Good luck, {keeper.first}!” and nobody has signed it. It is tagged “Card, one, unused”. The writer pressed hard enough to go through both.
            - see: A **sandwich** has been cut exactly in two, and half left on a napkin.
              detail: It was made today. The filling is a folded duster. Whoever cut it went on through the plate, and has glued the plate and marked it “Repaired”.
            - see: A **crowbar** has been bent double, and tied with string.
              detail: The tag says “Was raised to me.” There are fingerprints in the steel, as there would be in pastry. A work glove is caught in the bend, and is not empty.
              tags: [gore]
            - see: A **carton** the size of a hatbox is marked “Trial”.
              detail: It holds a full set of overalls, boots included, crushed into a perfect cube. A pencilled sum on the lid works out how much bigger it must be with the wearer in.
        - pick:
            - see: A **running shoe** is nailed down, pointing towards the way out.
              detail: Its tag says “One of a pair. Would not stay put.” The nails were pushed in with a thumb. A paper bag of the same nails has the survivors’ names on it.
            - see: Some **chalk squares** are ruled here, each big enough to stand in.
              detail: There is one for each survivor, with a name and a guess at the weight. The guesses are good. The chalk is still settling, and keys clink nearby.
            - see: A length of **parcel tape** hangs in the way, with a face moulded in it.
              detail: It was wound on in many layers, and later slit up the back. The mouth is wide open. Across the forehead is pencilled “Rattled. Stopped now.”
            - see: A **wet mop** stands upright by itself, and now begins to topple.
              detail: Mr {keeper.last} let go of it a moment ago. The water in the bucket is pink and warm. From quite close by, a hoarse voice counts the party, and says, “That’s right.”
    - role: boss
      creatures: [rind, doorman, masked killer, auditor]
      name: Mr {keeper.last}
      lair: origin
      see: A huge **ring of keys** hangs by the way in, swinging a little.
      detail: >-
        If they have yet to meet him, it hangs from Mr {keeper.last}’s finger. {shape} “You have been moved,” he says.
        Whoever stands still is checked and left, and whoever does not is packed by force.
      about: *about
      weakness: *weakness
      procedure: *procedure
      signs: *signs
    - role: boss
      creatures: [rind, doorman, masked killer, auditor]
      name: Mr {keeper.last}
      lair: origin
      see: A tartan **flask** stands just inside, and its cup is steaming.
      detail: >-
        Mr {keeper.last} is here on his break, unless they have met him on his round. {shape} He chalks a square for each
        visitor, and attacks anyone who is not in theirs by the count of five.
      about: *about
      weakness: *weakness
      procedure: *procedure
      signs: *signs
    - role: boss
      creatures: [rind, doorman, masked killer, auditor]
      name: Mr {keeper.last}
      lair: origin
      see: A brass **handbell** waits by the way in, on a stack of flat cartons.
      detail: >-
        If they have not met him yet, a hand comes down on it: Mr {keeper.last}’s. {shape} He asks to see their tags. He
        ticks those who keep still, and attacks anyone who backs away.
      about: *about
      weakness: *weakness
      procedure: *procedure
      signs: *signs

revelations:
  culprit:
    fork: culprit
    manager: "{manager.formal} wrote Mr {keeper.last} into the ledger as a fixture, to avoid paying his pension. That made people stock."
    clerk: "{clerk.first}, who was paid by the line, wrote Mr {keeper.last} into the ledger. That made people stock."
    daughter: "{daughter.first} wrote her father into the ledger, so that he would let her collect him. That made people stock."
  weakness:
    fork: weakness
    screws: If screws from his own jar are spilled, he must stop and count them, and is defenceless.
    sheet: Under one of his own green dust sheets, he thinks that he is finished with, and rests.
    stamp: Marked with his own CHECKED stamp, he stops to look for the mistake, and is defenceless.
  twist:
    fork: twist
    claimed: A struck name comes back, unless someone who would really come for that person is written beside it.
    receipt: The tag is a receipt. Whoever is struck out and leaves without it is forgotten by everyone.
    unwanted: The inventory was made up to keep him busy. The truth enrages him, but a signature and a word of praise will halt him.

code:
  handouts: [rule, figures]
  kind: {fork: puzzle, ledger: ledger, order: order, guesses: guesses, sequence: sequence}
  source: {fork: puzzle, ledger: the sundries sheet, order: the hook list, guesses: the tampering sheet, sequence: the lock card}
  things:
    fork: puzzle
    ledger: [mugs, dusters, pencils, bootlaces, light bulbs, cartons, candles, mop heads]
    order: [broom, flask, oil can, stepladder, handbell, dustpan]
