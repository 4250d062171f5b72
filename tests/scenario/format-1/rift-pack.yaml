format: 1
kind: pack
system: rift
seed: format-1
version: 0.1.0
options:
  n: '2'
  spares: '1'
rerolls: {}
year: 2010
characters:
- name: Jacqueline Humphrey
  spare: false
  party: 1
  age: 65
  sex: female
  background: psychiatrist
  persona: morbid
  appearance:
    height: average
    weight: average
    age: old
    feature: skin
    clothing: utilitarian
  description: Jacqueline is of such ordinary size that strangers are sure they have met before. A yellow oilskin
    covers her from chin to shin. Pale patches spread over both her hands like islands on a chart. She cheerfully
    points out the likeliest way to die in each room.
  stats:
    class: psychiatrist
    hp: 50
    modifiers:
      strength: 0
      dexterity: 0
      intelligence: 3
      attack: -3
      dodge: 0
      damage: 0
      healing: 0
      stealth: 0
      perception: 0
      acrobatics: 0
      climb: 0
      jump: 0
      psychiatry: 5
    specials:
      reassuring: 2
    load_limit: 3
    replacement: 0
  gear:
  - name: revolver
    rounds: 6
    weight: light
    count: 1
  - name: flashlight
    weight: light
    count: 1
  - name: disc player
    weight: light
    count: 1
  - name: Your own therapist’s appointment card
    weight: negligible
    count: 1
  reason: A bus driver had frozen at the wheel with sixty people aboard. You had talked one of her feet onto the
    clutch when the floor let you through.
  ties:
  - name: Cody Callahan
    text: cried at a bus stop. You panicked, talked about pigeons, and still feel a fool.
  secret: A physicist from this tower told you the date of the rift, months ago. You doubled her dose.
  payoff: Put a keypad in the way. Its code is the number that she repeated in every session, and Jacqueline must
    explain knowing it.
- name: Cody Callahan
  spare: false
  party: 1
  age: 28
  sex: male
  background: doctor
  persona: aloof
  appearance:
    height: short
    weight: large
    age: young adult
    feature: tattoo
    clothing: weird
  description: Cody is short and plump, and laughs from the shoulders down. One of his shoes is red and one green,
    for port and starboard. Behind one ear he has a tiny tattooed key, which his family never noticed. He dusts
    a seat before taking it, and a hand after shaking it.
  stats:
    class: doctor
    hp: 50
    modifiers:
      strength: 0
      dexterity: 0
      intelligence: 0
      attack: -3
      dodge: 0
      damage: 0
      healing: 5
      stealth: 0
      perception: 0
      acrobatics: 0
      climb: 0
      jump: 0
      psychiatry: 0
    specials:
      identifying: 5
    load_limit: 2
    replacement: 0
  gear:
  - name: scalpel
    weight: negligible
    count: 1
  - name: clamps
    weight: negligible
    count: 1
  - name: tweezers
    weight: negligible
    count: 1
  - name: first aid kit
    weight: light
    count: 1
  - name: crowbar
    weight: light
    count: 1
  - name: duffel bag
    weight: negligible
    count: 1
  - name: pepper spray
    rounds: 3
    weight: negligible
    count: 1
  - name: Resignation letter, soft with carrying
    weight: negligible
    count: 1
  reason: You were squeezing air into a man on the last ambulance out. You had counted to three of five when the
    bag was no longer in your hands.
  ties:
  - name: Jacqueline Humphrey
    text: saw you crying at a bus stop and talked about pigeons until you stopped.
  secret: The others crossed in an instant. You were in there for about a year, and something fed you.
  payoff: Have one creature stop in mid-attack, smell Cody, and lay a piece of meat at his feet in front of everyone.
- name: Karen Osborne
  spare: true
  party: 0
  age: 39
  sex: female
  background: cop
  persona: suspicious
  appearance:
    height: tall
    weight: average
    age: adult
    feature: hair
    clothing: fashionable
  description: Tall and loose-jointed, Karen steps over gates that others stop to open. She dresses a year ahead
    of the town, which stares and then copies. She cuts her own hair, and the back is guesswork. If you say a door
    is locked, she nods and tries it.
  stats:
    class: cop
    hp: 50
    modifiers:
      strength: 2
      dexterity: -3
      intelligence: 0
      attack: 1
      dodge: 1
      damage: 0
      healing: 0
      stealth: 0
      perception: 0
      acrobatics: -2
      climb: -2
      jump: 0
      psychiatry: 4
    specials:
      picking locks: -5
      scares: 1
    load_limit: 4
    replacement: 1
  gear:
  - name: TASER
    rounds: 3
    weight: light
    count: 1
  - name: Glock 19
    rounds: 46
    weight: heavy
    count: 1
  - name: sledgehammer
    weight: very heavy
    count: 1
  - name: lantern
    weight: light
    count: 1
  - name: batteries
    weight: negligible
    count: 1
  - name: School photograph from an open case
    weight: negligible
    count: 1
  reason: 'The rift lets go of you in stages: your shoes, then your voice, apologising, then the rest.'
  ties: []
  secret: You glimpsed an army map during the evacuation. The tunnels are to be flooded, and you have said nothing,
    because people need something to walk towards.
  payoff: Start the water at ankle height as the party reaches the subway. Only Karen knows which line was marked
    to go last.
# The rest is Saferoom's own, for `reroll` and for noticing your edits.
as_rolled:
  checks: x53c141 x1cd2bc x044202 xc04aa0 xf2b69e xc583d1 x0182cc xcbedfe
  names: [Jacqueline Humphrey, Cody Callahan, Karen Osborne]
