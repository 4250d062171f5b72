# The rules in our own words. Slots are the numbers in rules.yaml. † marks a house rule.
# The look of its pages. `points` are the largest type sizes at which its rules fit them.
face: {accent: "#0a6b47", display: Saferoom Stencil, points: {players: 10.3, screen: 11, creatures: 8.6}}

phrases:
  stat_line: "Attack {attack}, {times}{weapon} {damage} · Dodge {dodge} · Perception {perception} · Stealth {stealth}"
  track: "{hp} health"
  glance: "{hp} health · Attack {attack} · Dodge {dodge} · {arms}"
  load: "{light} L + {heavy} H + {very} VH makes {total} VH, of your limit of {limit}.{state}"
  burdened: " You are {name}, and your skills show it."
  any_load: "Your limit is ____ VH."
  two_hands: two hands
  uses: "{uses} uses"
  only: "{who} only"
  forbids: "no {skills}"
  scare: "{name} {steady}+/{scared}+"
  scares: Scares (steady/afraid)
  scares_cramped: Scares, cramped (steady/afraid)
  scare_rolls: "{Rolls}. The paranoid need {final_roll}+ or break."
  scares_dark: With no light
  over_limit: "The rules let only {limit} of a party take the class {who}."
  replaces: "Takes the place of {name}, with {less} off each class bonus."

weights: {negligible: –, light: L, heavy: H, very heavy: VH}
class_rows: {hp: Health†, load_limit: VH limit, limit: Most in nine}
short_scares: {beaten: attacked, lost: lost sight of it, taken: saw an attack, killed: saw a death}
weapon_notes:
  stuns: "stuns {stuns} round"
  held_on: "{held_on} a round held on"
  blinds: "blinds {blinded_rounds} rounds"
  area: all in 10 ft

gifts:
  dress wounds: {name: Field dressing, text: "Without a kit, you can still roll Healing, at {scavenged} instead of the bonus. Scalpel with clamps or tweezers draws stings and bullets."}
  diagnose: {name: Diagnosis, text: "Spot a drug, gas, poison or wound with Perception, and name it with Intelligence {identifying}."}
  oath: {name: The oath, text: "To leave someone hurt, roll {oath}+†. Fail, and you stay until you have tried to heal them or are dragged off."}
  end breaks: {name: Talking cure, text: "Only you can bring someone back from a break."}
  reassure: {name: Calm voice, text: "Others have {reassuring} on Psychiatry while you are there."}
  nerve: {name: Seen worse, text: "Add {scares} to every scare roll†."}
  clumsy: {name: Big hands, text: "For locks and fine work your Dexterity is {picking_locks}."}
  pick locks: {name: Locks, text: "Pick them, silently, with {picking_locks} instead of Dexterity."}
  sneak: {name: Sneak, text: "Roll Stealth {sneak}+† and nothing gets a Perception roll against you."}
  leap: {name: Leap, text: "Only you can cross over 10 ft: Acrobatics {jump.huge_acrobatics}+, then Jump {jump.huge}+."}

stages:
  - {name: Steady, text: No penalty. Tick a box for each scare that you fail.}
  - {name: Afraid, text: "{afraid}† on all rolls but scares and Psychiatry."}
  - {name: Paranoid, text: "{paranoid}† instead. You won’t go alone, into the dark unlit, or anywhere cramped unless led†."}
  - {name: Break, text: "Missed {final_roll}+? By {huddles_within} or less you huddle†. By more, you turn on the others†."}

traits:
  ranged: {name: Shoots, text: It attacks from up to 40 ft.}
  ambushes: {name: Ambush, text: "If its Stealth beats their best Perception, it acts first."}
  latches: {name: Latches on, text: "After a full hit it does {latches} a round, without a roll, in place of one attack. Strength {break_free}+ pulls it off, and takes a turn."}
  drags: {name: Drags, text: It hauls whoever it holds 10 ft a round.}
  knocks_down: {name: Knocks down, text: "After a full hit, roll Strength {keep_feet}+ or lose a turn. Failing after a critical is {knocked_out_rounds} more rounds out cold."}
  stuns: {name: Stuns, text: A full hit costs its victim a turn.}
  dazzles: {name: Wing dust, text: "A full hit blinds for {blinded_rounds} rounds: {blinded} to Attack and Dodge."}
  poison: {name: Poison, text: "A full hit does {poison} more for each of {poison_rounds} rounds. Healing {first_aid}+ stops it."}
  eyeless: {name: No eyes, text: Pepper spray and smoke do nothing to it.}
  proof: {name: Proof, text: "It takes no {proof} damage."}
  soft_spot: {name: Soft spot, text: "Any weapon can hurt its {soft_spot}, with Attack {aim}."}
  weak: {name: Weakness, text: "{Weak} damage is doubled."}

sheet:
  - {name: Rolls, text: "d20 + the skill. {pick_lock}+ means a total of {pick_lock} or more. Break a wooden door, loudly, with Strength {break_door}+, or pick it, slowly, with Dexterity {pick_lock}+†."}
  - {name: Fights, text: "Roll Attack against Dodge: the higher wins. Totals within {glancing_within} do half damage. Attack on a natural 20 does double; on a natural 1, or against a Dodge of natural 20, the defender strikes back."}
  - {name: Moving, text: "Climb {climb.strong}+ on sound holds, {climb.moderate}+ on old, {climb.weak}+ on rotten. Jump 3 ft on {jump.small}+, 7 ft on {jump.medium}+, 10 ft on {jump.large}+. Catch a fall with Dexterity {catch_fall}+†."}
  - {name: Resting, text: "Healing {first_aid}+ with a kit gives back {first_aid_heals}, once a fight†. Psychiatry {psychiatry}+ moves someone one stage towards steady, once a rest†."}
  - {name: Weight, text: "{lights_to_heavy} Light (L) make a Heavy (H), and {heavies_to_very_heavy} Heavy a Very heavy (VH). Past your limit, tell the GM."}

rules:
  rolls: {name: Rolls, text: "Roll a d20 and add the skill. {pick_lock}+ means that a total of {pick_lock} or more succeeds."}
  thinking: {name: Intelligence, text: "It tells what a thing is and where it came from, and warns of a bad idea. The GM sets the number."}
  stealth: {name: Stealth, text: "Roll it against Perception; the watcher wins a tie†. Say whether you look, listen or smell. In the dark with no light, looking is at −{dark_senses} and the others at +{dark_senses}."}
  doors: {name: Doors, text: "Strength {break_door}+ breaks a wooden one, loudly. Dexterity {pick_lock}+† picks one, slowly. A keypad takes its code, and anything else sets off the alarm."}
  falls: {name: Falls, text: "After a failed jump, Dexterity {catch_fall}+† catches hold. Then Strength hangs on, or Climb gets out. A fall does {fall} a floor†."}
  turns: {name: Rounds, text: "Sides take turns, survivors first unless surprised†. The attacker rolls Attack and the target Dodge. Take the first line that fits."}
  counter: {name: Striking back, text: "Hand to hand only: roll damage, with no dodge. Half damage rounds down, and does not stun, blind or latch on†."}
  taser: {name: TASER, text: "After a hit, its holder may keep it on, and the target loses each turn until it rolls Strength {break_free}+† (a creature adds its Attack). With the darts gone, it works by touch."}
  blind: {name: Blinded, text: "{blinded} to Attack and Dodge. Smoke blinds friends too."}
  health: {name: Health, text: "At 0 you are dead†. Healing {first_aid}+ with a first aid kit gives back {first_aid_heals}, once for each person after each fight†. It also stops poison and tells what a chemical is good for."}
  scares: {name: Scares, text: "Roll a d20 for the worst thing that happened, once a scene†. One failure makes you afraid, and two more paranoid."}
  places: {name: Cramped places, text: "Rolls there are at {bad_place}, or {bad_place_afraid} unless steady. A light cancels the dark but not this. For a fright or an attack seen, dark and cramped together count once."}
  final: {name: The final roll, text: "When paranoid, any scare with a creature in it is the final roll, {final_roll}+ in any place. So is the roll after a failed fright."}
  psychiatry: {name: Psychiatry, text: "It takes time and safety. {psychiatry}+† moves you or another from paranoid to afraid, or from afraid to steady: one roll for each person at each rest†. A natural 1 makes the afraid paranoid. A break needs a psychiatrist, or a long rest in a safe room†."}
  weight: {name: Weight, text: "Negligible things (–) are free if you have somewhere to put them. {lights_to_heavy} Light (L) make a Heavy (H), and {heavies_to_very_heavy} Heavy a Very heavy (VH). Round down. Count the VH past your class’s limit. Dropping a bag helps at once."}
  carrying: {name: Carrying someone, text: "A person is 3 VH†."}
  replacements: {name: Dying, text: "A player gets {replacements} replacements. Each takes {replacement_penalty} more off every class bonus. After that, they are out."}
  start: {name: The start, text: "The city was emptied when the rift opened. It has put the survivors back, in a safe room at the top of a skyscraper. Each takes a weapon and {safe_room.items_each} items, once; there are {safe_room.scarce.pepper spray} pepper sprays in all."}
  way_out: {name: The way out, text: "Upper floors, middle floors, lower floors, subway tunnels. Each section has a disc left by Sergeant Monnohan, about what lives there."}

grids:
  skills: {widths: [1, 2]}
  stages: {widths: [1, 4]}
  scares_table: {head: ["Lit / dark", Steady, Afraid, Paranoid], widths: [9, 4, 4, 4]}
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
  gifts: {widths: [2, 6]}
  weapons: {head: [Weapon, Dice, Wt, Uses, ""], widths: [11, 4, 3, 4, 14]}
  encumbrance: {head: [Over, "", Penalties], widths: [2, 5, 9]}

booklet: [rolls, stealth, doors, falls, turns, counter, health, scares, final, psychiatry, weight]
players:
  title: All the way down
  sections:
    Doing things: [rolls, thinking, stealth, doors]
    Getting across: [climbs, jumps, falls]
    Fighting: [turns, exchange, counter, blind]
    Wounds: [health, replacements]
    Keeping your nerve: [scares, scares_table, places, final, stages, psychiatry]
    What you can carry: [weight, encumbrance]
screen:
  - title: Fear and the building
    sections:
      Scares: [scares, scares_table, places, final]
      Sanity: [stages, psychiatry]
      The building: [rolls, thinking, stealth, doors]
      Getting across: [climbs, jumps, falls]
      Weight: [weight, encumbrance, carrying]
  - title: Fights and classes
    sections:
      Fights: [turns, exchange, counter, blind, taser, health]
      The night: [start, way_out, replacements]
      Weapons: [weapons]
      Classes: [classes]
      Their gifts: [gifts]
