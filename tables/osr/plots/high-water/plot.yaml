# The timeline, which holds in every fork:
#   57 years ago  The harbour diver drowns, looking for a lost crew. Next year he starts bringing the drowned home.
#   20 years ago  The prisoner's son drowns, aged eight. She joins the Visiting Society.
#   19 years ago  The sergeant's sister is drawn for the pump. The prisoner carries the lamp.
#   day-7   The Society draws a brass tally from a sea boot. The culprit cheats.
#   day-6   The prisoner is told, and her name is sent down to the diver.
#   day-3   The Society gives her a farewell supper.
#   day-2   She puts a brick through a station window, and the sergeant arrests her.
#   day-1   The inspector orders her release, is refused, locks up the flood kit and goes home.
#   day     The sergeant rings the survivors at eleven. The diver walks in at 23.45, and kills him. No handout is
#           later than this. The survivors arrive just before midnight. High water is at about half past five.
summary: The drowned come home on the spring tide, and the town means to pay their fare with a prisoner
years: 1979-1988
sites: [police-station]
months: [3, 9, 10]
notes: [drowning, corpses, children]

forks:
  culprit: [chair, doctor, inspector]
  weakness: [telephone, spanner, corks]
  twist: [dawn, cup, promise]
  puzzle: [clock, ledger, motto, path]

facts:
  town: {pick: [Marram Staithe, Skelder Haven, Wrackham, Ottersea, Cold Hythe, Saltinghoe]}
  diver: {pick: [Eli Garrod, Amos Thirtle, Noah Catchpole, Silas Utting, Jabez Larter]}
  sister: {pick: [Nesta, Verity, Morwenna, Delphine]}
  cheat:
    fork: culprit
    chair: "{chair.formal}"
    doctor: "{doctor.formal}"
    inspector: "{inspector.formal}"
  deed:
    fork: culprit
    chair: "Its chairwoman, {chair.formal}, rigged the draw."
    doctor: "Its secretary, {doctor.formal}, drew his own name and read out hers."
    inspector: "Its treasurer, {inspector.formal}, swapped his own name for hers."
  stall: {fork: weakness, corks: three, else: two}
  catch:
    fork: twist
    dawn: The Society plans to fake the dawn, so that the party opens up early.
    cup: "To make {prisoner.first} beg to go, the Society has dosed her with sea water that will drown her on dry land."
    promise: "{prisoner.first} has sworn to open any door at which her son knocks."

title:
  pick:
    - High Water
    - Held Overnight
    - The Visiting Society
    - Lead Boots
    - Spring Tide
    - Police Bail
    - Leave the Door on the Latch
    - All Hands to the Pump
    - "Fog at {town}"
    - Home by Morning

blurb:
  pick:
    - >-
      Once a year, every house in {town} lays an extra place and puts newspaper down on the carpet. Tonight the bill has
      come. It is made out for one woman, she is in police custody, and the only policeman on her side has just rung you.
    - >-
      The fog came in after tea. The tide turned at eleven. Now something in lead boots has walked up from the harbour,
      and two hundred people who were never found are following, hand over hand. Sunrise is at six.
    - >-
      The doctor thinks that you should hand her over. So do the magistrate, the inspector and the lady from the wool
      shop. They are all outside, being very reasonable, and the water is up to their knees.

truth: >-
  {diver}, the harbour diver of {town}, drowned 57 years ago. Once a year he leads the town’s drowned home for the
  night. To do it he needs air, so a living person must turn his pump on the sea bed, unable to stop or die, for
  nineteen years. The bereaved, who call themselves the Visiting Society, choose that person by lot. This time it is
  {prisoner.first} {prisoner.last}, whose son drowned. {deed} {prisoner.first} got herself arrested. {sergeant.formal},
  whose sister {sister} is on the pump now, refused to give her up, and the diver has just killed him. The drowned may
  not go home tonight without fetching {prisoner.first}. If she is ashore at sunrise she is free for good, they lose
  this year’s visit, and {sister} pumps on until another draw. {catch}

goal:
  text: >-
    Find the prisoner, fetch the flood boards and flares from {vault.ref}, and shore up what they can. Hold {exit.ref}
    until sunrise, then walk out by its gates.
  needs: [boards, flares]

opening:
  pick:
    - >-
      You are all newcomers to {town}, and share a quiz team. At eleven {sergeant.formal} rang. “You’ve nobody in the
      sea, so I can trust you. Come armed. The drowned want my prisoner, and the town wants them to have her. Get the
      flood boards from {vault}, and hold {exit} till sunrise. Indoors will fill to the roof.” It is nearly midnight on {day}. The counter is empty, but for a list of jobs. Behind you, water is climbing the street, and there are hats in it.
    - >-
      You signed on together as flood wardens, for the free boots. Tonight, {day}, {sergeant.formal} called you out, and
      said to bring weapons. “Find my prisoner, and give her to nobody, living or not. The boards are in {vault}. Indoors
      will fill to the roof, so hold {exit} until sunrise.” You arrive just before midnight, to an empty counter and a list of jobs. All down the foggy street,
      front doors stand open. At the bottom, people are walking up out of the harbour.

clock:
  advances: >-
    Add one on arrival, one at the first lock opened, one on finding {prisoner.first}, and one for every second action that
    is loud or slow (a long job), but stop at 5. Opening {vault} makes it 5. They then have time for three more slow
    actions, and step 6 comes after those, or when they set the boards.
    If they only sit and wait, the steps come anyway.
  steps:
    - Midnight. Fog slides under the doors. Every watch and clock stops, full of water.
    - Half past one. The Society sings outside, softly, and calls each survivor by name.
    - Three o’clock. The floors are wet. The diver starts to walk.
    - Four o’clock. The lights fail. Without a lamp, checks are at −2.
    - Five o’clock. Shin-deep water. Three knocks sound on every door at once.
    - High water. The fog indoors is slowly turning to sea. They must make for {exit}.

endings:
  - name: Doors shut
    text: >-
      If they burn the diver with a flare, the visits end, and {sister} can die at last. Every spring tide {prisoner.first} stands on
      the quay with a torch, pointing it down. She never speaks to them again.
  - name: On the latch
    text:
      fork: culprit
      chair: If they spare him, the visits go on. {chair.formal} resigns with a bouquet, and next year a young widower is drawn.
      doctor: If they spare him, the visits go on. {doctor.formal} moves inland, and next year his receptionist is drawn.
      inspector: If they spare him, the visits go on. {inspector.formal} retires, and next year the lollipop lady is drawn.
  - name: Released without charge
    text: >-
      If {prisoner.first} is taken, the town sends them a hamper. On still nights they can hear the pump from their beds,
      going briskly. It slows a little every year. If she dies, there is no hamper, and {sister} pumps on.

advice:
  - name: No way out
    text: >-
      The only road is cut, the Society holds the telephone exchange, and radios give only breathing. Anyone who leaves,
      or climbs on a roof, meets drowned swimming in the fog, takes {hurt.heavy}, and is washed back. Upstairs is no
      refuge: at step 6 the fog turns to sea in every room, even {safe}. Only {exit}, under open sky, keeps its air.
  - name: Shoring up
    text: >-
      Read out the sergeant’s list when they arrive. It has three jobs: barring the street doors in {at.doors.ref}, stopping
      the drain in {at.drain.ref}, and hauling the heater from {at.heater.ref}. Each is slow, and needs no roll. Any
      other sound preparation is slow too, and removes one cultist or drowned from the last act.
  - name: The hard choice
    text: >-
      The drowned are awake down there, and live for their night at home. Burn the diver, and they stay in the dark for
      ever, {prisoner.first}’s boy among them. Spare him, and next year another member goes to the pump. She explains
      this on seeing the flares, and begs them to spare him. He will take no substitute tonight, whether cheat or volunteer.
  - fork: twist
    dawn:
      name: The false dawn
      text: >-
        In the last act the Society stages a sunrise, to get the boards lifted. The real dawn has gulls, and the false one
        has none. Tell anyone who stops to listen exactly which birds they hear.
    cup:
      name: The loving cup
      text: >-
        From step 3 {prisoner.first} coughs up brine. The mustard in {vault}, or any emetic, clears it (slow). Otherwise she starts to
        drown in the last act, when the diver knocks.
    promise:
      name: The promise
      text: >-
        In the last act her son will call, and she will try to open the gates. To prevent that, they can take her to
        {at.boy.ref} first, to tell him why she cannot (slow). He thinks, and says, “I’ll play out a bit longer, then.”

finale:
  - name: The deputation
    text: >-
      The boards slot into the gates of {exit.ref}. {prisoner.first} comes, found or not, even hobbling in the leg iron. The Society’s chairwoman,
      secretary and treasurer row up outside and ask for her, kindly. Handing her over ends the night. Refused,
      they send one cultist per survivor wading through the station before it fills. If the street doors were barred, only
      half as many come (round up), by ladder. The
      cultists try to tie her up, which takes two hits, and flee after three rounds. Cutting her loose takes a round.
      Naming {cheat} as the cheat stops the attack, given any proof or a Persuade check. The members row off to
      quarrel, but the diver still comes.
  - name: The water
    text: >-
      The station fills to the roof. One drowned for every two survivors climbs the wall. Unless the drain was stopped, as many again rise
      from the gutters, and wading puts survivors’ attacks at −2. The heater clears the fog for {reach.near}, and no
      drowned can enter that circle while it is lit. They attack whoever is nearest to {prisoner.first}, and never her.
      After four rounds they draw back, and turn to face the gates. If the diver has already been burned, skip to
      sunrise, with {prisoner.first} safe and well.
  - name: The knock
    text:
      fork: twist
      dawn: >-
        Pink floodlights rise in the east, a milk float rattles, and a taped blackbird sings. A voice calls the all-clear.
        If anyone lifts a board, the diver walks straight in. If not, he knocks three times.
      cup: >-
        The diver knocks three times. Unless she has been made sick, {prisoner.first} starts to drown. She dies after three
        rounds in which nobody spends their action pumping her chest. Sunrise cures her.
      promise: >-
        The diver knocks three times, and {son.first} calls for his mother. Unless she has explained to him, she pulls out
        the boards. Tying her up stops that, and so does a survivor who spends the first round holding her.
  - name: Lead boots
    text: >-
      Sunrise is ten rounds away. Count them aloud. The diver needs only four: one to reach {prisoner.first}, one to seize
      her, and two to carry her out. So the party wins by making him lose seven rounds, or eight if the Society’s ropes
      or his leg iron save him seizing her. Each round he also strikes at anyone in his way. This time nothing sends him back to his lair.
  - name: What costs him rounds
    text: >-
      The boards, if they stay in, cost two, or three if anyone braces them with a Strength check. A lit heater costs
      one, while he puts it out. Hanging on to him with a Strength check costs one; each survivor has one try, and a
      failure does {hurt.light}. His weakness costs {stall}, and works only once here. Every round at 0 hp counts, and
      any other good idea, such as handcuffing her to something, is worth one.
  - name: Sunrise
    text: >-
      Gulls start up. He stops where he is, lets go, and stands with his arms hanging while the drowned file back along his line.
      {son.first} is last, and waves. For one minute, anyone can push a lit flare under the helmet without a roll. Let
      them argue. Then the street drains, and they can walk out through the gates.

showdown: {rounds: 3, foes: drowned, each: 0.5}

timeline:
  - name: "{day-7.short}"
    text: The Society draws a brass name tally from a sea boot. {cheat} cheats.
  - name: "{day-3.short}"
    text: "{prisoner.first} is given a farewell supper, and a pair of stout gloves."
  - name: "{day-2.short}"
    text: She puts a brick through a station window, and waits to be arrested.
  - name: "{day-1.short}"
    text: The sergeant will not release her. The inspector locks up the flood kit.
  - name: "{day.short}"
    text: The sergeant moves her from room to room ahead of the Society’s searchers, locks what doors he can, and scatters the keys. At 23.45 the diver walks in, and kills him. Any other dead are the night shift, or came for shelter.

cast:
  prisoner:
    job: The prisoner
    title: Mrs
    sex: female
    ages: 48-56
    about: A school cook, who has had her son home for nineteen nights in twenty years. She still buys his comic.
    fate: Alive in {hideout.ref}, charged with breaking a window.
  son:
    job: Her son
    kin: prisoner
    sex: male
    ages: 8-8
    dead_for: 20
    about: Went off the harbour steps after a crab line, twenty years ago. He is afraid of the dark.
    fate: One of the drowned, but harmless. He has run ahead to {at.boy.ref}, and waits there until high water. If his mother is brought to him, she does up his buttons, and he asks whether she is coming. He does not try to make her.
  sergeant:
    job: Custody sergeant
    title: Sergeant
    sex: male
    ages: 46-55
    about: His sister {sister} was drawn last time. He held back the traffic for her, and has not slept well since.
    fate: Dead in {at.sergeant_body.ref}. He told the diver that he would need a warrant.
  chair:
    job: The Society’s chairwoman
    title: Mrs
    sex: female
    ages: 62-72
    about: A magistrate. Her husband and both sons went down in one trawler.
    fate:
      fork: culprit
      chair: Outside, a cultist. She put {prisoner.first}’s name on every tally, so as to risk nobody who mattered.
      else: Outside, a cultist. She believes that the draw was fair, and would have gone herself.
  doctor:
    job: Its secretary
    title: Dr
    sex: male
    ages: 52-64
    about: The police surgeon. Once a year he dries his wife’s hair.
    fate:
      fork: culprit
      doctor: Outside, a cultist. He drew his own tally, and heard himself say another name.
      else: Outside, a cultist. He has brought a sedative, to make it easier for her.
  inspector:
    job: Its treasurer
    title: Inspector
    sex: male
    ages: 48-58
    about: Runs the station. He taught his daughter to sail.
    fate:
      fork: culprit
      inspector: Outside, a cultist. The drawn tally spent a night unread in his safe. He looked, and changed it.
      else: Outside, a cultist. He lets the others in, a few at a time, with his street door key.

survivor:
  who: prisoner
  in: [cells, hide]
  see:
    pick:
      - A **woman** in a good coat stands on an upturned bucket, watching the floor.
      - Under a police blanket, a grey-haired **woman** is holding her breath and counting.
      - A **woman** with no laces in her shoes holds up a charge sheet like a shield.
  detail:
    pick:
      - This is {prisoner.first} {prisoner.last} (HD 1, 5 hp, AC 10). The sergeant left her unlocked, and said to keep her feet dry. She asks to be handcuffed to somebody heavy.
      - "{prisoner.first} {prisoner.last} (HD 1, 5 hp, AC 10) heard the sergeant die, and has not moved since. Nothing locks her in, and she will come along. She asks whether they passed a little boy."
      - "“I am in custody,” says {prisoner.first} {prisoner.last} (HD 1, 5 hp, AC 10). “You can’t have me.” Once sure that they are breathing, she comes along, gripping a sleeve."
  wants: To live, and to see {son.first} next year. She knows that somebody else would pay for that. She will wait in {safe} if told to.
  voice: Brisk, as if to a dinner queue, until it cracks. “I’m not a coward. I just thought it would be someone else.”
  knows: All about the visits and the pump, that she is free at sunrise, and that only a flare could burn the diver. She does not know the code, his weakness, who cheated or what the Society plans.
  hides:
    fork: twist
    promise: That she carried the lamp when {sister} was walked down, screaming. Also that she has sworn always to open to {son.first}’s knock.
    else: That she carried the lamp when {sister} was walked down, screaming, and went home afterwards to run {son.first}’s bath.

creatures:
  masked killer: The diver, in copper helmet and lead boots, with a hook for cutting weed. His line and air hose run all the way back to the harbour.
  drowned: One of two hundred whom the town has lost to the sea. They must fetch the prisoner before they may go home, and they are desperate to go home.
  cultist: A member of the Visiting Society, in a yellow oilskin and a black armband. Each has somebody in the sea, and a table laid. They leave any captive tied up in {exit}, under a rug.

threat:
  role: boss
  creatures: masked killer
  ignores: [Short cut]
  name: The diver
  lair: [origin]
  see:
    pick:
      - A tarred line leads in here, to where a **diver** stands in a copper helmet.
      - Two deep, wet bootprints show where the **diver** waits, and the fog breathes round them.
      - Weed hangs from something tall in the corner, where the **diver** keeps his station.
  detail:
    pick:
      - If he is out, there is only a coil of hose. His front glass is full of green water, and a face drifts up to it now and then. He lets them pass unless they touch him or bring {prisoner.first}.
      - Until he walks, he stands in them, with {prisoner.first}’s name chalked on his breastplate. He feels each newcomer’s face with a rubber mitten, and lets go. He fights only if struck, or kept from her.
      - When here, he is sharpening a billhook on his boot. Air reaches him in sobs, a long way apart. He ignores all but {prisoner.first}, and anyone who hinders him.
  about: >-
    {diver} promised some widows that he would bring their men home, and has never stopped. He cannot speak, and bears
    no malice. He needs air.
  weakness:
    fork: weakness
    telephone: >-
      He obeys his telephone, which is in {at.tool.ref}. Clipping it to his line within {reach.far} and saying “Stand
      by, diver” takes a round, and no roll. He stands still for two rounds, and blows count as from behind. He obeys
      no other order. The battery is good for three calls.
    spanner: >-
      His spanner, in {at.tool.ref}, unscrews his front glass. That takes a hand-to-hand attack at +2. The sea pours out
      for 2d6 damage, and he loses two rounds groping for the glass. The third time, the spanner snaps.
    corks: >-
      There are three corks for his outlet valve in {at.tool.ref}. Pushing one in takes a Dexterity check, at arm’s
      length; a failure wastes only the round. His suit swells, and he is helpless for three rounds, or until a blade
      or bullet lets the air out.
  procedure: >-
    He waits in {lair.ref} until step 3. Then he moves one room towards the party whenever it moves, since he is nearly
    blind and counts on them to find {prisoner.first}. Locks open for him, and shut again. He never enters {safe}. If she is with them,
    he strikes whoever is in his way, walks her to his lair, and puts her in a leg iron (slow to remove). If she is not,
    he turns back, as he does after suffering his weakness or rising from 0 hp. He sets out again at the next step or
    loud noise. At step 6 he leaves her, to fetch the drowned. Nothing cuts his line or hose. He is too wet for any fire
    but a flare (a ranged attack, 1d6 damage), which destroys him only at 0 hp or at sunrise.
  signs:
    - pick:
        - see: A tarred **rope** and a rubber hose run past your feet, both taut.
          detail: They are the diver’s, and come all the way from the harbour. The rope twitches as hand after hand takes hold of the far end.
        - see: A line of **bootprints** has been stamped here, with cracks running out from each.
          detail: The boots were soled with lead. Every print is brim full of sea water, and the water in all of them tilts towards the harbour.
        - see: An **air hose** lies across your way, swelling and sinking like a throat.
          detail: An ear laid to it hears a crank going round, far down, and a woman counting the turns. She is in the hundreds of millions.
        - see: A **truncheon** lies here, bent, with a smear of green copper on it.
          detail: A constable tried it on the diver’s helmet just before the party came. His whistle is a yard further on, and has a live shrimp in it.
    - pick:
        - see: A patch of **fog** keeps the shape of someone huge and round-headed.
          detail: The diver stood here to listen. Anyone who steps into the shape feels sixty feet of water on their chest, and comes out with a nosebleed.
        - see: A woman’s **cardigan** has been laid out here, and patted flat by wet hands.
          detail: It is {prisoner.first}’s. The diver found it by touch, and measured the sleeves with knotted twine, to set the height of the pump handle.
        - see: Your **ears** pop, and then pop again, as if you were sinking.
          detail: They do this wherever the diver has lately passed. For a minute voices sound thick and far away, and every breath leaves the mouth as a bubble.
        - see: A **police helmet** lies here, squeezed to the size of a teacup.
          detail: There is no mark of a tool on it. The diver held it for a moment, and it went as deep as he is.
    - pick:
        - see: A worn iron **crank handle** has been left here, with a new grip whipped on.
          detail: It is a spare for the diver’s pump. Nineteen years have sunk the shape of ten fingers into the iron, and a ring is embedded in one groove.
        - see: A **slate** on a lanyard lies here, chalked in big, blind capitals.
          detail: The diver leaves these for the surface. It says AIR POOR. WOMAN ON PUMP WORN THROUGH. SEND THE NEW ONE. Older chalk beneath says the same.
        - see: A slow **clank** sounds close by, then a drag, then a long wet sigh.
          detail: The diver is shifting his feet. The sigh is his outlet valve, and the used air reaches them a moment later. It smells of a woman’s face powder.
        - see: A **leg iron** lies open here, freshly padded with sheepskin.
          detail: The diver brought it for {prisoner.first}, and has taken trouble over the stitching. The ring on the end of its chain is for bolting to the pump.

revelations:
  bargain: The diver brings the town’s drowned home once a year. They are awake, and need him. {prisoner.first} is to turn his pump on the sea bed for nineteen years.
  culprit:
    fork: culprit
    chair: "{chair.formal} rigged the draw, by putting {prisoner.first}’s name on every tally."
    doctor: "{doctor.formal} drew his own tally, and read out {prisoner.first}’s name."
    inspector: "{inspector.formal} found his own tally in the sealed envelope, and swapped it for {prisoner.first}’s."
  weakness:
    fork: weakness
    telephone: The diver stands still if told “Stand by, diver” on his own telephone.
    spanner: The diver’s spanner unscrews his front glass, and he must stop to put it back.
    corks: A cork in the diver’s outlet valve blows up his suit, and leaves him helpless.
  twist:
    fork: twist
    dawn: The Society will fake a sunrise to get the boards lifted. The real one has gulls.
    cup: "{prisoner.first} has drunk sea water that will drown her at high water, unless she is made sick first."
    promise: "{prisoner.first} will open the gates to her son, unless she is restrained or has talked to him first."

code:
  handouts: [rule, figures]
  kind: {fork: puzzle, clock: clock, ledger: ledger, motto: motto, path: path}
  source:
    fork: puzzle
    clock: the harbour watch log
    ledger: the flood stores return
    motto: the Society’s supper card
    path: the chart of soundings
  events: [the fog came in, the harbour light failed, the road was blocked, the singing began, the bell buoy stopped]
  things: [shovels, lanterns, lifebelts, blankets, buckets, stretchers, tarpaulins]
  sayings:
    - WE KEEP A PLACE FOR THOSE AT SEA
    - NO DOOR SHUT AGAINST OUR OWN
    - ONE GOES DOWN THAT MANY MAY RETURN
    - THE TIDE BRINGS BACK WHAT LOVE PAYS FOR
    - LEAVE A LAMP AND LIFT THE LATCH
