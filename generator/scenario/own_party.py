"""The characters that the players already have, from a saved file or from typed lines."""

import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from generator.errors import UserError
from generator.limits import LARGEST_PARTY, MOST_HIT_DICE
from generator.model import validate
from generator.people.character import Character
from generator.people.names import tidy_names
from generator.people.party import Motives, Seat, new_member
from generator.people.profile import Wishes, roll_profile
from generator.rolling.library import document
from generator.rolling.phrases import Roller
from generator.rolling.spans import to_span
from generator.rolling.streams import Streams
from generator.rolling.text_files import read_text
from generator.rolling.words import listed
from generator.scenario.files import load
from generator.scenario.typed_party import Typed, read_typed
from generator.systems.base import System

OLDEST = 110
_SAVED = re.compile(r'(?:^|[\r\n])(?:kind|characters):|"kind"\s*:')
_SEXES = {"she/her": "female", "she": "female", "female": "female", "woman": "female", "f": "female"}
_SEXES |= {"he/him": "male", "he": "male", "male": "male", "man": "male", "m": "male", "they/them": "", "they": ""}


@dataclass(frozen=True)
class OwnParty:
    system: str
    characters: list[Character]
    assumed: list[str]
    year: int | None = None
    """That in which they last played."""


def read_party(path: Path, system: System, wishes: Wishes, seed: str) -> OwnParty:
    """A saved file says what its system is, and typed lines are in `system`."""
    text = read_text(path)
    if _SAVED.search(text):
        party = _from_saved(path)
        _count(path, len(party.characters))
        return party
    oldest = {row.text: to_span(row.fields["ages"]).high for row in system.life_table("background").rows}
    known_words = [*_SEXES, *oldest, *system.typed_words]
    lines = read_typed(text, str(path), [*system.typed_numbers, "age"], known_words)
    _count(path, len(lines))
    tidy_names([typed.name for typed in lines])
    # Their gear must suit whichever year the night is rolled in.
    wishes = replace(wishes, year=wishes.year or to_span(document(f"{system.name}/rules")["years"]).low, on_foot=True)
    streams, party = Streams(seed), OwnParty(system.name, [], [])
    castings = system.casting([len(lines), 0], wishes, streams.of("own casting"))[0]
    for typed, cast_as in zip(lines, castings, strict=True):
        background = next((word for word in typed.words if word in oldest), None)
        own = replace(wishes, background=background or cast_as)
        if background and oldest[background] < wishes.min_age:
            # The GM may have a student of fifty, though the table has none.
            own = replace(own, min_age=oldest[background])
            typed.numbers.setdefault("age", wishes.min_age)
        character, rolled = _from_typed(typed, system, own, party.characters, Roller(streams.of(f"own:{typed.name}")))
        party.characters.append(character)
        rolled = [f"background {character.background}"] * (not background) + rolled
        party.assumed.append(
            f"{character.name}: rolled {listed(rolled)}."
            + (f" Did not use: {', '.join(typed.unused)}." if typed.unused else "")
        )
    return party


def _count(path: Path, count: int) -> None:
    if not 1 <= count <= LARGEST_PARTY:
        raise UserError(f"{path} has {count} characters, and a party is 1 to {LARGEST_PARTY}.")


def _from_saved(path: Path) -> OwnParty:
    saved = load(path)
    everyone: list[Character] = getattr(saved, "characters", [])
    first = min((character.party for character in everyone if not character.spare), default=0)
    party = [character for character in everyone if not character.spare and character.party == first]
    tidy_names([character.name for character in party])
    assumed = ["They keep their numbers, gear and ties."]
    if others := len(everyone) - len(party):
        assumed.append(f"Took the first party of {len(party)}, and left the file’s other {others}.")
    return OwnParty(saved.system, party, assumed, getattr(saved, "year", None))


def _from_typed(
    typed: Typed, system: System, wishes: Wishes, beside: list[Character], roller: Roller
) -> tuple[Character, list[str]]:
    """Someone is rolled, and what was typed is written over them. Also returns what is left of the rolls."""
    paths = {system.typed_numbers[key]: number for key, number in typed.numbers.items() if key != "age"}
    age = typed.numbers.get("age")
    if age is not None and not 1 <= age <= OLDEST:
        raise UserError(f"{typed.place}: an age is 1 to {OLDEST}.")
    if hd := paths.get(("hd", "")):
        wishes = replace(wishes, hd=max(1, min(hd, MOST_HIT_DICE)))
    profile = roll_profile(roller, wishes, backgrounds=system.life_table("background"), name=typed.name)
    sex = next((_SEXES[word] for word in typed.words if word in _SEXES), None)
    person = replace(profile.person, age=age or profile.person.age, sex=profile.person.sex if sex is None else sex)
    profile = replace(profile, person=person)
    roller = roller.knowing(profile.facts("pc") | {"year": str(wishes.year)})
    character = new_member(Seat(profile, wishes, beside), roller, system, Motives.for_any_night(system), 1).character

    stats, given = character.stats.model_dump(), dict[str, Any]()
    for (name, key), number in paths.items():
        # Skills that were not typed are not had. Every attribute is, so the other rolls stand.
        given[name] = given.get(name, {} if name == "skills" else stats[name]) | {key: number} if key else number
    for name, value in (system.typed_words[word] for word in typed.words if word in system.typed_words):
        given[name] = [*given.get(name, []), value] if isinstance(stats[name], list) else value
    character.stats = validate(system.character_stats, stats | given, typed.place, system.context)

    fields = dict.fromkeys(name for name, _ in [*system.typed_numbers.values(), *system.typed_words.values()])
    rolled = [f"age {person.age}"] * (age is None)
    rolled += [
        name if isinstance(stats[name], dict | list) else f"{name} {stats[name]}"
        for name in fields
        if name not in given
    ]
    merged = dict.fromkeys(name for name, key in paths if key and name != "skills")
    rolled += [f"the other {name}" for name in merged if any((name, key) not in paths for key in stats[name])]
    return character, [*rolled, "looks", "gear"]
