summary: A small private clinic, with a Benway laboratory under it
systems: [chance]
place:
  pick: [Harrow Point, Alder Creek, Marsh End, Calloway, Pinfold Road, Greywater, Larkin Hill, Sallow Bay, Tern Lake,
         Coldharbour, Wexley, Stannard Falls, Hollin Vale, Mercer Heights, Dunmore, Fenwick Cross]
name: "{place} Clinic"
cover: clinic
map_title: Fire escape plan
map_notes:
  - On hearing the alarm, leave by the nearest exit. Do not stop for belongings.
  - Do not wake the patients. Staff will see to them.
  - pick:
      - Do not use the goods lift. There is nothing below this floor but stores.
      - The stairs lead only to stores, and are not an escape route.
  - pick:
      - Assemble in the car park and wait to be counted.
      - Assemble by the gate, and stay there until a member of staff has your name.

# `each` is how many creatures there are for each survivor.
floors:
  - name: Ground floor
    corridor: corridor
    public: true
    foes: [{role: horde, each: 0.5}, {role: horde, each: 0.75}]
    rooms:
      - reception
      - ward
      - pharmacy
      - office
      - security
      - ambulance-bay
      - pick: [staff-room, linen, xray]
      - pick: [waiting-room, records, consulting]
  - name: Basement
    corridor: lower-corridor
    underground: true
    foes:
      - {role: horde, each: 1}
      - pick: [{role: pack, each: 0.75}, {role: pack, each: 0.75}, {role: stalker, each: 0.25, most: 1}]
    rooms:
      - laboratory
      - cold-store
      - cells
      - grow-room
      - pick: [morgue, plant-room]
      - pick: [kennels, observation]

# Neighbours that may have a door between them.
joins:
  - [reception, waiting-room]
  - [reception, security]
  - [reception, records]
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
  - [cells, observation]
  - [cells, kennels]
  - [cells, morgue]
  - [grow-room, plant-room]

stair_locks: [pass, gate]

# Sizes are in squares: width runs along the corridor. The least count of each piece of furniture is always there.
kinds:
  corridor:
    name: Corridor
    the: the corridor
    roles: [passage]
  reception:
    name: Reception
    the: reception
    width: 5-7
    depth: 5-6
    roles: [start]
    outer_door: Front doors
    windows: true
    furniture: [{symbol: counter}, {symbol: cabinet}, {symbol: seats, count: 1-2}, {symbol: plant, count: 1-2}]
  waiting-room:
    name: Waiting room
    the: the waiting room
    width: 5-6
    depth: 4-5
    beside: reception
    windows: true
    furniture: [{symbol: seats, count: 2-4}, {symbol: vending}, {symbol: table}, {symbol: plant, count: 0-1}]
  ward:
    name: Ward
    the: the ward
    width: 7-9
    depth: 6-7
    roles: [sickroom]
    windows: true
    furniture: [{symbol: bed, count: 6-8, at: rows}, {symbol: sink}, {symbol: trolley}]
  pharmacy:
    name: Pharmacy
    the: the pharmacy
    width: 4-5
    depth: 4-5
    roles: [store]
    locks: [keypad, key]
    furniture: [{symbol: shelves, count: 2-3}, {symbol: fridge}, {symbol: bench}]
  office:
    name: Director’s office
    the: the director’s office
    width: 5-6
    depth: 4-5
    roles: [office]
    locks: [keypad, key]
    windows: true
    furniture: [{symbol: desk}, {symbol: shelves}, {symbol: cabinet}, {symbol: sofa}, {symbol: plant, count: 0-1}]
  security:
    name: Security
    the: the security office
    width: 4
    depth: 4-5
    roles: [safe]
    furniture: [{symbol: console}, {symbol: lockers}, {symbol: cot}]
  ambulance-bay:
    name: Ambulance bay
    the: the ambulance bay
    width: 6-7
    depth: 7-8
    roles: [exit, shaft]
    outer_door: Shutter
    furniture: [{symbol: ambulance, at: outer-door}, {symbol: shelves}, {symbol: cylinders}, {symbol: gurney, count: 0-1}]
  records:
    name: Records
    the: the records room
    width: 4-5
    depth: 4-5
    furniture: [{symbol: desk}, {symbol: cabinet, count: 3-6}, {symbol: shelves}]
  consulting:
    name: Consulting room
    the: the consulting room
    width: 5
    depth: 4-5
    windows: true
    furniture: [{symbol: desk}, {symbol: gurney}, {symbol: sink}, {symbol: cabinet}]
  staff-room:
    name: Staff room
    the: the staff room
    width: 5-6
    depth: 4-5
    roles: [hide]
    windows: true
    furniture: [{symbol: table}, {symbol: sofa}, {symbol: lockers}, {symbol: fridge}, {symbol: sink}]
  linen:
    name: Laundry
    the: the laundry
    width: 4
    depth: 4-5
    roles: [hide]
    furniture: [{symbol: shelves, count: 1-2}, {symbol: washer, count: 2}, {symbol: trolley}]
  xray:
    name: X-ray
    the: the X-ray room
    width: 4-5
    depth: 5
    roles: [hide]
    furniture: [{symbol: scanner}, {symbol: console}, {symbol: cabinet}]
  lower-corridor:
    name: Lower corridor
    the: the lower corridor
    roles: [passage]
  laboratory:
    name: Laboratory
    the: the laboratory
    width: 7-9
    depth: 6-7
    roles: [origin]
    furniture: [{symbol: bench, count: 2, at: free}, {symbol: hood}, {symbol: desk}, {symbol: sink}, {symbol: fridge},
                {symbol: shelves, count: 0-2}]
  cold-store:
    name: Cold store
    the: the cold store
    width: 4-5
    depth: 3-4
    roles: [vault]
    through: laboratory
    locks: [power, crank]
    furniture: [{symbol: shelves, count: 1-2}, {symbol: fridge, count: 1-2}, {symbol: cylinders}]
  cells:
    name: Isolation
    the: the isolation ward
    width: 7-9
    depth: 6
    roles: [prison]
    furniture: [{symbol: cell, count: 4, at: rows}, {symbol: trolley}, {symbol: sink}]
  grow-room:
    name: Grow room
    the: the grow room
    width: 6-8
    depth: 5-7
    roles: [source]
    furniture: [{symbol: planter, count: 3-6, at: rows}, {symbol: tank}, {symbol: shelves, count: 0-1}]
  morgue:
    name: Morgue
    the: the morgue
    width: 6-7
    depth: 5-7
    roles: [shaft]
    furniture: [{symbol: slab, count: 1-2, at: free}, {symbol: drawers}, {symbol: sink}, {symbol: trolley}]
  plant-room:
    name: Boiler room
    the: the boiler room
    width: 6-7
    depth: 5-7
    roles: [shaft]
    furniture: [{symbol: boiler}, {symbol: generator}, {symbol: bench}, {symbol: tank, count: 1-2}]
  kennels:
    name: Kennels
    the: the kennels
    width: 5-6
    depth: 4-5
    favours: [pack, stalker]
    furniture: [{symbol: cage, count: 4-8, at: rows}, {symbol: sink}, {symbol: shelves}]
  observation:
    name: Tape room
    the: the tape room
    width: 4-5
    depth: 4-5
    furniture: [{symbol: console}, {symbol: shelves, count: 1-2}, {symbol: table}]
