scenes:
  - foes: zombie
    count: 1
    see: A **dentist** faces the wall, tapping it all over with a little mirror.
    detail: "{Foes} turns at a cough or a word. Anyone who opens wide ({skill.acting}) keeps her peering down their throat while the rest go by."
  - foes: zombie
    count: 1
    see: A **bandaged man** walks in circles, towing a fallen drip stand.
    detail: "{Foes} lunges at anyone within {reach.near}. Hook the stand round something fixed and he is tethered by his own tube."
    tags: [needles]
  - foes: zombie
    count: 1
    see: A **visitor** stands holding out a bag of grapes that have run to liquid.
    detail: "{Foes} makes for the first face she sees. If somebody takes the bag, she stands looking at her hands for several minutes."
  - foes: zombie
    count: 2-6
    see: "{N} **people** stand with their foreheads against the wall, snoring with dry throats."
    detail: "{Foes} wake at a touch or anything loud. The party can cross when they snore, and stop when they stop (slow)."
  - foes: zombie
    count: 2-6
    see: "{N} grey **patients** bend and stretch in unison, with a noise like wet rope."
    detail: "{Foes} are doing their morning exercises, and attack anyone they see standing idle. Move while they are touching their toes, or join in ({skill.acting})."
  - foes: zombie
    count: 2-6
    see: "{N} **orderlies** stand bowed over a pager that is buzzing across the floor."
    detail: "{Foes} look up when it stops, in half a minute. Kicked into a corner, it sticks on and keeps them there."
  - foes: hound
    count: 1
    see: A **dog** in a plastic cone scrapes along the wall, dripping from the rim.
    detail: "{Foes} charges whatever is straight ahead. It can see nothing to either side, so the party can pass by staying at its flank."
    tags: [animals]
  - foes: hound
    count: 1
    see: A split-eared **collie** drops something wet at your feet and backs away.
    detail: "{Foes} has brought a kneecap to be thrown, and attacks if ignored. Each throw buys two turns, and a door can be shut behind it."
    tags: [animals, gore]
  - foes: hound
    count: 1
    see: A **whippet** is chasing its tail, and has caught most of it.
    detail: "{Foes} breaks off for anything that moves faster than a stroll. The party can walk past, provided that nobody’s nerve goes."
    tags: [animals, gore]
  - foes: hound
    count: 2-6
    see: "{N} patchy **dogs** strain in different directions, their leads knotted together."
    detail: "{Foes} all pull the same way once they smell blood. Keep the wounded to the far wall, or drop the knot over a door handle ({skill.athletics})."
    tags: [animals]
  - foes: hound
    count: 2-6
    see: "{N} **dogs** stand with muzzles raised, howling with no sound but air."
    detail: "{Foes} keep their eyes shut while they howl, and attack when they finish. Whistling one long note keeps them at it."
    tags: [animals]
  - foes: hound
    count: 2-6
    see: "{N} blistered **dogs** lie in a ring round one slipper, guarding it."
    detail: "{Foes} rise if anyone comes within a stride of the slipper or stoops for anything. Upright people who keep to the walls get only a growl."
    tags: [animals]
  - foes: hellhound
    count: 1
    see: A gaunt, **hairless dog** lies playing dead, with one eye following you.
    detail: "{Foes} is doing its old trick, and bites whoever steps over it. Praise and applause make it hold the pose until the party has gone round."
    tags: [animals]
  - foes: hellhound
    count: 1
    see: A gaunt, **hairless dog** sits offering a paw, its lips drawn right back.
    detail: "{Foes} springs at whoever bends down or looks away. It will not face people who stay shoulder to shoulder, and gives ground."
    tags: [animals]
  - foes: ghoul
    count: 1
    see: A **leathery figure** in a window cleaner’s harness crouches high up, head cocked.
    detail: "{Foes} is braced in the angle of the ceiling, and drops on the first person to speak. A silent party may pass."
    tags: [body horror]
  - foes: ghoul
    count: 1
    see: A **thin figure** sits under a blanket, filing long nails against the floor.
    detail: "{Foes} is listening for one set of footsteps apart from the rest. It takes stragglers. Walk in step, close together, and it cannot count you."

spotlights:
  - skill: theft
    rooms: [reception]
    text: "{pc.first} knows where receptionists hide things, and palms a personal alarm from under the counter. Thrown, it draws creatures away for two turns, once."
  - skill: theft
    rooms: [waiting-room]
    text: "{pc.first} gets an arm up the vending machine without a sound. The chocolate heals 1 damage for one person, or occupies anything hungry for a turn."
  - skill: persuade
    rooms: [reception]
    text: Behind the counter, {pc.first} finds the voice that tells people to take a seat. Once tonight it halts every lesser creature in earshot for a turn.
  - skill: persuade
    rooms: [consulting]
    text: "{pc.first} sits a companion down and gives the good news, as a doctor would. It half works: that companion may reroll their next failed test."
  - skill: computer
    rooms: [reception]
    text: "{pc.first} finds the paging program on the counter’s terminal. It can set off a pager in any one room, at a chosen time, drawing creatures there."
  - skill: computer
    rooms: [xray]
    text: "{pc.first} queues a long self-test at the console. Starting whenever the party likes, the scanner’s thumping covers one loud act on this floor."
  - skill: athletics
    rooms: [corridor]
    text: "{pc.first} paces out the corridor and notes where the polish ends. In any chase along it, {pc.he} gets away without a test, towing one companion."
  - skill: athletics
    rooms: [kennels]
    text: "{pc.first} can cross the room along the cage tops without touching the floor, and has +1 to attacks made from up there."
  - skill: track
    rooms: [corridor]
    text: "{pc.first} reads the scuffs in the floor polish. Say which doors on this corridor have something moving behind them, though not what."
  - skill: track
    rooms: [kennels]
    text: "{pc.first} sorts the paw prints by size and stride. Say whether any animals are loose in the building; the next creature met cannot surprise the party."
    tags: [animals]
  - skill: eavesdrop
    rooms: [corridor]
    text: With an ear to the heating pipe, {pc.first} hears the whole floor. Name the nearest room with creatures in it, and how many.
  - skill: eavesdrop
    rooms: [observation]
    text: "{pc.first} picks one live microphone out of the console’s hiss. The player names a basement room; describe whatever can be heard in it now."
  - skill: medic
    rooms: [ward]
    text: "{pc.first} makes proper dressings from pillowcases and the tape on the trolley. The next treatment {pc.he} gives succeeds without a test."
  - skill: medic
    rooms: [consulting]
    text: With a couch and running water, {pc.first} can redo a botched job. One companion who has already been treated heals 1 more damage.
  - skill: stealth
    rooms: [ward]
    text: "{pc.first} pulls bed socks over everybody’s shoes and tapes down whatever jingles. Each companion has +1 on their next test of {skill.stealth}."
  - skill: stealth
    rooms: [linen]
    text: "{pc.first} sees how to lie in the trolley under the sheets. Up to two people hidden this way are missed by anything that searches here."
  - skill: acting
    rooms: [ward]
    text: In a stained gown from one of the beds, {pc.first} looks too far gone to bother with. Once tonight {pc.he} can walk past {horde.many} unchallenged.
  - skill: acting
    rooms: [linen]
    text: "{pc.first} picks out a doctor’s coat and the walk that goes with it. The first {horde} to reach {pc.him} waits one turn for instructions."
  - skill: poisons
    rooms: [pharmacy]
    text: "{pc.first} knows which bottle paralyses, and coats one weapon from it. The next creature that it wounds loses a turn."
    tags: [drugs]
  - skill: poisons
    rooms: [kennels]
    text: "{pc.first} recognises the bitter spray that stops dogs chewing. There is enough for one person, whom the next thing that bites will leave for somebody else."
    tags: [animals]
  - skill: haggle
    rooms: [pharmacy]
    text: "{pc.first} knows that salesmen leave sweeteners, and where. Behind the display boxes is a promotional flashlight, shaped like a capsule, that works."
  - skill: haggle
    rooms: [records]
    text: "{pc.first} can tell a padded invoice at a glance, and sees what was really delivered. Name one room that still holds supplies."
  - skill: chemistry
    rooms: [pharmacy]
    text: "{pc.first} mixes two things off the shelves in a specimen jar. Thrown, it makes enough white smoke to cover one retreat without a test."
  - skill: chemistry
    rooms: [cold-store]
    text: "{pc.first} safely draws a beaker of liquid nitrogen. Thrown within the next half hour, it does {hurt.heavy} and fixes one creature’s feet for a turn."
  - skill: appraisal
    rooms: [office]
    text: "{pc.first} sees that everything here is imitation except the desk blotter, which is saddle leather. Under a shirt, it stops 1 damage from one blow."
  - skill: appraisal
    rooms: [staff-room]
    text: Among the junk on the lockers, {pc.first} spots a real silver hip flask, still full. Three swigs remain, each worth +1 on one test.
    tags: [drugs]
  - skill: research
    rooms: [office]
    text: "{pc.first} goes straight to the one book on the shelves with a cracked spine, and follows its bookmarks. Name a room holding an unread handout."
  - skill: research
    rooms: [records]
    text: "{pc.first} grasps the filing system in a minute and pulls the builder’s drawings. Tell the players the name of every room on both floors."
  - skill: archaeology
    rooms: [office]
    text: "{pc.first} reads the dust and papers on the desk as layers, and sees what was moved last. Point out everything hidden here, at no cost in time."
  - skill: archaeology
    rooms: [records]
    text: "{pc.first} lifts a fallen heap of files layer by layer, as on a dig. Nothing that the party searches in this room counts as slow."
  - skill: spy
    rooms: [security]
    text: "{pc.first} makes a periscope from a shaving mirror and a cardboard tube. With it {pc.he} can look round any corner or door without being seen."
  - skill: spy
    rooms: [observation]
    text: "{pc.first} skims last night’s corridor tape at eight times speed and learns the traffic. The party sees the next wandering encounter coming, and may avoid it."
  - skill: interrogation
    rooms: [security]
    text: "{pc.first} takes the guard’s side of the console and makes a companion go over everything again. Point out one clue that the players have misread."
  - skill: interrogation
    rooms: [consulting]
    text: From the doctor’s side of the desk, {pc.first} works out what people here feared being asked. The next person {pc.he} questions cannot hide a lie.
  - skill: electrical
    rooms: [security]
    text: "{pc.first} patches the console into the ceiling speakers. Once, from here, {pc.he} can send a shriek of feedback to any room and draw nearby creatures there."
  - skill: electrical
    rooms: [xray]
    text: "{pc.first} draws a charged capacitor from the scanner without touching the wrong end. Jabbed into a creature, it does {hurt.heavy} through any armour, once."
  - skill: driving
    rooms: [ambulance-bay]
    text: "{pc.first} knows where drivers stow things, and reaches under the ambulance’s step for two road flares. Each lights a room for ten minutes."
    tags: [fire]
  - skill: driving
    rooms: [morgue]
    text: "{pc.first} frees the trolley’s bad castor and can corner it at a run. On this floor, moving a fallen companion costs the party no speed."
  - skill: mechanic
    rooms: [ambulance-bay]
    text: "{pc.first} turns a ratchet strap from the shelves into a door brace. It holds one door shut against anything for ten minutes."
  - skill: mechanic
    rooms: [plant-room]
    text: "{pc.first} rigs a relief valve to a length of cord. One pull fills the doorway with steam, doing {hurt.heavy} to whatever stands in it."
  - skill: labouring
    rooms: [ambulance-bay]
    text: "{pc.first} shoulders a full cylinder as if it were a coat. Bowled along a floor, once, it knocks down everything in its path for a turn."
  - skill: labouring
    rooms: [cold-store]
    text: "{pc.first} can walk a loaded fridge across the doorway and back, alone and quietly. Whatever is on the other side needs three turns to shift it."
  - skill: caving
    rooms: [lower-corridor]
    text: "{pc.first} learns this floor by its draughts and echoes. Down here {pc.he} can lead the party without a light, at full speed."
  - skill: caving
    rooms: [plant-room]
    text: "{pc.first} spots a dead-end crawl under the pipes and talks the others through the squeeze. Everyone fits, and nothing finds them there."
    tags: [confinement]
  - skill: climb
    rooms: [lower-corridor]
    text: "{pc.first} sees which ceiling brackets will bear weight. {Pc.he} can travel the whole corridor overhead, beyond the reach of anything that cannot climb."
  - skill: climb
    rooms: [plant-room]
    text: "{pc.first} goes up the cool side of the pipework and brings down a fitter’s forgotten rope, {reach.far} long and sound."
  - skill: search
    rooms: [lower-corridor]
    text: "{pc.first} notices that staff hid things the same way all over this floor. In the next basement room, point out any cache at once."
  - skill: search
    rooms: [cold-store]
    text: "{pc.first} sees where the frost has grown back thinner. Point out everything hidden in this room, at no cost in time."
  - skill: biology
    rooms: [laboratory]
    text: "{pc.first} looks over a wall chart of the nerves, and is reminded where they run nearest the surface. {Pc.his} next hit on any {horde} does 1 extra damage."
  - skill: biology
    rooms: [morgue]
    text: From the cuts on the wall chart, {pc.first} learns the sure signs of death. {Pc.he} can always tell whether a fallen creature will get up again.
  - skill: language
    rooms: [laboratory]
    text: "An imported machine bears warnings that only {pc.first} can read. They say how to make it overheat: a bang, on a ten-minute delay, that draws creatures."
  - skill: language
    rooms: [waiting-room]
    text: "{pc.first} can read what a frightened visitor scribbled in a magazine, in their own language. Name one room on this floor to beware of, and why."
  - skill: weapon
    rooms: [laboratory]
    text: "{pc.first} sees that the gap between the benches is exactly one swing wide. Fighting there, {pc.he} faces one enemy at a time and strikes first."
  - skill: weapon
    rooms: [xray]
    text: "{pc.first} binds a strip of lead apron onto {pc.his} weapon and gets the balance right. Its next hit does 1 extra damage."
  - skill: psychology
    rooms: [cells]
    text: "{pc.first} sees from the worn floor how people here kept calm, by pacing and counting. Once tonight {pc.he} can talk a companion through it, to reroll a failed test."
  - skill: psychology
    rooms: [waiting-room]
    text: "{pc.first} notices which companion cannot sit down, and asks the right dull question. That companion has +1 on their next two tests."
  - skill: lockpicking
    rooms: [cells]
    text: "{pc.first} strips the spring steel from a spare restraint and bends a set of picks, good for +1 on one later test of {skill.lockpicking}."
  - skill: lockpicking
    rooms: [morgue]
    text: "{pc.first} sees how to reverse the catch on a body drawer. One person can then lie inside, safe from anything, and get out at will."
    tags: [confinement]
  - skill: scrounge
    rooms: [cells]
    text: "{pc.first} sees armour in the spare wall padding and restraint straps. It fits one person, and stops 1 damage from each of two hits."
  - skill: scrounge
    rooms: [staff-room]
    text: "{pc.first} goes through the sofa and along the locker tops in a minute, and comes up with a lighter, strong tape and a working flashlight."
  - skill: botany
    rooms: [grow-room]
    text: "{pc.first} spots an ordinary aloe, kept among the crop for burns, and knows it is safe. Its sap heals 1 damage for each of two people."
  - skill: botany
    rooms: [staff-room]
    text: "{pc.first} knows the plant in a mug for a mimosa, which folds at the least tremor. Carried along, it closes just before the next ambush, spoiling the surprise."
  - skill: swim
    rooms: [grow-room]
    text: "{pc.first} can stay under in the tank for two minutes. {Pc.he} comes out reeking of plant feed, and nothing can track {pc.him} for an hour."
  - skill: swim
    rooms: [linen]
    text: "{pc.first} has the breath to stay and tip out all the bleach. For an hour, nothing follows the party’s scent through or past this room."
  - skill: repair
    rooms: [grow-room]
    text: "{pc.first} mends a pair of bellows with grafting tape and fills them with potting grit. They have two puffs, each blinding one creature for a turn."
  - skill: repair
    rooms: [observation]
    text: "{pc.first} gets a dead portable tape player going with a rubber band. Left playing a consultation, it holds wandering creatures in one room for ten minutes."

wandering:
  - foes: zombie
    count: 1
    text: "{Foes} in a taxi driver’s cap backs in, pulling a wheelchair that is no longer there. Hold the door for him and he goes straight through."
  - foes: zombie
    count: 1
    text: "{Foes} crawls in, patting the floor for the spectacles that hang round her neck. She finds ankles by touch. Stand on something, or slide her anything with lenses."
  - foes: zombie
    count: 1
    text: "{Foes} in a nightshirt arrives with a pillow and lies down across the doorway. Stepping over him takes a test of {skill.stealth}; a hummed lullaby makes it certain."
  - foes: zombie
    count: 1
    text: "{Foes} in a surgical mask walks in with dripping hands held up. He follows the nearest person until given gloves or a towel, and bites after a minute without."
    tags: [gore]
  - foes: zombie
    count: 2
    text: "{Foes} come in arm in arm, one helping the other to walk. They cannot turn quickly. Pass on the patient’s side, and the helper will not let go to follow."
  - foes: zombie
    count: 2
    text: "{Foes} blunder in, joined at the wrists by one tangle of drip tubes. Go by on both sides at once and they pull each other over."
  - foes: zombie
    count: 2
    text: "{Foes} wedge in the doorway, each giving way to the other and then starting forward. They keep it up until they see someone. The party has a turn to hide."
  - foes: zombie
    count: 2-3
    text: "{Foes} in white coats make their round, stopping at whoever is most hurt. If that person lies still and the others stand back, they nod and move on."
  - foes: zombie
    count: 2-3
    text: "{Foes} in pyjamas wander in, hands out, their dry mouths clicking. They want a drink, and will take it from a throat. Any liquid spilled on the floor keeps them busy."
  - foes: zombie
    count: 2-3
    text: "{Foes} file through with wet towels held over their mouths, still following the fire drill. They seize anyone going the other way. Whoever walks with them as far as the door is let alone."
  - foes: hound
    count: 1
    text: "{Foes} trots in with a jawbone, looking for somewhere to bury it. It attacks anyone standing in a corner. The middle of the room is safe."
    tags: [animals, gore]
  - foes: hound
    count: 1
    text: "{Foes} scratches at the door and whines to be let in. Ignored, it starts to howl (loud). If the party hides behind the door and opens it, the dog runs straight past."
    tags: [animals]
  - foes: hound
    count: 2
    text: "{Foes} come nose-down along the party’s exact route, repeating every detour. They arrive in three turns. Anything strong-smelling, poured across the trail, sends them back to the start."
    tags: [animals]
  - foes: hound
    count: 2
    text: "{Foes} circle low, herding the party into a corner as if it were sheep. They bite only strays. Bunch up and drift towards a door, and they allow it."
    tags: [animals]
  - text: The ceiling speakers chime, and a recorded voice explains at length that visiting time is over. Under cover of it, the party has one minute to move unnoticed.
  - text: A wristwatch alarm starts beeping somewhere close by. It is in an envelope of patient’s property, behind the door. Unless somebody tears it open and finds the button, the noise counts as loud.
  - text: The door handle goes down, stays down, and rises again. Whoever looks outside finds nobody. A card has been hung on the handle, saying NIL BY MOUTH.
  - text: A fumigator on a timer puffs from an air vent, and the mist hangs at head height. Anyone who does not cover their face or leave weeps helplessly, with −1 on their next test.
    tags: [drugs]
  - text: An empty wheelchair rolls in, down a slope too slight to see, and stops against someone’s knees. It will carry a fallen companion, but one wheel squeals.
  - text: A stain spreads overhead and begins to drip on someone’s shoulder, warm. Unless it is washed off or the garment left behind, the next creature met goes for that person first.
