# The rules' own tables. `ages` is in years: age is rolled again until it suits the background.
tables:
  height:
    die: 1d6
    rows:
      - {roll: 1, text: very short}
      - {roll: 2, text: short}
      - {roll: 3-4, text: average}
      - {roll: 5, text: tall}
      - {roll: 6, text: very tall}
  weight:
    die: 1d6
    rows:
      - {roll: 1, text: thin}
      - {roll: 2, text: slender}
      - {roll: 3-4, text: average}
      - {roll: 5, text: stocky}
      - {roll: 6, text: large}
  age:
    die: 1d6
    rows:
      - {roll: 1, text: young teenage, ages: 13-14}
      - {roll: 2, text: teenage, ages: 15-19}
      - {roll: 3, text: young adult, ages: 20-29}
      - {roll: 4, text: adult, ages: 30-44}
      - {roll: 5, text: middle aged, ages: 45-59}
      - {roll: 6, text: old, ages: 60-80}
  feature:
    die: 1d6
    rows:
      - {roll: 1, text: skin}
      - {roll: 2, text: birthmark}
      - {roll: 3, text: scar}
      - {roll: 4, text: tattoo}
      - {roll: 5, text: unusual}
      - {roll: 6, text: hair}
  clothing:
    die: 1d6
    rows:
      - {roll: 1, text: casual}
      - {roll: 2, text: conservative}
      - {roll: 3, text: fashionable}
      - {roll: 4, text: scruffy}
      - {roll: 5, text: utilitarian}
      - {roll: 6, text: weird}
  persona:
    rows:
      - impulsive
      - curious
      - studious
      - brave
      - detached
      - eccentric
      - moody
      - suspicious
      - aloof
      - devious
      - morbid
      - deranged
  background:
    defaults: {ages: 20-65}
    die: 3d6
    rows:
      - {roll: 3, text: homeless, ages: 16-80}
      - {roll: 4, text: musician, ages: 16-80}
      - {roll: 5, text: thief, ages: 16-72}
      - {roll: 6, text: new ager, ages: 18-80}
      - {roll: 7, text: driver, ages: 19-70}
      - {roll: 8, text: journalist, ages: 21-75}
      - {roll: 9, text: student, ages: 13-30}
      - {roll: 10, text: office worker, ages: 18-66}
      - {roll: 11, text: shop worker, ages: 18-70}
      - {roll: 12, text: factory worker, ages: 18-65}
      - {roll: 13, text: teacher, ages: 23-68}
      - {roll: 14, text: medic, ages: 22-68}
      - {roll: 15, text: government agent, ages: 25-62}
      - {roll: 16, text: police officer, ages: 21-59}
      - {roll: 17, text: soldier, ages: 18-50}
      - {roll: 18, text: actor, ages: 16-80}
