handouts:
  # Monnohan’s discs, from the top down. He ripens as he goes.
  - id: disc_upper
    kind: transcript
    title: Monnohan’s first disc
    found: {pick: [a disc in a field dressing’s wrapper, a disc marked “For the sleepers”, a disc with a sticky thumbprint]}
    in: [upper]
    reveals: [ripe]
    tags: [insects]
    heading: Sgt J. A. Monnohan, disc 1
    subheading: "{day-2.full}, morning"
    text:
      pick:
        - |-
          MONNOHAN: Sergeant Jared A. Monnohan. I’m the one who dragged you indoors, and you might have skipped a few dinners.
          MONNOHAN: What stung you is the scorpinator. Bullets, blades and bats do nothing, bar the eyes. Fire and current work. But it won’t hurt you yet, so walk right past.
          MONNOHAN: Three days, and you go soft. Then you go happy, and then you go to it. I got mine a night before you. I’m fetching the serum, and I am in a filthy temper, thank God.
        - |-
          MONNOHAN: Monnohan, sergeant. Bad back, bad tooth, and a hole in my shoulder the same as yours.
          MONNOHAN: I watched a bank manager take off his tie this morning and lie down in front of that scorpion. He thanked it. That’s day three. It’s what the poison is for.
          MONNOHAN: Until then it’s your nursemaid. Don’t waste rounds on the plate; only the eyes are soft. It needs a moment to make a door, being too big for ours. Stay there. I’ll be back with needles.
        - |-
          MONNOHAN: If you’re playing this, I’m late, and I am never late. Jared Monnohan. Get up and come after me.
          MONNOHAN: Mind the jumpers. Six inches, steel arms, in twos and threes on the ceiling, and they love how we smell. If one gets your neck, pull it off before anything else.
          MONNOHAN: The big fellow will let you by. He’s waiting until you want to be eaten, and I’m told you will. So if you start to feel marvellous, run.
        - |-
          MONNOHAN: Casualty briefing, from Sergeant Monnohan, also a casualty. No questions.
          MONNOHAN: One. The scorpinator is ten feet tall and proof against anything that you can swing or load, except in the eyes. Burn it or shock it if you must. Two. You needn’t, because it’s only waiting.
          MONNOHAN: Three. The last symptom is contentment. People walk up to it with their collars open. I have hated every day of twenty years’ service, and I mean to rely on that.
  - id: disc_middle
    kind: transcript
    title: Monnohan’s second disc
    found: {pick: [a disc in a paper fruit bag, a disc marked “2” in marker pen, a disc wrapped in a bandage]}
    in: [middle]
    reveals: [weakness]
    heading: Sgt J. A. Monnohan, disc 2
    subheading: "{day-2.full}, evening"
    text:
      pick:
        - |-
          MONNOHAN: Offices. There’s a clam here as long as a dog that coughs quills, and I’m calling it a stapler. Good for forty feet, and poisoned. Get the quill drawn and that stops.
          MONNOHAN: I had one in my calf for an hour before I noticed. Tooth’s stopped hurting, too.
          MONNOHAN: {told_weakness}
        - |-
          MONNOHAN: Got pinned to a partition by staplers. Shell things, they spit from across the room, and they break easily if you can get to them. I couldn’t.
          MONNOHAN: Then the wall came down, and guess who. It killed the lot, unpinned me, and stood me back on my feet.
          MONNOHAN: {told_weakness}
        - |-
          MONNOHAN: Met a greengrocer, tied up at her own request. Her son has gone on ahead, alone, and he isn’t even stung. I’ll try to catch him.
          MONNOHAN: Watch for staplers on these floors. Keep something solid between you and the hinge end, because the quills carry poison.
          MONNOHAN: {told_weakness}
        - |-
          MONNOHAN: It’s one room back. It stops when I stop. I swore at it for a while, but my heart wasn’t in it, and that worries me.
          MONNOHAN: Local wildlife is the stapler, which shoots quills and files you for later. A medic with tweezers can end the poison at once.
          MONNOHAN: {told_weakness}
  - id: disc_lower
    kind: transcript
    title: Monnohan’s third disc
    found: {pick: [a disc that smells of pears, a disc with a flower doodled on it, a disc inside an army sock]}
    in: [lower]
    reveals: [cause]
    heading: Sgt J. A. Monnohan, disc 3
    subheading: "{day-1.full}, morning"
    text:
      pick:
        - |-
          MONNOHAN: Found the greengrocer’s lad. Valets got him. They’re blind dogs, more or less, and go to the loudest thing, and he had all his keys on his belt. Throw something and walk the other way.
          MONNOHAN: {told_cause}
          MONNOHAN: Lovely light in this lobby.
        - |-
          MONNOHAN: Slept four hours. Didn’t mean to. Woke with a blind dog licking my wrist, and thought it rather sweet.
          MONNOHAN: That’s a valet. They hunt by ear, so lie quiet, or throw something that clatters. Lights and smoke mean nothing to them.
          MONNOHAN: {told_cause}
        - |-
          MONNOHAN: Jared here. I don’t know why I ever bothered with the sergeant.
          MONNOHAN: Tape down your buckles for the valets. No eyes, so torches and pepper are nothing to them, but they can hear a coin think.
          MONNOHAN: {told_cause}
          MONNOHAN: I’ve written “hurry” on my hand. It came to me what it meant just now.
        - |-
          MONNOHAN: Left a thumbnail on the banister. It slid off like a stamp. Still coming with your medicine, don’t fret.
          MONNOHAN: Valets go for whoever is loudest, so let somebody you dislike carry the keys. I can’t think of anyone, myself.
          MONNOHAN: {told_cause}
  - id: disc_tunnels
    kind: transcript
    title: Monnohan’s last disc
    found: {pick: [a disc tied with a bootlace bow, a disc marked “With love”, a disc glued to a wrapper with syrup]}
    in: [tunnels]
    reveals: [twist]
    heading: Sgt J. A. Monnohan, disc 4
    subheading: "{day-1.full}, night"
    text:
      pick:
        - |-
          MONNOHAN: Made it. Had the needle in my hand, and I thought, what a shame to spoil things. So I’ve put it back and locked up.
          MONNOHAN: If you hear medics, that’s a busker. It only repeats, so ask it something new, and don’t follow it alone.
          MONNOHAN: {told_twist}
          MONNOHAN: I can hear him coming. I’ll tuck this away, and go and say hello.
        - |-
          MONNOHAN: Hush, the straphangers are asleep. No shooting, no torches in their faces, and they’ll hang there like washing.
          MONNOHAN: {told_twist}
          MONNOHAN: I was going to bring the serum up to you, wasn’t I? It seems so unkind now. It’s all still there. I’m just going to get my boots off.
        - |-
          MONNOHAN: A thing on stilts has been doing my own voice at me. Busker. It picks off stragglers, so hold hands. What a cross man I sounded.
          MONNOHAN: {told_twist}
          MONNOHAN: That cross man would want me to say, take the needle, whatever you feel. There. I’ve said it for him. I shan’t, myself.
        - |-
          MONNOHAN: Somebody tell my daughter that I wasn’t frightened. No. Tell her I was. She’d know it wasn’t me otherwise.
          MONNOHAN: Straphangers, on the pipes. Touch one and only that one wakes. Fire a gun and you get them all.
          MONNOHAN: {told_twist}
          MONNOHAN: The serum’s safe, and I’ve had none. Mustn’t keep him waiting.

  - id: chart
    kind: chart
    title: The doctor’s case notes
    found: {pick: [a patient’s chart with a bloody corner, a chart torn off its clipboard, a folded army medical chart]}
    in: [middle, lower]
    reveals: [weakness, twist]
    heading: Field medical card
    fields: {Unit: Forward aid post, Date: "{day-2.date}", Complaint: Sting}
    text:
      fork: weakness
      lamp:
        pick:
          - |-
            Cashier, stung two days ago. Pulse slow, flesh pits on pressure, apologises for being a trouble.

            The animal came to look at her while I was using the ultraviolet lamp. Its whole shell lit up green, and it walked into a pillar. I am keeping that lamp on me.

            {chart_twist}
          - |-
            Security guard, brought in singing. Took serum under protest, and has wept since.

            He says that it never came near his booth while the banknote checker was on. Tested this. It fluoresces so fiercely that it cannot see, and the eyes stand out black, like targets.

            {chart_twist}
      bitter:
        pick:
          - |-
            Typist, stung two days ago. Bites her nails, and paints them with bitter lotion to stop.

            She dropped the bottle when it came to squeeze her. It trod in the puddle, stood on its tail, and scrubbed itself for ten seconds. No plate on the underside. I have begged her other bottles.

            {chart_twist}
          - |-
            Shop assistant, second day, sweet breath. Still frightened, which I told him is excellent.

            He has noticed that it tastes the floor with combs between its legs. Nail-biting lotion, splashed in its path, makes it rear up and show a belly like wet bread. His shop’s whole stock is in my pockets.

            {chart_twist}
      pads:
        pick:
          - |-
            Lift engineer, heart stopped on the second day. Restarted.

            The animal pushed in to see what we were doing to him, and stood on the spare pads as we fired. Every leg folded. It has no armour on its soles. The defibrillator now goes where I go.

            {chart_twist}
          - |-
            Cleaner, stung through the hand. Warm, drowsy, keeps asking whether it has eaten.

            She has seen it step over every cable in the building. Laid defibrillator pads in its way and pressed the button, and it lay twitching while we moved her. I shall carry the machine myself.

            {chart_twist}
    signed: "{doctor.formal}"

  - id: report
    kind: report
    title: How the aid post was lost
    found: {pick: [an army form filled in with a shaking hand, a crumpled incident report, a report folded round a pencil stub]}
    in: [lower, middle]
    reveals: [cause]
    heading: Report of loss of unit
    fields: {Date: "{day-1.date}", Place: Subway works, Reported by: "{doctor.formal}"}
    text:
      fork: cause
      major:
        pick:
          - |-
            Major {major.last} was stung on our first day, and hid it so as not to use up a dose. We noticed only that the shouting had stopped. We thought that we must be getting better at the job.

            Last night the major made everyone cocoa, took down the barricade, and called into the dark, “We’re in here.” The sentries fired on it. After that it did not leave anybody out.
          - |-
            Cause of loss: our commanding officer let it in.

            I had smelled pears at briefings and blamed the patients. There was a sting under the collar, three days old. Major {major.last} meant to treat it once the civilians were done, and by then saw no need.

            The others died trying to pull the major away from it. I was told, very kindly, to stop making a scene.
      doctor:
        pick:
          - |-
            Private Ansell was stung on our first day. I told him that he had been given serum. It was saline. Nobody had recorded the final stage, and I believed that I could inject him at the last minute.

            I was out by an hour. It came for him, and the others stood in its way, because they thought he was cured and it had made a mistake. The measurements are very good. Please burn them.
          - |-
            Cause of loss: me.

            A trial needs a control. I chose the youngest soldier who had been stung, because he would not ask to see the label. For three days I took his pulse and told him how well he was doing.

            When he was ripe it came to collect, through a wall and everyone behind it. He called out that it was not my fault. That is a symptom.
      corporal:
        pick:
          - |-
            We had three patients too far gone to accept the needle. Corporal {corporal.last} had seen it feed, and knew that they stay awake throughout. Last night the corporal washed them, combed their hair, and shot them.

            Until then it had ignored us. It turned each body over and tried to drink. Then it made a noise that I had not heard before, and started on the staff.
          - |-
            Cause of loss: a kindness.

            Three ripe civilians were waiting for it, holding hands. Our nurse, {corporal.first} {corporal.last}, borrowed the major’s pistol and got to them first. I heard one say “Oh, what a pity.”

            It cannot use them dead. It had spent three days on those people, and it took about a minute over the rest of us. I do not recommend any charge.
    signed: "{doctor.formal}"

  - id: postcard
    kind: postcard
    title: The greengrocer’s request
    found: {pick: [a postcard pressed hard with a ballpoint, a postcard of the tower, a postcard that was never posted]}
    in: [upper, middle]
    reveals: [ripe]
    heading: "{site} by night"
    fields: {To: Whoever has the needle, At: "{site}"}
    text:
      pick:
        - |-
          I am writing this while I am still me. I have seen how they go at the end, all smiles, trotting off to it. By the time we meet I shall tell you that I don’t want curing. Take no notice. Sit on me if you have to. My {son.first} can’t so much as boil an egg, and he has nobody else.
        - |-
          You will find a silly woman in an apron who says that she is quite happy, thank you, and would rather be eaten. That is the sting talking. It does it to everyone. Stick the needle in her and let her scream. She has a son to see married, and as long as he is living she has no business being at peace.
        - |-
          Thirty years in fruit, so I know what is being done to me. Soft first, then sweet, then you drop off the branch of your own accord. I will beg you to let me. Don’t. I did not lie on top of that great lump all night to leave him an orphan. Make me take it, for {son.first}. I wouldn’t ask for myself.
        - |-
          Caught myself just now thinking what nice eyes it has. So this is my last word, and anything after is the poison, which makes you want to go to it. I WANT THE MEDICINE. I want it because of my son, who has gone down all those stairs for me in his good trainers. I must be here when he gets back.
    signed: "{grocer.first} {grocer.last}"

  - id: rule
    kind: note
    title: The son’s note about the keypad
    found: {pick: [a note on a brown paper bag, a page from an apprentice’s notebook, a note in carpenter’s pencil]}
    in: [early]
    text:
      pick:
        - |-
          I have reset the keypad for {keypad} from the maintenance panel. The medics asked me to, because people who are nearly ripe keep opening doors for it. They can’t be bothered with puzzles. If you still can, you’re all right.

          {puzzle.rule}

          Gone for Mum’s medicine. Back by morning.
        - |-
          To the people asleep in the safe room. You don’t know me, I do the light bulbs. You will need a code to get into {keypad}.

          {puzzle.rule}

          I haven’t just written it down, as Mum would use it to wander off. Please say hello to her.
        - |-
          Maintenance notice. New number for getting into {keypad}, set by me from upstairs, and I know I’m not supposed to until I’ve passed my exam.

          {puzzle.rule}

          Do it soon. The stung stop being able to care about this sort of thing. Mum has already given up her crossword.
        - |-
          Sergeant, I couldn’t wait for you, sorry. She has started humming. Here is how to get through to {keypad} after me.

          {puzzle.rule}

          I’ll be quick and I’ve got all my keys. It’s not interested in me anyway, I’m the only one it didn’t sting.
    signed: "{son.first}"
  - fork: puzzle
    ledger:
      id: figures
      kind: roster
      title: The fruit stall’s stock sheet
      found: a stock sheet with juice on it
      in: [early]
      heading: The fruit stall’s stock sheet
      text:
        pick:
          - |-
            What we carried upstairs from the stall, and what has been eaten by us and the others who missed the train.

            {puzzle.figures}

            Nobody is to be charged. I have put the soft fruit where I can’t smell it, as I keep thinking that it is me.
          - |-
            Stocktaking, because it is that day of the week and I don’t see why I should stop.

            {puzzle.figures}

            The big brute watched me go through the trays, pressing each one by the stalk. I had the feeling that it thought I was doing it properly.
          - |-
            Rations in hand. My son says that he isn’t hungry, and has been saying so since he saw how little there is.

            {puzzle.figures}

            Use the bruised ones first. Keep them apart from the rest, since a ripe one brings on all its neighbours.
    guesses:
      id: figures
      kind: log
      title: The keypad’s printout
      found: a curl of till roll
      in: [early]
      heading: The keypad’s printout
      text:
        pick:
          - |-
            Maintenance copy. Entry was refused to a caller who made the following attempts, at longer and longer intervals.

            {puzzle.figures}

            Caller then sat down. Keys are sticky and should be wiped with a damp cloth. Door camera shows caller waving to somebody tall.
          - |-
            Engineer’s test mode is on, so each wrong entry has been marked. Remember to turn this off before leaving the site.

            {puzzle.figures}

            Key pressure was below the normal range for a finger. Part of the finger has been retained by the unit.
          - |-
            Failed entries since the last reset, forwarded to the duty apprentice for attention in the morning.

            {puzzle.figures}

            The user pressed the help button, and left this message: “Never mind, it doesn’t matter now. Isn’t it a beautiful night?” No further action is required.
    path:
      id: figures
      kind: roster
      title: The tray chart
      found: a chart drawn on a fruit box lid
      in: [early]
      heading: The tray chart
      text:
        pick:
          - |-
            Top tray of pears, with the days that each has left in it, by my thumb. The cross is the one that has gone over.

            {puzzle.figures}

            I have never been wrong by more than an afternoon. I tried my own arm afterwards, and wish that I hadn’t.
          - |-
            For teaching my son the trade, in case he has to run the stall. Each peach is marked for firmness, and the cross is the one he ate.

            {puzzle.figures}

            Press by the stalk, never the cheek. Be polite to the old ladies. The float is in the cocoa tin.
          - |-
            Plums as packed, with how many bruises on each after all those stairs. The cross is where I put my knee.

            {puzzle.figures}

            It gives me something to do in the night, while that thing goes up and down looking in on everybody. It is gentler with its stock than I was.
    birthday:
      id: figures
      kind: roster
      title: The radio list
      found: a list on the back of a job sheet
      in: [early]
      heading: The radio list
      text:
        pick:
          - |-
            The army doctors wanted our dates of birth, for the doses. Mum said that it was only manners for them to give theirs back, so they did.

            {puzzle.figures}

            She has promised them all a basket on the day. They say to keep her cross, if I can.
          - |-
            Everybody who answered on the aid post’s channel last night. We did star signs, to keep each other awake.

            {puzzle.figures}

            According to an old magazine, we are all going to meet somebody tall and dark. The nurse laughed until the major took the radio away.
          - |-
            Copied down over the air, so that each end has a record of the other. The major says that it is only routine.

            {puzzle.figures}

            Whoever gets out is to give this to an officer, and see that the names are spelled right on anything that gets carved.
