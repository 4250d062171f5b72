"""Finding the tables that a user names: built in, a `FILE`, or a `FILE#table`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from random import Random

from generator.cli.options import USUAL_YEAR
from generator.errors import UserError, name_among
from generator.rolling import library
from generator.rolling.phrases import Roller
from generator.rolling.tables import Table, read_tables
from generator.rolling.yaml_text import read_file
from generator.systems import system_names


@dataclass(frozen=True)
class Source:
    tables: Sequence[Table]
    find: Callable[[str], Table] = library.table
    """Where their slots are looked up."""

    def roller(self, rng: Random) -> Roller:
        """One that knows the year, and someone for each person that the tables speak of."""
        roller = Roller(rng, {"year": str(USUAL_YEAR)}, self.find)
        for key in dict.fromkeys(key for table in self.tables for key in table.about):
            from generator.people.profile import Wishes, roll_profile

            roller.facts.update(roll_profile(roller, Wishes(USUAL_YEAR)).facts(key))
        return roller


def names_a_file(what: str) -> bool:
    path = Path(what.partition("#")[0])
    return path.suffix[1:].isalpha() or "#" in what


def open_source(what: str, system: str) -> Source:
    built_in = partial(library.table, system=name_among("system", system, system_names()))
    if not names_a_file(what):
        return Source([built_in(what)], built_in)
    name, _, wanted = what.rpartition("#") if "#" in what and not Path(what).is_file() else (what, "", "")
    if Path(name).suffix.lower() not in (".yaml", ".yml", ".json"):
        raise UserError(f"Cannot read {name}: tables are read from YAML. `saferoom tables --help` shows the layout.")
    data = read_file(Path(name))
    own = {table.name: table for table in read_tables(data.get("tables") if isinstance(data, dict) else None, "", name)}

    @cache
    def find(called: str) -> Table:
        try:
            return own[name_among("table", called, own)]
        except UserError as not_here:
            try:
                return built_in(called)
            except UserError:
                raise not_here from None

    return Source([own[name_among("table", wanted, own)]] if wanted else list(own.values()), find)
