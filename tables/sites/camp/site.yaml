summary: A lakeside summer camp, out of season
systems: [chance, osr]
tags: [children]
place:
  pick: [Stillwater, Loon Lake, Tamarack, Birch Hollow, Little Heron, Blackpine, Merriweather, Otter Bay, Whistling Rock,
         Goodfellow, Larchmere, Evensong]
name: "Camp {place}"
cover: camp
map_title: Welcome, campers!
map_notes:
  - Stay on the trails and keep your buddy in sight. Make sure it is the same buddy.
  - pick:
      - No swimming after the evening bell, whoever calls you in.
      - The lake is deeper than it looks. Anything dropped in it will be returned.
  - pick:
      - One bell means meals. Two bells mean bed. We do not ring three.
      - Staff always knock and give their names. Wait for the name.
  - pick:
      - The old mine was filled in long ago, and the noise is only water.
      - Everybody is a little homesick at first. By the end, nobody wants to leave!
map_style: guide
locks: [key, gate, power, crank, gap, boards, crest]
code_lock: combination

joins:
  - [gate, office]
  - [gate, shed]
  - [lodge, kitchen]
  - [lodge, office]
  - [lodge, pantry]
  - [lodge, hall]
  - [lodge, craft-hut]
  - [lodge, fire-circle]
  - [kitchen, pantry]
  - [office, nurse]
  - [office, radio-hut]
  - [office, staff-cabin]
  - [hall, radio-hut]
  - [hall, craft-hut]
  - [hall, fire-circle]
  - [dock, boathouse]
  - [dock, fire-circle]
  - [archery, shed]
  - [archery, fire-circle]
  - [cellar, workings]
  - [workings, powder-store]

kinds:
  gate:
    name: Gate
    the: the camp gate
    least: [3, 4]
    roles: [start, exit]
    hub: true
    outdoors: paving
    outer_door: Road gate
    furniture: [{symbol: car, count: 0-1}, {symbol: rock, count: 0-2}, {symbol: bin, count: 0-2}, {symbol: park-bench, count: 0-1}]
  green:
    name: Flag green
    the: the flag green
    least: [3, 3]
    roles: [passage]
    outdoors: grass
    furniture: [{symbol: flagpole, at: free}, {symbol: picnic-table, count: 0-3}, {symbol: tent, count: 0-2}, {symbol: bush, count: 0-2}]
  pine-trail:
    name: Pine trail
    the: the pine trail
    least: [2, 2]
    roles: [passage]
    outdoors: grass
    furniture: [{symbol: rock, count: 0-1}, {symbol: bush, count: 0-2}]
  lake-path:
    name: Lake path
    the: the lake path
    least: [2, 2]
    roles: [passage]
    outdoors: grass
    furniture: [{symbol: canoe, count: 0-1}, {symbol: park-bench, count: 0-1}, {symbol: rock, count: 0-1}]
  cabin-row:
    name: Cabin row
    the: cabin row
    least: [2, 2]
    roles: [passage]
    outdoors: grass
    furniture: [{symbol: bin, count: 0-2}, {symbol: park-bench, count: 0-1}, {symbol: bush, count: 0-1}]
  fire-circle:
    name: Fire circle
    the: the fire circle
    least: [4, 4]
    hub: true
    outdoors: grass
    furniture: [{symbol: campfire, at: centre}, {symbol: park-bench, count: 1-6}, {symbol: rock, count: 0-2}]
  archery:
    name: Archery range
    the: the archery range
    least: [3, 5]
    outdoors: grass
    furniture: [{symbol: target, count: 2-5}, {symbol: rack, count: 0-2}, {symbol: park-bench, count: 0-2}, {symbol: bush, count: 0-3}]
  dock:
    name: Dock
    the: the dock
    least: [3, 4]
    outdoors: boards
    furniture: [{symbol: canoe, count: 0-1}, {symbol: barrel, count: 0-2}]
  boathouse:
    name: Boathouse
    the: the boathouse
    least: [4, 4]
    roles: [store]
    lockable: true
    furniture: [{symbol: canoe, count: 1-3}, {symbol: boat, count: 0-1}, {symbol: rack, count: 0-1}, {symbol: drums, count: 0-1}]
  lodge:
    name: Dining lodge
    the: the dining lodge
    least: [4, 6]
    hub: true
    windows: true
    favours: [horde]
    furniture: [{symbol: fireplace}, {symbol: picnic-table, count: 1-8, at: rows}, {symbol: piano, count: 0-1}, {symbol: trolley, count: 0-2}]
  kitchen:
    name: Kitchen
    the: the kitchen
    least: [3, 4]
    roles: [store]
    through: [lodge]
    lockable: true
    windows: true
    furniture: [{symbol: stove, count: 1-2}, {symbol: sink}, {symbol: worktop, count: 0-3}, {symbol: fridge, count: 0-2}]
  pantry:
    name: Pantry
    the: the pantry
    least: [3, 3]
    roles: [store, hide]
    through: [kitchen]
    cramped: true
    furniture: [{symbol: shelves, count: 1-3}, {symbol: barrel, count: 0-3}, {symbol: crates, count: 0-1}]
  office:
    name: Camp office
    the: the camp office
    least: [3, 4]
    roles: [office]
    windows: true
    furniture: [{symbol: desk, at: rows}, {symbol: cabinet, count: 1-3}, {symbol: bookcase, count: 0-1}, {symbol: safe, count: 0-1}]
  nurse:
    name: Nurse’s hut
    the: the nurse’s hut
    least: [3, 3]
    roles: [safe, sickroom]
    windows: true
    furniture: [{symbol: cot, count: 1-2}, {symbol: cabinet, count: 1-2}, {symbol: sink, count: 0-1}]
  cabin-3:
    name: Cabin 3
    the: Cabin 3
    least: [3, 3]
    roles: [hide]
    dead_end: true
    windows: true
    furniture: [{symbol: bunk, count: 1-4, at: rows}, {symbol: cabinet, count: 0-2}]
  cabin-7:
    name: Cabin 7
    the: Cabin 7
    least: [3, 3]
    dead_end: true
    windows: true
    furniture: [{symbol: bunk, count: 1-4, at: rows}, {symbol: cabinet, count: 0-2}]
  staff-cabin:
    name: Staff cabin
    the: the staff cabin
    least: [3, 4]
    lockable: true
    windows: true
    furniture: [{symbol: bed, count: 1-4}, {symbol: wardrobe, count: 0-2}, {symbol: armchair, count: 0-2}, {symbol: cabinet, count: 0-2},
                {symbol: table, count: 0-1, at: free}]
  wash-house:
    name: Wash house
    the: the wash house
    least: [3, 4]
    dead_end: true
    furniture: [{symbol: shower, count: 1-3}, {symbol: sink, count: 1-3}, {symbol: toilet, count: 0-2}]
  craft-hut:
    name: Craft hut
    the: the craft hut
    least: [3, 4]
    windows: true
    furniture: [{symbol: workbench, count: 1-3}, {symbol: shelves, count: 0-3}, {symbol: barrel, count: 0-2}, {symbol: table, count: 0-1, at: free}]
  shed:
    name: Tool shed
    the: the tool shed
    least: [3, 3]
    lockable: true
    cramped: true
    furniture: [{symbol: rack}, {symbol: generator, count: 0-1}, {symbol: drums, count: 0-1}, {symbol: barrel, count: 0-2}]
  hall:
    name: Recreation hall
    the: the recreation hall
    least: [5, 5]
    roles: [origin, source]
    lockable: true
    windows: true
    furniture: [{symbol: stage, at: rows}, {symbol: seats, count: 1-4}, {symbol: piano, count: 0-1}, {symbol: pool-table, count: 0-1, at: free},
                {symbol: seats, count: 0-6, at: grid}, {symbol: clothes-rail, count: 0-2}]
  radio-hut:
    name: Ranger’s hut
    the: the ranger’s hut
    least: [3, 4]
    roles: [vault]
    lockable: true
    furniture: [{symbol: radio}, {symbol: lockers, count: 0-1}, {symbol: safe, count: 0-1}, {symbol: cot, count: 0-1},
                {symbol: desk, count: 0-1}, {symbol: shelves, count: 0-2}, {symbol: stove, count: 0-1}]
  den:
    name: Boarded room
    the: the boarded room
    least: [3, 3]
    hidden: true
    dark: true
    furniture: [{symbol: cot}, {symbol: crates, count: 0-1}, {symbol: shelves, count: 0-1}]
  cellar:
    name: Root cellar
    the: the root cellar
    least: [4, 4]
    roles: [prison]
    hub: true
    dark: true
    furniture: [{symbol: shelves, count: 1-3}, {symbol: barrel, count: 1-4}, {symbol: crates, count: 0-2}, {symbol: boiler, count: 0-1}]
  adit:
    name: Mine level
    the: the mine level
    least: [2, 2]
    roles: [passage]
    dark: true
    cramped: true
    furniture: [{symbol: rock, count: 0-2}, {symbol: barrel, count: 0-2}, {symbol: trolley, count: 0-1}]
  workings:
    name: Old workings
    the: the old workings
    least: [5, 5]
    roles: [origin, source]
    lockable: true
    dark: true
    furniture: [{symbol: rock, count: 2-7, at: free}, {symbol: pillar, count: 0-4, at: grid}, {symbol: trolley, count: 0-2}, {symbol: crates, count: 0-1}]
  powder-store:
    name: Powder store
    the: the mine’s powder store
    least: [3, 3]
    roles: [vault]
    lockable: true
    dark: true
    furniture: [{symbol: barrel, count: 1-4}, {symbol: crates, count: 0-2}, {symbol: shelves, count: 0-1}]
