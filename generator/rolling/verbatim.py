"""Text from other programs' tables. Braces in it are no slots: only its own links and dice are rolled."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, NamedTuple

from generator.rolling.dice import Dice

if TYPE_CHECKING:
    from generator.rolling.tables import Table


class Inline(NamedTuple):
    """A roll of `dice`, or that many rolls on a table."""

    shown: str
    dice: Dice
    table: Callable[[], "Table"] | None = None


class Verbatim(str):
    parts: tuple[str | Inline, ...] = ()
    """Empty, if nothing in it is rolled."""


def verbatim(pieces: Iterable[str | Inline]) -> Verbatim:
    parts = [part for piece in pieces for part in getattr(piece, "parts", ()) or [piece]]
    text = Verbatim("".join(part.shown if isinstance(part, Inline) else part for part in parts))
    if any(isinstance(part, Inline) for part in parts):
        text.parts = tuple(parts)
    return text
