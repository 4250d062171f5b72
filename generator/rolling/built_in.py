"""The files in `tables/`, as they are shipped. Paths have slashes and no ending."""

from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

from generator.rolling import yaml_text

_WITHOUT_TABLES = {"sites", "plots", "encounters"}


def _entries(path: str) -> list[Traversable]:
    found = files("generator.tables").joinpath(*path.split("/"))
    return sorted(found.iterdir(), key=lambda entry: entry.name) if found.is_dir() else []


@cache
def subfolders(path: str) -> list[str]:
    return [entry.name for entry in _entries(path) if entry.is_dir() and not entry.name.startswith("_")]


@cache
def documents_in(path: str) -> list[str]:
    return [f"{path}/{entry.name.removesuffix('.yaml')}" for entry in _entries(path) if entry.name.endswith(".yaml")]


def text_of(path: str) -> str:
    return files("generator.tables").joinpath(*f"{path}.yaml".split("/")).read_text("utf-8")


@cache
def document(path: str) -> Any:
    return yaml_text.parse(text_of(path), f"tables/{path}.yaml")


def folders(path: str = "") -> list[str]:
    inner = [f"{path}/{name}".lstrip("/") for name in subfolders(path)]
    return [one for folder in inner for one in (folder, *folders(folder))]


@cache
def table_folders(path: str = "") -> list[str]:
    inner = [f"{path}/{name}".lstrip("/") for name in subfolders(path) if name not in _WITHOUT_TABLES]
    return [one for folder in inner for one in (folder, *table_folders(folder))]


@cache
def tables_in(folder: str) -> dict[str, str]:
    """The document that holds each of a folder's tables, by its full name."""
    # Parsing every file to look for tables would double the time of a roll.
    holders = [path for path in documents_in(folder) if "\ntables:" in f"\n{text_of(path)}"]
    return {f"{folder}/{key}": path for path in holders for key in document(path)["tables"]}
