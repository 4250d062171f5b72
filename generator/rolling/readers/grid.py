"""Cells in rows and columns, from a spreadsheet or from Markdown: which hold rolls, and which hold text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from generator.rolling.readers.cells import (
    NOTHING,
    SAMPLE,
    Line,
    alike,
    columns_of,
    rearranged,
    roll_in,
    run_on,
    spans_in,
)
from generator.rolling.readers.draft import Draft, Entry, weight_in
from generator.rolling.readers.keys import TEXT_HEADINGS, die_and_name, heads_rolls, key_in
from generator.rolling.readers.titles import entitle
from generator.rolling.spans import Span
from generator.rolling.tables import LONGEST_ROW
from generator.rolling.verbatim import verbatim

MOST_COLUMNS = 200
_PRICE_HEADING = re.compile(r"cost|price|value|gp\b", re.IGNORECASE)
_WEIGHT_HEADING = re.compile(r"%|weight(s|ing)?|chances?|odds|probability|frequency|percent(age)?")


@dataclass
class _Section:
    above: list[Line]
    """Its title and its header, if it has them."""
    body: list[Line] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    fault: str = ""


def drafts_in(lines: Sequence[Line], headed: bool = False) -> list[Draft]:
    """Unless it is known to be `headed`, a grid may have titles, a header, or neither."""
    lines = [line for line in lines if any(line.cells)]
    if not lines:
        return []
    if wide := next((line for line in lines if any(line.cells[MOST_COLUMNS:])), None):
        return [Draft("", wide.place, [], fault=f"{wide.place}: the most is {MOST_COLUMNS} columns.")]
    used = sorted({index for line in lines for index, cell in enumerate(line.cells) if cell})
    lines = rearranged([Line(place, [cells[i] if i < len(cells) else "" for i in used]) for place, cells in lines])
    keys, weights = _roll_column(lines), _weight_column(lines)
    if weights and (keys is None or keys == weights[1]):
        return [_weighted(lines, *weights)]
    if keys is None:
        return _lists(lines, headed)
    drafts = [draft for section in _sections(lines, keys) for draft in _side_by_side(section, keys)]
    heading = next((line.cells[keys] for line in lines if line.filled[1:]), "")
    if keys and heading and not roll_in(heading) and not heads_rolls(heading):
        doubt = (
            f"{drafts[0].place}: the column '{heading}' is taken for the rolls. If it is not, add a column of rolls."
        )
        drafts[0].warnings = [*drafts[0].warnings, doubt]
    if weights and not drafts[0].die and lines[weights[0]].cells[keys].casefold() in ("#", "no", "no.", "id"):
        drafts[0].fault = (
            f"{lines[weights[0]].place}: the rows have both numbers and weights. "
            "Head the numbers with their die, or remove them to use the weights."
        )
    return drafts


def _roll_column(lines: Sequence[Line]) -> int | None:
    columns = columns_of(lines[:SAMPLE])
    if len(columns) < 2:
        return None
    for index, cells in enumerate(columns):
        if any(heads_rolls(above) and roll_in(below) for above, below in pairwise(filter(None, cells))):
            return index
    for index in (0, len(columns) - 1):
        cells = columns[index]
        keys, spans = [key for cell in cells if (key := roll_in(cell))], spans_in(cells)
        beside_text = [line.cells[index] for line in lines[:SAMPLE] if line.filled[1:]]
        mostly = keys and 2 * len(keys) >= len(beside_text)
        ranged = len(spans) < len(keys) or any(span.low != span.high for span in spans)
        # Years or prices are text. Numbers that nothing explains are taken for rolls, and refused if they are none.
        unexplained = all(map(roll_in, beside_text))
        counted = bool(spans) and spans[0].low <= 11 and run_on(spans[:3])
        if mostly and ((counted and spans[0].low == 1) if index else (ranged or counted or unexplained)):
            return index
    return None


def _weight_column(lines: Sequence[Line]) -> tuple[int, int] | None:
    """The row above its first weight, and the column."""
    for column, cells in enumerate(columns_of(lines[:SAMPLE])):
        first = next((row for row, cell in enumerate(cells) if weight_in(cell) is not None), None)
        if first is None or len(lines[first].filled) < 2:
            continue
        heading = cells[first - 1].casefold().replace("(%)", "").strip() if first else ""
        spans = spans_in([cell for cell in cells[first:] if weight_in(cell) is None or "/" not in cell])
        rolls = any(span.low != span.high for span in spans) or (heading == "%" and len(spans) > 9 and run_on(spans))
        if not rolls and (_WEIGHT_HEADING.fullmatch(heading) or all(cell.endswith("%") for cell in cells[first:])):
            return first - 1 if first and lines[first - 1].filled[1:] else -1, column
    return None


def _weighted(lines: Sequence[Line], head: int, column: int) -> Draft:
    def others(line: Line) -> list[str]:
        return line.cells[:column] + line.cells[column + 1 :]

    start = head + 1 or next(row for row, line in enumerate(lines) if line.filled[1:])
    body = [line for line in lines[start:] if "".join(others(line)).casefold().strip(":") not in ("", "total", "sum")]
    headings = others(lines[head]) if head >= 0 else []
    entries = [Entry(line.place, others(line), line.cells[column]) for line in body]
    name = _name(lines[: head if head >= 0 else start], headings)
    draft = Draft(name, lines[0].place, entries, headings=headings, by_weight=True)
    weights = [weight_in(line.cells[column]) or 0 for line in body]
    if len(weights) > 1 and weights[-1] == 100 and all(one < other for one, other in pairwise(weights)):
        draft.fault = f"{draft.place}: these could be weights or the tops of ranges. Write ranges, such as 71-95."
    if any(map(_PRICE_HEADING.match, headings)) and lines[head].cells[column].casefold() == "weight":
        draft.warnings.append(
            f"{lines[head].place}: Weight is taken for how often a row comes up. If it is how heavy, head it Mass."
        )
    return draft


def _name(titles: Sequence[Line], headings: Sequence[str]) -> str:
    names = [die_and_name(line.filled[0])[1] for line in titles]
    return next(filter(None, [*names, *(one for one in headings[:1] if one.casefold() not in TEXT_HEADINGS)]), "")


def _lists(lines: Sequence[Line], headed: bool) -> list[Draft]:
    """No column has rolls, so each row is as likely as the next."""
    wide = len(lines[0].cells) > 1
    start = next((row for row, line in enumerate(lines) if len(line.filled) > 1), 0) if wide and not headed else 0
    head = lines[start]
    numbers = any(all(map(str.isdecimal, column)) for column in columns_of(lines[start:]))
    headed = headed or (wide and not numbers) or head.cells[0].casefold() in TEXT_HEADINGS
    entries = [Entry(line.place, line.cells) for line in lines[start + headed :]]
    die, heading = die_and_name(head.cells[0]) if headed else ("", "")
    draft = Draft(_name(lines[:start], [heading]), head.place, entries, die, head.cells if headed else (), aside=wide)
    if wide:
        read_as = "this is read as a header over equal rows" if headed else "the rows are equally likely"
        draft.warnings.append(f"{head.place}: no column has rolls, so {read_as}.")
        # Lists of different lengths side by side are not one table's columns.
        lengths = [[bool(cell) for cell in column] for column in columns_of(lines[start:])]
        if headed and all(column == sorted(column, reverse=True) for column in lengths) and not all(lengths[0]):
            return [draft.column(heading) for heading in head.cells if heading]
    return [draft]


def _sections(lines: Sequence[Line], keys: int) -> list[_Section]:
    """Tables may stand one below another. A new one has a title or a header, and its rolls start again."""
    sections: list[_Section] = []
    waiting: list[Line] = []
    last = ""
    for line in lines:
        cell = line.cells[keys]
        # Where columns of rolls stand together, the first row may have a roll only in a later one.
        if not roll_in(cell) and not (cell in NOTHING and not sections and _is_rolled_beside(line, keys)):
            if sections and not waiting and cell in NOTHING:
                sections[-1].body.append(line)
            else:
                waiting.append(line)
            continue
        before, after = (key_in(last), key_in(cell)) if waiting else (None, None)
        if not sections or (waiting and (not before or not after or after.low <= before.low)):
            sections.append(_Section(waiting))
        elif waiting:
            _leave_out(sections[-1], waiting, keys)
        sections[-1].body.append(line)
        waiting, last = [], cell
    if sections:
        _leave_out(sections[-1], waiting, keys)
    return sections


def _is_rolled_beside(line: Line, keys: int) -> bool:
    return len(line.filled) > len(spans_in(line.cells)) > 0 and any(map(roll_in, line.cells[keys + 1 : keys + 3]))


def _leave_out(section: _Section, lines: Sequence[Line], keys: int) -> None:
    """A note or a repeated header is no row, but a row with a mistyped roll is."""
    for line in lines:
        if line.cells in (above.cells for above in section.above):
            continue
        if len(line.filled) > 1 and line.cells[keys].casefold().strip(":") not in ("total", "sum", "note", "source"):
            section.fault = section.fault or f"{line.place}: '{line.cells[keys]}' is not a roll, such as 3 or 4-6."
        section.warnings.append(f"{line.place}: this has no roll, so it is left out.")


def _side_by_side(section: _Section, keys: int) -> Iterator[Draft]:
    """Each column of rolls starts a table, or goes on with one that is folded to fit a page."""
    headers = [line for line in section.above if len(line.filled) > 1 or heads_rolls(line.cells[keys])]
    width = len(section.body[0].cells)
    header = headers[-1].cells if headers else [""] * width
    titles = [line for line in section.above if line not in headers[-1:]]
    place = (headers or section.body)[-1 if headers else 0].place
    columns = columns_of(section.body)
    starts = [keys]
    for index in range(keys + 1, width - 1):
        if _has_rolls(header, columns, starts[-1], index):
            starts.append(index)
    drafts: list[Draft] = []
    for start in starts:
        first = next((index for index in range(start, width) if index not in starts), width)
        texts = [*range(first, next((index for index in starts if index > first), width))]
        texts += range(keys) if start == keys else ()
        texts = [index for index in texts if any(columns[index])]
        headings = [header[index] for index in texts]
        entries = _entries(section.body, start, texts, alone=len(starts) == 1)
        die, own_name = die_and_name(header[start])
        # Columns of rolls that stand together, such as Day and Night, share the text that follows them.
        shares_text = start + 1 in starts or start - 1 in starts
        if drafts and not shares_text and _goes_on(drafts[-1], entries, die):
            drafts[-1].entries += entries
            continue
        name = own_name if shares_text else _name([], headings)
        drafts.append(Draft(name, place, entries, die, headings, warnings=section.warnings, fault=section.fault))
    for index, found in enumerate(drafts):
        draft = _unsquared(found) if len(found.headings) > 1 and run_on(spans_in(found.headings)) else found
        names = entitle(draft, [line.filled[0] for line in titles])
        if not index and keys + 1 not in starts:
            draft.name = next(filter(None, names), draft.name)
        yield draft


def _has_rolls(header: Sequence[str], columns: Sequence[Sequence[str]], before: int, index: int) -> bool:
    cells = [cell for cell in columns[index] if cell not in NOTHING]
    if not cells or not all(map(roll_in, cells)):
        return False
    if header[index] and (heads_rolls(header[index]) or header[index] == header[before]):
        return True
    spans, earlier = spans_in(cells), spans_in(columns[before])
    if index == before + 1:
        shared_out = len(cells) < len(columns[index]) or any(span.low != span.high for span in spans)
        starts_alike = run_on(spans) and spans[0].low in (1, *(span.low for span in earlier[:1]))
        return shared_out and (starts_alike or alike(spans, earlier))
    return not header[index] and run_on([*earlier[-1:], *spans])


def _entries(body: Sequence[Line], key: int, texts: Sequence[int], alone: bool) -> list[Entry]:
    entries: list[Entry] = []
    for place, cells in body:
        own = [cells[index] for index in texts]
        if cells[key] not in NOTHING:
            entries.append(Entry(place, own, roll_in(cells[key])))
        elif alone and entries:
            # Text that has run on into the next row.
            if sum(map(len, entries[-1].cells)) > LONGEST_ROW:
                break
            pairs = zip(entries[-1].cells, own, strict=True)
            joined = [verbatim([one, " " * bool(one and more), more]) for one, more in pairs]
            entries[-1] = entries[-1]._replace(cells=joined)
    return entries


def _goes_on(draft: Draft, entries: Sequence[Entry], die: str) -> bool:
    keys = {entry.key for entry in draft.entries}
    lowest = min((key.low for key in keys if isinstance(key, Span)), default=1)
    restarts = any(isinstance(entry.key, Span) and entry.key.low == lowest for entry in entries)
    return die in ("", draft.die) and not restarts and keys.isdisjoint(entry.key for entry in entries)


def _unsquared(draft: Draft) -> Draft:
    """One die picks the row, and another the column."""
    faces = [Span(face, face) for face in range(1, 7)]
    if spans_in(draft.headings) != faces or [entry.key for entry in draft.entries] != faces:
        draft.fault = f"{draft.place}: this has rolls both down and across. Make it one column, or six by six for d66."
        return draft
    entries = [
        Entry(entry.place, [cell], Span(10 * tens + units, 10 * tens + units))
        for tens, entry in enumerate(draft.entries, 1)
        for units, cell in enumerate(entry.cells, 1)
    ]
    return Draft("" if key_in(draft.name) else draft.name, draft.place, entries, "d66")
