cards:
  ratchet: {looks: "A long steel handle, with teeth at one end. It is Heavy, and clicks when it is turned.", icon: tool}
  list: {looks: "Names, in columns, page after page. It comes with its own pencil.", icon: book}
  tool:
    fork: weakness
    coat: {looks: "Long, glossy and lined with silk. It smells of somebody else’s money.", icon: clothes}
    crayon: {looks: "Pillar-box red, and worn blunt. It comes off on the fingers.", icon: item, uses: 4}
    cap: {looks: "It has a stiff peak, and a good deal of braid. You stand straighter just holding it.", icon: clothes}
