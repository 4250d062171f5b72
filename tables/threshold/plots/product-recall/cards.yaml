cards:
  herbs: {looks: "One green, one red, one blue and two white. The smell makes you want to put them down.", icon: herb}
  egg: {looks: "Smooth, cold and heavier than a real one. It is worn bright at the blunt end.", icon: ornament}
  prisms: {looks: "Thick, and heavy on the nose. Through them, your feet are at the top.", icon: spectacles}
  gas: {looks: "Cold steel, with a valve at the neck. It hisses when tried, and there is not much in it.", icon: bottle, uses: 3}
  jam: {looks: "Home-made, almost black, and down to the last inch. You do not remember being so fond of damsons.", icon: jar, uses: 3}
