"""New words for a room. Its walls, furniture, creatures, finds and clues stay."""

import re
from contextlib import suppress

from generator.errors import UserError
from generator.rolling.library import document
from generator.rolling.verbatim import Verbatim
from generator.scenario.as_rolled import RoomNotes
from generator.scenario.building import Misfit
from generator.scenario.describing import Describer, Description, Find, Meeting, label, says_of_light
from generator.scenario.edits import contents_of
from generator.scenario.encounters import foe_facts
from generator.scenario.features import Feature, label_of
from generator.scenario.reroll.setting import Setting, is_among, words_in
from generator.scenario.saved import Foe
from generator.scenario.scenario import Room
from generator.scenario.site_spec import RoomWords

_TRIES = 40
_LABEL = re.compile(r"^\*\*(.+?):\*\*", re.MULTILINE)
_SENTENCE = re.compile(r"(?<=[.!?…])\s+|(?<=[.!?…][”\"])\s+")


class _Threat(Feature):
    moves = True


def reroll_room(setting: Setting, room: Room) -> None:
    night = setting.night
    notes = night.as_rolled.rooms.get(room.id)
    if not notes or room.kind not in setting.site.rooms:
        raise UserError(f"Room {room.id} is not one that was rolled for {night.site}, so there are no words for it.")
    story = [_as_it_stands(sentence, room.text) for sentence in notes.story]
    old_labels = _LABEL.findall("\n".join(room.details))
    clues = {name: [one for one in room.details if one.startswith(f"**{name}")] for name in map(label_of, story)}
    own = [one for one in room.details if not setting.has_come(one) and not any(one in it for it in clues.values())]
    # What one of the GM's own details holds is not hidden a second time.
    finds = [find for find in _finds(setting, room, notes) if not any(find[1][1:] in detail for detail in own)]
    told, tags = _freshest(setting, room, story, finds)
    new = {seen: detail for seen, detail in zip(told.seen, told.details, strict=True) if seen not in story}
    details = [one for seen in told.seen for one in ([new[seen]] if seen in new else clues[label_of(seen)])]
    setting.kept += own
    setting.replaced += [room.text] * (not setting.has_come(room.text))
    room.text, room.details = told.text, list(dict.fromkeys(details + own))
    _unmark(room, notes)
    notes.story = story
    night.as_rolled.note([room.text, *new.values(), _opener(told), *map(label_of, told.seen), *old_labels])
    # If an item of the plot's has been taken out, its clue still tells of it, and the warning must stay.
    night.as_rolled.note([contents_of(room)] * set(room.finds).issuperset(notes.gives))
    setting.warn_of(tags)


def _finds(setting: Setting, room: Room, notes: RoomNotes) -> list[Find]:
    """One that the GM has added or moved here may have no words but its name."""
    night, roller = setting.night, setting.roller()
    named: dict[str, Find] = {item.id: ("small", item.name) for item in night.items}
    for handout in night.handouts:
        number = handout.id.removeprefix("handout-")
        named[handout.id] = "paper", label("found_handout", roller, found=label("a_paper", roller), number=number)
    hidden = [(named | night.as_rolled.finds)[thing] for thing in room.finds if thing not in notes.gives]
    return hidden + [(supply.size, supply.text) for supply in room.supplies]


def _opener(told: Description) -> str:
    return told.text.removesuffix(" ".join(told.seen))


def _as_it_stands(sentence: str, text: str) -> str:
    """With the GM's edit, if the text still has a sentence about the same thing."""
    bold = f"**{label_of(sentence)}**".lower()
    edited = [one for one in _SENTENCE.split(text) if bold in one.lower() and one.count("**") == 2]
    return sentence if sentence in text or not edited else edited[0]


def _unmark(room: Room, notes: RoomNotes) -> None:
    for symbol in notes.marks:
        if marks := [mark for mark in room.plan.marks if mark.symbol == symbol]:
            room.plan.marks.remove(marks[-1])
    notes.marks = []


def _freshest(setting: Setting, room: Room, story: list[str], finds: list[Find]) -> tuple[Description, list[str]]:
    """Of several tries, the one with least that this file has had before, and its tags."""
    night = setting.night
    kinds = [Feature] * len(story)
    if story and room.id == night.threat.room:
        kinds[-1] = _Threat
    fixed = [kind.model_construct(see=Verbatim(see), detail="") for kind, see in zip(kinds, story, strict=True)]
    foes = [foe for foe in room.foes if foe.name != night.boss or not story]
    # What other rooms have is used only if nothing else fits.
    for elsewhere in (words_in(other.text for other in night.rooms if other is not room), []):
        words = _unused_words(setting.site.rooms[room.kind], elsewhere)
        meetings = [_meeting(setting, room, foe, elsewhere) for foe in foes]
        tries = []
        for _ in range(_TRIES):
            # A word may need a slot that this file was saved without.
            with suppress(Misfit, UserError):
                describer, roller = Describer(), setting.roller()
                chosen = describer.choose(words, fixed, meetings, finds, room.safe, roller)
                tags = [tag for feature in describer.used for tag in feature.tags]
                tries.append((describer.tell(words, chosen, room.plan, roller), tags))
        if tries:
            return min(tries, key=lambda one: _faults(setting, room, story, one[0]))
    raise UserError(f"The site {night.site} has no other words that fit what is in room {room.id}.")


def _faults(setting: Setting, room: Room, story: list[str], told: Description) -> tuple[bool, bool, int]:
    """Worst first: the wrong light, the same as before, and how much has come before."""
    new = [seen for seen in told.seen if seen not in story]
    wrong_light = says_of_light(" ".join([_opener(told), *new])) - {"dark" if room.dark else "lit"}
    pieces = [_opener(told), *map(label_of, new)]
    staleness = sum(setting.has_come(piece) + 2 * (piece.lower() in room.text.lower()) for piece in pieces)
    return bool(wrong_light), setting.has_come(told.text), staleness


def _unused_words(words: RoomWords, elsewhere: list[set[str]]) -> RoomWords:
    """Nor any that would need a new mark on the map."""
    free = {
        key: [one for one in getattr(words, key) if not (elsewhere and (one.mark or is_among(one.see, elsewhere)))]
        for key in ("dressing", "caches")
    }
    return words.model_copy(update=free)


def _meeting(setting: Setting, room: Room, foe: Foe, elsewhere: list[set[str]]) -> Meeting:
    creature = next(one for one in setting.night.creatures if one.name == foe.name)
    general = setting.site.rooms[room.kind].scenes + setting.site.scenes + setting.anywhere.scenes
    scenes: list[Feature] = [
        scene
        for scene in setting.plot.scenes or general
        if scene.foes == foe.name and scene.count.holds(foe.count) and not (scene.indoors and room.outdoors)
        if not is_among(scene.see, elsewhere)
    ]
    plain = document("common/words")["labels"]["foes_here"]
    about = label("each_is", setting.roller(), about=creature.about) if foe.count > 1 else creature.about
    scenes += [Feature.model_construct(see=plain, detail=Verbatim(about))] * (not scenes)
    return scenes, foe_facts(creature, foe.count)
