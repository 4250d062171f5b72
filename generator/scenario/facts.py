"""What the slots in a site's and a plot's texts are filled with."""

import re
from contextlib import suppress

from generator.rolling.library import folder
from generator.rolling.phrases import Roller
from generator.scenario.building import Building
from generator.scenario.describing import label
from generator.scenario.entries import room_facts
from generator.scenario.plot_spec import plot_data
from generator.scenario.premise import Actor, Premise
from generator.scenario.site_spec import words_for_anywhere
from generator.scenario.stock import Stock
from generator.systems.base import System

_NAMED = re.compile(r"\{([\w.+ -]+)\}")


def learn_people(roller: Roller, system: System, premise: Premise, cast: dict[str, Actor]) -> None:
    facts = roller.facts
    facts.update(system.terms, year=str(premise.night.year), place=premise.site.place)
    facts["site"] = roller.say(premise.site.name)
    for key, actor in cast.items():
        facts.update(actor.facts(key))
    for creature in reversed(roller.veto.allowed(system.bestiary) + system.bestiary):
        for role in creature.roles:
            facts.update({role: creature.name, f"{role}.many": creature.plural})


def learn_places(roller: Roller, building: Building, stock: Stock, code_lock: str, handouts: dict[str, int]) -> None:
    facts = roller.facts
    for space in reversed(building.spaces):
        for role in (*space.kind.roles, f"room.{space.key}"):
            facts.update(room_facts(role, space, roller))
        for clue in stock.rooms[space].clues:
            for key in filter(None, (clue.id, *getattr(clue, "gives", ()))):
                facts.update(room_facts(f"at.{key}", space, roller))
    coded = next(link.inner for link in building.links if link.lock == code_lock)
    for key, space in {"lair": stock.lair, "hideout": stock.hideout, "keypad": coded}.items():
        facts.update(room_facts(key, space, roller))
    facts.update({f"handout.{key}": label("handout", roller, number=str(number)) for key, number in handouts.items()})


def worth_keeping(facts: dict[str, str], system: System, premise: Premise) -> dict[str, str]:
    """Those that a room, a survivor or the title could need, if it were rolled again."""
    plot, site = plot_data(system.name, premise.plot_name), folder(f"sites/{premise.site_name}")
    parts = [plot.get(key) for key in ("title", "reasons", "entrances", "secrets", "scenes", "creatures")]
    parts += [*(site.get(key) for key in ("rooms", "scenes", "spotlights")), words_for_anywhere(system.name)]
    found = {}
    for slot in sorted({slot.strip().lower() for slot in _NAMED.findall(repr(parts))} - system.terms.keys()):
        with suppress(KeyError):
            found[slot] = facts[slot]
    return found
