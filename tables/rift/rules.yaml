summary: d20, down a skyscraper and out through the subway
credit: Unofficial. The rules follow a forum game proposal whose author is not known to us.
years: 2010
square: {length: 5, unit: ft}

# A target is the least total that succeeds.
numbers:
  afraid_after: 1        # failed scares
  paranoid_after: 3
  afraid: -2             # on all rolls but scares and Psychiatry
  paranoid: -5
  bad_place: -2          # on scares, where it is dark or cramped
  bad_place_afraid: -4
  test: 11               # where a scenario gives no other target
  final_roll: 13
  huddles_within: 5
  psychiatry: 11
  oath: 11
  first_aid: 10
  first_aid_heals: 2d8
  scavenged: -2
  glancing_within: 2
  critical_times: 2
  blinded: -5
  blinded_rounds: 1d4
  break_free: 11
  keep_feet: 11
  knocked_out_rounds: 1d4
  poison_rounds: 3
  move: 30               # feet
  short_range: 15
  thrown_range: 30
  area_feet: 10
  person_weighs: 3       # Very heavy
  rest_minutes: 10
  sneak: 11
  dark_senses: 2
  catch_fall: 10
  fall: 2d6
  break_door: 6
  pick_lock: 12
  lights_to_heavy: 6
  heavies_to_very_heavy: 5
  limits_for_every: 9    # characters
  every_class_from: 4
  replacements: 2
  replacement_penalty: 1

climb: {strong: 6, moderate: 7, weak: 10}
jump: {small: 4, medium: 6, large: 10, huge_acrobatics: 8, huge: 9}

# Without a number of its own for the dark, a scare takes `bad_place` there.
scares:
  shock: {name: "A fright, with no creature in it", steady: 3, afraid: 4, paranoid: 6}
  beaten: {name: "Attacked, then killed or escaped it", steady: 5, dark: 6, afraid: 7, afraid_dark: 8}
  lost: {name: "Attacked, then lost sight of it", steady: 6, dark: 7, afraid: 8, afraid_dark: 9}
  taken: {name: Saw someone attacked or dragged off, steady: 8, afraid: 9}
  killed: {name: Saw someone killed, steady: 9, dark: 10, afraid: 11, afraid_dark: 12}

skills:
  strength: lift, shove, break
  dexterity: grab, pick locks
  intelligence: work it out, think twice
  attack: against their Dodge
  dodge: against their Attack
  damage: add to the weapon’s dice
  healing: wounds, poison, drugs
  stealth: against Perception
  perception: look, listen, smell, search
  acrobatics: tumble, run up walls
  climb: ropes, pipes, shafts
  jump: gaps and obstacles
  psychiatry: talk someone down

# `specials` are bonuses for one purpose. `picking locks` replaces Dexterity, and `identifying` adds to Intelligence.
classes:
  doctor:
    limit: 3
    hp: 50
    load_limit: 2
    modifiers: {attack: -3, healing: 5}
    specials: {identifying: 5}
    can: [dress wounds, diagnose, oath]
    gear: [scalpel, clamps, tweezers, first aid kit]
    takes: [knife, hammer, crowbar, baseball bat, fire axe, revolver]
  psychiatrist:
    limit: 2
    hp: 50
    load_limit: 3
    modifiers: {intelligence: 3, psychiatry: 5, attack: -3}
    specials: {reassuring: 2}
    can: [end breaks, reassure]
    gear: []
    takes: [knife, crowbar, baseball bat, fire axe, revolver]
  cop:
    limit: 2
    hp: 50
    load_limit: 4
    modifiers: {psychiatry: 5, dodge: 2, attack: 2, strength: 3, dexterity: -3, acrobatics: -2, climb: -2}
    specials: {picking locks: -5, scares: 2}
    can: [nerve, clumsy]
    gear: [TASER, Glock 19]
    takes: [sledgehammer, fire axe, baseball bat, crowbar]
  thief:
    limit: 2
    hp: 40
    load_limit: 2
    modifiers: {acrobatics: 5, dexterity: 5, jump: 3, perception: 4, stealth: 3, dodge: 2, climb: 4, attack: -2, strength: -4, psychiatry: -2}
    specials: {picking locks: 6}
    can: [pick locks, sneak, leap]
    gear: [rope, grappling hook, lock pick set]
    takes: [knife, crowbar, hammer, revolver]

# `shots` is all that a new one comes with, in `loads`. `uses` up the thing itself.
unarmed: fists
weapons:
  fists: {damage: 1d4, kind: blunt, weight: negligible, house: true}
  hammer: {damage: 2d4, kind: blunt, weight: light}
  crowbar: {damage: 2d6, kind: blunt, weight: light}
  knife: {damage: 2d8, kind: blade, weight: light}
  baseball bat: {damage: 2d10, kind: blunt, weight: heavy, hands: 2}
  fire axe: {damage: 2d12, kind: blade, weight: heavy, hands: 2}
  sledgehammer: {damage: 2d20, kind: blunt, weight: very heavy, hands: 2}
  scalpel: {damage: 3d4, kind: blade, weight: negligible, only: doctor}
  revolver: {damage: 2d10, kind: bullet, weight: light, ranged: true, loads: [6], house: true}
  Glock 19: {damage: 2d12, kind: bullet, weight: heavy, ranged: true, loads: [16, 15, 15], only: cop}
  TASER: {damage: 2d8, kind: shock, weight: light, ranged: true, loads: [3], stuns: 1, held_on: 1d10, only: cop}
  pepper spray: {damage: 2d4, kind: spray, weight: negligible, ranged: true, loads: [3], blinds: true}
  smoke grenade: {damage: "0", kind: smoke, weight: light, ranged: true, loads: [1], blinds: true, area: true, only: thief}
  road flare: {damage: 2d6, kind: fire, weight: light, loads: [3], house: true}
  bottle bomb: {damage: 3d8, kind: fire, weight: light, ranged: true, loads: [1], area: true, house: true}
  gas cylinder: {damage: 4d10, kind: blast, weight: heavy, ranged: true, loads: [1], area: true, house: true}

first_aid_kit: first aid kit
items:
  first aid kit: {weight: light}
  clamps: {weight: negligible, only: doctor}
  tweezers: {weight: negligible, only: doctor}
  rope: {weight: heavy}
  grappling hook: {weight: light}
  lock pick set: {weight: negligible}
  flashlight: {weight: light, lights: true}
  lantern: {weight: light, lights: true}
  glow sticks: {weight: negligible, lights: true}
  batteries: {weight: negligible}
  disc player: {weight: light}
  duffel bag: {weight: negligible}
  duct tape: {weight: negligible}
  lighter: {weight: negligible}
  hand mirror: {weight: negligible}
  door wedges: {weight: negligible}
  bottled water: {weight: light}
  fire blanket: {weight: light}
  two-way radio: {weight: light}
  bolt cutters: {weight: heavy}
  fire extinguisher: {weight: heavy}
  tool box: {weight: heavy}
  car battery: {weight: very heavy}
  stepladder: {weight: very heavy}

# Each survivor takes a weapon from the class's `takes`, and two of these. The party has only so many of the `scarce`.
safe_room:
  items_each: 2
  first: [flashlight, disc player]
  lights: [flashlight, lantern]
  items: [batteries, duffel bag, duct tape, lighter, hand mirror, door wedges, bottled water, fire blanket, first aid kit,
          bolt cutters, fire extinguisher, road flare, pepper spray, smoke grenade]
  scarce: {pepper spray: 3, revolver: 1}

# From this many Very heavy things over the limit.
encumbrance:
  - {name: lightly encumbered, over: 1, modifiers: {jump: -2, climb: -2, acrobatics: -2}}
  - {name: encumbered, over: 3, modifiers: {jump: -4, climb: -4, acrobatics: -4, attack: -2, dodge: -2}}
  - {name: heavily encumbered, over: 5, modifiers: {climb: -8, attack: -6, dodge: -6}, forbids: [jump, acrobatics]}
