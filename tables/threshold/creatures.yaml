# The zombie's and the hound's numbers are the rules' own. The others are house rules. Movement is in feet.
creatures:
  - name: zombie
    plural: zombies
    roles: [horde]
    tags: [corpses]
    about: Staff, mostly, with their passes still on. The agent keeps the muscles going and lets the rest lapse.
    stats:
      hp: 6
      movement: 15
      thresholds: [6, 10, 12]
      attacks:
        - {name: Lunge, dc: 6, damage: 1d6+2, lunge: true}
        - {name: Grasp, dc: 8, damage: 1d8+2, grasps: true}
        - {name: Bite, dc: 8, damage: "8", held_only: true}
  - name: hound
    plural: hounds
    roles: [pack]
    tags: [animals]
    about: A guard dog from the first field trial. It still walks the fence on the hour, and still knows the word for “sit”, though it only pauses.
    stats:
      hp: 3
      movement: 30
      thresholds: [3, 6, 8]
      attacks:
        - {name: Bite, dc: 6, damage: 1d6+3}
        - {name: Lunge, dc: 8, damage: "6", lunge: true}
  - name: relapse
    plural: relapses
    house: true
    roles: [hunter]
    tags: [corpses]
    about: A zombie that was put down and left whole. It has spent the time repairing itself, without the plans, and it runs.
    stats:
      hp: 5
      movement: 30
      thresholds: [5, 9, 12]
      rises: 2
      attacks:
        - {name: Rake, dc: 8, damage: 1d8+2, inflicts: bleeding}
        - {name: Lunge, dc: 7, damage: 1d6+2, lunge: true}
  - name: culture
    plural: cultures
    house: true
    roles: [horde, pack]
    about: A pink, dish-shaped growth that has got out of its dish. It creeps along grouting at the pace of a spilt drink, towards breath.
    quirks: [{name: Thin, text: It passes under doors and up drains. Bleach or salt stops it like a wall.}]
    stats:
      hp: 2
      movement: 10
      thresholds: [4, 9, 14]
      weak: burning
      attacks:
        - {name: Smear, dc: 7, damage: 1d4+2, inflicts: poisoned}
  - name: carrier
    plural: carriers
    house: true
    roles: [horde]
    tags: [body horror]
    about: A volunteer, tight as a drum with the product. It was designed to be walked into a crowd, and it apologises as it comes.
    stats:
      hp: 3
      movement: 15
      thresholds: [4, 7, 10]
      bursts: {name: Burst, dc: 8, damage: 2d6, inflicts: poisoned}
      attacks:
        - {name: Embrace, dc: 7, damage: 1d4+1, grasps: true}
  - name: courier
    plural: couriers
    house: true
    roles: [pack]
    tags: [animals, needles]
    about: A pigeon with a syringe for a beak and a numbered ring. It was bred to deliver one dose to one address, and has lost the address.
    quirks: [{name: Homing, text: It flies. It goes to an open window or a whistle before it goes for anyone.}]
    stats:
      hp: 1
      movement: 40
      thresholds: [5, 7, 9]
      attacks:
        - {name: Jab, dc: 7, damage: 1d4+1, inflicts: poisoned}
  - name: steeplejack
    plural: steeplejacks
    house: true
    roles: [hunter, stalker]
    tags: [body horror]
    about: An ape with two extra joints in each arm, made for getting into upper windows. It lives above the ceiling tiles and takes people by the chin.
    quirks: [{name: Overhead, text: It climbs at full speed. Anyone who fails Alertness DC 10 is surprised by it.}]
    stats:
      hp: 9
      movement: 30
      thresholds: [5, 9, 13]
      actions: 2
      attacks:
        - {name: Snatch, dc: 9, damage: 1d6+1, grasps: true, reach: 3}
        - {name: Wring, dc: 8, damage: 2d6+1, held_only: true}
  - name: pipette
    plural: pipettes
    house: true
    roles: [pack, stalker]
    tags: [insects]
    about: A stick insect as tall as a coat stand, made for getting through locks. It stands among the glassware and spits a measured dose.
    quirks: [{name: Still, text: "Until it moves, finding it takes Search DC 8. Its gland, cut out with Surgery DC 8, melts one lock."}]
    stats:
      hp: 4
      movement: 20
      thresholds: [4, 7, 11]
      attacks:
        - {name: Spit, dc: 7, damage: 1d6+1, reach: 6, inflicts: chemical burn}
  - name: bailiff
    plural: bailiffs
    house: true
    roles: [hunter]
    about: The model that went on sale. It is a boar from the shoulders up and riot plate from there down, and it was trained on doors.
    quirks: [{name: Entry, text: "An ordinary door costs it 5 ft of movement. A dodged Charge takes it 10 ft past, with its back turned."}]
    stats:
      hp: 7
      movement: 20
      thresholds: [8, 12, 16]
      soft_spot: {name: back, thresholds: [4, 8, 11]}
      attacks:
        - {name: Charge, dc: 7, damage: 2d6+2, lunge: true}
        - {name: Tusk, dc: 8, damage: 1d8+2, inflicts: bleeding}
  - name: auditor
    plural: auditors
    house: true
    roles: [boss, stalker]
    about: Eight feet tall, in a paper suit and overshoes. Head office sends one when a site goes quiet. It has the staff list, and ticks it.
    quirks: [{name: The list, text: "It goes for one name at a time, at a walk, and ignores others until they hurt it. It reads badges and cannot tell faces."}]
    stats:
      hp: 14
      movement: 20
      thresholds: [7, 11, 15]
      actions: 2
      rises: 4
      attacks:
        - {name: Collar, dc: 8, damage: 1d8+1, grasps: true}
        - {name: Fold, dc: 9, damage: "10", held_only: true}
  - name: parent stock
    plural: parent stocks
    house: true
    roles: [boss]
    tags: [body horror]
    about: The first patient, from whom every batch is cut. It has grown into the room’s plumbing, and keeps one ordinary hand, with a ring on it.
    quirks: [{name: Plumbed in, text: It cannot move. Its heart shows for a round whenever a feed pipe is shut (Field Crafting or Bioengineering DC 8).}]
    stats:
      hp: 20
      movement: 0
      thresholds: [7, 12, 16]
      actions: 3
      weak: burning
      soft_spot: {name: heart, thresholds: [3, 6, 9]}
      attacks:
        - {name: Lash, dc: 7, damage: 1d8+2, reach: 6}
