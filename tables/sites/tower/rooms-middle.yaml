rooms:
  lift-lobby:
    openers:
      - The lights of the lift lobby wake as you move, and some wake further on.
      - Grey carpet tiles line the lift lobby, and a few have been put back upside down.
      - A warm draught breathes through the lift lobby, smelling of grease and cable.
      - The lift lobby is the same as on every other floor, down to the picture of a yacht.
      - A soft chime sounds in the lift lobby, and no doors open.
      - Sprinklers have soaked the lift lobby, and the carpet tiles are curling like toast.
      - Half of the lift lobby has been repainted, and the roller is stuck to the wall.
      - One tube flickers in the lift lobby, with a noise like someone tutting.
      - Office chairs have gathered at the low end of the lift lobby, all facing you.
    dressing:
      - see: The lift’s **call button** has been pressed until the plastic split.
        detail: There is a fingernail in the crack. A note beside it says “Please do not keep calling it. It knows.”
      - see: Two black **heel marks** run along the floor and up the wall.
        detail: They end at a ceiling tile, which has been put back tidily. Above it are a duct and one shoe.
        mark: trail
      - see: The **fire drill notice** has been corrected in red pen, line by line.
        detail: “Walk” is now “walk briskly, carrying paper”. The assembly point has been crossed out, with the remark “that is where they assemble”.
      - see: A **jacket** is pinned to the wall by a neat row of bent quills.
        detail: The owner slipped out of it and got away. The quills are as evenly spaced as stitches, and dry enough now to be harmless.
        tags: [needles]
      - see: The **floor number** has been painted out, and repainted, and queried.
        detail: People going down kept arriving here twice while the rift was widest. A pencil note adds “Seems to have stopped. Count anyway.”
      - see: A **water cooler** gulps by itself, and the bubble goes down.
        detail: The bottle was filled from a tap near the rift. The water is harmless and tastes of nothing, but poured out, it takes a while to decide to fall.
    caches:
      - holds: [paper, small, large]
        see: A **mail cart** has been rammed into the wall hard enough to stick.
        detail: The post is sorted as far as the letter M. Under the rest, the post clerk was keeping {find}.
      - holds: [paper, small]
        see: An **evacuation chair** stands unfolded, with its straps cut through.
        detail: A note on the seat says “We carried him. Follow us down.” The pouch behind it holds {find}.
      - holds: [paper, small]
        see: A cardboard **archive box** holds someone’s mug, cardigan and cactus.
        detail: She was dismissed an hour before the sirens, and her pass had already been stopped. Under the cardigan you find {find}.
      - holds: [paper, small]
        see: The **tenant directory** has had its letters moved to spell GO DOWN QUIETLY.
        detail: Whoever did it was short of a Q and made one from an O and some gum. Behind the board you find {find}.
      - holds: [paper, small]
        see: A **sandwich seller’s basket** sits on the floor, with an honesty tin.
        detail: The sandwiches are gone, and the tin is full of IOUs with home addresses. Under the gingham cloth you find {find}.
      - holds: [paper, small, large]
        see: The **hose cabinet** is open, and the hose runs out flat along the floor.
        detail: The hose ends in a loop the size of a waist, still knotted. The space behind the empty reel has been used for {find}.
      - holds: [paper, small, large]
        see: A lift engineer’s **folding barrier** stands round a toolbox and a flask.
        detail: His job sheet gives the fault as “more floors than buttons”. He has taken the spanners, and left in the bottom tray {find}.
      - holds: [paper, small, large]
        see: A **recycling bin** for confidential waste has been turned over and sat on.
        detail: A sentry kept watch here, and peeled the label off in tiny strips. Tipping it back, you find {find}.
      - holds: [paper, small, large]
        see: A plastic **Christmas tree** has been dragged out and dressed in a coat.
        detail: It was stood here to see what would come for it, and has been given a lanyard by whatever did. Its box holds {find}.
      - holds: [paper, small]
        see: A **noticeboard** offers a sofa, a lift to the coast and five-a-side.
        detail: All the tabs have been torn from the lift to the coast. Behind the card, held by the same pin, you find {find}.
  open-plan:
    openers:
      - In the open-plan office, a jacket hangs on the back of every chair.
      - Screen savers drift in the open-plan office, and light the ceiling like a pool.
      - The partitions of the open-plan office are just high enough to hide someone crouching.
      - Ceiling tiles have come down all over the open-plan office, and lie on the desks like slices of bread.
      - Half the telephones in the open-plan office have been muffled in scarves.
      - The open-plan office smells of warm plastic and, faintly, of cut hay.
      - Tinsel from some old party hangs across the open-plan office, shivering in the vents.
      - A path winds through the open-plan office, marked out on the carpet in correction fluid.
    dressing:
      - see: A **wallboard** shows 4,112 calls waiting, and the number is going up.
        detail: Any headset gives the next caller. There is wind on the line, and then your own footsteps, from about a minute ago.
      - see: One **cubicle** has been roofed with keyboards and bound up in cable.
        detail: The fort is whole, and tied shut from within. There is nobody in it, and a round hole in the floor.
        mark: barricade
      - see: The **employee of the month** has had a new photograph pinned over hers.
        detail: It shows the same blouse, with a bunch of grey stalks coming out of the collar. The picture was taken as a warning, and is labelled NOT SANDRA.
      - see: A **sweepstake** on the wall has been drawn for what caused all this.
        detail: The tickets include gas, God and the new phone system. The holder of “those scientists” has been paid, and has signed for it.
      - see: A row of **desks** has been pushed together and walked along, in socks.
        detail: The staff kept off the carpet after something came up through it. Staplers and box files mark the gaps that need a long step.
        mark: barricade
    caches:
      - holds: [paper, small]
        see: A foil **birthday balloon** hangs at head height, tied to a parcel.
        detail: Thirty people signed the card, and the last few wrote their addresses and next of kin. The parcel holds {find}.
      - holds: [paper, small, large]
        see: A **woman** in a headset sits with her forehead on the space bar.
        detail: She is dead, and her document is nine thousand pages long. Her feet rest on a shopping bag containing {find}.
        mark: body
        tags: [corpses]
      - holds: [paper, small, large]
        see: A **filing cabinet** has been labelled FOOD, WATER and THEIR THINGS.
        detail: The top two drawers are empty. The last will hardly open for spectacles and wallets, and among them you find {find}.
      - holds: [paper, small]
        see: Yellow **sticky notes** cover one screen, overlapping like scales.
        detail: Each gives a time and the words “still here”. The last says only “still”. Taped behind the screen you find {find}.
      - holds: [paper, small]
        see: A **spider plant** on one partition has been watered to the last.
        detail: Someone went short to do it, and has left instructions for whoever comes next. By way of thanks, the pot stands on {find}.
      - holds: [paper, small, large]
        see: One **cubicle** is wrapped entirely in foil, down to the pencils.
        detail: It was a joke on a man who was on holiday, and he is the only one of them who is certainly alive. Unwrapping one shape, you find {find}.
      - holds: [paper, small]
        see: A **sales bell** has been stuffed with tissue and bound in tape.
        detail: A note says that Kevin rang it and that nobody is to mention Kevin. On the shelf for the month’s prize you find {find}.
      - holds: [paper, small, large]
        see: A heap of **work clothes** lies in the aisle, with DO NOT LEAVE THESE OUT on top.
        detail: Every sleeve and trouser leg has been knotted, so that nothing can get into them. At the bottom of the heap you find {find}.
      - holds: [paper, small]
        see: A **desk calendar** offers a thought for each day, and has been torn off to the end.
        detail: Somebody read the rest of the year in one sitting. The last thought is about teamwork, and the stand under it holds {find}.
  server-room:
    openers:
      - The server room roars with fans, and you must shout or touch to be noticed.
      - It is cold enough in the server room to see your breath drawn sideways.
      - Green lights blink all over the server room, and gradually fall into step.
      - The floor of the server room is hollow, and booms under you like a stage.
      - The cooling has failed in the server room, and the air is as hot as a mouth.
      - A hundred small alarms are beeping in the server room, no two in time.
      - Cables hang so thickly in the server room that you part them like a bead curtain.
      - Sticky mats at the door of the server room take a print of each of your soles.
    dressing:
      - see: A bundle of **blue cable** hangs from the ceiling, chewed to a point.
        detail: The copper has been sucked out of each strand, leaving the sleeves. The lights at the other end still show traffic.
      - see: A **laptop** on the floor is logging the room’s temperature.
        detail: For hours at a stretch it rises by about the heat of a horse. Something comes here to sleep.
      - see: A **tape robot** shuttles up and down behind glass, fetching the same cassette.
        detail: It is trying to back up a floor of the building that went into the rift. Each failure is printed out, with an apology.
      - see: A **screen** lists who is logged in, and the list is most of the firm.
        detail: Their passes are being carried about by whatever wears their clothes. Each has typed the same letter, many thousands of times.
      - see: Scorched **quills** stick out of a power cabinet, in a tight group.
        detail: Something took the hum for a rival, and won. It lies behind the cabinet, hinged open and cooked through.
        tags: [needles]
    caches:
      - holds: [paper, small, large]
        see: A **floor panel** has been lifted, and the suction handle is still on it.
        detail: Elbow marks lead away through the dust underneath, in a space too low to turn round in. The crawler left {find}.
      - holds: [paper, small]
        see: A steel **tape case** is labelled for collection last Friday.
        detail: The backups have been tipped out to make room for what a technician thought more worth saving, which was {find}.
      - holds: [paper, small, large]
        see: A **sleeping bag** is wedged behind the servers, where the air blows warm.
        detail: It is zipped to the top and full of dry grey flakes. Down at the foot you can feel {find}.
      - holds: [paper, small]
        see: One **server** is dark, and labelled DO NOT TURN BACK ON.
        detail: It is an empty shell, which the night shift used as a cupboard. It slides out to offer noodles and {find}.
      - holds: [paper, small]
        see: A **crash cart** with a keyboard on it has been parked across one aisle.
        detail: The screen shows a message to all staff, unsent, with six different ways of saying goodbye. The drawer beneath holds {find}.
      - holds: [paper, small, large]
        see: A **technician** sits between two racks, wearing ear defenders.
        detail: He never heard the sirens or what came after, and is dead of one quill in the neck. He was using as a footrest a carton with {find}.
        mark: body
        tags: [corpses, needles]
      - holds: [paper, small, large]
        see: A **wire cage** for one client’s machines has been fitted with a bolt on the inside.
        detail: It was the best bedroom on the floor, and people drew lots for it. Under a pillow of bubble wrap you find {find}.
      - holds: [paper, small, large]
        see: A bank of **standby batteries** has a toaster wired to the end.
        detail: The crumbs have been picked up with a wet finger, one by one. In the warm gap behind the batteries you find {find}.
      - holds: [paper, small]
        see: A **rubber chicken** hangs from a rack, labelled FOR EMERGENCIES.
        detail: It was waved over machines that would not start, and has been taken down and tried. Pushed down its throat you find {find}.
  copy-room:
    openers:
      - The copy room is hot and narrow, and smells of ozone and scorched paper.
      - Spilt toner blackens the copy room, and puffs up round your ankles.
      - Reams of paper line the copy room so thickly that your voices go dead.
      - A bar of green light slides across the ceiling of the copy room, and slides back.
      - There is just room in the copy room to pass one another, breathing in.
      - Punched-out paper dots cover the copy room, and cling to your legs.
      - The copy room smells of hot laminate, and everything in it is slightly charged.
      - Boxes of last year’s brochure lean in on both sides of the copy room.
    dressing:
      - see: The **copier** has run off hundreds of copies of the same hand.
        detail: Riffled, they make a film. The hand presses flat, slides towards the edge and is gone. The last thirty show the ceiling.
      - see: Chewed **paper** has been plastered into a corner in overlapping cups.
        detail: Each cup would hold a grapefruit, and all are empty. Bits of a pension scheme can be read on the rims.
        mark: web
      - see: The **fax machine** has fed a whole roll on to the floor.
        detail: Head office asks for a head count, then for the monthly figures, then whether the lease has a break clause. Nobody has replied to the first.
      - see: Somebody has **laminated** a dead insect, and pinned it up with labels.
        detail: It is six inches long and flat as a fern. Arrows point out the steel forearms, the neck (“hit here”) and the mouth (“not here”).
        tags: [insects]
      - see: A **chain** of paper clips runs from the door handle to a mug of teaspoons.
        detail: It was an alarm, for someone sleeping here. Hooked up again, it gives good warning of anything that tries the door.
    caches:
      - holds: [paper, small]
        see: A stack of **posters** asks HAVE YOU SEEN, above an empty square.
        detail: They were printed blank, to save time, with a glue stick supplied. The stack leans because it is resting on {find}.
      - holds: [paper, small, large]
        see: The lowest **shelf** has been cleared and lined with padded envelopes.
        detail: An adult could lie there, knees up, behind a row of boxes. One did, and left an apple core and {find}.
      - holds: [paper, small]
        see: A paper **guillotine** has had its blade unbolted and taken away.
        detail: The borrower filled in the stationery book, giving the reason as “personal”. Under the baseboard you find {find}.
      - holds: [paper, small]
        see: A red light asks someone to clear a jam in **tray two**.
        detail: The rollers are wound with long hair, which comes away in one piece. Behind it you can reach {find}.
      - holds: [paper, small, large]
        see: The **stationery cupboard** is open at last, with its key snapped in the lock.
        detail: There were good pens in there all along. Behind nine years’ supply of them you find {find}.
      - holds: [paper, small, large]
        see: A **mail sack** hangs on the wall, franked all over for overseas.
        detail: People wrote home and put on the proper postage. One of them misunderstood, or understood very well, and posted {find}.
      - holds: [paper, small]
        see: A **binding machine** holds a fat, home-made book called WHAT WE KNOW.
        detail: It has a contents page, six section dividers and nothing in any section. The box of spare covers has been used for {find}.
      - holds: [paper, small, large]
        see: The side of the **copier** hangs open, with black handprints all round it.
        detail: Someone took out the drum to get at the warmth, and slept with both feet inside. Where the drum was, you find {find}.
      - holds: [paper, small]
        see: A wall of **pigeonholes** has been stopped up with balls of paper, all but one.
        detail: The staff were afraid of what might nest there. The open one belongs to a man nobody liked, and holds {find}.
  tea-room:
    openers:
      - The staff kitchen smells of sour milk, and the tap ticks into a full mug.
      - Polite notices cover the staff kitchen, and the newer ones are less polite.
      - Every mug in the staff kitchen has been filled with water and set in rows.
      - The fridge in the staff kitchen shudders to a stop as you come in.
      - The staff kitchen is painted a cheerful yellow, as far up as anyone could reach.
      - Tea bags hang on a string across the staff kitchen, drying for a third use.
      - Every drawer in the staff kitchen is pulled out, and only the spoons are left.
      - A smell of burnt toast fills the staff kitchen, under a smoke alarm with its battery hanging out.
    dressing:
      - see: The washing-up **rota** has been reused to say who goes for help.
        detail: One name is down for each turn, and each is ticked as having gone. The last person ticked her own.
      - see: A **microwave** has been wrapped in parcel tape and left running.
        detail: It has eleven minutes to go. The thing on the turntable is about the size of a lobster, and has been dead for some time.
      - see: Magnetic **letters** on the fridge spell GOOD MORNING HOW WAS YOUR WEEKEND.
        detail: They were arranged by something with no fingers, and have fine grey fibres caught under them. The same words are practised lower down, less well.
      - see: Eight **mugs of tea** stand on a tray, made with cold water and pencil shavings.
        detail: Whatever made them had watched it being done. The handles all point the right way, and one has two sugars, still in their packets.
      - see: The **kettle** has been tied to a mop handle, with a long extension lead.
        detail: It was a weapon, for pouring through the ceiling tiles. A scalded patch overhead and a smell of boiled greens suggest that it worked.
    caches:
      - holds: [paper, small, large]
        see: The **fridge** has a chair wedged under its handle.
        detail: It was only to stop pilfering. The food is divided into nine tiny labelled shares, and behind them you find {find}.
      - holds: [paper, small]
        see: Pink **water** is creeping out of the cupboard under the sink.
        detail: Somebody washed a wound here with tea towels, and hid them from the others. They are bundled round {find}.
        mark: water
      - holds: [paper, small]
        see: A **cake box** on the worktop says PLEASE HELP YOURSELVES.
        detail: The cake is long gone. People have been using the box to leave things for whoever comes next, and it holds {find}.
      - holds: [paper, small]
        see: The **sugar tin** has been licked so clean that the paint is off.
        detail: The tongue was rough enough to score the metal. The only thing that it spat back was {find}.
      - holds: [paper, small]
        see: A **lunch box** on the worktop is labelled MARTIN’S. I HAVE COUNTED THEM.
        detail: Even at the end nobody dared. It holds five cherry tomatoes, gone soft, and {find}.
      - holds: [paper, small, large]
        see: The **dishwasher** has had its racks thrown out and its door tied up with a tea towel.
        detail: It is steel on all six sides, and was the nearest thing that they had to a safe. Inside you find {find}.
      - holds: [paper, small]
        see: A **first aid poster** has been taken down and used as an operating sheet.
        detail: Five bent quills lie on it in a saucer, beside the sugar tongs. The patient’s things are in a washing-up bowl, and include {find}.
        mark: blood
        tags: [needles]
      - holds: [paper, small]
        see: A catering **tin of coffee** stands in the sink, with its lid taped down.
        detail: The label has been altered to DECAF, to keep people out of it. Under an inch of granules you find {find}.
      - holds: [paper, small]
        see: A **collection envelope** is going round for somebody’s new baby.
        detail: It has got as far as the worktop, with eleven names ticked. Along with the coins, the last giver put in {find}.
  washroom:
    openers:
      - The taps in the washroom turn themselves on, one after another, ahead of you.
      - An air freshener in the washroom sighs out peach, and makes everything worse.
      - The washroom is tiled in black, and every small sound comes back twice.
      - The water in every bowl in the washroom tilts together as the tower moves.
      - The mirrors in the washroom are tinted blue, and nobody in them looks as if they will last.
      - Paper towels have been stuffed into every plughole in the washroom.
      - A pipe in the washroom keeps clearing its throat, and never gets to the point.
      - The washroom smells of pink soap, which has run from the dispensers in long tongues.
    dressing:
      - see: A pair of **brogues** shows under the door of a stall.
        detail: They have been set there to look occupied. The stall has been torn open from above, so the trick worked.
      - see: The **hand dryer** has a red handprint on the wall beneath it.
        detail: It starts if anyone reaches under it, and is loud for half a minute. A paper towel hung over the sensor keeps it going.
        mark: blood
      - see: A **conversation** in two pens runs down the wall of a stall.
        detail: Two people hid here at different hours and never met. They get as far as first names, and agree to try the stairs together at six.
      - see: The **roller towel** has been pulled out to its end and fed down a drain.
        detail: Something below is still drawing on it, very gently. If it is cut, the end whisks away, and nothing more happens.
      - see: Nine **toothbrushes** made from pencils and sponge stand on a ledge.
        detail: Each has a name on a flag of tape. They have been moved one by one from a cup marked IN to a cup marked OUT.
    caches:
      - holds: [paper, small]
        see: The lid of a **cistern** sits crooked, with a shoelace hanging out.
        detail: The water has been drunk, a cupful at a time. The lace is tied to a bin liner containing {find}.
      - holds: [paper, small, large]
        see: A **suit carrier** hangs from a hook, with an interview letter pinned on.
        detail: The candidate changed into running things and left the suit for later. Zipped in with it you find {find}.
      - holds: [paper, small]
        see: A cleaner’s **bucket** stands upside down, with footprints on its base.
        detail: The cleaner went up into the ceiling, and initialled the hourly check sheet first. Under the bucket you find {find}.
      - holds: [paper, small]
        see: The **mirror** has been soaped over, except for one small peephole.
        detail: From there you can watch the ceiling behind you without seeming to. Slipped behind the glass you find {find}.
      - holds: [paper, small, large]
        see: One **stall** has an OUT OF ORDER sign, in suspiciously good lettering.
        detail: A designer from upstairs lived behind it, and nothing ever tried the door. On the hook she has left a tote bag with {find}.
      - holds: [paper, small]
        see: The **baby-changing shelf** is down, and has a city map spread on it.
        detail: The bridges are crossed out in eyebrow pencil, and the subway is ringed. Strapped in beside the map you find {find}.
      - holds: [paper, small, large]
        see: A **service panel** under the sink is held on by one screw and some gum.
        detail: Behind it are the pipes, and a gap that someone measured with their shoulders and gave up on. They had already pushed through {find}.
      - holds: [paper, small, large]
        see: A **pyramid of toilet rolls** fills one corner, as high as your chin.
        detail: One person’s first thought was to corner the market. A price list is tucked in the top, and the takings amount to {find}.
      - holds: [paper, small]
        see: The **towel dispenser** has a hair stuck across its lid.
        detail: Somebody wanted to know if it had been opened, and it has not. On top of the towels you find {find}.
  sealed-office:
    openers:
      - The old office was boarded over in some refit, with the lamp left plugged in.
      - Orange carpet and brown hessian survive in the old office, under soft dust.
      - The air in the old office is thirty years old and tastes of pipe smoke.
      - The old office has a window, which looks out on the back of a newer wall.
      - A calendar in the old office shows a tyre factory, in a month when the tower was new.
      - The old office has a real plaster ceiling, stained the colour of tea by cigarettes.
      - Your light finds green linoleum in the old office, and a hat still on its peg.
      - Nothing from the rift has found the old office, and it smells only of carbon paper.
    dressing:
      - see: A dial **telephone** on the desk is the only thing free of dust.
        detail: Its cord was cut when the wall went up. The earpiece is warm, and a little damp.
      - see: A row of **spyholes** has been drilled through the plasterboard.
        detail: Each is labelled with a name and years of lunch times. They let you look at what is outside without being seen.
      - see: An architect’s **drawing** of the tower is pinned up, with this room left off.
        detail: He made an error of twelve feet and walled it in sooner than own up. A pencilled note says “Nobody will ever need to know.”
      - see: A brass **message tube** comes out of the floor, with its flap ticking.
        detail: It runs down to the subway, and carries sounds up. An ear to it gets dripping, and a long way off, something very large changing its position.
      - see: Builders’ **signatures** cover the back of the false wall.
        detail: They are dated the day it went up. One has added “If you are reading this, something has gone wrong”, and drawn a small dog.
    caches:
      - holds: [paper, small]
        see: The **in-tray** is piled with this year’s memos, all initialled.
        detail: Someone was still on the circulation list, and still reading. At the bottom, marked for action, you find {find}.
      - holds: [paper, small]
        see: A **typewriter** sits under a plastic hood with a lump in it.
        detail: The sheet in the roller says “I gather that everyone has gone home.” The lump turns out to be {find}.
      - holds: [paper, small, large]
        see: A tartan **shopping trolley** is parked beside the desk, fully loaded.
        detail: It holds things missed from other people’s desks over many years, including sixty staplers, a wig and {find}.
      - holds: [paper, small]
        see: A long-service **carriage clock** ticks on the floor in its gift box.
        detail: The plate has been left blank for a name. The little door at the back opens on {find}.
      - holds: [paper, small]
        see: A **tea trolley** stands under a sheet, with its urn and forty green cups.
        detail: It was walled in by mistake during the tea lady’s holiday. The urn is dry, and lifting the lid you find {find}.
      - holds: [paper, small, large]
        see: A **civil defence box** is stencilled with instructions for a different disaster.
        detail: It offers whitewash for the windows and labels for the dead. A later visitor has taken the biscuits and put in {find}.
      - holds: [paper, small, large]
        see: The **desk** has a blotter, an inkstand and one very modern sandwich wrapper.
        detail: A cleaner knew the way in, and took her breaks here for years. The deep drawer has her slippers in it, and {find}.
      - holds: [paper, small, large]
        see: Rolled **blueprints** stand in an umbrella stand, tied with tape.
        detail: They show the foundations stopping well short of something marked “void, do not pile”. Down among the rolls you find {find}.
      - holds: [paper, small]
        see: A **card index** has one drawer pulled out and a ruler keeping the place.
        detail: It lists staff who retired before the refit, with what each was given. Filed under M for miscellaneous, you find {find}.
