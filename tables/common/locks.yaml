# Each lock needs its `key`, or the plot's four-figure code if it has none. {locked} is the room behind it.
# `on` lists the ways that it can bar, and its texts are true of all of them, at any site, from 1973 to 2012.
# `look` is what the players see. `bypass` is a second way through that always works, at a price.
locks:
  keypad:
    name: Keypad
    on: [door, stairs, lift, path]
    look:
      pick:
        - Steel bars and a four-figure keypad, wiped clean. Three wrong codes sound a buzzer, which is loud.
        - A grille with a four-figure keypad. Its buttons are tacky. Every third wrong code rings a bell (loud).
        - A four-figure keypad works the bolt. Someone has pencilled PLEASE beside it. Every third mistake sets off a siren (loud).
    bypass:
      pick:
        - Short it out. Slow, and on a failed test of {skill.electrical} it also does {hurt.heavy}.
        - Batter the bolt from its socket. Loud and slow, and on a failed test of {skill.labouring} it does {hurt.light}.
        - Unscrew the faceplate and try wires in pairs. Slow, and loud too on a failed test of {skill.electrical}.
  combination:
    name: Dial lock
    on: [door, stairs, ladder, path]
    look:
      pick:
        - An iron grille bars the way. Its lock has four numbered wheels, left at 0000. Trying ten guesses is slow.
        - Steel bars close the way, locked by four brass dials. A long hair is wound into the third.
        - A four-figure combination lock holds a mesh gate shut. Scratched on its back is “STOP ASKING ME”.
    bypass:
      pick:
        - Pull on the lock and feel for each click. Slow, and twice as slow on a failed test of {skill.lockpicking}.
        - Hammer the dials off. Loud and slow, and on a failed test of {skill.labouring} flying brass does {hurt.light}.
  key:
    name: Deadlock
    on: [door, stairs, ladder, lift, path]
    look:
      pick:
        - A brass deadlock bars the way. Someone has tried a hairpin, and left half of it underfoot.
        - The way is shut with a brass deadlock. Its keyhole has been plugged with chewed paper, still damp.
        - A brass deadlock holds the way shut. The scratches round its keyhole spread as wide as a dinner plate.
    key:
      id: brass-key
      name: brass key
      size: small
      found:
        pick:
          - a brass key, tagged “{locked.name}”
          - a brass key on a bootlace, labelled “{locked.name}”
          - a brass key, tied to a cork inked “{locked.name}, PUT IT BACK”
    bypass:
      pick:
        - Pick it. Slow, and twice as slow on a failed test of {skill.lockpicking}.
        - Kick until the bolt tears out. Loud, and on a failed test of {skill.labouring} it also does {hurt.heavy}.
  pass:
    name: Card reader
    on: [door, stairs, lift, path]
    look:
      pick:
        - Steel bars close the way. They have no handle, only a card slot with a red stripe over it.
        - A grille with a card reader. Someone has fed the slot a playing card, a comb and a slice of ham.
        - A card reader controls the way. Its red lamp blinks as you arrive, and once more after everyone has stopped moving.
    key:
      id: pass-card
      name: pass card
      size: small
      found:
        pick:
          - a pass card with a red stripe, marked “{locked.name}”
          - a pass card marked “{locked.name}”, with a bite out of one corner
          - a pass card whose photograph has been coloured in with black pen
    bypass:
      pick:
        - Rewire the reader. Slow, and on a failed test of {skill.electrical} the alarm makes it loud too.
        - Drive the pins out of the latch. Loud and slow, and on a failed test of {skill.mechanic} it snaps for {hurt.heavy}.
  gate:
    name: Padlock
    on: [door, stairs, ladder, lift, path]
    look:
      pick:
        - A gate bars the way, chained and padlocked. The price is still stuck to the padlock.
        - A padlocked chain holds a steel gate shut. The bars have been licked clean on the far side.
        - A chain goes five times round a barred gate, and ends in a padlock. Half a sleeve is caught under it.
    key:
      id: padlock-key
      name: padlock key
      size: small
      found:
        pick:
          - a stubby padlock key, with “{locked.name}” on a strip of tape
          - a padlock key, wired to a spoon scratched “{locked.name}”
          - a new padlock key, still on its shop card
    bypass:
      pick:
        - Twist the chain until a link parts. Loud and slow, and on a failed test of {skill.labouring} it does {hurt.light}.
        - Strain the chain and squeeze through. Slow, and each who fails a test of {skill.caving} takes {hurt.light}.
        - Shim the padlock with a sliver of tin. Slow, and on a failed test of {skill.lockpicking} it slips for {hurt.light}.
  power:
    name: Dead motor
    on: [door, stairs, lift, path]
    look:
      pick:
        - A motor-driven grille bars the way. Its fuse box hangs open, with one socket empty.
        - A steel grille on a rail. Its button only clicks. The big fuse beside it has melted.
        - An electric grille has jammed almost shut, on a hat. The motor’s fuse has been pulled.
    key:
      id: fuse
      name: fuse
      size: small
      found:
        pick:
          - a fuse as thick as a thumb, boxed as “{locked.name}, spare”
          - a big ceramic fuse, in an envelope marked “{locked.name}”
          - a heavy fuse, rolled up in a sock
    bypass:
      pick:
        - Bridge the fuse with scrap metal. It bangs (loud) and does {hurt.heavy}. A passed test of {skill.electrical} makes that {hurt.light}.
        - Shove it along its rail. Loud and slow, and on a failed test of {skill.labouring} it nips for {hurt.heavy}.
  valve:
    name: Burst pipe
    on: [door, stairs, ladder]
    look:
      pick:
        - Steam roars across the way from a split pipe. The valve on this side has lost its wheel.
        - Scalding water sheets across the way. The stopcock is a bare stem, with a wet rag knotted round it.
        - A jet of steam bars the way, and has cooked a dropped boot grey. The valve needs a wheel.
    key:
      id: valve-wheel
      name: valve wheel
      size: large
      found:
        pick:
          - a red iron valve wheel with a square hole
          - an iron valve wheel, tagged “Hot main, {locked.name}”
          - a valve wheel, wired to a label that reads “{locked.name}. Do not lose again”
    bypass:
      pick:
        - Turn the hot stem through a coat. Slow, and it does {hurt.heavy}. A passed test of {skill.mechanic} makes that {hurt.light}.
        - Beat the pipe flat. Loud and slow, and on a failed test of {skill.labouring} it scalds for {hurt.heavy}.
  crank:
    name: Shutter
    on: [door, stairs, lift]
    look:
      pick:
        - A steel shutter is down across the way. Its winding gear has a square socket and no crank.
        - A roller shutter bars the way, bellied towards you at head height. The crank is gone from its clip.
        - A shutter has been wound down hard on a mop, and the crank taken. The mop’s head is on this side.
    key:
      id: crank
      name: crank handle
      size: large
      found:
        pick:
          - a square-ended crank handle, stencilled “{locked.name}”
          - a crank handle as long as an arm, labelled “Shutter, {locked.name}”
          - an iron crank handle with hair stuck to the grip
    bypass:
      pick:
        - Turn the gear by hand. Slow, and {hurt.heavy} to the palms. A passed test of {skill.labouring} makes that {hurt.light}.
        - Knock out the catch and heave. Loud and slow, and on a failed test of {skill.mechanic} it kicks for {hurt.heavy}.
  guard:
    tags: [animals]
    name: Chained dog
    on: [door, stairs, path]
    look:
      pick:
        - A chained mastiff bars the way, hoarse and shaking. Its tag reads “BISHOP. Friendly if you have my rabbit.”
        - A chained sheepdog lets nobody by. A snapshot taped nearby shows it asleep on a rubber rabbit.
        - A chained wolfhound blocks the way, snarling. Chalked just beyond its reach is “WHO TOOK HIS RABBIT?”
    key:
      id: rubber-rabbit
      name: rubber rabbit
      size: small
      found:
        pick:
          - a dog’s rubber rabbit, with one ear and no squeak
          - a chewed rubber rabbit, in a bag marked “For the dog. Throw it and walk”
    bypass:
      pick:
        - Talk softly until it lies down. Slow, and on a failed test of {skill.persuade} it first bites for {hurt.light}.
        - Lure it in circles until its chain winds short. Loud, and on a failed test of {skill.athletics} it bites for {hurt.heavy}.
  gap:
    name: Hole
    on: [door, stairs, path]
    look:
      pick:
        - A pit bars the way, too wide to jump. A ladder would span it, and two scrapes show where one did.
        - A hole cuts the way from side to side. A ladder would bridge it. Far down, a flashlight is still on.
        - The footing has collapsed for most of a ladder’s length. On the far edge stands a pair of shoes.
    key:
      id: folding-ladder
      name: folding ladder
      size: large
      found:
        pick:
          - a folding ladder, hinged in four and muddy at both ends
          - a folded ladder, with a note on one rung that reads “{locked.name}. Don’t look down”
    bypass:
      pick:
        - Edge round the crumbling lip. Slow, and each who fails a test of {skill.climb} takes {hurt.light} getting over.
        - Tip in rubble until it can be crossed. Loud and slow, and on a failed test of {skill.labouring} it does {hurt.light}.
  crest:
    name: Emblem lock
    on: [door, stairs, lift, path]
    look:
      pick:
        - A wrought-iron gate, older than anything near it, bars the way. For a keyhole it has a heron-shaped hollow.
        - A bronze grille of reeds and eels. Every eel faces an empty socket in the shape of a heron.
        - Ornate bars close the way, freshly oiled. Two brass herons bow on the lock, and a third has been lifted out.
    key:
      id: heron-crest
      name: heron crest
      size: small
      found:
        pick:
          - a palm-sized heron crest, engraved “{locked.name}” between the pins on its back
          - an enamelled heron crest, with an eel in its beak and teeth like a key’s
          - a brass heron crest, in a velvet bag marked “{locked.name}”
    bypass:
      pick:
        - Press the socket’s pins by hand. Slow, and on a failed test of {skill.lockpicking} a spring bites for {hurt.light}.
        - Smash through the scrollwork. Loud and slow, and on a failed test of {skill.labouring} a spike does {hurt.heavy}.
  boards:
    name: Boarded up
    on: [door, stairs, ladder, lift, path]
    look:
      pick:
        - Planks are nailed across the way, three deep. The last nails are bent and half driven. Any crowbar will do.
        - The way is boarded up with shelves and a table top, its cloth still on. Any crowbar would shift them.
        - Boards bar the way, too tight for fingers, though any crowbar will do. A hammer lies where it was dropped.
    key:
      id: crowbar
      name: crowbar
      size: large
      found:
        pick:
          - a crowbar, with a bent nail still in its claw
          - a crowbar, taped to a note that reads “{locked.name}. Please put back”
          - a blue crowbar, bound with string for a grip
    bypass:
      pick:
        - Work the boards loose by hand. Slow, and the nails do {hurt.heavy}. A passed test of {skill.repair} makes that {hurt.light}.
        - Kick them to splinters. Loud and slow, and on a failed test of {skill.labouring} a nail does {hurt.light}.

# Ways that open from one side only, at no cost, by kind of way. {inner} is that side, and `bypass` is from the other.
shortcuts:
  door:
    name: Bolted door
    look: Bolted on the side of {inner.ref}. Once drawn, it is a way back.
    bypass: Break it down. Loud and slow, and on a failed test of {skill.labouring} it does {hurt.heavy}.
  stairs:
    name: Barred stairs
    look: A grille shuts off the stairs. Its bar lifts easily from the side of {inner.ref}, and then it stays open.
    bypass: Wrench the grille from its pins. Loud and slow, and on a failed test of {skill.labouring} it falls for {hurt.heavy}.
  ladder:
    name: Bolted hatch
    look: A hatch closes the ladder, bolted on the side of {inner.ref}. Once drawn, it is a way back.
    bypass: Burst the hatch from the rungs. Loud and slow, and on a failed test of {skill.climb} a slip does {hurt.heavy}.
  lift:
    name: Stalled lift
    look: Dead until its gate is shut from the side of {inner.ref}. Then it runs both ways, and takes everyone.
    bypass: Climb the shaft. It counts as six slow actions, and each who fails a test of {skill.climb} takes {hurt.heavy}.
  path:
    name: Barred gate
    look: A tall gate, barred on the side of {inner.ref}. Once the bar is lifted, it is a way back.
    bypass: Go over the wire on top. Slow, and each who fails a test of {skill.climb} takes {hurt.heavy}.

# `look` gives it away to someone who looks, on any wall. `bypass` is how it is found and opened.
secret_doors:
  - name: Secret door
    look: A quarter circle is scraped on the floor, starting from a blank wall.
    bypass: Push where the scrape begins, and the wall pivots. Finding the spot is slow on a failed test of {skill.search}.
  - name: Secret door
    look: Half a wet footprint meets the wall. It is the heel half.
    bypass: A toe catch lies just above the print. A test of {skill.track} finds it at once, and groping for it is slow.
  - name: Secret door
    look: A cobweb low on one wall leans out, falls back and leans out again.
    bypass: Trace the draught to a seam and pull. On a failed test of {skill.search} this is slow.
  - name: Secret door
    look: The corner of a handkerchief sticks out of the wall, and will not pull free.
    bypass: Slide something thin up from the cloth to trip the latch. Slow on a failed test of {skill.lockpicking}.
  - name: Secret door
    look: At shoulder height, one patch of bare wall is greasy from years of the same hand.
    bypass: Press the patch and lift. On a failed test of {skill.mechanic} the counterweight drops, which is loud.
  - name: Secret door
    look: One stretch of wall ticks faintly whenever a door is shut somewhere else.
    bypass: Tap for the hollow panel, then slide it. On a failed test of {skill.eavesdrop} the tapping gets loud.
  - name: Secret door
    look: A thin wire runs along the foot of the wall, turns upward and goes into a pinhole.
    bypass: Bare the wire and earth it, and a panel clicks open. A failed test of {skill.electrical} also costs {hurt.light}.
  - name: Secret door
    look: Four screws are set in the wall, holding nothing up. The slot of one is worn bright.
    bypass: Turn the bright screw and lean hard. On a failed test of {skill.labouring} the panel shrieks open, which is loud.

# Holes in a floor, which go one way, down. `bypass` is what the fall costs, and the test that avoids it.
drops:
  - name: Drop
    look: The floor has rotted through in one corner. The edges are too soft to climb back over.
    bypass: Hang and let go. Each who fails a test of {skill.athletics} lands badly for {hurt.light}.
  - name: Drop
    look: A square has been sawn out of the floor, from underneath. There is no way back up.
    bypass: Lower yourself past the nails. Each who fails a test of {skill.climb} takes {hurt.light}.
  - name: Drop
    look: A grating lies beside the mouth of a steel chute, too steep and greasy to climb.
    bypass: Slide down, braced against the sides. Each who fails a test of {skill.caving} shoots out for {hurt.light}.
  - name: Drop
    look: Knotted sheets hang through a hole in the floor. They end far too soon for anyone to climb back.
    bypass: Go down the sheets and drop. Each who fails a test of {skill.climb} falls early for {hurt.heavy}.
  - name: Drop
    look: A trapdoor dangles by one hinge. Its ladder lies in pieces on the floor below.
    bypass: Jump clear of the pieces. Each who fails a test of {skill.athletics} takes {hurt.light}, and the clatter is loud.
