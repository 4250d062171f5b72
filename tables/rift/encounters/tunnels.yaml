# Quick encounters in the subway. The format is in docs/plots.md.
situations:
  - title: Rush hour
    sites: [tower]
    foes: straphanger
    count: 6-8
    dark: true
    cramped: true
    noticed: The stalled carriage is full of standing passengers, swaying in the dark. The train has not moved for a week.
    text: The carriage plugs the tunnel, and {foes} sleep along its rail. There is just room to slide between them if one sways in time. Halfway down, a mobile phone on a seat has begun to glow with its morning alarm.
    ground: The aisle is 50 ft long. The phone is 25 ft in and sounds in three rounds, waking one sleeper a round. A light aimed at the floor is safe.
    way_round: Crawl beneath the train through oil and glass (Dexterity 8+, or 1d6). Nothing Very heavy fits, and anyone paranoid must be led.
    leaves: The phone holds forty messages from one person, and the last gives a checkpoint’s password. The one before it says only “Milk?”

  - title: Hot pipe
    sites: [tower]
    foes: straphanger
    count: 5-7
    noticed: A row of long shapes hangs from one pipe, dripping gently. Beneath them a valve wheel has been chalked “TEMPTING”.
    text: All {n} straphangers are hooked over the same steam main. Opening the valve would scald them off it. It would also empty the boiler that drives the pumps, and the tunnel ahead would begin to flood.
    ground: They hang along 40 ft of lit passage, 12 ft wide. The valve (Strength 10+) does 2d8 to each. Ten minutes later the next half mile is waist deep.
    way_round: Go by on hands and knees (Stealth against their Perception), pushing the bags ahead. Everyone carrying something Very heavy has to make two trips.
    leaves: Past the last sleeper the sergeant has chalked “I DIDN’T EITHER”, and left {loot}.

  - title: Standing room
    sites: [tower]
    foes: straphanger
    count: 4-6
    noticed: Under the platform’s emergency lamps, sleepers hang in a row. One has a much shorter arm than the others, and a wristwatch.
    text: A track worker has hidden among {foes} by hanging from their pipe. The nearest has gone to sleep on his shoulder. His own shoulder is dislocated, and he will scream when he lowers the arm.
    ground: He is 20 ft along the platform, with a sleeper 2 ft to each side. A staff room 30 ft away has a bolt and a ceiling with nothing to hook.
    way_round: Reset the joint where he stands (Healing 12+), then slip a rolled coat under the sleeper’s head (Dexterity 10+). Leaving him tests a doctor’s oath.
    leaves: He has a key to every cross passage, and knows which ones are dry. For the next day he sways when he stands.

  - title: Lost property
    sites: [tower]
    foes: straphanger
    count: 2-3
    dark: true
    noticed: The tunnel floor has dropped into a sewer. A pipe crosses the gap, and something hangs from the middle of it, wearing several handbags.
    text: Over the gap sleep {foes}, draped in all that they have dragged off. Their pipe is the only bridge. Among the straps hangs a rifle sling with the sergeant’s map case on it, still buckled.
    ground: "The unlit gap is 14 ft: a thief’s Acrobatics 8+, then Jump 9+. The pipe is Climb 7+, and means climbing over each sleeper. The fall is 2d6."
    way_round: A thief leaps with a rope and rigs it low (Climb 6+ for the rest). The rope stays behind. Snatching the case in passing takes Dexterity 12+.
    leaves: The map shows the last mile, with one station crossed out so hard that it tore. On the far ledge they have dropped {loot}.

  - title: Wrong rail
    sites: [tower]
    foes: third rail
    count: 1
    noticed: The flood is ankle deep and perfectly clear. Four rails run away under the work lamps, and your hair is lifting off your collar.
    text: This line was built with three rails. A man on the far ledge is shouting that the power is off, as he threw the switch himself. To prove it, he is taking off his shoes and coming over.
    ground: The water is 30 ft across, and he steps in after two rounds. A cable rack runs along the wall (Climb 7+). The rail with no bolts shows on Perception 12+.
    way_round: Stop him with a word (Psychiatry 11+) and take the rack. It sheds a bracket with each Very heavy load, and after two is Climb 10+.
    leaves: He is an electrician and takes it badly. To make amends he will light the next station, so that nobody need cross it in the dark.

  - title: Jump start
    sites: [tower]
    foes: third rail
    count: 1
    noticed: A maintenance trolley stands on a dry siding with its bonnet up. Two long leads run from it towards the water. Your fillings ache.
    text: A mechanic means to charge the trolley from the eel in the pool, a third rail. She has one clip on its tail. She needs someone to splash about at the other end, so that it jolts three times, and promises seats for everyone.
    ground: The pool is 50 ft long and knee deep. Wooden crates stand in it 5 ft apart (Jump 6+). Bait must be in the water. A jolt counts even if it misses.
    way_round: Dangle a wet coat and boots from a rope (Dexterity 10+ for each jolt). A failure sends 2d6 up the rope. Or refuse, and walk.
    leaves: The trolley carries six people for a mile, with its lamp on. Under the back seat is {loot}.

  - title: Rising damp
    sites: [tower]
    foes: third rail
    count: 1
    dark: true
    cramped: true
    noticed: The cross passage is low and black. Water is sliding in over the sill behind you, and the whole place has begun to hum.
    text: A pump has failed, and the third rail is feeding itself in with the flood, a yard at a time. The bulkhead ahead is rusted shut. It can be forced, but only by someone standing on the floor.
    ground: The passage is 30 ft long and 4 ft high. Water reaches the bulkhead in three rounds. Its wheel needs two successes at Strength 12+. A dry shelf holds three people.
    way_round: Dam the sill with bags and coats (Intelligence 10+), giving up one Heavy object for each round gained. Anything used is soaked and lost.
    leaves: Shutting the bulkhead takes off a foot of eel, which lights a bulb for a day. Anyone carrying it can feel others humming nearby.
    tags: [drowning]

  - title: Ferry
    sites: [tower]
    foes: third rail
    count: 1
    dark: true
    noticed: An advertising hoarding comes gliding out of the dark, flat on the flood. A woman stands on a giant smile, poling with a plastic pipe.
    text: She ferries people over the drowned junction for one Light object each. The third rail follows her like a dog. She keeps it friendly by tipping off the last passenger of every party, and it is expecting its tip.
    ground: The crossing is 90 ft and takes six rounds, over water 5 ft deep. The raft takes three passengers. Midway on the last trip she tilts it (Acrobatics 10+ to stay aboard).
    way_round: Notice that she never looks at the last in line (Perception 12+), and have it out (Psychiatry 11+). The eel will accept all the party’s food instead.
    leaves: On a signal gantry, beside her heap of fares, is {loot}. She can recite the name of everyone she tipped.
    tags: [drowning]

  - title: Wait for me
    sites: [tower]
    foes: busker
    count: 1
    dark: true
    cramped: true
    noticed: From round the bend, a tired man says, “This way, it’s clear, keep coming.” You know the voice from the discs.
    text: The busker has the sergeant by heart. It is leading the party up a dead-end spur, and will ask for “one of you, up here, quick” at a crawlway. His real chalk arrow points the other way, low down.
    ground: The spur runs 200 ft, unlit, and ends in a crawlway 2 ft high. The busker stands over the far end. The same cough comes after every third sentence (Perception 10+).
    way_round: Ask it any question, hear no answer, and turn back together. Anyone afraid must pass Psychiatry 11+ or slip away to look for him.
    leaves: Its last piece is the sergeant saying, “Nice try, ugly,” and walking off unhurt. By the true arrow lies {loot}.

  - title: The combination
    sites: [tower]
    foes: busker
    count: 1
    noticed: The gate has a keypad. Down a side passage, a woman says, “It’s four, one, nine,” and then, “What was that?” It starts again.
    text: The busker heard the station manager give out the gate’s code. It has the last digit too, but backs away before finishing, a bend at a time. It plays the whole piece only to an audience of one.
    ground: The lit passage has three bends, 30 ft apart. Friends can wait one bend back, a round’s run away. It strikes on the last digit. Nobody paranoid will go.
    way_round: "Send two people walking in step, as one (Stealth against its Perception). Or guess: each wrong digit sounds the alarm, and the gate takes three rounds to reset."
    leaves: The digit is six. Behind the gate are the manager’s spectacles, her flask and {loot}.

  - title: Both of her
    sites: [tower]
    foes: busker
    count: 1
    dark: true
    noticed: A woman calls, “Help me, my leg’s caught,” from the left-hand tunnel. Then she calls it from the right.
    text: One is a nurse with her foot in the points. The other is the busker, which wants the party to split up. It repeats whatever she shouts a moment later, and she is getting too hoarse to go first.
    ground: Each voice is 80 ft down an unlit branch, and she is on the right. Freeing her takes Strength 10+. If everyone goes left, it doubles back to her in four rounds.
    way_round: Shout a sum and listen for who answers first (Perception 10+). Go together. It now has that survivor’s voice, and uses it later.
    leaves: She has a first aid kit and a crushed foot, and counts as three Very heavy things. She insists on a password before anyone goes round a corner.

  - title: Bedtime story
    sites: [tower]
    foes: busker
    count: 1
    cramped: true
    noticed: Somebody in the ventilation passage is reading a story about a rabbit. An old man sits on a folding stool, listening, with his eyes shut.
    text: It is his wife’s voice, and the last of her. He comes every day and moves the stool a little nearer. He begs the party to whisper, since the busker drops old voices to make room for new.
    ground: The passage is 3 ft wide and dimly lit, and he blocks it. The busker is 20 ft on, round a corner. Once the party has gone by, he will be alone.
    way_round: File past in silence (Stealth against its Perception) and take him along (Psychiatry 11+). Promising to remember the story gives +2, and he will check.
    leaves: He built these tunnels, and knows of a shaft that comes up beyond the cordon. He has no further use for {loot}.

  - title: Good service
    sites: [tower]
    foes: last train
    count: 1
    noticed: A warm wind blows, and a lit train slides in and opens its doors. The people on the platform pick up their bags.
    text: Five strangers have just come down the stairs, and think that they are saved. One is already asking the others to let people off first. The seats are wet, and there are no gaps between the carriages.
    ground: The platform is 100 ft long, and they are spread along it. The doors stay open three rounds and snatch at anyone within 5 ft. Stopping one stranger takes one survivor’s round.
    way_round: Throw a litter bin aboard (Heavy, Strength 8+) and let them see it chewed. The thrower must be close enough to Dodge once. Everybody watching rolls as for seeing an attack.
    leaves: Those saved have a street map and some sandwiches. One keeps saying that there will be another along in a minute, and he is right.
    tags: [teeth]

  - title: Refuges
    sites: [tower]
    foes: last train
    count: 1
    dark: true
    cramped: true
    noticed: The tunnel walls are polished smooth. Chalk tallies run beside a niche, with “9 MIN IF YOU RUN. DON’T CARRY ANYTHING.”
    text: The next station is nine minutes off, and the last train has just gone by. Halfway there, a man with a broken shin lies in the only refuge. He has been counting trains for two days.
    ground: The tunnel is unlit. Anyone encumbered, or carrying him, is 90 ft short when the wind comes. Each round’s sprint (Strength 10+) covers 45 ft. His refuge holds three, tightly.
    way_round: Go in stages, two at a time, waiting out a train in his refuge. Its flank scrapes the outermost for 1d6. Passing him tests a doctor’s oath.
    leaves: He has noticed that it runs two minutes late after feeding. At the back of his refuge is {loot}.
    tags: [teeth]

  - title: Points failure
    sites: [tower]
    foes: last train
    count: 1
    noticed: A signal cabin overlooks a fork in the line. One lever has been wrapped in a red scarf. Litter begins to stir along the track.
    text: The last train runs a loop that includes the only way out. The lever would send it into a dead-end siding, where it could never turn. Six people are camped in that siding, because it never goes there.
    ground: The camp is 120 ft off, under lamps. The lever needs Strength 12+ and a hand on it throughout. The train’s doors can reach the cabin steps. This pass comes in three rounds.
    way_round: Let it pass, and persuade the camp to move (Psychiatry 11+). They want a weapon and a lantern for it. One goes back for something.
    leaves: Once in, it lies opening and shutting for ever, and the line is clear. The campers take to feeding it their rubbish.
    tags: [teeth]
