features:
  # Cabin 3
  - pick:
      - in: [vault]
        gives: {children: the children}
        mark: person
        tags: [children]
        see: A **blanket fort** stands against the wall. A cricket bat pokes out and demands your names.
        detail: >-
          {heads} children are inside, grubby and unhurt. {captain.first} calls the register, and six voices answer. They
          have lived on biscuits and tinned pears, and would like to know what kept you.
      - in: [vault]
        gives: {children: the children}
        mark: person
        tags: [children]
        see: A huddle of **children** in cagoules looks up from a game of snap.
        detail: >-
          {captain.first} makes each adult say a times table, which the dead cannot. {heads} heads are here, none
          scratched, though they keep moving about. Six rucksacks have been packed since {day-3.weekday}.
      - in: [vault]
        gives: {children: the children}
        mark: person
        tags: [children]
        see: Behind a wall of **rucksacks**, somebody small says, “Shush, it’s people.”
        detail: >-
          “Cabin 3, all present,” says {captain.first}, saluting. {heads} children stand up, in good health and odd socks.
          They have kept a bucket rota, a bedtime and a rule against talking about home.
  - pick:
      - in: [vault]
        gives: {sprinkler_key: the sprinkler key}
        reveals: [graft]
        see: A long iron **sprinkler key** has been put to bed in a pillowcase.
        detail: >-
          It fits the stopcock in {lair}. Tuppence overheard the doctor: a big drink makes the plant open the hedge and
          let people go, but then its seeds get everywhere. Killing it kills whoever it is holding.
      - in: [vault]
        gives: {sprinkler_key: the sprinkler key}
        reveals: [graft]
        see: A T-shaped **sprinkler key** hangs on the wall, labelled CONFISCATED.
        detail: >-
          The voice has been explaining through the floor. Turn the stopcock in {lair}, and it will open the hedge, free
          {counsellor.first} and seed. Kill it, and {counsellor.first} dies too. The children’s vote was a tie.
      - in: [vault]
        gives: {sprinkler_key: the sprinkler key}
        reveals: [graft]
        see: Two lists are chalked on the floor, with a rusty **sprinkler key** between them.
        detail: >-
          “TAP ON: hedge opens, {counsellor.first} gets better, seeds go on everyone. KILL IT: hedge opens, no seeds, no
          {counsellor.first}.” They had this from the cook. The key turns the stopcock in {lair}.

  # The way out
  - pick:
      - in: [exit]
        see: A grey **hedge**, three times your height, stands where the road should be.
        detail: A cut closes before the blade is out. Every stem leads back towards {lair}, and none will slacken until the thing there is dead or has drunk.
      - in: [exit]
        see: Your minibus shows in scraps through a **wall of sage**, its indicator still blinking.
        detail: The stems are plaited like a basket, and tighten at a touch. A woman’s voice comes along them. “Nobody goes until I’ve been watered. I’m in {lair}.”
      - in: [exit]
        see: The **hedge** behind you is tucking in its last loose ends.
        detail: It lets in anything with water in it, people included, and lets nothing out. A test of {skill.botany}, or a minute’s digging, shows that it is all one plant, rooted in {lair}.

  # The director
  - fork: culprit
    director:
      pick:
        - id: director_body
          in: [office, passage]
          mark: body
          tags: [corpses]
          reveals: [culprit]
          see: A **body** in shorts has been staked upright, and tied in at the neck.
          detail: >-
            {director.first} {director.last}, the director, has a dead picker’s wallet, and hands blistered by digging.
            A speech for the police is in one pocket: “He was already dead. I only put him under the big plant until the
            cheque cleared.”
        - id: director_body
          in: [office, passage]
          mark: body
          tags: [corpses]
          reveals: [culprit]
          see: A **corpse** with a whistle lies under a tidy layer of compost.
          detail: >-
            This was the director, {director.first} {director.last}. The plant has added a label: “Buried a picker in my
            bed, and let me dig him up. Let us see how {director.he} likes it.”
    agent:
      id: director_body
      in: [office, passage]
      mark: body
      tags: [corpses]
      reveals: [culprit]
      see:
        pick:
          - A **body** in shorts lies curled round a biscuit tin, dry as a wasp.
          - Roots have sewn a **dead camp director** to the floor, one arm round a tin.
      detail: >-
        {director.first} {director.last} was saving evidence. The tin holds a bandage with a grafting clip in it, and a
        note: “Found by Mrs {gardener.last}’s bed. Dr {agent.last} put this on her hand, and laughed when I said police.”
    gardener:
      id: director_body
      in: [office, passage]
      mark: body
      tags: [corpses]
      reveals: [culprit]
      see:
        pick:
          - A **body** in a camp blazer holds a pair of women’s shoes.
          - A withered **camp director** kneels over two polished shoes, with sage coming out at the collar.
      detail: >-
        {director.first} {director.last} found them side by side at the mother plant. In one toe is Mrs {gardener.last}’s
        note: “Nobody pushed me. I have gone in to have a word with my Walter.”

  # The agent
  - id: agent_body
    in: [passage, origin, lodge]
    mark: body
    tags: [corpses, needles]
    reveals: [culprit]
    see:
      pick:
        - A **dead scientist** lies in a rubber suit, which is packed tight with leaves.
        - A **gas mask** looks up from the ground, with a flower pressed against each eyepiece.
        - Someone in **Benway overalls** has been pruned, at a slant, just above each joint.
    detail:
      fork: culprit
      director: >-
        Dr {agent.last} carried vaccine, a dose per player, which cures an infected bite but not a graft. A soil test in
        the same pouch reads: “Adult male, under mother plant. Director admits burial. So that is where it got its
        appetite.”
      agent: >-
        Dr {agent.last}’s belt holds a dose of vaccine per player (for an infected bite, not a graft) and a plant tag:
        “Cutting of mother plant, set in Mrs {gardener.last}’s left palm. Told her it was iodine. Taken nicely.”
      gardener: >-
        On Dr {agent.last} are vaccine doses, one per player, good for an infected bite but not for a graft. A notebook
        ends: “Told the widow that old tale about a road to the dead. She has gone and climbed in. Must tell more
        widows.”

  # The cook
  - pick:
      - id: cook_body
        in: [kitchen, passage, office, lodge]
        mark: body
        tags: [corpses, body horror]
        reveals: [graft]
        see: A **dead cook** sits with a bread knife, beside the cut end of a stem.
        detail: >-
          {cook.first} {cook.last} wrote on her apron before she cut it. “This stalk does your heart for you. Plant
          dies, you die. Says it’ll let go and open up if watered, and then seed. Not on my account.”
      - id: cook_body
        in: [kitchen, passage, office, lodge]
        mark: body
        tags: [corpses, body horror]
        reveals: [graft]
        see: A **woman in an apron** lies at the full stretch of a severed green tether.
        detail: >-
          The cook, {cook.first} {cook.last}, left a menu card. “Choice of two. Kill it, and all of us on stalks go too.
          Water it, we walk out, and the valley gets the seed. I’m having neither.”
      - id: cook_body
        in: [kitchen, passage, office, lodge]
        mark: body
        tags: [corpses, body horror]
        reveals: [graft]
        see: Poultry shears lie by a **stout body** with a stump of stalk in its side.
        detail: >-
          Round the cook’s wrist is a freezer label. “{counsellor.first} has one too, and won’t outlive the plant.
          Sprinklers would free us and shift the hedge, but it’d seed. I was getting tempted.”

  # The means of killing it
  - fork: weakness
    can:
      pick:
        - id: tool
          in: [store, office]
          reveals: [weakness]
          gives: {can: the green can}
          see: A green **watering can** stands on a carton marked with a skull.
          detail: The can is Mrs {gardener.last}’s, and the carton holds one strong mix of weedkiller. Pencilled on the flap is “It spits out everything else, but never tastes what comes from HER can.”
        - id: tool
          in: [store, office]
          reveals: [weakness]
          gives: {can: the green can}
          see: A tendril is stroking a dented **green can**, like a cat at a shin.
          detail: The cook filled it with weedkiller, and was caught before she could deliver it. The tendril sips from the spout, quite trustingly, and goes black. There is plenty left for the rootstock.
    flame:
      pick:
        - id: tool
          in: [store, office]
          reveals: [weakness]
          gives: {flame_gun: the flame gun}
          see: A paraffin **flame gun** leans in a corner, and no root goes near it.
          detail: It is meant for weeding paths, lights itself, and has five turns of fuel. A luggage label says “Leaves too wet. Go LOW, under the straw, where the stem is dry.”
        - id: tool
          in: [store, office]
          reveals: [weakness]
          gives: {flame_gun: the flame gun}
          see: A long **weed burner** lies beside a potted sage that has burnt to ash.
          detail: This flame gun has a striker and five turns of fuel. Scorches show three failed tries at the leaves. Then somebody scraped the straw from the plant’s foot, and once was enough.
    song:
      pick:
        - id: tool
          in: [store, office]
          reveals: [weakness]
          gives: {tape: the tape player}
          see: A **cassette player** stands before a potted sage, next to a mallet.
          detail: The tape is the campers’ watering song, and lasts five turns. When it plays, the sage folds its runners and peels open on a soft white heart. Rewinding takes ten minutes.
        - id: tool
          in: [store, office]
          reveals: [weakness]
          gives: {tape: the tape player}
          see: A yellow **tape player** has been hung up high, out of reach of the roots.
          detail: It holds five turns of children singing “Drink up, drink up”, and is slow to rewind. The cook has labelled it “Watering song. Big plant drops its arms and opens right up. HIT IT THEN.”

  # The twist
  - fork: twist
    badges:
      pick:
        - id: twist_clue
          in: [craft-hut, hide, office, early]
          reveals: [twist]
          see: A spare **felt badge** lies in a damp patch, and has grown a beard.
          detail: It shows a green hand. The padding is all black seed, stitched in with thread that melts in water. Its box held seven, and is marked “Six awarded. To be worn home.”
        - id: twist_clue
          in: [craft-hut, hide, office, early]
          reveals: [twist]
          see: A **sewing basket** holds felt hands, a funnel and a jar of black specks.
          detail: The specks are Salvia seed. One half-made Green Fingers badge is plump with them. Six names have been ticked off on the lid, each with the size of the family’s garden.
    bus:
      pick:
        - id: twist_clue
          in: [office, store, early]
          reveals: [twist]
          see: A Benway **carton** has split, spilling small grey pyjamas.
          detail: There are six pairs, numbered. The docket says “Load on our bus with the children, {day.date}, for the laboratory. Long stay. Next size up to follow in spring.”
        - id: twist_clue
          in: [office, store, early]
          reveals: [twist]
          see: A **clipboard** is thick with the same six signatures, getting better each time.
          detail: Dr {agent.last} was practising the parents’ names. The forms consent to “residential study, no fixed term”, and to collection by Benway’s own bus tonight.
    stray:
      pick:
        - id: twist_clue
          in: [store]
          reveals: [twist]
          mark: person
          tags: [children]
          see: A **laundry hamper** has a toothmug of water standing on its lid.
          detail: Button, aged seven, is asleep at the bottom, unhurt. She left the others to take Mrs {gardener.last} a drink, and they promised to pretend that she hadn’t. Only lifting the towels or calling her name wakes her.
        - id: twist_clue
          in: [store]
          reveals: [twist]
          mark: person
          tags: [children]
          see: A rolled **tent** lies along the wall, and someone has dropped a beaker by it.
          detail: Inside is Button, the youngest, well and keeping very still. She sneaked out to water Mrs {gardener.last}, and the rest are covering for her. She comes out if promised that she is not in trouble.

traces:
  - {in: [gate], see: "A **signing-out book** hangs on a string, open at today.", detail: "Six names wait for six signatures. The column headed “Condition of child” is a Benway addition."}
  - {in: [gate, passage], see: "A **weighing scale** stands by a stack of Benway sacks.", detail: "The pickers were paid by the kilo. The last sack weighed has put on three since, and is warm."}
  - {in: [green, fire-circle], see: "A **flower clock** has been planted out in grey, with the sponsor’s name round it.", detail: "The letters have grown since summer, and rearranged themselves as far as WA."}
  - {in: [green, cabin-row], see: "Six small **plots** are edged with scallop shells.", detail: "Each has a name on a slate. The plants here have left a clear strip between them, just wide enough for a child with a can."}
  - {in: [pine-trail], see: "The nearest **pines** have turned brown from the bottom up.", detail: "Each has a grey runner plugged into its foot. An ear laid to the bark hears the last of a milkshake."}
  - {in: [pine-trail, lake-path], see: "A **saucepan** and a ladle lie a few strides apart, both badly dented.", detail: "{counsellor.first} ran this way on {day-3.weekday}, banging them, with forty pickers behind. Six pairs of plimsolls went the other way."}
  - {in: [lake-path, dock], see: "White **roots** hang into the lake in a row, like cattle.", detail: "The lake barely keeps it alive. To set seed it needs every bed soaked at once, and only the sprinklers can do that."}
  - {in: [lake-path, cabin-row], see: "A **sprinkler** has been wrapped in tendrils and squeezed out of shape.", detail: "It has been dry for three days. The tendrils still turn it by hand, making the ticking noise themselves."}
  - {in: [lake-path, pine-trail, green], see: "A **scarecrow** in a camp T-shirt has been turned to face the beds.", detail: "Admiral made it in July. No bird has landed here since June, but he was given full marks."}
  - {in: [cabin-row, green], see: "A line of **stepping stones** has been laid out in dinner trays.", detail: "The cook crossed on them twice a day with sandwiches. Roots have come up round each tray like fingers round a card."}
  - {in: [dock], see: "A **canoe** stands on end far out in the lake, held by weed.", detail: "Two pickers tried to paddle for help. The weed has passed their hats back to shore."}
  - {in: [dock, boathouse], see: "A **bucket chain** lies where it was dropped, eleven pails long.", detail: "When the sprinklers stopped, the director tried to keep the plant sweet by hand. It drank every one, said thank you, and asked again for the sprinklers."}
  - {in: [boathouse], see: "New **paddles** hang in their wrappers, each stamped A GIFT FROM BENWAY.", detail: "The invoice is still attached. Against “Payment” someone has typed “two acres, and the use of the children”."}
  - {in: [boathouse, shed, cellar], see: "Bunches of **grey sage** hang drying overhead.", detail: "They were cut a week ago and smell of cold stone. One sniff brings back the voice of someone dead, saying something dull."}
  - {in: [office], see: "A **wall chart** gives gold stars for height of plant.", detail: "Cabin 3’s line runs off the top and on to the ceiling. They were the only cabin that never skipped a watering."}
  - {in: [office], see: "A proof **brochure** shows laughing campers with armfuls of grey leaves.", detail: "A Benway lawyer has been through it in red, changing “herb” to “activity” and painting gloves on everybody."}
  - {in: [office, lodge], see: "A giant cardboard **cheque** leans against the wall.", detail: "It would just have covered the roof. The small print makes it payable after the harvest, “provided that no incident is reported”."}
  - {in: [nurse], see: "The **sick book** lists a whole summer of green thumbs.", detail: "The stain washed off the children by bedtime. It never came off the adults, and the nurse left in August to see a specialist."}
  - {in: [nurse], see: "A **get-well card** for Mrs {gardener.last} has six signatures and a pressed daisy.", detail: "Cabin 3 was told that she had a cold. Biscuit has put “You sound very thirsty.”"}
  - {in: [cabin-3], see: "Six **jam jars** stand along a ledge, each with a seedling tucked under a flannel.", detail: "They are called Gerald, Gerald Two, Fang, Susan, Lettuce and Sir. All have leaned towards {vault}."}
  - {in: [cabin-3], see: "A **fire drill** has been crossed out and rewritten in felt pen.", detail: "“If it is plants: 1. Shoes. 2. Tap off. 3. Biscuits. 4. Hold Button’s hand.” {captain.first} drew it up a day before it was needed."}
  - {in: [cabin-7, staff-cabin], see: "The pickers’ **bedrolls** lie edge to edge, with boots for pillows.", detail: "They were hired for cash at a bus station, and nobody has a list. One was learning the children’s names from a scrap of card."}
  - {in: [staff-cabin, cabin-3], see: "A pair of **learner plates** is propped on a book of road signs.", detail: "{counsellor.first}’s test is booked for {day+9.date}. The children have written questions in the margins, mostly about ambulances."}
  - {in: [lodge], see: "A **harvest supper** is laid for fifty, with a marrow at the head.", detail: "It was to be on {day-3.weekday}. Every water jug has a root in it, and the food has not been touched."}
  - {in: [lodge, hall], see: "A **banner** says WELL DONE CABIN 3, in leaves glued to a sheet.", detail: "The leaves have rooted in the glue. Tiny new ones are filling in the holes of the letters."}
  - {in: [kitchen, pantry], see: "A stack of **sandwiches** has been rolled flat with a bottle.", detail: "The cook made them thin enough to post to the children. One has the crusts off, for Tuppence."}
  - {in: [kitchen, wash-house], see: "Every **tap** has a sock tied over it, and every plughole a brick.", detail: "One brick lifts a little as you pass, and is set down again quietly."}
  - {in: [fire-circle, archery], see: "A heap of **pulled sage** has been doused in petrol, and has hardly singed.", detail: "The pickers used a whole box of matches. Green leaves hold too much water to burn, and the heap has since replanted itself."}
  - {in: [archery, green], see: "A **compost bay** steams, with a row of boots along its top board.", detail: "They have been paired and graded by size. Mrs {gardener.last} never could bear to put rubber on the heap."}
  - {in: [craft-hut], see: "Clay **flowerpots** with faces are drying on newspaper.", detail: "The class was told to model someone they admired. Nine are Mrs {gardener.last}, with the hole for the plant in the top."}
  - {in: [shed, boathouse], see: "Child-sized **trowels** hang on nails, each inside its painted outline.", detail: "Benway supplied two hundred. The adult’s hook beside them holds a respirator, of which it supplied one. It keeps out pollen."}
  - {in: [cellar, adit, workings], see: "A **taproot** comes through the roof and goes on through the floor.", detail: "It has a hairgrip in it. Some way below, it can be heard trying different directions."}
  - {in: [vault], see: "A **tally** on the wall counts days, biscuits and arguments.", detail: "It stands at three, four left, and nineteen. Every argument has been initialled as settled."}
  - {in: [hall, workings], see: "A ring of little **kneeling mats** surrounds a burst half-barrel.", detail: "The mother plant came in this, knee high, in May. Lessons were held here because it likes the shade."}
  - fork: culprit
    director: {in: [passage, boathouse], see: "A **wheelbarrow** has been scrubbed much cleaner than its wheel.", detail: "The director used it after dark on {day-6.weekday}. A picker’s cap is caught in the axle."}
    agent: {in: [nurse, office], see: "A row of **oranges** has been slit, budded and neatly bandaged.", detail: "Dr {agent.last} was practising. The last has a lifeline drawn on it in biro."}
    gardener: {in: [passage, staff-cabin], see: "A man’s **pipe** rests on a folding stool, beside a flask and two cups.", detail: "It was Walter {gardener.last}’s. His widow sat here most evenings, chewing one grey leaf and listening."}
