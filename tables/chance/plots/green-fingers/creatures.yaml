creatures:
  zombie: One of Benway’s pickers, or of the camp’s staff, who breathed the pods three days ago. It is very thirsty, and still goes through the motions of work.
  seedbed: A picker who fell on damp soil, and has had the sage come up through the body. It walks bent under grey flowers and ripe pods.
  hound: One of the dogs that Benway brought to guard the crop. It ate some, and is growing moss.

scenes:
  - foes: zombie
    count: 1
    see: A **picker** is stripping leaves from a stem that has none, and bagging the air.
    detail: "{Foes} is on piecework, and grabs anyone who comes between him and his sack. Drag the sack aside with a stick and he follows it."
    tags: [corpses]
  - foes: zombie
    count: 1
    see: A **lifeguard** stands with her head tipped back and her mouth open, waiting for rain.
    detail: "{Foes} turns towards the smell of sweat. Flick water anywhere else and she goes to lick it up, which takes her five minutes."
    tags: [corpses]
  - foes: zombie
    count: 1
    see: A **foreman** with a clipboard is counting, and starts again whenever a finger drops off.
    detail: "{Foes} seizes idlers. Anyone bent double and carrying something is ticked off and let by."
    tags: [corpses, gore]
  - foes: zombie
    count: 2-6
    see: "{N} **pickers** pass an empty bucket along a line, and back again."
    detail: "{Foes} are watering. Take a place and hand it on ({skill.acting}) to work down the line and away. Whoever drops it is grabbed."
    tags: [corpses]
  - foes: zombie
    count: 2-6
    see: "{N} **labourers** kneel in a row, pressing their own teeth into a seed tray at even spaces."
    detail: "{Foes} are sowing, and never look behind them. Pass at their backs ({skill.stealth}). Jogging the tray brings them all up."
    tags: [corpses, teeth]
  - foes: zombie
    count: 2-3
    see: "{N} **figures** in sun hats are trying to fold one another into a sack."
    detail: "{Foes} would be glad of something easier to bag. Toss them a stuffed coat and they carry it off to be weighed."
    tags: [corpses]
  - foes: zombie
    count: 2-6
    indoors: true
    see: "{N} **dead pickers** in overalls have their tongues pressed to a damp patch on the wall."
    detail: "{Foes} will stay until it is dry. An open wound is wetter, so the hurt must hurry by ({skill.athletics}). The unhurt can stroll."
    tags: [corpses]
  - foes: zombie
    count: 2-6
    see: "{N} **workers** wait with their hands out, each holding a muddy pay ticket."
    detail: "{Foes} have not been paid, and close round anyone who tries to leave. A coin or a button in every palm sends them away."
    tags: [corpses]
  - foes: zombie
    count: 1-2
    see: A green **tarpaulin** is crossing the ground, with boots showing under the edge.
    detail: "It covers {foes}, blind for as long as it stays on. Stand on a corner and it comes off. Keep silent and it blunders past."
    tags: [corpses]
  - foes: seedbed
    count: 1
    see: A **mound of flowers** has a wristwatch, and the hand is feeling about.
    detail: "{Foes} rises when touched, rattling with pods. There is room to edge round ({skill.athletics}), and it is safest broken from a distance."
    tags: [corpses, body horror]
  - foes: seedbed
    count: 1
    see: A **man** sits in a wheelbarrow of compost, in full bloom from the belt up.
    detail: "{Foes} climbs out at any loud noise. Somebody gentle can take the handles and wheel him elsewhere ({skill.labouring})."
    tags: [corpses, body horror]
  - foes: seedbed
    count: 1
    see: A stooping **woman** carries a whole shrub on her back, and a first-prize rosette.
    detail: "{Foes} shuffles towards the brightest light. Leave one on the ground and she stands over it, turning slowly, for the rest of the night."
    tags: [corpses, body horror]
  - foes: seedbed
    count: 2-3
    see: "{N} long **grow bags** lie side by side, and the plastic mists and clears."
    detail: "{Foes} are ripening inside, and tear out if a shadow rests on them. Cross without stopping, or with the lights off."
    tags: [corpses, body horror]
  - foes: seedbed
    count: 2-6
    see: "{N} flowering **bodies** stand tied to canes, nodding, with pods as fat as plums."
    detail: "{Foes} snap their twine at a footfall ({skill.stealth}). A wet cloth thrown over each head keeps them content."
    tags: [corpses, body horror]
  - foes: seedbed
    count: 1-3
    see: A raised **bed of sage** has been made up here, with a pillow at one end.
    detail: "The soil hides {foes}, and a boot on it is the signal to sit up. A plank lies handy, and bridges it safely."
    tags: [corpses, body horror]
  - foes: hound
    count: 1
    see: A raw-backed **dog** in a Benway harness is burying something, very neatly, in a row.
    detail: "{Foes} guards its planting and nothing else. Keep to the far side and do not look at the fingers."
    tags: [animals, gore]
  - foes: hound
    count: 1
    see: A **guard dog** lies with its chin on a child’s sandal, moss growing down its spine.
    detail: "{Foes} used to be fed crusts by Cabin 3. It springs at adults, unless one says the name on its collar, which is Major."
    tags: [animals]
  - foes: hound
    count: 2-6
    see: "{N} wet **dogs** trot in a circle, dragging their leads and one handler’s glove."
    detail: "{Foes} are still on patrol, and leave a gap once a minute ({skill.athletics}). Whoever picks up the glove is obeyed, for one command."
    tags: [animals]
  - foes: hound
    count: 2-3
    see: "{N} **dogs** with burrs for eyes stand round a dry bowl."
    detail: "{Foes} hunt by the sound of swallowing. Fill the bowl, or roll a bottle past them, and they fight over that."
    tags: [animals, eyes]

wandering:
  - {foes: zombie, count: 1, text: "{Foes} in a driver’s cap comes up with a luggage label, and tries to tie it round somebody’s neck."}
  - {foes: zombie, count: 2-4, text: "A hooter sounds for a tea break. {Foes} arrive with their mugs, looking for something to fill them from."}
  - {foes: zombie, count: 2-3, text: "{Foes} back into view, paying out a hosepipe that is joined to nothing. They wind it round whoever they bump."}
  - {foes: zombie, count: 1, text: "A rake scrapes nearer. {Foes} is smoothing away the party’s footprints, and has nearly caught up with the feet."}
  - {foes: seedbed, count: 1, text: "A sound like a baby’s rattle comes first, then {foes}, looking for somewhere damp to lie down."}
  - {foes: seedbed, count: 2-3, text: "There are more shrubs behind the party than there were. {Foes} move only while somebody is talking."}
  - {foes: hound, count: 1, text: "{Foes} drops a trowel at a survivor’s feet and waits. It attacks unless the trowel is thrown."}
  - {foes: hound, count: 2-3, text: "{Foes} come along the party’s trail with their noses down, sneezing pollen."}
  - {text: "A tendril picks a thread from somebody’s shoulder, pats the place, and withdraws."}
  - {text: "Every sprinkler in the camp coughs once, dryly. A long sigh goes through the leaves."}
  - {text: "Far off, a woman is calling the six children in for tea. She gets all the names right."}
  - {text: "Somebody’s bootlace has been retied, to a cane."}
  - {text: "A pod splits nearby, too early. The seeds inside are white, and wriggle for a moment."}
  - {text: "The ground lifts an inch, travels under the party like a wave under a boat, and goes on towards {vault}."}
