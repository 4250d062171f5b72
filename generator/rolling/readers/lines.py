"""Lines of text, each split into its roll, the mark after that, and the rest."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from generator.rolling.readers.keys import KEY, SEVERAL, key_in, span_of
from generator.rolling.spans import Span

BULLET = re.compile(r"[-*+•◦▪·–—]\s+")
RULE = re.compile(r"[-=_*~ ]{3,}")
# After its roll, a row has one of these marks, or just a space.
_MARKS = {".": r"\.(?!\d|\.+\d)", ")": r"[)\]][.:]?", ":": r"\s?:(?!\d)", "-": r"\s[-–—=]\s", ",": r"\s?[,;|](?!\d{3})"}
_ROWS = {
    mark: re.compile(rf"[(\[]?{KEY}(?:{pattern})\s*(?P<text>.*)", re.IGNORECASE)
    for mark, pattern in {**_MARKS, "": r"\s|$"}.items()
}
_STARTS_A_ROLL = re.compile(r"[(\[]?(?:[<>≤≥]|up to|nat|[-−–+]?\d)", re.IGNORECASE)
_SAYS_ROLL = re.compile(rf"roll(?:s| of)? (?=(?:{KEY})\s?[:.)=–—-]?\s(?-i:[A-Z])|[^ ]+:)", re.IGNORECASE)
_DASHED = re.compile(r"\A(\d+(?:[-–]\d+)?)[-–] (?!\d)")
_BEFORE_A_MINUS = re.compile(r"(\d{1,9}) ([-−–]\d.*)")
_LONGEST_RUN = 10_000

Placed = tuple[str, str]


class TextLine(NamedTuple):
    place: str
    whole: str
    key: Span | None
    mark: str
    text: str
    after_gap: bool
    tops_a_page: bool = False


def split_lines(placed: Sequence[Placed]) -> list[TextLine]:
    texts = [(place, unbulleted(" ".join(text.split()))) for place, text in placed]
    # One `6-` is six or less, but in several rows the dash is their mark.
    if sum(bool(_DASHED.match(text)) for _, text in texts[:200]) > 1:
        texts = [(place, _DASHED.sub(r"\1 - ", text)) for place, text in texts]
    marks = Counter(mark for key, mark, _ in (_split(text, "") for _, text in texts[:200]) if key)
    usual = max(marks, key=lambda mark: (marks[mark], mark), default="")
    lines, gap = [], False
    for (place, text), (_, typed) in zip(texts, placed, strict=True):
        if text and not RULE.fullmatch(text):
            lines.append(TextLine(place, text, *_split(text, usual), gap, typed.startswith("\f")))
        gap = not text
    return list(_one_row_a_line(lines if usual else list(_with_minuses(lines))))


def _with_minuses(lines: Sequence[TextLine]) -> Iterator[TextLine]:
    """Among single rolls, `2 -1 shield` is row 2."""
    ranged = [line for line in lines if line.key and line.key.low != line.key.high]
    rare = 2 * len(ranged) <= len(lines) and all(_BEFORE_A_MINUS.match(line.whole) for line in ranged)
    for line in lines:
        if line.key and (rare or line.key.low >= line.key.high) and (match := _BEFORE_A_MINUS.match(line.whole)):
            yield line._replace(key=Span(int(match[1]), int(match[1])), text=match[2])
        else:
            yield line


def unbulleted(text: str) -> str:
    return text[bullet.end() :] if (bullet := BULLET.match(text)) else text


def _split(text: str, usual: str) -> tuple[Span | None, str, str]:
    """The usual mark is tried first: where rows look like `1 - Fog`, `2 - 3 rats` is no range."""
    row = text[said.end() :] if (said := _SAYS_ROLL.match(text)) else text
    if _STARTS_A_ROLL.match(row):
        if usual != "," and (several := SEVERAL.match(row)) and (key := key_in(several[0])):
            row = f"{key.low}-{key.high}{row[several.end() :]}"
        for mark in (usual, *_ROWS) if usual else _ROWS:
            match = _ROWS[mark].fullmatch(row)
            if match and not (mark == "-" != usual and match["text"][:1].isdecimal()):
                return span_of(match), mark, match["text"]
    return None, "", text


def _one_row_a_line(lines: list[TextLine]) -> Iterator[TextLine]:
    """Rows may have been pasted in a run, `1 Rats 2 Smoke`, or in two columns, `1 Porter 4 Cook`."""
    keyed = [line for line in lines if line.key]
    if 1 < len(keyed) <= 100 and keyed[-1].key:
        left, right, wanted = {}, list[TextLine](), keyed[-1].key.high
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


def _cut(line: TextLine, high: int) -> tuple[TextLine, TextLine] | None:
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
            return first, TextLine(line.place, rest, key, mark, text, False)
    return None
