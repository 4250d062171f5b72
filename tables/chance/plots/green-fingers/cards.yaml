cards:
  children: {carried: false}
  sprinkler_key: {looks: "An iron rod as long as your leg, with a crossbar at the top. It leaves rust on your palms.", icon: handle}
  can: {looks: "A gardener’s old favourite, with the paint worn off its handle. A sharp smell of weedkiller goes with it.", icon: spray}
  flame_gun: {looks: "A long pipe with a sooty mouth, and a tank that sloshes. It reeks of paraffin, and needs no match.", icon: flare, uses: 5}
  tape: {looks: "It runs on batteries, and has big, clacking keys. There is a home-made cassette in it.", icon: tape}
