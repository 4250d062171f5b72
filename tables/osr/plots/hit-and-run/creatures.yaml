# The walking corpses died on this road. The dummies are from the instructor's road safety talks.
scenes:
  - foes: walking corpse
    count: 1
    see: A **young man** in a burial suit stands with his thumb out.
    detail: "{Foes} was hitching when a lorry’s mirror found him, and grabs whoever passes without a word. Say that you are not going his way, and he lowers the thumb."
    tags: [corpses]
  - foes: walking corpse
    count: 1
    see: A **woman** with a steering wheel’s curve in her chest is searching the floor.
    detail: "{Foes} is still after the cigarette that she dropped on a bend in 1961, and bites any ankle in the way. Roll her one, or anything like one."
    tags: [corpses]
  - foes: walking corpse
    count: 1-2
    see: Somebody long dead is carrying a **roadside cross**, with plastic flowers still wired on.
    detail: "Here, looking for the right spot to plant it: {foes}. Anyone standing still is taken for the spot. Point firmly somewhere else, or keep moving."
    tags: [corpses]
  - foes: walking corpse
    count: 2-4
    see: "{N} **dead people** sit on the floor in close formation, leaning into a bend."
    detail: "{Foes} are taking their last corner again. Every fourth round they pitch forward and lie still for a round, which is the time to cross. Otherwise they pull passers-by aboard."
    tags: [corpses]
  - foes: walking corpse
    count: 2-6
    see: "{N} **figures** in earthy Sunday clothes queue behind nothing, holding out coins."
    detail: "{Foes} were on the excursion coach in 1958, and maul anyone who pushes in. Take their fares, or join the back and shuffle through."
    tags: [corpses]
  - foes: walking corpse
    count: 2-3
    see: "{N} **corpses** with windscreen glass in their hair are pointing at one another."
    detail: "{Foes} met head on, and still dispute it. They seize the living as witnesses. Blame one aloud (Persuade or Law), and the quarrel turns inward."
    tags: [corpses]
  - foes: walking corpse
    count: 2-6
    see: "{N} **dead travellers** turn slowly on the spot, following the sound of the engine."
    detail: "{Foes} are listening to the sedan’s radio, and attack whatever makes them miss a bar. Sneak is easy while it is passing."
    tags: [corpses]
  - foes: walking corpse
    count: 2-6
    see: "{N} **muddy people** stand in a ring, looking down, with their hats off."
    detail: "{Foes} have gathered as if at an accident, and need a casualty. They will make one. Toss a coat into the middle and they are content."
    tags: [corpses]
  - foes: walking corpse
    count: 2-5
    see: "{N} **grey strangers** are pushing at a wall, shoulder to shoulder, heads down."
    detail: "{Foes} were push-starting a van in fog when the tanker came. They drag in anyone idle. Push with them for a round, and shout that it has caught."
    indoors: true
    tags: [corpses]
  - foes: walking corpse
    count: 1-3
    see: A ruined **road map** is being unfolded, by fingers with the bone showing.
    detail: "Behind it, lost since before the war: {foes}. Whoever comes near is held by the sleeve, then bitten for not helping. Any confident directions will do."
    tags: [corpses]
  - foes: walking corpse
    count: 2-6
    see: "{N} **dead motorists** stand rigid, each with an arm across the eyes."
    detail: "{Foes} died dazzled. They rush at any torch or flame, and cannot find people who cross in the dark holding hands."
    tags: [corpses]
  - foes: dummy
    count: 1
    see: A **wooden boy** in a sailor suit stands with his toes on a chalk kerb.
    detail: "{Foes} has a motel razor behind his back, for people who cross without looking. Look right, left and right again, and he lets you by."
  - foes: dummy
    count: 1
    see: A red **ball** rolls out in front of you, on the end of a string.
    detail: "{Foes} holds the other end. In road safety talks he ran out after it and was flattened. He back-stabs whoever follows it; those who stop and wait are spared."
  - foes: dummy
    count: 1
    see: An old lady’s **voice** says “Hands at ten to two,” from somewhere near the floor.
    detail: "{Foes} is doing {miss}, from hiding. Notice spots a varnished shoe. It slashes at the hamstrings of anyone who does not hold the pose."
  - foes: dummy
    count: 1-3
    see: A little **blackboard** says WHAT DID TOMMY DO WRONG, above a row of wooden limbs.
    detail: "The limbs belong to {foes}, lying as if run over. Any answer about road safety is accepted. Walk on without giving one, and the razors come out."
  - foes: dummy
    count: 2-4
    see: "{N} **dummies** in sailor suits stand in a line, holding hands."
    detail: "{Foes} are waiting for a grown-up to see them across. Take the end hand and walk them over, and they say thank you. Break the line and they all attack."
  - foes: dummy
    count: 2-3
    see: "{N} **wooden children** sit round a bunch of room keys, with their mitten hands out."
    detail: "{Foes} can grip a razor but cannot turn a key, and have been considering borrowing some fingers. Keep your hands in your pockets and they lose interest."
  - foes: dummy
    count: 2-6
    see: "{N} wooden **dolls** in sailor suits lie about the floor, each neatly outlined in chalk."
    detail: "{Foes} are playing accident victims, and get up behind anyone who runs or steps on a line. Walk, or applaud."
  - foes: dummy
    count: 1-2
    see: A **tyre pump** is going up and down behind a suitcase, and stops when you look.
    detail: "At work on the sedan’s spare wheel, and armed: {foes}. Offer to finish the job, which is slow, or bowl the wheel away to be chased."

wandering:
  - {foes: walking corpse, count: 1, text: "{Foes} in a split crash helmet walks up, making the noise of a motorbike with what lips he has.", tags: [corpses]}
  - {foes: walking corpse, count: 2-3, text: "{Foes} arrive with their luggage, which is full of soil, and want it carried.", tags: [corpses]}
  - {foes: walking corpse, count: 2-4, text: "{Foes} come by in single file, the one behind always trying to overtake.", tags: [corpses]}
  - {foes: walking corpse, count: 1, text: "{Foes} in a wedding dress drags a car door along by its handle.", tags: [corpses]}
  - {foes: walking corpse, count: 2-3, text: "{Foes} ask, with no breath to do it, whether they are nearly there.", tags: [corpses]}
  - {foes: dummy, count: 1, text: "{Foes} calls for help in {clerk.first}’s voice, from just round a corner."}
  - {foes: dummy, count: 1, text: "{Foes} is riding on the hindmost survivor’s coat tail, and has been for some time."}
  - {foes: dummy, count: 2, text: "{Foes} have stretched a fan belt across the way, at shin height."}
  - {text: "The engine stops. After a long minute it starts again, on the other side of the building."}
  - {text: "A hubcap rolls in, circles the party once, and rolls back the way it came."}
  - {text: "Far off, a lorry slows for the motel. There is a bang, and its lights go end over end."}
  - {text: "Windscreen wipers start up outside, though it is not raining, and go on for a while."}
  - {text: "An announcer gives the road report for a night in 1959. One pedestrian, he says, should be home by now."}
  - {text: "Everyone’s right foot presses down at once, on nothing."}
