# The words for the clinic’s ground floor. Sizes and furniture are in site.yaml.
rooms:
  corridor:
    openers:
      - The corridor’s green linoleum sucks at your shoes with every step.
      - A rubber handrail runs along the corridor, tacky as an old sweet.
      - The corridor smells of floor polish and, lower down, of drains.
      - A grey scuff runs along both walls of the corridor at hip height.
      - Warm air drifts along the corridor, carrying a smell of boiled cabbage.
    dressing:
      - see: A round **mirror** is bracketed high on the wall, slightly askew.
        detail: Straightened, it shows the corridor from a doorway. A test of {skill.spy} then spots whatever is coming before it spots the watcher.
      - see: Coloured **guide lines** run along the floor, and peel away one by one.
        detail: The key on the wall gives blue for tests, yellow for treatment and green for accounts. Only the green has been worn through. A black one has been painted out.
      - see: Seven pairs of **slippers** stand along the skirting, toes to the wall.
        detail: They are clinic issue, with felt soles that give +1 to {skill.stealth} until they get wet. One pair is warm.
      - see: A **noise meter** on the wall twitches its needle at every footstep.
        detail: It guarded the patients’ rest. Anything above a murmur sets off a recorded plea for quiet, which is loud. The plug pulls out.
    caches:
      - holds: [paper, small, large]
        see: The **hose cabinet** is held shut with a strip of sticking plaster.
        detail: The hose has been cut off at the tap and taken away. The space where it hung holds {find}.
      - holds: [paper, small, large]
        see: One **ceiling tile** sags, with a shoe print on the wall beneath it.
        detail: It can be reached with a boost from a friend. When it tips, down come a pint of grit and {find}.
      - holds: [paper, small]
        see: A **suggestion box** hangs from the wall by its last screw.
        detail: The bottom slides out. Eleven slips ask for softer pillows, and one asks to go home. They are followed by {find}.
      - holds: [paper, small]
        see: A framed **seascape** stands out from the wall at one corner.
        detail: Its glass has a forehead print on the horizon. Lifting the frame dislodges {find}.
      - holds: [paper, small, large]
        see: A long canvas **holdall** lies where its strap broke.
        detail: It was packed for a weekend, and everything has been worn for a month. Pyjamas are wrapped round {find}.
      - holds: [small]
        see: The steel **drinking fountain** on the wall has a sock stuffed in its drain.
        detail: The sock is knotted and drips pink. Unpicking the knot frees {find}.
    scenes:
      - foes: zombie
        count: 1
        see: A **cleaner** works backwards along the floor, swinging a mop with no head.
        detail: "{Foes} is finishing the floor, and attacks anyone who treads on it. It has always skipped the strip along the skirting."
      - foes: zombie
        count: 2
        see: Two **decorators** stand chest to chest, each stepping aside the same way.
        detail: "{Foes} have been at this for days. A touch or a voice turns both. When they step left, there is room on the right."
      - foes: zombie
        count: 2-4
        see: In single file, {n} **patients** shuffle along, each holding the next one’s gown.
        detail: "{Foes} are taking their evening walk. They turn on anyone who blocks the line. Anyone who joins the back can leave at any door."
      - foes: hound
        count: 1
        see: A wet-looking **dog** trots from door to door, sniffing under each.
        detail: "{Foes} is doing its old rounds. It chases anything that runs. Food thrown to the far end keeps it there for a minute."
        tags: [animals]

  reception:
    openers:
      - Reception has peach walls, thick carpet and a smell of rotten flower water.
      - Piped harp music plays in reception, from a tape stretched slightly flat.
      - The heating in reception is so high that the wallpaper has blistered.
      - A plastic runner crosses the reception carpet and crackles underfoot.
      - Reception is got up like a hotel lobby, but smells of disinfectant.
    dressing:
      - see: A brass **service bell** has been stuffed with cotton wool and taped down.
        detail: Unwrapped, it is loud. Somewhere in the building, something knocks once for each ring. Thrown, it draws creatures to where it lands.
      - see: Every button on the **switchboard** is blinking.
        detail: No outside line works. The calls are all internal, from receivers left off their hooks. A test of {skill.eavesdrop} tells what is moving in one chosen room on this floor.
      - see: A life-size **cardboard nurse** has been turned to face the wall.
        detail: She holds a sign about easy monthly payments. Stood in a doorway, she draws the first attack of anything that comes through in poor light.
      - see: A **jar of mints** has smashed, scattering sweets and glass across the floor.
        detail: The mints are stamped with the clinic’s crest, and appear on the bill. Anyone who falls or kneels here takes {hurt.light}.
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: A tea chest marked **lost property** has been dragged into the open.
        detail: It contains five pairs of spectacles and nine coats that nobody came back for. The longest coat is wrapped round {find}.
      - holds: [paper, small]
        see: The staff **pigeonholes** are crammed with post, all but one.
        detail: The odd one out has a sandwich in it, pushed well back. Reaching past the sandwich turns up {find}.
      - holds: [paper, small, large]
        see: A cardigan hangs over the **counter flap**, its sleeves pulled inside out.
        detail: Someone lived under the counter for a day or two, on sugar lumps. The nest of cushions still holds {find}.
      - holds: [paper, small]
        see: A **rubber plant** leans in its pot, the soil dug up on one side.
        detail: The digging was done with a teaspoon, which is still there. A finger’s length down, a sandwich bag protects {find}.
      - holds: [paper, small, large]
        see: One long **seat cushion** has been put back upside down.
        detail: Its other side is stiff with something brown. The hollow underneath runs the length of the seats, and hides {find}.
      - holds: [paper, small]
        see: The top **cabinet drawer** is shut on the end of a necktie.
        detail: The tie has been cut through with scissors, just below the knot. The drawer holds spare name badges and {find}.

  waiting-room:
    openers:
      - The waiting room smells of warm vinyl and old orange peel.
      - Years of heads have left greasy ovals along the waiting room’s wallpaper.
      - A clock ticks in the waiting room, catching on every tenth second.
      - The waiting room’s carpet tiles shift underfoot like loose scabs.
      - The waiting room’s sealed windows have trapped a smell of wet wool.
    dressing:
      - see: The **vending machine** hums, with a chocolate bar hanging from its coil.
        detail: Shaking it loose is loud. Two people can topple the machine ({skill.labouring}) to block a door, or to deal {hurt.heavy} to whatever is underneath.
      - see: A **television** on a wall bracket shows waves breaking, with the sound off.
        detail: It is a relaxation tape on a loop. Any {horde} that has not yet seen prey stops to watch when the volume is turned up.
      - see: One fat **goldfish** circles in a bowl of cloudy water.
        detail: It follows a finger along the glass, and dives at any heavy tread nearby. On the bowl, five names have been crossed out above “Monty”.
        tags: [animals]
      - see: A **jigsaw** of a windmill lies almost finished on the table.
        detail: The edges were done properly. Further in, pieces have been forced, by somebody who had been told that it would only be another ten minutes.
    caches:
      - holds: [paper, small, large]
        see: A **raincoat** is spread across the seats to keep someone’s place.
        detail: It has a parking stub on the lapel, good for one hour. It was laid there to cover {find}.
      - holds: [paper, small]
        see: The **magazine rack** has been sorted by colour, red through to white.
        detail: Every crossword has been started by one person and finished by another, weeks later. Shaking the magazines out drops {find}.
      - holds: [paper, small]
        see: A **knitting bag** trails one sleeve, three times as long as an arm.
        detail: The stitches start neat and end as knots. Digging through the wool brings up {find}.
      - holds: [paper, small, large]
        see: A long wooden **toy chest** has been shut with a belt round it.
        detail: When the belt comes off, a doll inside says that it has a pain. It is lying on {find}.
      - holds: [paper, small]
        see: A **bouquet** of carnations has turned brown in its cellophane.
        detail: The florist’s tag says “Home on Friday!” Someone has used the wrapping to hide {find}.
      - holds: [small]
        see: The coin tray of the **payphone** is plugged with chewing gum.
        detail: The line is dead, and the receiver has been beaten flat. Picking out the gum releases {find}.
    scenes:
      - foes: zombie
        count: 1
        see: A **man** sits with his hat on his knees, dribbling into it.
        detail: "{Foes} is still waiting to be called. Any spoken name brings him to his feet. People who keep their mouths shut can walk past."
      - foes: zombie
        count: 2
        see: An elderly **couple** sit holding hands, and she is eating his.
        detail: "{Foes} rise together if anyone comes within {reach.near}. They will not let go of each other, so a seat shoved between them snags both."
        tags: [gore]
      - foes: zombie
        count: 2-4
        see: Clutching numbered tickets, {n} **visitors** queue at a blank wall.
        detail: "{Foes} attack anyone who passes ahead of them. It is safe to go behind. A shout of “Next!” walks them all into the wall."
      - foes: hound
        count: 1
        see: A bald-backed **dog** sits beside a dropped glove, holding its own lead.
        detail: "{Foes} was told to stay. It springs if anyone nears the glove or meets its eye. A firm “Stay” ({skill.persuade}) holds it even then."
        tags: [animals]

  ward:
    openers:
      - The ward’s {count.bed} beds stand in a fug of unwashed hair.
      - Cork tiles line the ward and swallow the ends of your words.
      - The ward has {count.bed} beds, and the air tastes of talcum powder.
      - A loudspeaker hisses between programmes above the ward’s {count.bed} beds.
      - Curtain rings click along their rails in the ward’s warm draught.
    dressing:
      - see: A **heart monitor** draws a flat green line, its wires trailing to a dented pillow.
        detail: Its alarm has been silenced with a wad of tape. Peeled off, it shrieks (loud) until the pads are stuck on somebody, or the plug is pulled.
      - see: One bed’s **leather straps** are still buckled, with nobody in them.
        detail: The cuffs were padded with socks, by someone who cared. Unbuckled and joined, the straps will tie a door shut or hold one {horde}.
      - see: A **call button** swings on its cord, chewed nearly flat.
        detail: It sounds a buzzer outside the ward, which is loud. Taped down, it draws wandering creatures to the buzzer and keeps them there.
      - see: The **sink** has overflowed, and water is creeping towards a trailing flex.
        detail: The flex is live. By the party’s next visit, crossing the puddle deals {hurt.light} to anyone or anything. Unplugging it now takes a moment.
        mark: water
    caches:
      - holds: [paper, small, large]
        see: One **mattress** has been slit along its side and sewn up with floss.
        detail: A patient on a strict diet made it, and others have used the slit since. The stuffing gives up nine bread rolls and {find}.
      - holds: [paper, small, large]
        see: A **yellow blanket** has been drawn up over a long, lumpy shape.
        detail: It covers three pillows and a wig, arranged by someone who slipped out to smoke. The pillows have been laid over {find}.
      - holds: [paper, small, large]
        see: The **supper trolley** is stacked with trays, each under a steel lid.
        detail: Every plate holds the same square of white fish, curling at the corners. A cloth on the bottom shelf covers {find}.
      - holds: [paper, small]
        see: A striped **wash bag** hangs from a drip hook.
        detail: The toothbrush has been worn down to the plastic. A zipped side pocket holds {find}.
      - holds: [paper, small]
        see: A **pocket radio** is bandaged to a bed rail, its back bulging.
        detail: Its owner gave up the batteries to have one private place. The back pops off to show {find}.
      - holds: [paper, small]
        see: A **hot-water bottle** lies on the floor with its neck cut off.
        detail: It is dry inside, and has a bed number inked on it. A good shake brings out {find}.
    scenes:
      - foes: zombie
        count: 1
        see: A **tea lady** goes from bed to bed, pouring from an empty pot.
        detail: "{Foes} is serving the bedtime drinks, and bites whoever refuses one. Take a cup and pretend to sip, and she moves on."
      - foes: zombie
        count: 2
        see: Two **patients** sit knee to knee, passing one playing card back and forth.
        detail: "{Foes} have played this hand for days. They notice anyone who stands over them. Crawling under the beds gets past, but is slow."
      - foes: zombie
        count: 2-4
        see: Tucked up to the chin, {n} **patients** lie in bed with their jaws working.
        detail: "{Foes} sit up at any voice, and hunt by ear. Their drip tubes run across the floor: stepping over them all takes a test of {skill.stealth}."
      - foes: hound
        count: 2
        see: Two raw-skinned **dogs** lie curled at the foot of one bed.
        detail: "{Foes} guard a patient who has gone, and attack anyone within {reach.near}. Pulling the bed’s curtain round makes them settle for the night."
        tags: [animals]

  pharmacy:
    openers:
      - The pharmacy’s air is so chalky that it coats your tongue.
      - Spilled capsules pop underfoot all over the pharmacy floor.
      - The pharmacy reeks of cherry cough syrup.
      - Brown bottles line the pharmacy, chinking faintly whenever you put a foot down.
      - An extractor fan rattles in the pharmacy, pulling at your hair.
    dressing:
      - see: A **tablet counter** whirs and clicks, with nothing left in its hopper.
        detail: It has reached ninety thousand. Switched off, it gives a finishing chime, which is loud. Its steady noise gives +1 to {skill.stealth} in here.
      - see: A flagon of **surgical spirit** stands uncorked beside a teacup.
        detail: The cup has lipstick all round its rim. Poured across a doorway and lit, what remains burns for a minute and deals {hurt.heavy} to anything crossing.
        tags: [fire]
      - see: The brass **scales** hang level, with a weight in one pan and nothing in the other.
        detail: A coin is stuck under the empty pan with gum. Every powder sold here for years has been short by exactly that much.
      - see: Dozens of **tonic bottles** have been emptied and stood on their heads.
        detail: They were being drained to make up one more. The saucer holds two sips, each worth +1 to one test of {skill.spy} or {skill.eavesdrop}.
        tags: [drugs]
    caches:
      - holds: [paper, small, large]
        see: A long **delivery crate** has been opened and then nailed shut again, badly.
        detail: The nails come out with fingers. Under a layer of eye baths, five hundred of them, the straw holds {find}.
      - holds: [paper, small]
        see: The **fridge** door is held shut with a loop of rubber tubing.
        detail: Someone’s yoghurt stands among the suppositories, marked “MINE”. The butter compartment, also marked “MINE”, holds {find}.
      - holds: [paper, small, large]
        see: A long **white coat** lies bundled under the bench, tied by its sleeves.
        detail: The collar is torn away and the rest is spotless. Untied, the bundle spills {find}.
      - holds: [paper, small]
        see: An antique china **leech jar** has fresh thumb marks on its lid.
        detail: "Something cold and soft meets the hand: liquorice. Below the liquorice, the fingers close on {find}."
      - holds: [paper, small, large]
        see: On the lowest shelf, a row of **bandage cartons** juts out too far.
        detail: They are empty, and glued together to make a false front. The gap behind them holds {find}.
      - holds: [small]
        see: A stone **mortar** has been turned upside down in a ring of powder.
        detail: The powder is aspirin, sprinkled to show whether anyone had meddled. Lifting the mortar uncovers {find}.
    scenes:
      - foes: zombie
        count: 1
        see: A **dispenser** stands with his back turned, sticking labels on his own face.
        detail: "{Foes} has labelled both his eyes shut. He lunges at the chink of glass. Moving without brushing a bottle takes a test of {skill.stealth}."
      - foes: zombie
        count: 2
        see: Two **nurses** hand a bottle to and fro, each peering at the label.
        detail: "{Foes} are checking a dose, and attack if it is interrupted. Any other bottle put in a free hand keeps them busy for minutes."
      - foes: zombie
        count: 2-4
        see: Holding out plastic spoons, {n} **patients** wait with their tongues showing.
        detail: "{Foes} close in on anyone who stands empty-handed. Put anything on each spoon, even a button, and they swallow it and shut their eyes."
      - foes: hound
        count: 1
        see: A **dog** laps at spilled syrup, which runs out again through its throat.
        detail: "{Foes} turns on anyone who comes near its treat. Its paws have stuck to the floor, so anyone backing away has a turn’s start."
        tags: [animals, gore]

  office:
    openers:
      - The director’s office has carpet so deep that your footsteps vanish.
      - The director’s office smells of leather, peppermints and stale sweat.
      - Walnut panelling lines the director’s office, creaking in the heat.
      - The director’s office is freezing, and the air conditioner is still trying.
      - Gilt-framed diplomas cover the director’s office, buzzing faintly against the wall.
    dressing:
      - see: A **dictating machine** lies on the carpet with its record button down.
        detail: The tape holds forty minutes of letters about unpaid bills. Played at full volume it is loud, and lures creatures to wherever it is left.
      - see: The **shredder** has choked, and hangs a beard of paper to the floor.
        detail: It was fed in such a hurry that a cuff went in too. Nothing is legible. Groping in the blades starts them, for {hurt.light}.
      - see: An architect’s **model** of the clinic sits under a plastic dome.
        detail: It shows no basement, and the roof is glued on. All the tiny people have been snapped off the lawn and posted in through the door.
      - see: A crystal **decanter** stands beside two glasses and a box of tissues.
        detail: It was kept for bad news. There is one swallow of sherry left, which steadies the hands for +1 to the next test of {skill.lockpicking} or {skill.medic}.
    caches:
      - holds: [paper, small, large]
        see: A curtain has been pulled down and spread on the **sofa**.
        detail: Somebody slept here for a week, facing the door. Within reach of the dent, the gap behind the cushions holds {find}.
      - holds: [paper, small]
        see: One **desk drawer** sticks out a finger’s width further than the others.
        detail: It pulls right out, scattering indigestion tablets. Two strips of tape on its back hold {find}.
      - holds: [paper, small, large]
        see: A **golf bag** leans in the corner with no clubs in it.
        detail: A price tag still dangles from the strap. Upended, it delivers three balls and {find}.
      - holds: [paper, small]
        see: A china **phrenology head** has a crack running right round its crown.
        detail: The top lifts off, just above Cautiousness. The hollow holds {find}.
      - holds: [paper, small, large]
        see: A long row of **medical encyclopaedias** on the shelves has no dust on it.
        detail: They are only spines, bought by the yard, and swing out together. The cupboard behind holds {find}.
      - holds: [paper, small]
        see: A monogrammed **briefcase** has been kicked under the cabinet.
        detail: It was carried for show, and has only ever had sandwiches in it. The pocket in the lid holds {find}.
    scenes:
      - foes: zombie
        count: 1
        see: A **secretary** stands ready with a pad, scoring it with a bare fingerbone.
        detail: "{Foes} takes down whatever is said, and attacks at the first pause. One person dictating steadily can cover the rest."
        tags: [body horror]
      - foes: zombie
        count: 2
        see: Two **salesmen** in raincoats are shaking hands, and one arm has come loose.
        detail: "{Foes} advance on any newcomer with their free hands out. They are still joined, and cannot get round the desk without a long struggle."
        tags: [gore]
      - foes: zombie
        count: 2-4
        see: Heads bowed, {n} **kitchen hands** stand in a row, awaiting a telling-off.
        detail: "{Foes} look up at any whisper or hesitation. Someone who strides in and shouts at them ({skill.interrogation}) buys a full minute, but it is loud."
      - foes: hound
        count: 1
        see: A scabbed **dog** lies on the rug, gnawing an expensive shoe.
        detail: "{Foes} knows it is not allowed in here. Reaching towards the shoe sets it off. A raised, rolled newspaper sends it behind the sofa for a minute."
        tags: [animals]

  security:
    openers:
      - The security office is snug and warm, and smells of toast.
      - The security office has thick walls, and your own breathing sounds close.
      - A fan heater ticks in the security office, drying the air.
      - The security office smells comfortably of boot polish and instant coffee.
      - In the security office, the door closes with a deep, well-oiled clunk.
    dressing:
      - see: A **portable television** on the console is showing snooker, with the sound down.
        detail: It is playing a tape of one old match, worn thin with watching. Sitting through it is slow, and steadies the viewer for +1 on their next test.
      - see: A **kettle** stands ready, with mugs set out and a teabag in each.
        detail: There is powdered milk, and half a packet of biscuits. A proper tea break is slow, and gives everyone +1 to their next test.
      - see: A gooseneck **microphone** has a sock pulled over it.
        detail: It pages any one room on this floor. Using it is loud, and sends the creatures next door to that room shuffling in to listen.
      - see: A **tomato seedling** grows in a paper cup, tied to a pencil.
        detail: It is watered from a jug by a wet bootlace, which somebody took trouble over. It has put out a new leaf.
    caches:
      - holds: [paper, small, large]
        see: One **locker** is wedged shut with a folded beer mat.
        detail: It holds a clean shirt, dancing shoes in a cloth bag and {find}.
      - holds: [paper, small, large]
        see: The **cot** is made up army fashion, except for one corner.
        detail: The blanket there has been pulled down to hide the space beneath. An arm’s length in, the hand meets {find}.
      - holds: [paper, small]
        see: A deep wire **basket** hangs on the wall, marked CONFISCATED.
        detail: It is full of the patients’ chocolate, cigarettes and detective novels. Sorting through them turns up {find}.
      - holds: [paper, small]
        see: A **peaked cap** hangs on a hook, its crown sagging.
        detail: It has been padded with tissue to fit a smaller head. Pulling out the padding dislodges {find}.
      - holds: [paper, small]
        see: A dented **lunch tin** has a heart drawn on it in nail varnish.
        detail: The sandwiches were eaten and the crusts saved for later. A napkin is folded round {find}.
      - holds: [paper, small]
        see: The **dartboard** has been hung with the twenty at the bottom.
        detail: Its darts are long lost. A hollow scooped in the back of the cork holds {find}.

  ambulance-bay:
    openers:
      - An ambulance with no engine stands in this cold bay, which stinks of diesel.
      - Your footsteps echo round the bay, where an ambulance sits wheelless on bricks.
      - Wind booms on the bay’s closed shutter, beyond an ambulance with its engine out.
      - Road salt crunches underfoot in the bay, where an ambulance rusts on bare axles.
      - Your breath smokes in this bay, and the ambulance’s engine lies about in pieces.
    dressing:
      - see: One tall **oxygen cylinder** has slipped its chain and is leaning.
        detail: Knocking off its valve ({skill.mechanic}) sends it across the floor, dealing {hurt.heavy} to everything in line. That is loud, and so is letting it fall.
      - see: A **hose** dribbles beside a pool of blood, one edge washed clean.
        detail: Someone was washing the floor and kept having to start again. Running across takes a test of {skill.athletics} to stay upright. Any {horde} simply falls.
        mark: blood
      - see: A pair of **legs** in overalls sticks out from under the ambulance.
        detail: They belong to a resuscitation dummy, and it wheezes when pulled. Its lips are worn white. Thrown to any {horde}, it buys one turn.
      - see: Rows of **dents** run along the shutter, all at the height of a hip.
        detail: They were made by stretchers, pushed by people looking the other way, and the steel has held. Rapping on it is loud, and booms through the whole building.
    caches:
      - holds: [paper, small, large]
        see: A long **crew coat** hangs from the wing mirror, buttoned up and bulging.
        detail: Its hem is knotted to make a sack. Someone meant to grab it on the way out. Unbuttoning it reveals {find}.
      - holds: [paper, small, large]
        see: A zipped **body bag** lies on the shelves, too flat to be full.
        detail: It slithers off as soon as it is touched. It contains the crew’s beer and {find}.
      - holds: [paper, small, large]
        see: The lid of the yellow **grit bin** is propped on a glove.
        detail: There is no hand in the glove. Scooping away the top layer of grit uncovers {find}.
      - holds: [paper, small]
        see: A red **fire bucket** bristles with cigarette ends, each smoked to the filter.
        detail: Its oldest stubs are all one brand, and its newest are rolled from tea. A tobacco tin in the sand holds {find}.
      - holds: [paper, small]
        see: One **traffic cone** stands apart from the stack, upright on a chalked cross.
        detail: The day and night drivers left things here for each other. Tipping it over reveals {find}.
      - holds: [small]
        see: A **spare tyre** leans on the wall, stuffed with oily rags.
        detail: Its rags pull out in one long knotted string, followed by {find}.
    scenes:
      - foes: zombie
        count: 1
        see: A **mechanic** is polishing a headlamp with what remains of his sleeve.
        detail: "{Foes} has not finished the job, and attacks anyone who touches the ambulance. He works round it clockwise, so it is easy to keep on the other side."
      - foes: zombie
        count: 2
        see: Two **attendants** kneel over a coat, one pumping, one blowing into the collar.
        detail: "{Foes} will drop the coat for anyone who limps, bleeds or falls. The unhurt can walk by, and can screen one wounded friend between them."
      - foes: zombie
        count: 2-4
        see: Huddled by the wall, {n} **orderlies** lift unlit cigarettes to their mouths.
        detail: "{Foes} are on their break until somebody comes within {reach.near}. They follow any flame, and will crowd round one left on the floor."
      - foes: hound
        count: 2
        see: Two skinny **dogs** worry at a mudflap, leaving teeth in the rubber.
        detail: "{Foes} go for anything that runs or rolls. Bowl something across the floor and both chase it, leaving time to reach a door."
        tags: [animals, teeth]

  records:
    openers:
      - The records room smells of damp cardboard and rubber bands.
      - Paper dust hangs in the records room and catches in your throat.
      - The records room’s {count.cabinet} steel cabinets give back a faint, tinny echo.
      - Spilled paper clips skitter from your feet across the records room floor.
      - A dehumidifier gurgles in the records room, long overdue for emptying.
    dressing:
      - see: One **filing cabinet** leans forward with all its drawers pulled out.
        detail: A touch brings it down, which is loud and deals {hurt.heavy} to whatever is in front. Closing the drawers from the bottom up makes it safe.
      - see: A **printer** chatters out a line, waits, and chatters again.
        detail: It is billing the patients for each missed breakfast. Switching it off is easy, but then anything nearby can hear the party.
      - see: Pairs of **photographs** are pinned up in rows, marked BEFORE and AFTER.
        detail: They were being chosen for a brochure. The wall clock in each pair shows that they were taken five minutes apart, and AFTER came first.
      - see: A drift of **folders** in the corner has a person-shaped hollow in it.
        detail: "Someone slept here, with routine invoices stuffed in their clothes for warmth. There is enough loose paper to bury one person: +1 to {skill.stealth}."
        mark: debris
    caches:
      - holds: [paper, small, large]
        see: A long **archive box** on the shelves has been put back label inwards.
        detail: The label says “Christmas decorations”. Parting the tinsel uncovers {find}.
      - holds: [paper, small]
        see: The **card index** has one drawer hanging open, marked DISCHARGED.
        detail: Its dividers have never been used. The space behind them holds {find}.
      - holds: [paper, small]
        see: A **typewriter** sits under its plastic cover, which has a lump in it.
        detail: All the typebars are jammed up together, as if by a forehead. On top of them, someone has left {find}.
      - holds: [paper, small, large]
        see: A canvas **mail sack** slumps against the wall, tied at the neck.
        detail: It is full of final reminders, addressed to the executors. Digging to the bottom finds {find}.
      - holds: [paper, small, large]
        see: The **desk** has a blanket pinned across its kneehole.
        detail: The clerk made a den, with a cushion and a jar of pickled onions. A rug along the back covers {find}.
      - holds: [small]
        see: A big **pencil sharpener** on the wall has its drawer in crooked.
        detail: The drawer comes out in a puff of cedar shavings, and spills {find}.
    scenes:
      - foes: zombie
        count: 1
        see: A **clerk** is filing strips of something wet, one to a folder.
        detail: "{Foes} keeps order here, and rounds on anyone who opens a drawer. A folder dropped on the floor must be picked up first, which takes it a minute."
      - foes: zombie
        count: 2
        see: Two **typists** are stamping a folder, one holding it with her fingers in the way.
        detail: "{Foes} keep a steady beat and hear any step between thumps. Moving in time with the stamp gets past, with a test of {skill.stealth} if hurrying."
      - foes: zombie
        count: 2-4
        see: Elbow deep in torn paper, {n} **patients** are eating their own files.
        detail: "{Foes} turn at the rustle of any other page. An armful of paper thrown into a corner takes them all there."
      - foes: hound
        count: 1
        see: A **dog** with no ears turns round and round in shredded paper.
        detail: "{Foes} is trying to lie down. It is deaf, but feels a slammed drawer or running feet. Wait until it settles, which is slow, and walk softly."
        tags: [animals]

  consulting:
    openers:
      - The consulting room smells of pink soap and rubber gloves.
      - The consulting room is painted a soothing blue, and is very cold.
      - A pipe ticks in the consulting room, about as fast as a pulse.
      - The consulting room’s padded door sighs as it moves.
      - Wooden tongue depressors snap underfoot all over the consulting room.
    dressing:
      - see: A teaching **skeleton** hangs on the wall, its forearm gnawed through.
        detail: It is plastic, and rattles at a breath. Hung on a door handle, it gives warning of anything that comes through.
      - see: A **stethoscope** dangles from a hook, its tube tied in a knot.
        detail: Someone listened to a chest and did not want to listen again. Unknotted, it gives +1 to {skill.eavesdrop} at any door.
      - see: A doctor’s **head mirror** hangs from the lamp, swinging a little.
        detail: Its band is still buckled, and has hair in it. Slid under a door, the mirror shows the ankles of whatever is in the next room.
      - see: The **paper sheet** on the examination couch is torn in two places, at the hands.
        detail: Somebody was given a result here, lying down. The roll holds enough to paper over a pane of glass, or to lay a crackling alarm across a doorway.
    caches:
      - holds: [paper, small, large]
        see: A waist-high **pedal bin** is so full of gloves that its lid stands open.
        detail: The gloves were worn three pairs at a time, and peeled off together. The liner lifts out to show {find}.
      - holds: [paper, small]
        see: A plastic **model brain** has been put back together with the halves swapped.
        detail: It falls into eight pieces at a touch. The middle is missing, and the gap holds {find}.
      - holds: [paper, small]
        see: A patient’s **clothes** lie neatly folded in a basket, wristwatch on top.
        detail: Their owner was told it would only take a minute. The trousers are folded over {find}.
      - holds: [paper, small]
        see: A jar of **lollipops** on the desk has only the green ones left.
        detail: They have all been licked and rewrapped. Tipping them out also tips out {find}.
      - holds: [paper, small, large]
        see: The **cabinet** has been pulled a little way out from the wall.
        detail: Scrapes in the floor show that this was done often. A laundry sack hung on the back holds {find}.
      - holds: [paper, small]
        see: A **blood-pressure cuff** has been rolled up tight and taped.
        detail: Its dial is stuck at zero, and cracked from being tapped. Unrolling the cuff releases {find}.
    scenes:
      - foes: zombie
        count: 1
        see: A **doctor** stands at the sink, scrubbing hands that are mostly bone.
        detail: "{Foes} is washing for the next patient, and turns round when the water stops or somebody coughs. Until then, the party can move about freely."
        tags: [gore]
      - foes: zombie
        count: 2
        see: A **medical student** holds a patient’s wrist and stares at a stopped watch.
        detail: "{Foes} are waiting for a pulse. Both sense a real one within {reach.near}. Keeping flat to the far wall just clears them."
      - foes: zombie
        count: 2-4
        see: Notebooks in hand, {n} **trainees** lean over a dropped sandwich, nodding.
        detail: "{Foes} will gather round anyone who bleeds or speaks. Point firmly at something else ({skill.acting}) and they all go to look."
      - foes: hound
        count: 1
        see: A **dog** stands trembling on the weighing scales, its ribs open to the air.
        detail: "{Foes} expects an injection, and flies at anyone in white or holding something sharp. Others may pass with their hands open and low."
        tags: [animals, gore, needles]

  staff-room:
    openers:
      - The staff room smells of burnt coffee and other people’s soup.
      - Old cigarette smoke has turned the staff room the colour of tea.
      - Spilled sugar grits underfoot from end to end of the staff room.
      - A radiator knocks in the staff room, cooking somebody’s forgotten socks.
      - The staff room smells of sour milk, hairspray and tired feet.
    dressing:
      - see: A **leaving cake** sits on the table with one slice gone.
        detail: The icing says “You’ve escaped!” The rest has grown a grey fur. A musical candle plays for a minute when twisted, and will draw creatures to it.
      - see: The **microwave** has something grey pressed against the inside of its door.
        detail: A haddock has burst in it. The clockwork timer runs for up to thirty minutes and ends in a loud bell, which makes a fine decoy.
      - see: A dozen **pagers** lie in a washing-up bowl, under a tea towel.
        detail: They all go off when the towel is lifted, for an emergency long over. That is loud unless someone thinks to run the tap on them.
      - see: Most of the **mugs** on the wall hooks have been turned upside down.
        detail: They have names on. It is how the staff show who has gone off duty, and the last one upright has a skin on its tea.
    caches:
      - holds: [paper, small, large]
        see: One **locker** has a uniform sleeve caught in its door.
        detail: A uniform topples out, hanger and all, into the arms of whoever opens the door. It was hiding {find}.
      - holds: [paper, small]
        see: The **fridge** is plastered with warnings about stealing other people’s milk.
        detail: The milk has all gone solid. A tub labelled “Stool sample”, to keep thieves off, holds {find}.
      - holds: [paper, small, large]
        see: The **sofa** sags at one end and bulges at the other.
        detail: The hessian underneath has been slit and closed with nappy pins. Undone, it lets fall {find}.
      - holds: [paper, small]
        see: The **biscuit tin** is bound shut with a great deal of surgical tape.
        detail: The biscuits are long gone, and the crumbs have been dabbed up. The paper cases are resting on {find}.
      - holds: [paper, small, large]
        see: A long **sports bag** hangs behind the door, smelling of chlorine.
        detail: Someone meant to swim after their shift. Under the wet towel, the bag holds {find}.
      - holds: [small]
        see: A **swear jar** has been filled to the brim and beyond.
        detail: Coins give way to banknotes, then to a wedding ring. Pouring it all out uncovers {find}.
    scenes:
      - foes: zombie
        count: 1
        see: A **cook** pours from an empty kettle, waits, and pours again.
        detail: "{Foes} is making the tea, and turns at the clink of crockery or a locker door. Hold out a cup and she fills it, then forgets its owner."
      - foes: zombie
        count: 2
        see: Two **orderlies** slump against each other, shoes off, eyes open and dry.
        detail: "{Foes} are resting until the next call. Any bell or bleep gets them up. Their legs lie across the way, and can be stepped over ({skill.athletics})."
      - foes: zombie
        count: 2-4
        see: In paper hats, {n} **receptionists** stand facing the door, hands ready to clap.
        detail: "{Foes} are waiting to surprise someone, and rush the first person fully inside. A coat held through the doorway draws them all onto it."
      - foes: hound
        count: 2
        see: Two **dogs** sit up and beg at the draining board, dripping.
        detail: "{Foes} were fed scraps here, and attack whoever touches food without sharing. Anything edible thrown into a corner sets them fighting each other."
        tags: [animals]

  linen:
    openers:
      - The laundry is hot and damp, and smells of scorched cotton.
      - Bleach stings your eyes as soon as you enter the laundry.
      - Grey lint furs every pipe in the laundry and settles on your lips.
      - Condensation runs down the laundry’s tiles and drips from its ceiling.
      - Soap powder squeaks like snow on the laundry floor.
    dressing:
      - see: One **washing machine** keeps turning, and something inside goes thud, thud.
        detail: It is washing a surgeon’s clog, and the timer has stuck. The spin cycle is loud, and covers any other noise in here for five minutes.
      - see: Wet **sheets** hang from a ceiling rack, one clinging to something tall.
        detail: They are clinging to a dressing gown on a hanger. A wet sheet thrown over a creature ({skill.athletics}) blinds it for a turn.
      - see: An **iron** lies face down on a pillowcase, clicking on and off.
        detail: It has just begun to scorch through. Grabbing it carelessly deals {hurt.light}. Left alone, it fills the room with smoke by the next visit.
        tags: [fire]
      - see: A heap of **soiled gowns** gives off a sweet, thick stink.
        detail: They have waited a long time for the wash. Wearing one gives +1 to {skill.stealth} against anything that hunts by smell, and −1 to {skill.persuade} with anybody.
    caches:
      - holds: [paper, small, large]
        see: The canvas **laundry trolley** hangs low, as though someone were curled up inside.
        detail: It is weighed down by wet towels, which have begun to grow spots. They have been heaped over {find}.
      - holds: [paper, small, large]
        see: One stack of **blankets** on the shelves has its folds facing inwards.
        detail: No nurse would have stacked them like that. Lifting the top three uncovers {find}.
      - holds: [paper, small]
        see: An **ice-cream tub** hangs on a nail, marked FROM POCKETS.
        detail: It has collected hairgrips, holy medals, a great many unswallowed pills and {find}.
      - holds: [paper, small, large]
        see: A big red **laundry sack** has been tied off and marked BURN.
        detail: The warning was meant to keep people out. The sack contains clean pyjamas and {find}.
      - holds: [paper, small]
        see: A drum of **starch** has a sleeve-shaped furrow in its powder.
        detail: Following the furrow down to the elbow reaches a knotted rubber glove, which holds {find}.
      - holds: [small]
        see: One **odd sock** on the pegboard hangs much lower than the rest.
        detail: It has been darned in three colours, and its toe holds {find}.
    scenes:
      - foes: zombie
        count: 1
        see: A **laundress** is folding a gown, with an arm still in its sleeve.
        detail: "{Foes} has a load to make up, and seizes anyone bloodstained, to get the clothes off them. An armful of dirty washing handed over keeps her busy."
        tags: [gore]
      - foes: zombie
        count: 2
        see: Two **orderlies** fold a sheet, step together, bump heads and step apart.
        detail: "{Foes} attack if the sheet is touched. When they step apart there is room to duck under it, and one good tug ({skill.labouring}) floors both."
      - foes: zombie
        count: 2-4
        see: Wrapped in towels, {n} **patients** press themselves against the hot pipes, sizzling faintly.
        detail: "{Foes} feel the cold, and leave the pipes for anyone within arm’s reach. Opening the steam valve by the door keeps them content."
        tags: [body horror]
      - foes: hound
        count: 1
        see: A **dog** is shaking a pyjama jacket, spraying bits of its own muzzle.
        detail: "{Foes} wants a game, and leaps at loose clothing. Offered the end of a towel, it hangs on and can be tied to a pipe."
        tags: [animals, gore]

  xray:
    openers:
      - The X-ray room smells of vinegar and warm electrics.
      - The X-ray room’s lead-lined walls make your ears feel stuffed.
      - A hum in the X-ray room comes up through your heels.
      - The X-ray room is chilly, and everything in it is enamelled cream.
      - Static lifts the hair on your arms in the X-ray room.
    dressing:
      - see: Three **chest X-rays** are clipped to the wall in a row.
        detail: They bear three different names, and the same mended collarbone. One worrying film has been shown to a great many patients, who all agreed to the operation.
      - see: The **scanner** has its heavy arm swung out, creeping slowly downwards.
        detail: Its brake is failing. Kicking the pedal drops the arm, which is loud and deals {hurt.heavy} to anything lured beneath.
      - see: A green **button** on the console has been pressed until it cracked.
        detail: "It plays a calm voice: “Breathe in. Hold it. Keep quite still.” Every {horde} in earshot stops for one turn. It works once on each."
      - see: The **developing tray** has tipped over, leaving a brown, glassy puddle.
        detail: "It is as slick as ice: running here takes a test of {skill.athletics}. Shoes that touch it leave prints for an hour, and anything can follow them."
        mark: water
    caches:
      - holds: [paper, small, large]
        see: A **lead apron** lies humped on the floor like someone kneeling.
        detail: It is split, useless and stiff enough to stand by itself. It has been set over {find}.
      - holds: [paper, small]
        see: A steel **film cassette** is marked DO NOT OPEN in grease pencil.
        detail: The warning was only to protect the film. The clips spring back to show {find}.
      - holds: [paper, small]
        see: The wide bottom **cabinet drawer** has rolled open by itself.
        detail: It is full of foam wedges for propping limbs, gone crumbly as cake. They have been packed round {find}.
      - holds: [paper, small]
        see: A **steel dish** marked REMOVE ALL METAL is heaped with rings and hairgrips.
        detail: Nobody collected anything afterwards. Stirring the heap turns up a dental plate and {find}.
      - holds: [paper, small, large]
        see: Two shoes show beneath the **changing curtain**, side by side.
        detail: Nobody is behind it. On the hook above the shoes, an overcoat has been buttoned round {find}.
      - holds: [paper, small]
        see: A **tub of barium** has had its foil peeled and smoothed back.
        detail: Somebody was hungry enough to eat it dry. The empty tub now holds {find}.
    scenes:
      - foes: zombie
        count: 1
        see: A **patient** stands with his chest to the wall plate, arms lifted.
        detail: "{Foes} was told not to move. A touch releases him, and so does any word like “done” or “finished”. Otherwise he stays."
      - foes: zombie
        count: 2
        see: A **radiographer** keeps adjusting a seated man’s head, which now faces backwards.
        detail: "{Foes} attack together, and the seated one is watching the room. Whenever she steps away to take the picture, he shuts his eyes for five seconds."
        tags: [body horror]
      - foes: zombie
        count: 2-4
        see: Shoulder to shoulder, {n} **doctors** hold a film overhead and groan at it.
        detail: "{Foes} attack anyone who comes between them and the film. There is room behind their backs, and they follow the film wherever it is thrown."
      - foes: hound
        count: 1
        see: A shaved **dog** with ink crosses on its skull lies flat, watching.
        detail: "{Foes} has been in here before. It attacks anyone who corners it. If a door is left clear, the whine of the machinery starting makes it bolt."
        tags: [animals]
