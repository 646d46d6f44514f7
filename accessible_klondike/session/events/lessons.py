"""The lessons, and saying things more simply."""

from dataclasses import dataclass
from enum import Enum, auto

from ...commands.intents.base import Intent
from ...engine.moves import Move
from ...engine.view import View
from .base import Event, Notice


class LessonNotice(Notice):
    NO_SUCH_LESSON = auto()
    NOT_IN_LESSON = auto()
    LESSON_OVER = auto()
    LESSON_WAITING = auto()
    IN_SHORT = auto()
    HOW_TO_LEAVE = auto()


class Telling(Enum):
    FIRST = auto()
    AGAIN = auto()
    SIMPLY = auto()


@dataclass(frozen=True)
class TaskSet(Event):
    lesson: int
    step: int  # how many of its tasks are done
    task: Move | Intent
    view: View
    telling: Telling
    by_voice: bool
    untaught: bool  # the player has done no task since coming from their own game


@dataclass(frozen=True)
class Corrected(Event):
    lesson: int
    move: Move
    wanted: Move | None


@dataclass(frozen=True)
class LessonDone(Event):
    lesson: int
    by_voice: bool


@dataclass(frozen=True)
class SpeltOut(Event):
    """Why the move on offer is allowed, in the plainest words."""

    view: View
    move: Move
