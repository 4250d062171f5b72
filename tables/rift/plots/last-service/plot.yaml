# The timeline, which holds in every fork:
#   day-6  The rift opens in the deep works, and the machine is switched off that night. The city starts leaving by subway.
#   day-4  The last real train, the 23.52, is swallowed with three hundred aboard. The worm takes its shape and its round.
#          The army shuts the outer gate. Whichever of the major and the scientist was not on the train is left in the tower.
#   day-3  Monnohan is landed on the roof and starts down. The supervisor finds the weakness and the twist, tells him both
#          by radio, and is killed by valets. The major or the scientist dies. The signaller breaks an ankle.
#   day-2  Monnohan holds the lever while eleven people, with the warden and the child, leave on one of two trolleys.
#   day-1  He records his last disc, and boards the worm. No handout is later than this.
#   day    The rift drops the survivors in the safe room at midnight, as the day ends. The bombers come at six.
summary: The army flattens the tower at dawn, and the only train still running is alive
years: 1999-2012
sites: [tower]
months: [1, 2, 10, 11, 12]
notes: [corpses, confinement, teeth, explosion, children, suicide]

forks:
  cause: [signaller, major, scientist]
  weakness: [lamp, whistle, detonators]
  twist: [aboard, gun, calf]
  puzzle: [clock, path, guesses, cipher]

facts:
  deed:
    fork: cause
    signaller: "{signaller.first} the signaller, forty hours awake, sent it down the wrong line."
    major: "Major {major.last} used it as bait, so that the staff train could get clear."
    scientist: "{scientist.formal} had let the worm in, by reopening the rift for one more reading."
  loss:
    fork: cause
    signaller: "{signaller.first} misroutes the 23.52 into the works, where the worm eats it"
    major: "Major {major.last} turns the 23.52 towards the worm, which eats it"
    scientist: "{scientist.formal} reopens the rift. The worm comes through and eats the 23.52"
  catch:
    fork: twist
    aboard: Nine people are still alive inside the worm, and can be cut out.
    gun: Beyond the gate, the army shoots at anything with two lamps, as the trolley has.
    calf: What looks like a wagon behind the trolley is the worm’s calf.
  in_chase:
    fork: twist
    aboard: Each window that has been cut open adds a round.
    gun: This is their last chance to put out a headlamp.
    calf: Unhooking the wagon now ends the chase, if its mother is behind and not enraged.
  # What Monnohan passes on, in whichever version of a disc is rolled.
  told_twist:
    fork: twist
    aboard:
      pick:
        - Supervisor {supervisor.last} radioed from the subway. Some of the faces in that train’s windows are still breathing. A blade would get them out.
        - The station supervisor tells me that the thing on the line keeps its passengers alive for days. Cut the windows and they drop out.
        - Word by radio from the platform. There are live people in that train, behind the lit patches, and the patches can be slit.
    gun:
      pick:
        - Supervisor {supervisor.last} overheard the cordon’s orders. They have a gun past the gate, and it fires on two lamps. Show one.
        - The station supervisor has been listening in on my own side. Anything leaving that tunnel with a pair of headlamps gets shot, so break one.
        - Word by radio from the platform. Our gunners at the far end count lights. One is people, two is a target, and the trolleys have two.
    calf:
      pick:
        - Supervisor {supervisor.last} radioed from the subway. The railway owns two trolleys and no wagon. That wagon is the train’s baby. Unhook it once Mother is chasing you, and she’ll stop. No sooner, or she’s livid.
        - The station supervisor tells me that the thing on the line has calved. The little one has hitched itself to a trolley, and passes for a wagon. Leave it on until she’s right behind you, then let her have it back.
        - Word by radio from the platform. If your trolley has a wagon, that is a young train. Meddling at the platform only angers the mother. Drop it in front of her on the move, and she stops.
  told_cause:
    fork: cause
    signaller:
      pick:
        - I know now why the 23.52 went into the deep works. {signaller.first} pulled the wrong lever, half asleep. I splinted that ankle and never guessed.
        - The folk down here say that the signaller dozed off and turned the last real train straight into that thing. Forty hours on shift. Who allowed that?
    major:
      pick:
        - For the record, Major {major.last} fed the 23.52 to that thing so that the staff train could leave. I have saluted that officer.
        - Three witnesses tell me the same. Major {major.last} sent a full train down the spur as bait, and took the lever personally to do it.
    scientist:
      pick:
        - The rift had closed, did you know? {scientist.formal} opened it again to get a reading, and in came the thing that ate the 23.52.
        - I have a name for you. {scientist.formal} switched the machine back on, mid-evacuation. That is how the worm got here, just in time for the last train.
  told_weakness:
    fork: weakness
    lamp:
      pick:
        - It stops dead for a red railway lamp. The supervisor carried the only one up into the tower.
        - Show it the supervisor’s red lamp and it stands like a lamb. I never found that lamp. I hope you did.
    whistle:
      pick:
        - The supervisor’s whistle makes it spit and shut its doors. That whistle is somewhere upstairs, with its owner.
        - It closes up when it hears a railway whistle, even with its mouth full. The supervisor had the only one.
    detonators:
      pick:
        - Track detonators knock it silly. The supervisor took the last tin of them up into the tower.
        - It can’t abide a bang under the chin. Find the supervisor’s detonators, and drop them on the rail.

title:
  pick:
    - Last Service
    - Mind the Doors
    - All Change
    - This Train Terminates Here
    - Stand Clear
    - The 23.52
    - Not in Service
    - Every Ten Minutes
    - Room for One More
    - "Change at {place}"

blurb:
  pick:
    - >-
      At six in the morning the air force will take {site} off the map. You are on the top floor. The good news, say the
      loudspeakers, is that there is a train every ten minutes. Nobody has driven one for four days.
    - >-
      Ninety thousand people left the city by subway, and you were among them. Now something has put you back. You have
      six hours, a great many stairs, and one line out. Please let the train have its passengers first.
    - >-
      The track is dead, the drivers are gone, and the service under {site} has never been better. It is punctual, warm and
      brightly lit. There is always a seat.

truth: >-
  A machine under {site} opened a rift. Creatures came through before it was switched off, and the city fled by
  subway to a camp outside. Four nights ago a giant worm
  swallowed the last train, the 23.52. {deed} The worm took the train’s shape, and now circles the city loop, stopping
  for passengers. The rift still twitches, and has just snatched the survivors back from the camp. The army will bomb
  the tower at six. The only way out is by works trolley, through a gate that somebody
  must stay behind to hold open. {catch} Sergeant Monnohan came this way before the survivors, and left four recorded discs.

goal:
  text: >-
    Before six, get the trolley’s driving handle from {vault.ref}, open the outer gate with the lever there, and drive out from {exit.ref}.
  needs: [handle]

opening:
  pick:
    - >-
      It was midnight on {day}, and you were sharing a tent at the evacuation camp. Then the air tore. This is the safe
      room at the top of {site}, back in the city. You have armed yourselves from its shelves. An army broadcast repeats:
      “This block will be bombed at six. The streets are mined. Anyone left, go down to the subway. There is a works
      trolley. Its handle is in the signal room.”
    - >-
      You fled the city days ago, and have stuck together since. At midnight on {day} the rift plucked you from the camp’s soup queue and
      dropped you in this safe room, at the top of {site}. You have armed yourselves from its shelves. A helicopter passes, with a loudhailer. “We
      level this block at six. We cannot land, and the streets are mined. Take the works trolley, in the subway. Get its
      handle from the signal room.”

clock:
  advances: >-
    From midnight, tick an hour on first reaching the middle floors, the lower floors and the tunnels, on opening {vault},
    and for every second rest, forced lock or wait for the train. After six, each room entered or rest takes five minutes, and
    the last act fifteen.
  steps:
    - One o’clock. The loudspeakers read out the survivors’ names, and a seat for each.
    - Two. A jet drops a red marker flare on the roof. It burns all night.
    - Three. The lights fail everywhere but {safe}. Locks and lifts still work.
    - "Four. A ranging shell hits: a fright, and Dodge 8+ or {hurt.light}."
    - Five. Every creature heads for the tunnels. Roll on “If they make noise” now.
    - Six. Bombs fall. The upper floors go at 6.10, middle 6.20, lower 6.30, tunnels 6.40.

endings:
  - name: Gate shut
    text:
      fork: cause
      signaller: >-
        If someone held the lever, the camp is safe. The inquiry blames {signaller.first}, unless the survivors speak of the forty hours.
      major: >-
        If someone held the lever, the camp is safe. Major {major.last} gets a medal, unless the survivors tell what they know.
      scientist: >-
        If someone held the lever, the camp is safe. Unless the survivors speak up, {scientist.formal}’s machine is built again.
  - name: Line extended
    text: >-
      If the gate was latched open, nobody stays behind. The bombs drive everything in the tunnels out into the camp,
      with the train if it lives. Hundreds die before noon, or dozens if the survivors raise the alarm.
  - fork: twist
    aboard:
      name: Lit windows
      text: Anyone cut free remembers only a long wait between stations. Those left in are heard knocking for a week.
    gun:
      name: One light
      text: If they show one lamp, a gunner of nineteen lifts his thumb. If two, he writes to the families himself.
    calf:
      name: Branch line
      text: If the wagon gets out, it is gone by morning. In spring, a village with no railway gets a night service.
  - name: Terminated
    text: If they are not through the gate by 6.40, the roof comes down. The last thing that they hear is an apology for the delay.

advice:
  - name: The line
    text: >-
      The train runs round a loop. Two miles along it, a branch turns off for the camp, closed by the steel outer gate. The train runs down anyone on foot. The trolley runs on batteries, carries
      everyone, and will not start without its handle. The streets are mined, and the army neither lands nor delays.
  - name: The hard choice
    text: >-
      The gate stays open only while a hand works its lever, in {vault}; no weight or timer will do. With the last trolley
      gone, the holder dies in the bombing. Or the lever can be latched for good. Then all can go, but everything in the
      tunnels follows them to the camp, even if the train is dead. {signaller.first} the signaller would stay, if asked.
  - fork: twist
    aboard:
      name: The passengers
      text: >-
        Monnohan and eight others are alive behind three of the train’s windows. Dealing 15 blade damage to a window frees
        its three. Their weight slows the trolley, so each window adds a round to the chase. Killing the train, even once, frees all nine.
    gun:
      name: The gun
      text: >-
        Soldiers beyond the gate take any pair of headlamps for the train. Breaking or covering one of the trolley’s two
        takes a turn, and stops them firing. It also puts the driver’s tests at −2.
    calf:
      name: The calf
      text: >-
        The wagon has 20 health, cannot fight, and follows the trolley on to the rails. Unhooking it takes a turn and Strength 11+.
        Do that during the chase, and its mother stops for it: the chase is over. If it is unhooked sooner, or hurt at any time,
        the enraged train has +2 Attack and stops for nothing but its weakness.

showdown:
  rounds: {fork: twist, aboard: 3, else: 2}
  foes: valet
  each: 0.34

finale:
  - name: The lever
    text: >-
      In {vault.ref}, tell them plainly what holding and latching mean, and let them argue. If {signaller.first} is alive and
      not with them, {signaller.he} now limps in, having followed by the doors that they opened. If they will not choose, tick the
      clock, and {signaller.first} offers to stay. Until the lever is held or latched, the gate is shut.
      A survivor who stays calls warnings by loudspeaker, for +2
      on the driver’s tests, and has the last words of the night.
  - name: On the rails
    text: >-
      At {exit.ref}, the trolley must be heaved on to the line just after a train. Heaving takes a turn, and the job needs
      two successes at Strength 11+, or three rounds of trying. The noise at once brings valets down from the lower floors: one for every three survivors, and at least one.
      They miss a holder, who is shut in with the lever. They need not be beaten, for they will not follow the trolley down the line.
  - name: The chase
    text: >-
      Ask who drives, and which two ride at the back. The trolley is slow, and the train comes round behind it. For four
      rounds it attacks those two, and can be hit back. Each round the driver tests Dexterity 11+, and a pass cuts it to one attack.
      Its doors latch on, but cannot drag anyone off. Its weakness works from the trolley, and a round that it loses counts as one
      of the four. Killing it for good ends the chase. If it was dead already, straphangers swing after them instead, one for each survivor. {in_chase}
  - name: The gate
    text: >-
      The trolley swings on to the branch. A holder sees that on the track diagram and lets go, so the gate drops and the train
      grinds on round the loop. If the gate is latched, the train halts at the turning, which is not on its route; it will
      take it when the bombs fall. Either way, anyone in its grip is torn free, for {hurt.light}.
  - name: The cordon
    text:
      fork: twist
      aboard: >-
        Medics count them off the trolley. If Monnohan is there, he asks who held the lever, and writes it on his hand. When the tower falls, the tea jumps in the cups.
      gun: >-
        If two lamps show, a machine gun fires one burst: {hurt.heavy} each, halved by Dodge 11+. Then someone screams to cease fire. Later, the sky over the city goes white.
      calf: >-
        Sentries wave them in, and one pats the wagon, if it is still on. If anyone says what it is, the soldiers burn it, and
        it cheeps. Otherwise it is shunted into a siding. Then everyone turns to watch the bombers.

timeline:
  - {name: "{day-6.short}", text: "The rift opens in {origin.ref}, and is shut that night. Ninety thousand people start for the camp by subway."}
  - {name: "{day-4.short}", text: "{loss}, with three hundred aboard. The army shuts the outer gate. The fire warden’s stragglers camp in the tower, and creep down to look."}
  - {name: "{day-3.short}", text: "Sergeant Monnohan lands on the roof. He splints {signaller.first}’s ankle, and promises to come back. {supervisor.first} {supervisor.last} studies the train, radios him, and is killed on the way up to meet him."}
  - {name: "{day-2.short}", text: "Monnohan holds the lever while eleven people leave on the other trolley. Creatures on the stairs stop him from going back up for anyone or anything."}
  - name: "{day-1.short}"
    text:
      fork: twist
      aboard: He boards the train to cut its passengers out. He is alive, in the third window.
      else: He boards the train with his last grenade. It kills him, and delays the service by a minute.

cast:
  signaller:
    job: Signaller
    ages: 34-58
    about: Passed two hundred trains out of the city without a break. Has a daughter at the camp.
    fate:
      fork: cause
      signaller: Alive in {hideout.ref}. {Signaller.he} pulled the wrong lever, fled up the tower, and broke an ankle.
      else: Alive in {hideout.ref}. {Signaller.he} set off for the roof to wave a sheet at the army, broke an ankle, and hid.
  supervisor:
    job: Station supervisor
    ages: 45-61
    about: Stayed on the platform to warn people off, and took notes on the train as on any bad driver.
    fate: Dead in {at.tool.ref}, killed by blind hunters that heard {supervisor.his} keys. A creature that copies sounds now makes the announcements in {supervisor.his} voice.
  major:
    job: Evacuation officer
    title: Major
    ages: 38-52
    about: Ran the evacuation with a stopwatch, and spoke of people as loads.
    fate:
      fork: cause
      scientist: Eaten with the 23.52, having waited until everyone else was on.
      major: Dead in {at.culprit.ref}. The staff train did not wait, so {major.he} made for the roof and met what lives upstairs.
      signaller: Dead in {at.culprit.ref}, carrying {signaller.first}’s statement up to the roof.
  scientist:
    job: Rift physicist
    title: Dr
    ages: 46-63
    about: Gave nineteen years to the machine in the deep works, and got one night of data.
    fate:
      fork: cause
      scientist: Dead in {at.culprit.ref}, carrying the readings up to the roof.
      else: Eaten with the 23.52, after shutting the machine down.
  warden:
    job: Tower fire warden
    ages: 33-47
    about: An accounts clerk with a yellow tabard, who kept the stragglers alive and the keypad set.
    fate: Safe at the camp since {day-2.weekday}.
  child:
    job: The warden’s child
    kin: warden
    ages: 7-9
    about: Collects train numbers, and was first to see that this one had none.
    fate: Safe at the camp, in the tent nearest the railway.

survivor:
  who: signaller
  in: [hide]
  see:
    pick:
      - A **signaller** in railway uniform sits on the floor, one leg splinted with rulers.
      - Someone in an **orange waistcoat** holds up a hand for silence, watching a wristwatch.
      - A live **railway worker** is lying under a bedsheet painted with the word HELP.
      - A grey-faced **stranger** levels a hole punch at you, and asks to see you blink.
      - A **person with a crutch** made from a coat stand is pencilling times on the wall.
  detail:
    pick:
      - "{signaller.first} {signaller.last} has 12 health, +0 in everything and a broken ankle. Monnohan set it, and promised to come back. With a shoulder to lean on, {signaller.he} can walk."
      - "This is {signaller.first} {signaller.last}, the signaller (12 health, no bonuses), who is timing the tremors from below. A broken ankle keeps {signaller.him} to a hobble."
      - "The signaller, {signaller.first} {signaller.last}, has lived for three days on coffee whitener. Give {signaller.him} 12 health and +0 on rolls. One ankle is broken, so stairs need a helper."
      - "Once sure that you are people, {signaller.first} {signaller.last} cries briefly and asks the time. The signaller has 12 health, rolls at +0, and cannot run on that ankle."
      - "{signaller.first} {signaller.last} worked the signal room, and has heard about six o’clock. {Signaller.he} has one good ankle, 12 health and no bonuses, and has already put both shoes on."
  wants:
    fork: cause
    signaller: To be taken to {vault} and left at the lever. Offers much too quickly.
    else: To see {signaller.his} daughter. Will hold the lever if asked outright, and is dreading the question.
  voice: Repeats every instruction back before obeying it. “You want me to keep quiet. Keeping quiet.”
  knows: The train is an animal, and how the lever works. The supervisor had found something that it minds. The warden set the keypad’s code, and left two papers that give it. Monnohan went down to clear the way, and never came back. {Signaller.he} has had no news since, and has not seen the trolley.
  hides:
    fork: cause
    signaller: Who turned the 23.52. Shown {handout.inquiry}, {signaller.he} says “That is correct,” and nothing else for an hour.
    major: That {signaller.he} stood aside when the major reached for the points, and said nothing to the driver.
    scientist: That {signaller.he} saw the rift’s power come back on, and sent the 23.52 past it anyway, to be finished.

threat:
  role: boss
  creatures: last train
  name: The 23.52
  lair: [exit]
  see:
    pick:
      - A **train** stands waiting with its doors open, and warm air sighs out.
      - Two lamps slide out of the dark, and a **train** stops without any sound of brakes.
      - A brightly lit **train** is in, its sides going gently out and back.
      - A **subway train** draws up, fitting the tunnel as a foot fits a sock.
      - Faces look out from a waiting **train**, all tilted the same way.
  detail:
    pick:
      - The seats are gums, and the route map is a vein. It bites at anyone within 10 ft, leaves after three rounds, and is back in ten minutes.
      - It has no wheels, only a wet hem. For three rounds its doors snatch at whatever comes within 10 ft. Then it is gone for ten minutes.
      - The advertisements are birthmarks, nearly legible. Keep 10 ft away for three rounds and it departs hungry, to call again in ten minutes.
      - The rubber edges of the doors are lips, with teeth folded behind. They can stretch 10 ft. It waits three rounds at this stop, every ten minutes.
      - Where the driver should be, a cap has grown into the skin. It allows three rounds for boarding, helps anyone within 10 ft, and returns ten minutes later.
  about: A worm that has become what it ate. Its doors are mouths. It has the habits of a good driver, and no other thoughts.
  weakness:
    fork: weakness
    lamp: >-
      It obeys the supervisor’s red lamp, from {at.tool.ref}. Showing it takes a turn and no test. That round the train lets go, stands still
      and does not attack. The battery has three showings left.
    whistle: >-
      The supervisor’s whistle, from {at.tool.ref}, means “shut the doors”. Blowing takes a turn. The train spits out anyone held, and cannot
      attack that round. The first blast works; the next needs Strength 6+, then 10+, 14+ and so on.
    detonators: >-
      The supervisor’s three detonators are in {at.tool.ref}. Dropping one on the rail takes a turn and no
      test, and does 4d8 damage (already doubled for blast). The train lets go, and loses that round’s attacks.
  procedure: >-
    It never leaves the track. It pulls in at {exit.ref} as they first enter, and then every ten minutes, there and at any
    platform. It waits three rounds, and bites anyone within 10 ft; a full hit holds them. Whoever boards, or is still held as
    it leaves, takes 3d8 damage and is carried round the loop. When it returns, they get out on Strength 11+, or if a friend uses
    the weakness below; otherwise they go round again, for 3d8 more. It can be shot from out of reach, but gunfire is loud, and
    waiting for it moves the clock. At 0 health it sheds a carriage and runs on with 70. At 0 again it is dead for good.
  signs:
    - pick:
        - see: Rings shiver across a **cup of water**, then stop.
          detail: They come every ten minutes, from eighty floors down. It is a slow squeeze, like swallowing, with no rattle of wheels in it.
        - see: A **loudspeaker** chimes, and invites you to make your way to the trains.
          detail: The message comes up from the subway every ten minutes. Behind the voice, something very large is getting its breath back.
        - see: A **pencil** hung on a thread begins to swing by itself.
          detail: Monnohan rigged it, and wrote under it “Every ten mins. Track current OFF since {day-4.weekday}.” It swings whenever the train passes, far below.
        - see: A **pocket timetable** is taped up, with every train after 23.52 added by hand.
          detail: The additions run at ten-minute intervals, day and night. As you read the next one, the floor hums.
        - see: A strip of **tissue** taped to the air vent lifts, and slowly falls.
          detail: Something in the subway pushes air up the whole height of the tower, six times an hour. It is blood warm.
    - pick:
        - see: A **season ticket** is stuck to the wall, bleached and soft.
          detail: It blew up the shafts on the train’s wind. The plastic has been half digested, and the photograph is still smiling.
        - see: A warm **gust** goes by, carrying a few sweet wrappers.
          detail: It smells of brake dust, wet coats and stomach. A second later the wrappers are all drawn back the way that they came.
        - see: A **poster** for the subway has been corrected with a marker pen.
          detail: The warden’s stragglers have crossed out “Let us take you”, and drawn arrows to the doors, labelled MOUTH, MOUTH and MOUTH.
        - see: An **umbrella** lies here, stripped to its ribs and glazed with slime.
          detail: It was poked into the train as a test, and carried up as proof. The last foot of the shaft has been bitten off.
        - see: A **chalk line** on the floor is marked “reach of train’s doors, actual size”.
          detail: Somebody was training the others to stand clear. It is 10 ft from the wall. A shorter line has been rubbed out.
    - pick:
        - see: A **pellet** the size of an armchair has been rolled against the wall.
          detail: The train coughs up what it cannot use, and something has been playing with this. It is zips, spectacles and seat springs, packed round a driver’s flask.
        - see: A **grab pole** lies on the floor, with a bend chewed into it.
          detail: A straggler carried it off as a weapon. It is from the real 23.52. The tooth marks are in two straight rows, as tall as a door.
        - see: A translucent **sheet** as big as a garage door lies crumpled here.
          detail: It is the train’s sloughed skin, blown here by its own wind, with the ghost of a window in it. The no smoking sign has come out backwards.
        - see: Far below or far ahead, two **notes** sound, like a door chime.
          detail: The second is a little flat, and ends in a gargle. The train has been practising for four days.
        - see: A **destination blind** lies unrolled, sticky from end to end.
          detail: The worm spat it out after learning it. Every station has been licked off except the one under this tower.

revelations:
  train: The train that still runs is an animal, and its doors are mouths.
  cause:
    fork: cause
    signaller: "{signaller.first}, exhausted, turned the 23.52 into the deep works, where the worm lay."
    major: Major {major.last} fed the 23.52 to the worm, to let the staff train escape.
    scientist: "{scientist.formal} reopened the rift during the evacuation, and let the worm in."
  weakness:
    fork: weakness
    lamp: The train stops for the supervisor’s red lamp.
    whistle: The supervisor’s whistle makes the train spit and shut its doors.
    detonators: Track detonators hurt the train badly, and make it let go.
  twist:
    fork: twist
    aboard: People are alive behind the train’s windows, and can be cut out.
    gun: The army fires on anything with two lamps. The trolley must show only one.
    calf: The trolley’s wagon is the train’s calf. Unhooked in the chase, it stops its mother.

code:
  handouts: [rule, figures]
  kind: {fork: puzzle, clock: clock, path: path, guesses: guesses, cipher: cipher}
  source:
    fork: puzzle
    clock: the warden’s evening log
    path: the warden’s head count
    guesses: the keypad’s fault report
    cipher: the warden’s test message
  events: [the canteen closed, the lifts were stopped, the soldiers came through, the street doors were chained, the top floor was cleared, the telephones failed]
