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
length: standard
forks:
  culprit: technician
  weakness: strobe
  twist: watched
  puzzle: service
year: 1994
date: Wednesday 23 February 1994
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
truth: 'The sleep study was the drug firm Benway’s trial of Somnus, which makes zombies. Taking it for a sedative,
  Timothy the technician dosed the night nurse, Sister Carter. A week in a cell made Sister a ghoul. Two nights
  ago she got out and did the drug round: the twelve volunteers and most of the staff are dead or walking. The survivors
  and thirty other outpatients had a slow dose, which takes hold at midnight. Timothy, bitten and hiding, rang for
  help. There is vaccine for the party, and one extra dose. Benway is filming it all, and has guards waiting outside.'
goal:
  text: Take the vaccine from the cold store (room 16), find the porter’s shutter key in the basement, and leave
    through the ambulance bay (room 4).
  needs: [vaccine, shutter_key]
opening: 'It was easy money: one injection at Fenwick Cross Clinic, a week ago. Since then the skin round it has
  gone grey. Tonight their technician telephoned. “You have until midnight, then it spreads. The only vaccine is
  downstairs, in the cold store. Come armed. The police won’t…” The call cut off. So here you are, at nine on Wednesday
  23 February, wiping your feet and gripping a makeshift weapon. Steel grilles drop over every way out.'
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
  text: If Timothy gets the extra dose, he lives, confesses, and takes the blame for Benway. Next week, thirty people
    in Fenwick Cross get up in the night.
- name: Thirty chances
  text: If a hospital gets the extra dose, copies save 1d6×5 outpatients. Timothy asks to be locked in to turn,
    and says through the door that it seems fair.
- name: Collected
  text: If Benway’s guards catch anyone outside, that survivor wakes cured, in a room without windows, wearing a
    numbered wristband. Benway keeps any dose they had.
threat:
  name: Sister Carter
  room: 12
  about: A ghoul for three days, a night sister for twenty-two years. She attacks whoever is out of bed. Shamming
    sleep (Acting) gets each person tucked in and left, once.
  weakness: The test lamp’s flicker locks her muscles. Firing it within 3 m takes a turn and no test. She loses
    her next two turns; attacks meanwhile are at +1, and her Chance does not reduce their damage. The battery holds
    three bursts, and needs three turns between them.
  procedure: 'Until clock step 3 she will not leave the isolation ward (room 12), even to chase. Then she moves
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
  text: The extra dose cannot be split. Timothy turns tomorrow without it, and shows the bite on seeing it. Or a
    hospital could copy it in six days, for the thirty outpatients. A survivor can give up their dose to do both,
    but turns before the copy is ready unless they pass a test.
- name: The van
  text: Six armed Benway guards wait beyond the shutter, too many to fight. Unplugging the transmitter on the ground
    floor sends them round to the front for the night. Leading Sister out scatters them. Otherwise each survivor
    escapes on a test of Stealth or Athletics, or is collected.
cast:
- name: Sister Arlene Carter
  job: Night sister
  age: 55
  born: 31 May 1938
  about: Twenty-two years on nights without a day’s sickness. Tall, exact and kinder than she sounded. She could
    not abide a patient out of bed.
  fate: A ghoul since Sunday, in the isolation ward (room 12). She was dosed on 12 February, and was a zombie by
    morning.
- name: Dr Bonnie Nolan
  job: Director
  age: 50
  born: 9 March 1943
  about: Bought the clinic on borrowed money, then rented the basement to Benway. Called the patients “our guests”
    and never learned their names.
  fate: Dead in the director’s office (room 9), holding the drugged flask that she used to keep Timothy quiet.
- name: Dr Susan Bray
  job: Benway’s chemist
  age: 43
  born: 24 March 1950
  about: Ran the trial, and made one small batch of vaccine. Timed everything with a stopwatch, including conversations.
  fate: Dead in the laboratory (room 11). She studied Sister instead of helping her, and ran too late.
- name: Timothy Doyle
  job: Sleep technician
  age: 31
  born: 9 April 1962
  about: Glued the wires to the volunteers’ heads and watched the pens move. Took the job because it came with a
    chair.
  fate: Bitten, and will not leave without vaccine. He drugged Sister’s flask to get a night alone with some faked
    records.
- name: Rodney Randall
  job: Night porter
  age: 53
  born: 8 April 1940
  about: Shared a pot of tea with Sister at three every morning for nineteen years. Went on taking it down to the
    cell.
  fate: Dead in the basement, with the shutter key. He went down on Monday night to talk Sister back to bed.
- name: Kathleen Tate
  job: Volunteer No. 9
  age: 71
  born: 6 September 1922
  about: A retired telephone engineer, saving for a caravan. Cheerful, nosy, and the only volunteer who read the
    consent form.
  fate: Undead since Monday in the ward (room 5), and tucked in too tightly to do any harm.
living:
  name: Timothy Doyle
  room: 7
  wants: A dose of vaccine, “just as a precaution”, fetched by somebody else. Will wait in the security office if
    escorted there, then join the run for the shutter.
  voice: Whispers, apologises, and gives the exact time of everything. “Sorry. Could you not stand up quite so much?
    She doesn’t like people being up.”
  knows: The thing downstairs was Sister Carter, and shamming sleep fooled her once. The porter took the shutter
    key down. Timothy has never seen the vaccine, and missed the memo about the keypad’s code.
  hides: The bite on his arm, and what he put in Sister’s flask. Shown the flask or Handout 9, he tells everything.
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
    games: 0
  gear:
  - name: hatchet
  - name: rope (10 m)
  - name: Your first hospital name badge
  reason: You had not slept properly for years, and the injection worked. It has been the best week of your life.
    You very nearly did not come tonight.
  ties:
  - name: Jacqueline Finley
    text: had left one piece out of a jigsaw, so you helped. Things have been cool since.
  - name: Deborah Sanders
    text: ran from a goose. You think of it whenever you need cheering up.
  - name: Larry Moran
    text: sold you a piano that would not go up the stairs. It lives in your hall.
  secret: On the night of the injection you took a second pay envelope from the tray. It was meant for the old man
    behind you.
  payoff: ''
- name: Jacqueline Finley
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
  description: Jacqueline is tall and heavy, with a low voice that hums in the teacups. She wears navy blue, with
    a folded handkerchief that is strictly for lending. Wind and weather have given her cheeks a permanent shine.
    She volunteers before hearing the end of the sentence.
  stats:
    chance: 3
    talents: [search, weapon (handguns), interrogation, weapon (cudgels)]
    ability: evade
    out_at: 7
    dead_at: 10
    games: 0
  gear:
  - name: iron bar
  - name: rope (10 m)
  - name: School photograph from an unsolved case
  reason: You spent the injection money on a birthday present, which is wrapped and hidden at home. The birthday
    is in nine days. You mean to hand it over yourself.
  ties:
  - name: Margaret Atkins
    text: put the last piece in a jigsaw that had taken you all winter.
  - name: Deborah Sanders
    text: plays chess with you by post. Your neighbour has been supplying your moves.
  - name: Larry Moran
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
    games: 0
  gear:
  - name: cleaver
  - name: flashlight
  - name: Pupil’s drawing of you, unflattering
  reason: You had the injection to pay for the class trip. You are due in front of twenty-eight pupils next week,
    and you will not go near them like this.
  ties:
  - name: Margaret Atkins
    text: saw you run from a goose, and has been decent about it.
  - name: Jacqueline Finley
    text: has played chess with you by post for a year, and is clearly a genius.
  - name: Larry Moran
    text: does an impression of you. You walked in on it, and it was very good.
  secret: You ticked a box on the form that leaves your body to Benway. It paid a little extra, and you thought
    it was funny.
  payoff: ''
- name: Larry Moran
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
  description: Larry is very short and has a voice that reaches the back of any hall. He wears blue overalls with
    a second layer stitched over the knees. His forehead has a dent that matches the corner of the family piano.
    Threats only bring him one step closer.
  stats:
    chance: 3
    talents: [research, persuade, lockpicking, weapon (axes)]
    ability: aim
    out_at: 7
    dead_at: 10
    games: 0
  gear:
  - name: axe
  - name: cigarette lighter
  - name: Your name in printer’s lead
  reason: You had the injection for a light piece, six hundred words on napping for money. Your editor spiked it
    after one call from a lawyer. Now you want the cure and the story.
  ties:
  - name: Margaret Atkins
    text: bought your piano. You moved it together, and your back has not forgiven either of you.
  - name: Jacqueline Finley
    text: wrote you a long apology that you have not answered. You reread it often.
  - name: Deborah Sanders
    text: walked in on your impression of her. You only do people you’re fond of.
  secret: They recorded you during your paid nap. You talk in your sleep, and you know what about. You want that
    tape.
  payoff: ''
- name: Neville Gonzalez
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
  description: Neville has a slender build and the long fingers that piano teachers notice. He has worn thumb holes
    through both cuffs of a brown jersey. The scar through his upper lip makes him look about to say something.
    He gives strangers a wrong name until they have earned the right one.
  stats:
    chance: 2
    talents: [mechanic, chemistry, repair, climb, weapon (axes)]
    ability: tough
    out_at: 5
    dead_at: 7
    games: 0
  gear:
  - name: axe
  - name: rope (10 m)
  - name: Misshapen reject that resembles a duck
  reason: You came back two days ago to complain about your injection, and were told to wait. You fell asleep in
    a corner. Voices have just woken you, and a stranger’s weapon lies at your feet.
  ties: []
  secret: You pocketed an unlabelled bottle from a trolley last week. It holds two pills. You have not dared to
    take one, or to throw them away.
  payoff: ''
- name: Patrick Lawrence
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
  description: Of medium height and build, Patrick can borrow almost anyone’s coat. Even the soles of his black
    shoes have been polished. A thick silver mane sweeps back from his forehead, and he is vain of it. He asks how
    you know that, and waits for a source.
  stats:
    chance: 4
    talents: [botany, psychology, weapon (hatchets)]
    ability: aim
    out_at: 9
    dead_at: 13
    games: 0
  gear:
  - name: hatchet
  - name: backpack
  - name: Lavender in a muslin bag
  reason: You got the same call, armed yourself and came an hour sooner, by a side window that now has a grille
    on it. You have been hiding behind this room’s door ever since.
  ties: []
  secret: You had the injection under a false name, which you took from a gravestone. You have started answering
    to it.
  payoff: ''
start: 1
exit: 4
floors:
- name: Ground floor
  level: 0
  public: true
  terrain:
    lawn: [[8, 8, 4, 5], [8, 2, 4, 4]]
- name: Basement
  level: -1
  public: false
  terrain: {}
rooms:
- id: 1
  name: Reception
  kind: reception
  floor: 1
  dark: false
  cramped: false
  outdoors: null
  passage: false
  hidden: false
  safe: false
  cuttable: false
  text: Reception is got up like a hotel lobby, but smells of disinfectant. A **coat** on the floor has been tucked
    in, with hospital corners. An **appointment book** lies open, with one page torn out.
  details:
  - '**Coat:** It was dropped by someone running. Whoever smoothed it afterwards left five slits in the cloth with
    each stroke, and put a paper cup of water beside the collar.'
  - '**Appointment book:** These are the people injected on 16 February. The survivors were on the missing page.
    Thirty others remain, from all over Fenwick Cross: a baker, twins, a school bus driver. Nobody has rung them.'
  moments:
  - character: Patrick Lawrence
    about: secret
    text: Patrick had the injection under a false name. A wreath has come early, with that name on Benway’s card.
      The first hounds met shy from its lilies, and lose a turn.
  - character: Larry Moran
    about: Persuade
    text: Behind the counter, Larry finds the voice that tells people to take a seat. Once tonight it halts any
      zombies in earshot for a turn.
  finds: []
  foes: []
  supplies: []
  rects: [[16, 8, 6, 5]]
  plan:
    label: [18.0, 10.0, 2.5, 1.5]
    furniture:
    - {symbol: counter, area: [18.0, 8.0, 2.0, 1.5], back: north}
    - {symbol: cabinet, area: [16.0, 8.0, 0.5, 0.5], back: north}
    - {symbol: seats, area: [20.0, 12.5, 2.0, 0.5], back: south}
    - {symbol: plant, area: [16.5, 8.0, 0.5, 0.5], back: north}
    - {symbol: seats, area: [16.0, 12.5, 2.0, 0.5], back: south}
    - {symbol: plant, area: [17.0, 8.0, 0.5, 0.5], back: north}
    - {symbol: table, area: [16.5, 9.5, 1.5, 1.5], back: north}
    - {symbol: vending, area: [21.0, 8.0, 1.0, 0.5], back: north}
    - {symbol: seats, area: [18.5, 11.5, 2.0, 0.5], back: north}
    marks: []
    foe_spots: []
    openings:
    - {kind: door, edge: [18, 12, south], length: 2, name: Front doors}
- id: 2
  name: Corridor
  kind: corridor
  floor: 1
  dark: false
  cramped: false
  outdoors: null
  passage: true
  hidden: false
  safe: false
  cuttable: false
  text: The corridor smells of floor polish and, lower down, of meat. A **light switch** has been pressed so hard
    that the wall has cracked. One **ceiling tile** sags, with a shoe print on the wall beneath it.
  details:
  - '**Light switch:** Scratches run down to it from the ceiling, where the tiles are smudged with white shoe polish.
    Whoever pressed it was hanging upside down.'
  - '**Ceiling tile:** It can be reached with a boost from a friend. When it tips, down come a pint of grit and
    a revolver (1d6+1; 1 of 6 rounds). Also here: a first aid kit.'
  moments: []
  finds: []
  foes: []
  supplies:
  - kind: weapon
    name: revolver
    count: 1
    size: large
    text: a revolver (1d6+1; 1 of 6 rounds)
    late: false
  - kind: healing
    name: first aid kit
    count: 1
    size: large
    text: a first aid kit
    late: false
  rects: [[6, 6, 21, 2], [20, 2, 2, 4], [4, 6, 2, 2]]
  plan:
    label: [10.5, 6.5, 3.5, 1.0]
    furniture:
    - {symbol: wheelchair, area: [26.5, 6.0, 0.5, 0.5], back: north}
    - {symbol: seats, area: [7.0, 6.0, 2.0, 0.5], back: north}
    - {symbol: plant, area: [26.0, 6.0, 0.5, 0.5], back: north}
    - {symbol: plant, area: [24.5, 6.0, 0.5, 0.5], back: north}
    marks: []
    foe_spots: []
    openings: []
- id: 3
  name: Pharmacy
  kind: pharmacy
  floor: 1
  dark: false
  cramped: false
  outdoors: null
  passage: false
  hidden: false
  safe: false
  cuttable: false
  text: The pharmacy reeks of cherry cough syrup. A chunky **hand lamp** has been turned to face the wall. A long
    **white coat** lies bundled under the bench, tied by its sleeves. Two **nurses** hand a bottle to and fro, each
    peering at the label.
  details:
  - '**Hand lamp:** It is a battery strobe for brain tests, with charge for three bursts. Nail marks circle it,
    and stop an arm’s length short. Taped to the grip: “Stops Sister dead. Get close. Keep CHARGED.”'
  - '**White coat:** The collar is torn away and the rest is spotless. Untied, the bundle spills a memo on heavy
    cream paper (Handout 1).'
  - '**Nurses:** Two zombies are checking a dose, and attack if it is interrupted. Any other bottle put in a free
    hand keeps them busy for minutes.'
  moments:
  - character: Neville Gonzalez
    about: secret
    text: Neville stole two unlabelled pills last week. A matching bottle here shows that they are stimulants. Each
      gives +1 to tests for one fight, then deals 1 damage.
  finds: [handout-1]
  foes:
  - name: zombie
    count: 2
  supplies: []
  rects: [[12, 8, 4, 5]]
  plan:
    label: [12.5, 9.5, 2.5, 1.5]
    furniture:
    - {symbol: shelves, area: [12.5, 8.0, 1.5, 0.5], back: north}
    - {symbol: shelves, area: [15.5, 9.5, 0.5, 1.5], back: east}
    - {symbol: fridge, area: [12.0, 12.5, 0.5, 0.5], back: south}
    - {symbol: bench, area: [12.5, 12.0, 2.0, 1.0], back: south}
    - {symbol: shelves, area: [15.5, 8.0, 0.5, 1.5], back: east}
    - {symbol: cabinet, area: [12.0, 8.0, 0.5, 0.5], back: north}
    - {symbol: cabinet, area: [15.5, 12.0, 0.5, 0.5], back: east}
    - {symbol: worktop, area: [12.0, 9.0, 0.5, 2.0], back: west}
    - {symbol: shelves, area: [14.5, 11.0, 0.5, 1.5], back: west}
    marks: []
    foe_spots: [[13.5, 11.0, 1.0, 1.0], [12.5, 11.0, 1.0, 1.0]]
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
  text: Your footsteps echo round the bay, where an ambulance sits wheelless on bricks. Beside the shutter, a yellow
    **override box** blinks over an empty keyhole. A long **crew coat** hangs from the wing mirror, buttoned up
    and bulging.
  details:
  - '**Override box:** A tag reads “Night porter has key.” With that key, the shutter rises by itself for four turns.
    Sister drops in on the first. On the third, its screech brings one zombie for every two survivors. On the fifth,
    all can roll under without a test, dragging the fallen. A button outside drops it.'
  - '**Crew coat:** Its hem is knotted to make a sack. Someone meant to grab it on the way out. Unbuttoning it reveals
    a pocket diary with a pencil in its spine (Handout 2). Also here: a page from the porter’s night book (Handout
    3).'
  moments: []
  finds: [handout-2, handout-3]
  foes: []
  supplies: []
  rects: [[0, 0, 8, 6], [0, 6, 4, 2]]
  plan:
    label: [0.5, 2.0, 2.5, 2.0]
    furniture:
    - {symbol: ambulance, area: [3.0, 1.0, 2.0, 4.0], back: north}
    - {symbol: shelves, area: [6.5, 0.0, 1.5, 0.5], back: north}
    - {symbol: cylinders, area: [0.0, 6.0, 0.5, 1.0], back: west}
    - {symbol: workbench, area: [7.0, 1.0, 1.0, 2.0], back: east}
    - {symbol: lockers, area: [0.0, 4.5, 0.5, 1.5], back: west}
    - {symbol: lockers, area: [0.0, 3.0, 0.5, 1.5], back: west}
    - {symbol: drums, area: [7.0, 5.0, 1.0, 1.0], back: east}
    - {symbol: crates, area: [3.0, 7.0, 1.0, 1.0], back: south}
    - {symbol: crates, area: [1.0, 7.0, 1.0, 1.0], back: south}
    - {symbol: wheelchair, area: [3.5, 6.0, 0.5, 0.5], back: east}
    marks: []
    foe_spots: []
    openings:
    - {kind: door, edge: [3, 0, north], length: 2, name: Shutter}
- id: 5
  name: Ward
  kind: ward
  floor: 1
  dark: true
  cramped: false
  outdoors: null
  passage: false
  hidden: false
  safe: false
  cuttable: false
  text: Cork tiles line the ward and swallow the ends of your words. One **sleeper** is tucked in so tightly that
    the mattress has curled. A striped **sponge bag** hangs from a drip hook.
  details:
  - '**Sleeper:** The wristband says No. 9, Kathleen Tate. She is undead, but harmless even if freed: the sheet
    has broken every limb, and her jaw. A caravan brochure has been propped where she can see it.'
  - '**Sponge bag:** The toothbrush has been worn down to the plastic. A zipped side pocket holds a list with a
    drawing of a cake (Handout 4). Also here: a volunteer’s letter home (Handout 5).'
  moments:
  - character: Jacqueline Finley
    about: secret
    text: 'Jacqueline hid some brandy here last week. It has gained a label: “Patient’s own. Return on discharge.”
      Poured on a wound, it gives +1 to a test of Medic, twice.'
  - character: Margaret Atkins
    about: Medic
    text: Margaret makes proper dressings from pillowcases and the tape on the trolley. The next treatment she gives
      succeeds without a test.
  finds: [handout-4, handout-5]
  foes: []
  supplies: []
  rects: [[0, 8, 8, 7]]
  plan:
    label: [3.0, 11.0, 1.5, 1.5]
    furniture:
    - {symbol: bed, area: [0.5, 13.5, 1.0, 1.5], back: south}
    - {symbol: bed, area: [0.5, 8.0, 1.0, 1.5], back: north}
    - {symbol: bed, area: [2.0, 13.5, 1.0, 1.5], back: south}
    - {symbol: bed, area: [3.5, 13.5, 1.0, 1.5], back: south}
    - {symbol: bed, area: [3.5, 8.0, 1.0, 1.5], back: north}
    - {symbol: bed, area: [5.0, 13.5, 1.0, 1.5], back: south}
    - {symbol: sink, area: [0.0, 14.5, 0.5, 0.5], back: south}
    - {symbol: trolley, area: [1.5, 14.5, 0.5, 0.5], back: south}
    - {symbol: bed, area: [5.0, 8.0, 1.0, 1.5], back: north}
    - {symbol: bed, area: [6.5, 13.5, 1.0, 1.5], back: south}
    - {symbol: desk, area: [6.5, 11.5, 1.5, 1.5], back: east}
    - {symbol: wheelchair, area: [7.5, 9.0, 0.5, 0.5], back: east}
    - {symbol: wheelchair, area: [7.5, 9.5, 0.5, 0.5], back: east}
    - {symbol: cabinet, area: [7.5, 13.0, 0.5, 0.5], back: east}
    - {symbol: cabinet, area: [7.5, 11.0, 0.5, 0.5], back: east}
    - {symbol: cabinet, area: [7.5, 10.5, 0.5, 0.5], back: east}
    - {symbol: armchair, area: [0.0, 12.0, 1.0, 1.0], back: west}
    - {symbol: armchair, area: [0.0, 11.0, 1.0, 1.0], back: west}
    - {symbol: cylinders, area: [0.0, 9.5, 0.5, 1.0], back: west}
    marks: []
    foe_spots: []
    openings:
    - {kind: window, edge: [0, 10, west], length: 1, name: ''}
    - {kind: window, edge: [0, 12, west], length: 1, name: ''}
    - {kind: window, edge: [1, 14, south], length: 1, name: ''}
    - {kind: window, edge: [4, 14, south], length: 1, name: ''}
    - {kind: window, edge: [6, 14, south], length: 1, name: ''}
    - {kind: window, edge: [7, 10, east], length: 1, name: ''}
    - {kind: window, edge: [7, 13, east], length: 1, name: ''}
- id: 6
  name: Security
  kind: security
  floor: 1
  dark: false
  cramped: false
  outdoors: null
  passage: false
  hidden: false
  safe: true
  cuttable: false
  text: In the security office, the door closes with a deep, well-oiled clunk. An **intercom** breathes softly,
    above switches labelled in sticking plaster. A **camera** swivels to follow you, above a humming grey box.
  details:
  - '**Intercom:** Once per clock step, a listener can learn what is moving in any one room, and where Sister is.
    She never comes in here. It was the porter’s room, so she knocks, waits ten minutes, and goes back downstairs.'
  - '**Camera:** Its cable runs to the grey box, which is a Benway transmitter. An earpiece murmurs: “Group two
    is in. We take them at the shutter. If we lose the picture, everyone round to the front.” The box has an ordinary
    plug.'
  moments:
  - character: Larry Moran
    about: secret
    text: Larry was taped talking in his sleep, and the tape starts playing here. Unless he stops it (a test of
      Athletics) or smashes it (loud), ask the player what everyone hears.
  finds: []
  foes: []
  supplies: []
  rects: [[12, 2, 4, 4]]
  plan:
    label: [12.5, 3.0, 2.5, 1.5]
    furniture:
    - {symbol: console, area: [12.0, 5.0, 2.0, 1.0], back: south}
    - {symbol: lockers, area: [12.0, 2.0, 0.5, 1.5], back: west}
    - {symbol: cot, area: [14.5, 2.0, 1.5, 0.5], back: north}
    - {symbol: cabinet, area: [14.0, 2.0, 0.5, 0.5], back: north}
    - {symbol: cabinet, area: [13.5, 2.0, 0.5, 0.5], back: north}
    - {symbol: cabinet, area: [13.0, 2.0, 0.5, 0.5], back: north}
    - {symbol: shelves, area: [15.5, 3.0, 0.5, 1.5], back: east}
    marks: []
    foe_spots: []
    openings: []
- id: 7
  name: Laundry
  kind: linen
  floor: 1
  dark: false
  cramped: true
  outdoors: null
  passage: false
  hidden: false
  safe: false
  cuttable: false
  text: Soap powder squeaks like snow on the laundry floor. A young **technician** in a foil blanket is pointing
    a mop at you. A bandaged **hot pipe** knocks three times, spits scalding water, and rests. A big red **laundry
    sack** has been tied off and marked BURN.
  details:
  - '**Technician:** Timothy Doyle rang for help, and has lived for two days on glucose tablets. He has Chance 3,
    will not fight, and keeps his left arm under a coat. He has taken 6 damage, so 1 more knocks him out.'
  - '**Hot pipe:** Anyone who passes without watching it first tests Athletics or takes 1 damage. Counting the knocks
    is slow but sure. A test of Repair stops it.'
  - '**Laundry sack:** The warning was meant to keep people out. The sack contains clean pyjamas and a memo with
    a tea ring on it (Handout 6). Also here: a newspaper cutting (Handout 7).'
  moments: []
  finds: [handout-6, handout-7]
  foes: []
  supplies: []
  rects: [[16, 2, 4, 4]]
  plan:
    label: [17.0, 3.5, 2.0, 1.5]
    furniture:
    - {symbol: shelves, area: [19.5, 2.0, 0.5, 1.5], back: east}
    - {symbol: washer, area: [19.5, 3.5, 0.5, 0.5], back: east}
    - {symbol: washer, area: [19.5, 4.0, 0.5, 0.5], back: east}
    - {symbol: trolley, area: [19.5, 5.5, 0.5, 0.5], back: south}
    - {symbol: washer, area: [16.0, 2.0, 0.5, 0.5], back: west}
    - {symbol: washer, area: [16.0, 2.5, 0.5, 0.5], back: west}
    - {symbol: washer, area: [16.0, 3.0, 0.5, 0.5], back: west}
    - {symbol: worktop, area: [17.0, 2.0, 2.0, 0.5], back: north}
    - {symbol: clothes-rail, area: [18.0, 5.0, 1.5, 0.5], back: north}
    marks:
    - {symbol: person, area: [18.0, 2.5, 1.0, 1.0], back: north}
    - {symbol: hazard, area: [17.0, 5.0, 1.0, 1.0], back: north}
    foe_spots: []
    openings: []
- id: 8
  name: Records
  kind: records
  floor: 1
  dark: true
  cramped: false
  outdoors: null
  passage: false
  hidden: false
  safe: false
  cuttable: true
  text: The records room’s six steel cabinets give back a faint, tinny echo. A big **pencil sharpener** on the wall
    has its drawer in crooked. Elbow deep in torn paper, three **patients** are eating their own files.
  details:
  - '**Pencil sharpener:** The drawer comes out in a puff of cedar shavings, and spills a notebook and pen.'
  - '**Patients:** Three zombies turn at the rustle of any other page. An armful of paper thrown into a corner takes
    them all there.'
  moments: []
  finds: []
  foes:
  - name: zombie
    count: 3
  supplies:
  - kind: tool
    name: notebook and pen
    count: 1
    size: small
    text: a notebook and pen
    late: false
  rects: [[22, 8, 5, 5]]
  plan:
    label: [23.5, 9.5, 2.0, 1.5]
    furniture:
    - {symbol: desk, area: [25.5, 9.0, 1.5, 1.5], back: east}
    - {symbol: cabinet, area: [26.5, 12.5, 0.5, 0.5], back: east}
    - {symbol: cabinet, area: [26.5, 12.0, 0.5, 0.5], back: east}
    - {symbol: cabinet, area: [26.5, 11.5, 0.5, 0.5], back: east}
    - {symbol: shelves, area: [22.0, 8.0, 0.5, 1.5], back: west}
    - {symbol: cabinet, area: [26.5, 11.0, 0.5, 0.5], back: east}
    - {symbol: cabinet, area: [26.5, 10.5, 0.5, 0.5], back: east}
    - {symbol: cabinet, area: [26.5, 8.5, 0.5, 0.5], back: east}
    - {symbol: shelves, area: [23.0, 8.5, 1.5, 0.5], back: north}
    - {symbol: copier, area: [22.0, 9.5, 0.5, 1.0], back: west}
    marks: []
    foe_spots: [[22.5, 10.0, 1.0, 1.0], [24.0, 11.0, 1.0, 1.0], [25.0, 11.0, 1.0, 1.0]]
    openings: []
- id: 9
  name: Director’s office
  kind: office
  floor: 1
  dark: true
  cramped: false
  outdoors: null
  passage: false
  hidden: false
  safe: false
  cuttable: false
  text: The director’s office smells of leather, peppermints and stale sweat. A **body** lies under a neat blanket,
    hugging a tartan flask. A curtain has been pulled down and spread on the **sofa**.
  details:
  - '**Body:** Dr Nolan died holding Sister Carter’s flask. It has a label in the director’s writing: “Somnus in
    the dregs. Timothy was seen filling it. Keep this, and he will sign anything.”'
  - '**Sofa:** Somebody slept here for a week, facing the door. Within reach of the dent, the gap behind the cushions
    holds a crowbar, taped to a note that reads “Lower corridor. Only if I ask in my own voice”.'
  moments:
  - character: Margaret Atkins
    about: secret
    text: 'Margaret stole an old man’s pay envelope. A photograph of the theft is pinned up here for all to see,
      with a note: “Gentleman cried. Stop it from the porter’s wages.”'
  finds: [crowbar]
  foes: []
  supplies: []
  rects: [[22, 0, 5, 6]]
  plan:
    label: [23.0, 2.0, 3.0, 2.0]
    furniture:
    - {symbol: desk, area: [25.5, 0.5, 1.5, 1.5], back: east}
    - {symbol: shelves, area: [22.0, 5.5, 1.5, 0.5], back: south}
    - {symbol: cabinet, area: [23.5, 5.5, 0.5, 0.5], back: south}
    - {symbol: sofa, area: [24.0, 0.0, 1.5, 0.5], back: north}
    - {symbol: armchair, area: [22.0, 4.0, 1.0, 1.0], back: west}
    - {symbol: armchair, area: [22.0, 3.0, 1.0, 1.0], back: west}
    - {symbol: bookcase, area: [26.5, 4.0, 0.5, 2.0], back: east}
    marks:
    - {symbol: body, area: [23.5, 1.0, 1.0, 1.0], back: north}
    foe_spots: []
    openings:
    - {kind: window, edge: [23, 0, north], length: 1, name: ''}
    - {kind: window, edge: [25, 0, north], length: 1, name: ''}
    - {kind: window, edge: [26, 1, east], length: 1, name: ''}
    - {kind: window, edge: [26, 4, east], length: 1, name: ''}
- id: 10
  name: Lower corridor
  kind: lower-corridor
  floor: 2
  dark: false
  cramped: false
  outdoors: null
  passage: true
  hidden: false
  safe: false
  cuttable: false
  text: The air down here is thick as breath, and the corridor smells of sage. A **drugs trolley** has been parked
    exactly parallel to the wall. Bare **footprints** in dried blood go along the wall, all on tiptoe.
  details:
  - '**Drugs trolley:** It has been laid with a folded cloth, a spoon and one clean wristband for each survivor.
    The steel handle is squeezed flat in two places. Through the wall, someone says “Shh.”'
  - '**Footprints:** They pause outside every door, where the blood is thicker, and then go on. Whoever made them
    was trying not to wake anybody.'
  moments: []
  finds: []
  foes: []
  supplies: []
  rects: [[6, 6, 16, 2], [20, 2, 2, 4], [4, 6, 2, 2]]
  plan:
    label: [14.0, 6.5, 5.0, 1.0]
    furniture:
    - {symbol: gurney, area: [7.0, 6.0, 1.5, 0.5], back: north}
    - {symbol: trolley, area: [21.5, 6.5, 0.5, 0.5], back: east}
    marks:
    - {symbol: trail, area: [13.0, 6.0, 2.0, 0.5], back: north}
    foe_spots: []
    openings: []
- id: 11
  name: Laboratory
  kind: laboratory
  floor: 2
  dark: false
  cramped: false
  outdoors: null
  passage: false
  hidden: false
  safe: false
  cuttable: false
  text: Black benches cross this laboratory, every one of them tacky to the touch. A **dead chemist** lies face
    down, with a pillow slipped under her head. The glass of the **fume hood** is pulled down on a blonde ponytail.
    Three **dogs** with wires in their scalps take turns pressing a pedal.
  details:
  - '**Dead chemist:** Dr Bray died crawling towards the cold store. Somebody took her pulse, and pressed to the
    bone. The stopwatch in her other hand says eleven seconds.'
  - '**Fume hood:** Somebody cut herself free with scissors, in a hurry. Raising the glass lets out a breath of
    vinegar and uncovers a brass key, tied to a cork inked “Cold store, PUT IT BACK”. Also here: a chart headed
    with the number 13 (Handout 8).'
  - '**Dogs:** Three hounds are waiting for pellets, and attack if anyone nears the pedal. A handful of anything
    small, scattered, keeps their heads down.'
  moments:
  - character: Deborah Sanders
    about: secret
    text: Deborah willed her body to Benway. Empty jars here bear her name and next week’s date, one for each organ.
      The bone saw laid ready beside them serves as a cleaver.
  finds: [brass-key, handout-8]
  foes:
  - name: hound
    count: 3
  supplies: []
  rects: [[0, 0, 8, 6]]
  plan:
    label: [2.5, 2.0, 3.0, 1.5]
    furniture:
    - {symbol: bench, area: [1.5, 1.0, 2.0, 1.0], back: north}
    - {symbol: bench, area: [4.0, 4.0, 2.0, 1.0], back: north}
    - {symbol: hood, area: [0.0, 4.5, 1.0, 1.5], back: west}
    - {symbol: desk, area: [6.5, 0.0, 1.5, 1.5], back: north}
    - {symbol: sink, area: [6.0, 0.0, 0.5, 0.5], back: north}
    - {symbol: fridge, area: [1.5, 5.5, 0.5, 0.5], back: south}
    - {symbol: shelves, area: [0.0, 3.0, 0.5, 1.5], back: west}
    - {symbol: bench, area: [2.0, 4.5, 2.0, 1.0], back: north}
    - {symbol: shelves, area: [0.0, 1.5, 0.5, 1.5], back: west}
    - {symbol: shelves, area: [0.0, 0.0, 0.5, 1.5], back: west}
    - {symbol: tank, area: [7.0, 5.0, 1.0, 1.0], back: south}
    - {symbol: tank, area: [3.5, 0.0, 1.0, 1.0], back: north}
    - {symbol: cylinders, area: [7.5, 3.0, 0.5, 1.0], back: east}
    marks:
    - {symbol: body, area: [2.0, 3.5, 1.0, 1.0], back: north}
    foe_spots: [[5.5, 2.5, 1.0, 1.0], [1.0, 2.5, 1.0, 1.0], [4.0, 1.0, 1.0, 1.0]]
    openings: []
- id: 12
  name: Isolation
  kind: cells
  floor: 2
  dark: false
  cramped: false
  outdoors: null
  passage: false
  hidden: false
  safe: false
  cuttable: false
  text: The isolation ward is padded so thickly that your footsteps arrive late. A **heat lamp** has dropped on
    its cable into a wide puddle, and is buzzing. Toothbrushes stand along the **sink**, chewed down to the handles.
    A **nurse’s cape** hangs in the far corner, a long way off the floor.
  details:
  - '**Heat lamp:** Whoever steps in the wet tests Athletics to fall clear, or takes 1d3 damage. A dry pole lifts
    it out. Cutting the power (Electrical) leaves the room dark.'
  - '**Sink:** Its pedestal is hollow, and a tile at the back is stuck on with toothpaste. The gap holds sugar lumps
    and a note folded very small (Handout 9).'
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
  supplies: []
  rects: [[0, 8, 8, 7]]
  plan:
    label: [3.0, 10.5, 2.5, 1.5]
    furniture:
    - {symbol: cell, area: [0.0, 13.0, 1.5, 2.0], back: south}
    - {symbol: cell, area: [0.0, 8.0, 1.5, 2.0], back: north}
    - {symbol: cell, area: [1.5, 13.0, 1.5, 2.0], back: south}
    - {symbol: cell, area: [1.5, 8.0, 1.5, 2.0], back: north}
    - {symbol: trolley, area: [3.0, 8.0, 0.5, 0.5], back: north}
    - {symbol: sink, area: [3.5, 8.0, 0.5, 0.5], back: north}
    - {symbol: gurney, area: [0.0, 11.0, 0.5, 1.5], back: west}
    - {symbol: shower, area: [7.0, 14.0, 1.0, 1.0], back: east}
    - {symbol: gurney, area: [5.0, 9.0, 1.5, 0.5], back: north}
    - {symbol: gurney, area: [4.0, 14.0, 1.5, 0.5], back: north}
    - {symbol: cabinet, area: [7.5, 13.5, 0.5, 0.5], back: east}
    - {symbol: cabinet, area: [7.5, 13.0, 0.5, 0.5], back: east}
    marks:
    - {symbol: hazard, area: [2.0, 11.0, 1.0, 1.0], back: north}
    foe_spots: [[4.5, 12.0, 1.0, 1.0]]
    openings: []
- id: 13
  name: Tape room
  kind: observation
  floor: 2
  dark: true
  cramped: false
  outdoors: null
  passage: false
  hidden: false
  safe: false
  cuttable: true
  text: This stuffy room holds thousands of taped nights, and smells of warm plastic. One row of **tapes** stands
    further out from the wall than the rest. Two **people in nightclothes** sit cross-legged before a screen, watching
    themselves sleep.
  details:
  - '**Tapes:** Their spines all say NO CHANGE, until the last, which is blank. The gap behind them hides a box
    of 6 rounds for a double-barrelled shotgun.'
  - '**People in nightclothes:** Two zombies turn on whoever blocks the view. Crawling keeps the party below it.
    The tape has about five minutes to run.'
  moments: []
  finds: []
  foes:
  - name: zombie
    count: 2
  supplies:
  - kind: ammunition
    name: double-barrelled shotgun
    count: 6
    size: small
    text: a box of 6 rounds for a double-barrelled shotgun
    late: true
  rects: [[8, 8, 4, 5]]
  plan:
    label: [8.5, 10.0, 2.5, 1.5]
    furniture:
    - {symbol: console, area: [11.0, 8.0, 1.0, 2.0], back: east}
    - {symbol: shelves, area: [10.5, 12.5, 1.5, 0.5], back: south}
    - {symbol: table, area: [8.0, 8.0, 1.5, 1.5], back: north}
    - {symbol: shelves, area: [11.5, 10.5, 0.5, 1.5], back: east}
    - {symbol: cabinet, area: [8.0, 11.5, 0.5, 0.5], back: west}
    - {symbol: cabinet, area: [8.0, 11.0, 0.5, 0.5], back: west}
    - {symbol: cabinet, area: [8.0, 10.5, 0.5, 0.5], back: west}
    marks: []
    foe_spots: [[9.5, 9.0, 1.0, 1.0], [9.5, 12.0, 1.0, 1.0]]
    openings: []
- id: 14
  name: Grow room
  kind: grow-room
  floor: 2
  dark: false
  cramped: false
  outdoors: null
  passage: false
  hidden: false
  safe: false
  cuttable: false
  text: This indoor garden smells of sage, with something like liver underneath. A **dead porter** lies under a
    blanket, with a cup of tea within reach. A taut **fishing line** runs over the rim of the tank, down into green
    feed.
  details:
  - '**Dead porter:** Rodney Randall has a broken neck and freshly combed hair. Clipped to his belt is the key to
    the shutter in the ambulance bay, on a yellow tag. The tea was made tonight, and the china has a bite out of
    it.'
  - '**Fishing line:** It comes up heavy, with something like hair on it. On the end, sealed in three rubbish bags,
    someone has sunk a kevlar vest (armour 3).'
  moments: []
  finds: [shutter_key]
  foes: []
  supplies:
  - kind: armour
    name: kevlar vest
    count: 1
    size: large
    text: a kevlar vest (armour 3)
    late: true
  rects: [[12, 8, 8, 5]]
  plan:
    label: [14.5, 9.5, 2.5, 1.5]
    furniture:
    - {symbol: planter, area: [12.5, 11.5, 1.0, 1.5], back: south}
    - {symbol: planter, area: [14.0, 11.5, 1.0, 1.5], back: south}
    - {symbol: planter, area: [14.0, 8.0, 1.0, 1.5], back: north}
    - {symbol: tank, area: [19.0, 12.0, 1.0, 1.0], back: east}
    - {symbol: planter, area: [15.5, 11.5, 1.0, 1.5], back: south}
    - {symbol: planter, area: [15.5, 8.0, 1.0, 1.5], back: north}
    - {symbol: planter, area: [17.0, 11.5, 1.0, 1.5], back: south}
    - {symbol: planter, area: [17.0, 8.0, 1.0, 1.5], back: north}
    - {symbol: planter, area: [18.5, 8.0, 1.0, 1.5], back: north}
    - {symbol: worktop, area: [19.5, 10.0, 0.5, 2.0], back: east}
    - {symbol: barrel, area: [19.5, 9.5, 0.5, 0.5], back: east}
    - {symbol: barrel, area: [18.0, 12.5, 0.5, 0.5], back: south}
    marks:
    - {symbol: body, area: [17.0, 10.0, 1.0, 1.0], back: north}
    foe_spots: []
    openings: []
- id: 15
  name: Morgue
  kind: morgue
  floor: 2
  dark: false
  cramped: false
  outdoors: null
  passage: false
  hidden: false
  safe: false
  cuttable: true
  text: Cold rolls off the steel in this morgue and finds your wrists. A stack of flat **cardboard coffins** leans
    on the wall, one already folded. One **body drawer** has a bootlace tied to its inside handle.
  details:
  - '**Cardboard coffins:** They were ordered by the gross. The folded one has been used as a cupboard, for an umbrella,
    a cushion and a first aid kit.'
  - '**Body drawer:** Someone living hid in here and pulled it shut. They have gone, leaving a rolled jumper for
    a pillow and a double-barrelled shotgun (1d6 + margin; 2 of 2 shells).'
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
  - kind: weapon
    name: double-barrelled shotgun
    count: 2
    size: large
    text: a double-barrelled shotgun (1d6 + margin; 2 of 2 shells)
    late: true
  rects: [[20, 8, 7, 5]]
  plan:
    label: [22.5, 10.0, 2.0, 1.5]
    furniture:
    - {symbol: slab, area: [20.5, 9.5, 1.5, 1.0], back: west}
    - {symbol: drawers, area: [25.0, 8.0, 2.0, 1.0], back: north}
    - {symbol: sink, area: [20.0, 12.5, 0.5, 0.5], back: west}
    - {symbol: trolley, area: [26.5, 9.5, 0.5, 0.5], back: east}
    - {symbol: slab, area: [24.5, 11.5, 1.5, 1.0], back: west}
    - {symbol: drawers, area: [23.0, 8.0, 2.0, 1.0], back: north}
    - {symbol: gurney, area: [20.0, 11.0, 0.5, 1.5], back: west}
    - {symbol: gurney, area: [20.0, 8.0, 0.5, 1.5], back: west}
    - {symbol: worktop, area: [22.5, 12.5, 2.0, 0.5], back: south}
    - {symbol: cabinet, area: [22.5, 8.0, 0.5, 0.5], back: north}
    - {symbol: cabinet, area: [22.0, 8.0, 0.5, 0.5], back: north}
    marks: []
    foe_spots: []
    openings: []
- id: 16
  name: Cold store
  kind: cold-store
  floor: 2
  dark: false
  cramped: false
  outdoors: null
  passage: false
  hidden: false
  safe: false
  cuttable: false
  text: Rime squeaks under your shoes on the cold store’s ribbed floor. One small **padded case** has been strapped
    shut with surgical tape. One **gas cylinder** is leaking a white fog that pools round your ankles.
  details:
  - '**Padded case:** It holds syringes and ampoules of vaccine: one per player, and one extra. Written inside the
    lid: “All there is. Thirty more outpatients to treat. A hospital could copy it from one whole dose.”'
  - '**Gas cylinder:** It holds nitrogen. Anyone who kneels in the fog for long grows giddy and takes 1 damage.
    Closing the valve needs a sleeve pulled over the hand.'
  moments:
  - character: Jacqueline Finley
    about: Search
    text: Jacqueline sees where the frost has grown back thinner. Point out everything hidden in this room, at no
      cost in time.
  finds: [vaccine]
  foes: []
  supplies: []
  rects: [[8, 2, 4, 4]]
  plan:
    label: [9.0, 3.5, 3.0, 1.5]
    furniture:
    - {symbol: shelves, area: [11.5, 2.0, 0.5, 1.5], back: east}
    - {symbol: fridge, area: [11.5, 5.5, 0.5, 0.5], back: east}
    - {symbol: cylinders, area: [8.0, 5.0, 0.5, 1.0], back: west}
    - {symbol: shelves, area: [8.0, 2.5, 0.5, 1.5], back: west}
    - {symbol: fridge, area: [11.5, 5.0, 0.5, 0.5], back: east}
    - {symbol: crates, area: [10.0, 5.0, 1.0, 1.0], back: south}
    - {symbol: crates, area: [9.0, 5.0, 1.0, 1.0], back: south}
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
  edge: [20, 7, south]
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
  edge: [15, 11, east]
  width: 1
  area: null
- rooms: [1, 8]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [22, 11, west]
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
  edge: [14, 8, north]
  width: 1
  area: null
- rooms: [2, 4]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [6, 5, south]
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
  edge: [7, 8, north]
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
  edge: [14, 5, south]
  width: 1
  area: null
- rooms: [2, 7]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [16, 5, south]
  width: 1
  area: null
- rooms: [2, 8]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [25, 8, north]
  width: 1
  area: null
- rooms: [2, 9]
  kind: door
  needs: [handout-6, handout-4]
  code: '3105'
  secret: false
  opens_from: null
  one_way: false
  lock:
    letter: A
    name: Keypad
    look: Steel bars and a four-figure keypad, wiped clean. Three wrong codes sound a buzzer, which is loud.
    bypass: Batter the bolt from its socket. Loud and slow, and on a failed test of Labouring it does 1 damage.
    reasoning: Handout 6 says to use the birthday of whoever has worked here longest, day then month. In Handout
      4 that is Sister Carter, born on 31 May.
    hint: Who has been here longest, and when do they get their cake?
  edge: [25, 5, south]
  width: 1
  area: null
- rooms: [2, 10]
  kind: stairs
  needs: [crowbar]
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock:
    letter: B
    name: Boarded up
    look: Boards bar the way, tight enough to need a crowbar. Each has a date pencilled on it, a day apart.
    bypass: Work the boards loose by hand. Slow, and the nails do 1d3 damage, or 1 damage with a test of Repair.
    reasoning: ''
    hint: ''
  edge: null
  width: 1
  area: [20, 2, 2, 4]
- rooms: [2, 10]
  kind: lift
  needs: []
  code: null
  secret: false
  opens_from: 10
  one_way: false
  lock:
    letter: D
    name: Stalled lift
    look: Dead until its gate is shut from the side of the lower corridor (room 10). Then it runs both ways, and
      takes everyone.
    bypass: Climb the shaft. It counts as six slow actions, and each who fails a test of Climb takes 1d3 damage.
    reasoning: ''
    hint: ''
  edge: null
  width: 1
  area: [4, 6, 2, 2]
- rooms: [4, 5]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [2, 8, north]
  width: 1
  area: null
- rooms: [10, 11]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [6, 5, south]
  width: 1
  area: null
- rooms: [10, 12]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [6, 8, north]
  width: 1
  area: null
- rooms: [10, 13]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [10, 8, north]
  width: 1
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
  width: 1
  area: null
- rooms: [10, 15]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [21, 8, north]
  width: 1
  area: null
- rooms: [11, 16]
  kind: door
  needs: [brass-key]
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock:
    letter: C
    name: Deadlock
    look: The way is shut with a brass deadlock. Its keyhole has been plugged with chewed paper, still damp.
    bypass: Kick until the bolt tears out. Loud, and on a failed test of Labouring it also does 1d3 damage.
    reasoning: ''
    hint: ''
  edge: [8, 4, west]
  width: 1
  area: null
- rooms: [12, 13]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [8, 12, west]
  width: 1
  area: null
items:
- id: crowbar
  name: crowbar
- id: brass-key
  name: brass key
- id: vaccine
  name: the vaccine
- id: shutter_key
  name: the shutter key
handouts:
- id: handout-1
  kind: memo
  title: Orders from Benway
  heading: Benway Research
  subheading: ''
  fields:
    To: Dr Bray
    From: Trials Office
    Date: Friday 18 February 1994
  text: |-
    We wish to see how motivated outpatients perform against Subject 13.

    On Wednesday 23 February, a junior employee will be allowed to warn one page of the list. The building will close behind them. Please leave the vaccine where it is, as an incentive.

    Our team will watch from the van, and collect any finishers at the shutter in the ambulance bay. Should the transmitter fail, they will move to the front doors and await instructions.

    Arrangements for your own departure will follow.
  signed: ''
  stamp: Confidential
  scribble: Follow WHEN?
- id: handout-2
  kind: diary
  title: Sister’s last entries
  heading: Sister Carter. Private.
  subheading: ''
  fields: {}
  text: |-
    Wednesday 9 February. Three volunteers have had exactly the same night’s sleep, down to a cough. Somebody is copying the traces.

    Friday 11 February. Told young Timothy that I shall go through every record tomorrow night. No need for tears, I said.

    Saturday 12 February. Timothy filled my flask for me, unasked, and would not look at me. I think the child is sorry. It tasted of sage, but I drank it all so as not to hurt his feelings.

    4 a.m. Cannot find my pulse. Will finish the round and look again.
  signed: ''
  stamp: ''
  scribble: ''
- id: handout-3
  kind: diary
  title: The porter’s night book
  heading: Night porter’s book
  subheading: ''
  fields: {}
  text: |-
    14 Feb. “On leave”, my foot. They have Sister in a cell. Took her tea down. She ate the cup.

    18 Feb. She got me by the sleeve. They were testing her with that flickering hand lamp, and when it came close she went stiff as an ironing board. I undid her fingers one at a time.

    19 Feb. Tried my flashlight. No good. It has to be the proper lamp, which lives upstairs.

    21 Feb. She is out. Going down to have a word. Have got the shutter key. Not taking the lamp. It hurts her.
  signed: R. Randall
  stamp: ''
  scribble: ''
- id: handout-4
  kind: roster
  title: The cake list
  heading: Cake club, nights
  subheading: Pay in weekly or do without. No coconut. Visitors from Benway count as staff if they eat any.
  fields: {}
  text: |-
    Name | Birthday | Years here | Cake
    Dr Nolan | 9 March | Eleven | Shop-bought
    Rodney Randall | 8 April | Nineteen | Ginger
    Timothy Doyle | 9 April | Two | Any, sorry
    Sister Carter | 31 May | Twenty-two | Plain, no fuss
    Dr Bray | 24 March | None | Declines
  signed: ''
  stamp: ''
  scribble: ''
- id: handout-5
  kind: note
  title: No. 9 writes home
  heading: Sunday 20 February
  subheading: ''
  fields: {}
  text: |-
    Dear Connie,

    Four more days and the caravan is ours! I am cold all the time but eating like a horse.

    You know I can’t leave a wire alone. These cameras run to a transmitter, and it talks to a van parked behind the ambulance shutter. I had a listen. Six fellows, and they aren’t here for us. They expect “group two” on Wednesday, and have been counting handcuffs.

    I pulled the plug for a lark and they all tore round to the front. Stayed there till morning!

    Love to the dog. I keep thinking about the dog.
  signed: Mum (No. 9)
  stamp: ''
  scribble: ''
- id: handout-6
  kind: memo
  title: The director changes the code
  heading: Fenwick Cross Clinic
  subheading: ''
  fields:
    To: All staff
    From: Dr Nolan
    Date: Thursday 3 February 1994
    Subject: The keypad
  text: |-
    Once again I have found the code for the director’s office written on the wall beside it. Our guests can read.

    I have therefore chosen one that needs no writing down. It is the birthday of whoever has worked here longest: day, then month, two figures each. I hope this will be taken as a tribute, and in place of this year’s pay review.
  signed: B. Nolan
  stamp: ''
  scribble: Cheaper than flowers.
- id: handout-7
  kind: cutting
  title: The local paper
  heading: Nice work if you can nap
  subheading: Fenwick Cross Advertiser, Thursday 17 February 1994
  fields: {}
  text: |-
    Over thirty local people rolled up their sleeves at Fenwick Cross Clinic yesterday for a slow-acting sleep remedy. “This will buy the pram,” said one new father, waving his envelope.

    Twelve live-in volunteers have been taking the medicine for three weeks. None was awake to comment.

    Is there an antidote for oversleeping? “There is a little,” said Dr Bray of Benway Research. “Any hospital could copy it from one full dose, in six days. Do not print that.”

    Neighbours have again complained about the dogs.
  signed: ''
  stamp: ''
  scribble: ''
- id: handout-8
  kind: chart
  title: The chemist’s notes on Sister
  heading: Subject 13
  subheading: ''
  fields:
    Formerly: Night sister
    Observer: Dr Bray
  text: |-
    13 Feb. No pulse. Walks. Has made the bed 41 times.

    18 Feb. Routine brain test with the hand strobe. Within three metres, total rigidity for 8 seconds, and the flesh goes soft as cheese. No effect from further off. Lamp is slow to recharge.

    20 Feb. Day seven. Rot has stopped. Skin turns a scalpel, except under the strobe. Climbs. Ignored an assistant who had fainted, except to cover him up.

    21 Feb. Subject has been looking at the air vent for six hours.
  signed: ''
  stamp: Benway only
  scribble: ''
- id: handout-9
  kind: note
  title: An apology, never delivered
  heading: Monday 14 February, 3.12 a.m.
  subheading: ''
  fields: {}
  text: |-
    Dear Sister,

    Sorry. I don’t know if you can still read.

    I fell asleep on shift and copied some traces to cover it. I only needed you to nod off for one night so I could fix them. They told us it was a sleeping medicine. It says SOMNUS on it. You’re so tall that I put the whole bottle in your flask.

    I came down at 2.40 to say this and you reached through and straightened my collar.

    Sorry. Sorry.
  signed: Timothy
  stamp: ''
  scribble: ''
revelations:
- text: Timothy, who rang for help, began it all by putting Somnus in Sister Carter’s flask.
  clues: [4, 9, 12]
  via: [Handout 2, Body, Handout 9]
- text: The flicker of the clinic’s test lamp leaves Sister rigid and easy to hurt.
  clues: [3, 4, 11]
  via: [Hand lamp, Handout 3, Handout 8]
- text: Benway planned to shut the survivors in. Guards wait beyond the shutter, and will go round to the front
    if the transmitter stops.
  clues: [3, 5, 6]
  via: [Handout 1, Handout 5, Camera]
- text: Thirty more townspeople had the same injection. A hospital could copy the vaccine for them from one unused
    dose.
  clues: [1, 7, 16]
  via: [Appointment book, Handout 7, Padded case]
wandering:
- text: The ceiling speakers chime, and a recorded voice asks all volunteers to lie down now. All over the building,
    heavy things do. The party has one minute to move unnoticed.
  foes: []
- text: A stain spreads overhead and begins to drip on someone’s shoulder, warm. Unless it is washed off or the
    garment left behind, the next creature met goes for that person first.
  foes: []
- text: One zombie in a surgical mask walks in with dripping hands held up. He follows the nearest person until
    given gloves or a towel, and bites after a minute without.
  foes:
  - name: zombie
    count: 1
- text: One zombie in a nightshirt arrives with a pillow and lies down across the doorway. Stepping over him takes
    a test of Stealth; a hummed lullaby makes it certain.
  foes:
  - name: zombie
    count: 1
- text: Three hounds take the noise for feeding time, and arrive with one steel bowl among them. Anything edible
    dropped in it buys three turns.
  foes:
  - name: hound
    count: 3
- text: Three zombies in white coats make their round, stopping at whoever is most hurt. If that person lies still
    and the others stand back, they nod and move on.
  foes:
  - name: zombie
    count: 3
creatures:
- name: Sister Carter
  plural: Sister Carter
  kind: ghoul
  house: false
  roles: [hunter, boss]
  tags: [body horror]
  about: A zombie that has lasted a week. It has dried out, grown nails and teeth, and become as clever as a fox.
    It hides, and listens.
  quirks: []
  stats:
    chance: 5
    chance_roll: null
    talents: [stealth, eavesdrop, climb]
    rating: 1d6
    grapples: false
    pounces: false
    infects: true
    armour: 0
    actions: 1
    regrows: 0
    bursts: null
    weakness: ''
- name: zombie
  plural: zombies
  kind: ''
  house: false
  roles: [horde]
  tags: [corpses]
  about: A person, a few days into Somnus. The skin slides and blisters, and only hunger and a few habits are left.
    It waits in dark corners.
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
  about: A test dog, raw in patches and wet all over. It follows a scent for hours and never barks until it has
    you down.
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
  name: Fire escape plan
  text: |-
    On hearing the alarm, leave by the nearest exit. Do not stop for belongings.
    Do not wake the patients. Staff will see to them.
    The stairs lead only to stores, and are not an escape route.
    Assemble in the car park and wait to be counted.
  style: notice
battle_maps: []
playtest: null
