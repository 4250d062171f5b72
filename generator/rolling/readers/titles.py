"""The words above a table. A die among them may be the table's, or just some damage or a number of goblins."""

from collections.abc import Sequence

from generator.rolling.readers.draft import Draft, fits, reach_of
from generator.rolling.readers.keys import die_and_name

LONGEST_PROSE = 200


def entitle(draft: Draft, titles: Sequence[str]) -> list[str]:
    """Gives the draft the nearest die that fits, if its header has none. Returns each title without such a die."""
    named = [(die.rstrip("!"), name) for die, name in map(die_and_name, titles)]
    found = [die for die, _ in reversed(named) if die] if draft.entries else []
    fitting = [die for die in found if draft.by_weight or fits(draft, die)]
    if found and not draft.die and not draft.by_weight:
        if not fitting and fits(draft, "") and reach_of(found[0]).results:
            unfit = f"{draft.place}: the {found[0]} that is named above does not fit these rows, so it is not used."
            draft.warnings = [*draft.warnings, unfit]
        else:
            draft.die = (fitting or found)[0]
    own = {"", draft.die, *fitting}
    return [name if die in own else title.strip(" :#") for title, (die, name) in zip(titles, named, strict=True)]
