cards:
  keys: {looks: "One for an ignition, and one for a heavy steel door. Both are a little greasy.", icon: key}
  gold_ampoule: {looks: "Sealed glass, shorter than a finger, with a neck made for snapping. It looks expensive.", icon: bottle}
  chlorine: {looks: "Coarse white powder that smells of the public baths. It stings where your hand is damp.", icon: bag, uses: 4}
  mirror: {looks: "A small one, with a handle to hold it out by. You have looked better.", icon: mirror}
  injectors: {looks: "Slim tubes of Benway Nightcap, each with a spring wound tight inside. Mind which end you hold.", icon: kit, uses: 3}
