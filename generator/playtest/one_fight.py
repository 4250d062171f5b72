"""The odds of one fight from full health, and the number of creatures that makes it as hard as was asked."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from statistics import mean
from typing import Any

from generator.people.character import Character
from generator.people.profile import Wishes
from generator.playtest.ladder import find_rung
from generator.playtest.play import QuickRandom, fight_or_flee, sound, survivors
from generator.scenario.encounters import Situation
from generator.scenario.figures import TARGETS, Difficulty, Odds
from generator.scenario.pack import make_pack
from generator.scenario.saved import MOST_FOES, Encounters
from generator.systems.band import Band, Ground, Groups
from generator.systems.base import Creature, System

RUNS, _SIZING_RUNS = 300, 150
_TYPICAL_PARTIES = 5


def typical_parties(system: System, seed: str, players: int, wishes: Wishes) -> list[list[Character]]:
    characters = make_pack(system, seed, wishes, players * _TYPICAL_PARTIES, players, 0).characters
    return [characters[start : start + players] for start in range(0, len(characters), players)]


class Arena:
    def __init__(self, system: System, parties: Sequence[Sequence[Character]], seed: str) -> None:
        self.bands, self.rng = [system.band(party) for party in parties], QuickRandom(f"{seed}\nodds")

    def _fresh(self) -> Iterator[Band[Any]]:
        return (band.afresh() for band in cycle(self.bands))

    def odds(self, groups: Groups, ground: Ground, runs: int = RUNS) -> Odds:
        wins, out, falls, health, spent = 0, 0, 0, 0.0, 0
        for band in islice(self._fresh(), runs):
            rounds = band.rounds
            if fight_or_flee(band, groups, ground, self.rng).won:
                wins += 1
                spent += rounds - band.rounds
            falls += sound(band) < band.size
            out += survivors(band)
            health += band.health
        players = self.bands[0].size
        return Odds(
            runs=runs,
            players=players,
            won=round(wins / runs, 2),
            survival=round(out / runs / players, 2),
            danger=round(falls / runs, 2),
            health=round(health / runs, 2),
            rounds=round(spent / max(1, wins), 1),
        )

    def size(self, creature: Creature, ground: Ground, difficulty: Difficulty) -> int:
        bands, target = self._fresh(), TARGETS[difficulty]

        def play(rung: int) -> float:
            band = next(bands)
            fight_or_flee(band, [(creature, rung + 1)], ground, self.rng)
            return survivors(band) / band.size

        # Doubling first finds the scale, which may be one creature or forty.
        scale = 1
        while scale * 2 < MOST_FOES and mean(play(scale - 1) for _ in range(8)) > target:
            scale *= 2
        return 1 + round(find_rung(play, MOST_FOES, target, _SIZING_RUNS, scale * 0.75 - 0.75, scale))

    def judge(
        self, difficulty: Difficulty | None, situation: Situation, creature: Creature, count: int
    ) -> tuple[int, Odds]:
        ground = Ground(situation.dark, situation.cramped)
        if difficulty:
            count = max(situation.count.low, self.size(creature, ground, difficulty))
        return count, self.odds([(creature, count)], ground).model_copy(update={"difficulty": difficulty})

    def judged(self, pull: Encounters) -> Encounters:
        creatures = {creature.name: creature for creature in pull.creatures}
        for encounter in pull.encounters:
            encounter.odds = self.odds([(creatures[foe.name], foe.count) for foe in encounter.foes], Ground())
        return pull
