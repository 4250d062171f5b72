# What survivors find. Each `item` is a name in weapons.yaml or an armour in rules.yaml.
tables:
  found-equipment:
    rows:
      - {text: a green herb in a cracked pot, item: green herb, kind: healing, size: small, weight: 8}
      - {text: a red herb in a coffee mug, item: red herb, kind: healing, size: small, weight: 4}
      - {text: a blue herb rooted in a specimen jar, item: blue herb, kind: healing, size: small, weight: 4}
      - {text: a yellow herb in a twist of damp newspaper, item: yellow herb, kind: healing, size: small, weight: 2}
      - {text: a sealed first aid kit that adds 1 to First Aid, item: first aid kit, kind: healing, size: large, weight: 2}

      - {text: "a sock holding {2d4+2} pistol rounds", item: pistol rounds, kind: ammunition, size: small, weight: 8}
      - {text: "a box of {1d4+2} shells", item: shells, kind: ammunition, size: small, weight: 5}
      - {text: "a bundle of {1d4+1} rifle rounds", item: rifle rounds, kind: ammunition, size: small, weight: 3}
      - {text: "a spectacle case holding {1d3+1} magnum rounds", item: magnum rounds, kind: ammunition, size: small, weight: 2}
      - {text: "a cough sweet tin of {1d4+2} hollow points", item: hollow points, kind: ammunition, size: small, weight: 2}
      - {text: "a clip of {1d3+1} armour-piercing rounds", item: armour-piercing rounds, kind: ammunition, size: small}
      - {text: "a packet of {1d3+1} flare shells", item: flare shells, kind: ammunition, size: small}

      - {text: a boning knife, item: knife, kind: weapon, size: small, weight: 3}
      - {text: a fire axe, item: axe, kind: weapon, size: large, weight: 2}
      - {text: a katana engraved for long service, item: katana, kind: weapon, size: large}
      - {text: a handgun with tape round the grip, item: handgun, kind: weapon, size: small, weight: 2}
      - {text: a compact pistol in a sponge bag, item: compact pistol, kind: weapon, size: small, weight: 2}
      - {text: a sawed-off shotgun, item: sawed-off shotgun, kind: weapon, size: large}
      - {text: a pump-action shotgun, item: pump-action shotgun, kind: weapon, size: large}
      - {text: a bolt-action rifle rolled in a blanket, item: bolt-action rifle, kind: weapon, size: large}
      - {text: a revolver in a presentation case, item: revolver, kind: weapon, size: large}
      - {text: a taser with bite marks, item: taser, kind: weapon, size: small}
      - {text: a grenade with its pin taped down, item: grenade, kind: weapon, size: small}
      - {text: a flash grenade, item: flash grenade, kind: weapon, size: small, weight: 2}
      - {text: an incendiary grenade, item: incendiary grenade, kind: weapon, size: small}
      - {text: an acid grenade marked “sample”, item: acid grenade, kind: weapon, size: small}

      - {text: a motorcyclist’s leather jacket, item: jacket, kind: armour, size: large, weight: 2}
      - {text: a tactical vest with the name cut off, item: tactical vest, kind: armour, size: large}
      - {text: a bulletproof vest that has worked once, item: bulletproof vest, kind: armour, size: large}

      - {text: a rubber flashlight, item: flashlight, kind: tool, size: small, weight: 3}
      - {text: a set of lockpicks in a manicure case, item: lockpicks, kind: tool, size: small, weight: 2}
      - {text: a lighter with somebody else’s initials, item: lighter, kind: tool, size: small, weight: 2}
      - {text: a crowbar, item: crowbar, kind: tool, size: large, weight: 2}
      - {text: an electrician’s tool roll, item: tool roll, kind: tool, size: large, weight: 2}
      - {text: a set of gun sights in oiled paper, item: sights, kind: tool, size: small}
      - {text: an extended magazine, item: extended magazine, kind: tool, size: small}
      - {text: a speed loader, item: speed loader, kind: tool, size: small}
      - {text: a scope in a long woollen mitten, item: scope, kind: tool, size: small}
