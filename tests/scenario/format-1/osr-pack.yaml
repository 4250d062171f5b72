format: 1
kind: pack
system: osr
seed: format-1
version: 0.1.0
options:
  n: '2'
  spares: '1'
rerolls: {}
year: 1983
characters:
- name: Francis Mullins
  spare: false
  party: 1
  age: 70
  sex: male
  background: thief
  persona: studious
  appearance:
    height: very tall
    weight: average
    age: old
    feature: scar
    clothing: scruffy
  description: A head above everyone, Francis knows who dusts the tops of their cupboards. He wears two shirts,
    on the theory that the holes are in different places. There is a scar across his knuckles, and a new explanation
    each time. He reads the instructions aloud, including the address of the manufacturer.
  stats:
    archetype: the fraud
    hd: 2
    attributes:
      str: 9
      dex: 16
      con: 10
      int: 13
      wis: 10
      cha: 16
    hp: 5
    ac: 12
    save: 14
    to_hit: 1
    skills:
      acting: 1
      sleight: 1
      forgery: 2
      persuade: 3
      accounting: 1
    subjects: {}
    abilities:
      back-stab: 1
      ambidextrous: 1
      language: 1
    languages: [Latin]
  gear:
  - name: pocket knife
  - name: other people’s calling cards
  - name: reel of black thread
  - name: transistor radio with an earpiece
  - name: The first teaspoon you ever took
  reason: Last month you stole a bag with this address inside. Nothing has gone right since, and you have come to
    say where you buried it.
  ties:
  - name: Janice Glenn
    text: left a goldfish in your care and has not noticed that it is a different one.
  secret: You told your family that you were somewhere else tonight, and made it convincing. Nobody will come looking.
  payoff: Let a plan depend on someone being missed by morning. Ask each in turn who knows where they are, ending
    with Francis.
- name: Janice Glenn
  spare: false
  party: 1
  age: 26
  sex: female
  background: journalist
  persona: devious
  appearance:
    height: short
    weight: large
    age: young adult
    feature: tattoo
    clothing: weird
  description: Short and ample, Janice settles into any chair as if it were home. One of her shoes is red and one
    green, for port and starboard. The tattoo on her wrist stops after two letters, where it began to hurt. Listen
    closely to her promises and there is always a “probably”.
  stats:
    archetype: the sceptic
    hd: 2
    attributes:
      str: 5
      dex: 8
      con: 13
      int: 13
      wis: 13
      cha: 10
    hp: 11
    ac: 10
    save: 14
    to_hit: 1
    skills:
      willpower: 3
      science: 3
      psychology: 1
      research: 2
    subjects:
      science: physics
    abilities:
      hear noise: 1
      ac bonus: 1
      language: 1
    languages: [Latin]
  gear:
  - name: golf club
  - name: magnifying glass
  - name: tape measure
  - name: pair of neon leg warmers
  - name: hatchback
  - name: Your name in printer’s lead
  reason: Your dog slipped its lead and ran straight here, as though it had been called. You can hear the tags jingling
    somewhere ahead.
  ties:
  - name: Francis Mullins
    text: looked after your goldfish for a week. It has seemed livelier ever since.
  secret: You once talked a hurt friend out of seeing a doctor, because the accident was your fault. The hand never
    healed properly.
  payoff: Let a slip of Janice’s injure a stranger, who hides the wound and whispers that nobody need know.
- name: Wendy Waters
  spare: true
  party: 0
  age: 39
  sex: female
  background: teacher
  persona: aloof
  appearance:
    height: tall
    weight: average
    age: adult
    feature: hair
    clothing: fashionable
  description: Wendy is tall enough to be asked for things from the top shelf. The padded shoulders of her jacket
    come round corners first. Home dye has turned her hair the colour of marmalade. When someone makes a joke, she
    confirms that she understood it.
  stats:
    archetype: the occult expert
    hd: 2
    attributes:
      str: 8
      dex: 11
      con: 11
      int: 13
      wis: 12
      cha: 11
    hp: 7
    ac: 10
    save: 14
    to_hit: 1
    skills:
      occult lore: 1
      research: 2
      history: 2
      religion: 1
      science: 2
      willpower: 1
    subjects:
      science: anthropology
    abilities:
      language: 1
      hear noise: 1
      alertness: 1
    languages: [Norwegian]
  gear:
  - name: hammer
  - name: silver letter opener
  - name: book with a locked clasp
  - name: chain of ring-pulls, a yard long
  - name: Pupil’s drawing of you, unflattering
  reason: You have been following the others for an hour, trying to decide whether they are safe. Then you sneeze.
  ties: []
  secret: You were given a note warning everyone to stay away tonight. You took it for a joke and kept it to yourself.
  payoff: Let the others find the writer’s rough copy, which says that Wendy has promised to pass it on.
# The rest is Saferoom's own, for `reroll` and for noticing your edits.
as_rolled:
  checks: x3ce9b4 xdc5d3c x65696f x38dd49 x013855 xb9ebb1 x2b7b9a x638ff2
  names: [Francis Mullins, Janice Glenn, Wendy Waters]
