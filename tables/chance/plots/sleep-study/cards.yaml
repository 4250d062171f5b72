cards:
  # No uses: the doses depend on the number of players.
  vaccine:
    looks:
      fork: twist
      labels: "Thin glass ampoules that chink as you walk. The red ones are labelled VACCINE, and the white ones SALINE."
      else: "Thin glass ampoules that chink as you walk, packed with the means of giving them. There are not many."
    icon: kit
  shutter_key: {looks: "Small and steel, and worn bright by the porter’s thumb. It would be easy to drop.", icon: key}
  alarm_clock: {looks: "A clockwork one, with bells on top and no way to wind it. The tick carries further than you would like.", icon: clock, uses: 3}
  strobe: {looks: "A hospital instrument, with a trigger and a thick lens. The battery makes it heavy, and it whines faintly.", icon: flashlight, uses: 3}
  sprayer: {looks: "A tank, a pump and a nozzle, smelling strongly of weedkiller. It drips on your shoes.", icon: spray, uses: 6}
