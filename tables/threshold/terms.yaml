# This system’s words for what sites, locks and plots ask of any system.
hurt: {light: 1d6 damage, heavy: 2d6 damage}
reach: {near: "10\u00a0ft", far: "30\u00a0ft"}
skill: {weapon: Firearms, theft: Stealth, lockpicking: Lockpicking, climb: Athletics, stealth: Stealth,
        scrounge: Field Crafting, search: Search, interrogation: HUMINT, spy: Alertness, eavesdrop: Alertness,
        repair: Field Crafting, labouring: Athletics, haggle: Persuade, appraisal: Forensics, persuade: Persuade,
        mechanic: Field Crafting, electrical: Field Crafting, driving: Drive, poisons: Pharmacy, botany: Biology,
        biology: Biology, chemistry: Pharmacy, caving: Survival, medic: First Aid, language: Anthropology,
        track: Survival, acting: Persuade, swim: Swim, psychology: HUMINT, archaeology: History, athletics: Athletics,
        computer: Computer Science, research: History}
