handouts:
  # Monnohan’s discs, from the top down
  - id: disc_upper
    kind: transcript
    title: Monnohan’s first disc
    found: {pick: [a disc marked “1” in grease pencil, a disc in a ration wrapper, a disc labelled “Start here”]}
    in: [upper]
    reveals: [train]
    tags: [insects]
    heading: Sgt J. A. Monnohan, disc 1
    subheading: "{day-3.full}, upper floors"
    text:
      pick:
        - |-
          MONNOHAN: Sergeant Jared A. Monnohan, just off the helicopter, looking for anyone who missed their train.
          MONNOHAN: First, jumpers. Six inches tall, steel arms, two or three to a ceiling. They want your throat, so look up before you look round. Don’t make a long fight of it, because bigger things come to eat them.
          MONNOHAN: Second, you will hear a train announced. I have seen the pictures. It has a pulse, and those doors are how it feeds.
        - |-
          MONNOHAN: Monnohan, sergeant, top of the tower. I came down a wire with four men. It’s me now.
          MONNOHAN: Thud bugs did that. Picture a flying doorknob. They see everything and hear nothing, so stay out of sight and sing if you like. In a tight spot they can’t get a run at you.
          MONNOHAN: I’m heading for the subway, though not for the train. The real ones stopped last night. What’s running now is a worm with its lights on.
        - |-
          MONNOHAN: Is it going? Good. Jared Monnohan. I rode this line to school, so they picked me.
          MONNOHAN: If something like a mantis lands on your neck, that’s a jumper, and it will keep sawing until it’s pulled off. Pull first, scream after. They wait in dark corners, in twos and threes.
          MONNOHAN: Feel that in the floor? Ten minutes exactly. This line never managed that when it was machinery. It’s an animal, friends. Let it go without you.
        - |-
          MONNOHAN: Service information, from your Sergeant Monnohan. Delays on the upper floors, owing to thud bugs.
          MONNOHAN: They fly in circles to wind themselves up, then knock you flat and dine. One good swat kills one. They’re stone deaf, and I have just walked behind a swarm with my mess tins clanking.
          MONNOHAN: On the subway, the train has been replaced by a creature of the same size. Customers who get on are eaten. I’m going down to see about alternatives.
  - id: disc_middle
    kind: transcript
    title: Monnohan’s second disc
    found: {pick: [a disc marked “2” in grease pencil, a disc in an internal envelope, a disc with a yellow note on it]}
    in: [middle]
    reveals: [twist]
    heading: Sgt J. A. Monnohan, disc 2
    subheading: "{day-3.full}, middle floors"
    text:
      pick:
        - |-
          MONNOHAN: Halfway, and my knees want a word. I just asked a man in a cardigan for directions. He was stalks.
          MONNOHAN: I call them temps. Carry some paper, walk as if you’re late, and they leave you be. Run or stand about and they all look up.
          MONNOHAN: {told_twist}
        - |-
          MONNOHAN: Found a live one, a signaller with a bad ankle. I can’t carry anybody through these offices, so I’ve promised to come back.
          MONNOHAN: The other staff here are temps, grey weeds in people’s clothes. They burn twice as well as you’d hope.
          MONNOHAN: {told_twist}
        - |-
          MONNOHAN: Whispering, because there’s a meeting on. Twenty years in uniform, and what saves my life is a ring binder.
          MONNOHAN: Temps only copy what their suits used to do. Look busy, keep moving, hold a document. Never break into a trot.
          MONNOHAN: {told_twist}
        - |-
          MONNOHAN: Sergeant Monnohan again. I froze when I saw the temps, which is the worst thing you can do, and now I have two cracked ribs.
          MONNOHAN: They’re slow to duck and they hate fire. Better still, stroll through briskly with a memo.
          MONNOHAN: {told_twist}
  - id: disc_lower
    kind: transcript
    title: Monnohan’s third disc
    found: {pick: [a disc marked “3” in grease pencil, a disc wrapped in a sock, a disc in a pastry bag]}
    in: [lower]
    reveals: [cause]
    heading: Sgt J. A. Monnohan, disc 3
    subheading: "{day-2.full}, lower floors"
    text:
      pick:
        - |-
          MONNOHAN: Street level, and I have eleven civilians in their socks. One is a child, who has corrected me twice about trains.
          MONNOHAN: The socks are for the valets. Bald, blind, like a greyhound with spare elbows. They go for the loudest thing, so throw something louder.
          MONNOHAN: {told_cause}
        - |-
          MONNOHAN: Tape up your keys. I mean now, before you hear the rest. Valets come to a jingle like cats to a tin.
          MONNOHAN: They have no eyes, so use all the light you want and save your pepper spray. The supervisor’s radio has gone quiet.
          MONNOHAN: {told_cause}
        - |-
          MONNOHAN: I fired one shot in this lobby and spent three hours on top of a cash machine.
          MONNOHAN: That’s valets for you. They hunt in packs, by ear alone. Darkness won’t hide you, but holding your breath might. A fire warden got me down by ringing a telephone across the hall.
          MONNOHAN: {told_cause}
        - |-
          MONNOHAN: Picked up some passengers. We go below tonight, single file, no talking, coins left behind.
          MONNOHAN: The hairless dogs are valets. One walked right over my legs and never knew, because I kept my mouth shut. Smoke does nothing to them. Noise is all they have.
          MONNOHAN: {told_cause}
  - id: disc_tunnels
    kind: transcript
    title: Monnohan’s last disc
    found: {pick: [a disc marked “4 of 4”, a disc tied to an identity tag, a disc in a ticket wallet]}
    in: [tunnels]
    reveals: [weakness]
    heading: Sgt J. A. Monnohan, disc 4
    subheading: "{day-1.full}, tunnels"
    text:
      pick:
        - |-
          MONNOHAN: They got through. I held the gate lever and heard them cheering down the pipe. There’s one trolley left, and nobody to hold it for me.
          MONNOHAN: So, the last train. It can’t turn round or leave the rails, and you feel the wind before it comes. Clubs just bounce.
          MONNOHAN: {told_weakness}
          MONNOHAN: That’s mine coming now.
        - |-
          MONNOHAN: I have watched it go by a hundred times, and I know it better than my wife. Ten-minute headway. Two doors bite at once, and then they pull.
          MONNOHAN: Explosives hurt it most. Leave your bat at home.
          MONNOHAN: {told_weakness}
          MONNOHAN: I could latch that gate and ride out. My sister’s at the camp. I’ll be getting on instead.
        - |-
          MONNOHAN: Final call. If the train gets hold of you, heave, or have a friend heave, because it won’t get bored.
          MONNOHAN: It’s too big to miss and too soft to bruise. Use edges, bullets or a bomb.
          MONNOHAN: {told_weakness}
          MONNOHAN: I tried to get back up for the signaller, and couldn’t. Say I was held up. I have some business on board.
        - |-
          MONNOHAN: Quiet down here, with my eleven gone. I talk to the buskers, and they tell me what I said.
          MONNOHAN: The worm sticks to its track and its timetable. When the draught starts, get your back to the wall and it can’t touch you.
          MONNOHAN: {told_weakness}
          MONNOHAN: I never could stand on a platform and watch one leave. Monnohan, going aboard.

  # Who lost the 23.52
  - id: inquiry
    kind: report
    title: The loss of the 23.52
    found: {pick: [a railway form folded in eight, a carbon copy with a boot print on it, an accident form in a plastic sleeve]}
    in: [upper, middle]
    reveals: [cause]
    heading: Report of an irregularity
    fields: {Station: "{place}", Train: "23.52", Written: "{day-3.full}", Reported by: "{supervisor.first} {supervisor.last}"}
    text:
      fork: cause
      signaller:
        pick:
          - |-
            I dispatched the train on time, full and standing. It took the spur to the deep works, where the animal had lain since it came through.

            I went to the signal room and found {signaller.first} {signaller.last} asleep upright, with a hand on the wrong lever. I regret that I said what had happened before I had thought how to say it.
          - |-
            Cause of loss: points wrongly set by Signaller {signaller.last}, turning three hundred passengers towards the worm.

            I wish it noted that this was the signaller’s fortieth hour on duty and first mistake in eleven years. I was asked for a cup of tea at half past eleven, and was busy. I have gone over that a good deal.
      major:
        pick:
          - |-
            The animal was moving towards the army’s own train. Major {major.last} asked me how many were on mine, and I was proud to say three hundred.

            The major then went to the signal room and turned my train down the spur, into the creature’s mouth. The staff train left without further trouble. There is no box on this form for what I wish to call that.
          - |-
            Cause of loss: interference with the points by an unqualified person, namely Major {major.last}.

            I was told to fill the train as tightly as possible and to leave all its lights on. I took this for kindness. It was so that the worm would choose it over the one with the officers in. I helped a lady on with her cat.
      scientist:
        pick:
          - |-
            The rift had been shut for two days and we were nearly done. At ten to midnight {scientist.formal} passed me, going the wrong way, and said that it would only take a moment.

            The lights dipped as the machine started. Something came out of the works at the height of the roof and met my train. I heard the doctor ask whether anyone had noted the time.
          - |-
            Cause of loss: obstruction on the line, alive, let in by {scientist.formal}.

            The doctor had cut the army’s padlock and opened the rift again, wanting one more measurement before the place was given up. I am told that it was open for eleven seconds. That was long enough for all but the tip of the tail. Passengers affected, three hundred.
    signed: "{supervisor.initial}. {supervisor.last}"

  # The twist
  - id: postcard
    kind: postcard
    title: The warden’s postcard
    found: {pick: [a stamped postcard, a postcard of the tower, a postcard with a bent corner]}
    in: [upper, lower]
    reveals: [twist]
    heading: {pick: ["{site} by night", Ride the City Loop, "Greetings from {place}"]}
    fields: {To: "Mrs {warden.last}", At: The evacuation camp, Tent: Please ask around}
    text:
      fork: twist
      aboard:
        pick:
          - Mum, we are both well. I went down to look at the train and saw Denise from Payroll in a window. She breathed on it and drew a line in the mist. It keeps them alive in there. The supervisor thinks a sharp knife would go through. I had only a spoon, and I waved.
          - Dear Mum, if Mr Pike’s wife is near you, tell her not to give up. He goes by every ten minutes, and today his eyes followed me. Several of them are living, sealed behind that skin it has for glass. It wants cutting, and none of us dares stand so close.
      gun:
        pick:
          - Mum, we may come by trolley. The supervisor has been listening to the army, and they have a machine gun at your end for anything with two headlamps, in case it is the train. So we shall smash one. Look out for us winking. Please stand well behind the soldiers.
          - Dear Mum, could you find an officer and say that works trolleys have two lamps as well? We hear that they shoot at any pair of lights in the tunnel, no questions. If this does not reach you, and I cannot think how it would, I shall put my hat over one.
      calf:
        pick:
          - Mum, you will never guess, the train has had a baby. It looks just like a little wagon and has hooked itself on to one of the trolleys. {child.first} wants to keep it. I have said that it would grow, and it is on no account coming out with us. Its mother stops dead if it strays.
          - Dear Mum, there are two trolleys and we shall take the one without a wagon. I sat on that wagon to eat my lunch and it purred. It is the big one’s calf, and has doubled since yesterday. Whoever has the other trolley must drop it on the way, where its mother will stop for it, or there will be one outside.
    signed: "{warden.first}"

  # The weakness
  - id: drawing
    kind: child
    title: A page from a train spotter’s book
    found: {pick: [a page of crayon, a sheet torn from a spotter’s book, a drawing on office paper]}
    in: [upper, middle]
    reveals: [weakness, train]
    tags: [children]
    text:
      fork: weakness
      lamp:
        pick:
          - |-
            Trains I have seen. Number 1 to 60 are all the same one. It is not a real train because it dribbles.

            {supervisor.first} showed it the red lamp and it STOPPED and did not bite or anything. It thinks it has to. I was allowed to hold the lamp after but not to switch it on.
          - |-
            How to do the train, by me.

            It is alive so do not get on. Get the red light from {supervisor.first}. Hold it up high. Then it has to wait, even if it is hungry, because red is the rule. It ate a driver so it knows all the rules. Green does not work DO NOT do green.
      whistle:
        pick:
          - |-
            Today the train got a man by the leg with its door. Its doors are its mouths.

            {supervisor.first} blew the whistle and it went PTOO and shut them all, because whistle means time to go. The man was only a bit chewed. I tried with my fingers but it has to be the proper one.
          - |-
            My best fact is that the train is a worm. My next best is it has to close its doors when {supervisor.first} whistles.

            It cannot bite with them closed. It spits out first so nothing gets trapped, which is correct. You have to blow harder every time as it is learning to pretend not to hear.
      detonators:
        pick:
          - |-
            Detonators are for fog. You put one on the rail and it goes BANG so the driver knows.

            {supervisor.first} did one under the train and it screamed and dropped the man, and yellow came out. So that proves it is an animal. I said so first. I had to put my fingers in my ears.
          - |-
            Today I saw the train be sick. It has no wheels, only tummy, so bangs hurt it a LOT.

            {supervisor.first} has some flat bangers from the railway and you just drop them on the line. Then it lets go of whoever it is eating. I am not to touch them or go near them or ask again.
    signed: "{child.first}"

  # The keypad: a rule, and the figures to use it on
  - id: rule
    kind: {pick: [note, card]}
    title: The warden’s reminder
    found: {pick: [a note on a fire drill form, a card from a warden’s wallet, a note in highlighter pen]}
    in: [early]
    text:
      pick:
        - |-
          To all in my group. Please stop saying the code for {keypad} out loud. Something in the tunnels repeats it all night. Work it out afresh when you need it.

          {puzzle.rule}

          And shut the door after you. This is still a workplace.
        - |-
          If I am not back, you will need to get into {keypad}. I dare not put the number down, since the temps copy anything they find.

          {puzzle.rule}

          They cannot do puzzles. Somebody please see that {child.first} eats.
        - |-
          For whoever comes after us. The sergeant says there will be somebody, so I am leaving {keypad} locked and the way in explained.

          {puzzle.rule}

          I am sorry to be roundabout. We had a man who kept sleepwalking towards the trains.
        - |-
          Fire warden’s notice. The keypad at {keypad} has been reset by the power cuts, and the number in your welcome pack is no good.

          {puzzle.rule}

          Allow yourself time for this. Do not leave it until something is behind you.
    signed: "{warden.first} {warden.last}"
  - fork: puzzle
    clock:
      id: figures
      kind: log
      title: The warden’s evening log
      found: a log on perforated paper
      in: [early]
      heading: The warden’s evening log
      subheading: "{day-4.full}"
      text:
        pick:
          - |-
            Kept at the front desk on the last night of the evacuation.

            {puzzle.figures}

            Only the final train to go. We are too many for it, so I have said that my group will wait for the next.
          - |-
            All times are by the lobby clock, as I have lent my watch to a nurse.

            {puzzle.figures}

            Building very quiet. I keep wanting to go round and turn off the photocopiers.
    path:
      id: figures
      kind: log
      in: [early]
      title: The warden’s head count
      found: a printed square of figures
      heading: The warden’s head count
      subheading: "{day-5.full}"
      text:
        pick:
          - |-
            People still waiting for a train, by block of desks. The cross is where I stood on a chair to count them.

            {puzzle.figures}

            Everyone is being very good. Some have asked whether this comes out of their holiday, and I have promised to find out.
          - |-
            People bedded down in the queue for the trains, square by square of the lobby floor. The cross is the spot where nobody will lie, because it is warm and trembles.

            {puzzle.figures}

            Blankets are to go to the edges first. I shall count again when they stop moving about.
    guesses:
      id: figures
      kind: log
      in: [early]
      title: The keypad’s fault report
      found: a curl of printer paper
      heading: The keypad’s fault report
      subheading: "{day-3.full}"
      text:
        pick:
          - |-
            Entry refused. The following attempts have been recorded, and will be passed to your line manager.

            {puzzle.figures}

            The unit has also been struck with a shoe. An engineer has been called, and will attend when the city reopens.
          - |-
            Printed for the fire warden, in engineer’s mode. Each line shows how near the caller came.

            {puzzle.figures}

            The keys were pressed by something wet, after the last try. That has not been scored. Thank you for helping to keep your building secure.
    cipher:
      id: figures
      kind: log
      in: [early]
      title: The warden’s test message
      found: a strip from a fax machine
      heading: The warden’s test message
      subheading: "{day-3.full}"
      text:
        pick:
          - |-
            Sent to every fax machine in the building, in case any of you are hiding near one. It has not gone wrong. It is meant to look like this.

            {puzzle.figures}

            If you can make sense of it, you are a person, and we have soup.
          - |-
            This is a test of the emergency printers. Please keep it somewhere dry, and do not read it aloud, even to try how it sounds.

            {puzzle.figures}

            My child did the letters and I have checked them. No reply is needed, though one would be lovely.
