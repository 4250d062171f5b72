rooms:
  corridor:
    openers:
      - The corridor is painted two shades of blue, and smells of wet serge.
      - Boot heels have left black commas all along the floor of the corridor.
      - Notices cover the corridor walls several deep, and lift a little as you pass.
    dressing:
      - see: The **missing posters** have overflowed their board and carry on along the wall.
        detail: The early ones use holiday snaps. The last dozen use staff identity photographs, and were put up by someone who appears in the last.
      - see: A line of **riot shields** lies flat across the floor, still overlapping.
        detail: The line went over backwards all together. The arm straps have been pulled out to twice their length.
        mark: barricade
    caches:
      - holds: [paper, small, large]
        see: A **tunic** hangs on the fire alarm, with its numbers unpicked.
        detail: The owner did not want to be taken for police. The numbers are in one pocket, and the other holds {find}.
      - holds: [paper, small, large]
        see: A **cardboard box** of somebody’s desk things has been dropped on its side.
        detail: There is a cactus, and a retirement card that everyone has signed “Take me with you.” Underneath is {find}.
      - holds: [paper, small, large]
        see: A **traffic cone** stands in the middle of the floor, taped down.
        detail: It covers a hole the size of a saucer, with tooth marks round the rim. Stuffed up the cone is {find}.
      - holds: [paper, small]
        see: A row of **pigeonholes** has the same brown envelope in every slot.
        detail: Each cancels all leave, and asks for the name of the officer’s dentist. The last slot also has {find}.

  gallery:
    openers:
      - The gallery has a brass rail, worn thin by people leaning over to look.
      - Every whisper in the building seems to rise and collect along the gallery.
      - The boards of the gallery tilt very slightly towards the drop.
    dressing:
      - see: "**Portraits** of former chiefs hang in a row, each with tape over its mouth."
        detail: The tape is the kind used to seal exhibits. Every strip is signed and dated, and the oldest has been chewed through.
      - see: "**Spent cartridges** lie thick along the foot of the rail."
        detail: Several people fired downwards from here for a long time. The last few shots went into the ceiling, directly overhead.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: A **fire hose** has been tied to the rail and hauled back up.
        detail: The end is knotted into a seat, and the seat is wet. Caught in the coils is {find}.
      - holds: [paper, small, large]
        see: A glass **trophy case** has been emptied of everything heavy enough to throw.
        detail: The tug-of-war cup remains, because someone has been sick in it. Behind its plinth is {find}.
      - holds: [paper, small, large]
        see: A **sleeping bag** lies against the balusters, with binoculars on the pillow.
        detail: The watcher logged everyone who came in, and underlined those who cast a short shadow. Down at the foot is {find}.
      - holds: [paper, small]
        see: "**Handcuffs** hang from the rail, with a glove in the other bracelet."
        detail: The cuff is closed to its last notch. The glove is empty of its owner, and holds only {find}.

  cell-passage:
    openers:
      - The cell passage is glazed brick, and smells of feet and disinfectant.
      - A yellow line runs down the cell passage, with KEEP BEHIND stencilled on both sides.
      - Every corner in the cell passage has been rounded off, and rubbed shiny.
    dressing:
      - see: Pairs of **shoes** stand along the wall, with their laces drawn out.
        detail: There are six pairs of prisoners’ shoes and, at the end, four pairs of police boots. The laces have been plaited together.
      - see: Two black **heel marks** run along the floor and up the wall.
        detail: Somebody was dragged, resisting. The marks keep the same distance apart right across the ceiling.
        mark: trail
    caches:
      - holds: [paper, small, large]
        see: A stack of **meal trays** has been left with a broom beside it.
        detail: The jailer had taken to pushing them the last stretch. The broom is bitten short. Between two trays is {find}.
      - holds: [paper, small, large]
        see: A blue **plastic mattress** leans on the wall, slit and bulging.
        detail: It is guaranteed proof against tearing, and was opened with a fingernail. Pushed into the foam is {find}.
      - holds: [paper, small, large]
        see: A **mop bucket** has been covered with a blanket and labelled DO NOT EMPTY.
        detail: An exhibit number is tied to the handle, with a prisoner’s name. Beside it, under the blanket, is {find}.
      - holds: [paper, small]
        see: A **check sheet** on a nail has been initialled every quarter of an hour.
        detail: It says “asleep” eleven times, then “standing”, “standing”, “closer” and “asleep”, in different writing. Behind it hangs {find}.

  lower-passage:
    openers:
      - The lower passage is whitewashed stone, a good deal older than the building on top.
      - A tidemark runs along the lower passage, at about the height of your chin.
      - The lower passage smells of river mud and burnt powder.
    dressing:
      - see: Iron **ring bolts** are set along the wall, under many coats of paint.
        detail: They date from the old lock-up. The paint on the last one has been freshly cracked, and the ring is still swinging.
      - see: Black **water** has come up between the flagstones, and lies perfectly still.
        detail: It is a finger deep. A police whistle lies in the middle, letting out one small bubble after another.
        mark: water
    caches:
      - holds: [paper, small, large]
        see: A **civil defence chest** has been dragged out and broken open.
        detail: The gas masks have been taken and the biscuits tried. Under a leaflet on burying the dead is {find}.
      - holds: [paper, small, large]
        see: A **first-aid dummy** sits against the wall, in handcuffs and leg irons.
        detail: Somebody has emptied a revolver into it, and then covered its face. The chest plate lifts off to show {find}.
      - holds: [paper, small, large]
        see: A heap of seized **road signs** has been built into a lean-to.
        detail: They all face outwards, and all say STOP or NO ENTRY. Inside are a candle end and {find}.
        mark: barricade
      - holds: [paper, small]
        see: "The **fuse box** has a note on it: “If they go, let them go.”"
        detail: Each blown fuse has been replaced with something thicker, ending with a handcuff key. On top of the box is {find}.

  front-hall:
    openers:
      - The front hall rises two storeys, and makes your footsteps sound like an arrest.
      - A blue lamp hangs high in the front hall, and turns everyone’s lips black.
      - The town’s motto is set into the floor of the front hall, scuffed past reading.
    dressing:
      - see: A queue of **belongings** crosses the floor, each item keeping somebody’s place.
        detail: There are bags, hats and a pushchair, thirty in all. Each has a form on top, reporting somebody who has come home.
        mark: debris
      - see: The marble **roll of honour** has had nine names added in marker pen.
        detail: They are in alphabetical order, and well spaced, so the writer knew them all before starting. The last is the writer’s.
    caches:
      - holds: [paper, small, large]
        see: The **counter** has a bell, and a sign saying RING ONCE AND WAIT.
        detail: The bell has been hammered flat. Behind the counter are a stool, a pair of boots with the socks in, and {find}.
      - holds: [paper, small, large]
        see: A **bench** has been split down its length by something handcuffed to it.
        detail: The cuff is still on the arm rest, and still locked. In the gap between the slats is {find}.
      - holds: [paper, small, large]
        see: An **amnesty bin** invites the public to hand in knives, no questions asked.
        detail: It has been tipped up and the knives handed out again, against signatures. All that is left is {find}.
      - holds: [paper, small]
        see: The **occurrence book** has been thrown from a height, and lies face down.
        detail: Tonight begins with a lost cat. By eleven the sergeant is writing only house numbers. Under the book is {find}.

  yard:
    openers:
      - Broken glass tops the walls of the yard, and rags flutter on the inner side.
      - The yard is cobbled under its tarmac, and oil shines in every dip.
      - A floodlight in the yard clicks on for something, and off again before you see.
    dressing:
      - see: Chalk **outlines** cover the ground, and carry on up the side of a car.
        detail: They overlap. All are of the same person, and followed in order they show him getting up.
      - see: A **constable** lies at the foot of the wall, with his coat over the top.
        detail: He had got across safely. The cuts on his hands show that he then climbed back in, faster.
        mark: body
        tags: [corpses]
    caches:
      - holds: [paper, small, large]
        see: A **patrol car** stands with its light turning and its windows steamed up.
        detail: It is empty. The mesh behind the front seats has been pushed through like pastry. In the footwell is {find}.
      - holds: [paper, small, large]
        see: A **dustbin** is smouldering, with a rake leaning against it.
        detail: Someone has been burning officers’ notebooks, all for the same date. Set aside on the lid, for later, is {find}.
        mark: fire
      - holds: [paper, small, large]
        see: A **tarpaulin** is weighted at the corners, over something the size of a pony.
        detail: It is only stolen bicycles, though they have been wrung together like a cloth. Hanging from one pedal is {find}.
      - holds: [paper, small]
        see: A **helmet** sits upside down under a gutter, full of rain.
        detail: Its chinstrap is still fastened. Wedged in the lining, in a sandwich bag that has kept it dry, is {find}.

  garage:
    openers:
      - The garage smells of cold oil, and a chain hoist sways a little overhead.
      - Sawdust has been thrown down all over the garage, and has not been enough.
      - Dented doors with the town’s badge on them are stacked around the garage.
    dressing:
      - see: A mechanic’s **legs** stick out from under the car, ankles crossed.
        detail: They come out easily on their wheeled board. His watch, further under, is lying by itself.
        mark: body
        tags: [gore]
      - see: A crushed **radiator grille** is tagged “Struck pedestrian. Pedestrian left scene.”
        detail: The dent is as deep as a bath. On either side are four neat holes, where it was taken hold of.
    caches:
      - holds: [paper, small, large]
        see: The boot of the **car** has been roped shut and then welded.
        detail: The welder gave up with one corner to go. A thin arm can reach in, past something like wet carpet, to {find}.
      - holds: [paper, small, large]
        see: On the **workbench**, truncheons are being fitted with roofing nails.
        detail: It was a production line, with a pattern to copy. The pattern is rusty and years old. Behind the vice is {find}.
      - holds: [paper, small, large]
        see: A stack of **tyres** has a coat spread over the top.
        detail: Somebody small stood inside for long enough to finish a packet of cough sweets. At the bottom is {find}.
      - holds: [paper, small]
        see: A **job sheet** complains of a knocking noise in all five cars.
        detail: The mechanic has added “Also with engine off. Also in my kitchen.” Clipped under it is {find}.

  kennels:
    openers:
      - The kennel block smells of wet straw and tripe, and nothing in it barks.
      - Hair has drifted into every corner of the kennel block, more than moulting would explain.
      - The concrete of the kennel block is scored with claw marks, all leading one way.
    dressing:
      - see: A padded **training sleeve** lies on the floor, bitten nearly in half.
        detail: The dogs’ marks are all over it, in neat narrow rows. The bite that went through is short and round.
        mark: blood
      - see: Six **leads** hang on named hooks, each with its collar still buckled.
        detail: The collars are too small to have slipped over a head. The handler has given each a black ribbon.
        tags: [animals]
    caches:
      - holds: [paper, small, large]
        see: One **cage** has been padlocked from the inside, and has a cushion in it.
        detail: The handler spent a night here, and left by the gap at the bottom. An arm through the bars reaches {find}.
      - holds: [paper, small, large]
        see: A sack of **dog biscuit** has been opened tidily, with a spoon in it.
        detail: There is a napkin too, and a salt cellar. Digging down past the spoon turns up {find}.
      - holds: [paper, small, large]
        see: A heap of **straw** has been scraped together to bury something.
        detail: The dogs gathered every cap and glove of one particular officer, and covered them up. Among them is {find}.
      - holds: [paper, small]
        see: A **scent jar** stands on the floor, with a scrap of cloth inside.
        detail: The label says “All dogs refuse. Major lay down and cried.” Under the jar is {find}.

  squad-room:
    openers:
      - Every telephone in the squad room is off its hook, and laid in a drawer.
      - Smoke has yellowed the squad room, and paper has buried most of it.
      - The chairs in the squad room are all pushed back the same distance.
    dressing:
      - see: The **case board** is webbed with red wool, all running to one pin.
        detail: The pin is in this building. Somebody has moved it several times, by very small amounts, and noted the hour.
      - see: A **detective** sits face down in a sandwich, with his jacket on his chair.
        detail: He is cold. Colleagues have gone on putting files in his tray, and one has left a note asking for his stapler back.
        mark: body
        tags: [corpses]
    caches:
      - holds: [paper, small, large]
        see: One **desk** has been taped off as a crime scene by its owner.
        detail: She dusted her own mug, and found a second set of prints exactly inside hers. The drawer holds {find}.
      - holds: [paper, small, large]
        see: A **filing cabinet** lies on its face, with two typewriters piled on top.
        detail: Nothing moves when they are lifted off. Righted, which is loud unless two people do it, it lets out {find}.
        mark: barricade
      - holds: [paper, small, large]
        see: A **raincoat** on the hat stand is still dripping into a wastebasket.
        detail: The basket is nearly full, and has duckweed in it. The coat’s inside pocket sags with {find}.
      - holds: [paper, small]
        see: A **birthday cake** has been cut into twelve, and one slice eaten.
        detail: The knife has been bagged and labelled. The card is signed by thirteen people. Under the cake board is {find}.

  charge-room:
    openers:
      - Everything in the charge room is bolted down, and some of the bolts have lifted.
      - The charge room smells of ink, sweat and other people’s beer.
      - A notice in the charge room lists your rights, and most have been crossed out.
    dressing:
      - see: The **height chart** on the wall has been extended with a ruler and pencil.
        detail: Three marks have the same name beside them, at nine, ten and eleven o’clock. Someone stood on a chair for the third.
      - see: Inky **handprints** lead from the fingerprint pad across the floor.
        detail: They are evenly spaced, like footsteps, and beautifully clear. There are no whorls on them at all.
        mark: trail
    caches:
      - holds: [paper, small, large]
        see: The high **counter** has been gripped so hard that its edge has come away.
        detail: The sergeant’s sheet gives the prisoner’s reply to the charge as “Thank you.” On the shelf behind is {find}.
      - holds: [paper, small, large]
        see: A **property bag** has been sealed, signed and thrown into a corner.
        detail: The list on it says belt, comb, loose change and “second tongue”. It has a hole in it, and holds only {find}.
      - holds: [paper, small, large]
        see: A grey **blanket** on the bench keeps the shape of a head and shoulders.
        detail: It was put over someone to get them past the crowd, and has set hard. On the seat beneath is {find}.
      - holds: [paper, small]
        see: Tonight’s **mugshots** have been pegged up in pairs, full face and profile.
        detail: In every profile, the eye is still looking at the camera. The last peg holds {find}.

  cells:
    openers:
      - Steel and cream paint line the cell block, and every sound arrives with a clang.
      - The toilets in the cell block flush by themselves, one after another.
      - The cell block is hot and airless, and the bars are wet to the touch.
    dressing:
      - see: In one cell the **bars** have been bowed inwards, quite gently.
        detail: The prisoner is still there, pressed into the far corner under his mattress. He has been dead for hours, without a mark.
        mark: body
        tags: [corpses]
      - see: A **slate** gives each prisoner’s name and offence, and one just says FOUND HERE.
        detail: That cell was empty and locked at the start of the shift. The jailer has ordered it a breakfast.
    caches:
      - holds: [paper, small, large]
        see: One **cell** has been furnished with an office chair, a kettle and a family photograph.
        detail: An inspector moved in, and threw the key out through the bars. The hinges have been removed. Under the bunk is {find}.
      - holds: [paper, small, large]
        see: A **line** of blanket threads runs from cell to cell, with a sock on it.
        detail: The prisoners used it to pass things along, away from one end. Hauling it in brings the sock and {find}.
      - holds: [paper, small, large]
        see: A **paper suit** lies flat on a bunk, zipped to the chin.
        detail: Its hood is tied tight, and there is a fine grey ash in the feet. Beneath it is {find}.
      - holds: [paper, small]
        see: A set of **chessmen** made of chewed bread stands in the middle of a game.
        detail: One side has been playing from under the floor drain, where its captures are lined up. Under the board is {find}.

  holding-tank:
    openers:
      - The holding tank is built to be hosed out, and is overdue.
      - Names are scratched over every inch of the holding tank, including the ceiling.
      - The holding tank is painted a calming pink, which has been picked off in sheets.
    dressing:
      - see: A clean **circle** on the floor is surrounded by hundreds of scuffs.
        detail: Twenty people were in here, and they all kept to the walls. Whoever had the middle left two small damp footprints.
      - see: A **bloodstain** on the wall has been given a hat and a speech bubble.
        detail: The artist worked with a burnt match. The bubble says “I only came in to report it.”
        mark: blood
    caches:
      - holds: [paper, small, large]
        see: Under one **bench**, a loose tile has been stuck back with toothpaste.
        detail: Regulars have used the hole for years. It holds a dog-end, a note saying “Dennis, don’t sleep”, and {find}.
      - holds: [paper, small, large]
        see: The steel **toilet** has been stuffed with jackets and stamped down.
        detail: They were trying to keep something from coming up. The lowest jacket is in ribbons. The top one wraps {find}.
      - holds: [paper, small, large]
        see: A **bridegroom’s coat** lies rolled for a pillow, with the carnation still in.
        detail: A joke ball and chain is beside it, and its plastic shackle has been gnawed through. Inside the coat is {find}.
      - holds: [paper, small]
        see: A **paper cup** holds a bundle of broom straws, one of them short.
        detail: They have been drawn many times, and are soft with handling. A list of losers is rolled round {find}.

  firing-range:
    openers:
      - The firing range swallows your voice, and leaves a taste of lead.
      - Extractor fans drag a steady wind down the firing range, towards the targets.
      - Brass rolls underfoot in the firing range, and the far end is hard to make out.
    dressing:
      - see: The **bullet holes** are tightly grouped, in the wall behind the firing line.
        detail: Six people turned round together. The group is about the size of a door, with a clean shape left in the middle.
      - see: The **sand trap** has been dug into, and sand flung across the floor.
        detail: The burrow goes back further than the wall should allow. Flattened bullets are arranged round its mouth, by size.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: One **target** has been dressed in a real shirt and tie.
        detail: The scoring rings have been redrawn round the knees and the jaw. Pinned inside the shirt is {find}.
      - holds: [paper, small, large]
        see: "**Ear defenders** lie along the bench, each pair packed with extra cotton wool."
        detail: The range log shows nobody firing. They came down here to sit and not hear. Under the last pair is {find}.
      - holds: [paper, small, large]
        see: One **sandbag** is tied with a bootlace, and is the wrong shape.
        detail: "The instructor has been putting things by, with a note: “For when they stop listening to me.” Inside is {find}."
      - holds: [paper, small]
        see: A **pulley wire** twitches, and a scorecard comes sliding towards you.
        detail: It has no holes in it. Someone at the far end has written MISSED, and clipped on {find}.

  interview:
    openers:
      - The interview room is lined with pegboard, and someone has plugged every hole.
      - The interview room is kept a little too cold, and smells of fright.
      - One chair in the interview room has had its front legs shortened.
    dressing:
      - see: A **tape recorder** is still turning, with the end of its tape flapping.
        detail: Played back, it has a detective asking questions. After ten minutes the other voice is asking them, and he is answering, in tears.
      - see: A **solicitor’s spectacles** lie in a splash of blood, neatly folded.
        detail: Her pad is underneath. She has written “Say nothing”, then “Please say nothing”, and turned it to face her client.
        mark: blood
    caches:
      - holds: [paper, small, large]
        see: The **table** has four deep grooves running towards the suspect’s side.
        detail: They start from the detective’s side. Fixed underneath with a great deal of chewing gum is {find}.
      - holds: [paper, small, large]
        see: A **paper sack** has been brought in, to be shown to somebody.
        detail: It holds a pair of muddy pyjamas. The suspect’s identical pair is folded beside it, with the same mud, on top of {find}.
      - holds: [paper, small, large]
        see: A **briefcase** stands by the wall, with a cup of tea on it.
        detail: The tea has a skin. The case holds a change of shirt, a ticket for the last train and {find}.
      - holds: [paper, small]
        see: A **confession** runs to sixty pages, each one signed at the foot.
        detail: It admits to things all over town, with times. The last four have not come round yet. Under it is {find}.

  observation:
    openers:
      - The viewing room is painted black, and smells of held breath and peppermints.
      - Carpet covers even the walls of the viewing room, and your voice stops at your teeth.
      - A sign in the viewing room says THEY CANNOT SEE YOU, with a question mark added.
    dressing:
      - see: The **one-way glass** has a shutter down behind it, and a smear at head height.
        detail: The smear is a kiss. It is on the far side, exactly opposite the place where a witness is told to stand.
      - see: Numbered **cards** from an identity parade lie trampled on the floor.
        detail: There are eight. The witness’s form is among them. Asked which one she saw that night, she has put “All the same one.”
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: A witness’s **handbag** has been pushed far back under the seats.
        detail: Her shoes are with it, so that she could leave quietly. The bag holds a bus pass and {find}.
      - holds: [paper, small, large]
        see: A **camera** on a tripod has been hooded with a cardigan.
        detail: It has been turned to film the watchers. The lens is cracked from inside. Hung on the tripod is {find}.
      - holds: [paper, small, large]
        see: The **loudspeaker** has been pulled off the wall and smothered with a cushion.
        detail: Its wires are cut, and it is still breathing softly. The hole that it came from holds {find}.
      - holds: [paper, small]
        see: A box of **tissues** has been used up, and each one folded small.
        detail: They are spotted with blood in pairs, as if from both ears. At the bottom of the box is {find}.

  evidence:
    openers:
      - Everything in the evidence store has a label, and once ruined somebody’s life.
      - The evidence store smells of dried leaves, petrol and old clothes.
      - Brown paper parcels fill the evidence store, and crackle faintly as the air changes.
    dressing:
      - see: A whole **front door** leans here, tagged, with its chain still on.
        detail: The scratches are on the inside, and so is the letter flap’s dried blood. The knocker lifts slightly when nobody is looking.
      - see: Sealed **bags** lie all over the floor, each split along one seam.
        detail: They are from different cases, years apart. All held hair, according to the labels, and a thin trail of it leads under the shelves.
        mark: trail
    caches:
      - holds: [paper, small, large]
        see: The **safe** is open, and its banknotes have been left in plain view.
        detail: They have been used to soak something up. Behind the sodden bundles, on the one dry shelf, is {find}.
      - holds: [paper, small, large]
        see: One **shelf** is given to a single case, with the same spade entered nine times.
        detail: There are nine spades. Each was seized from the same garden, a week apart. Behind them is {find}.
      - holds: [paper, small, large]
        see: A **trunk** has been sealed with tape by five successive storekeepers.
        detail: Each has written “Checked, still there.” The seals are unbroken, and there is nothing inside except {find}.
      - holds: [paper, small]
        see: A rack of **empty envelopes** has been labelled in advance.
        detail: The descriptions match what you are wearing, down to a missing button. One is already sealed, on {find}.

  armoury:
    openers:
      - The armoury smells of gun oil, and is the tidiest place you have seen tonight.
      - Steel plate lines the armoury, and your pulse comes back off it.
      - Painted silhouettes show where everything in the armoury ought to be.
    dressing:
      - see: The **issue book** has been signed by the cleaner, the cook and two prisoners.
        detail: The reason for issue is given once, and then dittoed for three pages. It is “Personal use.”
      - see: A returned **shotgun** lies on the floor, its barrel peeled like a banana.
        detail: "It is past mending. The tag is properly filled in: “Placed muzzle in subject’s mouth. Subject closed mouth.”"
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: One **rack** is still chained, with only broom handles in it.
        detail: They have been painted black, to pass a glance at inspection. Hidden behind them by the same hand is {find}.
      - holds: [paper, small, large]
        see: A **flak vest** has been laid out with its plates removed.
        detail: Hymn books have been slid in instead. One has stopped something, at about hymn four hundred. Under the vest is {find}.
      - holds: [paper, small, large]
        see: An **ammunition tin** is full of bullets pulled from their cases.
        detail: Someone has been refilling the noses with salt, soap and wedding ring, and keeping score. Beneath the failures is {find}.
      - holds: [paper, small]
        see: The **clearing bucket** has a single hole in its sand, still smoking slightly.
        detail: An officer’s warrant card has been stood beside the hole like a headstone. Buried just behind it is {find}.

  chiefs-office:
    openers:
      - The chief’s office has the only carpet worth the name, and it squelches.
      - Oak panels darken the chief’s office, hung with photographs of handshakes.
      - A cigar has burned itself out in the chief’s office, and the smoke still hangs.
    dressing:
      - see: A **dress uniform** is laid out on the floor, with gloves and medals.
        detail: It is arranged as if for lying in state. The left sleeve has been slit, and let out with a wide strip of curtain.
      - see: A stuffed **pike** has been taken from its smashed case and shot.
        detail: It was shot twice, at close range, and then turned to face the wall. Its glass eyes are in the ashtray.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: The **desk** has three speeches on it, for three different numbers of dead.
        detail: All praise the calm of the public. The highest has been rehearsed, with pauses marked. The top drawer holds {find}.
      - holds: [paper, small, large]
        see: The law reports in the **bookcase** are only spines, glued to a flap.
        detail: Behind are eleven empty bottles and a full one, labelled with the days of this week, and {find}.
      - holds: [paper, small, large]
        see: A **golf bag** has been packed with tinned food and a road atlas.
        detail: He meant to walk out as though it were any other afternoon. Down among the clubs is {find}.
      - holds: [paper, small]
        see: A red **telephone** has been put in the wastebasket, with a cushion on top.
        detail: The line is open. Somebody at the other end is patiently turning pages. Under the telephone is {find}.

  radio-room:
    openers:
      - The radio room is warm from its equipment, and the door shuts like a safe’s.
      - A soft hiss fills the radio room, and after a moment it is almost restful.
      - The radio room smells of hot dust and instant soup.
    dressing:
      - see: A **town map** has a magnet for each patrol car, all in one street.
        detail: They were sent one at a time, each to find the last. The operator has pushed her own earring in among them.
      - see: A **headset** lies on the floor, asking quietly for a time check.
        detail: It is an officer on foot, who says that he has been walking towards the station lamp for six hours. He cannot hear replies.
    caches:
      - holds: [paper, small, large]
        see: The **transmitter** has its key held down with a rubber band.
        detail: A music box has been left playing to every car in town, and has run down. Behind the set is {find}.
      - holds: [paper, small, large]
        see: A **carton** of message slips has been labelled HOAXES, and the label crossed out.
        detail: There are some three hundred, all timed within one hour. Under them, with the operator’s shoes, is {find}.
      - holds: [paper, small, large]
        see: A **knitting bag** hangs from the operator’s chair, with one sleeve finished.
        detail: She knitted while she listened, and the dropped stitches show when the calls came. Beneath the wool is {find}.
      - holds: [paper, small]
        see: The **code card** has a new number added at the foot, in lipstick.
        detail: Its meaning is given as “Officer returning. Do not admit.” Slid behind the card is {find}.

  surgeons-room:
    openers:
      - The police surgeon’s room is small and clean, and bolts from the inside.
      - The police surgeon’s room smells of surgical spirit and a decent soap.
      - Someone has put a pot of geraniums in the police surgeon’s room, and watered it.
    dressing:
      - see: A **body diagram** has been used to record one prisoner’s bruises.
        detail: The surgeon has drawn arrows to show which way they were travelling. She has certified him fit to be detained, and underlined “detained”.
      - see: A **white line** is painted on the floor, for drivers to walk.
        detail: One set of muddy prints follows it perfectly, heel to toe. There are three feet in the set.
        mark: trail
    caches:
      - holds: [paper, small, large]
        see: The paper sheet on the **couch** has been pulled out by the yard.
        detail: The surgeon wrote her will on it, and a list of who owes her for call-outs. Under the head rest is {find}.
      - holds: [paper, small, large]
        see: A black **doctor’s bag** has been left open, with its stethoscope knotted.
        detail: A label on the stethoscope says “Faulty. Hears two.” The drugs have gone, and in their place is {find}.
      - holds: [paper, small, large]
        see: The **cabinet** is full of breath-test tubes, all turned an unlisted colour.
        detail: The names on them are the whole of the late shift. Pushed in behind the rack is {find}.
      - holds: [paper, small]
        see: A **towel** has been hung over the mirror above the sink.
        detail: On the glass beneath, the surgeon has traced round her own face twice, and the outlines differ. Out of the towel drops {find}.

  locker-room:
    openers:
      - The locker room smells of boot polish, liniment and damp towels.
      - Steam hangs under the ceiling of the locker room, though the pipes are cold.
      - Ordinary clothes hang all round the locker room, waiting for the shift to end.
    dressing:
      - see: A **mirror** is lettered THIS IS HOW THE PUBLIC SEES YOU.
        detail: It has been broken with a forehead, several times, working from left to right. The pieces have been swept into a tidy heap.
        mark: debris
      - see: A row of **wedding rings** has been threaded on a bootlace and hung up.
        detail: There are seven, each with a luggage label giving an address. A note asks whoever finds them to go in person.
    caches:
      - holds: [paper, small, large]
        see: One **locker** has had its vents taped over, from the inside.
        detail: It is unlatched. Someone stood in it long enough to scratch a calendar. On the top shelf is {find}.
      - holds: [paper, small, large]
        see: A **kit bag** is soaking through at the bottom, into a pink puddle.
        detail: The uniform in it has been washed in a hurry, and is not the owner’s size. Rolled in the trousers is {find}.
        mark: blood
      - holds: [paper, small, large]
        see: A pair of **parade boots** has been polished right through the leather.
        detail: The cloth is worn out too, and the tin is empty. Standing in the left boot is {find}.
      - holds: [paper, small]
        see: A child’s **drawing** is taped up, of Daddy at work.
        detail: A second, taller Daddy has been added since, with the same crayon, in adult strokes. Behind the paper is {find}.

  canteen:
    openers:
      - The canteen smells of fried bread, and its urn is muttering itself dry.
      - A dozen breakfasts have been left in the canteen, each with the egg unbroken.
      - The canteen’s lino is sticky with sugar, and crunches as you cross.
    dressing:
      - see: The **dartboard** has been used to decide something, with names on the numbers.
        detail: One dart is in. The name beside it is a cadet’s, and it has been moved there from another number.
      - see: A heap of **chairs** fills one corner, lashed together with apron strings.
        detail: It was built from within, and is still whole. Inside is a hairnet, with the pins in it.
        mark: barricade
    caches:
      - holds: [paper, small, large]
        see: The **vending machine** has been emptied of everything with meat in it.
        detail: The glass is whole, and the right money has been left on top. Lying in the delivery tray is {find}.
      - holds: [paper, small, large]
        see: One **table** has a game of cards on it, and five hands face down.
        detail: The stakes went from matches to coins to single cartridges, which the winner took. Taped under his place is {find}.
      - holds: [paper, small, large]
        see: A **bread crate** has been packed with sandwiches for a search party.
        detail: Forty packets went out and forty have come back, opened and refilled with leaves. At the bottom is {find}.
      - holds: [paper, small]
        see: The **tea fund tin** has a list of who has not paid.
        detail: The names have been struck off through the night, each marked “let off”. Among the coins is {find}.

  briefing-room:
    openers:
      - The seats in the briefing room face the front, each with a cap on it.
      - Chalk dust and several kinds of aftershave hang in the briefing room.
      - A projector fan whirs in the briefing room, throwing a blank square at nothing.
    dressing:
      - see: An **artist’s impression** has been handed out, one to each place.
        detail: The artist has rubbed through the paper trying to get the mouth right. Every officer has turned their copy face down.
      - see: Someone has been sick in the back row, and **footprints** lead through it.
        detail: They go to the front at a steady pace, and stop where the speaker stands. The speaker’s prints go backwards.
        mark: trail
    caches:
      - holds: [paper, small, large]
        see: The **blackboard** shows a plan of attack, rubbed out and redrawn with fewer crosses.
        detail: The fifth version has two crosses and an arrow pointing away. On the ledge, behind the duster, is {find}.
      - holds: [paper, small, large]
        see: The **lectern** has the sergeant’s notes on it, and his thumbprints in the wood.
        detail: Item one is overtime. Item two is “If you see me outside, I am in here.” The shelf beneath holds {find}.
      - holds: [paper, small, large]
        see: A **crate** of new whistles has been opened for issue.
        detail: The memo says to blow once a minute, so that the others will know when you stop. Under the packing is {find}.
      - holds: [paper, small]
        see: The **roll** has been called, and has more ticks than names.
        detail: The extra ticks are at the bottom, beside blank lines. The sergeant has written “Who said that?” Folded inside is {find}.

  records:
    openers:
      - The records office is all narrow gangways, and smells of rubber bands.
      - Half the town is on file in the records office, and the floor sags with it.
      - Carbon paper has blown about the records office, and clings to your ankles.
    dressing:
      - see: "**Fingerprint cards** have been laid over the floor in order of date."
        detail: They belong to forty different people. Taken in order, the prints grow steadily more alike, and the last six are the same.
        mark: debris
      - see: A **mugshot album** has had one face cut out of every page.
        detail: It stood in the background, where there should only be wall. The cuttings are in an envelope, and all seem pleased.
    caches:
      - holds: [paper, small, large]
        see: The **cabinet** for unsolved cases is empty, and has been dusted.
        detail: Every file was closed yesterday, on the word of a single caller. The bottom drawer rattles with {find}.
      - holds: [paper, small, large]
        see: Behind one **shelf**, a gap has been lined with files like a nest.
        detail: The clerk chose the thickest, and chewed the corners to make them soft. In the middle is {find}.
      - holds: [paper, small, large]
        see: A **transfer box** is addressed to headquarters, and marked RETURNED, NO SUCH STATION.
        detail: It has come back three times. Under the station’s own monthly reports, unread, lies {find}.
      - holds: [paper, small]
        see: The **rotary index** is turning slowly, and stops as you look.
        detail: The open card is for somebody who lived at your address before you. It says “See next occupant.” Behind it is {find}.

  lost-property:
    openers:
      - Umbrellas hang from the ceiling of the lost property room like roosting bats.
      - The lost property room smells of many different houses at once.
      - Several watches are ticking in the lost property room, and none agrees.
    dressing:
      - see: A tray of **door keys** has spilled, every one handed in this week.
        detail: There are over two hundred. The finder in each case was the owner, who said that they would not be needing it.
        mark: debris
      - see: A funeral **urn** has been found on the same bus eleven times.
        detail: It has eleven tickets tied to it. The stop where it is noticed is nearer the station each time, and it is getting heavier.
    caches:
      - holds: [paper, small, large]
        see: A **pram** is parked against the shelves, with its hood up.
        detail: The ticket says “Found on the bypass, moving.” The blankets are tucked in firmly around {find}.
      - holds: [paper, small, large]
        see: A **tuba case** has air holes punched in it, from within.
        detail: The tuba is elsewhere. The plush lining is worn bald at the knees and elbows, and in the bell end is {find}.
      - holds: [paper, small, large]
        see: A **fur coat** has slid off its hanger and some way across the floor.
        detail: Its ticket has been renewed every month by a different clerk, each adding “keep locked”. One sleeve is knotted round {find}.
      - holds: [paper, small]
        see: A **shoebox** of wallets has one on top that looks very like yours.
        detail: It is yours, though older and stained by water. Yours is also in your pocket. Under it is {find}.

  laboratory:
    openers:
      - Silver powder coats the forensics room, and shows up handprints on everything.
      - The forensics room smells of glue fumes and photographic fixer.
      - A violet lamp burns in the forensics room, and your clothes come up in spots.
    dressing:
      - see: Five **plaster footprints** are drying in a row, from one flower bed.
        detail: They were made by one person, crossing it once. The first is of a slipper, and the fifth needed two buckets of plaster.
      - see: A paper-lined **corner** has been spattered with blood, as an experiment.
        detail: The technician tried a hammer, a spade and a bottle to match a pattern. The one that matched is labelled “sneeze”.
        mark: blood
    caches:
      - holds: [paper, small, large]
        see: "**Photographs** of a bedroom hang dripping above the bench, in order."
        detail: Nobody is in them, and the wardrobe is a little further open in each. Behind the developing tray is {find}.
      - holds: [paper, small, large]
        see: The **fridge** has a sample jar in it, held down with a brick.
        detail: The jar is labelled “From under victim’s nails”, and has been moved to a larger size twice. Beside it is {find}.
      - holds: [paper, small, large]
        see: A **clay head** is being built up on a skull, with pegs for depth.
        detail: The modeller stopped on recognising it, and has left her own identity card propped alongside. Under the damp cloth is {find}.
      - holds: [paper, small]
        see: The **microscope** has been left with its eyepieces taped over.
        detail: The slide holds one hair. The notes say “Not human”, then “Human”, then “Not yet.” Beneath the stand is {find}.

  old-cell:
    openers:
      - Cell Nought is on no plan, and its walls are padded with rotten canvas.
      - Cell Nought has a drain, a hook and no light switch.
      - The bricks of Cell Nought are worn smooth in a band, at shoulder height.
    dressing:
      - see: A **tally** covers one wall, in fives, and changes hands several times.
        detail: It comes to thirty-one years. The last few strokes are in the blue ballpoint that the station buys by the box.
      - see: A **man** in a suit long out of fashion sits dried against the wall.
        detail: His pocket holds a slip, asking him to wait here for a few minutes. He has kept it very clean.
        mark: body
        tags: [corpses]
    caches:
      - holds: [paper, small, large]
        see: The **cot** has been made up with fresh sheets, and turned down.
        detail: Somebody on the staff has been doing this weekly, to judge by the laundry marks. Under the pillow is {find}.
      - holds: [paper, small, large]
        see: A pile of **telephone directories** has been beaten soft in the middle.
        detail: There is one for each year, going back decades. The newest is still in its wrapper, on top of {find}.
      - holds: [paper, small, large]
        see: The **slop bucket** is upside down, and has been used as a step.
        detail: It stands below an air brick, where the mortar has been licked away. Underneath the bucket is {find}.
      - holds: [paper, small]
        see: A private **charge book** hangs on a string, with only first names in it.
        detail: There is a column for time in, and none has been ruled for time out. Inside the back cover is {find}.

hazards:
  - rooms: [cells, cell-passage, holding-tank]
    see: A powered **barred gate** slams along its track, opens, and slams again.
    detail: It keeps no rhythm. Darting through is a test of {skill.athletics}, and failure does {hurt.heavy}. Jamming the track with something solid is slow, and stops it for good.
  - rooms: [armoury, evidence, firing-range]
    see: A **shotgun** is clamped at knee height, with fishing line on its trigger.
    detail: The first to walk in must pass a test of {skill.search} or set it off, which is loud and does {hurt.heavy}. Anyone who looks first can step over the line. It held one shell.
  - rooms: [gallery]
    see: A length of **rail** has been unbolted and stood back in place.
    detail: Anyone who leans, runs or fights beside it must pass a test of {skill.climb}, or go over and take {hurt.heavy}. Keeping a hand on the wall is safe.
  - rooms: [yard, garage]
    see: A **spike strip** lies half hidden in a slick of spilled petrol.
    detail: Anyone who runs must pass a test of {skill.athletics} or take {hurt.light}. A flame or shot lights the slick, for {hurt.heavy} to those in it. Walking round the edge is safe.
    mark: water
    tags: [fire]
  - rooms: [squad-room, records, briefing-room]
    see: A tower of **file boxes** leans out, held by one telephone cord.
    detail: Searching the room brings it down, unless a test of {skill.search} is passed. It is loud, and does {hurt.light}. One person can hold it up while the others look.
    mark: debris
  - see: A **tear gas canister** lies on the floor, dented and fizzing slightly.
    detail: Running or fighting here sets it off. Everyone must pass a test of {skill.chemistry} or take {hurt.light} and cough, which is loud. A bucket or helmet put over it makes it safe.
  - see: A black **alarm strip** runs round the wall, with its cover torn off.
    detail: Anyone who searches here must pass a test of {skill.stealth}, or brush it and take {hurt.light} from the bare wire. The siren is loud. Cutting the feed first is slow.
  - see: A coil of **razor wire** has been pulled across, hung with shreds of uniform.
    detail: Pushing through is a test of {skill.athletics}, and failure does {hurt.light}. Laying coats over it is slow and safe, but the coats stay there.
    mark: barricade
  - see: A **road flare** sputters in a heap of forms, beside a box of cartridges.
    detail: If anything slow is done here, the box goes off. It is loud, and everyone must pass a test of {skill.athletics} or take {hurt.heavy}. The box can simply be kicked clear first.
    mark: fire
    tags: [fire]
  - see: A steel **battering ram** hangs from the ceiling, hauled back on a rope.
    detail: A strip of barrier tape across the floor releases it. Whoever breaks the tape must pass a test of {skill.athletics} or take {hurt.heavy}. Anyone can duck under, or trip it with something thrown.

wandering:
  - text: A dropped radio somewhere reads out descriptions of the party, and adds one more, “following at a distance”.
  - text: Keys jingle nearby, at the pace of someone doing rounds. Each pause ends with a hatch sliding, where there are no hatches.
  - text: A siren approaches through the town, slows outside, and is switched off. Nobody gets out.
  - text: A whistle blows three times, far below. After a while it is blown again, by something that has not got the knack.
  - text: Someone begins kicking a steel door, steadily. A tired voice says “All right, all right,” and a lock turns. The kicking stops.
  - text: A flashbulb goes off behind the party. A moment later it goes off again, from the side.
