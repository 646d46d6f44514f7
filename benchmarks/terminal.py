"""How quickly the whole game answers in a pseudo-terminal and at a virtual loudspeaker."""

import random
import statistics
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

import psutil

from tests.rigs.audio import Recording, VirtualAudio
from tests.rigs.terminal import GAME, Terminal, pasted, words

TRIALS = 20
LONG_GAME = 2000  # moves
IDLE_SECONDS = 20

jitter = random.Random(1)  # so that keys do not fall in step with the sound device's period


def show(name: str, seconds: Sequence[float]) -> None:
    median, worst = 1000 * statistics.median(seconds), 1000 * max(seconds)
    print(f"{name}: median {median:.1f} ms, worst {worst:.1f} ms", flush=True)


def cpu_seconds(game: Terminal) -> float:
    processes: list[psutil.Process] = [game.process, *game.process.children(recursive=True)]
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def cpu_share(game: Terminal, seconds: float) -> float:
    before = cpu_seconds(game)
    game.listen(seconds)
    return (cpu_seconds(game) - before) / seconds


def wait_until_idle(game: Terminal, busy: float = 0.05) -> None:
    """Until all its processes together use less than this share of a core."""
    while cpu_share(game, 2) > busy:
        pass


@contextmanager
def playing(env: Mapping[str, str]) -> Iterator[Terminal]:
    """A game with its voice on, once its solver has loaded and fallen idle."""
    with Terminal([*GAME, "--output", "voice"], env) as game:
        game.wait_for_keyboard()
        for setting in ("tips off", "sounds off"):  # a cue would pass for the first sound of speech
            game.enter(setting)
        wait_until_idle(game)
        yield game


def first_words(env: Mapping[str, str]) -> float:
    launched = time.monotonic()
    with Terminal([*GAME, "--output", "voice"], env) as game:
        game.wait_until(lambda: words(game.output))
        return time.monotonic() - launched


def reply(game: Terminal, command: str) -> float:
    """From Enter to the reply, which comes after the game is saved."""
    game.type(command)
    game.listen(0.1)
    entered = time.monotonic()
    game.press("enter")
    return time.monotonic() - entered


def first_sound(game: Terminal, heard: Recording, key: str) -> float:
    heard.wait_for_silence(0.2 + jitter.uniform(0, 0.02))
    pressed = time.monotonic()
    game.press(key)
    return heard.wait_for_sound(pressed) - pressed


def silence(game: Terminal, heard: Recording) -> float | None:
    """From an input that gets no reply to the last sound; None if it fell between two words."""
    asked = time.monotonic()
    game.enter("look")
    heard.wait_for_sound(asked)
    time.sleep(jitter.uniform(0.3, 0.6))
    pressed = time.monotonic()
    game.send(pasted(""))
    last = heard.wait_for_silence(0.3)
    return last - pressed if last > pressed else None


def measure_replies(game: Terminal, name: str) -> None:
    for command in ("draw", "undo", "column 3"):
        show(f"{command} to reply, {name}", [reply(game, command) for _ in range(TRIALS)])


def measure_sound(game: Terminal, heard: Recording) -> None:
    keys = ["right", "left"] * (TRIALS // 2)
    show("key to first sound", [first_sound(game, heard, key) for key in keys])
    delays = (silence(game, heard) for _ in range(TRIALS))
    show("interruption to silence", [delay for delay in delays if delay is not None])


def main() -> None:
    with VirtualAudio() as audio, tempfile.TemporaryDirectory() as home:
        env = {"KLONDIKE_HOME": home, **audio.env}
        show("launch to first words", [first_words(env) for _ in range(TRIALS)])
        with playing(env) as game:
            measure_replies(game, "from move 1")
            with audio.record() as heard:
                measure_sound(game, heard)
            print(f"idle CPU, all processes: {cpu_share(game, IDLE_SECONDS):.2%} of one core")
            game.enter("draw pile")
            for _ in range(LONG_GAME):
                game.press("enter")
            print("the long game:", game.enter("status"))
            measure_replies(game, f"from move {LONG_GAME:,}")
        show("launch to first words, long game", [first_words(env) for _ in range(TRIALS)])


if __name__ == "__main__":
    main()
