"""The numbers in `tables/threshold/`, typed."""

from typing import Literal

from generator.model import Model, validate
from generator.rolling.fields import DiceText, SpanField
from generator.rolling.library import document, remembered
from generator.systems.base import SystemRules
from generator.systems.wording import Wording

words = Wording("threshold")

Thresholds = tuple[int, int, int]
"""Minor, major and severe."""
Tag = Literal[
    "melee", "escape", "counter", "steady", "double tap", "two hands", "spread", "close quarters", "auto", "burst",
    "aim", "piercing", "burning", "explosion", "lethal", "chemical burn", "stun",
]  # fmt: skip
Condition = Literal["stressed", "poisoned", "bleeding", "burning", "chemical burn"]


class Numbers(Model):
    check: DiceText
    hp: int
    ap: int
    opening_ap: int
    reaction_ap: int
    reaction_penalty: int
    holster_ap: int
    search_ap: int
    run_ap: int
    item_ap: int
    move: int
    lunge_feet: int
    slots: int
    ranks: int
    best_rank: int
    most_at_best: int
    ranks_per_game: int
    games_per_upgrade: int
    stressed_dc: int
    bleeding_dc: int
    bleeding: int
    poisoned_ap: int
    burning: int
    burning_turns: int
    chemical_burn: int
    close_quarters: int
    steady: int
    aim_ap: int
    aim_least: int
    auto_shots: int
    auto_penalty: int
    unjam_ap: int
    cone: int
    line: int
    blast: int
    green_heals: int
    yellow_ap: int
    rises_after: DiceText
    exploration_minutes: int
    wander_turns: int


class Armour(Model):
    thresholds: Thresholds
    dodge: int = 0
    house: bool = False
    text: str


class Background(Model):
    armour: list[str]
    guns: list[str]
    skills: list[str]


class OddsTable(Model):
    dice: list[DiceText]
    totals: SpanField


class Rules(SystemRules):
    numbers: Numbers
    dcs: dict[str, int]
    skills: dict[str, list[str]]
    skills_from: dict[str, int]
    armour: dict[str, Armour]
    starting_gear: list[str]
    everyone: list[str]
    anyone: list[str]
    backgrounds: dict[str, Background]
    odds_against: dict[str, Thresholds]
    odds_table: OddsTable

    @property
    def skill_names(self) -> list[str]:
        return [skill for group in self.skills.values() for skill in group]


class Change(Model):
    """What an upgrade or a special round does to a weapon."""

    damage: int = 0
    magazine: int = 0
    fire: int = 0
    reload: int = 0
    penetration: int = 0
    tag: Tag | None = None
    one_handed: bool = False
    """It fits only such guns."""
    fits: str = ""
    """For ammunition: the kind that it stands in for."""


class Weapon(Model):
    skill: str = "firearms"
    slots: int
    damage: DiceText
    magazine: int = 0
    fire: int
    reload: int = 0
    draw: int
    holster: int | None = None
    ammo: str = ""
    penetration: int = 0
    thrown: bool = False
    tags: list[Tag] = []
    upgrades: dict[str, Change] = {}
    house: bool = False


class Kit(Model):
    unarmed: str
    weapons: dict[str, Weapon]
    upgrades: dict[str, Change]
    ammunition: dict[str, Change]
    herbs: dict[str, str]
    tools: list[str]


@remembered
def rules() -> Rules:
    return validate(Rules, document("threshold/rules"), "tables/threshold/rules.yaml")


@remembered
def kit() -> Kit:
    return validate(Kit, document("threshold/weapons"), "tables/threshold/weapons.yaml")
