rooms:
  corridor:
    openers:
      - The corridor is painted two shades of blue, and smells of wet serge.
      - Boot heels have left black commas all along the floor of the corridor.
      - Notices cover the corridor walls several deep, and lift a little as you pass.
      - Frosted glass lines the corridor, with ranks lettered on it in flaking gold.
      - The corridor has been waxed by prisoners, thoroughly and with spite.
    dressing:
      - see: The **missing posters** have overflowed their board and carry on along the wall.
        detail: They go back twenty years, because one old constable will not take any down. The newest is a photograph of him, pinned up crooked by somebody else.
      - see: A line of **riot shields** lies flat across the floor, still overlapping.
        detail: The line went over backwards all together. The arm straps have been pulled out to twice their length.
        mark: barricade
      - see: A **poster** asks HAVE YOU LOCKED UP?, over a drawing of a cheerful burglar.
        detail: Pencilled answers run down the margin, with times. They go “Yes”, “Yes”, “Checked again” and “Stop asking.”
    caches:
      - holds: [paper, small, large]
        see: A **tunic** hangs on the fire alarm, with its numbers unpicked.
        detail: The owner did not want to be taken for police. The numbers are in one pocket. Against the wall behind it is {find}.
      - holds: [paper, small]
        see: A **cardboard box** of somebody’s desk things has been dropped on its side.
        detail: There is a cactus, and a retirement card that everyone has signed “Take me with you.” Underneath is {find}.
      - holds: [paper, small]
        see: A **traffic cone** stands in the middle of the floor, taped down.
        detail: It covers a spent cartridge, ringed in chalk by someone who still expected an inquiry. Stuffed up the cone is {find}.
      - holds: [paper, small]
        see: A row of **pigeonholes** has the same brown envelope in every slot.
        detail: Each cancels all leave, and asks for the name of the officer’s dentist. The last slot also has {find}.
      - holds: [paper, small, large]
        see: A **fire bucket** has been tipped out, and the sand spread over something wet.
        detail: There was not enough, and blotting paper has been used for the rest. Dropped beside the bucket is {find}.
        mark: blood
      - holds: [paper, small]
        see: A **messenger’s satchel** hangs from a door handle by its broken strap.
        detail: It caught as the wearer ran past. Among the internal envelopes is {find}.

  gallery:
    openers:
      - The gallery has a worn brass rail, and is caged to the ceiling against anyone climbing up.
      - Steel mesh shuts the gallery off from the floor below, and lets only whispers up.
      - The boards of the gallery tilt towards the drop, which has been barred off from end to end.
      - Nothing bigger than a pigeon could get through the gallery’s bars, and a great many have.
      - The gallery has red carpet for the inspectors, and a riot grille to keep the public from climbing in.
      - Heat rises through the steel cage that closes in the gallery, smelling of cabbage and wet capes.
    dressing:
      - see: "**Portraits** of former chiefs hang in a row, each with tape over its mouth."
        detail: The tape is the kind used to seal exhibits. It was done at the last retirement party, and every strip is properly signed and dated.
      - see: "**Spent cartridges** lie thick along the foot of the rail."
        detail: Several people fired downwards from here for a long time. A neat heap at one end belongs to somebody who expected to have to account for them.
        mark: debris
      - see: A row of **typewriters** has been balanced along the rail.
        detail: They were put ready to be dropped, by somebody who then found that they would not go through. One still has a report in it, about a bicycle without lamps.
    caches:
      - holds: [paper, small]
        see: A **fire hose** has been tied to the rail, and lies in a heap.
        detail: The end is knotted into a seat. Its maker broke a hacksaw trying to get out to the drop. Caught in the coils is {find}.
      - holds: [paper, small, large]
        see: A glass **trophy case** has been emptied of everything heavy enough to throw.
        detail: The tug-of-war cup remains, because someone has been sick in it. Behind its plinth is {find}.
      - holds: [paper, small, large]
        see: A **sleeping bag** lies against the balusters, with binoculars on the pillow.
        detail: A cadet was posted here last week to catch whoever steals the light bulbs, and saw nothing. Down at the foot is {find}.
      - holds: [paper, small]
        see: "**Handcuffs** hang from the rail, with a glove in the other bracelet."
        detail: The cuff is closed to its last notch. The glove is empty of its owner, and holds only {find}.
      - holds: [paper, small]
        see: The police band’s **bass drum** has been rolled out and wedged as cover.
        detail: A slit has been cut in one skin to look through. Inside the drum is {find}.
        mark: barricade
      - holds: [paper, small, large]
        see: A **flag** has been pulled from its pole and torn into strips.
        detail: They were rolled for bandages, and the red ones used first. Under what is left is {find}.

  cell-passage:
    openers:
      - The cell passage is glazed brick, and smells of feet and disinfectant.
      - A yellow line runs down the cell passage, with KEEP BEHIND stencilled on both sides.
      - Every corner in the cell passage has been rounded off, and rubbed shiny.
      - Bulbs burn in wire cages down the cell passage, with no switch on this side.
      - The floor of the cell passage slopes to a gutter, and your feet keep drifting towards it.
      - Every door along the cell passage is dented at the height of a foot.
    dressing:
      - see: Pairs of **shoes** stand along the wall, with their laces drawn out.
        detail: There are six pairs of prisoners’ shoes and, at the end, four pairs of police boots. The laces have been plaited together.
      - see: Two black **heel marks** run along the floor, and a little way up the wall.
        detail: Somebody was dragged, resisting, and got both feet against the bricks. The heels are police issue.
        mark: trail
      - see: A board of **call flags** has dropped every one of its numbers.
        detail: Each cell has a bell push. The jailer has wedged the clapper with a crust, and it has been hammered to crumbs.
      - see: A **hose** lies uncoiled along the floor, still dribbling.
        detail: It is kept for washing down, and was turned on somebody at full force. The wall has a dry patch with shoulders.
        mark: water
    caches:
      - holds: [paper, small, large]
        see: A stack of **meal trays** has been left with a broom beside it.
        detail: The jailer had taken to pushing them the last stretch. The broom is bitten short. Behind the stack is {find}.
      - holds: [paper, small, large]
        see: A blue **plastic mattress** leans on the wall, slit and bulging.
        detail: It is guaranteed proof against tearing, and was opened with a fingernail. Pushed into the foam is {find}.
      - holds: [paper, small]
        see: A **mop bucket** has been covered with a blanket and labelled DO NOT EMPTY.
        detail: An exhibit number is tied to the handle, with a prisoner’s name. Beside it, under the blanket, is {find}.
      - holds: [paper, small]
        see: A **check sheet** on a nail has been initialled every quarter of an hour.
        detail: It says “asleep” eleven times, then “standing”, “standing”, “closer” and “asleep”, in different writing. Behind it hangs {find}.
      - holds: [paper, small]
        see: The jailer’s **stool** lies on its side, by a half-eaten pasty.
        detail: He always saved the crimped end for last. Strapped under the seat is {find}.
      - holds: [paper, small, large]
        see: A **hamper** of grey blankets has a dent in the top and a gap in its wicker.
        detail: Somebody lay in it and watched the feet go by. Down one side is {find}.
      - holds: [paper, small]
        see: A **key cupboard** has been wrenched off the wall and stamped open.
        detail: Its hooks are bare, and the labels have been torn off and left. Behind the backboard is {find}.
        mark: debris

  lower-passage:
    openers:
      - The lower passage is whitewashed stone, a good deal older than the building on top.
      - A tidemark runs along the lower passage, at about the height of your chin.
      - The lower passage smells of river mud and burnt powder.
      - Message tubes run along the roof of the lower passage, sighing at the joints.
      - A wartime arrow in the lower passage still points the way to SHELTER, 60 PERSONS.
    dressing:
      - see: Iron **ring bolts** are set along the wall, under many coats of paint.
        detail: They date from the old lock-up. The paint on the last one is freshly cracked, where somebody held on to it with both hands.
      - see: Black **water** has come up between the flagstones, and lies perfectly still.
        detail: It is a finger deep, and comes whenever the pump is not switched on. A police whistle lies in the middle, on a snapped chain.
        mark: water
      - see: Confiscated **fruit machines** stand along one side with their faces to the wall.
        detail: One has been turned round and plugged in. The night shift plays it with washers, and somebody has left a jackpot lying in the tray.
    caches:
      - holds: [paper, small, large]
        see: A **civil defence chest** has been dragged out and broken open.
        detail: The gas masks have been taken and the biscuits tried. Under a leaflet on burying the dead is {find}.
      - holds: [paper, small]
        see: A **first-aid dummy** sits against the wall, in handcuffs and leg irons.
        detail: Somebody has emptied a revolver into it, and then covered its face. The chest plate lifts off to show {find}.
      - holds: [paper, small, large]
        see: A heap of seized **road signs** has been built into a lean-to.
        detail: They all face outwards, and all say STOP or NO ENTRY. Inside are a candle end and {find}.
        mark: barricade
      - holds: [paper, small]
        see: "The **fuse box** has a note on it: “If they go, let them go.”"
        detail: Each blown fuse has been replaced with something thicker, ending with a handcuff key. On top of the box is {find}.
      - holds: [paper, small]
        see: A **message canister** has burst out of its tube at a bend.
        detail: Too much had been crammed into it. Lying below, with a slip that says ANYBODY, is {find}.
      - holds: [paper, small, large]
        see: The river patrol’s **drag hooks** have been pulled down in a heap.
        detail: The long poles have all been taken. Snagged in the ropes is {find}.
        mark: debris

  front-hall:
    openers:
      - The front hall rises two storeys, and makes your footsteps sound like an arrest.
      - A blue lamp hangs high in the front hall, and turns everyone’s lips black.
      - The town’s motto is set into the floor of the front hall, scuffed past reading.
      - The front hall has a brass rail to queue behind, and a dip in the floor where the queue stops.
      - Posters in the front hall warn against pickpockets, potato beetle and leaving the house.
      - The front hall was built to make people lower their voices, and you do.
      - Wet footprints fan out over the tiles of the front hall, all of them coming in.
    dressing:
      - see: A queue of **belongings** crosses the floor, each item keeping somebody’s place.
        detail: There are bags, hats and a pushchair, thirty in all. Each has a form on top, filled in as far as “Nature of complaint”.
        mark: debris
      - see: The marble **roll of honour** has had nine names added in marker pen.
        detail: They are in alphabetical order, and well spaced, so the writer knew them all before starting. The last is the writer’s.
      - see: A glass **collecting box** in the shape of a policeman has had its head knocked off.
        detail: The widows’ and orphans’ money is all there, apart from the coins that fit a telephone.
        mark: debris
      - see: The **duty board** has a slide for every officer, to show IN or OUT.
        detail: Somebody has made a third column with sticking plaster, and has not been able to think of a heading for it.
    caches:
      - holds: [paper, small, large]
        see: The **counter** has a bell, and a sign saying RING ONCE AND WAIT.
        detail: The bell has been hammered flat. Behind the counter are a stool, a pair of boots with the socks in, and {find}.
      - holds: [paper, small, large]
        see: A **bench** has been split down its length by something handcuffed to it.
        detail: The cuff is still on the arm rest, and still locked. Under the seat is {find}.
      - holds: [paper, small, large]
        see: An **amnesty bin** invites the public to hand in knives, no questions asked.
        detail: It has been tipped up and the knives handed out again, against signatures. All that is left is {find}.
      - holds: [paper, small]
        see: The **occurrence book** has been thrown from a height, and lies face down.
        detail: Tonight begins with a lost cat. The last entry is a line that runs off the page. Under the book is {find}.
      - holds: [paper, small]
        see: A **shopping basket** waits on a bench, with a pound of sausages on top.
        detail: Its owner only came in to show her driving licence, which is in the lid. Under the sausages is {find}.
      - holds: [paper, small, large]
        see: The **flap** of the counter has been nailed down with a boot heel.
        detail: The nails are drawing pins, about two hundred of them. On the sergeant’s side is {find}.
        mark: barricade
      - holds: [paper, small]
        see: A **blanket** and a mug of sweet tea have been left at the end of a bench.
        detail: That is what the station gives to anyone who comes in unable to speak. The tea is untouched. In the blanket is {find}.
      - holds: [paper, small, large]
        see: A **display case** of burglars’ tools has been opened with one of them.
        detail: The cards remain, explaining what each was for. On the green baize is {find}.

  yard:
    openers:
      - Broken glass tops the walls of the yard, and rags flutter on the inner side.
      - The yard is cobbled under its tarmac, and oil shines in every dip.
      - A floodlight in the yard clicks on for something, and off again before you see.
      - The yard is walled in sooty brick, and barred windows look down on it.
      - Parking places in the yard are painted by rank, and get smaller towards the bins.
      - A gutter overflows into the yard, and slaps on the ground like slow applause.
      - The yard still has a horse trough, and a smell of horse when it is damp.
    dressing:
      - see: Chalk **outlines** of a body cover the ground in one corner.
        detail: The cadets practise here, on one another. The last outline has only one side, and the chalk lies where it was dropped.
      - see: A **constable** lies at the foot of the wall, with his coat over the top.
        detail: He had got as far as the top. The glass held him by the cuffs for long enough.
        mark: body
        tags: [corpses]
      - see: A **motorcycle** lies on its side at the end of a long curved scrape.
        detail: The rider made one circuit, found the gates shut and made another. The forks are past mending.
        mark: debris
      - see: A **ladder** leans against the wall, and stops well short of the top.
        detail: A chair has been lashed to the end with a tie, and a wastebasket to the chair. The wastebasket has a foot-shaped hole in it.
    caches:
      - holds: [paper, small, large]
        see: A **patrol car** stands with its light turning and its windows steamed up.
        detail: It is empty. The mesh behind the front seats has been kicked out from the back. In the footwell is {find}.
      - holds: [paper, small]
        see: A **dustbin** is smouldering, with a rake leaning against it.
        detail: Someone has been burning officers’ notebooks, all for the same date. Set aside on the lid, for later, is {find}.
        mark: fire
      - holds: [paper, small, large]
        see: A **tarpaulin** is weighted at the corners, over something the size of a pony.
        detail: It is only stolen bicycles, chained together for the auction. Pushed in among the wheels is {find}.
      - holds: [paper, small]
        see: A **helmet** sits upside down under a gutter, full of rain.
        detail: Its chinstrap is still fastened. Wedged in the lining, in a tobacco pouch that has kept it dry, is {find}.
      - holds: [paper, small]
        see: One **car** has had half of its tyres blacked with boot polish.
        detail: The job is given as a punishment. The cadet’s kneeling mat has been dropped over {find}.
      - holds: [paper, small, large]
        see: A **street barrow** stands impounded, with its turnips rolling about below.
        detail: Several have been thrown, hard, all at the same corner. Under the barrow is {find}.
      - holds: [paper, small]
        see: A **drain cover** has been levered up and dropped again, not quite square.
        detail: The pipe beneath would not take a cat. On the ledge just inside is {find}.
      - holds: [paper, small, large]
        see: Crowd **barriers** have been dragged into a pen, with a cape spread over one corner.
        detail: Someone was laid there out of the wet, and has gone. Under the cape is {find}.
        mark: barricade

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
        detail: The dent is as deep as a bath. It dates from last spring, and the mechanic knows that the pedestrian was a bullock and the driver an inspector.
    caches:
      - holds: [paper, small]
        see: A **car** has had its boot roped shut and then welded.
        detail: The welder gave up with one corner to go. A thin arm can reach in, past a roll of wet carpet, to {find}.
      - holds: [paper, small, large]
        see: On the **workbench**, truncheons are being fitted with roofing nails.
        detail: It was a production line, with a pattern to copy. The pattern is rusty and years old. Under the bench is {find}.
      - holds: [paper, small, large]
        see: A stack of **tyres** has a coat spread over the top.
        detail: Somebody small stood inside for long enough to finish a packet of cough sweets. At the bottom is {find}.
      - holds: [paper, small]
        see: A **job sheet** complains of a knocking noise in every car.
        detail: The mechanic has added “Try taking the prisoner out.” Clipped under it is {find}.

  kennels:
    openers:
      - The kennel block smells of wet straw and tripe, and nothing in it barks.
      - Hair has drifted into every corner of the kennel block, more than moulting would explain.
      - The concrete of the kennel block is scored with claw marks, all leading one way.
      - Rosettes are nailed all along the kennel block, faded to the same grey.
      - A wireless plays dance music in the kennel block, very low, to keep the dogs company.
    dressing:
      - see: A padded **training sleeve** lies on the floor, with its straps torn out.
        detail: The dogs’ marks are all over it, in neat narrow rows. Somebody put it on tonight as armour, and the blood is at the end where it stops.
        mark: blood
      - see: Six **leads** hang on named hooks, each with its collar still buckled.
        detail: The handler slipped them off so that nothing could get a grip on the dogs, and then opened the gates.
        tags: [animals]
      - see: A **feeding chart** gives each dog’s name, rank and number.
        detail: Two of them outrank the handler. Under tonight’s date he has written “Double for all, and the biscuits I was saving.”
        tags: [animals]
    caches:
      - holds: [paper, small, large]
        see: One **cage** has been padlocked from the inside, and has a cushion in it.
        detail: The handler spent a night here, and left by the gap at the bottom. An arm through the bars reaches {find}.
      - holds: [paper, small]
        see: A sack of **dog biscuit** has been opened tidily, with a spoon in it.
        detail: There is a napkin too, and a salt cellar. Digging down past the spoon turns up {find}.
      - holds: [paper, small, large]
        see: A heap of **straw** has been scraped together to bury something.
        detail: The dogs have been stealing gloves for years, and this is where they bank them. Among the gloves is {find}.
      - holds: [paper, small]
        see: A **scent jar** stands on the floor, with a scrap of cloth inside.
        detail: The label says “All dogs refuse. Major lay down and cried.” Under the jar is {find}.
      - holds: [paper, small]
        see: The **strays’ cage** has a row of luggage labels tied to its bars.
        detail: Each gives a street and a day, seven days on. The handler has been altering the days. Behind the water bowl is {find}.
      - holds: [paper, small, large]
        see: A **scaling board** has been carried in and jammed across one corner.
        detail: The dogs are trained to get over it, and so it was no use against them or anything else. Behind it is {find}.
        mark: barricade

  squad-room:
    openers:
      - Every telephone in the squad room is off its hook, and laid in a drawer.
      - Smoke has yellowed the squad room, and paper has buried most of it.
      - The chairs in the squad room are all pushed back the same distance.
      - Desks are pushed together in pairs across the squad room, like an unhappy dance.
      - Flypapers turn above the squad room, over a smell of chips and typewriter ribbon.
      - One lamp is on in the squad room, with a tie knotted round its neck.
      - Every ashtray in the squad room was stolen from a different public house.
    dressing:
      - see: The **case board** is webbed with red wool, all running to one pin.
        detail: The case is a theft of lead from churches. Somebody has since pulled the pin out of the map and stuck it in this building.
      - see: A **detective** sits face down in a sandwich, with his jacket on his chair.
        detail: He is dead. It was a while before anybody noticed, for there is a note on his shoulder asking for the stapler back.
        mark: body
        tags: [corpses]
      - see: A **sweepstake** is chalked up, on what tonight’s trouble will turn out to be.
        detail: “Drink” and “Students” went first. The cleaner drew “End of the world”, and somebody has put the money in an envelope for her.
      - see: A **telephone** has been pulled under a desk by its cord.
        detail: The pad beside it has six numbers, each ticked. They are all the same number, and it is the caller’s home.
    caches:
      - holds: [paper, small, large]
        see: One **desk** has been taped off as a crime scene by its owner.
        detail: A detective grew tired of people borrowing her things, and has dusted the mug for prints. In the kneehole is {find}.
      - holds: [paper, small, large]
        see: A **filing cabinet** lies on its face, with two typewriters piled on top.
        detail: Nothing moves when they are lifted off. Righted, which is loud unless two people do it, it lets out {find}.
        mark: barricade
      - holds: [paper, small]
        see: A **raincoat** on the hat stand is still dripping into a wastebasket.
        detail: Its owner came in from leave on hearing the news, with pyjamas underneath. The coat’s inside pocket sags with {find}.
      - holds: [paper, small]
        see: A **birthday cake** has been cut into twelve, and one slice eaten.
        detail: It was cut with exhibit 14, which has been wiped and put back in its bag. Under the cake board is {find}.
      - holds: [paper, small, large]
        see: A box of **disguises** has been emptied across a desk.
        detail: The uniforms of three officers are folded beside it. They left as a milkman, a vicar and a tramp. Under the wigs and coats is {find}.
      - holds: [paper, small]
        see: A **typewriter** has all its keys jammed together in a bunch.
        detail: The sheet says “I was proceeding”, and then somebody leaned on it. Under the felt mat is {find}.
      - holds: [paper, small]
        see: One **drawer** is labelled INFORMANTS, and has been lined with a towel.
        detail: The towel stops the bottle from rolling. The bottle has gone, and in its place is {find}.
      - holds: [paper, small, large]
        see: A **camp bed** has been set up between two filing cabinets.
        detail: A detective has been living here since his wife changed the locks. Under the bed is {find}.

  charge-room:
    openers:
      - Everything in the charge room is bolted down, and some of the bolts have lifted.
      - The charge room smells of ink, sweat and other people’s beer.
      - A notice in the charge room lists your rights, and most have been crossed out.
      - A pair of painted feet on the floor of the charge room shows you where to stand.
      - The counter in the charge room is built so high that everybody before it is nine years old.
    dressing:
      - see: The **height chart** on the wall has a dent in it at five feet nine.
        detail: There is hair in the dent. The camera opposite went off at that moment, and somebody has taken the film.
      - see: Inky **handprints** lead from the fingerprint pad across the floor.
        detail: Somebody was halfway through being printed, and left on hands and knees. They are the best set that the station has ever taken.
        mark: trail
      - see: A **letter board** for photographs lies on the floor, with its white letters spilled.
        detail: Those still in their slots spell LET US OU. The box has run out of Ts.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: The high **counter** has been gripped so hard that its edge has come away.
        detail: The sergeant’s sheet gives the prisoner’s reply to the charge as “Thank you.” On the shelf behind is {find}.
      - holds: [paper, small]
        see: A **property bag** has been sealed, signed and thrown into a corner.
        detail: The list on it says belt, comb, loose change and “one egg, boiled”. It has a hole in it, and holds only {find}.
      - holds: [paper, small, large]
        see: A grey **blanket** on the bench keeps the shape of a head and shoulders.
        detail: It was put over someone to get them past the crowd, and has set hard. On the seat beneath is {find}.
      - holds: [paper, small]
        see: Tonight’s **mugshots** have been pegged up in pairs, full face and profile.
        detail: In the last pair, the prisoner and the officer holding the slate are both looking at the door. The next peg holds {find}.
      - holds: [paper, small, large]
        see: A heap of **belts and braces** has been buckled into one long strap.
        detail: It was used to hold a door shut, and has stretched thin in the middle. Under the coils is {find}.
      - holds: [paper, small]
        see: The **charge book** lies open on the counter, with a ruler keeping the place.
        detail: The ruler is there because the entries slope. Last week’s worst was a man drunk in charge of a roundabout. Beneath the cover is {find}.

  cells:
    openers:
      - Steel and cream paint line the cell block, and every sound arrives with a clang.
      - The cisterns in the cell block flush on a timer, one after another.
      - The cell block is hot and airless, and the bars are wet to the touch.
      - Each door in the cell block has a spyhole, and each little cover is hanging askew.
      - The cell block smells of stewed tea and wet wool, and has no handles on the inside.
      - One hot pipe runs through the whole cell block, polished by people lying against it.
      - Thick glass bricks let a little street light into the cell block, the colour of dripping.
    dressing:
      - see: In one cell the **bars** have been bowed inwards, quite gently.
        detail: The prisoner is still there, pressed into the far corner under his mattress. He has been dead for hours, without a mark.
        mark: body
        tags: [corpses]
      - see: A **slate** gives each prisoner’s name and offence, and one just says FOUND HERE.
        detail: It means a tramp who lets himself in on cold nights. The jailer has ordered him a breakfast, but his cell is empty.
      - see: A **spoon** has been worn down to a stub, beside a groove in the mortar.
        detail: The work took months, and was nearly through. Tonight the prisoner has packed it all back in with wet bread.
      - see: A **shaving mirror** pokes out between the bars, tied to a rolled newspaper.
        detail: It is angled to show the way in. Anyone who crouches there can watch the door without being seen from it.
    caches:
      - holds: [paper, small, large]
        see: A spare **cell** has been furnished with an office chair, a kettle and a family photograph.
        detail: The jailer uses it on quiet nights, since it has the best of the hot pipe. Under the bunk is {find}.
      - holds: [paper, small]
        see: A **line** of blanket threads runs from cell to cell, with a sock on it.
        detail: Last week’s prisoners rigged it to pass tobacco. The jailer left it up, as a private hiding place. In the toe is {find}.
      - holds: [paper, small, large]
        see: A **boiler suit** lies on a spare bunk, buttoned to the chin.
        detail: It was stuffed with bread and left to pass for a sleeper. Beneath it is {find}.
      - holds: [paper, small]
        see: A set of **chessmen** made of chewed bread stands in the middle of a game.
        detail: The moves were called from cell to cell. White has a mate in one, and has not taken it. Under the board is {find}.
      - holds: [paper, small, large]
        see: In an empty cell a **mattress** has been stood against the bars and tied on with socks.
        detail: Its last tenant wanted more between himself and the passage than the law provides. Behind it is {find}.
        mark: barricade
      - holds: [paper, small]
        see: A **Bible** on the jailer’s shelf has lost most of the Old Testament to cigarettes.
        detail: The smoker had reached Job, and started reading. Under it is {find}.
      - holds: [paper, small, large]
        see: One **cell** is stacked with the station’s Christmas decorations.
        detail: The lock of this cell has never worked, which the prisoners are not told. Behind the tinsel tree is {find}.
      - holds: [paper, small]
        see: A **dinner tray** has been pushed back out through a hatch, with peas arranged on it.
        detail: They make an arrow, pointing under the rim. Fixed there with porridge is {find}.

  holding-tank:
    openers:
      - The holding tank is built to be hosed out, and is overdue.
      - Names are scratched over every inch of the holding tank, including the ceiling.
      - The holding tank is painted a calming pink, which has been picked off in sheets.
      - The holding tank smells like the morning after every wedding in town.
      - A drain sits in the middle of the holding tank, and the whole room leans in to look.
    dressing:
      - see: A clean **circle** on the floor is surrounded by hundreds of scuffs.
        detail: The tank was full after the last cup tie, and everybody kept to the walls. The man in the middle was a sewer worker.
      - see: A **bloodstain** on the wall has been given a hat and a speech bubble.
        detail: The artist worked with a burnt match. The bubble says “I only came in to report it.”
        mark: blood
      - see: "**Scarves** from two football clubs have been knotted together into a rope."
        detail: Their owners were brought in for fighting each other. The knots alternate, and each side has tested the other’s.
    caches:
      - holds: [paper, small]
        see: Under one **bench**, a loose tile has been stuck back with toothpaste.
        detail: Regulars have used the hole for years. It holds a dog-end, a note saying “Dennis, don’t sleep”, and {find}.
      - holds: [paper, small]
        see: The steel **toilet** has been stuffed with jackets and stamped down.
        detail: They were trying to keep something from coming up. The lowest jacket is in ribbons. The top one wraps {find}.
      - holds: [paper, small, large]
        see: A **bridegroom’s coat** lies rolled for a pillow, with the carnation still in.
        detail: A joke ball and chain is beside it, and its plastic shackle has been gnawed through. Inside the coat is {find}.
      - holds: [paper, small]
        see: A **paper cup** holds a bundle of broom straws, one of them short.
        detail: They have been drawn many times, and are soft with handling. A list of losers is rolled round {find}.
      - holds: [paper, small, large]
        see: A **pantomime horse** lies collapsed on a bench, in two halves.
        detail: Both were arrested for the same offence. The back half has been used as a hiding place, and still holds {find}.
      - holds: [paper, small]
        see: A **hat** has been passed round, and left in the middle of the floor.
        detail: It holds everything that the last lot of drunks had kept from the search, offered to the jailer for a pot of tea. On top is {find}.

  firing-range:
    openers:
      - The firing range swallows your voice, and leaves a taste of lead.
      - Extractor fans drag a steady wind down the firing range, towards the targets.
      - Brass rolls underfoot in the firing range, and the far end is hard to make out.
      - A red bulb glows over the firing range, to show that it is not safe to be here.
      - The firing range was once a skittle alley, and still has the gutters.
    dressing:
      - see: The **bullet holes** are tightly grouped, in the wall behind the firing line.
        detail: Six people turned round together, and fired at the height of a chest. They were better shots than their scorecards say.
      - see: The **sand trap** has been dug into, and sand flung across the floor.
        detail: Somebody hoped that there was a way out behind it, and dug with a helmet as far as the steel plate.
        mark: debris
      - see: A plywood **woman with shopping** has sprung out on her hinge, and stayed there.
        detail: She is the target that you must not shoot. She had gone eleven years without a scratch, and now has no head.
    caches:
      - holds: [paper, small, large]
        see: One **target** has been dressed in a real shirt and tie.
        detail: The scoring rings have been redrawn round the knees and the jaw. Propped behind it is {find}.
      - holds: [paper, small, large]
        see: "**Ear defenders** lie along the bench, each pair packed with extra cotton wool."
        detail: The range log shows nobody firing. They came down here to sit and not hear. Under the bench is {find}.
      - holds: [paper, small]
        see: One **sandbag** is tied with a bootlace, and is the wrong shape.
        detail: "The instructor has been putting things by, with a note: “For when they stop listening to me.” Inside is {find}."
      - holds: [paper, small]
        see: A **pulley wire** twitches, and a scorecard comes sliding towards you.
        detail: The return motor has a short in it. The card shows five good shots, and no sixth. Clipped behind it is {find}.
      - holds: [paper, small, large]
        see: A **pot of paste** stands among the sandbags, with a box of paper patches.
        detail: Somebody has used the patches on a wound, and left the soaked ones in a row. Behind the sandbags is {find}.
        mark: blood
      - holds: [paper, small]
        see: A **bucket** of spent cases has been tipped out and picked through.
        detail: They were looking for any that had not gone off, and found two. Left in the bucket is {find}.

  interview:
    openers:
      - The interview room is lined with pegboard, and someone has plugged every hole.
      - The interview room is kept a little too cold, and smells of fright.
      - One chair in the interview room has had its front legs shortened.
      - The interview room has a clock with no hands, and a radiator that cannot be turned off.
      - Cigarette burns edge the table in the interview room, many more on one side than the other.
    dressing:
      - see: A **tape recorder** is still turning, with the end of its tape flapping.
        detail: Played back, it has a detective asking about a stolen van. He says “What was that?”, gives the time for the tape, and goes to look.
      - see: A **solicitor’s spectacles** lie in a splash of blood, neatly folded.
        detail: Her pad is underneath. She has written “Say nothing”, then “Please say nothing”, and turned it to face her client.
        mark: blood
      - see: A **street plan** has been made on the table from matches and sugar lumps.
        detail: A witness was showing where everybody stood. One lump has been moved in from the edge, by stages, and the rest swept on to the floor.
    caches:
      - holds: [paper, small, large]
        see: The **table** has four deep grooves running towards the suspect’s side.
        detail: They start from the detective’s side. Underneath, below years of chewing gum, lies {find}.
      - holds: [paper, small, large]
        see: A **paper sack** has been brought in, to be shown to somebody.
        detail: It holds a pair of muddy pyjamas. The suspect’s identical pair is folded beside it, with the same mud, on top of {find}.
      - holds: [paper, small]
        see: A **briefcase** stands by the wall, with a cup of tea on it.
        detail: The tea has a skin. The case holds a change of shirt, a ticket for the last train and {find}.
      - holds: [paper, small]
        see: A **confession** runs to sixty pages, each one signed at the foot.
        detail: It admits to every unsolved crime in town. The author comes in most weeks, and tonight begged to be locked up for them. Under it is {find}.
      - holds: [paper, small]
        see: An **overcoat** hangs over the lamp, and is beginning to scorch.
        detail: Somebody wanted the room to look empty from outside. The lining has been slit, and holds {find}.
      - holds: [paper, small]
        see: A new packet of **cigarettes** lies just out of reach of the suspect’s chair.
        detail: The packet has been on duty for three years, and is full of chalk. Taped under the chair is {find}.

  observation:
    openers:
      - The viewing room is painted black, and smells of held breath and peppermints.
      - Carpet covers even the walls of the viewing room, and your voice stops at your teeth.
      - A sign in the viewing room says THEY CANNOT SEE YOU, with a question mark added.
    dressing:
      - see: The **one-way glass** has a shutter down behind it, and a smear at head height.
        detail: The smear is a kiss. It is on the far side, exactly opposite the place where a witness is told to stand.
      - see: Numbered **cards** from an identity parade lie trampled on the floor.
        detail: There are eight. The witness’s form is among them. She has picked number four, who is the station cook.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: A witness’s **handbag** has been pushed far back under the seats.
        detail: Her shoes are with it, so that she could leave quietly. The bag holds only a bus pass. Further back still is {find}.
      - holds: [paper, small, large]
        see: A **camera** on a tripod has been hooded with a cardigan.
        detail: It has been turned to film the watchers. The lens is cracked from inside. Between the tripod’s legs is {find}.
      - holds: [paper, small]
        see: The **loudspeaker** has been pulled off the wall and smothered with a cushion.
        detail: Somebody could not bear what was coming through from next door. The hole that it came from holds {find}.
      - holds: [paper, small]
        see: A box of **tissues** has been used up, and each one folded small.
        detail: They are spotted with blood in pairs, as if from both ears. At the bottom of the box is {find}.

  evidence:
    openers:
      - Everything in the evidence store has a label, and once ruined somebody’s life.
      - The evidence store smells of dried leaves, petrol and old clothes.
      - Brown paper parcels fill the evidence store, and crackle faintly as the air changes.
      - String and sealing wax hang everywhere in the evidence store, like the remains of a grim Christmas.
      - The evidence store is arranged by year, and the fashions in blunt instruments change as you go.
      - Wire mesh divides up the evidence store, and throws a net over everything that you light.
    dressing:
      - see: A whole **front door** leans here, tagged, with its chain still on.
        detail: It is from a murder nine years ago, and was never claimed. Someone has been dragging it towards the way in, to use as a door again.
      - see: Sealed **bags** lie all over the floor, each split along one seam.
        detail: They are from different cases, years apart. According to the labels, each held something with an edge or a handle.
        mark: trail
      - see: Forty identical **garden gnomes** stand on a shelf, each with an exhibit number.
        detail: The case comes up next month. The storekeeper has turned them all to face the door, for company.
      - see: A **dining table** is stored on end, with its dinner glued in place.
        detail: It is from a poisoning. A chalk ring marks the gravy boat, and a newer label says “Nobody is to eat this, however long we are in here.”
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
        detail: Each has the name of an officer on tonight’s shift, and the words “Effects of”. One is already sealed, on {find}.
      - holds: [paper, small, large]
        see: A forger’s **printing press** has been shoved halfway to the door.
        detail: It weighs as much as a car, and the scrapes show that one person did it. On the bed of the press is {find}.
        mark: barricade
      - holds: [paper, small]
        see: A **suitcase** is tagged “Left luggage office. Contents removed to mortuary.”
        detail: It has been scrubbed, and is the one thing that nobody here will touch. That is why it was chosen for {find}.
      - holds: [paper, small]
        see: A **crate** of seized whisky has been resealed with the wrong colour of wax.
        detail: Every bottle is cold tea, and has been for years. Down among them is {find}.

  armoury:
    openers:
      - The armoury smells of gun oil, and is the tidiest place you have seen tonight.
      - Steel plate lines the armoury, and your pulse comes back off it.
      - Painted silhouettes show where everything in the armoury ought to be.
      - The armoury is little more than a steel cupboard with ambitions, and tastes of pennies.
      - Numbered pegs fill the armoury, with a brass disc hung on each that is empty.
    dressing:
      - see: The **issue book** has a column for reasons, and the same one all the way down.
        detail: It is “Swan on bypass”, dittoed for three years. No round has ever been fired, and the swan is still there.
      - see: A returned **shotgun** lies on the floor, its barrel peeled like a banana.
        detail: "It is past mending. The tag is properly filled in: “Fell in flower bed while withdrawing. Fired without checking barrel.”"
        mark: debris
      - see: A **cutlass** from the station’s first year has been taken down and half sharpened.
        detail: The blade came out of the hilt at the first trial swing. Both parts have been signed back in.
    caches:
      - holds: [paper, small, large]
        see: One **rack** is still chained, with only broom handles in it.
        detail: They have been painted black, to pass a glance at inspection. Hidden behind them by the same hand is {find}.
      - holds: [paper, small, large]
        see: A **flak vest** has been laid out with its plates removed.
        detail: Hymn books have been slid in instead. One has stopped something, at about hymn four hundred. Under the vest is {find}.
      - holds: [paper, small]
        see: An **ammunition tin** is full of bullets pulled from their cases.
        detail: Someone has been refilling the noses with salt, soap and wedding ring, and keeping score. Beneath the failures is {find}.
      - holds: [paper, small]
        see: The **clearing bucket** has a single hole in its sand, still smoking slightly.
        detail: An officer’s warrant card has been stood beside the hole like a headstone. Buried just behind it is {find}.
      - holds: [paper, small, large]
        see: A **carton** of riot helmets has been torn open, and the helmets left.
        detail: They were ordered in one size, and it is very small. Under the top layer is {find}.
      - holds: [paper, small]
        see: A **cleaning roll** is spread out, with a revolver’s spring lying by itself.
        detail: The rest was put together in a hurry and taken away. Whoever has it does not know. In the end pocket is {find}.

  chiefs-office:
    openers:
      - The chief’s office has the only carpet worth the name, worn bald where people stand to be shouted at.
      - Oak panels darken the chief’s office, hung with photographs of handshakes.
      - A barometer in the chief’s office has been tapped so often that its glass is starred.
      - The visitor’s chair in the chief’s office is a good deal lower than the other one.
      - The chief’s office smells of furniture polish, and has a little traffic light outside the door.
    dressing:
      - see: A **dress uniform** is laid out on the floor, with gloves and medals.
        detail: It is arranged as if for lying in state. A note on the breast says which photograph the newspapers are to use.
      - see: A stuffed **pike** has been taken from its smashed case and shot.
        detail: It was shot twice, at close range, and then turned to face the wall. Its glass eyes are in the ashtray.
        mark: debris
      - see: A **model** of the new police station stands under a glass cover.
        detail: It has been promised for nineteen years. The cover has been lifted, and all the tiny people moved on to the roof.
    caches:
      - holds: [paper, small]
        see: The **desk** has three speeches on it, for three different numbers of dead.
        detail: Headquarters issues them to every station, with a gap for the cause. All praise the calm of the public. The top drawer holds {find}.
      - holds: [paper, small, large]
        see: The law reports in the **bookcase** are only spines, glued to a flap.
        detail: Behind are eleven empty bottles and a full one, labelled with the days of this week, and {find}.
      - holds: [paper, small, large]
        see: A **golf bag** has been packed with tinned food and a road atlas.
        detail: A former chief kept it ready in case of nuclear war, and the tins have blown. Down among the clubs is {find}.
      - holds: [paper, small]
        see: A red **telephone** has been put in the wastebasket, with a cushion on top.
        detail: It is the direct line to headquarters, and gives the engaged tone. Under the telephone is {find}.
      - holds: [paper, small]
        see: A **resignation** lies on the desk, with a cap placed squarely on top.
        detail: It is undated and soft with folding, and comes out on every bad night. Under the blotter is {find}.
      - holds: [paper, small, large]
        see: A **hamper** from the local brewery has been pushed behind the door.
        detail: The card says “With thanks, as usual.” The ham has been taken as a weapon or a ration, leaving {find}.

  radio-room:
    openers:
      - The radio room is warm from its equipment, and the door shuts like a safe’s.
      - A soft hiss fills the radio room, and after a moment it is almost restful.
      - The radio room smells of hot dust and instant soup.
      - Rows of small green lamps burn in the radio room, and somebody has dusted every one.
      - The radio room has cork walls, a thick door and a cushion on every chair.
      - A kettle sits on top of the warmest set in the radio room, never quite cold.
    dressing:
      - see: A **town map** has a magnet for each patrol car, all in one street.
        detail: They were sent one at a time, each to find the last. The operator has pushed her own earring in among them.
      - see: A **headset** lies on the floor, at the full stretch of its lead.
        detail: The operator went as far as she could towards the door without leaving her post. The earpieces are padded with powder puffs.
      - see: A **spelling alphabet** is pinned up, with the official words crossed out.
        detail: The night operators use their own, made of puddings. The last message on the pad is for car Trifle Two, and says “Come home.”
    caches:
      - holds: [paper, small, large]
        see: The **transmitter** has its key held down with a rubber band.
        detail: A music box has been left playing to every car in town, and has run down. Behind the set is {find}.
      - holds: [paper, small, large]
        see: A **carton** of message slips has been labelled HOAXES, and the label crossed out.
        detail: It holds some three hundred calls, all timed within one hour. Behind it, with the operator’s shoes, is {find}.
      - holds: [paper, small]
        see: A **knitting bag** hangs from the operator’s chair, with one sleeve finished.
        detail: The operator knitted while she listened, and the dropped stitches show when the calls came. Beneath the wool is {find}.
      - holds: [paper, small]
        see: The **code card** has a new number added at the foot, in lipstick.
        detail: Its meaning is given as “Officer returning. Do not admit.” Slid behind the card is {find}.
      - holds: [paper, small]
        see: The **switchboard** has all its cords plugged into one another.
        detail: The operator could not answer everybody, so she put the callers through to each other. On her ledge is {find}.
      - holds: [paper, small]
        see: A **biscuit barrel** is marked FOR AFTER BAD CALLS.
        detail: It was full at the start of the shift. Among the crumbs is {find}.

  surgeons-room:
    openers:
      - The police surgeon’s room is small and clean, and bolts from the inside.
      - The police surgeon’s room smells of surgical spirit and a decent soap.
      - Someone has put a pot of geraniums in the police surgeon’s room, and watered it.
      - A gas fire pops gently in the police surgeon’s room, with a towel warming in front.
      - The police surgeon’s room has the only door in the station that people knock on.
      - Everything in the police surgeon’s room is white enamel, chipped black at the corners.
    dressing:
      - see: A **body diagram** has been used to record one prisoner’s bruises.
        detail: The surgeon has dated each by its colour, and shown that all came after the arrest. It has been sent back twice for correction.
      - see: A **white line** is painted on the floor, for drivers to walk.
        detail: One set of muddy prints follows it perfectly, heel to toe. They are a constable’s, who asked to be tested after making his report.
        mark: trail
      - see: A card of **tongue-twisters** hangs by the sink, for testing drivers.
        detail: The surgeon has never once got through the third. It is marked “Use only on magistrates.”
    caches:
      - holds: [paper, small, large]
        see: The paper sheet on the **couch** has been pulled out by the yard.
        detail: The surgeon has used it to list who owes for call-outs. Under the couch is {find}.
      - holds: [paper, small]
        see: A black **doctor’s bag** has been left open, with its stethoscope knotted.
        detail: This is the spare bag, and the knot is a reminder to restock it. The drugs have gone, and in their place is {find}.
      - holds: [paper, small, large]
        see: The **cabinet** is full of breath-test tubes, all used and all clear.
        detail: The late shift gets through them on one another, before driving home. Pushed in behind the cabinet is {find}.
      - holds: [paper, small]
        see: A **towel** has been hung over the mirror above the sink.
        detail: The surgeon covers it before stitching anybody’s face, and takes it down when they are ready. Out of the towel drops {find}.
      - holds: [paper, small]
        see: A **jar** of barley sugar stands on the cabinet, beside a knitted rabbit.
        detail: The sweets are for witnesses who have to be lifted on to the couch. Behind the jar is {find}.
      - holds: [paper, small]
        see: The **steriliser** has been loaded and switched off, with a note on the lid.
        detail: It says “All clean. Curved needle for scalps. You will do better than you think.” Under the tray is {find}.

  locker-room:
    openers:
      - The locker room smells of boot polish, liniment and damp towels.
      - Steam hangs under the ceiling of the locker room, and drips brown.
      - Ordinary clothes hang all round the locker room, waiting for the shift to end.
      - Capes hang in a row in the locker room, each with its own puddle.
      - Somebody has been frying bacon on the heater in the locker room, against a notice that names him.
    dressing:
      - see: A **mirror** is lettered THIS IS HOW THE PUBLIC SEES YOU.
        detail: It has been broken with a forehead, several times, working from left to right. The pieces have been swept into a tidy heap.
        mark: debris
      - see: A row of **wedding rings** has been threaded on a bootlace and hung up.
        detail: There are seven, each with a luggage label giving an address. A note asks whoever finds them to go in person.
      - see: A new **uniform** hangs in its tailor’s paper, with the tacking still in.
        detail: It is for a recruit who starts tomorrow. Someone has pinned a note to the sleeve, saying “Try the post office.”
    caches:
      - holds: [paper, small, large]
        see: One **locker** has had its vents taped over, from the inside.
        detail: It is unlatched. Someone stood in it long enough to chew through a cap strap. At the back is {find}.
      - holds: [paper, small]
        see: A **kit bag** is soaking through at the bottom, into a pink puddle.
        detail: The uniform in it has been washed in a hurry, and is not the owner’s size. Rolled in the trousers is {find}.
        mark: blood
      - holds: [paper, small]
        see: A pair of **parade boots** has been polished right through the leather.
        detail: The cloth is worn out too, and the tin is empty. Standing in the left boot is {find}.
      - holds: [paper, small]
        see: A child’s **drawing** is taped up, of Daddy at work.
        detail: He is arresting a crocodile. On the back he has written what to tell her, and what not to. Behind the paper is {find}.
      - holds: [paper, small, large]
        see: One **locker** has been walked out from the wall, a corner at a time.
        detail: There is just room behind it for a constable, breathing in. On the floor there is {find}.
      - holds: [paper, small, large]
        see: A **tug-of-war rope** has been pulled out of its sack and cut short.
        detail: The missing length would reach the ground from an upstairs window, nearly. In the sack is {find}.

  canteen:
    openers:
      - The canteen smells of fried bread, and its urn is muttering itself dry.
      - A dozen breakfasts have been left in the canteen, each with the egg unbroken.
      - The canteen’s lino is sticky with sugar, and crunches as you cross.
      - The canteen has one table with a cloth on it, for sergeants.
      - Sauce bottles stand about the canteen upside down, draining into one another.
    dressing:
      - see: The **dartboard** has been used to decide something, with names on the numbers.
        detail: One dart is in. The name beside it is a cadet’s, and it has been moved there from another number.
      - see: A heap of **chairs** fills one corner, lashed together with apron strings.
        detail: It was built from within, and is still whole. Inside is a hairnet, with the pins in it.
        mark: barricade
      - see: The **price list** has been wiped, and HELP YOURSELVES chalked across it.
        detail: The manageress has never been known to give away a sugar lump. More than anything else, this is what frightened the shift.
    caches:
      - holds: [paper, small, large]
        see: The **vending machine** has been emptied of everything with meat in it.
        detail: The glass is whole, and the right money has been left on top. Behind the machine is {find}.
      - holds: [paper, small, large]
        see: One **table** has a game of cards on it, and five hands face down.
        detail: The stakes went from matches to coins to single cartridges, which the winner took. Under his chair is {find}.
      - holds: [paper, small]
        see: A **bread crate** has been packed with sandwiches for a search party.
        detail: Forty packets were made up, and nobody has come for them. At the bottom is {find}.
      - holds: [paper, small]
        see: The **tea fund tin** has a list of who has not paid.
        detail: The names have been struck off through the night, each marked “let off”. Among the coins is {find}.
      - holds: [paper, small]
        see: A stack of steel **trays** has been fitted with handles of dishcloth.
        detail: They were meant as shields, and one has been folded nearly double. Under the stack is {find}.
      - holds: [paper, small]
        see: The **tea cosy** is standing up by itself, with no pot near it.
        detail: It was the first cover that came to hand. Underneath is {find}.

  briefing-room:
    openers:
      - The seats in the briefing room face the front, each with a cap on it.
      - Chalk dust and several kinds of aftershave hang in the briefing room.
      - A projector fan whirs in the briefing room, throwing a blank square at nothing.
      - A map of the town fills one wall of the briefing room, rubbed white at the rough end.
      - The briefing room is furnished from a closed school, and the knees of large men have lifted the desks.
    dressing:
      - see: An **artist’s impression** has been handed out, one to each place.
        detail: The artist has rubbed through the paper trying to get the mouth right. Every officer has turned their copy face down.
      - see: Someone has been sick in the back row, and **footprints** lead through it.
        detail: They go to the front at a steady pace, and stop where the speaker stands. The speaker’s prints go backwards.
        mark: trail
      - see: Toy **cars** are laid out on the floor, for a lesson in road accidents.
        detail: They have been borrowed to plan a way out of the yard. Every attempt has ended with the ice cream van on its roof.
    caches:
      - holds: [paper, small]
        see: The **blackboard** shows a plan of attack, rubbed out and redrawn with fewer crosses.
        detail: The fifth version has two crosses and an arrow pointing away. On the ledge, behind the duster, is {find}.
      - holds: [paper, small]
        see: The **lectern** has a page of notes on it, and thumbprints worn into the wood.
        detail: Item one is overtime. Item two is “If you see me outside, I am in here.” The shelf beneath holds {find}.
      - holds: [paper, small, large]
        see: A **crate** of new whistles has been opened for issue.
        detail: The memo says to blow once a minute, so that the others will know when you stop. Under the packing is {find}.
      - holds: [paper, small]
        see: The **roll** has been called, and the pencil has gone through the page.
        detail: It was called three times, and each column of ticks is shorter than the last. Folded inside is {find}.
      - holds: [paper, small, large]
        see: A roll-down **screen** has been pulled to the floor, and bulges at the bottom.
        detail: Somebody stood behind it with their boots showing, and has left the boots. Beside them is {find}.
      - holds: [paper, small]
        see: One **desk** has a promotion handbook open on it, under a pair of spectacles.
        detail: The candidate has searched the index for tonight, and torn the index out. Under the lid is {find}.

  records:
    openers:
      - The records office is all narrow gangways, and smells of rubber bands.
      - Half the town is on file in the records office, and the floor sags with it.
      - Carbon paper has blown about the records office, and clings to your ankles.
      - Pink tape hangs out of the shelves in the records office, like tongues.
      - The records office is so dry that your lips stick, and every sound is a rustle.
    dressing:
      - see: "**Fingerprint cards** have been laid over the floor in order of date."
        detail: A typist was trying to match one print by hand, on her knees, and had got through about a fiftieth of the town.
        mark: debris
      - see: A **mugshot album** has had one face cut out of every page.
        detail: They were all the same man, under eleven names. The cuttings are in an envelope, with a love letter from a typist.
      - see: A **stepladder** has been drawn up on top of the cabinets.
        detail: A cadet lay up there under the ceiling, and has left a long clean shape in the dust.
    caches:
      - holds: [paper, small, large]
        see: The **cabinet** for unsolved cases is empty, and has been dusted.
        detail: The files have been stuffed down the fronts of people’s tunics, as armour. The bottom drawer rattles with {find}.
      - holds: [paper, small, large]
        see: Behind one **shelf**, a gap has been lined with files like a nest.
        detail: Somebody hid here for an hour, and chose the thickest to lie on. In the middle is {find}.
      - holds: [paper, small, large]
        see: A **transfer box** is addressed to headquarters, and marked RETURNED, NO SUCH STATION.
        detail: It has come back three times, with the station’s monthly reports unread. Behind it is {find}.
      - holds: [paper, small]
        see: The **rotary index** is turning slowly, and stops as you look.
        detail: A typist had looked up her own family, and taken out the cards. In the gap is {find}.
      - holds: [paper, small]
        see: A **drawer** has been pulled right out and carried as far as the door.
        detail: It is surnames from Ma to Me. Somebody meant to save the records, and had to start somewhere. Behind the cards is {find}.
      - holds: [paper, small]
        see: A fat **file** marked COMPLAINTS AGAINST POLICE is being used as a doorstop.
        detail: It has been there so long that the floor is a different colour under it. Inside the cover is {find}.

  lost-property:
    openers:
      - Umbrellas hang from the ceiling of the lost property room like roosting bats.
      - The lost property room smells of many different houses at once.
      - Several watches are ticking in the lost property room, and none agrees.
      - Single gloves are pegged across the lost property room, all waving.
      - Everything in the lost property room has a ticket, and a look of having waited up.
    dressing:
      - see: A tray of **door keys** has spilled right across the floor.
        detail: There are over two hundred, and none fits anything here. Somebody has tried them all, and sorted the failures into tens.
        mark: debris
      - see: A funeral **urn** has been found on the same bus eleven times.
        detail: It has eleven tickets tied to it. The widow always collects it, and says that he liked the ride.
      - see: A **birdcage** hangs with its door wired open and a heap of seed below.
        detail: The budgerigar was found in June, and could recite an address that nobody could trace. The attendant has given it its chance.
        tags: [animals]
    caches:
      - holds: [paper, small]
        see: A **pram** is parked against the shelves, with its hood up.
        detail: The ticket says “Found on the bypass, moving.” The blankets are tucked in firmly around {find}.
      - holds: [paper, small, large]
        see: A **tuba case** has had air holes punched in it with a screwdriver.
        detail: The tuba is elsewhere. Somebody tried the case for size and could not shut the lid. Down at the wide end is {find}.
      - holds: [paper, small, large]
        see: A **fur coat** has slid off its hanger and some way across the floor.
        detail: Somebody crawled under it, and crept as far as they dared. Left beneath it is {find}.
      - holds: [paper, small]
        see: A **shoebox** of wallets has been gone through, and the money left.
        detail: Only the holy pictures and lucky charms have been taken. At the bottom of the box is {find}.
      - holds: [paper, small, large]
        see: The **walking sticks** have been pulled from their tub and sorted by weight.
        detail: Only the light ones remain. At the bottom of the tub is {find}.
      - holds: [paper, small]
        see: A **wedding dress** is ticketed “Top deck of the number 9”.
        detail: Its train has been cut off for bandages, and the attendant has noted the damage. Rolled in the veil is {find}.

  laboratory:
    openers:
      - Silver powder coats the forensics room, and shows up handprints on everything.
      - The forensics room smells of glue fumes and photographic fixer.
      - A violet lamp burns in the forensics room, and your clothes come up in spots.
      - Other people’s trousers hang drying in the forensics room, each over its own sheet of paper.
      - The forensics room was once a scullery, and the brown bottles stand where the jam did.
    dressing:
      - see: Five **plaster footprints** are drying in a row, from one flower bed.
        detail: They are from a burglary, and all five have turned out to be the detective’s. The plaster is still warm.
      - see: A paper-lined **corner** has been spattered with blood, as an experiment.
        detail: The technician tried a hammer, a spade and a bottle to match a pattern. The one that matched is labelled “sneeze”.
        mark: blood
      - see: A smashed **headlamp** has been almost wholly glued back together.
        detail: It has taken three weeks, and one piece remains. That piece is still in the tweezers, on the floor.
    caches:
      - holds: [paper, small]
        see: "**Photographs** of a bedroom hang dripping above the bench, in order."
        detail: They are of a burglary. The last has gone black, because somebody threw the door open in the middle. Behind the developing tray is {find}.
      - holds: [paper, small]
        see: The **fridge** has a sample jar in it, held down with a brick.
        detail: The lid does not fit, and the jar is labelled “Stomach contents, NOT chutney”. Beside it is {find}.
      - holds: [paper, small]
        see: A **clay head** is being built up on a skull, with pegs for depth.
        detail: The modeller stopped on recognising it, and has left her own identity card propped alongside. Under the damp cloth is {find}.
      - holds: [paper, small]
        see: The **microscope** has been left with its eyepieces taped over.
        detail: The slide holds one hair. The notes say “Dog”, then “Ask Pauline”, then “Pauline not answering.” Beneath the stand is {find}.
      - holds: [paper, small, large]
        see: A long **box** of cotton wadding has a scorched hole in one end.
        detail: It is for catching test bullets. The technician has been finding out which of the exhibits still fire. Under the wadding is {find}.
      - holds: [paper, small, large]
        see: A **scene-of-crime case** stands open, packed to go out.
        detail: The address on its docket is this one. Behind the case is {find}.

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
        detail: Somebody on the staff has been doing this weekly, to judge by the laundry marks. Under the cot is {find}.
      - holds: [paper, small, large]
        see: A pile of **telephone directories** has been beaten soft in the middle.
        detail: There is one for each year, going back decades. The newest is still in its wrapper, on top of {find}.
      - holds: [paper, small]
        see: The **slop bucket** is upside down, and has been used as a step.
        detail: It stands below an air brick, where the mortar has been licked away. Underneath the bucket is {find}.
      - holds: [paper, small]
        see: A private **charge book** hangs on a string, with only first names in it.
        detail: There is a column for time in, and none has been ruled for time out. Inside the back cover is {find}.

hazards:
  - rooms: [cells, cell-passage, holding-tank]
    see: A powered **barred gate** slams along its track, opens, and slams again.
    detail: It keeps no rhythm, and must be passed to search the room. Darting through is a test of {skill.athletics}, and failure does {hurt.heavy}. Jamming the track with something solid is slow, and stops it for good.
  - rooms: [armoury, evidence, firing-range]
    see: A **shotgun** is clamped at knee height, with fishing line on its trigger.
    detail: The first to walk in must pass a test of {skill.search} or set it off, which is loud and does {hurt.heavy}. Anyone who looks first can step over the line. Unclamped, it is good for that one shot and no more.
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
  - see: A coil of **barbed wire** has been pulled across, hung with shreds of uniform.
    detail: Pushing through is a test of {skill.athletics}, and failure does {hurt.light}. Laying coats over it is slow and safe, but the coats stay there.
    mark: barricade
  - see: A **road flare** sputters in a heap of forms, beside a box of cartridges.
    detail: If anything slow is done here, the box goes off. It is loud, and everyone must pass a test of {skill.athletics} or take {hurt.heavy}. The box can simply be kicked clear first.
    mark: fire
    tags: [fire]
  - see: A steel **battering ram** hangs from the ceiling, hauled back on a rope.
    detail: A strip of barrier tape across the floor releases it. Whoever breaks the tape must pass a test of {skill.athletics} or take {hurt.heavy}. Anyone can duck under, or trip it with something thrown.
  - rooms: [front-hall, gallery, corridor]
    see: The chain of a big **lamp** has pulled half out of the ceiling, and plaster is trickling down.
    detail: Anything loud drops the lamp, for {hurt.heavy} to whoever fails a test of {skill.athletics}. Keeping to the walls is safe.
    mark: debris
  - rooms: [cells, cell-passage, holding-tank, lower-passage]
    see: A **hot pipe** has been kicked off its bracket, and is blowing steam across the way.
    detail: Going through does {hurt.light}. A test of {skill.mechanic} shuts it off. A wet blanket over the head is as good, and slow to fetch.
    mark: water
  - rooms: [canteen, charge-room, locker-room, squad-room]
    see: The floor has been spread with **soft soap**, and sown with broken bottles.
    detail: Anyone who runs or fights here must pass a test of {skill.athletics} or fall for {hurt.light}. Shuffling is safe, and pursuers fall too.
    mark: debris
  - see: A steel **cupboard** has been tilted over the way in, and propped on a truncheon.
    detail: The first through must pass a test of {skill.search} or knock the prop out, which is loud and does {hurt.heavy}. Two people can lower it quietly.
    mark: barricade

wandering:
  - text: A dropped radio somewhere asks any officer at all to answer, giving each collar number in turn.
  - text: Keys jingle nearby, at the pace of someone doing rounds. They break into a run, and then slide a long way across a floor.
  - text: A siren starts up across the town, comes a little nearer, and is switched off.
  - text: A whistle blows three times, far off in the building. The fourth blast is mostly breath.
  - text: Someone begins kicking a steel door, steadily. A tired voice says “All right, all right,” and a lock turns. The kicking stops.
  - text: A flashbulb goes off behind the party. A moment later it goes off again, from the side.
  - text: Every telephone in the building rings once, in order, from the top floor down.
  - text: A typewriter is going somewhere, with two fingers. The bell rings at the end of the line, and the carriage is not sent back.
  - text: A helmet rolls into view on its rim, goes round twice and settles.
  - text: A torch beam wanders in from outside, finds one of the party, and is hastily put out.
  - text: A tin mug is dragged along some bars, from one end nearly to the other.
  - text: A loudhailer squeals in another part of the station. A voice says “This is the police,” as if asking, and it is dropped.

spotlights:
  - skill: interrogation
    rooms: [interview, charge-room]
    text: "{pc.first} sits in the questioner’s place and reads the notes upside down, from habit. The players may ask one yes-or-no question about anybody who was here tonight."
  - skill: lockpicking
    rooms: [cells, cell-passage, holding-tank]
    text: "{pc.first} runs a finger along the ledge where prisoners hide things, and finds a pick made from a bucket handle. It gives +1 on one attempt at a lock."
  - skill: theft
    rooms: [lost-property, evidence]
    text: "{pc.first} knows which parcel the storekeeper would have kept for himself. It holds a kitchen timer, which will draw creatures to wherever it is left, once."
  - skill: driving
    rooms: [yard, garage]
    text: "{pc.first} sees which car is parked on the slope with a slack handbrake. Let off, it rolls into one creature here for {hurt.heavy}, and is loud."
  - skill: acting
    rooms: [locker-room, front-hall]
    text: "{pc.first} borrows a cape and the slow walk that goes with it. The next frightened person whom {pc.he} meets obeys one sensible order."
  - skill: research
    rooms: [records, squad-room]
    text: "{pc.first} ignores the files and reads the slips that say who borrowed them. Name one room that holds an unread handout."
  - skill: electrical
    rooms: [radio-room]
    text: "{pc.first} patches the microphone into the station’s loudspeakers. Once tonight, from here, {pc.he} can speak in any one room and draw creatures there."
  - skill: medic
    rooms: [surgeons-room, canteen]
    text: "{pc.first} has clean water and a good light at last, and does a dressing over again properly. One companion heals 1 damage."
  - skill: eavesdrop
    rooms: [gallery, corridor]
    text: "{pc.first} finds the brass speaking tube that a former chief used for spying on his men. The player names a room. Describe what can be heard there now."
  - skill: weapon
    rooms: [armoury, firing-range]
    text: "{pc.first} strips one of the party’s weapons on a clean rag, and finds what was about to go wrong with it. It has +1 on its next attack."
