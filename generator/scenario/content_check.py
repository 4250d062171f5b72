"""Checking sites, plots and encounters, by reading every slot and by staging every fork."""

from collections.abc import Collection, Iterator
from random import Random
from typing import Any

from generator.errors import UserError, suggestion
from generator.people.profile import Wishes, roll_profile
from generator.rolling import dice
from generator.rolling.library import document, folder, layers, plot_path, plots_of, sites_of
from generator.rolling.phrases import Roller, slots_in
from generator.rolling.yaml_text import place
from generator.scenario.encounters import situations, write_encounter
from generator.scenario.night import Night
from generator.scenario.order import Order
from generator.scenario.pack import make_pack
from generator.scenario.plot_spec import plot_data
from generator.scenario.site_spec import SCALES
from generator.scenario.spots import shapes
from generator.systems import get_system, system_names
from generator.systems.base import System

CLUES_NEEDED = 3
# Slots that are filled only while one room, lock or scene is written.
_LOCAL = ("n", "foes", "find", "locked", "locked.name", "locked.ref", "inner", "inner.name", "inner.ref")


def content_problems() -> list[str]:
    problems: list[str] = []
    for system in map(get_system, system_names()):
        try:
            for situation in situations(system):
                write_encounter(
                    situation, system, Roller(Random(0), {**system.terms, "year": str(system.usual_year(Random(0)))})
                )
            problems += unknown_tags(folder(f"{system.name}/encounters"), system.name)
            for plot in plots_of(system.name):
                problems += plot_problems(system, plot) if _is_touched(system.name, plot) else []
            for site in sites_of(system.name) if layers.own else ():
                if layers.own and any(one.startswith(f"sites/{site}/") for one in layers.own.patches):
                    problems += site_problems(system, site)
            if layers.own:
                make_pack(system, "check", Wishes(), 24, 6, 2)
                system.panels()
        except UserError as error:
            problems += error.problems
    return list(dict.fromkeys(problems))


def _is_touched(system: str, plot: str) -> bool:
    """With a GM's folder, a plot is tried if she has changed it, and one for anywhere in any case."""
    path = plot_path(system, plot)
    return not layers.own or path.startswith("common/") or any(one.startswith(f"{path}/") for one in layers.own.patches)


def site_problems(system: System, site: str) -> Iterator[str]:
    """For a site that a GM has changed: a night of each length."""
    for length in SCALES:
        try:
            Night(system, f"check {length}", Order(site=site, length=length)).make()
        except UserError as error:
            yield from error.problems


def plot_problems(system: System, plot: str) -> Iterator[str]:
    data = plot_data(system.name, plot)
    known = {*_LOCAL, *(f"count.{symbol}" for symbol in shapes().furniture)}
    known |= roll_profile(Roller(Random(0)), Wishes(year=2000)).facts("pc").keys()
    for fork, branches in data["forks"].items():
        for branch in branches:
            night = Night(system, f"check {fork} {branch}", Order(plot=plot, forks={fork: branch}))
            for revelation in night.make().revelations:
                if len(set(revelation.clues)) < CLUES_NEEDED:
                    yield f"{plot}, with {fork} {branch}: fewer than {CLUES_NEEDED} clues for '{revelation.text}'"
            known |= night.facts.keys()
    sites = data.get("sites") or sites_of(system.name)
    kinds = (key for site in sites for key in folder(f"sites/{site}")["kinds"])
    known |= {f"room.{key}{form}" for key in kinds for form in ("", ".name", ".ref")}
    anywhere = map(document, ["common/locks", "common/spotlights", f"{system.name}/scenes"])
    for content in (data, *anywhere, *(folder(f"sites/{site}") for site in sites)):
        yield from unknown_slots(content, known, night.facts, plot)
        yield from unknown_tags(content, plot)


def unknown_slots(node: Any, known: Collection[str], dates: dict[str, str], where: str) -> Iterator[str]:
    if isinstance(node, str):
        for _, slot in slots_in(node):
            if slot and slot.lower() not in known and not dice.looks_like_dice(slot):
                try:
                    dates[slot.lower()]
                except KeyError:
                    yield f"{where}: nothing fills {{{slot}}}.{suggestion(slot, known)}"
        return
    for key, inner in node.items() if isinstance(node, dict) else enumerate(node):
        yield from unknown_slots(inner, known, dates, place(node, key, where))


def unknown_tags(node: Any, where: str) -> Iterator[str]:
    """A misspelt tag would let a thing past `--without`."""
    known = document("common/tags")
    for key, inner in node.items() if isinstance(node, dict) else enumerate(node) if isinstance(node, list) else ():
        if key in ("tags", "notes") and not isinstance(inner, dict):
            for tag in [inner] if isinstance(inner, str) else inner:
                if isinstance(tag, str) and tag not in known:
                    yield f"{place(node, key, where)}: there is no tag '{tag}'.{suggestion(tag, known)}"
        else:
            yield from unknown_tags(inner, place(node, key, where))
