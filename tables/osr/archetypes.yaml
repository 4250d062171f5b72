# Stock parts from the films. Background and age are rolled first, then a part that fits both.
# `attributes`, `skills` and `abilities` are in order of preference. One weapon and two tools are rolled.
archetypes:
  - name: the babysitter
    line: You count heads, check the locks and are never believed.
    backgrounds: [student, shop worker]
    ages: 13-24
    attributes: [wis, con, dex, int, cha, str]
    skills: [notice, sneak, willpower, stamina, persuade, medicine, climb, art]
    abilities: [alertness, hear noise, ac bonus]
    subjects: {art: drawing}
    weapons: [kitchen knife, poker, pepper spray]
    tools: [list of emergency numbers, flashlight, neighbour’s spare key]
    vehicles: [bicycle]

  - name: the jock
    line: You have never lost at anything, so you offer to go and look.
    backgrounds: [student, shop worker, factory worker, soldier, teacher]
    ages: 16-28
    attributes: [str, con, dex, cha, wis, int]
    skills: [stamina, jump, intimidate, drive, climb, swim, acrobatics, persuade]
    abilities: [unarmed combat, hit bonus, hit points, extra attack, ac bonus]
    weapons: [baseball bat, tyre iron]
    tools: [roll of strapping tape, skipping rope, stopwatch]
    vehicles: [muscle car, pickup]

  - name: the joker
    line: You have played dead twice today, and the third time nobody will come.
    backgrounds: [student, office worker, shop worker, factory worker, driver, soldier, actor, musician]
    ages: 13-45
    attributes: [cha, dex, con, int, str, wis]
    skills: [acting, sleight, sneak, persuade, acrobatics, art, climb, musical instrument]
    abilities: [ac bonus, back-stab, ambidextrous]
    subjects: {art: painting, musical instrument: trumpet}
    weapons: [slingshot, pocket knife]
    tools: [bottle of stage blood, rubber mask, string of firecrackers]

  - name: the horror buff
    line: You know the rules, and recite them while somebody breaks one.
    backgrounds: [student, shop worker, office worker, journalist, actor]
    ages: 13-40
    attributes: [int, wis, dex, cha, con, str]
    skills: [occult lore, folklore, notice, research, sneak, photography, art, acting]
    abilities: [alertness, back-stab, hear noise]
    subjects: {art: drawing}
    weapons: [baseball bat, kitchen knife, hammer]
    tools: [stack of monster magazines, sharpened tent peg, pocket mirror]
    vehicles: [bicycle]

  - name: the sceptic
    line: You have an explanation for everything, and it is usually the pipes.
    backgrounds: [teacher, medic, journalist, office worker, student, government agent, police officer]
    ages: 18-75
    attributes: [int, wis, con, cha, dex, str]
    skills: [willpower, science, psychology, drive, research, notice, law, history]
    abilities: [hear noise, ac bonus, language]
    subjects: {science: physics}
    weapons: [golf club, heavy flashlight, pepper spray]
    tools: [magnifying glass, tape measure, card of fuse wire]
    vehicles: [hatchback, station wagon]

  - name: the doomsayer
    line: You warned them last time too, and you remember every name.
    backgrounds: [homeless, new ager, shop worker, factory worker, driver]
    ages: 45-80
    attributes: [wis, con, int, str, dex, cha]
    skills: [folklore, history, intimidate, notice, sneak, survival, religion, boat]
    abilities: [hear noise, alertness, ac bonus]
    weapons: [pitchfork, shovel]
    tools: [storm lantern, tin of old news cuttings, bag of rock salt]
    vehicles: [bicycle]

  - name: the sheriff
    line: You want everybody to go home and leave this to you.
    backgrounds: [police officer]
    ages: 30-59
    attributes: [wis, str, cha, con, dex, int]
    skills: [intimidate, law, drive, notice, track, city knowledge, persuade, riding]
    abilities: [hit bonus, alertness, hit points, extra attack, unarmed combat]
    subjects: {city knowledge: home town}
    weapons: [service revolver, pump shotgun, magnum revolver]
    tools: [handcuffs, loudhailer, map of the back roads]
    vehicles: [patrol car, four-by-four]

  - name: the company stooge
    line: You are everyone’s friend, and head office wants it alive.
    backgrounds: [office worker, government agent, medic]
    ages: 25-66
    attributes: [cha, int, dex, wis, con, str]
    skills: [persuade, business, accounting, acting, law, computers, forgery, security]
    abilities: [back-stab, language, ac bonus]
    weapons: [golf club, pocket pistol, stun gun]
    tools: [company chequebook, padded specimen jar, pad of blank waivers]

  - name: the veteran
    line: You sit facing the door, and hoped never to be good at this again.
    backgrounds: [soldier, homeless, driver, factory worker, police officer, government agent]
    ages: 28-80
    attributes: [con, str, wis, dex, int, cha]
    skills: [survival, sneak, stamina, notice, medicine, intimidate, track, willpower]
    abilities: [alertness, hit bonus, hit points, extra attack, back-stab]
    weapons: [army pistol, hunting knife, machete]
    tools: [field dressing, spool of tripwire, army compass]

  - name: the pilot
    line: You are the only way out, and you will not be hurried.
    backgrounds: [driver, soldier, government agent, police officer]
    ages: 24-62
    attributes: [int, dex, con, wis, cha, str]
    skills: [pilot, repair, notice, drive, survival, willpower, stamina, boat]
    abilities: [alertness, hit bonus, ac bonus, hit points]
    weapons: [flare gun, blowtorch, service revolver]
    tools: [air chart, signal mirror, hip flask]
    vehicles: [helicopter]

  - name: the sensitive
    line: You know which room it happened in, and ask not to sleep there.
    backgrounds: [new ager, student, homeless, musician, actor, shop worker, office worker, teacher]
    ages: 13-80
    attributes: [wis, cha, int, dex, con, str]
    skills: [notice, psychology, occult lore, willpower, art, folklore, persuade, musical instrument]
    abilities: [hear noise, alertness, ac bonus]
    subjects: {art: drawing, musical instrument: piano}
    weapons: [poker, pocket knife]
    tools: [candle stubs and matches, pendulum on a thread, sketchbook and charcoal]

  - name: the last one standing
    line: You stay sober, keep your shoes on and hit it once more to be sure.
    backgrounds: [student, office worker, shop worker, factory worker, medic, soldier, actor, journalist]
    ages: 15-38
    attributes: [con, wis, dex, str, int, cha]
    skills: [willpower, stamina, sneak, notice, climb, repair, jump, swim]
    abilities: [ac bonus, alertness, hit points, hit bonus, back-stab]
    weapons: [kitchen knife, machete, fire axe]
    tools: [wire coat hanger, box of kitchen matches, coil of washing line]

  - name: the whizz kid
    line: You have built something for this, and it has very nearly worked.
    backgrounds: [student, office worker, thief]
    ages: 13-24
    attributes: [int, dex, wis, con, cha, str]
    skills: [repair, computers, science, security, research, sneak, notice, forgery]
    abilities: [hear noise, ambidextrous, language]
    subjects: {science: chemistry}
    weapons: [slingshot, blowtorch, stun gun]
    tools: [home-made radio, "battery, bell and wire", set of tiny screwdrivers]
    vehicles: [bicycle]

  - name: the delinquent
    line: You will be blamed for this anyway, so you may as well break in.
    backgrounds: [student, thief, homeless, musician, factory worker]
    ages: 13-23
    attributes: [dex, str, con, cha, wis, int]
    skills: [sleight, intimidate, climb, sneak, city knowledge, jump, security, acting]
    abilities: [unarmed combat, back-stab, hit bonus, hit points, extra attack]
    subjects: {city knowledge: home town}
    weapons: [pocket knife, tyre iron, petrol bomb]
    tools: [pot of red paint, dented lighter, bolt cutters]

  - name: the heart-throb
    line: You are used to being followed, and slow to see the difference.
    backgrounds: [student, actor, musician, shop worker, office worker]
    ages: 16-35
    attributes: [cha, dex, con, str, wis, int]
    skills: [persuade, acting, drive, acrobatics, swim, musical instrument, riding, psychology]
    abilities: [ac bonus, language, unarmed combat]
    subjects: {musical instrument: guitar}
    weapons: [golf club, pepper spray, large pepper spray]
    tools: [can of hairspray, hand mirror, long silk scarf]
    vehicles: [muscle car, motorbike]

  - name: the burnout
    line: You saw it before anyone, and assumed that it was just you.
    backgrounds: [musician, homeless, new ager, student, shop worker, driver, thief]
    ages: 17-68
    attributes: [con, cha, dex, int, str, wis]
    skills: [pharmacology, musical instrument, drive, sneak, persuade, folklore, repair, art]
    abilities: [hear noise, ac bonus, ambidextrous]
    subjects: {musical instrument: guitar, art: pottery}
    weapons: [pocket knife, shovel, tyre iron]
    tools: [three lighters, set of guitar strings, bag of snacks]
    vehicles: [painted van]

  - name: the camp counsellor
    line: You make up the story about the lake each summer, or thought you did.
    backgrounds: [student, teacher, new ager]
    ages: 18-30
    attributes: [con, cha, dex, str, wis, int]
    skills: [swim, boat, survival, persuade, medicine, climb, folklore, riding]
    abilities: [hear noise, ac bonus, hit bonus]
    weapons: [hunting bow, hunting knife, flare gun]
    tools: [whistle on a lanyard, first aid tin, fifty feet of rope]
    vehicles: [rowing boat]

  - name: the occult expert
    line: You have waited your whole life for this, and try not to look pleased.
    backgrounds: [teacher, new ager, journalist, shop worker]
    ages: 30-80
    attributes: [int, wis, cha, dex, con, str]
    skills: [occult lore, research, history, religion, folklore, willpower, science, forgery]
    abilities: [language, hear noise, alertness]
    subjects: {science: anthropology}
    weapons: [hammer, poker]
    tools: [book with a locked clasp, box of chalk, silver letter opener]

  - name: the scientist
    line: You want a sample, and then you want a bigger one.
    backgrounds: [medic, teacher, government agent, student]
    ages: 23-68
    attributes: [int, dex, con, wis, str, cha]
    skills: [science, research, pharmacology, computers, medicine, notice, photography, repair]
    abilities: [language, alertness, ambidextrous]
    subjects: {science: biology}
    weapons: [blowtorch, fire axe, stun gun]
    tools: [rack of sample tubes, pocket microscope, thick rubber gloves]

  - name: the steady hand
    line: You say that it is only a scratch, then have a word with the others.
    backgrounds: [medic, soldier]
    ages: 20-68
    attributes: [int, wis, dex, con, cha, str]
    skills: [medicine, pharmacology, psychology, willpower, notice, stamina, persuade, science]
    abilities: [ambidextrous, alertness, ac bonus]
    subjects: {science: biology}
    weapons: [pocket knife, heavy flashlight]
    tools: [bag of dressings, stethoscope, three doses of sedative]

  - name: the snoop
    line: You take one more picture, from a little closer.
    backgrounds: [journalist, student, government agent, police officer, thief]
    ages: 15-75
    attributes: [int, cha, dex, wis, con, str]
    skills: [photography, research, sneak, persuade, notice, city knowledge, sleight, accounting]
    abilities: [hear noise, alertness, language]
    subjects: {city knowledge: the capital}
    weapons: [heavy flashlight, pepper spray, taser]
    tools: [camera with a flash, tape recorder, borrowed press card]

  - name: the rookie
    line: You do it by the book, and keep calling for help that is not coming.
    backgrounds: [police officer, soldier, government agent]
    ages: 18-29
    attributes: [dex, con, str, cha, int, wis]
    skills: [stamina, drive, law, notice, climb, jump, medicine, intimidate]
    abilities: [ac bonus, hit bonus, unarmed combat, hit points, extra attack]
    weapons: [nightstick, service revolver, police taser]
    tools: [two-way radio, manual of procedure, three road flares]

  - name: the mechanic
    line: You can get it running in ten minutes, if they all stop screaming.
    backgrounds: [factory worker, driver, soldier, shop worker]
    ages: 18-70
    attributes: [int, str, dex, con, wis, cha]
    skills: [repair, drive, "drive, heavy", security, stamina, climb, notice, business]
    abilities: [ambidextrous, hear noise, hit points, hit bonus]
    weapons: [tyre iron, chainsaw, nail gun]
    tools: [roll of spanners, jump leads, can of petrol]
    vehicles: [pickup, snow tractor]

  - name: the loudmouth
    line: You say that staying put is safest, and you will not be outvoted.
    backgrounds: [driver, factory worker, office worker, shop worker, police officer]
    ages: 21-70
    attributes: [str, con, cha, dex, int, wis]
    skills: [intimidate, "drive, heavy", drive, business, stamina, city knowledge, repair, law]
    abilities: [unarmed combat, hit points, hit bonus, extra attack]
    subjects: {city knowledge: the port}
    weapons: [baseball bat, tyre iron, hammer]
    tools: [padlock and chain, bag of long nails, portable radio]
    vehicles: [pickup, station wagon]

  - name: the hunter
    line: You know every animal round here, and that print is none of them.
    backgrounds: [factory worker, shop worker, driver, soldier, police officer]
    ages: 18-70
    attributes: [dex, int, wis, con, str, cha]
    skills: [track, survival, sneak, drive, notice, boat, riding, stamina]
    abilities: [hear noise, hit bonus, back-stab, hit points, extra attack]
    weapons: [hunting rifle, farm shotgun, hunting bow]
    tools: [steel leg trap, binoculars, coil of snare wire]
    vehicles: [pickup, four-by-four]

  - name: the true believer
    line: You pray for everybody by name, and lately something has been answering.
    backgrounds: [teacher, new ager, homeless, musician, medic, office worker, factory worker, soldier, student]
    ages: 15-80
    attributes: [wis, cha, con, int, str, dex]
    skills: [religion, willpower, persuade, psychology, musical instrument, occult lore, medicine, history]
    abilities: [hear noise, language, hit points]
    subjects: {musical instrument: organ}
    weapons: [shovel, poker]
    tools: [prayer book, flask of blessed water, six tall candles]

  - name: the has-been
    line: You were marvellous once, and would like one more big scene.
    backgrounds: [actor, musician, journalist]
    ages: 38-80
    attributes: [cha, int, wis, dex, con, str]
    skills: [acting, persuade, musical instrument, drive, history, riding, intimidate, pharmacology]
    abilities: [language, ac bonus, unarmed combat]
    subjects: {musical instrument: piano}
    weapons: [golf club, poker, pocket pistol]
    tools: [make-up case, bottle of brandy, signed photographs]
    vehicles: [muscle car, station wagon]

  - name: the fraud
    line: You have been faking it for money, and now they all expect results.
    backgrounds: [thief, actor, new ager, homeless, musician]
    ages: 16-80
    attributes: [cha, dex, int, wis, con, str]
    skills: [acting, sleight, forgery, persuade, psychology, occult lore, sneak, accounting]
    abilities: [back-stab, ambidextrous, language]
    weapons: [pocket knife, pepper spray, stun gun]
    tools: [reel of black thread, jar of luminous paint, other people’s calling cards]

  - name: the prowler
    line: You picked the wrong house, and cannot say how you know the way round it.
    backgrounds: [thief, homeless]
    ages: 16-72
    attributes: [dex, int, wis, con, str, cha]
    skills: [sneak, security, sleight, climb, notice, acrobatics, jump, city knowledge]
    abilities: [hear noise, back-stab, alertness, ac bonus]
    subjects: {city knowledge: home town}
    weapons: [tyre iron, heavy flashlight, pocket knife]
    tools: [lock picks, glass cutter, pencil flashlight]

  - name: the worried parent
    line: You treat everyone as your own, and nobody is getting left behind.
    backgrounds: [office worker, shop worker, factory worker, teacher, medic, driver, police officer, government agent, journalist]
    ages: 26-68
    attributes: [wis, con, str, cha, int, dex]
    skills: [notice, willpower, drive, medicine, persuade, intimidate, stamina, accounting]
    abilities: [hear noise, alertness, hit points, hit bonus]
    weapons: [baseball bat, kitchen knife, large pepper spray]
    tools: [flask of soup, travel rug, tin of plasters and pins]
    vehicles: [station wagon, minivan]

tables:
  # Something in a pocket or bag that dates the film.
  period-piece:
    rows:
      - {text: roll of cap-gun caps, only: {year: 1950-1979}}
      - {text: tin of carbon paper, only: {year: 1950-1984}}
      - {text: bottle of ink and a blotter, only: {year: 1950-1966}}
      - {text: tin of hair grease, only: {year: 1950-1965}}
      - {text: spare radio valve in a sock, only: {year: 1950-1968}}
      - {text: box of flashbulbs, only: {year: 1950-1969}}
      - {text: fallout shelter leaflet, only: {year: 1950-1986}}
      - {text: slide rule in a leather case, only: {year: 1950-1976}}
      - {text: roller-skate key on a string, only: {year: 1950-1974}}
      - {text: packet of razor blades, only: {year: 1950-1979}}
      - {text: transistor radio with an earpiece, only: {year: 1957-1983}}
      - {text: book of trading stamps, only: {year: 1958-1980}}
      - {text: clockwork home-movie camera, only: {year: 1955-1978}}
      - {text: eight-track of road songs, only: {year: 1966-1981}}
      - {text: four-shot flashcube, only: {year: 1966-1983}}
      - {text: patchouli joss sticks, only: {year: 1967-1979}}
      - {text: strip of embossed name labels, only: {year: 1965-1988}}
      - {text: "chain of ring-pulls, a yard long", only: {year: 1968-1985}}
      - {text: "macramé belt, twelve feet undone", only: {year: 1969-1979}}
      - {text: clacker balls on a cord, only: {year: 1970-1976}}
      - {text: "instant camera, three shots left", only: {year: 1972-1999}}
      - {text: "mood ring, stuck on black", only: {year: 1975-1980}}
      - {text: pet stone in a box with air holes, only: {year: 1975-1978}}
      - {text: watch with glowing red digits, only: {year: 1975-1982}}
      - {text: hand-held CB radio, only: {year: 1975-1987}}
      - {text: pocket mirror ball, only: {year: 1976-1982}}
      - {text: chain of safety pins, only: {year: 1977-1984}}
      - {text: toy that speaks what you spell, only: {year: 1978-1988}}
      - {text: mixtape and a pencil to wind it, only: {year: 1978-1998}}
      - {text: dictaphone with a tiny cassette, only: {year: 1975-2002}}
      - {text: personal stereo with headphones, only: {year: 1980-1999}}
      - {text: colour cube with one side solved, only: {year: 1980-1986}}
      - {text: pair of neon leg warmers, only: {year: 1981-1988}}
      - {text: calculator watch with an alarm, only: {year: 1981-1993}}
      - {text: can of extra-hold hair lacquer, only: {year: 1979-1992}}
      - {text: sock full of arcade tokens, only: {year: 1979-1994}}
      - {text: cardboard 3-D glasses, only: {year: 1981-1985}}
      - {text: overdue rental video, only: {year: 1983-2003}}
      - {text: key ring that answers a whistle, only: {year: 1985-1994}}
      - {text: floppy disk marked DO NOT COPY, only: {year: 1984-2001}}
      - {text: fat personal organiser, only: {year: 1985-1995}}
      - {text: phonecard with two units left, only: {year: 1986-2002}}
      - {text: throwaway camera with a flash, only: {year: 1988-2007}}
      - {text: pager that buzzes across tables, only: {year: 1988-2001}}
      - {text: shirt that shows warm handprints, only: {year: 1990-1994}}
      - {text: pump-action water pistol, only: {year: 1990-2005}}
      - {text: "free compact disc, mirror-bright", only: {year: 1992-2007}}
      - {text: glow sticks from a warehouse party, only: {year: 1989-2010}}
      - {text: shoe heels that blink red, only: {year: 1992-2004}}
      - {text: laser pointer on a key ring, only: {year: 1995-2030}}
      - {text: pocket pet that beeps to be fed, only: {year: 1997-2002}}
      - {text: mobile phone with a pull-up aerial, only: {year: 1994-2003}}
      - {text: music player with white earphones, only: {year: 2002-2013}}
      - {text: memory stick on a lanyard, only: {year: 2002-2030}}
      - {text: wind-up flashlight, only: {year: 2000-2030}}
      - {text: bottle of hand gel, only: {year: 2003-2030}}
      - {text: smartphone on nine per cent, only: {year: 2008-2030}}
      - {text: palm-sized wireless speaker, only: {year: 2011-2030}}
      - {text: telescopic selfie stick, only: {year: 2014-2030}}
      - {text: coin-sized luggage tracker, only: {year: 2015-2030}}
