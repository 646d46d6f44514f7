"""The whole table, hidden cards included, and what a move does to it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache, reduce
from typing import NamedTuple

from .cards import Card
from .moves import Draw, Move, Pile, Play
from .rules import broken_rule
from .view import SeenColumn, View


class IllegalMoveError(ValueError):
    pass


class Column(NamedTuple):
    hidden: tuple[Card, ...]  # most buried first
    cards: tuple[Card, ...]

    def without(self, card: Card) -> "Column":
        """The column once this card and all on it have left."""
        if card == self.cards[0]:
            return Column(self.hidden[:-1], self.hidden[-1:])
        return Column(self.hidden, self.cards[: self.cards.index(card)])


@lru_cache(1024)  # A move changes two columns at most, so a game's Views share the rest.
def _as_seen(column: Column) -> SeenColumn:
    return SeenColumn(len(column.hidden), column.cards)


@dataclass(frozen=True)
class Position:
    draw: int
    columns: tuple[Column, ...]
    stock: tuple[Card, ...]  # next drawn first
    waste: tuple[Card, ...]  # the card that plays is last
    home: tuple[int, ...]  # top rank, indexed by Suit
    stock_unseen: int  # how many cards at the end of the stock have never been turned

    @cached_property
    def view(self) -> View:
        return View(
            self.draw,
            tuple(map(_as_seen, self.columns)),
            self.stock[: len(self.stock) - self.stock_unseen],
            self.stock_unseen,
            self.waste,
            self.home,
        )

    def after(self, move: Move) -> "Position":
        if rule := broken_rule(self.view, move):
            raise IllegalMoveError(f"{move.code}: {rule.name}")
        return self._drawn() if isinstance(move, Draw) else self._played(move)

    def after_all(self, moves: Iterable[Move]) -> "Position":
        return reduce(Position.after, moves, self)

    def _drawn(self) -> "Position":
        pile, turned = self.waste + self.stock, self.view.waste_size_after_draw
        unseen = min(self.stock_unseen, len(pile) - turned)
        return Position(self.draw, self.columns, pile[turned:], pile[:turned], self.home, unseen)

    def _played(self, play: Play) -> "Position":
        card, columns, waste, home = play.card, list(self.columns), self.waste, list(self.home)
        source = self.view.place_of(card)
        if isinstance(source, int):
            columns[source - 1] = columns[source - 1].without(card)
        else:
            waste = waste[:-1]
        if isinstance(play.to, Pile):
            home[card.suit] = card.rank
        else:
            hidden, cards = columns[play.to - 1]
            columns[play.to - 1] = Column(hidden, (*cards, card, *self.view.carried_by(card)))
        return Position(
            self.draw, tuple(columns), self.stock, waste, tuple(home), self.stock_unseen
        )
