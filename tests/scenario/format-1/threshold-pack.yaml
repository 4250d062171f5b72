format: 1
kind: pack
system: threshold
seed: format-1
version: 0.1.0
options:
  n: '2'
  spares: '1'
rerolls: {}
year: 1998
characters:
- name: Geoffrey Mullins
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
  description: A head above everyone, Geoffrey knows who dusts the tops of their cupboards. One of his shoes is
    laced with parcel string. The scar through his upper lip makes him look about to say something. New facts get
    repeated twice under his breath, for filing.
  stats:
    hp: 6
    skills:
      alertness: 1
      athletics: 1
      drive: 1
      lockpicking: 3
      persuade: 0
      pilot: 0
      search: 0
      stealth: 2
      swim: 0
      survival: 0
      anthropology: 0
      biology: 0
      bioengineering: 0
      computer science: 0
      forensics: 0
      history: 0
      HUMINT: 0
      pharmacy: 0
      surgery: 0
      dodge: 2
      first aid: 0
      field crafting: 0
      firearms: 1
      explosives: 0
      heavy weapons: 0
      melee combat: 1
    armour: jacket
    thresholds: [4, 8, 10]
    games: 0
  gear:
  - name: compact pistol
    rounds: 5
    slots: 1
  - name: pistol rounds
    rounds: 5
    slots: 1
  - name: knife
    slots: 1
  - name: green herb
    slots: 1
  - name: The first teaspoon you ever took
    slots: 0
  reason: Your telephone has rung at ten past three every night this week. Last night somebody finally spoke, and
    gave directions to this place.
  ties:
  - name: Erica Grimes
    text: left a goldfish in your care and has not noticed that it is a different one.
  secret: You have no sense of direction. You have always followed whoever looked sure, and people think of you
    as sure.
  payoff: When the party must run, have someone shout for Geoffrey to lead. Take the map off the table.
- name: Erica Grimes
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
  description: Short and ample, Erica settles into any chair as if it were home. Some two hundred buttons cover
    her jacket, and none of them fastens anything. A home-made star, done in school ink, sits at the root of her
    thumb. She offers to look after the keys, the map and anything else that matters.
  stats:
    hp: 6
    skills:
      alertness: 0
      athletics: 0
      drive: 0
      lockpicking: 1
      persuade: 1
      pilot: 0
      search: 0
      stealth: 1
      swim: 0
      survival: 0
      anthropology: 0
      biology: 0
      bioengineering: 0
      computer science: 0
      forensics: 1
      history: 2
      HUMINT: 3
      pharmacy: 0
      surgery: 0
      dodge: 2
      first aid: 1
      field crafting: 0
      firearms: 0
      explosives: 0
      heavy weapons: 0
      melee combat: 0
    armour: street wear
    thresholds: [2, 4, 8]
    games: 0
  gear:
  - name: compact pistol
    rounds: 5
    slots: 1
  - name: pistol rounds
    rounds: 5
    slots: 1
  - name: knife
    slots: 1
  - name: green herb
    slots: 1
  - name: Visiting card of a dead source
    slots: 0
  reason: You inherited a colleague’s desk and her appointments diary. Every page is blank after tonight’s, which
    says to come here.
  ties:
  - name: Geoffrey Mullins
    text: looked after your goldfish for a week. It has seemed livelier ever since.
  secret: You have not had a drink in six hundred days. Nobody here knows that you ever needed to count.
  payoff: After the worst moment, have a kind stranger pour for everyone and hand Erica the first glass.
- name: Vicki Frank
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
  description: Vicki is tall and evenly built, and is often mistaken for the person in charge. Her cream coat is
    this season’s, and she will not lean on anything. A white streak has run through her hair since she was nine.
    She says “you people” about plans in which she is included.
  stats:
    hp: 6
    skills:
      alertness: 2
      athletics: 0
      drive: 0
      lockpicking: 0
      persuade: 2
      pilot: 0
      search: 0
      stealth: 0
      swim: 0
      survival: 0
      anthropology: 0
      biology: 0
      bioengineering: 0
      computer science: 0
      forensics: 0
      history: 3
      HUMINT: 2
      pharmacy: 0
      surgery: 0
      dodge: 2
      first aid: 1
      field crafting: 0
      firearms: 0
      explosives: 0
      heavy weapons: 0
      melee combat: 0
    armour: street wear
    thresholds: [2, 4, 8]
    games: 0
  gear:
  - name: handgun
    rounds: 8
    slots: 1
  - name: pistol rounds
    rounds: 8
    slots: 1
  - name: knife
    slots: 1
  - name: green herb
    slots: 1
  - name: Absence note, beautifully forged
    slots: 0
  reason: You wake on the ground with a lump on your head and somebody else’s coat spread over you. People are staring
    down.
  ties: []
  secret: You once heard someone calling for help from the river, and walked on. The newspaper gave the name two
    days later.
  payoff: Let a voice call for help from somewhere out of the way. Only Vicki is near enough to hear it.
# The rest is Saferoom's own, for `reroll` and for noticing your edits.
as_rolled:
  checks: x36b6e4 x2767fb x65696f x53303a x372163 xb9ebb1 x1d1ead x9add55
  names: [Geoffrey Mullins, Erica Grimes, Vicki Frank]
