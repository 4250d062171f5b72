import json
import shlex

import pypdfium2
import pytest

KIT = [
    *("gm/booklet-print.pdf", "gm/booklet.html", "gm/booklet.pdf", "gm/cards.pdf"),
    *("players/cards.pdf", "players/handouts.pdf", "players/map.pdf", "players/pregens.pdf"),
    *("scenario.yaml", "vtt/floor-1.png", "vtt/floor-1.uvtt", "vtt/floor-2.png", "vtt/floor-2.uvtt"),
]


def files_in(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())


def text_of(path):
    return "".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path.read_bytes()))


def test_oneshot_writes_a_kit_that_render_prints_again(saferoom, tmp_path):
    result = saferoom("oneshot", "--seed", "../Odd: seed?", "--site", "clinic", LANG="en_US.UTF-8")
    (kit,) = (tmp_path / "output").iterdir()
    assert (result.returncode, result.stderr, files_in(kit)) == (0, "", KIT)
    assert kit.name.endswith("-odd-seed") and "US Letter" in result.stdout

    saved, before = kit / "scenario.yaml", text_of(kit / "gm/booklet.pdf")
    saved.write_text(edited := "# my note\n" + saved.read_text("utf-8"), "utf-8")
    assert "--force" in saferoom("render", str(saved), "-o", str(kit)).stderr
    assert saferoom("render", str(saved), "-o", str(kit), "--force", SAFEROOM_PAPER="letter").returncode == 0
    assert (saved.read_text("utf-8"), text_of(kit / "gm/booklet.pdf"), files_in(kit)) == (edited, before, KIT)


def test_the_command_that_is_shown_repeats_the_run(saferoom, tmp_path):
    (scratch := tmp_path / "t").mkdir()
    options = ["-n", "2", "--background", "new ager", "--default-scores", "-o", "pack"]
    shown = saferoom("pregens", *options, fresh=True, TMPDIR=str(scratch)).stdout
    assert files_in(scratch) == []
    assert files_in(tmp_path / "pack") == ["gm-summary.pdf", "pack.yaml", "pregens.pdf"]
    again = saferoom(*shlex.split(shown.split("again: saferoom ")[1]), "--json")
    assert again.stdout == saferoom("render", "pack/pack.yaml", "--json").stdout
    assert json.loads(again.stdout)["characters"][1]["background"] == "new ager"


@pytest.mark.parametrize("system", ["chance", "rift", "osr", "threshold"])
def test_pregens_advance_rules_and_encounter_run_in_every_system(saferoom, tmp_path, system):
    def run(*words):
        result = saferoom(*words, SAFEROOM_SYSTEM=system)
        assert result.returncode == 0
        return result.stdout

    made = run("pregens", "-n", "2", "--name", "true", "--name", "Ann Lee", "--locale", "de", "-o", "a")
    later = run("advance", "a/pack.yaml", "--games", "2", "-o", "b")
    for shown, folder in [(made, "a"), (later, "b")]:
        again = run(*shlex.split(shown.split("again: saferoom ")[1]), "--json")
        assert again == run("render", f"{folder}/pack.yaml", "--json") and json.loads(again)["system"] == system
    assert "write over" in saferoom("advance", "a/pack.yaml", "-o", "a", "--force").stderr
    assert "Ann Lee" in text_of(tmp_path / "b/gm-summary.pdf").title()
    run("rules")
    assert files_in(tmp_path / f"output/rules-{system}") == ["gm-screen.pdf", "player-reference.pdf"]
    assert run("encounter", "-n", "6").count("Way round") == 6


@pytest.fixture
def no_pango(tmp_path):
    """An environment in which WeasyPrint fails as it does without Pango."""
    (broken := tmp_path / "broken").mkdir()
    (broken / "weasyprint.py").write_text("print('noise')\nraise OSError('cannot load library libpango-1.0-0')")
    return {"PYTHONPATH": str(broken), "PYTHONDONTWRITEBYTECODE": "1"}


def test_json_is_the_same_in_any_process_and_needs_no_engine(saferoom, tmp_path, no_pango):
    runs = [saferoom("oneshot", "--seed", "x", "--json", PYTHONHASHSEED=str(n), **no_pango).stdout for n in range(3)]
    assert len(set(runs)) == 1 and json.loads(runs[0])["kind"] == "scenario"
    assert files_in(tmp_path) == ["broken/weasyprint.py"]


def test_without_pango_the_data_is_saved_and_the_advice_works(saferoom, tmp_path, no_pango):
    result = saferoom("pregens", "-n", "1", "-o", "my kit", **no_pango)
    assert (result.returncode, result.stdout, files_in(tmp_path / "my kit")) == (1, "", ["pack.yaml"])
    assert "libpango" in result.stderr
    assert saferoom(*shlex.split(result.stderr.splitlines()[-1])[1:]).returncode == 0
    assert "HOW TO PLAY" in text_of(tmp_path / "my kit/pregens.pdf")


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("oneshot --system chnce", "Did you mean 'chance'"),
        ("oneshot --site clinc", "Did you mean 'clinic'"),
        ("oneshot --plot x", "closing-time"),
        ("oneshot --without spidres", "Did you mean 'spiders'"),
        ("oneshot --party nowhere.txt", "Cannot read nowhere.txt"),
        ("pregens -n 0", "-n"),
        ("oneshot --battle-map moat --json", "There is no room 'moat'. There are: 1 "),
        ("oneshot --length endless", "--length"),
        ("pregens --hd 3 --json", "--hd is for the system osr"),
        ("pregens --system osr --hd 13", "--hd"),
        ("pregens --system rift --background nurse --json", "Choose from: cop, doctor, psychiatrist, thief"),
        ("pregens --blank --name Ann --json", "takes no --name"),
        ("pregens -n 1 --name Ann --name Bo --json", "2 names for 1"),
        ("pregens --locale pl_XL --json", "Did you mean 'pl_PL'"),
        ("advance in-the-way --json", "not a Saferoom file"),
        ("pregens -n 1 -o in-the-way/kit", "Cannot write to in-the-way"),
        ("pregens --seed ''", "A seed is"),
        ("roll 2dd6", "Cannot roll '2dd6'"),
        ("roll persnoa", "Did you mean 'persona'"),
        ("roll d6 -n 7 --unique", "only 6 different"),
        ("roll d6 --ods", "--ods"),
        ("roll missing.yaml", "Cannot read missing.yaml"),
        ("list sistems", "Did you mean 'systems'"),
        ("render in-the-way", "not a Saferoom file"),
    ],
)
def test_a_mistake_gets_a_message_and_leaves_nothing(saferoom, tmp_path, command, message):
    (tmp_path / "in-the-way").write_text("mine")
    result = saferoom(*shlex.split(command))
    assert result.returncode in (1, 2) and message in result.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["in-the-way"]


def test_roll(saferoom):
    def results(*words):
        return json.loads(saferoom("roll", *words, "--json").stdout)["results"]

    assert set(results("1d", "times", "10", "-n", "200", "--seed", "a")) == {10, 20, 30, 40, 50, 60}
    assert sorted(results("2d6", "-n", "11", "--unique")) == list(range(2, 13))
    assert len(set(results("persona", "-n", "12", "--unique"))) == 12
    assert len(set(results("found-equipment", "-n", "25", "--unique"))) == 25
    assert set(results("background", "--system", "rift", "-n", "4", "--unique")) > {"cop", "thief"}
    assert not any("{" in text for text in results("build", "-n", "20"))
    assert "16.67%  6/36" in saferoom("roll", "2d6", "--odds").stdout


def test_a_gms_yaml_can_be_rolled_shown_and_checked(saferoom, tmp_path):
    (tmp_path / "1 mine.yaml").write_text('tables:\n  Pets: [moth]\n  room: ["[red]A {pets}\\e[2J"]\n  bad: ["{pest}"]')
    assert saferoom("roll", "1 mine.yaml#room").stdout == "[red]A moth\ufffd[2J\n"
    shown = json.loads(saferoom("tables", "show", "1 mine.yaml#pets", "--json").stdout)
    assert shown == {"tables": [{"name": "Pets", "die": "1d1", "rows": [{"low": 1, "high": 1, "text": "moth"}]}]}
    assert "1 mine.yaml, line 4" in saferoom("tables", "check", "1 mine.yaml").stderr


def test_odds_are_those_of_the_rows_that_can_be_rolled(saferoom, tmp_path):
    (tmp_path / "t.yaml").write_text("tables: {t: [bell, {text: drone, only: {year: 2015+}}]}")
    odds = json.loads(saferoom("roll", "t.yaml", "--odds", "--json").stdout)["odds"]
    assert [(row["result"], row["chance"]) for row in odds] == [("bell", 1)]


def test_the_built_in_tables_check_out(saferoom):
    assert saferoom("tables", "check").stdout.startswith("No faults")


@pytest.mark.parametrize(
    ("what", "name"),
    [("systems", "chance"), ("sites", "clinic"), ("plots", "sleep-study"), ("creatures", "ghoul"), ("tags", "needles")],
)
def test_list(saferoom, what, name):
    listed = {entry["name"]: entry["systems"] for entry in json.loads(saferoom("list", what, "--json").stdout)}
    assert "chance" in listed[name] and "two hands" not in listed


def test_encounters_in_the_terminal_have_stat_blocks(saferoom):
    shown = saferoom("encounter", "-n", "6").stdout
    assert shown.count("Way round") == shown.count("stunned at") == 6
