from typing import Annotated

import typer

from generator.cli import options
from generator.cli.terminal import columns, print_json
from generator.errors import name_among
from generator.systems import system_names

_LISTS = ("systems", "sites", "plots", "creatures", "tables", "tags")


def list_names(
    what: Annotated[str, typer.Argument(autocompletion=lambda: _LISTS, help=f"One of: {', '.join(_LISTS)}.")],
    system: Annotated[str | None, typer.Option(autocompletion=system_names, help="Only this system’s.")] = None,
    tables: options.Tables = None,
    as_json: options.AsJson = False,
) -> None:
    """List the systems, sites, plots, creatures, tables or tags."""
    what = name_among("list", what, _LISTS)
    found: dict[tuple[str, str], list[str]] = {}
    for one in [name_among("system", system, system_names())] if system else system_names():
        for entry in _entries(what, one):
            found.setdefault(entry, []).append(one)
    if as_json:
        print_json([{"name": name, "systems": systems} for (name, _), systems in found.items()])
    else:
        columns(
            [(name, "" if what == "systems" else ", ".join(systems), about) for (name, about), systems in found.items()]
        )


def _entries(what: str, system: str) -> list[tuple[str, str]]:
    """Names, each with a few words about it."""
    from generator.rolling.library import document, plot_path, plots_of, sites_of, table_names

    if what == "systems":
        return [(system, document(f"{system}/rules")["summary"])]
    if what == "sites":
        return [(name, document(f"sites/{name}/site")["summary"]) for name in sites_of(system)]
    if what == "plots":
        return [(name, document(f"{plot_path(system, name)}/plot")["summary"]) for name in plots_of(system)]
    if what == "creatures":
        creatures = document(f"{system}/creatures")["creatures"]
        return [
            (one["name"], roles if isinstance(roles := one.get("roles", ""), str) else ", ".join(roles))
            for one in creatures
        ]
    if what == "tables":
        return [(name, "") for name in table_names() if name.startswith(("common/", f"{system}/"))]
    return [(name, tag["about"]) for name, tag in document("common/tags").items()]
