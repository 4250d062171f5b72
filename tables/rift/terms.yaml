# This system’s words for what sites, locks and plots ask of any system.
hurt: {light: 1d6 damage, heavy: 2d8 damage}
reach: {near: "10\u00a0ft", far: "30\u00a0ft"}
skill: {weapon: Attack, theft: Dexterity, lockpicking: Dexterity, climb: Climb, stealth: Stealth,
        scrounge: Perception, search: Perception, interrogation: Psychiatry, spy: Perception, eavesdrop: Perception,
        repair: Intelligence, labouring: Strength, haggle: Psychiatry, appraisal: Intelligence, persuade: Psychiatry,
        mechanic: Intelligence, electrical: Intelligence, driving: Dexterity, poisons: Healing, botany: Intelligence,
        biology: Healing, chemistry: Healing, caving: Climb, medic: Healing, language: Intelligence,
        track: Perception, acting: Psychiatry, swim: Strength, psychology: Psychiatry, archaeology: Intelligence,
        athletics: Acrobatics, computer: Intelligence, research: Intelligence}
