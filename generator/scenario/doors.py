"""Stage 6, for the route. In: links. Out: doors, with their locks in words."""

from string import ascii_uppercase

from generator.rolling.phrases import Roller
from generator.scenario.building import Building, Link
from generator.scenario.entries import handout_id, room_facts
from generator.scenario.locks import Locks
from generator.scenario.plot_spec import Code
from generator.scenario.scenario import Door, Lock


def write_doors(building: Building, locks: Locks, code: Code, handouts: dict[str, int], roller: Roller) -> list[Door]:
    shortcuts = sorted((link for link in building.links if link.opens_from), key=lambda link: link.inner.zone)
    letters = dict(zip([*building.locks(), *shortcuts], ascii_uppercase, strict=False))
    secret_doors = roller.rng.sample(locks.secret_doors, len(locks.secret_doors))

    def write(link: Link) -> Door:
        rooms, drop = (link.outer.number, link.inner.number), link.kind == "drop"
        door = Door(
            rooms=rooms,
            kind=link.kind,
            secret=link.secret,
            one_way=drop,
            edge=link.edge,
            width=link.width,
            area=link.area,
        )
        if link.lock:
            kind = locks.locks[link.lock]
        elif link.opens_from:
            kind, door.opens_from = locks.shortcuts[link.kind], link.opens_from.number
        elif link.secret or drop:
            kind = roller.rng.choice(locks.drops) if drop else secret_doors.pop()
        else:
            return door
        behind = link.opens_from or link.inner
        say = roller.knowing(room_facts("locked", behind, roller) | room_facts("inner", behind, roller)).say
        door.lock = Lock(letter=letters.get(link, ""), name=kind.name, look=say(kind.look), bypass=say(kind.bypass))
        if kind.key:
            door.needs = [kind.key.id]
        elif link.lock:
            door.needs = [handout_id(handouts[name]) for name in code.handouts]
            door.code, door.lock.reasoning, door.lock.hint = say(code.answer), say(code.reasoning), say(code.hint)
        return door

    return sorted(map(write, building.links), key=lambda door: door.rooms)
