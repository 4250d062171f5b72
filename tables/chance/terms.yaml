# This system’s words for what sites, locks and plots ask of any system.
hurt: {light: 1 damage, heavy: 1d3 damage}
reach: {near: "3\u00a0m", far: "10\u00a0m"}
skill: {weapon: Weapon, theft: Theft, lockpicking: Lockpicking, climb: Climb, stealth: Stealth, scrounge: Scrounge,
        search: Search, interrogation: Interrogation, spy: Spy, eavesdrop: Eavesdrop, repair: Repair,
        labouring: Labouring, haggle: Haggle, appraisal: Appraisal, persuade: Persuade, mechanic: Mechanic,
        electrical: Electrical, driving: Driving, poisons: Poisons, botany: Botany, biology: Biology,
        chemistry: Chemistry, caving: Caving, medic: Medic, language: Language, track: Track, acting: Acting,
        swim: Swim, psychology: Psychology, archaeology: Archaeology, athletics: Athletics, computer: Computer,
        research: Research}
