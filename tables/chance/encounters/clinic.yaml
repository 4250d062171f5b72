# Quick encounters in the rooms of a clinic and the laboratory under it. The format is in docs/plots.md.
situations:
  - title: Now serving
    sites: [clinic]
    foes: zombie
    count: 3-5
    noticed: A bell pings, and a number clacks over. Chair legs scrape. Then everybody sits down again.
    text: In the waiting room, {foes} sit holding paper tickets. Whenever the faulty counter pings, they all shuffle to the hatch and back. They seize anyone who gets ahead of them.
    ground: The far door is 9 m off, beside the hatch. Bolted seats give cover 1. The bell rings every fourth turn.
    way_round: Take a ticket and shuffle at the back ({skill.acting}). Any weapon that will not fit in a pocket must stay behind.
    leaves: Ticket 61 says “Ask for the other doctor”. A holdall saving someone’s seat contains {loot}.

  - title: Drip feed
    sites: [clinic]
    foes: zombie
    count: 2-4
    noticed: Somebody is snoring in the ward. Under the snoring, a pump clicks and begins to beep.
    text: A sedative pump keeps {foes} asleep in their beds, and its bottle has three turns left to run. The only spare stands beside it. That bottle would also ease a wounded friend.
    ground: The pump is 6 m in, and the exit 12 m. Bed rails give cover 1 and cost each waking zombie a turn.
    way_round: Hang the spare ({skill.medic}) and lose it. Kept, it is one dose that heals 2 damage.
    leaves: The chart shows that one nurse changed the bottle every two hours for five days. Her last entry is from tonight.
    tags: [drugs, needles]

  - title: Lead aprons
    sites: [clinic]
    foes: zombie
    count: 2
    noticed: The red lamp over the X-ray room is lit. Something heavy and rubbery slaps against the wall inside.
    text: Two radiographers in lead aprons are pressing a dead porter flat on the table and straightening his feet. Whoever comes in is next, and they grapple together to lay that person down.
    ground: The aprons are armour 2, and allow only 3 m of movement a turn. The operator’s screen gives cover 2.
    way_round: Crawl to the console ({skill.stealth}) and sound the exposure buzzer. They retire behind the screen for two turns, where the crawler is.
    leaves: One apron is wearable (armour 1, −1 to {skill.athletics}). The porter’s films show a key in his stomach.
    tags: [corpses]

  - title: Service wash
    sites: [clinic]
    foes: zombie
    count: 2-4
    noticed: One of the laundry bags says, quite clearly, “Don’t touch the others.”
    text: Six canvas bags hang from the laundry rail. A living cleaner has tied herself into one, and {foes} hang in others, sewn in for burning. Jolting the rail splits their seams. She has lost track of which bag is hers.
    ground: Pipes throw her voice about; finding her takes a test of {skill.eavesdrop}. A wrong bag grapples. Washing machines give cover 2.
    way_round: Leave by the clear wall without touching the rail. She listens to the footsteps go, and starts shouting.
    leaves: The cleaner knows which beds were stripped before anyone died in them. Her bag also holds {loot}.
    tags: [confinement]

  - title: Overload
    sites: [clinic]
    foes: zombie
    count: 3-5
    noticed: The lift doors close on something soft, open, and try again.
    text: An orderly lies across the sill of the bed lift, stunned and seemingly dead. Counting him, there are {foes} here; the rest face the back wall. Dragging him clear wakes him, and any voice turns the others round.
    ground: The car is 3 m deep. Only one zombie fits through the doors at a time, and they shut on it for {hurt.light}.
    way_round: Roll him inside with a mop ({skill.labouring}) and press a button. The lift will be waiting, loaded, on another floor.
    leaves: Every button but the lowest has been prised off. A laundry hamper in the car hides {loot}.

  - title: Nil by mouth
    sites: [clinic]
    foes: zombie
    count: 2-4
    noticed: You smell gravy. Down the corridor a spoon scrapes round and round an empty plate.
    text: An old volunteer is serving dinners to {foes} in wheelchairs. They stay seated while there is food. She has three plates left, will not abandon her round, and greets newcomers loudly.
    ground: The corridor is 3 m wide. Her heated trolley gives cover 2. Taking a brake off sends one wheelchair 10 m down the ramp.
    way_round: Pass while she serves, and leave her to it. Taking her along needs {skill.persuade} and all the party’s food to cover the retreat.
    leaves: Her list orders eleven more dinners than the clinic has beds. She leaves those outside the lift.

  - title: Oxygen tent
    sites: [clinic]
    foes: zombie
    count: 2-3
    noticed: Something hisses behind the door. A dropped cigarette on the sill has burned a trench right through the lino.
    text: In a side ward, {foes} wallow in a collapsed oxygen tent, chewing the hoses. The bedding is saturated with the gas. They tear loose in two turns once the door lets in a draught.
    ground: Any shot or flame lights the room, for {hurt.heavy} a turn to all inside. The doorway gives cover 2. The valve is 5 m in.
    way_round: Toss in something burning and shut the door. The room and everything in it are lost, and the fire bell rings.
    leaves: The patient kept a list of who came to look at him. His bedside locker, if unburnt, holds {loot}.
    tags: [fire]

  - title: Head count
    sites: [clinic]
    foes: zombie
    count: 2-3
    noticed: Shrouded feet stick out along both walls of the morgue, each with a label. Somewhere a label is swinging.
    text: Ten bodies lie on the floor, and among them are {foes}, knocked senseless by the attendant and now recovered. They lie still until an ankle comes within reach, then grapple from below.
    ground: The aisle is 1 m wide and 9 m long. A test of {skill.biology} picks out one zombie. Slabs give cover 1.
    way_round: Stride from slab to slab ({skill.athletics}) without packs. Whoever slips lands full length on a shroud.
    leaves: The attendant has tied a label to his own toe, with tomorrow’s date. His drawer also holds {loot}.
    tags: [corpses]

  - title: The rolling stacks
    sites: [clinic]
    foes: zombie
    count: 2-4
    noticed: A big steel handwheel in the records room turns a little by itself. Files slide off a shelf.
    text: A clerk has wound the rolling shelves shut on {foes}. The one aisle worth searching, marked Trials, can only be opened by giving them room. Fingers feel along the gap whenever somebody speaks.
    ground: Each turn of winding frees one zombie. Winding back ({skill.labouring}) deals {hurt.heavy} to anyone in an aisle. Shelves give cover 2.
    way_round: Fish for files through the gap, at −1 to {skill.research}. A failure puts that arm in a grapple.
    leaves: Forty consent forms bear forty names in one handwriting. A carton behind them holds {loot}.

  - title: Shower cycle
    sites: [clinic]
    foes: zombie
    count: 1
    noticed: A recorded voice asks someone to raise both arms. Water drums on rubber. The voice asks again.
    text: A technician in a sealed suit stands in the laboratory’s decontamination booth, teeth working behind the visor. The booth is the way through, and locks for three turns behind whoever enters. It grapples, but cannot bite while the suit is whole.
    ground: Two people fit in with it. Blades and bullets open the suit. The spray gives −1 to attacks; there is no cover.
    way_round: Short the interlock ({skill.electrical}) and let it wander out past a hiding place. Neither door will ever shut again.
    leaves: The suit has no puncture from before the fight. Its air hose was moved to a socket labelled Grow Room Extract.
    tags: [confinement]

  - title: Root bound
    sites: [clinic]
    foes: zombie
    count: 2-5
    noticed: The sprinklers come on in the grow room, and the soil sighs in several places.
    text: Someone has planted {foes} up to the neck in the troughs, with seedlings rooted in their collars. The one plant in flower grows among them. Wet soil loosens its hold, freeing one zombie every second turn.
    ground: Troughs give cover 1. Buried heads are hit automatically. The stopcock is 9 m away; lifting the flower alive takes three turns and {skill.botany}.
    way_round: Go straight along the wall and forget the flower. They will all be out, and muddy, by the return journey.
    leaves: Each plant label gives a staff number and a yield in grams. Under the potting bench, a sack holds {loot}.
    tags: [body horror]

  - title: Call button
    sites: [clinic]
    foes: ghoul
    count: 1
    noticed: The call lamp for bed six lights up. You stop walking, and it goes out. You walk, and it lights.
    text: A ghoul has learned that the button brings people. It clings above the curtain rail with the cord in its fist, listening, and drops on whoever opens the curtain. The man in bed six is alive and dares not speak.
    ground: Curtains hide everyone but stop nothing. The ceiling is 3 m high, beyond knives. Under a bed is cover 2.
    way_round: Hook the bed and wheel it out from a distance ({skill.stealth}). On a failure the ghoul comes too, and bites the patient first.
    leaves: The patient has heard three rescuers come, and can describe their shoes. The last one’s satchel holds {loot}.

  - title: Paging
    sites: [clinic]
    foes: ghoul
    count: 1
    noticed: Your own footsteps come back from a speaker somewhere downstairs. Above the ceiling, something sets off towards it.
    text: The reception microphone is jammed on, and a ghoul in the ceiling chases every sound to whichever speaker is selected. It is beginning to work this out. On the third noise it comes to reception instead.
    ground: The counter gives cover 2. Ceiling tiles hide the ghoul but give no cover; placing it takes a test of {skill.eavesdrop}.
    way_round: Select the ward and keep talking, which holds it there. A nurse is hiding in that ward, and whispers so over the intercom.
    leaves: The receptionist has pencilled “NOT THIS ONE” beside two switches. The lost property cupboard holds {loot}.

  - title: One-way glass
    sites: [clinic]
    foes: ghoul
    count: 2
    noticed: On the far side of the observation window, two flat grey circles are pressed to the glass. They are ears.
    text: Two ghouls in a test cell are listening to the tape room through cracked glass. A reel labelled Antidote Trial is threaded on the machine. Any sound louder than breathing brings them through in two turns.
    ground: The room is 6 m across. The console gives cover 1. Feedback from the cell’s speaker ({skill.electrical}) gives them −1 to attack.
    way_round: Unthread the reel by hand ({skill.stealth}) and find another machine. It takes ten minutes, alone, with their ears an arm’s length away.
    leaves: On the tape a doctor says that the third batch worked, and is asked to lower her voice.

  - title: Night dispensing
    sites: [clinic]
    foes: ghoul
    count: 1
    noticed: Empty pill bottles roll out from under the pharmacy door, one after another, licked clean.
    text: A ghoul squats on top of the shelves, eating its way through the stock alphabetically. It has reached the sedatives and is slowing down. The antibiotics are gone, and the last first aid kit is under its foot. Light provokes it.
    ground: Bottles underfoot give −1 to {skill.stealth}. Toppling its shelf ({skill.labouring}) deals {hurt.heavy} and scatters everything. The bench gives cover 1.
    way_round: Wait half an hour and it falls asleep. By then it has eaten the kit, bandages included.
    leaves: The poisons book shows the same dose signed out nightly to the director. It doubles every Sunday.
    tags: [drugs]

  - title: Cold comfort
    sites: [clinic]
    foes: ghoul
    count: 1
    noticed: The cold store is furred with frost. From the top shelf comes a single drip, then a long wait.
    text: A ghoul lies frozen along the top shelf, hugging a case of ampoules. It can hear perfectly well. It thaws after four turns with the door open, or at once if anyone breaks its fingers.
    ground: The door has no inside handle. Ice gives −1 to {skill.athletics}. The ghoul has armour 2 until one turn after thawing.
    way_round: Have someone shut the door, and ease the case out ({skill.theft}). Each try costs the person inside {hurt.light} from cold.
    leaves: One ampoule is whole. Injected within an hour of a bite, it gives +1 to resist the Somnus disease.
    tags: [confinement, needles]

  - title: Feeding time
    sites: [clinic]
    foes: hound
    count: 2-4
    noticed: A clockwork timer is ticking in the kennels. Steel bowls are being nudged along concrete.
    text: In three turns the timer will open every cage for exercise, releasing {foes}. The end cage holds a healthy beagle, the control animal, wagging its whole body. Its catch is stiff.
    ground: The end cage is 8 m in, and opening it early takes {skill.repair}. An empty cage gives cover 2. The hose knocks hounds back.
    way_round: Step out and bolt the kennel door. It is not thick enough to keep in the sound of the beagle.
    leaves: The beagle’s card shows six doses of Somnus and no symptoms. The feed bin holds {loot}.
    tags: [animals]

  - title: Wet floor
    sites: [clinic]
    foes: hound
    count: 2-4
    noticed: A floor polisher is humming to itself round the corner. Claws skitter, and something thumps into the skirting board.
    text: A runaway polisher has waxed the corridor to glass. At the far end, {foes} are trying to kill it. They charge any light, and cannot stop once they have started.
    ground: The wax runs for 12 m. Resisting a knockdown is at −1, but a hound that misses slides 6 m past. Doorways give cover 1.
    way_round: Pull the polisher along by its flex until they follow it into a side room. Whatever that room holds is shut in with them.
    leaves: The cleaner was polishing out a set of wheel tracks, which end at a blank wall. His cart holds {loot}.
    tags: [animals]

  - title: Blood bank
    sites: [clinic]
    foes: hound
    count: 2-3
    noticed: Red paw prints lead out of the treatment room, turn in a circle and go back in.
    text: The blood fridge has tipped over, and {foes} are bursting the bags one by one. Five bags remain. When those are gone they will track the most wounded survivor; they attack sooner if anyone touches the fridge.
    ground: Running on the wet tiles takes a test of {skill.athletics}. The fridge gives cover 2. A thrown bag draws one hound for two turns.
    way_round: Leave now and lay a false trail with used dressings ({skill.track}). Taking them off reopens a wound, for {hurt.light}.
    leaves: Every bag came from one donor, far more than a body holds. The courier’s box contains {loot}.
    tags: [animals, gore]

  - title: Under the ambulance
    sites: [clinic]
    foes: hound
    count: 2-4
    noticed: A man on the ambulance roof is pointing urgently at his own ankles, and then at yours.
    text: Beneath the ambulance, {foes} lie in the inspection pit. They spring from hiding at any foot within 2 m. The driver on the roof has dropped his keys beside the front wheel and wants them fetched.
    ground: The cab gives cover 2. Anyone knocked down is dragged into the pit next turn. Releasing the jack traps one hound.
    way_round: Bridge from the shelves with a stretcher ({skill.climb}) and bring him over. The keys stay, and so does the ambulance.
    leaves: The driver admits that he has only ever brought patients in. His equipment locker holds {loot}.
    tags: [animals]

  - title: Visiting dog
    sites: [clinic]
    foes: hound
    count: 1
    noticed: A little bell jingles from bed to bed, stopping for about a minute at each.
    text: The ward’s visiting retriever still makes its rounds, laying what remains of its chin on each blanket. The key to the dressings cupboard hangs from its collar. It bites anyone who is standing up, or who fails to stroke it.
    ground: Beds stand 2 m apart and give cover 1. It goes under them and attacks from hiding; the bell gives +1 to {skill.eavesdrop}.
    way_round: Get into bed, stroke it and unclip the key ({skill.theft}). On a failure it bites a target who already counts as floored.
    leaves: Its appointment card lists a visit downstairs every Friday. The dressings cupboard holds {loot}.
    tags: [animals]

  - title: Stress test
    sites: [clinic]
    foes: hellhound
    count: 1
    noticed: Something is galloping in the laboratory and getting no nearer. The lights brighten as it speeds up.
    text: A hellhound is harnessed to a treadmill, which somebody has wired to the basement lights. It runs at whoever it can smell. The harness will stand five turns of this, and the electric door beyond needs three.
    ground: Benches give cover 2. Someone must stand within 3 m to keep it running. If it dies or breaks free, darkness gives survivors −1.
    way_round: Keep out of scent and crank the door by hand ({skill.labouring}), which takes twenty minutes in the dark.
    leaves: The dial reads 2,140 kilometres. The technician who served as bait left a kitbag containing {loot}.
    tags: [animals]

  - title: Clinical waste
    sites: [clinic]
    foes: hellhound
    count: 2
    noticed: Ash puffs from the incinerator door, in and out, in two different rhythms.
    text: Two hellhounds sleep in the warm incinerator, on a heap of unburnt files. The top folder has a photograph of one of the survivors. Rustling paper wakes them, and they will track that smell of ash anywhere.
    ground: The hatch lets out one at a time. The boiler gives cover 2. Touching its pipes, as anyone knocked down will, deals {hurt.light}.
    way_round: Slam the hatch ({skill.labouring}) and press the igniter. The files go with them.
    leaves: The folder lists that survivor as “suitable, not yet approached”. The next sack for burning holds {loot}.
    tags: [animals, fire]

  - title: The collar
    sites: [clinic]
    foes: hellhound
    count: 1
    noticed: Plastic scrapes along the isolation corridor, catches on a door frame, backs up and scrapes on.
    text: A hellhound in a veterinary cone is tracking the party. It can knock people down but cannot bite until the cone breaks, which any damage to it will do. It charges the first person to run.
    ground: The corridor is 2 m wide. Four open cells give cover 2 and lock when slammed. Shoving it in takes a test of {skill.labouring}.
    way_round: Walk slowly and let it follow, sniffing. It will still be at someone’s heel when the next fight starts.
    leaves: Someone sewed an object into its shoulder and did not want the stitches chewed. It is a locker key.
    tags: [animals]
