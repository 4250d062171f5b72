rooms:
  safe-room:
    openers:
      - The safe room has steel walls, beige carpet and air that tastes of tins.
      - A battery lamp lights the safe room, which sways very slightly with the tower.
      - The safe room is so well padded that you can hear each other swallow.
      - The door of the safe room is as thick as a mattress, and shuts with a sigh.
      - Somebody has hung a picture of a meadow in the safe room, where a window would be.
      - The safe room was built for six directors, and smells like the inside of a new car.
      - A small fan turns in the safe room, stirring a ribbon tied there to prove it.
      - Luminous tape edges everything in the safe room, down to the pencil.
      - The safe room is warm and dry, and its bolts are all on your side.
    dressing:
      - see: A laminated **instruction card** is headed “Your first seventy-two hours”.
        detail: Each hour has been ticked in pencil. The ticks carry on round the edge of the card and some way along the wall.
      - see: The **intercom** has a strip of tape over it, marked NOT HER.
        detail: With the tape off, it gives the sound of an empty stairwell. It can be switched off at the side.
      - see: A **height chart** has been pencilled on the wall, with grown people’s names.
        detail: They measured one another whenever they woke, to have something that stayed the same. Mr Okafor is accused of standing on his toes.
      - see: A **chess set** has been made from batteries and bottle tops.
        detail: Black is two moves from winning. A note under the king says “Gone to try the stairs. I know where everything was.”
      - see: Three chalk **outlines** are drawn on the carpet, two of them crouching.
        detail: Others were dropped here by the rift, and marked where they landed in case it mattered. The outlines are labelled “me”, “Priya” and “my lunch”.
      - see: A brass **plate** guarantees the room against fire, flood, riot and kidnap.
        detail: Someone has scratched “and so far, so good” underneath. The maker’s claim is honest, and the walls have not a dent in them.
    caches:
      - holds: [paper, small, large]
        see: One of the **lockers** has a director’s name on it, spelt wrongly.
        detail: It was stocked with a clean shirt, a shoehorn and nine jars of olives. Behind the olives you find {find}.
      - holds: [paper, small]
        see: A foil **blanket** has been folded very small, and stood on to keep it quiet.
        detail: Whoever used it last could not bear the crackle. It unfolds, deafeningly, from around {find}.
      - holds: [paper, small]
        see: A **ration carton** has been opened from underneath, to look untouched.
        detail: Somebody was stealing from the others, one biscuit at a time. The space is packed out with wrappers and {find}.
      - holds: [paper, small]
        see: The **air filter** hangs open, furred with something like grey pollen.
        detail: The label says that it is good for ten years. It was fitted last month. Pushed in behind it you find {find}.
      - holds: [paper, small, large]
        see: The **cot** has been made up with hospital corners and a mint on the pillow.
        detail: The last person out wanted it to be nice for the next. Tucked in under the blanket, like a patient, you find {find}.
      - holds: [paper, small, large]
        see: A **water drum** is ringed with marker lines, each one initialled twice.
        detail: Nobody drank without a witness. It is still a third full, and tips back easily to uncover {find}.
      - holds: [paper, small, large]
        see: A boxed **chemical toilet** still has its ribbon on from the opening ceremony.
        detail: Everyone was too embarrassed to be first. The box became the one place where nobody looked, and holds {find}.
      - holds: [paper, small]
        see: A **jigsaw** of a harbour lies finished on a tray, face down.
        detail: They had done it the right way up too often. The box is heavier than it should be, and in it you find {find}.
      - holds: [paper, small, large]
        see: A **dinner jacket** hangs on the lockers in a dry cleaner’s bag.
        detail: The chairman meant to be rescued in it. He has knotted the bottom of the bag to make a pouch for {find}.
      - holds: [paper, small]
        see: A wind-up **radio** has had its handle mended with a teaspoon.
        detail: A minute’s winding buys the list of evacuation points, read by a tired woman. Under the rubber band round it you find {find}.
  sky-lobby:
    openers:
      - The sky lobby is lined in pale marble, and your ears pop in it.
      - Wind leans on the tower, and the sky lobby creaks like a wicker chair.
      - The carpet of the sky lobby is deep enough to keep every footprint.
      - Cloud has got into the sky lobby, and lies along the floor up to your ankles.
      - The sky lobby is hung with gilt company names, and several have dropped their vowels.
      - A harp recording plays in the sky lobby, a little flat and getting flatter.
      - The ceiling of the sky lobby is painted with swallows, and nicked all over with small cuts.
      - It is bitterly cold in the sky lobby, where the wind has found one note and holds it.
      - Brass lines in the floor of the sky lobby point to other cities, and give the distances.
    dressing:
      - see: A **floor indicator** counts steadily upwards, well past the top of the building.
        detail: It pauses at 140 for about as long as it takes someone to step aboard. Then it starts down.
      - see: Grey **threads** run from wall to wall at the height of a shin.
        detail: They are as stiff as fishing line and easily stepped over. Plucked, one hums, and another is plucked in reply.
        mark: web
      - see: A **queue** of shoes and briefcases runs along the wall, evenly spaced.
        detail: People left them to keep their places for the helicopter. Raffle tickets in the shoes go up to 88, and a note says that it took four.
      - see: A row of **dents** crosses the wall at head height, each as round as a cup.
        detail: The last has a wing case in it, as thick as a saucer. The dents stop at the corner, where whoever was running got out of sight.
      - see: Five **clocks** give the time in five capitals, and a sixth has been drawn on.
        detail: The sixth is labelled THERE and has three hands. It is the work of someone who fell through a rift and back, and tried to explain.
      - see: A split **husk** the size of a shoe clings to the wall, quite empty.
        detail: An insect grew out of it. The forearms were shed too, and are real steel, but so thin that they crumple like foil.
        tags: [insects]
    caches:
      - holds: [paper, small, large]
        see: A wheeled **suitcase** stands with its handle up and a coat folded on top.
        detail: Its owner had time to pack a framed degree and a desk lamp. Between them, in a towel, you find {find}.
      - holds: [paper, small, large]
        see: A glass case holds a **model** of the tower, with tiny trees.
        detail: Someone has drawn a line down it in lipstick, and carried on under the table. The model lifts off to show {find}.
      - holds: [paper, small, large]
        see: A lift attendant’s braided **jacket** is spread over something on the floor.
        detail: It covers a loudhailer with the mouthpiece bitten off, a list of forty names with no ticks, and {find}.
      - holds: [paper, small]
        see: A **bouquet** in cellophane leans on the wall, waiting to be signed for.
        detail: The card says “Sorry about Tuesday”. The lilies have all turned to face the floor. Down among the stems you find {find}.
      - holds: [paper, small, large]
        see: A **room service trolley** has been armoured with tea trays.
        detail: It was pushed from inside, by someone on their knees, and one wheel has jammed on a cufflink. The bottom shelf carries {find}.
      - holds: [paper, small, large]
        see: A coin-operated **viewer** has been unbolted and laid on its side.
        detail: Its heavy base was wanted for a barricade and proved too much to drag. The hollow column has been stuffed with {find}.
      - holds: [paper, small, large]
        see: A dozen open **umbrellas** have been tied together into a roof.
        detail: The roof was carried overhead, against things that drop, and is slit in forty places. Slung from the middle handle you find {find}.
      - holds: [paper, small, large]
        see: A **velvet rope** on brass posts fences off one square of carpet.
        detail: Somebody vanished from that spot, and the concierge did what he could. It is quite safe now. In the middle, untouched, you find {find}.
      - holds: [paper, small, large]
        see: A **cello case** stands against the wall, with air holes bored in it.
        detail: The cellist hid in it from a swarm, and afterwards packed it for whoever came next. It holds some rosin and {find}.
      - holds: [paper, small]
        see: A **comments box** asks how your visit could have been improved.
        detail: It is crammed, and people took the question seriously. Under a card that says only “fewer legs” you find {find}.
  boardroom:
    openers:
      - The boardroom table is laid with water glasses, each trembling in its own ring.
      - Every chair in the boardroom has been pushed neatly back under the table.
      - The boardroom smells of leather, marker pens and a forgotten plate of prawns.
      - The boardroom table is too big for the door, and somebody has found that out.
      - Twelve past chairmen hang in the boardroom, each a little more tanned than the last.
      - The electric blinds of the boardroom rise a few inches, think again, and come down.
      - A bowl of mints has crept to the very end of the boardroom table as the tower sways.
      - The boardroom is padded in grey suede, which keeps the mark of every hand.
    dressing:
      - see: The **conference phone** shows a green light and a call time that has run out of digits.
        detail: If anyone speaks, a recorded voice says that someone has joined the meeting. It says so several more times.
      - see: A **flip chart** lists OPTIONS from one to five, with four crossed out.
        detail: The fifth is “Stay here and say nothing”. A show of hands is recorded beneath it, seven to two.
      - see: The **minutes** of the last meeting lie at the head of the table, in shorthand.
        detail: Item six is the noise in the ceiling. It was noted, then discussed, then referred to a subcommittee, whose apologies are recorded under item seven.
      - see: A long **groove** has been cut down the table, through blotters and all.
        detail: It was one stroke of a claw, from above. A fountain pen lies in two halves, one on each side, and the ceiling has been patched with a map.
      - see: A **graph** on the wall has been continued in biro, down to the skirting.
        detail: The printed part is profit. The biro part is the number of people on this floor, and it levels off hopefully at three.
    caches:
      - holds: [paper, small]
        see: A **man** in a good suit lies under the table with his shoes off.
        detail: He is dead, and his fingers are still in his ears. His jacket is rolled up round {find}.
        mark: body
        tags: [corpses]
      - holds: [paper, small]
        see: A **briefcase** is handcuffed to the arm of an empty chair.
        detail: Nobody thought to lock the case itself. It holds a banana, a resignation in three drafts and {find}.
      - holds: [paper, small, large]
        see: The founder’s **portrait** has been taken down and stood on its head.
        detail: It used to hide a recess for the good whisky. The bottle has gone, and by way of payment somebody has left {find}.
      - holds: [paper, small]
        see: A **projector** throws the words ANY QUESTIONS? across the ceiling.
        detail: It has been tipped back to serve as a lamp. The thing propping it up is a diary for next year, along with {find}.
      - holds: [paper, small, large]
        see: A rope of knotted **neckties** is tied to one leg of the table.
        detail: It is thirty feet long, in a building of well over a thousand. Somebody did the sum and coiled it up again round {find}.
      - holds: [paper, small]
        see: A **ballot box** has been made from an ice bucket and a menu.
        detail: The vote was on who should go and look. Every slip bears the same name, including one in his own writing. Beneath them you find {find}.
      - holds: [paper, small, large]
        see: The **chairman’s chair** faces the corner, with its back slit from top to bottom.
        detail: He was not in it at the time, as a note pinned there points out. Reaching into the horsehair, you find {find}.
      - holds: [paper, small, large]
        see: A **hamper** from a grateful client sits on the table, its straps undone.
        detail: They ate everything but the pickled walnuts, and then those. The straw has been put back carefully over {find}.
      - holds: [paper, small]
        see: "**Name cards** stand round the table, and most have been laid on their faces."
        detail: Each has a time pencilled on the back. The one still upright belongs to the woman who took the coats, and stands over {find}.
  corner-office:
    openers:
      - The executive office is panelled in walnut, and one panel has been kicked in.
      - Steel balls click on the desk of the executive office, without slowing down.
      - The executive office smells of cigars, and the smoke alarm wears a shower cap.
      - The executive office has more floor than most flats, and one very low chair for visitors.
      - Shredded paper has drifted knee deep in the executive office, like bedding for a hamster.
      - Everything in the executive office is white, and somebody has been trying to keep it so.
      - A strip of putting green crosses the executive office, and the ball rolls about by itself as the tower leans.
      - The windows of the executive office have been papered over with share certificates.
    dressing:
      - see: A brass **telescope** on a tripod has been aimed at the floor.
        detail: It is focused on something a very long way down. Beside it, a pad records a column of depths, each a little less than the last.
      - see: An **aquarium** has burst, and the carpet squelches round it.
        detail: The glass fell inwards. The fish have been laid out along the skirting in order of size.
        mark: water
        tags: [animals]
      - see: A stuffed **marlin** has been pulled off the wall and partly eaten.
        detail: Something got through two feet of sawdust before giving up. The sword has been sawn off since, by someone with a letter opener and plenty of time.
        tags: [animals]
      - see: A **dictation machine** lies on the desk with its red button down.
        detail: Rewound, it gives a man dictating a complaint about the scientists downstairs. He asks Jean to see what that is, and then asks again.
      - see: A little **sand garden** has been raked into a plan of the stairs.
        detail: Pebbles mark the landings where something lives. The owner ran out of pebbles and went on with cough sweets.
    caches:
      - holds: [paper, small, large]
        see: A **golf bag** lies on its side, with every club gone.
        detail: A signing-out sheet shows who took which, down to the receptionist and the putter. Shaking the bag brings out {find}.
      - holds: [paper, small]
        see: The bottom **drawer** of the desk has a tie caught in it.
        detail: The tie is still knotted, and still has the collar in it. The drawer also holds indigestion tablets and {find}.
      - holds: [paper, small]
        see: A **shredder** has choked on a whole ring binder, rings and all.
        detail: The motor is warm. Somebody in a hurry gave up and used the basket underneath to hide {find}.
      - holds: [paper, small]
        see: A family **photograph** has had a helicopter’s timetable taped over the faces.
        detail: It lists four seats, and five names with one struck out. The back of the frame bulges with {find}.
      - holds: [paper, small]
        see: A **globe** stands open at the equator, showing a ring of decanters.
        detail: All have been emptied, and refilled with water against the day. Down in the southern hemisphere you find {find}.
      - holds: [paper, small, large]
        see: The **kneehole** of the desk has been walled in with annual reports.
        detail: There is a slot to see through, and a cushion worn flat. The man who ran nine hundred people from this desk left in there {find}.
      - holds: [paper, small]
        see: A glass **award** for leadership has been used to hit something.
        detail: Yellow paste has dried on one corner, with a feeler in it. Its velvet presentation box has been reused for {find}.
        tags: [insects]
      - holds: [paper, small, large]
        see: A **parachute** lies half out of a box marked EXECUTIVE ESCAPE.
        detail: It was bought by post, and the instructions begin “Attend our two-day course”. Under the folds you find {find}.
      - holds: [paper, small]
        see: A **chequebook** lies open, with every cheque signed and torn out but one.
        detail: The stubs show what he offered to be carried downstairs, rising to four million. Under the blotter you find {find}.
  sky-bar:
    openers:
      - The cocktail bar is all black mirror, and shows more of you than there are.
      - Hundreds of hanging glasses chime in the cocktail bar whenever the tower moves.
      - The floor of the cocktail bar is tacky with syrup and pulls at your soles.
      - Blue light comes up through the counter of the cocktail bar, and shows every fingerprint.
      - The cocktail bar smells of old limes, and the stools are all lying the same way.
      - The cocktail bar was built to revolve, and now and then it tries.
      - Paper parasols have been stuck into every crack in the walls of the cocktail bar.
      - A mirror ball turns in the cocktail bar, so that something is always moving behind you.
    dressing:
      - see: A paper **banner** says GOOD LUCK, and the name has been torn off.
        detail: The party outlasted the sirens. The till roll shows champagne, then beer, then tonic, then the water from the olives.
      - see: A **pyramid of glasses** has come down across the floor.
        detail: A path has been swept through the pieces, about as wide as a door. Walking anywhere else is loud.
        mark: debris
      - see: A line of **bottles** stands along the bar, each with a napkin in its neck.
        detail: Someone made firebombs out of what was left, which was egg liqueur and melon syrup. Spent matches show how that went.
      - see: "**Lemon slices** cover a chopping board, cut thin enough to read through."
        detail: The board is sliced too, and so is the knife. A trail of tiny sticky footprints, six to a set, leads up the wall.
        tags: [insects]
      - see: A **slate** behind the bar lists who owes what, in a steady hand.
        detail: The barman wiped off each debt as its owner died, and wrote “on the house”. Two people still owe for a gin.
    caches:
      - holds: [paper, small]
        see: The **ice well** behind the bar is full of mobile phones under water.
        detail: About thirty phones were drowned here, to stop them ringing. One lights up now and then. A freezer bag among them holds {find}.
      - holds: [paper, small, large]
        see: A heap of **overcoats** fills one booth, with the cloakroom tickets pinned on.
        detail: Somebody burrowed into the middle and lived there on peanuts. The hollow still holds a cushion and {find}.
      - holds: [paper, small]
        see: A silver **cloche** sits on the floor with a brick on top.
        detail: The inside of the lid is scratched bright, but nothing is alive under it now. The dish holds {find}.
      - holds: [paper, small]
        see: The **tip jar** has been stuffed with wristwatches, all still going.
        detail: No two agree, and the slowest is three days behind. At the bottom, under the straps, you find {find}.
      - holds: [paper, small]
        see: A **champagne bucket** has been given a chin strap made of braces.
        detail: It was worn as a helmet, and the dent in the front would hold an orange. The wearer walked away, leaving under it {find}.
      - holds: [paper, small, large]
        see: A **wedding cake** stands in a booth, with a tunnel eaten through each tier.
        detail: The tunnels are the width of an arm and go straight up. The bottom tier is a cardboard dummy, and hides {find}.
      - holds: [paper, small]
        see: The **dumb waiter** is open, with a tray inside and a note on the tray.
        detail: The note asks whoever is in the kitchen to stop sending things up. The last thing that came, on a doily, was {find}.
      - holds: [paper, small, large]
        see: A **singer** in sequins lies along the bar, under a clean tablecloth.
        detail: One blow to the temple killed her. The staff laid her out with a candle at each end, and put at her feet {find}.
        mark: body
        tags: [corpses]
      - holds: [paper, small]
        see: The **reservations book** lies open under a little brass lamp.
        detail: The head waiter has struck through every page to the end of the year, using a ruler. Inside the back cover you find {find}.
  terrace:
    openers:
      - From the roof terrace you can see the whole city, and nothing in it moves.
      - The wind on the roof terrace blows straight upwards and smells of hot wire.
      - Far below the roof terrace, traffic lights change for streets full of open car doors.
      - Frost furs the railings of the roof terrace, on one side only.
      - A red aircraft lamp blinks over the roof terrace, so that you see it in slices.
      - Above the roof terrace the sky has a crease in it, where the stars do not meet up.
      - From the roof terrace you can see the searchlights of the cordon, very small and all round.
      - Wet canvas cracks like gunfire on the roof terrace, where the awnings have torn loose.
    dressing:
      - see: White **tablecloths** are weighted down on the paving to spell HELP.
        detail: Someone has since begun to rearrange them. So far the new message reads DONT.
      - see: A window cleaner’s **rope** runs over the parapet, taut and twitching.
        detail: Hauling it in is slow. It ends in a harness with every buckle done up, and weighs as much as a man until it clears the edge.
      - see: A helicopter’s **rotor blade** stands in the paving, humming in the wind.
        detail: It went in a yard deep. The leading edge is plastered with wing cases, and dented as though by hammers.
        mark: debris
        tags: [insects]
      - see: Three white **beehives** stand in a row, with their doors sealed in wax.
        detail: The bees did it themselves, from inside. An ear against the wood hears them in there, alive and keeping very quiet.
        tags: [insects]
      - see: A **bedsheet** hangs from the next tower, painted with HOW MANY OF YOU.
        detail: An answer lies here, half painted, with the number changed three times. Through the windows over there, every ceiling is moving.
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
      - holds: [paper, small, large]
        see: A **barbecue** has been chained shut, under a fitted cover.
        detail: The caretaker trusted nobody with it, but the hinges lift straight off. On the cold grill, wrapped in foil, you find {find}.
      - holds: [paper, small]
        see: A **kite** made of bin liners is tied to the rail, thrashing at your feet.
        detail: It was meant to carry a line to the next roof. At the end of its tail, for weight, someone has tied a bag with {find}.
      - holds: [paper, small, large]
        see: A **paddling pool** has been set out to catch rain, and weighted at the rim.
        detail: What it caught is violet and smells of pennies. Among the things holding it down, dry in a pedal bin, you find {find}.
      - holds: [paper, small, large]
        see: A **falconer’s box** stands open, with a leather glove on top.
        detail: The hawk was hired to keep off pigeons. The logbook says that she went up after something, and something else came down. Behind the perch you find {find}.
        tags: [animals]
      - holds: [paper, small]
        see: A **sundial** in one planter has been chalked with a second set of hours.
        detail: They follow the shadow thrown by the rift, which goes round the other way. The brass face swivels off {find}.
  gym:
    openers:
      - Dance music thuds through the fitness club, the same eight bars over and over.
      - The fitness club smells of rubber and eucalyptus, and every mirror is towelled over.
      - Condensation runs down the walls of the fitness club, as if a class just ended.
      - A treadmill runs in the fitness club, with a water bottle tumbling at the end of it.
      - The mirrors of the fitness club are starred from end to end, all at the height of your face.
      - Big silver exercise balls wander about the fitness club as the tower sways.
      - A thread of violet shows in the fitness club, from a sunbed that somebody left on.
      - Slogans cover the walls of the fitness club, and the largest says NO EXCUSES.
    dressing:
      - see: A **heart monitor** lies on a mat, showing a steady nine beats a minute.
        detail: Its strap is round nothing at all. The rate goes up as anyone comes closer.
      - see: Iron **weights** have been stacked over a floor drain, as high as your knee.
        detail: The stack was built in order, heaviest first. Scrapes on the floor show that it has been shifted and rebuilt three times.
        mark: barricade
      - see: An **exercise bike** has been wired to a car battery and a kettle.
        detail: A rota gives everyone twenty minutes in the saddle. By the tally, eleven people pedalled until they were sick and made two cups of tea.
      - see: The **sauna** is wedged shut with a barbell, and turned up as far as it goes.
        detail: They lured something in with a tray of steaks. Through the little window you can see that it has gone pink, and is certainly dead.
      - see: A **skipping rope** hangs from the ceiling, pulled up tight to its handle.
        detail: Somebody fished for what was in the duct, with a sock for bait. The other handle is on the floor, with finger marks pressed into the foam.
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
      - holds: [paper, small, large]
        see: A suit of **armour** has been cut from yoga mats and laid out on a bench.
        detail: It is slashed across the neck, where a catalogue was taped in for luck and stopped the blade at page 600. Beneath it you find {find}.
      - holds: [paper, small, large]
        see: A **trainer** in a club shirt sits against the lockers, stopwatch in hand.
        detail: He held a door while his class got out, and timed them. His wounds are all in the forearms. The bag under his knees holds {find}.
        mark: body
        tags: [corpses]
      - holds: [paper, small]
        see: A tub of **protein powder** has been emptied across the floor in a broad band.
        detail: It was spread to show tracks, and shows several, none with fewer than six feet. The tub has been refilled with {find}.
        mark: trail
      - holds: [paper, small, large]
        see: A stack of **step platforms** rises to an open ceiling tile.
        detail: The climber looked in, came down and replaced nothing. Just inside, within reach of a hand, you find {find}.
      - holds: [paper, small]
        see: A board of **locker keys** has a single rubber wristband left on it.
        detail: It is number 13, which no member would take. That locker has never been used, except once, for {find}.
