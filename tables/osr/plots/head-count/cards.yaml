cards:
  pump: {looks: "A cold lump of steel with four pipes and four bolt holes. It leaves diesel on your mittens.", icon: machine}
  whistle: {looks: "It hangs from a lanyard, and is slippery all over. It tastes of margarine.", icon: whistle}
  salt: {looks: "Thick wool, knotted at the ankle and stiff with crust. Each sits in the hand like a cosh.", icon: bag, uses: 4}
  mirror: {looks: "Three leaves of glass on little hinges, all still whole. A bandage holds them shut.", icon: mirror, uses: 3}
