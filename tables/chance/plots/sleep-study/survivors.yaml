reasons:
  - text: The clinic offered a warm bed for an hour and paid you to lie in it. You gave a friend’s telephone number. Tonight the friend came running to find you.
    only: {pc.background: homeless}
    weight: 4
  - text: The injection fee got your instrument out of the pawnshop. Since yesterday you cannot feel the fingertips of that arm, and you have a booking next week.
    only: {pc.background: musician}
    weight: 4
  - text: You took the injection to get a look at the clinic’s locks, meaning to come back some night. You had not expected to be invited.
    only: {pc.background: thief}
    weight: 4
  - text: The leaflet said that the medicine came from a sacred plant. You have dreamed of the plant every night since. It is nearer each time, and you want it out.
    only: {pc.background: new ager}
    weight: 4
  - text: You took the injection because night runs had wrecked your sleep. Yesterday you woke at the wheel, parked outside this clinic, with no memory of the road.
    only: {pc.background: driver}
    weight: 4
  - text: You had the injection for a light piece, six hundred words on napping for money. Your editor spiked it after one call from a lawyer. Now you want the cure and the story.
    only: {pc.background: journalist}
    weight: 4
  - text: One injection paid for a term’s books. On a whim you put a swab from the puncture under a college microscope. The technician’s call came while you were still looking.
    only: {pc.background: student}
    weight: 4
  - text: You had the injection on the way home from work. This week you slept through a fire drill at your desk, and the colleague who shook you said that you were cold.
    only: {pc.background: office worker}
    weight: 4
  - text: The injection money covered a shortfall in your till. This morning you were found in the stockroom with an open pack of raw mince. You did not need telephoning twice.
    only: {pc.background: shop worker}
    weight: 4
  - text: Your shifts were cut, so you took the injection. This week a press took the skin off your knuckle, and you only noticed because somebody else screamed.
    only: {pc.background: factory worker}
    weight: 4
  - text: You had the injection to pay for the class trip. You are due in front of twenty-eight pupils next week, and you will not go near them like this.
    only: {pc.background: teacher}
    weight: 4
  - text: You should have asked what was in the syringe, but you had just worked a double shift. You have since tried three antibiotics on the puncture. It seems to like them.
    only: {pc.background: medic}
    weight: 4
  - text: You had the injection under cover, to see why a tiny clinic imports so much soil. Your department closed the file the next morning. No colleague knows where you are.
    only: {pc.background: government agent}
    weight: 4
  - text: You had the injection off duty, against regulations. After tonight’s call you asked for a car to be sent. The desk said that the clinic is on a list of addresses to leave alone.
    only: {pc.background: police officer}
    weight: 4
  - text: The army has stuck so many needles in you that being paid for one seemed a treat. Your leave ends soon, and you would not pass the medical. You can hardly find your pulse.
    only: {pc.background: soldier}
    weight: 4
  - text: You took the injection between jobs, and invented a lifetime of insomnia for the form. The grey patch now needs stage make-up, and it is a little wider every day.
    only: {pc.background: actor}
    weight: 4
  - text: The injection paid the last of your rent arrears. When the technician rang, you were standing at the open fridge in the dark, and had been for an hour.
  - text: You only went along to keep someone company in the queue, and then it seemed silly to refuse the money. You would like to be alive to complain about it.
  - text: You showed your own doctor the puncture. She left the room to make a call, came back, and said that she could no longer have you as a patient.
  - text: Your cat has not come into the house since the night of the injection. It sits on the wall and watches your window. You believed the technician at once.
  - text: You had not slept properly for years, and the injection worked. It has been the best week of your life. You very nearly did not come tonight.
  - text: You spent the injection money on a birthday present, which is wrapped and hidden at home. The birthday is in nine days. You mean to hand it over yourself.
  - text: You think that tonight’s call was a prank, and you have come to tell someone so. You have kept your sleeve buttoned since yesterday so as not to see the arm.
  - text: This morning you pulled a thread out of the puncture. It was pale green, and it had a fork in it. You have brought it along in a matchbox.
  - text: You signed the consent form without reading it. After the call you dug out your copy. Page four asks what you would like done with the remains.
  - text: You cut yourself on a tin three days after the injection. It has neither bled nor healed. You were already putting on your coat when the telephone rang.

secrets:
  - text: You had the injection under a false name, which you took from a gravestone. You have started answering to it.
    in: [start]
    payoff: "{pc.first} had the injection under a false name. A wreath has come early, with that name on Benway’s card. The first {pack.many} met shy from its lilies, and lose a turn."
  - text: On the night of the injection you took a second pay envelope from the tray. It was meant for the old man behind you.
    in: [start, office]
    payoff: "{pc.first} stole an old man’s pay envelope. A photograph of the theft is pinned up here for all to see, with a note: “Gentleman cried. Stop it from the porter’s wages.”"
  - text: Looking for the toilet last week, you heard someone under the floor saying “Shh” over and over. You took your money and told nobody.
    in: {fork: length, short: [origin], else: [prison]}
    payoff: "Last week {pc.first} heard “Shh” through the floor, and told nobody. It came up a pipe from this room. Knowing the voice, {pc.he} can warn the others: Sister never surprises {pc.his} group."
  - text: The clinic offered you a bonus for every name you could bring them. You gave them a page from your address book.
    in: [office]
    payoff: "{pc.first} sold names to the clinic. The signed receipt lies in plain view. It lists the other survivors, and {pc.his} own aunt, who is one of the thirty outpatients."
  - text: The injection started you sleepwalking. Three times you have woken with gravel in your bed, of the kind that lies round the clinic.
    in: [safe]
    payoff: "{pc.first} has been sleepwalking. A photograph here shows {pc.him} outside at 3 a.m., one ear to the wall. It jogs a memory: tell the player what waits in one unvisited ground-floor room."
  - text: You pocketed an unlabelled bottle from a trolley last week. It holds two pills. You have not dared to take one, or to throw them away.
    in: [store]
    payoff: "{pc.first} stole two unlabelled pills last week. A matching bottle here shows that they are stimulants. Each gives +1 to tests for one fight, then deals {hurt.light}."
  - text: Since the injection you have wanted to eat soil. On the third day you gave in, and finished a window box.
    in: {fork: length, short: [origin], else: [source]}
    payoff: "{pc.first} craves soil, and must pass a test of plain Chance or kneel and eat from a seed tray here, which is slow. The seedlings lean towards {pc.him}, and the next {horde} ignores {pc.him} for a turn."
  - text: A live-in volunteer slipped you a message last week and begged you to post it. It is still in your coat, unopened.
    in: {fork: length, short: [hide], else: [sickroom]}
    payoff: "{pc.first} never posted a letter for the volunteer whose pillow is here. It says: “Mum, come and get me. My savings are in the pillow.” So they are, wrapped round a cigarette lighter."
  - text: You fainted at the sight of the needle, and made the staff promise not to tell. You do not know how you will face another.
    in: [vault]
    payoff: "{pc.first} faints at needles, and on seeing the syringes must pass a test of plain Chance or lose a turn. Injecting {pc.him} takes ten minutes, unless someone talks {pc.him} through it."
  - text: You reversed a borrowed car into the clinic’s shutter last week, and drove off without leaving a note.
    in: [exit]
    payoff: "{pc.first} reversed a car into the shutter last week, and left a shallow dent in its bottom edge. If {pc.he} owns up and shows where, everyone can squeeze under one turn sooner as it rises."
  - text: You ticked a box on the form that leaves your body to Benway. It paid a little extra, and you thought it was funny.
    in: [origin]
    payoff: "{pc.first} willed {pc.his} body to Benway. Empty jars here bear {pc.his} name and next week’s date, one for each organ. The bone saw laid ready beside them serves as a cleaver."
  - text: You hid a half bottle of brandy in the clinic last week, when they said no alcohol. You drank the other half in the queue.
    in: [hide, sickroom]
    payoff: "{pc.first} hid some brandy here last week. It has gained a label: “Patient’s own. Return on discharge.” Poured on a wound, it gives +1 to a test of {skill.medic}, twice."
  - text: They recorded you during your paid nap. You talk in your sleep, and you know what about. You want that tape.
    in: [origin, safe]
    payoff: "{pc.first} was taped talking in {pc.his} sleep, and the tape starts playing here. Unless {pc.he} stops it (a test of {skill.athletics}) or smashes it (loud), ask the player what everyone hears."
  - text: The night sister here sat up with you once, years ago, through the worst night of your life. You never thanked her.
    in: {fork: length, short: [origin], else: [prison, source]}
    payoff: "Sister nursed {pc.first} years ago. Her old notebook is here: “{pc.last} will pull through.” The first time {pc.first} thanks her aloud, she stops for a turn to feel {pc.his} forehead."
  - text: You knew one of the live-in volunteers. You told her about the study, and took a finder’s fee.
    in: [office, store]
    payoff: "{pc.first} talked a friend into the study, for a fee. Her cardigan is here, labelled No. 4. The next zombie met is her, and it hesitates for a turn if {pc.he} says her name."
  - text: You have not slept since the injection, nor wanted to. You lie still all night so that nobody will know.
    in: [hide, safe]
    payoff: "{pc.first} has been shamming sleep all week. A chart here lists that as the last stage but one. The practice tells: Sister is fooled by {pc.him} twice, with no test."
  - text: The technician rang you first, and you hung up. It was an hour before you told anyone.
    in: [hide, start]
    payoff: "{pc.first} hung up on the first call for help. A pad here has {pc.his} name, the time and “said wrong number”. {technician.first} knows the voice, and will bring it up when the extra dose is discussed."

entrances:
  - text: You got the same call, armed yourself and came an hour sooner, by a side window that now has a grille on it. You have been hiding behind this room’s door ever since.
  - text: You came back two days ago to complain about your injection, and were told to wait. You fell asleep in a corner. Voices have just woken you, and a stranger’s weapon lies at your feet.
  - text: You went to bed at home, a week after your injection. You have woken here in your coat, with wet feet, a weapon in your hand and no idea how you got in.
  - text: You came about your injection on {day-2.weekday} and took to the ceiling ducts when the screaming began. Something else uses them too, so you found a weapon. You kick out a vent and drop in.
  - text: You came back to have your puncture looked at, and fainted. Somebody tall rolled you in a sheet and put you away. You have just worked one arm free, and found a weapon with it.
  - text: You got the call too, and slipped in, armed, just ahead of the grilles. You have been following the others a room behind, until you were sure that they were breathing.
  - text: You came back on {day-2.weekday} when your injection swelled. Ever since, you have shuffled among the dead with your mouth open and a weapon under your coat. You cannot keep it up any longer.
  - text: You armed yourself and broke in last night, to read your file and find out what they injected. You have been changing hiding places ever since. This one is under a dust sheet, and you sneeze.
