rooms:
  safe-room:
    openers:
      - The safe room has steel walls, beige carpet and air that tastes of tins.
      - A battery lamp lights the safe room, which sways very slightly with the tower.
      - The safe room is so well padded that you can hear each other swallow.
    dressing:
      - see: A laminated **instruction card** is headed “Your first seventy-two hours”.
        detail: Each hour has been ticked in pencil. The ticks carry on round the edge of the card and some way along the wall.
      - see: The **intercom** has a strip of tape over it, marked NOT HER.
        detail: With the tape off, it gives the sound of an empty stairwell. It can be switched off at the side.
    caches:
      - holds: [paper, small, large]
        see: One of the **lockers** has a director’s name on it, spelt wrongly.
        detail: It was stocked with a clean shirt, a shoehorn and nine jars of olives. Behind the olives you find {find}.
      - holds: [paper, small, large]
        see: A foil **blanket** on the floor keeps the shape of someone sitting.
        detail: It crumples at a touch, with nobody inside. Where the lap would have been, it was covering {find}.
      - holds: [paper, small, large]
        see: A **ration carton** has been opened from underneath, to look untouched.
        detail: Somebody was stealing from the others, one biscuit at a time. The space is packed out with wrappers and {find}.
      - holds: [paper, small]
        see: The **air filter** hangs open, furred with something like grey pollen.
        detail: The label says that it is good for ten years. It was fitted last month. Pushed in behind it you find {find}.
  sky-lobby:
    openers:
      - The sky lobby is lined in pale marble, and your ears pop in it.
      - Wind leans on the tower, and the sky lobby creaks like a wicker chair.
      - The carpet of the sky lobby is deep enough to keep every footprint.
    dressing:
      - see: A **floor indicator** counts steadily upwards, well past the top of the building.
        detail: It pauses at 140 for about as long as it takes someone to step aboard. Then it starts down.
      - see: Grey **threads** run from wall to wall at the height of a shin.
        detail: They are as stiff as fishing line and easily stepped over. Plucked, one hums, and another is plucked in reply.
        mark: web
    caches:
      - holds: [paper, small, large]
        see: A wheeled **suitcase** stands with its handle up and a coat folded on top.
        detail: Its owner had time to pack a framed degree and a desk lamp. Between them, in a towel, you find {find}.
      - holds: [paper, small, large]
        see: A glass case holds a **model** of the tower, with tiny trees.
        detail: Someone has drawn a line down it in lipstick, and carried on under the table. The model lifts off to show {find}.
      - holds: [paper, small, large]
        see: A fire warden’s yellow **tabard** is spread over something on the floor.
        detail: It covers a loudhailer with the mouthpiece bitten off, a list of forty names with no ticks, and {find}.
      - holds: [paper, small]
        see: A **bouquet** in cellophane leans on the wall, waiting to be signed for.
        detail: The card says “Sorry about Tuesday”. The lilies have all turned to face the floor. Down among the stems you find {find}.
  boardroom:
    openers:
      - The boardroom table is laid with water glasses, each trembling in its own ring.
      - Every chair in the boardroom has been pushed neatly back under the table.
      - The boardroom smells of leather, marker pens and a week-old plate of prawns.
    dressing:
      - see: The **conference phone** shows a green light and a call time of 212 hours.
        detail: If anyone speaks, a recorded voice says that someone has joined the meeting. It says so several more times.
      - see: A **flip chart** lists OPTIONS from one to five, with four crossed out.
        detail: The fifth is “Stay here and say nothing”. A show of hands is recorded beneath it, seven to two.
    caches:
      - holds: [paper, small, large]
        see: A **man** in a good suit lies under the table with his shoes off.
        detail: He has been dead for days, and his fingers are still in his ears. His jacket is rolled up round {find}.
        mark: body
        tags: [corpses]
      - holds: [paper, small, large]
        see: A **briefcase** is handcuffed to the arm of an empty chair.
        detail: Nobody thought to lock the case itself. It holds a banana, a resignation in three drafts and {find}.
      - holds: [paper, small, large]
        see: The founder’s **portrait** has been taken down and stood on its head.
        detail: It used to hide a recess for the good whisky. The bottle has gone, and by way of payment somebody has left {find}.
      - holds: [paper, small]
        see: A **projector** throws the words ANY QUESTIONS? across the ceiling.
        detail: It has been tipped back to serve as a lamp. The thing propping it up is a diary for next year, along with {find}.
  corner-office:
    openers:
      - The executive office is panelled in walnut, and one panel has been kicked in.
      - Steel balls click on the desk of the executive office, without slowing down.
      - The executive office smells of cigars, and the smoke alarm wears a shower cap.
    dressing:
      - see: A brass **telescope** on a tripod has been aimed at the floor.
        detail: It is focused on something a very long way down. Beside it, a pad records a time for each day, always a little earlier.
      - see: An **aquarium** has burst, and the carpet squelches round it.
        detail: The glass fell inwards. The fish have been laid out along the skirting in order of size.
        mark: water
        tags: [animals]
    caches:
      - holds: [paper, small, large]
        see: A **golf bag** lies on its side, with every club gone.
        detail: A signing-out sheet shows who took which, down to the receptionist and the putter. Shaking the bag brings out {find}.
      - holds: [paper, small, large]
        see: The bottom **drawer** of the desk has a tie caught in it.
        detail: The tie is still knotted, and still has the collar in it. The drawer also holds indigestion tablets and {find}.
      - holds: [paper, small, large]
        see: A **shredder** has choked on a whole ring binder, rings and all.
        detail: The motor is warm. Somebody in a hurry gave up and used the basket underneath to hide {find}.
      - holds: [paper, small]
        see: A family **photograph** has had a helicopter’s timetable taped over the faces.
        detail: It lists four seats, and five names with one struck out. The back of the frame bulges with {find}.
  sky-bar:
    openers:
      - The cocktail bar is all black mirror, and shows more of you than there are.
      - Hundreds of hanging glasses chime in the cocktail bar whenever the tower moves.
      - The floor of the cocktail bar is tacky with syrup and pulls at your soles.
    dressing:
      - see: A paper **banner** says GOOD LUCK, and the name has been torn off.
        detail: The party went on for some days. The till roll shows champagne, then beer, then tonic, then the water from the olives.
      - see: A **pyramid of glasses** has come down across the floor.
        detail: A path has been swept through the pieces, about as wide as a door. Walking anywhere else is loud.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: The **ice well** behind the bar is full of mobile phones under water.
        detail: There are about thirty, drowned on purpose. One lights up now and then. A freezer bag among them holds {find}.
      - holds: [paper, small, large]
        see: A heap of **overcoats** fills one booth, with the cloakroom tickets pinned on.
        detail: Somebody burrowed into the middle and lived there on peanuts. The hollow still holds a cushion and {find}.
      - holds: [paper, small, large]
        see: A silver **cloche** sits on the floor with a brick on top.
        detail: The inside of the lid is scratched bright, but nothing is alive under it now. The dish holds {find}.
      - holds: [paper, small]
        see: The **tip jar** has been stuffed with wristwatches, all still going.
        detail: No two agree, and the slowest is three days behind. At the bottom, under the straps, you find {find}.
  terrace:
    openers:
      - From the roof terrace you can see the whole city, and nothing in it moves.
      - The wind on the roof terrace blows straight upwards and smells of hot wire.
      - Far below the roof terrace, traffic lights change for streets full of open car doors.
    dressing:
      - see: White **tablecloths** are weighted down on the paving to spell HELP.
        detail: Someone has since begun to rearrange them. So far the new message reads DONT.
      - see: A window cleaner’s **rope** runs over the parapet, taut and twitching.
        detail: Hauling it in is slow. It ends in a harness with every buckle done up, and weighs as much as a man until it clears the edge.
    caches:
      - holds: [paper, small, large]
        see: An orange **parachute** has snagged on the rail, with a canister attached.
        detail: It was dropped for people who had stopped waving by then. Under forty leaflets about staying calm you find {find}.
      - holds: [paper, small, large]
        see: One **planter** has been dug over and marked with a cross of drinking straws.
        detail: The grave is a hand deep. It holds a staff lanyard, which was all that they had to bury, and {find}.
      - holds: [paper, small, large]
        see: A **signal fire** of office chairs still smoulders in a dented bin.
        detail: The smoke creeps along the paving and down the side of the building. Set by, out of the heat, you find {find}.
        mark: fire
      - holds: [paper, small]
        see: A plastic **owl** meant to scare pigeons has lost its head.
        detail: Something stooped on it hard enough to crack the paving. The hollow body is where a smoker kept {find}.
  gym:
    openers:
      - Dance music thuds through the fitness club, the same eight bars over and over.
      - The fitness club smells of rubber and eucalyptus, and every mirror is towelled over.
      - Condensation runs down the walls of the fitness club, as if a class just ended.
    dressing:
      - see: A **heart monitor** lies on a mat, showing a steady nine beats a minute.
        detail: Its strap is round nothing at all. The rate goes up as anyone comes closer.
      - see: Iron **weights** have been stacked over a floor drain, as high as your knee.
        detail: The stack was built in order, heaviest first. Scrapes on the floor show that it has been shifted and rebuilt three times.
        mark: barricade
    caches:
      - holds: [paper, small, large]
        see: One **locker** has been bent open at the corner, like a sardine tin.
        detail: Whatever did it wanted the protein bars and ate them wrapped. It left a pair of trainers and {find}.
      - holds: [paper, small, large]
        see: A **punchbag** lies on the floor, slit and stitched up with a skipping rope.
        detail: It was dressed in a jacket and used as a decoy, and is full of neat holes. The stuffing hides {find}.
      - holds: [paper, small, large]
        see: The **towel hamper** has a snorkel sticking out of it.
        detail: The hiding place worked for a while, to judge by the bottles. Down among the damp towels you find {find}.
      - holds: [paper, small]
        see: A **clipboard** records members’ times for running down the stairs.
        detail: The first column is in minutes, and the later ones only give the floor reached. Held under the clip you find {find}.
  lift-lobby:
    openers:
      - The lights of the lift lobby wake as you move, and some wake further on.
      - Grey carpet tiles line the lift lobby, and a few have been put back upside down.
      - A warm draught breathes through the lift lobby, smelling of grease and cable.
    dressing:
      - see: The lift’s **call button** has been pressed until the plastic split.
        detail: There is a fingernail in the crack. A note beside it says “Please do not keep calling it. It knows.”
      - see: Two black **heel marks** run along the floor and up the wall.
        detail: They end at a ceiling tile, which has been put back tidily. Above it are a duct and one shoe.
        mark: trail
    caches:
      - holds: [paper, small, large]
        see: A **mail cart** has been rammed into the wall hard enough to stick.
        detail: The post is sorted as far as the letter M. Under the rest, the post clerk was keeping {find}.
      - holds: [paper, small, large]
        see: An **evacuation chair** stands unfolded, with its straps cut through.
        detail: A note on the seat says “We carried him. Follow us down.” The pouch behind it holds {find}.
      - holds: [paper, small, large]
        see: A cardboard **archive box** holds someone’s mug, cardigan and cactus.
        detail: She was dismissed an hour before the sirens, and her pass had already been stopped. Under the cardigan you find {find}.
      - holds: [paper, small]
        see: The **tenant directory** has had its letters moved to spell GO DOWN QUIETLY.
        detail: Whoever did it was short of a Q and made one from an O and some gum. Behind the board you find {find}.
  open-plan:
    openers:
      - In the open-plan office, a jacket hangs on the back of every chair.
      - Screen savers drift in the open-plan office, and light the ceiling like a pool.
      - The partitions of the open-plan office are just high enough to hide someone crouching.
    dressing:
      - see: A **wallboard** shows 4,112 calls waiting, and the number is going up.
        detail: Any headset gives the next caller. There is wind on the line, and then your own footsteps, from about a minute ago.
      - see: One **cubicle** has been roofed with keyboards and bound up in cable.
        detail: The fort is whole, and tied shut from within. There is nobody in it, and a round hole in the floor.
        mark: barricade
    caches:
      - holds: [paper, small, large]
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
  server-room:
    openers:
      - The server room roars with fans, and you must shout or touch to be noticed.
      - It is cold enough in the server room to see your breath drawn sideways.
      - Green lights blink all over the server room, and gradually fall into step.
    dressing:
      - see: A bundle of **blue cable** hangs from the ceiling, chewed to a point.
        detail: The copper has been sucked out of each strand, leaving the sleeves. The lights at the other end still show traffic.
      - see: A **laptop** on the floor is logging the room’s temperature.
        detail: Every night it rises for six hours by about the heat of a horse. Something comes here to sleep.
    caches:
      - holds: [paper, small, large]
        see: A **floor panel** has been lifted, and the suction handle is still on it.
        detail: Elbow marks lead away through the dust underneath, in a space too low to turn round in. The crawler left {find}.
      - holds: [paper, small, large]
        see: A steel **tape case** is labelled for collection last Friday.
        detail: The backups have been tipped out to make room for what a technician thought more worth saving, which was {find}.
      - holds: [paper, small, large]
        see: A **sleeping bag** is wedged behind the servers, where the air blows warm.
        detail: It is zipped to the top and full of dry grey flakes. Down at the foot you can feel {find}.
      - holds: [paper, small]
        see: One **server** is dark, and labelled DO NOT TURN BACK ON.
        detail: It is an empty shell, which the night shift used as a cupboard. It slides out to offer noodles and {find}.
  copy-room:
    openers:
      - The copy room is hot and narrow, and smells of ozone and scorched paper.
      - Spilt toner blackens the copy room, and puffs up round your ankles.
      - Reams of paper line the copy room so thickly that your voices go dead.
    dressing:
      - see: The **copier** has run off hundreds of copies of the same hand.
        detail: Riffled, they make a film. The hand presses flat, slides towards the edge and is gone. The last thirty show the ceiling.
      - see: Chewed **paper** has been plastered into a corner in overlapping cups.
        detail: Each cup would hold a grapefruit, and all are empty. Bits of a pension scheme can be read on the rims.
        mark: web
    caches:
      - holds: [paper, small, large]
        see: A stack of **posters** asks HAVE YOU SEEN, above an empty square.
        detail: They were printed blank, to save time, with a glue stick supplied. The stack leans because it is resting on {find}.
      - holds: [paper, small, large]
        see: The lowest **shelf** has been cleared and lined with padded envelopes.
        detail: An adult could lie there, knees up, behind a row of boxes. One did, and left an apple core and {find}.
      - holds: [paper, small, large]
        see: A paper **guillotine** has had its blade unbolted and taken away.
        detail: The borrower filled in the stationery book, giving the reason as “personal”. Under the baseboard you find {find}.
      - holds: [paper, small]
        see: A red light asks someone to clear a jam in **tray two**.
        detail: The rollers are wound with long hair, which comes away in one piece. Behind it you can reach {find}.
  tea-room:
    openers:
      - The staff kitchen smells of sour milk, and the tap ticks into a full mug.
      - Polite notices cover the staff kitchen, and the newer ones are less polite.
      - Every mug in the staff kitchen has been filled with water and set in rows.
    dressing:
      - see: The washing-up **rota** has been reused to say who goes for help.
        detail: One name is down for each day, and each is ticked as having gone. The last person ticked her own.
      - see: A **microwave** has been wrapped in parcel tape and left running.
        detail: It has eleven minutes to go. The thing on the turntable is about the size of a lobster, and has been dead for some time.
    caches:
      - holds: [paper, small, large]
        see: The **fridge** has a chair wedged under its handle.
        detail: It was only to stop pilfering. The food is divided into nine tiny labelled shares, and behind them you find {find}.
      - holds: [paper, small, large]
        see: Pink **water** is creeping out of the cupboard under the sink.
        detail: Somebody washed a wound here with tea towels, and hid them from the others. They are bundled round {find}.
        mark: water
      - holds: [paper, small, large]
        see: A **cake box** on the worktop says PLEASE HELP YOURSELVES.
        detail: The cake is long gone. People have been using the box to leave things for whoever comes next, and it holds {find}.
      - holds: [paper, small]
        see: The **sugar tin** has been licked so clean that the paint is off.
        detail: The tongue was rough enough to score the metal. The only thing that it spat back was {find}.
  washroom:
    openers:
      - The taps in the washroom turn themselves on, one after another, ahead of you.
      - An air freshener in the washroom sighs out peach, and makes everything worse.
      - The washroom is tiled in black, and every small sound comes back twice.
    dressing:
      - see: A pair of **brogues** shows under the door of a stall.
        detail: They have been set there to look occupied. The stall has been torn open from above, so the trick worked.
      - see: The **hand dryer** has a red handprint on the wall beneath it.
        detail: It starts if anyone reaches under it, and is loud for half a minute. A paper towel hung over the sensor keeps it going.
        mark: blood
    caches:
      - holds: [paper, small, large]
        see: The lid of a **cistern** sits crooked, with a shoelace hanging out.
        detail: The water has been drunk, a cupful at a time. The lace is tied to a bin liner containing {find}.
      - holds: [paper, small, large]
        see: A **suit carrier** hangs from a hook, with an interview letter pinned on.
        detail: The candidate changed into running things and left the suit for later. Zipped in with it you find {find}.
      - holds: [paper, small, large]
        see: A cleaner’s **bucket** stands upside down, with footprints on its base.
        detail: The cleaner went up into the ceiling, and initialled the hourly check sheet first. Under the bucket you find {find}.
      - holds: [paper, small]
        see: The **mirror** has been soaped over, except for one small peephole.
        detail: From there you can watch the ceiling behind you without seeming to. Slipped behind the glass you find {find}.
  sealed-office:
    openers:
      - The old office was boarded over in some refit, with the lamp left plugged in.
      - Orange carpet and brown hessian survive in the old office, under soft dust.
      - The air in the old office is thirty years old and tastes of pipe smoke.
    dressing:
      - see: A dial **telephone** on the desk is the only thing free of dust.
        detail: Its cord was cut when the wall went up. The earpiece is warm, and a little damp.
      - see: A row of **spyholes** has been drilled through the plasterboard.
        detail: Each is labelled with a name and years of lunch times. They let you look at what is outside without being seen.
    caches:
      - holds: [paper, small, large]
        see: The **in-tray** is piled with this year’s memos, all initialled.
        detail: Someone was still on the circulation list, and still reading. At the bottom, marked for action, you find {find}.
      - holds: [paper, small, large]
        see: A **typewriter** sits under a plastic hood with a lump in it.
        detail: The sheet in the roller says “I gather that everyone has gone home.” The lump turns out to be {find}.
      - holds: [paper, small, large]
        see: A tartan **shopping trolley** is parked beside the desk, fully loaded.
        detail: It holds things missed from other people’s desks over many years, including sixty staplers, a wig and {find}.
      - holds: [paper, small]
        see: A long-service **carriage clock** ticks on the floor in its gift box.
        detail: The plate has been left blank for a name. The little door at the back opens on {find}.
  concourse:
    openers:
      - Shutters are down all along the arcade, and several bulge outwards.
      - A recorded voice in the arcade thanks you for your patience, every twenty seconds.
      - The polished floor of the arcade is strewn with shoes that were bad for running.
    dressing:
      - see: A rolling **advertisement** for holidays grinds up and down in its frame.
        detail: A hand-sized thing with too many joints has been caught in the roller. It goes by, flatter each time, between the beach and the pool.
      - see: Spray-painted **crosses** mark the walls, each with a date and two numbers.
        detail: A search team counted the living on the left and the dead on the right. Partway along, they added a third number.
    caches:
      - holds: [paper, small, large]
        see: A **shoeshine box** sits open, with one black shoe on the rest.
        detail: It has been polished to a mirror, long after the customer left it. Under the brushes you find {find}.
      - holds: [paper, small, large]
        see: Crowd **barriers** lie crushed in a heap, with scraps of sleeve in them.
        detail: They fell towards the inside of the building. The crowd was trying to get back in. Pinned beneath them you find {find}.
        mark: debris
      - holds: [paper, small, large]
        see: A courier’s **satchel** hangs from a sprinkler, well out of reach.
        detail: A boost or anything long brings it down. The strap is still buckled, and the last delivery was to be {find}.
      - holds: [paper, small]
        see: A **cash machine** beeps over a card that nobody has taken.
        detail: The banknotes are still in the slot, and people have walked past them for days. On the ledge you find {find}.
  atrium:
    openers:
      - Steel shutters seal the main lobby from the street, and something outside brushes along them.
      - The main lobby is all polished granite, and its street shutters are welded down.
      - Buses have been parked hard against the main lobby, blocking every way to the street.
    dressing:
      - see: The **visitors’ book** lies open on the counter, with its pen on a chain.
        detail: Nobody has signed out since the sirens. Since then, someone has been signing in, with a wavy line that is getting more like a name.
      - see: A hanging **sculpture** of steel gulls has crashed to the floor.
        detail: Its wires were bitten through one at a time. Crossing the wreck is loud, unless done with a test of {skill.stealth}.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: A hill of **luggage** stands under a sign saying NO BAGS ON THE BUSES.
        detail: Every piece has a numbered tag and a promise of return. A cat basket near the top is empty except for {find}.
      - holds: [paper, small, large]
        see: A **doorman** is folded over a turnstile, with his cap still on.
        detail: He held it open for the others by hand, and the counter reads 2,906. His greatcoat has been hiding {find}.
        mark: body
        tags: [corpses]
      - holds: [paper, small, large]
        see: An army **stretcher** has been used as a table for coloured wristbands.
        detail: The green ones have hardly been touched, and the black have run out. Underneath it you find {find}.
      - holds: [paper, small]
        see: A rack of visitors’ **badges** is laid out for a conference on risk.
        detail: Only the speaker’s has been collected. In the gap where it stood, somebody has left {find}.
  security:
    openers:
      - Grey monitors light the security office, each showing a place where nobody is.
      - The security office smells of instant soup and of men who could not leave.
      - Every alarm lamp in the security office is lit, and the buzzer has been stabbed.
    dressing:
      - see: One **monitor** shows this room from above, with you in it.
        detail: It runs four seconds late. There is no camera in the ceiling, only a small wet hole.
      - see: Cut **cable ties** lie round a chair that is bolted to the floor.
        detail: The incident book says that a man was held for having come in from the street. It records his height each hour.
        mark: blood
    caches:
      - holds: [paper, small, large]
        see: The **lost property bin** has overflowed into a row of carrier bags.
        detail: The guards went on tagging things after the evacuation, including a jawbone. The latest tag is tied to {find}.
      - holds: [paper, small, large]
        see: A **stab vest** hangs on the lockers, with holes through front and back.
        detail: The hole is as neat as a punched ticket. Someone has hung the vest up again so as to hide {find}.
      - holds: [paper, small, large]
        see: A **charging dock** for twelve radios has one radio left in it.
        detail: It picks up the other eleven, all in one place, rubbing gently together. Behind the dock you find {find}.
      - holds: [paper, small]
        see: A red **binder** of emergency procedures lies open at the last page.
        detail: Someone has tried them all in order, and written “no” on each. The pocket in the cover holds {find}.
  cafe:
    openers:
      - The coffee shop smells of burnt beans, and milk has set solid in the jugs.
      - Soft jazz plays in the coffee shop, over the hiss of a boiler running dry.
      - Every seat in the coffee shop has been saved with a scarf or a newspaper.
    dressing:
      - see: A line of **paper cups** waits on the counter, each with a name on it.
        detail: The coffee has grown fur. The last few cups are clean, and the names on them are nearly yours.
      - see: A **chalkboard** has been wiped to list streets, under SAFE and NOT.
        detail: Streets have been moved across one at a time. The only one left under SAFE has a question mark, and is a subway line.
    caches:
      - holds: [paper, small, large]
        see: The **pastry case** has been emptied through a hole the size of a coin.
        detail: Even the paper doilies went. The back slides open, and on the bottom rack you find {find}.
      - holds: [paper, small, large]
        see: Hessian **coffee sacks** have been built into a low wall.
        detail: Whoever lay behind it rubbed grounds into their clothes and wrote “it can’t smell you” on a napkin. They left {find}.
        mark: barricade
      - holds: [paper, small, large]
        see: A barista’s **apron** is knotted into a bundle on the counter.
        detail: It was packed for leaving, with six muffins and the staff tips, fairly divided. In the middle you find {find}.
      - holds: [paper, small]
        see: A **novel** lies face down beside a pair of folded spectacles.
        detail: The reader had four pages to go and evidently stayed for two of them. The place is marked with {find}.
  chemist:
    openers:
      - The pharmacy has been looted of everything except sun cream and greetings cards.
      - A green cross flashes in the pharmacy, and makes you all look drowned.
      - Loose tablets cover the floor of the pharmacy and crunch like frost.
    dressing:
      - see: A speaking **weighing machine** asks one person at a time to step on, please.
        detail: It says so even when empty. If someone does stand on it, it announces the result, which is loud.
      - see: Empty boxes of **eye drops** are heaped by the till in dozens.
        detail: A note to the next shift says that it is no use, they have all just seen something, and to sell it to them anyway.
    caches:
      - holds: [paper, small, large]
        see: Bagged **prescriptions** hang in alphabetical order, waiting to be collected.
        detail: The pharmacist went on filling repeats for a week. The last bag is labelled “Anybody”, and holds {find}.
      - holds: [paper, small, large]
        see: A **mattress** of cotton wool has been made up behind the till.
        detail: Someone was nursed here with great skill, and the dressings go all the way round. At the pillow end you find {find}.
        mark: blood
      - holds: [paper, small, large]
        see: A cardboard **pharmacist** smiles at you, with his chest torn out.
        detail: Something went for him first, and gave the real one time to run. Behind his stand she dropped {find}.
      - holds: [paper, small]
        see: The **reading glasses** on a revolving stand are still going round.
        detail: The stand stops after a few more turns. Hooked in among the frames you find {find}.
  car-park:
    openers:
      - The car park is low and black, and its ramp is choked with fallen concrete.
      - An alarm in the car park has worn its battery down to a slow groan.
      - The car park stinks of petrol, and something drips on a metal roof.
    dressing:
      - see: One **car** has misted windows and all its doors locked.
        detail: The mist is on the inside and the seats are empty. A satellite navigator keeps asking the driver to turn round when possible.
      - see: Black **tyre marks** curve across the floor and stop dead.
        detail: The front half of a number plate sticks out of the concrete there, as if it had been cast in.
        mark: trail
    caches:
      - holds: [paper, small, large]
        see: A **roof box** lies on the ground, packed for a long holiday.
        detail: The receipts are dated two days before anyone was warned. Under the tinned peaches and bottled water you find {find}.
      - holds: [paper, small, large]
        see: The **attendant** sits against the wall with a lapful of car keys.
        detail: He is dead, and grey with concrete dust. None of the keys fits anything here. His lunch box holds {find}.
        mark: body
        tags: [corpses]
      - holds: [paper, small, large]
        see: A red **sand bucket** has a fresh handprint patted into the top.
        detail: An arrow scratched on the wall points to it, with the words “for Dad”. A little digging turns up {find}.
      - holds: [paper, small]
        see: The **pay machine** has printed a ticket as long as a scarf.
        detail: It charges for a stay of ninety-one years. The flap where the change comes out is wedged with {find}.
  platform:
    openers:
      - Warm wind pushes along the platform, as it does just before a train.
      - White tiles arch over the platform, and the rails beside it tick.
      - Hundreds of people slept on this platform, and their cardboard is still in rows.
    dressing:
      - see: The **arrivals board** promises a train in one minute.
        detail: It never changes. Where the destination should be, it gives a number, which is how many of you there are.
      - see: Wet **drag marks** cross the yellow line and go over the edge.
        detail: There are a dozen, evenly spaced, one for each place where the doors of a train would open.
        mark: trail
    caches:
      - holds: [paper, small, large]
        see: A busker’s **guitar case** lies open, heaped with house keys.
        detail: People dropped them in as they boarded, having no more use for them. Under the heap you find {find}.
      - holds: [paper, small, large]
        see: The **help point** hangs off the wall, murmuring to itself.
        detail: It is playing back everyone who ever pressed the button. The hollow behind it has been used to store {find}.
      - holds: [paper, small, large]
        see: A soldier’s **kitbag** has been left under a poster about unattended bags.
        detail: The uniform is inside, neatly folded, down to the boots and identity discs. The deserter also gave up {find}.
      - holds: [paper, small]
        see: The **route map** has had its stations scratched out, from the centre outwards.
        detail: Only the end of the line is left, ringed twice. A corner of the map peels back from {find}.
  terminus:
    openers:
      - The last platform slopes down at its end, to where the tunnel begins.
      - A thread of cold air crosses the last platform, and it smells of grass.
      - Soot falls softly on the last platform, and has covered all the footprints but yours.
    dressing:
      - see: A **signal** at the tunnel’s edge changes to green whenever you keep still.
        detail: It is wired to show whether the line is clear of moving things. It is worth watching while everybody holds their breath.
      - see: A **tide line** of tickets and dead mice runs along the wall.
        detail: It is at chest height, and the tiles below it are perfectly dry. The mice all point the same way.
        tags: [animals]
    caches:
      - holds: [paper, small, large]
        see: A **train guard** sits against the tiles with a whistle in her teeth.
        detail: She saw the last train out, and there was no room on it. Her cap, on the ground beside her, covers {find}.
        mark: body
        tags: [corpses]
      - holds: [paper, small, large]
        see: A yellow **grit bin** has TAKE ONE, LEAVE ONE chalked on the lid.
        detail: Those who walked out by the tunnel lightened their loads here. Under a wedding album and an iron you find {find}.
      - holds: [paper, small, large]
        see: A bale of free **newspapers** has never had its string cut.
        detail: The headline says that there is no need to leave. The bale was somebody’s seat, and behind it you find {find}.
      - holds: [paper, small]
        see: The **driver’s telephone** dangles from its box, turning on the cord.
        detail: Somebody far down the line is counting sleepers aloud, and has reached nine thousand. Inside the box you find {find}.
  ticket-hall:
    openers:
      - The turnstiles of the ticket hall click over now and then, by themselves.
      - Tickets lie ankle deep in the ticket hall, and all of them are singles.
      - Rubble has poured down the street steps and halfway across the ticket hall.
    dressing:
      - see: A **whiteboard** gives service information in a neat round hand.
        detail: It goes from “minor delays” to “severe delays” to “do not board any train that arrives empty”. The thought for the day is blank.
      - see: A folding **grille** has been wrenched off and rolled up like a carpet.
        detail: There is a railway jacket in the middle of the roll. It would take cutting gear to learn more.
        mark: debris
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
  signal-room:
    openers:
      - Relays chatter all round the signal room, setting routes for trains that have gone.
      - The signal room smells of warm dust, brass polish and very strong tea.
      - Everything in the signal room is labelled, including the kettle and the label maker.
    dressing:
      - see: The **track diagram** shows one red lamp moving slowly towards this station.
        detail: It is on a stretch with no current. At each junction it stops for a while, as if choosing.
      - see: A **signalman** lies under the console with his cardigan over his face.
        detail: He stayed to pass every train out of the city. His log ends “All clear”, and someone has covered him up since.
        mark: body
        tags: [corpses]
    caches:
      - holds: [paper, small, large]
        see: A steel **emergency chest** has a lead seal dated forty years ago.
        detail: The wire snaps easily. Along with flags, barley sugar and a booklet on fallout, the railway has provided {find}.
      - holds: [paper, small, large]
        see: One **relay rack** has been swung out from the wall on its hinges.
        detail: The wiring behind has been altered with paper clips, to hold one signal at green. On the ledge you find {find}.
      - holds: [paper, small, large]
        see: A **model railway** runs round the floor, with matchboxes for platforms.
        detail: It was used to plan the evacuation, and dried peas stand for hundreds. Most are still waiting. The papier-mâché hill covers {find}.
      - holds: [paper, small]
        see: A leather **token pouch** hangs on a hook marked LAST TRAIN.
        detail: The driver should have taken it as proof that the line was clear. It is still buckled round {find}.
  pump-room:
    openers:
      - The pump room thuds like a heart, and you have to stoop under its pipes.
      - Rust-coloured water sweats from every joint in the pump room.
      - The pump room is a wet brick slot that smells, unaccountably, of the sea.
    dressing:
      - see: A glass **sight tube** on the tank is full of tiny swimming commas.
        detail: They gather on the side nearest a warm hand. Given a minute, they make a fair copy of its outline.
      - see: The **sump** has overflowed, and the puddle is sloping.
        detail: The water stands a finger deeper at one side, on a level floor. It leans towards wherever the trouble began.
        mark: water
    caches:
      - holds: [paper, small, large]
        see: A pair of **waders** stands upright in the corner, braces hanging.
        detail: They are full to the top with clear, cold water. Reaching down the left leg to the toe, you find {find}.
      - holds: [paper, small, large]
        see: The **strainer basket** has been hauled out and left to drain.
        detail: It has caught leaves of a kind that you have never seen, a set of dentures and {find}.
      - holds: [paper, small, large]
        see: A fitter’s **tool roll** is tied to a pipe with a bootlace.
        detail: The paint beside it is chipped from someone tapping the same three letters for days. The roll now holds only {find}.
      - holds: [paper, small]
        see: A **pressure gauge** has been bandaged so that nobody can read it.
        detail: The needle has gone right round and bent against its pin. Wound into the bandage you find {find}.
  excavation:
    openers:
      - The deep works are a raw concrete cavern, where dust hangs without settling.
      - Your hair lifts as you enter the deep works, and your fillings begin to ache.
      - Sounds in the deep works arrive a moment after their own echoes.
    dressing:
      - see: A surveyor’s **plumb line** hangs from its tripod, well off the vertical.
        detail: Chalk marks follow it day by day, as it swung further out. The bob is warm on one side.
      - see: A row of **hard hats** is sunk to the brims in solid rock.
        detail: The rock has no crack or tool mark. The lamp on one hat is still alight, somewhere inside.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: A long **core box** holds rock samples, labelled by depth.
        detail: They go from clay to chalk to something like fingernail. The last compartment was needed for {find}.
      - holds: [paper, small, large]
        see: A **tarpaulin** beside the generator is pegged down with screwdrivers.
        detail: It rises and falls with a draught from a crack in the floor. Under one edge somebody has pushed {find}.
      - holds: [paper, small, large]
        see: A **wheelbarrow** has been cut in half, leaving an edge like a mirror.
        detail: The other half is nowhere here, and nor is the rest of the glove on the handle. What remains is carrying {find}.
      - holds: [paper, small]
        see: A **tally board** shows fourteen workers in and nineteen out.
        detail: The five extra tags are good copies, but slightly soft. Hung on a spare hook you find {find}.
  tunnel-mouth:
    openers:
      - At the tunnel mouth the tiles give out, and black iron rings lead away.
      - The tunnel mouth draws air past you, steadily, towards somewhere with rain.
      - Ballast shifts underfoot at the tunnel mouth, and your light goes nowhere near the end.
    dressing:
      - see: The **sandbags** have been rebuilt to face the other way.
        detail: The first wall was to keep something out of the station. The spent cases all lie behind the second.
        mark: barricade
      - see: A ball of red **wool** is tied to a bracket and runs off into the dark.
        detail: A label says “Two tugs means it is safe.” If anyone pulls, there is a long wait, and then three.
    caches:
      - holds: [paper, small, large]
        see: A platelayer’s **handcart** has been lifted off the rails and loaded.
        detail: It was got ready for someone who could not walk, with cushions and a hot-water bottle. Among them you find {find}.
      - holds: [paper, small, large]
        see: A **refuge niche** in the wall is curtained with an orange coat.
        detail: Someone waited here for nerve enough to go on, and smoked forty cigarettes. On the ledge you find {find}.
      - holds: [paper, small, large]
        see: An **ammunition box** props up a sign saying WALK, HANDS VISIBLE.
        detail: The sign has been shot twice from the far side. The box is nearly empty, but does hold {find}.
      - holds: [paper, small]
        see: A red **tail lamp** lies on the ballast, still faintly glowing.
        detail: It was torn from the back of a moving train, bracket and all. Its battery flap is jammed with {find}.

hazards:
  - rooms: [terrace]
    see: A length of the glass **balustrade** has gone, and the paving tilts towards the gap.
    detail: Anyone who runs or fights near it must pass a test of {skill.athletics} or slide into the posts for {hurt.heavy}. Crawling is safe.
  - rooms: [server-room]
    see: A **gas nozzle** in the ceiling ticks, under a sign saying LEAVE AT ONCE.
    detail: Any flame or shot floods the room. All must get out ({skill.athletics}) or take {hurt.heavy}. A red handle by the sign turns it off.
  - rooms: [open-plan, boardroom, corner-office, sky-bar]
    see: The **floor** sags in the middle, and pens have rolled into the dip.
    detail: It gives under anyone who crosses the middle. They jump clear ({skill.athletics}) or drop to the armpits for {hurt.heavy}. The edges are sound.
    mark: debris
  - rooms: [platform, terminus, tunnel-mouth]
    see: A **puddle** reaches from your feet to the live rail, and it is steaming.
    detail: Anyone who steps in it takes {hurt.heavy}. It can be jumped ({skill.athletics}), or bridged with dry cardboard, which is slow.
    mark: water
  - rooms: [atrium, concourse, cafe]
    see: A great **pane** hangs overhead by one corner, turning a little.
    detail: Anything loud brings it down. Those beneath dive clear ({skill.athletics}) or take {hurt.heavy}. A thrown shoe drops it early, with a loud crash.
  - see: A **light fitting** swings on its flex at face height, spitting.
    detail: Anyone who hurries past must duck ({skill.athletics}) or take {hurt.light}. It can be hooked aside with anything dry, or made safe ({skill.electrical}).
  - see: The **ceiling** bulges like a hammock, and drips brown.
    detail: A slammed door or a shot bursts it. Anyone below takes {hurt.light} unless quick ({skill.athletics}). Pricking it at the edge drains it, which is slow.
    mark: water
  - see: A **fire extinguisher** is lashed at knee height, with a wire on its trigger.
    detail: The wire crosses the floor. Whoever misses it ({skill.search}) gets a loud, freezing blast for {hurt.light}. Once pointed out, it is easy to step over.
  - see: A patch of **air** shimmers, and the dust beneath it lies in rings.
    detail: Whatever enters is wrung like a cloth. A person pulls free ({skill.labouring}) or takes {hurt.heavy}. Thrown paper shows its edges, and there is room to pass.
  - see: Torn **ducting** hangs to the floor in bright, curling strips.
    detail: Pushing through at speed needs a test of {skill.athletics}, or it slices for {hurt.light} and clangs. Holding it aside with a coat is slow and safe.
    mark: debris

wandering:
  - text: Every telephone within earshot rings once, starting far off and ending with the nearest.
  - text: The lift cables sing in their shaft. Something is coming down them, hand under hand, and it goes on past.
  - text: The public address system clicks on. Somebody breathes into it, tries the word “attention” a few ways, and clicks off.
  - text: The whole building leans, with a long groan. A can rolls across the floor, stops, and does not roll back.
  - text: For a moment everyone has two shadows. The second set points at the ceiling and is slower to fade.
  - text: A drift of office paper blows by, scorched at the edges. The top sheet is dated next week.
