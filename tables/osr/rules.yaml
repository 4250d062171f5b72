summary: Old-school attributes and hit dice, in the horror films of the 70s, 80s and 90s
credit: Unofficial. The rules follow OSR Survival Horror, 2nd Edition (theosrlibrary.blogspot.com, 2018).
years: 1973-1998
square: {length: 5, unit: ft}

numbers:
  attribute_roll: 3d6
  default_hd: 2
  most_hd: 12
  hit_die: 1d6
  hp_hd: 5               # hit dice past this give no hit points
  first_points: 10
  points_per_hd: 2
  new_skill_cap: 5
  skill_cap: 8
  base_ac: 10
  save_from: 16
  best_save: 5
  hd_per_hit: 2
  untrained: -4
  retry: -2
  helper: 2
  most_helpers: 3
  surprised_on: 2
  hear_noise: 1
  backstab_hit: 2
  backstab_times: 2
  backstab_skilled_hit: 4
  off_hand: -4
  two_weapons: -2
  binding_rounds: 1d6
  binding: 1d4
  binding_medicine: 1d6
  first_aid_tin: 2         # as found equipment says of these two
  found_armour: 1
  stabilise_unskilled: -4
  dead_at: -11
  coma_healing: 1d2
  short_rests: 3
  rest_minutes: 10
  monster_base: 10
  shaken: -2
  shaken_rounds: 1d6
  panic_from: 5          # by how much a fear save fails
  madness_from: 11
  lasting_from: 16
  move: 40               # feet a round
  long_range: -4
  soft_spot: -4
  returns_in: 1d6

# The least score that gives each modifier.
modifiers: {3: -3, 4: -2, 6: -1, 9: 0, 13: 1, 16: 2, 18: 3}
attributes: {str: Strength, dex: Dexterity, con: Constitution, int: Intelligence, wis: Wisdom, cha: Charisma}
difficulties: {very easy: 8, easy: 4, average: 0, difficult: -4, very difficult: -8, super difficult: -15}
grades: {no skill: -4, average: 0, professional: 2, expert: 4, master: 6}

# `at` lists the hit dice at which it can be taken, once each. `steps` is what it gives when held once, twice and so on.
# `counted` ones are already in a sheet's numbers.
abilities:
  ac bonus: {name: AC Bonus, cost: 1, at: [1, 3, 6, 9], counted: true, text: "+{times}"}
  ambidextrous: {name: Ambidextrous, cost: 2, at: [1], text: "either hand will do; a weapon in each attacks twice, at {two_weapons}"}
  alertness: {name: Alertness, cost: 1, at: [1], text: "you are surprised 1 time in 6 less"}
  back-stab: {name: Back-stab, cost: 1, at: [1, 5, 10], steps: [2, 3, 4], text: "+{backstab_skilled_hit} to hit the unaware, for ×{step} damage"}
  extra attack: {name: Extra Attack, cost: 2, at: [5], text: two attacks a round}
  hear noise: {name: Hear Noise, cost: 1, at: [1, 3, 6, 9], steps: [2, 3, 4, 5], text: "stop and listen: 1–{step} on a d6"}
  hit bonus: {name: Hit Bonus, cost: 2, at: [2, 4, 6, 8, 10], counted: true, text: "+{times}"}
  hit points: {name: Hit Points, cost: 2, at: [3, 6, 9], counted: true, text: "+{times}d6"}
  language: {name: Language, cost: 1, at: [], text: "you speak and write {languages}"}
  unarmed combat: {name: Unarmed Combat, cost: 1, at: [1, 5, 10], steps: [1d3, 1d4, 1d6], counted: true, text: "{step}"}
languages: [Spanish, French, German, Russian, Latin, Italian, Norwegian, Japanese, Greek, Portuguese]

# `choose` lists the subjects of a skill that needs one. `since` is the first year in which a new character may have it.
skills:
  climb: {attribute: str, natural: true, text: walls and trees; gear may help}
  jump: {attribute: str, natural: true, text: harder the further it is}
  swim: {attribute: str, natural: true, text: harder in rough water}
  acrobatics: {attribute: dex, text: "balance, tumble, soften a fall"}
  art: {attribute: dex, natural: true, text: make it by hand, choose: [drawing, painting, carving, pottery]}
  boat: {attribute: dex, text: oars and sails}
  drive: {attribute: dex, text: "cars, motorbikes, motorboats"}
  "drive, heavy": {attribute: dex, text: "lorries, diggers, cranes"}
  musical instrument: {attribute: dex, text: play one kind, choose: [guitar, piano, drums, organ, trumpet]}
  riding: {attribute: dex, natural: true, text: stay on an animal}
  sleight: {attribute: dex, text: "locks, pockets, palming"}
  sneak: {attribute: dex, natural: true, text: hide and creep; opposed by Notice}
  stamina: {attribute: con, natural: true, text: keep going; stay awake}
  accounting: {attribute: int, text: see what the books hide}
  business: {attribute: int, text: run a firm}
  city knowledge: {attribute: int, text: find your way in one city, choose: [home town, the capital, the port]}
  computers: {attribute: int, text: "mend, program, break in", since: 1977}
  folklore: {attribute: int, text: what people used to tell}
  forgery: {attribute: int, text: "right paper, ink and stamp"}
  history: {attribute: int, text: what happened here before}
  law: {attribute: int, text: what they can do to you}
  medicine: {attribute: int, text: diagnose; bind wounds}
  occult lore: {attribute: int, text: "ghosts, vampires, rites"}
  pharmacology: {attribute: int, text: which drug; how much}
  photography: {attribute: int, text: stills and footage}
  pilot: {attribute: int, text: anything with wings or rotors}
  psychology: {attribute: int, text: read a mind’s state; spot lies}
  religion: {attribute: int, text: "faiths, your own above all"}
  repair: {attribute: int, text: mend it or build it}
  research: {attribute: int, text: dig it out of the files}
  science: {attribute: int, text: one field, choose: [biology, chemistry, geology, physics, anthropology]}
  security: {attribute: int, text: get past alarms}
  survival: {attribute: int, text: "fire, water, food, shelter"}
  track: {attribute: int, text: follow a trail}
  notice: {attribute: wis, natural: true, text: spot it; opposes Sneak}
  willpower: {attribute: wis, natural: true, text: opposes Charisma skills}
  acting: {attribute: cha, natural: true, text: perform or deceive}
  intimidate: {attribute: cha, natural: true, text: scare them; looks may help}
  persuade: {attribute: cha, natural: true, text: "argue, soothe, bribe"}

# A d6, for a fear save that fails by `panic_from`. `loses` is rounds without acting.
panic:
  - {text: "Frozen for {loses} rounds, or until slapped.", loses: 1d4}
  - {text: "Bolts for {loses} rounds, upstairs if there are stairs.", loses: 1d6}
  - {text: "Screams for {loses} round. Everything near knows where.", loses: "1"}
  - {text: "Drops whatever is in hand. It skids under something.", drops: true}
  - {text: "Trips, and spends {loses} rounds scrambling backwards.", loses: "2"}
  - {text: "Faints for {loses} rounds.", loses: 2d4}
madness:
  - Insists that there is a rational explanation, and goes to check.
  - Will not be in the dark, even for a round.
  - Suspects one of the others, and never turns their back.
  - Will not let go of one useless object. It takes a hand.
  - Talks to the dead as if they had only stepped out.
  - Cannot sit still, and gets nothing from a short rest.

# Whatever their archetype, someone of this background has this skill.
trades: {medic: medicine, driver: drive, actor: acting, thief: sleight, journalist: research}
