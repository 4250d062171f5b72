# The timeline, which holds in every fork:
#   day-6  The rift opens in the deep works. The doorman comes through and takes hold of it. The city is evacuated.
#   day-5  The culprit gives it five pages of the evacuation register.
#   day-4  It fetches the first page, and one more each midnight after. The concierge strikes out his daughter and forgets her.
#   day-3  Monnohan is fetched with the second page. The guard finds the weakness and the twist, and radios him.
#          The scientist and the owner die.
#   day-2  The guard is killed by staplers, taking the tool upstairs. The cleaner walks the child out by the tunnel.
#   day-1  Monnohan steals the list, fails to shut the rift, locks up the list and the ratchet, and is killed.
#          No handout is later than this.
#   day    The survivors are the fifth page. The Guest is due before morning.
summary: A doorman is holding the rift open for its master, and your names are on its list
years: 1999-2012
sites: [tower]
months: [1, 2, 3, 10, 11, 12]
notes: [corpses, confinement, body horror, children]

forks:
  cause: [concierge, scientist, owner]
  weakness: [coat, crayon, cap]
  twist: [lure, wedge, porch]
  puzzle: [order, sequence, cipher, rota]

facts:
  deed:
    fork: cause
    concierge: "It wrote down the concierge’s daughter, and to save her he gave it five pages of the army’s register of evacuees."
    scientist: "The physicist, {scientist.formal}, gave it five pages of the army’s register of evacuees, for a look through the rift."
    owner: "The tower’s owner, {owner.first} {owner.last}, gave it five pages of the army’s register of evacuees, for a seat at the table."
  catch:
    fork: twist
    lure: The Guest will reach ahead, with fingertips that look like the survivors’ dead.
    wedge: The doorman has also wedged the rift open, with a physicist’s corpse.
    porch: A second, smaller doorman waits at the exit.
  # What Monnohan and the guard pass on, in whichever version of a handout is rolled.
  told_weakness:
    fork: weakness
    coat:
      pick:
        - Hold out the owner’s fur coat and it has to take it, with both hands. {guard.last} has the coat.
        - It can’t refuse a good coat. Drops everything. {guard.last} is bringing up the only one it rates, a fur.
        - Offer it the fur coat that {guard.last} is carrying, and it lets go of whatever it’s holding.
        - The trick is a fur coat. While it’s hanging that up, it has no hands for anything else. Find {guard.last}.
    crayon:
      pick:
        - Draw a door in red crayon and it has to go and stand in it, hands and all. {guard.last} has the crayon.
        - It can’t tell a red drawing of a door from a door, and gets stuck. {guard.last} is bringing up a crayon.
        - Scribble a doorway with the red crayon that {guard.last} is carrying, and it drops everything to attend.
        - The trick is a kid’s red crayon. Any door you draw, it climbs into, and lets go of the rest. Find {guard.last}.
    cap:
      pick:
        - Wear the head porter’s cap and say “After you”, and it bows, both hands on its chest. {guard.last} has the cap.
        - It respects rank. A braided cap and an “After you”, and it drops everything to bow. {guard.last} is bringing one up.
        - Put on the porter’s cap that {guard.last} is carrying, tell it “After you”, and it lets go to bow.
        - The trick is manners. Say “After you” from under a porter’s cap, and it folds its hands. Find {guard.last}.
  told_twist:
    fork: twist
    lure:
      pick:
        - On the monitors you can see people in the rift, running for the gap. One was my brother, who’s dead. They’re its fingers. Work with your eyes covered.
        - You’ll see someone you lost in that rift, begging you to wait. It’s a finger of the big one, dressed up. Wear a blindfold.
        - The folk calling from inside the rift all join up at the back. They’re bait. They can’t work on you if you can’t see them.
        - Whoever you miss most will be in the rift. That’s only the Guest, feeling ahead. Tie something over your eyes first.
    wedge:
      pick:
        - The doorman has kicked {scientist.formal} under the rift, as a doorstop. Pull the body out before you start, or the clamp will jam.
        - Getting that hand off the rift isn’t enough. There’s a dead physicist wedged in the bottom corner, and that has to come out first.
        - Any good doorman uses a wedge as well as a hand. The wedge used to be {scientist.formal}. Shift that before anything else.
        - I’ve seen the rift on camera, and there’s a body jammed under it. Haul that clear while things are still quiet.
    porch:
      pick:
        - The doorman has an apprentice. The nice door frame at the way out isn’t on the plans. Crawl round by the cable trough.
        - There are two of them. The small one is standing at the tunnel, being a porch. Use the cable trough beside it.
        - When you leave, don’t take the smart doorway. That’s its junior. There’s a cable trough, and a trough isn’t a door.
        - The cameras show a door frame at the outbound tunnel, and it has grown. That’s a young one. Go under, with the cables.
  told_cause:
    fork: cause
    concierge:
      pick:
        - It was the concierge who gave the doorman our names, to get his girl off. Poor devil doesn’t even know what he bought.
        - Those pages came from the front desk. {concierge.first} traded all of us for one child. I’ve been trying to say I wouldn’t have.
        - I know who sold us, and he splinted my finger. {concierge.first} did it for his daughter.
    scientist:
      pick:
        - "{scientist.formal} gave the doorman our names, in return for a look through the gap. I hope it was a nice view."
        - We were swapped for eleven minutes of observations. {scientist.formal} signed the pages out.
        - The list came from {scientist.formal}, who wanted to see what was coming and had nothing else to tip with.
    owner:
      pick:
        - "{owner.first} {owner.last} gave the doorman our names, to get invited. Owned eighty floors and still wanted to be asked."
        - The landlord sold us. {owner.last} thought five pages would buy a chair at that dinner.
        - It was {owner.last}, the owner, who handed over the register, and asked to be introduced.
  told_names:
    pick:
      - Cross your name off with the doorman’s own pencil and it leaves you be. So does everybody. They forget that you were born.
      - You can be struck off the doorman’s list, with the pencil that’s tied to it. Then nobody at home will ever have heard of you.
      - One line through your name, in the doorman’s pencil, and you’re safe from it. The price is everyone who knows you. They stop.
      - The doorman’s pencil takes you off the list, and out of every head you were ever in. Stay on, and one day it collects.
  seen_twist:
    fork: twist
    lure:
      pick:
        - The figures waving from inside the rift are joined to one wrist. They had no effect on me with my eyes shut.
        - Saw my late mother in the rift. She has a knuckle where her waist was. Recommend blindfolds.
        - Persons in the rift asking us to wait are not persons. Do not look at them.
    wedge:
      pick:
        - The rift is also propped with the remains of {scientist.formal}, which must be removed.
        - Note that it has a doorstop too. I regret that this is {scientist.formal}.
        - A body is jammed beneath the rift, and nothing will shut until it is out.
    porch:
      pick:
        - A smaller one has taken post at the outbound tunnel. The cable trough avoids it.
        - Note that the new door frame at the way out is a second suspect. Crawl round it.
        - It has posted a trainee at the exit. Leave by the cable trough.
  # What the dead bear out.
  owner_clue:
    fork: cause
    concierge:
      pick:
        - A pocket holds a dismissal letter for the concierge, “for giving that thing the register”.
        - A last memo reads “Saw concierge hand it five pages. Something about a daughter.”
        - On one cuff is written “Concierge gave it the names. Sue.”
    scientist:
      pick:
        - A pocket holds a draft writ against {scientist.formal}, “who paid it in names”.
        - A last memo reads “{scientist.last} gave it five pages, for a peep.”
        - On one cuff is written “{scientist.last} gave it the names. Not our liability.”
    owner:
      pick:
        - A pocket holds the stubs of five register pages, and a speech of welcome.
        - One hand grips a home-made place card, and a receipt for “five pages, names”.
        - On one cuff is written “Mention that the names were my gift.”
  rift_clue:
    fork: twist
    lure:
      pick:
        - Far inside, tiny people wave, all growing from one wrist. {scientist.formal} lies dead, reaching for them.
        - "{scientist.formal}’s body has chalked “Not my son. A finger. Don’t look.” Distant figures are running this way."
        - Beloved faces bob far inside, on the ends of fingers. {scientist.formal} died here, tearing off a blindfold.
    wedge:
      pick:
        - "{scientist.formal}, folded to a triangle, is jammed under one corner and must come out too."
        - The rift has a doorstop too. It is {scientist.formal}’s folded body, and must be pulled out.
        - It is wedged as well, with the tightly folded body of {scientist.formal}.
    porch:
      pick:
        - "{scientist.formal} lies dead by a chalked note: “Two came through. The little one went to the exit.”"
        - Small glove prints lead off towards the exit, across the body of {scientist.formal}.
        - "{scientist.formal}’s corpse holds a sketch of two doormen, the shorter labelled “at way out”."
  tool_name: {fork: weakness, coat: the fur coat, crayon: the red crayon, cap: the porter’s cap}
  tool_is:
    fork: weakness
    coat:
      pick:
        - a fur coat (L), labelled “Hold it out. Takes it with BOTH hands”
        - the owner’s fur coat (L), with a note, “It lets go to hang this up”
        - a long fur coat (L), tagged “Offer to doorman. Cannot refuse”
    crayon:
      pick:
        - a red crayon, in an evidence bag marked “Draw it a door. It gets stuck”
        - a child’s red crayon, with a note, “It lets go to stand in drawn doors”
        - a fat red crayon, tagged “Doorman must attend any door drawn with this”
    cap:
      pick:
        - a porter’s braided cap, labelled “Wear. Say After you. It bows”
        - the head porter’s cap, with a note, “After you makes it let go”
        - a gold-braided cap, tagged “Outranks doorman. Tell it After you”

title:
  pick:
    - The Guest List
    - After You
    - You Are Expected
    - Hold the Door
    - Names, Please
    - Plus One
    - By Invitation Only
    - Carriages at Dawn
    - Regrets Only
    - "A Reception at {place}"

blurb:
  pick:
    - >-
      Something has been walking towards {site} for a very long time, and it is nearly here. Its doorman has gone ahead to
      hold the way open and see to the refreshments. Your name is down. It has even been spelt correctly.
    - >-
      There are four thousand doorways in {site}, and one of them is a foot narrower than it was. You are at the top.
      The hole in the world is at the bottom. Somebody ought to shut it before the Guest arrives.
    - >-
      You got out of the city. You had a bunk, a blanket and people who were glad that you were alive. Then, at midnight,
      you stepped through a tent flap, and a white glove held it for you.

truth: >-
  Six days ago, scientists opened a rift under {site}. A doorman came through, and holds it open for its master, the Guest.
  The Guest is as big as a range of hills, is due tonight, and will eat the country. The doorman needed a guest list. {deed} Each
  midnight the doorman fetches one page of people to the tower, and kills them for the Guest’s first course. Sergeant Monnohan,
  from page two, left four recorded discs. The survivors are the last page, a short one. Anyone struck off the list is spared,
  but forgotten: the concierge, {concierge.first}, struck off his daughter, and no longer knows her. A hand-wound clamp will shut the rift, but
  only while the doorman is dead or tricked into letting go. {catch}

goal:
  text: >-
    Get the ratchet from {vault.ref}. Make the doorman let go, wind the rift shut in {origin.ref}, and leave by {exit.ref}.
  needs: [ratchet]

opening:
  pick:
    - >-
      At midnight on {day} you left your tent at the evacuation camp, together, and stepped out here: the safe room atop
      {site}. You have armed yourselves from its shelves. The house telephone rings. “Concierge. You are on the doorman’s list, so you cannot leave
      until the rift is shut. That’s in the deep works, and the ratchet for it is in the signal room. The doorman is holding it
      open for a Guest, who is due tonight. Do look at door frames.”
    - >-
      You were evacuated together. At midnight on {day}, a white glove held the canteen door for you, and it led to this safe room, at the top of
      {site}. You have taken weapons from its shelves. A tired concierge speaks from the intercom. “You’re the fifth lot. Take the ratchet from the
      signal room, and wind the rift shut in the deep works, if its doorman will let go. Then the tunnel will let you out. Hurry. It has company coming.”

clock:
  advances:
    fork: length
    long: One step on first reaching each section below the top one, one on opening {vault}, and one for every third rest or slow action, such as forcing a lock.
    else: One step on first reaching each section below the top one, one on opening {vault}, and one for every second rest or slow action, such as forcing a lock.
  steps:
    - A white glove holds their next door open, then slides into the wall.
    - A voice in the walls announces each survivor, by a name that only their mother used.
    - A red carpet creeps up from the rift. It is warm, and flinches underfoot.
    - The Guest’s shadow arrives. Every room but {safe} is dark.
    - "Every creature kneels for a minute. So do the survivors’ legs: a fright."
    - "The Guest knocks, and teeth ring. Stop the clock, and warn them: it will come in during their second rest from now. Dressing wounds is not a rest."

endings:
  - name: Struck off
    text: >-
      Those who used the pencil are safe. At the camp, the people whom they love look up pleasantly, and ask who they are looking for.
  - name: Still expected
    text: >-
      Those who did not are wept over and taken home. In 1d6 years, rolled in secret, an ordinary door is held for each.
  - name: Father and daughter
    text:
      fork: cause
      concierge: If {concierge.first} gets out, {child.first} runs to him. He does not know her, and kneels anyway. Whether the bereaved learn what she cost is up to the survivors.
      scientist: If {concierge.first} gets out, he starts learning {child.first} from scratch. The army wants {scientist.formal}’s notes, and asks who has them.
      owner: If {concierge.first} gets out, he applies to adopt {child.first}. The memorial is named after {owner.last}, unless someone objects.
  - name: Received
    text: If the Guest comes in, it wipes its feet on the city. Nobody in the tower lives. It is at the camp by noon, and it never goes home.

advice:
  - name: No leaving early
    text: >-
      While the rift is open, any way out of the tower leads a listed person straight back in by the same opening. Someone
      struck off could go, but the Guest would overtake them by morning. The concierge can be rung from any house telephone.
  - name: The hard choice
    text: >-
      The list and its pencil are in {vault.ref}, and vanish when the rift shuts. Until then any name can be
      struck out, if its player agrees. The doorman then ignores that survivor unless they hurt it or touch the clamp, but
      everyone outside the party forgets them for good. A name left on is collected some day, even if this doorman dies. The
      list cannot be destroyed, nor a line rubbed out.
  - fork: twist
    lure:
      name: The fingers
      text: >-
        From the clamp’s second notch, someone whom each survivor has lost runs up inside the rift, crying “Wait!” Before
        each turn at the clamp, roll Psychiatry 11+. On a failure the winder takes {hurt.light} from a caress, and can add
        only one notch. Anyone blindfolded need not roll, but counts as blinded.
    wedge:
      name: The wedge
      text: >-
        The clamp jams at the third notch until {scientist.formal}’s body is pulled out. That takes a turn with Strength 11+, or two turns without, and is a
        fright. It can be done beforehand, in peace.
    porch:
      name: The junior
      text: >-
        A young doorman frames the way out, and outlasts the rift. It has 30 health, slams at everyone who passes (Attack +3, 2d8), and is too green to have the
        weakness. The cable trough goes round it, but is cramped. The cleaner and the child left that way.
  - name: The others
    text: >-
      The lesser creatures are the Guest’s caterers, sightseers and vermin, and do not obey the doorman. Some that Monnohan
      met have since moved on.

finale:
  - name: The pencil
    text: >-
      Once they have read the list from {vault.ref} and the place is quiet, ask each player who is waiting for them at the camp.
      Then pass a real pencil round. If they ask {concierge.first} what forgetting a daughter is like, he says that it does
      not hurt at all, and that this is the worst of it.
  - name: The clamp
    text: >-
      In {origin.ref}, fitting the ratchet takes a turn. Count rounds aloud from then: the Guest enters after 15, or 12 if
      the clock is at step 6, and the night ends as “Received”. For three rounds only the doorman’s hand is here, and it cannot be tricked. Then the
      rest of it arrives, with any wounds that it has taken, and lines the rift like a doorway. Once a round it slams whoever is nearest the clamp.
  - name: Five notches
    text: >-
      The clamp moves only while the doorman is busy with its weakness, or dead. It can be attacked while busy. Afterwards it is back on the rift at once, and
      slams before it can be tricked again. If it dies now, no replacement comes in time. One person a round may wind, for one notch, or two with Strength 11+. It never slips back.
      At the second notch, the straphangers that queue in the tunnels for the Guest’s scraps lose patience: one for every two
      survivors drops in.
  - fork: twist
    lure: {name: The voices, text: "From the second notch their dead call from the rift, and a winder who can see them may falter."}
    wedge: {name: The jam, text: "If {scientist.formal}’s body is still under the rift, the third notch is the last until someone drags it clear."}
  - name: The Guest
    text: >-
      At the fourth notch, what they took for the sky in there stoops to look through the gap. Everyone rolls a scare, as for seeing someone killed. At the fifth the
      rift shuts, and the doorman is whipped out through the last crack like a tape measure. All lesser creatures flee.
  - name: Good night
    text:
      fork: twist
      lure: >-
        A fingertip has been nipped off, and lies on this side with somebody’s face. It says their name for about a minute. They can stay with it or not. The way out of {exit.ref} now leads to the camp.
      wedge: >-
        With the rift gone, {scientist.formal}’s body slowly unfolds, and can be carried home. From very far off comes one more knock. The way out of {exit.ref} now leads to the camp.
      porch: >-
        At {exit.ref}, the junior has not been told. They must crawl round it, fight it or run through. Left alive, it keeps its post for years, and can be heard crying in the brickwork.

showdown: {rounds: 2, foes: straphanger, each: 0.5}

timeline:
  - {name: "{day-6.short}", text: "The rift opens in {origin.ref}, and the doorman takes hold. The city is evacuated."}
  - {name: "{day-5.short}", text: "The doorman is given five pages of the register, and binds them into a list."}
  - {name: "{day-4.short}", text: "The first page is fetched. The doorman lends {concierge.first} its pencil. He strikes out his daughter {child.first}, and forgets her."}
  - {name: "{day-3.short}", text: "Sergeant Monnohan is fetched with the second. {guard.first} {guard.last}, the guard, radios him the weakness. The doorman kills the owner and the physicist."}
  - {name: "{day-2.short}", text: "The guard is killed by staplers, creatures that shoot quills. The cleaner walks {child.first} out by the tunnel."}
  - {name: "{day-1.short}", text: "Monnohan picks the list from the doorman’s pocket, but will not strike himself off. He never finds {tool_name}, and fails to shut the rift. He leaves the list and the ratchet safe in {vault} for the next page, and dies in a doorway."}

cast:
  concierge:
    job: Night concierge
    sex: male
    ages: 34-48
    about: A widower, who never forgot a tenant’s name. Registered his daughter for evacuation, then kept her with him at work.
    fate: Alive in {hideout.ref}, and not on the list. He stays to warn each night’s arrivals. He does not know why he keeps saving half his food.
  child:
    job: His daughter
    sex: female
    kin: concierge
    ages: 6-8
    about: Draws houses, always starting with the door.
    fate: Struck off, and safe at the camp, labelled “unclaimed”. She remembers everything.
  scientist:
    job: Rift physicist
    title: Dr
    ages: 46-63
    about: Heard knocking in the instruments for two years, and built something to answer it.
    fate:
      fork: cause
      scientist: Dead in {origin.ref}. Had eleven minutes’ look, then tried to shut it.
      else: Dead in {origin.ref}, after a first try at the clamp.
  owner:
    job: The tower’s owner
    ages: 55-72
    about: Had not touched a door handle in twenty years, and took to the doorman at once.
    fate:
      fork: cause
      owner: Dead in {at.landlord.ref}. {Owner.his} own name was on the second page.
      else: Dead in {at.landlord.ref}, having tried to give the doorman the sack.
  guard:
    job: Security guard
    ages: 28-55
    about: Watched the doorman on forty monitors, and set the keypad’s code.
    fate: Dead in {at.tool.ref}, on the way up with the one thing that works.
  cleaner:
    job: Night cleaner
    ages: 45-62
    about: Was on nobody’s register, being paid in cash. Wrote the code’s reminder.
    fate: At the camp since {day-2.weekday}, sharing a bunk with a stranger’s child.

survivor:
  who: concierge
  in: [hide]
  see:
    pick:
      - A **concierge** sits by a house telephone, turning a small mitten inside out and back.
      - A living **man in a tailcoat** is cutting the crusts off a sandwich.
      - An unshaven **man** with crossed keys on his lapel stands to greet you by name.
      - A **man in livery** is asleep on the floor, leaving room beside him.
      - A **concierge** looks up from a school photograph, and asks if it is yours.
  detail:
    pick:
      - "{concierge.first} {concierge.last} spoke to you upstairs. He has 20 health and +0 on rolls. He keeps finding a child’s things in his pockets, and means to hand them in."
      - "This is {concierge.first} {concierge.last}, who spoke to you upstairs (20 health, no bonuses). His hands keep doing small jobs for somebody about four feet tall, and it frightens him."
      - "{concierge.first} {concierge.last} has welcomed five pages of people, and heard four of them end. Give him 20 health and +0. His nails have been painted, badly, and he cannot think who by."
      - "The voice from upstairs belongs to {concierge.first} {concierge.last}, who has 20 health and rolls at +0. He wakes at seven every day to plait somebody’s hair."
      - "{concierge.first} {concierge.last} (20 health, +0) apologises for the state of the building. On his wrist, in his own writing, is “You love {child.first}.” He has tried to."
  wants: To see one page get out alive. He will come along if asked, and take a turn at the clamp.
  voice: Soft and correct. “A young lady was most insistent that she knew me. I’m afraid I had her removed.”
  knows: >-
    How the clamp works, and that the guard had found a way to make the doorman let go. That the Guest is vast, hungry and
    coming on foot. That a page arrives each midnight, which is when he calls. That the doorman’s pencil strikes a name off, and that a name left on is collected some day. He was never given the code. Shown proof of
    {child.first}, he believes it, feels nothing, and resolves to do his duty by her.
  hides:
    fork: cause
    concierge: That he handed over the pages. He remembers doing it, and cannot remember any reason. He believes that he is simply wicked.
    scientist: That he fetched the register when {scientist.formal} rang for it, and that he felt nothing when the child screamed for him.
    owner: That he carried the pages in on a tray for {owner.last}, and that he felt nothing when the child screamed for him.

threat:
  role: boss
  creatures: doorman
  name: The doorman
  lair: [atrium]
  see:
    pick:
      - One **doorway** has a deep maroon surround, with a row of brass buttons.
      - The **frame** of one doorway is thicker than the rest, and has a seam like trousers.
      - A **white glove**, as long as an oar, lies flat along the top of a doorway.
      - In the top corner of one **doorway**, a narrow face is bent at a right angle.
      - A pair of polished **shoes** stands in a doorway, with legs going up the side.
  detail:
    pick:
      - Its buttons are grown, like teeth. The doorman goes up one side, over and down the other, and will move to whichever doorway they choose. It whispers the name of whoever is nearest.
      - This is the doorman, lining the way onward. Its uniform is skin, and has a pulse. Its left arm goes into the wall, and hums with strain.
      - Long fingers drum once. The doorman is folded round the party’s way on, except for one arm, which runs down through the floor like a cable.
      - There is a smile, going round a corner. The doorman fills the frame that they must pass next, and the floor beneath has been mopped so often that the polish is gone.
      - The eye goes up, across and down before it understands that this is all one person. The doorman has chosen their next doorway, and is delighted to see them.
  about: >-
    Fourteen feet of commissionaire, one foot thick, whose maroon uniform is its skin. It folds itself round a doorway,
    passes for the frame, and slams shut on whoever steps through. It is a perfect servant, with no malice at all: it greets
    people by name, and tidies most of the flattened away. Wherever it goes, its left arm stretches through the walls to
    hold the rift.
  weakness:
    fork: weakness
    coat: >-
      It must take the owner’s fur coat, held out within 10 ft: a turn, and no test. For the next three rounds it brushes it with both hands, holding
      nothing and not attacking. Then it hangs it up. Snatching it back is free with Dexterity 11+, and otherwise costs a slam.
    crayon: >-
      It must attend a door freshly drawn within 30 ft, in the guard’s red crayon: a turn, and no test. For the next three rounds it is stuck in the drawing, holding nothing
      and not attacking. The crayon will do four doors, each good once. The only other red that works is blood: {hurt.light} a door.
    cap: >-
      It must bow when the wearer of the porter’s cap says “After you” within 10 ft: a turn, and no test. For the next three rounds it holds
      nothing and does not attack. Each later use needs Psychiatry 11+, or it slams the wearer first and then bows.
  procedure: >-
    It waits in {lair.ref}, and lines whichever doorway they first try to leave by. It reaches 10 ft, and attacks only the listed and those
    who hinder it. It slams the first person through, and the rest get by as it reopens. It withdraws into the wall once all
    have passed, or on taking 20 damage. After that, or from step 3 of the clock, it is in every third doorway that they
    use, locked or not, but never at {safe}. Anyone who checks a frame sees it. They can then risk the slam, fight, use its
    weakness, or wait ten minutes for it to give up, which counts as a rest. If it is killed before the last act, a replacement
    with 50 health takes hold, and is not met until the clamp.
  signs:
    - pick:
        - see: A row of **place cards** stands on the floor, one for each of you.
          detail: The names are in copperplate, pressed in with a fingernail. Under each is that person’s weight, correct to the pound.
        - see: A **cloakroom ticket** has been pinned to each of your collars.
          detail: Nobody felt it done. Each pin goes through a fold of skin as well. The tickets say “To be called for”.
        - see: Four **tallies** are scratched on the wall, under four dates.
          detail: Each night’s arrivals counted themselves, and added a word of advice. The last is “Whoever goes through first, say goodbye to them.”
        - see: A **handprint** on the ceiling has fingers a yard long.
          detail: It was left by a clean cotton glove, testing for dust, as the doorman showed them in. It is still warm.
        - see: A stiff white **invitation** lies at your feet, addressed to you all.
          detail: It requests the pleasure of their company at dinner. The word “at” has been neatly corrected to “as”.
    - pick:
        - see: A **door** lies on the floor, and its frame has been hacked into kindling.
          detail: The third page tried removing every doorway in their path. The axe is not here. One splinter has bled, and has a brass button on it.
        - see: A **suit** lies pressed and folded, no thicker than a newspaper.
          detail: Its owner is still in it. The doorman slammed him, tidied him and put him by for collection. His watch is going.
          tags: [corpses, body horror]
        - see: A long **ridge** runs down the wall, under the paint, as taut as a hawser.
          detail: It is a loop of the doorman’s left arm, on its way to the rift. Prodded, it slides deeper in, and a far voice begs your pardon.
        - see: The front halves of two **shoes** stand side by side at a threshold.
          detail: Somebody paused here to look before going through, and did not look up. The cut has been wiped, and the toecaps polished.
          tags: [gore]
        - see: A **tape measure** lies across a doorway, beside a column of pencilled widths.
          detail: The guard measured it hourly. All are the same except one, which is two feet less. Beside that is written “It said good evening.”
    - pick:
        - see: A **velvet rope** on brass posts has been set out to guide you.
          detail: It has a slow pulse. It leads towards the doorman, and when nobody is watching, the posts shuffle closer together.
        - see: A **silver tray** holds a stack of spectacles, all perfectly flat.
          detail: There are seven pairs, from last night’s page. Room has been left on the tray, and a fresh doily put down.
        - see: Inside the wall, something long slides past, and clears its **throat**.
          detail: The doorman has come to check the numbers. It counts the survivors in a whisper, gets it right, and hurries back to its post.
        - see: A **chair** has been thrown at a doorway, and lies on the other side, unharmed.
          detail: So do a bin and a dummy made of coats. The doorman knows furniture from guests. The stain between them was whoever felt reassured.
        - see: A shed **glove** lies across the floor like a collapsed tent.
          detail: It is a left one, worn through at the fingers by six days of holding. The lining has nails.

revelations:
  cause:
    fork: cause
    concierge: "{concierge.first} gave the doorman the names, to save a daughter whom he has now forgotten."
    scientist: "{scientist.formal} gave the doorman the names, for a look through the rift."
    owner: "{owner.first} {owner.last} gave the doorman the names, hoping to dine with the Guest."
  weakness:
    fork: weakness
    coat: The doorman lets go of everything to take the fur coat.
    crayon: The doorman lets go of everything to stand in a door drawn in red.
    cap: The doorman lets go of everything to bow to the porter’s cap, at the words “After you”.
  twist:
    fork: twist
    lure: The loved ones in the rift are the Guest’s fingers. A blindfold defeats them.
    wedge: A body is wedged under the rift, and must be pulled out.
    porch: The door frame at the exit is a second doorman. The cable trough goes round it.
  names: Whoever is struck off the list is safe from the doorman, and is forgotten by those who knew them.

code:
  handouts: [rule, figures]
  kind: {fork: puzzle, order: order, sequence: sequence, cipher: cipher, rota: rota}
  source:
    fork: puzzle
    order: the cloakroom sheet
    sequence: the keypad record
    cipher: the guard’s message slip
    rota: the night rota
  things: [umbrella, briefcase, scarf, hatbox, cello, walking stick]
  who: [concierge, guard, cleaner]
