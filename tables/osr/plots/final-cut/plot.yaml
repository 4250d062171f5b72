# The timeline, which holds in every fork:
#   15 years ago  In May the camp nurse, Alma, dies. Her husband paints his bee veil, and the bees build in it. On the last
#                 night of camp he kills five counsellors. A sixth names him and lifts the veil, and a deputy shoots him.
#   day-12  Filming begins. The producer has bought the veil from the sheriff's store, and the last hive with it.
#   day-4   The culprit puts the veil on in secret. Only the three suspects have keys to its case.
#   day-3   The survivors are sent to town. All three suspects drop out of sight, two of them to hunt the third.
#   day-2   He kills one of the two, gets the veil off, and puts it back on. The bees close the camp.
#   day-1   He kills the other. The crew are stung. No handout is later than this.
#   day     The survivors come back at nine, for a night shoot. The call came from a caller, or from the producer.
summary: A cheap slasher is being shot where the real killings happened, and someone has put on the real mask
years: 1995-1998
sites: [camp]
months: [3, 10, 11]
notes: [insects, corpses, fire, body horror, gore]

forks:
  culprit: [stunt, director, sound]
  weakness: [smoke, pan, telling]
  twist: [sequel, negative, hands]
  puzzle: [guesses, order, cipher, rota]

facts:
  film:
    pick: [Sting Season, Summer of the Drone, Hive and Seek, The Honey Harvest, Buzz Off Forever]
  wearer:
    fork: culprit
    stunt: "{stunt.first}"
    director: "{director.first}"
    sound: "{sound.first}"
  deed:
    fork: culprit
    stunt: The stuntman, {stunt.first}, tried it on, and it stopped his ruined knee from hurting.
    director: The director, {director.first}, put it on to see what the killer saw.
    sound: The sound man, {sound.first}, put it on because it keeps its victims’ voices, and his sister Josie was one.
  others:
    fork: culprit
    stunt: "{director.first} the director and {sound.first} the sound man"
    director: "{stunt.first} the stuntman and {sound.first} the sound man"
    sound: "{stunt.first} the stuntman and {director.first} the director"
  first_dead: {fork: culprit, director: "{stunt.first}", else: "{director.first}"}
  second_dead: {fork: culprit, sound: "{stunt.first}", else: "{sound.first}"}
  summons:
    fork: twist
    sequel: The producer rings the party and calls them back.
    else: One of the stung rings the party and calls them back.
  catch:
    fork: twist
    sequel: The producer is filming it all, and means to keep the veil.
    negative: A second veil is growing in a can of film.
    hands: The veil will take whoever lifts it bare-handed.
  habit:
    fork: culprit
    stunt: a click at his knee, and a breath of cloves
    director: a stopwatch ticking inside his overalls
    sound: the felt overshoes under the wax on his feet
  plea:
    fork: culprit
    stunt: “It didn’t hurt. Eleven years, and it didn’t hurt. I’ve got a little girl.”
    director: “I thought I could stop once I had the ending. Please. I haven’t made anything yet.”
    sound: “I only wanted to hear Josie. Please. Mom can’t get that call twice.”

title:
  pick:
    - Final Cut
    - Based on a True Story
    - Telling the Bees
    - Straight to Video
    - Day for Night
    - Nobody Goes Home
    - The Keeper’s Veil
    - Any Resemblance to Persons Living
    - Last Night at {place}
    - Quiet on Set

blurb:
  pick:
    - Forty dollars a day, bring your own weapon. You have all seen enough of these films to know who dies first, and you have read the script, in which it is you. But the man in the bee veil is not due on set until tomorrow, and he has grown.
    - Fifteen years ago the beekeeper at {site} could not bear to see the summer end, and five people never caught the bus. Now it is being made into a film. They could not afford a copy of the mask, so they are using the real one.
    - Three men had a key to the glass case. All three are missing, and so is what was in it. It is far too cold for bees at {site}, and something at the edge of the lamplight is humming.

truth: >-
  Fifteen years ago the camp’s beekeeper, {keeper.formal}, lost his wife Alma. He painted his veil black to hide his
  crying. The bees built in it, and learned one wish from him: that nobody else should leave. The veil made him kill
  five counsellors before a sixth, {counsellor.first}, got it off him. Now, out of season, a film of the murders is
  being shot here with the real veil. Three men had keys to its glass case. {deed} He is now the Keeper, a killer
  swollen with honeycomb, and has murdered the other two, {others}. The bees have enslaved most of the crew, and got
  into the film’s wooden dummies. {catch}

goal:
  text: >-
    Learn who is under the veil. Carry the hive from {vault.ref} to {lair.ref}, where the crew rigged a gas fire for the
    film’s last scene. Unmask him by name, and burn hive and veil together.
  needs: [hive]

opening:
  pick:
    - >-
      Fifteen years ago a beekeeper in a black veil killed five counsellors at {site}. You are extras and drivers on the
      film of it, {film}, called back after three days in town to play an angry mob: bring your own weapons. At nine in
      the evening on {day} your van dies at {start}, with honey running from its vents. Bees close the road behind you.
      A woman whispers on your walkie-talkie. “One of our men has put on the real veil, and he’s killing people. It only
      comes off beside its hive, if you say his name. Find out who. Get the hive from {vault}, and burn both in {lair}.
      And don’t say goodbye.”
    - >-
      You are drivers and extras on {film}, a cheap film about the veiled beekeeper who killed five people at {site}, shot
      where he did it. After three days off you are wanted for a night scene, with your own weapons, as there is no money
      for props. It is nine on {day}, and nobody meets you at {start}. Your engine chokes on bees. More hang across the
      road like a curtain. On a call sheet is scrawled: “Not acting. One of our men is in the real veil, killing. Find out
      WHO. Take the hive from {vault} to the fire in {lair}. Say his name beside it, pull the veil off, burn both.”

clock:
  advances: >-
    Add one step as they go in from {start}, one on opening the first lock, one for finding each of the two dead
    suspects, one on taking the hive, and one for every third loud or slow action. Searching is free.
  steps:
    - A big man in a veil stands a long way off, counting them with one finger.
    - A walkie-talkie clicks. One of the stung crew says what each of them is wearing.
    - The Keeper starts to hunt. The hum can be felt in the fillings.
    - Bees smother every lamp in camp. Without a light, checks are at −2.
    - The loudspeakers call the roll of his dead, who answer. Then the party’s names.
    - He follows from room to room, and attacks wherever they stop to search or rest.

endings:
  - name: Laid to rest
    text: If the veil burns on {wearer}, or on anyone held down, it is over for good. They are awake throughout. The family writes to ask if they said anything.
  - name: Room for a sequel
    text: If it burns empty, all go home, and so does the swarm. Next July, at another camp, a man starts painting his veil.
  - name: The stand-in
    text: If a survivor wears it into the fire, it is over. If they live, they remember every killing as their own.
  - name: Held over
    text: If they fail, they are found in spring, in the bunks, sealed in wax. The video does quite well.

advice:
  - name: No way out
    text: >-
      Past the bounds, by road, wood or water, bees cover the face and sting for {hurt.light} a round until one turns
      back. Comb fills every engine. Any telephone only hums, and walkie-talkies reach only the camp.
  - name: The crew
    text: >-
      The party’s workmates are now callers, who whisper on walkie-talkies and carry knives. Each is ruled by a live bee
      behind one ear. Plucking it from a held or fallen caller frees them, to hide, remembering nothing. One who flees
      loses the bee on the way. The dummies are wooden dolls, bought to play the campers and now worked by bees.
  - name: Who is it
    text: >-
      The party knows all three suspects: give out their names and habits at {start.ref}. The Keeper is past
      recognising, but while he is halted or down, a Notice check picks out {habit}. Let them guess early: the name is
      no use without the hive.
  - name: The hard choice
    text: >-
      The swarm dies only if the veil burns on a living head. Otherwise it flies off to begin again. The fire would kill
      {wearer}, and might kill a volunteer. {wearer} is not blameless: he got the veil off once, after his first
      killing, and put it back on.
  - fork: twist
    sequel:
      name: The producer
      text: >-
        {producer.first} {producer.last} (use a caller’s numbers) was never stung, and hides among the callers with a
        camcorder. She sent for the party because she had run out of cast. She keeps out of reach until the last act, but
        will come to anyone who offers her an interview.
    negative:
      name: The negative
      text: >-
        The veil was filmed once, on roll 9, and has bred in the can, which is in {at.twist.ref}. Burnt with the hive,
        it is harmless. Otherwise the second veil comes for {counsellor.first} in the last act. Bees smother any other
        fire that it is put on.
    hands:
      name: Bare hands
      text: >-
        The veil climbs the skin of whoever lifts it. Only the beekeeper’s gauntlets, in {at.twist.ref}, are proof against
        it; it goes through other gloves and along tools. {counsellor.first} had them on fifteen years ago, and does not
        know that they saved her.

finale:
  - name: The carry
    text: >-
      The hive takes two people, or one dragging it. Once it moves, the Keeper appears and walks behind, but will not
      strike while it is held, unless he is attacked or the veil is touched. One dummy for every three survivors
      (at least one) attacks the bearers. A bearer who is hit checks Strength. On a failure the hive drops, and the Keeper
      gets one swing. {counsellor.first} follows, even if they never found her. In {lair.ref} they must put the hive
      down in the crew’s fire tray, and then he attacks. Until he has been unmasked, bees smother this fire too.
  - name: The name
    text: >-
      Unmasking him takes three rounds beside the hive. In the first round, someone grips the veil (no roll) and says a
      name. A wrong one costs {hurt.heavy} in stings, ends any halt, and means starting again. At “{wearer}” the veil
      loosens, and two rounds of pulling bring it away like a scab: all make fear saves. Unless he is halted or at 0 hp,
      the puller checks Strength each round. Failure loses no time, but gives the Keeper an extra attack on the puller.
      If they unmask him during the carry, play the next part on the spot, and the rest at the fire.
  - fork: twist
    sequel:
      name: One more for safety
      text: >-
        {producer.first} darts in for the veil. A party that expects her simply catches her. Otherwise she runs with it,
        and they have three rounds to stop her, with one hit or a Strength check. Caught, she asks if anyone got that.
        If she gets clear, she is leaving at last, and the bees kill her for it. The veil lies by her body.
    negative:
      name: The second print
      text: >-
        Unless roll 9 is here, a wet grey veil drifts in and settles on {counsellor.first}. She attacks as a caller for
        three rounds, or until someone says her name and pulls it off (Strength). Then it lies limp, and can be burnt
        with the other.
    hands:
      name: It changes hands
      text: >-
        Unless the lifter wears the gauntlets, the veil runs up their arms and over their head. That survivor attacks
        the nearest friend for three rounds, or until someone says their name and pulls it off (Strength). Then it
        drops, gorged, and is safe to handle.
  - name: Whose head
    text: >-
      The comb falls off {wearer}, leaving a small man with 1 hp, too weak to run. {counsellor.first} explains that the
      swarm dies only if the veil burns on a living head. She burnt it empty last time, and wants it put back on him. He
      begs. {plea} Let them argue: it can be him, one of them, or nobody. No one else volunteers, though anyone held
      down would do, and would die. By now the veil is spent for an hour, so whoever wears it to the fire keeps their
      own mind.
  - name: The fire
    text: >-
      The gas lights at a touch, and the burning takes three rounds. Whoever wears the veil must kneel with their head
      over the tray, for 2d6 a round (save for half); {wearer} dies of it. A survivor may pull out after any round, but
      that counts as burning it empty. However it burns, the callers wake, the dummies drop and the road is clear. If
      they will not burn it, nobody leaves, and within the night the veil takes the nearest head.

showdown: {rounds: 2, foes: dummy, each: 0.34}

timeline:
  - name: 15 years ago
    text: Five die on the last night of camp. {counsellor.first} unmasks {keeper.formal} and burns the veil. By morning it has grown back on the hive.
  - name: "{day-12.short}"
    text: Filming starts. The producer has bought veil and hive from the sheriff.
  - name: "{day-4.short}"
    text: "{wearer} puts it on. Next day the party is sent to wait in town, and all three suspects vanish: two are out hunting the third."
  - name: "{day-2.short}"
    text: "{first_dead} names him beside the hive, and is killed even so. The producer moves the hive to {vault}. The bees close the camp."
  - name: "{day-1.short}"
    text: The Keeper kills {second_dead}. The crew are stung, one by one. {summons} Then the bees block the line.

cast:
  keeper:
    job: Beekeeper
    title: Mr
    sex: male
    ages: 52-59
    dead_for: 15
    about: A gentle man. His wife Alma was then the camp nurse. By custom a keeper tells his bees of a death, and he could not say it.
    fate: Shot by a deputy fifteen years ago, just after he was unmasked.
  counsellor:
    job: The one who lived
    sex: female
    ages: 34-34
    about: Was a counsellor that summer. Hired as an adviser, and never once consulted.
    fate: Alive in {hideout.ref}. The message at the gate was hers. She has dropped notes all over the camp, slipping through locks at the Keeper’s heels, and dares not try that again.
  producer:
    job: Producer
    sex: female
    ages: 41-55
    about: Nineteen films, none over eighty minutes. Her house is riding on this one.
    fate:
      fork: twist
      sequel: Alive, in a paper mask, and filming. She has faked her death in {at.producer_body.ref}.
      else: Killed by the Keeper on {day-1.weekday} in {at.producer_body.ref}.
  stunt:
    job: Stuntman
    sex: male
    ages: 42-52
    about: Plays the killer, in a sack until the last scene. Chews cloves. His knee brace clicks.
    fate:
      fork: culprit
      stunt: Under the veil, and out of pain at last.
      else: Dead in {at.stunt_body.ref}. He thought that he could take {wearer}.
  director:
    job: Director
    sex: male
    ages: 26-32
    about: Late of a video shop. Wears a stopwatch, and frames things with his fingers.
    fate:
      fork: culprit
      director: Under the veil, and getting what he wanted.
      else: Lies dead in {at.director_body.ref}. He tried shouting “Cut.”
  sound:
    job: Sound recordist
    sex: male
    ages: 29-29
    about: Wears felt overshoes, and silences anything that ticks. His sister Josie was one of the five.
    fate:
      fork: culprit
      sound: Under the veil, and listening.
      else: Dead in {at.sound_body.ref}, with the recorder still running.

survivor:
  who: counsellor
  in: [hide, store, office]
  see:
    pick:
      - A **woman** sits with her back in a corner, stuffing her ears with cotton wool.
      - A grey-haired **woman** of about thirty-five has a canoe paddle raised over your heads.
      - Under a heap of life jackets, **somebody** is breathing slowly, the way one is taught.
  detail:
    pick:
      - "{counsellor.first} {counsellor.last} (HD 2, 9 hp, AC 10, paddle 1d4) hid in this very spot fifteen years ago. She looks behind each of their ears before she will talk."
      - It is {counsellor.first} {counsellor.last}, the film’s adviser (HD 2, 9 hp, AC 10, paddle 1d4). She has slept in her shoes for fifteen years, and is almost relieved.
      - This is {counsellor.first} {counsellor.last} (HD 2, 9 hp, AC 10, paddle 1d4), whom the script has killed off and renamed Candy. Five names are inked on her wrist, and freshened daily.
  wants: To finish it properly this time, which is why she has not stayed in {safe}. She will come along if asked.
  voice: Flat and practical. “They’ve got Josie running upstairs. There isn’t an upstairs. She was holding the door for me.”
  knows: The old story, that a name lifts the veil, and that he never enters {safe}. She does not know the code, and hardly met the three men, so cannot tell which she has seen. She has not dared look closely at the dead. She halted {keeper.formal} somehow, but remembers how only if shown what she used.
  hides: That the fire needs a living head, for fear that they would not help. {keeper.formal} begged her to burn it on him, and she could not. She tells at the fire, or if shown {handout.postcard}.

threat:
  role: boss
  creatures: masked killer
  name: The Keeper
  lair: [origin]
  see:
    pick:
      - A **veiled man** stands by a steel fire tray, exactly on the actor’s chalk mark.
      - Film lamps ring an unlit pyre, and a **big man** in overalls kneels before it.
      - Beside a gas burner, a **figure** in a black veil overflows a canvas chair.
  detail:
    pick:
      - The tray and its gas were rigged for the last scene. He is always back here first, and lets them pass unless struck. His overalls shift all over, though he does not move.
      - This is the Keeper, who fights here only if struck. His pyre is a steel tray, piped for gas. Honey runs from his cuffs, and something under the paint is sobbing.
      - The crew built the burner and its tray for the ending. He waits here whenever they come, harmless until struck or brought the hive. He pats the ground, inviting them to stay.
  about: >-
    {wearer}, awake inside a hundredweight of living comb. He kills those who try to leave or to unmask him, and seals
    them in wax. Often he tucks them in. He cannot be talked round.
  weakness:
    fork: weakness
    smoke: >-
      Smoke makes bees drowsy. Puffing the beekeeper’s smoker within {reach.near} takes a round and no roll. He halts for
      three rounds, and all attacks count as from behind. It has fuel for three uses, and is in {at.tool.ref}.
    pan: >-
      A swarm settles to a beaten pan. Alma’s is in {at.tool.ref}. While someone within {reach.far} spends each round
      beating it, the Keeper halts, for up to three rounds, and all attacks on him count as from behind. The pan splits
      after three such halts.
    telling: >-
      By custom, bees must be told of a death. Knock on anything with Alma’s door key, within {reach.far}, and name
      someone who has really died, even a pet: one round, no roll. He alone halts, for three rounds, and all attacks on
      him count as from behind. It works three times, with a new name each time. The key is in {at.tool.ref}.
  procedure: >-
    From clock step 3 he comes once in each step, and whenever anyone goes off alone or says goodbye. He attacks whoever
    is hindmost for two rounds, then goes when nobody is looking. Even at step 6 he is always first to {lair.ref}, where
    he lets them search, and fights only if struck or brought the hive. Locks open for him and shut again. He never
    enters {safe}, where Alma died. Away from the hive the veil will not lift. Bees smother any flame put to him or the
    hive, so only the crew’s gas fire will serve. Weapons cannot kill him. Brought to 0 hp twice in a fight, he lies for
    ten minutes, or until the hive is next picked up, and rises healed.
  signs:
    - pick:
        - see: A **suitcase** has been unpacked here, and everything laid out in rows.
          detail: The make-up girl was going home, and is a caller now. Her socks have been paired, her ticket has been pressed into a lump of wax, and the case has been cut in half with one stroke.
        - see: One **bee** walks across your path, stiff with cold, dragging a human eyelash.
          detail: Others follow at intervals, with a thread, a flake of skin and a contact lens. They are building with whatever there is.
        - see: A **glass case** lies here, labelled GENUINE, with an empty wig stand inside.
          detail: It was opened with a key. The stand is plastic, and after a week under the veil it has begun to grow a lip.
        - see: A **clapperboard** lies at your feet, cut through slate, hinge and all.
          detail: Someone held it up to ward off a billhook. The cut is sticky and still warm. Chalked on one half is the word END.
    - pick:
        - see: A **hum** passes close by, at the height of a tall man’s chest.
          detail: He is just out of sight, keeping pace. Underneath the hum a hoarse voice, too worn to recognise, is saying “sorry” with every step.
        - see: A **handprint** shines above your heads, and is slowly running.
          detail: "It is honey, with blood in it. The hand was an ordinary size once: its outline shows in the middle, like the stone in a peach."
        - see: Your own **photographs** from the casting file are laid out here.
          detail: Each face has been neatly capped with wax. One has been done twice, and belongs to whoever last spoke of going home.
        - see: A **rubber billhook** has been left here, on a folded cloth.
          detail: It is the film’s prop. On the cloth beside it is the rusty outline of a real one, and a whetstone, still wet.
    - pick:
        - see: Clean **blankets** lie here in a row, each turned down at one corner.
          detail: There is one for each survivor, cut to the right length. On every pillow is a cake of soft wax, about enough for a mouth and nose.
        - see: A **video monitor** on a battery shows all of you, from behind.
          detail: It is ten seconds late, and shows a veiled man close enough to smell the last one’s hair. The camera lies where they came in. He has gone.
        - see: A slab of **honeycomb** has dropped here, curved to fit a shoulder.
          detail: It has skin on the inner side. He sheds as he grows, and the grubs in the cells all turn to follow whoever is speaking.
        - see: The word **STAY** is written in front of you, in brown, moving letters.
          detail: It is made of bees. They hold it until everybody has read it. Then they add PLEASE.

revelations:
  wearer:
    fork: culprit
    stunt: The man under the veil is {stunt.first}, the stuntman.
    director: The man under the veil is {director.first}, the director.
    sound: The man under the veil is {sound.first}, the sound recordist.
  veil: The veil lifts at its wearer’s name, beside the hive. Burnt empty, it comes back.
  weakness:
    fork: weakness
    smoke: The beekeeper’s smoker halts him.
    pan: Beating Alma’s pan halts him.
    telling: He halts when someone knocks with Alma’s key and tells him of a death.
  twist:
    fork: twist
    sequel: The producer is alive and unstung, and means to steal the veil.
    negative: A second veil is growing in roll 9, which must burn too.
    hands: The veil takes whoever lifts it without the beekeeper’s gauntlets.

code:
  handouts: [rule, figures]
  kind: {fork: puzzle, guesses: guesses, order: order, cipher: cipher, rota: rota}
  source:
    fork: puzzle
    guesses: the camera report
    order: the props list
    cipher: the pink script page
    rota: the night watch rota
  things: [rubber axe, wig, bugle, severed foot, lantern, guitar]
  who: [producer, director, stunt, sound, counsellor]
