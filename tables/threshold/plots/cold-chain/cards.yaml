cards:
  snowflake: {looks: "Six points, all sharp enough to find the lining of a pocket. It is the one thing here that is not melting.", icon: ornament}
  winding_key: {looks: "Square at the business end, and made for something much larger than a clock.", icon: key}
  labels: {looks: "Red, with gum on the back. They are the ordinary sort, as ignored by postmen.", icon: paper, uses: 4}
  herbs: {looks: "Soft in the leaf, with earth still on the roots. They smell of somewhere a long way north.", icon: herb, uses: 3}
  flask: {looks: "It smokes, and there is not much left to slop about. Hold it with your sleeve.", icon: bottle, uses: 3}
