features:
  # The snowflake, and the fitter
  - pick:
      - in: [vault]
        gives: {snowflake: the silver snowflake}
        mark: person
        see: A silver snowflake lies on a small **crate**, which says, “Hello? Is somebody there?”
        detail: "The stencil says {grower.first}, but this is {fitter.first} {fitter.last}, folded and alive. “Take the snowflake. Don’t touch the lid, it’s all that’s holding me. Freeze me with the rest, eh? I’ll have a sleep until they can fix it.”"
      - in: [vault]
        gives: {snowflake: the silver snowflake}
        mark: person
        tags: [eyes]
        see: Breath smokes from a knothole in a **box**, beside a snowflake made of silver.
        detail: "An eye comes to the hole, with a heel next to it. {fitter.first} {fitter.last} asks whether his wife is safe. He knows that opening the box will kill him. He wants to be frozen, and woken when surgeons are cleverer."
      - in: [vault]
        gives: {snowflake: the silver snowflake}
        mark: person
        see: Somebody is humming inside a knee-high **case**. A silver snowflake hangs from its handle.
        detail: "{fitter.first} {fitter.last} has room for half a breath at a time. “Snowflake’s yours. Leave me shut. I come apart. Otherwise. Just put the cold on. I’ll drop off. Won’t I?” His wife’s badge is nailed to the lid."

  # The ornate lock
  - pick:
      - id: almanac
        in: [origin]
        see: A brass **wheel** taller than a man shows the twelve months in enamel.
        detail: "This is the Almanac, which rules the heating. A gilt shepherd points at April. He will not move without a key in his back and a snowflake in his hand. {plate}"
      - id: almanac
        in: [origin]
        see: All the pipes meet at a great **brass lock**, where clockwork lambs are nodding.
        detail: "The Almanac was the founder’s idea of a thermostat. Its ring of months stands at April. {plate} There is a square hole for a winding key, and a six-pointed socket, and it needs both filled."
      - id: almanac
        in: [origin]
        see: A jewelled **calendar** the size of a wardrobe is ticking, and too hot to lean on.
        detail: "Silver rain falls on wires across the Almanac’s face, for April. {plate} Round the rim runs “Wind me, and give me back my snow”. No tool marks it, and it has nothing to pick."

  # The manager, and the winding key
  - id: manager
    in: [late]
    gives: {winding_key: the winding key}
    reveals: [culprit]
    mark: body
    tags: [corpses]
    see:
      pick:
        - The end of a striped tie hangs out of a nailed **packing case**.
        - A man’s shoes stand side by side on a **trunk** hardly longer than they are.
        - A **carton** marked MANAGER has gone soft at the bottom, and bulges.
    detail:
      fork: culprit
      manager: "{manager.formal} is inside, dead, with the winding key round his neck. Tucked in as padding is his own receipt: half a million, “for thawing the goods on {day-6.date}, balance on collection”."
      doctor: "It holds what was {manager.formal}. His fist, beside his ear, grips the winding key and a charge sheet: “{doctor.formal} took this from my room and started the heating. Says that it was a kindness.”"
      grower: "The winding key is on top of {manager.formal}, who has been folded in five. His pocket book says: “{grower.first} {grower.last} put the heat on, for her husband. I shall report a faulty valve. I would have done the same.”"

  # The doctor
  - id: doctor
    in: [sickroom, store, passage, hide]
    reveals: [culprit]
    mark: body
    tags: [corpses]
    see:
      pick:
        - A stethoscope has been used to tie shut a **medicine chest**.
        - A long plait is caught in the hinge of a steel **instrument case**.
        - One hand, in a surgical glove, sticks out of a small **barrel**.
    detail:
      fork: culprit
      manager: "{doctor.formal} died in it. She had written on her wrist, for whoever did the post-mortem: “{manager.last} turned the Almanac. I saw him. He has sold them.”"
      doctor: "Inside is {doctor.formal}, dead. Her right palm bears a week-old blister in the shape of the winding key. Her pocket recorder says, “I have turned on the heating. Let them rot, poor things, and be done.”"
      grower: "This was {doctor.formal}. Packed with her is a case note for {day-6.date}: “Fitter brought in frozen, no pulse at wrist. Wife ran out and turned on the main heating. I did not stop her. He lived.”"

  # The weakness
  - fork: weakness
    label:
      id: tool
      in: [early]
      reveals: [weakness]
      gives: {labels: four DO NOT BEND labels}
      see:
        pick:
          - Among some crushed parcels, one flimsy **envelope** has been set on a cushion.
          - A cardboard **calendar** lies untouched in a ring of huge wet footprints.
      detail: "It has a red DO NOT BEND label, and a docket from the auditor: “Unable to process while so marked. Applies also to personnel.” Four unused labels lie underneath."
    herb:
      id: tool
      in: [early]
      reveals: [weakness]
      gives: {herbs: three green herbs}
      see:
        pick:
          - A **seed tray** has been knocked over, and something long and grey lies in it.
          - Three **flowerpots** have been roped off, with a warning written very high up.
      detail: "Among three green herbs is a strip of the auditor’s skin. Where leaves touch it, it has shrunk and turned pink and freckled. A docket says “Harmful to auditor. Do not apply.”"
    frost:
      id: tool
      in: [early]
      reveals: [weakness]
      gives: {flask: the flask of liquid nitrogen}
      see:
        pick:
          - A steel **flask** smokes at the neck, and long footprints go well round it.
          - White vapour creeps from a **canister** with a grey fingertip stuck to it.
      detail: "It holds three splashes of liquid nitrogen. The auditor touched the spill, and a finger as long as a candle snapped off like chalk. The auditor’s docket says only “No no no”."

  # The tractor
  - in: [exit]
    reveals: [twist]
    see:
      pick:
        - Steel bolts pin the **tractor** by its tracks, and others bar the ramp.
        - The **tractor** is fuelled and pointing out, but clamped to the floor.
        - A lamp marked DEPOT WARM glows over the **tractor** and its bolted tracks.
    detail:
      fork: twist
      south: "Only the Almanac can free it. Taped to the wheel is the fitter’s reminder: “To get out, wind to JULY. Never mind the haymakers. We are at the bottom of the world, you fool.”"
      sold: "It stays put until the depot freezes. A freight scanner on the seat chirps at each survivor’s badge, and shows “SOLD. Tag live. Aircraft homing.” There is a map to {haven}."
      rations: "The bolts draw when the cold returns. A red ration box is strapped under the seat, and its biscuits are stacked outside. It is warm. A new docket reads “Cultures, live, for onward delivery”."

  # The frozen are awake
  - pick:
      - in: [passage, store, prison, hide]
        reveals: [awake]
        tags: [eyes]
        see: A **block of ice** on a sledge has a woman in it, still frozen hard.
        detail: Her tag is nine years old. Over a minute, her pupils follow a light. Ask her to look left if she has been awake all that time, and wait. She looks left.
      - in: [passage, store, prison, hide]
        reveals: [awake]
        see: A pair of **headphones** is wired to a frosted crate that has not yet thawed.
        detail: The doctor’s wires run to a frozen man’s throat. He is saying the stations of a branch line, very slowly. Then he says, “Eight years. Please. I can’t get to sleep.”
      - in: [passage, store, prison, hide]
        reveals: [awake]
        see: An empty crate’s **lid** is covered on the inside with fine, close scratches.
        detail: They are all within an inch of where one frozen fingertip lay. They mark off three thousand days, without a gap. Across them, at a letter a month, is written STILL AWAKE.

traces:
  - {in: [boot-room], see: "Eight **pegs** have names over them, and seven have been neatly ruled through.", detail: "The one left is {fitter.first} {fitter.last}’s. New pegs have been screwed up for the survivors, and the ruler left handy."}
  - {in: [boot-room], see: "A **banner** made from a sheet says WELCOME STOCKTAKERS.", detail: "It was painted weeks ago, for whoever might be sent. The last three letters have been cut out and used as wrapping."}
  - {in: [boot-room, bunkhouse], see: "Two pairs of **slippers** stand together, the small pair inside the large.", detail: "{fitter.first} put his wife’s in his own each morning, to keep the frost out. He did it yesterday too."}
  - {in: [main-way, box-way], see: "A **sack barrow** has worn two wet ruts, going and coming.", detail: "Its handles have been lengthened with ski poles. A button is jammed in one wheel, with thread and a little cloth."}
  - {in: [main-way, ice-tunnel], see: "A lagged **pipe** drips, and a row of wet handprints runs along it.", detail: "The stock came this way, holding on for the warmth. In places the palms have stayed behind.", tags: [gore]}
  - {in: [box-way, galley], see: "Every **tin** here has been turned to face front, and ticked.", detail: "One case was a tin short. The gap has been filled with a mitten, rolled tight, with the hand in it.", tags: [gore]}
  - {in: [box-way, main-way], see: "A **gap** behind some boxes has a blanket and a torch in it.", detail: "A storeman hid here for a day. His name was called, and he had been well brought up, and said “Yes?”"}
  - {in: [crawl], see: "Shreds of wet **paper** hang from every bolt along the roof.", detail: "The auditor comes through here on its back, with its knees the wrong way. It is no slower."}
  - {in: [crawl, crevasse], see: "A **boot** is wedged in the narrowest place, toe down.", detail: "Its owner thought that nothing so large could follow. Ten grooves lead from here back the way that he came."}
  - {in: [hand-line], see: "A **trench** has melted in the snow, following a buried pipe.", detail: "It steams. Crate lids show along the bottom like paving, and one lifts a little and settles."}
  - {in: [hand-line, mast, fuel-dump], see: "A barefoot **man** has frozen in mid-stride, heading away from the huts.", detail: "He was stock, and had forty yards of freedom. Tears have frozen on him in layers. They are still coming.", tags: [corpses]}
  - {in: [ice-tunnel, crevasse], see: "Rows of **crates** show deep in the ice, each in its own bubble of water.", detail: "Put a light to the wall, and a knocking starts in the nearest. It spreads back a long way."}
  - {in: [ice-tunnel, meat-cave], see: "A brass **plaque** has melted out and hangs by one screw.", detail: "“Line 9. Withdrawn after customer feedback.” Someone has scratched beneath it twenty first names, and “sorry”."}
  - {in: [mess], see: "A **jigsaw** of a harbour has been finished, though it never had all its pieces.", detail: "The auditor made up the shortage. Three bits of the sky are fingernail, trimmed exactly.", tags: [body horror]}
  - {in: [mess, galley], see: "A **cake** says 20 YEARS in green icing, and has not been cut.", detail: "The {grower.last}s’ anniversary was on {day-2.weekday}. He had saved the sugar from his tea since Christmas."}
  - {in: [galley, wash-hut], see: "A line of **salt** has been poured round the drain, and renewed several times.", detail: "It keeps the cultures down. Something pink waits just below the grating, and rises when anyone breathes out."}
  - {in: [bunkhouse], see: "One **mattress** has been folded in three, with the bed frame.", detail: "The first storeman was asleep in it. The auditor got him out afterwards, and has pinned on a note of apology for the bed."}
  - {in: [bunkhouse, radio, commander], see: "An estate agent’s **leaflet** has been handled until it is like cloth.", detail: "It shows a bungalow with a greenhouse. {fitter.first} has pencilled in where the shed will go, and drawn two people waving."}
  - {in: [commander, radio], see: "A **thermometer chart** runs level for years, then climbs off the paper.", detail: "The rise begins on {day-6.date}. Someone has taped on another sheet, and another, and then sat down."}
  - {in: [commander], see: "A framed **photograph** shows a small, pleased man being given a clock.", detail: "It is {clerk.first} {clerk.last}, on the day that he volunteered. He came up to the chairman’s shoulder."}
  - {in: [radio], see: "The **message pad** has the same call written out eleven times.", detail: "Each asks head office for help. The only reply is pinned beside it, and asks them to quote their depot number."}
  - {in: [surgery, laboratory], see: "An **anatomy book** lies open at the spine, with corrections.", detail: "The auditor has marked eleven more places where it will go, if the customer breathes out. The pencil is hard and very sharp."}
  - {in: [surgery], see: "Empty **ampoules** of preservative stand in a row, each on a name.", detail: "Every person packed had one first. It keeps them fit to freeze. It does nothing for pain, and prevents fainting.", tags: [needles]}
  - {in: [laboratory, drill-hall], see: "A **catalogue** lies open, with WITHDRAWN stamped across each smiling model.", detail: "Line 2 is cultures, Line 4 zombies and Line 9 carriers. Line 1, the auditor, “takes the worry out of shortages”."}
  - {in: [drill-hall], see: "Warm air rises from a **borehole**, with a sound like a distant school.", detail: "It goes down to the bays. Those with mouths are trying them. Most are only saying “warm”."}
  - {in: [greenhouse], see: "Rows of **herb pots** have been stripped to the stalk.", detail: "{grower.first} picked them for her husband, and could not get to him. They have wilted in a heap."}
  - {in: [generator, vehicle-shed], see: "A **sledgehammer** lies with its head split, beside an unmarked pipe.", detail: "The crew tried for a whole night to break the heating. It is the only thing that {firm} ever built to last."}
  - {in: [vehicle-shed, balloon-shed], see: "A pair of **overalls** hangs up, with the collar cut away and hemmed.", detail: "They are {fitter.first}’s, and would go round two people. In the pocket is a wedding ring, left where it would not get bent."}
  - {in: [fuel-dump, mast], see: "Flare pots mark out a **loading bay**, perfectly square.", detail: "Two hundred places have been ruled in the snow. Those nearest the front have the survivors’ initials."}
  - {in: [dog-lines], see: "The **kennels** have been measured, and their sizes chalked on the roofs.", detail: "The auditor is running short of crates. One kennel has a lid now, and a question mark after a survivor’s name."}
  - {in: [meat-cave], see: "A side of **mutton** has been folded into a biscuit tin.", detail: "It was the first attempt, and the bones came through. There are six more tins. By the last, nothing shows at all."}
  - {in: [core-vault, magazine], see: "A **tray** marked VALUABLES holds seven watches, wound and set right.", detail: "Each has a receipt made out to its owner, to be presented in person on arrival."}
  - fork: culprit
    manager: {in: [commander, radio, bunkhouse], see: "A **linen suit** hangs ready, with a phrase book in the pocket.", detail: "It is {manager.formal}’s. The page turned down is “At the bank”. He had not told anyone that he was leaving."}
    doctor: {in: [surgery, bunkhouse, laboratory], see: "A **novel** lies by a stool, with a marker near the end.", detail: "{doctor.formal} read aloud to the frozen crates every night for three weeks. She could not face telling them that it was over."}
    grower: {in: [surgery, bunkhouse, wash-hut], see: "A tin **bath** has been plumbed roughly into the depot’s heating main.", detail: "A big man’s clothes lie beside it, cut off him while they were stiff. Someone knelt here long enough to dent the mat."}
