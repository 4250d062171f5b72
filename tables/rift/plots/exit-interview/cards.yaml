cards:
  staff: {carried: false}
  gate_key: {looks: "Cut for a much bigger lock than any office has. It drags at the pocket.", icon: key}
  tool:
    fork: weakness
    pager: {looks: "Black plastic, with a belt clip and a test button. It looks as if it is about to want something.", icon: radio, uses: 3}
    expenses: {looks: "Pink, and not yet filled in. There is a small box for the item, and a large one for the excuse.", icon: paper, uses: 3}
    stamp: {looks: "It prints ON LEAVE, in capitals. The handle has hardly any wear.", icon: stamp, uses: 12}
