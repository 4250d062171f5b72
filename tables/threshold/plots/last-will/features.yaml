features:
  # The will and the boar crest
  - in: [vault]
    gives: {will: the will, boar_crest: the boar crest}
    reveals: [bequest]
    see:
      pick:
        - A black **deed box** stands open, with something tusked weighing down its papers.
        - A **parchment** tied in pink tape lies on a cushion, under a silver boar.
        - A **glass dome** covers a fat document and an enamelled boar’s head.
    detail:
      pick:
        - "Here are the boar crest and the will. Its last clause reads: “My person I leave to the witnesses, to be introduced by the pen, and to grow until it has replaced them.”"
        - "The boar is one of the great lock’s crests. The document is the will, with a line for each survivor to sign, beneath the words: “I consent to become the testator.”"
        - "They may take both the will and the boar crest. Ninety pages concern spoons. The ninety-first says that {sir} is to be divided among those who sign, “and shall have sole use of them”."

  # The solicitor and the pigeon crest
  - pick:
      - id: solicitor
        in: [late]
        gives: {pigeon_crest: the pigeon crest}
        reveals: [bequest]
        mark: body
        tags: [corpses]
        see: A **dead solicitor** lies on his briefcase, as though it might get away.
        detail: "A boar’s tusk went through {solicitor.formal} from behind. The briefcase holds the pigeon crest and an attendance note: “Witnesses must NOT sign. The pen puts him into them. No charge for this advice.”"
      - id: solicitor
        in: [late]
        gives: {pigeon_crest: the pigeon crest}
        reveals: [bequest]
        mark: body
        tags: [corpses, needles]
        see: A **body** in pinstripes is stuck all over with small glass needles.
        detail: "The firm’s pigeons found {solicitor.formal} yesterday. He has the pigeon crest in his sock. On his cuff he has written: “Not ashes. He means to live in whoever signs. Warn them.”"
      - id: solicitor
        in: [late]
        gives: {pigeon_crest: the pigeon crest}
        reveals: [bequest]
        mark: body
        tags: [corpses]
        see: A **bowler hat** has been placed over the face of a flattened man.
        detail: "{solicitor.formal} was trampled by one of the firm’s boars. Inside the hat are the pigeon crest and a telegram form, addressed to the survivors: “Do not come. Signing turns you into him. Regret inconvenience.”"

  # The great lock
  - in: [exit]
    see:
      pick:
        - The way out is a gilded **lock**, twelve feet high and crawling with clockwork animals.
        - Cherubs, organ pipes and a small waterwheel surround the **great lock** on the way out.
        - A bronze **gate** bars the way out, its lock the size of a fairground organ.
    detail:
      pick:
        - "Three hollows wait among the gilding: a boar, a pigeon and a hole for a signet ring. With all three filled, it performs and opens (see the last act). {engraved}"
        - "It wants a boar crest, a pigeon crest and a ring, and then performs (see the last act). All this machinery draws one small bolt, out of reach. {engraved}"
        - "A tin herald pops out and points to three sockets, shaped for a boar, a pigeon and a ring. Nothing else stirs until they are filled, in the last act. {engraved}"

  # The culprit
  - id: killer
    in: [office, sickroom, store, passage]
    reveals: [culprit]
    mark: body
    tags: [corpses]
    see:
      fork: culprit
      son: A stout **dead man** in mourning lies curled round a needlepoint cushion.
      doctor: A **dead doctor** sits against a pipe, with her bag locked in her arms.
      housekeeper: A **dead housekeeper** lies very straight, with her hat and coat on.
    detail:
      fork: culprit
      son: "{son.first} {founder.last} has a pink weal round his neck. He was trying to unpick the cushion, in which his father’s upper teeth are still fixed. His pockets are full of bookmakers’ letters."
      doctor: "{doctor.formal} was throttled. The bag holds ten empty morphine ampoules, in an envelope marked “{sir}, {day-6.short}”, and a finished paper on his post-mortem, dated the week before."
      housekeeper: "{housekeeper.formal}’s neck is broken. Her handbag holds foxglove leaves, {sir}’s broth spoon and a photograph of a young man. On its back: “Done, Wilf. He had seconds.”"

  # The other two suspects
  - id: innocents
    in: [dining-room, drawing-room, billiard-room, kitchen, passage]
    mark: body
    tags: [corpses]
    see:
      pick:
        - Two **bodies** sit back to back, tied together with a bell rope.
        - Two **corpses** in black have been dragged up to the same grating.
        - A pair of **dead mourners** kneel side by side, with wet collars.
    detail:
      fork: culprit
      son: "{doctor.formal} and {housekeeper.formal} were questioned, then throttled. A luggage label on each says “Denied it”, in {sir}’s writing. The doctor has three herbs in her pocket: red, green and blue."
      doctor: "These were {son.first} {founder.last} and {housekeeper.formal}. “Which of you?” is written across their shirt fronts in pink, and under it, “Inconclusive.” Her apron holds three herbs: green, red and blue."
      housekeeper: "{sir} asked {son.first} and {doctor.formal} who had killed him, and squeezed. The doctor knew, and would not tell. {son.first} has three herbs in his buttonhole: red, green and blue."

  # The means of hurting him
  - fork: weakness
    gong:
      id: tool
      in: [store, dining-room, passage]
      reveals: [weakness]
      gives: {gong: the dinner gong}
      see:
        pick:
          - A small **dinner gong** has been bandaged in towels.
          - A brass **gong** lies face down under a sack of flour.
      detail:
        pick:
          - "Its label says: “Not to be rung. The master opens right up, and one can see his heart.” Tap it, and every pipe gulps. It takes one slot, and a crack leaves it four good strokes."
          - "Chalked inside: “He gapes for this like a chick. Aim for the red part.” Even a fingernail on it sets the drains dribbling. It fills one slot, and will stand four proper blows."
    herb:
      id: tool
      in: [source, store]
      reveals: [weakness]
      gives: {syringe: the garden syringe}
      see:
        pick:
          - A brass **garden syringe** lies across a pot of stripped blue stalks.
          - Blue stains surround a **mortar**, with a greenfly syringe standing in it.
      detail:
        pick:
          - "It holds two doses of blue herb, and takes one slot. A drip has fallen on a pipe, from which a yard of {sir} hangs, dry as a bean pod. The spike would pierce copper."
          - "The syringe (one slot) is charged with two doses of pounded blue herb. A plant label is tied on: “For the master. Stick it in his pipes, close to the casket. Shrivels him lovely.”"
    waltz:
      id: tool
      in: [sickroom, drawing-room, office, store]
      reveals: [weakness]
      gives: {musical_box: the musical box}
      see:
        pick:
          - A walnut **musical box** has been tied shut with a stocking.
          - Two china dancers stand on a **musical box**, inside a ring of wet marks.
      detail:
        pick:
          - "It was Lady {founder.last}’s, and takes one slot. The lid says: “You always stop for this one, and give me your hand.” Tip it, and one stray note hushes the pipes. The spring is cracked, and will last two playings."
          - "A ticket reads: “Her ladyship’s waltz. He goes quiet and puts his hand out, even now.” The key has snapped, leaving it wound for two playings. It fills one slot."

  # The twist
  - fork: twist
    ring:
      pick:
        - in: [office, store, passage]
          reveals: [twist]
          tags: [needles]
          see: A **jeweller’s model** of a signet ring sits in halves, a foot across.
          detail: "The maker’s card shows a sprung needle inside the band: “Seeds the wearer with the client. N.B. The lock cannot tell a finger from a carrot.”"
        - in: [office, store, passage]
          reveals: [twist]
          tags: [needles]
          see: A ring box lies beside a **carrot** with a fingernail.
          detail: "A jeweller’s docket explains: “Ring tried on a carrot. Lock opened. Hidden needle fired, and carrot is turning into the client. Do not try on.”"
    arms:
      pick:
        - in: [office, store, passage]
          reveals: [twist]
          see: A painted **funeral board** shows a boar and a pigeon, both upside down.
          detail: "A note in the corner says: “No mistake. A dead man’s arms go head down, here and in the great lock. Upright gets the gas.”"
        - in: [office, store, passage]
          reveals: [twist]
          see: A **toy gate** stands in a birdcage, beside a canary on its back.
          detail: "It is the locksmith’s model. Set its tiny crests upright, and it puffs green smoke. Set them upside down, and it tinkles and opens."
    ear:
      pick:
        - in: [office, store, passage]
          reveals: [twist]
          tags: [body horror]
          see: Five **jam jars** each hold an ear, and all five turn towards you.
          detail: "These are {sir}’s rejects, and report to nobody. An empty sixth jar is labelled: “Took. On {heir.first}’s back, with her serum. He hears perfectly. Keep her off blue herb.”"
        - in: [office, store, passage]
          reveals: [twist]
          tags: [body horror]
          see: A **dressmaker’s dummy** has an ear drawn between its shoulder blades.
          detail: "It is marked “Miss {heir.first}”. Pinned to it: “Graft here, where she cannot see. {sir} will hear all that she does. No thick coats, no blue herb.”"

traces:
  - {in: [kitchen], see: "The big **tea urn** is still warm, though its flame is out.", detail: "It was filled from the tap for the funeral. A pink thread hangs from the spout. Sixty cups went out, and only five came back full."}
  - {in: [kitchen], see: "A **funeral ham** has been carved so thin that print shows through.", detail: "The print is {sir}’s instructions for carving it. He allowed one slice a head, and half for cousins."}
  - {in: [kitchen, pantry], see: "A **window box** has been dragged well away from the plumbing.", detail: "One green herb is left. {housekeeper.formal} has written on the lolly stick: “Chew it. Don’t boil it, not in our water.”"}
  - {in: [dining-room], see: "The **place cards** have numbers on the back, out of ten.", detail: "{sir} graded his relations as breeding stock. {son.first} got three. The cards for tonight bear the survivors’ names, and each has a ten."}
  - {in: [dining-room, drawing-room], see: "A **sugar model** of the firm’s first pigsty has had its roof eaten.", detail: "It was the funeral cake. The piping says “Back Shortly”, which the baker took for a family joke."}
  - {in: [drawing-room, ballroom], see: "Dozens of **teacups** lie where they were dropped, all at one moment.", detail: "The mourners had just drunk to absent friends. Each cup has grown a thin pink skin, with pores."}
  - {in: [drawing-room, blue-bedroom], see: "A **piano tuner’s roll** lies open, with all the felt wedges gone.", detail: "{heir.first} used them to plug the radiator here. They have been pushed out again from inside, and sorted by size."}
  - {in: [library], see: "The firm’s **stud book** runs to thirty volumes in pigskin.", detail: "Every pedigree, whether of boar, bird or worse, goes back to the same sire. He has initialled each entry, and put “has my chin” by one."}
  - {in: [library, study], see: "A **law report** bristles with slips of paper.", detail: "The case decided that a witness who cannot leave is no witness. {solicitor.formal} has underlined “some means of exit”. {sir} has added, “Does it say easy?”"}
  - {in: [study, pantry], see: "The **lead pipes** here are cold, and somebody has kissed one.", detail: "The lipstick is {heir.first}’s. She sheltered here the first night, until thirst drove her out. Her grandfather cannot bear the taste of lead."}
  - {in: [study, library], see: "A **box file** is stuffed with thank-you letters, some in crayon.", detail: "They come from people on Perennin, the firm’s serum, which is drawn from {sir}. One has got married, and one has learned to swim. He kept the stamps.", tags: [children]}
  - {in: [billiard-room], see: "The **scoreboard** has countries chalked on it instead of players.", detail: "The buyers at the funeral were playing for first pick of next year’s litter. Two of the countries are at war with each other, and shared a cue."}
  - {in: [billiard-room, blue-bedroom], see: "A **tape measure** and an estate agent’s card lie on the floor.", detail: "{son.first} had the house valued on the day before the funeral. The agent noted “some noise from the heating”."}
  - {in: [conservatory], see: "Four **herb beds** are edged in green, red, blue and yellow tile.", detail: "{housekeeper.formal} grew them for staff who had been near the stock. The mourners trampled most. One blue herb and one red are fit to pick."}
  - {in: [conservatory, terrace], see: "A young **pear tree** has a pair of gardening boots beside it.", detail: "The label says “Wilf, 22”. {sir} sent him to walk across a paddock, so that the bailiffs could learn. The boots have been blacked every week since."}
  - {in: [terrace], see: "New **railings** have shot up through the flowerbeds and met overhead.", detail: "They rose during the funeral tea. A wheelbarrow and a bishop’s hat went up with them, and are still there."}
  - {in: [terrace, conservatory], see: "A stone **urn** has one yellow plant in it, among cigar ends.", detail: "It is a yellow herb, and usable. The chauffeurs stood here during the service, and nibbled it to keep awake."}
  - {in: [passage], see: "A row of **rosettes** begins with Best Sow and ends in foreign alphabets.", detail: "The early ones are from county shows. The later ones are from ministries of the interior, and have no photograph of the winner."}
  - {in: [passage], see: "Nine **portraits** of one man have been hung beside some empty frames.", detail: "All are {sir}. There is an empty frame for each survivor, and the plates already bear his name."}
  - {in: [passage], see: "A **wreath** in the shape of a tank leans against the wall.", detail: "The card says “From all at the Ministry. Will this affect deliveries?” Its greenery includes one green herb."}
  - {in: [service, undercroft, boiler-room], see: "A **plumber’s bag** sits under a run of bright new copper.", detail: "His worksheet says: “Connect coffin to hot, cold and waste. Queried. Told to get on with it.” He was paid, less a discount for talking."}
  - {in: [master-bedroom], see: "A steel **cheese wire** and a set of scales stand by the pillows.", detail: "{doctor.formal} took four ounces off {sir} every Monday. It grew back by Friday. He checked the scales himself."}
  - {in: [master-bedroom, bathroom], see: "A row of **slippers** goes up by one size every pair.", detail: "They cover {sir}’s last twelve years. The final pair were made by a saddler, and there are three of them."}
  - {in: [nursery], see: "A **toy farm** has been fitted with a guard tower.", detail: "It was {son.first}’s. His father has left a report in the barn, on its poor return on capital. The farmer was six.", tags: [children]}
  - {in: [bathroom], see: "The **plug** has been wired into its hole and weighted with a flatiron.", detail: "Something below tries it every minute or so, gently, like a guest who has been told that the room is taken."}
  - {in: [coach-house], see: "A stack of **posters** asks you to give blood, and promises a biscuit.", detail: "The survivors saw them on the firm’s van last spring. Eleven thousand people were tested to find them. The biscuits were counted."}
  - {in: [curio-room, strongroom], see: "A stuffed **piglet** wears a very small riot helmet.", detail: "This was the first bailiff, which lived for a week and got through two doors. It has {sir}’s eyebrows.", tags: [animals]}
  - {in: [wine-cellar, undercroft], see: "A **bin of port** is labelled “Not before my two hundredth birthday”.", detail: "{sir} laid it down last month. There is one bottle for each survivor, since he expects to be all of them."}
  - {in: [chapel, crypt, ballroom], see: "An **order of service** has been corrected in pink.", detail: "{sir} listened to his own funeral. He has changed every “was” to “is”, and cut the second hymn to save candles."}
  - fork: culprit
    son: {in: [drawing-room, master-bedroom, passage], see: "A **chair** that was made for two cushions has one.", detail: "It shows a spaniel, in needlepoint. {son.first} told the maid that its partner had gone to be cleaned."}
    doctor: {in: [bathroom, blue-bedroom, passage], see: "A stack of new **specimen jars** is labelled from “Scalp” to “Soles”.", detail: "The writing is {doctor.formal}’s. The delivery note is dated three days before her patient died."}
    housekeeper: {in: [kitchen, conservatory, terrace], see: "A small **saucepan** has been scoured right through.", detail: "It was kept for {sir}’s broth. {housekeeper.formal} would let nobody else wash it, or lick the spoon."}
