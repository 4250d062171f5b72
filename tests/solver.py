"""Plays a scenario from its published fields alone. It shares no code with the generator."""


def _steps(night, here, found, shut=(), cut=()):
    for door in night["doors"]:
        if here in door["rooms"][: 1 if door["one_way"] else 2] and door["opens_from"] in (None, here):
            there = door["rooms"][door["rooms"][0] == here]
            if not door["secret"] and found.issuperset(door["needs"]) and there not in cut and door not in shut:
                yield there


def explore(night, shut=(), cut=()):
    """The rooms reached and things found, failing every roll, without the doors `shut` or the rooms `cut`."""
    finds = {room["id"]: room["finds"] for room in night["rooms"]}
    reached = {night["start"]}
    while True:
        found = {thing for room in reached for thing in finds[room]}
        more = {there for here in reached for there in _steps(night, here, found, shut, cut)}
        if more <= reached:
            return reached, found
        reached |= more


def can_finish(night, shut=(), cut=()):
    reached, found = explore(night, shut, cut)
    return night["exit"] in reached and set(night["goal"]["needs"]) <= found


def dead_ends(night, cut=()):
    """Each place and set of keys that the party can come to, in any order of play, and not finish from."""
    goal = set(night["goal"]["needs"])
    needed = goal.union(*(door["needs"] for door in night["doors"]))
    finds = {room["id"]: needed.intersection(room["finds"]) for room in night["rooms"]}
    first = night["start"], frozenset(finds[night["start"]])
    came_from, queue = {first: []}, [first]
    while queue:
        here, found = state = queue.pop()
        for there in _steps(night, here, found, cut=cut):
            if (following := (there, found | finds[there])) not in came_from:
                queue.append(following)
            came_from.setdefault(following, []).append(state)
    queue = [(here, found) for here, found in came_from if here == night["exit"] and goal <= found]
    while queue:
        queue += came_from.pop(queue.pop(), [])
    return set(came_from)
