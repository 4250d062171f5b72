summary: A country house with a galleried hall, two wings and a crypt
systems: [chance, osr, threshold]
place:
  pick: [Ashlar, Crowhurst, Dunmarrow, Fallowmere, Gallowglass, Harkaway, Kestlow, Mallender, Orrery, Rookhope, Sallowby,
         Thorncastle]
name:
  pick: ["{place} Hall", "{place} House", "{place} Manor", "{place} Court"]
cover: mansion
cover_tags: [animals]
map_title: For the new maid, so you don’t get lost
map_notes:
  - Learn this and keep it in your apron. The family do not like to be asked the way.
  - pick:
      - If a bell rings from a room I have not drawn, it is not for you.
      - I have paced it all twice. It comes out longer after dark, so allow for that.
      - Knock before you go into an empty room. Wait a decent time.
  - pick:
      - You will not be wanted below stairs. If you hear me calling from there, it is my day off.
      - Lay one more place than there are people. Clear it like the others.
      - Count the dust sheets when you go in, and again when you come out.
  - pick:
      - The last maid’s shoes should fit you. They have been dried.
      - Give this back when you leave. So far I have always found it myself.
map_style: sketch
locks: [key, crest, gate, boards, crank, gap, power, valve]
code_lock: combination

joins:
  - [hall, dining-room]
  - [hall, drawing-room]
  - [hall, terrace]
  - [dining-room, kitchen]
  - [dining-room, pantry]
  - [dining-room, drawing-room]
  - [dining-room, billiard-room]
  - [dining-room, conservatory]
  - [dining-room, terrace]
  - [dining-room, ballroom]
  - [kitchen, pantry]
  - [kitchen, coach-house]
  - [kitchen, conservatory]
  - [kitchen, terrace]
  - [drawing-room, library]
  - [drawing-room, study]
  - [drawing-room, billiard-room]
  - [drawing-room, ballroom]
  - [drawing-room, conservatory]
  - [drawing-room, terrace]
  - [library, study]
  - [library, billiard-room]
  - [library, conservatory]
  - [library, terrace]
  - [library, ballroom]
  - [billiard-room, study]
  - [billiard-room, conservatory]
  - [billiard-room, terrace]
  - [ballroom, conservatory]
  - [ballroom, terrace]
  - [conservatory, terrace]
  - [master-bedroom, bathroom]
  - [master-bedroom, nursery]
  - [master-bedroom, study]
  - [blue-bedroom, bathroom]
  - [blue-bedroom, nursery]
  - [wine-cellar, boiler-room]
  - [wine-cellar, crypt]
  - [chapel, library]
  - [chapel, master-bedroom]
  - [chapel, conservatory]
  - [chapel, curio-room]
  - [ballroom, curio-room]
  - [crypt, curio-room]

kinds:
  hall:
    name: Great hall
    the: the great hall
    least: [3, 5]
    roles: [start]
    hub: true
    outer_door: Front door
    windows: true
    furniture: [{symbol: fireplace}, {symbol: clock}, {symbol: statue, count: 1-2}, {symbol: rug, at: centre, count: 0-1},
                {symbol: armchair, count: 0-4}, {symbol: sofa, count: 0-2}, {symbol: table, at: free, count: 0-1},
                {symbol: mannequin, count: 1-6}, {symbol: plant, count: 0-4}]
  gallery:
    name: Gallery
    the: the gallery
    least: [2, 2]
    roles: [passage]
    windows: true
    furniture: [{symbol: mannequin, count: 0-3}, {symbol: plant, count: 0-2}, {symbol: sofa, count: 0-1}]
  corridor:
    name: Antler corridor
    the: the antler corridor
    least: [2, 2]
    roles: [passage]
    windows: true
    furniture: [{symbol: mannequin, count: 0-2}, {symbol: cabinet, count: 0-2}, {symbol: plant, count: 0-2}]
  service:
    name: Servants’ passage
    the: the servants’ passage
    least: [2, 2]
    roles: [passage]
    furniture: [{symbol: shelves, count: 0-1}, {symbol: trolley, count: 0-1}, {symbol: bin, count: 0-1}]
  landing:
    name: Back landing
    the: the back landing
    least: [2, 2]
    roles: [passage]
    windows: true
    furniture: [{symbol: wardrobe, count: 0-1}, {symbol: cabinet, count: 0-1}, {symbol: plant, count: 0-1}]
  undercroft:
    name: Undercroft
    the: the undercroft
    least: [2, 2]
    roles: [passage]
    furniture: [{symbol: barrel, count: 0-4}, {symbol: pipes, count: 0-2}]
  dining-room:
    name: Dining room
    the: the dining room
    least: [4, 6]
    windows: true
    furniture: [{symbol: long-table, at: centre}, {symbol: fireplace, count: 0-1}, {symbol: worktop, count: 1-2},
                {symbol: trolley, count: 0-1}, {symbol: cabinet, count: 0-2}, {symbol: plant, count: 0-2}]
  drawing-room:
    name: Drawing room
    the: the drawing room
    least: [4, 5]
    windows: true
    furniture: [{symbol: fireplace}, {symbol: sofa, count: 1-3}, {symbol: armchair, count: 1-3},
                {symbol: rug, at: centre, count: 0-1}, {symbol: piano, count: 0-1}, {symbol: plant, count: 0-3}]
  library:
    name: Library
    the: the library
    least: [4, 5]
    roles: [office]
    lockable: true
    windows: true
    furniture: [{symbol: bookcase, count: 2-9}, {symbol: table, at: free, count: 0-2}, {symbol: armchair, count: 1-2},
                {symbol: lectern, count: 0-1}, {symbol: fireplace, count: 0-1}]
  study:
    name: Study
    the: the study
    least: [4, 4]
    roles: [safe, office]
    windows: true
    furniture: [{symbol: desk}, {symbol: bookcase, count: 1-4}, {symbol: armchair, count: 0-2}, {symbol: rug, at: free, count: 0-1},
                {symbol: fireplace, count: 0-1}, {symbol: cabinet, count: 0-2}]
  billiard-room:
    name: Billiard room
    the: the billiard room
    least: [4, 5]
    lockable: true
    windows: true
    furniture: [{symbol: pool-table, at: centre}, {symbol: sofa, count: 1-2}, {symbol: rack, count: 0-1},
                {symbol: armchair, count: 0-3}, {symbol: fireplace, count: 0-1}, {symbol: cabinet, count: 0-2}]
  ballroom:
    name: Ballroom
    the: the ballroom
    least: [5, 7]
    roles: [origin]
    lockable: true
    windows: true
    furniture: [{symbol: piano}, {symbol: stage, count: 0-1}, {symbol: seats, count: 1-6}, {symbol: statue, count: 0-3},
                {symbol: table, at: free, count: 0-3},
                {symbol: fireplace, count: 0-1}, {symbol: plant, count: 1-4}]
  chapel:
    name: Chapel
    the: the chapel
    least: [5, 6]
    roles: [origin]
    lockable: true
    windows: true
    furniture: [{symbol: altar}, {symbol: pew, count: 2-8, at: grid}, {symbol: lectern}, {symbol: statue, count: 0-2},
                {symbol: coffin, count: 0-1}, {symbol: plant, count: 0-2}]
  conservatory:
    name: Palm house
    the: the palm house
    least: [4, 5]
    roles: [exit, source]
    outer_door: Garden door
    windows: true
    furniture: [{symbol: planter, count: 1-4}, {symbol: tree, at: free, count: 0-2}, {symbol: bush, count: 1-3},
                {symbol: park-bench, count: 0-1}, {symbol: plant, count: 2-7}]
  terrace:
    name: Terrace
    the: the terrace
    least: [3, 5]
    roles: [exit]
    outdoors: paving
    outer_door: Lawn gate
    furniture: [{symbol: statue, count: 1-3}, {symbol: fountain, at: centre, count: 0-1}, {symbol: park-bench, count: 1-3},
                {symbol: bush, count: 0-6}, {symbol: plant, count: 0-4}]
  kitchen:
    name: Kitchen
    the: the kitchen
    least: [4, 5]
    roles: [store, hide]
    through: [service]
    windows: true
    furniture: [{symbol: stove, count: 1-2}, {symbol: sink, count: 1-2}, {symbol: table, at: free, count: 1-2},
                {symbol: worktop, count: 1-4}, {symbol: shelves, count: 0-3}, {symbol: fridge, count: 0-1},
                {symbol: barrel, count: 0-4}]
  pantry:
    name: Butler’s pantry
    the: the butler’s pantry
    least: [3, 4]
    roles: [safe, store]
    cramped: true
    furniture: [{symbol: shelves, count: 1-3}, {symbol: sink}, {symbol: worktop, count: 0-1}, {symbol: cot, count: 0-1},
                {symbol: cabinet, count: 0-2}]
  coach-house:
    name: Coach house
    the: the coach house
    least: [5, 5]
    roles: [exit]
    outer_door: Carriage doors
    furniture: [{symbol: car, at: outer-door}, {symbol: workbench}, {symbol: rack, count: 0-2}, {symbol: drums, count: 0-2},
                {symbol: crates, count: 0-2}]
  master-bedroom:
    name: Master bedroom
    the: the master bedroom
    least: [4, 5]
    roles: [sickroom]
    lockable: true
    windows: true
    furniture: [{symbol: double-bed}, {symbol: wardrobe, count: 1-2}, {symbol: fireplace, count: 0-1},
                {symbol: armchair, count: 0-2}, {symbol: rug, at: free, count: 0-1}, {symbol: sofa, count: 0-1},
                {symbol: cabinet, count: 0-2}]
  blue-bedroom:
    name: Blue bedroom
    the: the blue bedroom
    least: [4, 4]
    windows: true
    furniture: [{symbol: bed, count: 1-2}, {symbol: wardrobe}, {symbol: desk, count: 0-1}, {symbol: armchair, count: 0-2},
                {symbol: rug, at: free, count: 0-1}, {symbol: fireplace, count: 0-1}, {symbol: sink, count: 0-1}]
  nursery:
    name: Nursery
    the: the nursery
    least: [4, 4]
    roles: [hide]
    windows: true
    furniture: [{symbol: bed, count: 1-2}, {symbol: shelves, count: 1-2}, {symbol: pupil-desk, count: 0-2},
                {symbol: rug, at: free, count: 0-1}, {symbol: blackboard, count: 0-1}, {symbol: armchair, count: 0-1}]
  sewing-room:
    name: Sewing room
    the: the sewing room
    least: [4, 4]
    roles: [hide]
    windows: true
    furniture: [{symbol: desk, count: 1-2}, {symbol: shelves, count: 1-2}, {symbol: wardrobe, count: 0-2},
                {symbol: rug, at: free, count: 0-1}, {symbol: armchair, count: 0-1}]
  bathroom:
    name: Bathroom
    the: the bathroom
    least: [3, 3]
    windows: true
    furniture: [{symbol: bath}, {symbol: sink}, {symbol: toilet}, {symbol: wardrobe, count: 0-1}, {symbol: cabinet, count: 0-2},
                {symbol: plant, count: 0-1}]
  curio-room:
    name: Curio room
    the: the curio room
    least: [4, 4]
    roles: [vault]
    lockable: true
    dead_end: true
    furniture: [{symbol: cabinet, count: 2-8}, {symbol: shelves, count: 1-4}, {symbol: statue, at: free, count: 0-3},
                {symbol: mannequin, count: 0-2}, {symbol: coffin, count: 0-1}]
  wine-cellar:
    name: Wine cellar
    the: the wine cellar
    least: [4, 4]
    roles: [prison]
    lockable: true
    furniture: [{symbol: rack, count: 2-8}, {symbol: barrel, count: 2-10}, {symbol: crates, count: 0-2},
                {symbol: table, at: free, count: 0-1}]
  boiler-room:
    name: Boiler room
    the: the boiler room
    least: [4, 4]
    furniture: [{symbol: boiler}, {symbol: pipes, count: 1-3}, {symbol: tank, count: 0-2}, {symbol: workbench, count: 0-1},
                {symbol: crates, count: 0-2}]
  crypt:
    name: Crypt
    the: the crypt
    least: [5, 6]
    roles: [origin]
    lockable: true
    dark: true
    furniture: [{symbol: altar}, {symbol: coffin, count: 2-10, at: rows}, {symbol: slab, at: centre, count: 0-1},
                {symbol: statue, count: 0-2}, {symbol: pillar, at: grid, count: 0-6}]
  strongroom:
    name: Strongroom
    the: the strongroom
    least: [3, 3]
    roles: [vault]
    through: [crypt, chapel, ballroom]
    lockable: true
    dead_end: true
    cramped: true
    furniture: [{symbol: safe}, {symbol: shelves, count: 1-5}, {symbol: crates, count: 0-4}, {symbol: cabinet, count: 0-5}]
  priest-hole:
    name: Priest hole
    the: the priest hole
    least: [3, 3]
    hidden: true
    cramped: true
    dark: true
    furniture: [{symbol: cot}, {symbol: lectern, count: 0-1}, {symbol: barrel, count: 0-2}, {symbol: shelves, count: 0-1}]
