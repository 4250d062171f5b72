"""The limits that both an option and a file are held to."""

MOST_CHARACTERS = 2_000
MOST_HIT_DICE = 12
# Each has a tie to every other, and seven ties fill a sheet.
LARGEST_PARTY = 8
