# The timeline, which holds in every fork:
#   Seven years ago the son joined the firm's cold-cure trial. His mother was sent ashes. All the stock is cut from him.
#   day-60  The Clock is finished, with him inside it. The clockmaker had been told that it would hold a boiler.
#   day-40  His mother, an agency cleaner, knows the ring on the hand in the Clock.
#   day-7   The dress rehearsal, with twenty hired shoppers. The Clock strikes. One shopper lasts two more days.
#   day-2   The clockmaker comes back to stop the Clock, and is killed. The staff are sent home. The cleaner hides.
#   day-1   The stock keeper is left inside, and killed. No handout is later than this.
#   day     The survivors start work at midnight. The doors are timed for six the next morning.
summary: An unopened mall is a weapons showroom, and its pretend shoppers must last until six
years: 1988-1999
sites: [mall]
months: [3, 4, 9]
notes: [corpses, body horror, confinement, animals, explosion]

forks:
  buyer: [ministry, colonel, landlord]
  weakness: [herb, leads, cream]
  twist: [queue, drink, five]
  puzzle: [path, clock, order, cipher]

facts:
  rooms: {fork: length, short: second, standard: third, long: fourth}
  firm: {pick: [Corvane, Marlstone, Tessaly, Orrery]}
  bidder:
    fork: buyer
    ministry: Mr Lisle of the Ministry
    colonel: Colonel Draskel
    landlord: Mrs Averill of Averill Estates
  target:
    fork: buyer
    ministry: the strikers’ soup kitchen at Carrick Docks
    colonel: the market in the rebel town of Velm
    landlord: the tenants who will not leave Tanyard Flats
  catch:
    fork: twist
    queue: At six it will also let in a queue of real shoppers, unless its tin Doorman is snapped off.
    drink: The party’s welcome drink is turning them into Lot 2, swollen people who burst. Only blue herb stops it.
    five: As a last joke it strikes only five, so someone must hit the bell for the sixth.

title:
  pick:
    - Trade Show
    - Opening Soon
    - Just Looking
    - Sold as Seen
    - Everything Must Go
    - Ask for a Demonstration
    - Going, Going
    - Footfall
    - "Private View at {place}"
    - Doors Open at Six

blurb:
  pick:
    - >-
      Wanted: ordinary people, to walk about in {site} for one night and look as if they are shopping. No experience
      needed. The tins are empty, the tills are not plugged in, and there are eleven hundred cameras.
    - >-
      There is a sale on at {site}, and you are not the customers. The customers are a long way off, with sandwiches,
      watching to see how long you take.
    - >-
      On the stroke of six the famous Clock will open, the little tin shopkeepers will come out, and so will something
      else. Until then, please act naturally. Lot 1 is on its way down.

truth: >-
  The mall is a showroom. {firm}, a maker of living weapons, auctions its monsters in numbered lots, and tries each on
  hired shoppers while buyers bid by camera. A lot that seems to kill is sold. The chief bidder, {bidder}, means to set
  them loose on {target}. Every lot is grown from cuttings of {son.first} {son.last}, once a volunteer in a drug trial,
  who is now plumbed into the mall’s giant novelty Clock as Lot 4. He means no harm, but its bell is wired to shock him
  into lashing out. His mother {mother.first}, the cleaner, has found him and will not leave. The way out opens only
  when the Clock strikes six, and it cannot strike until it is wound. {catch}

goal:
  text: >-
    Take the winding key from {vault.ref}, last the night, wind the Clock in {lair.ref} through six strokes, and leave
    by {exit.ref}.
  needs: [winding_key]

opening:
  pick:
    - >-
      You all signed up for one night as pretend shoppers at {site}, which has not opened yet. They asked you to bring
      weapons, to test the door alarms. At midnight on {day} you finish your welcome drinks, and steel comes down behind
      you. “Good evening, bidders,” says a loudspeaker. “These are healthy adults, armed. Shoppers, the shutter in {exit}
      opens when the Clock in {lair} strikes six. It will need winding. The key is in {vault}. Do browse.”
    - >-
      It sounded like a laugh, so you applied together: walk round {site} before it opens, and carry something dangerous
      for the guards to spot. It is midnight on {day}. There are no guards, only welcome drinks on a tray. As you put
      down your glasses, the doors seal and every camera turns. “Shoppers, you may leave by {exit} when the Clock in
      {lair} strikes six, provided you fetch its key from {vault} and wind it. Bidders, Lot 1 is at one o’clock.”

clock:
  advances: >-
    One step for every {rooms} new room entered, every third slow or loud action, and any long rest. Step 6 waits for
    the winding key. Once they have it, play all the steps that are left, wherever they choose to stand, and only then
    turn to the last act.
  steps:
    - "One o’clock. “Lot 1, the Crowd.” One zombie for every two survivors."
    - Two o’clock. Screens replay the rehearsal deaths slowly. Somebody is eating near a microphone.
    - "Three o’clock. “Lot 2, the Good Neighbour.” A carrier, asking to be helped."
    - "Four o’clock. A bidder asks to see it in the dark: −1 to checks without a flashlight."
    - "Five o’clock. The blackout ends. “Lot 3, the Upstairs Maid.” A steeplejack."
    - A minute to six, and it stays so until the Clock is wound. “Lot 4 is waiting.”

endings:
  - name: A good night for the firm
    text: >-
      If any lot sold, their wages come by post. Within a month each lot sold kills 2d6×10 people, or half that if the
      survivors send the victims a warning. {son.first}, if he lives, is moved to a bigger mall, and his mother applies
      to clean it.
  - name: No sale
    text: >-
      If nothing sold, {firm} is ruined, and burns the mall that week. If {son.first} is alive in it, his mother goes
      back and dies with him, unless she has been read his message ({handout.hand}).
  - fork: twist
    queue:
      name: Grand opening
      text: If the front doors opened, they hear four hundred people cheer and go in. The cheering lasts about a minute.
    drink:
      name: Free gift
      text: Whoever had no blue herb cannot fasten their shoes by the third day, and feels a great wish to be among people.
    five:
      name: Overtime
      text: If they run for the shutter after five strokes and never go back, it stays down. Viewing resumes at midnight.
  - name: New lines
    text: If all are left for dead, they are in the next catalogue, on page two, in the same clothes.

advice:
  - name: No way out
    text: >-
      Steel backs every outer door and window, and the telephones are props. Nothing forces the shutter. Where a room
      tells of years of trading, that is the set dressers’ story. The blood and hiding places are from a rehearsal a
      week ago, at which some of the victims played shop staff. Other creatures are loose samples, and nobody bids on
      those.
  - name: Demonstrations
    text: >-
      At steps 1, 3 and 5 a lot (see Creatures) comes through a hatch and attacks for three rounds, until a chime calls it back. It is
      sold, and leaves at once, if it takes a survivor to 0 HP or if one shams death (2 AP and Persuade DC 6, one try
      each). Otherwise it is unsold, and returns in the last act with any dead replaced. The auctioneer,
      {seller.formal}, explains this before Lot 1, and hints at shamming. He adds that sold stock will be used on the
      public, and that if nothing sells, “poor Lot 4” will be burnt. No lot enters {safe}: it waits outside, and the
      clock waits too.
  - name: The hard choice
    text: >-
      Do they help the firm to sell? Each sale makes the last act safer, and one is enough to keep {son.first} alive, so
      {mother.first} begs them to fall down (the auctioneer puts her on the air, if they have not met her by Lot 2). But
      whatever sells will be used on {target}. If they have not learnt that by Lot 3, the auctioneer tells them. Killing
      {son.first} spares him the fire and ends the breeding, but lots already sold are still delivered. Asked what he
      wants, he wants his mother out.
  - fork: twist
    queue:
      name: The queue
      text: >-
        Four hundred people are waiting outside for a free toaster, as the closing demonstration. They cannot hear
        shouts. A tin Doorman on the Clock works the front doors. He is safe inside its case until the last act, when
        snapping him off keeps them shut.
    drink:
      name: The drink
      text: >-
        Every survivor, spares too, will be a carrier in three days. That is why they are allowed to go home. From step
        3, mention tight rings and shoes. One blue herb, shared out before they leave, cures them all. There is one in
        {at.herbs.ref}, and if it has been used up, its roots will do.
    five:
      name: The sixth stroke
      text: >-
        After five strokes the key spins loose, and the shocks go on. The works, which have caged the bell until now,
        swing clear. Anyone beside the Clock can hit it for 1 AP, and that counts as the sixth. If they have not learnt
        this, {son.first} points at the bell after two more rounds, or {seller.formal} lets it slip.

finale:
  - name: A minute to six
    text: >-
      Let them mix herbs and take their places in {lair.ref}. When the key is turned, the first stroke sounds, the
      Clock’s front folds back and a tin high street parades out. Behind it is {son.first}, packed round the works like
      lagging, with wires in him and no eyes. “Lot 4,” says {seller.formal}, “is not for sale, but do see what it can
      do.” His hand waves them away.
  - name: Six strokes
    text: >-
      After the first, the bell strikes once in each round in which someone beside the Clock spends 2 AP winding, with
      no check. The current stays on until the sixth, even if they stop. {son.first} uses all three of his Lashes only
      against five survivors or more. Against three or four he makes two a round, and against fewer, one. The first is
      at the winder. If nobody will wind, six never comes, and the firm can outwait them.
  - fork: twist
    queue:
      name: The Doorman
      text: >-
        The tin Doorman marches nearer to his lever at each stroke, and pulls it on the sixth. Snapping him off takes 2
        AP beside the Clock, or a shot and Firearms DC 10. If the lever is pulled, the front doors let the queue in and
        lock behind it, and the whole warehouse is loosed on them. Nobody can get there in time.
    five:
      name: One short
      text: Winding gives only five strokes. For the sixth, somebody must hit the bell by hand (1 AP).
  - name: Saving him, or killing him
    text: >-
      He cannot be got out alive, and the wires run too deep to cut. To kill him quickly, shut a feed pipe, with 2 AP
      and Field Crafting or Bioengineering DC 8. That bares his heart for a round, with thresholds of only 3/6/9. A
      failure just wastes the AP. His mother, whom he never hits, pleads with anyone who aims at him. If he dies, the
      Lashes stop and the Clock still works.
  - name: Clearance
    text: >-
      Bidding has closed, so nothing more can be sold. Unsold lots come back, and stay: Lot 1 on the second stroke, Lot
      2 on the third and Lot 3 on the fourth. Naming {bidder} to a camera takes 1 AP, and works once. The bidder panics,
      and the next lot due never comes. Earlier in the night the auctioneer bleeps out the name, but he cannot hear it
      over the bell.
  - name: Closing time
    text: >-
      On the sixth stroke the current stops, the lots stand still for the chime, and the shutter in {exit.ref} rises for
      ten minutes. They can walk there, carrying the fallen. If all are down and {mother.first} is with them, she
      finishes the strokes and wheels them out. While her son lives she stays behind with him, unless she is carried out
      or read the end of {handout.hand}, which she has never seen. If he is dead, she holds his hand for a minute and
      then follows them, speaking to nobody. Outside it is getting light. The firm lets them go, since the police would
      not believe them.

showdown: {rounds: 2, foes: zombie, each: 0.5}

timeline:
  - {name: Seven years ago, text: "{son.first} joins a cold-cure trial. His mother is sent ashes."}
  - {name: "{day-60.short}", text: "The Clock is finished, and he is put inside it."}
  - {name: "{day-40.short}", text: "{mother.first}, dusting it, sees his ring."}
  - {name: "{day-7.short}", text: "The rehearsal. Twenty hired shoppers go in, and none leaves."}
  - {name: "{day-2.short}", text: "The clockmaker tries to stop it, and dies. The staff go. {mother.first} hides."}
  - {name: "{day-1.short}", text: "The stock keeper finds that her pass no longer works, and is killed."}
  - {name: "{day.short}", text: "The survivors start work at midnight."}

cast:
  son:
    job: Lot 4
    sex: male
    ages: 26-28
    about: A student who wanted the fee for a motorbike. He can no longer see or speak, but hears well and can still hold a pen.
    fate: Alive inside the Clock, in {lair.ref}.
  mother:
    job: Cleaner
    sex: female
    kin: son
    ages: 52-60
    about: His mother, sent here by chance by an agency. She hid who she was from the firm, though the stock keeper guessed. On her last day she left notes about her son round the mall.
    fate: Alive in {hideout.ref}, where she has hidden since the staff left. The auctioneer lets her be, as she is good for sales.
  seller:
    job: Auctioneer
    title: Mr
    sex: male
    ages: 48-62
    about: Used to sell racehorses. Warm, quick and never cruel in tone. He answers any polite question about the goods.
    fate: A voice, two hundred miles away with the bidders.
  maker:
    job: Clockmaker
    title: Mr
    sex: male
    ages: 66-74
    about: Thought that the space in his masterpiece was for a boiler.
    fate: Came back to stop it, and lies dead in {at.maker.ref}.
  keeper:
    job: Stock keeper
    sex: female
    ages: 31-42
    about: Fed the lots and wrote them up. She knew too much to be paid off.
    fate: Locked in, and dead in {at.keeper.ref}.
  shopper:
    job: Rehearsal shopper
    sex: male
    ages: 34-43
    about: A bus driver, earning a birthday present for his daughter Josie.
    fate: Lasted two days, and died in {at.shopper.ref}.

survivor:
  who: mother
  in: [hide]
  see:
    pick:
      - A **cleaner** sits under a camera, over which she has hung a duster.
      - A grey-haired **woman** in a tabard is filing a broken nail, and listening.
      - Behind a mop trolley, a living **woman** is pouring tea into a flask lid.
  detail:
    pick:
      - "{mother.first} has 4 HP, street wear and Dodge 1, and does not fight. She asks whether the Clock is still ticking. Anyone she coaches can sham death without a check."
      - "This is {mother.first}, the cleaner (4 HP, street wear, Dodge 1, no attacks). She mopped up after the rehearsal, and can show them how people really fall. Shamming then needs no check."
      - "“You’ll be tonight’s,” says {mother.first} (4 HP, street wear, Dodge 1, no attacks). She hands round the tea and makes them practise dying, until they can sham without a check."
  wants: At least one lot sold, and nobody to shoot at the Clock. She will come along, to see to both.
  voice: Flat and practical, with her hands always busy. “He was eight pounds two. I cut his nails on Fridays. It’s all there is to do for him.”
  knows:
    fork: puzzle
    order: Who is in the Clock, and that he is burnt if nothing sells. The herbs are planted to make the shoppers last. She can never remember the keypad’s code, and wrote herself {handout.rule}, which is in {at.rule.ref}.
    else: Who is in the Clock, and that he is burnt if nothing sells. The herbs are planted to make the shoppers last. She has no codes, and has never been able to stay and watch it strike.
  hides: She has dusted the order forms, and knows that the goods are meant for {target}. Asked directly, she says so, and that she does not care.

threat:
  role: boss
  creatures: parent stock
  name: Lot 4
  lair: origin
  see:
    pick:
      - A gilded **Clock** rises to the ceiling, and a hand hangs out of it.
      - A huge **Clock** is built like a town hall, and its little windows are running with breath.
      - A painted **Clock** as big as a bandstand flinches slightly at every tick.
  detail:
    pick:
      - "The hand is warm, with neat nails and a school swimming ring. It belongs to {son.first}, who squeezes once for yes and twice for no. The armoured case opens only to the winding key, at step 6."
      - "{son.first} fills it. From the cuckoo’s door he puts out one ordinary hand, wearing a school ring, and taps once for yes and twice for no. Nothing opens the case but the winding key, at step 6."
      - "Beside the keyhole, a young man’s hand with a school ring feels for theirs. {son.first} can answer yes or no with his thumb. The case is proof against everything until it is wound, at step 6."
  about: >-
    {son.first} {son.last} is the firm’s parent stock: a ton of flesh, fed by pipes, from which the other lots are cut.
    He is sane. While the Clock is striking, current runs through him, and he cannot help what his limbs do.
  weakness:
    fork: weakness
    herb: >-
      Yellow herb gives him command of himself. Putting a dose in his hand takes 2 AP and no check. For two rounds his
      Lashes go at the other lots, or at the floor. There are two doses in {at.tool.ref}, and any yellow herb is another.
    leads: >-
      The current can be sent to earth. Clipping a jump lead from the bell to a feed pipe takes 2 AP and no check. He
      makes no Lash for two rounds, and then the lead melts. There are two in {at.tool.ref}.
    cream: >-
      He knows the smell of his mother’s hand cream, even in agony. Rubbing it on takes 1 AP. For two rounds he will not
      Lash the wearer, or anyone next to them. The tin in {at.tool.ref} holds three dabs.
  procedure: >-
    He never moves. The Clock does not strike until six, and the auctioneer calls the other hours. Until the last act
    its armoured case is shut, with a gap for one hand, which he pulls in at any threat. The party cannot hurt or help
    him before then, nor he them. Before each demonstration a blade inside takes a fresh cutting, and he beats on his
    pipes. That is heard in every room, and gives them a minute to prepare.
  signs:
    - pick:
        - see: A **poster** promises a Clock that you will remember for the rest of your life.
          detail: It shows children waving at the tin figures. One of the things waving back is a real hand. The printer has tried to touch it out, and left the ring.
        - see: A **loudspeaker** relays the ticking of a great clock, somewhere further in.
          detail: Between ticks there is breathing, through something wet. A fingernail taps along, keeping count. Just before each hour is called, the breathing gets quicker.
        - see: A souvenir **model clock** stands on a plinth, with a button marked TRY ME.
          detail: It chimes, the front opens, and pink rubber cords whip out and knock down a ring of little shoppers. They spring up again for the next person.
        - see: A **height chart** by the wall has a camera at every foot.
          detail: A printer below it feeds out each survivor’s weight, and a forecast in minutes. The last column is headed CLOCK, and for most of them is left blank.
    - pick:
        - see: A clear **hose** runs along the wall, carrying warm porridge towards the ticking.
          detail: It moves in swallows. Pinch it, and far away something knocks, politely, twice. A thinner hose comes back the other way, dark red.
        - see: A **tin baker**, knee high, lies where he was flung.
          detail: He is off a clock, and has been squeezed until his seams burst. Whatever did it then tried to straighten his hat, and left one ordinary thumbprint.
        - see: A steel **trolley** carries a cheese wire and a stack of labelled tubs.
          detail: Each tub says CUTTING, FROM LOT 4, with a date. The newest is warm. What is in it has goose pimples, and part of a vaccination scar.
          tags: [gore]
        - see: A **cable** as thick as a wrist is taped down, and labelled TO BELL.
          detail: No bell needs so much. An electrician has pencilled rising voltages on the tape, with “nothing”, “noise”, “begging, I think” and finally “good”.
    - pick:
        - see: A row of **shop dummies** has been cut through at chest height.
          detail: They were wheeled back from a test of the Clock. Tags give their distance from it, up to thirty feet. The furthest has “sorry” on it in ballpoint, badly spaced.
        - see: A **roll of carpet** stands on end, leaking.
          detail: It was taken up from in front of the Clock. Unrolled, it shows a fan of scorched weals thirty feet long, and five clean patches in the shapes of people.
        - see: A **shopping basket** has been driven flat into the wall.
          detail: The firm has hung it there as an exhibit, with a card crediting Lot 4 at the third stroke. Four fingers are still round the handle.
          tags: [gore]
        - see: A **tape recorder** is playing a bell, and what comes after each stroke.
          detail: First a hum, then a young man’s scream with no mouth to shape it, then things breaking. An engineer asks for it again with less echo.

revelations:
  son: The thing in the Clock is {son.first}, the cleaner’s son. He lashes out only because the bell shocks him.
  buyer: The chief bidder is {bidder}. Whatever sells tonight will be used on {target}.
  weakness:
    fork: weakness
    herb: Given yellow herb, he can control his limbs for a little while.
    leads: A jump lead from the bell to a pipe carries off the current, and he lies still.
    cream: He will not strike anyone who smells of his mother’s hand cream.
  twist:
    fork: twist
    queue: At six the front doors will admit a real crowd, unless the tin Doorman is broken off the Clock.
    drink: The welcome drink turns shoppers into carriers. One blue herb will cure the whole party.
    five: The Clock strikes only five. Someone must hit the bell by hand for the sixth.

code:
  handouts: [rule, figures]
  kind: {fork: puzzle, path: path, clock: clock, order: order, cipher: cipher}
  source:
    fork: puzzle
    path: the lucky shopper card
    clock: the rehearsal running sheet
    order: the window dressing list
    cipher: the prize slogan coupon
  things: [sofa, pram, deckchair, birdcage, hatstand, wardrobe, piano]
  events: [the music was tested, the fake bread came, the hatches were oiled, the stock was fed, the cameras were wiped, the coach arrived]
