"""Lines that start with rolls, as they are typed, or pasted from a PDF or a web page."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice, pairwise

from generator.rolling.readers.draft import Draft, Entry
from generator.rolling.readers.keys import TEXT_HEADINGS, die_and_name, follows, heads_rolls, starts_with_a_die
from generator.rolling.readers.lines import BULLET, Placed, TextLine, split_lines
from generator.rolling.readers.titles import LONGEST_PROSE, entitle
from generator.rolling.spans import Span

_ENDS_A_SENTENCE = (".", "!", "?", "…", '"', "”")
_BREAKS_OFF = re.compile(r"(?:[-\xad,:;]|\b(?:an?|the|of|and|or|in|on|to|by|for|from|with))$")
_LONGEST_TITLE, _SHORTEST_WRAPPED, _FURTHEST_ROW = 80, 30, 12


@dataclass
class _Part:
    """One table's lines."""

    above: list[TextLine]
    rows: list[list[TextLine]] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def numbered(placed: Sequence[Placed]) -> list[Draft]:
    """The tables among these lines, if their rows start with rolls."""
    lines = split_lines(placed)
    if not _has_rolls(lines) or _are_quantities(placed, lines):
        return []
    return [_draft(part) for part in _parts(lines)]


def some_rows(lines: Sequence[TextLine]) -> list[Draft]:
    """For lines that start with a roll and are too few for a table, but may be part of one."""
    return [_draft(part) for part in _parts(lines, opened=True)]


def _are_quantities(placed: Sequence[Placed], lines: Sequence[TextLine]) -> bool:
    """Bullets need no numbers, so those in `- 1 tent` and `- 2 mules` are text. Ranges that run on are rolls."""
    keys = [line.key for line in lines if line.key]
    bullets = sum(bool(BULLET.match(text.lstrip())) for _, text in placed)
    counted = sum(not line.mark and line.text[:1].islower() for line in lines if line.key)
    ranges = any(key.low != key.high for key in keys) and all(follows(*pair) for pair in pairwise(keys))
    return bullets >= len(keys) and 2 * counted > len(keys) and not ranges


def _opens(lines: Sequence[TextLine], index: int) -> bool:
    """Whether a table could start here. A title or a list's item may start with a number too."""
    line = lines[index]
    if not line.key:
        return False
    later = [other.key for other in lines[index + 1 : index + 3 * _FURTHEST_ROW] if other.key]
    followed = any(follows(line.key, key) for key in later[:3])
    headed = index > 0 and not lines[index - 1].key and bool(die_and_name(lines[index - 1].whole)[0])
    plain_roll = line.key.low != line.key.high or bool(line.mark) or not line.text
    if line.key.low <= 1:
        d66_in_pairs = [line.key, *later[:2]] == [(1, 1), (1, 2), (1, 3)]
        return followed or d66_in_pairs or (headed and line.key.low == 1) or (plain_roll and bool(later))
    return followed and (headed or plain_roll or _is_a_run([line.key, *later[:4]]))


def _is_a_run(keys: Sequence[Span]) -> bool:
    return len(keys) > 4 and all(follows(one, other) for one, other in pairwise(keys))


def _has_rolls(lines: Sequence[TextLine]) -> bool:
    keyed = [line for line in lines[:200] if line.key]
    if any(line.mark or not line.text or line.text[:1].isupper() for line in keyed):
        return any(_opens(lines, index) for index in range(len(lines)))
    # `1 bus ticket` and `2 keys`, among lines that start with capitals, are things in a list.
    first = lines.index(keyed[0]) if keyed else 0
    among_capitals = sum(line.whole[0].isupper() and not line.after_gap for line in lines[first:200] if not line.key)
    return 2 * among_capitals < len(keyed) and any(_opens(lines, index) for index in range(len(lines)))


def _parts(lines: Sequence[TextLine], opened: bool = False) -> list[_Part]:
    parts: list[_Part] = []
    loose: list[TextLine] = []
    for index, line in enumerate(lines):
        part = parts[-1] if parts else None
        last = part.rows[-1][0] if part else None
        if part and last and last.key and line.key and follows(last.key, line.key):
            is_row = not (_reads_on(last, lines[index - 1], line) and _comes_next(lines, index, last.key))
            if is_row and last.mark and not line.mark and not _comes_next(lines, index, line.key):
                is_row = False
                part.warnings.append(f"{line.place}: this lacks the '{last.mark}' of the rows above, so it is no row.")
        elif (_opens(lines, index) or (opened and not index)) and (above := _headings(last, loose, line)) is not None:
            if part:
                _close(part, loose[: len(loose) - len(above)])
            parts.append(_Part(above, [[line]]))
            loose = []
            continue
        else:
            is_row = bool(part and last and line.key and not _is_wrapped(part, lines, index))
        if part and is_row:
            _join(part, loose)
            part.rows.append([line])
            loose = []
        elif part and last and last.text and line.whole.isdecimal():
            part.warnings.append(f"{line.place}: {line.whole} is taken for a page number, and left out.")
        else:
            loose.append(line)
    _close(parts[-1], loose)
    return parts


def _headings(last: TextLine | None, loose: Sequence[TextLine], line: TextLine) -> list[TextLine] | None:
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


def _reads_on(row: TextLine, before: TextLine, line: TextLine) -> bool:
    """Whether a line that starts with a number looks like the rest of a sentence."""
    if row.mark and line.mark != row.mark:
        return True
    unfinished = not before.whole.endswith(_ENDS_A_SENTENCE)
    return unfinished and line.text[:1].islower() and (not row.text or not row.text[0].islower())


def _comes_next(lines: Sequence[TextLine], index: int, last: Span) -> bool:
    """Whether the row that follows `last` is among the next few lines."""
    later = [line.key for line in lines[index + 1 : index + _FURTHEST_ROW] if line.key][:2]
    return any(follows(last, key) for key in later[: 1 if later and later[0].low == 1 else 2])


def _is_wrapped(part: _Part, lines: Sequence[TextLine], index: int) -> bool:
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


def _close(part: _Part, loose: Sequence[TextLine]) -> None:
    """The last row ends at an empty line."""
    own = 0 if part.rows[-1][0].text else 1
    end = next((index for index, line in enumerate(loose) if index >= own and line.after_gap), len(loose))
    _join(part, loose[:end])
    part.warnings += [f"{line.place}: this has no roll, so it is left out." for line in loose[end : end + 1]]


def _join(part: _Part, loose: Sequence[TextLine]) -> None:
    """These go on with the last row, unless they head a page."""
    for line in loose:
        repeated = any(line.whole == above.whole for above in part.above[-3:])
        if part.rows[-1][-1].text and (repeated or (line.tops_a_page and not line.whole[0].islower())):
            part.warnings.append(f"{line.place}: this is taken for a page's heading, and left out.")
        else:
            part.rows[-1].append(line)


def _doubts(part: _Part) -> Iterator[str]:
    """About which row a line belongs to."""
    for above, row in zip([part.above, *part.rows], part.rows, strict=False):
        start = next((line.text for line in row if line.text), "")
        if row[1:] and start[:1].islower() and above and not above[-1].key and _is_half_a_sentence(above[-1].whole):
            yield f"{above[-1].place}: this may belong to the roll below. Put each roll before its row's first word."
        for before, line in pairwise(row):
            ended = before.text.endswith(_ENDS_A_SENTENCE) or 0 < len(before.text) < _SHORTEST_WRAPPED
            if (
                line.whole[0].isupper()
                and (line.after_gap or ended)
                and before.text
                and not _BREAKS_OFF.search(before.text)
            ):
                yield f"{line.place}: this has no roll, so it is read as part of the row above."
    *others, last = (row[0] for row in part.rows)
    if others[1:] and last.after_gap and not last.mark and not any(line.after_gap for line in others[1:]):
        yield f"{last.place}: this stands apart from the other rows, but is read as the last of them."


def _is_half_a_sentence(text: str) -> bool:
    return text[0].isupper() and text.count(" ") > 1 and not text.endswith(_ENDS_A_SENTENCE) and not is_title(text)


def _draft(part: _Part) -> Draft:
    entries = [
        Entry(first.place, [joined([first.text, *(line.whole for line in rest)])], first.key)
        for first, *rest in part.rows
    ]
    strays = [line for line in part.above if line.key]
    warnings = [f"{line.place}: this is above the table's first roll, so it is left out." for line in strays[:1]]
    draft = Draft("", entries[0].place, entries, warnings=[*warnings, *part.warnings, *islice(_doubts(part), 1)])
    name_after(draft, [line.whole for line in part.above[-3:] if len(line.whole) <= LONGEST_PROSE])
    return draft


def name_after(draft: Draft, above: Sequence[str]) -> None:
    """A line such as `d6 Smells` is the table's own header, so its die has to fit."""
    headers = [line for line in above if starts_with_a_die(line) and not line.endswith(".")]
    draft.die = die_and_name(headers[-1])[0] if headers else ""
    for line, name in zip(above, entitle(draft, above), strict=True):
        is_prose = len(line) > _LONGEST_TITLE or name.endswith(".") or (line.endswith(".") and line[-2:] != "..")
        if not (draft.name or is_prose or heads_rolls(name) or name.casefold() in TEXT_HEADINGS):
            draft.name = name


def joined(lines: Sequence[str]) -> str:
    """A word that was broken at a line's end keeps its hyphen, since it may be one such as well-lit."""
    return "".join(line if re.search(r"\w[-\xad]$", line) else f"{line} " for line in lines).replace("\xad", "").strip()


def is_title(line: str) -> bool:
    die, name = die_and_name(line)
    marked = line.startswith("#") or line.endswith(":") or (die and (not name or line.endswith(")")))
    return len(line) <= _LONGEST_TITLE and bool(marked or (die and line[0] in "dD") or (die and "roll" in line.lower()))
