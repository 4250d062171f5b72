"""Handing pages to the workers."""

from collections import Counter
from collections.abc import Sequence
from concurrent.futures import Future
from math import ceil
from typing import Any

from generator.people.character import Character
from generator.render.engine import Printed
from generator.render.pages import Pages
from generator.render.printer import Printer
from generator.render.style import Style
from generator.scenario.saved import Pack
from generator.systems.base import System

# Each job's pages are in memory together.
_SHEETS_A_JOB = 30
_SUMMARIES_A_JOB = 120
_COMPACT_A_PAGE = 4
_SUMMARY_SHARE = 0.1
"""What a character's entry in the summary costs, beside their sheet."""

Jobs = list[Future[Printed]]


class Press:
    def __init__(self, system: System, style: Style, printer: Printer) -> None:
        self.system, self.style, self.printer, self.pages = system, style, printer, Pages(system, style)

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
        # One worker has the summary to do as well, so the last job is the smallest.
        load = len(sheets) + (1 + _SUMMARY_SHARE * len(characters) if workers > 1 and characters else 0)
        size = a_page * ceil(load / (workers * ceil(load / workers / _SHEETS_A_JOB)) / a_page)
        return [
            self.print(
                "compact" if compact else "pregens",
                sheets=sheets[start : start + size],
                before=start,
                setting=setting,
                several_parties=several,
            )
            for start in range(0, len(sheets), size)
        ]

    def summary(self, pack: Pack) -> Jobs:
        jobs: list[dict[int, list[Character]]] = [{}]
        for character in pack.characters:
            party = 0 if character.spare else character.party
            if party not in jobs[-1] and sum(map(len, jobs[-1].values())) >= _SUMMARIES_A_JOB:
                jobs.append({})
            jobs[-1].setdefault(party, []).append(character)
        return [self.print("summary", pack=pack, parties=parties) for parties in jobs]
