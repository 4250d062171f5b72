"""What the rest of the program may ask of a rule system."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Annotated, Any, Literal

from pydantic import Field, SerializeAsAny

from generator.errors import UserError
from generator.model import Model, Words, validate
from generator.people.character import Character, Gear, Stats, system_reader
from generator.people.party import Seat
from generator.people.profile import Wishes, people_table
from generator.rolling.fields import DiceText
from generator.rolling.library import document, has_table, remembered, table
from generator.rolling.phrases import Roller
from generator.rolling.spans import to_span
from generator.rolling.tables import Row, Table
from generator.systems.band import Band
from generator.systems.printed import Glance, Grid, Panel, Rule, StatBlock
from generator.systems.wording import Rows, Wording

Size = Literal["paper", "small", "large"]
_SUPPLIES = (
    "healing",
    "weapon",
    "ammunition",
    "healing",
    "armour",
    "tool",
    "healing",
    "ammunition",
    "weapon",
    "healing",
    "armour",
)
_BESIDES_ONE_EACH = 4
HIT_POINTS = dict.fromkeys(("hp", "hit points", "health"), ("hp", ""))


class SystemRules(Model):
    """What every `rules.yaml` has."""

    summary: str
    credit: str
    years: str
    square: dict[str, str]


class Creature(Model):
    name: str
    plural: str
    kind: str = ""
    """For an individual with a name of its own: what it is."""
    house: bool = False
    roles: Words = []
    tags: Words = []
    about: str = ""
    quirks: list[Rule] = []
    """Habits that the GM plays, and that a fight in code leaves out."""
    stats: Annotated[SerializeAsAny[Stats], system_reader("creature_stats")]

    def called(self, count: int) -> str:
        return self.name if count == 1 else self.plural


class _Bestiary(Model):
    house: bool = False
    """Whether all of them are house rules."""
    creatures: list[Creature]


class Supply(Model):
    kind: Literal["weapon", "ammunition", "healing", "armour", "tool"]
    name: str
    count: int = 1
    """Rounds, for a gun or its ammunition."""
    size: Size
    text: str
    heals: DiceText | None = Field(default=None, exclude_if=lambda heals: heals is None)
    """For a remedy that is used up."""
    late: bool = False
    """Kept for the second half of the night."""


@dataclass(frozen=True)
class Growth:
    """A character's numbers after more games."""

    stats: Stats
    gear: Sequence[Gear]
    news: str
    background: str = ""
    """Set if they are not the same person's, but those of a replacement with this background."""


class System(ABC):
    name: str
    words: Wording
    character_stats: type[Stats]
    creature_stats: type[Stats]
    gear: type[Gear] = Gear
    options: frozenset[str] = frozenset()
    """The options that it takes, of those that only some systems do."""

    @property
    def context(self) -> dict[str, type[Model]]:
        """For validating anything that holds this system's numbers."""
        return {"character_stats": self.character_stats, "creature_stats": self.creature_stats, "gear": self.gear}

    @property
    def credit(self) -> str:
        return str(document(f"{self.name}/rules")["credit"])

    def usual_year(self, rng: Random) -> int:
        return to_span(document(f"{self.name}/rules")["years"]).roll(rng)

    def distance(self, *squares: int) -> str:
        """One length, or a width by a depth, in the system's unit."""
        square = document(f"{self.name}/rules")["square"]
        return " × ".join(f"{length * float(square['length']):g}" for length in squares) + f" {square['unit']}"

    @property
    @remembered
    def terms(self) -> dict[str, str]:
        """Slots through which a text for any system speaks in this one's words."""
        groups = document(f"{self.name}/terms")
        return {f"{group}.{key}": word for group, words in groups.items() for key, word in words.items()}

    # Characters

    def life_table(self, name: str) -> Table:
        """The system's own table of backgrounds, reasons, secrets or keepsakes, or else the common one."""
        return table(own) if has_table(own := f"{self.name}/{name}") else people_table(name)

    @property
    @abstractmethod
    def typed_numbers(self) -> Mapping[str, tuple[str, str]]:
        """What a GM may type before a number, in small letters: each with its field, and any key in that."""

    @property
    def typed_words(self) -> Mapping[str, tuple[str, str]]:
        """What a GM may type without a number: each with its field, and the value."""
        return {}

    def casting(self, sizes: Sequence[int], wishes: Wishes, rng: Random) -> Sequence[Sequence[str | None]]:
        """The background for each place in each party, and last the spares. None leaves it to the dice."""
        return [[wishes.background] * size for size in sizes]

    def objections(self, party: Sequence[Character]) -> list[str]:
        """What the rules have against these characters being in one party."""
        return []

    def keepsake(self, name: str) -> Gear:
        """Something that is no burden."""
        return self.gear(name=name)

    @abstractmethod
    def outfit(self, seat: Seat, rng: Random) -> tuple[Stats, list[Gear]]: ...

    @abstractmethod
    def advance(self, character: Character, games: int, save_up: bool, rng: Random) -> Growth: ...

    @abstractmethod
    def sheet(self, character: Character | None) -> object:
        """The sums that this system's sheet template prints. None is for a blank sheet."""

    @abstractmethod
    def glance(self, character: Character) -> Glance: ...

    def skills_of(self, character: Character) -> dict[str, str]:
        """The `skill` terms that a character is good at, each with its name on the sheet."""
        good = self.glance(character).skills
        return {
            key: name
            for key, name in document(f"{self.name}/terms")["skill"].items()
            if any(skill.startswith(name) for skill in good)
        }

    # Creatures

    @property
    @remembered
    def bestiary(self) -> list[Creature]:
        path = f"{self.name}/creatures"
        bestiary = validate(_Bestiary, document(path), path, self.context)
        for creature in bestiary.creatures:
            creature.house |= bestiary.house
        return bestiary.creatures

    def playing(self, role: str) -> list[Creature]:
        found = [creature for creature in self.bestiary if role in creature.roles]
        if not found:
            raise UserError(f"No creature of {self.name} has the role '{role}'.")
        return found

    def stat_block(self, creature: Creature) -> StatBlock:
        block = self.numbers_of(creature)
        return replace(block, traits=[*block.traits, *creature.quirks])

    @abstractmethod
    def numbers_of(self, creature: Creature) -> StatBlock:
        """A stat block, without the quirks."""

    def boss_stats(self, creature: Creature) -> Stats:
        return creature.stats

    def dread(self, creature: Creature, dark: bool, cramped: bool) -> list[Rule]:
        """The rolls that meeting it in such a place calls for."""
        return []

    @abstractmethod
    def band(self, party: Sequence[Character]) -> Band[Any]:
        """The party, ready to be played."""

    # Things that are found

    def loot(self, roller: Roller) -> Supply:
        return self._found(roller.draw(table(f"{self.name}/found-equipment")), roller)

    def _found(self, row: Row, roller: Roller) -> Supply:
        text, item, kind = roller.say(row.text), row.fields.get("item", ""), row.fields["kind"]
        numbers = self.item_numbers(item, kind) if item else ""
        rounds = re.search(r"(\d+) (?:[a-z-]+ )?(?:rounds|shells|hollow)", text) if kind == "ammunition" else None
        return Supply(
            kind=kind,
            name=item or text,
            heals=row.fields.get("heals"),
            count=int(rounds[1]) if rounds else 1,
            size=row.fields["size"],
            text=f"{text} ({numbers})" if numbers else text,
        )

    def item_numbers(self, name: str, kind: str) -> str:
        """What a GM must know of a thing in the rules, in a few words."""
        return ""

    def card_rules(self, supply: Supply) -> list[Rule]:
        """What its card says of using it: that for its name, or else for its kind, unless it is a remedy."""
        rules = self.words["cards"]
        text = rules.get(supply.name) or ("" if supply.heals else rules.get(supply.kind))
        return [Rule("", self.words.fill(text))] if text else []

    def supplies(self, roller: Roller, party: Sequence[Character]) -> list[Supply]:
        """What a night has lying about for this party, most needed first."""
        rows, found = roller.fitting(table(f"{self.name}/found-equipment")), list[Supply]()
        for kind in _SUPPLIES[: len(party) + _BESIDES_ONE_EACH]:
            held = {gear.name for character in party for gear in character.gear} | {one.name for one in found}
            fitting = [
                row
                for row in rows
                if row.fields["kind"] == kind and row not in roller.drawn
                if kind != "ammunition" or row.fields.get("item") in held
                if not (row.fields.get("lasts") and row.fields["item"] in held)
            ]
            if fitting:
                roller.drawn.add(row := roller.roll(fitting))
                found.append(self._found(row, roller))
        return found

    # The rules in print

    @abstractmethod
    def grids(self) -> Mapping[str, Rows]:
        """The rows of each grid in `reference.yaml` that lists none."""

    def reference(self) -> list[Rule | Grid]:
        """The rules that a booklet needs."""
        rows = self.grids()
        return [self.words.part(key, rows) for key in self.words["booklet"]]

    def panels(self) -> tuple[Panel, list[Panel]]:
        """The players' page, and the GM's screen."""
        rows = self.grids()
        players, *screen = (self.words.panel(spec, rows) for spec in [self.words["players"], *self.words["screen"]])
        return players, screen
