"""Our content as files for a GM's own folder, with their comments."""

import re
from collections.abc import Sequence

from generator.errors import UserError, suggestion
from generator.rolling import built_in
from generator.rolling.own_folder import slug


def copies(names: Sequence[str], system: str, new_name: str | None = None) -> dict[str, str]:
    """Each file's text, by its path in the folder."""
    things = _things()
    wanted = [_meant(name, system, things) for name in names] or built_in.subfolders("")
    files = {path: text for thing in wanted for path, text in _files_of(thing).items()}
    if new_name is None:
        return files
    if len(wanted) > 1 or not re.fullmatch(r"(sites|.+/plots)/[^/]+", wanted[0]):
        raise UserError("--as takes one site or one plot.")
    if not re.fullmatch(r"[a-z0-9-]+", slug(new_name)):
        raise UserError(f"A site or plot is named with letters, figures and hyphens, and '{new_name}' is not.")
    folder = f"{wanted[0].rpartition('/')[0]}/{slug(new_name)}"
    return {folder + path.removeprefix(wanted[0]): text for path, text in files.items()}


def _things() -> list[str]:
    """Folders, files and tables."""
    folders = built_in.folders()
    tables = [name for folder in built_in.table_folders() for name in built_in.tables_in(folder)]
    return [*folders, *(path for folder in folders for path in built_in.documents_in(folder)), *tables]


def _meant(name: str, system: str, things: Sequence[str]) -> str:
    wanted = slug(name.replace("\\", "/").removesuffix(".yaml").removeprefix("tables/").strip("/"))
    matches = [thing for thing in things if f"/{thing}".endswith(f"/{wanted}")]
    if not matches:
        hint = suggestion(wanted, {thing.rpartition("/")[2] for thing in things})
        raise UserError(f"There is no table, site, plot or file '{name}'.{hint}")
    tops = [system, "common", "sites"]
    return min(
        matches, key=lambda one: (one.count("/") > 2, [*tops, top := one.partition("/")[0]].index(top), len(one))
    )


def _files_of(thing: str) -> dict[str, str]:
    folder, _, key = thing.rpartition("/")
    if holder := folder in built_in.table_folders() and built_in.tables_in(folder).get(thing):
        # From the comments above its key to the next key that is indented no further.
        block = re.search(rf"^(?:  #.*\n)*  {key}:.*\n(?:(?:   .*)?\n)*", built_in.text_of(holder), re.MULTILINE)
        assert block
        return {f"{thing}.yaml": f"tables:\n{block[0].rstrip()}\n"}
    paths = [path for inner in (thing, *built_in.folders(thing)) for path in built_in.documents_in(inner)] or [thing]
    return {f"{path}.yaml": built_in.text_of(path) for path in paths}
