"""A note's tables under their headings. Rows whose rolls go on from earlier ones are joined to them."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from generator.rolling.readers.draft import Draft, fits, reach_of
from generator.rolling.readers.keys import die_and_name, follows
from generator.rolling.readers.lines import Placed
from generator.rolling.spans import Span

_HIGHEST_START, _WIDEST_GAP = 11, 3


@dataclass
class Block:
    line: int
    drafts: list[Draft]
    style: str = ""
    """Only rows that are written alike are joined."""
    unsure: bool = False
    """It may be prose that starts with a number, so it counts only once other rows are joined to it."""
    heading: str = ""
    outer_heading: str = ""
    caption: str = ""
    ids: list[str] = field(default_factory=list)
    prose_below: str = ""
    """The place of the first since its last row."""

    @property
    def die(self) -> str:
        return self.drafts[-1].die or die_and_name(self.heading)[0] or die_and_name(self.caption)[0]


class Outline:
    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self._headings: dict[int, str] = {}
        self._heading = self._caption = ""
        self._open: dict[str, Block] = {}

    def add_heading(self, line: int, level: int, heading: Placed) -> None:
        self.add_prose([heading])
        self._headings = {outer: one for outer, one in self._headings.items() if outer < level} | {level: heading[1]}
        self._heading, self._caption = heading[1], ""
        self.blocks.append(Block(line, []))

    def add_prose(self, lines: Sequence[Placed]) -> None:
        # A title is one line, but sentences are taken together. A picture has no words, and changes nothing.
        last = lines[-1][1]
        self._caption = " ".join(text for _, text in lines) if last.endswith(".") else last or self._caption
        place = next((place for place, text in lines if text), "")
        for block in self._open.values():
            if place != block.drafts[-1].place:
                block.prose_below = block.prose_below or place

    def add(self, block: Block) -> None:
        block.heading, block.caption = self._heading, self._caption
        block.outer_heading = ["", "", *self._headings.values()][-2]
        earlier = self._open.get(block.style)
        if earlier and _goes_on(earlier, block):
            _join(earlier, block)
        elif block.unsure and (unlike := next((one for one in self._open.values() if _goes_on(one, block)), None)):
            unlike.drafts[-1].warnings.append(f"{block.drafts[0].place}: this is unlike the rows above, and left out.")
        elif block.drafts and _can_start(block):
            self._open[block.style] = block
        self.blocks.append(block)
        if block.style and not block.unsure:
            self._heading = self._caption = ""


def _join(earlier: Block, block: Block) -> None:
    draft, more = earlier.drafts[-1], block.drafts.pop()
    draft.entries += more.entries
    draft.warnings += more.warnings
    draft.fault = draft.fault or more.fault
    if earlier.prose_below:
        draft.warnings.append(f"{earlier.prose_below}: this is between two rows and has no roll, so it is left out.")
    if block.heading not in ("", earlier.heading) and block.outer_heading == earlier.outer_heading:
        earlier.heading = earlier.outer_heading or earlier.heading
    block.ids, block.unsure, earlier.unsure, earlier.prose_below = earlier.ids, False, False, ""


def _can_start(block: Block) -> bool:
    """Not with a year, or with a quantity such as `2 guards`."""
    _, cells, key = block.drafts[-1].entries[0] if block.drafts[-1].entries else ("", [], None)
    if not isinstance(key, Span) or not block.unsure:
        return isinstance(key, Span)
    return key.low <= _HIGHEST_START and (block.style == "marked" or key.low != key.high or not cells[0][0].islower())


def _goes_on(earlier: Block, block: Block) -> bool:
    if len(block.drafts) != 1:
        return False
    draft, more = earlier.drafts[-1], block.drafts[0]
    first, last, key = draft.entries[0].key, draft.entries[-1].key, more.entries[0].key if more.entries else None
    if not (isinstance(first, Span) and isinstance(last, Span) and isinstance(key, Span)):
        return False
    complete = last.high == reach_of(earlier.die).highest and (
        block.die or draft.die or block.heading not in ("", earlier.heading)
    )
    if complete or (block.die and fits(more, block.die)) or len(draft.headings) != len(more.headings):
        return False
    # A lone row with a mistyped roll is joined too, so that the gap or the overlap is reported.
    lone = not more.entries[1:] and block.heading in ("", earlier.heading)
    return follows(last, key) or (lone and first.low < key.low <= last.high + _WIDEST_GAP)
