"""How many of their room and handout sentences two nights share, with names and numbers masked.

`python tests/variety.py 40` measures that many standard nights of each system, and of each plot on each of its sites.
`python tests/variety.py 40 osr the-guest` measures one plot, and lists the sentences that come most often.
"""

import re
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations
from statistics import mean

from generator.rolling.library import document, plots_of
from generator.scenario.night import Night
from generator.scenario.order import Order
from generator.systems import get_system, system_names

MOST_IN_A_SYSTEM, MOST_IN_A_PLOT = 0.10, 0.35
_SENTENCE_END = re.compile(r"(?<!\bDr\.)(?<!\bNo\.)(?<=[.?!])[”’]? +(?=[^a-z])|\n")


def sentences(text):
    return [part.strip() for part in _SENTENCE_END.split(text) if part.strip()]


def room_and_handout_sentences(night):
    texts = [handout[key] for handout in night["handouts"] for key in ("text", "scribble")]
    for room in night["rooms"]:
        texts += [room["text"], *(detail.partition(":** ")[2] for detail in room["details"])]
    return [sentence for text in texts for sentence in sentences(text)]


def masked(night):
    """The night's sentences. What is only a date or a name once masked is no sentence."""
    words = document("common/words")
    people = [person["name"] for person in night["cast"] + night["characters"]]
    names = {part for name in [*people, night["site_name"]] for part in name.split() if part.istitle()}
    months = [*words["months"], *(month[:3] for month in words["months"])]
    proper = "|".join(map(re.escape, [*names - {"The"}, *words["weekdays"], *months]))
    mask = re.compile(rf"\b(?:{proper}|(?i:{'|'.join(words['numbers'][1:])}))\b|\d+")
    pronouns = re.compile(r"\b(she|he|hers?|his|him|herself|himself)\b")
    found = (pronouns.sub("they", mask.sub("#", one).lower()) for one in room_and_handout_sentences(night))
    return {sentence for sentence in found if re.search("[a-z]", sentence)}


def shared(nights):
    """The mean share, over all pairs, of one night's sentences that the other has too."""
    return mean(2 * len(one & other) / (len(one) + len(other)) for one, other in combinations(map(masked, nights), 2))


def roll(system, count, plot=None):
    """With a plot, all are on one site."""
    nights, site = [], None
    for seed in range(count):
        night = Night(get_system(system), f"variety {seed}", Order(plot=plot, site=site)).make()
        site = plot and night.site
        nights.append(night.model_dump(mode="json"))
    return nights


def _measure(case):
    return shared(roll(*case))


if __name__ == "__main__":
    count = int(sys.argv[1])
    if sys.argv[2:]:
        nights = roll(sys.argv[2], count, *sys.argv[3:])
        for sentence, times in Counter(one for night in nights for one in masked(night)).most_common(40):
            print(f"{times / count:4.0%} {sentence}")
        print(f"{shared(nights):.1%} shared")
        sys.exit()
    cases = [(system, count, plot) for system in system_names() for plot in [None, *plots_of(system)]]
    with ProcessPoolExecutor() as pool:
        shares = dict(zip(cases, pool.map(_measure, cases), strict=True))
    for (system, _, plot), share in shares.items():
        print(f"{share:6.1%} {system} {plot or ''}")
    sys.exit(any(share >= (MOST_IN_A_PLOT if plot else MOST_IN_A_SYSTEM) for (_, _, plot), share in shares.items()))
