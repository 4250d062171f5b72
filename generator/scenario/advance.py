"""The same characters after more games, or those who take their places."""

from collections.abc import Sequence

from generator.errors import UserError, index_among
from generator.people.character import Character
from generator.people.party import Motives, Seat, new_member
from generator.people.profile import Profile, Wishes, roll_profile
from generator.rolling.phrases import Roller
from generator.rolling.streams import Streams
from generator.scenario.edits import noted
from generator.scenario.saved import Pack, Saved
from generator.scenario.scenario import Scenario
from generator.systems.base import System


def advance_pack(
    system: System, saved: Saved, source: str, seed: str, games: int, save_up: bool = False, who: Sequence[str] = ()
) -> Pack:
    """Anyone left out of `who`, if it is given, stays as they are."""
    if not isinstance(saved, Pack | Scenario) or not saved.characters:
        raise UserError(f"{source} has no characters. Give a pack.yaml or a scenario.yaml that has.")
    streams = Streams(seed)
    roller = Roller(streams.of("pack"), {"year": str(saved.year)})
    names = [character.name for character in saved.characters]
    taken, chosen = set(names), {names[index_among("character", name, names)] for name in who} or set(names)
    motives = Motives.for_any_night(system)
    told = {text for character in saved.characters for text in (character.secret, character.reason)}
    roller.drawn.update(row for row in (*motives.secrets.rows, *motives.entrances.rows) if row.text in told)
    newcomers: dict[int, list[Profile]] = {}
    characters: list[Character] = []
    for number, old in enumerate(saved.characters, 1):
        if old.name not in chosen:
            characters.append(old.model_copy(update={"news": ""}))
            continue
        own = roller.on(streams.of(f"advance:{number}"))
        growth = system.advance(old, games, save_up, own.rng)
        if growth.background:
            wishes = Wishes(saved.year, background=growth.background, locale=saved.locale)
            beside = newcomers.setdefault(old.party, [])
            profile = roll_profile(own, wishes, beside, taken, system.life_table("background"))
            beside.append(profile)
            taken.add(profile.person.name)
            seat = Seat(profile, wishes, spare=True)
            new = new_member(seat, own.knowing(profile.facts("pc")), system, motives).character
            changes = {"spare": old.spare, "party": old.party, "replaces": old.name}
            characters.append(new.model_copy(update={**changes, "stats": growth.stats, "news": growth.news}))
        else:
            characters.append(
                old.model_copy(update={"stats": growth.stats, "gear": [*growth.gear], "news": growth.news})
            )
    compact = isinstance(saved, Pack) and saved.compact
    pack = Pack(
        system=system.name,
        seed=seed,
        locale=saved.locale,
        year=saved.year,
        advanced_from=source,
        compact=compact,
        characters=characters,
    )
    return noted(pack)
