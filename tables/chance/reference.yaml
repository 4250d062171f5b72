# The rules in our own words. Slots are the numbers in rules.yaml. † marks a house rule.
stat_line: "Chance {chance} · {talents} · hit {hit} or less, {damage} · defence {defence}"
track: "stunned at {out_at}, up again in {stunned_turns} turns · destroyed at {dead_at}"
variation: "For variety, roll {chance_roll} for its Chance."
glance: "Chance {chance} · defence {defence} · {ability}"
traits:
  grapples:
    name: Grapple
    text: "It grabs on {skilled} or less, for no damage, unless the victim passes a test. Next turn it bites without a roll, for at least {least_grapple_bite}†. The victim may test to break free, or hit it without a roll."
  pounces:
    name: Pounce
    text: "On {skilled} or less it attacks first, from hiding. If that hits, the victim tests or is floored, and it has +{floored_bonus} to hit until they spend a turn standing up†."
  infects:
    name: Somnus
    text: "Its first hit that does damage is a bite†. If it then rolls {hit} or less and the victim fails a test, they are infected. Check once for each creature and victim, and not at all for someone who has it already."

# On every sheet, with the character's own numbers.
players:
  - {name: Tests, text: "Roll a d6. {hit} or less succeeds, or {skilled} with a talent. A {always_fails} always fails."}
  - {name: Contests, text: Both roll. Whoever gets further under their number wins.}
  - {name: Attacks, text: "One a turn: test to hit, then roll damage, which is the weapon’s dice + {chance}. Cover takes 1 or {most_cover} off."}
  - {name: Guns, text: "Fire once, or twice at half your number, rounded down. A shotgun adds how far under you rolled to its damage."}
  - {name: Range, text: "Thrown {thrown} m (further at half your number), crossbow {crossbow} m, guns {firearm} m."}
  - {name: Healing, text: "A test heals {treatment}, or {treatment_with_kit} with a first aid kit: once, until the next wound. Rest heals {healing} a day, unless you are infected."}

gm:
  - {name: Tests, text: "Roll a d6: Chance or less succeeds, with +{talent_bonus} for a talent that fits. A {always_fails} always fails. Where this booklet names a talent, anyone may try. The margin is how far under the roll was."}
  - {name: Contests, text: "The higher margin wins. The defender wins a tie†, and if both fail nothing changes†."}
  - {name: Turns, text: "A turn is a few seconds, with one attack each. Survivors act first unless they are surprised†."}
  - {name: Damage, text: "The attacker’s Chance plus the weapon’s dice, less the target’s defence: Chance, armour, and 1 or {most_cover} for cover. Sheets and stat blocks have the attacker’s Chance added."}
  - {name: Weapons, text: "For whatever they pick up: {melee_weapons}."}
  - {name: Going down, text: "Past {out_above} × Chance a survivor is unconscious, for a minute for each point over. They then stay up until hurt again†. Past {dead_above} × Chance they die. Anyone who is carried out survives†."}
  - {name: The stunned dead, text: "Past {out_above} × Chance a creature drops as if dead, and gets up in {stunned_turns} turns. That happens once†, and attacks on it meanwhile hit†."}
  - {name: Guns, text: "One shot a turn, or two at half the number needed (bonuses first, round down, at least 1). A shotgun adds its margin to damage. Auto fire spends margin + 1 rounds, and the margin of them hit, at least one."}
  - {name: Range, text: "For each point of Chance: thrown {thrown} m, crossbow {crossbow} m, guns {firearm} m. A longer throw is at half Chance."}
  - {name: Healing, text: "A test heals {treatment}, or {treatment_with_kit} with a first aid kit, once until the next wound. Rest heals {daily_healing} a day."}
  - {name: Darkness, text: "A dark room has just enough glow to make out shapes. Without a light, nobody can read there, and tests that need eyes are at −1†."}
  - {name: Infection, text: "The infected take {disease_damage} damage a day, which nothing heals, and they stop healing by rest. {turning_hours} hours after it knocks them out they are zombies. Only the vaccine helps."}
