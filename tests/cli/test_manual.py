"""The manual is true: its commands run, its links lead somewhere, and it has every command and option."""

import re
import shutil

import pytest
from manual import ROOT, follow
from typer.main import get_command

from generator.cli.app import app

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# The last two are followed in test_own_content.py.
FOLLOWED = {"README.md", "first-night.md", "saved-files.md", "printing.md", "table-files.md", "own-content.md"}


def commands(group=None, above=()):
    for name, command in (group or get_command(app)).commands.items():
        yield (*above, name), command
        yield from commands(command, (*above, name)) if hasattr(command, "commands") else ()


def test_the_readme(saferoom, tmp_path):
    shutil.copytree(ROOT / "output/sample", tmp_path / "output/sample")
    assert "get out, in 500 simulated nights" in follow("README.md", tmp_path, saferoom)[4]
    assert saferoom("render", "output/sample/scenario.yaml", "--json").stderr == ""


def test_a_first_night_and_its_saved_file(saferoom, tmp_path):
    printed = follow("docs/first-night.md", tmp_path, saferoom) + follow("docs/saved-files.md", tmp_path, saferoom)
    assert "takes the place of" in printed[1] and "They keep their numbers" in printed[5]
    assert len(list(tmp_path.glob("output/my-night/scenario.before-*.yaml"))) == 3


def test_printing(saferoom, tmp_path):
    assert ["pregens.pdf" in one for one in follow("docs/printing.md", tmp_path, saferoom)] == [True, True]


def test_no_page_has_commands_that_are_not_run():
    assert {page.name for page in PAGES if "```sh\n" in page.read_text("utf-8")} == FOLLOWED


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(
        r"\]\((?!https)([^)#]*)#?([^)]*)\)", re.sub(r"``.*?``", "", page.read_text("utf-8"))
    ):
        target = page.parent / path if path else page
        assert target.exists(), path
        headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8")) if anchor else []
        assert not anchor or anchor in [re.sub(r"[^\w -]", "", one).lower().replace(" ", "-") for one in headings]


def test_every_command_and_option_is_in_the_manual_and_has_an_example():
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    for words, command in commands():
        assert f"`{' '.join(words)}" in manual and "Example: saferoom" in command.epilog
        for option in command.params:
            assert option.param_type_name == "argument" or any(flag in manual for flag in option.opts), option.opts
