"""Each feature by pipe, keys, mouse and voice, in a new game and in a very long one. Linux only.

Usage: python -m benchmarks.features [--deals N] [--by pipe keys mouse voice] [--replies]
"""

import argparse
import shutil
import subprocess
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

from accessible_klondike.engine.deals import deal
from accessible_klondike.engine.history import History
from accessible_klondike.engine.moves import DRAW
from accessible_klondike.engine.rules import legal_plays
from accessible_klondike.session.effects import SaveGame, SaveSetting
from accessible_klondike.session.game import Game
from accessible_klondike.session.table import Table
from accessible_klondike.storage.store import Store
from tests.rigs.terminal import GAME, Terminal, pasted, words
from tests.rigs.voice_game import VoiceGame

from .terminal import wait_until_idle

FIRST_DEAL = 3_000_001
LENGTHS = {"new": 10, "long": 10_000}  # moves
CHANCE_OF_A_PLAY, CARDS_LEFT_TO_DRAW = 0.5, 3
FILLER = "Thinking."
SECONDS_TO_CARRY_ON = 3.0  # sooner, the next words would be read as the same turn


class Feature(NamedTuple):
    name: str
    words: str
    keys: str  # quick keys; a full stop opens the menu
    buttons: tuple[str, ...]  # the last key or click is the one that is timed


_COACH, _TABLE = ("Menu", "This game", "Coach"), ("Menu", "This game", "Read the table")
FEATURES = (
    Feature("draw", "next card", "d", ("░░░",)),
    Feature("undo", "take that back", "u", ("Undo",)),
    Feature("look", "read the table", "o", (*_TABLE, "Look")),
    Feature("free question", "have any of the kings turned up yet", "", ()),
    Feature("last moves", "last five moves", ".187", (*_TABLE, "Last")),
    Feature("judge a move", "was that a good move", ".175", (*_COACH, "Was that")),
    Feature("chances", "what are my chances", ".176", (*_COACH, "What are my")),
    Feature("verdict", "can I still win", ".177", (*_COACH, "Can I win")),
    Feature("review", "review my game", ".179", (*_COACH, "Review")),
    Feature("rescue", "rescue my game", ".178", (*_COACH, "Rescue")),
    Feature("hint", "give me a hint", "t", ("Hint",)),
    Feature("play hint", "play the hint", "g", ("Play it",)),
    Feature("narrated deal", "watch a game", ".51", ("Menu", "Narrated deal", "Watch")),
)
Timing = tuple[str, float, str]  # a name, the seconds until its reply, and the reply


def store_game(folder: Path, number: int, length: int) -> None:
    """A wandering player's game, which goes round the pile for as long as it takes."""
    history, chance = History.starting_at(deal(number, 1)), Random(number)
    for _ in range(length):
        view = history.position.view
        kept = view.waste if view.stock_size + len(view.waste) <= CARDS_LEFT_TO_DRAW else ()
        plays = [play for play in legal_plays(view) if play.card not in kept]
        playing = plays and chance.random() < CHANCE_OF_A_PLAY
        history = history.after([chance.choice(plays) if playing else DRAW])
    store = Store(folder)
    store.load()
    store.write([SaveGame(Game(1, Table(history, number)).record()), SaveSetting("greeted", True)])
    store.close()


def by_pipe(folder: Path) -> Iterator[Timing]:
    began, command = time.monotonic(), ["env", f"KLONDIKE_HOME={folder / 'home'}", *GAME]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, text=True, bufsize=1, **pipes) as game:
        reply = game.stdout.readline()
        yield "resume", time.monotonic() - began, reply
        for feature in FEATURES:
            began = time.monotonic()
            game.stdin.write(f"{feature.words}\n")
            reply = game.stdout.readline()
            yield feature.name, time.monotonic() - began, reply


def _printed_since(game: Terminal) -> Callable[[], str]:
    start = len(game.output)
    return lambda: words(game.output[start:].replace(FILLER, ""))


def _shown_since(game: Terminal) -> Callable[[], str]:
    """The table's newest reply ends just above the typed line."""
    before = game.rows[-3:-1]

    def shown() -> str:
        rows = game.rows[-3:-1]
        return "" if rows == before or FILLER in rows[-1] else words(" ".join(rows))

    return shown


def _awaited(game: Terminal, reply: Callable[[], str]) -> tuple[float, str]:
    """When the reply was read, before the time that it takes to decode it, and its words."""
    game.wait_until(reply)
    return game.last_read, reply()


@contextmanager
def _live(folder: Path, setting: str) -> Iterator[Terminal]:
    with Terminal(
        [*GAME, "--output", "text"], {"KLONDIKE_HOME": str(folder / "home")}, 120, 40
    ) as game:
        game.wait_for_keyboard()
        game.send(f"{setting}\r")
        wait_until_idle(game)
        yield game


def by_keys(folder: Path) -> Iterator[Timing]:
    with _live(folder, "quick keys") as game:
        for feature in FEATURES:
            *first, last = feature.keys or ["\r"]
            for key in first:
                game.press(key)
            if not feature.keys:
                game.type(feature.words)
            game.listen(0.3)
            reply, began = _printed_since(game), time.monotonic()
            game.send(last)
            ended, text = _awaited(game, reply)
            yield feature.name, ended - began, text


def by_mouse(folder: Path) -> Iterator[Timing]:
    with _live(folder, "board on") as game:
        for feature in FEATURES:
            for button in feature.buttons:
                game.listen(0.6)  # or it would be a double click
                place, reply = game.find(button), _shown_since(game)
                began = time.monotonic()
                game.click(*place)
                ended, text = _awaited(game, reply)
            if feature.buttons:
                yield feature.name, ended - began, text


def by_voice(folder: Path) -> Iterator[Timing]:
    with VoiceGame(folder) as game:
        wait_until_idle(game.terminal, busy=0.3)
        for feature in FEATURES:
            wav = game.wav(feature.words)
            game.terminal.send(pasted(""))  # cuts the last reply short
            game.wait_for_quiet(SECONDS_TO_CARRY_ON)
            reply = game.say_now(wav, patience=30)
            yield feature.name, game.terminal.last_read - game.last_spoke, reply


INPUTS = {"pipe": by_pipe, "keys": by_keys, "mouse": by_mouse, "voice": by_voice}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=3)
    parser.add_argument("--by", nargs="+", choices=INPUTS, default=list(INPUTS))
    parser.add_argument("--replies", action="store_true", help="print each reply as it comes")
    options = parser.parse_args()
    subprocess.run(
        [*GAME, "--no-save"], input=b"hint\ncan I win\n", capture_output=True
    )  # compiles
    seconds: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for number in range(FIRST_DEAL, FIRST_DEAL + options.deals):
        for length, moves in LENGTHS.items():
            with tempfile.TemporaryDirectory() as scratch:
                store_game(stored := Path(scratch, "stored"), number, moves)
                for way in options.by:
                    shutil.copytree(stored, Path(scratch, way, "home"))
                    for name, taken, reply in INPUTS[way](Path(scratch, way)):
                        if reply.strip() and not reply.strip().endswith("?"):
                            seconds[name][f"{way}, {length}"].append(taken)
                        else:
                            print(f"Not obeyed, and so not timed: {name}, by {way}.")
                        if options.replies:
                            print(f"{way}, {length}, {name}, {taken:.3f} s: {reply.strip()}")
    print("Milliseconds to the printed reply: the median, then the worst.")
    for name, columns in seconds.items():
        cells = (f"{at} {1000 * median(s):.0f} ({1000 * max(s):.0f})" for at, s in columns.items())
        print(f"{name}: {'; '.join(cells)}")


if __name__ == "__main__":
    main()
