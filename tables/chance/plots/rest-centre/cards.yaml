cards:
  rockets:
    fork: twist
    green: {looks: "Stout signal tubes, cold from the tin. One pair is banded red, and the other green.", icon: flare, uses: 4}
    else: {looks: "Army signals in stout tubes, each as long as a forearm. They have been kept dry.", icon: flare, uses: 3}
  floodlamp: {looks: "Mostly battery, with a lens like a dinner plate. It drags at the arm, and is far too bright to look into.", icon: lamp}
  rubber_stamp: {looks: "It says CLEAR, backwards, and turns your fingers violet. The chain and the brick come too.", icon: stamp}
  register: {looks: "Tall, narrow and ruled for ticks. It falls open at a page of six surnames.", icon: book, uses: 6}
  player: {looks: "A portable, much knocked about, with tired batteries. Old Time Waltzes shows through its little window.", icon: tape, uses: 3}
  gong: {looks: "Brass, and as wide as a tea tray. It is cracked, and buzzes if your knee catches it.", icon: bell, uses: 4}
