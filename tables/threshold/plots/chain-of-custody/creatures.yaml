# Zombies are the staff whom the auditor has ticked. Hounds came with Pellam’s riflemen. Couriers escaped from the crash.
scenes:
  - foes: zombie
    count: 1
    see: A **constable** with a tick on his forehead holds up one hand to stop you.
    detail: "{Foes} is directing traffic, and lunges at anyone who jumps the signal. Wait a minute, and he waves the party on."
    tags: [corpses]
  - foes: zombie
    count: 1
    see: A **policewoman**, creased across the middle like a map, is trying to stand straight.
    detail: "{Foes} unfolds in two turns, then attacks. Anyone who crosses at once is past before she is ready."
    tags: [corpses, body horror]
  - foes: zombie
    count: 1-2
    see: Dragging **footsteps** go round and round, with a jingle of handcuffs.
    detail: "{Foes} can be seen walking a very small beat, ready to grasp any loiterer. Keep moving at the same pace, and nobody is stopped."
    tags: [corpses]
  - foes: zombie
    count: 2-6
    see: "{N} dead **policemen** stand in line against a wall, holding up numbered cards."
    detail: "{Foes} are waiting to be identified, and attack if the party leaves without choosing. Point at one, and they fight among themselves."
    tags: [corpses]
  - foes: zombie
    count: 2-6
    see: "{N} **constables** advance on their knees, shoulder to shoulder, patting the ground."
    detail: "{Foes} are making a fingertip search, and bite what they find. Drop any small thing, and they gather to bag it."
    tags: [corpses]
  - foes: zombie
    count: 2-3
    see: "{N} **detectives** with yellow tickets on their ears are going through one another’s pockets."
    detail: "{Foes} will search a newcomer too, down to the ribs. They are engrossed, so Stealth DC 6 gets by."
    tags: [corpses]
  - foes: zombie
    count: 2-6
    see: "{N} **figures** in riot helmets have linked arms, and sway from side to side."
    detail: "{Foes} grasp anyone who pushes through the cordon. They part for a person who holds up any card and looks bored."
    tags: [corpses]
  - foes: zombie
    count: 1
    indoors: true
    see: The station **cleaner** mops one patch of floor, with her head on backwards.
    detail: "{Foes} goes for anyone who treads on the wet part. A dry strip runs along the wall, one person wide."
    tags: [corpses]
  - foes: zombie
    count: 3-6
    see: "{N} **bodies** lie stacked crosswise like timber, with a docket on top."
    detail: "{Foes} have been counted and put by. They rise one a turn after a loud noise, or if the docket is touched."
    tags: [corpses]
  - foes: hound
    count: 1
    see: A **dog** in a grey company jacket stands with its nose in a shoe.
    detail: "{Foes} is learning a scent, from a shoe stolen off a survivor’s doorstep. Throw it the owner’s sock, and it carries that away instead."
    tags: [animals]
  - foes: hound
    count: 2-4
    see: "{N} shaved **dogs** with stock numbers are pulling a padded sleeve apart."
    detail: "{Foes} will want something livelier in a minute. A firm “Sit” holds them for one turn, which is enough to cross."
    tags: [animals]
  - foes: hound
    count: 1-3
    see: Wet **pawprints** lead under a heap of police capes, which is breathing.
    detail: "The capes hide {foes}, sleeping off the duty inspector. Stealth DC 8 gets past, or DC 6 without shoes."
    tags: [animals]
  - foes: hound
    count: 2-6
    see: "{N} **dogs** sit evenly spaced, like bollards, with Pellam tags in their ears."
    detail: "{Foes} have been posted to stop anything that runs. At a slow walk they only turn their heads."
    tags: [animals]
  - foes: courier
    count: 1
    see: A **pigeon** with a glass beak walks up and down an envelope.
    detail: "{Foes} is checking the address, and jabs whoever moves the letter or speaks a street name. Go by in silence."
    tags: [animals, needles]
  - foes: courier
    count: 2-6
    see: "{N} **pigeons** perch on a dropped riot shield, each with a drip on its needle of a beak."
    detail: "{Foes} fly at the first bare face that comes close. Whistle from somewhere else, and they all go there."
    tags: [animals, needles]
  - foes: courier
    count: 2-6
    indoors: true
    see: "{N} **birds** are stuck in a street map by their beaks, wings whirring."
    detail: "{Foes} have found their addresses at last. They pull free in three turns, or at once if there is gunfire."
    tags: [animals, needles]
  - foes: courier
    count: 1-3
    see: A spilt bag of **crisps** is being speared, one crisp at a time.
    detail: "This is the work of {foes}, starving and unable to eat. Scatter any food, and nobody is jabbed for a minute."
    tags: [animals, needles]

wandering:
  - {foes: zombie, count: 1, text: "{Foes} in a sergeant’s cape comes along, trying every handle.", tags: [corpses]}
  - {foes: zombie, count: 2, text: "{Foes} arrive handcuffed together, each under the impression of having made an arrest.", tags: [corpses]}
  - {foes: zombie, count: 2-4, text: "{Foes} march in for the ten o’clock parade, creased in all the same places.", tags: [corpses]}
  - {foes: zombie, count: 1, text: "{Foes} brings a tray of tea for the witnesses, and drops it to free both hands.", tags: [corpses]}
  - {foes: hound, count: 1, text: "{Foes} trots up with a helmet in its mouth, and puts it down with care.", tags: [animals]}
  - {foes: hound, count: 2-3, text: "A van door slides in the street. Soon {foes} come in, trailing grey leads.", tags: [animals]}
  - {foes: courier, count: 1-3, text: "A dying radio gives a long whistle, and brings {foes} at head height.", tags: [animals, needles]}
  - {foes: courier, count: 2-4, text: "Soot patters down, followed by {foes}, black all over but for the needles.", tags: [animals, needles]}
  - text: Not far off, a ballpoint clicks twice.
  - text: A mild voice asks somebody to spell their surname. There is a noise like a deckchair closing.
  - text: One survivor finds a yellow ticket on their sleeve. The price is insulting.
  - text: A red dot wanders over the wall, rests on a name badge, and politely moves off.
  - text: The pipes carry three voices from the cells, all saying “Well, it wasn’t me.”
  - text: The old guild clock strikes, with a sound of small brass fish being poured into a bucket.
