"""Plain text. Unless its lines start with rolls, each is a row."""

from collections.abc import Sequence
from itertools import groupby

from generator.errors import UserError
from generator.rolling import dice, odds
from generator.rolling.readers.draft import Draft, Entry
from generator.rolling.readers.keys import NO_END, TEXT_HEADINGS, die_and_name
from generator.rolling.readers.numbered import BULLET, RULE, Placed, is_title, joined, numbered, unbulleted


def read_plain(text: str, source: str) -> list[Draft]:
    return read_lines([(f"{source}, line {number}", line) for number, line in enumerate(text.split("\n"), 1)])


def read_lines(placed: Sequence[Placed], headed: bool = False) -> list[Draft]:
    """If `headed`, the lines are a spreadsheet's one column: its first may be a header, and empty ones mean nothing."""
    return numbered(placed) or _bare(placed, headed)


def _results_of(die: str) -> int:
    try:
        return len(odds.ways(dice.parse(die))) if die else NO_END
    except UserError:
        return NO_END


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
            sized = index == 0 and _results_of(die) == len(block) - 1 and (name[:1].isupper() or not name)
            header = headed and not (drafts and drafts[-1].entries) and text.casefold() in TEXT_HEADINGS
            over_bullets = bulleted and index == 0 and not BULLET.match(text)
            marked = (is_title(text) and (index == 0 or text[0] == "#")) or bool(RULE.fullmatch(below))
            if header and drafts:
                continue
            if marked or sized or above_a_list or header or over_bullets:
                drafts.append(Draft("" if header else name, place, [], die))
                continue
            if not drafts:
                drafts.append(Draft("", place, []))
            entries = drafts[-1].entries
            if bulleted and entries and not BULLET.match(text):
                entries[-1] = entries[-1]._replace(cells=[*entries[-1].cells, text])
            else:
                entries.append(Entry(place, [unbulleted(text)]))
    for draft in drafts:
        draft.entries = [entry._replace(cells=[joined(entry.cells)]) for entry in draft.entries]
    return [draft for draft in drafts if draft.entries]
