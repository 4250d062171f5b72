"""An encounter with the creatures that the GM names, as in "2 zombies, 1 ghoul"."""

import re
from collections import Counter

from generator.errors import UserError, name_among, name_meant
from generator.rolling.library import document
from generator.rolling.phrases import capital
from generator.rolling.words import listed, number_word
from generator.scenario.saved import MOST_FOES, Encounter, Encounters, Foe
from generator.systems.base import System

_BETWEEN = re.compile(r"[,;+&]|\band\b", re.IGNORECASE)
_GROUP = re.compile(
    r"(?:(?P<before>\d{1,9})\s*(?:[x×]\s)?)?\s*(?P<name>.+?)(?:\s*[x×:]\s*(?P<after>\d{1,9}))?", re.IGNORECASE
)


def named_encounter(system: System, seed: str, typed: str) -> Encounters:
    known = {word: creature for creature in system.bestiary for word in (creature.plural, creature.name)}
    numbers = {"a": 1, "an": 1} | {word: number for number, word in enumerate(document("common/words")["numbers"])}
    counts = Counter[str]()
    for part in filter(None, map(str.strip, _BETWEEN.split(typed))):
        first, _, rest = part.partition(" ")
        part = f"{numbers[first.lower()]} {rest}" if rest and first.lower() in numbers else part
        group = _GROUP.fullmatch(part)
        name = group["name"] if group else part
        creature = known[name_meant(name, known) or name_among("creature", name, (one.name for one in system.bestiary))]
        counts[creature.name] += int((group and (group["before"] or group["after"])) or 1)
    if not counts or min(counts.values()) < 1 or counts.total() > MOST_FOES:
        raise UserError(f'--foes takes 1 to {MOST_FOES} creatures, as in "2 {system.bestiary[0].plural}".')
    title = listed([f"{number_word(count)} {known[name].called(count)}" for name, count in counts.items()])
    encounter = Encounter(title=capital(title), foes=[Foe(name=name, count=count) for name, count in counts.items()])
    return Encounters(system=system.name, seed=seed, encounters=[encounter], creatures=[known[name] for name in counts])
