handouts:
  - id: disc_upper
    kind: transcript
    title: Monnohan’s first disc
    found:
      pick:
        - a disc marked “1”
        - a disc in a field dressing packet
        - a disc labelled “Induction”
    in: [upper]
    reveals: [weakness]
    tags: [insects]
    heading: Sgt J. A. Monnohan, disc 1
    subheading: "{day-4.full}"
    text:
      pick:
        - |-
          MONNOHAN: Sergeant Jared A. Monnohan, twenty-two years in. I was sent to read a meter on the roof, and like a fool I answered a phone.
          MONNOHAN: Jumpers up here. Six inches of mantis with steel arms, in twos and threes on the ceiling. If one gets your neck, pull it off before you do anything else.
          MONNOHAN: {told_weakness}
        - |-
          MONNOHAN: Monnohan here. I’ve been on hold for twenty minutes to a department that wants rescuing.
          MONNOHAN: While we wait, thud bugs. They’re the size of your hand and they arrive like a brick. Sharp eyes, no ears, so get behind something and they forget you. They need a run-up, so cupboards are good.
          MONNOHAN: {told_weakness}
        - |-
          MONNOHAN: This is Sergeant Monnohan, and I joined the army expressly to stay out of offices.
          MONNOHAN: Mind the dark corners on these floors. Jumpers wait there, and go for the throat. Finish them fast, since the noise fetches whatever eats jumpers.
          MONNOHAN: There are seven civilians downstairs, with a supervisor problem.
          MONNOHAN: {told_weakness}
        - |-
          MONNOHAN: Testing. Jared Monnohan, married, two boys, one dog, all expecting me by Friday.
          MONNOHAN: I have just been knocked cold by a beetle. Thud bugs circle to get up speed and then flatten you. They’re deaf as posts, so you can swear all you like, so long as it’s out of sight.
          MONNOHAN: {told_weakness}
  - id: disc_middle
    kind: transcript
    title: Monnohan’s second disc
    found:
      pick:
        - a disc filed under M
        - a disc with a compliments slip
        - a disc marked “2”
    in: [middle]
    reveals: [twist]
    heading: Sgt J. A. Monnohan, disc 2
    subheading: "{day-3.full}"
    text:
      pick:
        - |-
          MONNOHAN: Well, I’ve got the job. It chases staff, so I’ll be staff, and stroll off, and the clerks can bolt. The form asked for previous service and I put the lot.
          MONNOHAN: The things in blouses are temps. Hold some paper and walk briskly. Don’t run and don’t loiter.
          MONNOHAN: {told_twist}
        - |-
          MONNOHAN: Monnohan, Claims, how can I help you. I signed on this morning so that it’ll follow me instead of them.
          MONNOHAN: The manager has no eyes and three good arms at a time. It couldn’t dodge a parked car, and it burns beautifully. It grows back, mind.
          MONNOHAN: {told_twist}
        - |-
          MONNOHAN: Recording this inside a drawer. I’m on the payroll as bait, and I leave at five sharp.
          MONNOHAN: Beware of staplers. Dog-sized, hinged, and they spit poisoned quills clear across a room. Get a doctor to draw the quill and the poison stops.
          MONNOHAN: {told_twist}
        - |-
          MONNOHAN: I laughed when I saw the tie. Then it asked if I had a minute, in the voice of somebody it ate. I’ve enlisted with it, to lead it off.
          MONNOHAN: Its temps are only weeds in shirts. Fire does double, and when the boss dies they all stop.
          MONNOHAN: {told_twist}
  - id: disc_lower
    kind: transcript
    title: Monnohan’s third disc
    found:
      pick:
        - a disc marked “3”
        - a disc in a sandwich carton
        - a disc with chaff in its case
    in: [lower]
    reveals: [cause]
    heading: Sgt J. A. Monnohan, disc 3
    subheading: "{day-3.full}"
    text:
      pick:
        - |-
          MONNOHAN: Ground floor. It came after me all right, through the ceilings. I rang upstairs to say run, and they said they’d just finish what they were doing.
          MONNOHAN: If the marble looks clean, go round. That’s a wet floor, and it digests. Bullets and blades are no use. Shock it, or throw down something powdery.
          MONNOHAN: {told_cause}
        - |-
          MONNOHAN: I gave them six clear hours and not one stood up. I’m not angry. I’ve seen it in prisoners.
          MONNOHAN: The big moths are window shoppers. They go for whoever has the best light, and their dust blinds you. Leave a lamp behind and they’ll stay with it.
          MONNOHAN: {told_cause}
        - |-
          MONNOHAN: Can’t stop long. Whenever I sit down, a tile lifts.
          MONNOHAN: Look for buckles and fillings lying in a curve. That’s the edge of a wet floor, twenty feet of clear stomach. It’s slow and it can’t climb, so use the furniture.
          MONNOHAN: {told_cause}
          MANAGER: Going somewhere?
        - |-
          MONNOHAN: I burned it to the roots by the lifts. Half an hour later it tapped me on the shoulder.
          MONNOHAN: The fire drew window shoppers, moths like overcoats with a face on the back. They drink from anyone carrying a lamp. They catch light easily, and one good blow drops them.
          MONNOHAN: {told_cause}
  - id: disc_tunnels
    kind: transcript
    title: Monnohan’s last disc
    found:
      pick:
        - a disc marked “Play this, Jared”
        - a disc marked “4”
        - a disc tied up with a bootlace
    in: [tunnels]
    reveals: [price]
    heading: Sgt J. A. Monnohan, disc 4
    subheading: "{day-2.full}"
    text:
      pick:
        - |-
          MONNOHAN: Straphangers sleep along the pipes. No shooting, no light in their faces, and they stay that way.
          MONNOHAN: It’s offering an exit interview. Otherwise it follows me home to Marnie and the boys. The fee is every year I put on that form.
          MANAGER: Take a seat.
          MONNOHAN: I met her at a bus stop. She had a green coat. She had a coat. There was a bus.
          MONNOHAN: Hello? Whose is this machine?
        - |-
          MONNOHAN: If you hear a friend round the bend, it may be a busker. They only repeat, so ask it something new, and never go alone.
          MONNOHAN: One has been doing my wedding speech. I ran through it earlier, to have it once more.
          MONNOHAN: Staff get followed until they die. Resign, and it takes back your time since joining, all of it, Sundays too. For me that’s twenty-two years. I won’t lead it to my house.
        - |-
          MONNOHAN: Um. There’s a card here that says read this out. “Straphangers wake to gunfire or torches. Touch one and only that one wakes.” I don’t know what those are.
          MONNOHAN: “You had an exit interview. It was that or be followed for life. It has taken all your years of service. You are forty.”
          MONNOHAN: That’s a stupid joke. I’m eighteen. Something’s wrong with my hands.
        - |-
          MONNOHAN: Buskers down here, bellows on stilts. They play back voices to draw off stragglers, so keep together.
          MONNOHAN: I have read the leaver’s form twice. It stops following you, and in return it has everything you’ve lived since your start date. The clerks should be told before they choose.
          MONNOHAN: To my sons. When a man comes up the path and doesn’t know you, give him some tea. He did it on purpose.
          MANAGER: I hear you.
  - id: incident
    kind: report
    title: A claim for the department
    found:
      pick:
        - a claim form in triplicate
        - a form folded into a tight square
        - a form marked “Pending”
    in: [middle, lower]
    reveals: [cause]
    heading: Notification of loss
    fields:
      Insurer: "{firm}"
      Claimant: "{senior.first} {senior.last}"
      Date: "{day-5.full}"
      Item lost: Colleagues
    text:
      fork: cause
      head:
        pick:
          - |-
            The sirens began at ten past nine. We had our coats on. {head.formal} said that it was a drill, that we were four hundred files behind, and that he would hold on to the key.

            We watched the buses from the window. By the time he agreed to review the position, something had come up through the floor.
          - |-
            State who was at fault: the late Head of Claims.

            State how: he locked the door during the evacuation, and put the key in his sock.

            Could the loss have been prevented? There were seventeen of us and he was not a large man. I have thought about this a good deal. None of us liked to.
          - |-
            In thirty-one years I have never found for a claimant without a receipt, but I saw this myself. A soldier knocked on the day of the rift, and {head.formal} called through the locked door that we were all fine.

            We made the quarter’s target at four that afternoon. I recommend that the firm pays.
          - |-
            We are not covered for acts of God, so I wish to record that this was an act of {head.formal}. He told us the alarm was a test, and turned the key to stop us wandering.

            He apologised on the second night, quite handsomely. We minuted it. His voice still comes from the meeting room, but it has only the one thing to say.
      deputy:
        pick:
          - |-
            {deputy.first} found it in the lift on the morning of the sirens, four inches high, and stood it in a mug. By the time we had our coats on it was across the door.

            I do not blame anyone for liking plants. But each evening {deputy.first} takes in a slip of paper, and each name on it has been sent for.
          - |-
            State who was at fault: our team leader.

            State how: brought it in, watered it, and now advises it on staffing.

            Give evidence: Desmond took {deputy.first}’s parking space in the spring. Desmond has been let go. I have since been very careful to laugh at {deputy.first}’s jokes, and am ashamed of how well I do it.
          - |-
            I empty the bins, now that the cleaners have stopped. In {deputy.first}’s I found potting compost, and eleven drafts of a list.

            The thing cannot tell us apart. It has to be told whom to eat. I am ninth from the top on one draft and second on another, with the remark “slowing down”.
          - |-
            In fairness to {deputy.first} {deputy.last}, who raised the manager from a seedling, it was going to take somebody. Choosing for it may have seemed the responsible course.

            The people with young children were put last. I noticed that. I also noticed that one name is not on the list at all, and I recognised the handwriting.
      caller:
        pick:
          - |-
            Our bell was broken, so we relied on the fire warden. {caller.first} was in the lobby when the soldiers asked, and signed to say that our floor was clear. There was a bus waiting.

            {caller.first} got off at the first stop and climbed all the way back. By then it had the door. I have not told the others.
          - |-
            State who was at fault: I would rather not.

            The form requires it: {caller.first} {caller.last}, who ticked us all off the fire roll without coming to look.

            Any other remarks: there was a little girl to collect from nursery. I might have done the same. Eleven people might also have done the same, and I cannot ask them.
          - |-
            We wondered why no one searched for us. The answer came through on the fax, and I got to it first. According to the army we left on the first day, on the word of our own warden.

            {caller.first} keeps giving me half of {caller.his} biscuit. I take it, as it seems to help.
          - |-
            {caller.first} talks while asleep, and sits next to me. I therefore know that the roll was signed downstairs, all present, by somebody who had counted nobody and wanted to get home.

            That is why the rescue went to every floor but ours. I assess the liability as total, and propose that we do not pursue it.
  - id: observations
    kind: log
    title: Managing the manager
    found:
      pick:
        - a length of printer paper
        - a printout rolled in a hair band
        - a printout marked “Confidential”
    in: [middle]
    reveals: [weakness]
    heading: "Personnel: notes on the new manager"
    subheading: "{personnel.formal}, {day-9.full}"
    text:
      fork: weakness
      pager:
        pick:
          - |-
            Tried reasoning. No effect.
            Tried the grievance procedure. Lost Noreen.
            My pager went off, low battery, while it had Pat by the head. It put Pat down, took the pager into a corner and said “I hear you” for some time. Then gave it back.
            It thinks that head office is calling. Taking pager upstairs tomorrow.
          - |-
            Strengths: presence, reach, never off sick.
            Weaknesses: cannot leave a bleep unanswered. Will abandon any task, including swallowing.
            Evidence: set off my pager and slid it across the carpet. Had time to get Mrs Adeyemi down off the wall.
            Development needs: none that I care to meet. I shall keep the pager on me.
          - |-
            Every manager is frightened of somebody. This one has never met its superiors and is desperate to.
            Pressed test button on pager at 11.05. All stalks stood to attention. Dropped what it was holding (Mr Pym, too late).
            Repeated at 14.30, same result.
            Battery will not last. If I am not at my desk, look for me near the roof.
          - |-
            To whoever covers my post.
            Do not bother with the scissors, it grows back.
            Use the pager. Bleep it, throw it, and get everybody out of the room while it takes the call. It always returns the thing afterwards, wiped.
            I am borrowing it to try for a helicopter, and will sign it back in.
      expenses:
        pick:
          - |-
            Tried reasoning. No effect.
            Tried the grievance procedure. Lost Noreen.
            Pat, while being lifted by the head, happened to be holding an expenses form. It put Pat down and went over one sandwich line by line.
            The larger the claim, the longer it takes. Three blanks left. Taking them upstairs tomorrow.
          - |-
            Strengths: presence, reach, never off sick.
            Weaknesses: cannot pass an expenses claim unread. Will abandon any task, including swallowing.
            Evidence: submitted one for a racehorse. Had time to get Mrs Adeyemi down off the wall.
            Development needs: none that I care to meet. It only respects the pink forms, which I shall keep on me.
          - |-
            It has eaten a man who once drove nine miles to dispute a bus fare, and it shows.
            Handed it expenses at 11.05 (taxi to Peru). All stalks came to look. Dropped what it was holding (Mr Pym, too late).
            Photocopies do not work.
            I have the last of the pad. If I am not at my desk, look for me near the roof.
          - |-
            To whoever covers my post.
            Do not bother with the scissors, it grows back.
            Put in for expenses. Be shameless. Get everybody out of the room while it hunts for the receipt. In twenty years I never claimed so much as a stamp, and I find I have a gift.
            I am taking the forms to try for a helicopter.
      stamp:
        pick:
          - |-
            Tried reasoning. No effect.
            Tried the grievance procedure. Lost Noreen.
            Caught my thumb with the ON LEAVE stamp. It came for me at noon, felt all round my chair, and left a note for my return.
            It found me again when the ink dried. Half a minute or so. Taking stamp upstairs tomorrow.
          - |-
            Strengths: presence, reach, never off sick.
            Weaknesses: believes the paperwork. Anybody wet from my holiday stamp is not there.
            Evidence: stamped Mrs Adeyemi’s ankle as she went up into the ceiling. It let go at once, and wrote a note to ask where she was.
            Development needs: none that I care to meet. I shall keep the stamp on me.
          - |-
            It has no eyes, and reads us with its tips.
            Stamped Pat ON LEAVE at 11.05, on the forehead. It read this twice and moved on to the next desk (Mr Pym, for which I am sorry).
            Must be on skin, and fresh.
            Ink is low. If I am not at my desk, look for me near the roof.
          - |-
            To whoever covers my post.
            Do not bother with the scissors, it grows back.
            Use the leave stamp. Mark everybody you can reach and walk them out while it is wet. It would never dream of troubling someone on holiday, which is more than I can say for the last one.
            I am borrowing it to try for a helicopter.
  - id: pass
    kind: badge
    title: A staff pass
    found:
      pick:
        - a staff pass with a cracked corner
        - a pass with writing on the back
        - a laminated staff pass
    in: [upper, middle, lower]
    reveals: [twist]
    heading: "{firm}"
    fields:
      Name: "{junior.first} {junior.last}"
      Post: Trainee, Claims
      Started: "{day-19.date}"
    text:
      fork: twist
      hollow:
        pick:
          - Got my appraisal in ten minutes. It has measured me twice, and there is a thing in a pot in there that is exactly my height. I am giving this to a temp to post. If I come out and seem fine, I am not. Don’t take me home to Mum.
          - Whoever finds this, I bite my nails and I hate coffee. It has been practising my walk. It writes that I am going to head up a new branch, outside, but it only wants the outside of me. Check my pulse before you let me through any door.
          - This is my real pass. If somebody with my face has not got one, that is why. It is growing a cutting to go in my skin, so that a rescue will carry it out and plant it. It showed me. It thought I would be pleased to be picked.
          - They all say an appraisal is nothing to worry about, but nobody will look at me. It has drawn a dotted line down my back. After today I will be stalks, and I will ask to come with you. Please say no. I was quite good at the filing.
      hired:
        pick:
          - It had me type the new contracts, so I know. Names blank, backdated five years. They are for whoever says yes when we ring for help. I haven’t told the others, or they would stop ringing. It keeps them in its top pocket. Rip them and you’re clear. Sorry.
          - I thought it was odd that it mended the phone. It wants more staff. If you promised to come, you have accepted a position, with five years on the clock already. There is one copy, behind its hanky. Tear that up. Ours are at head office, worse luck.
          - Dear new starters, welcome. You don’t know that you are. It counts a promise as a signature. I am meant to show you the toilets and the fire exits, but instead I am telling you to pick its breast pocket and destroy what you find. I hope this reaches you.
          - It is hiring rescuers now, as they come to the door by themselves. Your word on the telephone is all it needs. The paperwork says you have been here five years, and lives in its jacket. No paperwork, no job. That is the main thing I have learned in insurance.
      lanyards:
        pick:
          - I got the card off but the ribbon won’t come. It goes in at the back of my neck. When I walk too far it tightens, and I can feel the manager on the other end, like a fish would. Pulling makes it grip. A nurse could maybe coax it.
          - We all got new lanyards and everyone said how smart. That night I felt mine take root. It wound Pat back from the stairs with one, on his heels. The others keep their collars up and don’t discuss it. Please take them out slowly before you make us run anywhere.
          - Is it normal for the strap to have a pulse? This is my first job. There is a thread from it to the meeting room, and it never misses anybody who has one on. I tried scissors and fainted. If you tickle the root it backs out a bit. It needs someone patient.
          - If found, do not return. The blue ribbon that this came on is a piece of the manager, and is four inches into me. It is for reeling us in. I had it half out once, going gently, with eyebrow tweezers, but then my break was over.
  - id: rule
    kind: memo
    title: Personnel sets the code
    found:
      pick:
        - a memo with a paper clip
        - a memo marked “Not for management”
        - a memo folded into a fan
    in: [upper, middle, lower]
    heading: "{firm}: Personnel"
    fields:
      To: Any visitor
      From: "{personnel.formal}"
      Date: "{day-10.full}"
    text:
      pick:
        - |-
          I have reset the keypad for {keypad} from my desk. I have told no colleague, as the manager gets to know whatever it eats.

          {puzzle.rule}

          It can read, but it cannot do two things in a row.
        - |-
          Temps have been letting themselves into {keypad}, so there is a new code. Kindly do not say it aloud near a ceiling.

          {puzzle.rule}

          If you are here to rescue us, please wipe your feet. It notices.
        - |-
          In the event of my being let go, somebody will need to get into {keypad}. The arrangements are as follows.

          {puzzle.rule}

          I should like it noted that I had holiday owing.
        - |-
          Further to the end of the world, access to {keypad} is now restricted to persons with a head.

          {puzzle.rule}

          The document mentioned has gone round in the internal post, and could by now be anywhere. Some things do not change.
  - fork: puzzle
    rota:
      id: figures
      kind: roster
      title: The staying-awake rota
      found:
        pick:
          - a rota with drawing-pin holes
          - a rota typed on a claim form
      in: [upper, middle, lower]
      heading: The staying-awake rota
      text:
        pick:
          - |-
            Somebody must be typing at all times, or it comes out to see why not. The rest may sleep sitting up.

            {puzzle.figures}

            The pillow is kept in the locker of whoever is on. Swaps must be agreed with a living colleague.
          - |-
            Your duty is to watch the meeting room and cough if it opens. Please do not scream, as this wakes people who have work in the morning.

            {puzzle.figures}

            Leave anything for your family in your locker beforehand.
          - |-
            Revised again, for the usual reason. Thank you to those who have taken on extra nights.

            {puzzle.figures}

            If it strokes your hair during your shift, carry on as normal. It does this to everyone and it does not mean that you are next.
          - |-
            It goes round the desks in the dark, counting. The person on watch should say “All here” when it reaches the end, whether or not we are.

            {puzzle.figures}

            Lockers are not to be used for hiding in. We have seen how that goes.
    birthday:
      id: figures
      kind: roster
      title: The cake list
      found:
        pick:
          - a list with a candle drawn on it
          - a list with a greasy thumbprint
      in: [upper, middle, lower]
      heading: The cake list
      text:
        pick:
          - |-
            It is the custom to bring something in on your birthday. In present circumstances a drawing of a cake will be accepted.

            {puzzle.figures}

            Please do not let the manager see this. It has started giving presents, and they are parts of people we knew.
          - |-
            Retyped, as the crossings-out were getting people down. These are the members who are paid up.

            {puzzle.figures}

            There will be no refunds to next of kin. The knife has been borrowed for an escape attempt and should be returned washed.
          - |-
            Some have asked whether it is worth going on with this. The committee feels that it is good to have a date to aim for.

            {puzzle.figures}

            Years are shown at the insistence of Personnel, and are not to be remarked on.
          - |-
            Cards have been signed in advance by everybody, so that nobody’s message will be missing on the day.

            {puzzle.figures}

            When singing, leave a gap for the manager to join in. It knows none of the words but has all the voices.
    motto:
      id: figures
      kind: note
      title: The thought for the week
      found:
        pick:
          - a card with a sunrise on the back
          - a slogan on a strip of card
      in: [upper, middle, lower]
      heading: The thought for the week
      text:
        pick:
          - |-
            The manager found this on a calendar and has taken it to heart. Staff will recite it on the hour.

            {puzzle.figures}

            Please try to sound as though you mean it. It cannot see faces, but it puts a stalk on your throat to feel.
          - |-
            To be displayed at every occupied desk, and removed from the others.

            {puzzle.figures}

            The picture was of geese flying in formation. The manager has had them taken out, as they appeared to be going somewhere, and the sky is now plain.
          - |-
            Congratulations to Noreen, whose entry won the slogan competition.

            {puzzle.figures}

            The prize was lunch with the manager. A collection is going round, and anyone who would like her footrest should speak to Personnel before the end of the day.
          - |-
            This appeared overnight on the ceiling, in sap. I have been asked to copy it out and circulate it.

            {puzzle.figures}

            Initial below to show that you have been inspired. Those who were not inspired last week are no longer with us.
    ledger:
      id: figures
      kind: roster
      title: The tea fund account
      found:
        pick:
          - a page from a cash book
          - an account in very neat figures
      in: [upper, middle, lower]
      heading: The tea fund account
      text:
        pick:
          - |-
            As this is now our entire food supply, members are asked to stop rounding in their own favour.

            {puzzle.figures}

            Whoever has been licking the stamps is known to the treasurer. Subscriptions remain payable on Fridays, by those present.
          - |-
            Audited by torchlight and found correct.

            {puzzle.figures}

            The fall in membership has improved the outlook per head. The treasurer was sorry to catch anyone working this out, and sorrier to have got there first. Please rinse your own mug.
          - |-
            Stock is kept in the drawer marked Subsidence, where nobody has ever looked.

            {puzzle.figures}

            Do not offer the manager anything to be polite. It took a biscuit from Mr Pym, and did not know where the biscuit stopped.
          - |-
            The motion to eat everything at once and have one nice afternoon was narrowly lost.

            {puzzle.figures}

            One item is being held back for whoever comes to get us. It would look bad to have nothing to offer them.
