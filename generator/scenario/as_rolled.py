"""Saferoom's own notes in a saved file: enough to tell what has been edited, and to roll one part again."""

from collections.abc import Iterable
from typing import Any
from zlib import crc32

from pydantic import SerializerFunctionWrapHandler, model_serializer

from generator.model import Model
from generator.systems.base import Size


class _Notes(Model):
    @model_serializer(mode="wrap")
    def _without_blanks(self, plain: SerializerFunctionWrapHandler) -> Any:
        return {key: value for key, value in plain(self).items() if value}


class RoomNotes(_Notes):
    roles: str = ""
    """What a plot may ask of it, with spaces between."""
    story: list[str] = []
    """The sentences of its first impression that belong to the plot, or to a hazard."""
    gives: list[str] = []
    """The items that those sentences and their details tell of."""
    marks: list[str] = []
    """Those on its map that belong to its other sentences."""


class AsRolled(_Notes):
    checks: str = ""
    """A checksum of each text that has ever been rolled for it."""
    names: list[str] = []
    """Of people, rooms and things."""
    codes: list[str] = []
    slots: dict[str, str] = {}
    """What the plot's and the site's texts were filled with."""
    finds: dict[str, tuple[Size, str]] = {}
    """The words for each key and handout where it lies."""
    rooms: dict[int, RoomNotes] = {}

    def checked(self) -> set[str]:
        return set(self.checks.split())

    def note(self, texts: Iterable[str], names: Iterable[str] = ()) -> None:
        self.checks = " ".join(dict.fromkeys([*self.checks.split(), *map(check_of, texts)]))
        self.names = list(dict.fromkeys([*self.names, *names]))


def check_of(text: str) -> str:
    """It starts with a letter, so that no YAML reader takes it for a number. Line breaks do not count."""
    return f"x{crc32(' '.join(text.split()).encode(errors='replace')) & 0xFFFFFF:06x}"
