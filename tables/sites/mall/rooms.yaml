# The words for the mall’s rooms. Sizes and furniture are in site.yaml.
rooms:
  concourse:
    openers:
      - The concourse is paved in polished stone, and returns every footstep a little late.
      - Soft strings play along the concourse, the same eight bars over and over.
      - Sale banners hang the length of the concourse, stirring in air that smells of cinnamon.
    dressing:
      - see: A coin-operated **pony** rocks against the wall with its stirrups swinging.
        detail: A bent coin has jammed the slot. Its jingle covers ordinary footsteps, for +1 to {skill.stealth}. The saddle is wet.
      - see: Dropped **shopping bags** lie in a line, evenly spaced, like a queue.
        detail: Nothing has spilled. Each was set down upright, with the handles together. The receipts are all from the same minute.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: A **pushchair** stands with its brake on and its rain cover zipped.
        detail: The straps are fastened round a bag of flour in a knitted hat. The basket underneath holds {find}.
      - holds: [paper, small, large]
        see: A **prize drum** on a stand is still slowly turning.
        detail: "Every raffle ticket has the same address on it, in hundreds of different hands. Tumbling among them: {find}."
      - holds: [paper, small, large]
        see: A **cleaner’s cart** has been rammed into a shopfront and left there.
        detail: The mop has been snapped to make a point. Under a stack of folded yellow cloths, the cleaner kept {find}.
      - holds: [paper, small]
        see: A plaster **charity dog** begs with a slot in its head.
        detail: People have posted their wedding rings. The plate in its base is loose, and lets out eleven of them and {find}.

  side-mall:
    openers:
      - The ceiling drops in the side mall, and the rents evidently drop with it.
      - Buckets stand along the side mall, each ticking under its own brown stain.
      - The side mall is done up as an old street, with plastic cobbles and lamps.
    dressing:
      - see: A painted **hoarding** shows happy shoppers, life size, strolling arm in arm.
        detail: One more shopper has been added at the end, in shoe polish. It is the only one that has a shadow.
      - see: Wet **footprints** go from shop window to shop window, stopping at each.
        detail: They are barefoot and in no hurry. A test of {skill.track} shows that whoever made them stood with their back to the glass.
        mark: trail
    caches:
      - holds: [paper, small, large]
        see: The curtain of a **photo booth** is drawn, and the stool spun low.
        detail: "A strip waits in the slot: a woman, the woman turning, the curtain, the curtain. Behind the stool she left {find}."
      - holds: [paper, small, large]
        see: A busker’s **guitar case** lies open, with a few coins in it.
        detail: The strings have been taken off the guitar and carried away. The compartment under its neck holds {find}.
      - holds: [paper, small, large]
        see: A **sandwich board** promises that everything must go, and lies on its face.
        detail: "Somebody small sheltered under it long enough to eat a whole packet of biscuits. Beside the wrapper: {find}."
      - holds: [paper, small]
        see: Weeks of **post** have been pushed back out under a shutter.
        detail: Every envelope has been opened, read and licked shut again. The fattest has been refilled with {find}.

  balcony:
    openers:
      - The balcony has a brass rail, and the glass beneath it is smeared with palms.
      - Warm air collects on the balcony, along with every small sound from below.
      - Plastic ivy trails from the balcony, and the floor trembles slightly as you walk.
    dressing:
      - see: A rope of knotted **trousers** hangs over the rail, price tags still on.
        detail: It ends well short of the floor. The lowest pair has been pulled so hard that the legs are twice their length.
      - see: Dozens of **balloons** have gathered against the ceiling, trailing their ribbons.
        detail: They shift whenever a door opens anywhere in the building. Watching them gives a moment’s warning. Each ribbon ends in a small tied loop.
    caches:
      - holds: [paper, small, large]
        see: A **sleeping bag** is laid out where it overlooks the floor below.
        detail: "Its owner kept a tally on the tiles, in two columns headed IN and OUT. The second is empty. Down at the foot: {find}."
      - holds: [paper, small, large]
        see: A **cardboard box** by the rail is half full of snow globes.
        detail: They were ammunition. The rest lie smashed below, in a ring round one clean patch. The bottom of the box holds {find}.
      - holds: [paper, small, large]
        see: A window cleaner’s **bucket** hangs outside the rail on a taut cord.
        detail: It was used to pass things up from below, until something bit through the rim. The last load was {find}.
      - holds: [paper, small]
        see: A **man in a raincoat** kneels with his forehead against the glass.
        detail: He has been dead for some time, and his eyes are still aimed downward. Both hands are closed over {find}.
        mark: body
        tags: [corpses]

  service-corridor:
    openers:
      - The service corridor is bare block, gouged at trolley height from end to end.
      - Music reaches the service corridor through the wall, with only the bass left.
      - Caged bulbs hang along the service corridor, which smells of sour milk.
    dressing:
      - see: Stencilled **unit numbers** run along the wall, counting up in red.
        detail: They go past the number of shops in the mall and keep going. The last few are lower down, and were done with a finger.
      - see: Flattened **cartons** have been wedged from wall to wall and burst through.
        detail: They were stacked carefully, like brickwork, and tied with parcel tape. The hole is at ankle height. Crossing the wreckage quickly is loud.
        mark: barricade
    caches:
      - holds: [paper, small, large]
        see: A wheeled **roll cage** is wrapped in so much film that it looks solid.
        detail: "The wrapping was done from inside, and later slit. In the nest of packing straw that remains: {find}."
      - holds: [paper, small, large]
        see: An upturned **milk crate** stands in a ring of cigarette ends.
        detail: The last cigarette burned down to a finger of ash without being lifted. The smokers used the crate to hide {find}.
      - holds: [paper, small, large]
        see: The lid of a **sand bin** is held down with a brick.
        detail: It is meant for spills. Someone has buried a shop uniform in it, neatly folded, with the name badge and {find}.
      - holds: [paper, small]
        see: An **inspection sheet** hangs on a clipboard, initialled every hour.
        detail: "The initials get larger down the page, and the last are an hour old. Taped behind the board: {find}."

  staff-corridor:
    openers:
      - The carpet in the staff corridor is made of offcuts from six different shops.
      - Posters along the staff corridor remind you to smile, and show how wide.
      - The staff corridor smells of instant soup and other people’s wet coats.
    dressing:
      - see: A full-length **mirror** is lettered THIS IS WHAT THE CUSTOMER SEES.
        detail: It has been papered over with till roll from the neck up. Someone has since poked two holes in the paper, very far apart.
      - see: Framed **employees of the month** smile in a row along the wall.
        detail: The last frame holds next month’s. The picture was taken from above, while she was asleep.
    caches:
      - holds: [paper, small, large]
        see: A sack of **lost property** has been dragged out and picked over.
        detail: "All the coats and gloves have gone, and all the spectacles are left. Under a tangle of umbrellas: {find}."
      - holds: [paper, small, large]
        see: The mall’s **bear costume** sits against the wall with its head on.
        detail: It is empty, though the zip is done up and the lining is warm. One leg has been stuffed with {find}.
      - holds: [paper, small, large]
        see: A gift-wrapped **leaving present** waits on the floor under a signed card.
        detail: "Everybody has written the same thing: “Take me with you.” They clubbed together and got her {find}."
      - holds: [paper, small]
        see: The **time cards** in their wall rack have all been punched in.
        detail: "Nobody has punched out. One has been through the clock so often that it is lace. Pushed down behind it: {find}."

  entrance:
    openers:
      - Hot air blows down on you in the entrance hall, smelling of scorched dust.
      - A recorded voice welcomes you to the entrance hall, and then welcomes someone else.
      - Dead leaves have blown across the entrance hall and settled in the ribbed matting.
    dressing:
      - see: A lit **directory** has an arrow on it that says YOU ARE HERE.
        detail: Other arrows have been added in lipstick, with names. Each name appears several times, crossed out, working towards the middle of the building.
      - see: A **dog lead** is tied to a rail, stretched towards the shops.
        detail: The collar is still buckled. Claw marks in the matting show that the dog was trying to get further in.
        tags: [animals]
    caches:
      - holds: [paper, small, large]
        see: The information **kiosk** has a card up that says BACK IN FIVE MINUTES.
        detail: "The pad by the microphone lists people to be called for. The last is the attendant herself. Under the counter: {find}."
      - holds: [paper, small, large]
        see: A shopping **trolley** has been loaded for a long journey and abandoned.
        detail: "It has water, blankets and a framed photograph. It got this close to the doors and was turned round. Under the blankets: {find}."
      - holds: [paper, small, large]
        see: An **umbrella stand** has gone over and leaked across the floor.
        detail: "There are nine umbrellas, all dripping, and all blown inside out. Jammed in the bottom of the stand: {find}."
        mark: water
      - holds: [paper, small]
        see: A doorman’s **peaked cap** has been set squarely on the floor.
        detail: It covers a hand counter, stopped at 412, which clicks once for each of you. The cap’s lining holds {find}.

  fountain-court:
    openers:
      - Clouds are painted high over the fountain court, and damp has turned them brown.
      - The fountain court smells of chlorine and old coins, and every whisper carries.
      - Rings of coloured tile in the fountain court draw your feet towards the middle.
    dressing:
      - see: The **fountain** coughs up a knee-high jet, thick with long hair.
        detail: Clearing the pump is slow. The jet then roars, and covers any noise made here. The hair is all one colour, and all one piece.
        mark: water
      - see: A hanging **musical clock** has stuck with its little people half out.
        detail: A thrown shoe frees it. It is loud for a full minute, and draws whatever is near. One of the figures wears a real plaster.
    caches:
      - holds: [paper, small, large]
        see: A **wading boot** stands upright by the basin, beside a coin rake.
        detail: Whoever cleared the wishes got halfway round. The other boot is under the water, sole upward. This one holds {find}.
      - holds: [paper, small, large]
        see: Under a bench, a row of **handbags** has been pushed well back.
        detail: Their owners meant to return, and each has tied on a cloakroom ticket. The heaviest bag holds {find}.
      - holds: [paper, small, large]
        see: A fibreglass **boulder** beside the water has a hinge on one side.
        detail: "It hides the stopcock, and a cushion worn to the shape of somebody’s knees. On the cushion: {find}."
      - holds: [paper, small]
        see: A toy **sailing boat** circles the basin, low in the water.
        detail: It comes within reach if you wait. HELP is written on the sail, and the cargo, wrapped in a bread bag, is {find}.

  food-court:
    openers:
      - Every seat in the food court is bolted down, and filmed with cold grease.
      - Faded photographs of dinners hang over the food court, all gone slightly blue.
      - The food court smells of six kinds of cooking, and one kind of rot.
    dressing:
      - see: One **table** is laid for a birthday, with paper hats at every place.
        detail: The elastic of each hat is unbroken. The cake has not been cut, but it has been hollowed out from underneath.
      - see: A **meat spit** turns by itself, carved down almost to the steel.
        detail: The heater is off. The carving was done with teeth, patiently, as it went round. The spit lifts out and would do as a club.
    caches:
      - holds: [paper, small, large]
        see: A tower of **trays** has toppled and fanned across the floor.
        detail: "They were being strapped on as armour, with apron strings. One has a hole clean through. Beneath the heap: {find}."
        mark: debris
      - holds: [paper, small, large]
        see: The flap of a **bin** says THANK YOU, and is swinging.
        detail: Nothing is in there now. The liner has been pressed into a smooth bowl by something sleeping, on top of {find}.
      - holds: [paper, small, large]
        see: Behind a **counter**, one order is bagged and waiting under the lamp.
        detail: The ticket asks for everything on the menu, uncooked. Whoever packed it had run out of food, and put in {find}.
      - holds: [paper, small]
        see: A steel **napkin dispenser** has been wedged open with a fork.
        detail: "A waitress wrote a line on each napkin and put them back in order. It is a will. Behind the last: {find}."

  department-store:
    openers:
      - The department store reeks of spilled perfume, strong enough to taste at the back teeth.
      - Mirrored columns multiply the department store, and your own party moves in all of them.
      - Deep carpet swallows every sound in the department store, except the ticking of hangers.
    dressing:
      - see: The **mannequins** have been dressed in worn clothes, with things in the pockets.
        detail: There are bus tickets, tissues and house keys. The shoes are trodden down at the heel. The new clothes are nowhere to be found.
      - see: A brass **message tube** sucks and whistles at the wall.
        detail: Anything sent up it comes back a minute later, warm. A written question comes back with the spelling corrected.
    caches:
      - holds: [paper, small, large]
        see: The coats on one **rail** have been buttoned to each other, all round.
        detail: "They make a tent, with a slit at eye level. It was opened from above. Left on the carpet inside: {find}."
      - holds: [paper, small, large]
        see: At the cosmetics **counter**, every tester has been used down to the metal.
        detail: The tissues show someone trying shade after shade to match living skin. The drawer beneath the mirror holds {find}.
      - holds: [paper, small, large]
        see: A display **suitcase** has been dragged some way, leaving a dark stripe.
        detail: It holds bath towels, soaked through, that were pressed hard against somebody. The dry one at the bottom is wrapped round {find}.
        mark: trail
      - holds: [paper, small]
        see: A **gift box** sits half wrapped, with the scissors standing in it.
        detail: "The tag says “To whoever comes next”, in a trained and lovely hand. On a bed of tissue paper: {find}."

  supermarket:
    openers:
      - The freezers in the supermarket have thawed, and the floor is slick and pink.
      - Every tin in the supermarket has been turned so that its label faces inward.
      - Small flies rise from the fruit as you enter the supermarket, and settle again.
    dressing:
      - see: The belt at one **till** runs on, rolling a jar against the stop.
        detail: The receipt has reached the floor and lies in coils. It lists the same item over and over, by weight, a little lighter each time.
      - see: One **aisle** has been emptied of salt, which lies poured in a ring.
        detail: There was room inside for four people to sit. A broom has been pushed through the ring from the outside.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: A **trolley** is heaped with nothing but bleach and birthday candles.
        detail: "The list clipped to the handle begins with milk and eggs, then changes handwriting. In the folding seat: {find}."
      - holds: [paper, small, large]
        see: One **fridge** has had its shelves thrown out and its glass fogged.
        detail: Someone stood in there and wiped a spyhole, many times. The handle is tied from within. A sharp tug gets you {find}.
      - holds: [paper, small, large]
        see: A **pyramid of cereal** stands untouched, with one box upside down.
        detail: The stack is hollow, and a shelf filler has been taking his breaks in it for years. He left a stool and {find}.
      - holds: [paper, small]
        see: The hanging **scales** in the fruit section read far more than they hold.
        detail: "The needle sinks a little further as anyone comes near. In the pan, under one cabbage leaf: {find}."

  cinema:
    openers:
      - The cinema slopes away into blackness, and the carpet pulls at your soles.
      - The cinema is warm and stale, as though a full house had just breathed out.
      - Padded walls deaden the cinema, so that your voices seem to come from your chests.
    dressing:
      - see: The **screen** has been slit from the floor to the height of a man.
        detail: There is a hand’s depth of space behind it, then brick. The edges of the slit are pushed outward, towards the audience.
      - see: Most of the **seats** are folded up, but a few stay down.
        detail: Their springs are sound. Each rises slowly when someone walks along its row, as if to let them by.
    caches:
      - holds: [paper, small, large]
        see: An usher’s **ice-cream tray** lies in the aisle with its strap still buckled.
        detail: The tubs have melted and run all the way down to the front. The change drawer holds {find}.
        mark: trail
      - holds: [paper, small, large]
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

  pharmacy:
    openers:
      - The pharmacy is white from floor to ceiling, and smells of cough sweets.
      - Spilled tablets crunch underfoot in the pharmacy, and leave chalk on your shoes.
      - A green cross hangs in the pharmacy window, swinging slightly on its chains.
    dressing:
      - see: A **weighing machine** has printed a long tongue of tickets.
        detail: They are a minute apart, and all for someone of the same height. The weight doubles over a quarter of an hour.
      - see: Every pair of **reading glasses** on the stand has one lens blacked out.
        detail: It was done with nail varnish, always the left. A card in the pharmacist’s writing says that it helps a little.
    caches:
      - holds: [paper, small, large]
        see: Bagged **prescriptions** wait in a tray, each stapled and named.
        detail: Forty people were given the same thing on one afternoon, all for trouble sleeping. The bag with no name holds {find}.
        tags: [drugs]
      - holds: [paper, small, large]
        see: The lowest **shelf** has been cleared and made up as a bed.
        detail: "The pillow is cotton wool. Someone was nursed here, and tied by the wrist with crêpe bandage. Under the pillow: {find}."
        mark: blood
      - holds: [paper, small, large]
        see: A **delivery tote** is still sealed, and marked URGENT on every side.
        detail: "It was signed for by someone who pressed hard enough to split the lid. Inside, among melted ice packs: {find}."
      - holds: [paper, small]
        see: A **note of apology** is weighted down on the till with coins.
        detail: "It lists what was taken: gauze, more gauze, a needle, a mirror. The writer was short of money and also left {find}."

  sports-shop:
    openers:
      - The sports shop smells of new rubber, and is floored with bristling plastic grass.
      - Rows of left shoes climb the wall of the sports shop, all pointing out.
      - Cardboard athletes grin down from the walls of the sports shop, faded to green.
    dressing:
      - see: A **punchbag** hangs from its chain, dented on every side and dripping.
        detail: It is only water from the ceiling. The dents go right up to the top, well above anyone’s reach.
        mark: water
      - see: An **exercise bicycle** has been pedalled until the tyre wore through.
        detail: Wires run from it to a camping lamp. The dial shows that somebody rode all night, sooner than let the light go out.
    caches:
      - holds: [paper, small, large]
        see: The display **tent** is zipped up, with boots placed neatly outside.
        detail: "There are three pairs, in falling sizes. The sleeping bags are zipped to the top and flat. Between them: {find}."
      - holds: [paper, small, large]
        see: The **rack** of bats has been stripped, except for the smallest.
        detail: "People signed for them on the wall, and some have signed them back in. Behind the last bat: {find}."
      - holds: [paper, small, large]
        see: A **golf bag** leans in the corner with socks over its clubs.
        detail: Under the socks, the heads are bent and matted. Someone cleaned up and put them back on sale. The side pocket holds {find}.
      - holds: [paper, small]
        see: A silver **trophy** has been freshly engraved and left on the floor.
        detail: It says LAST ONE LEFT, with a space for the name. The lid lifts off to show {find}.

  jeweller:
    openers:
      - Grey velvet lines the jeweller’s, with rows of headless necks along the walls.
      - Hundreds of watches tick in the jeweller’s, making a sound like steady rain.
      - The jeweller’s has not been robbed, and glitters wherever you turn a light.
    dressing:
      - see: A **ring cutter** lies on a pad among a dozen cut rings.
        detail: The customers’ fingers had all swollen on the same day. The jeweller noted each new size, until he ran off the end of his gauge.
      - see: The **alarm button** has been taped down, with a stool jammed against it.
        detail: It is a silent alarm, and it has been working the whole time. A small card promises an answer within four minutes.
    caches:
      - holds: [paper, small, large]
        see: The **safe** stands ajar, with its diamonds swept out on to the carpet.
        detail: "Room was needed for something that mattered more. On the middle shelf, on a folded cardigan: {find}."
        mark: debris
      - holds: [paper, small, large]
        see: One glass **showcase** is misted on the inside, and cannot be seen into.
        detail: "The back slides open and lets out a breath of warm air. Laid out with its own price ticket: {find}."
      - holds: [paper, small, large]
        see: A **repairs drawer** has been pulled out, full of small brown envelopes.
        detail: Every watch in it was brought in last week for running backwards. Behind the envelopes, the repairer kept {find}.
      - holds: [paper, small]
        see: A **musical box** is trying to play with its lid tied down.
        detail: Untied, it is loud. The dancer has been snapped off at the ankles to make room for {find}.

  boutique:
    openers:
      - The bridal shop is packed with white net, which whispers as the air moves.
      - Everything in the bridal shop is bagged in plastic, and hangs just off the floor.
      - Pins glint all over the pink carpet of the bridal shop, points upward.
    dressing:
      - see: One **mannequin** has its veil down, and the veil is damp at the mouth.
        detail: The face beneath is plaster, and has no mouth. The damp comes back within a minute of being wiped.
      - see: A three-sided **mirror** has been folded shut and tied with ribbon.
        detail: A hem is caught in the join, and there is no room in there for the rest of the dress. Opened, it shows only you.
    caches:
      - holds: [paper, small, large]
        see: A **gown** on the rail has had its train torn into strips.
        detail: "The strips were rolled for bandages, and the used ones hung tidily back on the hanger. Pinned inside the bodice: {find}."
        mark: blood
      - holds: [paper, small, large]
        see: A striped **hatbox** sits on the floor with air holes punched in it.
        detail: The holes were made from the inside. It now holds a chewed spray of wax orange blossom and {find}.
      - holds: [paper, small, large]
        see: The seamstress’s **workbasket** trails one white thread across the floor.
        detail: "She had been sewing up the sleeves and necks of the dresses, so that nothing could get into them. Under her reels: {find}."
      - holds: [paper, small]
        see: The **appointments book** lies open under a glass of flat champagne.
        detail: Every wedding has been brought forward to the same day. The pages after that are glued into a block, hollowed out for {find}.

  toy-shop:
    openers:
      - The toy shop is painted like a sky, and its shelves lean in overhead.
      - Something small is winding down in the toy shop, with longer and longer pauses.
      - The toy shop smells of new plastic, and everything in it has a face.
    dressing:
      - see: A **model train** runs round a ledge, in and out of a tunnel.
        detail: It takes much longer in the tunnel than it should. Each time it comes out, it has one fewer passenger.
      - see: The talking **dolls** have had sticking plaster put over their mouths.
        detail: They go off when anything walks past. Unstuck and left in a doorway, one makes a loud alarm. It asks to be picked up.
    caches:
      - holds: [paper, small, large]
        see: A plastic **playhouse** has been fortified with boxes of jigsaws.
        detail: A grown man lived in it, with his knees under his chin. He crayoned the days on the ceiling. The little oven holds {find}.
        mark: barricade
      - holds: [paper, small, large]
        see: The biggest **teddy bear** has been restitched up the back with bootlace.
        detail: Its stuffing is in a bag nearby, labelled so that it can be put back. Its belly now holds {find}.
      - holds: [paper, small, large]
        see: A **model of the mall** has been built on the floor in bricks.
        detail: It is accurate, and has one figure for each of you, in this shop. The baseboard is propped up on {find}.
      - holds: [paper, small]
        see: The crank of a **jack-in-the-box** is tied off, one note from the end.
        detail: It opens with a loud squawk, unless a hand is kept on the lid. The clown has been replaced with {find}.

  pet-shop:
    openers:
      - The pet shop smells of sawdust and warm pondwater, and nothing in it is singing.
      - Birdseed has sprouted in the pet shop’s damp carpet, in thin white threads.
      - Air pumps bubble all round the pet shop, at slightly different speeds.
    dressing:
      - see: In one **tank**, all the fish hang still, facing the same way.
        detail: They turn together, slowly, like a compass needle. They point at the worst thing in the building.
        tags: [animals]
      - see: A grey **parrot** sits high up, plucked bare and watching you.
        detail: It does the shop bell, a woman saying “We’re closed”, the bell again, and then a long wet noise. It is loud if chased.
        tags: [animals]
    caches:
      - holds: [paper, small, large]
        see: One **cage** has been padlocked from the inside and lined with coats.
        detail: The lock held. The bars at the back have been parted like hair. An arm through the gap can reach {find}.
      - holds: [paper, small, large]
        see: A **sack of dog biscuits** has been opened neatly, with scissors.
        detail: "Beside it are a bowl, a spoon and a napkin. Days are marked down the side of the sack. At the level of Friday: {find}."
      - holds: [paper, small, large]
        see: A **pet carrier** has a label on it that says SOLD, WILL COLLECT.
        detail: "It is lined with a good cashmere scarf, and something has shed its whole skin in there. Under the skin: {find}."
      - holds: [paper, small]
        see: The **tag engraver** has been used on every brass disc in the shop.
        detail: "They bear people’s names, with blood groups and who to tell. In the tray under the uncollected ones: {find}."

  record-shop:
    openers:
      - The record shop is painted black, and papered with posters many layers deep.
      - The speakers in the record shop hiss at full volume, with nothing playing.
      - The record shop smells of joss sticks, damp cardboard and one unwashed coat.
    dressing:
      - see: A pair of **headphones** hangs from a listening post, murmuring to itself.
        detail: It is a recording of this shop, with people browsing. After a minute the door opens, and you hear yourselves come in.
      - see: Snapped **records** have been taped along a broom handle, edges out.
        detail: It was used once, and most of the edges are gone. They are not on the floor. The sleeves were all refiled correctly.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: One **rack** has a new divider card, lettered FOR WHOEVER IS LEFT.
        detail: The assistant chose twelve albums, and wrote a few lines on why. Behind the last one he put {find}.
      - holds: [paper, small, large]
        see: A big **speaker cabinet** buzzes as though something were touching the cone.
        detail: The cloth front pulls away. Wet paper has been packed in to keep it quiet, round {find}.
      - holds: [paper, small, large]
        see: A **bargain crate** has been pulled across the floor to stand on.
        detail: "Above it, a ceiling tile has fingernail marks along one edge. What the climber could not carry is in the crate: {find}."
      - holds: [paper, small]
        see: A sleeve marked **NOW PLAYING** is propped beside the till.
        detail: "It is plain white, with today’s date and a list of times. The disc is missing, and in its place: {find}."

  salon:
    openers:
      - The hair salon stinks of setting lotion, and nobody has swept the floor.
      - Mirrors face each other across the hair salon, repeating it into a green distance.
      - Photographs of heads line the hair salon, every one looking over your shoulder.
    dressing:
      - see: A hood **dryer** is still running, lowered over an empty cape.
        detail: The cape is fastened at the neck. Inside the hood is a full set of rollers, with the hair still wound on them.
      - see: Swept-up **clippings** have been sorted by colour along the skirting.
        detail: There are fourteen heaps, each with a customer’s card on top. The hair in the last has grown since it was cut.
    caches:
      - holds: [paper, small, large]
        see: One **sink** is brimming, with a towel floating in the neck rest.
        detail: The tap has been left dribbling. Hauling out the towel lets the water go with a groan, and uncovers a knotted shower cap holding {find}.
        mark: water
      - holds: [paper, small, large]
        see: One **chair** has been pumped to its full height and turned round.
        detail: "Someone crouched on it, off the floor, for long enough to wear through the vinyl. Down the side of the cushion: {find}."
      - holds: [paper, small, large]
        see: A **wig block** has been given a face in eyebrow pencil.
        detail: It is a careful likeness, labelled DO NOT LET HER IN. The stand is hollow, and holds {find}.
      - holds: [paper, small]
        see: A **tip jar** has been emptied and screwed tightly shut again.
        detail: "Every pair of scissors in the shop has been driven into the wall around it. Inside the jar: {find}."

  amusements:
    openers:
      - The amusement arcade has a carpet of planets, trodden black down the middle.
      - Bells and buzzers go off around the amusement arcade, with nobody playing.
      - The amusement arcade smells of hot wiring, burnt sugar and handled coins.
    dressing:
      - see: A mechanical **fortune teller** has dealt cards all over the floor.
        detail: They promise journeys and tall strangers. A coin buys a fresh one, which correctly gives the number of people in the room, plus one.
      - see: One **pinball machine** has a ball in play and a score still climbing.
        detail: Both buttons are held in with chewing gum. Tilting it is loud. The ball is a glass eye.
        tags: [eyes]
    caches:
      - holds: [paper, small, large]
        see: The **claw crane** has a broken pane, and more than toys in it.
        detail: There are spectacles, a set of dentures and a shoe, each with a prize ribbon. An arm through the hole can reach {find}.
      - holds: [paper, small, large]
        see: The back of a **shooting game** has been unscrewed and leaned in place.
        detail: "Someone hid among the targets, and watched through the painted woods. On the ledge where the ducks go round: {find}."
      - holds: [paper, small, large]
        see: An attendant’s **change apron** lies in a wide splash of tokens.
        detail: Its strings are still tied in a bow. The tokens all landed the same way up. The deep pocket holds {find}.
        mark: debris
      - holds: [paper, small]
        see: A heap of **prize tickets** has been wound into a kind of nest.
        detail: "There are enough for anything on the top shelf. In the hollow, which is the size of a curled adult: {find}."

  toilets:
    openers:
      - The toilets are tiled in orange, and a cistern keeps filling without ever finishing.
      - The toilets smell of cherry disinfectant, laid on thickly over something else.
      - Wet paper towels have been pressed over every plughole and vent in the toilets.
    dressing:
      - see: One **stall** shows ENGAGED, and a pair of shoes faces the wall.
        detail: There are socks in the shoes, and nothing else. The bolt has been bent over so that it cannot be drawn.
      - see: The **hand dryer** starts by itself, runs, and stops.
        detail: It is loud. It does this about as often as a person would who was washing their hands again and again.
    caches:
      - holds: [paper, small, large]
        see: A **cistern lid** sits crooked, with a bootlace hanging from under it.
        detail: "The lace is tied to a bag, sunk in water that has turned the colour of tea. Inside, perfectly dry: {find}."
      - holds: [paper, small, large]
        see: The **roller towel** has been pulled out to its end, red all the way.
        detail: The handprints get smaller along its length. Its steel case has been forced open and used to hide {find}.
        mark: blood
      - holds: [paper, small, large]
        see: A folding **changing shelf** is strapped shut with a man’s belt.
        detail: "It drops open with a bang unless it is held. Tucked up carefully in a yellow blanket: {find}."
      - holds: [paper, small]
        see: One **sink** is full of ash, with a scorch up the mirror.
        detail: "Someone burned every photograph in their wallet, faces first. On the soap ledge, spared at the last moment: {find}."

  security:
    openers:
      - The security office has a steel door, one good chair and a smell of oranges.
      - The security office is small and warm, and the music does not reach it.
      - Someone has swept the security office, and left a blanket folded for the next person.
    dressing:
      - see: The **console** shows the mall in small grey pictures, one after another.
        detail: A test of {skill.spy} shows what is in one chosen room. One picture is of a corridor that this building does not have.
      - see: A board of **banned customers** has photographs pinned three deep.
        detail: The newest eleven are of the same woman, in the same coat. The dates on them go back to the week that the mall opened.
    caches:
      - holds: [paper, small, large]
        see: One **locker** has a child’s drawing of a guard taped to it.
        detail: "His own clothes are inside, with a packed supper and a note to himself to ring home. On the top shelf: {find}."
      - holds: [paper, small, large]
        see: A **tea chest** marked CONFISCATED is full of catapults and skates.
        detail: Each thing has a label saying who may have it back, and when. The one marked “Anybody, now” is tied to {find}.
      - holds: [paper, small, large]
        see: The **first-aid satchel** hangs on its hook, packed for a quick start.
        detail: The dressings have all been used and the wrappers put back. The guard filled the space with {find}.
      - holds: [paper, small]
        see: The **incident book** has a pencil shut in it, near the end.
        detail: "The last entry reads “All quiet. Going to see why.” Held inside the back cover by a rubber band: {find}."

  office:
    openers:
      - The manager’s office is panelled in plastic walnut, and hung with ribbon-cutting photographs.
      - A chart of visitors climbs the wall of the manager’s office and crosses the ceiling.
      - The manager’s office smells of indigestion tablets and of a shirt worn for days.
    dressing:
      - see: A **microphone** for announcements has a typed card propped against it.
        detail: The card has three calm messages, and the third is worn with handling. The microphone works, and is loud in every other room.
      - see: Giant ceremonial **scissors** are missing one blade from their plaque.
        detail: The other is only painted plywood. Whoever took the first must have found that out.
    caches:
      - holds: [paper, small, large]
        see: The **desk** has been turned to face the corner, chair and all.
        detail: The manager went on working like that, and signed a week of letters. The drawer now against the wall holds {find}.
      - holds: [paper, small, large]
        see: A filing **cabinet** bulges at the drawer marked COMPLAINTS.
        detail: "Lately they are all from people who could not find the way out. Each got a voucher. Behind the folders: {find}."
      - holds: [paper, small, large]
        see: An **architect’s model** of Phase Two sits under a cracked cover.
        detail: It is the same mall again, upside down, underneath this one. The lower half pulls out like a drawer, and holds {find}.
      - holds: [paper, small]
        see: A **jacket** hangs on the wall with a fresh carnation in it.
        detail: The resignation in the breast pocket has been redated nine times. The other pocket sags with {find}.

  cash-office:
    openers:
      - The cash office has no window, and its air tastes of copper and rubber bands.
      - Banknotes have been pasted over every crack in the walls of the cash office.
      - The cash office is lined with steel, and your ears pop as you enter.
    dressing:
      - see: A **coin sorter** chatters on, dropping something into the reject cup.
        detail: It is sorting shirt buttons, fillings and the eyelets of shoes. They have been bagged by the hundred and entered in the accounts.
        tags: [teeth]
      - see: The **cashier** sits on the floor with a rubber thimble on her thumb.
        detail: She locked herself in and balanced the books before she died. Her last line is a shortfall of one, with no unit given.
        mark: body
        tags: [corpses]
    caches:
      - holds: [paper, small, large]
        see: The **safe** has been left open, with a cushion and a straw inside.
        detail: "The straw was for breathing through the keyhole, and it is bitten flat. Behind the cushion: {find}."
      - holds: [paper, small, large]
        see: Canvas **night bags** are heaped like sandbags, each with a shop’s name.
        detail: The takings dwindle day by day, and then the shops begin sending notes. The last bag to come in holds {find}.
      - holds: [paper, small, large]
        see: A courier’s **steel case** has a chain, and a cuff that is still closed.
        detail: The catches are undone. A dye pack has burst, and everything inside is violet at the edges, including {find}.
      - holds: [paper, small]
        see: On the **desk**, wage packets are laid out for all the staff.
        detail: Most have been marked “Not required” in red. One has been made up for one of you, and holds {find}.

  plant-room:
    openers:
      - The plant room throbs, and silver ducts force you to walk with your head bent.
      - All the mall’s used air comes back to the plant room, warm and smelling of people.
      - Grey fluff coats everything in the plant room, as thick as a cat’s fur.
    dressing:
      - see: The big **fan** turns slowly the wrong way, with its motor off.
        detail: Air is being drawn from somewhere deep in the ducts. It stops, turns the other way for as long, and stops again.
      - see: A drum of **fresh bread scent** drips into the air supply.
        detail: The dose has been turned up each day, and the dial is at its stop. Anyone splashed with it cannot be followed by smell.
    caches:
      - holds: [paper, small, large]
        see: A clogged **air filter** has been slid halfway out of its frame.
        detail: It is felted with hair, receipts and one whole sleeve. In the slot behind it, the engineer kept {find}.
        mark: web
      - holds: [paper, small, large]
        see: The lagging on one **pipe** has been slit and bound up with wire.
        detail: The bulge is as long as a forearm, and knocks when the pump runs. Unwinding the wire lets out {find}.
      - holds: [paper, small, large]
        see: A **tool chest** has been stood on a floor hatch to weight it.
        detail: The hatch is a hand’s breadth wide, and its bolts are sheared. The tools are gone from the chest, leaving {find}.
      - holds: [paper, small]
        see: The **time switch** for the music has its little door hanging open.
        detail: "Its pegs have been set for a day of thirty hours. Wedged in beside the dial: {find}."

  loading-dock:
    openers:
      - The loading dock smells of diesel and wet cardboard, and cold air crosses the floor.
      - Yellow lines divide the loading dock, and black tyre marks ignore all of them.
      - Strips of clouded plastic hang across the loading dock, slapping gently together.
    dressing:
      - see: The **compactor** has stopped halfway, with a broom jammed in its jaws.
        detail: Its last bale is cardboard for the most part. Pulling out the broom finishes the stroke, which is loud and crushes anything inside.
        mark: blood
      - see: A **pallet of mannequin arms** has arrived, with a query on the docket.
        detail: Forty were ordered, and the storeman counted forty-one. He counted again, very carefully, and wrote forty.
    caches:
      - holds: [paper, small, large]
        see: One battered **crate** is stencilled RETURN TO SENDER on every face.
        detail: It has been sent back five times, by the labels. The lid is loose, and the straw inside is hollowed round {find}.
      - holds: [paper, small, large]
        see: A driver’s **work jacket** is caught under the edge of the shutter.
        detail: The sleeves are on the inside, so he was crawling in. The lining has been slit to carry {find}.
      - holds: [paper, small, large]
        see: A steel **skip** has a ladder of pallet slats tied to its side.
        detail: "Shop staff have thrown away their uniforms here, and their own clothes too. On top of the pile: {find}."
      - holds: [paper, small]
        see: The storeman’s **lunch tin** sits on a bollard, beside a poured cup.
        detail: The tea has a skin on it, which shivers at regular intervals. Under his sandwiches he kept {find}.

  walled-shop:
    openers:
      - This shop was walled up with its stock inside, and its sign still says OPEN.
      - The walled-up shop is furred with dust, except for one path worn through it.
      - Thin rods of light cross the walled-up shop, from holes drilled at eye level.
    dressing:
      - see: "**Spyholes** in the partition are each labelled with a name and hours."
        detail: They are the shifts of people who work here, kept up for years. The newest labels describe your clothes.
      - see: A **dinner table** has been made from a carton, and laid for two.
        detail: Everything on it was taken from the mall, a piece at a time. One plate is licked clean. The other has been served daily and never touched.
    caches:
      - holds: [paper, small, large]
        see: The **cot** is made up with new sheets, still creased from the packet.
        detail: "Dozens of older sets lie underneath, one on another, like the rings of a tree. Between two of them: {find}."
      - holds: [paper, small, large]
        see: The **shelves** hold single gloves, hundreds of them, each with a date.
        detail: One of them belongs to one of you, and was lost years ago in another town. It has been laid on top of {find}.
      - holds: [paper, small, large]
        see: A **carton of opening-day balloons** has been used as a step.
        detail: "A few have been blown up lately, and are still firm. Under the perished rubber at the bottom: {find}."
      - holds: [paper, small]
        see: A brass **cash register** shows NO SALE through the dust.
        detail: "Its bell has been wrapped in a sock. The lodger paid in here for everything taken, in buttons. Under the tray: {find}."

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

wandering:
  - text: Two chimes sound overhead. A pleasant voice asks the owner of a coat to come and collect it, and describes what one of you is wearing.
  - text: The music stops in the middle of a bar. Somewhere, one voice goes on humming the tune, and then notices.
  - text: An empty trolley rolls into view, slows, and turns to face you. Its handle is warm.
  - text: Far off, a shutter rattles up. Then the next one does, and the next, each a little nearer. They stop one short.
  - text: A balloon drifts by at walking pace, at the height of a face. Its ribbon is pulled straight out ahead of it.
  - text: Every till in the building rings once, together. A smell of warm bread comes out of the vents.
