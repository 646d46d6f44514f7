"""A program in a pseudo-terminal, and the screen that its output draws (not on Windows)."""

import os
import re
import signal
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from typing import Self

import pexpect
import psutil
import pyte

GAME = (sys.executable, "-m", "accessible_klondike")
PATIENCE = 60  # seconds; only a failure waits this long

_AS_A_PLAYER_HAS_IT = {
    "TERM": "xterm-256color",
    "PYTHONUNBUFFERED": "",
    "PYTHONDONTWRITEBYTECODE": "",
}
_KEYS = {
    "tab": "\t",
    "shift+tab": "\x1b[Z",
    "up": "\x1b[A",
    "down": "\x1b[B",
    "right": "\x1b[C",
    "left": "\x1b[D",
    "home": "\x1b[H",
    "end": "\x1b[F",
    "page up": "\x1b[5~",
    "page down": "\x1b[6~",
    "delete": "\x1b[3~",
    "f2": "\x1bOQ",
    "f5": "\x1b[15~",
    "enter": "\r",
    "space": " ",
    "escape": "\x1b",
    "backspace": "\x7f",
}
_CONTROL_SEQUENCE = re.compile(r"\x1b(\[[0-?]*[@-~]|[78])")
_PRIVATE_MODE = re.compile(r"\x1b\[\?(\d+)([hl])")
_SHELL_MODES = {7, 25}  # wrapping, and a cursor that shows
_GAME_MODES = {1000, 1003, 1006, 1015, 1049, 2004}  # the mouse, the alternate screen, marked pastes


def key_code(key: str) -> str:
    """What a terminal sends for a named key or a character."""
    if key.startswith("ctrl+"):
        return chr(ord(key[-1]) & 0x1F)
    return key if len(key) == 1 else _KEYS[key]


def pasted(text: str) -> str:
    return f"\x1b[200~{text}\x1b[201~"


def mouse_report(x: int, y: int, released: bool = False, dragged: bool = False) -> str:
    """The left button at a cell counted from 0, in the SGR form."""
    return f"\x1b[<{32 * dragged};{x + 1};{y + 1}{'m' if released else 'M'}"


def words(output: str) -> str:
    """The text of some output, without its control sequences and layout."""
    return " ".join(_CONTROL_SEQUENCE.sub("", output).split())


class Terminal:
    """A context manager. `env` is added to this process's environment."""

    def __init__(
        self, command: Sequence[str], env: Mapping[str, str], columns: int = 80, rows: int = 24
    ) -> None:
        self.output = ""
        self.last_read = 0.0  # time.monotonic() when the output last grew
        self.screen = pyte.Screen(columns, rows)
        self._parser = pyte.Stream(self.screen)
        self._drawn = 0
        self.child = pexpect.spawn(
            command[0],
            list(command[1:]),
            env={**os.environ, **_AS_A_PLAYER_HAS_IT, **env},
            dimensions=(rows, columns),
            encoding="utf-8",
        )
        self.child.delaybeforesend = None
        self.process = psutil.Process(self.child.pid)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self.child.isalive():
            self.child.kill(signal.SIGTERM)
            self.wait_for_exit()
        self.child.close()

    def hang_up(self) -> int | None:
        """Close the terminal under the program, as closing its window does; the exit status."""
        self.child.ptyproc.fileobj.close()
        return self.child.wait()

    @property
    def rows(self) -> list[str]:
        """What is on the screen now."""
        self._parser.feed(self.output[self._drawn :])
        self._drawn = len(self.output)
        return [row.rstrip() for row in self.screen.display]

    @property
    def cursor_row(self) -> str:
        return self.rows[self.screen.cursor.y]

    @property
    def restored(self) -> bool:
        """Whether a shell would find the terminal as it left it."""
        return self.child.getecho() and not self.modes & _GAME_MODES and self.modes >= _SHELL_MODES

    @property
    def modes(self) -> set[int]:
        """The private modes that are set, such as 1049 for the alternate screen."""
        last = {int(mode): how for mode, how in _PRIVATE_MODE.findall(self.output)}
        return {
            mode for mode, how in (dict.fromkeys(_SHELL_MODES, "h") | last).items() if how == "h"
        }

    def find(self, text: str) -> tuple[int, int] | None:
        """The column and row where some text first stands on the screen."""
        return next(((row.index(text), y) for y, row in enumerate(self.rows) if text in row), None)

    def click(self, x: int, y: int) -> None:
        self.send(mouse_report(x, y) + mouse_report(x, y, released=True))

    def send(self, codes: str) -> None:
        self.child.send(codes)

    def press(self, key: str) -> str:
        """Press a key, and return the words of the reply."""
        start = len(self.output)
        self.send(key_code(key))
        return self._reply(start)

    def type(self, line: str) -> None:
        """Type a command that fits one row."""
        start = len(self.output)
        self.send(f"/{line}")
        self.wait_until(lambda: words(self.output[start:]).endswith(line))

    def enter(self, line: str) -> str:
        """Type a command, and return the words of the reply."""
        self.type(line)
        return self.press("enter")

    def wait_for_keyboard(self) -> str:
        """Wait until the program reads keys, and return the words that it has printed."""
        self.wait_until(lambda: not self.child.getecho())
        return self._reply(0)

    def wait_for(self, text: str, start: int = 0) -> None:
        self.wait_until(lambda: text.lower() in words(self.output[start:]).lower())

    def wait_until(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE
        while not condition():
            if time.monotonic() > deadline or self.child.eof():
                raise TimeoutError("waited in vain at this screen:\n" + "\n".join(self.rows))
            self._read(0.05)

    def listen(self, seconds: float) -> str:
        """All that is printed in so many seconds."""
        start, deadline = len(self.output), time.monotonic() + seconds
        while (left := deadline - time.monotonic()) > 0 and not self.child.eof():
            self._read(left)
        return self.output[start:]

    def wait_for_exit(self) -> int | None:
        """The exit status, or None after a fatal signal."""
        self.wait_until(self.child.eof)
        self.child.wait()
        return self.child.exitstatus

    def _reply(self, start: int) -> str:
        self.wait_until(lambda: words(self.output[start:]))
        while self._read(0):
            pass
        return words(self.output[start:])

    def _read(self, timeout: float) -> bool:
        try:
            self.output += self.child.read_nonblocking(1 << 16, timeout)
        except (pexpect.TIMEOUT, pexpect.EOF):
            return False
        self.last_read = time.monotonic()
        return True
