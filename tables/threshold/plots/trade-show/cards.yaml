cards:
  winding_key: {looks: "Far too big for a pocket, and far fancier than it need be. It was made to be seen from a distance.", icon: key}
  yellow_herbs: {looks: "Limp, bitter and the colour of mustard. Unlike most of the goods here, they are real.", icon: herb, uses: 2}
  leads: {looks: "Thick cable, with a sprung clip at each end. It takes a good squeeze to open the jaws.", icon: rope, uses: 2}
  cream: {looks: "It smells of roses. Somebody’s finger has been round and round it, down to the metal.", icon: jar, uses: 3}
