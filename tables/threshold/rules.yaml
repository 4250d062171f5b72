summary: 2d6, action points, damage thresholds and eight slots, among engineered weapons
credit: Unofficial. The rules follow a set of design notes whose author is not known to us.
years: 1998
square: {length: 5, unit: ft}

numbers:
  check: 2d6
  hp: 6
  ap: 3
  opening_ap: 1
  reaction_ap: 1
  reaction_penalty: -1
  holster_ap: 1
  search_ap: 1
  run_ap: 2
  item_ap: 1
  move: 6                # spaces
  lunge_feet: 10
  slots: 8
  ranks: 12
  best_rank: 3
  most_at_best: 1
  ranks_per_game: 1
  games_per_upgrade: 2
  stressed_dc: 8
  bleeding_dc: 8
  bleeding: 1
  poisoned_ap: 1
  burning: 1
  burning_turns: 3
  chemical_burn: 2
  close_quarters: 2
  steady: 2
  aim_ap: 1
  aim_least: 1
  auto_shots: 3
  auto_penalty: -2
  unjam_ap: 1
  cone: 3
  line: 6
  blast: 2
  green_heals: 2
  yellow_ap: 1
  rises_after: 1d3
  exploration_minutes: 1
  wander_turns: 10

dcs: {easy: 6, standard: 8, hard: 10, extreme: 12}

skills:
  talents: [alertness, athletics, drive, lockpicking, persuade, pilot, search, stealth, swim, survival]
  studies: [anthropology, biology, bioengineering, computer science, forensics, history, HUMINT, pharmacy, surgery]
  training: [dodge, first aid, field crafting, firearms, explosives, heavy weapons, melee combat]
# Skills that nobody has before a given year.
skills_from: {computer science: 1970, bioengineering: 1975}

armour:
  street wear: {thresholds: [2, 4, 8], dodge: 1, text: "shirts, suits, dresses"}
  jacket: {thresholds: [4, 8, 10], text: leather or heavy cloth}
  tactical vest: {thresholds: [5, 9, 12], house: true, text: light padding}
  bulletproof vest: {thresholds: [6, 10, 13], dodge: -1, house: true, text: stiff and heavy}
  body armour: {thresholds: [7, 11, 15], dodge: -1, house: true, text: army issue}
  bioterror armour: {thresholds: [8, 13, 17], dodge: -1, house: true, text: hard plate all over}

# Everyone also starts with one of their background's guns, loaded, and one reload.
starting_gear: [knife, green herb]
# Skills are likeliest first. Everyone has a rank in each of `everyone`, and may have picked up `anyone`.
everyone: [dodge]
anyone: [firearms, dodge, melee combat, first aid]
backgrounds:
  homeless: {armour: [jacket], guns: [compact pistol, sawed-off shotgun], skills: [survival, search, stealth, field crafting, alertness, melee combat, lockpicking, first aid]}
  musician: {armour: [jacket, street wear], guns: [compact pistol, handgun], skills: [alertness, persuade, field crafting, drive, pharmacy, melee combat, HUMINT, firearms]}
  thief: {armour: [jacket], guns: [compact pistol, handgun], skills: [lockpicking, stealth, search, athletics, alertness, firearms, drive, explosives]}
  new ager: {armour: [street wear], guns: [compact pistol, bolt-action rifle], skills: [pharmacy, anthropology, survival, biology, first aid, swim, history, persuade]}
  driver: {armour: [jacket], guns: [sawed-off shotgun, pump-action shotgun, revolver], skills: [drive, field crafting, firearms, alertness, melee combat, pilot, athletics, survival]}
  journalist: {armour: [street wear, jacket], guns: [compact pistol, handgun], skills: [HUMINT, search, persuade, history, stealth, forensics, lockpicking, firearms]}
  student: {armour: [street wear, jacket], guns: [compact pistol, handgun], skills: [biology, computer science, athletics, bioengineering, history, swim, search, anthropology]}
  office worker: {armour: [street wear], guns: [compact pistol, handgun], skills: [computer science, search, persuade, HUMINT, firearms, drive, athletics, first aid]}
  shop worker: {armour: [street wear, jacket], guns: [handgun, pump-action shotgun], skills: [persuade, alertness, search, firearms, pharmacy, melee combat, athletics, HUMINT]}
  factory worker: {armour: [jacket], guns: [pump-action shotgun, bolt-action rifle, handgun], skills: [field crafting, melee combat, athletics, explosives, firearms, drive, heavy weapons, first aid]}
  teacher: {armour: [street wear], guns: [compact pistol, handgun], skills: [history, persuade, biology, alertness, anthropology, first aid, HUMINT, swim]}
  medic: {armour: [street wear, jacket], guns: [compact pistol, handgun], skills: [first aid, surgery, pharmacy, biology, forensics, bioengineering, drive, firearms]}
  government agent: {armour: [jacket, tactical vest], guns: [handgun, military handgun], skills: [HUMINT, firearms, stealth, forensics, computer science, lockpicking, bioengineering, pilot]}
  police officer: {armour: [tactical vest, bulletproof vest], guns: [handgun, semi-automatic shotgun], skills: [firearms, search, forensics, alertness, drive, melee combat, first aid, athletics]}
  soldier: {armour: [tactical vest, body armour], guns: [military handgun, semi-automatic rifle], skills: [firearms, athletics, heavy weapons, explosives, survival, melee combat, first aid, pilot]}
  actor: {armour: [street wear], guns: [compact pistol, handgun], skills: [persuade, athletics, HUMINT, melee combat, stealth, history, swim, firearms]}

# The thresholds that printed odds are worked out against.
odds_against: {jacket: [4, 8, 10], zombie: [6, 10, 12]}
odds_table: {dice: [1d6, 1d8, 1d10, 1d12, 2d6, 2d8, 3d6, 2d10, 2d12, 3d8], totals: 2-12}
