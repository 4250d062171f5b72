features:
  # The vaccine
  - in: [vault]
    gives: {vaccine: the vaccine}
    reveals: [others]
    see:
      pick:
        - A steel **carrying case** sits by itself, furred with frost.
        - One small **padded case** has been strapped shut with surgical tape.
    detail:
      fork: twist
      labels: >-
        It holds syringes, red ampoules marked VACCINE and white ones marked SALINE. Each colour has one per player and
        one extra. Inside the lid: “Thirty more outpatients. A hospital could copy the vaccine from one whole dose.”
      else: >-
        It holds syringes and ampoules of vaccine: one per player, and one extra. Written inside the lid: “All there is.
        Thirty more outpatients to treat. A hospital could copy it from one whole dose.”

  # The porter, and the way out
  - in: [late]
    gives: {shutter_key: the shutter key}
    mark: body
    tags: [corpses]
    see:
      pick:
        - A **dead porter** lies under a blanket, with a cup of tea within reach.
        - A **porter’s body** is laid out on the floor, beside two cups of tea.
    detail: >-
      {porter.first} {porter.last} has a broken neck and freshly combed hair. Clipped to {porter.his} belt is the key to
      the shutter in {exit}, on a yellow tag. The tea was made tonight, and the china has a bite out of it.
  - in: [exit]
    see:
      pick:
        - Beside the shutter, a yellow **override box** blinks over an empty keyhole.
        - A stencilled arrow points from the shutter to a **key switch**.
    detail: >-
      A tag reads “Night porter has key.” With that key, the shutter rises by itself for four turns. Sister drops in on
      the first. On the third, its screech brings one {horde} for every two survivors. On the fifth, all can roll under
      without a test, dragging the fallen. A button outside drops it.

  # The safe room
  - in: [safe]
    see:
      pick:
        - An **intercom** breathes softly, above switches labelled in sticking plaster.
        - A **listening panel** has a switch and a small bulb for every room.
    detail: >-
      Once per clock step, a listener can learn what is moving in any one room, and where Sister is. She never comes in
      here. It was the porter’s room, so she knocks, waits ten minutes, and goes back downstairs.

  # The other outpatients
  - in: [start]
    reveals: [others]
    see:
      pick:
        - An **appointment book** lies open, with one page torn out.
        - A **list of names** hangs from a nail, its top page ripped away.
    detail: >-
      These are the people injected on {day-7.date}. The survivors were on the missing page. Thirty others remain, from
      all over {place}: a baker, twins, a school bus driver. Nobody has rung them.

  # The director
  - in: [office]
    mark: body
    tags: [corpses]
    reveals: {fork: culprit, director: [culprit], technician: [culprit], chemist: []}
    see:
      fork: culprit
      director: A **body** in a good suit lies on the floor, wearing a bib.
      chemist: A **body** has been put to bed in an open suitcase.
      technician: A **body** lies under a neat blanket, hugging a tartan flask.
    detail:
      fork: culprit
      director: >-
        {director.formal} has been spoon-fed a whole tin of dry cocoa. One pocket holds an empty Somnus bottle. The
        other holds Sister {nurse.last}’s letter to the health inspector, stamped, slit open and never posted.
      chemist: >-
        {director.formal} was packing, and has been folded to fit. Underneath are a passport, nine final demands and a
        stack of postcards from Sister {nurse.last}’s “holiday”, all forged by the director.
      technician: >-
        {director.formal} died holding Sister {nurse.last}’s flask. It has a label in the director’s writing: “Somnus
        in the dregs. {technician.first} was seen filling it. Keep this, and {technician.he} will sign anything.”

  # The chemist
  - in: [origin]
    mark: body
    tags: [corpses, needles]
    reveals: {fork: culprit, chemist: [culprit], else: []}
    see:
      fork: culprit
      chemist: A **dead chemist** lies with both sleeves rolled up, covered in little plasters.
      else: A **dead chemist** lies face down, with a pillow slipped under {chemist.his} head.
    detail:
      fork: culprit
      chemist: >-
        {chemist.formal} has had some sixty injections of air, each properly dressed. The breast pocket holds a used
        Somnus syringe, relabelled by the chemist: “Flu vaccine. For Sister {nurse.last} ONLY.”
      else: >-
        {chemist.formal} died crawling towards {vault}. Somebody took {chemist.his} pulse, and pressed to the bone. The
        stopwatch in {chemist.his} other hand says eleven seconds.

  # No. 9
  - in: [sickroom]
    tags: [corpses, body horror]
    see:
      pick:
        - One **sleeper** is tucked in so tightly that the mattress has curled.
        - A grey-haired **patient**, pinned to a bed by the sheet, follows you with {volunteer.his} eyes.
    detail: >-
      The wristband says No. 9, {volunteer.first} {volunteer.last}. {Volunteer.he} is undead, but harmless even if
      freed: the sheet has broken every limb, and {volunteer.his} jaw. A caravan brochure has been propped where
      {volunteer.he} can see it.

  # The means of hurting her
  - fork: weakness
    alarm:
      in: [sickroom, store]
      reveals: [weakness]
      see:
        pick:
          - A twin-belled **alarm clock** ticks inside a knitted tea cosy.
          - Something is ticking inside a **shopping bag** marked with a nurse’s name.
      detail: >-
        Sister {nurse.last}’s own alarm clock is set for six and engraved: “For twenty years. When this rings,
        sit DOWN.” Turning the hands sets it off. The winder has snapped, and there is spring enough for three rings.
    strobe:
      in: [sickroom, store]
      reveals: [weakness]
      see:
        pick:
          - A **test lamp** with a pistol grip lies under a heap of towels.
          - A chunky **hand lamp** has been turned to face the wall.
      detail: >-
        It is a battery strobe for brain tests, with charge for three bursts. Nail marks circle it, and stop an arm’s
        length short. Taped to the grip: “Stops Sister dead. Get close. Keep CHARGED.”
    spray:
      in: [source]
      reveals: [weakness]
      see:
        pick:
          - A brass **garden sprayer** stands in a ring of dead seedlings.
          - A **pump sprayer** lies dripping beside something like a burnt glove.
      detail: >-
        It holds six squirts of weedkiller. On the nozzle hangs the skin of a long hand, nails and all, shrivelled where
        the drips touched it. Sister tried to tidy the sprayer away, once.

  # The twist
  - fork: twist
    watched:
      in: [early]
      reveals: [twist]
      see: A **camera** swivels to follow you, above a humming grey box.
      detail: >-
        Its cable runs to the grey box, which is a Benway transmitter. An earpiece murmurs: “Group two is in. We take
        them at the shutter. If we lose the picture, everyone round to the front.” The box has an ordinary plug.
    drowse:
      in: [store, source, origin]
      reveals: [twist]
      see: A **crash helmet** lies on a gym mat, inside a chalk outline.
      detail: >-
        Chalked alongside: “Vaccine, self-test 1: asleep in ten seconds, out one hour, chipped tooth. Test 2: same,
        despite coffee. Test 3: same, despite fire alarm. LIE DOWN FIRST.”
    labels:
      in: [store, source, origin]
      reveals: [twist]
      see: Dozens of soaked-off **labels** float in a basin beside a glue pot.
      detail: >-
        Half say VACCINE and half SOMNUS. A checklist in {chemist.formal}’s writing is ticked twice: “White ampoules
        (vaccine) to read SALINE. Red ampoules (Somnus) to read VACCINE.”
