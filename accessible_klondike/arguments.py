"""The command line's options, checked as they are read."""

import argparse
import math
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, NoReturn

from .engine.deals import LAST_DEAL
from .engine.flaws import PositionError
from .engine.position import Position
from .engine.position_file import MAX_BYTES, read_position
from .faults import release
from .narration.conditions import position_flaw

DEFAULT_SECONDS = 10.0
_COMMANDS = {
    "play": "Play Klondike solitaire by typing, keys or voice. In the game, type help. "
    "The other commands are klondike watch, klondike solve and klondike doctor.",
    "watch": "Listen to the coach play a deal and explain each move.",
    "solve": "Say whether a deal can be won, and how.",
    "doctor": "Check each part of the set-up, and name the cure for each fault.",
}


class PositionFile(NamedTuple):
    name: str
    position: Position


class _Parser(argparse.ArgumentParser):
    """Speaks in sentences: a usage line is a minute of brackets to a screen reader."""

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {printable(message)}.\n")


class _Version(argparse.Action):
    """argparse's own needs the number beforehand, and looking it up would slow every start."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> NoReturn:
        print(f"klondike {release()}")
        parser.exit()


def printable(text: str) -> str:
    return "".join(character if character.isprintable() else " " for character in text)


def _deals(text: str) -> range:
    digits = re.sub(r",(?=\d{3}\b)", "", text)
    if match := re.fullmatch(r"\s*(\d{1,10})\s*(?:-\s*(\d{1,10})\s*)?", digits):
        first, last = int(match[1]), int(match[2] or match[1])
        if 1 <= first <= last <= LAST_DEAL:
            return range(first, last + 1)
    raise argparse.ArgumentTypeError(
        f"deals are numbered 1 to {LAST_DEAL:,}, and a range is written like 1-200"
    )


def _seconds(text: str) -> float:
    try:
        if 0 < float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError("give a number of seconds above 0, such as 0.5")


def _position_file(name: str) -> PositionFile:
    try:
        with Path(name).open("rb") as file:
            return PositionFile(name, read_position(file.read(MAX_BYTES + 1)))
    except OSError as error:
        raise argparse.ArgumentTypeError(f"{name} can't be read: {error.strerror}") from error
    except PositionError as error:
        reason = position_flaw(error)
        raise argparse.ArgumentTypeError(f"{name} is not a position: {reason}") from error


def _parser(command: str) -> _Parser:
    parser = _Parser(
        prog="klondike" if command == "play" else f"klondike {command}",
        usage=argparse.SUPPRESS,
        description=_COMMANDS[command],
        allow_abbrev=False,
    )
    parser.set_defaults(command=command, keys=False, no_save=False, audio=None)
    option = parser.add_argument
    if command != "doctor":
        start = parser.add_mutually_exclusive_group(required=command == "solve")
        ranges = "" if command == "play" else ", or a range such as 1-200"
        start.add_argument("--deal", type=_deals, metavar="N", help=f"A deal number{ranges}.")
        start.add_argument(
            "--position",
            action="extend",
            type=_position_file,
            nargs="+" if command == "solve" else 1,
            metavar="FILE",
            help="Start from a position file.",
        )
        option("--draw", type=int, choices=(1, 3), metavar="N", help="Turn 1 or 3 cards at a time.")
    if command in ("play", "watch"):
        option(
            "--output",
            type=str.lower,
            choices=("auto", "voice", "reader", "text"),
            metavar="WHO",
            help="Who speaks: auto, voice for the game, reader for your screen reader, or text.",
        )
        option("--listen", action="store_true", help="Open the microphone.")
        option("--keys", action="store_true", help="Turn on quick keys.")
        option("--no-save", action="store_true", help="Read and write nothing stored.")
    if command == "watch":
        option("--audio", metavar="FILE", help="Record the deal as a WAV file.")
    if command == "solve":
        option(
            "--seconds",
            type=_seconds,
            default=DEFAULT_SECONDS,
            metavar="S",
            help=f"The time limit for each position, {DEFAULT_SECONDS:g} seconds unless given.",
        )
    option("--version", action=_Version, nargs=0, help="Print the version.")
    option("--json", action="store_true", help="Print one JSON object a line, and make no sound.")
    return parser


def read_arguments(words: Sequence[str]) -> argparse.Namespace:
    words = ["--help"] if list(words) == ["help"] else words
    named = bool(words) and words[0].lower() in _COMMANDS
    parser = _parser(words[0].lower() if named else "play")
    arguments, unknown = parser.parse_known_args(words[named:])
    if unknown and not named and unknown[0].lower() in _COMMANDS:
        parser.error(f"put {unknown[0]} first, before any option")
    if unknown:
        parser.error(f"unrecognized arguments: {' '.join(unknown)}")
    if arguments.command != "solve" and len(getattr(arguments, "position", None) or ()) > 1:
        parser.error("give one position at a time; only solve takes several")
    if arguments.command == "play" and len(arguments.deal or ()) > 1:
        parser.error("play one deal at a time; only watch and solve take a range")
    for file in getattr(arguments, "position", None) or ():
        if arguments.draw not in (None, file.position.draw):
            parser.error(f"{file.name} sets its own draw, {file.position.draw}; leave out --draw")
    if arguments.audio and arguments.json:
        parser.error("give --audio or --json, not both")
    return arguments
