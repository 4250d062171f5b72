# Quick encounters in the shops, the lobby and the car park. The format is in docs/plots.md.
situations:
  - title: Key cabinet
    sites: [tower]
    foes: valet
    count: 3-4
    dark: true
    noticed: In the attendant’s booth, two hundred sets of keys hang on hooks. Each has been wrapped in a sock, except for the bottom row.
    text: The attendant ran out of socks. Around his booth, {foes} lie with their chins on their elbows. The key to the ramp shutter is in the bottom row, and the whole cabinet is coming away from the wall.
    ground: The booth is 30 ft across unlit concrete, and the shutter 60 ft beyond. Lifting one key silently takes Dexterity 12+. The cabinet is Very heavy, and the down ramp is steep.
    way_round: Put the cabinet on a trolley (Strength 10+) and send it down the ramp. They follow, and every car key goes with them.
    leaves: The attendant is asleep in a limousine, barefoot. He gives {loot} to anyone who has brought more socks.
    tags: [animals]

  - title: Panic button
    sites: [tower]
    foes: valet
    count: 2-4
    dark: true
    noticed: Somewhere in the dark a car alarm whoops, and claws rush towards it. It stops. Another starts up on the opposite side.
    text: A boy on top of a ventilation duct has a bag of key fobs, and is keeping {foes} running from car to car. He is enjoying it less than he was. Only three of the cars have any battery left.
    ground: He is 50 ft away and 10 ft up a pipe (Climb 7+). Each alarm buys two rounds. The last working car is parked beside the stairs that everybody needs.
    way_round: Fetch him during the first two alarms, then walk out in silence (Stealth against their Perception). He must be persuaded to leave the rattling bag (Psychiatry 11+).
    leaves: He has named them all, and knows which one is lame. He has also seen a soldier go down the subway stairs, whistling.
    tags: [animals, children]

  - title: Jackpot
    sites: [tower]
    foes: valet
    count: 2-3
    noticed: The amusement arcade is still lit. In one machine, a shelf of coins slides forward and back, with a great overhang trembling on the edge.
    text: Between the machines, {foes} doze with their ears turning. The coins will drop soon. Underneath the machine, hiding, is a woman with a sprained ankle, who can see the overhang as well as anyone.
    ground: "She is 25 ft in, and counts as three Very heavy things. Roll a d6 each round: the coins fall on a 6. The plug is just out of her reach."
    way_round: Creep in and pad the payout tray with a coat (Stealth against their Perception). The coat stays. A doctor needs 11+ against the oath to walk on.
    leaves: She is a bus driver, and knows which streets the army has blocked. She has won a plush giraffe and is keeping it.
    tags: [animals]

  - title: Security tag
    sites: [tower]
    foes: valet
    count: 3-5
    noticed: The outdoor shop has not been looted at all. Just outside its doors lie three well-equipped people, none of them far from the mat.
    text: Everything in the shop is tagged, and the gates still shriek. In the fountain outside, {foes} have learned to wait for it. The party got in through the stockroom, which has since locked behind them.
    ground: The fountain is 20 ft from the gates, which are 6 ft high. There is a rope, a lantern and a knife to be had. Removing a tag takes Dexterity 12+; failure trips its alarm.
    way_round: Pass the goods over the gates from a display kayak (Acrobatics 8+), then creep by (Stealth against their Perception). Anything dropped is best left.
    leaves: One of the dead had queued at the till and left an IOU. Beside her is {loot}.
    tags: [animals, corpses]

  - title: Reception
    sites: [tower]
    foes: wet floor
    count: 1
    noticed: The lobby is filthy, apart from one gleaming circle. In the middle of it, a receptionist sits on her desk with her feet tucked up.
    text: The wet floor has surrounded the desk and is eating its legs. She has been holding it off with sachets of coffee whitener, and has two left. She asks whether the party has an appointment, then starts to cry.
    ground: The desk is 8 ft from dry marble (Jump 10+), which she cannot manage. It collapses in five rounds. Leather benches, 6 ft long and Very heavy, last two rounds in the film.
    way_round: Lay a path of dry compost from the planters (three Heavy loads, Strength 8+ each). Once she is off, it follows the party at a stroll.
    leaves: She issues visitors’ passes, which open the turnstiles and the subway door. In lost property she has {loot}.

  - title: Going down
    sites: [tower]
    foes: wet floor
    count: 1
    noticed: One escalator is still running, downwards. Its steps go into the floor grimy and come out at the top like new.
    text: The wet floor lies across the bottom landing, having its meals delivered. A man with a broken wrist is halfway down, walking up. He has been walking since the morning, and has begun to lose a step a minute.
    ground: The escalator is 40 ft long and one person wide. The stop button is at the bottom, 5 ft into the film. The balcony is 6 ft from his handrail (Jump 6+).
    way_round: Jam the treads with a crowbar or other steel (Strength 10+), and lose it. The jolt throws him down unless somebody has hold of him (Dexterity 10+).
    leaves: He counted the buckles as he walked, and one is army issue. The sergeant’s chalk carries on beyond it, so he got by without his belt.

  - title: Shallow end
    sites: [tower]
    foes: wet floor
    count: 1
    dark: true
    noticed: A burst main has left an inch of water across the unlit food court. Paper cups drift about. In one place they keep vanishing.
    text: The wet floor is invisible in the flood and is working its way towards the party’s ripples. A drinks machine stands in the water, with its cable sparking just above the surface. Its bracket could be kicked loose.
    ground: The court is 80 ft across, with fixed tables 3 ft apart (Jump 4+) and one gap of 9 ft (Jump 10+). The cable does 2d8 shock to everything in the water, once.
    way_round: Float napkins ahead and wade round wherever they vanish (Perception 12+, with a light). Each failure costs 1d6 and the soles of somebody’s shoes.
    leaves: The drain is choked with fillings, keys and one steel hip. One key is tagged for the security office.

  - title: Goods lift
    sites: [tower]
    foes: wet floor
    count: 1
    dark: true
    cramped: true
    noticed: The goods lift has stopped just below the landing, with its light out. Its floor is the cleanest thing you have seen all day.
    text: The wet floor poured itself in and cannot climb out. It lies folded, four inches deep, round a pallet of supplies. The lift’s hand crank still works, and raising the car would let it out.
    ground: The car is 6 ft square and 4 ft down. The pallet is piled to the roof, with toeholds only. Sacks of plaster stand 30 ft along the corridor, each Heavy.
    way_round: Lower someone head first from the roof hatch (Strength 10+ to hold, Dexterity 8+ to grab). Each trip gets one thing. A slip burns for 1d6.
    leaves: The first trip gets {loot}. The second gets a first aid kit. The next four hundred get scented candles.

  - title: Lighting department
    sites: [tower]
    foes: window shopper
    count: 6-8
    dark: true
    noticed: Faces are pressed against the department store’s inner windows, dozens deep, all with the same mild expression. Inside, one standard lamp is on.
    text: A salesman has kept the lamp going on a car battery to hold the crowd there. It is fading, and {foes} at the back have begun to turn round. He wants every battery that the party has.
    ground: The unlit concourse is 60 ft long and passes 10 ft behind them. The lamp lasts four rounds more. Each flashlight’s batteries buy an hour, and fit through his letter box.
    way_round: Put out all lights and feel along the wall (Perception 10+, by ear). Nobody paranoid will come. The salesman watches the party go.
    leaves: If helped, he unlocks the staff stairs and hands over {loot}. He has been keeping the lamp’s price tag turned outward.
    tags: [insects]

  - title: Fitting rooms
    sites: [tower]
    foes: window shopper
    count: 4-6
    dark: true
    cramped: true
    noticed: The way through the fitting rooms is hung with fur coats on both sides. They are warm. This shop sells swimwear.
    text: The coats are {foes}, roosting. The passage has a motion sensor, and its spotlights come on over anyone who moves faster than a creep, which wakes them all. Somebody has chalked a tortoise on the floor at the entrance.
    ground: The passage is 30 ft long, unlit and 3 ft wide between wings. The sensor is 8 ft up at the far end. Burning curtains do 1d6 fire damage a round.
    way_round: Inch through with no light (Dexterity 8+ each, for steadiness). It takes ten minutes, and tongues sample everyone for 1d8. Anyone paranoid refuses.
    leaves: Wing dust clings to everyone, and other window shoppers ignore them for an hour. It shines in the dark, for −2 to Stealth.
    tags: [insects]

  - title: Light-up shoes
    sites: [tower]
    foes: window shopper
    count: 3-5
    dark: true
    noticed: Far down the dark arcade, two small red lights wink along at ankle height. Something soft is keeping pace with them overhead.
    text: A girl of six is walking to the information desk, as she was told to if lost. Her shoes flash at every step. Above her, {foes} are getting lower. If she sees strangers she will run to them.
    ground: She is 60 ft away, beyond a 6 ft hole in the floor (Jump 6+) that she has not seen. She reaches it in three rounds. The drop is 2d6.
    way_round: Call out a game of statues (Psychiatry 11+), then have her throw the shoes down the hole. Afterwards she must be carried, as one Very heavy thing.
    leaves: Her mother’s number is written on her arm, and the desk’s telephone works once. Her mother answers on the first ring.
    tags: [children, insects]

  - title: Say cheese
    sites: [tower]
    foes: window shopper
    count: 5-7
    noticed: The photo booth flashes four times. The shapes heaped over it shiver with pleasure. A strip of pictures drops on to a pile.
    text: Piled on the booth are {foes}. The student inside has been feeding it coins because they go still after each flash. He has not grasped that the flashes bring them. His pictures show him holding up notes, asking for change.
    ground: The booth is 20 ft off, under a bright skylight, and holds two at a squeeze. They lie dazed for one round after each set. He has coins for two sets more.
    way_round: Throw a burning flare or lit flashlight up the concourse (Dexterity 8+) and get him to stop paying (Psychiatry 11+). The light is gone for good.
    leaves: One strip shows, over his shoulder, a door frame with knuckles. He can point out which door.
    tags: [insects]

  - title: Find the lady
    sites: [tower]
    foes: doorman
    count: 1
    noticed: Three doors lead from the atrium to the subway stairs. Someone has chalked a cross on each, rubbed it out, and chalked it again.
    text: The doorman moves to whichever door is approached. It is in the middle one now, and the frame is a foot too thick. The sergeant’s sums are on the floor, ending in “3 ROUNDS!” underlined twice.
    ground: "The doors are 30 ft apart and all locked: wood (Strength 6+, loud), steel (Dexterity 12+, two rounds) and keypad. Two people can pass through a door in a round."
    way_round: One person rattles a door until it settles there, while the others open the farthest. The decoy must then sprint after them (Acrobatics 10+). Nobody paranoid will stay.
    leaves: On the far side is chalked “TOLD YOU”, with the keypad’s code. Under the words lies {loot}.

  - title: Doors and windows
    sites: [tower]
    foes: doorman
    count: 1
    noticed: The home showroom has twenty front doors standing in a row, leading nowhere. One after another, from the far end, their knockers lift and drop.
    text: The doorman has never been so happy. It is trying each display door in turn, through the wall that they are bolted to. The showroom’s real exit is in the same row, and looks just like the rest.
    ground: The row is 80 ft long. The exit is the twelfth door, found by its draught (Perception 12+). The doorman, at the fourteenth, reaches it in six rounds. Its slam reaches 5 ft.
    way_round: Unbolt the door that it is in (Dexterity 12+) and tip it on to open floor. That strands it for an hour. Failure earns one slam.
    leaves: The display doors have real locks, and an hour’s practice gives +2 on the next one picked. Every knocker is still warm.

  - title: Staff only
    sites: [tower]
    foes: doorman
    count: 1
    cramped: true
    noticed: A voice from the pharmacy storeroom shouts, “Don’t come in!” A broom pokes out through the doorway, and is suddenly much shorter.
    text: The pharmacist has been shut in for two days with the door wide open. The doorman is wrapped round it. She has a fever and plenty of medicine, and will trade it for any way out that has no frame.
    ground: The storeroom is 5 ft by 8 ft. Its side wall is plasterboard (Strength 10+). A hole big enough to walk through counts as a doorway, and the doorman arrives in three rounds.
    way_round: Go over the wall through the ceiling tiles (Climb 10+) and haul her up (Strength 10+). She can bring only what is Negligible or Light.
    leaves: She has two first aid kits and a theory that it cannot tell what a window is. She is right.
    tags: [confinement]
