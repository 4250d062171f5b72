# The timeline, which holds in every fork:
#   day-14  Dodder leaks from the firm's works. The works laundress, the porter's mother, is the first to be admitted.
#   day-11  The friend is admitted, to the next bed.
#   day-7   The friend gets better, and is given the Founder's Bed. The mother has hold of the friend's hand from now on.
#   day-6   Both are wheeled into the vault, out of sight. The mother roots in its pipes, and can never be moved again.
#   day-3   The culprit takes the friend off the transfer list.
#   day-2   The city is evacuated. Sister shuts the Gate on the last ambulance, and pockets the poppy.
#   day-1   Zombies kill Sister, the doctor and the major. No handout is later than this.
#   day     The porter gets one call out. The survivors arrive at two in the morning, and the burning is at dawn.
summary: The city will be burned at dawn, and the patient in the next bed will not let go of your friend’s hand
years: 1988-1999
sites: [hospital]
months: [2, 4, 9, 10]
notes: [corpses, body horror, needles, fire, suicide]

forks:
  culprit: [doctor, major, porter]
  weakness: [screen, gas, thermometer]
  twist: [listed, thread, fit]
  puzzle: [rota, ledger, birthday, guesses]

facts:
  firm: {pick: [Aldous Crane, Verrall, Stroud Mercer, Kessock]}
  lady: {pick: [Lady Ormerod, Lady Thripp, Lady Gaskin, Lady Mottram]}
  mrs: "Mrs {mother.last}"
  deed:
    fork: culprit
    doctor: "The firm’s man, {doctor.formal}, took {friend.first} off the evacuation list, because a weapon with a cure will not sell."
    major: "Major {major.last} shot 400 patients as incurable. {friend.first} proved him wrong, so he took {friend.him} off the evacuation list."
    porter: "Her daughter took {friend.first} off the evacuation list, hoping that the cure would rub off."
  catch:
    fork: twist
    listed: "The army has {friend.first} down as dead, and will shoot on reading the wristband."
    thread: "One hidden tube will still tether {friend.first}’s heart."
    fit: "{friend.first} has harmless fits that look just like turning."

title:
  pick:
    - Left Behind
    - Not for Transfer
    - The Next Bed
    - Fit for Discharge
    - Two Visitors to a Bed
    - Comfortable Overnight
    - Get Well Soon
    - The Founder’s Bed
    - "Last Ambulance from {place}"
    - Somebody Will Be Along

blurb:
  pick:
    - >-
      Ninety thousand people were taken out of {place}, and you met every coach. Your friend was on none of them. The
      hospital says that there is no such patient. The army says that by breakfast there will be no such hospital.
    - >-
      Of all who caught it, one sat up and asked for toast. Somebody thought about that, and crossed out a name. You have
      until dawn to push a brass bed out of {site}, and it has a squeaking wheel.
    - >-
      The wards at {site} are empty, but one call bell is still ringing. It is the lady in the next bed. She hates to be
      a nuisance. She would just like somebody to stay.

truth: >-
  Dodder, a weapon made by the firm {firm}, leaked two weeks ago. It grows tubes through people, and walks them about when
  they die. The army has emptied the city, and burns it at dawn. Only the party’s friend {friend.first} got better. Beside
  {friend.him} lies the first patient, {mrs}, who has grown into the hospital’s pipes and will not let go of {friend.his}
  hand. {deed} The hospital’s founder left it a clockwork Gate, whose key is an antique bed with a silver poppy on each
  post. {friend.first} lies in that bed. To make the last men fetch {friend.him}, the ward sister shut the Gate on their
  ambulance, and kept back one poppy until they did. Zombies have since killed all the staff but a porter, {mrs}’s
  daughter {porter.first}, who rang the party. {catch}

goal:
  text: >-
    Get the silver poppy from {at.sister.ref}, and {friend.first}’s bed from {vault.ref}. Together they unlock the Gate in
    {exit.ref}. Drive out by dawn.
  needs: [bed, poppy]

opening:
  pick:
    - >-
      Your friend {friend.first} caught the thing that emptied {place}, and was on none of the coaches. Tonight a porter
      rang from {site}. “{Friend.he} got better, and they left {friend.him}. {Friend.he}’s in {vault}. Bring the bed to
      {exit}, and find Sister’s silver poppy, or the gate won’t open. They burn us at dawn.” You took guns and ran the
      cordon. It is two in the morning on {day}. Your car lies wrecked on the steps, and the dead are piling up against
      the doors behind you.
    - >-
      The army burns {place} at dawn on {day}, four hours from now. You have driven into it, armed, because a hospital
      porter rang about your friend {friend.first}. “Cured, and left in {vault}. There’s one ambulance, behind a gate.
      You’ll need the bed, and a silver poppy that Sister took.” Your car died under a heap of grey people outside {site}.
      You bar the doors on them. Somewhere inside, a call bell is ringing.

clock:
  advances:
    fork: length
    short: >-
      One step for each lock opened, one each on meeting {porter.first} and moving the bed, and one for every third loud or
      slow action.
    standard: >-
      One step for each of the first three locks opened, one on moving the bed, and one for every third loud or slow action.
    long: >-
      One step for every second lock opened, one each on meeting {porter.first} and moving the bed, and one for every third
      loud or slow action.
  steps:
    - Three o’clock. Every call bell rings. In the pipes, a woman says, “Is that the coach?”
    - Half past three. Warm tubes slide out of the taps, and feel about for the hurt.
    - Four. An aircraft drops marker flares. The dead outside all begin to moan.
    - "Five. {mrs} has smelt the flares. “Is something burning? Nurse? Nurse?”"
    - Nearly dawn. The far side of the city goes up. Ash blows in, and Alertness is at −1.
    - Dawn. The roof catches, and will last 15 rounds. Count those spent on the hand, the run and the Gate, and two for each slow action.

endings:
  - name: Sat with
    text: >-
      If someone stays, the ambulance radio picks up two voices, talking about a holiday, until the roof falls.
      {friend.first} lives, and cannot hold anybody’s hand.
  - name: Discharged
    text: >-
      If nobody stays, or {mrs} is killed, {friend.first} lives, and so does {porter.first}, if they brought her. Every
      year she sends them a card, with nothing in it but her mother’s age.
  - fork: twist
    listed:
      name: Records agree
      text: If {friend.first} reaches the cordon in that wristband, a corporal reads it, apologises, and fires.
    thread:
      name: The end of the line
      text: If the tube is never cut, {friend.first} dies at the first corner, halfway through thanking them.
    fit:
      name: A kindness
      text: If they put {friend.first} down, the army’s surgeon finds no Dodder in the body, and tells them so.
  - name: No patients remained
    text: If all fall, or the roof does, that is what the inquiry finds. Dodder sells well.

advice:
  - name: No way out
    text: >-
      Thousands of zombies fill the streets, and only the ambulance can push through them; say so. The army has meshed the
      windows and fences, and cut off the telephones since {porter.first}’s call. The Gate cannot be picked or rammed.
      Dodder is no longer catching.
  - name: Talking to her
    text: >-
      She thinks that a coach is coming for her, and nobody has told her about the fire. She can say where any body or
      creature is. In her sleep she bars doors and tidies away keys and papers, so she cannot help with those, or the
      code. If they tell her of the fire, move the clock a step. She is quiet, then asks who will stay.
  - name: The hard choice
    text: >-
      {mrs} cannot be moved or cured. She will let go for another hand, and whoever gives it is rooted to her for good. A
      survivor may, and {porter.first} means to. That spares them the fight for the hand, and halves the Lashes
      afterwards. But {porter.first} is young and well, and shaking with fright, and will come away if the party tells her
      to. Then her mother burns alone, calling for her.
  - name: Killing her
    text: >-
      It ends all Lashes, but two relapses (zombies that run) then wait at the Gate. {porter.first} begs them not to, unless
      they have first told her mother the truth. Then she sings to her while it is done, and leaves with them.
  - fork: twist
    listed:
      name: The wristband
      text: >-
        {friend.first} is recorded as dead, and soldiers at the cordon shoot anyone whose wristband is on that list. People
        without one are only quarantined. Cutting it off is enough. If they have not, Persuade DC 10 at the barrier gets a
        pulse taken first.
    thread:
      name: The last tube
      text: >-
        A tube as fine as hair runs through the mattress to {friend.first}’s heart, and pays out behind the bed. Anyone who
        looks finds it. Cutting it takes a blade and 2 AP, but it rejoins until the bed has left {vault}. As the ambulance
        is loaded, mention that something twangs.
    fit:
      name: The fit
      text: >-
        As the bed reaches the Gate, {friend.first} goes grey, loses all pulse, and snaps at the nearest arm, missing.
        Describe a zombie. The bed can still be turned. The fit passes in three rounds, or at once if a herb is put in
        {friend.his} mouth. Any attack meant to finish {friend.him} does so.

finale:
  - name: The hand
    text: >-
      In {vault.ref}, {mrs} is glad of visitors, but
      keeps hold of {friend.first}. {porter.first} catches them up, if she is not here, and rolls up her sleeve. “I’ll
      take over. Unless anyone thinks I shouldn’t.” If anyone gives {mrs} a hand, she lets go, and that person is sewn to
      her in a minute. Otherwise there are three fingers to prise up, one a round, for 2 AP each. On a failed Athletics DC
      8 the finger comes up broken, and she asks what she has done wrong. Once they touch a finger or attack her, she
      Lashes three times a turn, saying sorry. A blade through the wrist takes only 2 AP, but her scream moves the clock a
      step.
  - name: Other ways
    text: >-
      Her weakness stops the Lashes, but does not open the hand. She knows a glove or a dead hand at once, and promises
      only make her hold tighter. Killing her does open it.
  - name: The bed
    text: >-
      {friend.first} can be carried, but the Gate still needs the bed. Pushing it through a room takes 2 AP, which two
      people may share. It fits any way that the party has opened. Any stair or crawl adds a round without Lashes, and is
      loud unless someone passes Athletics DC 8. {friend.first} cannot stand, has 4 HP and thresholds 4/8/10, and at 0 is
      only unconscious.
  - name: The run
    text: >-
      Go to {exit.ref} by the shortest way, and play out up to three rooms, a round each. {mrs} cannot stop her tubes
      reaching after {friend.first}. From now on she Lashes only at the pushers: twice a round, or once if someone sits
      with her. In the second room, a tube winds into a wheel: Athletics or Field Crafting DC 8, or they spend another
      round there. If the poppy is still to be fetched, the tubes leave a parked bed alone.
  - fork: twist
    fit:
      name: The jolt
      text: The bed bumps to a stop at the Gate, and {friend.first} has the fit. Ask each player what they do about it.
  - name: The Gate
    text: >-
      Screwing the poppy on to the bedpost takes 1 AP. The bed’s foot rail then goes into the keyhole, and the bed is
      walked round on a turntable, a third of a turn each round, for 2 AP. Three bronze hags, called Fever, Ague and
      Dropsy, each draw a bolt and bow. The first herb put in the statue’s cup (1 AP) saves a round. The Lashes go on as
      in the run. Unless someone sits with her, {mrs} also hauls in one zombie for every two survivors, who
      beg in her voice as they attack.
  - name: The ambulance
    text: >-
      The Gate opens to a peal of bells, and the keys are in the cab. Lifting {friend.first} in takes 2 AP, and everyone
      else gets aboard freely, the fallen too. The driver checks Drive DC 8 to get through the crowd. On a failure they get
      through late, with the paint alight, and each loses 1 HP, never the last. The cordon is six miles off. If
      {friend.first} passes it alive, a serum is made within the year.

showdown: {rounds: 3, foes: zombie, each: 0.5}

timeline:
  - {name: "{day-14.short}", text: "Dodder leaks. {mrs}, who washed the firm’s overalls, is admitted."}
  - {name: "{day-7.short}", text: "{friend.first} recovers, and is given the Founder’s Bed. {mrs} takes hold."}
  - {name: "{day-6.short}", text: "The staff move both to {vault}, away from the other patients. She roots in its pipes."}
  - {name: "{day-3.short}", text: "{friend.first} is taken off the transfer list for the evacuation coaches."}
  - {name: "{day-2.short}", text: "The city leaves. Sister shuts the Gate, built in 1891 by {lady}, a benefactor, and pockets the poppy. The doctor and the major are too afraid of {mrs} to fetch the bed."}
  - {name: "{day-1.short}", text: "Zombies kill Sister, {doctor.formal} and Major {major.last}, and wander off. That night the tubes lock up."}

cast:
  friend:
    job: The party’s friend
    ages: 30-52
    about: Has helped every one of them to move house. Makes bad jokes when frightened, and has been making them for a week.
    fate: Alive in {vault.ref}, cured by some luck of the blood, and too weak to stand.
  mother:
    job: Laundress, and the first patient
    sex: female
    ages: 56-63
    about: A widow who sleeps with the wireless on. She has never been told what is happening to her.
    fate: In {lair.ref}, and in every pipe in the building.
  porter:
    job: Porter, and her daughter
    sex: female
    kin: mother
    ages: 23-29
    about: Has a place at college next year. She wheeled her mother in, and promised that it would only be overnight.
    fate: Alive in {hideout.ref}.
  sister:
    job: Ward sister
    title: Sister
    sex: female
    ages: 45-55
    about: Counted those who could be moved on to the coaches, and made it one short. She could not free {friend.first} alone. She would have handed over the poppy on seeing the bed at the Gate with her patient still in it.
    fate: Dead in {at.sister.ref}, with the poppy.
  doctor:
    job: The firm’s medical adviser
    title: Dr
    sex: male
    ages: 36-44
    about: Helped to design Dodder, and came to take notes.
    fate:
      fork: culprit
      doctor: Dead in {at.doctor.ref}. He was on commission.
      else: Dead in {at.doctor.ref}. He had found out who changed the list.
  major:
    job: Evacuation officer
    title: Major
    sex: male
    ages: 45-53
    about: Moved ninety thousand people in a day, and kept the last ambulance for himself.
    fate:
      fork: culprit
      major: Dead in {at.major.ref}. He needed it to be true that nobody recovers.
      else: Dead in {at.major.ref}. He would not carry anyone who was not on the list.

survivor:
  who: porter
  in: [hide]
  see:
    pick:
      - A young **porter** sits with her cheek against a water pipe, saying, “I know, Mum.”
      - A **woman** in a porter’s jacket is packing a nightdress, slippers and a hairbrush.
      - A live **porter** holds an oil can in one hand and a drip stand in the other.
  detail:
    pick:
      - "{porter.first} {porter.last} made the telephone call. She has 4 HP and thresholds 4/8/10, and will push but not fight. The tubes never strike her."
      - "This is {porter.first} {porter.last}, who rang them (4 HP, thresholds 4/8/10, no attack). A tube has tucked her hair behind her ear, and she lets it."
      - "It was {porter.first} {porter.last} on the telephone. She is no fighter (4 HP, thresholds 4/8/10), but can steer any bed. She asks them not to shoot the pipes."
  wants: To get {friend.first} out, and then to sit with her mother. She has not been able to look at her since {day-4.weekday}.
  voice: Bright and flat, as if to a patient. “Bit of a bump now. Mind your elbows. That’s just Mum.”
  knows: How the Gate works, where Sister fell, and that the nurses kept something in {at.tool} for managing her mother. She does not know the keypad’s code, and could never get {friend.first} free alone. Since the coaches left, she has talked to {friend.first} only through the pipes.
  hides:
    fork: culprit
    porter: That she changed the list. Shown {handout.log} or {handout.confession}, she says that this is why it has to be her who stays.
    else: That she means to stay, and how badly she wants to be talked out of it. She has not packed a coat.

threat:
  role: boss
  creatures: parent stock
  ignores: [Plumbed in]
  name: "{mrs}"
  lair: vault
  see:
    pick:
      - A heap of wet **tubing** fills a second bed, and wears a knitted bed jacket.
      - Hundreds of pink **tubes** come in through the walls, and meet on a pillow.
      - Something like a huge **nest** is breathing, with a pair of spectacles near the top.
  detail:
    pick:
      - "This is {mrs}. Her face has been drawn out among the strands, an eye here and the mouth over there. One ordinary hand grips {friend.first}’s. “Are you the ambulance? I’ve been ready since {day-2.weekday}.”"
      - "They are {mrs}, unravelled like a jumper. What is left is a voice, a heart, and a hand with a wedding ring, locked round {friend.first}’s. She asks if she looks a fright. Nobody will bring her a mirror."
      - "{mrs} turns towards them, and the plaster cracks on every side. Her one hand has worn {friend.first}’s raw. “You’re not taking {friend.him}, are you? Only I’m not very good on my own.”"
  about: >-
    She means no harm, and thinks that she still has arms and legs. She cannot move, but her tubes reach everywhere except
    {safe}, locks or no locks. Her attack, the Lash, is a tube trying to take hold. Only in her own room can she be hurt,
    by weapons or by fire. Her weakness bares her heart, a softer target (thresholds 3/6/9).
  weakness:
    fork: weakness
    screen: >-
      She would never intrude behind a screen. Opening the folding one takes 1 AP. No tube attacks anyone for two rounds,
      and in her room she turns away, showing her heart. It falls apart after three uses. It is in {at.tool.ref}.
    gas: >-
      Gas and air makes her drowsy. Putting the mask to any tube takes 2 AP and no check. She has no Lashes for two rounds,
      and in her room her heart shows. The cylinder in {at.tool.ref} holds three doses.
    thermometer: >-
      She keeps still to have her temperature taken. Putting a thermometer in any tube takes 2 AP and no check. She has no
      Lashes for two rounds, and in her room her heart shows. Then she bites through it. There are three in {at.tool.ref}.
  procedure: >-
    She hears through the pipes, and will chat. From step 2, after anyone is hurt, a tube meets them in the next room with
    a needle. “Let me see to that.” Each may accept once, and heal 2 HP, but she then knows their pulse, and her Lashes at
    them are DC 9 for the rest of the night. Refused, it Lashes once and withdraws. From step 4 she is panicking, and
    Lashes once at whoever is last out of each room.
  signs:
    - pick:
        - see: A **call button** dangles on its flex, pressing itself.
          detail: The flex is warm, and has a vein in it. If anyone says “Coming”, it stops, and a long sigh goes away through the pipes.
        - see: A **drip bag** hangs from a nail, slowly filling.
          detail: Its tube comes out of a drain. Pinch it, and a long way off a woman says “Ow”, and then, “Sorry. I’m sure you know best.”
        - see: A pink **thread** lies across your way, and flinches from the light.
          detail: It is hollow, and as warm as a wrist. It finds the nearest little finger, winds round it twice, and holds on until it is torn.
        - see: A pair of bedside **earphones** is whispering to nobody.
          detail: It is an elderly woman, counting. She has reached eleven thousand. Somebody told her that they would be back before she got to a hundred.
        - see: A **standpipe** has split, and something like wet wool bulges from the crack.
          detail: It swells and sinks sixteen times a minute. When the party speaks, it holds its breath to listen.
    - pick:
        - see: A dead **soldier** has been sat in a chair, with a tube in each wrist.
          detail: The tubes lift his hand, and another tube takes hold of it. They stay like that for a while. Then they let it drop, because it is cold.
          tags: [corpses]
        - see: A row of stuffed **rubber gloves** has been hung over a hot pipe.
          detail: She filled them with water and warmed them, to have something to hold. All but one have been squeezed until they burst.
        - see: Bloody **sheets** have been folded into a perfect stack, by something without thumbs.
          detail: "{mrs} likes to be useful. The bottom sheet still had an orderly’s arm in it, and that has been folded too."
          tags: [gore]
        - see: A **flamethrower** lies crushed, with a ball of pink tubing where its owner stood.
          detail: A soldier’s boots stick out from the ball. He screamed, so she cuddled him until he stopped. The ball is still rocking, and going “There, there.”
          tags: [corpses]
    - pick:
        - see: "**Tubes** run along the ground as thick as a thigh, all going one way."
          detail: A pulse passes down them, quick and frightened. It slows whenever a second, hoarser voice is heard. That is {friend.first}, telling the one about the vicar again.
        - see: A fringe of **needles** hangs across your way, and parts to let you through.
          detail: Each is on its own thread. They brush every face, lightly, as one feels for a light switch. “Oh,” says a drain. “You’re none of you my {porter.first}.”
          tags: [needles]
        - see: A **grating** has grown lips.
          detail: It has been trying out what to say. “I don’t want to be a bother. I don’t want to be a bother, but I can feel my feet out in the car park, and they’re ever so far apart.”
        - see: The word **STAY** has been spelt out in wet tubing, in joined-up writing.
          detail: While they look, more of it slides out of a drain and adds PLEASE. Then it seems to lose its nerve, and pulls the first word back in.

revelations:
  culprit:
    fork: culprit
    doctor: "{doctor.formal} took {friend.first} off the list, so that {firm} could sell Dodder as incurable."
    major: "Major {major.last} took {friend.first} off the list, having had four hundred patients shot as incurable."
    porter: "{porter.first} took {friend.first} off the list, in the hope of curing her mother."
  weakness:
    fork: weakness
    screen: "{mrs} will not reach behind a ward screen."
    gas: Gas and air, given to any tube, makes all of {mrs} go slack.
    thermometer: "{mrs} keeps quite still while there is a thermometer in any of her tubes."
  twist:
    fork: twist
    listed: The cordon will shoot {friend.first} as one of the dead, unless the wristband comes off.
    thread: A fine tube is tied to {friend.first}’s heart, and must be cut once the bed is out of the room.
    fit: "{friend.first}’s fits look like turning, and pass in moments."
  gate: The Founder’s Bed is the key to the Gate, once its silver poppy is on. A herb in the statue’s cup speeds it up.

code:
  handouts: [rule, figures]
  kind: {fork: puzzle, rota: rota, ledger: ledger, birthday: birthday, guesses: guesses}
  source:
    fork: puzzle
    rota: the sitting-up rota
    ledger: the rear party’s stores list
    birthday: the next-of-kin form
    guesses: the keypad printout
  who: [sister, doctor, major, porter]
  things: [blankets, splints, stretchers, bandages, flasks, pillows, torches, bedpans]
