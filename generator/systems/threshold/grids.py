"""The rows of the tables on the reference pages."""

from generator.rolling import dice
from generator.rolling.phrases import capital
from generator.rolling.words import signed
from generator.systems.threshold import weapons
from generator.systems.threshold.builder import skill_title
from generator.systems.threshold.pages import change_text, item_numbers, odds_text, slashed, tag_names
from generator.systems.threshold.rules import kit, rules, words
from generator.systems.wording import Rows


def grids() -> dict[str, Rows]:
    table = rules().odds_table
    totals = range(table.totals.low, table.totals.high + 1)
    return {
        "skills": [[capital(group), ", ".join(map(skill_title, names))] for group, names in rules().skills.items()],
        "conditions": [[rule.name, rule.text] for rule in words.rules(words["conditions"])],
        "tags": [[tag.title(), words.fill(text)] for tag, text in words["tags"].items()],
        "herbs": [[capital(name), words.fill(text)] for name, text in kit().herbs.items()],
        "armour": [
            [
                capital(name) + "†" * one.house,
                slashed(one.thresholds),
                signed(one.dodge) if one.dodge else "",
                one.text,
            ]
            for name, one in rules().armour.items()
        ],
        "weapons": [
            [
                capital(name) + "†" * one.house,
                skill_title(one.skill),
                one.slots,
                "" if one.damage == "0" else one.damage,
                f"{one.magazine} ({one.ammo})" if one.ammo else "",
                one.fire,
                one.reload or "",
                one.draw,
                ", ".join(tag_names(one)),
                *(odds_text(one, 0, thresholds) for thresholds in rules().odds_against.values()),
            ]
            for name, one in kit().weapons.items()
        ],
        "own_upgrades": [
            [capital(name), "; ".join(f"{upgrade}: {change_text(change)}" for upgrade, change in one.upgrades.items())]
            for name, one in kit().weapons.items()
            if one.upgrades
        ],
        "upgrades": [[capital(name), change_text(change)] for name, change in kit().upgrades.items()],
        "ammunition": [[capital(name), item_numbers(name)] for name, kind in kit().ammunition.items() if kind.fits],
        "odds": [
            ["", *totals],
            *(
                [text, *(weapons.percent(weapons.at_least(dice.parse(text), total)) or "–" for total in totals)]
                for text in table.dice
            ),
        ],
    }
