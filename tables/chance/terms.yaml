# This system's words for what sites, locks and plots ask of any system. `skill` comes from the talents: weapon, theft,
# lockpicking, climb, stealth, scrounge, search, interrogation, spy, eavesdrop, repair, labouring, haggle, appraisal,
# persuade, mechanic, electrical, driving, poisons, botany, biology, chemistry, caving, medic, language, track, acting,
# swim, psychology, archaeology, athletics, computer, research.
hurt: {light: 1 damage, heavy: 1d3 damage}
reach: {near: 3 m, far: 10 m}
