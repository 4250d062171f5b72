# Set pieces at a shopping mall, for any year. The format is in docs/plots.md.
situations:
  - title: Back to school
    sites: [mall]
    foes: dummy
    count: 2-3
    noticed: The children’s outfitter has eight little figures in its window, all in sailor suits. There are fewer stands than figures.
    text: Standing among the mannequins, {foes} wait for backs to be turned. The night guard lies in the display with both heels cut, and the keys to the mall on his belt. Several voices, all his, say which figures are safe.
    ground: The window is 20 ft long and 5 ft deep, with the guard at its far end. Rapping a figure tells wood from plaster, and puts that hand in reach of a razor.
    way_round: Break the glass beside him (Strength) and drag him out, facing the display throughout. He takes 1d4, and the alarm rings for an hour.
    leaves: He signed for a crate of twelve this morning, and the rest went to the toy shop. His booth holds {loot}.
    cramped: true

  - title: Going down
    sites: [mall]
    foes: walking corpse
    count: 4-7
    noticed: A single shoe rides to the foot of the escalator, and tumbles there. Above it, people are climbing steadily and getting nowhere.
    text: Since the doors opened, {foes} have been walking up the down escalator at exactly its speed. Families are sheltering at the top. The only way out, the loading bay shutter, runs off the same failing generator, and raising it will stop the escalator dead.
    ground: The corpses are 15 ft from the top, in single file. The switch is 120 ft away, and the shutter takes four rounds. A display fridge could be pushed down (Strength; 1d6 to two).
    way_round: Crank the shutter up by hand (a difficult Stamina check). It takes half an hour, and the generator has about that much fuel.
    leaves: One of the sheltering shoppers knows every corpse by name, and has been hiding a bandaged wrist. She has the keys to the roof.
    tags: [corpses]

  - title: Hands on
    sites: [mall]
    foes: black sedan
    count: 1
    noticed: Under a banner, LAST ONE TOUCHING IT WINS IT, three grey-faced people stand with their palms on a car. It is purring.
    text: The contest is in its fourth day. The black sedan loves to be wanted, and stays on its plinth as long as somebody is touching it. The contestants saw what happened when a judge called a break. Two are about to faint.
    ground: The concourse gives it a 200 ft run, with pillars every 20 ft. The stairs are 60 ft away. Taking over a place needs a Stamina check for each hour.
    way_round: One volunteer praises it aloud (Persuade) and walks it at a crawl to the car park. It lets everyone go, and follows that person from now on.
    leaves: The logbook is in the glove box. The tenth owner’s name has been filled in already, and belongs to someone here.

  - title: Sterling
    sites: [mall]
    foes: werewolf
    count: 1
    noticed: Every caged bird in the pet shop is lying on its sandpaper, alive. Next door, something is sneezing among the perfume counters.
    text: The werewolf has smashed a shelf of scent, and for ten rounds cannot smell a thing. It is rubbing its face along the carpet. Beyond it, the jeweller’s window has a silver carving knife (1d4), behind glass that is wired to a bell.
    ground: The window is 80 ft off, past waist-high counters. Until its nose clears, Sneak is easy. Silencing the bell takes Security. The jeweller’s grille drops in one round, and holds for five.
    way_round: Douse yourselves from the testers and leave by the stockroom (Sneak against its Notice). The silver stays, and afterwards it can follow that perfume anywhere.
    leaves: Its watch strap has snagged on a counter, with a repair ticket and a name. Behind the counter is {loot}.
    tags: [animals, teeth]

  - title: The grotto
    sites: [mall]
    foes: rat swarm
    count: 2
    noticed: Santa is still on his throne, after closing time. He is fatter than he was this afternoon, and his belly is shaking.
    text: Two rat swarms are inside the suit, and have nearly finished. A lost boy has waited all day for his turn and is walking up the candy-striped path with a list. They will pour out of the cuffs as soon as he sits.
    ground: He sits down in two rounds, and the survivors are 40 ft off. Cotton wool snow covers everything between, and burns in one round for 1d4. A miniature train runs past the throne.
    way_round: Send the train round (an easy Repair check) and tempt him aboard (Persuade). The rats hear it too, and go off under the food court’s door.
    leaves: Behind the throne is a hole that smells of the plant, and is wide enough to crawl down. The biggest display parcel contains {loot}.
    tags: [animals, corpses, children]

  - title: Four poses
    sites: [mall]
    foes: lodger
    count: 1
    noticed: The photo booth flashes, and a strip drops into the slot. It shows a girl leaning back on nothing, a little paler in each frame.
    text: The lodger stayed too late, and morning has come through the glass roof. It is behind the booth’s half curtain with its knees drawn up and a shop assistant on its lap. It will trade her for a golf umbrella and an overcoat.
    ground: Sunlight lies for 90 ft all round, until cloud comes in ten minutes. Pulling her free takes a difficult Strength check. If the curtain is torn down, it bites her and runs.
    way_round: Pay up, and it keeps its word. It also asks pleasantly whether it may call some time; refusing takes Willpower against its Persuade.
    leaves: She saw its rent book, with the address. It leaves a tip for her trouble, which is the key to a locker holding {loot}.

  - title: Free delivery
    sites: [mall]
    foes: cultist
    count: 3-4
    noticed: Some nice people are carrying a rolled carpet out to the car park. One holds the door for you. The carpet sneezes.
    text: With their robes tucked into their trousers, {foes} are loading the mall’s chaplain into a painted van. They have a receipt, and the guard believes them. They leave in three rounds, and invite any objector to come along and see.
    ground: Five spiral ramps lead down to the barrier, each a round of the chase. A showroom motorbike stands 20 ft away. The stairs beat the van there with a Stamina check.
    way_round: Tell the attendant that their ticket is forged (Acting). While they queue to complain, swap carpets. They will come back for a refund, and for you.
    leaves: The delivery sheet has four more addresses, each with a height and weight. The last is where you are staying.
    tags: [confinement]

  - title: Room for one
    sites: [mall]
    foes: imitation
    count: 1
    noticed: The glass lift rises with two people in it, and passes behind a banner. When it comes out, both are tidying the same moustache.
    text: The imitation works the lift, in the attendant’s cap, and has just finished with a passenger, whose copy gets off and is gone. Now a woman waits alone on the third floor, pressing the button. It behaves itself before two or more.
    ground: The lift is 6 ft square and stops here first. The banner hides it for two rounds. It attacks a lone passenger there, whether going up or coming down.
    way_round: Race it up three flights (Stamina) and give her a reason to walk (Persuade). It sees your faces through the glass, and takes its break.
    leaves: On the lift’s roof are eleven sets of torn clothes. The wallets say who has gone home tonight.
    cramped: true
    tags: [body horror]
