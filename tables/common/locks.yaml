# Each lock needs its `key`, or the plot's code if it has none. {locked} is the room behind it.
# `look` is what the players see on the door, and `bypass` is the second way through, at a price.
locks:
  keypad:
    name: Keypad
    look:
      pick:
        - A four-figure keypad, wiped clean. Three wrong codes sound a buzzer, which is loud.
        - A four-figure keypad with a green lamp that is out. Every third wrong code rings a bell, which is loud.
    bypass:
      pick:
        - Short it out. Slow, and on a failed test of {skill.electrical} it also does {hurt.heavy}.
        - Batter the door in. Loud and slow, and on a failed test of {skill.labouring} it does {hurt.light}.
  key:
    name: Deadlock
    look:
      pick:
        - A brass deadlock. Someone has tried a hairpin, and left half of it on the floor.
        - A brass deadlock, with a draught through the keyhole that smells of pennies.
    key:
      id: brass-key
      name: brass key
      size: small
      found:
        pick:
          - a brass key, tagged “{locked.name}”
          - a brass key on a bootlace, labelled “{locked.name}”
    bypass:
      pick:
        - Pick it. Slow, and twice as slow on a failed test of {skill.lockpicking}.
        - Kick it in. Loud, and on a failed test of {skill.labouring} it also does {hurt.heavy}.
  pass:
    name: Card reader
    look:
      pick:
        - A steel door marked STORES, with a card reader that no cupboard would need.
        - A door painted to match the wall. It has no handle, only a slot for a card.
    key:
      id: pass-card
      name: pass card
      size: small
      found:
        pick:
          - a pass card with a red stripe, marked “Stairs”
          - a pass card marked “Stairs”, with a bite out of one corner
    bypass:
      pick:
        - Rewire the reader. Slow, and on a failed test of {skill.electrical} the alarm makes it loud too.
        - Take it off its hinges. Loud and slow, and on a failed test of {skill.mechanic} it falls for {hurt.heavy}.
  gate:
    name: Padlocked gate
    look:
      pick:
        - A folding steel gate, padlocked. Warm air comes up the stairs behind it.
        - A cage door with a new padlock. The bars have been licked clean on the far side.
    key:
      id: padlock-key
      name: padlock key
      size: small
      found:
        pick:
          - a stubby padlock key, with “Stairs” on a strip of tape
          - a padlock key, wired to a spoon scratched “Stairs”
    bypass:
      pick:
        - Break the hasp. Loud and slow, and on a failed test of {skill.labouring} it does {hurt.light}.
        - Squeeze over the top. Slow, and each who fails a test of {skill.climb} takes {hurt.light}.
  power:
    name: Dead motor
    look:
      pick:
        - A motor-driven steel door. Its fuse box hangs open, with one socket empty.
        - A sliding steel door. Its button only clicks, and the big fuse beside it has melted.
    key:
      id: fuse
      name: fuse
      size: small
      found:
        pick:
          - a fuse as thick as a thumb, boxed as “{locked.name}, spare”
          - a big ceramic fuse, in an envelope marked “{locked.name}”
    bypass:
      pick:
        - Bridge the fuse with a blade. It goes with a bang (loud) and does {hurt.heavy}, or {hurt.light} with a test of {skill.electrical}.
        - Lever it along its rail. Loud and slow, and on a failed test of {skill.labouring} it nips for {hurt.heavy}.
  crank:
    name: Missing wheel
    look:
      pick:
        - A steel door that winds open. Where its wheel should be is a bare square spindle.
        - A steel door with a ratchet, and a clean ring in the dirt where its wheel was.
    key:
      id: wheel
      name: door wheel
      size: large
      found:
        pick:
          - a red iron door wheel with a square hole
          - an iron door wheel, stencilled “{locked.name}”
    bypass:
      pick:
        - Turn the spindle by hand. Slow, and {hurt.heavy} to the palms, or {hurt.light} with a test of {skill.labouring}.
        - Knock out the ratchet. Loud and slow, and on a failed test of {skill.mechanic} it kicks for {hurt.heavy}.

# Ways that open from one side only, by kind of door. {inner} is that side.
shortcuts:
  door:
    name: Bolted door
    look: Bolted on the side of {inner.ref}. Once drawn, it is a way back.
    bypass: Break it down. Loud and slow, and on a failed test of {skill.labouring} it does {hurt.heavy}.
  lift:
    name: Goods lift
    look: Dead until its gate is shut from inside {inner.ref}. Then it runs both ways, and takes everyone.
    bypass: Cut through the jammed car, which counts as six slow actions and does {hurt.heavy} to each who fails a test of {skill.climb}.
