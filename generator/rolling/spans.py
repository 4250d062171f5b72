"""Ranges as people write them: 3, 2-4, 30+."""

import re
import sys
from functools import lru_cache
from random import Random
from typing import NamedTuple

_SPAN = re.compile(r"\s*(-?\d{1,9})\s*(?:[-–—]\s*(-?\d{1,9})|(\+))?\s*")


class Span(NamedTuple):
    low: int
    high: int

    def holds(self, number: int) -> bool:
        return self.low <= number <= self.high

    def roll(self, rng: Random) -> int:
        return rng.randint(self.low, self.high)


@lru_cache(maxsize=1024)
def span(text: str) -> Span | None:
    match = _SPAN.fullmatch(text)
    if not match:
        return None
    low, high, open_ended = match.groups()
    return Span(int(low), sys.maxsize if open_ended else int(high or low))


def to_span(value: object) -> Span:
    """For a model's field."""
    found = value if isinstance(value, Span) else span(str(value))
    if found is None or found.low > found.high:
        raise ValueError(f"'{value}' is not a number, or a range such as 2-4")
    return found
