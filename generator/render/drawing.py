"""The grid as SVG paths and transforms. Lengths are in twentieths of a square."""

from collections.abc import Iterable, Sequence

from generator.render.walls import Segment, straightened
from generator.scenario.geometry import STEPS, Edge, Rect, Side, cells_of, rim
from generator.scenario.scenario import Piece, Room

SQUARE = 20
_TURNS: dict[Side, int] = {"north": 0, "east": 90, "south": 180, "west": 270}


def strokes(segments: Iterable[Segment]) -> str:
    return "".join(
        f"M{a[0] * SQUARE} {a[1] * SQUARE}L{b[0] * SQUARE} {b[1] * SQUARE}" for a, b in straightened(list(segments))
    )


def grid(rooms: Iterable[Room]) -> str:
    """Each line in as few strokes as it can be."""
    lines = []
    for rect in (rect.scaled(SQUARE) for room in rooms for rect in room.rects):
        lines += [f"M{x} {rect.y}V{rect.bottom}" for x in range(rect.x, rect.right + 1, SQUARE)]
        lines += [f"M{rect.x} {y}H{rect.right}" for y in range(rect.y, rect.bottom + 1, SQUARE)]
    return "".join(lines)


def filled(rects: Iterable[Rect]) -> str:
    return "".join(
        f"M{x} {y}h{width}v{height}h{-width}z" for x, y, width, height in (rect.scaled(SQUARE) for rect in rects)
    )


def outlined(rects: Sequence[Rect]) -> str:
    return strokes(edge.ends for edge in rim(rects))


def scattered(rooms: Iterable[Room], rects: Sequence[Rect], one_in: int, jitter: int) -> list[tuple[int, int]]:
    """The corners of some squares, nudged. It only looks random, so that a map always prints the same."""
    clear = cells_of(
        Rect(int(x), int(y), int(width) + 2, int(height) + 2)
        for room in rooms
        if room.outdoors and room.plan.label
        for x, y, width, height in [room.plan.label]
    )
    noise = (
        (x, y, (x * 7919 + y * 104729 + x * y * 31) % 997)
        for x, y in sorted(cells_of(rects) - (clear if one_in > 1 else set()), key=lambda cell: cell[::-1])
    )
    spread = 2 * jitter + 1
    return [
        (x * SQUARE + n // 7 % spread - jitter, y * SQUARE + n // 53 % spread - jitter)
        for x, y, n in noise
        if n % one_in == 0
    ]


def middle(edge: Edge, length: int = 1, out: float = 0) -> tuple[float, float]:
    """The middle of a door or window, or a point `out` squares outside it."""
    (x, y), (next_x, next_y) = edge.ends
    east, south = STEPS[edge.side]
    along = length / 2
    return (x + (next_x - x) * along + east * out) * SQUARE, (y + (next_y - y) * along + south * out) * SQUARE


def on_wall(edge: Edge, length: int = 1) -> str:
    """A transform for something drawn on a north wall, about its middle, with the room below."""
    x, y = middle(edge, length)
    return f"translate({x:g} {y:g}) rotate({_TURNS[edge.side]})"


def placed(piece: Piece) -> str:
    """A transform for a symbol drawn from 0, 0 with its back to the north."""
    x, y, width, height = (length * SQUARE for length in piece.area)
    along, out = (width, height) if piece.back in ("north", "south") else (height, width)
    middle = f"{x + width / 2:g} {y + height / 2:g}"
    return f"translate({middle}) rotate({_TURNS[piece.back]}) translate({-along / 2:g} {-out / 2:g})"
