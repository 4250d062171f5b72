"""The rows of the tables on the reference pages."""

from generator.rolling.library import table
from generator.rolling.phrases import capital, for_real_dice
from generator.rolling.words import listed
from generator.systems.chance import checks
from generator.systems.chance.pages import ability_rule
from generator.systems.chance.rules import rules, words
from generator.systems.wording import Rows


def grids() -> dict[str, Rows]:
    by_rating: dict[str, list[str]] = {}
    for name, weapon in rules().weapons.items():
        if not weapon.shoots:
            by_rating.setdefault(weapon.rating, []).append(name)
    guns = {name: weapon for name, weapon in rules().weapons.items() if weapon.shoots}
    found = table("chance/found-equipment").rows
    return {
        "by_chance": [
            [n, checks.needed(n), checks.needed(n + rules().numbers.talent_bonus), checks.out_at(n), checks.dead_at(n)]
            for n in range(1, rules().numbers.split_from + 2)
        ],
        "melee": [[capital(listed(names, "or")), rating] for rating, names in by_rating.items()],
        "guns": [
            [
                capital(name),
                gun.rating,
                gun.ammo or "",
                words.phrase("auto" if gun.auto else "spread") * (gun.auto or gun.spread),
            ]
            for name, gun in guns.items()
        ],
        "armour": [[capital(name), value] for name, value in rules().armour.items()],
        "talents": [[capital(name), text] for name, text in rules().talents.items()],
        "abilities": [[rule.name, rule.text] for rule in map(ability_rule, rules().abilities)],
        "found": [[row.low, capital(for_real_dice(row.text).replace("6x", "6×"))] for row in found],
    }
