"""Lines that start with rolls, as they are typed, or pasted from a PDF or a web page."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from generator.rolling.readers.draft import Draft, Entry
from generator.rolling.readers.keys import KEY, TEXT_HEADINGS, die_and_name, heads_rolls, span_of
from generator.rolling.spans import Span

BULLET = re.compile(r"[-*+•◦▪·–—]\s+")
RULE = re.compile(r"[-=_*~ ]{3,}")
# After its roll, a row has one of these marks, or just a space.
_MARKS = {".": r"\.(?!\d|\.+\d)", ")": r"[)\]][.:]?", ":": r"\s?:(?!\d)", "-": r"\s[-–—=]\s", ",": r"\s?[,;|](?!\d{3})"}
_ROWS = {
    mark: re.compile(rf"[(\[]?{KEY}(?:{pattern})\s*(?P<text>.*)", re.IGNORECASE)
    for mark, pattern in {**_MARKS, "": r"\s|$"}.items()
}
_STARTS_A_ROLL = re.compile(r"[(\[]?(?:[<>≤≥]|up to|[-−–+]?\d)", re.IGNORECASE)
_ENDS_A_SENTENCE = (".", "!", "?", "…", '"', "”")
_LONGEST_TITLE, _LONGEST_RUN, _FURTHEST_ROW = 80, 10_000, 12

Placed = tuple[str, str]


class _Line(NamedTuple):
    place: str
    whole: str
    key: Span | None
    mark: str
    text: str
    after_gap: bool


@dataclass
class _Part:
    """One table's lines."""

    above: list[_Line]
    rows: list[list[_Line]] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def numbered(placed: Sequence[Placed]) -> list[Draft]:
    """The tables among these lines, if their rows start with rolls."""
    lines = _lines(placed)
    return [_draft(part) for part in _parts(lines)] if _has_rolls(lines) else []


def _lines(placed: Sequence[Placed]) -> list[_Line]:
    texts = [(place, unbulleted(" ".join(text.split()))) for place, text in placed]
    marks = Counter(_split(text, "")[1] for _, text in texts[:200] if _STARTS_A_ROLL.match(text))
    usual = max(marks, key=lambda mark: (marks[mark], mark), default="")
    lines, gap = [], False
    for place, text in texts:
        if text and not RULE.fullmatch(text):
            lines.append(_Line(place, text, *_split(text, usual), gap))
        gap = not text
    return list(_one_row_a_line(lines))


def unbulleted(text: str) -> str:
    return text[bullet.end() :] if (bullet := BULLET.match(text)) else text


def _split(text: str, usual: str) -> tuple[Span | None, str, str]:
    """The usual mark is tried first: where rows look like `1 - Fog`, `2 - 3 rats` is no range."""
    if _STARTS_A_ROLL.match(text):
        for mark in (usual, *_ROWS) if usual else _ROWS:
            match = _ROWS[mark].fullmatch(text)
            if match and not (mark == "-" != usual and match["text"][:1].isdecimal()):
                return span_of(match), mark, match["text"]
    return None, "", text


def _one_row_a_line(lines: list[_Line]) -> Iterator[_Line]:
    """Rows may have been pasted in a run, `1 Rats 2 Smoke`, or in two columns, `1 Porter 4 Cook`."""
    keyed = [line for line in lines if line.key]
    if 1 < len(keyed) <= 100 and keyed[-1].key:
        left, right, wanted = {}, list[_Line](), keyed[-1].key.high
        for line in keyed:
            if not (halves := _cut(line, wanted)):
                break
            left[line], wanted = halves[0], halves[1].key.high if halves[1].key else 0
            right.append(halves[1])
        if len(right) >= max(2, len(keyed) - 1):
            end = lines.index(keyed[-1]) + 1
            yield from (left.get(line, line) for line in lines[:end])
            yield from _one_row_a_line(right) if len(right) > 1 else right
            yield from lines[end:]
            return
    following = {line.place: other.key for line, other in pairwise(keyed)}
    for line in lines:
        run, after = [line], following.get(line.place)
        while run[-1].key and not (after and after.low <= run[-1].key.high + 1):
            if not (halves := _cut(run[-1], run[-1].key.high)):
                break
            run[-1:] = halves
        closes_a_gap = after and run[-1].key and after.low == run[-1].key.high + 1
        yield from run if closes_a_gap or len(run) > 2 or line.mark else [line]


def _cut(line: _Line, high: int) -> tuple[_Line, _Line] | None:
    """Before the row that would follow `high`."""
    for found in (
        re.finditer(rf" (?=[(\[]?0*{high + 1}\b)", line.text)
        if len(line.text) < _LONGEST_RUN and str(high + 1) in line.text
        else ()
    ):
        rest = line.text[found.end() :]
        key, mark, text = _split(rest, line.mark)
        if key and text and mark == line.mark and text[0].isupper() == line.text[0].isupper():
            first = line._replace(text=line.text[: found.start()].rstrip(",;"))
            return first, _Line(line.place, rest, key, mark, text, False)
    return None


def _opens(lines: Sequence[_Line], index: int) -> bool:
    """Whether a table could start here. A title or a list's item may start with a number too."""
    line = lines[index]
    if not line.key:
        return False
    later = [other.key for other in lines[index + 1 : index + 3 * _FURTHEST_ROW] if other.key]
    followed = any(_follows(line.key, key) for key in later[:3])
    headed = index > 0 and not lines[index - 1].key and bool(die_and_name(lines[index - 1].whole)[0])
    plain_roll = line.key.low != line.key.high or bool(line.mark) or not line.text
    if line.key.low <= 1:
        return followed or (headed and line.key.low == 1) or (plain_roll and bool(later))
    return followed and (headed or plain_roll or _is_a_run([line.key, *later[:4]]))


def _is_a_run(keys: Sequence[Span]) -> bool:
    return len(keys) > 4 and all(_follows(one, other) for one, other in pairwise(keys))


def _follows(one: Span, other: Span) -> bool:
    """On d66, 21 follows 16. On d10 and d100, 0 follows 9 and 99."""
    carried = one.high + {6: 5}.get(one.high % 10, 1) + (40 if one.high % 100 == 66 else 0)
    return (
        other.low == one.high + 1
        or (one.high > 10 and other.low == carried)
        or (other.high == 0 and one.high in (9, 99))
    )


def _has_rolls(lines: Sequence[_Line]) -> bool:
    keyed = [line for line in lines[:200] if line.key]
    if any(line.mark or not line.text or line.text[:1].isupper() for line in keyed):
        return any(_opens(lines, index) for index in range(len(lines)))
    # `1 bus ticket` and `2 keys`, among lines that start with capitals, are things in a list.
    first = lines.index(keyed[0]) if keyed else 0
    among_capitals = sum(line.whole[0].isupper() and not line.after_gap for line in lines[first:200] if not line.key)
    return 2 * among_capitals < len(keyed) and any(_opens(lines, index) for index in range(len(lines)))


def _parts(lines: Sequence[_Line]) -> list[_Part]:
    parts: list[_Part] = []
    loose: list[_Line] = []
    for index, line in enumerate(lines):
        part = parts[-1] if parts else None
        last = part.rows[-1][0] if part else None
        if part and last and last.key and line.key and _follows(last.key, line.key):
            is_row = not (_reads_on(last, lines[index - 1], line) and _comes_next(lines, index, last.key))
        elif _opens(lines, index) and (above := _headings(last, loose, line)) is not None:
            if part:
                _close(part, loose[: len(loose) - len(above)])
            parts.append(_Part(above, [[line]]))
            loose = []
            continue
        else:
            is_row = bool(part and last and line.key and not _is_wrapped(part, lines, index))
        if part and is_row:
            part.rows[-1] += loose
            part.rows.append([line])
            loose = []
        elif part and last and last.text and line.whole.isdecimal():
            part.warnings.append(f"{line.place}: {line.whole} is taken for a page number, and left out.")
        else:
            loose.append(line)
    _close(parts[-1], loose)
    return parts


def _headings(last: _Line | None, loose: Sequence[_Line], line: _Line) -> list[_Line] | None:
    """If a new table starts at `line`: those of the loose lines that are above it, and not the last row's end."""
    if not last or not last.key or not line.key:
        return list(loose)
    own = 0 if last.text else 1
    starts = (i for i, one in enumerate(loose) if i >= own and (one.after_gap or is_title(one.whole)))
    start = next(starts, len(loose) if line.after_gap else None)
    if start is None and len(loose) > own and loose[-1].whole[0].isupper() and line.key.low == 1 < last.key.low:
        start = len(loose) - 1
    titled = any(die_and_name(one.whole)[0] for one in loose[start:])
    return list(loose[start:]) if start is not None and (line.key.low < last.key.low or titled) else None


def _reads_on(row: _Line, before: _Line, line: _Line) -> bool:
    """Whether a line that starts with a number looks like the rest of a sentence."""
    if row.mark and line.mark != row.mark:
        return True
    unfinished = not before.whole.endswith(_ENDS_A_SENTENCE)
    return unfinished and line.text[:1].islower() and (not row.text or not row.text[0].islower())


def _comes_next(lines: Sequence[_Line], index: int, last: Span) -> bool:
    """Whether the row that follows `last` is among the next few lines."""
    later = [line.key for line in lines[index + 1 : index + _FURTHEST_ROW] if line.key][:2]
    return any(_follows(last, key) for key in later[: 1 if later and later[0].low == 1 else 2])


def _is_wrapped(part: _Part, lines: Sequence[_Line], index: int) -> bool:
    """For a line with a number that is not the next roll. If it is a row, the gap or overlap is reported."""
    line, row = lines[index], part.rows[-1][0]
    assert line.key and row.key
    if _reads_on(row, lines[index - 1], line) or (row.text and not line.text) or (not row.text and line.text):
        return True
    if line.key.low == line.key.high > row.key.high + _FURTHEST_ROW and _comes_next(lines, index, row.key):
        part.warnings.append(
            f"{line.place}: {line.key.low} is not the next roll, so it is read as part of the row above."
        )
        return True
    return False


def _close(part: _Part, loose: Sequence[_Line]) -> None:
    """The last row ends at an empty line."""
    own = 0 if part.rows[-1][0].text else 1
    end = next((index for index, line in enumerate(loose) if index >= own and line.after_gap), len(loose))
    part.rows[-1] += loose[:end]
    part.warnings += [f"{line.place}: this has no roll, so it is left out." for line in loose[end : end + 1]]


def _draft(part: _Part) -> Draft:
    entries = [
        Entry(first.place, [joined([first.text, *(line.whole for line in rest)])], first.key)
        for first, *rest in part.rows
    ]
    headings = [line for line in part.above[-3:] if len(line.whole) <= _LONGEST_TITLE]
    named = [die_and_name(line.whole) for line in headings]
    dice_named = [die for die, _ in named if die]
    names = [name for _, name in named if name and not heads_rolls(name) and name.casefold() not in TEXT_HEADINGS]
    titles = [name for name in names if not name.endswith(".")]
    strays = [line for line in part.above if line.key]
    warnings = [f"{line.place}: this is above the table's first roll, so it is left out." for line in strays[:1]]
    return Draft(
        next(iter(titles), ""), entries[0].place, entries, "".join(dice_named[-1:]), warnings=warnings + part.warnings
    )


def joined(lines: Sequence[str]) -> str:
    """A word that was broken at a line's end keeps its hyphen, since it may be one such as well-lit."""
    return "".join(line if re.search(r"\w[-\xad]$", line) else f"{line} " for line in lines).replace("\xad", "").strip()


def is_title(line: str) -> bool:
    die, name = die_and_name(line)
    marked = line.startswith("#") or line.endswith(":") or (die and (not name or line.endswith(")")))
    return len(line) <= _LONGEST_TITLE and bool(marked or (die and line[0] in "dD") or (die and "roll" in line.lower()))
