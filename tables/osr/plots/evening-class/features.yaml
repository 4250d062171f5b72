features:
  # The cure
  - id: cure_bottle
    in: [vault]
    gives: {cure: the bottle of cure}
    reveals: [twist]
    see:
      fork: twist
      blood: A **polythene bottle** of something as clear as water stands in a bowl of ice.
      forget: A **squash bottle** wrapped in black paper has a biro tied to its neck.
      litter: A **plastic flagon** hangs from the ceiling on a wire, well out of reach of a dog.
    detail:
      fork: twist
      blood: "Marks up the side show a dose for each survivor, and one over. It bounces if dropped. The label says: “NOT FINISHED. Add one drop of blood from the animal that bit you. When it goes black, drink by moonlight.”"
      forget: "Here is the cure, enough for everyone and one more, in plastic that no fall will break. “Take by moonlight,” says the label. “You will forget everything since the car park. Write on your hand first.”"
      litter: "It unhooks easily, is too tough to break or bite through, and holds a dose each and a spare. A luggage label reads: “Drink under the moon. It thinks that you are its cubs, and will go for this before it goes for you.”"

  # The teacher, and the way out
  - id: teacher_body
    in: [late]
    gives: {field_key: the field key}
    reveals: [wolf]
    mark: body
    tags: [corpses, gore]
    see:
      fork: wolf
      master: Your **teacher** lies on her side, with a stick of chalk in her fist.
      son: "**{teacher.formal}** sits against the wall, with her arms still held out."
      pupil: A **body** in a holed cardigan lies face down, still wearing safety goggles.
    detail:
      fork: wolf
      master: "{teacher.formal} has been opened from hip to collar. She lived long enough to chalk IT IS THE HEAD beside her, and to underline it. The field key is on a bootlace round her neck."
      son: "She did not run, and the wounds are all in front. In her lap are the field key and a burst steel collar, which she had padded with a child’s pyjamas. Their name tape says {son.first}."
      pupil: "It is {teacher.formal}, and there is little left below the ribs. She hid the field key in her mouth. Along her forearm she has written in biro: “{pupil.first}. Changed in front of me. She doesn’t know. Be kind.”"

  # The two who were not the werewolf
  - id: pair
    in: [origin, passage, late]
    mark: body
    tags: [corpses, gore]
    see:
      fork: wolf
      master: Two **bodies** lie one across the other, among scattered stacking chairs.
      son: A **dead man** in a gown and a dead woman have been dragged into a corner.
      pupil: Two pairs of **men’s feet** stick out from under a heap of scraped-up rubbish.
    detail:
      fork: wolf
      master: "{son.first} {son.last} tried to hold it off {pupil.first} {pupil.last} with a chair, and still grips two of its legs. She has her homework in her coat pocket. It is all correct."
      son: "{master.formal} died with his whistle in his mouth. {pupil.first} {pupil.last}, from the class, had got one shoe off to hit it with. It has eaten from both, and been sick."
      pupil: "{master.formal} and young {son.first} {son.last} have been buried for later. Afterwards something went round and set their shoes side by side, with the laces tucked in."

  # The weakness
  - id: tool
    in: [early, store, office]
    gives:
      fork: weakness
      aniseed: {phials: three corked phials}
      birdsong: {cassette_player: the cassette player}
      clothes: {garments: three pieces of clothing}
    reveals: [weakness]
    see:
      fork: weakness
      aniseed: A **test-tube rack** holds three corked phials, and reeks of sweetshops.
      birdsong: A school **cassette player** has been fitted with a strap of bandage.
      clothes: Some **clothes** lie in a burst heap, with paw prints circling them.
    detail:
      fork: weakness
      aniseed: "Each is oil of aniseed, labelled by {teacher.formal}: “Throw at its feet. It will roll in this and forget you.” One sniff makes a survivor want to lie down and wriggle."
      birdsong: "The tape is The Dawn Chorus in a Suffolk Wood. A sticker says: “Play at it. Thinks it is morning, starts changing back.” The batteries will stand three plays."
      clothes: "Three can still be thrown: {garments}. The werewolf has come back again and again to push a foreleg into a sleeve. Wherever it did so, the prints have fingers."

  # The silver
  - pick:
      - id: javelin
        in: [store, hide, late]
        gives: {javelin: the silver javelin}
        reveals: [dead]
        see: A **javelin** has been rolled in a dust sheet, and one bright end shows.
        detail: "It is plated with the school’s silver cups (1d6 damage). The teacher’s tag says: “Last resort. Those it killed are awake, and only its death will stop that. Curing it won’t.”"
      - id: javelin
        in: [store, hide, late]
        gives: {javelin: the silver javelin}
        reveals: [dead]
        see: Among some mops stands a **mop** two feet taller than the rest.
        detail: "Under the mop head is a silver-plated javelin (1d6 damage). Tape on the shaft reads: “Its dead cannot sleep while it lives, cured or not. I have not been able to decide. {teacher.initial}.”"
      - id: javelin
        in: [store, hide, late]
        gives: {javelin: the silver javelin}
        reveals: [dead]
        see: A length of **drainpipe** has been stuffed at both ends with dusters.
        detail: "Out slides a school javelin, tipped with silver (1d6 damage). A page is wrapped round it: “Dose saves one. This lets thirty stop lying awake in the ground. It cannot be both.”"

  # The caretaker’s wife
  - pick:
      - id: wife
        in: [passage, early, late]
        reveals: [dead]
        mark: body
        tags: [corpses]
        see: A **woman** in a burial dress is mopping one square yard, over and over.
        detail: "{cleaner.first} {cleaner.last}, the caretaker’s wife, has no throat and means no harm. She writes with the mop: AWAKE ALL MONTH. Then: TILL IT DIES. Then: CURE NO GOOD TO US."
      - id: wife
        in: [passage, early, late]
        reveals: [dead]
        mark: body
        tags: [corpses]
        see: A small **dead woman** sits with a man’s scarf tucked round her neck.
        detail: "This is the caretaker’s wife, {cleaner.first}, and she nods or shakes her head to questions. Yes, she is awake down there. No, curing it will not help. Yes, killing it will."
      - id: wife
        in: [passage, early, late]
        reveals: [dead]
        mark: body
        tags: [corpses]
        see: A **cleaner** with clay in her hair holds out a dustpan for you to read.
        detail: "{cleaner.first} {cleaner.last} has worn her fingers to the second joint on a coffin lid. She is harmless. Scratched in the pan: WE CANT SLEEP. DONT CURE IT KILL IT. MY HUSBAND WONT LISTEN."

  # The trials
  - id: cage
    in: [source, origin, early]
    reveals: [twist]
    tags: [animals]
    see:
      fork: twist
      blood: Two **rat cages** stand side by side, and one has a blanket over it.
      forget: A white **rat** sits at the start of a cardboard maze, looking about.
      litter: A **glass tank** holds one enormous rat, curled round six small ones.
    detail:
      fork: twist
      blood: "The open one is marked “Mixture plus blood of the one that bit him”, and its rat is washing. The other is marked “Mixture alone”. What is under the blanket has grown through the bars."
      forget: "Its card says: “Cured. Had run this maze daily since he was bitten. Now has never seen it, or me. Memory goes back to the bite, and no later.” It nips."
      litter: "A card explains: “She bit all six and has adopted them. Will not hurt them. Steals the dropper whenever I try to dose one. Expect the same of ours.” She is lying on four droppers."

  - in: [exit]
    see:
      pick:
        - Yards of **chain** have been wound through the handles of the outer doors.
        - A **padlock** as big as a loaf holds the doors to the playing field.
        - A blade of moonlight stands between the **chained doors** that lead outside.
    detail:
      pick:
        - "{teacher.formal} has the only key, and meant to let nobody out uncured until she was ready. Unlike the other locks, this one cannot be forced, even with acid. Beyond lies the playing field, white as a plate."
        - "This one lock defeats force, picks and acid, and the teacher carried its key. Through the crack a survivor can see goalposts, and people standing very still along the touchline."
        - "Unlike the other locks, this one defeats force and acid, and needs the field key. A hand put into the light sprouts hair to the wrist, and takes a minute to stop."

traces:
  - {in: [entrance], see: "The **trophy shelf** is bare, except for a row of little wooden plinths.", detail: "A receipt lies where the swimming cup was: “Borrowed for electroplating. Stop it out of my pension. {teacher.last}.”"}
  - {in: [entrance, passage], see: "A **notice** says that the school is closed because of spilt mercury.", detail: "It is dated {day-6.date}. There was no spill. It is the only lie that {teacher.formal} ever told the governors, and her signature shakes."}
  - {in: [entrance, head], see: "A framed **photograph** of a woman in an overall has a black ribbon on it.", detail: "“{cleaner.first} {cleaner.last}, who kept us clean for nineteen years.” The glass has been polished tonight, by someone who left clay on the frame."}
  - {in: [passage], see: "Long **scrapes** run along the floor and swing wide at the corner.", detail: "It skidded here on the polish, as any dog would. The shoe marks in front of it get round the corner, and manage four more steps."}
  - {in: [passage], see: "A **fire extinguisher** lies empty in a fan of dried foam.", detail: "The foam has kept the outline of what it was aimed at. That was standing on its hind legs, and had to bend its neck under the ceiling."}
  - {in: [passage, changing], tags: [teeth], see: "A **door handle** has been drawn out to twice its length.", detail: "It tried with its teeth for some time. Then, to judge by the smear, it remembered, and used its hand."}
  - {in: [passage, toilets], tags: [body horror], see: "A **mirror** shows your party going by, and something is wrong with the walk.", detail: "Every one of them is on the balls of the feet. Their heels have not touched the ground since they came in, and will not now go down."}
  - {in: [chemistry], see: "Your own **crystals** hang in a row of jam jars, each with a name.", detail: "The class started them on the night of the car park. {teacher.formal} has topped them up ever since, so that everyone would have something to take home."}
  - {in: [chemistry, prep-room], see: "A **camp bed** has been pushed out of the way, its blanket still folded.", detail: "{teacher.formal} brought it in three weeks ago and has hardly used it. Under it are forty pages of working, each ending in the word NO, and one that does not."}
  - {in: [origin, prep-room], tags: [body horror], see: "A rack of **blood samples** carries your names in a neat hand.", detail: "Each has climbed the side of its tube that faces the moon. The corks are creeping out. One sample has grown an eyelash."}
  - {in: [biology], tags: [animals], see: "A **hutch** has been opened from inside, by bending.", detail: "It held the rats, until {day-3.weekday}. The guinea pig next door has died without a mark on it, pressed into the corner furthest from them."}
  - {in: [biology, art], see: "A plastic **skeleton** has been rebuilt with wire, to go on all fours.", detail: "{teacher.formal} was working out which bones have to break. She has marked each with red tape, and ran out of tape at the pelvis."}
  - {in: [gym, hall], see: "A row of **mattresses** has been laid out, each with a bucket and a strap.", detail: "There is one for each survivor, in case the cure failed. {teacher.formal} has put a barley sugar on every pillow."}
  - {in: [gym], see: "A **medicine ball** has been shaken until its stuffing reached the rafters.", detail: "The werewolf played here for a while, after the killing. The survivors find that they would all quite like a turn."}
  - {in: [hall, quad], see: "Two **chairs** stand close together, with a rug over the arms of both.", detail: "The caretaker and his wife sit here once a month. One seat is warm. The other is wet, and has been gripped until the wood split."}
  - {in: [head], see: "A **tray** has been laid with cups, and a card that says WAIT HERE IF FRIGHTENED.", detail: "It is in {teacher.formal}’s writing. The brown stain round the doorway is silver nitrate, which keeps the thing out. Stepping over it makes the survivors’ scars smart."}
  - {in: [head, staff-room], see: "A **wall planner** has one night in each month pricked with a pin.", detail: "{teacher.formal} matched them against the local paper, going back three years. Beside most of the holes she has pencilled a name and an age."}
  - {in: [caretaker], see: "A **calendar** has every day crossed off, and a heart drawn round today.", detail: "Three earlier pages have a heart apiece. Beside the first he has put, very small, “She knew me.”"}
  - {in: [caretaker, boiler-room], see: "A **spade** stands on newspaper, with fresh yellow clay on it.", detail: "It is cemetery clay. The caretaker goes up the afternoon before and loosens the top two feet, to save her hands."}
  - {in: [canteen], see: "Twenty pounds of **liver** have been left to thaw in a baking tin.", detail: "A note says, “Class: if you must, then this.” Ask who has already picked some up. It is whoever answers last."}
  - {in: [library], see: "Every **book** with a wolf in it lies open, down to the picture books.", detail: "{teacher.formal} has been through them with a red pen, putting “Evidence?” in the margins. Towards the bottom of the pile she starts putting ticks."}
  - {in: [form-room, maths], see: "A **desk** by the window has a jam jar of flowers on it.", detail: "It was a sixth-former’s, who took a short cut home from a disco last year. Muddy fingers have lately lifted the lid, and put the books in order."}
  - {in: [maths, geography], see: "A **sum** has been chalked up, with a diagram of the moon and the school.", detail: "It finds the minute at which a first change starts, and comes to midnight. {teacher.formal} has done it three ways, hoping to be wrong."}
  - {in: [geography, library], see: "A **map** of the district is stuck with thirty black pins.", detail: "They mark ramblers, night workers and people who missed the last bus. They make a ring, like the worn grass round a tethered goat, with the school in the middle."}
  - {in: [art, form-room], tags: [children], see: "A row of **paintings** is headed What I Can See From My Bedroom.", detail: "Five children from the flats have put in the same grey shape, among the dustbins. In one it has its paws on the window sill. That child lives on the third floor."}
  - {in: [nurse, staff-room], see: "A stack of **envelopes** has been stamped, and addressed to your families.", detail: "Each letter begins, “If you are reading this, lock the door, and do not open it to anyone you love.” {teacher.formal} missed the post."}
  - {in: [toilets, changing, pool], tags: [body horror], see: "A **drain** is choked with hair, of two quite different kinds.", detail: "The fine kind came out first, in handfuls, with bits of scalp. Someone knelt here with the cold tap running, as if that might help."}
  - {in: [quad, pool], tags: [animals], see: "Every **pigeon** for a mile seems to be lined up overhead, wide awake.", detail: "They sat through the werewolf’s passing without a sound. When the survivors come in, they all leave."}
  - {in: [boiler-room, strongroom, shelter, duct], see: "A **hollow** has been scraped here, and lined with scarves and odd gloves.", detail: "None is lost property. It takes one soft thing from each kill, and has been bringing them here for three years. There is a cleaner’s yellow duster near the top."}
  - fork: wolf
    master: {in: [head, staff-room, hall], see: "A folder of **funeral addresses** has been typed with a gap for the name.", detail: "They are the headmaster’s, and very moving. There are six spare copies."}
    son: {in: [origin, store, prep-room], see: "A **receipt** for a steel collar and four yards of chain is pinned up here.", detail: "The ironmonger has written “What breed?” {teacher.formal} has kept it with a school photograph of a boy with no front teeth."}
    pupil: {in: [passage, chemistry, form-room], see: "A **get-well card** to the whole class has been stood where you will see it.", detail: "“So sorry I went home with my head and missed it all. I feel somehow that I should have been there. Love, {pupil.first}.”"}
