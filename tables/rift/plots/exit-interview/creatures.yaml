scenes:
  - foes: jumper
    count: 1
    tags: [insects]
    see: A **bladed insect** is opening a heap of post, one envelope at a time.
    detail: "{Foes} likes the sound, and likes throats better. Slide it another letter and it lets a person by."
  - foes: jumper
    count: 2-6
    tags: [insects]
    see: "{N} **steel-armed mantises** are pruning a grey shoot as fast as it grows."
    detail: "{Foes} live off the manager’s tips, and spring at anyone within 10 ft. Tug the shoot further out and they follow it."
  - foes: jumper
    count: 2-6
    tags: [insects]
    see: "{N} **small, sharp things** hang among the strings of a retirement banner."
    detail: "{Foes} drop on whoever passes under the word HAPPY. A folder held over the head takes the first blow; the edges of the room are safe."
  - foes: jumper
    count: 1-3
    tags: [insects]
    see: A dropped **briefcase** ticks, and a blade slides out beside the catch.
    detail: It holds {foes}, cutting free in two rounds. Somebody can sit on it while the others pass, and then run.
  - foes: thud bug
    count: 1
    tags: [insects]
    see: A **beetle** sits on a stack of papers, exactly like a paperweight.
    detail: "{Foes} takes off at the first movement that it sees. It is deaf, and facing the other way just now."
  - foes: thud bug
    count: 2-8
    tags: [insects]
    see: "{N} **heavy bugs** hang in a row, the end ones swinging out and clacking back."
    detail: "{Foes} are keeping warm. They scatter and ram anyone in view. Crawl by behind something, as noisily as you like."
  - foes: thud bug
    count: 2-8
    tags: [insects]
    see: "{N} **flying lumps** are battering a cardboard cut-out of a smiling salesman."
    detail: "{Foes} want something that stays down. Stand the salesman up again, and they give him another minute."
  - foes: temp
    count: 1
    see: A **figure in a cardigan** pushes a tea trolley, with stalks for wrists.
    detail: "{Foes} wears Noreen’s clothes, and pours soil for anyone walking briskly with paper. It lashes at the rest. Any clerk present thanks it by name."
  - foes: temp
    count: 2-8
    see: "{N} **office workers** stand round a flip chart, nodding with no heads."
    detail: "{Foes} are having a catch-up. They set on anyone who stands listening or runs. Stride through with a document, tapping your watch."
  - foes: temp
    count: 2-6
    see: "{N} **grey figures** in shirtsleeves are holding out a large card and a pen."
    detail: "{Foes} want it signed. It says “Sorry you’re leaving”, to nobody yet. Sign without breaking step, or they attack."
  - foes: temp
    count: 1-4
    see: Something in a **trouser suit** is feeding a shoe into a shredder.
    detail: The manager has set {foes} to clear a leaver’s desk. Anyone without paperwork is taken for more rubbish.
  - foes: stapler
    count: 1
    tags: [needles]
    see: A **hinged shell** as long as a dog lies in an in tray, wheezing.
    detail: "{Foes} shoots at anything that flaps. Tuck in ties and hold papers flat, or throw a sheet the other way."
  - foes: stapler
    count: 2-5
    tags: [needles]
    see: "{N} **long shells** are pinning a jacket to the wall, cuff by cuff."
    detail: "{Foes} would prefer one with somebody in it. Toss them a coat, and they spend three rounds getting it straight."
  - foes: window shopper
    count: 1
    tags: [insects]
    see: A **coat** with a face on its back is pressed against a lit sign.
    detail: "{Foes} leaves the sign for any brighter lamp. Douse your lights and walk by."
  - foes: window shopper
    count: 2-8
    tags: [insects]
    see: "{N} **great moths** crowd round a glowing advertisement for life insurance."
    detail: "{Foes} turn on whoever has the best light. A glow stick left behind holds them all evening."
  - foes: window shopper
    count: 2-6
    tags: [insects]
    see: "{N} **winged shapes** are drinking from a temp that was sent down with a torch."
    detail: "{Foes} find it dry, and would welcome a change. Its torch has a minute left, which is enough to cross unlit."
  - foes: wet floor
    count: 1
    see: Part of the **floor** is spotless, with a curve of shirt buttons round it.
    detail: "{Foes} has been eating the manager’s messengers. It cannot climb. Toner, sugar or extinguisher powder holds it off for a minute."
  - foes: wet floor
    count: 1
    see: A **mail trolley** stands in a shining puddle, getting slowly shorter.
    detail: "{Foes} is busy with the wheels, and grabs any foot within reach. A dry strip along the wall takes people in single file."
  - foes: wet floor
    count: 1
    see: A **memo** glides across the floor towards you, fading as it comes.
    detail: It lies on {foes}, which moves at a stroll. Lead it round in a circle, and leave by the side that it came from.
  - foes: straphanger
    count: 1
    see: A long **sleeper** hangs by one arm, with a tie knotted round its middle.
    detail: The manager tried to recruit {foes}, and gave up. It wakes if touched, dazzled or shot at. There is just room to duck under.
  - foes: straphanger
    count: 2-8
    see: "{N} **dangling shapes** sway together, each hooked on by a single arm."
    detail: "{Foes} sleep until there is gunfire or a light in the face. Clerks, being commuters, slip between them without a roll; others need Stealth."
  - foes: straphanger
    count: 2-6
    see: "{N} **long-armed things** doze overhead, with grey shoots feeling among them."
    detail: The shoots will wake {foes} in three rounds, while counting heads. Hurry beneath with lamps down, or snip the shoots.
  - foes: straphanger
    count: 1-4
    see: An army **rucksack** hangs overhead, from an arm much too long.
    detail: It is Monnohan’s, empty, and is a pillow for {foes}. Leave it be and keep the lights low.
  - foes: busker
    count: 1
    see: A **man’s voice** nearby is reciting an address, over and over.
    detail: "{Foes} heard Monnohan trying to learn it by heart. It backs away from a group, and stabs anyone who comes alone."
  - foes: busker
    count: 1
    see: Something on **stilts** keeps to the shadows, asking if you have a minute.
    detail: The speaker is {foes}, repeating the manager. Any clerks sit down on the spot. Link arms and walk at it, and it gives way.
wandering:
  - foes: temp
    count: 1
    text: Sent to find the party, {foes} arrives with a form for them to rate their visit. It attacks anyone who stops to fill it in.
  - foes: temp
    count: 2-3
    text: "{Foes} come by on an errand from Claims, carrying a rolled carpet with a shoe in it. They ignore anyone brisk with paper."
  - foes: temp
    count: 2-4
    text: "{Foes} have been sent through the tower to put out chairs. They try to seat the party, by force."
  - foes: stapler
    count: 1
    tags: [needles]
    text: "{Foes} has slipped its lead and come along the ducts. It pins the last person’s sleeve to the nearest wall."
  - foes: jumper
    count: 2-3
    tags: [insects]
    text: A misdelivered parcel from the top floors comes apart, and lets out {foes}.
  - foes: thud bug
    count: 2-4
    tags: [insects]
    text: "{Foes} come out of a ventilator, lost, and begin circling to get up speed."
  - foes: window shopper
    count: 2-3
    tags: [insects]
    text: The party’s lamps have drawn {foes} along the lift shaft. One settles on somebody’s back like a coat.
  - foes: busker
    count: 1
    text: "{Foes} has followed the roots from the subway. Just out of sight, it says “Promise you’ll come,” and waits for one person to look."
  - text: A stalk lowers a mug of cold water to the most badly hurt survivor, pats them twice, and withdraws.
  - text: Everyone finds a yellow note on their back. Each has a mark out of ten.
  - text: A loudspeaker asks the owner of a blue hatchback to remain where they are for ever.
  - text: Something overhead counts the party with small taps, and then counts again, more slowly.
  - text: A dead telephone rings. It is somebody’s last half minute, followed by a request for feedback.
  - text: The air smells of hay and aftershave. Any clerks present stop talking and sit up straight.
