# Creatures as they are found anywhere in any site, and as they come to a noise.
scenes:
  - foes: zombie
    count: 1
    see: A **postman** sorts through a handful of letters, leaving a little thumb on each.
    detail: "{Foes} is looking for an address, and grabs whoever moves first. Hand him anything made of paper and he starts again from the top."
    tags: [corpses, gore]
  - foes: zombie
    count: 1
    see: A **woman** in one shoe is brushing her hair. Most of it is on the brush.
    detail: "{Foes} watches a pocket mirror, and turns on anyone who shows in it. The party can pass in front of her, crouching (Stealth)."
    tags: [corpses]
  - foes: zombie
    count: 2-6
    see: "{N} blistered **people** stand one behind another, shuffling forward without getting anywhere."
    detail: "{Foes} are queuing, and grapple anyone who goes past them. Join the back and call “Next” (Acting), and they move off in order."
    tags: [corpses]
  - foes: zombie
    count: 2-6
    see: "{N} **figures** kneel with their heads together, and their elbows are working."
    detail: "{Foes} are eating something that wore a watch. It will last five more minutes. They look up only for a noise, or a light on their food."
    tags: [corpses, gore]
  - foes: zombie
    count: 2-6
    see: "{N} **people** in damp coats stand very straight, their eyelids gummed shut."
    detail: "{Foes} are waiting to be brushed against, and grapple at a touch. Edging by is slow, or takes a test of Athletics at speed."
    tags: [corpses]
  - foes: zombie
    count: 2-6
    see: "{N} grey **people** pass one unlit cigarette from hand to peeling hand."
    detail: "{Foes} are on their break, which ends when they hear a voice. Toss them a lighter or matches and they fumble with it for minutes."
    tags: [corpses]
  - foes: ghoul
    count: 1
    see: A dry, brown **body** lies curled on its side, with no dust on its fingernails.
    detail: "{Foes} is shamming, and bites whoever comes to search it. Say aloud that you are fetching the others, and it waits for the bigger meal."
    tags: [body horror]
  - foes: ghoul
    count: 1
    see: A **shrunken man** squats with his back to you, setting out shoes in pairs.
    detail: "{Foes} has heard the party, and is laying out a space for each. It springs once they separate. It lets a close group go, and follows later."
    tags: [body horror]
  - foes: ghoul
    count: 1
    see: Something **thin** lies with one ear to the ground, tapping a nail whenever you step.
    detail: "{Foes} is learning the party’s footsteps, and goes for the first to run. Shoes thrown one after another send it off after the sound."
    tags: [body horror]
  - foes: hound
    count: 1
    see: A wet, raw **dog** is licking its foreleg, and has got down to the tendon.
    detail: "{Foes} stops licking when it smells a fresh wound, and pounces. A bloody rag thrown to one side holds it while the party passes."
    tags: [animals, gore]
  - foes: hound
    count: 1
    see: A **beagle** with a shaved, numbered flank lies with its chin on somebody’s glove.
    detail: "{Foes} is waiting for the glove’s owner, and goes for any hand that comes near. People with their hands in their pockets are only sniffed."
    tags: [animals]
  - foes: hound
    count: 2-6
    see: "{N} glistening **dogs** sit in a row, each holding out a shaved foreleg."
    detail: "{Foes} are waiting for their injections, and pounce on anyone who hurries past. Pinch each leg in turn (Medic) and they lie down."
    tags: [animals, needles]
  - foes: hound
    count: 2-6
    see: "{N} **dogs** are pulling a coat apart between them, without one growl."
    detail: "{Foes} drop the coat for anything that runs. Walk by while it lasts, or throw them another; they will know its owner’s scent afterwards."
    tags: [animals]
  - foes: hound
    count: 2-6
    see: "{N} **dogs** lie asleep in a heap, stuck together where the fur has gone."
    detail: "{Foes} wake at anything loud, and need a turn to peel apart. A test of Stealth, made by whoever carries most, gets everybody past."
    tags: [animals]
  - foes: hound
    count: 2-6
    see: "{N} dripping **dogs** trot round and round, each in a square the size of a cage."
    detail: "{Foes} have not noticed that they are loose. They find out if anyone steps into a square or meets their eyes. Going round is slow."
    tags: [animals]
  - foes: hellhound
    count: 1
    see: A **black dog**, all ribs, lies so flat that you took it for a shadow.
    detail: "{Foes} lets everyone pass but the last, then pounces. If the last in line walks backwards with a light on it, it stays down."
    tags: [animals]
  - foes: hellhound
    count: 1
    see: A **bald dog** is laying a child’s mitten out in the open, and backing away.
    detail: "{Foes} is setting bait, and pounces on whoever stoops. It will not take its eyes off the mitten, so the party can go round behind it."
    tags: [animals]
  - foes: hellhound
    count: 1
    see: A dark, **starved dog** stands wagging its tail, which clicks at every joint.
    detail: "{Foes} has learned that this brings people closer, and bites the hand held out. A hard “Bad dog” (Persuade) makes it cringe for two turns."
    tags: [animals]
  - foes: seedbed
    count: 1
    see: A bank of **grey flowers** has come up here, in the shape of someone kneeling.
    detail: "{Foes} rises if anyone comes within 3 m. Its pods burst on whoever destroys it hand to hand. Keep wide, or throw things."
    tags: [corpses, body horror]
  - foes: seedbed
    count: 1
    see: A **stooped man** turns slowly towards your light, with seed pods knocking on his back.
    detail: "{Foes} follows the brightest light, and tries to embrace its bearer. Put a lamp down and it stands over it, opening, while the party leaves."
    tags: [corpses, body horror]
  - foes: seedbed
    count: 1
    see: A **woman** thick with leaves is tipping an empty watering can over her own shoulders.
    detail: "{Foes} is parched, and makes for anyone who breathes near it. Pour any drink on the ground and it lies down in the wet."
    tags: [corpses, body horror]
  - foes: crier
    count: 1
    see: A **man** with a chest like a barrel clings high up, breathing in, and in.
    detail: "{Foes} is listening, and starts to fill at the first word spoken. Any wound before its next turn stops the cry. Silent people can pass (Stealth)."
    tags: [body horror]
  - foes: crier
    count: 1
    see: A **loose bag of skin** with a small face lies heaped here, slowly rising.
    detail: "{Foes} has just cried itself flat and fallen. It needs a minute to recover, then cries at any footstep. Hurry past, or prick it."
    tags: [body horror]
  - foes: crier
    count: 1
    see: A **swollen woman** perches above you, her ribs spread like an umbrella, whistling at one nostril.
    detail: "{Foes} is dozing, and wakes if a light touches her face. Cross in the dark, or get a coat over her head (Climb) to muffle the cry."
    tags: [body horror]

wandering:
  - foes: zombie
    count: 2-3
    text: "{Foes} arrive at the noise, each with a finger to what remains of its lips. They seize the next person to make a sound."
    tags: [corpses]
  - foes: zombie
    count: 2-3
    text: "{Foes} trudge up and stand exactly where the noise was made, looking down. Anyone who has moved well away can leave behind their backs (Stealth)."
    tags: [corpses]
  - foes: ghoul
    count: 1
    text: "{Foes} repeats the party’s noise from somewhere out of sight, nearly right. It does so twice more, closer, and takes whoever goes to look."
    tags: [body horror]
  - foes: ghoul
    count: 1
    text: "{Foes} comes on fingers and toes, stopping whenever the party stops. A full minute of silence (Stealth) convinces it that they have gone."
    tags: [body horror]
  - foes: hound
    count: 2-3
    text: "{Foes} come to the noise on wet feet, making none themselves. They pounce on whoever stands furthest from the light, unless that person has a companion behind them."
    tags: [animals]
  - foes: hound
    count: 2-3
    text: "{Foes} take the noise for feeding time, and arrive with one steel bowl among them. Anything edible dropped in it buys three turns."
    tags: [animals]
  - foes: hellhound
    count: 1
    text: "{Foes} hears the noise and circles round to wait on the party’s way back. Its claws can be heard going by (Eavesdrop); another route avoids it."
    tags: [animals]
  - foes: hellhound
    count: 1
    text: "{Foes} strolls up, smells the spot where the noise was made, and begins tracking whoever made it. Swapping coats confuses it for ten minutes."
    tags: [animals]
  - foes: seedbed
    count: 1
    text: "{Foes} rustles towards the noise, bent double, and wedges itself in the way that the party came. Shoot it from a distance, or leave by another."
    tags: [corpses, body horror]
  - foes: seedbed
    count: 1
    text: "{Foes} arrives long after the noise, dropping petals. It can be outwalked, but its pods tick as they dry, and burst on whoever cuts it down."
    tags: [corpses, body horror]
  - foes: crier
    count: 1
    text: "{Foes} scrambles to the highest point near the noise and starts to inhale. Everyone’s hair drifts towards it. They have one turn to hurt it."
    tags: [body horror]
  - foes: crier
    count: 1
    text: "{Foes} drags itself up, wheezing, and waits to hear the noise again before it cries. Something thrown far off sends it after the clatter."
    tags: [body horror]
