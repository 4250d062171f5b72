"""Stages 2 and 3. In: a site and a length. Out: floors that stack, with their doors, windows and locks."""

from collections.abc import Sequence
from random import Random

from generator.errors import UserError
from generator.scenario.building import Building, Misfit
from generator.scenario.locks import Locks
from generator.scenario.openings import cut_openings
from generator.scenario.route import lock_up
from generator.scenario.scenario import Length
from generator.scenario.site_spec import SCALES, PlanSpec, SiteSpec
from generator.scenario.stretch import stretch
from generator.scenario.ways import connect

ALWAYS = ("start", "exit", "safe", "hide", "origin", "vault", "store", "office")
_TRIES = 25


def lay_out(site: SiteSpec, length: Length, locks: Locks, rng: Random, roles: Sequence[Sequence[str]] = ()) -> Building:
    """One role of each list in `roles` is wanted. A plan gets many tries, or only the easy ones would be seen."""
    plans = [plan for plan in site.plans if plan.length == length]
    if not plans:
        raise UserError(f"This site has no {length} plan.")
    plan = rng.choice(plans)
    for _ in range(_TRIES):
        try:
            return try_plan(site, plan, locks, rng, roles)
        except Misfit as misfit:
            last = misfit
    raise last


def try_plan(
    site: SiteSpec, plan: PlanSpec, locks: Locks, rng: Random, roles: Sequence[Sequence[str]] = ()
) -> Building:
    building, scale = stretch(site, plan, rng), SCALES[plan.length]
    for options in [*([role] for role in ALWAYS), *roles]:
        # Which rooms are early and late is not known until the route is.
        if not (building.playing(*options) or any({"early", "late"} & set(role.split("+")) for role in options)):
            raise Misfit(f"no room has the role {options[0]}")
    if building.start.floor != 1 or len(building.playing("start", "origin", "vault")) != 3:
        raise Misfit("the start, on the first floor, the origin and the vault must be three rooms, one of each")
    # Plots speak of "the safe room" and "the way out".
    for role in ("safe", "exit"):
        for space in building.playing(role)[1:]:
            space.kind = space.kind.model_copy(update={"roles": [own for own in space.kind.roles if own != role]})
    connect(building, site, scale.loops, rng)
    lock_up(building, site, scale, locks, rng)
    cut_openings(building, rng)
    return building
