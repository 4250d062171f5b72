from pathlib import Path

import pytest

from generator.cli.folder import explained, new_folder, write_all
from generator.errors import UserError
from generator.render.paper import Paper, local_paper


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_nothing_is_replaced_without_force_and_other_files_are_kept(tmp_path):
    write_all(tmp_path, {"a.pdf": b"old", "notes.txt": b"mine"}, force=False)
    with pytest.raises(UserError, match="--force"):
        write_all(tmp_path, {"gm/b.pdf": b"new", "a.pdf": b"new"}, force=False)
    assert contents(tmp_path) == {"a.pdf": b"old", "notes.txt": b"mine"}
    write_all(tmp_path, {"gm/b.pdf": b"new", "a.pdf": b"new"}, force=True)
    assert contents(tmp_path) == {"a.pdf": b"new", "gm/b.pdf": b"new", "notes.txt": b"mine"}


@pytest.mark.parametrize("failure", [PermissionError, KeyboardInterrupt])
@pytest.mark.parametrize("failing_move", range(5))
def test_a_failure_at_any_step_puts_the_old_kit_back(tmp_path, monkeypatch, failure, failing_move):
    old = {"a.pdf": b"old a", "gm/b.pdf": b"old b"}
    write_all(tmp_path, old, force=False)
    moves, rename = iter(range(99)), Path.rename

    def flaky(source, target):
        if next(moves) == failing_move:
            raise failure
        return rename(source, target)

    monkeypatch.setattr(Path, "rename", flaky)
    with pytest.raises(failure):
        write_all(tmp_path, {"a.pdf": b"new", "players/c.pdf": b"new", "gm/b.pdf": b"new"}, force=True)
    assert contents(tmp_path) == old
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.pdf", "gm"]


def test_failures_are_explained():
    assert "open in a viewer" in str(explained(PermissionError(13, "Denied", "kit/a.pdf"), Path("kit")))
    assert "Cannot write to kit: denied" in str(explained(PermissionError(13, "Denied", "kit"), Path("kit")))


def test_a_new_folder_has_a_plain_unused_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    new_folder("Café: Night?", "../..").mkdir(parents=True)
    assert new_folder("Café: Night?", "../..") == Path("output/cafe-night-x-2")


@pytest.mark.parametrize(
    ("name", "paper"),
    [
        ("en_US.UTF-8", "letter"),
        ("fr_CA", "letter"),
        ("English_United States.1252", "letter"),
        ("en_GB", "a4"),
        ("C", "a4"),
    ],
)
def test_paper_follows_the_locale(monkeypatch, name, paper):
    monkeypatch.setenv("LC_ALL", name)
    assert local_paper() == Paper(paper)
