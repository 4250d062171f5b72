"""Inside a line of Markdown: the markup that is removed, and the Dice Roller's `dice:` code."""

import re
from collections.abc import Callable
from functools import partial
from urllib.parse import unquote

from markdown_it import MarkdownIt

from generator.errors import UserError
from generator.rolling import dice
from generator.rolling.tables import Table
from generator.rolling.verbatim import Inline, verbatim

Linker = Callable[[str, str, str], Table]
"""Finds a table by its note, its block id and its column."""

_INLINE = MarkdownIt("commonmark", {"html": False}).enable("strikethrough")
_HAS_MARKUP = re.compile(r"[*_`\[\\&<~=]")
ROLLED = re.compile(r"`dice(?:-mod|[+-])?:\s*([^`]+)`", re.IGNORECASE)
_LINK = re.compile(
    r"(?P<times>[^\[]*?)d?\s*\[\[(?P<note>[^\]#^]*)[#^]+(?P<block>[^\]|]+)[^\]]*\]\]\s*(?:\|(?P<column>.*))?"
)
WIKI_LINK = re.compile(r"!?\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]")
_MARKDOWN_LINK = re.compile(r"\[[^\[\]]*\]\(([^()]*)\)")
_TIMES = re.compile(r"(?<=[\d)])\*(?=d?\d|\()")


def plain_text(text: str) -> str:
    """Without its markup, except for `dice:` code."""
    if not _HAS_MARKUP.search(text):
        return text
    pieces = re.split(f"({ROLLED.pattern})", text, flags=re.IGNORECASE)
    hidden = "".join(piece if index % 3 == 0 else "\0" * (index % 3 == 1) for index, piece in enumerate(pieces))
    hidden = re.sub(r"==(.+?)==", r"\1", WIKI_LINK.sub(r"\1", re.sub(r"\s?<br\s?/?>\s?", " ", hidden)))
    # A star between figures multiplies them, so it is hidden as well.
    tokens = _INLINE.parseInline(_TIMES.sub("\ue001", hidden).replace("\0", "\ue000"))[0].children or []
    shown = "".join(token.content for token in tokens).replace("\ue001", "*")
    rolls = iter(pieces[1::3])
    return re.sub("\ue000", lambda mark: next(rolls, mark[0]), shown).strip()


def with_rolls(text: str, place: str, link: Linker, warnings: list[str]) -> str:
    pieces = ROLLED.split(text)
    return verbatim(_inline(piece, place, link, warnings) if index % 2 else piece for index, piece in enumerate(pieces))


def _inline(code: str, place: str, link: Linker, warnings: list[str]) -> Inline | str:
    try:
        if found := _LINK.fullmatch(_MARKDOWN_LINK.sub(lambda found: f"[[{unquote(found[1])}]]", code.strip())):
            options = (found["column"] or "").split("|")
            column = options[0].strip() if options[0].strip() not in ("nodice", "noform", "form", "render") else ""
            table = partial(link, found["note"].strip(), found["block"].strip(), column)
            return Inline(f"[{column or found['block']}]", dice.parse(found["times"].strip() or "1"), table)
        rolled = code.partition("|")[0].strip()
        return Inline(rolled, dice.parse(rolled))
    except UserError:
        warnings.append(
            f"{place}: `dice: {code}` is neither dice nor a link such as [[note#^id]], so it stays as text."
        )
        return f"`dice: {code}`"
