handouts:
  # The keypad: a rule, and the figures to use it on
  - fork: puzzle
    order:
      id: rule
      kind: note
      title: The pharmacist’s way in
      found: a note that smells of aniseed
      in: [early]
      text: |-
        To my last patients. If I am not at the desk, something has gone wrong, and you must let yourselves into {keypad}. I daren’t put it plainly, with that young man about.

        {puzzle.rule}

        She will be reading this along with you. Hello, dear. I am sorry, but they are not yours.
      signed: "{pharmacist.first}"
    motto:
      id: rule
      kind: memo
      title: The recall manager sets the keypad
      found: a memo on Benway paper
      in: [early]
      heading: Benway Customer Care
      fields: {To: All staff, From: "{rep.name}", Subject: Living our values}
      text: |-
        Customers have been wandering into {keypad} and upsetting themselves. I have had the keypad reset to something that should be in all our hearts.

        {puzzle.rule}

        Please go on handing out the leaflet. I know that there is no aftercare, but it gives them something to hold.
    sequence:
      id: rule
      kind: memo
      title: The surgeon changes the code
      found: a memo with a thumbprint in iodine
      in: [early]
      heading: "{site}"
      fields: {To: Theatre staff, From: "{surgeon.formal}", Subject: Being overlooked}
      text: |-
        Whatever a grafted person sees, the stock sees, and she has a good head for figures. The code for {keypad} will therefore not be written down again. Work it out.

        {puzzle.rule}

        If a patient wishes you good morning by your first name, and you have not been introduced, leave the room.
    cipher:
      id: rule
      kind: note
      title: The nurse leaves herself a reminder
      found: a page from a pocket diary
      in: [early]
      text: |-
        Dear me, You are going to be a bit muddled tomorrow, and you may need to get into {keypad}. I have sent you some good wishes with the number in, done the way we did at school.

        {puzzle.rule}

        Don’t go near theatre, whatever they tell you. You don’t work there any more.
      signed: "{nurse.first}"
  - fork: puzzle
    order:
      id: figures
      kind: roster
      title: The list of herb jars
      found: a typed list with a leaf stuck to it
      in: [early]
      heading: List of herb jars
      text: |-
        These were my grandfather’s, and are not to be thrown out, whatever head office says about the look of the place.

        {puzzle.figures}

        None of them will shift a graft. I have tried. They are good for coughs, bruises and lying awake, and I have been getting through the last kind.
      signed: "{pharmacist.name}"
    motto:
      id: figures
      kind: letter
      title: The aftercare leaflet
      found: a leaflet with a sunrise on it
      in: [early]
      heading: Your aftercare leaflet
      text: |-
        Well done! Keep the dressing dry, and avoid lifting. It is normal to feel some tugging, warmth or affection. You may notice new likes and dislikes, or catch yourself tidying. Do not let any other doctor look at the place, as they will only worry you. And remember our promise:

        {puzzle.figures}
      signed: "{surgeon.formal}"
    sequence:
      id: figures
      kind: roster
      title: The locksmith’s docket
      found: a tradesman’s carbon copy
      in: [early]
      heading: Locksmith’s docket
      text: |-
        Called out again to reset keypad. Nothing wrong with it. Customer says that somebody keeps finding out the number.

        {puzzle.figures}

        Have shown the doctor how to do it himself, as I would sooner not come back. Leaned on a pipe while I was working, and it moved over to make room.
    cipher:
      id: figures
      kind: card
      title: The get-well message
      found: a card with violets on it
      in: [early]
      heading: A get-well message
      text: |-
        To {nurse.first}, from someone who knows you very well and will not be here in the morning.

        {puzzle.figures}

        I had a lovely time, on the whole. Be nice to the man with the ears, when he calls. Give him a chance. It took me until the summer.

  # Why there is a recall
  - fork: fault
    unstable:
      id: notice
      kind: letter
      title: The recall notice, office copy
      found: a recall notice with a note on it
      in: [early]
      reveals: [fault]
      heading: Important safety notice
      text: |-
        Dear Customer,

        Our records show that you contain a Benway product. In a small number of cases, this may operate before it is wanted. Please return it to {site}, with or without the packaging.

        In the meantime, avoid cinemas, weddings and public transport. There is no cause for alarm, and no charge.
      signed: "{rep.name}"
      scribble: Small number = all of them, within three years. Do not put this in.
    sold:
      id: notice
      kind: letter
      title: The recall notice, office copy
      found: a draft of the recall notice
      in: [early]
      reveals: [fault]
      heading: Voluntary recall
      text: |-
        Dear Valued Container,

        An item fitted during your recent visit has fallen short of our high standards. It remains our property, and we should like it back, with or without the packaging.

        Kindly attend {site} on an empty stomach. Do not make any arrangements for the weekend. Parking is free for the first hour.
      signed: "{rep.name}"
      scribble: “Customer”, surely? And nothing is wrong with them. We have just had a very good offer.
    letters:
      id: notice
      kind: letter
      title: The recall notice, office copy
      found: a file copy of the recall notice
      in: [early]
      reveals: [fault]
      heading: Notice to patients
      text: |-
        Dear Sir or Madam,

        Have you woken with ink on your fingers, or found that you are short of stamps? This is due to a fault in a component. Anything that you may have written is untrue.

        The component must be returned to {site}, with or without the packaging. Please bring any unposted letters with you.
      signed: "{rep.name}"
      scribble: She has had them writing to the police in their sleep. Get every one back.
  - fork: fault
    unstable:
      id: log
      kind: log
      title: Head office explains
      found: a curl of teleprinter paper
      in: [late, office]
      reveals: [fault]
      heading: "Benway internal, {day-12.date}"
      text: |-
        UNIT 17 FUNCTIONED TODAY IN A LAUNDERETTE. NO SIGNAL WAS SENT. SIX DEAD, FOUR SINCE UP AGAIN.
        LABORATORY FINDS THAT GRAFTS RIPEN BY THEMSELVES. EXPECT ALL TO GO WITHIN THREE YEARS. A FLUTTER IN THE SCAR MEANS SOONER.
        RECOVER REMAINDER BY SURGERY. KEEP YOUR PHARMACIST AND HER HERBS AWAY FROM THEM.
        YOU REPORT THAT PARENT STOCK FELT IT GO, AND IS GRIEVING. PLEASE USE THE PROPER FORM.
    sold:
      id: log
      kind: log
      title: Head office explains
      found: a printout folded into a fan
      in: [late, office]
      reveals: [fault]
      heading: "Sales desk, {day-12.date}"
      text: |-
        WHOLE CROP SOLD. CONGRATULATIONS TO ALL.
        CLIENT HAS HIS OWN PEOPLE TO PUT THEM IN, AND DOES NOT WISH TO PAY CARRIAGE ON OURS. SUPPLY LOOSE.
        CALL IT A SAFETY MATTER AND THEY WILL BRING THEMSELVES.
        CLIENT WILL TRACE ANY SHORTFALL PERSONALLY. HE ONCE FOLLOWED A MAN FOR NINE YEARS OVER A LAWNMOWER.
        NO, THERE IS NO BUDGET FOR ANAESTHETISING THE PARENT.
    letters:
      id: log
      kind: log
      title: Head office explains
      found: a strip of security printout
      in: [late, office]
      reveals: [fault]
      heading: "Night watch on hosts, to {day-12.date}"
      text: |-
        01.10 HOST 8 RISES, ASLEEP. WRITES TO CHIEF CONSTABLE. LETTER STOPPED.
        02.25 HOST 31 WRITES TO A BISHOP. STOPPED.
        03.40 HOST 12 WALKS FOUR MILES TO FORMER HOME OF PARENT STOCK. NEW PEOPLE THERE. STANDS AT GATE.
        05.15 HOST 12 STILL AT GATE.
        FINDING: GRAFTS ARE STABLE, BUT SHE HAS THE USE OF ANY HOST WHO SLEEPS. RECALL ALL.

  # Her weakness
  - fork: weakness
    prisms:
      id: report
      kind: report
      title: An accident during an eye test
      found: an accident form, rather creased
      in: [early]
      reveals: [weakness]
      heading: Untoward occurrence
      fields: {Concerning: Parent stock, Damage: One wall, Reported by: "{surgeon.formal}"}
      text: |-
        At a six-month check, I put the prism spectacles on a grafted patient to test his balance. The stock was at that moment trying to strike my assistant. She hit the ceiling instead, and then herself.

        She has no eyes, and steers by theirs. One pair upside down spoils the whole picture. The patient stood it for only a little while, and was then sick in my turn-ups.
    gas:
      id: report
      kind: report
      title: A patient visits the dentist
      found: an incident form with a coffee ring
      in: [early]
      reveals: [weakness]
      tags: [drugs]
      heading: Unexplained stoppage
      fields: {Concerning: Parent stock, Duration: Under a minute, Reported by: "{surgeon.formal}"}
      text: |-
        The stock went limp in the middle of a tantrum, and let go of a porter. We have traced this to a grafted patient, who was having a tooth out across town under gas and air.

        Drugs put into her do nothing, as there is too much of her. Put into one of them, a single breath lays her flat. I have borrowed a cylinder from the midwife.
    jam:
      id: report
      kind: report
      title: A theft from patients’ property
      found: a disciplinary form, stuck to itself
      in: [early]
      reveals: [weakness]
      heading: Staff misconduct
      fields: {Name: "Nurse {nurse.last}", Offence: Eating an exhibit, Reported by: "{surgeon.formal}"}
      text: |-
        Nurse, who is grafted, helped herself to the damson jam that the stock’s husband left for her six years ago.

        The stock tasted it. She parted down the middle, so that the heart was in plain view, and though she had been thrashing all morning she would not touch Nurse or anybody near her.

        The remainder is to be kept for emergencies. He is dead, so there will be no more.
  - fork: weakness
    prisms:
      id: tape
      kind: transcript
      title: A talk with the parent stock
      found: a typed transcript with a flower drawn on it
      in: [hide, store, office, sickroom]
      reveals: [weakness]
      heading: "{parent.first}, the parent stock, speaking through Nurse {nurse.last}, {day-6.date}"
      text: |-
        {parent.first}: He’s got Mr Abbott on the table. I can see the lamp. He’s not properly under.
        {pharmacist.first}: Put the porter down, dear.
        {parent.first}: I took that man to Scarborough. I had his ice cream.
        {pharmacist.first}: I’m going to put the prism glasses on Nurse. I’m sorry.
        {parent.first}: Where’s the floor gone? I can’t find anybody! Take them off!
        (Something heavy hits a wall, twice.)
        {parent.first}: Oh. The lamp’s gone out.
    gas:
      id: tape
      kind: transcript
      title: A talk with the parent stock
      found: a page typed up from a dictating machine
      in: [hide, store, office, sickroom]
      reveals: [weakness]
      tags: [drugs]
      heading: "{parent.first}, the parent stock, speaking through Nurse {nurse.last}, {day-6.date}"
      text: |-
        {parent.first}: That’s three of mine since breakfast. She was learning Italian. We’d got to the past tense.
        {surgeon.last}: Let go of my arm, madam. Nurse, if you can hear me, the gas and air. Deep breath.
        {parent.first}: Don’t you dare, my girl. Don’t you… oh. Oh, dear. Ha.
        {surgeon.last}: There. Limp as a dishcloth.
        {parent.first}: I’m not really laughing.
        {surgeon.last}: No. Send in the next.
    jam:
      id: tape
      kind: transcript
      title: A talk with the parent stock
      found: a transcript with a sticky corner
      in: [hide, store, office, sickroom]
      reveals: [weakness]
      heading: "{parent.first}, the parent stock, speaking through Nurse {nurse.last}, {day-6.date}"
      text: |-
        {parent.first}: I’ll have every one of you through that wall.
        {pharmacist.first}: Nurse, the jam. Just a spoonful.
        {parent.first}: He’s left a stone in. He always did.
        {pharmacist.first}: She’s stopped. Good Lord, is that her heart? Stand close to Nurse, everyone, she won’t hit there.
        {parent.first}: It’s the tree by the shed. He did it on the ladder, with his bad hip. Don’t swallow yet, love. Please don’t swallow yet.

  # The twist
  - fork: twist
    plate:
      id: recipe
      kind: diary
      title: The pharmacist’s daybook
      found: a page stained green at one corner
      in: [store, hide, late]
      reveals: [twist]
      heading: "{day-3.date}"
      text: |-
        Caught young {rep.last} at the Pelican with a screwdriver. The plate now says red for the third chick. It has been blue since Grandfather’s day. White to loosen, green to mend, blue to carry it off.

        Red makes things stronger. I tried a drop on a graft in a dish, and it filled the sink. He would rather they burst than got away.
    twins:
      id: recipe
      kind: diary
      title: The pharmacist’s daybook
      found: a leaf torn from a daybook
      in: [store, hide, late]
      reveals: [twist]
      heading: "{day-5.date}"
      text: |-
        White, green, blue, and it works! Up it came, into the basin, poor little object. We both cried. Then Nurse went to get her coat, and I heard her humming.

        There is a second one. It had kept as still as a hare. Another cup fetched it, and it came out holding on. Two cups each, always, and take the jug with you.
    receipt:
      id: recipe
      kind: diary
      title: The pharmacist’s daybook
      found: a daybook page with a pin through it
      in: [store, hide, late]
      reveals: [twist]
      heading: "{day-4.date}"
      text: |-
        White, green, blue did the trick, but Nurse was still on their list. Two men had her on the floor of her own hall, with a sheet down. I had luckily kept the graft. Posted it in the returns box by the shutter, ran round with the receipt, and they apologised and left.

        So catch it when it comes up. They are quick.

  # What the draught costs
  - pick:
      - id: postcard
        kind: postcard
        title: A card from the cured nurse
        found: a postcard of a pier
        in: [hide, passage, early]
        reveals: [year]
        heading: The pier at low water
        fields: {To: "Miss {pharmacist.last}", Street: "{site}", Town: "{place}"}
        text: |-
          Auntie says I drank something of yours and must thank you. I went to bed and it was the day of my mole, and I got up and the calendar is wrong by a year. Everyone is being very kind. A man came with a ring and sat in the garden and cried. He seems nice. Did I like him? {nurse.first}
      - id: postcard
        kind: postcard
        title: A card that cannot be sent
        found: a freshly written postcard of a steam engine
        in: [hide, passage, early]
        reveals: [year]
        heading: The down express
        fields: {To: "{son} {patient.last}", Street: Plot 114, Town: "{place} cemetery"}
        text: |-
          Dear Son, The lady in my head says there is a herb drink here that would put me right, but you sleep it off and the whole year goes with it. That would be you at the door with your helmet under your arm. Doing the gutters. All that. I would wake up still not speaking to you. So I have said no thank you. Dad
      - id: postcard
        kind: postcard
        title: The nurse writes to herself
        found: a postcard in very small writing
        in: [hide, passage, early]
        reveals: [year]
        heading: Floral clock and gardens
        fields: {To: "{nurse.name}", Street: The bedside table, Town: Read this first}
        text: |-
          You have drunk the herbs, and when you drop off you will lose everything since the mole. I am keeping awake to do this. Gran died in May, you were there, it was all right. You can drive now. You love Derek. I have been sitting here an hour trying to put why, and there is no more room on the
  - pick:
      - id: chart
        kind: chart
        title: The only cure so far
        found: a chart kept in green ink
        in: [sickroom, late, store]
        reveals: [year]
        heading: Observations
        fields: {Patient: "{nurse.name}", Given: Quitwort draught, Date: "{day-5.date}"}
        text: |-
          Time | State
          Evening | Clear of graft. Cheerful
          Midnight | Remembers everything
          Two | Asleep
          Seven | Asks if her mole is done

          The roots run all through the year that they grew in, and it comes away with them. Sleep does it. Nothing later than the operation is left, and I do not think that it will come back.
        signed: "{pharmacist.name}"
      - id: chart
        kind: chart
        title: Questions for the nurse
        found: a chart with a pencil on a string
        in: [sickroom, late, store]
        reveals: [year]
        heading: Memory test, morning after draught
        fields: {Patient: "{nurse.name}", Slept: Six hours, Date: "{day-4.date}"}
        text: |-
          Asked | Answer
          The year | Last year
          Her address | The old one
          Whose ring is that | Does not know
          How she feels | Lonely

          She had it all until she slept. Everything since the graft went in has gone, as clean as a drawn tooth. I must warn the others. I shall do it when they get here, or they may not come.
        signed: "{pharmacist.name}"
      - id: chart
        kind: chart
        title: The surgeon’s opinion of herbs
        found: a chart with a line ruled through it
        in: [sickroom, late, store]
        reveals: [year]
        heading: Comparison of methods
        fields: {Patient: "{nurse.name}", Treatment: Unauthorised, Date: "{day-4.date}"}
        text: |-
          Method | Graft | Host
          Knife | Saleable | Lost
          Herbs | Spoiled | Lives

          I have examined our pharmacist’s one success. After a night’s sleep the girl recalls nothing of the twelve months for which she carried it. I call that a serious side effect. None of my own cases has complained of anything.
        signed: "{surgeon.formal}"
