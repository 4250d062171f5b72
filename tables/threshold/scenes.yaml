# Creatures as they are found anywhere in any site, and as they come to a noise.
scenes:
  - foes: zombie
    count: 1
    see: A **technician** holds her pass out to the empty air, waits, and tries again.
    detail: "{Foes} lunges at anyone who goes through ahead of her. Make a beep, and she walks on, out of the party’s way."
    tags: [corpses]
  - foes: zombie
    count: 1
    see: A **man** in a hard hat stands chewing his lanyard. He has swallowed most of it.
    detail: "{Foes} grasps at anyone within two spaces. The hat has slipped over his eyes, so Stealth DC 6 gets by."
    tags: [corpses]
  - foes: zombie
    count: 2-6
    see: "{N} **staff** stand in a row with their sleeves rolled up and their jaws hanging."
    detail: "{Foes} have mustered for a roll call, and lunge at anyone who leaves early. Read the names off their passes, and each shuffles away when called."
    tags: [corpses]
  - foes: zombie
    count: 2-6
    see: "{N} **people** in lab coats are washing their hands without water, down to the bone."
    detail: "{Foes} scrub for one minute, then look about for ten seconds. Cross while they scrub. They go for anything that splashes or shines."
    tags: [corpses, gore]
  - foes: zombie
    count: 2-6
    see: "{N} **workers** lean together with their lanyards tangled, turning slowly like a roundabout."
    detail: "{Foes} grasp whoever comes next to them, but can move only one space a turn. Go round, and do not cut anything."
    tags: [corpses]
  - foes: zombie
    count: 2-6
    see: "{N} **figures** in protective suits sit slumped, their visors smeared from the inside."
    detail: "{Foes} get up at any noise. They can grasp, but cannot bite until a hit breaks a visor. Stealth DC 6 leaves them sitting."
    tags: [corpses]
  - foes: hound
    count: 1
    see: A **guard dog** walks a dead straight line, turns, and walks it back on worn stumps.
    detail: "{Foes} is patrolling a fence that is elsewhere, and attacks whatever crosses the line in its sight. Go over while its back is turned."
    tags: [animals, gore]
  - foes: hound
    count: 1
    see: A **shepherd dog** sits holding its own lead. A hand is still in the loop.
    detail: "{Foes} wants its walk, and lunges at anyone who leaves without it. “Sit” stops it for one turn, which is enough to reach a way out."
    tags: [animals, gore]
  - foes: hound
    count: 2-6
    see: "{N} **dogs** in company harness stand at attention, with flies walking on their eyes."
    detail: "{Foes} are waiting for the hour, and attack sooner if anyone runs. A firm “Sit” (Persuade DC 6) buys one turn, once."
    tags: [animals, eyes]
  - foes: hound
    count: 2-6
    see: "{N} **mastiffs** hang by their teeth from a padded sleeve, which somebody is still wearing."
    detail: "{Foes} have not been told to let go. They drop it at the first spoken word, whatever it is. Pass in silence."
    tags: [animals, corpses]
  - foes: hound
    count: 2-6
    see: "{N} **muzzled dogs** are rubbing their faces on the ground. The straps have nearly gone."
    detail: "{Foes} can lunge now, and can bite in three turns. They chase whoever moves fastest. Leave at a walk before the leather parts."
    tags: [animals]
  - foes: hound
    count: 2-6
    see: "{N} **lean dogs** lie round a dropped radio, their ears lifting at each crackle."
    detail: "{Foes} are waiting for orders, and attack anyone who touches it. A command over another radio, or a good imitation (Persuade DC 8), sends them off."
    tags: [animals]
  - foes: relapse
    count: 1
    see: A **body** lies among spent cartridges, and the holes in it are closing like mouths.
    detail: "{Foes} is nearly mended, and springs up if searched or stepped over. Go wide, or set it Burning where it lies."
    tags: [corpses]
  - foes: relapse
    count: 1
    see: A **woman** crouches like a sprinter, on a leg that has healed on backwards.
    detail: "{Foes} runs at the first thing to move, and cannot corner. Dodge DC 7 sends her crashing past, which gives the party a turn to leave."
    tags: [corpses, body horror]
  - foes: relapse
    count: 1
    see: A **man** sits trying his own jaw in several places, pressing it to see if it takes.
    detail: "{Foes} is busy until someone speaks and shows him where it goes. Pass with mouths covered. Dropped, he rises again unless burnt or hit Severely."
    tags: [corpses, body horror]
  - foes: culture
    count: 1
    see: A **pink disc** the size of a dinner plate slides towards you, with a label on it.
    detail: "{Foes} creeps towards breath, two spaces a turn. Hold yours and step over it, or ring it with salt or bleach."
  - foes: culture
    count: 1
    see: A dropped **gas mask** is filled to the brim with something smooth and pink.
    detail: "{Foes} is living on the last breath in the filter, and smears whoever lifts the mask. Leave it lying and give it a space’s berth."
  - foes: culture
    count: 2-6
    see: "{N} **rounds of pink jelly** lie like stepping stones, dimpling whenever you exhale."
    detail: "{Foes} close in on anyone who talks or pants. A silent walk between them is safe, and a line of salt stops them dead."
  - foes: culture
    count: 2-6
    see: "{N} **rosy patches** are climbing a dead man’s shirt, in a race for his mouth."
    detail: "{Foes} will find nothing there, and turn to the party in a minute. Leave before then, or breathe into a bag and throw it."
    tags: [corpses]
  - foes: culture
    count: 2-6
    see: "{N} **wet, pink circles** have spread until their edges touch, right across your way."
    detail: "{Foes} smear any ankle that comes down among them. Jump with Athletics DC 6, or hold a flame low and they pucker aside."
  - foes: culture
    count: 2-6
    see: "{N} **glass dishes** lie open, and a pink tongue has lolled out of each."
    detail: "{Foes} stretch towards whoever bends close. They are still mostly inside. Quick hands can clap the lids on (Field Crafting DC 8), or go round."
  - foes: carrier
    count: 1
    see: A **swollen man** in a paper gown holds out his arms. “I’m so sorry,” he says.
    detail: "{Foes} walks towards the largest group, and bursts if killed. Spread out and he stands dithering, or shoot from two spaces or more."
    tags: [body horror]
  - foes: carrier
    count: 1
    see: A **woman**, tight and shiny as a balloon, sits very still and asks you not to come closer.
    detail: "{Foes} cannot stop her legs once anyone is within two spaces. Ask, and she says which way to go round. She bursts if killed."
    tags: [body horror]
  - foes: carrier
    count: 2-6
    see: "{N} **bloated people** stand well apart, creaking, and begging each other’s pardon."
    detail: "{Foes} converge on any two people who stand together. Cross singly, with wide gaps. Killing one bursts it over everything next to it."
    tags: [body horror]
  - foes: carrier
    count: 2-6
    see: "{N} **volunteers** in numbered bibs waddle about, their stitches whistling a little."
    detail: "{Foes} are looking for a crowd, and head for the most voices. Something left talking or playing gathers them all in one place."
    tags: [body horror]
  - foes: carrier
    count: 2-6
    see: "{N} **distended figures** lie on their backs, rocking, and asking for a hand up."
    detail: "{Foes} embrace whoever helps, and get up unaided in three turns. Step round now, with nothing sharp sticking out, and ignore the apologies."
    tags: [body horror]
  - foes: carrier
    count: 2-6
    see: "{N} **puffy people** have tied their own ankles together. “Do hurry,” one of them says."
    detail: "{Foes} are straining towards the party, and the knots will last two turns. Run past, or retie them at arm’s length (Field Crafting DC 8)."
    tags: [body horror]
  - foes: courier
    count: 1
    see: A **pigeon** struts up and down, pecking. Each peck leaves a bead of yellow fluid.
    detail: "{Foes} flies at the first bare skin that stays still. A whistle draws it first, so let somebody well wrapped do the whistling."
    tags: [animals, needles]
  - foes: courier
    count: 1
    see: A **grey bird** with a glass beak stands on an envelope, looking at each of you.
    detail: "{Foes} is checking faces, and jabs whoever picks up the envelope or answers its coo. Walk by with heads down, or whistle from elsewhere."
    tags: [animals, needles]
  - foes: courier
    count: 2-6
    see: "{N} **pigeons** roost in a row, their needles tucked under their wings."
    detail: "{Foes} go up at any loud noise, and jab whoever made it. Stealth DC 6 gets past; an open window would empty the place."
    tags: [animals, needles]
  - foes: courier
    count: 2-6
    see: "{N} **ringed birds** are dosing a dead man, over and over, in the same arm."
    detail: "{Foes} are waiting for a signature, and turn on anyone who offers a hand. Scribble on any paper and drop it, and they scatter."
    tags: [animals, needles, corpses]
  - foes: courier
    count: 2-6
    see: "{N} **birds** wheel round and round just overhead, dripping from their beaks."
    detail: "{Foes} are trying to get their bearings, and dive at anyone who points or waves. Cross stooping, or whistle and throw a coat over them."
    tags: [animals, needles]
  - foes: courier
    count: 2-6
    see: "{N} **pigeons** peer from a burst wicker basket, with syringes clicking against the cane."
    detail: "{Foes} come out when a shadow falls on them. Cover the basket with a coat (Stealth DC 8) and they think that it is night."
    tags: [animals, needles]
  - foes: steeplejack
    count: 1
    see: An **ape** sits with its arms folded, and folded again, and again.
    detail: "{Foes} can snatch from three spaces away, and takes the first chin that lifts. Keep heads down and stay beyond its reach."
    tags: [body horror]
  - foes: steeplejack
    count: 1
    see: A **long, hairy hand** lies palm up in your way. The arm goes off into shadow.
    detail: "{Foes} is fishing, and hauls in whoever steps over. Alertness DC 10 finds the rest of it. Put something in the palm and it withdraws to look."
    tags: [body horror]
  - foes: steeplejack
    count: 1
    see: A **thin ape** is unscrewing a dead man’s head, patiently, the wrong way.
    detail: "{Foes} drops the job for a live chin within three spaces. It is vain of its work: roll it any jar or bottle, and it opens that first."
    tags: [body horror, corpses, gore]
  - foes: pipette
    count: 1
    see: A **coat stand** is standing here with no coats on it. One hook is dripping.
    detail: "{Foes} spits at whatever moves within six spaces. It measures each dose for a turn, so draw one with a thrown coat and then run."
    tags: [insects]
  - foes: pipette
    count: 1
    see: A **bundle of glass rods**, taller than you, bends over a smoking padlock.
    detail: "{Foes} is feeding, and spits if disturbed. Stealth DC 6 gets by. Its gland, cut out with Surgery DC 8, will melt one lock."
    tags: [insects]
  - foes: pipette
    count: 2-6
    see: "{N} **tall canes** stand upright with nothing holding them, each above a small scorched hole."
    detail: "{Foes} keep still until somebody is between them. Search DC 8 shows which way the heads face, and the party can pass behind."
    tags: [insects]
  - foes: pipette
    count: 2-6
    see: "{N} **stick insects** as tall as doors sway together, with marks up their sides like rulers."
    detail: "{Foes} spit at anything keeping a different time. Sway with them (Athletics DC 6) and cross slowly; the fluid rises in them before they fire."
    tags: [insects]
  - foes: pipette
    count: 2-6
    see: "{N} **spindly things** stand over a heap of keys, dripping on them by turns."
    detail: "{Foes} aim at metal, and notice a drawn gun at six spaces. Wrap everything that glints, or throw them a buckle and go."
    tags: [insects]
  - foes: pipette
    count: 2-6
    see: "{N} **tripods** stand about with nothing mounted on them. Each has three spare legs tucked up."
    detail: "{Foes} are asleep, and spit if a leg is jogged. Threading between them takes Stealth DC 8, or a full minute with a light."
    tags: [insects]
  - foes: bailiff
    count: 1
    see: A **boar** in riot plate stands upright, breathing hard, with a door frame round its neck.
    detail: "{Foes} charges the first person to stand square to it. A dodge takes it 10 ft past, showing its soft back, and leaves the way open."
  - foes: bailiff
    count: 1
    see: An **armoured hulk** roots through a pile of door handles, its back to you.
    detail: "{Foes} wheels at a knock, a latch or a shot. Stealth DC 8 gets by, or earns one attack on the unplated back."
  - foes: bailiff
    count: 1
    see: A **tusked thing** in black armour stands at ease, with a price tag wired through one ear.
    detail: "{Foes} is guarding this spot, and grunts three warnings before it charges. Bang on something out of its sight and it leaves to force an entry."

wandering:
  - foes: zombie
    count: 2-3
    text: "{Foes} come to report the noise, one still holding a clipboard. They move three spaces a turn and take the straightest line, through anything."
    tags: [corpses]
  - foes: zombie
    count: 2-3
    text: "{Foes} shuffle towards the noise, passes clicking against their buttons. The party has one turn to hide (Stealth DC 8) or choose its ground."
    tags: [corpses]
  - foes: hound
    count: 2-3
    text: "{Foes} break off their round and come at the noise, tags jingling. Shouting “Sit” makes them pause for one turn, haunches trembling."
    tags: [animals]
  - foes: hound
    count: 2-3
    text: "{Foes} quarter the ground around the noise, just as they were trained. They attack whatever bolts, and miss anyone who keeps still (Stealth DC 8)."
    tags: [animals]
  - foes: relapse
    count: 1
    text: "{Foes} sprints towards the noise with a gait like a thrown chair. It has been shot before, by someone who did not finish the job."
    tags: [corpses]
  - foes: relapse
    count: 1
    text: "{Foes} runs in at the noise, falls, and lies with its neck broken. In two turns it has mended. Burn it or be gone."
    tags: [corpses]
  - foes: culture
    count: 2-3
    text: "{Foes} ooze from a crack, woken by the noise and steering by the panting that followed. Held breath stalls them; so does salt."
  - foes: culture
    count: 2-3
    text: "{Foes}, shaken loose by the noise, slap down beside the party like wet pancakes. They creep two spaces a turn, and follow under any door."
  - foes: carrier
    count: 2-3
    text: "{Foes} toddle towards the noise, calling out that they really cannot help it. The apologies give a turn’s warning. Shoot early, or scatter."
    tags: [body horror]
  - foes: carrier
    count: 2-3
    text: "{Foes} take the noise for a crowd, and squeeze into the way out, squeaking. Stand far apart and they wander in, leaving it clear."
    tags: [body horror]
  - foes: courier
    count: 2-3
    text: "{Foes} clatter up at the noise and come in low, needles first. They swerve to any whistle or open window before they jab."
    tags: [animals, needles]
  - foes: courier
    count: 2-3
    text: "{Foes} home on the noise and land on the head and shoulders of whoever made it. If that person keeps still for a turn, they leave."
    tags: [animals, needles]
  - foes: steeplejack
    count: 1
    text: "{Foes} comes to the noise by the highest route, elbow after elbow. Anyone who fails Alertness DC 10 first knows of it as fingers under the chin."
    tags: [body horror]
  - foes: steeplejack
    count: 1
    text: "{Foes} stays out of sight and sends one arm to feel about where the noise was. It reaches three spaces, and takes whatever it touches."
    tags: [body horror]
  - foes: pipette
    count: 2-3
    text: "{Foes} stalk towards the noise, freezing whenever a light swings round. The party may notice more poles than before (Search DC 8) and move out of range."
    tags: [insects]
  - foes: pipette
    count: 2-3
    text: "{Foes} tick up to within six spaces of the noise and spit at the exact spot. They need a turn to refill, and to notice a miss."
    tags: [insects]
  - foes: bailiff
    count: 1
    text: "{Foes} answers the noise in a straight line, and each thing in its way is heard to break. Dodge the charge and its back is open."
  - foes: bailiff
    count: 1
    text: "{Foes} trots up, stamps three times as if knocking, and charges the noise. Whoever has used the pause to step aside sees it go by."
