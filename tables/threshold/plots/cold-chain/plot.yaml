# The timeline, which holds in every fork:
#   Eleven years ago the first auditor is withdrawn, and frozen with the other lines. None of them has slept since.
#   day-30  The doctor wires up the frozen stock, and finds it awake.
#   day-6   The culprit takes the snowflake out of the Almanac and winds it to April. It cannot be moved for two days.
#   day-5   The stock is sold, and the aircraft booked. The ramp doors have bolted themselves.
#   day-4   The auditor thaws, and puts the snowflake away in the vault. The other lines start to leave their crates.
#   day-3   It packs the four storemen and the doctor. All die.
#   day-2   It packs the manager, who dies with the winding key.
#   day-1   The fitter puts on his wife's spare badge, and is packed in her place. He lives. No handout is later than this.
#   day     The survivors are set down at ten at night.
summary: A depot of withdrawn weapons is thawing, and its auditor is filling the empty crates with staff
years: 1986-2001
sites: [polar-station]
months: [3]
notes: [corpses, body horror, confinement]

forks:
  culprit: [manager, doctor, grower]
  weakness: [label, herb, frost]
  twist: [south, sold, rations]
  puzzle: [ledger, sequence, guesses, path]

facts:
  firm: {pick: [Lorrimer, Haldane Voke, Maunsell, Corvin Bray]}
  haven: {pick: [Skua Bay, Cape Ellery, Tern Hill]}
  deed:
    fork: culprit
    manager: "the manager, {manager.formal}, turned on the heating, having sold the stock privately"
    doctor: "{doctor.formal}, the depot’s doctor, turned on the heating out of pity. Head office promptly sold the stock"
    grower: "{grower.first} turned on the heating, to save {fitter.first} after a blizzard. Head office promptly sold the stock"
  catch:
    fork: twist
    south: It is set by months, and its coldest is July, not January.
    sold: The sale includes the party, whose badges can be tracked.
    rations: Some of the stock is hidden, alive, in the tractor’s ration box.
  coldest: {fork: twist, south: July, else: January}
  warning: {fork: twist, south: the January setting, sold: the tags in their badges, rations: the ration box}
  winter:
    fork: twist
    south: July freezes the depot. January scalds them (see “The southern year”), and the wheel spins back to April.
    else: January freezes the depot. A click towards July makes the pipes roar with heat, and springs back.
  plate:
    fork: twist
    south: January shows skaters, and July haymakers.
    else: It keeps the northern year, with January marked COLD.

title:
  pick:
    - Cold Chain
    - Keep Frozen
    - Do Not Refreeze
    - Shrinkage
    - Some Settling May Occur
    - Closed for Stocktaking
    - Packed by Hand
    - End of Line
    - "The Thaw at {place}"
    - While Stocks Last

blurb:
  pick:
    - >-
      Everything that {firm} was ever ashamed of lies in the ice at {place}, where it can do no harm. You have come to
      count it. There is water running under the floor, and somebody has already stencilled your name on a box.
    - >-
      Three days’ work, all meals provided, bring a pencil. Nobody meets you at {site}. The crew are all here, though,
      and they take up surprisingly little room.
    - >-
      It is forty below outside and the icicles are dripping. Before dawn an aircraft will land at {place} to collect two
      hundred crates. Some of them have emptied themselves, and something very tall is making up the numbers.

truth: >-
  The firm of {firm} makes weapons out of people, and keeps its failures, “the stock”, frozen under {site}. A
  preservative keeps them awake. The staff include {grower.first}, a herb grower, and her husband {fitter.first}. On
  {day-6.date} {deed}. The buyer’s aircraft comes tonight. Much of the stock has thawed and left its crates. One weapon,
  the auditor, is a giant clerk who cannot bear a shortage, and is refilling the crates with staff, folded to fit. Six
  are dead. When it called for {grower.first}, {fitter.first} put on her spare name badge and went instead. He is in a crate,
  alive, and she is hiding. Only the Almanac, a clockwork thermostat like a great brass lock, can bring back the cold.
  {catch}

goal:
  text: >-
    Get the Almanac’s two missing parts: a silver snowflake from {vault.ref}, and a winding key from {at.manager.ref}.
    Wind it to winter in {at.almanac.ref}, then drive out of {exit.ref}.
  needs: [snowflake, winding_key]

opening:
  pick:
    - >-
      {firm} hired you all to count its frozen weapons, and issued name badges and ammunition. At ten at night on {day},
      your plane leaves you at {site}. Water is running under the floor. A woman whispers on the intercom. “It’s all
      thawing, and an aircraft’s coming to take it to a city. Get the snowflake from {vault}, and the manager’s key.
      Turn the big brass lock in {at.almanac} to winter. That frees the tractor. If you’re called, don’t answer.”
    - >-
      It is ten at night on {day}, and the plane that brought you has gone. You are {firm}’s stocktakers, badged, and
      armed as the insurers require. The intercom clicks. “The heating’s on,” says a woman. “The weapons are waking, and
      a buyer lands tonight. Freeze them. There’s a brass lock in {at.almanac}. It wants the manager’s key, and the
      snowflake from {vault}. Then the tractor can get out. I have to stop. It’s going past.”

clock:
  advances:
    fork: length
    long: >-
      One step each for meeting {grower.first}, finding the tractor, finding the Almanac, taking the winding key and
      taking the snowflake, and one for every fifth loud or slow action.
    else: >-
      One step each for meeting {grower.first}, finding the tractor, finding the Almanac, taking the winding key and
      taking the snowflake, and one for every third loud or slow action.
  steps:
    - Far off, a mild voice reads out a survivor’s name. Then hammering.
    - The auditor sets out. Its tape measure can be heard running back.
    - Under the floor, dozens of fingernails start on dozens of lids.
    - "The pilot, on every speaker: “Nearly with you. Is it all boxed?”"
    - Warm fog rises to the chin. Alertness and Search are at −1.
    - The aircraft lands. Three more slow actions before the last act, and loading starts, which loses the night.

endings:
  - name: Kept
    text: >-
      If they freeze the depot with {fitter.first} in it, the aircraft leaves empty. {grower.first} writes to surgeons
      for the rest of her life. He is there now, and awake.
  - name: Written off
    text: >-
      If they freeze it, and open his crate or take him away, he dies. The aircraft leaves empty. {grower.first} thanks
      them at {haven}. She asks, once, whether he was frightened.
  - fork: twist
    south:
      name: High summer
      text: If they try January and then give up, half the stock is cooked, and the rest is flown out lively.
    sold:
      name: Signed for
      text: If they drive off with a working tag, the aircraft lands across their path instead of leaving. It has no seats.
    rations:
      name: Shared out
      text: If the ration box reaches {haven}, somebody puts it by the stove. The station is off the air by May.
  - name: Delivered
    text: >-
      If all fall, or the loading starts, two hundred crates reach a warm port. The buyer complains that several do
      nothing but cry.

advice:
  - name: No way out
    text: >-
      The nearest people are at {haven}, sixty miles off at forty below. Walking is death; say so. Drifts stop anyone
      going round a lock outside. Radios reach only the pilot. While the heating is on, steel bolts hold the tractor and
      the ramp doors. Only the Almanac draws them, or stops the boiler, deep in the ice. Burning or blasting the depot
      just speeds the thaw by a step.
  - name: Name badges
    text: >-
      Taking off or swapping a badge costs 1 AP. The auditor goes after whoever wears the name that it called. If nobody
      does, it picks the nearest person with no badge. It thinks that {grower.first} is packed, and ignores whoever
      wears her badge. She will lend it, and is then in danger herself.
  - name: The hard choice
    text: >-
      {fitter.first}’s crate is all that holds him together. Opened, he dies in a minute. The auditor gave him the
      preservative, so if taken along he is a zombie in two days. Frozen, he keeps, and surgeons might one day mend him.
      He begs for that, thinking that he will sleep, but he will be awake throughout. If told the truth, he asks the party to choose, and not to tell him
      which. Herbs cannot mend him. Asked for advice, he warns them about {warning}.
  - fork: twist
    south:
      name: The southern year
      text: >-
        The Almanac’s pictures are northern, but it was regeared for the south. January is full heat: steam does
        {hurt.light} to all in the room, and the bolts stay shut. Then it spins back to April, and they wind again,
        without more zombies. Survival DC 8 thinks of this, if anyone asks about the seasons.
    sold:
      name: Sold with the stock
      text: >-
        The party is on the buyer’s invoice, as fresh material. Their badges, but not {grower.first}’s, hold radio tags.
        Search DC 6 finds one, and a boot heel breaks it, leaving the name readable. The pilot offers seats to anyone who calls, and is lying. She
        has six loaders, too well armed to fight, and flies after any working tag that leaves the depot.
    rations:
      name: The ration box
      text: >-
        The auditor took the tractor for outgoing freight, and refilled its red ration box with cultures. Unstrapping the
        box takes 2 AP, and it can be left to freeze. Opening it lets out two. If it is still aboard at the ramp, mention
        that somebody’s feet are pleasantly warm.

finale:
  - name: Winding
    text: >-
      In {at.almanac.ref}, the key and the snowflake take 1 AP each to fit to the Almanac. It stands at April, and turns
      a month at a click: three back to January, or three on to July. Ask which way they turn. {winter} One click can be
      made a round, for 2 AP and Athletics or Lockpicking DC 8. A failure still clicks, but the brass takes skin: 1 HP,
      never the last.
  - name: An objection
    text: >-
      At the first click the aircraft lands, if it has not already. Its loaders are half a mile off, and will not come in
      until the auditor signs for the goods. On the Almanac, enamel birds fly south, and the auditor is there,
      wherever it was before. “These goods are sold.” It goes for whoever is winding, whatever their badge. At the
      second, tin leaves fall, and one zombie for every two survivors breaks through the floor. At
      {coldest}, the snowflake sinks out of reach for good.
  - name: The cold
    text: >-
      The boiler bursts, and freezing brine floods the pipes. Everything thawed loses a turn, and screams. It knows what
      is coming. The party runs to {exit.ref}, a room a round, and lesser creatures freeze as they reach for them. In
      each of the first three rooms, all check Athletics or Survival DC 8, or lose 1 HP, never the last. {grower.first}
      says that she is not coming, and then comes. Going back to {fitter.first} first costs one more check. Left alone,
      he freezes.
  - name: The tractor
    text: >-
      The bolts are drawn. Starting takes 2 AP and Drive or Field Crafting DC 8, once a round; the third try always
      works. The auditor, if standing, arrives after the first try, white with rime, and has one attack a turn. When the
      engine catches, all get aboard without a check, the fallen too. It freezes on the ramp with one arm out. “Please,”
      it says. “Not again.” The crates are fast in the ice again. The loaders cannot dig them out, and winter stops all
      flights for seven months.

showdown: {rounds: 2, foes: zombie, each: 0.5}

timeline:
  - {name: 11 years ago, text: "The auditor is frozen, for making up a warehouse’s shortage with its staff."}
  - {name: "{day-30.short}", text: "{doctor.formal} finds that the frozen stock is awake."}
  - {name: "{day-6.short}", text: "The Almanac is wound to April. It drops its snowflake, and jams for two days."}
  - {name: "{day-4.short}", text: "The auditor thaws, and locks the snowflake up as a valuable."}
  - {name: "{day-3.short}", text: "It packs four storemen and the doctor, and next day the manager."}
  - {name: "{day-1.short}", text: "{grower.first} escapes it once. When it calls again, {fitter.first} goes, in her spare badge."}

cast:
  clerk:
    job: Stock clerk, now the auditor
    sex: male
    ages: 49-58
    about: A stock clerk who volunteered for the sake of the pension. He has counted every second of eleven years.
    fate: Eight feet tall, and at work in {lair.ref}.
  manager:
    job: Depot manager
    sex: male
    ages: 50-61
    about: Posted here for one winter, eleven winters ago. Wears a tie under his parka.
    fate:
      fork: culprit
      manager: Dead in {at.manager.ref}. He had been promised a house with a lemon tree.
      else: Dead in {at.manager.ref}. He had the winding key, and was hunting for the snowflake.
  doctor:
    job: Depot doctor
    title: Dr
    sex: female
    ages: 33-46
    about: Tested the frozen stock out of boredom, and has hardly slept since.
    fate:
      fork: culprit
      doctor: Dead in {at.doctor.ref}. She meant the stock to thaw and die.
      else: Dead in {at.doctor.ref}. Head office ignored her findings.
  grower:
    job: Herb grower
    sex: female
    ages: 42-50
    about: Raises the depot’s medicine under lamps. This was to be their last winter.
    fate: Alive in {hideout.ref}. The auditor thinks that it has packed her.
  fitter:
    job: Fitter, and her husband
    sex: male
    kin: grower
    ages: 44-54
    about: A big, slow, joking man who cannot sit through a film.
    fate: Alive in {vault.ref}, in a crate two feet square. The auditor had got the knack by then.
  pilot:
    job: The buyer’s pilot
    title: Captain
    sex: female
    ages: 36-52
    about: Friendly, punctual, and never looks in the back.
    fate: In the air, with six armed loaders.

survivor:
  who: grower
  in: [hide]
  see:
    pick:
      - A **woman** sits with a tray of seedlings inside her coat, listening to the intercom.
      - A **gardener** with earth under her nails reads your badges before she looks at your faces.
      - Two mugs of tea stand before a grey-haired **woman**, who has touched neither.
  detail:
    pick:
      - "{grower.first} {grower.last} was the voice that met them on arrival. She has 4 HP, thresholds 4/8/10 and no weapon, and offers one green herb."
      - "This is {grower.first} {grower.last}, the voice on the intercom, with a green herb to spare. Unarmed, she has 4 HP and thresholds 4/8/10."
      - "It was {grower.first} {grower.last} who whispered to them. She gives a green herb to whoever looks worst, and will not fight (4 HP, thresholds 4/8/10)."
  wants: To be taken to her husband, whom she has heard on the intercom. She knows that the frozen stay awake, and cannot bring herself to tell him, or to lift the lid.
  voice: Level and practical, with long stops. “He can’t bear a tight collar. I have to cut them.”
  knows: Where her husband and the manager lie, that the auditor goes by badges, and that something in {at.tool} once stopped it. Of the Almanac she knows only what she said on the intercom, and she has no keys or codes.
  hides:
    fork: culprit
    grower: That she turned on the heating, and that she heard her name called and let him go. Shown {handout.confession}, she admits both.
    else: That she was awake when {fitter.first} took her spare badge, and kept her eyes shut. She will tell only him.

threat:
  role: boss
  creatures: auditor
  name: The auditor
  lair: origin
  see:
    pick:
      - New **crates** stand in a row, one for each of you, and all far too small.
      - A **packing bench** has been set up, at about the height of your chin.
      - Clean **straw** has been shared out among some little boxes with your names on.
  detail:
    pick:
      - Unless it is out, the auditor kneels here, as tall as a standing man. Its paper suit has thawed on to its skin. It looks from a survivor to a crate, and bends one of its own fingers back, thinking.
      - Here the auditor works, when it is not out collecting. Frost has blackened its face and left it a neat moustache. It warms its hands before it touches anyone, and says, “Breathe out, please. Further.”
      - The auditor, if it is in, straightens up from its work in several stages, dripping. It has nails between its lips. It takes them out to read the nearest badge aloud, and asks whether that is spelt correctly.
  about: >-
    Once {clerk.first} {clerk.last}, a clerk. The stock book says two hundred full crates, so there will be, and no
    argument, forgery or other filling puts it off for long. The lesser creatures are the escaped stock, which it
    rejects as spoiled. It is gentle, never hurries, and believes that if the count is right it will not be frozen
    again.
  weakness:
    fork: weakness
    label: >-
      It obeys handling labels. Sticking DO NOT BEND on someone takes 1 AP. It lets them go, and loses a turn stooping
      to read, with thresholds 3/6/9. Then it waits, attacking only others who hurt it, until the damp has the label off
      after three rounds. There
      are four labels, in {at.tool.ref}.
    herb: >-
      Herbs mend it towards the man that it was. Pressing any herb to it takes 2 AP and no check. It lets go, loses 4 HP
      and a turn, and is a foot shorter. Felled so, it stays down until the last act. Three green herbs grow in
      {at.tool.ref}, and heal people just as well.
    frost: >-
      It is terrified of cold. A splash of liquid nitrogen within {reach.near} takes 2 AP and no check. It lets go and
      loses a turn, and until it next acts every hit that meets Minor is Severe. The flask in {at.tool.ref} holds three
      splashes. Mere weather is too slow.
  procedure: >-
    From step 2, or once met, it calls one survivor’s name, and walks a room towards that badge whenever the party moves
    or searches. It has every key and fits through any gap, but never enters {safe}, which is not on its plan. After two
    rounds of fighting it decides that its box is the wrong size, and goes to {lair} to make another. There it ignores
    anyone who leaves it alone, until the next step, when it calls a new name. It carries anyone at 0 HP there, and ten
    minutes later packs them, which kills. Even if killed, it mends in time for the last act, with 7 HP.
  signs:
    - pick:
        - see: A small **hatbox** has been tied up with string, and is leaking at one corner.
          detail: The label says “Storeman, part 2 of 2. Did not go in.” The knot is beautiful. The box is as heavy as a leg.
          tags: [gore]
        - see: A **parka** has been folded to the size of a paperback, and will not unfold.
          detail: Someone was practising. The zip is creased like foil, and the steel flask in the pocket has been folded with it, in four.
        - see: A chalk **outline** of a man is crossed by neat dotted lines.
          detail: They run through the shins, the thighs, the hips and twice through the spine. Each is numbered, in the order in which it is to be done.
        - see: A tin **stencil** lies in a smear of wet black paint.
          detail: It spells one survivor’s surname, and under that a weight. The weight is right, allowing for boots.
        - see: A **staff list** is nailed up, so high that you must step back to read it.
          detail: Seven of eight names are ticked. Beside {fitter.first} {fitter.last} is written “Not found”. The party’s names have been added underneath, in lovely handwriting.
    - pick:
        - see: Wet **footprints** cross the way, in paper overshoes, five feet apart.
          detail: They stop where a crate was put down for a rest. The square that it left has four fingermarks beside it, from a hand poking out and trying to hold on.
        - see: A **tape measure** hangs from overhead, still swinging.
          detail: It is marked in pencil at shoulder, hip and knee for each survivor. It was done as they came in, from behind, and nobody felt it.
        - see: A long **mould** of clear ice lies split open, with a man’s shape in it.
          detail: The shape is eight feet long. Where the right forefinger lay, the ice is worn into a smooth cup by eleven years of very small tapping.
        - see: A **bucket** holds spectacles, belt buckles and a set of false teeth.
          detail: The label says “Removed to prevent damage in transit”. Everything has been washed. The teeth have been bitten through by their own owner.
          tags: [teeth]
    - pick:
        - see: Four **tea chests** stand roped together, with hair caught under one lid.
          detail: These are the storemen, all dead. From left to right the work gets neater. The last lived long enough to push a finger through a knothole.
          tags: [corpses]
        - see: A **suitcase** stands by itself, with a wristwatch ticking somewhere in the middle.
          detail: A dead storeman fills it to the corners. The soles of his feet lie either side of his face. A slip says “Packed with care by No. 1”.
          tags: [corpses]
        - see: A **broom handle** lies in eight equal pieces, each still joined by a splinter.
          detail: It folds up like a carpenter’s rule. From not far off comes the same noise, slower, and a voice saying, “Nearly. Nearly. There.”
        - see: A line of **nails** has been pushed into a plank, without a hammer.
          detail: There are eight for each survivor, standing ready. The heads bear a thumbprint. Somewhere close, paper rustles at about the height of a lamp.

revelations:
  culprit:
    fork: culprit
    manager: "{manager.formal} turned on the heating, to free the crates for a buyer of his own."
    doctor: "{doctor.formal} turned on the heating, hoping that the stock would thaw and die."
    grower: "{grower.first} turned on the heating, to warm {fitter.first} after he was lost in a blizzard."
  weakness:
    fork: weakness
    label: The auditor cannot harm anyone who wears a DO NOT BEND label.
    herb: A herb pressed to the auditor shrinks it back towards a man, and hurts it badly.
    frost: Liquid nitrogen stops the auditor, and leaves it brittle.
  twist:
    fork: twist
    south: The Almanac keeps the southern year. July freezes the depot, and January is full heat.
    sold: The party has been sold with the stock. The aircraft can follow their badges.
    rations: The tractor’s red ration box is full of live cultures, and must be left behind.
  awake: Whatever is frozen here stays awake, and feels all the time go by. So would {fitter.first}.

code:
  handouts: [rule, figures]
  kind: {fork: puzzle, ledger: ledger, sequence: sequence, guesses: guesses, path: path}
  source:
    fork: puzzle
    ledger: the comforts sheet
    sequence: the register of dial settings
    guesses: the darts scorecard
    path: the plan of the bays
  things: [oranges, candles, jigsaws, razors, puddings, bootlaces, batteries, pencils]
