import json
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.cli.sources import open_source
from generator.errors import UserError
from generator.rolling.phrases import Roller
from generator.rolling.readers.table_file import TableFile

SAMPLES = Path(__file__).with_name("samples")
EXPECTED = json.loads((SAMPLES / "expected.json").read_text("utf-8"))
SAVINGS = {
    "as it is": lambda text: text.encode(),
    "windows": lambda text: b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode(),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "cp1252": lambda text: text.replace("ﬂ", "fl").encode("cp1252"),
    "padded": lambda text: ("\n\n" + text.replace("\n", "  \n") + "\n\n").encode(),
}
SPREADSHEETS = {
    "semicolons": lambda text: text.replace(", ", ",").replace(",", ";").replace("Arm;left", "Arm, left"),
    "tabs": lambda text: text.replace(", ", ",").replace(",", "\t").replace("Arm\tleft", "Arm, left"),
    "title": lambda text: f"My table,\n,\n{text}",
    "empty rows": lambda text: text.replace("\n", "\n,\n"),
    "named separator": lambda text: f"sep=,\n{text}",
    "empty first column": lambda text: "".join(f",{line}\n" for line in text.splitlines()),
    "capitals": lambda text: text.replace("d6,Result", "D6,RESULT").replace("-Jan", "-JAN"),
}


def sample(name):
    return (SAMPLES / name).read_text("cp1252" if name == "spreadsheet.csv" else "utf-8")


def results(table):
    return {Roller(rng).say(table.roll(rng).text) for rng in map(Random, range(200))}


def assert_reads_as_expected(path):
    expected, source = EXPECTED[path.name], open_source(str(path), "chance")
    if "refused" in expected:
        assert {"overlap.txt": "also claimed", "endless.md": "never ends: A, B"}[path.name] in source.problems()[0]
        return
    assert source.problems() == []
    for table, wanted in zip(source.tables, expected.get("tables", ()), strict="tables" in expected):
        rows = [{"low": row.low, "high": row.high, "text": row.text} for row in table.rows]
        assert wanted.items() <= {"name": table.name, "die": table.die, "rows": rows}.items()
        assert [expected.get("warns", "") in one for one in table.warnings] == [True] * ("warns" in expected)
    for name, wanted in expected.get("rolls", {}).items():
        assert results(*open_source(str(path.with_name(name)), "chance").tables) == set(wanted)


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("name", EXPECTED)
def test_every_sample_reads_right_however_it_is_saved(tmp_path, name, saving):
    (tmp_path / name).write_bytes(SAVINGS[saving](sample(name)))
    assert_reads_as_expected(tmp_path / name)


@pytest.mark.parametrize("saving", SPREADSHEETS)
@pytest.mark.parametrize("name", ["bell-curve.csv", "ranges-became-dates.csv", "weights.csv"])
def test_spreadsheets_read_right_however_they_are_laid_out(tmp_path, name, saving):
    (tmp_path / name).write_text(SPREADSHEETS[saving](sample(name)), "utf-8")
    assert_reads_as_expected(tmp_path / name)


@pytest.fixture
def read(tmp_path):
    """Each table as `name die: roll text / roll text`. A file's own name is t."""

    def run(ending, text):
        (path := tmp_path / f"t.{ending}").write_text(text, "utf-8")
        file = TableFile(path)
        return " || ".join(
            f"{table.name} {table.die}: " + " / ".join(f"{row.roll} {row.text}" for row in table.rows)
            for table in map(file.table, file.names)
        )

    return run


ABC = "t 1d3: 1 A / 2 B / 3 C"
RANGED = "t 1d6: 1–2 A / 3–5 B / 6 C"
DAY_AND_NIGHT = "Day 1d6: 1–5 A / 6 B || Night 1d6: 1 A / 2–6 B"
PAIRS = [(tens, units) for tens in range(1, 7) for units in range(1, 7)]


def foundry(text, **more):
    return json.dumps({"name": "t", "results": [{"text": text, "range": [1, 1]}], **more})


@pytest.mark.parametrize(
    ("ending", "text", "reading"),
    [
        *(
            ("txt", f"1{mark}A\n2{mark}B\n3{mark}C", ABC)
            for mark in (". ", ".", ") ", ": ", " - ", "\t", ",", " | ", "  ")
        ),
        *(("txt", f"1{to}2 A\n3{to}5 B\n6 C", RANGED) for to in ("-", " - ", "—", "−", " to ", "..", "‑")),
        ("txt", "(1) A\n(2) B\n(3) C", ABC),
        ("txt", "• 1 A\n• 2 B\n• 3 C", ABC),
        ("txt", "1 A 2 B 3 C", ABC),
        ("txt", "1. A; 2. B\n3. C", ABC),
        ("txt", "1 A\n3 C\n2 B", ABC),
        ("txt", "1 A\n2 B\n41\n3 C", ABC),
        ("txt", "1\nA\n2\nB\n3\nC", ABC),
        ("txt", "A\n\nB\n\nC", ABC),
        ("txt", "- A\n- B\n- C", ABC),
        ("txt", "d6\n2 or less A\n3-5 B\n6+ C", RANGED),
        ("txt", "1 - A\n2 - 3 rats\n3 - C", "t 1d3: 1 A / 2 3 rats / 3 C"),
        ("txt", "1 A 3 C\n2 B 4 D", "t 1d4: 1 A / 2 B / 3 C / 4 D"),
        ("txt", "1-9 A\n0 B", "t 1d10: 1–9 A / 10 B"),
        ("txt", "d100\n00-49 A\n50-99 B", "t 1d100-1: 0–49 A / 50–99 B"),
        ("txt", "2-6 A\n7 B\n8-12 C", "t 2d6: 2–6 A / 7 B / 8–12 C"),
        ("txt", "1d11+1\n2-6 A\n7-12 B", "t 1d11+1: 2–6 A / 7–12 B"),
        ("txt", "11-36 A\n41-66 B", "t d66: 11–36 A / 41–66 B"),
        ("txt", "1-33 A\n34-66 B", "t 1d66: 1–33 A / 34–66 B"),
        ("txt", "W6 Wetter\n1-3 Regen\n4-6 Nebel", "Wetter 1d6: 1–3 Regen / 4–6 Nebel"),
        ("txt", "Smells\nRoll 1d2:\n1 A\n2 B\n\nFrom my notes.", "Smells 1d2: 1 A / 2 B"),
        ("txt", "1 A tin with\n2 teeth in it.\n2 B", "t 1d2: 1 A tin with 2 teeth in it. / 2 B"),
        ("txt", "1 A\n2 A tin with\n9 teeth.", "t 1d2: 1 A / 2 A tin with 9 teeth."),
        ("txt", "1. You see\n1-2 rats.\n2. A well-\nlit room", "t 1d2: 1 You see 1-2 rats. / 2 A well-lit room"),
        ("txt", "1 12:30\n2 0417\n3 No", "t 1d3: 1 12:30 / 2 0417 / 3 No"),
        ("txt", "0417\nNo\n12:30", "t 1d3: 1 0417 / 2 No / 3 12:30"),
        ("txt", "1984 A fire\n1987 A flood", "t 1d2: 1 1984 A fire / 2 1987 A flood"),
        ("txt", "1 ticket\nMatches\n2 keys\nA note", "t 1d4: 1 1 ticket / 2 Matches / 3 2 keys / 4 A note"),
        ("txt", "1d4 coins\nA\nB\nC\nD", "t 1d5: 1 1d4 coins / 2 A / 3 B / 4 C / 5 D"),
        ("txt", "Smells\n\nA\nB\n\nSounds:\nC\nD", "Smells 1d2: 1 A / 2 B || Sounds 1d2: 1 C / 2 D"),
        ("txt", "d2 Smells\n1 A\n2 B\nd2 Sounds\n1 C\n2 D", "Smells 1d2: 1 A / 2 B || Sounds 1d2: 1 C / 2 D"),
        ("txt", "Smells\n1 A\n2 B\n\nSounds\n1 C\n2 D", "Smells 1d2: 1 A / 2 B || Sounds 1d2: 1 C / 2 D"),
        ("txt", "<b>{{ 7*7 }}\n{x} [red]", "t 1d2: 1 <b>{{ 7*7 }} / 2 {x} [red]"),
        ("csv", "A\nB\nC", ABC),
        ("csv", "Result\nA\nB\nC", ABC),
        ("csv", "Result,Roll\nA,1\nB,2\nC,3", ABC),
        ("csv", "d3,1,2,3\nResult,A,B,C", ABC),
        ("csv", "1.0,A\n2.0,B\n3.0,C", ABC),
        ("csv", "Min,Max,Result\n1,2,A\n3,5,B\n6,6,C", RANGED),
        ("csv", '="1-2",A\n\'3-5,B\n6,C', RANGED),
        ("csv", '"1, 2",A\n3/4/5,B\n6,C', RANGED),
        *(
            ("csv", f"d6;Result\n{first};A\n{second};B\n6;C", RANGED)
            for first, second in [
                ("01-Feb", "03-May"),
                ("02. Jan", "05. Mrz"),
                ("1/2/2024", "3/5/2024"),
                ("2024-02-01", "2024-05-03"),
                ("01.02.2024", "03.05.2024"),
            ]
        ),
        ("csv", "d100,Result\nJan-50,A\n51-00,B", "t 1d100: 1–50 A / 51–100 B"),
        ("csv", "Result,Weight\nA,2\nB,3\nC,1\nTotal,6", RANGED),
        ("csv", "A;12,5%\nB;87,5%", "t 1d200: 1–25 A / 26–200 B"),
        ("csv", "d2,Result\n1,Matches, damp\n2,B", "t 1d2: 1 Matches, damp / 2 B"),
        ("csv", "Matches, damp\nA note\nKeys", "t 1d3: 1 Matches, damp / 2 A note / 3 Keys"),
        ("csv", 'd2,Result\n1,"Two\nlines"\n2,B', "t 1d2: 1 Two lines / 2 B"),
        ("csv", "d2,Job,Pay\n1,Cook,9\n2,Clerk,12", "Job 1d2: 1 Cook; Pay: 9 / 2 Clerk; Pay: 12"),
        ("csv", "1,A,3,C\n2,B,4,D", "t 1d4: 1 A / 2 B / 3 C / 4 D"),
        ("csv", "d2,Smell,,d2,Sound\n1,A,,1,C\n2,B,,2,D", "Smell 1d2: 1 A / 2 B || Sound 1d2: 1 C / 2 D"),
        ("csv", "d2,Smell\n1,A\n2,B\n,\nd2,Sound\n1,C\n2,D", "Smell 1d2: 1 A / 2 B || Sound 1d2: 1 C / 2 D"),
        ("csv", "Day,Night,Result\n1-5,1,A\n6,2-6,B", "Day 1d6: 1–5 A / 6 B || Night 1d6: 1 A / 2–6 B"),
        ("csv", "Pets,Jobs\nRat,Cook\n,Clerk", "Pets 1d1: 1 Rat || Jobs 1d2: 1 Cook / 2 Clerk"),
        ("md", "Prose.\n\n1. A\n1. B\n1. C\n\nMore prose.", ABC),
        ("md", "* **A**\n* [B](x)\n* [[note|C]]", ABC),
        ("md", "- 1-2 A\n- **3-5** B\n- 6 C", RANGED),
        ("md", "1-2 A\n3-5 B\n6 C", RANGED),
        ("md", "d6 | Result\n:-: | --\n1-2 | A\n3-5 | B\n6 | C", RANGED),
        ("md", "> | d3 | |\n> |-|-|\n> | 1 | A |\n> | 2 | B |\n> | 3 | C |", ABC),
        ("md", "| d3 | Result |\n|--|--|\n| 1 | A |\n\n| 2 | B |\n| 3 | C |", ABC),
        ("md", "```\n- X\n- Y\n```\n<!--\n- Z\n-->\n- A\n- B\n- C", ABC),
        ("md", "|d2|Result|\n|--|--|\n|1|A \\| B<br>C|\n|2|D|E|", "t 1d2: 1 A | B C / 2 D; E"),
        ("md", "# Smells (2d2)\n\n2. A\n3. B\n4. C", "Smells 2d2: 2 A / 3 B / 4 C"),
        ("md", "- 2 keys\n- 3 coins\n- A note", "t 1d3: 1 2 keys / 2 3 coins / 3 A note"),
        ("md", "- <b>{{ 7*7 }}\n- [red] ../x", "t 1d2: 1 <b>{{ 7*7 }} / 2 [red] ../x"),
        ("md", "## Pets\n- A\n  - big\n- B\n\n**Jobs**\n- C\n- D", "Pets 1d2: 1 A; big / 2 B || Jobs 1d2: 1 C / 2 D"),
        ("md", "|Result|Day|Night|\n|-|-|-|\n|A|1-5|1|\n|B|6|2-6|", DAY_AND_NIGHT),
        (
            "csv",
            "Result,Day,Night\nA,-,2-7\nB,2-9,8-12\nC,10-12,-",
            "Day 2d6: 2–9 B / 10–12 C || Night 2d6: 2–7 A / 8–12 B",
        ),
        ("md", "Roll d4+d8.\n\n|Roll|Result|\n|-|-|\n|2-6|A|\n|7-12|B|", "t 1d4+1d8: 2–6 A / 7–12 B"),
        ("txt", "Roll d4+d8.\n2-6 A\n7-12 B", "t 1d4+1d8: 2–6 A / 7–12 B"),
        *(
            ("txt", text, RANGED)
            for text in [
                "1 or 2 A\n3, 4 or 5 B\n6 C",
                "1/2 A\n3/4/5 B\n6 C",
                "Roll 1-2: A\nRoll 3-5: B\nRoll 6: C",
                "1 à 2 A\n3 bis 5 B\n6 C",
                "\uff11\uff5e\uff12\u3000A\n\uff13\uff5e\uff15\u3000B\n\uff16\u3000C",
                "A ..... 1-2\nB ..... 3-5\nC ..... 6",
                "A (1-2)\nB (3-5)\nC (6)",
                "1-2- A\n3-5- B\n6- C",
                "d6\n2- A\n3-5 B\n6* C",
                "+-----+--------+\n| d6 | Result |\n+=====+========+\n| 1-2 | A |\n| 3-5 | B |\n| 6 | C |\n+---+---+",
            ]
        ),
        ("txt", "Room 1\nRoom 2", "t 1d2: 1 Room 1 / 2 Room 2"),
        ("txt", "Sky\n75% A\n25%: B", "Sky 1d100: 1–75 A / 76–100 B"),
        ("md", "- A (75%)\n- B (25%)", "t 1d100: 1–75 A / 76–100 B"),
        ("md", "- 2d6*10 or 1d4*100 *old* coins", "t 1d1: 1 2d6*10 or 1d4*100 old coins"),
        ("json", foundry("[[/r 1d4]]{1d4 moths}, [[2d6]]{Pay}"), "t 1d1: 1 1d4 moths, Pay (2d6)"),
        ("json", foundry("@Check[will|dc:9] or @Check[x]{run}"), "t 1d1: 1 @Check[will|dc:9] or run"),
        (
            "db",
            "\n".join(
                [foundry("A", _id="a"), foundry("B", _id="b"), foundry("C", _id="a"), '{"_id":"b","$$deleted":true}']
            ),
            "t 1d1: 1 C",
        ),
        *((ending, "- 1 cot\n- 2 lamps", "t 1d2: 1 1 cot / 2 2 lamps") for ending in ("md", "txt")),
        ("txt", "1. A\n2 B\n3. C", ABC),
        ("txt", "d2 Pet   d2 Job\n1 A   1 C\n2 B   2 D", "Pet 1d2: 1 A / 2 B || Job 1d2: 1 C / 2 D"),
        ("txt", "1 A   1 C\n2 B   2 D", "t 1d2: 1 A / 2 B || t 2 1d2: 1 C / 2 D"),
        ("txt", "1 A   3 C\n2 B   4 D", "t 1d4: 1 A / 2 B / 3 C / 4 D"),
        ("md", "**1.** A\n\n**2.** B\n\n3\\. C", ABC),
        ("md", "1. A\n2. B\n\n![](map.png)\n\n3. C", ABC),
        ("md", "1-2 A\n\n3-5 B\n\n6 C", RANGED),
        ("md", "|d6|Result|\n|-|-|\n|1-2|A|\n\n|d6|Result|\n|-|-|\n|3-5|B|\n|6|C|", RANGED),
        ("md", "1. A\n2. B\n\n## Luck (3d2)\n3. C\n4-6. D", "t 1d2: 1 A / 2 B || Luck 3d2: 3 C / 4–6 D"),
        ("md", "## Pets\n\n2 Wardens keep them.\n\n- A\n- B", "Pets 1d2: 1 A / 2 B"),
        ("csv", "d20,Result\nNat 1,A\n2-19,B\nNat 20,C", "t 1d20: 1 A / 2–19 B / 20 C"),
        ("txt", "1 A\n2 -1 to hit\n3 -5 to flee\n4 D", "t 1d4: 1 A / 2 -1 to hit / 3 -5 to flee / 4 D"),
        (
            "txt",
            "\n".join(f"{tens}-{units} A" for tens, units in PAIRS),
            "t d66: " + " / ".join(f"{tens}{units} A" for tens, units in PAIRS),
        ),
        ("csv", "1,2,A\n3,5,B\n6,6,C", RANGED),
        ("md", "|d1|Result|\n|-|-|\n|1|`dice: 1d4|noform` moths|", "t 1d1: 1 1d4 moths"),
        ("csv", "Result,Odds\nA,1 in 3\nB,1/2\nC,1-in-6", RANGED),
        ("csv", "Tea, cold\nA note\nKeys, old, bent", "t 1d3: 1 Tea, cold / 2 A note / 3 Keys, old, bent"),
        ("md", "A\nB\nC", ABC),
        ("md", "# Pets\n\nA\n\n**B**", "Pets 1d2: 1 A / 2 B"),
        ("md", "Roll d4+d8.\nThen rest.\n\n![](map.png)\n\n2-6 A\n7-12 B", "t 1d4+1d8: 2–6 A / 7–12 B"),
        ("md", "- 1-2 A\n\n![](a.png)\n\n- 3-5 B\n\n![](b.png)\n\n- 6 C", RANGED),
        ("txt", "A long\nway ... 1-2\nB far\noff ... 3-5\nC ... 6", "t 1d6: 1–2 A long way / 3–5 B far off / 6 C"),
        ("json", '{"name": "t", "results": [{"text": "A", "range": [1.0, 2.0]}]}', "t 1d2: 1–2 A"),
        ("yaml", "- A\n- B\n- C", ABC),
        ("yaml", "t:\n  1-2: A\n  3-5: B\n  6: C", RANGED),
        ("json", '["A", "B", "C"]', ABC),
    ],
)
def test_layouts(read, ending, text, reading):
    assert read(ending, text) == reading


@pytest.mark.parametrize(
    ("ending", "text", "cause"),
    [
        ("txt", "1 A\n2 B\n4 D\n5 E", "can roll 3, and no row"),
        ("txt", "1 rats\n2 smoke\n4 fog", "can roll 3, and no row"),
        ("txt", "1 A\n2 B\n2 C\n3 D", "line 3: 2 is also claimed"),
        ("txt", "1-3 Left\n3-6 Right", "line 2: 3 is also claimed"),
        ("txt", "d8\n1-3 A\n4-6 B", "can roll 7, 8, and no row"),
        ("txt", "3-5 A\n6-7 B", "no usual die rolls 3 to 7"),
        ("txt", "d6 Smells\nA\nB", "6 results, and there are 2 rows"),
        ("txt", "1-2 A\n6-3 B", "line 2: the range 6-3 runs backwards"),
        ("csv", "70,Rain\n25,Fog\n5,Ash", "'weight' if they are weights"),
        ("csv", "3,Rain\n1,Fog\n1,Ash", "line 3: 1 is also claimed"),
        ("csv", "%,Sky\n70,Rain\n95,Fog\n100,Ash", "weights or the tops of ranges"),
        ("csv", "#,Thing,Weight\n1,Axe,3\n2,Rope,5", "both numbers and weights"),
        ("csv", "d3,Result\n1,A\nx,B\n3,C", "line 3: 'x' is not a roll"),
        ("csv", 'd3,Result\n1,"A\n2,B\n3,C', "line 2: a quotation mark is left open"),
        ("csv", "d2,1,2\n1,A,B\n2,C,D", "both down and across"),
        ("md", "Only prose.\nOf two lines.", "no table"),
        ("md", "|4dF|Result|\n|-|-|\n|-4 to 0|A|\n|1-4|B|", "line 1: Cannot roll '4df'"),
        ("txt", "d6! Luck\n1-3 A\n4+ B", "Cannot roll 'd6!'"),
        ("md", "|d8|Result|\n|-|-|\n|1-3|A|\n|4-6|B|", "can roll 7, 8, and no row"),
        ("md", "**1.** A\n\n**2.** B\n\n**4.** D", "can roll 3, and no row"),
        ("txt", "1   A long   3   C\n    tale\n2   B        4   D", "line 2: the columns are made of spaces"),
        ("txt", "d2Result\n1Moths\n2Damp", "line 2: the roll runs into its text"),
        ("txt", "A .... 1-2\nB .... 4-5\nC .... 6", "can roll 3, and no row"),
        ("xlsx", "", "as CSV"),
        ("json", '{"results": [{"text": "A"}]}', "result 1 of '': it has no `range`"),
        ("json", "{\n,}", "line 2: this is not JSON"),
    ],
)
def test_what_is_ambiguous_is_refused_with_its_cause(read, ending, text, cause):
    with pytest.raises(UserError, match=cause):
        read(ending, text)


@pytest.mark.parametrize(
    ("ending", "text", "reading", "warning"),
    [
        ("md", "Roll 2d6.\n\n1-2 A\n3-5 B\n6 C", RANGED, "line 3: the 2d6 that is named above does not fit"),
        ("md", "Bite (d8)\n- A\n- B", "Bite (d8) 1d2: 1 A / 2 B", "the d8 that is named above"),
        ("txt", "Pits (1d4 each)\n1-2 A\n3-6 B", "Pits (1d4 each) 1d6: 1–2 A / 3–6 B", "the 1d4 that is named"),
        ("csv", "The 2d6 dogs,\n1-6,A\n7-12,B", "The 2d6 dogs 1d12: 1–6 A / 7–12 B", "the 2d6 that is named"),
        ("csv", "Item,Weight,Cost\nA,2,5\nB,1,9", "t 1d3: 1–2 A; Cost: 5 / 3 B; Cost: 9", "If it is how heavy"),
        ("txt", "10% off\n20% off", "t 1d2: 1 10% off / 2 20% off", "add up to 100"),
        ("csv", "Result,Odds\nA,1/6\nB,1/6", "t 1d2: 1 A / 2 B", "do not add up to 1"),
        ("txt", "A\nB\n\nC\nD", "t 1d4: 1 A / 2 B / 3 C / 4 D", "line 4: the groups of lines"),
        ("txt", "d3\n1 A\n2 B\nd3\n3 C", ABC, "line 4: this is taken for a page's heading"),
        ("txt", "1 A\n2 B\n\fPart Two\n3 C", ABC, "line 3: this is taken for a page's heading"),
        ("txt", "1 A\nB\n2 C\nD", "t 1d2: 1 A B / 2 C D", "line 2: this has no roll, so it is read as part"),
        ("txt", "1. A\n2. B and\n3 dogs", "t 1d2: 1 A / 2 B and 3 dogs", "line 3: this lacks the '.'"),
        ("txt", "1 A.\nA door that\n2\ncreaks.", "t 1d2: 1 A. A door that / 2 creaks.", "line 2: this"),
        ("csv", "A, b\nC, d\nE, f, g", "t 1d3: 1 A, b / 2 C, d / 3 E, f, g", "line 1: the rows are uneven"),
        ("csv", "1,A\n2,\n3,", "t 1d3: 1 A / 2  / 3 ", "line 2: this row has no text"),
        ("csv", "t,HD\nA,1\nB,2\nC,3", ABC, "the column 'HD' is taken for the rolls"),
        ("csv", "A,20\nB,5", "t 1d2: 1 A; 20 / 2 B; 5", "the rows are equally likely"),
        ("md", "- 1-2 A\n\nA note.\n\n- 3-5 B\n- 6 C", RANGED, "line 3: this is between two rows"),
        ("md", "1. A\n\nA note.\n\n2. B\n3. C", ABC, "line 3: this is between two rows"),
        ("md", "# t\n## Often\n1. A\n2. B\n## Seldom\n3. C", ABC, "line 5: this is between two rows"),
        ("md", "1. A\n2. B\n3. C\n\n4 Replies", ABC, "line 5: this is unlike the rows above"),
        ("md", "- `dice: #tag`", "t 1d1: 1 `dice: #tag`", "line 1: `dice: #tag` is neither"),
    ],
)
def test_what_is_doubtful_gets_one_warning(tmp_path, read, ending, text, reading, warning):
    assert read(ending, text) == reading
    file = TableFile(tmp_path / f"t.{ending}")
    assert [warning in one for one in file.table(file.names[0]).warnings] == [True]


def test_a_markdown_link_finds_a_table_whose_rows_were_joined(tmp_path):
    (path := tmp_path / "my note.md").write_text("- `dice: [](my%20note.md#^x)`\n\n1\\. A\n\n2\\. B\n\n^x\n")
    assert results(TableFile(path).table("my note")) == {"A", "B"}


def test_obsidian_links_roll_dice_columns_and_several_rows(tmp_path):
    (path := tmp_path / "n.md").write_text(
        "| d1 | Top |\n|-|-|\n| 1 | `dice: 2d1` `dice: 2d[[n^who]]\\|Job` and `dice: [[#^who]]|Name` |\n^top\n\n"
        "| Name | Job |\n|-|-|\n| Ann | cook |\n^who\n\n| d4 | Broken |\n|-|-|\n| 1 | A |\n"
    )
    file = TableFile(path)
    assert results(file.table("^top")) == {"2 cook, cook and Ann"}
    assert results(file.table("who/job")) == {"cook"}


def test_a_note_opens_no_other_file_by_itself(tmp_path):
    (tmp_path / "diary.md").write_text("- secret\n\n^x\n")
    (path := tmp_path / "n.md").write_text("- `dice: [[diary#^x]]`\n")
    with pytest.raises(UserError, match="add --tables"):
        results(TableFile(path).table("n"))
    assert results(TableFile(path, lambda note: TableFile(tmp_path / f"{note}.md")).table("n")) == {"secret"}


def test_foundry_rolls_inline_dice_and_its_own_other_tables(tmp_path):
    inner = {"_id": "abc", "name": "Pets", "formula": "1d1", "results": [{"text": "rat", "range": [1, 1]}]}
    drawn = [
        {"type": "document", "name": "Pets", "documentUuid": "RollTable.abc", "range": [1, 1]},
        {"type": 0, "text": "[[/r 2d1]] of @UUID[Item.x]{salt}", "range": [1, 1]},
    ]
    (path := tmp_path / "all.db").write_text("\n".join(map(json.dumps, [inner, {"name": "Top", "results": drawn}])))
    assert results(TableFile(path).table("top")) == {"rat; 2 of salt"}


PIECES = [
    *"0123456789-–+.,;:|%#^*`{}[]\"'\t\n\n\n  ",
    "d6",
    "2-Jan",
    "Weight",
    "A",
    "fog",
    "|--|\n",
    "- ",
    "dice: ",
    "[[t#^a]]",
]
PIECES += ["\n1 ", "\n2 ", "\n3-6 ", "rows: ", "die: ", '"results":', '"range":', "²", "٣", "\0", "\\", "> ", "00"]


@pytest.mark.parametrize("ending", ["txt", "md", "csv", "json", "yaml"])
@settings(max_examples=300)
@given(text=st.text(max_size=40) | st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_any_text_gives_tables_or_a_clear_error(tmp_path_factory, ending, text):
    (path := tmp_path_factory.getbasetemp() / f"t.{ending}").write_text(text, "utf-8")
    try:
        source = open_source(str(path), "chance")
        assert source.tables or source.faults
        for table in [] if source.problems() else source.tables:
            assert isinstance(source.roller(Random(0)).say(table.roll(Random(0)).text), str)
    except UserError as error:
        assert str(error)
