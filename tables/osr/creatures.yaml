# All are house rules. `fear` adds to the number that a fear save needs. `checks` are the rules' five grades.
house: true
creatures:
  - name: masked killer
    plural: masked killers
    roles: [boss, stalker]
    about: A big man in overalls and a beekeeper’s veil, painted over from the inside. He has never been seen to run, or to be far behind.
    quirks: [{name: Short cut, text: "Whenever nobody is watching him, he may be anywhere within 60 ft that he could have walked to."}]
    stats: {hd: 7, hp: 34, ac: 11, to_hit: 5, move: 20, weapon: billhook, damage: 1d8+2, fear: 2, surprises: 4, checks: {sneak: master, notice: average},
            returns: fire, feels_pain: true}
  - name: caller
    plural: callers
    roles: [stalker]
    about: Somebody whom they know, in a raincoat and a paper party mask. The caller rings first, and has a key.
    quirks: [{name: Only human, text: "The caller trips, bleeds and flees at half hit points, and turns up later as a friend with a limp."}]
    stats: {hd: 3, hp: 14, ac: 12, to_hit: 3, move: 40, weapon: carving knife, damage: 1d4+1, fear: 0, surprises: 3, human: true, backstabs: true,
            checks: {sneak: expert, notice: professional, acting: expert}}
  - name: walking corpse
    plural: walking corpses
    roles: [horde]
    tags: [corpses]
    about: It has on what it was buried in, slit up the back. It goes where it used to go on Saturdays.
    stats: {hd: 1, hp: 5, ac: 9, to_hit: 0, move: 15, weapon: teeth, damage: 1d4, fear: 1, checks: {sneak: no skill, notice: no skill},
            holds: true, resists: [bullet], soft_spot: head, infects: "a fever, and in a day another corpse"}
  - name: imitation
    plural: imitations
    roles: [boss, hunter]
    tags: [body horror]
    about: It is one of them, down to the fillings and the grudges, until it is alone with someone. Then it unbuttons a good deal further than the shirt.
    quirks: [{name: The tell, text: "It copies a body as it was that day. Its hair and nails never grow, and a cut that it copied never closes."}]
    stats: {hd: 6, hp: 27, ac: 12, to_hit: 4, move: 30, weapon: ribs, damage: 1d6, attacks: 2, fear: 5, surprises: 4, checks: {acting: master, notice: professional, sneak: average},
            holds: true, regrows: 2, weak: [fire]}
  - name: night nurse
    plural: night nurses
    roles: [boss]
    tags: [needles]
    about: She died in a fire on the children’s ward, and does her rounds in the dreams of those who got out. The stitches are there when they wake.
    quirks: [{name: Asleep only, text: "She reaches only sleepers. Waking takes a Willpower check, or a friend. A sleeper who wakes holding her brings her out, where she does not regrow."}]
    stats: {hd: 8, hp: 26, ac: 14, to_hit: 5, move: 40, weapon: suture needle, damage: 1d8, fear: 4, surprises: 3, checks: {sneak: master, notice: expert}, regrows: 3}
  - name: cousin
    plural: cousins
    roles: [pack]
    tags: [gore]
    about: One of the family that runs the smokehouse on the old road. They are polite, they say grace, and they have not bought an animal since the bypass opened.
    stats: {hd: 2, hp: 9, ac: 11, to_hit: 2, move: 30, weapon: meat hook, damage: 1d6, fear: 0, human: true, checks: {sneak: professional, notice: average, track: expert}}
  - name: cultist
    plural: cultists
    roles: [horde]
    about: The dentist, the librarian and the couple next door, in robes run up from one pattern. They would much rather that you came quietly.
    quirks: [{name: Alive, text: They want a live guest. Anyone whom they bring to 0 is bandaged and carried off.}]
    stats: {hd: 1, hp: 4, ac: 10, to_hit: 0, move: 30, weapon: good silver knife, damage: 1d4, fear: 0, human: true, checks: {sneak: average, notice: average, persuade: professional}}
  - name: werewolf
    plural: werewolves
    roles: [boss, hunter]
    tags: [animals, teeth]
    about: It runs on its knuckles, with a wristwatch sunk into one foreleg. In the morning it will be very sorry.
    stats: {hd: 5, hp: 24, ac: 13, to_hit: 4, move: 60, weapon: jaws, damage: 2d4, fear: 3, surprises: 3, checks: {sneak: expert, notice: master, track: master},
            feels_pain: true, regrows: 2, returns: silver, infects: "a wound that heals overnight, and a bad month ahead"}
  - name: lodger
    plural: lodgers
    roles: [boss, stalker]
    about: A vampire who took the back room in autumn, pays in advance and is no trouble. The family has been so tired lately.
    quirks: [{name: House rules, text: It enters only where it has been asked. Daylight does it 1d6 a round.}]
    stats: {hd: 8, hp: 32, ac: 14, to_hit: 5, move: 40, weapon: bite, damage: 1d6+1, fear: 2, surprises: 3, checks: {sneak: master, notice: expert, persuade: master},
            holds: true, resists: [bullet, blunt], returns: a stake}
  - name: possessed
    plural: possessed
    roles: [hunter]
    tags: [body horror]
    about: A friend, with someone else at the controls who has not read the manual. It knows all that the friend knows, and tells.
    quirks: [{name: Still in there, text: "Its wounds are the friend’s. Three successful Religion or Occult Lore checks, a round each, drive it out."}]
    stats: {hd: 4, hp: 18, ac: 12, to_hit: 3, move: 30, weapon: nails, damage: 1d6, fear: 3, checks: {sneak: professional, notice: expert, intimidate: master},
            feels_pain: true}
  - name: dummy
    plural: dummies
    roles: [stalker, pack]
    about: Thirty inches of limewood in a sailor suit. It is never seen to move by anyone who would be believed.
    quirks: [{name: Thrown voice, text: "It does any voice that it has heard, from anywhere within 30 ft."}]
    stats: {hd: 2, hp: 9, ac: 15, to_hit: 2, move: 20, weapon: razor, damage: 1d4, fear: 1, surprises: 4, checks: {sneak: master, notice: average},
            backstabs: true, resists: [blade, bullet], weak: [fire]}
  - name: rat swarm
    plural: rat swarms
    roles: [horde, pack]
    tags: [animals]
    about: About two hundred, fat on something that the plant has been tipping. They move like a rug being pulled.
    quirks: [{name: Flame, text: It will not cross fire. It goes under doors.}]
    stats: {hd: 2, hp: 10, ac: 10, to_hit: 3, move: 30, weapon: bites, damage: 1d3, fear: 0, checks: {sneak: average, notice: professional},
            immune: [bullet], resists: [blade], weak: [fire], feels_pain: true}
  - name: drowned
    plural: drowned
    roles: [pack, horde]
    tags: [drowning, corpses]
    about: One of those who stayed when the valley was flooded. They come up with the mist, in their Sunday clothes, and knock.
    quirks: [{name: Mist, text: They go only where the mist or the water goes. They knock three times before they try a door.}]
    stats: {hd: 2, hp: 7, ac: 10, to_hit: 1, move: 20, weapon: cold hands, damage: 1d3, fear: 1, surprises: 3, checks: {sneak: expert, notice: average},
            holds: true, immune: [fire]}
  - name: hatchling
    plural: hatchlings
    roles: [pack]
    tags: [insects, body horror]
    about: It came down in the hailstones. It is the size of a cat by teatime, mostly legs, and is looking for somewhere warm to be bigger in.
    stats: {hd: 1, hp: 3, ac: 13, to_hit: 1, move: 40, weapon: sting, damage: 1d3, fear: 1, surprises: 3, checks: {sneak: expert, notice: average},
            paralyses: 1d4, feels_pain: true}
  - name: black sedan
    plural: black sedans
    roles: [boss]
    about: It has had nine careful owners. The seat is always warm, and the radio gets a station that closed in 1959.
    quirks: [{name: On wheels, text: It needs 30 ft to get up speed and cannot manage stairs. Its pace in a chase is +2.}]
    stats: {hd: 9, hp: 45, ac: 10, to_hit: 2, move: 120, weapon: bumper, damage: 2d6, fear: 1, checks: {drive: master, notice: average, sneak: no skill},
            resists: [blade, blunt], regrows: 1, returns: a crusher or deep water}
