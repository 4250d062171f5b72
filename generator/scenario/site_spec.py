"""A site as it is written in `tables/sites/`, with its choices settled."""

from random import Random
from typing import Literal

from generator.model import Model, Words, validate
from generator.rolling.choices import settle
from generator.rolling.fields import SpanField
from generator.rolling.library import folder
from generator.rolling.spans import Span
from generator.scenario.features import Feature
from generator.systems.base import Size


class Furnishing(Model):
    symbol: str
    count: SpanField = Span(1, 1)
    at: Literal["outer-door", "rows", "free", "wall"] = "wall"


class RoomKind(Model):
    name: str
    the: str
    width: SpanField = Span(0, 0)
    depth: SpanField = Span(0, 0)
    roles: Words = []
    locks: Words = []
    beside: str | None = None
    through: str | None = None
    outer_door: str | None = None
    windows: bool = False
    favours: Words = []
    furniture: list[Furnishing] = []


class FoeGroup(Model):
    role: str
    each: float
    most: int = 6


class FloorSpec(Model):
    name: str
    corridor: str
    public: bool = False
    underground: bool = False
    foes: list[FoeGroup] = []
    rooms: list[str]


class Cache(Feature):
    holds: list[Size]


class Scene(Feature):
    foes: str
    count: SpanField


class RoomWords(Model):
    openers: list[str]
    dressing: list[Feature]
    caches: list[Cache]
    scenes: list[Scene] = []


class Spotlight(Model):
    skill: str
    rooms: Words
    text: str
    tags: Words = []


class Wandering(Model):
    foes: str | None = None
    count: SpanField = Span(1, 1)
    text: str
    tags: Words = []


class SiteSpec(Model):
    summary: str
    systems: Words
    place: str
    name: str
    cover: str = ""
    map_title: str
    map_notes: list[str]
    floors: list[FloorSpec]
    joins: list[tuple[str, str]]
    stair_locks: Words
    kinds: dict[str, RoomKind]
    rooms: dict[str, RoomWords]
    scenes: list[Scene]
    spotlights: list[Spotlight]
    wandering: list[Wandering]


def site_spec(name: str, rng: Random) -> SiteSpec:
    return validate(SiteSpec, settle(folder(f"sites/{name}"), rng, {}), f"tables/sites/{name}")
