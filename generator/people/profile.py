"""One person, rolled on the appearance, persona and background tables."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from generator.errors import UserError, name_among
from generator.people.character import Appearance, Character
from generator.people.names import full_name, named_person, new_name
from generator.people.person import SEXES, Person
from generator.rolling.library import table
from generator.rolling.phrases import Roller
from generator.rolling.spans import to_span
from generator.rolling.tables import Row, Table


@dataclass(frozen=True)
class Wishes:
    """What the GM asked of the characters."""

    year: int = 0
    """0 leaves it to the system or the plot."""
    min_age: int = 0
    background: str | None = None
    default_scores: bool = False
    hd: int | None = None
    on_foot: bool = False
    """A plot says how they came, and why they cannot drive away."""
    locale: str | None = None
    names: tuple[str, ...] = ()
    """For the first so many."""


@dataclass(frozen=True)
class Profile:
    person: Person
    background: str
    persona: str
    appearance: Appearance

    def facts(self, key: str) -> dict[str, str]:
        looks = self.appearance.model_dump(exclude={"age"})
        return self.person.facts(key, background=self.background, persona=self.persona, **looks)


def profile_of(character: Character, locale: str | None) -> Profile:
    person = replace(
        named_person(character.name, character.age, locale), sex=character.sex if character.sex in SEXES else ""
    )
    return Profile(person, character.background, character.persona, character.appearance)


def people_table(name: str) -> Table:
    return table(f"common/people/{name}")


def roll_profile(
    roller: Roller,
    wishes: Wishes,
    beside: Sequence[Profile] = (),
    taken: Collection[str] = (),
    backgrounds: Table | None = None,
    name: str = "",
) -> Profile:
    """Someone who shares no name, initial, background or persona with those `beside` them."""

    def word(key: str) -> str:
        return roller.roll(people_table(key).rows).text

    background = _background(
        backgrounds or people_table("background"), roller, wishes, {other.background for other in beside}
    )
    bands = {band: _ages(band, background, wishes) for band in people_table("age").rows}
    band = roller.roll([band for band, ages in bands.items() if ages])
    age = roller.rng.choice(bands[band])
    others = [other.person for other in beside]
    person = named_person(name, age, wishes.locale) if name else _new_person(roller, wishes, age, others, taken)
    appearance = Appearance(
        height=word("height"), weight=word("weight"), age=band.text, feature=word("feature"), clothing=word("clothing")
    )
    personas = people_table("persona").rows
    persona = roller.roll([row for row in personas if all(other.persona != row.text for other in beside)] or personas)
    return Profile(person, background.text, persona.text, appearance)


def _new_person(roller: Roller, wishes: Wishes, age: int, beside: Sequence[Person], taken: Collection[str]) -> Person:
    # Leaning towards a mixed party.
    sex = roller.rng.choices(SEXES, [1 / (1 + sum(other.sex == sex for other in beside)) for sex in SEXES])[0]
    first, last = new_name(roller.rng, sex, wishes.year - age, beside, taken, wishes.locale)
    return Person(first, last, sex, age, full_name(first, last, wishes.locale))


def _background(backgrounds: Table, roller: Roller, wishes: Wishes, used: set[str]) -> Row:
    rows = backgrounds.rows
    if wishes.background:
        asked = name_among("background", wishes.background, [row.text for row in rows])
        rows = tuple(row for row in rows if row.text == asked)
    possible = [row for row in rows if to_span(row.fields["ages"]).high >= wishes.min_age]
    if not possible:
        oldest = max(to_span(row.fields["ages"]).high for row in rows)
        raise UserError(f"No {wishes.background or 'character'} is older than {oldest}. Lower --min-age.")
    return roller.roll([row for row in possible if row.text not in used] or possible)


def _ages(band: Row, background: Row, wishes: Wishes) -> range:
    own, allowed = to_span(band.fields["ages"]), to_span(background.fields["ages"])
    return range(max(own.low, allowed.low, wishes.min_age), min(own.high, allowed.high) + 1)
