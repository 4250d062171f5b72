# Quick encounters in the office floors. The format is in docs/plots.md.
situations:
  - title: Out of paper
    sites: [tower]
    foes: temp
    count: 4-6
    cramped: true
    noticed: A photocopier is beeping. A queue has formed at it, seen from behind, and everybody in the queue is shifting from foot to foot.
    text: The copier has run out, and {foes} are waiting with empty hands. They will take any paper that comes near. There is one ream left on this floor, and the party needs it to cross the busy office beyond.
    ground: The ream (Light) is on a shelf over the copier, 20 ft down a passage 4 ft wide. Anyone relieved of their paper is noticed next round. Lit toner does 2d6 fire damage.
    way_round: Load the copier briskly (Dexterity 8+) and walk off with the first warm copies. They are of whatever the loader had in a pocket, which stays behind.
    leaves: The copier’s memory prints a floor plan with one room scribbled out. In that room is {loot}.

  - title: Many happy returns
    sites: [tower]
    foes: temp
    count: 5-7
    noticed: People in paper hats stand round a desk, swaying and humming. The woman in the middle catches your eye and mouths something.
    text: She has passed as one of them for three days, and today is in the office calendar as her birthday. Around her, {foes} have brought a cake made of keyboard. Soon she will have to stand still for the speech.
    ground: The desk is 30 ft in, among partitions 5 ft high. She is marching on the spot. The song ends in three rounds. The candles are real, and so is the sprinkler.
    way_round: Stride in with a file and call her to a meeting (Intelligence 10+ for the manner). The bearer is handed cake, and must eat it for 1d6.
    leaves: Her name is Priya, and she cannot stop walking. Her card has been signed eleven times with the same name.

  - title: Fire drill
    sites: [tower]
    foes: temp
    count: 6-8
    dark: true
    cramped: true
    noticed: An alarm is ringing in the unlit stairwell. Feet are coming up it in step, behind a bobbing yellow waistcoat.
    text: The clothes remember the drill but have it backwards. Up the stairs come {foes}, two abreast. The warden in front counts heads on each landing, and pulls apart whatever makes the number wrong.
    ground: The stairs are 4 ft wide, with no room to pass briskly. They arrive in three rounds. The landing door is wooden and locked (Strength 6+, loud).
    way_round: Hang in the stairwell from the banisters (Climb 6+) until they pass. Anything Very heavy must be let fall. A slip is 2d6.
    leaves: The warden’s clipboard lists everyone who worked here. Four names are unticked, and beside them is written a room number.

  - title: Dress-down Friday
    sites: [tower]
    foes: temp
    count: 3-4
    noticed: A man in his underwear is crouching behind the water cooler. He points across the office and whispers, “Those are my trousers.”
    text: He took off a wet suit to dry it, and now it is at work. It is one of {foes} pacing between the desks. His inhaler and the stair key are in its pockets, and he is beginning to wheeze.
    ground: The suit makes a 60 ft circuit, out of the others’ sight for one round at the kitchenette. Fire would destroy both key and inhaler. A doctor’s oath applies.
    way_round: Fall into step with a folder and pick its pockets (Dexterity 12+ each). A failure leaves that hand in the stalks, for 1d6.
    leaves: The key opens the next three landings. He will not put the suit on again, and travels in a flip chart.

  - title: Night shift
    sites: [tower]
    foes: temp
    count: 4-6
    dark: true
    noticed: The call centre is black except for rows of winking buttons. One of the murmuring voices is leaving pauses for the answers.
    text: Plugged in at the desks, {foes} rustle into their headsets. An outside line is live, and an army operator is asking whether anyone is left in the tower. She is about to mark it clear for shelling.
    ground: The live desk is 40 ft in. She hangs up in four rounds. The headset’s lead is 6 ft long, and headset leads cross every aisle (Acrobatics 8+ at speed).
    way_round: Take the call pacing in a tight circle with a notepad. Convincing her takes Psychiatry 11+, and a stumble or a pause gives the speaker away.
    leaves: She grants twelve hours and names the subway station where a patrol will wait. She asks them to rate the call.

  - title: Two ways out
    sites: [tower]
    foes: exit sign
    count: 1
    dark: true
    noticed: Smoke fills the unlit corridor down to chest height. At the junction, two green signs glow through it, pointing opposite ways.
    text: The left-hand sign says EXLT, though the smoke hides the lettering beyond 5 ft. Its owner has pulled a smouldering cable tray down to thicken the air. It has learned that people who are coughing do not read.
    ground: Each sign is 25 ft from the junction. After three rounds the smoke does 1d6 a round to anyone upright. Its arms reach 10 ft from the thread.
    way_round: Watch which sign sways in the draught (Perception 12+), one try a round. Or throw something Heavy under each, and lose one of the two.
    leaves: "On the real door, in chalk: “READ EVERYTHING. I MEAN IT.” Just behind it lies {loot}."
    tags: [fire]

  - title: Tug of war
    sites: [tower]
    foes: exit sign
    count: 1
    noticed: A woman is standing on a desk in a green light, holding a pair of ankles. The rest of the person is in the ceiling.
    text: She has had her colleague by the legs for five minutes. The exit sign has his shoulders and has not begun to squeeze. He is still giving advice. It has plenty of arms to spare for anyone who joins in.
    ground: The ceiling is 9 ft up, and the desk holds three. Two arms hold him, and each needs Strength 11+. Each failure costs him 1d6 of his last 15 health.
    way_round: Offer it something bigger. Hoist the first-aid training dummy (Very heavy, Strength 10+) up beside him, and it swaps. It will soon discover the mistake.
    leaves: His collarbone is broken, so a doctor’s oath applies. Up there he saw a row of shoes, and a crawlway to the next stairwell.

  - title: Lights out
    sites: [tower]
    foes: exit sign
    count: 1
    dark: true
    noticed: Somebody has built a camp in the windowless post room, with a kettle and a bedroll. It is lit a restful green.
    text: A paranoid clerk has no lamp, and will not leave the only light on the floor. It says EXIIT. It has spared him because he calls out to passers-by, and he has been careful not to wonder where they go.
    ground: The bedroll is 15 ft in, and the thread hangs over the one clear path to it. Mail sacks line the walls. Outside lie 60 ft of black corridor.
    way_round: Roll him a flashlight and talk him along the wall (Psychiatry 11+). He will not give the flashlight back. If he tries to leave and falters, it takes him.
    leaves: He has sorted his visitors’ belongings into pigeonholes, by surname. On the parcel shelf is {loot}.

  - title: In tray
    sites: [tower]
    foes: stapler
    count: 3-4
    noticed: Along the partition hang a pigeon, a pot plant, a coat and a security guard, in order of size. The guard says good afternoon.
    text: He is pinned through the sleeves and one calf. Nearby, {foes} are moving everything along one place to make room at the large end. They keep looking at the tallest survivor, and then at the space.
    ground: The partition is 30 ft off, across desks that hide a crawler. Drawing his quills takes three rounds, or one for a doctor, whose oath applies.
    way_round: Unclip his whole panel and carry it off (Stealth against their Perception), as four Very heavy things. If they notice, he is on the side facing them.
    leaves: He knows this floor’s keypad code, 4471, and limps. Filed on the carpet, as too awkward to pin, is {loot}.
    tags: [needles]

  - title: Rolling stacks
    sites: [tower]
    foes: stapler
    count: 2-3
    dark: true
    cramped: true
    noticed: The archive’s shelves run on rails, and only one aisle is open. From the dark end of it comes a small, dry cough.
    text: At the end of the aisle, {foes} have a perfect line of fire. The hand wheels that close it are at both ends. A strip of the sergeant’s sleeve is pinned halfway down, with a disc in its pocket.
    ground: The aisle is 40 ft long and 3 ft wide, with no room to pass. Cranking it shut (Strength 10+) takes two rounds, does 2d8 to anything inside and crushes the disc.
    way_round: Go along the top of the shelves (Climb 7+) and fish with a grappling hook (Dexterity 12+). There is room for one, so nobody paranoid will do it.
    leaves: The disc is mostly swearing, as he draws a quill. He also mentions hiding {loot} under Pensions.
    tags: [needles]

  - title: Stepping stones
    sites: [tower]
    foes: stapler
    count: 2-4
    noticed: The floor has fallen out of the accounts department. On the far side, a row of shells lifts, all together, like eyebrows.
    text: Across the hole squat {foes}, which fire at anything that moves. Their misses have studded the side wall with quills, thick as a ladder for half the distance. More misses in the right place would finish it.
    ground: The hole is 20 ft wide, with a beam in the middle (Jump 10+ twice). The fall is 2d6. Quills bear weight at Climb 10+, or 7+ after six more misses.
    way_round: Wave a coat along the wall on a pole (Dexterity 8+) until they run dry and go off to grow more. It takes an hour, and the coat.
    leaves: They have pinned up a month of someone’s desk calendar, in order. The day of the rift is ringed, and marked “work from home”.
    tags: [needles]

  - title: Cold aisle
    sites: [tower]
    foes: stapler
    count: 4-5
    dark: true
    noticed: The server room is dark and very cold. Small blue lights blink on the floor, reflected in things that look like dropped briefcases.
    text: Numbed by the air conditioning, {foes} lie shut tight. The cooling and the stairwell’s electric lock share the last circuit. Cutting it opens the way down, and the racks will heat the room in moments.
    ground: The breaker is 45 ft from the stair door. One stapler wakes each round after it is thrown. The aisle is 8 ft wide, and its loose floor tiles are Heavy shields (+2 Dodge).
    way_round: First carry them all into the tape cupboard (Dexterity 8+ each, and each is Heavy). A fumbled one goes off in its sleep, for 1d10.
    leaves: The last screen shows every door opened since the evacuation. One pass card is still moving, six floors down.
    tags: [needles]

  - title: Any other business
    sites: [tower]
    foes: middle manager
    count: 1
    cramped: true
    noticed: The boardroom’s glass wall is packed with grey, like a jar. A voice inside says, “Come in, come in, we’ve only just started.”
    text: The only sound stairs are through the boardroom. The middle manager feels along the chairs and asks each occupant, “Where are we on this?” It is content with any of its own phrases. A new one interests it very much.
    ground: A gap 3 ft wide runs 30 ft along the table, past six chairs. Listening outside (Perception 10+) yields one phrase a round, such as “Let’s park that.” None works twice.
    way_round: Go from chair to chair, answering in turn (Intelligence 10+). The last one out is given an action point, which is a stalk through the hand (1d6).
    leaves: The minutes have been kept throughout. The handwriting changes on page nine, just after the location of the security office’s spare keys.
    tags: [body horror]

  - title: Exit interview
    sites: [tower]
    foes: middle manager
    count: 1
    noticed: Shoes stand in pairs outside an office, with folded clothes on top. A voice calls, “Next, please.” A man in socks gets up.
    text: He is worn out, and has decided that it would be easier to be taken on. The middle manager has one stalk round his wrist, measuring him. It has asked for his jacket, and he is undoing the buttons.
    ground: He is 10 ft from the door, and goes through in three rounds. Its stalks reach 20 ft into the corridor. Dragging him off takes Strength 11+ and makes a noise.
    way_round: Talk him round in a whisper (Psychiatry 11+), then ease the stalk on to a coat stand. It wants a full set of somebody’s clothes on that.
    leaves: He is called Martin, and later he is furious, which helps. Beside one pair of shoes lies {loot}.
    tags: [body horror, suicide]

  - title: Restructuring
    sites: [tower]
    foes: middle manager
    count: 1
    dark: true
    noticed: Grey cables run down the dark corridor, all one way, and tighten in turn. Far off, a filing cabinet is dragged a foot.
    text: The middle manager is moving to a bigger office, hauling itself along by the door handles. Its temps have gone ahead with the plants. It will plug the corridor, and the lift lobby behind it, for good.
    ground: It is 50 ft off and gains 10 ft a round. The lift lobby is halfway, and its doors need Strength 10+. Anyone who touches a stalk is found.
    way_round: Step between the stalks (Acrobatics 10+) and take the shaft ladder (Climb 7+). Cutting a stalk gains a round and brings three attacks.
    leaves: Its path is scraped to the concrete, exposing a floor hatch. In the void below lies {loot}.
    tags: [body horror]
