import contextlib
import json
import os
import tempfile
from pathlib import Path

import pytest
from filelock import FileLock

from tests.rigs import orca as orca_rig
from tests.rigs.desktop import Desktop
from tests.rigs.terminal import GAME
from tests.support import cases, require


@pytest.fixture(scope="module")
def orca():
    require(*orca_rig.PROGRAMS)
    # Orca allows one instance for each user, and test files run side by side.
    with FileLock(Path(tempfile.gettempdir(), f"orca-{os.getuid()}.lock")), Desktop() as desktop:
        yield orca_rig.Orca(desktop)


@pytest.fixture
def launch_under_orca(orca, home):
    """Starts the game, which has to notice Orca by itself, and returns what is first heard."""
    env = {"KLONDIKE_HOME": str(home)}

    def start(*options, size="80x24", plays=True, **listening):
        try:
            terminals.enter_context(orca.terminal([*GAME, *options], env, size))
        except TimeoutError:  # Orca can miss a new window, before the game has begun.
            terminals.enter_context(orca.terminal([*GAME, *options], env, size))
        greeting = orca.press("Return", **listening)
        if plays:
            orca.wait_for_keyboard()
        return greeting

    with contextlib.ExitStack() as terminals:
        yield start


@pytest.fixture
def lost_position(tmp_path):
    """The path of a position file that cannot be won."""
    lost = next(case for case in cases("endgames") if case["verdict"] == "unwinnable")
    path = tmp_path / "lost.json"
    path.write_text(json.dumps(lost["position"]))
    return str(path)
