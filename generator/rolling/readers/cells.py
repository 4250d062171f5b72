"""A grid's cells, and their rearranging so that each row's rolls stand in one cell, before its text."""

from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from generator.rolling.readers.keys import heads_rolls, key_in, ranges_behind
from generator.rolling.spans import Span

_ENDS = {("min", "max"), ("low", "high"), ("from", "to"), ("von", "bis"), ("start", "end"), ("minimum", "maximum")}
NOTHING = ("", "-", "–", "—")
SAMPLE = 60


class Line(NamedTuple):
    place: str
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def rearranged(lines: list[Line]) -> list[Line]:
    return _rolls_first(_with_ranges(_upright(lines)))


def roll_in(cell: str) -> Span | str | None:
    return key_in(cell) or (cell if ranges_behind(cell) else None)


def spans_in(cells: Sequence[str]) -> list[Span]:
    return [span for cell in cells if (span := key_in(cell))]


def run_on(spans: Sequence[Span]) -> bool:
    return len(spans) > 1 and all(one.high + 1 == other.low for one, other in pairwise(spans))


def _upright(lines: list[Line]) -> list[Line]:
    """Rolls may run along the top, with their results below."""
    if len(lines) == 2 and len(spans := spans_in(lines[0].cells)) >= max(3, len(lines[0].cells) - 1) and run_on(spans):
        return [Line(lines[0].place, list(pair)) for pair in zip(lines[0].cells, lines[1].cells, strict=True)]
    return lines


def _with_ranges(lines: list[Line]) -> list[Line]:
    """A range may have a column for each end."""
    for header in lines[:SAMPLE]:
        for index, pair in enumerate(pairwise(cell.casefold().removesuffix(" roll") for cell in header.cells)):
            if pair in _ENDS:
                return [
                    Line(
                        place,
                        [*cells[:index], _range(cells[index : index + 2], cells is header.cells), *cells[index + 2 :]],
                    )
                    for place, cells in lines
                ]
    # Without a header, each row must start where the one above has ended.
    rows = [line.cells for line in lines if line.filled[1:]]
    ends = [key_in(_range(cells[:2], False)) if cells[2:] else None for cells in rows]
    spans = [span for span in ends if span and span.low <= span.high]
    if len(spans) == len(rows) and run_on(spans) and any(span.low < span.high for span in spans):
        return [Line(place, [_range(cells[:2], False), *cells[2:]]) for place, cells in lines]
    return lines


def _range(ends: Sequence[str], header: bool) -> str:
    return "roll" if header else "-".join(filter(None, ends))


def columns_of(lines: Sequence[Line]) -> list[tuple[str, ...]]:
    return list(zip(*(line.cells for line in lines), strict=True))


def alike(one: Sequence[Span], other: Sequence[Span]) -> bool:
    """Whether two columns share out the same rolls in different ways."""
    return bool(one and other) and one != other and (one[0].low, one[-1].high) == (other[0].low, other[-1].high)


def _rolls_first(lines: list[Line]) -> list[Line]:
    """Several columns of rolls, such as Day and Night, may follow the text that they share."""
    columns = columns_of(lines)
    last = spans_in(columns[-1]) if columns[2:] else []
    headed = [any(map(heads_rolls, cells[:3])) for cells in columns]
    if not last or len(spans_in(columns[0])) > 1 or (any(headed) and not headed[-1]):
        return lines
    earlier = map(spans_in, columns[-2:0:-1])
    rolls = [
        last,
        *takewhile(lambda spans: alike(spans, last) or (run_on(spans) and spans[0].low == last[0].low), earlier),
    ]
    ranged = sum(any(span.low != span.high for span in spans) or len(spans) < len(lines) - 1 for spans in rolls)
    if ranged < 2 or not any(map(run_on, rolls)):
        return lines
    return [Line(place, [*cells[-len(rolls) :], *cells[: -len(rolls)]]) for place, cells in lines]
