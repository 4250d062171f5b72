"""Plain text whose columns are drawn with lines or with runs of spaces."""

import re
from collections.abc import Sequence
from itertools import pairwise

from generator.rolling.readers.cells import Line
from generator.rolling.readers.draft import Draft
from generator.rolling.readers.grid import drafts_in
from generator.rolling.readers.keys import follows, key_in, starts_with_a_die
from generator.rolling.readers.lines import RULE, Placed

_BORDER = re.compile(r"[+┌├└╔╠╚╞][-=─-╿+: ]{3,}")
_SIDE = re.compile(r"[|│║]")
_GAP = re.compile(r" {3,}|(?<![.!?,;:]) {2}|\t")


def aligned(placed: Sequence[Placed]) -> list[Draft]:
    """Nothing, if the lines can be read one by one."""
    texts = [(place, text.strip()) for place, text in placed if not RULE.fullmatch(text)]
    inside = [(place, text) for place, text in texts if not _BORDER.fullmatch(text)]
    if len(inside) < len(texts) and any(_SIDE.match(text) for _, text in inside):
        boxed = [Line(place, _SIDE.split(text[1:] if _SIDE.match(text) else text)) for place, text in inside]
        return drafts_in([Line(place, [cell.strip() for cell in cells]) for place, cells in boxed])
    if sum(bool(_GAP.search(text)) for _, text in texts) < 2:
        return []
    lines = [Line(place, _cells(text)) for place, text in texts]
    rows = [line for line in lines if key_in(line.cells[0])]
    wide = [line for line in rows if line.cells[2:]]
    paired = any(_second_rolls(one, other) for one, other in pairwise(rows))
    if not wide[1:] or (not paired and 2 * len(wide) <= len(rows)):
        return []
    indents = {place: len(text) - len(text.lstrip()) for place, text in placed}
    for above, line in pairwise(lines):
        shift = indents[line.place] - indents[above.place]
        wraps = shift > 5 if key_in(line.cells[0]) else shift > 1 or line.cells[0][:1].islower()
        if wraps and line.filled and key_in(above.cells[0]) and not starts_with_a_die(line.cells[0]):
            fault = "the columns are made of spaces, and this line does not fill them. Put each row on one line."
            return [Draft("", line.place, [], fault=f"{line.place}: {fault}")]
    return drafts_in(_headed(lines)) if paired else []


def _cells(text: str) -> list[str]:
    """One space is enough after a roll or a die, unless the text is `2 wolves` in a column after the rolls."""
    cells: list[str] = []
    for piece in filter(None, map(str.strip, _GAP.split(text))):
        first, _, rest = piece.partition(" ")
        after_a_roll = bool(cells and key_in(cells[-1]))
        splits = rest and not after_a_roll and not key_in(piece) and (key_in(first) or starts_with_a_die(first))
        cells += [first, rest] if splits else [piece]
    return cells or [""]


def _second_rolls(one: Line, other: Line) -> list[int]:
    """The later columns in which one row's roll follows the other's, with text after it."""
    pairs = enumerate(zip(map(key_in, one.cells[:-1]), map(key_in, other.cells[:-1]), strict=False))
    return [index for index, (upper, lower) in pairs if index > 1 and upper and lower and follows(upper, lower)]


def _headed(lines: Sequence[Line]) -> list[Line]:
    """Tables side by side get a header that shows where their rolls are, if they have none."""
    headed: list[Line] = []
    for line, below in zip(lines, [*lines[1:], Line("", [""])], strict=True):
        above = headed[-1].filled if headed else []
        opens = key_in(line.cells[0]) and not (above and key_in(above[0])) and len(above) != len(line.cells)
        if opens and (rolls := _second_rolls(line, below)):
            names = iter(headed.pop().cells if len(above) == len(line.cells) - len(rolls) - 1 else [])
            cells = ["roll" if index in (0, *rolls) else next(names, "") for index in range(len(line.cells))]
            headed.append(Line(line.place, cells))
        headed.append(line)
    return headed
