"""Reading the lines that a GM has typed for characters made elsewhere: a name on each, and whatever else is known."""

import csv
import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import partial
from itertools import pairwise
from unicodedata import normalize

from generator.errors import UserError
from generator.people.names import tidy_names

MOST_LINES, LONGEST_LINE = 400, 1_000
_NAME_HEADINGS = {"name", "character", "character name", "pc", "survivor"}
_SUMS = {"total", "totals", "sum", "average"}
_BULLET = re.compile(r"^(?:[-*•–]|\d+[.)])\s+")
_BREAK = re.compile(r"[,;:\t|=(){}\[\]]|\s[-–—]\s|\s{2,}")
_NUMBER = r"[-+−]?\d+"
_PROSE_LABELS = "look|appearance|description|persona(?:lity)?|secret|note"
_LABEL = re.compile(
    r"(?:talent|skill|class|sex|gender|pronoun|age|player|played by|background|job|occupation|profession|archetype"
    r"|concept|level|(?:special )?abilit(?:y|ie)|armou?r|weapon|gear|equipment|item|inventory|carrying"
    rf"|{_PROSE_LABELS}|stat|attribute)s?\s*[:=]",
    re.IGNORECASE,
)
_PLAYER = re.compile(r"play(?:er|ed by)\s*[:=][^,;]*", re.IGNORECASE)
_PROSE = re.compile(rf"(?:{_PROSE_LABELS})s?\s*[:=](.*)", re.IGNORECASE)
_YEARS_OLD = re.compile(r"\baged (\d+)|(\d+)[ -]?(?:years?[ -]old|yrs|y/?o)\b", re.IGNORECASE)
_YOUNGEST_GUESS = 19
"""A bare number from here up is more likely an age than a score."""

Split = Callable[[str], tuple[str, str]]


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
    for place, name, rest in _entries(text, source, pairs[0], known_word):
        if name:
            try:
                party.append(Typed(tidy_names([name])[0], place))
            except UserError as error:
                raise UserError(f"{place}: {error}") from None
        elif not party:
            raise UserError(f"{place}: start with the character’s name.")
        typed, rest = party[-1], _YEARS_OLD.sub(r"age \1\2", rest)
        if prose := _PROSE.search(rest):
            # "Notes: she hates the doctor" does not make her one.
            typed.unused += filter(None, [prose[1].strip()])
            rest = rest[: prose.start()]
        rest = _PLAYER.sub("", rest)
        for pair in pairs:
            for match in pair.finditer(rest):
                label, number = match["key"].lower(), int(match["number"].replace("−", "-"))
                if typed.numbers.setdefault(label, number) != number:
                    raise UserError(f"{place}: {typed.name} has two different numbers for {label}.")
            rest = pair.sub(",", rest)
        typed.words += [found.lower() for found in known_word.findall(rest)]
        for left in filter(None, (part.strip(' ./&"') for part in _BREAK.split(known_word.sub(",", rest)))):
            _refuse_if_meant(left, numbers, place)
            typed.unused += [left] * (left.lower() != "and" and not _LABEL.fullmatch(f"{left}:"))
    if len(party) > 1 and party[0].bare and not any(typed.bare for typed in party[1:]):
        raise UserError(f"{party[0].place}: is '{party[0].name}' a title? Put # before it, or give it numbers.")
    return party


def _refuse_if_meant(left: str, numbers: Collection[str], place: str) -> None:
    """A number that was meant to count must not be dropped."""
    if not re.search(r"\d", left):
        return
    label = re.sub(r"[-+−\d.]", "", left).strip().lower()
    if not label:
        likely = "age" if left.isdecimal() and int(left) >= _YOUNGEST_GUESS else next(iter(numbers))
        raise UserError(f"{place}: say what {left} is, as in “{likely} {left}”.")
    if named := [word for word in (label, *label.split()) if word in numbers]:
        raise UserError(f"{place}: write {named[0]} and one whole number, not '{left}'.")
    if close := [key for key in numbers if label in key.split()] or get_close_matches(label, numbers, 1, 0.75):
        raise UserError(f"{place}: there is no '{label}'. Did you mean '{close[0]}'?")


def _entries(text: str, source: str, pair: re.Pattern[str], word: re.Pattern[str]) -> Iterator[tuple[str, str, str]]:
    """Each line's place, name and the rest. A line that goes on from the last has no name."""
    lines = [(f"{source}, line {number}", line) for number, line in enumerate(normalize("NFC", text).splitlines(), 1)]
    whole = [(place, line.lstrip(" ")) for place, line in lines if re.search(r"\w", line)]
    lines = [(place, line) for place, line in whole if not line.lstrip().startswith("#")]
    if len(whole) > MOST_LINES or any(len(line) > LONGEST_LINE for _, line in whole):
        raise UserError(
            f"{source} is too long for a party: the most is {MOST_LINES} lines of {LONGEST_LINE:,} letters."
        )
    for index, (_, line) in enumerate(lines):
        for delimiter in "\t|;,":
            headings = [cell.lower() for cell in _cells(line, delimiter)]
            if len(headings) > 1 and _NAME_HEADINGS.intersection(headings):
                yield from _rows(headings, lines[index + 1 :], delimiter)
                return
    split = partial(_name_and_rest, pair=pair, word=word)
    named_by_headings = lines and not split(lines[0][1])[0]
    yield from _under_headings(whole, split) if named_by_headings else _line_by_line(lines, split)


def _name_and_rest(raw: str, pair: re.Pattern[str], word: re.Pattern[str]) -> tuple[str, str]:
    line = re.sub(r"(?i)^name\s*[:=]\s*", "", _BULLET.sub("", raw.strip()).replace("**", ""))
    ends = [match.start() for match in (_BREAK.search(line), pair.search(line), _YEARS_OLD.search(line)) if match]
    cut = min(ends, default=len(line))
    name = line[:cut].strip(' "')
    return ("", line) if _LABEL.match(line) or (name.islower() and word.fullmatch(name)) else (name, line[cut:])


def _under_headings(lines: list[tuple[str, str]], split: Split) -> Iterator[tuple[str, str, str]]:
    """A Markdown heading is a name if lines follow it at once, and otherwise a title."""
    names = {place for (place, _), (_, below) in pairwise(lines) if not below.startswith("#")}
    for place, line in lines:
        if not line.startswith("#"):
            yield place, "", "".join(split(line))
        elif place in names:
            yield place, *split(line.lstrip("#"))


def _line_by_line(lines: list[tuple[str, str]], split: Split) -> Iterator[tuple[str, str, str]]:
    for index, (place, raw) in enumerate(lines):
        name, rest = split(raw)
        title = index == 0 and raw.rstrip("* \t").endswith(":") and (not lines[1:] or split(lines[1][1])[0])
        if not (title or (name + rest).lower() in _NAME_HEADINGS):
            yield place, name, rest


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
