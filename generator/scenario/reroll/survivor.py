"""A new survivor in an old one's place, with new ties, and in a scenario a secret that pays off in a room."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from generator.errors import UserError
from generator.limits import LARGEST_PARTY
from generator.people.character import Character
from generator.people.party import Member, Motives, Seat, new_member, tie
from generator.people.profile import Profile, Wishes, people_table, profile_of, roll_profile
from generator.rolling.phrases import Roller
from generator.scenario import story
from generator.scenario.building import Misfit
from generator.scenario.describing import label
from generator.scenario.edits import texts_of
from generator.scenario.moments import add_payoffs, add_spotlights
from generator.scenario.order import ADULT
from generator.scenario.reroll.setting import Setting, is_among, words_in
from generator.scenario.saved import Pack
from generator.scenario.scenario import Scenario

_TRIES = 60


def reroll_survivor(setting: Setting, saved: Pack | Scenario, index: int, only_secret: bool = False) -> None:
    old = saved.characters[index]
    others = [one for one in saved.characters if one is not old]
    beside = [one for one in others if one.party == old.party or isinstance(saved, Scenario)][-2 * LARGEST_PARTY :]
    motives = setting.plot.motives if isinstance(saved, Scenario) else Motives.for_any_night(setting.system)
    if isinstance(saved, Scenario):
        _clear_moments(setting, old, only_secret)
    for attempt in range(_TRIES):
        roller = _roller(setting, [*beside, old], motives)
        with suppress(Misfit, *[UserError] * (attempt < _TRIES - 1)):
            member = (_new_secret if only_secret else _newcomer)(setting, old, beside, motives, roller)
            # After many rerolls a secret must come again, but a name never need.
            if setting.has_come(member.character.secret) and attempt < _TRIES / 2:
                continue
            if isinstance(saved, Scenario):
                _give_moments(setting, member, only_secret, roller)
            break
    else:
        raise UserError("No new survivor's secret or talent fits these rooms.")
    setting.replaced += [old.secret] * (not setting.has_come(old.secret))
    new = saved.characters[index] = member.character
    if not only_secret:
        _retie(setting, old, member, [one for one in beside if one.party == old.party and not one.spare], roller)
    saved.as_rolled.note([new.secret] if only_secret else texts_of(new), [new.name])


def _roller(setting: Setting, party: Sequence[Character], motives: Motives) -> Roller:
    """One that has drawn whatever the party has already."""
    roller = setting.roller()
    said = words_in(
        text
        for one in party
        for text in (one.secret, one.reason, one.description, *(t.text for t in one.ties), *(g.name for g in one.gear))
    )
    tables = [motives.reasons, motives.entrances, motives.secrets, setting.system.life_table("keepsake")]
    tables += map(people_table, ("tie", "build", "dress", "mark", "manner"))
    roller.drawn.update(row for table in tables for row in table.rows if is_among(row.text, said))
    return roller


def _new_secret(setting: Setting, old: Character, _: Sequence[Character], motives: Motives, roller: Roller) -> Member:
    profile = profile_of(old, setting.saved.locale)
    own = roller.knowing(profile.facts("pc"))
    row = own.draw(motives.secrets)
    return Member(
        old.model_copy(update={"secret": own.say(row.text), "payoff": own.say(row.fields["payoff"])}), profile, row
    )


def _newcomer(
    setting: Setting, old: Character, beside: Sequence[Character], motives: Motives, roller: Roller
) -> Member:
    saved, system = setting.saved, setting.system
    night = saved if isinstance(saved, Scenario) else None
    wishes = Wishes(
        year=int(roller.facts["year"]),
        min_age=_number(setting, "min-age", ADULT if night else 0),
        background=setting.option("background") or None,
        default_scores=bool(setting.option("default-scores")),
        hd=getattr(old.stats, "hd", None),
        on_foot=bool(night),
        locale=saved.locale,
    )
    # Where the rules deal out the backgrounds, a party needs the one that it had.
    if not wishes.background and system.casting([1, 0], wishes, setting.rng)[0][0]:
        wishes = replace(wishes, background=old.background)
    profiles = [profile_of(one, saved.locale) for one in [*beside, old]]
    profile = roll_profile(roller, wishes, profiles, saved.as_rolled.names, system.life_table("background"))
    if night and any(set(profile.person.name.split()) & set(member.name.split()) for member in night.cast):
        raise Misfit("someone in the cast has that name")
    seat = Seat(profile, wishes, [one for one in beside if old.spare or not one.spare], old.spare)
    return new_member(seat, roller.knowing(profile.facts("pc")), system, motives, old.party)


def _number(setting: Setting, option: str, usual: int) -> int:
    return int(typed) if (typed := setting.option(option)).isdecimal() else usual


def _clear_moments(setting: Setting, old: Character, only_secret: bool) -> None:
    secret = label("secret", setting.roller())
    for room in setting.night.rooms:
        theirs = [one for one in room.moments if one.character == old.name and (one.about == secret or not only_secret)]
        setting.kept += [one.text for one in theirs if not setting.has_come(one.text)]
        room.moments = [one for one in room.moments if one not in theirs or not setting.has_come(one.text)]


def _give_moments(setting: Setting, member: Member, only_secret: bool, roller: Roller) -> None:
    night, system = setting.night, setting.system
    rooms = [room.model_copy(update={"moments": [*room.moments]}) for room in night.rooms]
    add_payoffs(rooms, night.as_rolled.rooms, [member], roller)
    tags = [*member.secret.tags]
    if not only_secret:
        lit = words_in(moment.text for room in night.rooms for moment in room.moments)
        unused = [one for one in setting.site.spotlights + setting.anywhere.spotlights if not is_among(one.text, lit)]
        tags += [tag for spotlight in add_spotlights(rooms, [member], unused, system, roller) for tag in spotlight.tags]
    before = story.called_for(setting.plot, system, [])
    brought = story.called_for(setting.plot, system, [member.character.payoff]) - before
    missing = story.lesser_creatures(setting.plot, system, brought - {one.name for one in night.creatures}, roller)
    for room, changed in zip(night.rooms, rooms, strict=True):
        night.as_rolled.note(moment.text for moment in changed.moments[len(room.moments) :])
        room.moments = changed.moments
    night.creatures += missing
    member.character.payoff = ""
    setting.warn_of([*tags, *(tag for creature in missing for tag in creature.tags)])


def _retie(setting: Setting, old: Character, new: Member, party: Sequence[Character], roller: Roller) -> None:
    for other in party if not old.spare else ():
        places = [index for index, one in enumerate(other.ties) if one.name == old.name]
        edited = [other.ties[index] for index in places if not setting.has_come(other.ties[index].text)]
        setting.kept += [one.text for one in edited]
        other.ties = [one for one in other.ties if one.name != old.name or one in edited]
        pair: list[tuple[Character, Profile]] = [
            (new.character, new.profile),
            (other, profile_of(other, setting.saved.locale)),
        ]
        tie(pair, roller)
        other.ties.insert(places[0] if places else len(other.ties), fresh := other.ties.pop())
        setting.saved.as_rolled.note([fresh.text])
