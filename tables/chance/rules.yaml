summary: d6 roll-under, in the Somnus outbreak
credit: Unofficial. The rules follow Survival Horror by syn (2003).
years: 1998
square: {length: 1.5, unit: m}

numbers:
  chance_roll: 1d3+1
  default_chance: 3
  talents_plus_chance: 7
  talent_bonus: 1
  always_fails: 6
  split_from: 6
  out_above: 2           # times Chance
  dead_above: 3
  stunned_turns: 1d6
  floored_bonus: 1
  least_grapple_bite: 1
  most_cover: 2
  daily_healing: 1
  treatment: 1
  treatment_with_kit: 2
  disease_damage: 1
  turning_hours: 1d6
  found_rounds: 1d6
  games_per_talent: 1
  best_chance: 12

# Metres for each point of Chance.
ranges: {thrown: 2, crossbow: 5, firearm: 10}

unarmed: fists
weapons:
  fists: {rating: 1d3, talent: brawling}
  cudgel: {rating: 1d3+1, talent: cudgels}
  rock: {rating: 1d3+1, talent: rocks, range: thrown}
  knife: {rating: 1d3+1, talent: knives, range: thrown}
  chain: {rating: 1d6, talent: chains}
  iron bar: {rating: 1d6, talent: cudgels}
  cleaver: {rating: 1d6, talent: cleavers}
  hatchet: {rating: 1d6, talent: hatchets}
  hammer: {rating: 1d6, talent: hammers}
  axe: {rating: 1d6+1, talent: axes}
  pick: {rating: 1d6+1, talent: picks}
  sword: {rating: 1d6+1, talent: swords}
  crossbow: {rating: 1d6, talent: crossbows, range: crossbow}
  revolver: {rating: 1d6+1, talent: handguns, range: firearm, ammo: 6}
  automatic pistol: {rating: 1d6+1, talent: handguns, range: firearm, ammo: 15}
  magnum revolver: {rating: 1d6+2, talent: handguns, range: firearm, ammo: 6}
  submachine gun: {rating: 1d6+1, talent: submachine guns, range: firearm, ammo: 30, auto: true}
  assault rifle: {rating: 1d6+2, talent: rifles, range: firearm, ammo: 30, auto: true}
  sniper rifle: {rating: 1d6+2, talent: rifles, range: firearm, ammo: 15}
  double-barrelled shotgun: {rating: 1d6, talent: shotguns, range: firearm, ammo: 2, spread: true}
  automatic shotgun: {rating: 1d6, talent: shotguns, range: firearm, ammo: 8, spread: true}

armour: {padded leathers: 1, flak vest: 2, kevlar vest: 3}
first_aid_kit: first aid kit

abilities:
  resistance: {resist: 2, text: "+{resist} to tests against poison and disease."}
  recovery: {daily_healing: 1d3, text: "You heal {daily_healing} damage a day."}
  tough: {melee_damage: 1, text: "+{melee_damage} to melee damage, counted on the sheet."}
  aim: {ranged_hit: 1, text: "+{ranged_hit} to hit with anything shot or thrown."}
  evade: {defence: 1, text: "+{defence} to your defence, counted on the sheet."}
  lucky: {rerolls: 1, text: "Once a day, roll one failed test again."}

talents:
  weapon: hit with them
  theft: pick pockets, palm things
  lockpicking: open doors, desks and lockers
  climb: get up walls and ropes
  stealth: go unseen and unheard
  scrounge: turn up something useful
  search: spot what has been hidden
  interrogation: frighten the truth out
  spy: watch and follow unnoticed
  eavesdrop: hear through doors
  repair: make it work for now
  labouring: lift, shove, break down
  haggle: strike a bargain
  appraisal: tell what it is worth
  persuade: talk someone round
  mechanic: build and alter machines
  electrical: wires, fuses, alarms
  driving: anything with wheels
  poisons: know them, use them
  botany: know a plant
  biology: know how bodies work
  chemistry: name it, mix it
  caving: find a safe way underground
  medic: treat wounds
  language: speak and read it
  track: read and follow a trail
  acting: seem what you are not
  swim: keep your head above water
  psychology: read a state of mind
  archaeology: dig up and date old things
  athletics: run, leap, keep your feet
  computer: get it out of the machine
  research: dig facts out of files

# The talents that each background makes likely, likeliest first, and the guns that it may have taught.
backgrounds:
  homeless: {talents: [scrounge, stealth, search, haggle, eavesdrop, repair, theft]}
  musician: {talents: [eavesdrop, electrical, persuade, acting, driving, haggle, scrounge]}
  thief: {talents: [lockpicking, theft, stealth, climb, appraisal, search, eavesdrop]}
  new ager: {talents: [botany, poisons, psychology, archaeology, caving, medic, swim, language]}
  driver: {talents: [driving, mechanic, repair, labouring, haggle, scrounge, electrical]}
  journalist: {talents: [research, persuade, eavesdrop, spy, interrogation, language, lockpicking]}
  student: {talents: [research, athletics, computer, biology, chemistry, language, swim, archaeology]}
  office worker: {talents: [computer, research, eavesdrop, persuade, search, appraisal, athletics, swim]}
  shop worker: {talents: [haggle, appraisal, persuade, labouring, spy, search, psychology, scrounge]}
  factory worker: {talents: [mechanic, labouring, repair, electrical, driving, chemistry, climb]}
  teacher: {talents: [psychology, persuade, research, language, chemistry, biology, archaeology, caving]}
  medic: {talents: [medic, biology, chemistry, poisons, psychology, driving, research]}
  government agent: {talents: [spy, interrogation, stealth, research, language, computer, lockpicking], guns: handguns}
  police officer: {talents: [search, interrogation, driving, athletics, track, medic, psychology], guns: handguns}
  soldier: {talents: [athletics, stealth, track, climb, medic, labouring, swim], guns: rifles}
  actor: {talents: [acting, persuade, psychology, athletics, language, climb, eavesdrop]}
# What anyone is likely to pick up from a night like this.
survivors_learn: [handguns, medic, stealth, search, athletics]
# Talents that nobody has before a given year.
talents_from: {computer: 1980}
languages: [Spanish, French, German, Russian, Polish, Portuguese, Italian, Japanese, Arabic, Mandarin]
