summary: A general hospital in pavilions, with long wards, theatres, a chapel and a mortuary
systems: [chance, osr, threshold]
place:
  pick: [Ashcombe, Bellwether, Carrow Hill, Dray Valley, Eastleaze, Fallowmere, Garland Road, Hobb’s Cross, Kettleby Moor,
         Lantern Hill, Merriden, Wray Harbour]
name:
  pick: ["{place} General Hospital", "{place} Infirmary", "{place} District Hospital"]
cover: hospital
map_title: Evacuation plan
map_notes:
  - Move walking patients first, then chairs, then beds. Leave any who ask to be left.
  - pick:
      - Count the patients out. If you have too many, count again. Do not ask which.
      - Check every wristband at the door. A patient without one is not ours.
  - pick:
      - Do not use the bed lifts, even if one is being held for you.
      - Close each door behind you. Do not go back for a call bell.
  - pick:
      - Assemble on the lawn, facing away from the wards.
      - Visitors must leave when the bell rings. After the second bell they will be admitted.
map_style: notice
locks: [key, pass, gate, power, valve, crank, boards]
code_lock: keypad

joins:
  - [entrance-hall, casualty]
  - [entrance-hall, chapel]
  - [entrance-hall, records]
  - [entrance-hall, day-room]
  - [entrance-hall, garden]
  - [entrance-hall, sisters-office]
  - [casualty, ambulance-bay]
  - [casualty, xray]
  - [casualty, theatre]
  - [casualty, sluice]
  - [casualty, sisters-office]
  - [casualty, linen]
  - [theatre, sterilising]
  - [theatre, xray]
  - [theatre, sluice]
  - [mens-ward, sisters-office]
  - [mens-ward, sluice]
  - [mens-ward, day-room]
  - [mens-ward, garden]
  - [mens-ward, linen]
  - [womens-ward, sisters-office]
  - [womens-ward, sluice]
  - [womens-ward, day-room]
  - [womens-ward, garden]
  - [womens-ward, linen]
  - [childrens-ward, day-room]
  - [childrens-ward, garden]
  - [childrens-ward, sluice]
  - [fracture-ward, day-room]
  - [fracture-ward, sluice]
  - [isolation-ward, sluice]
  - [isolation-ward, sterilising]
  - [day-room, garden]
  - [day-room, kitchen]
  - [chapel, garden]
  - [covered-way, garden]
  - [chapel, mortuary]
  - [spine, garden]
  - [casualty, garden]
  - [isolation-ward, linen]
  - [records, xray]
  - [records, sisters-office]
  - [kitchen, boiler-house]
  - [kitchen, ambulance-bay]
  - [boiler-house, linen]
  - [boiler-house, sterilising]
  - [boiler-house, mortuary]

kinds:
  spine:
    name: Long corridor
    the: the long corridor
    least: [2, 2]
    roles: [passage]
    windows: true
    furniture: [{symbol: gurney, count: 0-2}, {symbol: seats, count: 0-2}, {symbol: wheelchair, count: 0-2}]
  covered-way:
    name: Covered way
    the: the covered way
    least: [2, 2]
    roles: [passage]
    windows: true
    furniture: [{symbol: park-bench, count: 0-1}, {symbol: plant, count: 0-2}, {symbol: wheelchair, count: 0-1}]
  upper-corridor:
    name: Upper corridor
    the: the upper corridor
    least: [2, 2]
    roles: [passage]
    windows: true
    furniture: [{symbol: gurney, count: 0-2}, {symbol: cylinders, count: 0-1}, {symbol: trolley, count: 0-2}]
  lobby:
    name: Lift lobby
    the: the lift lobby
    least: [2, 2]
    roles: [passage]
    furniture: [{symbol: seats, count: 0-1}, {symbol: wheelchair, count: 0-1}, {symbol: vending, count: 0-1}]
  tunnel:
    name: Service tunnel
    the: the service tunnel
    least: [2, 2]
    roles: [passage]
    furniture: [{symbol: pipes, count: 0-4}, {symbol: bin, count: 0-2}, {symbol: gurney, count: 0-1}]
  entrance-hall:
    name: Entrance hall
    the: the entrance hall
    least: [4, 5]
    roles: [start]
    hub: true
    outer_door: Main doors
    windows: true
    furniture: [{symbol: counter}, {symbol: seats, count: 1-3}, {symbol: seats, count: 0-4, at: grid},
                {symbol: statue, count: 0-1, at: centre},
                {symbol: wheelchair, count: 1-3}, {symbol: vending, count: 0-1}, {symbol: plant, count: 0-2}]
  casualty:
    name: Casualty
    the: casualty
    least: [4, 5]
    hub: true
    windows: true
    furniture: [{symbol: gurney, count: 2-5}, {symbol: desk, count: 0-1}, {symbol: seats, count: 1-2}, {symbol: sink},
                {symbol: trolley, count: 1-2}, {symbol: cylinders, count: 0-2}, {symbol: bed, count: 0-4},
                {symbol: wheelchair, count: 0-2, at: free}]
  ambulance-bay:
    name: Ambulance bay
    the: the ambulance bay
    least: [5, 5]
    roles: [exit]
    outer_door: Bay doors
    furniture: [{symbol: ambulance, at: outer-door}, {symbol: gurney, count: 0-2}, {symbol: cylinders, count: 1-2},
                {symbol: lockers, count: 0-3}, {symbol: bin, count: 0-2}, {symbol: shelves, count: 0-2}]
  mens-ward:
    name: Men’s ward
    the: the men’s ward
    least: [4, 6]
    roles: [sickroom]
    windows: true
    favours: [horde]
    furniture: [{symbol: bed, count: 4-14, at: rows}, {symbol: sink, count: 0-1}, {symbol: trolley, count: 0-2}]
  womens-ward:
    name: Women’s ward
    the: the women’s ward
    least: [4, 6]
    roles: [sickroom]
    windows: true
    furniture: [{symbol: bed, count: 4-14, at: rows}, {symbol: sink, count: 0-1}, {symbol: wheelchair, count: 0-1},
                {symbol: plant, count: 0-2}]
  childrens-ward:
    name: Children’s ward
    the: the children’s ward
    least: [4, 6]
    windows: true
    furniture: [{symbol: bed, count: 4-14, at: rows}, {symbol: tv, count: 0-1}, {symbol: cot, count: 0-2},
                {symbol: table, count: 0-1, at: free},
                {symbol: sink, count: 0-1}]
  fracture-ward:
    name: Fracture ward
    the: the fracture ward
    least: [4, 6]
    windows: true
    furniture: [{symbol: bed, count: 4-14, at: rows}, {symbol: cabinet, count: 0-2}, {symbol: sink, count: 0-1},
                {symbol: table, count: 0-1, at: free}]
  isolation-ward:
    name: Isolation ward
    the: the isolation ward
    least: [5, 5]
    roles: [origin, prison]
    lockable: true
    windows: true
    furniture: [{symbol: bed, count: 3-10, at: rows}, {symbol: sink}, {symbol: cylinders, count: 1-2},
                {symbol: shower, count: 0-1}, {symbol: bin, count: 0-2}]
  theatre:
    name: Operating theatre
    the: the operating theatre
    least: [5, 5]
    lockable: true
    furniture: [{symbol: operating-table, at: centre}, {symbol: cylinders, count: 1-2}, {symbol: trolley, count: 2-4},
                {symbol: sink, count: 1-3}, {symbol: worktop, count: 0-3}, {symbol: gurney, count: 0-2},
                {symbol: console, count: 0-1}, {symbol: rack, count: 0-3}]
  mortuary:
    name: Mortuary
    the: the mortuary
    least: [5, 5]
    roles: [origin, source]
    lockable: true
    furniture: [{symbol: drawers, count: 1-5}, {symbol: slab, count: 1-4, at: grid}, {symbol: sink, count: 1-2},
                {symbol: gurney, count: 0-2}, {symbol: trolley, count: 0-1}]
  sterilising:
    name: Sterilising room
    the: the sterilising room
    least: [3, 4]
    through: [theatre]
    furniture: [{symbol: tank, count: 1-2}, {symbol: worktop, count: 1-2}, {symbol: sink, count: 0-2},
                {symbol: rack, count: 0-2}, {symbol: trolley, count: 0-1}]
  xray:
    name: X-ray
    the: the X-ray room
    least: [4, 4]
    lockable: true
    furniture: [{symbol: scanner}, {symbol: console, count: 0-2}, {symbol: gurney, count: 0-2, at: free},
                {symbol: cabinet, count: 1-5}, {symbol: shelves, count: 0-3}, {symbol: clothes-rail, count: 0-1}]
  pharmacy:
    name: Pharmacy
    the: the pharmacy
    least: [4, 4]
    roles: [vault, store]
    lockable: true
    dead_end: true
    furniture: [{symbol: shelves, count: 2-5}, {symbol: bench, count: 0-1}, {symbol: fridge, count: 1-2},
                {symbol: aisle, count: 0-3, at: grid}, {symbol: safe, count: 0-1}, {symbol: cabinet, count: 0-2}]
  blood-bank:
    name: Blood bank
    the: the blood bank
    least: [4, 4]
    roles: [vault, store, source]
    lockable: true
    dead_end: true
    furniture: [{symbol: bench, count: 1-2}, {symbol: fridge, count: 3-10}, {symbol: rack, count: 0-3},
                {symbol: sink, count: 0-1}, {symbol: bench, count: 0-2, at: grid}]
  chapel:
    name: Chapel
    the: the chapel
    least: [4, 5]
    roles: [hide]
    windows: true
    furniture: [{symbol: altar}, {symbol: pew, count: 1-2, at: grid}, {symbol: pew, count: 0-12, at: grid},
                {symbol: lectern}, {symbol: plant, count: 0-2}]
  sisters-office:
    name: Sister’s office
    the: the ward sister’s office
    least: [3, 4]
    roles: [safe, office]
    through: [entrance-hall]
    windows: true
    furniture: [{symbol: cabinet, count: 1-2}, {symbol: desk, count: 0-1}, {symbol: armchair, count: 0-1},
                {symbol: shelves, count: 0-1}, {symbol: sink, count: 0-1}]
  records:
    name: Medical records
    the: the records room
    least: [4, 4]
    roles: [office]
    lockable: true
    cramped: true
    furniture: [{symbol: shelves, count: 2-6}, {symbol: desk}, {symbol: cabinet, count: 1-5},
                {symbol: aisle, count: 0-4, at: grid}, {symbol: trolley, count: 0-1}]
  linen:
    name: Linen room
    the: the linen room
    least: [3, 3]
    roles: [store, hide]
    cramped: true
    furniture: [{symbol: shelves, count: 1-8}, {symbol: bin, count: 1-2}, {symbol: trolley, count: 0-2}]
  sluice:
    name: Sluice
    the: the sluice
    least: [3, 3]
    cramped: true
    through: [mens-ward, womens-ward, childrens-ward, fracture-ward]
    furniture: [{symbol: sink, count: 1-3}, {symbol: washer}, {symbol: rack, count: 0-2}, {symbol: bath, count: 0-1},
                {symbol: bin, count: 0-2}]
  day-room:
    name: Day room
    the: the day room
    least: [3, 4]
    windows: true
    through: [mens-ward, womens-ward, childrens-ward, fracture-ward]
    furniture: [{symbol: armchair, count: 2-8}, {symbol: tv}, {symbol: table, count: 0-1, at: free},
                {symbol: bookcase, count: 0-1}, {symbol: plant, count: 0-2}]
  kitchen:
    name: Kitchen
    the: the kitchen
    least: [4, 4]
    windows: true
    favours: [pack]
    furniture: [{symbol: stove, count: 1-3}, {symbol: worktop, count: 1-3}, {symbol: sink, count: 1-2},
                {symbol: trolley, count: 1-3}, {symbol: fridge, count: 0-2}, {symbol: bench, count: 0-3, at: grid},
                {symbol: shelves, count: 0-3}]
  boiler-house:
    name: Boiler room
    the: the boiler room
    least: [4, 5]
    lockable: true
    favours: [stalker]
    furniture: [{symbol: boiler, count: 1-2}, {symbol: pipes, count: 1-3}, {symbol: generator, count: 0-1},
                {symbol: drums, count: 0-3}, {symbol: workbench, count: 0-1}, {symbol: tank, count: 0-3, at: free}]
  garden:
    name: Rose garden
    the: the rose garden
    least: [4, 4]
    outdoors: grass
    furniture: [{symbol: bush, count: 2-6}, {symbol: park-bench, count: 1-3}, {symbol: tree, count: 0-2, at: free},
                {symbol: wheelchair, count: 0-1, at: free}]
  radium-store:
    name: Old radium store
    the: the old radium store
    least: [3, 3]
    hidden: true
    dark: true
    furniture: [{symbol: safe}, {symbol: shelves, count: 1-2}, {symbol: crates, count: 0-2}, {symbol: drums, count: 0-1}]
