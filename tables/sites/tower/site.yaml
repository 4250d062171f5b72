summary: A skyscraper in an evacuated city, descended from the top to the subway
systems: [rift]
since: 1998
place:
  pick: [Meridian, Halcyon, Castellan, Lantern Square, Corn Exchange, Ardent, Pinnacle Wharf, Founders, Kestrel,
         Union Cross, Belvedere, Tollgate]
name: "{place} Tower"
cover: tower
cover_tags: [spiders, insects]
map_title: Evacuation plan
map_notes:
  - Leave by the stairs. Do not use the lift, even if it comes for you.
  - pick:
      - Floor wardens will count you out. If there are too many of you, tell the warden quietly.
      - Keep to the left on the stairs, to make room for anyone coming up.
  - pick:
      - Shaded offices have been checked and sealed. Do not answer knocking.
      - Do not go back for colleagues. They have already been marked as present.
  - pick:
      - The street doors lock by themselves in an emergency. This is for the safety of the street.
      - The subway is not an escape route. Trains will pass through without stopping.
map_style: notice
locks: [key, pass, gate, power, valve, crank, gap, boards]
code_lock: keypad

joins:
  - [corner-office, boardroom]
  - [corner-office, terrace]
  - [boardroom, sky-bar]
  - [boardroom, terrace]
  - [sky-bar, terrace]
  - [gym, terrace]
  - [gym, washroom]
  - [open-plan, boardroom]
  - [open-plan, copy-room]
  - [open-plan, tea-room]
  - [open-plan, server-room]
  - [copy-room, server-room]
  - [copy-room, tea-room]
  - [atrium, cafe]
  - [atrium, chemist]
  - [atrium, security]
  - [security, car-park]
  - [cafe, car-park]
  - [chemist, car-park]
  - [ticket-hall, signal-room]
  - [ticket-hall, pump-room]
  - [excavation, signal-room]
  - [excavation, pump-room]
  - [excavation, tunnel-mouth]
  - [pump-room, tunnel-mouth]

kinds:
  safe-room:
    name: Safe room
    the: the safe room
    least: [4, 4]
    roles: [start, safe]
    furniture: [{symbol: lockers}, {symbol: cot, count: 1-2}, {symbol: shelves, count: 0-3}, {symbol: crates, count: 0-2},
                {symbol: radio, count: 0-1}]
  sky-lobby:
    name: Sky lobby
    the: the sky lobby
    least: [2, 2]
    roles: [passage]
    windows: true
    furniture: [{symbol: plant, count: 0-3}, {symbol: sofa, count: 0-2}]
  boardroom:
    name: Boardroom
    the: the boardroom
    least: [4, 6]
    windows: true
    furniture: [{symbol: long-table, at: centre}, {symbol: tv, count: 0-1}, {symbol: worktop, count: 0-2}, {symbol: plant, count: 1-4},
                {symbol: sofa, count: 0-2}, {symbol: bookcase, count: 0-2}]
  corner-office:
    name: Executive office
    the: the executive office
    least: [4, 4]
    roles: [office]
    lockable: true
    windows: true
    furniture: [{symbol: desk, at: rows}, {symbol: bookcase, count: 0-2}, {symbol: sofa, count: 0-1}, {symbol: armchair, count: 0-2},
                {symbol: plant, count: 0-2}, {symbol: safe, count: 0-1}]
  sky-bar:
    name: Cocktail bar
    the: the cocktail bar
    least: [4, 5]
    hub: true
    windows: true
    furniture: [{symbol: bar, at: rows}, {symbol: piano, count: 0-1}, {symbol: booth, count: 1-6}, {symbol: table, count: 0-5, at: free},
                {symbol: plant, count: 0-2}]
  terrace:
    name: Roof terrace
    the: the roof terrace
    least: [3, 5]
    outdoors: paving
    through: [sky-bar]
    furniture: [{symbol: planter, count: 1-4}, {symbol: lounger, count: 0-4}, {symbol: mast, count: 0-1}, {symbol: park-bench, count: 0-2}]
  gym:
    name: Fitness club
    the: the fitness club
    least: [4, 4]
    windows: true
    furniture: [{symbol: lockers, count: 1-3}, {symbol: lounger, count: 1-8, at: rows}, {symbol: rack, count: 0-2},
                {symbol: shower, count: 0-2}, {symbol: vending, count: 0-1}]
  lift-lobby:
    name: Lift lobby
    the: the lift lobby
    least: [2, 2]
    roles: [passage]
    windows: true
    furniture: [{symbol: plant, count: 0-2}, {symbol: vending, count: 0-1}, {symbol: bin, count: 0-2}]
  open-plan:
    name: Open-plan office
    the: the open-plan office
    least: [4, 6]
    roles: [office]
    hub: true
    windows: true
    favours: [horde, pack]
    furniture: [{symbol: cubicle, count: 2-12, at: rows}, {symbol: cabinet, count: 1-2}, {symbol: cubicle, count: 0-12, at: grid},
                {symbol: desk, count: 0-8}, {symbol: copier, count: 0-2}, {symbol: cabinet, count: 0-6}, {symbol: plant, count: 0-4}]
  server-room:
    name: Server room
    the: the server room
    least: [4, 4]
    lockable: true
    dark: true
    furniture: [{symbol: server, count: 2-14, at: rows}, {symbol: cylinders, count: 0-1}, {symbol: console, count: 0-1}]
  copy-room:
    name: Copy room
    the: the copy room
    least: [3, 4]
    roles: [store, hide]
    cramped: true
    furniture: [{symbol: copier, count: 1-2}, {symbol: shelves, count: 1-3}, {symbol: crates, count: 0-2}, {symbol: bin, count: 0-1}]
  tea-room:
    name: Staff kitchen
    the: the staff kitchen
    least: [4, 4]
    windows: true
    furniture: [{symbol: worktop}, {symbol: fridge}, {symbol: sink}, {symbol: table, count: 0-4, at: free},
                {symbol: vending, count: 0-2}, {symbol: sofa, count: 0-1}]
  washroom:
    name: Washroom
    the: the washroom
    least: [4, 4]
    roles: [hide]
    dead_end: true
    furniture: [{symbol: stall, count: 1-6}, {symbol: sink, count: 1-6}, {symbol: bin, count: 0-1}]
  sealed-office:
    name: Old office
    the: the old office
    least: [3, 4]
    hidden: true
    dark: true
    furniture: [{symbol: desk, at: rows}, {symbol: cabinet, count: 0-4}, {symbol: cot, count: 0-1}]
  concourse:
    name: Arcade
    the: the arcade
    least: [2, 2]
    roles: [passage]
    furniture: [{symbol: park-bench, count: 0-2}, {symbol: plant, count: 0-3}, {symbol: bin, count: 0-2}]
  atrium:
    name: Main lobby
    the: the main lobby
    least: [4, 6]
    hub: true
    windows: true
    furniture: [{symbol: counter}, {symbol: fountain, count: 0-1, at: free}, {symbol: turnstile, count: 1-4},
                {symbol: sofa, count: 1-4}, {symbol: statue, count: 0-1, at: free}, {symbol: plant, count: 2-6},
                {symbol: pillar, count: 0-8, at: grid}, {symbol: armchair, count: 0-6},
                {symbol: planter, count: 0-4, at: free}, {symbol: seats, count: 0-4}, {symbol: crates, count: 0-3, at: free}]
  security:
    name: Security office
    the: the security office
    least: [4, 4]
    roles: [office, prison]
    lockable: true
    furniture: [{symbol: console}, {symbol: lockers, count: 1-2}, {symbol: desk, count: 0-1}, {symbol: cabinet, count: 0-3}]
  cafe:
    name: Coffee shop
    the: the coffee shop
    least: [4, 5]
    windows: true
    furniture: [{symbol: counter, at: rows}, {symbol: booth, count: 0-5}, {symbol: table, count: 0-6, at: free}, {symbol: fridge, count: 1-2},
                {symbol: armchair, count: 0-2}]
  chemist:
    name: Pharmacy
    the: the pharmacy
    least: [4, 4]
    roles: [store, sickroom]
    lockable: true
    windows: true
    furniture: [{symbol: till}, {symbol: aisle, count: 0-4, at: grid}, {symbol: shelves, count: 1-8}, {symbol: fridge, count: 0-1}]
  car-park:
    name: Car park
    the: the car park
    least: [5, 7]
    dark: true
    furniture: [{symbol: car, count: 1-8, at: rows}, {symbol: car, count: 0-3}, {symbol: pillar, count: 0-4, at: grid},
                {symbol: crates, count: 0-2}, {symbol: bin, count: 0-2}]
  platform:
    name: Platform
    the: the platform
    least: [2, 2]
    roles: [passage]
    furniture: [{symbol: seats, count: 0-4, at: rows}, {symbol: vending, count: 0-2}, {symbol: bin, count: 0-3}]
  terminus:
    name: Last platform
    the: the last platform
    least: [3, 3]
    roles: [passage, exit]
    outer_door: Tunnel mouth
    furniture: [{symbol: seats, count: 0-4, at: rows}, {symbol: vending, count: 0-1}, {symbol: bin, count: 0-3}]
  ticket-hall:
    name: Ticket hall
    the: the ticket hall
    least: [4, 5]
    hub: true
    furniture: [{symbol: turnstile, count: 2-4, at: rows}, {symbol: kiosk, count: 0-1}, {symbol: vending, count: 1-3},
                {symbol: seats, count: 0-2}]
  signal-room:
    name: Signal room
    the: the signal room
    least: [4, 4]
    roles: [vault]
    lockable: true
    furniture: [{symbol: console}, {symbol: rack, count: 1-5}, {symbol: safe, count: 0-1}, {symbol: lockers, count: 0-2},
                {symbol: desk, count: 0-1}, {symbol: rack, count: 0-4, at: grid}]
  pump-room:
    name: Pump room
    the: the pump room
    least: [3, 4]
    lockable: true
    cramped: true
    furniture: [{symbol: pipes, count: 1-3}, {symbol: tank, count: 1-2}, {symbol: generator, count: 0-1}, {symbol: drums, count: 0-1}]
  excavation:
    name: Deep works
    the: the deep works
    least: [5, 5]
    roles: [origin, source]
    lockable: true
    dark: true
    furniture: [{symbol: generator}, {symbol: rock, count: 1-8, at: free}, {symbol: drums, count: 0-4}, {symbol: crates, count: 0-3},
                {symbol: fan, count: 0-1}, {symbol: console, count: 0-1}]
  tunnel-mouth:
    name: Tunnel mouth
    the: the tunnel mouth
    least: [3, 4]
    roles: [exit]
    outer_door: Outbound tunnel
    dark: true
    furniture: [{symbol: sandbags, count: 1-3}, {symbol: drums, count: 0-1}, {symbol: pipes, count: 0-1}]
