"""Plays a scenario from its published fields alone. It shares no code with the generator."""


def explore(night, shut=(), cut=()):
    """The rooms reached and things found, failing every roll, without the doors `shut` or the rooms `cut`."""
    finds = {room["id"]: room["finds"] for room in night["rooms"]}
    reached, found = {night["start"]}, set()
    while True:
        found = {thing for room in reached for thing in finds[room]}
        more = {
            there
            for door in night["doors"]
            if door not in shut and not door["secret"] and set(door["needs"]) <= found
            for here, there in ([door["rooms"]] if door["one_way"] else [door["rooms"], door["rooms"][::-1]])
            if here in reached and there not in cut and door["opens_from"] in (None, here)
        }
        if more <= reached:
            return reached, found
        reached |= more


def can_finish(night, shut=(), cut=()):
    reached, found = explore(night, shut, cut)
    return night["exit"] in reached and set(night["goal"]["needs"]) <= found
