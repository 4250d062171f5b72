"""Writing to the terminal. No text can carry an escape code there."""

import json
import re
import shutil
import sys
import textwrap
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext

import typer

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
WIDEST = 100


def _safe(text: str) -> str:
    return _CONTROL.sub("\ufffd", text)


def say(text: str = "", bold: bool = False) -> None:
    typer.secho(_safe(text), bold=bold or None)


def note(text: str) -> None:
    """For what is not the result, and so should stay out of a pipe."""
    typer.echo(_safe(text), err=True)


def complain(*problems: str) -> None:
    for problem in problems:
        typer.echo(typer.style("Error: ", fg="red", bold=True) + _safe(problem), err=True)


def labelled(label: str, text: str, indent: int = 12) -> None:
    width = max(40, min(WIDEST, shutil.get_terminal_size().columns) - 1)
    label = _safe(label).ljust(indent)
    body = textwrap.fill(_safe(text), width, initial_indent=" " * len(label), subsequent_indent=" " * indent)
    typer.echo(typer.style(label, bold=True) + body[len(label) :])


def columns(rows: Sequence[Sequence[str]], indent: str = "") -> None:
    widths = [min(WIDEST, max(map(len, column))) for column in zip(*rows, strict=True)]
    say("\n".join(indent + "  ".join(map(str.ljust, row, widths)).rstrip() for row in rows))


def print_json(data: object) -> None:
    text = json.dumps(data, indent=2, ensure_ascii=False)
    typer.echo(_CONTROL.sub(lambda match: f"\\u{ord(match[0]):04x}", text))


def working(text: str) -> AbstractContextManager[object]:
    if not sys.stderr.isatty():
        return nullcontext()
    from rich.console import Console

    return Console(stderr=True).status(text)
