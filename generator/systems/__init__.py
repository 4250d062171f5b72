"""The rule systems. In: a person or a creature. Out: its numbers, its sheet and its fights.

A system is a subpackage with a `SYSTEM` in its `system` module, a folder in `tables/` and a sheet template.
"""

from importlib import import_module
from pkgutil import iter_modules
from typing import TYPE_CHECKING

from generator.errors import name_among

if TYPE_CHECKING:
    from generator.systems.base import System

DEFAULT_SYSTEM = "chance"


def system_names() -> list[str]:
    return [module.name for module in iter_modules(__path__) if module.ispkg]


def get_system(name: str) -> "System":
    system: System = import_module(f"{__name__}.{name_among('system', name, system_names())}.system").SYSTEM
    return system
