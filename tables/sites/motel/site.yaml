summary: A roadside motel round a car park and a pool, with a diner and the owner’s house
systems: [chance, osr]
place:
  pick: [Blue Heron, Candlewick, Drover’s Rest, Evening Star, Four Winds, Halfway, Journey’s End, Lazy Pine, Moonglow,
         Sandpiper, Twin Cedars, Wayfarer]
name:
  pick: ["{place} Motel", "{place} Motor Lodge", "{place} Motor Inn"]
cover: motel
map_title: Welcome, traveller! Make yourself at home
map_notes:
  - Check-out is at ten. Guests still here at eleven will be taken to be staying.
  - pick:
      - Our walls are thin! Anything you hear is the next room, even at the end of the row.
      - For your comfort, we look in on every guest during the night. No need to get up.
      - Please leave the mirror uncovered, as a courtesy to others.
  - pick:
      - The pool closes at dusk. Swimmers seen after that are not guests and should not be encouraged.
      - Park facing your door. Leave the keys with us, and we will take care of the car.
      - The ice machine is for ice only. We are sorry to have to say this again.
  - pick:
      - Nine out of ten of our guests never stay anywhere else.
      - Left something behind? Don’t worry. We keep everything.
map_style: guide
locks: [key, gate, boards, power, crank, pass, valve, guard]
code_lock: combination

joins:
  - [car-park, walkway]
  - [car-park, back-walk]
  - [car-park, forecourt]
  - [car-park, reception]
  - [car-park, diner]
  - [car-park, pool]
  - [car-park, yard]
  - [forecourt, diner]
  - [forecourt, reception]
  - [forecourt, garage]
  - [pool, walkway]
  - [pool, back-walk]
  - [pool, pump-house]
  - [pool, lounge]
  - [pool, yard]
  - [pool, diner]
  - [diner, kitchen]
  - [diner, lounge]
  - [diner, reception]
  - [kitchen, lounge]
  - [kitchen, yard]
  - [reception, parlour]
  - [reception, yard]
  - [yard, walkway]
  - [yard, back-walk]
  - [yard, parlour]
  - [yard, laundry]
  - [yard, garage]
  - [parlour, owners-bedroom]
  - [parlour, garage]
  - [function-room, lounge]
  - [function-room, kitchen]
  - [unit-7, suite]
  - [unit-9, unit-11]

kinds:
  car-park:
    name: Car park
    the: the car park
    least: [4, 6]
    roles: [start]
    hub: true
    outdoors: paving
    outer_door: Drive
    furniture: [{symbol: car, count: 2-12, at: rows}, {symbol: flagpole, count: 0-1}, {symbol: bin, count: 0-2},
                {symbol: bush, count: 0-2}]
  walkway:
    name: Walkway
    the: the walkway
    least: [2, 2]
    roles: [passage]
    outdoors: boards
    furniture: [{symbol: vending, count: 0-1}, {symbol: plant, count: 0-3}, {symbol: trolley, count: 0-1}]
  back-walk:
    name: Breezeway
    the: the breezeway
    least: [2, 2]
    roles: [passage]
    outdoors: boards
    furniture: [{symbol: vending, count: 0-1}, {symbol: bin, count: 0-2}, {symbol: park-bench, count: 0-1}]
  balcony:
    name: Balcony
    the: the balcony
    least: [2, 2]
    roles: [passage]
    outdoors: boards
    furniture: [{symbol: plant, count: 0-3}, {symbol: trolley, count: 0-1}, {symbol: park-bench, count: 0-1}]
  pool:
    name: Pool
    the: the pool enclosure
    least: [4, 6]
    lockable: true
    outdoors: paving
    furniture: [{symbol: pool, at: centre}, {symbol: lounger, count: 1-6}, {symbol: plant, count: 0-3},
                {symbol: table, count: 0-1}]
  yard:
    name: Back yard
    the: the back yard
    least: [4, 5]
    roles: [exit]
    hub: true
    outdoors: grass
    outer_door: Field gate
    furniture: [{symbol: bin, count: 1-3}, {symbol: tree, count: 0-2, at: free}, {symbol: picnic-table, count: 0-1, at: free},
                {symbol: bush, count: 1-4}, {symbol: drums, count: 0-1}]
  forecourt:
    name: Forecourt
    the: the forecourt
    least: [4, 5]
    roles: [exit]
    outdoors: paving
    outer_door: Slip road
    furniture: [{symbol: vending, count: 1-2, at: free}, {symbol: kiosk, count: 0-1}, {symbol: car, count: 0-2},
                {symbol: drums, count: 0-3}, {symbol: bin, count: 0-1}]
  reception:
    name: Front office
    the: the front office
    least: [4, 4]
    roles: [office, store]
    windows: true
    furniture: [{symbol: counter}, {symbol: sofa, count: 0-2}, {symbol: cabinet, count: 0-3}, {symbol: rack, count: 0-2},
                {symbol: armchair, count: 0-2}, {symbol: plant, count: 0-2}, {symbol: vending, count: 0-1}]
  diner:
    name: Diner
    the: the diner
    least: [4, 6]
    roles: [exit]
    outer_door: Road door
    windows: true
    furniture: [{symbol: bar}, {symbol: booth, count: 1-5}, {symbol: arcade, count: 0-1}, {symbol: table, count: 0-2, at: free}]
  kitchen:
    name: Kitchen
    the: the kitchen
    least: [3, 5]
    roles: [store]
    through: [diner]
    furniture: [{symbol: stove, count: 1-2}, {symbol: sink}, {symbol: worktop, count: 1-3}, {symbol: fridge, count: 0-2},
                {symbol: shelves, count: 0-1}]
  cold-room:
    name: Cold room
    the: the cold room
    least: [3, 3]
    roles: [vault]
    through: [kitchen]
    lockable: true
    dead_end: true
    cramped: true
    furniture: [{symbol: shelves, count: 1-3}, {symbol: crates, count: 0-2}, {symbol: barrel, count: 0-2}]
  lounge:
    name: Cocktail lounge
    the: the cocktail lounge
    least: [5, 5]
    lockable: true
    furniture: [{symbol: bar}, {symbol: booth, count: 1-5}, {symbol: pool-table, count: 0-1, at: free},
                {symbol: piano, count: 0-1}, {symbol: plant, count: 0-3}]
  laundry:
    name: Laundry
    the: the laundry
    least: [3, 4]
    roles: [hide]
    furniture: [{symbol: washer, count: 2-9}, {symbol: shelves, count: 1-3}, {symbol: trolley, count: 0-2},
                {symbol: sink, count: 0-1}, {symbol: worktop, count: 0-1}, {symbol: boiler, count: 0-1}]
  unit-1:
    name: Unit 1
    the: Unit 1
    least: [3, 4]
    roles: [safe]
    dead_end: true
    windows: true
    furniture: [{symbol: double-bed}, {symbol: tv}, {symbol: sink, count: 0-1}, {symbol: toilet, count: 0-1},
                {symbol: wardrobe, count: 0-1}]
  unit-3:
    name: Unit 3
    the: Unit 3
    least: [3, 4]
    roles: [hide]
    windows: true
    furniture: [{symbol: double-bed}, {symbol: tv}, {symbol: sink, count: 0-1}, {symbol: toilet, count: 0-1},
                {symbol: wardrobe, count: 0-1}]
  unit-5:
    name: Unit 5
    the: Unit 5
    least: [3, 4]
    windows: true
    furniture: [{symbol: double-bed}, {symbol: tv}, {symbol: sink, count: 0-1}, {symbol: toilet, count: 0-1},
                {symbol: wardrobe, count: 0-1}]
  unit-7:
    name: Unit 7
    the: Unit 7
    least: [3, 4]
    roles: [sickroom]
    lockable: true
    windows: true
    furniture: [{symbol: double-bed}, {symbol: tv}, {symbol: sink, count: 0-1}, {symbol: toilet, count: 0-1},
                {symbol: wardrobe, count: 0-1}]
  unit-9:
    name: Unit 9
    the: Unit 9
    least: [3, 4]
    windows: true
    furniture: [{symbol: double-bed}, {symbol: tv}, {symbol: sink, count: 0-1}, {symbol: toilet, count: 0-1},
                {symbol: wardrobe, count: 0-1}]
  unit-11:
    name: Unit 11
    the: Unit 11
    least: [3, 4]
    roles: [prison]
    lockable: true
    furniture: [{symbol: double-bed}, {symbol: tv}, {symbol: sink, count: 0-1}, {symbol: toilet, count: 0-1},
                {symbol: wardrobe, count: 0-1}]
  suite:
    name: Bridal suite
    the: the bridal suite
    least: [5, 5]
    roles: [origin]
    lockable: true
    windows: true
    furniture: [{symbol: double-bed}, {symbol: bath}, {symbol: sofa, count: 0-1}, {symbol: tv, count: 0-1},
                {symbol: wardrobe, count: 0-1}, {symbol: armchair, count: 0-2}, {symbol: plant, count: 0-2}]
  function-room:
    name: Function room
    the: the function room
    least: [5, 6]
    roles: [origin]
    lockable: true
    windows: true
    furniture: [{symbol: table, count: 1-5, at: free}, {symbol: lectern}, {symbol: stage, count: 0-1}, {symbol: seats, count: 1-3},
                {symbol: trolley, count: 0-2}, {symbol: plant, count: 0-3}]
  lost-property:
    name: Lost property
    the: the lost property room
    least: [3, 3]
    roles: [vault]
    through: [cellar, suite, function-room]
    lockable: true
    dead_end: true
    furniture: [{symbol: shelves, count: 1-4}, {symbol: crates, count: 0-4}, {symbol: clothes-rail, count: 0-3},
                {symbol: safe, count: 0-1}]
  parlour:
    name: Owner’s parlour
    the: the owner’s parlour
    least: [4, 4]
    lockable: true
    hub: true
    windows: true
    furniture: [{symbol: armchair, count: 1-2}, {symbol: tv}, {symbol: sofa, count: 0-1}, {symbol: fireplace, count: 0-1},
                {symbol: rug, count: 0-1, at: centre}, {symbol: clock, count: 0-1}, {symbol: cabinet, count: 0-2}]
  owners-bedroom:
    name: Owner’s bedroom
    the: the owner’s bedroom
    least: [3, 4]
    through: [parlour]
    windows: true
    furniture: [{symbol: bed, count: 1-2}, {symbol: wardrobe}, {symbol: armchair, count: 0-1}, {symbol: cabinet, count: 0-2}]
  cellar:
    name: Cellar
    the: the cellar
    least: [5, 5]
    roles: [origin]
    hub: true
    furniture: [{symbol: shelves, count: 1-6}, {symbol: boiler}, {symbol: workbench, count: 0-1}, {symbol: crates, count: 1-5},
                {symbol: pillar, count: 0-6, at: grid}, {symbol: pipes, count: 0-3}, {symbol: barrel, count: 0-5}]
  pump-house:
    name: Pump house
    the: the pump house
    least: [3, 4]
    roles: [source]
    through: [pool]
    lockable: true
    cramped: true
    furniture: [{symbol: tank, count: 1-2}, {symbol: pipes, count: 1-2}, {symbol: drums, count: 0-1},
                {symbol: generator, count: 0-1}]
  garage:
    name: Garage
    the: the garage
    least: [4, 5]
    roles: [exit]
    outer_door: Roller door
    furniture: [{symbol: car, at: outer-door}, {symbol: workbench}, {symbol: rack, count: 0-2}, {symbol: drums, count: 0-2},
                {symbol: cylinders, count: 0-1}]
  crawlway:
    name: Behind the mirrors
    the: the space behind the mirrors
    least: [3, 3]
    hidden: true
    cramped: true
    dark: true
    furniture: [{symbol: armchair}, {symbol: pipes, count: 0-3}, {symbol: shelves, count: 0-2}, {symbol: crates, count: 0-2}]
