handouts:
  # Monnohan’s discs, from the top down
  - id: disc_upper
    kind: transcript
    title: Monnohan’s first disc
    found: {pick: [a disc with a cloakroom ticket stuck to it, a disc in a folded napkin, a disc marked “For the next lot”]}
    in: [upper]
    reveals: [weakness]
    tags: [insects]
    heading: Sgt J. A. Monnohan, disc 1
    subheading: "{day-3.full}, upper floors"
    text:
      pick:
        - |-
          MONNOHAN: Sergeant Jared A. Monnohan. I opened the door of a lorry, out at the camp, and here I am with twenty civilians.
          MONNOHAN: Jumpers first. Six inches of bug with steel arms, in twos and threes on the ceiling. If one gets your neck, have a friend pull.
          MONNOHAN: A guard called {guard.last} is on the radio, about the thing that’s holding the rift. {told_weakness}
        - |-
          MONNOHAN: Monnohan, sergeant, page two. I have never been invited anywhere this tall.
          MONNOHAN: That drone is thud bugs. They circle, they hit like a thrown brick, and they eat you while you’re down. Deaf as posts, though, so just keep out of sight.
          MONNOHAN: Now the doorman, which has one hand in the rift. Security has been studying it. {told_weakness}
        - |-
          MONNOHAN: This is Jared Monnohan. We were twenty-one at midnight, and I’ve just counted eighteen.
          MONNOHAN: Jumpers had two. They sit in dark corners and go for the throat, so light the corners. Kill them quick, before something larger smells it.
          MONNOHAN: The other one walked through a doorway. I’m told there’s an answer to the doorman. {told_weakness}
        - |-
          MONNOHAN: Good evening, and welcome to the party. Your host is Sergeant Monnohan, in his socks.
          MONNOHAN: Somebody’s left a door open and let the flies in. Thud bugs. Get them somewhere cramped, where they can’t wind up, and they only bruise.
          MONNOHAN: The somebody is a doorman, and the guard downstairs has its measure. {told_weakness}
  - id: disc_middle
    kind: transcript
    title: Monnohan’s second disc
    found: {pick: [a disc on a paper plate, a disc in a compliments slip, a disc with a quill through its sleeve]}
    in: [middle]
    reveals: [names]
    tags: [children]
    heading: Sgt J. A. Monnohan, disc 2
    subheading: "{day-2.full}, middle floors"
    text:
      pick:
        - |-
          MONNOHAN: Nine of us now. The things in office clothes are temps, and they’re laying tables. Carry a sheet of paper and walk like you’re needed.
          MONNOHAN: Met the concierge. There’s a little girl follows him about, ten feet behind, and he asked me whose she was. She has his ears.
          MONNOHAN: {told_names}
        - |-
          MONNOHAN: Staplers. Big clam, size of a dog, spits poisoned quills across a room. A doctor can draw them. We had no doctor, and I heard the guard die of it over the radio.
          MONNOHAN: I’ve also learned what the concierge did for his kid.
          MONNOHAN: {told_names}
        - |-
          MONNOHAN: A temp just measured me against a serving dish. They’re only stalks in a suit, and they burn well. Don’t run and don’t stand still.
          MONNOHAN: Never found the guard. Found a cleaner, minding a child that nobody can account for, and she explained it.
          MONNOHAN: {told_names}
        - |-
          MONNOHAN: If you see people pinned up in rows, that’s a stapler’s larder, and it’s near. It shoots forty feet. Get in close, the shell’s thin.
          MONNOHAN: Here’s something to think about on the stairs. I’ve thought of nothing else since the concierge’s daughter told me.
          MONNOHAN: {told_names}
  - id: disc_lower
    kind: transcript
    title: Monnohan’s third disc
    found: {pick: [a disc in a white cotton fingerstall, a disc with a cracked case, a disc in a visitor’s pass holder]}
    in: [lower]
    reveals: [twist]
    heading: Sgt J. A. Monnohan, disc 3
    subheading: "{day-1.full}, lower floors"
    text:
      pick:
        - |-
          MONNOHAN: I’ve met him. Fourteen feet of commissionaire, folded round a doorway like tape. The retired teacher went through ahead of me, and he thanked her.
          MONNOHAN: He won’t cross open floor. Look at every frame, and rest in the middle of the room.
          MONNOHAN: {told_twist}
        - |-
          MONNOHAN: Just me now. The doorman travels in the walls. He needs about three breaths from one door to the next. I’ve picked his pocket, so I’m counting carefully.
          MONNOHAN: The bald dogs are valets. Blind. Throw your keys one way and go the other.
          MONNOHAN: {told_twist}
        - |-
          MONNOHAN: I put a whole clip into the doorman. He does bleed. He also picked up the cases and gave them back to me.
          MONNOHAN: One slam will knock you down, if it doesn’t iron you. A doorway that looks narrow is narrow for a reason.
          MONNOHAN: {told_twist}
        - |-
          MONNOHAN: There’s a crowd in for the big arrival. Window shoppers, moths with faces. They go for the brightest light, so leave one behind you.
          MONNOHAN: The doorman only does doors. I sat in the middle of the lobby and wept, and he waited with a handkerchief.
          MONNOHAN: {told_twist}
  - id: disc_tunnels
    kind: transcript
    title: Monnohan’s last disc
    found: {pick: [a disc marked “Last one”, a disc addressed to a Mrs Monnohan, a disc in an army sock]}
    in: [tunnels]
    reveals: [cause]
    heading: Sgt J. A. Monnohan, disc 4
    subheading: "{day-1.full}, tunnels"
    text:
      pick:
        - |-
          MONNOHAN: Straphangers, dozens, asleep in a queue. No shooting and no light in their faces, and you can walk right by.
          MONNOHAN: {told_cause}
          MONNOHAN: I’ve had the pencil in my hand. But Carol would have two boys and no idea where she got them. I’d sooner be missed. That’s vanity, probably.
        - |-
          MONNOHAN: If you hear me round a bend, that’s a busker. It only repeats. Don’t follow it alone.
          MONNOHAN: {told_cause}
          MONNOHAN: I tried the clamp without the guard’s trick, and it was like winding up a church. The ratchet’s in the signal room with his list. I’m going to see about a door.
        - |-
          MONNOHAN: I have looked into the rift. I thought there were hills in there, and then one took a step.
          MONNOHAN: The things hanging from the pipes are straphangers. Touch one and only that one wakes. Fire a gun and you get the lot.
          MONNOHAN: {told_cause}
          MONNOHAN: My name stays on. Tell my boys, since they’ll know who you mean.
        - |-
          MONNOHAN: There’s a thing on stilts down here, a busker, doing the voices of my page. All twenty. It can’t say anything new, so ask it a question.
          MONNOHAN: {told_cause}
          MONNOHAN: You’re tomorrow’s, I suppose. I’ve read your names so often that I feel we’ve met. Use the pencil or don’t. Nobody gets to tell you.

  - id: report
    kind: report
    title: The guard’s incident report
    found: {pick: [an incident form, a carbon copy of a security report, a form folded into a radio pouch]}
    in: [upper, middle, lower]
    reveals: [weakness, twist]
    heading: "{site} Security: incident report"
    fields: {Date: "{day-3.full}", Officer: "{guard.first} {guard.last}", Subject: Unauthorised doorman}
    signed: "{guard.first} {guard.last}"
    text:
      fork: weakness
      coat:
        pick:
          - |-
            The proprietor, passing the suspect, held out a fur coat from habit. Suspect took it in both hands and brushed it. On camera, the rift stood unattended for some fifteen seconds.

            Tried again with my anorak. Suspect looked at it. I have secured the fur.

            {seen_twist}
          - |-
            Items offered to the intruder today: money (returned), cigarette (lit for me), raincoat (ignored), fur coat from the cloakroom (accepted). It needs both hands for the fur, including the one downstairs. It hangs it up afterwards, and a quick person can get it back.

            {seen_twist}
          - |-
            I have now watched it kill thirty-one people, and have logged each. The only one it missed was carrying the owner’s fur coat out in front of her. It let go of everything to relieve her of it. She got as far as the next door.

            {seen_twist}
      crayon:
        pick:
          - |-
            A child, parent unknown, drew a house on the lobby wall in red crayon. Suspect at once entered the door of the house, all of it, both hands. On camera, the rift stood unattended for some fifteen seconds.

            Blue has no effect. I have confiscated the red.

            {seen_twist}
          - |-
            Doors drawn for the intruder today: biro (ignored), chalk (wiped off), red wax crayon (attended). It cannot leave a red door unmanned, and has to bring its other hand up from downstairs to fit. It takes a short while to work itself loose.

            {seen_twist}
          - |-
            I have now watched it kill thirty-one people, and have logged each. The only one it missed was standing by a child’s picture of a door, in red crayon. It let go of everything and went into the picture. He got as far as the next real one.

            {seen_twist}
      cap:
        pick:
          - |-
            Being cold, I had put on the head porter’s cap. Meeting the suspect, I said “After you” without thinking. Suspect bowed, with both hands on its chest. On camera, the rift stood unattended for some fifteen seconds.

            It was less impressed the second time, but complied.

            {seen_twist}
          - |-
            Said to the intruder today: “Stop” (ignored), “Please” (ignored), “After you” (slight twitch). Repeated the last in the head porter’s braided cap, and got a full bow. It brings up its other hand from downstairs to do it. Keep your voice steady.

            {seen_twist}
          - |-
            I have now watched it kill thirty-one people, and have logged each. The only one it missed had picked up the head porter’s cap, and said “After you” as a joke. It let go of everything and bowed. He took the cap off for the next door.

            {seen_twist}

  - pick:
      - id: daughter
        in: [middle, lower, upper]
        reveals: [names]
        tags: [children]
        kind: child
        title: "{child.first}’s letter"
        found: a letter in felt pen
        text: |-
          Dear Daddy you crossed me off the tall mans list with his pencil so he cant get me. You said it might make you a bit forgetful. It is ALL of me you forgot. So did Nana on the phone.

          I am {child.first}. I like the crusts off. You call me Button. Please keep this and read it in the mornings.
      - id: daughter
        in: [middle, lower, upper]
        reveals: [names]
        tags: [children]
        kind: child
        title: "{child.first}’s list"
        found: a page from a school exercise book
        text: |-
          THINGS TO PROVE IT
          You have a mole under your watch.
          We had a fish called Mr Bishop.
          You cried in the car after Mummy and said it was hay fever.

          You put a line through me in the doormans book and now he doesnt want me and nobody knows me. Can you rub it out. I dont mind if he gets me.
      - id: daughter
        in: [middle, lower, upper]
        reveals: [names]
        tags: [children]
        kind: postcard
        title: The cleaner’s postcard
        found: a postcard of the tower
        heading: "{site} by night"
        fields:
          To: "{concierge.first} {concierge.last}"
          At: The front desk
          Post: By hand
        text: I am taking the little girl out by the tunnel. She says you struck her off that thing’s list, and that is why it lets her by and why none of us know her. She says I taught her to knit. She does my stitch. Come and find us, and pretend if you have to. {cleaner.first}
      - id: daughter
        in: [middle, lower, upper]
        reveals: [names]
        tags: [children]
        kind: postcard
        title: The concierge’s card to himself
        found: a much-handled postcard
        heading: A warm welcome at {site}
        fields: {To: "{concierge.first} {concierge.last}", At: My own pocket}
        text: |-
          To myself, in five minutes.

          You are about to strike a name from the doorman’s list, with its own pencil. It will never touch her. It has explained that nobody will remember her, and I include you. She is the one in the yellow coat. She is the whole point of you. Be nice to her.

          (Found this in my pocket. Not my affair, I think.)

  - fork: cause
    concierge:
      id: bargain
      in: [lower, middle, upper]
      reveals: [cause]
      title: The concierge’s bargain
      found:
        pick: [a sheet from the front desk, a page with a glove print on it]
      kind: letter
      heading: "{site}, front desk"
      subheading: "{day-5.full}"
      signed: "{concierge.first} {concierge.last}"
      tags: [children]
      text:
        pick:
          - |-
            It has a book with one name in it, and the name is my daughter’s. It saw her doing handstands in the lobby.

            I asked what it would take, as one in the trade. It would take other people’s. The army left the evacuation register with me for safe keeping. I tore out five pages without looking, and then I looked.
          - |-
            Received of the concierge: five pages of the evacuation register, in good condition.

            In return, the loan of a pencil, tomorrow, for one line through one child.

            It asked me to write this out, as it likes things done properly. I know eleven of these people. I have signed for their parcels. I would have given it the whole book.
          - |-
            To the families.

            You will want to know why it was yours. There was no reason. The evacuation register fell open there. The doorman had put my {child.first} down first, and would only let her off for five pages, so I gave it them.

            I am told that I shall not remember why. Please do not let that stop you.
    scientist:
      id: bargain
      in: [lower, middle, upper]
      reveals: [cause]
      title: The physicist’s bargain
      found:
        pick: [a sheet of instrument paper, a page with a glove print on it]
      kind: letter
      heading: Deep works, record of observations
      subheading: "{day-5.full}"
      signed: "{scientist.formal}"
      text:
        pick:
          - |-
            The attendant will not let me near the aperture without a gratuity. It has no use for money. It indicated the evacuation register, and I gave it five pages, reasoning that names are only information.

            Viewed the far side for eleven minutes. Something is walking towards us. I had taken its knees for weather.

            I have asked for the pages back.
          - |-
            Cost of today’s observation: five pages of evacuees, handed over by me. I assumed a census of some kind.

            Result: the object is approaching at a steady walk, and will be here in five nights. It has a napkin tucked in.

            I have checked the arithmetic and I have checked the pages. The concierge’s child is on one of them.
          - |-
            To the ethics committee.

            I wish to amend my application. Under “human subjects” I put none. I have since given the doorman five pages of the evacuation register, in exchange for one look through.

            I should like to say that I did not guess what it wanted them for. It was laying out forks at the time.
    owner:
      id: bargain
      in: [lower, middle, upper]
      reveals: [cause]
      title: The owner’s bargain
      found:
        pick: [a sheet of thick cream paper, a page with a glove print on it]
      kind: letter
      heading: "{site}, office of the proprietor"
      subheading: "{day-5.full}"
      signed: "{owner.first} {owner.last}"
      text:
        pick:
          - |-
            To the doorman, for the attention of your principal.

            I gather that you are short for the dinner. Please accept the enclosed five pages of the evacuation register, with my compliments. I have not read them, but am assured that they are mostly tenants.

            I ask only to be at the table. Anywhere near the top will do.
          - |-
            Note for the board.

            The incoming party will shortly control the entire region, and it pays to be early. I have therefore supplied its man with five pages of evacuees’ names, at no cost to the company.

            I asked whether I should have a place at the dinner. He looked me up and down, and said that I certainly would.
          - |-
            My dear,

            Do not wait for me at the coast. Somebody really important is coming, and I have got us in. It only took five pages out of that army register, which I gave the doorman myself.

            The concierge has been making a scene about one of the names. One cannot go through them all. Send my good shoes.

  # The code
  - id: rule
    kind: {pick: [note, card]}
    title: The cleaner’s reminder
    found: {pick: [a note on a paper towel, a card from an overall pocket, a note that smells of bleach]}
    in: [early]
    text:
      pick:
        - |-
          For whoever comes tonight. The guard has put a code on {keypad}, and I am not to write it plain, because the tall one reads everything.

          {puzzle.rule}

          Look up before you go through, love.
        - |-
          You will want to get into {keypad}. I never could hold a number, so this is how it was explained to me.

          {puzzle.rule}

          If the door opens before you have finished, that is not the keypad.
        - |-
          I leave a copy of this wherever I have mopped. It is for the lock on {keypad}.

          {puzzle.rule}

          I am sorry I cannot stop and show you. I have somebody’s little girl to see to.
        - |-
          Last night’s people stood at {keypad} guessing, with their backs to the frame, and I had to clean it. So please work this out beforehand.

          {puzzle.rule}

          Then in you go, quick and all together.
  - fork: puzzle
    order:
      id: figures
      title: The figures for the code
      found:
        pick: [a sheet from a clipboard, a sheet with a drawing pin in it, a page in a plastic sleeve]
      in: [early]
      kind: roster
      heading: The cloakroom sheet
      text:
        pick:
          - |-
            Left with us on the day of the evacuation, and not called for.

            {puzzle.figures}

            Staff are not to accept anything more from the tall gentleman. What he hands in as coats are not coats.
          - |-
            Articles still on their pegs. The management takes no responsibility.

            {puzzle.figures}

            The owners of all these have since been back in the building, but were not in a position to collect.
          - |-
            Checked by security, and to be left exactly as listed.

            {puzzle.figures}

            There is also a small yellow coat, with the concierge’s surname sewn in it. He says that it must be a coincidence.
          - |-
            Tonight’s unclaimed items, with their tickets.

            {puzzle.figures}

            Somebody has been brushing these during the night, and has cleared all the other pegs to make room for something very large.
    sequence:
      id: figures
      title: The figures for the code
      found:
        pick: [a sheet from a clipboard, a sheet with a drawing pin in it, a page in a plastic sleeve]
      in: [early]
      kind: log
      heading: The keypad record
      text:
        pick:
          - |-
            Kept by security. Destroy when full.

            {puzzle.figures}

            The later entries were torn off and tidied away by the doorman, who dislikes a curling edge. It has never needed a code itself.
          - |-
            Old settings, for the insurers.

            {puzzle.figures}

            Fault reported: door shows as shut and as occupied at the same time. Engineer attended, and went through to look at the other side.
          - |-
            Past codes only. Do not add the present one.

            {puzzle.figures}

            The keys are being polished nightly by persons unknown, so it is no use looking for the worn ones.
          - |-
            Printed at the guard’s request.

            {puzzle.figures}

            Paper low. Unit reports a steady pressure on the frame, from within the wall, and a temperature close to that of a hand.
    cipher:
      id: figures
      title: The figures for the code
      found:
        pick: [a sheet from a clipboard, a sheet with a drawing pin in it, a page in a plastic sleeve]
      in: [early]
      kind: memo
      heading: The guard’s message slip
      text:
        pick:
          - |-
            While you were out, security called, and left this.

            {puzzle.figures}

            It reads over my shoulder from the doorway, but it is only really interested in names. Do not say the answer aloud.
          - |-
            For the cleaner, who knows what to do with it.

            {puzzle.figures}

            This is not gibberish. The last one that I wrote plainly came back on a tray, with the spelling corrected.
          - |-
            Please pass to tonight’s arrivals.

            {puzzle.figures}

            I can see you on the monitors when you come, and I do wave. I am sorry that the cameras have no way of shouting.
          - |-
            Urgent, and not for the doorman.

            {puzzle.figures}

            If you are reading this near a door, take a good big step into the room first. Now take another. Thank you.
    rota:
      id: figures
      title: The figures for the code
      found:
        pick: [a sheet from a clipboard, a sheet with a drawing pin in it, a page in a plastic sleeve]
      in: [early]
      kind: roster
      heading: The night rota
      text:
        pick:
          - |-
            Who holds the keys, until further notice.

            {puzzle.figures}

            We have not taken on a doorman. Will whoever keeps adding him to this sheet, for every night, please stop.
          - |-
            Cover for the front desk during the emergency.

            {puzzle.figures}

            The concierge used to need early finishes for the school run. He says that he cannot think why, and is now available.
          - |-
            Turns at ringing the safe room after midnight.

            {puzzle.figures}

            Be clear and cheerful. Do not ask their names, and do not tell them how the last lot got on.
          - |-
            Remaining staff, and when each sits up.

            {puzzle.figures}

            Whoever is awake is to watch the door frame, not the door. Wake the others if it seems at all closer.
