"""Nights that leave out what the GM has asked. Optional things are sifted, and the finished night is read through."""

import json
import re
from typing import Any

from generator.model import M
from generator.rolling.veto import Veto
from generator.scenario.scenario import Scenario

# Lists of which a night needs only some entries.
_OPTIONAL = (
    "openers",
    "dressing",
    "caches",
    "scenes",
    "hazards",
    "spotlights",
    "wandering",
    "traces",
    "map_notes",
    "secret_doors",
    "drops",
)
_NOT_PRINTED = ("options", "seed", "forks", "plot", "as_rolled", "house_rules")


def sifted(spec: M, veto: Veto) -> M:
    """A site, a plot or a part of one, without the optional things that are forbidden."""
    if not veto:
        return spec
    kept: dict[str, Any] = {key: veto.allowed(getattr(spec, key)) for key in _OPTIONAL if hasattr(spec, key)}
    if hasattr(spec, "rooms"):
        kept["rooms"] = {key: sifted(words, veto) for key, words in spec.rooms.items()}
    return spec.model_copy(update=kept)


def forbidden_in(night: Scenario, veto: Veto, brought: int) -> str:
    """A tag or word that has got through. People may be called Fox, and what the players `brought` is their own."""
    if not veto:
        return ""
    data = night.model_dump(mode="json", exclude={*_NOT_PRINTED})
    data["characters"][:brought] = [[own["reason"], own["secret"]] for own in data["characters"][:brought]]
    for character in data["characters"][brought:]:
        # The rules call an archetype "the final girl", which is no child.
        del character["stats"]
    people = [person.name for person in night.cast] + [character.name for character in night.characters]
    names = "|".join(re.escape(part) for name in people for part in name.split())
    # The names of fields are not printed.
    text = re.sub(rf'"\w+": |\b(?:{names})\b', "", json.dumps(data, ensure_ascii=False).replace("\\n", " "))
    return veto.found_in([{"tags": night.content_notes}, text])
