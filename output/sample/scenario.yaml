format: 1
kind: scenario
system: chance
seed: sample
version: 0.1.0
options: {}
rerolls: {}
title: The Sleep Study
site: clinic
site_name: Fenwick Cross Clinic
cover: clinic
plot: sleep-study
forks:
  culprit: director
  weakness: spray
  twist: labels
  puzzle: pulse
year: 1999
date: Monday 15 February 1999
blurb: One injection, one hour’s nap, cash in an envelope. It was the easiest money in Fenwick Cross. A week later
  the puncture has not closed, and someone at the clinic is whispering down the telephone that you have until midnight.
content_notes:
- animals
- body horror
- confinement
- corpses
- drugs
- gore
- needles
- teeth
truth: 'The sleep study was the drug firm Benway’s trial of Somnus, which makes zombies. The night nurse, Sister
  Carter, meant to report it, so the director, Dr Nolan, dosed her cocoa. A week in a cell made Sister a ghoul.
  Two nights ago she got out and did the drug round: the twelve volunteers and most of the staff are dead or walking.
  The survivors and thirty other outpatients had a slow dose, which takes hold at midnight. Richard the technician,
  bitten and hiding, rang for help. There is vaccine for the party, and one extra dose. The vaccine is labelled
  as saline, and Somnus as vaccine.'
goal:
  text: Take the vaccine from the cold store (room 16), find the porter’s shutter key in the basement, and leave
    through the ambulance bay (room 6).
  needs: [vaccine, shutter_key]
opening: 'It was easy money: one injection at Fenwick Cross Clinic, a week ago. Since then the skin round it has
  gone grey. Tonight their technician telephoned. “You have until midnight, then it spreads. The only vaccine is
  downstairs, in the cold store. Come armed. The police won’t…” The call cut off. So here you are, at nine on Monday
  15 February, wiping your feet and gripping a makeshift weapon. Steel grilles drop over every way out.'
clock:
  advances: One step on first entering the director’s office, one on first going downstairs, and one for every third
    action that is loud (smashing, gunfire) or slow (ten minutes’ work or rest). Searching is free.
  steps:
  - Loudspeakers play an old tape of Sister Carter. “Settle down now, please. I shall be round shortly.”
  - Every puncture weeps, and smells of sage. Anyone who sits must be shaken awake.
  - Sister starts another round of the basement. The air vents carry her footsteps.
  - Sister can come upstairs now. The ceiling ducts bulge and tick wherever she crawls.
  - Lights out. Both corridors go dark for good. Without a light, tests there are at −1.
  - Midnight. The unvaccinated take 1 damage, but can still be cured. Sister heads straight for the party.
endings:
- name: One life
  text: If Richard gets the extra dose, he lives, and sends a card every year. Next week, thirty people in Fenwick
    Cross go to bed early and get up hungry.
- name: Thirty chances
  text: If a hospital gets the extra dose, copies save 1d6×5 outpatients. Richard turns. Unless the survivors speak
    up, the town names a park after Dr Nolan.
- name: As directed
  text: If they trust the labels and take only the red ampoules, they turn in a week or so. A hospital given one
    works day and night to make thirty more.
threat:
  name: Sister Carter
  room: 13
  about: A ghoul for three days, a night sister for twenty-two years. She attacks whoever is out of bed. Shamming
    sleep (Acting) gets each person tucked in and left, once.
  weakness: Somnus comes from a plant, and weedkiller burns her. Hitting her with the sprayer takes a test at +1,
    within 3 m. It deals 1d6+2 damage, which her Chance does not reduce, and she loses her next turn scrubbing her
    hands. It holds six squirts. It harms nothing else.
  procedure: 'Until clock step 3 she will not leave the isolation ward (room 13), even to chase. Then she moves
    one basement room whenever the party moves: towards noise, or else in number order. From step 4 ducts take her
    upstairs, but never into the security office. Opening the cold store advances the clock (to 4 at least). She
    arrives in three turns and follows one room behind, catching anyone who stops. A stun only delays her. Destroyed,
    she puts out roots and regrows, once, in time for the shutter. She drops from a duct when its key turns.'
  signs: [1, 2, 10]
advice:
- name: No way out
  text: Benway heard the call, cut the line and set the grilles to trap whoever came. Grilles and shutter cannot
    be forced, picked or rewired. No telephone or radio works, and no duct leads outside. Say so without a roll.
- name: The vaccine
  text: Every survivor, spares included, is already infected, so bites only wound. From midnight they cannot heal,
    take 1 damage a day, and turn 1d6 hours after that knocks them out. A dose takes a turn to inject, and cures
    the living for good, even after midnight.
- name: The hard choice
  text: The extra dose cannot be split. Richard turns tomorrow without it, and shows the bite on seeing it. Or a
    hospital could copy it in six days, for the thirty outpatients. A survivor can give up their dose to do both,
    but turns before the copy is ready unless they pass a test.
- name: The labels
  text: 'Dr Daugherty relabelled the vaccine to hide it from Benway. The white ampoules, marked SALINE, cure. The
    red ones, marked VACCINE, are Somnus: one does 1d3 damage after ten minutes, but a white one still works. A
    test of Chemistry, Poisons or Botany tells them apart, if anyone asks.'
cast:
- name: Sister Barbara Carter
  job: Night sister
  age: 55
  born: 23 May 1943
  about: Twenty-two years on nights without a day’s sickness. Tall, exact and kinder than she sounded. She could
    not abide a patient out of bed.
  fate: A ghoul since Friday, in the isolation ward (room 13). She was dosed on 4 February, and was a zombie by
    morning.
- name: Dr Carol Nolan
  job: Director
  age: 50
  born: 1 March 1948
  about: Bought the clinic on borrowed money, then rented the basement to Benway. Called the patients “our guests”
    and never learned their names.
  fate: Dead in the director’s office (room 7). She poisoned Sister, who came back with the cocoa tin.
- name: Dr Sharon Daugherty
  job: Benway’s chemist
  age: 43
  born: 16 March 1955
  about: Ran the trial, and made one small batch of vaccine. Timed everything with a stopwatch, including conversations.
  fate: Dead in the laboratory (room 14). She studied Sister instead of helping her, and ran too late.
- name: Richard Thornton
  job: Sleep technician
  age: 31
  born: 1 April 1967
  about: Glued the wires to the volunteers’ heads and watched the pens move. Took the job because it came with a
    chair.
  fate: Bitten, and will not leave without vaccine. Tonight he reached a telephone and rang one page of the outpatient
    list.
- name: Terry Yates
  job: Night porter
  age: 53
  born: 31 March 1945
  about: Shared a pot of tea with Sister at three every morning for nineteen years. Went on taking it down to the
    cell.
  fate: Dead in the basement, with the shutter key. He went down on Saturday night to talk Sister back to bed.
- name: Joan Washington
  job: Volunteer No. 9
  age: 71
  born: 29 August 1927
  about: A retired telephone engineer, saving for a caravan. Cheerful, nosy, and the only volunteer who read the
    consent form.
  fate: Undead since Saturday in the ward (room 5), and tucked in too tightly to do any harm.
living:
  name: Richard Thornton
  room: 4
  wants: A dose of vaccine, “just as a precaution”, fetched by somebody else. Will wait in the security office if
    escorted there, then join the run for the shutter.
  voice: Whispers, apologises, and gives the exact time of everything. “Sorry. Could you not stand up quite so much?
    She doesn’t like people being up.”
  knows: The thing downstairs was Sister Carter, and shamming sleep fooled her once. The porter took the shutter
    key down. Richard has never seen the vaccine, and was never told the keypad’s code.
  hides: The bite on his arm. Nor will he mention the other thirty outpatients, who may have a better claim to the
    vaccine.
characters:
- name: Margaret Atkins
  spare: false
  party: 1
  age: 64
  sex: female
  background: medic
  persona: deranged
  appearance:
    height: average
    weight: average
    age: old
    feature: tattoo
    clothing: utilitarian
  description: Margaret is middle-sized and stands with one foot hooked behind the other. She wears a zipped fleece
    and trousers that convert into shorts. A wobbly letter L is tattooed on her left hand, and still gets consulted.
    She is convinced that luck runs out through the mouth, and whispers to save it.
  stats:
    chance: 3
    talents: [medic, poisons, research, weapon (hatchets)]
    ability: recovery
    out_at: 7
    dead_at: 10
  gear:
  - name: hatchet
    damage: null
    rounds: null
  - name: rope (10 m)
    damage: null
    rounds: null
  - name: Your first hospital name badge
    damage: null
    rounds: null
  reason: You had not slept properly for years, and the injection worked. It has been the best week of your life.
    You very nearly did not come tonight.
  ties:
  - name: Irene Finley
    text: had left one piece out of a jigsaw, so you helped. Things have been cool since.
  - name: Deborah Sanders
    text: ran from a goose. You think of it whenever you need cheering up.
  - name: Kenneth Moran
    text: sold you a piano that would not go up the stairs. It lives in your hall.
  secret: On the night of the injection you took a second pay envelope from the tray. It was meant for the old man
    behind you.
  payoff: ''
- name: Irene Finley
  spare: false
  party: 1
  age: 45
  sex: female
  background: police officer
  persona: impulsive
  appearance:
    height: tall
    weight: large
    age: middle aged
    feature: skin
    clothing: conservative
  description: Irene is tall and heavy, with a low voice that hums in the teacups. She wears navy blue, with a folded
    handkerchief that is strictly for lending. Wind and weather have given her cheeks a permanent shine. She volunteers
    before hearing the end of the sentence.
  stats:
    chance: 3
    talents: [search, weapon (handguns), interrogation, weapon (cudgels)]
    ability: evade
    out_at: 7
    dead_at: 10
  gear:
  - name: iron bar
    damage: null
    rounds: null
  - name: rope (10 m)
    damage: null
    rounds: null
  - name: School photograph from an unsolved case
    damage: null
    rounds: null
  reason: You spent the injection money on a birthday present, which is wrapped and hidden at home. The birthday
    is in nine days. You mean to hand it over yourself.
  ties:
  - name: Margaret Atkins
    text: put the last piece in a jigsaw that had taken you all winter.
  - name: Deborah Sanders
    text: plays chess with you by post. Your neighbour has been supplying your moves.
  - name: Kenneth Moran
    text: has not answered your letter of apology. You still listen for the post.
  secret: You hid a half bottle of brandy in the clinic last week, when they said no alcohol. You drank the other
    half in the queue.
  payoff: ''
- name: Deborah Sanders
  spare: false
  party: 1
  age: 34
  sex: female
  background: teacher
  persona: eccentric
  appearance:
    height: average
    weight: slender
    age: adult
    feature: hair
    clothing: weird
  description: Deborah is slim, of medium height, and steps over puddles without looking down. She wears her clothes
    inside out, because the smooth side is wasted on other people. Her curls stand out in all directions and have
    swallowed several pencils. She does her best thinking flat on the floor.
  stats:
    chance: 3
    talents: [psychology, persuade, language (Spanish), weapon (cleavers)]
    ability: recovery
    out_at: 7
    dead_at: 10
  gear:
  - name: cleaver
    damage: null
    rounds: null
  - name: flashlight
    damage: null
    rounds: null
  - name: Pupil’s drawing of you, unflattering
    damage: null
    rounds: null
  reason: You had the injection to pay for the class trip. You are due in front of twenty-eight pupils next week,
    and you will not go near them like this.
  ties:
  - name: Margaret Atkins
    text: saw you run from a goose, and has been decent about it.
  - name: Irene Finley
    text: has played chess with you by post for a year, and is clearly a genius.
  - name: Kenneth Moran
    text: does an impression of you. You walked in on it, and it was very good.
  secret: You ticked a box on the form that leaves your body to Benway. It paid a little extra, and you thought
    it was funny.
  payoff: ''
- name: Kenneth Moran
  spare: false
  party: 1
  age: 53
  sex: male
  background: journalist
  persona: brave
  appearance:
    height: very short
    weight: average
    age: middle aged
    feature: scar
    clothing: utilitarian
  description: Kenneth is very short and has a voice that reaches the back of any hall. He wears blue overalls with
    a second layer stitched over the knees. His forehead has a dent that matches the corner of the family piano.
    Threats only bring him one step closer.
  stats:
    chance: 3
    talents: [research, persuade, lockpicking, weapon (axes)]
    ability: aim
    out_at: 7
    dead_at: 10
  gear:
  - name: axe
    damage: null
    rounds: null
  - name: cigarette lighter
    damage: null
    rounds: null
  - name: Your name in printer’s lead
    damage: null
    rounds: null
  reason: You had the injection for a light piece, six hundred words on napping for money. Your editor spiked it
    after one call from a lawyer. Now you want the cure and the story.
  ties:
  - name: Margaret Atkins
    text: bought your piano. You moved it together, and your back has not forgiven either of you.
  - name: Irene Finley
    text: wrote you a long apology that you have not answered. You reread it often.
  - name: Deborah Sanders
    text: walked in on your impression of her. You only do people you’re fond of.
  secret: They recorded you during your paid nap. You talk in your sleep, and you know what about. You want that
    tape.
  payoff: ''
- name: Leroy Gonzalez
  spare: true
  party: 0
  age: 60
  sex: male
  background: factory worker
  persona: suspicious
  appearance:
    height: average
    weight: slender
    age: old
    feature: scar
    clothing: scruffy
  description: Leroy has a slender build and the long fingers that piano teachers notice. He has worn thumb holes
    through both cuffs of a brown jersey. The scar through his upper lip makes him look about to say something.
    He gives strangers a wrong name until they have earned the right one.
  stats:
    chance: 2
    talents: [mechanic, chemistry, repair, climb, weapon (axes)]
    ability: tough
    out_at: 5
    dead_at: 7
  gear:
  - name: axe
    damage: null
    rounds: null
  - name: rope (10 m)
    damage: null
    rounds: null
  - name: Misshapen reject that resembles a duck
    damage: null
    rounds: null
  reason: You came back two days ago to complain about your injection, and were told to wait. You fell asleep in
    a corner. Voices have just woken you, and a stranger’s weapon lies at your feet.
  ties: []
  secret: You pocketed an unlabelled bottle from a trolley last week. It holds two pills. You have not dared to
    take one, or to throw them away.
  payoff: ''
- name: Norman Lawrence
  spare: true
  party: 0
  age: 63
  sex: male
  background: new ager
  persona: studious
  appearance:
    height: average
    weight: average
    age: old
    feature: hair
    clothing: conservative
  description: Of medium height and build, Norman can borrow almost anyone’s coat. Even the soles of his black shoes
    have been polished. A thick silver mane sweeps back from his forehead, and he is vain of it. He asks how you
    know that, and waits for a source.
  stats:
    chance: 4
    talents: [botany, psychology, weapon (hatchets)]
    ability: aim
    out_at: 9
    dead_at: 13
  gear:
  - name: hatchet
    damage: null
    rounds: null
  - name: backpack
    damage: null
    rounds: null
  - name: Lavender in a muslin bag
    damage: null
    rounds: null
  reason: You got the same call, armed yourself and came an hour sooner, by a side window that now has a grille
    on it. You have been hiding behind this room’s door ever since.
  ties: []
  secret: You had the injection under a false name, which you took from a gravestone. You have started answering
    to it.
  payoff: ''
start: 1
exit: 6
floors:
- name: Ground floor
  public: true
- name: Basement
  public: false
rooms:
- id: 1
  name: Reception
  kind: reception
  floor: 1
  dark: false
  safe: false
  cuttable: false
  text: The heating in reception is so high that the wallpaper has blistered. A **coat** on the floor has been tucked
    in, with hospital corners. An **appointment book** lies open, with one page torn out.
  details:
  - '**Coat:** It was dropped by someone running. Whoever smoothed it afterwards left five slits in the cloth with
    each stroke, and put a paper cup of water beside the collar.'
  - '**Appointment book:** These are the people injected on 8 February. The survivors were on the missing page.
    Thirty others remain, from all over Fenwick Cross: a baker, twins, a school bus driver. Nobody has rung them.'
  moments:
  - character: Norman Lawrence
    about: secret
    text: Norman had the injection under a false name. A wreath has come early, with that name on Benway’s card.
      The first hounds met shy from its lilies, and lose a turn.
  finds: []
  foes: []
  supplies: []
  rects: [[9, 0, 5, 6]]
  plan:
    label: [10.5, 2.5, 2.5, 1.5]
    furniture:
    - {symbol: counter, area: [12.5, 0.0, 1.5, 2.0], back: east}
    - {symbol: cabinet, area: [9.0, 5.5, 0.5, 0.5], back: south}
    - {symbol: seats, area: [13.5, 2.0, 0.5, 2.0], back: east}
    - {symbol: plant, area: [13.5, 5.5, 0.5, 0.5], back: south}
    - {symbol: plant, area: [13.0, 5.5, 0.5, 0.5], back: south}
    marks: []
    foe_spots: []
    openings:
    - {kind: door, edge: [10, 0, north], length: 2, name: Front doors}
- id: 2
  name: Corridor
  kind: corridor
  floor: 1
  dark: false
  safe: false
  cuttable: false
  text: The corridor’s green linoleum sucks at your shoes with every step. A **light switch** has been pressed so
    hard that the wall has cracked. A framed **seascape** stands out from the wall at one corner.
  details:
  - '**Light switch:** Scratches run down to it from the ceiling, where the tiles are smudged with white shoe polish.
    Whoever pressed it was hanging upside down.'
  - '**Seascape:** Its glass has a forehead print on the horizon. Lifting the frame dislodges a note on squared
    paper (Handout 1). Also here: a notebook and pen.'
  moments: []
  finds: [handout-1]
  foes: []
  supplies:
  - kind: tool
    name: notebook and pen
    count: 1
    size: small
    text: a notebook and pen
    late: false
  rects: [[0, 6, 21, 2], [4, 8, 2, 5]]
  plan:
    label: [15.0, 6.5, 3.5, 1.0]
    furniture: []
    marks: []
    foe_spots: []
    openings: []
- id: 3
  name: Security
  kind: security
  floor: 1
  dark: false
  safe: true
  cuttable: false
  text: The security office has thick walls, and your own breathing sounds close. An **intercom** breathes softly,
    above switches labelled in sticking plaster. One **locker** is wedged shut with a folded beer mat.
  details:
  - '**Intercom:** Once per clock step, a listener can learn what is moving in any one room, and where Sister is.
    She never comes in here. It was the porter’s room, so she knocks, waits ten minutes, and goes back downstairs.'
  - '**Locker:** It holds a clean shirt, dancing shoes in a cloth bag and a page from the porter’s night book (Handout
    2). Also here: a first aid kit.'
  moments:
  - character: Kenneth Moran
    about: secret
    text: Kenneth was taped talking in his sleep, and the tape starts playing here. Unless he stops it (a test of
      Athletics) or smashes it (loud), ask the player what everyone hears.
  finds: [handout-2]
  foes: []
  supplies:
  - kind: healing
    name: first aid kit
    count: 1
    size: large
    text: a first aid kit
    late: false
  rects: [[0, 8, 4, 5]]
  plan:
    label: [1.0, 9.5, 2.0, 1.5]
    furniture:
    - {symbol: console, area: [0.0, 8.0, 1.0, 2.0], back: west}
    - {symbol: lockers, area: [3.5, 11.5, 0.5, 1.5], back: east}
    - {symbol: cot, area: [0.0, 10.0, 0.5, 1.5], back: west}
    marks: []
    foe_spots: []
    openings: []
- id: 4
  name: Staff room
  kind: staff-room
  floor: 1
  dark: false
  safe: false
  cuttable: false
  text: Spilled sugar grits underfoot from end to end of the staff room. A young **technician** in a foil blanket
    is pointing a mop at you. A long **sports bag** hangs behind the door, smelling of chlorine.
  details:
  - '**Technician:** Richard Thornton rang for help, and has lived for two days on glucose tablets. He has Chance
    3, will not fight, and keeps his left arm under a coat. He has taken 6 damage, so 1 more knocks him out.'
  - '**Sports bag:** Someone meant to swim after their shift. Under the wet towel, the bag holds a newspaper cutting
    (Handout 3). Also here: a revolver (1d6+1; 1 of 6 rounds).'
  moments:
  - character: Irene Finley
    about: secret
    text: 'Irene hid some brandy here last week. It has gained a label: “Patient’s own. Return on discharge.” Poured
      on a wound, it gives +1 to a test of Medic, twice.'
  finds: [handout-3]
  foes: []
  supplies:
  - kind: weapon
    name: revolver
    count: 1
    size: large
    text: a revolver (1d6+1; 1 of 6 rounds)
    late: false
  rects: [[10, 8, 5, 5]]
  plan:
    label: [11.5, 9.5, 2.5, 1.5]
    furniture:
    - {symbol: table, area: [13.5, 8.0, 1.5, 1.5], back: east}
    - {symbol: sofa, area: [14.5, 11.5, 0.5, 1.5], back: east}
    - {symbol: lockers, area: [10.0, 12.5, 1.5, 0.5], back: south}
    - {symbol: fridge, area: [10.0, 11.5, 0.5, 0.5], back: west}
    - {symbol: sink, area: [13.5, 12.5, 0.5, 0.5], back: south}
    marks:
    - {symbol: person, area: [11.5, 11.0, 1.0, 1.0], back: north}
    foe_spots: []
    openings:
    - {kind: window, edge: [11, 12, south], length: 1, name: ''}
    - {kind: window, edge: [13, 12, south], length: 1, name: ''}
- id: 5
  name: Ward
  kind: ward
  floor: 1
  dark: false
  safe: false
  cuttable: false
  text: The ward has seven beds, and the air tastes of electrode paste. One **sleeper** is tucked in so tightly
    that the mattress has curled. Wearing sleep masks, two **volunteers** lie in bed with their jaws working.
  details:
  - '**Sleeper:** The wristband says No. 9, Joan Washington. She is undead, but harmless even if freed: the sheet
    has broken every limb, and her jaw. A caravan brochure has been propped where she can see it.'
  - '**Volunteers:** Two zombies sit up at any voice, and hunt by ear. Their scalp wires run across the floor: stepping
    over them all takes a test of Stealth.'
  moments:
  - character: Margaret Atkins
    about: Medic
    text: Margaret makes proper dressings from pillowcases and the tape on the trolley. The next treatment she gives
      succeeds without a test.
  finds: []
  foes:
  - name: zombie
    count: 2
  supplies: []
  rects: [[14, 0, 7, 6]]
  plan:
    label: [16.5, 2.0, 1.5, 1.5]
    furniture:
    - {symbol: bed, area: [14.0, 0.0, 1.0, 1.5], back: north}
    - {symbol: bed, area: [15.5, 0.0, 1.0, 1.5], back: north}
    - {symbol: bed, area: [17.0, 0.0, 1.0, 1.5], back: north}
    - {symbol: bed, area: [18.5, 0.0, 1.0, 1.5], back: north}
    - {symbol: bed, area: [20.0, 0.0, 1.0, 1.5], back: north}
    - {symbol: bed, area: [15.5, 4.5, 1.0, 1.5], back: south}
    - {symbol: bed, area: [17.0, 4.5, 1.0, 1.5], back: south}
    - {symbol: sink, area: [20.5, 2.0, 0.5, 0.5], back: east}
    - {symbol: trolley, area: [14.0, 2.0, 0.5, 0.5], back: west}
    marks: []
    foe_spots: [[17.5, 3.5, 1.0, 1.0], [18.0, 2.5, 1.0, 1.0]]
    openings:
    - {kind: window, edge: [20, 1, east], length: 1, name: ''}
    - {kind: window, edge: [20, 4, east], length: 1, name: ''}
    - {kind: window, edge: [15, 0, north], length: 1, name: ''}
    - {kind: window, edge: [17, 0, north], length: 1, name: ''}
    - {kind: window, edge: [19, 0, north], length: 1, name: ''}
- id: 6
  name: Ambulance bay
  kind: ambulance-bay
  floor: 1
  dark: false
  safe: false
  cuttable: false
  text: Wind booms on the bay’s closed shutter, beyond an ambulance with its engine out. Beside the shutter, a yellow
    **override box** blinks over an empty keyhole. One **traffic cone** stands apart from the stack, upright on
    a chalked cross.
  details:
  - '**Override box:** A tag reads “Night porter has key.” With that key, the shutter rises by itself for four turns.
    Sister drops in on the first. On the third, its screech brings one zombie for every two survivors. On the fifth,
    all can roll under without a test, dragging the fallen. A button outside drops it.'
  - '**Traffic cone:** The day and night drivers left things here for each other. Tipping it over reveals a chart
    torn from a clipboard (Handout 4).'
  moments: []
  finds: [handout-4]
  foes: []
  supplies: []
  rects: [[15, 8, 6, 7]]
  plan:
    label: [18.0, 11.0, 2.5, 2.0]
    furniture:
    - {symbol: ambulance, area: [16.0, 10.0, 2.0, 4.0], back: south}
    - {symbol: shelves, area: [20.5, 13.5, 0.5, 1.5], back: east}
    - {symbol: cylinders, area: [15.0, 8.0, 1.0, 0.5], back: north}
    - {symbol: gurney, area: [18.0, 14.5, 1.5, 0.5], back: south}
    marks: []
    foe_spots: []
    openings:
    - {kind: door, edge: [16, 14, south], length: 2, name: Shutter}
- id: 7
  name: Director’s office
  kind: office
  floor: 1
  dark: false
  safe: false
  cuttable: false
  text: Gilt-framed diplomas cover the director’s office, buzzing faintly against the wall. A **body** in a good
    suit lies on the floor, wearing a bib. A china **phrenology head** has a crack running right round its crown.
  details:
  - '**Body:** Dr Nolan has been spoon-fed a whole tin of dry cocoa. One pocket holds an empty Somnus bottle. The
    other holds Sister Carter’s letter to the health inspector, stamped, slit open and never posted.'
  - '**Phrenology head:** The top lifts off, just above Cautiousness. The hollow holds a memo on heavy cream paper
    (Handout 5).'
  moments:
  - character: Margaret Atkins
    about: secret
    text: 'Margaret stole an old man’s pay envelope. A photograph of the theft is pinned up here for all to see,
      with a note: “Gentleman cried. Stop it from the porter’s wages.”'
  finds: [handout-5]
  foes: []
  supplies: []
  rects: [[0, 1, 5, 5]]
  plan:
    label: [1.5, 2.5, 2.5, 2.0]
    furniture:
    - {symbol: desk, area: [0.0, 3.5, 1.5, 1.5], back: west}
    - {symbol: shelves, area: [3.5, 1.0, 1.5, 0.5], back: north}
    - {symbol: cabinet, area: [3.0, 1.0, 0.5, 0.5], back: north}
    - {symbol: sofa, area: [1.5, 1.0, 1.5, 0.5], back: north}
    - {symbol: plant, area: [0.0, 1.0, 0.5, 0.5], back: north}
    marks:
    - {symbol: body, area: [2.0, 4.5, 1.0, 1.0], back: north}
    foe_spots: []
    openings:
    - {kind: window, edge: [1, 1, north], length: 1, name: ''}
    - {kind: window, edge: [3, 1, north], length: 1, name: ''}
    - {kind: window, edge: [0, 2, west], length: 1, name: ''}
    - {kind: window, edge: [0, 4, west], length: 1, name: ''}
- id: 8
  name: Records
  kind: records
  floor: 1
  dark: true
  safe: false
  cuttable: false
  text: Paper dust hangs in the records room and catches in your throat. The **card index** has one drawer hanging
    open, marked DISCHARGED. A long **archive box** on the shelves has been put back label inwards. Elbow deep in
    torn paper, three **patients** are eating their own files.
  details:
  - '**Card index:** Its dividers have never been used. The space behind them holds a brass key, tagged “Pharmacy”.
    Also here: a volunteer’s letter home (Handout 7).'
  - '**Archive box:** The label says “Christmas decorations”. Parting the tinsel uncovers a pocket diary with a
    pencil in its spine (Handout 6).'
  - '**Patients:** Three zombies turn at the rustle of any other page. An armful of paper thrown into a corner takes
    them all there.'
  moments:
  - character: Kenneth Moran
    about: Research
    text: Kenneth grasps the filing system in a minute and pulls the builder’s drawings. Tell the players the name
      of every room on both floors.
  finds: [brass-key, handout-6, handout-7]
  foes:
  - name: zombie
    count: 3
  supplies: []
  rects: [[5, 1, 4, 5]]
  plan:
    label: [6.0, 3.0, 2.0, 1.5]
    furniture:
    - {symbol: desk, area: [5.0, 4.5, 1.5, 1.5], back: west}
    - {symbol: cabinet, area: [8.5, 1.0, 0.5, 0.5], back: east}
    - {symbol: cabinet, area: [8.5, 1.5, 0.5, 0.5], back: east}
    - {symbol: cabinet, area: [8.5, 3.0, 0.5, 0.5], back: east}
    - {symbol: cabinet, area: [8.5, 3.5, 0.5, 0.5], back: east}
    - {symbol: cabinet, area: [8.5, 4.0, 0.5, 0.5], back: east}
    - {symbol: cabinet, area: [8.5, 4.5, 0.5, 0.5], back: east}
    - {symbol: shelves, area: [5.0, 3.0, 0.5, 1.5], back: west}
    marks: []
    foe_spots: [[6.5, 1.5, 1.0, 1.0], [6.5, 4.5, 1.0, 1.0], [5.5, 1.0, 1.0, 1.0]]
    openings: []
- id: 9
  name: Pharmacy
  kind: pharmacy
  floor: 1
  dark: false
  safe: false
  cuttable: false
  text: Spilled capsules pop underfoot all over the pharmacy floor. Dozens of soaked-off **labels** float in a basin
    beside a glue pot. The **fridge** door is held shut with a loop of rubber tubing.
  details:
  - '**Labels:** Half say VACCINE and half SOMNUS. A checklist in Dr Daugherty’s writing is ticked twice: “White
    ampoules (vaccine) to read SALINE. Red ampoules (Somnus) to read VACCINE.”'
  - '**Fridge:** Someone’s yoghurt stands among the suppositories, marked “MINE”. The butter compartment, also marked
    “MINE”, holds a pass card marked “Stairs”, with a bite out of one corner.'
  moments:
  - character: Leroy Gonzalez
    about: secret
    text: Leroy stole two unlabelled pills last week. A matching bottle here shows that they are stimulants. Each
      gives +1 to tests for one fight, then deals 1 damage.
  finds: [pass-card]
  foes: []
  supplies: []
  rects: [[6, 8, 4, 5]]
  plan:
    label: [7.0, 9.5, 2.0, 1.5]
    furniture:
    - {symbol: shelves, area: [6.0, 11.5, 0.5, 1.5], back: west}
    - {symbol: shelves, area: [6.0, 10.0, 0.5, 1.5], back: west}
    - {symbol: shelves, area: [6.0, 8.5, 0.5, 1.5], back: west}
    - {symbol: fridge, area: [6.5, 8.0, 0.5, 0.5], back: north}
    - {symbol: bench, area: [9.0, 8.0, 1.0, 2.0], back: east}
    marks: []
    foe_spots: []
    openings: []
- id: 10
  name: Lower corridor
  kind: lower-corridor
  floor: 2
  dark: false
  safe: false
  cuttable: false
  text: The corridor is floored with black rubber, and squeals when you turn. A **drugs trolley** has been parked
    exactly parallel to the wall. A yellow **protective suit** hangs from a hook, heavy in one leg.
  details:
  - '**Drugs trolley:** It has been laid with a folded cloth, a spoon and one clean wristband for each survivor.
    The steel handle is squeezed flat in two places. Through the wall, someone says “Shh.”'
  - '**Protective suit:** Nobody is in it. It was slit down the back from outside, and somebody has since used it
    as a sack. Upended, it lets fall a first aid kit.'
  moments: []
  finds: []
  foes: []
  supplies:
  - kind: healing
    name: first aid kit
    count: 1
    size: large
    text: a first aid kit
    late: true
  rects: [[4, 6, 15, 2], [4, 8, 2, 5]]
  plan:
    label: [8.0, 6.5, 5.0, 1.0]
    furniture: []
    marks: []
    foe_spots: []
    openings: []
- id: 11
  name: Kennels
  kind: kennels
  floor: 2
  dark: false
  safe: false
  cuttable: true
  text: Egg boxes cover the kennel walls, glued there to soak up barking. One **cage** has a person’s shoes set
    side by side in front of it. A gaunt, **hairless dog** lies caged, holding the door shut with one paw.
  details:
  - '**Cage:** A keeper decided it was safer inside. The straw is pressed into a curled shape, and heaped at the
    back over a double-barrelled shotgun (1d6 + margin; 2 of 2 shells).'
  - '**Hairless dog:** One hellhound has learned that people walk close to shut cages. It springs at a turned back.
    Face it all the way, or drop the latch (Theft).'
  moments: []
  finds: []
  foes:
  - name: hellhound
    count: 1
  supplies:
  - kind: weapon
    name: double-barrelled shotgun
    count: 2
    size: large
    text: a double-barrelled shotgun (1d6 + margin; 2 of 2 shells)
    late: true
  rects: [[4, 1, 6, 5]]
  plan:
    label: [6.0, 3.0, 2.0, 1.5]
    furniture:
    - {symbol: cage, area: [4.0, 1.0, 1.0, 1.0], back: north}
    - {symbol: cage, area: [5.0, 1.0, 1.0, 1.0], back: north}
    - {symbol: cage, area: [6.0, 1.0, 1.0, 1.0], back: north}
    - {symbol: cage, area: [7.0, 1.0, 1.0, 1.0], back: north}
    - {symbol: cage, area: [8.0, 1.0, 1.0, 1.0], back: north}
    - {symbol: cage, area: [9.0, 1.0, 1.0, 1.0], back: north}
    - {symbol: sink, area: [9.5, 3.0, 0.5, 0.5], back: east}
    - {symbol: shelves, area: [9.5, 3.5, 0.5, 1.5], back: east}
    marks: []
    foe_spots: [[8.0, 3.0, 1.0, 1.0]]
    openings: []
- id: 12
  name: Grow room
  kind: grow-room
  floor: 2
  dark: false
  safe: false
  cuttable: false
  text: This indoor garden smells of sage, with something like liver underneath. A **pump sprayer** lies dripping
    beside something like a burnt glove. A tall **sack of bone meal** has been opened and stapled shut again.
  details:
  - '**Pump sprayer:** It holds six squirts of weedkiller. On the nozzle hangs the skin of a long hand, nails and
    all, shrivelled where the drips touched it. Sister tried to tidy the sprayer away, once.'
  - '**Sack of bone meal:** It has no maker’s name, and there is a dental filling in the meal. Digging well down
    turns up a typed record of a telephone call (Handout 8).'
  moments: []
  finds: [handout-8]
  foes: []
  supplies: []
  rects: [[6, 8, 6, 5]]
  plan:
    label: [8.0, 10.0, 2.5, 1.5]
    furniture:
    - {symbol: planter, area: [6.0, 11.5, 1.0, 1.5], back: south}
    - {symbol: planter, area: [7.5, 11.5, 1.0, 1.5], back: south}
    - {symbol: planter, area: [9.0, 11.5, 1.0, 1.5], back: south}
    - {symbol: tank, area: [6.0, 10.0, 1.0, 1.0], back: west}
    marks: []
    foe_spots: []
    openings: []
- id: 13
  name: Isolation
  kind: cells
  floor: 2
  dark: false
  safe: false
  cuttable: false
  text: Four cells line this isolation ward, which smells of starch and bad meat. A panel of **wall padding** has
    been picked loose along the bottom. A **nurse’s cape** hangs in the far corner, a long way off the floor.
  details:
  - '**Wall padding:** It was done with fingernails, one stitch at a time. An arm pushed up behind it to the shoulder
    touches a hoard of crusts and a chart headed with the number 13 (Handout 9). Also here: a kevlar vest (armour
    3).'
  - '**Nurse’s cape:** Sister Carter is wearing it, unless she is out and has left it on a hook. Her skin has dried
    tight as a satchel, and her belt goes round twice. She checks her watch, then points at the floor. Anyone not
    lying down by next turn is attacked.'
  moments:
  - character: Deborah Sanders
    about: Psychology
    text: Deborah sees from the worn floor how deep the bedtime routine went. Once tonight, calling “Lights out”
      makes any zombies stand still for a turn.
  finds: [handout-9]
  foes:
  - name: Sister Carter
    count: 1
  supplies:
  - kind: armour
    name: kevlar vest
    count: 1
    size: large
    text: a kevlar vest (armour 3)
    late: true
  rects: [[10, 0, 9, 6]]
  plan:
    label: [13.5, 2.0, 2.5, 1.5]
    furniture:
    - {symbol: cell, area: [10.0, 0.0, 1.5, 2.0], back: north}
    - {symbol: cell, area: [11.5, 0.0, 1.5, 2.0], back: north}
    - {symbol: cell, area: [13.0, 0.0, 1.5, 2.0], back: north}
    - {symbol: cell, area: [14.5, 0.0, 1.5, 2.0], back: north}
    - {symbol: trolley, area: [16.0, 0.0, 0.5, 0.5], back: north}
    - {symbol: sink, area: [16.5, 0.0, 0.5, 0.5], back: north}
    marks: []
    foe_spots: [[14.0, 3.5, 1.0, 1.0]]
    openings: []
- id: 14
  name: Laboratory
  kind: laboratory
  floor: 2
  dark: true
  safe: false
  cuttable: false
  text: The air in this laboratory is so dry that your lips split. A **dead chemist** lies face down, with a pillow
    slipped under her head. Four **packers** in brown overalls pass an empty beaker along, each sniffing it.
  details:
  - '**Dead chemist:** Dr Daugherty died crawling towards the cold store. Somebody took her pulse, and pressed to
    the bone. The stopwatch in her other hand says eleven seconds.'
  - '**Packers:** Four zombies attack when they smell something better, at 3 m. A splash of bench alcohol on the
    clothes hides a person for one crossing.'
  moments:
  - character: Deborah Sanders
    about: secret
    text: Deborah willed her body to Benway. Empty jars here bear her name and next week’s date, one for each organ.
      The bone saw laid ready beside them serves as a cleaver.
  finds: []
  foes:
  - name: zombie
    count: 4
  supplies: []
  rects: [[12, 8, 7, 6]]
  plan:
    label: [15.0, 10.0, 2.5, 1.5]
    furniture:
    - {symbol: bench, area: [13.0, 10.0, 2.0, 1.0], back: north}
    - {symbol: bench, area: [14.0, 12.0, 2.0, 1.0], back: north}
    - {symbol: hood, area: [12.0, 8.0, 1.0, 1.5], back: west}
    - {symbol: desk, area: [12.0, 12.5, 1.5, 1.5], back: west}
    - {symbol: sink, area: [18.5, 13.5, 0.5, 0.5], back: east}
    - {symbol: fridge, area: [12.0, 9.5, 0.5, 0.5], back: west}
    - {symbol: shelves, area: [16.0, 13.5, 1.5, 0.5], back: south}
    marks:
    - {symbol: body, area: [13.5, 11.0, 1.0, 1.0], back: north}
    foe_spots:
    - [14.5, 9.0, 1.0, 1.0]
    - [17.5, 10.0, 1.0, 1.0]
    - [16.0, 12.5, 1.0, 1.0]
    - [16.0, 11.5, 1.0, 1.0]
    openings: []
- id: 15
  name: Boiler room
  kind: plant-room
  floor: 2
  dark: true
  safe: false
  cuttable: false
  text: This boiler room reeks of diesel, and the floor hums through your shoes. A **dead porter** lies under a
    blanket, with a cup of tea within reach. Someone has slit the quilted jacket of a **tank** and laced it up again.
  details:
  - '**Dead porter:** Terry Yates has a broken neck and freshly combed hair. Clipped to his belt is the key to the
    shutter in the ambulance bay, on a yellow tag. The tea was made tonight, and the china has a bite out of it.'
  - '**Tank:** The lacing is a bootlace, tied in a double bow. The padding is as warm as a loaf, and has been tucked
    round an iron door wheel, stencilled “Cold store”. Also here: 6 rounds for a double-barrelled shotgun.'
  moments: []
  finds: [shutter_key, wheel]
  foes: []
  supplies:
  - kind: ammunition
    name: double-barrelled shotgun
    count: 6
    size: small
    text: 6 rounds for a double-barrelled shotgun
    late: true
  rects: [[19, 5, 6, 6]]
  plan:
    label: [21.0, 7.0, 1.5, 2.0]
    furniture:
    - {symbol: boiler, area: [19.0, 5.0, 2.0, 1.5], back: north}
    - {symbol: generator, area: [23.5, 5.0, 1.5, 1.0], back: north}
    - {symbol: bench, area: [23.0, 10.0, 2.0, 1.0], back: south}
    - {symbol: tank, area: [21.5, 10.0, 1.0, 1.0], back: south}
    - {symbol: tank, area: [24.0, 8.5, 1.0, 1.0], back: east}
    marks:
    - {symbol: body, area: [21.5, 5.5, 1.0, 1.0], back: north}
    foe_spots: []
    openings: []
- id: 16
  name: Cold store
  kind: cold-store
  floor: 2
  dark: true
  safe: false
  cuttable: false
  text: This steel-lined cold store smells like ice cubes kept too long. One small **padded case** has been strapped
    shut with surgical tape. One **gas cylinder** is leaking a white fog that pools round your ankles.
  details:
  - '**Padded case:** It holds syringes, red ampoules marked VACCINE and white ones marked SALINE. Each colour has
    one per player and one extra. Inside the lid: “Thirty more outpatients. A hospital could copy the vaccine from
    one whole dose.”'
  - '**Gas cylinder:** It holds nitrogen. Anyone who kneels in the fog for long grows giddy and takes 1 damage.
    Closing the valve needs a sleeve pulled over the hand.'
  moments:
  - character: Irene Finley
    about: Search
    text: Irene sees where the frost has grown back thinner. Point out everything hidden in this room, at no cost
      in time.
  finds: [vaccine]
  foes: []
  supplies: []
  rects: [[12, 14, 5, 3]]
  plan:
    label: [13.5, 15.0, 2.5, 1.5]
    furniture:
    - {symbol: shelves, area: [12.0, 15.5, 0.5, 1.5], back: west}
    - {symbol: fridge, area: [12.0, 14.0, 0.5, 0.5], back: north}
    - {symbol: cylinders, area: [16.0, 16.5, 1.0, 0.5], back: south}
    marks: []
    foe_spots: []
    openings: []
doors:
- rooms: [1, 8]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: 8
  one_way: false
  lock:
    letter: F
    name: Bolted door
    look: Bolted on the side of the records room (room 8). Once drawn, it is a way back.
    bypass: Break it down. Loud and slow, and on a failed test of Labouring it does 1d3 damage.
    reasoning: ''
    hint: ''
  edge: [8, 2, east]
  area: null
- rooms: [2, 1]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [12, 5, south]
  area: null
- rooms: [2, 3]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [2, 8, north]
  area: null
- rooms: [2, 4]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [11, 8, north]
  area: null
- rooms: [2, 5]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [14, 5, south]
  area: null
- rooms: [2, 6]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [19, 8, north]
  area: null
- rooms: [2, 7]
  kind: door
  needs: [handout-1, handout-4]
  code: '8051'
  secret: false
  opens_from: null
  one_way: false
  lock:
    letter: A
    name: Keypad
    look: A four-figure keypad, wiped clean. Three wrong codes sound a buzzer, which is loud.
    bypass: Batter the door in. Loud and slow, and on a failed test of Labouring it does 1 damage.
    reasoning: Handout 1 asks for No. 9’s pulse on arrival, then on the first night without dreams. Handout 4 gives
      80 and 51.
    hint: Two pulses make four figures. When did No. 9 first have no dream to tell?
  edge: [1, 5, south]
  area: null
- rooms: [2, 8]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: 8
  one_way: false
  lock:
    letter: E
    name: Bolted door
    look: Bolted on the side of the records room (room 8). Once drawn, it is a way back.
    bypass: Break it down. Loud and slow, and on a failed test of Labouring it does 1d3 damage.
    reasoning: ''
    hint: ''
  edge: [8, 5, south]
  area: null
- rooms: [2, 9]
  kind: door
  needs: [brass-key]
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock:
    letter: B
    name: Deadlock
    look: A brass deadlock, with a draught through the keyhole that smells of pennies.
    bypass: Kick it in. Loud, and on a failed test of Labouring it also does 1d3 damage.
    reasoning: ''
    hint: ''
  edge: [8, 8, north]
  area: null
- rooms: [2, 10]
  kind: stairs
  needs: [pass-card]
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock:
    letter: C
    name: Card reader
    look: A door painted to match the wall. It has no handle, only a slot for a card.
    bypass: Take it off its hinges. Loud and slow, and on a failed test of Mechanic it falls for 1d3 damage.
    reasoning: ''
    hint: ''
  edge: [4, 8, north]
  area: [4, 8, 2, 4]
- rooms: [6, 15]
  kind: lift
  needs: []
  code: null
  secret: false
  opens_from: 15
  one_way: false
  lock:
    letter: G
    name: Goods lift
    look: Dead until its gate is shut from inside the boiler room (room 15). Then it runs both ways, and takes everyone.
    bypass: Cut through the jammed car, which counts as six slow actions and does 1d3 damage to each who fails a
      test of Climb.
    reasoning: ''
    hint: ''
  edge: null
  area: [19, 9, 2, 2]
- rooms: [7, 8]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [5, 2, west]
  area: null
- rooms: [10, 11]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [5, 5, south]
  area: null
- rooms: [10, 12]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [7, 8, north]
  area: null
- rooms: [10, 13]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [17, 5, south]
  area: null
- rooms: [10, 14]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [13, 8, north]
  area: null
- rooms: [10, 15]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [19, 7, west]
  area: null
- rooms: [13, 11]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [9, 2, east]
  area: null
- rooms: [14, 12]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [11, 11, east]
  area: null
- rooms: [14, 16]
  kind: door
  needs: [wheel]
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock:
    letter: D
    name: Missing wheel
    look: A steel door with a ratchet, and a clean ring in the dirt where its wheel was.
    bypass: Turn the spindle by hand. Slow, and 1d3 damage to the palms, or 1 damage with a test of Labouring.
    reasoning: ''
    hint: ''
  edge: [15, 14, north]
  area: null
items:
- id: brass-key
  name: brass key
- id: pass-card
  name: pass card
- id: wheel
  name: door wheel
- id: vaccine
  name: the vaccine
- id: shutter_key
  name: the shutter key
handouts:
- id: handout-1
  kind: note
  title: The chemist changes the code
  heading: ''
  subheading: ''
  fields: {}
  text: |-
    Nolan,

    You have now asked me for the code to the director’s office four times, at a cost of six minutes. I have changed it to something you can look up.

    Take No. 9’s pulse on the night of arrival. Follow it with No. 9’s pulse on the first night without a dream. Four figures.

    This will oblige you to read a patient’s chart. I am told doctors do.
  signed: Daugherty, 7 Feb
  stamp: ''
  scribble: ''
- id: handout-2
  kind: diary
  title: The porter’s night book
  heading: Night porter’s book
  subheading: ''
  fields: {}
  text: |-
    6 Feb. “On leave”, my foot. They have Sister in a cell. Took her tea down. She ate the cup.

    12 Feb. Took her tea straight from spraying weeds in the grow room. She touched my cuff and her fingers smoked. Never heard her raise her voice before. She scrubbed and scrubbed.

    Later. Washed twice and said sorry. Have left the sprayer with the plants.

    13 Feb. She is out. Going down to have a word. Have got the shutter key. Not taking the weedkiller. Nineteen years is nineteen years.
  signed: T. Yates
  stamp: ''
  scribble: ''
- id: handout-3
  kind: cutting
  title: The local paper
  heading: Nice work if you can nap
  subheading: Fenwick Cross Echo, Tuesday 9 February 1999
  fields: {}
  text: |-
    Over thirty local people rolled up their sleeves at Fenwick Cross Clinic yesterday for a slow-acting sleep remedy. “This will buy the pram,” said one new father, waving his envelope.

    Twelve live-in volunteers have been taking the medicine for three weeks. None was awake to comment.

    Is there an antidote for oversleeping? “There is a little,” said Dr Daugherty of Benway Research. “Any hospital could copy it from one full dose, in six days. Do not print that.”

    Neighbours have again complained about the dogs.
  signed: ''
  stamp: ''
  scribble: ''
- id: handout-4
  kind: chart
  title: No. 9’s night chart
  heading: Night observations
  subheading: ''
  fields:
    Volunteer: No. 9
    Name: Joan Washington
  text: |-
    18 Jan. Arrived. Pulse 80. Dreamed of a caravan. Told me all about it.

    29 Jan. Pulse 69. Has dreamed every night so far. Tonight, of being planted.

    30 Jan. Pulse 51. No dream. Says it was like being put away in a drawer.

    3 Feb. Pulse 32, taken twice. No dream. Nobody should be chatting with a pulse like that. Asked if the liver could be served less cooked.
  signed: Sister Carter
  stamp: ''
  scribble: ''
- id: handout-5
  kind: memo
  title: Orders from Benway
  heading: Benway Research
  subheading: ''
  fields:
    To: Dr Daugherty
    From: Trials Office
    Date: Saturday 13 February 1999
  text: |-
    A cure is bad for the product. As we said last week, a courier will call on Wednesday 17 February for every ampoule marked VACCINE, and will burn them. Make no more.

    Your objection has been read. So has your order for glue and blank labels, which we do not understand.

    Stores also ask why your stocktake shows no red ampoules of Somnus, and a sudden supply of saline in white ones. We have never sent you saline.
  signed: ''
  stamp: Confidential
  scribble: Let them burn the reds, then.
- id: handout-6
  kind: diary
  title: Sister’s last entries
  heading: Sister Carter. Private.
  subheading: ''
  fields: {}
  text: |-
    Monday 1 February. No. 11 cut his thumb a week ago and it has not begun to heal. This is no sleeping draught.

    Wednesday 3 February. Have written to the health inspector. Told Dr Nolan so, as I do not go behind backs. Letter is in the post tray.

    Thursday 4 February. The director could not have been nicer. Made me cocoa, the first in eleven years, and stood there until I finished it. It tasted of sage.

    4 a.m. Cannot find my pulse. Will finish the round and look again.
  signed: ''
  stamp: ''
  scribble: ''
- id: handout-7
  kind: note
  title: No. 9 writes home
  heading: Friday 12 February
  subheading: ''
  fields: {}
  text: |-
    Dear Tilda,

    Four more days and the caravan is ours! I am cold all the time but eating like a horse.

    I have a job! The Benway doctor wanted steady hands and no questions, so I have been gluing labels on little glass bottles. SALINE on the white ones and VACCINE on the red. I said, funny, these reds smell just like our bedtime medicine. She said if ever I am offered the choice, take the salt water.

    Love to the dog. I keep thinking about the dog.
  signed: Mum (No. 9)
  stamp: ''
  scribble: ''
- id: handout-8
  kind: transcript
  title: The director rings Benway
  heading: Benway Research, line monitoring
  subheading: Friday 5 February 1999, 7.05 a.m.
  fields: {}
  text: |-
    Nolan: The matter of the letter is resolved.
    Benway: How much did you give her?
    Nolan: The bottle. It was a large mug.
    Benway: That is a month’s course.
    Nolan: I thought she would simply slip away. I have a loan, you know. I had it all worked out, with a wreath.
    Benway: And has she slipped away?
    Nolan: At five. Then at half past she got up and did the bedpans.
    Benway: Put her downstairs. Say she is on leave.
  signed: ''
  stamp: File copy
  scribble: ''
- id: handout-9
  kind: chart
  title: The chemist’s notes on Sister
  heading: Subject 13
  subheading: ''
  fields:
    Formerly: Night sister
    Observer: Dr Daugherty
  text: |-
    5 Feb. No pulse. Walks. Has made the bed 41 times.

    10 Feb. Tissue sample has put out roots.

    12 Feb. Day seven. Rot has stopped. Skin now turns a scalpel, and is nearer bark than leather. One drop of common weedkiller went through the sample and left a hole. Subject climbs. Ignored an assistant who had fainted, except to cover him up.

    13 Feb. Subject has been looking at the air vent for six hours.
  signed: ''
  stamp: Benway only
  scribble: ''
revelations:
- text: Dr Nolan poisoned Sister Carter’s cocoa with Somnus, to stop her reporting the trial to the health inspector.
  clues: [7, 8, 12]
  via: [Body, Handout 6, Handout 8]
- text: Weedkiller burns Sister far worse than any weapon, and she stops to scrub it off.
  clues: [3, 12, 13]
  via: [Handout 2, Pump sprayer, Handout 9]
- text: The real vaccine is in the white ampoules marked SALINE. The red ones marked VACCINE are Somnus.
  clues: [7, 8, 9]
  via: [Handout 5, Handout 7, Labels]
- text: Thirty more townspeople had the same injection. A hospital could copy the vaccine for them from one unused
    dose.
  clues: [1, 4, 16]
  via: [Appointment book, Handout 3, Padded case]
wandering:
- text: The ceiling speakers chime, and a recorded voice asks all volunteers to lie down now. All over the building,
    heavy things do. The party has one minute to move unnoticed.
  foes: []
- text: A stain spreads overhead and begins to drip on someone’s shoulder, warm. Unless it is washed off or the
    garment left behind, the next creature met goes for that person first.
  foes: []
- text: One zombie crawls in, patting the floor for the spectacles that hang round her neck. She finds ankles by
    touch. Stand on something, or slide her anything with lenses.
  foes:
  - name: zombie
    count: 1
- text: Three zombies in white coats make their round, stopping at whoever is most hurt. If that person lies still
    and the others stand back, they nod and move on.
  foes:
  - name: zombie
    count: 3
- text: One zombie in a taxi driver’s cap backs in, pulling a wheelchair that is no longer there. Hold the door
    for him and he goes straight through.
  foes:
  - name: zombie
    count: 1
- text: One hound trots in with a jawbone, looking for somewhere to bury it. It attacks anyone standing in a corner.
    The middle of the room is safe.
  foes:
  - name: hound
    count: 1
creatures:
- name: Sister Carter
  plural: Sister Carter
  kind: ghoul
  roles: [hunter, boss]
  tags: [body horror]
  about: A zombie that has lasted a week. It has dried out, grown nails and teeth, and become as clever as a fox.
    It hides, and listens.
  stats:
    chance: 5
    chance_roll: null
    talents: [stealth, eavesdrop, climb]
    rating: 1d6
    grapples: false
    pounces: false
    infects: true
- name: zombie
  plural: zombies
  kind: ''
  roles: [horde]
  tags: [corpses]
  about: A person, a few days into Somnus. The skin slides and blisters, and only hunger and a few habits are left.
    It waits in dark corners.
  stats:
    chance: 3
    chance_roll: 1d3+1
    talents: [grapple, stealth]
    rating: 1d3
    grapples: true
    pounces: false
    infects: false
- name: hound
  plural: hounds
  kind: ''
  roles: [pack]
  tags: [animals]
  about: A test dog, raw in patches and wet all over. It follows a scent for hours and never barks until it has
    you down.
  stats:
    chance: 2
    chance_roll: 1d3
    talents: [stealth, track]
    rating: 1d6
    grapples: false
    pounces: true
    infects: false
- name: hellhound
  plural: hellhounds
  kind: ''
  roles: [stalker]
  tags: [animals]
  about: A hound that has lasted a week. It is bald, nearly black and all ribs, and its bite carries Somnus.
  stats:
    chance: 3
    chance_roll: 1d3+1
    talents: [stealth, track]
    rating: 1d6
    grapples: false
    pounces: true
    infects: true
players_map:
  name: Fire escape plan
  text: |-
    On hearing the alarm, leave by the nearest exit. Do not stop for belongings.
    Do not wake the patients. Staff will see to them.
    The stairs lead only to stores, and are not an escape route.
    Assemble in the car park and wait to be counted.
playtest: null
