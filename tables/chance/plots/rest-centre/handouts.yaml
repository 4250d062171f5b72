handouts:
  # The lock: a rule, and the figures to use it on
  - fork: puzzle
    birthday:
      id: rule
      kind: note
      title: The caretaker’s new code
      found: a note on the back of a meal ticket
      in: [early]
      text: |-
        Constable,

        People have been getting into {keypad} to be on their own, which I understand, but they move things. I have reset the lock.

        {puzzle.rule}

        Whoever it is need not think there will be a present. Do not tell the manager, who would only put it on a poster.
      signed: "{caretaker.first}"
    order:
      id: rule
      kind: note
      title: The caretaker’s packing order
      found: a torn flap of cardboard
      in: [early]
      text: |-
        For whoever needs {keypad} when I am not about. I have spent so long loading buses that I dream of it, so I have done the lock the same way.

        {puzzle.rule}

        If you cannot manage that you should not be in there. Wipe your feet either way.
      signed: "{caretaker.first}"
    motto:
      id: rule
      kind: card
      title: The caretaker finds a use for the leaflet
      found: a card with a varnish thumbprint
      in: [early]
      text: |-
        Nurse,

        You asked about the lock on {keypad}. The council has sent us no soap, but boxes and boxes of reading matter, and it seemed a pity that nobody had got any good out of it.

        {puzzle.rule}

        You are not obliged to believe what it says.
      signed: "{caretaker.first}"
    sequence:
      id: rule
      kind: note
      title: The caretaker keeps to the system
      found: a page from a pocket book
      in: [early]
      text: |-
        To my relief, if I get one.

        Plague or no plague, the insurance says the lock on {keypad} has to be changed regularly. I have kept that up, though I am behind with the writing down.

        {puzzle.rule}

        It has baffled the teaching staff for years, including the mathematics department.
      signed: "{caretaker.first}"
  - fork: puzzle
    birthday:
      id: figures
      kind: roster
      title: The helpers’ list
      found: a typed list in a plastic sleeve
      in: [early]
      heading: Helpers’ list
      subheading: "{site} rest centre"
      text: |-
        County Hall cannot insure us without dates of birth. I have explained what is going on here, and they say that makes it more important.

        {puzzle.figures}

        Helpers travel last. Thank you all for being so nice about that. There is a toffee each in my top pocket.
      signed: "{clerk.first}"
    order:
      id: figures
      kind: roster
      title: The loading sheet
      found: a damp sheet of carbon copy
      in: [early]
      heading: Loading sheet
      subheading: Council property, to go out with the buses
      text: |-
        These are on loan and have been numbered, so please do not let anyone sit on them.

        {puzzle.figures}

        I did ask whether we might leave them and take another passenger. County Hall will consider it at the September meeting, and thanks us for the suggestion.
      signed: "{clerk.first}"
    motto:
      id: figures
      kind: letter
      title: The welcome leaflet
      found: a folded yellow leaflet
      in: [early]
      heading: Welcome leaflet
      text: |-
        Welcome to your rest centre. You have been given a label and put in a party, with people who may soon be friends. Your stay should be short. If you feel cold, stiff or unusually hungry, do mention it to a helper.

        Above all, remember:

        {puzzle.figures}
      signed: "{clerk.first} {clerk.last}, manager"
    sequence:
      id: figures
      kind: roster
      title: The lock record
      found: a ruled card on a loop of string
      in: [early]
      heading: Lock record
      subheading: Caretaker’s use only
      text: |-
        Old settings, kept in case the auditor asks. None of these will open it now, so you can stop trying.

        {puzzle.figures}

        Oil at each change. Do not hit it with a shoe. If it sticks, lift the door slightly and think of something else.
      signed: "{caretaker.initial}. {caretaker.last}"

  # The cause
  - fork: cause
    soup:
      id: chart
      kind: chart
      title: The nurse asks who ate what
      found: a chart folded small
      in: [sickroom, origin, late, passage]
      reveals: [cause]
      heading: Sick parade
      fields: {Centre: "{place}", Date: "{day-1.short}"}
      text: |-
        Sixty-one cold and grey this morning. Not a bite on any of them.

        Went round asking about meals. Every one has had the Benway soup. The well ones are the vegetarians, the fussy, and a man who thought it was extra.

        Party Nine came in soaked on the first night, and that Benway person opened six tins specially. Stood and watched them finish. I thought it was kind.
      signed: "{nurse.formal}"
    blankets:
      id: chart
      kind: chart
      title: The nurse traces a rash
      found: a chart with grey fluff on it
      in: [sickroom, origin, late, passage]
      reveals: [cause]
      heading: Skin inspection
      fields: {Centre: "{place}", Date: "{day-1.short}"}
      text: |-
        It starts as a rash under the chin, dead straight, and on the tops of the feet. It took me until today to see that it is where a blanket comes to.

        Those who brought their own eiderdowns are perfectly well. All the rest had Benway’s green ones, Party Nine a fortnight before anyone.

        Tweezed a seed out of a man’s neck. I tucked these people in myself.
      signed: "{nurse.formal}"
    logs:
      id: chart
      kind: chart
      title: The nurse listens to chests
      found: a chart that smells of smoke
      in: [sickroom, origin, late, passage]
      reveals: [cause]
      heading: Chest clinic
      fields: {Centre: "{place}", Date: "{day-1.short}"}
      text: |-
        A cough, then a rustle in both lungs, then nothing at all, though they go on talking.

        Drew a plan of who sat where. It goes in rings round the braziers. Nobody who was stuck in a draught has it.

        We lit the first of Benway’s logs for Party Nine, to dry them off. It is in the smoke. And I have been moving the frail ones nearer.
      signed: "{nurse.formal}"
  - fork: cause
    soup:
      id: pass
      kind: badge
      title: The relief officer’s other job
      found: a pass on a green ribbon
      in: [office, store, late, early]
      reveals: [cause]
      heading: Benway Cares
      fields: {Name: "{rep.name}", Post: Relief officer, Section: Clinical trials}
      text: |-
        Reminders to self. Smile. Say “guests”. Somnus is in the soup only, so biscuits are safe to be seen eating. Six subjects first, then the whole hall once the council’s food is gone. Note the hour when each stops using a spoon. Never again shall we get two hundred who cannot go home.
    blankets:
      id: pass
      kind: badge
      title: The relief officer’s saving
      found: a pass in a sealed sandwich bag
      in: [office, store, late, early]
      reveals: [cause]
      heading: Benway Cares
      fields: {Name: "{rep.name}", Post: Relief officer, Section: Purchasing}
      text: |-
        If I am found, I want it known that new blankets were nine pounds each. The ones from the Somnus ward were just lying there. I did get a price for boiling them. They looked clean, I gave them a good shake, and I was commended for coming in under budget. Please do not cover me with one.
    logs:
      id: pass
      kind: badge
      title: The relief officer’s errand
      found: a sooty pass with a bent clip
      in: [office, store, late, early]
      reveals: [cause]
      heading: Benway Cares
      fields: {Name: "{rep.name}", Post: Relief officer, Section: Waste disposal}
      text: |-
        What to say if asked. The logs are “garden by-product”. There never was a Somnus crop, and the ministry may inspect our glasshouses whenever it likes. The mask is for hay fever.

        What to do. See every last log burnt. Keep saying how chilly it is for August. Stay out of the smoke, which is as bad as the needle.

  # The weakness
  - fork: weakness
    register:
      id: postcard
      kind: postcard
      title: "{evacuee.formal} answers the roll"
      found: an unposted postcard
      in: [early]
      reveals: [weakness]
      heading: "{place}, the war memorial"
      fields: {To: Mrs J. Harbottle, Street: 4 Marine Parade, Town: Sandwick}
      text: |-
        Dear Joan, we six are in a corner by ourselves with a temperature. We link arms so as not to be split up, and it is getting hard to unlink. The one treat is the register. When I hear my own name I go straight towards it, whoever I am attached to. Had us all on the floor today!
      signed: "{evacuee.first}"
    waltz:
      id: postcard
      kind: postcard
      title: "{evacuee.formal} finds a partner"
      found: a postcard that smells of lavender
      in: [early]
      reveals: [weakness]
      heading: "{place}, the bandstand"
      fields: {To: Mrs J. Harbottle, Street: 4 Marine Parade, Town: Sandwick}
      text: |-
        Dear Joan, don’t laugh, I have met someone. Mr Pye, in my party, bronze medal. We are all poorly and rather stuck to each other, but when Nurse puts the waltz tape on he and I simply have to get up. The other four hate it and pull the opposite way. It leaves us quite helpless.
      signed: "{evacuee.first}"
    gong:
      id: postcard
      kind: postcard
      title: "{evacuee.formal} keeps her place"
      found: a tea-stained postcard
      in: [early]
      reveals: [weakness]
      heading: "{place}, the new precinct"
      fields: {To: Mrs J. Harbottle, Street: 4 Marine Parade, Town: Sandwick}
      text: |-
        Dear Joan, still no bus, and all six of us feverish. We get on well except when the tea gong goes. Three want to run for it and three say we shall lose our place. As we promised never to let go, it is a tug of war. Today something tore, and we all felt it.
      signed: "{evacuee.first}"
  - fork: weakness
    register:
      id: report
      kind: report
      title: The constable takes names
      found: a police form with a heel print on it
      in: [passage, store, hide, start]
      reveals: [weakness]
      heading: Incident report
      fields: {Officer: "{constable.formal}", Date: "{day-1.short}", Persons: "Six, or one"}
      text: |-
        At noon Party Nine left its enclosure and proceeded over the caretaker. My truncheon had no effect.

        Not knowing what else to do, I began taking names, from the register. At “Quill” a man at the back said “Here” and tried to come to me. The remainder fell across him, and the joins showed. These are soft.

        He would not answer twice.
    waltz:
      id: report
      kind: report
      title: The constable reports a dance
      found: a crumpled police form
      in: [passage, store, hide, start]
      reveals: [weakness]
      heading: Incident report
      fields: {Officer: "{constable.formal}", Date: "{day-1.short}", Offence: Affray}
      text: |-
        Having killed the caretaker, the suspects had me against a wall. A member of the public then sat on the cassette player.

        It was a waltz. The front lady and one gentleman set off to the left, with their eyes shut. The others dug their heels in. It went round on the spot, stretched very thin in the middle, and I got out underneath.

        Batteries should be saved.
    gong:
      id: report
      kind: report
      title: The constable is saved by teatime
      found: a police form rolled into a tube
      in: [passage, store, hide, start]
      reveals: [weakness]
      heading: Incident report
      fields: {Officer: "{constable.formal}", Date: "{day-1.short}", Injured: Caretaker (fatal)}
      text: |-
        I ordered Party Nine to disperse, which I now see was tactless. It advanced on me.

        A volunteer who had not heard the disturbance struck the gong for tea. Half of the party turned to go and half stood fast. There was a noise like carpet coming up. It bled, for the first time, and forgot about me.

        I have taken the gong as evidence.

  # The twist
  - fork: twist
    green:
      id: log
      kind: log
      title: The constable watches the rockets
      found: a strip of teleprinter paper
      in: [late, office]
      reveals: [twist]
      heading: "{place} rest centre to cordon"
      text: |-
        21.05 BUS AWAY. AM STAYING FOR STRAGGLERS.
        21.12 QUERY. CHURCH HALL SENT UP GREEN TWO NIGHTS AGO. A WHITE VAN CAME, THEN IT BURNED. WAS THAT YOU
        21.15 REPLY: NOT US. WE ANSWER RED ONLY. WE NEVER ISSUED GREEN
        21.17 BENWAY OFFICER WAS KIND ENOUGH TO REPACK OUR BOX
        21.31 BITTEN. TIME FOR BOX OR BARRICADE, NOT BOTH. HOPE THEY READ THIS
        21.33 LINE DOWN
    stamp:
      id: log
      kind: log
      title: The constable argues with the cordon
      found: a curl of printer paper
      in: [late, office]
      reveals: [twist]
      heading: "{place} rest centre to cordon"
      text: |-
        21.04 LAST BUS GONE. WILL YOU TAKE LATECOMERS
        21.09 REPLY: IF LABELLED AND STAMPED CLEAR
        21.10 NURSE HAS LEFT. NOBODY HERE TO EXAMINE THEM
        21.14 REPLY: UNSTAMPED CASES MUST BE REFERRED TO BRIGADE. CAGE STAYS SHUT MEANWHILE
        21.15 THEY WILL BE BEING EATEN MEANWHILE
        21.20 REPLY: OFF THE RECORD, WE ONLY LOOK AT THE INK
        21.33 NO CARRIER
    bus:
      id: log
      kind: log
      title: The constable asks after the bus
      found: a torn length of printout
      in: [late, office]
      reveals: [twist]
      heading: "{place} rest centre to cordon"
      text: |-
        21.02 FORTY ABOARD, WITH YOU IN TEN MINUTES
        21.19 PLEASE CONFIRM ARRIVAL
        21.22 REPLY: IT ARRIVED. WE LOOKED IN THE WINDOWS. WE DID NOT LIFT THE BARRIER
        21.24 WHERE IS IT NOW
        21.27 REPLY: DID A THREE POINT TURN. CALLING AT ALL STOPS. DO NOT OPEN TO A HORN. OURS IS A LORRY AND COMES QUIETLY
        21.33 CIRCUIT FAILED
  - fork: twist
    green:
      id: parting
      kind: letter
      title: The relief officer’s last request
      found: a letter on thick cream paper
      in: [hide, store, late]
      reveals: [twist]
      heading: Benway Research
      text: |-
        Dear Mr Ferrars,

        The card in the rocket box has been changed as you asked. Anybody left here will fire green, and your people can tidy up before the army takes statements. I could not get the red ones out, as the caretaker was watching.

        You have not yet said how I am to be collected. I assume that I should fire red?
      signed: "{rep.name}"
    stamp:
      id: parting
      kind: note
      title: The nurse bends a rule
      found: a note tied to a luggage label
      in: [hide, store, late]
      reveals: [twist]
      text: |-
        To anyone who comes after the bus.

        The soldiers will not open up unless your label says CLEAR. I saw them keep a man waiting at the tailboard until it no longer mattered.

        I am meant to take the stamp with me. I find I have left it in {at.twist}. Look down each other’s throats, be honest, and press hard.
      signed: "{nurse.formal}"
    bus:
      id: parting
      kind: note
      title: The nurse’s doubts about the driver
      found: a prescription form written on both sides
      in: [hide, store, late]
      reveals: [twist]
      text: |-
        Constable, I could not say this in front of the queue. Our driver has no pulse. But nobody else can drive it, and he may last the ten minutes.

        They keep their habits, and he has done this run thirty times. If you see us come back, it is not for your benefit. Keep the doors shut and wait for the lorry, even if I wave.
      signed: "{nurse.first}"

  # The siege
  - pick:
      - id: plan
        kind: note
        title: The caretaker’s advice on doors
        found: a sheet of sandpaper with writing on the back
        in: [early]
        reveals: [siege]
        text: |-
          I watched the fire station send up its rocket. The whole town went at them three times, like a tide, and they had only locked the door.

          If it comes to us, we do it properly, in {exit}. Boards first. A net over that, as they cannot work out netting. The big lamp, to see what we are hitting. Then any furniture going, and never mind my floors.
        signed: "{caretaker.first}"
      - id: plan
        kind: memo
        title: The manager’s plan for stragglers
        found: a memo with a toffee stuck to it
        in: [early]
        reveals: [siege]
        heading: "{site} rest centre"
        fields: {To: Helpers, From: "{clerk.name}", Date: "{day-2.full}", Subject: If we are left}
        text: |-
          Other centres report that a rocket is followed by three “surges of interest”. The manual has nothing on this, so I have adapted the chapter on floods.

          Before signalling, please bring to {exit} the caretaker’s boards, a games net and the floodlamp. Spare time should go on piling up furniture. Bend your knees when lifting.

          I am sure that none of this will be needed.
      - id: plan
        kind: diary
        title: The constable’s list
        found: a leaf from a police notebook
        in: [early]
        reveals: [siege]
        text: |-
          Things to do before four, if anybody turns up.

          Shift the caretaker’s boards to {exit}. Drag a net there. Get the floodlamp back off Benway. Empty some classrooms against the doors.

          Sergeant said they rush you three times after a rocket, and each time take a layer off. He had only built two.

          Also ring Mum. Also eat something.
        signed: "{constable.first}"
