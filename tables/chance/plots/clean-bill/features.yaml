features:
  # The three guests
  - pick:
      - in: [walkway]
        see: Three **steel doors**, numbered 2, 4 and 6, each have an eye at the flap.
        detail: "“Who’s that, my lamb?” says the widow in 2. “Fair dos, let them get their breath,” says the driver in 4. “It isn’t me, cross my heart,” says the bride in 6. Green wool, chewed liquorice root and pearl-headed pins litter their respective steps."
      - in: [walkway]
        see: Army plate covers **Units 2, 4 and 6**, and someone coughs politely behind each.
        detail: Presents come through the flaps. From 2, a green wool mitten, “for you, my lamb”. From 4, half a liquorice root, “fair dos”. From 6, a buttonhole on a pearl-headed pin, “and there’s cake after, cross my heart”. All three hands are warm.
      - in: [walkway]
        see: Behind three **sealed doors**, three voices are playing I Spy. They stop together.
        detail: The widow in Unit 2 (“my lamb”) spied green wool. The driver in Unit 4 (“fair dos”) spied liquorice root. The bride in Unit 6 (“cross my heart”) spied pearl-headed pins. They have played for five days, and are running out of things.

  # The keys, and the gold ampoule
  - pick:
      - in: [vault]
        gives: {keys: the keys, gold_ampoule: the gold ampoule}
        see: A **cash box** sits on a folded army blanket, smeared with pink.
        detail: In it are the minibus key, the key to the three doors, and one gold ampoule. Its label says “Composure Gold. One whole day, quite gentle until dusk. Deceives dogs. Fatal to the living.”
      - in: [vault]
        gives: {keys: the keys, gold_ampoule: the gold ampoule}
        see: Two **keys** hang from a nail, tied to a spectacle case with greasy ribbon.
        detail: One starts the minibus and one opens the guests’ doors. The case holds a gold ampoule and the salesman’s card. “My only one. Good from dawn to dusk, and no dog can tell. It would kill anyone with a pulse of their own.”
      - in: [vault]
        gives: {keys: the keys, gold_ampoule: the gold ampoule}
        see: A fat brown **envelope** is marked GUESTS’ VALUABLES, and smells of cold cream.
        detail: Out slide the keys to the minibus and the steel doors, and a gold ampoule. The owner’s receipt reads “Left by Mr {rep.last}. Says it gets a corpse past any dog and keeps it civil till sundown. Poison to us.”

  # The minibus
  - pick:
      - in: [exit]
        see: The motel’s **minibus** is parked across the way out, with COURTESY peeling from its side.
        detail: It has fuel and fourteen seats. An army clamp on the steering comes off only with the ignition key. Somebody has been sitting inside, practising with the seat belt, and left it pink.
      - in: [exit]
        see: Parked across the way out is a **minibus**, with a white cross chalked on the windscreen.
        detail: The cross marks it as the one vehicle that will not be fired on, and then only at dawn. It needs its key. The roof is dented all over by knees.
      - in: [exit]
        see: A cream **minibus** is drawn up across the way out, its little curtains closed.
        detail: There is room for everyone, and no starting it without the key. The owner has put a comment card on each seat. One is already filled in, with every box ticked Excellent.

  # The salesman, who points to the impostor
  - fork: impostor
    widow:
      pick:
        - {id: rep, in: {fork: length, short: [late, office], else: [late]}, reveals: [impostor], mark: body, tags: [corpses, gore], see: "A **salesman** sits propped up, with his throat neatly darned.", detail: "{rep.name} was bitten to the spine. Afterwards somebody tried to put him right, in small, expert stitches of green wool. His right hand is curled round the handle of a case that has gone."}
        - {id: rep, in: {fork: length, short: [late, office], else: [late]}, reveals: [impostor], mark: body, tags: [corpses], see: "A **man** with a Benway tiepin lies with one fist clenched above his head.", detail: "This was {rep.name}, dropped from a height. He caught at whatever was carrying him. In the fist is a knitted green cuff, with a strip of dried wrist still in it."}
    driver:
      pick:
        - {id: rep, in: {fork: length, short: [late, office], else: [late]}, reveals: [impostor], mark: body, tags: [corpses, gore], see: "A **salesman** has been roped up in a sheet, as tight as a load.", detail: "{rep.name} is mostly there. Whoever tidied him used a haulier’s hitch, and sat by him a long while afterwards. Three chewed stubs of liquorice root lie where they sat."}
        - {id: rep, in: {fork: length, short: [late, office], else: [late]}, reveals: [impostor], mark: body, tags: [corpses, gore], see: "A **man** in a Benway blazer lies with most of one shoulder gone.", detail: "His order book names him as {rep.name}. Yellow, woody fibres are packed deep in the bite, from between the teeth that made it. They smell of liquorice."}
    bride:
      pick:
        - {id: rep, in: {fork: length, short: [late, office], else: [late]}, reveals: [impostor], mark: body, tags: [corpses, gore], see: "A **salesman** lies very straight, with something glinting all down his shirt.", detail: "{rep.name} was opened from collar to belt. Somebody who was sorry has closed him again, turning the edges under like a hem, with thirty pearl-headed pins."}
        - {id: rep, in: {fork: length, short: [late, office], else: [late]}, reveals: [impostor], mark: body, tags: [corpses], see: "A **man** with a Benway badge lies crumpled, his arms still hugging nothing.", detail: "{rep.name} held on to his sample case until his neck broke. He had pushed at his killer’s chest, and a pearl-headed pin has gone right through his palm, with a shred of white net."}

  # The owner, who points to the twist
  - fork: twist
    scent:
      pick:
        - {id: owner, in: [office, late], reveals: [twist], mark: body, tags: [corpses], see: "The dead **owner** kneels over a basin, with his sleeves rolled up.", detail: "{owner.name} was caught from above while scrubbing. A bullet graze on his ear is a day older. Inked on his wrist is “Dog barks at the CREAM, alive or not. Soap shifts it.”"}
        - {id: owner, in: [office, late], reveals: [twist], mark: body, tags: [corpses], see: "A **body** in a cardigan lies among dozens of tiny wrapped soaps.", detail: "{owner.name} was taking them to the minibus when his neck was broken. The carton says “One each BEFORE the dog. It takes anyone who smells of that pink muck for dead.”"}
    stowaway:
      pick:
        - {id: owner, in: [office, late], reveals: [twist], mark: body, tags: [corpses], see: "The dead **owner** still has a thimble on, and a length of quilting thread.", detail: "{owner.name} has five holes in the top of his head. The list in his cardigan runs “Sew Nora in. Under back seat. Her tablets (no). Her good shoes. Talk loudly at barrier.”"}
        - {id: owner, in: [office, late], reveals: [twist], mark: body, tags: [corpses], see: "A grey-haired **man** lies dead, with a woman’s handbag over his arm.", detail: "{owner.name} was killed from above. The bag was his wife Nora’s, and holds his seating plan for the minibus. Beneath the back seat he has drawn a small figure lying down, and written “Nora (not counted)”."}
    buyers:
      pick:
        - {id: owner, in: [office, late], reveals: [twist], mark: body, tags: [corpses], see: "The dead **owner** lies on his back, with binoculars driven into his chest.", detail: "{owner.name} had been sketching the road. He shows two barriers. The far one is marked “Army, dog”. The near one says “Benway van behind hedge, no dog, gas bottles. DON’T STOP.”"}
        - {id: owner, in: [office, late], reveals: [twist], mark: body, tags: [corpses], see: "A **body** in carpet slippers is folded backwards round a bundle of banknotes.", detail: "The notes have a Benway band, and a slip asking him to halt the minibus at the first checkpoint. {owner.name} has written across it “Those are not soldiers. Drive through. Return money.”"}

  # The means of hurting it
  - fork: weakness
    chlorine:
      pick:
        - {id: tool, in: [early, store], gives: {chlorine: the pool chlorine}, reveals: [weakness], see: "A tub of **pool chlorine** stands in the middle of a white, scuffed ring.", detail: "Four scoops are left. Where the powder was flung lies a strip of dry hide, eaten into lace and still fizzing. Clawed footprints go a long way round."}
        - {id: tool, in: [early, store], gives: {chlorine: the pool chlorine}, reveals: [weakness], see: "Four **paper bags** of white powder have been lined up ready to throw.", detail: "Each holds a scoop of pool chlorine. The owner has labelled them “For the thing in the roof. Burns it like fat in a pan. Mind the carpets.”"}
    mirror:
      pick:
        - {id: tool, in: [early, store], gives: {mirror: the mirror}, reveals: [weakness], see: "A **shaving mirror** has been lashed to a mop handle.", detail: "A luggage label on it says “Show it its face and it stops dead.” Two clawed footprints face the spot, sunk deep, with curls of its own cheek lying between them."}
        - {id: tool, in: [early, store], gives: {mirror: the mirror}, reveals: [weakness], see: "A **hand mirror** lies under a towel, which has been weighted with stones.", detail: "Whatever covered it came up backwards, by the prints, and groped behind itself. Scratched beside it is “NOT WITHOUT MY FACE ON. I CANT MOVE WHEN I SEE IT.”"}
    nightcap:
      pick:
        - {id: tool, in: [early, store], gives: {injectors: three black injectors}, reveals: [weakness], tags: [needles], see: "Three black **injectors** are taped inside the lid of a shoebox.", detail: "They are Benway Nightcap, and work on a spring. The salesman has pencilled “If patient gets above itself, anywhere fleshy. Stiff as a plank for a count of ten.”"}
        - {id: tool, in: [early, store], gives: {injectors: three black injectors}, reveals: [weakness], tags: [needles], see: "A **sock suspender** lies here, with black tubes in it like cartridges.", detail: "Three of the four are unused, and printed “NIGHTCAP. Instant rigor for the difficult customer.” The spent one has a plug of brown leather on its needle."}

  # The twist
  - fork: twist
    scent:
      pick:
        - {in: [early, late], reveals: [twist], see: "Two **gloves** are pegged on a string, each with a luggage label.", detail: "The maid held them out to the army’s dog. The one smeared with pink cream is labelled “Went mad”, and has a bullet hole. The other says “Same, then washed with soap. Wagged.”"}
        - {in: [early, late], reveals: [twist], see: "A **message** has been thrown in from the wire, wrapped round a bar of soap.", detail: "It is from the dog’s handler. “She has learned that face cream means a dead one. She will bark at you too if it is on you. I am not supposed to say. Wash.”"}
    stowaway:
      pick:
        - {in: [early, late], reveals: [twist], see: "An empty **wheelchair** has dressing-gown cords hanging from both arms.", detail: "NORA is painted on the back, and the armrests are gnawed. On the seat are scraps of quilt and four bolts, in an envelope marked “Minibus, back seat, lift to get her out.”"}
        - {in: [early, late], reveals: [twist], see: "A **spare wheel** and a jack have been dumped here, under a woman’s nightdress.", detail: "They belong under the minibus’s back seat, says the stencil. Chalked on the tyre are the measurements of that space, and of the owner’s wife, Nora, with her knees bent. The nightdress is stiff with what zombies leak."}
    buyers:
      pick:
        - {in: [early, late], reveals: [twist], see: "A Benway **two-way radio** is muttering inside a sponge bag.", detail: "It only receives. “Capes on at five. We stop them short of the army, gas the bus and take the patient. No, we have not got a dog. If they drive on, we can hardly shoot.”"}
        - {in: [early, late], reveals: [twist], mark: body, tags: [corpses], see: "A dead **soldier** is wearing suede shoes under his cape.", detail: "He is a Benway scout, and the hounds found him. His orders say “Erect our barrier before the real one. Halt minibus, apply gas, recover patient. No firearms. Do not pursue.”"}

traces:
  - {in: [walkway, back-walk, balcony], see: "**Chalk crosses** run along the wall, each with a date.", detail: "The soldiers drew one for each guest who stopped answering. The early ones are ruled. The last dozen were done at a run."}
  - {in: [back-walk, balcony], see: "A **drainpipe** has been polished bright from top to bottom.", detail: "The ghoul goes up and down this way several times a night. At the bottom is a doormat, on which it wipes its feet."}
  - {in: [back-walk, balcony, yard], see: "A **bedsheet** hangs out towards the road, painted with WE ARE ALL WELL.", detail: "ALL has been struck out and replaced by MOSTLY, then by 19, then 11. The brush has dried to the cloth."}
  - {in: [pool], see: "A **bathrobe** has been rinsed and spread over a bush to dry.", detail: "The front is brown from collar to hem, in spite of scrubbing. Five more lie behind the bush, past saving."}
  - {in: [pool, yard], see: "A row of **deckchairs** faces the roadblock, each with a packed bag beneath.", detail: "People sat here all the first week so as not to miss the announcement. They drew lots for the front, and the tickets are still tucked in the canvas."}
  - {in: [pool, pump-house], see: "Pink **grease** has dried in a tidemark round a bucket.", detail: "The ghoul washes here before repainting. At the bottom is the end of a nose, modelled in candle wax, with a freckle added."}
  - {in: [yard, forecourt], see: "A **suitcase** lies open, a few steps short of the army’s wire.", detail: "A man walked out holding it up, to show that he had only shirts. The holes go through the lid and all the shirts."}
  - {in: [yard], see: "Five **graves** have been dug with a frying pan, and all are open.", detail: "The guests held a service for the first ones. The hymn sheets are trodden into the earth, by bare feet coming out.", tags: [corpses]}
  - {in: [forecourt, garage], see: "A heap of **rotor arms** has been crushed flat by something with tracks.", detail: "The army took one from every car. Somebody has spent days trying to carve another out of a toothbrush."}
  - {in: [forecourt, diner], see: "An army **basket** hangs from a long pole, reeking of disinfectant.", detail: "The blood went out in this. Three paper labels are stuck to the bottom, washed perfectly blank."}
  - {in: [reception], see: "The **register** lies open, ruled through in red from top to bottom.", detail: "Three names are left. Beside each, somebody with a very sharp finger has scored a small tick, for luck."}
  - {in: [reception, parlour], see: "Forty **bills** are set out in rows, made up to yesterday.", detail: "The owner stopped charging for breakfast on the day that each guest turned. He has gone on charging for the room."}
  - {in: [diner, lounge], see: "A **ballot box** made from a cereal packet has been stamped on.", detail: "On the eighth day the guests voted on who was doing the biting. They chose a quiet man with a cold, and put him outside. It went on."}
  - {in: [diner, kitchen], see: "A **tray** has come back with its plate wiped clean and a note of thanks.", detail: "The whole dinner is folded inside the napkin, chewed and dry. The maid stacked the trays before she noticed, and cannot say whose it was."}
  - {in: [kitchen, cold-room], see: "A joint of **raw beef** has been sucked white and put back on its dish.", detail: "The ghoul tried this first, and for as long as it could. Coins to the value of the beef are piled alongside."}
  - {in: [laundry], see: "A stack of clean **bathrobes** has been drawn on from the bottom.", detail: "One goes every night. In its place is always a folded slip, saying SORRY TO BE A NUISANCE."}
  - {in: [laundry, unit-3, unit-5], see: "**Saucepan lids** hang from the ceiling on threads, as an alarm.", detail: "Each has been wrapped in a flannel, from above, so that it will not wake anybody."}
  - {in: [unit-1], see: "A card of **questions** has been left on the pillow, for whoever comes next.", detail: "A guest drew it up for testing friends: your mother’s name, your first school. At the foot he has added, “No use. They remember all the old things.”"}
  - {in: [unit-1], see: "Two **toothbrushes** stand in a glass, tied together with cotton.", detail: "A couple had this room, and sat up in turns to watch each other breathe. When she stopped, he carried her outside and stayed with her."}
  - {in: [unit-3, unit-9], see: "A child’s **height** is pencilled on the wall, once a day for a week.", detail: "It was something to do. The marks are all the same, and beside the last one a parent has written “Would not stand still. Bit Daddy.”", tags: [children]}
  - {in: [unit-5, unit-7, unit-11], see: "The **pillow** has a dent in it, and the ceiling above has a hole.", detail: "The hole is the size of an eye, and worn smooth. The ghoul watched the sleeper for nights, to get the breathing right."}
  - {in: [unit-7, unit-9], see: "A **thermometer** stands in a cup of tea that has grown a skin.", detail: "A guest who was going cold warmed it here before each inspection. Her chart shows a steady normal, up to and including the day after she died."}
  - {in: [unit-9, unit-11, unit-5], see: "A Benway **desk calendar** has been given to this room, with compliments.", detail: "The salesman called on everyone. On the back he has noted “Still alive, no sale. Try again Thursday.”"}
  - {in: [unit-11, unit-7, crawlway], see: "A **cassette recorder** holds a tape labelled BREATHING, ASLEEP.", detail: "The salesman made it for his patient to learn from. After ten minutes a second breather joins in, slightly late, and gets better."}
  - {in: [lounge, function-room], see: "A **talent night** is chalked up on a board, for the third evening of quarantine.", detail: "The widow sang, the driver tore a directory and the bride did impressions. It was the last night on which all three were alive. A zombie’s handprint has smeared out the winner."}
  - {in: [parlour, owners-bedroom], see: "A woman’s **hairbrush** lies beside a pair of thick gardening gloves.", detail: "The owner did Nora’s hair every morning after she turned. The gloves are bitten through the outer layer, and he has padded them with beer mats."}
  - {in: [cellar, garage, pump-house], see: "An army **dog lead** is tied to a pipe, with the collar still buckled.", detail: "The tag says Bess. She was sent in to find the dead, and found one. The collar came off over her head with the skin.", tags: [animals]}
  - {in: [suite, function-room, crawlway], see: "A **magazine** lies open, with every smile cut out of it.", detail: "They are stuck on the wall nearby, at the height of something crouching. Under the easiest is written THIS ONE."}
  - {fork: impostor, widow: {in: [late+pool, late+yard, late+back-walk, late+laundry], see: "A **thread** is snagged high overhead, and stirs as you pass.", detail: "It is green wool, and has been dragged through somewhere full of soot and cobwebs."}, driver: {in: [late+pool, late+yard, late+back-walk, late+laundry], see: "A chewed **twig** is lodged in a crack, high above your heads.", detail: "It is liquorice root, bitten clean through in several places, and perfectly dry."}, bride: {in: [late+pool, late+yard, late+back-walk, late+laundry], see: "A **white bead** glints overhead, far out of reach.", detail: "It is a pearl-headed pin, bent by the weight of whatever squeezed past."}}
