cards:
  handle: {looks: "A short metal arm, with a square end. Years of drivers have worn the grip bright.", icon: handle}
  tool:
    fork: weakness
    lamp: {looks: "Railway issue, with a thick red glass and a switch for the thumb. The battery is nearly done.", icon: lamp, uses: 3}
    whistle: {looks: "Bright metal, with a pea that rattles. You may want to wipe it first.", icon: whistle}
    detonators: {looks: "Flat discs that fit in the palm, each with two soft lead straps. You find yourself walking carefully.", icon: coins, uses: 3}
