"""`threshold`: action points, damage thresholds and eight slots, among engineered weapons."""
