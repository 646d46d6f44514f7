"""What the interpreter is told, and what it gives back."""

from dataclasses import dataclass
from enum import Enum, auto

from .intents.base import Intent


class Activity(Enum):
    PLAYING = auto()
    WATCHING = auto()
    LEARNING = auto()


class Awaiting(Enum):
    """What the game has just asked or offered."""

    NOTHING = auto()
    YES_OR_NO = auto()
    WHICH_CARD = auto()
    WHICH = auto()  # of several places or commands
    OFFERED_MOVE = auto()


@dataclass(frozen=True)
class Context:
    activity: Activity = Activity.PLAYING
    awaiting: Awaiting = Awaiting.NOTHING
    last: Intent | None = None
    draw: int = 1


class Link(Enum):
    """How a line's words tie it to the line before."""

    AND = auto()
    NO = auto()
    I_MEANT = auto()
    THAT = auto()  # an undo of whatever came last, which need not be a move


@dataclass(frozen=True)
class Reading:
    """One thing that a line may mean. A command that is only asked about, or is refused, has
    already become the question or the refusal."""

    intents: tuple[Intent, ...]  # to run in order; empty for the wake word alone
    confidence: float = 1.0  # the calibrated chance that this is what the words mean
    link: Link | None = None
    accounted: bool = True  # no word for a card or a place was left over or guessed at
    plainly_put: bool = True  # unlike "is it stuck" for "can it move", so a yes or no would be true

    @property
    def corrects(self) -> bool:
        return self.link in (Link.NO, Link.I_MEANT)


@dataclass(frozen=True)
class Interpretation:
    readings: tuple[Reading, ...]  # likeliest first, and never empty
    addressed: bool = False  # the line began with the wake word

    @property
    def best(self) -> Reading:
        return self.readings[0]
