summary: A polar base of huts and covered ways, with tunnels in the ice below
systems: [chance, osr, threshold]
place:
  pick: [Cape Tolliver, Mount Ansgar, Petrel Bluff, Farthing Glacier, Lindqvist, Dome Harriet, Sastrugi Point, Corrigan Shelf,
         Fulmar Inlet, Brandt’s Rest, Ninety Mile, Point Absence]
name:
  pick: ["{place} Station", "{place} Base"]
cover: polar-station
map_title: The base, for new arrivals
map_notes:
  - Not to scale. Everything is further than it looks, and further coming back.
  - pick:
      - Keep one hand on the rope. If it tugs, let go.
      - All our flags are red. Do not follow the others.
  - pick:
      - Count heads at every meal. Tell me if you get too many.
      - Nobody here knocks. If you hear knocking, it is not one of us locked out.
  - pick:
      - The noise under the floor is the ice. I have said so in my report.
      - I have left off what we no longer use. Please do the same. Base Commander.
map_style: sketch
locks: [key, gate, power, valve, crank, gap, boards]
code_lock: combination

joins:
  - [boot-room, mess]
  - [boot-room, wash-hut]
  - [boot-room, dog-lines]
  - [mess, galley]
  - [mess, bunkhouse]
  - [mess, commander]
  - [galley, greenhouse]
  - [bunkhouse, wash-hut]
  - [boot-room, radio]
  - [boot-room, commander]
  - [bunkhouse, commander]
  - [bunkhouse, radio]
  - [vehicle-shed, hand-line]
  - [radio, mast]
  - [radio, commander]
  - [balloon-shed, mast]
  - [generator, fuel-dump]
  - [generator, vehicle-shed]
  - [generator, wash-hut]
  - [vehicle-shed, fuel-dump]
  - [vehicle-shed, dog-lines]
  - [generator, greenhouse]
  - [laboratory, core-vault]
  - [laboratory, surgery]
  - [laboratory, greenhouse]
  - [drill-hall, core-vault]
  - [drill-hall, meat-cave]
  - [drill-hall, crevasse]
  - [drill-hall, crawl]
  - [laboratory, crawl]
  - [wash-hut, hand-line]
  - [galley, hand-line]
  - [bunkhouse, hand-line]

kinds:
  boot-room:
    name: Boot room
    the: the boot room
    least: [4, 4]
    roles: [start]
    hub: true
    outer_door: Storm door
    furniture: [{symbol: clothes-rail, count: 1-4}, {symbol: park-bench, count: 1-2}, {symbol: lockers, count: 0-4}, {symbol: bin, count: 0-1}]
  main-way:
    name: Main way
    the: the main way
    least: [2, 2]
    roles: [passage]
    furniture: [{symbol: shelves, count: 0-2}, {symbol: barrel, count: 0-2}]
  box-way:
    name: Box tunnel
    the: the box tunnel
    least: [2, 2]
    roles: [passage]
    furniture: [{symbol: shelves, count: 0-3}, {symbol: cylinders, count: 0-1}]
  crawl:
    name: Cable run
    the: the cable run
    least: [2, 2]
    roles: [passage]
    cramped: true
    furniture: [{symbol: pipes, count: 0-3}]
  hand-line:
    name: Rope line
    the: the rope line
    least: [2, 2]
    roles: [passage]
    outdoors: snow
    furniture: [{symbol: flagpole, count: 0-5}]
  ice-tunnel:
    name: Ice tunnel
    the: the ice tunnel
    least: [2, 2]
    roles: [passage]
    furniture: [{symbol: pipes, count: 0-2}, {symbol: barrel, count: 0-2}]
  crevasse:
    name: Crevasse
    the: the crevasse
    least: [2, 2]
    roles: [passage]
    cramped: true
    dark: true
    furniture: [{symbol: flagpole, count: 0-2}]
  mess:
    name: Mess hut
    the: the mess hut
    least: [5, 5]
    hub: true
    windows: true
    furniture: [{symbol: table, count: 1-2, at: free}, {symbol: stove}, {symbol: sofa, count: 0-2}, {symbol: bookcase, count: 0-1}, {symbol: pool-table, count: 0-1, at: free}, {symbol: tv, count: 0-1}]
  galley:
    name: Galley
    the: the galley
    least: [4, 4]
    roles: [store]
    lockable: true
    windows: true
    furniture: [{symbol: stove}, {symbol: worktop, count: 1-3}, {symbol: sink}, {symbol: shelves, count: 0-3}, {symbol: table, count: 0-1, at: free}, {symbol: barrel, count: 0-3}]
  bunkhouse:
    name: Bunkhouse
    the: the bunkhouse
    least: [4, 5]
    roles: [hide]
    windows: true
    furniture: [{symbol: bunk, count: 2-8, at: rows}, {symbol: lockers, count: 0-3}, {symbol: stove, count: 0-1}]
  commander:
    name: Commander’s hut
    the: the commander’s hut
    least: [4, 5]
    roles: [office, safe]
    windows: true
    furniture: [{symbol: desk, at: rows}, {symbol: cot}, {symbol: cabinet, count: 0-2}, {symbol: safe, count: 0-1}, {symbol: bookcase, count: 0-2}, {symbol: stove, count: 0-1}, {symbol: armchair, count: 0-2}, {symbol: wardrobe, count: 0-1}, {symbol: table, count: 0-1}]
  radio:
    name: Radio hut
    the: the radio hut
    least: [4, 4]
    roles: [office, safe]
    windows: true
    furniture: [{symbol: radio}, {symbol: rack, count: 1-4}, {symbol: desk, count: 0-1}, {symbol: cot, count: 0-1}, {symbol: cabinet, count: 0-2}]
  surgery:
    name: Surgery
    the: the surgery
    least: [4, 4]
    roles: [sickroom, hide]
    lockable: true
    windows: true
    furniture: [{symbol: bed, count: 1-3}, {symbol: cabinet, count: 1-3}, {symbol: sink}, {symbol: desk, count: 0-1}, {symbol: shelves, count: 0-2}, {symbol: cylinders, count: 0-1}, {symbol: trolley, count: 0-1}]
  laboratory:
    name: Laboratory
    the: the laboratory
    least: [5, 5]
    roles: [origin]
    lockable: true
    windows: true
    furniture: [{symbol: bench, count: 1-5}, {symbol: sink}, {symbol: slab, count: 0-1, at: free}, {symbol: hood, count: 0-1}, {symbol: fridge, count: 0-2}, {symbol: shelves, count: 0-2}]
  wash-hut:
    name: Wash hut
    the: the wash hut
    least: [3, 4]
    furniture: [{symbol: shower, count: 1-3}, {symbol: tank}, {symbol: sink, count: 1-3}, {symbol: washer, count: 0-2}, {symbol: toilet, count: 0-2}]
  greenhouse:
    name: Grow hut
    the: the grow hut
    least: [4, 4]
    furniture: [{symbol: planter, count: 2-6, at: rows}, {symbol: barrel, count: 0-2}, {symbol: plant, count: 0-3}]
  generator:
    name: Generator hut
    the: the generator hut
    least: [4, 4]
    lockable: true
    furniture: [{symbol: generator, count: 1-3}, {symbol: drums, count: 1-4}, {symbol: workbench, count: 0-1}, {symbol: pipes, count: 0-3}]
  balloon-shed:
    name: Balloon shed
    the: the balloon shed
    least: [4, 4]
    lockable: true
    furniture: [{symbol: cylinders, count: 2-8}, {symbol: worktop}, {symbol: crates, count: 0-4}]
  vehicle-shed:
    name: Vehicle shed
    the: the vehicle shed
    least: [5, 6]
    roles: [exit, store]
    outer_door: Ramp doors
    furniture: [{symbol: snowcat, at: outer-door}, {symbol: workbench}, {symbol: drums, count: 0-3}, {symbol: shelves, count: 0-2}, {symbol: cylinders, count: 0-1}]
  magazine:
    name: Magazine
    the: the explosives magazine
    least: [3, 4]
    roles: [vault]
    lockable: true
    dead_end: true
    furniture: [{symbol: crates, count: 1-6}, {symbol: safe}, {symbol: sandbags, count: 0-4}]
  mast:
    name: Mast
    the: the mast compound
    least: [4, 4]
    outdoors: snow
    furniture: [{symbol: mast, at: centre}, {symbol: flagpole, count: 0-4}, {symbol: crates, count: 0-1}]
  fuel-dump:
    name: Fuel dump
    the: the fuel dump
    least: [4, 4]
    outdoors: snow
    furniture: [{symbol: drums, count: 2-6}, {symbol: drums, count: 0-12, at: grid}, {symbol: tank, count: 0-2}, {symbol: flagpole, count: 0-1}]
  dog-lines:
    name: Dog lines
    the: the dog yard
    least: [4, 4]
    outdoors: snow
    favours: [pack]
    furniture: [{symbol: cage, count: 2-6, at: grid}, {symbol: flagpole, count: 0-2}, {symbol: barrel, count: 0-1}]
  meat-cave:
    name: Meat cave
    the: the meat cave
    least: [4, 4]
    roles: [prison]
    lockable: true
    furniture: [{symbol: rack, count: 1-4}, {symbol: crates, count: 1-4}, {symbol: rack, count: 0-6, at: grid}, {symbol: barrel, count: 0-3}]
  drill-hall:
    name: Drill trench
    the: the drill trench
    least: [5, 6]
    roles: [origin, source]
    furniture: [{symbol: mast, at: centre}, {symbol: console}, {symbol: pipes, count: 1-3}, {symbol: generator, count: 0-1}, {symbol: drums, count: 0-3}, {symbol: bench, count: 0-2}, {symbol: rack, count: 0-4}, {symbol: crates, count: 0-3, at: free}]
  core-vault:
    name: Core vault
    the: the core vault
    least: [3, 4]
    roles: [vault]
    lockable: true
    dead_end: true
    furniture: [{symbol: rack, count: 2-8}, {symbol: rack, count: 0-4, at: grid}, {symbol: crates, count: 0-3}]
  old-hut:
    name: Buried hut
    the: the buried hut
    least: [4, 4]
    hidden: true
    cramped: true
    dark: true
    furniture: [{symbol: bunk, count: 1-2}, {symbol: stove}, {symbol: table, count: 0-1}, {symbol: crates, count: 0-4}, {symbol: shelves, count: 0-2}]
