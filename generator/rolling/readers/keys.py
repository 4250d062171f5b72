"""What stands at the start of a row or at the head of a column: a roll, or a die."""

import re
import sys

from generator.rolling.spans import Span

NO_END = sys.maxsize
TEXT_HEADINGS = {"result", "results", "text", "entry", "name", "item", "description", "outcome"}
"""Those that say nothing of what a table is about."""

_NUMBER = r"[-−–+]?\d{1,9}"
_TO = r"[-‐‑‒–—―−~～〜]{1,2}|\.{2,3}|…|to|through|à|bis"
_MORE = r"\+|\s(?:or|and|&)\s(?:more|higher|above|over|greater|better|up)"
_LESS = r"[-−–](?![^\s:)])|\s(?:or|and|&)\s(?:less|lower|below|under|fewer)"
KEY = (
    rf"(?:(?P<sign>[<>]=?|[≤≥]|up\sto)\s?|nat(?:ural)?\.?\s?)?(?P<low>{_NUMBER})"
    rf"(?:\s?(?:{_TO})\s?(?P<high>{_NUMBER})|(?P<more>{_MORE})|(?P<less>{_LESS}))?[*†]{{0,2}}"
)
# A spreadsheet adds .0 to a number, and its users add ' or ="" to keep a range from becoming a date.
_CELL = re.compile(rf"""[='"(\[#]{{0,2}}\s?{KEY}(?:[.,]0+)?[.:)\]"]{{0,2}}""", re.IGNORECASE)
SEVERAL = re.compile(r"\d{1,9}(?:\s?(?:,\s?or|[,/&]|or|and)\s?\d{1,9})+", re.IGNORECASE)

# This also finds dice that we cannot roll, such as 4dF and 4d6r1, so that they are refused and not overlooked.
_DIE = re.compile(
    r"(?<!\w)\d{0,3}(?:[dw]\s?(?:\d+|%)|(?-i:dF)|(?<=\d)df)(?:k[hl]|[a-z]{1,2}\d+|!)?(?:\s?[-+−–]\s?\d*[dw]?\d+)*(?!\w)",
    re.IGNORECASE,
)
_BESIDE_A_DIE = re.compile(r"\b(?:roll|dice|die)(?: an?\b| on\b)?|[`:(),;|\[\]]", re.IGNORECASE)
_ROLL_WORDS = {"roll", "rolls", "die", "dice", "range", "die roll", "dice roll", "roll result", "d"}

# As spreadsheets in English, German, French, Spanish, Italian, Dutch and Portuguese shorten them.
_MONTHS = [
    "jan jän ene gen",
    "feb fév fev",
    "mar mär mrz mrt",
    "apr avr abr",
    "may mai mag mei",
    "jun juin giu",
    "jul juil lug",
    "aug aoû ago",
    "sep set",
    "oct okt ott out",
    "nov",
    "dec dez déc dic",
]
_DATE = re.compile(
    r"(\d{1,4}|[^\W\d]{3,9})[-./ ]{1,2}(\d{1,4}|[^\W\d]{3,9})(?:[-./, ]{1,2}(\d{2,4}))?\.?(?:[ T][0:]+)?"
)


def span_of(match: re.Match[str]) -> Span:
    """From a match of `KEY`."""
    low, sign = _number(match["low"]), match["sign"] or ""
    if match["more"] or sign in (">", ">=", "≥"):
        return Span(low + (sign == ">"), NO_END)
    if match["less"] or sign:
        return Span(-NO_END, low - (sign == "<"))
    high = _number(match["high"]) if match["high"] else low
    # A die shows its 10, 100 or 1000 as noughts.
    return Span(low, 10 ** len(str(low)) if high == 0 < low else high)


def _number(text: str) -> int:
    return int(text.replace("−", "-").replace("–", "-"))


def key_in(cell: str) -> Span | None:
    if match := _CELL.fullmatch(cell):
        return span_of(match)
    if SEVERAL.fullmatch(cell):
        numbers = [int(number) for number in re.findall(r"\d+", cell)]
        if numbers == list(range(numbers[0], numbers[0] + len(numbers))):
            return Span(numbers[0], numbers[-1])
    return None


def follows(one: Span, other: Span) -> bool:
    """On d66, 21 follows 16. On d10 and d100, 0 follows 9 and 99."""
    carried = one.high + {6: 5}.get(one.high % 10, 1) + (40 if one.high % 100 == 66 else 0)
    return (
        other.low == one.high + 1
        or (one.high > 10 and other.low == carried)
        or (other.high == 0 and one.high in (9, 99))
    )


def ranges_behind(date: str) -> list[Span]:
    """Those that a spreadsheet could have turned into this date: 2-Jan and 01/02/2024 were both 1-2."""
    match = _DATE.fullmatch(date)
    if not match or (not match[3] and (match[1] + match[2]).isdecimal() and not date.endswith(".")):
        return []
    numbers = [int(part) if part.isdecimal() else _month(part) for part in match.groups() if part]
    if not all(numbers[:2]):
        return []
    if numbers[0] > 31:
        numbers = [*numbers[1:], numbers[0]]
    # A number too large for a day became the year.
    pairs = [sorted(numbers[:2]), *([month, numbers[-1] % 100] for month in numbers[:2])]
    return [Span(low, high % 100 or 100) for low, high in pairs if low < (high % 100 or 100)]


def _month(word: str) -> int:
    return next((number for number, names in enumerate(_MONTHS, 1) if word.lower().startswith((*names.split(),))), 0)


def die_and_name(heading: str) -> tuple[str, str]:
    """`Smells (d6)` is d6 and Smells."""
    match = _DIE.search(heading[:200])
    if not match:
        return "", heading.strip(" :#")
    rest = _BESIDE_A_DIE.sub(" ", f"{heading[: match.start()]} {heading[match.end() :]}")
    return match[0].lower().replace("w", "d"), " ".join(rest.split()).strip(" .#-–—")


def heads_rolls(heading: str) -> bool:
    die, name = die_and_name(heading)
    return name.casefold() in _ROLL_WORDS or bool(die and (not name or name.startswith("+")))


def starts_with_a_die(line: str) -> bool:
    return bool(_DIE.match(line))
