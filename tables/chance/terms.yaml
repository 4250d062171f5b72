# This system’s words for what sites, locks and plots ask of any system. `skill` has a slot for each talent in rules.yaml.
hurt: {light: 1 damage, heavy: 1d3 damage}
reach: {near: "3\u00a0m", far: "10\u00a0m"}
