# Quick encounters in the penthouses, restaurant, plant floors and executive suites. The format is in docs/plots.md.
situations:
  - title: Knife rack
    sites: [tower]
    foes: jumper
    count: 2-3
    cramped: true
    noticed: Every knife in the restaurant kitchen is on the floor. The rack on the wall is still full, and it is kicking.
    text: The magnetic rack has caught {foes} by the forearms. A pastry cook has held it to the wall for an hour, since the screws gave. Her arms are going. She asks, very politely, whether somebody would take over.
    ground: The galley is 25 ft long and 3 ft wide. She lets go in three rounds, and the fall frees them. The walk-in freezer stands open at the far end.
    way_round: Carry the rack level to the freezer (Dexterity 10+). It is Heavy, and they can reach fingers for 1d6. The food gets shut in with them.
    leaves: Her name is Odile, and she knows which service stairs still have steps. She will not go anywhere without her sourdough starter.
    tags: [insects]

  - title: Room service
    sites: [tower]
    foes: jumper
    count: 2
    dark: true
    cramped: true
    noticed: A bell pings, and the dumb waiter opens on an order pad. It says “BANDAGES PLEASE” above a row of ticks.
    text: A waiter with a gashed thigh is trapped in the pantry below. Two jumpers cling under the car and have been riding up and down with his notes. He has taken their scratching for a reply.
    ground: The car takes one folded person, so nobody paranoid will go. The unlit shaft drops one floor (Climb 6+ on the cable). Whoever lands first is alone for two rounds.
    way_round: Jam the car between floors (Strength 10+) and send nothing. He goes on ringing. A doctor needs 11+ against the oath to leave.
    leaves: He has a master key card for the penthouses, and a trolley of cold breakfasts. He asks to keep the pad.
    tags: [insects]

  - title: Prepared piano
    sites: [tower]
    foes: jumper
    count: 2-3
    noticed: A grand piano has been rolled across the stair door. Nobody is sitting at it. It plays three low notes and a scrape.
    text: Under the closed lid, {foes} are sharpening themselves on the strings. Only a bust of a composer holds the lid down. The piano must move for the door to open, and the bust rocks at every shove.
    ground: Rolling it clear takes three shoves (Strength 8+ each). A failure topples the bust, which is Heavy. The open terrace is 20 ft away, and its rail has gone.
    way_round: Somebody lies on the lid while the others push (one success at Strength 11+). A scythe comes up through the wood for 1d6 at each try.
    leaves: The sergeant has chalked “DO NOT TAKE REQUESTS” on the door. On the landing he left {loot}.
    tags: [insects]

  - title: Electric blanket
    sites: [tower]
    foes: jumper
    count: 3
    dark: true
    noticed: In the blacked-out bedroom, one orange dial glows. A man’s voice says, without moving his lips, “Please don’t put the light on.”
    text: A retired judge woke to find three jumpers asleep on his electric blanket. He has lain under it since yesterday. The penthouse’s reserve power is nearly spent, and they stretch as the blanket cools.
    ground: The bed is 15 ft from the door, over deep carpet. They wake in five rounds, or at once under a flashlight. The mattress corners have stout elastic straps.
    way_round: Slide him out by the ankles, in the dark (Stealth against their Perception). On a failure he takes the first attack. Nobody paranoid will go in.
    leaves: He heard the injunction against the scientists, and threw it out. He remembers the address. He would like somebody to ask him about it.
    tags: [insects]

  - title: Crystal drop
    sites: [tower]
    foes: jumper
    count: 2-3
    noticed: The penthouse staircase has fallen in. Over the hole, a chandelier turns slowly, and some of its pendants turn the other way.
    text: Among the crystals hang {foes}, blades down, glittering with the rest. The chandelier is the obvious way to swing across. A duffel bag is already hooked on it, with a glove still holding the strap.
    ground: "The gap is 12 ft: a thief’s Acrobatics 8+, then Jump 9+. The chandelier halves it (Jump 6+ twice). The fall is one floor, for 2d6."
    way_round: Knock out the winch pawl (Strength 8+) and drop the lot, bag and all. That leaves only the splintered panelling to cross by (Climb 10+).
    leaves: The bag holds eleven wristwatches, each labelled with the number of a flat. Its owner had already thrown {loot} across the gap.
    tags: [insects]

  - title: Clean filters
    sites: [tower]
    foes: jumper
    count: 2
    dark: true
    cramped: true
    noticed: The air duct is chalked “SHORT CUT”. Further in, a fan thumps round, and something ticks against it once in every turn.
    text: Two jumpers are on the far side of the fan, testing it with their blades. The duct bypasses three floors. Its cut-off switch is within reach, and nothing else is keeping the two parties apart.
    ground: The unlit crawl is 40 ft, in single file, with no room for two-handed weapons. The fan does 2d8 to anything in it. It takes a round to stop or to start.
    way_round: Stop the fan, hide in the filter bay (Stealth against their Perception) and let them by. It fits four people and nothing Very heavy.
    leaves: At the far end the sergeant has added “NOT WORTH IT”, with an arrow pointing back. Below the grille lies {loot}.
    tags: [insects]

  - title: Nine o’clock blinds
    sites: [tower]
    foes: thud bug
    count: 5-7
    noticed: A pleasant recorded voice wishes the chairman good morning. At the far end of the suite, the first blind begins to rise.
    text: Outside, {foes} are circling the corner of the tower. The suite’s timer raises one blind each round, working towards the party. The chairman’s safe is under the last blind, with its key sticking in the lock.
    ground: Six windows line 60 ft of office. The bugs smash through any that shows them a person. Freeing the bent key takes Dexterity 12+, one try a round.
    way_round: Hang on the last blind (Strength 10+ each round) while somebody works behind it. When it tears loose, the bracket does 1d6. Or leave the safe.
    leaves: The safe is as big as a wardrobe. It holds {loot} and an evacuation plan dated a month before the rift.
    tags: [insects]

  - title: Court two
    sites: [tower]
    foes: thud bug
    count: 4-6
    noticed: From the residents’ squash court comes the sound of a very good rally. It has been going on for far too long.
    text: Shut in behind the glass back wall, {foes} ricochet round an unconscious coach. They have been too excited to land. Now they are slowing, and one has touched down beside his ear to have a look.
    ground: He lies 25 ft in, and counts as three Very heavy things. The glass door stands two more hits. The changing cubicles, 10 ft behind the party, are cramped.
    way_round: Show yourselves on the gallery to keep them flying while one person crawls in (Stealth against their Perception). Each decoy takes 1d6 from flying glass.
    leaves: He wakes asking the score. Once he has been told it, he remembers a laundry chute that drops four floors.
    tags: [insects]

  - title: Cradle
    sites: [tower]
    foes: thud bug
    count: 4-6
    noticed: A window cleaner’s cradle hangs outside the broken pane. Someone has smeared its side of the building with soap, in great careful arcs.
    text: The cleaner has survived by whitening the glass and keeping under a tarpaulin. Overhead, {foes} are circling. She will winch the party down five floors, but the cradle is rated for five people, and luggage slows it.
    ground: It hangs 6 ft out (Jump 6+), above a balcony one floor down (2d6). The descent takes four rounds. Each Very heavy object aboard adds a round.
    way_round: All lie under the tarpaulin while one works the exposed handle (Stealth against their Perception). She will take that job in return for every flashlight but one.
    leaves: She has seen into every floor this week, and can say what lives on any two. She calls them all by their curtains.
    tags: [insects]

  - title: Barre work
    sites: [tower]
    foes: thud bug
    count: 6-8
    noticed: The private dance studio has mirrors on every wall. You count forty of yourselves. One of them bursts.
    text: Through a hole in the skylight come {foes}, charging at reflections. Each wrong guess breaks a mirror and improves their odds. The way on is a mirrored door, and nobody can tell which panel it is.
    ground: "The floor is 40 ft square. Roll a d6 for each bug: 6 finds a real person, then 5+ next round, and so on. Finding the door takes Perception 13+."
    way_round: Stand behind the rolling mirror and walk it round the wall (Strength 8+), trying each panel. It shatters at the door, for 1d6 each.
    leaves: A bug that broke the last mirror lies stunned, and makes a fair hammer (2d4, Light). It wakes in an hour, wherever it has been put.
    tags: [insects]

  - title: Man with a tray
    sites: [tower]
    foes: thud bug
    count: 3-5
    noticed: A man in a wine cooler helmet is sitting in the cloakroom hatch. He has a dented silver tray and a price list.
    text: The head waiter ferries people across the roof terrace, batting away {foes}. His fee is one weapon each. He is concussed, as a doctor sees at once, and has begun swinging a little after the bugs arrive.
    ground: The terrace is 70 ft across, with three furled parasols. An open one hides two people. The tray is Light and gives +2 to Dodge until it has stopped three rams.
    way_round: Treat him (Healing 10+) and wait an hour, and he gets everyone over untouched. Or talk him out of the job (Psychiatry 11+) and wait for dusk.
    leaves: Under the cloakroom counter is {loot}. Nine tickets were issued. He remembers six people reaching the other side.
    tags: [insects]

  - title: The old suit
    sites: [tower]
    foes: scorpinator
    count: 1
    dark: true
    noticed: Something ten feet tall stands in the unlit ballroom with its claws raised. A flashlight beam goes right through it.
    text: That is a cast skin. The owner is behind the stage curtain, hardening, and hates to be seen. For the next ten minutes any weapon can hurt it anywhere. It will never be so soft or so angry again.
    ground: The skin is 20 ft in, the stage 50 ft, the exit beside the stage. Two people can hide inside the skin. Once wounded, it fights for two rounds, then leaves through the floor.
    way_round: Walk the skin to the exit from inside (Strength 10+), two at a time. It will not strike itself. Anyone paranoid must be led in.
    leaves: A plate from the skin makes a Heavy shield, worth +2 to Dodge. Jumpers will not come within 10 ft of it.
    tags: [insects]

  - title: Locksmith
    sites: [tower]
    foes: scorpinator
    count: 1
    noticed: An intercom beside a steel door says, “Oh, thank God.” Then it says, “Quietly.” Plaster sifts down from the ceiling.
    text: A family’s panic room has locked itself and its air is failing. No tool will mark the door. The scorpinator is pacing the floor above, and would go through that wall to reach anyone who annoyed it enough.
    ground: The hall is 30 ft long, with a side door 10 ft from the steel one. Bait faces both its attacks, and two rounds later the wall is open. The family needs two more to escape.
    way_round: Coax the code from the panicking father (Psychiatry 11+). Each wrong try sounds the alarm and brings it through the ceiling two rounds later.
    leaves: Out come two adults, a girl of nine and a tortoise. They offer {loot} from their shelves.
    tags: [animals, children, confinement, insects]

  - title: Breadcrumbs
    sites: [tower]
    foes: scorpinator
    count: 1
    dark: true
    noticed: Dead jumpers lie along the unlit pipe gallery, one every ten feet. From behind you comes a crunch, a pause, and a nearer crunch.
    text: The building’s pest controller has laid a trail to lead the scorpinator away from his den. It ends at the stairs that the party needs. The scorpinator is following it, and eats one jumper a round.
    ground: Eight jumpers remain, each Light. The stair door is padlocked (Dexterity 12+, three rounds a try). One side passage leads to his den, and another to a live transformer (2d8, shock).
    way_round: Bend the trail down a side passage (Stealth against its Perception). The passage to the den is nearer, and needs no roll. The pest controller is at home.
    leaves: If he lives, he apologises and hands over {loot}. He has been writing up each day’s visit in the service book.
    tags: [insects]

  - title: The damper
    sites: [tower]
    foes: scorpinator
    count: 1
    dark: true
    noticed: A steel ball as big as a house hangs in the dark, swinging gently. Each time it swings away, something behind it breathes.
    text: The weight that steadies the tower has pinned the scorpinator’s tail against a buffer. It can still reach the catwalk with one claw. Each swing loosens it a little, and it has learned to pull in time.
    ground: The catwalk is 40 ft long, with a 9 ft gap (Jump 10+) beside the claw. A fall is 2d6. It comes free in six rounds, and attacks only once a round until then.
    way_round: Ride the ball across by its cables (Climb 6+), one person a round. Each rider’s weight frees it a round sooner.
    leaves: A snapped length of sting, from which a doctor can identify the venom (Intelligence 15+) for +2 to Healing against it.
    tags: [insects]
