numbers: ["no", one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]
weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
months: [January, February, March, April, May, June, July, August, September, October, November, December]
sexes:
  female: {he: she, him: her, his: her, himself: herself, mr: Ms, man: woman, boy: girl, father: mother, dad: Mum,
           son: daughter, brother: sister, husband: wife}
  male: {he: he, him: him, his: his, himself: himself, mr: Mr, man: man, boy: boy, father: father, dad: Dad,
         son: son, brother: brother, husband: husband}
  # For a typed name that could be anyone's.
  unknown: {he: "{first}", him: "{first}", his: "{first}’s", himself: themself, mr: "{first}", man: person, boy: child,
            father: parent, dad: "{first}", son: child, brother: sibling, husband: spouse}
labels:
  a_paper: a sheet of paper
  each_is: "Each is the same. {about}"
  foes_here: "You are not alone: **{foes}**."
  room: "{the} (room {number})"
  handout: Handout {number}
  found_handout: "{found} (Handout {number})"
  secret: secret
  last_act: The last act
  in_the_way: On the way to the last act
  more_come: "At the first noise, another {foes} will come."
  one_more_comes: "At the first noise, another will come."
  odds: >-
    {word}: someone falls in {danger} of {runs} simulated fights. A fresh party of {players} wins {won}, with {rounds} shots fired on average.
    {survival} of them get away, and {health} of their health is left.
  off_target: No number of these makes it {difficulty}.
# A second find in one hiding place. A night uses each in turn.
also: ["Also here: {also}.", "With it: {also}.", "Next to that: {also}.", "In the same place: {also}.",
       "Close by: {also}.", "Alongside: {also}.", "There too: {also}.", "A second look finds {also}.",
       "Beside that: {also}.", "Not far off: {also}.", "Along with it: {also}.", "Within reach: {also}."]
# A room is dark or lit by a roll, unless what is read aloud there says which.
light:
  dark: \b(your lights?|(in|into|from|out of) the dark|darkness|pitch dark)\b
  lit: \b(lamps?|bulbs?|lights?|lit|bright)\b
