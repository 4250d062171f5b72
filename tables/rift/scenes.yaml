# Creatures as they are found anywhere in its section of the tower, and as they come to a noise.
scenes:
  - foes: jumper
    count: 1
    see: A **six-inch insect** stands on the floor, stropping one steel forearm against the other.
    detail: "{Foes} leaps at the first bare throat within 10 ft. It cannot hear over its own sharpening, so Stealth gets past behind it."
    tags: [insects]
  - foes: jumper
    count: 1
    see: A **little mantis** hangs from the wall by one blade, sunk too deep to pull out.
    detail: "{Foes} missed somebody, and works loose in three rounds once it sees a throat. Walk on briskly, or put something over it."
    tags: [insects]
  - foes: jumper
    count: 2-6
    see: "{N} pairs of **scissors** hang from the ceiling. One pair has just closed."
    detail: "{Foes} drop on whoever walks beneath them. Anything held overhead takes the blades instead, and keeps them stuck for two rounds."
    tags: [insects]
  - foes: jumper
    count: 2-6
    see: "{N} **antlike things** are slicing a necktie into very even strips."
    detail: "{Foes} attack anything that resembles a neck. A scarf or rolled sleeve, stuffed and thrown, occupies them while the party crosses."
    tags: [insects]
  - foes: jumper
    count: 2-6
    see: "{N} small, **bladed insects** crouch in a corner, all facing away from you."
    detail: "{Foes} are hiding from something bigger, and fight only if lit or touched. A heavy, slow stamping (Strength 10+) makes them bolt."
    tags: [insects]
  - foes: jumper
    count: 2-6
    see: "{N} **glinting insects** circle a dead one, clashing their forearms like cutlery."
    detail: "{Foes} are settling who eats it, and turn on anyone within 10 ft. Keep to the wall. A long fight here brings something bigger."
    tags: [insects]
  - foes: thud bug
    count: 1
    see: A **beetle** like a doorknob is flying laps, a little faster each time round.
    detail: "{Foes} rams the first person whom it sees. Out of its sight Stealth needs no roll, so cross each time that it turns away."
    tags: [insects]
  - foes: thud bug
    count: 1
    see: A **fist-sized lump** lies on its back under a dent in the wall, pedalling.
    detail: "{Foes} has stunned itself, and rights itself a round after it sees movement. A coat dropped over it ends the matter."
    tags: [insects]
  - foes: thud bug
    count: 2-6
    see: "{N} **dark lumps** circle at head height, droning, and the plaster is full of dents."
    detail: "{Foes} are up to speed, and ram anyone who stands upright in view. They are nearly deaf. Crawling under something spread out fools them."
    tags: [insects]
  - foes: thud bug
    count: 2-6
    see: "{N} **fat beetles** sit feeding on a man with a dent in his forehead."
    detail: "{Foes} take off if a shadow crosses them, and need a round to get up speed. Keep the lights low and talk as loudly as you like."
    tags: [insects, corpses]
  - foes: thud bug
    count: 2-6
    see: "{N} **heavy insects** take turns to hit a framed portrait between the eyes."
    detail: "{Foes} go for any face, and will prefer a real one. People who cover theirs and cross sideways are taken for furniture."
    tags: [insects]
  - foes: thud bug
    count: 2-6
    see: "{N} glossy **paperweights** lie on the floor, each with a band of open eyes."
    detail: "{Foes} are resting, and launch at anything that moves in the light. With every lamp out, the party can feel its way past (slow)."
    tags: [insects]
  - foes: temp
    count: 1
    see: A **man in a cardigan** stands with his back to you, typing on nothing.
    detail: "{Foes} turns its stalks on anyone who runs or stands still. Carry a sheet of paper, walk briskly, and it nods as you pass."
  - foes: temp
    count: 1
    see: A **woman in a suit** holds out a mug. Grey stalks run from her cuff into it.
    detail: "{Foes} is collecting for somebody’s leaving present. It lashes at those who stop to look. Drop in anything small without breaking stride."
  - foes: temp
    count: 2-6
    see: "{N} **office workers** stand in a huddle, nodding, with nothing above their collars but twigs."
    detail: "{Foes} are in a meeting, and attack whoever loiters at its edge. Anyone with paper and a brisk walk is plainly wanted elsewhere."
  - foes: temp
    count: 2-6
    see: "{N} **clerks** pass one sheet of paper back and forth, their sleeves bending in too many places."
    detail: "{Foes} seize anyone who comes by empty-handed. Taking their sheet in passing (Dexterity 10+) makes a pass for one person; it tears into several."
  - foes: temp
    count: 2-6
    see: "{N} **figures** in paper hats stand clapping, with a sound like brooms."
    detail: "{Foes} are holding a birthday, and close round anyone who stops or bolts. Walk through reading something. They shrink from a lit candle."
    tags: [fire]
  - foes: temp
    count: 2-6
    see: "{N} bundles of **grey stalks** are climbing into shirts, some of them upside down."
    detail: "{Foes} have no manners until they are dressed, in two minutes, and attack anything clothed. Wait outside, or throw them a jacket to quarrel over."
  - foes: exit sign
    count: 1
    see: A **green light** hangs over a stretch of blank wall, turning slightly on its cord.
    detail: "{Foes} waits in the ceiling, and hauls up whoever stands beneath. Anyone who reads it sees EXLT. The far wall is beyond its arms."
  - foes: exit sign
    count: 1
    see: A **glowing oblong** shows a little running man. He has rather too many legs.
    detail: "{Foes} slides its lure along to keep ahead of the party, and grabs whoever follows. Push a stuffed coat under it, and cross while it chews."
  - foes: exit sign
    count: 1
    see: A **green glow** bobs low over the floor, above a neat heap of shoes.
    detail: "{Foes} is letting down its thread, which reads EIXT, and snatches anyone who stoops. Cut the thread (Dexterity 15+) and it withdraws to grow another."
  - foes: stapler
    count: 1
    see: A long, **hinged shell** is pinning a sleeve to the wall. The arm is still inside.
    detail: "{Foes} shoots at anything that spoils its row. Knock the sleeve crooked with something thrown, and it spends three rounds putting that right."
    tags: [needles, gore]
  - foes: stapler
    count: 1
    see: A **dog-sized clam** coughs and coughs, with a bent quill stuck in its hinge.
    detail: "{Foes} is jammed, and clears itself if jolted or after a minute. Go by now, or draw the quill (Dexterity 15+) and it wanders off."
    tags: [needles]
  - foes: stapler
    count: 2-6
    see: "{N} **long shells** lie side by side, open a crack, aimed at the doorway."
    detail: "{Foes} fire together at the first thing to enter, then spend a round chewing up more quills. Send a coat in first, and run."
    tags: [needles]
  - foes: stapler
    count: 2-6
    see: "{N} **hinged creatures** are fixing dead pigeons to the wall, in order of size."
    detail: "{Foes} have left a gap at the large end, and shoot anyone within 40 ft who flaps or hurries. Slow walkers can try Stealth."
    tags: [needles, animals]
  - foes: stapler
    count: 2-6
    see: "{N} **ridged shells** doze beneath a man who has been pinned up by his suit."
    detail: "{Foes} wake if their larder is touched or anything falls. He is dead, and his loose change is slipping. Catch it (Dexterity 10+) and pass."
    tags: [needles, corpses]
  - foes: stapler
    count: 2-6
    see: "{N} **clacking shells** are grazing on a spill of paper clips, hinges towards you."
    detail: "{Foes} are reloading, and turn on anyone who treads on the clips. A handful of small metal things, scattered, leads them into a corner."
    tags: [needles]
  - foes: valet
    count: 1
    see: A **hairless greyhound** with too many elbows stands waiting, one palm held out.
    detail: "{Foes} is blind, and springs at the first jingle or word. Toss it some keys and it carries them away to the car park."
    tags: [animals]
  - foes: valet
    count: 1
    see: A **pale, eyeless animal** lies on a nest of key rings, its ears turning separately.
    detail: "{Foes} goes for the loudest thing that it hears. Pockets must be emptied or held tight; then Stealth gets by, in any light."
    tags: [animals]
  - foes: valet
    count: 2-6
    see: "{N} **blind, bald animals** sit round a dropped phone, waiting for it to ring again."
    detail: "{Foes} go for anything louder than breathing. The phone rings every two minutes, for three rounds, and covers any footsteps while it does."
    tags: [animals]
  - foes: valet
    count: 2-6
    see: "{N} **long-legged things** pace about, folding and unfolding their spare elbows, clicking their tongues."
    detail: "{Foes} are sounding out the room, and notice whatever has moved since the last click. Throw a coin to the far side and go."
    tags: [animals]
  - foes: valet
    count: 2-6
    see: "{N} **naked dogs** tug at one bunch of keys, shivering with joy at the sound."
    detail: "{Foes} hear nothing over the jingling, but the ring will break in three rounds. Cross before then; afterwards each hunts the nearest footstep."
    tags: [animals]
  - foes: valet
    count: 2-6
    see: "{N} **eyeless beasts** lie asleep across the way, their ears spread out on the floor."
    detail: "{Foes} wake at a whisper. Stepping between the ears takes Acrobatics 10+, or no roll for anyone barefoot who goes slowly."
    tags: [animals]
  - foes: wet floor
    count: 1
    see: Half of the floor has a **beautiful shine**, with buckles and fillings along its edge.
    detail: "{Foes} lies waiting for a foot, and latches on. Sugar, plaster dust or anything else dry and powdery opens a path for a minute."
  - foes: wet floor
    count: 1
    see: A **yellow warning cone** glides slowly towards you, getting shorter as it comes.
    detail: "{Foes} is digesting the cone, and flows towards footsteps at a stroll. It cannot climb. Lead it to one side and walk round."
  - foes: wet floor
    count: 1
    see: A **pair of shoes** stands in a clear puddle, fizzing gently at the welts.
    detail: "{Foes} is finishing a meal, and spreads at any splash or touch. The dusty strip along the wall is safe (Acrobatics 10+)."
  - foes: window shopper
    count: 1
    see: A **fur coat** hangs on the wall, with a woman’s face between the shoulders.
    detail: "{Foes} opens its wings for the brightest light, and drinks from whoever holds it. Cross with the lamps off, or leave one behind."
    tags: [insects]
  - foes: window shopper
    count: 1
    see: A **huge moth** lies over a dropped flashlight, glowing through, its painted face smiling.
    detail: "{Foes} will stay until the battery fails, in about five minutes, unless it sees something brighter. Shade every light and walk by."
    tags: [insects]
  - foes: window shopper
    count: 2-6
    see: "{N} **pale faces** stare from the wall, each on a pair of folded wings."
    detail: "{Foes} are roosting, and wake when a beam crosses them. Keep the lights pointed at your feet, and they only turn to follow."
    tags: [insects]
  - foes: window shopper
    count: 2-6
    see: "{N} **coat-sized moths** jostle over a piece of mirror, uncoiling their tongues at it."
    detail: "{Foes} are after a reflected gleam, and will soon find its source. Shine a lamp on the glass, set it down, and leave by the dark side."
    tags: [insects]
  - foes: window shopper
    count: 2-6
    see: "{N} **winged things** hang from a dead guard, drinking, their backs all smiling at you."
    detail: "{Foes} came for his luminous watch, and leave it for any better light. A burning twist of paper, thrown, draws them in and scorches them."
    tags: [insects, corpses, fire]
  - foes: window shopper
    count: 2-6
    see: "{N} **damp moths** as tall as you are drying their wings. The faces are still crumpled."
    detail: "{Foes} have just hatched, and can only crawl towards light for the next ten minutes. Walk round them; a brushed wing sheds blinding dust."
    tags: [insects]
  - foes: straphanger
    count: 1
    see: A **tall sleeper** hangs from the roof by one arm, a newspaper stuck to its chest.
    detail: "{Foes} sways across the only clear path, and wakes if touched or lit in the face. Time the swing (Acrobatics 10+), or crawl."
  - foes: straphanger
    count: 1
    see: A **long-armed figure** is nodding off, sliding down the wall and jerking upright again.
    detail: "{Foes} opens its eyes at each jerk, and hooks whatever it sees moving. Go while its head is sinking, one person at a time."
  - foes: straphanger
    count: 2-6
    see: "{N} **grey figures** hang by one arm each, swaying to a train that is not there."
    detail: "{Foes} are asleep. Gunfire or a light in the face wakes them all. Sway as they do and edge through (Acrobatics 10+)."
  - foes: straphanger
    count: 2-6
    see: "{N} **sleepers** dangle shoulder to shoulder across the way, their toes brushing the ground."
    detail: "{Foes} wake singly if touched, and drag their catch along the roof. Murmur “Excuse me” and they shift, leaving a gap one person wide."
  - foes: straphanger
    count: 2-6
    see: "{N} **hanging shapes** snore overhead. One has a briefcase, slipping from its fingers."
    detail: "{Foes} all wake if it lands, in two rounds. Catch it (Dexterity 10+), and the party can pass underneath with lights lowered."
  - foes: straphanger
    count: 2-6
    see: "{N} **lanky things** doze with their free hooks trailing, like lines off a pier."
    detail: "{Foes} haul up whatever snags a hook. Picking a way through is slow. A bag hung on one is lifted away, and makes room."
  - foes: third rail
    count: 1
    see: A **black bar** lies dead straight in a gutter of floodwater, humming. Your hair lifts.
    detail: "{Foes} jolts anyone who touches the water or wet metal. A dry strip runs beside it, one boot wide (Acrobatics 10+, or slow)."
    tags: [drowning]
  - foes: third rail
    count: 1
    see: Dead rats float in a **long puddle**, all pointing the same way, twitching in time.
    detail: "{Foes} lies under them, and stuns whoever wades in. It cannot reach anyone out of the water. Jump 10+ clears the narrowest part."
    tags: [drowning, animals]
  - foes: third rail
    count: 1
    see: A **thick cable** runs through the seepage here. Near one end, it has gills.
    detail: "{Foes} is asleep until something splashes. Metal thrown into the water makes it discharge, and the party has two rounds to wade across."
    tags: [drowning]
  - foes: busker
    count: 1
    see: A **leather bag** on stilts stands in the shadows, asking if anybody is there.
    detail: "{Foes} is playing its last victim, word for word, and backs away to draw one person after it. It will not attack people who keep together."
  - foes: busker
    count: 1
    see: Four **thin poles** rise into the dark. Above them, something breathes in and says, “Mind the step.”
    detail: "{Foes} stamps on whoever walks under it alone. Link arms and it stands aside. Anything said here will be heard again later, with a scare roll."
  - foes: busker
    count: 1
    see: A **pleated thing** squats over an upturned hat, sobbing in a man’s voice.
    detail: "{Foes} spears anyone who comes alone to comfort it. Sing it something new and it stalks off to practise, audible for the next ten minutes."

wandering:
  - foes: jumper
    count: 2-3
    text: "{Foes} come ticking across the ceiling towards the noise, leaving pinholes. They wait above the door, and drop on the first person to leave unshielded."
    tags: [insects]
  - foes: jumper
    count: 2-3
    text: "{Foes} cut a neat flap in the wall and look through for the noise. Holding it shut (Strength 10+) sends them elsewhere."
    tags: [insects]
  - foes: thud bug
    count: 2-3
    text: "{Foes} feel the noise through the wall and come through it, in puffs of plaster. They attack only what they see; there is one round to hide."
    tags: [insects]
  - foes: thud bug
    count: 2-3
    text: "{Foes}, shaken off their perch by the noise, drone in and start circling. Anyone who gets somewhere cramped takes half damage."
    tags: [insects]
  - foes: temp
    count: 2-3
    text: "{Foes} lean in at the door to see about the noise, collars first. Anyone caught standing still is attacked. Pick up some paper and walk."
  - foes: temp
    count: 2-3
    text: "{Foes} march in to complain about the noise, tapping wrists that have no watches. Handed any document, they take it away to be filed."
  - foes: exit sign
    count: 1
    text: "{Foes} creeps through the ceiling towards the noise, sifting dust. A helpful green light comes on overhead. Anyone who reads it sees EXII."
  - foes: exit sign
    count: 1
    text: "{Foes} follows the noise and hangs its lure just outside the door, spelt EXTT. It takes the first one out, or anything thrown out first."
  - foes: stapler
    count: 2-3
    text: "{Foes} hump towards the noise, coughing, and a line of quills walks up the wall. They fire at the spot, so get away from it."
    tags: [needles]
  - foes: stapler
    count: 2-3
    text: "{Foes} answer the noise by pinning the door to its frame, to save the party for later. Strength 10+ opens it; they wait 40 ft off."
    tags: [needles]
  - foes: valet
    count: 2-3
    text: "{Foes} arrive at a gallop and pull up smartly where the noise was. They attack the next loudest thing, which may be something thrown."
    tags: [animals]
  - foes: valet
    count: 2-3
    text: "{Foes} trot up with car keys in their mouths and stand listening for the customer. After three silent rounds they go away."
    tags: [animals]
  - foes: wet floor
    count: 1
    text: "{Foes} feels the noise and slides under the door, pushing a line of buttons ahead of it. Get up on something, and it passes."
  - foes: wet floor
    count: 1
    text: "{Foes} seeps up after the noise and settles across the way back, which now looks freshly mopped. Any dry powder parts it for a minute."
  - foes: window shopper
    count: 2-3
    text: "{Foes}, startled up by the noise, blunder in like thrown coats. They settle on whoever has the brightest light, unless it is dropped."
    tags: [insects]
  - foes: window shopper
    count: 2-3
    text: "{Foes} flutter to the noise and pat at the other side of the door, where the light shows under it. A minute’s darkness loses them."
    tags: [insects]
  - foes: straphanger
    count: 2-3
    text: "{Foes} swing along the roof towards the noise, faster than running, and overshoot. If the party lies flat and unlit, they fall asleep where they stop."
  - foes: straphanger
    count: 2-3
    text: "{Foes}, woken by the noise, arrive hand over hand and hook at the tallest person. They cannot reach anyone who crawls."
  - foes: third rail
    count: 1
    text: "{Foes} noses towards the noise on a spreading sheet of floodwater. Radios crackle a round ahead. Anyone who gets somewhere dry is safe."
    tags: [drowning]
  - foes: third rail
    count: 1
    text: "{Foes} feels the noise and slides along the drain, yard after yard, humming. It waits under the next puddle, which steams a little."
    tags: [drowning]
  - foes: busker
    count: 1
    text: "{Foes} plays the party’s noise back from round the bend, followed by whatever they said next. That is a fright. It waits for a lone investigator."
  - foes: busker
    count: 1
    text: "{Foes} stilts up just beyond the light and calls “Over here, I heard you,” twice, with the same cough. It attacks only a straggler."
