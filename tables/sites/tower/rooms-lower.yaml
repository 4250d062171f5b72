rooms:
  concourse:
    openers:
      - Shutters are down all along the arcade, and several bulge outwards.
      - A recorded voice in the arcade thanks you for your patience, every twenty seconds.
      - The polished floor of the arcade is strewn with shoes that were bad for running.
      - Every window in the arcade says that everything must go.
      - The arcade smells of cinnamon and drains, and its lamps are pretending to be gaslights.
      - Grey dust lies on all the glass in the arcade, in the shapes of wings.
      - A strip of the arcade floor has been cleaned so well that the pattern has come off.
      - Coat hangers litter the arcade, and skate away from your feet.
      - Your footsteps run ahead of you down the arcade, and rattle the shutters.
    dressing:
      - see: A rolling **advertisement** for holidays grinds up and down in its frame.
        detail: A hand-sized thing with too many joints has been caught in the roller. It goes by, flatter each time, between the beach and the pool.
      - see: Spray-painted **crosses** mark the walls, each with a date and two numbers.
        detail: A search team counted the living on the left and the dead on the right. Partway along, they added a third number.
      - see: A coin-operated **pony** rocks in its corner, with nobody on it.
        detail: The slot was jammed on purpose, so that its tune would draw things off. The saddle has been licked down to the fibreglass.
      - see: Shop **dummies** have been stood in a line, facing the wall.
        detail: Someone got tired of being startled by them. Each has CHECKED on its back in lipstick, with the time, and then CHECKED AGAIN.
      - see: The **store guide** has an arrow saying YOU ARE HERE, and “sorry” under it.
        detail: The shops have been marked up by a forager, with ticks for food and crosses for teeth. The pet shop has one of each.
      - see: A line of **belt buckles** and zips lies across the floor, like seaweed on a beach.
        detail: Something clear and wet spread this far and drew back. The metal is spotless, and there is a hip joint among it, with its serial number.
    caches:
      - holds: [paper, small]
        see: A **shoeshine box** sits open, with one black shoe on the rest.
        detail: It has been polished to a mirror, long after the customer left it. Under the brushes you find {find}.
      - holds: [paper, small, large]
        see: Crowd **barriers** lie crushed in a heap, with scraps of sleeve in them.
        detail: They fell towards the inside of the building. The crowd was trying to get back in. Pinned beneath them you find {find}.
        mark: debris
      - holds: [paper, small]
        see: A courier’s **satchel** hangs from a sprinkler, well out of reach.
        detail: A boost or anything long brings it down. The strap is still buckled, and the last delivery was to be {find}.
      - holds: [paper, small]
        see: A **cash machine** beeps over a card that nobody has taken.
        detail: The banknotes are still in the slot, and the whole crowd walked past them. On the ledge you find {find}.
      - holds: [paper, small, large]
        see: A **photo booth** has its curtain drawn and a strip of pictures in the slot.
        detail: A woman used the flash to see what was behind her. By the fourth picture she has left. Under the stool you find {find}.
      - holds: [paper, small]
        see: A **charity dog** in plaster begs beside a shutter, with its slot prised wide.
        detail: It was not robbed. People have been putting in things that others might need, and the base comes off to give you {find}.
      - holds: [paper, small, large]
        see: A **shopping trolley** has had its wheels bound in dusters.
        detail: It runs without a sound, and was loaded by someone who knew about noise but took mostly televisions. Under them you find {find}.
      - holds: [paper, small]
        see: A **key cutter’s stall** has been stripped of every blank, and its hooks bent straight.
        detail: Something collects things that jingle, and has drooled on the till. It took no interest in the drawer, which holds {find}.
      - holds: [paper, small, large]
        see: A **tent** from a camping display has been pitched in earnest, on plastic grass.
        detail: The price is still on the flap. Two people slept here beside a cardboard fire, and left in the porch {find}.
      - holds: [paper, small]
        see: A **raffle drum** stands by a poster of the car that you could win.
        detail: The tickets were last used to allot seats on a bus. Turning the handle brings round, with a thump, {find}.
  atrium:
    openers:
      - Steel shutters seal the main lobby from the street, and something outside brushes along them.
      - The main lobby is all polished granite, and its street shutters are welded down.
      - Buses have been parked hard against the main lobby, blocking every way to the street.
      - The main lobby goes up into darkness, and sandbags fill its street doors to the top.
      - The revolving doors of the main lobby have been pumped full of concrete.
      - Army cables trail across the main lobby, below the plates bolted over its doors.
      - The front of the next building has fallen against the main lobby, and shut out the street.
      - A cough would carry right across the main lobby, whose street doors are chained behind a wall of desks.
    dressing:
      - see: The **visitors’ book** lies open on the counter, with its pen on a chain.
        detail: Nobody has signed out since the sirens. Since then, someone has been signing in, with a wavy line that is getting more like a name.
      - see: A hanging **sculpture** of steel gulls has crashed to the floor.
        detail: Its wires were bitten through one at a time. Crossing the wreck is loud, unless done with a test of {skill.stealth}.
        mark: debris
      - see: Lanes of **tape** on the floor sort people into A to K, L to Z and OTHER.
        detail: The third lane was for anyone who had been through a rift and come back. It leads to a blank wall, with a chair and a box of tissues.
      - see: A **banner** three storeys long welcomes delegates, and its hem is moving.
        detail: Grey cocoons hang all up the back of it, each the size of a sleeping bag. They have hatched, and it is only the draught.
        mark: web
        tags: [insects]
      - see: One **door frame** stands by itself on the floor, sawn out of a wall.
        detail: Soldiers cut it loose because something was living round the edge of it, and shot it a good deal. It is only wood now.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: A hill of **luggage** stands under a sign saying NO BAGS ON THE BUSES.
        detail: Every piece has a numbered tag and a promise of return. A trunk near the top is empty except for {find}.
      - holds: [paper, small, large]
        see: A **chauffeur** is folded over a turnstile, with his gloves still on.
        detail: He held it open for the others by hand, and the counter reads 2,906. His greatcoat has been hiding {find}.
        mark: body
        tags: [corpses]
      - holds: [paper, small, large]
        see: An army **stretcher** has been used as a table for coloured wristbands.
        detail: The green bands, for the unhurt, have hardly been touched, and the black have run out. Under the canvas you find {find}.
      - holds: [paper, small]
        see: A rack of visitors’ **badges** is laid out for a conference on risk.
        detail: Only the speaker’s has been collected. In the gap where it stood, somebody has left {find}.
      - holds: [paper, small, large]
        see: The **reception counter** has a bell on it, with a sock pulled over the bell.
        detail: The receptionists stayed to the end, and their shoes are paired underneath. On the shelf for parcels you find {find}.
      - holds: [paper, small, large]
        see: A **decontamination tent** has sagged on to its own shower heads.
        detail: A memo on the flap admits that the spray is water, and is meant to reassure. The bin for personal effects still holds {find}.
      - holds: [paper, small, large]
        see: A television **camera** lies on its side, beside a reporter’s umbrella.
        detail: The reporter’s cue cards go from “precaution” to “orderly” to a list of people she loves. In the long bag for the tripod you find {find}.
      - holds: [paper, small]
        see: A **wheelchair** is parked by the turnstile, with a flask and a rug.
        detail: Its owner ran the head count from here, and left on the last bus, as her clipboard records. For stragglers she hung on the handles a bag with {find}.
      - holds: [paper, small]
        see: The **foundation stone** has been levered out, showing a lead box.
        detail: It is a time capsule, opened early by someone hoping for food. With the schoolchildren’s drawings of the future you find {find}.
  security:
    openers:
      - Grey monitors light the security office, each showing a place where nobody is.
      - The security office smells of instant soup and of men who could not leave.
      - Every alarm lamp in the security office is lit, and the buzzer has been stabbed.
      - The security office has one good chair, mended so often that it is mostly tape.
      - Radio static fills the security office, rising and falling like surf.
      - The security office is windowless, and the guards have drawn one on the wall.
      - Photographs of shoplifters paper the security office, and some have been marked SAFE.
      - A desk fan in the security office turns its head from you to the door and back.
    dressing:
      - see: One **monitor** shows this room from above, with you in it.
        detail: It runs four seconds late. There is no camera in the ceiling, only a small wet hole.
      - see: Cut **cable ties** lie round a chair that is bolted to the floor.
        detail: The incident book says that a man was held for having come in from the street. It records his height each hour.
        mark: blood
      - see: A **videotape** has been paused so long that the picture is burnt into the screen.
        detail: It shows the lobby at the moment of the rift. Everybody’s hair is standing straight up, and one man is still looking at his watch.
      - see: The **door log** is printing out, a line at a time, on to the floor.
        detail: It records the same door opening on floor after floor, without any pass. Whatever it is travels inside the walls, and is always polite enough to close up.
      - see: A **plan of the tower** is stuck with pins, in four colours.
        detail: Yellow is for things that fly, grey for things in clothes and blue for things that listen. The tunnels have one black pin, pushed in with a hammer.
    caches:
      - holds: [paper, small, large]
        see: The **lost property bin** has overflowed into a row of carrier bags.
        detail: The guards went on tagging things after the evacuation, including a jawbone. The latest tag is tied to {find}.
      - holds: [paper, small]
        see: A **stab vest** hangs on the lockers, with holes through front and back.
        detail: The hole is as neat as a punched ticket. Someone has hung the vest up again so as to hide {find}.
      - holds: [paper, small]
        see: A **charging dock** for twelve radios has one radio left in it.
        detail: It picks up the other eleven, all in one place, rubbing gently together. Behind the dock you find {find}.
      - holds: [paper, small]
        see: A red **binder** of emergency procedures lies open at the last page.
        detail: Someone has tried them all in order, and written “no” on each. The pocket in the cover holds {find}.
      - holds: [paper, small]
        see: A guard dog’s **basket** lies under the console, with a chewed lead.
        detail: The log says that she refused to go below the ground floor, and was sent out on the first bus with a commendation. Under her blanket you find {find}.
        tags: [animals]
      - holds: [paper, small, large]
        see: A **parcel scanner** has stopped with something halfway through.
        detail: The screen shows it in orange and blue, and it has no legs, which is a comfort. Pulling the belt by hand brings out {find}.
      - holds: [paper, small, large]
        see: An old **fire warden** sits at the console with a coat over his knees.
        detail: His heart gave out while he was talking people down the stairs by camera. His tally stands at 61. By his foot you find {find}.
        mark: body
        tags: [corpses]
      - holds: [paper, small, large]
        see: A crate marked **CONFISCATED** has a skateboard sticking out of it.
        detail: It holds years of other people’s fun, each item with a stern label. Below the stink bombs and a traffic cone you find {find}.
      - holds: [paper, small]
        see: A **peaked cap** sits on top of the lockers, with a badge laid in it.
        detail: Its owner resigned in writing before he ran, so as not to be deserting. Tucked into the band you find {find}.
  cafe:
    openers:
      - The coffee shop smells of burnt beans, and milk has set solid in the jugs.
      - Soft jazz plays in the coffee shop, over the hiss of a boiler running dry.
      - Every seat in the coffee shop has been saved with a scarf or a newspaper.
      - The chairs in the coffee shop are up on the tables, as someone closed properly.
      - Spilt beans cover the floor of the coffee shop, and roll under you like ball bearings.
      - The coffee shop is decorated with old books, all glued shut.
      - A tap has been left on in the coffee shop, and paper cups are sailing out from behind the counter.
      - Heat lamps glow in the coffee shop, over one sausage roll as hard as a peg.
    dressing:
      - see: A line of **paper cups** waits on the counter, each with a name on it.
        detail: The coffee has grown fur. The last few cups are clean, and the names on them are nearly yours.
      - see: A **chalkboard** has been wiped to list streets, under SAFE and NOT.
        detail: Streets have been moved across one at a time. The only one left under SAFE has a question mark, and is a subway line.
      - see: Every **table lamp** has been carried to one corner and left switched on.
        detail: It was done to keep the moths over there. The shades are thick with grey scales, and one has the print of a face.
        tags: [insects]
      - see: A **loyalty card** is pinned over the counter, with forty stamps on it.
        detail: It belonged to a soldier on the cordon, who came in each hour for the whole platoon. The orders on the back get shorter.
      - see: The **cups** along the counter have had their rims padded with sticking plaster.
        detail: The people here learned not to clink. A sign made from a lid says STIR WITH YOUR FINGER, and has been underlined in something brown.
    caches:
      - holds: [paper, small, large]
        see: The **pastry case** has been emptied through a hole the size of a coin.
        detail: Even the paper doilies went. The back slides open, and on the bottom rack you find {find}.
      - holds: [paper, small, large]
        see: Hessian **coffee sacks** have been built into a low wall.
        detail: Whoever lay behind it rubbed grounds into their clothes and wrote “it can’t smell you” on a napkin. They left {find}.
        mark: barricade
      - holds: [paper, small]
        see: A barista’s **apron** is knotted into a bundle on the counter.
        detail: It was packed for leaving, with six muffins and the staff tips, fairly divided. In the middle you find {find}.
      - holds: [paper, small]
        see: A **novel** lies face down beside a pair of folded spectacles.
        detail: The reader had four pages to go and evidently stayed for two of them. The place is marked with {find}.
      - holds: [paper, small]
        see: A **high chair** has been pulled up to the counter, with a toy giraffe strapped in.
        detail: A note says “Gerald is minding the shop. Back soon.” The family got a bus. Gerald is sitting on {find}.
        tags: [children]
      - holds: [paper, small]
        see: The **milk fridge** has been emptied, and its door wedged open with a tray.
        detail: Its little light was the only one that they dared to use, and cushions are set round it. In the salad drawer you find {find}.
      - holds: [paper, small, large]
        see: A **sandwich board** has been fitted with shoulder straps and worn.
        detail: It offers soup on the front, and has tooth marks right across the back. Taped between the boards you find {find}.
      - holds: [paper, small]
        see: A drawer of **coffee grounds** has been pulled out and smoothed flat.
        detail: Somebody drew a route in it with a spoon, and somebody else has drawn a better one. Buried at the point marked X you find {find}.
      - holds: [paper, small]
        see: A **table for two** has a small velvet box on it, and two full cups.
        detail: The box is empty, and a napkin says “YES, now RUN”. Under a saucer they have forgotten {find}.
  chemist:
    openers:
      - The pharmacy has been looted of everything except sun cream and greetings cards.
      - A green cross flashes in the pharmacy, and makes you all look drowned.
      - Loose tablets cover the floor of the pharmacy and crunch like frost.
      - Every tester in the pharmacy has been smashed, and the scent makes your eyes run.
      - The pharmacy is white from floor to ceiling, and hums on one note.
      - Cough mixture has run across the floor of the pharmacy, and set like toffee.
      - Rows of smiling faces watch you from the hair dye in the pharmacy.
      - The shelves of the pharmacy have been swept bare at the height of an elbow.
    dressing:
      - see: A speaking **weighing machine** asks one person at a time to step on, please.
        detail: It says so even when empty. If someone does stand on it, it announces the result, which is loud.
      - see: Empty boxes of **eye drops** are heaped by the till in dozens.
        detail: A note to the next shift says that it is no use, they have all just seen something, and to sell it to them anyway.
      - see: A **chart of bites** has been drawn on the back of a poster about hay fever.
        detail: There are nine, life size, each with a treatment. The first three say “clean and cover”, and the last took two sheets and says “sit with them”.
      - see: A **ticket display** says NOW SERVING 412, above a row of plastic chairs.
        detail: People queued properly, bleeding, and the stains show each time that they moved up one. The next ticket in the machine is 413.
        mark: blood
      - see: Bottles of **talcum powder** have been emptied in a ring on the floor.
        detail: The tiles outside it are scoured to a shine, and those inside are dirty. Something wet went all the way round, several times, and would not cross.
    caches:
      - holds: [paper, small]
        see: Bagged **prescriptions** hang in alphabetical order, waiting to be collected.
        detail: The pharmacist went on filling repeats after the buses left. The last bag is labelled “Anybody”, and holds {find}.
      - holds: [paper, small, large]
        see: A **mattress** of cotton wool has been made up behind the till.
        detail: Someone was nursed here with great skill, and the dressings go all the way round. Down the side of it you find {find}.
        mark: blood
      - holds: [paper, small, large]
        see: A cardboard **pharmacist** smiles at you, with his chest torn out.
        detail: Something went for him first, and gave the real one time to run. Behind his stand she dropped {find}.
      - holds: [paper, small]
        see: The **reading glasses** on a revolving stand are still going round.
        detail: The stand stops after a few more turns. Hooked in among the frames you find {find}.
      - holds: [paper, small, large]
        see: The **controlled drugs cabinet** has been opened with its key, and signed for.
        detail: The register accounts for every ampoule, under “mercy”. On the bare shelf the pharmacist has left her name badge and {find}.
        tags: [drugs]
      - holds: [paper, small]
        see: Packets of **photographs** wait in a drawer, developed and never collected.
        detail: The newest are all of the same patch of sky, from different streets. Behind the divider for W you find {find}.
      - holds: [paper, small, large]
        see: A **bin of hot-water bottles** has been burrowed into, and the lid pulled over.
        detail: Rubber hides warmth, as someone worked out. They came out alive, and left at the bottom {find}.
      - holds: [paper, small, large]
        see: A **delivery crate** stands by the till, with its seals unbroken.
        detail: Looters passed it by because it says SURGICAL STOCKINGS. It was a lie, for the driver’s protection, and under one layer you find {find}.
      - holds: [paper, small]
        see: A **blood pressure cuff** hangs over a notebook, still puffed up.
        detail: The assistant took her own every hour, and gave it up when it got no worse. Rolled inside the cuff you find {find}.
  car-park:
    openers:
      - The car park is low and black, and its ramp is choked with fallen concrete.
      - An alarm in the car park has worn its battery down to a slow groan.
      - The car park stinks of petrol, and something drips on a metal roof.
      - The ramp of the car park is plugged with cars, three abreast and two deep.
      - Your light wakes red reflectors all through the car park, in pairs.
      - The car park is painted with a cheerful lemon, to help you remember where you were.
      - An inch of black water covers the car park, and the arrows show through it.
      - A steel flood door has closed the car park, and tyres have spun themselves bald against it.
    dressing:
      - see: One **car** has misted windows and all its doors locked.
        detail: The mist is on the inside and the seats are empty. A chime keeps reminding the driver to fasten his belt.
      - see: Black **tyre marks** curve across the floor and stop dead.
        detail: The front half of a number plate sticks out of the concrete there, as if it had been cast in.
        mark: trail
      - see: One **car** has been opened along the roof and folded back on both sides.
        detail: The seats are untouched, and so is a bag of shopping. Only the keys have been taken, along with the steering column.
      - see: A **nest** of wing mirrors and key rings has been heaped against the wall.
        detail: It is hollowed to fit something like a large dog, and it is cold. Touching it sets off a slither of metal, which is loud.
        mark: debris
      - see: The **barrier arm** lifts, waits and comes down again.
        detail: A wheel has been left lying on its sensor. It squeaks at the top of each stroke, and a person could time their footsteps to that.
    caches:
      - holds: [paper, small, large]
        see: A **roof box** lies on the ground, packed for a long holiday.
        detail: The receipts are dated two days before anyone was warned. Under the tinned peaches and bottled water you find {find}.
      - holds: [paper, small]
        see: The **attendant** sits against the wall with a lapful of car keys.
        detail: He is dead, and grey with concrete dust. None of the keys fits anything here. His lunch box holds {find}.
        mark: body
        tags: [corpses]
      - holds: [paper, small]
        see: A red **sand bucket** has a fresh handprint patted into the top.
        detail: An arrow scratched on the wall points to it, with the words “for Dad”. A little digging turns up {find}.
      - holds: [paper, small]
        see: The **pay machine** has printed a ticket as long as a scarf.
        detail: It charges for a stay of ninety-one years. The flap where the change comes out is wedged with {find}.
      - holds: [paper, small, large]
        see: The **boot** of one car is tied down with a dressing-gown cord.
        detail: They packed a grandfather clock and had to leave the food. Inside the clock, where the weights hang, you find {find}.
      - holds: [paper, small]
        see: A **motorbike** lies under its cover, with a pair of boots showing.
        detail: The boots are empty, and were put there to make the place look taken. The pannier is unlocked, and holds {find}.
      - holds: [paper, small, large]
        see: A **valeting trolley** stands beside one spotless half of a car.
        detail: The cleaner has left a card to say that he will be back to finish. Under his leathers and wax you find {find}.
      - holds: [paper, small]
        see: A **hosepipe** runs from a fuel tank to a row of milk bottles.
        detail: Someone siphoned every car here, and got about a pint, since dried up. The crate that they sat on is covering {find}.
      - holds: [paper, small]
        see: A **parking ticket** has been tucked under the wiper of a burnt-out car.
        detail: It was issued after the fire, by a warden who did not know what else to do. The plastic wallet also holds {find}.
