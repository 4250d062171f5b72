"""Which PDFs each kind of saved file makes."""

from collections import Counter
from collections.abc import Sequence
from concurrent.futures import Future
from math import ceil
from typing import Any

from generator.people.character import Character
from generator.render.battle import tiles
from generator.render.booklet import Booklet
from generator.render.engine import Printed
from generator.render.isometric import Isometric
from generator.render.maps import FloorMap, foe_letters
from generator.render.pages import Pages
from generator.render.printer import Printer
from generator.render.style import Style
from generator.scenario.rulebook import Rulebook
from generator.scenario.saved import Encounters, Pack, Saved
from generator.scenario.scenario import Scenario
from generator.scenario.table_book import TableBook
from generator.systems import get_system

_PDF_NAMES = {
    "pack": ["pregens.pdf", "gm-summary.pdf"],
    "encounters": ["encounters.pdf"],
    "tables": ["tables.pdf"],
    "rules": ["player-reference.pdf", "gm-screen.pdf"],
    "scenario": ["gm/booklet.pdf", "players/pregens.pdf", "players/handouts.pdf", "players/map.pdf"],
}
# Each job's pages are in memory together.
_SHEETS_A_JOB = 50
_SUMMARIES_A_JOB = 120
_COMPACT_A_PAGE = 4

Jobs = list[Future[Printed]]
Printable = Saved | Rulebook | TableBook


def pdf_names(saved: Printable) -> list[str]:
    names = _PDF_NAMES[saved.kind]
    if isinstance(saved, Scenario):
        isometric = get_system(saved.system).words.face.isometric
        return names + ["gm/isometric.pdf"] * isometric + ["players/battle-maps.pdf"] * bool(saved.battle_maps)
    return names[:1] if isinstance(saved, Pack) and not saved.characters else names


def print_kit(saved: Printable, style: Style, printer: Printer) -> dict[str, Printed]:
    """Each PDF by its name in the kit."""
    press = _Press(saved, style, printer)
    if isinstance(saved, Scenario):
        documents = press.scenario(saved)
    elif isinstance(saved, Pack):
        documents = [press.sheets(saved.characters, str(saved.year), printer.workers, saved.blanks, saved.compact)]
        documents += [press.summary(saved)] if saved.characters else []
    elif isinstance(saved, Rulebook):
        documents = [[press.print(name, book=saved)] for name in ("player-reference", "gm-screen")]
    elif isinstance(saved, TableBook):
        documents = [[press.print("tables", book=saved)]]
    else:
        assert isinstance(saved, Encounters)
        documents = [[press.print("encounters", pull=saved)]]
    # Imported now, while the workers are busy.
    from generator.render.merge import merged

    return {
        name: merged([job.result() for job in jobs]) for name, jobs in zip(pdf_names(saved), documents, strict=True)
    }


class _Press:
    def __init__(self, saved: Printable, style: Style, printer: Printer) -> None:
        self.pages, self.paper, self.printer = Pages(get_system(saved.system), style), style.paper, printer

    def print(self, name: str, **context: Any) -> Future[Printed]:
        return self.printer.print(self.pages.page(name, **context))

    def sheets(
        self, characters: Sequence[Character], setting: str, workers: int = 1, blanks: int = 0, compact: bool = False
    ) -> Jobs:
        sizes = Counter((character.spare, character.party) for character in characters)
        counted: Counter[tuple[bool, int]] = Counter()
        sheets: list[tuple[Character | None, int, int]] = []
        for character in characters:
            counted[group := (character.spare, character.party)] += 1
            sheets.append((character, counted[group], sizes[group]))
        several = sum(not spare for spare, _ in sizes) > 1
        sheets += [(None, 0, 0)] * blanks
        a_page = _COMPACT_A_PAGE if compact else 1
        size = a_page * ceil(min(_SHEETS_A_JOB, len(sheets) / workers) / a_page)
        return [
            self.print(
                "compact" if compact else "pregens",
                sheets=sheets[start : start + size],
                setting=setting,
                several_parties=several,
            )
            for start in range(0, len(sheets), size)
        ]

    def summary(self, pack: Pack) -> Jobs:
        size = min(_SUMMARIES_A_JOB, max(_SHEETS_A_JOB // 2, len(pack.characters) // self.printer.workers))
        jobs: list[dict[int, list[Character]]] = [{}]
        for character in pack.characters:
            party = 0 if character.spare else character.party
            if party not in jobs[-1] and sum(map(len, jobs[-1].values())) >= size:
                jobs.append({})
            jobs[-1].setdefault(party, []).append(character)
        return [self.print("summary", pack=pack, parties=parties) for parties in jobs]

    def scenario(self, night: Scenario) -> list[Jobs]:
        booklet = Booklet(night, self.pages)
        measuring = [self.printer.measure(floor) for floor in booklet.to_measure()]
        handouts = self.print("handouts", handouts=night.handouts)
        heights = {name: height for job in measuring for name, height in job.result().items()}
        booklet.fit_type(heights)
        pages = booklet.room_pages(heights)
        expected = booklet.expected_numbers(pages)
        main = self.printer.print(booklet.to_print(pages, expected))
        sheets = self.sheets(night.characters, f"{night.site_name}, {night.date}")
        short, long = self.paper.size
        floors = [
            (floor.name, FloorMap(night, number, public=True).fit(long - 36, short - 68, largest_square=12))
            for number, floor in enumerate(night.floors, 1)
            if floor.public
            and any(room.floor == number and room.id not in night.hidden_rooms() for room in night.rooms)
        ]
        plan = self.print("players-map", floors=floors, site_name=night.site_name, notice=night.players_map)
        extras = []
        if "gm/isometric.pdf" in pdf_names(night):
            views = [Isometric(FloorMap(night, floor), long - 60, short - 24) for floor in booklet.maps]
            extras.append(
                [self.print("isometric", night=night, views=[view], letters=foe_letters(night)) for view in views]
            )
        if rooms := [room for room in night.rooms if room.id in night.battle_maps]:
            extras.append([self.print("battle-maps", tiles=tiles(night, room, self.paper)) for room in rooms])
        if tight := booklet.overrun(expected, main.result().anchors):
            main = self.printer.print(booklet.to_print(pages, expected, tight))
        if not expected.items() <= main.result().anchors.items():
            main = self.printer.print(booklet.to_print(pages, main.result().anchors, tight))
        return [[main], sheets, [handouts], [plan], *extras]
