reasons:
  - text: You were driving when it drew level. You looked across to give the other driver a piece of your mind, and you still have it ready.
  - text: The short cut was your idea. You said that the old road would be empty, and nobody has yet been unkind enough to agree.
  - text: You were asleep on the back seat, and woke upside down with somebody’s shoe in your mouth. You would like all this explained again.
  - text: You start a new job at nine tomorrow, two hundred miles away. You are still working out how late you can leave.
  - text: You only came along to share the cost of the petrol. The train would have been four dollars more.
  - text: You waved it past, twice. You cannot shake the feeling that this is how it chose you.
  - text: You had the map. You saw that the detour sign had tyre marks up its post, and thought it not worth mentioning.
  - text: Your mother waits up until you ring to say that you are home. She will be sitting in the hall now, with her coat on.
  - text: You sell nothing, owe nothing and have never had a parking ticket. You mean to find out who is responsible, and get it in writing.
  - text: You were last out of the ditch, and felt its bumper on your legs the whole way here. It was warm, and it was trembling.
  - text: You begged the lift, and promised to be no trouble. So far you have kept your word, and carried the flask.
  - text: You were in a crash as a child, and walked away when others did not. You have always supposed that something would be sent to collect.
  - text: You stayed at this motel once, on the happiest weekend of your life. You had been boring the others about it when the headlamps appeared.
  - text: You know about cars. You listened to that one for a mile, and the engine note did not change when it went uphill.
  - text: The wreck in the ditch was borrowed, on your word, from somebody who counts the miles. Going home is only slightly better than staying.
  - text: You had been about to tell the others something important, and had got as far as “Listen.” It can wait until you are all out of this.
  - text: Your dog is shut in your kitchen with one day’s food. Whatever these people have done, you are leaving by morning.

secrets:
  - text: You once backed into a parked car and left a note with nothing written on it, because people were watching.
    in: [start]
    payoff: "{pc.first} once left a blank note on a dented car. The same scrap is under a wiper here. Signing it, aloud, makes the sedan’s first attack on {pc.him} miss."
  - text: You have no driving licence. You have been driving for years on your cousin’s.
    in: [office]
    payoff: "{pc.first} drives on a cousin’s licence. A book of {miss}’s pass slips lies here, signed and blank. Filling one in gives +2 to Drive tonight."
  - text: You came along this road three weeks ago, passed an old woman carrying a can, and did not stop.
    in: [safe, hide]
    payoff: "{pc.first} drove past {miss} that night. The old lady’s spectacles are here. Make a fear save; telling the others gives +2 to all later ones."
  - text: You grabbed the wheel tonight. Without that, you might all have stayed on the road.
    in: [passage]
    payoff: "{pc.first} grabbed the wheel. A small wooden voice replays the moment here, with everyone’s screams, until {pc.he} owns up. Letting it go on is loud."
  - text: You have been drinking from a flask since noon, and nobody has noticed.
    in: [store, origin]
    payoff: "{pc.first} has been drinking all day, and here the flask falls out. What is left will make one petrol bomb, if {pc.he} can part with it."
  - text: You steal something from every motel that you stay in. You have forty keys at home.
    in: [office]
    payoff: "{pc.first} collects motel keys, and knows where clerks hide things. Without a roll, {pc.he} finds everything in this room at once, and a tin of plasters (heals 1d2)."
  - text: You cannot swim, and have got out of it all your life by having a cold.
    in: [origin, pool]
    payoff: "{pc.first} cannot swim. A cork lifebelt lies here, as if left out on purpose. It gives its wearer one automatic Swim success, and there is only one."
  - text: You failed your driving test four times, and still hear the instructor in your sleep.
    in: [hide, safe]
    payoff: "{pc.first} failed four tests and knows the handbook by heart. A copy lies here. Once, by bellowing the right rule, {pc.he} can make the sedan lose a round."
  - text: You gave a false alibi for a friend once. Somebody else went to prison.
    in: [origin, hide]
    payoff: "{pc.first} once swore a false alibi, and recognises the rehearsed phrases jotted on a napkin here. From now on {pc.he} knows whenever {clerk.first} lies."
  - text: You talk to your own car, and leave the radio on for it in the garage.
    in: [start, exit]
    payoff: "{pc.first} talks to cars. If {pc.he} speaks kindly to the sedan here, it answers three questions: one toot for yes, two for no."
  - text: You were meant to post the insurance for this trip. The envelope is in your pocket.
    in: [office, store]
    payoff: "{pc.first} never posted the insurance. It drops out here, beside the owner’s own pile of unpaid premiums. Whoever picks it up may read it aloud."
  - text: Your uncle died on this road. You said you were too ill for the funeral, and went dancing.
    in: [passage]
    payoff: "{pc.first} skipped an uncle’s funeral. His tie pin lies here, and he is among the next walking corpses met. An apology makes him hold the others back."
  - text: You have been terrified of ventriloquists’ dolls since a birthday party, when one knew your name.
    in: [hide, store]
    payoff: "{pc.first} dreads dummies. A tiny sailor hat lies here, with {pc.his} name inside. Fear saves against them are at −2, but they never surprise {pc.him}."
  - text: When the car was herding you, you made sure that someone else was always nearer to it.
    in: [passage, exit]
    payoff: "{pc.first} kept a friend between {pc.himself} and the bumper. Headlamps pick {pc.him} out here. The sedan’s next attack is aimed at {pc.him}, unless that friend stands in front."
  - text: You used to steal cars, and were good. You have told everyone that you spent those two years at sea.
    in: [start]
    payoff: "{pc.first} used to steal cars, and it shows the moment {pc.he} touches the bus. {Pc.he} can fit the rotor arm in one round without a check."
  - text: You were going to leave the others at the next stop, with the kitty. It is in your sock.
    in: [safe]
    payoff: "{pc.first} meant to abscond with the kitty. During the first rest here, the coins work loose and roll across the floor, one at a time."
  - text: You nod off without warning, for a second or two. It has happened twice at the wheel.
    in: [safe, origin]
    payoff: "{pc.first} nods off, and does so here, dreaming of a verge and a heavy can. {Pc.he} wakes knowing that the dead woman is worried about her car."

entrances:
  - text: You were run off the road an hour before the others, and have been lying under a heap of laundry with a weapon, counting laps.
  - text: You checked in on {day-3.weekday}, took two sleeping tablets, and have spent the time since behind a wardrobe, armed. You have run out of peanuts.
  - text: You came out to mend the telephone line. Your van is now the shape of a tray, and you have crawled here with the one useful thing from it.
  - text: You stopped to help at a wreck in the ditch. Something signalled behind you. You arrive at a run, weapon in hand, just ahead of it.
  - text: You were hitching, and a black car pulled up and opened its door. You had the sense not to get in, so it walked you here.
  - text: You were one of {miss}’s pupils, and came armed to ask where she went. You have been on the roof since yesterday, and have just fallen off.
  - text: You ran for it with the other guests, tripped, and played dead in a flower bed. Somebody has just trodden on your hand, and you come up swinging.
