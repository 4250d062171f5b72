# The less-lethal weapons are the rules' own. The rest are house rules. Ranges are in feet.
# `since` is the first year in which it can be had. `uses` is shots, bursts or shocks.
unarmed: fists
weapons:
  fists: {damage: 1d2, kind: blunt}
  pocket knife: {damage: 1d3, kind: blade}
  kitchen knife: {damage: 1d4, kind: blade}
  hunting knife: {damage: 1d4+1, kind: blade}
  hammer: {damage: 1d4, kind: blunt}
  heavy flashlight: {damage: 1d4, kind: blunt}
  nightstick: {damage: 1d6, kind: blunt}
  baseball bat: {damage: 1d6, kind: blunt}
  golf club: {damage: 1d6, kind: blunt}
  tyre iron: {damage: 1d6, kind: blunt}
  poker: {damage: 1d6, kind: blunt}
  shovel: {damage: 1d6, kind: blunt}
  machete: {damage: 1d8, kind: blade}
  pitchfork: {damage: 1d8, kind: blade}
  fire axe: {damage: 1d10, kind: blade}
  chainsaw: {damage: 2d6, kind: blade}
  blowtorch: {damage: 1d6, kind: fire}

  slingshot: {damage: 1d3, kind: blunt, range: 30}
  hunting bow: {damage: 1d6, kind: blade, range: 90, uses: 12}
  spear gun: {damage: 1d8, kind: blade, range: 20, uses: 2}
  nail gun: {damage: 1d4, kind: blade, range: 10, uses: 20, since: 1986}
  flare gun: {damage: 1d6, kind: fire, range: 30, uses: 3}
  petrol bomb: {damage: 2d6, kind: fire, range: 20, uses: 1}
  pocket pistol: {damage: 1d6, kind: bullet, range: 20, uses: 6}
  service revolver: {damage: 1d8, kind: bullet, range: 50, uses: 6}
  army pistol: {damage: 1d8, kind: bullet, range: 50, uses: 7}
  9 mm pistol: {damage: 1d8, kind: bullet, range: 50, uses: 15, since: 1985}
  magnum revolver: {damage: 1d10, kind: bullet, range: 60, uses: 6}
  hunting rifle: {damage: 2d6, kind: bullet, range: 300, uses: 5}
  farm shotgun: {damage: 3d4, kind: bullet, range: 30, uses: 2}
  pump shotgun: {damage: 3d4, kind: bullet, range: 30, uses: 5}

  pepper spray: {range: 5, uses: 3, since: 1977, effect: {penalty: -4, rounds: 2d6, save: halves time, deters: true}}
  large pepper spray: {range: 15, uses: 5, since: 1982, effect: {penalty: -4, rounds: 2d6, save: halves time, deters: true}}
  tear gas canister: {range: 60, uses: 1, blast: 30, effect: {penalty: -4, rounds: 3d6, save: halves time, deters: true}}
  stun gun: {since: 1983, effect: {paralyses: true, rounds: 1d3, save: one round, shrugs_by: 5, deters: true}}
  police taser: {range: 30, uses: 3, since: 1976, effect: {paralyses: true, rounds: 1d4, save: halves time}}
  taser: {range: 15, uses: 3, since: 1994, effect: {paralyses: true, rounds: 1d4, save: halves time}}
  stun grenade: {range: 30, uses: 1, blast: 20, since: 1977, effect: {penalty: -6, rounds: 1d6, least: 3, save: halves penalty}}

# `pace` adds to the driver's checks in a chase. `crash` is the damage to each rider. `age` is that of its youngest owner (16).
vehicles:
  bicycle: {skill: stamina, pace: -6, seats: 1, hp: 4, crash: 1d4, age: 0}
  motorbike: {skill: drive, pace: 3, seats: 2, hp: 10, crash: 3d6}
  hatchback: {skill: drive, pace: 0, seats: 4, hp: 20, crash: 2d6, since: 1975}
  station wagon: {skill: drive, pace: -1, seats: 7, hp: 28, crash: 1d8}
  muscle car: {skill: drive, pace: 3, seats: 4, hp: 24, crash: 2d6}
  painted van: {skill: drive, pace: -2, seats: 6, hp: 26, crash: 2d4}
  minivan: {skill: drive, pace: -1, seats: 7, hp: 26, crash: 1d6, since: 1984}
  pickup: {skill: drive, pace: 0, seats: 3, hp: 30, crash: 1d8}
  four-by-four: {skill: drive, pace: 1, seats: 5, hp: 32, crash: 1d6, since: 1990}
  patrol car: {skill: drive, pace: 2, seats: 5, hp: 28, crash: 1d8}
  school bus: {skill: "drive, heavy", pace: -4, seats: 40, hp: 60, crash: 1d6}
  snow tractor: {skill: "drive, heavy", pace: -5, seats: 4, hp: 40, crash: 1d4}
  rowing boat: {skill: boat, pace: -6, seats: 4, hp: 10, crash: 1d2, age: 0}
  helicopter: {skill: pilot, pace: 6, seats: 4, hp: 20, crash: 6d6}
