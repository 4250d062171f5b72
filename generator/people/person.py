"""Who someone is, and the slots that a sentence about them can use."""

from dataclasses import dataclass
from typing import Literal

from generator.rolling.library import document

Sex = Literal["female", "male"]
SEXES: tuple[Sex, ...] = ("female", "male")


@dataclass(frozen=True)
class Person:
    first: str
    last: str
    sex: str
    """Empty if a typed name does not tell."""
    age: int
    name: str
    title: str = ""

    def facts(self, key: str, **more: str) -> dict[str, str]:
        words = document("common/words")["sexes"][self.sex or "unknown"]
        gendered = {slot: word.replace("{first}", self.first) for slot, word in words.items()}
        slots = {
            **gendered,
            "name": self.name,
            "first": self.first,
            "last": self.last,
            "initial": self.first[0],
            "formal": f"{self.title or gendered['mr']} {self.last}",
            "age": str(self.age),
            "sex": self.sex,
            **more,
        }
        return {key: self.name} | {f"{key}.{slot}": value for slot, value in slots.items()}
