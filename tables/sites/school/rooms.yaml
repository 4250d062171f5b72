rooms:
  entrance:
    openers:
      - The entrance hall smells of wet coats, though there is not a coat in it.
      - The school motto is set in the floor, worn down to its last two words.
      - Paper arrows for parents’ evening cross the entrance hall and come back again.
      - Four house banners hang over the entrance hall, and the yellow one has never won anything.
      - The entrance hall is the only part of the school that was painted for the inspectors.
      - A brass strip in the entrance hall floor marks how far parents may come.
      - Your breath shows in the entrance hall, where the heating goes off at four.
    dressing:
      - see: A yard-long **school photograph** has been rehung upside down.
        detail: Somebody took it down to count the staff, and has pencilled a query over each one not yet found. It went back up in the dark.
      - see: Stacking **chairs** lie heaped on the mat, their legs locked together.
        detail: They were tied with skipping ropes and good knots. Whoever built the heap later took it half apart in a great hurry.
        mark: barricade
      - see: A brass **handbell** stands on the floor with a sock tied round its clapper.
        detail: The sock is still warm. Untied and swung, the bell is loud, and can be heard in every room on this floor.
      - see: A charity **thermometer**, taller than you, shows the roof fund nearly full.
        detail: The paint stops at halfway. The rest is a wipe from somebody’s cut palm, as they steadied themselves going by.
        mark: blood
    caches:
      - holds: [paper, small, large]
        see: The trophy **cabinet** is unlocked, and most of the cups are full of water.
        detail: Someone was laying in a supply, and got as far as the swimming prizes. Behind the big shield you find {find}.
      - holds: [paper, small, large]
        see: The lost property **hamper** has been sorted into whole outfits.
        detail: Each is folded, with shoes on top, and sized for a grown man. The one at the bottom is wrapped round {find}.
      - holds: [paper, small, large]
        see: A wet **raincoat** sits upright on the visitors’ seats, still buttoned.
        detail: Its sticker says VISITOR, and the belt is done up. Lift it and you uncover {find}.
      - holds: [paper, small, large]
        see: The secretary’s **telephone** has been carried out here, to the very end of its cord.
        detail: The line is dead. She wanted to see the doors while she dialled, and sat on a cushion that still covers {find}.
      - holds: [paper, small, large]
        see: A plywood **model** of the new science wing has had its roof put on backwards.
        detail: The wing was never built, and the little people have come unglued. Lying across three laboratories you find {find}.
      - holds: [paper, small, large]
        see: The crossing warden’s **sign** lies bent double on top of her white coat.
        detail: It says STOP, and she seems to have tried that first. The coat is rolled round {find}.
      - holds: [paper, small]
        see: The **late book** hangs open on its string, filled to the margins.
        detail: The music teacher has signed it every five minutes, for a page and a half. Under Reason she has put “still here”. The spine hides {find}.
  corridor:
    openers:
      - The main corridor has been polished tonight, up to a point, and then abandoned.
      - KEEP LEFT is painted down the main corridor, and the dirt shows that everyone did.
      - Drawing pins glint all along the main corridor, each holding a torn corner.
      - Green tiles line the main corridor to shoulder height, rubbed pale by satchels.
      - The main corridor smells of cabbage at one end and plimsolls at the other.
      - A loose block in the main corridor’s parquet clacks under each of you in turn.
      - Prize essays on My Future line the main corridor, hung too high to read.
    dressing:
      - see: A **floor polisher** nudges the skirting, its trigger tied down with a stocking.
        detail: It has worn through to the concrete. While it runs, its drone gives +1 to {skill.stealth} here. Anything nearby notices if it stops.
      - see: Two black **heel marks** run down the floor, side by side.
        detail: They swerve neatly round a WET FLOOR sign. Whoever was doing the dragging had respect for notices.
        mark: trail
      - see: A **drinking fountain** has been jammed on with a pencil, and is overflowing.
        detail: Somebody rinsed a cut here and could not spare a hand for the button. The puddle will take the footprints of whatever passes next.
        mark: water
      - see: One **high heel** stands upright in the floor, stuck between two blocks.
        detail: Its owner kicked off the other five strides later. Her stockinged prints in the polish are much further apart after that.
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
      - holds: [paper, small, large]
        see: A **tea trolley** has run into the wall, and is still dripping.
        detail: It was laid for a governors’ meeting, with the good cups. The cloth hangs to the floor and hides, on the lower deck, {find}.
        mark: debris
      - holds: [paper, small, large]
        see: The **fire hose** has been run out along the floor and tied in a noose.
        detail: It was a snare, and has been stepped over. The trapper waited behind the empty reel, and left {find}.
      - holds: [paper, small, large]
        see: A **parcel** of new exercise books has been split open and trampled.
        detail: One has HELP on its first page, under a neatly ruled date. Somebody has stuffed the brown paper with {find}.
      - holds: [paper, small]
        see: The **noticeboard** has one sheet left, headed WHO IS LEFT.
        detail: Nine staff have signed, and seven have come back to cross themselves out. Tucked behind the cork you find {find}.
  locker-corridor:
    openers:
      - The locker corridor smells of orange peel, and every footstep rings in the steel.
      - A draught goes down the locker corridor, trying each loose latch in turn.
      - Forty years of chewing gum have made the locker corridor’s floor as spotted as a trout.
      - The locker corridor has been repainted so often that its corners are round.
      - Somewhere in the locker corridor, a games kit has been damp since the first week of term.
      - Every word spoken in the locker corridor comes back with a tin edge on it.
      - The numbers in the locker corridor go from 112 to 114, by order of a former head.
    dressing:
      - see: A line of **dents** runs along the lockers at the height of a forehead.
        detail: There is one to each locker, and they get deeper. Beyond the last locker they carry on in the plaster.
      - see: Cut **padlocks** lie all over the floor like snail shells.
        detail: Someone searched every locker and took nothing. A handful, thrown, sounds just like a person blundering into the steel, and is loud.
        mark: debris
      - see: An **alarm clock** ticks on top of the lockers, with a ruler taped to its key.
        detail: It was a decoy, but its maker forgot to pull out the stop. It can be set for any time tonight, and is loud for a minute.
      - see: A tin of **ball bearings** has been emptied along the foot of the wall.
        detail: They were meant for a pursuer, but the floor slopes. Scooped up and thrown, once, they cost anything on legs a turn.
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
      - holds: [paper, small, large]
        see: A yard of striped **scarf** is shut in a locker door.
        detail: The free end has been sawn off with nail scissors, by someone who could not stop for the catch. Inside the locker you find {find}.
      - holds: [paper, small, large]
        see: A **paper round bag** hangs on a latch, heavy with tonight’s edition.
        detail: The front page is about a bypass. Two copies have been rolled into arm guards, and the rest cover {find}.
      - holds: [paper, small, large]
        see: A **trombone** lies in two pieces, with its bell stamped flat.
        detail: The brass teacher got one note out of it, hoping that somebody would come. His case is shut on {find}.
      - holds: [paper, small]
        see: The **bell** on the wall has a boxing glove jammed over its clapper.
        detail: The glove shudders every forty minutes. Pushed down into its thumb you find {find}.
  upper-corridor:
    openers:
      - All the day’s heat has risen to the top corridor and gone stale there.
      - The boards of the top corridor creak a moment after your foot has left them.
      - Rain has drawn brown maps across the ceiling of the top corridor.
      - The top corridor was added on the cheap, and you can feel each other’s steps in it.
      - From the top corridor you can see the goalposts, and a long way off, one street lamp.
    dressing:
      - see: A row of **saucepans** stands under the drips, all about to brim over.
        detail: The caretaker has never let them get so full before. Kicking one is loud. The smallest is under a heating pipe, and is warm.
        mark: water
      - see: A **rope** of knotted football shirts is tied to the radiator.
        detail: It was never let down. The far end has been chewed to a wet point. It will still bear one person, and gives +1 to {skill.climb}.
      - see: A **bicycle lamp** on the sill points at the town, with a card on a string before it.
        detail: Somebody was flashing for help, out of a scouting handbook that lies open beside it. They had got as far as S, O, and the battery is nearly flat.
    caches:
      - holds: [paper, small, large]
        see: The **loft hatch** is ajar, with a trouser turn-up caught in it.
        detail: The trousers are empty. A boost from a friend brings you level with a nest of stage curtains and {find}.
      - holds: [paper, small, large]
        see: A single **chair** faces the wall, with a flask beside it.
        detail: Somebody kept watch on that spot, with one ear to the plaster, and has left a ring of hair oil. Taped under the seat you find {find}.
      - holds: [paper, small, large]
        see: A cardboard **volcano** has been trodden on and carefully pushed back into shape.
        detail: It won second prize. It is heavier than it should be, because the crater has been used to hide {find}.
      - holds: [paper, small, large]
        see: The astronomy club’s **telescope** has been tilted down to look at the car park.
        detail: It is focused on one car, with its door open and its keys on the tarmac. The box for the tripod holds {find}.
      - holds: [paper, small, large]
        see: A roll of **roofing felt** stands against the wall, with a gap down its middle.
        detail: A thin person has stood in it, and left tar on the wall getting out. At the bottom you find {find}.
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
        detail: They divide eleven biscuits by the hours until morning. The working is shown, and somebody else has marked it.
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
      - Four walls cut the sky over the quadrangle to the size of a page.
      - The quadrangle smells of wet brick, and of whatever the kitchens pour down its drain.
    dressing:
      - see: Exercise books have been laid out on the flags in giant **letters**.
        detail: They were meant to be read from the air, and said HELP. The wind has since opened most of the P.
      - see: A **bonfire** of desk lids has burned down to a red ring.
        detail: The ash is full of hinges, buttons and the steel toecaps of one pair of boots. It will still light a brand.
        mark: fire
        tags: [fire]
      - see: A **typewriter** lies burst on the flags, with its keys standing up.
        detail: It was thrown at somebody, and missed by a yard. The sheet in it is a reference for a school leaver, and says “punctual”.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: The founder’s **tree** has a ladder of screwdrivers hammered into its trunk.
        detail: Somebody took refuge in the fork, strapped on with a belt. The belt is still buckled, round {find}.
      - holds: [paper, small, large]
        see: The school’s **time capsule** has been dug up thirty years early.
        detail: Its contents are stacked tidily beside the hole. Whoever resealed it wanted the future to have {find}.
      - holds: [paper, small, large]
        see: A memorial **bench** has a new name scratched under the engraved one.
        detail: The dates end tonight, and the scratcher has signed with the same name. Pushed beneath the slats you find {find}.
      - holds: [paper, small, large]
        see: The louvred **weather box** has its little door tied shut with a hair ribbon.
        detail: "The readings were taken at four as usual: mild, wind light. The thermometers have been pushed aside for {find}."
      - holds: [paper, small, large]
        see: A groundsman’s **line marker** lies at the end of a wandering white stripe.
        detail: He ran with it for some way before he thought to let go. His jacket, over the handle, is wrapped round {find}.
      - holds: [paper, small]
        see: A slit **football** lies on the flags, where someone threw it from above.
        detail: FOR ANYONE is written on it in board pen. Squeeze it and the slit gives up {find}.
  form-room:
    openers:
      - The form room’s chairs are up on the desks, all but one at the back.
      - The form room smells of pencil shavings and a banana lost since autumn.
      - A birthday chart runs round the form room, curling in the radiator’s heat.
      - The form room’s desks are carved so deeply that nobody can write on them without a book underneath.
      - The form room has a rota for watering the geranium, and a dead geranium.
      - Chalk dust hangs in the form room, and settles on your tongue.
    dressing:
      - see: The **blackboard** is filled with lines, all reading I MUST NOT OPEN IT.
        detail: The writing is a teacher’s. It stays neat for ninety lines. The last ten leave out the NOT.
      - see: A **hamster wheel** has been oiled, and turns by itself on the sill.
        detail: The hamster went home with someone, says the rota. The wheel turns whenever anything heavy walks nearby, a few seconds before it can be heard.
      - see: A game of **hangman** on the blackboard lacks one leg and one letter.
        detail: Two adults played it while they hid, to keep from talking. The word is QUIE_, and neither would guess the end.
      - see: The **window pole** has had a pair of scissors bound to it with sticky tape.
        detail: It is too long to turn round indoors, as the scrapes on both walls show. It will hook or prod anything within {reach.near}.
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
      - holds: [paper, small, large]
        see: Some **desks** have been pushed together and roofed with coats.
        detail: Somebody much too big for them lay underneath, with their feet out. Where the head was, you find {find}.
      - holds: [paper, small, large]
        see: A **detention slip** is pinned to a satchel, and marked “let off, go NOW”.
        detail: The pupil did as she was told, and got home. The teacher stayed, and used the satchel for {find}.
      - holds: [paper, small, large]
        see: The **nature table** has been swept clear except for a wasps’ nest.
        detail: The nest is old and light as a hat. It has been set down, with its label, on top of {find}.
        tags: [insects]
      - holds: [paper, small]
        see: The **register** lies open, with a column ruled in for tonight.
        detail: The pupils are all marked safe at home. Below them the teacher has added her own name, and left the square blank. The cover conceals {find}.
  maths:
    openers:
      - The maths room is set out for a test, with every paper face down.
      - Cardboard solids hang on threads from the maths room ceiling, all turning the same way.
      - A frieze of digits runs round the maths room, and someone has carried it on.
      - Everything in the maths room is squared off, down to the chalk in its groove.
      - The maths room faces north, and smells of rubbers and cold radiators.
      - Over the door of the maths room somebody has painted SHOW YOUR WORKING.
    dressing:
      - see: A **graph** on the blackboard climbs off the top and on to the wall.
        detail: The bottom axis is marked in hours. The other is labelled “noises”. Somebody stood on a desk to plot the last point.
      - see: The big wooden **compasses** are stuck in the floor, inside a chalk circle.
        detail: The circle is just wide enough to sleep in. Its edge has been rubbed away in one place, from outside.
      - see: A **problem** on the blackboard concerns a woman of fifty-eight who runs at four yards a second.
        detail: It asks whether she reaches the gate. The maths mistress has worked it three ways, and underlined the same answer each time.
      - see: A demonstration **slide rule**, six feet long, lies snapped on the floor.
        detail: It was put through the door handle, and held for a while. Either half will wedge a door for one turn.
        mark: debris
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
        detail: The brick is the doorstop, and the arrangement is meant to look like a trapped mouse, so that nobody will lift it. It covers {find}.
      - holds: [paper, small, large]
        see: The cover of the **adding machine** sags in the middle.
        detail: The machine has been taken to drop on somebody, and in its place you find {find}.
      - holds: [paper, small, large]
        see: The chess club’s **board** is set out on a desk, with one chair knocked over.
        detail: White was two moves from winning, and left without making them. The box for the pieces has been filled with {find}.
      - holds: [paper, small, large]
        see: A surveyor’s **trundle wheel** leans on a crate, with figures chalked up its handle.
        detail: Somebody paced the way to each outside door, and gave up because of the clicking. The crate holds {find}.
      - holds: [paper, small]
        see: A **dice cup** stands on a desk beside a list of six teachers.
        detail: They rolled for who should go for help, five times. The last one did not need to roll, and left {find}.
  geography:
    openers:
      - The geography room is papered with countries, several of which no longer exist.
      - Grit from the rock samples crunches all over the geography room floor.
      - The blinds are down in the geography room, and it smells of hot dust.
      - A paper Nile runs round three walls of the geography room and stops at the light switch.
      - The geography room smells of map varnish, and of boots put away wet.
      - Postcards from former pupils cover one wall of the geography room, all from a long way off.
    dressing:
      - see: A **street map** of the town is stuck with red pins, in rings.
        detail: They are the homes of the staff, and each ring is five more minutes at a run. Nobody lives inside the first.
      - see: A **slide projector** throws a glacier across the wall, and a stain across the glacier.
        detail: The stain is on the lens. The lamp can be swung to dazzle whatever comes in, giving it −1 on its first attack.
      - see: The **roller map** of Australia has been pulled right down, and has a slit at eye level.
        detail: There is just room to stand behind it, though feet show. One person hiding there has +1 to {skill.stealth}.
      - see: A **fossil** as big as a loaf lies in the middle of the floor, in a dent.
        detail: It was thrown from the back of the room. Its label says that it lay undisturbed for a hundred and eighty million years.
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
      - holds: [paper, small, large]
        see: A field-trip **tent** has been pitched between the desks and laced up tight.
        detail: The guy ropes are tied to chair legs. Nobody is in, but the sleeping bag has been stuffed to look occupied, with jerseys and {find}.
      - holds: [paper, small, large]
        see: A **tea chest** labelled PRODUCTS OF THE TROPICS has been broken into.
        detail: Somebody has tried to eat the raw cocoa, and made a bandage of the cotton. Under the sisal you find {find}.
      - holds: [paper, small, large]
        see: A long **map tube** has been capped with a football sock.
        detail: The sheet for this district has been torn out along the bus route. Tip the tube and out slides {find}.
      - holds: [paper, small]
        see: The **rain gauge** has been brought indoors and corked.
        detail: The label says DO NOT PUT BACK OUT. It is dry inside, and holds a dead wasp and {find}.
        tags: [insects]
  art:
    openers:
      - The art room smells of wet clay, and every surface is scabbed with paint.
      - Thirty paper faces hang drying on a line across the art room.
      - Powder paint has burst over the art room, and your shoes print it blue.
      - Jam jars of grey water stand all round the art room, each with a brush in it.
      - The art room smells of turpentine, and its door handle is a different colour on each side.
    dressing:
      - see: The evening class’s **drawings** all show the same model, from all round.
        detail: In those by the slower workers, somebody is standing behind him. The slowest has had time to do the hands.
      - see: A red **puddle** has spread from under a table and grown a skin.
        detail: Half of it is poster paint. The two halves have not mixed, and the flies know which is which.
        tags: [insects]
        mark: blood
      - see: A bedsheet **banner** lies on the floor, painted as far as WE ARE IN THE.
        detail: The brush has been dropped on the next word. They had argued about which room to put, and pencilled three.
    caches:
      - holds: [paper, small, large]
        see: A clay **head** sits under a damp cloth, which sinks in at the mouth.
        detail: The cloth was wetted not long ago. It is hollow, and has been modelled round {find}.
      - holds: [paper, small, large]
        see: The **sink** is full of plaster, set hard round the shape of a forearm.
        detail: The arm was pulled out, leaving its hairs and its watch. On the draining board, under a rag, you find {find}.
      - holds: [paper, small, large]
        see: A **still life** on a table has rotted, except for one addition.
        detail: The pears have run into the velvet. Propped against the wine bottle, where it improves the composition, you find {find}.
      - holds: [paper, small, large]
        see: A papier-mâché **horse’s head** lies on a table, with breath-softened nostrils.
        detail: It was made for the pantomime, and somebody has been wearing it as a helmet. The muzzle is packed with {find}.
      - holds: [paper, small, large]
        see: The **clay bin** has its lid off, and a deep hole punched in the clay.
        detail: Somebody buried a thing in a hurry and forgot to fill in after it. At arm’s length, in oilcloth, you find {find}.
      - holds: [paper, small]
        see: The teacher’s **smock** is nailed to the shelves through both cuffs.
        detail: It has been used as a target by somebody learning to throw lino knives. The pocket still holds {find}.
  biology:
    openers:
      - The biology lab smells of pickle, sawdust and water that flowers have died in.
      - Bean seedlings line the biology lab in jam jars, all leaning away from the light.
      - A pump bubbles somewhere in the biology lab, keeping nothing alive.
      - Charts of the ear, the kidney and the broad bean hang round the biology lab.
      - The benches in the biology lab are pricked all over with pinholes, and smell of low tide.
    dressing:
      - see: The teaching **skeleton** has been given a cardigan and one bone too many.
        detail: The extra rib is wired in neatly, and is still greasy. A test of {skill.biology} says that it is pork, and last Tuesday’s dinner.
      - see: The locust **case** has been smashed, and the walls tick softly.
        detail: They are everywhere, and harmless. They fall silent a few seconds before anything enters, so nobody resting here is surprised.
        mark: debris
        tags: [insects]
      - see: A pair of rubber **lungs** hangs in a bell jar, with a string underneath.
        detail: Pulling the string makes them breathe, exactly like somebody asleep. Worked from hiding, on a longer string, they will draw a searcher to the wrong spot.
    caches:
      - holds: [paper, small, large]
        see: A plastic **torso** stands on a bench with its organs laid out beside it.
        detail: Someone has circled a place on the liver and written “starts here?” The chest has been repacked with {find}.
      - holds: [paper, small, large]
        see: The specimen **jars** on the shelves have all been drained.
        detail: Somebody wanted the spirit for burning, and put the frogs and the dogfish back. Behind the tallest you find {find}.
      - holds: [paper, small, large]
        see: A dissecting **tray** is covered with a clean handkerchief.
        detail: Pins in the wax mark out the spread fingers of a left hand. Where the palm was, somebody has put {find}.
      - holds: [paper, small, large]
        see: A stuffed **otter** has been taken out of its case and stood facing the door.
        detail: It was meant to give somebody a moment’s pause. The case has been turned to the wall, and among the dried reeds you find {find}.
        tags: [animals]
      - holds: [paper, small, large]
        see: The **wormery** has been emptied on to a bench in one striped slab.
        detail: The worms are making for the edges. Somebody wanted the narrow glass box, and has slid into it {find}.
        tags: [animals]
      - holds: [paper, small]
        see: A **microscope** has been left lit, with a plaster stuck to the bench beside it.
        detail: The slide is a scraping from the door handle. The teacher looked once and took her coat. Under the base you find {find}.
  chemistry:
    openers:
      - The chemistry lab smells of struck matches, and the air tastes like a coin.
      - Every tap in the chemistry lab is dripping, each on a different note.
      - The stools in the chemistry lab have all fallen outwards from one spot.
      - Scorch marks climb the chemistry lab ceiling, each signed and dated by a proud class.
      - The chemistry lab smells of bad eggs, and the stools have worn cups in its floor.
    dressing:
      - see: One **burner** is still alight, under a beaker long since boiled dry.
        detail: It was cocoa. The beaker will crack in a few minutes, which is loud, unless somebody turns off the gas.
        tags: [fire]
      - see: The **periodic table** has been crossed off, square by square, as far as lead.
        detail: Somebody hiding here was reciting it to keep calm, and marking their place. The pencil goes through the paper at copper.
      - see: A **molecule** of wooden balls and springs lies trodden across the floor.
        detail: The treads are of one person, going backwards. They end against the wall, where the paint has been picked off with a fingernail.
        mark: debris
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
      - holds: [paper, small, large]
        see: A row of **test tubes** has been stuffed with rag wicks, and stood in a biscuit tin.
        detail: They were meant for throwing, but the bottle used says DISTILLED WATER on its other side. Under the rack you find {find}.
      - holds: [paper, small, large]
        see: A **lab coat** lies in a sink, with the tap running through a hole in it.
        detail: It was taken off in time. A blue crystal the size of a fist weighs it down, and underneath, in a sandwich box, you find {find}.
      - holds: [paper, small]
        see: A brass **balance** sits level, with a molar in one pan.
        detail: It was found on the floor, and weighed by somebody who needed something to do. The drawer for the weights holds {find}.
        tags: [teeth]
  prep-room:
    openers:
      - Brown bottles crowd the prep room, their labels eaten to lace.
      - The prep room is cold and sharp, and makes your fillings ache.
      - Everything in the prep room is labelled, including the light switch and the floor.
      - Washed flasks drip from pegs all over the prep room, like a crop.
      - The prep room is arranged for one short, left-handed person, and catches everyone else on the head.
    dressing:
      - see: The **poisons book** hangs on a chain, with tonight’s page filled in.
        detail: The technician signed out a little of everything. Under Purpose she put “demonstration”, and under Class, “staff”.
      - see: A fallen **flask** has eaten a neat hole through the linoleum.
        detail: The edges are still fizzing. With a test of {skill.chemistry}, enough can be scooped up to ruin one hinge or padlock hasp.
        mark: debris
      - see: A **kipper** lies on a square of gauze, over a burner that has been turned off.
        detail: The technician always had her supper here, against every rule. She had boned one side when she heard something.
    caches:
      - holds: [paper, small, large]
        see: The **fridge** is marked NO FOOD, and has a bicycle chain round it.
        detail: The chain slips off over the top. Between a tray of sheep’s hearts and somebody’s yoghurt you find {find}.
      - holds: [paper, small, large]
        see: A lead-lined **box** stands open, with its little round sockets empty.
        detail: The school’s radium has been taken out and thrown away, because somebody thought it more important to shield {find}.
      - holds: [paper, small, large]
        see: A **lesson tray** has been made up and labelled for tomorrow, first period.
        detail: It holds thirty magnets, a note saying “if I am not in, page 40”, and {find}.
      - holds: [paper, small, large]
        see: A **carboy** sits in a wire basket, with its straw pulled out on one side.
        detail: The skull on its label is hand-drawn, to keep teachers off. It holds elderflower wine, and the straw hides {find}.
      - holds: [paper, small, large]
        see: The **breakages box** has been brought to the middle of the floor.
        detail: It is full of glass, and nobody would put a hand in, which was the idea. Tipped out, it gives up {find}.
      - holds: [paper, small]
        see: The technician’s rubber **gauntlets** hang from a shelf, clasped together.
        detail: They have melted into one another at the fingers. Peeling them apart frees {find}.
  gym:
    openers:
      - The gym smells of rubber and feet, and your shoes squeal on its varnish.
      - Climbing ropes hang from the dark of the gym roof, one of them swinging.
      - Lines for five different games cross the gym floor, and someone has added a sixth.
      - Wall bars go up the sides of the gym, polished for six rungs and dusty above.
      - The gym is as cold as a field, and its lamps are kept in cages.
    dressing:
      - see: Forty **blankets** lie in numbered rows, each with a paper cup.
        detail: It is the council’s emergency plan, laid out by somebody who thought that help would be coming. Only one blanket has been used.
      - see: The **scoreboard** reads HOME 3, VISITORS 19.
        detail: It is worked by hand, from a ladder that is no longer there. The home side has not won in four years. Somebody has hung a wet shirt on the 3, as high as they could throw it.
      - see: One climbing **rope** has been hauled up and coiled over its beam.
        detail: Somebody sat up there, and has come down by a way that left skin on the wall bars. A test of {skill.climb} reaches the perch, which has room for two.
    caches:
      - holds: [paper, small, large]
        see: The **vaulting horse** has air holes bored in its side.
        detail: The top lifts off. Someone has crouched inside, long enough to chew through a cuff, and left behind {find}.
      - holds: [paper, small, large]
        see: A **kitbag** has been lobbed into a basketball hoop and stuck there.
        detail: It was put out of something’s reach, or thrown to someone who was up there. A poke brings down {find}.
      - holds: [paper, small, large]
        see: A tracksuited **leg** sticks out from under the tiered seats.
        detail: The games master crawled in as far as he could. His whistle is bitten flat. He was pushing ahead of him {find}.
        mark: body
        tags: [corpses]
      - holds: [paper, small, large]
        see: The **trampoline** has been folded shut on a tracksuit top.
        detail: Whoever wore the top wriggled out of its sleeves and went on. Springing the frame open is loud, or slow, and drops {find}.
      - holds: [paper, small, large]
        see: A **net** of footballs has been slashed, and every ball stabbed once.
        detail: One rolled in the dark, and somebody could not bear it. Under the flat ones you find {find}.
      - holds: [paper, small]
        see: A leather **medicine ball** has been unpicked and sewn up with a shoelace.
        detail: It leaks horsehair and sand. An arm pushed in to the elbow finds {find}.
  hall:
    openers:
      - The assembly hall smells of dust and dinners, and swallows every word you say.
      - Gilt names climb the walls of the assembly hall, year upon year.
      - The curtains in the assembly hall breathe in and out with the draught.
      - The assembly hall floor is ruled with faint lines, where six hundred people are told to sit still.
      - A painted forest from the last school play still leans round the assembly hall.
    dressing:
      - see: Hats and handbags keep people’s **places** along the front seats.
        detail: A public meeting was held here. The agenda has three items, and the second is “Remaining calm”. Nobody has ticked the third.
      - see: The **honours board** has a new line, in wet gold paint.
        detail: The lettering is beautiful. It gives this year and two letters of a name, and then runs in one stroke to the floor.
      - see: The **hymn board** has had its numbers turned over, and HELP chalked on their backs.
        detail: It can be seen from the road when the lights are on. The spare numbers lie below it, with the chair that was stood on.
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
      - holds: [paper, small, large]
        see: The **prompter’s stool** stands by the stage, with a shaded lamp still lit.
        detail: The script is open at the second act. In the margin is pencilled “someone at the back, not ours”. Beneath it you find {find}.
      - holds: [paper, small, large]
        see: A **tombola drum** has been left on the stage with its hatch swinging.
        detail: The tickets have been shaken out and the handle tied, so that it cannot rattle. It contains one prize, {find}.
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
      - Talcum lies over the changing room like frost, and squeaks underfoot.
      - The changing room has no mirror and no corner where you cannot be seen.
    dressing:
      - see: A **shower** runs cold on a pair of brogues and a scrubbing brush.
        detail: The brush is worn to the wood. Its user got through four bars of soap, and left something like wet tissue over the drain.
        mark: water
      - see: The staff **team sheet** is taped to the tiles, with arrows drawn on it.
        detail: It is a plan for reaching the car park, with two decoys. The decoys do not appear to have been told.
      - see: A pair of **football boots** stands on the tiles with the studs unscrewed.
        detail: Somebody found out how loud they were. The studs are in the soap dish, and a handful, thrown, sounds like a person running.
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
      - holds: [paper, small, large]
        see: The **spare kit box**, for those who forget theirs, has been turned out.
        detail: A grown man has changed into the largest things in it, and left his own, which are soaked red. They are rolled round {find}.
        mark: blood
      - holds: [paper, small, large]
        see: A **cricket bag** lies across the drain, with its straps cut.
        detail: The bats have gone, and so has one pad. The scorebook is still there, on top of {find}.
      - holds: [paper, small]
        see: The **valuables tin** is full of wedding rings, each with a name on tape.
        detail: The staff took them off before trying something. Nobody came back to claim one, or to claim {find}.
  toilets:
    openers:
      - The toilet block smells of pink soap and old smoke, and a cistern never stops filling.
      - Dried pellets of paper stud the ceiling of the toilet block like swallows’ nests.
      - Half the light in the toilet block comes up off the wet floor.
      - None of the doors in the toilet block has a bolt, only the four holes where one was.
      - The toilet block is tiled in a yellow chosen not to show anything.
    dressing:
      - see: The **mirror** has been covered with wet paper towels, except for one eyehole.
        detail: Somebody wanted to look at one small part at a time. The towels lower down have been lifted and replaced most often.
      - see: Among the **graffiti** is a conversation in two kinds of red ink.
        detail: “Is anyone else in here?” “Yes.” “Since when?” “Since before you.” It goes on down the wall, and one hand stops.
      - see: A pair of **shoes** shows under one cubicle door, side by side.
        detail: They are empty, and were put there to be seen. Their owner crouched on the seat next door, and has cracked it.
    caches:
      - holds: [paper, small, large]
        see: One **cistern** has its lid on crooked and its chain tied up.
        detail: It has been drained for drinking, with a bent straw. On the dry bottom you find {find}.
      - holds: [paper, small, large]
        see: The **roller towel** has been pulled out to its end in a heap.
        detail: It goes from pink to red, a pull at a time. The empty casing has been used to hide {find}.
        mark: blood
      - holds: [paper, small, large]
        see: A **handbag** sits in a sink with the tap dripping into it.
        detail: Its owner had laid out her lipstick, comb and a pair of pliers. The waterproof lining has saved {find}.
      - holds: [paper, small, large]
        see: An OUT OF ORDER **notice** on one cubicle is written in lipstick.
        detail: The plumbing is perfectly sound. Somebody wanted one place left alone, and has stood on the lid {find}.
      - holds: [paper, small, large]
        see: A **carton** of hard toilet paper has been dragged under the sinks.
        detail: Every sheet is stamped COUNCIL PROPERTY. The top layer has been put back to cover {find}.
      - holds: [paper, small]
        see: The **air vent** has lost its screws, and is held in with soap.
        detail: This is where cigarettes have always been kept. Somebody who once taught here, or learned here, has added {find}.
  canteen:
    openers:
      - The canteen smells of mince, and the floor pulls gently at your soles.
      - Tomorrow’s menu is chalked up in the canteen, and then the day after’s, crossed out.
      - Steam has run down the canteen walls for so long that the paint hangs in bags.
      - Metal water jugs stand about the canteen, each with its own pattern of dents.
      - The canteen is warm and damp, like the inside of a pie.
    dressing:
      - see: A **vat** of custard mutters on the stove, under a skin like a tarpaulin.
        detail: Nobody has been back to stir it. Tipped over, it covers the floor, and anything that charges across takes {hurt.light} and falls.
      - see: Dinner **trays** lie in a line on the floor, where a queue dropped them.
        detail: They fell all at once, evenly spaced. The evening class was having its supper. Every one of them stepped back on the same foot, into the same gravy.
        mark: debris
      - see: The **potato peeler** rumbles in a corner, as big as a dustbin.
        detail: Nobody came back to stop it, and the potatoes are down to marbles. Its noise covers ordinary talk, and the sound of anyone coming.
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
      - holds: [paper, small, large]
        see: A **roasting tin** lies on the floor, with apron strings threaded through its handles.
        detail: The cook wore it as a breastplate, and it has one deep dent. She took it off to run, and dropped it over {find}.
      - holds: [paper, small, large]
        see: A catering **tin** of prunes has been opened from the bottom and stood back on the counter.
        detail: This is how the kitchen staff have always got things home. It lifts away from {find}.
      - holds: [paper, small]
        see: The dinner money **cashbox** stands open, with all the money in it.
        detail: The coins have been wrapped in a dishcloth so as not to chink. Lifting the tray uncovers {find}.
  library:
    openers:
      - The library smells of glue and warm carpet, and your ears ring with the quiet.
      - SILENCE, says a card in the library, and someone has underlined it until it tore.
      - Every book in the library has been turned with its spine to the wall.
      - The library was stocked all in one year, and nothing in it has heard of anything since.
      - Sticky tape holds most of the library together, and has gone the colour of toffee.
    dressing:
      - see: The **date stamp** has been tried all over the carpet, a day at a time.
        detail: Somebody under a table needed a job for their hands. It stops at tomorrow, which has been stamped many times in one place.
      - see: The medical **encyclopaedia** lies in pieces, sorted into three piles.
        detail: They are marked NO, NO and NEARLY. A slow read of the third gives +1 to the reader’s next test of {skill.medic}.
        mark: debris
      - see: A **path** of open books has been laid across the floor, face down.
        detail: It goes round every board that creaks, and only the librarian could have known them all. Anyone who keeps to it crosses without a sound.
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
      - holds: [paper, small, large]
        see: The **book trolley** has been loaded with dictionaries and aimed at the door.
        detail: A wedge under one wheel has a string on it, and nobody stayed to pull. At the string’s other end you find {find}.
      - holds: [paper, small, large]
        see: The **careers shelf** has had its pamphlets pulled forward to the very edge.
        detail: So You Want to Be a Vet falls off at a touch, and takes Banking with it. In the gap behind you find {find}.
      - holds: [paper, small]
        see: A single **index drawer** lies on the floor with its rod drawn.
        detail: The new cards are for members of staff, filed under where each was last seen. Behind them you find {find}.
  head:
    openers:
      - The head’s study has the only good carpet, worn bald where people are made to stand.
      - The head’s study smells of peppermints, and its padded door shuts out everything.
      - A clock ticks in the head’s study, slowly enough to make you own up.
      - The head’s study has a coal-effect fire, and both its bars are on.
      - A lamp outside the head’s study says WAIT, and inside it is warm and smells of toast.
      - The curtains in the head’s study are lined, and somebody has pinned them edge to edge.
      - Silver cups too good for the entrance are kept in the head’s study, where they wink at you.
    dressing:
      - see: The **public address** microphone is switched on, beside a glass of water.
        detail: It reaches every room. A word into it is loud wherever the speaker chooses. The script beside it begins, “There is no cause for”.
      - see: The **timetable** on the wall has had nearly all its coloured pegs pulled out.
        detail: The head went on arranging cover. As it now stands, one geography teacher is taking every class in the school.
      - see: A **tray** has been laid for a difficult parent, with a teapot and a box of tissues.
        detail: The pot is still warm under its cosy. There are enough ginger nuts for one each, and one over.
      - see: The **cane** on the wall has a runner bean’s string still tied to it.
        detail: The head never hit anybody, and takes it home each summer for the garden. The punishment book beside it is full of crossword workings.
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
      - holds: [paper, small, large]
        see: A **golf bag** stands behind the desk, disguised with a graduation hood.
        detail: The clubs have been handed out, and a list says to whom. The long pocket holds {find}.
      - holds: [paper, small, large]
        see: A **hatbox** on the cabinet is labelled SPEECH DAY.
        detail: The hat has cherries on it, and the same speech has been kept in it for eleven years. Under the tissue you find {find}.
      - holds: [paper, small, large]
        see: The desk’s bottom **drawer** is labelled RETURN AT END OF TERM, and the year is long past.
        detail: It is full of yo-yos, stink bombs and comics, all of which have been read. On top, much newer, you find {find}.
      - holds: [paper, small]
        see: A stack of **letters** to parents lies signed, folded and never sent.
        detail: They say that the school will reopen shortly, and that nobody should come looking. The last envelope holds {find}.
  staff-room:
    openers:
      - The staff room smells of instant coffee, and the ceiling is the colour of it.
      - Every seat in the staff room has taken the shape of one particular person.
      - Unmarked homework stands about the staff room in knee-high, leaning towers.
      - KNOCK AND WAIT, says the staff room door, and behind it the place is a tip.
      - Pipe smoke has soaked so far into the staff room that the cushions give it out when pressed.
    dressing:
      - see: A dozen named **mugs** stand in a ring, with a drinking straw beside each.
        detail: One straw is short. That mug has been washed and hung up, and the others have been refilled several times.
      - see: A retirement **cake** has been cut with something much bigger than a knife.
        detail: The icing says FREE AT LA. The card beside it has been signed by everyone, and then signed again, more shakily.
      - see: The spirit **duplicator** has been cranked until its purple ran out.
        detail: All two hundred copies say STAY IN YOUR ROOMS, and are still damp. Nobody could be found to take them round.
    caches:
      - holds: [paper, small, large]
        see: The best **armchair** is occupied by a man with a newspaper over his face.
        detail: He taught Latin, and is dead. He always sat like that, and people have gone on leaving him notes. His lap holds {find}.
        mark: body
        tags: [corpses]
      - holds: [paper, small, large]
        see: The **pigeonholes** each hold the same pink slip, except one that is stuffed full.
        detail: The slips say “See me”, and are unsigned. The full one belongs to a supply teacher, and holds {find}.
      - holds: [paper, small, large]
        see: The **tea urn** is cold, and clanks when it is tilted.
        detail: It was the one place that nobody would ever clean. Inside, above a finger of brown scale, you find {find}.
      - holds: [paper, small, large]
        see: A **knitting bag** sits in an armchair, with its wool leading under the door and back.
        detail: Somebody went out on the end of it, to find the way in the dark, and came home. Beneath half a sleeve you find {find}.
      - holds: [paper, small, large]
        see: The **dartboard** hangs crooked, with the timetable pinned over it.
        detail: The darts have been taken. The board covers a hole made by a physics master in a temper, which now holds {find}.
      - holds: [paper, small]
        see: The **biscuit barrel** has a list of rations taped to it.
        detail: The shares have been worked out three times, larger each time, as the list got shorter. Under the last pink wafer you find {find}.
  nurse:
    openers:
      - The sick bay smells of disinfectant and the sawdust kept for accidents.
      - Posters in the sick bay explain teeth, lice and how to wash your hands.
      - A paper sheet crackles in the sick bay whenever the door moves.
      - The sick bay has one picture, of a harbour, for looking at while it stings.
      - Everything in the sick bay can be wiped, and has been.
    dressing:
      - see: The **height chart** has one teacher’s name on it, four times.
        detail: The games master has himself measured every term, and disputes it. Across the marks, at his full height, is a wet handprint.
      - see: A heap of **wet paper towels** lies where somebody was given first aid.
        detail: It is all that the nurse was allowed to give. She used nine packets, and filled in a slip for each.
        mark: blood
      - see: The **eye chart** has been turned over, and a list of names begun on the back.
        detail: They are staff, marked “walking” or “not walking”. The nurse has written them smaller and smaller, out of habit.
    caches:
      - holds: [paper, small, large]
        see: The **cot** has been made up with skipping ropes at its corners.
        detail: They have been padded with lint, and untied by someone who was sorry. Under the pillow you find {find}.
      - holds: [paper, small, large]
        see: The medicine **cabinet** has been forced, though its key is in the lock.
        detail: Whoever did it was shaking too much to turn one. They took all the lint and passed over {find}.
      - holds: [paper, small, large]
        see: The practice **doll** for artificial breathing has been tucked up in a blanket.
        detail: Its lips are worn through to the foam. The chest unclips, and where the lungs should be you find {find}.
      - holds: [paper, small, large]
        see: A **hot-water bottle** makes a hump under the blanket on a cot.
        detail: It is still warm, and its knitted cover has been gripped out of shape. Further down the bed you find {find}.
      - holds: [paper, small, large]
        see: A **shoebox** of notes from home has been spilled beside the sink.
        detail: The nurse has marked the forgeries out of ten. She emptied it in a hurry, to make room for {find}.
      - holds: [paper, small]
        see: The **accident book** has a second volume tied to it with gauze.
        detail: Every entry on the last page is an adult, and the nurse has stopped filling in Cause. Between the volumes you find {find}.
  caretaker:
    openers:
      - The caretaker’s room smells of paraffin, and everything in it has been mended twice.
      - Mops stand head upwards round the caretaker’s room like people waiting to be asked.
      - A radio hisses in the caretaker’s room, between two stations.
      - Jam jars of screws hang by their lids all over the caretaker’s room.
      - The caretaker’s room is the warmest place in the school, and he has told nobody.
    dressing:
      - see: A **board of hooks** has the outline of a key painted behind each.
        detail: All the keys are gone. One outline is fresh, as long as a forearm, and has no label.
      - see: Thirty years of **balls** off the roof fill a net overhead.
        detail: Each is dated. One tug lets them all go, which is loud, and gives anything chasing you −1 until it is clear of them.
      - see: A **shaving mirror** is wired to a pipe, tilted towards a second one over the door.
        detail: From the armchair, they show whoever is outside. He put them up to see the head coming.
    caches:
      - holds: [paper, small, large]
        see: The **armchair** has been turned to face the way in, and its arms picked bare.
        detail: He sat up here with a spade across his knees. Down the side of the cushion you find {find}.
      - holds: [paper, small, large]
        see: A **drum of sawdust** has been used right down to the scoop.
        detail: It was meant to last until summer. Tally marks inside show where each scoop went. At the bottom you find {find}.
      - holds: [paper, small, large]
        see: A brown **overall** hangs from the shelves, still holding a stoop.
        detail: It has been darned so often that the back is mostly wool. It is hung there to cover {find}.
      - holds: [paper, small, large]
        see: A **stack** of broken chairs has a path through it, one caretaker wide.
        detail: It leads to a gas ring, a frying pan and a seed catalogue. Behind the pan you find {find}.
      - holds: [paper, small, large]
        see: A paint **drum** marked CORRIDOR GREEN has a clean lid and no drips.
        detail: It has never held paint, only football coupons and a slab of toffee. On top of those you find {find}.
      - holds: [paper, small]
        see: The **job spike** is full of slips, all reporting the same noise.
        detail: He has written “pipes” on the first dozen, and “not pipes” on the rest. Its hollow base holds {find}.
  boiler-room:
    openers:
      - The boiler room shudders with heat, and the air tastes of oil and old coke.
      - Every gauge in the boiler room has its needle lying against the pin.
      - Soot furs the boiler room walls, and has been brushed off at shoulder height.
      - The pipes in the boiler room are painted in five colours, and the key to them has peeled off.
      - It is so dry in the boiler room that your lips stick to your teeth.
    dressing:
      - see: Broken **desks** are stacked for burning, with their carved names facing out.
        detail: Somebody has been keeping the heat far above what the school could need. They wanted the chimney to throw sparks, and be seen from the town.
        mark: debris
      - see: A **spanner** hangs on a string beside a bright, battered patch of pipe.
        detail: Someone signalled from here until the paint came off. Three knocks are loud, and can be heard at every radiator in the school.
      - see: A line of **washing** hangs over the boiler, baked stiff.
        detail: The caretaker does his own here. A gap in the middle is the width of a shirt, and its pegs have been snapped.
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
      - holds: [paper, small, large]
        see: The **coke heap** has slid, and uncovered the corner of a suitcase.
        detail: The school has burned oil for years, so nobody digs here. The case holds a change of clothes and {find}.
      - holds: [paper, small, large]
        see: A row of **potatoes** is baking on a pipe, with initials cut in them.
        detail: The cleaners put them on at six, and they are just done. The oven glove beside them lies on {find}.
      - holds: [paper, small]
        see: The inspector’s **clipboard** hangs on a valve, with his cap over it.
        detail: He passed everything, and then wrote “What is that behind it?” Clipped under the form you find {find}.
  strongroom:
    openers:
      - The exam store is dry and airless, and smells of new paper and sealing tape.
      - Sealed packets fill the exam store, each printed with a morning that has not come.
      - The walls of the exam store are so thick that you can hear your eyelids.
      - Every shelf in the exam store has been counted by two people, and both have signed it.
      - Brown paper and string deaden the exam store, so that your voice stops at your lips.
    dressing:
      - see: One **question paper** has been opened and answered, in eyebrow pencil.
        detail: The candidate was an invigilator, and had plenty of time. Every answer is a description of the sound outside.
      - see: Shredded **certificates** have been heaped into a nest on the floor.
        detail: It is lined with the gold seals. The middle is pressed flat and is a little warmer than the room.
        mark: debris
      - see: A **placard** saying SILENCE, EXAMINATION IN PROGRESS has been bent into a scoop.
        detail: Somebody shut in here used it to fan air under the door. The marks of their knees are beside it.
    caches:
      - holds: [paper, small, large]
        see: The **safe** is held ajar by a wooden ruler, bitten nearly through.
        detail: The summer’s papers have been thrown out, which is a sacking offence, to make room for {find}.
      - holds: [paper, small, large]
        see: A courier’s **pouch** lies on the shelves with a handcuff on its strap.
        detail: The other cuff is still closed, and very clean. The seal has been broken already, and inside you find {find}.
      - holds: [paper, small, large]
        see: A **carton** marked SPOILED has been taped shut from every direction.
        detail: It holds the scripts that candidates have been sick on, which must be kept for seven years, and {find}.
      - holds: [paper, small, large]
        see: A **mailbag** of finished scripts has been unsealed and sat in.
        detail: Whoever hid there passed the time by correcting the spelling. Down by their feet they left {find}.
      - holds: [paper, small, large]
        see: A **deed box** with the founder’s name on it has been dragged from behind the safe.
        detail: The charter inside forbids dancing and the keeping of pigs. It has been folded small to make room for {find}.
      - holds: [paper, small]
        see: The big exam **clock** lies on its back, with its hands tied together.
        detail: The motor is still straining against the thread. Unclip the back and you find {find}.
  shelter:
    openers:
      - The old shelter was bricked up after some war, and smells of wet chalk.
      - NO SINGING AFTER NINE is stencilled along the curved wall of the old shelter.
      - Little white stalactites hang all over the roof of the old shelter.
      - The old shelter has a duckboard floor, and black water winks between the slats.
      - Times tables are painted along the old shelter, for chanting during raids.
    dressing:
      - see: Rubber **gas masks** hang on numbered nails, perished into long faces.
        detail: All are grey with dust except number twelve. Somebody has tried it on, and torn the strap getting it off.
      - see: Grey **cobwebs** fill the place, with one tunnel pushed through them.
        detail: The tunnel ends at a spot on the bench. Somebody has come here to sit, most lunchtimes, for years.
        mark: web
      - see: Pencilled **aeroplanes** cover the wall behind a bench, all at sitting height.
        detail: They are signed by pupils, one of whom is now chairman of the governors. He has drawn the school on fire, with some care.
    caches:
      - holds: [paper, small, large]
        see: A water **barrel** is stencilled with a date before any of you was born.
        detail: It rings hollow. Someone who knew the school very well has used it to keep {find}.
      - holds: [paper, small, large]
        see: A folded **stretcher** has new straps on its rotten canvas.
        detail: The shop’s label is still on one buckle. Unrolling it releases woodlice and {find}.
        tags: [insects]
      - holds: [paper, small, large]
        see: A wind-up **gramophone** sits on the bench, with a sock in its horn.
        detail: The record is of country dances, and is worn white. The cupboard underneath holds {find}.
      - holds: [paper, small, large]
        see: A **tin trunk** is stencilled COMFORTS, and its hasp has been oiled.
        detail: The barley sugar has fused into a single brick. On top of the knitted helmets you find {find}.
      - holds: [paper, small, large]
        see: A sacking **curtain** hides a bucket with a wooden seat.
        detail: It was never used, as everybody preferred to wait. Somebody has counted on that, and left in it {find}.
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
  - rooms: [form-room, maths, geography, art]
    see: A **tower of chairs** reaches the ceiling, and ticks as it settles.
    detail: It was built to fall on whoever came in. Squeezing past takes a test of {skill.stealth}, or it does {hurt.light} and is loud. Unstacking it is slow and safe.
    mark: barricade
  - rooms: [art, library, staff-room, strongroom]
    see: The blade of a paper **guillotine** has been unbolted and wedged across the way at knee height.
    detail: Anyone who runs or backs through takes {hurt.heavy} unless they pass a test of {skill.athletics}. A walker with a light can step over it, and two people can work it loose.
  - rooms: [chemistry, biology, prep-room]
    see: A cracked **jar** is leaking oil, and the grey lumps in it are nearly uncovered.
    detail: They are sodium. A wet hand or a jolt sets them spitting, for {hurt.heavy} to the nearest person. Anyone may bury the jar in sand; a test of {skill.chemistry} moves it safely.
    tags: [fire]
  - see: A **strip light** hangs down by its flex, buzzing and turning at face height.
    detail: Its metal case is live. Anyone who fights or runs here must pass a test of {skill.athletics} or take {hurt.light}. Switching it off at the wall leaves the room dark.

wandering:
  - text: The bell goes for the end of a lesson. All over the school, a moment later, chairs scrape back.
  - text: The loudspeakers click on. Somebody breathes, turns over a page, and clicks off.
  - text: A netball rolls out of the dark and stops against someone’s foot. It is warm on one side.
  - text: Far off, a piano gets through the first line of the school song, goes wrong, and starts again closer.
  - text: Chalk is squeaking on a board nearby. It stops when you stop, as if to hear the next part.
  - text: One by one the radiators knock, coming this way. The one beside you stays quiet, and the next one knocks.
  - text: A blackboard rubber is clapped against a wall somewhere, twice. A little later, the dust drifts in under the door.
  - text: The lights go out on a time switch, as they do every night for the cleaners to go home. A minute later somebody, somewhere, turns them back on.
  - text: A telephone rings in a distant office, eleven times. It is picked up, and laid gently on the desk.
  - text: A stack of dinner trays goes over, a long way off. One rolls on and on, and is stopped by a foot.
  - text: A games whistle gives one short blast, then a longer one with something wet in it. The pea rattles for a while afterwards.
  - text: Headlamps swing across the ceiling as a parent’s car turns at the gates. It waits, sounds its horn twice, and drives away.

spotlights:
  - skill: chemistry
    rooms: [chemistry, prep-room]
    text: "{pc.first} finds the magnesium ribbon where it is always kept. Lit and thrown, the coil dazzles everything that is looking, and covers one retreat without a test."
    tags: [fire]
  - skill: climb
    rooms: [gym]
    text: "{pc.first} goes up a rope as if the whistle had blown, and unhooks it at the top. The party gains {reach.far} of line that will bear two."
  - skill: acting
    rooms: [hall, staff-room]
    text: "{pc.first} puts on a chalky gown and finds the voice that goes with it. Once tonight, “You there, stand still!” makes anything with ears lose a turn."
  - skill: lockpicking
    rooms: [locker-corridor, changing]
    text: "{pc.first} has a locker open in the time it takes to lean on it, and keeps the padlock and chain. They will hold one door shut for three turns."
  - skill: research
    rooms: [library, head]
    text: "{pc.first} finds the school’s jubilee booklet, and reads only the part about the building works. The player names a locked door; say what room lies behind it."
  - skill: medic
    rooms: [nurse]
    text: "{pc.first} looks behind the plasters for what the nurse keeps for the rugby team. There is enough strapping to heal 1 damage for each of two people."
  - skill: electrical
    rooms: [entrance, corridor]
    text: "{pc.first} traces the bell wire along the wall and bares two inches of it. From here {pc.he} can ring the bell in any one room, once, and draw nearby creatures there."
  - skill: theft
    rooms: [form-room, maths, geography]
    text: "{pc.first} knows which desk the worst pupil would choose, and feels underneath. Taped there are a catapult and three marbles, each good for a noise up to {reach.far} away."
  - skill: repair
    rooms: [caretaker, boiler-room]
    text: "{pc.first} gets a clogged, long-nosed oil can working. The next three doors that the party opens make no sound at all."
  - skill: scrounge
    rooms: [canteen, art]
    text: "{pc.first} makes a waistcoat out of two tin trays and an apron. It fits anybody, and stops 1 damage from each of two hits."
