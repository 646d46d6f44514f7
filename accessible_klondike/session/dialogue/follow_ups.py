"""What a line means, given the one before: "again", "the two as well", "no, the nine"."""

from dataclasses import fields, replace

from ...commands.asked import asked_about
from ...commands.intents.advice import Advising, AnotherHint, Hint, PlayIt, ShouldI
from ...commands.intents.base import IT, AboutMove, Intent, Ref
from ...commands.intents.games import NewGame
from ...commands.intents.moves import (
    DrawCard,
    Drawing,
    DrawUntilPlayable,
    MoveCard,
    PutDown,
    Redo,
    Retract,
    SendHome,
    SendSafeCards,
    Undo,
)
from ...commands.intents.navigation import NameOnly, NextPile, PickUp
from ...commands.intents.queries import (
    AskCards,
    AskNeighbour,
    CanMove,
    DeepestCards,
    DrawsAway,
    EmptyColumns,
    HiddenCards,
    HomeNeeds,
    IsEmpty,
    ListMoves,
    Measure,
    ReadOut,
    ReadPlaces,
    WhatFits,
    WhatFrees,
    WhereCanGo,
    WhereIs,
)
from ...commands.intents.replies import (
    Again,
    Another,
    Answer,
    AskChoices,
    AsWell,
    ChooseNth,
    FollowUp,
    More,
    NextOne,
    Repeat,
    WhatAbout,
    Withdraw,
    Yes,
)
from ...commands.intents.settings import StepDevice, StepLevel
from ...commands.intents.watching import Watch
from ...commands.readings import Link, Reading
from ...commands.resolve import Legal, resolve_move
from ...engine.cards import DECK, KING
from ...engine.moves import COLUMNS, Pile
from ..events.manual import Passage
from ..events.moves import RuleBehind
from ..state import State
from .corrections import corrected, settings_before
from .questions import is_answer

SECONDS_TO_ACCEPT = 10  # by voice, where a later "yes" is likely to be said to someone else
_HOME = Ref(place=Pile.HOME)
_Repeatable = DrawCard | DrawUntilPlayable | Undo | Redo | StepLevel | StepDevice | AnotherHint


def in_context(state: State, reading: Reading) -> tuple[Intent, ...]:
    """A line's intents, once its first words have tied it to the line before."""
    if reading.link is None or state.question or not reading.intents:
        return reading.intents
    if reading.link is Link.THAT:
        return (Retract(), *reading.intents[1:]) if settings_before(state) else reading.intents
    if reading.corrects and not state.table.held and (intents := corrected(state, reading)):
        return intents
    first, *rest = reading.intents
    if reading.corrects:
        return _in_place_of_last(state, first), *rest
    if isinstance(state.last, AboutMove) and _may_be_asked(first):
        return (_asked_alike(state.last, first),)
    return _added(state, first), *rest


def is_plainly_put(state: State, reading: Reading) -> bool:
    """A line that takes up the question before it is put as that one was."""
    carries_on = isinstance(reading.intents[0], FollowUp | NameOnly | ChooseNth | MoveCard)
    return reading.plainly_put and (state.plainly_put or not carries_on)


def meaning(state: State, intent: Intent) -> Intent:
    """The command that an intent stands for just now. Most stand for themselves."""
    if state.question and (is_answer(state.question, intent) or isinstance(intent, Answer)):
        return intent
    last = None if state.repeated else state.last
    match intent:
        case Yes() if _offer_stands(state):
            return PlayIt()
        case AskChoices() if not state.question:
            return _which_ones(state.last)
        case Again():
            return last if isinstance(last, _Repeatable) and not state.question else Repeat()
        case Another():
            return _another(state.last)
        case NextOne() if isinstance(state.last, Drawing) and not state.question:
            return DrawCard()
        case NextOne():
            reading_on = state.surroundings.more_to_read and isinstance(state.last, Passage)
            return More() if reading_on else NextPile()
        case AsWell(subject):
            return _as_well(state.last, subject)
        case WhatAbout(subject):
            return _what_about(state.last, subject)
        case NameOnly(subject, as_target) if not state.question:
            return _named(state, subject, as_target)
    return intent


def _offer_stands(state: State) -> bool:
    late = state.spoken and state.surroundings.clock() - state.replied_at > SECONDS_TO_ACCEPT
    return state.table.just_offered and not late


def _which_ones(last: Intent | None) -> Intent:
    if isinstance(last, AskCards):
        return replace(last, measure=Measure.WHICH)
    return last if isinstance(last, EmptyColumns | WhereCanGo) else ListMoves()


def _another(last: Intent | None) -> Intent:
    if isinstance(last, Hint | AnotherHint):
        return AnotherHint()
    return last if isinstance(last, Undo | Redo | StepDevice | Watch | NewGame) else DrawCard()


def _named(state: State, subject: Ref, as_target: bool) -> Intent:
    if state.table.held and (as_target or not (subject.names_card or subject.pronoun)):
        return PutDown(Ref(place=subject.number) if subject.number in COLUMNS else subject)
    if as_target and state.table.mention.card:
        # "Onto the seven" may be the end of a command that a pause cut in two, or may not.
        return CanMove(IT, subject)
    return ReadOut(subject)


def _in_place_of_last(state: State, intent: Intent) -> Intent:
    """For "no, the jack", when the command before it made no move."""
    if not isinstance(intent, NameOnly):
        return intent
    if isinstance(state.last, MoveCard) and isinstance(state.table.explanation, RuleBehind):
        return _tried_again(state, state.last, intent)
    if isinstance(state.last, PickUp):
        names_card = intent.subject.names_card and not intent.as_target
        return PickUp(intent.subject) if names_card else intent
    return WhatAbout(intent.subject) if _is_question(state.last) else intent


def _tried_again(state: State, refused: MoveCard, named: NameOnly) -> Intent:
    """A refused move with one half replaced, if just one way of doing that is legal."""
    ref, table = named.subject, state.table
    tries = [replace(refused, target=Ref(place=ref.number) if ref.number in COLUMNS else ref)]
    if ref.names_card and not named.as_target:
        tries.append(replace(refused, source=ref))
    legal = [
        move
        for move in tries
        if isinstance(resolve_move(table.view, move.source, move.target, table.meant), Legal)
    ]
    return legal[0] if len(legal) == 1 else named


def _added(state: State, intent: Intent) -> Intent:
    """For a command that follows "and"."""
    last, moved = state.last, state.table.mention.moved
    went_home = moved is not None and state.table.view.place_of(moved) is Pile.HOME
    match intent:
        case Retract():  # "And then, no, forget it."
            return Withdraw()
        case NextOne() if moved and went_home and moved.rank < KING:
            return MoveCard(Ref(moved.rank + 1, moved.suit), _HOME)
        case NextOne() if isinstance(last, Hint | AnotherHint):
            return AnotherHint()
        case NameOnly(subject, False) if went_home and subject.rank:
            return MoveCard(subject, _HOME)
        case NameOnly(subject) if isinstance(last, AboutMove) and state.table.held:
            return CanMove(IT, subject)
        case NameOnly(subject) if _is_question(last):
            return WhatAbout(subject)
    return intent


def _is_question(intent: Intent | None) -> bool:
    """Whether it asked something of a card or a place, which could be asked of another."""
    about = {"subject", "source", "target", "places"}
    asks = intent is not None and (not intent.effect or isinstance(intent, ReadOut))
    return intent is not None and asks and any(each.name in about for each in fields(intent))


def _may_be_asked(intent: Intent) -> bool:
    """After "can it go there", "and move it" is an order."""
    return intent == DrawCard() or (isinstance(intent, MoveCard) and not intent.source.pronoun)


def _asked_alike(last: AboutMove, intent: Intent) -> Intent:
    if isinstance(intent, MoveCard):
        return replace(last, source=intent.source, target=intent.target)
    return asked_about(intent)


def _as_well(last: Intent | None, subject: Ref) -> Intent:
    if not subject.names_card and subject.number is None:
        return _what_about(last, subject)
    if isinstance(last, MoveCard):
        return MoveCard(subject, _HOME if last.target == _HOME else None)
    if isinstance(last, SendHome | SendSafeCards):
        return MoveCard(subject, _HOME)
    return _what_about(last, subject)


def _what_about(last: Intent | None, subject: Ref) -> Intent:
    place = subject.number if subject.number in COLUMNS else subject.place
    is_place = place is not None and not subject.names_card
    match last:
        case AskCards() | ReadPlaces() | HiddenCards() | DeepestCards() if place and is_place:
            return replace(last, places=(place,))
        case AskCards() if subject.names_card:
            suits = {card.suit for card in DECK if subject.matches(card)}
            ranks = {subject.rank} if subject.rank else last.ranks
            return replace(last, ranks=frozenset(ranks), suits=frozenset(suits))
        case AboutMove() if is_place or subject.empty:
            return replace(last, target=subject)
        case AboutMove():
            return replace(last, source=subject, target=_HOME if last.target == _HOME else None)
        case WhatFits():
            return WhatFits(subject)
        case WhereCanGo():
            return WhereCanGo(subject)
        case WhatFrees() | HomeNeeds() | ReadOut():
            return replace(last, subject=subject)
        case WhereIs() | AskNeighbour() | DrawsAway() if not is_place:
            return replace(last, subject=subject)
        case IsEmpty() if is_place:
            return IsEmpty(subject)
        case Advising() if not is_place:
            return ShouldI(subject)
    return ReadOut(subject) if is_place else WhereCanGo(subject)
