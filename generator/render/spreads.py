"""Sharing a floor's entries out over pages, so that each spread can mark its own rooms on its map."""

from collections.abc import Sequence
from functools import cache
from itertools import count


def paginate(heights: Sequence[float], page: float, maps: tuple[float, float], starts_left: bool) -> list[range]:
    """The entries on each page: as few pages as will do, filled evenly."""

    @cache
    def best(first: int, number: int, pages: int) -> tuple[float, tuple[range, ...]] | None:
        if number == pages:
            return (0, ()) if first == len(heights) else None
        options = []
        for end in range(first, len(heights) + 1):
            spare = page - map_on(number, maps, starts_left) - sum(heights[first:end])
            # An entry that is longer than any page gets one to itself, and runs on.
            if spare < 0 and not (end == first + 1 and heights[first] > page):
                break
            if rest := best(end, number + 1, pages):
                options.append((max(spare, 0) ** 2 + rest[0], (range(first, end), *rest[1])))
        return min(options, key=lambda option: option[0], default=None)

    return next(list(found[1]) for pages in count(1) if (found := best(0, 0, pages)))


def map_on(number: int, maps: tuple[float, float], starts_left: bool) -> float:
    """The height of a page's map: the full one first, then the small one on each left page."""
    full, small = maps
    return full if number == 0 else small if (number % 2 == 0) == starts_left else 0
