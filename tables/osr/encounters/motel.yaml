# Set pieces at a roadside motel, for any year. The format is in docs/plots.md.
situations:
  - title: Boxed in
    sites: [motel]
    foes: black sedan
    count: 1
    noticed: A man in pyjamas is crossing the car park with his keys out. “All right, all right,” he tells a horn. “I’m moving it.”
    text: He parked his station wagon an inch from the black sedan’s nose, and its tail is against the wall. It has been helpless all evening. It is sounding its horn in short, neighbourly toots, and every guest is shouting at him to hurry.
    ground: He reaches his car in two rounds. Once freed, the sedan has 120 ft of clear tarmac, and the ground-floor rooms are plywood. The stairs are 40 ft away.
    way_round: Talk him out of his keys (Persuade) or lift them (Sleight). He wants your own vehicle as security, and the sedan has shoved free by dawn.
    leaves: The register shows its number plate once every seven years, always with a different guest. Tonight it is against your room.

  - title: Front desk
    sites: [motel]
    foes: caller
    count: 1
    noticed: Nobody is at reception. The switchboard buzzes, and when you plug in, a muffled voice says how well that coat suits you.
    text: The lamp says Room 4. The caller has taped that receiver to the one from Room 5, and is really in the office behind the desk, on an extension. It wants one survivor sent to look, and will take whoever stays.
    ground: Room 4 is 70 ft along the walkway. The office door is 5 ft behind the operator’s stool. A Notice check hears the lobby’s clock ticking down the line.
    way_round: Keep the voice talking (Acting) while everyone backs out to the length of the cord. The caller keeps the pass keys, and the only outside line.
    leaves: Tonight’s page of the register has been torn out by someone who folds paper just as one of your friends does.
    cramped: true

  - title: Saturday game
    sites: [motel]
    foes: walking corpse
    count: 3
    noticed: There is earth on the mat outside Room 12. Inside, someone is shuffling cards very slowly, and now and then dropping a fingernail.
    text: Three walking corpses have come back to their weekly poker game, and have pushed out the fourth chair. The manager lost his nerve and ran, leaving the keys of his pickup in the pot. They are peaceable while the game goes on.
    ground: The room is 12 ft square, and the empty chair is furthest from the door. Winning a hand takes an Intelligence check. Each loss costs a possession; after two, they want a finger.
    way_round: Palm the keys while emptying the ashtrays (an easy Sleight check). They count the pot ten minutes later, and come looking.
    leaves: The fourth player on the score pad is being buried tomorrow. Earlier winnings, under the table, include {loot}.
    cramped: true
    tags: [corpses]

  - title: For these gifts
    sites: [motel]
    foes: cousin
    count: 3-4
    noticed: The motel’s diner has its blinds down and its best cloth on. “Just in time,” says a woman. “We were about to give thanks.”
    text: Around the table, {foes} are joining hands. The travelling salesman at the far end has a napkin round his neck and his ankles wired to the chair. They shut their eyes for grace, and will sit through it however long it lasts.
    ground: The table is 15 ft long, with hooks laid beside the plates. The wire takes three rounds to undo, by Sleight or Strength. Their own grace takes one round.
    way_round: Offer to say it. Each Religion check (or difficult Acting check) spins it out for two rounds. The speaker is still holding two hands at the amen.
    leaves: The salesman was sent this way by a detour sign, which he saw again in their kitchen. His sample trunk holds {loot}.
    tags: [gore]

  - title: Five o’clock shadow
    sites: [motel]
    foes: imitation
    count: 1
    noticed: Three men have been shut in Room 8 for days, judging by the trays. Two are growing beards. The tidy one answers the door.
    text: They know that one of them is wrong, and have tied the rudest to a chair. Nobody has had a razor since Monday. The clean-shaven man is the imitation. He suggests that the newcomers question each of them in the bathroom, singly.
    ground: The bedroom is 15 ft by 12, and the bathroom bolts from inside. The other free man has a petrol bomb, and trusts the tidy one. Turning him takes a difficult Persuade check.
    way_round: Say that the manager needs two men to sign something (Acting against its Notice). Whoever is left in the room is alone with it.
    leaves: There were four of them on Monday. The fourth went home to his family, and has sent a postcard.
    cramped: true
    tags: [body horror]

  - title: Wake-up call
    sites: [motel]
    foes: night nurse
    count: 1
    noticed: The desk diary asks for Room 15 to be rung every ten minutes, all night. The ticks stop half an hour ago.
    text: "The guest has dropped off at last, behind a wardrobe pushed against her door. Through the curtains, stitches can be seen going into her sleeve and the mattress. She has chalked on the window: “Don’t wake me until I’ve got hold of her.”"
    ground: The nurse sews slowly, taking 1 of the guest’s 6 hit points a round. Each round the guest gets hold on 1–2 on a d6. The wardrobe takes difficult Strength; the window cuts for 1d4.
    way_round: Ring her room now, from the desk 40 ft away. She wakes empty-handed and furious, and somebody must keep her up till dawn (Stamina).
    leaves: She has a photograph of the ward, with all but two faces crossed out. The other is the night clerk’s.
    cramped: true
    tags: [needles]

  - title: Complimentary matches
    sites: [motel]
    foes: rat swarm
    count: 2-3
    noticed: A light flares in the bridal suite, burns down, and flares again. The carpet in there is a different colour from the others.
    text: Two newlyweds are standing on the heart-shaped bed, dropping lit matchbooks in a ring. Around it circle {foes}. There are five matchbooks left, each good for a round. The bedspread is nylon, and the bride is opening the brandy.
    ground: The bed is 15 ft from the door. Stepping along the furniture takes two Jump checks. Spilt brandy makes a safe lane for two rounds, then sets the room alight (1d6 a round).
    way_round: Break through the ceiling from the roof (Strength) and haul them up. The rats find the hole too, and have the run of every room.
    leaves: Their going-away car has been gnawed to the rims, but they know where the plant’s outfall is. The groom signs for what goes down it.
    tags: [animals, fire]

  - title: Hot water
    sites: [motel]
    foes: masked killer
    count: 1
    noticed: Steam is rolling out of the last cabin, where someone is singing in the shower. All the other cabins have their doors off.
    text: The masked killer cannot see much through that veil, and has been going from one noise to the next. He is pulling out the ice machine, which rattled. When it dies, in two rounds, the singer will be the loudest thing left.
    ground: He is 60 ft from her cabin, and the survivors are 40 ft from it, over gravel. The boiler cupboard is beside them. If her water runs cold, she screams.
    way_round: Wedge a car horn down at the far end (Repair) and get her out by the window. He takes that car apart, and it is the only one running.
    leaves: She is the owner’s daughter, and knows who used to keep the hives behind the motel. The maid’s trolley carries {loot}.
    tags: [gore]
