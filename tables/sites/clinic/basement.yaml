rooms:
  lower-corridor:
    openers:
      - The corridor is painted green to shoulder height and smells of wet cement.
      - Pipes run the length of this low corridor, ticking like a cooling oven.
      - The corridor is floored with black rubber, and squeals when you turn.
      - The air down here is thick as breath, and the corridor smells of iodine.
      - Your ears pop in this corridor, and your own voice sounds far off.
    dressing:
      - see: A **handprint** high on the wall has grown a pelt of grey mould.
        detail: The mould comes away whole, like a mitten, and is warm. Anyone who handles it bare-skinned has numb fingers, and −1 on their next test.
      - see: The chain of an **emergency shower** has been wrenched off, and water is spreading.
        detail: Someone tried to wash with their clothes on; the buttons have blocked the drain. Running through takes a test of {skill.athletics}, or a fall does {hurt.light}.
        mark: water
      - see: Black **wheel marks** swerve along the floor, and end at a gouge in the wall.
        detail: A trolley took the corner too fast, and not for the first time. The gouge has been filled and repainted so often that it has rings, like a tree.
      - see: A wall **telephone** has been wrapped in a cardigan and tied with its sleeves.
        detail: It is an internal line, and its bell has a fault. Unwrapped, it rings a minute later (loud). Nobody is on the other end.
    caches:
      - holds: [paper, small, large]
        see: A **stretcher** is strapped upright to the wall, with a long bulge under its blanket.
        detail: Someone packed for a quick departure and never came back. Undoing the straps lets fall a sandwich box and {find}.
      - holds: [paper, small]
        see: A **message canister** rattles in the mouth of a pneumatic tube.
        detail: It has been stuck there for days, on its way to the laboratory. Twisted open, it gives up half a biscuit and {find}.
      - holds: [paper, small, large]
        see: A tall **broom cupboard** is ajar, with a sock caught on its latch.
        detail: Someone tried to fit inside, and the door would not shut on them. Behind the mops, they dropped {find}.
      - holds: [paper, small]
        see: An **overshoe dispenser** has been mended at one corner with sticking plaster.
        detail: The lid lifts off. The top pair has been worn and put back, and in one toe someone has left {find}.
      - holds: [small, large]
        see: A yellow **protective suit** hangs from a hook, heavy in one leg.
        detail: Nobody is in it. It was slit down the back from outside, and somebody has since used it as a sack. Upended, it lets fall {find}.
      - holds: [paper, large]
        see: A yellow **waste drum** lies on its side, rocking a little.
        detail: Only a draught is rocking it. It is full of condemned pillows, yellow as old piano keys, and among them the party finds {find}.
    scenes:
      - foes: zombie
        count: 1
        see: A **guard** walks a painted floor line heel to toe, holding his jaw on.
        detail: "{Foes} is on patrol, and goes for anyone who touches his line. The party can edge past along the wall in single file."
        tags: [gore]
      - foes: zombie
        count: 2-4
        see: "{N} **people in pyjamas** queue along the wall with towels over their arms."
        detail: "{Foes} are waiting for the bathroom, and turn on anyone who pushes ahead. Those who join the back are shuffled past in time (slow)."
      - foes: hound
        count: 1
        see: A **beagle** with a flayed back skids after its own trailing lead.
        detail: "{Foes} chases anything that runs. Whoever takes up the lead and walks calmly can tie it to a door handle."
        tags: [animals, gore]
      - foes: hound
        count: 2-4
        see: "{N} scabbed **dogs** tug a wet lab coat back and forth between them."
        detail: "{Foes} drop the game if a flashlight touches them. Throw in another garment and they fight over it long enough for everyone to pass."
        tags: [animals]
      - foes: hellhound
        count: 1
        see: A gaunt, **hairless dog** walks at heel beside nobody, looking up.
        detail: "{Foes} is pacing its old exercise route, and attacks whatever blocks its path. Fall in behind, matching its pace ({skill.stealth}), and it never looks back."
        tags: [animals]

  laboratory:
    openers:
      - The laboratory smells of burnt sugar, and the taste settles on your teeth.
      - Black benches cross this laboratory, every one of them tacky to the touch.
      - Broken pipettes crunch like frost all over the laboratory floor.
      - The air in this laboratory is so dry that your lips split.
      - Everything in the laboratory bears an inventory sticker, even the pencils.
    dressing:
      - see: A **centrifuge** is still spinning, and has walked to the edge of its bench.
        detail: It falls in a minute or two (loud), flinging glass for {hurt.light} within {reach.near}. Switching it off at the wall prevents this.
      - see: A **rocking tray** tilts a row of blood tubes to and fro, to and fro.
        detail: It has been going so long that the labels have rubbed blank. Its small, steady creak gives +1 to {skill.stealth} in here.
      - see: A **gallstone** as big as a hen’s egg sits on a varnished plinth.
        detail: The plate says “From a grateful patient”. Its underside is chipped from cracking nuts. Thrown, it does {hurt.light}.
      - see: A brown **ether bottle** has grown a collar of crystals round its cap.
        detail: Twisting the cap bursts it for {hurt.heavy}; {skill.chemistry} knows better. Thrown, it does the same to everything within {reach.near} (loud).
        tags: [fire]
    caches:
      - holds: [paper, small, large]
        see: The glass of the **fume hood** is pulled down on a blonde ponytail.
        detail: Somebody cut herself free with scissors, in a hurry. Raising the glass lets out a breath of vinegar and uncovers {find}.
      - holds: [paper, small]
        see: The **fridge** is marked NO FOOD, and something inside smells of birthday cake.
        detail: One slice has been saved, with a candle in it. Behind the plate, in a sandwich bag, someone has hidden {find}.
      - holds: [paper, small]
        see: Eleven full **coffee cups** are lined up along the desk.
        detail: Each was made stronger than the last, and the final one is paste. The drawer beneath them holds empty caffeine packets and {find}.
      - holds: [paper, small, large]
        see: The rubber arms of a long **glove box** stick straight out, fingers spread.
        detail: Only air pressure holds the arms up. Unclipping the side hatch lets them sink with a sigh, and uncovers {find}.
      - holds: [small, large]
        see: A long **specimen crate**, stencilled THIS WAY UP, has been nailed shut crookedly.
        detail: The nails pull out by hand. Someone meant to be shipped in it, and had packed a pillow, a drinking tube and {find}.
      - holds: [paper, large]
        see: Wet blankets have been stuffed into the long **cupboard** under the sink.
        detail: Somebody spent a night in here, knees to chin, drinking from the trap. They left a hollow in the blankets, and {find}.
    scenes:
      - foes: zombie
        count: 1
        see: A **cleaner** in a tabard bends over a microscope, the eyepiece sunk in her socket.
        detail: "{Foes} always wanted a look, and is still turning the focus. Any clink of glass brings her round, microscope and all. Keep to her blind side and touch nothing."
        tags: [eyes, gore]
      - foes: zombie
        count: 2-4
        see: "{N} **packers** in brown overalls pass an empty beaker along, each sniffing it."
        detail: "{Foes} attack when they smell something better, at {reach.near}. A splash of bench alcohol on the clothes hides a person for one crossing."
      - foes: hound
        count: 1
        see: A **shaved dog** stands on a bench, holding out a foreleg for the needle.
        detail: "{Foes} springs if kept waiting. Pinch the leg and say something kind, and it lies down for ten minutes."
        tags: [animals, needles]
      - foes: hound
        count: 2-4
        see: "{N} **dogs** with wires in their scalps take turns pressing a pedal."
        detail: "{Foes} are waiting for pellets, and attack if anyone nears the pedal. A handful of anything small, scattered, keeps their heads down."
        tags: [animals]
      - foes: hellhound
        count: 1
        see: A gaunt, **hairless dog** noses along a row of dishes, sitting at each.
        detail: "{Foes} was trained to pick out a scent, and goes for the most wounded person. A used bandage, thrown, holds it while the party crosses."
        tags: [animals]

  cold-store:
    openers:
      - The cold in this store makes the fillings in your teeth ache.
      - Frost furs the walls of the cold store, as deep as a fingernail.
      - A compressor shudders behind the cold store’s wall, and your breath smokes.
      - This steel-lined cold store smells like ice cubes kept too long.
      - Rime squeaks under your shoes on the cold store’s ribbed floor.
    dressing:
      - see: One **gas cylinder** is leaking a white fog that pools round your ankles.
        detail: It holds nitrogen. Anyone who kneels in the fog for long grows giddy and takes {hurt.light}. Closing the valve needs a sleeve pulled over the hand.
      - see: A whole **palm print** is frozen to the wall, skin and all.
        detail: "Its owner pulled free and left no blood. Anyone who leans here barehanded sticks too: breathe on the hand (slow) or tear loose for {hurt.light}."
        tags: [body horror]
      - see: A quilted **freezer coat** stands upright in the corner with nobody in it.
        detail: It was soaked, and froze that way. Cracked and put on, it stops 1 damage from the next bite, then falls apart.
      - see: A **thermometer drum** turns on the wall, inking a line round a paper chart.
        detail: The line is flat but for one small spike each afternoon, when somebody came in here to stand with the door shut. Paper handkerchiefs have frozen to the floor below.
    caches:
      - holds: [paper, small, large]
        see: Frozen **blood bags** are stacked along the shelves like a wall of bricks.
        detail: One course has been laid crooked. The bags come away with a crack, and walled up behind them the party finds {find}.
      - holds: [paper, small]
        see: A pair of **mittens** has frozen to the top of the fridge.
        detail: Their owner pulled out of them and ran. One is empty, and the other holds {find}.
      - holds: [small, large]
        see: A long **fish box** is taped shut, and creaks now and then.
        detail: The noise is ice shrinking round somebody’s prize pike. Lifting out the pike uncovers {find}.
      - holds: [paper, small]
        see: A tub of **raspberry ripple** has been pushed to the back of a shelf.
        detail: It was eaten with a spatula, right down to the cardboard. A freezer bag at the bottom holds {find}.
      - holds: [paper, small]
        see: A **side of pork** hangs from a hook, its belly closed with bulldog clips.
        detail: It is covered in practice injections, each ringed in ink. Someone meant to get it past the guards, and its ribs hide {find}.
      - holds: [paper, large]
        see: A **tarpaulin** has frozen in the shape of someone sitting with their knees up.
        detail: It lifts off in one piece, like a dish cover. Whoever sat here got up eventually, leaving their shoes and {find}.

  cells:
    openers:
      - Four cells line this isolation ward, which smells of starch and rubber sheeting.
      - The isolation ward is padded so thickly that your footsteps arrive late.
      - This ward of four cells has been painted a soft nursery yellow.
      - The isolation ward’s four cells breathe out a smell of carbolic soap.
      - The isolation ward is kept blood-warm, and the air is pumped in with a sigh.
    dressing:
      - see: A painted **window** on the wall shows a meadow, with real curtains.
        detail: The paint is worn to the plaster at the catch, where one person after another has tried to open it.
      - see: A **rocking chair** has worn two grooves in the floor, and is still moving.
        detail: It was put here for whoever sat up with the patient. It creaks under any weight, which is loud. Thrown in a doorway, it trips the first pursuer.
      - see: A red **call cord** has been plaited, very neatly, with human hair.
        detail: There are three colours of hair in it. Pulling it sounds a chime (loud), and a recorded voice says that someone will be along shortly.
      - see: A **spray nozzle** above head height puffs something that smells of lavender.
        detail: A sedative, on a timer. Whoever stands beneath to look must pass a test of {skill.poisons} or take −1 on their next test.
        tags: [drugs]
    caches:
      - holds: [paper, small]
        see: A **tray** on the trolley is laid with beakers of milk, each under a skin.
        detail: The skins hold a fingerprint without breaking. Lifting the paper cloth beneath the beakers uncovers {find}.
      - holds: [paper, small, large]
        see: A **suit carrier** hangs on the wall, labelled GOING-HOME CLOTHES.
        detail: Its owner dressed smartly to come here. The trousers have since been cut up for bandages, and the bottom of the carrier holds {find}.
      - holds: [paper, small]
        see: Toothbrushes stand along the **sink**, chewed down to the handles.
        detail: Its pedestal is hollow, and a tile at the back is stuck on with toothpaste. The gap holds sugar lumps and {find}.
      - holds: [paper, small, large]
        see: A panel of **wall padding** has been picked loose along the bottom.
        detail: It was done with fingernails, one stitch at a time. An arm pushed up behind it to the shoulder touches a hoard of crusts and {find}.
        tags: [confinement]
      - holds: [small, large]
        see: A big **suitcase** stands packed and ready, with a coat folded on top.
        detail: Its owner expected to be home before the library book was due. Under the folded shirts, somebody has since stowed {find}.
      - holds: [paper, large]
        see: A long **games hamper** has spilled jigsaw pieces, all of them plain sky.
        detail: The staff took out any picture that might excite a patient. Beneath the boxes, under a square of green felt, someone has buried {find}.
    scenes:
      - foes: zombie
        count: 1
        see: A **locksmith** goes from cell to cell, trying a finger in each keyhole.
        detail: "{Foes} is testing the locks, and attacks at the sound of any hinge. People can pass behind him if they leave every door as it is."
      - foes: zombie
        count: 2-4
        see: "{N} **patients** drift up and down with pads over their eyes, grinding their teeth."
        detail: "{Foes} hunt by ear, and one spoken word is enough. The party can thread between them with shoes off (slow) or by testing {skill.stealth}."
        tags: [teeth, eyes]
      - foes: hound
        count: 1
        see: A balding **spaniel** in a visitor’s bib lays its head on a pillow.
        detail: "{Foes} was once brought in to cheer the patients. It comes to any outstretched hand, and bites. It ignores people who keep their arms folded."
        tags: [animals]
      - foes: hound
        count: 2-4
        see: "{N} raw-skinned **dogs** lie heaped on a quilt, legs twitching as if running."
        detail: "{Foes} are doing what they remember of dreaming. The quilt covers most of the aisle, and a foot on it wakes them. Hug the wall."
        tags: [animals]
      - foes: hellhound
        count: 1
        see: A gaunt, **hairless dog** rears up to look into each cell in turn.
        detail: "{Foes} is making the guard’s round. It attacks any movement in the aisle, but spends ten seconds at each cell. Two people can cross each time."
        tags: [animals]

  grow-room:
    openers:
      - Medicinal herbs fill {count.planter} planters here, and the wet heat soaks your collar.
      - This indoor garden smells of tomato leaves and fish manure.
      - Every planter in this grow room is labelled in Latin, in neat pencil.
      - The grow room drips, and its violet lamps turn your lips black.
      - Rows of waist-high plants fill the grow room, their leaves furred like ears.
    dressing:
      - see: Tall **foxgloves** have grown into the lamps, and scorched their tips brown.
        detail: They were raised for the clinic’s own heart drops. A test of {skill.botany} warns against touching. Whoever pushes through bare-armed sees yellow haloes, with −1 on their next test.
        tags: [drugs]
      - see: A pair of **kneeling pads** lies between the rows, beside a patient’s dressing gown.
        detail: Weeding was prescribed as therapy, and charged by the hour. The same yard of soil has been weeded until it is as fine as flour.
      - see: Yellow **sticky cards** hang over the plants, black with tiny flies.
        detail: "They catch hair too. Anyone who hurries through upright collects several, and rustles: −1 to {skill.stealth} until a friend peels them off."
        tags: [insects]
      - see: A burst **hose** has flooded one aisle, and fallen petals turn on the water.
        detail: The water hides a lifted drain cover. Anyone who wades without probing ahead goes in to the thigh and takes {hurt.light}.
        mark: water
    caches:
      - holds: [paper, small, large]
        see: A taut **fishing line** runs over the rim of the tank, down into green feed.
        detail: It comes up heavy, with something like hair on it. On the end, sealed in three rubbish bags, someone has sunk {find}.
      - holds: [small, large]
        see: One **planter** has a long mound in its soil, patted smooth by hand.
        detail: The mound looks like a grave for something the size of a dog. Digging turns up only a roll of oilcloth, wrapped round {find}.
      - holds: [paper, small]
        see: A **gardening apron** hangs on a nail, with seedlings sprouting from its stains.
        detail: Its seedlings grow only where the stains are brown. The front pocket holds twine, a paintbrush yellow with pollen, and {find}.
      - holds: [paper, small, large]
        see: A tall **sack of bone meal** has been opened and stapled shut again.
        detail: It has no maker’s name, and there is a dental filling in the meal. Digging well down turns up {find}.
        tags: [teeth]
      - holds: [paper, small]
        see: A painted **clay pot** with a lopsided face sits among the plastic ones.
        detail: A patient made it, and its mouth has been stopped with wax. Picking out the wax releases {find}.
      - holds: [paper, large]
        see: Long **cut stems** hang drying from a wall rack, bundled like brooms.
        detail: They shed seed down the neck of whoever touches them. One bundle is much too heavy, and has been tied round {find}.
    scenes:
      - foes: zombie
        count: 1
        see: A **gloved woman** prunes a stem, and then one of her fingers.
        detail: "{Foes} has three fingers left to go. She attacks anyone who touches a leaf. The party can pass sideways down the next row."
        tags: [gore]
      - foes: zombie
        count: 2-4
        see: "{N} **barefoot people** stand ankle-deep in the soil with their faces tipped up."
        detail: "{Foes} stir when anyone comes within {reach.near}, but need a turn to tear their feet free. A brisk walker is past by then."
      - foes: hound
        count: 1
        see: A **terrier** with green shoots in its coat is burying a hand.
        detail: "{Foes} attacks whoever sees where the hand went. It lets people by if they plainly look the other way."
        tags: [animals, gore]
      - foes: hound
        count: 2-4
        see: "{N} **dogs** roll in the crushed leaves, leaving patches of their fur behind."
        detail: "{Foes} are drunk on the scent, and rise at any other. Rub leaves on your clothes to pass; the itch lasts a minute."
        tags: [animals, drugs]
      - foes: hellhound
        count: 1
        see: Among the stems a gaunt, **hairless dog** stands on point, one paw raised.
        detail: "{Foes} is pointing at the party. It holds until somebody runs or fires. Back off, throw something into the leaves, and it points at that."
        tags: [animals]

  morgue:
    openers:
      - The morgue smells of bleach, and of oranges somebody peeled here.
      - This white-tiled morgue hands every whisper back to you a moment later.
      - The morgue floor slopes to a drain, and draws your feet that way.
      - Formalin stings your eyes before you have taken in the morgue.
      - Cold rolls off the steel in this morgue and finds your wrists.
    dressing:
      - see: A rubber **neck block** sits on a slab, with a folded flannel laid over it.
        detail: The flannel is not regulation. An attendant thought that the block looked uncomfortable, and has washed and ironed a fresh one for every arrival.
      - see: The needle of the hanging **organ scale** trembles, though the pan is covered.
        detail: Under the cloth is a parcel, being weighed for the post. The hook is nearly worn through, and a careless hand brings the pan down (loud).
      - see: A **bell** on a curled spring trembles, its string running into the wall.
        detail: An attendant rigged it to the drawers, as a joke at first. It rings in a minute (loud) unless somebody holds the clapper or cuts the string.
      - see: A butcher’s **mail glove** lies on the tiles, with its fingers curled.
        detail: It guarded the hand that was not holding the knife. Its wearer can catch one blade or bite and take no damage, which ruins it.
    caches:
      - holds: [paper, small, large]
        see: One **body drawer** has a bootlace tied to its inside handle.
        detail: Someone living hid in here and pulled it shut. They have gone, leaving a rolled jumper for a pillow and {find}.
        tags: [confinement]
      - holds: [paper, small]
        see: Wedding rings, each one cut through, hang on a string above a **property tin**.
        detail: It holds spectacles, bus tickets, a hearing aid still whistling, and {find}.
      - holds: [paper, small, large]
        see: A **sheeted shape** lies on the trolley, with a label tied to one end.
        detail: It is a dummy made of towels, good enough to fool a count. Where the ribs would be, its maker hid {find}.
      - holds: [paper, small]
        see: A **make-up case** stands open by the sink, the pink worn right down.
        detail: Someone had to make the dead look fit for their families. The tray lifts out, and under it the party finds {find}.
      - holds: [small, large]
        see: A stack of flat **cardboard coffins** leans on the wall, one already folded.
        detail: They were ordered by the gross. The folded one has been used as a cupboard, for an umbrella, a cushion and {find}.
      - holds: [paper, large]
        see: A pair of rubber **waders** stands in the corner, knotted at the top.
        detail: The tidemark on them is above the knee. They are dry inside, and down the left leg someone has pushed {find}.
    scenes:
      - foes: zombie
        count: 1
        see: A **man** with a tag on his toe is carefully sewing up his chest.
        detail: "{Foes} needs both hands for the work. He attacks when the thread runs out, in one minute. A quick party is through by then."
        tags: [gore, needles]
      - foes: zombie
        count: 2-4
        see: "{N} **figures in aprons** lean over a slab, hands clasped behind their backs."
        detail: "{Foes} are attending a demonstration, and seize whoever comes near enough to be its subject. Anyone with clasped hands can walk round behind them."
      - foes: hound
        count: 1
        see: A bloated **dog** waits under a slab, watching the drain hole.
        detail: "{Foes} is used to scraps from this table, and attacks anyone who passes without paying. Any food will do, or something out of the slop pail."
        tags: [animals, gore]
      - foes: hound
        count: 2-4
        see: "{N} stitched **dogs** are licking the floor gutter clean, shoulder to shoulder."
        detail: "{Foes} turn at the first footstep on the tiles. Running the tap flushes the gutter, and they follow the flow to the far corner."
        tags: [animals]
      - foes: hellhound
        count: 1
        see: A gaunt, **hairless dog** lies pining below the drawers, chin on its paws.
        detail: "{Foes} is waiting for someone who was put away here. It attacks if steel clangs or anyone comes within reach. Work quietly and it only watches."
        tags: [animals]

  plant-room:
    openers:
      - The boiler room is hot enough to dry your eyes between blinks.
      - This boiler room reeks of diesel, and the floor hums through your shoes.
      - Lagged pipes crowd the boiler room, bandaged like broken legs.
      - Flakes of rust sift onto your collar all through the boiler room.
      - Every few seconds the whole boiler room gulps, somewhere in its pipes.
    dressing:
      - see: A **steam joint** spits across the walkway at about the height of a face.
        detail: It blows every ten seconds. Anyone who counts can pass safely, or lure a pursuer into it for {hurt.heavy}. Blundering through does {hurt.light}.
      - see: Through the peephole of the **boiler** you can see a row of belt buckles glowing.
        detail: It has been used as an incinerator, and holds zips and toecaps too. Opening it lets out a belch of flame, for {hurt.light}.
        tags: [fire]
      - see: A **sump** has overflowed, and a cap is going round on the black water.
        detail: Lift the cap and the pump that it was choking starts with a scream (loud). Stuck inside the cap is most of a hairstyle.
        mark: water
        tags: [gore]
      - see: Three knocks come along an **overhead pipe**, then a pause, then three more.
        detail: The knocking is a sticking valve, though it seems to answer anyone who knocks back. Hammering here carries far, and draws wandering creatures to this room (loud).
    caches:
      - holds: [paper, small]
        see: Painted outlines above the **workbench** show where every missing tool belongs.
        detail: Its heaviest tools were the first to go. A litter of washers in the drawer covers {find}.
      - holds: [paper, small, large]
        see: A **nest of overalls** has been made in the gap behind the generator.
        detail: Someone slept here on night shifts for years, with a postcard of the sea taped at eye level. The bedding hides {find}.
      - holds: [paper, small, large]
        see: Someone has slit the quilted jacket of a **tank** and laced it up again.
        detail: The lacing is a bootlace, tied in a double bow. The padding is as warm as a loaf, and has been tucked round {find}.
      - holds: [paper, small]
        see: A **pie dish** has been left on a hot valve, under a saucer.
        detail: The pie has been cooking for days and weighs no more than a cork. A fold of foil beneath the dish holds {find}.
      - holds: [small, large]
        see: A **floor plate** rocks underfoot, and its screws stand in a row nearby.
        detail: The shallow trench beneath holds six bottles of home-made wine, one of them burst, and {find}.
      - holds: [paper, large]
        see: A long **filter carton** is marked DIRTY, DO NOT BREATHE, in crayon.
        detail: The used filters are felted with lint and human hair. Counting on nobody wanting to look, someone slid in {find}.
    scenes:
      - foes: zombie
        count: 1
        see: A **man in overalls** taps a gauge with a finger worn to the knuckle.
        detail: "{Foes} hears nothing through his ear defenders. He attacks whatever he sees reflected in the gauge glass. Duck below it and he never knows."
        tags: [gore]
      - foes: zombie
        count: 2-4
        see: "{N} sooty **fitters** haul on one valve wheel, their palms coming off on it."
        detail: "{Foes} are pulling against each other, and let go for anyone within {reach.near}. Bang a distant pipe with something thrown, and they go to see to it."
        tags: [gore]
      - foes: hound
        count: 1
        see: A singed **dog** snaps at the drips from a pipe, missing every one.
        detail: "{Foes} is parched, and turns on anything wetter, such as a wound. Set down something to drink and it laps until the party has gone."
        tags: [animals]
      - foes: hound
        count: 2-4
        see: "{N} oil-black **dogs** dig at a rat hole with what remains of their paws."
        detail: "{Foes} turn if anyone blocks the draught from the hole. Skim a bolt along the far wall and they all go after the rat."
        tags: [animals, gore]
      - foes: hellhound
        count: 1
        see: A gaunt, **hairless dog** basks along a pipe too hot to touch.
        detail: "{Foes} drops on whoever walks beneath. Going round by the wall means squeezing behind the pipework, one at a time (slow)."
        tags: [animals]

  kennels:
    openers:
      - The kennels hold {count.cage} steel cages and a stink of wet biscuit.
      - Dog hair drifts along the kennel floor and sticks to your lips.
      - The ammonia in these kennels catches at the back of your nose.
      - Egg boxes cover the kennel walls, glued there to soak up barking.
      - These kennels were hosed so often that the concrete has grown slick.
    dressing:
      - see: A rubber **squeaky pork chop** lies in the aisle, just where you would tread.
        detail: Stepping on it is loud. Carried and thrown, it sends any dog after it for one turn, and makes anything else look round.
        tags: [animals]
      - see: A row of steel **feeding bowls** has been licked until the metal wore through.
        detail: There is a name on each, in nail varnish, painted over an older name. The rims are razor sharp, and careless handling does {hurt.light}.
        tags: [animals]
      - see: "**Snapshots** of dogs cover one wall, each taken in a different back garden."
        detail: They were cut from lost-pet posters. On the backs, a keeper has noted which ones will shake hands and which are afraid of thunder.
        tags: [animals]
      - see: A padded **training sleeve** hangs from a hook, still buckled shut.
        detail: It is stiff with old slobber, and takes some getting into (slow). Worn, the sleeve stops 1 damage from the next blow or bite, then splits.
    caches:
      - holds: [paper, small, large]
        see: One **cage** has a person’s shoes set side by side in front of it.
        detail: A keeper decided it was safer inside. The straw is pressed into a curled shape, and heaped at the back over {find}.
        tags: [confinement]
      - holds: [paper, small, large]
        see: A tall **biscuit bin** has its lid weighted down with bricks.
        detail: Nothing is trying to get out; the bricks were for the dogs. Digging to the elbow in bone-shaped biscuits brings up {find}.
      - holds: [paper, small]
        see: Empty **collars** are lined up along the shelves, smallest to largest.
        detail: Each has had extra holes punched, to fit the next wearer. Behind them, in a tub that held worming tablets, someone has put {find}.
        tags: [animals]
      - holds: [paper, small]
        see: A keeper’s **waxed jacket** lies by the sink with both pockets torn off.
        detail: The pockets held treats. The dogs ignored the one inside, which is still buttoned over {find}.
      - holds: [small, large]
        see: A big **travel crate** faces the wall, with a blanket over it.
        detail: It shifts when touched, because one foot is missing. Inside, shoved in behind a hot-water bottle, the party finds {find}.
      - holds: [paper, large]
        see: A tin **dog bath** lies upside down, scored all over by claws.
        detail: Someone got under it and held on. It worked for long enough, and when they ran they left behind {find}.
    scenes:
      - foes: zombie
        count: 1
        see: A **keeper** shuffles along the cages, scooping nothing out of a pail.
        detail: "{Foes} is giving the evening feed, and attacks anyone between her and the next cage. Follow behind her and she never turns round."
      - foes: zombie
        count: 2-4
        see: "{N} **people in gowns** kneel at the cages, poking fingers through the mesh."
        detail: "{Foes} have come to see the dogs, and have few fingers left. A voice turns them. A good bark ({skill.acting}) keeps them looking."
        tags: [gore]
      - foes: hound
        count: 1
        see: A **retriever** with half a face wags so hard that pieces come off.
        detail: "{Foes} is delighted to see people, and greets them with its teeth. Point at a cage and say “Bed,” and it goes in with its tail down."
        tags: [animals, gore]
      - foes: hound
        count: 2-4
        see: "{N} peeling **dogs** sit in a row, watching a feeding bell on the wall."
        detail: "{Foes} hold until somebody steps in front of them. Hit the bell with something thrown (loud), and they file into the cages to wait."
        tags: [animals]
      - foes: hellhound
        count: 1
        see: A gaunt, **hairless dog** lies caged, holding the door shut with one paw.
        detail: "{Foes} has learned that people walk close to shut cages. It springs at a turned back. Face it all the way, or drop the latch ({skill.theft})."
        tags: [animals]

  observation:
    openers:
      - Video tapes line this viewing room, which smells of hot dust.
      - The monitors in this tape room whine at the very top of hearing.
      - The tape room ticks all over, as its stacked machines warm and cool.
      - The carpet in this video room is worn through in front of the screens.
      - This stuffy room holds thousands of taped consultations, and smells of warm plastic.
    dressing:
      - see: One **monitor** plays a tape of an empty chair, with the clock running.
        detail: A patient comes in, sits for ten minutes, practises saying “I feel much better”, and goes out. The doctor never arrives. Then the tape begins again.
      - see: A pair of **headphones** swings on its cord, leaking a slow thud.
        detail: It is a teaching tape of faulty hearts, each introduced by a cheerful voice with the age at death. The wearer hears nothing else, and is surprised by whatever comes in.
      - see: Drifts of unspooled **video tape** cover the floor, ankle deep and whispering.
        detail: Someone gutted a whole week of cassettes by hand. Running here takes a test of {skill.athletics}. Strung across a doorway, the tape trips the first pursuer.
        mark: debris
      - see: A **bulk eraser** hums on the table, with a bristling of pins stuck to it.
        detail: It is a magnet for wiping tapes, and tugs at any steel carried past. A weapon laid on it stays there until somebody switches it off at the wall.
    caches:
      - holds: [paper, small]
        see: One **cassette case** is worn pale with handling, and rattles wrongly.
        detail: The label says BEST OF. The tape has gone home with somebody, and the case now holds {find}.
      - holds: [paper, small, large]
        see: A long **kick panel** under the console is held on with chewing gum.
        detail: It comes away to show the warm cables, where somebody has stowed slippers, a bag of mints and {find}.
      - holds: [paper, small]
        see: A **game of patience** covers the table, every card laid face down.
        detail: The player gave the queens and kings blindfolds in ballpoint. Gathering up the cards uncovers {find}.
      - holds: [paper, small, large]
        see: One row of **tapes** stands further out from the wall than the rest.
        detail: Their spines all say NO CHANGE, until the last, which is blank. The gap behind them hides {find}.
      - holds: [small, large]
        see: A long **tripod case** lies by the wall with a bite out of it.
        detail: The tripod was taken to hit something with. Into its foam bed someone has pressed {find}.
      - holds: [paper, large]
        see: A long **carton** marked FOR WIPING has split down one side.
        detail: It is full of patients’ taped testimonials, rejected for not smiling. They have been piled on top of {find}.
    scenes:
      - foes: zombie
        count: 1
        see: An unshaven **watcher** rewinds the same three seconds, nose to the screen.
        detail: "{Foes} is watching himself being bitten. He attacks if the picture stops or anyone speaks. The party can search behind him while it plays."
      - foes: zombie
        count: 2-4
        see: "{N} **people in nightclothes** sit cross-legged before a screen, watching an operation."
        detail: "{Foes} turn on whoever blocks the view. Crawling keeps the party below it. The tape has about five minutes to run."
      - foes: hound
        count: 1
        see: A mangy **dog** cocks its head at a speaker that is murmuring case notes.
        detail: "{Foes} knows that voice, and attacks on hearing any other. Turn the volume up, and it will not notice a shout."
        tags: [animals]
      - foes: hound
        count: 2-4
        see: "{N} rotting **dogs** follow a rolling picture with their heads, up and down."
        detail: "{Foes} lose interest if the picture steadies, which any jolt to the console will do. Tread softly, and lean on nothing."
        tags: [animals]
      - foes: hellhound
        count: 1
        see: A gaunt, **hairless dog** watches a tape of a puppy, its tail moving.
        detail: "{Foes} is also watching the party’s reflection in the glass. It strikes when the doorway is clear. While somebody stands there, it waits."
        tags: [animals]
