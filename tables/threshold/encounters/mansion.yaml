# Quick encounters in a great house and its grounds. The format is in docs/plots.md.
situations:
  - title: Eleven stone
    sites: [mansion]
    foes: zombie
    count: 1
    noticed: A bronze gate stands raised at the end of the gallery. Before it, a footman sways. The gate dips whenever he does.
    text: The footman is standing on the plate that holds the gate up. He steps off towards the first person he notices. Destroyed where he stands, he makes a good doorstop. Otherwise the plate wants six slots of gear left on it.
    ground: The gallery is 10 spaces by 2. The plate is 2 spaces short of the gate, which drops in one turn. Diving under it is Dodge DC 8, or 2d6.
    way_round: Edge behind him singly (Stealth DC 8). The first failure drops the gate, with the party on both sides of it.
    leaves: Older scratches show that a marble nymph used to do this job. Her niche now holds {loot}.

  - title: The master’s voice
    sites: [mansion]
    foes: hound
    count: 3-4
    noticed: On the terrace, an old man’s voice says “Sit.” Claws scrape, and stop. “Sit,” it says. “Who’s a pretty boy?”
    text: A parrot has held off {foes} since breakfast by imitating their owner. Each “sit” costs them that turn’s movement. It is growing hoarse, and has {1d4+2} left in it. They stand between the party and the garden door.
    ground: The terrace is 14 spaces long, with the cage 4 spaces in. The cage takes 2 slots. Prompting the bird costs 1 AP. After any gunshot it does only gunshots.
    way_round: Carry it across, coaxing it each turn (Persuade DC 6). Somebody must make room for the cage, and whatever they drop stays with the dogs.
    leaves: Given water, the parrot does one side of a telephone call. “No, the cellar. Behind the port. Nobody’s to tell my wife.”
    tags: [animals]

  - title: Further reading
    sites: [mansion]
    foes: relapse
    count: 1
    noticed: In the library a page turns. There is a wet click, like a joint of lamb being parted, and another page turns.
    text: The estate manager was shot here on Sunday. He is rebuilding his legs from an illustrated anatomy, which happens to be of the horse. In three turns he will finish. The key to the upper floor lies in the book, marking his place.
    ground: The lectern is 7 spaces in. Until he finishes he moves 2 spaces a turn. Toppling a bookcase (2 AP, Athletics DC 8) deals 2d8 along a line of 3 spaces.
    way_round: Pick out a more absorbing volume (Biology DC 8) and slide it over. He starts afresh, and the party meets the result in an hour.
    leaves: Whoever shot him wrote “AGAIN Monday, AGAIN Tuesday” on the blotter. Wednesday’s entry is in the manager’s own hand.
    tags: [body horror, corpses]

  - title: Salt to taste
    sites: [mansion]
    foes: culture
    count: 4-6
    noticed: The cook stands on a stool, inside a white ring on the flagstones. She asks you, very calmly, not to pant.
    text: Round her ring of salt lie {foes}, like dropped blancmanges. The freezer has thawed, and a thread of meltwater will cut the ring in three turns. She has half a drum of salt left, and will throw it wherever she is told.
    ground: The kitchen is 8 spaces square, with the stool in the middle. Her salt covers 3 spaces. Lit cooking brandy (2 AP) leaves everything in a cone Burning, once.
    way_round: Bridge the last gap from the dresser with a pastry board (Field Crafting DC 8). She needs both hands, so the salt stays behind.
    leaves: She has been sending up forty dinners a night to a family of three. The trays go by the lift behind the dresser.
    tags: [fire]

  - title: The priest hole
    sites: [mansion]
    foes: carrier
    count: 1
    noticed: A panel stands open beside the fireplace. The passage behind it is filled from wall to wall with dressing gown. “So sorry,” it says.
    text: A house guest took the secret stair yesterday, when he still fitted. He is stuck, and swelling against a nail. He would like to be pulled out. He mentions that he will then be unable to stop himself from hugging somebody.
    ground: The passage is 1 space wide and funnels his Burst into a line of 6 spaces, straight across the study. The nail bursts him in five turns. The desk shelters two people.
    way_round: Ease him out with furniture polish (Athletics DC 8; failure bursts him), then dodge past. He follows at a distance for the rest of the night.
    leaves: He was told that the injection was for the shooting weekend. The stair above him leads to {loot}.
    tags: [body horror, confinement]
    cramped: true

  - title: Speaking tubes
    sites: [mansion]
    foes: courier
    count: 4-6
    noticed: Twelve brass tubes line the servants’ passage, each plugged with a whistle. The bells above them are white with droppings.
    text: On the bell springs roost {foes}. Blowing down a tube sounds a whistle in that room, and off they go. The labels have been polished blank. From one tube, as the party listens, comes somebody’s quiet crying.
    ground: The passage is 12 spaces by 1, and a cone catches two birds. Blowing costs 1 AP. Passing under the bells takes Stealth DC 8, or brings them all down.
    way_round: Work out the tubes from the order of rank (History DC 8) and choose a room to give up. Failure sends them to the next one the party enters.
    leaves: The crying is a housemaid in the linen room, who knows which of the house’s keys are only ornaments.
    tags: [animals, needles]
    cramped: true

  - title: Lowering the lights
    sites: [mansion]
    foes: steeplejack
    count: 1
    noticed: The ballroom chandelier is tinkling. Six dancing shoes lie under it, in pairs, a little way apart.
    text: An enamel crest, wanted for a door upstairs, hangs from the chandelier’s lowest arm. A steeplejack is folded among the other arms. Winding the thing down brings both within reach. Cutting the rope hurts the steeplejack and sends the crest skidding under the stage.
    ground: The chandelier hangs 5 spaces up, and the winch lowers it 1 space per AP. If it falls, everything within 2 spaces takes 2d10; survivors avoid this with Dodge DC 8.
    way_round: Shoot through the crest’s ribbon (Firearms DC 10, one round a try) and hook it out with a curtain pole. After two misses the steeplejack comes down.
    leaves: The owners of the shoes are laid along the cornice in order of height. The band left {loot} under the stage.
    tags: [corpses]

  - title: Four seasons
    sites: [mansion]
    foes: pipette
    count: 2
    noticed: The orangery door has four sockets, marked Spring to Winter, all empty. Beside the lock, a neat hole smokes in the woodwork.
    text: Two pipettes stand among the canes in the lemon tubs, spitting at whatever moves. Finding the four medallions would take all night. Two doses of spit on the lock would do as well, if somebody stood in front of it and ducked.
    ground: The tubs are 5 spaces from the door. Each Spit dodged there hits the lock. Any cone or blast brings down roof glass on the shooter (Dodge DC 8, or 1d8 and Bleeding).
    way_round: Dance a jacket in front of the lock on a rake (Field Crafting DC 6). It has to be somebody’s jacket, and it is ruined.
    leaves: Two green herbs and a red grow beyond the door. Autumn is there too, being used as a saucer.
    tags: [insects]

  - title: Painted doors
    sites: [mansion]
    foes: bailiff
    count: 1
    noticed: Far down the wing a door bursts, then a nearer one. This room has seven doors. The light falls oddly on some of the handles.
    text: A bailiff is clearing the wing room by room, and arrives in two turns. Five of these doors are a dead owner’s joke, painted on the wall. It charges any door that it sees somebody touch. Behind one is the lake, three storeys down.
    ground: The room is 6 spaces square. Checking a door costs 1 AP. Four fakes are on stone, and hold its tusks for a turn. The fifth, on plaster, feels cold (Search DC 8).
    way_round: Touch the cold door, dodge the Charge, and let it go through. Anyone who fails goes too (Swim DC 8, or 2d6 and one item lost).
    leaves: Its collar tag says “Demonstration model, please return”. The last room that it wrecked holds {loot}.
    tags: [drowning]

  - title: Madam is bathing
    sites: [mansion]
    foes: parent stock
    count: 1
    noticed: Warm water is coming down the stairs. Behind a lacquer screen, a hand lies along the rim of a bath, holding out a sponge.
    text: The lady of the house fills the bath and much of the wall. Her signet ring opens every lock with a swan on it. She takes anyone who comes singly for her maid, and lashes at guests, weapons and cold hands.
    ground: The bathroom is 5 spaces across, all within her Lash. Gold taps in three corners are her feed pipes. Running on the wet marble takes Athletics DC 8, or the turn ends.
    way_round: One person goes in with every slot empty and soaps the ring off (Stealth DC 8). She expects it back within the hour, and can reach any tap.
    leaves: The ring is engraved “Till a cure is found”. The date inside is eleven years before the company was founded.
    tags: [body horror]
