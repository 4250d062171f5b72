from random import Random

import pytest

from generator.errors import UserError
from generator.rolling import library, yaml_text
from generator.rolling.choices import settle
from generator.rolling.phrases import Roller, for_real_dice
from generator.rolling.table_check import table_problems
from generator.rolling.tables import read_table


def tables(text):
    data = yaml_text.parse(text, "t.yaml")
    return {table.name: table for table in (read_table(name, body, data.places[name]) for name, body in data.items())}


def roller(text, seed=0, **facts):
    found = tables(text)
    return Roller(Random(seed), facts, lambda name: found[name.lower()])


def test_ranges_take_their_weights_from_the_die():
    table = tables("t: {die: 2d6, rows: [{roll: 7+, text: high}, {roll: 2–6, text: low}]}")["t"]
    assert [(row.text, row.low, row.high, row.weight) for row in table.rows] == [("low", 2, 6, 15), ("high", 7, 12, 21)]


def test_weights_become_ranges():
    table = tables("t: [a, {text: b, weight: 3}]")["t"]
    assert (table.die, [(row.low, row.high) for row in table.rows]) == ("1d4", [(1, 1), (2, 4)])


def test_d66_has_no_gap_between_tens_and_00_is_100():
    assert [
        r.weight for r in tables("t: {die: d66, rows: [{roll: 11-26, text: a}, {roll: 31-66, text: b}]}")["t"].rows
    ] == [12, 24]
    assert tables("t: {die: d%, rows: [{roll: 01-95, text: a}, {roll: 96-00, text: b}]}")["t"].rows[1].weight == 5


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("{roll: 1-3, text: a}\n  - {roll: 3-6, text: b}", "line 5: 3 is also claimed"),
        ("{roll: 1-3, text: a}\n  - {roll: 5-6, text: b}", "can roll 4, and no row"),
        ("{roll: 1-6, text: a}\n  - {roll: 7, text: b}", "line 5: 1d6 cannot roll 7"),
        ("{roll: x, text: a}", "line 4: 'x' is not a number"),
        ("{roll: 1-6, text: a, Tag: wet}", "line 4: a row has no 'Tag': write 'tags'"),
        ("{roll: 1-6}", "line 4: the row has no text"),
    ],
)
def test_faults_are_named_by_line(rows, message):
    with pytest.raises(UserError, match=message):
        tables(f"t:\n  die: 1d6\n  rows:\n  - {rows}")


def test_rows_roll_tables_and_dice_and_remember():
    said = roller('pets: [cat]\nt: ["{pet = pets}"]').say("{T} ate {2d1}. {Pet} slept.")
    assert said == "Cat ate 2. Cat slept."


def test_draws_do_not_repeat_until_the_table_is_spent():
    for seed in range(20):
        said = roller("t: [a, b, {text: c, weight: 50}]", seed).say("{t}{t}{t}{t}{t}{t}")
        assert sorted(said[:3]) == sorted(said[3:]) == ["a", "b", "c"]


def test_tags_and_conditions_filter_rows():
    text = "t: [{text: a, tags: wet}, {text: b, only: {year: 1990+}}, {text: c, only: {year: [1950-1960, 1985]}}]"
    assert roller(text, year="1985").say("{t +wet}{t -wet}{t -wet}") == "acc"
    assert roller(text, year="2001").say("{t -wet}") == "b"


def test_a_choice_gives_each_option():
    assert {roller("t: [x]", seed).say("{a|{t}|c}") for seed in range(40)} == {"a", "x", "c"}


def test_facts_and_double_braces_stay_text():
    assert roller("t: [x]", name="{t}").say("{name} {{ 7*7 }}") == "{t} {{ 7*7 }}"


def test_slots_are_printed_for_real_dice():
    assert for_real_dice("{Pc.first} has {n = 2d6} {red|{pets}} {{ x }}") == "[name] has 2d6 red/[pets] {{ x }}"


def test_endless_tables_are_found_and_stopped():
    text = 'a: ["{b}"]\nb: ["{a}"]\nc: ["{c}", done]'
    found = tables(text)
    assert table_problems(list(found.values()), found.__getitem__, []) == [
        "t.yaml, line 1: a roll on these tables never ends: a, b."
    ]
    with pytest.raises(UserError, match="a, b"):
        roller(text).say("{a}")


def test_a_slot_that_leads_nowhere_is_found():
    (problem,) = table_problems(list(tables('a: ["{persnoa}"]').values()), library.table, [])
    assert "line 1" in problem and "Did you mean 'persona'" in problem


def test_built_in_tables_answer_to_any_ending_and_case():
    assert library.table("Found Equipment", "rift") is library.table("rift/found-equipment")
    assert library.table("secret", "osr") is library.table("common/people/secret")


def test_choices_are_settled():
    data = {
        "a": {"fork": "who", "nurse": {"pick": ["x"]}},
        "b": [{"fork": "who", "cook": "y"}, {"fork": "who", "else": "z"}],
    }
    assert settle(data, Random(0), {"who": "nurse"}) == {"a": "x", "b": ["z"]}
