features:
  # The vaccine
  - pick:
      - in: [vault]
        gives:
          vaccine: the vaccine
        reveals: [others]
        see:
          pick:
            - A steel **carrying case** sits by itself, furred with frost.
            - One small **padded case** has been strapped shut with surgical tape.
        detail:
          fork: twist
          labels: >-
            It holds syringes, red ampoules marked VACCINE and white ones marked SALINE. Each colour has one per
            player and one extra. Inside the lid: “Thirty more outpatients. A hospital could copy the vaccine from
            one whole dose.”
          else: >-
            It holds syringes and ampoules of vaccine: one per player, and one extra. Written inside the lid: “All
            there is. Thirty more outpatients to treat. A hospital could copy it from one whole dose.”
      - in: [vault]
        gives:
          vaccine: the vaccine
        reveals: [others]
        see: A child’s **picnic cooler** stands here, chained shut through its handle.
        detail:
          fork: twist
          labels: >-
            The chain lifts off. Under the syringes lie white ampoules labelled SALINE and red ones labelled VACCINE,
            enough of either for every player plus one. A slip says, “Thirty others were injected. One whole dose
            would let a hospital make more.”
          else: >-
            The chain lifts off. Under the syringes lies vaccine enough for every player, plus one dose. A slip
            says, “Thirty others were injected. One whole dose would let a hospital make more.”
      - in: [vault]
        gives:
          vaccine: the vaccine
        reveals: [others]
        see: A **vacuum flask** as big as a milk churn smokes gently at the neck.
        detail:
          fork: twist
          labels: >-
            A rack draws out, with syringes. Its red ampoules say VACCINE, and its white ones SALINE. Count one of each per player, and an extra of both. Its tag reads, “Last batch. Save one unopened for a hospital to copy, or thirty outpatients
            go without.”
          else: >-
            A rack draws out, with syringes. Count a dose of vaccine for each player, and one extra. Its tag
            reads, “Last batch. Save one unopened for a hospital to copy, or thirty outpatients go without.”
      - in: [vault]
        gives:
          vaccine: the vaccine
        reveals: [others]
        see: A **cash box** has been wrapped in a quilt, with its key left in.
        detail:
          fork: twist
          labels: >-
            Syringes fill the tray. Below are red ampoules marked VACCINE and white ones marked SALINE: of each colour, one per player and one extra. The chemist has done a sum on the lid. “30 outpatients + 1 intact dose + any hospital =
            enough.”
          else: >-
            Syringes fill the tray. Below are ampoules of vaccine, one per player and one extra. The
            chemist has done a sum on the lid. “30 outpatients + 1 intact dose + any hospital = enough.”

  # The porter, and the way out
  - pick:
      - in:
          fork: length
          short: [late+passage, vault]
          else: [late]
        gives:
          shutter_key: the shutter key
        mark: body
        tags: [corpses]
        see:
          pick:
            - A **dead porter** lies under a blanket, with a cup of tea within reach.
            - A **porter’s body** is laid out on the floor, beside two cups of tea.
        detail: >-
          {porter.first} {porter.last} has a broken neck and freshly combed hair. Clipped to {porter.his} belt is
          the key to the shutter in {exit}, on a yellow tag. The tea was made tonight, and the china has a bite
          out of it.
        id: porter_body
      - in:
          fork: length
          short: [late+passage, vault]
          else: [late]
        gives:
          shutter_key: the shutter key
        mark: body
        tags: [corpses]
        see: A **dead porter** sits against the wall, wearing a nurse’s cardigan round {porter.his} shoulders.
        detail: >-
          Sister hugged {porter.first} {porter.last}, and felt the ribs go. She has been back since to splint them,
          one at a time. The yellow-tagged key to the shutter in {exit} is in {porter.his} fist.
        id: porter_body
      - in:
          fork: length
          short: [late+passage, vault]
          else: [late]
        gives:
          shutter_key: the shutter key
        mark: body
        tags: [corpses]
        see: A **body** in a porter’s jacket has been bandaged from the collar up.
        detail: >-
          There is too little under the bandage to be a whole head. A thermometer has been pushed in, and read every
          hour. This was {porter.first} {porter.last}, whose watch chain holds the key to the shutter in {exit}.
        id: porter_body
      - in:
          fork: length
          short: [late+passage, vault]
          else: [late]
        gives:
          shutter_key: the shutter key
        mark: body
        tags: [corpses]
        see: A **porter** lies dead on a folded blanket, among dozens of full teacups.
        detail: >-
          Sister has brought {porter.first} {porter.last} a fresh cup every hour since she killed {porter.him},
          and cannot think why they are not drunk. The key for the shutter in {exit} lies in the nearest saucer.
        id: porter_body

  - pick:
      - in: [exit]
        see: Beside the shutter, a yellow **override box** blinks over an empty keyhole.
        detail: >-
          A tag reads “Night porter has key.” With that key, the shutter rises by itself for four turns (see the last act). A button outside drops it.
        id: switch
      - in: [exit]
        see: A stencilled arrow points from the shutter to a **key switch**.
        detail: >-
          Hairgrips, a scalpel and a fingernail have been broken off round it. Only the porter’s key will do. Turning
          that starts four turns of slow, screeching lift, with an air duct directly overhead.
        id: switch
      - in: [exit]
        see: A **notice** by the shutter’s keyhole says RING FOR PORTER, above a worn bell push.
        detail: >-
          The bell tinkles somewhere under the floor, and a voice down there says “Shh.” Once the porter’s key is
          turned here, the shutter needs four turns to open far enough.
        id: switch
      - in: [exit]
        see: The shutter’s **motor housing** has a keyhole, with a yellow ring painted round it.
        detail: >-
          Its plate says that the porter holds the key, and to stand clear while it rises (four turns). The duct above has
          lost its cover, and the edges are polished by use.
        id: switch

  # The safe room
  - pick:
      - in: [safe]
        see: An **intercom** breathes softly, above switches labelled in sticking plaster.
        detail: >-
          Once per clock step, a listener can learn what is moving in any one room, and where Sister is. She never
          comes in here. It was the porter’s room, so she knocks, waits ten minutes, and goes back downstairs.
      - in: [safe]
        see: A **listening panel** has a switch and a small bulb for every room.
        detail: >-
          Each clock step allows one try, which finds Sister and tells what stirs in one chosen room. In nineteen
          years she never entered the porter’s room unasked. She will tap, stand outside for ten minutes, then leave.
      - in: [safe]
        see: A **call board** on the wall drops a little flag, and then another.
        detail: >-
          The flags follow Sister from room to room. Its earpiece also gives away whatever is in any one other room, once
          a clock step. This door she only knocks at, for ten minutes, asking for {porter.first}. She will not come in,
          even if invited.
      - in: [safe]
        see: Two **armchairs** face a loudspeaker, with a teapot on a stool between them.
        detail: >-
          Here the porter and Sister listened to the building. Once in each clock step, the dial will locate her
          and overhear one room. She thinks herself unfit to be seen in here now, and goes away after ten minutes
          at the door.

  # The other outpatients
  - pick:
      - in: [start]
        reveals: [others]
        see:
          pick:
            - An **appointment book** lies open, with one page torn out.
            - A **list of names** hangs from a nail, its top page ripped away.
        detail: >-
          These are the people injected on {day-7.date}. The survivors were on the missing page. Thirty others remain,
          from all over {place}: a baker, twins, a school bus driver. Nobody has rung them.
      - in: [start]
        reveals: [others]
        see: A tray of **pay envelopes** stands ready, each marked “Second visit”.
        detail: >-
          They are for everyone injected on {day-7.date}, and all are empty, since nobody was expected to claim.
          Besides the survivors’ there are thirty, with addresses in {place}. Somebody in the party knows one of
          the names.
      - in: [start]
        reveals: [others]
        see: A **street map** of {place} has been stuck with green pins.
        detail: >-
          Each marks the home of someone who had last week’s injection. Take away the survivors’ own, and thirty
          are left. Pencilled circles show how far each could walk in a night, and the circles cover the town.
      - in: [start]
        reveals: [others]
        see: The light on an **answering machine** is flashing too fast to count.
        detail: >-
          Thirty outpatients have rung about last week’s injection. They are all very polite. The last is a bus
          driver, who wonders whether it is safe to do the school run, feeling as hungry as she does.

  # The director
  - fork: culprit
    director:
      pick:
        - in: [office]
          mark: body
          tags: [corpses]
          reveals: [culprit]
          see: A **body** in a good suit lies on the floor, wearing a bib.
          detail: >-
            {director.formal} has been spoon-fed a whole tin of dry cocoa. One pocket holds an empty Somnus bottle.
            The other holds Sister {nurse.last}’s letter to the health inspector, stamped, slit open and never posted.
        - in: [office]
          mark: body
          tags: [corpses]
          reveals: [culprit]
          see: A **body** with a silk handkerchief sits bolt upright, a mug bandaged into its hands.
          detail: >-
            Sister made {director.formal} finish every drop, and it was boiling. The mug has her name on it. A list
            in the director’s pocket is ticked all the way down. “Stop her letter. Somnus, one bottle. Cocoa. Rinse
            mug.”
    chemist:
      pick:
        - in: [office]
          mark: body
          tags: [corpses]
          reveals: []
          see: A **body** has been put to bed in an open suitcase.
          detail: >-
            {director.formal} was packing, and has been folded to fit. Underneath are a passport, nine final demands
            and a stack of postcards from Sister {nurse.last}’s “holiday”, all forged by the director.
        - in: [office]
          mark: body
          tags: [corpses]
          reveals: []
          see: A well-dressed **corpse** has been swaddled in its own overcoat, sleeves knotted behind.
          detail: >-
            {director.formal} was caught with the car keys out, and put down for a nap. A half-written card to Sister’s
            niece says that Auntie is enjoying the seaside, and is too busy to telephone.
    technician:
      pick:
        - in: [office]
          mark: body
          tags: [corpses]
          reveals: [culprit]
          see: A **body** lies under a neat blanket, hugging a tartan flask.
          detail: >-
            {director.formal} died holding Sister {nurse.last}’s flask. It has a label in the director’s writing:
            “Somnus in the dregs. {technician.first} was seen filling it. Keep this, and {technician.he} will sign
            anything.”
        - in: [office]
          mark: body
          tags: [corpses]
          reveals: [culprit]
          see: A **dead doctor** has been stood in the corner, nose to the wall.
          detail: >-
            A coat hook keeps {director.formal} upright. Sister’s flask is in one pocket, in a specimen bag marked,
            “Somnus, and {technician.first}’s fingerprints. Not for the police unless {technician.he} asks for a
            rise.”

  # The chemist
  - fork: culprit
    chemist:
      pick:
        - in: [origin]
          mark: body
          tags: [corpses, needles]
          reveals: [culprit]
          see: A **dead chemist** lies with both sleeves rolled up, covered in little plasters.
          detail: >-
            {chemist.formal} has had some sixty injections of air, each properly dressed. The breast pocket holds
            a used Somnus syringe, relabelled by the chemist: “Flu vaccine. For Sister {nurse.last} ONLY.”
        - in: [origin]
          mark: body
          tags: [corpses, needles]
          reveals: [culprit]
          see: A **body** in a laboratory coat lies with a syringe standing in each arm.
          detail: >-
            Sister was showing {chemist.formal} how it should be done. The chemist’s notebook is open at {day-11.date}.
            “Gave Sister {nurse.last} the full course of Somnus. Told her influenza. Eleven seconds, including small
            talk.”
    else:
      pick:
        - in: [origin]
          mark: body
          tags: [corpses, needles]
          reveals: []
          see: A **dead chemist** lies face down, with a pillow slipped under {chemist.his} head.
          detail: >-
            {chemist.formal} died crawling towards {vault}. Somebody took {chemist.his} pulse, and pressed to the
            bone. The stopwatch in {chemist.his} other hand says eleven seconds.
        - in: [origin]
          mark: body
          tags: [corpses, gore]
          reveals: []
          see: A **body** in a laboratory coat has been given a bed bath, with a scouring pad.
          detail: >-
            {chemist.formal} is very clean, and in places worn through. The water in the basin was changed several
            times. A stopwatch has been hung on one toe, and is still going.
        - in: [origin]
          mark: body
          tags: [corpses, needles]
          reveals: []
          see: A **dead scientist** sits on the floor, with a thermometer between {chemist.his} teeth.
          detail: >-
            It goes in much further than it should. {chemist.formal} had been taking notes as Sister came out of
            the vent, and the last says, “Faster than predic”.

  # No. 9
  - pick:
      - in:
          fork: length
          short: [sickroom, exit]
          else: [sickroom]
        tags: [corpses, body horror]
        see: One **sleeper** is tucked in so tightly that the mattress has curled.
        detail: >-
          The wristband says No. 9, {volunteer.first} {volunteer.last}. {Volunteer.he} is undead, but harmless even
          if freed: the sheet has broken every limb, and {volunteer.his} jaw. A caravan brochure has been propped
          where {volunteer.he} can see it.
        id: nine
      - in:
          fork: length
          short: [sickroom, exit]
          else: [sickroom]
        tags: [corpses, body horror]
        see: A grey-haired **patient**, pinned to a stretcher by the sheet, follows you with {volunteer.his} eyes.
        detail: >-
          This is volunteer No. 9, {volunteer.first} {volunteer.last}, dead and too broken to hurt anyone. {Volunteer.his}
          thumb keeps turning a wedding ring. If somebody says that the caravan is paid for, it stops.
        id: nine
      - in:
          fork: length
          short: [sickroom, exit]
          else: [sickroom]
        tags: [corpses, body horror]
        see: On a camp bed, a **figure** with a number 9 on its wrist is dialling the air.
        detail: >-
          {volunteer.first} {volunteer.last} has been trying the same number, home, since dying on {day-2.weekday}.
          Sister has sewn the blanket to the canvas, and to the patient. {Volunteer.he} cannot rise or bite.
        id: nine
      - in:
          fork: length
          short: [sickroom, exit]
          else: [sickroom]
        tags: [corpses, body horror]
        see: A bundle of **blankets** on a trolley has spectacles on, and they are misting.
        detail: >-
          Inside is No. 9, {volunteer.first} {volunteer.last}, undead and wound as tight as a bobbin. {Volunteer.he}
          is no danger. Sister comes by to wipe the lenses, and has worn away the bridge of the nose.
        id: nine

  # The means of hurting her
  - fork: weakness
    alarm:
      pick:
        - in:
            fork: length
            short: [sickroom, store, hide]
            else: [sickroom, store]
          reveals: [weakness]
          see:
            pick:
              - A twin-belled **alarm clock** ticks inside a knitted tea cosy.
              - Something is ticking inside a **shopping bag** marked with a nurse’s name.
          detail: >-
            Sister {nurse.last}’s own alarm clock is set for six and engraved: “For twenty years. When this rings,
            sit DOWN.” Turning the hands sets it off. The winder has snapped, and there is spring enough for three
            rings.
          id: tool
          gives: {alarm_clock: the alarm clock}
        - in:
            fork: length
            short: [sickroom, store, hide]
            else: [sickroom, store]
          reveals: [weakness]
          see: A brass **alarm clock** has been smothered under three pillows, and ticks on.
          detail: >-
            Sister buried it here herself, so that her shift need never end. A luggage label in the porter’s writing
            says, “Ring this and she sits down.” It cannot be wound, and will sound three more times.
          id: tool
          gives: {alarm_clock: the alarm clock}
    strobe:
      pick:
        - in:
            fork: length
            short: [sickroom, store, hide]
            else: [sickroom, store]
          reveals: [weakness]
          see:
            pick:
              - A **test lamp** with a pistol grip lies under a heap of towels.
              - A chunky **hand lamp** has been turned to face the wall.
          detail: >-
            It is a battery strobe for brain tests, with charge for three bursts. Nail marks circle it, and stop
            an arm’s length short. Taped to the grip: “Stops Sister dead. Get close. Keep CHARGED.”
          id: tool
          gives: {strobe: the strobe lamp}
        - in:
            fork: length
            short: [sickroom, store, hide]
            else: [sickroom, store]
          reveals: [weakness]
          see: A **strobe lamp** has been put in a pillowcase and tied like a pudding.
          detail: >-
            Sister did that with her eyes shut. The gauge shows three bursts. A card from the chemist is wired to
            the trigger guard. “Paralyses Subject 13 at close range. Strike while she is rigid.”
          id: tool
          gives: {strobe: the strobe lamp}
    spray:
      pick:
        - in:
            fork: length
            short: [sickroom, store, hide]
            else: [source]
          reveals: [weakness]
          see:
            pick:
              - A brass **garden sprayer** stands in a ring of dead seedlings.
              - A **pump sprayer** lies dripping beside something like a burnt glove.
          detail: >-
            It holds six squirts of weedkiller. On the nozzle hangs the skin of a long hand, nails and all, shrivelled
            where the drips touched it. Sister tried to tidy the sprayer away, once.
          id: tool
          gives: {sprayer: the sprayer}
        - in:
            fork: length
            short: [sickroom, store, hide]
            else: [source]
          reveals: [weakness]
          see: A **knapsack sprayer** has been screened off, behind a sign saying INFECTIOUS.
          detail: >-
            The sign is in Sister’s writing. Two of her fingertips lie by the leaking valve, burnt down to something
            like wet string. Enough weedkiller is left for six squirts.
          id: tool
          gives: {sprayer: the sprayer}

  # The twist
  - fork: twist
    watched:
      pick:
        - in: [early]
          reveals: [twist]
          see: A **camera** swivels to follow you, above a humming grey box.
          detail: >-
            Its cable runs to the grey box, which is a Benway transmitter. An earpiece murmurs: “Group two is in.
            We take them at the shutter. If we lose the picture, everyone round to the front.” The box has an ordinary
            plug.
          id: catch
        - in: [early]
          reveals: [twist]
          see: A grey **transmitter** blinks on the floor, under a lens that keeps refocusing.
          detail: >-
            Men’s voices leak from it, betting on which survivor will reach them at the shutter. One reminds the
            rest that if the signal drops, they must all go and cover the front. It runs off a wall socket.
          id: catch
    drowse:
      pick:
        - in:
            fork: length
            short: [store, hide, office]
            else: [store, source, origin]
          reveals: [twist]
          see: A **crash helmet** lies on a gym mat, inside a chalk outline.
          detail: >-
            Chalked alongside: “Vaccine, self-test 1: asleep in ten seconds, out one hour, chipped tooth. Test 2:
            same, despite coffee. Test 3: same, despite fire alarm. LIE DOWN FIRST.”
          id: catch
        - in:
            fork: length
            short: [store, hide, office]
            else: [store, source, origin]
          reveals: [twist]
          see: A **mattress** lies ready, beside a kitchen timer set to sixty minutes.
          detail: >-
            A card shows staff how to take the vaccine. “Bolt door. Lie down. Inject. You will be unconscious before
            you count eleven, and NOTHING will wake you.” Somebody has added, “She can do bolts.”
          id: catch
    labels:
      pick:
        - in:
            fork: length
            short: [store, hide, office]
            else: [store, source, origin]
          reveals: [twist]
          see: Dozens of soaked-off **labels** float in a basin beside a glue pot.
          detail: >-
            Half say VACCINE and half SOMNUS. A checklist in {chemist.formal}’s writing is ticked twice: “White
            ampoules (vaccine) to read SALINE. Red ampoules (Somnus) to read VACCINE.”
          id: catch
        - in:
            fork: length
            short: [store, hide, office]
            else: [store, source, origin]
          reveals: [twist]
          see: A **kettle** stands on a sheet of blotting paper, among curls of gummed label.
          detail: >-
            The chemist steamed them off, and left a reminder on the blotter. “Cure is now SALINE (white). Poison
            is now VACCINE (red). Do not forget this when frightened.”
          id: catch

traces:
  - in: [passage]
    see: A line of **night lights** has been set along the floor, in saucers.
    detail: >-
      Sister puts them out for patients who need the lavatory. They are burnt-out fuses, bottle tops and one thumb,
      each stood carefully on end.
    tags: [gore]
  - in: [passage, waiting-room]
    see: A **wheelchair** faces the wall, with a blanket tucked round a fire extinguisher.
    detail: >-
      Sister found it standing up after lights out. It has been given a wristband, and its hose has been dressed
      where she broke it.
  - in: [passage]
    see: White **scuffs** run along the ceiling, a stride apart.
    detail: >-
      They are shoe whitener. Sister keeps to the left up there, as she always did on the floor, and steps round
      the light fittings.
  - in: [waiting-room, consulting]
    see: A heap of **consent forms** has slid across the floor.
    detail: >-
      The survivors’ are here. On each, the line for next of kin has been copied out by Benway onto a separate slip,
      headed “Likely first contact”.
  - in: [pharmacy]
    see: Twelve **Somnus bottles** have been rinsed and stood in a row to drain.
    detail: >-
      Sister gave out a month’s supply in one round. She signed the drugs book for each, and the signature gets
      longer and thinner all down the page.
    tags: [drugs]
  - in: [staff-room, linen]
    see: A **hat box** holds a new blue hat, with a wedding invitation in the band.
    detail: >-
      Sister’s niece is to be married in the spring. The hat has been tried on since {day-2.weekday}. There are
      five slits on each side of the brim, and it has been put back in its tissue.
  - in: [staff-room, kitchen]
    see: A big **card** says “Enjoy your leave, Sister!” and has been signed by everyone.
    detail: >-
      The porter has written only “Back soon”. The pen went through. Most of the others knew where she was, and
      could hear her while they signed.
  - in: [linen]
    see: Clean **aprons** hang in a row, each let down with a strip of sheet.
    detail: >-
      Sister is still growing, and does her own alterations. The newest would trail on the floor behind the tallest
      survivor.
    tags: [body horror]
  - in: [records]
    see: Twelve **case folders** have been tied up in black tape.
    detail: >-
      Benway had the volunteers’ death certificates typed before they arrived, leaving only the dates. Sister has
      been through them since, and written “Comfortable” on each.
  - in: [records, observation, waiting-room]
    see: A **sack** has been slit open, spilling the volunteers’ letters home.
    detail: >-
      Benway posted none. Read in order, they get shorter, and the writing larger. The last from No. 4 says “Dear”
      and then lists kinds of meat.
  - in: [kitchen]
    see: Twelve **breakfast trays** have been laid, with an egg cup on each.
    detail: >-
      Sister ran out of eggs yesterday. She has made do with what she could find in the cook, and cut the toast
      into fingers.
    tags: [gore]
  - in: [plant-room, tunnel]
    see: The side of the main **air duct** has been peeled open like a tin.
    detail: >-
      Inside are a sewing kit, a tin of shoe whitener and a folded square of blanket. This is where Sister takes
      her break. She allows herself ten minutes, and has not yet taken them.
  - in: [plant-room, tunnel, lower-corridor]
    see: A **stool** has been carried down here, with a crossword folded on it.
    detail: >-
      The porter sat where the pipes would take {porter.his} voice to Sister, and read out the clues. The answers
      to the hard ones have been left blank for her.
  - in: [kennels]
    see: Each **cage** has been given a pillow, and a paper cup of something green.
    detail: >-
      Sister did the dogs last, then left the doors open so that they could call her. The older ones, which Benway
      dosed weeks ago, had already eaten through theirs.
    tags: [animals]
  - in: [false-bedroom]
    see: A **guest book** lies open, signed by each volunteer in turn.
    detail: >-
      Benway put them in here for a night, to learn whether they still knew what a home was. The early entries say
      “Very cosy”. The last is a wet ring of tooth marks.
  - in: [source]
    see: Grey-leaved **sage** crowds one trough, labelled Salvia mortuus in neat pencil.
    detail: >-
      Somnus is made from it. The leaves are furred like ears, and turn towards each survivor’s punctured arm. The
      arm turns a little, too.
    tags: [body horror]
  - fork: culprit
    director:
      in: [kitchen, staff-room, pharmacy]
      see: A **milk pan** has been scoured until the bottom shines like a mirror.
      detail: >-
        The director, who had never washed up before, did this at five in the morning on {day-10.date}. A pair of
        gold cufflinks was left beside it.
    chemist:
      in: [consulting, pharmacy, staff-room]
      see: A **poster** offers flu jabs to all staff, with a sheet to sign below.
      detail: >-
        It is hand-lettered, and the sheet has room for only one name. Sister has signed, and added, “Thank you
        for thinking of the night shift.”
    technician:
      in: [observation, records, staff-room]
      see: Long paper **sleep traces** are taped over a lamp, one on top of another.
      detail: >-
        The technician was copying one good night, to cover for dozing off. Sister has pencilled in the margin,
        “See me. It is not the end of the world.”
  - in: [passage]
    see: Bare **footprints** in dried blood go along the wall, all on tiptoe.
    detail: >-
      They pause outside every door, where the blood is thicker, and then go on. Whoever made them was trying not
      to wake anybody.
    mark: trail
    tags: [gore]
  - in: [kennels, observation, theatre, store]
    see: In a tabletop maze, a **white rat** walks into the same wall again and again.
    detail: >-
      It has no pulse, and has worn its nose flat. Pocketed, it is harmless, and goes rigid whenever another dead
      thing moves within {reach.near}.
    tags: [animals, body horror]
  - in: [morgue, theatre, xray]
    see: A **brain** turns in a jar on a magnetic stirrer, trailing its eyes.
    detail: >-
      The label says only CONTROL. With the stirrer switched off, it goes on turning until it faces whoever spoke
      last.
    tags: [eyes, body horror]
  - in: [kennels, morgue]
    see: An **ice tray** holds twelve cubes, each with an eye in it.
    detail: >-
      The eyes came from dogs. Held in a warm hand, a cube clears, and the pupil shrinks and then turns to find
      the holder.
    tags: [eyes, animals]
  - in: [source]
    see: The nearest **flower spikes** lean towards you, and follow when you move.
    detail: >-
      They turn to breath. Brushing against them shakes out pollen: pass a test of {skill.botany}, or spend a minute
      answering a dead relative aloud (loud).
    tags: [drugs]
  - in: [source]
    see: A **gardener** lies face down between the rows, stitched to the floor by roots.
    detail: He is dead and stays so. The roots have gone in at the ears and cuffs. Cut one, and his fingers close.
    mark: body
    tags: [corpses, body horror]
  - in: [source, garden]
    see: A small **beehive** is humming on one low, dragging note.
    detail: >-
      The bees are dead and still working. Their honey is grey. A spoonful heals 1 damage, once, and gives −1 on
      the eater’s next test.
    tags: [insects, drugs]
  - in: [morgue]
    see: A **stitched corpse** on a slab has been sewn shut, and sewn again, and again.
    detail: >-
      It has three rows of stitches, the last in picture wire. It does not move now, but the wire is as tight as
      a guitar string.
    mark: body
    tags: [corpses, gore]
  - in: [morgue, theatre]
    see: The cloth over a **kidney dish** lifts a little, and settles.
    detail: >-
      Under it is a volunteer’s heart, beating about twice a minute. Whoever uncovers it must pass a test of {skill.medic}
      or drop the dish (loud).
    tags: [gore]
  - in: [observation]
    see: A **portable television** plays a tape of a sleeper, with the clock racing.
    detail: >-
      In eight hours the sleeper never turns over. At the end she looks into the lens and mouths the time, correctly,
      though her room has no clock.
  - in: [observation]
    see: A **tape deck** is turning, and its earpiece leaks the sound of breathing.
    detail: >-
      It is playing twelve sleepers, recorded separately and all breathing in step. A listener falls in with them,
      and must pass a test of {skill.psychology} or doze (slow).
  - in: [passage]
    see: A long brown **smear** runs down the floor, with handprints on either side.
    detail: Someone was pulled along by the feet. Halfway, the handprints stop dragging and begin to walk.
    mark: trail
  - in: [waiting-room, consulting, corridor]
    see: A cardboard **sleeping moon** in a nightcap has been turned to face the wall.
    detail: >-
      It advertises for volunteers: “Earn while you dream.” Its cheek has been bitten through in three places, by
      three different mouths.
  - in: [waiting-room, staff-room]
    see: A **jam jar** of cloudy water holds half a fish, still swimming.
    detail: >-
      The chemist tried Somnus on it first. It has no flesh behind its gills, and follows a finger along the glass.
      On the label, five names have been crossed out above “Lucky”.
    tags: [animals]
  - in: [ward, consulting, observation, xray]
    see: A **pen recorder** scratches away, its wires trailing to a dented pillow.
    detail: >-
      Its electrodes are stuck to a patch of scalp. A test of {skill.biology} reads the trace as deep, dreaming
      sleep. The pen jumps when anyone speaks.
    tags: [gore]
  - in: [pharmacy]
    see: A **pill tray** has been laid out with teeth, one to a compartment.
    detail: >-
      There are five, whole to the root. The pharmacist added each as it came out, under the right day of the week.
    tags: [teeth]
  - in: [pharmacy, staff-room]
    see: Dozens of **caffeine bottles** have been emptied and stood on their heads.
    detail: >-
      Someone was very afraid of dozing off. Two tablets have rolled into a crack. Each gives +1 to one test of
      {skill.spy} or {skill.eavesdrop}.
    tags: [drugs]
  - in: [records, consulting, observation]
    see: Instant **snapshots** of sleeping faces are pinned up in rows.
    detail: >-
      Each volunteer was taken on arrival and every night after. In the bottom row, they have all turned towards
      the camera in their sleep.
  - in: [xray, consulting]
    see: Three **skull X-rays** are clipped to the wall in a row.
    detail: >-
      They show one volunteer on three successive nights. The teeth are longer each time. In the third, a nurse’s
      hand steadies the jaw, and is two fingers short.
    tags: [teeth]
  - in: [garden]
    see: Sparrows lie under the **tree**, dozens of them, with their feet curled.
    detail: >-
      They are warm, and breathing about once a minute. The bird table has been spread with crusts from the patients’
      trays.
    tags: [animals]
  - in: [theatre]
    see: A **stretcher** has had extra straps riveted on, in three different leathers.
    detail: >-
      It was Sister’s. Each set was added after the last one broke. The newest are seat belts, and they are still
      fastened.
    mark: blood
