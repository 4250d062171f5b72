"""The built-in content. The YAML files of a folder are read as one, when first needed."""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

from generator.errors import UserError, suggestion
from generator.rolling import yaml_text
from generator.rolling.tables import Table, read_tables

_WITHOUT_TABLES = {"sites", "plots", "encounters"}


def _entries(path: str) -> list[Traversable]:
    found = files("generator.tables").joinpath(*path.split("/"))
    return sorted(found.iterdir(), key=lambda entry: entry.name) if found.is_dir() else []


def subfolders(path: str) -> list[str]:
    return [entry.name for entry in _entries(path) if entry.is_dir() and not entry.name.startswith("_")]


@cache
def document(path: str) -> Any:
    """One file, named without its ending."""
    text = files("generator.tables").joinpath(*f"{path}.yaml".split("/")).read_text("utf-8")
    return yaml_text.parse(text, f"tables/{path}.yaml")


@cache
def folder(path: str) -> yaml_text.PlacedDict:
    merged = yaml_text.PlacedDict()
    merged.places = {}
    for entry in _entries(path):
        if entry.name.endswith(".yaml"):
            part = document(f"{path}/{entry.name.removesuffix('.yaml')}")
            for key, value in part.items():
                merged[key] = _joined(merged[key], value, part.places[key]) if key in merged else value
                merged.places.setdefault(key, part.places[key])
    return merged


def _joined(first: Any, second: Any, where: str) -> Any:
    if isinstance(first, yaml_text.PlacedList) and isinstance(second, yaml_text.PlacedList):
        items = yaml_text.PlacedList([*first, *second])
        items.places = dict(enumerate([*first.places.values(), *second.places.values()]))
        return items
    if (
        isinstance(first, yaml_text.PlacedDict)
        and isinstance(second, yaml_text.PlacedDict)
        and not first.keys() & second
    ):
        entries = yaml_text.PlacedDict({**first, **second})
        entries.places = {**first.places, **second.places}
        return entries
    raise UserError(f"{where}: another file in this folder already gives this.")


def plots_of(system: str) -> list[str]:
    """Its own, and those for any system."""
    return subfolders(f"{system}/plots") + subfolders("common/plots")


def plot_path(system: str, name: str) -> str:
    return f"{system if name in subfolders(f'{system}/plots') else 'common'}/plots/{name}"


def sites_of(system: str) -> list[str]:
    return [name for name in subfolders("sites") if system in document(f"sites/{name}/site")["systems"]]


def _table_folders(path: str = "") -> Iterator[str]:
    for name in subfolders(path):
        if name not in _WITHOUT_TABLES:
            inner = f"{path}/{name}".lstrip("/")
            yield inner
            yield from _table_folders(inner)


def table_names() -> list[str]:
    return [f"{path}/{key}" for path in _table_folders() for key in folder(path).get("tables", {})]


@cache
def table(name: str, system: str = "") -> Table:
    """A table by its full name, or by an ending. If several have it, the system's is meant, or else the common one."""
    wanted = "-".join(name.casefold().replace("_", " ").split())
    path, _, key = wanted.rpartition("/")
    if path in _table_folders() and key in (tables := folder(path).get("tables", {})):
        return read_tables({key: tables[key]}, f"{path}/", yaml_text.place(tables, key, path))[0]
    names = table_names()
    matches = [full for full in names if full.endswith(f"/{wanted}")]
    own, common = ([full for full in matches if full.startswith(f"{top}/")] for top in (system, "common"))
    matches = own or common or matches
    if len(matches) > 1:
        raise UserError(f"'{name}' could be {' or '.join(matches)}.")
    if not matches:
        hint = suggestion(key, {full.rpartition("/")[2] for full in names})
        raise UserError(f"There is no table '{name}'.{hint} See them all with: saferoom list tables")
    return table(matches[0])
