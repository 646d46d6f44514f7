"""What the coach and the oracle say, in play and in a narrated deal."""

from dataclasses import dataclass
from enum import Enum, auto

from ...coach.lines import Placing
from ...coach.opinions import Ending, GameReview, KeyMove, Opinion, Preference
from ...coach.reasons import Advice, Reason, Rival
from ...coach.steps import NarratedStep
from ...engine.cards import Card
from ...engine.view import View
from ...solver.verdict import Verdict
from .base import Event, Notice
from .moves import Moved


class CoachNotice(Notice):
    NO_USEFUL_MOVES = auto()
    WHY_STUCK = auto()
    HOPELESSLY_STUCK = auto()
    NO_OTHER_HINT = auto()
    NO_HINT_YET = auto()
    LOST = auto()
    STILL_LOST = auto()
    STILL_HOPELESS = auto()
    BEST_BET = auto()
    CERTAIN_WIN = auto()
    NO_MOVE_YET = auto()
    OFFER_REVIEW = auto()
    NO_REVIEW_YET = auto()
    NO_MOMENTS = auto()
    MOMENTS_NAMED = auto()
    OWN_GAME_ONLY = auto()
    GUIDED = auto()
    UNGUIDED = auto()
    NO_RESCUE_NEEDED = auto()
    NEVER_WINNABLE = auto()
    NO_RESCUE_FOUND = auto()
    THINKING_FAILED = auto()
    HINTS_LEFT = auto()
    NO_HINTS_LEFT = auto()
    NO_ROUTE_FOUND = auto()
    NO_ROUTE_EXISTS = auto()
    HOW_TO_STOP = auto()
    PAUSED = auto()
    CHALLENGE_NOT_WATCHED = auto()
    NOT_WATCHING = auto()
    YOUR_MOVE = auto()
    ONLY_WATCHING = auto()
    WATCH_OVER = auto()
    NO_SUCH_MOMENT = auto()


@dataclass(frozen=True)
class Hinted(Event):
    advice: Advice
    undo: int = 0  # turns to take back first, to the View that the advice is for
    with_aim: bool = False  # the plan is news
    dropped: Card | None = None  # the card that an unfinished plan was for
    relented: Card | None = None  # played now, in spite of what was said against it earlier
    exception: Rival | None = None  # the play that a beginner would make, and why not
    put_off: Placing | None = None  # a play that digs deeper, and will still be open


@dataclass(frozen=True)
class Explained(Event):
    advice: Advice
    tempting: Opinion | None = None  # of a beginner's choice, once it has been played out


@dataclass(frozen=True)
class PlanTold(Event):
    advice: Advice


@dataclass(frozen=True)
class Nudged(Event):
    advice: Advice
    undo: int = 0


class Query(Enum):
    SHOULD_I = auto()
    WHY_NOT = auto()
    WAS_IT_GOOD = auto()


@dataclass(frozen=True)
class Weighed(Event):
    query: Query
    opinion: Opinion
    dropped: Card | None = None  # this and the next are as in Hinted
    relented: Card | None = None


@dataclass(frozen=True)
class Preferred(Event):
    preference: Preference


@dataclass(frozen=True)
class ChancesTold(Event):
    view: View
    wins: int  # of PLAYOUTS


@dataclass(frozen=True)
class SafetyTold(Event):
    view: View
    card: Card


@dataclass(frozen=True)
class Tip(Event):
    slip: Reason


@dataclass(frozen=True)
class Judged(Event):
    verdict: Verdict


@dataclass(frozen=True)
class Rescued(Event):
    undone: int
    culprit: Moved
    proven: bool


@dataclass(frozen=True)
class Reviewed(Event):
    review: GameReview


@dataclass(frozen=True)
class Replaying(Event):
    moment: KeyMove


@dataclass(frozen=True)
class Narrated(Event):
    step: NarratedStep
    earlier: tuple[NarratedStep, ...]


@dataclass(frozen=True)
class Concluded(Event):
    ending: Ending
