"""The folder that `--tables` names: what each of its files replaces, extends or adds."""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache, partial
from pathlib import Path
from typing import Any

from generator.errors import UserError, plain_name, suggestion
from generator.rolling import built_in
from generator.rolling.patching import MORE
from generator.rolling.readers.table_file import TEXT_ENDINGS, YAML_ENDINGS, TableFile, yaml_table
from generator.rolling.tables import Table
from generator.rolling.text_files import MOST_BYTES
from generator.rolling.yaml_text import PlacedDict, place, read_file

MOST_FILES = 20_000
# A folder of each kind is known by one file.
_NEW_FOLDERS = {re.compile(r"sites/[a-z0-9-]+"): "site", re.compile(r"[a-z]+/plots/[a-z0-9-]+"): "plot"}


@dataclass(frozen=True)
class OwnTable:
    make: Callable[[], Table]
    more: bool
    """Whether it adds to the table of its name."""


def slug(name: str) -> str:
    return "-".join(plain_name(name).split())


class OwnFolder:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.patches: dict[str, list[Any]] = defaultdict(list)
        """By the path of the document that they are laid over, which may be a new one."""
        self.tables: dict[str, list[OwnTable]] = defaultdict(list)
        self.effects: list[tuple[str, str]] = []
        """Each file, and what it was taken for."""
        self.file = cache(lambda path: TableFile(path, self.note))
        self._notes: dict[str, Path] = {}
        self._bytes = 0
        problems: list[str] = []
        for path in self._files():
            try:
                self._take(path)
            except UserError as error:
                problems += error.problems
        problems += self._unfinished()
        if problems:
            raise UserError(*problems)

    def note(self, name: str) -> TableFile | None:
        """As Obsidian finds one: by its name, wherever it is in the folder."""
        path = self._notes.get(plain_name(name.rpartition("/")[2].removesuffix(".md")))
        return self.file(path) if path else None

    def _files(self) -> Iterator[Path]:
        if not self.root.is_dir():
            raise UserError(
                f"--tables takes a folder, and {self.root} is none. To roll on one file: saferoom roll FILE"
            )
        count, inside = 0, self.root.resolve()
        for folder, subfolders, names in os.walk(self.root):
            subfolders[:] = sorted(name for name in subfolders if not name.startswith((".", "__")))
            if (count := count + len(names) + 1) > MOST_FILES:
                raise UserError(f"{self.root} has too many files: the most is {MOST_FILES:,}.")
            for path in (Path(folder, name) for name in sorted(names) if not name.startswith((".", "~$"))):
                if path.suffix.lower() in (*YAML_ENDINGS, *TEXT_ENDINGS):
                    if path.is_symlink() and not path.resolve().is_relative_to(inside):
                        raise UserError(f"{path} is a link to a file outside {self.root}. Copy the file in.")
                    yield path

    def _take(self, path: Path) -> None:
        folder, name = "/".join(map(slug, path.relative_to(self.root).parts[:-1])), slug(path.stem)
        ending, holds_tables = path.suffix.lower(), folder in ("", *built_in.table_folders())
        if ending == ".md":
            self._notes.setdefault(plain_name(path.stem), path)
        if ending in YAML_ENDINGS:
            self._take_yaml(path, folder, name, holds_tables)
        elif holds_tables and name not in ("readme", "license", "licence"):
            more = name.startswith("more-")
            self._add_table(path, folder, name.removeprefix("more-"), OwnTable(partial(self._only_table, path), more))
        elif near := get_close_matches(folder, built_in.table_folders(), n=1, cutoff=0.8):
            raise UserError(f"{path}: there is no folder '{folder}'. Did you mean '{near[0]}'?")

    def _only_table(self, path: Path) -> Table:
        file: TableFile = self.file(path)
        names = [name for name in file.names if slug(name) == slug(path.stem).removeprefix("more-")] or file.names
        if names[1:]:
            raise UserError(f"{path} has several tables: {', '.join(names)}. Give each a file, or roll {path}#NAME.")
        return file.table(names[0])

    def _take_yaml(self, path: Path, folder: str, name: str, holds_tables: bool) -> None:
        self._bytes += path.stat().st_size if path.is_file() else 0
        if self._bytes > MOST_BYTES:
            raise UserError(f"{path}: a folder can have at most {MOST_BYTES // 1_000_000} MB of YAML.")
        data = read_file(path)
        if isinstance(data, list) and folder and f"{folder}/{name}" in built_in.documents_in(folder):
            data = {"situations" if folder.endswith("/encounters") else name: data}
        if holds_tables and (
            isinstance(data, list) or (isinstance(data, dict) and data.keys() & {"rows", "more_rows"})
        ):
            data = {"tables": {name: data}}
        if not isinstance(data, dict | None):
            raise UserError(
                f"{path}: expected names, each with a colon and a value. `saferoom tables copy` shows ours."
            )
        # A kit may have been saved in the same folder.
        for key, value in () if not data or {"format", "kind"} <= data.keys() else data.items():
            where = place(data, key, str(path))
            if key.casefold() == "tables" and holds_tables and isinstance(value, dict):
                for table, body in value.items():
                    self._add_table(path, folder, slug(table), _own_table(table, body, place(value, table, where)))
                continue
            target, key = self._target(folder, name, key, where)
            patch = PlacedDict({key: value})
            patch.places = {key: where}
            self.patches[target].append(patch)
            ours = target in built_in.documents_in(folder)
            self.effects.append((str(path), f"changes {target}" if ours else f"adds to {folder}"))

    def _add_table(self, path: Path, folder: str, name: str, table: OwnTable) -> None:
        ours = [
            full
            for inner in built_in.table_folders()
            if f"{inner}/".startswith(f"{folder}/" if folder else "")
            for full in built_in.tables_in(inner)
            if full.endswith(f"/{name}")
        ]
        ours = [full for full in ours if full.startswith("common/")] or ours
        if ours[1:]:
            raise UserError(f"{path}: '{name}' could be {' or '.join(ours)}. Put the file in that system's folder.")
        full = ours[0] if ours else f"{folder or 'common'}/{name}"
        self.tables[full].append(table)
        known = [one.rpartition("/")[2] for inner in built_in.table_folders() for one in built_in.tables_in(inner)]
        near = [] if ours else get_close_matches(name, known, n=1, cutoff=0.8)
        effect = f"{'extends' if table.more else 'replaces'} {full}" if ours else f"adds {full}"
        self.effects.append((str(path), effect + "".join(f". Did you mean '{one}'?" for one in near)))

    def _target(self, folder: str, name: str, key: str, where: str) -> tuple[str, str]:
        """The document that a key is laid over. In a file that is not named like ours, a list adds to ours."""
        ours, namesake, bare = (
            built_in.documents_in(folder) if folder else [],
            f"{folder}/{name}",
            key.removeprefix(MORE),
        )
        main = _main_file(folder)
        if not (ours or main):
            raise UserError(
                f"{where}: '{key}' belongs in a folder like ours, such as chance/ or sites/NAME/, or under `tables:`."
                + (suggestion(folder, built_in.folders()) if folder else "")
            )
        holders = [path for path in ours if plain_name(bare) in map(plain_name, built_in.document(path))]
        if namesake in holders or not ours or (namesake in ours and not holders):
            return namesake, key
        if holders:
            is_list = isinstance(built_in.document(holders[-1]).get(bare), list)
            return holders[-1], MORE + bare if is_list else key
        if main:
            return f"{folder}/{main}", key
        known = {key for path in ours for key in built_in.document(path)}
        raise UserError(f"{where}: nothing in tables/{folder} has '{key}'.{suggestion(key, known)}")

    def _unfinished(self) -> Iterator[str]:
        for folder in {path.rpartition("/")[0] for path in self.patches}:
            main = _main_file(folder)
            if main and not built_in.documents_in(folder):
                given = {key for patch in self.patches.get(f"{folder}/{main}", []) for key in patch}
                if missing := {"summary", "systems" if main == "site" else "forks"} - given:
                    parent, _, name = folder.rpartition("/")
                    near = get_close_matches(name, built_in.subfolders(parent), n=1)
                    yield (
                        f"{self.root / folder} is a new {main}, so it needs a {main}.yaml with `{min(missing)}`."
                        + (
                            suggestion(name, near)
                            or f" `saferoom tables copy NAME --as {name}` makes a whole one to edit."
                        )
                    )


def _main_file(folder: str) -> str:
    known = folder.partition("/")[0] in built_in.subfolders("")
    return next((name for pattern, name in _NEW_FOLDERS.items() if known and pattern.fullmatch(folder)), "")


def _own_table(name: str, body: Any, where: str) -> OwnTable:
    more = isinstance(body, dict) and "more_rows" in body and "rows" not in body
    if more:
        body["rows"] = body.pop("more_rows")
    return OwnTable(partial(yaml_table, name, body, where), more)
