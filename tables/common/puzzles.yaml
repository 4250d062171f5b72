# The words of the puzzles in generator/scenario/puzzles.py. A plot prints `rule` in one handout and the figures in
# another, which the rule calls {source}. Every answer has four figures.
birthday:
  columns: [Name, Born]
  ends: [oldest, youngest]
  rule:
    pick:
      - "The code is the birthday of the {end} person on {source}. Day, then month, two figures each."
      - "Find the {end} person on {source}, and use their birthday. Two figures for the day, then two for the month."
      - "It goes by the birthday of whoever is {end} on {source}. Day before month, with noughts to make four figures."
  reasoning: "{rule} asks for the {end} person’s birthday, day then month. In {figures} that is {name}, born on {born}."
  hint: Look at the years to see who is {end}. Then forget the year.

ledger:
  columns: [Item, Had, Gone]
  rule:
    pick:
      - "Work out from {source} how many are left of each, in this order: {chosen}. That is the code."
      - "The code is what we have left, going by {source}. One figure each for {chosen}."
      - "See {source}, and count what is left of these, one after another: {chosen}. There are your four figures."
  reasoning: "{rule} asks what is left of the {chosen}. In {figures}, take what is gone from what they had: {sums}."
  hint: What they had, less what is gone, is what is left.

order:
  columns: [Item, "No."]
  after: "Put the {one} straight after the {other}."
  before: "Put the {one} somewhere before the {other}."
  inside: "Put the {one} neither first nor last."
  apart: "Keep the {one} away from the {other}, never side by side."
  rule:
    pick:
      - "The code is the numbers on {source}, set in a row. {clues}"
      - "Line up the four things on {source}, and their numbers are the code. {clues}"
      - "All four figures are on {source}, but out of order. {clues}"
  reasoning: "Only one order fits {rule}: {chosen}. {Figures} gives their numbers."
  hint: Write the four things on scraps of paper, and push them about. The {first} must go first.

cipher:
  rule:
    pick:
      - "The code is spelt out on {source}, with every letter moved {places} along the alphabet. So A is written as {a}."
      - "It is written in words on {source}, but each letter has been moved {places} on, so that {a} means A."
      - "To read the four words on {source}, take each letter {places} back through the alphabet, so that {a} turns into A."
  reasoning: "{rule} says to move each letter {places} back. The capitals in {figures} then read {words}."
  hint: Write out the alphabet. Each of the four words is a number, and the first is “{first}”.

motto:
  ends: [first, last]
  rule:
    pick:
      - "Count the letters in each of the {end} four words between the stars on {source}. That is the code."
      - "There is a saying between two stars on {source}. Its {end} four words give the code, by how many letters each has."
      - "Take the {end} four words of the starred line on {source}, and count the letters word by word."
  reasoning: "{rule} says to count the letters of the {end} four words between the stars. In {figures} those are {words}."
  hint: It does not matter what the words mean, only how long they are.

clock:
  columns: [Time, Entry]
  ends: [fast, slow]
  rule:
    pick:
      - "The code is the true time at which {event}. It is on {source}, but that was kept by a clock {minutes} minutes {end}."
      - "Look on {source} for when {event}. The clock was {minutes} minutes {end}, so put that right, and you have the code."
      - "Use the real time at which {event}, all four figures. Mind that {source} goes by a clock {minutes} minutes {end}."
  reasoning: "{Figures} gives {shown} for when {event}. {rule} says that the clock was {minutes} minutes {end}, so it was really {time}."
  hint: A fast clock shows a later time than it is, and a slow one an earlier.

guesses:
  columns: [Tried, In the right place]
  rule:
    pick:
      - "The figures are {digits}, once each, but not in that order. The tries on {source} will tell you the rest."
      - "Only {digits} are worn, so the code has one of each. For the order, see how the tries went on {source}."
      - "It uses {digits}, with none twice. What has been tried already is on {source}."
  reasoning: "{rule} gives the figures. {Figures} says how many of each try were in the right place, and only one order fits every line."
  hint: A try that scored 0 rules out four things at once. The code starts with {first}.

rota:
  columns: [Name, Nights, Locker]
  rule:
    pick:
      - "The code is two locker numbers from {source}. First whoever is on the night before {after}, then whoever is on the night after {before}."
      - "See {source}. Take the locker of the person who does the night before {after}, and then of the one who does the night after {before}."
      - "Two lockers make four figures: whoever has the night before {after} on {source}, followed by whoever has the night after {before}."
  reasoning: "{rule} means {one_day} and {other_day}. In {figures} those are {one} (locker {one_locker}) and {other} (locker {other_locker})."
  hint: Work out the two nights first. They are {one_day} and {other_day}.

sequence:
  columns: [Changed, To]
  rule:
    pick:
      - "The code goes up by the same amount at every change. It has been changed {times} since the last one on {source}."
      - "The old codes are on {source}. It has been changed {times} since, adding the same number as always."
      - "Each new code is the last plus a number that never varies. It was changed {times} after {source} was written."
  reasoning: "The codes in {figures} go up by {step}, and end at {last}. {rule} says that it has been changed {times} since."
  hint: Take one old code from the next. The gap is always the same.
  times: {2: twice, 3: three times}

path:
  start: X
  moves: [up, right, down, left]
  rule:
    pick:
      - "Put a finger on the X on {source}. Go one square at a time: {moves}. The code is what you land on."
      - "From the X on {source}, step {moves}. Each step gives a figure."
      - "The code is four steps from the X on {source}, a square and a figure to each: {moves}."
  reasoning: "{rule} gives four steps: {moves}. Take them from the X in {figures}, reading each square."
  hint: Each step starts from where the last one ended.
