# The timeline, which holds in every fork. It is a cold, wet summer, and the school is shut for the holidays.
#   day-18  Somnus gets loose in the town. The army rings it, and takes the families out first.
#   day-16  The school opens as a rest centre for adults. Benway’s crates come. Party Nine gets the first of the bad stock.
#   day-14  Party Nine falls ill. The clerk pens all six, and tells them to keep together until they are called.
#   day-3   The council’s stores run out, and the bad stock is issued to everyone.
#   day-1   Dozens turn. Party Nine breaks out at noon, kills the caretaker, and goes back to wait.
#   day     Party Nine kills Benway’s officer at eight. The last bus leaves at nine, with the nurse. The constable dies
#           at a quarter to ten, and no handout is later than that. The survivors arrive at ten.
#   day+1   The army watches for a rocket from four. Its lorry comes at dawn. The town is burnt at noon.
summary: The last evacuation bus has gone, and the school must be held until dawn
years: 1986-2002
sites: [school]
needs: [origin, store]
months: [8]
notes: [corpses, body horror, confinement, fire]

forks:
  cause: [soup, blankets, logs]
  weakness: [register, waltz, gong]
  twist: [green, stamp, bus]
  puzzle: [birthday, order, motto, sequence]

facts:
  stock: {fork: cause, soup: soup, blankets: blankets, logs: fire logs}
  deed:
    fork: cause
    soup: Benway gave the centre soup dosed with the drug, as a trial.
    blankets: Benway gave the centre blankets, unwashed and infectious, from the ward where the drug was tested.
    logs: Fearing an inspection, Benway pressed its crop of the drug into fire logs for the centre. Their smoke infects.
  catch:
    fork: twist
    green: It must be a red rocket, since a green one calls Benway to burn the witnesses.
    stamp: The lorry’s crew will be slow to open up for anyone without a label stamped CLEAR.
    bus: Before the lorry, the last bus will come back, full of the dead.

title:
  pick:
    - Rest Centre
    - The Last Bus
    - Please Keep Together
    - Wait Until You Are Called
    - One Bag Each
    - Party Nine
    - With the Compliments of Benway
    - Is It Us?
    - "All Out at {place}"
    - Room for One More

blurb:
  pick:
    - >-
      Everyone in {place} was told to go to the school, bring one bag and wait to be called. You are an hour late. The
      buses have finished, the urn is still warm, and some people are still waiting.
    - >-
      Fire a rocket, and the army will send for you at dawn. Everything else in town will see it too. That leaves six
      hours to find out how much of a school can be nailed across a door.
    - >-
      Two hundred camp beds, tea at all hours, and supplies kindly given by Benway. {site} was the safest place in
      town. Nobody who stayed there was ever asked to leave their friends.

truth: >-
  Somnus, a drug made by the firm Benway, has leaked and turned most of {place} into zombies. The school was a rest
  centre, where the healthy waited in numbered parties for buses out. {deed} The six people of Party Nine were the first
  to fall ill. Penned together for a fortnight, they have grown into one creature, which still wants its bus. Three days
  ago everyone got the {stock}, and most turned. The last bus took the rest at nine tonight. Five old people at the
  almshouses, across town, were forgotten. A signal rocket will bring one army lorry, and every zombie in town. {catch}

goal:
  text: >-
    Fetch the rockets from {vault.ref}. Fortify {exit.ref}, signal from its doors at four, and hold it until dawn.
  needs: [rockets]

opening:
  pick:
    - >-
      You banded up days ago, and have fought your way here for the last bus. It is ten on {day}.
      The bus left at nine. A blackboard says: “STRAGGLERS. Rockets in {vault}. Fire one from {exit} doors at 4 a.m.
      Pick-up at dawn. The dead will see it too, so BUILD. If Party Nine asks, say NOT YET.
      Town to be burnt at noon.” You bar the doors. Hands begin
      patting them.
    - >-
      Your shared van died a mile short, so you armed yourselves and ran. Too late: it is ten on {day}, and the buses
      have finished. As you bar the school doors against the crowd, a tape loop clicks on. “They burn the town at noon.
      For a dawn pick-up, fire a rocket at four from the doors of {exit}. Rockets are in {vault}. Barricade first.
      Everything will come. If Party Nine asks, say ‘Not yet’.”

clock:
  advances: >-
    One step each for their first lock, their third lock and taking the rockets, one for each building job (see
    Barricade), and one for every third action that is loud (a fight, smashing) or slow (ten minutes’ work). They may
    build at any time, and once they have the rockets may wait for step 6. A rocket fired before then is wasted, and
    brings one wave of the siege. If no useful rocket is left, flashing the floodlamp at four will serve.
  steps:
    - Eleven. The almshouses ring the field telephone in {safe}, until it is answered.
    - Midnight. Six voices ask, through the walls, “Is it us?”
    - One. Party Nine picks up its luggage and starts walking.
    - Two. The mains fail. Every room is dark from now on.
    - Three. The crowd leans on the walls. Barricade, the score for their defences, drops by 1.
    - Four. The army is watching, and a rocket starts the last act. Three more steps without one, and they have missed the dawn.

endings:
  - name: Room to sit
    text: >-
      If they abandon the five at the almshouses, everyone here rides out. At noon they can see the smoke from the camp.
      If the five rang their bell, it is heard in dreams for years.
  - name: All but one
    text: >-
      If the lorry fetches the five, one person from the school stays on the kerb. Miss Orme, the eldest of those saved,
      writes to that person’s family every August.
  - name: Exhibit A
    text:
      fork: cause
      soup: If they also bring out a tin or a paper that shows the trial, two Benway directors go to prison, and the infected get vaccine.
      blankets: If they also bring out a blanket or the truth of it, four more rest centres burn theirs in time, and the infected get vaccine.
      logs: If they also bring out a log or the truth of it, Benway’s glasshouses are raided, and the infected get vaccine.
  - name: All out
    text: >-
      If the army sees no signal, or all fall, the fire comes at noon. The report says that the school was empty.

advice:
  - name: No way out
    text: >-
      Thousands of dead fill the streets, and the cordon shoots walkers. Anyone who tries is driven back with
      {hurt.heavy}. The windows are meshed and the outside lines cut. The zombies indoors are evacuees. Their bite, though
      feared, only wounds. The cast’s three corpses do not rise.
  - name: Barricade
    text: >-
      This score is spent in the siege, and starts at 1. Tell it to the players. The boards in {at.boards.ref} and the net
      in {at.net.ref} each take one person to carry, and add 2 in {exit}, at no cost in time. A building job (stripping a
      room, or any good idea) adds 1, with no test, and takes a clock step. Without the floodlamp in {at.lamp.ref}, all
      tests in the siege are at −1.
  - name: The hard choice
    text: >-
      Miss Orme and four neighbours at the almshouses are on the field telephone in {safe.ref}. The lorry can fetch them
      on its way out, but is then one place short, and somebody from the school stays to die. Or, if asked, they will
      ring their chapel bell at four. That draws the third wave away to their own door, and kills them. Miss Orme is
      brisk, and never pleads.
  - fork: twist
    green:
      name: The green rocket
      text: >-
        Benway changed the card in the rocket box. Red calls the army. Green tells Benway that witnesses are left, and
        where to bring the petrol.
    stamp:
      name: The stamp
      text: >-
        The crew trust only labels stamped CLEAR, and the stamp is in {at.twist.ref}. Any card on a string will do.
        Nobody checks who did the stamping.
    bus:
      name: The last bus
      text: >-
        Its driver turned on the way out, and so have his passengers. He still drives his route. The real pick-up is a
        lorry, which never sounds its horn.

finale:
  - name: The signal
    text:
      fork: twist
      green: >-
        At four, in {exit.ref}, ask who fires which rocket. It needs no test. Red is answered by a lamp on the hill.
        Green brings a Benway van after the first wave, throwing petrol bombs: all take {hurt.heavy}, ignoring defence,
        and Barricade drops by 2. As it drives off, a loudspeaker on the hill says, “We answer red only.” A red rocket
        still works.
      stamp: >-
        At four, in {exit.ref}, someone leans out and fires a rocket, with no test. A lamp answers from the hill, and a
        far-off loudspeaker says, “Have your stamped labels ready.” There is time for one dash to a known room, but the
        runner misses the first wave.
      bus: >-
        At four, in {exit.ref}, someone fires a rocket, with no test. A lamp answers from the hill. After the first wave
        the last bus draws up, lit and steamy, sounding its horn. Opening the doors to it costs 2 Barricade and lets in
        one zombie for every two survivors. Ignored, it pulls away.
  - name: Three waves
    text: >-
      They come at the doors, then the window mesh, then the hinges, about half an hour apart. Each wave costs 3
      Barricade, or 2 if one chosen survivor passes a test of {skill.labouring} or {skill.repair}. Each point that
      cannot be paid lets in a zombie, up to one per survivor. Fight it out, then allow first aid. With no floodlamp,
      these tests and their attacks are at −1. If the almshouse bell is rung, there is no third wave, and the ringing
      stops after ten minutes.
  - name: First in the queue
    text: >-
      The sky greys, and army flares draw the crowd off down the street. Party Nine, which has spent the siege in its
      lair, hears an engine and comes through the school to be first in the queue. The lorry needs five turns to back
      up. What is left of the Barricade can be dragged across the way in, and each point keeps Party Nine out for one of
      those turns. Then it attacks whoever is nearest the outer doors, until the five turns are up. If they let it go
      first, it blocks the lorry, and the crew keep shut until it is destroyed, or drawn aside by its weakness or by
      noises from two sides. If it was destroyed earlier, they have five turns of birdsong.
  - name: The tailboard
    text:
      fork: twist
      stamp: >-
        Unless everyone shows a stamped label, the crew spend three more turns on the radio; one test of
        {skill.persuade} makes it one. Then each survivor tests {skill.athletics}, at −1 if carrying someone. Failure
        costs 1 damage, ignoring defence, but all are hauled aboard.
      else: >-
        Each survivor crosses the last few metres with a test of {skill.athletics}, at −1 if carrying someone. Failure
        costs 1 damage, ignoring defence, but all are hauled aboard. Party Nine, if it stands, stops at the kerb and
        puts out a hand, as one does for a bus.
  - name: One place short
    text: >-
      “Anybody else?” The sergeant asks it once. Passengers ride in a cage, nearly full from other calls, and nobody may
      ride outside it. However many board here, four places are left for the almshouse five, who will not be parted. No
      plea, threat or rocket gets a second trip: one person gets down, or the lorry goes straight to the camp.
      {clerk.first} has come out of hiding by now, and names the five if nobody else does. {Clerk.he} begs not to be
      left, and gets down only if each survivor tells {clerk.him} to. Anyone infected may ride, but will turn within
      days unless the party has evidence against Benway (Exhibit A). Give them one real minute. If the bell was rung,
      there is nobody to fetch, and the sergeant only asks who was ringing.

showdown: {rounds: 2, foes: zombie, each: 0.5}

timeline:
  - {name: "{day-18.short}", text: "Somnus gets loose. The army rings the town, and takes the families out."}
  - {name: "{day-16.short}", text: "The rest centre opens. Party Nine is first to get Benway’s {stock}."}
  - {name: "{day-14.short}", text: "All six fall ill. {clerk.first} pens them in {lair}."}
  - {name: "{day-3.short}", text: "Council stores run out. Everyone is given the {stock}."}
  - {name: "{day-1.short}", text: "Dozens turn. Party Nine breaks out, kills the caretaker, and goes back to wait."}
  - {name: "{day.short}", text: "It kills {rep.formal} at eight, and goes home again. The last bus leaves at nine. The constable locks up, is bitten, and dies just before ten."}

cast:
  clerk:
    job: Rest centre manager
    ages: 26-38
    about: Works in the council’s rates office, and once went on a one-day course about floods.
    fate: Alive in {hideout.ref}. Signed the town off as empty, then remembered the almshouses and was too ashamed to board. Hid until the bus had gone, and dares not come out.
  rep:
    job: Benway’s relief officer
    ages: 39-47
    about: Came with the crates and a photographer. Slept in the car and lived on sandwiches.
    fate: Trampled in {at.lamp.ref}. Knew about the {stock}, and tried to push past Party Nine.
  caretaker:
    job: School caretaker
    sex: male
    ages: 58-64
    about: Had just revarnished every floor for the new term. Meshed the windows single-handed.
    fate: Trampled yesterday while mending Party Nine’s pen. Lies in {at.boards.ref}, since nobody had time to bury {caretaker.him}.
  nurse:
    job: District nurse
    title: Nurse
    ages: 48-57
    about: Knows half the town by its ankles. Worked out the cause a day too late.
    fate:
      fork: twist
      bus: Left on the last bus, and is still on it, in the seat behind the driver.
      else: Left on the last bus, and is at the army’s camp, telling anyone who will listen.
  constable:
    job: Police constable
    title: PC
    ages: 21-25
    about: The last officer in town. Gave up a seat, and left the instructions for stragglers.
    fate: Bitten by a zombie while locking up after the last bus. Bled to death in {at.net.ref}, fetching a net for the barricade.
  evacuee:
    job: Evacuee
    title: Mrs
    sex: female
    ages: 66-74
    about: Kept a wool shop. Took charge of five strangers and promised to get them all on one bus.
    fate: The front of Party Nine, in {lair.ref}.

survivor:
  who: clerk
  in: [hide, office]
  see:
    pick:
      - A living **official** in an orange tabard is counting the same list again.
      - Under a heap of coats, a **person** with a clipboard asks for your surnames.
      - A **helper** in a council armband sits on the floor, holding a stapler like a pistol.
  detail:
    pick:
      - "{clerk.first} {clerk.last} ran the centre, and is unbitten. {Clerk.he} has Chance 2 and no weapon, but will carry anything, and can brace a door with Labouring."
      - "This is {clerk.first} {clerk.last}, the manager, unhurt and four nights without sleep. Chance 2, Labouring, fists only. Given a job to do, {clerk.he} stops shaking."
      - "The centre’s manager, {clerk.first} {clerk.last}, apologises for the state of the place. {Clerk.he} is healthy, has Chance 2 and Labouring, and follows whoever sounds surest."
  wants: The almshouses fetched, and a place on the lorry too. Knows that the numbers do not work.
  voice: Talks in the words of the manual. “You’re what we call self-presenting. Has anyone offered you a hot drink?”
  knows: Where the boards, net and floodlamp are, and that “Not yet” used to quiet Party Nine. Lived on toffees, and never touched Benway’s stock. Does not know the code, or how to open the other locks.
  hides: "{Clerk.he} turned over two pages of the address list at once, and so no bus went to the almshouses. Nor has {clerk.he} dared answer their calls."

creatures:
  tangle: Six people in wet raincoats, joined at the arms and hips. It is as wide as a van, walks in step, and carries all its own luggage.
  seedbed: An evacuee who lay down somewhere damp, and let the Somnus plant come up through the skin. It walks bent under grey flowers, and the pods are ripe.
  crier: One of the town’s dead, swollen to little but lung. It got in by the roof, and hangs somewhere high, breathing in.

threat:
  role: boss
  creatures: tangle
  name: Party Nine
  lair: origin
  see:
    pick:
      - A burst **pen** of camp beds fills one corner, with six places marked in chalk.
      - Bed frames have been wired into a **cage**, labelled NINE, and one side is down.
      - Hospital **screens** sag round a corner where the floor is worn by twelve feet.
  detail:
    pick:
      - Unless it is out walking, Party Nine stands inside, arm in arm. The sleeves have rotted, and the arms have no joins. {evacuee.formal}, in front, holds six tickets. “Is it us?” Any answer but “Not yet” starts it forward.
      - When at home, Party Nine sits here on its suitcases, six people with one skin. It rises in stages. {evacuee.formal} asks if the bus has come, and the rest move their lips. Only “Not yet” sits it down again.
      - Party Nine waits here between walks, under one long run of raincoats. A cough starts at the back and comes out of {evacuee.formal}. It attacks whoever goes ahead of it, unless told “Not yet.”
  about: >-
    Six evacuees who were told to keep together, and now share one skin. It asks whether its bus has come. Anyone who
    walks past it, or takes anything from its room, is attacked as a queue-jumper. Until clock step 3, answering “Not yet”
    prevents this. After that the words need a test of {skill.persuade}, buy one turn, and work once a fight. Told “Yes”,
    it sets off for {exit}, over whoever is in the way.
  weakness:
    fork: weakness
    register: >-
      Calling a name from the register, within {reach.far}, takes a turn and no test. That one answers and pulls away
      from the rest, so it loses its next turn. Its defence drops to 3 for that fight. Each of the six names
      works once, and never two turns running.
      Two survivors making other noises on opposite sides, for a turn, also bring its defence to 3, but no more.
    waltz: >-
      Playing the waltz tape within {reach.far} takes a turn and no test. Two of it dance and four will not. Its defence
      drops to 3 for that fight, and for three turns it cannot follow anyone and has only one attack. The batteries are
      good for three plays.
      Two survivors making other noises on opposite sides, for a turn, also bring its defence to 3, but no more.
    gong: >-
      Beating the tea gong within {reach.far} takes a turn and no test. Three go for tea and three keep their place. Its
      defence drops to 3 for that fight. It takes 1d3 damage that ignores defence, and loses its next turn. It works every
      other turn. The gong cracks on the fourth use.
      Two survivors making other noises on opposite sides, for a turn, also bring its defence to 3, but no more.
  procedure: >-
    It keeps to {lair.ref} until clock step 3. Then it moves one room whenever the party does, towards the last noise,
    or else towards {exit}. The constable shut every lock after the last bus, and those still shut hold it until the
    last act. It never enters {safe}, where one waits to be sent for. Doors take it a turn, so runners always escape. If
    they build or wait, it calls at {exit} once, and takes anyone there for a queue-jumper. After three turns of
    fighting, or on finding that room empty, it goes home until the next step. Destroyed, it stays dead.
  signs:
    - pick:
        - see: A **luggage label** lies on the ground, with six strings knotted through it.
          detail: It says PARTY 9, KEEP TOGETHER. The strings have been pulled out of something, and each is pink for half its length.
        - see: A **departures board** leans here, with every number but one crossed out.
          detail: Parties one to thirty have gone or been cancelled, except Nine. Six different fingers have underlined it, at the same moment, in something brown.
        - see: Wet **footprints** pass in a tight bunch, all in step.
          detail: There are brogues, sandals, slippers and three more pairs. They came to look for a bus, and turned round like a barge.
        - see: Six **mugs** stand in a close ring on the ground, handles outward.
          detail: Each has a 9 on it in nail varnish. They were put down all at once, and the tea has been chewed.
    - pick:
        - see: A **suitcase** has been dropped, with the skin of a hand still round its handle.
          detail: The label says Tranter, Party 9. The skin has two thumbs, of different sizes, and has been shed like a snake’s.
        - see: A greasy **smear** runs along the wall, with six partings combed into it.
          detail: Something as wide as a van went by sideways. It left hairgrips, a coat button, and a scrap of label marked 9.
        - see: Three **overcoats** lie here, slit down the seams and sewn into one.
          detail: The stitching is {evacuee.formal}’s, from the first days in the pen, and very neat. It has been outgrown.
        - see: A steel **trolley** has been trodden flat, and then stood tidily aside.
          detail: It was in the way of Party Nine. Six heels went over it, each exactly in the dent of the one before.
    - pick:
        - see: A **rope barrier** has been set up for a queue, and stretched very wide.
          detail: The rope is still swinging. From not far off, several people clear one throat.
        - see: A **bus timetable** lies open, soft with handling.
          detail: Twelve thumbs have held it at the same page. Nearby a woman says, “Any minute now,” and five voices say, “That’s right.”
        - see: A **sandwich** has been left on a napkin, with six different bites out of it.
          detail: It was shared fairly. The filling is a finger, and the bread has not yet begun to curl.
        - see: A chalked **notice** says PARTY 9 WAIT HERE, and has been moved several times.
          detail: Each old version is rubbed out, a little further back. Underneath, the constable has added, “Say NOT YET. Don’t get in front.”

revelations:
  cause:
    fork: cause
    soup: Benway’s soup carries Somnus. It was dosed on purpose, as a trial on people who could not leave.
    blankets: Benway’s blankets carry Somnus. They came off its test beds, and washing them cost too much.
    logs: The smoke of Benway’s fire logs carries Somnus. They are its crop, given away to be burnt before an inspection.
  weakness:
    fork: weakness
    register: Called by name from the register, each of Party Nine answers, and pulls against the rest.
    waltz: Two of Party Nine must dance to the waltz tape, and drag the other four off balance.
    gong: The tea gong tears Party Nine between going for tea and keeping its place.
  twist:
    fork: twist
    green: Only a red rocket calls the army. Green, which the card advises, calls Benway to burn the school.
    stamp: The lorry’s crew will hold back from anyone without a label stamped CLEAR.
    bus: The last bus is full of the dead, and will come back. The real pick-up is a lorry.
  siege: The rocket brings three waves of dead. Boards, net and floodlamp should be taken to {exit} first.

code:
  handouts: [rule, figures]
  kind: {fork: puzzle, birthday: birthday, order: order, motto: motto, sequence: sequence}
  source:
    fork: puzzle
    birthday: the helpers’ list
    order: the loading sheet
    motto: the welcome leaflet
    sequence: the lock record
  who: [clerk, caretaker, nurse, constable]
  things: [urn, stretcher, kettle, wheelchair, tarpaulin, wireless]
  sayings:
    - KEEP WITH YOUR PARTY UNTIL CALLED
    - A TIDY BED HELPS EVERYONE SLEEP
    - NOBODY WILL BE LEFT BEHIND HERE
    - PATIENCE GETS US ALL HOME SOONER
    - ONE BAG EACH AND NO PUSHING
    - YOUR TURN IS CERTAIN TO COME
