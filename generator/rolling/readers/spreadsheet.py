"""CSV and TSV, with whichever separator the spreadsheet's country uses."""

import csv
import io
import re
from itertools import islice
from typing import TYPE_CHECKING

from generator.errors import UserError
from generator.rolling.readers.cells import Line
from generator.rolling.readers.draft import Draft, weight_in
from generator.rolling.readers.grid import drafts_in
from generator.rolling.readers.keys import key_in, ranges_behind
from generator.rolling.readers.plain import read_lines

if TYPE_CHECKING:
    from _csv import Reader

_SEPARATORS = "\t;,|"
_NAMED_SEPARATOR = re.compile(r'\A"?sep=(.)"?[^\S\n]*$', re.IGNORECASE | re.MULTILINE)
_SAMPLE = 60


def read_spreadsheet(text: str, source: str) -> list[Draft]:
    named = _NAMED_SEPARATOR.match(text)
    text = text[named.end() :] if named else text
    try:
        separator = named[1] if named and named[1] in _SEPARATORS else _separator(text)
        lines = _lines(text, separator, source)
    except csv.Error as error:
        raise UserError(f"{source} cannot be read as a spreadsheet: {error}. Is a quotation mark left open?") from None
    as_in_prose = not re.search(rf"{re.escape(separator)}[^ ]", text)
    if not any(line.filled[1:] for line in lines) or _is_one_column(lines, as_in_prose):
        cells = [(line.place, f"{separator} ".join(line.filled)) for line in lines]
        drafts = read_lines(cells, headed=True)
        widths = [len(line.cells) for line in lines if line.filled]
        if drafts and widths[0] > 1 and 2 * widths.count(widths[0]) > len(widths):
            drafts[0].warnings.append(f"{drafts[0].place}: the rows are uneven, so each is read as one cell.")
        return drafts
    return drafts_in(_mended(lines, separator))


def _rows(text: str, separator: str) -> "Reader":
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)


def _lines(text: str, separator: str, source: str) -> list[Line]:
    lines, rows, number = [], _rows(text, separator), 1
    for cells in rows:
        lines.append(Line(f"{source}, line {number}", [" ".join(cell.split()) for cell in cells]))
        if any(re.search(rf"\n\d+(-\d+)?{re.escape(separator)}\S", cell) for cell in cells if "\n" in cell):
            raise UserError(f"{lines[-1].place}: a quotation mark is left open, so the rows below are in this one.")
        number = rows.line_num + 1
    return lines


def _is_number(cell: str) -> bool:
    return bool(key_in(cell) or ranges_behind(cell) or weight_in(cell))


def _separator(text: str) -> str:
    """The one that sets most numbers apart, or else splits most rows."""

    def merit(separator: str) -> tuple[int, int]:
        rows = [cells for cells in islice(_rows(text[:100_000], separator), _SAMPLE) if len(cells) > 1]
        return sum(any(_is_number(cell.strip()) for cell in cells) for cells in rows), len(rows)

    return max(_SEPARATORS, key=merit)


def _is_one_column(lines: list[Line], as_in_prose: bool) -> bool:
    """A spreadsheet pads every row to one width. Without that or any numbers, commas are part of the text."""
    filled = [line for line in lines if line.filled]
    numbered = any(_is_number(cell) for line in filled[:_SAMPLE] if line.filled[1:] for cell in line.cells)
    widths = [len(line.cells) for line in filled]
    # A title above even rows does not make them uneven.
    uneven = as_in_prose and len(set(widths[widths[0] == 1 :])) > 1
    return not numbered and (uneven or 2 * widths.count(1) >= len(filled))


def _mended(lines: list[Line], separator: str) -> list[Line]:
    """In a file that was typed by hand, the last cell may hold the separator without quotes."""
    first, *rest = (line.cells for line in lines if line.filled[1:])
    headed = not any(map(_is_number, first))
    width = len(first) if headed else min(map(len, [first, *rest]))
    if any(_is_number(cell.strip()) for cells in [first, *rest] for cell in cells[width:-1]):
        return lines
    return [
        Line(place, [*cells[: width - 1], f"{separator} ".join(filter(None, cells[width - 1 :]))])
        if len(cells) > width
        else Line(place, cells)
        for place, cells in lines
    ]
