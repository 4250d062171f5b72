import re

import pytest

from generator.errors import UserError
from generator.people.locales import local_names, locale_named
from generator.people.names import named_person, tidy_names
from generator.people.profile import Wishes
from generator.scenario.night import Night
from generator.scenario.order import Order
from generator.scenario.pack import make_pack


@pytest.mark.parametrize(
    ("typed", "first", "sex"),
    [
        ("Margaret Oakes", "Margaret", "female"),
        ("dr. thomas o’neil jr", "thomas", "male"),
        ("Mrs Quill", "Quill", "female"),
        ("Łukasz Żółć", "Łukasz", "male"),
        ("Иван", "Иван", "male"),
        ("Ελένη", "Ελένη", "female"),
        ("Zyx {pc.age}", "Zyx", ""),
        ("Z" * 60, "Z", ""),
        ("The Captain", "The Captain", ""),
    ],
)
def test_a_typed_name_is_kept_and_gives_the_sex_if_it_can(typed, first, sex):
    person = named_person(typed, 40, None)
    assert (person.name, person.first, person.sex) == (typed, first, sex)


def test_typed_names_come_first_and_reach_the_other_sheets(chance):
    names = ("{3d6} Vex", "Margaret Oakes")
    one, two, *others = make_pack(chance, "n", Wishes(names=names), 4, 4, 1).characters
    assert (one.name, two.name) == names and [tie.name for tie in others[0].ties[:2]] == list(names)
    assert "{3d6}" in one.description and not re.search(r"\b(he|she|his|her|him)\b", one.description, re.IGNORECASE)
    assert not {other.name[0] for other in others} & {"M"}


@pytest.mark.parametrize("names", [[" "], ["x" * 121], ["a\x1b[2Jb"], ["Ann Lee", " Ann  Lee"]])
def test_names_that_cannot_be_printed_or_told_apart(names):
    with pytest.raises(UserError, match="name"):
        tidy_names(names)


@pytest.mark.parametrize(
    ("typed", "locale"),
    [("pl", "pl_PL"), ("PT-br", "pt_BR"), ("de_DE.UTF-8", "de_DE"), ("en", "en_US"), ("ja", "ja_JP")],
)
def test_a_locale_in_any_spelling(typed, locale):
    assert locale_named(typed) == locale


def test_names_follow_the_locale(chance):
    for character in make_pack(chance, "r", Wishes(locale="ru_RU"), 16, 8, 0).characters:
        assert re.fullmatch(r"[А-яЁё]+ [А-яЁё]+", character.name)
        assert character.name.endswith(("а", "я")) == (character.sex == "female")
    japanese = make_pack(chance, "j", Wishes(locale="ja_JP"), 4, 4, 0).characters
    assert all(character.name.split()[1] in character.description for character in japanese)
    night = Night(chance, "g", Order(wishes=Wishes(locale="el_GR"))).make()
    assert not any(re.search("[a-z]{2}$", person.name) for person in [*night.cast, *night.characters])


def test_a_locale_with_few_names_still_fills_a_large_pack(chance):
    assert len(make_pack(chance, "v", Wishes(locale="vi_VN"), 80, 8, 10).characters) == 90


def test_a_locales_apostrophes_are_curled():
    assert "O’Brien" in local_names("en_GB", "last", "female")
