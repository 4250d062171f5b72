"""Ctrl-C, a full disk and two runs at once, through the real command."""

import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import yaml
from printing import squeezed, text_of

from generator.cli.folder import write_all
from generator.errors import UserError

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and limits")


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def start(folder, *words, **how):
    command = [sys.executable, "-m", "generator", "pregens", "-o", folder, *words]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **how)


@pytest.fixture
def earlier(tmp_path):
    (folder := tmp_path / "kit").mkdir()
    for name in ("pack.yaml", "pregens.pdf", "my notes.txt"):
        (folder / name).write_text(f"my {name}")
    return folder, contents(folder)


@posix_only
@pytest.mark.parametrize(("stop", "after"), [("SIGINT", 0.6), ("SIGINT", 2), ("SIGTERM", 2)])
def test_an_interrupted_run_changes_nothing(earlier, stop, after):
    folder, before = earlier
    run = start(folder, "-n", "2000", "--force", start_new_session=True)
    time.sleep(after)
    os.killpg(run.pid, signal.Signals[stop])
    # This returns only when every worker has let go of the pipes.
    run.communicate(timeout=30)
    assert run.returncode and contents(folder) == before


@posix_only
def test_a_disk_that_fills_changes_nothing(earlier, monkeypatch):
    folder, before = earlier
    write = Path.write_bytes
    monkeypatch.setattr(
        Path, "write_bytes", lambda path, data: write(Path("/dev/full") if data == b"2" else path, data)
    )
    with pytest.raises(OSError, match="No space"):
        write_all(folder, {"pack.yaml": b"1", "gm/new.pdf": b"2", "pregens.pdf": b"3"}, force=True)
    assert contents(folder) == before


@posix_only
def test_a_run_that_cannot_write_says_so(earlier):
    import resource

    folder, before = earlier
    run = start(folder, "--force", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000)))
    said = run.communicate()[1]
    assert run.returncode == 1 and "Nothing was changed" in said and "Traceback" not in said
    assert contents(folder) == before


@pytest.mark.parametrize("force", [False, True])
def test_writers_at_once_leave_one_whole_kit(tmp_path, force):
    def write(mark):
        try:
            write_all(tmp_path / "kit", {f"gm/{number}": mark for number in range(200)}, force)
        except UserError:
            return None
        return mark

    with ThreadPoolExecutor(4) as pool:
        written = list(filter(None, pool.map(write, [b"a", b"b", b"c", b"d"])))
    (mark,) = {path.read_bytes() for path in (tmp_path / "kit/gm").iterdir()}
    assert mark in written and len(written) == (4 if force else 1) and len(contents(tmp_path)) == 202


def test_of_two_runs_into_one_folder_one_is_refused(tmp_path):
    runs = [start(tmp_path, "-n", "1") for _ in range(2)]
    assert sorted("Add --force" in run.communicate()[1] for run in runs) == [False, True]
    name = yaml.safe_load((tmp_path / "pack.yaml").read_text("utf-8"))["characters"][0]["name"]
    assert all(squeezed(name) in text_of(tmp_path / pdf) for pdf in ("pregens.pdf", "gm-summary.pdf"))
