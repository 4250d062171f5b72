cards:
  boards: {looks: "Thick planks, cut to fit a gateway. They are too much to carry, and come on their own wheels.", icon: planks}
  flares: {looks: "Stout tubes of the kind that boats carry. The instructions are in very large print.", icon: flare, uses: 3}
  mustard: {looks: "Ordinary English mustard, nearly full. One sniff goes straight up the nose.", icon: jar}
  heater: {looks: "A great iron thing that reeks of paraffin. It has to be hauled, and will not be hurried.", icon: machine}
  telephone: {looks: "A wooden case with an earpiece, a battery and clips on a lead. It smells of low tide.", icon: radio, uses: 3}
  spanner: {looks: "Old brass, with two prongs, and past its best. It would fit no nut that you have ever seen.", icon: tool, uses: 3}
  corks: {looks: "Cut by hand, each about the size of a thumb. They weigh next to nothing.", icon: item, uses: 3}
