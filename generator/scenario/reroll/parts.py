"""The parts that can be rolled again, as a GM names them."""

import re

from generator.errors import UserError, index_among, name_among
from generator.rolling.choices import settle
from generator.rolling.library import table
from generator.scenario.encounters import Judge, situations_for, write_encounter
from generator.scenario.plot_spec import plot_data
from generator.scenario.reroll.room import reroll_room
from generator.scenario.reroll.setting import Setting
from generator.scenario.reroll.survivor import reroll_survivor
from generator.scenario.saved import Encounters, Pack, Saved
from generator.scenario.scenario import Scenario

_PARTS = {
    "scenario": ["room", "character", "secret", "title"],
    "pack": ["character", "secret"],
    "encounters": ["encounter"],
}
_TITLE_TRIES = 100


def reroll(saved: Saved, part: str, judge: Judge | None = None) -> tuple[str, list[str]]:
    """Changes `saved`. Returns what came, and the edited texts that depended on the part, which are kept."""
    typed, which, *_ = *re.split(r"\s*[:#=\s]\s*|-?(?=\d)", part.strip(), maxsplit=1), ""
    try:
        kind = name_among("part", typed, _PARTS[saved.kind])
    except UserError:
        examples = ", ".join(one if one == "title" else f"{one}:2" for one in _PARTS[saved.kind])
        raise UserError(f"In this file, '{part}' cannot be rolled again. These can: {examples}.") from None
    if isinstance(saved, Encounters):
        index = index_among(kind, which, [one.title for one in saved.encounters])
        setting = Setting(saved, f"{kind}:{index + 1}")
        _reroll_encounter(setting, saved, index, judge)
        return f"Encounter {index + 1} is now {saved.encounters[index].title}.", []
    if isinstance(saved, Scenario) and kind == "title":
        _reroll_title(Setting(saved, kind))
        return f"It is now called {saved.title}.", []
    if isinstance(saved, Scenario) and kind == "room":
        room = saved.room_called(which)
        reroll_room(setting := Setting(saved, f"{kind}:{room.id}"), room)
        return _told(f"Room {room.id}, {room.name}: {room.text.replace('**', '')}", setting)
    assert isinstance(saved, Pack | Scenario)
    index = index_among("character", which, [one.name for one in saved.characters])
    old = saved.characters[index]
    reroll_survivor(setting := Setting(saved, f"{kind}:{index + 1}"), saved, index, only_secret=kind == "secret")
    new = saved.characters[index]
    came = f"{new.name} ({new.background}, {new.age}) takes the place of {old.name}."
    return _told(f"{new.name} has a new secret: {new.secret}" if kind == "secret" else came, setting)


def _told(came: str, setting: Setting) -> tuple[str, list[str]]:
    return "\n".join([came, *(f"That replaces your own words: {text}" for text in setting.replaced)]), setting.kept


def _reroll_title(setting: Setting) -> None:
    """The plot's own come first, and then those for any night."""
    night, roller = setting.night, setting.roller()
    own = plot_data(night.system, night.plot)["title"]
    titles = [roller.say(settle(own, setting.rng, setting.forks, setting.veto)) for _ in range(_TITLE_TRIES)]
    titles += [roller.say(roller.draw(table("common/title")).text) for _ in range(_TITLE_TRIES)]
    night.title = min(titles, key=lambda title: (title == night.title, setting.has_come(title)))
    night.as_rolled.note([night.title])


def _reroll_encounter(setting: Setting, pull: Encounters, index: int, judge: Judge | None) -> None:
    system, roller, year = setting.system, setting.roller(), setting.option("year")
    roller.facts["year"] = year or str(system.usual_year(setting.rng))
    pool = situations_for(system, setting.option("site"), setting.veto, sized=bool(setting.option("difficulty")))
    pool = [one for one in pool if all(one.title != other.title for other in pull.encounters)]
    if not pool:
        raise UserError("This file already has every encounter that fits its options.")
    pull.as_rolled.note([pull.encounters[index].title])
    situation = min(pool, key=lambda one: (setting.has_come(one.title), setting.rng.random()))
    new = pull.encounters[index] = write_encounter(situation, system, roller, judge)
    known, met = {one.name for one in pull.creatures}, {foe.name for one in pull.encounters for foe in one.foes}
    # One that the GM has edited stays, even if it is no longer met.
    pull.creatures = [one for one in pull.creatures if one.name in met or one not in system.bestiary]
    pull.creatures += [one for one in system.bestiary if one.name in {foe.name for foe in new.foes} - known]
