rooms:
  spine:
    openers:
      - The long corridor slopes just enough to keep anything on wheels creeping along it.
      - Brown tiles line the long corridor to shoulder height, and return every footstep late.
      - The long corridor has been mopped down one half, and the other half badly needs it.
      - The long corridor runs so straight that its lamps seem to meet the floor.
      - Radiators knock along the long corridor, each answering the one before.
      - Supper went down the long corridor some time ago, and the cabbage has stayed behind.
      - Every corner in the long corridor wears a rubber bumper, chewed ragged by passing beds.
    dressing:
      - see: Of five **painted lines** on the floor, the black one has no label.
        detail: It is boot polish, put on by hand. It wanders from wall to wall and ends in a ring big enough to sit in.
        mark: trail
      - see: A **drip stand** rolls slowly towards you, trailing its tube.
        detail: The bottle is half full. The tape at the end of the tube has hairs on it, and is still warm.
        tags: [needles]
      - see: A **direction sign** has had all its arrows pasted over with lint.
        detail: A nurse did it so that no stranger could find the wards. Held to a light, the arrows show through perfectly well.
      - see: A **stripe of iodine** runs along the wall at hip height, sinking as it goes.
        detail: Somebody ran with an open bottle and never noticed. It ends at the bottle, stood carefully upright, and a nurse’s cap.
        mark: trail
    caches:
      - holds: [paper, small]
        see: A **porter’s jacket** hangs from a light fitting, far out of reach.
        detail: It comes down with a boost. It is buttoned to the neck, with the shirt still inside, and wraps {find}.
      - holds: [paper, small, large]
        see: A **laundry sack** lies against the skirting, stencilled DO NOT SORT.
        detail: It holds thirty nurses’ uniforms, each neatly folded with the watch still pinned on. Halfway down is {find}.
      - holds: [paper, small]
        see: The **fire bucket** has been planted with thermometers, bulb upwards.
        detail: There are nineteen, and every one has burst. Digging carefully through the sand beneath them turns up {find}.
      - holds: [paper, small]
        see: A **staff photograph** is stuck all over with small round plasters.
        detail: Each covers a face. One laundry maid in the back row has been spared. Tucked behind the frame is {find}.
      - holds: [paper, small, large]
        see: A **library trolley** lies on its side in a fan of romances.
        detail: It was pushed at something, hard enough to buckle the front wheels. Under the large-print westerns is {find}.
        mark: debris
      - holds: [paper, small]
        see: A **fire hose** has been run out and tied round a radiator.
        detail: The other end is knotted into a loop, to fit a slim waist. Behind the empty reel is {find}.
      - holds: [paper, small, large]
        see: A **folding screen** stands round a patch of bare floor.
        detail: The patch has been scrubbed paler than the rest. The cleaner left her kneeling mat, her rings in a saucer, and {find}.
      - holds: [paper, small]
        see: A **parcel** of clean pyjamas has been left against the wall.
        detail: The label says “For Stan. They won’t let me any further. I am by the gate.” Folded into the jacket is {find}.

  covered-way:
    openers:
      - Wet leaves have blown the whole length of the covered way and lie untrodden.
      - The covered way has a tin roof, which ticks as though someone were tiptoeing overhead.
      - It is cold enough in the covered way to see that you are breathing fast.
      - Iron posts hold up the covered way, each rubbed bright at the height of a hand.
      - The gutters of the covered way are choked, and spill over in strings.
    dressing:
      - see: A **mattress** has been folded double and wedged upright against the wall.
        detail: Bandages hold it shut. Cut loose, it springs open on the damp print of someone curled up small.
        mark: barricade
      - see: A row of **cigarettes** has burned out along a ledge, unsmoked.
        detail: There are eight, each a perfect tube of ash. Eight paper cups of tea stand beneath them, all full.
      - see: A **blanket** has snagged on a post, and unravelled a long way.
        detail: The patient was being wheeled at a run. The red thread goes thirty paces, turns sharply, and comes most of the way back.
        mark: trail
    caches:
      - holds: [paper, small, large]
        see: A navy **nurse’s cape** is spread over something on the ground.
        detail: Underneath are eleven dead starlings, laid out in a row with their feet tagged. At the end of the row lies {find}.
        tags: [animals]
      - holds: [paper, small]
        see: A **specimen carrier** has been set down squarely in the middle of the way.
        detail: Its tubes all bear one name, with times five minutes apart. They get steadily paler. The lower tray holds {find}.
      - holds: [paper, small, large]
        see: Rain drips through the roof into an **enamel basin**, long since overflowed.
        detail: It has been moved several times, leaving rust rings. Along the wall behind it, rolled in a tarpaulin, is {find}.
        mark: water
      - holds: [paper, small]
        see: A bunch of **carnations** has been pushed head first into a drainpipe.
        detail: The card says “See you Sunday, if they let us in.” Rolled in the wrapping is {find}.
      - holds: [paper, small, large]
        see: A porter’s **tricycle** has run into the wall, with its basket still loaded.
        detail: One trouser clip is caught in the chain. Beneath the night’s clean bedpans, wrapped in brown paper, is {find}.
      - holds: [paper, small]
        see: A black **umbrella** has been opened and wedged across a corner.
        detail: Somebody crouched behind it, and poked a hole to watch through. They left two peppermints and {find}.

  upper-corridor:
    openers:
      - The upper corridor smells of hot rubber and, faintly, of singed hair.
      - A red line crosses the upper corridor, and dirty footprints ignore it in both directions.
      - Bed wheels have worn two shallow grooves along the floor of the upper corridor.
      - The floor of the upper corridor is green rubber, and squeaks under the lightest foot.
      - SILENCE is painted along the upper corridor in letters a foot high.
    dressing:
      - see: White **surgical clogs** lie scattered along the floor, a running stride apart.
        detail: There are five pairs. The owners were running towards each other, and the last clogs lie in one heap.
        mark: debris
      - see: A lit **warning sign** says OPERATION IN PROGRESS, and buzzes.
        detail: Its flex has been wired straight to the mains so that nobody can turn it off. Pencilled beneath is “still”.
      - see: A **window** has been forced up, and a row of shoes left on the sill.
        detail: Three nurses went along the ledge in their stockings. It ends at a drainpipe, which now leans well out from the wall.
    caches:
      - holds: [paper, small]
        see: A red **emergency bag** has been dropped with its seal unbroken.
        detail: Whoever ran here with it saw no point in opening it. Packed among the airways and tubing is {find}.
      - holds: [paper, small]
        see: The flap of a **linen chute** is tied shut with mask strings.
        detail: A pillow plugs the shaft, pushed up from below. Resting on top of the pillow is {find}.
      - holds: [paper, small, large]
        see: A heap of green **gowns** lies by the wall, all inside out.
        detail: They were torn off with the ties still knotted. The stains are on the side that faced the wearer. Beneath is {find}.
        mark: blood
      - holds: [paper, small]
        see: The **operating list** on the wall has the same patient down nine times.
        detail: The procedures begin with tonsils and work downwards. Seven are ticked. The same clip also holds {find}.
      - holds: [paper, small, large]
        see: A **canvas stretcher** lies on the floor, with one pole drawn out.
        detail: The pole was wanted as a weapon, and half of it is nearby. Rolled in the slack of the canvas is {find}.
      - holds: [paper, small]
        see: A consultant’s **dinner jacket** hangs on a window catch, carnation and all.
        detail: He was called in from the soup. His speech, on how safe hospitals have become, is wrapped round {find}.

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
      - holds: [paper, small]
        see: A patient’s **suitcase** stands packed, with a coat folded over it.
        detail: The discharge slip on the handle has had its date changed fourteen times. Under the clean pyjamas is {find}.
      - holds: [paper, small, large]
        see: An engineer’s **toolbag** lies open beside half a sandwich.
        detail: His job sheet says “overload alarm sounds when car is empty”, then “not empty”. Behind it, under his dust sheet, is {find}.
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
      - Pipes crowd the roof of the service tunnel, and the tall must walk with their heads on one side.
      - Crickets live in the warmth of the service tunnel, and stop singing as you reach them.
    dressing:
      - see: A **chalk tally** runs along the wall under the words DOWN and UP.
        detail: The porters kept count of their covered loads. On the last shift DOWN has fourteen strokes, and nobody has been back to mark the trolleys UP.
      - see: A wide **puddle** covers the floor, steaming gently and smelling of soap.
        detail: It is ankle deep. Wheel tracks run into it from both sides, and none come out at a matching place.
        mark: water
      - see: An electric **tug** has nosed into the wall, its battery flat.
        detail: The driver jammed the pedal with a shoe and sent it on ahead, to see what would happen to it. The seat has been slashed.
    caches:
      - holds: [paper, small, large]
        see: A paper **waste sack** has been tied at the neck with a stethoscope.
        detail: It is full of get-well cards, none opened, for some sixty different people. Among them is {find}.
      - holds: [paper, small, large]
        see: A **hammock** made from a drawsheet is slung up near the roof.
        detail: A porter slept his shifts away here. The underside has been slit from end to end. Caught in a fold is {find}.
      - holds: [paper, small, large]
        see: An iron **inspection hatch** stands ajar, with a sock caught in the hinge.
        detail: The space behind would just take a person. It has a cushion, a jar of water and {find}.
      - holds: [paper, small]
        see: A **wall telephone** has its earpiece packed with lint and bandaged.
        detail: Somebody hiding here could not risk it being heard, and has stuffed the bell too. The last turn of bandage releases {find}.
      - holds: [paper, small, large]
        see: An **iron lung** has been pushed down here and forgotten under a tarpaulin.
        detail: A porter kept his beer in it. The portholes unclip, and among the bottles on the mattress is {find}.
      - holds: [paper, small]
        see: A stack of wartime **gas-mask boxes** has been ransacked.
        detail: The rubber had perished, and each mask tore as it was pulled on. The one box still tied with string holds {find}.
        mark: debris

  entrance-hall:
    openers:
      - The entrance hall is all mahogany and mosaic, with plastic signs screwed over both.
      - Umbrellas have been left open to dry all over the entrance hall, and nobody has come back for them.
      - A chime sounds in the entrance hall, and is followed by no announcement.
      - A serpent in mosaic coils across the entrance hall, its head worn away by the queue.
      - The entrance hall was built to impress donors, and sends a whisper right up to the ceiling.
      - Floor polish and chrysanthemums almost cover the smell of ether in the entrance hall.
      - The clock in the entrance hall is kept five minutes fast, to get the visitors out.
    dressing:
      - see: The gilt **benefactors’ board** has been continued in ballpoint, down the wall.
        detail: The old entries give sums of money. The new ones are the night staff, each with “stayed” or “went for help”.
      - see: A drift of **flowers** in cellophane has been trampled across the floor.
        detail: The visitors were all going out at once. One set of small, neat heel marks goes in against them.
        mark: debris
      - see: The **switchboard** behind the counter has every cord plugged in.
        detail: The operator put all the wards through to one another, so that they could at least talk. Every line is open, and nobody is talking.
      - see: A rack of **visitors’ discs** has two hooks for each bed, and many are bare.
        detail: Visitors take a brass disc going in and hang it up going out. Thirty-one are missing, and so is the bell that ends visiting.
    caches:
      - holds: [paper, small, large]
        see: The **enquiries counter** has a card on it saying ALL PATIENTS ARE COMFORTABLE.
        detail: The clerk’s pad lists two hundred callers, each marked “told”. On the shelf under the counter is {find}.
      - holds: [paper, small]
        see: A **wheelchair** waits with a suitcase on its seat and the brake on.
        detail: The label says “Going home!” The case holds a best suit, cut up the back for easy dressing, and {find}.
      - holds: [paper, small]
        see: A plaster **collecting dog** has been turned on its side and blindfolded.
        detail: The slot in its head is crammed with wedding rings. Its base unscrews, and out slides {find}.
      - holds: [paper, small]
        see: The **doctors’ indicator** shows every name slid across to IN.
        detail: The porter did it with his forearm, to reassure people. Only two were on duty. Wedged behind it is {find}.
      - holds: [paper, small]
        see: The volunteers’ **tea urn** has boiled dry beside forty cups, set out ready.
        detail: "The price card has been turned over and rewritten: FREE, PLEASE KEEP CALM. Behind the buns is {find}."
      - holds: [paper, small]
        see: A **carrycot** stands on the seats, with the shop ticket still on it.
        detail: A new father brought it in, and pencilled a list of names while he waited. Under the unused blanket is {find}.
        tags: [children]
      - holds: [paper, small, large]
        see: The head porter’s **top hat** has rolled under the seats.
        detail: It is worn only for royalty and funerals, and has lately been used to carry water. Behind it lies {find}.
      - holds: [paper, small]
        see: A **model** of the promised new wing stands under a cracked glass lid.
        detail: The tiny people have been shaken down into one corner. The appeal drawer beneath holds some buttons and {find}.

  casualty:
    openers:
      - Casualty is littered with torn wrappers, ankle deep, like the morning after a birthday.
      - Every curtain in casualty has been drawn, and none quite reaches the floor.
      - A suction tube somewhere in casualty is still slurping at the last of something.
      - Casualty smells of wet overcoats, beer and plaster of Paris.
      - The lamps in casualty hang low on jointed arms, and all lean towards one spot.
      - Sawdust has been thrown down in casualty, and then more sawdust.
    dressing:
      - see: A heap of **cut clothing** lies where the shears left it.
        detail: It is one person’s, and includes four coats, worn one over another and taped at the cuffs. All four are soaked through.
        mark: blood
      - see: The **waiting time** has been written up on the wall and corrected repeatedly.
        detail: It goes from two hours to six, then to nine. The last correction, low down, says “We will come to you.”
      - see: A **stitching tray** has been abandoned with the needle threaded.
        detail: The card says “Scalp, twelve needed” and has five ticks. Doctor and patient left together, and their drips run side by side.
        mark: trail
        tags: [needles]
    caches:
      - holds: [paper, small, large]
        see: One **stretcher trolley** has its rails up and its straps buckled over nothing.
        detail: The straps are on the tightest hole. The blanket beneath is hardly rumpled, and pulling it back uncovers {find}.
      - holds: [paper, small]
        see: A **plaster cast** of a whole leg stands upright in a bucket.
        detail: It has not been cut, and the ankle is far too narrow for a heel to pass. Pushed down inside is {find}.
      - holds: [paper, small]
        see: A **property bag** is labelled UNKNOWN MALE, with a question mark after each word.
        detail: The nurse listed one shoe, some wet string and eleven house keys. Only the string is left, tied round {find}.
      - holds: [paper, small]
        see: The **sink** is full of luggage labels in red, yellow and green.
        detail: They were for sorting the injured. The black ones have all been used. Their empty box now holds {find}.
      - holds: [paper, small]
        see: A motorcyclist’s **helmet** sits in the sink, with the tap dribbling on it.
        detail: His card says “Not a scratch. Swerved to miss somebody. Keep in overnight.” Stuffed inside with his gauntlets is {find}.
      - holds: [paper, small]
        see: A **saucepan** has been sawn in two, and left on a towel.
        detail: It came in on a man’s head, and was the last ordinary case in the book. The towel is folded over {find}.
      - holds: [paper, small, large]
        see: The **accident book** has run out, and been continued on a roll of paper towel.
        detail: Names give way to descriptions, and descriptions to strokes in fives. Gathering up the loops of towel uncovers {find}.

  ambulance-bay:
    openers:
      - The ambulance bay stinks of diesel, and of the bleach used to hose it down.
      - Ribbed concrete slopes to a drain in the ambulance bay, and the drain is blocked.
      - A bell for arrivals hangs in the ambulance bay, still humming from its last stroke.
      - Every sound in the ambulance bay comes back off the steel doors with a rattle in it.
      - A blue lamp turns in the ambulance bay, and drags your shadows round the walls.
      - The ambulance bay is colder than the street, and its floor is slick with oil.
      - A draught comes under the doors of the ambulance bay, smelling of wet tarmac and the open air.
    dressing:
      - see: A pink **runnel** leads from under the ambulance to the drain.
        detail: It comes a drop at a time from the front axle, which has a strip of dressing gown wound round it.
        mark: trail
      - see: A **crew rota** shows every call of the last shift taken by the same pair.
        detail: Their mileage is entered beside each call. It gets shorter every time, and the last three journeys are nought.
      - see: A **street map** on the wall has a pin for each call of the last shift.
        detail: The dispatcher had just pushed a red one into the hospital itself. It went in so hard that it bent.
      - see: A **hosepipe** lies running, and has washed half of a stretcher.
        detail: The brush was dropped in mid-stroke. Wet bootprints go to the inner door, slowly, and come back with the heels first.
        mark: water
    caches:
      - holds: [paper, small, large]
        see: The back of the **ambulance** has been sealed round with zinc tape.
        detail: The tape peels off easily, and lets out the smell of the last patient. Under the stretcher is {find}.
      - holds: [paper, small, large]
        see: A stack of red **blankets** has toppled, and been slept in.
        detail: There are two hollows, side by side. One is cold and one is colder. Between them lies {find}.
      - holds: [paper, small]
        see: A green **kit bag** hangs from the valve of an oxygen cylinder.
        detail: Every dressing has been used and then rolled up and put back. Under the last one is {find}.
      - holds: [paper, small]
        see: A driver’s **cap** lies crown down, with a tyre mark across the peak.
        detail: The tyre went over it twice, once each way. Tucked inside the band, behind a school photograph, is {find}.
      - holds: [paper, small]
        see: A **carrying chair** stands unfolded, with its straps cut through.
        detail: The buckles work perfectly, but somebody could not wait. The pouch behind the seat holds a sick bowl and {find}.
      - holds: [paper, small, large]
        see: A rubber **practice dummy** has been sat against a wheel in a driver’s coat.
        detail: It was put there as a decoy, and its head is now some way off. Buttoned inside the coat is {find}.
      - holds: [paper, small, large]
        see: The crew’s **dominoes** are laid out on a crate, with both hands face down.
        detail: The score is chalked up for eleven years of night shifts, and stands level. Inside the crate is {find}.
      - holds: [paper, small]
        see: A **maternity box** has fallen from the ambulance and burst its catch.
        detail: The lid has a notch for each baby born on the road, nineteen in all. Beneath the clean towels is {find}.

  mens-ward:
    openers:
      - The beds of the men’s ward face each other, made tight enough to drum on.
      - The men’s ward smells of shaving soap, orange peel and old dressings.
      - Headphones dangle by every pillow in the men’s ward, whispering the same request programme.
      - One green lamp hangs over the men’s ward, and leaves both ends to the imagination.
      - The men’s ward is as long and bare as a drill hall, with a bottle hooked to every bed.
      - Racing pages have slid from the beds of the men’s ward, and whisper underfoot.
    dressing:
      - see: A **traction weight** hangs from its pulley, rising and sinking a little.
        detail: The cord ends in an empty sling, sawn through with a dinner knife. The patient left on a broken thigh, and took the knife.
      - see: An **old man** kneels at a bedside with his face in the blanket.
        detail: He is dead. The bed is somebody else’s, and he has tied himself to it by his pyjama cord.
        mark: body
        tags: [corpses]
      - see: "**Crutches** have been stacked in a cone, like rifles in a camp."
        detail: An old sergeant in bed two organised a watch. His roster gives each man an hour, and his own name every other line.
    caches:
      - holds: [paper, small, large]
        see: One **bed** has a cradle under its covers, making a long tunnel.
        detail: Someone hid at the far end, and ate grapes. Reaching in to the shoulder finds the stalks and {find}.
      - holds: [paper, small]
        see: A **bedside locker** has been turned so that it opens against the wall.
        detail: It holds nine sets of false teeth, each in a labelled pot, taken away for safety. Behind them is {find}.
        tags: [teeth]
      - holds: [paper, small, large]
        see: A tartan **dressing gown** has been stuffed with pillows and tucked in.
        detail: The decoy has a grapefruit for a head, and something has split it. Hidden in its chest is {find}.
      - holds: [paper, small]
        see: A **sweepstake** is pinned up, with a bed number against each name.
        detail: The men were betting on who would be moved next. The winner drew himself. The prize envelope holds {find}.
      - holds: [paper, small]
        see: A **draughtboard** lies across the gap between two beds.
        detail: The lost pieces have been replaced with tablets, and one player has swallowed his king. The box underneath holds {find}.
      - holds: [paper, small]
        see: A **barley-water bottle** stands on a locker, with levels pencilled down the label.
        detail: It is mostly whisky, and went down the ward and back for courage. The string bag that it came in holds {find}.
        tags: [drugs]
      - holds: [paper, small, large]
        see: One **bed** has been tipped up on blocks, and its bedding has slid to the head.
        detail: A note on the rail says “Do not lower on any account.” The occupant climbed out uphill, leaving in the heap {find}.

  womens-ward:
    openers:
      - Talcum powder lies over the women’s ward like the first minute of snow.
      - Every bed in the women’s ward has been stripped, and the pillows left dented.
      - The flowered curtains of the women’s ward stir one after another, down the row.
      - The women’s ward smells of freesias and setting lotion, and the water in the vases is warm.
      - Every wheel on every bed in the women’s ward has been turned to point the same way.
      - Bed jackets in pink and lemon hang down the women’s ward, keeping the shape of shoulders.
    dressing:
      - see: A strip of **knitting** runs from bed to bed, all round the ward.
        detail: Several hands worked on it. It is looped at each pillow, wrist-sized, so that everyone would feel it if one were taken.
      - see: A **water jug** has smashed, and the spill has been ringed with towels.
        detail: The patients did it from their beds, with walking sticks, so that nobody would slip in the rush.
        mark: water
      - see: "**Powder compacts** stand open on the lockers, each at a careful angle."
        detail: They pass a view of the door from mirror to mirror. The woman in the end bed could watch it while seeming to sleep.
    caches:
      - holds: [paper, small]
        see: A pink **vanity case** sits open on a bed, its mirror soaped over.
        detail: The hairbrush holds a whole head of hair, still set in curls. Under the tray of rollers is {find}.
      - holds: [paper, small, large]
        see: One **mattress** is wrapped in polythene, with a name card still above it.
        detail: The inside of the polythene is beaded with moisture. Slit open, it lets out a warm breath of lavender and {find}.
      - holds: [paper, small]
        see: A **fruit basket** has been labelled NIL BY MOUTH in three different hands.
        detail: Each apple has been bitten once and turned to hide it. Beneath the shredded paper lies {find}.
      - holds: [paper, small]
        see: Tomorrow’s **menu cards** have been filled in and left in a tidy pile.
        detail: Every patient has crossed out all three meals and written “No, thank you.” At the bottom of the pile is {find}.
      - holds: [paper, small]
        see: A **stocking** hangs from a bed rail, with a bar of soap in the toe.
        detail: It has been swung at least once, for the soap is in three pieces. Under that bed’s pillow is {find}.
      - holds: [paper, small]
        see: A **hairdryer** on a stand is blowing on an empty pillow.
        detail: The pillow has begun to brown. She was having her hair done to go home, and her packed bag holds {find}.
      - holds: [paper, small, large]
        see: A **shopping list** is pinned to a bedspread, and runs to five pages.
        detail: "It turns into instructions for a husband: the boiler, the rent, whom to marry. Under the bedspread is {find}."

  childrens-ward:
    openers:
      - Painted ducks march round the children’s ward, their eyes picked down to the plaster.
      - The beds in the children’s ward are short, and all have their sides up.
      - Paper fish turn on threads above the children’s ward, though the air is still.
      - Nursery rhymes are set into the tiles of the children’s ward, chiefly the ones about falling.
      - The children’s ward smells of warm milk and wax crayon, and the door handles are out of reach.
      - A night light turns in the children’s ward, sending rabbits slowly over the ceiling.
    dressing:
      - see: A row of **paintings** shows the night nurse, by seven different children.
        detail: In the newest, still wet, she is holding the door shut with her back. She has been given a big red smile.
        tags: [children]
      - see: A **wall of toys** has been built across one corner, facing outwards.
        detail: The biggest bears are at the front, and have lost the most stuffing. Behind it are blankets and biscuit crumbs.
        mark: barricade
      - see: A **skipping rope** lies by the door, with luggage labels tied along it.
        detail: Each label has a child’s name, and marks a place to hold on. The nurse’s label says “Laundry van instead. All twelve aboard, thank God.”
        tags: [children]
    caches:
      - holds: [paper, small]
        see: A **rocking horse** wears a surgical mask and a row of real stitches.
        detail: The sutures along its belly are an expert’s work. Snipping them lets fall a handful of horsehair and {find}.
      - holds: [paper, small]
        see: A **doll’s house** has been refitted as a hospital, with matchbox beds.
        detail: There is a peg doll for each of you, in the right room. Lifting off the roof reveals {find}.
      - holds: [paper, small, large]
        see: Sheets have been pegged between two beds to make a **den**.
        detail: "The rules are crayoned inside: no coughing, no grown-ups, no answering if it sounds like Mum. Under a pillow is {find}."
        tags: [children]
      - holds: [paper, small]
        see: A **bravery jar** of lollipops stands high up, with its lid taped.
        detail: A chart awards one for each night got through. The last name has forty stars. Among the sweets is {find}.
      - holds: [paper, small]
        see: A red **pedal car** is parked under a bed, facing out.
        detail: It is for driving yourself to your operation, and has been provisioned with rusks. Down by the pedals is {find}.
      - holds: [paper, small]
        see: A **teddy bear** lies in traction, with its own chart.
        detail: Under “Complains of” a nurse has taken down “People running.” The bear’s pyjamas are buttoned round {find}.
      - holds: [paper, small, large]
        see: The **school cupboard** has been emptied of its books and lined with pillows.
        detail: The catch has been taped so that it opens from inside. Beside a beaker of orange squash is {find}.

  fracture-ward:
    openers:
      - Steel frames stand over every bed in the fracture ward, and their weights are all swinging.
      - The fracture ward smells of wet plaster, and white footprints lead everywhere but out.
      - Nobody in the fracture ward could have walked away, and yet the beds are empty.
      - A pulley squeaks somewhere down the fracture ward, stops, and takes up a little more cord.
    dressing:
      - see: A **leg cast** still hangs in its sling, signed by the whole darts team.
        detail: It has not been cut. Its owner drew the leg out through the top, which must have taken an hour and a good reason.
      - see: The **crutches** have been lashed into a fence between two beds.
        detail: Four patients made it without getting up, passing the bandage from hand to hand. It would hold for a turn. It faces the window.
        mark: barricade
      - see: A **shaving mirror** is taped to a bed frame and angled at the door.
        detail: "A man who could not turn his head kept a tally on the rail. It reads: “In 5. Out 4.”"
    caches:
      - holds: [paper, small]
        see: A **plaster arm** lies on a locker, sawn open and taped shut again.
        detail: The ward’s bookmaker had it as a safe, since no nurse would look inside. Behind the betting slips is {find}.
      - holds: [paper, small]
        see: One **traction cord** ends in a sponge bag, where the others have iron weights.
        detail: It was hauled up out of reach by somebody lying flat. Let down, it opens on {find}.
      - holds: [paper, small]
        see: A **jigsaw** of a harbour is finished on a bed tray, but will not lie flat.
        detail: Eleven weeks went into it, and its maker trusted that nobody would have the heart. Under the sky is {find}.
      - holds: [paper, small, large]
        see: A **bed cradle** holds the blankets up in the shape of two knees.
        detail: It was arranged to pass for a patient, and has been stabbed twice. Inside the hoop, unharmed, is {find}.
      - holds: [paper, small, large]
        see: The **plaster trolley** has set solid, with a bucket upside down on top.
        detail: Someone sealed the rim in a hurry and left their fingerprints in it. One sharp knock frees the bucket, and {find}.

  isolation-ward:
    openers:
      - Plastic sheeting divides the isolation ward, and sucks inward whenever anyone moves.
      - Everything in the isolation ward has been sprayed so often that its colour has run.
      - The air in the isolation ward is thin and dry, and makes your ears pop.
      - A trough of disinfectant lies across the way into the isolation ward, too wide to step over.
      - The isolation ward has no corners, for the walls curve into the floor to be hosed.
    dressing:
      - see: A **protective suit** sits on the floor with its visor fogged.
        detail: The wearer died inside without a tear in it. The tape at the wrists and neck was put on by somebody else.
        mark: body
        tags: [corpses]
      - see: "**Messages** have been written large on card, to be read through glass."
        detail: "In order: FEELING BETTER. HOW IS THE DOG. WHO IS THAT WITH YOU. DON’T TURN ROUND. FEELING BETTER."
      - see: A **speaking panel** of wire gauze is let into a glass partition.
        detail: Both sides are greasy at the height of a mouth. Somebody has worked a hole in it just big enough for a little finger.
    caches:
      - holds: [paper, small, large]
        see: One **bed** is sealed in a clear tent with gloves let into its sides.
        detail: The gloves have been pushed inside out, so that they reach into the room. On the sheet lies {find}.
      - holds: [paper, small]
        see: A steel **meal hatch** is jammed with trays, none of them touched.
        detail: They were pushed in with a broom by someone who would come no nearer. Behind the last tray is {find}.
      - holds: [paper, small, large]
        see: A drum marked FOR BURNING holds one patient’s **belongings**.
        detail: There are a good suit, a library book and a return bus ticket. Beneath them is {find}.
      - holds: [paper, small]
        see: A **fever chart** has been extended upwards with a second sheet.
        detail: The line climbs past anything survivable and levels off. The notes say “Cheerful.” Taped to the back is {find}.
      - holds: [paper, small]
        see: A **fumigating box** stands shut, leaking a smell of struck matches.
        detail: Letters home are baked in it before posting. The last batch are brown and brittle, and all say not to come. Under them is {find}.
      - holds: [paper, small]
        see: A row of **gowns** hangs on numbered pegs, with one peg bare.
        detail: The rule above them says ONE GOWN, ONE PATIENT, NEVER BEYOND THIS DOOR. In the boot below the bare peg is {find}.

  theatre:
    openers:
      - Green tiles cover the operating theatre, and its great lamp is aimed at the ceiling.
      - The operating theatre is cold, and its floor dips gently towards a drain.
      - A rubber bellows in the operating theatre rises and falls, breathing for nobody.
      - The lamp in the operating theatre casts no shadows, and makes your hands look borrowed.
      - The floor of the operating theatre dips towards a brass drain, and draws your feet that way.
    dressing:
      - see: The **swab count** on the wall says twenty in, twenty-six out.
        detail: The swabs hang on hooks to be checked. The six extra were used on the surgeon.
      - see: Five pairs of **boot prints** surround the table, outlined in dried blood.
        detail: The team stood quite still while it spread round them, all facing the door. Then they went five different ways.
        mark: blood
      - see: The **stop clock** is still counting, above a burst of dropped instruments.
        detail: The team finished the operation with a trolley jammed against the door. The board says “Appendix. Closed. Carried him with us.”
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: Green drapes on the **operating table** frame a small square of nothing.
        detail: They keep the shape of a body, stiff with what has soaked in. Reaching through the square finds {find}.
      - holds: [paper, small, large]
        see: An **instrument trolley** has been laid again, with cutlery among the clamps.
        detail: The carving fork has been sterilised and the scalpels have not been used. The lower shelf holds {find}.
      - holds: [paper, small]
        see: A lidded **steel bucket** has been weighted with a surgeon’s boots.
        detail: It is scratched bright on the inside, and has a hole in the bottom. Across the hole lies {find}.
      - holds: [paper, small]
        see: The **anaesthetist’s clipboard** hangs from a cylinder, its pen on a string.
        detail: The pulse is taken every five minutes, and doubles near the end. The last three readings are marked “mine”. Under the clip is {find}.
      - holds: [paper, small]
        see: A **gramophone** in the corner ticks round at the end of a waltz.
        detail: The surgeon always closed to it. Somebody turned it up as far as it would go. Behind the spare records is {find}.
      - holds: [paper, small]
        see: A **kick bucket** on castors has been parked over a folded gown.
        detail: The bucket holds a scalpel, snapped, with dark cloth caught on the blade. The gown is wrapped round {find}.

  mortuary:
    openers:
      - The mortuary hums on one low note, and your fillings hum with it.
      - White tiles and running water make the mortuary sound like a swimming bath.
      - The mortuary smells of pine disinfectant, laid on thickly over something like ham.
      - The mortuary is the one place in the hospital where nobody has run.
      - Cold rolls across the floor of the mortuary, and finds the gap above your socks.
    dressing:
      - see: The **attendant** lies on the floor under a sheet, with his shoes showing.
        detail: He hid among his customers, and even filled in a tag for his own toe. It did not work. Only the time is wrong.
        mark: body
        tags: [corpses]
      - see: The hanging **scales** read three pounds, and the pan is empty.
        detail: The needle was bent when somebody’s head met the pan. Their spectacles are on the floor below.
      - see: A **purple pall** lies ready, beside a vase of plastic lilies.
        detail: "They are for when relatives come to look. A card prompts the attendant: “Peacefully. No pain. Asked for you.” He has crossed out the first two."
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
        detail: The attendant signed them all out at once, to leave his books straight. Marking the place in the book is {find}.
      - holds: [paper, small]
        see: A pair of white **rubber boots** stands on a slab, out of the wet.
        detail: The attendant climbed up there and then went on in his socks, for quiet. Pushed down the left boot is {find}.
      - holds: [paper, small]
        see: A box of **toe tags** has been strung in advance, and hung on a tap.
        detail: Whoever did it was told on the telephone how many to expect, and ran out of string. The box holds {find}.

  sterilising:
    openers:
      - Steam has lifted the paint in the sterilising room, and it hangs in soft tongues.
      - The sterilising room ticks and pings as a great deal of steel cools down.
      - The air in the sterilising room smells of scorched cotton, and dries your eyes.
      - Every surface in the sterilising room is too hot to lean on.
      - Steel drums shine all round the sterilising room, and water crawls down the walls behind them.
    dressing:
      - see: Dozens of **nailbrushes** lie about, each worn down to the wood.
        detail: One person used them all, in one night. The last few are stained brown, and the soap was never unwrapped.
      - see: A tray of **glass syringes** has been dropped and then ground underfoot.
        detail: It was done thoroughly, with a heel, one at a time. Crossing the patch quietly takes a test of {skill.stealth}.
        mark: debris
        tags: [needles]
      - see: A pan of **scissors** is boiling away, chattering against the sides.
        detail: The egg timer beside it has run through. A nurse’s supper egg is in there with them, and has gone quite green.
    caches:
      - holds: [paper, small, large]
        see: The **autoclave** has finished its cycle, and its wheel is still warm.
        detail: It has been loaded with spectacles, shoes and a wig, all cooked. Put in afterwards, on top, is {find}.
      - holds: [paper, small]
        see: One **instrument pack** on the worktop is much larger than the rest.
        detail: Its label gives a surgeon’s name and the words “if asked”. Inside four layers of green cloth is {find}.
      - holds: [paper, small]
        see: A **wire basket** holds forceps, every pair bent open the wrong way.
        detail: A repair docket says “Something pulled back.” They have tangled into one lump, and under it lies {find}.
      - holds: [paper, small]
        see: "**Rubber gloves** have been blown up and pegged out to test for leaks."
        detail: One has been bitten through at every fingertip. Another hangs heavier than the rest, because it holds {find}.
      - holds: [paper, small]
        see: A **dressing drum** has rolled into a corner, with its vents closed.
        detail: It is dented on one side, and has been held by the lid as a shield. Inside, among the gauze, is {find}.
      - holds: [paper, small, large]
        see: A **whetstone** lies on the worktop, beside a sharpened soup ladle.
        detail: The technician had sent every real blade up to the surgeons. Under her long rubber apron, dropped nearby, is {find}.

  xray:
    openers:
      - Lead in the walls of the X-ray room makes every voice sound close and dead.
      - The X-ray room smells of vinegar and hot dust, and something in it is charging.
      - A lit sign in the X-ray room says HOLD YOUR BREATH, and does not go out.
      - Cables as thick as wrists loop across the ceiling of the X-ray room.
      - The X-ray room is painted dark red, to spare the eyes, and seems to have no far wall.
    dressing:
      - see: Four **chest films** hang on the light box, taken an hour apart.
        detail: The name is the same on each. The patient is sharp in the first, and by the fourth is a blur, with two pairs of hands holding him down.
      - see: A spill of white **barium** has been dragged across the floor in stripes.
        detail: Fingers made them, going backwards. There are ten as far as the machine, and five after it.
        mark: trail
      - see: A **film** of a hand hangs dripping from its clip.
        detail: The radiographer took it of her own, after slamming a door on something. Three fingers are broken. She has labelled it correctly.
    caches:
      - holds: [paper, small, large]
        see: Six **lead aprons** have been heaped into a sort of nest.
        detail: The radiographer’s dose badge lies in the middle, gone completely black. Hauling the aprons aside uncovers {find}.
      - holds: [paper, small, large]
        see: The **X-ray machine** has been swung round to point at the wall.
        detail: Someone took twenty pictures of that patch, and has chalked an outline on it. Behind the machine is {find}.
      - holds: [paper, small]
        see: A **cabinet** drawer is labelled SWALLOWED, and will not quite shut.
        detail: Forty years of pins and coins fill one envelope. One man needed a shoebox to himself, which also holds {find}.
      - holds: [paper, small]
        see: A big brown **envelope** is marked DO NOT SHOW THE PATIENT.
        detail: The film is of a stomach, with a pair of the hospital’s own scissors in it. With it is {find}.
      - holds: [paper, small]
        see: A **changing cubicle** has its curtain pinned shut from inside.
        detail: A man’s suit is folded on the stool. He was told to wait until called, and went under the partition. Beneath his hat is {find}.
      - holds: [paper, small]
        see: The lead-lined **film hatch** has been left turned halfway.
        detail: Someone in the dark behind it was being passed sandwiches. It grinds round to deliver a plate, a crust and {find}.

  pharmacy:
    openers:
      - Brown bottles crowd the pharmacy in alphabetical order, and chink when you walk.
      - The pharmacy smells of peppermint and chalk, and your tongue goes slightly numb.
      - Every label in the pharmacy has been turned to face the same way, inwards.
      - Little drawers go up to the ceiling of the pharmacy, labelled in a Latin that has been cut short.
      - The pharmacy is dry and orderly, and your shoes stick to a century of spilt linctus.
      - Two great flasks of coloured water stand in the pharmacy, and show the door upside down.
    dressing:
      - see: Thousands of **tablets** have been laid out on the floor in lines.
        detail: They are sleeping pills, counted into one dose for every bed and every member of staff. The supply ran out at the porters.
        mark: debris
        tags: [drugs]
      - see: The **poisons book** is chained to the wall and open at today.
        detail: Each withdrawal needs a witness. For the last page the witness has signed with a wet thumb, being unable to hold the pen.
      - see: The **serving hatch** has been nailed shut, with prescriptions poked under it.
        detail: The upper ones are in proper form. The lowest is on a bit of pillowcase, and says “Anything.”
        mark: barricade
    caches:
      - holds: [paper, small]
        see: The **drug fridge** has been emptied to make room for a folded cardigan.
        detail: The insulin stands outside it in a warm row. The cardigan is wrapped with great care around {find}.
      - holds: [paper, small]
        see: A locked **ward box** has come back with its hinges unscrewed.
        detail: The slip says “Not working. Send something stronger.” The ampoules are all empty, and under them is {find}.
      - holds: [paper, small, large]
        see: One **shelf** has been cleared of everything for staying awake.
        detail: The cartons are flattened in a pile, with a kitchen timer set for five minutes. Behind them is {find}.
      - holds: [paper, small]
        see: A stone **mortar** holds something grey, half ground, with the pestle upright.
        detail: "The larger pieces have fillings in them. A label has been typed: “Three times daily.” Under the mortar is {find}."
        tags: [teeth]
      - holds: [paper, small]
        see: The brass **balance** has a wedding ring in one pan.
        detail: The pharmacist weighed it and made out a label, with his wife’s address. The drawer for the weights holds {find}.
      - holds: [paper, small, large]
        see: A wicker **ward basket** is packed, and addressed TO WHOEVER GETS HERE.
        detail: Most of it has been taken, with a signature for each item. Behind it, under a heap of packing straw, is {find}.
      - holds: [paper, small]
        see: A china **leech jar** has been lifted down from its place of honour.
        detail: It has held the staff’s sugar since the war. The sugar has been tipped out to make room for {find}.

  blood-bank:
    openers:
      - The fridges in the blood bank shudder and cut out, one after another.
      - The blood bank is spotless, and tastes like a coin held in the mouth.
      - An alarm in the blood bank has rung itself down to a dry tick.
      - Pens scratch round paper dials in the blood bank, keeping a record of the cold.
      - The light in the blood bank comes through rows of bottles, and turns your hands pink.
    dressing:
      - see: Empty **blood bags** lie in a heap, each rolled up like a toothpaste tube.
        detail: They were taken in order of expiry date, oldest first, and each has been properly signed out.
        mark: blood
      - see: A tray of **test slides** has been dropped, and picked up in the wrong order.
        detail: There are forty, from forty patients. The technician has written “Guessed” across the results, and signed it.
      - see: The **issue book** shows every drop of one group signed out within an hour.
        detail: It all went to casualty. The messenger’s initials get larger each trip, and the last order was never collected.
    caches:
      - holds: [paper, small, large]
        see: One **fridge** has NOT THESE written on it in grease pencil.
        detail: Its plug was pulled in the confusion, and the bags inside are as warm as a hand. Behind them is {find}.
      - holds: [paper, small]
        see: An insulated **delivery box** is marked URGENT, and has never been opened.
        detail: "It was sent back by another hospital with a note: “Please do not send us any more.” The ice has melted round {find}."
      - holds: [paper, small]
        see: Under the **bench**, a pillow lies beside a needle and a full bag.
        detail: The technician was making up the shortfall personally. A tally on the wood reaches nine. Inside the pillowcase is {find}.
        tags: [needles]
      - holds: [paper, small]
        see: The **centrifuge** is slowing down, with a knock at every turn.
        detail: It takes a minute to stop. It was badly balanced, with a tube on one side and, on the other, {find}.
      - holds: [paper, small]
        see: A tin of **donors’ biscuits** stands open beside a roll of little badges.
        detail: The last list of volunteers is all porters and cooks, some down twice. Under the second layer is {find}.
      - holds: [paper, small, large]
        see: One **fridge** has had its shelves taken out and stacked beside it.
        detail: Somebody measured the space, and thought better of it on seeing the latch. They left inside a coat and {find}.

  chapel:
    openers:
      - The chapel smells of snuffed candles, and of the same polish as everywhere else.
      - Wide spaces have been left in the chapel for beds, and wheel marks fill them.
      - A harmonium note hangs in the chapel, so low that it may be the heating.
      - The chapel has a thick blue carpet, and your footsteps stop as though cut off.
      - Brass plates to dead nurses line the chapel, each giving the fever that she caught.
      - The chapel is a little too small for its coloured window, which came from somewhere grander.
    dressing:
      - see: The **prayer book** for visitors has one request repeated down the page.
        detail: It is in thirty different hands, each naming a different patient. All ask only that it be quick.
      - see: The **kneelers** have been stacked into a low, curved wall.
        detail: Behind it lie a chaplain’s collar and a chair leg. The embroidery on the outer side has been picked to fluff.
        mark: barricade
      - see: A **microphone** hangs by the altar, to carry services to the bedside headphones.
        detail: The chaplain used it to tell the wards to lie still and keep quiet. Afterwards he cut the flex, so that they would not hear the rest.
    caches:
      - holds: [paper, small, large]
        see: The cloth on the **altar** has been pulled down to touch the floor.
        detail: Someone sheltered underneath and ate all the wafers. They left an apology, a ring of wax and {find}.
      - holds: [paper, small, large]
        see: A **cupboard** holds the fittings of five faiths, and all have been got out.
        detail: They have been tried in turn and dropped. Only the bottom shelf is undisturbed, and on it is {find}.
      - holds: [paper, small]
        see: A small **font** on wheels has been covered with a tea tray.
        detail: The water has been drunk. A list of emergency baptisms, all of them staff, lies in the bowl on top of {find}.
      - holds: [paper, small]
        see: The big book on the **lectern** has been closed and bandaged shut.
        detail: It falls open at the raising of a dead man, where someone has pencilled a ward number. Between the pages is {find}.
      - holds: [paper, small]
        see: The **hymn board** shows four numbers that are not in the hymn book.
        detail: They are beds whose patients could not be moved, and three have been turned over. On the ledge behind the board is {find}.
      - holds: [paper, small, large]
        see: The nurses’ **crib figures** have been tipped out of their tea chest.
        detail: Somebody small needed the chest, and pulled the straw in after them. Only the straw is there now, and {find}.
      - holds: [paper, small]
        see: A **communion case** lies open on a pew, packed for the ward round.
        detail: The chaplain took the bottle and the heavier candlestick. In the space under the velvet is {find}.

  sisters-office:
    openers:
      - The ward sister’s office is warm and square, and everything in it has a label.
      - A shaded lamp makes the ward sister’s office feel like somewhere people are still expected.
      - The ward sister’s office smells of starch and toast, and its bolt is well oiled.
      - A gas fire pops in the ward sister’s office, and the door shuts with a good, thick sound.
      - The ward sister’s office has a rug of its own, and you find yourself wiping your feet.
      - Postcards from old probationers cover one wall of the ward sister’s office, all wishing she were there.
      - The curtains of the ward sister’s office are lined for the blackout, and let no light escape.
    dressing:
      - see: The **night report** is written up in a beautiful hand, and stops halfway down the page.
        detail: The last entry reads “Somebody is making a noise on my ward. Going to have a word.”
      - see: A **call board** shows a small lamp for every bed.
        detail: Each has a strip of tape over it. Peeled back, they are all lit. Sister could answer only one at a time, and has numbered the strips.
      - see: A **duty rota** is ruled in three inks, with swaps pencilled in.
        detail: One student begged the last night off, to go dancing. Sister has since gone back and written beside it “Good.”
      - see: A **geranium** stands in a feeding cup, with its soil still damp.
        detail: Its label gives the dose and the times. Under that is “If I am not back, it likes the window.”
    caches:
      - holds: [paper, small, large]
        see: The deep drawer of the **cabinet** is labelled CONFISCATED, in red.
        detail: It holds cigarettes, half a bottle of sherry, a rope of plaited bandages and, pushed in at the back, {find}.
      - holds: [paper, small]
        see: A **chocolate tin** from a grateful family has been put out of sight.
        detail: The card thanks Sister for sending Dad home, and asks when someone can fetch him back. Under the top layer is {find}.
      - holds: [paper, small]
        see: A clean **apron** hangs ready, with a note pinned to the bib.
        detail: It says “For whoever is in charge now. Wash your hands.” The big front pocket is weighed down by {find}.
      - holds: [paper, small]
        see: A **tea tray** is laid with the cups kept for bad news.
        detail: There is a single cup, with Sister’s own lipstick on it. Beneath the tray cloth is {find}.
      - holds: [paper, small]
        see: Sister’s **outdoor shoes** stand on a newspaper, beside her bicycle basket.
        detail: She was off duty at eight, and had got as far as one lace. In the basket are a chop and {find}.
      - holds: [paper, small]
        see: A **cap box** on top of the cabinet is tied with tape.
        detail: It holds the frilled cap for prize days, starched as hard as china. Hidden under the crown is {find}.
      - holds: [paper, small]
        see: The **patients’ valuables** are in a cash box, each in its own envelope.
        detail: The watches have all been wound, so that the box ticks. An envelope marked “Nobody’s” holds {find}.
      - holds: [paper, small, large]
        see: A **hot-water bottle** in a knitted cover has been left on a footstool.
        detail: It is kept for nurses who have just seen their first death, and is worn thin. On the floor behind the stool is {find}.

  records:
    openers:
      - Buff folders fill the records room so tightly that the shelves creak.
      - The records room smells of damp card, and there is barely space to turn round.
      - Paper dust hangs in the records room, and settles on your lips.
      - Everyone born in the district is somewhere in the records room, tied up with pink tape.
      - The aisles of the records room were measured for one thin clerk.
    dressing:
      - see: A slide of **case notes** has come down and buried the floor.
        detail: The clerk pulled the shelf over behind her as she ran. One line of heavy footprints goes straight across the top.
        mark: debris
      - see: A thin new **folder** waits in the out tray, with a familiar name.
        detail: It belongs to whoever picks it up, or to a namesake of the same age. The date of admission is today, and the rest is blank.
      - see: A rolling **ladder** has been pulled off its rail and laid across the shelf tops.
        detail: The clerk lay up there with her shoes in her hand. Her outline is in the dust, and one hairgrip.
    caches:
      - holds: [paper, small]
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
      - holds: [paper, small]
        see: A **message tube** is choked with brass carriers, and wheezing.
        detail: Each is from a ward, asking for notes, then for a porter, then for anyone. In the basket underneath is {find}.
      - holds: [paper, small]
        see: A **typewriter** holds a letter of condolence, with five carbons behind it.
        detail: The name has been left blank, to save time. The typist’s cushion is lumpy, and unbuttons to give up {find}.

  linen:
    openers:
      - The linen room is hot and close, and swallows every sound you make.
      - Sheets rise to the ceiling of the linen room, each stamped with the hospital’s name.
      - The linen room smells of ironing, and of hot dust on the pipes.
      - Slatted shelves stripe the linen room with shadow, and fluff turns in the air.
      - The linen room is as warm as a bed that someone has just left.
      - Everything in the linen room is folded in three, with the fold towards the door.
    dressing:
      - see: One stack of **pillowcases** has a pair of eyeholes cut through every layer.
        detail: Somebody lay behind the stack, and bored through with scissors to watch the door.
      - see: A brown **stain** runs down through a whole pile of folded sheets.
        detail: It is a pinprick on the top one and grows with each sheet down. On the lowest it has arms.
        mark: blood
      - see: A pile of **sheets** has been torn into strips, and half of them rolled.
        detail: The wards had run out of bandages. Whoever tore them still entered each sheet in the book, under “Fair wear”.
    caches:
      - holds: [paper, small, large]
        see: The top **shelf** has a hollow in the blankets, as long as a person.
        detail: A junior doctor slept here, and set an alarm clock that has run down. Against the wall is {find}.
      - holds: [paper, small, large]
        see: The **soiled-linen bin** has been filled with clean towels, right to the brim.
        detail: They were packed round someone crouching, and have kept the shape. At the bottom of the hole is {find}.
      - holds: [paper, small, large]
        see: A **bundle** has been swaddled in a cot blanket and put to bed.
        detail: It is only towels, done up by an expert to the right weight. On the shelf behind it is {find}.
      - holds: [paper, small]
        see: A **mending basket** holds nightgowns, all torn in the same place.
        detail: Each has gone at the shoulder, where a nurse takes hold. The needle is stuck in mid-stitch. Under the pincushion is {find}.
      - holds: [paper, small, large]
        see: A wicker **hamper** has its straps buckled, and a gap picked in the weave.
        detail: "One nurse shut another in, and promised to come back. She did: the far side has been cut open. Inside is {find}."
        tags: [confinement]
      - holds: [paper, small, large]
        see: A **Father Christmas suit** has been dragged out from behind the blankets.
        detail: The senior surgeon carves the turkey in it. The beard has been taken to pack a wound, but the sack holds {find}.
      - holds: [paper, small]
        see: Two **cocoa mugs** stand on a shelf, behind a wall of pillows.
        detail: The night staff came here to sit down unseen. One mug is full, with a skin on it. Between the pillows is {find}.

  sluice:
    openers:
      - Steel bedpans hang all over the sluice, and show you to yourself, stretched.
      - The sluice is narrow and wet, and its cistern never finishes filling.
      - The reek of carbolic in the sluice makes your eyes run at once.
      - Wet mackintosh sheets hang across the sluice, and have to be shouldered aside.
      - The window of the sluice is frosted, and the taps are made to be worked with elbows.
    dressing:
      - see: A row of **specimen jars** has been left to settle, each one named.
        detail: The student testing them got as far as the fifth. Her dipper is still in it, and her watch is on the shelf.
      - see: The floor **drain** is welling up, with long hairs waving in it.
        detail: The hairs are grey and very clean. A steady pull brings up an arm’s length, and then the rest of a wig.
        mark: water
      - see: "**Revision notes** are stuck above the sink, where a student could read while scrubbing."
        detail: They give the signs of shock, in order. She has ticked off four, and written “me” beside them.
    caches:
      - holds: [paper, small]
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
      - holds: [paper, small, large]
        see: A tower of **sick bowls** has been balanced just behind the door.
        detail: It was meant as an alarm, and has not been set off. Lifting it aside uncovers a stool, a torn cuff and {find}.
      - holds: [paper, small]
        see: The **cistern** has its lid on crooked, and a bandage hanging out.
        detail: It is where the juniors hide things from Sister. The bandage hauls up a sponge bag, and dry inside it is {find}.

  day-room:
    openers:
      - The chairs in the day room are high, wipeable and still dented.
      - Forty years of tea and tobacco have turned the day room the colour of gravy.
      - The day room has paper chains up, from no festival anywhere near today.
      - The chairs in the day room line the walls, as if for a dance that nobody is well enough to start.
      - A board in the day room gives the date, the weather and the next meal, in very large letters.
    dressing:
      - see: The **television** is on, with its screen pushed up against the wall.
        detail: It shows only snow. Greasy marks on the glass show where several people leaned their foreheads at once.
      - see: "**Walking frames** have been locked together into a fence, legs outwards."
        detail: The rubber feet have been pulled off and the tubes flattened into points. Two of the points have been used.
        mark: barricade
      - see: A game of **bingo** has been left with every card one number short.
        detail: The caller was letting them all get close, to keep their minds off the noise. The last ball is in his saucer.
    caches:
      - holds: [paper, small]
        see: "One **armchair** has a card on it: MR ABBOTT’S, DO NOT SIT."
        detail: He has held it for nine years, and the arms show that he did not leave it willingly. Pushed down beside the cushion is {find}.
      - holds: [paper, small]
        see: A **jigsaw** of a harbour has been finished face down, on a tray.
        detail: "A plan of the hospital is drawn on the back, with one piece missing: this room. The box holds {find}."
      - holds: [paper, small]
        see: A **raffle hamper** waits in its ribbon, with the tickets already drawn.
        detail: Every stub has the same name, in a different person’s writing. Between the tinned pears and the bath salts is {find}.
      - holds: [paper, small]
        see: A **birdcage** has been covered with a bed jacket, and is quiet.
        detail: The budgerigar is alive, and says “Just a little scratch” in a man’s voice. Under the sandpaper is {find}.
        tags: [animals]
      - holds: [paper, small, large]
        see: A half-woven **basket** has been left soaking in a bowl.
        detail: The rows are even until the last three, which were done without looking down. Under the spare cane is {find}.
      - holds: [paper, small, large]
        see: The **fish tank** has been wrapped in a cardigan to hide its light.
        detail: The goldfish are well, and have been left the whole tub of food. Behind the pump is {find}.
        tags: [animals]

  kitchen:
    openers:
      - The kitchen is built for four hundred dinners, and smells of all of them.
      - Grease furs the ceiling of the kitchen, and lets go a drop at a time.
      - Something has boiled dry in the kitchen, and the air is brown with it.
      - Everything in the kitchen is a size too large, and the whisks are as long as oars.
      - The tiles of the kitchen are wet, and tomorrow’s porridge is soaking in something like a bath.
    dressing:
      - see: The **diet board** lists diabetic, salt-free, soft, and a new column headed NOT NEEDED.
        detail: The cook has been moving beds into it as the wards rang down. It has reached the bottom of the board.
      - see: A vat of **custard** has gone over, and set where it ran.
        detail: It has taken a perfect cast of someone lying face down. There are no marks to show how they got up.
        mark: debris
      - see: The **bread slicer** has been left on, and has got through every loaf.
        detail: The slices have drifted across the floor. Two sets of footprints cross them, one running and one not.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: A **meal trolley** is loaded with covered plates, and still plugged in.
        detail: Under each cover is a wristband, neatly snipped, with a sprig of parsley. The bottom rack holds {find}.
      - holds: [paper, small]
        see: A **stockpot** the size of a dustbin sits on the stove, lid wired on.
        detail: The cook has chalked NOT SOUP on its side. It holds her whites, boiled grey, and beneath them {find}.
      - holds: [paper, small]
        see: A **flour sack** has been emptied in a careful line across the floor.
        detail: It was meant to show if anything came in. One long stride has smudged it. Left in the sack is {find}.
        mark: trail
      - holds: [paper, small]
        see: The **knife roll** lies open, with a spoon in every slot.
        detail: A chit says that the knives were lent to the surgeons, who had run out. The end pocket holds {find}.
      - holds: [paper, small]
        see: Sixty **jellies** stand on a trolley, and shiver at every footstep.
        detail: They show anything walking nearby before it can be heard. The cook sat watching them from a crate, which holds {find}.
      - holds: [paper, small, large]
        see: The **potato bin** has been dug out from the middle.
        detail: A kitchen boy buried himself in it, and breathed through a length of macaroni. He has gone, leaving his cap and {find}.

  boiler-house:
    openers:
      - The boiler room thuds like a slow pulse, and the floor passes it up your legs.
      - Soot and oil coat the boiler room, except where hands have polished the valves.
      - The heat in the boiler room tightens the skin on your face.
      - The boiler room is painted and polished like a ship, and trembles like one.
      - Coke crunches underfoot in the boiler room, and the air tastes of sulphur.
    dressing:
      - see: The **incinerator hatch** glows round its edge, and has been chained.
        detail: The chain is new. The stoker’s log ends “Load 14 not ready. Sent back.” Something inside shifts as the coals settle.
        mark: fire
      - see: A **pressure gauge** has been given a hospital chart, filled in hourly.
        detail: The engineer calls the boiler Doris, and has her down as “restless”. His last entry is “Somebody else has been at her valves.”
      - see: The cord of the **steam whistle** has been tied down with a bootlace.
        detail: It is meant to call the town’s fire brigade. It blew until its pipe split, and now only dribbles.
    caches:
      - holds: [paper, small, large]
        see: Behind the boiler, a **deckchair** has been set up facing the wall.
        detail: A listening glass stands on the arm, and a patch of brick is rubbed clean. Under the seat is {find}.
      - holds: [paper, small]
        see: An **ash bucket** is full of steel hips and plates, raked out and sorted.
        detail: Two of the pins have been bent into hooks, and tried for sharpness on the handle. Beneath the clinker is {find}.
      - holds: [paper, small]
        see: The **lagging** on one pipe bulges, and has been repaired with plaster bandage.
        detail: It is a neat job, signed like a broken arm by several nurses. Cracked open, it gives up {find}.
      - holds: [paper, small]
        see: The stoker’s **lunch tin** sits on a hot valve, keeping warm.
        detail: The pie has been there so long that it rings when tapped. Folded in the greaseproof paper is {find}.
      - holds: [paper, small, large]
        see: A **boiler suit** is drying on a pipe, with its arms hanging down.
        detail: From the door it looks like a man, and somebody has put a shovel through it. On the floor beneath is {find}.
      - holds: [paper, small]
        see: A **cat’s box** has been dragged out from its warm corner.
        detail: The stoker’s slate says “Taken her and the kittens. Keep the needle under the red.” Beneath the sacking is {find}.
        tags: [animals]

  garden:
    openers:
      - Every bush in the rose garden has a small plaque, and all are thriving.
      - The rose garden lies in the hospital’s shadow, and its grass soaks your ankles.
      - Warm air from a buried pipe keeps the rose garden smoking gently all night.
      - The paths of the rose garden are exactly one bed wide, and have no steps.
      - Ward windows look down on the rose garden, and lay pale squares across the grass.
    dressing:
      - see: A **patient** sits on the grass in a blanket, with dew on her eyes.
        detail: She was brought out for ten minutes of air, and nobody came back. She has pulled up all the grass within reach.
        mark: body
        tags: [corpses]
      - see: A ring of **bare footprints** has been trodden deep into the lawn.
        detail: Some twenty people walked it, dragging drip stands. A nurse kept them moving against the cold, until the ring broke up all at once.
        mark: trail
      - see: A **bedsheet** has been pegged out on the lawn, with HELP on it in gentian violet.
        detail: It is meant to be read from the air. A number follows, which has been crossed out twice and made smaller.
    caches:
      - holds: [paper, small, large]
        see: One **rose bush** has been dug up and put back, roots in the air.
        detail: Its plaque remembers a matron “who never left her post”. The hole beneath is lined with towels, and holds {find}.
      - holds: [paper, small, large]
        see: A memorial **bench** has had a new name scratched under the old.
        detail: The dates end tomorrow. Strapped beneath the slats with a crepe bandage, out of the wet, is {find}.
      - holds: [paper, small]
        see: A **rope of sheets** lies in loops on the grass, still knotted.
        detail: One end was tied to a bed rail, which has come too. The other end is a pillowcase, holding {find}.
      - holds: [paper, small]
        see: The **bird table** has been heaped with tablets, pushed out of their foil.
        detail: The patients had been hiding them under their tongues. No bird has touched one. Under the little roof is {find}.
      - holds: [paper, small, large]
        see: A revolving **summerhouse** for chest patients has been turned to face the wall.
        detail: It grinds round with one good push. Inside are two blankets, a flask of cold tea and {find}.
      - holds: [paper, small, large]
        see: A **wheelbarrow** stands on the path, with a pillow in it.
        detail: Somebody was being got away in it when the wheel came off. They went on by piggyback, leaving behind {find}.

  radium-store:
    openers:
      - The old radium store is lined with lead, which has sagged like cold fat.
      - Nobody has dusted the old radium store since before you were born.
      - The air in the old radium store is stale, and prickles on the teeth.
    dressing:
      - see: A **wristwatch** hangs on a nail, its painted numbers still faintly green.
        detail: It was too contaminated to take home. A tag on the strap says that its owner may collect it in sixteen hundred years.
      - see: A wall of **lead bricks** has been pushed over from behind.
        detail: The niche that it closed is fitted with a stool and a bell push. The button has been worn through.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: The squat **safe** stands open, with long tongs laid across the top.
        detail: Its forty little drawers each held one needle, and all are signed out to one bed. The well beneath holds {find}.
      - holds: [paper, small]
        see: A **carrying pot** on a long handle has been left in mid-floor.
        detail: It takes both hands to lift the lid. Somebody much more recent has used it to keep {find}.
      - holds: [paper, small, large]
        see: On a shelf, **wax faces** show patients before and after their treatment.
        detail: The last has only a “before”. Packed in the straw behind it is {find}.
      - holds: [paper, small]
        see: A **ledger** records the hours that each nurse spent in here.
        detail: The names are ruled off one by one. None lasted more than six years. Inside the cover is {find}.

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
  - rooms: [spine, upper-corridor, tunnel, covered-way]
    see: A **bed** loaded with sandbags stands on the slope, held by one bandage.
    detail: The bandage crosses the floor as a tripwire. Anyone who hurries must pass a test of {skill.athletics} or be run down for {hurt.heavy}. Stepped over, it can be saved for a pursuer.
  - rooms: [theatre, casualty, pharmacy, isolation-ward]
    see: A case of **ether** has been dropped, and the air above it wobbles.
    detail: A flame or shot lights it, doing {hurt.heavy} to everyone here. Anything slow takes a test of {skill.poisons}, or fumes do {hurt.light}. It clears after ten minutes with the door open.
    mark: water
    tags: [fire, drugs]
  - see: "**Liquid soap** has been poured across the floor and sown with broken ampoules."
    detail: The nurses laid it for whatever came after them. Anyone who runs or fights here must pass a test of {skill.athletics} or fall for {hurt.light}. Shuffling is safe, and slow.
    mark: debris
  - see: A **heat lamp** has toppled onto a heap of blankets, which are turning brown.
    detail: They catch a minute after the door lets in air, and crossing then does {hurt.light}. Unplugging the lamp and stamping them out at once is easy, but loud.
    mark: fire
    tags: [fire]

spotlights:
  - skill: medic
    rooms: [casualty, theatre]
    text: For once {pc.first} has a good lamp and the proper needle. One companion who has already been treated heals 1 more damage.
    tags: [needles]
  - skill: research
    rooms: [records, sisters-office]
    text: "{pc.first} runs a finger down the book in which every borrowed paper is signed for. Name a room that holds an unread handout."
  - skill: eavesdrop
    rooms: [mens-ward, womens-ward]
    text: "{pc.first} finds that the bedside headphones pick up the building between stations. The player names a room; say what can be heard in it now."
  - skill: driving
    rooms: [spine, upper-corridor, covered-way]
    text: "{pc.first} learns the slope of this floor and scoots a trolley down it. In one chase or retreat through here, {pc.he} and a passenger get away without a test."
  - skill: chemistry
    rooms: [pharmacy, sluice]
    text: "{pc.first} makes up smelling salts that would lift paint. One sniff brings round anyone who has fainted or frozen, and there is enough for two."
  - skill: stealth
    rooms: [linen, childrens-ward]
    text: "{pc.first} ties flannel over everyone’s shoes, as the night nurses do. The party crosses the next room without a sound, whatever is on the floor."
  - skill: mechanic
    rooms: [ambulance-bay]
    text: "{pc.first} has the jack out of the ambulance in a moment. Set across a frame, it holds one door shut against anything for ten minutes."
  - skill: electrical
    rooms: [entrance-hall]
    text: "{pc.first} clips an alarm clock across the porters’ bell circuit. It will ring once, in a room and at a time of the player’s choosing, and counts as loud there."
  - skill: labouring
    rooms: [xray, boiler-house]
    text: "{pc.first} works a sheet of lead off the wall and beats it to fit under a coat. It stops 2 damage from one blow, and is then too bent to wear."
  - skill: psychology
    rooms: [chapel, day-room, garden]
    text: "{pc.first} knows that this is where people are brought to cry, and gives a companion two minutes alone in it. They may reroll their next failed test."

wandering:
  - text: A handbell rings for the end of visiting, a long way off. Chairs scrape in every direction.
  - text: A doctor’s bleep goes off on the other side of the wall, and moves away at the height of the floor.
  - text: The loudspeakers ask for a porter to collect some visitors, and give the party’s number exactly.
  - text: A trolley with one bad wheel approaches, stops just out of sight, and is relieved of something heavy.
  - text: Someone coughs. The cough is taken up by one throat after another, all down the building, and comes back.
  - text: One survivor finds a patient’s wristband stuck to their shoe. It is still fastened, and has been stretched nearly double.
  - text: A call bell rings from one of the wards, politely, twice. Then it is held down. It stops in the middle of somebody’s next sentence.
  - text: The lights sink to a red thread and come back yellower. The hospital is on its own batteries now, and every clock has stopped.
  - text: An orange rolls out of the dark and fetches up against a shoe. Somebody had got halfway through peeling it.
  - text: Curtain rings rattle along a rail, some way off. After about as long as it takes to look in a bed, the next set rattles.
  - text: A steel bowl is dropped in another room, and spins for a long time. Just before it would have settled, a hand is put on it.
  - text: A house telephone rings on the wall. Whoever answers hears a receiver swinging on its cord, knocking on tiles, and then being gently hung up.
