# `fire`, `reload` and `draw` are action points. A weapon's own upgrades come from the rules' entry for it.
unarmed: fists
weapons:
  fists: {skill: melee combat, slots: 0, damage: 1d4, fire: 1, draw: 0, holster: 0, tags: [melee], house: true}
  knife: {skill: melee combat, slots: 1, damage: 1d6, fire: 1, draw: 0, holster: 0, tags: [melee, escape]}
  axe: {skill: melee combat, slots: 2, damage: 1d8, fire: 1, draw: 1, tags: [melee, counter]}
  katana: {skill: melee combat, slots: 2, damage: 1d10, fire: 1, draw: 1, tags: [melee, counter, two hands], house: true}
  handgun:
    {slots: 1, damage: 1d8, magazine: 8, fire: 2, reload: 1, draw: 1, ammo: pistol rounds, tags: [double tap],
     upgrades: {red dot sight: {damage: 1}, extended magazine: {magazine: 4}, hair trigger: {tag: burst}}}
  compact pistol:
    {slots: 1, damage: 1d6, magazine: 5, fire: 1, reload: 1, draw: 1, ammo: pistol rounds, tags: [double tap],
     upgrades: {red dot sight: {damage: 1}, extended magazine: {magazine: 2}}}
  military handgun:
    {slots: 1, damage: 1d12, magazine: 8, fire: 2, reload: 2, draw: 2, ammo: pistol rounds, tags: [double tap],
     upgrades: {red dot sight: {damage: 1}, extended magazine: {magazine: 4}, stock: {damage: 1, tag: two hands}}}
  sawed-off shotgun: {slots: 1, damage: 1d12+1, magazine: 2, fire: 2, reload: 2, draw: 1, ammo: shells, tags: [spread]}
  pump-action shotgun:
    {slots: 2, damage: 2d8, magazine: 2, fire: 2, reload: 2, draw: 2, ammo: shells, tags: [two hands, spread, close quarters],
     upgrades: {stock: {damage: 1}, barrel extension: {magazine: 2}, hair trigger: {tag: double tap}}}
  semi-automatic shotgun:
    {slots: 2, damage: 2d6, magazine: 6, fire: 2, reload: 3, draw: 2, ammo: shells, tags: [two hands, close quarters],
     upgrades: {sights: {damage: 1}}}
  bolt-action rifle:
    {slots: 2, damage: 2d10, magazine: 5, fire: 2, reload: 3, draw: 2, ammo: rifle rounds, tags: [two hands, aim, piercing],
     upgrades: {sights: {damage: 1}, speed loader: {reload: -1}}}
  semi-automatic rifle:
    {slots: 2, damage: 2d10, magazine: 8, fire: 2, reload: 2, draw: 2, ammo: rifle rounds, tags: [two hands, aim],
     upgrades: {sights: {damage: 1}, extended magazine: {magazine: 2}}}
  submachine gun: {slots: 1, damage: 1d6+2, magazine: 20, fire: 2, reload: 1, draw: 1, ammo: pistol rounds, tags: [auto]}
  assault rifle: {slots: 2, damage: 1d8+2, magazine: 20, fire: 2, reload: 1, draw: 2, ammo: rifle rounds, tags: [two hands, auto]}
  revolver:
    {slots: 2, damage: 2d12, magazine: 5, fire: 2, reload: 3, draw: 2, ammo: magnum rounds, tags: [steady, piercing, close quarters],
     upgrades: {hair trigger: {tag: double tap}}}
  semi-automatic magnum:
    {slots: 2, damage: 2d10, magazine: 8, fire: 2, reload: 2, draw: 2, ammo: magnum rounds, tags: [steady, piercing],
     upgrades: {hair trigger: {tag: double tap}, laser sight: {damage: 1}, extended magazine: {magazine: 2}}}

  taser: {slots: 1, damage: 1d4, magazine: 1, fire: 2, reload: 2, draw: 1, ammo: cells, tags: [stun], house: true}
  grenade launcher:
    {skill: heavy weapons, slots: 2, damage: 2d10, magazine: 1, fire: 2, reload: 1, draw: 2, ammo: launcher rounds, tags: [two hands, explosion], house: true}
  flamethrower:
    {skill: heavy weapons, slots: 3, damage: 2d6, magazine: 6, fire: 2, reload: 3, draw: 2, ammo: fuel, tags: [two hands, spread, burning], house: true}
  railgun:
    {skill: heavy weapons, slots: 4, damage: 3d8, magazine: 1, fire: 3, reload: 3, draw: 3, ammo: cells, penetration: 4, tags: [two hands, piercing], house: true}
  rocket launcher:
    {skill: heavy weapons, slots: 4, damage: 3d6, magazine: 1, fire: 3, reload: 3, draw: 3, ammo: rockets, tags: [two hands, explosion, lethal], house: true}

  grenade: {skill: explosives, slots: 1, damage: 2d10, fire: 2, draw: 0, thrown: true, tags: [explosion, escape]}
  flash grenade: {skill: explosives, slots: 1, damage: "0", fire: 2, draw: 0, thrown: true, tags: [explosion, escape, stun]}
  incendiary grenade: {skill: explosives, slots: 1, damage: 2d8, fire: 2, draw: 0, thrown: true, tags: [explosion, burning]}
  acid grenade: {skill: explosives, slots: 1, damage: 2d6, fire: 2, draw: 0, thrown: true, tags: [explosion, chemical burn]}
  cryo grenade: {skill: explosives, slots: 1, damage: 2d6, fire: 2, draw: 0, thrown: true, tags: [explosion, stun], house: true}

# These fit any gun that has no upgrade of the same name.
upgrades:
  sights: {damage: 1}
  extended magazine: {magazine: 2}
  stock: {tag: steady, one_handed: true}
  barrel: {fire: -1}
  speed loader: {reload: -1}
  sawed-off barrel: {tag: spread}
  scope: {tag: aim}

# Each kind takes a slot. A special kind stands in for the kind that it `fits`, and changes the gun as an upgrade does.
ammunition:
  pistol rounds: {}
  shells: {}
  rifle rounds: {}
  magnum rounds: {}
  launcher rounds: {}
  rockets: {}
  fuel: {}
  cells: {}
  hollow points: {fits: pistol rounds, damage: 2}
  armour-piercing rounds: {fits: rifle rounds, penetration: 3}
  flare shells: {fits: shells, tag: burning}
  incendiary rounds: {fits: launcher rounds, tag: burning}
  acid rounds: {fits: launcher rounds, tag: chemical burn}
  cryo rounds: {fits: launcher rounds, tag: stun}

herbs:
  green herb: "heals {green_heals}"
  red herb: with a green, heals all
  blue herb: ends poison
  yellow herb: "+{yellow_ap} AP for a fight"
tools: [flashlight, lockpicks, lighter, first aid kit, crowbar, tool roll]
