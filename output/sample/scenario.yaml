format: 1
kind: scenario
system: chance
seed: sample
version: 0.1.0
options: {}
rerolls: {}
title: One Per Customer
site: mall
site_name: Bellwether Mall
cover: mall
plot: free-sample
length: standard
forks:
  product: scent
  weakness: extinguisher
  twist: voucher
  puzzle: path
year: 1995
date: Monday 13 November 1995
blurb: It is late opening at Bellwether Mall, with music, prizes and a gift for every customer. Nobody has gone
  home. One man came only to look for his wife, and he would be grateful if you could keep an eye out.
content_notes: [body horror, confinement, corpses, drugs]
truth: A firm called Benway put Somnus, a drug that makes zombies, in a perfume called Perennial, to learn how far
  it carries in a crowd. Its demonstrator, Barbara Parker, used a weak batch on herself all day. Five weeks ago
  she felt herself turning, and wrote to her husband Carl that she had run off with another man, so that he would
  not look for her. Benway’s researcher, Dr Wiggins, kept her in a crate until she was a rind, a zombie with bark
  for skin. She now hides among twelve plaster copies of herself, the Perennial Ladies, and kills whoever refuses
  her tray of samples. Tonight three hundred shoppers were given the full strength. At nine the researcher dropped
  the shutters, and by ten they were zombies. The party came too late for a sample. Carl is shut in too, and does
  not know what his wife has become. The party was spared to be hunted, and she can hear the tags in their vouchers.
goal:
  text: Take the override key from the cash office (room 15) and the shutter’s handset from the dead guard in the
    toilets (room 9). Use both to leave through the loading dock (room 7).
  needs: [override_key, handset]
opening: You came shopping together on Monday 13 November, too late for the free perfume, and got a voucher each
  instead. At nine the shutters fell. Then everyone who had tried it lay down, and got up hungry. You hid in a hardware
  stall, and armed yourselves. Now, at eleven, the loudspeakers click. “Security here. The shutter in the loading
  dock will still lift. Its key is in the cash office, and I’ve got the handset. Come and find me. Hang on. That
  dummy wasn’t there bef…”
clock:
  advances: One step for each lock that they open, not counting ways back. One each for taking the key and the handset,
    and one for every third loud or slow action.
  steps:
  - A tape says, “Have you been looked after? One of our Ladies is on her way.”
  - The music stops. In the quiet, a long way off, wood takes somebody’s weight.
  - The dead guard’s channel clicks on. Something listens to the building through it.
  - The lights drop to their night setting. Every room but the security office is now dark.
  - All the customers say “Thank you” together. 1d3 zombies come looking for the party.
  - The vents breathe Perennial. From now on, whenever the clock would move, each survivor must pass a test or be
    infected.
endings:
- name: Till death
  text: If Carl is told, he stays with her. Benway’s cleaners find them in the morning. If she was holding him,
    they need a saw.
- name: The landing light
  text: If he is not told, he lives nineteen more years, wondering what he did wrong. He sends the survivors a card
    each Christmas, asking if they have remembered anything.
- name: Withdrawn from sale
  text: If anyone brings out a sample or Benway’s papers, a million magazines are pulped, each with a scented strip
    inside.
- name: Now in all branches
  text: If nobody gets out, a gas leak is blamed. In spring the display tours the country, with a few more figures.
threat:
  name: The Thirteenth Lady
  room: 12
  about: Barbara Parker, grown over with bark and painted like the plaster Ladies, with a sash and a tray of samples.
    Not even Carl would know her face. She cannot speak, never runs, and never strikes him. A bucket of water, thrown
    with a test, soaks her (defence 3 for that fight).
  weakness: A jet from the extinguisher in the department store (room 12), within 10 m, takes a turn and no test.
    She is soaked, and her joints swell, so that she acts only every other turn for the rest of the fight. It holds
    three jets. The sprinklers are dry.
  procedure: She carries the plaster Ladies about, to hide among them. Whenever the party enters a room other than
    the security office or her lair, roll a d6. If it is no more than the clock’s step plus one, a Lady is standing
    there. The first of these is plaster, the second is the real one, and so on alternately. A test of Eavesdrop
    hears her creak. Smashing a plaster one is loud. She gets past any lock, by rootlet or through the ceiling.
    Destroyed, she stays dead.
  signs: [1, 2, 8]
advice:
- name: Meeting her
  text: If struck, she attacks at once. Otherwise she picks somebody who is alone, busy or last to leave, and holds
    out her tray for a turn. She spares anyone who uses a sample, or pretends to with a test of Acting. Anyone else
    she attacks. After two attacks she walks off, keeping her wounds, and is not met again until the clock moves.
    One blow can kill, so let the players see what it does to the furniture. Anyone who runs gets away. She is too
    green to burn, and her name only turns her head.
- name: No way out
  text: Riot shutters cover every way outside, and cannot be forced or rewired. The telephones are cut, and the
    police have been told that it is a quarantine.
- name: Samples and bites
  text: Every Lady’s tray has samples. Using one infects, but carrying one does not, and nor does a zombie’s bite.
    Two doses of vaccine lie with the override key. Those whom she kills do not rise. Most of the three hundred
    zombies are shuttered in empty shops. Other creatures are test subjects, whom Benway hid in the roof.
- name: The hard choice
  text: Barbara’s last wish was that Carl should never know. He keeps asking the party what they have found. If
    told, he learns that he was loved, and in the last act he goes to her and dies, which lets the others escape.
    Until then she hides her ring from him, and leaves if he comes near. If lied to, he lives, believing that she
    left him.
- name: The vouchers
  text: Each holds a tag, whining too high for the living to hear. Assume that everyone has kept theirs. Once all
    are dropped, only every third Lady is the real one. Planted on a zombie, one draws her off for a clock step.
timeline:
- name: 22 Sep
  text: Barbara Parker starts demonstrating Perennial, forty times a day.
- name: 6 Oct
  text: She posts her husband the lie. Next day she is a zombie, in a crate in the department store.
- name: 30 Oct
  text: A consumer panel tries a stronger batch, and is shut in the roof.
- name: 10 Nov
  text: She is a rind, and goes on show with the plaster Ladies. She walks at night, but her tray is empty and she
    harms nobody. The cleaner finds out about water.
- name: 13 Nov
  text: Samples from six, and her tray is filled. Shutters at nine. Most who faint are laid in the empty shops,
    and shut in. She kills the manager, the cleaner, the researcher and, at eleven, the guard.
finale:
- name: One more Lady
  text: Three Ladies stand by the shutter in the loading dock (room 7). If anyone still has a voucher, the middle
    one is real, and she attacks its holder as the key turns. If nobody has, all are plaster, and she walks in on
    the third turn.
- name: Five turns
  text: The shutter needs five turns of somebody’s thumb on the handset, with no test. It stays where it is if they
    let go. She goes for whoever holds it, and its lead is long enough to pass or throw it. She no longer spares
    anyone or walks off, but water works as before. On the third turn the noise brings one zombie for every two
    survivors. If she has been destroyed, the Ladies are all plaster and only the zombies come.
- name: Her husband
  text: Carl comes at the sound, if he is not with them. If he has not been told, he sees her ring and asks, “Where
    did it get that?” Any lie will do, because he wants one, and he then leaves with the party. Told now or earlier,
    he watches her for one turn, then walks up, takes the tray and says, “You’ve been on your feet all day.” She
    closes her arms round him, and attacks nobody again, though the zombies still come. She does not mean to crush
    him, and he does not call out. If he is told and she is already destroyed, he goes to sit by her, and the customers
    find him there. Dragged out by force, he rolls back under.
- name: Under
  text: After the fifth turn all can roll out, dragging the fallen. Unless she is destroyed or holding Carl, she
    snatches at them, and each tests Athletics. Failure costs 1d3 damage, ignoring defence, but gets them through.
    It is pouring, and she dares not get wet. She stops at the edge of the rain, holding out the tray. A button
    outside drops the shutter again, before any zombie can follow.
- name: Outside
  text: The yard is empty. Ask who still has a voucher. Whoever takes one home will hear the stairs creak on the
    first dry night, unless she was destroyed or has Carl.
- name: The infected
  text: Anyone still infected has some days left. Benway will trade vaccine for the party’s evidence, if they have
    any, but Perennial then stays on sale.
showdown:
  in_the_way:
  - name: zombie
    count: 6
  rounds: 3
  eased: false
  foes:
  - name: zombie
    count: 2
  cures: true
cast:
- name: Mrs Barbara Parker
  job: Demonstrator
  age: 54
  born: 18 February 1941
  died: null
  about: Has sold mops, graters and steam irons from a folding table for twenty years, and never anything that she
    had not tried.
  fate: The thirteenth Lady. After killing the guard she walks back to her stand in the department store (room 12).
- name: Carl Parker
  job: Her husband
  age: 54
  born: 27 November 1940
  died: null
  about: Repairs washing machines. Has come every evening for five weeks, at the time when he used to collect her.
  fate: Alive and unbitten in the pharmacy (room 4). He kept away from the samples, because it was not her offering
    them.
- name: Dr William Wiggins
  job: Benway’s market researcher
  age: 37
  born: 12 December 1957
  died: null
  about: Carries a tally counter in each pocket. Promised Barbara a doctor, and ordered a crate.
  fate: Dead in the cash office (room 15). Meant to take notes there until morning, and thought it safe.
- name: Ronald Stein
  job: Mall manager
  age: 54
  born: 28 December 1940
  died: null
  about: Had eleven empty units and a loan. Took Benway’s money, and a warning not to touch the stock.
  fate: Dead in the manager’s office (room 14), the first whom the Lady killed.
- name: Steven Kramer
  job: Night guard
  age: 33
  born: 27 December 1961
  died: null
  about: Counts things to stay awake, and is studying for the fire brigade. Looks after the door codes.
  fate: Dead in the toilets (room 9), since eleven. Spoke to the party by radio, through the loudspeakers, and the
    Lady heard.
- name: Mrs Eileen Davenport
  job: Cleaner
  age: 61
  born: 27 May 1934
  died: null
  about: Shared her breaks with Barbara, and swore to keep the secret. Talked to the crate every night.
  fate: Dead in the department store (room 12), where she had the means to stop her friend, and hesitated.
living:
  name: Carl Parker
  room: 4
  wants: To know why she left. Her postcard, which he has mislaid, named a man called Clive, and nobody here has
    heard of him. He is too polite to read anything that is not handed to him, so he learns only what the party
    chooses.
  voice: Slow and courteous. “I shan’t make a scene. I’d only like to know if it was something I could have stopped
    doing.”
  knows: The Ladies move, and one steps round puddles. It stood over him for ten minutes tonight, did up his top
    button, and went away. He cannot think why.
  hides: She showed him a grey patch on her wrist, the night before she went. He said that it was nothing, and that
    they needed the money.
characters:
- name: Margaret Berg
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
  reason: You have an interview tomorrow, and came for shoes. You are wearing them now, and they squeak.
  ties:
  - name: Irene Hooper
    text: had left one piece out of a jigsaw, so you helped. Things have been cool since.
  - name: Deborah Reynolds
    text: ran from a goose. You think of it whenever you need cheering up.
  - name: Kenneth Avila
    text: sold you a piano that would not go up the stairs. It lives in your hall.
  secret: You delivered Benway’s leaflets for cash, to every house in your own street.
  payoff: ''
- name: Irene Hooper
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
    games: 0
  gear:
  - name: iron bar
  - name: rope (10 m)
  - name: School photograph from an unsolved case
  reason: You are the only one who drives. The car is on a meter, and you have been thinking about it so as not
    to think about anything else.
  ties:
  - name: Margaret Berg
    text: put the last piece in a jigsaw that had taken you all winter.
  - name: Deborah Reynolds
    text: plays chess with you by post. Your neighbour has been supplying your moves.
  - name: Kenneth Avila
    text: has not answered your letter of apology. You still listen for the post.
  secret: You helped to fit these shutters, and know that one was ordered with no handle on the inside.
  payoff: ''
- name: Deborah Reynolds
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
  reason: You were the one who said that it would only take five minutes. Nobody has mentioned this yet.
  ties:
  - name: Margaret Berg
    text: saw you run from a goose, and has been decent about it.
  - name: Irene Hooper
    text: has played chess with you by post for a year, and is clearly a genius.
  - name: Kenneth Avila
    text: does an impression of you. You walked in on it, and it was very good.
  secret: You signed up for Benway’s consumer panel, then sent a friend in your place.
  payoff: ''
- name: Kenneth Avila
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
    games: 0
  gear:
  - name: axe
  - name: cigarette lighter
  - name: Your name in printer’s lead
  reason: Your heating has been cut off, and the mall is warm until nine. You suggested it to the others as an outing.
  ties:
  - name: Margaret Berg
    text: bought your piano. You moved it together, and your back has not forgiven either of you.
  - name: Irene Hooper
    text: wrote you a long apology that you have not answered. You reread it often.
  - name: Deborah Reynolds
    text: walked in on your impression of her. You only do people you’re fond of.
  secret: You have been following the others’ lead all night because you lost your glasses in the rush, and daren’t
    say.
  payoff: ''
- name: Leroy Lee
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
    games: 0
  gear:
  - name: axe
  - name: rope (10 m)
  - name: Misshapen reject that resembles a duck
  reason: You were stuck between floors in the goods lift, and heard all of it. You have just forced the hatch with
    the weapon in your hand.
  ties: []
  secret: You heard knocking from a crate here last month. A person in a blazer gave you a gift token, and you went
    away.
  payoff: ''
- name: Norman Carr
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
    games: 0
  gear:
  - name: hatchet
  - name: backpack
  - name: Lavender in a muslin bag
  reason: You have been in a changing cubicle since nine, in trousers that you have not paid for. You come out holding
    a weapon and the hanger.
  ties: []
  secret: You did get a sample, the last one. It is in your pocket, unopened, and you keep touching it.
  payoff: ''
start: 1
exit: 7
floors:
- name: Street level
  level: 0
  public: true
  terrain:
    solid:
    - [10, 0, 4, 5]
    - [14, 13, 2, 4]
    - [4, 13, 2, 4]
    - [0, 11, 4, 2]
    - [0, 5, 4, 2]
    - [14, 0, 2, 3]
- name: Gallery
  level: 1
  public: true
  terrain:
    solid: [[4, 13, 12, 4], [0, 11, 4, 2], [0, 5, 4, 2], [14, 0, 2, 3]]
    void: [[6, 7, 8, 4]]
- name: Roof level
  level: 2
  public: false
  terrain: {}
rooms:
- id: 1
  name: Entrance hall
  kind: entrance
  floor: 1
  dark: false
  cramped: false
  outdoors: null
  passage: true
  hidden: false
  safe: false
  cuttable: false
  text: A recorded voice welcomes you to the entrance hall, and then welcomes someone else. A **poster** shows twelve
    smiling women made of bark, each with a tray. A shopping **trolley** has been loaded for a long journey and
    abandoned.
  details:
  - '**Poster:** “Meet the Perennial Ladies, all round the mall!” The guard has ticked off each in biro, then added
    one more tick in the margin, and gone over it several times.'
  - '**Trolley:** It has water, blankets and a framed photograph. It got this close to the doors and was turned
    round. Under the blankets: a revolver (1d6+1; 1 of 6 rounds). Not far off: a tube of surgical glue (heals 1d3+1,
    once, with no test).'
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
    name: a tube of surgical glue
    count: 1
    size: small
    text: a tube of surgical glue (heals 1d3+1, once, with no test)
    heals: 1d3+1
    late: false
  rects: [[6, 13, 8, 4]]
  plan:
    label: [9.0, 14.0, 2.5, 2.0]
    furniture:
    - {symbol: kiosk, area: [6.0, 13.0, 1.5, 1.5], back: north}
    - {symbol: trolley, area: [7.5, 13.0, 0.5, 0.5], back: north}
    - {symbol: plant, area: [8.0, 13.0, 0.5, 0.5], back: north}
    - {symbol: park-bench, area: [6.0, 15.0, 0.5, 1.5], back: west}
    - {symbol: park-bench, area: [12.5, 13.0, 1.5, 0.5], back: north}
    - {symbol: plant, area: [8.5, 13.0, 0.5, 0.5], back: north}
    - {symbol: plant, area: [11.0, 13.0, 0.5, 0.5], back: north}
    marks: []
    foe_spots: []
    openings:
    - {kind: door, edge: [9, 16, south], length: 2, name: Main doors}
    - {kind: window, edge: [7, 16, south], length: 1, name: ''}
    - {kind: window, edge: [12, 16, south], length: 1, name: ''}
- id: 2
  name: Fountain court
  kind: fountain-court
  floor: 1
  dark: false
  cramped: false
  outdoors: null
  passage: true
  hidden: false
  safe: false
  cuttable: false
  text: Clouds are painted high over the fountain court, and damp has turned them brown. Long, dry **footprints**
    make a careful detour round a spilt drink. A **wading boot** stands upright by the basin, beside a coin rake.
    Three **shoppers** are pulling at the same coat, without a word.
  details:
  - '**Footprints:** They go straight through broken glass. Beyond it, a running person’s prints stop, with both
    heels together, and only the long ones go on.'
  - '**Wading boot:** Whoever cleared the wishes got halfway round. The other boot is under the water, sole upward.
    This one holds an incident form with a boot print (Handout 1).'
  - '**Shoppers:** There is somebody in it, past help. Three zombies notice nothing else until the seams go, in
    three turns. Walk by now.'
  moments: []
  finds: [handout-1]
  foes:
  - name: zombie
    count: 3
  supplies: []
  rects: [[4, 5, 12, 8], [4, 0, 2, 5], [14, 3, 2, 2]]
  plan:
    label: [6.5, 8.0, 2.5, 2.0]
    furniture:
    - {symbol: fountain, area: [9.0, 8.0, 2.0, 2.0], back: north}
    - {symbol: park-bench, area: [12.5, 5.0, 1.5, 0.5], back: north}
    - {symbol: plant, area: [15.5, 7.0, 0.5, 0.5], back: east}
    - {symbol: park-bench, area: [11.0, 5.0, 1.5, 0.5], back: north}
    - {symbol: park-bench, area: [9.5, 5.0, 1.5, 0.5], back: north}
    - {symbol: park-bench, area: [8.0, 5.0, 1.5, 0.5], back: north}
    - {symbol: tree, area: [4.5, 5.5, 1.5, 1.5], back: north}
    - {symbol: tree, area: [9.0, 10.5, 1.5, 1.5], back: north}
    - {symbol: kiosk, area: [4.0, 11.5, 1.5, 1.5], back: south}
    - {symbol: plant, area: [15.5, 7.5, 0.5, 0.5], back: east}
    - {symbol: plant, area: [15.5, 8.0, 0.5, 0.5], back: east}
    marks: []
    foe_spots: [[11.5, 8.5, 1.0, 1.0], [11.0, 9.5, 1.0, 1.0], [11.0, 7.5, 1.0, 1.0]]
    openings: []
- id: 3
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
  text: The security office has a steel door, one good chair and a smell of oranges. A guard’s spare **greatcoat**
    hangs behind the door, fresh from the cleaner’s. The **incident book** has a pencil shut in it, near the end.
  details:
  - '**Greatcoat:** It is big enough for two to sleep under. Hung behind it, on the same hook: a folding ladder,
    hinged in four and muddy at both ends. Alongside: a first aid kit.'
  - '**Incident book:** The last entry reads “All quiet. Going to see why.” Held inside the back cover by a rubber
    band: a postcard gone soft with carrying (Handout 2). Close by: a bottle of iodine (heals 1d3+1, once, with
    no test).'
  moments:
  - character: Kenneth Avila
    about: secret
    text: Kenneth has been hiding the loss of his glasses. Lost property here has a pair that will do, in diamanté.
      He now sees what is on everybody’s clothes.
  finds: [folding-ladder, handout-2]
  foes: []
  supplies:
  - kind: healing
    name: first aid kit
    count: 1
    size: large
    text: a first aid kit
    late: false
  - kind: healing
    name: a bottle of iodine
    count: 1
    size: small
    text: a bottle of iodine (heals 1d3+1, once, with no test)
    heals: 1d3+1
    late: false
  rects: [[0, 7, 4, 4]]
  plan:
    label: [0.5, 8.5, 2.5, 1.5]
    furniture:
    - {symbol: console, area: [2.0, 7.0, 2.0, 1.0], back: north}
    - {symbol: lockers, area: [3.5, 9.5, 0.5, 1.5], back: east}
    - {symbol: lockers, area: [0.0, 9.5, 0.5, 1.5], back: west}
    - {symbol: cot, area: [0.0, 7.0, 1.5, 0.5], back: north}
    - {symbol: cabinet, area: [2.5, 10.5, 0.5, 0.5], back: south}
    - {symbol: cabinet, area: [2.0, 10.5, 0.5, 0.5], back: south}
    marks: []
    foe_spots: []
    openings: []
- id: 4
  name: Pharmacy
  kind: pharmacy
  floor: 1
  dark: true
  cramped: false
  outdoors: null
  passage: false
  hidden: false
  safe: false
  cuttable: false
  text: Two great flasks of coloured water stand in the pharmacy, one red and one green. A **man** with a flask
    and two cups has dozed off against the wall. A plasterer’s **mould** of a woman lies open in two halves. A **note
    of apology** is weighted down on the till with coins.
  details:
  - '**Man:** Carl Parker says his wife’s name, “Barbara?” and then begs your pardon. He is unhurt, with Chance
    3 and Repair. He goes where he is put, and looks into every dead face on the way.'
  - '**Mould:** Bark and grey hairs are caught in it. The docket reads, “Twelve copies from the live original, Mrs
    Parker. At her earlier request, husband to go on thinking she left him.”'
  - '**Note of apology:** It lists what was taken: gauze, more gauze, a needle, a mirror. The writer was short of
    money and also left a chart that smells of sage (Handout 3).'
  moments:
  - character: Margaret Berg
    about: Medic
    text: Margaret walks past the branded boxes to the plain ones on the bottom shelf. The next treatment that she
      gives succeeds without a test.
  finds: [handout-3]
  foes: []
  supplies: []
  rects: [[6, 0, 4, 5]]
  plan:
    label: [6.5, 2.0, 2.5, 1.5]
    furniture:
    - {symbol: till, area: [9.0, 0.0, 1.0, 1.5], back: east}
    - {symbol: shelves, area: [7.0, 0.0, 1.5, 0.5], back: north}
    - {symbol: shelves, area: [6.0, 3.5, 0.5, 1.5], back: west}
    - {symbol: shelves, area: [6.0, 2.0, 0.5, 1.5], back: west}
    - {symbol: shelves, area: [6.0, 0.5, 0.5, 1.5], back: west}
    - {symbol: fridge, area: [6.5, 0.0, 0.5, 0.5], back: north}
    marks:
    - {symbol: person, area: [9.0, 2.0, 1.0, 1.0], back: north}
    foe_spots: []
    openings: []
- id: 5
  name: Service corridor
  kind: service-corridor
  floor: 1
  dark: false
  cramped: false
  outdoors: null
  passage: true
  hidden: false
  safe: false
  cuttable: false
  text: Music reaches the service corridor through the wall, with only the bass left. A stack of **pallets** leans
    out, held by one humming strap. A butcher’s **striped apron** hangs from a nail, knotted into a bundle.
  details:
  - '**Pallets:** Brushing it parts the strap. Whoever did so tests Labouring to hold the stack, or takes 1d3 damage.
    Cutting the strap from one side is safe but loud.'
  - '**Striped apron:** He has pencilled “Back for this” on the wall, and the time. It unties to show a pound of
    sausages and a length of till roll (Handout 4).'
  moments:
  - character: Kenneth Avila
    about: Lockpicking
    text: Kenneth treads on a hairgrip, and spends a minute bending it against his teeth. It is good for +1 on one
      attempt at a lock.
  finds: [handout-4]
  foes: []
  supplies: []
  rects: [[16, 5, 7, 2]]
  plan:
    label: [20.0, 5.0, 2.5, 2.0]
    furniture:
    - {symbol: pipes, area: [22.5, 5.0, 0.5, 2.0], back: east}
    - {symbol: trolley, area: [19.5, 5.0, 0.5, 0.5], back: north}
    - {symbol: trolley, area: [18.0, 5.0, 0.5, 0.5], back: north}
    - {symbol: bin, area: [17.0, 6.5, 0.5, 0.5], back: south}
    - {symbol: bin, area: [17.5, 6.5, 0.5, 0.5], back: south}
    marks:
    - {symbol: hazard, area: [18.5, 5.0, 1.0, 1.0], back: north}
    foe_spots: []
    openings: []
- id: 6
  name: Food court
  kind: food-court
  floor: 1
  dark: false
  cramped: false
  outdoors: null
  passage: true
  hidden: false
  safe: false
  cuttable: false
  text: The food court smells of six kinds of cooking, all done in the same fat. A **voucher** like yours has been
    peeled in two, showing a copper coil. A lake of **cooking oil** has spread from a burst drum, set with broken
    jars. The flap of a **bin** says THANK YOU, and is swinging.
  details:
  - '**Voucher:** It lies on a carton marked “Tagged, for unsampled customers only. Audible to Figure 13 through
    two walls.” Held against a tooth, any survivor’s voucher buzzes very slightly.'
  - '**Cooking oil:** Anyone who runs or fights here tests Athletics, or falls on the glass for 1 damage. Flattened
    cartons make a safe path, but laying them is slow.'
  - '**Bin:** Nothing is in there now. The liner has been pressed into a smooth bowl by something sleeping, on top
    of a cleaning rota with writing across it (Handout 5).'
  moments: []
  finds: [handout-5]
  foes: []
  supplies: []
  rects: [[16, 7, 7, 10]]
  plan:
    label: [18.0, 11.0, 3.0, 1.5]
    furniture:
    - {symbol: counter, area: [21.5, 15.0, 1.5, 2.0], back: east}
    - {symbol: table, area: [20.5, 7.5, 1.5, 1.5], back: west}
    - {symbol: table, area: [20.5, 9.0, 1.5, 1.5], back: west}
    - {symbol: bin, area: [22.5, 7.0, 0.5, 0.5], back: east}
    - {symbol: counter, area: [16.0, 15.5, 2.0, 1.5], back: south}
    - {symbol: table, area: [20.5, 13.5, 1.5, 1.5], back: west}
    - {symbol: table, area: [18.5, 13.5, 1.5, 1.5], back: west}
    - {symbol: table, area: [18.5, 15.0, 1.5, 1.5], back: west}
    - {symbol: table, area: [16.5, 7.5, 1.5, 1.5], back: west}
    - {symbol: table, area: [16.5, 12.0, 1.5, 1.5], back: west}
    - {symbol: table, area: [16.5, 13.5, 1.5, 1.5], back: west}
    - {symbol: bin, area: [22.5, 7.5, 0.5, 0.5], back: east}
    - {symbol: vending, area: [16.0, 11.0, 0.5, 1.0], back: west}
    - {symbol: vending, area: [20.0, 16.5, 1.0, 0.5], back: south}
    - {symbol: plant, area: [16.0, 7.0, 0.5, 0.5], back: west}
    - {symbol: plant, area: [18.0, 16.5, 0.5, 0.5], back: south}
    - {symbol: plant, area: [22.5, 8.0, 0.5, 0.5], back: east}
    - {symbol: table, area: [18.5, 8.5, 1.5, 1.5], back: west}
    marks:
    - {symbol: hazard, area: [18.5, 10.0, 1.0, 1.0], back: north}
    foe_spots: []
    openings:
    - {kind: window, edge: [18, 16, south], length: 1, name: ''}
    - {kind: window, edge: [20, 16, south], length: 1, name: ''}
    - {kind: window, edge: [22, 9, east], length: 1, name: ''}
    - {kind: window, edge: [22, 11, east], length: 1, name: ''}
    - {kind: window, edge: [22, 15, east], length: 1, name: ''}
- id: 7
  name: Loading dock
  kind: loading-dock
  floor: 1
  dark: false
  cramped: false
  outdoors: null
  passage: false
  hidden: false
  safe: false
  cuttable: false
  text: Next season has already arrived in the loading dock, and stands about in brown paper. A yellow **socket**
    and a keyhole are set in the wall by the shutter. A **coach party** in matching rosettes is being counted by
    its organiser, over and over.
  details:
  - '**Socket:** They take the guard’s handset and the override key. Using both starts the last act. Rain is drumming
    on the other side of the steel.'
  - '**Coach party:** Four zombies are one short, and will keep whoever comes near. Push any body or dummy towards
    them, and they move off content.'
  moments:
  - character: Irene Hooper
    about: secret
    text: Irene fitted the shutters and asked no questions. Her initials are on this motor. By owning up and slackening
      the brake, she cuts the five turns to four.
  finds: []
  foes:
  - name: zombie
    count: 4
  supplies: []
  rects: [[16, 0, 7, 5]]
  plan:
    label: [18.5, 1.5, 2.0, 2.0]
    furniture:
    - {symbol: crates, area: [16.0, 4.0, 1.0, 1.0], back: west}
    - {symbol: crates, area: [16.0, 3.0, 1.0, 1.0], back: west}
    - {symbol: crates, area: [16.0, 2.0, 1.0, 1.0], back: west}
    - {symbol: crates, area: [16.0, 1.0, 1.0, 1.0], back: west}
    - {symbol: crates, area: [16.0, 0.0, 1.0, 1.0], back: west}
    - {symbol: trolley, area: [18.0, 4.5, 0.5, 0.5], back: south}
    - {symbol: rack, area: [21.5, 4.5, 1.5, 0.5], back: south}
    - {symbol: rack, area: [20.0, 4.5, 1.5, 0.5], back: south}
    - {symbol: crates, area: [21.0, 0.5, 1.0, 1.0], back: north}
    - {symbol: crates, area: [21.0, 3.0, 1.0, 1.0], back: north}
    marks: []
    foe_spots:
    - [17.5, 1.5, 1.0, 1.0]
    - [21.5, 2.0, 1.0, 1.0]
    - [20.5, 2.0, 1.0, 1.0]
    - [17.5, 3.0, 1.0, 1.0]
    openings:
    - {kind: door, edge: [18, 0, north], length: 2, name: Roller shutter}
- id: 8
  name: Balcony
  kind: balcony
  floor: 2
  dark: false
  cramped: false
  outdoors: null
  passage: true
  hidden: false
  safe: false
  cuttable: false
  text: Plastic ivy trails from the balcony, and the floor trembles slightly as you walk. A row of **samples** has
    been set out on the floor, one for each of you. A **sleeping bag** is laid out where it overlooks the floor
    below.
  details:
  - '**Samples:** Each stands on a paper doily, with a name scratched beside it. They are the names that the survivors
    have been calling each other.'
  - '**Sleeping bag:** Its owner kept a tally on the tiles, in two columns headed IN and OUT. The second is empty.
    Down at the foot: a double-barrelled shotgun (1d6 + margin; 2 of 2 shells).'
  moments:
  - character: Deborah Reynolds
    about: Psychology
    text: Deborah sees how the floor was laid out to steer a crowd, and where a frightened one would go. Name the
      nearest room in which somebody hid, or is hiding.
  finds: []
  foes: []
  supplies:
  - kind: weapon
    name: double-barrelled shotgun
    count: 2
    size: large
    text: a double-barrelled shotgun (1d6 + margin; 2 of 2 shells)
    late: true
  rects:
  - [4, 11, 12, 2]
  - [4, 5, 12, 2]
  - [14, 7, 2, 4]
  - [4, 7, 2, 4]
  - [4, 0, 2, 5]
  - [14, 3, 2, 2]
  plan:
    label: [8.0, 11.5, 3.5, 1.0]
    furniture:
    - {symbol: park-bench, area: [15.5, 5.5, 0.5, 1.5], back: east}
    - {symbol: park-bench, area: [8.0, 5.0, 1.5, 0.5], back: north}
    - {symbol: plant, area: [13.5, 6.5, 0.5, 0.5], back: south}
    - {symbol: plant, area: [13.0, 6.5, 0.5, 0.5], back: south}
    - {symbol: plant, area: [12.5, 6.5, 0.5, 0.5], back: south}
    - {symbol: plant, area: [12.0, 6.5, 0.5, 0.5], back: south}
    - {symbol: bin, area: [14.0, 7.0, 0.5, 0.5], back: west}
    marks: []
    foe_spots: []
    openings: []
- id: 9
  name: Toilets
  kind: toilets
  floor: 2
  dark: false
  cramped: true
  outdoors: null
  passage: false
  hidden: false
  safe: false
  cuttable: false
  text: The toilets smell of cherry disinfectant, laid on thickly over something else. A dead **guard** has been
    stood against the wall, with one arm out. A **cistern lid** sits crooked, with a bootlace hanging from under
    it.
  details:
  - '**Guard:** Steven Kramer has been posed like the Ladies, and the joints broken to stay so. On the flat palm,
    as if on a tray, lies the handset for the shutter in the loading dock.'
  - '**Cistern lid:** The lace is tied to a bag, sunk in water that has turned the colour of tea. Inside, perfectly
    dry: a glossy competition leaflet (Handout 6). Also here: a bundle of scent strips, written on and stapled (Handout
    7).'
  moments: []
  finds: [handset, handout-6, handout-7]
  foes: []
  supplies: []
  rects: [[0, 7, 4, 4]]
  plan:
    label: [1.0, 8.5, 2.0, 1.5]
    furniture:
    - {symbol: stall, area: [3.0, 7.0, 1.0, 1.5], back: north}
    - {symbol: stall, area: [2.0, 7.0, 1.0, 1.5], back: north}
    - {symbol: sink, area: [0.0, 10.5, 0.5, 0.5], back: south}
    - {symbol: stall, area: [1.0, 7.0, 1.0, 1.5], back: north}
    - {symbol: stall, area: [0.0, 7.0, 1.0, 1.5], back: north}
    - {symbol: sink, area: [0.5, 10.5, 0.5, 0.5], back: south}
    - {symbol: sink, area: [1.0, 10.5, 0.5, 0.5], back: south}
    marks:
    - {symbol: body, area: [1.5, 10.0, 1.0, 1.0], back: north}
    foe_spots: []
    openings: []
- id: 10
  name: Hair salon
  kind: salon
  floor: 2
  dark: false
  cramped: false
  outdoors: null
  passage: false
  hidden: false
  safe: false
  cuttable: true
  text: Mirrors face each other across the hair salon, repeating it into a green distance. A **nailbrush** lies
    in a basin, worn down to the wood. A **wig block** has been given a face in eyebrow pencil. Among the balloons
    overhead is a grey **one** with ribs.
  details:
  - '**Nailbrush:** Somebody guessed early, and tried to scrub it out. On the mirror, in soap: “Ring Mum. Say it
    was quick.”'
  - '**Wig block:** It is a careful likeness, labelled DO NOT LET HER IN. The stand is hollow, and holds a box of
    6 rounds for a revolver.'
  - '**One:** One crier hangs by its heels, and starts to fill at any voice. Cross without speaking, or hurt it
    before its second turn.'
  moments: []
  finds: []
  foes:
  - name: crier
    count: 1
  supplies:
  - kind: ammunition
    name: revolver
    count: 6
    size: small
    text: a box of 6 rounds for a revolver
    late: true
  rects: [[6, 0, 4, 5]]
  plan:
    label: [6.5, 2.0, 3.0, 1.5]
    furniture:
    - {symbol: armchair, area: [9.0, 4.0, 1.0, 1.0], back: east}
    - {symbol: armchair, area: [9.0, 0.0, 1.0, 1.0], back: east}
    - {symbol: sink, area: [6.0, 0.0, 0.5, 0.5], back: west}
    - {symbol: armchair, area: [6.0, 4.0, 1.0, 1.0], back: west}
    - {symbol: armchair, area: [6.0, 1.0, 1.0, 1.0], back: west}
    - {symbol: sink, area: [6.0, 0.5, 0.5, 0.5], back: west}
    - {symbol: sink, area: [6.0, 2.0, 0.5, 0.5], back: west}
    - {symbol: trolley, area: [7.0, 0.0, 0.5, 0.5], back: north}
    - {symbol: seats, area: [9.5, 2.0, 0.5, 2.0], back: east}
    marks: []
    foe_spots: [[7.5, 0.0, 1.0, 1.0]]
    openings: []
- id: 11
  name: Toy shop
  kind: toy-shop
  floor: 2
  dark: true
  cramped: false
  outdoors: null
  passage: false
  hidden: false
  safe: false
  cuttable: true
  text: The toy shop smells of new plastic, and everything in it has a face. A **notice** says that tonight is adults
    only, by request of Benway. A hanging **sale sign** bellies out and falls back, though there is no draught.
  details:
  - '**Notice:** The shopkeeper complained about the loss of trade. The reply, pinned beneath, explains that the
    doses were worked out by weight.'
  - '**Sale sign:** It hides one crier, with only the toes showing. Stay close under the wall, with a test of Stealth,
    to keep out of view.'
  moments: []
  finds: []
  foes:
  - name: crier
    count: 1
  supplies: []
  rects: [[10, 0, 4, 5]]
  plan:
    label: [11.0, 2.0, 2.5, 1.5]
    furniture:
    - {symbol: till, area: [12.5, 0.0, 1.5, 1.0], back: north}
    - {symbol: shelves, area: [11.0, 0.0, 1.5, 0.5], back: north}
    - {symbol: shelves, area: [10.0, 2.0, 0.5, 1.5], back: west}
    - {symbol: shelves, area: [10.0, 3.5, 0.5, 1.5], back: west}
    - {symbol: shelves, area: [11.5, 4.5, 1.5, 0.5], back: south}
    marks: []
    foe_spots: [[11.5, 1.0, 1.0, 1.0]]
    openings: []
- id: 12
  name: Department store
  kind: department-store
  floor: 2
  dark: true
  cramped: false
  outdoors: null
  passage: true
  hidden: false
  safe: false
  cuttable: false
  text: The aisles of the department store all bend, so that you can never see the way out from the goods. A red
    **extinguisher** stands between the feet of a dead cleaner. Under a Perennial banner, tall wooden **figures**
    stand in a ring, facing outward.
  details:
  - '**Extinguisher:** It is the mall’s only water one, with three jets left. Mrs Davenport has chalked on it, “Swells
    her joints, softens her skin. Sorry, love.” The pin is out, but she never squeezed.'
  - '**Figures:** Plaster rings when tapped. On the first visit the furthest is Barbara, unless already destroyed.
    She gives a dull knock and lets them go on tapping. She has a wedding ring, and moves once backs are turned.'
  moments:
  - character: Margaret Berg
    about: secret
    text: The leaflets that Margaret delivered are heaped here, handed in by neighbours, with her initials on each.
      Once tonight, she can halt a zombie for a turn by its name.
  - character: Leroy Lee
    about: secret
    text: Leroy was paid to ignore the knocking. Here is the crate’s lid, and scratched inside it, very faintly,
      the rhythm that he knocked back. The Lady attacks him last.
  - character: Norman Carr
    about: secret
    text: Norman has an unopened sample. Here he finds it already in his hand, with the seal picked half off. It
      is good evidence, and any zombie will chase it.
  finds: [extinguisher]
  foes:
  - name: The Thirteenth Lady
    count: 1
  supplies: []
  rects: [[16, 5, 7, 12]]
  plan:
    label: [18.0, 10.0, 3.0, 2.0]
    furniture:
    - {symbol: counter, area: [21.5, 5.0, 1.5, 2.0], back: east}
    - {symbol: mannequin, area: [16.0, 16.5, 0.5, 0.5], back: south}
    - {symbol: mannequin, area: [16.5, 16.5, 0.5, 0.5], back: south}
    - {symbol: clothes-rail, area: [21.5, 8.0, 0.5, 1.5], back: west}
    - {symbol: clothes-rail, area: [21.5, 10.0, 0.5, 1.5], back: west}
    - {symbol: clothes-rail, area: [21.5, 14.0, 0.5, 1.5], back: west}
    - {symbol: clothes-rail, area: [20.5, 6.0, 0.5, 1.5], back: west}
    - {symbol: counter, area: [16.0, 5.0, 1.5, 2.0], back: west}
    - {symbol: double-bed, area: [16.0, 10.0, 2.0, 1.5], back: west}
    - {symbol: double-bed, area: [16.0, 11.5, 2.0, 1.5], back: west}
    - {symbol: wardrobe, area: [16.0, 7.0, 0.5, 1.0], back: west}
    - {symbol: wardrobe, area: [16.0, 13.0, 0.5, 1.0], back: west}
    - {symbol: sofa, area: [22.5, 7.0, 0.5, 1.5], back: east}
    - {symbol: sofa, area: [22.5, 8.5, 0.5, 1.5], back: east}
    - {symbol: mannequin, area: [17.0, 16.5, 0.5, 0.5], back: south}
    - {symbol: mannequin, area: [17.5, 16.5, 0.5, 0.5], back: south}
    - {symbol: mannequin, area: [18.0, 16.5, 0.5, 0.5], back: south}
    - {symbol: mannequin, area: [18.5, 16.5, 0.5, 0.5], back: south}
    - {symbol: clothes-rail, area: [20.5, 8.0, 0.5, 1.5], back: west}
    - {symbol: clothes-rail, area: [20.5, 14.0, 0.5, 1.5], back: west}
    - {symbol: clothes-rail, area: [19.5, 6.0, 0.5, 1.5], back: west}
    - {symbol: clothes-rail, area: [19.5, 14.0, 0.5, 1.5], back: west}
    - {symbol: clothes-rail, area: [18.5, 6.0, 0.5, 1.5], back: west}
    - {symbol: clothes-rail, area: [18.5, 8.0, 0.5, 1.5], back: west}
    - {symbol: clothes-rail, area: [18.5, 12.0, 0.5, 1.5], back: west}
    - {symbol: clothes-rail, area: [18.5, 14.0, 0.5, 1.5], back: west}
    - {symbol: clothes-rail, area: [17.5, 8.0, 0.5, 1.5], back: west}
    - {symbol: clothes-rail, area: [17.5, 14.0, 0.5, 1.5], back: west}
    - {symbol: clothes-rail, area: [16.5, 14.0, 0.5, 1.5], back: west}
    - {symbol: shelves, area: [19.0, 16.5, 1.5, 0.5], back: south}
    - {symbol: shelves, area: [20.5, 16.5, 1.5, 0.5], back: south}
    - {symbol: shelves, area: [22.5, 10.0, 0.5, 1.5], back: east}
    - {symbol: shelves, area: [22.5, 11.5, 0.5, 1.5], back: east}
    - {symbol: shelves, area: [22.5, 13.0, 0.5, 1.5], back: east}
    - {symbol: shelves, area: [22.5, 14.5, 0.5, 1.5], back: east}
    marks:
    - {symbol: body, area: [19.0, 12.5, 1.0, 1.0], back: north}
    foe_spots: [[19.5, 8.5, 1.0, 1.0]]
    openings: []
- id: 13
  name: Staff corridor
  kind: staff-corridor
  floor: 3
  dark: false
  cramped: false
  outdoors: null
  passage: true
  hidden: false
  safe: false
  cuttable: false
  text: Posters along the staff corridor remind you to smile, and show how wide. A handmade **poster** asks if anyone
    has seen Barbara. A gift-wrapped **leaving present** waits on the floor under a signed card.
  details:
  - '**Poster:** It gives a telephone number, and says that she is not in any trouble. It has been stroked until
    the photograph wore through.'
  - '**Leaving present:** Everybody has written the same thing: “Take me with you.” They clubbed together and got
    her a pressure bandage (heals 1d3+1, once, with no test). Next to that: a roll of strapping tape (heals 1d3+1,
    once, with no test).'
  moments:
  - character: Irene Hooper
    about: Search
    text: Something has been nagging at Irene, and here she realises what. Name one place already visited where
      the party missed something, or confirm that there is none.
  finds: []
  foes: []
  supplies:
  - kind: healing
    name: a pressure bandage
    count: 1
    size: small
    text: a pressure bandage (heals 1d3+1, once, with no test)
    heals: 1d3+1
    late: true
  - kind: healing
    name: a roll of strapping tape
    count: 1
    size: small
    text: a roll of strapping tape (heals 1d3+1, once, with no test)
    heals: 1d3+1
    late: true
  rects: [[4, 5, 12, 2], [4, 0, 2, 5], [14, 3, 2, 2]]
  plan:
    label: [7.5, 6.0, 5.0, 1.0]
    furniture:
    - {symbol: lockers, area: [15.5, 5.5, 0.5, 1.5], back: east}
    - {symbol: lockers, area: [12.5, 5.0, 1.5, 0.5], back: north}
    - {symbol: bin, area: [4.0, 6.5, 0.5, 0.5], back: south}
    marks: []
    foe_spots: []
    openings: []
- id: 14
  name: Manager’s office
  kind: office
  floor: 3
  dark: false
  cramped: false
  outdoors: null
  passage: false
  hidden: false
  safe: false
  cuttable: false
  text: The manager’s office has curtains, and behind them a lit photograph of a golf course. A **body** in a suit
    has a gas mask pushed up on its forehead. The **desk** has been turned to face the corner, chair and all. A
    **dictating machine** on the desk has run to the end of its tape.
  details:
  - '**Body:** This is Ronald Stein, the manager. The Lady lifted the mask, and then broke his neck. A Benway tag
    on the strap reads, “Perfume contains Somnus. Range unknown, hence trial. Wear until ten, when it will have
    settled.”'
  - '**Desk:** The manager went on working like that, and signed every letter in the tray. Pushed in between desk
    and wall: an iron crank handle with hair stuck to the grip. Beside that: a memo on thick green paper (Handout
    9).'
  - '**Dictating machine:** It is a letter to the tenants about litter, until the manager says “Who let you up here?”
    The machine’s case holds a printout with its sprocket holes on (Handout 8).'
  moments:
  - character: Deborah Reynolds
    about: secret
    text: A register of Benway’s consumer panel lists Deborah as deceased. The friend who went in her place is the
      next seedbed or crier met, wearing her name on a sticker.
  finds: [crank, handout-8, handout-9]
  foes: []
  supplies: []
  rects: [[10, 0, 4, 5]]
  plan:
    label: [10.5, 1.5, 2.5, 2.0]
    furniture:
    - {symbol: desk, area: [12.5, 3.5, 1.5, 1.5], back: east}
    - {symbol: cabinet, area: [13.5, 0.0, 0.5, 0.5], back: north}
    - {symbol: cabinet, area: [13.0, 0.0, 0.5, 0.5], back: north}
    - {symbol: cabinet, area: [12.5, 0.0, 0.5, 0.5], back: north}
    - {symbol: sofa, area: [13.5, 2.0, 0.5, 1.5], back: east}
    - {symbol: shelves, area: [10.0, 0.0, 0.5, 1.5], back: west}
    marks:
    - {symbol: body, area: [12.0, 0.5, 1.0, 1.0], back: north}
    foe_spots: []
    openings:
    - {kind: window, edge: [12, 0, north], length: 1, name: ''}
    - {kind: window, edge: [13, 1, east], length: 1, name: ''}
- id: 15
  name: Cash office
  kind: cash-office
  floor: 3
  dark: false
  cramped: false
  outdoors: null
  passage: false
  hidden: false
  safe: false
  cuttable: false
  text: Banknotes have been pasted over every crack in the walls of the cash office. Someone has been folded into
    a **carton** stamped BENWAY, and the flaps tucked in. A set of **coin scales** has a sandwich in one pan and
    pennies in the other.
  details:
  - '**Carton:** It is Dr Wiggins, with air holes poked in the lid, as there were in Barbara’s crate. Underneath
    the body are the override key and a pouch with two doses of vaccine, which cure infection.'
  - '**Coin scales:** The clerks were dividing what food they had. The shares are worked out on a paying-in slip,
    to the quarter ounce.'
  moments: []
  finds: [override_key]
  foes: []
  supplies: []
  rects: [[6, 0, 4, 5]]
  plan:
    label: [7.0, 1.5, 2.0, 2.0]
    furniture:
    - {symbol: safe, area: [6.0, 4.5, 0.5, 0.5], back: west}
    - {symbol: desk, area: [6.0, 0.0, 1.5, 1.5], back: west}
    - {symbol: shelves, area: [9.5, 3.5, 0.5, 1.5], back: east}
    - {symbol: shelves, area: [9.5, 2.0, 0.5, 1.5], back: east}
    marks:
    - {symbol: body, area: [7.5, 0.0, 1.0, 1.0], back: north}
    foe_spots: []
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
  edge: [9, 12, south]
  width: 2
  area: null
- rooms: [2, 3]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [3, 8, east]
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
  edge: [7, 4, south]
  width: 1
  area: null
- rooms: [2, 5]
  kind: arch
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [16, 5, west]
  width: 2
  area: null
- rooms: [2, 6]
  kind: arch
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [16, 9, west]
  width: 2
  area: null
- rooms: [2, 8]
  kind: stairs
  needs: [folding-ladder]
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock:
    letter: A
    name: Hole
    look: A pit bars the way, too wide to jump. A ladder would span it, and two scrapes show where one did.
    bypass: Tip in rubble until it can be crossed. Loud and slow, and on a failed test of Labouring it does 1 damage.
    reasoning: ''
    hint: ''
  edge: null
  width: 1
  area: [4, 0, 2, 5]
- rooms: [5, 6]
  kind: arch
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [18, 7, north]
  width: 2
  area: null
- rooms: [5, 7]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [17, 4, south]
  width: 1
  area: null
- rooms: [8, 2]
  kind: lift
  needs: []
  code: null
  secret: false
  opens_from: 8
  one_way: false
  lock:
    letter: D
    name: Stalled lift
    look: Dead until its gate is shut from the side of the balcony (room 8). Then it runs both ways, and takes everyone.
    bypass: Climb the shaft. It counts as six slow actions, and each who fails a test of Climb takes 1d3 damage.
    reasoning: ''
    hint: ''
  edge: null
  width: 1
  area: [14, 3, 2, 2]
- rooms: [8, 9]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [3, 9, east]
  width: 1
  area: null
- rooms: [8, 10]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [7, 4, south]
  width: 1
  area: null
- rooms: [8, 11]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [13, 4, south]
  width: 1
  area: null
- rooms: [8, 12]
  kind: arch
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [16, 8, west]
  width: 2
  area: null
- rooms: [8, 13]
  kind: stairs
  needs: [handout-4, handout-6]
  code: '7369'
  secret: false
  opens_from: null
  one_way: false
  lock:
    letter: B
    name: Keypad
    look: Steel bars and a four-figure keypad, wiped clean. Three wrong codes sound a buzzer, which is loud.
    bypass: Batter the bolt from its socket. Loud and slow, and on a failed test of Labouring it does 1 damage.
    reasoning: 'Handout 4 gives four steps: left, up, up, right. Take them from the X in Handout 6, reading each
      square.'
    hint: Each step starts from where the last one ended.
  edge: null
  width: 1
  area: [4, 0, 2, 5]
- rooms: [10, 11]
  kind: door
  needs: []
  code: null
  secret: true
  opens_from: null
  one_way: false
  lock:
    letter: ''
    name: Secret door
    look: Four screws are set in the wall, holding nothing up. The slot of one is worn bright.
    bypass: Turn the bright screw and lean hard. On a failed test of Labouring the panel shrieks open, which is
      loud.
    reasoning: ''
    hint: ''
  edge: [10, 1, west]
  width: 1
  area: null
- rooms: [12, 6]
  kind: drop
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: true
  lock:
    letter: ''
    name: Drop
    look: Knotted sheets hang through a hole in the floor. They end far too soon for anyone to climb back.
    bypass: Go down the sheets and drop. Each who fails a test of Climb falls early for 1d3 damage.
    reasoning: ''
    hint: ''
  edge: null
  width: 1
  area: [21, 12, 1, 1]
- rooms: [13, 8]
  kind: lift
  needs: []
  code: null
  secret: false
  opens_from: 13
  one_way: false
  lock:
    letter: E
    name: Stalled lift
    look: Dead until its gate is shut from the side of the staff corridor (room 13). Then it runs both ways, and
      takes everyone.
    bypass: Climb the shaft. It counts as six slow actions, and each who fails a test of Climb takes 1d3 damage.
    reasoning: ''
    hint: ''
  edge: null
  width: 1
  area: [14, 3, 2, 2]
- rooms: [13, 14]
  kind: door
  needs: []
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock: null
  edge: [11, 4, south]
  width: 1
  area: null
- rooms: [13, 15]
  kind: door
  needs: [crank]
  code: null
  secret: false
  opens_from: null
  one_way: false
  lock:
    letter: C
    name: Shutter
    look: A steel shutter is down across the way. Its winding gear has a square socket and no crank.
    bypass: Turn the gear by hand. Slow, and 1d3 damage to the palms. A passed test of Labouring makes that 1 damage.
    reasoning: ''
    hint: ''
  edge: [8, 4, south]
  width: 1
  area: null
items:
- id: folding-ladder
  name: folding ladder
  card:
    looks: ''
    icon: ''
    uses: 0
    carried: true
- id: crank
  name: crank handle
  card:
    looks: ''
    icon: ''
    uses: 0
    carried: true
- id: override_key
  name: the override key
  card:
    looks: Short and stubby, cut for a switch and not a door. It has hardly been used.
    icon: key
    uses: 0
    carried: true
- id: handset
  name: the shutter handset
  card:
    looks: A yellow box that fills the hand, with a single stiff button. Its long, curly lead ends in a plug.
    icon: radio
    uses: 0
    carried: true
- id: extinguisher
  name: the red extinguisher
  card:
    looks: The water kind, cold and heavy, with its pin already pulled. Chalk comes off on your sleeve.
    icon: spray
    uses: 3
    carried: true
handouts:
- id: handout-1
  kind: report
  title: The guard’s incident report
  heading: Incident report
  subheading: ''
  fields:
    Officer: Steven Kramer
    Date: 13 Nov
    Time: '22.15'
  text: |-
    Watched on camera. Two men hid under the same bench, neither making a sound. The figure came the length of the building, reached under, and took one. It did not seem to know about the other.

    The other man then picked up his friend’s things, including the gift voucher. The figure had got as far as the corner. It stopped and turned round.
  signed: ''
  stamp: ''
  scribble: ''
- id: handout-2
  kind: postcard
  title: The postcard that she sent him
  heading: Bellwether Mall by night
  subheading: ''
  fields:
    To: Mr C. Parker
    Street: 14 Alma Road
    Town: Bellwether
  text: |-
    Carl,

    I have gone away with a man called Clive. It has been going on some time. Do not come to the mall, as I shan’t be there and it would only embarrass us both.

    There are nine dinners in the freezer, labelled. Your tablets are behind the tea. Eat the fish one first.
  signed: Barbara
  stamp: ''
  scribble: ''
- id: handout-3
  kind: chart
  title: Benway’s results
  heading: Reach
  subheading: ''
  fields:
    Product: Perennial perfume
    Active: Somnus
    Date: 13 Nov
  text: |-
    Subject | Dead at
    Sprayed on wrist | 9.05
    Companion of above | 9.15
    Shared a lift | 9.30
    Said “No, thank you” at arm’s length | Not dead

    Spraying stopped at half past eight, and the air clears quickly. It carries only where people stand too close. Recommend railway stations next.
  signed: Dr Wiggins
  stamp: ''
  scribble: ''
- id: handout-4
  kind: note
  title: The guard finds a use for the competition
  heading: ''
  subheading: ''
  fields: {}
  text: |-
    To anyone still all right.

    I have locked the staff corridor to keep the customers out. I daren’t say the code over the speakers, because something listens. It can’t read, or not any more.

    Put a finger on the X on the lucky square. Go one square at a time: left, up, up, right. The code is what you land on.

    Work it out with your finger, and do not say it aloud.
  signed: Steven, Security
  stamp: ''
  scribble: ''
- id: handout-5
  kind: note
  title: The cleaner’s advice
  heading: ''
  subheading: ''
  fields: {}
  text: |-
    You know how a shed door sticks in wet weather? I caught the walking one with my mop on Friday, and she couldn’t bend that leg for an hour. My thumb went right in.

    They took away all the water extinguishers next morning but I hid one. Use that, then hit her.

    She was a lovely person. I want that written down somewhere.
  signed: Eileen
  stamp: ''
  scribble: ''
- id: handout-6
  kind: letter
  title: The lucky square
  heading: Lucky square
  subheading: Find your way to a lifetime’s supply!
  fields: {}
  text: |-
    Dear Shopper,

    Could tonight change you for ever? Keep this leaflet by you, and listen for directions after closing time.

    2 | 7 | 6 | 6 | 9
    1 | 6 | 1 | 3 | 5
    2 | 1 | 2 | 7 | X
    3 | 9 | 9 | 2 | 2

    No purchase is necessary. Please write your weight and next of kin on the back, and carry it in an outside pocket.
  signed: Ronald Stein, manager
  stamp: ''
  scribble: ''
- id: handout-7
  kind: diary
  title: The demonstrator’s last entry
  heading: ''
  subheading: ''
  fields: {}
  text: |-
    6 October. I only breathe now when I want to say something. I read the drum that the perfume comes in. Somnus, airborne trial. And me stood in a cloud of it for a fortnight.

    They have measured me for a box and a sash.

    Posted the card. I got Clive off the side of a van. Carl is to remember me walking about, even if it’s with somebody else. That is all I want and I think I am owed it.
  signed: Barbara Parker
  stamp: ''
  scribble: ''
- id: handout-8
  kind: log
  title: Observations on Figure 13
  heading: Tests on Figure 13 (Barbara Parker)
  subheading: ''
  fields: {}
  text: |-
    HAMMER: NO EFFECT.
    DRILL: BIT BROKE.
    POWDER EXTINGUISHER: NO EFFECT.
    WATER EXTINGUISHER: BARK SOFTENS, KNEES AND ELBOWS SWELL SHUT. HALF SPEED. WITHDRAW ALL WATER TYPES BEFORE THE NIGHT.

    SUBJECT STILL LOOKS ROUND AT HER OWN NAME. RING CANNOT BE GOT OFF. SPOUSE THINKS SHE ELOPED, AS SHE WISHED. PAINT OVER RING IF TIME.
  signed: ''
  stamp: ''
  scribble: ''
- id: handout-9
  kind: memo
  title: Benway’s plan for latecomers
  heading: Benway Consumer Products
  subheading: ''
  fields:
    To: Promotions staff
    Subject: Running out
  text: |-
    At a quarter to nine you will run out of samples, whether you have or not. Give everyone who comes after that a voucher, and see it go into a pocket.

    Our military customers wish to know how well Figure 13 finds healthy people in a large building. She has been taught to follow the tag inside.

    Do not keep a voucher for yourself.
  signed: Dr Wiggins
  stamp: ''
  scribble: ''
revelations:
- text: Perennial perfume is Somnus. Benway was testing how far it carries, and the worst of it has now settled.
  clues: [4, 9, 14]
  via: [Handout 3, Handout 7, Body]
- text: Water softens her bark. A jet from the water extinguisher also swells her joints, and slows her.
  clues: [6, 12, 14]
  via: [Handout 5, Extinguisher, Handout 8]
- text: The vouchers hold tags that she can hear. She follows whoever carries one.
  clues: [2, 6, 14]
  via: [Handout 1, Voucher, Handout 9]
- text: The living Lady is Barbara Parker. She never left her husband, and did not want him to know.
  clues: [4, 9, 14]
  via: [Mould, Handout 7, Handout 8]
wandering:
- text: Far off, a man shouts that he has found one and it is only plaster. He does not shout again.
  foes: []
- text: From the room that you have just left comes the sound of small things being put back on a tray.
  foes: []
- text: Car keys jingle. Here, trying them in every wall, you find one zombie.
  foes:
  - name: zombie
    count: 1
- text: One crier crosses overhead from sign to sign, stops above you, and opens its cardigan to breathe.
  foes:
  - name: crier
    count: 1
- text: Three zombies arrive with green balloons tied to their wrists. You see the balloons first.
  foes:
  - name: zombie
    count: 3
- text: One zombie in a Benway sash comes up smiling, and takes hold of the nearest wrist to show you something.
  foes:
  - name: zombie
    count: 1
creatures:
- name: The Thirteenth Lady
  plural: The Thirteenth Lady
  kind: rind
  house: true
  roles: [boss]
  tags: []
  about: Barbara Parker, five weeks on. Her skin is bark under pink paint, and she can stand without moving for
    as long as it takes.
  quirks: []
  stats:
    chance: 5
    chance_roll: null
    talents: [stealth, eavesdrop]
    rating: 1d6+1
    grapples: false
    pounces: false
    infects: true
    armour: 2
    actions: 1
    regrows: 0
    bursts: null
    weakness: soaked with water
- name: zombie
  plural: zombies
  kind: ''
  house: false
  roles: [horde]
  tags: [corpses]
  about: One of tonight’s customers, not two hours dead and still holding the shopping. The full strength works
    very fast, but is not yet in its bite.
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
- name: seedbed
  plural: seedbeds
  kind: ''
  house: true
  roles: [trap]
  tags: [corpses, body horror]
  about: One of a consumer panel that Benway dosed and hid, who lay a fortnight under a leak in the roof. The name
    sticker is still there among the flowers.
  quirks: []
  stats:
    chance: 2
    chance_roll: null
    talents: [stealth]
    rating: 1d3
    grapples: false
    pounces: false
    infects: true
    armour: 0
    actions: 1
    regrows: 0
    bursts: 1d6
    weakness: ''
- name: crier
  plural: criers
  kind: ''
  house: true
  roles: [lookout]
  tags: [body horror]
  about: One of the consumer panel who found the dry end of the roof. It has come down to hang above the shops,
    and calls the customers over.
  quirks:
  - name: Cry
    text: It spends its first turn filling up. If it is unhurt by its next, it cries, and 1d3 zombies arrive in
      1d6 turns.
  stats:
    chance: 3
    chance_roll: null
    talents: [eavesdrop, climb]
    rating: 1d3
    grapples: false
    pounces: false
    infects: false
    armour: 0
    actions: 1
    regrows: 0
    bursts: null
    weakness: ''
players_map:
  name: Store directory
  text: |-
    Welcome! It is always a fine spring afternoon in here.
    Lost someone? Wait by the fountain. Most people turn up there in the end.
    Shaded units are not trading. Please do not answer anyone who knocks on a shutter.
    We count our guests in and out. Thank you for helping us to make the numbers agree.
  style: guide
battle_maps: []
playtest:
  runs: 200
  survival: 0.81
  difficulty: tense
  route:
  - room: 1
    last_act: false
    health: 1.0
    rounds: 1.0
    danger: null
    lost: 0.0
  - room: 2
    last_act: false
    health: 0.98
    rounds: 0.0
    danger: 0.0
    lost: 0.0
  - room: 3
    last_act: false
    health: 0.98
    rounds: 0.0
    danger: null
    lost: 0.0
  - room: 4
    last_act: false
    health: 0.98
    rounds: 0.0
    danger: null
    lost: 0.0
  - room: 5
    last_act: false
    health: 0.96
    rounds: 0.0
    danger: null
    lost: 0.0
  - room: 6
    last_act: false
    health: 0.95
    rounds: 0.0
    danger: null
    lost: 0.0
  - room: 7
    last_act: false
    health: 0.92
    rounds: 0.0
    danger: 0.04
    lost: 0.0
  - room: 8
    last_act: false
    health: 0.92
    rounds: 2.0
    danger: null
    lost: 0.0
  - room: 9
    last_act: false
    health: 0.92
    rounds: 2.0
    danger: null
    lost: 0.0
  - room: 10
    last_act: false
    health: 0.92
    rounds: 3.6
    danger: 0.0
    lost: 0.0
  - room: 11
    last_act: false
    health: 0.92
    rounds: 3.5
    danger: 0.0
    lost: 0.0
  - room: 12
    last_act: false
    health: 0.92
    rounds: 3.5
    danger: null
    lost: 0.0
  - room: 13
    last_act: false
    health: 0.92
    rounds: 3.5
    danger: null
    lost: 0.0
  - room: 14
    last_act: false
    health: 0.92
    rounds: 3.5
    danger: null
    lost: 0.0
  - room: 15
    last_act: false
    health: 0.92
    rounds: 3.5
    danger: null
    lost: 0.0
  - room: 0
    last_act: false
    health: 0.86
    rounds: 2.1
    danger: 0.23
    lost: 0.0
  - room: 0
    last_act: true
    health: 0.36
    rounds: 1.5
    danger: 0.96
    lost: 0.19
  one_more:
  - room: 2
    name: zombie
    by: 1
  - room: 7
    name: zombie
    by: 1
  - room: 0
    name: zombie
    by: 1
  one_fewer: []
  of: 10f5a3ea4506
# The rest is Saferoom's own, for `reroll` and for noticing your edits.
as_rolled:
  checks: x181562 x304e47 xb29a36 x05cef4 x504b5b xd4ca17 x9e5142 xe5e3e0 xa8e9c5 x8c2f6f x2087f3 x2ad16e xf6ce89
    x11a759 xc74a42 x6aad29 x8ab8c9 x331128 x2e0d8c xb6a737 xd365fe xf0f775 xa6d91e x6c8f8b xbaa9f4 xb1aeb0 x908482
    xed7b4d x7bac17 xdefdc5 xd726ee x0c014c xfb346e x32c892 x79eb46 xb861ad xd32ee0 x8b1ccf x985fa7 xa8b974 xa8ec86
    xa57b60 x8c8853 x717158 xfe3888 x878f11 xa80b45 x19bfcb xddd1b9 x1472eb x485c59 x88d204 xc20043 xf154da xf1247c
    x33a5e4 x1ecfaa x19933e x26cbf6 x4dac1d x714614 x98e093 x676a24 x25e882 x086ace xd1dc91 xf8b598 x309757 x4e58a0
    xd3aa14 x416985 xe89664 x2ff13b x0b7cf5 x37e177 x6f3b14 xe0eece x1c86b0 x8d5303 x9ae9c2 x7e7c96 x94cae4 x7213b6
    x0d0298 x92283d x8a1331 x256f49 xb2ce31 xc7ab0b x9c529d xf51fa7 x10852c x192446 x24e69b xb3a5ee x847934 xa006de
    x31a614 x401043 x1d10b9
  names:
  - Margaret Berg
  - Irene Hooper
  - Deborah Reynolds
  - Kenneth Avila
  - Leroy Lee
  - Norman Carr
  - Mrs Barbara Parker
  - Carl Parker
  - Dr William Wiggins
  - Ronald Stein
  - Steven Kramer
  - Mrs Eileen Davenport
  - bellwether mall
  - the thirteenth lady
  - entrance hall
  - fountain court
  - security
  - pharmacy
  - service corridor
  - food court
  - loading dock
  - balcony
  - toilets
  - hair salon
  - toy shop
  - department store
  - staff corridor
  - manager’s office
  - cash office
  - folding ladder
  - crank handle
  - the override key
  - the shutter handset
  - the red extinguisher
  codes: ['7369']
  slots:
    demo.first: Barbara
    demo.last: Parker
    husband.first: Carl
    husband.last: Parker
    place: Bellwether
  finds:
    handout-1: [paper, an incident form with a boot print (Handout 1)]
    folding-ladder: [large, 'a folding ladder, hinged in four and muddy at both ends']
    handout-2: [paper, a postcard gone soft with carrying (Handout 2)]
    handout-3: [paper, a chart that smells of sage (Handout 3)]
    handout-4: [paper, a length of till roll (Handout 4)]
    handout-5: [paper, a cleaning rota with writing across it (Handout 5)]
    handout-6: [paper, a glossy competition leaflet (Handout 6)]
    handout-7: [paper, 'a bundle of scent strips, written on and stapled (Handout 7)']
    crank: [large, an iron crank handle with hair stuck to the grip]
    handout-8: [paper, a printout with its sprocket holes on (Handout 8)]
    handout-9: [paper, a memo on thick green paper (Handout 9)]
  rooms:
    '1':
      roles: early entrance start
      story: ['A **poster** shows twelve smiling women made of bark, each with a tray.']
    '2':
      roles: early fountain-court
      story: ['Long, dry **footprints** make a careful detour round a spilt drink.']
    '3':
      roles: early safe security
    '4':
      roles: early pharmacy sickroom store
      story:
      - A **man** with a flask and two cups has dozed off against the wall.
      - A plasterer’s **mould** of a woman lies open in two halves.
    '5':
      roles: early passage service-corridor
      story: ['A stack of **pallets** leans out, held by one humming strap.']
    '6':
      roles: early food-court
      story:
      - A **voucher** like yours has been peeled in two, showing a copper coil.
      - A lake of **cooking oil** has spread from a burst drum, set with broken jars.
    '7':
      roles: early exit loading-dock
      story: [A yellow **socket** and a keyhole are set in the wall by the shutter.]
    '8':
      roles: balcony late passage
      story: ['A row of **samples** has been set out on the floor, one for each of you.']
    '9':
      roles: hide late toilets
      story: ['A dead **guard** has been stood against the wall, with one arm out.']
      gives: [handset]
    '10':
      roles: late salon
      story: ['A **nailbrush** lies in a basin, worn down to the wood.']
    '11':
      roles: late toy-shop
      story: ['A **notice** says that tonight is adults only, by request of Benway.']
    '12':
      roles: department-store late origin
      story:
      - A red **extinguisher** stands between the feet of a dead cleaner.
      - Under a Perennial banner, tall wooden **figures** stand in a ring, facing outward.
      gives: [extinguisher]
    '13':
      roles: late passage staff-corridor
      story: [A handmade **poster** asks if anyone has seen Barbara.]
    '14':
      roles: hide late office
      story: [A **body** in a suit has a gas mask pushed up on its forehead.]
    '15':
      roles: cash-office late vault
      story:
      - Someone has been folded into a **carton** stamped BENWAY, and the flaps tucked in.
      gives: [override_key]
