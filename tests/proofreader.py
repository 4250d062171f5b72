"""Reads rolled nights for faults of prose and of fact.

`python tests/proofreader.py 200` reads that many nights of each system, and `… 200 osr the-guest` of one plot.
"""

import re
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from datetime import date, datetime
from itertools import pairwise

from variety import sentences

from generator.rolling.library import document
from generator.scenario.night import Night
from generator.scenario.order import Order
from generator.systems import get_system, system_names

NUMBERS = document("common/words")["numbers"]
# About the year in which each became an everyday thing.
SINCE = {
    1976: "microwaves?|digital watch",
    1978: "videos?|videotapes?|video recorders?|floppy|dot.matrix",
    1980: "sticky notes?|walkman|personal stereo|camcorders?|swipe cards?|barcodes?",
    1984: "compact discs?|CDs?|fax|faxes|faxed|laser printers?",
    1989: "laptops?|DNA tests?",
    1992: "mobile phones?|cell ?phones?|voicemail",
    1995: "e-?mails?|internet|websites?|online|digital cameras?",
    1998: "DVDs?|text messages?|texted|GPS|webcams?",
    2002: "USB|memory sticks?|wi-?fi|MP3|blogs?|satnav",
    2008: "smartphones?|apps?|social media",
    2013: "selfies?|vapes?",
}
_MANY = "|".join(NUMBERS[2:])
MALFORMED = {
    "an unfilled slot": r"[{}]",
    "a wrong article": r"(?:\ba|(?:^|[.“] ?)A) \**(?!one\b|once|eu|ewe|u[nrst][aeiou]|ukul)[aeiou][a-z]"
    r"|\b[Aa]n \**(?!hour|hon|heir|x-)[b-df-hj-np-tv-z][a-z]",
    "two articles": r"(?i)\b(?:the|an|his|your|their) (?:the|an?) (?-i:[a-z])",
    "stray spacing or stops": r"\S  \S|\w [,.;](?!\d|\.)|(?<!\.)\.\.(?!\.)|,,",
    "a small letter after a stop": r"[a-z]{4}\. (?!a\.m|p\.m)[a-z]{2}",
    "a straight quote": r"[\"']",
    "a wrong plural": rf"(?i)(?<![\w.,:-])(?<!the )(?:1|one) (?:rounds|turns|doses|bullets|shells)\b(?! [a-z])"
    rf"|\b(?:{_MANY}) (?:person|man|woman) ",
}
_PRONOUNS = {"He": "male", "His": "male", "She": "female", "Her": "female"}
_NOT_PROSE = {"command", "seed", "stats", "plan", "gear"}


def texts(node):
    if isinstance(node, str):
        yield node
    elif isinstance(node, dict):
        yield from texts([inner for key, inner in node.items() if key not in _NOT_PROSE])
    elif isinstance(node, list):
        for inner in node:
            yield from texts(inner)


def _near(text, match):
    return text[max(0, match.start() - 35) : match.end() + 25]


def wording_faults(night):
    wrong = dict(MALFORMED)
    if later := [words for year, words in SINCE.items() if year > night["year"]]:
        wrong["something from after its year"] = rf"(?i)\b(?:{'|'.join(later)})\b"
    for creature in night["creatures"]:
        if creature["name"] != creature["plural"]:
            name, plural = re.escape(creature["name"]), re.escape(creature["plural"])
            wrong[f"a wrong plural of {name}"] = (
                rf"(?i)\b(?:one|an?) {plural}\b|\b(?:{_MANY}) {name}(?: (?:is|are)\b|[.,])"
            )
    prose = "\n".join(texts(night))
    for fault, pattern in wrong.items():
        for match in re.finditer(pattern, prose, re.MULTILINE):
            yield f"{fault}: {_near(prose, match)!r}"


def date_faults(night):
    tonight = datetime.strptime(night["date"], "%A %d %B %Y").date()
    for text in texts(night):
        for match in re.finditer(r"\b([A-Z][a-z]+day) (\d+ [A-Z][a-z]+)( \d{4})?", text):
            weekday, day, year = match.groups()
            years = [int(year)] if year else range(tonight.year - 1, tonight.year + 2)
            days = [one for year in years if (one := _day(f"{day} {year}"))]
            if not days or f"{min(days, key=lambda one: abs(one - tonight)):%A}" != weekday:
                yield f"a wrong weekday: {match[0]}"
    for text in texts(night["handouts"]):
        for year in re.findall(r"[A-Z][a-z]+ ((?:19|20)\d\d)\b(?! \|)", text):
            if int(year) > night["year"] and re.search(rf"\d [A-Z][a-z]+ {year}", text):
                yield f"a handout from after its year: {year}"


def _day(text) -> date | None:
    try:
        return datetime.strptime(text, "%d %B %Y").date()
    except ValueError:
        return None


def pronoun_faults(night, people):
    """A sentence that starts with one person and names no other is followed by that person's pronoun, if by any."""
    sex_of = {person.first: person.sex for person in people}
    for text in texts(night):
        said = sentences(text)
        for one, following in pairwise(said):
            subject, *rest = re.findall(r"\w+", one) or [""]
            meant = _PRONOUNS.get(following.split()[0])
            others = any(word.istitle() for word in rest[1:]) or re.search(r"\b(?:the|an?|him|her|his)\b", one)
            if meant and sex_of.get(subject, meant) != meant and not others:
                yield f"a wrong pronoun: {one} {following}"


def reference_faults(night):
    rooms, prose = {room["id"] for room in night["rooms"]}, "\n".join(texts(night))
    for number in re.findall(r"\(room (\d+)\)", prose):
        if int(number) not in rooms:
            yield f"no room {number}"
    for number in re.findall(r"Handout (\d+)", prose):
        if not 1 <= int(number) <= len(night["handouts"]):
            yield f"no Handout {number}"
    kept = {room["id"] for room in night["rooms"] if not room["cuttable"]}
    for revelation in night["revelations"]:
        if len(kept & set(revelation["clues"])) < 3:
            yield f"fewer than three clues: {revelation['text']}"
    if night["length"] == "standard" and not 5 <= len(night["handouts"]) <= 9:
        yield f"{len(night['handouts'])} handouts"
    printed = [{key: value for key, value in one.items() if key != "title"} for one in night["handouts"]]
    sheets = [[one["reason"], one["secret"]] for one in night["characters"]]
    for text in texts([printed, sheets, night["opening"], night["players_map"]]):
        if match := re.search(r"\(room \d+\)|Handout \d|\bGM\b|[Cc]lock step", text):
            yield f"the GM's words in the players' hands: {_near(text, match)!r}"


def count_faults(night):
    for room in night["rooms"]:
        on_map = Counter(piece["symbol"] for piece in room["plan"]["furniture"])
        for word, symbol in re.findall(rf"\b({_MANY}) \**([a-z]+)s\b(?! of)", room["text"].lower()):
            if 0 < on_map[symbol] < NUMBERS.index(word):
                yield f"the map of the {room['kind']} has {on_map[symbol]}, not {word} {symbol}s"


def repeats(night):
    """Of four words or more. Doors are left out, since the booklet describes like ones once."""
    parts = ("truth", "opening", "clock", "endings", "advice", "finale", "living", "wandering")
    story = [night[part] for part in parts] + [[one["about"], one["fate"]] for one in night["cast"]]
    story += [[one["text"], one["scribble"]] for one in night["handouts"]]
    story += [[one["reason"], one["secret"]] for one in night["characters"]]
    for room in night["rooms"]:
        story += [room["text"], [one["text"] for one in room["moments"]]]
        story += [detail.partition(":** ")[2] for detail in room["details"]]
    counts = Counter(sentence for text in texts(story) for sentence in sentences(text))
    return [f"twice: {sentence}" for sentence, count in counts.items() if count > 1 and len(sentence.split()) >= 4]


def faults(rolling):
    """In the night that a `Night` makes."""
    night = rolling.make().model_dump(mode="json")
    people = [actor.person for actor in rolling.cast.values()]
    people += [profile.person for group in rolling.profiles for profile in group]
    return faults_in(night, people)


def faults_in(night, people):
    checks = (wording_faults, date_faults, reference_faults, count_faults, repeats)
    return [*(fault for check in checks for fault in check(night)), *pronoun_faults(night, people)]


def read(system, seed, plot=None):
    """Seeds go through every length, and through parties of two to six."""
    length = ("standard", "short", "standard", "long")[seed % 4]
    rolling = Night(get_system(system), f"proof {seed}", Order(players=2 + seed % 5, plot=plot, length=length))
    return [(rolling.premise.plot_name, fault) for fault in faults(rolling)]


def _read(case):
    return read(*case)


if __name__ == "__main__":
    systems = sys.argv[2:3] or system_names()
    cases = [(system, seed, *sys.argv[3:]) for system in systems for seed in range(int(sys.argv[1]))]
    with ProcessPoolExecutor() as pool:
        found = Counter(fault for night in pool.map(_read, cases, chunksize=10) for fault in night)
    for (plot, fault), count in sorted(found.items()):
        print(f"{plot}: {fault} (×{count})")
    print(f"{len(cases)} nights, {found.total()} faults")
    sys.exit(bool(found))
