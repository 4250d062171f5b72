"""A room in words. In: what is in it. Out: its first impression, and a closer look at each thing."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.rolling.library import document
from generator.rolling.phrases import Roller
from generator.rolling.words import number_word
from generator.scenario.building import Misfit
from generator.scenario.features import Feature, label_of
from generator.scenario.scenario import Plan
from generator.scenario.site_spec import RoomWords
from generator.systems.base import Size

LEAST_FEATURES = 2

Find = tuple[Size, str]
Meeting = tuple[Sequence[Feature], dict[str, str]]
"""The scenes that could show some creatures, and the slots that count them."""


class Chosen(NamedTuple):
    feature: Feature
    facts: dict[str, str]


class Description(NamedTuple):
    text: str
    seen: list[str]
    details: list[str]


def label(key: str, roller: Roller, **facts: str) -> str:
    return roller.knowing(facts).say(document("common/words")["labels"][key])


def says_of_light(text: str) -> set[str]:
    """`dark`, `lit`, both or neither."""
    return {key for key, words in document("common/words")["light"].items() if re.search(words, text, re.IGNORECASE)}


@dataclass
class Describer:
    used: list[Feature] = field(default_factory=list)
    """Every feature in the night so far: none comes twice, and their tags make the content notes."""
    alsos: list[str] = field(default_factory=list)

    def choose(
        self,
        words: RoomWords,
        story: Sequence[Feature],
        meetings: Sequence[Meeting],
        finds: list[Find],
        safe: bool,
        roller: Roller,
    ) -> list[Chosen]:
        """The `story`, and then a scene for each meeting, hiding places for the finds, and dressing."""
        self.used += story
        chosen = [Chosen(feature, {}) for feature in story]

        def add(options: Sequence[Feature], facts: dict[str, str]) -> None:
            # Two bullets about "the desk" would seem to be about one thing.
            nouns = {_noun(feature) for feature, _ in chosen}
            fresh = [option for option in options if option not in self.used and _noun(option) not in nouns]
            if safe or any(feature.mark in ("person", "body") for feature, _ in chosen):
                # A stranger's body would be taken for part of the story.
                fresh = [option for option in fresh if option.mark != "body"] or fresh
            if not (fresh and words.openers):
                raise Misfit("a room has run out of words")
            self.used.append(feature := roller.rng.choice(fresh))
            chosen.append(Chosen(feature, facts))

        for scenes, facts in meetings:
            add(scenes, facts)
        for bundle in _bundles(finds, len(chosen)):
            caches = [cache for cache in words.caches if all(size in cache.holds for size, _ in bundle)]
            add(caches, dict(zip(("find", "also"), (phrase for _, phrase in bundle), strict=False)))
        while len(chosen) < LEAST_FEATURES:
            add(words.dressing, {})
        # Whatever moves is read out last, where the players will want to act.
        return sorted(chosen, key=lambda one: one.feature.moves or "foes" in one.facts)

    def tell(self, words: RoomWords, chosen: Sequence[Chosen], plan: Plan, roller: Roller) -> Description:
        if not words.openers:
            raise Misfit("a room has no words that are allowed")
        counts = Counter(piece.symbol for piece in plan.furniture)
        roller = roller.knowing({f"count.{symbol}": number_word(count) for symbol, count in counts.items()})
        seen = [roller.knowing(facts).say(feature.see) for feature, facts in chosen]
        closer = [self._closer_look(feature, roller.knowing(facts)) for feature, facts in chosen]
        details = [f"**{label_of(sentence)}:** {detail}" for sentence, detail in zip(seen, closer, strict=True)]
        return Description(" ".join([roller.say(roller.rng.choice(words.openers)), *seen]), seen, details)

    def _closer_look(self, feature: Feature, roller: Roller) -> str:
        if "also" not in roller.facts:
            return roller.say(feature.detail)
        wordings = document("common/words")["also"]
        self.alsos = self.alsos or roller.rng.sample(wordings, len(wordings))
        return roller.say(f"{feature.detail} {self.alsos.pop()}")


def _noun(feature: Feature) -> str:
    return feature.label.lower().split()[-1].removesuffix("s")


def _bundles(finds: list[Find], features: int) -> list[list[Find]]:
    """Each find has a hiding place of its own, until the entry would grow long."""
    places = min(len(finds), max(LEAST_FEATURES - features, (len(finds) + 1) // 2))
    return [finds[start::places] for start in range(places)]
