format: 1
kind: scenario
system: osr
seed: format-1
version: 0.1.0
options:
  players: '2'
  spares: '1'
  length: short
rerolls: {}
title: Fog at Marram Staithe
site: police-station
site_name: Foundry Road Police Station
cover: police-station
plot: high-water
length: short
forks:
  culprit: inspector
  weakness: telephone
  twist: promise
  puzzle: path
year: 1984
date: Wednesday 19 September 1984
blurb: The fog came in after tea. The tide turned at eleven. Now something in lead boots has walked up from the
  harbour, and two hundred people who were never found are following, hand over hand. Sunrise is at six.
content_notes: [children, corpses, drowning, gore]
truth: Eli Garrod, the harbour diver of Marram Staithe, drowned 57 years ago. Once a year he leads the town’s drowned
  home for the night. To do it he needs air, so a living person must turn his pump on the sea bed, unable to stop
  or die, for nineteen years. The bereaved, who call themselves the Visiting Society, choose that person by lot.
  This time it is Nancy Barnes, whose son drowned. Its treasurer, Inspector Shannon, swapped his own name for hers.
  Nancy got herself arrested. Sergeant Prince, whose sister Verity is on the pump now, refused to give her up, and
  the diver has just killed him. The drowned may not go home tonight without fetching Nancy. If she is ashore at
  sunrise she is free for good, they lose this year’s visit, and Verity pumps on until another draw. Nancy has sworn
  to open any door at which her son knocks.
goal:
  text: Find the prisoner, fetch the flood boards and flares from the armoury (room 10), and shore up what they
    can. Hold the yard (room 5) until sunrise, then walk out by its gates.
  needs: [boards, flares]
opening: You are all newcomers to Marram Staithe, and share a quiz team. At eleven Sergeant Prince rang. “You’ve
  nobody in the sea, so I can trust you. Come armed. The drowned want my prisoner, and the town wants them to have
  her. Get the flood boards from the armoury, and hold the yard till sunrise. Indoors will fill to the roof.” It
  is nearly midnight on Wednesday 19 September. The counter is empty, but for a list of jobs. Behind you, water
  is climbing the street, and there are hats in it.
clock:
  advances: Add one on arrival, one at the first lock opened, one on finding Nancy, and one for every second action
    that is loud or slow (a long job), but stop at 5. Opening the armoury makes it 5. They then have time for three
    more slow actions, and step 6 comes after those, or when they set the boards. If they only sit and wait, the
    steps come anyway.
  steps:
  - Midnight. Fog slides under the doors. Every watch and clock stops, full of water.
  - Half past one. The Society sings outside, softly, and calls each survivor by name.
  - Three o’clock. The floors are wet. The diver starts to walk.
  - Four o’clock. The lights fail. Without a lamp, checks are at −2.
  - Five o’clock. Shin-deep water. Three knocks sound on every door at once.
  - High water. The fog indoors is slowly turning to sea. They must make for the yard.
endings:
- name: Doors shut
  text: If they burn the diver with a flare, the visits end, and Verity can die at last. Every spring tide Nancy
    stands on the quay with a torch, pointing it down. She never speaks to them again.
- name: On the latch
  text: If they spare him, the visits go on. Inspector Shannon retires, and next year the lollipop lady is drawn.
- name: Released without charge
  text: If Nancy is taken, the town sends them a hamper. On still nights they can hear the pump from their beds,
    going briskly. It slows a little every year. If she dies, there is no hamper, and Verity pumps on.
threat:
  name: The diver
  room: 7
  about: Eli Garrod promised some widows that he would bring their men home, and has never stopped. He cannot speak,
    and bears no malice. He needs air.
  weakness: He obeys his telephone, which is in the cell block (room 6). Clipping it to his line within 30 ft and
    saying “Stand by, diver” takes a round, and no roll. He stands still for two rounds, and blows count as from
    behind. He obeys no other order. The battery is good for three calls.
  procedure: He waits in the holding tank (room 7) until step 3. Then he moves one room towards the party whenever
    it moves, since he is nearly blind and counts on them to find Nancy. Locks open for him, and shut again. He
    never enters the police surgeon’s room. If she is with them, he strikes whoever is in his way, walks her to
    his lair, and puts her in a leg iron (slow to remove). If she is not, he turns back, as he does after suffering
    his weakness or rising from 0 hp. He sets out again at the next step or loud noise. At step 6 he leaves her,
    to fetch the drowned. Nothing cuts his line or hose. He is too wet for any fire but a flare (a ranged attack,
    1d6 damage), which destroys him only at 0 hp or at sunrise.
  signs: [1, 3, 8]
advice:
- name: No way out
  text: 'The only road is cut, the Society holds the telephone exchange, and radios give only breathing. Anyone
    who leaves, or climbs on a roof, meets drowned swimming in the fog, takes 1d6 damage, and is washed back. Upstairs
    is no refuge: at step 6 the fog turns to sea in every room, even the police surgeon’s room. Only the yard, under
    open sky, keeps its air.'
- name: Shoring up
  text: 'Read out the sergeant’s list when they arrive. It has three jobs: barring the street doors in the front
    hall (room 1), stopping the drain in the yard (room 5), and hauling the heater from the lost property room (room
    2). Each is slow, and needs no roll. Any other sound preparation is slow too, and removes one cultist or drowned
    from the last act.'
- name: The hard choice
  text: The drowned are awake down there, and live for their night at home. Burn the diver, and they stay in the
    dark for ever, Nancy’s boy among them. Spare him, and next year another member goes to the pump. She explains
    this on seeing the flares, and begs them to spare him. He will take no substitute tonight, whether cheat or
    volunteer.
- name: The promise
  text: In the last act her son will call, and she will try to open the gates. To prevent that, they can take her
    to the squad room (room 9) first, to tell him why she cannot (slow). He thinks, and says, “I’ll play out a bit
    longer, then.”
timeline:
- name: 12 Sep
  text: The Society draws a brass name tally from a sea boot. Inspector Shannon cheats.
- name: 16 Sep
  text: Nancy is given a farewell supper, and a pair of stout gloves.
- name: 17 Sep
  text: She puts a brick through a station window, and waits to be arrested.
- name: 18 Sep
  text: The sergeant will not release her. The inspector locks up the flood kit.
- name: 19 Sep
  text: The sergeant moves her from room to room ahead of the Society’s searchers, locks what doors he can, and
    scatters the keys. At 23.45 the diver walks in, and kills him. Any other dead are the night shift, or came for
    shelter.
finale:
- name: The deputation
  text: The boards slot into the gates of the yard (room 5). Nancy comes, found or not, even hobbling in the leg
    iron. The Society’s chairwoman, secretary and treasurer row up outside and ask for her, kindly. Handing her
    over ends the night. Refused, they send one cultist per survivor wading through the station before it fills.
    If the street doors were barred, only half as many come (round up), by ladder. The cultists try to tie her up,
    which takes two hits, and flee after three rounds. Cutting her loose takes a round. Naming Inspector Shannon
    as the cheat stops the attack, given any proof or a Persuade check. The members row off to quarrel, but the
    diver still comes.
- name: The water
  text: The station fills to the roof. One drowned for every two survivors climbs the wall. Unless the drain was
    stopped, as many again rise from the gutters, and wading puts survivors’ attacks at −2. The heater clears the
    fog for 10 ft, and no drowned can enter that circle while it is lit. They attack whoever is nearest to Nancy,
    and never her. After four rounds they draw back, and turn to face the gates. If the diver has already been burned,
    skip to sunrise, with Nancy safe and well.
- name: The knock
  text: The diver knocks three times, and Christopher calls for his mother. Unless she has explained to him, she
    pulls out the boards. Tying her up stops that, and so does a survivor who spends the first round holding her.
- name: Lead boots
  text: 'Sunrise is ten rounds away. Count them aloud. The diver needs only four: one to reach Nancy, one to seize
    her, and two to carry her out. So the party wins by making him lose seven rounds, or eight if the Society’s
    ropes or his leg iron save him seizing her. Each round he also strikes at anyone in his way. This time nothing
    sends him back to his lair.'
- name: What costs him rounds
  text: The boards, if they stay in, cost two, or three if anyone braces them with a Strength check. A lit heater
    costs one, while he puts it out. Hanging on to him with a Strength check costs one; each survivor has one try,
    and a failure does 1d2 damage. His weakness costs two, and works only once here. Every round at 0 hp counts,
    and any other good idea, such as handcuffing her to something, is worth one.
- name: Sunrise
  text: Gulls start up. He stops where he is, lets go, and stands with his arms hanging while the drowned file back
    along his line. Christopher is last, and waves. For one minute, anyone can push a lit flare under the helmet
    without a roll. Let them argue. Then the street drains, and they can walk out through the gates.
showdown:
  in_the_way: []
  rounds: 1
  eased: true
  foes:
  - name: drowned
    count: 1
  cures: false
cast:
- name: Mrs Nancy Barnes
  job: The prisoner
  age: 52
  born: 15 September 1932
  died: null
  about: A school cook, who has had her son home for nineteen nights in twenty years. She still buys his comic.
  fate: Alive in the lost property room (room 2), charged with breaking a window.
- name: Christopher Barnes
  job: Her son
  age: 8
  born: 5 January 1956
  died: 1964
  about: Went off the harbour steps after a crab line, twenty years ago. He is afraid of the dark.
  fate: One of the drowned, but harmless. He has run ahead to the squad room (room 9), and waits there until high
    water. If his mother is brought to him, she does up his buttons, and he asks whether she is coming. He does
    not try to make her.
- name: Sergeant Gerald Prince
  job: Custody sergeant
  age: 53
  born: 4 May 1931
  died: null
  about: His sister Verity was drawn last time. He held back the traffic for her, and has not slept well since.
  fate: Dead in the yard (room 5). He told the diver that he would need a warrant.
- name: Mrs Lillian Hayden
  job: The Society’s chairwoman
  age: 70
  born: 5 February 1914
  died: null
  about: A magistrate. Her husband and both sons went down in one trawler.
  fate: Outside, a cultist. She believes that the draw was fair, and would have gone herself.
- name: Dr Roy Norman
  job: Its secretary
  age: 56
  born: 2 September 1928
  died: null
  about: The police surgeon. Once a year he dries his wife’s hair.
  fate: Outside, a cultist. He has brought a sedative, to make it easier for her.
- name: Inspector Maurice Shannon
  job: Its treasurer
  age: 58
  born: 16 August 1926
  died: null
  about: Runs the station. He taught his daughter to sail.
  fate: Outside, a cultist. The drawn tally spent a night unread in his safe. He looked, and changed it.
living:
  name: Nancy Barnes
  room: 2
  wants: To live, and to see Christopher next year. She knows that somebody else would pay for that. She will wait
    in the police surgeon’s room if told to.
  voice: Brisk, as if to a dinner queue, until it cracks. “I’m not a coward. I just thought it would be someone
    else.”
  knows: All about the visits and the pump, that she is free at sunrise, and that only a flare could burn the diver.
    She does not know the code, his weakness, who cheated or what the Society plans.
  hides: That she carried the lamp when Verity was walked down, screaming. Also that she has sworn always to open
    to Christopher’s knock.
characters:
- name: Francis Mullins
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
  description: A head above everyone, Francis knows who dusts the tops of their cupboards. He wears two shirts,
    on the theory that the holes are in different places. There is a scar across his knuckles, and a new explanation
    each time. He reads the instructions aloud, including the address of the manufacturer.
  stats:
    archetype: the fraud
    hd: 2
    attributes:
      str: 9
      dex: 16
      con: 10
      int: 13
      wis: 10
      cha: 16
    hp: 5
    ac: 12
    save: 14
    to_hit: 1
    skills:
      acting: 1
      sleight: 1
      forgery: 2
      persuade: 3
      accounting: 1
    subjects: {}
    abilities:
      back-stab: 1
      ambidextrous: 1
      language: 1
    languages: [Latin]
  gear:
  - name: pocket knife
  - name: other people’s calling cards
  - name: reel of black thread
  - name: strip of embossed name labels
  - name: The first teaspoon you ever took
  reason: You were nearly drowned at six, and a stranger went in after you. You never learned his name, so you owe
    it to people in general.
  ties:
  - name: Janice Glenn
    text: left a goldfish in your care and has not noticed that it is a different one.
  secret: You have been hearing a pump in your pillow for a month. Lately you wake with your arms aching.
  payoff: ''
- name: Janice Glenn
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
  description: Janice is short and plump, and laughs from the shoulders down. One of her shoes is red and one green,
    for port and starboard. The tattoo on her wrist stops after two letters, where it began to hurt. She offers
    to look after the keys, the map and anything else that matters.
  stats:
    archetype: the sceptic
    hd: 2
    attributes:
      str: 5
      dex: 8
      con: 13
      int: 13
      wis: 13
      cha: 10
    hp: 11
    ac: 10
    save: 14
    to_hit: 1
    skills:
      willpower: 3
      science: 3
      psychology: 1
      research: 2
    subjects:
      science: physics
    abilities:
      hear noise: 1
      ac bonus: 1
      language: 1
    languages: [Latin]
  gear:
  - name: golf club
  - name: magnifying glass
  - name: tape measure
  - name: can of extra-hold hair lacquer
  - name: Your first byline, gone yellow
  reason: You buried someone inland, and they have stayed buried. You want to see for yourself what this town has
    been getting.
  ties:
  - name: Francis Mullins
    text: looked after your goldfish for a week. It has seemed livelier ever since.
  secret: Nancy knocked at your door three nights ago, asking for a lift inland. You kept still until she went away.
  payoff: ''
- name: Wendy Waters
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
  description: Wendy is tall enough to be asked for things from the top shelf. The padded shoulders of her jacket
    come round corners first. Home dye has turned her hair the colour of marmalade. When someone makes a joke, she
    confirms that she understood it.
  stats:
    archetype: the occult expert
    hd: 2
    attributes:
      str: 8
      dex: 11
      con: 11
      int: 13
      wis: 12
      cha: 11
    hp: 7
    ac: 10
    save: 14
    to_hit: 1
    skills:
      occult lore: 1
      research: 2
      history: 2
      religion: 1
      science: 2
      willpower: 1
    subjects:
      science: anthropology
    abilities:
      language: 1
      hear noise: 1
      alertness: 1
    languages: [Norwegian]
  gear:
  - name: hammer
  - name: silver letter opener
  - name: book with a locked clasp
  - name: hand-held CB radio
  - name: Pupil’s drawing of you, unflattering
  reason: The sergeant rang you too, but you stopped to find your boots. You come in over a sill on a wave, armed,
    with finger marks on both ankles.
  ties: []
  secret: The Society has offered you a year’s rent to leave one door unbolted. You have spent some of it.
  payoff: ''
start: 1
exit: 5
floors:
- name: Ground floor
  level: 0
  public: true
  terrain:
    water: [[5, 0, 13, 7], [18, 0, 5, 2], [0, 0, 5, 2]]
    road: [[0, 17, 23, 2]]
- name: Upper floor
  level: 1
  public: true
  terrain:
    void: [[0, 9, 5, 4]]
rooms:
- id: 1
  name: Front hall
  kind: front-hall
  floor: 1
  dark: false
  cramped: false
  outdoors: null
  passage: true
  hidden: false
  safe: false
  cuttable: false
  text: The front hall rises two storeys, and makes your footsteps sound like an arrest. A tarred **rope** and a
    rubber hose run past your feet, both taut. A **petition** has been pushed under the street doors, which have
    no bar. A **bench** has been split down its length by something handcuffed to it.
  details:
  - '**Rope:** They are the diver’s, and come all the way from the harbour. The rope twitches as hand after hand
    takes hold of the far end.'
  - '**Petition:** Sixty people ask that Nancy Barnes “take her turn at the diver’s pump, so that our drowned may
    still come home”. Scaffold poles lie ready. Barring the doors (slow) will keep most of the Society out at high
    water.'
  - '**Bench:** The cuff is still on the arm rest, and still locked. Under the seat is a first aid tin (+2 to checks
    to bind wounds). Also here: a sewing kit and a miniature of gin (heals 1d6, once, for anyone who is not below
    0).'
  moments:
  - character: Wendy Waters
    about: secret
    text: Wendy took the Society’s money. A voice outside reminds her, loudly. If she plays along, the next cultists
      met think her a friend, and can be surprised.
  finds: []
  foes: []
  supplies:
  - kind: healing
    name: first aid tin
    count: 1
    size: large
    text: a first aid tin (+2 to checks to bind wounds)
    late: false
  - kind: healing
    name: a sewing kit and a miniature of gin (heals 1d6, once, for anyone who is not below 0)
    count: 1
    size: small
    text: a sewing kit and a miniature of gin (heals 1d6, once, for anyone who is not below 0)
    heals: 1d6
    late: false
  rects: [[0, 7, 5, 6], [5, 7, 2, 2], [5, 9, 2, 4]]
  plan:
    label: [1.0, 9.0, 3.0, 1.5]
    furniture:
    - {symbol: counter, area: [2.0, 7.0, 2.0, 1.5], back: north}
    - {symbol: park-bench, area: [0.0, 7.0, 1.5, 0.5], back: north}
    - {symbol: park-bench, area: [0.0, 12.5, 1.5, 0.5], back: south}
    - {symbol: park-bench, area: [1.5, 12.5, 1.5, 0.5], back: south}
    - {symbol: statue, area: [1.5, 10.5, 1.0, 1.0], back: west}
    - {symbol: cabinet, area: [4.0, 12.5, 0.5, 0.5], back: south}
    - {symbol: cabinet, area: [3.5, 12.5, 0.5, 0.5], back: south}
    - {symbol: cabinet, area: [3.0, 12.5, 0.5, 0.5], back: south}
    - {symbol: vending, area: [0.0, 8.0, 0.5, 1.0], back: west}
    - {symbol: flagpole, area: [0.0, 11.5, 0.5, 0.5], back: west}
    - {symbol: flagpole, area: [0.0, 11.0, 0.5, 0.5], back: west}
    - {symbol: plant, area: [5.5, 7.0, 0.5, 0.5], back: north}
    - {symbol: plant, area: [5.0, 7.0, 0.5, 0.5], back: north}
    marks: []
    foe_spots: []
    openings:
    - {kind: door, edge: [0, 9, west], length: 2, name: Street doors}
    - {kind: window, edge: [1, 12, south], length: 1, name: ''}
    - {kind: window, edge: [3, 12, south], length: 1, name: ''}
- id: 2
  name: Lost property
  kind: lost-property
  floor: 1
  dark: false
  cramped: true
  outdoors: null
  passage: false
  hidden: false
  safe: false
  cuttable: false
  text: The lost property room smells of many different houses at once. Under a police blanket, a grey-haired **woman**
    is holding her breath and counting. A **paraffin heater** on iron wheels stands in the only dry patch here.
    A steamed-open **envelope** lies in an evidence bag, grey with fingerprint powder.
  details:
  - '**Woman:** Nancy Barnes (HD 1, 5 hp, AC 10) heard the sergeant die, and has not moved since. Nothing locks
    her in, and she will come along. She asks whether they passed a little boy.'
  - '**Paraffin heater:** It was for drying out flooded houses, and has fuel for ten minutes. Hauling it to the
    yard is slow. Lit there, it will burn off a circle of fog that the drowned cannot enter.'
  - '**Envelope:** It held the Society’s drawn tally overnight. The prints inside are marked as Inspector Shannon’s.
    The wet brass left a green stain, in which his own name can be read backwards.'
  moments: []
  finds: [heater]
  foes: []
  supplies: []
  rects: [[0, 2, 5, 5]]
  plan:
    label: [1.5, 3.5, 2.5, 2.0]
    furniture:
    - {symbol: shelves, area: [4.5, 4.5, 0.5, 1.5], back: east}
    - {symbol: shelves, area: [4.5, 3.0, 0.5, 1.5], back: east}
    - {symbol: shelves, area: [0.0, 2.0, 0.5, 1.5], back: west}
    - {symbol: shelves, area: [0.0, 3.5, 0.5, 1.5], back: west}
    - {symbol: clothes-rail, area: [1.0, 2.0, 1.5, 0.5], back: north}
    - {symbol: crates, area: [4.0, 2.0, 1.0, 1.0], back: east}
    - {symbol: crates, area: [0.0, 6.0, 1.0, 1.0], back: south}
    - {symbol: wheelchair, area: [1.0, 6.5, 0.5, 0.5], back: south}
    - {symbol: mannequin, area: [1.5, 6.5, 0.5, 0.5], back: south}
    marks:
    - {symbol: person, area: [2.0, 2.5, 1.0, 1.0], back: north}
    foe_spots: []
    openings: []
- id: 3
  name: Cell passage
  kind: cell-passage
  floor: 1
  dark: false
  cramped: false
  outdoors: null
  passage: true
  hidden: false
  safe: false
  cuttable: false
  text: Every door along the cell passage is dented at the height of a foot. A patch of **fog** keeps the shape
    of someone huge and round-headed. A stack of **meal trays** has been left with a broom beside it.
  details:
  - '**Fog:** The diver stood here to listen. Anyone who steps into the shape feels sixty feet of water on their
    chest, and comes out with a nosebleed.'
  - '**Meal trays:** The jailer had taken to pushing them the last stretch. The broom is bitten short. Behind the
    stack is an appointment card (Handout 1).'
  moments:
  - character: Francis Mullins
    about: Sleight
    text: Francis runs a finger along the ledge where prisoners hide things, and finds a pick made from a bucket
      handle. It gives +1 on one attempt at a lock.
  finds: [handout-1]
  foes: []
  supplies: []
  rects: [[7, 7, 16, 2]]
  plan:
    label: [9.5, 7.5, 4.5, 1.0]
    furniture:
    - {symbol: park-bench, area: [8.0, 7.0, 1.5, 0.5], back: north}
    - {symbol: bin, area: [9.5, 7.0, 0.5, 0.5], back: north}
    marks: []
    foe_spots: []
    openings: []
- id: 4
  name: Surgeon’s room
  kind: surgeons-room
  floor: 1
  dark: false
  cramped: false
  outdoors: null
  passage: false
  hidden: false
  safe: true
  cuttable: false
  text: Someone has put a pot of geraniums in the police surgeon’s room, and watered it. A girl’s **dancing shoes**
    sit in their box, beside a packet of sandwiches. The **cabinet** is full of breath-test tubes, all used and
    all clear. A **jar** of barley sugar stands on the cabinet, beside a knitted rabbit.
  details:
  - '**Dancing shoes:** They are Verity’s. Her brother brought them in this morning, in case tonight went so well
    that she needed something to walk home in.'
  - '**Cabinet:** The late shift gets through them on one another, before driving home. Pushed in behind the cabinet
    is a crayoned letter that will not dry (Handout 2). Within reach: a heavy flashlight that works when shaken
    (1d4 blunt).'
  - '**Jar:** The sweets are for witnesses who have to be lifted on to the couch. Behind the jar is a duplicated
    circular (Handout 3). In the same place: a pocket camera with a flash cube (lights a room four times).'
  moments: []
  finds: [handout-2, handout-3]
  foes: []
  supplies:
  - kind: weapon
    name: heavy flashlight
    count: 1
    size: large
    text: a heavy flashlight that works when shaken (1d4 blunt)
    late: false
  - kind: tool
    name: a pocket camera with a flash cube (lights a room four times)
    count: 1
    size: small
    text: a pocket camera with a flash cube (lights a room four times)
    late: false
  rects: [[7, 9, 4, 4]]
  plan:
    label: [8.0, 10.0, 2.5, 2.0]
    furniture:
    - {symbol: gurney, area: [10.5, 10.0, 0.5, 1.5], back: east}
    - {symbol: sink, area: [10.5, 12.5, 0.5, 0.5], back: east}
    - {symbol: cabinet, area: [9.5, 12.5, 0.5, 0.5], back: south}
    - {symbol: cabinet, area: [9.0, 12.5, 0.5, 0.5], back: south}
    - {symbol: trolley, area: [9.5, 9.0, 0.5, 0.5], back: north}
    - {symbol: shelves, area: [7.0, 9.0, 0.5, 1.5], back: west}
    - {symbol: worktop, area: [7.0, 12.5, 2.0, 0.5], back: south}
    marks: []
    foe_spots: []
    openings: []
- id: 5
  name: Vehicle yard
  kind: yard
  floor: 1
  dark: false
  cramped: false
  outdoors: paving
  passage: true
  hidden: false
  safe: false
  cuttable: false
  text: The yard still has a horse trough, and a smell of horse when it is damp. A rusty **sluice wheel** stands
    over a grating, through which long hair is rising. A **sergeant** sits drowned in a dry uniform, with his notebook
    on his knee. A **street barrow** stands impounded, with its turnips rolling about below.
  details:
  - '**Sluice wheel:** A plate says CLOSE AT SPRING TIDES OR YARD WILL FLOOD. Winding it shut is slow, and keeps
    the drowned out of the drain. The last few turns meet something soft.'
  - '**Sergeant:** Sergeant Prince wrote to the last. “Shouted stand by, diver. He can’t hear through the helmet.
    Has to be on his own telephone. Heard Verity in the hose. She knew me.”'
  - '**Street barrow:** Several have been thrown, hard, all at the same corner. Under the barrow is a police report,
    torn across (Handout 4).'
  moments: []
  finds: [handout-4]
  foes: []
  supplies: []
  rects: [[11, 9, 7, 8]]
  plan:
    label: [13.5, 12.0, 2.0, 2.0]
    furniture:
    - {symbol: car, area: [11.5, 13.0, 1.5, 3.0], back: north}
    - {symbol: bin, area: [17.5, 9.0, 0.5, 0.5], back: north}
    - {symbol: car, area: [15.5, 13.0, 1.5, 3.0], back: north}
    - {symbol: bin, area: [17.0, 9.0, 0.5, 0.5], back: north}
    - {symbol: drums, area: [13.0, 16.0, 1.0, 1.0], back: south}
    marks:
    - {symbol: water, area: [14.0, 11.0, 1.0, 1.0], back: north}
    - {symbol: body, area: [14.5, 14.0, 1.0, 1.0], back: north}
    foe_spots: []
    openings:
    - {kind: door, edge: [14, 16, south], length: 2, name: Yard gates}
- id: 6
  name: Cell block
  kind: cells
  floor: 1
  dark: false
  cramped: false
  outdoors: null
  passage: false
  hidden: false
  safe: false
  cuttable: false
  text: One hot pipe runs through the whole cell block, polished by people lying against it. A teak **telephone
    box** with two brass clips is breathing through its earpiece. A **Bible** on the jailer’s shelf has lost most
    of the Old Testament to cigarettes.
  details:
  - '**Telephone box:** The sergeant borrowed it from the town museum. Inside the lid it says “Clip to line. On
    the words STAND BY, DIVER, he will keep still.” The battery shows three calls.'
  - '**Bible:** The smoker had reached Job, and started reading. Under it is a pass card whose photograph has been
    coloured in with black pen. There too: a note in eyebrow pencil, dropped by the sergeant (Handout 5).'
  moments:
  - character: Janice Glenn
    about: secret
    text: Janice would not answer the door to Nancy. Her statement lies here, and says kindly that she was out.
      Owning up to her gives +2 on checks to hang on to the diver.
  finds: [telephone, pass-card, handout-5]
  foes: []
  supplies: []
  rects: [[18, 9, 5, 8]]
  plan:
    label: [20.0, 12.5, 3.0, 1.5]
    furniture:
    - {symbol: cell, area: [18.0, 12.0, 2.0, 1.5], back: west}
    - {symbol: cell, area: [18.0, 13.5, 2.0, 1.5], back: west}
    - {symbol: cell, area: [18.0, 15.0, 2.0, 1.5], back: west}
    - {symbol: cell, area: [21.0, 10.5, 2.0, 1.5], back: east}
    - {symbol: cell, area: [21.0, 15.0, 2.0, 1.5], back: east}
    - {symbol: sink, area: [20.5, 16.5, 0.5, 0.5], back: south}
    marks: []
    foe_spots: []
    openings: []
- id: 7
  name: Holding tank
  kind: holding-tank
  floor: 1
  dark: false
  cramped: false
  outdoors: null
  passage: false
  hidden: false
  safe: false
  cuttable: false
  text: The holding tank smells like the morning after every wedding in town. A **bridegroom’s coat** lies rolled
    for a pillow, with the carnation still in. Two deep, wet bootprints show where the **diver** waits, and the
    fog breathes round them.
  details:
  - '**Bridegroom’s coat:** A joke ball and chain is beside it, and its plastic shackle has been gnawed through.
    Inside the coat is a square cut from a sea chart (Handout 6). Not far off: a motorcycle jacket with someone
    else’s name on it (+1 AC).'
  - '**Diver:** Until he walks, he stands in them, with Nancy’s name chalked on his breastplate. He feels each newcomer’s
    face with a rubber mitten, and lets go. He fights only if struck, or kept from her.'
  moments:
  - character: Francis Mullins
    about: secret
    text: Francis dreams of the pump. Here Verity speaks through his mouth, and asks to be let stop. The diver cannot
      surprise him tonight.
  finds: [handout-6]
  foes:
  - name: The diver
    count: 1
  supplies:
  - kind: armour
    name: a motorcycle jacket with someone else’s name on it (+1 AC)
    count: 1
    size: large
    text: a motorcycle jacket with someone else’s name on it (+1 AC)
    late: false
  rects: [[18, 2, 5, 5]]
  plan:
    label: [19.5, 3.5, 2.0, 2.0]
    furniture:
    - {symbol: park-bench, area: [21.5, 6.5, 1.5, 0.5], back: south}
    - {symbol: park-bench, area: [20.0, 6.5, 1.5, 0.5], back: south}
    - {symbol: toilet, area: [18.0, 5.5, 1.0, 0.5], back: west}
    - {symbol: park-bench, area: [18.0, 2.0, 0.5, 1.5], back: west}
    - {symbol: park-bench, area: [18.0, 3.5, 0.5, 1.5], back: west}
    - {symbol: park-bench, area: [22.5, 4.5, 0.5, 1.5], back: east}
    - {symbol: sink, area: [19.0, 6.5, 0.5, 0.5], back: south}
    - {symbol: cot, area: [22.5, 2.0, 0.5, 1.5], back: east}
    - {symbol: cot, area: [20.5, 2.0, 1.5, 0.5], back: north}
    - {symbol: cot, area: [19.0, 2.0, 1.5, 0.5], back: north}
    - {symbol: park-bench, area: [19.5, 3.0, 1.5, 0.5], back: north}
    marks: []
    foe_spots: [[20.0, 5.5, 1.0, 1.0]]
    openings: []
- id: 8
  name: Gallery
  kind: gallery
  floor: 2
  dark: false
  cramped: false
  outdoors: null
  passage: true
  hidden: false
  safe: false
  cuttable: false
  text: Heat rises through the steel cage that closes in the gallery, smelling of cabbage and wet capes. A **leg
    iron** lies open here, freshly padded with sheepskin. **Spent cartridges** lie thick along the foot of the rail.
  details:
  - '**Leg iron:** The diver brought it for Nancy, and has taken trouble over the stitching. The ring on the end
    of its chain is for bolting to the pump.'
  - '**Spent cartridges:** Several people fired downwards from here for a long time. A neat heap at one end belongs
    to somebody who expected to have to account for them.'
  moments: []
  finds: []
  foes: []
  supplies: []
  rects: [[0, 7, 11, 2], [5, 9, 2, 4]]
  plan:
    label: [4.0, 7.5, 3.5, 1.0]
    furniture:
    - {symbol: park-bench, area: [0.0, 7.5, 0.5, 1.5], back: west}
    - {symbol: park-bench, area: [9.5, 8.5, 1.5, 0.5], back: south}
    - {symbol: plant, area: [9.0, 8.5, 0.5, 0.5], back: south}
    - {symbol: plant, area: [7.5, 8.5, 0.5, 0.5], back: south}
    - {symbol: clock, area: [7.0, 8.5, 0.5, 0.5], back: south}
    marks:
    - {symbol: debris, area: [3.0, 7.5, 1.0, 1.0], back: north}
    foe_spots: []
    openings:
    - {kind: window, edge: [6, 7, north], length: 1, name: ''}
    - {kind: window, edge: [9, 7, north], length: 1, name: ''}
- id: 9
  name: Squad room
  kind: squad-room
  floor: 2
  dark: false
  cramped: false
  outdoors: null
  passage: true
  hidden: false
  safe: false
  cuttable: false
  text: Every telephone in the squad room is off its hook, and laid in a drawer. A **schoolboy** with sand in his
    ears is warming his hands at a bicycle lamp. One **desk** has been taped off as a crime scene by its owner.
    One **drawer** is labelled INFORMANTS, and has been lined with a towel. A **schoolmaster** sits with blue lips,
    holding an armful of wet, empty clothes.
  details:
  - '**Schoolboy:** Christopher has been dead for twenty years, and was told to wait here. Without his mother at
    the pump, he explains, the diver cannot fetch anyone home. “And we don’t go to sleep, you know. People think
    we do.”'
  - '**Desk:** A detective grew tired of people borrowing her things, and has dusted the mug for prints. In the
    kneehole is a square-ended crank handle, stencilled “Armoury”. Beside that: a letter in a scented envelope (Handout
    8).'
  - '**Drawer:** The towel stops the bottle from rolling. The bottle has gone, and in its place is a letter sealed
    in a jam jar (Handout 7).'
  - '**Schoolmaster:** One cultist met his son here, and was pushed aside, since the dead may greet nobody until
    she is fetched. He attacks whoever admits to guarding her. Say nothing.'
  moments:
  - character: Janice Glenn
    about: Research
    text: Janice ignores the files and reads the slips that say who borrowed them. Name one room that holds an unread
      handout.
  finds: [crank, handout-7, handout-8]
  foes:
  - name: cultist
    count: 1
  supplies: []
  rects: [[0, 2, 5, 5]]
  plan:
    label: [1.0, 3.5, 3.0, 1.5]
    furniture:
    - {symbol: desk, area: [0.0, 2.0, 1.5, 1.5], back: west}
    - {symbol: blackboard, area: [2.0, 2.0, 2.0, 0.5], back: north}
    - {symbol: cabinet, area: [4.5, 2.0, 0.5, 0.5], back: north}
    - {symbol: cabinet, area: [4.0, 2.0, 0.5, 0.5], back: north}
    - {symbol: desk, area: [3.5, 5.0, 1.5, 1.5], back: east}
    - {symbol: cabinet, area: [4.5, 6.5, 0.5, 0.5], back: east}
    - {symbol: cabinet, area: [4.5, 4.5, 0.5, 0.5], back: east}
    - {symbol: cabinet, area: [4.5, 4.0, 0.5, 0.5], back: east}
    - {symbol: bin, area: [0.0, 6.5, 0.5, 0.5], back: south}
    marks: []
    foe_spots: [[2.5, 5.0, 1.0, 1.0]]
    openings:
    - {kind: window, edge: [1, 2, north], length: 1, name: ''}
    - {kind: window, edge: [3, 2, north], length: 1, name: ''}
    - {kind: window, edge: [0, 3, west], length: 1, name: ''}
    - {kind: window, edge: [0, 5, west], length: 1, name: ''}
    - {kind: window, edge: [4, 3, east], length: 1, name: ''}
    - {kind: window, edge: [4, 5, east], length: 1, name: ''}
- id: 10
  name: Armoury
  kind: armoury
  floor: 2
  dark: true
  cramped: false
  outdoors: null
  passage: false
  hidden: false
  safe: false
  cuttable: false
  text: Numbered pegs fill the armoury, with a brass disc hung on each that is empty. A barrow of **flood boards**
    and flares has a pair of handcuffs hung on it. A **shotgun** is clamped at knee height, with fishing line on
    its trigger.
  details:
  - '**Flood boards:** The boards fit the gates of the yard, and there are three flares. The inspector took the
    cuffs from the sergeant, whose label says “For her, at high water. She will open to the boy, unless she has
    had it out with him.”'
  - '**Shotgun:** The first to walk in must pass a test of Notice or set it off, which is loud and does 1d6 damage.
    Anyone who looks first can step over the line. Unclamped, it is good for that one shot and no more.'
  moments: []
  finds: [boards, flares]
  foes: []
  supplies: []
  rects: [[7, 9, 4, 4]]
  plan:
    label: [8.0, 10.0, 2.0, 1.5]
    furniture:
    - {symbol: rack, area: [7.0, 12.5, 1.5, 0.5], back: south}
    - {symbol: rack, area: [8.5, 12.5, 1.5, 0.5], back: south}
    - {symbol: rack, area: [9.5, 9.0, 1.5, 0.5], back: north}
    - {symbol: rack, area: [10.5, 11.5, 0.5, 1.5], back: east}
    - {symbol: rack, area: [10.5, 10.0, 0.5, 1.5], back: east}
    - {symbol: rack, area: [7.0, 10.5, 0.5, 1.5], back: west}
    - {symbol: rack, area: [7.0, 9.0, 0.5, 1.5], back: west}
    - {symbol: safe, area: [9.0, 9.0, 0.5, 0.5], back: north}
    marks:
    - {symbol: hazard, area: [8.5, 11.5, 1.0, 1.0], back: north}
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
  edge: [4, 6, south]
  width: 1
  area: null
- rooms: [1, 3]
  kind: arch
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [7, 7, west]
  width: 2
  area: null
- rooms: [1, 8]
  kind: stairs
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: null
  width: 1
  area: [5, 9, 2, 4]
- rooms: [3, 4]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [8, 9, north]
  width: 1
  area: null
- rooms: [3, 5]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [14, 9, north]
  width: 2
  area: null
- rooms: [3, 6]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [21, 9, north]
  width: 1
  area: null
- rooms: [3, 7]
  kind: door
  needs: [pass-card]
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock:
    letter: A
    name: Card reader
    look: Steel bars close the way. They have no handle, only a card slot with a red stripe over it.
    bypass: Rewire the reader. Slow, and on a failed test of Security the alarm makes it loud too.
    reasoning: ''
    hint: ''
  edge: [18, 6, south]
  width: 1
  area: null
- rooms: [4, 5]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [11, 9, west]
  width: 1
  area: null
- rooms: [5, 6]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [18, 10, west]
  width: 1
  area: null
- rooms: [8, 9]
  kind: door
  needs: [handout-1, handout-6]
  code: '8741'
  secret: false
  opens_from: null
  one_way: false
  lock:
    letter: B
    name: Keypad
    look: A grille with a four-figure keypad. Its buttons are tacky. Every third wrong code rings a bell (loud).
    bypass: Batter the bolt from its socket. Loud and slow, and on a failed test of Strength it does 1d2 damage.
    reasoning: 'Handout 1 gives four steps: up, right, up, right. Take them from the X in Handout 6, reading each
      square.'
    hint: Each step starts from where the last one ended.
  edge: [1, 6, south]
  width: 2
  area: null
- rooms: [8, 10]
  kind: door
  needs: [crank]
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock:
    letter: C
    name: Shutter
    look: A roller shutter bars the way, bellied towards you at head height. The crank is gone from its clip.
    bypass: Knock out the catch and heave. Loud and slow, and on a failed test of Repair it kicks for 1d6 damage.
    reasoning: ''
    hint: ''
  edge: [8, 9, north]
  width: 1
  area: null
items:
- id: pass-card
  name: pass card
- id: crank
  name: crank handle
- id: boards
  name: the flood boards
- id: flares
  name: three distress flares
- id: heater
  name: the paraffin heater
- id: telephone
  name: the diver’s telephone
handouts:
- id: handout-1
  kind: card
  title: The doctor’s reminder
  heading: ''
  subheading: ''
  fields: {}
  text: |-
    To get through to the squad room, if called out in the night.

    From the X on the chart of soundings, step up, right, up, right. Each step gives a figure.

    Bring the bag, the strait waistcoat and something for her nerves. Bring something for mine. Leave the back door open at home, and the hair dryer where my wife can find it, in case I am kept.
  signed: Norman
  stamp: ''
  scribble: ''
- id: handout-2
  kind: child
  title: Christopher’s thank-you letter
  heading: ''
  subheading: ''
  fields: {}
  text: |-
    Dear Mum thank you for the torch. It went for nearly a day. Everybody came to look.

    I saw the pump lady. She makes the air so the diver can bring us up to see you. She is not dead like us, she is not allowed. She asked me what year it was and then she made a noise.

    Please do not forget to be in next time.
  signed: Love from Christopher
  stamp: ''
  scribble: ''
- id: handout-3
  kind: memo
  title: The Society misses a telephone
  heading: The Visiting Society
  subheading: ''
  fields:
    To: All stewards
    From: Mrs Hayden
  text: |-
    Eli Garrod’s telephone has gone from the museum, and must be found before the tide.

    Older members will recall the year when a boy clipped it to the rope and said “Stand by, diver” for a dare. Our friend stopped dead in Fore Street, with everyone behind him, and some families lost a part of their night.

    That boy is now a police sergeant.
  signed: ''
  stamp: ''
  scribble: ''
- id: handout-4
  kind: report
  title: A complaint against an officer
  heading: Complaint against police
  subheading: ''
  fields:
    Officer: Sergeant Prince
    Date: Tuesday 18 September 1984
    Against: Inspector Shannon
  text: |-
    On 12 September the Society’s drawn tally was sealed up unread, and lodged in our safe until morning.

    That night I saw the inspector take the envelope and the kettle into the washroom. I heard him be sick. He then asked me for the gum, and for the box of spare tallies.

    Next day the name was Barnes. Read this out to his friends, and see how many stay.
  signed: ''
  stamp: Withdrawn
  scribble: ''
- id: handout-5
  kind: note
  title: The prisoner asks a favour
  heading: ''
  subheading: ''
  fields: {}
  text: |-
    Sergeant, when it comes to it you had better tie me to something. I shall say that I am quite calm, and I shall be lying. If Christopher knocks I will have those boards out with my teeth.

    If I could just see him first, and explain that it isn’t because I’m cross, I think I could stand it. I shan’t be able to say this aloud.
  signed: Nancy Barnes
  stamp: ''
  scribble: ''
- id: handout-6
  kind: roster
  title: The chart of soundings
  heading: Chart of soundings
  subheading: Outer harbour, in fathoms
  fields: {}
  text: |-
    6 | 4 | 1 | 5 | 1
    8 | 7 | 6 | 2 | 9
    X | 8 | 2 | 3 | 8
    6 | 8 | 2 | 5 | 9

    The cross is where the pump stands. I row out on Sundays and let down a line with a toffee tied to it. It always comes up with the paper still on, and it was years before I understood. My sister cannot spare a hand.
  signed: Gerald
  stamp: ''
  scribble: ''
- id: handout-7
  kind: letter
  title: The inspector writes to his daughter
  heading: Foundry Road Police Station
  subheading: ''
  fields: {}
  text: |-
    My darling girl,

    It was Daddy’s name in the envelope. I could have been down there beside you, all year round, and I have always said that I would give anything for that.

    I put in Mrs Barnes’s instead. It took less than a minute.

    I find that I love you as much as a man can without getting wet. Please still come.
  signed: Maurice Shannon
  stamp: ''
  scribble: ''
- id: handout-8
  kind: letter
  title: The chairwoman is not worried
  heading: The Visiting Society
  subheading: ''
  fields: {}
  text: |-
    Dear Inspector,

    Let them build what they like. On the day that Christopher drowned, his mother had bolted the door to wash the floor, and told him to go and play. She has sworn to him since that she will always open when he knocks.

    I have asked for him to be put at the front.

    Only see that the two do not meet beforehand. He is a nice child, and would let her off.
  signed: Mrs Hayden
  stamp: ''
  scribble: ''
revelations:
- text: The diver brings the town’s drowned home once a year. They are awake, and need him. Nancy is to turn his
    pump on the sea bed for nineteen years.
  clues: [1, 4, 9]
  via: [Petition, Handout 2, Schoolboy]
- text: Inspector Shannon found his own tally in the sealed envelope, and swapped it for Nancy’s.
  clues: [2, 5, 9]
  via: [Envelope, Handout 4, Handout 7]
- text: The diver stands still if told “Stand by, diver” on his own telephone.
  clues: [4, 5, 6]
  via: [Handout 3, Sergeant, Telephone box]
- text: Nancy will open the gates to her son, unless she is restrained or has talked to him first.
  clues: [6, 9, 10]
  via: [Handout 5, Handout 8, Flood boards]
wandering:
- text: A siren starts up across the town, comes a little nearer, and is switched off.
  foes: []
- text: A wheezing that they had all stopped noticing misses a stroke. Outside, a crowd moans until it resumes.
  foes: []
- text: The lady from the wool shop asks for the lavatory, keeping one hand behind her. She counts as one cultist.
  foes:
  - name: cultist
    count: 1
- text: Two drowned rise out of a puddle an inch deep, as if climbing steps.
  foes:
  - name: drowned
    count: 2
- text: One drowned in a flying jacket asks, in bubbles, whether anybody has told his mother.
  foes:
  - name: drowned
    count: 1
- text: Two cultists come with a wheelchair, a rug and a roll of sticking plaster.
  foes:
  - name: cultist
    count: 2
creatures:
- name: The diver
  plural: The diver
  kind: masked killer
  house: true
  roles: [boss, stalker]
  tags: [gore]
  about: The diver, in copper helmet and lead boots, with a hook for cutting weed. His line and air hose run all
    the way back to the harbour.
  quirks: []
  stats:
    hd: 7
    hp: 34
    ac: 11
    to_hit: 5
    move: 20
    weapon: billhook
    damage: 1d8+2
    attacks: 1
    fear: 2
    surprises: 4
    checks:
      sneak: master
      notice: average
    human: false
    feels_pain: true
    backstabs: false
    holds: false
    paralyses: null
    infects: ''
    immune: []
    resists: []
    weak: []
    soft_spot: ''
    regrows: 0
    returns: fire
- name: cultist
  plural: cultists
  kind: ''
  house: true
  roles: [horde]
  tags: []
  about: A member of the Visiting Society, in a yellow oilskin and a black armband. Each has somebody in the sea,
    and a table laid. They leave any captive tied up in the yard, under a rug.
  quirks:
  - name: Alive
    text: They want a live guest. Anyone whom they bring to 0 is bandaged and carried off.
  stats:
    hd: 1
    hp: 4
    ac: 10
    to_hit: 0
    move: 30
    weapon: good silver knife
    damage: 1d4
    attacks: 1
    fear: 0
    surprises: null
    checks:
      sneak: average
      notice: average
      persuade: professional
    human: true
    feels_pain: false
    backstabs: false
    holds: false
    paralyses: null
    infects: ''
    immune: []
    resists: []
    weak: []
    soft_spot: ''
    regrows: 0
    returns: ''
- name: drowned
  plural: drowned
  kind: ''
  house: true
  roles: [pack, horde]
  tags: [drowning, corpses]
  about: One of two hundred whom the town has lost to the sea. They must fetch the prisoner before they may go home,
    and they are desperate to go home.
  quirks:
  - name: Mist
    text: They go only where the mist or the water goes. They knock three times before they try a door.
  stats:
    hd: 2
    hp: 7
    ac: 10
    to_hit: 1
    move: 20
    weapon: cold hands
    damage: 1d3
    attacks: 1
    fear: 1
    surprises: 3
    checks:
      sneak: expert
      notice: average
    human: false
    feels_pain: false
    backstabs: false
    holds: true
    paralyses: null
    infects: ''
    immune: [fire]
    resists: []
    weak: []
    soft_spot: ''
    regrows: 0
    returns: ''
players_map:
  name: Fire and emergency plan
  text: |-
    On hearing the alarm, go to the yard. Anyone running will be treated as a prisoner.
    The cells are fireproof. Their occupants need not be told.
    Officers will answer the roll by number. Report any number that answers twice.
    The gallery is not a refuge. It merely has the better view.
  style: notice
battle_maps: []
playtest:
  runs: 200
  survival: 0.848
  difficulty: tense
  route:
  - room: 1
    last_act: false
    health: 1.0
    rounds: 0.0
    danger: null
    lost: 0.0
  - room: 2
    last_act: false
    health: 1.0
    rounds: 0.0
    danger: null
    lost: 0.0
  - room: 3
    last_act: false
    health: 1.0
    rounds: 0.0
    danger: null
    lost: 0.0
  - room: 4
    last_act: false
    health: 1.0
    rounds: 0.0
    danger: null
    lost: 0.0
  - room: 5
    last_act: false
    health: 1.0
    rounds: 0.0
    danger: null
    lost: 0.0
  - room: 6
    last_act: false
    health: 1.0
    rounds: 0.0
    danger: null
    lost: 0.0
  - room: 8
    last_act: false
    health: 1.0
    rounds: 0.0
    danger: null
    lost: 0.0
  - room: 7
    last_act: false
    health: 1.0
    rounds: 0.0
    danger: null
    lost: 0.0
  - room: 9
    last_act: false
    health: 0.85
    rounds: 0.0
    danger: 0.05
    lost: 0.12
  - room: 10
    last_act: false
    health: 0.83
    rounds: 0.0
    danger: null
    lost: 0.003
  - room: 0
    last_act: true
    health: 0.62
    rounds: 0.0
    danger: 0.22
    lost: 0.03
  one_more:
  - room: 9
    name: cultist
    by: 2
  one_fewer: []
  of: 11f861cba9d0
# The rest is Saferoom's own, for `reroll` and for noticing your edits.
as_rolled:
  checks: x3ce9b4 x4ef6ff x65696f x38dd49 x5f3f46 xb9ebb1 x2b7b9a xf072b9 xf60c34 x493fc1 xad1666 x0d6d0e xabc453
    xbe4c90 x31312b x305736 x470937 x2c93cc x339653 xe118e7 x62bd8a xd0537f xc4cc0d xc3f68d xcb4c27 x3832a5 x5c8728
    xb2b281 xf57fd0 xc0b7d3 xf5a79f xf81bd9 xc4d3f5 x7a7373 x1472eb xaf5bae x50bf25 x28d074 x9c46a2 xdee01f x0be97d
    xfe1294 xf9ee89 xe2fe56 x5130a4 x7f7119 x525391 x6d26f6 x005713 xc4a704 x7f9cb4 x5ef1a7 x5f7d8c x3603c9 x03be9a
    x58b2f5 x84e454 xf34410 x71a0a7 x6c5c6f
  names:
  - Francis Mullins
  - Janice Glenn
  - Wendy Waters
  - Mrs Nancy Barnes
  - Christopher Barnes
  - Sergeant Gerald Prince
  - Mrs Lillian Hayden
  - Dr Roy Norman
  - Inspector Maurice Shannon
  - foundry road police station
  - the diver
  - front hall
  - lost property
  - cell passage
  - surgeon’s room
  - vehicle yard
  - cell block
  - holding tank
  - gallery
  - squad room
  - armoury
  - pass card
  - crank handle
  - the flood boards
  - three distress flares
  - the paraffin heater
  - the diver’s telephone
  codes: ['8741']
  slots:
    exit: the yard
    prisoner.first: Nancy
    prisoner.last: Barnes
    sister: Verity
    town: Marram Staithe
  finds:
    handout-1: [paper, an appointment card (Handout 1)]
    handout-2: [paper, a crayoned letter that will not dry (Handout 2)]
    handout-3: [paper, a duplicated circular (Handout 3)]
    handout-4: [paper, 'a police report, torn across (Handout 4)']
    pass-card: [small, a pass card whose photograph has been coloured in with black pen]
    handout-5: [paper, 'a note in eyebrow pencil, dropped by the sergeant (Handout 5)']
    handout-6: [paper, a square cut from a sea chart (Handout 6)]
    crank: [large, 'a square-ended crank handle, stencilled “Armoury”']
    handout-7: [paper, a letter sealed in a jam jar (Handout 7)]
    handout-8: [paper, a letter in a scented envelope (Handout 8)]
  rooms:
    '1':
      roles: early front-hall start
      story:
      - A tarred **rope** and a rubber hose run past your feet, both taut.
      - A **petition** has been pushed under the street doors, which have no bar.
    '2':
      roles: early hide lost-property store
      story:
      - Under a police blanket, a grey-haired **woman** is holding her breath and counting.
      - A **paraffin heater** on iron wheels stands in the only dry patch here.
      - A steamed-open **envelope** lies in an evidence bag, grey with fingerprint powder.
      gives: [heater]
    '3':
      roles: cell-passage early passage
      story: [A patch of **fog** keeps the shape of someone huge and round-headed.]
    '4':
      roles: early safe sickroom surgeons-room
      story: ['A girl’s **dancing shoes** sit in their box, beside a packet of sandwiches.']
    '5':
      roles: early exit yard
      story:
      - A rusty **sluice wheel** stands over a grating, through which long hair is rising.
      - A **sergeant** sits drowned in a dry uniform, with his notebook on his knee.
    '6':
      roles: cells early prison
      story:
      - A teak **telephone box** with two brass clips is breathing through its earpiece.
      gives: [telephone]
    '7':
      roles: early holding-tank origin prison
      story:
      - Two deep, wet bootprints show where the **diver** waits, and the fog breathes round them.
    '8':
      roles: gallery late passage
      story: ['A **leg iron** lies open here, freshly padded with sheepskin.']
      marks: [debris]
    '9':
      roles: late office squad-room
      story:
      - A **schoolboy** with sand in his ears is warming his hands at a bicycle lamp.
    '10':
      roles: armoury late store vault
      story:
      - A barrow of **flood boards** and flares has a pair of handcuffs hung on it.
      - A **shotgun** is clamped at knee height, with fishing line on its trigger.
      gives: [boards, flares]
