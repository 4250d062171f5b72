"""Saved files: writing them as YAML or JSON, and reading either back."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from generator import __version__
from generator.errors import UserError, name_among
from generator.model import place_of, validate
from generator.rolling import library
from generator.rolling.spans import span
from generator.rolling.text_files import read_text
from generator.rolling.yaml_text import parse, place
from generator.scenario.references import Problems, broken_references
from generator.scenario.saved import FORMAT, Encounters, Pack, Saved
from generator.scenario.scenario import Scenario
from generator.systems import get_system

KINDS: dict[str, type[Saved]] = {"pack": Pack, "scenario": Scenario, "encounters": Encounters}
_NOTES = "\n# The rest is Saferoom's own, for `reroll` and for noticing your edits.\nas_rolled:"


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


def dumped(data: object) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=110)


def to_yaml(saved: Saved) -> str:
    return dumped(saved.model_dump(mode="json")).replace("\nas_rolled:", _NOTES)


@dataclass(frozen=True)
class Opened:
    saved: Saved
    text: str
    data: Any
    """As it was typed, with its lines."""
    source: str

    def located(self, problems: Problems) -> list[str]:
        return [f"{place_of(self.data, path, self.source)}: {cause}" for path, cause in problems]


def load(path: Path) -> Saved:
    return opened(path).saved


def opened(path: Path) -> Opened:
    return read_saved(read_text(path), str(path))


def read_saved(text: str, source: str) -> Opened:
    """From now on, the file's house rules hold."""
    data = parse(text, source)
    if isinstance(data, dict) and (version := span(str(data.get("format")))) and version.low > FORMAT:
        raise UserError(
            f"{source} is format {data['format']}. Saferoom {__version__} reads format {FORMAT}: upgrade it."
        )
    if not isinstance(data, dict) or not {"kind", "system"} <= data.keys():
        raise UserError(
            f"{source} is not a Saferoom file: it lacks `kind` or `system`. Try scenario.yaml or pack.yaml."
        )
    field = "kind"
    try:
        kind = name_among("kind of file", str(data[field]), KINDS)
        system = get_system(str(data[field := "system"]))
        library.use_house_rules(system.name, data.get(field := "house_rules", {}))
    except UserError as error:
        raise UserError(f"{place(data, field, source)}: {error}") from None
    data.update(kind=kind, system=system.name)
    if library.house_rules(system.name):
        # Or a faulty house rule would be reported with every character.
        system.reference()
    problems = [f"{place_of(data, where, source)}: {cause}" for where, cause in broken_references(data)]
    try:
        saved = validate(KINDS[kind], data, source, system.context)
    except UserError as error:
        raise UserError(*sorted([*error.problems, *problems], key=_line_of)) from None
    if isinstance(saved, Pack) and saved.compact and "compact" not in system.options:
        problems.append(f"{place(data, 'compact', source)}: {saved.system} has no compact sheet.")
    if problems:
        raise UserError(*sorted(problems, key=_line_of))
    return Opened(saved, text, data, source)


def _line_of(problem: str) -> float:
    number = problem.partition(", line ")[2].partition(":")[0]
    return int(number) if number.isdecimal() else float("inf")
