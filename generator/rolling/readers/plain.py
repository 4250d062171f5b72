"""Plain text. Unless its lines start with rolls, each is a row."""

import re
from collections.abc import Sequence
from itertools import groupby

from generator.rolling.readers.aligned import aligned
from generator.rolling.readers.draft import Draft, Entry, reach_of, weight_in
from generator.rolling.readers.keys import KEY, TEXT_HEADINGS, die_and_name, follows, span_of, starts_with_a_die
from generator.rolling.readers.lines import BULLET, RULE, Placed, unbulleted
from generator.rolling.readers.numbered import is_title, joined, numbered
from generator.rolling.readers.titles import entitle

_ENDS_IN_A_ROLL = re.compile(rf"(?<=\s)[(\[]?(?P<roll>{KEY})[)\]]?$", re.IGNORECASE)
_LEADERS = " \t.…·:=–—-"
_MOST_WRAPS = 20
_GLUED = re.compile(r"\d+(?:[-–]\d+)?[A-Z][a-z ]")
_PERCENT = re.compile(r"^(\d[\d.,]{0,6} ?%)[\s:–—-]+|[\s:–—-]{1,3}[(\[]?(\d[\d.,]{0,6} ?%)[)\]]?$")


def read_plain(text: str, source: str) -> list[Draft]:
    placed = [
        (f"{source}, line {number}", piece)
        for number, line in enumerate(text.split("\n"), 1)
        for piece in re.split("(?=\f)", line)
    ]
    return aligned(placed) or read_lines(placed)


def read_lines(placed: Sequence[Placed], headed: bool = False) -> list[Draft]:
    """If `headed`, the lines are a spreadsheet's one column: its first may be a header, and empty ones mean nothing."""
    return numbered(placed) or numbered(rolls_first(placed)) or _bare(placed, headed)


def rolls_first(placed: Sequence[Placed]) -> list[Placed]:
    """`Bandits ..... 1-3` turned round, if the lines are like that. `Room 1` and `Room 2` are just names."""
    turned, keys, set_apart = [], [], False
    for place, line in placed:
        match = _ENDS_IN_A_ROLL.search(line.rstrip())
        if match and (text := line[: match.start()].rstrip(_LEADERS)):
            keys.append(key := span_of(match))
            set_apart = set_apart or key.low != key.high or match.start("roll") > len(text) + 2
            turned.append((place, f"{match['roll']}: {unbulleted(text.lstrip())}"))
        else:
            turned.append((place, line))
    mostly = 2 * len(keys) > sum(bool(line.strip()) for _, line in placed)
    if not (set_apart and mostly and keys[1:]):
        return []
    # Rising ranges are rolls even with a gap, which is then reported.
    first, second = keys[:2]
    return _unwrapped(turned, placed) if follows(first, second) or first.low < first.high < second.low else []


def _unwrapped(turned: Sequence[Placed], placed: Sequence[Placed]) -> list[Placed]:
    """Where rows start with capitals, a roll on a line that does not is that of the line above."""
    rows = {index: line.partition(": ") for index, (_, line) in enumerate(turned) if line != placed[index][1]}
    lines = list(turned)
    if not any(text[0].isupper() for _, _, text in rows.values() if text):
        return lines
    for index, (roll, _, text) in rows.items():
        start, top = index, max(0, index - _MOST_WRAPS)
        while start > top and start - 1 not in rows and placed[start - 1][1].strip() and text[:1].islower():
            start -= 1
            text = joined([unbulleted(placed[start][1].strip()), text])
        lines[start : index + 1] = [(placed[start][0], f"{roll}: {text}"), *[("", "")] * (index - start)]
    return [line for line in lines if line != ("", "")]


def with_percents(draft: Draft) -> Draft:
    """`50% Nothing` and `Nothing (50%)` are weights, if they add up. A line above them all is their title."""
    found = [(entry, _PERCENT.search(entry.cells[0])) for entry in draft.entries]
    entries = [
        Entry(entry.place, [entry.cells[0][: match.start()] + entry.cells[0][match.end() :]], match[1] or match[2])
        for entry, match in found
        if match
    ]
    if len(entries) < 2 or 2 * len(entries) <= len(found):
        return draft
    if all(match for _, match in found[1:]) and 99 <= sum(weight_in(str(one.key)) or 0 for one in entries) <= 101:
        name = draft.name if found[0][1] else die_and_name(found[0][0].cells[0])[1]
        return Draft(name, draft.place, entries, by_weight=True, warnings=draft.warnings)
    draft.warnings.append(f"{draft.place}: percentages are weights only if each row has one and they add up to 100.")
    return draft


def _bare(placed: Sequence[Placed], headed: bool) -> list[Draft]:
    """Each line is a row. A title stands out by a mark, a die, a rule under it, or the empty line after it."""
    tidy = [(place, " ".join(text.split())) for place, text in placed]
    blocks = [list(block) for filled, block in groupby(tidy, lambda line: bool(line[1])) if filled]
    spaced = sum(len(block) == 1 for block in blocks) > len(blocks) / 2
    bulleted = sum(bool(BULLET.match(text)) for _, text in tidy) > 1
    drafts: list[Draft] = []
    for number, block in enumerate(blocks):
        for index, (place, text) in enumerate(block):
            if RULE.fullmatch(text):
                continue
            die, name = die_and_name(text)
            below = block[index + 1][1] if index + 1 < len(block) else ""
            above_a_list = len(block) == 1 and not spaced and number + 1 < len(blocks) and (number == 0 or not headed)
            sized = index == 0 and reach_of(die).results == len(block) - 1 > 0 and (name[:1].isupper() or not name)
            header = headed and not (drafts and drafts[-1].entries) and text.casefold() in TEXT_HEADINGS
            over_bullets = bulleted and index == 0 and not BULLET.match(text)
            marked = (is_title(text) and (index == 0 or text[0] == "#")) or bool(RULE.fullmatch(below))
            if header and drafts:
                continue
            if marked or sized or above_a_list or header or over_bullets:
                drafts.append(Draft("" if header else text, place, [], die * starts_with_a_die(text)))
                continue
            if not drafts:
                drafts.append(Draft("", place, []))
            entries = drafts[-1].entries
            if index == 0 and entries and below and not bulleted and not drafts[-1].warnings and text[-1] not in ".!?":
                drafts[-1].warnings.append(
                    f"{place}: the groups of lines are read as one table. If they have titles, end each with a colon."
                )
            if bulleted and entries and not BULLET.match(text):
                entries[-1] = entries[-1]._replace(cells=[*entries[-1].cells, text])
            else:
                entries.append(Entry(place, [unbulleted(text)]))
    for draft in drafts:
        draft.entries = [entry._replace(cells=[joined(entry.cells)]) for entry in draft.entries]
        glued = [entry for entry in draft.entries if _GLUED.match(entry.cells[0])]
        if glued[1:] and 2 * len(glued) >= len(draft.entries):
            draft.fault = f"{glued[0].place}: the roll runs into its text. Put a space after each roll."
    drafts = [with_percents(draft) for draft in drafts if draft.entries]
    for draft in drafts:
        draft.name = entitle(draft, [draft.name])[0]
    return drafts
