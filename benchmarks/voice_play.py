"""A deal played by voice, through the virtual microphone and the real model. Linux only.

Usage: python -m benchmarks.voice_play [--moves N]. It times each reply to a plain command, and
weighs the game at the end. With enough moves, it wins the deal.
"""

import argparse
import tempfile
from pathlib import Path
from statistics import median

from accessible_klondike.commands.normalize import NUMBERS
from accessible_klondike.engine.moves import Draw, Move
from accessible_klondike.narration.words import Style
from accessible_klondike.oracle.lists import challenges
from accessible_klondike.settings import Settings
from tests.rigs.terminal import pasted
from tests.rigs.voice_game import VoiceGame

TRIES = 6


def wording(move: Move, again: bool) -> str:
    """What was not made out is put more fully, as a player would put it."""
    if isinstance(move, Draw):
        return "draw a card" if again else "next card"
    words = Style(Settings()).move(move).split()
    said = " ".join(NUMBERS[int(word)] if word.isdigit() else word for word in words)
    return f"move the {said} please" if again else said


def play(game: VoiceGame, move: Move, number: int) -> tuple[str, int, float]:
    """The reply that made the move, how many utterances it took, and the delay of that reply."""
    tries = 0
    while tries < TRIES:
        said = wording(move, again=tries > 0)
        reply, tries = game.say_once(said), tries + 1
        delay = game.speaker.wait_for_sound(game.last_spoke) - game.last_spoke if reply else 0
        if "?" in reply:
            reply, tries = game.say_once("yes please"), tries + 1
        status = game.terminal.enter("status")
        game.terminal.send(pasted(""))  # which cuts the speech
        if status.startswith((f"{number} move", f"Won in {number} ")):
            return reply, tries, delay
        print(f"{said!r} got {reply!r}", flush=True)
    raise RuntimeError(f"{move.code} was never made: {status}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=15)
    delays, utterances, moves = [], 0, challenges()[0].route[: parser.parse_args().moves]
    with (
        tempfile.TemporaryDirectory() as folder,
        VoiceGame(Path(folder), "--deal", challenges()[0].deal) as game,
    ):
        # Without the cue for "heard", the first sound is the reply's own.
        for command in ("sounds off", "tips off", "rate 300", "hint"):
            game.terminal.enter(command)
        game.wait_for_quiet(3)
        for number, move in enumerate(moves, 1):
            reply, tries, delay = play(game, move, number)
            utterances += tries
            delays.append(delay)
        processes = [game.terminal.process, *game.terminal.process.children(recursive=True)]
        megabytes = [process.memory_info().rss >> 20 for process in processes]
    print(f"{len(moves)} moves in {utterances} utterances. Last reply: {reply}")
    print(f"End of speech to first sound of the reply: median {1000 * median(delays):.0f} ms.")
    print(f"Resident memory, summed over the processes: {sum(megabytes)} MB, as {megabytes}.")


if __name__ == "__main__":
    main()
