"""Rolling a survivor's Chance, talents, ability and gear."""

from random import Random

from generator.errors import name_among
from generator.people.character import Gear
from generator.people.profile import Profile, Wishes
from generator.rolling import dice
from generator.rolling.library import table
from generator.rolling.phrases import Roller
from generator.systems.chance.rules import rules
from generator.systems.chance.stats import SurvivorStats


def build(profile: Profile, wishes: Wishes, rng: Random) -> tuple[SurvivorStats, list[Gear]]:
    numbers, roller = rules().numbers, Roller(rng)
    chance = numbers.default_chance if wishes.default_scores else dice.roll(numbers.chance_roll, rng)
    weapon, item, ability = (
        roller.roll(table(f"chance/{name}").rows).text for name in ("melee-weapon", "starting-item", "special-ability")
    )
    weapon = name_among("weapon in chance/rules.yaml called", weapon, rules().weapons)
    ability = name_among("special ability in chance/rules.yaml called", ability, rules().abilities)
    talents = _talents(profile.background, weapon, numbers.talents_plus_chance - chance, wishes.year, rng)
    return SurvivorStats(chance=chance, talents=talents, ability=ability), [Gear(name=weapon), Gear(name=item)]


def _talents(background: str, weapon: str, count: int, year: int, rng: Random) -> list[str]:
    """The background's first talent, the weapon in hand, and others that the life makes likely."""
    # A GM's own background borrows the talents of any other.
    life = rules().backgrounds.get(background) or rng.choice(list(rules().backgrounds.values()))
    likely = [talent for talent in life.talents if year >= rules().talents_from.get(talent, year)]
    chosen = [likely.pop(0), *([f"weapon ({life.guns})"] if life.guns else [])]
    while len(chosen) < count - 1:
        likely = likely or [talent for talent in rules().talents if talent not in ("weapon", *chosen)]
        talent = rng.choices(likely, range(2 * len(likely), len(likely), -1))[0]
        likely.remove(talent)
        chosen.append(f"language ({rng.choice(rules().languages)})" if talent == "language" else talent)
    return [*chosen[: count - 1], f"weapon ({rules().weapons[weapon].talent})"]
