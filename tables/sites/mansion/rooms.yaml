rooms:
  hall:
    openers:
      - The great hall gives back every footstep a little late, from overhead.
      - Black and white marble floors the great hall, and only the white is dirty.
      - The great hall goes up out of sight, and smells of wet dog and lilies.
      - The great hall was built for sixty guests and heated for none.
      - Banners hang high in the great hall, rotted to the nets that hold them.
      - Rain has found a way into the great hall, and is playing four different saucepans.
      - A boar’s head and a Latin motto take up one end of the great hall.
    dressing:
      - see: The **long-case clock** ticks, though both its hands lie on the floor.
        detail: Its weights have been replaced with a pair of full riding boots. Nudging the pendulum makes it strike a minute later, which is loud.
      - see: The **chandelier** has come down and spread itself across the marble.
        detail: Its rope was sawn through with a bread knife. Whoever waited to drop it missed, and the knife is bent double.
        mark: debris
      - see: The brass **dinner gong** has been beaten until it is the shape of a bowl.
        detail: The padded stick broke, and somebody carried on with a shoe. It still works, and a blow on it is loud.
      - see: A **family tree** is painted up one wall, and chalk has been used on the lowest branches.
        detail: Someone was taking a roll call. The living have a tick, a cross or a question mark, and two of the ticks have been licked off.
    caches:
      - holds: [paper, small, large]
        see: Matching **suitcases** stand in order of size, with one gap in the line.
        detail: All are labelled for the same hotel. The largest was packed with nothing except table napkins and, in the middle of them, {find}.
      - holds: [paper, small, large]
        see: The **fireplace** is stuffed with overcoats, rammed well up the flue.
        detail: Soot trickles past them whenever anyone speaks. The lowest coat comes free with a tug, and has been buttoned round {find}.
      - holds: [paper, small, large]
        see: A marble **statue** has been blindfolded with a black evening tie.
        detail: Its face is sticky with fingerprints, as if someone had been trying to recognise it. The hollow plinth conceals {find}.
      - holds: [paper, small]
        see: A silver **card tray** is heaped with visiting cards, all edged in black.
        detail: They go back to the old Queen’s time, for nobody has ever liked to throw one away. The heap slides off {find}.
      - holds: [paper, small, large]
        see: A **suit of armour** has lost both arms, and the straps dangle.
        detail: Somebody tried the arms on, could not bend an elbow, and threw them in the corner. The breastplate swings up on {find}.
      - holds: [paper, small]
        see: The oak **post box** for guests’ letters has been levered off the wall.
        detail: "Somebody in the house reads the guests’ post. Every envelope has been steamed open and gummed down again. Behind the stack of them: {find}."
      - holds: [paper, small, large]
        see: The door of the **long-case clock** is held shut with a hatpin.
        detail: The pendulum has been tied back with a garter, so that somebody could listen to the house. Standing between the weights is {find}.
      - holds: [paper, small, large]
        see: A row of **gumboots** waits by the wall, with one pair lying down.
        detail: A single bedroom slipper is stuck in the left one, where the wearer gave up changing. The mackintosh dropped beside them covers {find}.

  gallery:
    openers:
      - The gallery leans towards the drop, and a dropped marble would find the edge.
      - Nine generations hang along the gallery, all with the same small wet mouth.
      - From the gallery you can see the floor below, and be seen from it.
      - The gallery was where the ladies walked on wet days, eighty lengths to the mile.
      - Every picture in the gallery hangs crooked, knocked the same way by one shoulder.
      - Warm air collects in the gallery, bringing up the smell of every old dinner.
    dressing:
      - see: A yard of the **balustrade** has been broken and tied up with dressing-gown cord.
        detail: The splinters point inwards, towards the carpet. Somebody climbed up from below by the panelling, sooner than use the stairs.
        mark: debris
      - see: The newest **portrait** has been finished except for the face.
        detail: The painter tried five times, and scraped each one off. A note on the stretcher says “Sitter will keep looking at the door.”
      - see: Heavy **ornaments** are lined up along the rail, a hand’s width apart.
        detail: There are bookends, a bust and a jar of humbugs, ready for dropping. One dropped on something directly below does {hurt.light}, and is loud.
    caches:
      - holds: [paper, small, large]
        see: A moth-eaten **tapestry** of a boar hunt bulges at about knee height.
        detail: Someone sat behind it long enough to eat a whole jar of marmalade with their fingers. They left the jar and {find}.
      - holds: [paper, small, large]
        see: A **laundry basket** hangs over the drop on a rope of stockings.
        detail: Supper was sent up in it, to someone who would not come down. Hauled in, it yields a cold chop and {find}.
      - holds: [paper, small, large]
        see: An open **cello case** lies by the rail, lined with a pillow.
        detail: It has been slept in, and air holes have been bored in the lid. The pillow is lumpy with {find}.
      - holds: [paper, small]
        see: Mother-of-pearl **opera glasses** rest on a folded shawl, aimed at the ceiling.
        detail: They are focused on the chandelier’s hook, which somebody had thoughts of reaching. Shaking out the shawl drops {find}.
      - holds: [paper, small, large]
        see: A **portrait** of an admiral stands on the floor, leaning out like a tent flap.
        detail: Two holes have been poked through the medals, at the eye level of a person sitting. Behind him are a hassock and {find}.
      - holds: [paper, small, large]
        see: The lid of a **window seat** has shut on a length of pink sash.
        detail: It is the best place in the house for sardines, and has winners’ initials inside going back to 1904. The latest occupant left {find}.
      - holds: [paper, small]
        see: A Chinese **vase** as tall as a man has a stepladder beside it.
        detail: Guests have been dropping things into it for a century. On top of the cigar ends and unwanted sandwiches lies {find}.

  corridor:
    openers:
      - Antlers crowd both walls of the corridor, and pluck at your hair and sleeves.
      - The antler corridor smells of camphor, and its red runner has worn to string.
      - Your light sends the shadows of antlers running ahead of you down the corridor.
      - Each skull in the antler corridor has a date inked on its forehead.
      - The antler corridor is papered in tartan, which makes its length hard to judge.
      - Somebody’s hat is caught high up in the antler corridor, and nobody went back for it.
    dressing:
      - see: The last **trophy shield** is bare, but its brass plate is already engraved.
        detail: It gives this year, a weight of eleven stone, and the words “Taken indoors.” Four new screws are taped to the back.
      - see: A **stain** as wide as a pair of shoulders runs down the carpet.
        detail: It swerves politely round every ornament. Two of the staff dragged a hurt friend this way, and even then did not dare break anything.
        mark: trail
      - see: Every **tine** at face height has had a wine cork pushed on to it.
        detail: A housemaid did it, so as to be able to run here without a light. She counted the strides too, and pencilled “19, then duck” on the wall.
    caches:
      - holds: [paper, small]
        see: A **stag’s head** has been taken down and stood in the corner, facing in.
        detail: Its tongue is painted plaster and has been snapped off. An arm down its throat, to the elbow, reaches {find}.
      - holds: [paper, small]
        see: A canvas **game bag** hangs from a tine, dripping slowly.
        detail: "It contains a brace of bedroom slippers, tied at the heels like partridges. Beneath them, wrapped in oilcloth against the wet: {find}."
      - holds: [paper, small, large]
        see: A wicker **umbrella stand** holds walking sticks, each snapped and splinted with string.
        detail: Somebody broke them on something, one after another, and hoped that it would not be noticed. Tipping them out uncovers {find}.
      - holds: [paper, small]
        see: A stuffed **fox** crouches on a bracket, wearing a pearl earring.
        detail: The earring was pushed through the fur by someone in a hurry, as a marker. The belly stitches part to give up {find}.
      - holds: [paper, small]
        see: A glass-fronted **pike** swims through painted reeds, slightly downhill.
        detail: The label gives thirty-one pounds and blames it for a spaniel. The back of the case is only cardboard, and bellies out with {find}.
      - holds: [paper, small, large]
        see: A leather **gun case** lies open, with the shapes of two guns in its felt.
        detail: Whoever emptied it trod on the oil bottle and took the wrong cartridges, the ones for starting the gymkhana. Lifting the felt uncovers {find}.
      - holds: [paper, small, large]
        see: A **bearskin** has been kicked into a heap, with its head underneath.
        detail: It skidded when somebody took the corner at a run. They did not stop for what they dropped, and the folds still hold {find}.
        tags: [animals]

  service:
    openers:
      - The servants’ passage is painted brown to the shoulder and smells of cabbage water.
      - Bell wires run along the ceiling of the servants’ passage, and one is trembling.
      - The flagstones of the servants’ passage have been worn into a shallow gutter.
      - Caged bulbs are spaced along the servants’ passage, as far apart as the family could get away with.
      - A greasy stripe runs along the servants’ passage at the height of a carried tray.
      - The servants’ passage has a line down its middle, and “Keep Left” in enamel.
    dressing:
      - see: A row of sprung **bells** has been gagged with socks, all but one.
        detail: The free bell was wired to a door as an alarm, and the wire has snapped. Pulling a sock off sets the whole row jangling, which is loud.
      - see: A dropped **supper tray** has been swept up into a neat, bloody pile.
        detail: Whoever swept it was bleeding heavily, and kept going back over their own drips. The brush stands against the wall.
        mark: blood
      - see: A framed list of **rules for staff** has gained a fourteenth, in eyebrow pencil.
        detail: Rule 6 says to face the wall when the family pass. Rule 9 forbids running. The new one says “Never mind 6 and 9.”
    caches:
      - holds: [paper, small]
        see: Five **aprons** hang on named pegs, their strings knotted to each other.
        detail: The staff walked about roped together for a time. The last string has been chewed off short. That apron is wrapped round {find}.
      - holds: [paper, small]
        see: A **boot box** sits among a dozen pairs of freshly polished shoes.
        detail: The soles have been polished too, and the insides. Under the rags and the flat tins, somebody has put by {find}.
      - holds: [paper, small]
        see: A brass **coal scuttle** has been left on the flags with a cloth over it.
        detail: A note pinned to the cloth says “For whoever is last.” It covers half a pork pie, a clean handkerchief and {find}.
      - holds: [paper, small]
        see: The baize **notice board** is covered in letters of resignation.
        detail: "All are in the same handwriting, with different names. Each is marked “Refused” in red pencil. Pinned behind the lowest: {find}."
      - holds: [paper, small, large]
        see: A **laundry hamper** is strapped up for the van, with a sleeve hanging out.
        detail: Someone meant to leave in it, and had cut a slit to reach the buckles. On the pillowcases are a hat, a Post Office book and {find}.
      - holds: [paper, small]
        see: A **housemaid’s box** has been set down squarely in the middle of the way.
        detail: The blacklead brush is in its place and the duster folded. She gave notice by leaving her cap on top. The lift-out tray hides {find}.
      - holds: [paper, small, large]
        see: The **lamp cupboard** stands open, and every lamp has gone from its ring of oil.
        detail: "The staff signed for the lamps on the door, each signature larger than the last. At the back, among the spare wicks: {find}."

  landing:
    openers:
      - The carpet gives out on the back landing, and every bare board has a voice.
      - Wallpaper hangs in tongues along the back landing, stirring as you go by.
      - The back landing smells of hot water bottles and of doors kept shut.
      - The back landing is where the house keeps pictures of relations it did not like.
      - Brown linoleum covers the back landing, patched with the lids of biscuit tins.
    dressing:
      - see: Strands of **black cotton** are stretched across the floor at ankle height.
        detail: Somebody wanted to know what walks here at night. Every strand is broken, and the ends all trail the same way.
      - see: A **mattress** has been folded and roped across part of the landing.
        detail: It can be squeezed past. One side is clean ticking. The other has been opened to the springs, and the springs pulled straight.
        mark: barricade
      - see: A **speaking tube** hangs out of the wall, plugged with a candle end.
        detail: It went to the servants’ quarters, and brings up only a draught. Beside it is pencilled “Stop whistling for us. We have gone.”
    caches:
      - holds: [paper, small, large]
        see: A **linen hamper** creaks now and then, as wicker does after bearing weight.
        detail: "The sheets inside are pressed into the shape of someone kneeling, and are not quite cold. Under them: {find}."
      - holds: [paper, small]
        see: A red **fire bucket** hangs on its hook, the sand freshly patted flat.
        detail: A cross of two spent matches stands in it. Digging turns up a canary in a glove, and below that {find}.
        tags: [animals]
      - holds: [paper, small, large]
        see: One **floorboard** has bright new screws, with the screwdriver left in the last.
        detail: "The screws come out easily, having been rubbed with soap. Between the joists: {find}."
      - holds: [paper, small]
        see: A **night light** floats in a saucer, beside a cup of skinned cocoa.
        detail: Someone kept watch here on the floor, and scratched off the hours as far as four. The saucer was set down on {find}.
      - holds: [paper, small, large]
        see: A **school trunk** has been dragged half across the landing and abandoned.
        detail: It was meant to block the way, until its handle came off. Under the cricket flannels and a tin of dubbin is {find}.
      - holds: [paper, small]
        see: A **dressmaker’s dummy** stands in a nightgown, with a mop for hair.
        detail: It was pushed out ahead on its castors, to see what would happen. A bolster case, tied round its waist for ballast, holds {find}.

  undercroft:
    openers:
      - The undercroft is older than the house, and its arches do not match the walls.
      - White salts grow from the bricks of the undercroft, as soft as rabbit fur.
      - Air moves through the undercroft one way, waits, and moves back the other.
      - Monks built the undercroft, and the family have kept deckchairs in it.
      - The roof of the undercroft comes down so low that the ribs are padded with sacking.
    dressing:
      - see: A sheet of **black water** lies across the bricks, ringed by tide marks.
        detail: It is only ankle deep. Somebody kept it topped up from a watering can, so as to hear anything that crossed.
        mark: water
      - see: A **white line** has been painted across the floor and up both walls.
        detail: “Staff not to go past” is stencilled beside it. Three older lines lie further along, each painted out in its turn.
      - see: A row of **bunks** is left over from the war, with a dartboard and a stirrup pump.
        detail: The canvas has rotted, and somebody found that out by climbing in. They had brought down a fresh pillow and the good clock.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: A deep-bodied **pram** has been parked against the wall with its brake on.
        detail: It was used for moving something heavier than a baby, and the springs have gone. The hood has been pulled up over {find}.
      - holds: [paper, small, large]
        see: A **niche** has been half bricked up, and the mortar is still soft.
        detail: The trowel and the spare bricks are on the inside. So are a folded jacket, a candle end and {find}.
      - holds: [paper, small]
        see: Grey **cobweb** hangs in a curtain, with something heavy sagging in it.
        detail: A gardener’s coat was thrown here and never reached the ground. Tearing it down brings a rain of husks and {find}.
        mark: web
        tags: [insects]
      - holds: [paper, small]
        see: A ball of **garden twine** lies at the end of its own long tail.
        detail: The other end is tied to a belt, which is still buckled. Someone wound the ball, very tightly, round {find}.
      - holds: [paper, small, large]
        see: Slatted **apple trays** are stacked to the roof, each fruit in its own twist of newspaper.
        detail: The smell is enough to cover a person’s, which may be why there is a blanket behind them. The blanket is folded round {find}.
      - holds: [paper, small, large]
        see: A **tin bath** lies upside down, with one edge propped on a brick.
        detail: Knee marks in the dirt show that somebody crossed the floor under it, like a tortoise. They came out at a run, without {find}.

  dining-room:
    openers:
      - The dining room is laid for twelve, and the candles have burned to the silver.
      - Dark red walls make the dining room feel like the inside of a cheek.
      - The dining room is so far from the stove that nobody has ever had hot soup in it.
      - The dining room is hung with paintings of dead hares, to help the appetite.
      - Two centuries of gravy have got into the dining room curtains.
    dressing:
      - see: Every **chair** has been pushed back, except one that is tied to the table.
        detail: Napkins were knotted together for the job. The plate in front of it is clean, and has been bitten round the rim.
      - see: A **guest** in evening dress lies face down, with a napkin over his head.
        detail: He is dead. The meal went on afterwards, for there are crumbs and a cheese rind on his back.
        mark: body
        tags: [corpses]
      - see: The **table** has a long skid down its polish, through the salt and the flowers.
        detail: Somebody ran its whole length in stockinged feet, sooner than go round behind the chairs. They put one heel in the butter.
        mark: debris
    caches:
      - holds: [paper, small]
        see: A domed silver **dish cover** has been weighted down with a flat iron.
        detail: The inside of the dome is scratched bright all over. There is nothing alive under it now, only parsley and {find}.
      - holds: [paper, small, large]
        see: The **tablecloth** has been pulled down to the carpet on one side and pinned.
        detail: Somebody hid under the table, among the feet, and stayed after the feet had gone. Their nest of napkins is built round {find}.
      - holds: [paper, small]
        see: A **soup tureen** shaped like a swan has its lid tied on.
        detail: The soup has been poured on the floor to make room. The swan was wiped dry with care, and now holds {find}.
      - holds: [paper, small]
        see: The **place cards** have been shuffled, and some turned on their faces.
        detail: On the backs are numbers, which are the order of something. The card marked “1” has been propped on {find}.
      - holds: [paper, small, large]
        see: A **Stilton** stands in its napkin on the sideboard, scooped out to the rind.
        detail: "The scoop has been taken, being the nearest thing to a dagger. In the cupboard below, where the butler keeps a chamber pot for the gentlemen: {find}."
      - holds: [paper, small]
        see: The **carving chair** has gone over backwards, with a napkin still on its arm.
        detail: Its owner was halfway through the joint, and the last slice goes suddenly thick. Strapped under the seat with sock suspenders is {find}.

  drawing-room:
    openers:
      - Yellow silk covers the drawing room walls, split in places like ripe fruit.
      - The drawing room smells of cold tea, face powder and a blocked chimney.
      - Everything in the drawing room has been moved a little further from the walls.
      - So many little tables crowd the drawing room that it must be crossed sideways.
      - Pale oblongs on the drawing room walls show which pictures paid for the roof.
    dressing:
      - see: A half-done **jigsaw** has been assembled with its picture side down.
        detail: Turned over, it shows this house from the lawn. One piece is missing, and it is the window of this room.
      - see: The **tea things** have been trodden into the carpet in a straight line.
        detail: Somebody crossed the room without going round anything. One cup was put down safely first, and is still full.
        mark: debris
      - see: Four hands of **bridge** lie face down on a card table, neatly squared.
        detail: The players expected to be back. The score pad reads “We 620, They 90”, and then, passed across for a partner to see, “Don’t look at the window.”
    caches:
      - holds: [paper, small, large]
        see: The **sofa** is under a dust sheet, which shows the shape of two people sitting.
        detail: They are bolsters, dressed in good clothes and holding hands. They were meant to be seen from outside. One is stuffed with {find}.
      - holds: [paper, small]
        see: A **sewing basket** trails a strip of embroidery right across the floor.
        detail: It begins with roses, and goes on for yards as the words “quite well thank you”. The silks are tangled round {find}.
      - holds: [paper, small]
        see: The **fireplace** is choked with family photographs, still in their frames.
        detail: The fire did not take. The same person has been thumbed out of every one. Raking through the glass brings up {find}.
      - holds: [paper, small]
        see: A china **spaniel** has lost its head and had it glued on backwards.
        detail: The glue is still tacky, and gives with a twist. The dog is hollow, and has been fed {find}.
      - holds: [paper, small]
        see: One **armchair** has been turned to face the door, and draped with a fur coat.
        detail: An old lady meant to receive whatever came, and put on all her rings for it. Down the side of the cushion she had ready {find}.
      - holds: [paper, small, large]
        see: A walnut **gramophone** has a cushion stuffed into its front, though the record still turns.
        detail: Someone wanted a waltz, very quietly. The needle has worn a white ring near the label. The cupboard for records holds {find}.

  library:
    openers:
      - The library smells of mushrooms, and its books have swollen tight in their rows.
      - Sound goes dead in the library, so that you hear your own eyelids.
      - Loose pages cover the library floor, overlapping like the scales of a fish.
      - The library was bought by the yard, and most of its pages have never been cut.
      - Busts of philosophers look down on the library, one of them wearing a paper hat.
    dressing:
      - see: One whole **bookcase** has had its books turned with their spines inwards.
        detail: They are the family’s own memoirs. Each has been marked with a hair at the page where the writer first stops sleeping.
      - see: A **rampart of encyclopaedias** stands in a corner, with a slit to see through.
        detail: It is properly bonded, like brickwork, and would shelter one person. The roof, volumes M to R, was lifted off from above.
        mark: barricade
      - see: The wheeled **library steps** have been pushed into a corner, and their castors knocked off.
        detail: Someone sat on top with a supply of atlases to throw. Three lie open on the carpet, each nearer to the steps than the last.
        mark: debris
    caches:
      - holds: [paper, small]
        see: A great **globe** stands ajar at the equator, smelling of brandy.
        detail: Every country has been crossed out in ink, and so has the sea. The decanters were removed to make room for {find}.
      - holds: [paper, small]
        see: The **armchair** has a rug, a pipe and a deep greasy hollow.
        detail: "The reader’s fingers have picked through the leather of both arms, down to the frame. Pushed under the seat: {find}."
      - holds: [paper, small, large]
        see: A run of **sermons** is clean of dust, and all one piece of wood.
        detail: The false spines swing out on a hinge. Three generations have hidden their bottles behind them, and someone lately added {find}.
      - holds: [paper, small]
        see: The **family Bible** lies open at the births and deaths.
        detail: The deaths column is longer than the births by two. The later pages have been glued together and hollowed out round {find}.
      - holds: [paper, small]
        see: A **medical dictionary**, a book of law and a prayer book lie open in a row.
        detail: One reader went through them in that order, using bacon rind for bookmarks. They have been pushed aside in favour of {find}.
      - holds: [paper, small, large]
        see: One **bookcase** has a shelf whose books stand two inches proud of the rest.
        detail: They are forty years of a magazine about pigs, which nobody was likely to borrow. Behind them is {find}.

  study:
    openers:
      - The study is small, panelled and dry, and its door shuts like a safe’s.
      - Old cigar smoke has cured everything in the study to the colour of kippers.
      - A green lampshade and thick curtains make the study feel almost lived in.
      - The study has one good lamp, one bad painting of a horse, and no draughts.
      - Seed catalogues and unpaid bills have silted up the corners of the study.
      - The study smells of saddle soap and toast, and its shutters fit.
      - Nobody has been allowed to dust the study, and it is the more comfortable for it.
    dressing:
      - see: The **barometer** has been tapped so often that its glass has a hole.
        detail: The needle stands at Change. It has stood there since 1938, and the master of the house has dressed accordingly.
      - see: The **telephone** has been put to bed in a drawer, under a scarf.
        detail: The line is dead. The pad beside it lists the police, the doctor, the vicar and the wine merchant, each crossed out.
      - see: An **estate map** covers one wall, with each tenant’s name on a pin.
        detail: The fields are called things like Starveacre and Aunt’s Mistake. A thumb has worn the paper white along the road to the village.
      - see: A **toasting fork** and a tin of crumpets have been hidden behind the tax files.
        detail: The doctor had forbidden them. There is butter in the tobacco jar and a spirit stove under the desk, and enough for everybody.
    caches:
      - holds: [paper, small]
        see: The **desk** is laid out with envelopes, one for each of the staff.
        detail: Each holds a month’s wages and a card for a monumental mason. They are lined up against a ruler and {find}.
      - holds: [paper, small, large]
        see: A **dog basket** has a man’s pillow and spectacles in it.
        detail: "The master slept here because it cannot be seen from the keyhole. Rolled in the hairy blanket, within easy reach: {find}."
      - holds: [paper, small]
        see: A black **dispatch box** has been forced with the poker, by its owner.
        detail: The key is in the lock. He must have lost the knack of turning it. Under the mortgages he kept {find}.
      - holds: [paper, small]
        see: The **blotter** is covered in one signature, practised until it falls apart.
        detail: The first is firm and the last is a row of loops. The leather corner has been lifted to hide {find}.
      - holds: [paper, small]
        see: The **desk** has a fishing fly half tied in a little vice.
        detail: The master did it to steady his hands, and there are nine spoiled ones in the ashtray. The drawer for feathers holds {find}.
      - holds: [paper, small]
        see: A **rent table** the size of a drum has a drawer for each letter of the alphabet.
        detail: It spins at a touch. Most drawers hold excuses. X, Y and Z have been knocked into one, to take {find}.
      - holds: [paper, small, large]
        see: A **shooting coat** hangs on the bookcase, still in the shape of its owner.
        detail: It is dry, warm and smells of peppermints. Its skirts reach the floor, and hide {find}.
      - holds: [paper, small]
        see: A **model yacht** sits on its stand, with the deck held on by elastic.
        detail: "The master was given it at eight and has kept everything that matters in it since. Beside a prefect’s badge: {find}."

  billiard-room:
    openers:
      - A long fringed lampshade hangs low in the billiard room, hiding everything above it.
      - The billiard room smells of chalk, hair oil and spilled whisky.
      - Somewhere in the billiard room two balls click together, and then are still.
      - The billiard room was put well away from the ladies, and has a door like a mattress.
      - Oars and team photographs cover the billiard room, all browned to one colour.
    dressing:
      - see: The brass **scoreboard** has “Us” chalked on one rail and nothing on the other.
        detail: The nameless side leads by nine. Someone was counting the household, and moved the pointer each time a person failed to come back.
      - see: The **green baize** has a dark, stiff patch the length of a man.
        detail: Someone was operated on here, under the best light in the house. The cigar cutter and sugar tongs were laid out in order.
        mark: blood
        tags: [gore]
      - see: The **betting book** lies open on the cushion, with a pencil on a string.
        detail: Old wagers concern horses and who will marry. The latest is five pounds that help comes by morning. Nobody would take the other side, and then everybody did.
    caches:
      - holds: [paper, small, large]
        see: A fitted **table cover** lies rolled up and strapped with three belts.
        detail: It has the shape of something that has since wriggled out of one end. Unrolling it releases a sour smell and {find}.
      - holds: [paper, small, large]
        see: A long tin **cue case** hangs on the wall, with its padlock undone.
        detail: Somebody took the cue to make a spear, and left the ends of the string. The case now holds {find}.
      - holds: [paper, small]
        see: The leather **sofa** has been slit along its front and laced up again.
        detail: The laces came from dress shoes. Behind them the horsehair has been dug out by the fistful, to make room for {find}.
      - holds: [paper, small]
        see: One **corner pocket** hangs much lower than the other five.
        detail: It holds the red ball, a set of false teeth clenched on a cube of chalk, and at the bottom {find}.
      - holds: [paper, small, large]
        see: A **heap of cushions** has been pushed under the billiard table, between its six legs.
        detail: Half a ton of slate makes a good roof. The person who thought so chalked a prayer on the underside, and left behind {find}.
      - holds: [paper, small, large]
        see: A **dress sock** hangs over the sofa arm, stretched to a yard by the balls in it.
        detail: It was tried out on the panelling, and burst at the heel. Its maker sat down to think again, and the sofa swallowed {find}.

  ballroom:
    openers:
      - The ballroom’s sprung floor dips under you, and a moment later dips somewhere else.
      - Spotted mirrors line the ballroom, so that a crowd comes in when you do.
      - Paper garlands have let go of the ballroom ceiling and hang at face height.
      - French chalk lies on the ballroom floor, and every step wants to become a slide.
      - The ballroom was a hospital in the war, and bed numbers still show through the gilt.
    dressing:
      - see: A **circle** has been worn through the polish, right down to pale wood.
        detail: Ninety years of waltzing made it. Somebody has lately gone round it barefoot, with a cut heel, trying every shutter.
        mark: trail
      - see: The **chandeliers** are tied up in linen bags, and one bag is dripping.
        detail: There is one more bag than there are ceiling roses. It hangs from a hook out of reach, and holds the cold buffet, hauled up by someone who expected to need it.
      - see: The band’s **music stands** have all fallen the same way, like mown hay.
        detail: The parts are open at a foxtrot. The trombonist has ringed bar forty and written “Keep playing whatever happens, we are paid till two.”
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: The **piano** has had its lid nailed down and its keys left bare.
        detail: The low notes thud, because something is lying on the strings. The nails draw easily, and uncover a fur stole and {find}.
      - holds: [paper, small]
        see: A heap of **dancing shoes** has been swept against the wall.
        detail: There are thirty or so, all left feet, all still buckled. Digging down through the satin brings up {find}.
      - holds: [paper, small]
        see: A papier-mâché **horse’s head** lies on its side, left from some fancy dress.
        detail: It had to be cut off its wearer, and there is hair in the paste. It has since been used to carry {find}.
      - holds: [paper, small]
        see: A beaded **evening bag** hangs from a sconce, with a dance card on its cord.
        detail: Every dance is promised to the same initial, pressed harder each time. The clasp opens on a dead corsage and {find}.
      - holds: [paper, small, large]
        see: A net of **balloons** has been let down at one corner, and they nudge along the floor.
        detail: Treading on one is loud, so it is best to shuffle. The net was being used as a hammock for {find}.
      - holds: [paper, small, large]
        see: A **bass drum** lies on its side, with one skin slit in a cross.
        detail: It was too small to hide in, though somebody tried hard enough to lose a collar stud. Their jacket is still inside, and under it {find}.

  chapel:
    openers:
      - The chapel smells of snuffed wicks, and its stone is wet to the touch.
      - Painted stars cover the chapel ceiling, and someone has been up there crossing them off.
      - Every kneeler in the chapel has two deep dents, which are slowly filling out.
      - The chapel has cushions at the front for the family, and bare boards behind.
      - Last harvest’s marrows are still in the chapel, going soft along the sills.
    dressing:
      - see: The **hymn board** shows the same number five times over.
        detail: It is the hymn for those at sea. That page has been torn from every book, chewed soft and pressed into the cracks of the floor.
      - see: A marble **memorial tablet** has fallen on its face and broken in three.
        detail: The front praises a daughter who died at nineteen. Somebody prised it off in the hope of a passage, and found brick.
        mark: debris
      - see: Every **candle** in the place has been stuck to one step and lit together.
        detail: They have run into a single slab. Set in it are the matches, a pair of reading glasses and the prints of two knees.
    caches:
      - holds: [paper, small, large]
        see: The **altar** has been laid for breakfast, with one egg and one spoon.
        detail: The cloth hangs to the floor, and someone has been sleeping behind it on the vestments. Beside this bed lie a prayer book and {find}.
      - holds: [paper, small, large]
        see: The family **pew** has a row of luggage straps screwed to its back.
        detail: Each is buckled at a different hole, and the smallest has been let out twice. The seat lifts on {find}.
      - holds: [paper, small, large]
        see: A portable **harmonium** lets out one long breath, with no note in it.
        detail: Its pedals have been worked until the carpet on them wore through. Something is fouling the bellows, and proves to be {find}.
      - holds: [paper, small]
        see: The brass eagle on the **lectern** has had its beak wired shut.
        detail: The great Bible lies open at the family births, where every name has been given a tick. Further on, the pages bulge over {find}.
      - holds: [paper, small]
        see: The **font** has had its wooden lid put on crooked.
        detail: The water has been taken away in scent bottles and a soda siphon, to judge by the ones that were dropped. The dry bowl holds {find}.
      - holds: [paper, small, large]
        see: A stack of **hassocks** walls off the end of one pew.
        detail: Each was stitched by a daughter of the house, with her pony on it. Behind them somebody has left a bitten glove and {find}.

  conservatory:
    openers:
      - Leaves press against every pane of the palm house, and the glass runs with sweat.
      - The palm house drips, ticks and smells like the water in an old vase.
      - Iron ribs arch over the palm house, furred green to the very top.
      - Hot pipes run under gratings in the palm house, and breathe up your trouser legs.
      - The panes of the palm house are whitewashed to head height, and black above it.
    dressing:
      - see: A **fig tree** has grown through a cardigan, from the cuffs to the neck.
        detail: The gardener dressed it against the frost, and has since added a hat. In poor light it has already been stabbed once, with the shears.
      - see: A drift of **broken panes** lies under a hole in the roof.
        detail: Somebody tried to leave along the ridge, on hands and knees. A strip of dress shirt hangs from the bar where they came through.
        mark: debris
      - see: A **path** has been hacked through the ferns, a yard from the proper one.
        detail: It was done with a cake knife, by someone who would not pass close to the glass. The knife is at the far end, with icing on it.
        mark: debris
    caches:
      - holds: [paper, small]
        see: One **planter** has been dug over and marked with a row of name labels.
        detail: "They are first names, with sowing dates. Nothing has come up yet. A hand’s depth down, in a twist of sacking: {find}."
      - holds: [paper, small]
        see: A stack of **flowerpots** has been upended over something, and weighted with a brick.
        detail: Each pot covers a smaller one, and each is tied down with raffia. The last has been cracked by {find}.
      - holds: [paper, small, large]
        see: A zinc **watering can** stands under a cloud of tiny flies.
        detail: The plants have been getting beef tea. Behind the can, propped clear of the slops, somebody left {find}.
        tags: [insects]
      - holds: [paper, small]
        see: A **pitcher plant** has one throat tied shut with green string.
        detail: The gardener knew that nobody would put a hand in there. It has been drained, dried and used as a purse for {find}.
      - holds: [paper, small, large]
        see: A wicker **bath chair** has been backed deep into a bush, with a rug on its seat.
        detail: Its passenger was put here to be out of the way, and was later fetched in too much of a hurry to bring the chair. The rug covers {find}.
      - holds: [paper, small]
        see: A prize **orchid** has been knocked out of its pot and left on the tiles.
        detail: It took eleven years to flower, as the label explains. Somebody needed the pot, and has turned it over on {find}.

  terrace:
    openers:
      - Moss has lifted the terrace flagstones, so that each one rocks and settles behind you.
      - From the terrace the lawn runs away, grey and striped, into the dark.
      - Peacock feathers blow about the terrace, a good many more than one bird’s worth.
      - Stone pineapples line the terrace, and the wind has a different note for each.
      - The terrace smells of box hedge, which is to say of cats.
    dressing:
      - see: A **statue** has been walked round on its plinth to face the house.
        detail: The lichen shows that it looked outwards for a century. Somebody has buttoned it into an overcoat, to be taken for a policeman.
      - see: A **footman** lies on the flags, a long way out from the wall.
        detail: He took a run along the roof and jumped for the cedar. His white gloves are full of roof slates.
        mark: body
        tags: [corpses]
      - see: White **tablecloths** have been laid out on the flags and weighted with bottles.
        detail: They were to spell HELP for an aeroplane. The linen ran out, and the P is made of napkins and a dress shirt.
    caches:
      - holds: [paper, small]
        see: A stone **urn** has had its geraniums pulled out and laid alongside.
        detail: "Somebody meant to collect this on the way out, and never got so far. Under a skin of soil: {find}."
      - holds: [paper, small, large]
        see: A long **croquet box** lies open, with the hoops left and the mallets gone.
        detail: One mallet has come back, without its head, and been fitted into its proper slot. The tray beneath it holds {find}.
      - holds: [paper, small, large]
        see: A tartan **travelling rug** is spread on the bench, pegged down with forks.
        detail: It is soaked with dew, and slugs have written all over it. The hump in the middle is made by {find}.
      - holds: [paper, small]
        see: The brass **sundial** has had all its night hours scratched in by hand.
        detail: There is a cross at three in the morning. The plate turns on its one remaining screw, uncovering {find}.
      - holds: [paper, small, large]
        see: A brass **telescope** on a tripod has been swung round to point at the house.
        detail: It is focused on the curtains of one window. The watcher wore a patch of moss off the flags, and left in the telescope’s box {find}.
      - holds: [paper, small, large]
        see: A **garden bench** has been stood on end against the wall, for a ladder.
        detail: "It is four feet short of anything. The climber put down what they were carrying in order to try, and it is still there: {find}."

  kitchen:
    openers:
      - Copper pans hang round the kitchen in order of size, humming very faintly.
      - A century of mutton fat has varnished the kitchen, and your soles peel off the floor.
      - Hooks fill the kitchen ceiling, and all of them have been scrubbed.
      - The kitchen is as high as a church, with “Waste Not” painted above the range.
      - Blue paint was supposed to keep flies out of the kitchen, and has been tried up to the ceiling.
    dressing:
      - see: The cook’s **slate** gives the number for dinner, rubbed out and corrected five times.
        detail: It goes down from fourteen. She reworked the quantities each time, as far as “1 egg”.
      - see: "**Flour** has been sifted evenly over a stretch of the floor."
        detail: It was put down to show footprints. There is one set, the cook’s own, where she found that she had floured herself into a corner.
        mark: debris
      - see: A **soufflé** has been taken out and set on the table, where it has sunk.
        detail: The cook saw it through before she ran. Her oven cloth is on the floor, then her cap, then one shoe, each further from the last.
    caches:
      - holds: [paper, small, large]
        see: The **range** has its oven door wedged shut with a rolling pin.
        detail: The oven is cold, and would take a whole sheep. The cook trusted it more than any cupboard, and has left in it {find}.
      - holds: [paper, small]
        see: A **stockpot** as big as a dustbin wears a lid of white fat.
        detail: The fat breaks like pond ice. A string tied to the handle hauls up a sealed pudding basin, which protects {find}.
      - holds: [paper, small]
        see: The **bread crock** has been moved under the table, with a cushion beside it.
        detail: The kitchen maid ate her way down through the loaves while she hid. She got as far as {find}.
      - holds: [paper, small]
        see: A rabbit-shaped **jelly** stands on a plate, with something dark set inside it.
        detail: "It is lime, and it shivers at footsteps well before anyone can hear them. Sealed in waxed paper at its heart: {find}."
      - holds: [paper, small, large]
        see: The **meat safe** has been emptied on to the floor and its gauze door wired shut.
        detail: Hams and a tongue lie where they rolled. The wire untwists easily, and the marble shelf inside has been given over to {find}.
      - holds: [paper, small]
        see: The **flour bin** has a white handprint on its lid, and another on the wall.
        detail: "Somebody pushed an arm to the bottom, and then tried to look as if they had not. Down there, in a pudding cloth: {find}."

  pantry:
    openers:
      - The butler’s pantry is narrow and spotless, and smells of pink plate polish.
      - Green baize lines the butler’s pantry, even the door, and hushes the whole house.
      - Everything in the butler’s pantry has a label, a hook and a painted outline.
      - The butler’s pantry has a door two inches thick, on account of the spoons.
      - Decanters drain upside down in the butler’s pantry, and make it smell like Christmas.
      - A hot pipe runs through the butler’s pantry, with a pair of grey socks drying on it.
    dressing:
      - see: The **breakages book** hangs on a string, written up to date.
        detail: It lists a sauce boat, two flutes, a banister and the second housemaid’s wrist. The cost of each has been stopped from somebody’s wages.
      - see: A dozen **spoons** have been wired up round the room at odd angles.
        detail: From beside the sink, their bowls show every corner at once, and the gap under the door. They are polished daily.
      - see: An **ironed newspaper** lies ready on a tray, with the crossword done in invisible dents.
        detail: The butler filled it in with a dry nib before sending it up. He is stuck on nine across, which is “marmalade”.
      - see: A **seaside postcard** is pinned where it can be seen from the sink.
        detail: It shows a boarding house, with one window inked. On the back is a sum, added to every quarter day, and only twelve pounds short.
    caches:
      - holds: [paper, small]
        see: A mahogany **canteen** has all its forks and none of its knives.
        detail: A list in the lid shows to whom each knife was issued, and none is ticked as returned. The lower tray holds {find}.
      - holds: [paper, small, large]
        see: A **tailcoat** hangs brushed and ready, with a tear darned across the back.
        detail: The butler mended it himself, in stitches almost too small to find. The coat has been hung to cover {find}.
      - holds: [paper, small, large]
        see: The lead-lined **sink** is full of white gloves, soaking in cold salt water.
        detail: "There are nineteen pairs, all stained to the wrist. Behind the curtain underneath, next to a new box of them: {find}."
      - holds: [paper, small]
        see: A **tea caddy** has a hair gummed across its lid.
        detail: "The hair is unbroken, so he was right about one hiding place. Buried in the best leaf, which is still good: {find}."
      - holds: [paper, small]
        see: A **picnic basket** has been packed and strapped, with a label reading “In the event.”
        detail: The butler has kept it ready through three employers. There are barley sugars, a clean collar and {find}.
      - holds: [paper, small]
        see: Felt **bags** fill the shelves, each tied at the neck and ticketed.
        detail: They hold teapots, by the feel. The one ticketed “Épergne, hideous” has never been asked for, and so the butler used it for {find}.
      - holds: [paper, small]
        see: The **knife-cleaning machine** has a tea towel over it, like a parrot.
        detail: Its drum comes apart with a wing nut. The brushes were taken out long ago to make room for racing papers and {find}.

  coach-house:
    openers:
      - The coach house smells of petrol on top of a century of horse.
      - Cracked harness hangs from the coach house rafters, turning slowly in the draught.
      - The cobbles of the coach house slope to a drain, which is gargling.
    dressing:
      - see: The **chauffeur** lies on the cobbles, with his cap placed on his chest.
        detail: He was laid out by someone who was fond of him. The same person then weighted each of his sleeves with a car battery.
        mark: body
        tags: [corpses]
      - see: A **horse collar** has been padded with towels to fit a smaller neck.
        detail: It is chained to a ring in the wall. The cobbles are polished in a half circle, as far as the chain goes.
    caches:
      - holds: [paper, small, large]
        see: The old **car** is packed to the roof, leaving no room for a driver.
        detail: "The load is mostly clocks and oil paintings, with their faces turned in. On the driver’s seat, belted in place: {find}."
      - holds: [paper, small, large]
        see: An iron **corn bin** has a bar of soap stuck over its keyhole.
        detail: The lid is not locked. The oats are decades old and run like dust, and an arm plunged in meets {find}.
      - holds: [paper, small, large]
        see: The **workbench** has a garden fork in its vice, half filed into something else.
        detail: The outer tines are off and the inner ones barbed. Whoever was making it swept aside the filings to set down {find}.
      - holds: [paper, small]
        see: A brass **carriage lamp** has been fitted with a shutter cut from a tin.
        detail: It was used for signalling, and a tally shows eleven tries with no reply. The candle tube holds {find}.

  master-bedroom:
    openers:
      - The master bedroom smells of violet cachous and of a long illness.
      - Three layers of curtain have been pinned together in the master bedroom.
      - The carpet of the master bedroom is so deep that it keeps old footprints.
      - A queen once nearly slept in the master bedroom, and it has not been altered since.
      - The master bedroom is divided down the middle, tidy on one side only.
    dressing:
      - see: The **four-poster** has been fitted with chicken wire behind its hangings.
        detail: It fastens on the outside and on the inside, with different padlocks. The wire came from the pheasant pens, and still has feathers in it.
      - see: A **nurse** sits on the floor, two fingers on her own wrist.
        detail: She is dead. Her pad records her pulse every ten minutes as it slows, in a hand that stays perfectly neat.
        mark: body
        tags: [corpses]
      - see: The **bell pull** by the bed has been torn down, with a yard of wire and some plaster.
        detail: Whoever rang had never had to ring twice. Afterwards they tried to dress themselves, and the floor is strewn with the attempt.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: The **wardrobe** has been emptied, and its clothes laid out in a row.
        detail: Someone could not decide what to be found in. The final choice, a dark suit, is spread over {find}.
      - holds: [paper, small]
        see: A **supper tray** stands on top of the tea tray, neither of them touched.
        detail: "Only the knives have gone. Between the two trays: {find}."
      - holds: [paper, small]
        see: A striped **hatbox** has been tied with far more ribbon than it needs.
        detail: It holds a great deal of grey hair, collected from a pillow and sorted by date. The hair is packed round {find}.
      - holds: [paper, small]
        see: A **jewel case** lies open, and no one has touched the diamonds.
        detail: "They are paste, and have been for years. The velvet tray lifts out, and shows what was really valued: {find}."
      - holds: [paper, small, large]
        see: The **bed** has a long shape in it, with a wig on the pillow.
        detail: The shape is made of riding breeches and hot water bottles, and was meant to be attacked instead of the owner. In among the stuffing is {find}.
      - holds: [paper, small]
        see: A set of mahogany **bed steps** has been pulled out, and the top tread is ajar.
        detail: It is a commode, and perfectly clean. No burglar was expected to look, so it has always been the place for {find}.

  blue-bedroom:
    openers:
      - The blue bedroom is papered with little ships, all sailing towards the bed.
      - A guest was expected in the blue bedroom, and the soap is still wrapped.
      - The blue bedroom smells of lavender bags and of someone else’s fright.
      - The blue bedroom is given to guests who are not meant to stay the Monday.
      - Even the water in the carafe looks blue in the blue bedroom, and very cold.
    dressing:
      - see: A framed **card for guests** gives the times of meals and of locking in.
        detail: Breakfast is at nine. The doors are locked at eleven, “on account of the silver”. A guest has underlined that, and added “And in case of fire?”
      - see: The **washstand jug** has been smashed, and the pieces spread round the bed.
        detail: A guest set the pieces with their sharp edges up, and then had to leave in a hurry, barefoot.
        mark: debris
      - see: A **railway timetable** has been taken to pieces and laid out across the bed.
        detail: Every way of leaving has been worked out in the margins, down to a milk train at 4.52. Under that is “Walk? 11 miles. In these shoes?”
    caches:
      - holds: [paper, small]
        see: A **weekend bag** has been packed, and somebody has begun unpacking it again.
        detail: A note in a servant’s writing says “Madam will be staying on.” The outdoor shoes have been taken. They overlooked {find}.
      - holds: [paper, small]
        see: The **bed** has been stripped, and its sheets knotted into a rope.
        detail: "The rope was used, and has been brought back in, ironed and coiled on the pillow. In the middle of the coil: {find}."
      - holds: [paper, small, large]
        see: The **wardrobe** has a stocking tied to the inside of its door.
        detail: The guest held it shut that way, for long enough to cut her fingers. Among the fallen hangers she dropped {find}.
      - holds: [paper, small]
        see: A **writing case** lies open at a thank-you letter, begun five times.
        detail: Each draft gets as far as “so sorry to have seen”. The flap for stamps has been stretched by {find}.
      - holds: [paper, small, large]
        see: The **wardrobe** has been walked a yard out from the wall, ploughing up the floor.
        detail: The guest hoped for a door behind it, as there is in books. There is only bluer wallpaper and, dropped in disappointment, {find}.
      - holds: [paper, small]
        see: A **present for the hostess** lies on the bed, wrapped, opened and wrapped again.
        detail: The crystallised fruits have all been eaten, by someone who did not dare go down to dinner. The box now holds {find}.

  nursery:
    openers:
      - Painted rabbits run round the nursery walls, and the low ones have been scratched out.
      - The nursery smells of warm milk, although the toys are sixty years old.
      - Everything in the nursery is small, except the bolt and the bars.
      - Cork covers the nursery floor, so that nothing that happened here would be heard downstairs.
      - An alphabet runs round the nursery, from Archer as far as a damp patch.
    dressing:
      - see: The **rocking horse** has worn two grooves deep into the floorboards.
        detail: Its saddle is polished by use, and the stirrups have been let down to their last hole and then lengthened with string.
      - see: Pencilled **height marks** climb the wall, each with the same initial.
        detail: "They are dated every birthday up to eight, when he was sent to school. He came back as a grown man, looking for somewhere to hide, and wrote at the top: “Not in here. Tried it.”"
        tags: [children]
      - see: An army of **lead soldiers** is drawn up in ranks, all facing the door.
        detail: "A grown man did it, and left his cufflinks in the box. They are an alarm: anyone who crosses in the dark scatters them, which is loud."
    caches:
      - holds: [paper, small]
        see: A **doll’s house** copies this one, and has been tied shut with tape.
        detail: The dolls are all crammed in one room, with the little furniture piled against the door. The rest is taken up by {find}.
      - holds: [paper, small]
        see: A wooden **ark** has its animals queuing to get out, two by two.
        detail: Every head has been sucked clean of paint. The roof slides off, and the hold has been loaded with {find}.
      - holds: [paper, small]
        see: A bald **teddy bear** sits up in the bed, wearing a real bandage.
        detail: It has had an operation, and been closed with nappy pins. It growls when tipped, and is heavy with {find}.
      - holds: [paper, small]
        see: A tin **music box** lets go of one note as you come in.
        detail: The drum is jammed. Freed, it plays for a minute and draws anything nearby. What jammed it proves to be {find}.
      - holds: [paper, small, large]
        see: The **dressing-up box** has been emptied, and a crown trodden flat.
        detail: Somebody came back to the place where they always used to hide, and found that they no longer fitted. All that they hid in the end was {find}.
      - holds: [paper, small, large]
        see: A **fireguard** has been laid over one corner and roofed with an eiderdown.
        detail: A crayoned notice says “Pax, you can’t get me in here.” The crayon is old and the drawing pin is new. Inside is {find}.

  sewing-room:
    openers:
      - Pins glint between the boards of the sewing room, wherever you mean to put your foot.
      - The sewing room smells of scorched starch, and an iron ticks as it cools.
      - Half a century of mending is stacked round the sewing room, and all of it is torn in the same place.
      - Threads hang from the sewing room’s ceiling at the height of your face.
    dressing:
      - see: A **dressmaker’s dummy** has been turned to the wall, in an unfinished black frock.
        detail: The order is pinned to the hem. Mourning was bespoken for the whole household a month ago, with the date left for later.
      - see: The **treadle machine** has run off the edge of a sheet and sewn on into the curtain.
        detail: Whoever sat here kept pedalling to cover the sound of something else. A turn of the wheel still does, for as long as one person stays to work it.
      - see: A **sampler** in a hoop begins with a proverb and ends in a hurry.
        detail: "The last line is in large, loose stitches, as there was nothing to write with: “It tries each handle twice.”"
    caches:
      - holds: [paper, small]
        see: A lacquered **workbox** stands open, with its reels sorted by colour and the red all used.
        detail: The top tray lifts out. The seamstress kept her wages under it, and lately {find}.
      - holds: [paper, small]
        see: A **button tin** has been set on the floor, just where the door will knock it over.
        detail: It was her doorbell. Raked through quietly, the buttons give up {find}.
      - holds: [paper, small]
        see: One **cushion** among many has been closed with the wrong colour of silk.
        detail: The seam was sewn in the dark, and parts at a tug. Among the kapok is {find}.
      - holds: [paper, small]
        see: A **pattern book** bulges, and is tied round with a tape measure.
        detail: Each of the family has a page of measurements. One set has been let out six times since Easter. It falls open there, at {find}.
      - holds: [paper, small, large]
        see: The **linen hamper** has its lid tied down from the inside.
        detail: The wicker has been unpicked at the back, where the occupant left or was helped to. Still in the nest of pillowcases is {find}.
      - holds: [paper, small, large]
        see: A **bolt of calico** is fatter in the middle than at the ends.
        detail: Somebody meant to smuggle it out with the laundry. Four yards in, it lets fall {find}.

  bathroom:
    openers:
      - Green tiles line the bathroom, and each drip rings in it like a coin.
      - The bathroom’s brass pipes knock twice, as though asking whether it is free.
      - Steam has not long left the bathroom, and the walls are still running.
    dressing:
      - see: The claw-footed **bath** is full to the brim and has overflowed.
        detail: A sheet has been stretched over it and tied under the feet. Below the sheet is only water, and a length of hose for breathing.
        mark: water
      - see: The **mirror** has been soaped over, apart from a slot at mouth height.
        detail: Someone wanted to see to a broken tooth without meeting their own eyes. The piece is in the soap dish.
        tags: [teeth]
    caches:
      - holds: [paper, small]
        see: The high **cistern** has its lid askew and its chain tied up short.
        detail: The water has been turned off to keep it dry. Anyone standing on the seat can feel a dry nest of hair and, in it, {find}.
      - holds: [paper, small, large]
        see: A pile of monogrammed **towels** has been folded with the stains inwards.
        detail: "They have dried stiff, and come apart like the pages of a book. Along the wall behind the pile: {find}."
        mark: blood
      - holds: [paper, small, large]
        see: A cork-topped **stool** has been dragged to where it faces the bath.
        detail: "Somebody sat here for a very long time, with a poker across their knees. What they kept in reserve is still under the bath: {find}."
      - holds: [paper, small]
        see: A rubber **sponge bag** hangs from the tap, swollen and tightly tied.
        detail: "Its owner put in everything with an edge, and wrote “Do not let me have this” on the label. Among the razors: {find}."

  curio-room:
    openers:
      - Glass eyes catch your light from every side of the curio room.
      - The curio room holds what four generations brought home and never gave back.
      - Mothballs crunch underfoot in the curio room, and the air stings your gums.
      - Everything in the curio room has a number on it, and the catalogue is lost.
      - The curio room has no windows, to spare the feathers, and smells of pepper.
    dressing:
      - see: The tallest **bell jar** is empty, apart from a wire stand.
        detail: Its label reads “Charm against all enemies, 1887.” A line of shed beads shows which way the borrower went.
      - see: A **case of beetles** has fallen, and the pins lie all over the floor.
        detail: Every pin still has its little label. The beetles were ninety years dry, and one running foot has turned them to green glitter.
        mark: debris
        tags: [insects]
      - see: A **mermaid** the length of a forearm lies under glass, with her hands up.
        detail: "She is half monkey and half carp, and the stitches show. The receipt is framed beside her: it came to more than the cook earned in nine years."
        tags: [animals]
    caches:
      - holds: [paper, small]
        see: One **cabinet** has its key tied to a long stick.
        detail: Somebody liked to open it from a distance. It contains a dent in a velvet cushion and, pushed well back, {find}.
      - holds: [paper, small]
        see: A stuffed **crocodile** hangs from the ceiling with its jaws strapped shut.
        detail: The strap is much newer than the crocodile. Unbuckled, the jaws fall open and let out a stream of sawdust and {find}.
      - holds: [paper, small, large]
        see: A long **packing case** has come from abroad and been marked “Return”.
        detail: The labels show that it has been returned four times, and has always come back. The straw now holds only {find}.
      - holds: [paper, small]
        see: A row of plaster **death masks** ends in one that is badly smeared.
        detail: "It has eyelashes caught in it, and the blur of someone who moved. Hung on the same nail, behind it: {find}."
      - holds: [paper, small, large]
        see: A **fan of spears** on the wall has been pulled about, and one lies snapped.
        detail: Woodworm had left nothing but the varnish. Whoever learned this threw down the pieces, and with them {find}.
      - holds: [paper, small]
        see: The shallow drawers of an **egg cabinet** have been pulled out to make a stair.
        detail: "Somebody climbed it, through four hundred blown eggs, to put one thing out of reach. On top, at full stretch: {find}."

  wine-cellar:
    openers:
      - Black mould hangs from the roof of the wine cellar like wet wool.
      - The fumes in the wine cellar are enough to make your lips numb.
      - Hundreds of bottle ends watch you from the racks of the wine cellar.
      - Slate labels hang along the wine cellar, naming years that were good for nothing else.
      - Sawdust deadens the floor of the wine cellar, and it is exactly as cold as it was in 1790.
    dressing:
      - see: A pair of **leg irons** is stapled to the wall, padded with chamois.
        detail: The iron is ancient and the padding is new. Someone has brought down a footstool, a bell and the crossword.
        tags: [confinement]
      - see: A **lake of claret** has spread from bottles with their necks knocked off.
        detail: Nobody drank any. The bottles were wanted, and have been stood in a ring with their points up, round a blanket.
        mark: water
      - see: The oldest **bottle** in the house stands open on the floor, beside a tooth mug.
        detail: It had been saved since 1847 for a great enough occasion. One mouthful has been taken. It is vinegar.
    caches:
      - holds: [paper, small, large]
        see: One **barrel** has air holes, and a cushion nailed inside the lid.
        detail: The staves are scored with a count of the hours. The tenant has gone, leaving a heap of corks, well chewed, and {find}.
      - holds: [paper, small]
        see: A **case of port** is chalked with a name and “Not until he is 21.”
        detail: The age has been rubbed out and raised every year, and now stands at 140. The bottles have been replaced by {find}.
      - holds: [paper, small]
        see: The bottom row of one **rack** has been pulled out like a drawer.
        detail: A gap runs behind it, slick with candle grease, where the butler hid what he stole. His last deposit was {find}.
      - holds: [paper, small]
        see: A dry **magnum** stands by itself, sealed with fresh red wax.
        detail: It has been cut round the base and glued, like a ship in a bottle. Breaking it is the quickest way to {find}.
      - holds: [paper, small, large]
        see: One **rack** has a row of bottles with their dust rubbed off at the neck.
        detail: They are sawn-off ends, glued to a board. The board lifts out, and behind it are the true cellar accounts and {find}.
      - holds: [paper, small]
        see: A straw-packed **champagne crate** is addressed for a wedding, with the date changed twice.
        detail: It has been used as a seat by someone who picked the label to lace. The top layer of bottles has made way for {find}.

  boiler-room:
    openers:
      - The boiler room ticks as it cools, and coal dust glitters in the air.
      - Lagged pipes leave the boiler room in all directions, like bandaged arms.
      - Voices from all over the house arrive in the boiler room as a mutter.
      - The boiler room is whitewashed every spring, and is black again up to the shoulder.
      - A smell of wet coke and drying dog blankets fills the boiler room.
    dressing:
      - see: Each **pipe** has a luggage label, and one has a tumbler tied to it.
        detail: The stoker listened to the family through these. A test of {skill.eavesdrop} tells whether anything is moving in one chosen room.
      - see: A bank of **hot ash** has been raked out across the floor.
        detail: It is full of buttons, hooks and shoe nails, enough for a household. Someone has begun sorting them into saucers.
        mark: fire
      - see: The **pressure gauge** has two marks on its glass, labelled “Family away” and “Bishop”.
        detail: "The needle is well past Bishop, but stuck: a tap sends it back to nothing. A card beneath says that the true test is whether spit dances on the door."
    caches:
      - holds: [paper, small, large]
        see: The **boiler** has a cold side oven, tied shut with a bootlace.
        detail: The stoker kept his dinner in it, and later whatever he had been ordered to burn and thought better of. That includes {find}.
      - holds: [paper, small, large]
        see: A **heap of coke** has a length of drainpipe sticking out of it.
        detail: The pipe leads down to a hollow the size of a curled man, which has been dug open. He left behind {find}.
      - holds: [paper, small, large]
        see: A **wheelbarrow** is loaded with bed linen and marked “Burn, do not shake.”
        detail: Shaken, the sheets let fall a lot of dry, clear flakes, some with fingerprints on them. They also let fall {find}.
      - holds: [paper, small]
        see: A leather **gauntlet** has been nailed to the wall, pointing downwards.
        detail: It points at a brick with no mortar round it. The brick is hot, and slides out to show {find}.
      - holds: [paper, small, large]
        see: The **coal chute** has been plugged from below with a rolled carpet.
        detail: A prop holds it in, wedged by someone who knew pit work. His snap tin is on the floor at its foot, on top of {find}.
      - holds: [paper, small, large]
        see: A **boiler suit** hangs over the pipes, baked stiff enough to stand.
        detail: "Evening clothes are stuffed behind it. Somebody thought it would be safer to be staff, then found it would not button. Behind both: {find}."

  crypt:
    openers:
      - The crypt is dry and swept, and smells like the inside of a violin.
      - Your breath smokes in the crypt, and drifts off towards the coffins.
      - One surname is cut all over the crypt, in smaller letters as space ran out.
      - The family lie round the crypt in order of rank, with the wives on the damp side.
      - Velvet has dropped from the coffins in the crypt, and lies about like moss.
    dressing:
      - see: A **bell cord** runs out of each coffin, and every one has been cut.
        detail: The family feared being buried alive. The cuts were made on different dates, with the same scissors, which hang on a nail.
      - see: An old **lady** in grave clothes has been laid on the floor to make room.
        detail: She has been dead for eighty years. Somebody has put a cushion under her head and a note of apology in her hand.
        mark: body
        tags: [corpses]
      - see: A small **lead casket** has a shelf to itself, and a better inscription than most.
        detail: It holds a pug called Chancellor. The builder of the house, on the shelf below, gets only his dates.
        tags: [animals]
    caches:
      - holds: [paper, small, large]
        see: One **coffin** has a hot water bottle and a paperback on its lid.
        detail: "The satin inside is rumpled, and has biscuit crumbs in the pleats. Pushed down to the foot, like a bed sock: {find}."
      - holds: [paper, small, large]
        see: The **altar** has been laid for one, with the good silver.
        detail: A widow of the family dined here on every anniversary, and nobody has liked to clear. The cloth hangs to the floor, and hides {find}.
      - holds: [paper, small, large]
        see: A new **memorial tablet** leans on the wall, waiting to be fixed.
        detail: The mason got as far as “Also”, and has left room for a great many. The hole that it will cover holds {find}.
      - holds: [paper, small]
        see: A **wreath** of wax lilies sits under a cracked glass dome.
        detail: "The card says “Please stay where you are, with love from us all.” Wired in among the flowers: {find}."
      - holds: [paper, small, large]
        see: One **coffin** is new, unvarnished and stands open, with a bill in it.
        detail: "The head of the family ordered it early to beat a rise in the price of elm, and has been storing things in it. At present: {find}."
      - holds: [paper, small, large]
        see: The cloth on the **altar** has been torn into strips, and most of them are gone.
        detail: Someone was bandaged here, by a person who had learned it for a badge. The handbook lies open at slings, across {find}.

  strongroom:
    openers:
      - The strongroom is lined with iron, and your voice has nowhere to go.
      - Japanned deed boxes climb the strongroom walls, each with a dead person’s name.
      - The air in the strongroom has been breathed already, several times over.
      - The strongroom smells of sealing wax and cold pennies.
      - Parchment fills the strongroom in rolls, like a shop that sells one carpet.
    dressing:
      - see: The **inside of the door** has been polished bright at about head height.
        detail: Someone leaned an ear there, hour after hour. A saucer of candle ends and a covered bucket show that they came prepared.
      - see: The family **silver** has been stamped flat and heaped on the floor.
        detail: The pieces are punched with holes and strung together with picture wire. It was going to be a suit of armour.
        mark: debris
      - see: A row of **tiara cases** lies open, each with a pawn ticket in its dent.
        detail: The earliest is from 1921. The family have gone on hiring a man to sit outside the door during parties.
    caches:
      - holds: [paper, small, large]
        see: The **safe** stands open, with a sandwich on its top shelf.
        detail: The bonds have been thrown on the floor. By the end, the things thought worth locking up were a tin opener and {find}.
      - holds: [paper, small, large]
        see: A **plate chest** is roped shut, with the knots sealed in wax.
        detail: "Each seal is dated, and the rope has been renewed every ten years. Inside, in a bed of coarse salt: {find}."
      - holds: [paper, small]
        see: One **deed box** has been freshly lettered, and the paint has run.
        detail: It reads “Whoever finds us”. It holds a list of the household, with their next of kin, and {find}.
      - holds: [paper, small]
        see: A **will** has grown so many codicils that it hangs off the shelf.
        detail: Each one strikes out an heir, “who is no longer himself”. The pink tape at the bottom is tied to {find}.
      - holds: [paper, small, large]
        see: The **safe** is ajar, with a folded handkerchief over its bolt.
        detail: Someone was afraid of its shutting, and had taken out the shelves to see whether they would fit. They got no further than putting in {find}.
      - holds: [paper, small]
        see: A **christening bowl** big enough for twins has been lifted down on to the floor.
        detail: "People put in what they could offer, in case it could be bought off: watches, a cheque, a medal. Underneath is {find}."

  priest-hole:
    openers:
      - The priest hole is all raw beams, and too low for standing straight.
      - Threads of light cross the priest hole from pinholes bored at eye level.
      - The priest hole smells of mice, tallow and very recent peppermint.
    dressing:
      - see: A **tally** covers the plaster, begun with a nail and continued in ballpoint.
        detail: The marks are four centuries apart at the two ends. The priest counted days. The later tenant counted minutes.
      - see: A **skeleton** in a rotted shirt sits with its knees drawn up.
        detail: The catch is within its reach and works perfectly. It has its fingers in the places where its ears were.
        mark: body
        tags: [corpses]
    caches:
      - holds: [paper, small, large]
        see: The narrow **cot** has been made up with sheets from the house.
        detail: "They are changed weekly, to judge by the laundry marks. Someone on the staff has always known. Under the bolster: {find}."
      - holds: [paper, small, large]
        see: A **pedlar’s pack** hangs from a peg, stiff with age.
        detail: Ribbons on top disguise a pewter chalice and a stole. Somebody much more recent has made use of it for {find}.
      - holds: [paper, small, large]
        see: A **hoard** of small stolen things has been arranged along a beam.
        detail: There are thimbles, spectacles and one item from each of the family’s bedsides. The place of honour goes to {find}.
      - holds: [paper, small]
        see: A hollow **reed** pokes through the wall, with a cup beneath it.
        detail: Broth was once poured through to whoever hid here. The cup has been wiped out, and turned over on {find}.

hazards:
  - rooms: [gallery]
    see: A stretch of **handrail** is pale with woodworm, and dust sifts from it.
    detail: It gives way if anyone leans, runs or fights beside it. They must pass a test of {skill.athletics} or fall to the floor below for {hurt.heavy}. Keeping a hand on the wall is safe.
  - rooms: [kitchen, boiler-room]
    see: A cracked **gas pipe** whistles, and the air tastes of onions.
    detail: A flame or a shot lights it. It is loud, and everyone here takes {hurt.heavy} unless they pass a test of {skill.athletics}. The stopcock is in plain view, and airing the room is slow.
    tags: [fire]
  - rooms: [conservatory]
    see: Long **blades of glass** hang from the roof by their putty.
    detail: Anything loud brings them down. Everyone beneath must pass a test of {skill.athletics} or take {hurt.heavy}. Something thrown from the doorway clears them, noisily.
    mark: debris
  - rooms: [undercroft, wine-cellar, crypt]
    see: Rotten **planks** lie flush with the floor, and a cold draught comes up between them.
    detail: They cover a well. The first to step there must pass a test of {skill.climb} or drop to a ledge for {hurt.heavy}, and getting out is slow. A brick rim leads round the edge.
  - rooms: [library, study, curio-room]
    see: The top of a loaded **set of shelves** leans out, held by one bent bracket.
    detail: A touch tips it. Whoever searches it or fights beside it must pass a test of {skill.athletics} or take {hurt.light} and be pinned until helped. It is loud. A friend can hold it steady.
  - see: A keeper’s **mantrap** has been set on the floor, under a sheet of newspaper.
    detail: Anyone who crosses in haste or in the dark must pass a test of {skill.search} or take {hurt.heavy}. Prising it open is slow. A stick springs it, which is loud.
  - see: A **fishing line** runs at shin height to a shotgun wedged in the wall.
    detail: Walking into it fires the only cartridge, which is loud and bursts the barrel. The walker takes {hurt.heavy} unless they pass a test of {skill.athletics}. Anyone who has seen the line can step over.
  - see: The **ceiling** hangs in a brown belly, with a drip at its navel.
    detail: A slammed door or a fight bursts it. Everyone in the middle takes {hurt.light} and loses any naked flame, unless they pass a test of {skill.athletics}. The edges of the room stay dry.
    mark: water
  - see: Cloth-covered **wiring** has come off the wall and lies fizzing in a puddle.
    detail: Whoever treads in the wet takes {hurt.heavy} unless they pass a test of {skill.athletics}. Hooking the wire clear with something wooden is slow and safe, and leaves the room dark.
    mark: water
  - see: An orange **fungus** as broad as a pancake has spread across the way.
    detail: A footstep puffs out its spores. Those within {reach.near} must pass a test of {skill.athletics} to hold their breath, or take {hurt.light} and cough, which is loud. A wet cloth laid over it keeps it down.
  - rooms: [hall, corridor, billiard-room]
    see: A **moose’s head** has pulled one of its two bolts, and nods in the draught.
    detail: A slammed door or a fight brings it down. Whoever is nearest must pass a test of {skill.athletics} or take {hurt.heavy}. A poke with a stick drops it on purpose, which is loud.
    tags: [animals]
  - rooms: [hall, ballroom, gallery, service, dining-room]
    see: A drum of **floor polish** has been emptied across the way and spread with a mop.
    detail: It was meant for a pursuer. Anyone who runs here, creatures too, falls and loses a turn; a survivor may test {skill.athletics} to keep upright. A flame sets it alight, for {hurt.light} to all who stand in it.
    mark: water
    tags: [fire]
  - rooms: [landing, master-bedroom, blue-bedroom, nursery, drawing-room]
    see: A strip of **carpet** sags in the middle, and is tacked down very neatly at the edges.
    detail: The boards beneath have been taken up. The first to cross must pass a test of {skill.search} or go in to the hip among the nails, for {hurt.light}. Getting out is slow. The joists are safe to walk on.
  - rooms: [conservatory, wine-cellar, undercroft, coach-house, kitchen]
    see: A gardener’s **fumigating cones** smoulder in a line, under a layer of yellow smoke.
    detail: Someone lit the whole box to keep the way closed. Anyone who searches or fights here takes {hurt.light} unless they breathe through wet cloth. Stamping them out and letting the air clear is slow.
    tags: [fire]

spotlights:
  - skill: appraisal
    rooms: [hall]
    text: "{pc.first} prices the heirlooms at a glance. All are Victorian copies, apart from one real steel collar from the Civil War. Worn, it stops 1 damage from each of the next two hits."
  - skill: climb
    rooms: [gallery]
    text: "{pc.first} finds the one banner pole that is bolted through the wall. {Pc.he} can get from the gallery to the floor below in a turn, without a test."
  - skill: eavesdrop
    rooms: [service]
    text: "{pc.first} rests a finger on the bell wires and feels which are being jogged. Name the nearest room with creatures in it."
  - skill: research
    rooms: [library]
    text: "{pc.first} finds a guidebook of 1911 by a vicar who measured everything. The player picks a floor: give the name of every room on it."
  - skill: weapon
    rooms: [billiard-room]
    text: "{pc.first} knows that a cue’s butt has lead in it, gets the slug out and binds it to {pc.his} weapon. Its next hit does 1 extra damage."
  - skill: botany
    rooms: [conservatory]
    text: "{pc.first} strips the living bog moss from the orchid baskets and wrings it out. As a dressing it heals 1 damage for each of two people."
  - skill: chemistry
    rooms: [kitchen]
    text: "{pc.first} fills a cocoa tin with sugar and something meant for the hams. Lit, it smokes enough to cover one retreat without a test."
    tags: [fire]
  - skill: stealth
    rooms: [corridor, landing]
    text: "{pc.first} sees from the wear where the housemaids trod, so as not to wake anyone. Following {pc.him}, the party crosses here without a sound, even in haste."
  - skill: mechanic
    rooms: [nursery]
    text: "{pc.first} frees the spring of a clockwork engine and ties on a rattle. Sent along a floor, once, it draws creatures after it for two turns."
  - skill: repair
    rooms: [study, pantry]
    text: "{pc.first} finds glue, waxed thread and a drawer of saved screws, and has peace to use them. One broken or jammed thing that the party carries works again."
  - skill: medic
    rooms: [master-bedroom]
    text: "{pc.first} sorts the bedside bottles into useless, dangerous and one good one. The next treatment {pc.he} gives heals 1 more damage."
    tags: [drugs]
  - skill: track
    rooms: [terrace]
    text: "{pc.first} crouches until the light lies flat across the wet flags. Say what kind of thing last crossed the terrace, and by which door it left."

wandering:
  - text: A dinner gong is struck, a long way off. All over the house, chairs scrape back.
  - text: A wire twitches along the top of the wall, and somewhere a small bell rings for a servant. It rings again, and is answered.
  - text: The last door that the party left open swings shut on its rising hinge. A moment later it is opened again, and held.
  - text: Soot patters down inside the wall, from the top of the house to the bottom, at about the pace of someone on a ladder.
  - text: A tennis ball, grey with age and wet through, rolls up and stops against someone’s foot.
  - text: Somewhere behind the party a loaded tray goes over. One lid rolls on and on, and is stopped with a foot.
  - text: The clocks of the house begin to strike, one after another, none agreeing. For about a minute, nothing that the party does counts as loud.
  - text: Somewhere a pianola starts on a polka, labours through eight bars and sticks. The one chord goes on until the bellows are empty.
  - text: Out in the grounds a peacock screams, as peacocks do. It begins a second scream and gets halfway.
    tags: [animals]
  - text: In another part of the house a dust sheet is pulled off something, with a long sigh. Then the next one is, and the next, as if by somebody working through a room.
  - text: A string of pearls has broken somewhere. They arrive one at a time, finding the slope of the old floor, and the last few are pink and sticky.
  - text: The pipes shudder as a tap is turned on, far off. It runs for as long as it takes to wash two hands and two forearms, and is turned off.
