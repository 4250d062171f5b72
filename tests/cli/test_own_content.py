import json
import shutil

import pytest
import yaml
from manual import follow
from printing import squeezed, text_of


def write(folder, files):
    for name, text in files.items():
        (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")


def test_the_manuals_table_file_is_rolled_shown_checked_and_printed(saferoom, tmp_path):
    rolled, shown, checked, _ = follow("docs/table-files.md", tmp_path, saferoom)
    assert "dice" not in rolled and "Night noises (1d6)" in shown and "No faults in 2 tables" in checked
    assert squeezed("d6 Night noises 1–3 A pipe knocks 50%") in text_of(tmp_path / "printed/tables.pdf")


def test_the_manuals_tables_and_templates_do_what_it_says(saferoom, tmp_path):
    printed = follow("docs/own-content.md", tmp_path, saferoom)
    assert "replaces common/people/keepsake" in printed[2] and "extends common/people/background" in printed[2]
    for one in yaml.safe_load((tmp_path / "keepers/pack.yaml").read_text("utf-8"))["characters"]:
        assert one["background"] == "lighthouse keeper" and one["age"] >= 30
        assert one["gear"][-1]["name"] in ("A glass eye", "A bus ticket to nowhere")
        assert one["stats"]["dead_at"] == 4 * one["stats"]["chance"] + 1
    assert "mannequins" in printed[4]

    night = yaml.safe_load((tmp_path / "my-night/scenario.yaml").read_text("utf-8"))
    assert night["plot"] == "stocktaking" and night["site_name"].startswith("Bates")
    assert night["house_rules"]["rules"]["weapons"]["axe"] == {"rating": "2d6"}
    for name in ("gm/booklet.pdf", "players/pregens.pdf"):
        assert text_of(tmp_path / "again" / name) == text_of(tmp_path / "my-night" / name)
    assert "was stale" not in printed[6]
    assert all(squeezed(words) in text_of(tmp_path / "club/pregens.pdf") for words in ("Tuesday club", "No telephones"))

    changed = saferoom("oneshot", "--plot", "closing-time", "--no-playtest", "--json", SAFEROOM_TABLES="my-tables")
    assert json.loads(changed.stdout)["title"] == "Everything Must Go"
    assert "Name its --tables" in saferoom("reroll", "my-night/scenario.yaml", "title").stderr
    assert saferoom("reroll", "my-night/scenario.yaml", "room:1", "--tables", "my-tables").returncode == 0


@pytest.mark.parametrize("system", ["chance", "rift", "osr", "threshold"])
def test_a_copy_of_everything_changes_nothing(saferoom, system):
    assert saferoom("tables", "copy", system, "common", "--system", system, "-o", "all").returncode == 0
    ours, copied = (
        json.loads(saferoom("oneshot", "--system", system, "--seed", "x", "--no-playtest", "--json", *more).stdout)
        for more in ([], ["--tables", "all"])
    )
    assert copied["options"].pop("tables") == "all" and copied == ours


@pytest.mark.parametrize("system", ["chance", "osr", "threshold"])
def test_backgrounds_and_personas_of_her_own_need_nothing_else(saferoom, tmp_path, system):
    write(tmp_path, {"mine/Background.txt": "keeper\npriest", "mine/persona.md": "- grumpy\n- sleepy"})
    made = json.loads(saferoom("oneshot", "--system", system, "--tables", "mine", "--no-playtest", "--json").stdout)
    assert {(one["background"], one["persona"]) for one in made["characters"]} <= {
        (job, mood) for job in ("keeper", "priest") for mood in ("grumpy", "sleepy")
    }


def test_a_vault_lets_its_notes_link(saferoom, tmp_path):
    write(tmp_path, {"vault/a/top.md": "- `dice: [[Pets#^x]]`\n", "vault/b/pets.md": "- rat\n\n^x\n"})
    assert saferoom("roll", "a/top.md", "--tables", "vault", "--seed", "1").stdout == "rat\n"


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("chanse/rules.yaml", "numbers: {}", "Did you mean 'chance'"),
        (
            "chance/rules.yaml",
            "numbers:\n  dead_abov: 4",
            "line 2: numbers > dead_abov: there is no such field. Did you",
        ),
        ("chance/rules.yaml", "numbers: [1]", "line 1: this should be names"),
        ("chance/rules.yaml", "numbers: {dead_above: 99999}", "the largest number"),
        ("chance/reference.yaml", "face: {accent: 'red; background: url(x)'}", "line 1: accent"),
        ("chance/mine.yaml", "creaturs: [a]", "Did you mean 'creatures'"),
        ("melee-weapon.txt", "spork", "no weapon in chance/rules.yaml called 'spork'"),
        ("age.txt", "young\nold", "line 1: a row of common/people/age needs `ages`"),
        ("sites/motle/site.yaml", "place: Bates", "Did you mean 'motel'"),
        ("chance/reference.yaml", "sheet: [oops]", "does not fit the rest"),
    ],
)
def test_a_mistake_in_the_folder_is_named(saferoom, tmp_path, name, text, cause):
    write(tmp_path / "mine", {name: text})
    result = saferoom("pregens", "-n", "1", "--tables", "mine")
    assert result.returncode == 1 and cause in result.stderr


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\n{% if %}", "pregens.html, line 2"),
        ("{% extends 'saferoom/pregens.html' %}{% block bdy %}{% endblock %}", "Did you mean 'body'"),
        ("{% extends 'pregens.html' %}", "saferoom/NAME"),
        ("{{ nothing }}", "line 1: 'nothing' is undefined"),
        ("{{ sheets.__class__.__mro__ }}", "unsafe"),
        ("{{ sheets[0][0].parse_file('diary.txt') }}", "unsafe"),
        ("{% include '../diary.txt' %}", "there is no template"),
    ],
)
def test_a_mistake_in_a_template_is_named(saferoom, tmp_path, text, cause):
    write(tmp_path, {"mine/pregens.html": text, "diary.txt": "private"})
    result = saferoom("pregens", "-n", "1", "--templates", "mine")
    assert result.returncode == 1 and cause in result.stderr


def test_a_template_uses_the_pictures_in_its_folder_and_no_others(saferoom, tmp_path):
    picture = '<svg xmlns="http://www.w3.org/2000/svg" width="99" height="20"><text y="15">{}</text></svg>'
    page = '<img src="logo.svg"><img src="../diary.svg">'
    write(tmp_path, {"mine/pregens.html": page, "mine/logo.svg": picture.format("club")})
    write(tmp_path, {"diary.svg": picture.format("private")})
    result = saferoom("pregens", "-n", "1", "--templates", "mine", "-o", "out")
    assert text_of(tmp_path / "out/pregens.pdf") == "club" and "only files in the --templates folder" in result.stderr


def test_a_misplaced_template_is_refused(saferoom, tmp_path):
    assert saferoom("templates", "css/own.css").returncode == 0
    shutil.move(tmp_path / "my-templates/css/own.css", tmp_path / "my-templates")
    assert "Did you mean 'css/own.css'" in saferoom("rules", "--templates", "my-templates").stderr
