features:
  # The evidence
  - fork: twist
    thaw:
      id: crate
      in: [vault]
      gives: {evidence: the dripping crate}
      reveals: [twist]
      tags: [animals, needles]
      see: A grey **crate** stands in a spreading puddle, and something in it coos.
      detail: >-
        Twelve needle-beaked pigeons lie in melting ice, each ringed with the address of someone suing Pellam. The lid says
        “WAKES WHEN WARM. If ice fails, wrap in wet cloth.” Carrying it takes both hands. Its label wants two officers’ signatures.
    bought:
      id: crate
      in: [vault]
      gives: {evidence: the Pellam crate}
      reveals: [twist]
      tags: [animals, needles]
      see: The Pellam **crate** sits inside a chalk circle, bound with police tape.
      detail: >-
        It holds twelve drugged pigeons with syringes for beaks, and needs both hands. The invoice is to the commissioner at
        Headquarters, less director’s discount. One bird is addressed to the coroner, “who will not be bought”. Two officers must sign the label.
    swapped:
      id: crate
      in: [vault]
      gives: {evidence: the labelled box}
      reveals: [twist]
      tags: [animals, needles]
      see: A sealed **crate** has pride of place, next to an old leather hatbox.
      detail: >-
        Breaking the seal shows telephone books. The hatbox has new air holes, and twelve needle-beaked pigeons asleep in
        socks, ringed with their victims’ addresses. Either is a two-handed load, with a label for two officers to sign.

  # The chief, and the key to the gates
  - pick:
      - id: chief
        in: [late]
        gives: {eel: the silver eel}
        reveals: [list]
        mark: body
        tags: [corpses]
        see: The **superintendent** has been folded in four, with the medal ribbons outermost.
        detail: >-
          A silver eel, tagged “Yard gates”, hangs round the neck. {chief.formal} read the clipboard upside down, and wrote on
          one cuff: “Last line is whoever let it in. Give it that one by name and it stops.”
      - id: chief
        in: [late]
        gives: {eel: the silver eel}
        reveals: [list]
        mark: body
        tags: [corpses]
        see: A **body** in a braided cap has been fitted into an archive box.
        detail: >-
          One of {chief.formal}’s fists holds the gate key, a jointed silver eel. The other has a corner torn from the
          auditor’s list: “LAST, the officer who admitted you. When presented by name, settle and cease work.”
      - id: chief
        in: [late]
        gives: {eel: the silver eel}
        reveals: [list]
        mark: body
        tags: [corpses]
        see: A grey-haired **officer** lies parcelled in string, with a pocket recorder on top.
        detail: >-
          {chief.formal}’s watch chain carries the silver eel for the gates. On the tape, the chief asks what would make it
          stop. A mild voice says, “The officer who signed me in, presented by name. That closes the account.”

  # The suspects
  - pick:
      - id: officers
        in: [cells]
        mark: person
        see: Three living **officers** sit in separate cells, with threads where their badges were.
        detail: >-
          {sergeant.formal} offers aniseed balls round. {detective.formal} wants a light for a cheroot. {constable.formal}
          is peeling an orange in one piece. Bring the evidence and name the traitor, they say, and the other two will sign it out.
      - id: officers
        in: [cells]
        mark: person
        see: Three **prisoners** in police shirts stop quarrelling and come to their bars.
        detail: >-
          {detective.formal} talks through cheroot smoke, {sergeant.formal} round an aniseed ball, and {constable.formal} to
          a long curl of orange peel. Two must sign for the evidence, once it is fetched. The party must say which one goes in handcuffs.
      - id: officers
        in: [cells]
        mark: person
        see: Three **cells** are bolted, each with a live police officer and a chalked question mark.
        detail: >-
          {constable.formal}’s smells of oranges, {detective.formal}’s of cheroots and {sergeant.formal}’s of aniseed. The
          chief took their guns and badges. Any two will walk the evidence out when it comes, provided that the party arrests the third.

  # What the traitor dropped
  - fork: traitor
    sergeant:
      in: [early, office]
      reveals: [traitor]
      see: A Pellam **envelope** has been screwed up and kicked into a corner.
      detail: >-
        It is typed “Open the street doors at seven, and sign for our colleague.” Stuck in the
        bottom is a half-sucked aniseed ball, put by so that its owner could say good evening.
    detective:
      in: [early, office]
      reveals: [traitor]
      see: Somebody has tried to burn a **sheet of instructions** in a saucer.
      detail: >-
        What is left says “admit our colleague at seven”, under Pellam’s crest. It was set going with a thin black cheroot,
        which is still there. The reader bit clean through the end.
    constable:
      in: [early, office]
      reveals: [traitor]
      see: A **paper bag** has been pushed into a crack, not quite far enough.
      detail: >-
        Inside are a Pellam bank wrapper and a card: “Street doors, seven sharp. Bring a pen.” Whoever waited for the hour
        ate three oranges, and took off each peel in a single piece.

  # The means of hurting it
  - fork: weakness
    ink:
      in: [store, office, hide]
      reveals: [weakness]
      gives: {ink: three bottles of ink}
      see: A **fingerprint kit** lies open beside an enormous paper suit, torn off in haste.
      detail: >-
        The suit has one black spot on the cuff. Its wearer stripped on the spot, leaving smears as soft as lard on the lining.
        Three bottles of ink remain, thin enough to smash. All three fit in one inventory slot.
    sums:
      in: [store, office, hide]
      reveals: [weakness]
      gives: {tea_book: the tea fund book}
      see: The **tea fund book** lies between two huge footprints, sunk deep by long standing.
      detail: >-
        One page has been corrected forty times, by something that sweated soft wax and let a whole shift run past it. Three
        more pages are just as wrong, and would bear reading aloud. It takes no inventory slot.
    smoke:
      in: [store, office, hide]
      reveals: [weakness]
      gives: {smoking_can: the smoking can}
      see: A copper **smoking can** with bellows stands among bunches of a grey herb.
      detail: >-
        The guild’s label says “Eelwort, to slacken the flesh”. Huge footprints come near, splay, and leave on their knees.
        A flint in the lid lights it. It takes one inventory slot, with herb for three puffs.

  # The gates
  - pick:
      - id: gates
        in: [exit]
        see: The gates’ **lock** is a bronze millpond, a yard across, with enamel lilies.
        detail: >-
          A winding groove awaits a silver eel, which the chief carries. Once in, it swims slowly to the middle, drawing
          twelve bolts. Nothing else will shift them. Save this for the last act.
      - id: gates
        in: [exit]
        see: A gilded **fishwife** holds the gates shut, with an empty basket on her arm.
        detail: >-
          She is the Eelmongers’ lock, and cannot be picked or broken. Lay the chief’s silver eel in the basket, and she
          unclasps her fingers one at a time, to chimes. That begins the last act.
      - id: gates
        in: [exit]
        see: Brass **scales** are built into the gates, under the words FAIR WEIGHT OR NO PASSAGE.
        detail: >-
          One pan is engraved with an eel. Only the chief’s silver one balances it, and starts the clockwork of the last act.
          The gates were made to stand a riot, and have stood three.

  # The herbs
  - pick:
      - in: [safe]
        see: Three **herbs** grow in a stone eel trough, under a desk lamp.
        detail: One is green, one red and one blue. The chief has labelled them “Wounds”, “With the green” and “Pigeons”. A card among them says NO VISITORS IN THIS ROOM, and the auditor respects it.
      - in: [safe]
        see: A silver **tureen** with the guild’s crest has been planted with herbs.
        detail: The Eelmongers grew these for sauce. A green, a red and a blue are fit to pick. Visitors’ passes are not good for this room, so the auditor stops at the sill.
      - in: [safe]
        see: "**Herbs** have pushed through the plaster, from some older garden behind it."
        detail: The guild’s hothouse was bricked up, and has not taken the hint. There is one sprig each of green, red and blue. Huge footprints end outside, at the STAFF ONLY sign.

  # The auditor signs in
  - pick:
      - in: [start]
        reveals: [list]
        see: The **visitors’ book** lies open, with one entry ruled as straight as print.
        detail: >-
          The host signed first, in a deliberate scrawl, and never saw what the visitor wrote next: “19.00. Auditor,
          Pellam. To kill: everybody, my host last. Will leave early if my host is brought to me and named.”
      - in: [start]
        reveals: [list]
        see: A **notice of audit** has been pasted up, well above head height.
        detail: >-
          It lists the staff, nearly all ticked, then the survivors. Last comes “Supplier (officer admitting)”. A footnote
          says that this one may be presented early, by name, and all other deaths waived.
      - in: [start]
        reveals: [list]
        see: A sheet of **carbon paper** has drifted against the foot of the counter.
        detail: >-
          Held to the light, it orders the deaths of staff, witnesses, and lastly “our supplier, who lets you in”. It ends:
          “Should anyone present the supplier by name, settle, rule off and do no more.”

traces:
  - in: [squad-room]
    see: A **model lorry** lies on its side among sugar lumps.
    detail: It is the crash, to scale. Each survivor is a drawing pin, and somebody has given them little paper hats.
  - in: [squad-room, briefing-room]
    see: A Pellam **hamper** has been opened, and tagged as an attempted bribe.
    detail: It came on {day-2.weekday}. The ham is listed as Exhibit Two, and has been getting steadily thinner.
  - in: [squad-room, interview]
    see: Blank **statement forms** have been set out, each with a biscuit.
    detail: The survivors’ names are typed at the top. Somebody meant to be nice to them.
  - in: [squad-room, chiefs-office, corridor]
    see: A **photograph** shows three officers holding up a darts cup.
    detail: They are {sergeant.last}, {detective.last} and {constable.last}, last summer. Each has an arm round the next.
  - in: [gallery]
    see: Painted **Wardens** of the Eelmongers look down, all wearing the same ornament.
    detail: It is a jointed silver eel. The last portrait shows it going into the lock of the yard gates.
  - in: [gallery, corridor]
    see: The **light shades** have all been knocked crooked, in the same direction.
    detail: They hang at seven and a half feet. Each has been ticketed as damaged.
  - in: [gallery, lower-passage]
    see: A **mosaic** of eels shows through a hole in the linoleum.
    detail: The chief cut the hole, and used to bring school parties to look down it.
  - in: [corridor, cell-passage, lower-passage]
    see: Officers’ **name badges** have been dropped all along one wall.
    detail: Their owners had worked out that it reads them. Bent staples show how it put that right.
  - in: [corridor, cell-passage]
    see: A **riot shield** has been rolled up and secured with a rubber band.
    detail: The ticket values it at nothing, and adds the cost of the band.
  - in: [cell-passage, charge-room]
    see: Three **belts** hang from a hook, with their holsters empty.
    detail: The chief disarmed the suspects and entered it all in the book. The pen went through the page on each name.
  - in: [cell-passage, lower-passage]
    see: A **marble slab** with a gutter runs along the wall.
    detail: Eels were skinned on it for two centuries. Tonight it has been used for sorting wristwatches.
  - in: [lower-passage, old-cell]
    see: A pale **herb** has threaded itself through the brickwork.
    detail: It seeded from the guild’s kitchen, and has had too little light to heal anyone. Crushed, it smells of parsley sauce.
  - in: [charge-room, holding-tank]
    see: The lorry driver’s **sandwich tin** is still waiting to be signed for.
    detail: "{driver.first} {driver.last} begged not to be bailed, and left it so as to have a reason to come back."
  - in: [interview, observation]
    see: A solicitor’s **card** has been stood upright in an ashtray.
    detail: It gives Pellam’s number and no name. Someone has tried to tear it, and only hurt their fingers.
  - in: [interview, records]
    see: Three **cups of tea** have gone cold, well apart from one another.
    detail: The chief questioned the suspects here just after seven, and could not help offering sugar.
  - in: [locker-room]
    see: A **wedding outfit** hangs in a cleaner’s bag, with the date altered twice.
    detail: It is {constable.formal}’s. Estate agents’ leaflets fill the pocket, each cheaper than the last.
  - in: [locker-room, canteen]
    see: A **racing paper** has been marked in three colours of ink.
    detail: "{detective.formal} had a system. All six horses are still being looked for."
  - in: [locker-room, lost-property, canteen]
    see: A pair of new **bedsocks** has been half wrapped in flowered paper.
    detail: The tag is from {sergeant.formal} to Mother. The wrapping is lined with a nursing home’s final demand.
  - in: [lost-property]
    see: The **umbrellas** have been counted into tens and tied.
    detail: There was one over. It has been eaten, apart from the ferrule.
  - in: [lost-property, records]
    see: A carton of **pamphlets** is titled “From Eels to Order”.
    detail: The chief wrote this history of the building. Of five hundred copies, four hundred and ninety-four remain.
  - in: [records]
    see: One **drawer** is empty from PEA to PEN.
    detail: Nineteen years of complaints against Pellam lie underneath, torn into squares the size of stamps.
  - in: [chiefs-office]
    see: A row of **seedlings** has been watered and moved out of the draught.
    detail: The chief did it at twenty to eight, and left a note about repotting for whoever comes next.
  - in: [canteen, briefing-room]
    see: A **retirement cake** has been cut into thirty-one exactly equal slices.
    detail: It was for the chief, next week. Nobody on the staff could have got the angles so true.
  - in: [briefing-room]
    see: A **diagram** of a pigeon has been chalked up, with an arrow to the sharp end.
    detail: Underneath are tonight’s orders. Keep windows shut, do not whistle, and be polite to the witnesses.
  - in: [garage]
    see: The lorry’s **back door** leans against the wall, stencilled POULTRY.
    detail: It is armour plate. The inner side is pricked all over, like a biscuit.
  - in: [garage]
    see: Every **tyre** in sight has had its valve taken out.
    detail: The valves are in a small envelope, with the number written on it. Nobody will be driving tonight.
  - in: [kennels]
    see: The station dog’s **collar** lies unbuckled, with a tick on the name disc.
    detail: She backed out of it and went over the wall. The auditor was quite satisfied with the collar.
    tags: [animals]
  - in: [laboratory]
    see: A single grey **feather** lies under a bell jar.
    detail: Seen through a lens, every barb is printed with Pellam’s patent number.
  - in: [radio-room, surgeons-room]
    see: A **message pad** records eleven calls for help, and one reply.
    detail: The reply came just before the jamming. It asked the station to keep the channel clear.
  - in: [firing-range, holding-tank]
    see: Spent **cartridges** have been stood on end in blocks of ten.
    detail: The late shift made its stand here. The bill for the paper suit is pinned up nearby.
