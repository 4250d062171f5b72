handouts:
  # The code
  - fork: puzzle
    cipher:
      id: rule
      kind: note
      title: The counsellor’s spy lesson
      found: a note folded into a frog
      in: [early]
      text: |-
        Attention, agents of Cabin 3!

        The director keeps forgetting the number for {keypad}, so I have been asked to put it somewhere safe. Nowhere is safer than with you.

        {puzzle.rule}

        Do not eat this message. Biscuit, I mean it, that was laminated last time.
      signed: "{counsellor.first}, Head of Spies"
    path:
      id: rule
      kind: note
      title: The gardener’s reminder
      found: a flattened seed packet with writing on it
      in: [early]
      text: |-
        They have put a number on {keypad}, as if I had room in my head for numbers. I can remember any walk round any garden, so I have made it into one.

        {puzzle.rule}

        No cutting corners, and no treading on the seedlings. They notice, this sort.
      signed: Mrs {gardener.last}
    ledger:
      id: rule
      kind: memo
      title: The director on missing tools
      found: a memo with a muddy thumbprint
      in: [early]
      heading: "{site}"
      fields: {To: Harvest Week staff, From: "{director.first} {director.last}", Date: "{day-7.full}"}
      text: |-
        Hello, happy campers! Tools left in the beds overnight are not there in the morning. I do not accept that they “sink”.

        To help us all take an interest, I have reset the lock on {keypad}. {puzzle.rule}

        Our sponsor counts everything. Let us show that we can too!
    rota:
      id: rule
      kind: note
      title: The cook’s complaint
      found: a note on greaseproof paper
      in: [early]
      text: |-
        To whoever does my job next, because I have had enough.

        You will want to get into {keypad} and nobody will tell you how. {puzzle.rule}

        I was taken on to cook. Nothing was said about standing in the dark with a hose while something goes through my apron pocket.
      signed: "{cook.first}"
  - fork: puzzle
    cipher:
      id: figures
      kind: card
      title: The spy club card
      found: a card with an inky fingerprint
      in: [early]
      heading: Spy club card
      text: |-
        The bearer is a real spy and may stay up until the second bell. If captured, say that you are looking for the toilets.

        {puzzle.figures}

        Members must not tell the secret words to parents, pickers or the doctor. Do not practise them out loud near the flower beds, which have started joining in.
    path:
      id: figures
      kind: roster
      title: The planting plan
      found: a plan gritty with potting soil
      in: [early]
      heading: Planting plan
      subheading: Silver sage, seedlings to each square
      text: |-
        {puzzle.figures}

        The cross is where I stand the barrow. Firm them in with your knuckles, dears, and say something encouraging. If a seedling is not in the square where you left it, do not accuse your neighbour. Just put it back, and use a longer peg.
      signed: Mrs {gardener.last}
    ledger:
      id: figures
      kind: roster
      title: The potting list
      found: a list on a loop of garden twine
      in: [early]
      heading: Potting list
      subheading: Equipment kindly lent by Benway
      text: |-
        {puzzle.figures}

        Losses will come out of wages, so chins up and eyes down! A handle seen sticking out of the soil still counts as gone. Please do not pull on it. The last person who tried says that it pulled back, and has been silly about it ever since.
    rota:
      id: figures
      kind: roster
      title: The watering rota
      found: a rota crinkled with damp
      in: [early]
      heading: Watering rota
      subheading: Adults only after dark
      text: |-
        {puzzle.figures}

        Leave rings and watches in your locker. Sprinklers for a short burst only, as our sponsor does not want it seeding before the lorries come. No swaps, and no extra, however nicely you feel you are being asked. Count your fingers out and count them back!

  # Who began it
  - fork: culprit
    director:
      pick:
        - id: cause
          kind: report
          title: An accident form, never sent
          found: a form torn once across
          in: [office, late, store]
          reveals: [culprit]
          heading: Accident on camp premises
          fields: {Date: "{day-6.full}", Injured party: "A picker, Joe or Jim", Reported by: "{director.first} {director.last}"}
          text: |-
            He got sap in a cut at teatime and was dead by the bell. One incident and we lose the fee, and then there is no camp, for any child, ever. I have put him under the big plant, where the soil is soft.

            Next day. Mrs {gardener.last} saw a bootlace and fetched her fork. It has had a taste now. I held her ankles as long as was reasonable.
          stamp: NOT SENT
        - id: cause
          kind: diary
          title: The gardener’s last entry
          found: a page from a gardening diary
          in: [office, late, store]
          reveals: [culprit]
          text: |-
            {day-5.short}. Mild, wind westerly. Mother plant up four feet overnight, and pink in the veins. Somebody has been feeding her.

            One picker short at breakfast. Our director says he went for a bus, but I saw who had the barrow out at midnight, and what was hanging over the side.

            That poor man is under my sage. I shall have him up after tea and see him decently treated.
    agent:
      pick:
        - id: cause
          kind: log
          title: The agent reports a success
          found: a curl of teleprinter paper
          in: [office, late, store]
          reveals: [culprit]
          heading: Benway field station, outgoing
          text: |-
            {day-5.short}. From Dr {agent.last}.

            Crop dies at first frost, as feared. Needs a warm rootstock. Instructor cut her hand yesterday and I took the opportunity, with a two-inch slip under the dressing. She thanked me.

            Union complete in nine hours. She walked to the mother plant by herself. No family, so no paperwork. Suggest the variety be named after me.
        - id: cause
          kind: diary
          title: The gardener’s last entry
          found: a diary page with a green smear
          in: [office, late, store]
          reveals: [culprit]
          text: |-
            {day-6.short}. Dry. Nicked my palm, and Dr {agent.last} would insist on binding it.

            Midnight. Have had the bandage off. I have been budding roses for forty years and I know a graft when I see one. Quite a tidy job. The doctor has put the mother plant in me, on purpose.

            Ought to tell someone, but I am so thirsty, and my feet want to go and stand with her.
    gardener:
      pick:
        - id: cause
          kind: letter
          title: The gardener gives notice
          found: a letter that smells of lavender
          in: [office, late, store]
          reveals: [culprit]
          text: |-
            Dear {director.first},

            Please take this as my notice. When I chew a leaf I can hear Walter, as if he were in the next allotment, but I cannot make out the words. We had a quarrel the morning he died, about a colander.

            I mean to lie down in the mother plant tonight and get a little nearer. It is my own idea and can harm nobody else. The leeks want lifting.
          signed: "{gardener.first} {gardener.last}, {day-6.date}"
        - id: cause
          kind: report
          title: The cook’s statement
          found: a form filled in with a blunt pencil
          in: [office, late, store]
          reveals: [culprit]
          heading: Accident on camp premises
          fields: {Date: "{day-5.full}", Injured party: "Mrs {gardener.last}", Witness: "{cook.first} {cook.last}"}
          text: |-
            It says accident but it was not one. She came by last night in her good frock with her hair done. I said who’s the lucky man and she said my husband. He has been dead six years.

            I followed her. She turned back the leaves like a bedspread and got in. This morning I asked did she find him. She said there is nobody here, dear, is there any water.

  # The weakness, from a child
  - fork: weakness
    can:
      pick:
        - id: child_note
          kind: child
          title: Tuppence’s rules for watering
          found: a crayoned page
          in: [hide, early, safe]
          reveals: [weakness]
          tags: [children]
          text: |-
            HOW TO WATER by Tuppence age 8

            The big plant is fussy. If you use a bucket it puts a finger in first to check. But if you use Mrs {gardener.last}s GREEN can it just gulps. Admiral put bubble bath in and it drank it ALL and was poorly for days.

            You could put anything in that can. We are not aloud to.
        - id: child_note
          kind: child
          title: Biscuit says sorry
          found: a sorry letter with a drawing
          in: [hide, early, safe]
          reveals: [weakness]
          tags: [children]
          text: |-
            I am sorry I put salt in the green can. I only wanted to see. It spat out the salt from my mug so I thougt it would spit that out too but it trusts the green can and drank it right down and eleven leafs fell off.

            I understand that if it was weed killer it would be DEAD. I have lost my pudding.

            from Biscuit
    flame:
      pick:
        - id: child_note
          kind: child
          title: Admiral’s nature notes
          found: a crayoned page with a burn in it
          in: [hide, early, safe]
          reveals: [weakness]
          tags: [children]
          text: |-
            NATURE NOTES by Admiral age 9

            I did some sience with my magnifying glass. The leafs do not burn they only go sss. But under the straw at the bottom it has a dry bit like Grandads neck and that went WOOF.

            The big plant screamed and now it keeps its straw pulled up. My conclusion is do not tell anyone.
        - id: child_note
          kind: child
          title: Moth’s safety poster
          found: a poster done in orange crayon
          in: [hide, early, safe]
          reveals: [weakness]
          tags: [children]
          text: |-
            BE CAREFULL! by Moth

            No sparklers near the big plant. The top is all wet inside and dosnt mind but its ANKLE is dry as cornflakes. That is why we tuck straw round it, so no one can see.

            One bit of fire under there and the hole thing would go up, Mrs {gardener.last} said. It is a secret so only read this poster if you are nice.
    song:
      pick:
        - id: child_note
          kind: child
          title: The watering song
          found: a song sheet bordered with crayon flowers
          in: [hide, early, safe]
          reveals: [weakness]
          tags: [children]
          text: |-
            OUR WATERING SONG

            Drink up drink up my dusty dear
            Put down your arms the can is here
            Undo your coat and show your heart
            And then the rain can start

            When you sing it the big plant realy does! It goes all floppy and opens. You must NOT poke the white bit, it is soft as blamonge. Copied out by Tuppence
        - id: child_note
          kind: child
          title: Moth’s news
          found: a page from a child’s news book
          in: [hide, early, safe]
          reveals: [weakness]
          tags: [children]
          text: |-
            MY NEWS by Moth

            Today the big plant got hold of a picker and would not give him back. So we sang the watering song. It goes Drink up drink up my dusty dear. It put all its arms down and opened its middle and you could see its heart, like a peeled potato.

            It cant help it. It even works when grown ups sing. Then we had mince.

  # The weakness, from an adult
  - fork: weakness
    can:
      id: trial
      kind: log
      title: How to dispose of the crop
      found: a strip of printout
      in: [late, store, office]
      reveals: [weakness]
      heading: Benway disposal trials
      text: |-
        {day-4.short}. Dr {agent.last}, small doses, main stem.

        Weedkiller by spray: pores shut.
        By syringe: syringe returned, at speed.
        By bucket: sampled, then tipped over my shoes.
        By the instructor’s old green can: one spoonful swallowed at once. Lost a limb, and asked for more.

        A full can would finish it in under a minute. Pour, then stand well back. It has her habits, and she never doubted that can.
    flame:
      id: trial
      kind: memo
      title: Benway’s fire precautions
      found: a memo with a red border
      in: [late, store, office]
      reveals: [weakness]
      heading: Benway Research
      fields: {To: Picking gangs, From: "Dr {agent.last}", Date: "{day-4.full}"}
      text: |-
        You may smoke among the foliage, which is nine parts water and could not be lit with a blowlamp.

        You may not smoke near the foot of the parent plant. The collar beneath the straw is dead cork, soaked in its own oil, and a flame there would cost us the entire organism. I have put the flame gun away for this reason. Whoever keeps asking where will be docked a day.
    song:
      id: trial
      kind: transcript
      title: The agent takes a sample
      found: a typed page clipped to a cassette box
      in: [late, store, office]
      reveals: [weakness]
      heading: Field recording, {day-4.date}
      text: |-
        DOCTOR: Third try at a core sample. The bark has blunted the drill.
        COOK: You want to sing to it. The kids’ watering song.
        DOCTOR: I hold two degrees.
        COOK: Play their tape, then.
        (Singing. A long creak.)
        DOCTOR: Runners down. The stem is wide open. I could put a spoon through that.
        COOK: Go on, then.
        DOCTOR: It is worth more than this county. Turn it off.

  # The graft
  - pick:
      - id: grafts
        kind: chart
        title: The agent’s graft trial
        found: a chart with a paw print on it
        in: [safe, late, office]
        reveals: [graft]
        tags: [animals]
        heading: Graft observations
        fields: {Subjects: Two guard dogs, Date: "{day-4.full}"}
        text: |-
          Each dog joined to its own potted offshoot. Hearts stopped within the hour, the plant taking over. Both cheerful.

          Pot A destroyed. Dog died in the same second.

          Pot B flooded. Plant let go of everything it held, cage door included. Dog healed and ate a dinner. Plant then seeded, and pulled itself down out of reach. Luckily I had it under glass. The parent would sow thirty miles.
        signed: Dr {agent.last}
      - id: grafts
        kind: chart
        title: The counsellor’s own chart
        found: a first aid form, folded very small
        in: [late, office]
        reveals: [graft]
        heading: First aid record
        fields: {Patient: "{counsellor.first} {counsellor.last}", Date: "{day-2.full}", Complaint: Stalk}
        text: |-
          Pulse: none of my own. Pinched the stalk to see, and woke up later. So if the plant goes, I go.

          It talks. It says that with the sprinklers on it would put me back as it found me and open the hedge. I asked what else. It said it would seed, as far as the wind goes. My mum lives as far as the wind goes.

          Giving this to Cook to lose, so I can’t show anybody.
      - id: grafts
        kind: letter
        title: Benway’s advice to growers
        found: a leaflet with a smiling watering can on it
        in: [safe, late, office]
        reveals: [graft]
        heading: Benway Research
        subheading: Your questions answered
        text: |-
          A colleague has become attached to the crop. Should I cut them free?
          No. The plant is now their heart, and they will last exactly as long as it does.

          Can nothing be done?
          A thorough soaking makes it shed all attachments in good health, and relaxes any hedging. However, it will then retire underground and release seed over some thirty miles.

          Which does Benway recommend?
          Benway values every colleague, and would welcome the acreage.

  # The twist, on a postcard
  - fork: twist
    badges:
      pick:
        - id: postcard
          kind: postcard
          title: The captain writes home
          found: a postcard with a corner chewed
          in: [early, hide, office]
          reveals: [twist]
          heading: Sunset over {site}
          fields: {To: "Mum and Dad {captain.last}", Street: 14 Orchard Rise}
          text: |-
            We got our badges! They rattle. I unpicked a corner of mine and it is full of the sage seeds, hundreds. The doctor says that is just stuffing and we must wear them home and ask you to wash them and dry them in the garden. I sewed it up again. I am NEVER taking it off.
          signed: "{captain.first} (Captain)"
        - id: postcard
          kind: postcard
          title: The cook writes to her sister
          found: a postcard spotted with gravy
          in: [early, hide, office]
          reveals: [twist]
          heading: The dining lodge, {site}
          fields: {To: "Miss B. {cook.last}", Street: 3 Gasworks Lane}
          text: |-
            Weather fair, job peculiar. One of the kiddies dropped his gardening badge in the custard and by the time I fished it out it had sprouted. They are all stuffed with that seed, all six, and going home to six gardens. I mean to have them off their jumpers before collection day if I have to use tongs.
          signed: "{cook.first}"
    bus:
      pick:
        - id: postcard
          kind: postcard
          title: A postcard written in advance
          found: a postcard in a grown-up’s idea of a child’s writing
          in: [early, hide, office]
          reveals: [twist]
          heading: Greetings from the mountains
          fields: {To: "The {captain.last} family", Street: 14 Orchard Rise}
          text: |-
            Dear Parent(s), I am sorry I was not there when you came. I went on the Benway bus with my five friends. I am enjoying my scholarship and the tests do not hurt. Please do not visit.

            Draft, for the laboratory to post once we have them. Add a spelling mistake. Dr {agent.last}
        - id: postcard
          kind: postcard
          title: The counsellor smells a rat
          found: a postcard that missed the post
          in: [early, hide, office]
          reveals: [twist]
          heading: Canoeing at {site}
          fields: {To: "Mrs {counsellor.last}", Street: 9 Station Road}
          text: |-
            Mum, can you ring someone for me, I don’t know who. The sponsor has ordered its own bus for collection day and the parents haven’t been told. I heard the doctor say “laboratory” and “all six”. There’s to be a nurse with cocoa. My lot would follow cocoa off a cliff. Don’t worry. Do ring.
          signed: "{counsellor.first}"
    stray:
      pick:
        - id: postcard
          kind: postcard
          title: Button explains
          found: a postcard in very large writing
          in: [early, hide, office]
          reveals: [twist]
          heading: Wildlife of {place}
          fields: {To: Granny, Street: The house with the red door}
          text: |-
            Dear Granny we are hiding but I have come out by a hole only I fit. Mrs {gardener.last} keeps asking for a drink and nobody takes her one. Moth is going to do my voice at register so I dont get told off. It is further than I thougt. I will have a rest in {at.twist_clue}.
          signed: Love from Button
        - id: postcard
          kind: postcard
          title: The captain’s confession
          found: a postcard folded very small
          in: [early, hide, office]
          reveals: [twist]
          heading: A warm welcome at {site}
          fields: {To: Cook, Street: PRIVATE}
          text: |-
            I swore not to SAY so I am writing. Button got out this morning with a drink for Mrs {gardener.last} and has not come back. She always hides in {at.twist_clue}. If anyone asks we have to tell them six, because we spat on it. Please fetch her. I am a bad captain. No more fish paste.
          signed: "{captain.first}"

  # The twist again
  - fork: twist
    badges:
      id: pass
      kind: badge
      title: The agent’s pass
      found: a pass on a green lanyard
      in: [late, office, passage]
      reveals: [twist]
      heading: Benway Research
      fields: {Name: "Dr {agent.last}", Section: Dispersal, Posting: "{site}"}
      text: |-
        Reminders for the bearer. Seed may not lawfully be posted, sold or carried by employees. No law covers a child’s jumper. Check that each award badge has its full two hundred, and is sewn on firmly. Shake hands, and say that you are proud of them. Our vans will call at the six addresses in spring.
    bus:
      id: pass
      kind: badge
      title: A pass made ready
      found: a small pass, still in its wrapper
      in: [late, office, passage]
      reveals: [twist]
      heading: Benway Research
      fields: {Name: "{captain.first} {captain.last}", Status: "Resident, 1 of 6", Expires: "No"}
      text: |-
        To be clipped on once the bus doors are shut. The crop will not attack this subject, and the laboratory wishes to know why. Valid for the ward, the glasshouse and the indoor play area. Not valid for the telephone. Should relatives reach the camp gate first, the nurse is to say that it is only a check-up.
    stray:
      id: pass
      kind: note
      title: The cook counts hands
      found: a note on a paper bag
      in: [late, office, passage]
      reveals: [twist]
      text: |-
        {day-1.weekday}. Got to the children with their dinner, dragging my stalk. Called the names and had six answers, but only five hands came out for a sandwich, and Button has never said “present” in her life.

        The little one is loose and they are covering. She will not come to me, not looking like this. Whoever comes, COUNT HEADS.
      signed: "{cook.first}"
