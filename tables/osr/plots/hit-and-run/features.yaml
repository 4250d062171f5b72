features:
  # The body and the rotor arm
  - pick:
      - in: [vault]
        gives: {body: the instructor’s body, rotor_arm: the rotor arm}
        reveals: [want]
        mark: body
        tags: [corpses]
        see: A **cabin trunk** is leaking salt from one corner, like an hourglass.
        detail: "{miss} lies folded inside, in driving gloves. The bus’s rotor arm is taped under the lid. As air reaches her, the horn gives one long call, then four short ones, the last cut off. One of the four is still owed."
      - in: [vault]
        gives: {body: the instructor’s body, rotor_arm: the rotor arm}
        reveals: [want]
        mark: body
        tags: [corpses]
        see: A roped **trunk** has a luggage label that says only “Not to be claimed.”
        detail: Packed in kitchen salt are {miss} and, in a soap dish, the bus’s rotor arm. Her key ring tugs towards the sedan. Four motel name cards lie on her coat, and tyre marks have appeared across all but {clerk.first}’s.
      - in: [vault]
        gives: {body: the instructor’s body, rotor_arm: the rotor arm}
        reveals: [want]
        mark: body
        tags: [corpses]
        see: Nine pine air fresheners dangle from the handles of a big tin **trunk**.
        detail: Under the salt is {miss}, with the rotor arm pushed into her pocket. Outside, a radio announcer reads a request, “for a lady who is wanted at her car, and for {clerk.first}, who is to bring her and stay.”

  # The way out
  - pick:
      - id: bus
        in: [start]
        see: A small **bus** stands roped under a tarpaulin, the only vehicle without a crushed radiator.
        detail: The sedan has taken it for a shed. It is the motel’s courtesy bus, with keys in and half a tank. Anyone who crawls under the sheet finds the distributor open and the rotor arm gone.
      - id: bus
        in: [start]
        see: The wheels of a **courtesy bus** show beneath a sheet of stitched bedspreads.
        detail: Being covered has saved it from the sedan. The starter turns, and nothing catches. A luggage label on the wheel says “Rotor arm is in {vault}. Nobody leaves until I say. {owner.last}.”
      - id: bus
        in: [start]
        see: Deckchairs have been stacked against a sheeted **minibus**, to make it look like rubbish.
        detail: The disguise has worked so far. It has ten seats, good tyres and the key in the ashtray. A glance at the engine shows that it lacks only a rotor arm, of a foreign make.

  # The weakness's tool
  - fork: weakness
    slap:
      pick:
        - id: tool
          in: [early]
          reveals: [weakness]
          gives: {clipboard: the clipboard}
          see: A cracked **clipboard** has been hidden under a mat, with one corner showing.
          detail: It is {miss}’s. The top sheet says “Emergency stop, on my slap.” Tap it and the sedan’s engine falters. The crack will stand three proper blows.
        - id: tool
          in: [early]
          reveals: [weakness]
          gives: {clipboard: the clipboard}
          see: A **clipboard** with a pencil on a string is worn pale down one side.
          detail: "{miss} struck her dashboard with it for twenty years, to mean STOP. Put it down sharply and the sedan’s brakes squeak. It has three good slaps left in it."
    line:
      pick:
        - id: tool
          in: [early]
          reveals: [weakness]
          gives: {paint: the white paint}
          see: A drum of **white road paint** has a spout cut in its lid.
          detail: It was bought for the parking bays. On it the cook has scratched “Car halts at a fresh line. Once per line.” There is enough for three.
        - id: tool
          in: [early]
          reveals: [weakness]
          gives: {paint: the white paint}
          see: Three **cans of white paint** stand in a wire milk carrier, lids loosened.
          detail: Each will pour one line. An instant photograph tucked between them shows the sedan drawn up at a wet white stripe, with a man in pyjamas running away beyond it.
    cones:
      pick:
        - id: tool
          in: [early]
          reveals: [weakness]
          gives: {cones: six traffic cones}
          see: Six little **traffic cones** are stacked inside a pillowcase.
          detail: They came out of the sedan’s boot, and are stencilled “{instructor.last}. Reverse between.” Stand two apart, even for a moment, and the sedan’s gearbox clunks hopefully into reverse.
        - id: tool
          in: [early]
          reveals: [weakness]
          gives: {cones: six traffic cones}
          see: A stack of six **rubber cones** wears a hand-knitted cover.
          detail: The cook took them from {miss}’s boot, to sell. A label has been added since. “NOT for sale. Put down a pair and it has to park.”

  # The owner
  - pick:
      - id: owner_body
        in: [office, origin, late]
        reveals: [want]
        mark: body
        tags: [corpses]
        see: A **dead man** in a blazer has crawled here, clutching a cash box.
        detail: "{owner.formal} tried to buy it off. On the lid he has scratched “Won’t take money. Wants her out of {vault}, and all four of us.” The notes have been run over one at a time."
      - id: owner_body
        in: [office, origin, late]
        reveals: [want]
        mark: body
        tags: [corpses]
        see: A stout **corpse** sits with its legs out, and the legs are quite flat.
        detail: This is {owner.formal}, who got this far on his elbows. His cuff says, in ballpoint, “Her car. Give her back, she is in {vault}. That leaves {clerk.first}. Sorry, {clerk.first}.”
      - id: owner_body
        in: [office, origin, late]
        reveals: [want]
        mark: body
        tags: [corpses]
        see: A **body** lies face down, with a radiator grille printed on its cardigan.
        detail: "{owner.formal} died here, drafting terms for the sedan. “You get {miss} from {vault}. You get the girl. I am left out of it.” Only the last clause has been struck through, in engine oil."

  # The cook
  - fork: weakness
    slap:
      pick:
        - id: cook_body
          in: [early, store]
          reveals: [weakness]
          mark: body
          tags: [corpses]
          see: A **dead cook** has dragged a broken chopping board all the way here.
          detail: "{cook.first} {cook.last} slapped it at the sedan, which only flinched. Written on the apron: “Right noise, wrong board. Has to be her clipboard.”"
        - id: cook_body
          in: [early, store]
          reveals: [weakness]
          mark: body
          tags: [corpses]
          see: A **body** in checked trousers lies curled round a bent tea tray.
          detail: The cook, {cook.first}, was hit outside and lasted an hour. “Her clipboard stops it dead,” says the tray, in grease pencil. “Thought this would do as well.”
    line:
      pick:
        - id: cook_body
          in: [early, store]
          reveals: [weakness]
          mark: body
          tags: [corpses]
          see: A **dead cook** lies at the end of a long smear of flour.
          detail: "{cook.first} {cook.last} drew a line with it, and the sedan waited until the wind got up. A finger has written in what is left: “White line works. Use PAINT.”"
        - id: cook_body
          in: [early, store]
          reveals: [weakness]
          mark: body
          tags: [corpses]
          see: A **body** in an apron is white to the elbows with dried paint.
          detail: The cook, {cook.first}, crawled here with a crushed hip, and daubed the lesson on the floor. “It stops at a white line. Not at the same one twice.”
    cones:
      pick:
        - id: cook_body
          in: [early, store]
          reveals: [weakness]
          mark: body
          tags: [corpses]
          see: A **dead cook** still grips a flattened orange bucket in each hand.
          detail: "{cook.first} {cook.last} tried them on the sedan as traffic cones, and lived long enough to write on one. “Slowed, looked, knew the difference. It only parks for her own cones.”"
        - id: cook_body
          in: [early, store]
          reveals: [weakness]
          mark: body
          tags: [corpses]
          see: A **body** in kitchen whites lies beside two squashed rubber cones.
          detail: The cook, {cook.first}, got this far with a broken back. A meal ticket in one fist says “It parked between them! Beautifully! Should not have stayed to watch.”

  # The deputy
  - fork: culprit
    owner:
      pick:
        - id: deputy_body
          in: [late, hide, origin]
          reveals: [culprit]
          mark: body
          tags: [corpses]
          see: A **dead deputy** has been laid out here on a luggage trolley.
          detail: The staff wheeled {deputy.formal} in off the road. Inside his hat is a breath test tube, gone bright green and kept for blackmail. The label says “{owner.last}, driver, night of the {instructor.last} business.”
        - id: deputy_body
          in: [late, hide, origin]
          reveals: [culprit]
          mark: body
          tags: [corpses]
          see: A **man in uniform** lies under a shower curtain, wider than he should be.
          detail: "{deputy.formal} has a bar bill for nine whiskies in his wallet, dated {day-21.date}. On the back: “I was driving when she was hit. I.O.U. everything. {owner.last}.”"
    cook:
      pick:
        - id: deputy_body
          in: [late, hide, origin]
          reveals: [culprit]
          mark: body
          tags: [corpses]
          see: A **dead deputy** has been carried here on a door, and left on it.
          detail: "{deputy.formal} kept a roll of black tape in an evidence bag. “Off the headlamps. {cook.last} driving dark, after deer, got {miss}. Hold in case the free dinners stop.”"
        - id: deputy_body
          in: [late, hide, origin]
          reveals: [culprit]
          mark: body
          tags: [corpses]
          see: Two polished **boots** stick out of a rolled carpet, pointing different ways.
          detail: The staff put {deputy.formal} here. His ticket book has one stub with the ticket still on. It charges {cook.first} {cook.last} with poaching, no lights, and “killing {miss}, God help us.”
    clerk:
      pick:
        - id: deputy_body
          in: [late, hide, origin]
          reveals: [culprit]
          mark: body
          tags: [corpses]
          see: A **dead deputy** lies with a motel towel folded under his head.
          detail: "{clerk.first} did that for {deputy.formal}, but missed his breast pocket. It holds her driving licence, and a slip: “Asleep at wheel, killed {miss}. Not to have this back.”"
        - id: deputy_body
          in: [late, hide, origin]
          reveals: [culprit]
          mark: body
          tags: [corpses]
          see: A **lawman’s body** has been dragged here, losing its buttons on the way.
          detail: "{deputy.formal}’s notebook has a sketch of the road with no skid marks. “{clerk.first} driving. Never woke till the bump. Told her we would see to it.”"

  # The twist
  - fork: twist
    bus:
      pick:
        - id: token
          in: [early, store]
          reveals: [twist]
          see: A big **spanner** lies on a newspaper, beside one rusty bolt.
          detail: The owner drew the bus’s front bumper in the margin, with a dent the shape of a petrol can. “This is what it knows us by. Five more bolts. Leave it for the brute.”
        - id: token
          in: [early, store]
          reveals: [twist]
          see: A bucket holds a **scrubbing brush**, worn down to the wood.
          detail: In the bristles are grey hairs and chips of the bus’s paint. The owner’s job list floats alongside. “Bumper still shows where she hit. Get it OFF before that car sees.”
        - id: token
          in: [early, store]
          reveals: [twist]
          see: A framed **photograph** of the courtesy bus has been scribbled on in grease pencil.
          detail: The cook has ringed the front bumper, and added an arrow. “That bit hit her. Leave that bit behind, and it won’t know the rest.”
    gallon:
      pick:
        - id: token
          in: [early, store]
          reveals: [twist]
          gives: {gallon: the can of petrol}
          see: A dented red **petrol can** stands on a folded towel, still full.
          detail: "{miss} never let go of it. The cook’s label says “It goes like the devil on nothing. On petrol it never beat forty. Somebody give it this.”"
        - id: token
          in: [early, store]
          reveals: [twist]
          gives: {gallon: the can of petrol}
          see: A **gallon can** has a woman’s scarf wound round its handle.
          detail: The petrol inside leans towards the sedan as it circles. The deputy has chalked on the side “Tank is dry. Fill it and it’s only an old car.”
        - id: token
          in: [early, store]
          reveals: [twist]
          gives: {gallon: the can of petrol}
          see: Something sloshes inside a **hatbox** that smells strongly of petrol.
          detail: It is the can that {miss} was carrying. A receipt for one gallon is tied on, and on it the owner has written “Would slow it down. Who is going to pour?”
    pupil:
      pick:
        - id: token
          in: [early, store]
          reveals: [twist]
          see: A **jacket** lies here, with a seat belt’s stripe burnt across it.
          detail: A guest reached into the sedan for the key, and was driven about for an hour. He has pinned a warning on the lapel. “Take its L-plate off FIRST. It stands still for that.”
        - id: token
          in: [early, store]
          reveals: [twist]
          see: A pair of **scissors** has been lashed to the end of a fishing rod.
          detail: The cook’s diagram shows them snipping the string of the sedan’s L-plate. Beside it a stick figure is belted in, screaming, over the words “Lean in with plate on = lesson.”
        - id: token
          in: [early, store]
          reveals: [twist]
          see: A crumpled **test sheet** has been marked all over in engine oil.
          detail: A guest put his head in at the window, and has failed on eleven counts. The small print says that anyone entering is a pupil “while the L-plate is displayed.”

traces:
  - in: [walkway, back-walk]
    see: A black **scuff** runs the whole length of the way, at knee height.
    detail: The sedan fits along here with an inch to spare, if it folds in its mirrors. It has been practising.
  - in: [walkway, back-walk, balcony]
    see: "**Slippers** wait in a row at the very edge of the boards, toes outwards."
    detail: The guests lined up here on {day-2.weekday} to run for it all together, and thought that they would be faster barefoot.
  - in: [walkway, back-walk]
    see: Somebody has built a **step** out of telephone books, and then another.
    detail: A guest noticed that the car cannot manage stairs, and tried to make some. Two are not enough.
  - in: [balcony]
    see: A heap of **things to throw** has been sorted by weight along the rail.
    detail: The guests got down to the ashtrays. They broke its windscreen four times, and watched it close over like a pond.
  - in: [balcony, pool]
    see: A **lounger** has been turned to face one particular stretch of the road.
    detail: "{clerk.first} sat here after every shift for three weeks. Two miles off, one length of tarmac is cleaner than the rest."
  - in: [pool]
    see: A **ramp** of doors and planks leads up to the edge of the water.
    detail: The owner hoped to drown it. The sedan came and looked at the depth, sounded its horn once, and backed away. The pool would barely cover its roof.
  - in: [pool, pump-house]
    see: A brown **handbag** has been fished out and left to drip.
    detail: The cook threw it in the pool, and it would not sink. It holds peppermints, a tyre gauge and a diary with lessons booked until Christmas.
  - in: [yard, garage, forecourt]
    see: Three **shovels** and a coal scoop lean together, scoured bright.
    detail: Four people moved a great deal of gravel with them in one night. The scoop was {clerk.first}’s, and has sticking plaster round the handle.
  - in: [yard, forecourt, garage]
    see: The motel’s **breakdown truck** has been reduced to the height of a bed.
    detail: It towed the sedan to the pit, backwards, with its handbrake on. It was the first thing that the sedan came for.
  - in: [forecourt, reception]
    see: A **sales slip** on a spike has been pulled off and put back many times.
    detail: One gallon, {day-21.date}, can to be returned. {clerk.first} has written “No charge for can”, and {miss} has corrected the spelling of “gallon”.
  - in: [reception]
    see: One **page** has been razored out of a book of receipts.
    detail: A pencil rubbed over the next brings up “{miss}, Unit 1, one night, paid.” Under “Vehicle” she put “Waiting.”
  - in: [reception, parlour]
    see: A framed **certificate of driving** has been turned to the wall.
    detail: It is the owner’s, and {miss} signed it. She has added in red, “Passed, but inclined to think that rules are for other people.”
  - in: [diner, lounge, function-room]
    see: Four **cups** stand round a saucer with a Bible on it.
    detail: They swore here at five in the morning, and nobody has cared to wash up since. Three cups were drained. The one with lipstick is full.
  - in: [diner, kitchen]
    see: A **slice of pie** sits under a glass, with a paper flag in it.
    detail: The flag says “Reserved, back in an hour.” {miss} paid in advance. It has grown a grey fur, and nobody would throw it out.
  - in: [kitchen, cold-room, cellar]
    see: Six empty **salt sacks** have been folded and tied up with string.
    detail: That was the year’s supply. Guests had been complaining about the food for three weeks before they had anything else to complain of.
  - in: [kitchen, diner, laundry]
    see: A **bundle** of candles has been labelled “For seeing, NOT near windows.”
    detail: The cook found that the sedan slows at any lit pane, and looks along the faces. It lingered longest over women with grey hair.
  - in: [laundry]
    see: One **tablecloth** has been boiled until it is coming apart.
    detail: They carried her in it. The stain came out at the first wash, but {clerk.first} has put it through every night since.
  - in: [laundry, unit-3, unit-5]
    see: Four pairs of **shoes** soak in a tub, with gravel in the treads.
    detail: The deputy told them to burn everything. The owner said that they were good shoes.
  - in: [unit-3, unit-5, unit-9]
    see: The **bedding** has been moved to the top of the wardrobe.
    detail: A guest measured the height of the bumper and added four feet. He slept quite well, until something small climbed up to him.
  - in: [unit-3, unit-7, unit-11]
    see: A **comment card** has been filled in with great force.
    detail: Cleanliness, good. Welcome, fair. Under “Was there anything else?” a guest has written “ASK THEM WHOSE CAR IT IS.”
  - in: [unit-5, unit-9, unit-11]
    see: Two **round patches** have faded on the wallpaper, a yard and a half apart.
    detail: The sedan stood outside with its lamps full on for all of one night. The deputy was in here, standing between the beams.
  - in: [unit-7, unit-9]
    see: A **splint** has been made from a trouser press and two neckties.
    detail: It was for a guest who argued with the sedan about right of way. He hopped off across the flats at dawn, and got nearly a hundred yards.
  - in: [unit-7, unit-11, unit-3]
    see: A **sample case** of brushes lies open, with a map drawn inside the lid.
    detail: It shows nine miles of road, the bridge at the county line, and a boat ramp just short of it. The reservoir is marked “60 ft”.
  - in: [suite, function-room, cellar]
    see: A long **clean patch** has been scrubbed into the floor.
    detail: They put her down here while they talked it over. It is five feet two inches long, and nobody has walked across it since.
  - in: [suite, function-room, lounge]
    see: A **story** has been written out on a shirt cardboard, in four parts.
    detail: “We were all playing cards. Nobody came. We heard nothing.” The deputy rehearsed them, and has marked where each should pause as if remembering.
  - in: [cellar, parlour, owners-bedroom]
    see: A **bottle** stands beside a chair, with cotton wool in two small plugs.
    detail: The owner sat here from {day-3.weekday} so as not to hear the engine. It came up through the legs of the chair.
  - in: [parlour, owners-bedroom, reception]
    see: A bundle of **telephone messages** is held down by an ashtray.
    detail: All are from {miss}’s pupils, asking whether she passed this way. One has her test on Friday, and will not go with anyone else.
  - in: [unit-1, safe]
    see: A small **overnight bag** stands at the foot of the bed.
    detail: "{miss} left it while she went back for the car. Nobody could bring themselves to move it. Beside her nightdress is a folded chamois leather, for saying goodnight."
  - in: [unit-1, safe]
    see: A **hot-water bottle** makes a small hill in the bedclothes.
    detail: "{clerk.first} put it in for {miss} three weeks ago. Each time the sedan passes this room, it dips its lamps and coasts."
  - fork: culprit
    owner:
      in: [lounge, parlour, reception, diner, unit-3]
      see: A row of **whisky bottles** has been emptied and stood upside down.
      detail: The owner gave up drink on the morning of {day-20.date}, and told everyone that it was for his liver. He was rather proud of himself.
    cook:
      in: [kitchen, yard, laundry, diner, unit-3]
      see: A **deer rifle** has been bent double and pushed out of sight.
      detail: The cook did it in a door hinge on {day-20.date}. The venison stew came off the menu the same day.
    clerk:
      in: [reception, laundry, unit-3, unit-5]
      see: Empty packets of **wake-up tablets** have been flattened and hidden in a sock.
      detail: "{clerk.first} began on them the day after she needed them. She has hardly shut her eyes since."
      tags: [drugs]
