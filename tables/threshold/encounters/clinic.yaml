# Quick encounters in the company's private clinic. The format is in docs/plots.md.
situations:
  - title: The talking cushion
    sites: [clinic]
    foes: zombie
    count: 3
    noticed: Chairs stand in a circle. A woman with a cushion on her lap is saying, in a whisper, that she also never liked her sister.
    text: Three of her therapy group have died, but they still never interrupt whoever has the cushion. She has been talking for nineteen hours and is out of material. A silence of one turn ends the session. The door beyond is the only way on.
    ground: The circle is 4 spaces across and fills the room. Talking costs 1 AP a turn, and so does passing the cushion. A folding chair parries once, then breaks.
    way_round: Learn the rules by watching (Anthropology DC 8), then relay the cushion to the door. Each holder must confess something true, or start the next fight Stressed.
    leaves: Around the sixth hour she remembered where the director parks his boat. She would prefer to write it down.
    tags: [corpses]

  - title: Open wide
    sites: [clinic]
    foes: zombie
    count: 1
    noticed: An X-ray glows on the wall, showing a jaw with a small key lying inside it. The dentist’s chair is humming up and down.
    text: The security chief put the lift key in his mouth for safety, and then died. He is clamped in the chair by his head, with both arms free. Any hit that costs him HP makes him swallow.
    ground: The surgery is 3 spaces square, and he can reach all but the corners. Pinning an arm costs 2 AP a turn (Melee Combat DC 8). The drill deals 1d6 with Penetration 2.
    way_round: Wedge the jaw with a knife, which snaps, and fish (Lockpicking DC 8; failure is a Bite). Once swallowed, the key takes Surgery DC 8 and ten minutes.
    leaves: The key has tooth marks from two different people. The compressor hides {loot}.
    tags: [corpses, teeth]
    cramped: true

  - title: Invisible fence
    sites: [clinic]
    foes: hound
    count: 2-4
    noticed: The lawn is worn bare up to a perfectly straight line. Dogs are standing with their toes on it. Their collars tick.
    text: A buried wire holds back {foes}. It shares a fuse with the magnetic lock on the garden wing, where a nurse is beating on the glass with smoke behind her. Pulling the fuse lets out everybody.
    ground: The fuse box is 7 spaces from her door, and the dogs are 9. Replacing the fuse costs 2 AP. Any hound then crossing the wire, either way, takes 1d8.
    way_round: Run the wire off the mower’s battery first (Field Crafting DC 8). It holds for three turns, and failure drops the fence at once.
    leaves: The nurse wears the same collar, and asks where the outer wire runs. The groundsman’s hut holds {loot}.
    tags: [animals, fire]

  - title: Trial thirty-one
    sites: [clinic]
    foes: relapse
    count: 1
    noticed: A shot, then a stopwatch clicks. “Fifty seconds,” someone says. A little later there is another shot. “Forty. Oh, well done.”
    text: A researcher keeps shooting her late supervisor and timing his recovery. Her drip brings him back every time, and his restraints no longer match his limbs. She has one round left. She will trade her pass for six pistol rounds, and screams if anyone spoils the specimen.
    ground: The laboratory is 7 spaces by 5, with the table central. He is loose two turns after her last shot. An acid carboy (2 AP to tip) gives Chemical Burn in a cone.
    way_round: Pay her and hurry on. Or find the flaw in her method (Bioengineering DC 12), and she burns him in disgust, along with the pass.
    leaves: Her graph reaches zero at about four in the morning. She has not thought about what comes after zero.
    tags: [corpses, gore]

  - title: Total relaxation
    sites: [clinic]
    foes: culture
    count: 4-6
    noticed: Whale song is playing. A white pod stands in a tiled room, and its lid is edged all round with pink, like a cake.
    text: A director has been floating in the brine tank since before the alarm, and knows nothing. The salt has kept out {foes}, which wait along the seal. His session ends in three turns. He always sits up and takes a deep breath.
    ground: The room is 6 spaces square, with a drain in each corner. A bucket of brine (2 AP) walls off a line of 3 spaces until it drains, two turns later.
    way_round: Talk him into rocking the pod until it slops over (Persuade DC 8). He resents the interruption, and answers only one question afterwards.
    leaves: His thumb opens the executive floor, once it has unwrinkled. His changing room holds {loot}.
    dark: true

  - title: Double blind
    sites: [clinic]
    foes: carrier
    count: 2
    noticed: Three people in quilted gowns sit a long way apart. All three say sorry as you come in. They stand up together.
    text: Two are carriers. The third had the placebo, and has swollen up on nothing but nerves and free biscuits. None of them knows which. They all want to be taken along, and they all come forward with their arms out.
    ground: The lounge is 9 spaces by 5. They start 4 spaces apart and converge on the door. After one turn they are close enough for one Burst to catch the others.
    way_round: Read the dosing codes on their wristbands (Bioengineering DC 8), pull the right one through and wedge the door. The wedge is somebody’s knife.
    leaves: The placebo is a student who has done nine trials here, and knows where staff go to smoke. That door is never locked.
    tags: [body horror, drugs]

  - title: Second post
    sites: [clinic]
    foes: courier
    count: 4
    noticed: Four pigeons are walking about the dispatch room on the tips of their feet. One has a blue plunger. A fan turns in the window.
    text: Three couriers carry poison, and the blue one carries the clinic’s only antidote. It will give its dose to the first person it jabs. The dispatcher, Poisoned and fading, is too weak to whistle. They are edging towards the fan.
    ground: The room is 6 spaces square. One bird a turn goes into the fan, and the blue one is third. The switch is 5 spaces in. Cones spoil the dose.
    way_round: Prop him under the perch and whistle from behind him (Survival DC 8 to call only one). On a failure all four deliver, and he dies.
    leaves: His ledger gives tomorrow’s addresses, including the mayor’s. A second loft, across town, has the same orders.
    tags: [animals, needles]

  - title: Empty suits
    sites: [clinic]
    foes: pipette
    count: 2
    noticed: Nine tall, thin shapes stand along the drying room, turning a little in the warm air. You can see the light through most of them.
    text: Seven are cast skins. Two pipettes have just moulted and are hardening among them, with glands at their fullest. For three more turns they are soft and unable to spit. The drug safe next door has a lock that nothing else will open.
    ground: The room is 9 spaces by 2, with one shape in each space along the wall. Prodding one costs 1 AP. While soft, they have thresholds 2 lower. Gunfire bursts the gland.
    way_round: Turn up the steam to keep them soft (Biology DC 8) and walk through. The glands spoil, and so does one herb that the party is carrying.
    leaves: The skins go up in size, and the largest fits neither animal. The drug safe holds a red herb and a yellow.
    tags: [insects]
    cramped: true

  - title: Token economy
    sites: [clinic]
    foes: steeplejack
    count: 1
    noticed: A long grey arm comes down from the ceiling, sets a green herb on the desk, and turns its palm up. It waits.
    text: This steeplejack was trained with swaps. It gives something for anything shiny that fills a slot, three times over. On the fourth it points at somebody’s head. It takes great offence at anyone who leaves while it is still trading.
    ground: The testing room is 5 spaces square, all within its Snatch. Under the steel desk there is room for two. The picture board on the wall has forty symbols.
    way_round: Find the symbol for “all done” (Anthropology DC 8) and press it after a trade. A wrong guess means “higher”, and it lifts the guesser.
    leaves: Its second offer is its trainer’s pass, with the ear. For the third it fetches {loot}.
    tags: [animals, gore]

  - title: Comfort break
    sites: [clinic]
    foes: auditor
    count: 1
    noticed: The boardroom is ankle deep in spent cases. Something long lies across the table in a torn paper suit. The holes in it are small.
    text: Six guards died putting the auditor down. In three turns it gets up, this time at full HP. Its master key is under its back and its list is in its fist. The guards’ guns are empty, but their pockets may not be.
    ground: The table is 5 spaces in. Rolling the body takes 3 AP and Athletics DC 12. Freeing the list takes 2 AP. Searching a guard (1 AP, Search DC 8) finds {1d4} pistol rounds.
    way_round: Wire a guard’s last grenade to its collar (Explosives DC 8), for three more turns. It then counts the party as having hurt it.
    leaves: The list has a second page, headed “Visitors”, with space left. The captain died reaching for {loot}.
    tags: [corpses]
