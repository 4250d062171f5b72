features:
  # The three suspects
  - pick:
      - in: [start]
        mark: person
        see: "**Three people** with cropped heads wait well apart, each watching the other two."
        detail: "{cook.first}, the cook, smokes left-handed. {mechanic.first}, the mechanic, smokes right-handed, in spectacles. {operator.first}, the radio operator, wears spectacles and fans the smoke away left-handed. They explain that a copy’s cuts never heal, that two people are dead, and that one is missing."
      - in: [start]
        mark: person
        see: "**Three winterers**, roped together at two-yard intervals, all say “It isn’t me.”"
        detail: "The cook, {cook.first}, offers a left hand and a cigarette. The mechanic, {mechanic.first}, has spectacles, and a cigarette in the right. The radio operator, {operator.first}, left-handed and bespectacled, never smokes. Their news: leader and doctor dead, assistant hiding, and copies cannot heal."
      - in: [start]
        mark: person
        see: "**Three people** with cropped hair have each got a bandage undone, ready to show you."
        detail: "A copy never heals, they say, but all were cut two nights ago, when the leader was killed. {cook.first} (cook) is a left-handed smoker. {mechanic.first} (mechanic) is a right-handed smoker in spectacles. {operator.first} (radio) is left-handed, in spectacles, and coughs pointedly."
  # The fuel pump
  - pick:
      - id: pump
        in: [vault]
        gives: {pump: the fuel pump}
        reveals: [sleeper]
        see: The tractor’s **fuel pump** sits on a folded towel, with a luggage label.
        detail: "The leader has written: “Before you fit this. Number seven is one of ours, alive in a crate. Kill the copy and you kill both. Leave them together a year and ours gets well. I could not decide.”"
      - id: pump
        in: [vault]
        gives: {pump: the fuel pump}
        reveals: [sleeper]
        see: A **cake tin** has been lashed shut, and diesel is weeping from the seam.
        detail: "It holds the fuel pump, and a receipt made out by the leader: “One pump. Also one colleague, boxed, who answers to seven. Perishes if the copy does. Good as new in a year, if both are left here.”"
      - id: pump
        in: [vault]
        gives: {pump: the fuel pump}
        reveals: [sleeper]
        see: Something heavy hangs in a **pillowcase**, with four steel pipes poking out.
        detail: "This is the fuel pump. Inked on the cotton: “The extra voice is the person it copied. The doctor says they live or die together, and need twelve months to come apart. Drive carefully.”"

  # The tractor
  - pick:
      - in: [exit]
        see: The tractor’s **engine cover** is propped open over four empty bolt holes.
        detail: The fuel pump goes here, and nothing else will do. The tank is full, the radio reaches the ship, and a sledge is hitched on for those who cannot fit in the cab.
      - in: [exit]
        see: A **passenger sledge** is coupled to the tractor, with a blanket folded on each place.
        detail: There is room for all. Somebody has tried to carve a fuel pump out of frozen meat, very accurately. The cab radio works, but the engine needs the real thing.
      - in: [exit]
        see: A **notice** on the tractor says IMMOBILISED BY ORDER, over the leader’s signature.
        detail: Only its fuel pump is missing. The starter has been tried so often that the paint is off the button. A sledge behind seats everybody, and the captain can be raised from the cab.

  # The leader, and his last visitor
  - fork: impostor
    cook:
      id: leader_body
      in: [office, origin, store, hide]
      mark: body
      tags: [corpses]
      reveals: [who]
      see: The **base leader** lies dead across a cribbage board, two rows of punctures down him.
      detail: He was playing somebody who won. The opponent’s mug and scoring pencil are to the left of that place, and the figures are smudged by a following hand. Three cigarette ends lie there. {leader.formal}’s own side has only peppermints.
    mechanic:
      id: leader_body
      in: [office, origin, store, hide]
      mark: body
      tags: [corpses]
      reveals: [who]
      see: A **dead man** with a clipboard has been hugged until his zip burst.
      detail: "{leader.formal} had written “Caller, 9 p.m. Wants a word before the inspection. Asked not to smoke, but is.” The next line reads: “Has taken off spectacles and folded them. Is undoing top button.”"
    operator:
      id: leader_body
      in: [office, origin, store, hide]
      mark: body
      tags: [corpses]
      reveals: [who]
      see: A **body** in a leader’s armband sits upright, one fist clenched.
      detail: "{leader.formal} is pierced from both sides, and holds a spectacle case; he never needed one. His visitor had begun cutting up a bandage, and left the scissors. They are the left-handed sort."

  # The doctor
  - fork: weakness
    whistle:
      id: doctor_body
      in: [sickroom, origin, hide, store, prison]
      mark: body
      tags: [corpses]
      reveals: [weakness]
      see: The **doctor** lies under a groundsheet, with two fingers still in her mouth.
      detail: "{doctor.formal} died trying to whistle. Her ribs are scored as if by a second set. On her cuff, in ballpoint: “Muster whistle halts it once it’s open. CARRY IT, YOU FOOL.”"
    salt:
      id: doctor_body
      in: [sickroom, origin, hide, store, prison]
      mark: body
      tags: [corpses]
      reveals: [weakness]
      see: A **dead woman** in a white coat grips an empty salt cellar.
      detail: "{doctor.formal} got in one shake. Where it fell, a rib that is not hers has run like candle wax, and never grew back. There was about a teaspoonful."
    mirror:
      id: doctor_body
      in: [sickroom, origin, hide, store, prison]
      mark: body
      tags: [corpses]
      reveals: [weakness]
      see: A **corpse** lies on its back, a cracked doctor’s mirror strapped to its forehead.
      detail: "{doctor.formal} is torn everywhere except in front of that mirror. Whatever leaned over it saw itself, and tore off two of its own ribs. They lie beside her, still gripping each other."

  # The means of hurting it
  - fork: weakness
    whistle:
      id: tool
      in: [store, office, hide, early]
      gives: {whistle: the brass whistle}
      reveals: [weakness]
      see: A brass **whistle** has been pushed into a block of margarine, lanyard and all.
      detail: "It was hidden by something that did not like to touch it. The doctor has tagged the lanyard: “Muster whistle. When it opens up, blow, and it has to stand and count. Learns in three goes.”"
    salt:
      id: tool
      in: [store, office, hide, early]
      gives: {salt: four socks full of salt}
      reveals: [weakness]
      see: Four knotted **socks** hang from a peg, each bulging and crusted white.
      detail: "These bags hold the last of the station’s salt; the rest went down the borehole one night. A prescription is pinned to them: “One, thrown, when its insides show. Melts it. Repeat as needed.”"
    mirror:
      id: tool
      in: [store, office, hide, early]
      gives: {mirror: the shaving mirror}
      reveals: [weakness]
      see: A three-leaved **shaving mirror** has been folded shut and tied with bandage.
      detail: "It is the only large one left unbroken. The doctor’s label says: “Wait until it has come undone, then show it this. It goes for itself. One leaf at a time, as they crack.”"

  # The twist
  - fork: twist
    friend:
      in: [store, origin, passage, late]
      reveals: [twist]
      see: A **bucket** and scrubbing brush have been hidden under a sack.
      detail: "Somebody has been cleaning up after it, and has bled from ordinary blisters. A note in the handle: “You left a bit on the floor again. Don’t worry. If they ask, you were with me.”"
    unaware:
      in: [store, origin, passage, late]
      reveals: [twist]
      see: A **luggage strap** is tied to a spike, its loop still buckled to wrist size.
      detail: "Scratched beside it: “Tied myself up to prove it isn’t me. Woke somewhere else. Must have done it wrong.” The buckle was never undone. The wrist was poured out of it."
    willing:
      in: [store, origin, passage, late]
      reveals: [twist]
      see: Two **camp stools** face each other, and only one has been sat on by trousers.
      detail: "Between them lie homemade teaching cards: HELLO, THANK YOU, I MISSED YOU TOO. The last says: “You go home, I get to sleep, NOBODY GETS HURT.” It has two thumbprints, both the same."

traces:
  - {in: [boot-room], see: "Three **kitbags** stand ready, as far apart as the walls allow.", detail: "Each has been searched by the owners of the other two, and repacked with spite."}
  - {in: [main-way, box-way], see: "A **chalk line** runs down the middle, with KEEP TWO YARDS along it.", detail: "The leader drew it on {day-4.weekday}. At the narrowest point he has added a passing place."}
  - {in: [main-way, box-way, ice-tunnel], see: "Flour has been sieved over the **floor** from side to side.", detail: "It was meant to catch the seventh person’s tracks. It shows six people going round it on tiptoe."}
  - {in: [box-way, galley], see: "A case of **emergency chocolate** feels much too light.", detail: "All ninety wrappers have been refolded round pieces of card. The thumbprints are floury, and go back to midwinter."}
  - {in: [crawl, main-way], see: "A new **wire** has been spliced into the intercom cable, and leads away.", detail: "It ends at the crate in {lair.ref}. The imitation ran it so that the sleeper would have company, and forgot about the roll."}
  - {in: [crawl, ice-tunnel], see: "Long **hollows** lie side by side in the frost, like a tray for sausages.", detail: "The imitation stored its practice corpses here. Every hollow has the same bent knee."}
  - {in: [hand-line, mast], see: "A wooden **cross** leans over a neatly reopened grave.", detail: "It says A. PETTIFER, STOKER, 1957. He is still in it, and has been put back with his hands the other way round.", tags: [corpses]}
  - {in: [hand-line, fuel-dump], see: "Three sets of **tracks** go by, every one of them walking backwards.", detail: "The suspects came this way yesterday to fetch fuel. Nobody would go in front."}
  - {in: [ice-tunnel, crevasse], see: "A **face** has been pressed into the ice, eleven times in a row.", detail: "It is a bearded man’s, with the eyes shut. The nose starts on the forehead, and works its way down."}
  - {in: [crevasse, ice-tunnel], see: "A **sack** has been wedged out of the way, and something in it clicks.", detail: "It is full of kneecaps, no two the same size. They were the part that it found hardest.", tags: [body horror]}
  - {in: [mess], see: "The **chairs** have been moved into the corners, all facing in.", detail: "The last film night was held like this. Nobody can tell you what was showing."}
  - {in: [mess, bunkhouse], see: "A **quiz sheet** asks for everybody’s first pet and mother’s maiden name.", detail: "It was the first test that they thought of. Everyone got full marks except the leader."}
  - {in: [mess, galley], see: "A **dartboard** has three names chalked round it.", detail: "The suspects agreed yesterday to let it decide who should be burnt. All three darts are in the wall."}
  - {in: [galley], see: "The **soup pot** has a scratch inside to mark six helpings.", detail: "For a month it has come out one short. The sleeper has to be fed."}
  - {in: [bunkhouse], see: "Every **pillow** has a tool under it, and one has a rolling pin.", detail: "All were moved to the end furthest from the next bunk. The blankets have not been turned back for days."}
  - {in: [bunkhouse, wash-hut], see: "A pair of **clippers** hangs under a card headed CROP CLUB, SUNDAYS.", detail: "Its members are the cook, the mechanic and the radio operator. They have shorn themselves weekly since autumn, which is why hair proves nothing."}
  - {in: [commander], see: "An **abacus** has been made out of nuts and fuse wire.", detail: "It has six nuts on it. The leader has filed a number on each, in case one was being counted twice."}
  - {in: [commander, radio], see: "A **ration claim** for a seventh person has been filled in and withdrawn.", detail: "Under Name the leader has put “Declines to say”, and under Duties, “Answers”."}
  - {in: [radio], see: "A **biscuit tin** is full of thin strips cut from telegrams.", detail: "They are the bad parts: a dead spaniel, a sold house, a man called Derek. The operator has spared everyone all winter."}
  - {in: [radio], see: "A **signal** from head office is pinned up with a fork.", detail: "It says: “Your figure of seven not understood. Establishment is six. Please adjust.”"}
  - {in: [surgery], see: "Six **saucers** of blood stand in a row, each with a name.", detail: "The doctor tried them with acid, a battery and the microscope. All six are perfectly good blood, and one is a little short of iron."}
  - {in: [surgery, laboratory], see: "Three **envelopes** of hair clippings are each ticked in red.", detail: "They are the doctor’s, the leader’s and the weather assistant’s, with roots grown out past a dab of dye. Three more envelopes say “Too short to tell”."}
  - {in: [laboratory, drill-hall], see: "A length of **ice core** has a hollow down it, like a marrowbone.", detail: "The label is dated {day-36.date}: “Grey inclusion, resembles wet flannel. Left out to thaw.”"}
  - {in: [laboratory, greenhouse], see: "Two **geraniums** stand together, with the same leaf torn in the same place.", detail: "One has grown since. The other is warm, and leans away from a lighter."}
  - {in: [drill-hall], see: "Seven **spanners** of one size lie in a row, and six are soft.", detail: "They were the first things that it saw. The maker’s name is spelt a little better on each."}
  - {in: [generator, vehicle-shed], see: "A **switch handle** has been twisted like barley sugar.", detail: "It was thrown for the blackout on {day-2.weekday}, and has been put back since. The marks on it were made by something with a great many knuckles."}
  - {in: [vehicle-shed, balloon-shed], see: "A **seating plan** for the drive home has been rubbed into holes.", detail: "It tries to put everybody behind everybody else."}
  - {in: [dog-lines], see: "A **note** on a stake says GONE TO THE DEPOT, ALL NINE.", detail: "The dogs had begun howling at the whole crew alike, so the leader loosed them. They reached the coast, and the ship has them.", tags: [animals]}
  - {in: [fuel-dump, mast], see: "A **stake** has been planted in the open, with kindling round it.", detail: "The suspects built it together yesterday. It is the only thing that they have agreed on, and it is rather well made.", tags: [fire]}
  - {in: [meat-cave], see: "Two **hams** hang side by side, and one has a pulse.", detail: "It is an early effort, and harmless. It has copied the string as well.", tags: [body horror]}
  - {in: [core-vault, magazine], see: "A **dent** shows where something heavy was tugged again and again at a crack.", detail: "The imitation could slide in here whenever it liked. The pump would not slide out."}
  - {in: [wash-hut], see: "Six **toothbrushes** have been chained to separate nails.", detail: "All six were used up to {day-3.weekday}. It is, if anything, the most thorough."}
  - {in: [old-hut], see: "A **photograph** of the 1957 party has one man rubbed pale.", detail: "He is Pettifer, the stoker. Something has been over him many times with a wet finger, getting the ears right."}
  - fork: twist
    friend: {in: [mess, bunkhouse, radio], see: "A **swear box** has a month’s dust on its slot.", detail: "It used to fill weekly, mostly on account of one person. The whole base has been pleasanter since {day-30.date}."}
    unaware: {in: [mess, bunkhouse, radio], see: "An unsigned **list** is headed WAYS TO CATCH IT.", detail: "The ideas are sensible and heartfelt. It wrote them."}
    willing: {in: [mess, bunkhouse, radio], see: "A **calendar** has the day of the relief ringed in black.", detail: "The days before it are crossed off harder and harder, until {day-30.date}. After that there are little ticks."}
  - fork: weakness
    whistle: {in: [galley, commander, surgery], see: "The **kettle** has had its whistle stamped flat.", detail: "That happened in the night, on {day-4.weekday}. Everybody blamed everybody’s nerves."}
    salt: {in: [galley, commander, surgery], see: "A **cruet** holds pepper, mustard, and a ring in the dust.", detail: "Meals have tasted of nothing since {day-4.weekday}, when the salt began to go missing."}
    mirror: {in: [wash-hut, commander, surgery], see: "Four **screws** hold four small corners of looking glass.", detail: "The rest was knocked out on {day-4.weekday}, by somebody with their back turned."}
