# A made-up seed is a word from each list and a number.
first: [amber, bare, bitter, blue, brass, broken, chalk, cold, damp, dim, dry, dull, faint, glass, green, grey, hollow,
        idle, iron, last, late, lone, lost, low, mild, odd, old, pale, quiet, raw, red, rusty, salt, sharp, slow, sour,
        stale, still, thin, tin, wax, wet, white, wild]
second: [attic, bell, bolt, candle, cellar, clock, crow, door, drain, ember, fence, fog, fuse, gate, glove, hinge, hook,
         key, ladder, lamp, latch, match, mirror, moth, nail, owl, pipe, porch, radio, rain, rope, shed, siren, stair,
         thorn, torch, valve, ward, well, wire]
