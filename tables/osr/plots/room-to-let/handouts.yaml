handouts:
  # The dial lock: a rule, and the figures to use it on
  - fork: puzzle
    motto:
      id: rule
      kind: memo
      title: The lodger reminds himself
      found: a typed slip, folded very small
      in: [early]
      heading: Memorandum
      fields: {From: "{mr}", To: The same}
      text: |-
        I have now so many other people’s numbers in my head that I yesterday tried to open the way to {keypad} with a dead girl’s bicycle lock. For future reference:

        {puzzle.rule}

        I also find that I miss someone called Nan, and am afraid of escalators. It will settle. It always does.
    cipher:
      id: rule
      kind: note
      title: The friend watches her own hand
      found: a note in green biro
      in: [early]
      text: |-
        To me. You won’t remember this.

        Your right hand knows how to work the dials for {keypad}. It gets up at night and makes notes. I pretended to be asleep and watched it over the blanket.

        {puzzle.rule}

        Hide this with your LEFT. Don’t think about where. I believe it has started listening.
      signed: "{friend.first} (that’s you)"
    birthday:
      id: rule
      kind: letter
      title: The lodger writes to the ironmonger
      found: a carbon copy of a letter
      in: [early]
      heading: "{site}"
      text: |-
        Dear Sirs,

        The lock that you supplied for the way to {keypad} is satisfactory. You advise a number that I shall not forget, and I have chosen a happy occasion that I remember vividly, though it was not mine.

        {puzzle.rule}

        Kindly send more of the small brass hinges, as used for jaws.

        {mr} (typed, and not signed)
    clock:
      id: rule
      kind: note
      title: The father works out the lock
      found: a sheet of sandpaper, pencilled on the back
      in: [early]
      text: |-
        For whoever comes after. I could have had that lock on the way to {keypad} off in a minute with my proper tools. But the maid talks in her sleep, in his voice, and she let this out.

        {puzzle.rule}

        I say the maid. I sat by her till it got light. She still sleeps with one foot out.
      signed: "{dad.initial}. {dad.last}"
  - fork: puzzle
    motto:
      id: figures
      kind: letter
      title: The house rules
      found: a card with a drawing pin through it
      in: [early]
      heading: House rules
      subheading: "{site}"
      text: |-
        Rent is taken nightly. Baths by arrangement. Tenants may notice some tiredness, and are asked not to trouble the doctor with it. Should you meet a former tenant, please do not pick her up, whatever she says.

        {puzzle.figures}

        I hope that you will be very happy here, and will soon feel like a different person.
      signed: "{mrs}"
    cipher:
      id: figures
      kind: roster
      title: The laundry list
      found: a list pinned to a scrap of pillowcase
      in: [early]
      heading: Laundry list
      text: |-
        Pillowcases, to be soaked cold first. Nightdress, collar only. Scarves, all of them. Gentleman’s napkins. Some very small frocks, by hand, and never mind if they seem to pull away.

        {puzzle.figures}

        I did not put that line there. It was on the pad this morning, and the girl had ink on her fingers and was crying.
      signed: "{mrs}"
    birthday:
      id: figures
      kind: roster
      title: The household register
      found: a council form in a brown envelope
      in: [early]
      heading: Household register
      subheading: Persons who have slept at this address in the past year
      text: |-
        {puzzle.figures}

        The other gentleman is up all night, so I have left him off. You ask whether each person is still resident. I have thought about this a good deal, and would be grateful if you could tell me whether you mean the inside or the outside.
      signed: "{mrs}"
    clock:
      id: figures
      kind: log
      title: The night sheet
      found: a ruled sheet with a candle burn
      in: [early]
      heading: Night sheet
      subheading: Kept by the landlady, for the gentleman’s accounts
      text: |-
        {puzzle.figures}

        He was longer than usual. She called out for her friends, by name, all down the list, and then again with some left out. I had the wireless on and did not hear. Afterwards he came and told me a funny story about her first day at work.

  # Whose writing it is
  - fork: hand
    daughter:
      id: letter
      kind: diary
      title: A letter that changes hands
      found: a letter with a jolt in the middle
      in: [early, hide]
      reveals: [hand]
      text: |-
        Dear all,

        Still freezing, still liver. I keep going to the wrong bedroom, and yesterday I knew where the pastry cutters were. I called the landlady Mummy, isn’t that awful? She dropped a dish and then she kissed my

        oh no. Oh, not again. Whose hands are these? She has bitten her nails, poor thing. What year is it? Mummy, you promised that the last one was the last one. It was quiet where I was. Whoever you are that she is writing to, come and take her away from me.
      signed: "{daughter.first} {widow.last}"
    widow:
      id: letter
      kind: diary
      title: A letter that changes hands
      found: a letter that changes its mind halfway down
      in: [early, hide]
      reveals: [hand]
      text: |-
        Dear lot,

        I lose the afternoons now. It’s always when the landlady has her nap. I come to with grass on my shoes and a stitch, as if I’d been running, and my jaw aches from

        There she goes. How well one sees! I had forgotten that paper has a grain. Nothing hurts, nothing at all, I have been up and down the stairs eleven times. I am not a wicked woman. I gave this house my whole youth, and she was only going to spend hers on commas.
      signed: "{widow.first} {widow.last} (Mrs)"
    gent:
      id: letter
      kind: diary
      title: A letter that changes hands
      found: a letter that starts as one person and ends as another
      in: [early, hide]
      reveals: [hand]
      text: |-
        Dears,

        The old boy in the back room asked if he might try something, and I said go ahead, thinking it was a card trick. Now there’s a feeling behind my eyes like someone reading over my shoulder, only from

        the inside, she was going to say. Good afternoon. I have the arm as far as the shoulder, and one eye. There is a patch of sun on this table and I have put her hand in it. You cannot conceive how long it has been. I shall take great care of her, until about April.
      signed: "Your servant, {gent.initial}. {gent.last}"
  - fork: hand
    daughter:
      id: report
      kind: report
      title: A constable is satisfied
      found: a police form with a teacup ring
      in: [office, late, store]
      reveals: [hand]
      heading: County Constabulary
      fields: {Subject: "{tenant.name}", Matter: Found wandering, Date: Last March}
      text: |-
        Young woman found in the churchyard at dawn, digging with her hands at the empty plot reserved for {daughter.first} {widow.last}. She said that it was hers and she wished to be let into it. Gave her statement in writing. Sergeant, who once had a Valentine from the late Miss {widow.last}, looked at the writing and had to go outside.

        Collected by her landlady, who had brought a coat.
      stamp: No further action
    widow:
      id: report
      kind: report
      title: A cheque is queried
      found: a police form pinned to a cheque
      in: [office, late, store]
      reveals: [hand]
      heading: County Constabulary
      fields: {Subject: "{tenant.name}", Matter: Suspected forgery, Date: Last March}
      text: |-
        Subject, a young woman, bought a dance frock with a cheque on {mrs}’s account, signing it in front of the assistant. The bank says that the signature is perfect. Subject called me by my Christian name and asked after my late mother’s hip.

        At the house I found {mrs} in bed and could not rouse her. When subject yawned and sat down, the old lady woke, and finished subject’s sentence.
      stamp: No crime
    gent:
      id: report
      kind: report
      title: A girl who stared at the sun
      found: a police form gone soft with damp
      in: [office, late, store]
      reveals: [hand]
      heading: County Constabulary
      fields: {Subject: "{tenant.name}", Matter: Obstructing the highway, Date: Last March}
      text: |-
        Subject stood on the bypass from sunrise until two, looking straight up, with tears running into her collar. She raised a hat that she was not wearing. Asked for her name, she wrote “{gent.name}” in copperplate, then begged my pardon and looked in her handbag for the right one.

        She said that it was not a bad fit, but they wear out so quickly. Her landlady took her arm.
      stamp: Words of advice

  # What stops him
  - fork: weakness
    coins:
      id: notes
      kind: note
      title: The father’s job sheet
      found: a joiner’s job sheet
      in: [early]
      reveals: [weakness]
      heading: "{dad.last}, Joinery and Repairs"
      text: |-
        {day-29.short}. Tried every door and window. Came back in by the front each time.

        {day-28.short}. He had me by the neck. I kicked over a shortbread tin of old half-crowns, his own rent. He dropped me and went down after them, counting out loud. I hit him twice and he never looked up.

        {day-27.short}. Tried it with my own change. He thanked me. Has to be the tin. Cannot now recall my wedding.
    receipt:
      id: notes
      kind: note
      title: The father’s job sheet
      found: a page from a joiner’s day book
      in: [early]
      reveals: [weakness]
      heading: "{dad.last}, Joinery and Repairs"
      text: |-
        {day-29.short}. Why does he type everything? Even the milk order.

        {day-28.short}. Cornered. Had nothing in my hand but that postman’s receipt book, so I said sign here. He had to. He went through one writing after another and none of them his, and the maid stood stuck as well.

        {day-27.short}. Looked at the page. Fifth one down is my girl’s. She still does a little ring over the i.
    mat:
      id: notes
      kind: note
      title: The father’s job sheet
      found: an estimate form covered in pencil
      in: [early]
      reveals: [weakness]
      heading: "{dad.last}, Joinery and Repairs"
      text: |-
        {day-29.short}. Great house like this, and no mat at the door. Found it wired up and put away. Why?

        {day-28.short}. Threw it down in front of him, nowhere near a door. He stepped on it and stuck, arms by his sides, asking might he come in. You could have done anything to him.

        {day-27.short}. It doesn’t hold long. He asks so nicely. He asked in her voice, and I said of course, pet.
  - fork: weakness
    coins:
      id: chart
      kind: chart
      title: The doctor’s last visit
      found: a doctor’s record card
      in: [sickroom, store, office]
      reveals: [weakness]
      heading: Home visit
      fields: {Patient: "{friend.name}", Visit: Third, Pulse: "44"}
      text: |-
        Very pale. Two sores on the neck, which she calls her rent. Could not name her school.

        Fellow lodger stood at my elbow throughout. Landlady paid me out of a tin, in obsolete half-crowns, and let some fall. He was on all fours at once, counting, and seemed unable to stop even when I trod on his hand. Patient used the interval to whisper “Now, now, do it now.”

        Iron tablets.
    receipt:
      id: chart
      kind: chart
      title: The doctor’s last visit
      found: a medical card folded round a prescription
      in: [sickroom, store, office]
      reveals: [weakness]
      heading: Home visit
      fields: {Patient: "{friend.name}", Visit: Third, Temperature: "93"}
      text: |-
        Cold to the touch. Asked to count back from a hundred, she did so in two voices.

        The postman came while I was there, with something for the other lodger to sign. A distressing sight. He could neither decline the book nor write his name, and stood scribbling, deaf to everything, while patient got as far as her coat. Landlady says it happens whenever he is shown it.

        Nerves. To be kept indoors.
    mat:
      id: chart
      kind: chart
      title: The doctor’s last visit
      found: a case note with a torn corner
      in: [sickroom, store, office]
      reveals: [weakness]
      heading: Home visit
      fields: {Patient: "{friend.name}", Visit: Third, Weight: "7 stone 2"}
      text: |-
        Has lost two stone and, she says, most of 1968.

        Had dragged a filthy old doormat to the foot of her bed. Claims that when it is down the gentleman has to stop on it and ask, and cannot lift a finger, and that she once held out for nearly a minute. I explained that it was unhygienic, and had the landlady take it away.

        She thanked me. I do not know why I keep thinking of it.

  # The twist
  - fork: twist
    invited:
      id: twist
      kind: letter
      title: The lodger accepts
      found: a typed letter addressed to all of you
      in: [late, office, hide]
      reveals: [twist]
      heading: "{site}"
      text: |-
        Dear friends, as I already think of you,

        When I had her ask whether she might bring me to visit, I hardly hoped for so generous a reply. “Wherever we are”! People so seldom put it in writing. I have had it framed, and keep it well away from the fire, since I could not presume upon ashes.

        I know which of you leaves a key under the pot, and who sleeps with the door ajar. Please go to no trouble.

        Until then, {gent.name}
    willing:
      id: twist
      kind: diary
      title: Why she stayed
      found: a diary page, torn out and smoothed flat
      in: [late, office, hide]
      reveals: [twist]
      text: |-
        He told me what he is on the first night. I asked if he could take one particular thing.

        Mum took nineteen days. I rang round on the last of them and everyone was out, or just sitting down to eat, so I said it was nothing. Then it was too late to mention.

        He says it has roots in everything, and he’ll have to take the lot. I said fine. If they come I shan’t sign. I only hope they don’t find her cardigan.
      signed: "{friend.first}"
    figure:
      id: twist
      kind: memo
      title: Notice of removal
      found: a typed memo with sawdust in the fold
      in: [late, office, hide]
      reveals: [twist]
      heading: Memorandum
      fields: {From: "{mr}", To: "{mrs}", Date: "{day-2.date}"}
      text: |-
        I moved Miss {friend.last} into her figure this morning, a little early, as she was getting in the way. She has already run off once, and is now in a suitcase.

        Should anybody call, by all means let them see the body. It cannot sign itself out unless it has her in its arms, and in my experience people do not ask. They are so pleased to see the face.

  # What staking him would cost
  - pick:
      - id: price
        kind: postcard
        title: The father writes home
        found: a stamped postcard of the house
        in: [early, safe]
        reveals: [price]
        heading: "{site} from the south lawn"
        fields: {To: "Mrs {dad.last}", At: 14 Alma Terrace}
        text: |-
          Found her, love, in a manner of speaking. A stake would finish him. But he has got all her remembering in him, you and me and the caravan, and it goes when he goes. He can give it back if someone takes the room. I offered, but he says I’m too worn. I shall have to think. Don’t wait tea.
        signed: "{dad.first}, {day-27.short}"
      - id: price
        kind: postcard
        title: The landlady writes to the vicar
        found: a postcard that came back unread
        in: [early, safe]
        reveals: [price]
        heading: The lime walk in winter
        fields: {To: The Vicar, At: St Jude’s}
        text: |-
          A hypothetical question. Suppose that one could be rid of a person with a sharpened stick. Suppose that he had swallowed one’s whole family, so that all they ever knew would go out with him like a lamp. He can return such things, but only in trade for somebody fresh. Is it a sin to do nothing? For how many years?
        signed: "{widow.first} {widow.last}"
      - id: price
        kind: postcard
        title: The friend leaves instructions
        found: a postcard in shaky green biro
        in: [early, safe]
        reveals: [price]
        heading: Greetings from {place}
        fields: {To: My friends, At: I did know this}
        text: |-
          Wood through the heart works, he told me so himself. Only everything he’s had of me dies too, and I’d be nobody, in my coat. He’ll offer to put it all back if one of you takes the room. You’re not to. I mean it. I think I mean it. I did so like knowing you, I’ve got it written down.
        signed: "{friend.first}, {day-9.short}"
