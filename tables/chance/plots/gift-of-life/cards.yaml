cards:
  box: {looks: "Thick-walled, and lighter than it looks. You can feel a steady knock through the handle.", icon: crate}
  ambulance_key: {looks: "An ordinary ignition key, worn smooth by people in a hurry. It could do with a wipe.", icon: key}
  bleep: {looks: "Grey plastic, the size of a cigarette packet. It has a belt clip and a well-thumbed button.", icon: radio, uses: 4}
  amplifier: {looks: "A small loudspeaker, with a probe on a lead. It makes a gale of your sleeve brushing past.", icon: machine}
  # No uses: the clamps can be picked up again after a fight.
  clamps: {looks: "Steel, and shaped like scissors, with blunt, ridged jaws. A ratchet keeps them closed.", icon: tool}
  donor_card: {looks: "Gone soft at the corners from years in a wallet. It is signed {donor.name}.", icon: card}
