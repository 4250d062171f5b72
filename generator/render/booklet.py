"""The GM's booklet. Its entries are measured first, then shared out over spreads."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from generator.render.diagram import route_diagram
from generator.render.engine import Page
from generator.render.guide import Guide
from generator.render.isometric import Isometric
from generator.render.maps import FloorMap, foe_letters
from generator.render.pages import Pages
from generator.render.spreads import map_on, paginate
from generator.scenario.scenario import Room, Scenario

# In millimetres.
SIDE_MARGIN, TOP_MARGIN, BOTTOM_MARGIN = 9, 9, 13.5
TALLEST_MAP, LARGEST_SQUARE, SMALLEST_SQUARE = 118, 5.0, 4.1
SMALL_MAP, SMALL_SQUARE = (88, 54), 3.4
LISTED_ROOM, COVER_VIEW = 3.9, 88
SLACK, WIDEST_GAP, _A_LINE = 0.5, 5, 4
_ABOVE_THE_PARTY, _BETWEEN_ENTRIES = 6, {"creatures": 1.6, "party": 0}
# Up to these, a part is sure enough of its page not to be measured.
_LONG_FINALE, _TALL_DIAGRAM, _FEW_CREATURES, _FEW_SURVIVORS = 2_300, 1_050, 4, 6
# In points.
USUAL_TYPE, SMALLEST_TYPE = 9, 8

_BEFORE_ROOMS = ("cover", "night", "threat", "route", "cast")
_AFTER_ROOMS = ("finale", "wandering", "creatures", "party", "playtest", "index", "rules")


@dataclass(frozen=True)
class RoomsPage:
    floor: int
    first: bool
    has_map: bool
    rooms: list[Room]
    marked: list[int]
    """The rooms of this floor on this page's spread."""
    gap: float
    """Spare height, shared out between the entries."""
    notes: float
    """The height that is still left, for the GM to write in."""


def _small_map(plan: FloorMap) -> FloorMap:
    """As tall as the list of rooms beside it, if that is taller."""
    return plan.fit(SMALL_MAP[0], max(SMALL_MAP[1], LISTED_ROOM * (len(plan.rooms) + 1)), SMALL_SQUARE)


class Booklet:
    def __init__(self, night: Scenario, templates: Pages) -> None:
        self.night, self.guide, self.page, paper = night, Guide(night), templates.page, templates.style.paper
        self.width = paper.half[0] - 2 * SIDE_MARGIN
        self.height = paper.half[1] - TOP_MARGIN - BOTTOM_MARGIN
        floors = sorted({room.floor for room in night.rooms})
        self.maps = {floor: FloorMap(night, floor).fit(self.width, TALLEST_MAP, LARGEST_SQUARE) for floor in floors}
        self.context: dict[str, Any] = {
            "night": night,
            "guide": self.guide,
            "maps": self.maps,
            "small_maps": {floor: _small_map(FloorMap(night, floor)) for floor in floors},
            "letters": foe_letters(night),
            "page_of": defaultdict(int),
            "points": dict.fromkeys(("night", "threat"), USUAL_TYPE),
            "diagram": (diagram := route_diagram(self.guide, self.width)),
            "tight": ["route"] * (diagram.height > _TALL_DIAGRAM),
            "cast_follows": False,
            "party_follows": len(night.characters) > _FEW_SURVIVORS or len(night.creatures) > _FEW_CREATURES + 1,
            "margins": (TOP_MARGIN, SIDE_MARGIN, BOTTOM_MARGIN),
        }

    def to_measure(self) -> list[Page]:
        """Each floor, and as floor 0 the parts that may not fit their pages."""
        night = self.night
        doubtful = ["night", *self.context["tight"]]
        doubtful += ["finale"] * (sum(len(beat.text) for beat in night.finale) > _LONG_FINALE)
        doubtful += ["creatures", "party"] * (
            len(night.creatures) > _FEW_CREATURES or len(night.characters) > _FEW_SURVIVORS
        )
        context = self.context | {"measuring": True, "doubtful": doubtful}
        return [self.page("booklet", "booklet/measure", floor=floor, **context) for floor in [*self.maps, 0]]

    def fit_type(self, heights: Mapping[str, float]) -> None:
        """Smaller type makes lower lines, but cannot be counted on to make fewer."""
        self.context["points"] = {
            name: max(SMALLEST_TYPE, USUAL_TYPE * min(1, (self.height - _A_LINE) / heights[name]))
            for name in ("night", "threat")
        }
        self.context["tight"] += ["finale"] * (heights.get("finale", 0) > self.height)
        # A long night's route runs on to the cast's page.
        self.context["cast_follows"] = heights.get("all-route", 0) > self.height

    def room_pages(self, heights: Mapping[str, float]) -> list[RoomsPage]:
        pages: list[RoomsPage] = []
        for floor, floor_map in self.maps.items():
            rooms, starts_left = floor_map.rooms, len(pages) % 2 == 0
            entries = [heights[f"room-{room.id}"] for room in rooms]
            shares, maps = self._share_out(floor_map, entries, heights, starts_left)
            for number, share in enumerate(shares):
                facing = shares[number + 1 : number + 2] if len(pages) % 2 == 0 else []
                marked = [rooms[index].id for part in (share, *facing) for index in part]
                map_height = map_on(number, maps, starts_left)
                spare = self.height - SLACK - map_height - sum(entries[index] for index in share)
                gap = min(WIDEST_GAP, max(0, spare) / (len(share) + 1))
                notes = spare - gap * len(share)
                pages.append(
                    RoomsPage(floor, number == 0, map_height > 0, [rooms[index] for index in share], marked, gap, notes)
                )
        return pages

    def _share_out(
        self, plan: FloorMap, entries: Sequence[float], heights: Mapping[str, float], starts_left: bool
    ) -> tuple[list[range], tuple[float, float]]:
        """Resizes the map: smaller if that saves a page, or larger on a page alone, where its key may wrap."""
        round_it = heights[f"map-{plan.floor}"] - plan.height

        def with_map(tallest: float, square: float) -> tuple[list[range], tuple[float, float]]:
            maps = round_it + plan.fit(self.width, tallest, square).height, heights[f"small-map-{plan.floor}"]
            return paginate(entries, self.height - SLACK, maps, starts_left), maps

        squares = [LARGEST_SQUARE, (LARGEST_SQUARE + SMALLEST_SQUARE) / 2, SMALLEST_SQUARE]
        shares, maps = with_map(TALLEST_MAP, min(squares, key=lambda square: len(with_map(TALLEST_MAP, square)[0])))
        return (shares, maps) if shares[0] else with_map(self.height - _A_LINE - round_it, 1.5 * LARGEST_SQUARE)

    def has(self, part: str) -> bool:
        night = self.night
        return bool({"playtest": night.playtest, "finale": night.finale or night.showdown.in_the_way}.get(part, True))

    def expected_numbers(self, pages: Sequence[RoomsPage], heights: Mapping[str, float]) -> dict[str, int]:
        """The page of each part and room, if no part runs over. The engine's counters lay each page out twice."""
        parts = [[name] for name in _BEFORE_ROOMS]
        parts += [[f"room-{room.id}" for room in one.rooms] for one in pages]
        for name in filter(self.has, _AFTER_ROOMS):
            parts += [[name]] + [[]] * (self._pages_of_creatures_and_party(heights) - 2 if name == "party" else 0)
        # No page refers to the party's, and a large party starts on the page before.
        return {name: number for number, names in enumerate(parts, 1) for name in names if name != "party"}

    def _pages_of_creatures_and_party(self, heights: Mapping[str, float]) -> int:
        """Their entries are never split. If they were not measured, they have a page each."""
        pages, left = 0, 0.0
        for part, starts_a_page in (("creatures", True), ("party", not self.context["party_follows"])):
            entries = [height for name, height in heights.items() if name.startswith(f"{part}-")]
            title = heights.get(f"all-{part}", 0) - sum(entries) - _BETWEEN_ENTRIES[part] * len(entries)
            left = 0 if starts_a_page else left - _ABOVE_THE_PARTY
            for height in [title + sum(entries[:1]), *entries[1:]]:
                pages, left = (pages + 1, self.height) if height >= left else (pages, left - _BETWEEN_ENTRIES[part])
                left -= height
        return pages

    @staticmethod
    def overrun(expected: Mapping[str, int], printed: Mapping[str, int]) -> list[str]:
        """The parts that took more pages than they should."""
        return [
            name
            for name, following in pairwise(expected)
            if name in (*_BEFORE_ROOMS, "finale", "wandering", "playtest")
            # The rooms begin on a left page, so a blank one may follow the cast.
            for blank in [(printed[name] - expected[name]) % 2 if name == "cast" else 0]
            if printed[following] - printed[name] - blank > expected[following] - expected[name]
        ]

    def whole(self, numbers: Mapping[str, int]) -> dict[str, Any]:
        """What the templates need for all of it."""
        cover_view = Isometric(FloorMap(self.night, min(self.maps)), self.width, COVER_VIEW)
        return self.context | {"page_of": numbers, "has": self.has, "cover_view": cover_view}

    def to_print(self, pages: Sequence[RoomsPage], numbers: Mapping[str, int], tight: Sequence[str] = ()) -> Page:
        """The parts named in `tight` are set smaller."""
        context: dict[str, Any] = self.whole(numbers) | {"tight": [*self.context["tight"], *tight]}
        return self.page("booklet", pages=pages, **context)
