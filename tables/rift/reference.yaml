# The rules in our own words. Slots are the numbers in rules.yaml. † marks a house rule.
# The look of its pages. `points` are the largest type sizes at which its rules fit them.
face: {accent: "#0a6b47", display: Saferoom Stencil, points: {players: 10.3, screen: 10.5, creatures: 8.6}}

phrases:
  stat_line: "Attack {attack}, {times}{weapon} {damage} · Dodge {dodge} · Perception {perception} · Stealth {stealth}"
  track: "{hp} health · {section}"
  glance: "{hp} health · Attack {attack} · Dodge {dodge} · {arms}"
  load: "Load: {light} L, {heavy} H, {very} VH. That is {total} of your {limit} VH.{state}"
  burdened: " You are {name}, and your skills show it."
  any_load: "Your limit is ____ VH."
  cramped: "Somewhere cramped, roll the lit number at {bad_place}, or {bad_place_afraid} unless steady."
  two_hands: two hands
  weighs: "weight: {weight}"
  clips: "clips of {clips}"
  uses: "{uses} uses"
  only: "{who} only"
  forbids: "no {skills}"
  scare: "{name} {steady}+ ({scared}+)"
  scares: Scares (and if afraid)
  scares_cramped: "Scares, cramped (and if afraid)"
  scare_rolls: "{Rolls}. The paranoid need {final_roll}+ or break."
  scares_dark: With no light
  over_limit: "The rules let only {limit} of a party take the class {who}."
  replaces: "Takes the place of {name}, with {less} off each class bonus."

weights: {negligible: –, light: L, heavy: H, very heavy: VH}
sections: {upper: upper floors, middle: middle floors, lower: lower floors, tunnels: tunnels}
class_rows: {hp: Health†, load_limit: VH limit, limit: Most in nine}
short_scares: {beaten: attacked, lost: lost sight of it, taken: saw an attack, killed: saw a death}
weapon_notes:
  stuns: "stuns {stuns} round†"
  held_on: "{held_on} a round held on"
  blinds: "blinds {blinded_rounds} rounds†"
  area: "all within {area_feet} ft†"

gifts:
  dress wounds: {name: Field dressing, text: "Without a kit, you can still roll Healing, at {scavenged} instead of the bonus. Scalpel with clamps or tweezers draws stings and bullets."}
  diagnose: {name: Diagnosis, text: "Spot a drug, gas, poison or wound with Perception, and name it with Intelligence {identifying}."}
  oath: {name: The oath, text: "To leave someone hurt, roll {oath}+†. Fail, and you stay until you have tried to heal them or are dragged off."}
  end breaks: {name: Talking cure, text: "Your Psychiatry roll can end a break, leaving them paranoid. Nobody else’s can."}
  reassure: {name: Calm voice, text: "Others have {reassuring} on Psychiatry while you are there."}
  nerve: {name: Seen worse, text: "Add {scares} to every scare roll†."}
  clumsy: {name: Big hands, text: "For locks and fine work your Dexterity is {picking_locks}."}
  pick locks: {name: Locks, text: "Pick locks silently, with {picking_locks} instead of Dexterity."}
  sneak: {name: Sneak, text: "Roll Stealth {sneak}+† and nothing gets a Perception roll against you."}
  leap: {name: Leap, text: "Only you can cross over 10 ft: Acrobatics {jump.huge_acrobatics}+, then Jump {jump.huge}+."}

stages:
  - {name: Steady, text: Tick a box for each scare that you fail.}
  - {name: Afraid, text: "{afraid}† on all rolls but scares and Psychiatry."}
  - {name: Paranoid, text: "{paranoid}†. You won’t go alone or into the dark unlit. If it is cramped, you must be led†."}
  - {name: Break, text: "Miss {final_roll}+ and you huddle. Miss by over {huddles_within}† and you attack."}

traits:
  ranged: {name: Shoots, text: It attacks from up to 40 ft.}
  ambushes: {name: Ambush, text: "If its Stealth beats their best Perception, it acts first."}
  latches: {name: Latches on, text: "After a full hit it does {latches} a round, without a roll, in place of one attack. Strength {break_free}+ pulls it off, and takes a turn. One to a victim."}
  drags: {name: Drags, text: It hauls whoever it holds 10 ft a round.}
  knocks_down: {name: Knocks down, text: "After a full hit, roll Strength {keep_feet}+ or lose a turn. Failing after a critical is {knocked_out_rounds} more rounds out cold."}
  stuns: {name: Stuns, text: A full hit costs its victim a turn.}
  dazzles: {name: Wing dust, text: "A full hit blinds for {blinded_rounds} rounds: {blinded} to Attack and Dodge."}
  poison: {name: Poison, text: "A full hit does {poison} more for each of {poison_rounds} rounds. Healing {first_aid}+ stops it."}
  eyeless: {name: No eyes, text: Pepper spray and smoke do nothing to it.}
  proof: {name: Proof, text: "It is immune to {proof} damage."}
  soft_spot: {name: Soft spot, text: "Any weapon can hurt its {soft_spot}, with Attack {aim}."}
  weak: {name: Vulnerable, text: "{Weak} damage is doubled."}

# What a found thing’s card says of using it, by its name or else its kind.
cards:
  weapon: "Roll Attack against Dodge. Totals within {glancing_within} do half damage."
  first aid kit: "Healing {first_aid}+ gives back {first_aid_heals}, once a fight."

sheet:
  - {name: Rolls, text: "d20 + the skill. {pick_lock}+ means a total of {pick_lock} or more. Break a wooden door, loudly, with Strength {break_door}+, or pick it, slowly, with Dexterity {pick_lock}+†."}
  - {name: Fights, text: "Roll Attack against Dodge: the higher wins. Totals within {glancing_within} do half damage. Attack on a natural 20 does double; on a natural 1, or against a Dodge of natural 20, the defender strikes back, if hand to hand. In a round you move {move} ft and act†."}
  - {name: Moving, text: "Climb {climb.strong}+ on sound holds, {climb.moderate}+ on old, {climb.weak}+ on rotten. Jump 3 ft on {jump.small}+, 7 ft on {jump.medium}+, 10 ft on {jump.large}+. Catch a fall with Dexterity {catch_fall}+†."}
  - {name: Resting, text: "Healing {first_aid}+ with a kit gives back {first_aid_heals}, once a fight†. Psychiatry {psychiatry}+ moves someone back a stage, once a rest†."}
  - {name: Weight, text: "{lights_to_heavy} Light (L) make a Heavy (H), and {heavies_to_very_heavy} Heavy a Very heavy (VH). Past your limit, you are slower. A person is {person_weighs} VH†."}

rules:
  rolls: {name: Rolls, text: "Roll a d20 and add the skill. {test}+ means that a total of {test} or more succeeds. A test that gives no number is {test}+†."}
  thinking: {name: Intelligence, text: "It tells what a thing is and where it came from, and warns of a bad idea. The GM sets the number."}
  stealth: {name: Stealth, text: "Roll it against Perception; the watcher wins a tie†. Say whether you look, listen or smell. In the dark with no light, looking is at −{dark_senses} and the others at +{dark_senses}."}
  doors: {name: Doors, text: "Strength {break_door}+ breaks a wooden one, loudly. Dexterity {pick_lock}+† picks one, slowly. A keypad takes its code, and anything else sets off the alarm."}
  falls: {name: Falls, text: "After a failed jump, Dexterity {catch_fall}+† catches hold. Then Strength {catch_fall}+† hangs on, or Climb gets out. A fall does {fall} a floor†."}
  turns: {name: Rounds, text: "Sides take turns, survivors first unless surprised†. The attacker rolls Attack and the target Dodge. Take the first line that fits."}
  moving: {name: Moving†, text: "In a round, move {move} ft and act, or run twice as far. Creatures do the same. Running from one gives it a free attack. Guns reach what you can see, a TASER or spray {short_range} ft, and a throw {thrown_range} ft."}
  counter: {name: Striking back, text: "Roll damage, with no dodge: hand to hand only†, and not while stunned or broken†. A glancing blow rounds down, and does not stun, blind or latch on†. Even the stunned roll Dodge†."}
  taser: {name: TASER, text: "After a hit, its holder may keep it on, and the target loses each turn until it rolls Strength {break_free}+† (a creature adds its Attack). With the darts gone, it works by touch."}
  blind: {name: Blinded, text: "{blinded} to Attack and Dodge. Smoke blinds friends too."}
  health: {name: Health, text: "At 0 you are dead†. Healing {first_aid}+ with a first aid kit gives back {first_aid_heals}, once for each person after each fight†. It also stops poison and tells what a chemical is good for."}
  scares: {name: Scares, text: "Roll a d20 for the worst thing that happened, once a scene†. One failure makes you afraid, and two more paranoid."}
  places: {name: Cramped places, text: "Scare rolls there are at {bad_place}, or {bad_place_afraid} unless steady, even with a light. If it is dark too, use whichever is worse."}
  final: {name: The final roll, text: "When paranoid, any scare with a creature in it is the final roll, {final_roll}+ in any place. So is the roll after a failed fright."}
  psychiatry: {name: Psychiatry, text: "It needs a rest: {rest_minutes} safe minutes†. {psychiatry}+† takes you or another from paranoid back to one tick, or from afraid to none, with one roll for each person†. A natural 1 makes the afraid paranoid."}
  breaks: {name: Breaks, text: "The huddled do nothing, and must be carried. The violent attack whoever is nearest. A psychiatrist’s roll, or an hour in a safe room†, leaves them paranoid."}
  weight: {name: Weight, text: "Negligible things (–) are free if you have somewhere to put them. {lights_to_heavy} Light (L) make a Heavy (H), and {heavies_to_very_heavy} Heavy a Very heavy (VH). Round down. Count the VH past your class’s limit. Dropping a bag helps at once."}
  carrying: {name: Carrying someone, text: "A person is {person_weighs} VH†."}
  replacements: {name: Replacements, text: "A player gets {replacements} replacements. Each takes {replacement_penalty} more off every class bonus. After that, they are out."}
  start: {name: The start, text: "The city was emptied when the rift opened. It has put the survivors back, in a safe room at the top of a skyscraper. Each takes a weapon and {safe_room.items_each} items, once; there are {safe_room.scarce.pepper spray} pepper sprays in all."}
  way_out: {name: The way out, text: "Upper floors, middle floors, lower floors, subway tunnels. Each section has a disc left by Sergeant Monnohan, about what lives there."}

grids:
  stages: {widths: [1, 4]}
  scares_table: {head: [Scare (lit / dark), Steady, Afraid, Paranoid], widths: [9, 4, 4, 4]}
  exchange:
    widths: [1, 1]
    rows:
      - [Attack is a natural 20, "Hit, for ×{critical_times} damage"]
      - [Attack is a natural 1, Miss; the target strikes back]
      - [Dodge is a natural 20, Miss; the target strikes back]
      - ["Totals within {glancing_within}", "Glancing blow: half damage"]
      - [Attack is higher, Full hit]
      - [Dodge is higher, Miss]
  climbs:
    head: [Climb on, Needs]
    widths: [4, 1]
    rows:
      - ["Good rope, a fence, a sound wall", "{climb.strong}+"]
      - ["Rusty pipes, an old ladder, a trellis", "{climb.moderate}+"]
      - ["Crumbling wall, rotten rope", "{climb.weak}+"]
  jumps:
    head: [Jump, Needs]
    widths: [4, 1]
    rows:
      - [About 3 ft, "{jump.small}+"]
      - [5 to 7 ft, "{jump.medium}+"]
      - [8 to 10 ft, "{jump.large}+"]
      - ["More: a thief only, after Acrobatics {jump.huge_acrobatics}+", "{jump.huge}+"]
  classes: {head: ["", Doctor, Psych., Cop, Thief], widths: [5, 3, 3, 3, 3]}
  gifts: {widths: [2, 5]}
  weapons: {head: [Weapon, Dice, Wt, Uses, ""], widths: [12, 5, 4, 5, 16]}
  encumbrance: {head: [Over, "", Penalties], widths: [2, 5, 8]}

booklet: [rolls, stealth, turns, exchange, moving, counter, taser, blind, health, scares, scares_table,
          stages, places, final, breaks, psychiatry]
players:
  title: All the way down
  columns:
    - Doing things: [rolls, thinking, stealth, doors]
      Getting across: [climbs, jumps, falls]
      Fighting: [turns, exchange, counter, moving, blind]
    - Wounds: [health, replacements]
      Keeping your nerve: [scares, scares_table, places, final, stages, psychiatry]
      What you can carry: [weight, encumbrance, carrying]
screen:
  - title: Fear and the building
    columns:
      - Scares: [scares, scares_table, places, final]
        The night: [start, way_out]
      - Sanity: [stages, psychiatry, breaks]
        The building: [rolls, thinking, stealth, doors]
      - Getting across: [climbs, jumps, falls]
        Weight: [weight, encumbrance, carrying]
  - title: Fights and classes
    columns:
      - Fights: [turns, exchange, counter, moving, blind, taser, health]
      - Weapons: [weapons]
        Dying: [replacements]
      - Classes: [classes, gifts]
