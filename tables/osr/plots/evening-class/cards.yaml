cards:
  cure:
    looks:
      fork: twist
      blood: "Cold, wet polythene, with marks up the side. What is in it could pass for water."
      forget: "It once held squash. Black paper keeps the light out, and a biro swings from the neck."
      litter: "A flagon of thick plastic, with a luggage label. It sloshes at every step."
    icon: bottle
  field_key: {looks: "A padlock key, on the large side. It could do with a wipe.", icon: key}
  phials: {looks: "Thin glass, with a little oil in each. The smell of aniseed comes through the corks.", icon: bottle, uses: 3}
  cassette_player: {looks: "School property, with a tape already in it. It hangs from the shoulder by a bandage.", icon: tape, uses: 3}
  garments: {looks: "Somebody’s everyday things, split at the seams and trodden on.", icon: clothes, uses: 3}
  javelin: {looks: "Made for sports day, and longer than you are tall. The point shines like a trophy.", icon: stake}
