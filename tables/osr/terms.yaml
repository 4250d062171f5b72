# This system’s words for what sites, locks and plots ask of any system.
hurt: {light: 1d2 damage, heavy: 1d6 damage}
reach: {near: "10\u00a0ft", far: "30\u00a0ft"}
skill: {weapon: Attack, theft: Sleight, lockpicking: Sleight, climb: Climb, stealth: Sneak, scrounge: Survival,
        search: Notice, interrogation: Intimidate, spy: Notice, eavesdrop: Notice, repair: Repair,
        labouring: Strength, haggle: Business, appraisal: Accounting, persuade: Persuade, mechanic: Repair,
        electrical: Security, driving: Drive, poisons: Pharmacology, botany: Science, biology: Science,
        chemistry: Science, caving: Survival, medic: Medicine, language: Folklore, track: Track, acting: Acting,
        swim: Swim, psychology: Psychology, archaeology: History, athletics: Dexterity, computer: Computers,
        research: Research}
