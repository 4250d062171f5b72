import os
import subprocess
import sys

import pytest
from hypothesis import settings

from generator.scenario.night import Night
from generator.scenario.order import Order
from generator.systems import get_system

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

ROLLING = {("oneshot",), ("pregens",), ("encounter",), ("roll",)}


@pytest.fixture(scope="session")
def chance():
    return get_system("chance")


@pytest.fixture(scope="session")
def nights(chance):
    """100 nights in the clinic as plain data, as `--json` prints them, for parties of every size."""
    sizes = [(4, 2)] * 4 + [(n, n % 7) for n in (1, 2, 3, 5, 6, 8)]
    orders = [Order(players, spares, site="clinic") for players, spares in sizes]
    return [Night(chance, f"seed-{n}", orders[n % 10]).make().model_dump(mode="json") for n in range(100)]


@pytest.fixture
def saferoom(tmp_path):
    """Runs the real command in an empty folder. One that rolls is given a seed, unless it is to be `fresh`."""

    def run(*words, fresh=False, **env):
        if words[:1] in ROLLING and not fresh and not any(word.startswith("--seed") for word in words):
            words = (words[0], "--seed", "tested", *words[1:])
        clean = {
            key: value
            for key, value in os.environ.items()
            if not key.startswith(("SAFEROOM", "LC_", "PYTHONDONTWRITE"))
        }
        result = subprocess.run(
            [sys.executable, "-m", "generator", *words],
            cwd=tmp_path,
            env=clean | {"LANG": "C.UTF-8", "COLUMNS": "200"} | env,
            capture_output=True,
            encoding="utf-8",
        )
        assert "Traceback" not in result.stderr
        return result

    return run
