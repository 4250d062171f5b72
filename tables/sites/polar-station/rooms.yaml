rooms:
  boot-room:
    openers:
      - The boot room smells of wet felt, and frost furs every nail in its walls.
      - Snow has blown through a keyhole and built a neat cone in the boot room.
      - After the wind, the boot room is so quiet that your ears crackle.
      - Rows of felt liners hang drying in the boot room, nodding in the draught.
      - The boot room floor is half ice and half puddle, with a coconut mat frozen across the join.
      - A notice in the boot room says SHUT IT in seven languages.
      - Everything in the boot room has a name inked on it, and most have an older name crossed out.
    dressing:
      - see: The **tag board** shows who is in and who is out.
        detail: Every brass tag hangs under OUT. One has been moved to IN and back so often that it has worn a bright arc in the paint.
      - see: Bare **footprints** are frozen into the slush, heading for the weather.
        detail: They are evenly spaced and unhurried. Their maker stopped to wipe both feet on the mat before going out.
        mark: trail
      - see: The **signing-out book** hangs open, with a pencil on a chain.
        detail: Everyone must give a destination and a time of return. The last three entries each give the name of the person on the line above.
      - see: Bent **ice axes** have been driven into the wall in a row, with a rope through their heads.
        detail: People roped up indoors, before opening the door. The rope has five loops, and four have been untied properly.
    caches:
      - holds: [paper, small, large]
        see: One **parka** on the rail has frozen with its arms held out.
        detail: It was soaked through while somebody was carrying something in it. Standing behind it you find {find}.
      - holds: [paper, small]
        see: The **boots** under the bench are all left feet.
        detail: Somebody took the right ones to stop people leaving. Pushed down inside the largest you find {find}.
      - holds: [paper, small]
        see: The outgoing **mailbag** is sealed, labelled and slit along the bottom.
        detail: Every letter has been opened, and the same paragraph cut out of each. Among the scraps you find {find}.
      - holds: [paper, small]
        see: A pair of **mittens** hangs on its string, tied palm to palm.
        detail: The knot was pulled tight with teeth. Between them, as if being kept warm, you find {find}.
      - holds: [paper, small]
        see: A **brush** for knocking off snow has been dropped beside a heap of frozen overtrousers.
        detail: Someone came in and undressed at a run, against the first rule of the place. One leg is weighed down by {find}.
      - holds: [paper, small]
        see: The **drying box** ticks on the wall, giving off a smell of scorched sock.
        detail: Its timer was set by somebody who expected to be back in twenty minutes. On the wire shelf, quite warm, you find {find}.
      - holds: [paper, small, large]
        see: A red **rescue pack** has been pulled off its hook and abandoned with one strap buckled.
        detail: They got as far as choosing who should go. On the floor behind it you find {find}.
      - holds: [paper, small]
        see: Tartan **slippers** wait side by side under the bench, on a biscuit tin.
        detail: The tin keeps them off the cold floor, and their owner allowed nobody to touch it. Inside you find {find}.
  main-way:
    openers:
      - The main way is a long iron arch, and it booms in the wind.
      - Duckboards run down the main way, each tipping a little as you leave it.
      - Years of breath have grown on the roof of the main way in white feathers.
      - Caged bulbs dwindle along the main way, each in its own ball of fog.
      - The main way has a street name screwed to its wall, stolen from somewhere with trees.
      - Lagged pipes run the length of the main way, and drip stalagmites on to the boards.
    dressing:
      - see: A joke **signpost** gives the distance to everybody’s home town.
        detail: One arm has been unscrewed and taken away by its owner. Under the nearest town, somebody has pencilled how many days it would be on foot.
      - see: The **roof** has been stove in from above and patched with a table top.
        detail: The patch is propped with skis, and snow sifts round its edge at every gust. From below you can read the gum and initials of six winters.
        mark: debris
      - see: A chalked **wicket** marks one wall, with the winter’s scores beside it.
        detail: The bat has been taken off its hook and used on something harder than a ball. Its handle lies here, and the blade some way further on.
        mark: debris
      - see: A line of dropped **clothes pegs** leads along the boards.
        detail: Somebody with no lamp laid them to be felt with the feet. They get further apart towards the end, where the bag ran low.
        mark: trail
    caches:
      - holds: [paper, small, large]
        see: A hand **sledge** stands loaded, with its harness still buckled.
        detail: It was packed for one person and forty days. Under the lashings, on top where it could be reached, you find {find}.
      - holds: [paper, small, large]
        see: The **fire point** has a painted outline where its axe should be.
        detail: The axe was signed out to “all of us”. Behind the row of frozen extinguishers you find {find}.
      - holds: [paper, small, large]
        see: One **duckboard** is clear of frost, and its nails are loose.
        detail: Someone has lifted it every day. The hole beneath holds nineteen hoarded chocolate wrappers and {find}.
      - holds: [paper, small]
        see: A **field telephone** hangs on the wall, its earpiece bound in a sock.
        detail: The wire has been cut, and the cut ends taped well apart. The battery case holds {find}.
      - holds: [paper, small]
        see: A **tea tray** has been set down in the middle of the boards, very level.
        detail: Four mugs have frozen without a drop spilled. Whoever carried it meant to come back. Under the cloth you find {find}.
      - holds: [paper, small]
        see: The **swap box** has been kicked over, and its paperbacks have skated a long way.
        detail: All the detective stories have the murderer’s name written on page one. Still wedged in the box you find {find}.
      - holds: [paper, small]
        see: A **stretcher** leans on the wall, with its straps cut instead of unbuckled.
        detail: It would not go round the corner with somebody on it. In the canvas pocket at the head you find {find}.
  box-way:
    openers:
      - The box tunnel is walled with food cases and roofed with slapping canvas.
      - Stencils along the box tunnel promise nine years of cabbage and dried egg.
      - The weight of the drift has squeezed the box tunnel into a slow lean.
      - You walk through the box tunnel in alphabetical order, from apricots towards yeast.
      - Fine snow smokes in between the cases of the box tunnel, and lies along every ledge.
      - The box tunnel smells of plywood and tea, and narrows wherever the food is unpopular.
    dressing:
      - see: Several **cases** have been emptied from the side that faces the snow.
        detail: Their fronts are perfect. Somebody cut a crawlway behind them in the autumn, and has been stealing the jam. It goes nowhere else.
      - see: A **wall of tins** has been built across the way and knocked through.
        detail: It was mortared with water, and would have stopped a tractor. The tins all lie on the builders’ side.
        mark: barricade
      - see: "**Pepper** has been emptied across the floor from a catering drum."
        detail: It was put down to show footprints. The only ones in it belong to the person who spread it, and who then found that the way back lay across.
        mark: trail
      - see: One **case** is stencilled MORALE, and has been jemmied open.
        detail: It was packed by head office for a serious emergency. It contains forty paper hats and a book of rounds for mixed voices.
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
        detail: The storeman has begun dividing everything by a smaller number. Behind the last sheet you find {find}.
      - holds: [paper, small, large]
        see: A **stack** of sardine cases has been rebuilt with a loophole in it.
        detail: There is a cushion behind, and the print of two elbows in the frost. Left on the sill you find {find}.
        mark: barricade
      - holds: [paper, small]
        see: A burst **flour sack** has the shape of a shoulder pressed into it.
        detail: Somebody took the corner too fast, and went on white. In the spill you find {find}.
      - holds: [paper, small, large]
        see: A case marked **turnips** has hinges, neatly let in and oiled.
        detail: It was the one box that nobody would ever open. Behind a private store of sherry you find {find}.
  crawl:
    openers:
      - The cable run is a steel culvert, and must be taken bent double.
      - Black cables sag along the cable run, humming against your shoulder.
      - Every hair on you lifts in the dry, crackling air of the cable run.
      - Frost combs off the roof of the cable run and goes straight down your collar.
      - The cable run was built for wires, and admits people on sufferance.
    dressing:
      - see: The **insulation** has been nibbled off one wire for its whole length.
        detail: There are no mice within a thousand miles. Somebody did it with their teeth, to keep awake, and sorted the pieces by colour.
      - see: Red **knee prints** go along the floor, frozen bright.
        detail: There are no handprints to go with them. Whoever it was had their arms full, or had stopped using them.
        mark: trail
      - see: Four **castors** have been bolted to a plank, with a cord at each end.
        detail: One rides it lying down. One cord has been hauled until it snapped, by somebody trying to get the rider back quickly.
    caches:
      - holds: [paper, small]
        see: A **junction box** is the only thing here with no frost on it.
        detail: Somebody has wired in a bulb, just for the warmth, and made a little shelf. On it you find {find}.
      - holds: [paper, small]
        see: An electrician’s **satchel** is tied to a cord that leads off along the floor.
        detail: The cord ends in a belt, still fastened. The satchel holds tape, a frozen sandwich and {find}.
      - holds: [paper, small]
        see: A wooden **cable drum** has been jammed sideways like a shield.
        detail: One face is deeply scored. Whoever crouched behind the other used its hollow middle for {find}.
      - holds: [paper, small]
        see: A fur **hat** has frozen to the roof, with some hair.
        detail: Its owner stood up suddenly, and did not go back for it. Inside the ear flap you find {find}.
      - holds: [paper, small, large]
        see: The **lagging** on one pipe has been slit and closed with safety pins.
        detail: It is the warmest spot between two huts, and someone has been raising cress in it. Along the pipe behind the cress you find {find}.
      - holds: [paper, small, large]
        see: A **boot** is wedged between two cable brackets, pointing the way you came.
        detail: The lace has been sawn through with something blunt. Just beyond it, where it was being pushed ahead, you find {find}.
  hand-line:
    openers:
      - The rope line runs off from pole to pole into streaming white.
      - Along the rope line the snow squeaks underfoot, and your eyelashes freeze together.
      - Out on the rope line there is no ground or sky, only the rope.
      - Flags crack along the rope line, each worn down to a red hem.
      - The rope line hums in your mitten, thick as a wrist with rime.
      - Snow pours across the rope line at knee height, so that you seem to wade without feet.
    dressing:
      - see: A second **rope** has been spliced on, leading away from everything.
        detail: It is a good splice, and in the dark would feel like the right way. It ends out in the snow, at a trampled place.
      - see: Old **footprints** stand up from the snow on little pillars, where the wind has cut round them.
        detail: One set follows the rope. Another keeps pace with it, just beyond the reach of a lamp.
        mark: trail
      - see: "**Knots** have been tied in the rope, in ones, twos and threes."
        detail: They tell a blinded walker which hut is next. Around the last set the snow is trampled, where somebody counted them again and again.
      - see: A **saucepan** hangs from a pole, beaten out of shape.
        detail: Someone stood here banging it, to give a lost friend a sound to walk towards. The ladle lies a few steps off the line.
    caches:
      - holds: [paper, small]
        see: A folded **coat** lies on the snow, an arm’s length from the rope.
        detail: Its owner was lost long enough to feel hot, and was dragged indoors without it. In the fold you find {find}.
      - holds: [paper, small, large]
        see: An orange **survival bag** is clipped to the rope, cracking in the wind.
        detail: It has been opened from inside, at the wrong end. Still caught in one corner you find {find}.
      - holds: [paper, small]
        see: A knee-high **snowman** stands by the line, wearing real spectacles.
        detail: He has been built to face away from the huts, as a lookout. Kicking him over uncovers {find}.
      - holds: [paper, small]
        see: A **glove** is frozen to the rope, still gripping.
        detail: It is empty, and the fingers have to be broken back one at a time. In the palm you find {find}.
      - holds: [paper, small, large]
        see: An upturned **sledge** has been dug in as a windbreak, a few paces from the rope.
        detail: Its builder thought that the huts were miles away. In the hollow behind it you find {find}.
      - holds: [paper, small, large]
        see: A **slop drum** has been dropped halfway to the tip, with its carrying pole still through it.
        detail: It takes two to carry, and they ran in different directions. Lying between their tracks you find {find}.
        mark: trail
      - holds: [paper, small]
        see: A yellow **refuge box** is bolted to a post, with its seal broken.
        detail: The chocolate has been left, and only the whistle taken. Under the spare goggles you find {find}.
  ice-tunnel:
    openers:
      - The ice tunnel takes your light and passes it a long way into the walls.
      - Saw marks ripple down the ice tunnel, and your breath falls with a whisper.
      - The ice tunnel is closing by a finger a month, and ticks as it does.
      - The ice tunnel is banded like bacon, with one stripe for every summer.
      - Your steps ring ahead of you down the ice tunnel, and come back underfoot.
    dressing:
      - see: Wooden **gauges** are wedged across the roof to measure the squeeze.
        detail: Most have snapped. The last reading is pencilled on one, with “Who cares” in the column for remarks.
      - see: A dark **shape** hangs deep in the wall, about the size of a coat.
        detail: It is a coat, lost on the surface eleven years ago and sinking ever since. Somebody has put two bullets into it.
      - see: The bulbs have melted **domes** for themselves in the roof.
        detail: Each bulb has been unscrewed half a turn by somebody passing, who wanted the dark behind them. They work if tightened.
    caches:
      - holds: [paper, small]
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
      - holds: [paper, small]
        see: "**Footholds** have been kicked up one wall, as far as an air shaft."
        detail: The shaft is as wide as a jam jar, as the climber knew perfectly well. On the top step you find {find}.
      - holds: [paper, small, large]
        see: A **bar** has been carved out of the wall, with ice stools and a brass rail.
        detail: It opens once a year, and the glasses are eaten afterwards. On the barman’s side you find {find}.
  crevasse:
    openers:
      - The crevasse is a blue slot, floored with planks and pinched in places to the width of your shoulders.
      - Crystals as big as plates line the crevasse, and chime when you breathe.
      - Air moves up through the crevasse, steady and slightly warm.
      - The walls of the crevasse lean together overhead, and below the planks they do not.
      - A crumb of ice falls past you in the crevasse, and goes on tinkling for a long time.
    dressing:
      - see: A **plumb line** goes down beside the planks, marked off in tape.
        detail: All of it has been paid out, and the weight has not touched bottom. The last tape says 400 FEET, and under that, “Don’t drop anything.”
      - see: A red **icicle** as thick as a leg hangs from far overhead.
        detail: It is hydraulic oil, from a tractor that broke through years ago. A light shows the tracks, wedged high up where the walls meet.
      - see: One **plank** has been drawn back, leaving a long stride over nothing.
        detail: Somebody took it up behind them like a drawbridge. It lies just beyond the gap, and is easily put back.
    caches:
      - holds: [paper, small]
        see: A climbing **harness** hangs at head height, with every buckle done up.
        detail: The wearer stuck fast, breathed right out and wriggled free. Clipped to the back is a stuff sack containing {find}.
      - holds: [paper, small, large]
        see: The tail of an old **sledge** sticks out of the wall.
        detail: It fell in long before the base was built. Someone has chipped out its box lately, and put in {find}.
      - holds: [paper, small]
        see: A **rucksack** is jammed in the narrowest part, straps towards you.
        detail: Its wearer slipped out of it to go on, and has scratched BACK SOON on the ice. It holds {find}.
      - holds: [paper, small]
        see: A **microphone** has been frozen into the wall with a cupful of water.
        detail: Its lead has been torn out by the listener. The foam cover has been stretched over {find}.
      - holds: [paper, small, large]
        see: A wire **ladder** hangs in a tangle from an ice screw.
        detail: It was thrown down without being unrolled, by someone with no time. Caught in its rungs you find {find}.
      - holds: [paper, small]
        see: A surveyor’s **tripod** is braced across the gap, with a bag slung under it.
        detail: The bag was only there as a weight, and took whatever came to hand. Among the tins you find {find}.
  mess:
    openers:
      - The mess hut smells of toast, socks and the same few people.
      - Paper chains hang across the mess hut, cut from old weather charts.
      - A record has been left turning in the mess hut, and has worn its last groove white.
      - The mess hut has a painted window on one wall, with a cow in it.
      - Every mug in the mess hut has its own hook, and several hooks are bare.
    dressing:
      - see: Framed **photographs** show every winter’s crew, lined up in the same spot.
        detail: In this year’s, small pencil crosses have been put on the glass over several hoods. One has been licked off and drawn again.
      - see: The **chairs** have been set as far from one another as the walls allow.
        detail: Each has its own ashtray, its own tin opener and its own worn patch of floor. They all face the middle.
      - see: A bedsheet **screen** is pinned up, with a burnt-out frame of film lying under it.
        detail: The base owns one western, and shows it on Saturdays with everyone doing the voices. Somebody has since run straight through the sheet.
    caches:
      - holds: [paper, small]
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
        detail: It was done that way for the challenge, and a rota for keeping watch has since been written across it. The box holds {find}.
      - holds: [paper, small]
        see: A **pudding basin** on the table is full of folded slips.
        detail: It was a secret ballot on whether to stay indoors, but everyone knew everyone’s writing. Under the basin you find {find}.
      - holds: [paper, small]
        see: A half-made **model ship** has been swept on to the floor, bottle and all.
        detail: It took five months, and its maker has trodden on it without noticing. In the toolbox, under a heap of borrowed things, you find {find}.
        mark: debris
  galley:
    openers:
      - The galley smells of yeast and burnt fat, and its ladles swing with the gusts.
      - A pan boiled over in the galley and has frozen on its way to the floor.
      - Pictures of salad are pinned all over the galley, soft with handling.
      - Snow is melting in a dustbin in the galley, with a shovel standing in it.
      - Every surface in the galley has been floured, for bread that got no further.
    dressing:
      - see: Every **tin** has been opened, looked into and put back.
        detail: Nothing was eaten. Somebody has written “clean” on each lid, apart from one of peaches, which is under an upturned pot with a weight on it.
      - see: The **chopping block** has been scrubbed, though the floor round it has not.
        detail: A leather belt lies beside it, with tooth marks. Someone has chalked the time, and “didn’t help”.
        mark: blood
        tags: [gore]
      - see: The **menu** is chalked up in French, as it is every night.
        detail: All of it means corned beef. Under the pudding the cook has added, in English, “Knives are in the sink. Take one each.”
    caches:
      - holds: [paper, small]
        see: A split **loaf** the size of a pillow sits on the worktop.
        detail: It was baked by someone who was not the cook, to get something past the others. Break it and you find {find}.
      - holds: [paper, small, large]
        see: The **oven** has been tied shut with apron strings.
        detail: It is cold. A pair of boots has been baked in it until they curled. In the gap behind it you find {find}.
      - holds: [paper, small]
        see: A **billycan** is packed and labelled “For the night watch”.
        detail: Nobody would carry it over, and the stew has frozen round the spoon. Wrapped in the cloth beneath it you find {find}.
      - holds: [paper, small]
        see: The **egg box** has one real egg left, with a face drawn on it.
        detail: It has been turned every week since the ship left. Under the cardboard tray you find {find}.
      - holds: [paper, small, large]
        see: The **porridge pot** has been carried to the door and stood on a stool.
        detail: It was kept boiling there, to be thrown, and has since set. Against the wall behind it you find {find}.
      - holds: [paper, small]
        see: A crock of **yeast** has been put to bed in a sweater.
        detail: It is nine winters old, and a note tells whoever is left how to feed it. Up the sweater you find {find}.
  bunkhouse:
    openers:
      - The bunkhouse is tropical at head height and frozen at the ankles.
      - Grey long johns hang across the bunkhouse, and brush your face as you pass.
      - Several alarm clocks are ticking in the bunkhouse, and no two agree.
      - Each bunk in the bunkhouse has a curtain, and all the curtains are drawn.
      - The bunkhouse smells of sleep and oranges, though there have been no oranges for months.
      - A card in the bunkhouse says QUIET, SOMEBODY IS ALWAYS ON NIGHTS.
    dressing:
      - see: A **string** runs from bunk to bunk, with a loop for each wrist.
        detail: It was so that all would wake if one got up. The loops have been slipped off in turn, and tied to the bedposts.
      - see: A **calendar** has been crossed off well past today.
        detail: Its owner got ahead by sleeping twice a day and counting both. The date of the relief ship has been cut out and eaten at the corners.
      - see: One **mattress** has been dragged across to lie beside another.
        detail: Their owners had not spoken since a quarrel about whistling. Two pillows have been pushed together in the middle.
    caches:
      - holds: [paper, small, large]
        see: One **bunk** has been boarded in, leaving a slot for a plate.
        detail: The nails were driven from inside, and then the end was kicked out from inside too. Through the slot you can reach {find}.
      - holds: [paper, small, large]
        see: A **quilt** from home has been drawn up over something the length of a person.
        detail: It is two kitbags and a football, left to be attacked in their owner’s place. Between the kitbags you find {find}.
      - holds: [paper, small]
        see: A **suitcase** stands packed, with a summer hat on top.
        detail: Its owner has repacked it every night since arriving. Under a pressed shirt and a ticket drawn in crayon you find {find}.
      - holds: [paper, small]
        see: A family **snapshot** is pinned up, with the names written on their foreheads.
        detail: One label says “me”, and has a question mark. The wall panel behind it is loose, and hides {find}.
      - holds: [paper, small]
        see: A row of dated **parcels** runs along the ledge of one bunk.
        detail: Somebody’s mother packed one for every Sunday. All the rest have been opened at a sitting. Among the wrappings you find {find}.
      - holds: [paper, small, large]
        see: The **blankets** of a bottom bunk have been pulled down to touch the floor.
        detail: Someone lay underneath, and their breath has left a plate of frost on the slats. Against the wall you find {find}.
  commander:
    openers:
      - The commander’s hut is painfully tidy, with a bolt as thick as a thumb.
      - Pipe smoke has kippered the commander’s hut, right down to the flag.
      - Steel cables tie the commander’s hut together, and sing through its walls.
      - The commander’s hut has a square of real carpet, which visitors are expected to walk round.
      - Three clocks in the commander’s hut give the time here, at home and at head office.
      - The commander’s hut is the only place on the base where one can shut a door and be alone.
    dressing:
      - see: A **chart** of the district has one small area worn away by a fingertip.
        detail: There was nothing marked there. The three journeys pencilled towards it are dated, and only the outward legs are inked in.
      - see: The crew’s **passports** are laid out on the floor in two rows.
        detail: They have been moved from one row to the other many times. The commander’s own lies halfway between.
      - see: The **standing orders** lie open at the index, with a ruler under one line.
        detail: The commander has tried Fire, Madness, Mutiny and Visitors. Each has a small pencil cross beside it.
    caches:
      - holds: [paper, small]
        see: The **desk** has a row of letters of sympathy on it, ready signed.
        detail: Every family is to get a letter, and the spelling grows worse along the row. The drawer below holds {find}.
      - holds: [paper, small, large]
        see: The **cot** is made up with a dummy of rolled sweaters.
        detail: It has been stabbed once, through the blanket. The commander slept underneath, and kept there {find}.
      - holds: [paper, small, large]
        see: A folded **flag** lies ready, with a sail needle stuck in it.
        detail: It has been sewn into a long bag and then unpicked, because the base has only one. Inside you find {find}.
      - holds: [paper, small]
        see: The post office **cash tin** is open, and the stamps are stuck over the keyhole.
        detail: Each stamp has been properly cancelled. Beneath the ink pad and the rubber penguin you find {find}.
      - holds: [paper, small]
        see: A **gramophone** has been packed with socks, so that it plays very softly.
        detail: The record teaches Italian for holidays, and is worn grey at the restaurant. In the lid you find {find}.
      - holds: [paper, small]
        see: A box of **medals** cut from tin lids has been pushed under the cot.
        detail: There is one for everybody, for the last night of winter, each with a kind and accurate citation. Beneath them you find {find}.
  radio:
    openers:
      - The radio hut smells of hot dust, and static washes through it like surf.
      - Postcards from far-off operators cover the radio hut, lifting together in the draught.
      - The radio hut is lined with egg trays, and your voice dies at your lips.
      - Valves glow along the wall of the radio hut, like a very small town seen from a hill.
      - Copper wire is stapled all round the radio hut, and snaps at your sleeve.
      - The radio hut is snug as a ship’s cabin, and smells of solder and toffee.
    dressing:
      - see: The **headphones** have been nailed to the wall, cups inwards.
        detail: They are still hissing. The operator could not bear to listen to an empty band any longer, or to switch it off.
      - see: A heap of smashed **crystals** has been swept tidily into a dustpan.
        detail: They were the spares, and were dropped by somebody whose hands would not keep still. The breakage form is made out in full.
        mark: debris
      - see: A **chessboard** is pinned to the wall, with paper pieces.
        detail: The game is against a base on the other coast, at one move a day. The operator has written out tomorrow’s move for whoever comes, with an apology.
    caches:
      - holds: [paper, small]
        see: The **transmitter** is lit, but its case is held on by one screw.
        detail: The back comes off so often that nobody does it up. In the warm gap behind the valves you find {find}.
      - holds: [paper, small]
        see: The yellow **lifeboat set** has been cranked until its handle wore through.
        detail: There is skin on the grip. Its padded cover has been stuffed with {find}.
      - holds: [paper, small, large]
        see: A **sack** of messages from home has never been handed out.
        detail: They were being saved for Sunday. The top one says that the baby has a tooth. Beneath them you find {find}.
      - holds: [paper, small]
        see: The **Morse key** is held down by a mug of frozen cocoa.
        detail: Lift it and a note that you had stopped hearing ends. Stuck to the bottom of the mug you find {find}.
      - holds: [paper, small]
        see: A **message pad** has been worked down to its cardboard, and the drafts lie all round.
        detail: Each tries to put it in a way that head office would believe. The last says only “Send aircraft.” Under the heap you find {find}.
      - holds: [paper, small, large]
        see: The spare **batteries** have been wrapped in the operator’s own eiderdown.
        detail: Its owner slept in a coat so that they could be warm. Tucked in with them you find {find}.
  surgery:
    openers:
      - The surgery is the cleanest hut on the ice, and smells of cloves.
      - All the bottles in the surgery have frozen and pushed up their stoppers.
      - A sun lamp burns in the surgery, turning your lips black.
      - The surgery doubles as the barber’s, and has a striped pole made from a splint.
      - In the surgery a paraffin lamp has been hung low over the bed, and a mirror hung behind it.
    dressing:
      - see: A shaving **mirror** is rigged over the bed, beside a textbook held open with clips.
        detail: An earlier doctor took out his own appendix here, and it has been left up for visitors. His notes stay steady as far as “Must rest a moment”.
        tags: [body horror]
      - see: The monthly **weight chart** has a new column, ruled in a hurry.
        detail: It is headed “Could carry”, and gives each person the name of somebody lighter. The cook has been left over.
      - see: A **dental manual** is propped open beside a row of boiled workshop tools.
        detail: The doctor had two days’ training in teeth. The page has since been turned to the chapter on the jaw, and then to the list of other titles.
        tags: [teeth]
    caches:
      - holds: [paper, small]
        see: The drug **cabinet** has been emptied into named envelopes.
        detail: The envelopes hold a winter’s sleeping pills, and nobody has collected them. Behind them you find {find}.
        tags: [drugs]
      - holds: [paper, small, large]
        see: A plaster **cast** of a whole leg stands in the corner, split at the heel.
        detail: Everyone has signed it. Its wearer greased the leg with lard and dragged it out, so as to be able to run. Behind it you find {find}.
      - holds: [paper, small, large]
        see: A rubber **bath** for thawing people lies unrolled, full of solid ice.
        detail: It was filled for somebody who was never brought in. Under the towels laid ready beside it you find {find}.
      - holds: [paper, small]
        see: A **beaker** of thermometers stands by the sink, each with a name tag.
        detail: Everybody was tested at once, and one has been snapped so that it could not be read. Under the beaker you find {find}.
      - holds: [paper, small]
        see: A **list** of blood groups is pinned up, with lines joining who can give to whom.
        detail: Two names have been ringed so often that the paper has torn. In the box of tubing below you find {find}.
      - holds: [paper, small, large]
        see: A **screen** has been drawn round the bed, and a pair of boots put at the bottom.
        detail: They are empty, and were meant to be taken for somebody standing there. Behind them you find {find}.
  laboratory:
    openers:
      - The laboratory has been heated until the walls run, and smells of low tide.
      - Pen recorders scratch away in the laboratory, their paper heaped on the floor.
      - Plastic sheeting lines the laboratory, and sucks in and out with the wind.
      - Everything in the laboratory is labelled, including the kettle and the drawer of labels.
      - The laboratory smells of formalin and wet rock, and its glassware chatters in the wind.
    dressing:
      - see: A ring of **heat lamps** points at a wet tarpaulin with nothing on it.
        detail: The timer was set for six hours, and has two still to run. The meltwater has been paddled in.
        mark: water
      - see: The **seismograph** has drawn a patch of furious scribble on a long, calm line.
        detail: It picks up footsteps. The scribble is everybody on the base running at once, and your own arrival is at the end.
      - see: A tray of **lichens** has been carried to the safest corner and covered with a helmet.
        detail: They have grown by the width of a hair since the base was built. A note gives the name of the only other person in the world who will care.
    caches:
      - holds: [paper, small, large]
        see: An insulated **sample chest** is addressed to a university, and then to NOBODY.
        detail: The straps have been tightened until they cut the foam. All that is left inside is a stain and {find}.
      - holds: [paper, small]
        see: A sealed **glove box** on the bench has its gloves pulled inside out.
        detail: They stick into the room, plump, with the fingers spread. The side port unscrews, and lets you at {find}.
      - holds: [paper, small]
        see: The **sink** has had its drain plugged with solder and a lid taped over it.
        detail: A note asks whether anyone remembers where the waste pipe goes. In the dry basin you find {find}.
      - holds: [paper, small]
        see: A **camera** stands on a tripod, its back open and its film pulled out.
        detail: Someone exposed every frame on purpose, and then did the same to the unused rolls. The case holds {find}.
      - holds: [paper, small]
        see: A **thesis** sits on the bench, tied up in oilskin with a float attached.
        detail: The title page has been altered to say “by the late”. Under the string you find {find}.
      - holds: [paper, small, large]
        see: A **still** made of best glassware drips behind a row of box files.
        detail: It appears in the accounts as an experiment on brine. Under its bench you find {find}.
  wash-hut:
    openers:
      - The wash hut is glazed all over, like the inside of a sweet jar.
      - A notice in the wash hut allows two minutes of water each, on Saturdays.
      - Towels stand about the wash hut by themselves, frozen as they were dropped.
      - The wash hut smells of carbolic, and its duckboards are set in grey ice.
      - A bucket with holes in it hangs in the wash hut, turning on its rope.
    dressing:
      - see: A winter’s worth of **beards** lies in the sink, in several colours.
        detail: They all shaved on the same night, heads as well, so as to have a proper look at one another.
      - see: The **shower** has run until it made a pillar of ice.
        detail: Someone left it running to make the hut sound occupied. A dressing gown on a hanger is frozen into the middle.
        mark: water
      - see: The shaving **mirror** has been taken down and wired to a broom handle.
        detail: It was used for looking round the door. It lies face up, with a heel mark in the middle.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: The snow-melting **tank** has DON’T DRINK on it in toothpaste.
        detail: The last blocks shovelled in were cut from the wrong place, and are faintly striped. On top of them you find {find}.
      - holds: [paper, small]
        see: A **laundry sack** has been tied at the neck and hit with a shovel.
        detail: It contains only laundry. Someone was very sure that it had moved. In the middle, unharmed, you find {find}.
      - holds: [paper, small, large]
        see: A **floor panel** has been unscrewed, and cold pours up through the gap.
        detail: Somebody left this way rather than use the door, and the edge has kept some wool. On the snow beneath you find {find}.
      - holds: [paper, small]
        see: The crew’s **sponge bags** hang on hooks, and one is dripping.
        detail: A bottle of aftershave has broken in it, and is too strong to freeze. The wet flannel is wrapped round {find}.
      - holds: [paper, small]
        see: A **mangle** has stopped halfway through a shirt.
        detail: The half that has been through is flat and frozen like a board. In the basket below you find {find}.
      - holds: [paper, small, large]
        see: A tin **bath** lies upside down, with one edge propped on a nailbrush.
        detail: The gap was for air. Whoever lay under it has left a towel and {find}.
  greenhouse:
    openers:
      - The grow hut smells of tomato leaves, and it is enough to make you cry.
      - Fans whirr in the grow hut, and the foil walls repeat you badly.
      - The air in the grow hut is wet, and your frozen clothes begin to drip.
      - Water trickles round the grow hut in lengths of gutter, the only stream on the continent.
      - Everything in the grow hut is green, and your eyes take a moment to remember the colour.
    dressing:
      - see: The **lettuces** nearest the door have turned black and glassy.
        detail: Somebody stood holding the door open for several minutes, calling. Nobody on the base would have done that to a lettuce lightly.
      - see: A **booking sheet** gives everyone twenty minutes a day to sit in here.
        detail: Slots change hands for cigarettes. This week’s have all been given away for nothing.
      - see: A **paintbrush** hangs on a thread, labelled BEE.
        detail: The cucumbers have to be pollinated by hand, and there is a rota. The last bee signed, and got halfway along the row.
    caches:
      - holds: [paper, small]
        see: A striped **deckchair** faces the lamps, with sunglasses on the seat.
        detail: A postcard of a beach is pegged up at eye level, and a tray of warm grit is set for the feet. Under the tray you find {find}.
      - holds: [paper, small, large]
        see: One **trough** has been cleared and marked with a cross of plant labels.
        detail: It is the only soft ground on the ice, and is where the base buries its frostbitten toes. Beside a matchbox coffin lies {find}.
        tags: [gore]
      - holds: [paper, small, large]
        see: A bag of **clay pellets** has burst across the floor.
        detail: Someone was digging in it with both hands when they were interrupted. Under the heap you find {find}.
        mark: debris
      - holds: [paper, small]
        see: The one ripe **tomato** has a mousetrap set on either side of it.
        detail: It was being saved for a birthday, and even now nobody has touched it. Its pot stands on {find}.
      - holds: [paper, small]
        see: The **seed tin** has been taped up and addressed to next year’s crew.
        detail: The message on the lid is all about not overwatering. Under the packets you find {find}.
      - holds: [paper, small]
        see: A **watering can** lies on its side at the end of a long dribble.
        detail: It was carried some way at a run by someone who forgot to let go. Beneath it you find {find}.
        mark: water
  generator:
    openers:
      - The generator hut thuds like a headache, and everything in it is slick with diesel.
      - Loose nuts walk about on the shaking floor of the generator hut.
      - The generator hut is warm, and the feeling comes back to your fingers like needles.
      - Conversation in the generator hut is done in chalk, and covers the walls.
      - Socks and gloves hang all over the generator hut, trembling on their wires.
    dressing:
      - see: The **load meter** shows far more power going out than the huts could use.
        detail: Every lamp and floodlight on the base has been switched on together. The breaker is held in with a wedge of folded playing cards.
      - see: A melted **sugar bag** lies by the filler cap, in a spill of fuel.
        detail: Someone tried to stop the engine, knowing what that would mean for everybody. A note under the bag says only “Better”.
      - see: The **starting handle** has been chained to the wall, with a new padlock.
        detail: It works the spare engine, which could light only one hut. A list beside it ranks them, and has been much argued over.
    caches:
      - holds: [paper, small]
        see: The **generator** has a name painted on it, and a get-well card.
        detail: People come here to tell her things, since nobody can overhear. Behind the air filter she has been given {find} to look after.
      - holds: [paper, small, large]
        see: A **boiler suit** kneels with its back to the room, wearing ear defenders.
        detail: It is stuffed with rags, and was put there to see what would creep up on it. It is kneeling on {find}.
      - holds: [paper, small, large]
        see: A **rag bin** has been hollowed into a warm bed.
        detail: Somebody takes an afternoon nap here, against orders. Under the rags are some spoons, a dental plate and {find}.
      - holds: [paper, small]
        see: A **dipstick** hangs by the drums, notched with dates.
        detail: The notches have been getting further apart all week. A tin on the same nail, which everybody uses as a hiding place, holds {find}.
      - holds: [paper, small]
        see: A **pie** has been left to warm on the exhaust, and has gone to charcoal.
        detail: Its owner has never been known to miss it. In the dinner box underneath you find {find}.
      - holds: [paper, small, large]
        see: A **drip tray** has been pulled out, and black handprints lead into the gap behind.
        detail: Somebody hid where the noise would cover their breathing. At the back you find {find}.
        mark: trail
  balloon-shed:
    openers:
      - The balloon shed is tall and bare, and smells of rubber and talcum.
      - NO FLAME, NO NYLON, NO RUNNING is painted round the balloon shed in red.
      - The roof flaps of the balloon shed lift and drop, letting in pinches of snow.
    dressing:
      - see: A half-filled **balloon** wanders along the roof, trailing its string.
        detail: It drifts with the least draught. Left here, it bobs a few seconds before anybody comes in.
      - see: The **wind log** has been kept up every three hours without a gap.
        detail: The last entry gives speed, direction and cloud as usual. Under “Other phenomena” the observer has put “Shouting”.
    caches:
      - holds: [paper, small]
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
        detail: It points at the other huts, and the eyepiece has some frozen lashes on it. Inside the case you find {find}.
  vehicle-shed:
    openers:
      - The vehicle shed smells of cold grease, and its iron ribs groan under the drift.
      - Black ice floors the vehicle shed, with dropped washers hanging in it.
      - A chain hoist swings in the vehicle shed, clinking like a slow spoon.
      - Track links lie about the vehicle shed like the backbone of something dug up.
      - The vehicle shed is colder than outdoors, and every tool in it has a cloth handle.
      - A ramp of dirty snow leads up out of the vehicle shed, printed with herringbone.
      - Exhaust has blackened the icicles in the vehicle shed, and they hang like liquorice.
    dressing:
      - see: The tractor’s **windscreen** has been scraped clear from the inside, in a small patch.
        detail: Someone sat here for hours with both hands on the levers, making engine noises, to judge by the frost of spit.
      - see: A **motor sledge** has been taken apart and laid out in order of size.
        detail: Nothing is broken or missing. It was done with bare fingers, and there is a little skin on each piece.
        mark: debris
      - see: A **parachute** has been draped over the tractor’s bonnet, with a blowlamp under it.
        detail: That is how the engine is kept from freezing. Somebody has chalked up every refilling of the lamp, and then “FOR WHAT”.
      - see: A **route card** for the coast is pasted to the wall, with every flag numbered.
        detail: From flag ninety onwards the remarks column just says “crevassed”. A thumb has worn away the total at the bottom.
    caches:
      - holds: [paper, small]
        see: A row of **packed lunches** waits on the tractor’s step.
        detail: The names on them have been rubbed out and rewritten more than once. Under the lunches you find {find}.
      - holds: [paper, small]
        see: The **vice** on the workbench grips a ski pole, half filed to a point.
        detail: Shavings show that others were finished. The drawer has been emptied of blades, leaving {find}.
      - holds: [paper, small, large]
        see: A field party’s **tent** lies where it was unloaded, still frozen in a cone.
        detail: It is laced shut from within, and was brought back like that. Cut open, it has a slit down the back, and contains {find}.
      - holds: [paper, small]
        see: The **journey board** lists a trip with a return time but no departure.
        detail: Nobody has owned up to the handwriting. Wedged behind the board you find {find}.
      - holds: [paper, small, large]
        see: A loaded **trailer** has had its cargo thrown off on both sides.
        detail: They were making room for people lying down. Under the one blanket that was spread you find {find}.
        mark: debris
      - holds: [paper, small, large]
        see: The **tool board** over the workbench has been stripped of everything longer than a forearm.
        detail: The borrowers have each hung up a brass tally, as the rules require. On the ledge below you find {find}.
      - holds: [paper, small]
        see: A **shovel** stands in a half-dug trench at the foot of the ramp.
        detail: The drift comes back about as fast as one person can dig. In the jacket thrown down beside it you find {find}.
      - holds: [paper, small, large]
        see: The tractor’s **cab** has gingham curtains, and they have been pinned shut.
        detail: Somebody lived in it all summer, and ran here as one runs home. Behind the seat you find {find}.
  magazine:
    openers:
      - The explosives magazine smells of marzipan, and gives you a headache at once.
      - Everything in the explosives magazine is wood or brass, and nothing has been dropped.
      - Red stencils cover the explosives magazine, asking you to think first.
    dressing:
      - see: A **firing plan** is tacked up, with a neat cross for every charge.
        detail: It is for a seismic survey, far out on the ice. Somebody has added a cross under each hut, and then found that the detonators were all damp.
      - see: A **stool** stands among the boxes, with burnt matches all round it.
        detail: Somebody sat here and struck a whole box, one at a time, letting each go out. One match is left, on the seat.
    caches:
      - holds: [paper, small]
        see: The detonator **safe** hangs open, with a mitten over its handle.
        detail: The detonators got damp, and were written off. Their felt-lined place has been given to {find}.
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
      - Guy wires slant down all round the mast, furred as thick as bolsters.
      - Blue sparks crawl on the mast whenever the blown snow thickens.
    dressing:
      - see: A **figure** is clipped to the mast, far up, with one arm out.
        detail: It is a suit of oilskins, hoisted for a joke and now packed with rime. The arm swings like a vane, and shows the wind quite accurately.
      - see: The fallen **aerial** has been laid out on the snow in a careful spiral.
        detail: Somebody was searching it for a break, a hand’s length at a time, and had nearly got to the place where it is cut.
        mark: debris
      - see: A **flag** has been hoisted upside down, and has jammed halfway.
        detail: It is the signal for distress. Whoever sent it up knew that there was nobody to see it, and has still made the halyard off neatly.
    caches:
      - holds: [paper, small]
        see: A louvred **weather screen** stands on legs, with its little door tied shut.
        detail: The thermometers have been shoved aside by somebody warming both hands in there over a lighter. Behind them you find {find}.
      - holds: [paper, small, large]
        see: A canvas **bucket** bumps against the mast at the end of a halyard.
        detail: It takes tools up to the rigger, who has never sent for this load. Lashed to the handle you find {find}.
      - holds: [paper, small, large]
        see: One **anchor** has been dug out, and a hacksaw left in its cable.
        detail: Three strands remain. The sawyer’s kneeling mat is still in the pit, and under it you find {find}.
      - holds: [paper, small]
        see: The **tuning box** at the foot of the mast has a scarf wound round it.
        detail: Someone has been coming out here to speak into it directly. Behind the frosted lid you find {find}.
      - holds: [paper, small]
        see: A glass **sunshine recorder** stands on a post, with a fresh card in it.
        detail: It is changed daily, even in the months without sun, as the rules say. In the box of blank cards you find {find}.
      - holds: [paper, small]
        see: A rigger’s **belt** lies at the foot of the mast, driven well into the snow.
        detail: It was dropped from the top, to lighten the climber or to hit something. Its pouch holds {find}.
  fuel-dump:
    openers:
      - The fuel dump is two years of warmth, standing in rows with snow on its heads.
      - The snow of the fuel dump is stained pink, and stinks even in this cold.
      - Drums boom one after another across the fuel dump as the temperature drops.
      - Bamboo canes mark out the fuel dump, and half of it has sunk to the rims.
      - The wind blows across the open bungs of the fuel dump, and plays them like bottles.
    dressing:
      - see: A whole row of **drums** has been holed low down with a pick.
        detail: It took an hour or more, and the holes are very regular. The fuel has sunk away into the ice, towards whatever is below.
      - see: A **scorched pit** has been melted in the snow, well clear of the drums.
        detail: It was a beacon, fed with a mattress and both the base’s toboggans. The wind laid the smoke flat along the ground, and nobody saw it.
        mark: fire
        tags: [fire]
      - see: Empty **drums** have been rolled out to spell something for an aircraft.
        detail: From the ground it takes a while to pace out. They had finished H, E and the upright of an L.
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
      - holds: [paper, small, large]
        see: A **dip rod** stands in a drum, with a scarf tied to the top.
        detail: It marks the last of the good fuel, so that it can be found by touch. Behind that drum you find {find}.
      - holds: [paper, small, large]
        see: A **snow-block hut** the size of a wardrobe hides behind the drums.
        detail: It is where people come to smoke, in the worst place that they could think of. On the seat you find {find}.
  dog-lines:
    openers:
      - The dog lines are a row of yellow hollows along a chain, and nothing barks.
      - The dog lines smell of seal fat, and tufts of fur blow along the snow.
      - Each kennel on the dog lines has a name, burned in with a poker.
      - A steel wire runs the length of the dog lines, polished bright by sliding chains.
      - Gnawed tin bowls are frozen in along the dog lines, at every angle.
    dressing:
      - see: The **collars** lie at the ends of their chains, all unbuckled.
        detail: Somebody let the dogs go, and knelt in the snow by each one. The tracks run off dead straight, towards the coast.
        mark: trail
        tags: [animals]
      - see: One extra **chain** has been added at the end of the span.
        detail: It has a trouser belt for a collar. Somebody was tethered here to sit up with the dogs in a gale, and cut the belt to leave.
      - see: A **family tree** of the dogs is painted on a crate lid.
        detail: It goes back fourteen generations, with remarks such as “Idle” and “Ate the theodolite”. The living have each been given a fresh tick.
        tags: [animals]
    caches:
      - holds: [paper, small, large]
        see: The lead dog’s **kennel** has been dragged round to face away from the huts.
        detail: She did it herself, with her teeth. In the straw, with other things she was guarding, you find {find}.
      - holds: [paper, small, large]
        see: The **feed box** is full, and its lid has been left open.
        detail: The evening feed was chopped and never thrown. Under the top layer of frozen fish you find {find}.
      - holds: [paper, small]
        see: Nine **harnesses** are laid out on the snow, ready for a team.
        detail: Somebody had begun trying on the front one. A bag is clipped to the trace, and holds {find}.
      - holds: [paper, small]
        see: A small **mound** shows where the dogs all buried something together.
        detail: They have dug from every side, to the ends of their chains. A hand’s depth down you find {find}.
      - holds: [paper, small]
        see: A **chopping stump** made from a whale’s backbone stands in a ring of pink snow.
        detail: The pink is only seal. The axe has gone, and in the hollow of the bone you find {find}.
        tags: [animals]
      - holds: [paper, small]
        see: The **whelping box** has a lamp in it, and a man’s sweater for bedding.
        detail: The pups have been carried off indoors, down somebody’s shirt. Under the sweater you find {find}.
        tags: [animals]
  meat-cave:
    openers:
      - The meat cave needs no machinery, and has no smell at all.
      - Sides of mutton hang in the meat cave, and knock together like wood.
      - Frost has grown over everything in the meat cave, and made it all look alike.
      - A carpenter’s saw hangs in the meat cave, for the steaks.
      - The meat cave glitters like a grotto, and everything in it has a date on its leg.
    dressing:
      - see: Three long **parcels** lie on a rack, labelled NOT FOOD.
        detail: They are seals, promised to a museum. Somebody has unpicked the head end of each to make sure, and closed it with a stapler.
        tags: [animals]
      - see: A **chain** is screwed into the ice, beside a bucket and a pile of blankets.
        detail: Somebody was shut in here by vote, and brought magazines. One crossword has been started, and the pencil has gone through the page.
        tags: [confinement]
      - see: A **leg of lamb** lies by the door, with tape wound round the shank for a grip.
        detail: At this temperature it is as good as a sledgehammer. It has been tried out on the wall.
    caches:
      - holds: [paper, small, large]
        see: A frozen **pig** has been stood in the corner and given a hat.
        detail: It was a joke in the autumn. Since then someone has been leaving it offerings. Propped behind it you find {find}.
      - holds: [paper, small]
        see: A **tub** of ice cream has been eaten by the handful, at forty below.
        detail: Whoever hid in here ate until the fingers would not bend. Pressed into the bottom you find {find}.
      - holds: [paper, small]
        see: A **crate** of chickens has been unpacked, and the birds sat in a row.
        detail: There is one for each member of the base, and some have been laid on their backs. The crate now holds {find}.
      - holds: [paper, small]
        see: A **stocking** hangs from a meat hook, out of reach of the floor.
        detail: The ice below it has been polished by jumping. In the toe you find {find}.
      - holds: [paper, small, large]
        see: A **track** has been trodden round and round the racks.
        detail: Somebody who was shut in kept walking so as not to freeze, and tallied the laps on a ham. On the rack behind you find {find}.
        mark: trail
        tags: [confinement]
      - holds: [paper, small]
        see: The **Christmas goose** has a crate to itself, with a wax seal.
        detail: The seal has been lifted with a hot knife and stuck back. In place of the giblets you find {find}.
  drill-hall:
    openers:
      - The drill trench is a white nave, and reeks sweetly of drilling fluid.
      - Everything in the drill trench slopes a little towards a hole as wide as a saucer.
      - Ice chips lie ankle deep in the drill trench, fizzing with very old air.
      - The drill tower stands up through a slot in the roof of the drill trench, dripping.
      - Rubber aprons hang along the drill trench, stiff enough to stand without their hooks.
    dressing:
      - see: The **borehole** has been capped with a frying pan, an anvil and a prayer book.
        detail: Old air comes up it whenever the barometer falls. The whole pile lifts by the thickness of a coin, sighs, and settles.
      - see: Miles of **cable** lie thrown about in loops, far more than the winch could hold.
        detail: The winch was left running with nobody to guide it. A mitten has been drawn into the coils, and cut free at the wrist strap.
        mark: debris
      - see: "**Depths** are painted down one wall, each with what was happening when that snow fell."
        detail: They pass the first steam engine, the pyramids and the first dog. Below that the painter has just put “Nobody”.
    caches:
      - holds: [paper, small, large]
        see: The steel **core barrel** lies on trestles, its cutters bent outwards.
        detail: The drillers hid things in it from the rest of the base. A push with the ramrod delivers slush and {find}.
      - holds: [paper, small]
        see: The depth counter on the **console** is still creeping on, with the motor off.
        detail: It has always done that, and is stopped with a thump. In the warm space behind the panel, the driller kept {find}.
      - holds: [paper, small]
        see: A **champagne box** stands ready under a banner that says THROUGH AT LAST.
        detail: One bottle was opened, and the rest were made into firebombs and used. In the straw you find {find}.
      - holds: [paper, small]
        see: A **stethoscope** hangs from the drill tower, its earpieces stuffed with wax.
        detail: A queue has worn a path to it. Taped to the leg of the tower you find {find}.
      - holds: [paper, small, large]
        see: The driller’s **sentry box** has been wedged shut with a core tray.
        detail: It is heated, and has room for one. Three people’s hats are inside, and under them you find {find}.
      - holds: [paper, small]
        see: A **fishing tool** of hooks and magnets lies beside the hole.
        detail: It is for getting back dropped spanners, and its catches are kept in a bucket. On top of them you find {find}.
  core-vault:
    openers:
      - The core vault holds a hundred thousand winters, in numbered cardboard tubes.
      - It is so cold in the core vault that your teeth feel loose.
      - Rods of ice gleam along the core vault, and click faintly as you warm the air.
      - A sign in the core vault asks you to breathe as little as possible.
      - The core vault is shelved like a wine cellar, with the worst years at the bottom.
      - Your light goes through the racks of the core vault, and comes out green on the far side.
    dressing:
      - see: One **core** lies on a light box, with a dark band through it.
        detail: It is ash from a volcano, eleven thousand years old. Beside it on the chart somebody has pencilled “They had a bad night too.”
      - see: The deepest **tubes** lie on the floor, split lengthways like pods.
        detail: They were pulled down by somebody climbing the racks. Three summers’ work has been trodden to crumbs.
        mark: debris
      - see: Small brown **patches** are stuck to the edge of one rack, four and then one.
        detail: Somebody felt along here in the dark with a bare hand. They left the fingertips rather than call out.
        mark: blood
        tags: [gore]
      - see: The pen of a **thermograph** has been bent to draw a flat line.
        detail: Head office likes a steady temperature, and has sent two letters of congratulation.
    caches:
      - holds: [paper, small, large]
        see: One **rack** has been wrapped in a quilt and roped.
        detail: The cores in it have been labelled with first names instead of depths. Between two of them you find {find}.
      - holds: [paper, small, large]
        see: A foam **shipping case** is marked FIRST ON THE PLANE, BEFORE PERSONNEL.
        detail: Someone has thrown out what was in it and stamped that to powder. In its place you find {find}.
      - holds: [paper, small]
        see: A **block** of new, clear ice sits on the floor, cast in a bucket.
        detail: One good kick splits it. It was made in a hurry, round a plastic bag that holds {find}.
      - holds: [paper, small]
        see: A whisky **tumbler** stands on a rack, beside a core with its end chipped off.
        detail: It is a custom to drink the oldest ice. There are several lip marks round the rim, and underneath, {find}.
      - holds: [paper, small, large]
        see: One cardboard **tube** is much fatter than the rest, and is dated next year.
        detail: It is the crew’s time capsule, and has been added to in a hurry. On top of the jokes you find {find}.
      - holds: [paper, small]
        see: A **band saw** has stopped halfway through a rod of ice.
        detail: The operator took time to label both halves before running. Under the folded apron you find {find}.
      - holds: [paper, small, large]
        see: A **wheelbarrow** padded with sheepskin stands ready for the next core.
        detail: It has been given a pillow, and used for somebody who could not walk. Under the fleece you find {find}.
  old-hut:
    openers:
      - The buried hut was the first base, and the ice has folded it like a hat.
      - The buried hut smells of blubber and cocoa, as fresh as the day they left.
      - Ice has pushed into the buried hut through every crack, in long white tongues.
    dressing:
      - see: The first expedition’s **supper** is on the plates, with the forks laid down.
        detail: The ship came early, and gave them an hour. The mutton is still pink, and one slice has a recent bite out of it.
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
      - holds: [paper, small]
        see: A **tea chest** of glass negatives has been sorted into two stacks.
        detail: One stack is for the newspapers. The other shows the same men in August, not speaking. Under both you find {find}.
      - holds: [paper, small]
        see: A **banjo** hangs on a nail, strung with snare wire.
        detail: Somebody on the first expedition has written “Not again, Wilf” on the skin. Something slides about behind it, and proves to be {find}.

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
  - rooms: [hand-line, mast, fuel-dump, dog-lines]
    see: A sheet of **roofing iron** thrashes about on its last wire.
    detail: Passing it takes a test of {skill.athletics}, or it does {hurt.heavy}. Crawling under is slow and safe. Cut loose, it leaves for the horizon.
    mark: debris
  - rooms: [vehicle-shed, fuel-dump, generator]
    see: A split **hose** is spraying fuel across the way, far colder than ice.
    detail: Anyone who walks through takes {hurt.light} from frostbite. A test of {skill.mechanic} shuts it off at arm’s length. A board held up as a shield also serves.
    mark: water
  - rooms: [boot-room, mess, bunkhouse, wash-hut, main-way]
    see: "**Icicles** as long as skis hang from a leak in the roof."
    detail: Anything loud brings them down, for {hurt.light} to whoever fails a test of {skill.athletics}. They can be lifted off one by one, which is slow.
  - see: The **floor** sags in the middle, where years of slops have melted the snow beneath.
    detail: Whoever crosses the middle must pass a test of {skill.search} or go through to the waist and take {hurt.light}. The edges are sound, and a ski laid across will bear anyone.

wandering:
  - text: The wind drops. In the hush, footsteps on the snow take two more paces and stop.
  - text: Every lamp sinks to a red thread and slowly recovers, as though something large had been plugged in.
  - text: A crack runs through the ice below, from one horizon to the other. A smaller one answers it.
  - text: Far out on the ice a flare goes up, drifts sideways on the wind, and is not followed by another.
  - text: The dinner gong is beaten, cheerfully, for much too long.
  - text: A breath of warm, damp air goes past, and leaves frost on one side of everybody’s face.
  - text: The loudspeakers click on all over the base. Somebody breathes in as if to make an announcement, and they click off.
  - text: An empty drum goes bowling past outside, and can be heard for a very long way.
  - text: The whole base drops by a finger’s width as the snow settles. Everything that hangs begins to swing.
  - text: A smell of scorched wool comes down the wind, strongly, and is gone.
  - text: Somewhere an outside door is opened. Everyone’s ears pop, and the cold arrives along the floor. It is a long time before the door shuts.
  - text: An alarm clock rings in another hut, for the weather readings. It is stopped on the third ring.

spotlights:
  - skill: track
    rooms: [hand-line, dog-lines, fuel-dump, mast]
    text: "{pc.first} judges the age of each print by how much snow has blown into it. Say what last passed this way, how long ago, and where it was heading."
  - skill: mechanic
    rooms: [vehicle-shed, generator]
    text: "{pc.first} knows what cold does to grease, and fills a can with the thin oil. It makes one door, hatch or crank work in silence."
  - skill: medic
    rooms: [boot-room, surgery]
    text: "{pc.first} checks everybody’s ears and fingers for white patches, and thaws them in an armpit. One companion heals 1 damage."
  - skill: electrical
    rooms: [radio, crawl]
    text: "{pc.first} finds the pair of wires that rings the field telephones. Once tonight, from here, {pc.he} can ring any hut and draw creatures to it."
  - skill: caving
    rooms: [ice-tunnel, crevasse, meat-cave]
    text: "{pc.first} raps the ice and listens for the hollow note. Say whether anything dug or buried lies next to this place, and on which side."
  - skill: scrounge
    rooms: [box-way, galley]
    text: "{pc.first} reads the packers’ marks, and goes straight to the sledging rations. There is a bar of something brown that heals 1 damage, if it is all eaten."
  - skill: climb
    rooms: [mast, drill-hall]
    text: "{pc.first} goes up the steel tower here with sleeves pulled over {pc.his} hands, and listens from the top. Name the nearest place with something moving in it."
  - skill: stealth
    rooms: [boot-room, bunkhouse]
    text: "{pc.first} hands round felt boot liners to wear outside the boots. The party has +1 on its next test of {skill.stealth}, and the snow stops squeaking."
  - skill: psychology
    rooms: [mess, bunkhouse]
    text: From who sat where and whose mug is mended, {pc.first} works out how this crew got along. {Pc.he} has +1 on the next attempt to win anybody over.
  - skill: research
    rooms: [commander, laboratory, radio]
    text: "{pc.first} sees that everything on the base was written down twice, and finds the carbons. Name one room that holds an unread handout."
