"""Names for cards, places and moves, in the style that the player has chosen."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from ..engine.cards import ACE, KING, Card, Suit
from ..engine.moves import Draw, Move, Pile, Place
from ..settings import BRIEF, FULL, Settings

RANKS = (
    *("", "ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)
PILES = {Pile.STOCK: "draw pile", Pile.WASTE: "turned-over pile", Pile.HOME: "home"}
PART = "\f"
"""Divides a long text into the parts that "more" steps through."""


@dataclass(frozen=True)
class Style:
    settings: Settings
    verdicts: bool = True  # a yes or no fits the way in which the question was put

    @property
    def braille(self) -> bool:
        return self.settings.braille

    @property
    def brief(self) -> bool:
        return self.settings.verbosity == BRIEF

    @property
    def full(self) -> bool:
        return self.settings.verbosity == FULL and not self.braille

    def yes_or_no(self, fact: bool) -> str:
        """What follows it must be a whole answer by itself."""
        return ("yes" if fact else "no") if self.verdicts else ""

    def card(self, card: Card) -> str:
        if self.braille:
            return card.code.replace("T", "10")
        return f"{RANKS[card.rank]} of {suit_name(card.suit)}"

    def the(self, card: Card) -> str:
        return self.card(card) if self.braille else f"the {self.card(card)}"

    def cards(self, cards: Iterable[Card], joiner: str = "and") -> str:
        return listing(map(self.card, cards), joiner)

    def place(self, place: Place) -> str:
        if isinstance(place, Pile):
            return "turned" if self.braille and place is Pile.WASTE else PILES[place]
        return f"col {place}" if self.braille else f"column {place}"

    def places(self, places: Iterable[Place], joiner: str = "or") -> str:
        """Such as "home or column 2 or 5"."""
        places = list(places)
        piles = [self.place(place) for place in places if isinstance(place, Pile)]
        columns = [str(place) for place in places if isinstance(place, int)]
        if columns:
            plural = "s" if joiner == "and" and len(columns) > 1 else ""
            piles.append(
                f"{'col' if self.braille else 'column'}{plural} {listing(columns, joiner)}"
            )
        return listing(piles, joiner)

    def to(self, places: Iterable[Place]) -> str:
        """Such as "home" or "to column 2"."""
        names = self.places(places)
        return names if names.startswith("home") else f"to {names}"

    def at(self, place: Place) -> str:
        if place is Pile.HOME:
            return "home"
        return f"in {'the ' if isinstance(place, Pile) else ''}{self.place(place)}"

    def move(self, move: Move) -> str:
        """In words that are themselves a command."""
        return "draw" if isinstance(move, Draw) else f"{self.card(move.card)} {self.to([move.to])}"


Describers = dict[type, Callable[[Any, Style], str]]


def suit_name(suit: Suit) -> str:
    return suit.name.lower()


def colour(red: bool) -> str:
    return "red" if red else "black"


def kind(rank: int, red: bool) -> str:
    return f"{colour(red)} {RANKS[rank]}"


def home_for(card: Card) -> str:
    """What a card needs in order to move among the columns."""
    return "an empty column" if card.rank == KING else f"a {kind(card.rank + 1, not card.red)}"


def taken_by(card: Card | None) -> str:
    """What a column that ends in this card will take."""
    if card is None:
        return "a king"
    return "nothing" if card.rank == ACE else f"a {kind(card.rank - 1, not card.red)}"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def listing(items: Iterable[str], joiner: str = "and") -> str:
    *most, last = list(items) or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def sentences(*texts: str) -> str:
    """Give each text a capital and a full stop, and leave out the empty ones."""
    return " ".join(
        text[0].upper() + text[1:] + ("" if text[-1] in ".?!" + PART else ".")
        for text in texts
        if text
    )


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number} times")
