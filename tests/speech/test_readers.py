"""Detection, and the direct route over a fake of prismatoid, which loads only on Windows."""

import shutil
import subprocess
from itertools import repeat
from types import SimpleNamespace
from unittest.mock import Mock

import psutil
import pytest

from accessible_klondike.speech import readers
from accessible_klondike.speech.readers import DirectReader, running_reader

from .fake_readers import FakeReader, install_prism


def process(name, user=None, status=psutil.STATUS_RUNNING, **environment):
    return SimpleNamespace(
        name=Mock(side_effect=repeat(name)),
        status=lambda: status,
        username=Mock(side_effect=[user or psutil.Process().username()]),
        environ=lambda: environment,
    )


@pytest.mark.parametrize(
    ("running", "reader"),
    [
        (process("orca"), "Orca"),
        (process("nvda.exe", user=psutil.AccessDenied()), "NVDA"),
        (process("JFW.EXE"), "JAWS"),
        (process("Narrator.exe"), "Narrator"),
        (process("Zt.exe"), "ZoomText"),
        (process("SNova.exe"), "SuperNova"),
        (process("ZDSRMain_x64.exe"), "ZDSR"),
        (process("VoiceOver"), "VoiceOver"),
        (process("VoiceOver Utility"), None),
        (process("orca", user="the login screen"), None),
        (process("orca", status=psutil.STATUS_ZOMBIE), None),
        (process("orca", user=psutil.NoSuchProcess(1)), None),
    ],
)
def test_only_this_players_living_reader_counts(monkeypatch, running, reader):
    monkeypatch.setattr(psutil, "process_iter", lambda: [process(OSError()), running])
    assert running_reader() == reader


@pytest.mark.parametrize(
    ("games", "reader"),
    [
        ({"DISPLAY": ":0"}, "Orca"),
        ({"DISPLAY": ":0.0"}, "Orca"),
        ({"WAYLAND_DISPLAY": "wayland-0"}, "Orca"),
        ({"DISPLAY": ":1"}, None),
        ({}, None),
    ],
)
def test_orca_counts_only_on_its_own_desktop(monkeypatch, games, reader):
    orca = process("orca", DISPLAY=":0", WAYLAND_DISPLAY="wayland-0")
    monkeypatch.setattr(psutil, "process_iter", lambda: [orca])
    for name, value in games.items():
        monkeypatch.setenv(name, value)
    assert running_reader() == reader


@pytest.mark.linux
def test_a_real_process_is_found_by_name(tmp_path, monkeypatch):
    monkeypatch.setattr(readers, "READERS", {"test-reader": "Orca"})
    assert running_reader() is None
    program = shutil.copy(shutil.which("cat"), tmp_path / "test-reader")
    with subprocess.Popen([program], stdin=subprocess.PIPE):
        assert running_reader() == "Orca"


def test_jaws_speaks_for_fusion_which_also_runs_zoomtext(monkeypatch):
    monkeypatch.setattr(psutil, "process_iter", lambda: [process("zt.exe"), process("jfw.exe")])
    assert running_reader() == "JAWS"


@pytest.mark.parametrize(
    ("name", "brailles"), [("NVDA", True), ("JAWS", True), ("ZoomText", False)]
)
def test_text_is_spoken_and_brailled_once(monkeypatch, name, brailles):
    reader = FakeReader(name)
    install_prism(monkeypatch, [reader])
    line = DirectReader.connect(name)
    assert line.say("Four\x00of hearts.\\", interrupt=True)
    assert line.say("", interrupt=False)
    assert reader.spoken == [("Four of hearts.", True)]
    assert reader.brailled == ["Four of hearts."] * brailles


@pytest.mark.parametrize("name", ["NVDA", "Narrator", None])
def test_only_a_reader_that_answers_is_connected(monkeypatch, name):
    install_prism(monkeypatch, [FakeReader("JAWS")])
    assert DirectReader.connect(name) is None


def test_a_reader_that_has_stopped_neither_speaks_nor_raises(monkeypatch):
    reader = FakeReader("NVDA", tells=True)
    install_prism(monkeypatch, [reader])
    line = DirectReader.connect("NVDA")
    reader.is_speaking = True
    assert line.speaking
    reader.answers = False
    assert not line.speaking
    assert not line.say("Draw.", interrupt=False)
