cards:
  body: {looks: "She is in a trunk, packed in salt. It needs a person at each end, or one to drag it.", icon: crate}
  rotor_arm: {looks: "A thumb’s length of hard plastic with a brass tip. It would be very easy to lose.", icon: fuse}
  clipboard: {looks: "Plain hardboard with a steel clip. It has had years of hard use.", icon: paper, uses: 3}
  paint: {looks: "Thick, bright and ready to pour. Some of it is on your shoes already.", icon: jar, uses: 3}
  cones: {looks: "Scuffed rubber, and light enough to throw. They come off the stack two at a time.", icon: cone, uses: 3}
  gallon: {looks: "One gallon, by the weight, with the cap screwed down. The smell gets into your clothes.", icon: jar}
