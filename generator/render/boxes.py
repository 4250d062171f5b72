"""What is read from, or changed in, WeasyPrint's laid-out boxes. These are not its public interface."""

import re
from base64 import b64decode
from collections.abc import Iterator
from typing import Any, NamedTuple

PT_PER_PX = 0.75
_TICKS = re.compile(r'viewBox="0 0 ([\d.]+) [^>]*data-ticks="([^"]*)"')
# In CSS pixels.
_LEAST_HEIGHT, _TICK, _GAP = 26, 12, 5


class Field(NamedTuple):
    """A place for a form field. Templates mark them with `field()`."""

    page: int
    sheet: str
    label: str
    is_tick: bool
    rect: tuple[float, float, float, float]
    """Left, bottom, right and top, in points."""


def put_asides_last(document: Any) -> None:
    """A note at the right of a heading must come before it in HTML, to float there. It should be read after."""
    waiting = [page._page_box for page in document.pages]
    while waiting:
        box = waiting.pop()
        children = box.children
        if len(children) > 1 and children[0].is_floated() and children[0].style["float"] == "right":
            box.children = [*children[1:], children[0]]
        # A paragraph's lines hold none, and are most of the boxes.
        waiting += [child for child in children if child.element_tag not in ("p", "td", "img", "table")]


def fields_in(document: Any) -> list[Field]:
    found = []
    for number, page in enumerate(document.pages):
        for sheet, label, is_tick, (x, y, width, height) in _marked(page._page_box, "", page._page_box, set()):
            rect = (x, page.height - y - height, x + width, page.height - y)
            left, bottom, right, top = (round(length * PT_PER_PX, 2) for length in rect)
            found.append(Field(number, sheet, label, is_tick, (left, bottom, right, top)))
    return found


Area = tuple[float, float, float, float]


def _marked(box: Any, sheet: str, ruled: Any, seen: set[Any]) -> Iterator[tuple[str, str, bool, Area]]:
    # The anonymous boxes inside an element have its attributes too.
    if box.element is not None and box.element not in seen:
        seen.add(box.element)
        marks = box.element.attrib
        sheet, ruled = marks.get("data-sheet", sheet), box if marks.get("class") == "ruled" else ruled
        if label := marks.get("data-field"):
            is_tick = box.element_tag == "img" or marks["data-part"] == "tick"
            yield from ((sheet, label, is_tick, area) for area in _areas(box, marks["data-part"], ruled))
    for child in box.children:
        yield from _marked(child, sheet, ruled, seen)


def _areas(box: Any, part: str, ruled: Any) -> Iterator[Area]:
    x, y, width, height = box.padding_box_x(), box.padding_box_y(), box.padding_width(), box.padding_height()
    if box.element_tag == "img":
        ticks = _TICKS.search(b64decode(box.element.attrib["src"].partition(",")[2]).decode())
        scale, places = (width / float(ticks[1]), ticks[2].split(",")[:-1]) if ticks else (0, [])
        for place in places:
            left, top, across, down = (float(length) * scale for length in place.split())
            yield x + left, y + top, across, down
    elif part == "tick":
        yield x, y + (box.children[0].height - _TICK) / 2, _TICK, _TICK
    elif part == "below":
        if (room := ruled.position_y + ruled.margin_height() - y - height) >= _LEAST_HEIGHT:
            yield x, y + height, width, room
    elif part == "after":
        line = [one for child in box.children for one in ([child] if child.is_floated() else child.children)]
        start = max((one.position_x + one.margin_width() for one in line if not one.is_floated()), default=x) + _GAP
        end = min((one.position_x for one in line if one.is_floated()), default=x + width)
        yield start, y, end - start, height
    else:
        yield x, y, width, height
