features:
  # The friend
  - pick:
      - in: [vault]
        gives: &friend {friend: "{friend.first}"}
        mark: person
        see: "**{friend.first}** sits on a packing case with her back to you, writing."
        detail: She (HD 1, 4 hp, AC 10) is copying out her own name, and has filled a ream. Her left hand keeps creeping over to stop the right, and has been pinned to her skirt by the cuff. See “Taking the pen”.
      - in: [vault]
        gives: *friend
        mark: person
        see: A dust sheet covers a **seated woman**, and a nib is scratching underneath.
        detail: It is {friend.first} (HD 1, 4 hp, AC 10), with her hair parted on the wrong side. She is writing to thank each of them for having been her friend. She has to look up the names. See “Taking the pen”.
      - in: [vault]
        gives: *friend
        mark: person
        see: "**{friend.first}** kneels in a nightdress, writing on the floor, having run out of paper."
        detail: She (HD 1, 4 hp, AC 10) smiles as one does at people on a train. The scarf at her throat has frozen to her. One eye is running, and she seems not to know why. See “Taking the pen”.

  # The rent book
  - pick:
      - in: [vault]
        gives: &book {rent_book: the rent book}
        reveals: [price]
        see: A red **rent book** hangs from a nail on a loop of string.
        detail: The survivors’ signatures are already in it, wet. {friend.first}’s page lists what she has paid, from “first bicycle” to “friends’ faces”. Typed below is “Returnable against a new tenant. Forfeit if the holder is staked.”
      - in: [vault]
        gives: *book
        reveals: [price]
        see: A cloth-bound **rent book** lies on a cushion, faintly warm.
        detail: Every tenant has signed in, tonight’s included, and the Out column is empty. Clause 9 says that all memories are held on deposit by {mr}, perish with him, and may be refunded by negotiation.
      - in: [vault]
        gives: *book
        reveals: [price]
        see: Bootlaces tie shut a **rent book** that has swollen to twice its thickness.
        detail: It has a page for each survivor. A typed slip marks {friend.first}’s. “Before you sharpen anything, reflect that thirty years of her are in me, and nowhere else. I am always ready to discuss an exchange.”

  # The last tenant's father, and the last tenant
  - pick:
      - id: dad_body
        in: &dad [passage, dining-room, store]
        gives: &stake {stake: the wooden stake}
        reveals: [price]
        mark: body
        tags: [corpses]
        see: A **dead man** in a donkey jacket has a wooden doll tucked under his arm.
        detail: The dummy is {tenant.first}, and harmless. It has been chafing her father’s hand for weeks. “Dad had the stake on him,” it says. “But all my remembering would have died with the lodger. He can give it back, if someone takes your place.” It gives them his ash stake.
      - id: dad_body
        in: *dad
        gives: *stake
        reveals: [price]
        mark: body
        tags: [corpses]
        see: A **man’s body** sits against the wall, under a great many small handkerchiefs.
        detail: A harmless dummy, {tenant.first}, is fetching him another handkerchief. {dad.formal} holds a beautifully planed stake. Pencilled along it is “Kill him and she never knows me. He can put it back if he likes. Ask his price first.”
      - id: dad_body
        in: *dad
        gives: *stake
        reveals: [price]
        mark: body
        tags: [corpses]
        see: A **man’s corpse** lies by a tool bag, and a small carved figure combs its hair.
        detail: The bag holds a mallet and stake. The dummy, {tenant.first}, is harmless. “It says he’s my dad. It ate that part. If it dies that’s gone for good, so he put the mallet down, to bargain. Was he nice?”

  # The landlady's daughter
  - fork: hand
    daughter:
      id: daughter_body
      in: &kept [origin, sickroom, drawing-room, dining-room]
      reveals: [hand]
      mark: body
      tags: [corpses]
      see: A **linen chest** has been made up like a bed, with a pillow showing.
      detail: "{daughter.first} {widow.last} lies in it, dry as a pressed flower. Round her are Mothering Sunday cards, one for each year since she died, in the writing of {friend.first}’s last letter. All say “Please, Mummy, no more.”"
    widow:
      id: daughter_body
      in: *kept
      reveals: [hand]
      mark: body
      tags: [corpses]
      see: A long **dress box** is tied with ribbon, and is too heavy for a dress.
      detail: "{daughter.first} {widow.last} has been folded into her wedding gown since 1963. The card is in the writing of {friend.first}’s last letter. “He offered me you back, or to be young. I thought you would not want disturbing. Mummy.”"
    gent:
      id: daughter_body
      in: *kept
      reveals: [hand]
      mark: body
      tags: [corpses]
      see: A **withered woman** in a sun hat reclines in a deckchair.
      detail: This was {daughter.first} {widow.last}, the landlady’s daughter. The label on her wrist is in the writing of {friend.first}’s last letter. “My first. February 1963, nine days, mostly overcast. I saw my shadow. {gent.initial}. {gent.last}.”

  # The means of stopping him
  - fork: weakness
    coins:
      id: tool
      in: &tool [store, office, early]
      gives: {half_crowns: the tin of half-crowns}
      reveals: [weakness]
      see: A **shortbread tin** has been taped shut and wedged so that it cannot fall.
      detail: It holds three handfuls of half-crowns, the first rent that {mr} paid. On the lid {mrs} has stuck a label. “DO NOT DROP. He has to get down and count them, and he does so hate to be seen.”
    receipt:
      id: tool
      in: *tool
      gives: {receipt_book: the postman’s receipt book}
      reveals: [weakness]
      see: A **postman’s bag** lies here, with a receipt book dangling from its strap.
      detail: The book has forty tries by {mr} at signing for one parcel, each in a different hand. Three lines are left. The postman has noted, “Can’t refuse, can’t finish. Stands there helpless. Will slip past him next go.”
    mat:
      id: tool
      in: *tool
      gives: {doormat: the bald doormat}
      reveals: [weakness]
      see: A bald **doormat** has been rolled up and tied with a great deal of wire.
      detail: Two footprints are burnt into it by frost. A label says, “He stood on this three nights before I asked him. Put it down anywhere and he must stand there again. I promised to burn it.”

  # The twist
  - fork: twist
    invited:
      id: token
      in: &token [office, late, store]
      gives: {framed_letter: the framed letter}
      reveals: [twist]
      see: A **letter** in a silver frame has all your signatures on it.
      detail: They sent it weeks ago, in answer to hers. One line is underscored. “Of course bring your nice old gentleman, he’s welcome wherever we are.” The frame is labelled “Keep from flame.”
    willing:
      id: token
      in: *token
      gives: {cardigan: the blue cardigan}
      reveals: [twist]
      see: A darned **blue cardigan** has been parcelled up for a jumble sale.
      detail: In the pocket are a funeral card for {friend.first}’s mother and a note in green biro. “I asked him to take it all. Don’t let me smell this, or I shall want to come back.”
    figure:
      id: token
      in: *token
      gives: {dummy: the chip-toothed dummy}
      reveals: [twist]
      see: Something is knocking, without much hope, inside a strapped **suitcase**.
      detail: It is a harmless dummy with {friend.first}’s chipped tooth. It does not know them, but thinks that it was expecting someone. “I’m in here. That’s only my outside, with the pen. Put me in its arms when it signs.”

  # The safe room
  - fork: twist
    invited:
      in: [safe]
      reveals: [twist]
      see: A **chalk line** crosses the threshold, and one slipper print is on this side.
      detail: Chalked beside it is “He was never given the use of this room.” A typed card lies on the print. “But your friends have kindly asked me to wherever they are. So long as I have their letter, unburnt.”
    willing:
      in: [safe]
      reveals: [twist]
      see: A **camp bed** has been made up here, and never slept in.
      detail: "{dad.formal} pinned a note to it. “Miss, he can’t come in here. Use it.” Green biro answers, “Thank you, but I want him to. I watched Mum die. Only her cardigan still hurts, and that’s going.”"
    figure:
      in: [safe]
      reveals: [twist]
      see: A line of **biro** runs along the skirting board, a few inches from the floor.
      detail: “He was never asked into this room. Got here on my new legs. I am WOOD. The one that looks like me can’t sign out unless it’s holding me. I can hear the maid outside with a suitcase.”

traces:
  - {in: [hall], see: "A **card** for a newsagent’s window has been used so often that its corners are lace.", detail: "“Room in country house, £2 weekly with meals. Would suit single lady without ties.” There is a set of pinholes for every autumn since 1963."}
  - {in: [hall, passage], see: "A coin **meter** has been screwed to the panelling, through a painted cherub.", detail: "Jammed in the slot is {friend.first}’s signet ring. She had run out of coins, and could hear him waiting for the light to go."}
  - {in: [hall, passage], see: "A **rucksack** stands packed against the wall, grey with dust.", detail: "It is {friend.first}’s. Inside are eleven notes, each saying “You are leaving today.” She found it every morning, and wondered whose it was."}
  - {in: [passage], see: "A line of **name cards** has been tacked up, one on top of another.", detail: "The wad is as thick as a sandwich, with {friend.first} uppermost. One drawing pin goes through them all, and was bought long for the purpose."}
  - {in: [passage], see: "Green **arrows** have been drawn along the wall, in biro.", detail: "The first are labelled “bathroom” and “way out”. Later ones say “wall” and “your hand”. The last has been corrected for spelling, in ink."}
  - {in: [passage], see: "The wall is scored at **knee height** with hundreds of short, patient cuts.", detail: "The dummies practise here. Somebody has drawn the outline of an ankle for them."}
  - {in: [gallery, corridor, landing], see: "A **strip of photographs** from a station booth is tucked into a picture frame.", detail: "{friend.first} pulls a face in the first two. In the third she looks puzzled. In the fourth someone else is sitting up straight, with the same features."}
  - {in: [kitchen], see: "A **pan of liver** has been left to soak, beside a bottle of iron tonic.", detail: "The week’s menu is liver, black pudding, liver and stout. {mrs} has pencilled “He says she is getting thin towards the end of the evening.”"}
  - {in: [kitchen, pantry], see: "A **pint of milk** has a biro line on it, and the words “{friend.first}’s! Hands off!”", detail: "It went solid weeks ago. Under the words, in ink, someone has practised the exclamation mark."}
  - {in: [kitchen, service, boiler-room], see: "A rack of **pillowcases** has been boiled almost to gauze.", detail: "Each has the same pale stain, low on the left. The oldest have been patched there, and the patches have it too."}
  - {in: [dining-room], see: "Two **places** are laid side by side, and only one has cutlery.", detail: "The other has a napkin. Its chair has been turned to face the first, and drawn in until the seats touch."}
  - {in: [dining-room], see: "A **birthday cake** stands uncut, with its candles burnt down into the icing.", detail: "{dad.formal} brought it with him, on the bus, in case he found her. The maid thanked him and carried it in."}
  - {in: [dining-room, pantry], see: "A dozen **napkin rings** are threaded on a loop of wire.", detail: "Each has had a name filed off. Pressed to the ear, like a shell, each has somebody in it, asking to be excused."}
  - {in: [drawing-room, billiard-room], see: "A game of **letter tiles** has been abandoned halfway through.", detail: "The score sheet has one player. She puts down HELP, and is answered with HELPMEET. She puts down OUT, and is answered with OUTWORN."}
  - {in: [drawing-room, ballroom], see: "A portable **record player** turns with its arm lifted.", detail: "The record was a present from the party. On the sleeve {friend.first} has written, “You LIKE this.” Lower down she has put, “Played it six times. Sorry.”"}
  - {in: [library, study], see: "A **typewriter** holds a half-finished letter to somebody’s parents.", detail: "It says that their daughter is doing well in Canada. A card index beside it shows whose turn it is for a promotion, and who is due a cold."}
  - {in: [library, study], see: "A stack of **galley proofs** has been marked up in green, then in black.", detail: "It was {friend.first}’s work. By page ninety the green only appears in the margin, making the same mark again and again. It means “let it stand”."}
  - {in: [study, library, pantry], see: "A shoebox of **replies** to an advertisement has been sorted into two heaps.", detail: "Those who mention family are marked “No”. {friend.first} wrote, “I have some dear friends, but they are all very busy.”"}
  - {in: [conservatory, terrace], see: "A row of **lime stumps** stands in tubs, each sawn off at thirty inches.", detail: "{mr} grows his own timber. Every tub has a year painted on it, and the uncut saplings go up to 1994."}
  - {in: [conservatory, terrace, coach-house], see: "A **ball of string** is tied to a bracket, and leads out into the fog.", detail: "{dad.formal} tried it. The other end comes back in from the same direction, and is tied to the same bracket, with the same knot."}
  - {in: [terrace, conservatory], see: "**Bare footprints** go out through the frost, over and over, and none comes back.", detail: "They are all {friend.first}’s. The early ones are running. The latest stroll to the edge, and stand with the heels together."}
  - {in: [coach-house, boiler-room, undercroft], see: "A heap of **bicycles** has rusted into one piece.", detail: "All are women’s, with baskets. The top one still has air in its tyres, and a bell that one of the party gave to {friend.first}."}
  - {in: [master-bedroom, blue-bedroom], see: "The **mattress** has two hollows, one of them full of frost.", detail: "The frosted one is the shape of a man lying on his side, very close, with his knees tucked in behind the other’s."}
  - {in: [blue-bedroom, master-bedroom, nursery], see: "**Snapshots** of you all are taped to the wall, with labels.", detail: "At first the labels are jokes. Then they are names. The newest is stuck across everyone, and says “These people will be kind to you.”"}
  - {in: [bathroom, kitchen], see: "A **toothbrush** has been tied to the tap with a label.", detail: "“Yours. You are right-handed. If the face does something that you didn’t, carry on brushing and don’t let it see that you saw.”"}
  - {in: [nursery, curio-room, billiard-room], see: "A low **shelf** has been fitted with a row of very small hot-water bottles.", detail: "{mrs} fills them each night for the dummies. They cannot feel it, and have not liked to tell her."}
  - {in: [chapel, crypt], see: "A **hassock** has been worn through to the straw in two places.", detail: "A list of women’s names lies by it, in order of winters. {mrs} prays for each. She added {friend.first} on the day that she answered the advertisement."}
  - {in: [crypt, wine-cellar, undercroft, priest-hole], see: "Women’s **shoes** stand in pairs along the wall, stuffed with newspaper.", detail: "The dummies come here to stand in them. Each pair has two small dents in the insoles, worn bright."}
  - {in: [strongroom, curio-room], see: "A tray of **spectacles**, rings and hair slides has been neatly ticketed.", detail: "The tickets say “Not required by incoming occupant.” One is tied to a plait."}
  - {in: [ballroom, billiard-room, gallery], see: "**Chalk footprints** have been drawn on the floor, numbered, as for a dance.", detail: "They are only for walking. Each newcomer has to learn the length of the legs. There is a smear at number seven, where they usually fall."}
  - fork: hand
    daughter: {in: [drawing-room, dining-room, kitchen], see: "A **breakfast tray** is laid ready for tomorrow, with a snowdrop in an egg cup.", detail: "The mug says {daughter.first}. Beside it, also ready, are four soft straps for the first few days."}
    widow: {in: [drawing-room, dining-room, kitchen], see: "New **dancing shoes** sit in their tissue, with the bill made out to {mrs}.", detail: "They are {friend.first}’s size. With them is a bag of toffees, for someone who expects to have teeth."}
    gent: {in: [drawing-room, dining-room, kitchen], see: "An **almanac** lies open, with tomorrow’s sunrise ringed until the paper has torn.", detail: "A coach ticket to the seaside marks the place, for one adult. A woman’s sunglasses have been polished and laid on top."}
