# Sizes in half squares: along the wall, then out from it. `gap` is the space between neighbours in a row.
# Each has a drawing of the same name and size in templates/maps/symbols.svg.
furniture:
  ambulance: {size: [4, 8]}
  bed: {size: [2, 3], gap: 1}
  bench: {size: [4, 2]}
  boiler: {size: [4, 3]}
  cabinet: {size: [1, 1]}
  cage: {size: [2, 2]}
  cell: {size: [3, 4]}
  console: {size: [4, 2]}
  cot: {size: [3, 1]}
  counter: {size: [4, 3]}
  cylinders: {size: [2, 1]}
  desk: {size: [3, 3]}
  drawers: {size: [4, 2]}
  fridge: {size: [1, 1]}
  generator: {size: [3, 2]}
  gurney: {size: [3, 1]}
  hood: {size: [3, 2]}
  lockers: {size: [3, 1]}
  plant: {size: [1, 1]}
  planter: {size: [2, 3], gap: 1}
  scanner: {size: [3, 3]}
  seats: {size: [4, 1]}
  shelves: {size: [3, 1]}
  sink: {size: [1, 1]}
  slab: {size: [2, 3]}
  sofa: {size: [3, 1]}
  table: {size: [3, 3]}
  tank: {size: [2, 2]}
  trolley: {size: [1, 1]}
  vending: {size: [2, 1]}
  washer: {size: [1, 1]}
marks:
  barricade: {size: [2, 2]}
  blood: {size: [2, 2]}
  body: {size: [2, 2]}
  debris: {size: [2, 2]}
  person: {size: [2, 2]}
  trail: {size: [4, 1]}
  water: {size: [2, 2]}
