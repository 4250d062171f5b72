# The rules in our own words. Slots are the numbers in rules.yaml. † marks a house rule.
# The look of its pages. `points` are the largest type sizes at which its rules fit them.
face: {isometric: true, accent: "#1b4f86", display: Saferoom Panel, points: {players: 10, screen: 10.8, creatures: 10.5}}

phrases:
  stat_line: "Thresholds {thresholds} · moves {spaces} ({movement} ft) · {times}{attacks}"
  track: "{hp} HP"
  times: "{actions} attacks a turn: "
  attack: "{name} DC {dc}: {damage}"
  glance: "{Armour} {thresholds} · Dodge {dodge} · {gun}"
  penetration: "Penetration {by}"
  holds: "{ammo}, holds {rounds}"
  slots: "{slots} slots"
  costs: "Attack {fire} AP, {reloading}draw {draw}."
  reloading: "reload {reload}, "
  fits: "as {kind}"
  ranks: "Now has {gains}."
  fitted: "{Gun}: {upgrade} fitted."
  no_gain: Has nothing left to learn.

attack_notes: {lunge: "moves {lunge_feet} ft more", reach: "from {reach} spaces", grasps: grasps, held_only: only the grasped†, inflicts: "{inflicts}"}
changes: {damage: "{by} damage", magazine: "{by} rounds", fire: "{by} AP to fire", reload: "{by} AP to reload", penetration: "Penetration {by}"}

traits:
  rises: {name: Gets up, text: "{rises_after} turns after it drops, it rises with {rises} HP, once, unless it was Burning or the last hit was Severe."}
  bursts: {name: Bursts, text: "When it dies, everyone next to it faces {bursts}."}
  weak: {name: Vulnerable, text: "{Weak} costs it 2 HP a turn."}
  soft_spot: {name: Soft spot, text: "Its {soft_spot} is {soft}."}

conditions:
  - {name: Stressed, text: "after a Severe hit†: to hit, its skill at DC {stressed_dc}†"}
  - {name: Poisoned, text: "−{poisoned_ap} AP a turn†"}
  - {name: Bleeding, text: "−{bleeding} HP after each fight, until First Aid DC {bleeding_dc}†"}
  - {name: Burning, text: "−{burning} HP as each turn starts, for {burning_turns} turns†"}
  - {name: Chemical Burn, text: "thresholds −{chemical_burn} this fight†"}

tags:
  melee: It reaches the next space.
  escape: Give it up to cancel a melee hit. A knife comes back if the creature dies.
  counter: Strike back after a dodge too.
  steady: "+{steady} damage in both hands."
  double tap: "All {ap} AP buy one more shot†."
  two hands: Holster or drop it to do anything else.
  spread: "A cone of {cone} spaces†."
  piercing: "A line of {line} spaces†."
  explosion: "All within {blast} spaces†."
  close quarters: "+{close_quarters}† against the adjacent."
  auto: "{ap} AP fire up to {auto_shots} shots, each {auto_penalty} on the last. A natural 1 jams: {unjam_ap} AP to clear†."
  burst: Roll twice the dice; keep the best half†.
  aim: "{aim_ap} AP more, and it deals at least {aim_least}†."
  penetration: Lowers thresholds by its number†.
  lethal: The roll is the HP lost.
  stun: The target loses a turn†.
  burning: "Gives that condition, whatever the roll. So do Chemical Burn and Stun†."
# On a sheet, where the weapon's own sums are done.
short_tags:
  escape: lose it to cancel a melee hit
  counter: strike back after a dodge
  steady: counted
  double tap: "{shots} shots for {ap} AP†"
  two hands: no hand free
  spread: "cone of {cone}†"
  piercing: "line of {line}†"
  explosion: "all within {blast}"
  close quarters: "+{close_quarters} if adjacent†"
  auto: "{shots} shots for {ap} AP, each {auto_penalty} on the last; a 1 jams"
  burst: "roll them all, and keep the best {keep}"
  aim: "+{aim_ap} AP, deals at least {aim_least}"
  penetration: "thresholds −{by}, counted"
  lethal: the roll is the HP lost
  stun: they lose a turn
  burning: sets them alight
  chemical burn: "thresholds −{chemical_burn}"
# On a card, where they are not.
card_tags: {steady: "+{steady} damage in both hands", penetration: "thresholds −{by}"}

# What a found thing’s card says of using it, by its name or else its kind.
cards:
  weapon: "There is no roll to hit: roll damage against their thresholds."
  armour: Damage that reaches each of these costs 1, 2 or 3 HP.
  healing: "Using it takes {item_ap} AP."
  first aid kit: A tool, which is not used up.

sheet:
  - {name: Checks, text: "{check} + skill must reach the DC: {dcs.easy} easy, {dcs.standard} standard, {dcs.hard} hard, {dcs.extreme} extreme†."}
  - {name: Your turn, text: "Move {move} spaces free, and get {ap} AP afresh. Holster {holster_ap}, pick up {search_ap}, herb {item_ap}†, run {run_ap}. There is no roll to hit: roll damage, and the GM holds it against their thresholds."}
  - {name: Their turn, text: "Each AP that you kept buys a dodge (step a space) or a parry (with a blade; strike back) against the attack’s DC, at {reaction_penalty} for each earlier one. With no AP, it lands. Leaving a creature’s reach without a dodge gives it an attack†."}

rules:
  darkness: {name: Darkness†, text: "In a dark room with no light, nobody can read, and checks that need eyes are at −1."}
  checks: {name: Checks, text: "Roll {check} + skill, and meet the DC†, which is {dcs.standard} for a test that gives none. Ranks run from 0 to {best_rank}. In a fight the GM may let the result decide how many AP a task takes."}
  time: {name: Exploring, text: "Keep strict time everywhere. An exploration turn is {exploration_minutes} minute†: move {move} spaces of {square.length} ft, and do one thing. Every {wander_turns} turns something comes on a 1 on a d6; a loud noise always brings it†."}
  turns: {name: Turns, text: "Sides take turns, survivors first unless surprised†. Each turn you move {move} spaces free and get {ap} AP afresh. Before your first, you have {opening_ap} AP to react with, unless surprised†. Range does not matter. To Run, holster anything with Two Hands†."}
  attacking: {name: Attacking, text: "There is no roll to hit. Roll the weapon’s dice + its skill. Meeting the target’s Minor, Major or Severe threshold deals 1, 2 or 3; less deals nothing. The Stressed check that skill first, and a failure wastes the shot†."}
  defending: {name: Defending, text: "“DC 6: 1d6+2” is the number to avoid it, then damage against your armour’s thresholds. Spend {reaction_ap} AP that you kept, at {reaction_penalty} for each reaction since your turn. A dodge moves you a space. A parry strikes back, and needs a melee weapon in hand, or a knife and a hand free†. With no AP, it lands."}
  reach: {name: Reach, text: "Leaving a creature’s reach without a dodge gives it an attack†. Nobody backs away for ever†. The grasped can react, but not move until they spend {item_ap} AP and pass Athletics at the grasp’s DC†."}
  creatures: {name: Creatures, text: "They move, then make one attack, unless they have more†. They do not dodge. A grasp holds whatever it rolls; a condition needs a hit that costs HP†."}
  hazards: {name: Hazards†, text: "Avoiding one costs no AP. Its dice go against thresholds, like any damage. An encounter counts in fight turns."}
  health: {name: Hit points, text: "You have {hp}†, and are down at 0 until given a herb†. Anyone who is carried out survives†."}
  slots: {name: Slots, text: "You have {slots}. A herb, a grenade, a tool or one kind of spare ammunition takes one†. Key items take none, and nor does worn armour†. A tool is +1 to the skill that it suits†. A found gun is full†."}
  making: {name: A new survivor†, text: "Spend {ranks} ranks, with at most {most_at_best} skill at {best_rank}. Start with armour that suits you, a knife, a gun with one reload, and a green herb."}
  development: {name: After a game†, text: "Gain {ranks_per_game} rank in any skill. Every {games_per_upgrade} games, fit an upgrade."}
  general_upgrades: {name: Fitting them, text: "They fit any gun, unless it has its own of that name. No action costs less than 1 AP†. A stock is for one-handed guns."}

grids:
  dcs: {head: [Easy, Standard, Hard, Extreme], rows: [["{dcs.easy}", "{dcs.standard}", "{dcs.hard}", "{dcs.extreme}"]], widths: [1, 1, 1, 1]}
  actions:
    head: [Action, AP, Adds]
    widths: [5, 3, 4]
    rows:
      - [Attack, by weapon, its skill]
      - ["Reload, draw", by weapon, ""]
      - [Holster, "{holster_ap} (knife 0)", ""]
      - ["Search, pick up", "{search_ap}", Search]
      - [Use a herb†, "{item_ap}", ""]
      - [Run, "{run_ap}", "3† + Athletics spaces"]
      - [Dodge, "{reaction_ap}, kept", Dodge]
      - [Parry, "{reaction_ap}, kept", Melee Combat]
  skills: {widths: [1, 5]}
  conditions: {head: [Conditions, ""], widths: [2, 5]}
  tags: {widths: [2, 5]}
  herbs: {head: [Herbs†, ""], widths: [1, 2]}
  armour: {head: [Armour, Thresholds, Dodge†, ""], widths: [9, 6, 4, 10]}
  weapons:
    head: [Weapon, Adds, Slots, Dice, Magazine, Fire, Reload, Draw, Tags, "% v. {odds_against.jacket.1}/{odds_against.jacket.2}/{odds_against.jacket.3}", "% v. zombie"]
    widths: [16, 11, 4, 6, 13, 3, 5, 4, 25, 9, 9]
    note: The last two columns are the odds of dealing exactly 1 · 2 · 3, at rank 0, from a distance, with Steady counted. The magazines of the sawed-off shotgun, submachine gun and assault rifle, the grenades’ slots and draw, and adding Heavy Weapons or Explosives are house rules.
  own_upgrades: {widths: [1, 2]}
  upgrades: {widths: [1, 1], note: "The size of the magazine and the scope’s Aim are house rules."}
  ammunition: {head: [Special ammunition†, ""], widths: [4, 5]}
  odds: {widths: [3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2], note: "The percentage that reach each total. For +1, read one column to the left."}

booklet: [checks, darkness, turns, actions, attacking, defending, reach, creatures, hazards, health, slots, conditions, herbs]
players:
  title: Field instructions
  columns:
    - Checks: [checks, dcs, time]
      Fights: [turns, actions, attacking, defending, reach]
      Personnel: [skills, making, development]
    - Staying alive: [health, conditions, herbs]
      Kit: [slots, armour]
      Weapon tags: [tags]
screen:
  - title: Fights
    columns:
      - Checks and time: [checks, dcs, time]
        Turns: [turns, actions]
      - Attacks: [attacking, defending, reach, creatures, hazards]
        Wounds: [health]
      - Weapon tags: [tags, conditions]
  - title: Weapons
    columns:
      - "": [weapons]
  - title: Upgrades and odds
    columns:
      - Each gun’s upgrades: [own_upgrades]
        General upgrades: [general_upgrades, upgrades]
      - Kit: [ammunition, armour, herbs, slots]
      - Odds: [odds]
        Personnel: [skills, making, development]
