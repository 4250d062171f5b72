# The rules in our own words. Slots are the numbers in rules.yaml. † marks a house rule.
# The look of its pages. `points` are the largest type sizes at which its rules fit them.
face: {accent: "#a3161c", display: Saferoom Sans, points: {players: 11, screen: 12.8, creatures: 10.8}}

phrases:
  stat_line: "Chance {chance} · {talents} · hit {hits} or less, {damage} · defence {defence}"
  track: "stunned at {out_at}, up again in {stunned_turns} turns · destroyed at {dead_at}"
  variation: "For variety, roll {chance_roll} for its Chance."
  glance: "Chance {chance} · defence {defence} · {ability}"
  auto: auto fire
  spread: + margin
  raised: "Chance rose from {old} to {new}."
  learned: "Learned {new}."
  saved: "Games saved: {games} of the {chance} that raise Chance."

split_trait: {name: Many limbs, text: "It splits its Chance over its attacks, which hit on {hits} or less."}
traits:
  grapples:
    name: Grapple
    text: "It grabs on {grabs} or less, for no damage, unless the victim passes a test. Its next attack is a bite without a roll, for at least {least_grapple_bite}†. The victim may test to break free, or hit it without a roll."
  pounces:
    name: Pounce
    text: "On {skilled} or less it attacks first, from hiding. If that hits, the victim tests or is floored, and it has +{floored_bonus} to hit until they spend a turn standing up†."
  infects:
    name: Somnus
    text: "Its first hit that does damage is a bite†. If it then rolls {hit} or less and the victim fails a test, they are infected. Check once for each creature and victim, and not at all for someone who has it already."
  bursts: {name: Pods, text: "Whoever destroys it hand to hand takes {burst}, less defence, which counts as its hit."}
  regrows: {name: Regrowth, text: "It heals {regrows} at the start of each of its turns, until its weakness is used."}
  weakness: {name: Vulnerable, text: "Once it is {weakness}, its defence is {exposed} for the rest of the fight."}

# On every sheet, with the character's own numbers, or on a blank one with these.
blank: {chance: Chance, hit: Chance, skilled: "Chance + {talent_bonus}", out_at: "{out_above} × Chance + 1", dead_at: "{dead_above} × Chance + 1",
        thrown: "Chance × {ranges.thrown}", crossbow: "Chance × {ranges.crossbow}", firearm: "Chance × {ranges.firearm}", healing: "{daily_healing}"}
# What a found thing’s card says of using it, by its name or else its kind.
cards:
  weapon: "Test to hit. Damage is this + your Chance."
  armour: Take this off each hit, as well as your Chance.
  first aid kit: "With this, a test heals {treatment_with_kit} and not {treatment}: once, until the next wound."

sheet:
  - {name: Tests, text: "Roll a d6. {hit} or less succeeds, or {skilled} with a talent. A {always_fails} always fails."}
  - {name: Contests, text: Both roll. Whoever gets further under their number wins.}
  - {name: Attacks, text: "One a turn: test to hit, then roll damage, which is the weapon’s dice + {chance}. Cover takes 1 or {most_cover} off."}
  - {name: Guns, text: "Fire once, or twice at half your number, rounded down. A shotgun adds how far under you rolled to its damage."}
  - {name: Range, text: "Thrown {thrown} m (further at half your number), crossbow {crossbow} m, guns {firearm} m."}
  - {name: Healing, text: "A test heals {treatment}, or {treatment_with_kit} with a first aid kit: once, until the next wound. Rest heals {healing} a day, unless you are infected."}

rules:
  tests: {name: Tests, text: "Roll a d6: Chance or less succeeds, with +{talent_bonus} for a talent that fits. A {always_fails} always fails. Anyone may try without the talent. The margin is how far under the roll was."}
  contests: {name: Contests, text: "The higher margin wins. The defender wins a tie†, and if both fail nothing changes†."}
  split: {name: Two things at once, text: "With Chance {split_from} or more, and the GM’s leave, share Chance as evenly as it goes between the tests."}
  turns: {name: Turns, text: "A turn is a few seconds, with one attack each: a test to hit. Survivors act first unless they are surprised†."}
  damage: {name: Damage, text: "The attacker’s Chance plus the weapon’s dice, less the target’s defence: Chance, armour, and 1 or {most_cover} for cover. Sheets and stat blocks have the attacker’s Chance added."}
  picked_up: {name: Weapons, text: "For whatever they pick up: fists {weapons.fists.rating}; cudgel, rock or knife {weapons.knife.rating}; chain, iron bar, cleaver, hatchet or hammer {weapons.chain.rating}; axe, pick or sword {weapons.axe.rating}."}
  down: {name: Going down, text: "Past {out_above} × Chance a survivor is unconscious, for a minute for each point over. They then stay up until hurt again†. Past {dead_above} × Chance they die. Anyone who is carried out survives†."}
  stunned: {name: The stunned dead, text: "Past {out_above} × Chance a creature drops as if dead, and gets up in {stunned_turns} turns. That happens once†, and attacks on it meanwhile hit†."}
  shooting: {name: Guns, text: "One shot a turn, or two at half the number needed (bonuses first, round down, at least 1). A shotgun adds its margin to damage. Auto fire spends margin + 1 rounds, and the margin of them hit, at least one."}
  range: {name: Range, text: "For each point of Chance: thrown {ranges.thrown} m, crossbow {ranges.crossbow} m, guns {ranges.firearm} m. A longer throw is at half Chance."}
  healing: {name: Healing, text: "A test heals {treatment}, or {treatment_with_kit} with a first aid kit, once until the next wound. Rest heals {daily_healing} a day."}
  darkness: {name: Darkness, text: "A dark room has just enough glow to make out shapes. Without a light, nobody can read there, and tests that need eyes are at −1†."}
  infection: {name: Infection, text: "Only a creature with Somnus in its entry can infect. The infected take {disease_damage} damage a day, which nothing heals, and they stop healing by rest. {turning_hours} hours after it knocks them out they are zombies. Only a cure helps. Where the story says otherwise, it wins."}
  making: {name: A new survivor, text: "Take Chance {default_chance}, or roll {chance_roll} and keep it. Choose {talents_plus_chance} − Chance talents and one special ability. Start with a hand weapon and one item."}
  development: {name: Development, text: "Raising Chance by 1 takes as many games as its present score. A new talent takes {games_per_talent} game, which does not count towards that."}
  found_guns: {name: Found guns, text: "A handgun is a revolver or an automatic, and a rifle is the sniper rifle†. Each holds {found_rounds} rounds†."}
  world: {name: Somnus, text: "The Benway Research centre bred a South American plant, Salvia mortuus, into a drug that nobody else could make. Those who knew the plant said that it opens a road to the dead. Samples had gone to laboratories all over the world before the first test subjects changed."}

grids:
  by_chance: {head: [Chance, Test, With talent, Out at, Dead at], widths: [1, 1, 2, 1, 1]}
  melee: {head: [Hand weapon, Dice], widths: [5, 1]}
  guns: {head: [Shot, Dice, Holds, ""], widths: [9, 3, 3, 4]}
  armour: {head: [Armour, Defence], widths: [5, 1]}
  talents: {widths: [1, 2]}
  abilities: {widths: [1, 3]}
  found: {head: [3d6, They find], widths: [1, 6]}

booklet: [tests, contests, turns, damage, picked_up, down, stunned, shooting, range, healing, darkness, infection]
players:
  title: How to stay alive
  columns:
    - Trying things: [tests, contests, split, darkness]
      Fighting: [turns, damage, shooting, range]
      Getting hurt: [down, healing]
      Survivors: [making, development]
    - Special abilities: [abilities]
      Talents: [talents]
screen:
  - title: Tests and wounds
    columns:
      - Tests: [tests, contests, split, darkness, by_chance]
      - Fights: [turns, damage, shooting, range]
        What happened: [world]
      - Wounds: [down, stunned, healing, infection]
  - title: Weapons and finds
    columns:
      - Weapons: [melee, guns, armour]
      - Searching: [found, found_guns]
      - Between games: [making, development]
        Special abilities: [abilities]
