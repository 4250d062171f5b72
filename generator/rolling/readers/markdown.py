"""Markdown: pipe tables and lists among prose, with Obsidian's block ids and its Dice Roller's `dice:` code."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import groupby

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from generator.rolling.readers.blocks import Block, Outline
from generator.rolling.readers.cells import Line
from generator.rolling.readers.draft import Draft, Entry
from generator.rolling.readers.grid import drafts_in
from generator.rolling.readers.keys import key_in
from generator.rolling.readers.lines import Placed, split_lines
from generator.rolling.readers.markup import ROLLED, WIKI_LINK, Linker, plain_text, with_rolls
from generator.rolling.readers.numbered import numbered, some_rows
from generator.rolling.readers.plain import read_lines, rolls_first, with_percents
from generator.rolling.readers.titles import LONGEST_PROSE, entitle

# Tables are split here, since the library's rule drops any cells beyond the header's.
_BLOCKS = MarkdownIt("commonmark", {"html": False}).disable(["inline", "code", "reference"])
_HIDDEN = re.compile(
    r"\A\s*---\n(?:[\w-]+:|#).*?\n(?:---|\.\.\.)[ \t]*$|<!--.*?(?:-->|\Z)|%%.*?%%", re.DOTALL | re.MULTILINE
)
_BLOCK_ID = re.compile(r"(?:^|(?<=[\s|]))\^([\w-]+)[ \t]*$")
_BAR = re.compile(r"(?<!\\)\|")
_UNDER_THE_HEADER = re.compile(r"[|:\s]*[-–—][-–—|:\s]*")
_LONGEST_CAPTION = 60


def read_markdown(text: str, source: str, link: Linker) -> list[Draft]:
    lines = _HIDDEN.sub(lambda hidden: "\n" * hidden[0].count("\n"), text).split("\n")
    ids = {}
    for number, line in enumerate(lines):
        if "^" in line and (found := _BLOCK_ID.search(line)):
            ids[number], lines[number] = found[1], line[: found.start()]
    nodes = list(_unquoted(SyntaxTreeNode(_BLOCKS.parse("\n".join(lines))).children))
    blocks = _blocks(nodes, source)
    starts = [block.line for block in blocks]
    for number, name in ids.items():
        if before := bisect_right(starts, number):
            blocks[before - 1].ids.append(name)
    drafts = [draft for block in blocks if not block.unsure for draft in _named(block)]
    if not drafts:
        drafts = _bare_list(nodes, source)
        for draft in drafts:
            draft.aliases = list(ids.values())
    for draft in drafts:
        draft.warnings = list(draft.warnings)
        draft.entries = [
            entry._replace(cells=[with_rolls(cell, entry.place, link, draft.warnings) for cell in entry.cells])
            if any("`" in cell for cell in entry.cells)
            else entry
            for entry in draft.entries
        ]
    return drafts


def _blocks(nodes: Sequence[SyntaxTreeNode], source: str) -> list[Block]:
    outline = Outline()
    waiting: list[Placed] = []
    for index, node in enumerate(nodes):
        start, lines = node.map[0] if node.map else 0, _placed(node, source)
        if node.type == "heading":
            outline.add_heading(start, int(node.tag[1]), (lines[0][0], plain_text(lines[0][1])))
        elif row := _lone_bullet(node, source):
            outline.add(Block(start, row, "bullets", unsure=True))
        elif node.type.endswith("_list"):
            outline.add(Block(start, _list(node, source), "marked" if node.type == "ordered_list" else "bullets"))
        elif node.type == "paragraph":
            following = _placed(nodes[index + 1], source) if nodes[index + 1 : index + 2] else []
            waiting += lines
            if _has_bars(lines[-1][1]) and following and _is_more_rows(following):
                continue
            for barred, run in groupby(waiting, lambda line: _has_bars(line[1])):
                _add_lines(outline, start, list(run), barred)
            waiting = []
        else:
            outline.add(Block(start, []))
    return outline.blocks


def _add_lines(outline: Outline, start: int, typed: Sequence[Placed], barred: bool) -> None:
    if barred and typed[1:] and (drafts := _grid(typed)):
        outline.add(Block(start, drafts, "grid"))
        return
    placed = [(place, plain_text(line)) for place, line in typed]
    lines = split_lines(placed)
    style = "marked" if any(line.mark for line in lines) else "unmarked"
    if drafts := numbered(placed) or numbered(rolls_first(placed)):
        outline.add(Block(start, drafts, style))
        return
    block = Block(start, some_rows(lines) if lines and lines[0].key and lines[0].text else [], style, unsure=True)
    if block.drafts:
        outline.add(block)
    if block.unsure:
        outline.add_prose(placed)


def _bare_list(nodes: Sequence[SyntaxTreeNode], source: str) -> list[Draft]:
    """A note of nothing but short lines is a list, as it would be in plain text."""
    placed: list[Placed] = []
    for node in nodes:
        lines = [(place, plain_text(line)) for place, line in _placed(node, source)]
        if node.type == "heading":
            placed += [(place, f"# {line}") for place, line in lines]
        elif lines and all(len(line) <= _LONGEST_CAPTION and not line.endswith((*".?!>|",)) for _, line in lines):
            placed += [*lines, ("", "")]
        else:
            return []
    return [draft for draft in read_lines(placed) if draft.entries[1:]]


def _unquoted(nodes: Sequence[SyntaxTreeNode]) -> Iterator[SyntaxTreeNode]:
    for node in nodes:
        yield from _unquoted(node.children) if node.type == "blockquote" else [node]


def _placed(node: SyntaxTreeNode, source: str) -> list[Placed]:
    if node.type not in ("paragraph", "heading") or not node.map:
        return []
    lines = node.children[0].content.split("\n")
    return [(f"{source}, line {number}", line.strip()) for number, line in enumerate(lines, node.map[0] + 1)]


def _has_bars(line: str) -> bool:
    return line.startswith("|") or ("|" in line and bool(_BAR.search(WIKI_LINK.sub("", ROLLED.sub("", line)))))


def _is_more_rows(lines: Sequence[Placed]) -> bool:
    """After an empty line inside a table, no new header comes."""
    return lines[0][1].startswith("|") and not (lines[1:] and _UNDER_THE_HEADER.fullmatch(lines[1][1]))


def _grid(lines: Sequence[Placed]) -> list[Draft]:
    headed = bool(_UNDER_THE_HEADER.fullmatch(lines[1][1]))
    if not headed and not lines[0][1].startswith("|"):
        return numbered([(place, plain_text(line)) for place, line in lines])
    rows = [Line(place, _cells(line)) for place, line in lines if not _UNDER_THE_HEADER.fullmatch(line)]
    return drafts_in(rows, headed and bool(rows and rows[0].filled))


def _cells(line: str) -> list[str]:
    if "[[" in line or "`" in line:
        for pattern in (ROLLED, WIKI_LINK):
            line = pattern.sub(lambda found: _BAR.sub(r"\\|", found[0]), line)
    return [plain_text(cell.replace("\\|", "|").strip()) for cell in _BAR.split(line.removeprefix("|"))]


def _lone_bullet(node: SyntaxTreeNode, source: str) -> list[Draft]:
    """One that starts with a roll, and may be a row of a table that prose has split."""
    items = _items(node, source) if node.type == "bullet_list" and not node.children[1:] else []
    lines = split_lines([(place, text) for place, _, text in items])
    rolled = lines and (key := lines[0].key) and lines[0].text and (key.low != key.high or lines[0].text[0].isupper())
    return some_rows(lines) if rolled else []


def _items(node: SyntaxTreeNode, source: str) -> list[tuple[str, str, str]]:
    """Each one's place, its number if it has one, and its text."""
    items = []
    for item in node.children:
        texts = [plain_text(" ".join(one.content.split())) for one in item.walk() if one.type == "inline"]
        text = "; ".join(texts).replace(":;", ":")
        if text := re.sub(r"^\[[ xX]\] ", "", text):
            items.append((f"{source}, line {(item.map or [0])[0] + 1}", item.info, text))
    return items


def _list(node: SyntaxTreeNode, source: str) -> list[Draft]:
    items = _items(node, source)
    numbers = [number for _, number, _ in items]
    if len(items) == 1 and numbers[0]:
        # To Markdown, a line such as `4-6. Fog` is more of the item above it.
        if any(re.search(r"\n\s*\d", one.content) for one in node.walk() if one.type == "inline"):
            return some_rows(split_lines([(items[0][0], f"{numbers[0]}. {items[0][2]}")]))
        return [Draft("", items[0][0], [Entry(items[0][0], [items[0][2]], key_in(numbers[0]))])]
    if len(set(numbers)) > 1:
        found = numbered([(place, f"{number}. {text}") for place, number, text in items])
    else:
        bullets = [(place, f"- {text}") for place, _, text in items]
        found = numbered(bullets) or numbered(rolls_first(bullets))
    # If any item lacks a roll, the numbers are part of the text.
    if sum(len(draft.entries) for draft in found) >= len(items):
        return found
    return [with_percents(Draft("", items[0][0], [Entry(place, [text]) for place, _, text in items]))]


def _named(block: Block) -> Iterator[Draft]:
    caption = block.caption.removeprefix("[!").rpartition("] ")[2] if block.caption.startswith("[!") else block.caption
    captioned = len(caption) <= _LONGEST_CAPTION and not caption.endswith((".", "?", "!")) and "`" not in caption
    titles = [block.heading, caption * (len(caption) <= LONGEST_PROSE)]
    for draft in block.drafts:
        if block.style == "marked" and len(draft.entries) == 1:
            # An item that nothing went on from is just a list of one.
            draft.entries = [draft.entries[0]._replace(key=None)]
        names = [name for name in entitle(draft, titles)[: 1 + captioned] if name]
        own = [draft.name] * bool(draft.name)
        draft.aliases = [*block.ids, *names, *own]
        draft.name = next(iter([*own, *names] if block.drafts[1:] else [*names, *own, *block.ids]), "")
        draft.aside = draft.aside and not block.ids
        yield draft
