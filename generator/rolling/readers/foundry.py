"""Foundry VTT's RollTable JSON. A result's words are its `text`, or from version 13 `name` and `description`."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from html import unescape
from itertools import groupby
from typing import Any

from generator.errors import UserError
from generator.rolling import dice
from generator.rolling.readers.draft import Draft, Entry
from generator.rolling.spans import Span, span
from generator.rolling.tables import Table
from generator.rolling.verbatim import Inline, verbatim

_BREAK = re.compile(r"</?(?:p|br|div|li|ul|ol|h\d|tr|td|hr)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-z][^<>]*>", re.IGNORECASE)
_LABELLED = re.compile(r"@\w+\[[^\[\]]*\]\{([^{}]+)\}")
_DOCUMENT = re.compile(r"@(?:Actor|Item|JournalEntry|RollTable|Scene|Compendium)\[([^\[\]]*)\]")
_ROLL = re.compile(r"\[\[(?:/\w+ )?([^\[\]]*)\]\](?:\{([^{}]*)\})?")


def tables_in(data: Any) -> list[dict[str, Any]]:
    """One table, a list of them, or a compendium's `items` or `tables`."""
    inner = [data.get("items"), data.get("tables")] if isinstance(data, dict) else [data]
    found = [data, *(one for group in inner if isinstance(group, list) for one in group)]
    return [one for one in found if isinstance(one, dict) and isinstance(one.get("results"), list)]


def latest(records: list[Any]) -> list[Any]:
    """A .db file is a log: a later line replaces or deletes the one that has its `_id`."""
    kept = {str(one.get("_id") or [index]): one for index, one in enumerate(records) if isinstance(one, dict)}
    return [one for one in kept.values() if not one.get("$$deleted")]


def read_foundry(tables: list[dict[str, Any]], source: str, find: Callable[[str], Table]) -> Iterator[Draft]:
    known = {str(table[key]) for table in tables for key in ("_id", "name") if table.get(key)}
    for table in tables:
        name = str(table.get("name") or "")
        draft = Draft(name, f"{source}, table '{name}'", [], aliases=[str(table.get("_id") or name)], rolls_again=True)
        draft.die = str(table.get("formula") or "").strip()
        try:
            dice.parse(draft.die or "1")
        except UserError:
            draft.warnings.append(f"{draft.place}: the formula '{draft.die}' is not plain dice, so it is left aside.")
            draft.die = ""
        entries = []
        for number, result in enumerate(table["results"], 1):
            place, result = f"{source}, result {number} of '{name}'", result if isinstance(result, dict) else {}
            ends = result.get("range")
            ends = [str(end).removesuffix(".0") for end in ends] if isinstance(ends, list) else []
            if not (len(ends) == 2 and (key := span("-".join(ends)))):
                draft.fault = f"{place}: it has no `range`, such as [1, 3]."
                break
            entries.append(Entry(place, [_words(result, known, find, draft.warnings, place)], key))
        # Foundry draws every result that has the number.
        entries.sort(key=lambda entry: entry.key or Span(0, 0))
        for _, group in groupby(entries, lambda entry: entry.key):
            first, *others = group
            draft.entries.append(first._replace(cells=[*first.cells, *(other.cells[0] for other in others)]))
        yield draft


def _words(result: dict[str, Any], known: set[str], find: Callable[[str], Table], warnings: list[str], at: str) -> str:
    name, description = str(result.get("name") or ""), _text(result.get("description") or result.get("text") or "")
    target = ".".join(str(result.get(key) or "") for key in ("documentCollection", "collection", "documentUuid"))
    if "RollTable" in target:
        ids = [target.rpartition(".")[2], *(result.get(key) for key in ("documentId", "resultId")), name, description]
        if called := next((one for one in ids if isinstance(one, str) and one in known), ""):
            return verbatim([Inline(f"[{name or description}]", dice.Number(1), partial(find, called))])
        warnings.append(f"{at}: it draws from a table that is not in this file, so it gives only that table's name.")
    text = description if description.startswith(name) else ": ".join(filter(None, [name, description]))
    first, *rest = _ROLL.split(text)
    pieces: list[str | Inline] = [first]
    for formula, label, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        pieces += [*_rolled(formula, label or ""), after]
    return verbatim(pieces)


def _text(html: object) -> str:
    plain = _LABELLED.sub(r"\1", unescape(_TAG.sub("", _BREAK.sub(" ", str(html)))))
    return " ".join(_DOCUMENT.sub(lambda link: link[1].rpartition(".")[2], plain).split())


def _rolled(formula: str, label: str) -> list[str | Inline]:
    """The roll stands where its label names it, or else after the label."""
    formula = formula.partition("#")[0].strip()
    try:
        roll = Inline(formula, dice.parse(formula))
    except UserError:
        return [label or formula]
    before, *after = re.split(rf"(?<!\w){re.escape(formula)}(?!\w)", label or formula, maxsplit=1)
    return [before, roll, *after] if after else [f"{label} (", roll, ")"]
