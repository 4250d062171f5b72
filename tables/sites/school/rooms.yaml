rooms:
  entrance:
    openers:
      - The entrance hall smells of wet coats, though there is not a coat in it.
      - The school motto is set in the floor, worn down to its last two words.
      - Paper arrows for parents’ evening cross the entrance hall and come back again.
    dressing:
      - see: A yard-long **school photograph** has been rehung upside down.
        detail: Somebody has pricked out the staff with a pin, one by one, and pencilled a time over each. The last time is an hour from now.
      - see: Stacking **chairs** lie heaped on the mat, their legs locked together.
        detail: They were tied with skipping ropes and good knots. Whoever built the heap later took it half apart in a great hurry.
        mark: barricade
    caches:
      - holds: [paper, small, large]
        see: The trophy **cabinet** is unlocked, and every cup is full of water.
        detail: Someone was laying in a supply, and has drunk as far as the swimming prizes. Behind the big shield you find {find}.
      - holds: [paper, small, large]
        see: The lost property **hamper** has been sorted into whole outfits.
        detail: Each is folded, with shoes on top, and sized for a grown man. The one at the bottom is wrapped round {find}.
      - holds: [paper, small, large]
        see: A wet **raincoat** sits upright on the visitors’ seats, still buttoned.
        detail: Its sticker says VISITOR, and the belt is done up. Lift it and you uncover {find}.
      - holds: [paper, small]
        see: The **late book** hangs open on its string, filled to the margins.
        detail: The music teacher has signed in forty times since Monday. Under Reason she has put “still here”. The spine hides {find}.
  corridor:
    openers:
      - The main corridor has been polished tonight, up to a point, and then abandoned.
      - KEEP LEFT is painted down the main corridor, and the dirt shows that everyone did.
      - Drawing pins glint all along the main corridor, each holding a torn corner.
    dressing:
      - see: A **floor polisher** nudges the skirting, its trigger tied down with a stocking.
        detail: It has worn through to the concrete. While it runs, its drone gives +1 to {skill.stealth} here. Anything nearby notices if it stops.
      - see: Two black **heel marks** run down the floor, side by side.
        detail: They swerve neatly round a WET FLOOR sign. Whoever was doing the dragging had respect for notices.
        mark: trail
    caches:
      - holds: [paper, small, large]
        see: A red **fire bucket** hangs on its hook, the sand freshly patted flat.
        detail: The handprint on top has a wedding ring. Dig past the cigarette ends and you reach {find}.
      - holds: [paper, small, large]
        see: A teacher’s **briefcase** stands in mid-floor, as if put down for a moment.
        detail: The marking inside is done as far as the letter M, where the pen went through. Under it you find {find}.
      - holds: [paper, small, large]
        see: A gym **towel** has been stuffed behind the radiator and is starting to scorch.
        detail: It is stiff and brown along one edge. Somebody used it as a bandage first, and then to wrap {find}.
      - holds: [paper, small]
        see: The **noticeboard** has one sheet left, headed WHO IS LEFT.
        detail: Nine staff have signed, and seven have come back to cross themselves out. Tucked behind the cork you find {find}.
  locker-corridor:
    openers:
      - The locker corridor smells of orange peel, and every footstep rings in the steel.
      - A draught goes down the locker corridor, trying each loose latch in turn.
      - Forty years of chewing gum have made the locker corridor’s floor as spotted as a trout.
    dressing:
      - see: A line of **dents** runs along the lockers at the height of a forehead.
        detail: There is one to each locker, and they get deeper. Beyond the last locker they carry on in the plaster.
      - see: Cut **padlocks** lie all over the floor like snail shells.
        detail: Someone searched every locker and took nothing. A handful, thrown, sounds just like a person blundering into the steel, and is loud.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: One **locker** has had its vents taped over from the inside.
        detail: The shelf has been wrenched out to make standing room. Its lodger has gone, leaving an apple core and {find}.
      - holds: [paper, small, large]
        see: A **cello case** leans on the wall, tied shut with a necktie.
        detail: The cello has been broken small to make room. On the splinters, wrapped in a duster, you find {find}.
      - holds: [paper, small, large]
        see: A cleaner’s **sack** has been dragged this far and dropped.
        detail: It holds twenty classroom clocks, some still going. Down among them you find {find}.
      - holds: [paper, small]
        see: The **bell** on the wall has a boxing glove jammed over its clapper.
        detail: The glove shudders every forty minutes. Pushed down into its thumb you find {find}.
  upper-corridor:
    openers:
      - All the day’s heat has risen to the top corridor and gone stale there.
      - The boards of the top corridor creak a moment after your foot has left them.
      - Rain has drawn brown maps across the ceiling of the top corridor.
    dressing:
      - see: A row of **saucepans** stands under the drips, all recently emptied.
        detail: Whoever sees to them comes every half hour. Kicking one is loud. The drip into the smallest is warm.
        mark: water
      - see: A **rope** of knotted football shirts is tied to the radiator.
        detail: It was never let down. The far end has been chewed to a wet point. It will still bear one person, and gives +1 to {skill.climb}.
    caches:
      - holds: [paper, small, large]
        see: The **loft hatch** is ajar, with a trouser turn-up caught in it.
        detail: The trousers are empty. A boost from a friend brings you level with a nest of stage curtains and {find}.
      - holds: [paper, small, large]
        see: A single **chair** faces the wall, with a flask beside it.
        detail: Somebody kept watch on that spot, and drew round a crack each hour as it grew. Taped under the seat you find {find}.
      - holds: [paper, small, large]
        see: A cardboard **volcano** has been trodden on and carefully pushed back into shape.
        detail: It won second prize. It is heavier than it should be, because the crater has been used to hide {find}.
      - holds: [paper, small]
        see: A corduroy **jacket** hangs from a light fitting by one sleeve.
        detail: Both elbow patches have been scraped through. Shaking it brings down chalk ends, a bus ticket and {find}.
  duct:
    openers:
      - The pipe tunnel is as hot as a mouth, and too low to stand in.
      - Lagging hangs from the roof of the pipe tunnel in long grey bandages.
      - Every sound in the school arrives in the pipe tunnel, small and close.
    dressing:
      - see: Chalked **sums** cover the wall at the height of someone lying down.
        detail: They divide eleven biscuits by a number of days. The working is shown, and somebody else has marked it.
      - see: A clean **furrow** runs through the dust, as wide as a pair of shoulders.
        detail: It has been used often, in both directions. A test of {skill.track} shows which way its maker went last.
        mark: trail
    caches:
      - holds: [paper, small, large]
        see: A plumber’s **tool roll** lies open beside a half-made joint.
        detail: The solder has run down the wall and set round a thumbprint. Under the canvas you find {find}.
      - holds: [paper, small, large]
        see: A blue **crash mat** has been folded into a bed down here.
        detail: The hollow in it is the shape of someone with their hands over their ears. The fold holds {find}.
      - holds: [paper, small, large]
        see: An iron **grating** in the floor has a bootlace tied to it.
        detail: The lace is taut. Hauled up, it brings a dripping bread bag, and inside that, quite dry, {find}.
      - holds: [paper, small]
        see: A **tobacco tin** is wedged in a bracket, almost too hot to touch.
        detail: Generations of secret smokers have scratched their names in the lid. The last has added SORRY, and left {find}.
  quad:
    openers:
      - Black windows face the quadrangle, and crisp packets circle in one corner.
      - The quadrangle gives back each footstep twice, the second time a little late.
      - Nobody is allowed across the quadrangle, and moss has grown thick between its flags.
    dressing:
      - see: Exercise books have been laid out on the flags in giant **letters**.
        detail: They were meant to be read from the air, and said HELP. Someone has since moved a few to begin a different word.
      - see: A **bonfire** of desk lids has burned down to a red ring.
        detail: The ash is full of hinges, buttons and the steel toecaps of one pair of boots. It will still light a brand.
        mark: fire
        tags: [fire]
    caches:
      - holds: [paper, small, large]
        see: The founder’s **tree** has a ladder of screwdrivers hammered into its trunk.
        detail: Somebody spent a night in the fork, strapped on with a belt. The belt is still buckled, round {find}.
      - holds: [paper, small, large]
        see: The school’s **time capsule** has been dug up thirty years early.
        detail: Its contents are stacked tidily beside the hole. Whoever resealed it wanted the future to have {find}.
      - holds: [paper, small, large]
        see: A memorial **bench** has a new name scratched under the engraved one.
        detail: The dates end this week, and the scratcher has signed with the same name. Pushed beneath the slats you find {find}.
      - holds: [paper, small]
        see: A slit **football** lies on the flags, where someone threw it from above.
        detail: FOR ANYONE is written on it in board pen. Squeeze it and the slit gives up {find}.
  form-room:
    openers:
      - The form room’s chairs are up on the desks, all but one at the back.
      - The form room smells of pencil shavings and a banana lost since autumn.
      - A birthday chart runs round the form room, curling in the radiator’s heat.
    dressing:
      - see: The **blackboard** is filled with lines, all reading I MUST NOT OPEN IT.
        detail: The writing is a teacher’s. It stays neat for ninety lines. The last ten leave out the NOT.
      - see: A **hamster wheel** has been oiled, and turns by itself on the sill.
        detail: The hamster went home with someone, says the rota. The wheel turns whenever anything heavy walks nearby, a few seconds before it can be heard.
    caches:
      - holds: [paper, small, large]
        see: One **desk** has been screwed shut, with far too many screws.
        detail: They are all different, and were taken from the other furniture. The bottom simply pushes out, dropping {find}.
      - holds: [paper, small, large]
        see: The **confiscation box** has been tipped out and picked over for weapons.
        detail: The catapult and the penknives have gone. In fair exchange, with a signed receipt, somebody has left {find}.
      - holds: [paper, small, large]
        see: A **cardigan** lies on the floor, spread over something wet.
        detail: It was put there so that nobody would have to see. One dry sleeve is knotted round {find}.
        mark: blood
      - holds: [paper, small]
        see: The **register** lies open, with a column ruled in for tonight.
        detail: The pupils are all marked safe at home. Below them are as many ticks as there are of you. The cover conceals {find}.
  maths:
    openers:
      - The maths room is set out for a test, with every paper face down.
      - Cardboard solids hang on threads from the maths room ceiling, all turning the same way.
      - A frieze of digits runs round the maths room, and someone has carried it on.
    dressing:
      - see: A **graph** on the blackboard climbs off the top and on to the wall.
        detail: The bottom axis is marked in hours. The other is labelled “them”. Somebody stood on a desk to plot the last point.
      - see: The big wooden **compasses** are stuck in the floor, inside a chalk circle.
        detail: The circle is just wide enough to sleep in. Its edge has been rubbed away in one place, from outside.
    caches:
      - holds: [paper, small, large]
        see: Hundreds of **textbooks** have been laid like bricks into a low, curved wall.
        detail: It is properly bonded, with a loophole. The builder left in mid-course, abandoning a cushion and {find}.
        mark: barricade
      - holds: [paper, small, large]
        see: One hanging **pyramid** is much bigger than the rest, and does not sway.
        detail: It has been slit and taped up again, and hung on picture wire. It splits to release {find}.
      - holds: [paper, small, large]
        see: The **wastepaper basket** is upside down, with a brick on top.
        detail: Whatever was trapped has left through the wickerwork. It had been given a saucer of milk and, for some reason, {find}.
      - holds: [paper, small]
        see: A **dice cup** stands on a desk beside a list of six teachers.
        detail: They rolled for who should go for help, five times. The last one did not need to roll, and left {find}.
  geography:
    openers:
      - The geography room is papered with countries, several of which no longer exist.
      - Grit from the rock samples crunches all over the geography room floor.
      - The blinds are down in the geography room, and it smells of hot dust.
    dressing:
      - see: A **street map** of the town is stuck with red pins, in rings.
        detail: Each ring has a day pencilled on it. The pins ran out, and the outer ring is done in drawing pins. The school is the middle.
      - see: A **slide projector** throws a glacier across the wall, and a stain across the glacier.
        detail: The stain is on the lens. The lamp can be swung to dazzle whatever comes in, giving it −1 on its first attack.
    caches:
      - holds: [paper, small, large]
        see: The **globe** has been opened at the equator and closed with the continents wrong.
        detail: It rolls to the same side however you spin it. A twist parts the halves and reveals {find}.
      - holds: [paper, small, large]
        see: A field-trip **rucksack** stands packed, with one boot beside it.
        detail: Its owner planned a route out by the river and wrote it on a luggage label. Under the sandwiches you find {find}.
      - holds: [paper, small, large]
        see: The **sand tray** has been modelled into this school, with great care.
        detail: Matchsticks stand in it for people, and most have been laid flat. Scraping down through the cellars turns up {find}.
      - holds: [paper, small]
        see: The **rain gauge** has been brought indoors and corked.
        detail: The label says DO NOT PUT BACK OUT. It is dry inside, and holds a dead wasp and {find}.
  art:
    openers:
      - The art room smells of wet clay, and every surface is scabbed with paint.
      - Thirty paper faces hang drying on a line across the art room.
      - Powder paint has burst over the art room, and your shoes print it blue.
    dressing:
      - see: The evening class’s **drawings** all show the same model, from all round.
        detail: In those by the slower workers, somebody is standing behind him. The slowest has had time to do the hands.
      - see: A red **puddle** has spread from under a table and grown a skin.
        detail: Half of it is poster paint. The two halves have not mixed, and the flies know which is which.
        mark: blood
    caches:
      - holds: [paper, small, large]
        see: A clay **head** sits under a damp cloth, which sinks in at the mouth.
        detail: Someone has kept it moist all week. It is hollow, and has been modelled round {find}.
      - holds: [paper, small, large]
        see: The **sink** is full of plaster, set hard round the shape of a forearm.
        detail: The arm was pulled out, leaving its hairs and its watch. On the draining board, under a rag, you find {find}.
      - holds: [paper, small, large]
        see: A **still life** on a table has rotted, except for one addition.
        detail: The pears have run into the velvet. Propped against the wine bottle, where it improves the composition, you find {find}.
      - holds: [paper, small]
        see: The teacher’s **smock** is nailed to the shelves through both cuffs.
        detail: It has been used as a target by somebody learning to throw lino knives. The pocket still holds {find}.
  biology:
    openers:
      - The biology lab smells of pickle, sawdust and water that flowers have died in.
      - Bean seedlings line the biology lab in jam jars, all leaning away from the light.
      - A pump bubbles somewhere in the biology lab, keeping nothing alive.
    dressing:
      - see: The teaching **skeleton** has been given a cardigan and one bone too many.
        detail: The extra rib is wired in neatly, and is still greasy. A test of {skill.biology} says that it is from a man of about fifty.
      - see: The locust **case** has been smashed, and the walls tick softly.
        detail: They are everywhere, and harmless. They fall silent a few seconds before anything enters, so nobody resting here is surprised.
        mark: debris
        tags: [insects]
    caches:
      - holds: [paper, small, large]
        see: A plastic **torso** stands on a bench with its organs laid out beside it.
        detail: Someone has circled a place on the liver and written “starts here?” The chest has been repacked with {find}.
      - holds: [paper, small, large]
        see: The specimen **jars** on the shelves have all been drunk dry.
        detail: The frogs and the dogfish have been put back, and the lids screwed on. Behind the tallest you find {find}.
      - holds: [paper, small, large]
        see: A dissecting **tray** is covered with a clean handkerchief.
        detail: Pins in the wax mark out the spread fingers of a left hand. Where the palm was, somebody has put {find}.
      - holds: [paper, small]
        see: A **microscope** has been left lit, with a plaster stuck to the bench beside it.
        detail: The slide is a drop of the teacher’s own blood. She looked once and took her coat. Under the base you find {find}.
  chemistry:
    openers:
      - The chemistry lab smells of struck matches, and the air tastes like a coin.
      - Every tap in the chemistry lab is dripping, each on a different note.
      - The stools in the chemistry lab have all fallen outwards from one spot.
    dressing:
      - see: One **burner** is still alight, under a beaker long since boiled dry.
        detail: The crust in the beaker has grown up the side and out along the bench. It has turned aside to avoid the flame.
        tags: [fire]
      - see: The **periodic table** has been crossed off, square by square, as far as lead.
        detail: Beside each is a note, such as “no effect” or “worse”. The handwriting changes at copper.
    caches:
      - holds: [paper, small, large]
        see: The **fume cupboard** is shut and fogged, with a clear patch wiped from inside.
        detail: The sash lifts with a kiss of rubber. A folded lab coat inside has been used as a pillow, and covers {find}.
      - holds: [paper, small, large]
        see: A **fire blanket** has been thrown over something the size of a kneeling man.
        detail: It is the chemistry master, who was never on fire. His arms are locked round {find}.
        mark: body
        tags: [corpses]
      - holds: [paper, small, large]
        see: The **goggle crate** has been emptied, and the straps knotted into a long tether.
        detail: One end is tied to a bench leg. The other is a stretched, empty loop. In the crate you find {find}.
      - holds: [paper, small]
        see: A brass **balance** sits level, with a molar in one pan.
        detail: Its weight has been noted hourly, and is going up. The drawer for the weights holds {find}.
        tags: [teeth]
  prep-room:
    openers:
      - Brown bottles crowd the prep room, their labels eaten to lace.
      - The prep room is cold and sharp, and makes your fillings ache.
      - Everything in the prep room is labelled, including the light switch and the floor.
    dressing:
      - see: The **poisons book** hangs on a chain, with tonight’s page filled in.
        detail: The technician signed out a little of everything. Under Purpose she put “demonstration”, and under Class, “staff”.
      - see: A fallen **flask** has eaten a neat hole through the linoleum.
        detail: The edges are still fizzing. With a test of {skill.chemistry}, enough can be scooped up to ruin one hinge or padlock hasp.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: The **fridge** is marked NO FOOD, and has a bicycle chain round it.
        detail: The chain slips off over the top. Between a tray of sheep’s hearts and somebody’s yoghurt you find {find}.
      - holds: [paper, small, large]
        see: A lead-lined **box** stands open, with its little round sockets empty.
        detail: The school’s radium has been taken out and thrown away, because somebody thought it more important to shield {find}.
      - holds: [paper, small, large]
        see: A **lesson tray** has been made up and labelled for tomorrow, first period.
        detail: It holds thirty gags cut from rubber tubing, all of one adult size, and {find}.
      - holds: [paper, small]
        see: The technician’s rubber **gauntlets** hang from a shelf, clasped together.
        detail: They have melted into one another at the fingers. Peeling them apart frees {find}.
  gym:
    openers:
      - The gym smells of rubber and feet, and your shoes squeal on its varnish.
      - Climbing ropes hang from the dark of the gym roof, one of them swinging.
      - Lines for five different games cross the gym floor, and someone has added a sixth.
    dressing:
      - see: Forty **blankets** lie in numbered rows, each with a paper cup.
        detail: The town was meant to shelter here. Every blanket has been slept in and turned down. All the shoes are still here.
      - see: The **scoreboard** reads HOME 3, VISITORS 19.
        detail: It is worked by hand, from a ladder that is no longer there. Next time anyone looks, after any death, it has been brought up to date.
    caches:
      - holds: [paper, small, large]
        see: The **vaulting horse** has air holes bored in its side.
        detail: The top lifts off. Someone lived inside for two days, to judge by the bottles, and left behind {find}.
      - holds: [paper, small, large]
        see: A **kitbag** has been lobbed into a basketball hoop and stuck there.
        detail: It was put out of something’s reach, or thrown to someone who was up there. A poke brings down {find}.
      - holds: [paper, small, large]
        see: A tracksuited **leg** sticks out from under the tiered seats.
        detail: The games master crawled in as far as he could. His whistle is bitten flat. He was pushing ahead of him {find}.
        mark: body
        tags: [corpses]
      - holds: [paper, small]
        see: A leather **medicine ball** has been unpicked and sewn up with a shoelace.
        detail: It leaks horsehair and sand. An arm pushed in to the elbow finds {find}.
  hall:
    openers:
      - The assembly hall smells of dust and dinners, and swallows every word you say.
      - Gilt names climb the walls of the assembly hall, year upon year.
      - The curtains in the assembly hall breathe in and out with the draught.
    dressing:
      - see: Hats and handbags keep people’s **places** along the front seats.
        detail: A public meeting was held here. The agenda has three items, and the second is “Remaining calm”. Nobody has ticked the third.
      - see: The **honours board** has a new line, in wet gold paint.
        detail: The lettering is beautiful. It gives this year, and then the first two letters of a survivor’s surname.
    caches:
      - holds: [paper, small, large]
        see: The **piano** has one key down, and nothing holding it.
        detail: Something has been dropped among the hammers. Getting it out is either slow or loud, and yields {find}.
      - holds: [paper, small, large]
        see: A **trapdoor** in the stage has the hem of a gown caught in it.
        detail: The gown goes down a long way, and has nobody in it. Its hood has been used to carry {find}.
      - holds: [paper, small, large]
        see: A **costume basket** lies on its side, spilling crowns and donkeys’ ears.
        detail: All the padded things have been taken, and all the tin armour. In their place you find {find}.
        mark: debris
      - holds: [paper, small]
        see: A stack of **hymn books** has been used to prop up a microphone.
        detail: It was set for somebody lying on the floor. The top book is closed on {find}.
  pool:
    openers:
      - The swimming pool throws nets of light over the ceiling, and slaps at its gutters.
      - Chlorine stings your eyes, and nearly covers the other smell in the swimming pool.
      - The swimming pool has gone the green of a bottle, and steams a little.
    dressing:
      - see: The rescue **dummy** lies on the bottom, wearing a wristwatch.
        detail: The real dummy is propped in a corner, dry. The one on the bottom has been weighted with rubber bricks, by someone taking no chances.
        mark: body
        tags: [corpses, drowning]
      - see: Wet **footprints** lead out of the deep end, where there is no ladder.
        detail: They go once round the edge, stopping at each depth mark, and back in. They have not begun to dry.
        mark: water
    caches:
      - holds: [paper, small, large]
        see: A polystyrene **raft** of floats drifts in the middle, with a bundle on it.
        detail: Somebody thought the middle was safest. The rescue pole will fetch it in. A bathing cap is stretched over {find}.
      - holds: [paper, small, large]
        see: A **suit** is folded on a bench, with spectacles in one shoe.
        detail: There is no towel, and he seems not to have expected to need one. Under the trousers you find {find}.
      - holds: [paper, small, large]
        see: The lid of the **filter** lifts and drops with a gulping noise.
        detail: Its basket is packed with grey hair, far more than one head’s worth. A sealed bag in the middle holds {find}.
      - holds: [paper, small]
        see: The water-testing **kit** lies open, with every tube turned black.
        detail: Black is not on the chart. Someone has added it in pen, at the far end. The lid holds {find}.
  changing:
    openers:
      - The changing room smells of liniment, and dried mud lies about in stud-shaped wafers.
      - Rows of iron pegs stick out of the changing room walls at eye level.
      - The tiles of the changing room sweat, and the floor drain mutters.
    dressing:
      - see: A **shower** runs cold on a pair of brogues and a scrubbing brush.
        detail: The brush is worn to the wood. Its user got through four bars of soap, and left something like wet tissue over the drain.
        mark: water
      - see: The staff **team sheet** is taped to the tiles, with arrows drawn on it.
        detail: It is a plan for reaching the car park, with two decoys. The decoys do not appear to have been told.
    caches:
      - holds: [paper, small, large]
        see: A **locker** bulges at the bottom and has been tied with a corner flag.
        detail: It is stuffed with shin pads, taped into a sort of waistcoat that was never finished. Inside that you find {find}.
      - holds: [paper, small, large]
        see: The team’s **laundry bag** hangs from a peg, turning slowly.
        detail: All eleven shirts have been torn into bandages, used, and put back for washing. Beneath them you find {find}.
      - holds: [paper, small, large]
        see: A **bucket** of half-time oranges has been eaten, peel and all.
        detail: Only the pips are left, lined up by size round the rim. The sponge at the bottom covers {find}.
      - holds: [paper, small]
        see: The **valuables tin** is full of wedding rings, each with a name on tape.
        detail: The staff took them off before trying something. Nobody came back to claim one, or to claim {find}.
  toilets:
    openers:
      - The toilet block smells of pink soap and old smoke, and a cistern never stops filling.
      - Dried pellets of paper stud the ceiling of the toilet block like swallows’ nests.
      - Half the light in the toilet block comes up off the wet floor.
    dressing:
      - see: The **mirror** has been covered with wet paper towels, except for one eyehole.
        detail: Somebody wanted to look at one small part at a time. The towels lower down have been lifted and replaced most often.
      - see: Among the **graffiti** is a conversation in two kinds of red ink.
        detail: “Is anyone else in here?” “Yes.” “Since when?” “Since before you.” It goes on down the wall, and one hand stops.
    caches:
      - holds: [paper, small, large]
        see: One **cistern** has its lid on crooked and its chain tied up.
        detail: It has been drained for drinking, with a bent straw. On the dry bottom you find {find}.
      - holds: [paper, small, large]
        see: The **roller towel** has been pulled out to its end in a heap.
        detail: It goes from pink to red to brown, like a calendar. The empty casing has been used to hide {find}.
        mark: blood
      - holds: [paper, small, large]
        see: A **handbag** sits in a sink with the tap dripping into it.
        detail: Its owner had laid out her lipstick, comb and a pair of pliers. The waterproof lining has saved {find}.
      - holds: [paper, small]
        see: The **air vent** has lost its screws, and is held in with soap.
        detail: This is where cigarettes have always been kept. Somebody who once taught here, or learned here, has added {find}.
  canteen:
    openers:
      - The canteen smells of mince, and the floor pulls gently at your soles.
      - Tomorrow’s menu is chalked up in the canteen, and then the day after’s, crossed out.
      - Steam has run down the canteen walls for so long that the paint hangs in bags.
    dressing:
      - see: A **vat** of custard mutters on the stove, under a skin like a tarpaulin.
        detail: It has been topped up daily. Tipped over, it covers the floor, and anything that charges across takes {hurt.light} and falls.
      - see: Dinner **trays** lie in a line on the floor, where a queue dropped them.
        detail: They fell all at once, evenly spaced. The food has since been licked off, without any tray being moved.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: On the counter, one **plate** has been kept warm under a steel cover.
        detail: The note says “For whoever is last, love Doreen”. Beside the two potatoes she has served {find}.
      - holds: [paper, small, large]
        see: The **flour bin** has a face pressed into the top of the flour.
        detail: The print is deep and calm, and has no breath marks. Digging beneath it turns up {find}.
      - holds: [paper, small, large]
        see: The **knife rack** is empty, and a cook’s apron hangs over it.
        detail: Each knife has been signed for on the wall, by a dinner lady. The apron is bundled round {find}.
      - holds: [paper, small]
        see: The dinner money **cashbox** stands open, with all the money in it.
        detail: The coins have been stacked to mark off days. Lifting the tray uncovers {find}.
  library:
    openers:
      - The library smells of glue and warm carpet, and your ears ring with the quiet.
      - SILENCE, says a card in the library, and someone has underlined it until it tore.
      - Every book in the library has been turned with its spine to the wall.
    dressing:
      - see: The **date stamp** has been tried all over the carpet, a day at a time.
        detail: It starts last week and crosses the floor. It stops at tomorrow, which has been stamped many times in one place.
      - see: The medical **encyclopaedia** lies in pieces, sorted into three piles.
        detail: They are marked NO, NO and NEARLY. A slow read of the third gives +1 to the reader’s next test of {skill.medic}.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: One **bookcase** stands a foot from the wall, with a cushion behind it.
        detail: The librarian had a spyhole between two atlases. She has left her shoes, to go more quietly, and {find}.
      - holds: [paper, small, large]
        see: The **returns box** has been fed something that propped its flap open.
        detail: Somebody came in tonight to bring back a book nineteen years overdue. With it, by way of a fine, came {find}.
      - holds: [paper, small, large]
        see: The bound **yearbooks** are tied in a bundle, with a handle for carrying.
        detail: They were the one thing that somebody meant to save. The middle volumes have been hollowed to take {find}.
      - holds: [paper, small]
        see: A single **index drawer** lies on the floor with its rod drawn.
        detail: The new cards are for members of staff, filed under where each was last seen. Behind them you find {find}.
  head:
    openers:
      - The head’s study has the only good carpet, worn bald where people are made to stand.
      - The head’s study smells of peppermints, and its padded door shuts out everything.
      - A clock ticks in the head’s study, slowly enough to make you own up.
    dressing:
      - see: The **public address** microphone is switched on, beside a glass of water.
        detail: It reaches every room. A word into it is loud wherever the speaker chooses. The script beside it begins, “There is no cause for”.
      - see: The **timetable** on the wall has had nearly all its coloured pegs pulled out.
        detail: The head went on arranging cover. By Thursday one geography teacher is taking every class in the school.
    caches:
      - holds: [paper, small, large]
        see: The kneehole of the **desk** has been curtained with an academic gown.
        detail: The head ran the school from under here for some time. There is an in tray, an out tray and {find}.
      - holds: [paper, small, large]
        see: The filing **cabinet** has one drawer marked NOT FOR THE GOVERNORS.
        detail: It holds a sherry bottle, six resignations of the same date, all refused, and {find}.
      - holds: [paper, small, large]
        see: The founder’s **portrait** has been taken down and sat in a chair.
        detail: A cup of tea has been poured for him. His canvas back has been slit to admit {find}.
      - holds: [paper, small]
        see: A stack of **letters** to parents lies signed, folded and never sent.
        detail: They say that the school will reopen shortly, and that nobody should come looking. The last envelope holds {find}.
  staff-room:
    openers:
      - The staff room smells of instant coffee, and the ceiling is the colour of it.
      - Every seat in the staff room has taken the shape of one particular person.
      - Unmarked homework stands about the staff room in knee-high, leaning towers.
    dressing:
      - see: A dozen named **mugs** stand in a ring, with a drinking straw beside each.
        detail: One straw is short. That mug has been washed and hung up, and the others have been refilled several times.
      - see: A retirement **cake** has been cut with something much bigger than a knife.
        detail: The icing says FREE AT LA. The card beside it has been signed by everyone, and then signed again, more shakily.
    caches:
      - holds: [paper, small, large]
        see: The best **armchair** is occupied by a man with a newspaper over his face.
        detail: He taught Latin, and has been dead some days. People have gone on leaving him notes. His lap holds {find}.
        mark: body
        tags: [corpses]
      - holds: [paper, small, large]
        see: The **pigeonholes** each hold the same pink slip, except one that is stuffed full.
        detail: The slips say “See me”, and are unsigned. The full one belongs to a supply teacher, and holds {find}.
      - holds: [paper, small, large]
        see: The **tea urn** is cold, and clanks when it is tilted.
        detail: It was the one place that nobody would ever clean. Inside, above a finger of brown scale, you find {find}.
      - holds: [paper, small]
        see: The **biscuit barrel** has a list of rations taped to it.
        detail: The shares get larger each day, as the list gets shorter. Under the last pink wafer you find {find}.
  nurse:
    openers:
      - The sick bay smells of disinfectant and the sawdust kept for accidents.
      - Posters in the sick bay explain teeth, lice and how to wash your hands.
      - A paper sheet crackles in the sick bay, though nobody is lying on it.
    dressing:
      - see: The **height chart** has one teacher’s name on it, four times.
        detail: The marks are dated on four days running. The nurse had to stand on something for the last.
      - see: A heap of **wet paper towels** lies where somebody was given first aid.
        detail: It is all that the nurse was allowed to give. She used nine packets, and filled in a slip for each.
        mark: blood
    caches:
      - holds: [paper, small, large]
        see: The **cot** has been made up with skipping ropes at its corners.
        detail: They have been padded with lint, and untied by someone who was sorry. Under the pillow you find {find}.
      - holds: [paper, small, large]
        see: The medicine **cabinet** has been forced, though its key is in the lock.
        detail: Whoever did it no longer understood keys. They ate the chalk tablets and passed over {find}.
      - holds: [paper, small, large]
        see: The practice **doll** for artificial breathing has been tucked up in a blanket.
        detail: Its lips are worn through to the foam. The chest unclips, and where the lungs should be you find {find}.
      - holds: [paper, small]
        see: The **accident book** has a second volume tied to it with gauze.
        detail: Every entry this week is an adult, and every one ends “sent back to class”. Between the volumes you find {find}.
  caretaker:
    openers:
      - The caretaker’s room smells of paraffin, and everything in it has been mended twice.
      - Mops stand head upwards round the caretaker’s room like people waiting to be asked.
      - A radio hisses in the caretaker’s room, between two stations.
    dressing:
      - see: A **board of hooks** has the outline of a key painted behind each.
        detail: All the keys are gone. One outline is fresh, as long as a forearm, and has no label.
      - see: Thirty years of **balls** off the roof fill a net overhead.
        detail: Each is dated. One tug lets them all go, which is loud, and gives anything chasing you −1 until it is clear of them.
    caches:
      - holds: [paper, small, large]
        see: The **armchair** has been turned to face the way in, and its arms picked bare.
        detail: He sat up here for several nights with a spade across his knees. Down the side of the cushion you find {find}.
      - holds: [paper, small, large]
        see: A **drum of sawdust** has been used right down to the scoop.
        detail: It was meant to last until summer. Tally marks inside show where each scoop went. At the bottom you find {find}.
      - holds: [paper, small, large]
        see: A brown **overall** hangs from the shelves, still holding a stoop.
        detail: It has been darned across the back, in four long parallel lines. It is hung there to cover {find}.
      - holds: [paper, small]
        see: The **job spike** is full of slips, all reporting the same noise.
        detail: He has written “pipes” on the first dozen, and “not pipes” on the rest. Its hollow base holds {find}.
  boiler-room:
    openers:
      - The boiler room shudders with heat, and the air tastes of oil and old coke.
      - Every gauge in the boiler room has its needle lying against the pin.
      - Soot furs the boiler room walls, and has been brushed off at shoulder height.
    dressing:
      - see: Broken **desks** are stacked for burning, with their carved names facing out.
        detail: Somebody has been keeping the heat far above what the school could need. A chalked note says “It is quieter when it’s warm”.
        mark: debris
      - see: A **spanner** hangs on a string beside a bright, battered patch of pipe.
        detail: Someone signalled from here for days. Three knocks are loud, and are answered from the far end of the school, then from nearer.
    caches:
      - holds: [paper, small, large]
        see: The ash door of the **boiler** has been wedged with a hockey stick.
        detail: The ash is raked smooth, and has spectacle frames in it. On the cool ledge just inside you find {find}.
      - holds: [paper, small, large]
        see: The quilted **jacket** of a tank has been unlaced and laced up wrongly.
        detail: There is a warm, person-shaped gap between the quilt and the copper. At its foot you find {find}.
      - holds: [paper, small, large]
        see: A **wheelbarrow** stands loaded with school records, a shovel stuck in them.
        detail: They were being burned in order, and the stoker had reached last year. Under the top files you find {find}.
      - holds: [paper, small]
        see: The inspector’s **clipboard** hangs on a valve, with his cap over it.
        detail: He passed everything, and then wrote “What is that behind it?” Clipped under the form you find {find}.
  strongroom:
    openers:
      - The exam store is dry and airless, and smells of new paper and sealing tape.
      - Sealed packets fill the exam store, each printed with a morning that has not come.
      - The walls of the exam store are so thick that you can hear your eyelids.
    dressing:
      - see: One **question paper** has been opened and answered, in eyebrow pencil.
        detail: The candidate was an invigilator, and had plenty of time. Every answer is a description of the sound outside.
      - see: Shredded **certificates** have been heaped into a nest on the floor.
        detail: It is lined with the gold seals. The middle is pressed flat and is a little warmer than the room.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: The **safe** is held ajar by a wooden ruler, bitten nearly through.
        detail: The summer’s papers have been thrown out, which is a sacking offence, to make room for {find}.
      - holds: [paper, small, large]
        see: A courier’s **pouch** lies on the shelves with a handcuff on its strap.
        detail: The other cuff is still closed, and very clean. The seal has been broken already, and inside you find {find}.
      - holds: [paper, small, large]
        see: A **carton** marked SPOILED has been taped shut from every direction.
        detail: It holds the staff’s identity photographs, all of which have come out blurred about the mouth, and {find}.
      - holds: [paper, small]
        see: The big exam **clock** lies on its back, with its hands tied together.
        detail: The motor is still straining against the thread. Unclip the back and you find {find}.
  shelter:
    openers:
      - The old shelter was bricked up after some war, and smells of wet chalk.
      - NO SINGING AFTER NINE is stencilled along the curved wall of the old shelter.
      - Little white stalactites hang all over the roof of the old shelter.
    dressing:
      - see: Rubber **gas masks** hang on numbered nails, perished into long faces.
        detail: All are grey with dust except number twelve. Its eyepieces are misted on the inside.
      - see: Grey **cobwebs** fill the place, with one tunnel pushed through them.
        detail: The tunnel ends at a spot on the bench. Somebody has come here to sit, most lunchtimes, for years.
        mark: web
    caches:
      - holds: [paper, small, large]
        see: A water **barrel** is stencilled with a date before any of you was born.
        detail: It rings hollow. Someone who knew the school very well has used it to keep {find}.
      - holds: [paper, small, large]
        see: A folded **stretcher** has new straps on its rotten canvas.
        detail: The shop’s label is still on one buckle. Unrolling it releases woodlice and {find}.
      - holds: [paper, small, large]
        see: A wind-up **gramophone** sits on the bench, with a sock in its horn.
        detail: The record is of country dances, and is worn white. The cupboard underneath holds {find}.
      - holds: [paper, small]
        see: A warden’s **helmet** lies upturned, with a candle end stuck in it.
        detail: The wax is soft. Tucked into the webbing, where the warden kept his sweetheart’s picture, you find {find}.

hazards:
  - rooms: [chemistry, biology]
    see: The **gas taps** have all been opened, and the air wobbles above the benches.
    detail: A flame or a shot lights it, for {hurt.heavy} to all here who fail a test of {skill.athletics}. Closing the taps and airing the room is slow.
    tags: [fire]
  - rooms: [boiler-room, duct]
    see: A split **steam pipe** spits across the way every few breaths.
    detail: Passing takes a test of {skill.athletics}, or the jet does {hurt.light}. Crawling under is slow and safe, and a wet coat tied round the split stops it.
  - rooms: [gym, hall]
    see: A **lighting bar** hangs overhead by one fraying rope.
    detail: Anything loud drops it. Whoever is in mid-floor takes {hurt.heavy} unless they pass a test of {skill.athletics}. Keep to the walls, or lower it by its cleat.
  - rooms: [pool, changing, toilets, canteen]
    see: An **electric heater** lies glowing at the edge of a sheet of water.
    detail: A step in the water sends a ripple into it, for {hurt.heavy}. A test of {skill.electrical} kills the socket. Laying a path of benches or boxes is slow and safe.
    mark: water
  - rooms: [corridor, locker-corridor, upper-corridor]
    see: A loose bank of **steel cupboards** leans out, held by a skipping rope at shin height.
    detail: Anyone who runs here must pass a test of {skill.athletics} or pull it down, which is loud and does {hurt.heavy}. A walker can step over the rope.
  - see: The **ceiling** bellies down, brown and dripping.
    detail: A slammed door or a fight bursts it. All beneath take {hurt.light} unless they pass a test of {skill.athletics}. Pricking it from the side drains it slowly.
    mark: water
  - see: Smashed **milk bottles** have been spread over the floor, points upwards.
    detail: Crossing takes a test of {skill.stealth}. Failure is loud and does {hurt.light}. Sweeping a path is slow, and a thick coat will bridge it.
    mark: debris
  - see: Two **cleaning buckets** have been poured together, and a yellow haze lies over them.
    detail: Anyone who lingers or searches takes {hurt.light} unless they pass a test of {skill.chemistry}. A wet cloth over the face protects, as does covering the buckets.
  - see: A **fire extinguisher** is slung from the ceiling, drawn back on a string.
    detail: The string crosses the floor. The first person through must pass a test of {skill.search} or take {hurt.heavy}. Anyone who says they are looking down can cut it.
  - see: A whole can of **floor polish** has been emptied here and left to shine.
    detail: Running or fighting on it takes a test of {skill.athletics}, or a fall does {hurt.light}. Sand, sawdust or stockinged feet make it safe.

wandering:
  - text: The bell goes for the end of a lesson. All over the school, a moment later, chairs scrape back.
  - text: The loudspeakers click on. Somebody breathes, turns over a page, and clicks off.
  - text: A netball rolls out of the dark and stops against someone’s foot. It is warm on one side.
  - text: Far off, a piano gets through the first line of the school song, goes wrong, and starts again closer.
  - text: Chalk is squeaking on a board nearby. It stops when you stop, as if to hear the next part.
  - text: One by one the radiators knock, coming this way. The one beside you stays quiet, and the next one knocks.
