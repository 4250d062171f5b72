"""Seeds, and the separate random stream that each part of a night draws from."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random

from generator.rolling.library import folder


@dataclass(frozen=True)
class Streams:
    seed: str
    rerolls: Mapping[str, int] = field(default_factory=dict)

    def of(self, part: str) -> Random:
        # Random hashes a text seed with SHA-512, so every process agrees.
        return Random(f"{self.seed}\n{part}\n{self.rerolls.get(part, 0)}")


def new_seed() -> str:
    words = folder("common/seeds")
    return f"{secrets.choice(words['first'])}-{secrets.choice(words['second'])}-{secrets.randbelow(90) + 10}"
