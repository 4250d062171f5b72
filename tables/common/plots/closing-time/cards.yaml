cards:
  ledger: {looks: "Thick, and ruled in columns. The writing is small and clear, and there is not a blot in it.", icon: book}
  tool:
    fork: weakness
    screws: {looks: "No two are quite alike, and every one has been cleaned. The jar rattles at each step.", icon: jar, uses: 3}
    sheet: {looks: "Thick cotton, soft with washing. Each would cover a wardrobe.", icon: clothes, uses: 3}
    stamp: {looks: "It prints one word, CHECKED. The handle is worn to the shape of somebody else’s palm.", icon: stamp, uses: 3}
