cards:
  will: {looks: "Long, closely written and not yet witnessed. It is softer than paper, and slightly warm.", icon: paper}
  boar_crest: {looks: "Heavy, tusked and pleased with itself. The back is shaped to fit into something.", icon: crest}
  pigeon_crest: {looks: "Small, plump in the chest and rather sharp at the beak. It was made to sit in a socket.", icon: crest}
  gong: {looks: "Brass, and loud for its size. It will not stand much more beating, and fills one slot.", icon: bell, uses: 4}
  syringe: {looks: "A gardener’s pump, with a plunger at one end and a blue stain at the other. It fills one slot.", icon: spray, uses: 2}
  musical_box: {looks: "A lady’s keepsake, with a waltz inside and not much life left in the works. It fills one slot.", icon: machine, uses: 2}
