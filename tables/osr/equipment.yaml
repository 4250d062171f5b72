# What {loot} gives. `item` names a weapon in weapons.yaml. The uses in brackets are house rules.
tables:
  found-equipment:
    rows:
      # Any year.
      - {text: a kitchen knife wrapped in a tea towel, item: kitchen knife, kind: weapon, size: small, weight: 3}
      - {text: a baseball bat signed by the whole team, item: baseball bat, kind: weapon, size: large, weight: 3}
      - {text: a tyre iron, item: tyre iron, kind: weapon, size: large, weight: 3}
      - {text: a heavy flashlight that works when shaken, item: heavy flashlight, kind: weapon, size: large, weight: 3}
      - {text: a machete in a cardboard sheath, item: machete, kind: weapon, size: large, weight: 2}
      - {text: a fire axe, item: fire axe, kind: weapon, size: large}
      - {text: a chainsaw with its hire label on, item: chainsaw, kind: weapon, size: large}
      - {text: a plumber’s blowtorch, item: blowtorch, kind: weapon, size: large, weight: 2}
      - {text: an orange flare gun, item: flare gun, kind: weapon, size: small, weight: 2}
      - {text: a service revolver in a sock, item: service revolver, kind: weapon, size: small}
      - {text: a farm shotgun bound with wire, item: farm shotgun, kind: weapon, size: large}
      - {text: a tear gas canister, item: tear gas canister, kind: weapon, size: small}
      - {text: "a tobacco tin of {1d4+2} rounds for a service revolver", item: service revolver, kind: ammunition, size: small, weight: 2}
      - {text: "a bag of {1d4+1} shells for a farm shotgun", item: farm shotgun, kind: ammunition, size: small, weight: 2}
      - {text: a home-cast silver bullet that can be filed to fit any gun, kind: ammunition, size: small}
      - {text: a first aid tin (+2 to checks to bind wounds), item: first aid tin, kind: healing, size: large, weight: 3}
      - {text: "a roll of bandage (heals 1d4, once, for anyone who is not below 0)", heals: 1d4, kind: healing, size: small, weight: 3}
      - {text: "a sewing kit and a miniature of gin (heals 1d6, once, for anyone who is not below 0)", heals: 1d6, kind: healing, size: small, weight: 3}
      - {text: "a bottle of smelling salts (ends a faint or wakes a sleeper)", kind: tool, size: small, weight: 2}
      - {text: a motorcycle jacket with someone else’s name on it (+1 AC), kind: armour, size: large, weight: 2}
      - {text: a 50 ft coil of rope (+2 to Climb), kind: tool, size: large, weight: 3}
      - {text: a roll of spanners (+2 to Repair), kind: tool, size: large, weight: 2}
      - {text: a flask of black coffee (+4 to Stamina to stay awake), kind: tool, size: large, weight: 2}
      - {text: a pair of bolt cutters (opens a padlock in one round), kind: tool, size: large, weight: 2}
      - {text: a brass lighter engraved “Give up”, kind: tool, size: small, weight: 3}
      - {text: a croquet stake whittled to a point (1d4), kind: tool, size: large}

      # Of one period.
      - {text: a can of pepper spray on a key ring, item: pepper spray, kind: weapon, size: small, weight: 2, only: {year: 1977+}}
      - {text: a mail-order stun gun, item: stun gun, kind: weapon, size: small, weight: 2, only: {year: 1983+}}
      - {text: a 9 mm pistol, item: 9 mm pistol, kind: weapon, size: small, only: {year: 1985+}}
      - {text: a roofer’s nail gun, item: nail gun, kind: weapon, size: large, only: {year: 1986+}}
      - {text: a taser still in its gift box, item: taser, kind: weapon, size: small, only: {year: 1994+}}
      - {text: an army pistol that somebody brought home from the war, item: army pistol, kind: weapon, size: small, only: {year: 1970-1984}}
      - {text: a pocket camera with a flash cube (lights a room four times), kind: tool, size: small, weight: 2, only: {year: 1970-1984}}
      - {text: a citizens’ band radio (reaches a lorry driver five miles off), kind: tool, size: large, weight: 2, only: {year: 1970-1984}}
      - {text: "a bottle of red antiseptic that stings (heals 1d4, once, for anyone who is not below 0)", heals: 1d4, kind: healing, size: small, weight: 2, only: {year: 1970-1984}}
      - {text: a personal stereo with a tape marked “For Denise”, kind: tool, size: small, only: {year: 1980+}}
      - {text: a camcorder with ten minutes of battery (+2 to Notice on playback), kind: tool, size: large, weight: 2, only: {year: 1985+}}
      - {text: a set of skater’s pads in lime green (+1 AC), kind: armour, size: large, only: {year: 1988+}}
      - {text: a mobile phone with charge for one call, kind: tool, size: small, weight: 2, only: {year: 1994+}}
