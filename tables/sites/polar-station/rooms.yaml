rooms:
  boot-room:
    openers:
      - The boot room smells of wet felt, and frost furs every nail in its walls.
      - Snow has blown through a keyhole and built a neat cone in the boot room.
      - After the wind, the boot room is so quiet that your ears crackle.
    dressing:
      - see: The **tag board** shows who is in and who is out.
        detail: Every brass tag hangs under OUT. One has been moved to IN and back so often that it has worn a bright arc in the paint.
      - see: Bare **footprints** are frozen into the slush, heading for the weather.
        detail: They are evenly spaced and unhurried. Their maker stopped to wipe both feet on the mat before going out.
        mark: trail
    caches:
      - holds: [paper, small, large]
        see: One **parka** on the rail has frozen with its arms held out.
        detail: It was soaked through while somebody was carrying something in it. Crack the zip open and you find {find}.
      - holds: [paper, small, large]
        see: The **boots** under the bench are all left feet.
        detail: Somebody took the right ones to stop people leaving. Pushed down inside the largest you find {find}.
      - holds: [paper, small, large]
        see: The outgoing **mailbag** is sealed, labelled and slit along the bottom.
        detail: Every letter has been opened, and the same paragraph cut out of each. Among the scraps you find {find}.
      - holds: [paper, small]
        see: A pair of **mittens** hangs on its string, tied palm to palm.
        detail: The knot was pulled tight with teeth. Between them, as if being kept warm, you find {find}.
  main-way:
    openers:
      - The main way is a long iron arch, and it booms in the wind.
      - Duckboards run down the main way, each tipping a little as you leave it.
      - Years of breath have grown on the roof of the main way in white feathers.
    dressing:
      - see: A joke **signpost** gives the distance to everybody’s home town.
        detail: The arms have all been unscrewed and put back pointing straight down. The distances have been changed to feet.
      - see: The **roof** has been stove in from above and patched with a table top.
        detail: The patch is propped with skis. Snow sifts round its edge in time with something walking slowly about up there, or with the gusts.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: A hand **sledge** stands loaded, with its harness still buckled.
        detail: It was packed for one person and forty days. Under the lashings, on top where it could be reached, you find {find}.
      - holds: [paper, small, large]
        see: The **fire point** has a painted outline where its axe should be.
        detail: The axe was signed out to “all of us”. Behind the frozen extinguisher you find {find}.
      - holds: [paper, small, large]
        see: One **duckboard** is clear of frost, and its nails are loose.
        detail: Someone has lifted it every day. The hole beneath holds nineteen hoarded chocolate wrappers and {find}.
      - holds: [paper, small]
        see: A **field telephone** hangs on the wall, its earpiece bound in a sock.
        detail: The wire has been cut, and the cut ends taped well apart. The battery case holds {find}.
  box-way:
    openers:
      - The box tunnel is walled with food cases and roofed with slapping canvas.
      - Stencils along the box tunnel promise nine years of cabbage and dried egg.
      - The weight of the drift has squeezed the box tunnel into a slow lean.
    dressing:
      - see: Several **cases** have been eaten out from the side that faces the snow.
        detail: Their fronts are perfect. Pull one away and there is a smooth burrow behind it, glazed by warmth, going off into the drift.
      - see: A **wall of tins** has been built across the way and knocked through.
        detail: It was mortared with water, and would have stopped a tractor. The tins all lie on the builders’ side.
        mark: barricade
    caches:
      - holds: [paper, small, large]
        see: A **crate** marked NOT UNTIL MIDWINTER has been opened early.
        detail: It holds a present from home for everyone. One person has unwrapped them all, and kept nothing, and added {find}.
      - holds: [paper, small, large]
        see: A **sleeping bag** has been slotted into a gap among the boxes.
        detail: Its owner preferred forty below to sleeping near the others. Down at the foot you find {find}.
      - holds: [paper, small, large]
        see: The **canvas** overhead sags round something with corners.
        detail: It was pushed up there from inside, between two layers. A slit brings down a hatful of snow and {find}.
      - holds: [paper, small]
        see: The **stock list** hangs on a nail, with a pencil frozen to it.
        detail: The base has been eating more each week, while drawing fewer plates. Behind the last sheet you find {find}.
  crawl:
    openers:
      - The cable run is a steel culvert, and must be taken bent double.
      - Black cables sag along the cable run, humming against your shoulder.
      - Every hair on you lifts in the dry, crackling air of the cable run.
    dressing:
      - see: The **insulation** has been nibbled off one wire for its whole length.
        detail: There are no mice within a thousand miles. The little pieces have been left in heaps, sorted by colour.
      - see: Red **knee prints** go along the floor, frozen bright.
        detail: There are no handprints to go with them. Whoever it was had their arms full, or had stopped using them.
        mark: trail
    caches:
      - holds: [paper, small, large]
        see: A **junction box** is the only thing here with no frost on it.
        detail: Somebody has wired in a bulb, just for the warmth, and made a little shelf. On it you find {find}.
      - holds: [paper, small, large]
        see: An electrician’s **satchel** is tied to a cord that leads off along the floor.
        detail: The cord ends in a belt, still fastened. The satchel holds tape, a frozen sandwich and {find}.
      - holds: [paper, small, large]
        see: A wooden **cable drum** has been jammed sideways like a shield.
        detail: One face is deeply scored. Whoever crouched behind the other used its hollow middle for {find}.
      - holds: [paper, small]
        see: A fur **hat** has frozen to the roof, with some hair.
        detail: Its owner stood up suddenly, and did not go back for it. Inside the ear flap you find {find}.
  hand-line:
    openers:
      - The rope line runs off from pole to pole into streaming white.
      - Along the rope line the snow squeaks underfoot, and your eyelashes freeze together.
      - Out on the rope line there is no ground or sky, only the rope.
    dressing:
      - see: A second **rope** has been spliced on, leading away from everything.
        detail: It is a good splice, and in the dark would feel like the right way. It ends out in the snow, at a trampled place.
      - see: Old **footprints** stand up from the snow on little pillars, where the wind has cut round them.
        detail: One set follows the rope. Another keeps pace with it, just beyond the reach of a lamp.
        mark: trail
    caches:
      - holds: [paper, small, large]
        see: A **man** sits with his back to the wind, an arm’s length from the rope.
        detail: He has taken off his coat and folded it. He is as hard as a bollard. In the fold you find {find}.
        mark: body
        tags: [corpses]
      - holds: [paper, small, large]
        see: An orange **survival bag** is clipped to the rope, cracking in the wind.
        detail: It has been opened from inside, at the wrong end. Still caught in one corner you find {find}.
      - holds: [paper, small, large]
        see: A knee-high **snowman** stands by the line, wearing real spectacles.
        detail: He has been built to face away from the huts, as a lookout. Kicking him over uncovers {find}.
      - holds: [paper, small]
        see: A **glove** is frozen to the rope, still gripping.
        detail: It is empty, and the fingers have to be broken back one at a time. In the palm you find {find}.
  ice-tunnel:
    openers:
      - The ice tunnel takes your light and passes it a long way into the walls.
      - Saw marks ripple down the ice tunnel, and your breath falls with a whisper.
      - The ice tunnel is closing by a finger a month, and ticks as it does.
    dressing:
      - see: Wooden **gauges** are wedged across the roof to measure the squeeze.
        detail: They have all dropped out. The last readings, pencilled on them, show the tunnel getting wider, then narrower, about once a day.
      - see: A dark **shape** hangs deep in the wall, about the size of a coat.
        detail: Somebody has scratched its outline on the ice each day. The outlines are nested, and the newest is the largest.
    caches:
      - holds: [paper, small, large]
        see: A **niche** holds a shrine to the last fresh orange.
        detail: Each winter’s crew leaves something here. This year’s have left their house keys, all together, and {find}.
      - holds: [paper, small, large]
        see: A **chainsaw** is stuck in the wall, halfway round a square.
        detail: It is seized solid. The block that it was cutting comes away with a kick, and behind it you find {find}.
        mark: debris
      - holds: [paper, small, large]
        see: A plastic **toboggan** has slid to a stop with a blanket tucked over it.
        detail: The blanket has frozen in the shape of a passenger, knees and nose. All that is under it now is {find}.
      - holds: [paper, small]
        see: A dead **lantern** hangs from an ice screw, its glass painted black.
        detail: One pinhole was left to see by. The fuel has been poured away, and the base now holds {find}.
  crevasse:
    openers:
      - The crevasse is a blue slot, floored with planks and just wider than your shoulders.
      - Crystals as big as plates line the crevasse, and chime when you breathe.
      - Air moves up through the crevasse, steady and slightly warm.
    dressing:
      - see: A **plumb line** goes down beside the planks, marked off in tape.
        detail: All of it has been paid out. Pull some up and let go, and it is taken in again, gently, hand over hand.
      - see: A red **icicle** as thick as a leg hangs from far overhead.
        detail: It took more than one person to make. A flashlight shows the soles of several boots, wedged high up where the walls meet.
        mark: blood
        tags: [corpses]
    caches:
      - holds: [paper, small, large]
        see: A climbing **harness** hangs at head height, with every buckle done up.
        detail: Nobody could have got out of it whole. Clipped to the back is a stuff sack containing {find}.
      - holds: [paper, small, large]
        see: The tail of an old **sledge** sticks out of the wall.
        detail: It fell in long before the base was built. Someone has chipped out its box lately, and put in {find}.
      - holds: [paper, small, large]
        see: A **rucksack** is jammed in the narrowest part, straps towards you.
        detail: Its wearer slipped out of it to go on, and has scratched BACK SOON on the ice. It holds {find}.
      - holds: [paper, small]
        see: A **microphone** has been frozen into the wall with a cupful of water.
        detail: Its lead has been torn out by the listener. The foam cover has been stretched over {find}.
  mess:
    openers:
      - The mess hut smells of toast, socks and the same twelve people.
      - Paper chains hang across the mess hut, cut from old weather charts.
      - A record turns in the mess hut, ticking round its last groove.
    dressing:
      - see: Framed **photographs** show every winter’s crew, lined up in the same spot.
        detail: This year’s has one more hood in the back row than it has names underneath. Someone has been over it with a magnifying glass.
      - see: The **chairs** have been set as far from one another as the walls allow.
        detail: Each has its own ashtray, its own tin opener and its own worn patch of floor. They all face the middle.
    caches:
      - holds: [paper, small, large]
        see: The **table** is laid for a feast, with flags, and everything has frozen.
        detail: The glasses were raised and put down full. Under the cover meant for the roast you find {find}.
      - holds: [paper, small, large]
        see: The **stove** has been fed with paperbacks, last pages first.
        detail: A stack of beginnings waits its turn. Behind it, where it would stay dry, you find {find}.
      - holds: [paper, small, large]
        see: The **dressing-up trunk** has been dragged out and stood on end as cover.
        detail: There are three bullet holes in the lid, and in the wigs. Under a walrus costume you find {find}.
        mark: barricade
      - holds: [paper, small]
        see: A **jigsaw** of a summer meadow has been finished face down.
        detail: A rota for staying awake is written across the back. The box it came in holds {find}.
  galley:
    openers:
      - The galley smells of yeast and burnt fat, and its ladles swing with the gusts.
      - A pan boiled over in the galley and has frozen on its way to the floor.
      - Pictures of salad are pinned all over the galley, soft with handling.
    dressing:
      - see: Every **tin** has been opened, looked into and put back.
        detail: Nothing was eaten. The cook has written “clean” on each lid, apart from one of peaches, which is under an upturned pot with a weight on it.
      - see: The **chopping block** has been scrubbed, though the floor round it has not.
        detail: A leather belt lies beside it, with tooth marks. Someone has chalked the time, and “didn’t help”.
        mark: blood
        tags: [gore]
    caches:
      - holds: [paper, small, large]
        see: A split **loaf** the size of a pillow sits on the worktop.
        detail: It was baked by someone who was not the cook, to get something past the others. Break it and you find {find}.
      - holds: [paper, small, large]
        see: The **oven** has been tied shut with apron strings.
        detail: It is cold. A pair of boots has been baked in it until they curled. Behind them you find {find}.
      - holds: [paper, small, large]
        see: A **billycan** is packed and labelled “For the one outside”.
        detail: A tally on the lid shows that it has gone out full and come back washed for sixty nights. Tonight it holds {find}.
      - holds: [paper, small]
        see: The **egg box** has one real egg left, with a face drawn on it.
        detail: It has been turned every week since the ship left. Under the cardboard tray you find {find}.
  bunkhouse:
    openers:
      - The bunkhouse is tropical at head height and frozen at the ankles.
      - Grey long johns hang across the bunkhouse, and brush your face as you pass.
      - Several alarm clocks are ticking in the bunkhouse, and no two agree.
    dressing:
      - see: A **string** runs from bunk to bunk, with a loop for each wrist.
        detail: It was so that all would wake if one got up. The loops have been slipped off in turn, and tied to the bedposts.
      - see: A **calendar** has been crossed off well past today.
        detail: Its owner got ahead by sleeping twice a day and counting both. The date of the relief ship has been cut out and eaten at the corners.
    caches:
      - holds: [paper, small, large]
        see: One **bunk** has been boarded in, leaving a slot for a plate.
        detail: The nails were driven from inside. It is empty now, with every board in place. Through the slot you can reach {find}.
      - holds: [paper, small, large]
        see: A **quilt** from home has been drawn up over somebody’s face.
        detail: She has been given earplugs and a hot-water bottle, both after death. Beside her feet you find {find}.
        mark: body
        tags: [corpses]
      - holds: [paper, small, large]
        see: A **suitcase** stands packed, with a summer hat on top.
        detail: The ship is not due for five months. Under a pressed shirt and a ticket drawn in crayon you find {find}.
      - holds: [paper, small]
        see: A family **snapshot** is pinned up, with the names written on their foreheads.
        detail: One label says “me”, and has a question mark. The wall panel behind it is loose, and hides {find}.
  commander:
    openers:
      - The commander’s hut is painfully tidy, with a bolt as thick as a thumb.
      - Pipe smoke has kippered the commander’s hut, right down to the flag.
      - Steel cables tie the commander’s hut together, and sing through its walls.
    dressing:
      - see: A **chart** of the district has one small area worn away by a fingertip.
        detail: There was nothing marked there. The three journeys pencilled towards it are dated, and only the outward legs are inked in.
      - see: The crew’s **passports** are laid out on the floor in two rows.
        detail: They have been moved from one row to the other many times. The commander’s own lies halfway between.
    caches:
      - holds: [paper, small, large]
        see: The **desk** has a row of letters of sympathy on it, ready signed.
        detail: There is one for every member of the base, and they were typed in the summer. The drawer below holds {find}.
      - holds: [paper, small, large]
        see: The **cot** is made up with a dummy of rolled sweaters.
        detail: It has been stabbed once, through the blanket. The commander slept underneath, and kept there {find}.
      - holds: [paper, small, large]
        see: A folded **flag** lies ready, with a sail needle stuck in it.
        detail: It has been sewn up and unpicked several times, because the base has only one. Inside you find {find}.
      - holds: [paper, small]
        see: The post office **cash tin** is open, and the stamps are stuck over the keyhole.
        detail: Each has been properly cancelled. Beneath the ink pad and the rubber penguin you find {find}.
  radio:
    openers:
      - The radio hut smells of hot dust, and static washes through it like surf.
      - Postcards from far-off operators cover the radio hut, lifting together in the draught.
      - The radio hut is lined with egg trays, and your voice dies at your lips.
    dressing:
      - see: The **headphones** have been nailed to the wall, cups inwards.
        detail: They are still whispering. It is this station’s own call for help, in the operator’s voice, coming in from somewhere quite close.
      - see: A heap of smashed **crystals** has been swept tidily into a dustpan.
        detail: The operator broke every frequency that could reach a ship. The work order for it is made out in due form.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: The **transmitter** is lit, but its case is held on by one screw.
        detail: Only the dial lamp is connected. Somebody has been pretending to call for weeks. Where the works were you find {find}.
      - holds: [paper, small, large]
        see: The yellow **lifeboat set** has been cranked until its handle wore through.
        detail: There is skin on the grip. Its padded cover has been stuffed with {find}.
      - holds: [paper, small, large]
        see: A **sack** of messages from home has never been handed out.
        detail: The later ones all ask why everybody has been sending the same reply. Beneath them you find {find}.
      - holds: [paper, small]
        see: The **Morse key** is held down by a mug of frozen cocoa.
        detail: Lift it and a note that you had stopped hearing ends. Stuck to the bottom of the mug you find {find}.
  surgery:
    openers:
      - The surgery is the cleanest hut on the ice, and smells of cloves.
      - All the bottles in the surgery have frozen and pushed up their stoppers.
      - A sun lamp burns in the surgery, turning your lips black.
    dressing:
      - see: A shaving **mirror** is rigged over the bed, beside a textbook held open with clips.
        detail: The doctor operated without help, on the doctor. The notes stay steady as far as “That is not the appendix”.
        mark: blood
        tags: [body horror]
      - see: The monthly **weight chart** shows everybody losing, and one gaining.
        detail: The gain matches the others’ losses to the ounce. The name at the end of that line has been cut out with a scalpel.
    caches:
      - holds: [paper, small, large]
        see: The drug **cabinet** has been emptied into twelve named envelopes.
        detail: They are sleeping pills, one a night until the ship, and nobody has collected them. Behind the envelopes you find {find}.
        tags: [drugs]
      - holds: [paper, small, large]
        see: A plaster **cast** of a whole leg stands in the corner, uncut.
        detail: Everyone has signed it. The leg was somehow drawn out through the top. Down by the ankle you find {find}.
      - holds: [paper, small, large]
        see: A rubber **bath** for thawing people lies unrolled, full of solid ice.
        detail: There is a hollow in the ice, with fingers. In the small of its back you find {find}.
      - holds: [paper, small]
        see: A **beaker** of thermometers stands by the sink, each with a name tag.
        detail: None has been shaken down. Three read the same as the room. Under the beaker you find {find}.
  laboratory:
    openers:
      - The laboratory has been heated until the walls run, and smells of low tide.
      - Pen recorders scratch away in the laboratory, their paper heaped on the floor.
      - Plastic sheeting lines the laboratory, and sucks in and out with the wind.
    dressing:
      - see: A ring of **heat lamps** points at a wet tarpaulin with nothing on it.
        detail: The timer was set for six hours, and has two still to run. The meltwater has been paddled in.
        mark: water
      - see: The **seismograph** has drawn the same small tremor every few seconds for days.
        detail: Somebody has laid a strip from a heart monitor beside it, and then turned both face down.
    caches:
      - holds: [paper, small, large]
        see: An insulated **sample chest** is addressed to a university, and then to NOBODY.
        detail: The straps have been tightened until they cut the foam. All that is left inside is a stain and {find}.
      - holds: [paper, small, large]
        see: A sealed **glove box** on the bench has its gloves pulled inside out.
        detail: They stick into the room, plump, with the fingers spread. The side port unscrews, and lets you at {find}.
      - holds: [paper, small, large]
        see: The **sink** has had its drain plugged with solder and a lid taped over it.
        detail: A note asks whether anyone remembers where the waste pipe goes. In the dry basin you find {find}.
      - holds: [paper, small]
        see: A **camera** stands on a tripod, its back open and its film pulled out.
        detail: Someone exposed every frame on purpose, and then did the same to the unused rolls. The case holds {find}.
  wash-hut:
    openers:
      - The wash hut is glazed all over, like the inside of a sweet jar.
      - A notice in the wash hut allows two minutes of water each, on Saturdays.
      - Towels stand about the wash hut by themselves, frozen as they were dropped.
    dressing:
      - see: A winter’s worth of **beards** lies in the sink, in several colours.
        detail: They all shaved on the same night, heads as well, so as to have a proper look at one another.
      - see: The **shower** has run until it made a pillar of ice.
        detail: The pillar is hollow and has shoulders. It has been broken open down the back.
        mark: water
    caches:
      - holds: [paper, small, large]
        see: The snow-melting **tank** has DON’T DRINK on it in toothpaste.
        detail: The last blocks shovelled in were cut from the wrong place, and are faintly striped. On top of them you find {find}.
      - holds: [paper, small, large]
        see: A **laundry sack** has been tied at the neck and hit with a shovel.
        detail: It contains only laundry. Someone was very sure that it had moved. In the middle, unharmed, you find {find}.
      - holds: [paper, small, large]
        see: A **floor panel** has been unscrewed, and cold pours up through the gap.
        detail: Somebody has been leaving this way, unseen, often enough to wear the edge smooth. On the snow beneath you find {find}.
      - holds: [paper, small]
        see: Twelve **sponge bags** hang on hooks, and one is dripping.
        detail: Everything else in here is frozen hard. It holds a warm, wet flannel wrapped round {find}.
  greenhouse:
    openers:
      - The grow hut smells of tomato leaves, and it is enough to make you cry.
      - Pink lamps buzz in the grow hut, and the foil walls repeat you badly.
      - The air in the grow hut is wet, and your frozen clothes begin to drip.
    dressing:
      - see: The **lettuces** have all turned from their lamps to face the floor.
        detail: Their roots have left the troughs and gone down between the boards, pulled as tight as fiddle strings.
      - see: A **booking sheet** gives everyone twenty minutes a day to sit in here.
        detail: For the past week one person has had every slot. The signature gets greener, and there is soil in the pen.
    caches:
      - holds: [paper, small, large]
        see: A striped **deckchair** faces the lamps, with sunglasses on the seat.
        detail: Runner beans have grown through the canvas, round the shape of a sitter. Underneath it you find {find}.
      - holds: [paper, small, large]
        see: One **trough** has been cleared and marked with a cross of plant labels.
        detail: It is the only soft ground for a thousand miles, and they buried what would fit. Beside a wrapped hand lies {find}.
        tags: [gore]
      - holds: [paper, small, large]
        see: A bag of **clay pellets** has burst across the floor.
        detail: Someone was digging in it with both hands when they were interrupted. A little deeper down you find {find}.
        mark: debris
      - holds: [paper, small]
        see: The one ripe **tomato** has a mousetrap set on either side of it.
        detail: It was being saved for a birthday. Something has taken a bite and reset the traps. Its pot stands on {find}.
  generator:
    openers:
      - The generator hut thuds like a headache, and everything in it is slick with diesel.
      - Loose nuts walk about on the shaking floor of the generator hut.
      - The generator hut is warm, and the feeling comes back to your fingers like needles.
    dressing:
      - see: The **load meter** shows far more power going out than the huts could use.
        detail: An unlabelled cable leaves through the floor. It is warm. Pulling its breaker brightens every lamp, until somebody somewhere resets it.
      - see: A melted **sugar bag** lies by the filler cap, in a spill of fuel.
        detail: Someone tried to stop the engine, knowing what that would mean for everybody. A note under the bag says only “Better”.
    caches:
      - holds: [paper, small, large]
        see: The **generator** has a name painted on it, and a get-well card.
        detail: The mechanic talked to nobody else after midwinter. Behind the air filter he gave her {find} to look after.
      - holds: [paper, small, large]
        see: A **man** in ear defenders kneels with his back to the room.
        detail: He never heard it. His oil can is still upright in his hand, and he is kneeling on {find}.
        mark: body
        tags: [corpses]
      - holds: [paper, small, large]
        see: A **rag bin** has been hollowed into a warm bed.
        detail: Whatever slept in it turned round several times first. It has collected spoons, a dental plate and {find}.
      - holds: [paper, small]
        see: A **dipstick** hangs by the drums, notched with dates.
        detail: The last notch is tomorrow morning. The mechanic kept that to himself, in a tin on the same nail, with {find}.
  balloon-shed:
    openers:
      - The balloon shed is tall and bare, and smells of rubber and talcum.
      - NO FLAME, NO NYLON, NO RUNNING is painted round the balloon shed in red.
      - The roof flaps of the balloon shed lift and drop, letting in pinches of snow.
    dressing:
      - see: A half-filled **balloon** wanders along the roof, trailing its string.
        detail: It follows the warmest thing in the room. Led on its string, it leans towards any living body within {reach.near}, even through a wall.
      - see: The **wind log** has been kept up every three hours without a gap.
        detail: For nine days the wind has blown towards the base, from every side at once. The observer has initialled each reading twice.
    caches:
      - holds: [paper, small, large]
        see: A row of white **instrument boxes** waits for launch, each with a letter tied on.
        detail: The letters ask the finder not to come. The last box was too heavy to fly, because it holds {find}.
      - holds: [paper, small, large]
        see: A kitchen **chair** has been fitted with a lap strap and forty strings.
        detail: The sums on the seat show that it would nearly have worked. Tied beneath it as luggage you find {find}.
      - holds: [paper, small, large]
        see: Burst **rubber** lies over the cylinders like sloughed skin.
        detail: Every piece has a face drawn on it, shrunk small and very detailed. Peeling it away uncovers {find}.
        mark: debris
      - holds: [paper, small]
        see: The sighting **telescope** on the worktop is clamped to look along the ground.
        detail: Bearings are pencilled on its case, with ranges that shorten daily. Inside the case you find {find}.
  vehicle-shed:
    openers:
      - The vehicle shed smells of cold grease, and its iron ribs groan under the drift.
      - Black ice floors the vehicle shed, with dropped washers hanging in it.
      - A chain hoist swings in the vehicle shed, clinking like a slow spoon.
    dressing:
      - see: The tractor’s **windscreen** has been scraped clear from the inside, in a small patch.
        detail: Someone sat here for hours with both hands on the levers, making engine noises, to judge by the frost of spit.
      - see: A **motor sledge** has been taken apart and laid out in order of size.
        detail: Nothing is broken or missing. It was done with bare fingers, and there is a little skin on each piece.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: The **tractor** has twelve packed lunches on its seat, and room for four people.
        detail: Eight of the names have been rubbed out and rewritten more than once. Under the lunches you find {find}.
      - holds: [paper, small, large]
        see: The **vice** on the workbench grips a ski pole, half filed to a point.
        detail: Shavings show that ten others were finished. The drawer has been emptied of blades, leaving {find}.
      - holds: [paper, small, large]
        see: A field party’s **tent** lies where it was unloaded, still frozen in a cone.
        detail: It is laced shut from within, and was brought back like that. Cut open, it contains three sets of clothes and {find}.
      - holds: [paper, small]
        see: The **journey board** lists a trip with a return time but no departure.
        detail: Nobody has owned up to the handwriting. Wedged behind the board you find {find}.
  magazine:
    openers:
      - The explosives magazine smells of marzipan, and gives you a headache at once.
      - Everything in the explosives magazine is wood or brass, and nothing has been dropped.
      - Red stencils cover the explosives magazine, asking you to think first.
    dressing:
      - see: A **firing plan** is tacked up, with a neat cross for every charge.
        detail: It is headed “Seismic survey”. Held against a map of the base, the crosses fall one under each hut.
      - see: A **stool** stands among the boxes, with burnt matches all round it.
        detail: Somebody sat here and struck a whole box, one at a time, letting each go out. One match is left, on the seat.
    caches:
      - holds: [paper, small, large]
        see: The detonator **safe** hangs open, with a mitten over its handle.
        detail: The detonators have been shared out, one each, says the list. Their felt-lined place has been given to {find}.
      - holds: [paper, small, large]
        see: One **crate** has been nailed down again with the nails bent over.
        detail: The sticks inside are candles, wrapped in the proper paper. Whoever made the swap also left {find}.
      - holds: [paper, small, large]
        see: A **reel** of firing wire has been run out and wound back in a tangle.
        detail: The far end has been tied in a bow by someone else. Caught up in the loops you find {find}.
        mark: debris
      - holds: [paper, small]
        see: The wooden **exploder** has its plunger pushed all the way down.
        detail: It was tried so many times that the rack is stripped. Its wires had been quietly unhooked. The lid conceals {find}.
  mast:
    openers:
      - The mast goes up out of sight, and its stays howl on four different notes.
      - A red lamp high on the mast turns the blowing snow to meat and back.
      - Lumps of rime lie round the mast, each in its own small crater.
    dressing:
      - see: A **figure** is clipped to the mast, far up, with one arm out.
        detail: The rigger climbed to get away, and stayed. The arm swings like a vane, but does not always agree with the wind.
        tags: [corpses]
      - see: The fallen **aerial** has been laid out on the snow in a careful spiral.
        detail: It is still connected. Anyone standing in the middle hears faint talk in their back teeth.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: A louvred **weather screen** stands on legs, with its little door tied shut.
        detail: The thermometer inside has recorded a high of blood heat, some time last night. Beside it you find {find}.
      - holds: [paper, small, large]
        see: A canvas **bucket** bumps against the mast at the end of a halyard.
        detail: Food went up in it for a while. The last thing sent down, with a note saying “no more thanks”, was {find}.
      - holds: [paper, small, large]
        see: One **anchor** has been dug out, and a hacksaw left in its cable.
        detail: Three strands remain. The sawyer’s kneeling mat is still in the pit, and under it you find {find}.
      - holds: [paper, small]
        see: The **tuning box** at the foot of the mast has a scarf wound round it.
        detail: Someone has been coming out here to speak into it directly. Behind the frosted lid you find {find}.
  fuel-dump:
    openers:
      - The fuel dump is two years of warmth, standing in rows with snow on its heads.
      - The snow of the fuel dump is stained pink, and stinks even in this cold.
      - Drums boom one after another across the fuel dump as the temperature drops.
    dressing:
      - see: A whole row of **drums** has been holed low down with a pick.
        detail: It took an hour or more, and the holes are very regular. The fuel has sunk away into the ice, towards whatever is below.
      - see: A **scorched pit** has been melted in the snow, well clear of the stock.
        detail: They burned something here three times over. The black ice at the bottom has been scratched from underneath.
        mark: fire
        tags: [fire]
    caches:
      - holds: [paper, small, large]
        see: One **lid** has been cut round and pressed back, and has no snow on it.
        detail: The drum is dry, and lined with sheepskin. There is a spyhole through the maker’s name. At the bottom you find {find}.
      - holds: [paper, small, large]
        see: The hand **pump** stands in a drum, with a bare handprint frozen to its lever.
        detail: The print has some thickness. Whoever tore free of it dropped a jerrycan and {find}.
      - holds: [paper, small, large]
        see: A **tarpaulin** is pegged over a row of things too short to be drums.
        detail: They are the base’s heaters, every one, carried out and lined up. Between two of them you find {find}.
      - holds: [paper, small]
        see: A **flare tin** sits on a drum, weighted with a block of ice.
        detail: The flares have gone, and their caps lie about. The tin has been reused to keep the damp off {find}.
  dog-lines:
    openers:
      - The dog lines are a row of yellow hollows along a chain, and nothing barks.
      - The dog lines smell of seal fat, and tufts of fur blow along the snow.
      - Each kennel on the dog lines has a name, burned in with a poker.
    dressing:
      - see: The **collars** lie at the ends of their chains, all unbuckled.
        detail: Somebody let the dogs go, and knelt in the snow by each one. The tracks run off dead straight, towards six hundred miles of nothing.
        mark: trail
        tags: [animals]
      - see: One extra **chain** has been added at the end of the span.
        detail: It has a trouser belt for a collar, and a plate instead of a bowl. The hollow beside it is well slept in.
    caches:
      - holds: [paper, small, large]
        see: The lead dog’s **kennel** has been dragged round to face away from the huts.
        detail: She did it herself, with her teeth. In the straw, with other things she was guarding, you find {find}.
      - holds: [paper, small, large]
        see: The **feed box** is full, and has been left open for days.
        detail: Nothing has touched it, not even the birds. Under the top layer of frozen fish you find {find}.
      - holds: [paper, small, large]
        see: Nine **harnesses** are laid out on the snow, ready for a team.
        detail: The driver had begun putting on the front one himself. His bag is clipped to the trace, and holds {find}.
      - holds: [paper, small]
        see: A small **mound** shows where the dogs all buried something together.
        detail: They have dug from every side, to the ends of their chains. A hand’s depth down you find {find}.
  meat-cave:
    openers:
      - The meat cave needs no machinery, and has no smell at all.
      - Sides of mutton hang in the meat cave, and knock together like wood.
      - Frost has grown over everything in the meat cave, and made it all look alike.
    dressing:
      - see: Three long **parcels** lie on a rack, labelled NOT FOOD.
        detail: They are waiting for the ship. Two are sewn up with sailmaker’s stitches. The third has been resewn, from the inside.
        mark: body
        tags: [corpses]
      - see: A **chain** is screwed into the ice, beside a bucket and a pile of blankets.
        detail: Somebody was kept here, and brought magazines. The crosswords are filled in with one word, over and over, wherever it will fit.
        tags: [confinement]
    caches:
      - holds: [paper, small, large]
        see: A frozen **pig** has been stood in the corner and given a hat.
        detail: It was a joke in the autumn. Since then someone has been leaving it offerings. Inside its ribs you find {find}.
      - holds: [paper, small, large]
        see: A **tub** of ice cream has been eaten by the handful, at forty below.
        detail: The finger grooves are smooth, as if the hand were very hot. Pressed into the bottom you find {find}.
      - holds: [paper, small, large]
        see: A **crate** of chickens has been unpacked, and the birds sat in a row.
        detail: There is one for each member of the base, and some have been laid on their backs. The crate now holds {find}.
      - holds: [paper, small]
        see: A **stocking** hangs from a meat hook, out of reach of the floor.
        detail: The ice below it has been polished by jumping. In the toe you find {find}.
  drill-hall:
    openers:
      - The drill trench is a white nave, and reeks sweetly of drilling fluid.
      - Everything in the drill trench slopes a little towards a hole as wide as a saucer.
      - Ice chips lie ankle deep in the drill trench, fizzing with very old air.
    dressing:
      - see: The **borehole** has been capped with a frying pan, an anvil and a prayer book.
        detail: Every minute or so the whole pile lifts by the thickness of a coin, sighs, and settles.
      - see: Miles of **cable** lie thrown about in loops, far more than the winch could hold.
        detail: It came up faster than they could wind it. The last length is a different make, and much older.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: The steel **core barrel** lies on trestles, its cutters bent outwards.
        detail: It was brought up from the bottom and never emptied. A push with the ramrod delivers slush and {find}.
      - holds: [paper, small, large]
        see: The depth counter on the **console** is still creeping on, with the motor off.
        detail: It passed the bedrock some time ago. In the warm space behind the panel, the driller kept {find}.
      - holds: [paper, small, large]
        see: A **champagne box** stands ready under a banner that says THROUGH AT LAST.
        detail: One bottle was opened, and the rest were made into firebombs and used. In the straw you find {find}.
      - holds: [paper, small]
        see: A **stethoscope** hangs from the drill tower, its earpieces stuffed with wax.
        detail: A queue has worn a path to it. Taped to the leg of the tower you find {find}.
  core-vault:
    openers:
      - The core vault holds a hundred thousand winters, in numbered cardboard tubes.
      - It is so cold in the core vault that your teeth feel loose.
      - Rods of ice gleam along the core vault, and click faintly as you warm the air.
    dressing:
      - see: One **core** lies on a light box, with a dark band through it.
        detail: The same band comes every eleven thousand years, says the chart. It is ruled in once more at the very top, in pencil.
      - see: The deepest **tubes** lie on the floor, split lengthways like pods.
        detail: There is no ice in them, and no puddle. Their numbers run on without a gap, and laid end to end would make something long.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: One **rack** has been wrapped in a quilt and roped.
        detail: The cores in it have been labelled with first names instead of depths. Between two of them you find {find}.
      - holds: [paper, small, large]
        see: A foam **shipping case** is marked FIRST ON THE PLANE, BEFORE PERSONNEL.
        detail: Someone has thrown out what was in it and stamped that to powder. In its place you find {find}.
      - holds: [paper, small, large]
        see: A **block** of new, clear ice sits on the floor, cast in a bucket.
        detail: One good kick splits it. It was made in a hurry, round a plastic bag that holds {find}.
      - holds: [paper, small]
        see: A whisky **tumbler** stands on a rack, beside a core with its end chipped off.
        detail: It is a custom to drink the oldest ice. There are twelve lip marks round the rim, and underneath, {find}.
  old-hut:
    openers:
      - The buried hut was the first base, and the ice has folded it like a hat.
      - The buried hut smells of blubber and cocoa, as fresh as the day they left.
      - Ice has pushed into the buried hut through every crack, in long white tongues.
    dressing:
      - see: The first expedition’s **supper** is on the plates, with the forks laid down.
        detail: The histories say that they left in good order, by ship. Their boots are all here, and so are their spectacles.
      - see: A **warning** has been burned into a beam, and planed nearly off.
        detail: What remains reads DO NOT BUILD. The shavings are new, and the plane is stamped as the property of the present base.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: A reindeer-skin **sleeping sack** lies on a bunk, with a modern pillow.
        detail: Somebody from above has been coming down to sleep here, and setting an alarm. In the moulting fur you find {find}.
      - holds: [paper, small, large]
        see: The iron **stove** is laid ready, with one match standing in the lid.
        detail: It was left for whoever came next. Behind the kindling, added much more recently, you find {find}.
      - holds: [paper, small, large]
        see: A **tea chest** of glass negatives has been sorted into two stacks.
        detail: One stack shows the expedition. The other shows the expedition asleep, all of them. Under both you find {find}.
      - holds: [paper, small]
        see: A **banjo** hangs on a nail, and is in tune.
        detail: In this cold it could not stay so for a day. Something slides about behind the skin, and proves to be {find}.

hazards:
  - rooms: [hand-line, mast, fuel-dump, dog-lines]
    see: A long, shallow **sag** crosses the snow, a little bluer than the rest.
    detail: It roofs a crack. Whoever walks over must pass a test of {skill.athletics} or drop to the armpits and take {hurt.heavy}. Probing a way round is slow and safe.
  - rooms: [generator, vehicle-shed, galley]
    see: The **flue** is choked with ice, and the air has a sleepy sweetness.
    detail: Anyone who does something slow here takes {hurt.light} from fumes unless they pass a test of {skill.medic}. Knocking the flue clear is loud, and ends it.
  - rooms: [ice-tunnel, crevasse, drill-hall, meat-cave]
    see: A **slab** as big as a mattress has parted from the roof at one end.
    detail: Anything loud drops it, for {hurt.heavy} to whoever fails a test of {skill.caving}. It can be passed in silence, or propped, which is slow.
  - rooms: [balloon-shed, laboratory]
    see: A **gas bottle** lies on its side, hissing through a beard of frost.
    detail: A flame or a shot does {hurt.heavy} to all here. A test of {skill.mechanic} closes the valve, and failure does {hurt.light}. Rolling it outside is slow and safe.
    tags: [fire]
  - rooms: [main-way, box-way, crawl]
    see: A **power cable** has come down, and lies spitting in its own puddle.
    detail: Jumping the puddle takes a test of {skill.athletics}, or it does {hurt.heavy}. A dry ski or plank will lift the cable aside.
    mark: water
  - see: A steel **bar** has fallen across the way at chest height, white with cold.
    detail: A bare hand sticks to it. Pulling free does {hurt.light} unless a test of {skill.medic} is passed. Mittens are safe, and anything warm and wet frees the skin.
  - see: Spilled water has frozen across the floor in a black **glaze**.
    detail: Anyone who runs or fights on it must pass a test of {skill.athletics} or fall for {hurt.light}. Ash, oats or a blanket make it safe.
    mark: water
  - see: A **flare pistol** is lashed at knee height, with fishing line on its trigger.
    detail: The first person in must pass a test of {skill.search} or take {hurt.heavy}, and it is loud. Anyone watching the floor can step over the line.
    tags: [fire]
  - see: A **pit prop** holds up the roof, and is bent like a bow.
    detail: A fight here knocks it out. All must pass a test of {skill.athletics} or take {hurt.light} from falling snow. Wedging it first is slow and makes it safe.
    mark: debris
  - see: A **paraffin heater** burns lopsidedly in a spreading ring of its own fuel.
    detail: Running past tips it, for {hurt.heavy} to anyone within {reach.near} who fails a test of {skill.athletics}. Walk by gently, or smother it with a coat.
    mark: fire
    tags: [fire]

wandering:
  - text: The wind drops for the first time in days. In the hush, footsteps on the snow take two more paces and stop.
  - text: Every lamp sinks to a red thread and slowly recovers, as though something large had been plugged in.
  - text: A crack runs through the ice below, from one horizon to the other. A smaller one answers it.
  - text: Far out, where there is no hut, a light shows at the height of a window. Somebody draws a curtain over it.
  - text: The dinner gong is beaten, cheerfully, for much too long.
  - text: A breath of warm, damp air goes past, and leaves frost on one side of everybody’s face.
