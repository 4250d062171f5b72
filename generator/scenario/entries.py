"""Stage 6, for one room. In: what is really there. Out: its entry and its part of the map."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from generator.rolling.library import document
from generator.rolling.phrases import Roller
from generator.rolling.words import number_word
from generator.scenario.building import Building, Misfit, Space
from generator.scenario.encounters import foe_facts
from generator.scenario.features import Feature, label_of
from generator.scenario.furnish import furnish
from generator.scenario.plot_spec import PlotFeature, ThreatSpec
from generator.scenario.saved import Foe
from generator.scenario.scenario import Room
from generator.scenario.site_spec import SiteSpec
from generator.scenario.stock import Contents
from generator.systems.base import Size

LEAST_FEATURES = 2
F = TypeVar("F", bound=Feature)


def label(key: str, roller: Roller, **facts: str) -> str:
    return roller.knowing(facts).say(document("common/words")["labels"][key])


def room_facts(key: str, space: Space, roller: Roller) -> dict[str, str]:
    ref = label("room", roller, the=space.kind.the, number=str(space.number))
    return {key: space.kind.the, f"{key}.name": space.kind.name, f"{key}.ref": ref}


@dataclass
class RoomWriter:
    site: SiteSpec
    site_scenes: bool
    """Whether the site's words about creatures may be used. A plot that has its own knows better."""
    building: Building
    handout_numbers: dict[str, int]
    used: list[Feature]
    """Every feature in the night so far: none comes twice, and their tags make the content notes."""
    alsos: list[str] = field(default_factory=list)

    def write(self, space: Space, contents: Contents, roller: Roller) -> Room:
        words = self.site.rooms[space.key]
        if not words.openers:
            raise Misfit(f"the {space.key} has no words that are allowed")
        self.used += contents.features
        chosen: list[tuple[Feature, dict[str, str]]] = [(feature, {}) for feature in contents.features]

        def choose(options: Sequence[F], facts: dict[str, str]) -> None:
            # Two bullets about "the desk" would seem to be about one thing.
            nouns = {_noun(feature) for feature, _ in chosen}
            fresh = [option for option in options if option not in self.used and _noun(option) not in nouns]
            if space.plays("safe") or any(feature.mark in ("person", "body") for feature, _ in chosen):
                # A stranger's body would be taken for part of the story.
                fresh = [option for option in fresh if option.mark != "body"] or fresh
            if not fresh:
                raise Misfit(f"the {space.key} has run out of words")
            self.used.append(feature := roller.rng.choice(fresh))
            chosen.append((feature, facts))

        foes = [Foe(name=roller.say(one.name), count=1) for one in contents.features if isinstance(one, ThreatSpec)]
        if group := contents.foes:
            own = [
                scene
                for scene in words.scenes
                if scene.foes == group.creature.name and scene.count.holds(group.count) and scene not in self.used
            ]
            choose(own if own and self.site_scenes else [group.scene], foe_facts(group.creature, group.count))
            foes.append(Foe(name=group.creature.name, count=group.count))
        for finds in _bundles(self._finds(contents, roller), len(chosen)):
            caches = [cache for cache in words.caches if all(size in cache.holds for _, size in finds)]
            choose(caches, dict(zip(("find", "also"), (phrase for phrase, _ in finds), strict=False)))
        while len(chosen) < LEAST_FEATURES:
            choose(words.dressing, {})
        # Whatever moves is read out last, where the players will want to act.
        chosen.sort(key=lambda pair: isinstance(pair[0], ThreatSpec) or "foes" in pair[1])

        marks = [feature.mark for feature, _ in chosen if feature.mark]
        plan = furnish(space, self.building.links_of(space), marks, sum(foe.count for foe in foes), roller.rng)
        counts = Counter(piece.symbol for piece in plan.furniture)
        roller = roller.knowing({f"count.{symbol}": number_word(count) for symbol, count in counts.items()})
        seen = [roller.knowing(facts).say(feature.see) for feature, facts in chosen]
        closer = [self._closer_look(feature, roller.knowing(facts)) for feature, facts in chosen]
        aloud = " ".join([roller.say(roller.rng.choice(words.openers)), *seen])
        return Room(
            id=space.number,
            name=space.kind.name,
            kind=space.key,
            floor=space.floor,
            dark=_is_dark(space, aloud, contents.dark),
            cramped=space.kind.cramped,
            outdoors=space.kind.outdoors,
            passage=space.leads_on,
            hidden=space.kind.hidden,
            safe=space.plays("safe"),
            cuttable=contents.cuttable,
            text=aloud,
            details=[f"**{label_of(sentence)}:** {detail}" for sentence, detail in zip(seen, closer, strict=True)],
            finds=[
                *(item for feature in contents.features if isinstance(feature, PlotFeature) for item in feature.gives),
                *(key.id for key, _ in contents.keys),
                *(handout_id(self.handout_numbers[handout.id]) for handout in contents.handouts),
            ],
            foes=foes,
            supplies=contents.supplies,
            rects=space.rects + space.shafts,
            plan=plan,
        )

    def _closer_look(self, feature: Feature, roller: Roller) -> str:
        if "also" not in roller.facts:
            return roller.say(feature.detail)
        wordings = document("common/words")["also"]
        self.alsos = self.alsos or roller.rng.sample(wordings, len(wordings))
        return roller.say(f"{feature.detail} {self.alsos.pop()}")

    def _finds(self, contents: Contents, roller: Roller) -> list[tuple[str, Size]]:
        finds: list[tuple[str, Size]] = []
        for key, link in contents.keys:
            finds.append((roller.knowing(room_facts("locked", link.inner, roller)).say(key.found), key.size))
        for handout in contents.handouts:
            number = str(self.handout_numbers[handout.id])
            finds.append((label("found_handout", roller, found=roller.say(handout.found), number=number), "paper"))
        return finds + [(supply.text, supply.size) for supply in contents.supplies]


def handout_id(number: int) -> str:
    return f"handout-{number}"


def _is_dark(space: Space, aloud: str, rolled: bool) -> bool:
    says = {key: re.search(words, aloud, re.IGNORECASE) for key, words in document("common/words")["light"].items()}
    return space.kind.dark or (not space.plays("safe") and bool(says["dark"] or (rolled and not says["lit"])))


def _noun(feature: Feature) -> str:
    return feature.label.lower().split()[-1].removesuffix("s")


def _bundles(finds: list[tuple[str, Size]], features: int) -> list[list[tuple[str, Size]]]:
    """Each find has a hiding place of its own, until the entry would grow long."""
    places = min(len(finds), max(LEAST_FEATURES - features, (len(finds) + 1) // 2))
    return [finds[start::places] for start in range(places)]
