"""The game's own questions, and what it says of a line that it does not obey."""

from dataclasses import dataclass
from enum import auto

from ...commands.intents.base import Intent
from ...commands.intents.replies import Feature, Repeat, RepeatEarlier
from ...engine.cards import Card
from ...engine.moves import Place, Play
from ...engine.view import View
from .base import Event, Notice


class DialogueNotice(Notice):
    EMPTY_LINE = auto()
    LINE_TOO_LONG = auto()
    NOTHING_DONE = auto()
    REST_SKIPPED = auto()
    CANCELLED = auto()
    NO_QUESTION = auto()
    SAY_PLAY_IT = auto()
    NO_SUCH_CHOICE = auto()
    NOT_A_CHOICE = auto()
    ENTER_NEVER_CONFIRMS = auto()
    NEEDS_LONGER_PHRASE = auto()
    MORE = auto()
    STOPPED = auto()
    NOT_UNDERSTOOD = auto()
    CANNOT_ANSWER = auto()
    HELLO = auto()
    ALL_RIGHT = auto()
    WELCOME = auto()
    NO_HURRY = auto()
    NO_EARLIER_REPLY = auto()


Choice = Card | Place | Intent


@dataclass(frozen=True)
class Which(Event):
    view: View
    choices: tuple[Choice, ...]

    @property
    def is_of_cards(self) -> bool:
        return isinstance(self.choices[0], Card)


@dataclass(frozen=True)
class Confirm(Event):
    """A yes-or-no question."""

    what: Notice
    detail: str
    saving: bool


@dataclass(frozen=True)
class Proposed(Event):
    """A yes-or-no question that names what the game would do."""

    view: View
    steps: tuple[Intent | Play, ...]


@dataclass(frozen=True)
class Repeated(Event):
    """Earlier replies, said again."""

    request: Repeat | RepeatEarlier


@dataclass(frozen=True)
class Lacked(Event):
    feature: Feature
