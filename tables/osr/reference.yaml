# The rules in our own words. Slots are the numbers in rules.yaml. † marks a house rule.
# The look of its pages. `points` are the largest type sizes at which its rules fit them.
face: {accent: "#b8430b", display: Saferoom Poster, letters: none, points: {players: 10.3, screen: 10.5, creatures: 8.6}}

phrases:
  stat_line: "HD {hd} · AC {ac} · {to_hit} to hit, {times}{weapon} {damage} · save {save}+ · {move} ft · {checks}"
  track: "{hp} hp · {fear} · surprises on {surprises}"
  fear: "fear +{fear}"
  no_fear: no fear save
  glance: "{part} · HD {hd} · {hp} hp · AC {ac} · save {save}+"
  range: "{feet} ft"
  blast: "all within {feet} ft"
  blinds: "{penalty} for {rounds} rounds"
  paralyses: "paralyses {rounds} rounds"
  halves time: a save halves the time
  halves penalty: "at least {least}; a save halves the penalty"
  one round: "save: 1 round; by {by}: none"
  uses: "{uses} uses"
  since: "from {year}"
  vehicle: "{name} (pace {pace}, seats {seats})"
  sequel: "From {old} to {new} hit dice{gains}."
  more_hp: "{more} hp"
  no_sequel: "Already at {most_hd} hit dice, which is the most."
  untrained: "anything else, its attribute {untrained}"
  in_brief: "Checks roll low, attacks and saves high. Dead at {dead_at} hp."
  score: Score
  modifier: Adds
  hd: HD
  points: Pts
  save: Save
  hit: Hit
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
  infects: {name: Catching, text: "After the fight, anyone that it hurt saves or has {infects}."}
  immune: {name: Immune, text: "It takes no {immune} damage."}
  resists: {name: Tough, text: "{Resists} damage is halved."}
  weak: {name: Weakness, text: "{Weak} damage is doubled."}
  soft_spot: {name: Soft spot, text: "Going for the {soft_spot} is at {aim}, and does double damage with anything."}
  regrows: {name: Mends, text: "It regains {regrows} hp a round while it is up."}
  returns: {name: Not dead, text: "At 0 it drops, and is up in {returns_in} rounds with half its hit points, once a scene. It takes {returns} to end it."}

dread:
  surprise: {name: Surprise, text: "Unless they know that it is there, {surprises} on a d6."}
  fear: {name: Fear, text: "At first sight, save with +{fear} on the number†. Failing: {shaken} for {shaken_rounds} rounds; by {panic_from}, panic too; by {madness_from}, madness."}

blank: {save: your save, bind: Int or Medicine, heals: "{binding} ({binding_medicine} with Medicine)", stabilise: "Medicine, or Int {stabilise_unskilled}",
        daily: your HD, stab_hit: "{backstab_hit}", stab_times: "{backstab_times}"}
sheet:
  - {name: Checks, text: "Roll a d20 at or under the number. Easy is +{difficulties.easy}, difficult {difficulties.difficult}. Each retry is {retry}; each helper, up to {most_helpers}, is +{helper}. In a contest, the furthest under wins."}
  - {name: Fights, text: "d20 + your bonus must reach their AC. From behind you have +{stab_hit} and do ×{stab_times}. To save, against fear too, roll {save} or more."}
  - {name: Wounds, text: "At 0 you are out. Below 0 you lose 1 a round, and die at {dead_at}. To stop that, check against {stabilise}, less how far below 0 they are."}
  - {name: Healing, text: "To bind wounds ({binding_rounds} rounds), check against {bind} to heal {heals}. {rest_minutes} minutes’ rest gives back half of what you lost. A day in bed gives {daily}."}

rules:
  checks: {name: Checks, text: "Roll only when it could go either way. Roll a d20 at or under attribute + skill + difficulty. A 1 always passes and a 20 always fails†. A learned skill with no points is at {untrained}; natural ones (*) are not."}
  again: {name: Again, text: "Each retry is another {retry}. Someone else starts afresh. Each helper adds +{helper}, up to {most_helpers} of them."}
  opposed: {name: Opposed, text: "Both roll, and whoever passes by more wins. The defender wins a tie†, and if both fail nothing changes†."}
  saves: {name: Saves, text: "Roll a d20 at or over {save_from} − HD†, or {best_save} at best. The GM may let a fitting skill’s points count."}
  own_skills: {name: Other skills, text: "If nothing fits, invent one, and give it an attribute."}
  surprise: {name: Surprise, text: "Each side rolls a d6, and on 1–{surprised_on} loses the first round. Then sides take turns, survivors first†. Anyone who stops to listen hears a noise on a {hear_noise}†."}
  attacks: {name: Attacks, text: "d20 + to-hit bonus + Str (melee) or Dex (ranged) must reach the AC. A 20 always hits and a 1 always misses†. Str adds to melee damage†, and a hit does at least 1†. Up to twice a weapon’s range is at {long_range}†; reloading takes a round†."}
  backstab: {name: From behind, text: "Anyone has +{backstab_hit} to hit the unaware hand to hand, for ×{backstab_times} damage."}
  hands: {name: Two weapons, text: "The off hand is at {off_hand}. Attacking with both puts the main hand at {two_weapons} as well."}
  dying: {name: Dying, text: "At exactly 0 you are out, but stable†. Below 0 you lose 1 a round, and die at {dead_at}. To stop that, check Medicine, or Int {stabilise_unskilled}, less the points below 0. The patient then heals only {coma_healing} a day until at 1."}
  binding: {name: Binding wounds, text: "It takes {binding_rounds} rounds. An Int check heals {binding}, or a Medicine check {binding_medicine}. One success for each fight†."}
  rests: {name: Rests, text: "{rest_minutes} minutes of doing nothing gives back half of the hit points lost, {short_rests} times a day. A day of full rest heals 1 for each HD, and any other day half that. A Medicine check doubles either. Round up†."}
  fear: {name: Fear, text: "At a terrible sight, save, with +0 to +6 on the number†. Fail, and you are at {shaken} for {shaken_rounds} rounds. By {panic_from} or more you also panic. By {madness_from} it is a madness instead, until the adventure ends, and by {lasting_from} for good."}
  less_lethal: {name: Touch attacks, text: "These need only AC {base_ac} + Dex, and a blast needs no roll†. They work only on people and flesh†. Spray, gas and stun guns send the half-hearted running. A taser also works hand to hand. A stun grenade deafens, and halves movement."}
  making: {name: A new survivor, text: "Roll {attribute_roll} six times and arrange. Hit points are {hit_die} + Con for each of the first {hp_hd} HD. AC is {base_ac} + Dex. Spend all your points on abilities and skills: at most {new_skill_cap} in a skill now, and {skill_cap} later. Add a name and one trait."}
  sequels: {name: Sequels, text: "There is no experience. A survivor comes back with one more HD, up to {most_hd}."}
  extras: {name: Monsters and extras, text: "They check against {monster_base}, plus their grade. Build an important one as a survivor."}
  chase: {name: Chases†, text: "The gap starts at 3. Each round both drivers check, adding pace, and the winner moves it by 1. At 0 they can ram or board; at 6 the quarry is away. Failing by 10, or on a 20, is a crash: the damage to the vehicle and to each rider, who saves for half."}

ability_rules:
  ac bonus: +1 AC
  ambidextrous: "no off-hand penalty; both hands {two_weapons}"
  alertness: surprised 1 in 6 less
  back-stab: "+{backstab_skilled_hit} to hit; damage × {steps}"
  extra attack: two attacks a round
  hear noise: "hear on a d6 up to {steps}"
  hit bonus: +1 to hit
  hit points: "+{hit_die} hit points"
  language: speak and write one
  unarmed combat: "fists do {steps}"

grids:
  modifiers: {widths: [3, 2, 2, 2, 3, 3, 3, 2]}
  difficulties: {head: [Difficulty, ""], widths: [4, 1]}
  grades: {head: [Grade, Checks on], widths: [3, 1]}
  hit_dice: {widths: [2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
  abilities: {head: [Ability, Pts, Once at HD, ""], widths: [11, 3, 8, 14]}
  skills: {widths: [1, 9]}
  other_uses: {widths: [2, 3]}
  int_uses: {widths: [2, 3]}
  melee: {head: [Hand weapons†, ""], widths: [5, 1]}
  ranged: {head: [Ranged†, Dice, Feet, Uses, From], widths: [7, 2, 2, 2, 2]}
  less_lethal_weapons: {widths: [1, 3]}
  vehicles: {head: [Vehicle†, Pace, Seats, hp, Crash, From], widths: [11, 4, 4, 3, 5, 4]}
  panic: {head: [d6, Panic†], widths: [1, 11]}
  madness: {head: [d6, Madness†], widths: [1, 11]}

booklet: [checks, again, opposed, saves, surprise, attacks, backstab, dying, binding, rests, fear]
players:
  title: How to last until the credits
  sections:
    Checks: [checks, difficulties, again, opposed, saves]
    Fights: [surprise, attacks, backstab, hands, fear]
    Wounds: [dying, binding, rests]
    Two minutes to a new you: [making, modifiers, hit_dice, sequels]
    Abilities: [abilities]
    Skills: [skills]
screen:
  - title: Checks, fear and wounds
    sections:
      Checks: [checks, difficulties, again, opposed, saves, extras, grades]
      Fights: [surprise, attacks, backstab, hands]
      Wounds: [dying, binding, rests]
      Fear: [fear, panic, madness]
  - title: Weapons and wheels
    sections:
      Weapons: [melee, ranged]
      Less lethal: [less_lethal, less_lethal_weapons]
      Vehicles: [chase, vehicles]
  - title: The cast
    sections:
      Skills of the body and heart: [other_uses, own_skills]
      Skills of Intelligence: [int_uses]
      Making and remaking: [making, modifiers, hit_dice, abilities, sequels]
