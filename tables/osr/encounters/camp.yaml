# Set pieces at a summer camp, for any year. The format is in docs/plots.md.
situations:
  - title: Lifeguard on duty
    sites: [camp]
    foes: masked killer
    count: 1
    noticed: The girl in the lifeguard’s chair speaks without turning her head. “Is somebody there? Could you look at that man for me?”
    text: She has stared at the masked killer since lunch, and he has stood among the canoes and let her. She can no longer feel her legs. In five rounds the sun goes behind the pines. She will not climb down unless someone takes over.
    ground: He is 50 ft from the chair, and the lodge is 150 ft behind it. Walking backwards over the roots takes a Dexterity check each round. Anyone who trips looks down.
    way_round: Fetch the station wagon and pin him in its headlights (an easy Drive check). Someone must stay to watch, and the battery is flat by morning.
    leaves: She saw which cabin he came out of, and it was yours. The rescue locker holds {loot}.

  - title: Buddy system
    sites: [camp]
    foes: drowned
    count: 2-4
    noticed: A whistle blows on the dock, full of water. There are more tags on the swimmers’ board than there were at supper.
    text: Every swimmer must have a buddy. Having hung their own rusty tags beside those of sleeping campers, {n} of the drowned are walking up to Cabin Two to collect them. They want only whoever is named on the next hook.
    ground: The board is at the end of a 60 ft dock, over deep water. The mist is 80 ft from the cabin and climbs 10 ft a round.
    way_round: Row round to the board (Boat) and pair the rusty tags with each other. On a failure the boat is pulled under, with whatever is in it.
    leaves: One rusty tag has the camp director’s surname on it. He has always said that he was an only child.
    tags: [drowning, corpses, children]

  - title: Account overdue
    sites: [camp]
    foes: cousin
    count: 2-3
    noticed: A pickup is backed up to the kitchen door. Someone inside is reading out numbers, and someone else says, “With shoes?”
    text: The camp has eaten the smokehouse’s sausages all summer on credit. Now {foes} have come to take back the same weight. The cook is on the potato scales and the dishwasher is already in the truck, in a sack.
    ground: The pickup idles 20 ft from the scales. The only other vehicle is the camp’s painted van, with its keys in. The track runs two miles to a ford.
    way_round: Steal the pickup, sack and all (Sneak against their Notice). They give chase in the van, which at least gets them away from the cook.
    leaves: The order book lists Saturday’s delivery to a wedding. Behind the pickup’s seat is {loot}.
    tags: [gore]

  - title: Good deed
    sites: [camp]
    foes: werewolf
    count: 1
    noticed: From the boathouse comes the sound of a hacksaw, and a boy saying, “Nearly there, sir. Who did this to you?”
    text: The nature counsellor chained himself to the boat winch before moonrise. A helpful ten-year-old has found him in the dark, and takes the noises for crying. The last link parts in three rounds, or five if the sawing stops now.
    ground: The chain reaches 10 ft, and the boy is well inside that. Cranking the winch (Strength) shortens it by 5 ft. The silver regatta cup (1d4) is on a shelf behind the werewolf.
    way_round: Call the boy out without alarming either of them (a difficult Persuade check), and drop the bar across. It is loose in the woods within the hour.
    leaves: "His clothes are folded on an oar. The diary in them has tonight ringed, and a note: “Remind Carol to do hers.”"
    dark: true
    cramped: true
    tags: [animals, teeth, children]

  - title: One more verse
    sites: [camp]
    foes: dummy
    count: 1
    noticed: Six campers sit round the fire, and there are twelve sticks with marshmallows on. From the trees, somebody’s mother calls that the car is here.
    text: The talent show’s dummy is propped on a log among the children. It heard every parent on visiting day. It calls one child at a time to the lip of the old quarry, and is starting on the smallest.
    ground: The drop is 25 ft from the fire, behind ferns. Catching a running child takes a Dexterity check. The dummy sits 5 ft from the flames, on a lap that it can cut.
    way_round: Start a song loud enough to drown it (Musical Instrument or Acting) and march them off. It hears all your voices, and keeps them.
    leaves: The missing six are on a ledge 12 ft down, still being told to wait there. One has the dummy’s left shoe.
    dark: true
    tags: [children]

  - title: Mummy bag
    sites: [camp]
    foes: hatchling
    count: 2-4
    noticed: Hail has shredded the tents. In the last one a young man lies zipped to the chin, whispering, “Please don’t touch anything.”
    text: He is sharing his sleeping bag with {foes}. They stung him an hour ago, it has worn off, and they have not realised. He badly needs to sneeze. Any blow aimed at the lumps hits him too, on 1–3 on a d6.
    ground: The tent is 7 ft long and admits two helpers, kneeling. The zip sticks without a Sleight check. The creek is 30 ft downhill, and cold enough to empty the bag.
    way_round: Slide hot stones from the firepit into a second bag and wait (Willpower to keep still as they cross your hands). It takes an hour.
    leaves: He put a bucket of the hailstones in the kitchen, for the lemonade. Under his camp bed is {loot}.
    cramped: true
    tags: [insects, body horror]

  - title: Visiting day
    sites: [camp]
    foes: cultist
    count: 4-6
    noticed: Bunting, a trestle of sandwiches, and grown-ups cheering a sack race. All of them are cheering for the same girl.
    text: She has never won anything, and every rival has been told to fall over. Past the tape, {foes} wait with a crown of barley and a much larger sack. They are bound to take whoever crosses the line first.
    ground: The course is 90 ft and she hops 15 ft a round. Overtaking her in a sack takes two Jump checks. Behind the finish stands an open station wagon.
    way_round: Have the race declared void (Law, or a difficult Persuade check with the starter). They will run it again at midnight, and know who objected.
    leaves: The winners’ board goes back forty years, and no name is on it twice. Last year’s winner was the starter’s own son.
    tags: [children]

  - title: On belay
    sites: [camp]
    foes: possessed
    count: 1
    noticed: “Take in!” someone shouts from high on the climbing tower. The instructor at the bottom smiles at you, with her chin between her shoulder blades.
    text: The possessed has a counsellor’s rope in one hand and is finding out what fingers do. It asks each survivor for the worst thing they ever did. For every answer that bores it, it opens one finger. It has four left.
    ground: He hangs 30 ft up, and the fall does 3d6. If it is hurt it lets go; diving for the rope takes a difficult Dexterity check. The tower’s far side has rungs.
    way_round: One survivor confesses while another goes up the back and ties him off (Climb). The confession must be true, and everybody hears it.
    leaves: He saw her take something out of a hollow tree and put it in her mouth. He can find the tree.
    tags: [body horror]
