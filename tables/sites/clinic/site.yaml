summary: A small private clinic, with a laboratory in its basement
systems: [chance, threshold]
since: 1978
place:
  pick: [Harrow Point, Alder Creek, Marsh End, Calloway, Pinfold Road, Greywater, Larkin Hill, Sallow Bay, Tern Lake,
         Coldharbour, Wexley, Stannard Falls, Hollin Vale, Mercer Heights, Dunmore, Fenwick Cross]
name: "{place} Clinic"
cover: clinic
map_title: Fire escape plan
map_notes:
  - On hearing the alarm, leave by the nearest exit. Do not stop for belongings.
  - Do not move the patients. Staff will see to them.
  - pick:
      - Do not use the goods lift. There is nothing below this floor but stores.
      - The stairs lead only to stores, and are not an escape route.
  - pick:
      - Assemble in the car park and wait to be counted.
      - Assemble by the gate, and stay there until a member of staff has your name.

locks: [key, pass, gate, power, crank, valve, boards]
code_lock: keypad

# Neighbours that may have a door between them.
joins:
  - [reception, waiting-room]
  - [reception, security]
  - [reception, records]
  - [reception, office]
  - [reception, pharmacy]
  - [reception, garden]
  - [security, staff-room]
  - [linen, ambulance-bay]
  - [kitchen, ambulance-bay]
  - [office, pharmacy]
  - [office, security]
  - [office, garden]
  - [office, records]
  - [office, consulting]
  - [pharmacy, consulting]
  - [pharmacy, ward]
  - [ward, linen]
  - [ward, staff-room]
  - [ward, xray]
  - [ward, ambulance-bay]
  - [consulting, xray]
  - [consulting, waiting-room]
  - [security, ambulance-bay]
  - [laboratory, grow-room]
  - [laboratory, observation]
  - [laboratory, morgue]
  - [laboratory, cells]
  - [laboratory, kennels]
  - [cells, observation]
  - [cells, kennels]
  - [cells, morgue]
  - [grow-room, plant-room]
  - [kitchen, staff-room]
  - [kitchen, linen]
  - [garden, ward]
  - [garden, waiting-room]
  - [theatre, laboratory]
  - [theatre, cells]
  - [theatre, morgue]
  - [theatre, observation]
  - [morgue, plant-room]

# The least count of each piece of furniture is always there.
kinds:
  corridor:
    name: Corridor
    the: the corridor
    least: [2, 2]
    roles: [passage]
    furniture: [{symbol: wheelchair, count: 0-2}, {symbol: seats, count: 0-1}, {symbol: plant, count: 0-2}]
  reception:
    name: Reception
    the: reception
    least: [5, 5]
    roles: [start]
    outer_door: Front doors
    windows: true
    furniture: [{symbol: counter}, {symbol: cabinet}, {symbol: seats, count: 1-2}, {symbol: plant, count: 1-2},
                {symbol: table, count: 0-1, at: free}, {symbol: wheelchair, count: 0-2}, {symbol: vending, count: 0-1},
                {symbol: seats, count: 0-2, at: free}]
  waiting-room:
    name: Waiting room
    the: the waiting room
    least: [5, 4]
    windows: true
    furniture: [{symbol: seats, count: 2-4}, {symbol: vending}, {symbol: table}, {symbol: plant, count: 0-1},
                {symbol: seats, count: 0-3, at: free}, {symbol: armchair, count: 0-2}]
  ward:
    name: Ward
    the: the ward
    least: [7, 6]
    roles: [sickroom]
    windows: true
    furniture: [{symbol: bed, count: 6-8, at: rows}, {symbol: sink}, {symbol: trolley}, {symbol: desk, count: 0-1},
                {symbol: wheelchair, count: 0-2}, {symbol: cabinet, count: 0-3}, {symbol: armchair, count: 0-2},
                {symbol: cylinders, count: 0-1}, {symbol: gurney, count: 0-1, at: free}]
  pharmacy:
    name: Pharmacy
    the: the pharmacy
    least: [4, 4]
    roles: [store]
    lockable: true
    furniture: [{symbol: shelves, count: 2-3}, {symbol: fridge}, {symbol: bench}, {symbol: cabinet, count: 0-3},
                {symbol: worktop, count: 0-2}, {symbol: shelves, count: 0-2, at: free}]
  office:
    name: Director’s office
    the: the director’s office
    least: [5, 4]
    roles: [office]
    lockable: true
    windows: true
    furniture: [{symbol: desk}, {symbol: shelves}, {symbol: cabinet}, {symbol: sofa}, {symbol: plant, count: 0-1},
                {symbol: rug, count: 0-1, at: free}, {symbol: armchair, count: 0-2}, {symbol: bookcase, count: 0-2}]
  security:
    name: Security
    the: the security office
    least: [4, 4]
    roles: [safe]
    furniture: [{symbol: console}, {symbol: lockers}, {symbol: cot}, {symbol: cabinet, count: 0-3},
                {symbol: table, count: 0-1}, {symbol: shelves, count: 0-1}]
  ambulance-bay:
    name: Ambulance bay
    the: the ambulance bay
    least: [6, 7]
    roles: [exit]
    outer_door: Shutter
    furniture: [{symbol: ambulance, at: outer-door}, {symbol: shelves}, {symbol: cylinders},
                {symbol: gurney, count: 0-1}, {symbol: workbench, count: 0-1}, {symbol: lockers, count: 0-2},
                {symbol: drums, count: 0-2}, {symbol: crates, count: 0-2}, {symbol: wheelchair, count: 0-2}]
  records:
    name: Records
    the: the records room
    least: [4, 4]
    lockable: true
    furniture: [{symbol: desk}, {symbol: cabinet, count: 3-6}, {symbol: shelves},
                {symbol: shelves, count: 0-4, at: grid}, {symbol: copier, count: 0-1}]
  consulting:
    name: Consulting room
    the: the consulting room
    least: [5, 4]
    windows: true
    furniture: [{symbol: desk}, {symbol: gurney}, {symbol: sink}, {symbol: cabinet}, {symbol: armchair, count: 0-2},
                {symbol: bookcase, count: 0-1}, {symbol: trolley, count: 0-1}, {symbol: plant, count: 0-1}]
  staff-room:
    name: Staff room
    the: the staff room
    least: [5, 4]
    roles: [hide]
    windows: true
    furniture: [{symbol: table}, {symbol: sofa}, {symbol: lockers}, {symbol: fridge}, {symbol: sink},
                {symbol: armchair, count: 0-2}, {symbol: worktop, count: 0-1}, {symbol: tv, count: 0-1},
                {symbol: vending, count: 0-1}]
  linen:
    name: Laundry
    the: the laundry
    least: [4, 4]
    roles: [hide]
    cramped: true
    furniture: [{symbol: shelves, count: 1-2}, {symbol: washer, count: 2}, {symbol: trolley},
                {symbol: washer, count: 0-3}, {symbol: worktop, count: 0-2},
                {symbol: clothes-rail, count: 0-3, at: free}, {symbol: sink, count: 0-1}]
  xray:
    name: X-ray
    the: the X-ray room
    least: [4, 5]
    roles: [hide]
    furniture: [{symbol: scanner}, {symbol: console}, {symbol: cabinet}, {symbol: gurney, count: 0-1, at: free},
                {symbol: shelves, count: 0-2}, {symbol: clothes-rail, count: 0-1}, {symbol: wheelchair, count: 0-1}]
  lower-corridor:
    name: Lower corridor
    the: the lower corridor
    least: [2, 2]
    roles: [passage]
    furniture: [{symbol: gurney, count: 0-1}, {symbol: cylinders, count: 0-1}, {symbol: trolley, count: 0-1}]
  laboratory:
    name: Laboratory
    the: the laboratory
    least: [7, 6]
    roles: [origin]
    lockable: true
    furniture: [{symbol: bench, count: 2-4, at: free}, {symbol: hood}, {symbol: desk}, {symbol: sink}, {symbol: fridge},
                {symbol: shelves, count: 1-3}, {symbol: worktop, count: 0-3}, {symbol: tank, count: 0-2}, {symbol: cylinders, count: 0-1}]
  cold-store:
    name: Cold store
    the: the cold store
    least: [4, 3]
    roles: [vault]
    through: laboratory
    lockable: true
    furniture: [{symbol: shelves, count: 1-2}, {symbol: fridge, count: 1-2}, {symbol: cylinders},
                {symbol: rack, count: 0-3}, {symbol: crates, count: 0-2}, {symbol: fridge, count: 0-3}]
  cells:
    name: Isolation
    the: the isolation ward
    least: [7, 6]
    roles: [prison]
    lockable: true
    furniture: [{symbol: cell, count: 4, at: rows}, {symbol: trolley}, {symbol: sink}, {symbol: desk, count: 0-1},
                {symbol: gurney, count: 0-2}, {symbol: shower, count: 0-1}, {symbol: gurney, count: 0-2, at: free},
                {symbol: lockers, count: 0-1}, {symbol: cabinet, count: 0-2}, {symbol: cylinders, count: 0-1}]
  grow-room:
    name: Grow room
    the: the grow room
    least: [6, 5]
    roles: [source]
    furniture: [{symbol: planter, count: 3-10, at: rows}, {symbol: tank}, {symbol: shelves, count: 0-1}, {symbol: worktop, count: 0-1}, {symbol: barrel, count: 0-3}]
  morgue:
    name: Morgue
    the: the morgue
    least: [6, 5]
    lockable: true
    furniture: [{symbol: slab, count: 1-2, at: free}, {symbol: drawers, count: 1-2}, {symbol: sink}, {symbol: trolley},
                {symbol: gurney, count: 0-2}, {symbol: worktop, count: 0-1}, {symbol: cabinet, count: 0-2}]
  plant-room:
    name: Boiler room
    the: the boiler room
    least: [6, 5]
    furniture: [{symbol: boiler}, {symbol: generator}, {symbol: bench}, {symbol: tank, count: 1-2},
                {symbol: pipes, count: 0-3}, {symbol: drums, count: 0-2}]
  kennels:
    name: Kennels
    the: the kennels
    least: [5, 4]
    favours: [pack, stalker]
    furniture: [{symbol: cage, count: 4-8, at: rows}, {symbol: sink}, {symbol: shelves}]
  observation:
    name: Tape room
    the: the tape room
    least: [4, 4]
    furniture: [{symbol: console}, {symbol: shelves, count: 1-2}, {symbol: table}, {symbol: cabinet, count: 0-3},
                {symbol: tv, count: 0-2}]
  ward-corridor:
    name: Ward corridor
    the: the ward corridor
    least: [2, 2]
    roles: [passage]
    furniture: [{symbol: gurney, count: 0-1}, {symbol: trolley, count: 0-2}, {symbol: wheelchair, count: 0-1}]
  kitchen:
    name: Kitchen
    the: the kitchen
    least: [4, 4]
    windows: true
    furniture: [{symbol: stove}, {symbol: worktop, count: 1-3}, {symbol: fridge, count: 1-2}, {symbol: sink},
                {symbol: trolley, count: 0-2}, {symbol: shelves, count: 0-1}]
  garden:
    name: Garden
    the: the garden
    least: [5, 5]
    outdoors: grass
    furniture: [{symbol: park-bench, count: 1-3}, {symbol: tree, count: 1-2, at: free}, {symbol: bush, count: 1-6},
                {symbol: wheelchair, count: 0-1, at: free}]
  tunnel:
    name: Pipe tunnel
    the: the pipe tunnel
    least: [2, 2]
    roles: [passage]
    cramped: true
    furniture: [{symbol: pipes, count: 0-3}, {symbol: barrel, count: 0-2}]
  theatre:
    name: Operating theatre
    the: the operating theatre
    least: [5, 5]
    lockable: true
    furniture: [{symbol: operating-table, at: centre}, {symbol: trolley, count: 1-2}, {symbol: sink, count: 1-2},
                {symbol: cylinders, count: 0-2}, {symbol: cabinet, count: 0-3}]
  false-bedroom:
    name: False bedroom
    the: the false bedroom
    least: [4, 4]
    hidden: true
    cramped: true
    furniture: [{symbol: bed}, {symbol: wardrobe}, {symbol: armchair, count: 0-1}, {symbol: bookcase, count: 0-1},
                {symbol: rug, count: 0-1, at: free}]
