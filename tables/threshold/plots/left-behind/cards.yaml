cards:
  bed: {carried: false}
  poppy: {looks: "The size of a doorknob, and bright from polishing. There is a screw thread where the stalk should be.", icon: ornament}
  screen: {looks: "Cloth on a hinged frame, of the kind that goes round a bed. It is light, and loose at every joint.", icon: item, uses: 3}
  gas: {looks: "A small supply, with a mask to go over the nose and mouth. It smells of rubber, and faintly sweet.", icon: bottle, uses: 3}
  thermometers: {looks: "Thin glass, with a bead of mercury at the tip. Somebody has already shaken them down.", icon: kit, uses: 3}
