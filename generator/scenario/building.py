"""A building while it is being made: spaces, and the links between them."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from generator.scenario.geometry import Edge, Rect, Side
from generator.scenario.scenario import Opening
from generator.scenario.site_spec import RoomKind


class Misfit(Exception):
    """A stage's rolls did not work out. The night goes back to the floor plan and rolls on."""


@dataclass(eq=False)
class Space:
    key: str
    kind: RoomKind
    floor: int
    rects: list[Rect]
    far: Side | None = None
    """The wall across from the way in. A corridor has none."""
    openings: list[Opening] = field(default_factory=list)
    zone: int = 0
    """How many locks lie between it and the start."""
    number: int = 0

    def plays(self, *roles: str) -> bool:
        return not {*self.kind.roles, "early" if self.floor == 1 else "late"}.isdisjoint(roles)


@dataclass(eq=False)
class Link:
    outer: Space
    inner: Space
    kind: Literal["door", "stairs", "lift"] = "door"
    edge: Edge | None = None
    area: Rect | None = None
    main: bool = True
    """Whether it is the usual way into `inner`."""
    lock: str | None = None
    opens_from: Space | None = None


@dataclass
class Building:
    spaces: list[Space]
    links: list[Link]

    def playing(self, *roles: str) -> list[Space]:
        return [space for space in self.spaces if space.plays(*roles)]

    def neighbours(self, space: Space) -> list[Space]:
        return [link.inner if link.outer is space else link.outer for link in self.links_of(space)]

    def links_of(self, space: Space) -> list[Link]:
        return [link for link in self.links if space in (link.outer, link.inner)]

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
            for there in self.neighbours(here):
                passed = best[here] + (there in marked)
                if passed < best.get(there, len(self.spaces)):
                    best[there] = passed
                    queue.append(there)
        return best[end]
