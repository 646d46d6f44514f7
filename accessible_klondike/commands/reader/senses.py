"""Shades of a line's sense that the network's labels leave out."""

from collections.abc import Sequence
from dataclasses import replace

from ...engine.cards import DECK, Suit
from ...engine.moves import Pile
from ..intents.advice import IsSafe, JudgeLastMove, ShouldI, ShouldIDraw
from ..intents.base import IT, AboutMove, Intent, Ref
from ..intents.moves import MoveCard
from ..intents.queries import (
    Among,
    AskCards,
    AskNeighbour,
    AskStatus,
    CanMove,
    EmptyColumns,
    IsEmpty,
    ListMoves,
    Measure,
    ReadOut,
    WhereIs,
)
from ..normalize import PAUSE
from .cues import begins, holds

# A question of each kind must hold one of the first words, and none of the second.
_OWN_SENSE: dict[type[Intent], str] = {
    CanMove: "<possible>",
    IsSafe: "<safe>",
    JudgeLastMove: "<approving>",
}
_OTHER_SENSE: dict[type[Intent], str] = {
    CanMove: "<illegal>|<unwise>|<stuck>|<staying>",
    **dict.fromkeys((ShouldI, ShouldIDraw, IsSafe), "<unwise>|<holding_back>"),
    JudgeLastMove: "<unwise>|<illegal>|<otherwise>",
    ListMoves: "<stuck>|out of",
    AskNeighbour: "<no_neighbour>",
    EmptyColumns: "<no_gaps>",
    AskCards: "<so_many>",
}


def is_plainly_put(intent: Intent, line: Sequence[str]) -> bool:
    """Whether a yes or no to the command's own question would answer the line too."""
    words = _from_the_question(line)
    own, other = _OWN_SENSE.get(type(intent)), _OTHER_SENSE.get(type(intent))
    if holds(words[1:], "<narrowing>") and not holds(words, "or not"):
        return False
    return (own is None or holds(words, own)) and not (other and holds(words, other))


def _from_the_question(line: Sequence[str]) -> Sequence[str]:
    """A remark that leads up to a question does not alter its sense."""
    starts = (0, *(at for at, word in enumerate(line, 1) if word == PAUSE))
    return next((line[at:] for at in starts if begins(line[at:], "<asking>|<asking_leave>")), line)


def in_its_sense(intent: Intent, words: Sequence[str]) -> Intent:
    """The question that was put, where it differs from the label's."""
    match intent:
        case ShouldI() | CanMove() if _is_of_the_last_move(intent, words):
            return JudgeLastMove()
        case WhereIs(subject) if subject.rank and begins(words, "<whether_home>"):
            suits = frozenset(card.suit for card in DECK if subject.matches(card))
            return AskCards(Measure.ANY, Among.HOME, frozenset({subject.rank}), suits)
        case AskStatus() if begins(words, "<whether_won>"):
            return replace(intent, yes_or_no=True)
        case IsEmpty(Ref(rank=None, suit=Suit() as suit)):
            return AskCards(among=Among.HOME, suits=frozenset({suit}))
        case IsEmpty(subject) if subject == IT and holds(words, "<home>"):
            return in_its_sense(IsEmpty(Ref(place=Pile.HOME)), words)
        case IsEmpty(subject) if not holds(words, "<emptiness>"):
            return ReadOut(subject)
    return intent


def following_home(row: tuple[Intent, ...], words: Sequence[str]) -> tuple[Intent, ...]:
    """In "the three home and the four after it", the four goes home too."""
    match row:
        case *earlier, MoveCard(_, Ref(place=Pile.HOME) as home) as leader, MoveCard(card, None):
            if holds(words, "<likewise>"):
                return *earlier, leader, MoveCard(card, home)
    return row


def _is_of_the_last_move(intent: AboutMove, words: Sequence[str]) -> bool:
    """In "was that allowed", "that" is no card, though one has just turned up."""
    return (intent.source, intent.target) == (IT, None) and begins(words, "<looking_back>")
