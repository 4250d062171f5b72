"""Everything that is rolled and saved. In: a seed and options. Out: a pack, encounters or a scenario, as data.

A night's stages run in `night.py`: premise, floor plans, route, stock, furniture, writing.
"""
