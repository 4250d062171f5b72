"""Finding the tables that a user names: built in, a `FILE`, or a `FILE#table`."""

import os.path
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from random import Random

from generator.cli.options import USUAL_YEAR
from generator.cli.terminal import note
from generator.errors import UserError, name_among
from generator.rolling import library
from generator.rolling.phrases import Roller
from generator.rolling.table_check import table_problems
from generator.rolling.tables import Table
from generator.systems import system_names


@dataclass(frozen=True)
class Source:
    tables: Sequence[Table]
    find: Callable[[str], Table] = library.table
    """Where their slots are looked up."""
    faults: list[str] = field(default_factory=list)
    """Of those that could not be read."""
    left_out: Sequence[str] = ()

    def roller(self, rng: Random) -> Roller:
        """One that knows the year, and someone for each person that the tables speak of."""
        roller = Roller(rng, {"year": str(USUAL_YEAR)}, self.find)
        for key in dict.fromkeys(key for table in self.tables for key in table.about):
            from generator.people.profile import Wishes, roll_profile

            roller.facts.update(roll_profile(roller, Wishes(USUAL_YEAR)).facts(key))
        return roller

    def problems(self) -> list[str]:
        return self.faults + table_problems(self.tables, self.find, self.roller(Random(0)).facts)

    def tell_warnings(self) -> None:
        for warning in list(dict.fromkeys(warning for table in self.tables for warning in table.warnings))[:20]:
            note(f"Warning: {warning}")
        if self.left_out:
            note(f"Left out, since no column has rolls: {', '.join(self.left_out)}. To use one anyway: FILE#NAME")


def names_a_file(what: str) -> bool:
    path = Path(what.partition("#")[0])
    return path.suffix[1:].isalpha() or "#" in what


def open_source(what: str, system: str, only_one: bool = False) -> Source:
    built_in = partial(library.table, system=name_among("system", system, system_names()))
    if not names_a_file(what):
        return Source([built_in(what)], built_in)
    from generator.rolling.readers.table_file import TableFile

    name, wanted = _split(what)
    own = library.layers.own
    path = Path(name) if not own or _is_file(name) or not _is_file(own.root / name) else own.root / name
    file = TableFile(path, own.note) if own else TableFile(path)

    @cache
    def find(called: str) -> Table:
        try:
            return file.table(called) if file.has(called) else built_in(called)
        except UserError:
            return file.table(called)

    if only_one and not wanted and file.names[1:]:
        raise UserError(f"{what} has several tables. Add one of: {', '.join(f'#{one}' for one in file.names[:50])}.")
    tables, faults = [], list[str]()
    for one in [wanted] if wanted else file.names:
        try:
            tables.append(file.table(one))
        except UserError as error:
            faults += error.problems
    return Source(tables, find, faults, [] if wanted or only_one else file.left_out)


def open_whole(what: str, system: str, only_one: bool = False) -> Source:
    """For a command that cannot do without any of the tables."""
    source = open_source(what, system, only_one)
    if source.faults:
        raise UserError(*source.faults)
    source.tell_warnings()
    return source


def _is_file(name: str | Path) -> bool:
    return os.path.isfile(name)  # noqa: PTH113 (pathlib raises on a name that is too long)


def _split(what: str) -> tuple[str, str]:
    """A file's name may have a # in it, and so may a table's."""
    cuts = [index for index, letter in enumerate(what) if letter == "#"]
    cut = next((index for index in [len(what), *cuts] if _is_file(what[:index])), cuts[0] if cuts else len(what))
    return what[:cut], what[cut + 1 :]
