# The school is shut and its staff are at home, so these words tell of ordinary terms. What has happened tonight is the plot’s to say.
rooms:
  entrance:
    openers:
      - The entrance hall smells of wet coats, though there is not a coat in it.
      - The school motto is set in the floor, worn down to its last two words.
      - Paper arrows for parents’ evening cross the entrance hall and come back again.
      - Four house banners hang over the entrance hall, and the yellow one has never won anything.
      - The entrance hall is the only part of the school that was painted for the inspectors.
      - A brass strip in the entrance hall floor marks how far parents may come.
      - The entrance hall is as cold as a larder, whatever the month.
    dressing:
      - see: A yard-long **school photograph** has been rehung upside down.
        detail: One boy ran round the back to appear at both ends. At each end he has been scratched out with a pin, by a different hand.
      - see: Stacking **chairs** lie heaped on the mat, their legs locked together.
        detail: They live here for want of a cupboard, lashed with skipping ropes. Moving one moves them all, and is loud.
        mark: barricade
      - see: A brass **handbell** stands on the floor with a sock tied round its clapper.
        detail: It is kept for power cuts. Untied and swung, the bell is loud, and can be heard in every room on this floor.
      - see: A charity **thermometer**, taller than you, shows the roof fund nearly full.
        detail: The paint stops at halfway. The rest was added in red ink for the inspectors, and has run down to the skirting.
    caches:
      - holds: [paper, small, large]
        see: A display **cabinet** stands unlocked, with two hundred clay hedgehogs looking out.
        detail: Every first-year makes one, and none is ever taken home. Behind the back row you find {find}.
      - holds: [paper, small, large]
        see: The lost property **hamper** has been sorted into whole outfits.
        detail: Some of the name tapes belong to people who have since died of old age. Under the blazers at the bottom you find {find}.
      - holds: [paper, small, large]
        see: A stiff old **raincoat** sits upright on the visitors’ seats, still buttoned.
        detail: Its sticker says VISITOR, and nobody has liked to move it. Lift it and you uncover {find}.
      - holds: [paper, small]
        see: The secretary’s **telephone** has been carried out here, to the very end of its cord.
        detail: The line is dead. She likes to watch for latecomers while she dials, from a cushion that now covers {find}.
      - holds: [paper, small]
        see: A plywood **model** of the new science wing has had its roof put on backwards.
        detail: The wing was never built, and the little people have come unglued. Lying across three laboratories you find {find}.
      - holds: [paper, small, large]
        see: An old road-crossing **sign** lies bent double on top of a white coat.
        detail: It says STOP, and is kept for the talk on what happens when a lorry does not. The coat is rolled round {find}.
      - holds: [paper, small]
        see: The **late book** hangs open on its string, filled to the margins.
        detail: The music teacher is on every page. Under Reason she has put “bus”, “bus”, and “I sat outside for a while”. The spine hides {find}.
  corridor:
    openers:
      - The main corridor has been polished up to a point, where the flex ran out.
      - KEEP LEFT is painted down the main corridor, and the dirt shows that everyone did.
      - Drawing pins glint all along the main corridor, each holding a torn corner.
      - Green tiles line the main corridor to shoulder height, rubbed pale by satchels.
      - The main corridor smells of cabbage at one end and plimsolls at the other.
      - A loose block in the main corridor’s parquet clacks under each of you in turn.
      - Prize essays on My Future line the main corridor, hung too high to read.
    dressing:
      - see: A **floor polisher** nudges the skirting, its trigger tied down with a stocking.
        detail: Its switch is faulty, and a footstep has set it off. Its drone gives +1 to {skill.stealth} here. Anything nearby notices if it stops.
      - see: Two black **heel marks** run down the floor, side by side.
        detail: They were made by a boy who did not want his injection, and no polish has ever shifted them.
        mark: trail
      - see: A **drinking fountain** has been jammed on with a pencil, and is overflowing.
        detail: The joke has been played every term for years. The puddle will take the footprints of whatever passes next.
        mark: water
      - see: One **high heel** stands upright in the floor, stuck between two blocks.
        detail: It was the mayoress’s, on Speech Day. Pliers have been tried. It trips the first creature that chases anyone through here.
    caches:
      - holds: [paper, small]
        see: A red **fire bucket** hangs on its hook, the sand freshly patted flat.
        detail: The handprint on top has its fingers spread. Dig past the cigarette ends and you reach {find}.
      - holds: [paper, small]
        see: A teacher’s **briefcase** has been chained to the radiator, for a joke that nobody undid.
        detail: The marking inside is done as far as the letter M, where the pen went through. Under it you find {find}.
      - holds: [paper, small]
        see: A gym **towel** has been stuffed behind the radiator and is starting to scorch.
        detail: It is stiff and brown along one edge, from a famous nosebleed. It has been used to wrap {find}.
      - holds: [paper, small, large]
        see: A **tea trolley** has rolled into the wall, and its cups are still chattering.
        detail: The floor slopes, and any footstep starts it. The cloth hangs low and hides, on the bottom deck, {find}.
        mark: debris
      - holds: [paper, small, large]
        see: The **fire hose** has been run out along the floor and tied in a noose.
        detail: The leavers did it on their last day, and the knot has swollen too tight to undo. Behind the empty reel you find {find}.
      - holds: [paper, small]
        see: A **parcel** of new exercise books has been split open and trampled.
        detail: The rest are blank, but one has been ruled off at the foot of every page. Somebody has stuffed the brown paper with {find}.
      - holds: [paper, small]
        see: The **noticeboard** has one sheet left, headed WHO IS LEFT.
        detail: It concerns scissors for the left-handed, and nine pupils have signed. Tucked behind the cork you find {find}.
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
        detail: There is one to each locker, and they get deeper. It is a custom among the rugby team, and carries on in the plaster.
      - see: Cut **padlocks** lie all over the floor like snail shells.
        detail: They come off every year, when the keys have been lost. A handful, thrown, sounds just like a person blundering into the steel, and is loud.
        mark: debris
      - see: An **alarm clock** ticks on top of the lockers, with a ruler taped to its key.
        detail: It was rigged to go off during an examination. It can be set for any time tonight, and is loud for a minute.
      - see: A tin of **ball bearings** has been emptied along the foot of the wall.
        detail: They were stolen from metalwork, and the floor slopes. Scooped up and thrown, once, they bring down anything on legs.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: One **locker** has had its vents taped over from the inside.
        detail: A small boy spent most of his lunch hours in it, by choice. It now holds an apple core and {find}.
      - holds: [paper, small, large]
        see: A **cello case** leans on the wall, tied shut with a necktie.
        detail: The cello was sat on years ago, and its owner went on carrying the pieces to lessons. On the splinters you find {find}.
      - holds: [paper, small, large]
        see: A cleaner’s **sack** has been dragged this far and dropped.
        detail: It holds twenty classroom clocks for mending, some still going. Down among them you find {find}.
      - holds: [paper, small, large]
        see: A yard of striped **scarf** is shut in a locker door.
        detail: The free end has been sawn off with nail scissors, by someone who had lost the combination. The door gives to a tug, and shows {find}.
      - holds: [paper, small]
        see: A **paper round bag** hangs on a latch, heavy with yellowed newspapers.
        detail: The boy stopped delivering to one street, and would not say why. Its papers cover {find}.
      - holds: [paper, small, large]
        see: A **trombone** lies in two pieces, with its bell stamped flat.
        detail: Three pupils have owned up, and so has the brass teacher. Its case is shut on {find}.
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
        detail: They have been there so long that they are on the inventory. Kicking one is loud.
        mark: water
      - see: A **rope** of knotted football shirts is tied to the radiator.
        detail: It was tied for a dare, and never let down. It will still bear one person, and gives +1 to {skill.climb}.
      - see: A **bicycle lamp** on the sill points at the town, with a card on a string before it.
        detail: The scouts practise signalling with it, to a house that once answered. The battery is too flat to light more than the sill.
    caches:
      - holds: [paper, small, large]
        see: The **loft hatch** is ajar, with a trouser turn-up caught in it.
        detail: The trousers are empty, and were thrown there on somebody’s birthday. A boost from a friend brings you level with old stage curtains and {find}.
      - holds: [paper, small]
        see: A single **chair** faces the wall, with a flask beside it.
        detail: Troublemakers are sent to sit here, and their foreheads have worn a dark spot on the plaster. Taped under the seat you find {find}.
      - holds: [paper, small]
        see: A cardboard **volcano** has been trodden on and carefully pushed back into shape.
        detail: It won second prize. It is heavier than it should be, because the crater has been used to hide {find}.
      - holds: [paper, small, large]
        see: The astronomy club’s **telescope** has been tilted down to look at the car park.
        detail: It is focused on the bay where the deputy head eats lunch with the windows up. The box for the tripod holds {find}.
      - holds: [paper, small, large]
        see: A roll of **roofing felt** stands against the wall, with a gap down its middle.
        detail: A thin truant has stood in it, and left tar on the wall getting out. At the bottom you find {find}.
      - holds: [paper, small]
        see: A corduroy **jacket** hangs from a light fitting by one sleeve.
        detail: A student teacher left it behind, with the profession. Shaking it brings down chalk ends, a bus ticket and {find}.
  duct:
    openers:
      - The pipe tunnel is as hot as a mouth, and too low to stand in.
      - Lagging hangs from the roof of the pipe tunnel in long grey bandages.
      - Every sound in the school arrives in the pipe tunnel, small and close.
    dressing:
      - see: Chalked **sums** cover the wall at the height of someone lying down.
        detail: A truant counted the hours left until he was sixteen. The working is shown, and somebody else has marked it.
      - see: A clean **furrow** runs through the dust, as wide as a pair of shoulders.
        detail: Plumbers made it, and it takes a print well. A test of {skill.track} shows whether anything has passed tonight, and which way.
        mark: trail
    caches:
      - holds: [paper, small, large]
        see: A plumber’s **tool roll** lies open beside a half-made joint.
        detail: The solder has run down the wall and set round a thumbprint. Under the canvas you find {find}.
      - holds: [paper, small, large]
        see: A blue **crash mat** has been folded into a bed down here.
        detail: The hollow in it is the shape of someone who does not like cross-country. The fold holds {find}.
      - holds: [paper, small]
        see: An iron **grating** in the floor has a bootlace tied to it.
        detail: The lace is taut. Hauled up, it brings a dripping bread bag, and inside that, quite dry, {find}.
      - holds: [paper, small]
        see: A **tobacco tin** is wedged in a bracket, almost too hot to touch.
        detail: Generations of secret smokers have scratched their names in the lid. Under their last match you find {find}.
  quad:
    openers:
      - Black windows face the quadrangle, and crisp packets circle in one corner.
      - The quadrangle gives back each footstep twice, the second time a little late.
      - Nobody is allowed across the quadrangle, and moss has grown thick between its flags.
      - Four walls cut the sky over the quadrangle to the size of a page.
      - The quadrangle smells of wet brick, and of whatever the kitchens pour down its drain.
    dressing:
      - see: Giant **letters** have been bleached into the flags, too big to read from the ground.
        detail: The leavers did it with weedkiller, for an aerial photograph. Paced out, they say HELP.
      - see: A **brazier** of broken desk lids smoulders under a sheet of tin.
        detail: The caretaker’s rubbish fires last for days. The ash is full of hinges, and will still light a brand.
        mark: fire
        tags: [fire]
      - see: A **typewriter** lies burst on the flags, with its keys standing up.
        detail: It was dropped from the roof in a lesson on gravity. The sheet in it is a reference for a school leaver, and says “punctual”.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: The founder’s **tree** has a ladder of screwdrivers hammered into its trunk.
        detail: The bark has grown round them like lips. They lead to a fork, where an old belt is buckled round {find}.
      - holds: [paper, small]
        see: The school’s **time capsule** has been dug up thirty years early.
        detail: It was in the way of a drain, and its contents have turned to porridge. The drum now holds {find}.
      - holds: [paper, small, large]
        see: A memorial **bench** has a new name scratched under the engraved one.
        detail: It is a hamster’s, with dates eleven days apart. Pushed beneath the slats you find {find}.
      - holds: [paper, small]
        see: The louvred **weather box** has its little door tied shut with a hair ribbon.
        detail: Every reading for six years says “mild”, in the same ink. The thermometers have been pushed aside for {find}.
      - holds: [paper, small, large]
        see: A groundsman’s **line marker** lies at the end of a wandering white stripe.
        detail: He was stung on the eyelid, and finished the job regardless. His jacket, over the handle, is wrapped round {find}.
      - holds: [paper, small]
        see: A slit **football** lies on the flags, where someone threw it from above.
        detail: It spent a winter on the roof, and has gone as soft as a cheek. Squeeze it and the slit gives up {find}.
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
        detail: They concern the stock cupboard, and were done in wax crayon, out of spite. The last ten leave out the NOT.
      - see: A **hamster wheel** has been oiled, and turns by itself on the sill.
        detail: The hamster went home with someone, says the rota. The wheel turns whenever anything heavy walks nearby, a few seconds before it can be heard.
      - see: A game of **hangman** on the blackboard lacks one leg and one letter.
        detail: It was the last lesson before the school shut. The word is QUIE_, and the class refused to guess the end.
      - see: The **window pole** has had a pair of scissors bound to it with sticky tape.
        detail: It is for getting paper darts out of the lights. It will hook or prod anything within {reach.near}.
    caches:
      - holds: [paper, small, large]
        see: One **desk** has been screwed shut, with far too many screws.
        detail: The class said that it smelled, and this was the remedy. The bottom simply pushes out, dropping {find}.
      - holds: [paper, small]
        see: The **confiscation box** has been tipped out, and a set of false teeth has rolled clear.
        detail: They are clockwork, and have one chatter left in them. Under the conkers and the rubber spider you find {find}.
      - holds: [paper, small]
        see: A **cardigan** lies on the floor, spread over a stain.
        detail: It is red ink, a whole pint, and the culprit hoped that this would do. One sleeve is knotted round {find}.
      - holds: [paper, small, large]
        see: Some **desks** have been pushed together and roofed with coats.
        detail: It was a project on cave dwellers, and has handprints on the ceiling. At the very back you find {find}.
      - holds: [paper, small]
        see: A **detention slip** is pinned to a satchel, and marked “until further notice”.
        detail: The teacher who wrote it has retired, and nobody else feels able to cancel it. The satchel holds {find}.
      - holds: [paper, small]
        see: The **nature table** has been swept clear except for a wasps’ nest.
        detail: The nest is old and light as a hat. It has been set down, with its label, on top of {find}.
        tags: [insects]
      - holds: [paper, small]
        see: A **mark book** lies open, with one name ruled through on every page.
        detail: The boy moved away, but his marks went on being entered, and improved. The cover conceals {find}.
  maths:
    openers:
      - The maths room is set out for a test, with every paper face down.
      - Cardboard solids hang on threads from the maths room ceiling, all turning the same way.
      - A frieze of digits runs round the maths room, and goes on in biro where the paper ends.
      - Everything in the maths room is squared off, down to the chalk in its groove.
      - The maths room faces north, and smells of rubbers and cold radiators.
      - Over the door of the maths room somebody has painted SHOW YOUR WORKING.
    dressing:
      - see: A **graph** on the blackboard climbs off the top and on to the wall.
        detail: It shows a grain of rice being doubled. Somebody stood on a desk to plot the last point, and wrote “everyone is dead by here”.
      - see: The big wooden **compasses** are stuck in the floor, inside a chalk circle.
        detail: The circle is just wide enough to stand in. Whoever forgets the value of pi is put there, and two heels have worn it hollow.
      - see: A **problem** on the blackboard concerns a woman of fifty-eight who runs at four yards a second.
        detail: It asks whether she reaches the gate before the dog. The class has worked it three ways, and she never does.
      - see: A demonstration **slide rule**, six feet long, lies snapped on the floor.
        detail: It was brought down on a desk, to get attention. Either half will jam a door against one good shove.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: Hundreds of **textbooks** have been laid like bricks into a low, curved wall.
        detail: It is properly bonded, and was built to find the volume of an igloo. Inside you find a cushion and {find}.
        mark: barricade
      - holds: [paper, small]
        see: One hanging **pyramid** is much bigger than the rest, and does not sway.
        detail: It has been slit and taped up again, and hung on picture wire. It splits to release {find}.
      - holds: [paper, small]
        see: The **wastepaper basket** is upside down, with a brick on top.
        detail: The brick is the doorstop, and the arrangement is meant to look like a trapped mouse, so that nobody will lift it. It covers {find}.
      - holds: [paper, small]
        see: The cover of the **adding machine** sags in the middle.
        detail: The machine was sold to pay for a calculator, which was stolen. Under the cover you find {find}.
      - holds: [paper, small]
        see: The chess club’s **board** is set out on a desk, with one chair knocked over.
        detail: It is a game by post, and the other player has not written for three years. The box for the pieces has been filled with {find}.
      - holds: [paper, small, large]
        see: A surveyor’s **trundle wheel** leans on a crate, with figures chalked up its handle.
        detail: Every class measures the school with it, and every year the school is a little longer. The crate holds {find}.
      - holds: [paper, small]
        see: A **dice cup** stands on a desk beside a tally of six hundred throws.
        detail: The lesson was on chance, and one girl threw ninety ones. Upend the cup and out drops {find}.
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
        detail: They are the pupils’ homes, and each ring is five more minutes on foot. Nobody lives inside the first.
      - see: A **slide projector** is aimed at the wall, with a glacier melted into its gate.
        detail: The bulb is far too strong. Switched on and swung, it dazzles whatever comes in, giving it −1 on its first attack.
      - see: The **roller map** of Australia has been pulled right down, and has a slit at eye level.
        detail: There is just room to stand behind it, though feet show. One person hiding there has +1 to {skill.stealth}.
      - see: A **fossil** as big as a loaf lies in the middle of the floor, in a dent.
        detail: It rolls off its shelf whenever a door slams. Its label says that it lay undisturbed for a hundred and eighty million years.
    caches:
      - holds: [paper, small]
        see: The **globe** has been opened at the equator and closed with the continents wrong.
        detail: It rolls to the same side however you spin it. A twist parts the halves and reveals {find}.
      - holds: [paper, small, large]
        see: A field-trip **rucksack** stands packed, with one boot beside it.
        detail: It is shown to each new year as a warning about bogs. Under the fossil sandwiches you find {find}.
      - holds: [paper, small]
        see: The **sand tray** has been modelled into this school, with great care.
        detail: The lesson was on floods, and the matchstick pupils have been left where they washed up. Scraping down turns up {find}.
      - holds: [paper, small, large]
        see: A field-trip **tent** has been pitched between the desks and laced up tight.
        detail: It was put up to dry. Nobody is in, but the sleeping bag has been stuffed to look occupied, with jerseys and {find}.
      - holds: [paper, small, large]
        see: A **tea chest** labelled PRODUCTS OF THE TROPICS has been broken into.
        detail: Every class tries the raw cocoa once, and the block is all toothmarks. Under the sisal you find {find}.
      - holds: [paper, small, large]
        see: A long **map tube** has been capped with a football sock.
        detail: The sheet for this district has worn through where everyone points to their own house. Tip the tube and out slides {find}.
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
      - see: Thirty **drawings** all show the same stuffed heron, from all round.
        detail: It has lost an eye, and looks a different age in each. The slowest worker has had time to do the moths.
      - see: A red **puddle** has spread from under a table and grown a skin.
        detail: It is poster paint, made up with egg to save money. The flies cannot tell it from the real thing.
        tags: [insects]
      - see: A bedsheet **banner** lies on the floor, painted as far as WE ARE IN THE.
        detail: It was to end with FINAL, but the team lost while the paint was wet. It would make a stretcher or a sling.
    caches:
      - holds: [paper, small]
        see: A clay **head** sits under a damp cloth, which sinks in at the mouth.
        detail: It is a sixth-former’s grandfather, done from memory. It is hollow, and has been stood over {find}.
      - holds: [paper, small]
        see: The **sink** is full of plaster, set hard round the shape of a forearm.
        detail: The arm was got out by the fire brigade, leaving its hairs. On the draining board, under a rag, you find {find}.
      - holds: [paper, small, large]
        see: A **still life** on a table has rotted, except for one addition.
        detail: The pears have run into the velvet. Propped against the wine bottle, where it improves the composition, you find {find}.
      - holds: [paper, small]
        see: A papier-mâché **horse’s head** lies on a table, with breath-softened nostrils.
        detail: It was made for the pantomime, and the girl inside fainted on both nights. The muzzle is packed with {find}.
      - holds: [paper, small, large]
        see: The **clay bin** has its lid off, and a deep hole punched in the clay.
        detail: The hole sighs as it slowly closes. At arm’s length, in oilcloth, you find {find}.
      - holds: [paper, small]
        see: The teacher’s **smock** is nailed to the shelves through both cuffs.
        detail: It was put up as a study in drapery, and is known as the Martyr. The pocket still holds {find}.
  biology:
    openers:
      - The biology lab smells of pickle, sawdust and water that flowers have died in.
      - Bean seedlings line the biology lab in jam jars, all leaning away from the light.
      - A pump bubbles somewhere in the biology lab, keeping nothing alive.
      - Charts of the ear, the kidney and the broad bean hang round the biology lab.
      - The benches in the biology lab are pricked all over with pinholes, and smell of low tide.
    dressing:
      - see: The teaching **skeleton** has been given a cardigan and one bone too many.
        detail: The extra rib is wired in neatly, and has a shine on it. A test of {skill.biology} says that it is pork, from a school dinner.
      - see: The locust **case** has been smashed, and the walls tick softly.
        detail: They are everywhere, and harmless. They fall silent a few seconds before anything enters, so nobody resting here is surprised.
        mark: debris
        tags: [insects]
      - see: A pair of rubber **lungs** hangs in a bell jar, with a string underneath.
        detail: Pulling the string makes them breathe, exactly like somebody asleep. Worked from hiding, on a longer string, they will draw a searcher to the wrong spot.
    caches:
      - holds: [paper, small]
        see: A plastic **torso** stands on a bench with its organs laid out beside it.
        detail: The liver went missing years ago, and a painted potato stands in for it. The chest has been repacked with {find}.
      - holds: [paper, small, large]
        see: The specimen **jars** on the shelves have all been drained.
        detail: The spirit has dried up, and the frogs and the dogfish have sat down. Behind the tallest you find {find}.
      - holds: [paper, small]
        see: A dissecting **tray** is covered with a clean handkerchief.
        detail: Pins in the wax mark out where a frog was, with its arms up. Beside them you find {find}.
      - holds: [paper, small, large]
        see: A stuffed **otter** has been taken out of its case and stood facing the door.
        detail: It is put there to frighten the cleaners, and has had its teeth whitened. In its case, among the dried reeds, you find {find}.
        tags: [animals]
      - holds: [paper, small]
        see: The **wormery** has been emptied on to a bench in one striped slab.
        detail: The worms left long ago, by way of the sink. Slid into the narrow glass box you find {find}.
        tags: [animals]
      - holds: [paper, small]
        see: A **microscope** stands ready, with a plaster stuck to the bench beside it.
        detail: The slide is a scraping from a door handle, and is shown to every class just before lunch. Under the base you find {find}.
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
      - see: The **periodic table** has been bleached by fumes, square by square, as far as lead.
        detail: Pupils have inked in elements of their own, named after teachers. All are given as dense, and most as poisonous.
      - see: A **molecule** of wooden balls and springs lies trodden across the floor.
        detail: It was sugar. The balls are underfoot everywhere, and the first creature to charge through here falls over.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: The **fume cupboard** is shut and fogged, with a clear patch wiped from inside.
        detail: A rag caught in its fan did the wiping. The sash lifts with a kiss of rubber. A folded lab coat covers {find}.
      - holds: [paper, small, large]
        see: A **fire blanket** has been thrown over something the size of a kneeling man.
        detail: It is a gas cylinder and two buckets, and has caught out every inspector. Between the buckets you find {find}.
      - holds: [paper, small, large]
        see: The **goggle crate** has been tipped up, and thirty pairs stare from one knot of straps.
        detail: Nobody has been able to separate them for years. In the crate you find {find}.
      - holds: [paper, small]
        see: A row of **test tubes** stands in a biscuit tin, each with a nail rusting in it.
        detail: The experiment was meant to last a week, and the pupils who began it have grown up. Under the rack you find {find}.
      - holds: [paper, small]
        see: A **lab coat** lies in a sink, with the tap running through a hole in it.
        detail: It is kept to show what acid does. A blue crystal the size of a fist weighs it down, and underneath, in a sandwich box, you find {find}.
      - holds: [paper, small]
        see: A brass **balance** sits level, with a molar in one pan.
        detail: It has been in lemonade for a term, and is weighed to show how much has gone. The drawer for the weights holds {find}.
        tags: [teeth]
  prep-room:
    openers:
      - Brown bottles crowd the prep room, their labels eaten to lace.
      - The prep room is cold and sharp, and makes your fillings ache.
      - Everything in the prep room is labelled, including the light switch and the floor.
      - Washed flasks drip from pegs all over the prep room, like a crop.
      - The prep room is arranged for one short, left-handed person, and catches everyone else on the head.
    dressing:
      - see: The **poisons book** hangs on a chain, and falls open at arsenic.
        detail: The stock has been weighed every term for thirty years. It has gone down by a pinch a term, and nobody has ever signed any out.
      - see: A fallen **flask** has eaten a neat hole through the linoleum.
        detail: The edges are still fizzing. With a test of {skill.chemistry}, enough can be scooped up to ruin one hinge or padlock hasp.
        mark: debris
      - see: A **kipper** lies on a square of gauze, over a burner that has been turned off.
        detail: Suppers have always been cooked here, against every rule. This one was forgotten some weeks ago, and the fumes have preserved it.
    caches:
      - holds: [paper, small]
        see: The **fridge** is marked NO FOOD, and has a bicycle chain round it.
        detail: The chain slips off over the top. Between a tray of sheep’s hearts and somebody’s yoghurt you find {find}.
      - holds: [paper, small]
        see: A lead-lined **box** stands open, with its little round sockets empty.
        detail: The school’s radium was signed out years ago, by a name that nobody can read. The box now shields {find}.
      - holds: [paper, small]
        see: A **lesson tray** has been made up and labelled for a Monday, first period.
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
      - see: Forty **skipping ropes** hang from numbered hooks, each with a loop at the bottom.
        detail: They are tied like that to keep them off the floor. Joined up, they will reach across any room and bear one person.
      - see: The **scoreboard** reads HOME 3, VISITORS 19.
        detail: It is worked by hand, from a ladder that is no longer there. The home side has not won in four years. Somebody has hung a wet shirt on the 3, as high as they could throw it.
      - see: One climbing **rope** has been hauled up and coiled over its beam.
        detail: The first boy to reach the top refused to come down, and it has been left so. A test of {skill.climb} reaches the perch, which has room for two.
    caches:
      - holds: [paper, small, large]
        see: The **vaulting horse** has air holes bored in its side.
        detail: The top lifts off. Generations have sat out games inside it, and among their sweet papers you find {find}.
      - holds: [paper, small, large]
        see: A **kitbag** has been lobbed into a basketball hoop and stuck there.
        detail: Its owner is in the first year, and it is put there most days. A poke brings down {find}.
      - holds: [paper, small, large]
        see: A tracksuited **leg** sticks out from under the tiered seats.
        detail: It belongs to the dummy that is used for stretcher drill. Haul it out, and it drags with it {find}.
      - holds: [paper, small, large]
        see: The **trampoline** has been folded shut on a tracksuit top.
        detail: The wearer was got out, and has a note excusing him for life. Springing the frame open is loud, or slow, and drops {find}.
      - holds: [paper, small, large]
        see: A **net** of footballs hangs on the wall, every one flat and fallen in like a face.
        detail: The pump was lent to another school. Under the bottom layer you find {find}.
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
      - see: Cards marked RESERVED keep people’s **places** along the front seats.
        detail: They are for the governors, and are never taken up. Two of those named have been dead for years, and still get the best view.
      - see: The **honours board** has one line that ends in a long run of gold paint.
        detail: The signwriter got two letters into a name before his ladder went. The school would not pay for him to come back.
      - see: The **hymn board** has had its numbers turned over, and HELP chalked on their backs.
        detail: It was done during a long talk on road safety. The spare numbers lie below it, with the chair that was stood on.
    caches:
      - holds: [paper, small, large]
        see: The **piano** has one key down, and nothing holding it.
        detail: Something has been dropped among the hammers. Getting it out is either slow or loud, and yields {find}.
      - holds: [paper, small]
        see: A **trapdoor** in the stage has the hem of a gown caught in it.
        detail: The gown is a pantomime wizard’s, and has nobody in it. Its hood has been used to carry {find}.
      - holds: [paper, small, large]
        see: A **costume basket** lies on its side, spilling crowns and donkeys’ ears.
        detail: The moths have had everything but the tin armour. Under the breastplate you find {find}.
        mark: debris
      - holds: [paper, small, large]
        see: The **prompter’s stool** stands by the stage, with a script tied to its leg.
        detail: It is open at the second act. In the margin is pencilled “Kevin will not know this”. Beneath it you find {find}.
      - holds: [paper, small]
        see: A **tombola drum** has been left on the stage with its hatch swinging.
        detail: The same bath salts have been won and given back for nine years. Beside them is a newer prize, {find}.
      - holds: [paper, small]
        see: A stack of **hymn books** has been used to prop up a microphone.
        detail: It was set for the smallest Wise Man. The top book is closed on {find}.
  pool:
    openers:
      - The swimming pool throws nets of light over the ceiling, and slaps at its gutters.
      - Chlorine stings your eyes, and nearly covers the other smell in the swimming pool.
      - The swimming pool has gone the green of a bottle, and steams a little.
    dressing:
      - see: The rescue **dummy** lies on the bottom, wearing a wristwatch.
        detail: It is made of rubber and weighs as much as a child of twelve. Someone dived for it, lost the watch to its fingers, and would not go down again.
        tags: [drowning]
      - see: Painted **footprints** lead along the edge and stop above the deep end.
        detail: They show beginners where to stand. The paint is gloss, and anyone who runs on it goes in.
        mark: water
    caches:
      - holds: [paper, small]
        see: A polystyrene **raft** of floats drifts in the middle, with a bundle on it.
        detail: It is left over from a lesson on shipwrecks. The rescue pole will fetch it in. A bathing cap is stretched over {find}.
      - holds: [paper, small, large]
        see: Thirty pairs of **pyjamas** lie on a bench, knotted at the ankles and still holding air.
        detail: They are floats, for the life-saving badge, and sigh when touched. Under the striped pair you find {find}.
      - holds: [paper, small, large]
        see: The lid of the **filter** lifts and drops with a gulping noise.
        detail: Its basket is packed with hair and sticking plasters. A sealed bag in the middle holds {find}.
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
      - see: A **shower** runs cold on one plimsoll and a scrubbing brush.
        detail: It has never been possible to turn it off. Its noise covers a whisper, and it has grown a long green beard down the wall.
        mark: water
      - see: A **team sheet** is taped to the tiles, with arrows drawn on it.
        detail: The plan is to give the ball to a boy called Moss, and for two others to be hurt instead of him. They do not appear to have been told.
      - see: A pair of **football boots** stands on the tiles with the studs unscrewed.
        detail: They were drawn for sharpening, before the match with the grammar school. A handful, thrown, sounds like a person running.
    caches:
      - holds: [paper, small, large]
        see: A **locker** bulges at the bottom and has been tied with a corner flag.
        detail: It is stuffed with odd shin pads, all for the left leg. In the middle of them you find {find}.
      - holds: [paper, small, large]
        see: The team’s **laundry bag** hangs from a peg, turning slowly.
        detail: All eleven shirts went in wet, and have set into one lump with twenty-two arms. Beneath it you find {find}.
      - holds: [paper, small]
        see: A **bucket** of half-time oranges has grown a thick blue pelt.
        detail: It smokes when nudged. The sponge at the bottom covers {find}.
      - holds: [paper, small]
        see: The **spare kit box**, for those who forget theirs, has been turned out.
        detail: None of it has ever been washed, and the shorts stand up unaided. The largest pair is rolled round {find}.
      - holds: [paper, small, large]
        see: A **cricket bag** lies across the drain, with its straps cut.
        detail: The bats have been borrowed, and something has nested in one pad. The scorebook is still there, on top of {find}.
      - holds: [paper, small]
        see: The **valuables tin** rattles with dental braces, each with a name on tape.
        detail: They are handed in before rugby, and often no longer fit afterwards. Under them you find {find}.
  toilets:
    openers:
      - The toilet block smells of pink soap and old smoke, and a cistern never stops filling.
      - Dried pellets of paper stud the ceiling of the toilet block like swallows’ nests.
      - Half the light in the toilet block comes up off the wet floor.
      - None of the doors in the toilet block has a bolt, only the four holes where one was.
      - The toilet block is tiled in a yellow chosen not to show anything.
    dressing:
      - see: The **mirror** has been covered with dried paper towels, except for one eyehole.
        detail: The first-years believe that a dead prefect can be seen in it. The hole shows the doorway, to someone who is out of sight of it.
      - see: Among the **graffiti** is a conversation in two kinds of red ink.
        detail: “Is anyone else in here?” “Yes.” “Since when?” “Since before you.” It goes on down the wall for several school years, and one hand stops.
      - see: A pair of **shoes** shows under one cubicle door, side by side.
        detail: They are empty, and were glued there to keep the cubicle for smokers. A creature that is searching will try that door first.
    caches:
      - holds: [paper, small]
        see: One **cistern** has its lid on crooked and its chain tied up.
        detail: It has been drained to make a cupboard. On the dry bottom you find {find}.
      - holds: [paper, small]
        see: The **roller towel** has been pulled out to its end in a heap.
        detail: It goes from white to black, a pull at a time, like the rings of a tree. The empty casing has been used to hide {find}.
      - holds: [paper, small]
        see: A **handbag** sits in a sink with the tap dripping into it.
        detail: It was a prop in the school play, and holds a wooden lipstick. The waterproof lining has saved {find}.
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
      - A week’s menu is chalked up in the canteen, and Friday is just called Shape.
      - Steam has run down the canteen walls for so long that the paint hangs in bags.
      - Metal water jugs stand about the canteen, each with its own pattern of dents.
      - The canteen is warm and damp, like the inside of a pie.
    dressing:
      - see: A **vat** of custard has been forgotten on the stove, under a skin like a tarpaulin.
        detail: It is still liquid underneath. Tipped over, it covers the floor, and anything that charges across takes {hurt.light} and falls.
      - see: Dinner **trays** lie in a line on the floor, each overlapping the last.
        detail: A stack has slid, all by itself. Anyone who crosses them without looking is loud.
        mark: debris
      - see: The **potato peeler** rumbles in a corner, as big as a dustbin.
        detail: Its timer has stuck, and the potatoes are down to marbles. Its noise covers ordinary talk, and the sound of anyone coming.
    caches:
      - holds: [paper, small]
        see: On the counter, one **plate** has been put by under a steel cover.
        detail: The note says “For whoever is last, love Doreen”. Beside two whiskered potatoes you find {find}.
      - holds: [paper, small, large]
        see: The **flour bin** has a face pressed into the top of the flour.
        detail: It is a dare among the dinner ladies, and this one kept her glasses on. Digging beneath it turns up {find}.
      - holds: [paper, small]
        see: The **knife rack** is empty, and a cook’s apron hangs over it.
        detail: The cook takes the knives home with her, and does not say why. The apron is bundled round {find}.
      - holds: [paper, small, large]
        see: A **roasting tin** lies upside down on the floor, big enough to bath in.
        detail: It has one deep dent, from the day that the cook was told her budget. It covers {find}.
      - holds: [paper, small]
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
        detail: It is the work of a library monitor with nothing to do. It runs on into next year, and stops at one day, stamped many times.
      - see: The medical **encyclopaedia** lies in pieces, sorted into three piles.
        detail: The pupils have loved it to bits, and the worst pictures are worn blank. A slow read gives +1 to the reader’s next test of {skill.medic}.
        mark: debris
      - see: A **path** of open books has been laid across the floor, face down.
        detail: They were put out to dry after a leak, on the only sound boards. Anyone who keeps to them crosses without a creak.
    caches:
      - holds: [paper, small, large]
        see: One **bookcase** stands a foot from the wall, with a cushion behind it.
        detail: The librarian has a spyhole between two atlases. Here she keeps felt slippers, for creeping up, and {find}.
      - holds: [paper, small]
        see: The **returns box** has been fed something that propped its flap open.
        detail: It is a book nineteen years overdue, posted back by a widow. Underneath it you find {find}.
      - holds: [paper, small]
        see: The bound **yearbooks** are tied in a bundle, with a handle for carrying.
        detail: They are to be saved first in a fire, says the label, before the first-years. The middle volumes have been hollowed to take {find}.
      - holds: [paper, small, large]
        see: The **book trolley** has been loaded with dictionaries and aimed at the door.
        detail: It runs away if the wedge is pulled from its wheel, and has broken an ankle. On its bottom shelf you find {find}.
      - holds: [paper, small, large]
        see: The **careers shelf** has had its pamphlets pulled forward to the very edge.
        detail: So You Want to Be a Vet falls off at a touch, and takes Banking with it. In the gap behind you find {find}.
      - holds: [paper, small]
        see: A single **index drawer** lies on the floor with its rod drawn.
        detail: It is the librarian’s own, with a card for each pupil who has ever folded a page. Behind them you find {find}.
  head:
    openers:
      - The head’s study has the only good carpet, worn bald where people are made to stand.
      - The head’s study smells of peppermints, and its padded door shuts out everything.
      - A clock ticks in the head’s study, slowly enough to make you own up.
      - The head’s study has a coal-effect fire, with real dust on the coals.
      - A lamp outside the head’s study says WAIT, and inside it smells of old toast.
      - The curtains in the head’s study are lined, and somebody has pinned them edge to edge.
      - Former heads hang round the head’s study, each a little smaller than the last.
    dressing:
      - see: The **public address** microphone is switched on, beside a glass of water.
        detail: It reaches every room. A word into it is loud wherever the speaker chooses. The script beside it begins, “Somebody, and I know who”.
      - see: The **timetable** on the wall has had nearly all its coloured pegs pulled out.
        detail: It is being redone to save two salaries. As it now stands, one geography teacher is taking every class in the school.
      - see: A **tray** has been laid for a difficult parent, with a teapot and a box of tissues.
        detail: The pot is dry, and the top tissue is folded to a point. There are enough ginger nuts for one each, and one over.
      - see: The **cane** on the wall has a runner bean’s string still tied to it.
        detail: The head has never used it on anybody, and borrows it each summer for the garden. The punishment book is full of crossword workings.
    caches:
      - holds: [paper, small, large]
        see: The kneehole of the **desk** has been curtained with an academic gown.
        detail: The gown is there to stop a draught. Behind it are a hot-water bottle, a pair of slippers and {find}.
      - holds: [paper, small, large]
        see: The filing **cabinet** has one drawer marked NOT FOR THE GOVERNORS.
        detail: It holds a sherry bottle, six resignations of the same date, all refused, and {find}.
      - holds: [paper, small]
        see: The founder’s **portrait** has been taken down and sat in a chair.
        detail: His hook has come out of the wall, and nobody likes to put him on the floor. His canvas back has been slit to admit {find}.
      - holds: [paper, small, large]
        see: A **golf bag** stands behind the desk, disguised with a graduation hood.
        detail: The clubs are being held against a bar bill. The long pocket holds {find}.
      - holds: [paper, small]
        see: A **hatbox** on the cabinet is labelled SPEECH DAY.
        detail: The hat has cherries on it, and the same speech has been kept in it for eleven years. Under the tissue you find {find}.
      - holds: [paper, small]
        see: The desk’s bottom **drawer** is labelled RETURN AT END OF TERM, and the year is long past.
        detail: It is full of yo-yos, stink bombs and comics, all of which have been read. On top, much newer, you find {find}.
      - holds: [paper, small]
        see: A stack of **letters** to parents lies signed, folded and never sent.
        detail: They concern head lice, and the wording has been under discussion for two years. The last envelope holds {find}.
  staff-room:
    openers:
      - The staff room smells of instant coffee, and the ceiling is the colour of it.
      - Every seat in the staff room has taken the shape of one particular person.
      - Unmarked homework stands about the staff room in knee-high, leaning towers.
      - KNOCK AND WAIT, says the staff room door, and behind it the place is a tip.
      - Pipe smoke has soaked so far into the staff room that the cushions give it out when pressed.
    dressing:
      - see: A dozen named **mugs** stand in a ring, with a drinking straw beside each.
        detail: They draw for who takes the fourth year on Fridays. One straw is short, and that mug has been bitten.
      - see: A retirement **cake** has set like cement, with a knife standing in it.
        detail: The icing says FREE AT LA. It was for a Latin master, who did not quite last until the party. The knife will not come out.
      - see: The spirit **duplicator** has been cranked until its purple ran out.
        detail: All two hundred copies say WALK, DO NOT RUN. A deep sniff of the top one is the only pleasure that some of the staff have.
    caches:
      - holds: [paper, small, large]
        see: The best **armchair** is occupied by a tweed jacket, with a newspaper where the face would be.
        detail: It is stuffed with cushions to keep the seat, and people have been leaving it notes for a year. Its lap holds {find}.
      - holds: [paper, small]
        see: The **pigeonholes** each hold the same pink slip, except one that is stuffed full.
        detail: The slips say “See me”, and are unsigned. The full one belongs to a supply teacher, and holds {find}.
      - holds: [paper, small]
        see: The **tea urn** is cold, and clanks when it is tilted.
        detail: It was the one place that nobody would ever clean. Inside, above a finger of brown scale, you find {find}.
      - holds: [paper, small, large]
        see: A **knitting bag** sits in an armchair, with a grey sleeve coiled beside it.
        detail: The sleeve grows only during staff meetings, and is eleven feet long. Beneath it you find {find}.
      - holds: [paper, small]
        see: The **dartboard** hangs crooked, with the timetable pinned over it.
        detail: The darts have been taken. The board covers a hole made by a physics master in a temper, which now holds {find}.
      - holds: [paper, small]
        see: The **biscuit barrel** has a list of debtors taped to it.
        detail: One man owes for four hundred digestives, and has stopped coming in at break. Under the last pink wafer you find {find}.
  nurse:
    openers:
      - The sick bay smells of disinfectant and the sawdust kept for accidents.
      - Posters in the sick bay explain teeth, lice and how to wash your hands.
      - A paper sheet crackles in the sick bay whenever the door moves.
      - The sick bay has one picture, of a harbour, for looking at while it stings.
      - Everything in the sick bay can be wiped, and has been.
    dressing:
      - see: The **height chart** has one teacher’s name on it, four times.
        detail: The games master has himself measured every term, and disputes it. Each mark is lower than the last.
      - see: A grey mound of **paper towels** has dried hard in the sink.
        detail: A wet paper towel is all that the school may give, for anything. The slips beside it run from “felt sad” to “discus”.
      - see: The **eye chart** has been turned over, and a list of names begun on the back.
        detail: They are the pupils who have learned it by heart. The names get smaller and smaller, out of habit.
    caches:
      - holds: [paper, small, large]
        see: The **cot** has been made up with skipping ropes at its corners.
        detail: They hold the mattress on, whatever the first-years are told. Under the pillow you find {find}.
      - holds: [paper, small, large]
        see: The medicine **cabinet** has been forced, though its key is in the lock.
        detail: The key has never fitted. Behind a bottle of something pink, long since gone solid, you find {find}.
      - holds: [paper, small]
        see: The practice **doll** for artificial breathing has been tucked up in a blanket.
        detail: Its lips are worn through to the foam. The chest unclips, and where the lungs should be you find {find}.
      - holds: [paper, small, large]
        see: A **hot-water bottle** makes a hump under the blanket on a cot.
        detail: It has perished, and clings to the hand like a tongue. Further down the bed you find {find}.
      - holds: [paper, small]
        see: A **shoebox** of notes from home has been spilled beside the sink.
        detail: The forgeries have been marked out of ten. The box was emptied to make room for {find}.
      - holds: [paper, small]
        see: The **accident book** has a second volume tied to it with gauze.
        detail: The second is for one boy, who has got as far as his other leg. Between the volumes you find {find}.
  caretaker:
    openers:
      - The caretaker’s room smells of paraffin, and everything in it has been mended twice.
      - Mops stand head upwards round the caretaker’s room like people waiting to be asked.
      - A radio hisses in the caretaker’s room, between two stations.
      - Jam jars of screws hang by their lids all over the caretaker’s room.
      - The caretaker’s room is the warmest place in the school, and its door is kept shut on the fact.
    dressing:
      - see: A **board of hooks** has the outline of a key painted behind each.
        detail: All the keys are gone. The longest outline was painted as a joke, and new teachers are sent to ask for that one.
      - see: Thirty years of **balls** off the roof fill a net overhead.
        detail: Each is dated. One tug lets them all go, which is loud, and gives anything chasing you −1 until it is clear of them.
      - see: A **shaving mirror** is wired to a pipe, tilted towards a second one over the door.
        detail: From the armchair, they show whoever is outside. The caretaker put them up to see the head coming.
    caches:
      - holds: [paper, small, large]
        see: The **armchair** has been turned to face the way in, and its arms picked bare.
        detail: Years of following a bad team on the radio did that. Behind the cushion you find {find}.
      - holds: [paper, small]
        see: A **drum of sawdust** has been used right down to the scoop.
        detail: It is kept for when a child is sick, and most of it went on the trip to the glue works. At the bottom you find {find}.
      - holds: [paper, small, large]
        see: A brown **overall** hangs from the shelves, still holding a stoop.
        detail: It has been darned so often that the back is mostly wool. It is hung there to cover {find}.
      - holds: [paper, small, large]
        see: A **stack** of broken chairs has a path through it, one caretaker wide.
        detail: It leads to a gas ring, a frying pan and a seed catalogue. Behind the pan you find {find}.
      - holds: [paper, small]
        see: A paint **drum** marked CORRIDOR GREEN has a clean lid and no drips.
        detail: It has never held paint, only football coupons and a slab of toffee. On top of those you find {find}.
      - holds: [paper, small]
        see: The **job spike** is full of slips, all reporting the same noise.
        detail: The caretaker has written “pipes” on the first dozen, and “not pipes” on the rest. Its hollow base holds {find}.
  boiler-room:
    openers:
      - The air in the boiler room tastes of oil and old coke, and leaves grit on your teeth.
      - Every gauge in the boiler room has its needle lying against the pin.
      - Soot furs the boiler room walls, and has been brushed off at shoulder height.
      - The pipes in the boiler room are painted in five colours, and the key to them has peeled off.
      - It is so dry in the boiler room that your lips stick to your teeth.
    dressing:
      - see: Broken **desks** are stacked for burning, with their carved names facing out.
        detail: The oldest lids are on top. The same three surnames come round every twenty-five years, in the same hearts.
        mark: debris
      - see: A **spanner** hangs on a string beside a bright, battered patch of pipe.
        detail: The boiler has to be hit just there, twice a day. Three knocks are loud, and can be heard at every radiator in the school.
      - see: A line of **washing** hangs over the boiler, baked stiff.
        detail: The caretaker does his own here. The long johns have kept their knees, and kick when the draught takes them.
    caches:
      - holds: [paper, small, large]
        see: The ash door of the **boiler** has been wedged with a hockey stick.
        detail: The ash is raked smooth, and full of the springs of confiscated toys. On the cool ledge just inside you find {find}.
      - holds: [paper, small, large]
        see: The quilted **jacket** of a tank has been unlaced and laced up wrongly.
        detail: A cat once had kittens in the hollow between the quilt and the copper. At its foot you find {find}.
      - holds: [paper, small, large]
        see: A **wheelbarrow** stands loaded with school records, a shovel stuck in them.
        detail: They are burned when the pupil turns forty, unread. Under the top files you find {find}.
      - holds: [paper, small, large]
        see: The **coke heap** has slid, and uncovered the corner of a suitcase.
        detail: The school has burned oil for years, so nobody digs here. The case was packed by a boy who never did run away, and now holds {find}.
      - holds: [paper, small]
        see: A row of **potatoes** is baking on a pipe, with initials cut in them.
        detail: The cleaners put them on one day and forgot, and they are as light as corks. The oven glove beside them lies on {find}.
      - holds: [paper, small]
        see: The inspector’s **clipboard** hangs on a valve, with his cap over it.
        detail: He wrote “Condemned” four years ago, and left too quickly to take either. Clipped under the form you find {find}.
  strongroom:
    openers:
      - The exam store is dry and airless, and smells of new paper and sealing tape.
      - Sealed packets fill the exam store, each printed with a morning that has not come.
      - The walls of the exam store are so thick that you can hear your eyelids.
      - Every shelf in the exam store has been counted by two people, and both have signed it.
      - Brown paper and string deaden the exam store, so that your voice stops at your lips.
    dressing:
      - see: One **question paper** has been opened and answered, in eyebrow pencil.
        detail: The candidate was an invigilator, who has been watching it sat for twenty years. She has marked it too, and failed.
      - see: Shredded **certificates** have been heaped into a nest on the floor.
        detail: They were misprinted, with Distinction for Distraction. The mice have lined the middle with gold seals.
        mark: debris
      - see: A **placard** saying SILENCE, EXAMINATION IN PROGRESS has been bent into a scoop.
        detail: A deputy head, once shut in here for a weekend, used it to fan air under the door. The marks of his knees are beside it.
    caches:
      - holds: [paper, small, large]
        see: The **safe** is held ajar by a wooden ruler, bitten nearly through.
        detail: The summer’s papers have been thrown out, which is a sacking offence, to make room for {find}.
      - holds: [paper, small]
        see: A courier’s **pouch** lies on the shelves with a handcuff on its strap.
        detail: The other cuff is still closed, and very clean. The seal has been broken already, and inside you find {find}.
      - holds: [paper, small, large]
        see: A **carton** marked SPOILED has been taped shut from every direction.
        detail: It holds the scripts that candidates have been sick on, which must be kept for seven years, and {find}.
      - holds: [paper, small, large]
        see: A **mailbag** of finished scripts has been unsealed and sat in.
        detail: The courier lost it for a year, and everyone in it was given a C. Down among the scripts you find {find}.
      - holds: [paper, small]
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
      - holds: [paper, small]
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
        detail: The wax has a wartime moth in it. Tucked into the webbing, where the warden kept his sweetheart’s picture, you find {find}.

hazards:
  - rooms: [chemistry, biology]
    see: A **gas tap** has been knocked off its bench, and the air wobbles above the stump.
    detail: A flame or a shot lights it, for {hurt.heavy} to all here who fail a test of {skill.athletics}. Plugging the pipe and airing the room is slow.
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
  - see: Two **cleaning bottles** have split into one bucket, and a yellow haze lies over it.
    detail: Anyone who lingers or searches takes {hurt.light} unless they pass a test of {skill.chemistry}. A wet cloth over the face protects, as does covering the bucket.
  - see: A **fire extinguisher** dangles overhead from a torn bracket, with its hose trailing.
    detail: The hose loops across the floor. The first person through must pass a test of {skill.search} or pull it down, for {hurt.heavy}. Anyone who says that they are looking down can step over it.
  - see: A whole can of **floor polish** has been emptied here and left to shine.
    detail: Running or fighting on it takes a test of {skill.athletics}, or a fall does {hurt.light}. Sand, sawdust or stockinged feet make it safe.
  - rooms: [form-room, maths, geography, art]
    see: A **tower of chairs** reaches the ceiling, and ticks as it settles.
    detail: They were stacked to clear the floor, and much too high. Squeezing past takes a test of {skill.stealth}, or it does {hurt.light} and is loud. Unstacking it is slow and safe.
    mark: barricade
  - rooms: [art, library, staff-room, strongroom]
    see: A paper **guillotine** has fallen open across the way, with its blade at knee height.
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
