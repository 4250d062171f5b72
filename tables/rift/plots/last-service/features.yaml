features:
  # The handle, and the lever
  - pick:
      - in: [vault]
        gives: {handle: the trolley’s handle}
        see: A brass **handle** hangs by a bootlace from a tall blue lever.
        detail: It fits the trolley. The lever’s plate says “Outer gate. Hold by hand until traffic has passed. If latched, gate CANNOT be reclosed.” Someone has added “Camp is right behind it.”
      - in: [vault]
        gives: {handle: the trolley’s handle}
        see: A chair has been drawn up to a **lever** marked OUTER GATE.
        detail: The trolley’s handle is on the seat, with a note. “Hold it, and the gate shuts after your friends. Latch it, and it never shuts, and the camp gets what we’ve got. Sorry. M.”
      - in: [vault]
        gives: {handle: the trolley’s handle}
        see: One **lever** has been padded with a bandage, worn through in the shape of fingers.
        detail: It opens the outer gate while somebody holds it. A notice warns that the latch is permanent, and leaves the line open to the camp. The trolley’s handle is tucked in the bandage.
      - in: [vault]
        gives: {handle: the trolley’s handle}
        see: A **cocoa mug** stands beside the gate lever, with a steel handle in it.
        detail: That drives the trolley. A diagram shows the lever’s two positions, as a stick figure holding on, or a padlock with the gate up for ever. Past the gate are rows of little tents.
      - in: [vault]
        gives: {handle: the trolley’s handle}
        see: Chalk arrows lead to a **long lever**, and the words READ THIS FIRST.
        detail: “Trolley handle is taped underneath. This works the gate. One of you stays and holds it, or you latch it and everything down here follows you to the camp. I looked for a third way.”

  # The trolley
  - in: [exit]
    reveals: [twist]
    see:
      pick:
        - A yellow **works trolley** stands beside the line, with room for a crowd.
        - Clear of the rails, a **battery trolley** waits under a tarpaulin.
        - A flat **rail trolley** has been dragged off the track and chocked with sleepers.
        - Someone has chalked YOURS on the side of a **track trolley**.
        - An engineers’ **trolley** sits off the line, its charge needle just in the green.
    detail:
      fork: twist
      aboard:
        pick:
          - It lacks only its handle. Nine blankets are laid out on the deck, with a note from Monnohan. “For the ones in the windows. They’re alive. Use a knife.”
          - The socket for the handle is empty. On the deck is a chalk plan of the train, with three windows ringed and marked “still breathing, cut here”.
          - Without a handle it is dead. A whetstone is tied to the rail, labelled “Windows slit like fish. Live people behind them. Bring all you can.”
      gun:
        pick:
          - It lacks only its handle. A hammer has been hung on one of the two headlamps, labelled “Army shoots at pairs. Do this last.”
          - The socket for the handle is empty. An army order is wedged between the twin headlamps. It says that two lights in the tunnel will be engaged without warning.
          - Without a handle it is dead. Someone has chalked round one of its two lamps, and written “Cover this, or our own gun will take you for the train.”
      calf:
        pick:
          - It lacks only its handle. The small wagon behind is warm, and its coupling is a curled tongue. Tiny lit windows are coming through along its side.
          - The socket for the handle is empty. A little wagon is hooked on at the back. Whenever the train calls, it opens a row of toothless doors and cheeps.
          - Without a handle it is dead. Its wagon has no wheels, and flinches from a flashlight. Chalk on the lid says “BABY. Unhook when chased, NOT before. Mother stops for it.”

  # The supervisor, and the weakness
  - id: tool
    in: [lower]
    gives:
      fork: weakness
      lamp: {tool: the red hand lamp}
      whistle: {tool: the railway whistle}
      detonators: {tool: three track detonators}
    mark: body
    tags: [corpses]
    reveals: [weakness]
    see:
      pick:
        - A **body** in a railway blazer lies curled round something, under a fallen sign.
        - A **dead supervisor** sits against the wall, one fist closed on a bunch of keys.
        - A peaked cap has rolled a little way from a **body** in sensible shoes.
        - A **corpse** with a station name badge is still holding a radio to its ear.
        - Long, narrow paw prints circle a **railway official**, three days dead.
    detail:
      fork: weakness
      lamp:
        pick:
          - "{supervisor.first} {supervisor.last} died shielding a red hand lamp. Its label reads “Stops for this every time, which is more than some drivers. Three goes left.”"
          - "Under {supervisor.first} {supervisor.last}’s coat is a signal lamp with a red glass. A notebook records six trials on the train, each marked “stood still”, and battery for three more."
          - "A red lamp is strapped to {supervisor.first} {supervisor.last}’s wrist. Written on the cuff is “It knows danger signals. Hold high. Do not waste, only three left in it.”"
      whistle:
        pick:
          - "{supervisor.first} {supervisor.last} wears a nickel whistle. Its label reads “One blast and it shuts its doors, and spits. Needs more puff each time.”"
          - "A railway whistle is hidden in {supervisor.first} {supervisor.last}’s cheek. A notebook lists four people whom the train gave back when it was blown."
          - "{supervisor.first} {supervisor.last} has a whistle on a plaited cord. Written on the cuff is “Train closes up for this, full or empty. Getting used to it, so blow hard.”"
      detonators:
        pick:
          - "{supervisor.first} {supervisor.last} was carrying a tin of three track detonators. The lid says “Drop on rail. It screamed and let go of Mr Adeyemi.”"
          - "Three railway detonators, like jam lids with straps, fill {supervisor.first} {supervisor.last}’s pocket. A notebook says that a fourth blew a yard off the train’s lip."
          - "{supervisor.first} {supervisor.last} kept three fog detonators dry in a sock. Written on the cuff is “Belly is soft. One on the rail and it drops what it has.”"

  # The major or the scientist
  - id: culprit
    in: [upper, middle]
    mark: body
    tags: [corpses]
    reveals: [cause]
    see:
      fork: cause
      scientist:
        pick:
          - A **body** in a paper suit lies on top of a steel briefcase.
          - Yards of graph paper trail from a **dead scientist** with a cut throat.
          - A **corpse** in a laboratory coat has lost both shoes on the stairs.
      else:
        pick:
          - A **dead officer** lies face down, with a stopwatch still going.
          - An army **major** sits on the floor, throat cut, map case on both knees.
          - A **body** in pressed combat dress has a dent in its helmet like a saucer.
    detail:
      fork: cause
      signaller:
        pick:
          - Major {major.last} was making for the roof with a statement. “I set the 23.52 for the deep works. I believe I was asleep.” It is signed by {signaller.first} {signaller.last}.
          - Major {major.last}’s notebook says “23.52 misrouted into the worm by signaller {signaller.last}.” Under that are three requests from the signaller for relief, each stamped REFUSED.
      major:
        pick:
          - Major {major.last}’s notebook has a sum, setting 300 civilians against 22 staff and the cipher machine. Below it is “23.52 to spur. Should occupy it for ten minutes.”
          - Major {major.last} has lever grease on one glove, and a last signal from the staff train. “Your decoy worked. Regret cannot wait for you.” The decoy is given as the 23.52.
      scientist:
        pick:
          - "{scientist.formal} was taking the results to the roof. They are timed at 23.50, when the machine should have been off. A margin says “Reopened it. Something long came through. Lovely trace.”"
          - "{scientist.formal} still has the machine’s key, and a speech for a prize-giving. It admits to opening the rift a second time, and calls the 23.52 “a cost”."

  # Monnohan
  - pick:
      - in: [tunnels]
        reveals: [train]
        see: A **helmet** stencilled MONNOHAN sits on a folded flak jacket.
        detail: The note inside is dated yesterday. “Boarding the animal. It won’t open for armour, I think it hurts its teeth.” He has left the exact fare on top.
      - in: [tunnels]
        reveals: [train]
        see: A coil of **rope** has been put down here, with one end bitten off.
        detail: Monnohan tested the train’s doors with it, and a tooth is stuck in the end. His label says “They chew. Going aboard without a line.”
      - in: [tunnels]
        reveals: [train]
        see: An army **disc recorder** lies on a sleeping bag, with no discs left.
        detail: Monnohan slept here once, shaved, and boarded the train. His sketch of it, cut open like a biology lesson, has a cross in the gullet marked “me”.
      - in: [tunnels]
        reveals: [train]
        see: A **sergeant’s stripes** have been cut off and pinned to the wall.
        detail: Under them Monnohan has chalked “Eleven out. Could not get back up for the signaller. Now going to see the beast from inside. If I wave from a window, do not get on.”
      - in: [tunnels]
        reveals: [train]
        see: One **army boot** stands by itself, wet to the ankle.
        detail: It is marked J. A. Monnohan. The train spat it out yesterday, one circuit after he stepped aboard, and it has been dragged about since. Its toecap is bitten through.

traces:
  - {in: [sky-lobby, lift-lobby], see: "A drift of **leaflets** has blown in through a broken pane.", detail: "Each gives the hour of the bombing in five languages. The back is a form for claiming the value of your furniture."}
  - {in: [sky-lobby], see: "A **parachute bag** has been folded and labelled “not a way down, tried it with a chair”.", detail: "It is Monnohan’s. The chair can be seen far below, in the crater of the mine that it landed on."}
  - {in: [sky-lobby], see: "A green **dot of light** trembles on the wall.", detail: "A soldier three miles off is measuring the range. Waving makes it hesitate, dip once, and go back to work."}
  - {in: [sky-lobby, lift-lobby], see: "A **tabard** hangs on the wall, over the words FLOOR CLEAR.", detail: "The warden checked every floor on foot. The signature gets larger and looser the higher it is."}
  - {in: [boardroom], see: "A **plan of the block** is pinned up, with circles drawn round a saucer.", detail: "The army met here before it left. All six circles overlap on this room, where somebody has put a small, polite cross."}
  - {in: [boardroom, corner-office], see: "Twenty-two **place cards** have been dealt into a row marked “staff train”.", detail: "That train left just ahead of the 23.52. Two cards have been swapped, and then swapped back."}
  - {in: [corner-office], see: "A **telescope** has been turned from the harbour to the hills.", detail: "It shows the camp, with its cooking fires and washing. The railway comes out of a tunnel right in the middle."}
  - {in: [corner-office], see: "An **answering machine** blinks over a single message.", detail: "“It’s me, I got on the very last one, I even have a seat. Oh, we’re going a funny way.”"}
  - {in: [sky-bar], see: "A **bar bill** has been made out to “J. Monnohan, one lemonade”.", detail: "He paid, and left a tip. On the back he has divided the number of floors by the number of hours, twice."}
  - {in: [sky-bar], see: "The **glasses** have all crept to the edge of their shelf.", detail: "Each passing train moves them a hair’s breadth. The first will fall while the party is here."}
  - {in: [sky-bar, terrace], see: "**Tablecloths** have been knotted together to spell WAIT.", detail: "A helicopter crew photographed them two days ago. The reply, dropped in a sock, says “Can’t.”"}
  - {in: [terrace], see: "A **winch harness** lies where it was unclipped.", detail: "Monnohan came down in it. The cable is still attached, and thud bugs have hammered the other end flat."}
  - {in: [terrace], see: "On the horizon, a row of **landing lights** has come on.", detail: "That is the airfield. With patience you can count six aircraft, and the little trucks going out to them."}
  - {in: [gym], see: "A **whiteboard** compares running speeds with the words “2 miles, 10 mins, on sleepers”.", detail: "The club’s best runner worked it out, and thought that she could just do it. Her towel is still on its hook."}
  - {in: [gym, washroom], see: "Eleven **toothbrushes** stand in a row, tagged with masking tape.", detail: "The stragglers washed here daily, because the warden made them. The smallest is marked {child.first}."}
  - {in: [lift-lobby], see: "The **lift doors** bulge a little, and relax.", detail: "The shaft goes down to the subway, and the train drives air up it like a piston. Hair has collected along the crack."}
  - {in: [lift-lobby, concourse], see: "A **sign** gives each floor a time to leave for the trains.", detail: "It went by seniority, from the top. Cleaners and the post room were given the 23.52."}
  - {in: [open-plan], see: "A **sweepstake** on the wall has a train time beside every name.", detail: "The prize was for whoever got out last. The winner’s envelope is still pinned there."}
  - {in: [open-plan], see: "Every **screen** wears a yellow note saying “back Monday”.", detail: "One says “back Monday, if”. Its owner also watered everybody’s plants."}
  - {in: [open-plan], see: "A line of **office chairs** has been set out in pairs, like a carriage.", detail: "{child.first} played trains here, until the temps began getting on."}
  - {in: [open-plan, tea-room], see: "A **leaving card** has been signed by the whole floor, to the whole floor.", detail: "Most have put which train they were on. Nine wrote “23.52, see you there”."}
  - {in: [copy-room, server-room], see: "A stack of **posters** says DO NOT BOARD, in fading toner.", detail: "The supervisor ordered five hundred. The last forty are blank, and have been gone over in ballpoint."}
  - {in: [server-room], see: "A **monitor** still shows the subway’s punctuality.", detail: "It has been at 100 per cent for four days. An automatic message recommends the driver for a bonus."}
  - {in: [server-room], see: "A **printer** is slowly putting out army weather reports.", detail: "Cloud will clear by five. Visibility at six is expected to be excellent."}
  - {in: [tea-room], see: "A **cake** has been divided with a ruler into eleven.", detail: "Each straggler’s name is on a flag. They left in a hurry when the sergeant came, and only the child’s piece is gone."}
  - {in: [washroom], see: "The **water** in every basin rises an inch, and sinks again.", detail: "The drains run beside the subway. Something down there is a tight fit."}
  - {in: [washroom], see: "A **railway tie** has been folded and left on the floor.", detail: "{signaller.first} took it off on the way up. It has a long service pin, turned face inwards."}
  - {in: [atrium], see: "**Queue ropes** wind to and fro, past a sign saying “40 minutes from here”.", detail: "They lead towards the subway. The last people through hooked the rope up again behind them."}
  - {in: [atrium], see: "A hill of **suitcases** stands under a notice, ONE BAG EACH.", detail: "Several have alarm clocks inside, still set for work. Most will go off at about six."}
  - {in: [atrium, concourse], see: "Through a gap, the **street** shows rows of small, fresh humps.", detail: "These are the mines. A pigeon walks among them, and something on a far roof follows it with a gun."}
  - {in: [concourse], see: "A **watchmaker’s window** has every watch stopped at six.", detail: "One of the stragglers did it, on first hearing the hour. The warden made him come and help with the washing-up."}
  - {in: [security], see: "One **monitor** shows a platform, with a train just leaving.", detail: "Wound back, the tape shows the same train stopping 570 times. The first few times, people get on."}
  - {in: [security, cafe], see: "A **roll call** is written on the wall, morning and evening.", detail: "It starts at nineteen and levels off at eleven. Beside five of the lost names is “took the train”."}
  - {in: [cafe], see: "A row of **paper cups** waits, each with a name on it.", detail: "They were ordered at a quarter to midnight, by people who then heard the last train called."}
  - {in: [cafe, chemist], see: "A **jam jar** by the door is full of keys and loose change.", detail: "Its label says “Nothing that jingles past this point.” The rule was made the day that the supervisor died."}
  - {in: [chemist], see: "The **travel sickness** shelf is bare, apart from an army receipt.", detail: "Monnohan signed for the lot. Under “purpose” he put “commuting”."}
  - {in: [car-park], see: "A **minibus** has been armoured with filing cabinet drawers.", detail: "The stragglers meant to try the streets. They pushed a shopping trolley up the ramp first, and one of its wheels is in the windscreen."}
  - {in: [platform, ticket-hall], see: "A **barrier** of benches has DO NOT BOARD chalked along it.", detail: "The supervisor built it. One bench has been moved aside by somebody who was very tired, and could see empty seats.", mark: barricade}
  - {in: [platform, pump-room], see: "A **notebook page** is headed “Remarks on the new train”.", detail: "The supervisor gives it full marks for timekeeping and stopping position. Under “conduct towards the public” the pencil has gone through."}
  - {in: [ticket-hall, pump-room], see: "A heap of **lost property** has been tagged and dated.", detail: "It is all what the train has spat out. The supervisor got as far as item 212, a hearing aid."}
  - {in: [excavation], see: "A pair of **wheels** stands on the spur, polished like sucked sweets.", detail: "They are all that is left of the real 23.52. The worm lay here for an hour afterwards, growing windows.", mark: debris}
  - fork: cause
    signaller: {in: [excavation, middle], see: "Empty packets of **caffeine pills** have been folded into a chain.", detail: "Each has the signal room’s stamp and a time on it. The last says 22.00, and “none left”."}
    major: {in: [excavation, middle], see: "A torn **armband** says MOVEMENT CONTROL.", detail: "The major’s corporal threw it down after the 23.52. Inside he has written “I was told it was empty.”"}
    scientist: {in: [excavation, middle], see: "An army **padlock** lies in two pieces, tagged “rift machine, do not restart”.", detail: "It was cut with a laboratory saw, by somebody who swept up the filings afterwards."}
