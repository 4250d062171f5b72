format: 1
kind: pack
system: chance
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
  description: Geoffrey is so tall that friends use him as a meeting point. Somebody’s ginger cat has been sleeping
    on all his clothes. Specks of road grit still show blue in the scar on his cheekbone. He asks how you know that,
    and waits for a source.
  stats:
    chance: 4
    talents: [lockpicking, climb, weapon (knives)]
    ability: tough
    out_at: 9
    dead_at: 13
    games: 0
  gear:
  - name: knife
  - name: rope (10 m)
  - name: One earring, impossible to sell
  reason: You found a wallet with this address in it and came to hand it back. It also held a picture of your front
    door.
  ties:
  - name: Erica Grimes
    text: left a goldfish in your care and has not noticed that it is a different one.
  secret: You once heard someone calling for help from the river, and walked on. The newspaper gave the name two
    days later.
  payoff: Let a voice call for help from somewhere out of the way. Only Geoffrey is near enough to hear it.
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
  description: Erica is short and plump, and laughs from the shoulders down. She goes about in a tailcoat and rubber
    boots. Three blue dots on her finger are all that remains of a pact. She offers to look after the keys, the
    map and anything else that matters.
  stats:
    chance: 3
    talents: [research, spy, eavesdrop, weapon (hatchets)]
    ability: lucky
    out_at: 7
    dead_at: 10
    games: 0
  gear:
  - name: hatchet
  - name: cigarette lighter
  - name: Visiting card of a dead source
  reason: Your telephone has rung at ten past three every night this week. Last night somebody finally spoke, and
    gave directions to this place.
  ties:
  - name: Geoffrey Mullins
    text: looked after your goldfish for a week. It has seemed livelier ever since.
  secret: You dreamed about tonight, with these people in it. In the dream, you were one fewer going home.
  payoff: Ask Erica privately who was missing. Later, have that person offered the dangerous job.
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
  description: Tall and loose-jointed, Vicki steps over gates that others stop to open. Her cream coat is this season’s,
    and she will not lean on anything. Her hair is oiled and parted as if with a ruler. She stands two paces from
    any group, as if waiting for a different bus.
  stats:
    chance: 2
    talents: [psychology, language (Polish), biology, research, weapon (cudgels)]
    ability: tough
    out_at: 5
    dead_at: 7
    games: 0
  gear:
  - name: iron bar
  - name: first aid kit
  - name: Confiscated rubber spider
  reason: Someone tied your wrists, apologised, and promised to be back in five minutes. You call out to the next
    people who pass.
  ties: []
  secret: You pocket small things from people you like. You already have something from everyone here.
  payoff: When Vicki falls or is grabbed, the pockets spill. Ask each player what they recognise.
# The rest is Saferoom's own, for `reroll` and for noticing your edits.
as_rolled:
  checks: x36b6e4 x9add55 x65696f x53303a xa58569 xb9ebb1 x1d1ead x5fd7b9
  names: [Geoffrey Mullins, Erica Grimes, Vicki Frank]
