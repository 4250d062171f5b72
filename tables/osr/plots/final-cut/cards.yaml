cards:
  hive: {looks: "A wooden box, very heavy, and not empty. It needs two to lift it, though one can drag it.", icon: crate}
  smoker: {looks: "A sooty can with a spout at one end and bellows at the other. It smells of old bonfires.", icon: spray, uses: 3}
  pan: {looks: "Wide enough for a summer’s jam, and much knocked about. It rings if a button touches it.", icon: pan, uses: 3}
  door_key: {looks: "An old key to somebody’s house, worn smooth. It is heavy for its size.", icon: key}
  roll: {looks: "A flat, round tin with a number on it. It does not lie quite still in the hand.", icon: film}
  gauntlets: {looks: "Old leather, reaching well up the arm. The fingers have kept the curl of somebody else’s.", icon: glove}
