rooms:
  car-park:
    openers:
      - Weeds have split the car park into plates, which rock a little underfoot.
      - Every windscreen in the car park has the same leaflet under its wiper.
      - The car park smells of warm rubber, and of a clutch that somebody has burnt out.
      - The bays in the car park are numbered in white paint, by somebody who could not do eights.
      - Pink light from the sign lies in every puddle in the car park.
      - Loose gravel covers the car park, so that the office can hear anyone leaving early.
    dressing:
      - see: The **neon sign** has a NO that flickers on and off beside VACANCY.
        detail: The switch for the NO has been taped down. Somebody wanted to keep other travellers from stopping, and a loose wire has undone the kindness.
      - see: A **man in pyjamas** lies with one arm stretched under a car.
        detail: He is dead, and his keys lie an inch beyond his fingers. He has taken the skin off his shoulder in reaching for them.
        mark: body
        tags: [corpses]
      - see: Two **cars** have backed into each other, and stand locked by the bumpers.
        detail: Both were leaving at once, with their lights off. One driver began to write out his insurance details, and got as far as the street.
        mark: debris
      - see: The **letter board** by the road promises HEATED POO and FREE ICE.
        detail: The missing L is in the gutter. Four letters from WELCOME HOME PAT have been pulled down as well, to spell HELP, but the E was dropped and trodden on.
    caches:
      - holds: [paper, small, large]
        see: An estate car’s **roof rack** is loaded for a holiday, under a flapping sheet.
        detail: "The tyres have been let down and the valve caps put back. Between a windbreak and a bag of buckets and spades: {find}."
      - holds: [paper, small, large]
        see: One car’s **boot** is tied half shut with a dressing-gown cord.
        detail: The knot is on the inside. Whoever rode there has gone, leaving a motel pillow, a jar of water and {find}.
      - holds: [paper, small]
        see: A **picnic cooler** stands alone in the exact middle of a parking space.
        detail: "It has a parking ticket taped to it, paid until the end of the year. Floating in a bag in the meltwater: {find}."
      - holds: [paper, small]
        see: A **road atlas** is pinned open under a wiper, swollen with dew.
        detail: Four routes away from here are inked in, and all four have been crossed out, the last so hard that the pen went through. The pages are stuck round {find}.
      - holds: [paper, small, large]
        see: A **saloon car** trails tin cans on strings, each can stuffed with a sock.
        detail: "The newlyweds meant to roll it out to the road without a sound. The steering locked. On the back seat, in a drift of rice: {find}."
      - holds: [paper, small, large]
        see: A **camping trailer** has been unhitched in a hurry, and rests on its nose.
        detail: Everything in it has slid to the front. Under the tent poles and a collapsible washing-up bowl lies {find}.
      - holds: [paper, small, large]
        see: A **driver’s door** stands open, with a cushion and a string of wooden beads hanging out.
        detail: "The ignition has been tried with a room key, which is still jammed in it. Thrown into the footwell: {find}."

  walkway:
    openers:
      - Dead moths lie along the walkway in a heap under every lamp.
      - The walkway is carpeted in plastic grass, which squeezes out water as you tread.
      - A tin awning runs the length of the walkway, ticking as it cools.
      - Each door along the walkway is a different colour, from whatever paint was going cheap.
      - The walkway’s boards are loose at one end, and nod as you pass.
      - Yellow bulbs line the walkway, and make everyone look as if they have been pickled.
    dressing:
      - see: "**Do Not Disturb cards** hang on every handle in sight, and on the fire extinguisher."
        detail: They were all hung by one person, working along the row with a wet hand. The last few are upside down, and one has been torn through in the hurry.
      - see: A **track** of bare, wet footprints stops at each window in turn.
        detail: At every one the toes are pressed deep and the heels are missing. A guest came from the shower, looking for any room with people in it.
        mark: trail
      - see: The brass **room numbers** have been unscrewed and laid in a row on the boards.
        detail: A guest did it with a nail file, hoping to be harder to find. Each number has left its shape behind in unfaded paint.
      - see: A trail of **ice cubes** runs along the boards to a dropped bucket.
        detail: They lie a step apart at first, then a long stride apart. The bucket is the insulated kind, and whoever carried it kept hold of the lid.
        mark: water
    caches:
      - holds: [paper, small, large]
        see: A maid’s **linen sack** lies across the way, tied at the neck.
        detail: It is full of pillowcases, each with a hole bitten in the same place. Beneath them all is {find}.
      - holds: [paper, small, large]
        see: A metal **lawn chair** has been turned to face the wall, with a bag beneath.
        detail: The paint is worn off the wall where two knees pressed. The bag is an angler’s, and holds a flask, eleven apple cores and {find}.
      - holds: [paper, small]
        see: Tomorrow’s **breakfast boxes** are stacked on a doormat.
        detail: They were packed by someone whose mind was elsewhere. The top one holds a raw egg and a doorknob in a napkin. Behind the stack is {find}.
      - holds: [paper, small]
        see: A sand-filled **ashtray** has room keys planted in it like seedlings.
        detail: "Every key has been filed smooth, so that nobody could ever use it again. Buried in the sand below them: {find}."
      - holds: [paper, small]
        see: A **tray** has been put out for collection, with a napkin spread over a lump.
        detail: The napkin says “Please take this and go away” in lipstick. Beneath it, beside half a club sandwich, is {find}.
      - holds: [paper, small]
        see: The **fire bucket** has been emptied of its sand and hung up again.
        detail: The staff leave things in it, out of the owner’s sight. There is half a bar of chocolate, and {find}.
      - holds: [paper, small, large]
        see: A pair of **fishing waders** stands outside a door, one leg stiffer than the other.
        detail: "A sign forbids them in the bedrooms. Their owner trusted the smell to guard what he pushed down the left leg: {find}."

  back-walk:
    openers:
      - The wind comes down the breezeway with a note like a blown bottle.
      - The breezeway smells of bleach, bins and other people’s showers.
      - Air conditioners drip all along the breezeway, each at its own speed.
      - The breezeway is walled with pierced concrete blocks, which cut the night into flower shapes.
      - Every bathroom fan in the row breathes out into the breezeway.
      - Dry leaves and straw wrappers go round and round in one corner of the breezeway.
    dressing:
      - see: A blue **insect lamp** hangs overhead, its tray filled to overflowing.
        detail: The cage has been bent open from below. Among the moths are several fingernails, scorched at the tips, from more than one attempt.
        tags: [insects]
      - see: "**Bed frames** have been wired together across half the width of the way."
        detail: The builder ran out of beds, or time. The pliers still hang from the last twist, with a wedding ring jammed in their jaws.
        mark: barricade
      - see: A **shoe polisher** is bolted to the wall, with a tie wound into its brushes.
        detail: A guest caught it there while crouching out of sight, and cut himself free with nail scissors. A coin sets it going, which is loud.
    caches:
      - holds: [paper, small, large]
        see: A squat **ice chest** has OUT OF ORDER on it, and is humming nicely.
        detail: "The ice has been hollowed into the shape of someone curled up. Frozen in where the hands would have been: {find}."
      - holds: [paper, small, large]
        see: A **pay phone** hangs off its hook, above a heap of coats.
        detail: The line is dead. Someone camped here to wait for a call back, and the coats were their bed. Under the coats is {find}.
      - holds: [paper, small]
        see: A **mop bucket** has been turned over and has a brick on top.
        detail: Tally marks on the base record how often it was checked. Whatever it held has gone down a crack, leaving {find}.
      - holds: [paper, small]
        see: A **wasps’ nest** has been built over a bracket, with a corner poking out.
        detail: The wasps are all inside, dead, facing the same way. The grey paper peels off in layers from {find}.
        tags: [insects]
      - holds: [paper, small]
        see: A **newspaper box** has had its window stuffed with a bath mat.
        detail: Someone paid to open it, having nothing else with a lock. The spring has since slipped. On top of the evening edition sits {find}.
      - holds: [paper, small, large]
        see: A folded **rollaway bed** has stuck sideways, with its castors in a crack.
        detail: It was being pushed along as a shield. Undo the strap and it yawns open, dropping a slipper and {find}.

  balcony:
    openers:
      - The balcony booms softly underfoot, and passes each step along to its far end.
      - Rust has run from the balcony rail and stained everything the colour of tea.
      - From the balcony you can see miles of road, and no headlights on it.
      - The balcony slopes outwards to shed the rain, and coaxes your feet towards the rail.
      - Up on the balcony you are level with the sign, and can hear it frying.
    dressing:
      - see: "**Swimming costumes** hang over the rail, in sizes for a family of four."
        detail: The pegs have been taken off and clipped along the curtains of the nearest room, to close the gap.
      - see: A **television** lies burst on the boards, at the end of its flex.
        detail: It was swung at something about seven feet up. There is a dent in the awning, and a tuft of something in the dent.
        mark: debris
      - see: A **mattress** lies on the ground below, directly under a bent place in the rail.
        detail: It was thrown down to jump on. Two people did, going by the dents, and the second brought a bedside lamp.
    caches:
      - holds: [paper, small, large]
        see: A **suitcase** dangles over the rail on a rope of shower curtains.
        detail: Somebody meant to follow it down and leave without paying, or without being seen. Hauled up, it gives odd socks and {find}.
      - holds: [paper, small, large]
        see: A **camp bed** stands against the rail, with a saucepan beside it.
        detail: A lookout slept here, and the pan was the alarm. It has no dents. The blanket has been drawn up neatly over {find}.
      - holds: [paper, small]
        see: A **hanging basket** of plastic ferns is swinging, and the others are not.
        detail: It is heavier than the rest, and its chain is polished by handling. The ferns lift out in one piece from {find}.
      - holds: [paper, small]
        see: A pair of **binoculars** is tied to the rail, in its open case.
        detail: They are fixed on a mile marker up the road. A list of cars passing it has “Did not stop” against each. The case also holds {find}.
      - holds: [paper, small]
        see: A **barbecue** the size of a hatbox stands under the notice that forbids it.
        detail: "The charcoal was laid with a signal fire in mind, and topped with a rubber shower mat for smoke. Nobody had a match. Inside the lid: {find}."
      - holds: [paper, small, large]
        see: A length of **guttering** sags overhead, with a strap hanging out of it.
        detail: Someone threw a long kitbag at the roof, meaning to climb up after it. A tug brings down a pint of black water and {find}.

  pool:
    openers:
      - The pool has gone the green of a bottle, and hides its own steps.
      - Chlorine stings your eyes by the pool, and does not quite cover the other smell.
      - The water in the pool is rocking, as it does after someone climbs out.
      - The pool is shaped like a kidney, and is a good deal smaller than on the postcard.
      - The tiles round the pool are slimy, and tilt very slightly towards the water.
    dressing:
      - see: The painted **depth marks** have been corrected with a brush, three times.
        detail: The deep end said nine feet, then eight, then six, each after a letter from a solicitor. It is really five and a half.
      - see: A **swimmer** floats face down, in a rubber cap and a buttoned overcoat.
        detail: Her pockets are full of motel soap. The filter draws her slowly round, so that she arrives wherever the party stands.
        mark: body
        tags: [corpses, drowning]
      - see: The board of **pool rules** runs to nineteen, each in newer paint than the last.
        detail: Every one records an incident. Number 12 is “No outboard motors.” Under the last, a guest has added “No splashing, no talking, no lights” in sun cream.
    caches:
      - holds: [paper, small, large]
        see: A **sun lounger** has been reserved with a towel and a pair of shoes.
        detail: "The towel has a brown outline on it, like a scorch, with its arms at its sides. Pushed underneath, out of the sun: {find}."
      - holds: [paper, small]
        see: An inflatable **sea horse** is moored to the ladder, riding very low.
        detail: "It has been used as a raft for whatever had to stay out of reach. Taped to its back in a bin liner: {find}."
      - holds: [paper, small]
        see: The long-handled **leaf net** has been emptied into a tidy pile.
        detail: "The pile is sorted into leaves, hair and spectacles. The attendant put one catch aside to dry on the tiles: {find}."
      - holds: [paper, small]
        see: The lid of the **skimmer** lifts and claps with each small wave.
        detail: The basket under it is choked with sticking plasters, all from the same finger. They have collected round a jar containing {find}.
      - holds: [paper, small, large]
        see: The **lifebelt box** has been opened, and the lifebelt left on the ground.
        detail: The belt is plaster, and only for show. The box is the one dry place out here, and has been used for {find}.
      - holds: [paper, small, large]
        see: A canvas **changing tent** has been laced shut from the inside and slit up the back.
        detail: "A bather hid in it until quite dry, and then cut a way out with nail scissors. Left inside, under a wet towel: {find}."

  yard:
    openers:
      - The grass in the back yard is knee high, except where something has been lying.
      - Guests were never meant to see the back yard, where the paint stops.
      - The back yard smells of wet ash and of a septic tank near its limit.
      - Dead signs from the motel’s earlier names lean round the edge of the back yard.
      - A path of old bath mats crosses the mud of the back yard.
    dressing:
      - see: "**Sheets** hang on the line in rows, grey from the dust of the road."
        detail: One has been pegged by its bottom corners too, making a sort of hammock. It is stretched out of shape, and still swaying.
      - see: An **incinerator** made from an oil drum is smouldering under a grating.
        detail: It is burning luggage labels, hundreds of them, a handful at a time. They are off the lost property, which the owner sells after a year.
        mark: fire
      - see: Eleven cracked **lavatory bowls** stand in a row, planted with tomatoes.
        detail: The cook grows them for the diner. Every cane has been pulled out, and a heap of shavings shows where they were sharpened.
    caches:
      - holds: [paper, small, large]
        see: A **dog kennel** has a chain running into it, and a curtain.
        detail: "The dog’s name has been painted out and a room number put in its place. Behind the curtain, on a clean towel: {find}."
      - holds: [paper, small, large]
        see: A **strip of turf** has been lifted and put back the wrong way round.
        detail: "The hole is the length of a suitcase, and that is what is in it. Under a stranger’s ironed shirts: {find}."
      - holds: [paper, small, large]
        see: One **dustbin** has been scrubbed, and has its lid held on with elastic.
        detail: This was somebody’s running-away kit, hidden where the owner would never look. There is a bus timetable, a pair of flat shoes and {find}.
      - holds: [paper, small]
        see: A plaster **gnome** has been buried head first, up to his boots.
        detail: Five more holes nearby have boots in them. This one comes up with a suck, and his hollow body is plugged with {find}.
      - holds: [paper, small]
        see: A **rabbit hutch** stands open, with a lettuce left on the ramp.
        detail: "Somebody stopped to let the rabbit go, with very little time to spare. They put something down in the straw to work the catch: {find}."
        tags: [animals]
      - holds: [paper, small, large]
        see: A **wheelbarrow** has been loaded with luggage and run into a molehill.
        detail: Its wheel squeals, and has been rubbed with butter to no effect. The top bag has burst, showing curlers and {find}.

  forecourt:
    openers:
      - Strings of plastic pennants rattle over the forecourt, bleached nearly white.
      - A rubber hose crosses the forecourt, and rings a bell when you tread on it.
      - Old oil has made the forecourt as soft and black as liquorice.
      - A tin sign spins on the forecourt, saying OPEN, OIL, OPEN, OIL.
      - The forecourt has a canopy far too grand for it, and swallows have plastered the underside.
    dressing:
      - see: A **petrol pump** has its hose torn off, and its dials stopped halfway.
        detail: Someone drove away with the nozzle still in the tank. The skid marks go out to the road, turn, and come slowly back.
      - see: A **ring of sand** has been poured round a wide, dark stain.
        detail: The attendant followed the card for spills, and signed it. Under “Substance” he has written a surname, and under “Amount”, “All.”
        mark: blood
      - see: A **fibreglass attendant**, twice life size, salutes the road.
        detail: A bedsheet has been tied to his raised hand to flag down traffic. The ladder has been pulled away, and the sheet says only STO.
    caches:
      - holds: [paper, small, large]
        see: A stack of **tyres** has a coat sleeve hanging out between two of them.
        detail: Somebody stood inside the stack with their arms up, and was drawn out of the coat. It has slumped to the bottom with {find}.
      - holds: [paper, small]
        see: A **motorbike** lies on its side, with the helmet still strapped to the seat.
        detail: The tank is dry and the plug has been taken. The rider’s gloves are still curled round the grips. The pannier holds {find}.
      - holds: [paper, small, large]
        see: A hitchhiker’s **rucksack** leans on a cardboard sign that says ANYWHERE.
        detail: "Earlier destinations are crossed out on the back, each nearer than the one before. Rolled in the sleeping bag: {find}."
      - holds: [paper, small]
        see: The **paper towel dispenser** has been pulled until it made a heap.
        detail: The towel is written on from end to end with number plates. The roll stopped turning because it was jammed by {find}.
      - holds: [paper, small]
        see: A pyramid of **oil cans** has one missing from the bottom row, and still stands.
        detail: The attendant keeps his own things in the hollow behind. An arm will just go in, and meets a comb and {find}.
      - holds: [paper, small]
        see: A carton of **free tumblers**, one with every fill, has been dragged out to the kerb.
        detail: "They were thrown at passing cars, to make one stop. The road glitters for some way. Among the empty dividers: {find}."

  reception:
    openers:
      - The front office smells of stewed coffee and of carpet that never dries.
      - Imitation pine panels line the front office, and have begun to come unstuck.
      - A buzzer sounds as you enter the front office, somewhere a long way back.
      - Small typed notices cover the front office, and all begin “Guests are reminded”.
      - The front office has three clocks, for London, Tokyo and here, and only Tokyo is going.
      - A strip of clear plastic leads over the front office carpet, and crackles at every step.
    dressing:
      - see: The **guest register** has a column for arrivals and one for departures.
        detail: The clerk has begun a third, headed “Answered when rung”. It has ticks as far as the middle of the page.
      - see: A **rack of postcards** has been knocked over, and all show this motel.
        detail: Each is already stamped, addressed and written. Guests used them for last messages, and there was only room for “Lovely spot. Key is under the pot. Love to all.”
        mark: debris
      - see: The **desk bell** has been packed with chewing gum, so that it only clicks.
        detail: The night clerk did it, and then sat on the floor below the counter. The wrappers are down there, each folded into a very small boat.
      - see: The **switchboard** has every cord plugged in, so that all the rooms are joined.
        detail: The clerk wanted to warn everyone at once. Anything said into the headset comes out, tiny, wherever a receiver is off its hook.
    caches:
      - holds: [paper, small, large]
        see: "The **counter** has a card on it: BACK IN 5 MINUTES, with the 5 crossed out."
        detail: Behind it are a pair of slippers, side by side and pointing at the wall. The shelf above them holds {find}.
      - holds: [paper, small]
        see: The **pigeonholes** are stuffed with telephone messages that nobody passed on.
        detail: Most are from the same few mothers, and grow shorter. The slips in the big bottom hole have been packed round {find}.
      - holds: [paper, small]
        see: A **parcel** waits under the rack of keys, marked “Hold for guest.”
        detail: The guest never came for it. The office has been through it, and has since used the box for {find}.
      - holds: [paper, small]
        see: A **goldfish bowl** has been covered with a tea towel, like a parrot.
        detail: The fish is alive, and keeps to the side furthest from the door. The bowl has been stood on top of {find}.
      - holds: [paper, small]
        see: A **box of leaflets** for a cavern and a snake farm has been tipped out and refilled.
        detail: The clerk has drawn the way to the police station on the top twenty, to hand out. It is thirty-one miles. They are heaped over {find}.
      - holds: [paper, small]
        see: The **key drop** has been levered off the wall, and still rattles.
        detail: Several guests checked out properly as they fled, and one enclosed a tip. Its back is hanging loose, and out slides {find}.
      - holds: [paper, small, large]
        see: Behind the **counter**, a camp stool and a blanket have been pushed into the kneehole.
        detail: Whoever has the night shift sleeps here, when meant to be awake. Under the blanket are a correspondence course in radio repair and {find}.

  diner:
    openers:
      - The diner’s red seats are patched with tape, and sigh long after being touched.
      - A skin of old fat covers the diner, right up to the clock.
      - Every place in the diner has its cup turned up, ready for coffee.
      - The diner is all windows on the road side, and you feel like something on a shelf.
      - Photographs of the meals hang round the diner, and the sun has turned them all blue.
      - The diner smells of burnt coffee, syrup and wet coats.
    dressing:
      - see: A **pie** turns slowly in its lit case, with one slice gone.
        detail: The case runs on a battery. The label says cherry. The missing slice has been replaced with a folded sock, cut to fit.
      - see: A **coach driver** sits at the counter with his forehead in his plate.
        detail: He is dead. The waitress topped up his cup before she noticed, and went on pouring. It has run over into a wide brown pool.
        mark: body
        tags: [corpses]
      - see: The **specials board** has been wiped, and chalked with two columns of names.
        detail: They are headed HERE and WENT TO LOOK. Names have been moved across in pairs. “Liver and onions” is still at the top of the first.
    caches:
      - holds: [paper, small, large]
        see: One **booth** has been roofed over with trays and tablecloths.
        detail: A family held out in here, and played a great deal of noughts and crosses. The seat lifts, and they left {find}.
      - holds: [paper, small, large]
        see: The **jukebox** stands away from the wall, with its back hanging off.
        detail: Somebody gutted it to stop it playing. The records have been taken out, and the space given to {find}.
      - holds: [paper, small]
        see: A waitress’s **cardigan** hangs over a stool, with her shoes under it.
        detail: "Her pad has the last order: “Gentleman at the window, nothing, just looking.” The cardigan has been dropped over {find}."
      - holds: [paper, small]
        see: The **tip jar** is full to the neck with car keys.
        detail: The guests pooled them, and none is any use now. Tipping them out brings {find}.
      - holds: [paper, small]
        see: One **booth** has six breakfasts on it, and money under every plate.
        detail: A bowling team left together, in the middle of a mouthful. A bag is still under the seat, with the ball gone and in its place {find}.
      - holds: [paper, small, large]
        see: The **counter flap** has been tied down with apron strings.
        detail: The staff drew their line here, with a row of ketchup bottles to throw. On the shelf behind the bottles is {find}.

  kitchen:
    openers:
      - The kitchen floor is so greasy that you cross it like a skater.
      - An extractor fan turns over in the kitchen, pushed by the wind outside.
      - Flypapers hang all over the kitchen, too full to catch anything more.
      - Everything in the kitchen is within reach of one worn patch of floor.
      - The kitchen smells of onions and of a dishcloth that has been boiled too often.
    dressing:
      - see: The **order rail** holds a row of tickets, all for the same room.
        detail: They begin with a club sandwich and end with “Anything.” The times get closer together, and the last six are a minute apart.
      - see: A **slick** of ketchup and something thinner spreads from under the worktop.
        detail: A catering tin was opened and poured over the other stain, to explain it. The two have dried to different colours.
        mark: blood
      - see: Painted **outlines** on the wall show where each knife belongs, and all are bare.
        detail: The cook shared them out, largest first. Whoever came last got the egg whisk, and has left it by the door.
    caches:
      - holds: [paper, small]
        see: The **deep fryer** has set solid, with a chain leading down into it.
        detail: The fat is white and cold, and has a handprint in it. The chain draws up a sealed biscuit tin, which protects {find}.
      - holds: [paper, small, large]
        see: A **sack of potatoes** has sprouted, and every shoot points away from the door.
        detail: "There is a hot pipe on the other side, and they are a yard long. The cook pushed something down among them for safety: {find}."
      - holds: [paper, small, large]
        see: The **stove** has a pan on every ring, each boiled black.
        detail: "They held only water, kept on the boil for throwing. The oven was never lit, because something was being kept in it: {find}."
      - holds: [paper, small]
        see: A paper **chef’s hat** is pinned to the wall with a skewer.
        detail: “Gone for help, do not serve anyone” is pencilled round the band. The crown hangs heavy with {find}.
      - holds: [paper, small]
        see: A **stockpot** sits in the sink with its lid tied on through the handles.
        detail: The washer-up packed it as another man would a suitcase. It holds his good shoes, his mother’s recipe for dumplings and {find}.
      - holds: [paper, small, large]
        see: A **flour bin** has been dragged out, and a band of flour laid across the floor.
        detail: "It was meant to show an intruder’s footprints. Whoever laid it then had to walk through it to get out. Down in the bin with the scoop: {find}."

  cold-room:
    openers:
      - Frost furs the cold room, and squeaks when your shoulder brushes it.
      - The cold room has begun to thaw, and drips down the back of your neck.
      - Plastic strips hang across the cold room, and cling to you like tongues.
    dressing:
      - see: The inside **release knob** has been unscrewed and put on a high shelf.
        detail: Someone wanted to be sure that they could not let themselves out. The frost on the door has been licked away in a patch.
      - see: A **delivery man** sits on the floor, wearing six aprons and a tea cosy.
        detail: He froze with his watch in his hand. He had only meant to stay until the knocking stopped, and has chalked up each knock.
        mark: body
        tags: [corpses]
    caches:
      - holds: [paper, small, large]
        see: A coffin-sized **carton of burgers** has been opened and resealed with a different tape.
        detail: The top layer is what it says. Below that the count has been made up with beer mats, and with {find}.
      - holds: [paper, small]
        see: A **wedding cake** takes up a whole shelf, with the couple removed.
        detail: They were snapped off at the ankles. The bottom tier is iced cardboard, and lifts away from {find}.
      - holds: [paper, small, large]
        see: A row of **parcels** in butcher’s paper is labelled with room numbers.
        detail: They hold trout, which guests caught and meant to take home. The one with no number on it yet has been used for {find}.
      - holds: [paper, small]
        see: An **ice bucket** has been filled and frozen, with a shadow in the middle.
        detail: "A few blows or a few minutes under a coat will free it. At the centre, knotted into a shower cap: {find}."

  lounge:
    openers:
      - The cocktail lounge is done up as a desert island, in bamboo and dust.
      - Your shoes stick to the cocktail lounge carpet and come away with a kiss.
      - A mirror ball creaks round in the cocktail lounge, shedding its little tiles.
      - The booths in the cocktail lounge are so high that nobody need know who else is there.
      - Fishing nets sag from the cocktail lounge ceiling, full of corks and one plastic lobster.
    dressing:
      - see: A **microphone** lies on a stool, bandaged in a bar towel.
        detail: It is live, and runs on batteries. Unwrapped, it howls, which is loud, and is heard through every loudspeaker on the premises.
      - see: Smashed **glasses** cover the floor, each with its little paper umbrella.
        detail: They were thrown from behind the bar, one at a time, at something that took a long while to cross the room.
        mark: debris
      - see: The **drum kit** has been stuffed with bar towels, and its cymbals laid on the carpet.
        detail: Someone walked into it in the dark, and took care not to do so twice. With the towels out, one kick of the pedal is loud.
    caches:
      - holds: [paper, small, large]
        see: The **bar** has a row of drinks on it, each with a wristwatch in it.
        detail: "The regulars agreed to stop counting the hours, and drowned their watches together. Under the flap of the bar: {find}."
      - holds: [paper, small, large]
        see: A plastic **treasure chest** spills plastic pearls beside a stuffed parrot.
        detail: "It holds the prizes for the weekly limbo contest, which the barman always wins. Still unclaimed: {find}."
      - holds: [paper, small, large]
        see: A ruffled **dinner jacket** lies in a booth, on top of its trousers.
        detail: The singer changed into something that he could run in. His case is on the seat alongside, holding {find}.
      - holds: [paper, small]
        see: A **coconut** carved as a monkey has been given a drink of its own.
        detail: Somebody spent a long evening talking to it, and has written “Good listener” on its brow. Its head comes off to show {find}.
      - holds: [paper, small]
        see: The **bottles** behind the bar have rags in their necks, all ready to light.
        detail: One was tried and went out, for the barman waters everything. He has left a written apology, weighted with {find}.
      - holds: [paper, small]
        see: A **handbag** keeps a place in a booth, beside a drink with a beer mat on top.
        detail: The mat says “Gone to see what that was. Do not clear.” In the bag are indigestion tablets, dancing shoes and {find}.

  laundry:
    openers:
      - Lint hangs in the air of the laundry and settles on your tongue.
      - The laundry is warm and damp, like the inside of a used bed.
      - Soap powder crunches over the laundry floor, and has turned to paste in places.
      - The laundry has one calendar, from a soap company, and no chair.
      - Wet sheets hang across the laundry, so that you see it a yard at a time.
    dressing:
      - see: A hand-drawn **stain chart** shows how to shift coffee, lipstick and blood.
        detail: A fourth row has been added, with a swatch stapled to it and no name. Under “Method” it says “Burn, and wash your arms.”
      - see: Pink **suds** have crept out across the floor and dried in ridges.
        detail: One machine was run eleven times with the same load, going by the tokens. It was a single shower curtain.
        mark: water
      - see: A **rope of sheets** is coiled on the floor, knotted every two feet.
        detail: A maid made it, from the condemned ones, and signed them out in the book. It reaches {reach.far}, and bears one person at a time.
    caches:
      - holds: [paper, small]
        see: One **washing machine** has been taped shut and marked MINE.
        detail: The drum is dry, and lined with a bath mat. It turns half round as the door opens, and tumbles out {find}.
      - holds: [paper, small, large]
        see: A **mountain of towels** reaches the ceiling, with a burrow near the bottom.
        detail: The tunnel goes in two yards and turns round. There is a maid’s name badge at the end of it, and {find}.
      - holds: [paper, small]
        see: A **basket of ironing** has been done beautifully, including the shoes.
        detail: "Someone kept on ironing whatever came to hand: a menu, a wig, a slice of bread. The pile was set down on {find}."
      - holds: [paper, small]
        see: A **coffee tin** is labelled “From pockets”, and is nearly full.
        detail: "There are coins, a hearing aid, and eight copies of one note, which says “Don’t drink the water.” Under those: {find}."
      - holds: [paper, small, large]
        see: A **canvas hamper** has two eyeholes snipped in its side.
        detail: Someone knelt in it long enough to eat a whole packet of guest biscuits. They left behind their shoes and {find}.
        tags: [confinement]
      - holds: [paper, small, large]
        see: On the **shelves**, one stack of towels has its folds facing the wrong way.
        detail: The head maid would never allow it. They are the front of a hollow pile, built in haste round {find}.

  unit-1:
    openers:
      - Unit 1 has been made up perfectly, and smells of nothing but soap.
      - Unit 1 is the one in the brochure, with a solid door and a chain.
      - Thick orange curtains shut the night out of Unit 1 altogether.
      - Unit 1 shares a wall with the hot water pipes, and is as warm as a loaf.
      - The door of Unit 1 shuts with a thick, well-fitted sound, and your ears ring in the quiet.
      - Unit 1 is kept for the man from the guidebook, and has the only new carpet.
    dressing:
      - see: Three extra **bolts** have been fitted to the door, each by a different hand.
        detail: Guests put them on, at their own expense, over several years. The management has painted round them. All three work.
      - see: A **coin box** on the headboard offers fifteen minutes of soothing vibration.
        detail: "It still works, and is quiet. Somebody has left a column of coins on top, with a note: “Helps you not hear.”"
      - see: A little **kettle** stands on a tray, with sachets fanned out beside it.
        detail: It takes nine minutes to boil and makes no noise about it. There is cocoa for everyone, if two will share a tooth glass.
      - see: The **picture** over the bed is of a mountain, painted by numbers.
        detail: The owner did it one slow winter, and ran out of number 14. Guests have been filling in the bare patches ever since, with whatever they had.
    caches:
      - holds: [paper, small, large]
        see: The **bed** has been raised on four telephone directories.
        detail: "The last guest liked to be able to see right under it from the doorway. Strapped to the slats with a belt: {find}."
      - holds: [paper, small]
        see: A **locksmith’s case** stands square on the luggage stand, with its catches up.
        detail: Its owner was a guest, and gave away every bolt and padlock in it. In one of the empty slots is {find}.
      - holds: [paper, small, large]
        see: The **spare blanket** is in its zipped bag, with a note showing through.
        detail: The note says “For the next person. Nothing got in while I was here.” Under the blanket is {find}.
      - holds: [paper, small]
        see: A **comment card** has been filled in and stood against the lamp.
        detail: Cleanliness and value are marked Excellent. “Would you stay again?” is answered “Apparently.” The card is propped on {find}.
      - holds: [paper, small]
        see: The **television** wears a crocheted cover, which hangs down over something square.
        detail: The square thing is a shoebox, marked “For the inspector, with our compliments.” Under the chocolates, someone has added {find}.
      - holds: [paper, small, large]
        see: The **pillows** have been plumped, and one sits higher than the other.
        detail: The maid takes her break in here, and smooths the bed afterwards. She has left a half-read nurse romance and {find}.
      - holds: [paper, small]
        see: The **bedside drawer** slides out sweetly, on runners rubbed with soap.
        detail: It has writing paper, a shoehorn and a sewing kit with every needle ready threaded. At the back is {find}.

  unit-3:
    openers:
      - A whole family has been living in Unit 3, and has kept very quiet about it.
      - Unit 3 smells of orange peel, wet towels and car sickness.
      - Pillows have been taped over the walls of Unit 3, as far as they would go.
      - Unit 3 was let to two people, and has bedding on the floor for five.
      - Sand from some other place has got into everything in Unit 3.
    dressing:
      - see: "**Crayon drawings** of the holiday are stuck up in order, one for each day."
        detail: The first has four people in the car. The last is of this room with the light off, coloured in so hard that the paper shines.
        tags: [children]
      - see: The **chest of drawers** lies on its face near the door, in pieces.
        detail: It was pushed against the door with everything that the family owned inside it, for weight. It is made of hardboard.
        mark: barricade
      - see: The **television** is on with the sound down, and a towel pegged over the screen.
        detail: It was the night light. A corner has been folded up at the height of someone lying on the floor, who was allowed to watch a little.
        tags: [children]
    caches:
      - holds: [paper, small, large]
        see: A **travel cot** has been turned upside down and weighted with luggage.
        detail: It made a cage, or a shelter. There is nobody in it now, only a trail of raisins leading to {find}.
      - holds: [paper, small, large]
        see: The **bedspread** hangs to the floor, with a small sandal poking out.
        detail: The sandal is empty. A family practised hiding under the bed, and marked out a place for each in tape. In the one labelled DAD lies {find}.
      - holds: [paper, small]
        see: A **beach bag** waits by the wall, packed and labelled GRAB THIS.
        detail: Nobody did. It holds four toothbrushes, four sandwiches, a list of who carries whom, and {find}.
      - holds: [paper, small]
        see: A **board game** is set out on the carpet, with socks on the dice.
        detail: The rules have been altered so that nobody has to speak. One piece has been moved right off the board, on to {find}.
      - holds: [paper, small, large]
        see: A **den** has been made from the bedspread and two suitcases.
        detail: A sign says PASSWORD, and has the password on it. A grown-up has been in there too, and left reading glasses and {find}.
        tags: [children]
      - holds: [paper, small, large]
        see: A **toy panda** from a fairground sits facing the door, in a man’s hat.
        detail: It was put there to be seen first. It is nearly life size, and has been sat on top of {find}.

  unit-5:
    openers:
      - Someone has lived in Unit 5 for years, and smoked the whole time.
      - Newspapers are stacked round Unit 5, leaving a path as wide as one man.
      - Unit 5 has its own doormat, its own lampshade and a smell of sardines.
      - The wallpaper in Unit 5 is brown, except for a pale shape behind everything.
      - Unit 5 is let by the month, and has been fitted out like a ship’s cabin.
    dressing:
      - see: A **calendar** has “Leave tomorrow” written in every square since January.
        detail: Six earlier years hang behind it on the same nail. Yesterday’s square is different, and says “They have asked me to move rooms.”
      - see: An old **lodger** sits holding a tumbler between his ear and the wall.
        detail: He died listening, and has set in that position. A pad on his knee has the noises in order, and ends “Now it is at my side.”
        mark: body
        tags: [corpses]
      - see: An **iron** is wedged upside down between two books, with a rasher on it.
        detail: Cooking is forbidden in the rooms. The lodger has managed for years, and his recipes are pencilled on the wall, from Wool up to Linen.
    caches:
      - holds: [paper, small]
        see: The **television** has been gutted, and a pot plant put behind the glass.
        detail: The lodger preferred it to the programmes. The back is held on with one screw, and conceals {find}.
      - holds: [paper, small, large]
        see: A wall of **tins** has been built up with all the labels soaked off.
        detail: They look like a year’s food, but the lodger opened each from below and put it back empty. The wall topples at a touch, and shows {find}.
      - holds: [paper, small, large]
        see: A **brown suit** hangs in cleaner’s plastic, with a ticket nine years old.
        detail: The lodger who had this room was always going to leave in it. The bottom of the bag has been knotted to hold {find}.
      - holds: [paper, small]
        see: A **jar of soaps** holds hundreds of slivers, each dated with a pin.
        detail: One was issued every day. The lodger was saving up to press them into one big one. They cover {find}.
      - holds: [paper, small]
        see: A **matchstick model** of the motel covers a tea tray, complete but for the sign.
        detail: Every match was struck in this room. The lodger has put in the people as grains of rice. The tray rests on {find}.
      - holds: [paper, small, large]
        see: A **tartan shopping trolley** is parked by the bed, with its wheels bound in rag.
        detail: "The lodger was the first to be ready, and then could not choose among his books. Under eleven westerns: {find}."

  unit-7:
    openers:
      - Unit 7 has been kept as hot as an oven, and smells of cough mixture.
      - Every towel in Unit 7 has been used, wrung out and used again.
      - Foil covers the glass in Unit 7, and crackles when you breathe.
      - Somebody has been nursed in Unit 7, with whatever a motel could supply.
      - Unit 7 smells of a scarf that was draped over the lamp until it scorched.
    dressing:
      - see: A **coat hanger** hooked on the lamp holds a drip made from a cola bottle.
        detail: The tube is from a windscreen washer. It has run backwards, and the bottle is fuller than when it started.
        tags: [needles]
      - see: The **mattress** has a stain on it in the shape of a sleeper.
        detail: The stain goes right through, and through the carpet. The mattress has been turned once already, and is the same on the other side.
        mark: blood
      - see: A **home doctor book** lies open on the bed, with its places marked by sugar packets.
        detail: Somebody tried Shock, then Bites, then Fits. The last packet is at “When to Send for Help”, and has been opened and eaten.
    caches:
      - holds: [paper, small]
        see: A **chemist’s bag** has been torn open, and its contents tried in order.
        detail: "They run from aspirin to worming tablets to drain cleaner. The receipt is as long as an arm. Still in the bag: {find}."
        tags: [drugs]
      - holds: [paper, small, large]
        see: A **kitchen chair** stands as far from the bed as it can go.
        detail: "Dents in the carpet show it retreating, a foot or so at a time. Whoever sat up with the sick guest left something behind it: {find}."
      - holds: [paper, small]
        see: The **waste basket** overflows with bandages torn from a wedding shirt.
        detail: They were changed hourly, and each is a slightly darker colour. Someone has counted on nobody digging down to {find}.
      - holds: [paper, small]
        see: A **thermometer** stands in a tooth glass, on top of a list.
        detail: "The readings are ten minutes apart. They go up, then down, and settle at the temperature of the room. Folded into the list: {find}."
      - holds: [paper, small]
        see: A row of **ice buckets** stands along the bed, borrowed from every room.
        detail: They were fetched one at a time, at a run, and the carpet is sodden. The dry one at the end holds {find}.
      - holds: [paper, small, large]
        see: A **vet’s bag** sits open on the floor, with a bowl of pink water.
        detail: A vet was the nearest thing to a doctor among the guests. His sums, working down from a calf, are on the back of the bill. Under the bed he left {find}.

  unit-9:
    openers:
      - Everything in Unit 9 has been unscrewed, looked behind and put back loosely.
      - Unit 9 smells of cold takeaway food and of photographic chemicals.
      - The bed in Unit 9 has not been slept in, though the floor has.
      - Whoever took Unit 9 asked for it by number, and paid extra to have the maid stay out.
      - The ashtrays in Unit 9 have all been carried over to the window, and filled.
    dressing:
      - see: "**Snapshots** of parked cars cover one wall, joined up with dental floss."
        detail: Each has a date of arrival. The guest was working out who had come to meet whom, and has linked two of them to his own car by mistake.
      - see: The **carpet** has been slit and rolled back from a patch of concrete.
        detail: Someone has chipped down four inches with a tyre lever. The concrete is newer than the building, and has a button in it.
        mark: debris
      - see: The **curtains** have been pinned together, leaving a gap the size of a stamp.
        detail: An enquiry agent watched from here, for a divorce. His notes give times and hat sizes, and end “Not what I was hired for. Will not charge.”
    caches:
      - holds: [paper, small]
        see: A bolted-down **painting** of a lake has been prised out from the wall.
        detail: Behind it is a hole, cut from the other side. The guest stuffed it with a vest and then with {find}.
      - holds: [paper, small]
        see: A **briefcase** is handcuffed to the leg of the bed.
        detail: It belonged to somebody hired to find a missing guest. There is a second file, on the last person hired, and {find}.
      - holds: [paper, small, large]
        see: The **air vent** has been taken off, and the duct scratched bright.
        detail: "A guest tried to crawl out this way, and got in as far as the belt buckle. Just within reach, on the end of a bootlace: {find}."
      - holds: [paper, small]
        see: A **tape recorder** lies on the pillow, run to the end of its tape.
        detail: It holds forty minutes of snoring, and then someone else saying “There, now.” The carrying case has been packed with {find}.
      - holds: [paper, small, large]
        see: A **raincoat** has been stuffed with towels and put to bed, facing the wall.
        detail: Its owner lay underneath the bed instead, where he could see ankles. He has left a flat cheese roll there, and {find}.
      - holds: [paper, small]
        see: A **portable typewriter** is shut in its case, with the ribbon trailing out.
        detail: The case is too light. The machine itself is balanced on the curtain rail, to fall on anyone who climbs in, and its place is taken by {find}.

  unit-11:
    openers:
      - Unit 11 has been closed for decorating, and plastic sheet covers every surface.
      - The window of Unit 11 is a picture, with curtains and a bulb behind it.
      - Carpet goes up the walls of Unit 11 and across the ceiling.
      - Unit 11 is the last to be let, and has all the lampshades that the other rooms did not want.
      - No sound from outside gets into Unit 11, and you can hear yourself swallow.
    dressing:
      - see: The door’s **peephole** has been fitted the wrong way round.
        detail: It looks in. The chain and the bolt are on the outside too, and the card of check-out times has been left blank.
        tags: [confinement]
      - see: A **cycle lock** is looped through the bed frame, its plastic chewed off.
        detail: It is still locked, and the loop is no wider than a wrist. Whoever wore it got out without opening it.
        mark: blood
        tags: [confinement]
      - see: The inside **door handle** is missing, and a toothbrush has been jammed in the hole.
        detail: It was whittled square on the edge of the bed frame, and very nearly fits. With a little more off one side, it would have turned.
        tags: [confinement]
    caches:
      - holds: [paper, small]
        see: A stack of **paper plates** has been kept, one for each meal.
        detail: There are ninety-four. The later ones have been drawn on with gravy, and all show the same road. They hide {find}.
      - holds: [paper, small, large]
        see: The **mattress** has been opened along one seam and closed with hairgrips.
        detail: Three different people have used this hiding place, and each has signed the ticking. Between them they had collected {find}.
      - holds: [paper, small]
        see: A **paint tub** stands on a dust sheet, with a dry brush on top.
        detail: It has never held paint, and is brought out whenever anyone asks about the room. The lid comes off {find}.
      - holds: [paper, small]
        see: A **Bible** has been worn soft, and its margins filled with eyebrow pencil.
        detail: The notes record footsteps, meal times and the days when the bins are emptied. The spine has been loosened to take {find}.
      - holds: [paper, small, large]
        see: A **skirting board** has been worked loose, and its screws replaced with soap.
        detail: "The soap has been carved with slots and rubbed with ash to match. It was slow, good work. In the gap behind: {find}."
      - holds: [paper, small]
        see: The back of the **television** is held on by a sticking plaster.
        detail: A guest who was shut in here took out the works, to have one place that the maid would not tidy. Inside is {find}.

  suite:
    openers:
      - Everything in the bridal suite is pink, quilted and slightly damp.
      - Mirror tiles cover the bridal suite’s ceiling, and some have slid out of line.
      - The bridal suite smells of tinned strawberries, with a butcher’s shop underneath.
      - The bridal suite has a carpet so deep that the door has mown a quarter circle in it.
      - Plaster cupids hold up the corners of the bridal suite, all cast from one cross-looking mould.
    dressing:
      - see: The heart-shaped **bath** is full of something that has grown a skin.
        detail: It is a whole bottle of complimentary bath oil, on water that was run days ago. Nobody got as far as climbing in.
        mark: water
      - see: "**Rose petals** make a path across the carpet, and turn black halfway."
        detail: They are cloth, and are gathered up after every couple and used again. The black ones have been through a great many washes.
        mark: trail
      - see: A **visitors’ book** bound in white plush lies open on the bed.
        detail: Every couple has signed, and the owner has pencilled in how long they lasted. One man appears three times, and always praises the towels.
    caches:
      - holds: [paper, small, large]
        see: A **hooped petticoat** stands by itself in a corner.
        detail: The management hires it out for photographs, and it has never been washed. The hem has settled over {find}.
      - holds: [paper, small, large]
        see: A pile of **presents** has been unwrapped in a great hurry.
        detail: Somebody was looking for a weapon, and took the fondue forks. One box, with a card reading “Just in case, love Mum”, holds {find}.
      - holds: [paper, small, large]
        see: The round **bed** has been heaped with every pillow in the place.
        detail: "The pillows are built into a sort of fort, and pinned together with coat hangers. Inside the wall: {find}."
      - holds: [paper, small]
        see: A **champagne bucket** holds a bottle, two glasses and a card from the management.
        detail: "The card says “We hope you will be very happy here”, with the last word underlined. Under the napkin: {find}."
      - holds: [paper, small, large]
        see: The **bath** has been made up as a bed, with a satin quilt and a tyre lever.
        detail: It was the only thing here with solid sides. Two people took turns in it, and under the quilt they kept {find}.
      - holds: [paper, small, large]
        see: A hired **morning suit** hangs from the light fitting, turning a little.
        detail: It gave somebody a fright, and has a cake fork through the waistcoat. Somebody has been using the hire shop’s long box, below it, to hide {find}.

  function-room:
    openers:
      - Shrunken balloons creep about the function room floor, and gather round your ankles.
      - The function room smells of gravy, carpet shampoo and a great many warm people.
      - Half the ceiling tiles in the function room have been pushed up and put back crooked.
      - A folding wall has stuck halfway across the function room, like a broken accordion.
      - The function room has a dance floor the size of a double garage, and chalk in the cracks.
    dressing:
      - see: A paper **banner** says HAPPY RETIREMENT, over several layers of pasted names.
        detail: The names peel off one by one, eleven in all. The topmost strip is blank, and its paste is still wet.
      - see: Forty **chairs** have been locked leg through leg into one tall heap.
        detail: It was built from the inside, and leaves a hollow big enough for three. Pulling out any chair brings down the rest, which is loud.
        mark: barricade
      - see: The **seating plan** on its easel has been turned over and used for a vote.
        detail: STAY PUT beat MAKE FOR THE CARS by fourteen to nine. A second count underneath, with fewer voters, went the other way.
    caches:
      - holds: [paper, small, large]
        see: One **table** still has its cloth, nailed to the floor all round.
        detail: The nails are bent where the cloth was pushed from beneath. Under it are six pairs of good shoes and {find}.
      - holds: [paper, small, large]
        see: A microphone on the **lectern** has been wrapped in a wet napkin.
        detail: The notes for a speech thank everyone for staying so calm, and run to thirty cards. The shelf below them holds {find}.
      - holds: [paper, small, large]
        see: The **raffle prizes** are set out in a row, each with its ticket.
        detail: They include a ham, a set of car keys and a pair of spectacles. First prize, under a tea towel, is {find}.
      - holds: [paper, small]
        see: A three-tiered **cake** has been eaten from the top down, without a knife.
        detail: The bottom tier is iced cardboard, and has been bitten too. It lifts off the stand to show {find}.
      - holds: [paper, small, large]
        see: A heap of **coats** covers one table, each with a cloakroom ticket pinned on.
        detail: They belong to a convention of seed merchants, and every pocket rattles. At the bottom of the heap is {find}.
      - holds: [paper, small]
        see: A **slide projector** is throwing a white square on the wall, beside the lectern.
        detail: It was being flashed at the window, three short and three long, with a menu for a shutter. Its carrying case holds {find}.

  lost-property:
    openers:
      - The lost property room smells of a hundred people’s coats.
      - Everything in the lost property room has a brown label, a date and a number.
      - The lost property room is full of things that nobody would leave without.
      - Unclaimed alarm clocks fill one side of the lost property room, and somebody keeps them wound.
      - You have to go sideways in the lost property room, between other people’s holidays.
    dressing:
      - see: A **shoebox** of spectacles stands beside one of false teeth and one of keys.
        detail: Everything is filed by year. The labels have a space for “Claimed”, and it is blank on every one. None of the keys fits anything here.
      - see: An avalanche of **umbrellas** and walking sticks has come down across the floor.
        detail: Behind where they stood, blank labels have been tied to a row of empty hooks. The owner ties them on in advance, before a bank holiday.
        mark: debris
      - see: A **ledger** on a string lists everything found, and where.
        detail: It runs to 412 nightdresses, a canoe and a sousaphone. The last entry is in a shaking hand, and reads “Self, behind door. Please enquire.”
    caches:
      - holds: [paper, small]
        see: A **saddlebag** has a label so old that it gives a stable number.
        detail: It has been opened often, for the buckles are bright. On top of a grey riding habit, someone has laid {find}.
      - holds: [paper, small, large]
        see: A **fur coat** hangs in a bag, with the gloves still in the sleeves.
        detail: The rings are still in the gloves, at the proper places on the fingers. The bottom of the bag sags with {find}.
      - holds: [paper, small]
        see: A **child’s car seat** sits on a shelf with its straps done up.
        detail: The label says “Left in Unit 3, no fuss.” It has been used since as a handy place to keep {find}.
        tags: [children]
      - holds: [paper, small]
        see: A **cash box** is packed with wallets, standing on edge like index cards.
        detail: "None has been robbed. The photographs have been taken out, and nothing else. Filed at the very front: {find}."
      - holds: [paper, small, large]
        see: A **golf bag** leans on the shelves, with all the irons gone.
        detail: They were signed out to guests, and a deposit taken on each. Turned upside down, the bag gives tees, a dry sandwich and {find}.
      - holds: [paper, small]
        see: A **hatbox** is labelled “Not to be sold, she says she is coming back.”
        detail: The label has been renewed every spring for eleven years. The hat is yellow. Its tissue paper has been disturbed to make room for {find}.

  parlour:
    openers:
      - Clear plastic covers everything in the owner’s parlour, and creaks by itself.
      - The owner’s parlour is furnished entirely with things from the motel, all bolted down.
      - The owner’s parlour smells of budgerigar and of dinners kept warm.
      - Every seat in the owner’s parlour has a view of the drive.
      - The owner’s parlour is papered with the ends of six different rolls.
    dressing:
      - see: A **panel of bulbs** hangs by the armchair, one for every bed.
        detail: Each lights when there is weight on the mattress, to catch guests who have paid for one and brought two. Every bulb has been unscrewed by someone who could not bear to watch.
      - see: A **birdcage** lies trodden flat, with its night cloth still over it.
        detail: The bird got out and is on the pelmet. It says “Just the one night?” and then does a very good scream.
        mark: debris
        tags: [animals]
      - see: A **supper** for one waits on a tray, cut up small to be eaten between bells.
        detail: The owner has not finished a hot meal since buying the place. The fork has been laid down neatly, with a piece of ham on it.
    caches:
      - holds: [paper, small]
        see: The **armchair** has been worn into the shape of two different people.
        detail: "One hollow is inside the other, and much smaller. Down the side of the cushion, among years of toffee papers: {find}."
      - holds: [paper, small]
        see: A shelf of **photograph albums** is labelled “Our Guests”, year by year.
        detail: Everybody in them is asleep. This year’s album has been left standing out a little, because it was pushed in against {find}.
      - holds: [paper, small, large]
        see: A tall **knitting basket** holds a jumper with the neck sewn up.
        detail: The sleeves are sewn up too, and there are buckles. It is in a cheerful yellow. The spare wool is heaped over {find}.
      - holds: [paper, small]
        see: A **funeral urn** on the television has a room key hung round it.
        detail: It is empty and has been washed. A slip inside says “Gone back to her old room.” It is now used for {find}.
      - holds: [paper, small]
        see: A **sewing box** stands by the armchair, under sheets turned sides to middle.
        detail: Some of the sheets have been turned twice, and are mostly seam. The top tray of the box lifts out, and below it is {find}.
      - holds: [paper, small, large]
        see: An architect’s **model** of a twelve-storey hotel sits on the television.
        detail: It has the motel’s name on it, and a revolving restaurant that really turns. The tower is hollow, and stands over {find}.

  owners-bedroom:
    openers:
      - The owner’s bedroom has a paper band round everything, to show that it is clean.
      - Nothing in the owner’s bedroom belongs to anyone, down to the wrapped tumbler.
      - The owner’s bedroom smells of liniment and is as bare as a drawer.
    dressing:
      - see: A **night bell** is wired to the bedhead, an inch from the pillow.
        detail: Its clapper has worn a hole through the gong. It is still going, without a sound, for the button outside has been wedged with a match.
      - see: A **shape** lies in the bed, tucked in so tightly that it is flat.
        detail: The owner’s mother is dead. Somebody who knew no other way to be respectful has changed her sheets, and put a mint on the pillow.
        mark: body
        tags: [corpses]
    caches:
      - holds: [paper, small, large]
        see: The **wardrobe** is full of clothes in every size, none bought new.
        detail: "They are the pick of the lost property, and some still have other people’s name tapes. Behind the shoes: {find}."
      - holds: [paper, small, large]
        see: A cardboard **suitcase** lies under the bed, with its price still on.
        detail: The owner has not had a night away since buying the place. It has been packed at last, with one vest, a sun hat and {find}.
      - holds: [paper, small]
        see: A **pillowcase** hangs from the bedpost, knotted and lumpy.
        detail: It holds unopened letters from the roads department, about a bypass. They go back twenty years, and have been bundled with {find}.
      - holds: [paper, small]
        see: An **alarm clock** has been set for three, and tied into a slipper.
        detail: A card beneath lists the nightly round, with a tick for each guest found breathing. The other slipper holds {find}.

  cellar:
    openers:
      - The cellar is bigger than the house, and the far part was dug by hand.
      - Every drain in the motel passes through the cellar, swallowing as it goes.
      - The cellar has an earth floor, raked as neatly as a bunker on a golf course.
      - The cellar belonged to a farmhouse, and has outlasted it by two buildings.
      - Every footstep overhead comes down into the cellar with a pinch of dust.
    dressing:
      - see: A **motel door** has been hung on the bare earth wall, with a number.
        detail: It follows on from the last room in the row. There is only soil behind it, but the mat in front is worn through.
      - see: "**Number plates** are heaped against the wall, each folded in half."
        detail: There are about two hundred, from all over. The lowest have rusted into one lump, and the top pair still have flies on them.
        mark: debris
      - see: One corner is marked **FALLOUT SHELTER**, with a price per person per night.
        detail: The owner stocked it with crackers, and has since served them in the diner. The drums marked WATER hold Christmas decorations.
    caches:
      - holds: [paper, small, large]
        see: "**Preserving jars** fill the shelves, labelled by month and room."
        detail: They hold bath water, with a little hair. One row has been pulled forward to leave a space behind for {find}.
      - holds: [paper, small, large]
        see: A stack of old **mattresses** has been roped together and is leaking.
        detail: "Each was taken out of service for the same reason, in the same spot. Pushed in between the third and fourth: {find}."
      - holds: [paper, small, large]
        see: The **boiler** has a heap of luggage beside it, cut up for fuel.
        detail: Handles and locks have been put in a bucket, since they do not burn. The next bag in line still holds {find}.
      - holds: [paper, small]
        see: A **miner’s helmet** hangs on a nail, over a row of worn-out spoons.
        detail: "Somebody tried to dig out with the spoons, and got as far as the second brick. Tucked in the helmet’s webbing: {find}."
      - holds: [paper, small, large]
        see: A stack of **crates** holds ten thousand matchbooks with the motel’s name misspelt.
        detail: The matches are too damp to strike. Several dozen were tried by someone who once sat here in the dark, and left {find}.
      - holds: [paper, small, large]
        see: The **boiler** has a kitchen chair drawn up to it, and socks drying on the gauge.
        detail: The handyman comes here to be unavailable. Behind the lagging he keeps a racing paper and {find}.

  pump-house:
    openers:
      - Chlorine has bleached everything in the pump house, including the spiders.
      - The pump house shudders every few seconds, like something trying to be sick.
      - Pipes take up most of the pump house, and all of them are sweating.
    dressing:
      - see: The filter’s **sight glass** is packed with long hair, turning slowly.
        detail: It is of every colour, and has twisted into a rope. The rope goes on into the pipe, and is the work of twenty summers and one impeller.
      - see: A leaking **joint** has been bound with a swimming costume, and floods the floor.
        detail: The water is as warm as blood, although the heater has been taken out and stands in the corner.
        mark: water
    caches:
      - holds: [paper, small]
        see: A **tub of scouring powder** has been emptied in a line along the walls.
        detail: Somebody hoped that it would keep things off, and sat in the middle until their clothes went white. The tub now holds {find}.
      - holds: [paper, small, large]
        see: The **filter tank** has had its lid unbolted and left resting on top.
        detail: "The sand inside has been scooped into a hollow, with a bathing cap for a lining. Sitting in it, quite dry: {find}."
      - holds: [paper, small, large]
        see: A punctured **air bed** has been folded up behind the pipes.
        detail: The pool attendant slept here rather than walk back past the water after dark. He rolled it up round {find}.
      - holds: [paper, small]
        see: A **water testing kit** lies open, with every tube gone black.
        detail: The log gives the same reading three times over, then “Tested tap. Same”, then “Tested self.” The lid pocket holds {find}.

  garage:
    openers:
      - The garage smells of fresh spray paint, and everything in it is faintly beige.
      - Fan belts hang from the garage rafters, in rows, like a poacher’s snares.
      - Oil has soaked so far into the garage floor that it shines like a pond.
      - The garage has been built round its clutter, one sheet of tin at a time.
      - A chain hoist hangs low in the garage, and clinks in the draught.
    dressing:
      - see: A **pegboard** displays spark plugs, each tagged with a room number.
        detail: "They were taken from guests’ cars on the night of arrival. A card gives the patter: “Can’t get the part until Monday.”"
      - see: A pair of **legs** in overalls sticks out from under the car.
        detail: The mechanic is dead, and the jack is sound. He crawled under there by himself, and has wired his belt to the axle.
        mark: body
        tags: [corpses]
      - see: A **siphon hose** lies across the floor, beside a row of milk bottles.
        detail: Someone was collecting petrol from every tank in the place, and got a pint and a half. A mouthful has been spat up the wall.
    caches:
      - holds: [paper, small, large]
        see: The **car** is half resprayed, with newspaper taped over its windows.
        detail: "The newspaper carries a picture of the same car, and an appeal. On the back seat, under a misting of beige: {find}."
      - holds: [paper, small, large]
        see: A red **tool chest** has every drawer open, like a flight of steps.
        detail: Everything long or heavy has been handed out. A list on the lid says who got what. Behind the chest, and overlooked, is {find}.
      - holds: [paper, small, large]
        see: The **workbench** is covered in maps, all cut to remove this stretch of road.
        detail: The edges have been taped together so neatly that nobody would miss it. The offcuts have been swept over {find}.
      - holds: [paper, small]
        see: A **tin of hand cleaner** has four deep finger marks in it, and a fifth.
        detail: "The fifth is well apart from the others and goes to the bottom. Down there, in a twist of plastic: {find}."
      - holds: [paper, small, large]
        see: The **car** has oven shelves wired over its side windows.
        detail: "The job was abandoned when someone noticed that the doors were now wired shut too. Within reach through the quarterlight: {find}."
      - holds: [paper, small]
        see: A **drawer** of the workbench is labelled “Left over”, and will not close.
        detail: It has a few parts from every car ever mended here, each with the date. What jams it is {find}.

  crawlway:
    openers:
      - Behind the mirrors, the floor has been laid with three thicknesses of carpet.
      - Grey light leaks into the space behind the mirrors, through the backs of them.
      - The space behind the mirrors smells of warm dust and cheese sandwiches.
    dressing:
      - see: A **pane** looks into a bedroom, with a greasy spot where a forehead rested.
        detail: There is a matching spot on the other side, exactly opposite. Somebody in there knew, and stood looking back.
      - see: Thick **cobweb** fills the space from the shoulders up.
        detail: Below that it has been kept clear by regular use. Whoever comes here goes about bent double, or on all fours.
        mark: web
        tags: [spiders]
    caches:
      - holds: [paper, small, large]
        see: The **armchair** has had its springs wrapped in socks to keep them quiet.
        detail: The seat is worn shiny. A flask stands on the arm with the cup poured, and within reach underneath lies a cloth covering {find}.
      - holds: [paper, small, large]
        see: A row of **exercise books** records what guests have said in their sleep.
        detail: Most of it is about missed turnings, and the best remarks have been given stars. The books lean against {find}.
      - holds: [paper, small, large]
        see: A **fishing rod** with a padded hook lies beside a flap in the wall.
        detail: "It was used for lifting things off bedside tables. The week’s catch is laid out on a flannel: two watches and {find}."
      - holds: [paper, small]
        see: A pair of felt **overshoes** hangs from a nail, worn through at the toes.
        detail: A second pair hangs beside them, made from the same pattern but twice as long. One of those is stuffed with {find}.

hazards:
  - rooms: [pool]
    see: A **string of party lights** has fallen across the wet tiles, and is buzzing.
    detail: Anyone who steps in the puddle or touches the water takes {hurt.heavy}, unless they pass a test of {skill.athletics}. The dry strip by the fence is safe, and a plastic chair will lift the cable clear.
    mark: water
  - rooms: [balcony]
    see: A stretch of **railing** is held to its post with a bootlace.
    detail: It swings out under anyone who leans, runs or fights here. They must pass a test of {skill.climb} or fall to the ground for {hurt.heavy}. Walking in single file by the wall is safe.
  - rooms: [kitchen, diner]
    see: A split **gas hose** lies on the floor, lifting its end a little.
    detail: A flame or a shot sets it off. It is loud, and everyone here must pass a test of {skill.athletics} or take {hurt.heavy}. Closing the tap and letting the air clear is slow.
    tags: [fire]
  - rooms: [pump-house, laundry, cellar]
    see: Two burst **tubs of cleaner** have run together, and a yellow haze lies on them.
    detail: Walking through stirs it up. Each person who does must pass a test of {skill.athletics} to hold their breath, or take {hurt.light} and cough, which is loud. A wet towel over the face is enough.
  - rooms: [car-park, forecourt, garage]
    see: A wide pool of **petrol** shines on the ground, with a lighter lying in it.
    detail: A shot, a flame or dropped metal lights it. Anyone within {reach.near} must pass a test of {skill.athletics} or take {hurt.heavy}. It burns out in a minute. Spreading grit on it first is slow.
    mark: water
    tags: [fire]
  - see: A stripped **lamp flex** runs from a socket to the metal strip in the doorway.
    detail: A guest rigged it. Whoever treads on the strip must pass a test of {skill.athletics} or take {hurt.heavy}. Anyone who has noticed can stride over, or knock out the plug with a shoe.
  - see: Broken **tumblers** have been set in the floor wax, under a bath mat.
    detail: Anyone who crosses in a hurry or in the dark must pass a test of {skill.search} or take {hurt.light} and cry out, which is loud. The mat is lumpy, and can be walked round.
    mark: debris
  - see: An **air conditioner** hangs out of the wall overhead by its cable.
    detail: Anything loud, or a slammed door, brings it down. Whoever is nearest must pass a test of {skill.athletics} or take {hurt.heavy}. Two people can lift it down, which is slow.
  - see: The **floor** dips in the middle, and is as soft as wet bread.
    detail: It gives under the second person to cross, who must pass a test of {skill.athletics} or go in to the thigh for {hurt.light}. Getting free is slow. The edges will bear anyone.
    mark: water
  - see: A brown **stain** on the ceiling hums, and a hornet walks out of it.
    detail: A bright light held on it, or anything loud, brings out the nest. Everyone here takes {hurt.light} unless they pass a test of {skill.stealth} to keep still. Smoke quiets them, and so does crossing in the dark.
    tags: [insects]
  - rooms: [walkway, back-walk, balcony]
    see: A **washing line** has been stretched across the way at the height of a throat.
    detail: A guest blacked it with shoe polish. Anyone who runs here must pass a test of {skill.search} or be thrown flat for {hurt.light}. It can be ducked at a walk, and catches pursuers just as well.
  - rooms: [reception, diner]
    see: A big **window** is cracked from corner to corner, and held with price stickers.
    detail: Anything loud, or a fight, drops it into the room. Everyone within {reach.near} must pass a test of {skill.athletics} or take {hurt.heavy}. Hanging a coat over it and easing out the pieces is slow.
    mark: debris
  - rooms: [unit-3, unit-5, unit-7, unit-9, unit-11, suite]
    see: An **electric fire** lies on its face on the nylon carpet, switched off at the wall.
    detail: Its switch is by the door, and looks like the one for the light. If anyone presses it, the carpet catches within a minute, and all here must pass a test of {skill.athletics} or take {hurt.light}. Standing it up first makes it safe.
    tags: [fire]
  - see: The **floor** shines, and some fifty tiny shampoo bottles lie empty by the wall.
    detail: It was done to slow a pursuer. Anyone who hurries or fights here must pass a test of {skill.athletics} or fall for {hurt.light}, which is loud. Towels or coats laid end to end make a path.
    mark: water

wandering:
  - text: A telephone rings in one of the locked bedrooms and stops. Then it rings in the next, and the next, coming this way.
  - text: Headlights sweep across the walls, and tyres crunch to a halt. A door slams. There is no new car outside.
  - text: A load of ice crashes down inside a machine somewhere. A scoop digs into it, and someone begins to chew.
  - text: Three knocks sound on a door some way off, and a pass key is tried. Then the same at the door after it.
  - text: A shower starts up behind a wall. After a while the water sounds different, as it does when somebody steps under it.
  - text: A folded towel and a wrapped soap have been left on the ground behind the party, one set for each of them.
  - text: A car horn sounds, and goes on sounding. It sinks slowly through the notes as the battery gives out.
  - text: The sign by the road goes dark a letter at a time, and comes back with one missing.
  - text: A lorry slows out on the road, with its indicator going. Its driver gets a good look at the place, and changes up again.
  - text: A clock radio comes on behind a wall, for somebody’s early start. It gives the price of pigs, and is switched off.
  - text: A room key lies on the ground where the party has just walked. Its big plastic tag has been snapped across, and the number is gone.
  - text: All the pipes knock once, from one end of the row to the other, as they do when a tap is shut off hard.

spotlights:
  - skill: driving
    rooms: [car-park]
    text: "{pc.first} sees which car is parked on the camber, with only a brick to hold it. Once tonight it can be sent rolling, to deal {hurt.heavy} to something or draw creatures after it."
  - skill: lockpicking
    rooms: [walkway, back-walk, balcony]
    text: "{pc.first} tries a laminated breakfast menu on a bedroom door, and is in before the others have turned round. It will slip one more latch tonight, with +1 and without a sound."
  - skill: eavesdrop
    rooms: [unit-3, unit-5, unit-9]
    text: "{pc.first} finds that the razor socket is the back of next door’s, and that the whole row is built that way. Say what is moving in any two rooms on this floor."
  - skill: research
    rooms: [reception]
    text: "{pc.first} reads the maids’ worksheets against the repair slips, and soon knows the place like a lodger. Tell the player of one hazard that is still ahead, and which room it is in."
  - skill: swim
    rooms: [pool]
    text: "{pc.first} goes down to the drain in one breath, and comes up with a diver’s rubber flashlight that some guest lost. It still works."
  - skill: electrical
    rooms: [car-park, forecourt]
    text: "{pc.first} opens the timer at the foot of the sign and moves two pegs. At a moment of the party’s choosing every outside light goes off for a turn, and all can slip away unseen."
  - skill: theft
    rooms: [diner, lounge]
    text: "{pc.first} knows where to thump a till so that it opens without ringing. A roll of coins, thrown, bursts loudly enough to draw creatures off for a turn."
  - skill: medic
    rooms: [laundry, unit-7]
    text: "{pc.first} picks out the pillowcases that have been boiled and ironed, and has them in strips in a minute. The dressings heal {hurt.light} for each of two people."
  - skill: psychology
    rooms: [unit-1]
    text: "{pc.first} makes everybody take off their shoes and say where they were supposed to be tomorrow. Whoever has the most trouble answering may reroll their next failed test."
  - skill: labouring
    rooms: [unit-3, unit-5, unit-9, suite]
    text: "{pc.first} has shifted beds for a living, and gets this one on end and across the door in a single movement. It holds off anything for two turns."
