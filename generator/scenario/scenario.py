"""A one-shot as it is saved: everything that is printed, in the order that a GM reads it."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from generator.errors import UserError, name_meant
from generator.model import Model, Words
from generator.people.character import Character
from generator.rolling.library import document
from generator.scenario.figures import Playtest, Point
from generator.scenario.geometry import Edge, Rect, Side
from generator.scenario.saved import Foe, Saved
from generator.systems.base import Creature, Supply

WIDEST_MAP = 60
MOST_TICKS = 48
"""On a card."""

Length = Literal["short", "standard", "long"]
DoorKind = Literal["door", "arch", "path", "stairs", "lift", "ladder", "drop"]
Ground = Literal["grass", "paving", "boards", "snow"]
Terrain = Literal["solid", "water", "void", "trees", "track", "lawn", "road"]
MapStyle = Literal["notice", "guide", "sketch"]
HandoutKind = Literal[
    "memo",
    "letter",
    "diary",
    "note",
    "card",
    "chart",
    "log",
    "cutting",
    "transcript",
    "roster",
    "report",
    "badge",
    "postcard",
    "child",
]


def _on_the_map(rect: Rect) -> Rect:
    if min(rect.x, rect.y) < 0 or min(rect.width, rect.height) < 1 or max(rect.right, rect.bottom) > WIDEST_MAP:
        raise ValueError(f"[x, y, width, height] must lie within {WIDEST_MAP} squares of 0, 0")
    return rect


MapRect = Annotated[Rect, AfterValidator(_on_the_map)]
Area = tuple[float, float, float, float]
"""x, y, width and height, which may be half squares."""


class Named(Model):
    name: str
    text: str


class Goal(Model):
    text: str
    needs: list[str]


class Clock(Model):
    advances: str
    steps: list[str]


class CastMember(Model):
    name: str
    job: str
    age: int
    born: str
    died: int | None = None
    """The year, for someone long dead."""
    about: str
    fate: str


class Living(Model):
    name: str
    room: int
    wants: str
    voice: str
    knows: str
    hides: str


class Threat(Model):
    name: str
    room: int
    about: str
    weakness: str
    procedure: str
    signs: list[int]


class Moment(Model):
    """Something in a room for one survivor."""

    character: str
    about: str
    """`secret`, or the name of a talent."""
    text: str


class Piece(Model):
    symbol: str = Field(pattern=r"^[a-z-]+$")
    area: Area
    back: Side = "north"


class Opening(Model):
    """A window or a door in an outer wall, from `edge` eastwards or southwards."""

    kind: Literal["window", "door"]
    edge: Edge
    length: int = Field(default=1, ge=1, le=20)
    name: str = ""


class Plan(Model):
    """What the map draws in a room."""

    label: Area | None = None
    furniture: list[Piece] = []
    marks: list[Piece] = []
    """Only on the GM's map."""
    foe_spots: list[Area] = []
    openings: list[Opening] = []


class Room(Model):
    id: int
    name: str
    kind: str = ""
    floor: int
    dark: bool = False
    cramped: bool = False
    outdoors: Ground | None = None
    passage: bool = False
    hidden: bool = False
    """Left off the players' map."""
    safe: bool = False
    cuttable: bool = False
    text: str
    details: list[str] = []
    notes: Words = Field(default=[], exclude_if=lambda notes: not notes)
    """The GM's own."""
    moments: list[Moment] = []
    finds: list[str] = []
    foes: list[Foe] = []
    supplies: list[Supply] = []
    rects: list[MapRect] = Field(min_length=1, max_length=20)
    plan: Plan = Field(default_factory=Plan)


class Lock(Model):
    letter: str
    name: str
    look: str
    bypass: str
    reasoning: str = ""
    hint: str = ""


class Door(Model):
    rooms: tuple[int, int]
    kind: DoorKind = "door"
    needs: list[str] = []
    code: str | None = None
    secret: bool = False
    opens_from: int | None = None
    one_way: bool = False
    lock: Lock | None = None
    edge: Edge | None = None
    """The side of a square through which it opens. It swings into that square."""
    width: int = Field(default=1, ge=1, le=20)
    area: MapRect | None = None
    """For a way between floors: the same squares on both."""

    @property
    def entered_from(self) -> tuple[int, ...]:
        return self.rooms[:1] if self.one_way else self.rooms

    def other(self, room: int) -> int:
        return self.rooms[0] if self.rooms[1] == room else self.rooms[1]


class Floor(Model):
    name: str
    level: int
    """0 is the ground, and less is under it."""
    public: bool = False
    """Whether the players' map shows it."""
    terrain: dict[Terrain, Annotated[list[MapRect], Field(max_length=100)]] = {}


class PlayersMap(Named):
    style: MapStyle = "notice"


class ItemCard(Model):
    """What the players are handed for a thing."""

    looks: str = ""
    icon: str = ""
    """A word for its picture, if its name has none."""
    uses: int = Field(default=0, ge=0, le=MOST_TICKS)
    carried: bool = True
    """What is not, such as a person, has no card."""


class Item(Model):
    id: str
    name: str
    card: ItemCard = Field(default_factory=ItemCard)


class Document(Model):
    """What is printed on a handout."""

    id: str
    kind: HandoutKind
    title: str
    """For the GM only."""
    heading: str = ""
    subheading: str = ""
    fields: dict[str, str] = {}
    text: str
    signed: str = ""
    stamp: str = ""
    scribble: str = ""


class Revelation(Model):
    text: str
    clues: list[int]
    via: list[str] = []
    """What carries each clue."""


class Wanderer(Model):
    text: str
    foes: list[Foe] = []


class Showdown(Model):
    """The end of the night, in numbers."""

    in_the_way: list[Foe] = []
    """Those that must be beaten before the last act."""
    rounds: int = Field(default=3, ge=0, le=20)
    """In which the threat attacks."""
    eased: bool = False
    """Whether those are fewer than the last act's text would give it."""
    foes: list[Foe] = []
    """Those that the last act's text brings."""
    cures: bool = False


class Scenario(Saved):
    kind: Literal["scenario"] = "scenario"
    title: str
    site: str
    site_name: str
    cover: str = Field(default="", pattern=r"^[a-z-]*$")
    plot: str
    length: Length = "standard"
    forks: dict[str, str] = {}
    year: int
    date: str
    blurb: str
    content_notes: list[str] = []
    truth: str
    goal: Goal
    opening: str
    clock: Clock
    endings: list[Named]
    threat: Threat
    advice: list[Named] = []
    timeline: list[Named] = []
    finale: list[Named] = []
    showdown: Showdown = Field(default_factory=Showdown)
    cast: list[CastMember]
    living: Living
    characters: list[Character] = Field(min_length=1, max_length=40)
    start: int
    exit: int
    floors: list[Floor]
    rooms: list[Room] = Field(min_length=1, max_length=200)
    doors: list[Door] = Field(max_length=600)
    items: list[Item]
    handouts: list[Document]
    revelations: list[Revelation]
    wandering: list[Wanderer] = []
    creatures: list[Creature]
    players_map: PlayersMap
    battle_maps: list[int] = []
    """The rooms that are printed at an inch to the square."""
    playtest: Playtest | None = None

    @property
    def boss(self) -> str:
        """The creature that is the threat, even if only one of the two has been renamed."""
        names = [one.name for one in self.creatures if one.name == self.threat.name]
        return next(iter(names + [one.name for one in self.creatures if one.kind]), "")

    def hidden_rooms(self) -> set[int]:
        """Those that are marked so, and any that an edit has left with only secret doors."""
        plain = {self.start, *(room for door in self.doors if not door.secret for room in door.rooms)}
        secret = {room for door in self.doors if door.secret for room in door.rooms}
        return {room.id for room in self.rooms if room.hidden} | (secret - plain)

    def place_of(self, point: Point) -> str:
        labels = document("common/words")["labels"]
        name = next((f"{room.id} {room.name}" for room in self.rooms if room.id == point.room), None)
        return name or str(labels["last_act" if point.last_act else "in_the_way"])

    def room_called(self, given: str) -> Room:
        """By its number or its name."""
        known = {str(room.id): room for room in self.rooms} | {room.name: room for room in self.rooms}
        if meant := name_meant(given.replace("'", "’").removeprefix("room:"), known):
            return known[meant]
        raise UserError(
            f"There is no room '{given}'. There are: {', '.join(f'{room.id} {room.name}' for room in self.rooms)}."
        )
