cards:
  evidence:
    fork: twist
    thaw: {looks: "Grey, cold and wet underneath. It needs both hands, and the label needs two officers.", icon: crate}
    bought: {looks: "Done up in police tape, and a load for both hands. The label has lines for two officers to sign.", icon: crate}
    swapped: {looks: "An awkward load, which needs both hands. The label has lines for two officers to sign.", icon: crate}
  eel: {looks: "Jointed from nose to tail. It pours over your fingers as though it had somewhere to be.", icon: ornament}
  ink: {looks: "Black fingerprint ink, in very thin glass. Together they fill one slot.", icon: bottle, uses: 3}
  tea_book: {looks: "Milk, sugar and biscuits, in columns. Whoever kept it had no head for figures.", icon: book, uses: 3}
  smoking_can: {looks: "Copper, with bellows behind and a flint in the lid. It burns a grey herb, and fills one slot.", icon: spray, uses: 3}
