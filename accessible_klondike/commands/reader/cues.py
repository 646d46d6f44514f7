"""A second opinion, by a few plain words, where the network is sometimes sure and wrong."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from ...engine.cards import DECK
from ...engine.moves import Pile
from ..exact import without_fillers
from ..intents.advice import Hint, IsSafe, JudgeLastMove, ShouldI, ShouldIDraw, WhyNot
from ..intents.base import ANSWERS, IT, MOVES, PEEKS, AboutMove, Intent, Ref
from ..intents.moves import DrawCard, MoveCard, SecondThought, Undo
from ..intents.navigation import NameOnly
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
    WhatIf,
    WhereIs,
)
from ..intents.replies import Again, Another, AsWell, NextOne
from ..matching import Matcher
from ..normalize import PAUSE, QUESTION_MARK
from ..wordings import phrase

_phrase = cache(phrase)
_REVERSING = {ListMoves: "<no_moves>", AskNeighbour: "<no_neighbour>", EmptyColumns: "<no_gaps>"}


def is_in_doubt(intent: Intent, line: Sequence[str]) -> bool:
    """Whether the line may only ask about, suppose, deny or report this command."""
    if isinstance(intent, Again | Another | NextOne | AsWell):  # it may stand for a move
        return is_in_doubt(DrawCard(), line)
    if intent.effect is ANSWERS or isinstance(intent, ReadOut | NameOnly):
        return False
    words = [word for word in without_fillers(line) if word != PAUSE]
    if _begins(words, "<of_others>") or _holds(words, "<reporting>"):
        return True
    if QUESTION_MARK in words[:-1] and intent.effect is not PEEKS:  # "Faster? No thank you."
        return True
    if _begins(words, "<insisting>"):
        return False
    if _holds(words, "<warding>"):
        return True
    if intent.effect is not PEEKS and _begins(words, "<asking>"):  # A peek is a question.
        return True
    last_part = " ".join(line).rpartition(PAUSE)[2].split()
    takes_back = isinstance(intent, Undo | SecondThought)  # "I did not mean that."
    denied = not takes_back and _holds(last_part, "<denying>")
    return MOVES in intent.effect and (denied or _begins(words, "<supposing>"))


def in_its_sense(intent: Intent, words: Sequence[str]) -> Intent:
    """A plain question gets a yes or no. One put the other way round, as "am I stuck", none."""
    match intent:
        case ShouldI() | CanMove() if _is_of_the_last_move(intent, words):
            return JudgeLastMove()
        case ShouldI() | IsSafe() if _holds(words, "<unwise>"):
            return WhyNot(intent.source, intent.target)
        case CanMove() if _holds(words, "<unwise>") or _holds(words, "<illegal>"):
            return WhatIf(intent.source, intent.target)
        case ShouldIDraw() if _holds(words, "<unwise>"):
            return Hint()
        case WhereIs(subject) if subject.rank and _begins(words, "<whether_home>"):
            suits = frozenset(card.suit for card in DECK if subject.matches(card))
            return AskCards(Measure.ANY, Among.HOME, frozenset({subject.rank}), suits)
        case AskStatus() if _begins(words, "<whether_won>"):
            return AskStatus(yes_or_no=True)
        case IsEmpty(subject) if not _holds(words, "<emptiness>"):
            return ReadOut(subject)
        case ListMoves() | AskNeighbour() | EmptyColumns():
            is_reversed = intent.yes_or_no and _holds(words, _REVERSING[type(intent)])
            return replace(intent, yes_or_no=False) if is_reversed else intent
    return intent


def following_home(row: tuple[Intent, ...], words: Sequence[str]) -> tuple[Intent, ...]:
    """In "the three home and the four after it", the four goes home too."""
    match row:
        case *earlier, MoveCard(_, Ref(place=Pile.HOME) as home) as leader, MoveCard(card, None):
            if _holds(words, "<likewise>"):
                return *earlier, leader, MoveCard(card, home)
    return row


def _is_of_the_last_move(intent: AboutMove, words: Sequence[str]) -> bool:
    """In "was that allowed", "that" is no card, though one has just turned up."""
    return (intent.source, intent.target) == (IT, None) and _begins(words, "<looking_back>")


def _begins(words: Sequence[str], cue: str) -> bool:
    return bool(Matcher(words).ends(_phrase(cue)))


def _holds(words: Sequence[str], cue: str) -> bool:
    matcher = Matcher(words)
    return any(matcher.ends(_phrase(cue), start) for start in range(len(words)))
