# The timeline, which holds in every fork:
#   day-36  The drill brings up something grey. It gets out, and practises on Pettifer, who was buried here in 1957.
#   day-30  One of the three suspects has a cut dressed, and is copied that night. The original, the sleeper, is hidden.
#   day-9   The sleeper starts to answer the evening roll over the intercom. Six people number off to seven.
#   day-5   The doctor finds the sleeper, and catches a practice hand to test. She tells only the leader.
#   day-4   She announces that a copy cannot heal or grow, and clears herself, the leader and the assistant.
#   day-3   She remembers the cut, sends for her patient, and is killed. The leader locks up the tractor’s fuel pump.
#   day-2   The imitation kills the leader, cuts the other two suspects in the dark, and lets out its early attempts.
#           The assistant hides. No handout is later than this.
#   day     The relief crew lands at eight in the evening. The ship sails at dawn.
# Each suspect has two of three traits. Cook: left-handed, smokes. Mechanic: smokes, spectacles. Operator: spectacles, left-handed.
summary: Six people wintered at the station, and the roll call has started coming to seven
years: 1980-1984
sites: [polar-station]
months: [9, 10]
notes: [body horror, corpses, confinement, fire]

forks:
  impostor: [cook, mechanic, operator]
  weakness: [whistle, salt, mirror]
  twist: [friend, unaware, willing]
  puzzle: [rota, clock, cipher, ledger]

facts:
  fake: {fork: impostor, cook: "{cook.first}", mechanic: "{mechanic.first}", operator: "{operator.first}"}
  fake_job: {fork: impostor, cook: cook, mechanic: mechanic, operator: radio operator}
  fake_cut: {fork: impostor, cook: forearm, mechanic: collarbone, operator: shin}
  fake_traits:
    fork: impostor
    cook: a left-handed smoker
    mechanic: a smoker in spectacles
    operator: left-handed, with spectacles
  # The two who are human. In the `friend` twist, it is the first who knows.
  ally: {fork: impostor, cook: "{mechanic.first}", mechanic: "{operator.first}", operator: "{cook.first}"}
  bystander: {fork: impostor, cook: "{operator.first}", mechanic: "{cook.first}", operator: "{mechanic.first}"}
  catch:
    fork: twist
    friend: "{ally} has guessed who it is, prefers it to the original, and lies for it."
    unaware: The imitation does all this in blank spells, and otherwise believes itself human.
    willing: "The real {fake} asked to be replaced, and does not know that anyone has died."

title:
  pick:
    - Head Count
    - Number Off
    - One Over
    - Present and Correct
    - The Seventh Voice
    - Six for Supper
    - Surplus to Establishment
    - All Accounted For
    - "Roll Call at {place}"
    - Answer to Your Name

blurb:
  pick:
    - Six people wintered at {site}. Every evening they numbered off over the intercom, and for eight months it came to six. You are the relief crew. Please do not bring back more than we sent.
    - Three people are waiting for you at {site} with their bags packed. They are cold, frightened and very glad that you have come. Two of them have been alive for more than a month.
    - The ship sails at dawn. There is a tractor, a sledge, and room for everybody. The captain asks only that you count them first, and then count them again.

truth: >-
  The ice drill brought up a creature that copies people: the imitation. A month ago it copied {fake}, the {fake_job},
  and it means to sail home in that shape. It needs its original alive, and keeps that faceless body, the sleeper, in a
  crate. The crew of six count aloud by intercom each evening, and the sleeper has begun to add “Seven”. {fake} had a
  cut when copied, and on the copy it never heals. The doctor noticed, so the imitation killed her, and then the base
  leader. Then it cut {ally} and {bystander} in a blackout, so that three suspects have wounds. The sixth of the crew, a
  weather assistant, is hiding. {catch} The lesser creatures are its practice copies of hands, and of a long-dead
  stoker.

goal:
  text: >-
    Fetch the tractor’s fuel pump from {vault.ref}, work out who is false, and drive the rest out of {exit.ref}.
  needs: [pump]

opening:
  pick:
    - >-
      You are the relief crew for {site}. Six people wintered here, but lately their roll call comes to seven. The
      leader’s last signal said: “One of us is a copy. Have locked tractor’s fuel pump in {vault}. Come armed.” The ship
      sails at dawn, forty miles off, and that tractor is your way back. Leave the copy behind. It is eight at night on
      {day}. The helicopter has fled the storm, and three people are looking at you.
    - >-
      “We left six at {site},” the captain told you, opening the arms locker. “Now they count seven, and say one is a
      copy. You’re their relief, so find out which, and bring me the rest by dawn. You’ll drive back. Their leader has
      locked the tractor’s fuel pump in {vault}.” Now it is the evening of {day}. The helicopter has dropped you and run
      from the weather. Inside, three people stand up.

clock:
  advances:
    fork: length
    long: >-
      One step each for finding {assistant.first}, the tractor, the leader, the sleeper and the pump, and one
      for any attack on a suspect. Tally rests, loud acts and slow acts: every fifth is a step.
    else: >-
      One step each for finding {assistant.first}, the tractor, the leader, the sleeper and the pump, and one
      for any attack on a suspect. Tally rests, loud acts and slow acts: every third is a step.
  steps:
    - Every intercom clicks on. A drowsy whisper says, “Seven.”
    - In person or by intercom, each suspect still in doubt blames another.
    - Dead men knock under the floors. The suspects ask for weapons.
    - The lights fail for a minute. Unescorted suspects bolt, then turn up singly.
    - In a moment’s dark, the imitation knocks {bystander} out (0 hp), unless it is dead or has made a bargain.
    - The ship radios that the ice is closing. Three more rests or slow acts before the last act, and it sails without them.

endings:
  - name: Two bodies
    text:
      fork: twist
      friend: If the imitation dies, so does the sleeper. {ally} tells the inquiry that the relief crew murdered the only decent person on the base.
      unaware: If the imitation dies, so does the sleeper. At the end it forgets, and asks whether they got it, and whether everybody is all right.
      willing: If the imitation dies, so does the sleeper. {fake}’s family is on the quay with a banner, holding a month of loving telegrams.
  - name: Left behind
    text:
      fork: twist
      friend: If it is left with the sleeper, {ally} stays too, unless won over. Next year the real {fake} is rescued, alone. Ski tracks lead inland.
      unaware: If it is left with the sleeper, it sends the weather daily, and weeps. Next year’s ship finds two of {fake}, both well, and both sure.
      willing: If it is left with the sleeper, the real {fake} wakes in a year, and never forgives them. By then it has walked to another nation’s base.
  - name: Nobody home
    text: If it is left, and the sleeper dies, it loses its face. Next year something with no shape at all runs down to meet the ship.
  - name: One over
    text: If it reaches the ship, it takes a fresh sleeper, and the old one dies. Forty-one sail, and fifty-three go ashore.
  - name: Wintering
    text: If they miss the ship, the next relief finds everybody in good health, and in no need of a haircut.

advice:
  - name: The suspects
    text: >-
      Play all three as innocent (HD 1, 5 hp, AC 10). Each shows a fresh-looking cut “from the blackout”. The
      humans’ older cuts have healed; the imitation says that it was cut twice in one place. Each claims to have been at
      work when the doctor died, and {handout.tape} catches the two humans at it. Hair
      (all three crop it), nails, handwriting and new wounds prove nothing in one night. They heard the leader die over
      the intercom, have no keys or code, and cannot say who “Seven” is. They wait in {start}, or come along if asked.
      The lesser creatures go for the party, and ignore all three.
  - name: No way out
    text: >-
      Nothing can fly, and the forty miles to the ship would kill a walker. Only the pump will start the tractor. Drifts
      stop anyone going round a lock outside. Anyone who catches a corpse’s fever is cured on the ship.
  - name: The hard choice
    text: >-
      Killing the imitation kills the sleeper, and so does carrying the crate a mile from it. If both are left here, the
      sleeper recovers in a year, but a killer goes free. Any blow kills the sleeper. The imitation then unbuttons
      wherever it is, can no longer mend, and makes no more offers.
  - fork: twist
    friend:
      name: The friend
      text: >-
        The real {fake} was a bully, and the copy is kind. {ally} swears that it sat by and chatted all through the hour
        of the doctor’s death, and it agrees. {handout.tape} proves that it killed her. Hearing that wins {ally} over,
        as does a Persuade check once it has been seen unbuttoned.
    unaware:
      name: It does not know
      text: >-
        It believes that it is {fake}, and lies about the cut out of fright. It remembers everything when shown two clues
        to who it is, or when named in the last act. If this is done gently, it holds its own ribs shut, and makes no
        attack for the first two rounds of the next fight.
    willing:
      name: The volunteer
      text: >-
        The real {fake} dreaded going home, and let it take over on a promise to hurt nobody. If told who has died, the
        sleeper repents, and drags at its mind: in the last act it has only one attack a round.

finale:
  - name: The pump
    text: >-
      Everyone still alive gathers in {exit.ref}. Fitting the pump takes ten minutes, and always works; a failed
      {skill.repair} check costs {hurt.light} in skinned fingers. Once started, the engine must warm for four rounds
      before it will pull.
  - name: Number off
    text: >-
      Before they start it, the captain comes on the tractor’s radio, and asks who is staying. Let each suspect plead in
      one sentence. Then the players must give a name, or none. If the imitation was unmasked earlier, it walks in now:
      go to the right name. If it has already agreed to stay, it keeps away, and they start the engine.
  - name: The right name
    text: >-
      It admits both killings. If the sleeper is alive, it explains that neither can outlive the other, and offers to
      stay as nurse. It will keep its word. If they agree, it stands aside. If they refuse, or attack, or the sleeper is
      dead, it unbuttons (fear save), and goes for the driver. Either way, start the four rounds. If they offer to take
      it and the crate along, it warns them that it could not stop itself among so many people (see “One over”).
  - name: The wrong name, or none
    text: >-
      It takes a seat, and looks sorry. Start the four rounds. In round 2 the radio whispers “Seven”, and its lips move
      too. Each survivor has one {skill.search} check to see that. If challenged, it fights, and anyone who failed is
      surprised. Otherwise it reaches the ship, where no rope or cell can hold it. An innocent who is left behind keeps calling the roll until about Christmas.
  - name: All three names
    text: >-
      If they would leave or kill all three, the imitation owns up to spare the other two, and makes its offer: go to
      the right name.
  - fork: twist
    friend:
      name: The ramp
      text: >-
        In round 3 the noise brings one walking corpse for every two survivors. If they are fighting the imitation,
        {ally}, unless won over, stalls the engine for one more round. When the engine is warm, a {skill.driving} check
        bursts the ramp doors. Failure does too, for 1d4 damage to all aboard. Every foe that is fighting them is
        scraped off, and left at the base.
    unaware:
      name: The ramp
      text: >-
        In round 3 the noise brings one walking corpse for every two survivors. If they are fighting the imitation, its
        face calls to them for help throughout. When the engine is warm, a {skill.driving} check bursts the ramp doors.
        Failure does too, for 1d4 damage to all aboard. Every foe that is fighting them is scraped off, and left at the
        base.
    willing:
      name: The ramp
      text: >-
        In round 3 the noise brings one walking corpse for every two survivors. If they are fighting the imitation, the
        sleeper, unless dead or repentant, crawls in to shield it (−2 to hit). When the engine is warm, a
        {skill.driving} check bursts the ramp doors. Failure does too, for 1d4 damage to all aboard. Every foe that is
        fighting them is scraped off, and left at the base.

showdown: {rounds: 2, foes: walking corpse, each: 0.5, cures: true}

timeline:
  - name: "{day-36.short}"
    text: The imitation thaws, and practises. The hatchlings are its tries at hands. The walking corpses all copy Pettifer, a stoker buried here in 1957.
  - name: "{day-30.short}"
    text: "{fake} has a cut {fake_cut} dressed, and is copied that night."
  - name: "{day-9.short}"
    text: The sleeper first answers the roll, over the intercom.
  - name: "{day-5.short}"
    text: The doctor finds the sleeper, too worn to recognise, and tells only the leader.
  - name: "{day-3.short}"
    text: She remembers the cut, sends for her patient, and is killed. The leader locks up the pump, bars half the base, and hides the keys.
  - name: "{day-2.short}"
    text: It slides under the leader’s door and kills him. It puts out the lights, cuts the other two suspects, and lets its early attempts out from under the floors. The assistant hides.

cast:
  cook:
    job: Cook, a suspect
    ages: 38-56
    about: Left-handed, smokes, no spectacles. Cut on the forearm. Calls everyone “chum”, and offers food when scared. Blames the mechanic, who has gone off pudding.
    fate:
      fork: impostor
      cook: The imitation. The real {cook.first} is the sleeper in {lair.ref}.
      else: Human. Shifty because {cook.he} has eaten the emergency chocolate, all ninety bars.
  mechanic:
    job: Mechanic, a suspect
    ages: 30-50
    about: Right-handed, smokes, wears spectacles. Cut on the collarbone. Answers slowly, in five words or fewer. Blames the operator, who walks about at night.
    fate:
      fork: impostor
      mechanic: The imitation. The real {mechanic.first} is the sleeper in {lair.ref}.
      else: Human. Shifty because {mechanic.he} slept on watch while the core thawed.
  operator:
    job: Radio operator, a suspect
    ages: 26-42
    about: Left-handed, wears spectacles, hates smoke. Cut on the shin. Gabbles, and ends with “over”. Blames the cook, who keeps the knives.
    fate:
      fork: impostor
      operator: The imitation. The real {operator.first} is the sleeper in {lair.ref}.
      else: Human. Shifty because {operator.he} has been cutting the bad news out of people’s telegrams.
  leader:
    job: Base leader
    sex: male
    ages: 47-59
    about: A former purser, who counted spoons and never smoked.
    fate: Dead in {at.leader_body.ref}. His last visitor was {fake_traits}.
  doctor:
    job: Doctor
    title: Dr
    sex: female
    ages: 33-50
    about: Blunt, curious, and too fair to accuse a patient in public.
    fate: Dead in {at.doctor_body.ref}, since {day-3.weekday}.
  assistant:
    job: Weather assistant
    ages: 21-26
    about: Number six on the roll, and so always spoke just before the seventh voice.
    fate: Human, and hiding in {hideout.ref}. {Assistant.he} has been there since {day-2.weekday}, and the suspects have not dared to look.

survivor:
  pick:
    - who: assistant
      in: [hide]
      see: A young **weather assistant** holds out ten long fingernails for you to inspect.
      detail: "{assistant.first} {assistant.last} (HD 1, 4 hp, AC 10) has notched each nail daily, and can show the notches moving. {Assistant.he} would like to see yours."
      wants: &wants To get to the ship, and never to be left with just one person.
      voice: &voice Counts the room between sentences. “It waits for me to say six. It’s ever so polite.”
      knows: &knows The leader kept the code on two papers. The doctor taped her appointments, and had found something that hurts it. In parkas, all three suspects look alike, so {assistant.he} cannot name it.
      hides: &hides "{Assistant.he} heard the leader shout for help, and switched off the intercom."
    - who: assistant
      in: [hide]
      see: Somebody **alive** is sitting inside a ring of empty tins, strung on cotton.
      detail: The tins are a burglar alarm. {assistant.first} {assistant.last}, the weather assistant (HD 1, 4 hp, AC 10), has eaten their contents cold, and will talk only to two people at once.
      wants: *wants
      voice: *voice
      knows: *knows
      hides: *hides
    - who: assistant
      in: [hide]
      see: A heap of red **balloon fabric** says “Six,” and then, “Sorry. Habit.”
      detail: Under it is the weather assistant, {assistant.first} {assistant.last} (HD 1, 4 hp, AC 10), who picks at a healing scab to prove a point. {Assistant.he} has not slept since {day-2.weekday}.
      wants: *wants
      voice: *voice
      knows: *knows
      hides: *hides

threat:
  role: boss
  creatures: imitation
  name: The other {fake}
  lair: [prison, origin]
  see:
    fork: weakness
    whistle: A long **core crate** is breathing, with an intercom wired in through the lid.
    salt: Vapour rises in slow puffs from a **crate** about as long as a bath.
    mirror: A voice inside a **packing case** is counting, and keeps starting at seven.
  detail:
    fork: twist
    friend: This is the sleeper, worn smooth as old soap, with no face, hair, build or scar to know it by. It can only count. Somebody has tucked it in. The imitation is here only if it has fled.
    unaware: The sleeper lies inside, rubbed featureless but for a mouth, beyond anyone’s recognising. It speaks nothing but numbers, and has been spoon-fed today. If the imitation has fled, it is behind the crate.
    willing: Within is the sleeper, blank as an egg from scalp to heel, hands folded. The catch is on the inside. It can hear, but says only numbers. A beaten imitation comes here to mend.
  about: >-
    In human shape it passes every test as {fake}, and bleeds, blisters and yelps. To fight it “unbuttons”: the chest
    opens like a coat, and the ribs reach out. Only then does it mend, or its weakness work. It unbuttons to save its
    life or, from step 4, when alone with one person. Cornered by proof, it offers to stay behind and nurse the sleeper.
    If they agree, it goes quietly to the crate; if not, it fights. It is never a player’s character.
  weakness:
    fork: weakness
    whistle: >-
      At a blast of the muster whistle (one action, {reach.far}), it grows a row of mouths, which answer the roll. It
      lets go, loses its next round, and does not mend for three. It ignores any blast after the third. The whistle is
      in {at.tool.ref}.
    salt: >-
      Salt makes it forget its shape. A thrown bag ({reach.near}, against AC 10) does 2d6 damage, breaks its hold, and
      stops it mending for that fight. There are four bags, in {at.tool.ref}.
    mirror: >-
      Shown a mirror (one action, {reach.near}), it starts to copy itself. For two rounds it attacks itself, and does not
      mend. Then the glass cracks. The mirror in {at.tool.ref} has three leaves, and so three uses.
  procedure: >-
    It begins in {start.ref}, not in its lair, and stays with the other suspects, being helpful.
    From step 4, whether escorted or trailing a room behind, it asks
    one survivor to come and look at something. Unwatched, it slips any rope and slides under any door, but it never
    hunts in {safe}. At half hit points it flees to {lair.ref}. If it is killed early, a scrap gets away, so the sleeper
    lives. The scrap regrows, and comes to the last act with 14 hp and no disguise, but the same offer.
  signs:
    - pick:
        - {see: "A **slate** headed ROLL has a column of sixes, and then a column of sevens.", detail: "The sevens begin on {day-9.date}. The leader has tried counting from the other end, in French, and with everybody holding hands."}
        - {see: "Six **mugs** hang on numbered nails, and a jam jar on a seventh.", detail: "The jar was the cook’s joke, on the first night that the roll went wrong. Something has borrowed it nightly ever since, to carry soup."}
        - {see: "An **intercom** has been stuffed with socks and bound in tape.", detail: "It is on the line that joins all the huts. With an ear against it you can hear slow breathing, from somebody lying down in a small space."}
        - {see: "A **welcome banner** reads FROM ALL 6 OF US, with the figure much altered.", detail: "It has been a 7, a 6 and a 5. The paint was put away on {day-2.weekday}, when nobody could agree what came next."}
    - pick:
        - {see: "A set of **clothes** lies flat, the socks still inside the trouser legs.", detail: "They are station issue, unmarked, and damp within. Whoever wore them left by the collar, and drew fresh ones from stores."}
        - {see: "A row of **ears** has been laid out on a plank, getting better.", detail: "The first is hardly more than a dumpling. The ninth has a chilblain. None has ever been attached to a head.", tags: [body horror]}
        - {see: "A **smear** as wide as a person leads into a gap two fingers high.", detail: "It smells of station soap. A shirt button that would not go through has been put to one side, to be collected later."}
        - {see: "A **tin of peaches** has been bitten open from both sides at once.", detail: "The two sets of teeth are the same set, filling for filling. The juice has been drunk, and the tin put tidily by for the rubbish.", tags: [teeth]}
    - pick:
        - {see: "Your own **names** are written in the frost, several times each.", detail: "The relief list came by radio a week ago. Something has been practising the signatures, using four or five fingers at once."}
        - {see: "A **parka** lies open, with a row of holes down each side of the lining.", detail: "There are twelve pairs, spaced like ribs, and punched from within. The older ones have been darned."}
        - {see: "Somewhere close, a **whisper** is rehearsing: “Lovely to be back. Oh, you shouldn’t have.”", detail: "It comes from a dropped field telephone, and could be anybody. It tries a laugh, then three laughs together, then rings off."}
        - {see: "A line of **bootprints** turns, for three paces, into something like a dragged rake.", detail: "They are the boots that everybody wears. It stretched here, as people do after a long time sitting, and then went on."}

revelations:
  who:
    fork: impostor
    cook: The imitation is {cook.first}, the cook. That forearm was cut a month ago, the leader’s visitor was a left-handed smoker, and the tape clears the other two.
    mechanic: The imitation is {mechanic.first}, the mechanic. That collarbone was cut a month ago, the leader’s visitor smoked and wore spectacles, and the tape clears the other two.
    operator: The imitation is {operator.first}, the radio operator. That shin was cut a month ago, the leader’s visitor was left-handed with spectacles, and the tape clears the other two.
  weakness:
    fork: weakness
    whistle: Once it has unbuttoned, the muster whistle makes it stop and number off.
    salt: Once it has unbuttoned, salt melts it and stops it mending.
    mirror: Once it has unbuttoned, a mirror sets it copying and attacking itself.
  twist:
    fork: twist
    friend: One of the human suspects prefers the copy, and will lie for it.
    unaware: The copy believes that it is human, and might resist itself if it were told gently.
    willing: The sleeper chose to be replaced, and does not know that anyone has died of it.
  sleeper: The seventh voice is the original, who will die if the copy does, but would recover in a year beside it.

code:
  handouts: [rule, figures]
  kind: {fork: puzzle, rota: rota, clock: clock, cipher: cipher, ledger: ledger}
  source: {fork: puzzle, rota: the fire watch rota, clock: the evening log, cipher: the practice telegram, ledger: the comforts list}
  who: [cook, mechanic, operator, assistant]
  things: [candles, fruit cakes, razor blades, dartboard flights, bootlaces, jigsaws, hot-water bottles]
  events: [the balloon went up, the roll was called, the stove was banked, the film broke, the generator was filled]
