# The words for the mall’s rooms. Sizes and furniture are in site.yaml.
rooms:
  concourse:
    openers:
      - The concourse is paved in polished stone, and returns every footstep a little late.
      - Soft strings play along the concourse, the same eight bars over and over.
      - Sale banners hang the length of the concourse, stirring in air that smells of cinnamon.
      - Shop windows face each other down the concourse, each showing the other’s goods as well as its own.
      - The concourse has nothing in it to remind you of home, and was planned that way.
      - A brass line runs down the floor of the concourse, and the wear is all on one side of it.
      - Paper flowers hang over the concourse on threads, each as big as a dustbin lid.
    dressing:
      - see: A coin-operated **pony** rocks against the wall with its stirrups swinging.
        detail: A bent coin has jammed the slot. Its jingle covers ordinary footsteps, for +1 to {skill.stealth}. The saddle is wet.
      - see: Dropped **shopping bags** lie in a line, evenly spaced, like a queue.
        detail: Nothing has spilled. Each was set down upright, with the handles together. The receipts are all from the same minute.
        mark: debris
      - see: A demonstration **electric organ** ticks out a bossa nova, with nobody on the stool.
        detail: The salesman’s shoes are still beside the pedals, since he played in his socks. With the volume up and a key wedged down, it is loud until somebody stops it.
      - see: One shop **window** has a star of cracks in it, and a stiletto heel at the centre.
        detail: It took about twenty blows to do that much. The door of the shop is three paces away, and was not locked until she had gone.
    caches:
      - holds: [paper, small]
        see: A **pushchair** stands with its brake on and its rain cover zipped.
        detail: The straps are fastened round a bag of flour in a knitted hat. The basket underneath holds {find}.
      - holds: [paper, small]
        see: A **prize drum** on a stand is still slowly turning.
        detail: "Every raffle ticket has the same address on it, in hundreds of different hands. Tumbling among them: {find}."
      - holds: [paper, small, large]
        see: A **cleaner’s cart** has been rammed into a shopfront and left there.
        detail: The mop has been snapped to make a point. Under a stack of folded yellow cloths, the cleaner kept {find}.
      - holds: [paper, small]
        see: A plaster **charity dog** begs with a slot in its head.
        detail: People have posted their wedding rings. The plate in its base is loose, and lets out eleven of them and {find}.
      - holds: [paper, small]
        see: A pair of **shoeshine steps** has one brown brogue on it, beautifully polished.
        detail: The customer went off wearing the other. Under the footrest, with the brushes and the oxblood, is {find}.
      - holds: [paper, small, large]
        see: A **vacuum cleaner** stands on a square of carpet, beside a heap of demonstration dirt.
        detail: A running foot has gone through the dirt and skidded. The long carton that it came in has been used to hide {find}.
      - holds: [paper, small, large]
        see: A **roll of linoleum** lies where two people dropped their ends of it.
        detail: The label has their address, and the words “for the back bedroom”. Stood upright, it lets out {find}.
      - holds: [paper, small]
        see: A survey taker’s **satchel** has spilled questionnaires across the floor.
        detail: "The top one stops at question six, which asks how safe you feel when shopping here. Still in the satchel: {find}."

  side-mall:
    openers:
      - The ceiling drops in the side mall, and the rents evidently drop with it.
      - Buckets stand along the side mall, each ticking under its own brown stain.
      - The side mall is done up as an old street, with plastic cobbles and lamps.
      - The side mall has a key cutter, a stamp dealer and a long run of whitewashed glass.
      - The polished stone gives out at the mouth of the side mall, and painted concrete takes over.
      - Handwritten signs lean out all along the side mall, each a little further than the last.
    dressing:
      - see: A painted **hoarding** shows happy shoppers, life size, strolling arm in arm.
        detail: One more shopper has been added at the end, in shoe polish. It is running the other way.
      - see: Wet **footprints** go from shop window to shop window, stopping at each.
        detail: They are barefoot and in no hurry. A test of {skill.track} shows that whoever made them stood with their back to the glass.
        mark: trail
      - see: A **pay telephone** has its receiver hanging down and coins stacked on top.
        detail: The stacks are sorted for a long call. Three numbers are written on the wall in eyeliner, and two are crossed out. The line is dead.
    caches:
      - holds: [paper, small, large]
        see: The curtain of a **photo booth** is drawn, and the stool spun low.
        detail: "A strip waits in the slot: a woman, the woman turning, the curtain, the curtain. Behind the stool she left {find}."
      - holds: [paper, small]
        see: A busker’s **guitar case** lies open, with a few coins in it.
        detail: The strings have been taken off the guitar and carried away. The compartment under its neck holds {find}.
      - holds: [paper, small, large]
        see: A **sandwich board** promises that everything must go, and lies on its face.
        detail: "Somebody small sheltered under it long enough to eat a whole packet of biscuits. Beside the wrapper: {find}."
      - holds: [paper, small]
        see: A bundle of **post** has been pushed back out under a shutter.
        detail: Every envelope has been opened, read and licked shut again. The fattest has been refilled with {find}.
      - holds: [paper, small, large]
        see: A cobbler’s **wooden boot**, waist high, has been pulled off its bracket.
        detail: "Somebody tried it as a battering ram, and the toe has split. Down the hollow leg: {find}."
      - holds: [paper, small, large]
        see: A travel agent’s **cardboard stewardess** lies folded at the waist, still offering her tray.
        detail: She has a footprint across her smile. Somebody bent her over on purpose, to cover {find}.
      - holds: [paper, small]
        see: A tartan **shopping bag on wheels** is chained to a shutter by a bicycle lock.
        detail: Its owner was not going to have it stolen, whatever else happened. Under a cauliflower and two library books is {find}.

  balcony:
    openers:
      - The balcony has a brass rail, and the glass beneath it is smeared with palms.
      - Warm air collects on the balcony, along with every small sound from below.
      - Plastic ivy trails from the balcony, and the floor trembles slightly as you walk.
      - From the balcony you can see the tops of the shop signs, and everything ever thrown on to them.
      - The balcony runs close under the roof, where the painters did not bother with a second coat.
    dressing:
      - see: A rope of knotted **trousers** hangs over the rail, price tags still on.
        detail: It ends well short of the floor. The lowest pair has been pulled so hard that the legs are twice their length.
      - see: Dozens of **balloons** have gathered against the ceiling, trailing their ribbons.
        detail: They shift whenever a door opens anywhere in the building. Watching them gives a moment’s warning. Each ribbon ends in a small tied loop.
      - see: A coin-operated **telescope** has been swung down to point over the rail.
        detail: A hairgrip holds its shutter open. It was meant for admiring the roof, but will read a price tag anywhere on the floor below.
    caches:
      - holds: [paper, small, large]
        see: A **sleeping bag** is laid out where it overlooks the floor below.
        detail: "Its owner kept a tally on the tiles, in two columns headed IN and OUT. The second is empty. Down at the foot: {find}."
      - holds: [paper, small]
        see: A **cardboard box** by the rail is half full of snow globes.
        detail: They were ammunition. The rest lie smashed below, in a ring round one clean patch. The bottom of the box holds {find}.
      - holds: [paper, small]
        see: A window cleaner’s **bucket** hangs outside the rail on a taut cord.
        detail: It was used to pass things up from below, until the tugs on the cord stopped. The last load was {find}.
      - holds: [paper, small]
        see: A **man in a raincoat** kneels with his forehead against the glass.
        detail: He is dead, and his eyes are still aimed downward. Both hands are closed over {find}.
        mark: body
        tags: [corpses]
      - holds: [paper, small, large]
        see: A **banner** has been hauled up over the rail and painted on the back.
        detail: "It says 5 OF US UP HERE. The 5 has been altered twice. Rolled in the slack end: {find}."
      - holds: [paper, small]
        see: A pavement artist’s **easel** holds a pastel portrait with only one eye finished.
        detail: The sitter is looking past the artist, and he has caught her expression very well. His paintbox is sitting on {find}.

  service-corridor:
    openers:
      - The service corridor is bare block, gouged at trolley height from end to end.
      - Music reaches the service corridor through the wall, with only the bass left.
      - Caged bulbs hang along the service corridor, which smells of sour milk.
      - From the service corridor, every shop is the same grey door with a different smell.
      - A gutter runs down the middle of the service corridor, carrying a thread of milky water.
      - The service corridor is just wide enough for two barrows, and the walls show how often it was not.
      - Nobody has ever painted the service corridor, and the builders’ sums are still on the walls.
    dressing:
      - see: Stencilled **unit numbers** run along the wall, counting up in red.
        detail: They go past the number of shops in the mall and keep going. The last few are lower down, and were done with a finger.
      - see: Flattened **cartons** have been wedged from wall to wall and burst through.
        detail: They were stacked carefully, like brickwork, and tied with parcel tape. The hole is at ankle height. Crossing the wreckage quickly is loud.
        mark: barricade
      - see: A round **traffic mirror** has been wrenched about to face the way you came.
        detail: It is held at that angle with a stocking. Anyone who stands under it can watch the corridor behind them without showing a face.
      - see: Chalk **arrows** run along the wall, and a second set runs back beneath them.
        detail: Both are in the same tailor’s chalk. The first set is neat, with feathers. The second was drawn without stopping.
    caches:
      - holds: [paper, small, large]
        see: A wheeled **roll cage** is wrapped in so much film that it looks solid.
        detail: "The wrapping was done from inside, and later slit. In the nest of packing straw that remains: {find}."
      - holds: [paper, small]
        see: An upturned **milk crate** stands in a ring of cigarette ends.
        detail: The last cigarette burned down to a finger of ash without being lifted. The smokers used the crate to hide {find}.
      - holds: [paper, small, large]
        see: The lid of a **sand bin** is held down with a brick.
        detail: It is meant for spills. Someone has buried a shop uniform in it, neatly folded, with the name badge and {find}.
      - holds: [paper, small]
        see: An **inspection sheet** hangs on a clipboard, initialled every hour.
        detail: "The initials get larger down the page, and the last run off the edge. Taped behind the board: {find}."
      - holds: [paper, small]
        see: A **sack barrow** has a cushion tied to it, and a belt buckled round the frame.
        detail: "It carried somebody who could not walk, until a wheel came off. Slipped behind the cushion: {find}."
      - holds: [paper, small, large]
        see: A **fire hose** has been run out to its full length, flat and dry.
        detail: The valve wheel was taken off to stop the Saturday boys from playing with it. The empty hose box holds {find}.
      - holds: [paper, small]
        see: A butcher’s **striped apron** hangs from a nail, knotted into a bundle.
        detail: He has pencilled “Back for this” on the wall, and the time. It unties to show a pound of sausages and {find}.
      - holds: [paper, small]
        see: A **bale of coat hangers** has been dragged across the way and pulled apart.
        detail: It was meant to jangle if anything came through, and still does unless it is held. Hooked in the middle is a carrier bag holding {find}.

  staff-corridor:
    openers:
      - The carpet in the staff corridor is made of offcuts from six different shops.
      - Posters along the staff corridor remind you to smile, and show how wide.
      - The staff corridor smells of instant soup and other people’s wet coats.
      - A white line crosses the staff corridor, with NO CHEWING BEYOND THIS POINT painted along it.
      - Rotas cover one wall of the staff corridor, pinned over older rotas as thick as a mattress.
    dressing:
      - see: A full-length **mirror** is lettered THIS IS WHAT THE CUSTOMER SEES.
        detail: It has been papered over with till roll from the neck up. Someone has since poked two holes in the paper, very far apart.
      - see: Framed **employees of the month** smile in a row along the wall.
        detail: The same woman from Hosiery has won nine times. Her latest picture has been torn out, by someone who needed it to ask if anybody had seen her.
      - see: A row of **flat shoes** waits along the skirting, each pair with a name inside.
        detail: The assistants must wear heels on the shop floor, and none came back to change. There is a pair to fit anybody.
    caches:
      - holds: [paper, small, large]
        see: A sack of **lost property** has been dragged out and picked over.
        detail: "All the coats and gloves have gone, and all the spectacles are left. Under a tangle of umbrellas: {find}."
      - holds: [paper, small, large]
        see: The mall’s **bear costume** sits against the wall with its head on.
        detail: It is empty. The wearer could not reach the zip, and cut a way out through the seat. One leg has been stuffed with {find}.
      - holds: [paper, small, large]
        see: A gift-wrapped **leaving present** waits on the floor under a signed card.
        detail: "Everybody has written the same thing: “Take me with you.” They clubbed together and got her {find}."
      - holds: [paper, small]
        see: The **time cards** in their wall rack have all been punched in.
        detail: "Nobody has punched out. One has been through the clock so often that it is lace. Pushed down behind it: {find}."
      - holds: [paper, small]
        see: The **suggestion box** has been levered off the wall.
        detail: "The slips ask for stools, a kettle, and a staff door that opens from the inside. Beneath them: {find}."
      - holds: [paper, small]
        see: A **hamper** for the staff raffle has had its cellophane slit.
        detail: "The ham and the tinned peaches have gone, and an IOU has been signed by four people. In the straw: {find}."

  entrance:
    openers:
      - Hot air blows down on you in the entrance hall, smelling of scorched dust.
      - A recorded voice welcomes you to the entrance hall, and then welcomes someone else.
      - Dead leaves have blown across the entrance hall and settled in the ribbed matting.
      - The entrance hall is all glass and chrome, and shows you yourselves from several sides at once.
      - The mall’s name is set into the floor of the entrance hall, worn away where people stop to shake their coats.
      - Opening hours are lettered in gold across the entrance hall, backwards from this side.
      - The floor of the entrance hall slopes very gently inward, so that it is easier to arrive than to leave.
    dressing:
      - see: A lit **directory** has an arrow on it that says YOU ARE HERE.
        detail: Other arrows have been added in lipstick, with names. Each name appears several times, crossed out, working towards the middle of the building.
      - see: A **dog lead** is tied to a rail, stretched towards the shops.
        detail: The collar is still buckled. Claw marks in the matting show that the dog was trying to get further in.
        tags: [animals]
      - see: A **bronze plaque** names the mayor who opened the mall, and the farm that it replaced.
        detail: Somebody has used the mayor’s raised name to rasp through a piece of cord. The frayed ends are on the floor.
      - see: A **rope barrier** on chrome posts has been dragged into a knot.
        detail: A crowd went through it one way, and then came back. A post unscrews from its foot, and would do as a club.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: The information **kiosk** has a card up that says BACK IN FIVE MINUTES.
        detail: "The pad by the microphone lists people to be called for. The last is the attendant herself. Under the counter: {find}."
      - holds: [paper, small, large]
        see: A shopping **trolley** has been loaded for a long journey and abandoned.
        detail: "It has water, blankets and a framed photograph. It got this close to the doors and was turned round. Under the blankets: {find}."
      - holds: [paper, small, large]
        see: An **umbrella stand** has gone over and leaked across the floor.
        detail: "There are nine umbrellas, all blown inside out. Jammed in the bottom of the stand: {find}."
        mark: water
      - holds: [paper, small]
        see: A doorman’s **peaked cap** has been set squarely on the floor.
        detail: "It covers a hand counter, stopped at 412. On the peak he has chalked how many he counted out again: 398. The cap’s lining holds {find}."
      - holds: [paper, small]
        see: A potted **rubber plant** has been lifted out and put back crooked.
        detail: "The leaves are polished with milk every Monday, and now have earthy fingerprints on them. Under the root ball: {find}."
      - holds: [paper, small, large]
        see: Behind the **kiosk**, customers’ parcels have all been pulled down from their pigeonholes.
        detail: Someone was looking for anything with a blade, and got as far as a set of fish knives. Parcel 31 holds {find}.
      - holds: [paper, small]
        see: A wire **rack of free maps** has been emptied, and the maps laid out on the floor.
        detail: Each has a different way out drawn on it, and then scribbled over. The last is spread across {find}.
      - holds: [paper, small, large]
        see: A **wheelchair** marked FOR THE USE OF OUR GUESTS is piled with other people’s coats.
        detail: "They were shed to squeeze through some gap, and one still has a cardigan inside it. On the seat: {find}."

  fountain-court:
    openers:
      - Clouds are painted high over the fountain court, and damp has turned them brown.
      - The fountain court smells of chlorine and old coins, and every whisper carries.
      - Rings of coloured tile in the fountain court draw your feet towards the middle.
      - Every shop sign in the fountain court is angled towards the water, like faces round a table.
      - A mobile of steel gulls hangs over the fountain court, and their edges chime when they touch.
      - Shallow steps ring the fountain court, carpeted in orange and dark with old spray.
    dressing:
      - see: The **fountain** coughs up a knee-high jet, thick with long hair.
        detail: Clearing the pump is slow. The jet then roars, and covers any noise made here. The hair is all one colour, and all one piece.
        mark: water
      - see: A toy **roundabout** hangs from the roof, jammed halfway through its tune.
        detail: A thrown shoe frees it. It is loud for a full minute, and draws whatever is near. One of its little riders has a sticking plaster on its knee.
      - see: The bronze **girl on the fountain** has a man’s jacket buttoned round her.
        detail: It was put there as a decoy, with a hat that has since fallen in. The back of the jacket is in ribbons.
    caches:
      - holds: [paper, small]
        see: A **wading boot** stands upright by the basin, beside a coin rake.
        detail: Whoever cleared the wishes got halfway round. The other boot is under the water, sole upward. This one holds {find}.
      - holds: [paper, small]
        see: Under a bench, a row of **handbags** has been pushed well back.
        detail: Their owners meant to return, and each has tied on a cloakroom ticket. The heaviest bag holds {find}.
      - holds: [paper, small, large]
        see: A fibreglass **boulder** beside the water has a hinge on one side.
        detail: "It hides the stopcock, and a cushion worn to the shape of somebody’s knees. On the cushion: {find}."
      - holds: [paper, small]
        see: A toy **sailing boat** circles the basin, low in the water.
        detail: It comes within reach if you wait. HELP is written on the sail, and the cargo, wrapped in a bread bag, is {find}.
      - holds: [paper, small, large]
        see: A fashion show’s **catwalk** has been left half built, with its skirt pinned up.
        detail: "Several people lay under it, head to foot, and passed a tube of mints along. At the far end: {find}."
      - holds: [paper, small]
        see: A **bench** has a row of notes stuck along it with corn plasters.
        detail: "All say much the same: “Waited till ten, gone to look for you.” Two are to each other. Wedged under the slats: {find}."
      - holds: [paper, small, large]
        see: A photographer’s **painted beach** has fallen forward over its stand.
        detail: "It has holes for two faces, and somebody has put a knee through the donkey. Beneath the canvas: {find}."

  food-court:
    openers:
      - Every seat in the food court is bolted down, and filmed with cold grease.
      - Faded photographs of dinners hang over the food court, all gone slightly blue.
      - The food court smells of six kinds of cooking, all done in the same fat.
      - Each stall in the food court has a different country’s roof, and all share one kitchen.
      - The food court is yellow and brown, with seats shaped to become uncomfortable after twenty minutes.
    dressing:
      - see: One **table** is laid for a birthday, with paper hats at every place.
        detail: The elastic of each hat is unbroken. The candles have burned down into the icing, and the cake knife has been taken.
      - see: A **meat spit** turns by itself, carved down almost to the steel.
        detail: The heater is off. Somebody has cut all the meat off in slabs, and carried it away in a tablecloth. The spit lifts out and would do as a club.
      - see: A tank of **orange drink** churns on a counter, with a plastic orange riding round in it.
        detail: A stack of paper cups has been used up, one after another, to wash out a wound. The rinsings lead to the drain.
        mark: blood
    caches:
      - holds: [paper, small, large]
        see: A tower of **trays** has toppled and fanned across the floor.
        detail: "They were being strapped on as armour, with apron strings. One has a hole clean through. Beneath the heap: {find}."
        mark: debris
      - holds: [paper, small]
        see: The flap of a **bin** says THANK YOU, and is swinging.
        detail: Nothing is in there now. The liner has been pressed into a smooth bowl by something sleeping, on top of {find}.
      - holds: [paper, small]
        see: Behind a **counter**, one order is bagged and waiting under the lamp.
        detail: The ticket asks for everything on the menu, uncooked. Whoever packed it had run out of food, and put in {find}.
      - holds: [paper, small]
        see: A steel **napkin dispenser** has been wedged open with a fork.
        detail: "A waitress wrote a line on each napkin and put them back in order. It is a will. Behind the last: {find}."
      - holds: [paper, small, large]
        see: Two **tables** have been roofed over with menu boards and a tablecloth.
        detail: "The people underneath ate sugar from the sachets, and folded every empty one into a boat. Among the fleet: {find}."
      - holds: [paper, small]
        see: A fibreglass **chef** holds up a blackboard, with the specials rubbed out.
        detail: It now says KEEP YOUR VOICE DOWN, with the price of the soup still after it. His hat lifts off, and holds {find}.

  department-store:
    openers:
      - The department store reeks of spilled perfume, strong enough to taste at the back teeth.
      - Mirrored columns multiply the department store, and your own party moves in all of them.
      - Deep carpet swallows every sound in the department store, except the ticking of hangers.
      - Gilt signs point across the department store to Gloves, Linens and Foundations.
      - Dust sheets have been drawn over half the department store, and the rest are still folded.
      - The aisles of the department store all bend, so that you can never see the way out from the goods.
    dressing:
      - see: The **mannequins** have been dressed in worn clothes, with things in the pockets.
        detail: There are bus tickets, tissues and house keys. The shoes are trodden down at the heel. The new clothes are nowhere to be found.
      - see: A brass **message tube** sucks and whistles at the wall.
        detail: "A carrier is stuck in its mouth, with a sales slip inside: “Accounts, is anybody up there? Gloves.” It has come back unopened."
      - see: One **mannequin** has been knocked flat and stabbed repeatedly with a carving fork.
        detail: Somebody came round the rail in the dark and met it. They afterwards laid a scarf over its face.
    caches:
      - holds: [paper, small, large]
        see: The coats on one **rail** have been buttoned to each other, all round.
        detail: "They make a tent, with a slit at eye level. It was opened from above. Left on the carpet inside: {find}."
      - holds: [paper, small]
        see: At the cosmetics **counter**, every tester has been used down to the metal.
        detail: The tissues show someone trying shade after shade to match living skin. The drawer beneath the mirror holds {find}.
      - holds: [paper, small]
        see: A display **suitcase** has been dragged some way, leaving a dark stripe.
        detail: It holds bath towels, soaked through, that were pressed hard against somebody. The dry one at the bottom is wrapped round {find}.
        mark: trail
      - holds: [paper, small]
        see: A **gift box** sits half wrapped, with the scissors standing in it.
        detail: "The tag says “To whoever comes next”, in a trained and lovely hand. On a bed of tissue paper: {find}."
      - holds: [paper, small, large]
        see: A **roll of curtain velvet** has been run out across the floor and cut off roughly.
        detail: "The assistant measured it from habit, and pinned on a docket: “Two yards, to cover Mr Abbot.” Inside the cardboard tube: {find}."
      - holds: [paper, small]
        see: A floorwalker’s **tailcoat** lies folded on a counter, with the white gloves on top.
        detail: "He has rolled up his sleeves at last, and left a card to say which way he took the ladies. Under the coat: {find}."
      - holds: [paper, small]
        see: A **canteen of cutlery** lies open, with every knife gone from its slot.
        detail: So have the forks. One person, coming late, took the sugar tongs. The velvet tray lifts out to show {find}.

  supermarket:
    openers:
      - A freezer has leaked across the supermarket, and the floor is slick and pink.
      - Every tin in the supermarket has been turned so that its label faces inward.
      - Small flies rise from the fruit as you enter the supermarket, and settle again.
      - Price cards hang over the supermarket on strings, all ending in nine.
      - The supermarket is cold at the ankles, and smells of soap powder and cheese rind.
    dressing:
      - see: The belt at one **till** runs on, rolling a jar against the stop.
        detail: The receipt has reached the floor and lies in coils. A tin has been left on the total key. The last real item is a packet of candles.
      - see: One **aisle** has been emptied of salt, which lies poured in a ring.
        detail: There was room inside for four people to sit. A broom has been pushed through the ring from the outside.
        mark: debris
      - see: "**Flour** has been shaken across the end of every aisle, a bag to each."
        detail: Somebody wanted to know what was walking about. The only prints so far are their own, going backwards. It will show whatever passes next.
    caches:
      - holds: [paper, small]
        see: A **trolley** is heaped with nothing but bleach and birthday candles.
        detail: "The list clipped to the handle begins with milk and eggs, then changes handwriting. In the folding seat: {find}."
      - holds: [paper, small, large]
        see: One **fridge** has had its shelves thrown out and its glass fogged.
        detail: "Someone stood in there and wiped a spyhole, many times. They left in the end, without their shoes. Propped in the corner: {find}."
      - holds: [paper, small, large]
        see: A **pyramid of cereal** stands untouched, with one box upside down.
        detail: The stack is hollow, and a shelf filler took his breaks in it. He left a stool and {find}.
      - holds: [paper, small]
        see: The hanging **scales** in the fruit section read far more than they hold.
        detail: "The greengrocer keeps a magnet under them. In the pan, under one cabbage leaf: {find}."
      - holds: [paper, small, large]
        see: A **sample table** offers cubes of cheese on sticks, under a plastic dome.
        detail: "The demonstrator’s paper hat is on the floor, with a heel mark in it. Behind the table’s crêpe skirt: {find}."
      - holds: [paper, small]
        see: At one **till**, a week’s shopping has been rung up and half packed.
        detail: "The cashier has written “Let her have it” across the roll, and initialled it. In the bag with the eggs, none broken: {find}."

  cinema:
    openers:
      - The cinema slopes away into blackness, and the carpet pulls at your soles.
      - The cinema is warm and stale, as though a full house had just breathed out.
      - Padded walls deaden the cinema, so that your voices seem to come from your chests.
      - The cinema has plaster stars on its ceiling, and red plush worn bald at every elbow.
      - Row letters glimmer down the side of the cinema, skipping I and O.
    dressing:
      - see: The **screen** has been slit from the floor to the height of a man.
        detail: There is a hand’s depth of space behind it, then brick. The edges of the slit are pushed outward, towards the audience.
      - see: Most of the **seats** are folded up, but a few stay down.
        detail: They are wedged with shoes, to stop them from banging. Their owners crawled out along the row in their socks.
      - see: A long snarl of **film** has been fed out through the projection port and hangs down the wall.
        detail: The projectionist scratched on it with a pin, one letter to a frame. Held to a light, it asks whether it is safe to come out.
    caches:
      - holds: [paper, small]
        see: An usher’s **ice-cream tray** lies in the aisle with its strap still buckled.
        detail: The tubs have melted and run all the way down to the front. The change drawer holds {find}.
        mark: trail
      - holds: [paper, small]
        see: A giant **popcorn tub** has been left upright, and is too heavy.
        detail: The top layer is popcorn. Below that are the ticket stubs of the whole audience, chewed soft, and {find}.
      - holds: [paper, small, large]
        see: A **couple** sit in the back row with one coat over their heads.
        detail: "They are dead, and have their fingers in each other’s ears. On the floor between their feet: {find}."
        mark: body
        tags: [corpses]
      - holds: [paper, small]
        see: A **step light** has been prised out and hangs by its wires.
        detail: Whoever did it was lying on the floor, and had time to work the screws with a thumbnail. The hole holds {find}.
      - holds: [paper, small, large]
        see: The **curtain** beside the screen has been wound round and round into a column.
        detail: "Somebody stood inside it, and bit a hole in the lining to keep quiet. Where their feet were: {find}."
      - holds: [paper, small]
        see: A box of **sign letters** has been tipped out on the stage and sorted.
        detail: "They spell SEND POL1CE, for want of an I, but were never carried outside. Under the spare vowels: {find}."

  pharmacy:
    openers:
      - The pharmacy is white from floor to ceiling, and smells of cough sweets.
      - Spilled tablets crunch underfoot in the pharmacy, and leave chalk on your shoes.
      - A green cross hangs in the pharmacy window, swinging slightly on its chains.
      - Two great flasks of coloured water stand in the pharmacy, one red and one green.
      - The pharmacy keeps its scent and sponges at the front, and its embarrassments at the back.
    dressing:
      - see: A **weighing machine** has printed a long tongue of tickets.
        detail: Somebody stood on it to see over the shelves. The weight is the same on each, until the last, when they were holding on to someone else.
      - see: Every pair of **reading glasses** on the stand has one lens blacked out.
        detail: It was done with nail varnish, always the left. A card in the pharmacist’s writing says that it helps a little.
      - see: A **first-aid poster** has been pulled down and spread on the floor, with a bottle on each corner.
        detail: Red thumbprints follow the pictures as far as step four. There are two knee marks beside it, and a clean shape the length of a man.
        mark: blood
    caches:
      - holds: [paper, small]
        see: Bagged **prescriptions** wait in a tray, each stapled and named.
        detail: Forty people were given the same thing on one afternoon, all for trouble sleeping. The bag with no name holds {find}.
        tags: [drugs]
      - holds: [paper, small, large]
        see: The lowest **shelf** has been cleared and made up as a bed.
        detail: "The pillow is cotton wool. Someone was nursed here, and tied by the wrist with crêpe bandage. Under the bedding: {find}."
        mark: blood
      - holds: [paper, small]
        see: A **delivery tote** is still sealed, and marked URGENT on every side.
        detail: "It was signed for by someone who pressed hard enough to split the lid. Inside, among melted ice packs: {find}."
      - holds: [paper, small]
        see: A **note of apology** is weighted down on the till with coins.
        detail: "It lists what was taken: gauze, more gauze, a needle, a mirror. The writer was short of money and also left {find}."
      - holds: [paper, small, large]
        see: Wallets of **holiday photographs** have been opened all over the floor.
        detail: "Someone went through them for a picture of one person, to show to people. Behind the box marked UNCOLLECTED: {find}."
      - holds: [paper, small]
        see: A dozen **hot-water bottles** lie heaped in a blanket, all of them full.
        detail: "Whoever they were packed round could not be got warm, and has been moved. At the bottom of the heap: {find}."

  sports-shop:
    openers:
      - The sports shop smells of new rubber, and is floored with bristling plastic grass.
      - Rows of left shoes climb the wall of the sports shop, all pointing out.
      - Cardboard athletes grin down from the walls of the sports shop, faded to green.
      - A stuffed pike hangs over the sports shop, with the price of the rod that caught it.
      - The sports shop has winter down one wall and summer down the other, and smells of linseed oil.
    dressing:
      - see: A **punchbag** hangs from its chain, dented on every side and dripping.
        detail: It is only water from the ceiling. The dents go right up to the top, well above anyone’s reach.
        mark: water
      - see: An **exercise bicycle** has been pedalled until the tyre wore through.
        detail: Wires run from it to a camping lamp. The dial shows that somebody rode nineteen miles, sooner than let the light go out.
      - see: A **tennis net** has been strung across a corner and hung with fishing bells.
        detail: Behind it are a camp stool and a flask. It can be rigged across any doorway in a minute, and is loud when touched.
    caches:
      - holds: [paper, small, large]
        see: The display **tent** is zipped up, with boots placed neatly outside.
        detail: "There are three pairs, in falling sizes. The sleeping bags are zipped to the top and flat. Between them: {find}."
      - holds: [paper, small, large]
        see: The **rack** of bats has been stripped, except for the smallest.
        detail: "People signed for them on the wall, and one added “will pay Monday”. Behind the rack: {find}."
      - holds: [paper, small, large]
        see: A **golf bag** leans in the corner with socks over its clubs.
        detail: Under the socks, the heads are bent and matted. Someone cleaned up and put them back on sale. Down among them is {find}.
      - holds: [paper, small]
        see: A silver **trophy** has been freshly engraved and left on the floor.
        detail: It says LAST ONE LEFT, with a space for the name. The lid lifts off to show {find}.
      - holds: [paper, small, large]
        see: A rubber **dinghy** has been blown up indoors and turned over.
        detail: "Two people could lie under it, and did, with a snorkel poking out. Tied to the rowlock: {find}."
      - holds: [paper, small]
        see: A heap of **shin pads** has been picked through, beside six empty rolls of tape.
        detail: "Somebody armoured both arms and legs, and drew round their own neck on a card to plan a collar. Under the card: {find}."

  jeweller:
    openers:
      - Grey velvet lines the jeweller’s, with rows of headless necks along the walls.
      - Hundreds of watches tick in the jeweller’s, making a sound like steady rain.
      - The jeweller’s has not been robbed, and glitters wherever you turn a light.
      - The jeweller’s is hardly wider than its own carpet, and every price tag lies face down.
      - Small mirrors stand all over the jeweller’s, tilted to show nothing but throats and hands.
    dressing:
      - see: A **ring cutter** lies on a pad among a dozen cut rings.
        detail: They came off fingers that had thickened round them over the years. Each has a ticket, and one says “Widower. Wants it back by Sunday.”
      - see: The **alarm button** has been taped down, with a stool jammed against it.
        detail: It is a silent alarm, and it has been working the whole time. A small card promises an answer within four minutes.
      - see: A tray of **engagement rings** is out on the worktop, with one slot empty.
        detail: "The money has been left in full, with a note: “She said yes. Did not like to wait.”"
    caches:
      - holds: [paper, small]
        see: The **safe** stands ajar, with its diamonds swept out on to the carpet.
        detail: "Room was needed for something that mattered more. On the middle shelf, on a folded cardigan: {find}."
        mark: debris
      - holds: [paper, small, large]
        see: One long **showcase** is misted on the inside, and cannot be seen into.
        detail: "The back slides open and lets out a breath of warm air. Laid out with its own price ticket: {find}."
      - holds: [paper, small]
        see: A **repairs drawer** has been pulled out, full of small brown envelopes.
        detail: Each has a watch in it, and the repairer’s private opinion of the owner. Behind the envelopes, the repairer kept {find}.
      - holds: [paper, small]
        see: A **musical box** is trying to play with its lid tied down.
        detail: Untied, it is loud. The dancer has been snapped off at the ankles to make room for {find}.
      - holds: [paper, small, large]
        see: The **safe** has its door resting on a folded polishing cloth, to stop it from locking.
        detail: "The jeweller did not trust his hands to work the dial a second time. It is as tall as he was. Behind the christening spoons: {find}."
      - holds: [paper, small]
        see: A leather **catch-skin** hangs under the worktop, sagging with more than gold dust.
        detail: "The repairer swept everything off his bench into it with one arm. Among the tweezers and loose garnets: {find}."

  boutique:
    openers:
      - The bridal shop is packed with white net, which whispers as the air moves.
      - Everything in the bridal shop is bagged in plastic, and hangs just off the floor.
      - Pins glint all over the pink carpet of the bridal shop, points upward.
      - The bridal shop has a little round platform, and a box of tissues wherever a mother might sit.
      - There are eleven shades of white in the bridal shop, and a chart on the wall to name them.
    dressing:
      - see: One **mannequin** has its veil down, and the veil is damp at the mouth.
        detail: The face beneath is plaster. Somebody borrowed the veil and stood very still in it, and afterwards put it back.
      - see: A three-sided **mirror** has been folded shut and tied with ribbon.
        detail: Whoever hid here kept catching sight of three people moving. Opened, it gives a view of the door from anywhere in the shop.
      - see: A **wedding dress** lies in a ring on the carpet, cut open down the back.
        detail: It has forty covered buttons, and the customer could not run in it. The fitter used her shears, and kept to the seam.
    caches:
      - holds: [paper, small]
        see: A **gown** on the rail has had its train torn into strips.
        detail: "The strips were rolled for bandages, and the used ones hung tidily back on the hanger. Pinned inside the bodice: {find}."
        mark: blood
      - holds: [paper, small]
        see: A striped **hatbox** sits on the floor with air holes punched in it.
        detail: The holes were made from the inside. It now holds a chewed spray of wax orange blossom and {find}.
      - holds: [paper, small]
        see: The seamstress’s **workbasket** trails one white thread across the floor.
        detail: "She had been sewing up the sleeves and necks of the dresses, so that nothing could get into them. Under her reels: {find}."
      - holds: [paper, small]
        see: The **appointments book** lies open under a glass of flat champagne.
        detail: Every wedding has been brought forward to the same day. The pages after that are glued into a block, hollowed out for {find}.
      - holds: [paper, small, large]
        see: One **mannequin** wears a crinoline, with the toe of a sock showing under the hem.
        detail: It is only a sock. There is room under the hoops for one person to crouch unseen, and the last to do so left {find}.
      - holds: [paper, small, large]
        see: A plaster **wedding cake** has lost its top tier and both its little people.
        detail: They have been stood on the floor, facing the door, like sentries. The cloth under the cake hangs to the floor, and hides {find}.

  toy-shop:
    openers:
      - The toy shop is painted like a sky, and its shelves lean in overhead.
      - Something small is winding down in the toy shop, with longer and longer pauses.
      - The toy shop smells of new plastic, and everything in it has a face.
      - Kites and model aeroplanes crowd the ceiling of the toy shop, all diving at the till.
      - Everything cheap in the toy shop is at knee height, and everything dear is just out of reach.
    dressing:
      - see: A **model train** runs round a ledge, in and out of a tunnel.
        detail: The ledge goes through the wall and round the shop window. A note in the coal truck, facing outward, says WE ARE IN HERE.
      - see: The talking **dolls** have had sticking plaster put over their mouths.
        detail: They go off when anything walks past. Unstuck and left in a doorway, one makes a loud alarm. It asks to be picked up.
      - see: "**Marbles** have been poured along the foot of the shelves, and dammed with a skipping rope."
        detail: One pull on the rope sends them across the floor. The next thing to run through here falls over, which is loud.
    caches:
      - holds: [paper, small, large]
        see: A plastic **playhouse** has been fortified with boxes of jigsaws.
        detail: A grown man hid in it, with his knees under his chin. He crayoned his wife’s telephone number on the ceiling. Along the back wall he left {find}.
        mark: barricade
      - holds: [paper, small, large]
        see: The biggest **teddy bear** has been restitched up the back with bootlace.
        detail: Its stuffing is in a bag nearby, labelled so that it can be put back. Its belly now holds {find}.
      - holds: [paper, small]
        see: A **model of the mall** has been built on the floor in bricks.
        detail: Somebody was planning a way out, and has laid the figures on their sides as each idea failed. The baseboard is propped up on {find}.
      - holds: [paper, small]
        see: The crank of a **jack-in-the-box** is tied off, one note from the end.
        detail: It opens with a loud squawk, unless a hand is kept on the lid. The clown has been replaced with {find}.
      - holds: [paper, small]
        see: A **board game** is set out on the floor for four, in the middle of somebody’s turn.
        detail: "The dice have been wrapped in felt so that they make no noise. Under the lid of the box: {find}."
      - holds: [paper, small, large]
        see: A **nurse’s outfit**, age five to seven, has been ripped out of its packet.
        detail: "A grown-up wanted the bandage, which turns out to be four inches long. Thrown down with the plastic stethoscope: {find}."

  pet-shop:
    openers:
      - The pet shop smells of sawdust and warm pondwater, and nothing in it is singing.
      - Birdseed has sprouted along the pet shop’s damp skirting, in thin white threads.
      - Air pumps bubble all round the pet shop, at slightly different speeds.
      - Leads and chains hang down one wall of the pet shop, graded from kitten to mastiff.
      - The pet shop is kept as warm as a bathroom, and the air is full of tiny feathers.
    dressing:
      - see: In one **tank**, all the fish hang still, facing the same way.
        detail: They feel footsteps through the floor before you can, and scatter a few seconds before anything comes in.
        tags: [animals]
      - see: A grey **parrot** sits high up, plucked bare and watching you.
        detail: It does the shop bell, a woman saying “We’re closed”, the bell again, and then a long wet noise. It is loud if chased.
        tags: [animals]
      - see: A row of **birdcages** has been covered with cloths, and every little door tied open.
        detail: The owner let them all go before she left. A line of droppings along the top of the sign shows how far they went.
        tags: [animals]
    caches:
      - holds: [paper, small, large]
        see: One **cage** has been padlocked from the inside and lined with coats.
        detail: The lock held. The bars at the back have been parted like hair. An arm through the gap can reach {find}.
      - holds: [paper, small]
        see: A **sack of dog biscuits** has been opened neatly, with scissors.
        detail: "Beside it are a bowl, a spoon and a napkin. Somebody has foreseen a long wait, and ruled a week’s rations down the side of the sack. Under the first day’s: {find}."
      - holds: [paper, small]
        see: A **pet carrier** has a label on it that says SOLD, WILL COLLECT.
        detail: "It is lined with a good cashmere scarf, and something has shed its whole skin in there. Under the skin: {find}."
      - holds: [paper, small]
        see: The **tag engraver** has been used on every brass disc in the shop.
        detail: "They bear people’s names, with blood groups and who to tell. In the tray under the uncollected ones: {find}."
      - holds: [paper, small, large]
        see: A **tortoise** is crossing the floor with HELP, PET SHOP on its shell in nail varnish.
        detail: It was sent for assistance and has got this far. Its track through the sawdust leads back to {find}.
        tags: [animals]
      - holds: [paper, small, large]
        see: A new **dog kennel** has been turned so that its doorway faces the wall.
        detail: "Whoever backed into it left a button on the nail, and pulled it round from inside. At the back: {find}."

  record-shop:
    openers:
      - The record shop is painted black, and papered with posters many layers deep.
      - The speakers in the record shop hiss at full volume, with nothing playing.
      - The record shop smells of joss sticks, damp cardboard and one unwashed coat.
      - The record shop has egg boxes glued to its ceiling, by agreement with the shop next door.
      - This week’s top twenty is spelled out across the record shop in plastic letters, with fives for the missing esses.
    dressing:
      - see: A pair of **headphones** hangs from a listening post, murmuring to itself.
        detail: The needle is stuck in a language course. A patient voice keeps asking the way to the station.
      - see: Snapped **records** have been taped along a broom handle, edges out.
        detail: It was used once, and most of the edges are gone. They are not on the floor. The sleeves were all refiled correctly.
        mark: debris
      - see: A **turntable** has been wired to a kitchen timer, with a brass band ready on it.
        detail: The assistant meant it to cover his run, but forgot the plug. Set going, it is loud after any delay up to an hour.
    caches:
      - holds: [paper, small]
        see: One **rack** has a new divider card, lettered FOR WHOEVER IS LEFT.
        detail: The assistant chose twelve albums, and wrote a few lines on why. Behind the last one he put {find}.
      - holds: [paper, small, large]
        see: A big **speaker cabinet** buzzes as though something were touching the cone.
        detail: The cloth front pulls away. Wet paper has been packed in to keep it quiet, round {find}.
      - holds: [paper, small, large]
        see: A **bargain crate** has been pulled across the floor to stand on.
        detail: "Above it, a ceiling tile has fingernail marks along one edge. What the climber could not carry lies beside the crate: {find}."
      - holds: [paper, small]
        see: A sleeve marked **NOW PLAYING** is propped beside the till.
        detail: "It is plain white, with today’s date and a list of times. The disc is missing, and in its place: {find}."
      - holds: [paper, small]
        see: A life-size **cardboard singer** has been stood just inside the door, and has lost his head.
        detail: "It is on the far side of the shop, still winking. Taped to the strut that holds him up: {find}."
      - holds: [paper, small]
        see: A **listening hood** on the wall has been stuffed with a duffel coat.
        detail: Somebody put their head in there to scream, and it worked. The coat is rolled round {find}.

  salon:
    openers:
      - The hair salon stinks of setting lotion, and nobody has swept the floor.
      - Mirrors face each other across the hair salon, repeating it into a green distance.
      - Photographs of heads line the hair salon, every one looking over your shoulder.
      - The hair salon is lilac throughout, and everything in it is slightly sticky with lacquer.
      - Combs stand in jars of blue water round the hair salon, like specimens.
    dressing:
      - see: A hood **dryer** is still running, lowered over an empty cape.
        detail: The cape is fastened at the neck. Inside the hood is a full set of rollers, with the hair still wound on them.
      - see: Swept-up **clippings** have been sorted by colour along the skirting.
        detail: There are fourteen heaps, each with a customer’s card on top. The owner sells them to a wigmaker, and the customers do not know.
      - see: A trail of **curlers** leads from one chair to the door, a stride apart.
        detail: The strides get longer. A timer by the chair says that the customer’s lotion should have been rinsed off, and it will be burning by now.
        mark: trail
    caches:
      - holds: [paper, small]
        see: One **sink** is brimming, with a towel floating in the neck rest.
        detail: The tap has been left dribbling. Hauling out the towel lets the water go with a groan, and uncovers a knotted shower cap holding {find}.
        mark: water
      - holds: [paper, small, large]
        see: One **chair** has been pumped to its full height and turned round.
        detail: "Someone crouched on it, off the floor, and dug their heels right through the vinyl. Under the gown that they dropped: {find}."
      - holds: [paper, small]
        see: A **wig block** has been given a face in eyebrow pencil.
        detail: It is a careful likeness, labelled DO NOT LET HER IN. The stand is hollow, and holds {find}.
      - holds: [paper, small]
        see: A **tip jar** has been emptied and screwed tightly shut again.
        detail: "Every pair of scissors in the shop has been driven into the wall around it. Inside the jar: {find}."
      - holds: [paper, small]
        see: A stack of **magazines** has been thinned out, and a roll of tape used up.
        detail: "The stylists bound them round their forearms, and one left a spare cuff made of knitting patterns. Behind the stack: {find}."
      - holds: [paper, small, large]
        see: The **towel hamper** has its lid on, with a corner of pink overall caught in it.
        detail: "The junior hid in there, and wriggled out of the overall to get away. Down among the damp towels: {find}."

  amusements:
    openers:
      - The amusement arcade has a carpet of planets, trodden black down the middle.
      - Bells and buzzers go off around the amusement arcade, with nobody playing.
      - The amusement arcade smells of hot wiring, burnt sugar and handled coins.
      - The amusement arcade has no daylight and no chairs, and a cigarette burn on every ledge.
      - Painted rockets and cowgirls cover the amusement arcade, rubbed bare wherever a hand can rest.
    dressing:
      - see: A mechanical **fortune teller** has dealt cards all over the floor.
        detail: They promise journeys and tall strangers. Somebody kept paying until they got one that promised a long life, and took it with them.
      - see: One **pinball machine** has a ball in play and a score still climbing.
        detail: Both buttons are held in with chewing gum. Tilting it is loud. The ball is a glass eye.
        tags: [eyes]
      - see: A **penny falls** has a great shelf of coins hanging over the edge.
        detail: They are glued, and always have been. A shove sets off the cheat bell, which is loud for a minute and draws whatever is near.
    caches:
      - holds: [paper, small]
        see: The **claw crane** has a broken pane, and more than toys in it.
        detail: There are spectacles, a set of dentures and a shoe, each with a prize ribbon. An arm through the hole can reach {find}.
      - holds: [paper, small, large]
        see: The back of a **shooting game** has been unscrewed and leaned in place.
        detail: "Someone hid among the targets, and watched through the painted woods. On the ledge where the ducks go round: {find}."
      - holds: [paper, small]
        see: An attendant’s **change apron** lies in a wide splash of tokens.
        detail: Its strings are still tied in a bow. The tokens all landed the same way up. The deep pocket holds {find}.
        mark: debris
      - holds: [paper, small]
        see: A heap of **prize tickets** has been wound into a kind of nest.
        detail: "There are enough for anything on the top shelf. In the hollow, which is the size of a curled adult: {find}."
      - holds: [paper, small]
        see: A **laughing sailor** in a glass case has had a jumper stuffed into his loudspeaker.
        detail: He still rocks and shows his gums when anybody passes. The coin door has been kicked in, and behind it is {find}.
      - holds: [paper, small, large]
        see: The mallet of the **strength tester** has gone, and its chain has been twisted through.
        detail: That took a long time, and cost somebody a fingernail. To carry the mallet they put down {find}.

  toilets:
    openers:
      - The toilets are tiled in orange, and a cistern keeps filling without ever finishing.
      - The toilets smell of cherry disinfectant, laid on thickly over something else.
      - Wet paper towels have been pressed over every plughole and vent in the toilets.
      - The toilets have taps that must be held down, and mirrors of polished steel.
      - Every sound in the toilets comes back off the tiles, including swallowing.
    dressing:
      - see: One **stall** shows ENGAGED, and a pair of shoes faces the wall.
        detail: There are socks in the shoes, and nothing else. The bolt has been bent over so that it cannot be drawn.
      - see: The **hand dryer** starts by itself, runs, and stops.
        detail: It is loud. It does this about as often as a person would who was washing their hands again and again.
      - see: Two **stalls** have a long ribbon of paper lying under the partition between them.
        detail: It is a conversation, in two pens. They exchange names and agree to go on three. The last line is “Was that three?”
    caches:
      - holds: [paper, small]
        see: A **cistern lid** sits crooked, with a bootlace hanging from under it.
        detail: "The lace is tied to a bag, sunk in water that has turned the colour of tea. Inside, perfectly dry: {find}."
      - holds: [paper, small]
        see: The **roller towel** has been pulled out to its end, red all the way.
        detail: The handprints get fainter along its length. Its steel case has been forced open and used to hide {find}.
        mark: blood
      - holds: [paper, small]
        see: A folding **changing shelf** is strapped shut with a man’s belt.
        detail: "It drops open with a bang unless it is held. Tucked up carefully in a yellow blanket: {find}."
      - holds: [paper, small]
        see: One **sink** is full of ash, with a scorch up the mirror.
        detail: "Someone burned every photograph in their wallet, faces first. On the soap ledge, spared at the last moment: {find}."
      - holds: [paper, small, large]
        see: The attendant’s **saucer** sits on a folded overall, with four coins in it.
        detail: "She has left a card: “Gone to see what the noise is. Please leave as you would wish to find.” Behind her chair, among the mops: {find}."
      - holds: [paper, small, large]
        see: One **stall** has shoe marks on the seat and up both walls.
        detail: "Somebody stayed braced there, above the gap, until their legs shook the screws loose. Wedged upright behind the cistern: {find}."

  security:
    openers:
      - The security office has a steel door, one good chair and a smell of oranges.
      - The security office is small and warm, and the music does not reach it.
      - Someone has swept the security office, and left a blanket folded for the next person.
      - The security office smells of toast, and its door shuts with the sound of a good car.
      - A tomato plant is doing well in the security office, tied to its cane with a spare bootlace.
      - The walls of the security office are solid block, painted the colour of custard.
      - Somebody has carpeted the security office with sample squares, and put slippers by the door.
    dressing:
      - see: The **console** shows the mall in small grey pictures, one after another.
        detail: A test of {skill.spy} shows what is in one chosen room. The guards have labelled each picture with its own nickname, and one is called Lovers’ Lane.
      - see: A board of **banned customers** has photographs pinned three deep.
        detail: Eleven are of the same woman in different wigs. She takes only left gloves, and the guards send her a card at Christmas.
      - see: A **jigsaw** of a harbour is laid out on a tray, with only the sky left to do.
        detail: Three shifts have been at it, and initial the lid for each piece. None is missing.
      - see: A **tin of barley sugar** stands on the console, labelled FOR THE LOST.
        detail: "A card in the lid says what to do: sit them down, give them one, ask what colour coat their mother has. It works on adults too."
    caches:
      - holds: [paper, small, large]
        see: One **locker** has a child’s drawing of a guard taped to it.
        detail: "Inside are a change of clothes, a packed supper and a reminder to ring home. Behind the clothes: {find}."
      - holds: [paper, small, large]
        see: A **tea chest** marked CONFISCATED is full of catapults and skates.
        detail: Each thing has a label saying who may have it back, and when. The one marked “Anybody, now” is tied to {find}.
      - holds: [paper, small]
        see: The **first-aid satchel** hangs on its hook, packed for a quick start.
        detail: The dressings have all been used and the wrappers put back. The guard filled the space with {find}.
      - holds: [paper, small]
        see: The **incident book** has a pencil shut in it, near the end.
        detail: "The last entry reads “All quiet. Going to see why.” Held inside the back cover by a rubber band: {find}."
      - holds: [paper, small, large]
        see: A guard’s spare **greatcoat** hangs behind the door, fresh from the cleaner’s.
        detail: "It is big enough for two to sleep under. Hung behind it, on the same hook: {find}."
      - holds: [paper, small]
        see: The **console** has a knee-hole, with a hot-water bottle and a shoebox in it.
        detail: The box is marked NIGHTS ONLY, DAYS KEEP OUT. Under the good biscuits is {find}.
      - holds: [paper, small]
        see: On top of the **lockers** is a ship made of matchsticks, lacking only its masts.
        detail: The day shift has been at it since the first week. The hold is for anything that must be found again, such as {find}.
      - holds: [paper, small]
        see: A **correspondence course** in hotel management is stacked in its box, up to lesson nine.
        detail: "The tutor’s marks are getting better. Under the lessons still to do: {find}."

  office:
    openers:
      - The manager’s office is panelled in plastic walnut, and hung with ribbon-cutting photographs.
      - A chart of visitors climbs the wall of the manager’s office and crosses the ceiling.
      - The manager’s office smells of indigestion tablets and cold cigar.
      - The manager’s office has curtains, and behind them a lit photograph of a golf course.
      - The carpet in the manager’s office is deeper on the far side of the desk.
    dressing:
      - see: A **microphone** for announcements has a typed card propped against it.
        detail: The card has three calm messages, and the third is worn with handling. The microphone works, and is loud in every other room.
      - see: Giant ceremonial **scissors** are missing one blade from their plaque.
        detail: The other is only painted plywood. Whoever took the first must have found that out.
      - see: A **plan of the units** has a coloured pin for every shop, and a key to the colours.
        detail: Green has paid, amber is late and red is to be got rid of. All the pins have been pulled out and used to mark one wavering line to the street.
    caches:
      - holds: [paper, small, large]
        see: The **desk** has been turned to face the corner, chair and all.
        detail: "The manager went on working like that, and signed every letter in the tray. Pushed in between desk and wall: {find}."
      - holds: [paper, small, large]
        see: A filing **cabinet** bulges at the drawer marked COMPLAINTS.
        detail: "Lately they are all from people who could not find the way out. Each got a voucher. Pushed behind the cabinet: {find}."
      - holds: [paper, small]
        see: An **architect’s model** of Phase Two sits under a cracked cover.
        detail: It is the same mall again, upside down, underneath this one. The lower half pulls out like a drawer, and holds {find}.
      - holds: [paper, small]
        see: A **jacket** hangs on the wall with a fresh carnation in it.
        detail: The resignation in the breast pocket has been redated nine times. The other pocket sags with {find}.
      - holds: [paper, small]
        see: A **putter** lies across the carpet, bent nearly double, near a tumbler on its side.
        detail: The dents in the top drawer of the cabinet match it. The drawer has given up, and holds {find}.
      - holds: [paper, small]
        see: A **dictating machine** on the desk has run to the end of its tape.
        detail: It is a letter to the tenants about litter, until the manager says “Who let you up here?” The machine’s case holds {find}.

  cash-office:
    openers:
      - The cash office has no window, and its air tastes of copper and rubber bands.
      - Banknotes have been pasted over every crack in the walls of the cash office.
      - The cash office is lined with steel, and your ears pop as you enter.
      - The cash office has a hatch, a bell and a notice that forbids anybody to be in here alone.
      - Paper bands litter the cash office, each printed with a sum greater than your rent.
    dressing:
      - see: A **coin sorter** chatters on, dropping something into the reject cup.
        detail: It is working through the take from the fountain, and rejecting buttons, foreign pennies and one gold filling.
        tags: [teeth]
      - see: The **cashier** sits on the floor with a rubber thimble on her thumb.
        detail: She locked herself in and balanced the books before she died. Her last line is a shortfall of one, with no unit given.
        mark: body
        tags: [corpses]
      - see: A set of **coin scales** has a sandwich in one pan and pennies in the other.
        detail: The clerks were dividing what food they had. The shares are worked out on a paying-in slip, to the quarter ounce.
    caches:
      - holds: [paper, small, large]
        see: The **safe** has been left open, with a cushion and a straw inside.
        detail: "The straw was for breathing through the keyhole, and it is bitten flat. Behind the cushion: {find}."
      - holds: [paper, small]
        see: Canvas **night bags** are heaped like sandbags, each with a shop’s name.
        detail: The top few have no money in them, only notes asking what is going on. The last bag to come in holds {find}.
      - holds: [paper, small]
        see: A courier’s **steel case** has a chain, and a cuff that is still closed.
        detail: The catches are undone. A dye pack has burst, and everything inside is violet at the edges, including {find}.
      - holds: [paper, small]
        see: On the **desk**, wage packets are laid out for all the staff.
        detail: Most have been marked “Not required” in red. One has no name on it, and holds {find}.
      - holds: [paper, small, large]
        see: The combination of the **safe** is pencilled on the wall beside it, under a calendar.
        detail: "The auditors have pencilled a complaint underneath. Inside, on top of the Saturday takings: {find}."
      - holds: [paper, small]
        see: A **sock full of coins** lies on the desk, on a signed chit for the amount.
        detail: Somebody drew it as a weapon, through the proper channels. The drawer below holds the other sock and {find}.

  plant-room:
    openers:
      - The plant room throbs, and silver ducts force you to walk with your head bent.
      - All the mall’s used air comes back to the plant room, warm and smelling of people.
      - Grey fluff coats everything in the plant room, as thick as a cat’s fur.
      - Every pipe in the plant room is labelled with the shop that it keeps warm.
      - The plant room is the one part of the mall that nobody has tried to make look like something else.
    dressing:
      - see: The big **fan** turns slowly the wrong way, with its motor off.
        detail: The draught changes whenever a door opens in the mall. Watch for a minute, and it stops, turns the other way, and stops again.
      - see: A drum of **fresh bread scent** drips into the air supply.
        detail: The dose has been turned up each day, and the dial is at its stop. Anyone splashed with it cannot be followed by smell.
      - see: Strips of **ribbon** are tied to the mouth of each duct, with a luggage label on each.
        detail: The engineer uses them to see which way the air is going. Whispering into a duct can be heard in the shop named on its label.
    caches:
      - holds: [paper, small]
        see: A clogged **air filter** has been slid halfway out of its frame.
        detail: It is felted with hair, receipts and one whole sleeve. In the slot behind it, the engineer kept {find}.
        mark: web
      - holds: [paper, small, large]
        see: The lagging on one **pipe** has been slit and bound up with wire.
        detail: The bulge is as long as a leg, and knocks when the pump runs. Packed in behind the wire is {find}.
      - holds: [paper, small]
        see: A **tool chest** has been stood on a floor hatch to weight it.
        detail: The hatch is a hand’s breadth wide, and its bolts are sheared. The tools are gone from the chest, leaving {find}.
      - holds: [paper, small]
        see: The **time switch** for the music has its little door hanging open.
        detail: "Somebody has pulled out the peg that turns it off, sooner than listen to the building. Wedged in beside the dial: {find}."
      - holds: [paper, small, large]
        see: A **deckchair** is set up in the warm place behind the pipes, facing a postcard.
        detail: "The engineer has left his glasses on it, open, and taken his biggest wrench. Slung under the canvas: {find}."
      - holds: [paper, small, large]
        see: A **duct cover** has been taken off, and its screws stood in a row.
        detail: "The marks in the fluff go in for one body’s length, to where it narrows, and come out again. Within reach inside: {find}."

  loading-dock:
    openers:
      - The loading dock smells of diesel and wet cardboard, and cold air crosses the floor.
      - Yellow lines divide the loading dock, and black tyre marks ignore all of them.
      - Strips of clouded plastic hang across the loading dock, slapping gently together.
      - The loading dock is as high as a church, and pigeons have whitened the girders.
      - Rubber buffers line the edge of the loading dock, chewed to rags by reversing lorries.
      - Next season has already arrived in the loading dock, and stands about in brown paper.
    dressing:
      - see: The **compactor** has stopped halfway, with a broom jammed in its jaws.
        detail: Its last bale is cardboard for the most part. Pulling out the broom finishes the stroke, which is loud and crushes anything inside.
        mark: blood
      - see: A **pallet of mannequin arms** has arrived, with a query on the docket.
        detail: Forty were ordered, and the storeman counted forty-one. He counted again, very carefully, and wrote forty.
      - see: The **roller shutter** has a row of dents along the bottom, and a snapped plank under it.
        detail: "Several people tried to lever it together. They counted aloud, and somebody chalked up the attempts: fourteen."
    caches:
      - holds: [paper, small, large]
        see: One battered **crate** is stencilled RETURN TO SENDER on every face.
        detail: It has been sent back five times, by the labels. The lid is loose, and the straw inside is hollowed round {find}.
      - holds: [paper, small]
        see: A driver’s **work jacket** is caught under the edge of the shutter.
        detail: The sleeves are on the inside, so he was crawling in. The lining has been slit to carry {find}.
      - holds: [paper, small, large]
        see: A steel **skip** has a ladder of pallet slats tied to its side.
        detail: "Shop staff have thrown away their uniforms here, and their own clothes too. On top of the pile: {find}."
      - holds: [paper, small]
        see: The storeman’s **lunch tin** sits on a bollard, beside a poured cup.
        detail: The tea has a skin on it, which shivers at regular intervals. Under his sandwiches he kept {find}.
      - holds: [paper, small, large]
        see: The mall’s **Christmas reindeer** are stacked in a corner, legs interlocked.
        detail: "A way has been burrowed in among them, and the tinsel pulled across behind. In the sleigh: {find}."
      - holds: [paper, small, large]
        see: A **tarpaulin** has been roped down over something the size of a sofa.
        detail: "It is a sofa, and the dock hands have been taking their breaks on it. Under the cushions: {find}."
      - holds: [paper, small, large]
        see: A **crate** marked CHINA, WITH CARE has been opened and its plates thrown, all at one spot.
        detail: "They got through a service for twelve, and the gravy boat. Left in the wood wool: {find}."
        mark: debris

  walled-shop:
    openers:
      - This shop was walled up with its stock inside, and its sign still says OPEN.
      - The walled-up shop is furred with dust, except for one path worn through it.
      - Thin rods of light cross the walled-up shop, from holes drilled at eye level.
      - The walled-up shop sold wool, and the prices on the wall would not now buy a stamp.
      - From inside the walled-up shop you can see the back of the partition, and the builders’ thumbprints.
    dressing:
      - see: "**Spyholes** in the partition are each labelled with a name and hours."
        detail: They are the shifts of people who work here, kept up for years. A store detective made them, and was dismissed when it came out.
      - see: A **dinner table** has been made from a carton, and laid for two.
        detail: Everything on it was taken from the mall, a piece at a time. One plate is licked clean. The other has been served daily and never touched.
      - see: A **closing-down notice** has been lettered by hand, and never put in the window.
        detail: It thanks the customers by name. There are nine of them.
    caches:
      - holds: [paper, small, large]
        see: The **cot** is made up with new sheets, still creased from the packet.
        detail: "Dozens of older sets lie underneath, one on another, like the rings of a tree. Between two of them: {find}."
      - holds: [paper, small]
        see: The **shelves** hold single gloves, hundreds of them, each with a date.
        detail: They are the overflow from Lost Property, which may throw nothing away. A motorcycle gauntlet has been laid on top of {find}.
      - holds: [paper, small]
        see: A **carton of opening-day balloons** has been used as a step.
        detail: "A few have been blown up lately, and are still firm. Under the perished rubber at the bottom: {find}."
      - holds: [paper, small]
        see: A brass **cash register** shows NO SALE through the dust.
        detail: "Its bell has been wrapped in a sock. The lodger paid in here for everything taken, in buttons. Under the tray: {find}."
      - holds: [paper, small, large]
        see: A plasterer’s **tea can** stands on a shelf, on a newspaper folded to the racing.
        detail: He walled up his own tea by mistake, and would not knock through for it. Under the shelf, much less dusty, is {find}.
      - holds: [paper, small, large]
        see: Parcels marked **PUT BY** fill the bottom shelf, each with a card of weekly payments.
        detail: One customer had a single payment to go. Her parcel has been opened, and tied up again round {find}.

hazards:
  - rooms: [fountain-court, entrance]
    see: A string of **display lights** has come down in a sheet of water.
    detail: Anyone who steps in the wet tests {skill.athletics} to leap clear, or takes {hurt.heavy}. Edging round is slow. A test of {skill.electrical} finds the right plug.
    mark: water
  - rooms: [balcony, concourse, side-mall]
    see: A cracked pane of **ceiling glass** hangs overhead by its rubber seal.
    detail: Anything loud brings it down. Those beneath test {skill.athletics} or take {hurt.heavy}. It can be passed in silence, or dropped first with something thrown.
  - rooms: [food-court, supermarket]
    see: A lake of **cooking oil** has spread from a burst drum, set with broken jars.
    detail: Anyone who runs or fights here tests {skill.athletics}, or falls on the glass for {hurt.light}. Flattened cartons make a safe path, but laying them is slow.
    mark: debris
  - rooms: [department-store, sports-shop, toy-shop, record-shop, pharmacy]
    see: A steel **security grille** hangs half lowered, propped on a bending broom.
    detail: Ducking under takes a test of {skill.stealth}. On a failure it drops, which is loud and does {hurt.heavy}. Something stouter will prop it safely, and two people can lift it again.
  - rooms: [loading-dock, service-corridor]
    see: A stack of **pallets** leans out, held by one humming strap.
    detail: Brushing it parts the strap. Whoever did so tests {skill.labouring} to hold the stack, or takes {hurt.heavy}. Cutting the strap from one side is safe but loud.
    mark: debris
  - see: "**Fishing line** crosses the floor at shin height, with the price tag on."
    detail: Anyone hurrying tests {skill.search}, or pulls a bowling ball off a ledge for {hurt.heavy}. At a walk, with a light, it is easy to step over.
  - see: The **ceiling tiles** belly downward, brown and beaded with drops.
    detail: A slammed door or a shot bursts them. Everyone beneath tests {skill.athletics} or takes {hurt.light} and is soaked. Keep to the walls, or drain them first with a pole.
    mark: water
  - see: Two **jugs of cleaner** lie uncapped in one puddle, under a yellow haze.
    detail: Anyone who lingers tests {skill.athletics}, or takes {hurt.light} and has a loud fit of coughing. A wet cloth over the face prevents it. A test of {skill.chemistry} makes the puddle safe.
  - see: A floor **polisher** spins by itself, lashing about on the end of its flex.
    detail: Passing it takes a test of {skill.athletics}, or it cracks an ankle for {hurt.light}. Crawling along the wall to the socket is slow, and the sudden quiet carries.
  - see: A **paraffin heater** burns on a drift of tissue paper, rocking on three feet.
    detail: Running or fighting tips it. Those within {reach.near} test {skill.athletics} or take {hurt.light}, and the paper soon burns out. Anyone who walks up gently can turn it off.
    mark: fire
    tags: [fire]
  - rooms: [concourse, side-mall, entrance, balcony]
    see: A burst **gumball machine** has sent its stock rolling from wall to wall.
    detail: Anyone who runs or fights here tests {skill.athletics}, or lands on the broken globe for {hurt.light}. Shuffling through is safe but slow. Pursuers fall as readily as anybody.
    mark: debris
  - rooms: [department-store, boutique, salon, jeweller]
    see: A tall **mirror** has come off its top screws, and bows as you walk.
    detail: A heavy tread brings it down, which is loud. The nearest person tests {skill.athletics} or takes {hurt.heavy}. Two people can lay it flat in safety.
  - rooms: [service-corridor, loading-dock, plant-room]
    see: A sheet of **cardboard** lies flat on the floor, sagging a little in the middle.
    detail: Somebody took up a drain cover and laid this over the hole. Whoever crosses without looking tests {skill.search}, or goes in to the hip for {hurt.light}. It would catch a pursuer too.
  - see: A fallen **neon sign** lies across the floor, still buzzing out half its word.
    detail: Stepping through the tubes takes a test of {skill.athletics}, or the shock does {hurt.heavy}. A test of {skill.electrical} kills it. Pushing it aside with something wooden is safe but loud.
    mark: debris

wandering:
  - text: Two chimes sound overhead. A pleasant voice asks the owner of a coat to come and collect it, and describes what one of you is wearing.
  - text: The music stops in the middle of a bar. Somewhere, one voice goes on humming the tune, and then notices.
  - text: An empty trolley rolls into view, slows, and turns to face you. Its handle is warm.
  - text: Far off, a shutter rattles up. Then the next one does, and the next, each a little nearer. They stop one short.
  - text: A balloon drifts by at walking pace, at the height of a face. Its ribbon is pulled straight out ahead of it.
  - text: Every till in the building rings once, together. A smell of warm bread comes out of the vents.
  - text: The loudspeakers click on. Somebody breathes, moves some papers about, whispers “Which button is it?” and is cut off.
  - text: A tin of peaches rolls out from somewhere ahead, crosses the floor and falls over. One side of its label is wet.
  - text: Somewhere a whole rail of hangers is pushed aside, a few at a time, as if by a customer looking for a size.
  - text: A shop’s intercom buzzes behind a shutter. It stops, and the one in the next shop begins. Somebody is trying every button in turn.
  - text: Plate glass gives way a long way off, and goes on falling for longer than seems possible. Then feet cross it, without hurrying.
  - text: The music drags, sinks to a groan and picks up again at the right speed. Something has leaned on the tape.

spotlights:
  - skill: theft
    rooms: [department-store, boutique, record-shop]
    text: "{pc.first} knows a shop by its blind spots, and finds the one that no mirror covers. Two people standing there are missed by anything that searches this room."
  - skill: electrical
    rooms: [security, office]
    text: "{pc.first} works out the switches for the piped music. Once, from here, {pc.he} can turn it right up in any one room, drawing nearby creatures there."
  - skill: driving
    rooms: [entrance, supermarket]
    text: "{pc.first} tries the trolleys and finds the only one that runs straight. On this floor it carries a fallen companion at a run, or rams one creature for {hurt.light}."
  - skill: medic
    rooms: [pharmacy]
    text: "{pc.first} walks past the branded boxes to the plain ones on the bottom shelf. The next treatment that {pc.he} gives succeeds without a test."
  - skill: acting
    rooms: [department-store, boutique]
    text: "{pc.first} studies the mannequins, and gets the wrists right. Once tonight, by holding the pose in any shop, {pc.he} is passed over by whatever comes through."
  - skill: scrounge
    rooms: [food-court, fountain-court, concourse]
    text: "{pc.first} knows where cleaners put what they mean to take home. Behind a loose panel are a working flashlight and a boxed cake, which heals {hurt.light} for one person."
  - skill: labouring
    rooms: [loading-dock, service-corridor]
    text: "{pc.first} kicks two wedges out of a broken pallet and shows where they go. They will hold one door against anything for ten minutes."
  - skill: mechanic
    rooms: [toy-shop, amusements]
    text: "{pc.first} marries a clockwork motor to a bell. Let go, it runs {reach.far} in a straight line and then rings, drawing creatures to it for two turns, once."
  - skill: psychology
    rooms: [concourse, side-mall, balcony]
    text: "{pc.first} sees how the floor was laid out to steer a crowd, and where a frightened one would go. Name the nearest room in which somebody hid, or is hiding."
  - skill: chemistry
    rooms: [salon]
    text: "{pc.first} reads the backs of the bottles and fills a squeezer with the worst of them. Squirted, it makes one creature lose a turn. There is enough for two goes."
