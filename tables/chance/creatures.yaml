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
