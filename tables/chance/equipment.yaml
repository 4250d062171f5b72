tables:
  melee-weapon:
    die: 1d6
    rows:
      - {roll: 1, text: knife}
      - {roll: 2, text: chain}
      - {roll: 3, text: iron bar}
      - {roll: 4, text: cleaver}
      - {roll: 5, text: hatchet}
      - {roll: 6, text: axe}
  starting-item:
    die: 1d6
    rows:
      - {roll: 1, text: rope (10 m)}
      - {roll: 2, text: backpack}
      - {roll: 3, text: cigarette lighter}
      - {roll: 4, text: diary and pen}
      - {roll: 5, text: flashlight}
      - {roll: 6, text: first aid kit}
  special-ability:
    die: 1d6
    rows:
      - {roll: 1, text: resistance}
      - {roll: 2, text: recovery}
      - {roll: 3, text: tough}
      - {roll: 4, text: aim}
      - {roll: 5, text: evade}
      - {roll: 6, text: lucky}
  # `size` says what can hide it. `guns` and `rounds` are rolled again by the rules, to fit the party's guns.
  found-equipment:
    die: 3d6
    rows:
      - {roll: 3, text: "a {1d3}-person tent", size: large}
      - {roll: 4, text: "a rope, {1d6x10} m long", size: large}
      - {roll: 5, text: a pair of handcuffs, size: small}
      - {roll: 6, text: a camouflage jacket, size: large}
      - {roll: 7, text: "{2d6x5} rounds of ammunition", rounds: 2d6x5, size: small}
      - {roll: 8, text: a cigarette lighter, size: small}
      - {roll: 9, text: a backpack, size: large}
      - {roll: 10, text: a notebook and pen, size: small}
      - {roll: 11, text: a flashlight, size: small}
      - {roll: 12, text: a compass, size: small}
      - {roll: 13, text: a pair of binoculars, size: large}
      - {roll: 14, text: a first aid kit, size: large}
      - {roll: 15, text: a set of lockpicks, size: small}
      - {roll: 16, text: a tool kit, size: large}
      - {roll: 17, text: a handgun, guns: [revolver, automatic pistol], size: large}
      - {roll: 18, text: a rifle, guns: [sniper rifle], size: large}

# What a night holds before any rolls on found-equipment. The first gun is always there.
supplies:
  guns: [revolver, automatic pistol]
  heavy_guns: [double-barrelled shotgun, magnum revolver, automatic shotgun]
  spare_rounds: 1d6+2
  light: flashlight
  rolls: 2
  # A house rule. There is one for each survivor, and each is used up.
  remedy_heals: 1d3+1
  remedies: [a strip of strong painkillers, a field dressing, a tube of surgical glue, a roll of strapping tape,
             a card of butterfly stitches, a bottle of iodine, a pressure bandage, a hip flask of brandy]

articles: {automatic pistol: an, automatic shotgun: an, assault rifle: an, padded leathers: a set of}
phrases:
  gun: "{a} {name} ({rating}; {rounds} of {ammo} rounds)"
  shotgun: "{a} {name} ({rating} + margin; {rounds} of {ammo} shells)"
  rounds: "a box of {rounds} rounds for {a} {name}"
  shells: "a box of {rounds} shells for {a} {name}"
  armour: "{a} {name} (armour {value})"
  remedy: "{name} (heals {heals}, once, with no test)"
  thing: "{a} {name}"
