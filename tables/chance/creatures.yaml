# `chance` is the usual score. A boss has the best that `chance_roll` can give.
creatures:
  - name: zombie
    plural: zombies
    roles: [horde]
    tags: [corpses]
    about: A person, a few days into Somnus. The skin slides and blisters, and only hunger and a few habits are left. It waits in dark corners.
    stats: {chance: 3, chance_roll: 1d3+1, talents: [grapple, stealth], rating: 1d3, grapples: true}
  - name: ghoul
    plural: ghouls
    roles: [hunter, boss]
    tags: [body horror]
    about: A zombie that has lasted a week. It has dried out, grown nails and teeth, and become as clever as a fox. It hides, and listens.
    stats: {chance: 4, chance_roll: 1d3+2, talents: [stealth, eavesdrop, climb], rating: 1d6, infects: true}
  - name: hound
    plural: hounds
    roles: [pack]
    tags: [animals]
    about: A test dog, raw in patches and wet all over. It follows a scent for hours and never barks until it has you down.
    stats: {chance: 2, chance_roll: 1d3, talents: [stealth, track], rating: 1d6, pounces: true}
  - name: hellhound
    plural: hellhounds
    roles: [stalker]
    tags: [animals]
    about: A hound that has lasted a week. It is bald, nearly black and all ribs, and its bite carries Somnus.
    stats: {chance: 3, chance_roll: 1d3+1, talents: [stealth, track], rating: 1d6, pounces: true, infects: true}

  # What Somnus makes after the first week. The rules stop at the ghoul.
  - name: seedbed
    plural: seedbeds
    house: true
    roles: [trap]
    tags: [corpses, body horror]
    about: A zombie that lay down somewhere damp and let the plant come up through it. It walks bent under its own grey flowers, and the pods are ripe.
    stats: {chance: 2, talents: [stealth], rating: 1d3, bursts: 1d6, infects: true}
  - name: crier
    plural: criers
    house: true
    roles: [lookout]
    tags: [body horror]
    about: A ghoul that has gone to lung. It climbs to somewhere high and hangs there, breathing in.
    quirks: [{name: Cry, text: "It spends its first turn filling up. If it is unhurt by its next, it cries, and 1d3 zombies arrive in 1d6 turns."}]
    stats: {chance: 3, talents: [eavesdrop, climb], rating: 1d3}
  - name: tangle
    plural: tangles
    house: true
    roles: [boss]
    tags: [corpses, body horror]
    about: Five or six zombies that were shut in a small room for a fortnight, and healed. It has to turn sideways for doors, and cannot agree which way.
    stats: {chance: 6, talents: [grapple], rating: 1d3, grapples: true, actions: 2, weakness: pulled two ways by noises}
  - name: rind
    plural: rinds
    house: true
    roles: [boss]
    about: A ghoul a month on. Its skin has thickened into bark, which creaks, and it has learned to wait until the guns are empty.
    stats: {chance: 5, talents: [stealth, eavesdrop], rating: 1d6+1, armour: 2, infects: true, weakness: soaked with water}
  - name: rootstock
    plural: rootstocks
    house: true
    roles: [boss]
    tags: [body horror]
    about: Salvia mortuus itself, grown through whoever tended it. It fills a room, flowers in the dark, and uses the gardener’s face to ask for water.
    quirks: [{name: Rooted, text: It cannot move. Its runners reach 6 m.}]
    stats: {chance: 7, talents: [grapple], rating: 1d3, actions: 2, regrows: 1, weakness: burnt or dosed with weedkiller}
