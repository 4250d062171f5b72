format: 1
kind: scenario
system: rift
seed: format-1
version: 0.1.0
options:
  players: '2'
  spares: '1'
  length: short
rerolls: {}
title: It Can Wait
site: tower
site_name: Ardent Tower
cover: tower
plot: slow-poison
length: short
forks:
  cause: corporal
  weakness: pads
  twist: moult
  puzzle: ledger
year: 2005
date: Wednesday 5 October 2005
blurb: Something ten feet tall is taking very good care of you. It keeps the other monsters off. It brings you water.
  Every so often it takes you in one claw, and presses, to see if you are ready.
content_notes:
- animals
- body horror
- confinement
- corpses
- drugs
- gore
- insects
- needles
- suicide
truth: A rift to another world opened under Ardent Tower, and the army emptied the city and walled it off. Through
  the rift came a scorpinator, a scorpion ten feet tall. It can only drink, so its venom softens people for three
  days, until they are ripe and glad to be eaten. Three nights ago the rift snatched the survivors back from the
  evacuation, to the top floor. The scorpinator stung them, and guards them as its crop. An army medical team brought
  serum to the tunnels, but the scorpinator killed them all. Their nurse, Corporal Terrell, had enraged it by shooting
  three ripe patients. Sergeant Monnohan, also stung, went to fetch the serum and ripened on the way, leaving four
  recorded discs. Tonight the scorpinator will shed its shell, and use that as a decoy.
goal:
  text: Inject the serum from the signal room (room 10) while they still want to, and leave by the last platform
    (room 8).
  needs: [serum]
opening: 'You shared a lorry out of the city, until the rift dropped you back on top of Ardent Tower. That night
  something huge stung each of you. Three days of fever later, at dusk on Wednesday 5 October, you wake in the safe
  room and arm yourselves from its shelves. A soldier has written on your arms: “You ripen tonight, then it eats.
  Serum in subway signal room. Out by tunnel.”'
clock:
  advances: Tick a step on first leaving the safe room, on first reaching the middle floors, the lower floors and
    the tunnels, on opening the signal room, when the scorpinator stings them again, and for each rest or slow action
    (such as forcing a lock).
  steps:
  - Their sweat smells of pears. A bucket of clean water has been left in their path.
  - A thumb leaves a dent in their flesh. The scorpinator, if it lives, squeezes one of them.
  - Nothing hurts now. Until they are cured, track their health in secret.
  - Nails slide and teeth shift. They have −2 Strength, and +2 on scares.
  - They are fond of it. To attack it, the uncured need Psychiatry 11+.
  - Ripe. They long to lie down, and have one hour left. Each room entered uses five minutes, and a rest or slow
    action ten.
endings:
- name: Spoiled
  text: If they get out cured, they never eat a pear again. The families of the three shot patients ask who fired,
    and why.
- name: The greengrocer
  text: If Susan is cured, she does not thank them. Each year she sends a card with her son’s age on it. If she
    stayed behind, they dream of her waving.
- name: A size larger
  text: If it lives, it hardens a little taller after every moult. In a month it can reach the top of the cordon
    wall.
- name: Picked
  text: Anyone uncured an hour after step 6 lies down to be eaten. They have never been so happy. It takes most
    of a day.
threat:
  name: The Gardener
  room: 3
  about: 'The scorpinator tends its stung, and is in no hurry. Once it follows, let them hear it in every room:
    a scrape, a pause, plaster pattering down. To squeeze someone, it reaches through a wall, presses once and lets
    go, which is a fright. Only fire, shock, blast and blows to the eyes get past its shell.'
  weakness: Its feet are bare. Throwing the pads of the defibrillator from the main lobby (room 6) under it and
    firing takes a turn within 10 ft, and no roll. It takes 3d10 shock damage and loses two turns. There are three
    charges.
  procedure: It lets them pass in the roof terrace (room 3). Once they leave the upper floors it follows, one room
    behind. It digs its own way past locks, by shafts that people cannot climb, and never enters the safe room or
    the signal room. If they hurt it, it digs away out of reach, and a TASER holds it for one turn only. Each time
    that it has lost another 40 health, it turns and fights for two rounds, but strikes nobody who has under 15
    health. It attacks the cured on sight, to kill. Killing it cures nobody.
  signs: [1, 2]
advice:
- name: No leaving
  text: The army has plugged the tunnel with concrete, leaving one crawl pipe with a hatch. The uncured will not
    touch the hatch, and their legs turn them back from street or roof. Dragged out, they crawl back in unless held
    all the way, and still ripen. No help will come.
- name: Its care
  text: If another creature takes a survivor below 15 health, the scorpinator breaks in after two rounds and kills
    the attackers. It then stings everyone again, which does no damage but ticks the clock. It does this at most
    once in each section of the tower, and never in the tunnels, where it hangs back for the harvest. It also tidies,
    so papers may lie far from their writers, and some creatures on Monnohan’s discs have been weeded out.
- name: The hard choice
  text: The greengrocer, Susan, once begged in writing to be cured by force, for her son’s sake. He is dead, and
    she now says no. Nobody can tell if that is the venom. A forced dose returns her grief, and kills her unless
    the giver rolls Healing 11+. Left uncured, she gives herself to the scorpinator at the hatch, which buys them
    four rounds to escape.
- name: The moult
  text: While they are in the signal room, the scorpinator sheds its shell, unseen unless someone keeps watch. From
    then on any weapon can hurt it, but it has Stealth +6, and hides overhead.
timeline:
- name: 26 Sep
  text: The rift opens in the deep works (room 9). The city is emptied by train, and the army plugs the tunnel.
    The scorpinator starts on those left behind, a few each night.
- name: 30 Sep
  text: The medical team sets up its aid post, and is too busy to leave it. Next day Sergeant Monnohan lands on
    the roof, and is stung.
- name: 2 Oct
  text: The survivors arrive, and are stung. So is Susan Moran.
- name: 3 Oct
  text: Monnohan drags them to safety. The ripe keep wandering through doors, so the medics have Matthew reset the
    keypad from his maintenance panel. He radios the code to them and Monnohan, and goes for serum. That night Matthew
    and the team die.
- name: 4 Oct
  text: Dr Navarro, wounded, misses Monnohan on the stairs and dies. Monnohan reaches the serum, no longer wants
    it, and locks up. The scorpinator drinks him, and climbs home.
finale:
- name: The needle
  text: 'In the signal room (room 10) there is a dose for each living survivor, and one over. A dose takes a turn,
    and undoes the clock’s effects. After step 6, the uncured need Psychiatry 11+ to inject anyone, and each round
    of tries takes five minutes. The cured need no roll. Pain comes back all at once: tell them their health. At
    the first cure, wherever it is, the scraping stops, and the scorpinator goes to wait at the last platform.'
- name: The last dose
  text: Susan is now ready to be picked. If they left her or never met her, she has worked loose and followed them
    down. She sees the syringe and puts her arms behind her back. “Please don’t. I can think about my son, like
    this.” She offers to keep the scorpinator busy. Tell them that the needle may kill her, and let them argue.
    She is too soft to resist. Cured, she weeps, goes where she is led, and is attacked last.
- name: The harvest
  text: At the last platform (room 8), the empty shell stands before the hatch. The scorpinator hangs above, and
    has a free round unless someone looks up. If Susan is uncured, she calls it down, and it drinks for four rounds,
    ignoring them unless it is hurt.
- name: The hatch
  text: Two of the cured can heave at it each round. It opens on the third success at Strength 11+, or after four
    rounds at most. Then two a round can enter the pipe. The scorpinator attacks the cured, nearest first, and lifts
    the uncured gently out of the way.
- name: The pipe
  text: The crawl is cramped, and takes two rounds. The tail comes in after them, for one attack a round on the
    hindmost. It is left stretched to its limit, feeling about on the ballast for some time. The cordon is an hour’s
    walk.
- name: If it is already dead
  text: One straphanger for each survivor attacks at the hatch instead. Anyone left uncured sits down to wait for
    it all the same, and is dead by morning.
showdown:
  in_the_way: []
  rounds: 1
  eased: true
  foes: []
  cures: false
cast:
- name: Susan Moran
  job: Greengrocer
  age: 48
  born: 1 October 1957
  died: null
  about: Kept the fruit stall by the tower’s doors, and hid upstairs for six days. When the scorpinator came, she
    lay on top of her son, so that only she was stung.
  fate: Alive in the copy room (room 5), tied up at her own request. She is a little riper than the party, and already
    willing, but too firm to be picked before the last act.
- name: Matthew Moran
  job: Her son
  age: 19
  born: 20 January 1986
  died: null
  about: An apprentice in the tower’s maintenance office. They missed the last train because he went back for his
    tools.
  fate: He went for the serum, and lies in the main lobby (room 6). Being unstung, he had nothing to guard him from
    the valets, a pack of blind hounds from the rift.
- name: Major Kevin Rangel
  job: Army surgeon
  age: 46
  born: 20 May 1959
  died: null
  about: Led the medical team, ate last, and would not hear of going home with doses unused.
  fate: Dead in the deep works (room 9). He locked the serum away, then went back for the others.
- name: Dr David Navarro
  job: Toxicologist
  age: 49
  born: 20 February 1956
  died: null
  about: Made the serum in three days, from venom scraped off an armoured car. Had never before had a patient.
  fate: Dead in the main lobby (room 6). Clawed at the aid post, he set off upstairs with his notes to find the
    stung.
- name: Corporal Christopher Terrell
  job: Army nurse
  age: 28
  born: 18 September 1977
  died: null
  about: Sat up with the ones who refused the needle, and wrote their letters for them.
  fate: Trampled in the deep works (room 9). He had watched it feed once, and would not let that happen again.
living:
  name: Susan Moran
  room: 5
  wants: To be untied, to see where Matthew fell, and then to be eaten. She will walk down with them.
  voice: Warm, unhurried, a stallholder’s. “It’s only doing what I do, my love. You don’t pick them hard.”
  knows: The scorpinator guards the stung and kills the cured. Her son is dead, for she heard it over the two-way
    radio that he left her. He left two papers that give the keypad’s code, which she has forgotten.
  hides: That she ever wanted curing. Shown her own postcard (Handout 1), she says, “That poor woman. She had a
    son.”
characters:
- name: Jacqueline Humphrey
  spare: false
  party: 1
  age: 65
  sex: female
  background: psychiatrist
  persona: morbid
  appearance:
    height: average
    weight: average
    age: old
    feature: skin
    clothing: utilitarian
  description: Jacqueline is of such ordinary size that strangers are sure they have met before. A yellow oilskin
    covers her from chin to shin. Pale patches spread over both her hands like islands on a chart. She cheerfully
    points out the likeliest way to die in each room.
  stats:
    class: psychiatrist
    hp: 50
    modifiers:
      strength: 0
      dexterity: 0
      intelligence: 3
      attack: -3
      dodge: 0
      damage: 0
      healing: 0
      stealth: 0
      perception: 0
      acrobatics: 0
      climb: 0
      jump: 0
      psychiatry: 5
    specials:
      reassuring: 2
    load_limit: 3
    replacement: 0
  gear:
  - name: revolver
    rounds: 6
    weight: light
    count: 1
  - name: flashlight
    weight: light
    count: 1
  - name: disc player
    weight: light
    count: 1
  - name: Your own therapist’s appointment card
    weight: negligible
    count: 1
  reason: You hit it with a chair on the first night. It took the chair away, set it upright, and sat you on it.
  ties:
  - name: Patrick Callahan
    text: cried at a bus stop. You panicked, talked about pigeons, and still feel a fool.
  secret: You woke on the second night and crept out, just to look at the thing that stung you. You stayed an hour.
  payoff: ''
- name: Patrick Callahan
  spare: false
  party: 1
  age: 28
  sex: male
  background: doctor
  persona: aloof
  appearance:
    height: short
    weight: large
    age: young adult
    feature: tattoo
    clothing: weird
  description: Patrick is short and plump, and laughs from the shoulders down. One of his shoes is red and one green,
    for port and starboard. Behind one ear he has a tiny tattooed key, which his family never noticed. He dusts
    a seat before taking it, and a hand after shaking it.
  stats:
    class: doctor
    hp: 50
    modifiers:
      strength: 0
      dexterity: 0
      intelligence: 0
      attack: -3
      dodge: 0
      damage: 0
      healing: 5
      stealth: 0
      perception: 0
      acrobatics: 0
      climb: 0
      jump: 0
      psychiatry: 0
    specials:
      identifying: 5
    load_limit: 2
    replacement: 0
  gear:
  - name: scalpel
    weight: negligible
    count: 1
  - name: clamps
    weight: negligible
    count: 1
  - name: tweezers
    weight: negligible
    count: 1
  - name: first aid kit
    weight: light
    count: 1
  - name: crowbar
    weight: light
    count: 1
  - name: duffel bag
    weight: negligible
    count: 1
  - name: pepper spray
    rounds: 3
    weight: negligible
    count: 1
  - name: Resignation letter, soft with carrying
    weight: negligible
    count: 1
  reason: You were stung last, and had to listen to it doing the others. You have counted them several times since
    waking.
  ties:
  - name: Jacqueline Humphrey
    text: saw you crying at a bus stop and talked about pigeons until you stopped.
  secret: You have started to understand the scorpion’s clicking. Mostly it says “there, there”.
  payoff: ''
- name: Gail Osborne
  spare: true
  party: 0
  age: 39
  sex: female
  background: cop
  persona: suspicious
  appearance:
    height: tall
    weight: average
    age: adult
    feature: hair
    clothing: fashionable
  description: Tall and loose-jointed, Gail steps over gates that others stop to open. She dresses a year ahead
    of the town, which stares and then copies. She cuts her own hair, and the back is guesswork. If you say a door
    is locked, she nods and tries it.
  stats:
    class: cop
    hp: 50
    modifiers:
      strength: 2
      dexterity: -3
      intelligence: 0
      attack: 1
      dodge: 1
      damage: 0
      healing: 0
      stealth: 0
      perception: 0
      acrobatics: -2
      climb: -2
      jump: 0
      psychiatry: 4
    specials:
      picking locks: -5
      scares: 1
    load_limit: 4
    replacement: 1
  gear:
  - name: TASER
    rounds: 3
    weight: light
    count: 1
  - name: Glock 19
    rounds: 46
    weight: heavy
    count: 1
  - name: sledgehammer
    weight: very heavy
    count: 1
  - name: lantern
    weight: light
    count: 1
  - name: batteries
    weight: negligible
    count: 1
  - name: School photograph from an open case
    weight: negligible
    count: 1
  reason: You were the medical team’s driver, and took a sting three nights ago. You hid it, ran, and have been
    armed and lost ever since.
  ties: []
  secret: Your brother worked in this tower. You have told the others that he got out.
  payoff: ''
start: 1
exit: 8
floors:
- name: Upper floors
  level: 3
  public: true
  terrain:
    solid: [[4, 8, 2, 2]]
- name: Middle floors
  level: 2
  public: true
  terrain:
    solid: [[4, 8, 2, 2]]
- name: Lower floors
  level: 1
  public: true
  terrain:
    solid: [[4, 8, 2, 2]]
- name: Tunnels
  level: -1
  public: false
  terrain:
    track: [[11, 0, 2, 19]]
    solid: [[4, 10, 4, 2], [4, 8, 2, 2]]
rooms:
- id: 1
  name: Safe room
  kind: safe-room
  floor: 1
  dark: false
  cramped: false
  outdoors: null
  passage: false
  hidden: false
  safe: true
  cuttable: false
  text: A battery lamp lights the safe room, which sways very slightly with the tower. The **blankets** where you
    lay are stiff with something like syrup. A boxed **chemical toilet** still has its ribbon on from the opening
    ceremony.
  details:
  - '**Blankets:** It is their sweat. A few ants have come up the whole height of the tower for it, and are now
    making for the survivors’ shoes.'
  - '**Chemical toilet:** Everyone was too embarrassed to be first. The box became the one place where nobody looked,
    and holds a postcard pressed hard with a ballpoint (Handout 1). With it: a mint tin of 5 revolver rounds.'
  moments:
  - character: Jacqueline Humphrey
    about: secret
    text: Jacqueline crept out to sit with the scorpinator. Her jacket is here, folded, between two claw marks.
      It always squeezes her first, and attacks her last.
  finds: [handout-1]
  foes: []
  supplies:
  - kind: ammunition
    name: revolver
    count: 5
    size: small
    text: a mint tin of 5 revolver rounds
    late: false
  rects: [[0, 8, 4, 6]]
  plan:
    label: [0.5, 10.0, 2.5, 1.5]
    furniture:
    - {symbol: lockers, area: [2.5, 13.5, 1.5, 0.5], back: south}
    - {symbol: cot, area: [3.5, 8.0, 0.5, 1.5], back: east}
    - {symbol: cot, area: [3.5, 11.0, 0.5, 1.5], back: east}
    - {symbol: shelves, area: [1.5, 8.0, 1.5, 0.5], back: north}
    - {symbol: shelves, area: [0.0, 8.0, 1.5, 0.5], back: north}
    - {symbol: shelves, area: [0.0, 9.0, 0.5, 1.5], back: west}
    - {symbol: crates, area: [0.0, 13.0, 1.0, 1.0], back: south}
    - {symbol: crates, area: [1.0, 13.0, 1.0, 1.0], back: south}
    marks: []
    foe_spots: []
    openings: []
- id: 2
  name: Sky lobby
  kind: sky-lobby
  floor: 1
  dark: false
  cramped: false
  outdoors: null
  passage: true
  hidden: false
  safe: false
  cuttable: false
  text: The carpet of the sky lobby is deep enough to keep every footprint. A **pair of gloves** on the floor turns
    out to have fingernails. A glass case holds a **model** of the tower, with tiny trees.
  details:
  - '**Pair of gloves:** The rest was drunk, and has blown into a corner. The fingers are laced together, as they
    would be on a stomach after a good lunch.'
  - '**Model:** Someone has drawn a line down it in lipstick, and carried on under the table. The model lifts off
    to show a note on a brown paper bag (Handout 2). In the same place: a chef’s knife rolled in a napkin (2d8,
    blade, Light).'
  moments: []
  finds: [handout-2]
  foes: []
  supplies:
  - kind: weapon
    name: knife
    count: 1
    size: large
    text: a chef’s knife rolled in a napkin (2d8, blade, Light)
    late: false
  rects: [[8, 8, 3, 6], [4, 10, 4, 2], [4, 12, 4, 2], [6, 8, 2, 2]]
  plan:
    label: [8.0, 10.5, 2.5, 1.5]
    furniture:
    - {symbol: sofa, area: [10.5, 12.5, 0.5, 1.5], back: east}
    - {symbol: sofa, area: [10.5, 11.0, 0.5, 1.5], back: east}
    marks: []
    foe_spots: []
    openings:
    - {kind: window, edge: [9, 13, south], length: 1, name: ''}
    - {kind: window, edge: [10, 9, east], length: 1, name: ''}
    - {kind: window, edge: [10, 12, east], length: 1, name: ''}
- id: 3
  name: Roof terrace
  kind: terrace
  floor: 1
  dark: false
  cramped: false
  outdoors: paving
  passage: false
  hidden: false
  safe: false
  cuttable: false
  text: From the roof terrace you can see the searchlights of the cordon, very small and all round. One **planter**
    has been dug over and marked with a cross of drinking straws. A **scorpion** the size of a van draws in its
    legs to let you by.
  details:
  - '**Planter:** The grave is a hand deep. It holds a staff lanyard, which was all that they had to bury, and a
    disc with a sticky thumbprint (Handout 3). Alongside: an army field dressing in its wrapper (heals 3d8, once,
    with no roll).'
  - '**Scorpion:** The scorpinator leaves a gap a yard wide, and anyone may walk through it or search here unharmed.
    A feeler brushes each neck. Passing is a fright.'
  moments: []
  finds: [handout-3]
  foes:
  - name: The Gardener
    count: 1
  supplies:
  - kind: healing
    name: an army field dressing in its wrapper (heals 3d8, once, with no roll)
    count: 1
    size: small
    text: an army field dressing in its wrapper (heals 3d8, once, with no roll)
    heals: 3d8
    late: false
  rects: [[6, 3, 5, 5]]
  plan:
    label: [7.5, 4.5, 2.0, 2.0]
    furniture:
    - {symbol: planter, area: [10.0, 3.0, 1.0, 1.5], back: north}
    - {symbol: planter, area: [9.0, 3.0, 1.0, 1.5], back: north}
    - {symbol: lounger, area: [9.5, 6.5, 1.5, 0.5], back: east}
    - {symbol: lounger, area: [9.5, 6.0, 1.5, 0.5], back: east}
    - {symbol: lounger, area: [9.5, 5.5, 1.5, 0.5], back: east}
    - {symbol: mast, area: [6.0, 6.5, 1.5, 1.5], back: west}
    marks: []
    foe_spots: [[8.0, 3.5, 1.0, 1.0]]
    openings: []
- id: 4
  name: Open-plan office
  kind: open-plan
  floor: 2
  dark: true
  cramped: false
  outdoors: null
  passage: true
  hidden: false
  safe: false
  cuttable: false
  text: Half the telephones in the open-plan office have been muffled in scarves. A **keyboard** has a fingertip’s
    worth of something on every home key. A **sales bell** has been stuffed with tissue and bound in tape.
  details:
  - '**Keyboard:** A stung clerk was writing to his wife. The letter begins in terror, and by the second page is
    recommending that she come and bring her sister.'
  - '**Sales bell:** A note says that Kevin rang it and that nobody is to mention Kevin. On the shelf for the month’s
    prize you find a disc in a paper fruit bag (Handout 4). Close by: a crumpled incident report (Handout 5).'
  moments:
  - character: Patrick Callahan
    about: secret
    text: Patrick understands the scorpinator’s clicks, and here answers one without thinking. Once tonight he can
      tell it to wait, and it loses a turn.
  finds: [handout-4, handout-5]
  foes: []
  supplies: []
  rects:
  - [8, 8, 9, 6]
  - [6, 3, 5, 5]
  - [0, 8, 4, 6]
  - [4, 10, 4, 2]
  - [4, 12, 4, 2]
  - [6, 8, 2, 2]
  plan:
    label: [11.0, 10.0, 2.5, 2.0]
    furniture:
    - {symbol: cubicle, area: [11.0, 8.0, 1.5, 1.5], back: north}
    - {symbol: cubicle, area: [11.0, 12.5, 1.5, 1.5], back: south}
    - {symbol: cabinet, area: [16.5, 8.0, 0.5, 0.5], back: north}
    - {symbol: cubicle, area: [12.5, 8.0, 1.5, 1.5], back: north}
    - {symbol: cubicle, area: [12.5, 12.5, 1.5, 1.5], back: south}
    - {symbol: cubicle, area: [14.0, 8.0, 1.5, 1.5], back: north}
    - {symbol: cubicle, area: [14.0, 12.5, 1.5, 1.5], back: south}
    - {symbol: cabinet, area: [16.0, 8.0, 0.5, 0.5], back: north}
    - {symbol: cubicle, area: [8.5, 9.0, 1.5, 1.5], back: south}
    - {symbol: cubicle, area: [8.5, 11.0, 1.5, 1.5], back: south}
    - {symbol: cubicle, area: [7.0, 3.5, 1.5, 1.5], back: south}
    - {symbol: cubicle, area: [8.5, 3.5, 1.5, 1.5], back: south}
    - {symbol: cubicle, area: [7.0, 5.5, 1.5, 1.5], back: south}
    - {symbol: cubicle, area: [8.5, 5.5, 1.5, 1.5], back: south}
    - {symbol: cubicle, area: [0.5, 9.0, 1.5, 1.5], back: south}
    - {symbol: cubicle, area: [2.0, 9.0, 1.5, 1.5], back: south}
    - {symbol: cubicle, area: [0.5, 11.0, 1.5, 1.5], back: south}
    - {symbol: cubicle, area: [2.0, 11.0, 1.5, 1.5], back: south}
    - {symbol: cabinet, area: [5.5, 10.0, 0.5, 0.5], back: north}
    - {symbol: cabinet, area: [5.0, 10.0, 0.5, 0.5], back: north}
    - {symbol: cabinet, area: [4.5, 10.0, 0.5, 0.5], back: north}
    - {symbol: cabinet, area: [4.0, 10.0, 0.5, 0.5], back: north}
    - {symbol: cabinet, area: [6.0, 3.0, 0.5, 0.5], back: north}
    - {symbol: plant, area: [0.0, 13.5, 0.5, 0.5], back: south}
    - {symbol: plant, area: [0.5, 13.5, 0.5, 0.5], back: south}
    marks: []
    foe_spots: []
    openings:
    - {kind: window, edge: [2, 8, north], length: 1, name: ''}
    - {kind: window, edge: [0, 9, west], length: 1, name: ''}
    - {kind: window, edge: [0, 12, west], length: 1, name: ''}
    - {kind: window, edge: [2, 13, south], length: 1, name: ''}
    - {kind: window, edge: [7, 3, north], length: 1, name: ''}
    - {kind: window, edge: [9, 3, north], length: 1, name: ''}
    - {kind: window, edge: [6, 4, west], length: 1, name: ''}
    - {kind: window, edge: [6, 6, west], length: 1, name: ''}
    - {kind: window, edge: [10, 4, east], length: 1, name: ''}
    - {kind: window, edge: [10, 6, east], length: 1, name: ''}
    - {kind: window, edge: [12, 8, north], length: 1, name: ''}
    - {kind: window, edge: [15, 8, north], length: 1, name: ''}
    - {kind: window, edge: [12, 13, south], length: 1, name: ''}
    - {kind: window, edge: [15, 13, south], length: 1, name: ''}
    - {kind: window, edge: [16, 9, east], length: 1, name: ''}
    - {kind: window, edge: [16, 12, east], length: 1, name: ''}
- id: 5
  name: Copy room
  kind: copy-room
  floor: 2
  dark: false
  cramped: true
  outdoors: null
  passage: false
  hidden: false
  safe: false
  cuttable: false
  text: There is just room in the copy room to pass one another, breathing in. Somebody is humming, and it is a
    **rosy woman** with her ankles bound. The **stationery cupboard** is open at last, with its key snapped in the
    lock.
  details:
  - '**Rosy woman:** Susan Moran (15 health, +0 on all rolls) was stung just before the party. The side that she
    has been lying on is flat. If freed, she strolls along behind them.'
  - '**Stationery cupboard:** There were good pens in there all along. Behind nine years’ supply of them you find
    a patient’s chart with a bloody corner (Handout 6).'
  moments: []
  finds: [handout-6]
  foes: []
  supplies: []
  rects: [[6, 14, 5, 5]]
  plan:
    label: [7.5, 16.0, 2.5, 1.5]
    furniture:
    - {symbol: copier, area: [10.5, 18.0, 0.5, 1.0], back: east}
    - {symbol: shelves, area: [8.5, 18.5, 1.5, 0.5], back: south}
    - {symbol: shelves, area: [7.0, 18.5, 1.5, 0.5], back: south}
    - {symbol: shelves, area: [6.0, 14.0, 1.5, 0.5], back: north}
    - {symbol: crates, area: [6.0, 18.0, 1.0, 1.0], back: south}
    - {symbol: crates, area: [10.0, 14.0, 1.0, 1.0], back: north}
    - {symbol: bin, area: [6.0, 17.0, 0.5, 0.5], back: west}
    marks:
    - {symbol: person, area: [10.0, 16.0, 1.0, 1.0], back: north}
    foe_spots: []
    openings: []
- id: 6
  name: Main lobby
  kind: atrium
  floor: 3
  dark: true
  cramped: false
  outdoors: null
  passage: true
  hidden: false
  safe: false
  cuttable: false
  text: The main lobby goes up into darkness, and sandbags fill its street doors to the top. A **young man’s trainers**,
    very clean, stick out from under a tarpaulin. A **dead civilian** in an army helmet sits curled round a satchel.
    A **hairless hound** trots by with a screwdriver in its mouth.
  details:
  - '**Young man’s trainers:** Matthew Moran was the greengrocer’s son. The scorpinator’s tracks pass within a yard
    of where the valets had him, without breaking step. He was not one of its own.'
  - '**Dead civilian:** This was Dr Navarro, the team’s toxicologist. A Heavy yellow defibrillator has a note in
    its handle: “Its soles are bare. Let it tread, then press.”'
  - '**Hairless hound:** One valet took it from the greengrocer’s son, and drops it to listen at the least sound.
    A coin thrown far off sends it away.'
  moments: []
  finds: []
  foes:
  - name: valet
    count: 1
  supplies: []
  rects:
  - [8, 8, 9, 6]
  - [6, 3, 5, 5]
  - [0, 8, 4, 6]
  - [4, 10, 4, 2]
  - [4, 12, 4, 2]
  - [6, 8, 2, 2]
  plan:
    label: [11.0, 10.0, 3.0, 1.5]
    furniture:
    - {symbol: counter, area: [11.0, 8.0, 2.0, 1.5], back: north}
    - {symbol: turnstile, area: [16.0, 8.0, 1.0, 1.0], back: east}
    - {symbol: sofa, area: [2.0, 13.5, 1.5, 0.5], back: south}
    - {symbol: plant, area: [0.0, 13.5, 0.5, 0.5], back: south}
    - {symbol: plant, area: [0.5, 13.5, 0.5, 0.5], back: south}
    - {symbol: turnstile, area: [16.0, 9.0, 1.0, 1.0], back: east}
    - {symbol: turnstile, area: [16.0, 10.0, 1.0, 1.0], back: east}
    - {symbol: turnstile, area: [16.0, 11.0, 1.0, 1.0], back: east}
    - {symbol: sofa, area: [3.5, 8.5, 0.5, 1.5], back: east}
    - {symbol: plant, area: [1.0, 13.5, 0.5, 0.5], back: south}
    - {symbol: plant, area: [1.5, 13.5, 0.5, 0.5], back: south}
    - {symbol: plant, area: [10.5, 3.0, 0.5, 0.5], back: north}
    - {symbol: plant, area: [10.0, 3.0, 0.5, 0.5], back: north}
    - {symbol: pillar, area: [8.5, 8.5, 0.5, 0.5], back: south}
    - {symbol: pillar, area: [13.5, 8.5, 0.5, 0.5], back: south}
    - {symbol: pillar, area: [8.5, 9.5, 0.5, 0.5], back: south}
    - {symbol: pillar, area: [13.5, 9.5, 0.5, 0.5], back: south}
    - {symbol: pillar, area: [8.5, 10.5, 0.5, 0.5], back: south}
    - {symbol: pillar, area: [8.5, 11.5, 0.5, 0.5], back: south}
    - {symbol: pillar, area: [11.0, 11.5, 0.5, 0.5], back: south}
    - {symbol: pillar, area: [13.5, 11.5, 0.5, 0.5], back: south}
    - {symbol: armchair, area: [16.0, 13.0, 1.0, 1.0], back: east}
    - {symbol: armchair, area: [16.0, 12.0, 1.0, 1.0], back: east}
    - {symbol: armchair, area: [0.0, 8.0, 1.0, 1.0], back: west}
    - {symbol: armchair, area: [0.0, 9.0, 1.0, 1.0], back: west}
    - {symbol: armchair, area: [0.0, 10.0, 1.0, 1.0], back: west}
    - {symbol: armchair, area: [0.0, 11.0, 1.0, 1.0], back: west}
    - {symbol: planter, area: [14.0, 11.5, 1.5, 1.0], back: west}
    - {symbol: planter, area: [9.0, 8.5, 1.5, 1.0], back: west}
    - {symbol: planter, area: [7.5, 5.5, 1.5, 1.0], back: west}
    - {symbol: planter, area: [1.5, 9.0, 1.5, 1.0], back: west}
    - {symbol: seats, area: [13.5, 13.5, 2.0, 0.5], back: south}
    - {symbol: crates, area: [1.5, 11.0, 1.0, 1.0], back: north}
    - {symbol: crates, area: [9.0, 6.5, 1.0, 1.0], back: north}
    marks:
    - {symbol: body, area: [12.0, 11.5, 1.0, 1.0], back: north}
    - {symbol: body, area: [15.0, 10.5, 1.0, 1.0], back: north}
    foe_spots: [[9.5, 10.5, 1.0, 1.0]]
    openings:
    - {kind: window, edge: [2, 8, north], length: 1, name: ''}
    - {kind: window, edge: [0, 9, west], length: 1, name: ''}
    - {kind: window, edge: [0, 12, west], length: 1, name: ''}
    - {kind: window, edge: [2, 13, south], length: 1, name: ''}
    - {kind: window, edge: [7, 3, north], length: 1, name: ''}
    - {kind: window, edge: [9, 3, north], length: 1, name: ''}
    - {kind: window, edge: [6, 4, west], length: 1, name: ''}
    - {kind: window, edge: [6, 6, west], length: 1, name: ''}
    - {kind: window, edge: [10, 4, east], length: 1, name: ''}
    - {kind: window, edge: [10, 6, east], length: 1, name: ''}
    - {kind: window, edge: [12, 8, north], length: 1, name: ''}
    - {kind: window, edge: [15, 8, north], length: 1, name: ''}
    - {kind: window, edge: [12, 13, south], length: 1, name: ''}
    - {kind: window, edge: [15, 13, south], length: 1, name: ''}
    - {kind: window, edge: [16, 9, east], length: 1, name: ''}
    - {kind: window, edge: [16, 12, east], length: 1, name: ''}
- id: 7
  name: Security office
  kind: security
  floor: 3
  dark: false
  cramped: false
  outdoors: null
  passage: false
  hidden: false
  safe: false
  cuttable: false
  text: The security office has one good chair, mended so often that it is mostly tape. A steel **shutter** rises
    to head height, trembles, and slams down again. The **lost property bin** has overflowed into a row of carrier
    bags.
  details:
  - '**Shutter:** It cuts off the back half of the room. Each person who goes under times it (Acrobatics) or takes
    2d8 damage. Its fuse can be pulled at the top of the stroke (Intelligence), or a bin stood beneath.'
  - '**Lost property bin:** The guards went on tagging things after the evacuation, including a jawbone. The latest
    tag is tied to a stock sheet with juice on it (Handout 7). Along with it: a disc that smells of pears (Handout
    8).'
  moments:
  - character: Gail Osborne
    about: secret
    text: Gail’s brother never left, and what remains is here in a birthday cardigan, with a happy note. It is a
      fright, and clock step 5 never affects her.
  finds: [handout-7, handout-8]
  foes: []
  supplies: []
  rects: [[6, 14, 5, 5]]
  plan:
    label: [7.0, 16.0, 2.5, 2.0]
    furniture:
    - {symbol: console, area: [6.0, 14.0, 2.0, 1.0], back: north}
    - {symbol: lockers, area: [10.5, 17.5, 0.5, 1.5], back: east}
    - {symbol: cabinet, area: [6.0, 15.5, 0.5, 0.5], back: west}
    marks:
    - {symbol: hazard, area: [9.5, 15.5, 1.0, 1.0], back: north}
    foe_spots: []
    openings: []
- id: 8
  name: Last platform
  kind: terminus
  floor: 4
  dark: false
  cramped: false
  outdoors: null
  passage: true
  hidden: false
  safe: false
  cuttable: false
  text: The last platform slopes down at its end, to where the tunnel begins. The draught lifts one hand of an **emptied
    man**, and lets it fall. A **signal** at the tunnel’s edge changes to green whenever you keep still.
  details:
  - '**Emptied man:** On Monnohan’s palm, HURRY has been crossed out and “here is nice” put instead. The army has
    filled the tunnel beyond with concrete, leaving a pipe with a stiff hatch.'
  - '**Signal:** It is wired to show whether the line is clear of moving things. It is worth watching while everybody
    holds their breath.'
  moments: []
  finds: []
  foes: []
  supplies: []
  rects: [[8, 0, 3, 19], [4, 12, 4, 2], [6, 8, 2, 2]]
  plan:
    label: [8.0, 8.5, 2.5, 2.0]
    furniture:
    - {symbol: seats, area: [8.0, 0.0, 0.5, 2.0], back: west}
    - {symbol: seats, area: [8.0, 2.0, 0.5, 2.0], back: west}
    - {symbol: seats, area: [10.5, 2.5, 0.5, 2.0], back: east}
    - {symbol: seats, area: [8.0, 4.0, 0.5, 2.0], back: west}
    - {symbol: bin, area: [8.0, 7.0, 0.5, 0.5], back: west}
    marks:
    - {symbol: body, area: [9.0, 10.5, 1.0, 1.0], back: north}
    foe_spots: []
    openings:
    - {kind: door, edge: [9, 0, north], length: 2, name: Tunnel mouth}
- id: 9
  name: Deep works
  kind: excavation
  floor: 4
  dark: true
  cramped: false
  outdoors: null
  passage: false
  hidden: false
  safe: false
  cuttable: false
  text: The deep works smell of struck flint, and of weather from somewhere else. A kettle still stands on its stove,
    amid a **wrecked dressing station**. A **winch** has paid out all its cable, which ends in mid-air and stays
    there.
  details:
  - '**Wrecked dressing station:** Three ripe patients lie tucked in, each shot once. Corporal Terrell has the pistol,
    and has been stamped on many times. Major Rangel and the rest were killed in passing.'
  - '**Winch:** Six turns of the handle bring a steel basket out of nothing, rimed with frost. It was sent through
    carrying a padlock key, wired to a spoon scratched “Signal room”. Also here: a disc tied with a bootlace bow
    (Handout 9).'
  moments:
  - character: Patrick Callahan
    about: Healing
    text: Patrick turns over a scrap of shed hide with a pen, and sees how its owner is put together. Tell the players
      one weakness or habit of the next creature that they meet.
  finds: [padlock-key, handout-9]
  foes: []
  supplies: []
  rects: [[0, 3, 8, 5], [4, 0, 4, 3]]
  plan:
    label: [2.5, 4.5, 3.0, 1.5]
    furniture:
    - {symbol: generator, area: [0.0, 6.5, 1.0, 1.5], back: west}
    - {symbol: rock, area: [3.0, 6.0, 1.0, 1.0], back: north}
    - {symbol: rock, area: [6.5, 0.5, 1.0, 1.0], back: north}
    - {symbol: drums, area: [7.0, 3.0, 1.0, 1.0], back: east}
    - {symbol: crates, area: [4.0, 0.0, 1.0, 1.0], back: north}
    - {symbol: crates, area: [5.0, 0.0, 1.0, 1.0], back: north}
    - {symbol: crates, area: [4.0, 2.0, 1.0, 1.0], back: west}
    - {symbol: fan, area: [0.0, 5.0, 1.5, 1.5], back: west}
    - {symbol: console, area: [0.0, 3.0, 1.0, 2.0], back: west}
    marks:
    - {symbol: body, area: [1.5, 5.0, 1.0, 1.0], back: north}
    foe_spots: []
    openings: []
- id: 10
  name: Signal room
  kind: signal-room
  floor: 4
  dark: false
  cramped: false
  outdoors: null
  passage: false
  hidden: false
  safe: false
  cuttable: false
  text: Everything in the signal room is labelled, including the kettle and the label maker. An olive **cold box**
    hums to itself, with a red cross on the lid. One **lever** has a collar on it, a padlock, and a cardigan tied
    over that.
  details:
  - '**Cold box:** Inside is a syringe of serum for each player, and one over. One has been uncapped, and then put
    back. Taped to the lid: “If the scorpion stands still, that’s its shed skin. Check overhead.”'
  - '**Lever:** It would turn the line from the deep works on to the line out of the city. The signaller locked
    it so that nothing from the works could follow the last train. The rods are cut as well.'
  moments:
  - character: Jacqueline Humphrey
    about: Intelligence
    text: Jacqueline reads the labels on the breakers and finds the emergency circuit. One dark room of the players’
      choice, on this floor, is lit for the rest of the night.
  finds: [serum]
  foes: []
  supplies: []
  rects: [[4, 14, 4, 5]]
  plan:
    label: [5.0, 15.5, 2.0, 2.0]
    furniture:
    - {symbol: console, area: [6.0, 18.0, 2.0, 1.0], back: south}
    - {symbol: rack, area: [7.5, 14.0, 0.5, 1.5], back: east}
    - {symbol: rack, area: [7.5, 15.5, 0.5, 1.5], back: east}
    - {symbol: rack, area: [4.0, 18.5, 1.5, 0.5], back: south}
    - {symbol: safe, area: [4.0, 17.5, 0.5, 0.5], back: west}
    - {symbol: lockers, area: [5.5, 14.0, 1.5, 0.5], back: north}
    - {symbol: rack, area: [4.5, 15.0, 0.5, 1.5], back: east}
    marks: []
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
  edge: [4, 10, west]
  width: 1
  area: null
- rooms: [2, 3]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [9, 7, south]
  width: 1
  area: null
- rooms: [2, 4]
  kind: stairs
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: null
  width: 1
  area: [4, 12, 4, 2]
- rooms: [2, 4]
  kind: lift
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: null
  width: 1
  area: [6, 8, 2, 2]
- rooms: [4, 5]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [9, 14, north]
  width: 1
  area: null
- rooms: [4, 6]
  kind: stairs
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: null
  width: 1
  area: [4, 12, 4, 2]
- rooms: [4, 6]
  kind: lift
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: null
  width: 1
  area: [6, 8, 2, 2]
- rooms: [5, 7]
  kind: drop
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: true
  lock:
    letter: ''
    name: Drop
    look: A trapdoor dangles by one hinge. Its ladder lies in pieces on the floor below.
    bypass: Jump clear of the pieces. Each who fails a test of Acrobatics takes 1d6 damage, and the clatter is loud.
    reasoning: ''
    hint: ''
  edge: null
  width: 1
  area: [8, 15, 1, 1]
- rooms: [6, 7]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [9, 14, north]
  width: 1
  area: null
- rooms: [6, 8]
  kind: stairs
  needs: [handout-2, handout-7]
  code: '7941'
  secret: false
  opens_from: null
  one_way: false
  lock:
    letter: A
    name: Keypad
    look: Steel bars and a four-figure keypad, wiped clean. Three wrong codes sound a buzzer, which is loud.
    bypass: Unscrew the faceplate and try wires in pairs. Slow, and loud too on a failed test of Intelligence.
    reasoning: 'Handout 2 asks what is left of the pineapples, lemons, mangoes and peaches. In Handout 7, take what
      is gone from what they had: 12−5, 12−3, 30−26 and 30−29.'
    hint: What they had, less what is gone, is what is left.
  edge: null
  width: 1
  area: [4, 12, 4, 2]
- rooms: [6, 8]
  kind: lift
  needs: []
  code: null
  secret: false
  opens_from: 8
  one_way: false
  lock:
    letter: C
    name: Stalled lift
    look: Dead until its gate is shut from the side of the last platform (room 8). Then it runs both ways, and takes
      everyone.
    bypass: Climb the shaft. It counts as six slow actions, and each who fails a test of Climb takes 2d8 damage.
    reasoning: ''
    hint: ''
  edge: null
  width: 1
  area: [6, 8, 2, 2]
- rooms: [8, 9]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [7, 6, east]
  width: 1
  area: null
- rooms: [8, 10]
  kind: door
  needs: [padlock-key]
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock:
    letter: B
    name: Padlock
    look: A padlocked chain holds a steel gate shut. The bars have been licked clean on the far side.
    bypass: Shim the padlock with a sliver of tin. Slow, and on a failed test of Dexterity it slips for 1d6 damage.
    reasoning: ''
    hint: ''
  edge: [7, 17, east]
  width: 1
  area: null
items:
- id: padlock-key
  name: padlock key
- id: serum
  name: the serum
handouts:
- id: handout-1
  kind: postcard
  title: The greengrocer’s request
  heading: Ardent Tower by night
  subheading: ''
  fields:
    To: Whoever has the needle
    At: Ardent Tower
  text: Caught myself just now thinking what nice eyes it has. So this is my last word, and anything after is the
    poison, which makes you want to go to it. I WANT THE MEDICINE. I want it because of my son, who has gone down
    all those stairs for me in his good trainers. I must be here when he gets back.
  signed: Susan Moran
  stamp: ''
  scribble: ''
- id: handout-2
  kind: note
  title: The son’s note about the keypad
  heading: ''
  subheading: ''
  fields: {}
  text: |-
    Sergeant, I couldn’t wait for you, sorry. She has started humming. Here is how to get through to the last platform after me.

    The code is what we have left, going by the fruit stall’s stock sheet. One figure each for pineapples, lemons, mangoes and peaches.

    I’ll be quick and I’ve got all my keys. It’s not interested in me anyway, I’m the only one it didn’t sting.
  signed: Matthew
  stamp: ''
  scribble: ''
- id: handout-3
  kind: transcript
  title: Monnohan’s first disc
  heading: Sgt J. A. Monnohan, disc 1
  subheading: Monday 3 October 2005, morning
  fields: {}
  text: |-
    MONNOHAN: Monnohan, sergeant. Bad back, bad tooth, and a hole in my shoulder the same as yours.
    MONNOHAN: I watched a bank manager take off his tie this morning and lie down in front of that scorpion. He thanked it. That’s day three. It’s what the poison is for.
    MONNOHAN: Until then it’s your nursemaid. Don’t waste rounds on the plate; only the eyes are soft. It needs a moment to make a door, being too big for ours. Stay there. I’ll be back with needles.
  signed: ''
  stamp: ''
  scribble: ''
- id: handout-4
  kind: transcript
  title: Monnohan’s second disc
  heading: Sgt J. A. Monnohan, disc 2
  subheading: Monday 3 October 2005, evening
  fields: {}
  text: |-
    MONNOHAN: Met a greengrocer, tied up at her own request. Her son has gone on ahead, alone, and he isn’t even stung. I’ll try to catch him.
    MONNOHAN: Watch for staplers on these floors. Keep something solid between you and the hinge end, because the quills carry poison.
    MONNOHAN: The aid post says you can floor the scorpinator through its soles, with a heart-starter. Pads down, stand back, press. Ask Dr Navarro for it.
  signed: ''
  stamp: ''
  scribble: ''
- id: handout-5
  kind: report
  title: How the aid post was lost
  heading: Report of loss of unit
  subheading: ''
  fields:
    Date: 4 October
    Place: Subway works
    Reported by: Dr Navarro
  text: |-
    We had three patients too far gone to accept the needle. Corporal Terrell had seen it feed, and knew that they stay awake throughout. Last night the corporal washed them, combed their hair, and shot them.

    Until then it had ignored us. It turned each body over and tried to drink. Then it made a noise that I had not heard before, and started on the staff.
  signed: Dr Navarro
  stamp: ''
  scribble: ''
- id: handout-6
  kind: chart
  title: The doctor’s case notes
  heading: Field medical card
  subheading: ''
  fields:
    Unit: Forward aid post
    Date: 3 October
    Complaint: Sting
  text: |-
    Cleaner, stung through the hand. Warm, drowsy, keeps asking whether it has eaten.

    She has seen it step over every cable in the building. Laid defibrillator pads in its way and pressed the button, and it lay twitching while we moved her. I shall carry the machine myself.

    Patient saw it climb out of its armour on Sunday, pose the shell, and hide above. Happens every three nights. Unplated meanwhile.
  signed: Dr Navarro
  stamp: ''
  scribble: ''
- id: handout-7
  kind: roster
  title: The fruit stall’s stock sheet
  heading: The fruit stall’s stock sheet
  subheading: ''
  fields: {}
  text: |-
    Rations in hand. My son says that he isn’t hungry, and has been saying so since he saw how little there is.

    Item | Had | Gone
    Mangoes | 30 | 26
    Pineapples | 12 | 5
    Lemons | 12 | 3
    Plums | 20 | 12
    Peaches | 30 | 29
    Figs | 12 | 9

    Use the bruised ones first. Keep them apart from the rest, since a ripe one brings on all its neighbours.
  signed: ''
  stamp: ''
  scribble: ''
- id: handout-8
  kind: transcript
  title: Monnohan’s third disc
  heading: Sgt J. A. Monnohan, disc 3
  subheading: Tuesday 4 October 2005, morning
  fields: {}
  text: |-
    MONNOHAN: Found the greengrocer’s lad. Valets got him. They’re blind dogs, more or less, and go to the loudest thing, and he had all his keys on his belt. Throw something and walk the other way.
    MONNOHAN: It was Corporal Terrell who brought it on the team, by shooting the ripe before it could have them. Such a waste, I caught myself thinking.
    MONNOHAN: Lovely light in this lobby.
  signed: ''
  stamp: ''
  scribble: ''
- id: handout-9
  kind: transcript
  title: Monnohan’s last disc
  heading: Sgt J. A. Monnohan, disc 4
  subheading: Tuesday 4 October 2005, night
  fields: {}
  text: |-
    MONNOHAN: A thing on stilts has been doing my own voice at me. Busker. It picks off stragglers, so hold hands. What a cross man I sounded.
    MONNOHAN: Tomorrow it changes its coat. It’ll leave the old one in your way and wait on the roof, tender as a prawn. Be gentle.
    MONNOHAN: That cross man would want me to say, take the needle, whatever you feel. There. I’ve said it for him. I shan’t, myself.
  signed: ''
  stamp: ''
  scribble: ''
revelations:
- text: The venom ends by making its victims want to be eaten. They must reach the serum before they stop caring.
  clues: [1, 3, 8]
  via: [Handout 1, Handout 3, Emptied man]
- text: The doctor’s defibrillator floors the scorpinator, if it treads on the pads.
  clues: [4, 5, 6]
  via: [Handout 4, Handout 6, Dead civilian]
- text: It moults tonight, leaves the shell as a decoy, and waits overhead without its armour.
  clues: [5, 9, 10]
  via: [Handout 6, Handout 9, Cold box]
- text: Corporal Terrell shot three ripe patients out of mercy, and it killed the team for that.
  clues: [4, 7, 9]
  via: [Handout 5, Handout 8, Wrecked dressing station]
wandering:
- text: For a moment everyone has two shadows. The second set points at the ceiling and is slower to fade.
  foes: []
- text: One survivor notices that they have been humming, and that the others have been taking the harmony.
  foes: []
- text: One valet has swallowed some keys, and has chased the jingling all over the tower. It stops to listen to
    the party.
  foes:
  - name: valet
    count: 1
- text: The scorpinator’s digging has shaken two staplers out of the office floors, to land here in a shower of
    plaster.
  foes:
  - name: stapler
    count: 2
- text: Two valets have been driven from the lobby by the scorpinator, and arrive at a run, already bleeding.
  foes:
  - name: valet
    count: 2
- text: One busker has strayed along one of the scorpinator’s holes. In the major’s voice, it asks the walking wounded
    to come forward singly.
  foes:
  - name: busker
    count: 1
creatures:
- name: The Gardener
  plural: The Gardener
  kind: scorpinator
  house: true
  roles: [boss, stalker, upper]
  tags: [insects]
  about: A scorpion ten feet tall, in plate that a rifle only polishes. It has no jaws, only a tube, and can pick
    up an egg without breaking it.
  quirks:
  - name: Too big
    text: It cannot use an ordinary door. Making its own takes it two rounds.
  stats:
    section: upper
    hp: 120
    attack: 5
    dodge: -2
    perception: 1
    stealth: -4
    damage: 3d8
    weapon: claw and sting
    attacks: 2
    ranged: false
    ambushes: false
    latches: null
    drags: false
    knocks_down: false
    stuns: false
    dazzles: false
    poison: 1d4
    eyeless: false
    proof: [bullet, blade, blunt]
    soft_spot:
      name: eyes
      attack: -5
    weak: []
- name: stapler
  plural: staplers
  kind: ''
  house: true
  roles: [pack, middle]
  tags: [needles]
  about: A hinged shell as long as a dog, which coughs bent quills. It pins what it catches to partitions, in tidy
    rows, for later.
  quirks:
  - name: Quills
    text: Its poison stops at once if a doctor draws the quill, with a scalpel and clamps or tweezers.
  stats:
    section: middle
    hp: 14
    attack: 2
    dodge: 1
    perception: 3
    stealth: 1
    damage: 1d10
    weapon: quill
    attacks: 1
    ranged: true
    ambushes: false
    latches: null
    drags: false
    knocks_down: false
    stuns: false
    dazzles: false
    poison: 1d4
    eyeless: false
    proof: []
    soft_spot: null
    weak: []
- name: valet
  plural: valets
  kind: ''
  house: true
  roles: [pack, lower]
  tags: [animals]
  about: Blind, hairless and built like a greyhound with extra elbows. It comes to any jingle of keys. A pack of
    them killed the greengrocer’s son.
  quirks:
  - name: All ears
    text: It hunts by sound alone, and goes to the loudest thing first. Light and darkness mean nothing to it.
  stats:
    section: lower
    hp: 20
    attack: 3
    dodge: 2
    perception: 5
    stealth: 2
    damage: 2d8
    weapon: bite
    attacks: 1
    ranged: false
    ambushes: false
    latches: null
    drags: false
    knocks_down: false
    stuns: false
    dazzles: false
    poison: null
    eyeless: true
    proof: []
    soft_spot: null
    weak: []
- name: straphanger
  plural: straphangers
  kind: ''
  house: true
  roles: [horde, tunnels]
  tags: []
  about: It sleeps on its feet, one long arm hooked over a pipe, swaying with a few dozen others. Awake, it swings
    along the roof faster than you can run.
  quirks:
  - name: Light sleepers
    text: Gunfire or a light in the face wakes them all. One that is touched wakes alone.
  stats:
    section: tunnels
    hp: 16
    attack: 2
    dodge: 2
    perception: -1
    stealth: 0
    damage: 2d6
    weapon: hook
    attacks: 1
    ranged: false
    ambushes: false
    latches: 1d6
    drags: true
    knocks_down: false
    stuns: false
    dazzles: false
    poison: null
    eyeless: false
    proof: []
    soft_spot: null
    weak: []
- name: busker
  plural: buskers
  kind: ''
  house: true
  roles: [stalker, tunnels]
  tags: []
  about: A bellows on stilts, which plays back any voice that it has heard. Its favourites are the medical team’s
    and Monnohan’s.
  quirks:
  - name: Repertoire
    text: It can only repeat, word for word. Hearing your own voice from it is a fright, with a scare roll.
  stats:
    section: tunnels
    hp: 34
    attack: 4
    dodge: 3
    perception: 4
    stealth: 4
    damage: 2d10
    weapon: stilt
    attacks: 1
    ranged: false
    ambushes: true
    latches: null
    drags: false
    knocks_down: false
    stuns: false
    dazzles: false
    poison: null
    eyeless: false
    proof: []
    soft_spot: null
    weak: []
players_map:
  name: Evacuation plan
  text: |-
    Leave by the stairs. Do not use the lift, even if it comes for you.
    Floor wardens will count you out. If there are too many of you, tell the warden quietly.
    Shaded offices have been checked and sealed. Do not answer knocking.
    The street doors lock by themselves in an emergency. This is for the safety of the street.
  style: notice
battle_maps: []
playtest:
  runs: 200
  survival: 0.843
  difficulty: tense
  route:
  - room: 1
    last_act: false
    health: 1.0
    rounds: 11.0
    danger: null
    lost: 0.0
  - room: 2
    last_act: false
    health: 1.0
    rounds: 11.0
    danger: null
    lost: 0.0
  - room: 3
    last_act: false
    health: 1.0
    rounds: 11.0
    danger: null
    lost: 0.0
  - room: 4
    last_act: false
    health: 1.0
    rounds: 11.0
    danger: null
    lost: 0.0
  - room: 5
    last_act: false
    health: 1.0
    rounds: 11.0
    danger: null
    lost: 0.0
  - room: 6
    last_act: false
    health: 0.81
    rounds: 7.0
    danger: 0.01
    lost: 0.115
  - room: 7
    last_act: false
    health: 0.8
    rounds: 7.0
    danger: null
    lost: 0.0
  - room: 8
    last_act: false
    health: 0.8
    rounds: 7.0
    danger: null
    lost: 0.0
  - room: 9
    last_act: false
    health: 0.8
    rounds: 7.0
    danger: null
    lost: 0.0
  - room: 10
    last_act: false
    health: 0.8
    rounds: 7.0
    danger: null
    lost: 0.0
  - room: 0
    last_act: true
    health: 0.57
    rounds: 6.0
    danger: 0.09
    lost: 0.043
  one_more:
  - room: 6
    name: valet
    by: 3
  one_fewer: []
  of: 3edba713c742
# The rest is Saferoom's own, for `reroll` and for noticing your edits.
as_rolled:
  checks: x53c141 x7a1aa6 x044202 xe2f85a x4ef1e8 xc583d1 x3638f3 x71e49d xa50171 x4f2695 x12c5b8 x00b3de xf1db77
    xfdf94b x20e42c x13d9b6 x5cd7fd x2409e8 x905536 x609942 x99c9ef xb19f53 x3d2dac x61d4ec xb99548 x2e3ffa x9b8a9c
    x6c9e9d x6fc5f8 xa09276 x1a13c7 xdb9268 x3d5bdd xb627ba x88b49c xcbf9fa x17e1e3 xad54f6 xef59f7 xd99057 xd612c3
    x9d470b xd0c911 xb7ce4d x005713 xe9fd93 x2778ea x146079 x0038a8 x4a77e3 x897bc0 xa9ccf8 xb5501a x4a6705 x3e9da8
  names:
  - Jacqueline Humphrey
  - Patrick Callahan
  - Gail Osborne
  - Susan Moran
  - Matthew Moran
  - Major Kevin Rangel
  - Dr David Navarro
  - Corporal Christopher Terrell
  - ardent tower
  - the gardener
  - safe room
  - sky lobby
  - roof terrace
  - open-plan office
  - copy room
  - main lobby
  - security office
  - last platform
  - deep works
  - signal room
  - padlock key
  - the serum
  codes: ['7941']
  slots:
    corporal.last: Terrell
    grocer.first: Susan
    place: Ardent
  finds:
    handout-1: [paper, a postcard pressed hard with a ballpoint (Handout 1)]
    handout-2: [paper, a note on a brown paper bag (Handout 2)]
    handout-3: [paper, a disc with a sticky thumbprint (Handout 3)]
    handout-4: [paper, a disc in a paper fruit bag (Handout 4)]
    handout-5: [paper, a crumpled incident report (Handout 5)]
    handout-6: [paper, a patient’s chart with a bloody corner (Handout 6)]
    handout-7: [paper, a stock sheet with juice on it (Handout 7)]
    handout-8: [paper, a disc that smells of pears (Handout 8)]
    padlock-key: [small, 'a padlock key, wired to a spoon scratched “Signal room”']
    handout-9: [paper, a disc tied with a bootlace bow (Handout 9)]
  rooms:
    '1':
      roles: early safe safe-room start upper
      story: [The **blankets** where you lay are stiff with something like syrup.]
    '2':
      roles: early passage sky-lobby upper
      story: [A **pair of gloves** on the floor turns out to have fingernails.]
    '3':
      roles: early terrace upper
      story: [A **scorpion** the size of a van draws in its legs to let you by.]
    '4':
      roles: late middle office open-plan
      story: [A **keyboard** has a fingertip’s worth of something on every home key.]
    '5':
      roles: copy-room hide late middle store
      story: ['Somebody is humming, and it is a **rosy woman** with her ankles bound.']
    '6':
      roles: atrium late lower
      story:
      - A **young man’s trainers**, very clean, stick out from under a tarpaulin.
      - A **dead civilian** in an army helmet sits curled round a satchel.
    '7':
      roles: late lower office prison security
      story: ['A steel **shutter** rises to head height, trembles, and slams down again.']
    '8':
      roles: exit late passage terminus tunnels
      story: ['The draught lifts one hand of an **emptied man**, and lets it fall.']
    '9':
      roles: excavation late origin source tunnels
      story: ['A kettle still stands on its stove, amid a **wrecked dressing station**.']
    '10':
      roles: late signal-room tunnels vault
      story: ['An olive **cold box** hums to itself, with a red cross on the lid.']
      gives: [serum]
