"""What the player can know. It holds no hidden card and no deal number."""

from dataclasses import dataclass
from typing import NamedTuple

from .cards import DECK, Card
from .moves import COLUMNS, Pile, Place


class SeenColumn(NamedTuple):
    hidden: int
    cards: tuple[Card, ...]  # deepest face-up card first


@dataclass(frozen=True, slots=True)
class View:
    draw: int
    columns: tuple[SeenColumn, ...]
    stock_seen: tuple[Card, ...]  # next drawn first; the unseen cards come after these
    stock_unseen: int
    waste: tuple[Card, ...]  # the card that plays is last
    home: tuple[int, ...]  # top rank, indexed by Suit

    @property
    def stock_size(self) -> int:
        return len(self.stock_seen) + self.stock_unseen

    @property
    def waste_size_after_draw(self) -> int:
        """A draw keeps the order of the waste and the stock, and only moves the cut between."""
        return len(self.waste) + min(self.draw, self.stock_size) if self.stock_size else 0

    @property
    def hidden(self) -> int:
        return sum(column.hidden for column in self.columns)

    @property
    def cards_home(self) -> int:
        return sum(self.home)

    @property
    def won(self) -> bool:
        return self.cards_home == len(DECK)

    @property
    def empty_columns(self) -> tuple[int, ...]:
        return tuple(number for number in COLUMNS if not self.column(number).cards)

    @property
    def movable(self) -> tuple[Card, ...]:
        """Every card that could be picked up: the face-up column cards and the waste's top."""
        return (*(card for column in self.columns for card in column.cards), *self.waste[-1:])

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards not seen yet, in deck order, which says nothing of where they lie."""
        return tuple(card for card in DECK if self.place_of(card) is None)

    def column(self, number: int) -> SeenColumn:
        return self.columns[number - 1]

    def size_of(self, place: Place) -> int:
        """How many cards lie there, seen or not."""
        if isinstance(place, int):
            return self.column(place).hidden + len(self.column(place).cards)
        sizes = {Pile.STOCK: self.stock_size, Pile.WASTE: len(self.waste)}
        return sizes.get(place, self.cards_home)

    def place_of(self, card: Card) -> Place | None:
        """Where a card is, or None if the player has not seen it."""
        if card.rank <= self.home[card.suit]:
            return Pile.HOME
        for number, column in enumerate(self.columns, 1):
            if card in column.cards:
                return number
        if card in self.waste:
            return Pile.WASTE
        return Pile.STOCK if card in self.stock_seen else None

    def carried_by(self, card: Card) -> tuple[Card, ...]:
        """The cards that lie on this one in its column."""
        for column in self.columns:
            if card in column.cards:
                return column.cards[column.cards.index(card) + 1 :]
        return ()

    def card_under(self, card: Card) -> Card | None:
        """The face-up card that this one lies on in its column."""
        for _, cards in self.columns:
            if card in cards[1:]:
                return cards[cards.index(card) - 1]
        return None

    def hidden_under(self, card: Card) -> int:
        """How many face-down cards lie directly under this one."""
        return next((column.hidden for column in self.columns if column.cards[:1] == (card,)), 0)


def turned_up(before: View, after: View) -> list[Card]:
    """The hidden cards that came to light. Those that left again are among the moves."""
    pairs = zip(before.columns, after.columns, strict=True)
    return [new.cards[0] for old, new in pairs if new.hidden < old.hidden and new.cards]
