"""What the GM has asked to leave out."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self, TypeVar

from pydantic import BaseModel

from generator.errors import name_among, name_meant
from generator.rolling.library import document
from generator.rolling.words import listed

T = TypeVar("T")
_TAG_KEYS = ("tags", "notes", "content_notes")


@dataclass(frozen=True)
class Veto:
    asked: tuple[str, ...] = ()

    @classmethod
    def of(cls, typed: Iterable[str]) -> Self:
        """Several tags may be typed as one, with commas, and in the singular."""
        known = document("common/tags")
        names = [name for one in typed for name in one.split(",") if name.strip()]
        tags = {
            name_meant(f"{name}s", known) or name_meant(f"{name}ren", known) or name_among("tag", name, known)
            for name in names
        }
        return cls(tuple(sorted(tags)))

    def __bool__(self) -> bool:
        return bool(self.asked)

    def __str__(self) -> str:
        return listed(self.asked, "or")

    @cached_property
    def tags(self) -> set[str]:
        known = document("common/tags")
        return {*self.asked, *(inner for tag in self.asked for inner in known[tag].get("includes", []))}

    @cached_property
    def _words(self) -> re.Pattern[str]:
        words = [word for tag in self.tags for word in document("common/tags")[tag].get("words", [])]
        return re.compile(rf"\b(?:{'|'.join(words) or '(?!)'})s?\b", re.IGNORECASE)

    def found_in(self, node: Any) -> str:
        """The first tag or word that is forbidden, at any depth."""
        if not self:
            return ""
        if isinstance(node, str):
            return match[0] if (match := self._words.search(node)) else ""
        if isinstance(node, BaseModel):
            node = vars(node)
        if isinstance(node, dict):
            for tags in filter(None, map(node.get, _TAG_KEYS)):
                if found := self.tags.intersection([tags] if isinstance(tags, str) else tags):
                    return min(found)
            node = list(node.values())
        return next(filter(None, map(self.found_in, node)), "") if isinstance(node, list | tuple) else ""

    def allowed(self, things: Iterable[T]) -> list[T]:
        return [thing for thing in things if not self.found_in(thing)]


NO_VETO = Veto()
