"""The player's screen reader: which one is running, and a direct line to it."""

import os
import sys
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Self

import psutil

from .. import faults
from .tts.sentences import plain

READERS = {  # by process name. Of two that run together, the earlier is the one that speaks.
    "orca": "Orca",
    "nvda.exe": "NVDA",
    "nvda_nouiaccess.exe": "NVDA",
    "nvda_uiaccess.exe": "NVDA",
    "jfw.exe": "JAWS",
    "narrator.exe": "Narrator",
    "zdsrmain.exe": "ZDSR",
    "zdsrmain_x64.exe": "ZDSR",
    "snova.exe": "SuperNova",
    "zt.exe": "ZoomText",
    "voiceover": "VoiceOver",
}
PRISM_BACKENDS = {"NVDA": "NVDA", "JAWS": "JAWS", "ZDSR": "ZDSR", "ZoomText": "ZOOM_TEXT"}


def running_reader() -> str | None:
    running = set()
    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):  # it has ended, or will not give its name
            name = process.name().lower()
            if name in READERS and _serves_this_player(process):
                running.add(name)
    return next((reader for name, reader in READERS.items() if name in running), None)


def _serves_this_player(process: psutil.Process) -> bool:
    """The login screen and other users have screen readers of their own."""
    try:
        alive = process.status() != psutil.STATUS_ZOMBIE
        mine = alive and process.username() == psutil.Process().username()
        return mine and (process.name() != "orca" or _shares_desktop(process.environ()))
    except (psutil.AccessDenied, OSError):
        return True  # on Windows a screen reader runs with more rights than the game


def _shares_desktop(environment: Mapping[str, str]) -> bool:
    """Orca reads the windows of one desktop, and no text console or remote shell."""
    displays = _displays(environment)
    return not displays or not displays.isdisjoint(_displays(os.environ))


def _displays(environment: Mapping[str, str]) -> set[str]:
    x_server = environment.get("DISPLAY", "").partition(".")[0]  # without its screen number
    return {x_server, environment.get("WAYLAND_DISPLAY", "")} - {""}


class DirectReader:
    """Speech and braille through a Windows screen reader. Some are COM, so keep to one thread."""

    def __init__(self, context: Any, backend: Any, failure: type[Exception]) -> None:
        self._backend = backend
        self._context = context  # the backend lives only as long as this does
        self._failure = failure
        features = backend.features
        self._has_braille = bool(features.supports_braille)
        self.tells = bool(features.supports_is_speaking)  # whether `speaking` means anything

    @classmethod
    def connect(cls, reader: str | None) -> Self | None:
        """None unless this is Windows, and that reader answers."""
        if sys.platform == "win32" and reader in PRISM_BACKENDS:
            with faults.logged(ImportError, OSError, RuntimeError):
                import prism

                context = prism.Context()
                # By name, since create_best() is slow and settles for a synthesiser.
                with faults.logged(prism.PrismError, ValueError):
                    backend = context.create(getattr(prism.BackendId, PRISM_BACKENDS[reader]))
                    return cls(context, backend, prism.PrismError)
        return None

    @property
    def speaking(self) -> bool:
        """Whether the reader is saying anything, ours or its own."""
        with faults.logged(self._failure):
            return self.tells and bool(self._backend.speaking)
        return False

    def say(self, text: str, interrupt: bool) -> bool:
        """Returns whether it was spoken."""
        if not (text := plain(text)):
            return True
        try:
            self._backend.speak(text, interrupt)
        except self._failure as error:
            faults.record(error)
            return False
        if self._has_braille:
            with faults.logged(self._failure):
                self._backend.braille(text)
        return True
