features:
  # The heart
  - pick:
      - id: box
        in: [vault]
        gives: {box: the cool box}
        reveals: [heart]
        see: A white **cool box** is walking itself across the floor, a hair at a time.
        detail: The heart inside has melted its ice. A tag in the coordinator’s writing says, “Shock it and all five grafts die. Let {patient.first} have it and she lives, but as him. I can’t be the one.”
      - id: box
        in: [vault]
        gives: {box: the cool box}
        reveals: [heart]
        see: Somebody has piled sandbags on a **picnic box** marked HUMAN ORGAN, and they are trembling.
        detail: The heart turns in its bag to face whoever looks. On the lid is written, “Paddles kill it, and the grafts too. Or it would settle in the one who’s awake, cure her, and replace her.”
      - id: box
        in: [vault]
        gives: {box: the cool box}
        reveals: [heart]
        see: A strapped **transport box**, addressed to {city}, knocks once a second.
        detail: "Inside, any cut on the heart closes as you watch. The surgeon has written on the docket, “Only a shock kills it, and then {patient.first} loses the kidney. Put to her wound it would make her well, and turn her into {donor.first}.”"

  # The surgeon, and the key
  - id: key
    in: [late]
    gives: {ambulance_key: the ambulance key}
    mark: body
    tags: [corpses]
    reveals: {fork: culprit, surgeon: [culprit], else: []}
    see:
      fork: culprit
      surgeon: A **surgeon** in white clogs kneels against the wall, dead, with one fist shut.
      coordinator: A **body** in theatre greens lies with its arms out, as if to catch someone.
      widow: A **dead surgeon** sits holding a cordless telephone, chest pressed flat.
    detail:
      fork: culprit
      surgeon: "{surgeon.formal} holds the ambulance key. Up one forearm, in skin marker, is written, “They moved in the dish. I saw, and I went on. Nobody else is to be blamed.”"
      coordinator: "{surgeon.formal} thought that {elder.formal} was falling, and stepped in to help. The ambulance key hangs on a bandage round {surgeon.his} neck, and has been driven some way in."
      widow: "{surgeon.formal} is still warm. There is a scalpel in {surgeon.his} top pocket, with the guard on: these were {surgeon.his} patients. The ambulance key is in the same pocket."

  # The coordinator
  - id: coordinator
    in: [passage, sickroom, store]
    mark: body
    tags: [corpses]
    reveals: {fork: culprit, coordinator: [culprit], else: []}
    see:
      fork: culprit
      surgeon: A **body** in a cardigan lies here, much narrower than it should be.
      coordinator: A **body** in sensible shoes lies curled round a ring binder.
      widow: Someone with a **lanyard** lies dead, a palm held out to either side.
    detail:
      fork: culprit
      surgeon: "{coordinator.name}, the transplant coordinator, stood in the List’s way and asked it to go back to bed. It closed round {coordinator.him} and walked on. A pocket holds five thank-you cards, bought for the recipients to send to the widow."
      coordinator: "This is {coordinator.name}, the transplant coordinator, crushed by four patients. The binder has the donor’s blood result twice: the laboratory’s, marked DO NOT USE, and {coordinator.his} own retyped copy, marked CLEAR."
      widow: "{coordinator.name}, the transplant coordinator, tried to hold the List back from the box. Both wrists went first. {Coordinator.he} had known all four for years, and has their home numbers inked on one hand."

  # The widow
  - id: widow
    in: [hide, passage, sickroom, origin]
    mark: body
    tags: [corpses]
    reveals: {fork: culprit, widow: [culprit], else: []}
    see:
      fork: culprit
      surgeon: A **dead woman** in a clerk’s blouse has been laid down with great care.
      coordinator: A **woman** lies dead with a man’s donkey jacket on, and her hair smoothed.
      widow: A **dead woman** lies on her side, with her handbag spilled beside her.
    detail:
      fork: culprit
      surgeon: "{widow.name} heard her husband’s whistle and ran towards it. It hugged her with eight arms. Afterwards it tried for some time to stand her up again."
      coordinator: "{widow.name}, the donor’s wife, died of being held. She did not struggle. Her shoes have been taken off and her feet rubbed, as he did for her after every shift."
      widow: "{widow.name} was embraced by what is left of her husband. In the bag are his Benway payslips, and the carbon of a form. Against “Any drug trials?” she has written No, and signed it."

  # The donor
  - fork: twist
    walker:
      id: donor
      gives: {donor_card: the donor card}
      in: [origin, source, store]
      reveals: [twist]
      see: A **trolley** stands empty, its sheet folded, above a dropped wallet.
      detail: The donor’s card has slid under a wheel, where dead fingers could not pick it up. On the sheet he has smeared, “SORRY. WONT HURT YOU. GIVE ME MY CARD AND I CAN STOP THEM.”
    ears:
      id: donor
      in: [origin, source, store]
      mark: body
      tags: [corpses]
      see: A **man’s body** lies on a trolley, sewn from throat to navel, and oddly flat.
      detail: "{donor.name} has fourteen punctures in one arm, under a plaster. His donor card is tied to his toe. He ticked every box, and added, “Help yourselves.”"
    table:
      id: donor
      in: [origin, source, store]
      mark: body
      tags: [corpses]
      see: A **shrouded man** has been parked here, with a freesia on his chest.
      detail: The flower has sunk where the heart was. This is {donor.name}, who weighs very little now and is quite at peace. Someone has combed his hair the way he liked it.

  # The twist
  - fork: twist
    ears:
      in: [early, passage]
      reveals: [twist]
      see: A **laundry cage** has been torn open, with nobody in it.
      detail: "A nurse has chalked beside it, “Told {patient.first} we’d hide her in here, then didn’t. The other four came straight to it. THEY HEAR WHAT SHE HEARS.”"
    table:
      in: [early, passage]
      reveals: [twist]
      see: A **whiteboard** on an easel has one line left unwiped, and ringed in red.
      detail: "It says, “{city} take his old heart OUT when the helicopter lands here. To cancel, ambulance radio, say {word}.” A snapshot shows a thin man giving a thumbs-up."

  # The means of hurting it
  - fork: weakness
    bleep:
      id: tool
      gives: {bleep: the hospital bleep}
      in: [early, office]
      reveals: [weakness]
      see:
        pick:
          - A grey **bleep** lies inside a ring of bare footprints that scatter four ways.
          - A **pager** winks on the ground, with a luggage label tied to its clip.
      detail:
        pick:
          - It is the coordinator’s, the same model that the recipients carried. Its label says, “Press TEST. They all try to get to a phone, and it can’t hold them.” The battery will do four calls.
          - Every waiting patient was lent one like it. Taped to this one is “The sound wakes them enough to pull apart. Four goes left.” The button is worn white.
    pulse:
      id: tool
      gives: {amplifier: the pulse amplifier}
      in: [early, office]
      reveals: [weakness]
      see:
        pick:
          - A **pulse amplifier**, like a transistor radio with a probe, lies here, hissing.
          - A small **amplifier** lies here, joined by a curly lead to a jellied probe.
      detail:
        pick:
          - Held to a chest, it fills the room with that person’s heartbeat. A strip of plaster on it says, “They think it’s his, and don’t know which to go to. Once each.”
          - It is for listening to pulses, and goes very loud. Someone has written on the case, “Play them your heart and they go to pieces. Then they come for you, so pass it on.”
    drips:
      id: tool
      gives: {clamps: four artery clamps}
      in: [early, office]
      reveals: [weakness]
      see:
        pick:
          - Four steel **clamps** have been clipped in a row to a torn sleeve.
          - A green **instrument roll** lies open, empty but for four artery clamps.
      detail:
        pick:
          - A label threaded through the handles says, “One for each drip. Without the drug they reject each other.” They lock shut with one squeeze.
          - With the clamps is an empty bag of anti-rejection drug, marked, “This is all that holds them together. Pinch off the lines.” Any hand can work them.

  # The ambulance
  - pick:
      - in: [exit]
        reveals: [heart]
        see: Inside the ambulance, a **defibrillator** shows one dull amber lamp.
        detail: It is bolted in, and charges only from the engine, which needs its key. The surgeon has taped a note to it. “This kills all five grafts. {patient.first} could take the heart instead, and be well, and be him.”
      - in: [exit]
        reveals: [heart]
        see: Two **paddles** dangle on their leads from the back of the ambulance.
        detail: They are flat until the engine runs, and it cannot be hot-wired. In the dirt on the door the surgeon has drawn up two columns. “Shock it, {patient.first} loses kidney. Give it her, cured, but we lose {patient.first}.”
      - in: [exit]
        reveals: [heart]
        see: A **towel** has been spread on the ambulance’s step, beside a tube of jelly.
        detail: The built-in defibrillator lacks only the ignition key. On the towel is a consent form that the surgeon drew up, with two boxes. One says, “Stop heart, and all grafts.” The other says, “Heart to {patient.first}. Full recovery, as the donor.”

traces:
  - {in: [start], see: "Five **overnight bags** stand in a row, each labelled long ago.", detail: "They were kept packed by five front doors. {patient.first}’s has been repacked so often that the zip is mended with fuse wire."}
  - {in: [start], see: "A **rack of donor cards** stands under a poster of a sunrise.", detail: "A survivor’s own signature is on the top one. They all filled one in this afternoon, feeling grateful, with nothing else to do."}
  - {in: [start], see: "A **flask** and a half-done jigsaw mark where another family waited.", detail: "The Okells were carried out by the police at ten. His brother’s fingernail is still in the edge of the tray."}
  - {in: [passage], see: "A **smear** runs along one side at hip height, dead level.", detail: "Miss Varley’s kidney wanted to go through the wall, and settled for being dragged along it."}
  - {in: [passage], see: "Spilt **ice** has melted into a puddle, which shivers once a second.", detail: "The box was put down here for a moment. The rings in the water all travel one way, towards {vault}."}
  - {in: [passage], see: "A **bed** stands slewed across the way, with its brakes on.", detail: "The tyres have left black lines behind it. Mrs Tolley was tied in, and brought it with her."}
  - {in: [passage], see: "A **wall telephone** hangs by its cord, and a small voice is coming out.", detail: "It is the switchboard’s answering tape, from this evening. “All five patients are comfortable, and asking for each other.”"}
  - {in: [passage], see: "A hank of grey **hair** is caught in a hinge, with a curler in it.", detail: "Mrs Tolley set it last night, after the call, so as to look nice when she came round."}
  - {in: [sickroom], see: "A **monitor** is still tracing a heartbeat, though its leads lie on the floor.", detail: "It shows sixty to the minute. Clip it to a survivor and it shows two pulses, one slowly giving way to the other."}
  - {in: [sickroom], see: "A **bed rail** has been bent outward, and has a bandage knotted to it.", detail: "The loop is still tied, and has the skin of a wrist in it. Mr Okell slept right through."}
  - {in: [sickroom], see: "A **wedding speech** lies on a locker, in joiner’s pencil.", detail: "There are two versions. One is for {elder.formal} to give, and the other is for his brother to read out. Today he crossed through the second."}
  - {in: [sickroom, day-room], see: "A **holiday brochure** has been marked up with a proofreader’s signs.", detail: "It is {patient.first}’s. She has corrected the spelling, and ringed a place that is three days from the nearest dialysis machine."}
  - pick:
      - {in: [safe], see: "A **box of tissues** sits squarely before two chairs turned to each other.", detail: "This is where people are told. Four sets of bare footprints come as far as the door, and back away."}
      - {in: [safe], see: "A plastic **model of a torso** has been put back together and bound with tape.", detail: "It was used for explaining things to families. Sister could not stand the way its pieces kept turning up side by side."}
      - {in: [safe], see: "A **carrier bag** holds the clothes that {patient.first} means to go home in.", detail: "They still have the shop’s tickets on. She bought them four years ago, a size up, for when she got her appetite back."}
      - {in: [safe], see: "Four **consent forms** are laid out side by side under a paperweight.", detail: "The signatures were all different this morning. The ink has been creeping since, and they now slope the same way."}
  - {in: [office], see: "A **card index** is divided into WAITING, DONE and a part with no heading.", detail: "Ninety are waiting. The last part has eleven cards, each with a funeral’s order of service folded behind it."}
  - {in: [office], see: "A **bottle of sherry** stands unopened among five paper cups.", detail: "The label says, “From all of us, when they’re all safely round.” Somebody has started on the foil."}
  - {in: [records], see: "Five **case files** have been pushed together so hard that their pages interleave.", detail: "The clerk who did it had been splashed that afternoon. The new cover bears only the donor’s name."}
  - {in: [theatre], see: "A steel **dish** has crept to the very edge of a trolley.", detail: "It holds a trimming of artery, no longer than a match. Put it back in the middle, and it sets off again."}
  - {in: [theatre, sterilising], see: "The **swab count** on the wall has been done again and again.", detail: "Forty went in, and forty came out. At the fifth count they had become one swab, and the nurse stopped writing."}
  - {in: [exit], see: "A bedsheet has been painted with a large **H**, and left to dry.", detail: "The porters made it at teatime, when the helicopter was still good news. They all signed one corner."}
  - {in: [exit, casualty], see: "A **bucket and ladder** have been left by the wall, tagged as patient’s property.", detail: "They came in with {donor.first}. His round book is in the bucket, and shows that he never charged the widowed."}
  - {in: [chapel], see: "Six **candles** stand on a saucer, and have run into one.", detail: "Five families lit one each. The sixth was for the donor, and was {patient.first}’s idea. Its wick is the only one still burning."}
  - {in: [chapel], see: "The **book of prayers** is open at an entry in {patient.first}’s writing.", detail: "It is from last winter. “I caught myself hoping for ice on the roads. Whoever you are going to be, I am so sorry.”"}
  - {in: [linen, sluice], see: "A sack of theatre **linen** has put out fine white roots.", detail: "They have gone through the canvas and into a laundry worker’s glove. The glove is not empty.", tags: [gore]}
  - {in: [linen, store], see: "A **nurse’s tunic** has been stuffed out of sight, with one red speck on the cuff.", detail: "She scrubbed it until the cloth wore through. A note in the pocket asks someone to tell her mother that it was quick."}
  - {in: [pharmacy, blood-bank], see: "A row of **sample tubes** leans in its rack, every one the same way.", detail: "They hold the donor’s blood. It has climbed the glass on one side, and is pushing at the stoppers."}
  - {in: [origin], see: "A bag of **patient’s property** holds a vest, a watch and a wash leather.", detail: "There is also a Benway appointment card with fourteen stamps. One more, and he would have had the bonus."}
  - {in: [xray], see: "One **film** is still clipped to the light box, showing ribs.", detail: "It was taken at half past nine, of two patients who could not be got apart. There is no line where one stops."}
  - {in: [kitchen], see: "Five **trays** are laid with jelly and a spouted cup.", detail: "The cook has amended the order in a failing hand, from five to four, to three, to two."}
  - {in: [garden, covered-way], see: "A **flower bed** has been ploughed straight through, thorns and all.", detail: "Shreds of gown hang along the furrow. A path goes the same way, a yard to the left, but the liver took the shortest line."}
  - {in: [boiler-house, tunnel], see: "A **pressure gauge** flicks up and drops back, with a double beat.", detail: "The stoker shut every valve to make it stop. He has pencilled on the dial, “Not us.”"}
  - fork: culprit
    surgeon: {in: [office, theatre, store], see: "A pair of **surgical gloves** has been nailed to a board.", detail: "They are {surgeon.formal}’s, from noon. One fingertip has a small round pucker, where something took hold of it."}
    coordinator: {in: [office, store], see: "A **typewriter** has been pushed out of sight under a coat.", detail: "Its ribbon can be read against the light. The last word typed was CLEAR, after three false starts."}
    widow: {in: [office, hide], see: "A clerk’s **notepad** lists five names and addresses, with bus routes.", detail: "{widow.first} copied them from the files. She only meant to walk past their houses now and then."}
