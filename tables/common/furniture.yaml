# Sizes in half squares: along the wall, then out from it. `gap` is the space between neighbours in a row.
# `height` is in feet, for those that an isometric view draws as a block.
# A `faced` piece goes in the middle of the wall that seats and desks face, if it can.
# Each has a drawing of the same name and size in templates/maps/symbols.svg.
furniture:
  aisle: {size: [6, 2], gap: 1, height: 5}
  altar: {size: [3, 2], height: 3, faced: true}
  ambulance: {size: [4, 8], height: 5}
  arcade: {size: [1, 2], height: 5}
  armchair: {size: [2, 2], height: 2}
  bar: {size: [5, 3], height: 3}
  barrel: {size: [1, 1], height: 3}
  bath: {size: [3, 2], height: 2}
  bed: {size: [2, 3], gap: 1, height: 2}
  bench: {size: [4, 2], height: 3}
  bin: {size: [1, 1], height: 2}
  blackboard: {size: [4, 1], height: 5, faced: true}
  bleachers: {size: [6, 2], height: 3}
  boat: {size: [2, 5], gap: 1, height: 1}
  boiler: {size: [4, 3], height: 5}
  bookcase: {size: [4, 1], height: 6}
  booth: {size: [3, 3], height: 3}
  bunk: {size: [2, 4], gap: 1, height: 4}
  bush: {size: [2, 2]}
  cabinet: {size: [1, 1], height: 4}
  cage: {size: [2, 2], height: 3}
  campfire: {size: [3, 3]}
  canoe: {size: [1, 5], height: 1}
  car: {size: [3, 6], gap: 1, height: 3}
  carriage: {size: [12, 4], height: 6}
  cell: {size: [3, 4]}
  clock: {size: [1, 1], height: 6}
  clothes-rail: {size: [3, 1], gap: 1, height: 4}
  coffin: {size: [2, 3], gap: 1, height: 2}
  console: {size: [4, 2], height: 2}
  copier: {size: [2, 1], height: 3}
  cot: {size: [3, 1], height: 1}
  counter: {size: [4, 3]}
  crates: {size: [2, 2], height: 3}
  cubicle: {size: [3, 3], height: 3}
  cylinders: {size: [2, 1], height: 3}
  desk: {size: [3, 3]}
  double-bed: {size: [3, 4], gap: 1, height: 2}
  drawers: {size: [4, 2], height: 5}
  drums: {size: [2, 2], height: 3}
  fan: {size: [3, 3], height: 3}
  fireplace: {size: [3, 1], height: 4}
  flagpole: {size: [1, 1]}
  fountain: {size: [4, 4], height: 1}
  fridge: {size: [1, 1], height: 5}
  generator: {size: [3, 2], height: 3}
  gurney: {size: [3, 1], height: 2}
  hood: {size: [3, 2], height: 5}
  hoop: {size: [2, 2]}
  kiosk: {size: [3, 3], height: 5}
  lectern: {size: [1, 1], height: 3}
  lockers: {size: [3, 1], height: 6}
  long-table: {size: [8, 3]}
  lounger: {size: [1, 3], gap: 1, height: 1}
  mannequin: {size: [1, 1]}
  mast: {size: [3, 3]}
  operating-table: {size: [3, 4]}
  park-bench: {size: [3, 1], height: 1}
  pew: {size: [5, 1], gap: 2, height: 2}
  piano: {size: [3, 3], height: 3}
  picnic-table: {size: [3, 3], gap: 1}
  pillar: {size: [1, 1], gap: 4, height: 7}
  pipes: {size: [4, 1], height: 2}
  plant: {size: [1, 1]}
  planter: {size: [2, 3], gap: 1, height: 2}
  pool-table: {size: [4, 3], height: 2}
  pool: {size: [8, 5]}
  pupil-desk: {size: [1, 2], gap: 1, height: 2}
  rack: {size: [3, 1], height: 5}
  radio: {size: [3, 2], height: 3}
  rock: {size: [2, 2]}
  rug: {size: [5, 3]}
  safe: {size: [1, 1], height: 3}
  sandbags: {size: [3, 1], height: 2}
  scanner: {size: [3, 3]}
  seats: {size: [4, 1], height: 1}
  server: {size: [2, 2], height: 6}
  shelves: {size: [3, 1], height: 5}
  shower: {size: [2, 2]}
  sink: {size: [1, 1], height: 3}
  slab: {size: [2, 3], height: 2}
  snowcat: {size: [4, 5], gap: 1, height: 4}
  sofa: {size: [3, 1], height: 2}
  stage: {size: [8, 3], height: 2, faced: true}
  stall: {size: [2, 3], height: 4}
  statue: {size: [2, 2], height: 2}
  stove: {size: [2, 2], height: 3}
  table: {size: [3, 3]}
  tank: {size: [2, 2]}
  target: {size: [2, 1], gap: 1, height: 4, faced: true}
  tent: {size: [3, 3], gap: 1}
  till: {size: [3, 2], gap: 1, height: 3}
  toilet: {size: [1, 2], height: 1}
  tree: {size: [3, 3]}
  trolley: {size: [1, 1], height: 3}
  turnstile: {size: [2, 2], height: 3}
  tv: {size: [2, 1], height: 3}
  vending: {size: [2, 1], height: 6}
  wardrobe: {size: [2, 1], height: 6}
  washer: {size: [1, 1], height: 3}
  wheelchair: {size: [1, 1]}
  workbench: {size: [4, 2], height: 3}
  worktop: {size: [4, 1], height: 3}
marks:
  barricade: {size: [2, 2]}
  blood: {size: [2, 2]}
  body: {size: [2, 2]}
  debris: {size: [2, 2]}
  person: {size: [2, 2]}
  trail: {size: [4, 1]}
  water: {size: [2, 2]}
  fire: {size: [2, 2]}
  hazard: {size: [2, 2]}
  web: {size: [2, 2]}
