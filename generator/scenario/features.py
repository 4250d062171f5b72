"""The unit of a room's entry, shared by sites and plots."""

import re
from typing import ClassVar

from pydantic import field_validator

from generator.model import Model, Words
from generator.rolling.phrases import capital

_BOLD = re.compile(r"\*\*(.+?)\*\*")


class Feature(Model):
    see: str
    detail: str
    mark: str | None = None
    tags: Words = []
    moves: ClassVar[bool] = False

    @field_validator("see")
    @classmethod
    def _one_bold_thing(cls, see: str) -> str:
        if len(_BOLD.findall(see)) != 1:
            raise ValueError("it must have exactly one **bold** thing")
        return see

    @property
    def label(self) -> str:
        return label_of(self.see)


def label_of(sentence: str) -> str:
    return capital(_BOLD.findall(sentence)[0])
