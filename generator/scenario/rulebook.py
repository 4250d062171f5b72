"""A system's rules as they are printed: a page for the players, and the GM's screen."""

from dataclasses import dataclass
from typing import Literal

from generator import __version__
from generator.model import Model
from generator.systems.base import System
from generator.systems.printed import Panel, StatBlock


@dataclass(frozen=True)
class Entry:
    name: str
    house: bool
    about: str
    block: StatBlock


class Rulebook(Model):
    kind: Literal["rules"] = "rules"
    system: str
    version: str = __version__
    credit: str
    players: Panel
    screen: list[Panel]
    creatures: list[Entry]


def make_rulebook(system: System) -> Rulebook:
    players, screen = system.panels()
    creatures = [Entry(one.name, one.house, one.about, system.stat_block(one)) for one in system.bestiary]
    return Rulebook(system=system.name, credit=system.credit, players=players, screen=screen, creatures=creatures)
