rooms:
  gate:
    openers:
      - The camp’s name hangs over the gate in birch logs, and one letter has dropped.
      - Weeds stand knee high at the camp gate, except in two fresh wheel ruts.
      - At the camp gate the road noise stops, as if a door had shut.
    dressing:
      - see: A carved wooden **bear** holds a board saying SEE YOU NEXT SUMMER.
        detail: It weighs as much as a piano. A clean square on the ground shows that until lately it faced the road.
      - see: A **chain** lies in the gravel, with its padlock still shut.
        detail: One link has been cut, and the filings are on the inner side. Somebody had to break out.
    caches:
      - holds: [paper, small, large]
        see: The **mailbox** has its flag up and its door tied with string.
        detail: Three weeks of letters have been put out for collection, all in one hand and all unstamped. Behind them you find {find}.
      - holds: [paper, small, large]
        see: A grocer’s **delivery crate** has been left just inside the gate.
        detail: The milk has separated. The driver’s note says that he will come no further in future. Under the loaves you find {find}.
      - holds: [paper, small, large]
        see: A **bicycle** lies in the weeds, with its front wheel folded over.
        detail: It was going out, fast, and hit something that has since moved. The saddlebag is still strapped round {find}.
        mark: debris
      - holds: [paper, small]
        see: A glazed **noticeboard** lists the things that must be handed in on arrival.
        detail: Under sweets, matches and radios, someone has added “mirrors”. The frame swings open, and out slides {find}.
  green:
    openers:
      - The rope on the flag green slaps its pole, though you feel no wind.
      - Pale squares on the flag green show where the tents stood all summer.
      - The grass of the flag green is long, wet and combed flat in one direction.
    dressing:
      - see: A pair of **trousers** has been run up the flagpole.
        detail: It would be an old joke, but for the belt being fastened and the boots knotted on. They are the caretaker’s.
      - see: The iron **camp bell** lies mouth down in the grass.
        detail: Its clapper is wrapped in a sock. Unwrapped and struck, it is loud enough to bring everything in the camp to this spot.
    caches:
      - holds: [paper, small, large]
        see: A square of **turf** has been cut out and put back crooked.
        detail: It covers the camp’s time capsule, which has been opened forty years early. The keepsakes have been replaced with {find}.
      - holds: [paper, small, large]
        see: A tug-of-war **rope** is tied to the flagpole and ends in a chewed tassel.
        detail: Heel marks show that three adults pulled, and lost. In the deepest of the marks you find {find}.
        mark: trail
      - holds: [paper, small, large]
        see: The camp **flag** is spread on the ground, with a stone on each corner.
        detail: It is the right size to cover a person, and the grass beneath is pressed to that shape. In the hollow you find {find}.
      - holds: [paper, small]
        see: A dented **bugle** has been driven into the earth, bell upwards.
        detail: Put an ear to it and you can hear water, a long way down. Stuffed into the bell you find {find}.
  pine-trail:
    openers:
      - Needles lie so deep on the pine trail that you cannot hear your own feet.
      - The branches meet over the pine trail, and drip long after the rain has stopped.
      - The pine trail smells of resin and, every few steps, of something like a kennel.
    dressing:
      - see: The painted **blazes** on the trunks have been scraped off and painted again higher up.
        detail: The new ones are well beyond your reach. The paint is the same, and was put on with a finger.
      - see: A **nature sign** asks HOW MANY ANIMALS CAN YOU HEAR?
        detail: The answer under the flap is twelve. However long you stand and listen, it is none, and then one.
    caches:
      - holds: [paper, small, large]
        see: A **rucksack** has been hoisted on a rope, out of the way of bears.
        detail: The rope is tied off at a trunk and lets down easily. The food has been taken from above, leaving {find}.
      - holds: [paper, small, large]
        see: A dead **deer** lies across the trail with a blanket tucked round it.
        detail: It has no wound, and has run its hooves down to the quick. Under the blanket, whoever pitied it has left {find}.
        mark: body
        tags: [animals]
      - holds: [paper, small, large]
        see: A hollow **stump** has an arrow of pine cones pointing to it.
        detail: It was the last stop on a treasure hunt. The chocolate coins have been pushed aside to make room for {find}.
      - holds: [paper, small]
        see: A **bird box** has been nailed shut with far too many nails.
        detail: The back is rotten and comes away in the hand. There is no nest inside, only {find}.
  lake-path:
    openers:
      - Mist slides off the water and across the lake path, no higher than your knees.
      - The lake path is soft and black, and your footprints fill as you leave them.
      - Frogs fall silent along the lake path, some way ahead of where you are.
    dressing:
      - see: Bare **footprints** come up out of the lake and join the path.
        detail: They are a tall adult’s, and there are none going in. A test of {skill.track} shows that they have done this every night for weeks.
        mark: trail
      - see: A **depth post** stands in the reeds, with a wet line above your head.
        detail: The lake is at its usual level, and there has been no flood. The weed draped over the top is still green.
    caches:
      - holds: [paper, small, large]
        see: An angler’s **tackle box** sits beside a stool and a snapped rod.
        detail: The flask next to it is still faintly warm. The trays fold out to show floats, maggots and {find}.
      - holds: [paper, small, large]
        see: A man’s **clothes** are folded on a stone, with the watch on top.
        detail: Frost and sun have been at them for days. He meant to come back, for in the middle of the pile he hid {find}.
      - holds: [paper, small, large]
        see: A wicker **eel trap** has been dragged up the bank and stamped on.
        detail: Whatever was in it has been stamped on too, very thoroughly. Tangled in the wicker you find {find}.
      - holds: [paper, small]
        see: A **pickle jar** bobs among the reeds on a length of string.
        detail: It was sunk here to keep something from a person who searched the cabins. The lid unscrews on {find}.
  cabin-row:
    openers:
      - Shutters are up for the winter all along cabin row, and one is swinging.
      - A string of bulbs sags over cabin row, each with a little rainwater in it.
      - Cabin row is beaten earth and tree roots, polished by fifty summers of feet.
    dressing:
      - see: A **washing line** holds six stiff towels and one that is dripping.
        detail: The wet one smells of the lake. Someone has dried themselves on it, and left a good deal of skin.
      - see: A **tetherball** is winding itself slowly round its post.
        detail: It reaches the end, hangs a moment, and starts back. There is a muddy handprint on it, broader than a plate.
    caches:
      - holds: [paper, small, large]
        see: A **laundry cart** has tipped over and spilt grey sheets along the ground.
        detail: Several are knotted together into a rope, with a loop at the end. Wrapped in the last you find {find}.
        mark: debris
      - holds: [paper, small, large]
        see: A **stepladder** stands open, with a hammer and spilt nails beneath it.
        detail: The caretaker was halfway through boarding up for winter. His canvas bag still hangs from the top, holding {find}.
      - holds: [paper, small, large]
        see: The **woodpile** has been restacked with a gap at eye level.
        detail: Somebody crouched behind it for several nights, watching the cabins and eating crackers. In the hollow you find {find}.
      - holds: [paper, small]
        see: A **signpost** points to the lake, to the lodge and to HOME, 212.
        detail: The last arm has been turned to point straight down. In the split where it was forced you find {find}.
  fire-circle:
    openers:
      - Split logs ring the fire circle, worn smooth, and one of them is warm.
      - The fire circle smells of wet ash and, faintly, of burnt sugar.
      - The trees stand well back from the fire circle, all scorched on the near side.
    dressing:
      - see: A thread of **smoke** rises from the middle of the ashes.
        detail: Someone kept this fire in for many nights, and burned oars and bed slats to do it. A few breaths would bring it back.
        mark: fire
      - see: Nine **toasting sticks** are planted round the fire, points outwards.
        detail: The points have been hardened in the flames. Two are snapped, and gummed with something that the ants will not touch.
    caches:
      - holds: [paper, small, large]
        see: A **guitar** with no strings lies face down across a bench.
        detail: The strings went for snares or tripwires. It rattles when lifted, and the loose back comes away from {find}.
      - holds: [paper, small, large]
        see: An iron **cooking pot** sits in the ashes with its lid wired on.
        detail: Somebody wanted a thing kept from both fire and teeth. Inside, on a bed of dry moss, you find {find}.
      - holds: [paper, small, large]
        see: The storyteller’s **cloak** is propped on a stick, with its hood up.
        detail: From behind it would pass for someone sitting, and it has been slashed from behind. Under the hem you find {find}.
      - holds: [paper, small]
        see: A damp **songbook** is held open by a stone, at a round for four voices.
        detail: A fifth part has been pencilled in, with the note “from the trees”. Further on, the pages close over {find}.
  archery:
    openers:
      - The straw targets on the archery range have sprouted, and could do with a shave.
      - A red flag hangs over the archery range, to show that shooting is going on.
      - The archery range has gone to thistles, with nowhere to take cover.
    dressing:
      - see: A dozen **arrows** stand in the ground, in a ring just big enough to sit in.
        detail: They came straight down. Whoever sat there was shooting at something directly overhead, and every point is clean.
      - see: One **target** has been dressed in a staff sweatshirt and a whistle.
        detail: The grouping is excellent. The name tape in the collar has been unpicked, and the straw behind the holes is damp and red.
        mark: blood
    caches:
      - holds: [paper, small, large]
        see: The long **bow chest** has been levered open with a tent peg.
        detail: The bows have gone, each one properly signed for. Under a litter of arm guards you find {find}.
      - holds: [paper, small, large]
        see: A leather **quiver** hangs on a post, brimming with rainwater.
        detail: It tips out in a brown rush, along with a drowned moth and a bread bag tied round {find}.
      - holds: [paper, small, large]
        see: The **backstop net** has been dragged down and rolled into a bundle.
        detail: Something was caught in it and left by a hole the size of a saucer. Unrolling the rest frees {find}.
      - holds: [paper, small]
        see: A slate **scoreboard** shows STAFF 0, with the other side’s name rubbed out.
        detail: The other side has five. A ledge behind the slate holds the chalk, a tooth-marked pencil and {find}.
  dock:
    openers:
      - The dock shifts under you, and black water winks between the boards.
      - The lake is so still round the dock that you seem to stand on nothing.
      - Something knocks gently under the dock, keeping pace as you walk.
    dressing:
      - see: A board of numbered **swimmers’ tags** has one still turned to IN.
        detail: It is a lifeguard’s. If anyone turns it to OUT, it will be found turned back the next time they pass.
      - see: The top rungs of the **swimming ladder** are streaming wet.
        detail: A puddle shows where something stood and looked at the camp. The rungs have been bent down in the middle.
        mark: water
    caches:
      - holds: [paper, small, large]
        see: A **mooring line** runs straight down into the water, tight as a wire.
        detail: Hauling it up is slow. It ends in a milk churn weighted with stones, and dry inside you find {find}.
      - holds: [paper, small, large]
        see: The **lifebelt** has been thrown, and has come back with a piece missing.
        detail: Its line has been coiled again by someone with shaking hands. In the box where it used to hang you find {find}.
      - holds: [paper, small, large]
        see: One **plank** is newer than the rest, and held by a single screw.
        detail: It swivels aside. The staff kept their beer in a net down here, and the net now holds {find}.
      - holds: [paper, small]
        see: A tin **megaphone** stands on its mouth at the very end.
        detail: Somebody called one name across the lake until there was blood on the mouthpiece. Standing under it you find {find}.
  boathouse:
    openers:
      - Water slaps under the boathouse floor, and throws wobbling light on the rafters.
      - The boathouse smells of varnish, petrol and life jackets put away wet.
      - Old swallows’ nests line the boathouse, and every one has been poked open.
    dressing:
      - see: One **canoe** has four long grooves down its underside.
        detail: They begin at the stern and deepen towards the seat. The paddler’s fingernails have left a smaller set on the inside.
      - see: Orange **life jackets** hang in a row, each buckled as if worn.
        detail: All have been slit and refilled with gravel, then sewn up with care. It would be easy to put one on in the dark.
        tags: [drowning]
    caches:
      - holds: [paper, small, large]
        see: An **outboard motor** lies in pieces on a sheet of newspaper.
        detail: The propeller is wound solid with hair and weed. Whoever was clearing it stopped halfway. Behind the upturned cowling you find {find}.
      - holds: [paper, small, large]
        see: A **sail bag** swings from a rafter, about the size of a curled-up man.
        detail: It holds a sail, as it should, though the sail is warm. Folded into the middle you find {find}.
      - holds: [paper, small, large]
        see: A set of **drag hooks** has been used and not cleaned.
        detail: A chart of the lake is crossed off square by square. The tub beside it holds all that they brought up, including {find}.
        mark: water
      - holds: [paper, small]
        see: A **regatta cup** is being used to catch a drip.
        detail: The same team has won it every year, including next year. The hollow base unscrews to give up {find}.
  lodge:
    openers:
      - The dining lodge is built of whole logs, and smells of cocoa and mice.
      - Painted paddles hang from the rafters of the dining lodge, one for every summer.
      - Your steps boom in the dining lodge, which was made for two hundred voices.
    dressing:
      - see: A stuffed **moose head** over the fireplace has been blindfolded with a tea towel.
        detail: Its glass eyes have been taken out as well, and put in a cup of water. Someone was taking no chances.
      - see: One **table** is laid for six, with porridge set hard in five bowls.
        detail: The sixth has been licked clean, and its spoon is unused. The bench at that place has cracked under a weight.
    caches:
      - holds: [paper, small, large]
        see: A **mattress** has been rammed up the chimney, and soot covers the hearth.
        detail: It has been pushed partway down again from above. Tugging at the corner brings a black shower and {find}.
        mark: debris
      - holds: [paper, small, large]
        see: The **tea urn** has been bound round with skipping ropes.
        detail: It was the only thing here with a lid that locks. The ropes undo easily, and among the old leaves you find {find}.
      - holds: [paper, small, large]
        see: A **tuck box** sits on a bench, with a padlock drawn on in crayon.
        detail: It belongs to the cook, who has had it since she was a camper. Under her liquorice you find {find}.
      - holds: [paper, small]
        see: A long **photograph** shows the whole staff, squinting in the sun.
        detail: One man appears at both ends, an old trick. He is also in the middle. Tucked into the frame you find {find}.
  kitchen:
    openers:
      - Everything in the kitchen is giant, from the ladles to the tins of beans.
      - The kitchen was scrubbed for the winter, and someone has been cooking in it since.
      - Flypapers hang across the kitchen, so full that they have stopped being sticky.
    dressing:
      - see: A **stockpot** ticks on the stove, over the smallest possible flame.
        detail: It holds all the camp’s cutlery, boiling in salt water. A note on the lid says “Again after every use.”
      - see: The painted outlines on the **knife board** are all empty.
        detail: There are eight. A ninth outline has been added in pencil, longer than the others and with a bend in it.
    caches:
      - holds: [paper, small, large]
        see: The **oven** door has been tied shut with apron strings.
        detail: It is cold inside, and was only being used as a safe. A roasting tin on the middle shelf holds {find}.
      - holds: [paper, small, large]
        see: Grey **dishwater** fills the sink and trickles over the edge.
        detail: A rubber glove floats in it, fingers up. The thing blocking the plughole is a knotted bag containing {find}.
        mark: water
      - holds: [paper, small, large]
        see: A mound of **dough** has risen out of its bowl and across the floor.
        detail: It has a boot print in it, slowly healing. The heel has struck a parcel of foil, which holds {find}.
      - holds: [paper, small]
        see: The **menu slate** gives numbers for dinner on each day of last week.
        detail: They run six, five, five, three, two, and then eleven. Hanging on the same nail you find {find}.
  pantry:
    openers:
      - The pantry is lined with tin against the mice, and barely wider than your shoulders.
      - Every can in the pantry has lost its label, and a few are swelling.
      - The pantry smells of onions, and of someone who stayed in it too long.
    dressing:
      - see: A line of **salt** runs round the floor, a hand’s width from the walls.
        detail: When the salt ran out it was continued in sugar, then in custard powder. The custard has been walked through.
      - see: Six **mousetraps** have been sprung and stacked in a neat pile.
        detail: The cheese is untouched. The mice are behind the lowest shelf, all alive, packed together and facing the wall.
        tags: [animals]
    caches:
      - holds: [paper, small, large]
        see: A **flour sack** has the print of a face in its side.
        detail: Someone screamed into it, for quietness. The neck has been untied, and a little digging turns up {find}.
      - holds: [paper, small, large]
        see: A wall of **peach tins** stands slightly forward of the rest.
        detail: Every one has been pierced, drained and put back. In the gap behind them you find {find}.
      - holds: [paper, small, large]
        see: The **potatoes** have sent white shoots across the floor, all one way.
        detail: They are growing away from the light, and down between the boards. At the bottom of their box you find {find}.
      - holds: [paper, small]
        see: A **cocoa drum** on the top shelf is labelled POISON in the cook’s hand.
        detail: That kept the staff out of it for years. It holds a small bottle of sherry and {find}.
  office:
    openers:
      - The camp office is knotty pine throughout, and the knots look back at you.
      - Next summer’s brochures fill the camp office, still smelling of the printer’s.
      - A paraffin heater has left the camp office stuffy and its ceiling black.
    dressing:
      - see: The **loudspeaker microphone** has its switch taped down.
        detail: Everything said in here goes out over the whole camp, and is loud. A gramophone beside it could keep that up for ten minutes.
      - see: A **wall map** of the camp is stuck with red pins and dated flags.
        detail: The dates begin out in the woods and come in by a slow spiral. The last pin is in this building.
    caches:
      - holds: [paper, small, large]
        see: A carton marked **confiscated** has been tipped out on the desk.
        detail: Someone has gone through the catapults and firecrackers, taking whatever might hurt. They overlooked {find}.
      - holds: [paper, small, large]
        see: The **filing cabinet** has one drawer for every decade, and one marked OTHER.
        detail: That drawer holds letters from the insurers, each shorter than the last. At the back you find {find}.
      - holds: [paper, small, large]
        see: The **telephone** has been wrapped in a sleeping bag and belted tight.
        detail: The line is dead, and the bell has been worn bright with ringing. Bundled in with it you find {find}.
      - holds: [paper, small]
        see: A **closing-up list** is ticked as far as “Count staff”.
        detail: That line has been ticked, crossed out and ticked again four times. The same drawing pin holds up {find}.
  nurse:
    openers:
      - The nurse’s hut is white and dry, and has the only good bolt in camp.
      - The nurse’s hut smells of calamine, and its blankets are tucked drum tight.
      - A night light shaped like a toadstool glows in the nurse’s hut.
    dressing:
      - see: A **poster** shows the local plants and creatures that bite or sting.
        detail: The nurse has left room at the bottom and begun a drawing of her own. She got as far as the legs.
      - see: A jar of **lollipops** is labelled FOR BEING BRAVE.
        detail: There is one left for each of you. The treatment book shows that the nurse has lately been signing them out to herself.
    caches:
      - holds: [paper, small, large]
        see: The **medicine cabinet** has been left unlocked, with a note saying “Take it”.
        detail: The shelves are down to foot powder and a card of safety pins. Behind the powder you find {find}.
      - holds: [paper, small, large]
        see: A **hot-water bottle** makes a hump under the blanket on the cot.
        detail: It was put there for a patient who was being fetched, and has long gone cold. Beside it you find {find}.
      - holds: [paper, small, large]
        see: A **plaster cast** for a man’s leg stands in the corner, uncut.
        detail: All the staff have signed it. There is no way that he could have taken it off. Dropped down inside you find {find}.
      - holds: [paper, small]
        see: A **snakebite kit** lies open, with everything in it used.
        detail: The leaflet asks for the distance between the punctures, and someone has written “which ones”. The lid pocket holds {find}.
  cabin-3:
    openers:
      - Fifty summers of names are written on the rafters of Cabin 3 in toothpaste.
      - Cabin 3 smells of damp canvas and insect repellent, and its floor is gritty.
      - The mattresses in Cabin 3 are rolled for winter, and one has been unrolled.
    dressing:
      - see: A **tin-can telephone** hangs by the bunk, its string leading out through a knothole.
        detail: The string is taut. Anyone who listens hears a grown man whispering the camp rules, with long gaps for breath.
      - see: A gold paper **star** names this the tidiest cabin.
        detail: It is dated yesterday. The floor has been swept, and the sweepings include a number of fillings.
    caches:
      - holds: [paper, small, large]
        see: Blankets have been hung round the lower **bunk** to make a tent.
        detail: An adult has been sleeping in it with knees drawn up, reading old comics for comfort. Under the comics you find {find}.
      - holds: [paper, small, large]
        see: One **floorboard** has a finger hole worn smooth with use.
        detail: Every camper who ever slept here thought it a secret. On top of decades of sweet wrappers, somebody has laid {find}.
      - holds: [paper, small, large]
        see: A tin **trunk** has been dragged across the floor, scoring the boards.
        detail: It has been used to block the way in, night after night. It is weighted with lake stones and {find}.
        mark: barricade
      - holds: [paper, small]
        see: A **shuttlecock** is lodged in the rafters, with a thread hanging from it.
        detail: A tug brings it down, and with it whatever the other end was tied to, which is {find}.
  cabin-7:
    openers:
      - Cabin 7 leans on its posts, and everything loose has rolled to one side.
      - Leaves have blown into Cabin 7 and been trodden into a kind of nest.
      - It is colder inside Cabin 7 than out, and the nails are furred with frost.
    dressing:
      - see: The **insect screen** bulges inwards, in the shape of a forehead and two hands.
        detail: The mesh has rusted into that shape, so the watcher must have leaned there for most of the autumn.
      - see: Old **wasps’ nests** hang over the bunk, joined up into one grey sheet.
        detail: The wasps are dead. Towards the end they gave up hexagons, and built rows of something like small ears.
        mark: web
        tags: [insects]
    caches:
      - holds: [paper, small, large]
        see: A **sleeping bag** on the top bunk has been stuffed to look occupied.
        detail: The head is a football in a woollen hat, and it has been punctured. The body is made of towels and {find}.
      - holds: [paper, small, large]
        see: A roofer’s **tar bucket** stands under a ragged hole in the ceiling.
        detail: The shingles were pulled off from outside, and his brush is still up there. His jacket, over the bucket, covers {find}.
      - holds: [paper, small, large]
        see: A **pillowcase** hangs from a nail, knotted and heavy at the bottom.
        detail: Someone meant to swing it as a weapon, and filled it with whatever was handy. That was six bars of soap and {find}.
      - holds: [paper, small]
        see: A home-made **spirit board** has been drawn on the lid of a board game.
        detail: The tumbler has worn a groove between two letters, N and O. The box underneath holds dice and {find}.
  staff-cabin:
    openers:
      - The staff cabin smells of wet boots and of cigarettes smoked out of a window.
      - Postcards paper the staff cabin, all from people who took other jobs this year.
      - Someone in the staff cabin packed half a bag and then sat down on it.
    dressing:
      - see: A **cassette player** is turning, with its record button held down by a peg.
        detail: Rewound, it gives an hour of one person snoring. Partway through, somebody else sits down on the bed and joins in, learning it.
      - see: Five **whistles** hang from a row of six named hooks.
        detail: A whistle is loud. Blown anywhere in the camp, it is answered after a moment by the sixth.
    caches:
      - holds: [paper, small, large]
        see: The **bed** has been stood in four saucepans of paraffin.
        detail: It is an old way to keep things from climbing up. Under the pillow, the sleeper also kept {find}.
      - holds: [paper, small, large]
        see: A furry **mascot costume** is slumped in the corner with its head on.
        detail: It is meant for a beaver. It is empty, though wringing wet inside, and down in one foot you find {find}.
      - holds: [paper, small, large]
        see: A **cool box** has a bus timetable taped to the lid.
        detail: The last bus of the season is ringed, and it went nine days ago. In the meltwater, bagged, you find {find}.
      - holds: [paper, small]
        see: A **shaving mirror** lies smashed in a towel spotted with blood.
        detail: Someone was trying to look at the back of their own neck. Folded into the towel you find {find}.
        mark: blood
  wash-house:
    openers:
      - The wash house is bare concrete, with a moth asleep on every wall.
      - The water was turned off for winter, but the wash house is full of steam.
      - Slimy duckboards rock under your feet in the wash house.
    dressing:
      - see: The **shower curtain** is drawn, and clings to something on the other side.
        detail: It is a mop, stood on end. Someone has given it a staff cap and scrubbed it until the handle is white.
      - see: The **drain cover** has been pushed out from below, and lies in a puddle.
        detail: The pipe is no wider than a wrist. The wet marks leading from it start small and get larger.
        mark: water
    caches:
      - holds: [paper, small, large]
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
        detail: It says “it is not in the water” all the way round, with no beginning. Out of the casing drops {find}.
  craft-hut:
    openers:
      - Glitter has got into everything in the craft hut, including the cobwebs.
      - The craft hut smells of poster paint, wet clay and scorched leather.
      - Crosses of sticks and wool hang all over the craft hut, slowly turning.
    dressing:
      - see: A row of paper **masks** is drying on the workbench.
        detail: They were moulded on the faces of the staff, and are very like. None has holes for breathing through.
      - see: A plaited plastic **lanyard** runs off the bench and coils on the floor.
        detail: It would reach across the lake. The work starts neatly and gets tighter, and the last stretch has hair in it.
    caches:
      - holds: [paper, small, large]
        see: A small **kiln** has been sealed round the door with fresh clay.
        detail: The clay crumbles away. The kiln was never lit, and between two lopsided ashtrays you find {find}.
      - holds: [paper, small, large]
        see: A **plaster cast** of a footprint takes up a whole tea tray.
        detail: The label gives the date and place, and under “Animal” says “ask someone”. Beneath the tray you find {find}.
      - holds: [paper, small, large]
        see: A **dye bucket** has been kicked over, leaving a red fan on the floor.
        detail: Most of it is dye. The shirts that were soaking have dried into a lump, which cracks open round {find}.
        mark: blood
      - holds: [paper, small]
        see: A model **cabin** of lolly sticks has had its windows boarded up.
        detail: There are clothes-peg people inside, as many as there are of you. They are standing round {find}.
  shed:
    openers:
      - The tool shed is all blades and handles, and you must go in sideways.
      - The tool shed reeks of creosote, two-stroke oil and old grass.
      - Things hang from the roof of the tool shed and touch your hair.
    dressing:
      - see: A **grindstone** stands in a drift of bright new filings.
        detail: Everything here has been sharpened, including the spades, the trowels and both ends of a tyre lever.
      - see: Four new **signs** are drying, all saying TRAIL CLOSED.
        detail: There is a fifth underneath, in the same careful lettering. It says IF YOU CAN READ THIS, KEEP STILL.
    caches:
      - holds: [paper, small, large]
        see: The **grass box** of the mower is full, and buzzing with flies.
        detail: The mower was driven over something on purpose, several times. Pushed down the side, in a rag, you find {find}.
      - holds: [paper, small, large]
        see: A sack of **quicklime** is nearly empty, and has a new receipt pinned on.
        detail: The receipt is for twelve sacks. The other eleven have been folded up and stacked on top of {find}.
      - holds: [paper, small, large]
        see: The caretaker’s **oilskin** hangs on the rack, with the back ripped out.
        detail: He mended it twice, with fishing line, before giving up. The big inside pocket still holds {find}.
      - holds: [paper, small]
        see: A row of **jam jars** is screwed to a beam by the lids.
        detail: They are labelled TACKS, WASHERS, HOOKS and FOUND IN ME. Wedged behind the last you find {find}.
  hall:
    openers:
      - Paper chains from the last night of summer still cross the recreation hall.
      - The floor of the recreation hall has heaved, and its painted lines no longer meet.
      - The recreation hall is as warm as a cowshed, and its rafters drip.
    dressing:
      - see: The painted **backdrop** on the stage shows the camp by moonlight.
        detail: Small figures have been added in a different paint. They are standing where each of you stood when you first arrived.
      - see: Folding **chairs** have been flung against the walls, leaving a bare circle.
        detail: They all flew outwards at the same moment. In the centre, the varnish has been worn off by something turning round and round.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: The **dressing-up hamper** has a grey sleeve hanging out of it.
        detail: Among the crowns and pirate hats are the everyday clothes of several adults, with things in the pockets. You find {find}.
      - holds: [paper, small, large]
        see: A **hatch** in the front of the stage is ajar, and scratched round the edge.
        detail: The space beyond has been lined with gym mats and slept in. Within arm’s reach you find {find}.
      - holds: [paper, small, large]
        see: A film **projector** has run its reel off on to the floor.
        detail: Held to a light, every frame shows the same stretch of trees, a little nearer. The carrying case holds {find}.
      - holds: [paper, small]
        see: A **prize shield** for Best Camper has been split down the middle.
        detail: The little silver nameplates have been prised off and taken. Wedged in the split you find {find}.
  radio-hut:
    openers:
      - The ranger’s hut is built like a strongbox, and hums with a low static.
      - Weather charts cover the ranger’s hut, and the last week is drawn in red.
      - The ranger’s hut smells of gun oil, coffee grounds and hot valves.
    dressing:
      - see: The **radio** is tuned to a voice reading out the camp’s own call sign.
        detail: The aerial lead has been cut, and lies on the floor. The voice stops politely whenever one of you speaks.
      - see: The **ranger** sits on the floor facing you, with her hat on her knees.
        detail: She locked herself in, and has been dead about a week. Her boots are wet, and there are fresh pine needles in the treads.
        mark: body
        tags: [corpses]
    caches:
      - holds: [paper, small, large]
        see: A red **rescue box** is stencilled FOREST FIRE ONLY.
        detail: The ranger held out for days before breaking the seal, and wrote an apology on the lid. It still holds {find}.
      - holds: [paper, small, large]
        see: A bundle of **tracking collars** hangs on a peg, all still buckled.
        detail: Each is tagged with the spot where it was found, and it is the same spot. Behind them you find {find}.
      - holds: [paper, small, large]
        see: A **map tube** has been sealed at both ends with candle wax.
        detail: It is addressed to whoever comes in the spring. The wax cracks off, and out slides {find}.
      - holds: [paper, small]
        see: The **barometer** has been tapped until its glass starred.
        detail: The needle is a long way below STORMY, at a pencil mark. The case hinges open on {find}.
  den:
    openers:
      - The boarded room was shut up years ago, with the bed still made.
      - Threads of light cross the boarded room, from holes bored at several heights.
      - The boarded room is papered with camp newsletters, and smells of candle ends.
    dressing:
      - see: Forty staff **neckerchiefs** are nailed to the wall, each in a different year’s colour.
        detail: Each has the same name tape. The oldest has nearly rotted away, and the newest is next year’s.
      - see: The **cot** has a deep hollow in it, and a paperback on the pillow.
        detail: Someone has wintered here for years, coming out when the buses leave. The bookmark is a shopping list that ends “nails, more nails”.
    caches:
      - holds: [paper, small, large]
        see: A **biscuit barrel** is full of things that people thought they had lost.
        detail: It holds single earrings, spectacles and a great many keys to cars long scrapped. Near the top you find {find}.
      - holds: [paper, small, large]
        see: A cardboard **suitcase** is labelled for a train that no longer runs.
        detail: It has been packed and unpacked until the corners wore through. On top of the shirts you find {find}.
      - holds: [paper, small, large]
        see: The first camp **signboard** leans on the wall, with a different name on it.
        detail: The name has been burned off with a poker, letter by letter. In the space behind it you find {find}.
      - holds: [paper, small]
        see: A **candle lantern** stands on a stalagmite of old wax.
        detail: The top layer is still soft enough to take a thumbprint. Sunk in it, easily dug out, you find {find}.
  cellar:
    openers:
      - The root cellar is dug from bare clay, and roots hang down like bell ropes.
      - A cold draught crosses the root cellar, from lower down than the floor.
      - The root cellar smells of apples, wet sacking and struck matches.
    dressing:
      - see: An iron **ring** is set in the wall, with a blanket and a dish beneath it.
        detail: The rope on it was tied with proper camp knots, padded with a sock. It has been untied from the far end.
      - see: Jars of **preserves** have been swept off a shelf and lie in a purple slick.
        detail: The fruit has been left. Something has picked out and eaten all the rubber rings.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: One **barrel** has air holes bored in its lid.
        detail: They were bored from inside, with a corkscrew. The occupant has gone, leaving the corkscrew, some cores and {find}.
      - holds: [paper, small, large]
        see: A **sand tray** for storing carrots has been smoothed and written in.
        detail: The message is “gone further down”. Raking through it turns up a few soft carrots and {find}.
      - holds: [paper, small, large]
        see: A **ham** hangs from a hook, sewn into a staff shirt.
        detail: It was bait, and has been sniffed all over and refused. The shirt is tucked in round {find}.
      - holds: [paper, small]
        see: A **bottle** with a candle in it stands in a niche in the clay.
        detail: Knees have worn two dents in the floor below. At the back of the niche you find {find}.
  adit:
    openers:
      - The mine level is too low to stand in, and its props have grown white fur.
      - Orange water runs along the mine level, between rails as thin as broom handles.
      - The mine level breathes in for a minute, and then breathes out.
    dressing:
      - see: Chalk **arrows** run along the wall, each with the word OUT.
        detail: They point both ways. One set is in the same writing as the other, but lower down and done with the left hand.
      - see: A **timber prop** has been gnawed to the thickness of a wrist.
        detail: The chips are fresh, and the next prop has been started. Knock on the rock, and after a moment it knocks back.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: A miner’s **dinner pail** sits on a ledge, with a new sandwich in it.
        detail: The pail is a century old. Someone from the camp has been filling it regularly, and last time added {find}.
      - holds: [paper, small, large]
        see: A caver’s **helmet** is jammed in a crack, with its strap done up.
        detail: The crack is no wider than a hand, and a rope goes into it. The bag on the near end holds {find}.
      - holds: [paper, small, large]
        see: A rusted **birdcage** hangs from a spike, covered with a camp towel.
        detail: It sings a few notes as you approach, which is air moving in the rock. Under the towel you find {find}.
      - holds: [paper, small]
        see: A ball of **twine** has run out here, tied to a tent peg.
        detail: Whoever was paying it out went on without it. They lightened their pockets first, and left {find}.
  workings:
    openers:
      - The old workings open out beyond your light, and lake water drips through the roof.
      - Pick marks cover the old workings, and give way to marks of another kind.
      - The rock of the old workings is as warm as a flank, and glistens.
    dressing:
      - see: Miners’ **boots** stand in a row, crusted over with pale stone.
        detail: There are eleven pairs, left as if at the edge of a bath. A twelfth pair, at the end, has rubber soles.
      - see: A black **pool** lies in the floor, with a camp canoe paddle floating in it.
        detail: The paddle has this summer’s date painted on it, and no stream runs in or out. The water rises and falls.
        mark: water
    caches:
      - holds: [paper, small, large]
        see: An **ore tub** lies on its side, packed with bedding from the cabins.
        detail: The blankets have been shredded and trodden round into a bowl. Worked into the rim you find {find}.
      - holds: [paper, small, large]
        see: A **cairn** has been built against the rock, with a whistle on top.
        detail: It is too small to cover a whole person. Lifting the upper stones is enough to uncover {find}.
      - holds: [paper, small, large]
        see: A **man** in a camp sweatshirt kneels with his ear to the floor.
        detail: He is dead, and a skin of stone has begun to form on him. His free hand is resting on {find}.
        mark: body
        tags: [corpses]
      - holds: [paper, small]
        see: A **drill hole** has been plugged with a rolled-up pennant.
        detail: Unplugged, the hole gives a thin, steady note like a kettle. Inside the pennant you find {find}.
  powder-store:
    openers:
      - The powder store is lined with copper nails and planks, and is perfectly dry.
      - The air in the powder store is sweetish, and gives you an instant headache.
      - NO NAKED LIGHTS is painted round the powder store, above a row of candle stubs.
    dressing:
      - see: A **fuse** runs from a barrel across the floor, burnt for half its length.
        detail: It was pinched out by a wet finger and thumb. The powder has long since spoiled, so it would have made no difference.
      - see: The last shift has signed the **wall** in lamp soot.
        detail: Under the names it says “We have shut it. Do not let them build here.” The camp’s founder has initialled this as read.
    caches:
      - holds: [paper, small, large]
        see: One **keg** has a new lid, cut from a table-tennis table.
        detail: It lifts off with a fingernail. The keg has been scoured out and lined with a groundsheet to protect {find}.
      - holds: [paper, small, large]
        see: The wooden **exploder box** has its plunger pushed all the way down.
        detail: Its wires lead nowhere. The works were taken out long ago, and the side slides up to show {find}.
      - holds: [paper, small, large]
        see: A pair of felt **overshoes** stands on a parcel done up in oilcloth.
        detail: The knots are the kind taught for a badge, and come undone with one pull. Inside you find {find}.
      - holds: [paper, small]
        see: The storeman’s **ledger** hangs on a chain, open at the final day.
        detail: He issued the entire stock at once, and under “Purpose” wrote “God willing”. Behind the last page you find {find}.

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

wandering:
  - text: The loudspeakers crackle in the trees and play the bugle call for lights out, at about half speed.
  - text: Something large goes into the lake without a splash. The ripples reach the shore a long while afterwards.
  - text: Far off, a grown man calls “Coming, ready or not.” He had only counted to four.
  - text: A screen door bangs somewhere, then a nearer one, then a nearer one.
  - text: There is a smell of woodsmoke and frying bacon, so strong and so kind that somebody takes a step towards it.
  - text: A flashlight blinks three times from across the water. When nobody answers, it blinks from halfway across.
