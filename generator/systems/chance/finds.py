"""Equipment that is found: one roll of it, or a night's supplies."""

from collections.abc import Sequence
from typing import Any

from generator.people.character import Character
from generator.rolling import dice
from generator.rolling.library import document, table
from generator.rolling.phrases import Roller
from generator.systems.base import Supply
from generator.systems.chance.rules import rules


def _phrase(roller: Roller, key: str, name: str, **facts: object) -> str:
    data = document("chance/equipment")
    slots = {"a": data["articles"].get(name, "a"), "name": name} | {slot: str(value) for slot, value in facts.items()}
    return roller.knowing(slots).say(data["phrases"][key])


def _gun(roller: Roller, name: str, late: bool = False) -> Supply:
    weapon = rules().weapons[name]
    rounds = min(weapon.ammo, dice.roll(rules().numbers.found_rounds, roller.rng))
    facts = {"rating": weapon.rating, "rounds": rounds, "ammo": weapon.ammo}
    text = _phrase(roller, "shotgun" if weapon.spread else "gun", name, **facts)
    return Supply(kind="weapon", name=name, count=rounds, size="large", text=text, late=late)


def _ammunition(roller: Roller, gun: str, amount: str, late: bool = False) -> Supply:
    rounds = dice.roll(amount, roller.rng)
    text = _phrase(roller, "shells" if rules().weapons[gun].spread else "rounds", gun, rounds=rounds)
    return Supply(kind="ammunition", name=gun, count=rounds, size="small", text=text, late=late)


def _plan() -> Any:
    return document("chance/equipment")["supplies"]


def found_equipment(roller: Roller, guns: Sequence[str] = ()) -> Supply:
    """A roll on the rules' table. Ammunition fits one of `guns`."""
    row = roller.draw(table("chance/found-equipment"))
    if "guns" in row.fields:
        return _gun(roller, roller.rng.choice(row.fields["guns"]))
    if "rounds" in row.fields:
        return _ammunition(roller, roller.rng.choice(guns or _plan()["guns"]), row.fields["rounds"])
    text = roller.say(row.text)
    name = text.removeprefix("a ")
    return Supply(
        kind="healing" if name == rules().first_aid_kit else "tool", name=name, size=row.fields["size"], text=text
    )


def night_supplies(roller: Roller, party: Sequence[Character]) -> list[Supply]:
    plan, rng = _plan(), roller.rng
    handgun, heavy = rng.choice(plan["guns"]), rng.choice(plan["heavy_guns"])
    supplies = [_gun(roller, handgun)]
    if not any(gear.name == plan["light"] for character in party for gear in character.gear):
        supplies.append(
            Supply(kind="tool", name=plan["light"], size="small", text=_phrase(roller, "thing", plan["light"]))
        )
    kit = rules().first_aid_kit
    supplies.append(Supply(kind="healing", name=kit, size="large", text=_phrase(roller, "thing", kit)))
    for index, name in enumerate(rng.sample(plan["remedies"], min(len(party), len(plan["remedies"])))):
        text = _phrase(roller, "remedy", name, heals=(heals := plan["remedy_heals"]))
        supplies.append(Supply(kind="healing", name=name, size="small", text=text, heals=heals, late=index % 2 == 0))
    armour, value = rng.choice(list(rules().armour.items()))
    supplies += [
        _gun(roller, heavy, late=True),
        _ammunition(roller, rng.choice([handgun, heavy]), plan["spare_rounds"], late=True),
        Supply(
            kind="armour",
            name=armour,
            size="large",
            text=_phrase(roller, "armour", armour, value=value),
            late=value > 1,
        ),
    ]
    rolled = [found_equipment(roller, [handgun]) for _ in range(int(plan["rolls"]))]
    # The table's 2d6×5 rounds would be enough to shoot everything.
    known = {supply.text for supply in supplies}
    return supplies + [supply for supply in rolled if supply.text not in known and supply.kind != "ammunition"]
