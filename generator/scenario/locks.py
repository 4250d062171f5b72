"""The kinds of lock in `tables/common/locks.yaml`."""

from random import Random

from generator.model import Model, validate
from generator.rolling.choices import settle
from generator.rolling.library import document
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
    key: Key | None = None


class Locks(Model):
    locks: dict[str, LockKind]
    shortcuts: dict[str, LockKind]


def lock_kinds(rng: Random) -> Locks:
    return validate(Locks, settle(document("common/locks"), rng, {}), "tables/common/locks.yaml")
