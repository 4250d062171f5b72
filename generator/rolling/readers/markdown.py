"""Markdown: pipe tables and lists among prose, with Obsidian's block ids and its Dice Roller's `dice:` code."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from generator.errors import UserError
from generator.rolling import dice
from generator.rolling.readers.draft import Draft, Entry
from generator.rolling.readers.grid import Line, drafts_in
from generator.rolling.readers.keys import die_and_name
from generator.rolling.readers.numbered import Placed, numbered
from generator.rolling.tables import Table
from generator.rolling.verbatim import Inline, verbatim

Linker = Callable[[str, str, str], Table]
"""Finds a table by its note, its block id and its column."""

# Tables are split here, since the library's rule drops any cells beyond the header's.
_BLOCKS = MarkdownIt("commonmark", {"html": False}).disable(["inline", "code", "reference"])
_INLINE = MarkdownIt("commonmark", {"html": False}).enable("strikethrough")
_HIDDEN = re.compile(
    r"\A\s*---\n(?:[\w-]+:|#).*?\n(?:---|\.\.\.)[ \t]*$|<!--.*?(?:-->|\Z)|%%.*?%%", re.DOTALL | re.MULTILINE
)
_BLOCK_ID = re.compile(r"(?:^|(?<=[\s|]))\^([\w-]+)[ \t]*$")
_BAR = re.compile(r"(?<!\\)\|")
_HAS_MARKUP = re.compile(r"[*_`\[\\&<~=]")
_UNDER_THE_HEADER = re.compile(r"[|:\s]*[-–—][-–—|:\s]*")
_ROLLED = re.compile(r"`dice(?:-mod|[+-])?:\s*([^`]+)`", re.IGNORECASE)
_LINK = re.compile(
    r"(?P<times>[^\[]*?)d?\s*\[\[(?P<note>[^\]#^]*)[#^]+(?P<block>[^\]|]+)[^\]]*\]\]\s*(?:\|(?P<column>.*))?"
)
_WIKI_LINK = re.compile(r"!?\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]")
_LONGEST_CAPTION = 60


@dataclass
class _Block:
    line: int
    drafts: list[Draft]
    heading: str
    caption: str
    ids: list[str] = field(default_factory=list)


def read_markdown(text: str, source: str, link: Linker) -> list[Draft]:
    lines = _HIDDEN.sub(lambda hidden: "\n" * hidden[0].count("\n"), text).split("\n")
    ids = {}
    for number, line in enumerate(lines):
        if "^" in line and (found := _BLOCK_ID.search(line)):
            ids[number], lines[number] = found[1], line[: found.start()]
    blocks = list(_blocks(SyntaxTreeNode(_BLOCKS.parse("\n".join(lines))).children, source))
    starts = [block.line for block in blocks]
    for number, name in ids.items():
        if before := bisect_right(starts, number):
            blocks[before - 1].ids.append(name)
    drafts = [draft for block in blocks for draft in _named(block)]
    for draft in drafts:
        try:
            draft.entries = [
                entry._replace(cells=[_with_rolls(cell, entry.place, link) for cell in entry.cells])
                if any("`" in cell for cell in entry.cells)
                else entry
                for entry in draft.entries
            ]
        except UserError as error:
            draft.fault = draft.fault or str(error)
    return drafts


def _blocks(nodes: Sequence[SyntaxTreeNode], source: str) -> Iterator[_Block]:
    heading = caption = ""
    waiting: list[Placed] = []
    flat = list(_unquoted(nodes))
    for index, node in enumerate(flat):
        start, drafts = node.map[0] if node.map else 0, []
        lines = _placed(node, source)
        if node.type == "heading":
            heading, caption = _plain(lines[0][1]) if lines else "", ""
        elif node.type.endswith("_list"):
            drafts = _list(node, source)
        elif node.type == "paragraph":
            following = _placed(flat[index + 1], source) if flat[index + 1 : index + 2] else []
            lines, waiting = waiting + lines, []
            if _has_bars(lines[-1][1]) and following and _is_more_rows(following):
                waiting = lines
                continue
            for barred, run in groupby(lines, lambda line: _has_bars(line[1])):
                own = list(run)
                found = _grid(own) if barred and own[1:] else numbered([(at, _plain(line)) for at, line in own])
                if found:
                    yield _Block(start, found, heading, caption)
                    heading = ""
                caption = "" if found else _plain(own[-1][1])
            continue
        yield _Block(start, drafts, heading, caption)
        if drafts:
            heading = caption = ""


def _unquoted(nodes: Sequence[SyntaxTreeNode]) -> Iterator[SyntaxTreeNode]:
    for node in nodes:
        yield from _unquoted(node.children) if node.type == "blockquote" else [node]


def _placed(node: SyntaxTreeNode, source: str) -> list[Placed]:
    if node.type not in ("paragraph", "heading") or not node.map:
        return []
    lines = node.children[0].content.split("\n")
    return [(f"{source}, line {number}", line.strip()) for number, line in enumerate(lines, node.map[0] + 1)]


def _has_bars(line: str) -> bool:
    return line.startswith("|") or ("|" in line and bool(_BAR.search(_WIKI_LINK.sub("", _ROLLED.sub("", line)))))


def _is_more_rows(lines: Sequence[Placed]) -> bool:
    """After an empty line inside a table, no new header comes."""
    return lines[0][1].startswith("|") and not (lines[1:] and _UNDER_THE_HEADER.fullmatch(lines[1][1]))


def _grid(lines: Sequence[Placed]) -> list[Draft]:
    headed = bool(_UNDER_THE_HEADER.fullmatch(lines[1][1]))
    if not headed and not lines[0][1].startswith("|"):
        return numbered([(place, _plain(line)) for place, line in lines])
    rows = [Line(place, _cells(line)) for place, line in lines if not _UNDER_THE_HEADER.fullmatch(line)]
    return drafts_in(rows, headed and bool(rows and rows[0].filled))


def _cells(line: str) -> list[str]:
    if "[[" in line:
        for pattern in (_ROLLED, _WIKI_LINK):
            line = pattern.sub(lambda found: _BAR.sub(r"\\|", found[0]), line)
    return [_plain(cell.replace("\\|", "|").strip()) for cell in _BAR.split(line.removeprefix("|"))]


def _list(node: SyntaxTreeNode, source: str) -> list[Draft]:
    items = []
    for item in node.children:
        texts = [_plain(" ".join(one.content.split())) for one in item.walk() if one.type == "inline"]
        text = "; ".join(texts).replace(":;", ":")
        if text := re.sub(r"^\[[ xX]\] ", "", text):
            items.append((f"{source}, line {(item.map or [0])[0] + 1}", item.info, text))
    numbers = [number for _, number, _ in items]
    if len(set(numbers)) > 1:
        found = numbered([(place, f"{number}. {text}") for place, number, text in items])
    else:
        found = numbered([(place, text) for place, _, text in items])
    # If any item lacks a roll, the numbers are part of the text.
    if sum(len(draft.entries) for draft in found) >= len(items):
        return found
    return [Draft("", items[0][0], [Entry(place, [text]) for place, _, text in items])]


def _named(block: _Block) -> Iterator[Draft]:
    caption = block.caption.removeprefix("[!").rpartition("] ")[2] if block.caption.startswith("[!") else block.caption
    captioned = len(caption) <= _LONGEST_CAPTION and not caption.endswith((".", "?", "!")) and "`" not in caption
    titles = [die_and_name(title) for title in (block.heading, caption * captioned) if title]
    names = [name for _, name in titles if name]
    for draft in block.drafts:
        own = [draft.name] * bool(draft.name)
        draft.aliases = [*block.ids, *names, *own]
        draft.name = next(iter([*own, *names] if block.drafts[1:] else [*names, *own, *block.ids]), "")
        draft.aside = draft.aside and not block.ids
        if not draft.by_weight:
            draft.die = draft.die or next((die for die, _ in titles if die), "")
        yield draft


def _plain(text: str) -> str:
    """Without its markup, except for `dice:` code."""
    if not _HAS_MARKUP.search(text):
        return text
    pieces = re.split(f"({_ROLLED.pattern})", text, flags=re.IGNORECASE)
    hidden = "".join(piece if index % 3 == 0 else "\0" * (index % 3 == 1) for index, piece in enumerate(pieces))
    hidden = re.sub(r"==(.+?)==", r"\1", _WIKI_LINK.sub(r"\1", re.sub(r"\s?<br\s?/?>\s?", " ", hidden)))
    tokens = _INLINE.parseInline(hidden.replace("\0", "\ue000"))[0].children or []
    rolls = iter(pieces[1::3])
    return re.sub("\ue000", lambda mark: next(rolls, mark[0]), "".join(token.content for token in tokens)).strip()


def _with_rolls(text: str, place: str, link: Linker) -> str:
    pieces = _ROLLED.split(text)
    return verbatim(_inline(piece, place, link) if index % 2 else piece for index, piece in enumerate(pieces))


def _inline(code: str, place: str, link: Linker) -> Inline:
    try:
        if found := _LINK.fullmatch(code.strip()):
            options = (found["column"] or "").split("|")
            column = options[0].strip() if options[0].strip() not in ("nodice", "noform", "form", "render") else ""
            table = partial(link, found["note"].strip(), found["block"].strip(), column)
            return Inline(f"[{column or found['block']}]", dice.parse(found["times"].strip() or "1"), table)
        rolled = code.partition("|")[0].strip()
        return Inline(rolled, dice.parse(rolled))
    except UserError:
        raise UserError(f"{place}: `dice: {code}` is neither dice nor a link such as [[note#^id]].") from None
