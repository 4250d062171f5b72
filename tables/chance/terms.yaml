# This system’s words for what sites, locks and plots ask of any system. `skill` has a slot for each talent in rules.yaml.
hurt: {light: 1 damage, heavy: 1d3 damage}
reach: {near: 3 m, far: 10 m}
