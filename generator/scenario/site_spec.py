"""A site as it is written in `tables/sites/`, with its choices settled."""

from random import Random
from typing import Literal, NamedTuple, Self

from pydantic import model_validator

from generator.errors import UserError, name_among
from generator.model import Model, Words, validate
from generator.rolling.choices import settle
from generator.rolling.fields import SpanField
from generator.rolling.library import document, folder
from generator.rolling.spans import Span
from generator.rolling.veto import NO_VETO, Veto
from generator.scenario.features import Feature
from generator.scenario.scenario import Ground, Length, MapStyle, Terrain
from generator.systems.base import Size


class Scale(NamedTuple):
    rooms: Span
    locks: Span
    loops: int
    hazards: int


SCALES: dict[Length, Scale] = {
    "short": Scale(Span(8, 10), Span(2, 3), 1, 1),
    "standard": Scale(Span(12, 16), Span(3, 4), 2, 2),
    "long": Scale(Span(20, 28), Span(5, 6), 2, 4),
}
NOTHING = "."
SIGNS: dict[str, Terrain] = {
    "#": "solid",
    "~": "water",
    "^": "void",
    "*": "trees",
    "=": "track",
    ",": "lawn",
    "_": "road",
}


class Furnishing(Model):
    symbol: str
    count: SpanField = Span(1, 1)
    at: Literal["outer-door", "centre", "rows", "free", "grid", "wall"] = "wall"


class RoomKind(Model):
    name: str
    the: str
    least: tuple[int, int] = (2, 2)
    roles: Words = []
    lockable: bool = False
    through: Words = []
    hub: bool = False
    dead_end: bool = False
    outdoors: Ground | None = None
    outer_door: str | None = None
    windows: bool = False
    hidden: bool = False
    cramped: bool = False
    dark: bool = False
    favours: Words = []
    furniture: list[Furnishing] = []


class FloorSpec(Model):
    name: str
    level: int
    public: bool = False
    haunt: str = ""
    grid: str


class PlanSpec(Model):
    length: Length
    columns: list[SpanField]
    rows: list[SpanField]
    shafts: dict[str, Literal["stairs", "lift", "ladder"]] = {}
    floors: list[FloorSpec]
    slots: dict[str, Words]

    @model_validator(mode="after")
    def _fits_its_grid(self) -> Self:
        known = {*self.slots, *self.shafts, *SIGNS, NOTHING}
        for floor in self.floors:
            lines = floor.grid.split()
            if [len(line) for line in lines] != [len(self.columns)] * len(self.rows):
                raise UserError(
                    f"The grid of {floor.name} must be {len(self.columns)} across and {len(self.rows)} down."
                )
            if unknown := set("".join(lines)) - known:
                raise UserError(f"The grid of {floor.name} has '{min(unknown)}', which is no slot, shaft or sign.")
        for slot in self.slots:
            if sum(slot in floor.grid for floor in self.floors) != 1:
                raise UserError(f"The slot '{slot}' must be on exactly one floor.")
        return self


class Cache(Feature):
    holds: list[Size]


class Scene(Feature):
    foes: str
    count: SpanField
    indoors: bool = False

    def suits(self, kind: RoomKind) -> bool:
        return not (self.indoors and kind.outdoors)


class Hazard(Feature):
    rooms: Words = []


class RoomWords(Model):
    openers: list[str]
    dressing: list[Feature]
    caches: list[Cache]
    scenes: list[Scene] = []


class Spotlight(Model):
    skill: str
    rooms: Words = []
    text: str
    tags: Words = []


class Wandering(Model):
    foes: str | None = None
    count: SpanField = Span(1, 1)
    text: str
    tags: Words = []


class Anywhere(Model):
    """Words that need no particular site: a system's, or the common ones."""

    scenes: list[Scene] = []
    spotlights: list[Spotlight] = []
    wandering: list[Wandering] = []


class SiteSpec(Anywhere):
    summary: str
    systems: Words
    since: int = 0
    tags: Words = []
    place: str
    name: str
    cover: str = ""
    cover_tags: Words = []
    map_title: str
    map_notes: list[str]
    map_style: MapStyle = "notice"
    locks: Words
    code_lock: str = "keypad"
    joins: list[tuple[str, str]]
    kinds: dict[str, RoomKind]
    plans: list[PlanSpec]
    rooms: dict[str, RoomWords]
    hazards: list[Hazard] = []

    @model_validator(mode="after")
    def _names_only_its_own_kinds(self) -> Self:
        options = [option for plan in self.plans for slot in plan.slots.values() for option in slot]
        named = [option for option in options if option[0] not in ("+", NOTHING, *SIGNS)]
        named += [key for pair in self.joins for key in pair] + [key for hazard in self.hazards for key in hazard.rooms]
        for key in {*named, *(key for kind in self.kinds.values() for key in kind.through)} - self.kinds.keys():
            raise UserError(f"Write '{name_among('kind of room', key, self.kinds)}' for '{key}'.")
        for key in self.kinds.keys() - self.rooms.keys():
            raise UserError(f"The kind '{key}' has no words under `rooms`.")
        return self


def words_for_anywhere(system: str) -> Anywhere:
    paths = f"{system}/scenes", "common/spotlights"
    return validate(
        Anywhere, {key: rows for path in paths for key, rows in document(path).items()}, f"tables/{paths[0]}"
    )


def site_spec(name: str, rng: Random, veto: Veto = NO_VETO) -> SiteSpec:
    return validate(SiteSpec, settle(folder(f"sites/{name}"), rng, {}, veto), f"tables/sites/{name}")
