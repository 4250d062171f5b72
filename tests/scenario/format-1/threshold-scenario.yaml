format: 1
kind: scenario
system: threshold
seed: format-1
version: 0.1.0
options:
  players: '2'
  spares: '1'
  length: short
rerolls: {}
title: Last Ambulance from Fallowmere
site: hospital
site_name: Fallowmere District Hospital
cover: hospital
plot: left-behind
length: short
forks:
  culprit: doctor
  weakness: thermometer
  twist: listed
  puzzle: guesses
year: 1995
date: Thursday 19 October 1995
blurb: Of all who caught it, one sat up and asked for toast. Somebody thought about that, and crossed out a name.
  You have until dawn to push a brass bed out of Fallowmere District Hospital, and it has a squeaking wheel.
content_notes: [body horror, children, corpses, fire, needles, suicide]
truth: Dodder, a weapon made by the firm Aldous Crane, leaked two weeks ago. It grows tubes through people, and
  walks them about when they die. The army has emptied the city, and burns it at dawn. Only the party’s friend Barry
  got better. Beside him lies the first patient, Mrs Stuart, who has grown into the hospital’s pipes and will not
  let go of his hand. The firm’s man, Dr Deleon, took Barry off the evacuation list, because a weapon with a cure
  will not sell. The hospital’s founder left it a clockwork Gate, whose key is an antique bed with a silver poppy
  on each post. Barry lies in that bed. To make the last men fetch him, the ward sister shut the Gate on their ambulance,
  and kept back one poppy until they did. Zombies have since killed all the staff but a porter, Mrs Stuart’s daughter
  Deborah, who rang the party. The army has Barry down as dead, and will shoot on reading the wristband.
goal:
  text: Get the silver poppy from the women’s ward (room 9), and Barry’s bed from the blood bank (room 10). Together
    they unlock the Gate in the ambulance bay (room 4). Drive out by dawn.
  needs: [bed, poppy]
opening: Your friend Barry caught the thing that emptied Fallowmere, and was on none of the coaches. Tonight a porter
  rang from Fallowmere District Hospital. “He got better, and they left him. He’s in the blood bank. Bring the bed
  to the ambulance bay, and find Sister’s silver poppy, or the gate won’t open. They burn us at dawn.” You took
  guns and ran the cordon. It is two in the morning on Thursday 19 October. Your car lies wrecked on the steps,
  and the dead are piling up against the doors behind you.
clock:
  advances: One step for each lock opened, one each on meeting Deborah and moving the bed, and one for every third
    loud or slow action.
  steps:
  - Three o’clock. Every call bell rings. In the pipes, a woman says, “Is that the coach?”
  - Half past three. Warm tubes slide out of the taps, and feel about for the hurt.
  - Four. An aircraft drops marker flares. The dead outside all begin to moan.
  - Five. Mrs Stuart has smelt the flares. “Is something burning? Nurse? Nurse?”
  - Nearly dawn. The far side of the city goes up. Ash blows in, and Alertness is at −1.
  - Dawn. The roof catches, and will last 15 rounds. Count those spent on the hand, the run and the Gate, and two
    for each slow action.
endings:
- name: Sat with
  text: If someone stays, the ambulance radio picks up two voices, talking about a holiday, until the roof falls.
    Barry lives, and cannot hold anybody’s hand.
- name: Discharged
  text: If nobody stays, or Mrs Stuart is killed, Barry lives, and so does Deborah, if they brought her. Every year
    she sends them a card, with nothing in it but her mother’s age.
- name: Records agree
  text: If Barry reaches the cordon in that wristband, a corporal reads it, apologises, and fires.
- name: No patients remained
  text: If all fall, or the roof does, that is what the inquiry finds. Dodder sells well.
threat:
  name: Mrs Stuart
  room: 10
  about: She means no harm, and thinks that she still has arms and legs. She cannot move, but her tubes reach everywhere
    except the ward sister’s office, locks or no locks. Her attack, the Lash, is a tube trying to take hold. Only
    in her own room can she be hurt, by weapons or by fire. Her weakness bares her heart, a softer target (thresholds
    3/6/9).
  weakness: She keeps still to have her temperature taken. Putting a thermometer in any tube takes 2 AP and no check.
    She has no Lashes for two rounds, and in her room her heart shows. Then she bites through it. There are three
    in the ambulance bay (room 4).
  procedure: She hears through the pipes, and will chat. From step 2, after anyone is hurt, a tube meets them in
    the next room with a needle. “Let me see to that.” Each may accept once, and heal 2 HP, but she then knows their
    pulse, and her Lashes at them are DC 9 for the rest of the night. Refused, it Lashes once and withdraws. From
    step 4 she is panicking, and Lashes once at whoever is last out of each room.
  signs: [1, 2, 8]
advice:
- name: No way out
  text: Thousands of zombies fill the streets, and only the ambulance can push through them; say so. The army has
    meshed the windows and fences, and cut off the telephones since Deborah’s call. The Gate cannot be picked or
    rammed. Dodder is no longer catching.
- name: Talking to her
  text: She thinks that a coach is coming for her, and nobody has told her about the fire. She can say where any
    body or creature is. In her sleep she bars doors and tidies away keys and papers, so she cannot help with those,
    or the code. If they tell her of the fire, move the clock a step. She is quiet, then asks who will stay.
- name: The hard choice
  text: Mrs Stuart cannot be moved or cured. She will let go for another hand, and whoever gives it is rooted to
    her for good. A survivor may, and Deborah means to. That spares them the fight for the hand, and halves the
    Lashes afterwards. But Deborah is young and well, and shaking with fright, and will come away if the party tells
    her to. Then her mother burns alone, calling for her.
- name: Killing her
  text: It ends all Lashes, but two relapses (zombies that run) then wait at the Gate. Deborah begs them not to,
    unless they have first told her mother the truth. Then she sings to her while it is done, and leaves with them.
- name: The wristband
  text: Barry is recorded as dead, and soldiers at the cordon shoot anyone whose wristband is on that list. People
    without one are only quarantined. Cutting it off is enough. If they have not, Persuade DC 10 at the barrier
    gets a pulse taken first.
timeline:
- name: 5 Oct
  text: Dodder leaks. Mrs Stuart, who washed the firm’s overalls, is admitted.
- name: 12 Oct
  text: Barry recovers, and is given the Founder’s Bed. Mrs Stuart takes hold.
- name: 13 Oct
  text: The staff move both to the blood bank, away from the other patients. She roots in its pipes.
- name: 16 Oct
  text: Barry is taken off the transfer list for the evacuation coaches.
- name: 17 Oct
  text: The city leaves. Sister shuts the Gate, built in 1891 by Lady Thripp, a benefactor, and pockets the poppy.
    The doctor and the major are too afraid of Mrs Stuart to fetch the bed.
- name: 18 Oct
  text: Zombies kill Sister, Dr Deleon and Major Jackson, and wander off. That night the tubes lock up.
finale:
- name: The hand
  text: In the blood bank (room 10), Mrs Stuart is glad of visitors, but keeps hold of Barry. Deborah catches them
    up, if she is not here, and rolls up her sleeve. “I’ll take over. Unless anyone thinks I shouldn’t.” If anyone
    gives Mrs Stuart a hand, she lets go, and that person is sewn to her in a minute. Otherwise there are three
    fingers to prise up, one a round, for 2 AP each. On a failed Athletics DC 8 the finger comes up broken, and
    she asks what she has done wrong. Once they touch a finger or attack her, she Lashes three times a turn, saying
    sorry. A blade through the wrist takes only 2 AP, but her scream moves the clock a step.
- name: Other ways
  text: Her weakness stops the Lashes, but does not open the hand. She knows a glove or a dead hand at once, and
    promises only make her hold tighter. Killing her does open it.
- name: The bed
  text: Barry can be carried, but the Gate still needs the bed. Pushing it through a room takes 2 AP, which two
    people may share. It fits any way that the party has opened. Any stair or crawl adds a round without Lashes,
    and is loud unless someone passes Athletics DC 8. Barry cannot stand, has 4 HP and thresholds 4/8/10, and at
    0 is only unconscious.
- name: The run
  text: 'Go to the ambulance bay (room 4) by the shortest way, and play out up to three rooms, a round each. Mrs
    Stuart cannot stop her tubes reaching after Barry. From now on she Lashes only at the pushers: twice a round,
    or once if someone sits with her. In the second room, a tube winds into a wheel: Athletics or Field Crafting
    DC 8, or they spend another round there. If the poppy is still to be fetched, the tubes leave a parked bed alone.'
- name: The Gate
  text: Screwing the poppy on to the bedpost takes 1 AP. The bed’s foot rail then goes into the keyhole, and the
    bed is walked round on a turntable, a third of a turn each round, for 2 AP. Three bronze hags, called Fever,
    Ague and Dropsy, each draw a bolt and bow. The first herb put in the statue’s cup (1 AP) saves a round. The
    Lashes go on as in the run. Unless someone sits with her, Mrs Stuart also hauls in one zombie for every two
    survivors, who beg in her voice as they attack.
- name: The ambulance
  text: The Gate opens to a peal of bells, and the keys are in the cab. Lifting Barry in takes 2 AP, and everyone
    else gets aboard freely, the fallen too. The driver checks Drive DC 8 to get through the crowd. On a failure
    they get through late, with the paint alight, and each loses 1 HP, never the last. The cordon is six miles off.
    If Barry passes it alive, a serum is made within the year.
showdown:
  in_the_way: []
  rounds: 1
  eased: true
  foes:
  - name: zombie
    count: 1
  cures: false
cast:
- name: Barry Barnes
  job: The party’s friend
  age: 49
  born: 15 October 1946
  died: null
  about: Has helped every one of them to move house. Makes bad jokes when frightened, and has been making them for
    a week.
  fate: Alive in the blood bank (room 10), cured by some luck of the blood, and too weak to stand.
- name: Valerie Stuart
  job: Laundress, and the first patient
  age: 58
  born: 3 February 1937
  died: null
  about: A widow who sleeps with the wireless on. She has never been told what is happening to her.
  fate: In the blood bank (room 10), and in every pipe in the building.
- name: Deborah Stuart
  job: Porter, and her daughter
  age: 26
  born: 3 June 1969
  died: null
  about: Has a place at college next year. She wheeled her mother in, and promised that it would only be overnight.
  fate: Alive in the linen room (room 3).
- name: Sister Pamela Costa
  job: Ward sister
  age: 53
  born: 6 March 1942
  died: null
  about: Counted those who could be moved on to the coaches, and made it one short. She could not free Barry alone.
    She would have handed over the poppy on seeing the bed at the Gate with her patient still in it.
  fate: Dead in the women’s ward (room 9), with the poppy.
- name: Dr Thomas Deleon
  job: The firm’s medical adviser
  age: 40
  born: 2 October 1955
  died: null
  about: Helped to design Dodder, and came to take notes.
  fate: Dead in the isolation ward (room 7). He was on commission.
- name: Major Michael Jackson
  job: Evacuation officer
  age: 51
  born: 15 September 1944
  died: null
  about: Moved ninety thousand people in a day, and kept the last ambulance for himself.
  fate: Dead in the men’s ward (room 5). He would not carry anyone who was not on the list.
living:
  name: Deborah Stuart
  room: 3
  wants: To get Barry out, and then to sit with her mother. She has not been able to look at her since Sunday.
  voice: Bright and flat, as if to a patient. “Bit of a bump now. Mind your elbows. That’s just Mum.”
  knows: How the Gate works, where Sister fell, and that the nurses kept something in the ambulance bay for managing
    her mother. She does not know the keypad’s code, and could never get Barry free alone. Since the coaches left,
    she has talked to Barry only through the pipes.
  hides: That she means to stay, and how badly she wants to be talked out of it. She has not packed a coat.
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
  description: A head above everyone, Geoffrey knows who dusts the tops of their cupboards. One of his shoes is
    laced with parcel string. The scar through his upper lip makes him look about to say something. New facts get
    repeated twice under his breath, for filing.
  stats:
    hp: 6
    skills:
      alertness: 1
      athletics: 1
      drive: 1
      lockpicking: 3
      persuade: 0
      pilot: 0
      search: 0
      stealth: 2
      swim: 0
      survival: 0
      anthropology: 0
      biology: 0
      bioengineering: 0
      computer science: 0
      forensics: 0
      history: 0
      HUMINT: 0
      pharmacy: 0
      surgery: 0
      dodge: 2
      first aid: 0
      field crafting: 0
      firearms: 1
      explosives: 0
      heavy weapons: 0
      melee combat: 1
    armour: jacket
    thresholds: [4, 8, 10]
    games: 0
  gear:
  - name: compact pistol
    rounds: 5
    slots: 1
  - name: pistol rounds
    rounds: 5
    slots: 1
  - name: knife
    slots: 1
  - name: green herb
    slots: 1
  - name: The first teaspoon you ever took
    slots: 0
  reason: You and Barry agreed years ago, drunk, that neither would be left to go in a place like this. You shook
    hands.
  ties:
  - name: Julie Grimes
    text: left a goldfish in your care and has not noticed that it is a different one.
  secret: Your uncle died here last week. You signed the black label so as to catch your coach.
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
  description: Short and ample, Julie settles into any chair as if it were home. Some two hundred buttons cover
    her jacket, and none of them fastens anything. A home-made star, done in school ink, sits at the root of her
    thumb. She offers to look after the keys, the map and anything else that matters.
  stats:
    hp: 6
    skills:
      alertness: 0
      athletics: 0
      drive: 0
      lockpicking: 1
      persuade: 1
      pilot: 0
      search: 0
      stealth: 1
      swim: 0
      survival: 0
      anthropology: 0
      biology: 0
      bioengineering: 0
      computer science: 0
      forensics: 1
      history: 2
      HUMINT: 3
      pharmacy: 0
      surgery: 0
      dodge: 2
      first aid: 1
      field crafting: 0
      firearms: 0
      explosives: 0
      heavy weapons: 0
      melee combat: 0
    armour: street wear
    thresholds: [2, 4, 8]
    games: 0
  gear:
  - name: compact pistol
    rounds: 5
    slots: 1
  - name: pistol rounds
    rounds: 5
    slots: 1
  - name: knife
    slots: 1
  - name: green herb
    slots: 1
  - name: Visiting card of a dead source
    slots: 0
  reason: The last thing that you said to Barry was about a borrowed ladder. It is not going to be the last thing.
  ties:
  - name: Geoffrey Mullins
    text: looked after your goldfish for a week. It has seemed livelier ever since.
  secret: You argued against coming, in private, and rang two of the others to put them off.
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
  description: Wendy is tall and evenly built, and is often mistaken for the person in charge. Her cream coat is
    this season’s, and she will not lean on anything. A white streak has run through her hair since she was nine.
    She says “you people” about plans in which she is included.
  stats:
    hp: 6
    skills:
      alertness: 2
      athletics: 0
      drive: 0
      lockpicking: 0
      persuade: 2
      pilot: 0
      search: 0
      stealth: 0
      swim: 0
      survival: 0
      anthropology: 0
      biology: 0
      bioengineering: 0
      computer science: 0
      forensics: 0
      history: 3
      HUMINT: 2
      pharmacy: 0
      surgery: 0
      dodge: 2
      first aid: 1
      field crafting: 0
      firearms: 0
      explosives: 0
      heavy weapons: 0
      melee combat: 0
    armour: street wear
    thresholds: [2, 4, 8]
    games: 0
  gear:
  - name: handgun
    rounds: 8
    slots: 1
  - name: pistol rounds
    rounds: 8
    slots: 1
  - name: knife
    slots: 1
  - name: green herb
    slots: 1
  - name: Absence note, beautifully forged
    slots: 0
  reason: A laundry hamper opens. Wendy came looking for Barry a day ago, alone, and has been breathing through
    the wicker.
  ties: []
  secret: You got a seat on the first coach by claiming to be Barry’s nurse, and never asked where your patient
    was.
  payoff: ''
start: 1
exit: 4
floors:
- name: Ground floor
  level: 0
  public: true
  terrain:
    lawn: [[5, 0, 17, 4], [10, 13, 4, 6], [5, 4, 5, 4], [5, 10, 5, 3], [20, 4, 2, 4]]
    road: [[20, 8, 2, 11]]
    trees: [[5, 13, 5, 6]]
- name: Upper floor
  level: 1
  public: true
  terrain: {}
rooms:
- id: 1
  name: Entrance hall
  kind: entrance-hall
  floor: 1
  dark: false
  cramped: false
  outdoors: null
  passage: true
  hidden: false
  safe: false
  cuttable: false
  text: The entrance hall is all mahogany and mosaic, with plastic signs screwed over both. A **standpipe** has
    split, and something like wet wool bulges from the crack. A plaster **collecting dog** has been turned on its
    side and blindfolded. A **carrycot** stands on the seats, with the shop ticket still on it.
  details:
  - '**Standpipe:** It swells and sinks sixteen times a minute. When the party speaks, it holds its breath to listen.'
  - '**Collecting dog:** The slot in its head is crammed with wedding rings. Its base unscrews, and out slides a
    temperature chart with tooth marks in it (Handout 1). Beside that: a yellow herb in a twist of damp newspaper
    (+1 AP for a fight).'
  - '**Carrycot:** A new father brought it in, and pencilled a list of names while he waited. Under the unused blanket
    is a green herb in a cracked pot (heals 2).'
  moments: []
  finds: [handout-1]
  foes: []
  supplies:
  - kind: healing
    name: green herb
    count: 1
    size: small
    text: a green herb in a cracked pot (heals 2)
    late: false
  - kind: healing
    name: yellow herb
    count: 1
    size: small
    text: a yellow herb in a twist of damp newspaper (+1 AP for a fight)
    late: false
  rects: [[14, 8, 6, 5]]
  plan:
    label: [16.0, 10.0, 2.5, 2.0]
    furniture:
    - {symbol: counter, area: [14.0, 10.0, 1.5, 2.0], back: west}
    - {symbol: seats, area: [19.5, 11.0, 0.5, 2.0], back: east}
    - {symbol: wheelchair, area: [14.0, 12.5, 0.5, 0.5], back: west}
    - {symbol: seats, area: [18.0, 8.0, 2.0, 0.5], back: north}
    - {symbol: seats, area: [16.0, 8.0, 2.0, 0.5], back: north}
    - {symbol: statue, area: [17.5, 9.0, 1.0, 1.0], back: north}
    - {symbol: vending, area: [17.0, 12.5, 1.0, 0.5], back: south}
    - {symbol: plant, area: [15.0, 12.5, 0.5, 0.5], back: south}
    marks: []
    foe_spots: []
    openings:
    - {kind: door, edge: [19, 9, east], length: 2, name: Main doors}
- id: 2
  name: Long corridor
  kind: spine
  floor: 1
  dark: false
  cramped: false
  outdoors: null
  passage: true
  hidden: false
  safe: false
  cuttable: false
  text: The long corridor has been mopped down one half, and the other half badly needs it. A dead **soldier** has
    been sat in a chair, with a tube in each wrist. The **fire bucket** has been planted with thermometers, bulb
    upwards. A **library trolley** lies on its side in a fan of romances.
  details:
  - '**Soldier:** The tubes lift his hand, and another tube takes hold of it. They stay like that for a while. Then
    they let it drop, because it is cold.'
  - '**Fire bucket:** There are nineteen, and every one has burst. Digging carefully through the sand beneath them
    turns up a paper towel with writing on it (Handout 2). Also here: a sock holding 10 pistol rounds.'
  - '**Library trolley:** It was pushed at something, hard enough to buckle the front wheels. Under the large-print
    westerns is a handgun with tape round the grip (1d8, Double Tap, pistol rounds, holds 8).'
  moments: []
  finds: [handout-2]
  foes: []
  supplies:
  - kind: weapon
    name: handgun
    count: 1
    size: small
    text: a handgun with tape round the grip (1d8, Double Tap, pistol rounds, holds 8)
    late: false
  - kind: ammunition
    name: pistol rounds
    count: 10
    size: small
    text: a sock holding 10 pistol rounds
    late: false
  rects: [[0, 8, 14, 2], [10, 10, 4, 3]]
  plan:
    label: [4.5, 8.5, 5.0, 1.0]
    furniture:
    - {symbol: gurney, area: [1.0, 9.5, 1.5, 0.5], back: south}
    - {symbol: gurney, area: [2.5, 9.5, 1.5, 0.5], back: south}
    - {symbol: seats, area: [0.0, 8.0, 2.0, 0.5], back: north}
    - {symbol: seats, area: [4.0, 8.0, 2.0, 0.5], back: north}
    marks:
    - {symbol: debris, area: [9.5, 8.5, 1.0, 1.0], back: north}
    foe_spots: []
    openings:
    - {kind: window, edge: [6, 8, north], length: 1, name: ''}
    - {kind: window, edge: [8, 8, north], length: 1, name: ''}
    - {kind: window, edge: [6, 9, south], length: 1, name: ''}
    - {kind: window, edge: [8, 9, south], length: 1, name: ''}
- id: 3
  name: Linen room
  kind: linen
  floor: 1
  dark: false
  cramped: true
  outdoors: null
  passage: false
  hidden: false
  safe: false
  cuttable: false
  text: The linen room smells of ironing, and of hot dust on the pipes. A **woman** in a porter’s jacket is packing
    a nightdress, slippers and a hairbrush. A **collecting box** has a clockwork model on top, and herbs sprouting
    round it. The top **shelf** has a hollow in the blankets, as long as a person.
  details:
  - '**Woman:** This is Deborah Stuart, who rang them (4 HP, thresholds 4/8/10, no attack). A tube has tucked her
    hair behind her ear, and she lets it.'
  - '**Collecting box:** For a coin, a tiny bed with four silver knobs turns in a tiny Gate and opens it. A leaf
    dropped in the statue’s cup makes it quicker. Two green herbs and a red are real.'
  - '**Shelf:** A junior doctor slept here, and set an alarm clock that has run down. Against the wall is a crossword
    with a letter in its margins (Handout 3).'
  moments:
  - character: Julie Grimes
    about: Stealth
    text: Julie ties flannel over everyone’s shoes, as the night nurses do. The party crosses the next room without
      a sound, whatever is on the floor.
  finds: [handout-3]
  foes: []
  supplies: []
  rects: [[14, 4, 6, 4]]
  plan:
    label: [15.5, 5.0, 3.0, 1.5]
    furniture:
    - {symbol: shelves, area: [14.0, 4.0, 1.5, 0.5], back: north}
    - {symbol: bin, area: [19.5, 4.0, 0.5, 0.5], back: north}
    - {symbol: shelves, area: [15.5, 4.0, 1.5, 0.5], back: north}
    - {symbol: shelves, area: [17.0, 4.0, 1.5, 0.5], back: north}
    - {symbol: shelves, area: [19.5, 5.0, 0.5, 1.5], back: east}
    - {symbol: shelves, area: [19.5, 6.5, 0.5, 1.5], back: east}
    - {symbol: shelves, area: [14.0, 6.5, 0.5, 1.5], back: west}
    - {symbol: shelves, area: [14.0, 5.0, 0.5, 1.5], back: west}
    - {symbol: shelves, area: [16.0, 7.5, 1.5, 0.5], back: south}
    - {symbol: trolley, area: [18.5, 4.0, 0.5, 0.5], back: north}
    marks:
    - {symbol: person, area: [14.5, 5.5, 1.0, 1.0], back: north}
    foe_spots: []
    openings: []
- id: 4
  name: Ambulance bay
  kind: ambulance-bay
  floor: 1
  dark: false
  cramped: false
  outdoors: null
  passage: false
  hidden: false
  safe: false
  cuttable: false
  text: Ribbed concrete slopes to a drain in the ambulance bay, and the drain is blocked. A bronze **gate** bars
    the ambulance’s way out, with a keyhole as wide as a bed. Three **thermometers** stand in a jar of pink mouthwash.
    Something zipped into black **plastic** is sitting up, and sucking the plastic in.
  details:
  - '**Gate:** Three bronze hags hold the bolts, and Lady Thripp holds a cup. The inscription runs, “None leaves
    my house on foot who may be wheeled. Bring my Bed, with all four poppies. A herb for me, and I shall hurry.”'
  - '**Thermometers:** They take no slot. The jar is labelled, “Mrs Stuart. Pop one in any tube and she keeps still
    all over. Be quick, she bites.”'
  - '**Plastic:** Any noise brings out one zombie, two rounds later. Get by with Stealth DC 6, or pin the plastic
    shut.'
  moments: []
  finds: []
  foes:
  - name: zombie
    count: 1
  supplies: []
  rects: [[14, 13, 6, 6]]
  plan:
    label: [15.5, 17.0, 2.5, 2.0]
    furniture:
    - {symbol: ambulance, area: [15.0, 15.0, 4.0, 2.0], back: east}
    - {symbol: cylinders, area: [19.5, 18.0, 0.5, 1.0], back: east}
    - {symbol: gurney, area: [14.0, 13.0, 0.5, 1.5], back: west}
    - {symbol: cylinders, area: [19.5, 17.0, 0.5, 1.0], back: east}
    - {symbol: lockers, area: [14.0, 18.5, 1.5, 0.5], back: south}
    - {symbol: bin, area: [19.5, 13.0, 0.5, 0.5], back: north}
    - {symbol: shelves, area: [16.5, 13.0, 1.5, 0.5], back: north}
    - {symbol: shelves, area: [15.0, 13.0, 1.5, 0.5], back: north}
    marks: []
    foe_spots: [[16.0, 13.5, 1.0, 1.0]]
    openings:
    - {kind: door, edge: [19, 15, east], length: 2, name: Bay doors}
- id: 5
  name: Men’s ward
  kind: mens-ward
  floor: 1
  dark: false
  cramped: false
  outdoors: null
  passage: false
  hidden: false
  safe: false
  cuttable: false
  text: The men’s ward smells of shaving soap, orange peel and old dressings. A peaked cap covers the face of a
    **soldier** who has been opened like luggage. A tartan **dressing gown** has been stuffed with pillows and tucked
    in.
  details:
  - '**Soldier:** Major Jackson has the cordon’s list of the dead, headed SHOOT IF MOVING. IDENTIFY BY WRISTBAND
    ONLY. Barry is on page nine.'
  - '**Dressing gown:** The decoy has a grapefruit for a head, and something has split it. Hidden in its chest is
    a tinted postcard (Handout 4).'
  moments:
  - character: Geoffrey Mullins
    about: Alertness
    text: Geoffrey finds that the bedside headphones pick up the building between stations. The player names a room;
      say what can be heard in it now.
  finds: [handout-4]
  foes: []
  supplies: []
  rects: [[0, 0, 5, 8]]
  plan:
    label: [1.0, 3.5, 3.0, 1.5]
    furniture:
    - {symbol: bed, area: [0.0, 0.5, 1.5, 1.0], back: west}
    - {symbol: bed, area: [3.5, 0.5, 1.5, 1.0], back: east}
    - {symbol: bed, area: [0.0, 2.0, 1.5, 1.0], back: west}
    - {symbol: bed, area: [3.5, 2.0, 1.5, 1.0], back: east}
    - {symbol: bed, area: [0.0, 5.0, 1.5, 1.0], back: west}
    - {symbol: bed, area: [3.5, 5.0, 1.5, 1.0], back: east}
    - {symbol: bed, area: [0.0, 6.5, 1.5, 1.0], back: west}
    - {symbol: sink, area: [3.0, 0.0, 0.5, 0.5], back: north}
    - {symbol: trolley, area: [1.5, 7.5, 0.5, 0.5], back: south}
    marks:
    - {symbol: body, area: [2.0, 2.0, 1.0, 1.0], back: north}
    foe_spots: []
    openings:
    - {kind: window, edge: [1, 0, north], length: 1, name: ''}
    - {kind: window, edge: [3, 0, north], length: 1, name: ''}
    - {kind: window, edge: [0, 1, west], length: 1, name: ''}
    - {kind: window, edge: [0, 4, west], length: 1, name: ''}
    - {kind: window, edge: [0, 6, west], length: 1, name: ''}
    - {kind: window, edge: [4, 1, east], length: 1, name: ''}
    - {kind: window, edge: [4, 4, east], length: 1, name: ''}
    - {kind: window, edge: [4, 6, east], length: 1, name: ''}
- id: 6
  name: Sister’s office
  kind: sisters-office
  floor: 1
  dark: false
  cramped: false
  outdoors: null
  passage: false
  hidden: false
  safe: true
  cuttable: false
  text: The ward sister’s office smells of starch and toast, and its bolt is well oiled. A **cap box** on top of
    the cabinet is tied with tape. The deep drawer of the **cabinet** is labelled CONFISCATED, in red.
  details:
  - '**Cap box:** It holds the frilled cap for prize days, starched as hard as china. Hidden under the crown is
    a pass card whose photograph has been coloured in with black pen. Alongside: a patient’s card with its corner
    clipped (Handout 6).'
  - '**Cabinet:** It holds cigarettes, half a bottle of sherry, a rope of plaited bandages and, pushed in at the
    back, a fold of computer paper (Handout 5).'
  moments:
  - character: Wendy Frank
    about: secret
    text: Wendy got out by posing as Barry’s nurse, and the counterfoil is here. It is not why Barry was left, but
      Wendy is Stressed until she tells someone.
  finds: [pass-card, handout-5, handout-6]
  foes: []
  supplies: []
  rects: [[10, 4, 4, 4]]
  plan:
    label: [11.0, 5.0, 2.5, 2.0]
    furniture:
    - {symbol: cabinet, area: [13.5, 7.5, 0.5, 0.5], back: east}
    - {symbol: cabinet, area: [13.5, 7.0, 0.5, 0.5], back: east}
    - {symbol: armchair, area: [13.0, 4.0, 1.0, 1.0], back: east}
    - {symbol: shelves, area: [10.0, 4.0, 1.5, 0.5], back: north}
    marks: []
    foe_spots: []
    openings:
    - {kind: window, edge: [12, 4, north], length: 1, name: ''}
    - {kind: window, edge: [10, 6, west], length: 1, name: ''}
- id: 7
  name: Isolation ward
  kind: isolation-ward
  floor: 1
  dark: false
  cramped: false
  outdoors: null
  passage: false
  hidden: false
  safe: false
  cuttable: false
  text: A trough of disinfectant lies across the way into the isolation ward, too wide to step over. A dead **doctor**
    still holds a pocket recorder to what was his mouth. A **fumigating box** stands shut, leaking a smell of struck
    matches.
  details:
  - '**Doctor:** Dr Deleon carried a sales brochure for Dodder, headed NO KNOWN RECOVERY. On it he has written Barry’s
    name, and “Off list. Brochure stands.”'
  - '**Fumigating box:** Letters home are baked in it before posting. The last batch are brown and brittle, and
    all say not to come. Under them is a damp strip of till roll (Handout 7).'
  moments:
  - character: Geoffrey Mullins
    about: secret
    text: Geoffrey signed an uncle’s black label, and his bed socks are here. The next zombie that they meet is
      the uncle, who stands still for a round if called by name.
  finds: [handout-7]
  foes: []
  supplies: []
  rects: [[0, 10, 5, 9]]
  plan:
    label: [1.5, 13.5, 2.5, 2.0]
    furniture:
    - {symbol: bed, area: [3.5, 10.0, 1.5, 1.0], back: east}
    - {symbol: bed, area: [0.0, 11.5, 1.5, 1.0], back: west}
    - {symbol: bed, area: [3.5, 11.5, 1.5, 1.0], back: east}
    - {symbol: sink, area: [4.5, 11.0, 0.5, 0.5], back: east}
    - {symbol: cylinders, area: [0.0, 18.0, 0.5, 1.0], back: west}
    - {symbol: bed, area: [0.0, 13.0, 1.5, 1.0], back: west}
    - {symbol: bed, area: [0.0, 14.5, 1.5, 1.0], back: west}
    - {symbol: bed, area: [0.0, 16.0, 1.5, 1.0], back: west}
    - {symbol: bed, area: [3.5, 16.0, 1.5, 1.0], back: east}
    - {symbol: cylinders, area: [0.0, 17.0, 0.5, 1.0], back: west}
    - {symbol: shower, area: [1.0, 18.0, 1.0, 1.0], back: south}
    - {symbol: bin, area: [0.0, 11.0, 0.5, 0.5], back: west}
    marks:
    - {symbol: body, area: [1.5, 15.5, 1.0, 1.0], back: north}
    foe_spots: []
    openings:
    - {kind: window, edge: [0, 12, west], length: 1, name: ''}
    - {kind: window, edge: [0, 15, west], length: 1, name: ''}
    - {kind: window, edge: [0, 17, west], length: 1, name: ''}
    - {kind: window, edge: [1, 18, south], length: 1, name: ''}
    - {kind: window, edge: [3, 18, south], length: 1, name: ''}
    - {kind: window, edge: [4, 11, east], length: 1, name: ''}
    - {kind: window, edge: [4, 14, east], length: 1, name: ''}
    - {kind: window, edge: [4, 17, east], length: 1, name: ''}
- id: 8
  name: Upper corridor
  kind: upper-corridor
  floor: 2
  dark: false
  cramped: false
  outdoors: null
  passage: true
  hidden: false
  safe: false
  cuttable: false
  text: The upper corridor smells of hot rubber and, faintly, of singed hair. **Tubes** run along the ground as
    thick as a thigh, all going one way. A lit **warning sign** says OPERATION IN PROGRESS, and buzzes.
  details:
  - '**Tubes:** A pulse passes down them, quick and frightened. It slows whenever a second, hoarser voice is heard.
    That is Barry, telling the one about the vicar again.'
  - '**Warning sign:** Its flex has been wired straight to the mains so that nobody can turn it off. Pencilled beneath
    is “still”.'
  moments:
  - character: Julie Grimes
    about: secret
    text: Julie tried to stop the rescue. Here the pipes carry Barry, telling Mrs Stuart that Julie is sure to come.
      Once tonight, she may take a hit meant for another.
  finds: []
  foes: []
  supplies: []
  rects: [[10, 8, 4, 2], [10, 10, 4, 3]]
  plan:
    label: [12.0, 8.5, 1.0, 1.0]
    furniture:
    - {symbol: gurney, area: [10.0, 8.0, 0.5, 1.5], back: west}
    - {symbol: gurney, area: [12.5, 8.0, 1.5, 0.5], back: north}
    - {symbol: trolley, area: [12.0, 8.0, 0.5, 0.5], back: north}
    marks: []
    foe_spots: []
    openings: []
- id: 9
  name: Women’s ward
  kind: womens-ward
  floor: 2
  dark: false
  cramped: false
  outdoors: null
  passage: false
  hidden: false
  safe: false
  cuttable: false
  text: Every bed in the women’s ward has been stripped, and the pillows left dented. A dead **nurse** sits upright,
    with one fist pushed deep into her apron. A **hairdryer** on a stand is blowing on an empty pillow. Two **slippers**
    are creeping along by themselves, leaving wet tracks.
  details:
  - '**Nurse:** Sister Costa has the silver poppy, and her scissors ready. Inked on her glove: “Cut off Barry’s
    wristband. Down as dead. They shoot those at the cordon.”'
  - '**Hairdryer:** The pillow has begun to brown. She was having her hair done to go home, and her packed bag holds
    a miniature cassette (Handout 8).'
  - '**Slippers:** Two cultures have got into them, and will climb any leg that stands still. Keep walking.'
  moments: []
  finds: [poppy, handout-8]
  foes:
  - name: culture
    count: 2
  supplies: []
  rects: [[14, 4, 6, 9]]
  plan:
    label: [16.0, 7.0, 2.0, 2.0]
    furniture:
    - {symbol: bed, area: [18.5, 4.0, 1.5, 1.0], back: east}
    - {symbol: bed, area: [14.0, 4.0, 1.5, 1.0], back: west}
    - {symbol: bed, area: [18.5, 5.5, 1.5, 1.0], back: east}
    - {symbol: bed, area: [14.0, 5.5, 1.5, 1.0], back: west}
    - {symbol: bed, area: [18.5, 7.0, 1.5, 1.0], back: east}
    - {symbol: bed, area: [18.5, 8.5, 1.5, 1.0], back: east}
    - {symbol: bed, area: [18.5, 10.0, 1.5, 1.0], back: east}
    - {symbol: bed, area: [14.0, 10.0, 1.5, 1.0], back: west}
    - {symbol: bed, area: [18.5, 11.5, 1.5, 1.0], back: east}
    - {symbol: bed, area: [14.0, 11.5, 1.5, 1.0], back: west}
    - {symbol: sink, area: [17.5, 4.0, 0.5, 0.5], back: north}
    - {symbol: wheelchair, area: [17.0, 4.0, 0.5, 0.5], back: north}
    - {symbol: plant, area: [14.0, 12.5, 0.5, 0.5], back: west}
    - {symbol: plant, area: [14.0, 11.0, 0.5, 0.5], back: west}
    marks:
    - {symbol: body, area: [17.0, 6.0, 1.0, 1.0], back: north}
    foe_spots: [[17.0, 9.0, 1.0, 1.0], [15.0, 7.5, 1.0, 1.0]]
    openings:
    - {kind: window, edge: [15, 4, north], length: 1, name: ''}
    - {kind: window, edge: [18, 4, north], length: 1, name: ''}
    - {kind: window, edge: [15, 12, south], length: 1, name: ''}
    - {kind: window, edge: [18, 12, south], length: 1, name: ''}
    - {kind: window, edge: [19, 5, east], length: 1, name: ''}
    - {kind: window, edge: [19, 8, east], length: 1, name: ''}
    - {kind: window, edge: [19, 11, east], length: 1, name: ''}
- id: 10
  name: Blood bank
  kind: blood-bank
  floor: 2
  dark: false
  cramped: false
  outdoors: null
  passage: false
  hidden: false
  safe: false
  cuttable: false
  text: Pens scratch round paper dials in the blood bank, keeping a record of the cold. Barry lies in an enormous
    **brass bed**, thin, bright-eyed and alive. A big jar of **formalin** has smashed, and the air stings. Hundreds
    of pink **tubes** come in through the walls, and meet on a pillow.
  details:
  - '**Brass bed:** “You took your time. Did you bring grapes?” Then, much lower: “Don’t frighten her. She’s been
    very good to me.” The foot rail is notched like a key, and one post has lost its knob.'
  - '**Formalin:** Searching here takes a test of Pharmacy, or the fumes do 1d6 damage and bring on loud coughing.
    Wet towels thrown over the spill make it bearable, which is slow.'
  - '**Tubes:** They are Mrs Stuart, unravelled like a jumper. What is left is a voice, a heart, and a hand with
    a wedding ring, locked round Barry’s. She asks if she looks a fright. Nobody will bring her a mirror.'
  moments: []
  finds: [bed]
  foes:
  - name: Mrs Stuart
    count: 1
  supplies: []
  rects: [[10, 4, 4, 4]]
  plan:
    label: [10.5, 5.0, 3.0, 1.5]
    furniture:
    - {symbol: bench, area: [12.0, 7.0, 2.0, 1.0], back: south}
    - {symbol: fridge, area: [10.0, 4.0, 0.5, 0.5], back: north}
    - {symbol: fridge, area: [10.5, 4.0, 0.5, 0.5], back: north}
    - {symbol: fridge, area: [11.0, 4.0, 0.5, 0.5], back: north}
    - {symbol: fridge, area: [11.5, 4.0, 0.5, 0.5], back: north}
    - {symbol: fridge, area: [13.5, 5.0, 0.5, 0.5], back: east}
    - {symbol: sink, area: [10.0, 7.5, 0.5, 0.5], back: south}
    marks:
    - {symbol: person, area: [10.0, 6.5, 1.0, 1.0], back: north}
    - {symbol: hazard, area: [12.0, 4.0, 1.0, 1.0], back: north}
    foe_spots: [[13.0, 4.0, 1.0, 1.0]]
    openings: []
doors:
- rooms: [1, 2]
  kind: arch
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [13, 8, east]
  width: 2
  area: null
- rooms: [1, 3]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [15, 7, south]
  width: 1
  area: null
- rooms: [1, 4]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [18, 13, north]
  width: 1
  area: null
- rooms: [2, 5]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [3, 7, south]
  width: 1
  area: null
- rooms: [2, 6]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [12, 7, south]
  width: 1
  area: null
- rooms: [2, 7]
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
    bypass: Rewire the reader. Slow, and on a failed test of Field Crafting the alarm makes it loud too.
    reasoning: ''
    hint: ''
  edge: [0, 10, north]
  width: 1
  area: null
- rooms: [2, 8]
  kind: stairs
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: null
  width: 1
  area: [10, 10, 4, 3]
- rooms: [8, 9]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [14, 9, west]
  width: 1
  area: null
- rooms: [8, 10]
  kind: door
  needs: [handout-2, handout-7]
  code: '6985'
  secret: false
  opens_from: null
  one_way: false
  lock:
    letter: B
    name: Keypad
    look: A grille with a four-figure keypad. Its buttons are tacky. Every third wrong code rings a bell (loud).
    bypass: Batter the bolt from its socket. Loud and slow, and on a failed test of Athletics it does 1d6 damage.
    reasoning: Handout 2 gives the figures. Handout 7 says how many of each try were in the right place, and only
      one order fits every line.
    hint: A try that scored 0 rules out four things at once. The code starts with 6.
  edge: [11, 7, south]
  width: 1
  area: null
- rooms: [9, 1]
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
    bypass: Jump clear of the pieces. Each who fails a test of Athletics takes 1d6 damage, and the clatter is loud.
    reasoning: ''
    hint: ''
  edge: null
  width: 1
  area: [16, 9, 1, 1]
items:
- id: pass-card
  name: pass card
- id: bed
  name: the Founder’s Bed
- id: poppy
  name: the silver poppy
handouts:
- id: handout-1
  kind: chart
  title: The first patient’s chart
  heading: Temperature
  subheading: ''
  fields:
    Patient: Valerie Stuart
    Admitted: 5 October
    Next of kin: Daughter (on staff)
  text: |-
    Day | Reading | Taken at
    6 Oct | 38.1 | Mouth
    12 Oct | 39.4 | Other mouth
    15 Oct | 40.2 | Tube in car park

    However distressed, she stops dead for a thermometer, the whole of her, wherever it is put in. Was brought up to. Used this to get the chaplain down.

    Likes to be told that it is a little better.
  signed: ''
  stamp: ''
  scribble: ''
- id: handout-2
  kind: note
  title: Sister watches the keypad
  heading: ''
  subheading: ''
  fields: {}
  text: |-
    The army has put its own number on the blood bank, and the man who knew it went with the coaches. I dusted the buttons with talc, and have got in.

    Only 5, 6, 8 and 9 are worn, so the code has one of each. For the order, see how the tries went on the keypad printout.

    The tries are not mine. A tube comes out at night and presses them. I think she wants to let somebody in.
  signed: Sister Costa
  stamp: ''
  scribble: ''
- id: handout-3
  kind: note
  title: A note from your friend
  heading: ''
  subheading: ''
  fields: {}
  text: |-
    Giving this to Sister to post. They’ve put me in a bed like a wedding cake and hidden me in the blood bank.

    I share with a Mrs Stuart. Don’t scream when you see her, she doesn’t know. If she gets hold of you, stick a thermometer in the nearest bit. She goes stiff as a guardsman.

    It’s gone very quiet. If I’ve been forgotten, I forgive you. If you’re just late, I don’t.
  signed: Barry
  stamp: ''
  scribble: ''
- id: handout-4
  kind: postcard
  title: A view of the Gate
  heading: The Gate of Health, Fallowmere
  subheading: ''
  fields:
    To: Mr Costa
    At: The reception camp
  text: Shall be late. I have shut this thing, for the first time since the Coronation, with the Major’s ambulance
    behind it. It only opens if you turn the Founder’s Bed in it, all four poppies on, so they will have to fetch
    my patient. I have one poppy. A herb in the cup speeds it up. There is a pie in the blue bag.
  signed: Pamela
  stamp: ''
  scribble: ''
- id: handout-5
  kind: log
  title: The transfer list is changed
  heading: 'Transfer list: terminal log, 16 Oct'
  subheading: ''
  fields: {}
  text: |-
    02.10 Visitor account opened: Deleon, Aldous Crane
    02.11 Search: outcome = recovered
    02.11 Found 1 of 612: Barry Barnes
    02.12 Search: who else has read this
    02.14 Change outcome to: clerical error
    02.14 Refused. Confirmed by three tests
    02.19 Change transport to: none
    02.19 Patient will be in the fire zone. Are you sure?
    02.19 Yes
    02.20 Print expenses form
  signed: ''
  stamp: ''
  scribble: ''
- id: handout-6
  kind: badge
  title: Your friend’s record card
  heading: Cordon control
  subheading: ''
  fields:
    Name: Barry Barnes
    Status: Deceased
    Since: 16 October
  text: |-
    Patients without a seat are entered as dead. The dead may walk, weep, or claim to be feeling better. Sentries will check the wristband, and fire if it matches this card. Do not enter into conversation.

    Persons with no wristband are to be given soup and quarantined.
  signed: ''
  stamp: ''
  scribble: ''
- id: handout-7
  kind: log
  title: The keypad printout
  heading: Keypad printout
  subheading: ''
  fields: {}
  text: |-
    Failed entries, overnight. Scores are shown for the engineer’s use.

    Tried | In the right place
    9865 | 1
    6958 | 2
    9568 | 0
    8569 | 0

    Fault: moisture in keys. Fault: keys pressed from behind. Intercom opened, and caller asked whether anybody was there. No operator on duty. Caller said that she would hold. Caller is still holding.
  signed: ''
  stamp: ''
  scribble: ''
- id: handout-8
  kind: transcript
  title: The doctor dictates
  heading: Dr Deleon, dictation
  subheading: ''
  fields: {}
  text: |-
    Doctor: Note for the board. The recovery has been contained. I removed the seat myself, and the sale can go ahead.
    Woman: Is that you, Doctor? Whose seat?
    Doctor: Go to sleep, Mrs Stuart.
    Woman: Only Barry’s been so looking forward to it.
    Doctor: How long have you been in that radiator?
    Woman: I don’t know what you mean. I’m in bed.
  signed: ''
  stamp: ''
  scribble: ''
revelations:
- text: Dr Deleon took Barry off the list, so that Aldous Crane could sell Dodder as incurable.
  clues: [6, 7, 9]
  via: [Handout 5, Doctor, Handout 8]
- text: Mrs Stuart keeps quite still while there is a thermometer in any of her tubes.
  clues: [1, 3, 4]
  via: [Handout 1, Handout 3, Thermometers]
- text: The cordon will shoot Barry as one of the dead, unless the wristband comes off.
  clues: [5, 6, 9]
  via: [Soldier, Handout 6, Nurse]
- text: The Founder’s Bed is the key to the Gate, once its silver poppy is on. A herb in the statue’s cup speeds
    it up.
  clues: [3, 4, 5]
  via: [Collecting box, Gate, Handout 4]
wandering:
- text: The loudspeakers ask for a porter to collect some visitors, and give the party’s number exactly.
  foes: []
- text: The pipes carry Barry’s voice, very tired. “No, I’m still here. No, I won’t.”
  foes: []
- text: Two zombies have squeezed in from the street through the army’s mesh, and are scored all over in diamonds.
  foes:
  - name: zombie
    count: 2
- text: One zombie comes holding out a black label, as if there had been some mistake.
  foes:
  - name: zombie
    count: 1
- text: Two zombies arrive in outdoor coats, carrying dead flowers head downwards.
  foes:
  - name: zombie
    count: 2
- text: One zombie wheels itself up in a chair, with its fingers going round in the spokes.
  foes:
  - name: zombie
    count: 1
creatures:
- name: Mrs Stuart
  plural: Mrs Stuart
  kind: parent stock
  house: true
  roles: [boss]
  tags: [body horror]
  about: The first patient, whom Dodder unravelled and did not kill. She runs through every pipe in the hospital,
    and keeps one ordinary hand, with a ring on it.
  quirks: []
  stats:
    hp: 20
    movement: 0
    thresholds: [7, 12, 16]
    attacks:
    - name: Lash
      dc: 7
      damage: 1d8+2
      reach: 6
      lunge: false
      grasps: false
      held_only: false
      inflicts: null
    actions: 3
    rises: 0
    bursts: null
    weak: burning
    soft_spot:
      name: heart
      thresholds: [3, 6, 9]
- name: zombie
  plural: zombies
  kind: ''
  house: false
  roles: [horde]
  tags: [corpses]
  about: Those who died before the coaches came. Dodder has threaded them with tubes, and works them like gloves.
    They go towards warmth.
  quirks: []
  stats:
    hp: 6
    movement: 15
    thresholds: [6, 10, 12]
    attacks:
    - name: Lunge
      dc: 6
      damage: 1d6+2
      reach: 1
      lunge: true
      grasps: false
      held_only: false
      inflicts: null
    - name: Grasp
      dc: 8
      damage: 1d8+2
      reach: 1
      lunge: false
      grasps: true
      held_only: false
      inflicts: null
    - name: Bite
      dc: 8
      damage: '8'
      reach: 1
      lunge: false
      grasps: false
      held_only: true
      inflicts: null
    actions: 1
    rises: 0
    bursts: null
    weak: null
    soft_spot: null
- name: relapse
  plural: relapses
  kind: ''
  house: true
  roles: [hunter]
  tags: [corpses]
  about: A zombie that the soldiers shot. The tubes have sewn it up again, tighter, and it runs.
  quirks: []
  stats:
    hp: 5
    movement: 30
    thresholds: [5, 9, 12]
    attacks:
    - name: Rake
      dc: 8
      damage: 1d8+2
      reach: 1
      lunge: false
      grasps: false
      held_only: false
      inflicts: bleeding
    - name: Lunge
      dc: 7
      damage: 1d6+2
      reach: 1
      lunge: true
      grasps: false
      held_only: false
      inflicts: null
    actions: 1
    rises: 2
    bursts: null
    weak: null
    soft_spot: null
- name: culture
  plural: cultures
  kind: ''
  house: true
  roles: [horde, pack]
  tags: []
  about: What drips from a cut tube. It gathers in pink pools and creeps towards breath.
  quirks:
  - name: Thin
    text: It passes under doors and up drains. Bleach or salt stops it like a wall.
  stats:
    hp: 2
    movement: 10
    thresholds: [4, 9, 14]
    attacks:
    - name: Smear
      dc: 7
      damage: 1d4+2
      reach: 1
      lunge: false
      grasps: false
      held_only: false
      inflicts: poisoned
    actions: 1
    rises: 0
    bursts: null
    weak: burning
    soft_spot: null
players_map:
  name: Evacuation plan
  text: |-
    Move walking patients first, then chairs, then beds. Leave any who ask to be left.
    Count the patients out. If you have too many, count again. Do not ask which.
    Do not use the bed lifts, even if one is being held for you.
    Assemble on the lawn, facing away from the wards.
  style: notice
battle_maps: []
playtest:
  runs: 200
  survival: 0.83
  difficulty: tense
  route:
  - room: 1
    last_act: false
    health: 1.0
    rounds: 20.0
    danger: null
    lost: 0.0
  - room: 2
    last_act: false
    health: 1.0
    rounds: 38.0
    danger: null
    lost: 0.0
  - room: 3
    last_act: false
    health: 1.0
    rounds: 38.0
    danger: null
    lost: 0.0
  - room: 4
    last_act: false
    health: 0.79
    rounds: 21.8
    danger: 0.01
    lost: 0.145
  - room: 5
    last_act: false
    health: 0.79
    rounds: 21.8
    danger: null
    lost: 0.0
  - room: 6
    last_act: false
    health: 0.79
    rounds: 21.8
    danger: null
    lost: 0.0
  - room: 8
    last_act: false
    health: 0.79
    rounds: 21.8
    danger: null
    lost: 0.0
  - room: 9
    last_act: false
    health: 0.77
    rounds: 16.9
    danger: 0.0
    lost: 0.02
  - room: 7
    last_act: false
    health: 0.77
    rounds: 16.9
    danger: null
    lost: 0.0
  - room: 10
    last_act: false
    health: 0.73
    rounds: 16.9
    danger: null
    lost: 0.0
  - room: 0
    last_act: true
    health: 0.47
    rounds: 15.2
    danger: 0.11
    lost: 0.005
  one_more:
  - room: 4
    name: zombie
    by: 1
  one_fewer:
  - room: 4
    name: zombie
    by: -1
  - room: 9
    name: culture
    by: -1
  of: 1b217c006313
# The rest is Saferoom's own, for `reroll` and for noticing your edits.
as_rolled:
  checks: x36b6e4 x68b70d x65696f xb1f5e8 xaf09e3 xb9ebb1 x1e48d6 xee4bc6 x88b8ae x84b829 x97af8d x22aa90 x968859
    x551ce1 x52b4d7 xf74697 x408d3f x879e0f x729650 x4fc6d3 x1f2c6e xaacbc7 x88a7c5 xebe99c xc52d0b x63c1d6 x904cc7
    x1d698b x96443e x9a197a x0a8bf9 xb56900 x467394 x559c93 x1472eb x2b9c58 x80ebee x392bdd x1ecdd7 xc7ad9e x2635b2
    x9a5761 xa6c4fe x05994c x719a90 x9ffe09 xdcb88b xd8247f x44705e x005713 x9e2778 xc953fc x7bd4d4 x02be55 xa51bf7
    x5d065d xf07d7f x493739 x28cc4d xedbd80
  names:
  - Geoffrey Mullins
  - Julie Grimes
  - Wendy Frank
  - Barry Barnes
  - Valerie Stuart
  - Deborah Stuart
  - Sister Pamela Costa
  - Dr Thomas Deleon
  - Major Michael Jackson
  - fallowmere district hospital
  - mrs stuart
  - entrance hall
  - long corridor
  - linen room
  - ambulance bay
  - men’s ward
  - sister’s office
  - isolation ward
  - upper corridor
  - women’s ward
  - blood bank
  - pass card
  - the founder’s bed
  - the silver poppy
  codes: ['6985']
  slots:
    firm: Aldous Crane
    friend.first: Barry
    friend.he: he
    lady: Lady Thripp
    mrs: Mrs Stuart
    place: Fallowmere
  finds:
    handout-1: [paper, a temperature chart with tooth marks in it (Handout 1)]
    handout-2: [paper, a paper towel with writing on it (Handout 2)]
    handout-3: [paper, a crossword with a letter in its margins (Handout 3)]
    handout-4: [paper, a tinted postcard (Handout 4)]
    pass-card: [small, a pass card whose photograph has been coloured in with black pen]
    handout-5: [paper, a fold of computer paper (Handout 5)]
    handout-6: [paper, a patient’s card with its corner clipped (Handout 6)]
    handout-7: [paper, a damp strip of till roll (Handout 7)]
    handout-8: [paper, a miniature cassette (Handout 8)]
  rooms:
    '1':
      roles: early entrance-hall start
      story:
      - A **standpipe** has split, and something like wet wool bulges from the crack.
    '2':
      roles: early passage spine
      story: ['A dead **soldier** has been sat in a chair, with a tube in each wrist.']
      marks: [debris]
    '3':
      roles: early hide linen store
      story:
      - A **woman** in a porter’s jacket is packing a nightdress, slippers and a hairbrush.
      - A **collecting box** has a clockwork model on top, and herbs sprouting round it.
    '4':
      roles: ambulance-bay early exit
      story:
      - A bronze **gate** bars the ambulance’s way out, with a keyhole as wide as a bed.
      - Three **thermometers** stand in a jar of pink mouthwash.
    '5':
      roles: early mens-ward sickroom
      story:
      - A peaked cap covers the face of a **soldier** who has been opened like luggage.
    '6':
      roles: early office safe sisters-office
    '7':
      roles: early isolation-ward origin prison
      story: [A dead **doctor** still holds a pocket recorder to what was his mouth.]
    '8':
      roles: late passage upper-corridor
      story: ['**Tubes** run along the ground as thick as a thigh, all going one way.']
    '9':
      roles: late sickroom womens-ward
      story: ['A dead **nurse** sits upright, with one fist pushed deep into her apron.']
      gives: [poppy]
    '10':
      roles: blood-bank late source store vault
      story:
      - Barry lies in an enormous **brass bed**, thin, bright-eyed and alive.
      - A big jar of **formalin** has smashed, and the air stings.
      - Hundreds of pink **tubes** come in through the walls, and meet on a pillow.
      gives: [bed]
