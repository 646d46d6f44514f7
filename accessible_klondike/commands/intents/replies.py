"""What a player says in reply to the game, and what is no command at all.

A reply declares no effect of its own: it takes that of whatever it answers or repeats.
"""

from dataclasses import dataclass
from enum import Enum, auto

from .base import (
    ANSWERS,
    IT,
    Aside,
    Intent,
    Ref,
)


class Feature(Enum):
    """Something that players ask for, and that this game lacks."""

    SCORE = auto()  # points, Vegas, money
    TIMER = auto()
    OTHER_GAME = auto()
    LANGUAGE = auto()
    OTHER_DRAW = auto()  # turning two, or four, at a time
    OTHER_RULES = auto()  # a limit on passes, any card in a gap, jokers, shuffling the pile
    OTHER_PLAYERS = auto()  # online play, leaderboards
    MUSIC = auto()
    OTHER_SETTING = auto()  # card backs, animation, a left-handed table
    FACE_UP = auto()  # being told which card is hidden, or comes next
    OUTSIDE = auto()  # the weather, the time of day, a joke


class Answer(Intent, effect=ANSWERS, family=True):
    """To a yes-or-no question."""


class Yes(Answer, effect=ANSWERS):
    """Straight after a hint or another offered move, it makes that move."""


class Okay(Answer, effect=ANSWERS):
    """As in "OK", "right", "got it": yes to an open question, but no order to move."""


class No(Answer, effect=ANSWERS):
    pass


class YesErase(Answer, effect=ANSWERS):
    """The longer phrase that erasing needs."""


@dataclass(frozen=True)
class ChooseNth(Intent, effect=ANSWERS):
    """As in "the second one". The last is -1."""

    position: int = 1


class ChooseAny(Intent, effect=ANSWERS):
    """As in "whichever", "you pick"."""


class AskChoices(Intent, effect=ANSWERS):
    """As in "what were the choices"."""


class FollowUp(Intent, effect=ANSWERS, family=True):
    """Takes its meaning from the command before it."""


class Again(FollowUp, effect=ANSWERS):
    """As in "again", "one more time": the same draw, undo or step, or else the reply again."""


class Another(FollowUp, effect=ANSWERS):
    """As in "another", "one more": another hint after a hint, and at most other times a draw."""


class NextOne(FollowUp, effect=ANSWERS):
    """As in "next", "and the next one": another draw, or the next pile."""


@dataclass(frozen=True)
class AsWell(FollowUp, effect=ANSWERS):
    """As in "the two as well": the last command, even a move, for another card or place."""

    subject: Ref = IT


@dataclass(frozen=True)
class WhatAbout(FollowUp, effect=ANSWERS):
    """As in "what about the jack", "and column five?": the last question again. It never moves."""

    subject: Ref = IT


@dataclass(frozen=True)
class Repeat(Aside, effect=ANSWERS):
    """Says the last `count` replies again."""

    count: int = 1


@dataclass(frozen=True)
class RepeatEarlier(Aside, effect=ANSWERS):
    """One earlier reply: the one before the last is 2. With none, one further back."""

    back: int | None = None


class More(Aside, effect=ANSWERS):
    """The next part of a long reply; also "continue" and "go on"."""


class Hesitate(Aside, effect=ANSWERS):
    """As in "um", "let me think"."""


class Withdraw(Intent, effect=ANSWERS):
    """A command refused, or taken back in the same breath: "don't draw", "draw, no wait"."""


class Greet(Aside, effect=ANSWERS):
    """As in "hello"."""


class Thank(Intent, effect=ANSWERS):
    """Thanks, or praise."""


@dataclass(frozen=True)
class Lacking(Intent, effect=ANSWERS):
    feature: Feature = Feature.OUTSIDE


class Unanswerable(Aside, effect=ANSWERS):
    """A question about the game for which it has no answer."""


class Chatter(Aside, effect=ANSWERS):
    """Talk that is not for the game, or that asks for nothing."""


class Unreadable(Aside, effect=ANSWERS):
    """Words of which nothing could be made."""
