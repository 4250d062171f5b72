# Quick encounters, each in its own corner of an overrun town. The format is in docs/plots.md.
situations:
  - title: Spin cycle
    foes: zombie
    count: 2-4
    noticed: The launderette’s windows are steamed up. Inside, a zip ticks round and round in a drum.
    text: On the bench, {foes} sit watching the only dryer that still turns. It has four turns left on its meter. When it stops they will notice the attendant, who is lying on top of it.
    ground: A row of washers gives cover 2. The coin slot is 6 m in, under their noses. Spilt soap gives −1 to {skill.athletics}.
    way_round: Creep up and feed the meter ({skill.stealth}) while she climbs down. Whoever does it blocks their view for one turn.
    leaves: She has been washing overalls for Benway, and knows the delivery address. An unclaimed laundry sack holds {loot}.

  - title: Barriers down
    foes: zombie
    count: 3-5
    noticed: The level crossing bell has rung so long that it has gone flat. The rails are beginning to tick.
    text: At the lowered barrier, {foes} wait with their shopping. A driverless goods train will arrive in four turns and stall across the road for good. They follow anyone who ducks under the pole.
    ground: The tracks are 10 m across. Queuing cars give cover 2. Anyone grappled on the rails when the train comes has one test to escape.
    way_round: Let the train stop, and walk round it through the cutting. That takes an hour, and the last of the daylight or batteries.
    leaves: Somebody has chalked “6 ALIVE” on a wagon and corrected it twice. The wagon is bolted from outside.

  - title: The deep end
    foes: zombie
    count: 2-5
    noticed: The swimming bath is lit from below. One lane rope dips under, slowly, and bobs up again.
    text: Along the bottom of the deep end walk {foes}, unable to climb the slope. A boy is marooned above them on a leaking air bed. They grapple any leg or rope that hangs down.
    ground: He is 6 m from the side, over 2 m of water. Anyone held under takes {hurt.light} a turn unless they pass {skill.swim}.
    way_round: Splash about in the shallows to draw them while he paddles. The lane ropes give them something to haul themselves out by.
    leaves: His mother told him to float until she came back from the chemist’s. Her locker holds {loot}.
    tags: [children, drowning]

  - title: Full peal
    foes: zombie
    count: 3-5
    noticed: The church bells are ringing very badly. Between strokes, something bumps against a ceiling.
    text: In the ringing chamber, {foes} are tangled in the ropes by their wrists, rising and falling. The noise keeps the neighbouring streets empty by drawing everything to the churchyard wall. They snatch at anyone making for the tower ladder.
    ground: The chamber is 5 m across. Each zombie is aloft every other turn. Timing a dash takes {skill.athletics}. Destroying one silences its bell.
    way_round: Climb the scaffolding outside ({skill.climb}) in full view of the churchyard. A slip costs {hurt.heavy}.
    leaves: The knots are neat, and the ringers tied them themselves. From the top, one lit window shows across town.

  - title: Last reel
    foes: zombie
    count: 3-5
    noticed: Dance music is playing in the cinema. It slurs, jumps back and plays the same eight bars.
    text: Scattered through the stalls, {foes} gaze up at a looping musical. The fire exit is beside the screen. They go for anyone whose shadow crosses the picture, and the film is starting to scorch.
    ground: The aisle is 20 m long. Seats give cover 1 and snap up loudly. The film burns through in six turns, leaving darkness.
    way_round: One person nurses the projector ({skill.repair}) while the others crawl out. That person must then find another way down.
    leaves: The projectionist has scratched an address into every tenth frame. It is two streets away.

  - title: Wax and shine
    foes: zombie
    count: 2-3
    noticed: Pink foam is creeping out of the car wash. A horn sounds twice, apologetically.
    text: A family car is stuck halfway through, with a living couple inside. Wound into the brushes are {foes}, very clean, beating on the windows at each rotation. The stop button would free both the car and them.
    ground: The tunnel is 12 m long. Foam gives −1 to shots, the brushes deal {hurt.light}, and the car gives cover 2.
    way_round: Force the conveyor on ({skill.mechanic}) with the brushes running. The couple come out safe, but the car’s axle does not.
    leaves: They were turned back at the north bridge by men without badges. Their boot holds {loot}.

  - title: Under the dryers
    foes: zombie
    count: 2-4
    noticed: The hairdresser’s smells of hot lacquer and, underneath that, of Sunday dinner.
    text: Under the hood dryers sit {foes}, deaf and blind while the motors run. The telephone behind them is ringing. Its flex is tangled with their plugs, and lifting the receiver carelessly pulls them all out.
    ground: The salon is 3 m wide, with knees across half of it. Mirrors prevent surprise. Lacquer and a lighter deal {hurt.heavy}, once.
    way_round: Lie among their feet and answer without moving the flex ({skill.stealth}). The caller keeps asking for everything to be said louder.
    leaves: The caller is trying every number in the directory, and has a boat. A customer’s shopping trolley holds {loot}.
    tags: [fire]

  - title: The good room
    foes: zombie
    count: 1
    noticed: A woman at a front door asks if you are from the doctor’s. Behind her, a chair creaks rhythmically.
    text: Her husband is tied to his armchair with dressing gown cords. She offers beds and a hot meal to anyone who will give him his shave. He gets one arm free as soon as the lather touches him.
    ground: The parlour is 4 m square and crowded with ornaments. She steps in front of any gun, giving him cover 1.
    way_round: Shave him properly ({skill.medic}), where failure means a grapple. Or refuse, and she does it herself once the party has gone.
    leaves: His pay slips are from Benway, for “sleeping, 8 hours”. The cupboard under the stairs holds {loot}.

  - title: Top deck
    foes: zombie
    count: 2-5
    noticed: A bus stands on the hill with its lights on. Somebody upstairs keeps ringing the bell.
    text: The bus has fuel, keys and an empty lower deck. Upstairs are {foes}, who have never managed the stairs. The first hard turn or touch of the brakes will tumble them all down at once.
    ground: The stairwell is 1 m wide and the cab gives cover 2. Going up to clear them means arriving head first, at −1.
    way_round: Drive at a walking pace and never brake ({skill.driving}). Everything in the street can keep up.
    leaves: The destination blind has been lettered by hand with the name of a quarry. The luggage bay holds {loot}.

  - title: Closing sale
    foes: zombie
    count: 2-4
    noticed: The outfitter’s window has a dozen dummies in winter coats. Flies are interested in only some of them.
    text: A looter has dressed {foes} in the best stock and wired them upright among the dummies, to guard his hoard. They keep still until brushed against, then grapple. He sleeps in the fitting room.
    ground: Figures stand 1 m apart. A test of {skill.spy} finds a safe path. The wires hold for two turns, and stray shots reach the looter.
    way_round: Call him out and bargain ({skill.haggle}). His price for anything is one weapon and somebody’s shoes.
    leaves: One zombie wears padded leathers, still with the price tag. The hoard is mostly clocks, but includes {loot}.
    tags: [insects]

  - title: Revolving door
    foes: zombie
    count: 2-3
    noticed: The hotel’s revolving door goes round with a steady whump, whump. A woman’s voice is counting.
    text: A chambermaid has been walking round in one compartment since noon, with {foes} pushing in the others. Its speed keeps them all in. She is about to fall, and stopping the door lets out whoever is beside an opening.
    ground: Glass gives cover 1, once. Snatching her out takes {skill.athletics}; on a failure the rescuer goes in. Pillars 3 m away give cover 2.
    way_round: Jam the door at the right instant ({skill.mechanic}) with an iron bar or axe, which has to stay there.
    leaves: She has a pass key, and says that the guests on the fourth floor arrived with their own fridge.
    tags: [confinement]

  - title: Wet cement
    foes: zombie
    count: 3-5
    noticed: Beyond the roadworks lamps, several people are bowing and straightening without ever taking a step.
    text: A fresh concrete floor fills the underpass, and {foes} have set in it up to their shins. A line of planks runs between them. They grapple whatever passes, and a hard pull snaps them off at the ankle.
    ground: The planks run 15 m. Each zombie reaches 1 m; once snapped off, it crawls. The middle is still soft and holds a foot fast.
    way_round: Lay the planks again along the wall ({skill.labouring}). It takes half an hour, and the clatter carries for streets.
    leaves: Small bare footprints cross the whole slab without a swerve. Whoever made them was skipping.
    tags: [gore]

  - title: Silent alarm
    foes: zombie
    count: 2-3
    noticed: In the bank, a stockinged face rises behind the counter, chewing at the nylon from inside.
    text: The robbery was on Monday. Now {foes} in stocking masks roam behind the screens, and one has a revolver taped to its hand. The manager is tapping from inside the vault. Opening the staff door lets them out.
    ground: The counter gives cover 2. Masks stop each zombie’s first bite. The revolver goes off whenever its owner grapples, hitting anyone on a 6.
    way_round: Draw them to a cashier’s window with a bare arm ({skill.athletics}, or be grappled) while someone works the vault ({skill.lockpicking}).
    leaves: The revolver has two rounds left. The manager offers the contents of Benway’s strongbox, including {loot}.
    tags: [confinement]

  - title: Proving room
    foes: zombie
    count: 2-4
    noticed: The bakery’s air is white. Your flashlight beam looks solid enough to lean on.
    text: A burst chute has filled the bakehouse with flour dust, in which {foes} stand caked and invisible. A week’s bread is racked on the far side. The first cough brings them.
    ground: Nobody sees beyond 2 m. Shots or flames ignite the dust, dealing {hurt.heavy} to everyone. Each turn inside, a test avoids coughing.
    way_round: Set off the sprinklers ({skill.repair}) and walk round them in plain sight. The bread is ruined.
    leaves: The order book shows sixty loaves a day going to a school that closed years ago. Tomorrow’s order is for ninety.
    tags: [fire]

  - title: Scrum down
    foes: zombie
    count: 4-5
    noticed: Studs grind on concrete under the grandstand. Something grunts, in unison, and a bolt squeals.
    text: In the players’ tunnel, {foes} in rugby shirts have locked shoulders and are shoving at the changing room door. It will last five turns. The people behind it are singing. A blow to any one player turns the whole pack.
    ground: The tunnel is 2 m wide. While bound together they attack only forwards. Sending the pitch roller down ({skill.labouring}) deals {hurt.heavy} to each.
    way_round: Get the singers out through the shower window ({skill.climb}). The largest will not fit, and offers to hold the door.
    leaves: The team all took the same new tonic at half time. The sponsor’s telephone number is on their shirts.

  - title: Chapel of rest
    foes: zombie
    count: 1
    noticed: Somebody is knocking in the undertaker’s showroom. After a moment, somebody else knocks too.
    text: Two coffins are screwed shut. One holds a zombie and the other the apprentice, who hid there and is now too short of air to speak. He has six turns. Each lid takes three to unscrew, and the zombie grapples its rescuer.
    ground: The coffins stand 5 m apart on trestles. Smashing a lid takes one turn and deals {hurt.heavy} to the occupant. Empty caskets give cover 1.
    way_round: Spend two turns tapping a rhythm and listening for an answer ({skill.eavesdrop}). That leaves time for one lid only.
    leaves: The apprentice wants to know who screwed him in. His employer and the hearse have both gone.
    tags: [confinement, corpses]

  - title: Quiet please
    foes: ghoul
    count: 1
    noticed: The library floor has been carpeted with open books. Shoes stand in a row just inside the door.
    text: Five people live here in total silence, because a ghoul lives in the dome and drops on any noise. One holds up a card begging the party to leave. Another is about to go into labour.
    ground: The gallery is 6 m up, by an iron stair that rings. Stacks give cover 2. The ghoul climbs back after each attack.
    way_round: Carry her out on a door ({skill.stealth}) while somebody runs the other way, shouting. The runner gets a 10 m start.
    leaves: Nine days of conversation fill the backs of the catalogue cards. They are in six handwritings, until yesterday.

  - title: Number, please
    foes: ghoul
    count: 1
    noticed: Inside the telephone exchange, one switch chatters. Nails run along the racks towards it, and it stops.
    text: A ghoul climbs among the racks, tearing out each line as it clicks. One trunk line still leads out of town. Dialling sets its switch going, and the ghoul will reach it in three turns.
    ground: Racks 4 m high give cover 2, with aisles 1 m wide. A missed blow with metal earns a shock, for {hurt.light}.
    way_round: Set local lines ringing as decoys ({skill.electrical}). That buys one minute’s call, and rings telephones in houses where people are hiding.
    leaves: The engineer’s log shows the town’s lines ordered shut a day before anyone fell ill. His locker holds {loot}.

  - title: Ghost train
    foes: ghoul
    count: 2
    noticed: An empty car bangs out of the ghost train, and another behind it. The third has a handbag in it.
    text: Two ghouls hang among the plaster skeletons, listening for a car that runs heavy. The ride is the only gap in the fairground fence. Its generator, which the party could use, stands at the far end.
    ground: The track winds 30 m in darkness. Cars give cover 1 and strike walkers for {hurt.light}. Sirens deafen the ghouls every third turn.
    way_round: Load the first car with something heavy and edible, and ride in the next. It takes all the party’s food.
    leaves: The handbag has six tickets, five of them torn. Behind the plywood gallows is a chest containing {loot}.

  - title: Piano lesson
    foes: ghoul
    count: 1
    noticed: Someone in the music shop is playing the same nursery tune, slower each time, with a great many wrong notes.
    text: A piano tuner has played for eleven hours, because the ghoul lying on the lid keeps still while he does. His hands are cramping. It attacks one turn after the music stops, and knows a recording from the real thing.
    ground: Pianos give cover 2 and roll ({skill.labouring}). Cymbals crowd the 8 m to the door, giving −1 to {skill.stealth}.
    way_round: Someone takes over the stool and he walks out. The new player needs a test of {skill.athletics} to reach the door.
    leaves: The ghoul wears a music school medal. The tuner knows her address, and that her father worked nights at Benway.

  - title: High water
    foes: ghoul
    count: 1
    noticed: The street pump coughs up clean water, then a fingernail as long as a pencil. Overhead, the water tower booms.
    text: A ghoul nests inside the tank that supplies the last occupied street. It listens to the ladder, lets a climber get halfway, and comes down head first. The people below have not yet drunk from it.
    ground: The ladder is 15 m high; fighting on it is at −1. Safety hoops give cover 1 and limit a fall to {hurt.heavy}.
    way_round: Open the drain valve ({skill.mechanic}) and walk away. Nobody is infected, and thirty people must go to the river for water.
    leaves: The hatch was padlocked from outside, and lately cut. On the catwalk, a surveyor’s case holds {loot}.

  - title: Dry goods
    foes: ghoul
    count: 2
    noticed: The museum’s label says that the peat burial is of one adult. There are three in the case.
    text: Two ghouls have curled up beside the exhibit, matching it perfectly. They are listening. The next case holds a usable sword, and they rise at the sound of breaking glass or of somebody turning to leave quickly.
    ground: Cases give cover 1, and anyone thrown against one takes {hurt.light}. The ghouls can climb the whale skeleton to cross the 12 m hall.
    way_round: Lock their case first ({skill.lockpicking}), with both hands in reach of their teeth. It holds for ten minutes, and then they follow.
    leaves: The sword is sound (1d6+1). A loan slip shows that Benway borrowed the burial’s stomach contents last spring.
    tags: [corpses]

  - title: Night mail
    foes: ghoul
    count: 1
    noticed: A parcel slides down the sorting office chute and stops at your feet. It is a tin of peaches.
    text: A ghoul at the top of the chute sends down bait, each piece landing a little farther up. The third is a box of ammunition. It listens for a knee on the metal, then slides down claws first.
    ground: The chute is 6 m long and fits one person, who fights at −1. Heaped mailbags give cover 1. Stairs come up behind it.
    way_round: Take the peaches and go. It follows over the rooftops, and leaves something nice outside wherever the party next sleeps.
    leaves: Its nest is all undelivered warnings, addressed to Benway’s volunteers. The ammunition box is empty, but a mailbag holds {loot}.

  - title: Walkies
    foes: hound
    count: 3-4
    noticed: Something is being dragged across the park in several directions at once. Name tags jingle.
    text: Their leads still clipped to a dead dog walker’s belt, {foes} are hauling her along a scent. It is the party’s. They move at a walking pace until the belt snaps, three turns after they see anyone.
    ground: Leads are 2 m long and snag on benches. The bandstand, 15 m off across open grass, gives cover 1 and has one stair.
    way_round: Run round a lamp post to wind them up ({skill.athletics}). A failure ends on the ground among them. Tethered, they howl all night.
    leaves: She carries labelled keys to five good houses, one marked “Dr, never go in cellar”. Her rucksack holds {loot}.
    tags: [animals, corpses]

  - title: The hare
    foes: hound
    count: 2-4
    noticed: An electric whine circles the dog track, with a patter close behind it. Both come round again.
    text: In numbered jackets, {foes} have been chasing the mechanical hare for days. The supply drop has landed in the middle of the course. They pass every third turn, and prefer anything that stumbles.
    ground: The track is 6 m wide between rails (cover 1). Carrying the crate over takes two people, three turns and a test of {skill.labouring}.
    way_round: Speed up the hare from the control box ({skill.electrical}) to hold their attention. The motor burns out soon after, and they start tracking.
    leaves: The crate’s leaflets tell residents to gather here and stand in the open. It also holds {loot}.
    tags: [animals]

  - title: Come by
    foes: hound
    count: 2-3
    noticed: At the cattle market, a low shape drops flat to your left. When you step right, it lets you.
    text: Working as they were trained, {foes} are herding the party towards a pen. They bite only those who break away. Three townspeople are penned already, and every evening the dogs take one out.
    ground: Steel hurdles make lanes 2 m wide and give cover 1. Vaulting one takes {skill.athletics}; the hounds go underneath. Gates latch when slammed.
    way_round: Go quietly into the pen, where the dead shepherd has his whistle. Calling them off takes {skill.acting}, with one try before evening.
    leaves: The captives have been drawing lots, and one has cheated. The other two know, and ask to borrow a knife.
    tags: [animals, confinement]

  - title: Thin ice
    foes: hound
    count: 2-4
    noticed: The boating lake creaks. Out on the ice, what looked like a row of coats lifts its heads.
    text: Near a frozen pedal boat lie {foes}, who have learned that people come for the rucksack on its seat. They wait until someone is halfway out, then spread to cut off the bank.
    ground: The boat (cover 1) is 20 m out. Anyone knocked down breaks through, with the hound, and takes {hurt.light} a turn until passing {skill.swim}.
    way_round: Break the ice from the bank and haul the boat in by its chain ({skill.labouring}). Anything made of paper comes back as pulp.
    leaves: The rucksack holds a pencilled map of the roadblocks and {loot}.
    tags: [animals, drowning]

  - title: Fetch
    foes: hound
    count: 1
    noticed: A wet tennis ball rolls out of the dark and touches your shoe. Something waits, panting through its ribs.
    text: On the tennis courts, a hound wants the ball thrown. It brings back something different each time, and on the third it brings a live hand grenade, pin hanging. It attacks anyone who stops playing.
    ground: The court is fenced, with gates 30 m apart. The roller gives cover 2. The grenade deals 2d6 damage within 3 m.
    way_round: Throw the ball over the fence ({skill.athletics}) and run. It tracks the thrower, and turns up later with the grenade.
    leaves: Its prints lead to an army lorry, nose down in the shrubbery. One kitbag is unchewed, and holds {loot}.
    tags: [animals]

  - title: Magnet crane
    foes: hound
    count: 2-3
    noticed: Chains slither over sheet metal in the scrapyard, from more than one direction.
    text: The yard’s guard dogs, {n} of them, have pulled up their stakes and trail long chains. They hide in the wrecks and spring at anyone who opens a bonnet. The only good battery in town is here.
    ground: Wrecks give cover 2. Standing on a chain ({skill.labouring}) holds a hound. The crane’s cab is 15 m away, up a ladder.
    way_round: Lift them by their chains with the magnet ({skill.mechanic}). It also takes every steel weapon not left at the gate, and runs for ten minutes.
    leaves: A Benway van waits in the crusher, brand new. Its load compartment holds empty cages and {loot}.
    tags: [animals]

  - title: Left luggage
    foes: hound
    count: 1
    noticed: Claws click along the station platform, pause at each suitcase, and click on.
    text: A police sniffer dog is still checking passengers. It sits down beside anyone carrying medicine or ammunition, waits one turn for its reward, and then goes for the throat. The footbridge is behind it.
    ground: The platform is 4 m wide. Anyone knocked down falls to the rails, for {hurt.light}. Luggage barrows give cover 1.
    way_round: Leave all medicine and ammunition on a barrow and walk past clean. Hooking it back from the footbridge takes a rope and {skill.theft}.
    leaves: It had already picked out one trunk, which holds forty sample packets of Somnus and {loot}.
    tags: [animals, drugs]

  - title: School dinners
    foes: hound
    count: 2-4
    noticed: A teacher’s voice in the school gymnasium says that everyone is doing very well and nobody is to look down.
    text: Six children and their teacher are at the top of the wall bars, with {foes} pacing below. The smallest is losing her grip. Opening the double doors turns every hound towards the party.
    ground: The hall is 18 m long. Ropes hang every 3 m ({skill.climb}). The vaulting horse gives cover 2, and mats cancel a knockdown.
    way_round: Take them out by the skylight from the roof ({skill.climb}). It uses up a rope, and the party gains seven slow companions.
    leaves: The register shows seven children present. The games cupboard is bolted from inside, and holds the seventh and {loot}.
    tags: [animals, children]

  - title: Level four
    foes: hellhound
    count: 1
    noticed: In the multi-storey car park, a parked car rocks on its springs. Then the next one does, nearer.
    text: A hellhound is following the party’s scent across the car roofs, one level behind. The only car with keys is boxed in at the top. It strikes from hiding as soon as somebody is alone.
    ground: Cars give cover 2. Freeing the car takes two people pushing and one steering, 10 m apart. The parapet is knee high.
    way_round: Drain a tank across the ramp to kill the scent. The only fuel within reach is in the car with the keys.
    leaves: The ticket on the dashboard was stamped an hour ago. The boot holds a warm flask and {loot}.
    tags: [animals]

  - title: The butcher’s boy
    foes: hellhound
    count: 2
    noticed: A delivery bicycle goes by with its basket dripping. The rider calls out that you have about a minute.
    text: Two hellhounds follow the butcher’s boy, who leads them round the market square nightly to keep them from the almshouses. His chain has just come off. They take the nearest thing that smells of meat.
    ground: Stalls give cover 1, and the hounds hide under them. The butcher’s cold room, 20 m away, has a door that would hold them.
    way_round: Refit the chain ({skill.repair}) while someone runs a lap with the basket ({skill.athletics}). He will have to do it all again tomorrow.
    leaves: The shop ran out of meat on Tuesday, and he will not discuss the basket. His saddlebags hold {loot}.
    tags: [animals, gore]

  - title: Lock gates
    foes: hellhound
    count: 1
    noticed: A line of bubbles crosses the canal, keeping pace with you. It stops when you stop.
    text: A hellhound walks the canal bed, tracking by the footsteps on the towpath. It comes up the lock ladder when someone is halfway over the gates, and tries to knock that person in.
    ground: The walkway is 6 m long and one plank wide. The drop is 3 m, into water ({skill.swim}). Balance beams give cover 1.
    way_round: Lure it into the chamber and open the sluices ({skill.labouring}). The surge sweeps it off, along with the only boat.
    leaves: The lock keeper’s book records a barge going down every night without lights. The boat’s cabin holds {loot}.
    tags: [animals, drowning]

  - title: Glass houses
    foes: hellhound
    count: 2
    noticed: A pane cracks in the roof of the nursery garden’s greenhouse. Four black pads show through the whitewash beside it.
    text: One hellhound paces on the glass overhead, plain to see, to drive people towards its mate under the benches at the far door. Running springs the trap. Ripe tomatoes hang the whole way along.
    ground: The aisle is 25 m long. A shot drops the roof, for {hurt.heavy} to all within 3 m. Benches give cover 1.
    way_round: Light the sulphur candles ({skill.chemistry}) and leave through the side under the smoke. Everyone takes {hurt.light}, and the crop is poisoned.
    leaves: One bay grows a grey sage under contract, with each leaf numbered. The potting shed holds {loot}.
    tags: [animals]

  - title: Good boy
    foes: hellhound
    count: 1
    noticed: Every grave in the cemetery has been dug open except one. Its flowers are fresh, and rather chewed.
    text: A hellhound lies behind its owner’s headstone and has killed everything that came near, zombies included. It attacks whoever steps on the plot. The path to the back gate crosses one corner, and something under the turf is knocking.
    ground: Headstones give cover 2. Open graves lie on both sides; anyone knocked down falls 2 m and needs {skill.climb} to get out.
    way_round: Wear the dead man’s coat from the railings ({skill.acting}). It lets the party by, then follows the wearer and bites anyone who touches them.
    leaves: The stone was ordered and dated a month before he died. The sexton’s barrow holds {loot}.
    tags: [animals, corpses]
