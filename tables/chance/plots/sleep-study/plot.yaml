# The timeline, which holds in every fork:
#   day-28  Twelve volunteers move in and start on small nightly doses of Somnus.
#   day-11  The culprit gives the night sister a whole course at once.
#   day-10  She is a zombie, and is locked up downstairs. The clinic says that she is on leave.
#   day-7   The survivors and thirty others have a slow injection, which takes hold after a week.
#   day-3   She is a ghoul.
#   day-2   She climbs out through the ducts at night, doses the volunteers, kills or doses the staff, and goes back down.
#           No handout is later than this.
#   day     The technician reaches a telephone. The survivors arrive at nine, and the injection takes hold at midnight.
summary: A paid sleep study has gone wrong, and the night sister still does her rounds
years: 1986-2004
sites: [clinic]
months: [2, 3, 10, 11]
notes: [needles, drugs, corpses, confinement, body horror]

forks:
  culprit: [director, chemist, technician]
  weakness: [alarm, strobe, spray]
  twist: [watched, drowse, labels]
  puzzle: [birthday, order, rota, guesses]

facts:
  # Parts of the truth.
  deed:
    fork: culprit
    director: "The night nurse, Sister {nurse.last}, meant to report the trial, so the clinic’s director, {director.formal}, put a month’s dose in her cocoa."
    chemist: "Benway’s chemist, {chemist.formal}, wanted a stronger subject, and gave the night nurse, Sister {nurse.last}, a month’s dose as a flu jab."
    technician: "Taking it for a sedative, {technician.first} the technician put a month’s dose in the flask of the night nurse, Sister {nurse.last}."
  caller:
    fork: culprit
    technician: "{technician.first}"
    else: "{technician.first} the technician"
  catch:
    fork: twist
    watched: Benway is filming it all, and has guards waiting outside.
    drowse: The vaccine knocks the taker out for an hour.
    labels: The vaccine is labelled as saline, and Somnus as vaccine.
  # Why the technician cannot give the code away.
  no_code:
    fork: puzzle
    birthday: missed the memo about the keypad’s code
    order: always had Sister to work the keypad
    rota: was never trusted with the keypad’s code
    guesses: has been too frightened to remember the keypad’s code

title:
  pick:
    - The Sleep Study
    - Back to Bed
    - The Night Round
    - Hospital Corners
    - Paid to Sleep
    - Nil by Mouth
    - Do Not Wake the Patients
    - Count Backwards from Ten
    - Visiting Hours Are Over
    - "Bedtime at {place}"
    - Sister Will See You Now
    - A Good Night’s Rest

blurb:
  pick:
    - >-
      One injection, one hour’s nap, cash in an envelope. It was the easiest money in {place}. A week later the puncture
      has not closed, and someone at the clinic is whispering down the telephone that you have until midnight.
    - >-
      Twelve people went into {site} to be paid for sleeping. You only went for the injection. Tonight you have been
      asked back. The lights are on, the doors are open, and somebody has been making the beds.
    - >-
      Sister has not missed a night round in twenty-two years, and she did not let dying spoil her record. The only cure
      for what is in your arm lies under {site}. It is long past lights out, and you are not in bed.

truth: >-
  The drug firm Benway paid twelve live-in volunteers to test Somnus, a sleeping medicine made from a plant. Enough of it
  turns people into zombies. {deed} She died, got up, and after a week caged in the basement became a ghoul. Two nights
  ago she got out and did the drug round: the volunteers, the test dogs and most of the staff are now dead or walking. The
  survivors and thirty other outpatients had it as a slow-acting injection, which takes hold at midnight. {caller}, bitten
  and hiding, rang the survivors, hoping that they would fetch the vaccine. There is enough for them, and one extra dose.
  {catch}

goal:
  text: >-
    Take the vaccine from {vault.ref}, find the porter’s shutter key in the basement, and leave through {exit.ref}.
  needs: [vaccine, shutter_key]

opening:
  pick:
    - >-
      A week ago {site} paid you to have one injection. The puncture has not closed. Tonight their technician rang,
      whispering. “It starts killing you at midnight. No hospital has the vaccine. Ours is downstairs, in {vault}. Bring
      something to hit with. If they lock us in, the porter has a key to {exit}.” The line died, and you grabbed what you
      could. It is nine on {day}. The front doors open
      at a push. Behind you, steel grilles run down over them and every window.
    - >-
      It was easy money: one injection at {site}, a week ago. Since then the skin round it has gone grey. Tonight their
      technician telephoned. “You have until midnight, then it spreads. The only vaccine is downstairs, in {vault}. Come
      armed. If the doors lock, the porter has a key to {exit}. The police won’t…” The call cut off. So here you are, at
      nine on {day}, wiping your feet and gripping a
      makeshift weapon. Steel grilles drop over the doors and windows.

clock:
  advances: >-
    Each step is half an hour, from nine. Step on when they meet {technician.first}, first go downstairs, find the porter,
    take the vaccine (to 4 at least), and bring it up. Also step on for every third action that is loud (smashing, a
    gunfight) or slow (ten minutes’ work or rest).
  steps:
    - Loudspeakers play an old tape of Sister {nurse.last}. “Settle down now, please. I shall be round shortly.”
    - Every puncture weeps, and smells of sage. Anyone who sits must be shaken awake.
    - Sister starts a round of the basement. The air vents carry her footsteps.
    - Her round takes in the upstairs too. The ceiling ducts bulge and tick wherever she crawls.
    - Lights out. The corridors go dark for good. Without a light, tests there are at −1.
    - Midnight. The unvaccinated take 1 damage, but can still be cured. Sister heads straight for the party.

endings:
  - name: One life
    text:
      fork: culprit
      technician: >-
        If {technician.first} gets the extra dose, {technician.he} lives, confesses, and takes the blame for Benway.
        Next week, thirty people in {place} get up in the night.
      else: >-
        If {technician.first} gets the extra dose, {technician.he} lives, and sends a card every year. Next week, thirty
        people in {place} go to bed early and get up hungry.
  - name: Thirty chances
    text:
      fork: culprit
      director: >-
        If a hospital gets the extra dose, copies save 1d6×5 outpatients. {technician.first} turns. Unless the survivors
        speak up, the town names a park after {director.formal}.
      chemist: >-
        If a hospital gets the extra dose, copies save 1d6×5 outpatients. {technician.first} turns. The vaccine is named
        after {chemist.formal}, unless the survivors say what they know.
      technician: >-
        If a hospital gets the extra dose, copies save 1d6×5 outpatients. {technician.first} asks to be locked in to
        turn, and says through the door that it seems fair.
  - fork: twist
    watched:
      name: Collected
      text: >-
        If Benway’s guards catch anyone outside, that survivor wakes cured, in a room without windows, wearing a
        numbered wristband. Benway keeps any dose they had.
    drowse:
      name: Overslept
      text: >-
        If anyone is left behind asleep, they wake cured, tucked in tight, in a locked room. Benway’s cleaners are due
        in three days. Sister looks in every hour.
    labels:
      name: As directed
      text: >-
        If they trust the labels and take only the red ampoules, they turn in a week or so. A hospital given one works
        day and night to make thirty more.

advice:
  - name: No way out
    text: >-
      Benway taps the telephone and works the grilles from afar. It cut off the call, and has trapped whoever came. The
      only way out is the shutter in {exit}, which needs the porter’s key. Neither it nor the grilles can be forced,
      picked or rewired. No telephone or radio works, and no duct leads outside. Say so without a roll. Whatever is not on
      the map is sealed off too.
  - name: The vaccine
    text: >-
      Every survivor is already infected, so bites only wound. From midnight they cannot heal, and take
      1 damage a day. Nobody turns tonight. A dose takes a turn to inject, and cures the living for good, even after
      midnight. A replacement survivor is infected too, and takes over the dead one’s dose.
  - fork: length
    short:
      name: Getting past her
      text: >-
        They must cross her room. If one person shams sleep, she spends five turns tucking them in, and the rest can slip
        by. Her weakness also serves. From step 3, so does a noise in another room.
  - name: The hard choice
    text: >-
      The extra dose cannot be split. {technician.first} turns tomorrow without it, and shows the bite on seeing it. Or a
      hospital could copy it in six days, for the thirty outpatients. A survivor can give up their dose to do both. They
      then test plain Chance, once, and turn before the copy is ready if they fail.
  - fork: twist
    watched:
      name: The van
      text: >-
        Six armed Benway guards wait beyond the shutter, too many to fight. Unplugging the transmitter in
        {at.catch.ref} sends them round to the front for the night. They never come inside, whatever they see.
    drowse:
      name: The sleep
      text: >-
        Three turns after a dose, the taker sleeps for an hour, and nothing will wake them. Waiting it out is two clock
        steps. Carrying a sleeper takes both hands. Sister tucks in any sleeper that she finds, unharmed, and so tightly
        that getting free is loud and slow. It is safe to inject outside, or in {safe}.
    labels:
      name: The labels
      text: >-
        {chemist.formal} relabelled the vaccine to hide it from Benway. The white ampoules, marked SALINE, cure. The red
        ones, marked VACCINE, are Somnus: one does {hurt.heavy} after ten minutes, but a white one still works. A test
        of {skill.chemistry}, {skill.poisons} or {skill.botany} tells them apart, if anyone asks.

finale:
  - name: The vaccine
    text: >-
      Taking it from {vault.ref} needs no test. Once they have it, every vent says
      “Who is that out of bed?” Sister drops from the nearest in three turns. She holds up a folded sheet, and gives them one turn to lie down. Shamming sleep
      works if it has not been used, and she attacks the rest. She never blocks a doorway, so they can run past her. If
      she has been destroyed, the voice is only roots in the duct, and they have a clear run to the way out. An injection takes a turn.
  - name: No running in the corridors
    text: >-
      She follows to {exit.ref}, turning off the lights as she comes. Twice in the chase, whoever is last tests
      {skill.athletics} or {skill.stealth}, at −1 if carrying someone. On a failure she gets one attack, and says that it
      is for their own good. Using her weakness skips a test. If they lack the shutter key, it is in
      {at.porter_body.ref}, and the detour costs one more test. If they shelter in {safe}, she knocks for ten minutes,
      then goes to wait above the shutter.
  - name: The extra dose
    text: >-
      If {technician.first} has not joined them, {technician.he} has crept to the shutter, and asks how many doses there
      are. {Technician.he} unwraps the bite and asks once, apologising. Stop counting turns and let the players argue. If
      refused, {technician.he} does not fight, and asks someone to ring {technician.his} mother. They can put off the
      choice until they are outside, but not past dawn.
  - name: The shutter
    text: >-
      Once the key is turned, the shutter rises by itself for four turns. On the first, Sister drops from the duct and
      attacks whoever is nearest the
      switch. On the third, the screech brings one zombie for every two survivors. After the fourth, all can roll under
      without a test, dragging the fallen. She asks whether anyone has seen {porter.first}, the porter: any kind
      answer holds her for one turn, once. A button outside drops the shutter. The key works even if they have no vaccine,
      but whoever goes without a dose turns in a week or so.
  - name: If they fall
    text: >-
      Sister stops hitting anyone who is down, and tucks them in where they lie. If all fall, they wake strapped to cots
      in {lair.ref}, two clock steps later. Getting free is loud and slow, and she is out on her round. If all fall again,
      she gives them their medicine, and they never leave.
  - name: Outside
    text:
      fork: twist
      watched: >-
        If the transmitter is unplugged, the yard is empty. If not, headlamps come on. Leaving the shutter up lets
        Sister out among the guards, who are all out of bed, and everyone gets away; by dawn she is back on her ward.
        Otherwise each survivor tests {skill.stealth} or {skill.athletics}, and is collected on a failure.
      drowse: >-
        Sister will not leave her patients, so the yard is safe. Those who inject here sleep for an hour on the wet
        concrete. They wake with a blanket over them, pushed out under the shutter with a broom and smoothed as far as
        an arm could reach.
      labels: >-
        Sister will not leave her patients. If anyone has taken a red ampoule, or is about to, she speaks through the
        steel: “Always check the bottle, not the label. White for getting better.” It is their last warning. Then her
        shoes go away, to start the round again.

showdown: {rounds: 3, foes: zombie, each: 0.5, cures: true}

timeline:
  - {name: "{day-28.short}", text: "Twelve volunteers move in, and start on small nightly doses of Somnus."}
  - {name: "{day-11.short}", text: "Sister is given a whole course at once. By morning she is a zombie, caged in {lair} and said to be on leave."}
  - {name: "{day-7.short}", text: "The survivors and thirty other outpatients are paid to have a slow injection."}
  - {name: "{day-3.short}", text: "Sister becomes a ghoul, and begins to study the air vent."}
  - {name: "{day-2.short}", text: "She gets out and doses the volunteers, the dogs and the staff. She kills the director, the chemist and the porter, and locks up after herself."}
  - {name: "{day.short}", text: "{technician.first} reaches a telephone. The survivors arrive at nine, and have until midnight."}

creatures:
  zombie: A volunteer, a member of staff or an unlucky caller, dosed on Sister’s round two nights ago. It is hungry, and still afraid of being caught out of bed.
  hound: One of Benway’s test dogs, dosed on the same round. Sister has bandaged it wherever it has come open.
  hellhound: One of the first dogs that Benway dosed, weeks ago. It has gone bald and black, and can smell a puncture through a wall.
  ghoul: The night sister, a week and more into Somnus. She has dried out and lengthened, and can hear a bare foot touch the floor. Skip her infection check tonight, as every survivor is infected already, or cured for good.

cast:
  nurse:
    job: Night sister
    title: Sister
    sex: female
    ages: 50-61
    about: Twenty-two years on nights without a day’s sickness. Tall, exact and kinder than she sounded. She could not abide a patient out of bed.
    fate: A ghoul since {day-3.weekday}, in {lair.ref}. She believes that it is still the night of {day-11.date}, and that she is helping.
  director:
    job: Director
    title: Dr
    ages: 48-64
    about: Bought the clinic on borrowed money, then rented the basement to Benway. Called the patients “our guests” and never learned their names.
    fate:
      fork: culprit
      director: Dead in {office.ref}. {Director.he} poisoned Sister, who has returned the favour.
      chemist: Dead in {office.ref}, caught while leaving. {Director.he} told everyone that Sister was on leave.
      technician: Dead in {office.ref}, with the drugged flask that {director.he} used to keep {technician.first} quiet.
  chemist:
    job: Benway’s chemist
    title: Dr
    ages: 33-52
    about: Ran the trial, and made one small batch of vaccine. Timed everything with a stopwatch, including conversations.
    fate:
      fork: culprit
      chemist: Dead in {origin.ref}. {Chemist.he} wanted a stronger subject, and Sister has returned the injection with interest.
      else: Dead in {origin.ref}. {Chemist.he} studied Sister instead of helping her, and ran too late.
  technician:
    job: Sleep technician
    ages: 22-31
    about: Glued the wires to the volunteers’ heads and watched the pens move. Took the job because it came with a chair.
    fate:
      fork: culprit
      technician: Bitten, and will not leave without vaccine. {Technician.he} drugged Sister’s flask to get a night alone with some faked records.
      else: Bitten, and will not leave without vaccine. Tonight {technician.he} reached a telephone and rang one page of the outpatient list.
  porter:
    job: Night porter
    ages: 52-66
    about: Shared a pot of tea with Sister at three every morning for nineteen years. Went on taking it down to her cage.
    fate: Dead in {at.porter_body.ref}, with the shutter key. {Porter.he} went down on {day-2.weekday} night to talk Sister back to bed.
  volunteer:
    job: Volunteer No. 9
    ages: 63-72
    about: A retired telephone engineer, saving for a caravan. Cheerful, nosy, and the only volunteer who read the consent form.
    fate: Undead since {day-2.weekday} in {at.nine.ref}, and tucked in too tightly to do any harm.

survivor:
  who: technician
  in: [hide]
  see:
    pick:
      - A young **technician** in a foil blanket is pointing a mop at you.
      - A **technician**, still breathing, sits in the corner, pinching one ear to stay awake.
      - A **technician** lies rigid on the floor, snoring unconvincingly, and opens one eye.
      - Somebody in a **technician’s tunic** is holding up a card that says PLEASE WHISPER.
  detail:
    pick:
      - >-
        {technician.first} {technician.last} rang for help, and has lived for two days on glucose tablets.
        {Technician.he} has Chance 3, will not fight, and keeps {technician.his} left arm out of sight. {Technician.he}
        has taken 6 damage, so 1 more knocks {technician.him} out.
      - >-
        This is the voice on the telephone, {technician.first} {technician.last} (Chance 3, 6 damage taken, out at 7).
        {Technician.he} has not dared to stand upright since {day-2.weekday}, is no use in a fight, and shakes hands
        without moving the left sleeve.
      - >-
        {technician.first} {technician.last} made the call, and cries on seeing that somebody came. With Chance 3 and 6
        damage already, {technician.he} would drop at the next wound, and never strikes back. One forearm is thickly
        wrapped in chart paper.
      - >-
        “You came. Sorry. It’s {technician.first}, I rang.” {Technician.he} smells faintly of sage, and stands with the
        left side turned away. {Technician.he} hides from any fight, having Chance 3 and only 1 damage to go before
        collapsing.
  wants: A dose of vaccine, “just as a precaution”, fetched by somebody else. Will wait in {safe} if escorted there, then join the run for the shutter.
  voice: Whispers, apologises, and gives the exact time of everything. “Sorry. Could you not stand up quite so much? She doesn’t like people being up.”
  knows: The thing downstairs was Sister {nurse.last}, and shamming sleep fooled her once. The porter took the shutter key down. {technician.first} can walk unaided, has never seen the vaccine, and {no_code}.
  hides:
    fork: culprit
    technician: The bite on {technician.his} arm, and what {technician.he} put in Sister’s flask. Shown the flask or {handout.confession}, {technician.he} tells everything.
    else: The bite on {technician.his} arm. Nor will {technician.he} mention the other thirty outpatients, who may have a better claim to the vaccine.

threat:
  role: boss
  creatures: ghoul
  name: Sister {nurse.last}
  lair: {fork: length, short: origin, else: prison}
  see:
    pick:
      # Each is true whether she is in or out.
      - A **nurse’s cape** hangs in the far corner, a long way off the floor.
      - A starched **apron** shows in the far corner, higher up than it should be.
      - A white **cap** is just visible in the far corner, brushing the ceiling.
      - A long blue **uniform** stands out against the far wall, with a watch pinned to it.
  detail:
    pick:
      - >-
        Sister {nurse.last} is wearing it, unless she is out and has left it on a hook. Her skin has dried tight as a
        satchel, and her belt goes round twice. She checks her watch, then points at the floor. Anyone not lying down by
        next turn is attacked.
      - >-
        If she is on her round, it is only her second best. Otherwise Sister {nurse.last} unfolds inside it, joint by joint, and
        lays a finger as long as a ruler against her teeth. Whoever is still standing a turn later is put to bed by force.
      - >-
        Unless she is elsewhere and has hung it up to air, Sister {nurse.last} has it on. Her lips have shrunk away, so
        that she seems delighted. “And why are we up?” They have one turn to get on the floor before she comes for them.
      - >-
        When she is out, it is a clean one, on a drip stand. When she is in, that is Sister {nurse.last}, brown and dry as a kipper,
        warming her claws under her arms so as not to give anyone a chill. She allows one turn for lying down, then starts
        on the nearest.
  about: >-
    A ghoul for three days, a night sister for twenty-two years. She attacks whoever is out of bed. Shamming sleep (a test
    of {skill.acting}) gets each person tucked in and left, once. After that she is not fooled.
  weakness:
    fork: weakness
    alarm: >-
      Her alarm clock ends her shift. Setting it off takes a turn. If she is within {reach.far}, she sits and unlaces
      her shoes for five turns, or until the end of a turn in which she is struck. Attacks meanwhile always hit, and her
      Chance does not reduce their damage. The spring is good for three rings.
    strobe: >-
      The test lamp’s flicker locks her muscles. Firing it within {reach.near} takes a turn and no test. She loses her
      next two turns; attacks meanwhile are at +1, and her Chance does not reduce their damage. The battery holds three
      bursts, and needs three turns between them.
    spray: >-
      Somnus comes from a plant, and weedkiller burns her. Hitting her with the sprayer takes a test at +1, within
      {reach.near}. It deals 1d6+2 damage, which her Chance does not reduce, and she loses her next turn scrubbing her
      hands. It holds six squirts. It harms nothing else.
  procedure: >-
    Until clock step 3 she is between rounds, and will not leave {lair.ref}, even to chase. Then she moves one basement
    room whenever the
    party moves: towards noise, or else in number order. From step 4 ducts take her upstairs and past any lock, but never
    into {safe}.
    Taking the vaccine brings her to them (see the last act). After that she follows one room behind, catching anyone who
    stops. A stun only delays her. If she is destroyed, the plant in her regrows her, once, in time for the fight at the
    way out.
  signs:
    - pick:
        - see: A **coat** on the floor has been tucked in, with hospital corners.
          detail: It was dropped by someone running. Whoever smoothed it afterwards left five slits in the cloth with each stroke, and put a paper cup of water beside the collar.
        - see: A **visitor’s chair** has been laid on its back, with a pillow under it.
          detail: It was found standing up after lights out. Each leg has been snapped, so that it will not do it again, and then beautifully splinted.
        - see: A card reading **QUIET PLEASE** has been fixed up without a pin.
          detail: It is held by a fingernail as long as a teaspoon, driven into the wall. The nail has been filed smooth and scrubbed underneath.
        - see: A row of **paper cups** stands along the wall, evenly spaced.
          detail: There are twelve, numbered, each with a green stain at the bottom. Whoever handed them out had a thumbnail that went clean through both sides.
    - pick:
        - see: A **ceiling vent** hangs open, with a white cap caught on it.
          detail: The cap’s name tape says {nurse.last}. The vent’s screws were undone from inside and stood in a row. Handprints in the duct lead down towards the basement.
        - see: A **light switch** has been pressed so hard that the wall has cracked.
          detail: Scratches run down to it from the ceiling, where the tiles are smudged with white shoe polish. Whoever pressed it was hanging upside down.
        - see: A **wall telephone** has had its bell pulled out and wrapped in lint.
          detail: The technician rang from here. Sister found it on her last round, and wrung the receiver like a flannel. She reached down from the vent, which is two metres away.
        - see: A **bed sheet** hangs out of an air vent, twisted into a rope.
          detail: A patient was drawn up by it, through a gap the size of a tea tray. The slippers that came off have been set side by side underneath.
    - pick:
        - see: A **clipboard** hangs on the wall, its top sheet full of holes.
          detail: Rounds have been ticked off for two days, with a fingernail. The last ended just before nine tonight, and the next has a fresh row of boxes, one for each survivor.
        - see: A **drugs trolley** has been parked exactly parallel to the wall.
          detail: It has been laid with a folded cloth, a spoon and one clean wristband for each survivor. The steel handle is squeezed flat in two places. Through the wall, someone says “Shh.”
        - see: Clean **nightgowns** have been laid out along the floor, arms folded.
          detail: There is one for each survivor, in the right size, with a name tape freshly sewn in. The thread is grey hair. They have no openings for the hands.
        - see: A **hot-water bottle** lies in your way, in a knitted cover.
          detail: It has only just been filled, and not with water. The stopper has been screwed in until it split. Close by, starched cloth creaks and goes still.

revelations:
  culprit:
    fork: culprit
    director: "{director.formal} poisoned Sister {nurse.last}’s cocoa with Somnus, to stop her reporting the trial to the health inspector."
    chemist: "{chemist.formal} injected Sister {nurse.last} with Somnus on purpose, to see what a week would make of her."
    technician: "{technician.first}, who rang for help, began it all by putting Somnus in Sister {nurse.last}’s flask."
  weakness:
    fork: weakness
    alarm: When her own alarm clock rings, Sister thinks that her shift is over, and sits down defenceless.
    strobe: The flicker of the clinic’s test lamp leaves Sister rigid and easy to hurt.
    spray: Weedkiller burns Sister far worse than any weapon, and she stops to scrub it off.
  twist:
    fork: twist
    watched: Benway planned to shut the survivors in. Guards wait beyond the shutter, and will go round to the front if the transmitter stops.
    drowse: The vaccine brings an hour’s helpless sleep within seconds. It must be taken somewhere safe.
    labels: The real vaccine is in the white ampoules marked SALINE. The red ones marked VACCINE are Somnus.
  others: Thirty more townspeople had the same injection. A hospital could copy the vaccine for them from one unused dose.

code:
  handouts: [rule, figures]
  kind: {fork: puzzle, birthday: birthday, order: order, rota: rota, guesses: guesses}
  source:
    fork: puzzle
    birthday: the cake list
    order: the trolley list
    rota: the dog rota
    guesses: the supper menu
  who:
    fork: puzzle
    rota: [director, chemist, technician, porter]
    else: [nurse, director, chemist, technician, porter]
  things: [thermometer, bedpan, flannel, beaker, blanket, spoon]
