"""What all intents share: a declared effect, and the way that cards and places are described."""

from dataclasses import dataclass
from enum import Flag, auto
from typing import ClassVar

from ...engine.cards import Card, Suit
from ...engine.moves import Place


class CommandEffect(Flag):
    """What obeying a command can do. Every guard is derived from this."""

    ANSWERS = 0
    ADJUSTS = auto()  # a setting, the focus, the hand or the microphone
    MOVES = auto()
    PEEKS = auto()  # or spends one of a challenge's hints
    LEAVES = auto()  # the table, or the program
    ERASES = auto()


ANSWERS, ADJUSTS = CommandEffect.ANSWERS, CommandEffect.ADJUSTS
MOVES, PEEKS = CommandEffect.MOVES, CommandEffect.PEEKS
LEAVES, ERASES = CommandEffect.LEAVES, CommandEffect.ERASES


@dataclass(frozen=True)
class Intent:
    """A command is a subclass, and cannot be declared without its effect."""

    effect: ClassVar[CommandEffect]
    by_name: ClassVar[dict[str, "type[Intent]"]] = {}

    def __init_subclass__(cls, *, effect: CommandEffect, family: bool = False) -> None:
        """A family is no command itself, but gathers several that are treated alike."""
        cls.effect = effect
        if not family:
            Intent.by_name[cls.__name__] = cls


class Aside(Intent, effect=ANSWERS, family=True):
    """Leaves the conversation where it was: an open question stays open."""


class Interruption(Intent, effect=ANSWERS, family=True):
    """Drops whatever the game is still working out, even a move."""


@dataclass(frozen=True, slots=True)
class Ref:
    """A card or place as the player described it. Every field that is set must hold."""

    rank: int | None = None
    suit: Suit | None = None
    red: bool | None = None
    place: Place | None = None
    number: int | None = None  # a bare number that could be a rank or a column
    empty: bool = False  # "the gap"
    count: int | None = None  # "two cards from column three"
    whole: bool = False  # "the whole lot from column three"
    pronoun: bool = False  # "it", "that", "there"
    other: bool = False  # "the other six": not the one just moved or mentioned
    every: bool = False  # "both aces"

    @classmethod
    def of(cls, card: Card) -> "Ref":
        return cls(rank=card.rank, suit=card.suit)

    @property
    def names_card(self) -> bool:
        return (self.rank, self.suit, self.red) != (None, None, None)

    def matches(self, card: Card) -> bool:
        return (
            self.rank in (None, card.rank)
            and self.suit in (None, card.suit)
            and self.red in (None, card.red)
        )


IT = Ref(pronoun=True)
HERE = Ref()  # wherever the focus is


@dataclass(frozen=True)
class AboutMove(Intent, effect=ANSWERS, family=True):
    """A question about a move, which does not make it."""

    source: Ref = IT
    target: Ref | None = None
