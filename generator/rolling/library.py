"""The game's content: ours, under any house rules of a saved file, under any folder of the GM's.

The YAML files of a folder are read as one, when first needed.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import TYPE_CHECKING, Any, ParamSpec, TypeVar, cast

from generator.errors import UserError, suggestion
from generator.rolling import built_in, yaml_text
from generator.rolling.patching import changes, extended, patched
from generator.rolling.tables import Row, Table, read_table

if TYPE_CHECKING:
    from generator.rolling.own_folder import OwnFolder

P = ParamSpec("P")
T = TypeVar("T")

# What is read when a saved file is printed or played.
RULE_FILES = ("rules", "reference", "terms", "weapons", "archetypes")
_OPTIONAL_IN_A_ROW = {"roll", "weight", "tags", "only"}


@dataclass
class Layers:
    own: "OwnFolder | None" = None
    house_rules: Mapping[str, Any] = field(default_factory=dict)
    """By the path of the document that they change."""


layers = Layers()
_forgetters: list[Callable[[], None]] = []


def remembered(function: Callable[P, T]) -> Callable[P, T]:
    """A cache for what is worked out from the content, which is emptied when that changes."""
    cached = cache(function)
    _forgetters.append(cached.cache_clear)
    return cast(Callable[P, T], cached)


def _forget() -> None:
    for forget in _forgetters:
        forget()


def use_folder(root: Path | None) -> None:
    from generator.rolling.own_folder import OwnFolder

    layers.own = OwnFolder(root) if root else None
    _forget()


def use_house_rules(system: str, rules: object) -> None:
    own = [name for name in RULE_FILES if f"{system}/{name}" in built_in.documents_in(system)]
    if not isinstance(rules, dict) or rules.keys() - own:
        raise UserError(f"`house_rules` has changes to these files only: {', '.join(own)}.")
    if rules or layers.house_rules:
        layers.house_rules = {f"{system}/{name}": patch for name, patch in rules.items()}
        _forget()


def house_rules(system: str) -> dict[str, Any]:
    """What a saved file must keep, to print the same without the GM's folder."""
    paths = [path for name in RULE_FILES if _patches(path := f"{system}/{name}")]
    found = {path.rpartition("/")[2]: changes(built_in.document(path), document(path)) for path in paths}
    return {name: patch for name, patch in found.items() if patch}


def _patches(path: str) -> list[Any]:
    saved = [layers.house_rules[path]] if path in layers.house_rules else []
    return saved + (layers.own.patches.get(path, []) if layers.own else [])


def _own_documents() -> Iterable[str]:
    return layers.own.patches if layers.own else ()


def subfolders(path: str) -> list[str]:
    own = (one.removeprefix(f"{path}/") for one in _own_documents() if one.startswith(f"{path}/"))
    return sorted({*built_in.subfolders(path), *(one.partition("/")[0] for one in own if "/" in one)})


@remembered
def document(path: str) -> Any:
    """One file, named without its ending."""
    patches = _patches(path)
    is_new = patches and path not in built_in.documents_in(path.rpartition("/")[0])
    found = {} if is_new else built_in.document(path)
    for patch in patches:
        found = patched(found, patch, "house_rules")
    return found


@remembered
def folder(path: str) -> yaml_text.PlacedDict:
    merged = yaml_text.PlacedDict()
    merged.places = {}
    for name in sorted({*built_in.documents_in(path), *(one for one in _own_documents() if _folder_of(one) == path)}):
        part = document(name)
        for key, value in part.items():
            merged[key] = _joined(merged[key], value, part.places[key]) if key in merged else value
            merged.places.setdefault(key, part.places[key])
    return merged


def _folder_of(path: str) -> str:
    return path.rpartition("/")[0]


def _joined(first: Any, second: Any, where: str) -> Any:
    if isinstance(first, list) and isinstance(second, list):
        return extended(first, second)
    if isinstance(first, dict) and isinstance(second, dict) and not first.keys() & second:
        return patched(first, second, where)
    raise UserError(f"{where}: another file in this folder already gives this.")


def plots_of(system: str) -> list[str]:
    """Its own, and those for any system."""
    return subfolders(f"{system}/plots") + subfolders("common/plots")


def plot_path(system: str, name: str) -> str:
    return f"{system if name in subfolders(f'{system}/plots') else 'common'}/plots/{name}"


def sites_of(system: str) -> list[str]:
    return [name for name in subfolders("sites") if system in document(f"sites/{name}/site")["systems"]]


def table_names() -> list[str]:
    ours = [name for path in built_in.table_folders() for name in built_in.tables_in(path)]
    return list(dict.fromkeys([*ours, *(layers.own.tables if layers.own else ())]))


def has_table(full_name: str) -> bool:
    path = _folder_of(full_name)
    ours = path in built_in.table_folders() and full_name in built_in.tables_in(path)
    return ours or bool(layers.own and full_name in layers.own.tables)


def full_name(name: str, system: str = "") -> str:
    """For a table's name, or an ending of it. If several have it, the system's is meant, or else the common one."""
    wanted = "-".join(name.casefold().replace("_", " ").split())
    if has_table(wanted):
        return wanted
    names = table_names()
    matches = [full for full in names if full.endswith(f"/{wanted}")]
    own, common = ([full for full in matches if full.startswith(f"{top}/")] for top in (system, "common"))
    matches = own or common or matches
    if len(matches) > 1:
        raise UserError(f"'{name}' could be {' or '.join(matches)}.")
    if not matches:
        hint = suggestion(wanted.rpartition("/")[2], {full.rpartition("/")[2] for full in names})
        raise UserError(f"There is no table '{name}'.{hint} See them all with: saferoom list tables")
    return matches[0]


@remembered
def table(name: str, system: str = "") -> Table:
    if (full := full_name(name, system)) != name or system:
        return table(full)
    # A system's own table of secrets, say, must have what the common one has.
    ours = _our_table(full) or _our_table(f"common/people/{full.rpartition('/')[2]}")
    found = ours
    for own in sorted(layers.own.tables.get(full, []) if layers.own else [], key=lambda own: own.more):
        given = own.make()
        given = replace(given, name=full) if not ours else _completed(given, ours, full)
        found = _with_more(found, given.rows) if own.more and found else given
    assert found
    return found


def _our_table(name: str) -> Table | None:
    path, key = built_in.tables_in(_folder_of(name)).get(name), name.rpartition("/")[2]
    tables = built_in.document(path)["tables"] if path else None
    return read_table(name, tables[key], yaml_text.place(tables, key, name)) if tables else None


def _completed(given: Table, ours: Table, name: str) -> Table:
    """Its rows must have whatever all of ours have, such as a secret's payoff, unless that has a default."""
    needed = set.intersection(*(set(row.fields) for row in ours.rows)) - _OPTIONAL_IN_A_ROW - ours.defaults.keys()
    if problems := [
        f"{row.place}: a row of {name} needs `{key}`, as in: {key}: {ours.rows[0].fields[key]}"
        for row in given.rows
        for key in sorted(needed)
        if not row.fields.get(key)
    ]:
        raise UserError(*problems)
    rows = [
        replace(row, text=row.fields["text"], fields={**ours.defaults, **{k: v for k, v in row.fields.items() if v}})
        if (needed | ours.defaults.keys()) - {"text"}
        else row
        for row in given.rows
        if row.weight
    ]
    return replace(given, name=name, rows=tuple(rows), about=ours.about, defaults=ours.defaults)


def _with_more(first: Table, more: Sequence[Row]) -> Table:
    rows = [*first.rows, *more]
    ends = list(accumulate(row.weight for row in rows))
    rows = [replace(row, low=end - row.weight + 1, high=end) for row, end in zip(rows, ends, strict=True)]
    return replace(first, die=f"1d{ends[-1]}", rows=tuple(rows))
