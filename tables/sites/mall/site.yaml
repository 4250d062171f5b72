summary: A covered shopping mall, with a fountain, shuttered shops and bare corridors behind them
systems: [chance, osr, threshold]
place:
  pick: [Fairmeadow, Three Elms, Orchard Gate, Larchmere, Sunfield, Millrace, Heron Park, Bellwether, Copper Hill,
         Lantern Cross, Willow Ford, Greenacre]
name: "{place} Mall"
cover: mall
map_title: Store directory
map_notes:
  - pick:
      - Welcome! Everything you need is here, and there is no reason to go outside.
      - Welcome! It is always a fine spring afternoon in here.
  - pick:
      - Lost someone? Wait by the fountain. Most people turn up there in the end.
      - Lost children are kept until closing time. Please check that the one you collect is yours.
  - pick:
      - Shaded units are not trading. Please do not answer anyone who knocks on a shutter.
      - Shaded units are opening soon. Any noise from them is our shopfitters.
  - pick:
      - When the music stops, the mall is closed. Please be outside by then.
      - We count our guests in and out. Thank you for helping us to make the numbers agree.
map_style: guide
locks: [key, pass, gate, power, valve, crank, gap, boards]
code_lock: keypad

joins:
  - [entrance, security]
  - [entrance, supermarket]
  - [fountain-court, food-court]
  - [fountain-court, department-store]
  - [fountain-court, entrance]
  - [department-store, loading-dock]
  - [department-store, boutique]
  - [department-store, cash-office]
  - [supermarket, loading-dock]
  - [supermarket, pharmacy]
  - [loading-dock, plant-room]
  - [loading-dock, security]
  - [security, office]
  - [office, cash-office]
  - [food-court, toilets]
  - [food-court, amusements]
  - [food-court, cinema]
  - [cinema, amusements]
  - [cinema, loading-dock]
  - [food-court, loading-dock]

kinds:
  concourse:
    name: Concourse
    the: the concourse
    least: [2, 2]
    roles: [passage]
    furniture: [{symbol: park-bench, count: 0-4}, {symbol: plant, count: 0-5}, {symbol: bin, count: 0-2},
                {symbol: bush, count: 0-3, at: free}]
  side-mall:
    name: Side mall
    the: the side mall
    least: [2, 2]
    roles: [passage]
    furniture: [{symbol: park-bench, count: 0-2}, {symbol: vending, count: 0-1}, {symbol: plant, count: 0-3}]
  balcony:
    name: Balcony
    the: the balcony
    least: [2, 2]
    roles: [passage]
    furniture: [{symbol: park-bench, count: 0-3}, {symbol: plant, count: 0-4}, {symbol: bin, count: 0-1}]
  service-corridor:
    name: Service corridor
    the: the service corridor
    least: [2, 2]
    roles: [passage]
    furniture: [{symbol: pipes, count: 0-2}, {symbol: trolley, count: 0-2}, {symbol: bin, count: 0-2}]
  staff-corridor:
    name: Staff corridor
    the: the staff corridor
    least: [2, 2]
    roles: [passage]
    furniture: [{symbol: lockers, count: 0-2}, {symbol: vending, count: 0-1}, {symbol: bin, count: 0-1}]
  entrance:
    name: Entrance hall
    the: the entrance hall
    least: [4, 4]
    roles: [start]
    hub: true
    outer_door: Main doors
    windows: true
    furniture: [{symbol: kiosk}, {symbol: trolley, count: 1-4}, {symbol: park-bench, count: 0-2}, {symbol: plant, count: 1-3}]
  fountain-court:
    name: Fountain court
    the: the fountain court
    least: [6, 6]
    hub: true
    furniture: [{symbol: fountain, at: centre}, {symbol: park-bench, count: 1-4}, {symbol: tree, count: 0-2, at: free},
                {symbol: kiosk, count: 0-1}, {symbol: plant, count: 1-4}]
  food-court:
    name: Food court
    the: the food court
    least: [5, 5]
    hub: true
    windows: true
    furniture: [{symbol: counter, count: 1-3}, {symbol: table, count: 2-14, at: grid}, {symbol: booth, count: 0-4},
                {symbol: bin, count: 1-2}, {symbol: vending, count: 0-2}, {symbol: plant, count: 0-3},
                {symbol: table, count: 0-4, at: free}]
  department-store:
    name: Department store
    the: the department store
    least: [6, 7]
    roles: [origin]
    lockable: true
    hub: true
    furniture: [{symbol: counter, count: 1-2}, {symbol: double-bed, count: 0-3}, {symbol: wardrobe, count: 0-3},
                {symbol: sofa, count: 0-2}, {symbol: mannequin, count: 2-6}, {symbol: clothes-rail, count: 4-28, at: grid},
                {symbol: shelves, count: 0-6}, {symbol: table, count: 0-2, at: free}]
  supermarket:
    name: Supermarket
    the: the supermarket
    least: [6, 6]
    roles: [source, store]
    lockable: true
    hub: true
    furniture: [{symbol: till, count: 1-3}, {symbol: aisle, count: 2-12, at: grid}, {symbol: fridge, count: 2-6},
                {symbol: trolley, count: 1-3}, {symbol: shelves, count: 1-8}, {symbol: rack, count: 0-6, at: free}]
  cinema:
    name: Cinema
    the: the cinema
    least: [5, 6]
    roles: [origin]
    lockable: true
    dark: true
    furniture: [{symbol: stage}, {symbol: seats, count: 4-40, at: grid}, {symbol: bin, count: 0-1}]
  pharmacy:
    name: Pharmacy
    the: the pharmacy
    least: [3, 4]
    roles: [store, sickroom]
    furniture: [{symbol: till}, {symbol: shelves, count: 1-5}, {symbol: fridge, count: 0-1}, {symbol: cabinet, count: 0-2}]
  sports-shop:
    name: Sports shop
    the: the sports shop
    least: [3, 5]
    roles: [store]
    lockable: true
    furniture: [{symbol: tent}, {symbol: rack, count: 1-4}, {symbol: till, count: 0-1}, {symbol: canoe, count: 0-1},
                {symbol: mannequin, count: 0-1}]
  jeweller:
    name: Jeweller’s
    the: the jeweller’s
    least: [3, 4]
    roles: [vault]
    lockable: true
    dead_end: true
    furniture: [{symbol: safe}, {symbol: worktop, count: 1-3}, {symbol: till, count: 0-1}, {symbol: clock, count: 0-2},
                {symbol: armchair, count: 0-1}]
  boutique:
    name: Bridal shop
    the: the bridal shop
    least: [3, 4]
    roles: [hide]
    furniture: [{symbol: clothes-rail, count: 1-4}, {symbol: mannequin, count: 2-4}, {symbol: till, count: 0-1},
                {symbol: sofa, count: 0-1}]
  toy-shop:
    name: Toy shop
    the: the toy shop
    least: [3, 4]
    furniture: [{symbol: till}, {symbol: shelves, count: 2-6}, {symbol: crates, count: 0-1}]
  pet-shop:
    name: Pet shop
    the: the pet shop
    least: [3, 4]
    favours: [pack, stalker]
    furniture: [{symbol: cage, count: 1-4}, {symbol: tank, count: 1-2}, {symbol: till, count: 0-1}, {symbol: shelves, count: 0-2}]
  record-shop:
    name: Record shop
    the: the record shop
    least: [3, 4]
    furniture: [{symbol: till}, {symbol: rack, count: 2-6}, {symbol: radio, count: 0-1}]
  salon:
    name: Hair salon
    the: the hair salon
    least: [3, 4]
    furniture: [{symbol: armchair, count: 2-4}, {symbol: sink, count: 1-3}, {symbol: trolley, count: 0-1},
                {symbol: seats, count: 0-1}]
  amusements:
    name: Amusements
    the: the amusement arcade
    least: [3, 4]
    furniture: [{symbol: arcade, count: 3-10}, {symbol: pool-table, count: 0-1, at: free}, {symbol: vending, count: 0-1}]
  toilets:
    name: Toilets
    the: the toilets
    least: [3, 4]
    roles: [hide]
    cramped: true
    dead_end: true
    furniture: [{symbol: stall, count: 2-4}, {symbol: sink, count: 1-3}, {symbol: bin, count: 0-1}]
  security:
    name: Security
    the: the security office
    least: [3, 4]
    roles: [safe]
    furniture: [{symbol: console}, {symbol: lockers, count: 1-2}, {symbol: cot, count: 0-1}, {symbol: cabinet, count: 0-2},
                {symbol: table, count: 0-1}]
  office:
    name: Manager’s office
    the: the manager’s office
    least: [4, 4]
    roles: [office, hide]
    lockable: true
    windows: true
    furniture: [{symbol: desk}, {symbol: cabinet, count: 1-3}, {symbol: sofa, count: 0-1}, {symbol: shelves, count: 0-2},
                {symbol: plant, count: 0-1}]
  cash-office:
    name: Cash office
    the: the cash office
    least: [3, 4]
    roles: [vault]
    lockable: true
    dead_end: true
    through: [office, staff-corridor, service-corridor]
    furniture: [{symbol: safe, count: 1-2}, {symbol: desk}, {symbol: cabinet, count: 0-3}, {symbol: shelves, count: 0-2}]
  plant-room:
    name: Plant room
    the: the plant room
    least: [4, 4]
    roles: [source]
    lockable: true
    cramped: true
    through: [service-corridor, staff-corridor, loading-dock]
    furniture: [{symbol: fan, count: 1-2}, {symbol: pipes, count: 1-3}, {symbol: boiler, count: 0-1},
                {symbol: generator, count: 0-1}, {symbol: tank, count: 0-2}]
  loading-dock:
    name: Loading dock
    the: the loading dock
    least: [5, 5]
    roles: [exit]
    outer_door: Roller shutter
    through: [service-corridor]
    furniture: [{symbol: crates, count: 2-6}, {symbol: car, count: 0-1, at: outer-door}, {symbol: drums, count: 0-2},
                {symbol: trolley, count: 0-2}, {symbol: rack, count: 0-3}, {symbol: crates, count: 0-3, at: free}]
  walled-shop:
    name: Walled-up shop
    the: the walled-up shop
    least: [3, 3]
    hidden: true
    cramped: true
    dark: true
    furniture: [{symbol: shelves, count: 1-3}, {symbol: cot}, {symbol: mannequin, count: 0-2}, {symbol: crates, count: 0-1}]
