"""One file of a GM's, with its tables by name. A faulty table does not keep the others from being rolled."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache, partial
from pathlib import Path
from typing import Any
from unicodedata import normalize

from generator.errors import UserError, name_among, plain_name
from generator.rolling import yaml_text
from generator.rolling.readers.draft import Draft, Entry, finished
from generator.rolling.readers.keys import key_in
from generator.rolling.tables import LONGEST_ROW, MOST_ROWS, Table, read_table
from generator.rolling.text_files import read_text

MOST_JSON_VALUES = 2_000_000
YAML_ENDINGS = (".yaml", ".yml")
TEXT_ENDINGS = (".md", ".markdown", ".txt", ".text", ".csv", ".tsv", ".tab", ".json", ".db")
_SAVE_AS = {"xlsx": "CSV", "xls": "CSV", "ods": "CSV", "numbers": "CSV"} | dict.fromkeys(
    ("pdf", "docx", "doc", "odt", "rtf", "pages", "html", "htm"), "plain text"
)
_LIGATURES = {letter: normalize("NFKC", chr(letter)) for letter in range(0xFB00, 0xFB07)}
_TIDIED = _LIGATURES | dict.fromkeys((0x200B, 0xFEFF), "") | {0x0B: " ", 0: ""}
_PIPE_TABLE = re.compile(r"^[ \t]*\|?[ \t:]*-{2,}[ \t:]*\|", re.MULTILINE)


class TableFile:
    def __init__(self, path: Path, other_note: Callable[[str], "TableFile | None"] = lambda _: None) -> None:
        """It opens no other file itself: a link to another note goes through `other_note`."""
        self.path, self._other_note = path, other_note
        self._makers: dict[str, Callable[[], Table]] = {}
        self._drafts: dict[str, Draft] = {}
        self._aliases: dict[str, str] = {}
        self._column = cache(lambda own, heading: finished(self._drafts[own].column(heading)))
        self._read()
        if not self._makers:
            raise UserError(f"There is no table in {path}. `saferoom tables --help` shows what one looks like.")

    @property
    def names(self) -> list[str]:
        """Without those that may be no tables to roll on, if there are others."""
        asides = {name for name, draft in self._drafts.items() if draft.aside}
        return [name for name in self._makers if name not in asides] or list(self._makers)

    @property
    def left_out(self) -> list[str]:
        return sorted(self._makers.keys() - set(self.names))

    def has(self, name: str) -> bool:
        return plain_name(name.lstrip("^#")) in self._aliases

    def table(self, name: str, column: str = "") -> Table:
        """By its name, its block id, or one of its headings. `NAME/HEADING` is that column alone."""
        if not self.has(name) and not column:
            owner, _, heading = name.rpartition("/")
            owners = [own for own, draft in self._drafts.items() if plain_name(name) in map(plain_name, draft.headings)]
            if self.has(owner) or owners:
                return self.table(owner, heading) if self.has(owner) else self.table(owners[0], name)
        own = self._aliases.get(plain_name(name.lstrip("^#"))) or name_among("table", name, self._makers)
        if not column or own not in self._drafts:
            return self._makers[own]()
        heading = name_among("column", column, self._drafts[own].headings)
        return self._column(own, heading)

    def _read(self) -> None:
        ending, source = self.path.suffix.lower(), str(self.path)
        if wanted := _SAVE_AS.get(ending[1:]):
            raise UserError(f"Cannot read {source}. Save or paste its table as {wanted}.")
        text = read_text(self.path)
        if ending in YAML_ENDINGS:
            return self._add_data(yaml_text.parse(text, source))
        if ending in (".json", ".db"):
            return self._add_data(_json(text, source))
        text = normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n").translate(_TIDIED)
        lines = [line for line in text.split("\n", 3 * MOST_ROWS) if line.strip()]
        if len(lines) > MOST_ROWS or text.count("\n") > 3 * MOST_ROWS:
            raise UserError(f"{source} is too long: the most is {MOST_ROWS:,} lines.")
        if long := next((line for line in lines if len(line) > LONGEST_ROW), None):
            number = text.count("\n", 0, text.index(long)) + 1
            raise UserError(f"{source}, line {number}: a line can be at most {LONGEST_ROW:,} characters long.")
        tabbed = sum("\t" in line.lstrip(" ") for line in lines) >= max(2, len(lines) - 1, 0.9 * len(lines))
        # Each reader is imported only for its own files.
        if ending in (".md", ".markdown") or _PIPE_TABLE.search(text):
            from generator.rolling.readers.markdown import read_markdown

            return self._add(read_markdown(text.replace("\f", "\n"), source, self._linked))
        if ending in (".csv", ".tsv", ".tab") or tabbed:
            from generator.rolling.readers.spreadsheet import read_spreadsheet

            return self._add(read_spreadsheet(text.replace("\f", "\n"), source))
        from generator.rolling.readers.plain import read_plain

        return self._add(read_plain(text, source))

    def _add_data(self, data: Any) -> None:
        from generator.rolling.readers.foundry import latest, read_foundry, tables_in

        data = latest(data) if self.path.suffix.lower() == ".db" and isinstance(data, list) else data
        if tables := tables_in(data):
            if sum(len(table["results"]) for table in tables) > MOST_ROWS:
                raise UserError(f"{self.path} is too long: the most is {MOST_ROWS:,} results.")
            return self._add(read_foundry(tables, str(self.path), self.table))
        bodies = yaml_tables(data, self.path.stem)
        for name, body in bodies.items():
            place = yaml_text.place(bodies, name, str(self.path))
            self._makers[name] = cache(partial(yaml_table, name, body, place))
            self._aliases.setdefault(plain_name(name), name)
        return None

    def _add(self, drafts: Iterable[Draft]) -> None:
        counts, found = Counter[str](), list(drafts)
        for draft in found:
            name = draft.name or next(iter(draft.aliases), "") or self.path.stem
            counts[plain_name(name)] += 1
            draft.name = f"{name} {counts[plain_name(name)]}" if counts[plain_name(name)] > 1 else name
            self._drafts[draft.name], self._makers[draft.name] = draft, cache(partial(finished, draft))
        # A block id comes first among a table's aliases, and a link must find it before any other table's name.
        ranked = [
            (rank, name, draft.name)
            for draft in found
            for rank, name in enumerate([*draft.aliases[:1], draft.name, *draft.aliases])
        ]
        for _, name, own in sorted(ranked, key=lambda alias: alias[0]):
            self._aliases.setdefault(plain_name(name), own)

    def _linked(self, note: str, block: str, column: str) -> Table:
        own = plain_name(note.rpartition("/")[2].removesuffix(".md")) in ("", plain_name(self.path.stem))
        file = self if own else self._other_note(note)
        if file is None and not self.has(block):
            raise UserError(
                f"{self.path} links to the note '{note}'. A file cannot open others unless you name their folder: "
                "add --tables FOLDER."
            )
        return (file or self).table(block, column)


def yaml_tables(data: Any, name: str) -> dict[str, Any]:
    """Those under `tables`. A file may also be just one table, or just the tables."""
    if isinstance(data, list) or (isinstance(data, dict) and "rows" in data):
        return {name: data}
    tables = data.get("tables", data) if isinstance(data, dict) else None
    return tables if isinstance(tables, dict) else {}


def yaml_table(name: str, body: Any, place: str) -> Table:
    """Our layout, or simply each roll with its text."""
    if isinstance(body, dict) and body and all(key_in(key) and isinstance(text, str) for key, text in body.items()):
        entries = [Entry(yaml_text.place(body, key, place), [text], key_in(key)) for key, text in body.items()]
        return finished(Draft(name, place, entries))
    return read_table(name, body, place)


def _json(text: str, source: str) -> Any:
    """Older compendiums have a table on each line."""
    if sum(map(text.count, "[{,")) > MOST_JSON_VALUES:
        raise UserError(f"{source} is too long: the most is {MOST_JSON_VALUES:,} values.")
    try:
        try:
            data = json.loads(text, parse_int=str, parse_float=str)
        except json.JSONDecodeError as error:
            if error.msg != "Extra data":
                raise
            data = [json.loads(line, parse_int=str, parse_float=str) for line in text.split("\n") if line.strip()]
    except json.JSONDecodeError as error:
        raise UserError(f"{source}, line {error.lineno}: this is not JSON. {error.msg}.") from None
    except RecursionError:
        raise UserError(f"{source} is nested too deeply.") from None
    own = isinstance(data, dict) and isinstance(data.get("tables"), dict)
    return yaml_text.parse(text, source) if own else data
