"""The kinds of lock in `tables/common/locks.yaml`."""

from random import Random

from generator.model import Model, Words, validate
from generator.rolling.choices import settle
from generator.rolling.library import document
from generator.rolling.veto import NO_VETO, Veto
from generator.systems.base import Size


class Key(Model):
    id: str
    name: str
    size: Size
    found: str


class LockKind(Model):
    name: str
    look: str
    bypass: str
    on: Words = []
    """The kinds of way that it can bar."""
    key: Key | None = None
    tags: Words = []


class Locks(Model):
    locks: dict[str, LockKind]
    shortcuts: dict[str, LockKind]
    secret_doors: list[LockKind]
    drops: list[LockKind]


def lock_kinds(rng: Random, veto: Veto = NO_VETO) -> Locks:
    return validate(Locks, settle(document("common/locks"), rng, {}, veto), "tables/common/locks.yaml")
