"""Saved files: writing them as YAML or JSON, and reading either back."""

from pathlib import Path
from typing import Any

import yaml

from generator import __version__
from generator.errors import UserError, name_among
from generator.model import place_of, validate
from generator.rolling.spans import span
from generator.rolling.yaml_text import place, read_file
from generator.scenario.references import broken_references
from generator.scenario.saved import FORMAT, Encounters, Pack, Saved
from generator.scenario.scenario import Scenario
from generator.systems import get_system

KINDS: dict[str, type[Saved]] = {"pack": Pack, "scenario": Scenario, "encounters": Encounters}


class _Dumper(yaml.CSafeDumper):
    """Long text as a block, and short lists and geometry on one line."""

    def ignore_aliases(self, data: object) -> bool:
        return True

    def text(self, value: str) -> yaml.Node:
        # Other YAML readers take 0809 for a number.
        style = "|" if "\n" in value else "'" if value.isdecimal() else None
        return self.represent_scalar("tag:yaml.org,2002:str", value, style)

    def sequence(self, value: list[Any]) -> yaml.Node:
        short = not any(isinstance(item, dict) for item in value) and len(str(value)) < 80
        return self.represent_sequence("tag:yaml.org,2002:seq", value, flow_style=short)

    def mapping(self, value: dict[str, Any]) -> yaml.Node:
        geometry = "symbol" in value or {"edge", "length"} <= value.keys()
        return self.represent_mapping("tag:yaml.org,2002:map", value, flow_style=geometry)


_Dumper.add_representer(str, _Dumper.text)
_Dumper.add_representer(list, _Dumper.sequence)
_Dumper.add_representer(dict, _Dumper.mapping)


def to_yaml(saved: Saved) -> str:
    return yaml.dump(saved.model_dump(mode="json"), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=110)


def load(path: Path) -> Saved:
    data, source = read_file(path), str(path)
    if not isinstance(data, dict) or not {"kind", "system"} <= data.keys():
        raise UserError(f"{path} is not a Saferoom file: it lacks `kind` or `system`. Try scenario.yaml or pack.yaml.")
    if (version := span(str(data.get("format")))) and version.low > FORMAT:
        raise UserError(f"{path} is format {data['format']}. Saferoom {__version__} reads format {FORMAT}: upgrade it.")
    field = "kind"
    try:
        kind = name_among("kind of file", str(data[field]), KINDS)
        system = get_system(str(data[field := "system"]))
    except UserError as error:
        raise UserError(f"{place(data, field, source)}: {error}") from None
    data.update(kind=kind, system=system.name)
    saved = validate(KINDS[kind], data, source, system.context)
    if problems := [f"{place_of(data, where, source)}: {cause}" for where, cause in broken_references(saved)]:
        raise UserError(*problems)
    return saved
