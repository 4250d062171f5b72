# Set pieces at a polar research station, for any year. The format is in docs/plots.md.
situations:
  - title: Essential staff
    sites: [polar-station]
    foes: imitation
    count: 1
    noticed: The lights dip and recover. In the generator shed, the mechanic is holding a flashlight, a spanner, a fuel line and a mug.
    text: The imitation has given up pretending, since it needs heat too. It has the mechanic’s knowledge and the generator in pieces. It will finish the job if one person stays to pass the tools and the rest wait outside.
    ground: The shed is 15 ft square, with six drums of diesel; fire here destroys the generator. The repair takes it ten minutes. Anyone else needs a very difficult Repair check.
    way_round: Have it talk you through the job from outside the window (an easy Repair check). Its price is a seat on the first flight out.
    leaves: The real mechanic had loosened the parts on purpose, and left a note saying why. The tool crib holds {loot}.
    dark: true
    cramped: true
    tags: [body horror]

  - title: First sunrise
    sites: [polar-station]
    foes: lodger
    count: 1
    noticed: Somebody has torn a week off the mess calendar and stuck it back on. The winter guest is buttoning his coat for his noon walk.
    text: "The lodger has had four months of night, and a crew of nine. The meteorologist has been fiddling the date: the sun rises today, for ten rounds. She is too weak to walk, and begs someone to keep it outdoors and talking."
    ground: It must be 400 ft from any door when the light comes. Each 200 ft takes an Acting check against its Notice. The only shadow is the snow tractor’s, halfway, and that can be moved.
    way_round: Say nothing, and offer it a turn each (1d4 hit points) until the plane comes. It will have checked the almanac by tomorrow.
    leaves: It has been writing to the station at the other pole, where night is about to fall. They have replied, and say that it must come and stay.
    dark: true

  - title: Hand line
    sites: [polar-station]
    foes: masked killer
    count: 1
    noticed: The whiteout hides your own mittens. The rope between the huts is taut in your hand, and it twitches at regular intervals, like footsteps.
    text: The masked killer is on the same rope, coming the other way, and nobody can watch him in this. Somewhere between is the radio operator, clipped on and crawling. The killer finds people by their pull on the line.
    ground: The rope runs 150 ft, and sight is 5 ft. She is 40 ft along, and he is 120. Off the rope, finding any hut takes a Survival check, with 1d4 cold for each failure.
    way_round: Untie this end, haul her in (Strength), and knot it to the snow tractor, left in gear. He follows it away. The far hut is now unreachable.
    leaves: She got one message out, and the reply said that the station has been closed for years. Her sledge carries {loot}.
    tags: [gore]

  - title: Room temperature
    sites: [polar-station]
    foes: hatchling
    count: 4-6
    noticed: The door of the ice core store has frost on both sides. Within, long legs hang down from the shelves like bunches of keys.
    text: "The cold has put {foes} to sleep around the box with the radio’s spare parts. Anything warm wakes them: a lamp, a breath, a body in a parka. The glaciologist thinks that someone chilled enough could walk right in."
    ground: The trench is 40 ft long and 4 ft wide. Ten minutes outside without a coat does 1d4, and gives four safe rounds. Numb fingers make Dexterity checks difficult.
    way_round: Fish for the box through the roof vent with a core drill (a difficult Repair check). If it drops, the parts break and they all wake.
    leaves: The cores show the same hail at every ninety years, each layer thicker. Behind the box is {loot}.
    dark: true
    cramped: true
    tags: [insects, body horror]

  - title: Mail day
    sites: [polar-station]
    foes: walking corpse
    count: 4-5
    noticed: Men in canvas smocks are hauling a wooden sledge past the window. Nobody has dressed like that for sixty years. Their breath does not show.
    text: Every Saturday, {foes} from the first expedition leave their cairn and drag the post to the coast. They alone know the way through the crevasses, and the wind fills their tracks in a round. They stop to eat any follower whom they notice.
    ground: The field is 600 ft across. Keeping within 15 ft takes three Sneak checks against their Notice. Their harness lets them reach 10 ft. A false step drops 20 ft, for 2d6.
    way_round: Rope up and probe a route of your own (Survival). It takes six hours, and a Stamina check each to avoid 1d4 from the cold.
    leaves: Their letters all say that the leader is not to be let aboard the ship. Somebody has lately added {loot} to the sledge.
    tags: [corpses]

  - title: Low gear
    sites: [polar-station]
    foes: werewolf
    count: 1
    noticed: The moon has not set for nine days. Behind the snow tractor, a long way back, something is keeping up without trying.
    text: "The station’s doctor has been a werewolf since the moon rose, and is very hungry. The tractor is towing three sledges: meat, fuel and the radio. Each one cut loose is lost, and delays it two rounds. The meat delays it four."
    ground: The hangar is seven rounds off, and it is one behind. Reaching a coupling takes a Jump check; a fall does 1d4. The cab’s canvas door holds for one round.
    way_round: A difficult Drive (Heavy) check cuts across the new sea ice, which breaks up behind. On a failure the tractor sinks, and everyone jumps.
    leaves: The moon sets on Thursday. The doctor’s bag, in the cab, has silver nitrate and instructions. Behind the seat is {loot}.
    tags: [animals, teeth]

  - title: Yellow flame
    sites: [polar-station]
    foes: night nurse
    count: 1
    noticed: The refuge hut is beautifully warm. Three geologists are asleep over their cards, and the stove is burning yellow. You yawn.
    text: Snow has blocked the flue, and the fumes put everyone under sooner or later. One geologist was on the children’s ward. The night nurse has come for him, and is hemming the others to their bunks so that they will not interfere.
    ground: The hut is 12 ft square. Each round inside takes a Stamina check to stay awake. Cutting a sleeper free takes two rounds. With the door open, the cold does 1d4 every ten minutes.
    way_round: Clear the flue from the roof, in the gale (a difficult Climb check; a fall does 1d4). They wake in five rounds, and one of them does not.
    leaves: He took this posting because nobody sleeps well here. His pills keep one person awake for two nights.
    cramped: true
    tags: [needles]

  - title: Bare feet
    sites: [polar-station]
    foes: possessed
    count: 1
    noticed: A line of clothes leads away from the porch, neatly folded, boots first. At its end, someone in long underwear is making snow angels.
    text: The possessed is enjoying the cold, which it has never had before. The body belongs to the station’s only pilot. It loses 1 hit point a round out here, and backs further off whenever anyone starts to pray.
    ground: It lies 60 ft out, in snow that halves movement. Dragging it in takes two people and a Strength check. The helicopter’s cargo net is 20 ft away, and holds it on a hit.
    way_round: Describe a hot bath, which it has never had either (Persuade). It comes indoors gladly, and wants to try the knives next.
    leaves: The pilot will keep six fingers, and can talk someone through a take-off (+4 to Pilot). The helicopter’s locker holds {loot}.
    tags: [body horror]
