features:
  # The hive
  - pick:
      - in: [vault]
        gives: {hive: the hive}
        reveals: [veil]
        see: A white **beehive** stands here, with a sheriff’s evidence tag on its lid.
        detail: It is as warm as a cow. The tag says “Veil came off beside this, when witness used his name. She burnt it empty. Found regrown on lid, 6 a.m.”
      - in: [vault]
        gives: {hive: the hive}
        reveals: [veil]
        see: A **hive** has been wrapped in sound blankets, which rise and fall.
        detail: "Five faces are modelled in the comb, with others begun. {counsellor.first} has written on the roof: “Get him next to this and say his name. Burning it empty only bought fifteen years.”"
      - in: [vault]
        gives: {hive: the hive}
        reveals: [veil]
        see: Somebody has roped shut an old wooden **hive**, and it is whispering.
        detail: It has the beekeeper’s voice, and says his last words over and over. “You said my name, and it let go. Here by the box. No, not empty, child. Empty, it only comes again.”

  # The suspects
  - pick:
      - in: [start]
        see: Three **Polaroids** are taped to a light stand, under the words WHO HAD KEYS?
        detail: "All three men could open the veil’s case, and all are missing. {stunt.first}, stuntman: chews cloves, knee brace clicks. {director.first}, director: wears a stopwatch, frames things with his fingers. {sound.first}, sound man: felt overshoes, stops anything that ticks, lost his sister Josie here."
      - in: [start]
        see: A **notice** headed MISSING has been lettered on the back of a cue card.
        detail: It lists the three with keys to the veil’s case. Stuntman {stunt.first} (clicking knee brace, smells of cloves). Director {director.first} (stopwatch, makes frames with fingers). Sound man {sound.first} (felt overshoes, hates ticking, brother of the victim Josie).
      - in: [start]
        see: Three **canvas chairs** stand in a row, each with a question mark chalked on it.
        detail: They belong to the three missing men who had keys to the veil’s case. {director.first}, the director, wears a stopwatch and frames things with his fingers. {stunt.first}, the stuntman, chews cloves, and his knee brace clicks. {sound.first}, the sound man, wears felt overshoes, hates ticking, and lost his sister Josie here.

  # The weakness's tool
  - fork: weakness
    smoke:
      pick:
        - id: tool
          in: [early]
          reveals: [weakness]
          gives: {smoker: the beekeeper’s smoker}
          see: A tin **smoker** with leather bellows sits in a ring of sleeping bees.
          detail: It was the beekeeper’s, and has smouldered for fifteen years. One wisp drops a bee out of the air, and would halt anything made of them. There are three good puffs left.
        - id: tool
          in: [early]
          reveals: [weakness]
          gives: {smoker: the beekeeper’s smoker}
          see: A props box holds a spouted **can**, labelled REAL, DO NOT SQUEEZE.
          detail: "The beekeeper’s smoker has three plugs of sacking, and lights itself. The label goes on: “Tried it near the veil, which went limp for a slow count of thirty.”"
        - id: tool
          in: [early]
          reveals: [weakness]
          gives: {smoker: the beekeeper’s smoker}
          see: A thread of blue smoke leads to a pair of **bellows**, hidden under sacking.
          detail: The Keeper has covered up the old bee smoker, at arm’s length. His bootprints stagger as they near it, and show where he stood asleep. It has fuel for three uses.
    pan:
      pick:
        - id: tool
          in: [early]
          reveals: [weakness]
          gives: {pan: Alma’s pan}
          see: A copper **jam pan** lies here, with a spoon tied to its handle.
          detail: Scratched on the base is “Alma’s, for settling swarms.” At one tap every bee in sight lands and folds its wings. A crack in the rim will stand three good beatings.
        - id: tool
          in: [early]
          reveals: [weakness]
          gives: {pan: Alma’s pan}
          see: A dented **pan** has been muffled in a great lump of wax.
          detail: It was Alma’s, and the bees have tried to silence it. The wax peels off. Flick it, and a distant tread stops until the note dies. It will bear three hard uses.
        - id: tool
          in: [early]
          reveals: [weakness]
          gives: {pan: Alma’s pan}
          see: A **preserving pan** hangs from a microphone stand, worn thin in one spot.
          detail: A strip of tape says “Nurse Alma’s. When I banged this for sound effects, the veil went flat in its case and stopped humming.” The pan will stand three more beatings.
    telling:
      pick:
        - id: tool
          in: [early]
          reveals: [weakness]
          gives: {door_key: Alma’s door key}
          see: An iron **door key** lies here, tied with a bow of black crape.
          detail: Its label says “Alma’s. Knock with this, and tell the bees who has died. They will stand still for it. Do it tomorrow.” It opens nothing now, and will do for three tellings.
        - id: tool
          in: [early]
          reveals: [weakness]
          gives: {door_key: Alma’s door key}
          see: A black-edged **envelope**, addressed To The Bees, has a key in it.
          detail: It is Alma’s, to a house long gone. The card says “Knock, name the dead, and they will be still. Three tellings is the custom.” Below is “Your mistress is”, and a blot.
        - id: tool
          in: [early]
          reveals: [weakness]
          gives: {door_key: Alma’s door key}
          see: Bees stand in a hushed circle round an old **house key**.
          detail: The fob says ALMA. Knock with it, and they all turn, waiting to be told who has died. Tell them, and they freeze. The same will halt the Keeper, three times.

  # The two suspects who are innocent
  - fork: culprit
    director:
      pick:
        - id: stunt_body
          in: [late, store, hide]
          reveals: [wearer]
          mark: body
          see: A **dead man** lies tucked into a crash mat, his face sealed with wax.
          detail: The knee brace makes him {stunt.first}. He got one good grip before the billhook landed, and his fist still holds a broken cord and the winding crown of a stopwatch.
        - id: stunt_body
          in: [late, store, hide]
          reveals: [wearer]
          mark: body
          see: A wax-headed **body** has been posed, with small lamps arranged round it.
          detail: It smells of cloves, and is {stunt.first}. Drag marks show that the killer moved him four times, stepping back after each to look. It is the shot on the film’s poster.
    sound:
      pick:
        - id: stunt_body
          in: [late, store, hide]
          reveals: [wearer]
          mark: body
          see: A broad **corpse** lies under a blanket, with a smooth yellow lump for a head.
          detail: Cloves spill from {stunt.first}’s pocket. His wristwatch has been stopped, and his knee brace wrapped in foam so that it cannot click. The prints leading away have no tread.
        - id: stunt_body
          in: [late, store, hide]
          reveals: [wearer]
          mark: body
          see: A **leg** in a steel brace sticks out from under a quilt of honeycomb.
          detail: "{stunt.first} was cut down from behind, on noisy ground, and never heard a step. Tufts of grey felt are stuck in the honey all round him."
  - fork: culprit
    stunt:
      pick:
        - id: director_body
          in: [late, store, hide]
          reveals: [wearer]
          mark: body
          see: A **body** in a sleeping bag is ticking, under a mask of wax.
          detail: The stopwatch is {director.first}’s, and so is the megaphone driven through his ribs. Whoever knelt to tuck him in left the print of a steel hinge, and spat out a clove.
        - id: director_body
          in: [late, store, hide]
          reveals: [wearer]
          mark: body
          see: A thin **dead man** sits propped up, with his hands waxed over his eyes.
          detail: It is {director.first}, stopwatch and all. He was thrown twenty feet, with a proper wrestler’s lift, on to boxes stacked to break a fall. The wax reeks of cloves.
    sound:
      pick:
        - id: director_body
          in: {fork: length, short: [late, origin, office], else: [late, origin]}
          reveals: [wearer]
          mark: body
          see: A **corpse** with a waxed face has been put to bed on a heap of scripts.
          detail: "{director.first}’s stopwatch has been opened, and its spring drawn out to hush it. In every script, Josie’s death scene has been gently torn away."
        - id: director_body
          in: {fork: length, short: [late, origin, office], else: [late, origin]}
          reveals: [wearer]
          mark: body
          see: A **dead man** is bound in cable, with comb filling his open mouth.
          detail: It is {director.first}. The spare cable is coiled over and under, which the party has only seen the sound man do, and the stopwatch is buried in a sock where nobody need hear it.
  - fork: culprit
    stunt:
      pick:
        - id: sound_body
          in: {fork: length, short: [late, origin, office], else: [late, origin]}
          reveals: [wearer]
          mark: body
          see: A **body** in felt overshoes lies curled up, with headphones waxed to its skull.
          detail: "{sound.first} had come to leave flowers for Josie. His recorder caught it all: the hum, a slow tread with a click at every other step, and his own voice asking, “Did she say anything?”"
        - id: sound_body
          in: {fork: length, short: [late, origin, office], else: [late, origin]}
          reveals: [wearer]
          mark: body
          see: A boom pole marks a **mound of wax**, the length of a man.
          detail: Inside is {sound.first}, holding a school photograph of his sister. His hand has been patted, by someone sorry, who left a tin of cloves and some painkillers that he no longer needs.
    director:
      pick:
        - id: sound_body
          in: {fork: length, short: [late, origin, office], else: [late, origin]}
          reveals: [wearer]
          mark: body
          see: A faceless **corpse** in felt slippers still holds out a microphone.
          detail: It is {sound.first}, with his sister’s camp badge pinned inside his coat. The tape has loud ticking, a blow, and a thick voice saying, “Lovely. Once more, from the top.”
        - id: sound_body
          in: {fork: length, short: [late, origin, office], else: [late, origin]}
          reveals: [wearer]
          mark: body
          see: A **dead man** lies under a quilt, inside a rectangle scraped on the ground.
          detail: Under the wax is {sound.first}, in his overshoes. The rectangle is the shape of a cinema screen. Next to it the killer has scratched how long it took, to a tenth of a second.

  # The producer
  - fork: twist
    sequel:
      pick:
        - id: producer_body
          in: [office, store, origin, hide]
          reveals: [twist]
          see: A **body** in the producer’s fur coat lies in a very red puddle.
          detail: "It is foam rubber, and the blood is syrup. {producer.first} has faked it. In the pocket is her list: “Die. Get raincoat. Keep rolling. Grab veil when they get it off.”"
        - id: producer_body
          in: [office, store, origin, hide]
          reveals: [twist]
          see: The producer’s **head** looks up at you from a bucket.
          detail: It is latex, and was left to stop anyone searching for {producer.first}. Beneath it are her fresh sandwich crusts, and an airline label for one hat box, “live insects”, dated tomorrow.
    negative:
      pick:
        - id: producer_body
          in: [office, store, origin, hide]
          reveals: [twist]
          mark: body
          see: A **dead woman** in a fur coat is wound from head to foot in film.
          detail: "{producer.first} was leaving with the rushes. Every frame shows a veil, a little larger each time. On her hand is written “Roll 9 is growing one. Burn it with the other.”"
        - id: producer_body
          in: [office, store, origin, hide]
          reveals: [twist]
          mark: body
          see: The **producer** lies beside her packed bags, with wax in her nostrils.
          detail: "She has been dead a day. Her dictating machine says: “Memo. There’s a second veil, in roll 9, and it kicks. It goes on the same fire. God, think of two thousand prints.”"
    hands:
      pick:
        - id: producer_body
          in: [office, store, origin, hide]
          reveals: [twist]
          mark: body
          see: The **producer** lies dead, with black mesh growing out of both forearms.
          detail: "{producer.first} clawed at the veil as the Keeper killed her, and its threads started up her arms. Her kid gloves are eaten through. In lipstick she has written HIS GAUNTLETS ONLY."
        - id: producer_body
          in: [office, store, origin, hide]
          reveals: [twist]
          mark: body
          see: A **corpse** in a fur coat grips a pair of barbecue tongs, wound with black threads.
          detail: "{producer.first}, the producer, caught hold of the veil with them, and its threads ran up the steel into her wrist. Before he finished her, she ringed the gauntlets in an old photograph of the beekeeper and wrote ONLY THESE."

  # The twist's own thing
  - fork: twist
    sequel:
      pick:
        - id: twist
          in: [early, late]
          reveals: [twist]
          see: A **camcorder** is taped up high, with its red light on.
          detail: The cassette was changed ten minutes ago. It starts with {producer.first}, alive, lifting a paper mask to say, “Extras arriving now. When they unveil him, I take it and go.”
        - id: twist
          in: [early, late]
          reveals: [twist]
          see: A padded **hat box** waits here, with air holes and a shoulder strap.
          detail: It is marked VEIL, PART TWO in {producer.first}’s writing, and the ink is wet. Her cigarette is still burning beside it. The stung do not smoke.
    negative:
      pick:
        - id: twist
          in: [early, late]
          reveals: [twist]
          gives: {roll: the film can marked roll 9}
          see: A **film can** marked ROLL 9 is bulging against its tape.
          detail: It holds the only shot of the real veil. Inside, the film has knitted itself into a second one, as yet the size of a baby’s bonnet. It flinches from a match.
        - id: twist
          in: [early, late]
          reveals: [twist]
          gives: {roll: the film can marked roll 9}
          see: A flat **tin** inches along the ground towards you, humming.
          detail: The label says “Roll 9, veil, close-up.” A wet grey hem hangs out, feeling for an ankle. The copy is nearly ready, and needs the same fire as the original.
    hands:
      pick:
        - id: twist
          in: [early, late]
          reveals: [twist]
          gives: {gauntlets: the beekeeper’s gauntlets}
          see: A pair of elbow-length **gauntlets** stands upright, stiff with old resin.
          detail: They were the beekeeper’s. Black threads have climbed each one and died an inch below the cuff. On a bare arm, the veil would have kept going.
        - id: twist
          in: [early, late]
          reveals: [twist]
          gives: {gauntlets: the beekeeper’s gauntlets}
          see: An evidence bag holds two long leather **gloves**, which no bee will walk on.
          detail: The slip says “Suspect’s gauntlets. Always use to lift veil. Deputy tried without, and had it over his head before we could shout.”

traces:
  - in: [gate]
    see: The crew’s **minibus** is packed to the roof with honeycomb.
    detail: Seat belts are fastened all through it, round nothing. The passengers were taken out by the sunroof.
  - in: [gate]
    see: Five jam jars of **flowers** stand by the gatepost.
    detail: The parents still come. A note from the art department asks for them to be moved, as they do not look sad enough.
  - in: [lake-path, pine-trail]
    see: A length of **camera track** runs beside the path and ends in a bush.
    detail: "It was for the chase. The real one was shorter: Curtis, the first victim, stopped to ask {keeper.formal} if he needed a hand."
  - in: [lake-path]
    see: A **brown scum** lies along the water’s edge, and lifts as you near it.
    detail: The bees are drinking. They have been drawing blood out of a sleeve that is caught in the reeds.
  - in: [lake-path, cabin-row]
    see: Green **plastic leaves** have been wired to the bare branches, to make it August.
    detail: Bees are working them one after another, patiently, and coming away with nothing.
  - in: [lake-path, green]
    see: Crosses of **coloured tape** mark five places on the ground.
    detail: They show the actors where to fall. Nobody checked them against the police file, yet something has moved each to the right spot.
  - in: [pine-trail]
    see: A **blonde wig** hangs from a branch, swinging.
    detail: The leading lady ran this way for eleven takes and once in earnest. Her hairpins are in it, and a little of her.
  - in: [pine-trail, archery]
    see: Six rotten **hive stands** are sinking into the weeds.
    detail: Each has a name burnt on it, in a woman’s rounded capitals. The last says FOR WHEN WE RETIRE.
  - in: [cabin-row]
    see: Every cabin has a **saucer of honey** on its step.
    detail: The beekeeper used to leave them for the homesick ones. No child was touched, then or since. These are fresh.
  - in: [cabin-row, green]
    see: The camp’s **luggage cart** has had its wheels taken off and buried.
    detail: That was the beekeeper’s first try at stopping people from leaving. He also hid the bus timetable, and put the clocks back. Everyone thought it rather sweet.
  - in: [green, fire-circle]
    see: A **catering table** is laid with sandwiches, each bitten once.
    detail: The crew were stung during lunch. They put down their food, formed a line, and went to get raincoats.
  - in: [fire-circle]
    see: A **song sheet** is pinned under a stone, with the last verse cut off.
    detail: It was the goodbye song. They had got as far as the chorus when the beekeeper stood up at the back.
  - in: [dock]
    see: A **rowing boat’s rope** leads off the dock, and straight down.
    detail: The gaffer got sixty yards. The bees settled on the boat until it sank, then followed him back to shore, a foot above the water. He is one of theirs now.
  - in: [dock, boathouse]
    see: A latex **corpse** lies on its back, with real flies avoiding it.
    detail: The Keeper has taken this prop for one of his own dead, and has put a rolled towel under its head.
  - in: [boathouse]
    see: A gallon drum of **stage blood** has been licked clean.
    detail: It was mostly corn syrup. The comb in the rafters has come out bright red, and drips.
  - in: [boathouse]
    see: One **paddle** is painted with five signatures and SAME TIME NEXT YEAR.
    detail: It was to be a leaving present for {keeper.formal}. They had all been worried about him.
  - in: [office]
    see: An **answering machine** blinks, with wax oozing from its buttons.
    detail: The last message is from the father of Lorna, one of the five. He asks, politely, for the ninth time, whether they could change her name in the film.
  - in: [office]
    see: A **poster** for {film} shows a bee with fangs.
    detail: It was sold to eleven countries before there was a script. Someone has coloured in the veil with a ballpoint, until the paper wore through.
  - in: [nurse]
    see: A **cardigan** hangs on the door, with a thermometer in its pocket.
    detail: It is Alma’s. One shoulder is worn bald, where her husband used to rest his forehead that summer. No bee has ever come in here.
  - in: [nurse]
    see: Outside the window, a **jar of wild flowers** has been left on the sill.
    detail: They were picked tonight. The bootprints come no closer than an arm’s length, and are very deep, as the Keeper stood there for an hour.
  - in: [cabin-3, cabin-7]
    see: One **bunk** has a wax hollow in it, the shape of a sleeping girl.
    detail: Bev, one of the five, was found here, tucked in. The wax has been scraped out every spring, and is back by autumn.
  - in: [cabin-3, staff-cabin]
    see: A list of **rules for surviving** a horror film is taped to the wall.
    detail: The crew made it for fun. Since yesterday each has been ticked, and marked “Tried this.”
  - in: [lodge, kitchen, pantry]
    see: Jars of **camp honey** stand in a row, labelled by month.
    detail: April’s is gold. They darken from May onwards, and August’s is black. It tastes of salt.
  - in: [hall, lodge]
    see: A **banner** says SO LONG, CAMPERS, above a floor of burst balloons.
    detail: It was hung for the party scene, along with two dozen paper masks. The mask box is empty.
  - in: [hall, radio-hut]
    see: A **tape recorder** is playing the sound of an empty room.
    detail: The reel is marked “Silence, for editing.” Turned up, it has five young people in it, asking each other whether the bus has come.
  - in: [craft-hut, shed]
    see: A tin of **black enamel** has a child’s paintbrush set hard in it.
    detail: The beekeeper borrowed both to paint his veil, the day after Alma’s funeral, and signed for them. Under “Purpose” he put “So as not to upset anyone.”
  - in: [wash-house, staff-cabin]
    see: A **make-up mirror** is ringed with bulbs, and smeared at one side.
    detail: One of the crew sat here with tweezers, trying to reach the bee behind her ear. She stopped halfway and laid them down straight.
  - in: [cellar, adit, workings]
    see: Old **comb** hangs from the roof in folds, like coats.
    detail: Bees that the sheriff missed have lived here for fifteen years. They have been practising, and some of the folds have buttons.
  - in: [powder-store, radio-hut, den]
    see: A box of **videotapes** is labelled with the names of the cast.
    detail: They are auditions. Each actor is asked to scream, and then laughs. The bees have eaten only the laughing.
  - fork: culprit
    stunt:
      in: [boathouse, cabin-3, lake-path]
      see: A **walking stick** has been flung away, a surprising distance.
      detail: Its owner used it only when nobody from the production was looking. He has not needed it since {day-4.weekday}.
    director:
      in: [boathouse, cabin-3, lake-path]
      see: A **storyboard** has been drawn here with a fingertip, in honey.
      detail: It is very good. The last six panels show the party, and the drawing gets closer in each.
    sound:
      in: [boathouse, cabin-3, lake-path]
      see: A **wind chime** has been tied up, tube by tube, with tape.
      detail: The Keeper goes round at night, quietening things. There is one voice in the hum that he is trying to hear.
