# Where the rift found each survivor, what came with them, and what they hide.
tables:
  # Printed under “When the rift took you”.
  reason:
    about: [pc]
    rows:
      - text: You were squeezing air into a man on the last ambulance out. You had counted to three of five when the bag was no longer in your hands.
        only: {pc.background: doctor}
      - text: The ward was empty but for one patient, too heavy to move alone. You told her that you were only going to find a porter.
        only: {pc.background: doctor}
      - text: You were delivering a baby in the aisle of an evacuation coach. You said, “One more push,” and were kneeling on office carpet.
        only: {pc.background: doctor}
        tags: [children]
      - text: At the stadium you were tying on tags, green for the buses and black for the tent. You had just realised that one was wrong, and turned back.
        only: {pc.background: doctor}
      - text: You were running the last cool box of insulin across the bridge. You remember setting it down to change hands.
        only: {pc.background: doctor}
      - text: Eleven stitches into a wound that needed twenty, you reached behind you for the scissors. Something took your wrist, quite gently, and pulled.
        only: {pc.background: doctor}
        tags: [needles]
      - text: You had left your shift without telling anyone, and were sitting in the traffic. Your pager went. You were still deciding when the car roof opened.
        only: {pc.background: doctor}
      - text: Your father would not leave without his pills, so you ran back upstairs. He is still in the car, with the engine running.
        only: {pc.background: doctor}
      - text: You were reading a drug dose down the telephone to a frightened nurse. You had given her the digits, but not yet the decimal point.
        only: {pc.background: doctor}
      - text: A soldier at the checkpoint rolled up his sleeve to show you a small sting. You saw it move, drew breath to shout, and shouted here.
        only: {pc.background: doctor}
      - text: After six years indoors, your patient had reached her front step. You were walking backwards to the bus with your arms out, saying that nothing would happen.
        only: {pc.background: psychiatrist}
      - text: You were counting the residents of your ward onto a coach, and kept getting one too many. You had just worked out which one.
        only: {pc.background: psychiatrist}
      - text: The sirens had started, but there were ten minutes left of the hour. He said, “I have never told anyone this,” and the chair tipped you backwards.
        only: {pc.background: psychiatrist}
      - text: You were on the radio, telling the city that there was no cause for alarm. Everyone heard what took you, halfway through the word “calmly”.
        only: {pc.background: psychiatrist}
      - text: A lost boy at the ferry had finally agreed to hold your hand. You told him to shut his eyes and count ten, and you would still be there.
        only: {pc.background: psychiatrist}
        tags: [children]
      - text: You had gone back to the office to shred one file. The first page was in the machine when the wall went soft. Forty pages are on the desk.
        only: {pc.background: psychiatrist}
      - text: You had the only key to the secure wing, and had opened nine of its twelve doors. The man behind the tenth was thanking you already.
        only: {pc.background: psychiatrist}
      - text: After three years, you had rung your sister from the queue for the trains. She picked up. You had got as far as “I was”.
        only: {pc.background: psychiatrist}
      - text: A bus driver had frozen at the wheel with sixty people aboard. You had talked one of her feet onto the clutch when the floor let you through.
        only: {pc.background: psychiatrist}
      - text: You were writing “delusional” in the notes of a man who said that the air was coming unstitched. He pointed behind you, politely.
        only: {pc.background: psychiatrist}
      - text: You were holding the crossroads with one arm up, keeping four lanes waiting for a school bus. You never waved them on.
        only: {pc.background: cop}
      - text: You had cuffed a looter to a railing and told him that you would be two minutes. The key is in your pocket.
        only: {pc.background: cop}
      - text: You were chalking crosses on the doors of empty flats. You had just marked number 40 when somebody knocked from inside, and the landing folded.
        only: {pc.background: cop}
      - text: Your partner went down the subway steps to look at a noise, and said, “Cover me.” You said, “I’ve got you.”
        only: {pc.background: cop}
      - text: The order came to close the bridge, with your own family two hundred yards back in the queue. You had one hand on the barrier.
        only: {pc.background: cop}
      - text: You were carrying an old woman down nineteen floors. At the sixth you sat her on the stairs to get your breath, and leaned on a wall that opened.
        only: {pc.background: cop}
      - text: You had left your badge on the dashboard and joined the crowd in a borrowed coat. One foot was already on the ferry.
        only: {pc.background: cop}
      - text: You were escorting a scientist to the helicopter when she stopped and said that there was a way to shut it. You bent closer to hear.
        only: {pc.background: cop}
      - text: You fired once at something on the roof of a coach. A passenger stood up at that instant. You were gone before you saw which of them fell.
        only: {pc.background: cop}
      - text: A voice on your radio said that the east road was a death trap. You had sent three hundred cars down it, and were running after the last.
        only: {pc.background: cop}
      - text: With the whole street evacuated, you had all night for the jeweller’s safe. On the last number it swung open by itself, and was much too deep.
        only: {pc.background: thief}
      - text: You had lifted a wallet in the bus queue and found a child’s evacuation pass inside. You were pushing through the crowd to put it back.
        only: {pc.background: thief}
        tags: [children]
      - text: You were lowering your brother through a museum skylight, with the sirens for cover. He was twenty feet from the floor, and you were the counterweight.
        only: {pc.background: thief}
      - text: The house was supposed to be empty, but there was a cot, and it was occupied. You had put down the silver and were warming a bottle.
        only: {pc.background: thief}
        tags: [children]
      - text: The prison van had been abandoned in the traffic. You had picked your own cuffs, and promised the other five that they were next.
        only: {pc.background: thief}
      - text: You were selling seats on a boat that you did not own. A woman had just handed you her wedding ring and gone to fetch her mother.
        only: {pc.background: thief}
      - text: You jumped a gap between two roofs that you have jumped a hundred times, with your friend’s share on your back. You came down on carpet.
        only: {pc.background: thief}
      - text: You were under the dashboard of a bread van, with eleven neighbours waiting in the back. You touched the two wires together, and everything went violet.
        only: {pc.background: thief}
      - text: You were digging up ten years’ savings in the park while the last buses loaded. The spade had just struck the tin when the hole got bigger.
        only: {pc.background: thief}
      - text: "For once you had been asked to open a lock: a shelter door, with a crowd behind you. Four pins were set, out of five."
        only: {pc.background: thief}

  entrance:
    about: [pc]
    rows:
      - text: The air splits at head height and drops you at the others’ feet. You are still holding an evacuation ticket, and your tea is still hot.
      - text: You have been following the sergeant’s chalk arrows for two days. The last one points at these people.
      - text: A grating falls out of the wall, and you follow it. You have been crawling towards their voices for an hour.
        tags: [confinement]
      - text: You woke in the safe room after the others had left, and found the shelves nearly bare. You have caught up, and would like a word.
      - text: Something glued you to the wall for later. You have worked one hand free, and use it to catch a passing sleeve.
      - text: You come down a fire hose hand over hand, run out of hose, and ask whether anybody could stand underneath.
      - text: Your own group took a vote on which way to go, and you lost. You are the only one who can still say “I told you so”.
      - text: You have been living behind a vending machine, and off it. You offer the last packet of mints as your fare.
      - text: You have heard the others on a dying radio since the top floor, unable to answer. You greet them all by name.
      - text: "The rift lets go of you in stages: your shoes, then your voice, apologising, then the rest."
      - text: You are walking along inside an upturned recycling bin, a yard at a time. It has fooled everything until now.
      - text: Something was carrying you home when it met something larger. You lay where you were dropped until the chewing stopped.
      - text: You shout “Don’t step there!” from the shadows. You have watched that spot for six hours, and have seen what it does.
      - text: You step out of a cupboard that the others have just searched. A moment ago it was the toilet of an evacuation train.
      - text: Your flashlight died yesterday. You have kept your left hand on the wall ever since, and now it is on somebody’s face.
      - text: You have been going the other way, sure that rescue would come by the roof. The others have to break it to you.
      - text: You are sitting by a dead stranger, recording a disc for whoever comes next. You get as far as “If you are hearing this” and look up.
        tags: [corpses]
      - text: You arrive wet through with sea water, which runs off you towards the ceiling. You would rather not discuss where you were first.
      - text: You locked yourself in a tool cage to sleep, and dropped the key outside. You ask the first passer-by to kick it over.
      - text: You smeared yourself with something dead so as to pass among them. It works so well that the others nearly kill you.
        tags: [gore]

  # All are of negligible weight.
  keepsake:
    about: [pc]
    rows:
      - text: Wristband from your first delivery
        only: {pc.background: doctor}
      - text: Triage tag with your own name
        only: {pc.background: doctor}
      - text: Thank-you card in green crayon
        only: {pc.background: doctor}
      - text: Your mother’s upside-down nursing watch
        only: {pc.background: doctor}
      - text: Swallowed coin, retrieved and never claimed
        only: {pc.background: doctor}
      - text: Resignation letter, soft with carrying
        only: {pc.background: doctor}
      - text: Sticker for being brave
        only: {pc.background: doctor}
      - text: Tracing of one restarted heart
        only: {pc.background: doctor}
      - text: Inkblot that looks like this tower
        only: {pc.background: psychiatrist}
      - text: Paper crane from a silent patient
        only: {pc.background: psychiatrist}
      - text: Your own therapist’s appointment card
        only: {pc.background: psychiatrist}
      - text: Tiny sandglass, fifty minutes exactly
        only: {pc.background: psychiatrist}
      - text: Button from your first couch
        only: {pc.background: psychiatrist}
      - text: Postcard reading only “Still here”
        only: {pc.background: psychiatrist}
      - text: Last tissue from the office box
        only: {pc.background: psychiatrist}
      - text: Worry beads, left as payment
        only: {pc.background: psychiatrist}
      - text: Your first partner’s collar number
        only: {pc.background: cop}
      - text: School photograph from an open case
        only: {pc.background: cop}
      - text: Bent coin that stopped nothing
        only: {pc.background: cop}
      - text: Parking ticket that began your marriage
        only: {pc.background: cop}
      - text: Whistle with the pea missing
        only: {pc.background: cop}
      - text: Retirement card, signed too early
        only: {pc.background: cop}
      - text: Tag from a retired police dog
        only: {pc.background: cop}
      - text: Knitted bear for frightened witnesses
        only: {pc.background: cop}
      - text: First padlock you ever opened
        only: {pc.background: thief}
      - text: Wanted notice, flatteringly drawn
        only: {pc.background: thief}
      - text: Glass diamond that cost two years
        only: {pc.background: thief}
      - text: Unused prison visiting order
        only: {pc.background: thief}
      - text: Key to your mother’s changed lock
        only: {pc.background: thief}
      - text: Stranger’s love letter, ending unread
        only: {pc.background: thief}
      - text: Pawn ticket for something truly yours
        only: {pc.background: thief}
      - text: Note reading “Too late”, from a safe
        only: {pc.background: thief}

  secret:
    defaults: {payoff: ""}
    about: [pc]
    rows:
      - text: You did the staff medicals for the scientists in this tower. You passed them all as fit, including the one with two pulses.
        payoff: Let the party find that scientist, alive and asking for {pc.formal}. A Healing roll now counts three.
        only: {pc.background: doctor}
        tags: [body horror]
      - text: Your hands have shaken since the rift. They stop only when one of the creatures is close.
        payoff: Whenever something is hiding nearby, tell this player that {pc.first} feels perfectly steady. Wait for the others to notice.
        only: {pc.background: doctor}
      - text: You treated the sergeant on the first day, and told him that the sting was nothing. You knew better, and needed the bed.
        payoff: On the next disc he coughs, and says that a good doctor told him not to worry. He gives the name.
        only: {pc.background: doctor}
      - text: When the sirens began, you ran past nine injured people. You counted, and you remember their shoes.
        payoff: Show {pc.first} one of those pairs, sticking out from cover on a dangerous route. The owner is alive. Call for the oath roll.
        only: {pc.background: doctor}
      - text: A physicist from this tower told you the date of the rift, months ago. You doubled her dose.
        payoff: Put a keypad in the way. Its code is the number that she repeated in every session, and {pc.first} must explain knowing it.
        only: {pc.background: psychiatrist}
      - text: You cured hundreds of their fear of heights from a ground-floor office. You have never been able to stand on a chair.
        payoff: At the first open drop, call for a scare roll from {pc.first} alone. Have someone else offer the advice from {pc.his} own book.
        only: {pc.background: psychiatrist}
      - text: You assessed the sergeant last spring, and found that he invents things in order to be liked. Everyone here trusts his discs.
        payoff: Make one small claim on a disc plainly false. Then let the others stake a life on the next, while {pc.first} listens.
        only: {pc.background: psychiatrist}
      - text: The scientists paid you to interview something through a wall. You taught it to say “Tell me more”, and thought that it was a man.
        payoff: Have a creature say it from the dark, in the voice of {pc.formal}. It holds off for as long as {pc.he} tells it true things.
        only: {pc.background: psychiatrist}
      - text: You chained the street doors of this tower, on orders, while people were still coming down the stairs.
        payoff: Put one of them behind a barricade that the party must pass. She read the badge number through the glass, and has written it on her arm.
        only: {pc.background: cop}
      - text: The sergeant called for backup from this building, four times. You were nearest, and turned your radio down.
        payoff: End a disc with the fourth call, in which he tries one officer by name. Let {pc.first} reach the stop button first.
        only: {pc.background: cop}
      - text: You once fired at a noise in an unlit stairwell. The report says that the caretaker was holding something.
        payoff: When the lights fail, send quick footsteps at {pc.first} and allow three seconds to decide. It is a survivor.
        only: {pc.background: cop}
      - text: The scientists paid you to lose complaints about missing night cleaners. There were seven.
        payoff: Leave a payroll where another survivor will read it. Afterwards, let {pc.first} meet something wearing a cleaner’s tabard.
        only: {pc.background: cop}
      - text: The night before the rift, you stole a small platinum ring from a machine in this tower. It looked like a spare.
        payoff: Show a diagram with that part circled and “NEVER RUN WITHOUT” beside it. The ring has begun to hum, loudly, in the sock where {pc.first} keeps it.
        only: {pc.background: thief}
      - text: You spent a month studying this tower for a job. You know of a service shaft that will take one thin person.
        payoff: When the party is cornered, tell this player that the hatch is at {pc.his} elbow and nobody is looking. It can be bolted from outside.
        only: {pc.background: thief}
      - text: Your last partner fell nine floors because you tied the knot. You have let everyone believe that it was the rope.
        payoff: Make the next long climb hang on a knot tied by {pc.first}. Ask who goes first, and have {pc.him} roll in secret.
        only: {pc.background: thief}
      - text: You woke first in the safe room and pocketed one of the sergeant’s discs. It was labelled “Play this before you open the door”.
        payoff: Once someone has been badly hurt, let the disc slip out. It warns of exactly that, and of one thing still to come.
        only: {pc.background: thief}
      - text: You felt the rift coming, and had time to step aside. You thought about your life, and stood still.
        payoff: Open a small rift beside {pc.first} in the middle of a fight, with a quiet beach beyond. It lasts two rounds.
      - text: The rift was reaching for a stranger, and took you by mistake. If you had the chance to swap, you would.
        payoff: Show {pc.first} that person through a tear in the air, within reach and facing away. One pull would change their places.
      - text: The others crossed in an instant. You were in there for about a year, and something fed you.
        payoff: Have one creature stop in mid-attack, smell {pc.first}, and lay a piece of meat at {pc.his} feet in front of everyone.
      - text: Since the rift you can see a little in the dark. In any light, you see a little less each hour.
        payoff: When the last light fails, describe the room to {pc.first} alone. When it comes back, let someone notice {pc.his} pupils.
        tags: [eyes]
      - text: You cannot bear the dark, and have been swapping your tired batteries for other people’s fresh ones.
        payoff: Let another survivor’s light die halfway through a climb. The one that {pc.first} carries is as bright as new.
      - text: Your sister is one of the scientists. She rang a day before the sirens to tell you to leave, and you warned nobody else.
        payoff: Let a wall telephone ring for {pc.first}. She is safe, knows where the party is, and can get one person through the cordon.
      - text: The sergeant is your father. You have not spoken for years, and you knew the voice at the first word.
        payoff: End a disc with a halting message to his {pc.son}, and the place where he means to wait. It is off the safe route.
      - text: Someone you love works in this tower and never reached the buses. You will steer the others to that door, whatever it costs.
        payoff: Offer a safe way down that misses the place. If {pc.first} talks them out of it, there is a note on the door, dated today.
      - text: From the safe room window you saw yourself, far below, getting onto the last bus.
        payoff: Let a radio read out the names of those safely evacuated. The list includes {pc.name}, who is helping with the children.
      - text: You cannot make yourself jump a gap, even a small one. So far you have always found a reason to go round.
        payoff: Break the floor with something close behind. Unless another survivor takes {pc.his} hand, {pc.first} must pass a scare roll before jumping.
      - text: You glimpsed an army map during the evacuation. The tunnels are to be flooded, and you have said nothing, because people need something to walk towards.
        payoff: Start the water at ankle height as the party reaches the subway. Only {pc.first} knows which line was marked to go last.
        tags: [drowning]
      - text: You came through with something like a warm pearl in your pocket. It has doubled in size, and you have grown fond of it.
        payoff: Hatch it while the party is hiding. It chirps unless {pc.first} holds it, and its mother has been following since the top floor.
