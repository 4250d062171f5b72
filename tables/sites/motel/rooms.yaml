rooms:
  car-park:
    openers:
      - Weeds have split the car park into plates, which rock a little underfoot.
      - Every windscreen in the car park wears the same thick coat of dust.
      - The car park smells of warm rubber, though nothing has moved here for days.
    dressing:
      - see: The **neon sign** has a NO that flickers on and off beside VACANCY.
        detail: The switch for the NO has been taped down. It goes dark for a moment each time that somebody here dies.
      - see: A **man in pyjamas** lies with one arm stretched under a car.
        detail: He is dead, and his keys lie an inch beyond his fingers. They have been moved there since, for the dust shows where they fell.
        mark: body
        tags: [corpses]
    caches:
      - holds: [paper, small, large]
        see: An estate car’s **roof rack** is loaded for a holiday, under a flapping sheet.
        detail: "The tyres have been let down and the valve caps put back. Between a windbreak and a bag of buckets and spades: {find}."
      - holds: [paper, small, large]
        see: One car’s **boot** is tied half shut with a dressing-gown cord.
        detail: The knot is on the inside. Whoever rode there has gone, leaving a motel pillow, a jar of water and {find}.
      - holds: [paper, small, large]
        see: A **picnic cooler** stands alone in the exact middle of a parking space.
        detail: "It has a parking ticket taped to it, paid until the end of the year. Floating in a bag in the meltwater: {find}."
      - holds: [paper, small]
        see: A **road atlas** is pinned open under a wiper, swollen with dew.
        detail: Four routes away from here are inked in, and each has been crossed out and marked “Comes back.” The pages are stuck round {find}.

  walkway:
    openers:
      - Dead moths lie along the walkway in a heap under every lamp.
      - The walkway is carpeted in plastic grass, which squeezes out water as you tread.
      - A tin awning runs the length of the walkway, ticking as it cools.
    dressing:
      - see: "**Do Not Disturb cards** hang on every handle in sight, and on the fire extinguisher."
        detail: They were all hung by one person, working along the row with a wet hand. The thumbprint gets longer on each card.
      - see: A **track** of bare, wet footprints stops at each window in turn.
        detail: At every one the toes are pressed deep and the heels are missing. The prints have not dried, and do not.
        mark: trail
    caches:
      - holds: [paper, small, large]
        see: A maid’s **linen sack** lies across the way, tied at the neck.
        detail: It is full of pillowcases, each with a hole bitten in the same place. Shaken out, the last one drops {find}.
      - holds: [paper, small, large]
        see: A metal **lawn chair** has been turned to face the wall, with a bag beneath.
        detail: The paint is worn off the wall where two knees pressed. The bag holds a flask, eleven apple cores and {find}.
      - holds: [paper, small, large]
        see: Three days of **breakfast boxes** are stacked on a doormat.
        detail: Somebody has gone on delivering. The newest has a raw egg in it, a doorknob wrapped in a napkin, and {find}.
      - holds: [paper, small]
        see: A sand-filled **ashtray** has room keys planted in it like seedlings.
        detail: "Every key has been filed smooth, so that nobody could ever use it again. Buried in the sand below them: {find}."

  back-walk:
    openers:
      - The wind comes down the breezeway with a note like a blown bottle.
      - The breezeway smells of bleach, bins and other people’s showers.
      - Air conditioners drip all along the breezeway, each at its own speed.
    dressing:
      - see: A blue **insect lamp** hangs overhead, its tray filled to overflowing.
        detail: The cage has been bent open from below. Among the moths are several fingernails, scorched at the tips, from more than one attempt.
        tags: [insects]
      - see: "**Bed frames** have been wired together across half the width of the way."
        detail: The builder ran out of beds, or time. The pliers still hang from the last twist, with a wedding ring jammed in their jaws.
        mark: barricade
    caches:
      - holds: [paper, small, large]
        see: A squat **ice chest** has OUT OF ORDER on it, and is humming nicely.
        detail: "The ice has been hollowed into the shape of someone curled up. Frozen in where the hands would have been: {find}."
      - holds: [paper, small, large]
        see: A **pay phone** hangs off its hook, above a heap of coats.
        detail: The line is dead. Someone camped here to wait for a call back, and the coats were their bed. The pillow was {find}.
      - holds: [paper, small, large]
        see: A **mop bucket** has been turned over and has a brick on top.
        detail: Tally marks on the base record how often it was checked. Whatever it held has gone down a crack, leaving {find}.
      - holds: [paper, small]
        see: A **wasps’ nest** has been built over a bracket, with a corner poking out.
        detail: The wasps are all inside, dead, facing the same way. The grey paper peels off in layers from {find}.
        tags: [insects]

  balcony:
    openers:
      - The balcony booms softly underfoot, and passes each step along to its far end.
      - Rust has run from the balcony rail and stained everything the colour of tea.
      - From the balcony you can see miles of road, and no headlights on it.
    dressing:
      - see: "**Swimming costumes** hang over the rail, in sizes for a family of four."
        detail: They have been out long enough to fade on one side. The largest is soaking wet, and smells of mud.
      - see: A **television** lies burst on the boards, at the end of its flex.
        detail: It was swung at something about seven feet up. There is a dent in the awning, and a tuft of something in the dent.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: A **suitcase** dangles over the rail on a rope of shower curtains.
        detail: Somebody meant to follow it down and leave without paying, or without being seen. Hauled up, it gives odd socks and {find}.
      - holds: [paper, small, large]
        see: A **camp bed** stands against the rail, with a saucepan beside it.
        detail: A lookout slept here, and the pan was the alarm. It has no dents. The blanket has been drawn up neatly over {find}.
      - holds: [paper, small, large]
        see: A **hanging basket** of plastic ferns is swinging, and the others are not.
        detail: It is heavier than the rest, and its chain is polished by handling. The ferns lift out in one piece from {find}.
      - holds: [paper, small]
        see: A pair of **binoculars** is tied to the rail, in its open case.
        detail: They are fixed on a mile marker up the road. A list of cars passing it ends on Sunday. The case also holds {find}.

  pool:
    openers:
      - The pool has gone the green of a bottle, and hides its own steps.
      - Chlorine stings your eyes by the pool, and does not quite cover the other smell.
      - The water in the pool is rocking, as it does after someone climbs out.
    dressing:
      - see: The painted **depth marks** have been corrected with a brush, three times.
        detail: The deep end said six feet, then nine, then twenty. The last figure is a question mark. A weighted fishing line is tied beside it.
      - see: A **swimmer** floats face down, in a rubber cap and a buttoned overcoat.
        detail: Her pockets are full of motel soap. She drifts gently to whichever side the party is standing on.
        mark: body
        tags: [corpses, drowning]
    caches:
      - holds: [paper, small, large]
        see: A **sun lounger** has been reserved with a towel and a pair of shoes.
        detail: "The towel has a brown outline on it, like a scorch, with its arms at its sides. Pushed underneath, out of the sun: {find}."
      - holds: [paper, small, large]
        see: An inflatable **sea horse** is moored to the ladder, riding very low.
        detail: "It has been used as a raft for whatever had to stay out of reach. Taped to its back in a bin liner: {find}."
      - holds: [paper, small, large]
        see: The long-handled **leaf net** has been emptied into a tidy pile.
        detail: "The pile is sorted into leaves, hair and spectacles. The attendant put one catch aside to dry on the tiles: {find}."
      - holds: [paper, small]
        see: The lid of the **skimmer** lifts and claps with each small wave.
        detail: The basket under it is choked with sticking plasters, all from the same finger. They have collected round a jar containing {find}.

  yard:
    openers:
      - The grass in the back yard is knee high, except where something has been lying.
      - Guests were never meant to see the back yard, where the paint stops.
      - The back yard smells of wet ash and of a septic tank near its limit.
    dressing:
      - see: "**Sheets** hang on the line in rows, grey from days of weather."
        detail: One has been pegged by its bottom corners too, making a sort of hammock. It is stretched out of shape, and still swaying.
      - see: An **incinerator** made from an oil drum is smouldering under a grating.
        detail: It is burning luggage labels, hundreds of them, a handful at a time. The last handful went in about ten minutes ago.
        mark: fire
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

  forecourt:
    openers:
      - Strings of plastic pennants rattle over the forecourt, bleached nearly white.
      - A rubber hose crosses the forecourt, and rings a bell when you tread on it.
      - Old oil has made the forecourt as soft and black as liquorice.
    dressing:
      - see: A **petrol pump** has its hose torn off, and its dials stopped halfway.
        detail: Someone drove away with the nozzle still in the tank. The skid marks go out to the road, turn, and come slowly back.
      - see: A **ring of sand** has been poured round a wide, dark stain.
        detail: The attendant followed the card for spills, and signed it. Under “Substance” he has written a surname, and under “Amount”, “All.”
        mark: blood
    caches:
      - holds: [paper, small, large]
        see: A stack of **tyres** has a coat sleeve hanging out between two of them.
        detail: Somebody stood inside the stack with their arms up, and was drawn out of the coat. It has slumped to the bottom with {find}.
      - holds: [paper, small, large]
        see: A **motorbike** lies on its side, with the helmet still strapped to the seat.
        detail: The tank is dry and the plug has been taken. The rider’s gloves are still curled round the grips. The pannier holds {find}.
      - holds: [paper, small, large]
        see: A hitchhiker’s **rucksack** leans on a cardboard sign that says ANYWHERE.
        detail: "Earlier destinations are crossed out on the back, each nearer than the one before. Rolled in the sleeping bag: {find}."
      - holds: [paper, small]
        see: The **paper towel dispenser** has been pulled until it made a heap.
        detail: The towel is written on from end to end with number plates. The roll stopped turning because it was jammed by {find}.

  reception:
    openers:
      - The front office smells of stewed coffee and of carpet that never dries.
      - Imitation pine panels line the front office, and have begun to come unstuck.
      - A buzzer sounds as you enter the front office, somewhere a long way back.
    dressing:
      - see: The **guest register** has a column for arrivals and one for departures.
        detail: The second column has been used for weights. The last line is blank except for the number in the party, which is correct.
      - see: A **rack of postcards** has been knocked over, and all show this motel.
        detail: Each is already stamped, addressed and written. They all say “Lovely spot, have decided to stay on”, in different hands.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: "The **counter** has a card on it: BACK IN 5 MINUTES, and a cobweb."
        detail: Behind it are a pair of slippers, side by side and pointing at the wall. The shelf above them holds {find}.
      - holds: [paper, small, large]
        see: The **pigeonholes** are stuffed with telephone messages that nobody passed on.
        detail: Most are from the same few mothers, and grow shorter. The slips in the big bottom hole have been packed round {find}.
      - holds: [paper, small, large]
        see: A **parcel** waits under the key board, marked “Hold for guest.”
        detail: The guest posted it to himself, to arrive a week after he did. A note says “If I have not collected this, use it.” It contains {find}.
      - holds: [paper, small]
        see: A **goldfish bowl** has been covered with a tea towel, like a parrot.
        detail: The fish is alive, and keeps to the side furthest from the door. The bowl has been stood on top of {find}.

  diner:
    openers:
      - The diner’s red seats are patched with tape, and sigh long after being touched.
      - A skin of old fat covers the diner, right up to the clock.
      - Every place in the diner has its cup turned up, ready for coffee.
    dressing:
      - see: A **pie** turns slowly in its lit case, with one slice gone.
        detail: The case runs on a battery. The label says cherry. The missing slice has been replaced with a folded sock, cut to fit.
      - see: A **lorry driver** sits at the counter with his forehead in his plate.
        detail: He has been dead for days, and his cup has been topped up all that time. It has run over into a wide brown pool.
        mark: body
        tags: [corpses]
    caches:
      - holds: [paper, small, large]
        see: One **booth** has been roofed over with trays and tablecloths.
        detail: A family held out in here, and played a great deal of noughts and crosses. The seat lifts, and they left {find}.
      - holds: [paper, small, large]
        see: The **jukebox** stands away from the wall, with its back hanging off.
        detail: Every title strip has been retyped to read “Stay”. The records have been taken out, and the space given to {find}.
      - holds: [paper, small, large]
        see: A waitress’s **cardigan** hangs over a stool, with her shoes under it.
        detail: "Her pad has the last order: “Gentleman at the window, nothing, just looking.” The cardigan has been dropped over {find}."
      - holds: [paper, small]
        see: The **tip jar** is full to the neck with car keys.
        detail: There are more than thirty sets, and some are for makes long out of production. Tipping them out brings {find}.

  kitchen:
    openers:
      - The kitchen floor is so greasy that you cross it like a skater.
      - An extractor fan turns over in the kitchen, pushed by the wind outside.
      - Flypapers hang all over the kitchen, too full to catch anything more.
    dressing:
      - see: The **order rail** holds a row of tickets, all for the same room.
        detail: They begin with a club sandwich and end with “Anything.” The times get closer together, and the last six are a minute apart.
      - see: A **slick** of ketchup and something thinner spreads from under the worktop.
        detail: A catering tin was opened and poured over the other stain, to explain it. The two have dried to different colours.
        mark: blood
    caches:
      - holds: [paper, small, large]
        see: The **deep fryer** has set solid, with a chain leading down into it.
        detail: The fat is white and cold, and has a handprint in it. The chain draws up a sealed biscuit tin, which protects {find}.
      - holds: [paper, small, large]
        see: A **sack of potatoes** has sprouted, and every shoot points away from the door.
        detail: "They are a yard long and as pale as string. The cook pushed something down among them for safety: {find}."
      - holds: [paper, small, large]
        see: The **stove** has a pan on every ring, each boiled black.
        detail: "They held only water, kept on the boil for throwing. The cook never lit the oven, because he was keeping something in it: {find}."
      - holds: [paper, small]
        see: A paper **chef’s hat** is pinned to the wall with a skewer.
        detail: “Gone for help, do not serve anyone” is pencilled round the band. The crown hangs heavy with {find}.

  cold-room:
    openers:
      - Frost furs the cold room, and squeaks when your shoulder brushes it.
      - The cold room has begun to thaw, and drips down the back of your neck.
      - Plastic strips hang across the cold room, and cling to you like tongues.
    dressing:
      - see: The inside **release knob** has been unscrewed and put on a high shelf.
        detail: Someone wanted to be sure that they could not let themselves out. The frost on the door has been licked away in a patch.
      - see: A **cook** sits on the floor, wearing six aprons and a tea cosy.
        detail: He froze with his watch in his hand. He had only meant to stay until the knocking stopped, and has chalked up each knock.
        mark: body
        tags: [corpses]
    caches:
      - holds: [paper, small, large]
        see: A **carton of burgers** has been opened and resealed with a different tape.
        detail: The top layer is what it says. Below that the count has been made up with beer mats, and with {find}.
      - holds: [paper, small, large]
        see: A **wedding cake** takes up a whole shelf, with the couple removed.
        detail: They were snapped off at the ankles. The bottom tier is iced cardboard, and lifts away from {find}.
      - holds: [paper, small, large]
        see: A row of **parcels** in butcher’s paper is labelled with room numbers.
        detail: They hold each guest’s shoes, frozen in pairs. The one with no number on it yet has been used for {find}.
      - holds: [paper, small]
        see: An **ice bucket** has been filled and frozen, with a shadow in the middle.
        detail: "A few blows or a few minutes under a coat will free it. At the centre, knotted into a shower cap: {find}."

  lounge:
    openers:
      - The cocktail lounge is done up as a desert island, in bamboo and dust.
      - Your shoes stick to the cocktail lounge carpet and come away with a kiss.
      - A mirror ball creeps round in the cocktail lounge, sliding spots over everything.
    dressing:
      - see: A **microphone** lies on a stool, bandaged in a bar towel.
        detail: It is live, and runs on batteries. Unwrapped, it howls, which is loud, and is heard through every loudspeaker on the premises.
      - see: Smashed **glasses** cover the floor, each with its little paper umbrella.
        detail: They were thrown from behind the bar, one at a time, at something that took a long while to cross the room.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: The **bar** has a row of drinks on it, each with a wristwatch in it.
        detail: "The regulars made some kind of pact. All the watches stopped within a minute of each other. Their kitty is under the flap: {find}."
      - holds: [paper, small, large]
        see: A plastic **treasure chest** spills plastic pearls beside a stuffed parrot.
        detail: "It holds the prizes for a raffle that was drawn on the last night. Every ticket won. Still unclaimed: {find}."
      - holds: [paper, small, large]
        see: A ruffled **dinner jacket** lies in a booth, on top of its trousers.
        detail: The shirt is inside the jacket and the socks are inside the shoes. The singer’s case is on the seat alongside, holding {find}.
      - holds: [paper, small]
        see: A **coconut** carved as a monkey has been given a drink of its own.
        detail: Somebody spent their last evening talking to it, and has written “Good listener” on its brow. Its head comes off to show {find}.

  laundry:
    openers:
      - Lint hangs in the air of the laundry and settles on your tongue.
      - The laundry is warm and damp, like the inside of a used bed.
      - Soap powder crunches over the laundry floor, and has turned to paste in places.
    dressing:
      - see: A hand-drawn **stain chart** shows how to shift coffee, lipstick and blood.
        detail: A fourth row has been added, with a swatch stapled to it and no name. Under “Method” it says “Burn, and wash your arms.”
      - see: Pink **suds** have crept out across the floor and dried in ridges.
        detail: One machine was run eleven times with the same load, going by the tokens. It was a single shower curtain.
        mark: water
    caches:
      - holds: [paper, small, large]
        see: One **washing machine** has been taped shut and marked MINE.
        detail: The drum is dry, and lined with a bath mat. It turns half round as the door opens, and tumbles out {find}.
      - holds: [paper, small, large]
        see: A **mountain of towels** reaches the ceiling, with a burrow near the bottom.
        detail: The tunnel goes in two yards and turns round. There is a maid’s name badge at the end of it, and {find}.
      - holds: [paper, small, large]
        see: A **basket of ironing** has been done beautifully, including the shoes.
        detail: "Someone kept on ironing whatever came to hand: a menu, a wig, a slice of bread. The pile was set down on {find}."
      - holds: [paper, small]
        see: A **coffee tin** is labelled “From pockets”, and has been filled this week.
        detail: "There are coins, a hearing aid, and eight copies of one note, which says “Don’t drink the water.” Under those: {find}."

  unit-1:
    openers:
      - Unit 1 has been made up perfectly, and smells of nothing but soap.
      - Unit 1 is the one in the brochure, with a solid door and a chain.
      - Thick orange curtains shut the night out of Unit 1 altogether.
    dressing:
      - see: Three extra **bolts** have been fitted to the door, each by a different hand.
        detail: Guests put them on, at their own expense, over several years. The management has painted round them. All three work.
      - see: A **coin box** on the headboard offers fifteen minutes of soothing vibration.
        detail: "It still works, and is quiet. Somebody has left a column of coins on top, with a note: “Helps you not hear.”"
    caches:
      - holds: [paper, small, large]
        see: The **bed** has been raised on four telephone directories.
        detail: "The last guest liked to be able to see right under it from the doorway. Strapped to the slats with a belt: {find}."
      - holds: [paper, small, large]
        see: A **salesman’s case** stands square on the luggage stand, with its catches up.
        detail: He travelled in door locks, and every sample has been taken out of its slot. In their place he has left {find}.
      - holds: [paper, small, large]
        see: The **spare blanket** is in its zipped bag, with a note showing through.
        detail: The note says “For the next person. I got four nights out of this room.” It is pinned round {find}.
      - holds: [paper, small]
        see: A **comment card** has been filled in and stood against the lamp.
        detail: Cleanliness and value are marked Excellent. “Would you stay again?” is answered “Apparently.” The card is propped on {find}.

  unit-3:
    openers:
      - A whole family has been living in Unit 3, and has kept very quiet about it.
      - Unit 3 smells of orange peel, wet towels and car sickness.
      - Pillows have been taped over the walls of Unit 3, as far as they would go.
    dressing:
      - see: "**Crayon drawings** of the holiday are stuck up in order, one for each day."
        detail: The first has four people in the car. The rest have five, and the fifth is coloured in so hard that the paper shines.
        tags: [children]
      - see: The **chest of drawers** lies on its face near the door, in pieces.
        detail: It was pushed against the door every night and pulled away every morning, until the carpet wore through. It only failed once.
        mark: barricade
    caches:
      - holds: [paper, small, large]
        see: A **travel cot** has been turned upside down and weighted with luggage.
        detail: It made a cage, or a shelter. There is nobody in it now, only a trail of raisins leading to {find}.
      - holds: [paper, small, large]
        see: The **bedspread** hangs to the floor, with a small sandal poking out.
        detail: The sandal is empty. Under the bed four places have been marked out in tape, with names. The longest has been left with {find}.
      - holds: [paper, small, large]
        see: A **beach bag** waits by the wall, packed and labelled GRAB THIS.
        detail: Nobody did. It holds four toothbrushes, four sandwiches gone blue, a list of who carries whom, and {find}.
      - holds: [paper, small]
        see: A **board game** is set out on the carpet, with socks on the dice.
        detail: The rules have been altered so that nobody has to speak. One piece has been moved right off the board, on to {find}.

  unit-5:
    openers:
      - Someone has lived in Unit 5 for years, and smoked the whole time.
      - Newspapers are stacked round Unit 5, leaving a path as wide as one man.
      - Unit 5 has its own doormat, its own lampshade and a smell of sardines.
    dressing:
      - see: A **calendar** has “Leave tomorrow” written in every square since January.
        detail: Six earlier years hang behind it on the same nail. Yesterday’s square is different, and says “They have asked me to move rooms.”
      - see: An old **lodger** sits holding a tumbler between his ear and the wall.
        detail: He died listening, and has set in that position. The tumbler is misted on the inside, and clears, and mists again.
        mark: body
        tags: [corpses]
    caches:
      - holds: [paper, small, large]
        see: The **television** has been gutted, and a pot plant put behind the glass.
        detail: He said that it had started showing the other rooms. The back is held on with one screw, and conceals {find}.
      - holds: [paper, small, large]
        see: A wall of **tins** has been built up with all the labels soaked off.
        detail: They would last one person about a year. Every one has been opened from below and put back empty. The wall topples at a touch, and shows {find}.
      - holds: [paper, small, large]
        see: A **brown suit** hangs in cleaner’s plastic, with a ticket nine years old.
        detail: It is the one that he was going to leave in. The bottom of the bag has been knotted to hold {find}.
      - holds: [paper, small]
        see: A **jar of soaps** holds hundreds of slivers, each dated with a pin.
        detail: One was issued every day. For the last week they have tooth marks in them, and came that way. They cover {find}.

  unit-7:
    openers:
      - Unit 7 has been kept as hot as an oven, and smells of cough mixture.
      - Every towel in Unit 7 has been used, wrung out and used again.
      - Foil covers the glass in Unit 7, and crackles when you breathe.
    dressing:
      - see: A **coat hanger** hooked on the lamp holds a drip made from a cola bottle.
        detail: The tube is from a windscreen washer. It has run backwards, and the bottle is fuller than when it started.
        tags: [needles]
      - see: The **mattress** has a stain on it in the shape of a sleeper.
        detail: The stain goes right through, and through the carpet. It is a foot taller on the floor than it is on the bed.
        mark: blood
    caches:
      - holds: [paper, small, large]
        see: A **chemist’s bag** has been torn open, and its contents tried in order.
        detail: "They run from aspirin to worming tablets to drain cleaner. The receipt is as long as an arm. Still in the bag: {find}."
        tags: [drugs]
      - holds: [paper, small, large]
        see: A **kitchen chair** stands as far from the bed as it can go.
        detail: "Dents in the carpet show it retreating, a foot or so a day. Whoever did the nursing kept something under it: {find}."
      - holds: [paper, small, large]
        see: The **waste basket** overflows with bandages torn from a wedding shirt.
        detail: They were changed hourly, and each is a slightly darker colour. Someone has counted on nobody digging down to {find}.
      - holds: [paper, small]
        see: A **thermometer** stands in a tooth glass, on top of a list.
        detail: "The readings go up for two days, then down, and settle at the temperature of the room. Folded into the list: {find}."

  unit-9:
    openers:
      - Everything in Unit 9 has been unscrewed, looked behind and put back loosely.
      - Unit 9 smells of cold takeaway food and of photographic chemicals.
      - The bed in Unit 9 has not been slept in, though the floor has.
    dressing:
      - see: "**Snapshots** of parked cars cover one wall, joined up with dental floss."
        detail: Each has a date of arrival. All the threads run to a single pin, which is stuck through a picture of this door.
      - see: The **carpet** has been slit and rolled back from a patch of concrete.
        detail: Someone has chipped down four inches with a tyre lever. The concrete is newer than the building, and has a button in it.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: A bolted-down **painting** of a lake has been prised out from the wall.
        detail: Behind it is a hole, cut from the other side. The guest stuffed it with a vest and then with {find}.
      - holds: [paper, small, large]
        see: A **briefcase** is handcuffed to the leg of the bed.
        detail: It belonged to somebody hired to find a missing guest. There is a second file, on the last person hired, and {find}.
      - holds: [paper, small, large]
        see: The **air vent** has been taken off, and the duct scratched bright.
        detail: "The scratches go in further than an arm could. Just within reach, on the end of a bootlace: {find}."
      - holds: [paper, small]
        see: A **tape recorder** lies on the pillow, run to the end of its tape.
        detail: It holds forty minutes of snoring, and then someone else saying “There, now.” The carrying case has been packed with {find}.

  unit-11:
    openers:
      - Unit 11 has been closed for decorating, and plastic sheet covers every surface.
      - The window of Unit 11 is a picture, with curtains and a bulb behind it.
      - Carpet goes up the walls of Unit 11 and across the ceiling.
    dressing:
      - see: The door’s **peephole** has been fitted the wrong way round.
        detail: It looks in. The chain and the bolt are on the outside too, and the card of check-out times has been left blank.
        tags: [confinement]
      - see: A **cycle lock** is looped through the bed frame, its plastic chewed off.
        detail: It is still locked, and the loop is no wider than a wrist. Whoever wore it got out without opening it.
        mark: blood
        tags: [confinement]
    caches:
      - holds: [paper, small, large]
        see: A stack of **paper plates** has been kept, one for each meal.
        detail: There are ninety-four. The later ones have been drawn on with gravy, and all show the same road. They hide {find}.
      - holds: [paper, small, large]
        see: The **mattress** has been opened along one seam and closed with hairgrips.
        detail: Three different people have used this hiding place, and each has signed the ticking. Between them they had collected {find}.
      - holds: [paper, small, large]
        see: A **paint tub** stands on a dust sheet, with a dry brush on top.
        detail: It has never held paint, and is brought out whenever anyone asks about the room. The lid comes off {find}.
      - holds: [paper, small]
        see: A **Bible** has been worn soft, and its margins filled with eyebrow pencil.
        detail: The notes record footsteps, meal times and the days when the bins are emptied. The spine has been loosened to take {find}.

  suite:
    openers:
      - Everything in the bridal suite is pink, quilted and slightly damp.
      - Mirror tiles cover the bridal suite’s ceiling, and some have slid out of line.
      - The bridal suite smells of tinned strawberries, with a butcher’s shop underneath.
    dressing:
      - see: The heart-shaped **bath** is full of something that has grown a skin.
        detail: The skin has a split down the middle, with the edges curled outwards. A bath mat has been laid ready, and used.
        mark: water
      - see: "**Rose petals** make a path across the carpet, and turn black halfway."
        detail: They are cloth, and are gathered up after every couple and used again. The black ones have been through a great many washes.
        mark: trail
    caches:
      - holds: [paper, small, large]
        see: A **wedding dress** stands by itself in a corner, stiff to the waist.
        detail: It has been left by way of the neck, with all forty buttons still done up. The hem has settled over {find}.
      - holds: [paper, small, large]
        see: A pile of **presents** has been unwrapped, and the paper eaten.
        detail: The toaster and the fondue set have been put aside untouched. One box, with a card reading “Just in case, love Mum”, holds {find}.
      - holds: [paper, small, large]
        see: The round **bed** has been heaped with every pillow in the place.
        detail: "They are trodden into a nest, and glued with something like egg white. Worked into its wall along with the coat hangers: {find}."
      - holds: [paper, small]
        see: A **champagne bucket** holds a bottle, two glasses and a card from the management.
        detail: "The card says “We hope you will be very happy here”, with the last word underlined. Under the napkin: {find}."

  function-room:
    openers:
      - Shrunken balloons creep about the function room floor, and gather round your ankles.
      - The function room smells of gravy, carpet shampoo and a great many warm people.
      - Half the ceiling tiles in the function room have been pushed up and put back crooked.
    dressing:
      - see: A paper **banner** says HAPPY RETIREMENT, over several layers of pasted names.
        detail: The names peel off one by one, eleven in all. The topmost strip is blank, and its paste is still wet.
      - see: Forty **chairs** have been locked leg through leg into one tall heap.
        detail: It was built from the inside, and leaves a hollow big enough for three. Pulling out any chair brings down the rest, which is loud.
        mark: barricade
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

  lost-property:
    openers:
      - The lost property room smells of a hundred people’s coats.
      - Everything in the lost property room has a brown label, a date and a number.
      - The lost property room is full of things that nobody would leave without.
    dressing:
      - see: A **shoebox** of spectacles stands beside one of false teeth and one of keys.
        detail: They are filed by year. The labels have a space for “Claimed”, and it has been ticked on every one.
      - see: An avalanche of **umbrellas** and walking sticks has come down across the floor.
        detail: Behind where they stood, blank labels have been tied to a row of empty hooks. There is one for each of the party, dated today.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: A **steamer trunk** has a label so old that it gives a stable number.
        detail: It has been opened often, for the hinges are oiled. On top of a grey riding habit, someone has laid {find}.
      - holds: [paper, small, large]
        see: A **fur coat** hangs in a bag, with the gloves still in the sleeves.
        detail: The rings are still in the gloves, at the proper places on the fingers. The bottom of the bag sags with {find}.
      - holds: [paper, small, large]
        see: A **child’s car seat** sits on a shelf with its straps done up.
        detail: The label says “Left in Unit 3, no fuss.” It has been used since as a handy place to keep {find}.
        tags: [children]
      - holds: [paper, small]
        see: A **cash box** is packed with wallets, standing on edge like index cards.
        detail: "None has been robbed. The photographs have been taken out, and nothing else. Filed at the very front: {find}."

  parlour:
    openers:
      - Clear plastic covers everything in the owner’s parlour, and creaks by itself.
      - The owner’s parlour is furnished entirely with things from the motel, all bolted down.
      - The owner’s parlour smells of budgerigar and of dinners eaten alone.
    dressing:
      - see: A **panel of bulbs** hangs by the armchair, one for every bed.
        detail: Each lights when there is weight on the mattress. Several are on. As the party watches, one goes out and the next comes on.
      - see: A **birdcage** lies trodden flat, with its night cloth still over it.
        detail: The bird got out and is on the pelmet. It says “Just the one night?” and then does a very good scream.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: The **armchair** has been worn into the shape of two different people.
        detail: "One hollow is inside the other, and much smaller. Down the side of the cushion, among years of toffee papers: {find}."
      - holds: [paper, small, large]
        see: A shelf of **photograph albums** is labelled “Our Guests”, year by year.
        detail: Everybody in them is asleep. This year’s album has been left standing out a little, because it was pushed in against {find}.
      - holds: [paper, small, large]
        see: A **knitting bag** holds a jumper with the neck sewn up.
        detail: The sleeves are sewn up too, and there are buckles. It is in a cheerful yellow. The spare wool is heaped over {find}.
      - holds: [paper, small]
        see: A **funeral urn** on the television has a room key hung round it.
        detail: It is empty and has been washed. A slip inside says “Gone back to her old room.” It is now used for {find}.

  owners-bedroom:
    openers:
      - The owner’s bedroom has a paper band round everything, to show that it is clean.
      - Nothing in the owner’s bedroom belongs to anyone, down to the wrapped tumbler.
      - The owner’s bedroom smells of liniment and is as bare as a drawer.
    dressing:
      - see: A **night bell** is wired to the bedhead, an inch from the pillow.
        detail: Its clapper has worn a hole through the gong. It is still going, without a sound, in short bursts like a patient finger.
      - see: A **shape** lies in the bed, tucked in so tightly that it is flat.
        detail: The old woman has been dead for a year or more. Her sheets were changed this morning, and there is a mint on her pillow.
        mark: body
        tags: [corpses]
    caches:
      - holds: [paper, small, large]
        see: The **wardrobe** is full of clothes in every size, none bought new.
        detail: "Each outfit has a card with a name and a few remarks, to help with doing the voice. Behind the shoes: {find}."
      - holds: [paper, small, large]
        see: A cardboard **suitcase** lies under the bed, with its price still on.
        detail: The owner has never spent a night anywhere else. It was packed last week, with one vest, a sun hat and {find}.
      - holds: [paper, small, large]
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
    dressing:
      - see: A **motel door** has been hung on the bare earth wall, with a number.
        detail: It follows on from the last room in the row. There is only soil behind it, but the mat in front is worn through.
      - see: "**Number plates** are heaped against the wall, each folded in half."
        detail: There are about two hundred, from all over. The lowest have rusted into one lump, and the top pair still have flies on them.
        mark: debris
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
        detail: "The spoons are from the diner, and have been dug down to stubs. Tucked in the helmet’s webbing: {find}."

  pump-house:
    openers:
      - Chlorine has bleached everything in the pump house, including the spiders.
      - The pump house shudders every few seconds, like something trying to be sick.
      - Pipes take up most of the pump house, and all of them are sweating.
    dressing:
      - see: The filter’s **sight glass** is packed with long hair, turning slowly.
        detail: It is of every colour, and has been plaited. The plait goes on into the pipe, and pulls back if it is pulled.
      - see: A leaking **joint** has been bound with a swimming costume, and floods the floor.
        detail: The water is as warm as blood, although the heater has been taken out and stands in the corner.
        mark: water
    caches:
      - holds: [paper, small, large]
        see: A **tub of chlorine** has been emptied in a line along the walls.
        detail: Somebody hoped that it would keep things off, and sat in the middle until their clothes went white. The tub now holds {find}.
      - holds: [paper, small, large]
        see: The **filter tank** has had its lid unbolted and left resting on top.
        detail: "The sand inside has been scooped into a hollow, with a bathing cap for a lining. Sitting in it, quite dry: {find}."
      - holds: [paper, small, large]
        see: A punctured **air bed** has been folded up behind the pipes.
        detail: The pool attendant slept here rather than walk back past the water after dark. He rolled it up round {find}.
      - holds: [paper, small]
        see: A **water testing kit** lies open, with every tube gone black.
        detail: The log gives the same reading daily for a week, then “Tested tap. Same”, then “Tested self.” The lid pocket holds {find}.

  garage:
    openers:
      - The garage smells of fresh spray paint, and everything in it is faintly beige.
      - Fan belts hang from the garage rafters, in rows, like a poacher’s snares.
      - Oil has soaked so far into the garage floor that it shines like a pond.
    dressing:
      - see: A **pegboard** displays rotor arms, each tagged with a room number.
        detail: "They were taken from guests’ cars on the night of arrival. A card gives the patter: “Can’t get the part until Monday.”"
      - see: A pair of **legs** in overalls sticks out from under the car.
        detail: The mechanic is dead, and the jack is sound. He crawled under there by himself, and has wired his belt to the axle.
        mark: body
        tags: [corpses]
    caches:
      - holds: [paper, small, large]
        see: The **car** is half resprayed, with newspaper taped over its windows.
        detail: "The newspaper carries a picture of the same car, and an appeal. On the back seat, under a misting of beige: {find}."
      - holds: [paper, small, large]
        see: A red **tool chest** has every drawer open, like a flight of steps.
        detail: Everything long or heavy has been handed out. A list on the lid says who got what. The bottom drawer still has {find}.
      - holds: [paper, small, large]
        see: The **workbench** is covered in maps, all cut to remove this stretch of road.
        detail: The edges have been taped together so neatly that nobody would miss it. The offcuts have been swept over {find}.
      - holds: [paper, small]
        see: A **tin of hand cleaner** has four deep finger marks in it, and a fifth.
        detail: "The fifth is well apart from the others and goes to the bottom. Down there, in a twist of plastic: {find}."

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
        tags: [insects]
    caches:
      - holds: [paper, small, large]
        see: The **armchair** has had its springs wrapped in socks to keep them quiet.
        detail: The seat is warm. A flask stands on the arm with the cup poured, and within reach underneath lies a cloth covering {find}.
      - holds: [paper, small, large]
        see: A row of **exercise books** records what guests have said in their sleep.
        detail: Over the last month, strangers in different rooms have been taking turns at one long sentence. The books lean against {find}.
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

wandering:
  - text: A telephone rings in one of the locked bedrooms and stops. Then it rings in the next, and the next, coming this way.
  - text: Headlights sweep across the walls, and tyres crunch to a halt. A door slams. There is no new car outside.
  - text: A load of ice crashes down inside a machine somewhere. A scoop digs into it, and someone begins to chew.
  - text: Three knocks sound close by, low down, and a tired voice says “Housekeeping.”
  - text: A shower starts up behind a wall. After a while the water sounds different, as it does when somebody steps under it.
  - text: A folded towel and a wrapped soap have been left on the ground behind the party, one set for each of them.
