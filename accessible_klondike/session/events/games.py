"""Games begun and left, challenges and totals."""

from dataclasses import dataclass
from enum import Enum, auto

from ...engine.view import View
from ..records import Totals
from .base import Event, Notice


class GameNotice(Notice):
    NO_SUCH_DEAL = auto()
    SAME_DRAW = auto()
    THIS_DRAW = auto()
    NO_OTHER_GAMES = auto()
    NO_SUCH_GAME = auto()
    GAME_DAMAGED = auto()
    DISCARDED = auto()
    GIVING_UP_TIP = auto()
    ALWAYS_SAVED = auto()
    NOT_SAVED = auto()
    GOODBYE = auto()
    GOODBYE_SAVED = auto()
    NO_SUCH_CHALLENGE = auto()
    CHALLENGE_LOCKED = auto()
    ALL_CHALLENGES_WON = auto()
    CHALLENGES_RESET = auto()
    PROGRESS_ERASED = auto()
    OWN_CHALLENGE = auto()
    PLAY_AS_CHALLENGE = auto()
    ALREADY_PLAYING = auto()
    OTHER_GAME_WAITS = auto()
    EARLIER_TRY = auto()
    CONFIRM_NEW_GAME = auto()
    CONFIRM_RESTART = auto()
    CONFIRM_TAKE_OVER = auto()
    CONFIRM_QUIT = auto()
    CONFIRM_QUIT_UNSAVED = auto()
    CONFIRM_DISCARD = auto()
    CONFIRM_ERASE_PROGRESS = auto()
    CONFIRM_RESET_CHALLENGES = auto()


@dataclass(frozen=True)
class Summary:
    deal: int | None
    draw: int
    moves: int
    cards_home: int
    challenge: int | None = None


class Opening(Enum):
    WELCOME = auto()
    NEW = auto()
    UNCHECKED = auto()
    DAILY = auto()
    RESTARTED = auto()
    RESUMED = auto()
    TAKEN_OVER = auto()
    WATCHED = auto()


@dataclass(frozen=True)
class Began(Event):
    opening: Opening
    view: View
    game: Summary


@dataclass(frozen=True)
class Status(Event):
    view: View
    game: Summary
    yes_or_no: bool = False  # whether it is won


@dataclass(frozen=True)
class Shared(Event):
    game: Summary


@dataclass(frozen=True)
class GamesListed(Event):
    games: tuple[Summary, ...]
    only: int | None = None  # the number of the one that is to be named


@dataclass(frozen=True)
class ProgressTold(Event):
    totals: dict[int, Totals]
    remembered: bool


@dataclass(frozen=True)
class Standing(Event):
    best_scores: dict[int, int]
    unlocked: int


@dataclass(frozen=True)
class ChallengeWon(Event):
    number: int
    moves: int
    earlier_best: int | None
    was_last: bool
