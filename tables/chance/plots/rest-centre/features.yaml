features:
  # The signal
  - fork: twist
    green:
      id: rockets
      in: [vault]
      gives: {rockets: the rockets}
      reveals: [siege]
      tags: [fire]
      see: A tin **rocket box** has a crisp new card taped inside its lid.
      detail: There are two red rockets and two green. The card, on Benway paper, says FOR RESCUE FIRE GREEN. Older stencilling warns, “Draws three waves. Board up, net and light your position first.”
    stamp:
      id: rockets
      in: [vault]
      gives: {rockets: the rockets}
      reveals: [siege]
      tags: [fire]
      see: Three **signal rockets** stand in an umbrella stand, tagged by the army.
      detail: Each fires from the hand, with a pull cord. The tags read, “Not before 0400. Infected will attack three times. Have timber, netting and a lamp in place.”
    bus:
      id: rockets
      in: [vault]
      gives: {rockets: the rockets}
      reveals: [siege]
      tags: [fire]
      see: A canvas **satchel** marked SIGNALS has been wrapped in a shower curtain.
      detail: Inside are three dry rockets and a soldier’s scrawl. “One is enough, at four. You’ll get three rushes before it’s light. Planks, a net and a big lamp saw us through.”

  # The almshouses
  - pick:
      - in: [safe]
        see: An army **field telephone** sits in a nest of its own wire.
        detail: It reaches only the almshouses, where Miss Orme and four neighbours have been packed for a week. They have no rocket, and cannot get past the street. “We have a chapel bell, if drawing them off would help. We know what that means.”
      - in: [safe]
        see: A cushion has been tied over a **field telephone**, which buzzes underneath.
        detail: Miss Orme answers from the almshouses, its only line. Five of them are upstairs, and no bus ever came. Could the pick-up call? If not, they might ring their bell and draw the crowd. Their own door would then last ten minutes.
      - in: [safe]
        see: A **crank telephone** is labelled ALMSHOUSES, above a tally of unanswered calls.
        detail: “At last,” says Miss Orme. She and four others were forgotten, and would like collecting. She mentions, once, that their bell would pull the dead away from the school, and that they would not survive it.

  # What there is to build with, and who died gathering it
  - pick:
      - id: boards
        in: [store, passage, start]
        reveals: [siege]
        mark: body
        tags: [corpses]
        see: The dead **caretaker** lies on a trolley of floorboards, hammer in hand.
        detail: Party Nine walked over {caretaker.first} {caretaker.last}, and the constable laid {caretaker.him} here. The boards come with nails started (2 Barricade). Pencilled on one, “For {exit}. They come three times after a rocket. Get net and lamp too.”
      - id: boards
        in: [store, passage, start]
        reveals: [siege]
        mark: body
        tags: [corpses]
        see: Two **boots** stick out from under a roped bundle of desk lids.
        detail: The caretaker, {caretaker.first} {caretaker.last}, was trampled yesterday and carried here. These boards are drilled ready (2 Barricade). Their tag reads, “To {exit}, with net and floodlamp, BEFORE signalling. Expect three rushes.”
      - id: boards
        in: [store, passage, start]
        reveals: [siege]
        mark: body
        tags: [corpses]
        see: A **body** in a brown work coat sits against a stack of honours boards.
        detail: "{caretaker.first} {caretaker.last}, caretaker, has a crushed chest and a pocketful of screws. The boards are oak (2 Barricade). Chalked over the gilt names is, “These + net + lamp to {exit}. Rocket = three waves.”"
  - pick:
      - id: net
        in: [passage, hide, store, late, form-room, maths, geography]
        mark: body
        tags: [corpses]
        see: A young **constable** lies dead in the traces of a rolled cricket net.
        detail: "{constable.formal} was hauling it to {exit} when a bite in the thigh bled out. The body is warm, and will not rise tonight. Hung over the doors, the net is worth 2 Barricade."
      - id: net
        in: [passage, hide, store, late, form-room, maths, geography]
        mark: body
        tags: [corpses]
        see: A **police officer** has died sitting up, halfway through mending a goal net.
        detail: A belt is pulled tight above the bite on {constable.formal}’s arm, and was not enough. The last knot needs only a tug. The net adds 2 to Barricade in {exit}.
      - id: net
        in: [passage, hide, store, late, form-room, maths, geography]
        mark: body
        tags: [corpses]
        see: A helmet rests on a heap of **tennis net**, and someone lies behind it.
        detail: "{constable.formal}, bitten in the neck, handcuffed both ankles for fear of rising, and will not. The net has a steel cable along the top, and gives 2 Barricade. Its label says, “For {exit}. Sorry not to finish.”"
  - fork: cause
    soup:
      id: lamp
      gives: {floodlamp: the floodlamp}
      in: [late, office, origin]
      reveals: [cause]
      mark: body
      tags: [corpses]
      see: A flattened **figure** in a Benway anorak still grips a battery floodlamp.
      detail: The lamp works, and will last the night. {rep.formal}’s tally counter is taped to a card headed “Somnus in soup, field trial”, with columns for Bowls and Turned. The second is nearly full.
    blankets:
      id: lamp
      gives: {floodlamp: the floodlamp}
      in: [late, office, origin]
      reveals: [cause]
      mark: body
      tags: [corpses]
      see: A trampled **body** in long rubber gloves lies beside a battery floodlamp.
      detail: Benway’s {rep.formal} never took the gloves off. A pocket bulges with tags unpicked from the blankets, all reading SOMNUS WARD, SOILED, INCINERATE. The lamp has eight hours in it.
    logs:
      id: lamp
      gives: {floodlamp: the floodlamp}
      in: [late, office, origin]
      reveals: [cause]
      mark: body
      tags: [corpses]
      see: A battery floodlamp shines on a **corpse** wearing a suit and a respirator.
      detail: Party Nine trod on {rep.formal} of Benway, cracking the mask. A docket in the jacket reads, “Somnus crop, nine tons, pressed as fire logs. Avoid smoke.” The lamp is good until morning.

  # Benway’s gift
  - fork: cause
    soup:
      in: [start, store, passage]
      tags: [drugs]
      see: Green Benway **crates** hold tins of soup that heat themselves.
      detail: The soup smells of sage and does you good, healing 2 damage, once each. Ten minutes later the eater must pass a test against disease or be infected. A test of {skill.poisons} or {skill.botany} gives warning.
    blankets:
      in: [start, store, passage]
      see: A **bale** of thick green blankets is stencilled A GIFT FROM BENWAY.
      detail: Tied round the body, one adds 1 to defence. It itches, and at the next clock step the wearer must pass a test against disease or be infected. Anyone who looks closely finds grey seeds in the weave.
    logs:
      in: [start, store, passage]
      tags: [fire]
      see: A **barrow** is heaped with Benway fire logs, each in a cheerful wrapper.
      detail: Lit at the doors of {exit} for the siege, the logs add 2 to Barricade, at no cost in time. The smoke blows in, and everyone must pass a test against disease or be infected. A snapped log shows grey petals.

  # The means of pulling Party Nine apart
  - fork: weakness
    register:
      id: tool
      gives: {register: the school register}
      in: [early, office]
      reveals: [weakness]
      see:
        pick:
          - A school **register** has been propped open with a spoon.
          - A long red **register** hangs from a loop of bandage.
      detail: Party Nine’s page lists {evacuee.last}, Abbs, Moxon, Pye, Quill and Tranter. The nurse has added, “They still answer. Each tries to step forward when called, and the others fall over.”
    waltz:
      id: tool
      gives: {player: the cassette player}
      in: [early, office]
      reveals: [weakness]
      see:
        pick:
          - A **cassette player** has been lashed to a broom, to be held at a distance.
          - Sticking plaster holds one tape inside a battered **cassette player**.
      detail: The tape is Old Time Waltzes, and the batteries will manage three plays. A label says, “For moving Nine. Two of them can’t help dancing, and it trips the other four.”
    gong:
      id: tool
      gives: {gong: the gong}
      in: [early, office]
      reveals: [weakness]
      see:
        pick:
          - A brass **gong** has been muffled in a cardigan, with its beater.
          - A dinner **gong** lies face down under a card saying NO MORE TEAS.
      detail: A crack leaves it four good strokes. Crayoned on the back is, “Not near Nine, unless you mean it. Half go for their tea and half won’t leave the queue. You can hear them rip.”

  # The twist
  - fork: twist
    green:
      id: twist
      in: [late, office]
      reveals: [twist]
      tags: [fire]
      see: A **town map** spills from a Benway briefcase, stuck with green paper stars.
      detail: The stars mark the church hall and the baths, both scribbled over in black. The key says, “Green rocket = witnesses, our crew to burn. Red = army collects, avoid.” One star is left, half peeled.
    stamp:
      id: twist
      gives: {rubber_stamp: the rubber stamp}
      in: [late, office]
      reveals: [twist]
      see: A **rubber stamp** is chained to a brick, beside a box of blank labels.
      detail: It prints CLEAR in violet, and the pad is still wet. The army’s order is pasted to the brick. “Crews will not open up for any person who does not show this mark.”
    bus:
      id: twist
      in: [late, office]
      reveals: [twist]
      see: A **walkie-talkie** marked LAST BUS mutters to itself on the floor.
      detail: The far end is jammed on. There are gears, indicators and forty people chewing. Every few minutes the driver says thickly, “Back to the school,” and an army voice cuts in, “Nobody board that bus. Wait for the lorry.”

traces:
  - {in: [entrance], see: "A trestle **table** is signed ARRIVALS, with a pen on a string.", detail: "Two hundred and six people signed in. The last column, Next of Kin, very often says “here”."}
  - {in: [entrance], see: "A plastic **bucket** is full of house keys, each with an address tied on.", detail: "The council promised to have the meters read. One tag adds that the back door sticks."}
  - {in: [entrance, hall], see: "A giant cardboard **cheque** from Benway leans against the wall.", detail: "It was for the photographer, and has no sum on it. Somebody has slept on the back."}
  - {in: [passage], see: "Second **suitcases** line the wall, under a sign saying ONE BAG EACH.", detail: "People chose in a hurry. These hold the photograph albums, the good shoes and a carriage clock."}
  - {in: [passage], see: "Strips of **tape** divide the floor into numbered boxes.", detail: "Each party stood in its box for bus drill, twice a day. Someone has kept the ninth swept."}
  - {in: [passage], see: "A **washing line** zigzags overhead, hung with vests.", detail: "Nothing has dried all fortnight. The pegs are bulldog clips, signed out by the caretaker."}
  - {in: [passage, entrance], see: "Dozens of **messages** are stuck up with corn plasters.", detail: "Most say who has gone on which bus. One says, “Derek, I waited till Friday.”"}
  - {in: [locker-corridor, changing], see: "A row of **doormats** has been laid out, each with slippers on it.", detail: "One whole street was billeted here. They put themselves in house order, odds facing evens."}
  - {in: [form-room, maths], see: "Eight **camp beds** have been pushed together round a jigsaw.", detail: "It is a harbour, finished but for the sky. Party Four agreed to leave that for whoever came next."}
  - {in: [form-room, geography], see: "A **curtain** of pinned dusters screens off one corner.", detail: "A couple spent their ruby wedding behind it. The cake was six biscuits and a night light."}
  - {in: [maths], see: "A long **sum** on wallpaper divides people by buses.", detail: "A retired bookkeeper did it three ways. There is always a remainder, and he has written his own name beside it."}
  - {in: [maths, form-room], see: "A **sweepstake** on the date of the last bus is taped up.", detail: "The caretaker drew today. The prize, eleven cigarettes, is still in its envelope."}
  - {in: [geography, library], see: "A **street plan** has been coloured in, a few houses each day.", detail: "Blue is evacuated, and brown is not answering. The almshouses are on the fold, and have no colour at all."}
  - {in: [geography, art], see: "A cardboard **periscope** is tied to a stick, for looking at the street.", detail: "Its log counts the dead at the gates each noon. They grew from three to “same as a cup final”."}
  - {in: [art], see: "A **bedsheet** has been painted with THANK YOU BENW.", detail: "The photographer asked for it. The brush has dried to the cloth, and the painter’s apron has a bite out of it."}
  - {in: [biology], see: "Empty **pet baskets** are stacked under a sign saying NO ANIMALS ON BUSES.", detail: "The caretaker was told to deal with them. They were all let out by the bins, and the form was ticked.", tags: [animals]}
  - {in: [biology, nurse], see: "Forty **thermometers** stand in a jam jar of pink water.", detail: "The nurse took every temperature twice daily. Those used yesterday have not risen above that of the room."}
  - {in: [chemistry, boiler-room], see: "A **shovel** with a very long handle lies beside a pile of plates.", detail: "This is how Party Nine was fed. After the first week, six dinners came back as one clean plate."}
  - {in: [chemistry, biology], see: "A **kettle** sits on a tripod, next to a rota for baths.", detail: "Each evacuee had two pints, every third day. Party Nine’s turns were given to other people."}
  - {in: [vault], see: "A carton of confiscated **bottles** is labelled RETURN ON ARRIVAL.", detail: "The manager has marked the level on each. Only the ginger wine has gone down, by a little every night."}
  - {in: [vault, caretaker], see: "A council **box** is marked EMERGENCY PLAN, and has lost its seal.", detail: "It holds a tabard wrapper, two hundred raffle tickets and advice on sandbags."}
  - {in: [exit], see: "Rows of stripped **camp beds** all point towards the doors.", detail: "People slept in their shoes, to be ready. Wired together, the frames would make one building job."}
  - {in: [exit], see: "A drift of **hats and gloves** lies just inside the doors.", detail: "Ninety people went for forty seats at nine o’clock. One glove has been shut in the hinge."}
  - {in: [gym, hall], see: "A **bingo cage** has been knocked over, and the balls have rolled everywhere.", detail: "It was used to draw parties for the buses. Number nine is missing, because the manager took it out."}
  - {in: [head], see: "A **sleeping bag** lies unrolled, with its shop tag still on.", detail: "It is the manager’s. The toffee papers round it have each been folded into a very small bus."}
  - {in: [head, staff-room], see: "A spike of **complaints** has been filled to the tip.", detail: "The bottom ones are about snoring. The top one says, “My husband is not breathing but will not lie down.”"}
  - {in: [caretaker], see: "Offcuts of **window mesh** curl round a pair of ruined gloves.", detail: "The caretaker took down the tennis court fence and did every window in two days. The overtime claim is here, unsigned."}
  - {in: [caretaker], see: "A tin of **floor varnish** stands under a calendar of the holidays.", detail: "Each finished room is ticked. Across the day the centre opened is written, “206 people. In SHOES.”"}
  - {in: [canteen, staff-room], see: "A **tea urn** ticks as it cools, among ranks of clean cups.", detail: "The volunteers washed up before they went for the bus. One has left her ring in the saucer."}
  - {in: [library], see: "A **notice** asks evacuees to return all books before boarding.", detail: "Nearly everyone did. Several have left markers in, a chapter or so from the end."}
  - {in: [toilets, changing, pool], see: "A row of **toothbrushes** is taped to the wall, each with a name.", detail: "Since yesterday, a good many have been bitten through."}
  - {in: [quad], see: "A **path** has been worn round and round, just inside the walls.", detail: "Exercise was at eleven, clockwise. Somebody has set out tomato plants from home along the sunny side."}
  - {in: [nurse], see: "A tray of labelled **pill bottles** waits to be called for.", detail: "The nurse counted out three days’ worth for everyone travelling. Fifty little envelopes were not needed."}
  - fork: cause
    soup: {in: [passage, canteen, form-room], see: "Empty **soup tins** have been built into a pyramid, licked bright.", detail: "The labels say Benway Country Vegetable. The top ones were opened without a tin opener."}
    blankets: {in: [passage, canteen, form-room], see: "A dropped green **blanket** has sprouted, like cress on a flannel.", detail: "The seedlings are grey, and thickest where somebody’s face lay."}
    logs: {in: [passage, canteen, form-room], see: "Chairs are drawn up round a **dustbin** full of pale ash.", detail: "The council allows no heating in August, so people burnt Benway’s logs. The nearest chairs are the worst stained."}
