"""Spending games played on Chance and talents."""

from random import Random

from generator.people.character import Character
from generator.rolling.words import listed
from generator.systems.base import Growth
from generator.systems.chance import checks
from generator.systems.chance.fighter import Fighter
from generator.systems.chance.rules import rules, words
from generator.systems.chance.stats import SurvivorStats, talent_name


def develop(character: Character, stats: SurvivorStats, games: int, save_up: bool, rng: Random) -> Growth:
    """Chance first. Games that are too few for another point buy talents, unless they are to be saved."""
    numbers, chance, left = rules().numbers, stats.chance, stats.games + games
    while chance < numbers.best_chance and left >= (price := checks.games_needed(chance, chance + 1)):
        chance, left = chance + 1, left - price
    learned = [] if save_up else _talents_to_learn(character, rng)[: left // numbers.games_per_talent]
    left -= checks.games_needed(chance, chance, len(learned))
    news = [
        words.phrase("raised", old=stats.chance, new=chance) if chance > stats.chance else "",
        words.phrase("learned", new=listed(list(map(talent_name, learned)))) if learned else "",
        words.phrase("saved", games=left, chance=chance) if left else "",
    ]
    grown = SurvivorStats(chance=chance, talents=[*stats.talents, *learned], ability=stats.ability, games=left)
    return Growth(grown, character.gear, " ".join(filter(None, news)))


def _talents_to_learn(character: Character, rng: Random) -> list[str]:
    """For the weapons in hand, then what survivors need or the life makes likely, then anything."""
    fighter = Fighter.survivor(character)
    carried = [arm.weapon.talent for arm in fighter.arms if arm.weapon.talent and arm.name != rules().unarmed]
    life = rules().backgrounds.get(character.background.casefold())
    likely = [*rules().survivors_learn, *(life.talents if life else [])]
    order = [*carried, *rng.sample(likely, len(likely)), *rng.sample(list(rules().talents), len(rules().talents))]
    typed = {weapon.talent for weapon in rules().weapons.values()}
    return [
        f"weapon ({talent})" if talent in typed else talent
        for talent in dict.fromkeys(order)
        if talent not in (*fighter.talents, "weapon", "language", *rules().talents_from)
    ]
