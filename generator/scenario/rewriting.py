"""Changing some values in a GM's YAML. Every other line stays as she typed it, and no comment is lost."""

import json
import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Any, NamedTuple

import yaml

from generator.scenario.files import dumped

_LINE = re.compile(r"[^\n\r\x85\u2028\u2029]*(?:\r\n|[\n\r\x85\u2028\u2029]|\Z)")
_COMMENT = re.compile(r"(?:^|\s)(#.*)")


class _Splice(NamedTuple):
    start: int
    end: int
    """The line after the last that goes."""
    column: int
    data: Any
    """A mapping or a list of what comes instead."""


def rewritten(text: str, old: dict[str, Any], new: dict[str, Any]) -> str:
    """`old` is what the text says, and `new` what it should."""
    if text.lstrip().startswith("{"):
        return json.dumps(new, indent=2, ensure_ascii=False) + "\n"
    ending = "\r\n" if "\r\n" in text else "\n"
    lines = _LINE.findall(text if text.endswith(("\n", "\r")) else text + ending)
    root = next(node for node in yaml.compose_all(text, yaml.CBaseLoader) if isinstance(node, yaml.MappingNode))
    comments = _comments(text, lines)
    # From the bottom up. Of two additions at one line, the deeper must end up first.
    splices = sorted(_in_mapping(root, old, new, lines), key=lambda one: (one.start, one.end, -one.column))
    for start, end, column, data in reversed(splices):
        fresh = [" " * column + line for line in _block(data)]
        if fresh and end > start:
            # The first key of a list's entry has the dash before it.
            fresh[0] = lines[start][:column] + fresh[0][column:]
        rescued = [" " * column + comments[number] for number in range(start, end) if number in comments]
        lines[start:end] = [line.rstrip(" ") + ending for line in (*rescued, *fresh)]
    return "".join(lines)


def _block(data: Any) -> list[str]:
    """A list of short things would otherwise be written in brackets."""
    if isinstance(data, list):
        return [line for item in data for line in dumped([item, {"": ""}]).split("\n")[:-2]]
    return dumped(data).split("\n")[:-1] if data else []


def cut_short(text: str) -> list[int]:
    """The lines where a # that looks like part of the text, as in `Ward #3`, has started a comment."""
    if not re.search(r"\w #\d", text) or text.lstrip().startswith("{"):
        return []
    lines = _LINE.findall(text)
    return [
        number + 1
        for number, one in _comments(text, lines).items()
        if one[1:2].isdecimal() and not lines[number].lstrip().startswith("#")
    ]


def _comments(text: str, lines: list[str]) -> dict[int, str]:
    """By line. A # inside a value is none."""
    free_from: dict[int, int] = {}
    for token in yaml.scan(text, yaml.CBaseLoader) if "#" in text else ():
        if isinstance(token, yaml.ScalarToken) and (start := token.start_mark) and (end := token.end_mark):
            free_from.update(dict.fromkeys(range(start.line, end.line), len(text)))
            # A block of text may have a comment after its sign, and any other value after its end.
            last = start if token.style in ("|", ">") else end
            free_from[last.line] = last.column
    found = ((number, _COMMENT.search(line[free_from.get(number, 0) :])) for number, line in enumerate(lines))
    return {number: match[1].rstrip() for number, match in found if match}


def _end(node: yaml.Node) -> int:
    """The line after its last value. Its own end is only where the next thing starts."""
    while isinstance(node, yaml.CollectionNode) and not node.flow_style:
        node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
    return int(node.end_mark.line + (node.end_mark.column > 0))


def _inside(node: yaml.Node, after: int, old: Any, new: Any, lines: list[str]) -> list[_Splice] | None:
    """None, if it must be written afresh. An alias is the node that it names, which is somewhere above."""
    if not new or not isinstance(node, yaml.CollectionNode) or node.flow_style or node.start_mark.line < after:
        return None
    if isinstance(node, yaml.MappingNode) and isinstance(old, dict) and isinstance(new, dict):
        return list(_in_mapping(node, old, new, lines))
    if isinstance(node, yaml.SequenceNode) and isinstance(old, list) and len(old) == len(node.value):
        return list(_in_list(node, old, new, lines))
    return None


def _in_mapping(
    node: yaml.MappingNode, old: dict[str, Any], new: dict[str, Any], lines: list[str]
) -> Iterator[_Splice]:
    entries = {key.value: (key, value) for key, value in node.value}
    column = node.value[0][0].start_mark.column
    for name in [*new, *(name for name in old if name not in new)]:
        wanted = {name: new[name]} if name in new else {}
        if old.get(name) == new.get(name):
            continue
        if name not in entries:
            yield _Splice(_end(node), _end(node), column, wanted)
            continue
        key, value = entries[name]
        line = key.start_mark.line
        yield from _inside(value, line, old.get(name), new.get(name), lines) or [
            _Splice(line, max(line + 1, _end(value)), column, wanted)
        ]


def _in_list(node: yaml.SequenceNode, old: list[Any], new: list[Any], lines: list[str]) -> Iterator[_Splice]:
    def dash_of(item: yaml.Node) -> int:
        above = range(item.start_mark.line, -1, -1)
        return next(number for number in above if lines[number].lstrip().startswith("-"))

    first = lines[dash_of(node.value[0])]
    column = len(first) - len(first.lstrip())
    matcher = SequenceMatcher(None, list(map(json.dumps, old)), list(map(json.dumps, new)), autojunk=False)
    for change, start, end, new_start, new_end in matcher.get_opcodes():
        if change == "replace" and end - start == new_end - new_start:
            for item, was, now in zip(node.value[start:end], old[start:end], new[new_start:new_end], strict=True):
                yield from _inside(item, node.start_mark.line, was, now, lines) or [
                    _Splice(dash_of(item), _end(item), column, [now])
                ]
        elif change != "equal":
            top = dash_of(node.value[start]) if start < len(old) else _end(node)
            yield _Splice(top, _end(node.value[end - 1]) if end > start else top, column, new[new_start:new_end])
