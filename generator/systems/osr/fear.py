"""Fear and madness."""

from random import Random

from generator.rolling import dice
from generator.systems.osr.fighter import Fighter
from generator.systems.osr.rules import rules


def frighten(survivor: Fighter, terror: int, rng: Random) -> None:
    """A save, made harder by `terror`. Anyone who fails is shaken, and a bad failure brings more."""
    numbers = rules().numbers
    failed_by = -survivor.save_margin(rng, terror)
    if failed_by <= 0:
        return
    survivor.penalties["shaken"] = (numbers.shaken, dice.roll(numbers.shaken_rounds, rng))
    if failed_by >= numbers.madness_from:
        survivor.madness.append((rng.choice(rules().madness), failed_by >= numbers.lasting_from))
    elif failed_by >= numbers.panic_from:
        panic = rng.choice(rules().panic)
        # Getting back what was dropped takes a round.
        survivor.idle = max(survivor.idle, dice.roll(panic.loses, rng), panic.drops)
