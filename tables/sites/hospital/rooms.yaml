rooms:
  spine:
    openers:
      - The long corridor slopes just enough to keep anything on wheels creeping along it.
      - Brown tiles line the long corridor to shoulder height, and return every footstep late.
      - The long corridor has been mopped down one half, and the other half badly needs it.
    dressing:
      - see: Of five **painted lines** on the floor, the black one has no label.
        detail: It is boot polish, put on by hand. It wanders from wall to wall and ends in a ring big enough to sit in.
        mark: trail
      - see: A **drip stand** rolls slowly towards you, trailing its tube.
        detail: The bag is half full. The tape at the end of the tube has hairs on it, and is still warm.
        tags: [needles]
    caches:
      - holds: [paper, small, large]
        see: A **porter’s jacket** hangs from a light fitting, far out of reach.
        detail: It comes down with a boost. It is buttoned to the neck, with the shirt still inside, and wraps {find}.
      - holds: [paper, small, large]
        see: A **laundry sack** lies against the skirting, stencilled DO NOT SORT.
        detail: It holds thirty nurses’ uniforms, each neatly folded with the watch still pinned on. Halfway down is {find}.
      - holds: [paper, small, large]
        see: The **fire bucket** has been planted with thermometers, bulb upwards.
        detail: There are nineteen, and every one has burst. Digging carefully through the sand beneath them turns up {find}.
      - holds: [paper, small]
        see: A **staff photograph** is stuck all over with small round plasters.
        detail: Each covers a face. One laundry maid in the back row has been spared. Tucked behind the frame is {find}.

  covered-way:
    openers:
      - Wet leaves have blown the whole length of the covered way and lie untrodden.
      - The covered way has a tin roof, which ticks as though someone were tiptoeing overhead.
      - It is cold enough in the covered way to see that you are breathing fast.
    dressing:
      - see: A **mattress** has been folded double and wedged upright against the wall.
        detail: Bandages hold it shut. Cut loose, it springs open on the damp print of someone curled up small.
        mark: barricade
      - see: A row of **cigarettes** has burned out along a ledge, unsmoked.
        detail: There are eight, each a perfect tube of ash. Eight paper cups of tea stand beneath them, all full.
    caches:
      - holds: [paper, small, large]
        see: A navy **nurse’s cape** is spread over something on the ground.
        detail: Underneath are eleven dead starlings, laid out in a row with their feet tagged. At the end of the row lies {find}.
        tags: [animals]
      - holds: [paper, small, large]
        see: A **specimen carrier** has been set down squarely in the middle of the way.
        detail: Its tubes all bear one name, with times five minutes apart. They get steadily paler. The lower tray holds {find}.
      - holds: [paper, small, large]
        see: Rain drips through the roof into an **enamel basin**, long since overflowed.
        detail: It has been moved several times, leaving rust rings. Behind it, in a knotted rubber sheet, is {find}.
        mark: water
      - holds: [paper, small]
        see: A bunch of **carnations** has been pushed head first into a drainpipe.
        detail: The card says “See you Sunday, if they let us in.” Rolled in the wrapping is {find}.

  upper-corridor:
    openers:
      - The upper corridor smells of hot rubber and, faintly, of singed hair.
      - A red line crosses the upper corridor, and dirty footprints ignore it in both directions.
      - Bed wheels have worn two shallow grooves along the floor of the upper corridor.
    dressing:
      - see: White **surgical clogs** lie scattered along the floor, a running stride apart.
        detail: There are five pairs. The owners were running towards each other, and the last clogs lie in one heap.
        mark: debris
      - see: A lit **warning sign** says OPERATION IN PROGRESS, and buzzes.
        detail: Its flex has been wired straight to the mains so that nobody can turn it off. Pencilled beneath is “still”.
    caches:
      - holds: [paper, small, large]
        see: A red **emergency bag** has been dropped with its seal unbroken.
        detail: Whoever ran here with it saw no point in opening it. Packed among the airways and tubing is {find}.
      - holds: [paper, small, large]
        see: The flap of a **linen chute** is tied shut with mask strings.
        detail: A pillow plugs the shaft, pushed up from below. Resting on top of the pillow is {find}.
      - holds: [paper, small, large]
        see: A heap of green **gowns** lies by the wall, all inside out.
        detail: They were torn off with the ties still knotted. The stains are on the side that faced the wearer. Beneath is {find}.
        mark: blood
      - holds: [paper, small]
        see: The **operating list** on the wall has the same patient down nine times.
        detail: The procedures begin with tonsils and work downwards. Seven are ticked. The same clip also holds {find}.

  lobby:
    openers:
      - A chime sounds in the lift lobby every half minute, and nothing arrives.
      - The lino of the lift lobby is dented where beds have stood waiting.
      - Warm air sighs through the lift lobby, smelling of cable grease and gravy.
    dressing:
      - see: The **call button** is held in with a tongue depressor and tape.
        detail: The tape has been renewed so often that it stands out like a knuckle. Each layer is initialled by the same nurse.
      - see: A pair of **slippers** waits side by side, toes to the wall.
        detail: The paint in front of them is worn through at the height of a forehead. The slippers are still warm inside.
    caches:
      - holds: [paper, small, large]
        see: A patient’s **suitcase** stands packed, with a coat folded over it.
        detail: The discharge slip on the handle has had its date changed fourteen times. Under the clean pyjamas is {find}.
      - holds: [paper, small, large]
        see: An engineer’s **toolbag** lies open beside half a sandwich.
        detail: His job sheet says “overload alarm sounds when car is empty”, then “not empty”. Beneath the spanners is {find}.
      - holds: [paper, small, large]
        see: Nine **bouquets** have been dropped in a heap, still in their paper.
        detail: Every card is addressed to the same bed, and every one says sorry. At the bottom of the heap is {find}.
        mark: debris
      - holds: [paper, small]
        see: The letters of the **ward directory** have been rearranged into first names.
        detail: They ran out partway through the eleventh. The board tilts forward on its hooks, and behind it is {find}.

  tunnel:
    openers:
      - The service tunnel is as warm as an armpit, and its lagging hangs in strips.
      - Caged bulbs run along the service tunnel, each one dimmer than the last.
      - The walls of the service tunnel sweat, and the floor is gritty with dead beetles.
    dressing:
      - see: A **chalk tally** runs along the wall under the words DOWN and UP.
        detail: The porters kept count of their covered loads. This week DOWN has fourteen strokes, and UP has sixteen.
      - see: A wide **puddle** covers the floor, steaming gently and smelling of soap.
        detail: It is ankle deep. Wheel tracks run into it from both sides, and none come out at a matching place.
        mark: water
    caches:
      - holds: [paper, small, large]
        see: A yellow **waste sack** has been tied at the neck with a stethoscope.
        detail: It is full of get-well cards, none opened, for some sixty different people. Among them is {find}.
      - holds: [paper, small, large]
        see: A **hammock** made from a drawsheet is slung up near the roof.
        detail: A porter slept his shifts away here. The underside has been slit from end to end. Caught in a fold is {find}.
      - holds: [paper, small, large]
        see: An iron **inspection hatch** stands ajar, with a sock caught in the hinge.
        detail: The space behind would just take a person. It has a cushion, a jar of water and {find}.
      - holds: [paper, small]
        see: A **wall telephone** has its earpiece packed with lint and bandaged.
        detail: Unwrapped, it carries the sound of wheels, getting nearer, in this same echo. The last turn of bandage releases {find}.

  entrance-hall:
    openers:
      - The entrance hall is all mahogany and mosaic, with plastic signs screwed over both.
      - Wet umbrellas have been left open all over the entrance hall, and have nearly dried.
      - A chime sounds in the entrance hall, and is followed by no announcement.
    dressing:
      - see: The gilt **benefactors’ board** has been continued in ballpoint, down the wall.
        detail: The old entries give sums of money. The new ones give a name and a weight, to the ounce.
      - see: A drift of **flowers** in cellophane has been trampled across the floor.
        detail: The visitors were all going out at once. One set of small, neat heel marks goes in against them.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: The **enquiries counter** has a card on it saying ALL PATIENTS ARE COMFORTABLE.
        detail: The clerk’s pad lists two hundred callers, each marked “told”. On the shelf by her knees is {find}.
      - holds: [paper, small, large]
        see: A **wheelchair** waits with a suitcase on its seat and the brake on.
        detail: The label says “Going home!” The case holds a best suit, cut up the back for easy dressing, and {find}.
      - holds: [paper, small, large]
        see: A plaster **collecting dog** has been turned on its side and blindfolded.
        detail: The slot in its head is crammed with wedding rings. Its base unscrews, and out slides {find}.
      - holds: [paper, small]
        see: The **doctors’ indicator** shows every name slid across to IN.
        detail: The slides have been glued. Three of the doctors have memorial plaques nearby. Wedged behind it is {find}.

  casualty:
    openers:
      - Casualty is littered with torn wrappers, ankle deep, like the morning after a birthday.
      - Every curtain in casualty has been drawn, and none quite reaches the floor.
      - A suction tube somewhere in casualty is still slurping at the last of something.
    dressing:
      - see: A heap of **cut clothing** lies where the shears left it.
        detail: It is one person’s, and includes four coats, worn one over another and taped at the cuffs. All four are soaked through.
        mark: blood
      - see: The **waiting time** has been written up on the wall and corrected repeatedly.
        detail: It goes from two hours to six, then to nine. The last correction, low down, says “We will come to you.”
    caches:
      - holds: [paper, small, large]
        see: One **stretcher trolley** has its rails up and its straps buckled over nothing.
        detail: The straps are on the tightest hole. The blanket beneath is hardly rumpled, and pulling it back uncovers {find}.
      - holds: [paper, small, large]
        see: A **plaster cast** of a whole leg stands upright in a bucket.
        detail: It has not been cut, and the ankle is far too narrow for a heel to pass. Pushed down inside is {find}.
      - holds: [paper, small, large]
        see: A **property bag** is labelled UNKNOWN MALE, with a question mark after each word.
        detail: The nurse listed one shoe, some wet string and eleven house keys. Only the string is left, tied round {find}.
      - holds: [paper, small]
        see: The **sink** is full of luggage labels in red, yellow and green.
        detail: They were for sorting the injured. The black ones have all been used. Their empty box now holds {find}.

  ambulance-bay:
    openers:
      - The ambulance bay stinks of diesel, and of the bleach used to hose it down.
      - Ribbed concrete slopes to a drain in the ambulance bay, and the drain is blocked.
      - A bell for arrivals hangs in the ambulance bay, still humming from its last stroke.
    dressing:
      - see: A pink **runnel** leads from under the ambulance to the drain.
        detail: It has been running for hours, a drop at a time. The floor of the vehicle is perfectly dry.
        mark: trail
      - see: A **crew rota** shows every shift this week worked by the same pair.
        detail: Their mileage is entered beside each call. It gets shorter every time, and the last three journeys are nought.
    caches:
      - holds: [paper, small, large]
        see: The back of the **ambulance** has been sealed round with zinc tape.
        detail: The tape is there to keep a smell in. On the stretcher are a quantity of wet soil and {find}.
      - holds: [paper, small, large]
        see: A stack of red **blankets** has toppled, and been slept in.
        detail: There are two hollows, side by side. One is cold and one is colder. Between them lies {find}.
      - holds: [paper, small, large]
        see: A green **kit bag** hangs from the valve of an oxygen cylinder.
        detail: Every dressing has been used and then rolled up and put back. Under the last one is {find}.
      - holds: [paper, small]
        see: A driver’s **cap** lies crown down, with a tyre mark across the peak.
        detail: The tyre went over it twice, once each way. Tucked inside the band, behind a school photograph, is {find}.

  mens-ward:
    openers:
      - The beds of the men’s ward face each other, made tight enough to drum on.
      - The men’s ward smells of shaving soap, orange peel and old dressings.
      - Headphones dangle by every pillow in the men’s ward, whispering the same request programme.
    dressing:
      - see: A **traction weight** hangs from its pulley, rising and sinking a little.
        detail: The cord runs under the sheet, through a hole in the mattress and into the floor. Cut, it is drawn down out of sight.
      - see: An **old man** kneels at a bedside with his face in the blanket.
        detail: He has been dead a day. The bed is somebody else’s, and he has tied himself to it by his pyjama cord.
        mark: body
        tags: [corpses]
    caches:
      - holds: [paper, small, large]
        see: One **bed** has a cradle under its covers, making a long tunnel.
        detail: Someone has been living at the far end, on grapes. Reaching in to the shoulder finds the stalks and {find}.
      - holds: [paper, small, large]
        see: A **bedside locker** has been turned so that it opens against the wall.
        detail: It holds nine sets of false teeth, each in a labelled pot, taken away for safety. Behind them is {find}.
        tags: [teeth]
      - holds: [paper, small, large]
        see: A tartan **dressing gown** has been stuffed with pillows and tucked in.
        detail: The decoy has had its temperature charted and been given two injections. Hidden in its chest is {find}.
      - holds: [paper, small]
        see: A **sweepstake** is pinned up, with a bed number against each name.
        detail: The men were betting on who would be moved next. The winner drew himself. The prize envelope holds {find}.

  womens-ward:
    openers:
      - Talcum powder lies over the women’s ward like the first minute of snow.
      - Every bed in the women’s ward has been stripped, and the pillows left dented.
      - The flowered curtains of the women’s ward stir one after another, down the row.
    dressing:
      - see: A strip of **knitting** runs from bed to bed, all round the ward.
        detail: Several hands worked on it. It is looped at each pillow, wrist-sized, so that everyone would feel it if one were taken.
      - see: A **water jug** has smashed, and the spill has been ringed with towels.
        detail: The towels are dry. The water has drawn back from them on all sides and stands slightly proud of the floor.
        mark: water
    caches:
      - holds: [paper, small, large]
        see: A pink **vanity case** sits open on a bed, its mirror soaped over.
        detail: The hairbrush holds a whole head of hair, still set in curls. Under the tray of rollers is {find}.
      - holds: [paper, small, large]
        see: One **mattress** is wrapped in polythene, with a name card still above it.
        detail: The inside of the polythene is beaded with moisture. Slit open, it lets out a warm breath of lavender and {find}.
      - holds: [paper, small, large]
        see: A **fruit basket** has been labelled NIL BY MOUTH in three different hands.
        detail: Each apple has been bitten once and turned to hide it. Beneath the shredded paper lies {find}.
      - holds: [paper, small]
        see: Tomorrow’s **menu cards** have been filled in and left in a tidy pile.
        detail: Every patient has crossed out all three meals and written “No, thank you.” At the bottom of the pile is {find}.

  childrens-ward:
    openers:
      - Painted ducks march round the children’s ward, their eyes picked down to the plaster.
      - The beds in the children’s ward are short, and all have their sides up.
      - Paper fish turn on threads above the children’s ward, though the air is still.
    dressing:
      - see: A row of **paintings** shows the night nurse, by seven different children.
        detail: They agree that she has to bend under the ceiling. The staff list beside them shows nobody on nights.
        tags: [children]
      - see: A **wall of toys** has been built across one corner, facing outwards.
        detail: The biggest bears are at the front, and have lost the most stuffing. Behind it are blankets and biscuit crumbs.
        mark: barricade
    caches:
      - holds: [paper, small, large]
        see: A **rocking horse** wears a surgical mask and a row of real stitches.
        detail: The sutures along its belly are an expert’s work. Snipping them lets fall a handful of horsehair and {find}.
      - holds: [paper, small, large]
        see: A **doll’s house** has been refitted as a hospital, with matchbox beds.
        detail: There is a peg doll for each of you, in the right room. Lifting off the roof reveals {find}.
      - holds: [paper, small, large]
        see: Sheets have been pegged between two beds to make a **den**.
        detail: "The rules are crayoned inside: no coughing, no grown-ups, no answering if it sounds like Mum. Under a pillow is {find}."
        tags: [children]
      - holds: [paper, small]
        see: A **bravery jar** of lollipops stands high up, with its lid taped.
        detail: A chart awards one for each night got through. The last name has forty stars. Among the sweets is {find}.

  isolation-ward:
    openers:
      - Plastic sheeting divides the isolation ward, and sucks inward whenever anyone moves.
      - Everything in the isolation ward has been sprayed so often that its colour has run.
      - The air in the isolation ward is thin and dry, and makes your ears pop.
    dressing:
      - see: A **protective suit** sits on the floor with its visor fogged.
        detail: The wearer died inside without a tear in it. The tape at the wrists and neck was put on by somebody else.
        mark: body
        tags: [corpses]
      - see: "**Messages** have been written large on card, to be read through glass."
        detail: "In order: FEELING BETTER. HOW IS THE DOG. WHO IS THAT WITH YOU. DON’T TURN ROUND. FEELING BETTER."
    caches:
      - holds: [paper, small, large]
        see: One **bed** is sealed in a clear tent with gloves let into its sides.
        detail: The gloves have been pushed inside out, so that they reach into the room. On the sheet lies {find}.
      - holds: [paper, small, large]
        see: A steel **meal hatch** is jammed with trays, none of them touched.
        detail: Twelve days of dinners have been passed in. Twelve polite notes asked for more. Behind the last tray is {find}.
      - holds: [paper, small, large]
        see: A drum marked FOR BURNING holds one patient’s **belongings**.
        detail: The shoes go up through four sizes, all bought for the same man and all split. Beneath them is {find}.
      - holds: [paper, small]
        see: A **fever chart** has been extended upwards with a second sheet.
        detail: The line climbs past anything survivable and levels off. The notes say “Cheerful.” Taped to the back is {find}.

  theatre:
    openers:
      - Green tiles cover the operating theatre, and its great lamp is aimed at the ceiling.
      - The operating theatre is cold, and sweet with gas leaking from a perished hose.
      - A rubber bellows in the operating theatre rises and falls, breathing for nobody.
    dressing:
      - see: The **swab count** on the wall says twenty in, twenty-six out.
        detail: The swabs hang on hooks to be checked. The six extra are yellow with age, and of a pattern nobody has seen.
      - see: Five pairs of **boot prints** surround the table, outlined in dried blood.
        detail: The team stood still while it spread round them, and stayed until it dried. Bare prints lead away from the middle.
        mark: blood
    caches:
      - holds: [paper, small, large]
        see: Green drapes on the **operating table** frame a small square of nothing.
        detail: They keep the shape of a body, stiff with what has soaked in. Reaching through the square finds {find}.
      - holds: [paper, small, large]
        see: An **instrument trolley** has been laid again, with cutlery among the clamps.
        detail: The carving fork has been sterilised and the scalpels have not been used. The lower shelf holds {find}.
      - holds: [paper, small, large]
        see: A lidded **steel bucket** has been weighted with a surgeon’s boots.
        detail: It is scratched bright on the inside, and has a hole in the bottom. Across the hole lies {find}.
      - holds: [paper, small]
        see: The **anaesthetist’s clipboard** hangs from a cylinder, its pen on a string.
        detail: The pulse stops at ten past two. Entries headed “Patient says” go on until five. Under the clip is {find}.

  mortuary:
    openers:
      - The mortuary hums on one low note, and your fillings hum with it.
      - White tiles and running water make the mortuary sound like a swimming bath.
      - The mortuary smells of pine disinfectant, laid on thickly over something like ham.
    dressing:
      - see: The **attendant** lies on the floor under a sheet, with his shoes showing.
        detail: He has washed himself, tied up his own jaw and filled in the tag. The time of death is correct.
        mark: body
        tags: [corpses]
      - see: The hanging **scales** read three pounds, and the pan is empty.
        detail: The pan is wet. Anyone who watches the needle sees it dip very slightly, about once a second.
    caches:
      - holds: [paper, small, large]
        see: One of the **cold drawers** has a dressing-gown cord caught in it.
        detail: The cord is tied on inside, to pull it shut by. There is a hot-water bottle in there, and {find}.
      - holds: [paper, small, large]
        see: The **slab** has been made up with a pillow and hospital corners.
        detail: A glass of water stands ready at the head, half drunk. Tucked in under the sheet is {find}.
      - holds: [paper, small, large]
        see: A box of paper **shrouds** has been opened and tried for size.
        detail: Several lie crumpled about it, split across the shoulders. The largest has gone. In its wrapper is {find}.
      - holds: [paper, small]
        see: The **register** lies open, with the collection column filled in for everyone.
        detail: No undertaker has called this week. Each entry is signed “Self”. Marking the place in the book is {find}.

  sterilising:
    openers:
      - Steam has lifted the paint in the sterilising room, and it hangs in soft tongues.
      - The sterilising room ticks and pings as a great deal of steel cools down.
      - The air in the sterilising room smells of scorched cotton, and dries your eyes.
    dressing:
      - see: Dozens of **nailbrushes** lie about, each worn down to the wood.
        detail: One person used them all, in one night. The last few are stained brown, and the soap was never unwrapped.
      - see: A tray of **glass syringes** has been dropped and then ground underfoot.
        detail: It was done thoroughly, with a heel, one at a time. Crossing the patch quietly takes a test of {skill.stealth}.
        mark: debris
        tags: [needles]
    caches:
      - holds: [paper, small, large]
        see: The **autoclave** has finished its cycle, and its wheel is still warm.
        detail: It has been loaded with spectacles, shoes and a wig, all cooked. Put in afterwards, on top, is {find}.
      - holds: [paper, small, large]
        see: One **instrument pack** on the worktop is much larger than the rest.
        detail: Its label gives a surgeon’s name and the words “if asked”. Inside four layers of green cloth is {find}.
      - holds: [paper, small, large]
        see: A **wire basket** holds forceps, every pair bent open the wrong way.
        detail: A repair docket says “Something pulled back.” They have tangled into one lump, and under it lies {find}.
      - holds: [paper, small]
        see: "**Rubber gloves** have been blown up and pegged out to test for leaks."
        detail: One has been bitten through at every fingertip. Another hangs heavier than the rest, because it holds {find}.

  xray:
    openers:
      - Lead in the walls of the X-ray room makes every voice sound close and dead.
      - The X-ray room smells of vinegar and hot dust, and something in it is charging.
      - A recorded voice in the X-ray room says “Hold your breath,” and nothing more.
    dressing:
      - see: Four **chest films** hang on the light box, taken an hour apart.
        detail: The name is the same on each. In the first the ribs are ordinary, and by the fourth they are interlaced like fingers.
        tags: [body horror]
      - see: A spill of white **barium** has been licked from the floor in stripes.
        detail: The stripes are as wide as a hand. Chalky drips lead to the wall and a little way up it.
        mark: trail
    caches:
      - holds: [paper, small, large]
        see: Six **lead aprons** have been heaped into a sort of nest.
        detail: The radiographer’s dose badge lies in the middle, gone completely black. Hauling the aprons aside uncovers {find}.
      - holds: [paper, small, large]
        see: The **X-ray machine** has been swung round to point at the wall.
        detail: Someone took twenty pictures of that patch, and has chalked an outline on it. Behind the machine is {find}.
      - holds: [paper, small, large]
        see: A **cabinet** drawer is labelled SWALLOWED, and will not quite shut.
        detail: Forty years of pins and coins fill one envelope. This month needed a shoebox, which also holds {find}.
      - holds: [paper, small]
        see: A big brown **envelope** is marked DO NOT SHOW THE PATIENT.
        detail: The film is of a skull with a second row of teeth coming in behind the eyes. With it is {find}.
        tags: [teeth]

  pharmacy:
    openers:
      - Brown bottles crowd the pharmacy in alphabetical order, and chink when you walk.
      - The pharmacy smells of peppermint and chalk, and your tongue goes slightly numb.
      - Every label in the pharmacy has been turned to face the same way, inwards.
    dressing:
      - see: Thousands of **tablets** have been laid out on the floor in lines.
        detail: They are sleeping pills, counted into one dose for every bed and every member of staff. The supply ran out at the porters.
        mark: debris
        tags: [drugs]
      - see: The **poisons book** is chained to the wall and open at today.
        detail: Each withdrawal needs a witness. For the last page the witness has signed with a wet thumb, twice the usual width.
    caches:
      - holds: [paper, small, large]
        see: The **drug fridge** has been emptied to make room for a folded cardigan.
        detail: The insulin stands outside it in a warm row. The cardigan is wrapped with great care around {find}.
      - holds: [paper, small, large]
        see: A locked **ward box** has come back with its hinges unscrewed.
        detail: The slip says “Not working. Send something stronger.” The ampoules are all empty, and under them is {find}.
      - holds: [paper, small, large]
        see: One **shelf** has been cleared of everything for staying awake.
        detail: The cartons are flattened in a pile, with a kitchen timer set for five minutes. Behind them is {find}.
      - holds: [paper, small]
        see: A stone **mortar** holds something grey, half ground, with the pestle upright.
        detail: "The larger pieces have fillings in them. A label has been typed: “Three times daily.” Under the mortar is {find}."
        tags: [teeth]

  blood-bank:
    openers:
      - The fridges in the blood bank shudder and cut out, one after another.
      - The blood bank is spotless, and tastes like a coin held in the mouth.
      - An alarm in the blood bank has rung itself down to a dry tick.
    dressing:
      - see: Empty **blood bags** lie in a heap, each rolled up like a toothpaste tube.
        detail: They were taken in order of expiry date, oldest first, and each has been properly signed out.
        mark: blood
      - see: A tray of **test slides** has clotted into the same small shape.
        detail: There are forty, from forty donors. The shape is like an ear. The technician has written “contamination?” and then stopped.
    caches:
      - holds: [paper, small, large]
        see: One **fridge** has a new blood group written on it in marker.
        detail: The letter is Q. The bags inside are warm, and lean towards a hand. Behind them is {find}.
      - holds: [paper, small, large]
        see: An insulated **delivery box** is marked URGENT, and has never been opened.
        detail: "It was sent back by another hospital with a note: “Please do not send us any more.” The ice has melted round {find}."
      - holds: [paper, small, large]
        see: Under the **bench**, a pillow lies beside a needle and a full bag.
        detail: The technician was making up the shortfall personally. A tally on the wood reaches nine. Inside the pillowcase is {find}.
        tags: [needles]
      - holds: [paper, small]
        see: The **centrifuge** is slowing down, with a knock at every turn.
        detail: It takes a minute to stop. It was badly balanced, with a tube on one side and, on the other, {find}.

  chapel:
    openers:
      - The chapel smells of snuffed candles, and of the same polish as everywhere else.
      - Wide spaces have been left in the chapel for beds, and wheel marks fill them.
      - A harmonium note hangs in the chapel, so low that it may be the heating.
    dressing:
      - see: The **prayer book** for visitors has one request repeated down the page.
        detail: It is in thirty different hands, each naming a different patient. All ask that the patient be allowed to stay dead.
      - see: The **kneelers** have been stacked into a low, curved wall.
        detail: Behind it lie a chaplain’s collar and a chair leg. The embroidery on the outer side has been picked to fluff.
        mark: barricade
    caches:
      - holds: [paper, small, large]
        see: The cloth on the **altar** has been pulled down to touch the floor.
        detail: Someone sheltered underneath and ate all the wafers. They left an apology, a ring of wax and {find}.
      - holds: [paper, small, large]
        see: A **cupboard** holds the fittings of five faiths, and all have been got out.
        detail: They have been tried in turn and dropped. Only the bottom shelf is undisturbed, and on it is {find}.
      - holds: [paper, small, large]
        see: A small **font** on wheels has been covered with a tea tray.
        detail: The water has been drunk. A list of emergency baptisms, all of them staff, lies in the bowl on top of {find}.
      - holds: [paper, small]
        see: The big book on the **lectern** has been closed and bandaged shut.
        detail: It falls open at the raising of a dead man, where someone has pencilled a ward number. Between the pages is {find}.

  sisters-office:
    openers:
      - The ward sister’s office is warm and square, and everything in it has a label.
      - A shaded lamp makes the ward sister’s office feel like somewhere people are still expected.
      - The ward sister’s office smells of starch and toast, and its bolt is well oiled.
    dressing:
      - see: The **night report** is written up in a beautiful hand, until four.
        detail: The last entry reads “All patients up and dressed. I did not tell them to. Going to have a word.”
      - see: A **call board** shows a small lamp for every bed.
        detail: Each has a strip of tape over it. Peeled back, they are all lit, including two for beds that were removed years ago.
    caches:
      - holds: [paper, small, large]
        see: The deep drawer of the **cabinet** is labelled CONFISCATED, in red.
        detail: It holds cigarettes, half a bottle of sherry, a rope of plaited bandages and, taken only yesterday, {find}.
      - holds: [paper, small, large]
        see: A **chocolate tin** from a grateful family has been put out of sight.
        detail: The card thanks Sister for sending Dad home, and asks when someone can fetch him back. Under the top layer is {find}.
      - holds: [paper, small, large]
        see: A clean **apron** hangs ready, with a note pinned to the bib.
        detail: It says “For whoever is in charge now. Wash your hands.” The big front pocket is weighed down by {find}.
      - holds: [paper, small]
        see: A **tea tray** is laid with the cups kept for bad news.
        detail: There is a single cup, with Sister’s own lipstick on it. Beneath the tray cloth is {find}.

  records:
    openers:
      - Buff folders fill the records room so tightly that the shelves creak.
      - The records room smells of damp card, and there is barely space to turn round.
      - Paper dust hangs in the records room, and settles on your lips.
    dressing:
      - see: A slide of **case notes** has come down and buried the floor.
        detail: "Each is stamped DECEASED, and each stamp has been cancelled with another: READMITTED. The oldest patient would be a hundred and thirty."
        mark: debris
      - see: A thin new **folder** waits in the out tray, with a familiar name.
        detail: It belongs to whoever picks it up. Height and weight are right. The date of admission is today, and the rest is blank.
    caches:
      - holds: [paper, small, large]
        see: One patient’s **file** takes up a whole shelf, tied with tape.
        detail: She came in with a splinter and has never been discharged. The last volume is hollow, and holds {find}.
      - holds: [paper, small, large]
        see: The clerk’s **desk** has been roofed and walled with box files.
        detail: A slot has been left to see through, with a date stamp ready beside it. Back in the dark is {find}.
      - holds: [paper, small, large]
        see: A **sack** marked FOR SHREDDING has been sewn shut with catgut.
        detail: It holds the next-of-kin page from every current patient’s notes. Working an arm down through them finds {find}.
      - holds: [paper, small]
        see: One drawer of the **card index** has been pulled out and sorted afresh.
        detail: The cards now run in order of body weight, with a marker a third of the way along. The marker is clipped to {find}.

  linen:
    openers:
      - The linen room is hot and close, and swallows every sound you make.
      - Sheets rise to the ceiling of the linen room, each stamped with the hospital’s name.
      - The linen room smells of ironing, and of somebody who has not washed.
    dressing:
      - see: One stack of **pillowcases** has a pair of eyeholes cut through every layer.
        detail: The holes are neatly hemmed. The laundry list shows that two dozen were ordered like this, and eleven have been issued.
      - see: A brown **stain** runs down through a whole pile of folded sheets.
        detail: It is a pinprick on the top one and grows with each sheet down. On the lowest it has arms.
        mark: blood
    caches:
      - holds: [paper, small, large]
        see: The top **shelf** has a hollow in the blankets, as long as a person.
        detail: A junior doctor slept here, and set an alarm clock that has run down. Against the wall is {find}.
      - holds: [paper, small, large]
        see: The **soiled-linen bin** has been filled with clean towels, right to the brim.
        detail: They were packed round someone crouching, and have kept the shape. At the bottom of the hole is {find}.
      - holds: [paper, small, large]
        see: A **bundle** has been swaddled in a cot blanket and put to bed.
        detail: It has been done by an expert, and is about the right weight. Unwound, it turns out to be {find}.
      - holds: [paper, small]
        see: A **mending basket** holds nightgowns, all torn in the same place.
        detail: Each has split down the spine, from the inside. The seamstress had begun adding gussets. Under her pincushion is {find}.

  sluice:
    openers:
      - Steel bedpans hang all over the sluice, and show you to yourself, stretched.
      - The sluice is narrow and wet, and its cistern never finishes filling.
      - The reek of carbolic in the sluice makes your eyes run at once.
    dressing:
      - see: A row of **specimen jars** has been left to settle, each one named.
        detail: They have all separated into three layers. Tap one, and the bottom layer flinches in all of them.
      - see: The floor **drain** is welling up, with long hairs waving in it.
        detail: The hairs are grey and very clean. A steady pull brings up an arm’s length, and then something pulls back.
        mark: water
    caches:
      - holds: [paper, small, large]
        see: The **bedpan washer** has been wedged shut with a mop handle.
        detail: It has been run on its hottest setting, eleven times. Inside are a nurse’s belt buckle, some grit and {find}.
      - holds: [paper, small, large]
        see: The deep **sink** is full of flowers, taken out for the night.
        detail: Every bunch is labelled with its bed, and every head has been nipped off. Behind the stalks is {find}.
      - holds: [paper, small, large]
        see: A red **rubber sheet** has been rolled up and stood in the corner.
        detail: A student nurse has written on it, many times, “I will not scream on the ward.” It unrolls from around {find}.
      - holds: [paper, small]
        see: A **wash bowl** is set out for laying out the dead, with comb and ribbon.
        detail: The checklist has been ticked right through twice, for one patient. Under the folded flannel is {find}.

  day-room:
    openers:
      - The chairs in the day room are high, wipeable and still dented.
      - Forty years of tea and tobacco have turned the day room the colour of gravy.
      - The day room has paper chains up, from no festival anywhere near today.
    dressing:
      - see: The **television** is on, with its screen pushed up against the wall.
        detail: It shows only snow. Greasy marks on the glass show where several people leaned their foreheads at once.
      - see: "**Walking frames** have been locked together into a fence, legs outwards."
        detail: The rubber feet have been pulled off and the tubes flattened into points. Two of the points have been used.
        mark: barricade
    caches:
      - holds: [paper, small, large]
        see: "One **armchair** has a card on it: MR ABBOTT’S, DO NOT SIT."
        detail: The seat is warm, and rises slowly as you watch. Pushed down beside the cushion is {find}.
      - holds: [paper, small, large]
        see: A **jigsaw** of a harbour has been finished face down, on a tray.
        detail: "A plan of the hospital is drawn on the back, with one piece missing: this room. The box holds {find}."
      - holds: [paper, small, large]
        see: A **raffle hamper** waits in its ribbon, with the tickets already drawn.
        detail: Every stub has the same name, in a different person’s writing. Between the tinned pears and the bath salts is {find}.
      - holds: [paper, small]
        see: A **birdcage** has been covered with a bed jacket, and is quiet.
        detail: The budgerigar is alive, and says “Just a little scratch” in a man’s voice. Under the sandpaper is {find}.
        tags: [animals]

  kitchen:
    openers:
      - The kitchen is built for four hundred dinners, and smells of all of them.
      - Grease furs the ceiling of the kitchen, and lets go a drop at a time.
      - Something has boiled dry in the kitchen, and the air is brown with it.
    dressing:
      - see: The **diet board** lists diabetic, salt-free, soft, and a new column headed RAW.
        detail: The new column begins on Monday with one bed. By today the others have been wiped to make room.
      - see: A vat of **custard** has gone over, and set where it ran.
        detail: It has taken a perfect cast of someone lying face down. There are no marks to show how they got up.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: A **meal trolley** is loaded with covered plates, and still plugged in.
        detail: Under each cover is a wristband, neatly snipped, with a sprig of parsley. The bottom rack holds {find}.
      - holds: [paper, small, large]
        see: A **stockpot** the size of a dustbin sits on the stove, lid wired on.
        detail: The cook has chalked NOT SOUP on its side. It holds her whites, boiled grey, and beneath them {find}.
      - holds: [paper, small, large]
        see: A **flour sack** has been emptied in a careful line across the floor.
        detail: The line is unbroken, but there are floury handprints on the ceiling. Left in the sack is {find}.
        mark: trail
      - holds: [paper, small]
        see: The **knife roll** lies open, with a spoon in every slot.
        detail: A chit says that the knives were lent to the surgeons, who had run out. The end pocket holds {find}.

  boiler-house:
    openers:
      - The boiler room thuds like a slow pulse, and the floor passes it up your legs.
      - Soot and oil coat the boiler room, except where hands have polished the valves.
      - The heat in the boiler room tightens the skin on your face.
    dressing:
      - see: The **incinerator hatch** glows round its edge, and has been chained.
        detail: The chain is new. The stoker’s log ends “Load 14 not ready. Sent back.” Something inside shifts as the coals settle.
        mark: fire
      - see: A **pressure gauge** has been given a hospital chart, filled in hourly.
        detail: The engineer noticed that it dips whenever a patient dies. He has marked five dips for tonight, in advance.
    caches:
      - holds: [paper, small, large]
        see: Behind the **boiler**, a deckchair has been set up facing the wall.
        detail: A listening glass stands on the arm, and a patch of brick is rubbed clean. Under the seat is {find}.
      - holds: [paper, small, large]
        see: An **ash bucket** is full of steel hips and plates, raked out and sorted.
        detail: Two of the pins have been bent into hooks, and tried for sharpness on the handle. Beneath the clinker is {find}.
      - holds: [paper, small, large]
        see: The **lagging** on one pipe bulges, and has been repaired with plaster bandage.
        detail: It is a neat job, signed like a broken arm by several nurses. Cracked open, it gives up {find}.
      - holds: [paper, small]
        see: The stoker’s **lunch tin** sits on a hot valve, keeping warm.
        detail: The pie has been there so long that it rings when tapped. Folded in the greaseproof paper is {find}.

  garden:
    openers:
      - Every bush in the rose garden has a small plaque, and all are thriving.
      - The rose garden lies in the hospital’s shadow, and its grass soaks your ankles.
      - Warm air from a buried pipe keeps the rose garden smoking gently all night.
    dressing:
      - see: A **patient** sits on the grass in a blanket, with dew on her eyes.
        detail: She was brought out for ten minutes of air, and nobody came back. She has pulled up all the grass within reach.
        mark: body
        tags: [corpses]
      - see: A ring of **bare footprints** has been trodden deep into the lawn.
        detail: Some twenty people walked it, dragging drip stands. In the middle is one small dent, such as a stool might leave.
        mark: trail
    caches:
      - holds: [paper, small, large]
        see: One **rose bush** has been dug up and put back, roots in the air.
        detail: Its plaque remembers a matron “who never left her post”. The hole beneath is lined with towels, and holds {find}.
      - holds: [paper, small, large]
        see: A memorial **bench** has had a new name scratched under the old.
        detail: The dates end tomorrow. Strapped beneath the slats with a crepe bandage, out of the wet, is {find}.
      - holds: [paper, small, large]
        see: A **rope of sheets** lies in loops on the grass, still knotted.
        detail: One end was tied to a bed rail, which has come too. The other end is a pillowcase, holding {find}.
      - holds: [paper, small]
        see: The **bird table** has been heaped with tablets, pushed out of their foil.
        detail: The patients had been hiding them under their tongues. No bird has touched one. Under the little roof is {find}.

  radium-store:
    openers:
      - The old radium store is lined with lead, which has sagged like cold fat.
      - Nobody has dusted the old radium store since before you were born.
      - The air in the old radium store is stale, and prickles on the teeth.
    dressing:
      - see: A **wristwatch** hangs on a nail, its painted numbers still faintly green.
        detail: It is ticking. It is the kind that must be wound every day, and the dust around it is unmarked.
      - see: A wall of **lead bricks** has been pushed over from behind.
        detail: The niche that it closed is fitted with a stool and a bell push. The button has been worn through.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: The squat **safe** stands open, with long tongs laid across the top.
        detail: Its forty little drawers each held one needle, and all are signed out to one bed. The well beneath holds {find}.
      - holds: [paper, small, large]
        see: A **carrying pot** on a long handle has been left in mid-floor.
        detail: It takes both hands to lift the lid. Somebody much more recent has used it to keep {find}.
      - holds: [paper, small, large]
        see: On a shelf, **wax faces** show patients before and after their treatment.
        detail: The last has only an “after”, and is soft with warmth. Packed in the straw behind it is {find}.
      - holds: [paper, small]
        see: A **ledger** records the hours that each nurse spent in here.
        detail: The names are ruled off one by one. A single name goes on, to last week. Inside the cover is {find}.

hazards:
  - rooms: [theatre]
    see: A black **gas hose** has come off its cylinder, and is hissing sweetly.
    detail: Anyone who does something slow here must pass a test of {skill.poisons} or drop, taking {hurt.light}. A flame or shot does {hurt.heavy} to everyone. Holding a breath and closing the valve ends it.
  - rooms: [xray]
    see: A red **exposure lamp** blinks on every few seconds, with a clunk.
    detail: The timer has stuck and the cable is arcing. Crossing between clunks is a test of {skill.athletics}, and failure does {hurt.heavy}. Following the wall round to the isolator is slow and safe.
  - rooms: [boiler-house, sterilising, tunnel]
    see: A cracked **steam joint** whistles, and the paint opposite has blistered.
    detail: The jet is invisible. Anyone who walks upright past it must pass a test of {skill.repair} to notice in time, or take {hurt.heavy}. A rag on a stick finds it, and it can be crawled under.
    mark: water
  - rooms: [mens-ward, womens-ward, childrens-ward, casualty]
    see: "**Drip tubing** has been strung from wall to wall at shin height."
    detail: It is tied to a stack of bedpans and a hanging weight. Anyone who hurries must pass a test of {skill.athletics} or take {hurt.light}, which is loud. It can be stepped over at a walk.
  - rooms: [mortuary, pharmacy, blood-bank, sluice]
    see: A big jar of **formalin** has smashed, and the air stings.
    detail: Searching here takes a test of {skill.chemistry}, or the fumes do {hurt.light} and bring on loud coughing. Wet towels thrown over the spill make it bearable, which is slow.
    mark: water
  - see: A burst **sharps bin** has sown the floor with used needles.
    detail: Anyone who runs, fights or kneels here must pass a test of {skill.athletics} or take {hurt.light}. Sweeping a path is slow, and a blanket thrown down does as well.
    mark: debris
    tags: [needles]
  - see: A tall **oxygen cylinder** leans on the wall, with its neck bent.
    detail: Anything loud brings it down, and it takes off across the room. The nearest person must pass a test of {skill.athletics} or take {hurt.heavy}. Two people can lay it flat in silence.
  - see: A **defibrillator** whines on the floor, with its paddles in a puddle.
    detail: It fires when the water is disturbed. Jumping across is a test of {skill.athletics}, and failure does {hurt.heavy}. Its lead can be hooked out with anything wooden, which is slow.
    mark: water
  - see: The **ceiling** bellies downwards, dripping bathwater from its lowest point.
    detail: A slammed door or a shot bursts it. Everyone beneath must pass a test of {skill.athletics} or take {hurt.light} from plaster. Keeping to the walls is safe, and so is lancing it from one side.
    mark: water
  - see: A **floor polisher** has been left running, and circles on its flex.
    detail: It has worn the floor to glass. Crossing its circle takes a test of {skill.athletics}, or it sweeps the legs for {hurt.light}. Pulling the plug is easy, but anything nearby notices the quiet.

wandering:
  - text: A handbell rings for the end of visiting, a long way off. Chairs scrape in every direction.
  - text: A doctor’s pager goes off inside the wall, and moves away at a walking pace.
  - text: The loudspeakers ask for a porter to collect some visitors, and give the party’s number exactly.
  - text: A trolley with one bad wheel approaches, stops just out of sight, and is relieved of something heavy.
  - text: Someone coughs. The cough is taken up by one throat after another, all down the building, and comes back.
  - text: One survivor finds a plastic band round their wrist. The name is spelled correctly, and the ward is left blank.
