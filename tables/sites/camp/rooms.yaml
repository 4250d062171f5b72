rooms:
  gate:
    openers:
      - The camp’s name hangs over the gate in birch logs, and one letter has dropped.
      - Weeds stand knee high at the camp gate, except in two fresh wheel ruts.
      - At the camp gate the road noise stops, as if a door had shut.
      - Whitewashed stones line the road up to the camp gate, each with a cabin number on it.
      - The gravel at the camp gate opens into a loop, just wide enough to turn a bus.
      - Two telegraph poles make the camp gate, and the wires go no further.
      - Last summer’s bunting has wound itself round the posts of the camp gate.
    dressing:
      - see: A carved wooden **bear** holds a board saying SEE YOU NEXT SUMMER.
        detail: It weighs as much as a piano. A clean square on the ground shows that until lately it faced the road.
      - see: A **chain** lies in the gravel, with its padlock still shut.
        detail: One link has been cut, and the filings are on the inner side. Somebody tried to break out, and got no further than this.
      - see: The **fire danger sign** has a wooden arrow, pushed round past EXTREME.
        detail: It has been nailed there. Whoever did it had no other way of warning the road, and used a shoe for a hammer.
      - see: A **bedsheet** is tied along the fence, painted with the word STOP.
        detail: The painted side faces the road. A second word was begun, and the brush is stuck to the cloth halfway down an A.
    caches:
      - holds: [paper, small]
        see: The **mailbox** has its flag up and its door tied with string.
        detail: Eleven letters of goodbye have been put out for collection, all in one hand and all unstamped. Behind them you find {find}.
      - holds: [paper, small]
        see: A grocer’s **delivery crate** has been left just inside the gate.
        detail: The milk has separated. The driver’s note says that he hooted twice, and nobody came. Under the loaves you find {find}.
      - holds: [paper, small]
        see: A **bicycle** lies in the weeds, with its front wheel folded over.
        detail: It was going out, fast, and hit something that has since moved. The saddlebag is still strapped round {find}.
        mark: debris
      - holds: [paper, small]
        see: A glazed **noticeboard** lists the things that must be handed in on arrival.
        detail: Under sweets, matches and radios, someone has added “ferrets (all)”. The frame swings open, and out slides {find}.
      - holds: [paper, small, large]
        see: A **handcart** of luggage waits at the roadside, neatly roped.
        detail: It was packed with care, heaviest at the bottom, and pulled this far. Among the cases you find {find}.
      - holds: [paper, small, large]
        see: An honesty **stall** offers BAIT, EGGS, MAPLE SUGAR from under a little roof.
        detail: Somebody has taken the stall’s hatchet and left the right money. Under the counter you find {find}.
      - holds: [paper, small]
        see: A **spare wheel** leans on the gatepost, with its nuts laid out in a hubcap.
        detail: The driver gave up and went on the rim, leaving a groove that stops short of the road. Under the kneeling mat you find {find}.
      - holds: [paper, small, large]
        see: The **grit box** has a corner of tartan blanket caught under its lid.
        detail: Somebody tried lying in it to wait for a lift, and could not get their knees in. They left behind {find}.
  green:
    openers:
      - The rope on the flag green slaps its pole, though you feel no wind.
      - Pale squares on the flag green show where the tents stood all summer.
      - The grass of the flag green is long, wet and combed flat in one direction.
      - The flag green slopes just enough to have spoiled every ball game played on it.
      - Running lanes are limed across the flag green, and wander off at the far end.
      - Molehills have come up all over the flag green since the mowing stopped.
    dressing:
      - see: A pair of **trousers** has been run up the flagpole.
        detail: It would be an old joke, but for the word HELP painted down each leg.
      - see: The iron **camp bell** lies mouth down in the grass.
        detail: Its clapper is wrapped in a sock. Unwrapped and struck, it is loud enough to bring everything in the camp to this spot.
      - see: White **dinner plates** are laid out on the grass in lines.
        detail: From the flagpole they read HEL, large enough for an aircraft. The camp owns ninety plates, and it was not enough.
    caches:
      - holds: [paper, small]
        see: A square of **turf** has been cut out and put back crooked.
        detail: It covers the camp’s time capsule, which has been opened forty years early. The keepsakes have been replaced with {find}.
      - holds: [paper, small]
        see: A tug-of-war **rope** is tied to the flagpole and ends in a chewed tassel.
        detail: Heel marks show that three adults pulled, and lost. In the deepest of the marks you find {find}.
        mark: trail
      - holds: [paper, small, large]
        see: The camp **flag** is spread on the ground, with a stone on each corner.
        detail: It is the right size to cover a person, and the grass beneath is pressed to that shape. In the hollow you find {find}.
      - holds: [paper, small]
        see: A dented **bugle** has been driven into the earth, bell upwards.
        detail: Somebody blew it until the mouthpiece bent, and nobody came. Stuffed into the bell you find {find}.
      - holds: [paper, small]
        see: A **roll-call board** hangs from the flagpole, with a pencil on a string.
        detail: Heads were counted hourly, then every ten minutes, in shrinking ticks. The oilcloth pouch on the back holds {find}.
      - holds: [paper, small]
        see: The iron **lawn roller** has stopped at the end of a long, curving stripe.
        detail: It was meant for holding a door, and proved too heavy to get there. Wrapped in the jersey on its handle you find {find}.
      - holds: [paper, small, large]
        see: A row of **sacks** lies ready for a race, and one is not flat.
        detail: That one has been packed for a journey, with a loaf, dry socks and {find}.
  pine-trail:
    openers:
      - Needles lie so deep on the pine trail that you cannot hear your own feet.
      - The branches meet over the pine trail, and drip long after any rain.
      - The pine trail smells of resin and, every few steps, of wild garlic.
      - Roots cross the pine trail like stairs, no two the same height.
      - The trunks along the pine trail stand in planted rows, which open and shut as you walk.
      - Somebody once edged the pine trail with logs, and they have gone as soft as cake.
    dressing:
      - see: The painted **blazes** on the trunks have been scraped off and painted again on other trees.
        detail: The new ones lead round in a ring. Somebody hoped to send a follower astray, and put the paint on with a finger.
      - see: A **nature sign** asks HOW MANY ANIMALS CAN YOU HEAR?
        detail: The answer under the flap is twelve. However long you stand and listen, it is none.
      - see: Tufts of **red wool** are caught on the twigs, all at shoulder height.
        detail: One person ran through here without a light. The tufts leave the trail, strike a tree, and come back to it lower down.
    caches:
      - holds: [paper, small, large]
        see: A **rucksack** has been hoisted on a rope, out of the way of bears.
        detail: The rope is tied off at a trunk and lets down easily. The food has been taken from above, leaving {find}.
      - holds: [paper, small, large]
        see: A dead **deer** lies across the trail with a blanket tucked round it.
        detail: It has no wound, and has run its hooves down to the quick. Under the blanket, whoever pitied it has left {find}.
        mark: body
        tags: [animals]
      - holds: [paper, small]
        see: A hollow **stump** has an arrow of pine cones pointing to it.
        detail: It was the last stop on a treasure hunt. The chocolate coins have been pushed aside to make room for {find}.
      - holds: [paper, small]
        see: A **bird box** has been nailed shut with far too many nails.
        detail: The back is rotten and comes away in the hand. There is no nest inside, only {find}.
      - holds: [paper, small, large]
        see: A **lean-to** of branches has been built to the pattern in the handbook.
        detail: It would have earned the badge. The builder lay facing the trail, on a groundsheet which is now folded over {find}.
      - holds: [paper, small, large]
        see: A **bow saw** is stuck halfway through a trunk.
        detail: The tree was meant to fall across the trail, but leaned back and pinched the blade. With the wedges at its foot you find {find}.
      - holds: [paper, small]
        see: An orienteering **marker** hangs from a branch, with its tin box below.
        detail: The last card was punched at 3.10 in the morning, by someone who only wanted to know where they were. Beneath it you find {find}.
  lake-path:
    openers:
      - Mist slides off the water and across the lake path, no higher than your knees.
      - The lake path is soft and black, and your footprints fill as you leave them.
      - Frogs fall silent along the lake path, some way ahead of where you are.
      - The lake path runs on old railway sleepers, which gulp as you tread on them.
      - Reeds stand higher than your head along the lake path, and rattle when you brush them.
      - A rim of yellow foam follows the lake path, with a ping-pong ball in it.
      - Alders lean over the lake path, hung with fifty years of lost fishing line.
    dressing:
      - see: Bare **footprints** come up out of the lake and join the path.
        detail: They are an adult’s. A test of {skill.track} shows that the swimmer set out for the far shore, turned back, and could hardly stand.
        mark: trail
      - see: A **depth post** stands in the reeds, with a belt buckled round it under the water.
        detail: Somebody stood out there, chin deep, strapped on so as not to slip under when the cold got to their legs.
      - see: A **rubber boot** stands upright in the mud, sunk to the ankle.
        detail: The sock is a stride further on. After that the prints go boot, foot, boot, foot, and get further apart.
        mark: trail
      - see: A **rope swing** has been wound up round its branch, out of reach.
        detail: Somebody climbed it and pulled it up after them. The bark is rubbed bare where they sat, and the way down was by jumping.
    caches:
      - holds: [paper, small]
        see: An angler’s **tackle box** sits beside a stool and a snapped rod.
        detail: The tea in the flask beside it has grown a skin. The trays fold out to show floats, maggots and {find}.
      - holds: [paper, small]
        see: A man’s **clothes** are folded on a stone, with the watch on top.
        detail: The watch is still going. He meant to come back, for in the middle of the pile he hid {find}.
      - holds: [paper, small]
        see: A wicker **eel trap** has been dragged up the bank and stamped on.
        detail: Whatever was in it has been stamped on too, very thoroughly. Tangled in the wicker you find {find}.
      - holds: [paper, small]
        see: A **pickle jar** bobs among the reeds on a length of string.
        detail: It was sunk here to keep something from a person who searched the cabins. The lid unscrews on {find}.
      - holds: [paper, small, large]
        see: Half a **raft** lies on the shingle, made of a door and two inner tubes.
        detail: The door still says PLEASE KNOCK. The cargo was lashed on before the raft was finished, and includes {find}.
      - holds: [paper, small, large]
        see: A **duck blind** of woven reeds has had a new slit cut in the back.
        detail: The new slit looks at the camp. On the ground below it are a wooden mallard, some bitten fingernails and {find}.
      - holds: [paper, small]
        see: A **pond-dipping tray** has been used to wash something, and the water is pink.
        detail: A pair of tweezers and eleven bits of window glass are lined up on the rim. Under the net you find {find}.
        mark: blood
  cabin-row:
    openers:
      - Shutters are up for the winter all along cabin row, and one is swinging.
      - A string of bulbs sags over cabin row, each with a moth baked on to it.
      - Cabin row is beaten earth and tree roots, polished by fifty summers of feet.
      - Every door on cabin row has an animal painted on it, by someone who could only do beavers.
      - The porches of cabin row face one another so closely that they share a gutter.
      - Cabin row smells of creosote and of bathing suits forgotten under steps.
    dressing:
      - see: A **washing line** holds six stiff towels and one that is dripping.
        detail: The wet one smells of the lake. Someone has wiped their hands on it, and rinsed it, and it is still pink.
      - see: A **tetherball** is winding itself slowly round its post.
        detail: It reaches the end, hangs a moment, and starts back. There is a muddy handprint on it, where somebody ran into it in the dark.
      - see: Big **chalk crosses** mark the cabin doors, and stop partway along.
        detail: Somebody was searching them in order, and marking each as empty. The chalk lies on the next step, trodden to powder.
    caches:
      - holds: [paper, small, large]
        see: A **laundry cart** has tipped over and spilt grey sheets along the ground.
        detail: Several are knotted together into a rope, with a loop at the end. Wrapped in the last you find {find}.
        mark: debris
      - holds: [paper, small]
        see: A **stepladder** stands open, with a hammer and spilt nails beneath it.
        detail: Somebody was boarding up a window, and had done one plank. A canvas bag still hangs from the top, holding {find}.
      - holds: [paper, small, large]
        see: The **woodpile** has been restacked with a gap at eye level.
        detail: Somebody crouched behind it for hours, watching the cabins and eating crackers. In the hollow you find {find}.
      - holds: [paper, small]
        see: A **signpost** points to the lake, to the lodge and to HOME, 212.
        detail: The last arm has been turned to point straight down. In the split where it was forced you find {find}.
      - holds: [paper, small]
        see: Three **fire buckets** hang from a rail, and the sand from one is on the ground.
        detail: It was thrown at the height of a face. The second bucket is full of cigarette ends, and the third holds {find}.
      - holds: [paper, small, large]
        see: The **lattice** under a porch has been pulled off and propped back from inside.
        detail: Elbow marks lead in, turn round, and lead out. Just within reach, among the lost tennis balls, you find {find}.
      - holds: [paper, small, large]
        see: A rolled **mattress** has been dropped in the way, tied with a dressing-gown cord.
        detail: People had decided to sleep all in one room. This one’s owner had tucked in an alarm clock and {find}.
  fire-circle:
    openers:
      - Split logs ring the fire circle, worn smooth, and one of them is warm.
      - The fire circle smells of wet ash and, faintly, of burnt sugar.
      - The trees stand well back from the fire circle, all scorched on the near side.
      - The fire circle lies in a hollow, where a whisper carries to the back row.
      - Bottle tops and melted foil have been trodden into the fire circle like a mosaic.
    dressing:
      - see: A thread of **smoke** rises from the middle of the ashes.
        detail: Someone dared not let this fire go out, and burned oars and bed slats to do it. A few breaths would bring it back.
        mark: fire
      - see: Nine **toasting sticks** are planted round the fire, points outwards.
        detail: The points have been hardened in the flames. Two are snapped, and gummed with something that the ants will not touch.
      - see: A **bonfire** has been built chest high, and never lit.
        detail: It was to be a signal. Forty dead matches lie on the windward side, most of them snapped. The wood is now wet through.
    caches:
      - holds: [paper, small]
        see: A **guitar** with no strings lies face down across a bench.
        detail: The strings went for snares or tripwires. It rattles when lifted, and the loose back comes away from {find}.
      - holds: [paper, small]
        see: An iron **cooking pot** sits in the ashes with its lid wired on.
        detail: Somebody wanted a thing kept from both fire and teeth. Inside, on a bed of dry moss, you find {find}.
      - holds: [paper, small, large]
        see: The storyteller’s **cloak** is propped on a stick, with its hood up.
        detail: From behind it would pass for someone sitting, and it has been slashed from behind. Under the hem you find {find}.
      - holds: [paper, small]
        see: A damp **songbook** is held open by a stone, at a round for four voices.
        detail: Somebody has pencilled out three of the parts, one after another. Further on, the pages close over {find}.
      - holds: [paper, small]
        see: The **talking stick** lies in two pieces, on opposite sides of the ashes.
        detail: Some frightened adults held a meeting here. A saucepan holds their votes, half RUN and half HIDE, on top of {find}.
      - holds: [paper, small, large]
        see: A big painted **drum** has been put down with its skin to the ground.
        detail: It was beaten for help until the skin split. Since then it has kept the rain off {find}.
  archery:
    openers:
      - The straw targets on the archery range have sprouted, and could do with a shave.
      - A red flag hangs over the archery range, to show that shooting is going on.
      - The archery range has gone to thistles, with nowhere to take cover.
      - The archery range ends in a bank of sand, prickly with the stubs of old misses.
      - Distances are pegged out along the archery range, so you know just how far off the trees are.
    dressing:
      - see: A dozen **arrows** stand in the ground, in a ring just big enough to sit in.
        detail: They came straight down. Whoever sat there was shooting at something directly overhead, and every point is clean.
      - see: One **target** has been dressed in a staff sweatshirt and a whistle.
        detail: The grouping is excellent. The name tape in the collar has been unpicked, and the straw behind the holes is damp and red.
        mark: blood
      - see: One **target** has been carried up to within three paces of the shooting line.
        detail: An adult was learning in a hurry. Of twenty arrows, two are in the straw and one is in the leg of the stand.
    caches:
      - holds: [paper, small, large]
        see: The long **bow chest** has been levered open with a tent peg.
        detail: The bows have gone, each properly signed for. Under a litter of arm guards you find {find}.
      - holds: [paper, small]
        see: A leather **quiver** hangs on a post, stuffed with dead leaves.
        detail: They tip out in a brown rush, along with a dead moth and a bread bag tied round {find}.
      - holds: [paper, small, large]
        see: The **backstop net** has been dragged down and rolled into a bundle.
        detail: It was rigged as a trap, and whatever it caught tore its way out. Unrolling the rest frees {find}.
      - holds: [paper, small]
        see: A slate **scoreboard** shows STAFF 0, with the other side’s name rubbed out.
        detail: The other side has five. A ledge behind the slate holds the chalk, a tooth-marked pencil and {find}.
      - holds: [paper, small]
        see: A **fletching box** lies open, with table forks laid out beside the glue.
        detail: Someone was binding them to arrows, and finished two before seeing that they would not fly. Under the feathers you find {find}.
      - holds: [paper, small]
        see: The instructor’s **umbrella** is stuck in the ground, open, with an arrow through it.
        detail: It was shot from behind the line, by someone startled. SORRY is chalked on the cloth. Dry beneath it you find {find}.
  dock:
    openers:
      - The dock shifts under you, and black water winks between the boards.
      - The lake is so still round the dock that you seem to stand on nothing.
      - A loose float knocks under the dock, keeping pace as you walk.
      - The dock is painted with depths, from PADDLERS out to STAFF ONLY.
      - Old tyres hang along the dock and squeak against the piles.
      - From the dock you can see one light on the far shore, four miles off.
    dressing:
      - see: A board of numbered **swimmers’ tags** has one still turned to IN.
        detail: It is a lifeguard’s. The rule is that nobody goes home until every tag says OUT, and somebody has worn this one shiny with holding it.
      - see: The top rungs of the **swimming ladder** are streaming wet.
        detail: Somebody hung under the dock by them, with only a face out of the water. A wedding ring has scraped the paint from one.
        mark: water
      - see: A **rowing boat** lies on the bottom alongside, still tied up.
        detail: Its planks were stove in from above with the anchor. Somebody had decided that nobody else should leave, either.
    caches:
      - holds: [paper, small]
        see: A **mooring line** runs straight down into the water, tight as a wire.
        detail: Hauling it up is slow. It ends in a milk churn weighted with stones, and dry inside you find {find}.
      - holds: [paper, small]
        see: The **lifebelt** has been thrown, and has come back with a piece missing.
        detail: Its line has been coiled again by someone with shaking hands. In the box where it used to hang you find {find}.
      - holds: [paper, small, large]
        see: One **plank** is newer than the rest, and held by a single screw.
        detail: It swivels aside. The staff kept their beer in a net down here, and the net now holds {find}.
      - holds: [paper, small]
        see: A tin **megaphone** stands on its mouth at the very end.
        detail: Somebody called one name across the lake until there was blood on the mouthpiece. Standing under it you find {find}.
      - holds: [paper, small, large]
        see: The lifeguard’s **high chair** has been turned to face the land.
        detail: Binoculars have worn the paint off one arm. In the locker under the seat you find zinc cream and {find}.
      - holds: [paper, small, large]
        see: The **lane floats** have been hauled out and heaped round a kitbag.
        detail: They were tied on to float it across the lake, with a swimmer pushing. Inside two raincoats you find {find}.
      - holds: [paper, small]
        see: A **bait bucket** stands by a ring bolt, with a brick on its lid.
        detail: The minnows have been let go, by someone who did not expect to be back to feed them. In their place you find {find}.
  boathouse:
    openers:
      - Water slaps under the boathouse floor, and throws wobbling light on the rafters.
      - The boathouse smells of varnish, petrol and life jackets put away wet.
      - Old swallows’ nests line the boathouse, and every one has been poked open.
      - Paddles line the boathouse in order of height, like a school photograph.
      - Half the boathouse floor is a ramp, green at the bottom where the lake licks it.
      - The boathouse has been tarred so often that its corners are round.
    dressing:
      - see: One **canoe** has four long grooves down its underside.
        detail: It was dragged over rocks with somebody lying in it. Their fingernails have left a smaller set on the inside.
      - see: Orange **life jackets** hang in a row, each buckled as if worn.
        detail: All have been slit and refilled with gravel, then sewn up with care. It would be easy to put one on in the dark.
        tags: [drowning]
      - see: The **sign-out slate** has one entry, with FOR HELP under “Destination”.
        detail: The time out is filled in. The canoe of that number is here, full of water, with its paddle stowed properly.
    caches:
      - holds: [paper, small]
        see: An **outboard motor** lies in pieces on a sheet of newspaper.
        detail: The propeller is wound solid with hair and weed. Whoever was clearing it stopped halfway. Behind the upturned cowling you find {find}.
      - holds: [paper, small, large]
        see: A **sail bag** swings from a rafter, about the size of a curled-up man.
        detail: It holds a sail, as it should, though someone has stabbed it to make sure. Folded into the middle you find {find}.
      - holds: [paper, small]
        see: A set of **drag hooks** has been used and not cleaned.
        detail: A chart of the lake is crossed off square by square. The hooks brought up only weed. Behind the chart you find {find}.
        mark: water
      - holds: [paper, small]
        see: A **regatta cup** is being used to catch a drip.
        detail: The Herons have won it nine years running, and it is about to overflow. The hollow base unscrews to give up {find}.
      - holds: [paper, small, large]
        see: An upturned **canoe** has a strip of blanket showing under its edge.
        detail: Somebody lay beneath it, breathing through a gap propped open with a rowlock. Wedged along the inside you find {find}.
      - holds: [paper, small]
        see: A **patching kit** is spread out, with the brush set upright in its resin.
        detail: The patch is the size of an axe head, and the tin says to allow two days. In the bottom of the kit you find {find}.
      - holds: [paper, small, large]
        see: A **trip barrel** is stencilled with a list of everything needed for three nights out.
        detail: Each item has been struck off and TOO HEAVY written beside it. The lid unclips, and all that remains is {find}.
  lodge:
    openers:
      - The dining lodge is built of whole logs, and smells of cocoa and mice.
      - Painted paddles hang from the rafters of the dining lodge, one for every summer.
      - Your steps boom in the dining lodge, which was made for two hundred voices.
      - The words of the grace run round the dining lodge in letters made of twigs.
      - Syrup has got into the floor of the dining lodge, and every step has to be peeled off it.
    dressing:
      - see: A stuffed **moose head** over the fireplace has been blindfolded with a tea towel.
        detail: Its glass eyes have been taken out as well, and put in a cup of water. Someone was taking no chances.
      - see: One **table** is laid for six, with porridge set hard in five bowls.
        detail: The sixth has been scraped clean. One person went on eating after the others ran, and folded their napkin.
      - see: The **chore wheel** has had new jobs pasted over the old.
        detail: Sweeping, scraping and laying have become DOOR, WINDOWS and SLEEP. Names have been torn off until one person has all three.
    caches:
      - holds: [paper, small, large]
        see: A **mattress** has been rammed up the chimney, and soot covers the hearth.
        detail: It has been pushed partway down again from above. Tugging at the corner brings a black shower and {find}.
        mark: debris
      - holds: [paper, small]
        see: The **tea urn** has been bound round with skipping ropes.
        detail: It was the only thing here with a lid that locks. The ropes undo easily, and among the old leaves you find {find}.
      - holds: [paper, small]
        see: A **tuck box** sits on a bench, with a padlock drawn on in crayon.
        detail: It belongs to the cook, who has had it since she was a camper. Under her liquorice you find {find}.
      - holds: [paper, small]
        see: A long **photograph** shows the whole staff, squinting in the sun.
        detail: One man appears at both ends, having run round the back while the camera turned. Tucked into the frame you find {find}.
      - holds: [paper, small]
        see: A **jigsaw** covers the end of a table, finished except for the sky.
        detail: It was done to keep somebody awake, and the last pieces have been forced in with a fist. The box holds {find}.
      - holds: [paper, small, large]
        see: The **post rack** has a pigeonhole for each cabin, and a napkin stuffed in one.
        detail: The napkin says “If you get back first, wait ten minutes and no more.” Behind the rack you find {find}.
  kitchen:
    openers:
      - Everything in the kitchen is giant, from the ladles to the tins of beans.
      - The kitchen was scrubbed for the winter, and someone has been cooking in it since.
      - Flypapers hang across the kitchen, so full that they have stopped being sticky.
      - Recipes are painted straight on to the kitchen wall, and each begins “Take sixty eggs”.
      - The kitchen floor slopes to a drain, so that it can be cleaned with a hose.
    dressing:
      - see: A **stockpot** ticks on the stove, over the smallest possible flame.
        detail: It holds all the camp’s cutlery, boiling in salt water. A note on the lid says “Again after every use.”
      - see: The painted outlines on the **knife board** are all empty.
        detail: There are eight, and each knife has been signed for. The last person to come had to take the potato peeler.
      - see: Twelve slices of **bread** are laid out in pairs, and seven are buttered.
        detail: These were sandwiches for the road. The knife went with whoever was buttering, and left a smear on the door handle.
    caches:
      - holds: [paper, small, large]
        see: The **oven** door has been tied shut with apron strings.
        detail: It is cold inside, and was only being used as a safe. The shelves have been taken out to make room for {find}.
      - holds: [paper, small]
        see: Grey **dishwater** fills the sink and trickles over the edge.
        detail: A rubber glove floats in it, fingers up. The thing blocking the plughole is a knotted bag containing {find}.
        mark: water
      - holds: [paper, small]
        see: A mound of **dough** has risen out of its bowl and across the floor.
        detail: It has a boot print in it, slowly healing. The heel has struck a parcel of foil, which holds {find}.
      - holds: [paper, small]
        see: The **menu slate** gives numbers for the last six meals.
        detail: They run six, five, five, three, two, and then a question mark. Hanging on the same nail you find {find}.
      - holds: [paper, small]
        see: A **colander** has been lined with oven gloves and given a chin strap.
        detail: It is dented, and appears to have worked once. It sits on a folded apron, in which you find {find}.
      - holds: [paper, small, large]
        see: The bowl of the big **mixer** is covered with a wet cloth.
        detail: The cook put things here that she did not want the others to have. It holds cooking brandy, and behind the mixer you find {find}.
  pantry:
    openers:
      - The pantry is lined with tin against the mice, and barely wider than your shoulders.
      - Every can in the pantry has lost its label, and a few are swelling.
      - The pantry smells of onions, and of someone who stayed in it too long.
      - Shelves climb to the pantry ceiling, each edged with scalloped paper.
      - The pantry has one small vent, and the air in it tastes of nutmeg.
    dressing:
      - see: A line of **salt** runs round the floor, a hand’s width from the walls.
        detail: When the salt ran out it was continued in sugar, then in custard powder. The custard has been walked through.
      - see: Six **mousetraps** have been sprung and stacked in a neat pile.
        detail: The cheese is untouched. The mice are behind the lowest shelf, all alive, packed together and facing the wall.
        tags: [animals]
      - see: The **tins** have been counted into six heaps, with an initial chalked by each.
        detail: They were then shared out again into four, and again into two. Hardly any have been opened.
    caches:
      - holds: [paper, small, large]
        see: A **flour sack** has the print of a face in its side.
        detail: Someone screamed into it, for quietness. The neck has been untied, and a little digging turns up {find}.
      - holds: [paper, small, large]
        see: A wall of **peach tins** stands slightly forward of the rest.
        detail: Every one has been pierced, drained and put back. In the gap behind them you find {find}.
      - holds: [paper, small]
        see: The **potatoes** have sent white shoots across the floor, all one way.
        detail: They are growing away from the light, and down between the boards. At the bottom of their box you find {find}.
      - holds: [paper, small]
        see: A **cocoa drum** on the top shelf is labelled POISON in the cook’s hand.
        detail: That kept the staff out of it for years. It holds a small bottle of sherry and {find}.
      - holds: [paper, small]
        see: A **bread crock** has been moved out from the wall to make a seat.
        detail: The sitter held the door shut with a bootlace, which still hangs from the latch. Inside the crock you find {find}.
      - holds: [paper, small]
        see: A carton of **marshmallows** has been slit along the side.
        detail: Two have been used as earplugs and thrown down. Deeper in among the bags you find {find}.
  office:
    openers:
      - The camp office is knotty pine throughout, and the knots look back at you.
      - Next summer’s brochures fill the camp office, still smelling of the printer’s.
      - A paraffin heater has left the camp office stuffy and its ceiling black.
      - Fifty camp photographs climb the wall of the camp office, with the same pine growing behind them.
      - The camp office has a counter with a step in front, for very short customers.
      - Carbon paper has been spilt in the camp office, and walked about in purple.
    dressing:
      - see: The **loudspeaker microphone** has its switch taped down.
        detail: Everything said in here goes out over the whole camp, and is loud. A gramophone beside it could keep that up for ten minutes.
      - see: A **wall map** of the camp is stuck with red pins, each flagged with a time.
        detail: Each pin is where somebody was last seen. The times get closer together, and the tin of pins is empty.
      - see: The **typewriter** holds a letter beginning “Dear Parents, It is with”.
        detail: Five more are in the basket. They try “regret”, “sorrow” and “every confidence”, and none reaches a second line.
    caches:
      - holds: [paper, small, large]
        see: A **carton** marked CONFISCATED has been tipped out on the desk.
        detail: Someone has gone through the catapults and firecrackers, taking whatever might hurt. They overlooked {find}.
      - holds: [paper, small, large]
        see: The **filing cabinet** has one drawer for every decade, and one marked OTHER.
        detail: That drawer holds letters from the insurers, each shorter than the last. At the back you find {find}.
      - holds: [paper, small]
        see: The **telephone** has been wrapped in a sleeping bag and belted tight.
        detail: The line is dead, but somebody in hiding was afraid that it might ring. Bundled in with it you find {find}.
      - holds: [paper, small]
        see: A **closing-up list** is ticked as far as “Count staff”.
        detail: That line has been ticked, crossed out and ticked again four times. The same drawing pin holds up {find}.
      - holds: [paper, small]
        see: The **camp bank** is a tray of envelopes, with small sums written on each.
        detail: All the coins have been taken for a pay telephone, and an IOU put in every envelope. Beneath the tray you find {find}.
      - holds: [paper, small]
        see: A **telephone directory** lies open on the desk, with a ruler across it.
        detail: Somebody listed every number worth trying, down to the piano tuner, before finding that the line was dead. Under the cover you find {find}.
      - holds: [paper, small]
        see: The director’s **blazer** hangs on the chair, with its badge cut off.
        detail: The badge, which says ASK ME, is in the wastepaper basket. Bundled in the lining you find {find}.
  nurse:
    openers:
      - The nurse’s hut is white and dry, and has the only good bolt in camp.
      - The nurse’s hut smells of calamine, and its blankets are tucked drum tight.
      - A night light shaped like a toadstool glows in the nurse’s hut.
      - Everything in the nurse’s hut has been boiled, starched or labelled.
      - The nurse’s hut has thick shutters and a rag rug, and the door fits its frame.
      - Thank-you drawings cover the nurse’s hut, most of them of knees.
      - The nurse’s hut stands on brick piers, and nothing in it creaks.
    dressing:
      - see: A **poster** shows the local plants and creatures that bite or sting.
        detail: The nurse has added the camp cook at the bottom, with the advice “Do not approach before seven.”
      - see: A jar of **lollipops** is labelled FOR BEING BRAVE.
        detail: There is one left for each of you. The treatment book shows that by August the nurse was signing them out to herself.
      - see: Heights are pencilled up the **door frame**, with names and years.
        detail: Some names climb for eight summers and come back as staff. The pencil is on a string, and there is room for yours.
      - see: A **kettle** stands on a hotplate, beside a tin marked HOMESICKNESS.
        detail: The tin holds cocoa. There is enough for everyone, and the instructions on the lid say “Let them talk.”
    caches:
      - holds: [paper, small]
        see: The **medicine cabinet** has been left unlocked, with a note saying “Take it”.
        detail: The shelves are down to foot powder and a card of safety pins. Behind the powder you find {find}.
      - holds: [paper, small, large]
        see: A **hot-water bottle** makes a hump under the blanket on the cot.
        detail: Whoever filled it meant to come back to bed, and it is stone cold. Beside it you find {find}.
      - holds: [paper, small]
        see: A **plaster cast** for a man’s leg stands in the corner, holding an umbrella.
        detail: All the staff have signed it. It has been kept since the summer as a warning about the rope swing. Dropped down inside you find {find}.
      - holds: [paper, small]
        see: A **snakebite kit** lies open, with everything in it used.
        detail: The nurse demonstrated it every summer on an orange, which has always pulled through. The lid pocket holds {find}.
      - holds: [paper, small]
        see: A pile of **comics** under the cot has been kept for the bedridden.
        detail: The nurse has gone through them with a pen, correcting the first aid. Halfway down you find {find}.
      - holds: [paper, small]
        see: The **weighing scales** have a clean pillowcase on the platform, tied at the neck.
        detail: A luggage label says “For whoever is next. Sit down first.” It holds barley sugar and {find}.
      - holds: [paper, small, large]
        see: A **basket** of spare pyjamas is sorted by size, with no questions asked.
        detail: They have been ironed, and smell of soap. Behind the basket you find {find}.
      - holds: [paper, small]
        see: An old **knitting bag** hangs on the end of the cot.
        detail: It holds one green sleeve, unpicked and begun again until the wool has gone crinkly. Under the wool you find {find}.
  cabin-3:
    openers:
      - Fifty summers of names are written on the rafters of Cabin 3 in toothpaste.
      - Cabin 3 smells of damp canvas and insect repellent, and its floor is gritty.
      - The mattresses in Cabin 3 are rolled for winter, and one has been unrolled.
      - Cabin 3 has declared itself a republic, and its laws are pinned above the door.
      - Drawing pins stud the walls of Cabin 3, each holding one corner of a picture.
      - Everything in Cabin 3 is a little too low, from the coat hooks to the light cord.
    dressing:
      - see: A **tin-can telephone** hangs by the bunk, its string leading out through a knothole.
        detail: Two adults used it so as not to have to call out. The string comes in easily, and the other can has been trodden flat.
      - see: A gold paper **star** names this the tidiest cabin.
        detail: Somebody has kept up the standard. Broken glass has been swept into a neat heap, with a shirt button on top.
      - see: A **bed slat** has a message on its underside, in eyebrow pencil.
        detail: It gives an adult’s name, blood group and mother’s address, and asks that she be told it was quick.
    caches:
      - holds: [paper, small, large]
        see: Blankets have been hung round the lower **bunk** to make a tent.
        detail: It is stocked for a siege, with old comics and a jar of cocoa powder. Under the mattress you find {find}.
      - holds: [paper, small, large]
        see: One **floorboard** has a finger hole worn smooth with use.
        detail: Every camper who ever slept here thought it a secret. On top of decades of sweet wrappers, somebody has laid {find}.
      - holds: [paper, small, large]
        see: A tin **trunk** has been dragged across the floor, scoring the boards.
        detail: It has been used to block the way in, and shoved aside. It is weighted with lake stones and {find}.
        mark: barricade
      - holds: [paper, small]
        see: A **shuttlecock** is lodged in the rafters, with a thread hanging from it.
        detail: A tug brings it down, and with it whatever the other end was tied to, which is {find}.
      - holds: [paper, small]
        see: A heap of **pine cones** lies just inside the door, crushed on one side.
        detail: They were spread there to give warning, and did. The shoebox that they were gathered in now holds {find}.
      - holds: [paper, small]
        see: A **laundry bag** hangs from the bunk, with a name tape on every item.
        detail: A grown-up has tried on the small jerseys for warmth, and split them. At the bottom you find {find}.
      - holds: [paper, small]
        see: A cardboard **periscope** is tied to the window frame, with its eyepiece near the floor.
        detail: It lets someone lying flat watch the step. On the pillow put there for the purpose you find {find}.
  cabin-7:
    openers:
      - Cabin 7 leans on its posts, and everything loose has rolled to one side.
      - Leaves have blown into Cabin 7 and been trodden into a kind of nest.
      - It is colder inside Cabin 7 than out, and every nail has wept rust down the boards.
      - Cabin 7 was built round a living tree, which is slowly lifting the roof off.
      - Nobody ever wanted Cabin 7, and the complaints are carved into its door.
      - The floor of Cabin 7 is spotted with candle wax, in spite of a notice.
    dressing:
      - see: The **insect screen** bulges inwards, in the shape of a forehead and two hands.
        detail: Somebody outside leaned there hard, trying to see whether the bunks were empty. The tacks have pulled out along one side.
      - see: Old **wasps’ nests** hang over the bunk, joined up into one grey sheet.
        detail: The wasps are dead. They made their paper from the campers’ letters, and here and there you can read a word.
        mark: web
        tags: [insects]
      - see: The **window** has been blacked out with comics and toothpaste.
        detail: One eyehole is torn in it. The paper round the hole is soft and grey from being breathed on.
    caches:
      - holds: [paper, small, large]
        see: A **sleeping bag** on the top bunk has been stuffed to look occupied.
        detail: The head is a football in a woollen hat, and it has been punctured. The body is made of towels and {find}.
      - holds: [paper, small]
        see: A roofer’s **tar bucket** stands under a ragged hole in the ceiling.
        detail: The shingles were pulled off from outside, and his brush is still up there. His jacket, over the bucket, covers {find}.
      - holds: [paper, small]
        see: A **pillowcase** hangs from a nail, knotted and heavy at the bottom.
        detail: Someone meant to swing it as a weapon, and filled it with whatever was handy. That was six bars of soap and {find}.
      - holds: [paper, small]
        see: A home-made **spirit board** has been drawn on the lid of a board game.
        detail: The tumbler has worn a groove between two letters, N and O. The box underneath holds dice and {find}.
      - holds: [paper, small, large]
        see: The top **bunk** has been walled in with suitcases, and its ladder pulled up.
        detail: It is a good fort, apart from the slats underneath, two of which are broken upwards. Among the cases you find {find}.
      - holds: [paper, small]
        see: A **parcel** from somebody’s aunt has lain here since it came too late in August.
        detail: The fruit cake inside has been eaten with the fingers, by someone in a hurry. Under the string and paper you find {find}.
      - holds: [paper, small]
        see: A **draughts board** is set out on the floor, with aspirins for the white pieces.
        detail: Two people were playing to pass a watch, and white has been swallowing its men. The board rests on {find}.
  staff-cabin:
    openers:
      - The staff cabin smells of wet boots and of cigarettes smoked out of a window.
      - Postcards paper the staff cabin, all from people who took other jobs this year.
      - Someone in the staff cabin packed half a bag and then sat down on it.
      - The staff cabin is furnished with whatever was too broken for the campers.
      - Blankets on wires divide the staff cabin into territories.
      - A sign on the staff cabin says NO CAMPERS, and inside it says NO SINGING.
    dressing:
      - see: A **tape recorder** has run to the end, with its record button held down by a peg.
        detail: Rewound, it gives an hour of one person snoring. Partway through, the door opens and the bed creaks under a second weight. The snoring goes on.
      - see: Five **whistles** hang from a row of six named hooks.
        detail: A whistle is loud. A card gives the signals, with one blast for “here”, two for “come”, and three, added in pencil, for “do not come”.
      - see: A **watch rota** is written on the wall in lipstick, in two-hour turns.
        detail: The same person has swapped out of every turn after midnight, and owes the others sixty cigarettes.
    caches:
      - holds: [paper, small, large]
        see: The **bed** has been stood in four saucepans of paraffin.
        detail: It is an old way to keep things from climbing up. Under the mattress, the sleeper also kept {find}.
      - holds: [paper, small, large]
        see: A furry **mascot costume** is slumped in the corner with its head on.
        detail: It is meant for a beaver. It is empty, though wringing wet inside, and down in one foot you find {find}.
      - holds: [paper, small]
        see: A **cool box** has a bus timetable taped to the lid.
        detail: The last bus of the season is ringed, and it has gone. In the meltwater, bagged, you find {find}.
      - holds: [paper, small]
        see: A **shaving mirror** lies smashed in a towel spotted with blood.
        detail: Someone was trying to look at the back of their own neck. Folded into the towel you find {find}.
        mark: blood
      - holds: [paper, small]
        see: A **record player** has a sock stuffed into its speaker.
        detail: Somebody wanted music and did not dare to have it. Behind the records in the lid you find {find}.
      - holds: [paper, small, large]
        see: Brown **pay packets** are laid out on the bed, and none has been opened.
        detail: They were handed out early, in the hope that people would stay. Under the quilt you find {find}.
      - holds: [paper, small]
        see: One **hiking boot** has been laced up tight, and its partner stands open.
        detail: The wearer was interrupted, and thought it quicker to go in socks. Behind the boots, in a sweater, you find {find}.
  wash-house:
    openers:
      - The wash house is bare concrete, with a moth asleep on every wall.
      - The pipes in the wash house are lagged for winter with old swimming costumes.
      - Slimy duckboards rock under your feet in the wash house.
      - The wash house has a gap under its walls and another over them, for the air.
      - The mirrors in the wash house are sheets of steel, and give you only a rough idea.
    dressing:
      - see: The **shower curtain** is drawn, and clings to something on the other side.
        detail: It is a mop, stood on end. Someone has given it a staff cap and scrubbed it until the handle is white.
      - see: The **drain cover** has been prised up, and lies in a puddle.
        detail: The pipe is no wider than a wrist, and is stuffed with a torn-up staff shirt. Somebody badly wanted to be rid of it.
        mark: water
      - see: A **nailbrush** lies in the sink, worn down to the wood.
        detail: Three cakes of carbolic have gone the same way. Someone scrubbed to the elbows here, and then went back and did the taps.
    caches:
      - holds: [paper, small]
        see: A **sponge bag** hangs from a tap, with the toothbrush laid ready.
        detail: The paste on the brush has dried hard. Even to wash, its owner would not be parted from {find}.
      - holds: [paper, small, large]
        see: A heap of **lost towels** has been hollowed out in the middle.
        detail: The ones at the centre were torn up for bandages, in great quantity. Among the strips you find {find}.
      - holds: [paper, small, large]
        see: The **water heater** has its cover off and a boot print on its side.
        detail: Someone climbed it to reach the rafters, and stayed up there a long while. On top they left {find}.
      - holds: [paper, small]
        see: The **roller towel** has been written on, and goes round as you pull.
        detail: It says “stay awake and” all the way round, with no beginning. Out of the casing drops {find}.
      - holds: [paper, small]
        see: The **shower** has a stool in it, and the curtain is pinned shut with clothes pegs.
        detail: The feet of anyone crouched on the stool would not show from outside. On the soap ledge you find {find}.
      - holds: [paper, small]
        see: A **mop bucket** holds a staff shirt, soaking in cold salt water.
        detail: That is the right way to get blood out, and it has almost worked. Behind the wringer you find {find}.
        mark: blood
  craft-hut:
    openers:
      - Glitter has got into everything in the craft hut, including the cobwebs.
      - The craft hut smells of poster paint, wet clay and scorched leather.
      - Crosses of sticks and wool hang all over the craft hut, slowly turning.
      - Every surface in the craft hut has been painted at some time, mostly by accident.
      - Unclaimed clay animals crowd the craft hut, all with the same thick legs.
    dressing:
      - see: A row of plaster **faces** lies along the workbench.
        detail: They were cast from the staff, one wet afternoon, and are very like. The straws are still in the nostrils.
      - see: A plaited plastic **lanyard** runs off the bench and coils on the floor.
        detail: It would reach across the lake. The work starts neatly and gets tighter, and the last stretch has hair in it.
      - see: A **poker-work iron** has burned its own shape into the workbench.
        detail: The plaque beside it was meant for a grave. It has a first name, this year’s date and a border of acorns.
    caches:
      - holds: [paper, small]
        see: A small **kiln** has been sealed round the door with fresh clay.
        detail: The clay crumbles away. The kiln was never lit, and between two lopsided ashtrays you find {find}.
      - holds: [paper, small]
        see: A **plaster cast** of a footprint takes up a whole tea tray.
        detail: The label gives the date and place, and under “Animal” says “ask someone”. Behind the tray you find {find}.
      - holds: [paper, small]
        see: A **dye bucket** has been kicked over, leaving a red fan on the floor.
        detail: Most of it is dye. The shirts that were soaking have dried into a lump, which cracks open round {find}.
        mark: blood
      - holds: [paper, small]
        see: A model **cabin** of lolly sticks has had its windows boarded up.
        detail: There are clothes-peg people inside, as many as there are of you. They are standing round {find}.
      - holds: [paper, small]
        see: Leather **wallet kits** have been laced together into a pair of sleeves.
        detail: They would cover an adult from wrist to elbow. Each panel is stamped WORLD’S BEST DAD. Rolled inside one you find {find}.
      - holds: [paper, small, large]
        see: A box **kite** has HELP on all four sides, and the camp’s address.
        detail: It is beautifully made, and there has been no wind. Stood inside it you find {find}.
      - holds: [paper, small, large]
        see: A half-carved **totem pole** lies on trestles, with the director’s face at the bottom.
        detail: It is hollow behind, and has been turned to hide that. Laid along the inside you find {find}.
      - holds: [paper, small, large]
        see: A **loom** holds a yard of rag rug, with the shuttle left halfway.
        detail: The last rows have been cut out again for bandages. Under the finished part you find {find}.
  shed:
    openers:
      - The tool shed is all blades and handles, and you must go in sideways.
      - The tool shed reeks of creosote, two-stroke oil and old grass.
      - Things hang from the roof of the tool shed and touch your hair.
      - Every tool in the tool shed has a band of red paint, to stop it from wandering.
      - The tool shed has an earth floor, black and hard with spilt oil.
    dressing:
      - see: A **grindstone** stands in a drift of bright new filings.
        detail: Everything here has been sharpened, including the spades, the trowels and both ends of a tyre lever.
      - see: Four new **signs** are drying, all saying TRAIL CLOSED.
        detail: There is a fifth underneath, in the same careful lettering. It says IF YOU CAN READ THIS, KEEP STILL.
      - see: A **vice** grips a padlock that has been sawn nearly through.
        detail: Three broken blades lie under it. The key is hanging on a nail behind the door, where the caretaker could have told them to look.
    caches:
      - holds: [paper, small]
        see: The **grass box** of the mower is full, and buzzing with flies.
        detail: The mower was driven over something on purpose, several times. Pushed down the side, in a rag, you find {find}.
      - holds: [paper, small, large]
        see: A sack of **quicklime** is nearly empty, and has a new receipt pinned on.
        detail: The receipt is for twelve sacks. The other eleven have been folded up and stacked on top of {find}.
      - holds: [paper, small]
        see: A long **oilskin** hangs on the rack, with the back ripped out.
        detail: The wearer escaped by leaving it in something’s grip, and was tidy enough to come back for it. The big inside pocket still holds {find}.
      - holds: [paper, small]
        see: A row of **jam jars** is screwed to a beam by the lids.
        detail: They are labelled TACKS, WASHERS, HOOKS and NO IDEA. Wedged behind the last you find {find}.
      - holds: [paper, small, large]
        see: A **wheelbarrow** is lined with a pillow and a folded coat.
        detail: It was used to move somebody who could not walk, and came back empty. Under the pillow you find {find}.
      - holds: [paper, small]
        see: The **nail keg** has been emptied, down to the bent ones.
        detail: Even those were being hammered straight on a brick. The keg has been upended over {find}.
  hall:
    openers:
      - Paper chains from the last night of summer still cross the recreation hall.
      - The floor of the recreation hall has heaved, and its painted lines no longer meet.
      - The recreation hall is as warm as a cowshed, and its rafters drip.
      - The recreation hall smells of plimsolls and of a hundred wet afternoons.
      - Team banners hang down the recreation hall, Reds on one side and Greys on the other.
      - Wire cages cover the clock and the lamps of the recreation hall, and all are dented.
    dressing:
      - see: The painted **backdrop** on the stage shows the camp by moonlight.
        detail: It has been used as a map. Chalk figures show where missing people were last seen, and a ring shows where the rest were to meet.
      - see: Folding **chairs** have been flung against the walls, leaving a bare circle.
        detail: Somebody stood in the middle and threw them, one after another, in every direction. Their heels have scuffed a ring in the varnish.
        mark: debris
      - see: The **stage curtain** has been pulled down, and its rings are all over the floor.
        detail: It was used to drag something heavy. A clean stripe runs through the dust, with a heel mark down the middle.
        mark: trail
    caches:
      - holds: [paper, small, large]
        see: The **dressing-up hamper** has a grey sleeve hanging out of it.
        detail: Among the crowns and pirate hats are the everyday clothes of several adults, with things in the pockets. You find {find}.
      - holds: [paper, small, large]
        see: A **hatch** in the front of the stage is ajar, and scratched round the edge.
        detail: The space beyond has been lined with gym mats and slept in. Within arm’s reach you find {find}.
      - holds: [paper, small]
        see: A film **projector** has run its reel off on to the floor.
        detail: Held to a light, it is a film about what to do if you are lost, and the advice is to stay where you are. The carrying case holds {find}.
      - holds: [paper, small]
        see: A **prize shield** for Best Camper has been split down the middle.
        detail: The little silver nameplates have been prised off and taken. Wedged in the split you find {find}.
      - holds: [paper, small, large]
        see: A **table-tennis table** stands on its side, with chairs braced behind it.
        detail: The defenders had the bats, and a bucket of billiard balls which they never threw. Behind the bucket you find {find}.
        mark: barricade
      - holds: [paper, small, large]
        see: A papier-mâché **whale** lies by the stage, with room inside for one.
        detail: It was made for the pageant. Somebody larger has hidden in it since, splitting the tail, and left {find}.
      - holds: [paper, small]
        see: The **bingo drum** has six folded slips in it in place of balls.
        detail: Five are blank, and the sixth says YOU GO. They have all been drawn and put back. Under the stand you find {find}.
  radio-hut:
    openers:
      - The ranger’s hut is built like a strongbox, to keep out bears.
      - Weather charts cover the ranger’s hut, with the dry weeks drawn in red.
      - The ranger’s hut smells of gun oil, coffee grounds and old maps.
      - The ranger’s hut belongs to the government, and is tidier than anything else at camp.
      - Guy wires hold down the ranger’s hut, and you can feel them thrumming in the floor.
      - Everything in the ranger’s hut has a stencilled number, including the broom.
    dressing:
      - see: The **radio** has its microphone hanging by the flex, just clear of the floor.
        detail: A card gives the words for calling an emergency. A thumb has rubbed away the part where you say what kind.
      - see: The ranger’s **hat** hangs on a nail, in a plastic cover.
        detail: She left when the fire season ended. A note in the band asks whoever borrows the hut to wipe their feet and leave the stove alone.
      - see: The **radio log** gives a call on every hour, each marked “no reply”.
        detail: The set is dead, and the last few are marked “said it anyway”. The pencil has been sharpened down to an inch.
    caches:
      - holds: [paper, small, large]
        see: A red **rescue box** is stencilled FOREST FIRE ONLY.
        detail: Somebody held out as long as they could before breaking the seal, and wrote an apology on the lid. It still holds {find}.
      - holds: [paper, small, large]
        see: A bundle of **tracking collars** hangs on a peg, all still buckled.
        detail: They were made for deer, and each is tagged with the fence where it was rubbed off. Behind them you find {find}.
      - holds: [paper, small]
        see: A **map tube** has been sealed at both ends with candle wax.
        detail: It is addressed to whoever comes in the spring. The wax cracks off, and out slides {find}.
      - holds: [paper, small]
        see: The **barometer** has been tapped until its glass starred.
        detail: The needle has been stuck at FAIR since the day that it was hung. The case hinges open on {find}.
      - holds: [paper, small]
        see: A brass **fire finder** has been swung down to point at the camp.
        detail: It is meant for taking bearings on distant smoke, and somebody has used its sights to keep watch. Its case holds {find}.
      - holds: [paper, small]
        see: A steel **bear canister** has been dented all over without being opened.
        detail: It needs only a coin in the slot and half a turn. Inside you find a bar of mint cake and {find}.
      - holds: [paper, small, large]
        see: A **pack frame** stands loaded by the door, with a route card tied on.
        detail: The ranger keeps it ready for a forest fire, and allows nine hours to the highway. Under the top flap you find {find}.
  den:
    openers:
      - The boarded room was shut up years ago, with the bed still made.
      - Draughts cross the boarded room, from holes bored at several heights.
      - The boarded room is papered with camp newsletters, and smells of candle ends.
    dressing:
      - see: Forty staff **neckerchiefs** are nailed to the wall, each in a different year’s colour.
        detail: Each has the same name tape. The oldest has nearly rotted away, and the newest is from the summer that the room was shut.
      - see: The **cot** has a deep hollow in it, and a paperback on the pillow.
        detail: An old caretaker wintered here for years, long ago, coming out when the buses left. The bookmark is a shopping list that ends “nails, more nails”.
    caches:
      - holds: [paper, small]
        see: A **biscuit barrel** is full of things that people thought they had lost.
        detail: It holds single earrings, spectacles and a great many keys to cars long scrapped. Near the top you find {find}.
      - holds: [paper, small, large]
        see: A cardboard **suitcase** is labelled for a train that no longer runs.
        detail: It has been packed and unpacked until the corners wore through. Behind it you find {find}.
      - holds: [paper, small, large]
        see: The first camp **signboard** leans on the wall, with a different name on it.
        detail: The name has been burned off with a poker, letter by letter. In the space behind it you find {find}.
      - holds: [paper, small]
        see: A **candle lantern** stands on a stalagmite of old wax.
        detail: It must have taken twenty winters to grow. Sunk in it, easily dug out, you find {find}.
  cellar:
    openers:
      - The root cellar is dug from bare clay, and roots hang down like bell ropes.
      - A cold draught crosses the root cellar, from lower down than the floor.
      - The root cellar smells of apples, wet sacking and struck matches.
      - The root cellar is roofed with railway sleepers, and sifts earth down your collar.
      - Whitewash comes off the root cellar on to anyone who touches it.
    dressing:
      - see: An iron **ring** is set in the wall, with a blanket and a dish beneath it.
        detail: The rope on it was tied with proper camp knots, padded with a sock. It has been untied from the far end.
      - see: Jars of **preserves** have been swept off a shelf and lie in a purple slick.
        detail: The fruit has been left. Somebody wanted the jars to throw, and emptied them first.
        mark: debris
      - see: A **broom** has been wedged upright between the floor and the roof.
        detail: Its handle is battered at the top. Somebody shut in here knocked with it for as long as they could, in threes.
    caches:
      - holds: [paper, small, large]
        see: One **barrel** has air holes bored in its lid.
        detail: The holes were made from inside, with a corkscrew. The occupant has gone, leaving the corkscrew, some apple cores and {find}.
      - holds: [paper, small]
        see: A **sand tray** for storing carrots has been smoothed and written in.
        detail: The message is “gone further down”. Raking through it turns up a few soft carrots and {find}.
      - holds: [paper, small]
        see: A **ham** hangs from a hook, sewn into a staff shirt.
        detail: It was hung up as a decoy, and has fooled nothing. The shirt is tucked in round {find}.
      - holds: [paper, small]
        see: A **bottle** with a candle in it stands in a niche in the clay.
        detail: Knees have worn two dents in the floor below. At the back of the niche you find {find}.
      - holds: [paper, small, large]
        see: Racks of **apples** are wrapped one by one in newspaper.
        detail: Somebody has unwrapped a whole row, just to have something to read. At the end of it you find {find}.
      - holds: [paper, small, large]
        see: An old **ice chest** leaks sawdust from under its lid.
        detail: It held lake ice before the camp had electricity. A hollow has been scooped in the sawdust for {find}.
  adit:
    openers:
      - The mine level is too low to stand in, and its props have grown white fur.
      - Orange water runs along the mine level, between rails as thin as broom handles.
      - The mine level breathes in for a minute, and then breathes out.
      - The mine level follows a seam of white quartz, and bends wherever that did.
      - Campers’ initials cover the first few yards of the mine level, and then thin out.
    dressing:
      - see: Chalk **arrows** run along the wall, each with the word OUT.
        detail: They point both ways. One set is in the same writing as the other, but lower down and done with the left hand.
      - see: A **timber prop** has been whittled to the thickness of a wrist.
        detail: The chips are fresh, and the next prop has been started. Somebody meant to bring the roof down behind them, and had only a penknife.
        mark: debris
      - see: A line of **birthday candles** is stuck along the wall in dabs of clay.
        detail: Each was lit from the last, and gave about a minute. There were twenty-four in the box, and the tunnel is longer than that.
    caches:
      - holds: [paper, small]
        see: A miner’s **dinner pail** sits on a ledge, with a new sandwich in it.
        detail: The pail is a century old. The staff have always filled it for luck, and last time somebody added {find}.
      - holds: [paper, small]
        see: A caver’s **helmet** is jammed in a crack, with its strap done up.
        detail: The crack is no wider than a hand, and a rope goes into it. The kitbag on the near end holds {find}.
      - holds: [paper, small]
        see: A rusted **birdcage** hangs from a spike, covered with a camp towel.
        detail: It sings a few notes as you approach, which is air moving in the rock. Under the towel you find {find}.
      - holds: [paper, small]
        see: A ball of **twine** has run out here, tied to a tent peg.
        detail: Whoever was paying it out went on without it. They lightened their pockets first, and left {find}.
      - holds: [paper, small, large]
        see: A fallen **air pipe** lies along the wall, with a sock stuffed in its end.
        detail: It was the one dry place that anybody could find. Behind the sock you find {find}.
      - holds: [paper, small, large]
        see: A **refuge hole** is cut in the side, where miners stood to let the tubs by.
        detail: A back in a wet woollen jersey has left its ribbing in the mud. At foot level you find {find}.
  workings:
    openers:
      - The old workings open out beyond your light, and lake water drips through the roof.
      - Pick marks cover the old workings, and half of them were made left-handed.
      - The rock of the old workings is as warm as a flank, and glistens.
      - The old workings go up in steps, each as high as a man could swing a pick.
      - Every sound in the old workings comes back twice, the second time from below.
    dressing:
      - see: Miners’ **boots** stand in a row, crusted over with pale stone.
        detail: The last shift left them when the mine closed, and the drip has done the rest. A camper has added a pair of plimsolls, to see how long it takes.
      - see: A black **pool** lies in the floor, with a camp canoe paddle floating in it.
        detail: Somebody brought it down to try the depth, hoping for a way out to the lake. The water is knee deep all over.
        mark: water
      - see: A **tally board** has brass discs on its hooks, one for each man below.
        detail: Four have hung there since the mine closed. A camp swimming tag has been added on the next hook.
    caches:
      - holds: [paper, small, large]
        see: An **ore tub** lies on its side, packed with bedding from the cabins.
        detail: Somebody hid in it for a night, and bit right through a pillow. Among the blankets you find {find}.
      - holds: [paper, small]
        see: A **cairn** has been built against the rock, with a whistle on top.
        detail: It is too small to cover a whole person. Lifting the upper stones is enough to uncover {find}.
      - holds: [paper, small, large]
        see: A **man** in a camp sweatshirt kneels with his ear to the floor.
        detail: He is dead, and the drip from the roof has soaked him through. His free hand is resting on {find}.
        mark: body
        tags: [corpses]
      - holds: [paper, small]
        see: A **drill hole** has been plugged with a rolled-up pennant.
        detail: Unplugged, the hole gives a thin, steady note like a kettle. Inside the pennant you find {find}.
      - holds: [paper, small, large]
        see: A hand **windlass** stands over a shaft that is choked with rubble.
        detail: The rope is new, and comes from the boathouse. It has been wound to the top, and on the end hangs {find}.
      - holds: [paper, small, large]
        see: A **picnic rug** is spread on the rock, among empty cider bottles.
        detail: The staff came down every year for a dare. This year’s party left their shoes, and a hamper holding {find}.
  powder-store:
    openers:
      - The powder store is lined with copper nails and planks, and is perfectly dry.
      - The air in the powder store is sweetish, and gives you an instant headache.
      - NO NAKED LIGHTS is painted round the powder store, above a row of candle stubs.
      - The powder store has walls a yard thick, and your ears feel full in it.
      - Sawdust lies ankle deep in the powder store, so that nothing dropped should strike a spark.
    dressing:
      - see: A **fuse** runs from a barrel across the floor, burnt for half its length.
        detail: It was pinched out by a wet finger and thumb. The powder has long since spoiled, so it would have made no difference.
      - see: The last shift has signed the **wall** in lamp soot.
        detail: Under the names it says “Roof bad. Do not let them build here.” The camp’s founder has initialled this as read.
      - see: A **notice** lists what a man must leave outside, from his pipe to his boot nails.
        detail: Somebody from the camp has obeyed it. A lighter, a belt buckle and three hairgrips lie in a row beneath.
    caches:
      - holds: [paper, small, large]
        see: One **keg** has a new lid, cut from a table-tennis table.
        detail: It lifts off with a fingernail. The keg has been scoured out and lined with a groundsheet to protect {find}.
      - holds: [paper, small]
        see: The wooden **exploder box** has its plunger pushed all the way down.
        detail: Its wires lead nowhere. The works were taken out long ago, and the side slides up to show {find}.
      - holds: [paper, small, large]
        see: A wooden **shovel** lies across a parcel done up in oilcloth.
        detail: The knots are the kind taught for a badge, and come undone with one pull. Inside you find {find}.
      - holds: [paper, small]
        see: The storeman’s **ledger** hangs on a chain, open at the final day.
        detail: He issued the entire stock at once, and under “Purpose” wrote “God willing”. Behind the last page you find {find}.
      - holds: [paper, small]
        see: A **thawing pan** for frozen dynamite stands on three bricks.
        detail: It is a kind of double saucepan, and has lately been used for soup. Between its two skins you find {find}.
      - holds: [paper, small, large]
        see: A zinc-lined **fuse chest** has CAMP PROPERTY painted over the mine’s name.
        detail: The director kept things here that the insurers were not to see. Under some damp rockets you find {find}.

hazards:
  - rooms: [dock, boathouse]
    see: A stretch of **planking** is green and sags like a mattress.
    detail: It breaks under anyone who runs or fights. They spring clear ({skill.athletics}) or go through for {hurt.light} and a soaking. The nail lines are sound.
  - rooms: [pine-trail, lake-path, cabin-row]
    see: A neat **heap of leaves** lies on the path, with a chain leading out of it.
    detail: It hides a bear trap. Anyone who runs by must pass a test of {skill.athletics} or take {hurt.heavy}. A stick springs it, which is loud.
  - rooms: [archery, green, fire-circle]
    see: A drawn **bow** is lashed to a stake, with fishing line running into the grass.
    detail: Whoever crosses without finding the line ({skill.search}) is shot for {hurt.heavy}. It is safe to pass behind the stake, or to lift the arrow off.
  - rooms: [kitchen, lodge, staff-cabin]
    see: A **gas bottle** lies on its side, hissing, with frost round the valve.
    detail: A flame or shot lights the room, and all in it dive ({skill.athletics}) or take {hurt.heavy}. Closing the valve and airing the place is slow.
    tags: [fire]
  - rooms: [adit, workings, cellar]
    see: Grit trickles from a cracked **roof beam** whenever anyone speaks.
    detail: Anything loud drops a load of stones. Those beneath jump clear ({skill.caving}) or take {hurt.heavy}. Wedging the beam first is slow and makes it safe.
    mark: debris
  - see: A grey **hornets’ nest** hangs at head height, ticking in the cold.
    detail: A knock or a warm light wakes it. Anyone near takes {hurt.light} unless they keep quite still ({skill.stealth}). Stooping past in the dark is safe.
    tags: [insects]
  - see: A **doormat** lies in the middle of the floor, slightly raised.
    detail: Nails have been driven up through a board beneath it. Anyone crossing in haste takes {hurt.light} unless they notice ({skill.search}). It can be turned over.
  - see: A **paint tin** is balanced overhead, with a cord running down the wall.
    detail: The old prank has been filled with stones. Whoever snags the cord ducks ({skill.athletics}) or takes {hurt.light}. A tall person can lift it down.
  - see: Strings of **fish hooks** hang from the ceiling on nearly invisible line.
    detail: Anyone who hurries through must pass a test of {skill.athletics} or take {hurt.light} and be held a moment. A broom or coat sweeps them aside.
  - see: Black **mould** has swollen up one wall in soft, tight blisters.
    detail: A fight or a careless shoulder bursts them. All nearby hold their breath ({skill.swim}) or cough for {hurt.light}. A wet cloth over the face is proof against it.
  - rooms: [green, cabin-row, pine-trail, lake-path]
    see: A **volleyball net** has been strung across the way at shin height, and blacked with soot.
    detail: Anyone running jumps it ({skill.athletics}) or falls for {hurt.light}. Walkers step over. It will trip a pursuer just as well.
  - rooms: [pine-trail, archery, fire-circle, green]
    see: A **tent fly** is pegged flat on the ground, with pine needles sagging in the middle.
    detail: It covers last summer’s latrine trench. Whoever treads on it catches the edge ({skill.climb}) or drops for {hurt.light}. Pulling one peg shows the hole.
  - rooms: [craft-hut, shed, boathouse]
    see: A can of **varnish** has emptied across the floor, and the fumes make your eyes run.
    detail: A flame or shot sets it off. All inside get out ({skill.athletics}) or take {hurt.heavy}. Covering it with sand from the fire bucket is slow.
    tags: [fire]
  - see: A rolled **marquee** sags from overhead, held up by one fraying strap.
    detail: A slammed door or a fight brings it down. Anyone beneath dodges ({skill.athletics}) or takes {hurt.light} and is pinned for a turn. Cutting it down first is loud.

spotlights:
  - skill: swim
    rooms: [dock, boathouse]
    text: "{pc.first} slips under the boards and comes up with what a lifeguard dropped: a rubber diving lamp. It works, and no wetting will put it out."
  - skill: track
    rooms: [pine-trail, lake-path, cabin-row]
    text: "{pc.first} sorts tonight’s prints from the summer’s by the water standing in them. Say what last came this way, and where it went."
  - skill: botany
    rooms: [lake-path, pine-trail]
    text: "{pc.first} pulls up a cushion of bog moss and wrings it out. Packed on a wound, it heals {hurt.light}. There is enough for two people."
  - skill: weapon
    rooms: [archery, boathouse]
    text: "{pc.first} finds a spare bowstring and binds the grip of {pc.his} weapon with it. The next two attacks that {pc.he} makes have +1."
  - skill: climb
    rooms: [green, gate]
    text: "{pc.first} goes up the tallest pole here and looks over the whole camp. Name every outdoor place that has creatures in it now."
  - skill: medic
    rooms: [nurse]
    text: "{pc.first} knows what a camp nurse keeps taped under the cot for real emergencies. The next treatment that {pc.he} gives succeeds without a test."
  - skill: electrical
    rooms: [office, radio-hut]
    text: "{pc.first} wires an alarm clock into the camp loudspeakers. At a time of the player’s choosing it rings in one outdoor place, and draws nearby creatures there."
  - skill: scrounge
    rooms: [cabin-3, cabin-7]
    text: "{pc.first} was once eleven, and goes straight to the loose knot behind the bunk. It hides three firecrackers and a match. Each bang draws creatures for a turn."
    tags: [explosion]
  - skill: repair
    rooms: [craft-hut, shed, boathouse]
    text: "{pc.first} rivets offcuts of canoe hull inside a companion’s coat. They stop {hurt.light} from each of the next two blows."
  - skill: acting
    rooms: [hall, staff-cabin, fire-circle]
    text: "{pc.first} tries out the voice that gets two hundred people to sit down. Once tonight it stops anything with ears for one turn."
  - skill: caving
    rooms: [adit, workings, cellar]
    text: "{pc.first} wets a finger and learns where the air comes from. Below ground, {pc.he} can lead the party without a light, at full speed."

wandering:
  - text: The loudspeakers crackle in the trees and play the bugle call for lights out, at about half speed.
  - text: Something large goes into the lake without a splash. The ripples reach the shore a long while afterwards.
  - text: Far off, a loon calls twice. The second call goes on too long, and ends in a cough.
  - text: A screen door bangs somewhere, then a nearer one, then a nearer one.
  - text: There is a smell of woodsmoke and frying bacon, so strong and so kind that somebody takes a step towards it.
  - text: A flashlight blinks three times from across the water. It blinks twice more from lower down, and then lies shining along the ground.
  - text: Out on the lake an empty canoe drifts into view, turning slowly. A lamp is still alight in the bottom of it.
  - text: A whistle gives two of the three blasts that mean help. The party may wait as long as it likes for the third.
  - text: The crickets stop on one side of the camp. The quiet moves across at a walking pace, and they start again behind it.
  - text: A raccoon hurries past with a kit in her mouth, near enough to touch. She comes back twice, until she has moved them all.
    tags: [animals]
  - text: A sheet of camp notepaper blows against somebody’s leg. It says “Dear Mum, I know I said I would stick it out”, and the ink smears.
  - text: Headlights show on the far shore, slow down opposite the camp, and wait. Then they go on, a good deal faster.
