"""Stage 6, for one room. In: what is really there. Out: its entry and its part of the map."""

from dataclasses import dataclass, field

from generator.rolling.phrases import Roller
from generator.scenario.as_rolled import AsRolled, RoomNotes
from generator.scenario.building import Building, Space
from generator.scenario.describing import Describer, Find, Meeting, label, says_of_light
from generator.scenario.encounters import foe_facts
from generator.scenario.furnish import furnish
from generator.scenario.plot_spec import PlotFeature, ThreatSpec
from generator.scenario.saved import Foe
from generator.scenario.scenario import Room
from generator.scenario.site_spec import SiteSpec
from generator.scenario.stock import Contents, Group


def room_facts(key: str, space: Space, roller: Roller) -> dict[str, str]:
    ref = label("room", roller, the=space.kind.the, number=str(space.number))
    return {key: space.kind.the, f"{key}.name": space.kind.name, f"{key}.ref": ref}


@dataclass
class RoomWriter:
    site: SiteSpec
    site_scenes: bool
    """Whether the site's words about creatures may be used. A plot that has its own knows better."""
    building: Building
    handout_numbers: dict[str, int]
    describer: Describer = field(default_factory=Describer)
    notes: AsRolled = field(default_factory=AsRolled)

    def write(self, space: Space, contents: Contents, roller: Roller) -> Room:
        words, story, group = self.site.rooms[space.key], contents.features, contents.foes
        foes = [Foe(name=roller.say(one.name), count=1) for one in story if isinstance(one, ThreatSpec)]
        foes += [Foe(name=group.creature.name, count=group.count)] if group else []
        gives = [item for feature in story if isinstance(feature, PlotFeature) for item in feature.gives]
        hidden = self._finds(contents, roller)
        finds = [*hidden.values(), *((supply.size, supply.text) for supply in contents.supplies)]
        meetings = [self._meeting(space, group)] if group else []
        chosen = self.describer.choose(words, story, meetings, finds, space.plays("safe"), roller)

        marks = [feature.mark for feature, _ in chosen if feature.mark]
        plan = furnish(space, self.building.links_of(space), marks, sum(foe.count for foe in foes), roller.rng)
        told = self.describer.tell(words, chosen, plan, roller)
        self.notes.finds.update(hidden)
        self.notes.rooms[space.number] = RoomNotes(
            roles=" ".join(sorted(filter(None, space.roles))),
            story=[seen for seen, (feature, _) in zip(told.seen, chosen, strict=True) if feature in story],
            gives=gives,
            marks=[feature.mark for feature, _ in chosen if feature.mark and feature not in story],
        )
        return Room(
            id=space.number,
            name=space.kind.name,
            kind=space.key,
            floor=space.floor,
            dark=_is_dark(space, told.text, contents.dark),
            cramped=space.kind.cramped,
            outdoors=space.kind.outdoors,
            passage=space.leads_on,
            hidden=space.kind.hidden,
            safe=space.plays("safe"),
            cuttable=contents.cuttable,
            text=told.text,
            details=told.details,
            finds=[*gives, *hidden],
            foes=foes,
            supplies=contents.supplies,
            rects=space.rects + space.shafts,
            plan=plan,
        )

    def _meeting(self, space: Space, group: Group) -> Meeting:
        own = [
            scene
            for scene in self.site.rooms[space.key].scenes
            if scene.foes == group.creature.name and scene.count.holds(group.count) and scene not in self.describer.used
        ]
        return own if own and self.site_scenes else [group.scene], foe_facts(group.creature, group.count)

    def _finds(self, contents: Contents, roller: Roller) -> dict[str, Find]:
        finds: dict[str, Find] = {}
        for key, link in contents.keys:
            finds[key.id] = key.size, roller.knowing(room_facts("locked", link.inner, roller)).say(key.found)
        for handout in contents.handouts:
            number = self.handout_numbers[handout.id]
            phrase = label("found_handout", roller, found=roller.say(handout.found), number=str(number))
            finds[handout_id(number)] = "paper", phrase
        return finds


def handout_id(number: int) -> str:
    return f"handout-{number}"


def _is_dark(space: Space, aloud: str, rolled: bool) -> bool:
    says = says_of_light(aloud)
    return space.kind.dark or (not space.plays("safe") and ("dark" in says or (rolled and "lit" not in says)))
