rooms:
  platform:
    openers:
      - Warm wind pushes along the platform, as it does just before a train.
      - White tiles arch over the platform, and the rails beside it tick.
      - Hundreds of people slept on this platform, and their cardboard is still in rows.
      - The platform curves, so that you can never see both ends at once.
      - Posters have peeled from the wall of the platform, all in the direction of travel.
      - Mice have left the platform in a body, and their tracks in the soot all go one way.
      - The platform smells of brake dust and, underneath that, of breath.
      - Water runs down the tiles of the platform, and has grown a beard on the station’s name.
      - A recorded voice asks you to stand back from the edge of the platform, and sounds as if it means it.
    dressing:
      - see: The **arrivals board** promises a train in one minute.
        detail: It has said so since the evacuation. Somebody has chalked a tally of the minutes underneath, and given up at nine hundred.
      - see: Wet **drag marks** cross the yellow line and go over the edge.
        detail: There are a dozen, evenly spaced, one for each place where the doors of a train would open.
        mark: trail
      - see: The **roof** over the track has been rubbed clean and slightly wet.
        detail: Something that fits the tunnel exactly goes through here. The soot is piled along the platform edge in a soft, unbroken roll.
      - see: A **pipe** overhead is worn bright in dozens of places, a shoulder’s width apart.
        detail: Things hang there to sleep. Under each bright place lies a little heap of buttons and season tickets, coughed up.
      - see: A **second yellow line** has been painted, much further back than the first.
        detail: There is a third behind it in chalk, and a fourth in lipstick, along the foot of the wall. Each marks how far something reached.
      - see: A **hopscotch** grid has been chalked on the ground, going up to 214.
        detail: It kept the children busy while they waited for the trains. The last square says OUR TURN, and the chalk has been put down tidily.
        tags: [children]
    caches:
      - holds: [paper, small, large]
        see: A busker’s **guitar case** lies open, heaped with house keys.
        detail: People dropped them in as they boarded, having no more use for them. Under the heap you find {find}.
      - holds: [paper, small]
        see: The **help point** hangs off the wall, murmuring to itself.
        detail: It is playing back everyone who ever pressed the button. The hollow behind it has been used to store {find}.
      - holds: [paper, small, large]
        see: A soldier’s **kitbag** has been left under a poster about unattended bags.
        detail: The uniform is inside, neatly folded, down to the boots and name tags. The deserter also gave up {find}.
      - holds: [paper, small]
        see: The **route map** has had its stations scratched out, from the centre outwards.
        detail: Only the end of the line is left, ringed twice. A corner of the map peels back from {find}.
      - holds: [paper, small, large]
        see: A **chocolate machine** has been tipped on its back and made into a bed.
        detail: It was the only thing here that did not carry the hum of the rails. Under a mattress of timetables you find {find}.
      - holds: [paper, small, large]
        see: A **double bass** leans on the wall, with a luggage label round its neck.
        detail: The label says “Refused, too big. Please be kind to her.” The padded cover lies behind it, zipped round {find}.
      - holds: [paper, small, large]
        see: A **tea urn** stands on a trestle, under a volunteers’ banner.
        detail: They served until the cups ran out, and then filled whatever people held up. Behind the trestle’s cloth you find {find}.
      - holds: [paper, small]
        see: A **fire bucket** hangs from a long pole, out over the track.
        detail: Someone was fishing for a dropped bag without setting foot down there. Swung back in, it proves to have caught {find}.
      - holds: [paper, small, large]
        see: A **commuter** sits against the wall, with a folded paper and his ticket ready.
        detail: He has died without a mark, in the spot where the doors always opened. His other hand rests on a bag containing {find}.
        mark: body
        tags: [corpses]
      - holds: [paper, small]
        see: A **poem** in an advertising frame has been given an extra verse.
        detail: It rhymes “train” with “again” and advises keeping out of the water. The frame hinges up, and behind it you find {find}.
  terminus:
    openers:
      - The last platform slopes down at its end, to where the tunnel begins.
      - A thread of cold air crosses the last platform, and it smells of grass.
      - Soot falls softly on the last platform, and has covered all the footprints but yours.
      - The last platform was never opened to the public, and its signs are still in their wrappers.
      - The tiles of the last platform give way to bare brick, and the brick to wet rock.
      - The last platform is narrow and gritty, and you can hear rain a very long way off.
      - Painted arrows on the last platform all point one way, in a dozen different paints.
      - Ferns grow from the brickwork of the last platform, and they are ordinary green ones.
    dressing:
      - see: A **signal** at the tunnel’s edge changes to green whenever you keep still.
        detail: It is wired to show whether the line is clear of moving things. It is worth watching while everybody holds their breath.
      - see: A **tide line** of tickets and dead mice runs along the wall.
        detail: It is at chest height, and the tiles below it are perfectly dry. The mice all point the same way.
        tags: [animals]
      - see: A list of **names** runs along the wall, under WENT ON FOOT.
        detail: There are about two hundred, with the time that each set off. Somebody has left a space at the bottom, and a pencil on a string.
      - see: A **mirror** for the driver has been turned to look up the tunnel.
        detail: It lets you see along the line without putting your head out. Just now it shows rails, and a dropped glove.
      - see: A lone **carriage door** lies on the platform, with its window wound down.
        detail: It is made of something like horn, and the handle is only a marking. It was shed, and has begun to curl at the corners.
        mark: debris
    caches:
      - holds: [paper, small]
        see: A **train guard** sits against the tiles with her flag rolled up on her knees.
        detail: She saw the last train out, and there was no room on it. Her cap, on the ground beside her, covers {find}.
        mark: body
        tags: [corpses]
      - holds: [paper, small, large]
        see: A yellow **grit bin** has TAKE ONE, LEAVE ONE chalked on the lid.
        detail: Those who walked out on the first day lightened their loads here. Under a wedding album and an iron you find {find}.
      - holds: [paper, small, large]
        see: A bale of free **newspapers** has never had its string cut.
        detail: The headline says that there is no need to leave. The bale was somebody’s seat, and behind it you find {find}.
      - holds: [paper, small]
        see: The **driver’s telephone** dangles from its box, turning on the cord.
        detail: Somebody far down the line is counting sleepers aloud, and has reached nine thousand. Inside the box you find {find}.
      - holds: [paper, small, large]
        see: A **porter’s barrow** is stacked with boxes from the city museum.
        detail: They got the collection this far and then gave the space to people. One box has been emptied of its Roman spoons, and holds {find}.
      - holds: [paper, small, large]
        see: A row of **walking boots** has been set out by size, with a sign saying HELP YOURSELF.
        detail: A shoe shop’s manager carried them down, and a heap of office shoes shows how many did. Behind the largest pair you find {find}.
      - holds: [paper, small, large]
        see: A **pram** stands at the top of the ramp, with its brake on.
        detail: The wheels were no good on sleepers, so the baby went on in a rucksack. Under the quilt they left {find}.
        tags: [children]
      - holds: [paper, small, large]
        see: A **cleaner’s cupboard** stands ajar, with a candle end on the shelf.
        detail: People went in singly to pray or be sick before the walk. On the shelf, among the things that they promised to give up, you find {find}.
      - holds: [paper, small]
        see: The **station clock** has been taken down and leaned against the wall.
        detail: Someone used it to time what goes by, and has chalked the face at every ten minutes. The back opens on {find}.
  ticket-hall:
    openers:
      - The turnstiles of the ticket hall click over now and then, by themselves.
      - Tickets lie ankle deep in the ticket hall, and all of them are singles.
      - Rubble has poured down the street steps and halfway across the ticket hall.
      - The ticket hall is round and domed, and brings you whispers from its far side.
      - The street gates of the ticket hall are locked, and packed from above with sand.
      - Every machine in the ticket hall says EXACT FARE ONLY, in green.
      - A mosaic of Commerce covers the ticket hall ceiling, and pieces of her keep dropping.
      - The floor of the ticket hall is worn into paths, and water is following them.
    dressing:
      - see: A **whiteboard** gives service information in a neat round hand.
        detail: It goes from “minor delays” to “severe delays” to “do not board any train that arrives empty”. The thought for the day is blank.
      - see: A folding **grille** has been wrenched off and rolled up like a carpet.
        detail: There is a railway jacket in the middle of the roll. It would take cutting gear to learn more.
        mark: debris
      - see: One **turnstile** has been wound round with hair and coat linings.
        detail: The gates were never switched to free, and everyone went over or under this one. A notice about penalty fares has been punched through.
      - see: A **hat** lies on the floor with a few coins in it, and four round dents about it.
        detail: Something on stilts stood here for a long time, copying a man who used to. The coins have been sucked smooth.
      - see: The **passenger counter** on the wall gives two totals, for down and up.
        detail: Down is a little over ninety thousand. Up stands at nought, and somebody has ringed it and written “keep it that way”.
    caches:
      - holds: [paper, small, large]
        see: A **ticket machine** stands open, with its insides pulled out on the floor.
        detail: Somebody small made room to stand in it, and watched through the coin slot. In there you find {find}.
      - holds: [paper, small, large]
        see: A flower seller’s **barrow** has been tipped over for cover.
        detail: The roses have rooted in the concrete and put out grey thorns. The drawer under the barrow holds {find}.
      - holds: [paper, small, large]
        see: A sack of **gas masks** has been delivered and never handed out.
        detail: They came without filters, and an apology is stapled to the docket. At the bottom of the sack you find {find}.
      - holds: [paper, small]
        see: A **wall of messages** has been made from tickets and sticking plasters.
        detail: Most say where to meet. One says “I am right behind you”, and its ink is wet. On the ledge below it you find {find}.
      - holds: [paper, small]
        see: The **ticket window** has its blind down, and a tray that still swivels.
        detail: The clerk passed out everything useful, one item to a customer. Turning the tray brings round what he had ready for the next, which is {find}.
      - holds: [paper, small, large]
        see: A **left luggage** cage has been cut open, and the cases sorted into WARM, SHARP and NO USE.
        detail: The first two piles have gone. The sorter was tired by the end, for on top of the third you find {find}.
      - holds: [paper, small, large]
        see: An **inspector’s coat** hangs over a turnstile, with its buttons cut off.
        detail: He was afraid that they would clink, and has left them in a paper cup. The coat was spread out to cover {find}.
      - holds: [paper, small, large]
        see: A **news stand** has been shuttered from the inside with its own placards.
        detail: They read, in order, TREMOR, TEST SITE DENIAL and STAY INDOORS. Behind them are a stool, a heap of toffee papers and {find}.
      - holds: [paper, small]
        see: A **rack of leaflets** suggests days out, and only the seaside ones have gone.
        detail: People wanted something to look at on the train. Behind the full stack for the caves you find {find}.
  signal-room:
    openers:
      - Relays chatter all round the signal room, setting routes for trains that have gone.
      - The signal room smells of warm dust, brass polish and very strong tea.
      - Everything in the signal room is labelled, including the kettle and the label maker.
      - The signal room has a polished floor, and a pair of slippers waiting at its edge.
      - Little lamps cover one wall of the signal room, and most of the city is dark on it.
      - A bell in the signal room gives two beats, waits for an answer, and gives them again.
      - The signal room is the first dry, tidy place that you have seen underground.
      - Cloth-covered wires run round the signal room in bundles as thick as your waist.
    dressing:
      - see: The **track diagram** shows one red lamp moving slowly towards this station.
        detail: The lamp is something heavy on the rails, miles off. At each junction it stops for a while, as if choosing, and at the last it turns away.
      - see: An old **lamp man** lies under the console with his cardigan over his face.
        detail: He came out of retirement to make the tea, and his heart stopped between two pots. Someone found a moment to cover him up.
        mark: body
        tags: [corpses]
      - see: One **lever** has a collar on it, a padlock, and a cardigan tied over that.
        detail: It would turn the line from the deep works on to the line out of the city. The signaller locked it so that nothing from the works could follow the last train. The rods are cut as well.
      - see: The **train register** lies open, with a new column ruled in red.
        detail: It is for workings that nobody sent. They keep better time than the railway ever did, as the signaller has noted with some bitterness.
      - see: A **geranium** stands under a desk lamp, with a birthday card against the pot.
        detail: It has lived underground for eleven years. All its leaves have lately turned away from the lamp, towards the rift.
    caches:
      - holds: [paper, small, large]
        see: A steel **emergency chest** has a lead seal dated forty years ago.
        detail: The wire snaps easily. Along with flags, barley sugar and a booklet on fallout, the railway has provided {find}.
      - holds: [paper, small, large]
        see: One **relay rack** has been swung out from the wall on its hinges.
        detail: The wiring behind has been altered with paper clips, to hold one signal at green. On the ledge you find {find}.
      - holds: [paper, small]
        see: A **model railway** runs round the floor, with matchboxes for platforms.
        detail: It was used to plan the evacuation, and dried peas stand for hundreds. Most are still waiting. The papier-mâché hill covers {find}.
      - holds: [paper, small]
        see: A leather **token pouch** hangs on a hook marked LAST TRAIN.
        detail: The driver should have taken it as proof that the line was clear. It is still buckled round {find}.
      - holds: [paper, small, large]
        see: A **battery cupboard** has a skull on the door, and a smell of vinegar.
        detail: The glass cells inside are older than the tower and still working. On the rubber shelf above them you find {find}.
      - holds: [paper, small, large]
        see: A **hammock** of orange waistcoats is slung from the relay rack.
        detail: The relief shift never came, so two people took turns in it. Down in the sag, under a puzzle book, you find {find}.
      - holds: [paper, small]
        see: A black **despatch box** is chained to the leg of the console.
        detail: A ministry man left it to be called for. The signallers had the hinge pins out within the hour, and put back {find}.
      - holds: [paper, small, large]
        see: A **floor hatch** is outlined in yellow, with a mug standing on it.
        detail: The mug was there to show if it moved, and it has not. In the cable trench beneath you find {find}.
      - holds: [paper, small]
        see: The **rule book** has been wedged under the short leg of a stool.
        detail: It falls open at “Animals on the line”, where someone has written “ha”. Pressed between the pages you find {find}.
  pump-room:
    openers:
      - The pump room thuds like a heart, and you have to stoop under its pipes.
      - Rust-coloured water sweats from every joint in the pump room.
      - The pump room is a wet brick slot that smells, unaccountably, of the sea.
      - Everything in the pump room has been painted green so often that it has no corners.
      - You go into the pump room sideways, between a hot pipe and a cold one.
      - A drive belt slaps round in the pump room, with a frayed end that keeps just missing the wall.
      - The floor of the pump room is an iron grating, with water sliding by underneath.
      - The pumps have stopped in the pump room, and you can hear what they were holding back.
    dressing:
      - see: A glass **sight tube** on the tank is full of tiny swimming commas.
        detail: They gather on the side nearest a warm hand. Given a minute, they make a fair copy of its outline.
      - see: The **sump** has overflowed, and the puddle is sloping.
        detail: The water stands a finger deeper at one side, on a level floor. It leans towards wherever the trouble began.
        mark: water
      - see: "**Flood marks** are painted up the wall, with the years beside them."
        detail: The newest is in chalk, and on the ceiling. The wall below it is dry, because that water came in along the top.
      - see: A **shed skin** is wound round the pipes, as straight and clear as a length of hose.
        detail: It goes round eleven times. It still holds enough charge to lift the hair on an arm, and its owner has outgrown it.
      - see: Each **pump** has a woman’s name on a brass plate, and one has a wreath.
        detail: Doris burnt out keeping the line dry for the last trains. The fitter’s log gives her hours, and the ink has run.
    caches:
      - holds: [paper, small, large]
        see: A pair of **waders** stands upright in the corner, braces hanging.
        detail: They are full to the top with clear, cold water. Reaching down the left leg to the toe, you find {find}.
      - holds: [paper, small]
        see: The **strainer basket** has been hauled out and left to drain.
        detail: It has caught leaves of a kind that you have never seen, a set of dentures and {find}.
      - holds: [paper, small]
        see: A fitter’s **tool roll** is tied to a pipe with a bootlace.
        detail: The paint beside it is chipped from someone tapping the same three letters over and over. The roll now holds only {find}.
      - holds: [paper, small]
        see: A **pressure gauge** has been bandaged so that nobody can read it.
        detail: The needle has gone right round and bent against its pin. Wound into the bandage you find {find}.
      - holds: [paper, small, large]
        see: A **rubber dinghy** has been blown up in here, and is too big to get out.
        detail: The fitter saw the mistake and sat in it anyway, to judge by the crumbs. In the bow you find {find}.
      - holds: [paper, small, large]
        see: The **lagging** on one pipe has been slit and tied up again with string.
        detail: It is where the night man warmed his pies. Untied, it lets out a smell of gravy and {find}.
      - holds: [paper, small]
        see: A **float** the size of a football has been unscrewed from the tank.
        detail: It comes apart in two copper halves, and was the one watertight thing down here. Somebody has shut inside it {find}.
      - holds: [paper, small, large]
        see: A **duckboard** has been propped on paint tins, well clear of the wet.
        detail: Someone slept on it with their arms tied in, so that no hand would trail. At the dry end you find {find}.
      - holds: [paper, small]
        see: A **grease tin** on a ledge has NOT GREASE scratched on the lid.
        detail: The top half-inch is grease, for the look of the thing. Under a circle of card you find {find}.
  excavation:
    openers:
      - The deep works are a raw concrete cavern, where dust hangs without settling.
      - Your hair lifts as you enter the deep works, and your fillings begin to ache.
      - Sounds in the deep works arrive a moment after their own echoes.
      - Cables as thick as your leg run into the deep works, and all of them are frosted.
      - The walls of the deep works have been melted smooth, and show you stretched very thin.
      - It is downhill in every direction in the deep works, or your ears say so.
      - Grit rises from the floor of the deep works in a slow, steady drizzle.
      - The deep works smell of struck flint, and of weather from somewhere else.
    dressing:
      - see: A surveyor’s **plumb line** hangs from its tripod, well off the vertical.
        detail: Chalk marks follow it hour by hour, as it swung further out. The bob is warm on one side.
      - see: A row of **hard hats** is sunk to the brims in solid rock.
        detail: The rock has no crack or tool mark. The lamp on one hat is still alight, somewhere inside.
        mark: debris
      - see: A ring of **folding chairs** faces a bare place, behind a strip of red carpet.
        detail: Guests were invited to see the switching on. Each seat has a pair of dark glasses on it, and the front row is now part of the floor.
      - see: A **safety board** says how many days the site has gone without an accident.
        detail: The figure is minus three. It was correct when it was put up, and the foreman who noticed has written to his union underneath.
      - see: Half a **canary cage** sticks out of the wall, on the end of a long pole.
        detail: The scientists pushed it through to test the air. A label records that the bird came back well, and somewhat before it left.
        tags: [animals]
    caches:
      - holds: [paper, small, large]
        see: A long **core box** holds rock samples, labelled by depth.
        detail: The samples go from clay to chalk to something like fingernail. The last compartment was needed for {find}.
      - holds: [paper, small, large]
        see: A **tarpaulin** beside the generator is pegged down with screwdrivers.
        detail: It rises and falls with a draught from a crack in the floor. Under one edge somebody has pushed {find}.
      - holds: [paper, small, large]
        see: A **wheelbarrow** has been cut in half, leaving an edge like a mirror.
        detail: The other half is nowhere here, and nor is the rest of the glove on the handle. What remains is carrying {find}.
      - holds: [paper, small]
        see: A **tally board** shows fourteen workers in and nineteen out.
        detail: The five extra tags are good copies, but slightly soft. Hung on a spare hook you find {find}.
      - holds: [paper, small, large]
        see: A **lead apron** has been thrown over something on a trestle.
        detail: It covers a cake, iced with WELL DONE EVERYONE and never cut. Beside the plates you find {find}.
      - holds: [paper, small, large]
        see: A **winch** has paid out all its cable, which ends in mid-air and stays there.
        detail: Six turns of the handle bring a steel basket out of nothing, rimed with frost. It was sent through carrying {find}.
      - holds: [paper, small, large]
        see: A **scientist** in a paper suit lies with one arm stretched towards the generator.
        detail: She died a foot short of the stop button, which was not connected in any case. Her sample bag holds {find}.
        mark: body
        tags: [corpses]
      - holds: [paper, small, large]
        see: A **site hut** has been flattened to the thickness of a door.
        detail: It was done from the side, and the calendar can still be read. The foreman’s tin trunk was outside at the time, and holds {find}.
      - holds: [paper, small]
        see: A **pen recorder** has run off its paper and gone on across the bench.
        detail: The line is level until the hour of the rift, and after that looks like teeth. Under the folded chart you find {find}.
  tunnel-mouth:
    openers:
      - At the tunnel mouth the tiles give out, and black iron rings lead away.
      - The tunnel mouth draws air past you, steadily, towards somewhere with rain.
      - Ballast shifts underfoot at the tunnel mouth, and the soot drinks your light.
      - The tunnel mouth is a brick arch, with a date on its keystone and soot on the date.
      - Two rails shine in the tunnel mouth for a few yards, polished by the last trains.
      - Drips fall across the tunnel mouth in a curtain, and each one is very cold.
      - Leaves have blown in as far as the tunnel mouth, from real trees.
      - Every word spoken at the tunnel mouth goes off up the line without you.
    dressing:
      - see: The **sandbags** have been rebuilt to face the other way.
        detail: The first wall was to keep something out of the station. The spent cases all lie behind the second.
        mark: barricade
      - see: A ball of red **wool** is tied to a bracket and runs off into the dark.
        detail: A label says “Two tugs means it is safe.” If anyone pulls, there is a long wait, and then three.
      - see: An army **notice** gives the way to the cordon as straight on, and keep left.
        detail: Walkers have added what to expect at each bend. The notes were sent back by word of mouth, and the last is “tea, they say”.
      - see: An old **flood door** is folded back against the wall, with a shoe in its hinge.
        detail: It was meant to seal the station, and the crew who were ordered to shut it found a reason not to. The shoe is wedged in with great care.
      - see: Hundreds of **door keys** hang on nails along the wall, each with an address.
        detail: People left them in case anyone needed a bed. Several labels explain the boiler, or ask you to feed a fish.
    caches:
      - holds: [paper, small, large]
        see: A **litter** has been made from a bench and two broom handles.
        detail: It was got ready for someone who could not walk, with cushions and a hot-water bottle. Among them you find {find}.
      - holds: [paper, small, large]
        see: A **refuge niche** in the wall is curtained with an orange coat.
        detail: Someone waited here for nerve enough to go on, and smoked forty cigarettes. On the ledge you find {find}.
      - holds: [paper, small]
        see: An **ammunition box** props up a sign saying WALK, HANDS VISIBLE.
        detail: The sign has been shot twice from the far side. The box is nearly empty, but does hold {find}.
      - holds: [paper, small]
        see: A red **tail lamp** lies on the ballast, still faintly glowing.
        detail: It was torn from the back of a moving train, bracket and all. Its battery flap is jammed with {find}.
      - holds: [paper, small]
        see: A **field telephone** sits on the sandbags, with its wire running up the line.
        detail: The wire has been cut a few yards in, from this side. The canvas case has been used to keep the damp from {find}.
      - holds: [paper, small]
        see: A **bicycle** has been fitted with a third wheel, to run on the rails.
        detail: It went nine feet, by the marks. The inventor continued on foot, and left in the basket {find}.
      - holds: [paper, small, large]
        see: A **sentry** lies behind the sandbags, under a cape weighted with stones.
        detail: Those who passed have each added one, and the heap is considerable. His pack has been left for the living, and holds {find}.
        mark: body
        tags: [corpses]
      - holds: [paper, small, large]
        see: A **cable drum** has been rolled against the wall and laid for a meal.
        detail: Six people ate everything that they could not carry. Under the upturned pan in the middle, they left {find}.
      - holds: [paper, small]
        see: A **milepost** has a jam jar on top, with a stub of candle in it.
        detail: Whoever left last lit it for anyone behind, and it burned all night. Beneath the jar you find {find}.
