"""The rows of the tables on the reference pages."""

from itertools import zip_longest

from generator.rolling.phrases import capital
from generator.rolling.words import listed, signed
from generator.systems.rift.builder import class_stats
from generator.systems.rift.pages import gift_rules, scare_rows, weapon_note, weight_sign
from generator.systems.rift.rules import rules, words
from generator.systems.wording import Rows


def grids() -> dict[str, Rows]:
    classes = {name: class_stats(name) for name in rules().classes}
    return {
        "scares_table": scare_rows(),
        "stages": [[rule.name, rule.text] for rule in words.rules(words["stages"])],
        "classes": [
            *(
                [capital(skill), *(signed(bonus) if bonus else "" for bonus in bonuses)]
                for skill in rules().skills
                if any(bonuses := [stats.modifiers[skill] for stats in classes.values()])
            ),
            *(
                [label, *(getattr(vocation, key) for vocation in rules().classes.values())]
                for key, label in words["class_rows"].items()
            ),
        ],
        "gifts": [
            [capital(name), " ".join(gift.text for gift in gift_rules(stats))] for name, stats in classes.items()
        ],
        "weapons": [
            [
                capital(name) + "†" * weapon.house,
                "" if weapon.damage == "0" else weapon.damage,
                weight_sign(weapon.weight),
                sum(weapon.loads) or "",
                "; ".join(filter(None, [weapon_note(weapon), weapon.only and words.phrase("only", who=weapon.only)])),
            ]
            for name, weapon in rules().weapons.items()
        ],
        "encumbrance": [
            [
                f"{level.over}–{worse.over - 1}" if worse else f"{level.over}+",
                capital(level.name),
                _penalties(level.modifiers, level.forbids),
            ]
            for level, worse in zip_longest(rules().encumbrance, rules().encumbrance[1:])
        ],
    }


def _penalties(modifiers: dict[str, int], forbids: list[str]) -> str:
    skills: dict[str, list[str]] = {}
    for skill, penalty in modifiers.items():
        skills.setdefault(signed(penalty), []).append(capital(skill))
    barred = [words.phrase("forbids", skills=listed(list(map(capital, forbids)), "or"))] if forbids else []
    return "; ".join([*(f"{', '.join(names)} {penalty}" for penalty, names in skills.items()), *barred])
