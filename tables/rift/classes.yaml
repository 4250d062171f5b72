# The class is the background. The numbers of each are in rules.yaml.
tables:
  background:
    rows:
      - {text: doctor, ages: 26-72, weight: 3}
      - {text: psychiatrist, ages: 30-76, weight: 2}
      - {text: cop, ages: 21-59, weight: 2}
      - {text: thief, ages: 17-60, weight: 2}
