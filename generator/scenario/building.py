"""A building while it is being made: spaces, and the links between them."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.scenario.geometry import Edge, Rect, Side
from generator.scenario.scenario import DoorKind, Floor, Opening
from generator.scenario.site_spec import RoomKind


class Misfit(Exception):
    """A stage's rolls did not work out. The night goes back to the floor plan and rolls on."""


def plays(own: set[str], wanted: Iterable[str]) -> bool:
    """Whether a room has any of these roles. One such as `late+store` asks for both its parts."""
    return any(own.issuperset(role.split("+")) for role in wanted)


@dataclass(eq=False)
class Space:
    key: str
    kind: RoomKind
    floor: int
    rects: list[Rect]
    """The largest first."""
    haunt: str = ""
    """Its floor's: a role that creatures here should have."""
    shafts: list[Rect] = field(default_factory=list)
    far: Side = "north"
    """The wall across from the way in."""
    openings: list[Opening] = field(default_factory=list)
    zone: int = 0
    """The last of the locks that must be opened to reach it, counted from 1."""
    late: bool = False
    number: int = 0

    @property
    def roles(self) -> set[str]:
        return {*self.kind.roles, self.key, self.haunt, "late" if self.late else "early"}

    def plays(self, *roles: str) -> bool:
        return plays(self.roles, roles)

    @property
    def outer_doors(self) -> list[Opening]:
        return [opening for opening in self.openings if opening.kind == "door"]

    @property
    def leads_on(self) -> bool:
        """Whether other rooms are meant to open off it."""
        return self.kind.hub or self.plays("passage")


@dataclass(eq=False)
class Link:
    outer: Space
    inner: Space
    kind: DoorKind = "door"
    area: Rect | None = None
    main: bool = False
    """Whether it is the usual way into `inner`."""
    edge: Edge | None = None
    width: int = 1
    lock: str | None = None
    opens_from: Space | None = None
    secret: bool = False

    def other(self, space: Space) -> Space:
        return self.inner if space is self.outer else self.outer

    def lead_into(self, space: Space) -> None:
        self.outer, self.inner, self.main = self.other(space), space, True


class Shaft(NamedTuple):
    kind: DoorKind
    area: Rect
    landings: list[Space]
    """From the top down."""


@dataclass
class Building:
    floors: list[Floor]
    spaces: list[Space]
    shafts: list[Shaft]
    links: list[Link] = field(default_factory=list)
    walls: dict[tuple[Space, Space], list[list[Edge]]] = field(default_factory=dict)
    """For two neighbours: each straight run of wall that could take a door, as edges of the second."""

    @property
    def start(self) -> Space:
        return self.playing("start")[0]

    @property
    def loops(self) -> int:
        """That can be walked both ways without finding a secret."""
        open_links = [link for link in self.links if not link.secret and link.kind != "drop"]
        return len(open_links) - sum(not space.kind.hidden for space in self.spaces) + 1

    def playing(self, *roles: str) -> list[Space]:
        return [space for space in self.spaces if space.plays(*roles)]

    def links_of(self, space: Space) -> list[Link]:
        return [link for link in self.links if space is link.outer or space is link.inner]

    def ways_in(self) -> dict[Space, Link]:
        return {link.inner: link for link in self.links if link.main}

    def way_to(self, space: Space) -> list[Link]:
        """The usual one, from the start."""
        ways_in, way = self.ways_in(), []
        while space in ways_in:
            way.append(ways_in[space])
            space = way[-1].outer
        return way[::-1]

    def locks(self) -> list[Link]:
        """In the order in which they open."""
        return sorted((link for link in self.links if link.lock), key=lambda link: link.inner.zone)

    def fewest_passed(self, start: Space, end: Space, counted: Iterable[Space]) -> int:
        """The fewest of `counted` on any way from start to end, with every lock bypassed."""
        marked = set(counted)
        best = {start: int(start in marked)}
        queue = deque([start])
        while queue:
            here = queue.popleft()
            for there in (link.other(here) for link in self.links_of(here)):
                passed = best[here] + (there in marked)
                if passed < best.get(there, len(self.spaces)):
                    best[there] = passed
                    queue.append(there)
        return best[end]
