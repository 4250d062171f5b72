"""Settling the `pick` and `fork` choices in a site or plot, so that what is left is plain data."""

from collections.abc import Mapping
from random import Random
from typing import Any

from generator.errors import UserError, suggestion
from generator.rolling.veto import NO_VETO, Veto
from generator.rolling.yaml_text import PlacedDict, PlacedList, place


def settle(node: Any, rng: Random, forks: Mapping[str, str], veto: Veto = NO_VETO) -> Any:
    """A copy without choices. It is None where a fork has no branch."""
    if isinstance(node, list):
        items = PlacedList()
        items.places = {}
        for index, item in enumerate(node):
            if (value := settle(item, rng, forks, veto)) is not None:
                items.places[len(items)] = place(node, index, "")
                items.append(value)
        return items
    if not isinstance(node, dict):
        return node
    if "pick" in node:
        options = settle(node["pick"], rng, forks, veto)
        return rng.choice(veto.allowed(options) or options) if options else None
    if "fork" in node:
        name = node["fork"]
        if name not in forks:
            raise UserError(f"{place(node, 'fork', '')}: there is no fork '{name}'.{suggestion(name, forks)}")
        return settle(node.get(forks[name], node.get("else")), rng, forks, veto)
    places = getattr(node, "places", {})
    if pairs := _in_step(node.get("see"), node.get("detail")):
        node = node | rng.choice(veto.allowed(pairs) or pairs)
    entries = PlacedDict({key: value for key in node if (value := settle(node[key], rng, forks, veto)) is not None})
    entries.places = places
    return entries


def _in_step(see: Any, detail: Any) -> list[dict[str, Any]]:
    """What is seen and its closer look go together, if each is a pick of as many."""
    sees, details = (node.get("pick", ()) if isinstance(node, dict) else () for node in (see, detail))
    if len(sees) != len(details):
        return []
    return [{"see": one, "detail": other} for one, other in zip(sees, details, strict=True)]
