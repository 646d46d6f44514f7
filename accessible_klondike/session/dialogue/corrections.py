"""What follows straight on a change: "scratch that", or "no, I meant column five"."""

from dataclasses import replace

from ...commands.intents.base import Intent, Ref
from ...commands.intents.moves import (
    DrawCard,
    GoBack,
    MeantInstead,
    MeantOther,
    MoveCard,
    Retract,
    Undo,
)
from ...commands.intents.navigation import NameOnly
from ...commands.intents.replies import No
from ...commands.readings import Link, Reading
from ...commands.resolve import NOTHING_MENTIONED, Legal, Mention, resolve_move
from ...engine.history import History
from ...engine.moves import COLUMNS, DRAW, Move, Pile, Play
from ...engine.rules import broken_rule
from ...engine.view import View
from ...settings import Settings
from ..events.dialogue import DialogueNotice
from ..events.moves import MoveNotice, Undone
from ..handlers.moves import make_agreed, undo
from ..handlers.navigation import put_back, step_pile
from ..handlers.settings import restore
from ..state import Change, Handlers, State

SECONDS_TO_RETRACT = 30  # by voice, where a later "oops" is likely to be about something else


def corrected(state: State, reading: Reading) -> tuple[Intent, ...] | None:
    """What a line that begins as a correction means, or None if it corrects no move."""
    first, *rest = reading.intents
    made = _last_move(state)
    if isinstance(first, NameOnly) and isinstance(made, Play):
        return MeantInstead(first.subject, first.as_target), *rest
    if made and (meant := _replacement(state, made, first, reading.link is Link.I_MEANT)):
        return Undo(), meant, *rest
    return None


def _replacement(state: State, made: Move, intent: Intent, sure: bool) -> Intent | None:
    """After a mere "no", a move that can be made now may be the next one and no correction."""
    before, table = _before(state).position.view, state.table
    if intent == DrawCard():
        return intent if sure and not broken_rule(before, DRAW) else None
    if not isinstance(intent, MoveCard):
        return None
    source = intent.source
    if not sure and isinstance(resolve_move(table.view, source, intent.target, table.meant), Legal):
        return None
    moved = made.card if isinstance(made, Play) else None
    if source.pronoun and moved:
        source = Ref.of(moved)
    plays = _plays(before, source, intent.target, Mention(moved=moved))
    is_another = plays and plays != (made,) and (sure or moved)
    return replace(intent, source=source) if is_another else None


def settings_before(state: State) -> Settings | None:
    """The settings as they were, if the last command changed any and nothing has come since."""
    change = _recent_change(state)
    return change.settings_before if change else None


def _recent_change(state: State) -> Change | None:
    change = state.change
    if change and state.spoken and state.surroundings.clock() - change.at > SECONDS_TO_RETRACT:
        return None
    return change


def _last_moves(state: State) -> tuple[Move, ...]:
    """The last turn, if nothing has come since."""
    change = _recent_change(state)
    if change is None or change.settings_before:
        return ()
    history = state.table.history
    return history.moves_between(history.cursor - 1, history.cursor)


def _last_move(state: State) -> Move | None:
    moves = _last_moves(state)
    followers = moves[1:] if state.settings.auto else ()
    by_auto = [move for move in followers if isinstance(move, Play) and move.to is Pile.HOME]
    alone = len(moves) - len(by_auto) == 1
    return moves[0] if alone and not state.detour else None  # a lesson has no undo


def _before(state: State) -> History:
    history = state.table.history
    return history.at(history.cursor - 1)


def _plays(
    view: View, source: Ref, target: Ref | None, mention: Mention = NOTHING_MENTIONED
) -> tuple[Play, ...]:
    result = resolve_move(view, source, target, mention)
    return result.plays if isinstance(result, Legal) else ()


def _meant_instead(view: View, made: Play, intent: MeantInstead | MeantOther) -> tuple[Play, ...]:
    """A card alone may replace either half of the move."""
    if isinstance(intent, MeantOther):
        return _others(view, made, intent.rank)
    named, moved = intent.subject, Ref.of(made.card)
    as_target = _plays(view, moved, Ref(place=named.number) if named.number in COLUMNS else named)
    if intent.as_target or not named.names_card:
        return as_target
    as_source = _plays(view, named, Ref(place=made.to))
    return (as_source or as_target) if made.to is Pile.HOME else (*as_source, *as_target)


def _others(view: View, made: Play, rank: int | None) -> tuple[Play, ...]:
    """For "the other six": its twin in the same place, or the same card on the other six."""
    twins = _plays(view, Ref(rank=made.card.rank), Ref(place=made.to))
    onto = _plays(view, Ref.of(made.card), Ref(rank=made.card.rank + 1))
    meant = {None: twins + onto, made.card.rank: twins, made.card.rank + 1: onto}.get(rank, ())
    return tuple(play for play in meant if play != made)


def _amend(state: State, intent: MeantInstead | MeantOther) -> None:
    made = _last_move(state)
    if not isinstance(made, Play):
        state.fail(MoveNotice.NOTHING_TO_RETRACT)
        return
    earlier = _before(state)
    view = earlier.position.view
    match _meant_instead(view, made, intent):
        case (play,) if play != made:
            # If the same card moves, it is enough to hear where it is now.
            moves = _last_moves(state)
            same = play.card == made.card and len(moves) == 1
            state.go_to(earlier, *([] if same else [Undone(view, moves, state.table.view)]))
            make_agreed(state, play)
        case _:
            _let_stand(state)


def _let_stand(state: State) -> None:
    state.change = None  # or "never mind" would take it back after all
    state.fail(MoveNotice.MOVE_STANDS)


def _retract(state: State, intent: Retract) -> None:
    moves = _last_moves(state)
    cards = [move.card for move in moves if isinstance(move, Play)] or state.table.view.waste[-1:]
    if not intent.subject and (earlier := settings_before(state)):
        restore(state, earlier)
    elif state.table.held:
        put_back(state)
    elif not moves:
        state.fail(MoveNotice.NOTHING_TO_RETRACT)
    elif intent.subject and not any(map(intent.subject.matches, cards)):
        state.fail(MoveNotice.NOT_LAST_MOVED)
    else:
        undo(state)


def _go_back(state: State, _: GoBack) -> None:
    if state.table.held:
        put_back(state)
    elif _last_moves(state):
        undo(state)
    else:
        step_pile(state, -1)


def _stray_no(state: State, _: No) -> None:
    if _last_moves(state):
        _let_stand(state)
    else:
        state.tell(
            DialogueNotice.NOTHING_DONE if state.table.suggestion else DialogueNotice.NO_QUESTION
        )


HANDLERS: Handlers = {
    Retract: _retract,
    GoBack: _go_back,
    MeantInstead: _amend,
    MeantOther: _amend,
    No: _stray_no,
}
