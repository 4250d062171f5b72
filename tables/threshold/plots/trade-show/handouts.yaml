handouts:
  # The keypad: a rule, and the figures to use it on
  - fork: puzzle
    path:
      id: rule
      kind: memo
      title: The auctioneer sets a little test
      found: a memo on thick cream paper
      in: [early]
      heading: "{firm} Sales"
      fields: {To: Floor staff, From: "{seller.formal}", Subject: Keeping them moving}
      text: |-
        Shoppers who give up make poor viewing. I want them to feel that they are getting somewhere, so kindly leave this where it will be found. It opens {keypad}.

        {puzzle.rule}

        Have a camera low down by the keypad. Their faces when it works are worth a bid in themselves.
    clock:
      id: rule
      kind: note
      title: The clockmaker’s reminder
      found: a note with a thumbprint in fine oil
      in: [early]
      text: |-
        To get into {keypad}. They have taken the number from their own paperwork, and have not even the decency to keep good time.

        {puzzle.rule}

        I offered to regulate the thing for nothing. That was when I still thought that these were people one did favours for.
      signed: "{maker.last}"
    order:
      id: rule
      kind: card
      title: The cleaner’s way in
      found: a card that smells of floor polish
      in: [early]
      text: |-
        For doing the floor in {keypad}. They won’t tell a cleaner the number but they will say it in front of one.

        {puzzle.rule}

        Wipe the buttons after. Don’t look up at the camera, don’t hum, don’t be anybody. Then a few minutes with him on the way back.
      signed: "{mother.first}"
    cipher:
      id: rule
      kind: note
      title: A shopper passes it on
      found: a paper bag with writing on both sides
      in: [early]
      text: |-
        To the next lot of mugs. I have cracked the keypad for {keypad}, and came back to leave you this while I can still walk.

        {puzzle.rule}

        My little girl does these in her comic. She would have had it in a minute. Keep away from the hatches and don’t go to anyone who says sorry.
      signed: "{shopper.first}"
  - fork: puzzle
    path:
      id: figures
      kind: roster
      title: The lucky shopper card
      found: a shiny game card with a bent corner
      in: [early]
      heading: The lucky shopper card
      subheading: Every step could be a winner
      text: |-
        {puzzle.figures}

        Keep this card with you as you explore our wonderful world of shopping. Prizes must be claimed in person, and standing. The management may film winners, losers and anything left of either. Cards found on the floor should be wiped and returned to the pile.
    clock:
      id: figures
      kind: log
      title: The rehearsal running sheet
      found: a length of printer paper with a boot mark
      in: [early]
      heading: The rehearsal running sheet
      text: |-
        Kept by the stock keeper, {day-7.date}.

        {puzzle.figures}

        Shoppers in good spirits, and sang on the way here. Somebody got up a collection for the driver. Nothing further to enter until the first lot. I shall be in the back with the radio on.
    order:
      id: figures
      kind: roster
      title: The window dressing list
      found: a typed list stuck with pins
      in: [early]
      heading: The window dressing list
      subheading: Props, with their stock numbers
      text: |-
        The bidders want to see the goods in a homely setting.

        {puzzle.figures}

        All must be wipeable, and made of balsa, so as to stop nothing. Put them where a person might think of hiding behind them. Replace after each showing.
    cipher:
      id: figures
      kind: card
      title: The prize slogan coupon
      found: a coupon with a dotted edge
      in: [early]
      heading: The prize slogan coupon
      text: |-
        Can you unscramble our secret message? It could open doors for you!

        {puzzle.figures}

        Then complete this sentence in your own words: “I would like to go home because…” Entries cannot be returned. The most moving will be read out to our guests during the supper interval.

  # What the firm says about him
  - pick:
      - id: catalogue
        kind: memo
        title: The catalogue
        found: a page from a glossy catalogue
        in: [early]
        reveals: [son]
        heading: "{firm}: Order of Sale"
        text: |-
          Lot 1, the Crowd. Sold by the dozen. Needs no barracks.

          Lot 2, the Good Neighbour. Walks up to people, and opens. Stand well back when shooting.

          Lot 3, the Upstairs Maid. For those who have locked the door.

          Lot 4, our parent stock, formerly a Mr {son.name}. Display only. Naturally docile, it is brought to a frenzy by electric current at each stroke of the Clock.

          All results guaranteed on genuine members of the public.
        signed: "{seller.name}"
      - id: catalogue
        kind: chart
        title: The chart for Lot 4
        found: a chart in a wipe-clean sleeve
        in: [early]
        reveals: [son]
        heading: Stock record, Lot 4
        fields: {Was: "{son.name}", Admitted for: Cold cure trial, Housed in: The Clock}
        text: |-
          Cuttings to date, 3,112. Sight gone. Mouth closed over in the second year. Understands everything.

          Will not attack for food or under threat. Has to be wired to the bell and shocked, and then only flails.

          Off his feed for years, but picked up lately. Somebody has been cutting his nails. Next of kin is a mother, same name as our cleaner. Have not passed this on.
        signed: "{keeper.name}"
      - id: catalogue
        kind: badge
        title: A volunteer’s pass
        found: an old pass on a new piece of wool
        in: [early]
        reveals: [son]
        heading: "{firm} Cold Research"
        fields: {Name: "{son.name}", Status: Volunteer, Stay: Ten days}
        text: |-
          Thank you for helping us to beat the sniffles! Hand this in when you go home.

          Added in ballpoint: This is my son. This is what he looked like. He is in the Clock and he only hits because the bell gives him shocks. If you have to tell anyone about him, show them this one.

  # What he says himself
  - pick:
      - id: hand
        kind: note
        title: A note from the Clock
        found: a till roll covered in overlapping writing
        in: [late, origin]
        reveals: [son]
        text: |-
          Can’t see this, so sorry if it goes over itself.

          I am the one in the Clock. When the bell goes they put the mains through me and my arms go. I felt five people last time. One had a cardigan.

          The cleaner is my mum. She won’t take this off me, she knows what it says.

          Mum, go home. You found me. That was the job and you did it. Go home.
        signed: "{son.first}"
      - id: hand
        kind: card
        title: A card from the Clock
        found: a birthday card with the writing all askew
        in: [late, origin]
        reveals: [son]
        text: |-
          Asked the keeper to get this. Hope it has a bird on.

          Happy birthday, Mum. Seven owing.

          I hear you mopping and I know it’s you by the wheel. I don’t want you here for the bell. It’s the shocks, not me, but it is my arms.

          What I want for mine is you on a bus. Somewhere with a window. I can do it in here if I can think of that.
        signed: "{son.first}, in the Clock"
      - id: hand
        kind: diary
        title: Answers from the Clock
        found: a cleaner’s notepad filled by someone else
        in: [late, origin]
        reveals: [son]
        text: |-
          Yes, it’s me, Mum.

          No, not all the time. Mostly when they cut.

          Don’t cry on it, the pen won’t work.

          The bell is wired to me. I try to hold them in and I can’t.

          No, don’t tell anyone, they’ll move me.

          Was the dog old when he went?

          Leave the next page till I say.

          When the door opens go through it. I mean it. I never asked you for anything but the bike.
        signed: "{son.first}"

  # The bidder
  - fork: buyer
    ministry:
      id: bidder
      kind: report
      title: The security check on a bidder
      found: a form stamped in two colours
      in: [office, store, hide]
      reveals: [buyer]
      heading: Bidder’s references
      fields: {Name: Mr Lisle, Of: The Ministry, Taken by: "{seller.formal}"}
      text: |-
        Charming. The dock strike is in its tenth month and he has been told to finish it. The families eat together at the Carrick Docks soup kitchen, about three hundred to a sitting, and he would like it to look like bad meat.

        Will take anything that performs tonight. Is in terror of being named on camera. I can bleep it out, except while the Clock is striking and I cannot hear.
      stamp: APPROVED
    colonel:
      id: bidder
      kind: transcript
      title: A call from a bidder
      found: a cassette marked with a paddle number
      in: [office, store, hide]
      reveals: [buyer]
      heading: "Sales line, {day-3.date}"
      text: |-
        {seller.last}: And the setting, Colonel Draskel?
        Caller: No names! I am at the peace talks. If a shopper says that on camera, you stop the show.
        {seller.last}: I bleep out everything, except while the Clock is striking and I cannot hear. The setting?
        Caller: The market at Velm. It has a roof, and four gates that can be chained.
        {seller.last}: Many rebels there?
        Caller: Their mothers.
        {seller.last}: Then I think that you’ll like all three.
        Caller: I buy what I see kill. Nothing else.
    landlord:
      id: bidder
      kind: letter
      title: A letter to a bidder
      found: a carbon copy of a letter
      in: [office, store, hide]
      reveals: [buyer]
      heading: "{firm} Sales"
      text: |-
        Dear Mrs Averill,

        How tiresome that the tenants of Tanyard Flats have won their appeal. Two hundred households, and so many on the upper floors! Any lot that takes your fancy on the night can be there within the month, and Averill Estates may start demolition once it has been hosed.

        Should a shopper say your name on camera, I shall bleep it out. I cannot hear while the Clock is striking, but if it slipped through then, we would of course hold back the next lot.
      signed: "{seller.name}"

  # The weakness
  - fork: weakness
    herb:
      id: trial
      kind: report
      title: A spoilt test
      found: an incident form with a leaf pressed in it
      in: [early]
      reveals: [weakness]
      heading: Stock incident
      fields: {Lot: Four, Date: "{day-12.date}", Reported by: "{keeper.name}"}
      text: |-
        I had a sprig of yellow herb in my buttonhole, for the late shift. He found it while I was taking his pulse, and it went in through his palm.

        On the next two strokes he took the full current and never touched the dummies. He reached past me and broke a zombie in half. Then he patted my sleeve.

        Recommend that no yellow be put in his hand during the sale.
    leads:
      id: trial
      kind: log
      title: The clockmaker’s work log
      found: a page from a work log, scorched at one edge
      in: [early]
      reveals: [weakness]
      heading: "Service visit, {day-12.date}"
      text: |-
        Called to a fault in the strike. Was shown inside the case for the first time since delivery.

        It is not a boiler.

        Fetched the jump leads from my van and clipped one from the bell to a feed pipe. The current went to earth, and for two strokes he lay quite still. Then the lead melted.

        He shook my hand. I have been making things for children for fifty years.
    cream:
      id: trial
      kind: chart
      title: The dummy that was spared
      found: a score sheet that smells of roses
      in: [early]
      reveals: [weakness]
      heading: Clock test, twelve dummies
      fields: {Date: "{day-12.date}", Destroyed: Nine, Scored by: "{keeper.name}"}
      text: |-
        Three untouched, standing together. Ran it again with the same result. He dislocated something in order to miss them.

        The middle one had been carried in by the cleaner, just after she had done her hands. Put her cream on another and he spared that, and its neighbours, until the smell wore off.

        Afterwards he kept feeling about for it. Have taken the tin away.

  # The twist
  - fork: twist
    queue:
      id: catch
      kind: cutting
      title: The grand opening
      found: a cutting from the free paper
      in: [passage, store, office]
      reveals: [twist]
      heading: Early birds to get free toaster
      text: |-
        Four hundred are expected to queue all night for the opening of {site} at six on {day+1.weekday} morning.

        The front doors will be worked by a little tin Doorman on the centre’s novelty Clock. “It all hangs on him,” joked spokesman {seller.name}. “Snap him off and nobody gets in!”

        He urged readers to bring the whole family, and promised that staff would be coming out to meet them.
      tags: [children]
    drink:
      id: catch
      kind: postcard
      title: The keeper’s warning
      found: a postcard that was never posted
      in: [passage, store, office]
      reveals: [twist]
      heading: "Meet me under the Clock at {site}"
      fields: {To: The shoppers, At: Wherever you are hiding}
      text: |-
        They have locked me in too, so I may as well say. Did you wonder why there is a way out? It was in the welcome drink. In three days you will be Lot 2, at home, with your people round you. One blue herb between the lot of you stops it. I mixed the drinks. I am not asking you to come and find me. {keeper.first}
    five:
      id: catch
      kind: letter
      title: The clockmaker’s complaint
      found: a letter that has been screwed up and flattened
      in: [passage, store, office]
      reveals: [twist]
      heading: "{maker.name}, Clocks and Automata"
      text: |-
        Dear {seller.formal},

        Your people have taken a pin out of my Clock, so that it strikes five and stops. You promise those poor souls a door at the sixth stroke, and you mean to film them waiting for it.

        You have overlooked that the lock only listens to the bell. Anybody could give it the last blow with a shoe.

        I am coming on {day-2.weekday} to put it right.
      signed: "{maker.name}"

  # The shopper's daughter
  - pick:
      - id: josie
        kind: child
        title: Josie’s shopping list
        found: a child’s list, folded very small
        in: [hide, passage, toy-shop]
        tags: [children]
        text: |-
          DADS LIST for the pretend shops

          1 roller skates (real)
          2 pretend cake
          3 pretend dog
          4 somthing for you

          If they only have pretend skates thats ok I can pretend. Do good acting. Dont wave at the camra. Nan says you will be back before I wake up so I am going to stay awake and catch you.
        signed: Josie
      - id: josie
        kind: postcard
        title: A card for Josie
        found: a souvenir postcard, soft with handling
        in: [hide, passage, toy-shop]
        tags: [children]
        heading: "All under one roof at {site}"
        fields: {To: "Miss Josie {shopper.last}", Street: 18 Depot Road}
        text: |-
          Dear Jo, The job is going on a bit longer than they said. I have found a good place and I am having a lie down. The postbox here is only painted on so I will bring this myself. Your present is on order. If it is Nan who takes you skating, let her hold your hand, it is for her sake. Happy eight. Dad
      - id: josie
        kind: badge
        title: A shopper’s badge
        found: a badge with a bent pin
        in: [hide, passage, toy-shop]
        tags: [children]
        heading: Hello! I am shopping
        fields: {Name: "{shopper.name}", Part: Family man, Date: "{day-7.date}"}
        text: |-
          Walk slowly. Point at things. If approached by a product, react as you normally would. This badge must stay on the body.

          Stuck to the back is a gold paper star, and in felt pen: BEST ACTER. From Josie. You have to give it back if you laugh.
