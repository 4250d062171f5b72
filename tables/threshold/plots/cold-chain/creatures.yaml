creatures:
  auditor: Line 1 in the firm’s catalogue, withdrawn for making up shortages with people. It is eight feet tall, in a wet paper suit, and carries nails.
  zombie: Line 4 in the catalogue. They were trial subjects, and have lain awake in the ice for years. Little is left of them but the wish to get warm.
  carrier: Line 9, withdrawn for apologising. Freezing has stretched them, and they slosh as they thaw.
  culture: Line 2. A pink growth that has melted out of its dishes, and creeps towards breath.

scenes:
  - {foes: zombie, count: 1, tags: [corpses], see: "A **man** thawed to the waist is dragging his own block of ice.", detail: "{Foes} moves one space a turn, and grasps at ankles. Go round. He follows for a long time, scraping."}
  - {foes: zombie, count: 1, tags: [corpses], see: "A **woman** in packing straw is blinking, over and over, with great pleasure.", detail: "{Foes} has not shut her eyes for nine years. She lunges at whatever she sees between blinks. Stealth DC 6 times it."}
  - {foes: zombie, count: 1, tags: [corpses], see: "A grey **figure** is scratching one spot on its shoulder, and has reached bone.", detail: "{Foes} has waited years to do that. It attacks only if touched or spoken to, and stands just where one would like to walk."}
  - {foes: zombie, count: 2-6, tags: [corpses], see: "{N} wet **people** lie along a hot pipe, and there is a smell of cooking.", detail: "{Foes} will leave it only for something warmer. Anyone who first rubs down with snow or slush can walk past."}
  - {foes: zombie, count: 2-4, tags: [corpses], see: "{N} **bodies** frozen back to back are turning round to take turns looking at you.", detail: "{Foes} move as one, at two spaces a turn. Any hit cracks them apart. Keep to the edge, and hold fire."}
  - {foes: zombie, count: 2-6, tags: [corpses], see: "{N} **figures** stand in a huddle, with the outer ones burrowing inwards.", detail: "{Foes} have a hand lamp in the middle, going cold. Throw them anything warm or lit, and they close round that for a minute."}
  - {foes: zombie, count: 2-3, tags: [corpses], see: "{N} dripping **men** are tearing a crate into smaller and smaller pieces.", detail: "{Foes} go for anyone with a clipboard, a box or a badge showing. Cover those, and they carry on with the splinters."}
  - {foes: zombie, count: 1-3, tags: [corpses], see: "Frost is sliding off a **tarpaulin**, and what is under it has toes.", detail: "It covers {foes}, three minutes from being able to stand. Be gone by then, or pile on ice to buy ten more."}
  - {foes: zombie, count: 2-6, tags: [corpses], see: "{N} **people** stamped SPOILED hold out their blue hands towards your breath.", detail: "{Foes} want to put their hands inside somebody. They steer by the fog of breathing. Hold it and cross, with Athletics DC 6."}
  - {foes: carrier, count: 1, tags: [body horror], see: "A swollen **man** sits very still, with ice clinking inside him.", detail: "{Foes} asks whether the war is over, and gets up to embrace whoever answers. Say nothing, and he supposes that he imagined them."}
  - {foes: carrier, count: 1, tags: [body horror], see: "A **woman** as round as a buoy is holding a split in her side shut.", detail: "{Foes} begs them to keep back while her legs bring her closer. Tell her to face the other way, and she can manage it for a minute."}
  - {foes: carrier, count: 2-4, tags: [body horror], see: "{N} bloated **people** in summer clothes are whispering, “Sorry, sorry, sorry.”", detail: "{Foes} were made to burst in a railway station, and head for any group. They ignore people who cross one at a time."}
  - {foes: carrier, count: 1-3, tags: [body horror], see: "Something in a **cargo net** creaks like a balloon, and says, “Excuse me.”", detail: "The net holds {foes}, snagged. A loud noise starts a struggle that parts it in two rounds. Walk softly, three spaces off."}
  - {foes: carrier, count: 2-6, tags: [body horror], see: "{N} tight, shining **people** shuffle along hand in hand, looking for a crowd.", detail: "{Foes} burst one after another if any dies. Tell them that the crowd is further on, with Persuade DC 6, and they thank you and go."}
  - {foes: culture, count: 1, see: "A pink **puddle** has a skin on it, and is running slightly uphill.", detail: "{Foes} makes for the nearest mouth. Breathe into a mitten and throw it, and it goes after that."}
  - {foes: culture, count: 2-6, indoors: true, see: "{N} pink **icicles** hang overhead, and lengthen as you speak.", detail: "{Foes} drop on whoever talks beneath them. Cross in silence, with a scarf over the mouth."}
  - {foes: culture, count: 2-4, see: "{N} glass **dishes** lie empty, each at the end of a shining track.", detail: "{Foes} have crept into a dropped balaclava, which now has a sort of face. Leave it lying, and keep two spaces away."}
  - {foes: culture, count: 1-3, see: "A **hot-water bottle** lies in your way, slowly filling and emptying.", detail: "It holds {foes}, learning to breathe. The stopper is beside it. Screwing that in takes Field Crafting DC 6; failure gets a Smear."}
  - {foes: culture, count: 2-6, see: "{N} rosy **patches** are thawing their way towards you, keeping pace with one another.", detail: "{Foes} are closing a ring, and need two rounds. Run straight through now, or cross later on a plank or a line of salt."}

wandering:
  - {foes: zombie, count: 1, tags: [corpses], text: "{Foes} comes on all fours, with a crate lid still nailed to its back."}
  - {foes: zombie, count: 1, tags: [corpses], text: "{Foes} falls in behind the last survivor, and tries to get into the same coat."}
  - {foes: zombie, count: 2-3, tags: [corpses], text: "The ground sags, and {foes} climb out of the hole, steaming."}
  - {foes: zombie, count: 2-4, tags: [corpses], text: "{Foes} arrive on feet that have not thawed, with a noise like clogs."}
  - {foes: carrier, count: 1, tags: [body horror], text: "{Foes} hurries up, gurgling, to ask what year it is. It opens its arms at the answer."}
  - {foes: carrier, count: 2-3, tags: [body horror], text: "“Mind your backs, so sorry.” {Foes} are coming, and one has begun to leak."}
  - {foes: culture, count: 1, text: "A drip lands on someone’s hood, and starts round towards the front. It is {foes}."}
  - {foes: culture, count: 2-4, text: "A tongue of meltwater slides in, carrying {foes} like lily pads."}
  - text: "A mild voice, a long way off, calls, “{fitter.first} {fitter.last}?” It waits, and tries somewhere else."
  - text: Eight nails are driven in, evenly. After a pause one is drawn out and done again.
  - text: One survivor finds a dotted line chalked across the backs of both knees.
  - text: The ice drops an inch, and from beneath it comes a long, shared sigh.
  - text: "An intercom clicks. A man with very little breath is trying to sing “Happy Birthday”, to pass the time."
  - text: A wisp of clean straw has been tucked into somebody’s collar, to see how it sits.
