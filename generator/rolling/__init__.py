"""Dice, tables and phrases. In: YAML and a random stream. Out: numbers and finished text."""
