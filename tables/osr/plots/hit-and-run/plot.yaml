# The timeline, which holds in every fork:
#   day-21  The instructor's sedan runs dry two miles out. She walks to the motel, pays for Unit 1, buys a gallon and
#           starts back. At about eleven the culprit runs her down, in one of the motel's two vehicles.
#   day-20  Before dawn the owner, cook, clerk and deputy shut her in a trunk, and bury the sedan in a dry gravel pit.
#   day-18  The deputy reports that she has left the county. The owner takes the rotor arm out of the bus.
#   day-3   The sedan digs itself out, cuts the line, wrecks every vehicle but the sheeted bus, and begins to circle.
#   day-2   It kills the deputy. The guests bolt or are killed.
#   day-1   The owner locks up and hides the keys. It kills the cook, then him. No handout is later than this.
#   day     It goes out and fetches the survivors, at ten at night.
summary: A driverless sedan circles a motel, and wants back what the staff scraped off the road
years: 1973-1979
sites: [motel]
months: [4, 5, 9, 10, 11]
notes: [corpses, drowning]
way_out: start

forks:
  culprit: [owner, cook, clerk]
  weakness: [slap, line, cones]
  twist: [bus, gallon, pupil]
  puzzle: [clock, guesses, sequence, ledger]

facts:
  miss: "Miss {instructor.last}"
  motor:
    fork: twist
    bus: the courtesy bus
    else: the breakdown truck
  deed:
    fork: culprit
    owner: "As she walked back, the motel’s owner, {owner.formal}, ran her down drunk"
    cook: "As she walked back, the motel’s cook, {cook.first}, who was poaching without lights, ran her down"
    clerk: "As she walked back, the night clerk, {clerk.first}, dozed at the wheel and ran her down"
  catch:
    fork: twist
    bus: The sedan will also hunt the bus, once it sees the bumper that hit her.
    gallon: The sedan runs on grief, far faster than it ever did on petrol, so pouring in her gallon would slow it.
    pupil: The sedan also takes anyone who leans inside it for a driving lesson.
  locks:
    fork: length
    short: the first lock
    long: each of the second and fourth locks
    else: each of the first two locks
  trick:
    fork: weakness
    slap: slaps the clipboard
    line: pours a white line
    cones: throws down two cones
  pace:
    fork: twist
    gallon: 18 (Drive 16, pace +2), or 14 if it has had the gallon
    else: 18 (Drive 16, pace +2)
  taken:
    fork: twist
    bus: If she gets in, it drives off, and comes back only for a bus that still wears its bumper.
    else: If she gets in, it drives off, and they can mend the bus and leave in peace.

title:
  pick:
    - Hit and Run
    - Mirror, Signal, Manoeuvre
    - Nine Careful Owners
    - Failure to Stop
    - Dual Control
    - The Long Walk Back
    - Due Care and Attention
    - Ample Parking
    - "Last Exit for {place}"
    - Look Both Ways

blurb:
  pick:
    - >-
      It followed you for eleven miles at the correct distance. It signalled. Then it put you in the ditch, and as it
      went by you saw the moon through both front windows. There is a motel ahead. The car would like you to go in.
    - >-
      Four people at {site} agreed that nothing happened on the road that night. Three of them have since been run over.
      Something black is going round the building in second gear, and it has all the time in the world.
    - >-
      Clean rooms, free ice, park at your door. Nobody has checked out of {site} since {day-3.weekday}, though several
      have got as far as the white line. Tonight the traffic has brought some new guests.

truth: >-
  Three weeks ago {miss}, a driving instructor, ran out of petrol, walked here, took a room and bought a gallon. {deed}
  in {motor}. Four people (the owner, the cook, the clerk and a deputy) hid her in a trunk and buried her black sedan.
  It has dug itself out and killed three of them. It wants her body back, and it wants the clerk, {clerk.first}, who is
  the last of the four. It cannot work a lock, and has not yet dared to ram the motel with its mistress inside, so it
  has fetched some people with hands. Their one way to leave is the motel’s bus, which will not start without the rotor
  arm that the owner took out. {catch}

goal:
  text: >-
    Fetch {miss}’s body and the bus’s rotor arm from {vault.ref}. Give her to the sedan in {lair.ref}, then drive the
    bus over the county line.
  needs: [body, rotor_arm]

opening:
  pick:
    - >-
      You were all driving home from a wedding when a black sedan signalled, drew level and put you in the ditch. Nobody
      was driving. You grabbed what you could fight with, and it walked you a mile, bumper at your calves, to {site}. It
      is ten on {day}. A woman’s voice crackles from a loudspeaker. “It wants what’s in {vault}. So do you, if you want
      the bus to start. I can’t come out.”
    - >-
      The detour was meant to save you all an hour. Now you have no wheels, just what you snatched up to swing at the
      black sedan that did it. There was nobody in it to hit. It has herded you like sheep into the car park of {site},
      at ten on {day}, and begun to circle. Across a sheeted bus is written, in lipstick: “Only thing left whole. Missing
      part is in {vault}. So is what the car wants. Night clerk.”

clock:
  advances: >-
    Add one on arrival, one for {locks}, one on meeting {clerk.first}, one on learning who ran {miss} down, and one for
    every third loud or slow action (gunfire, smashing, a rest). Searching is free. The clock stops when the trunk is
    opened.
  steps:
    - Headlamps cross every curtain, once a minute. The sedan is only counting heads.
    - Every radio and television plays dance music from 1959, plugged in or not.
    - It loses patience, and starts making passes at anyone in the open.
    - It fells the sign and the power pole. Without a light, checks are at −2.
    - It throws caution away, and starts on the walls. Ground-floor rooms are no longer safe.
    - It flattens an empty room every ten minutes, sparing {safe}, the bus and the way to {vault}. After the sixth, it brings down the rest, and they have failed.

endings:
  - name: Paid in full
    text:
      fork: culprit
      clerk: >-
        If {clerk.first} gets in, it drives off at a steady thirty, and she is never found. The road is safe. Every year
        her mother writes to ask what they saw.
      else: >-
        If {clerk.first} gets in, she is never found, and the road is safe. The newspapers decide that she was the
        driver, and her mother has to move away.
  - name: Over the line
    text: >-
      If she escapes, she confesses and serves her time. The sedan stays, and fetches a carload of strangers every
      month to look for her.
  - name: Deep water
    text: >-
      If they lure it down the boat ramp, it is finished. Its lamps burn under the reservoir for a week. {miss} never
      has a funeral.
  - name: No vacancy
    text: >-
      If they fail, dawn finds a very flat car park. The sedan goes out for more hands. The school bus passes at eight.

advice:
  - name: No way out
    text: >-
      It is nine miles of open flats to anywhere. The sedan meets walkers, by any gate or window, and nudges them back;
      a second try is attacked. It has cut the line, drowns every radio, and has wrecked every engine but the bus’s.
      No other rotor arm fits.
  - name: Its passengers
    text: >-
      The walking corpses died on this road, and have followed its radio out of the cemetery. The dummies rode in its
      boot, and acted out accidents in {miss}’s road safety talks. None can work a lock, though the owner shut some in.
      They and the sedan have done for the guests. A corpse’s fever breaks at the county line.
  - name: The hard choice
    text: >-
      Give it {clerk.first}, who will go if they all ask her, and it kills nobody else. Save her, and it preys on the
      road for good. Or use her as bait to lure it into the reservoir, though she cannot swim. She sets out all three
      choices when its door opens for her.
  - fork: twist
    bus:
      name: The bus did it
      text: >-
        Once the sheet is off, the sedan knows the bus by its bent bumper, and chases it even after taking {clerk.first}.
        The bumper can be unbolted under the sheet (slow, or three rounds with a Repair check) and left behind. The
        sedan then chases only if {clerk.first} is on the bus, and stops to crush the bumper first: the chase begins
        with a gap of 5, not 3.
    gallon:
      name: The gallon
      text: >-
        Its tank is dry, and it runs on grief alone. The can that {miss} was carrying is in {at.token.ref}. The sedan
        lets anyone but {clerk.first} pour it in, at any time that it is parked or held by its weakness. That takes two
        rounds. It then has to use its old engine: it stops mending, and its pace in the chase falls from +2 to −2.
    pupil:
      name: The pupil
      text: >-
        While it wears its L-plate, it belts in any survivor who leans inside, and drives off for a lesson. The pupil
        makes three Drive checks, taking {hurt.light} for each failure, and is then brought back and let go. Untying
        the plate takes a round, while it is parked or held by its weakness.

finale:
  - name: The trunk
    text: >-
      Two can carry it, or one can drag it. Once it is opened, the sedan waits in {lair.ref}, and harms nobody until it
      is refused. One walking corpse for every two survivors falls in behind, and attacks only if the trunk is then put
      down short of the car. {clerk.first} creeps after them, found or not.
  - name: Handing her over
    text:
      fork: twist
      bus: >-
        The passenger door opens. Seating {miss} takes a Strength check. On a failure she gets there, but the salt
        slides off her face, and all make fear saves. Every corpse and dummy then drops for good.
      gallon: >-
        The passenger door opens, and so does the petrol flap. Seating {miss} takes a Strength check. On a failure she
        gets there, but the salt slides off her face, and all make fear saves. Every corpse and dummy then drops for good.
      pupil: >-
        The passenger door opens. Someone must lean in to seat {miss}, and is taken for a lesson if the L-plate is on.
        On a failed Strength check the salt slides off her face, and all make fear saves. Every corpse and dummy then
        drops for good.
  - name: The other door
    text: >-
      The driver’s door opens, and the headlamps find {clerk.first}. Let the players argue. {taken}
      If they refuse, or run with her, it signals for three rounds and then attacks. It does the same if they start the
      bus without handing over the body.
  - name: Bargains
    text: >-
      It does not care who was driving, and will not take a corpse or a volunteer in place of {clerk.first}. While
      {miss}’s body is on the bus it will not ram, but blocks the road until it is given her. Wrecking it wins a start:
      add 2 to the gap in the chase.
  - name: The bus
    text: >-
      Reaching it in {start.ref} takes two rounds. Fitting the rotor arm takes one, or three on a failed Repair check,
      unless already done. Each round, an angry sedan attacks someone on foot, or else rams the bus for 2d6. The bus
      holds everyone and has 26 hp; if it is wrecked here, they have failed.
  - name: Five rounds to the bridge
    text: >-
      The sedan catches up on the last hill, leaving a gap of 3 lengths. Each round, oppose the driver’s Drive or Drive
      (Heavy) to its {pace}. The gap grows by 1 if the driver wins, and shrinks by 1 if the sedan does. A rider who
      {trick} wins that round without a roll; shots and missiles do nothing at this speed.
      At 0 it rams: the bus takes 2d6, riders save or take {hurt.light}, and the
      gap is 1. After round five they cross the bridge at the county line, where {miss}’s licence ends and the sedan
      stops. If the bus is wrecked first, they run for it. The sedan takes {clerk.first}, unless someone {trick}, or
      stands in the way for 2d6.
  - name: Or the boat ramp
    text: >-
      In round five they may turn off for the reservoir instead. The sedan follows the bus into the water only if
      {clerk.first} stays aboard, and someone must steer. The rest can jump, for {hurt.light}. The driver checks Swim,
      or takes 2d6 getting ashore. Each survivor may dive once for {clerk.first}, with a Swim check, taking {hurt.light}
      on a failure. If all fail, she drowns.

# The corpses that follow the trunk attack only if it is put down, so the simulation leaves them out.
showdown: {rounds: 3, cures: true}

timeline:
  - name: "{day-21.short}"
    text: "{miss} is struck by {motor}, walking back to her car."
  - name: "{day-20.short}"
    text: The four hide her, and bury the sedan in a dry gravel pit.
  - name: "{day-18.short}"
    text: The deputy closes the case. The owner disables the bus, so that nobody can bolt.
  - name: "{day-3.short}"
    text: The sedan comes up out of the gravel and starts to circle.
  - name: "{day-2.short}"
    text: It kills the deputy and most of the guests. The staff carry him in.
  - name: "{day-1.short}"
    text: The owner locks up and hides the keys. It gets the cook, and then him.

cast:
  instructor:
    job: Driving instructor
    title: Miss
    sex: female
    ages: 61-69
    about: The sedan’s ninth owner, and the first to thank it after a journey. She taught half the county to drive, including all four of them.
    fate: Dead since {day-21.date}, in a trunk of salt in {vault.ref}. She had told the car to wait.
  owner:
    job: Motel owner
    sex: male
    ages: 52-64
    about: Bought the place a year before the new highway took the traffic. Calls the staff “family” when wages are late.
    fate:
      fork: culprit
      owner: Run over, and crawled off to die in {at.owner_body.ref}, locking up behind him. He hit her after nine whiskies, and reminded the others what each of them owed him.
      else: Run over, and crawled off to die in {at.owner_body.ref}, locking up behind him. He had let the insurance lapse, so the trunk was his idea.
  cook:
    job: Cook
    ages: 34-50
    about: Eleven years at the griddle, and owed for two of them. Notices things, and writes them on order pads.
    fate:
      fork: culprit
      cook: Dead in {at.cook_body.ref}. {Cook.he} was out after deer for the stew, and took {miss}’s brown coat for one.
      else: Dead in {at.cook_body.ref}. {Cook.he} supplied the salt, and hosed down the road.
  deputy:
    job: Sheriff’s deputy
    title: Deputy
    sex: male
    ages: 38-55
    about: Has eaten here free since he got the badge. Passed his test at the fifth try, and she never charged for the last two.
    fate: The first to die, and left in {at.deputy_body.ref}. He buried the sedan and wrote the false report.
  clerk:
    job: Night clerk
    sex: female
    ages: 20-26
    about: Works double shifts to keep her mother in a rented house. She sold {miss} the gallon, and lent her the can.
    fate:
      fork: culprit
      clerk: Alive in {hideout.ref}. After thirty hours awake, she drove out to offer {miss} a lift.
      else: Alive in {hideout.ref}. She was told to put the telephone down, and she did.

survivor:
  who: clerk
  in: [hide, office, store]
  see:
    pick:
      - A **young woman** in a motel blazer sits on the floor, holding her shoes.
      - A heap of bedspreads is breathing, and a **clerk** looks out of it.
      - Someone has built a nest of mattresses, and a **woman** inside says, “We’re full.”
  detail:
    pick:
      - "{clerk.first} {clerk.last}, the night clerk (HD 1, 4 hp, AC 10), goes barefoot because the car knows her step. She will follow anyone who has a plan."
      - "This is {clerk.first} {clerk.last} (HD 1, 4 hp, AC 10), who has lived on pillow mints since {day-3.weekday}. She stops talking each time the engine passes, and resumes at the same word."
      - "{clerk.first} {clerk.last} (HD 1, 4 hp, AC 10) has turned her name badge inwards, in case it can read. She asks whether their car was insured, and starts to cry."
  wants: A seat on the bus, and somebody to tell her that she deserves it. She will wait in {safe} if taken there, and keeps out of {lair} until the last act.
  voice: Front-desk manners, worn through. “I’m afraid there’s some noise from the road tonight. I’m afraid. Sorry, that’s all of it.”
  knows: That the car’s owner was run down, and lies in a trunk in {vault}. That the car stops at the county line. {owner.formal} said that only deep water would finish it, and there is a boat ramp into the reservoir just short of that line. He never gave her the code.
  hides:
    fork: culprit
    clerk: That she was driving. She blames {owner.formal}, until shown {handout.report} or {handout.confession}. She admits that the car wants her only when shown {handout.postcard}, or when the trunk is opened.
    else: That {miss} breathed for forty minutes, while {clerk.first} sat by the telephone. She says “we” and names no driver. She admits that the car wants her only when shown {handout.postcard}, or when the trunk is opened.

threat:
  role: boss
  creatures: black sedan
  name: "{miss}’s car"
  lair: [exit]
  see:
    pick:
      - A **black sedan** has forced its way in here, and parked perfectly straight.
      - At the end of a trail of wreckage, a **black sedan** stands idling.
      - The **black sedan** is here before you, and dips its headlamps politely.
  detail:
    pick:
      - It made its own way in from the road, and always gets back here before the party. Gravel trickles from its seams. It lets them look and pass, unless it is struck or sees {clerk.first}.
      - It returns here between laps, by a gap of its own making. A dent in the wing eases out while they watch. Here it attacks only {clerk.first}, or whoever hits it first.
      - It has broken through from the road, and reverses in whenever they approach. Both sets of pedals move. It turns its lamps on their empty hands, and holds still unless attacked or shown {clerk.first}.
  about: >-
    A driving school car with dual controls, twenty years without a scratch. It is beside itself with grief, and has
    never yet failed to signal.
  weakness:
    fork: weakness
    slap: >-
      The emergency stop. Slapping {miss}’s clipboard on anything hard within {reach.far} stalls it for two rounds, with
      no roll, even in mid-charge. Stalled, it does not mend and takes full damage. The board splits on the third slap.
      It is in {at.tool.ref}.
    line: >-
      It must halt at a white line. Pouring one across its path takes a round and no roll. It waits four rounds, looking
      both ways, and meanwhile does not mend and takes full damage. There is paint for three lines, good once each, in
      {at.tool.ref}.
    cones: >-
      It must reverse between any two of the traffic cones that {miss} used for lessons. Setting or throwing down a pair
      takes a round and no roll. It spends three rounds parking, when it does not mend and takes full damage, then
      flattens them. There are three pairs in {at.tool.ref}.
  procedure: >-
    It circles outside, but is parked in {lair.ref} whenever the party goes there. Struck there, it makes one attack and
    backs out until they have gone. From step 3, roll a d6 when they enter or linger in any other outdoor area at ground
    level: it comes on 1–3, or always if {clerk.first} is there. It signals for a round, while all make an easy
    Dexterity check to take cover. It attacks one who failed, once, and leaves. From step 5 it does the same through
    ground-floor walls, and rubble fills the hole. It cannot reach other floors, and nothing touches {safe}, which
    {miss} paid for. Brought to 0 hp twice in a fight, it lies wrecked until the next clock step or the last act, and is
    then whole.
  signs:
    - pick:
        - see: "**Tyre marks** show where something has made a faultless three-point turn."
          detail: The middle point was on top of a suitcase, and the hand that held it has left a glove. The tread is of a pattern not sold for twenty years.
        - see: A **wing mirror** lies at your feet, creeping along by itself.
          detail: It is making for the sound of the engine, at about a yard a minute. Anyone who pockets it can always feel which way the sedan is.
        - see: A line of wet **gravel** runs past you, dribbled from something moving.
          detail: It is from the bottom of a pit, and has flakes of black enamel in it. The same line has been laid outside, lap upon lap, ankle deep.
        - see: A **hat** lies here, pressed as flat as a gramophone record.
          detail: It has been driven over forwards and backwards some forty times, always by the same wheel. The name in the band is {owner.last}.
    - pick:
        - see: An amber **light** blinks across everything, on and off, and then stops.
          detail: The sedan is signalling for a corner of the building. It always gives a full round’s warning, even with nothing behind it for nine miles.
        - see: A **horn** sounds twice out on the road, lightly, as if for someone who is running late.
          detail: It does this on the hour, then opens its passenger door and waits for one minute. The door can be heard closing, very slowly.
        - see: Somebody has chalked a long **tally** here, headed LAPS.
          detail: A guest kept it up to 1,140. Beside it is written “Never stops for petrol”, and under that, in a worse hand, “Never stops.”
        - see: Blue **exhaust** lies along the floor, smelling of peppermints and warm leather.
          detail: "{miss} kept a tin of mints in the glove box for pupils who cried. The fumes drift against the draught, towards {vault}."
    - pick:
        - see: A **door handle** lies here, bitten flat and streaked with chrome.
          detail: The sedan tried for a whole night to turn it with a bumper, and flung it here at last. Tonight it gave up, and went out to find people.
        - see: A **number plate** has landed here edge first, and stuck fast.
          detail: It is off the deputy’s patrol car, and flew a long way to get here. The rest of that car is out on the flats, about knee high.
        - see: A dropped **transistor radio** is playing a foxtrot, with its batteries out.
          detail: The station closed in 1959. It swells as the sedan nears and fades as it goes, so that whoever carries it gets +2 on checks to take cover.
        - see: A **bedsheet** tied to a mop lies here, with a tyre mark across it.
          detail: A guest went out under it to explain that he was only passing through. The sedan nudged him back twice. He was a salesman, and tried a third time.

revelations:
  want: The sedan is {miss}’s. It wants her body, which is in {vault}, and then the last of the four who hid it.
  culprit:
    fork: culprit
    owner: "{owner.formal} ran {miss} down while drunk, and the other three covered for him."
    cook: "{cook.first} the cook ran {miss} down while poaching with the lights off, and the other three hid it."
    clerk: "{clerk.first} fell asleep and ran {miss} down, on the way to offer her a lift."
  weakness:
    fork: weakness
    slap: A slap of her clipboard makes the sedan do an emergency stop.
    line: The sedan must halt and wait at a freshly painted white line.
    cones: The sedan must break off and park between any pair of her cones.
  twist:
    fork: twist
    bus: The bus is what hit her. The sedan will hunt it unless its bent bumper is left behind.
    gallon: The sedan’s tank is dry. Given her gallon, it will be as slow as any old car.
    pupil: The sedan takes whoever leans inside for a lesson, unless its L-plate is untied first.

code:
  handouts: [rule, figures]
  kind: {fork: puzzle, clock: clock, guesses: guesses, sequence: sequence, ledger: ledger}
  source:
    fork: puzzle
    clock: the night desk log
    guesses: the order pad
    sequence: the locksmith’s card
    ledger: the housekeeping sheet
  events: [the black car first passed, the telephone died, the truck was rammed, the ice machine stopped, the horn began]
  things: [bath mats, ashtrays, light bulbs, coat hangers, pillows, tumblers, shower caps]
