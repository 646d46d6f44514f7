"""What follows straight on a move: "scratch that", or "no, I meant column five"."""

from dataclasses import replace

from ..commands.intents import Action, Intent, Ref, Sentence
from ..commands.resolve import Legal, resolve_move
from ..engine.history import History
from ..engine.moves import COLUMNS, Move, Pile, Play
from ..engine.view import View
from .events import Undone
from .moving import make
from .notices import Notice
from .state import Handler, State

SECONDS_TO_RETRACT = 30  # by voice, where a later "oops" is likely to be about something else


def amended(state: State, sentence: Sentence) -> tuple[Intent, ...]:
    """The sentence's intents, with a correction of the last move marked as one."""
    made = _last_play(state)
    if sentence.corrects and made and not state.question:
        first, *rest = sentence.intents
        if first.action is Action.NAME or _replaces(state, made, first):
            return replace(first, action=Action.AMEND), *rest
    return sentence.intents


def _replaces(state: State, made: Play, intent: Intent) -> bool:
    """Another card's move may be the next one, and no correction, if it can be made now."""
    source, target = intent.source, intent.target
    if intent.action is not Action.MOVE or not source or not target:
        return False
    is_next = not source.pronoun and _plays(state.table.view, source, target)
    return bool(not is_next and _meant_instead(_before(state).position.view, made, intent))


def _last_moves(state: State) -> tuple[Move, ...]:
    """The last turn, if nothing has come since."""
    if state.moved_at is None:
        return ()
    if state.spoken and state.surroundings.clock() - state.moved_at > SECONDS_TO_RETRACT:
        return ()
    history = state.table.history
    return history.moves_between(history.cursor - 1, history.cursor)


def _last_play(state: State) -> Play | None:
    match _last_moves(state):
        case (Play() as play,) if not state.aside:  # a lesson has no undo
            return play
    return None


def _before(state: State) -> History:
    history = state.table.history
    return history.at(history.cursor - 1)


def _plays(view: View, source: Ref, target: Ref) -> tuple[Play, ...]:
    result = resolve_move(view, source, target)
    return result.plays if isinstance(result, Legal) else ()


def _meant_instead(view: View, made: Play, intent: Intent) -> tuple[Play, ...]:
    """A card alone may replace either half of the move."""
    named, moved = intent.source, Ref.of(made.card)
    if named is None:
        return _others(view, made, intent.number)
    if intent.target:
        return _plays(view, moved if named.pronoun else named, intent.target)
    as_target = _plays(view, moved, Ref(place=named.number) if named.number in COLUMNS else named)
    if intent.on or not named.names_card:
        return as_target
    as_source = _plays(view, named, Ref(place=made.to))
    return (as_source or as_target) if made.to is Pile.HOME else (*as_source, *as_target)


def _others(view: View, made: Play, rank: int | None) -> tuple[Play, ...]:
    """For "the other six": its twin in the same place, or the same card on the other six."""
    twins = _plays(view, Ref(rank=made.card.rank), Ref(place=made.to))
    onto = _plays(view, Ref.of(made.card), Ref(rank=made.card.rank + 1))
    meant = {None: twins + onto, made.card.rank: twins, made.card.rank + 1: onto}.get(rank, ())
    return tuple(play for play in meant if play != made)


def _amend(state: State, intent: Intent) -> None:
    made = _last_play(state)
    if made is None:
        state.fail(Notice.NOTHING_TO_RETRACT)
        return
    earlier = _before(state)
    view = earlier.position.view
    match _meant_instead(view, made, intent):
        case (play,) if play != made:
            # If the same card moves, it is enough to hear where it is now.
            undone = [] if play.card == made.card else [Undone(view, (made,), state.table.view)]
            state.go_to(earlier, *undone)
            make(state, [play])
        case _:
            state.fail(Notice.MOVE_STANDS)


def _retract(state: State, intent: Intent) -> None:
    moves = _last_moves(state)
    cards = [move.card for move in moves if isinstance(move, Play)] or state.table.view.waste[-1:]
    if state.table.held:
        state.queue.appendleft(Intent(Action.CANCEL))
    elif not moves and intent.action is Action.GO_BACK:
        state.queue.appendleft(Intent(Action.PREVIOUS))
    elif not moves:
        state.fail(Notice.NOTHING_TO_RETRACT)
    elif intent.source and not any(map(intent.source.matches, cards)):
        state.fail(Notice.NOT_LAST_MOVED)
    else:
        state.queue.appendleft(Intent(Action.UNDO))


def _stray_no(state: State, _: Intent) -> None:
    if _last_moves(state):
        state.fail(Notice.MOVE_STANDS)
    else:
        state.fail(Notice.NOTHING_DONE if state.table.suggestion else Notice.NO_QUESTION)


HANDLERS: dict[Action, Handler] = {
    Action.RETRACT: _retract,
    Action.GO_BACK: _retract,
    Action.AMEND: _amend,
    Action.NO: _stray_no,
}
