summary: A town police station, with a galleried hall, a walled yard, cells and a firing range
systems: [chance, osr, threshold]
place:
  pick: [Assize Street, Bridewell Lane, Canal Street, Corn Market, Drover’s Gate, Foundry Road, Harker Square, Mint Street,
         Old Quay, Pound Hill, Tanner’s Row, Vinegar Lane]
name: "{place} Police Station"
cover: police-station
map_title: Fire and emergency plan
map_notes:
  - On hearing the alarm, go to the yard. Anyone running will be treated as a prisoner.
  - pick:
      - The cells are fireproof. Their occupants need not be told.
      - Release prisoners one at a time. Release only those whom you remember locking up.
  - pick:
      - Officers will answer the roll by number. Report any number that answers twice.
      - Obey anyone in uniform, provided that the uniform fits.
  - pick:
      - The gallery is not a refuge. It merely has the better view.
      - Do not call the emergency number. It rings here.
map_style: notice
locks: [key, pass, gate, power, crank, guard, crest, boards]
code_lock: keypad

joins:
  - [front-hall, squad-room]
  - [front-hall, radio-room]
  - [front-hall, lost-property]
  - [front-hall, interview]
  - [front-hall, records]
  - [front-hall, briefing-room]
  - [front-hall, charge-room]
  - [squad-room, chiefs-office]
  - [squad-room, briefing-room]
  - [squad-room, radio-room]
  - [squad-room, records]
  - [squad-room, interview]
  - [squad-room, canteen]
  - [squad-room, locker-room]
  - [squad-room, charge-room]
  - [squad-room, yard]
  - [squad-room, cells]
  - [yard, cells]
  - [yard, cell-passage]
  - [yard, firing-range]
  - [briefing-room, locker-room]
  - [briefing-room, canteen]
  - [briefing-room, radio-room]
  - [briefing-room, yard]
  - [canteen, locker-room]
  - [charge-room, yard]
  - [charge-room, garage]
  - [charge-room, cells]
  - [charge-room, holding-tank]
  - [charge-room, interview]
  - [charge-room, surgeons-room]
  - [cells, holding-tank]
  - [interview, observation]
  - [yard, garage]
  - [yard, kennels]
  - [yard, locker-room]
  - [garage, kennels]
  - [garage, locker-room]
  - [records, chiefs-office]
  - [records, laboratory]
  - [records, lost-property]
  - [records, radio-room]
  - [firing-range, locker-room]
  - [firing-range, laboratory]

kinds:
  corridor:
    name: Corridor
    the: the corridor
    least: [2, 2]
    roles: [passage]
    furniture: [{symbol: seats, count: 0-1}, {symbol: cabinet, count: 0-2}, {symbol: vending, count: 0-1}]
  gallery:
    name: Gallery
    the: the gallery
    least: [2, 2]
    roles: [passage]
    windows: true
    furniture: [{symbol: park-bench, count: 0-2}, {symbol: plant, count: 0-2}, {symbol: clock, count: 0-1}]
  cell-passage:
    name: Cell passage
    the: the cell passage
    least: [2, 2]
    roles: [passage]
    furniture: [{symbol: park-bench, count: 0-1}, {symbol: trolley, count: 0-1}, {symbol: bin, count: 0-1}]
  lower-passage:
    name: Lower passage
    the: the lower passage
    least: [2, 2]
    roles: [passage]
    furniture: [{symbol: pipes, count: 0-3}, {symbol: cabinet, count: 0-2}, {symbol: sandbags, count: 0-1}]
  front-hall:
    name: Front hall
    the: the front hall
    least: [5, 5]
    roles: [start]
    hub: true
    outer_door: Street doors
    windows: true
    furniture: [{symbol: counter}, {symbol: park-bench, count: 1-4}, {symbol: statue, count: 0-1, at: centre},
                {symbol: seats, count: 0-4, at: grid}, {symbol: cabinet, count: 0-3}, {symbol: vending, count: 0-1},
                {symbol: flagpole, count: 0-2}, {symbol: clock, count: 0-1}, {symbol: plant, count: 0-2}]
  yard:
    name: Vehicle yard
    the: the yard
    least: [5, 6]
    roles: [exit]
    hub: true
    outdoors: paving
    outer_door: Yard gates
    furniture: [{symbol: car, count: 1-5, at: grid}, {symbol: bin, count: 1-3}, {symbol: drums, count: 0-2}]
  garage:
    name: Garage
    the: the garage
    least: [4, 5]
    through: [yard]
    furniture: [{symbol: car, count: 1-2}, {symbol: workbench}, {symbol: drums, count: 0-2}, {symbol: rack, count: 0-2},
                {symbol: generator, count: 0-1}]
  kennels:
    name: Kennels
    the: the kennel block
    least: [3, 4]
    through: [yard]
    favours: [pack]
    furniture: [{symbol: cage, count: 2-7}, {symbol: sink, count: 0-1}, {symbol: bin, count: 0-2}]
  squad-room:
    name: Squad room
    the: the squad room
    least: [5, 5]
    roles: [office]
    hub: true
    windows: true
    favours: [horde]
    furniture: [{symbol: desk}, {symbol: blackboard}, {symbol: desk, count: 0-10, at: grid}, {symbol: desk, count: 0-3},
                {symbol: cabinet, count: 2-5}, {symbol: copier, count: 0-1}, {symbol: bin, count: 0-2}]
  charge-room:
    name: Charge room
    the: the charge room
    least: [4, 4]
    hub: true
    furniture: [{symbol: counter}, {symbol: park-bench, count: 1-2}, {symbol: lockers, count: 0-3},
                {symbol: cabinet, count: 0-4}, {symbol: desk, count: 0-2, at: free}]
  cells:
    name: Cell block
    the: the cell block
    least: [5, 6]
    roles: [prison]
    lockable: true
    through: [cell-passage, charge-room]
    furniture: [{symbol: cell, count: 4-12, at: rows}, {symbol: trolley, count: 0-1}, {symbol: sink, count: 0-1}]
  holding-tank:
    name: Holding tank
    the: the holding tank
    least: [5, 5]
    roles: [origin, prison]
    lockable: true
    through: [cell-passage, charge-room]
    furniture: [{symbol: park-bench, count: 2-5}, {symbol: toilet}, {symbol: sink, count: 0-1},
                {symbol: cot, count: 0-4}, {symbol: park-bench, count: 0-2, at: free}]
  firing-range:
    name: Firing range
    the: the firing range
    least: [5, 7]
    roles: [origin]
    lockable: true
    furniture: [{symbol: target, count: 2-6}, {symbol: bench, count: 1-2}, {symbol: sandbags, count: 1-4},
                {symbol: lockers, count: 0-2}, {symbol: crates, count: 0-3}, {symbol: sandbags, count: 0-4, at: free},
                {symbol: mannequin, count: 0-3, at: free}]
  interview:
    name: Interview room
    the: the interview room
    least: [3, 4]
    furniture: [{symbol: table}, {symbol: cabinet, count: 0-3}, {symbol: seats, count: 0-2}, {symbol: bin, count: 0-1},
                {symbol: tv, count: 0-1}]
  observation:
    name: Viewing room
    the: the viewing room
    least: [3, 3]
    roles: [hide]
    cramped: true
    furniture: [{symbol: seats}, {symbol: tv, count: 0-1}, {symbol: shelves, count: 0-2}, {symbol: cabinet, count: 0-2}]
  evidence:
    name: Evidence store
    the: the evidence store
    least: [4, 4]
    roles: [vault, store]
    lockable: true
    dead_end: true
    furniture: [{symbol: shelves, count: 2-7}, {symbol: safe}, {symbol: aisle, count: 0-3, at: grid},
                {symbol: crates, count: 0-3}, {symbol: fridge, count: 0-1}]
  armoury:
    name: Armoury
    the: the armoury
    least: [3, 4]
    roles: [vault, store]
    lockable: true
    dead_end: true
    furniture: [{symbol: rack, count: 2-7}, {symbol: workbench, count: 0-1}, {symbol: crates, count: 0-2},
                {symbol: lockers, count: 0-1}, {symbol: safe, count: 0-1}]
  chiefs-office:
    name: Chief’s office
    the: the chief’s office
    least: [4, 4]
    roles: [office]
    lockable: true
    windows: true
    furniture: [{symbol: desk}, {symbol: bookcase, count: 1-2}, {symbol: armchair, count: 0-2}, {symbol: flagpole, count: 0-1},
                {symbol: fireplace, count: 0-1}, {symbol: safe, count: 0-1}, {symbol: sofa, count: 0-1},
                {symbol: table, count: 0-1, at: free}]
  radio-room:
    name: Radio room
    the: the radio room
    least: [3, 4]
    roles: [safe]
    through: [front-hall]
    furniture: [{symbol: radio}, {symbol: console, count: 0-4}, {symbol: cabinet, count: 1-3}, {symbol: server, count: 0-2},
                {symbol: desk, count: 0-2, at: free}]
  surgeons-room:
    name: Surgeon’s room
    the: the police surgeon’s room
    least: [3, 4]
    roles: [safe, sickroom]
    through: [front-hall, charge-room]
    furniture: [{symbol: gurney}, {symbol: sink}, {symbol: cabinet, count: 1-2}, {symbol: desk, count: 0-1},
                {symbol: trolley, count: 0-2}, {symbol: shelves, count: 0-2}, {symbol: worktop, count: 0-1}]
  locker-room:
    name: Locker room
    the: the locker room
    least: [3, 4]
    roles: [hide]
    furniture: [{symbol: lockers, count: 2-9}, {symbol: park-bench, count: 0-2, at: free}, {symbol: shower, count: 0-2},
                {symbol: sink, count: 0-2}]
  canteen:
    name: Canteen
    the: the canteen
    least: [4, 5]
    windows: true
    furniture: [{symbol: worktop}, {symbol: table}, {symbol: table, count: 0-5, at: grid}, {symbol: vending, count: 1-2},
                {symbol: stove, count: 0-1}, {symbol: fridge, count: 0-1}]
  briefing-room:
    name: Briefing room
    the: the briefing room
    least: [4, 5]
    windows: true
    furniture: [{symbol: blackboard}, {symbol: lectern}, {symbol: pupil-desk, count: 3-12, at: grid}, {symbol: tv, count: 0-1}]
  records:
    name: Records
    the: the records office
    least: [3, 4]
    lockable: true
    cramped: true
    furniture: [{symbol: cabinet, count: 3-8}, {symbol: shelves, count: 1-4}, {symbol: desk, count: 0-1},
                {symbol: copier, count: 0-1}, {symbol: aisle, count: 0-3, at: grid}]
  lost-property:
    name: Lost property
    the: the lost property room
    least: [3, 3]
    roles: [store, hide]
    cramped: true
    furniture: [{symbol: shelves, count: 1-7}, {symbol: clothes-rail, count: 0-2}, {symbol: crates, count: 0-2},
                {symbol: wheelchair, count: 0-1}, {symbol: mannequin, count: 0-1}, {symbol: aisle, count: 0-2, at: grid}]
  laboratory:
    name: Forensics
    the: the forensics room
    least: [4, 4]
    roles: [source]
    lockable: true
    furniture: [{symbol: bench, count: 1-3}, {symbol: sink}, {symbol: hood, count: 0-1}, {symbol: fridge, count: 1-2},
                {symbol: shelves, count: 0-2}]
  old-cell:
    name: Cell Nought
    the: Cell Nought
    least: [3, 3]
    hidden: true
    dark: true
    furniture: [{symbol: cot}, {symbol: bin}, {symbol: crates, count: 0-2}, {symbol: pipes, count: 0-1}]
