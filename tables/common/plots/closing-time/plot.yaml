# The timeline, which holds in every fork:
#   day-45  The caretaker is told to make an inventory, lock up, and let nothing on the list leave.
#   day-41  He inventories the thing that will change him.
#   day-38  The culprit writes his name in the ledger. From then on, people are stock.
#   day-37  Everyone else goes, and he locks up from the inside.
#   day-9   The manager, the valuer and the clerk come back for the handover, and are listed. The manager is packed.
#   day-7   The valuer gets hold of the ledger, and is dead two days later.
#   day-4   He locks the ledger away again and changes the number. No handout is later than this.
#   day     The survivors are listed. Only they, the clerk and the caretaker are still in the ledger.
summary: The place is shutting for good, and the caretaker has put you on the list
years: 1975-2011
months: [3, 9, 10, 11]
notes: [corpses, confinement, body horror]

forks:
  culprit: [manager, clerk, daughter]
  weakness: [screws, sheet, stamp]
  twist: [claimed, receipt, unwanted]
  puzzle: [broom, tally, keys]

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
    school: there are too few children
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
    tower: twenty more survivors
    mansion: twenty removal men
    else: twenty demolition workers

  # The system’s words.
  turn: {fork: system, rift: round, osr: round, else: turn}
  cause:
    fork: system
    chance: Tasting Benway’s unlabelled Somnus, to list it, made him a rind.
    rift: Measuring the rift’s first crack, to list it, made him a doorman.
    osr: Watching a cursed film, to list it, made him its masked killer.
    threshold: Sampling the company’s product, to list it, made him an auditor.
  exposure:
    fork: system
    chance: Six drums, stored for Benway. No labels, so tasted each. Sage. Skin has come up rough.
    rift: One crack, in the air, not in any wall. Put my arm in to get the depth. Arm is longer now.
    osr: One reel of film, no title. Ran it to check for damage. The man in the veil has my walk.
    threshold: Nine cases of the company’s staff tonic. One leaking, so drank it. Trousers are too short.
  hold:
    fork: system
    chance: Somnus in the tags’ ink sends the listed sleepwalking back.
    rift: The rift folds every way out back on itself for the listed.
    osr: When the listed leave, the film cuts to them coming back in.
    threshold: The product in the tags’ ink makes the listed turn round.
  shape:
    fork: system
    chance: Bark has grown through the buttonholes, and he creaks.
    rift: He is fourteen feet long, folded all round the door frame.
    osr: His beekeeper’s veil is painted over from the inside.
    threshold: He is eight feet tall, in a paper suit and overshoes.
  exposed:
    fork: system
    chance: Meanwhile attacks always hit. Soaking him with water strips his armour for the fight.
    rift: Meanwhile he hangs out of his door frame, and every attack on him is a full hit.
    osr: Meanwhile he takes no short cut, and all blows are from behind. Only fire ends him.
    threshold: Meanwhile his thresholds are 3 lower. Burning or a Severe last hit keeps him down.
  moves:
    fork: system
    chance: He stands still and listens, and closes in once the guns are empty.
    rift: He never crosses open floor, but takes three rounds through the wall to the next doorway.
    osr: He never runs, and takes his short cut whenever nobody is watching.
    threshold: He walks after one name at a time, by its tag, and ignores others until they hurt him.
  arrives:
    fork: system
    rift: fills the tunnel’s mouth as if it were a door
    else: comes, with his roll of tape,

  deed:
    fork: culprit
    manager: "To save a pension, {manager.formal} listed him as a fixture."
    clerk: "Paid by the line, {clerk.first} the clerk listed him too."
    daughter: "His daughter listed him too, hoping to collect him."
  catch:
    fork: twist
    claimed: A name stays struck only if someone claims it.
    receipt: Whoever leaves without their tag is forgotten.
    unwanted: Nobody ever wanted the inventory.

  # Parts of the day book and of the valuer’s notebook.
  entered:
    fork: culprit
    manager: The {chief} has put me in the ledger, as a fixture.
    clerk: Young {clerk.first} was a line short, and put me in the ledger.
    daughter: "{daughter.first} came, and has put me in the ledger, with a kiss."
  lapse:
    fork: weakness
    screws: Upset my jar of screws. Could not lift my eyes until all were counted. Anyone might have done anything to me.
    sheet: One of the green dust sheets fell on me. Thought, that’s me done, and could not stir. It was lovely. Must not.
    stamp: Caught my hand with the CHECKED stamp. Could not stir for wondering who had passed me, and on what grounds.
  trick:
    fork: weakness
    screws: Threw some screws from his jar. He dropped me and counted them. Other people’s screws do not interest him.
    sheet: Flung one of his green dust sheets over him. He sighed, and stood like a statue. My raincoat had no effect.
    stamp: Got him on the sleeve with his own CHECKED stamp. He let go of me, and stood going over himself for errors.
  lesson:
    fork: twist
    claimed: Struck myself out and the ink crawled off. One must add who would come for one. Really come. Have tried the firm, and my sister. Thinking.
    receipt: Struck myself out, let the tag blow off, and left. Nobody knows me, not even Mother. Have come back for it. HOLD ON TO THE TAG.
    unwanted: It is all to be dumped, and nobody wanted a list. I was asked to sign for it and praise him. I have never overvalued anything. I shall tell him.

  # The broom puzzle: always two figures, and always growing.
  notch_one: "{1d4+39}"
  notch_two: "{1d4+46}"
  notch_three: "{1d4+53}"
  notch_four: "{1d4+60}"
  # The tally puzzle: five different counts of two figures.
  gloves: "{1d12+11}"
  bulbs: "{1d12+25}"
  mugs: "{1d12+41}"
  spares: "{1d12+57}"
  sundries: "{1d12+73}"
  # The keys puzzle: four different hooks, none of them No. 9.
  paint_hook: "{1d2}"
  fuse_hook: "{1d2+2}"
  tool_hook: "{1d2+4}"
  flag_hook: "{1d2+6}"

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
      Everything at {site} has been counted, down to the dead flies. It is all in the ledger, in a lovely clear hand.
      Tonight there are some new lines at the bottom, and your condition is given as “fair”.

truth: >-
  {Site} is closing: {why}. Its {job}, {keeper.first} {keeper.last}, was told to make an inventory, lock up, and let
  nothing on it leave. {cause} {deed} Since then people are stock, and he has added the survivors. They can strike their
  names from his ledger, but one name must stay. {catch}

goal:
  text: >-
    Take the ledger from {vault.ref} to {exit.ref}, and strike out every name but one.
  needs: [ledger]

opening:
  fork: system
  rift: >-
    The city was being emptied, and then you were here, on the floor of a safe room at the top of {site}. Somebody has
    laid you out in order of size, and dusted you. A brown tag is tied to each wrist, with your name on it, and the word
    “Fair”. The back says: “Not to leave until struck from the ledger. Ledger is kept in {vault}.” The only way out is
    the subway tunnel. Far below, someone is trying every door.
  else:
    pick:
      - >-
        {Site} has shut for good: {why}. On {day}, an errand or {weather} brought you in. In the dark, somebody shook
        each of you by the hand. Now you wear a brown tag with your name on it. You walked out, twice, and {turned}. So
        you have armed yourselves, and read the back of the tag. “Not to leave until struck from the ledger. Ledger is
        kept in {vault}.”
      - >-
        You meant to stop at {site} only until {weather} passed. It has closed, because {why}. You dozed. Now, late on
        {day}, everything wears a brown tag, even you. Yours has your name, and says: “Not to leave until
        struck from the ledger in {vault}.” You grabbed a weapon and ran for it, and {turned}. Somewhere, a man is
        counting.

clock:
  advances: >-
    Step on when they have seen a third of the rooms, two thirds, and all. Also at every third loud or slow action (fifth,
    over two evenings). Searching is free.
  steps:
    - A handbell rings, far off. A hoarse voice calls, “Closing now, please. Stay where you are put.”
    - Whatever the party put down is back in its place. Their tags now say “Shop-soiled”.
    - He leaves {origin} to check his stock. His keys can be heard a room away.
    - Packing begins. Flat cartons appear along the way, one in each survivor’s size.
    - He saves the electricity. The lights go out for good. Without a light, tests are at −1.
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
        If a living name stays, he gives up his keys, walks out, and dies in ten steps. His heir warns everyone off for
        years. {clerk.first} would do it unpaid.
      else: >-
        If a living name stays, he walks out, asks the way to {daughter.first}’s, and dies in ten steps. His heir warns
        everyone off for years, then starts counting.
  - fork: twist
    claimed:
      name: Lost property
      text: >-
        Anyone left unclaimed is wrapped and put by, alive. He turns them once a week. They can go whenever somebody
        comes and asks for them by name.
    receipt:
      name: No record
      text: >-
        Whoever leaves their tag behind is a stranger to everyone they love. The dog barks. Only the other survivors
        know them, and they meet often.
    unwanted:
      name: Written off
      text: >-
        If he learns that nobody wanted it and his name stays, he breaks everything, in ledger order. He leaves
        himself until last.

advice:
  - name: No way out
    text: >-
      {hold} That goes for windows, fences, vehicles and open ground. A cut tag is back when next looked for. No call
      for help gets through. Say so without a roll.
  - name: The ledger
    text: >-
      It lists him, {clerk.first} and every survivor in play. The dead are written off, except for him: while his name
      stands, he is back within a week of being destroyed. Torn or burnt pages return, false names fade, and ink will
      not take on the last name left.
  - name: The hard choice
    text: >-
      Leaving his name costs nothing tonight, but {next} are due next week, and no message will stop them. Striking it
      out frees him, but somebody living must stay for good to turn them away. {clerk.first} will do it if asked twice,
      and badly wants not to be asked.
  - fork: twist
    claimed:
      name: The claim
      text: >-
        A struck name comes back at once, unless beside it is written someone who would really come for that person.
        That takes a second {turn}. Ask each player who. {clerk.first} can think of nobody. A survivor may
        claim {clerk.him}, or anyone, and must mean it. {daughter.first} would come for her father.
    receipt:
      name: The receipt
      text: >-
        When a name is struck, its tag drops off and blows back towards him. Catching it takes a test of
        {skill.athletics}, or none if the wearer was already holding it. Otherwise it lands at his feet. Whoever leaves
        without their tag is forgotten by everyone outside, for good.
    unwanted:
      name: The signature
      text: >-
        The inventory was made up to keep him busy. If someone signs for it in front of him and praises one
        entry, he stands to attention for three {turn}s, once. Told that nobody wants it, he stops for a {turn}. Then
        the clock goes to 6, and his attacks are at +1 for the night.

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
      claimed: Dead. {Valuer.he} reached the ledger, tried eleven names beside {valuer.his} own, and was caught thinking.
      receipt: Dead. {Valuer.he} got out, found that nobody knew {valuer.him}, and came back to look for the tag.
      unwanted: Dead. {Valuer.he} got the ledger, and told Mr {keeper.last} that it was worthless.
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
  who: clerk
  in: [hide]
  see:
    pick:
      - A young **clerk** stands very straight inside a chalk square.
      - A tagged **clerk**, still breathing, is packed to the waist in straw.
  detail: >-
    {clerk.first} {clerk.last} has been stock for nine days. Each morning {clerk.he} is dusted and given half a
    sandwich. {Clerk.he} will not fight, and any wound puts {clerk.him} down.
  wants: To be struck out, and for nobody to hurt Mr {keeper.last}. Will wait in {safe} if taken there, then join the run for the exit.
  voice: Hardly moves {clerk.his} lips, and is proud of the wrong things. “I’m down as Good. He hardly gives anyone Good.”
  knows: Who the {job} was, and that he passes over stock that keeps still. Names are struck out at the exit. Only he has the new code for {keypad}.
  hides:
    fork: culprit
    clerk: That {clerk.he} listed Mr {keeper.last}. Shown the entry or {handout.confession}, {clerk.he} owns up, and asks if that means {clerk.he} has to stay.
    else: That one name must stay. {Clerk.he} is sure that strangers would choose {clerk.him}, and is trying hard to be likeable.

threat:
  role: boss
  creatures: [rind, doorman, masked killer, auditor]
  name: Mr {keeper.last}
  lair: origin
  see:
    pick:
      # Each is true whether he is in or out.
      - A brown **work coat** hangs by the way in, with three pens in its pocket.
      - A huge **ring of keys** hangs by the way in, swinging a little.
  detail: >-
    Until clock step 3, Mr {keeper.last} is attached to it. {shape} He names each survivor and points to a spot. He
    ticks those who go there, and attacks the rest.
  about: >-
    He hurts only stock that will not stay put, and is sorry to. Standing still with tag held out ({skill.acting}) gets
    each person ticked and left, once.
  weakness:
    fork: weakness
    screws: >-
      He cannot leave anything uncounted. Throwing a handful from his jar of screws within {reach.near} takes one {turn}
      and no test. He counts them for his next two {turn}s. The jar holds three handfuls. {exposed}
    sheet: >-
      Whatever is under one of his green dust sheets is finished with. Throwing one over him takes a test of
      {skill.athletics} at +1, within {reach.near}. He rests for two {turn}s, then shreds it. There are three. {exposed}
    stamp: >-
      Stamping him CHECKED takes a test of {skill.athletics} at +1, within arm’s reach. He spends his next two {turn}s
      looking for the mistake. There is ink for three goes; a miss uses none. {exposed}
  procedure: >-
    Until clock step 3 he stays in {origin.ref}. Then he moves one room when the party does, towards noise or else the
    next room number. No lock stops him. {moves} He no longer enters {safe.ref}. Taking the ledger advances the clock
    (to 4 at least). He follows one room behind it, catching anyone who stops. He ignores the struck-out unless they
    hurt him.
  signs:
    - pick:
        - see: Some **dead flies** lie in a row, each with a tiny brown tag.
          detail: They are numbered 20,114 to 20,131, and described as “Flies, dead”. One has been altered from “Fly, live”. The knots are very small, and have blood in them.
        - see: A **puddle** has been chalked round, and has a tag floating in it.
          detail: The tag says “Puddle, one. Not to leave.” It has been topped up to the chalk line every day, from a cup. The cup’s handle has been pinched off.
    - pick:
        - see: A **farewell card** stands open, with a row of pens laid beside it.
          detail: It says “Good luck, {keeper.first}!” and nobody has signed it. It is tagged “Card, one, unused”. The writer pressed hard enough to go through both.
        - see: A **sandwich** has been cut exactly in two, and half left on a napkin.
          detail: It was made today. The filling is a folded duster. Whoever cut it went on through the plate, and has glued the plate and marked it “Repaired”.
    - pick:
        - see: A **running shoe** is nailed down, pointing towards the way out.
          detail: Its tag says “One of a pair. Would not stay put.” The nails were pushed in with a thumb. A paper bag of the same nails has the survivors’ names on it.
        - see: Some **chalk squares** are ruled here, each big enough to stand in.
          detail: There is one for each survivor, with a name and a guess at the weight. The guesses are good. The chalk is still settling, and keys clink nearby.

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
  answer:
    fork: puzzle
    broom: "{notch_two}{notch_four}"
    tally: "{mugs}{gloves}"
    keys: "{flag_hook}{paint_hook}{tool_hook}{fuse_hook}"
  reasoning:
    fork: puzzle
    broom: >-
      {handout.rule} asks for {daughter.first}’s height when he first did her plaits, then when last measured.
      {handout.figures} gives {notch_two} and {notch_four}.
    tally: >-
      {handout.rule} asks for what he washed for nobody, then what waits for a partner. {handout.figures} has {mugs}
      mugs and {gloves} odd gloves.
    keys: >-
      {handout.rule} gives the order: flag, paint, tools, fuses. In {handout.figures} those keys hang on hooks
      {flag_hook}, {paint_hook}, {tool_hook} and {fuse_hook}.
  hint:
    fork: puzzle
    broom: Two heights make four figures. Who did her hair before he had to?
    tally: Each thing is a line of the inventory. Read his remarks, then the count.
    keys: Put his four jobs in order. Each needs a key, and each key has a hook.
