"""Random commands, keys and clicks at the real game in a pseudo-terminal, with mishaps.

Usage: python -m benchmarks.soak [INPUTS [SEED]]. Linux only. It exits 1 if it finds a fault.
"""

import json
import os
import re
import resource
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from random import Random

import psutil

from accessible_klondike.commands.intents.games import Quit
from accessible_klondike.commands.intents.learning import OpenMenu, Setup
from accessible_klondike.commands.intents.settings import BindKey
from accessible_klondike.commands.registry import COMMANDS
from accessible_klondike.faults import FILE_NAME
from accessible_klondike.narration.conditions import CONDITIONS, Happening
from accessible_klondike.settings import Settings
from tests.rigs.audio import VirtualAudio
from tests.rigs.terminal import GAME, PATIENCE, Terminal, key_code, words
from tests.storage.mishaps import flip

INPUTS_A_LIFE = 5_000
INPUTS_BETWEEN_MISHAPS = 250
INPUTS_IN_A_MISHAP = 40
KEYS = ("tab", "shift+tab", "left", "right", "up", "down", "enter", "space")
PLAY = ("draw", "draw", "undo", "redo", "auto", "h", "yes", "no", "play it", "back to playing")
NOISE = ("asdf", "♥♥♥", "'; DROP TABLE games; --", "<speak>[[x]]", "9" * 60, "I'll be home at five")
# These end the run, download, could take away the keys that it presses, or have turns of their own.
LEFT_OUT = (Quit, BindKey, OpenMenu, Setup)
SHOW_THE_TABLE = (Settings.board, Settings.large_print, Settings.theme)
SETTINGS_LEFT_OUT = (*SHOW_THE_TABLE, Settings.one_switch, Settings.natural_voice)
MENU_DOWNLOAD = "618"  # the natural voice
LINES = [
    command.example
    for command in COMMANDS
    if not isinstance(command.intent, LEFT_OUT)
    and getattr(command.intent, "setting", None) not in SETTINGS_LEFT_OUT
]
# What the mishaps themselves put in the fault log.
EXPECTED = re.compile(
    r"(SQLITE_\w+|EFBIG|ENOENT) in storage|Error in storage\.reading"
    r"|^(Miniaudio|Hearing)Error|Exit status -9|sound worker hung"
)


class Soak:
    def __init__(self, folder: Path, audio: VirtualAudio, seed: int) -> None:
        self.faults: list[str] = []
        self.mishaps: Counter[str] = Counter()
        self.megabytes: list[tuple[int, int]] = []
        self._folder, self._audio, self._random = folder, audio, Random(seed)
        self._home = folder / "home"
        self._reported_faults: set[str] = set()
        (folder / "temp").mkdir()
        self._env = audio.env | {
            "KLONDIKE_HOME": str(self._home),
            "TMPDIR": str(folder / "temp"),
        }

    def live_one_life(self, inputs: int) -> None:
        """Play, then kill the game and look at what it left."""
        first = [] if self._home.exists() else ["--deal", "1"]  # which asks no first questions
        with Terminal([*GAME, "--output", "voice", *first], self._env) as terminal:
            terminal.wait_for_keyboard()
            early = 0
            for done in range(1, inputs + 1):
                self._one_input(terminal)
                if done % INPUTS_BETWEEN_MISHAPS == 0:
                    self._mishap(terminal)
                if done == inputs // 5:
                    early = terminal.process.memory_info().rss
            self.megabytes.append((early >> 20, terminal.process.memory_info().rss >> 20))
            for line in ("braille off", "back to playing", "draw"):
                self._enter(terminal, line)
            status = self._enter(terminal, "status")
            workers = terminal.process.children(recursive=True)
            terminal.process.kill()
        self.mishaps["kill"] += 1
        self._check_remains(workers, status)

    def _one_input(self, terminal: Terminal) -> None:
        roll = self._random.random()
        if roll < 0.005:
            self._send(terminal, key_code("escape"))
            terminal.listen(0.3)  # or it and the next key would be read as one
        elif roll < 0.45:
            self._send(terminal, key_code(self._random.choice(KEYS)))
        elif roll < 0.6:
            self._enter(terminal, self._random.choice(PLAY))
        elif roll < 0.75:
            self._enter(
                terminal, f"{self._random.choice('1234567w')} {self._random.choice('1234567h')}"
            )
        elif roll < 0.77:
            self._enter(terminal, self._random.choice(NOISE))
        else:
            self._enter(terminal, self._random.choice(LINES))

    def _enter(self, terminal: Terminal, line: str) -> str:
        ending = line[-12:].replace(" ", "")
        self._send_and_wait(terminal, f"/{line}", lambda text: ending in text.replace(" ", ""))
        return self._send(terminal, "\r", line)

    def _send_and_wait(self, terminal: Terminal, codes: str, done: Callable[[str], object]) -> None:
        terminal.output = ""
        terminal.send(codes)
        try:
            terminal.wait_until(lambda: done(words(terminal.output)))
        except TimeoutError as error:
            error.add_note(f"Silence after {codes!r}; still running: {terminal.child.isalive()}.")
            raise

    def _send(self, terminal: Terminal, codes: str, line: str = "") -> str:
        self._send_and_wait(terminal, codes, bool)
        reply = words(terminal.output)
        self._note_fault(line or codes, reply)
        return reply

    def _note_fault(self, cause: str, printed: str) -> None:
        if "Traceback" in printed or CONDITIONS[Happening.FAULT][:20] in printed:
            self.faults.append(f"{cause!r}: {printed[-500:]}")

    def _mishap(self, terminal: Terminal) -> None:
        self._read_fault_log()
        lasting = [self._device_lost, self._disk_full, self._file_locked]
        sudden = [self._worker_dies, self._folder_deleted, self._file_cut]
        turns = [self._clicks_at_table, self._walks_in_menu, self._setup, self._one_switch]
        mishap = self._random.choice([*lasting, *sudden, *turns])
        self.mishaps[mishap.__name__.strip("_").replace("_", " ")] += 1
        if spell := mishap(terminal):
            with spell:
                for _ in range(INPUTS_IN_A_MISHAP):
                    self._one_input(terminal)

    @contextmanager
    def _device_lost(self, _: Terminal) -> Iterator[None]:
        self._audio.unplug()
        yield
        self._audio.plug_in()

    @contextmanager
    def _disk_full(self, terminal: Terminal) -> Iterator[None]:
        terminal.process.rlimit(resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
        yield
        terminal.process.rlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)

    @contextmanager
    def _file_locked(self, _: Terminal) -> Iterator[None]:
        with closing(sqlite3.connect(self._file_in_use())) as database:
            database.execute("BEGIN IMMEDIATE")
            yield

    def _worker_dies(self, terminal: Terminal) -> None:
        if workers := terminal.process.children():
            with suppress(psutil.NoSuchProcess):
                self._random.choice(workers).kill()

    def _folder_deleted(self, _: Terminal) -> None:
        shutil.rmtree(self._home, ignore_errors=True)

    def _file_cut(self, _: Terminal) -> None:
        os.truncate(self._file_in_use(), self._random.choice([0, 5000]))

    def _clicks_at_table(self, terminal: Terminal) -> None:
        """A click on nothing gets no reply, so none is waited for."""
        self._enter(terminal, "board on")
        for _ in range(INPUTS_IN_A_MISHAP):
            # The rows below these hold the buttons, and one of them can quit.
            terminal.click(self._random.randrange(80), self._random.randrange(16))
            if self._random.random() < 0.1:
                terminal.child.setwinsize(self._random.randint(1, 60), self._random.randint(1, 200))
                terminal.listen(0.05)
                terminal.child.setwinsize(24, 80)
            terminal.listen(0.02)
        self._back_to_plain_lines(terminal)

    def _walks_in_menu(self, terminal: Terminal) -> None:
        for _ in range(INPUTS_IN_A_MISHAP // 4):
            # The main page's seventh item quits.
            path = self._random.choice("123456") + "".join(self._random.choices("123456789", k=2))
            if path != MENU_DOWNLOAD:
                self._hurry(terminal, "one switch off", "menu", *path)
        self._back_to_plain_lines(terminal)

    def _setup(self, terminal: Terminal) -> None:
        self._hurry(terminal, "setup", *self._random.choices(("1", "2", "2", "asdf"), k=4))
        self._back_to_plain_lines(terminal)

    def _one_switch(self, terminal: Terminal) -> None:
        self._hurry(terminal, "scan pause 0.5", "one switch")
        for _ in range(INPUTS_IN_A_MISHAP):
            terminal.send(key_code(self._random.choice(KEYS)))
            terminal.listen(self._random.uniform(0, 0.4))
        self._back_to_plain_lines(terminal)

    def _hurry(self, terminal: Terminal, *lines: str) -> None:
        """Enter lines without waiting for their replies, which may be drawn on the table."""
        for line in lines:
            terminal.send(f"/{line}{key_code('enter')}")
            terminal.listen(0.05)

    def _back_to_plain_lines(self, terminal: Terminal) -> None:
        """Lines typed ahead while the game thinks are dropped if one of them opens a question."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            self._hurry(terminal, "braille off", "one switch off", "board off")
            self._note_fault("a turn at the table, the menu or the switch", words(terminal.output))
            terminal.output = ""
            self._hurry(terminal, "what is a rank")
            terminal.listen(0.3)
            if "ace, two to ten" in words(terminal.output):
                return
        raise TimeoutError(f"No plain reply came: {words(terminal.output)}")

    def _file_in_use(self) -> Path:
        return max(self._home.glob("*.sqlite3"), key=lambda path: (len(path.name), path.name))

    def _read_fault_log(self) -> None:
        log = self._home / FILE_NAME
        lines = log.read_text().splitlines() if log.exists() else []
        summaries = {line.split("\t")[-1] for line in lines if "\t" in line}
        self.faults += [
            f"logged: {summary}"
            for summary in summaries - self._reported_faults
            if not EXPECTED.search(summary)
        ]
        self._reported_faults |= summaries

    def _check_remains(self, workers: list[psutil.Process], status: str) -> None:
        time.sleep(3)
        for worker in workers:
            with suppress(psutil.NoSuchProcess):
                if worker.status() != psutil.STATUS_ZOMBIE:
                    self.faults.append(f"stray process: {worker.cmdline()}")
        self.faults += [f"stray file: {path.name}" for path in (self._folder / "temp").iterdir()]
        self._read_fault_log()
        resumed = subprocess.run(
            [*GAME, "--json"], input=b"status\n", capture_output=True, env=os.environ | self._env
        )
        reply = json.loads(resumed.stdout.splitlines()[-1])["reply"]
        if reply not in status and "Won" not in status:
            self.faults.append(f"left at {status!r}, resumed at {reply!r}")
        flip(self._home, self._random)  # for the next life to recover from
        self.mishaps["bit flipped"] += 1


def main() -> int:
    inputs = int(sys.argv[1]) if sys.argv[1:] else 100_000
    seed = int(sys.argv[2]) if sys.argv[2:] else 1
    with tempfile.TemporaryDirectory() as folder, VirtualAudio() as audio:
        soak = Soak(Path(folder), audio, seed)
        for done in range(0, inputs, INPUTS_A_LIFE):
            soak.live_one_life(min(INPUTS_A_LIFE, inputs - done))
            print(
                f"{min(done + INPUTS_A_LIFE, inputs)} inputs, {len(soak.faults)} faults.",
                flush=True,
            )
    print(f"Mishaps: {dict(soak.mishaps)}.")
    print(f"Megabytes early and late in each life: {soak.megabytes}.")
    print(*soak.faults, sep="\n")
    return bool(soak.faults)


if __name__ == "__main__":
    sys.exit(main())
