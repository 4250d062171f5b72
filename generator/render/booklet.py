"""The GM's booklet. Its entries are measured first, then shared out over spreads."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from generator.render.diagram import route_diagram
from generator.render.engine import Page
from generator.render.guide import Guide
from generator.render.maps import FloorMap, foe_letters
from generator.render.pages import page
from generator.render.paper import Paper
from generator.render.spreads import has_map, paginate
from generator.scenario.scenario import Room, Scenario
from generator.systems.base import System

# In millimetres.
SIDE_MARGIN, TOP_MARGIN, BOTTOM_MARGIN = 9, 9, 13.5
TALLEST_MAP, LARGEST_SQUARE = 86, 5.2


@dataclass(frozen=True)
class RoomsPage:
    floor: int
    first: bool
    has_map: bool
    rooms: list[Room]
    marked: list[int]
    """The rooms of this floor on this page's spread."""


class Booklet:
    def __init__(self, night: Scenario, system: System, paper: Paper) -> None:
        self.night, self.guide = night, Guide(night)
        self.width = paper.half[0] - 2 * SIDE_MARGIN
        self.height = paper.half[1] - TOP_MARGIN - BOTTOM_MARGIN
        floors = sorted({room.floor for room in night.rooms})
        self.maps = {floor: FloorMap(night, floor, self.width, TALLEST_MAP, LARGEST_SQUARE) for floor in floors}
        self.context: dict[str, Any] = {
            "night": night,
            "system": system,
            "paper": paper,
            "guide": self.guide,
            "maps": self.maps,
            "letters": foe_letters(night),
            "margins": (TOP_MARGIN, SIDE_MARGIN, BOTTOM_MARGIN),
        }

    def to_measure(self) -> Page:
        return page("booklet", "booklet/measure", **self.context)

    def to_print(self, heights: Mapping[str, float]) -> Page:
        pages: list[RoomsPage] = []
        for floor, floor_map in self.maps.items():
            rooms, starts_left = floor_map.rooms, len(pages) % 2 == 0
            entries = [heights[f"room-{room.id}"] for room in rooms]
            shares = paginate(entries, self.height - 0.5, heights[f"map-{floor}"], starts_left)
            for number, share in enumerate(shares):
                facing = shares[number + 1 : number + 2] if len(pages) % 2 == 0 else []
                marked = [rooms[index].id for part in (share, *facing) for index in part]
                pages.append(RoomsPage(floor, number == 0, has_map(number, starts_left), [rooms[i] for i in share], marked))
        return page("booklet", pages=pages, diagram=route_diagram(self.guide, self.width), **self.context)
