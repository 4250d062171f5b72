rooms:
  hall:
    openers:
      - The great hall gives back every footstep a little late, from overhead.
      - Black and white marble floors the great hall, and only the white is dirty.
      - The great hall is colder than the night, and smells of wet dog and lilies.
    dressing:
      - see: The **long-case clock** ticks, though both its hands lie on the floor.
        detail: Its weights have been replaced with a pair of full riding boots. Nudging the pendulum makes it strike a minute later, which is loud.
      - see: The **chandelier** has come down and spread itself across the marble.
        detail: Its rope was sawn through with a bread knife. Whoever waited to drop it missed, and the knife is bent double.
        mark: debris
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
        detail: They offer sympathy to each member of the family on the loss of all the others. The heap slides off {find}.

  gallery:
    openers:
      - The gallery leans towards the drop, and a dropped marble would find the edge.
      - Nine generations hang along the gallery, all with the same small wet mouth.
      - From the gallery you can see the floor below, and be seen from it.
    dressing:
      - see: A yard of the **balustrade** has been broken and tied up with dressing-gown cord.
        detail: The splinters point inwards, towards the carpet. Whatever broke it was climbing in from the open air above the drop.
        mark: debris
      - see: The newest **portrait** has been finished except for the face.
        detail: The painter tried five times, and scraped each one off. The sitter’s chin was lower on the canvas at every attempt.
    caches:
      - holds: [paper, small, large]
        see: A moth-eaten **tapestry** of a boar hunt bulges at about knee height.
        detail: Someone sat behind it long enough to eat a whole jar of marmalade with their fingers. They left the jar and {find}.
      - holds: [paper, small, large]
        see: A **laundry basket** hangs over the drop on a rope of stockings.
        detail: Meals were sent up in it, until one came back down uneaten. Hauled in, it yields a furred chop and {find}.
      - holds: [paper, small, large]
        see: An open **cello case** lies by the rail, lined with a pillow.
        detail: It has been slept in, and air holes have been bored in the lid. The pillow is lumpy with {find}.
      - holds: [paper, small]
        see: Mother-of-pearl **opera glasses** rest on a folded shawl, aimed at the ceiling.
        detail: They are focused on a row of small dirty handprints beside the plaster rose. Shaking out the shawl drops {find}.

  corridor:
    openers:
      - Antlers crowd both walls of the corridor, and pluck at your hair and sleeves.
      - The antler corridor smells of camphor, and its red runner has worn to string.
      - Your light sends the shadows of antlers running ahead of you down the corridor.
    dressing:
      - see: The last **trophy shield** is bare, but its brass plate is already engraved.
        detail: It gives this year, a weight of eleven stone, and the words “Taken indoors.” Four new screws are taped to the back.
      - see: A **stain** as wide as a pair of shoulders runs down the carpet.
        detail: It swerves politely round every ornament. Whoever did the dragging has worked here for years and has never broken a thing.
        mark: trail
    caches:
      - holds: [paper, small, large]
        see: A **stag’s head** has been taken down and stood in the corner, facing in.
        detail: Its tongue is painted plaster and has been snapped off. An arm down its throat, to the elbow, reaches {find}.
      - holds: [paper, small, large]
        see: A canvas **game bag** hangs from a tine, dripping slowly.
        detail: "It contains a brace of bedroom slippers, tied at the heels like partridges. Beneath them, wrapped in oilcloth against the wet: {find}."
      - holds: [paper, small, large]
        see: A wicker **umbrella stand** holds walking sticks, each whittled to a point.
        detail: The shavings have been swept into a tidy heap. One stick has been used and put back. Tipping them out uncovers {find}.
      - holds: [paper, small]
        see: A stuffed **fox** crouches on a bracket, wearing a pearl earring.
        detail: The earring was pushed through the fur by someone in a hurry, as a marker. The belly stitches part to give up {find}.

  service:
    openers:
      - The servants’ passage is painted brown to the shoulder and smells of cabbage water.
      - Bell wires run along the ceiling of the servants’ passage, and one is trembling.
      - The flagstones of the servants’ passage have been worn into a shallow gutter.
    dressing:
      - see: A row of sprung **bells** has been gagged with socks, all but one.
        detail: That one’s label is painted over. If anyone uncovers the others they all begin at once, which is loud, and stop when someone says “Coming.”
      - see: A dropped **supper tray** has been swept up into a neat, bloody pile.
        detail: Whoever swept it was bleeding heavily, and kept going back over their own drips. The brush stands against the wall.
        mark: blood
    caches:
      - holds: [paper, small, large]
        see: Five **aprons** hang on named pegs, their strings knotted to each other.
        detail: The staff walked about roped together for a time. The last string has been chewed off short. That apron is wrapped round {find}.
      - holds: [paper, small, large]
        see: A **boot box** sits among a dozen pairs of freshly polished shoes.
        detail: The soles have been polished too, and the insides. Under the rags and the flat tins, somebody has put by {find}.
      - holds: [paper, small, large]
        see: A brass **coal scuttle** has been left on the flags with a cloth over it.
        detail: A note pinned to the cloth says “For whoever is last.” It covers half a pork pie, a clean handkerchief and {find}.
      - holds: [paper, small]
        see: The baize **notice board** is covered in letters of resignation.
        detail: "All are in the same handwriting, with different names. Each is marked “Refused” in red pencil. Pinned behind the lowest: {find}."

  landing:
    openers:
      - The carpet gives out on the back landing, and every bare board has a voice.
      - Wallpaper hangs in tongues along the back landing, stirring as you go by.
      - The back landing smells of hot water bottles and of doors kept shut.
    dressing:
      - see: Strands of **black cotton** are stretched across the floor at ankle height.
        detail: Somebody wanted to know what walks here at night. Every strand has been broken and then retied with a very small bow.
      - see: A **mattress** has been folded and roped across part of the landing.
        detail: It can be squeezed past. One side is clean ticking. The other has been opened to the springs, and the springs pulled straight.
        mark: barricade
    caches:
      - holds: [paper, small, large]
        see: A **linen hamper** creaks now and then, as wicker does after bearing weight.
        detail: "The sheets inside are pressed into the shape of someone kneeling, and are not quite cold. Under them: {find}."
      - holds: [paper, small, large]
        see: A red **fire bucket** hangs on its hook, the sand freshly patted flat.
        detail: A cross of two spent matches stands in it. Digging turns up a canary in a glove, and below that {find}.
        tags: [animals]
      - holds: [paper, small, large]
        see: One **floorboard** has bright new screws, with the screwdriver left in the last.
        detail: "The screws come out easily, since they have been in and out every night for weeks. Between the joists: {find}."
      - holds: [paper, small]
        see: A **night light** floats in a saucer, beside a cup of skinned cocoa.
        detail: Someone kept watch here on the floor, and scratched off the hours as far as four. The saucer was set down on {find}.

  undercroft:
    openers:
      - The undercroft is older than the house, and its arches do not match the walls.
      - White salts grow from the bricks of the undercroft, as soft as rabbit fur.
      - Air moves through the undercroft one way, waits, and moves back the other.
    dressing:
      - see: A sheet of **black water** lies across the bricks, ringed by tide marks.
        detail: It is only ankle deep. Wet prints lead out of it in both directions, and none at all lead in.
        mark: water
      - see: A **white line** has been painted across the floor and up both walls.
        detail: “Staff not to go past” is stencilled beside it. Three older lines lie further along, each painted out in its turn.
    caches:
      - holds: [paper, small, large]
        see: A deep-bodied **pram** has been parked against the wall with its brake on.
        detail: It was used for moving something heavier than a baby, and the springs have gone. The hood has been pulled up over {find}.
      - holds: [paper, small, large]
        see: A **niche** has been half bricked up, and the mortar is still soft.
        detail: The trowel and the spare bricks are on the inside. So are a folded jacket, a candle end and {find}.
      - holds: [paper, small, large]
        see: Grey **cobweb** hangs in a curtain, with something heavy sagging in it.
        detail: A gardener’s coat was thrown here and never reached the ground. Tearing it down brings a rain of husks and {find}.
        mark: web
        tags: [insects]
      - holds: [paper, small]
        see: A ball of **garden twine** lies at the end of its own long tail.
        detail: The other end is tied to a belt, which is still buckled. Someone wound the ball, very tightly, round {find}.

  dining-room:
    openers:
      - The dining room is laid for twelve, and the candles have burned to the silver.
      - Dark red walls make the dining room feel like the inside of a cheek.
      - Dinner was served in the dining room days ago, and has begun to move.
    dressing:
      - see: Every **chair** has been pushed back, except one that is tied to the table.
        detail: Napkins were knotted together for the job. The plate in front of it is clean, and has been bitten round the rim.
      - see: A **guest** in evening dress lies face down, with a napkin over his head.
        detail: He has been dead for some days. The meal went on afterwards, for there are crumbs and a cheese rind on his back.
        mark: body
        tags: [corpses]
    caches:
      - holds: [paper, small, large]
        see: A domed silver **dish cover** has been weighted down with a flat iron.
        detail: The inside of the dome is scratched bright all over. There is nothing alive under it now, only parsley and {find}.
      - holds: [paper, small, large]
        see: The **tablecloth** has been pulled down to the carpet on one side and pinned.
        detail: Somebody lived under the table through several meals, taking what was dropped. Their nest of napkins is built round {find}.
      - holds: [paper, small, large]
        see: A **soup tureen** shaped like a swan has its lid tied on.
        detail: The soup has been poured on the floor to make room. The swan was wiped dry with care, and now holds {find}.
      - holds: [paper, small]
        see: The **place cards** have been shuffled, and some turned on their faces.
        detail: On the backs are numbers, which are the order of something. The card marked “1” has been propped on {find}.

  drawing-room:
    openers:
      - Yellow silk covers the drawing room walls, split in places like ripe fruit.
      - The drawing room smells of cold tea, face powder and a blocked chimney.
      - Everything in the drawing room has been moved a little further from the walls.
    dressing:
      - see: A half-done **jigsaw** has been assembled with its picture side down.
        detail: Turned over, it shows this house from the lawn. One piece is missing, and it is the window of this room.
      - see: The **tea things** have been trodden into the carpet in a straight line.
        detail: Something crossed the room without going round anything. One cup was lifted out of its way, and is still full.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: The **sofa** is under a dust sheet, which shows the shape of two people sitting.
        detail: They are bolsters, dressed in good clothes and holding hands. They were meant to be seen from outside. One is stuffed with {find}.
      - holds: [paper, small, large]
        see: A **sewing basket** trails a strip of embroidery right across the floor.
        detail: It begins with roses, and goes on for yards as the words “quite well thank you”. The silks are tangled round {find}.
      - holds: [paper, small, large]
        see: The **fireplace** is choked with family photographs, still in their frames.
        detail: The fire did not take. The same person has been thumbed out of every one. Raking through the glass brings up {find}.
      - holds: [paper, small]
        see: A china **spaniel** has lost its head and had it glued on backwards.
        detail: The glue is still tacky, and gives with a twist. The dog is hollow, and has been fed {find}.

  library:
    openers:
      - The library smells of mushrooms, and its books have swollen tight in their rows.
      - Sound goes dead in the library, so that you hear your own eyelids.
      - Loose pages cover the library floor, overlapping like the scales of a fish.
    dressing:
      - see: One whole **bookcase** has had its books turned with their spines inwards.
        detail: They are the family’s own memoirs. Each has been marked with a hair at the page where the writer first stops sleeping.
      - see: A **rampart of encyclopaedias** stands in a corner, with a slit to see through.
        detail: It is properly bonded, like brickwork, and would shelter one person. The roof, volumes M to R, was lifted off from above.
        mark: barricade
    caches:
      - holds: [paper, small, large]
        see: A great **globe** stands ajar at the equator, smelling of brandy.
        detail: Every country has been crossed out in ink, and so has the sea. The decanters were removed to make room for {find}.
      - holds: [paper, small, large]
        see: The **armchair** has a rug, a pipe and a deep greasy hollow.
        detail: "The reader’s fingers have picked through the leather of both arms, down to the frame. Pushed under the seat: {find}."
      - holds: [paper, small, large]
        see: A run of **sermons** is clean of dust, and all one piece of wood.
        detail: The false spines swing out on a hinge. Three generations have hidden their bottles behind them, and someone lately added {find}.
      - holds: [paper, small]
        see: The **family Bible** lies open at the births and deaths.
        detail: The deaths column is longer than the births by two. The later pages have been glued together and hollowed out round {find}.

  study:
    openers:
      - The study is small, panelled and dry, and its door shuts like a safe’s.
      - Old cigar smoke has cured everything in the study to the colour of kippers.
      - A green lampshade and thick curtains make the study feel almost lived in.
    dressing:
      - see: The **barometer** has been tapped so often that its glass has a hole.
        detail: The needle stands at Change. It dips a little whenever something large is moving on this floor, and recovers when it stops.
      - see: The **telephone** has been put to bed in a drawer, under a scarf.
        detail: Its cord was cut some time ago. The pad beside it records four calls received since, each marked “Same again.”
    caches:
      - holds: [paper, small, large]
        see: The **desk** is laid out with envelopes, one for each of the staff.
        detail: Each holds a month’s wages and a card for a monumental mason. They are lined up against a ruler and {find}.
      - holds: [paper, small, large]
        see: A **dog basket** has a man’s pillow and spectacles in it.
        detail: "He slept here because it cannot be seen from the keyhole. Rolled in the hairy blanket, within easy reach: {find}."
      - holds: [paper, small, large]
        see: A black **dispatch box** has been forced with the poker, by its owner.
        detail: The key is in the lock. He must have lost the knack of turning it. Under the mortgages he kept {find}.
      - holds: [paper, small]
        see: The **blotter** is covered in one signature, practised until it falls apart.
        detail: The first is firm and the last is a row of loops. The leather corner has been lifted to hide {find}.

  billiard-room:
    openers:
      - A long fringed lampshade hangs low in the billiard room, hiding everything above it.
      - The billiard room smells of chalk, hair oil and spilled whisky.
      - Somewhere in the billiard room two balls click together, and then are still.
    dressing:
      - see: The brass **scoreboard** has “Us” chalked on one rail and nothing on the other.
        detail: The nameless side leads by nine. If the party comes back to this room later, the pointer has been moved along.
      - see: The **green baize** has a dark, stiff patch the length of a man.
        detail: Someone was operated on here, under the best light in the house. The cigar cutter and sugar tongs were laid out in order.
        mark: blood
        tags: [gore]
    caches:
      - holds: [paper, small, large]
        see: A fitted **table cover** lies rolled up and strapped with three belts.
        detail: It has the shape of something that has since wriggled out of one end. Unrolling it releases a sour smell and {find}.
      - holds: [paper, small, large]
        see: A long tin **cue case** hangs on the wall, rattling in the draught.
        detail: The cue was taken out and has a carving knife lashed to it, somewhere. Its place has been given to {find}.
      - holds: [paper, small, large]
        see: The leather **sofa** has been slit along its front and laced up again.
        detail: The laces came from dress shoes. Behind them the horsehair has been dug out by the fistful, to make room for {find}.
      - holds: [paper, small]
        see: One **corner pocket** hangs much lower than the other five.
        detail: It holds the red ball, a set of false teeth clenched on a cube of chalk, and at the bottom {find}.

  ballroom:
    openers:
      - The ballroom’s sprung floor dips under you, and a moment later dips somewhere else.
      - Spotted mirrors line the ballroom, so that a crowd comes in when you do.
      - Paper garlands have let go of the ballroom ceiling and hang at face height.
    dressing:
      - see: A **circle** has been worn through the polish, right down to pale wood.
        detail: Bare feet made it, going round in threes and a pause. For the last few hours they were leaving prints.
        mark: trail
      - see: The **chandeliers** are tied up in linen bags, and one bag is dripping.
        detail: There is one more bag than there are ceiling roses. It hangs from a hook out of reach, and holds several weeks of butcher’s deliveries.
    caches:
      - holds: [paper, small, large]
        see: The **piano** has had its lid nailed down and its keys left bare.
        detail: The low notes thud, because something is lying on the strings. The nails draw easily, and uncover a fur stole and {find}.
      - holds: [paper, small, large]
        see: A heap of **dancing shoes** has been swept against the wall.
        detail: There are thirty or so, all left feet, all still buckled. Digging down through the satin brings up {find}.
      - holds: [paper, small, large]
        see: A papier-mâché **horse’s head** lies on its side, left from some fancy dress.
        detail: It had to be cut off its wearer, and there is hair in the paste. It has since been used to carry {find}.
      - holds: [paper, small]
        see: A beaded **evening bag** hangs from a sconce, with a dance card on its cord.
        detail: Every dance is promised to the same initial, pressed harder each time. The clasp opens on a dead corsage and {find}.

  chapel:
    openers:
      - The chapel smells of snuffed wicks, and its stone is wet to the touch.
      - Painted stars cover the chapel ceiling, and someone has been up there crossing them off.
      - Every kneeler in the chapel has two deep dents, which are slowly filling out.
    dressing:
      - see: The **hymn board** shows the same number five times over.
        detail: It is the hymn for those at sea. That page has been torn from every book, chewed soft and pressed into the cracks of the floor.
      - see: A marble **memorial tablet** has fallen on its face and broken in three.
        detail: The front praises a daughter who died at nineteen. The back, which lay against the wall, is scored with a tally of years.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: The **altar** has been laid for breakfast, with one egg and one spoon.
        detail: The cloth hangs to the floor, and someone has been sleeping behind it on the vestments. Rolled in their pillow is a prayer book and, under that, {find}.
      - holds: [paper, small, large]
        see: The family **pew** has a row of luggage straps screwed to its back.
        detail: Each is buckled at a different hole, and the smallest has been let out twice. The seat lifts on {find}.
      - holds: [paper, small, large]
        see: A portable **harmonium** lets out one long breath, with no note in it.
        detail: Its pedals have been worked until the carpet on them wore through. Something is fouling the bellows, and proves to be {find}.
      - holds: [paper, small]
        see: The brass eagle on the **lectern** has had its beak wired shut.
        detail: The great Bible lies open at the family births, where every name has been given a tick. Further on, the pages bulge over {find}.

  conservatory:
    openers:
      - Leaves press against every pane of the palm house, and the glass runs with sweat.
      - The palm house drips, ticks and smells like the water in an old vase.
      - Iron ribs arch over the palm house, furred green to the very top.
    dressing:
      - see: A **fig tree** has grown through a cardigan, from the cuffs to the neck.
        detail: That would take years, yet the toffee in the pocket is fresh. The figs are ripe, and slightly warm.
      - see: A drift of **broken panes** lies under a hole in the roof.
        detail: The putty was picked out from above, patiently, and the crumbs of it arranged in a row along the gutter.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: One **planter** has been dug over and marked with a row of name labels.
        detail: "They are first names, with sowing dates. Nothing has come up yet. A hand’s depth down, in a twist of sacking: {find}."
      - holds: [paper, small, large]
        see: A stack of **flowerpots** has been upended over something, and weighted with a brick.
        detail: Each pot covers a smaller one, and each is tied down with raffia. The last has been cracked by {find}.
      - holds: [paper, small, large]
        see: A zinc **watering can** stands under a cloud of tiny flies.
        detail: The plants have been getting beef tea. Behind the can, in a seed tray kept clear of the slops, somebody left {find}.
        tags: [insects]
      - holds: [paper, small]
        see: A **pitcher plant** has one throat tied shut with green string.
        detail: The gardener knew that nobody would put a hand in there. It has been drained, dried and used as a purse for {find}.

  terrace:
    openers:
      - Moss has lifted the terrace flagstones, so that each one rocks and settles behind you.
      - From the terrace the lawn runs away, grey and striped, into the dark.
      - Peacock feathers blow about the terrace, a good many more than one bird’s worth.
    dressing:
      - see: A **statue** has been walked round on its plinth to face the house.
        detail: The lichen shows that it looked outwards for a century. The scrapes show that it was turned an inch or so each night.
      - see: A **footman** lies on the flags, a long way out from the wall.
        detail: He fell from a height, and further out than anyone could jump. His white gloves are full of roof slates.
        mark: body
        tags: [corpses]
    caches:
      - holds: [paper, small, large]
        see: A stone **urn** has had its geraniums pulled out and laid alongside.
        detail: "Somebody meant to collect this on the way out, and never got so far. Under a skin of soil: {find}."
      - holds: [paper, small, large]
        see: A long **croquet box** lies open, with the hoops left and the mallets gone.
        detail: One mallet has come back, without its head, and been fitted into its proper slot. The tray beneath it holds {find}.
      - holds: [paper, small, large]
        see: A tartan **travelling rug** is spread on the bench, pegged down with forks.
        detail: It has been out in several nights’ dew, and slugs have written all over it. The hump in the middle is made by {find}.
      - holds: [paper, small]
        see: The brass **sundial** has had all its night hours scratched in by hand.
        detail: There is a cross at three in the morning. The plate turns on its one remaining screw, uncovering {find}.

  kitchen:
    openers:
      - Copper pans hang round the kitchen in order of size, humming very faintly.
      - The kitchen is still warm, and the fat on every surface has stayed soft.
      - Hooks fill the kitchen ceiling, and all of them have been scrubbed.
    dressing:
      - see: The cook’s **slate** gives the week’s menus, with the quantities doubling daily.
        detail: The sauces stop on Tuesday and the vegetables on Wednesday. Thursday says “Do not trouble to cook it.” Friday is a name.
      - see: "**Flour** has been sifted evenly over a stretch of the floor."
        detail: It was put down to show footprints. There are none, but something has drawn a finger through it and tasted it.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: The **range** has its oven door wedged shut with a rolling pin.
        detail: The oven is cold, and the cook trusted it more than any cupboard. In the big roasting tin she has left {find}.
      - holds: [paper, small, large]
        see: A **stockpot** as big as a dustbin wears a lid of white fat.
        detail: The fat breaks like pond ice. A string tied to the handle hauls up a sealed pudding basin, which protects {find}.
      - holds: [paper, small, large]
        see: The **bread crock** has been moved under the table, with a cushion beside it.
        detail: The kitchen maid ate her way down through the loaves while she hid. She got as far as {find}.
      - holds: [paper, small]
        see: A rabbit-shaped **jelly** stands on a plate, with something dark set inside it.
        detail: "It is lime, and it shivers at footsteps well before anyone can hear them. Sealed in waxed paper at its heart: {find}."

  pantry:
    openers:
      - The butler’s pantry is narrow and spotless, and smells of pink plate polish.
      - Green baize lines the butler’s pantry, even the door, and hushes the whole house.
      - Everything in the butler’s pantry has a label, a hook and a painted outline.
    dressing:
      - see: The **breakages book** hangs on a string, written up to yesterday.
        detail: It lists a sauce boat, two flutes, a banister and the second housemaid. The cost of each has been stopped from somebody’s wages.
      - see: A dozen **spoons** have been wired up round the room at odd angles.
        detail: From beside the sink, their bowls show every corner at once, and the gap under the door. They are polished daily.
    caches:
      - holds: [paper, small, large]
        see: A mahogany **canteen** has all its forks and none of its knives.
        detail: A list in the lid shows to whom each knife was issued, and none is ticked as returned. The lower tray holds {find}.
      - holds: [paper, small, large]
        see: A **tailcoat** hangs brushed and ready, with a tear darned across the back.
        detail: The tear is four tears, side by side, and he mended them himself. The coat has been hung to cover {find}.
      - holds: [paper, small, large]
        see: The lead-lined **sink** is full of white gloves, soaking in cold salt water.
        detail: "There are nineteen pairs, all stained to the wrist. Behind the curtain underneath, next to a new box of them: {find}."
      - holds: [paper, small]
        see: A **tea caddy** has a hair gummed across its lid.
        detail: "The hair is unbroken, so he was right about one hiding place. Buried in the best leaf, which is still good: {find}."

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
        detail: It was used for signalling, and a tally shows eleven nights with no reply and one with. The candle tube holds {find}.

  master-bedroom:
    openers:
      - The master bedroom smells of violet cachous and of a long illness.
      - Three layers of curtain have been pinned together in the master bedroom.
      - The carpet of the master bedroom is so deep that it keeps old footprints.
    dressing:
      - see: The **four-poster** has been fitted with chicken wire behind its hangings.
        detail: It fastens on the outside and on the inside, with different padlocks. The canopy sags in the middle, where something used to lie.
      - see: A **nurse** sits on the floor, two fingers on her own wrist.
        detail: She is dead. Her pad records her pulse every ten minutes as it slows to nothing, and goes on for three more entries.
        mark: body
        tags: [corpses]
    caches:
      - holds: [paper, small, large]
        see: The **wardrobe** has been emptied, and its clothes laid out in a row.
        detail: Each suit has been let out at the seams a little more than the last. The final one is spread over {find}.
      - holds: [paper, small, large]
        see: A **breakfast tray** stands on six others, none of them touched.
        detail: "The eggs are in order of age. Only the salt has gone, from every one. Between the lowest two trays: {find}."
      - holds: [paper, small, large]
        see: A striped **hatbox** has been tied with far more ribbon than it needs.
        detail: It holds a great deal of grey hair, collected from a pillow and sorted by date. The hair is packed round {find}.
      - holds: [paper, small]
        see: A **jewel case** lies open, and no one has touched the diamonds.
        detail: "They are paste, and have been for years. The velvet tray lifts out, and shows what was really valued: {find}."

  blue-bedroom:
    openers:
      - The blue bedroom is papered with little ships, all sailing towards the bed.
      - A guest was expected in the blue bedroom, and the soap is still wrapped.
      - The blue bedroom smells of lavender bags and of someone else’s fright.
    dressing:
      - see: A framed **card for guests** gives the times of meals and of locking in.
        detail: Breakfast is at nine. Guests are asked not to answer if spoken to through the wall, “as it only encourages her.”
      - see: The **washstand jug** has been smashed, and the pieces spread round the bed.
        detail: They were set with the sharp edges up. Several have since been turned over, to make a path of smooth ones.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: A **weekend bag** has been packed, and somebody has begun unpacking it again.
        detail: A note in a servant’s writing says “Madam will be staying on.” The outdoor shoes have been taken. They overlooked {find}.
      - holds: [paper, small, large]
        see: The **bed** has been stripped, and its sheets knotted into a rope.
        detail: "The rope was used, and has been brought back in, ironed and coiled on the pillow. In the middle of the coil: {find}."
      - holds: [paper, small, large]
        see: The **wardrobe** has a stocking tied to the inside of its door.
        detail: The guest held it shut that way, for long enough to cut her fingers. Among the fallen hangers she dropped {find}.
      - holds: [paper, small]
        see: A **writing case** lies open at a thank-you letter, begun five times.
        detail: Each draft gets as far as “so sorry to have seen”. The flap for stamps has been stretched by {find}.

  nursery:
    openers:
      - Painted rabbits run round the nursery walls, and the low ones have been scratched out.
      - The nursery smells of warm milk, although the toys are sixty years old.
      - Everything in the nursery is small, except the bolt and the bars.
    dressing:
      - see: The **rocking horse** has worn two grooves deep into the floorboards.
        detail: Its saddle is polished by use, and the stirrups have been let down to their last hole and then lengthened with string.
      - see: Pencilled **height marks** climb the wall, each with the same initial.
        detail: They are dated every birthday up to nine. After that they are dated daily, and whoever made them needed a chair.
        tags: [children]
    caches:
      - holds: [paper, small, large]
        see: A **doll’s house** copies this one, and has been tied shut with tape.
        detail: The dolls are all crammed in one room, with the little furniture piled against the door. The rest is taken up by {find}.
      - holds: [paper, small, large]
        see: A wooden **ark** has its animals queuing to get out, two by two.
        detail: Every head has been sucked clean of paint. The roof slides off, and the hold has been loaded with {find}.
      - holds: [paper, small, large]
        see: A bald **teddy bear** sits up in the bed, wearing a real bandage.
        detail: It has had an operation, and been closed with nappy pins. It growls when tipped, and is heavy with {find}.
      - holds: [paper, small]
        see: A tin **music box** lets go of one note as you come in.
        detail: The drum is jammed. Freed, it plays for a minute and draws anything nearby. What jammed it proves to be {find}.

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
        detail: Someone wanted to watch their teeth without meeting their own eyes. A pencilled count on the tiles goes from thirty-two to thirty-five.
        tags: [teeth]
    caches:
      - holds: [paper, small, large]
        see: The high **cistern** has its lid askew and its chain tied up short.
        detail: The water has been turned off to keep it dry. Anyone standing on the seat can feel a dry nest of hair and, in it, {find}.
      - holds: [paper, small, large]
        see: A pile of monogrammed **towels** has been folded with the stains inwards.
        detail: "They have dried stiff, and come apart like the pages of a book. Pressed between the last two: {find}."
        mark: blood
      - holds: [paper, small, large]
        see: A cork-topped **stool** has been dragged to where it faces the bath.
        detail: Somebody sat here for a very long time, with a poker across their knees. The top lifts on scouring powder and {find}.
      - holds: [paper, small]
        see: A rubber **sponge bag** hangs from the tap, swollen and tightly tied.
        detail: "Its owner put in everything with an edge, and wrote “Do not let me have this” on the label. Among the razors: {find}."

  curio-room:
    openers:
      - Glass eyes catch your light from every side of the curio room.
      - The curio room holds what four generations brought home and never gave back.
      - Mothballs crunch underfoot in the curio room, and the air stings your gums.
    dressing:
      - see: The tallest **bell jar** is empty, and misted on the inside.
        detail: Its label reads “Collected alive, 1887.” A later hand has added “Still” and a date, and a later one has added ditto marks.
      - see: A **case of beetles** has fallen, and the pins lie all over the floor.
        detail: Every pin still has its little label. There is no beetle on any of them, or anywhere else in the room.
        mark: debris
        tags: [insects]
    caches:
      - holds: [paper, small, large]
        see: One **cabinet** has its key tied to a long stick.
        detail: Somebody liked to open it from a distance. It contains a dent in a velvet cushion and, pushed well back, {find}.
      - holds: [paper, small, large]
        see: A stuffed **crocodile** hangs from the ceiling with its jaws strapped shut.
        detail: The strap is much newer than the crocodile. Unbuckled, the jaws fall open and let out a stream of sawdust and {find}.
      - holds: [paper, small, large]
        see: A small **packing case** has come from abroad and been marked “Return”.
        detail: The labels show that it has been returned four times, and has always come back. The straw now holds only {find}.
      - holds: [paper, small]
        see: A row of plaster **death masks** ends in one that is still damp.
        detail: "It has eyelashes caught in it, and the blur of someone who moved. Hung on the same nail, behind it: {find}."

  wine-cellar:
    openers:
      - Black mould hangs from the roof of the wine cellar like wet wool.
      - The fumes in the wine cellar are enough to make your lips numb.
      - Hundreds of bottle ends watch you from the racks of the wine cellar.
    dressing:
      - see: A pair of **leg irons** is stapled to the wall, padded with chamois.
        detail: The iron is ancient and the padding is new. Someone has brought down a footstool, a bell and the crossword.
        tags: [confinement]
      - see: A **lake of claret** has spread from bottles with their necks knocked off.
        detail: Nobody drank any. The bottles were wanted, and have been stood in a ring with their points up, round a blanket.
        mark: water
    caches:
      - holds: [paper, small, large]
        see: One **barrel** has air holes, and a cushion nailed inside the lid.
        detail: The staves are scored with a count of nine days. The tenant has gone, leaving a heap of corks, well chewed, and {find}.
      - holds: [paper, small, large]
        see: A **case of port** is chalked with a name and “Not until he is 21.”
        detail: The age has been rubbed out and raised every year, and now stands at 140. The bottles have been replaced by {find}.
      - holds: [paper, small, large]
        see: The bottom row of one **rack** has been pulled out like a drawer.
        detail: A gap runs behind it, slick with candle grease, where the butler hid what he stole. His last deposit was {find}.
      - holds: [paper, small]
        see: A dry **magnum** stands by itself, sealed with fresh red wax.
        detail: It has been cut round the base and glued, like a ship in a bottle. Breaking it is the quickest way to {find}.

  boiler-room:
    openers:
      - The boiler room ticks as it cools, and coal dust glitters in the air.
      - Lagged pipes leave the boiler room in all directions, like bandaged arms.
      - Voices from all over the house arrive in the boiler room as a mutter.
    dressing:
      - see: Each **pipe** has a luggage label, and one has a tumbler tied to it.
        detail: The stoker listened to the family through these. A test of {skill.eavesdrop} tells whether anything is moving in one chosen room.
      - see: A bank of **hot ash** has been raked out across the floor.
        detail: It is full of buttons, hooks and shoe nails, enough for a household. Someone has begun sorting them into saucers.
        mark: fire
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

  crypt:
    openers:
      - The crypt is dry and swept, and smells like the inside of a violin.
      - Your breath smokes in the crypt, and drifts off towards the coffins.
      - One surname is cut all over the crypt, in smaller letters as space ran out.
    dressing:
      - see: A **bell cord** runs out of each coffin, and every one has been cut.
        detail: The family feared being buried alive. The cuts were made on different dates, with the same scissors, which hang on a nail.
      - see: An old **lady** in grave clothes has been laid on the floor to make room.
        detail: She has been dead for eighty years. Somebody has put a cushion under her head and a note of apology in her hand.
        mark: body
        tags: [corpses]
    caches:
      - holds: [paper, small, large]
        see: One **coffin** has a hot water bottle and a paperback on its lid.
        detail: "The satin inside is rumpled, and has biscuit crumbs in the pleats. Pushed down to the foot, like a bed sock: {find}."
      - holds: [paper, small, large]
        see: The **altar** has been laid for one, with the good silver.
        detail: The meals were brought daily and the plates always came back clean. The cloth hangs to the floor, and hides {find}.
      - holds: [paper, small, large]
        see: A new **memorial tablet** leans on the wall, waiting to be fixed.
        detail: It has room for as many names as there are people in the party. The hole that it will cover holds {find}.
      - holds: [paper, small]
        see: A **wreath** of wax lilies sits under a cracked glass dome.
        detail: "The card says “Please stay where you are, with love from us all.” Wired in among the flowers: {find}."

  strongroom:
    openers:
      - The strongroom is lined with iron, and your voice has nowhere to go.
      - Japanned deed boxes climb the strongroom walls, each with a dead person’s name.
      - The air in the strongroom has been breathed already, several times over.
    dressing:
      - see: The **inside of the door** has been polished bright at about head height.
        detail: Someone leaned an ear there, hour after hour. A saucer of candle ends and a covered bucket show that they came prepared.
      - see: The family **silver** has been stamped flat and heaped on the floor.
        detail: The pieces are punched with holes and strung together with picture wire. It was going to be a suit of armour.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: The **safe** stands open, with a sandwich on its top shelf.
        detail: The bonds have been thrown on the floor. By the end, the things thought worth locking up were a tin opener and {find}.
      - holds: [paper, small, large]
        see: A **plate chest** is roped shut, with the knots sealed in wax.
        detail: "Each seal is dated, and the rope has been renewed every ten years. Inside, in a bed of coarse salt: {find}."
      - holds: [paper, small, large]
        see: One **deed box** has been freshly lettered, and the paint has run.
        detail: The name is that of one of the party, slightly misspelt. It holds an old school photograph of somebody else, and {find}.
      - holds: [paper, small]
        see: A **will** has grown so many codicils that it hangs off the shelf.
        detail: Each one strikes out an heir, “who is no longer himself”. The pink tape at the bottom is tied to {find}.

  priest-hole:
    openers:
      - The priest hole is all raw beams, and too low for standing straight.
      - Threads of light cross the priest hole from pinholes bored at eye level.
      - The priest hole smells of mice, tallow and very recent peppermint.
    dressing:
      - see: A **tally** covers the plaster, begun with a nail and continued in ballpoint.
        detail: The marks are four centuries apart at the two ends. There is no break anywhere, and the slant never changes.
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
    detail: Taking anything from it tips it. The taker must pass a test of {skill.athletics} or take {hurt.light} and be pinned until helped. It is loud. A friend can hold it steady.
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

wandering:
  - text: A dinner gong is struck, a long way off. All over the house, chairs scrape back.
  - text: A wire twitches along the top of the wall, and somewhere a small bell rings for a servant. It rings again, and is answered.
  - text: The last door that the party left open has been closed, and their muddy footprints wiped up as far as their heels.
  - text: Soot patters down inside the wall, from the top of the house to the bottom, at about the pace of someone on a ladder.
  - text: A tennis ball, grey with age and wet through, rolls up and stops against someone’s foot.
  - text: A tray has been set down just behind the party, with a cup for each of them and one over. The extra cup has been drunk.
