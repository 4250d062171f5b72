summary: A secondary school after hours, from the quadrangle down to the boilers
systems: [chance, osr]
tags: [children]
place:
  pick: [Ashgrove, Tanner’s Field, Northolme, Beacon Lane, Kettleby, Highcroft, Millrace, Orchard Bank, Garrow Hill,
         Three Elms, Lathom Park, Whinmoor]
name:
  pick: ["{place} High School", "{place} Secondary School"]
cover: school
map_title: Fire drill routes
map_notes:
  - When the bell rings without stopping, leave in silence. Walk.
  - pick:
      - Call the register twice. If the numbers differ, use the lower one.
      - Call the register by sight. Do not accept an answer from behind a door.
  - pick:
      - Nobody is to go back for the caretaker. He has asked us not to.
      - Knocking in the radiators is normal. Do not knock back.
  - pick:
      - Staff working late must sign the book, and sign it again if they leave.
      - The building is empty after six. There is no need to check.
map_style: notice
locks: [key, gate, power, valve, crank, crest, boards]
code_lock: combination

joins:
  - [entrance, head]
  - [entrance, hall]
  - [entrance, quad]
  - [entrance, nurse]
  - [entrance, staff-room]
  - [entrance, library]
  - [head, staff-room]
  - [head, nurse]
  - [staff-room, library]
  - [form-room, maths]
  - [form-room, geography]
  - [maths, geography]
  - [art, form-room]
  - [art, geography]
  - [art, maths]
  - [library, form-room]
  - [library, geography]
  - [library, maths]
  - [chemistry, biology]
  - [chemistry, prep-room]
  - [biology, prep-room]
  - [biology, form-room]
  - [biology, maths]
  - [biology, geography]
  - [chemistry, form-room]
  - [chemistry, geography]
  - [canteen, caretaker]
  - [gym, quad]
  - [gym, staff-room]
  - [hall, staff-room]
  - [hall, library]
  - [hall, nurse]
  - [staff-room, nurse]
  - [library, nurse]
  - [chemistry, maths]
  - [gym, changing]
  - [gym, caretaker]
  - [gym, nurse]
  - [gym, hall]
  - [gym, pool]
  - [pool, changing]
  - [changing, toilets]
  - [hall, canteen]
  - [hall, caretaker]
  - [hall, changing]
  - [hall, quad]
  - [canteen, quad]
  - [boiler-room, caretaker]
  - [boiler-room, strongroom]

kinds:
  entrance:
    name: Entrance hall
    the: the entrance hall
    least: [4, 4]
    roles: [start]
    hub: true
    outer_door: Main doors
    windows: true
    furniture: [{symbol: seats, count: 1-2}, {symbol: cabinet, count: 1-3}, {symbol: plant, count: 0-2}, {symbol: statue, count: 0-1}, {symbol: rug, count: 0-1, at: free}]
  corridor:
    name: Main corridor
    the: the main corridor
    least: [2, 2]
    roles: [passage]
    windows: true
    furniture: [{symbol: lockers, count: 0-6}, {symbol: bin, count: 0-1}]
  locker-corridor:
    name: Locker corridor
    the: the locker corridor
    least: [2, 2]
    roles: [passage]
    windows: true
    furniture: [{symbol: lockers, count: 1-8}, {symbol: vending, count: 0-1}]
  upper-corridor:
    name: Top corridor
    the: the top corridor
    least: [2, 2]
    roles: [passage]
    windows: true
    furniture: [{symbol: lockers, count: 0-6}, {symbol: bin, count: 0-1}]
  duct:
    name: Pipe tunnel
    the: the pipe tunnel
    least: [2, 2]
    roles: [passage]
    cramped: true
    dark: true
    furniture: [{symbol: pipes, count: 0-5}]
  quad:
    name: Quadrangle
    the: the quadrangle
    least: [4, 5]
    outdoors: paving
    hub: true
    furniture: [{symbol: tree, at: centre}, {symbol: park-bench, count: 1-4}, {symbol: bin, count: 0-2}, {symbol: bush, count: 1-5}, {symbol: picnic-table, count: 0-2, at: free}]
  form-room:
    name: Form room
    the: the form room
    least: [5, 5]
    windows: true
    furniture: [{symbol: blackboard}, {symbol: pupil-desk, count: 4-40, at: grid}, {symbol: desk, count: 0-1}, {symbol: lockers, count: 0-1}]
  maths:
    name: Maths room
    the: the maths room
    least: [5, 5]
    windows: true
    furniture: [{symbol: blackboard}, {symbol: pupil-desk, count: 4-40, at: grid}, {symbol: desk, count: 0-1}, {symbol: cabinet, count: 0-2}]
  geography:
    name: Geography room
    the: the geography room
    least: [5, 5]
    windows: true
    furniture: [{symbol: blackboard}, {symbol: pupil-desk, count: 4-40, at: grid}, {symbol: shelves, count: 0-2}, {symbol: tv, count: 0-1}]
  art:
    name: Art room
    the: the art room
    least: [4, 5]
    windows: true
    furniture: [{symbol: sink, count: 1-2}, {symbol: shelves, count: 1-2}, {symbol: table, at: rows}, {symbol: table, count: 0-6, at: grid}, {symbol: worktop, count: 0-3}, {symbol: mannequin, count: 0-3}]
  biology:
    name: Biology lab
    the: the biology lab
    least: [5, 5]
    roles: [source]
    windows: true
    furniture: [{symbol: sink, count: 1-2}, {symbol: shelves, count: 1-2}, {symbol: bench, count: 1-10, at: grid}, {symbol: worktop, count: 0-3}, {symbol: cage, count: 0-2}, {symbol: mannequin, count: 0-1}]
  chemistry:
    name: Chemistry lab
    the: the chemistry lab
    least: [5, 6]
    roles: [origin]
    lockable: true
    windows: true
    furniture: [{symbol: hood}, {symbol: sink, count: 1-2}, {symbol: bench, count: 1-10, at: grid}, {symbol: blackboard, count: 0-1}, {symbol: worktop, count: 0-4}]
  prep-room:
    name: Prep room
    the: the prep room
    least: [3, 4]
    roles: [vault]
    through: [chemistry, biology]
    lockable: true
    dead_end: true
    furniture: [{symbol: shelves, count: 1-5}, {symbol: fridge}, {symbol: bench, count: 0-1}, {symbol: trolley, count: 0-1}, {symbol: cylinders, count: 0-1}]
  gym:
    name: Gym
    the: the gym
    least: [6, 8]
    roles: [exit]
    outer_door: Fire doors
    windows: true
    furniture: [{symbol: hoop, count: 1-2}, {symbol: bleachers, count: 2-6}, {symbol: park-bench, count: 1-5}, {symbol: park-bench, count: 0-3, at: free}, {symbol: crates, count: 0-3}]
  hall:
    name: Assembly hall
    the: the assembly hall
    least: [6, 7]
    roles: [exit]
    outer_door: Hall doors
    windows: true
    furniture: [{symbol: stage}, {symbol: piano}, {symbol: seats, count: 3-60, at: grid}, {symbol: lectern, count: 0-1}]
  pool:
    name: Swimming pool
    the: the swimming pool
    least: [6, 7]
    through: [changing]
    lockable: true
    windows: true
    furniture: [{symbol: pool, at: centre}, {symbol: bleachers, count: 0-3}, {symbol: park-bench, count: 1-5}, {symbol: shower, count: 0-3}, {symbol: lockers, count: 0-2}]
  changing:
    name: Changing room
    the: the changing room
    least: [4, 4]
    furniture: [{symbol: lockers, count: 1-6}, {symbol: shower, count: 1-4}, {symbol: park-bench, count: 0-2, at: free}]
  toilets:
    name: Toilets
    the: the toilet block
    least: [3, 4]
    dead_end: true
    furniture: [{symbol: toilet, count: 2-8}, {symbol: sink, count: 1-6}]
  canteen:
    name: Canteen
    the: the canteen
    least: [5, 5]
    roles: [store]
    windows: true
    furniture: [{symbol: counter}, {symbol: stove}, {symbol: table, count: 0-8, at: grid}, {symbol: table, count: 0-3}, {symbol: fridge, count: 0-2}, {symbol: vending, count: 0-1}]
  library:
    name: Library
    the: the library
    least: [4, 5]
    roles: [hide]
    lockable: true
    windows: true
    furniture: [{symbol: bookcase, count: 2-9}, {symbol: table, count: 0-2, at: free}, {symbol: bookcase, count: 0-6, at: grid}, {symbol: desk, count: 0-1}, {symbol: copier, count: 0-1}]
  head:
    name: Head’s study
    the: the head’s study
    least: [4, 4]
    roles: [office, safe]
    windows: true
    furniture: [{symbol: desk, at: rows}, {symbol: cabinet, count: 1-3}, {symbol: bookcase, count: 0-3}, {symbol: armchair, count: 0-2}, {symbol: plant, count: 0-1}]
  staff-room:
    name: Staff room
    the: the staff room
    least: [4, 4]
    lockable: true
    windows: true
    furniture: [{symbol: armchair, count: 1-4}, {symbol: sink}, {symbol: table, count: 0-1, at: free}, {symbol: sofa, count: 0-1}, {symbol: copier, count: 0-1}]
  nurse:
    name: Sick bay
    the: the sick bay
    least: [4, 4]
    roles: [sickroom, hide]
    lockable: true
    windows: true
    furniture: [{symbol: cot, count: 1-4}, {symbol: cabinet, count: 1-2}, {symbol: sink}, {symbol: desk, count: 0-1}, {symbol: seats, count: 0-1}]
  caretaker:
    name: Caretaker’s room
    the: the caretaker’s room
    least: [3, 4]
    roles: [store, hide]
    lockable: true
    cramped: true
    furniture: [{symbol: shelves, count: 1-5}, {symbol: armchair}, {symbol: workbench, count: 0-1}, {symbol: barrel, count: 0-2}, {symbol: sink, count: 0-1}]
  boiler-room:
    name: Boiler room
    the: the boiler room
    least: [5, 6]
    roles: [origin]
    lockable: true
    furniture: [{symbol: boiler, count: 1-3}, {symbol: pipes, count: 1-4}, {symbol: tank, count: 1-3}, {symbol: workbench, count: 0-1}, {symbol: drums, count: 0-4}, {symbol: pillar, count: 0-4, at: grid}]
  strongroom:
    name: Exam store
    the: the exam store
    least: [3, 4]
    roles: [vault]
    lockable: true
    dead_end: true
    furniture: [{symbol: safe}, {symbol: shelves, count: 1-6}, {symbol: cabinet, count: 0-5}, {symbol: crates, count: 0-2}]
  shelter:
    name: Old shelter
    the: the old shelter
    least: [3, 4]
    hidden: true
    cramped: true
    dark: true
    furniture: [{symbol: park-bench, count: 1-4}, {symbol: barrel, count: 1-2}, {symbol: crates, count: 0-2}]
