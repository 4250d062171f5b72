"""What the GM asked for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from generator.people.character import Character
from generator.people.profile import Wishes
from generator.rolling.veto import NO_VETO, Veto
from generator.scenario.scenario import Length

ADULT = 18


@dataclass(frozen=True)
class Order:
    players: int = 4
    spares: int = 2
    site: str | None = None
    plot: str | None = None
    year: int | None = None
    wishes: Wishes = field(default_factory=lambda: Wishes(min_age=ADULT))
    """Its year is left to the premise."""
    length: Length = "standard"
    forks: Mapping[str, str] = field(default_factory=dict)
    """Some or all of the plot's forks, if they are not to be rolled."""
    party: Sequence[Character] = ()
    """The players' own characters. There are `players` of them."""
    near_year: int | None = None
    """That in which they last played. It is the night's too, if the plot allows."""
    veto: Veto = NO_VETO
