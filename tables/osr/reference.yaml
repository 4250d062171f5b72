# The rules in our own words. Slots are the numbers in rules.yaml. † marks a house rule.
# The look of its pages. `points` are the largest type sizes at which its rules fit them.
face: {accent: "#b8430b", display: Saferoom Poster, letters: none, points: {players: 10.3, screen: 10.5, creatures: 8.6}}

phrases:
  stat_line: "HD {hd} · AC {ac} · {to_hit} to hit, {times}{weapon} {damage} · save {save}+ · {move} ft · {checks}"
  track: "{hp} hp · {fear} · surprises on {surprises}"
  fear: "fear save {fear}"
  no_fear: no fear save
  glance: "{part} · HD {hd} · {hp} hp · AC {ac} · save {save}+"
  range: "{feet} ft"
  blast: "blast {feet} ft"
  blinds: "blinds, for {penalty} on all rolls, {rounds} rounds"
  paralyses: "paralyses for {rounds} rounds"
  halves time: a save halves the time
  halves penalty: "at least {least}; a save halves the penalty"
  one round: "a save makes it 1, and a save by {by} none"
  uses: "{uses} uses"
  since: "from {year}"
  vehicle: "{name} (pace {pace}, seats {seats})"
  sequel: "From {old} to {new} hit dice{gains}."
  more_hp: "{more} hp"
  no_sequel: "Already at {most_hd} hit dice, which is the most."
  untrained: "other Dex skills {dex} · other Int skills {int}"
  in_brief: "Checks roll low, attacks and saves high. Dead at {dead_at} hp."
  score: Score
  modifier: Adds
  hd: HD
  points: Pts
  save: Save†
  hit: Hit†
  any: any

# Short names, for a skill that is printed with its subject.
titles: {"drive, heavy": Drive (Heavy)}
with_subject: {musical instrument: Music, city knowledge: City}

traits:
  human: {name: Human, text: "If it fails its save against spray, gas or a stun gun, it flees."}
  feels_pain: {name: Flesh, text: "Less-lethal weapons work on it, but it keeps coming."}
  backstabs: {name: Back-stab, text: "+{backstab_skilled_hit} to hit the surprised, for ×{backstab_times} damage."}
  holds: {name: Holds, text: "After a hit, its attacks on that victim need no roll. Breaking free is a Strength check, and takes the round."}
  paralyses: {name: Paralyses, text: "Whoever it hits must save, or be rigid for {paralyses} rounds."}
  infects: {name: Catching, text: "After the fight, anyone that it hurt must save. Failure means {infects}."}
  immune: {name: Immune, text: "It is unhurt by {immune} damage."}
  resists: {name: Tough, text: "{Resists} damage is halved, rounded up."}
  weak: {name: Vulnerable, text: "{Weak} damage is doubled."}
  soft_spot: {name: Soft spot, text: "Going for the {soft_spot} is at {aim}, and does double damage with anything."}
  regrows: {name: Mends, text: "It regains {regrows} hp a round while it is up."}
  returns: {name: Not dead, text: "At 0 it drops, and is up in {returns_in} rounds with half its hit points. Dropped again, it lies still for the scene. Only {returns} ends it."}

dread:
  surprise: {name: Surprise, text: "Unless they know that it is there, {surprises} on a d6, or one less with Alertness."}
  fear: {name: Fear, text: "At first sight, save at {fear}†. Failing gives {shaken} for {shaken_rounds} rounds; by {panic_from}, panic too; by {madness_from}, a madness instead of panic."}

blank: {save: your save, bind: Int or Medicine, heals: "{binding} ({binding_medicine} with Medicine)", stabilise: "Medicine, or Int {stabilise_unskilled}",
        daily: your HD, stab_hit: "{backstab_hit}", stab_times: "{backstab_times}"}
# What a found thing’s card says of using it, by its name or else its kind.
cards:
  weapon: d20 + your bonus must reach their AC.

sheet:
  - {name: Checks, text: "Roll a d20 at or under the number. Easy is +{difficulties.easy}, difficult {difficulties.difficult}. Each retry is {retry}; each helper, up to {most_helpers}, is +{helper}. In a contest, the furthest under wins."}
  - {name: Fights, text: "Move {move} ft and attack: d20 + your bonus must reach their AC. Hand to hand† from behind, you have +{stab_hit} and do ×{stab_times}. To save, against fear too, roll {save} or more."}
  - {name: Wounds, text: "At 0 you are out†. Below 0 you lose 1 a round, and die at {dead_at}. To save someone else, check against {stabilise}, less how far below 0 they are."}
  - {name: Healing, text: "To bind wounds ({binding_rounds} rounds), check against {bind} to heal {heals}. {rest_minutes} minutes’ rest gives back half of what you lost. A day in bed gives {daily}."}

rules:
  darkness: {name: Darkness†, text: "In a dark room with no light, nobody can read, and checks that need eyes are at −2."}
  checks: {name: Checks, text: "Roll only when it could go either way. Roll a d20 at or under attribute + skill + difficulty. A test that gives no difficulty has none. A 1 always passes and a 20 always fails†. A learned skill with no points is at {untrained}; natural ones are not."}
  again: {name: Again, text: "Each retry is another {retry}. Someone else starts afresh. Each helper adds +{helper}, up to {most_helpers} of them."}
  opposed: {name: Opposed, text: "Both roll, and whoever passes by more wins. The defender wins a tie†, and if both fail nothing changes†."}
  saves: {name: Saves, text: "Roll a d20 at or over {save_from} − HD†, or {best_save} at best. The GM may let a fitting skill’s points count."}
  own_skills: {name: Other skills, text: "If nothing fits, invent one, and give it an attribute."}
  surprise: {name: Surprise, text: "Each side rolls one d6, and on 1–{surprised_on}, or the monster’s own number, loses the first round. For someone with Alertness it is one less, but at least 1. Anyone who stops to listen hears a noise on a {hear_noise}†."}
  rounds: {name: Rounds, text: "Sides take turns, survivors first†. Move {move} ft and act, or run three times as far†. Turning your back gives a foe a free attack†."}
  attacks: {name: Attacks, text: "d20 + to-hit + the Str (melee) or Dex (ranged) bonus must reach the AC. A 20 hits and a 1 misses†. The Str bonus adds to melee damage†, and a hit does at least 1†. Up to twice a weapon’s range is at {long_range}†. Its uses are all that you have, until you find more†."}
  backstab: {name: From behind, text: "Hand to hand†, anyone has +{backstab_hit} to hit the unaware, for ×{backstab_times} damage."}
  hands: {name: Two weapons, text: "The off hand is at {off_hand}. Attacking with both puts the main hand at {two_weapons} as well."}
  dying: {name: Dying, text: "At exactly 0 you are out until healed†. Below 0 you lose 1 a round, and die at {dead_at}. Someone else can stop that by checking Medicine, or Int {stabilise_unskilled}, less the points below 0. You then heal only {coma_healing} a day until at 1."}
  binding: {name: Binding wounds, text: "It takes {binding_rounds} rounds. An Int check heals {binding}, or a Medicine check {binding_medicine}. One success for each fight†."}
  rests: {name: Rests, text: "{rest_minutes} minutes of doing nothing gives back half of the hit points lost, {short_rests} times a day. A day of full rest heals 1 for each HD, and any other day half that. A Medicine check doubles either. Round up†."}
  fear: {name: Fear, text: "At a terrible sight, save, at up to −6†. Fail, and you are at {shaken} for {shaken_rounds} rounds. By {panic_from} to 10 you also panic. By {madness_from} you also have a madness, until the adventure ends, and by {lasting_from} for good."}
  less_lethal: {name: Touch attacks, text: "These need only AC {base_ac} + the Dex bonus, and a blast needs no roll†. They work only on people and flesh†. Spray, gas and stun guns send the half-hearted running. A taser also works hand to hand. A stun grenade deafens, and halves movement."}
  making: {name: A new survivor, text: "Roll {attribute_roll} six times and arrange. Hit points are {hit_die} + your Con bonus, at least 1, for each of the first {hp_hd} HD. AC is {base_ac} + your Dex bonus. Spend all your points on abilities and skills: at most {new_skill_cap} in a skill now, and {skill_cap} later. Add a name and one trait."}
  sequels: {name: Sequels, text: "Nothing is earned in play. Whoever lives comes back with one more HD, up to {most_hd}."}
  extras: {name: Monsters and extras, text: "They check against {monster_base}, plus their grade. Build an important one as a survivor."}
  chase: {name: Chases†, text: "The gap starts at 3. Each round both check, adding pace, and the winner moves it by 1. At 6 the quarry is away. At 0 they can board, or ram: both vehicles take the rammer’s crash dice. Failing by 10, or on a 20, is a crash: the dice to the vehicle and to each rider, who saves for half. Use Drive, or the skill in brackets. On foot it is Stamina, with a pace of −8, and 1 more or less for each 10 ft over or under {move}."}

ability_rules:
  ac bonus: +1 AC
  ambidextrous: "no off-hand penalty; both hands {two_weapons}"
  alertness: surprised 1 in 6 less
  back-stab: "+{backstab_skilled_hit} to hit; × {steps}"
  extra attack: two attacks a round
  hear noise: "on 1 to {steps}"
  hit bonus: +1 to hit
  hit points: "+{hit_die} hit points"
  language: speak and write one
  unarmed combat: "fists do {steps}"

grids:
  modifiers: {widths: [3, 2, 2, 2, 3, 3, 3, 2]}
  difficulties: {head: [Difficulty, ""], widths: [4, 1]}
  grades: {head: [Grade, Checks on], widths: [3, 1]}
  hit_dice: {widths: [9, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4]}
  abilities: {head: [Ability, Pts, Once at HD, ""], widths: [11, 3, 8, 14]}
  skills: {widths: [1, 9], note: "* A natural skill."}
  other_uses: {widths: [2, 3]}
  int_uses: {widths: [2, 3]}
  melee: {head: [Hand weapons†, Damage], widths: [5, 2]}
  ranged: {head: [Ranged†, Damage, Feet, Uses, From], widths: [13, 10, 4, 4, 5]}
  less_lethal_weapons: {widths: [1, 3]}
  vehicles: {head: [Vehicle†, Pace, Seats, hp, Crash, From], widths: [11, 4, 5, 3, 5, 5]}
  panic: {head: [d6, Panic†], widths: [1, 11]}
  madness: {head: [d6, Madness†], widths: [1, 11]}

booklet: [checks, darkness, again, opposed, saves, surprise, rounds, attacks, backstab, dying, binding, rests, fear,
          panic, madness]
players:
  title: How to last until the credits
  columns:
    - Checks: [checks, difficulties, again, opposed, saves]
      Fights: [surprise, rounds, attacks, backstab, hands, fear]
      Healing: [binding, rests]
    - Wounds: [dying]
      Two minutes to a new you: [making, modifiers, hit_dice, sequels]
      Abilities: [abilities]
      Skills: [skills]
screen:
  - title: Checks, fear and wounds
    columns:
      - Checks: [checks, difficulties, again, opposed, saves, extras, grades]
      - Fights: [surprise, rounds, attacks, backstab, hands]
        Wounds: [dying, binding]
      - Rests: [rests]
        Fear: [fear, panic, madness]
  - title: Weapons and wheels
    columns:
      - Weapons: [melee, ranged]
      - Less lethal: [less_lethal, less_lethal_weapons]
      - Vehicles: [chase, vehicles]
  - title: The cast
    columns:
      - Skills of the body and heart: [other_uses, own_skills]
      - Skills of Intelligence: [int_uses]
      - Making and remaking: [making, modifiers, hit_dice, abilities, sequels]
