# Quick encounters in a general hospital. The format is in docs/plots.md.
situations:
  - title: Closing up
    sites: [hospital]
    foes: zombie
    count: 2
    noticed: The red lamp is on over Theatre Two. A monitor beeps steadily. Inside, somebody drops an instrument and is handed another.
    text: The surgeon and his nurse died during a simple appendix. Their masks have kept them from biting, and they have stood passing the same clamp ever since. The patient is alive, open and starting to wake. Her first groan, in four turns, will interest them.
    ground: The theatre is 5 spaces square, with the table between the zombies, inside any cone. Neither can Bite until it spends a turn clawing off its mask. The trolley moves 1 space per AP.
    way_round: Gown up, step in between them and close her (Surgery DC 8). Guns stay outside. Failure leaves her Bleeding and wide awake.
    leaves: She drives for the company, and knows the gate codes. They have left something in her that shows on a compass.
    tags: [corpses, gore]

  - title: Four slots, breathing
    sites: [hospital]
    foes: zombie
    count: 2-3
    noticed: Foil balloons nudge along the ceiling. Visitors stand with their foreheads against the nursery window, holding dead flowers.
    text: The visitors are {foes}. Behind the glass a midwife with a broken wrist guards the last baby, whose portable incubator has twenty minutes of battery. She needs it carried to the generator room. Whatever is dropped to make room stays here.
    ground: The corridor is 10 spaces by 3, and the nursery door is 2 spaces from the visitors. The incubator takes 4 slots and both hands. Its bearer cannot parry.
    way_round: Leave a wrapped doll at the window, and go while they admire it (Stealth DC 6). The battery alarm sounds after two turns, wherever the party has got to.
    leaves: The baby was bitten on Monday and is perfectly well. The midwife has kept this out of the notes.
    tags: [children, corpses]

  - title: Get well soon
    sites: [hospital]
    foes: relapse
    count: 1
    noticed: A patient in plaster from scalp to heels is tapping one finger on the bed rail. The cast is covered in signatures.
    text: A porter is sawing the poor man out, and asks for a hand. The staff plastered this relapse on purpose, having run out of bullets. Their warnings are on the underside. One more turn of sawing frees an arm, and three free the rest.
    ground: The ward is 10 spaces by 4. The plaster raises its thresholds by 2. The bed rolls 2 spaces per AP, and the balcony doors are 6 spaces away.
    way_round: Notice that the cast has no air hole (First Aid DC 6), and patch it. That uses a first aid kit, or twenty minutes and the porter’s good opinion.
    leaves: The underside lists three more beds by number. Two are on the next floor. The third has been crossed out and marked “discharged”.
    tags: [confinement, corpses]

  - title: Deep breaths
    sites: [hospital]
    foes: culture
    count: 3-5
    noticed: A ventilator sighs in an empty bay. The pink stain on the floor beneath it rises a little at each sigh, and settles.
    text: The machine has drawn {foes} away from the six sleepers across the ward. It is running on the battery that the party needs for the lift. Once it is unplugged they make for the nearest breath, and the sleepers cannot be woken.
    ground: The beds are 6 spaces from the bay. Unplugging costs 2 AP, standing among the cultures. The battery takes 2 slots. Holding a breath while acting is Swim DC 8 each turn.
    way_round: Boil down the ward’s saline and ring the bay with salt (Pharmacy DC 8). It takes half an hour, and the battery is then good for one trip.
    leaves: One sleeper’s chart says “Do not wake, knows”. Her drip is the only thing keeping her under.

  - title: Under pressure
    sites: [hospital]
    foes: carrier
    count: 1
    noticed: A slim young man waves through the porthole of the diving chamber. His clothes are enormous. He points politely at a wheel.
    text: He is a carrier, kept small by three atmospheres. He believes that he is cured, and has the pharmacy key round his neck. The door opens only when the pressure is let off, which takes three turns. He apologises more as it falls.
    ground: The room is 3 spaces square, and he steps out into the middle, next to everyone. The wheel costs 2 AP a turn. Biology DC 8 explains the clothes before anyone touches it.
    way_round: Get him to post the key through the medicine hatch (Persuade DC 12). Promising to come back makes it DC 6, and he has the intercom.
    leaves: The doctor who put him there left notes on making the effect permanent. They stop at the words “ask upstairs for”.
    tags: [body horror, confinement]
    cramped: true

  - title: Bird strike
    sites: [hospital]
    foes: courier
    count: 5-7
    noticed: The air ambulance sits on the roof with one door open. Its rotor tips whistle in the wind, and seem to have grown lumps.
    text: Along the blades perch {foes}, drawn by the whistle. The pilot lies under the tail, Poisoned and barely moving. Her radio still works. Starting the engine would mince them, and put paid to any idea of flying out.
    ground: The pad is 10 spaces across, with no rail. All the birds on one blade are in a line. Anyone who dodges within 1 space of the edge needs Athletics DC 6, or takes 2d10.
    way_round: Crawl aboard and feather the blades until the whistling stops (Pilot DC 8). The flock goes down the open stairwell, into the hospital.
    leaves: With a blue herb, the pilot could fly by dawn. Her stretcher carries {loot}.
    tags: [animals, needles]

  - title: The outside route
    sites: [hospital]
    foes: steeplejack
    count: 1
    noticed: A window cleaner’s cradle hangs outside the sixth floor. There are handprints on the glass, very far apart, going up.
    text: The stairs are burning, and the cradle is the quick way down. A steeplejack is working along the wall, trying each window in turn. It cannot resist an open one. The only one that will open belongs to a ward with people in it.
    ground: The cradle is 4 spaces by 1 and drops one floor a turn, for 3 AP. Firing a two-handed gun tips it, and all aboard must Dodge DC 6, or take 2d6.
    way_round: Take the stairs under wet blankets (Survival DC 8, or start Burning). Grenades and fuel have to be left behind.
    leaves: Every window that it has entered is marked with a small company sticker. The window cleaner left {loot} aboard.
    tags: [fire]

  - title: Remove all metal
    sites: [hospital]
    foes: bailiff
    count: 1
    noticed: Your keys stir in your pocket. Round the corner something is grunting, and a wheelchair is stuck to the wall at head height.
    text: The scanner’s magnet has a bailiff pinned by its plate, face outwards. The way on is through this room. The quench button would let the party carry their guns across, and would also let the bailiff down.
    ground: The room is 7 spaces across. Each metal item carried over takes Athletics DC 8, or flies to the magnet, within reach of the tusks. Anyone in its path must Dodge DC 8, or take 1d8.
    way_round: Ramp the field down by half at the console (Computer Science DC 10). That gives two turns to cross with everything before it peels itself off.
    leaves: The scan on the screen shows a human hip joint, with a serial number. The last patient had to leave {loot} in the cubicle.

  - title: Certified
    sites: [hospital]
    foes: auditor
    count: 1
    noticed: Someone very tall is stooping along the mortuary drawers, opening each one. After each there is the small click of a ballpoint.
    text: The auditor is ticking off staff who are already dead, by their toe tags. A pathologist, next on the list and alive, lies in drawer twelve. She has tagged herself. She is shivering hard enough to rattle the tray, and it has reached drawer eight.
    ground: It opens one drawer a turn, along a wall 12 spaces long. Steel tables block lines. Each drawer has a rear hatch in the plant room, 9 spaces round (2 AP to unbolt).
    way_round: Slip her enough sedative to pass for dead (Pharmacy DC 10). She must then be carried for an hour, taking 6 slots between two people.
    leaves: It leaves a carbon copy of the page. One of the unticked names belongs to somebody the party has been trusting.
    tags: [confinement, corpses, drugs]

  - title: Shared supply
    sites: [hospital]
    foes: parent stock
    count: 1
    noticed: Three patients are playing cards in the dialysis unit. Their tubes run up into the ceiling. A fourth hand reaches down and plays a seven.
    text: The machines failed days ago, and the parent stock has been cleaning their blood ever since. They have never felt better. It lashes anyone who crosses the unit with a weapon drawn. They will shout a warning if somebody goes near its pipes.
    ground: The unit is 12 spaces by 5, and it hangs over the middle. Each of its three feed pipes also serves one patient, who loses 1 HP a turn while that pipe is shut.
    way_round: Holster everything, sit in for a hand and lose convincingly (HUMINT DC 8). The stake is one item each, which goes up into the ceiling.
    leaves: It keeps the score in good handwriting, under its own first name. Its winnings include {loot}.
    tags: [body horror, needles]
