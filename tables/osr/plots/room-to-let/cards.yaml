cards:
  friend: {carried: false}
  rent_book: {looks: "Ruled in columns, and soft at the corners with handling. A good many people have lodged here.", icon: book}
  stake: {looks: "As long as a forearm, and sharp at one end. Whoever made it knew about wood.", icon: stake}
  half_crowns: {looks: "It was meant for shortbread, and is far too heavy. The old coins slide about under the taped lid.", icon: coins, uses: 3}
  receipt_book: {looks: "Post Office issue, for things that must be signed for. It is nearly full.", icon: book, uses: 3}
  doormat: {looks: "Most of the bristles have gone. Rolled up, it goes under one arm, and is cold through a coat.", icon: item}
  framed_letter: {looks: "One sheet, under glass, in a silver frame. Each of you has signed it.", icon: paper}
  cardigan: {looks: "Soft with washing, and carefully darned. It still smells of whoever wore it.", icon: clothes}
  dummy: {looks: "A jointed wooden figure, small enough to carry on the hip. It holds on.", icon: doll}
