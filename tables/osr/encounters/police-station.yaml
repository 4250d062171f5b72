# Set pieces at a police station, for any year. The format is in docs/plots.md.
situations:
  - title: Safest room
    sites: [police-station]
    foes: werewolf
    count: 1
    noticed: The front desk is in two halves. Down in the cells somebody is laughing, and jingling a bunch of keys.
    text: A car thief has locked himself into the only sound cell, with the sergeant’s keys. The werewolf is upstairs, finishing the night shift, and comes down in three rounds. He will open up for anyone who promises him an alibi and hands over their weapons.
    ground: The cell is 10 ft square, and its jaws get 2 ft through the bars. Standing clear until dawn takes a Stamina check each. The yard door is 50 ft off, and locked.
    way_round: Trade him something for the yard key alone (Persuade), and take a patrol car. It gives chase as far as the edge of town.
    leaves: At sunrise the chief inspector is lying in the corridor, asking for a blanket. The property cage holds {loot}.
    cramped: true
    tags: [animals, teeth, confinement]

  - title: Voluntary statement
    sites: [police-station]
    foes: dummy
    count: 1
    noticed: Through the interview room door comes one of your own voices, confessing. It sounds sorry, and it has a great many details.
    text: Exhibit F, the dummy, sits alone by a running tape recorder. It has described three killings, and is about to say where the bodies are, which would be worth knowing. Two detectives are on their way back with coffee, five rounds off.
    ground: The room is 10 ft square, and the recorder is under its razor hand. The location comes in the fourth round. Getting the tape off takes a round and a Sleight check.
    way_round: Stand beside the detectives while the voice goes on, and point this out (Persuade). They burst in on a doll, and hold you overnight anyway.
    leaves: The ventriloquist in cell three has not spoken since his arrest, and writes “THANK YOU”. The exhibits trolley carries {loot}.
    cramped: true

  - title: Covered dishes
    sites: [police-station]
    foes: cultist
    count: 6-8
    noticed: People are standing on the station lawn with candles and covered dishes. One has a loudhailer. “We only want our Susan,” he says.
    text: Susan ran here in a white nightdress and is under the desk. Outside, {foes} will ask nicely for five rounds, then use the mayor’s key. The one constable on duty has a tear gas canister, one mask, and a mother in the crowd.
    ground: They are bunched 30 ft from the door, with the wind behind them. Gas thrown there blows indoors after two rounds. The patrol car is parked 20 ft beyond them.
    way_round: Send someone out in the nightdress, head covered (Acting against their Notice), while Susan leaves by the back. The volunteer is taken alive.
    leaves: Susan knows the chant, and which word they always get wrong. The constable unlocks a cupboard containing {loot}.

  - title: Under tow
    sites: [police-station]
    foes: black sedan
    count: 1
    noticed: A tow truck stands in the pound with its engine on and no driver. The car on its hook is slowly turning its wheels.
    text: The black sedan has been impounded, and can do little with its back end in the air. The hook is straightening. The scrapyard’s crusher is two miles away, and the pound’s gate is open, with a night school coming out across the road.
    ground: The trip takes three Drive (Heavy) checks, as it fights the steering. On a second failure it drops and the chase begins. Count the truck as a pickup. A canal runs alongside.
    way_round: Jack it on to bricks and take off its wheels (Repair; a failure does 1d6). It has grown new ones by tomorrow night.
    leaves: The tow driver is in its boot, alive, and has been listening to the radio. It read out tomorrow’s road accidents.

  - title: Bail
    sites: [police-station]
    foes: cousin
    count: 2-3
    noticed: A hitchhiker in the holding cell is begging the sergeant to charge him with something else. At the desk, someone is counting out small coins.
    text: He was picked up for vagrancy, running. Now {foes} have come to pay his fine and give him a good home, and have brought the sergeant a ham. The paperwork takes four rounds. They will not draw hooks indoors unless struck.
    ground: The lobby is 20 ft square. The sergeant has a service revolver and arrests whoever hits first. Their pickup is 15 ft from the steps, beyond the reach of the lamp.
    way_round: Accuse him of stealing your wallet (Acting, or an easy Law check). He is kept in, and the complainant’s address is read aloud.
    leaves: He can draw the smokehouse from memory, and says that his girlfriend is still in it. The ham has a vaccination mark.
    tags: [gore]

  - title: Cuffed
    sites: [police-station]
    foes: walking corpse
    count: 1
    noticed: Two figures are going round and round the briefing table. The one in front says, “Don’t stop me, I’ve got a rhythm.”
    text: A constable arrested a drunk outside the cemetery and cuffed him to her own wrist. It was a walking corpse. She has kept the table’s corner between them for two hours. The key went down its throat, along with her whistle.
    ground: The table is 10 ft long, and a missed attack hits her on 1–2 on a d6. She has 4 hit points. If it dies, she saves (15+) or falls on its teeth.
    way_round: Pull a wastepaper bin over its head (Dexterity) and pick the cuffs on the move (Sleight). Each failure gives it a bite at the helper.
    leaves: She radioed for a van to collect the other thirty, and it is due back now. The driver has been told to put them in the cells.
    tags: [corpses]

  - title: Six doors
    sites: [police-station]
    foes: drowned
    count: 3-5
    noticed: Water is running down the steps to the cells. Somebody knocks three times on a door, waits, and opens it. Then on the next.
    text: The basement drain has backed up, and {n} of the drowned have come out of it. They are working towards a prisoner in the last cell. They stop to knock at every closed door, even one that they have just come through.
    ground: The flooded corridor is 60 ft long, with the steps at his end. They have passed two of its six open gates. Each one shut costs them a round. His lock takes three rounds (Sleight).
    way_round: Start the pump in the yard (a difficult Repair check), and they leave with the water. It all goes into the street, and so do they.
    leaves: He was arrested for diving in the reservoir, and has not said what he brought up. It is in the property store, beside {loot}.
    dark: true
    cramped: true
    tags: [drowning, corpses, confinement]

  - title: Come along, sir
    sites: [police-station]
    foes: lodger
    count: 1
    noticed: On the station steps, a well-dressed man is breaking the lamps with his umbrella, one by one, and watching the door hopefully.
    text: The family that the lodger has been living on is sheltering inside, and it cannot follow. It is trying to get arrested. A young constable is putting on his helmet, and the words “You’d better come inside” are three rounds away.
    ground: The desk is 25 ft from the threshold. Anyone who steps over that is in its reach. Stopping the constable takes a difficult Persuade check, or force, which is an offence.
    way_round: Convince him that it is only a matter for a summons (Law), and post one through the letter box. It strolls off to set fire to something.
    leaves: The summons, or the charge sheet, gets its real name. The family’s youngest admits that she has already asked it into her school.
