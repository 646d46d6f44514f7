"""Help, rules, lessons and the menu."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from .base import (
    ADJUSTS,
    ANSWERS,
    LEAVES,
    Intent,
)


class Topic(StrEnum):
    MOVING = auto()
    DRAWING = auto()
    ASKING = auto()
    KEYS = auto()
    COACH = auto()
    GAMES = auto()
    WATCHING = auto()
    LEARNING = auto()
    SPEECH = auto()
    DISPLAY = auto()
    VOICE = auto()


class Term(Enum):
    KLONDIKE = auto()
    COLUMN = auto()
    DRAW_PILE = auto()
    TURNED_OVER_PILE = auto()
    HOME = auto()
    RUN = auto()
    HIDDEN_CARD = auto()
    EMPTY_COLUMN = auto()
    SUIT = auto()
    RANK = auto()
    COLOUR = auto()
    ACE = auto()
    KING = auto()
    COURT_CARD = auto()
    BUILDING = auto()
    PASS = auto()
    DRAW_THREE = auto()
    SAFE_CARD = auto()
    DEAL = auto()
    WINNABLE = auto()
    DEEPEST_CARD = auto()
    FOCUS = auto()
    HINT = auto()
    NUDGE = auto()
    RESCUE = auto()
    CHALLENGE = auto()
    DAILY_DEAL = auto()
    STREAK = auto()
    WAKE_WORD = auto()


class Doubt(Enum):
    """What a question about the rules, or about the game itself, is getting at."""

    AIM = auto()
    BUILDING = auto()  # colours, suits and order in a column
    PART_OF_RUN = auto()  # moving several cards, or splitting them
    EMPTY_COLUMN = auto()
    HOME_ORDER = auto()
    BACK_FROM_HOME = auto()
    ACES = auto()  # high or low
    PACK = auto()  # how many cards, and whether there are jokers
    PASSES = auto()  # how often, and what happens when the pile runs out
    WHICH_CARD_PLAYS = auto()  # of the turned-over pile
    TURNING_UP = auto()  # how a hidden card is turned
    MUST_MOVE = auto()  # whether a possible move has to be made
    UNDO_LIMIT = auto()
    ALWAYS_WINNABLE = auto()  # deals in general, not this one
    COACH_PEEKS = auto()
    PRIVACY = auto()


@dataclass(frozen=True)
class Help(Intent, effect=ANSWERS):
    topic: Topic | None = None


@dataclass(frozen=True)
class HowTo(Intent, effect=ANSWERS):
    """As in "how do I undo?", and any other command that was only asked about."""

    about: Intent = Help()


class ReadRules(Intent, effect=ANSWERS):
    pass


class ReadStrategy(Intent, effect=ANSWERS):
    pass


@dataclass(frozen=True)
class WhatIs(Intent, effect=ANSWERS):
    term: Term = Term.KLONDIKE


@dataclass(frozen=True)
class AskRule(Intent, effect=ANSWERS):
    doubt: Doubt = Doubt.AIM


class Simpler(Intent, effect=ANSWERS):
    """As in "I don't understand", "I'm lost"."""


@dataclass(frozen=True)
class Learn(Intent, effect=LEAVES):
    """Starts a lesson: this one, or the one that the player had reached."""

    number: int | None = None


class NextLesson(Intent, effect=LEAVES):
    pass


class PreviousLesson(Intent, effect=LEAVES):
    pass


class OpenMenu(Intent, effect=ADJUSTS):
    pass


class Setup(Intent, effect=ADJUSTS):
    """The first start's questions, again."""
