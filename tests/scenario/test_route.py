import re
from datetime import datetime

from checker import map_faults, route_faults


def test_the_clinics_nights_are_sound(nights):
    assert [fault for night in nights for fault in (*map_faults(night), *route_faults(night))] == []


def by_longest_service(text):
    years = ["None", "Two", "Eleven", "Nineteen", "Twenty-two"]
    rows = [line.split(" | ") for line in text.splitlines() if line.count(" | ") == 3][1:]
    birthday = max(rows, key=lambda row: years.index(row[2]))[1]
    return datetime.strptime(f"{birthday} 2000", "%d %B %Y").strftime("%d%m")


def by_pulse(text):
    return re.search(r"Arrived\. Pulse (\d+)", text)[1] + re.search(r"Pulse (\d+)\. No dream", text)[1]


def by_habits(text):
    return "".join(
        re.search(rf"No\. (\d)[^\n]*{habit}", text)[1] for habit in ("hymns", "fast asleep", "gumshields", "heard")
    )


def test_the_code_can_be_worked_out_from_the_handouts(nights):
    solvers = {"service": by_longest_service, "pulse": by_pulse, "habits": by_habits}
    assert {night["forks"]["puzzle"] for night in nights} == solvers.keys()
    for night in nights:
        (door,) = [door for door in night["doors"] if door["code"]]
        text = "\n".join(handout["text"] for handout in night["handouts"] if handout["id"] in door["needs"])
        assert solvers[night["forks"]["puzzle"]](text) == door["code"]
        assert len(door["code"]) == 4 and door["code"] not in text
