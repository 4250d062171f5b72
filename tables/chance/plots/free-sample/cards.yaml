cards:
  override_key: {looks: "Short and stubby, cut for a switch and not a door. It has hardly been used.", icon: key}
  handset: {looks: "A yellow box that fills the hand, with a single stiff button. Its long, curly lead ends in a plug.", icon: radio}
  bottle: {looks: "Perennial, in a size meant for shop windows. It is an armful, and slops as you walk.", icon: bottle}
  pole: {looks: "Long enough to reach a ceiling, and awkward in doorways. The grip is sticky with tape.", icon: tool}
  extinguisher: {looks: "The water kind, cold and heavy, with its pin already pulled. Chalk comes off on your sleeve.", icon: spray, uses: 3}
  comment_cards: {looks: "A boxful, on good stiff card. Somebody has saved you the trouble of having an opinion.", icon: card}
