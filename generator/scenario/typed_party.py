"""Reading the lines that a GM has typed for characters made elsewhere: a name on each, and whatever else is known."""

import csv
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from unicodedata import normalize

from generator.errors import UserError
from generator.people.names import tidy_names

MOST_LINES, LONGEST_LINE = 400, 1_000
_NAME_HEADINGS = {"name", "character", "character name", "pc", "survivor"}
_SUMS = {"total", "totals", "sum", "average"}
_BULLET = re.compile(r"^(?:[-*•–]|\d+[.)])\s+")
_BREAK = re.compile(r"[,;:\t|=(){}\[\]]|\s[-–—]\s|\s{2,}")
_NUMBER = r"[-+−]?\d+"


@dataclass
class Typed:
    name: str
    place: str
    numbers: dict[str, int] = field(default_factory=dict)
    words: list[str] = field(default_factory=list)
    unused: list[str] = field(default_factory=list)

    @property
    def bare(self) -> bool:
        return not (self.numbers or self.words or self.unused)


def read_typed(text: str, source: str, numbers: Collection[str], words: Collection[str]) -> list[Typed]:
    """`numbers` and `words` are those that mean something, in small letters."""
    key, word = ("|".join(map(re.escape, sorted(known, key=len, reverse=True))) for known in (numbers, words))
    # A stop or a slash and more figures may follow: 4.0 from a spreadsheet, or 7/9 hit points.
    pairs = [
        re.compile(rf"(?<!\w)(?P<key>{key})\.?[\s:=]*(?P<number>{_NUMBER})(?:\.0+|/\d+)?(?![.,]?\d)", re.IGNORECASE),
        re.compile(rf"(?<![\w.])(?P<number>{_NUMBER})\s*(?P<key>{key})\b", re.IGNORECASE),
    ]
    known_word = re.compile(rf"(?<![\w’'])(?:{word})(?![\w’'])", re.IGNORECASE)
    party: list[Typed] = []
    for place, name, rest in _entries(text, source, pairs[0]):
        if name:
            try:
                party.append(Typed(tidy_names([name])[0], place))
            except UserError as error:
                raise UserError(f"{place}: {error}") from None
        elif not party:
            raise UserError(f"{place}: start with the character’s name.")
        typed = party[-1]
        for pair in pairs:
            for match in pair.finditer(rest):
                label, number = match["key"].lower(), int(match["number"].replace("−", "-"))
                if typed.numbers.setdefault(label, number) != number:
                    raise UserError(f"{place}: {typed.name} has two different numbers for {label}.")
            rest = pair.sub(",", rest)
        typed.words += [found.lower() for found in known_word.findall(rest)]
        for left in filter(None, (part.strip(' ./&"') for part in _BREAK.split(known_word.sub(",", rest)))):
            _refuse_if_meant(left, numbers, place)
            typed.unused += [left] * (left.lower() not in ("and", "talents", "talent", "skills", "class", "sex"))
    if len(party) > 1 and party[0].bare and not any(typed.bare for typed in party[1:]):
        raise UserError(f"{party[0].place}: is '{party[0].name}' a title? Put # before it, or give it numbers.")
    return party


def _refuse_if_meant(left: str, numbers: Collection[str], place: str) -> None:
    """A number that was meant to count must not be dropped."""
    if not re.search(r"\d", left):
        return
    label = re.sub(r"[-+−\d.]", "", left).strip().lower()
    if not label:
        raise UserError(f"{place}: say what {left} is, as in “{next(iter(numbers))} {left}”.")
    if named := [word for word in (label, *label.split()) if word in numbers]:
        raise UserError(f"{place}: write {named[0]} and one whole number, not '{left}'.")
    if close := get_close_matches(label, numbers, n=1, cutoff=0.75):
        raise UserError(f"{place}: there is no '{label}'. Did you mean '{close[0]}'?")


def _entries(text: str, source: str, pair: re.Pattern[str]) -> Iterator[tuple[str, str, str]]:
    """Each line's place, name and the rest. A line that goes on from the last has no name."""
    lines = [(f"{source}, line {number}", line) for number, line in enumerate(normalize("NFC", text).splitlines(), 1)]
    lines = [(place, line) for place, line in lines if re.search(r"\w", line) and not line.lstrip().startswith("#")]
    if len(lines) > MOST_LINES or any(len(line) > LONGEST_LINE for _, line in lines):
        raise UserError(
            f"{source} is too long for a party: the most is {MOST_LINES} lines of {LONGEST_LINE:,} letters."
        )
    for index, (_, line) in enumerate(lines):
        for delimiter in "\t|;,":
            headings = [cell.lower() for cell in _cells(line, delimiter)]
            if len(headings) > 1 and _NAME_HEADINGS.intersection(headings):
                yield from _rows(headings, lines[index + 1 :], delimiter)
                return
    for index, (place, raw) in enumerate(lines):
        line = re.sub(r"(?i)^name\s*[:=]\s*", "", _BULLET.sub("", raw.strip()).replace("**", ""))
        following = _BULLET.sub("", lines[index + 1][1].strip()) if lines[index + 1 :] else ""
        if line.lower() in _NAME_HEADINGS or (index == 0 and line.endswith(":") and not pair.match(following)):
            continue
        if re.match(r"(?i)(talents?|skills|class|sex|gear|ability|armou?r)\s*[:=]", line):
            yield place, "", line
            continue
        ends = [match.start() for match in (_BREAK.search(line), pair.search(line)) if match]
        cut = min(ends, default=len(line))
        yield place, line[:cut].strip(' "'), line[cut:]


def _cells(line: str, delimiter: str) -> list[str]:
    return [cell.strip(" *\xa0") for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))]


def _rows(headings: list[str], lines: list[tuple[str, str]], delimiter: str) -> Iterator[tuple[str, str, str]]:
    named = next(index for index, heading in enumerate(headings) if heading in _NAME_HEADINGS)
    for place, line in lines:
        cells = _cells(line, delimiter)
        if [cell.lower() for cell in cells] == headings or cells[0].lower() in _SUMS:
            continue
        if len(cells) <= named or not cells[named]:
            raise UserError(f"{place}: this row has no name.")
        told = [
            f"{heading} {cell}" if re.search(r"\d", cell) else cell
            for index, (heading, cell) in enumerate(zip(headings + [""] * len(cells), cells, strict=False))
            if index != named and heading != "player"
        ]
        yield place, cells[named], ", ".join(told)
