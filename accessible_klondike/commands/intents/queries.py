"""Questions about the table. A View alone answers each."""

from dataclasses import dataclass
from enum import Enum, auto

from ...engine.cards import Suit
from ...engine.moves import Place
from .base import (
    ADJUSTS,
    ANSWERS,
    HERE,
    IT,
    AboutMove,
    Intent,
    Ref,
)


class Measure(Enum):
    WHICH = auto()
    HOW_MANY = auto()
    ANY = auto()  # answered with yes or no first
    HIGHEST = auto()
    LOWEST = auto()


class Among(Enum):
    SHOWING = auto()  # face up in a column, or the last one turned over
    FREE = auto()  # the same, with nothing on it
    PLAYABLE = auto()  # can move now
    HOME = auto()
    NOT_HOME = auto()  # "how many more to win"
    SEEN = auto()  # in the draw pile or the turned-over pile
    SEEN_PLAYABLE = auto()  # the same, and would fit somewhere now
    REACHABLE = auto()  # the same, and will come up by drawing alone
    UNSEEN = auto()  # "which aces are still missing"
    ANYWHERE = auto()  # seen, wherever it is now: "has the ace turned up yet"


class Extreme(Enum):
    LONGEST = auto()
    SHORTEST = auto()
    LONGEST_RUN = auto()
    MOST_HIDDEN = auto()
    FEWEST_HIDDEN = auto()
    NONE_HIDDEN = auto()


class Side(Enum):
    UNDER = auto()
    ON = auto()
    BESIDE = auto()


class Gain(Enum):
    TURNS_CARD = auto()
    EMPTIES_COLUMN = auto()
    GOES_HOME = auto()


class Look(Intent, effect=ANSWERS):
    """The whole table, briefly."""


@dataclass(frozen=True)
class ReadOut(Intent, effect=ADJUSTS):
    """Goes to one card or pile and reads it. It never puts a held card down."""

    subject: Ref = HERE


@dataclass(frozen=True)
class ReadPlaces(Intent, effect=ANSWERS):
    """Several columns or piles in full; with none, all seven columns."""

    places: tuple[Place, ...] = ()


@dataclass(frozen=True)
class AskCards(Intent, effect=ANSWERS):
    """A measure of some kind of card. Places, if any are named, narrow `among`."""

    measure: Measure = Measure.WHICH
    among: Among = Among.SHOWING
    ranks: frozenset[int] = frozenset()  # empty for any
    suits: frozenset[Suit] = frozenset()
    places: tuple[Place, ...] = ()


@dataclass(frozen=True)
class AskColumns(Intent, effect=ANSWERS):
    extreme: Extreme = Extreme.LONGEST


@dataclass(frozen=True)
class AskNeighbour(Intent, effect=ANSWERS):
    """What lies under, on or beside a card."""

    side: Side = Side.UNDER
    subject: Ref = IT
    yes_or_no: bool = False  # "is there anything under it"


@dataclass(frozen=True)
class WhereIs(Intent, effect=ANSWERS):
    subject: Ref = IT


@dataclass(frozen=True)
class WhereCanGo(Intent, effect=ANSWERS):
    """With no source, the card just mentioned or the focused one."""

    source: Ref | None = None


@dataclass(frozen=True)
class WhatFits(Intent, effect=ANSWERS):
    """What a column or a card will take."""

    target: Ref = IT


@dataclass(frozen=True)
class WhatFrees(Intent, effect=ANSWERS):
    """What must happen before a card can move, or a column be opened."""

    subject: Ref = IT


@dataclass(frozen=True)
class DrawsAway(Intent, effect=ANSWERS):
    """How many draws until a card comes up."""

    subject: Ref = IT


class CanMove(AboutMove, effect=ANSWERS):
    """Whether it is allowed, and if not, why."""


class WhatIf(AboutMove, effect=ANSWERS):
    """What it would lead to."""


@dataclass(frozen=True)
class ListMoves(Intent, effect=ANSWERS):
    """The moves that can be made now, or only those with one gain."""

    gain: Gain | None = None
    yes_or_no: bool = False  # "is there a move"


@dataclass(frozen=True)
class HomeNeeds(Intent, effect=ANSWERS):
    """The next cards for home, of one suit or colour if it is named."""

    subject: Ref | None = None


@dataclass(frozen=True)
class DeepestCards(Intent, effect=ANSWERS):
    """The first face-up card of each column, or of those named."""

    places: tuple[Place, ...] = ()


@dataclass(frozen=True)
class HiddenCards(Intent, effect=ANSWERS):
    """How many are face down, in each column or in those named."""

    places: tuple[Place, ...] = ()


@dataclass(frozen=True)
class EmptyColumns(Intent, effect=ANSWERS):
    yes_or_no: bool = False  # "is there a gap"


@dataclass(frozen=True)
class IsEmpty(Intent, effect=ANSWERS):
    """Of one column or pile."""

    subject: Ref = IT


class CardsSeen(Intent, effect=ANSWERS):
    """The draw pile's cards that have been seen, in order."""


@dataclass(frozen=True)
class AskPass(Intent, effect=ANSWERS):
    """Which time through the draw pile this is."""

    yes_or_no: bool = False  # "have I been through it all"


@dataclass(frozen=True)
class AskStatus(Intent, effect=ANSWERS):
    """Moves made, cards home, the deal, and hints left."""

    yes_or_no: bool = False  # "have I won"


@dataclass(frozen=True)
class LastMoves(Intent, effect=ANSWERS):
    """The moves already made, latest first; with no count, all of them."""

    count: int | None = 5
