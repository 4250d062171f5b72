# The rules describe the first three without numbers. All the numbers, and the other creatures, are house rules.
# The names are the sergeant's nicknames.
house: true
creatures:
  - name: jumper
    plural: jumpers
    roles: [pack, upper]
    tags: [insects]
    about: Half ant and half mantis, six inches high, with forearms of real steel. Two or three wait together on a ceiling or in a dark corner, and go for the throat.
    quirks: [{name: Prey, text: Bigger things eat them. A long fight with jumpers brings one; so does a trail of dead ones.}]
    stats: {section: upper, hp: 12, attack: 3, dodge: 3, perception: 2, stealth: 4, damage: 2d6, weapon: scythes, ambushes: true, latches: 1d8}
  - name: thud bug
    plural: thud bugs
    roles: [horde, upper]
    tags: [insects]
    about: A flying lump the size of a hand and as dense as a doorknob. The swarm circles to get up speed, knocks its dinner out, and settles to feed.
    quirks: [{name: All eyes, text: "It is nearly deaf: out of its sight, Stealth succeeds without a roll. In a cramped place it cannot get up speed, and does half damage."}]
    stats: {section: upper, hp: 6, attack: 2, dodge: 1, perception: 5, stealth: -5, damage: 2d6, weapon: ram, knocks_down: true}
  - name: scorpinator
    plural: scorpinators
    roles: [boss, stalker, upper]
    tags: [insects]
    about: A scorpion ten feet tall, on six legs, in plate that a rifle only polishes. There is one. It opens floors as a child opens an advent calendar.
    quirks: [{name: Too big, text: It cannot use an ordinary door. Making its own takes it two rounds.}]
    stats: {section: upper, hp: 120, attack: 5, dodge: -2, perception: 1, stealth: -4, damage: 3d8, weapon: claw and sting, attacks: 2, poison: 1d4,
            proof: [bullet, blade, blunt], soft_spot: {name: eyes, attack: -5}}

  - name: temp
    plural: temps
    roles: [horde, middle]
    about: A bundle of grey stalks that has climbed into somebody’s work clothes. It copies whatever the clothes used to do, quite well from behind.
    quirks: [{name: Office manners, text: It ignores anyone who carries paper and walks briskly. Running or standing still gives them away.}]
    stats: {section: middle, hp: 16, attack: 1, dodge: -1, perception: 0, stealth: 2, damage: 2d6, weapon: stalks, weak: [fire]}
  - name: exit sign
    plural: exit signs
    roles: [hunter, middle]
    about: It lies in the ceiling void and lets down a green, glowing oblong on a thread. The lettering is nearly right. The rest of it is arms.
    quirks: [{name: Spelling, text: Anyone who says that they read the sign sees what is wrong with it.}]
    stats: {section: middle, hp: 40, attack: 4, dodge: -1, perception: 2, stealth: 6, damage: 2d8, weapon: arms, ambushes: true, latches: 2d6, drags: true}
  - name: stapler
    plural: staplers
    roles: [pack, middle]
    tags: [needles]
    about: A hinged shell as long as a dog, which coughs bent quills. It pins what it catches to partitions, in tidy rows, for later.
    quirks: [{name: Quills, text: "Its poison stops at once if a doctor draws the quill, with a scalpel and clamps or tweezers."}]
    stats: {section: middle, hp: 14, attack: 2, dodge: 1, perception: 3, stealth: 1, damage: 1d10, weapon: quill, ranged: true, poison: 1d4}
  - name: middle manager
    plural: middle managers
    roles: [boss, middle]
    tags: [body horror]
    about: What the temps grow from. It fills a meeting room to the ceiling, and has learned eleven phrases from the people whose clothes it hands out.
    quirks: [{name: Rooted, text: It cannot leave its floor. Every temp there stops dead when it dies.}]
    stats: {section: middle, hp: 110, attack: 2, dodge: -5, perception: 3, stealth: -2, damage: 2d8, weapon: stalks, attacks: 3, eyeless: true, weak: [fire]}

  - name: valet
    plural: valets
    roles: [pack, lower]
    tags: [animals]
    about: Blind, hairless and built like a greyhound with an extra pair of elbows. It sleeps under parked cars, and comes to any jingle of keys.
    quirks: [{name: All ears, text: "It hunts by sound alone, and goes to the loudest thing first. Light and darkness mean nothing to it."}]
    stats: {section: lower, hp: 20, attack: 3, dodge: 2, perception: 5, stealth: 2, damage: 2d8, weapon: bite, eyeless: true}
  - name: wet floor
    plural: wet floors
    roles: [hunter, lower]
    about: A clear film, twenty feet across, that leaves the marble spotless. Belt buckles and fillings lie along its edge.
    quirks: [{name: Slow, text: It moves at a stroll and cannot climb. Anything dry and powdery holds it off for a minute.}]
    stats: {section: lower, hp: 36, attack: 2, dodge: -8, perception: 0, stealth: 7, damage: 2d6, weapon: burn, ambushes: true, latches: 2d6, eyeless: true,
            proof: [bullet, blade], weak: [shock]}
  - name: window shopper
    plural: window shoppers
    roles: [horde, lower]
    tags: [insects]
    about: A moth as big as a coat, with a face on its back. It presses against glass in crowds, and drinks from anything warm that carries a lamp.
    quirks: [{name: To the light, text: It attacks whoever has the brightest light. A light left behind keeps a crowd busy until it fails.}]
    stats: {section: lower, hp: 9, attack: 1, dodge: 1, perception: 2, stealth: 3, damage: 1d8, weapon: tongue, dazzles: true, weak: [fire]}
  - name: doorman
    plural: doormen
    roles: [boss, stalker, lower]
    about: Fourteen feet tall and one foot thick. It folds itself into a door frame, all the way round, and waits for somebody to walk through.
    quirks: [{name: Only doors, text: It will not cross open floor. It travels inside the walls and reaches the next doorway in three rounds.}]
    stats: {section: lower, hp: 100, attack: 5, dodge: 0, perception: 3, stealth: 6, damage: 3d10, weapon: slam, ambushes: true, knocks_down: true}

  - name: straphanger
    plural: straphangers
    roles: [horde, tunnels]
    about: It sleeps on its feet, one long arm hooked over a pipe, swaying with a few dozen others. Awake, it swings along the roof faster than you can run.
    quirks: [{name: Light sleepers, text: Gunfire or a light in the face wakes them all. One that is touched wakes alone.}]
    stats: {section: tunnels, hp: 16, attack: 2, dodge: 2, perception: -1, stealth: 0, damage: 2d6, weapon: hook, latches: 1d6, drags: true}
  - name: third rail
    plural: third rails
    roles: [hunter, tunnels]
    tags: [drowning]
    about: An eel forty feet long and as straight as a ruler. It lies in the flood beside the track and hums.
    quirks: [{name: Hum, text: Radios crackle and hair lifts within 30 ft. It cannot reach anyone who keeps out of the water and off the rails.}]
    stats: {section: tunnels, hp: 50, attack: 3, dodge: 0, perception: 2, stealth: 5, damage: 3d6, weapon: jolt, ambushes: true, stuns: true, proof: [shock]}
  - name: busker
    plural: buskers
    roles: [stalker, tunnels]
    about: A bellows on stilts. It plays back the last voices that it heard, from round the next bend, and keeps just ahead until somebody follows alone.
    quirks: [{name: Repertoire, text: "It can only repeat, word for word. Hearing your own voice from it is a fright, with a scare roll."}]
    stats: {section: tunnels, hp: 34, attack: 4, dodge: 3, perception: 4, stealth: 4, damage: 2d10, weapon: stilt, ambushes: true}
  - name: last train
    plural: last trains
    roles: [boss, tunnels]
    tags: [teeth]
    about: A worm that fits the tunnel exactly, with two lamps in front and a row of lit patches down each side. It stops at every platform and opens.
    quirks: [{name: Timetable, text: It cannot turn round or leave the track. It passes every ten minutes; the wind comes three rounds ahead.}]
    stats: {section: tunnels, hp: 140, attack: 4, dodge: -6, perception: 1, stealth: -8, damage: 3d8, weapon: doors, attacks: 2, latches: 2d8, drags: true,
            proof: [blunt], weak: [blast]}
