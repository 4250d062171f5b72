"""Sharing a floor's entries out over pages, so that each spread can mark its own rooms on its map."""

from collections.abc import Sequence
from functools import cache
from itertools import count


def paginate(heights: Sequence[float], page: float, map_height: float, starts_left: bool) -> list[range]:
    """The entries on each page: as few pages as will do, filled evenly. The first page and each left one has the map."""

    def room_on(number: int) -> float:
        return page - (map_height if has_map(number, starts_left) else 0)

    @cache
    def best(first: int, number: int, pages: int) -> tuple[float, tuple[range, ...]] | None:
        if number == pages:
            return (0, ()) if first == len(heights) else None
        options = []
        for end in range(first, len(heights) + 1):
            spare = room_on(number) - sum(heights[first:end])
            # An entry that is longer than any page gets one to itself, and runs on.
            if spare < 0 and not (end == first + 1 and heights[first] > page):
                break
            if rest := best(end, number + 1, pages):
                options.append((max(spare, 0) ** 2 + rest[0], (range(first, end), *rest[1])))
        return min(options, key=lambda option: option[0], default=None)

    return next(list(found[1]) for pages in count(1) if (found := best(0, 0, pages)))


def has_map(number: int, starts_left: bool) -> bool:
    return number == 0 or (number % 2 == 0) == starts_left
