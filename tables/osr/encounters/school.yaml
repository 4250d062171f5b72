# Set pieces at a school, for any year. The format is in docs/plots.md.
situations:
  - title: Morning announcements
    sites: [school]
    foes: possessed
    count: 1
    noticed: The loudspeakers chime. The school secretary’s voice says good morning, then reads out what the geography teacher keeps in his desk.
    text: The possessed has locked itself in the office and is going through all that the secretary knows, alphabetically. Each secret brings somebody out of hiding to make it stop, and it is waiting above the door. One survivor’s name is four rounds off.
    ground: The office is 15 ft square, with a lock (Sleight) and a hatch that fits one. The head’s study, 30 ft along, has a second microphone, through which it can be driven out.
    way_round: Cut the speaker wire in the ceiling (Climb, then an easy Repair check). It comes out, and starts telling people in person.
    leaves: Under D it mentioned the caretaker’s second boiler room, which is on no plan. The confiscation cupboard holds {loot}.
    tags: [body horror]

  - title: Late bus
    sites: [school]
    foes: black sedan
    count: 1
    noticed: The school bus waits with nine children aboard and the driver’s door open. His cap is out on the road, quite flat.
    text: The black sedan is circling the playing field at a walk, like a parent who has come early. It goes for anything that leaves the kerb. The children cannot stay, since it has already holed the fuel tank and the puddle is spreading.
    ground: The bus has fuel for six rounds of chase, using Drive (Heavy), and the river is three rounds off. The school steps are 90 ft from the bus, across open tarmac.
    way_round: An easy Drive (Heavy) check backs the bus up to the steps, to unload there. The sedan rams it meanwhile, and it never runs again.
    leaves: One boy says that it is his grandfather’s car, and that it only ever wanted him. He is right, and he has the spare key.
    tags: [children]

  - title: Second prize
    sites: [school]
    foes: hatchling
    count: 3-5
    noticed: The science fair is laid out in the gym. One exhibit, “Things I Found In Hail”, has a rosette and a row of burst jars.
    text: Its owner, a student teacher, stands stung and rigid in the middle aisle. Under the tablecloths, {foes} are working towards her. One more jar is whole, with a small one in it, and whoever has that can learn what kills them.
    ground: She is 30 ft in, and the jar is 30 ft the other way. They reach her in two rounds. The cloths hang to the floor, and the tables bear one person each.
    way_round: Swing over on the climbing ropes (Acrobatics, or a difficult Climb check) and snatch up one or the other. There is no time for both.
    leaves: Her chart shows their weight doubling every six hours. The last entry says that the salted one has stopped growing.
    tags: [insects, body horror]

  - title: Under the bleachers
    sites: [school]
    foes: masked killer
    count: 1
    noticed: A basketball rolls out from beneath the folding seats. A long way in, between the slats, someone is waving a sock.
    text: The team’s mascot is caught by her costume at the far end, under the bleachers. The masked killer is stooping through the struts towards her. A wall switch folds the whole stand flat in three rounds, with whoever is still inside.
    ground: The tunnel is 60 ft long and he is halfway, slowed to 10 ft a round. She can be dragged up between the seats with a difficult Strength check. Folding does 1d6 a round.
    way_round: Stamp along the seats above him to draw him back (Dexterity, or the billhook comes up for an attack). She wriggles free, and so does he.
    leaves: If the stand closed on him, it is empty when opened, and bent outwards. Among years of dropped things lies {loot}.
    dark: true
    cramped: true
    tags: [gore]

  - title: Any other business
    sites: [school]
    foes: cultist
    count: 5-7
    noticed: The parents’ association is meeting in the library, on very small chairs. “Item six,” says the chairwoman. “Who is it to be?”
    text: With robes over their coats, {foes} are about to vote on the new music teacher, who has dozed off over her tea. They are sticklers for procedure. Anyone present may speak, and anyone who speaks may be nominated instead.
    ground: The library is 30 ft by 20, and the treasurer sits against its door. A pushed bookcase (Strength) does 1d4 to two people. If any two members leave, there is no quorum.
    way_round: Find a flaw in last month’s minutes (Law or Accounting). They adjourn for a day, and take the objector’s name and address.
    leaves: The minutes give the date, the place and who is bringing the rope. The raffle prize is {loot}.

  - title: Turn over now
    sites: [school]
    foes: night nurse
    count: 1
    noticed: The bell goes, and you are sitting at desks in the examination hall. You do not remember coming in. The clock has no numbers.
    text: "Everyone nodded off in the staff room, and this is the dream of one who got out. The night nurse is invigilating. She moves down the rows, sewing shut the mouth of any candidate who stops writing. The paper has one question: where is he?"
    ground: She is four desks off, and passes one each round. The doors open on the same hall. A Notice check smells staff room coffee, and makes the Willpower check to wake easy.
    way_round: Write down the answer, which is the music room, and hand it in. She lets everyone wake, and goes to see him.
    leaves: There is ink on every hand. The caretaker, if he lives, remembers which of the children had the matches.
    tags: [needles]

  - title: Last dance
    sites: [school]
    foes: caller
    count: 1
    noticed: The telephone outside the gym rings. “Save me the slow one,” it says. Through the doors, sixty people are dancing in paper masks.
    text: The caller has hung up and slipped back into the masked dance, with the raincoat over one arm. It means to stab the girl who is about to be crowned, when the lights dip in four rounds. She thinks that any warning is jealousy.
    ground: The floor is 60 ft across, and the crowd halves movement. A difficult Notice check finds the only wet shoes. A shot or a shout starts a crush (a save, or 1d4).
    way_round: Get someone else crowned by swapping the envelope (Sleight). The caller leaves in disgust, and rings the forger later.
    leaves: The ballot box has one slip with her name written through the paper. The handwriting is on a blackboard upstairs.
    dark: true

  - title: Homecoming
    sites: [school]
    foes: walking corpse
    count: 5-8
    noticed: A bass drum is beating on the football field, a little behind itself. The floodlights are off, and the grass is full of glinting brass.
    text: The band whose bus went off the bridge has turned out for the Saturday match. In two files, {foes} follow a terrified living drum major, who picked up the mace. They copy every turn that she makes. She is close to collapse.
    ground: She lasts three more rounds. Taking the mace in step needs a Dexterity check, or they break ranks. The empty swimming pool is 200 ft off, and 10 ft deep.
    way_round: March them out of the gate and down the road (Stamina), then throw the mace and run. They will be in town by morning.
    leaves: There are spade marks on their uniforms, so somebody dug them up. The instrument store holds {loot}.
    dark: true
    tags: [corpses]
