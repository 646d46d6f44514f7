"""Commands that move cards."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from ...coach.finish import finishing_moves, safe_plays
from ...commands.intents.base import Intent
from ...commands.intents.learning import Term, WhatIs
from ...commands.intents.moves import (
    Finish,
    MoveCard,
    Redo,
    SendSafeCards,
    Undo,
)
from ...commands.resolve import Legal, resolve_move
from ...engine.cards import ACE, Card
from ...engine.moves import DRAW, Draw, Move, Pile, Play
from ...engine.position import Position
from ...engine.rules import fits, legal_plays
from ...engine.view import View
from ...settings import BRIEF
from ...solver.verdict import Solution
from ..dialogue.references import with_play
from ..effects import Judge
from ..events.base import Counted
from ..events.dialogue import DialogueNotice, Proposed
from ..events.manual import ManualRead
from ..events.moves import Moved, MoveNotice, NothingSafe, Redone, Undone
from ..focus import Focus
from ..state import Change, Handlers, State

MOST_MOVES_NAMED = 3


def make(state: State, moves: Sequence[Move], event: type[Moved] = Moved) -> None:
    """Make legal moves as one turn, unless the mode forbids it or the player wants to be asked."""
    if not state.mode.allows(state, moves[-1]):
        return
    plays = tuple(move for move in moves if isinstance(move, Play))
    if state.settings.confirm_moves and plays and not state.agreed:
        _confirm(state, plays, lambda: _make(state, tuple(moves), event))
    else:
        _make(state, tuple(moves), event)


def make_agreed(state: State, play: Play) -> None:
    """For a move that the player has just chosen or corrected, so it is not asked about."""
    state.agreed = True
    make(state, [play])


def _confirm(state: State, plays: tuple[Play, ...], then: Callable[[], None]) -> None:
    rest, view = tuple(state.queue), state.table.view

    def agree(_: int) -> None:
        state.queue.extend(rest)
        then()

    many = len(plays) > MOST_MOVES_NAMED
    state.ask(
        Counted(MoveNotice.CONFIRM_MANY, len(plays)) if many else Proposed(view, plays), agree
    )


def _make(state: State, moves: tuple[Move, ...], event: type[Moved]) -> None:
    table = state.table
    # A hint can still be asked about once it has been followed.
    explanation = table.explanation if table.hinted_move in moves else None
    told = list(_in_stages(table.position, moves, event))
    before, last = told[-1].before, moves[-1]
    if state.settings.auto and not state.detour:
        reached = table.position.after_all(moves)
        # Taking a card from the pile regroups its threes, which can lose the deal.
        if followers := _safe_run(reached, from_waste=reached.draw == 1):
            told[-1] = replace(told[-1], goes_on=True)
            told += _in_stages(reached, followers, Moved)
            moves += followers
    state.go_to(table.history.after(moves), *told)
    after = table.view
    table.explanation = explanation
    table.focus = _focus_after(table.focus, before, last, after)
    shown = _card_shown(told[-1].before, moves[-1], after, state.settings.verbosity == BRIEF)
    places = fits(after, shown) if shown else ()
    moved = last.card if isinstance(last, Play) else None
    table.refer_to(shown or moved, places[0] if len(places) == 1 else None)
    table.mention, table.just_shown = table.mention._replace(moved=moved), shown
    state.change = Change(state.surroundings.clock())


def _in_stages(position: Position, moves: Sequence[Move], event: type[Moved]) -> Iterator[Moved]:
    """One event for each run of draws, each run of cards home, and each other play."""
    stages = [tuple(stage) for _, stage in groupby(moves, _kind_of)]
    if len(stages) > MOST_MOVES_NAMED and position.after_all(moves).view.won:
        stages = [tuple(moves)]
    for number, stage in enumerate(stages, 1):
        before, position = position.view, position.after_all(stage)
        yield event(before, stage, position.view, goes_on=number < len(stages))


def _kind_of(move: Move) -> Move | Pile:
    return Pile.HOME if isinstance(move, Play) and move.to is Pile.HOME else move


def _safe_run(position: Position, from_waste: bool = True) -> tuple[Play, ...]:
    """Every card that can go home safely, one after another."""
    plays: list[Play] = []
    while True:
        in_reach = (
            p for p in safe_plays(position.view) if from_waste or p.card not in position.waste
        )
        if (play := next(in_reach, None)) is None:
            return tuple(plays)
        plays.append(play)
        position = position.after(play)


def _focus_after(focus: Focus, before: View, move: Move, after: View) -> Focus:
    if isinstance(move, Draw):
        return Focus(Pile.STOCK)  # so that after any draw, Enter draws again
    if after.place_of(move.card) is not Pile.HOME or focus.place is Pile.HOME:
        return Focus.on(after, move.card)
    source = before.place_of(move.card)
    return Focus(source) if isinstance(source, int) else Focus(Pile.WASTE)


def _card_shown(before: View, move: Move, after: View, brief: bool) -> Card | None:
    """The card that the move brings to light, if its announcement names one."""
    source = None if isinstance(move, Draw) else before.place_of(move.card)
    if isinstance(source, int):
        turned = after.column(source).hidden < before.column(source).hidden
        return after.column(source).cards[-1] if turned and after.column(source).cards else None
    return after.waste[-1] if after.waste and not (brief and source) else None


def _move(state: State, intent: MoveCard) -> None:
    def go_on(play: Play) -> None:
        if _may_mean_another(state.table.view, intent, play) and not state.agreed:
            _confirm(state, (play,), lambda: make_agreed(state, play))
        else:
            make(state, [play])

    if intent.source.every and (plays := _plays_of_every(state.table.position, intent)):
        make(state, plays)
    else:
        with_play(state, intent.source, intent.target, go_on)


def _may_mean_another(view: View, intent: MoveCard, play: Play) -> bool:
    """In "two home" only column 2 may have a card for home, and yet a two be what is meant."""
    number = intent.source.number
    is_showing = any(card.rank == number and not view.carried_by(card) for card in view.movable)
    return play.to is Pile.HOME and number not in (ACE, play.card.rank) and is_showing


def _plays_of_every(position: Position, intent: MoveCard) -> list[Play]:
    """For "both aces home": each that can go, and any that this frees."""
    plays: list[Play] = []
    while isinstance(found := resolve_move(position.view, intent.source, intent.target), Legal):
        homeward = [play for play in found.plays if play.to is Pile.HOME]
        if not homeward:
            break
        plays.append(homeward[0])
        position = position.after(homeward[0])
    return plays


def _send_safe_cards(state: State, _: SendSafeCards) -> None:
    view = state.table.view
    if plays := _safe_run(state.table.position):
        make(state, plays)
    elif view.won:
        state.fail(MoveNotice.ALREADY_WON)
    else:
        unsafe = tuple(play.card for play in legal_plays(view) if play.to is Pile.HOME)
        state.table.refer_to(unsafe[0] if len(unsafe) == 1 else None, Pile.HOME)
        state.table.explanation = ManualRead(WhatIs(Term.SAFE_CARD))
        state.fail(NothingSafe(unsafe))


def _finish(state: State, _: Intent) -> None:
    def finish_by(solution: Solution) -> None:
        if solution.route:
            make(state, solution.route)
        else:
            state.fail(MoveNotice.NOT_CERTAIN)

    position, state.table.explanation = state.table.position, MoveNotice.FINISH_RULE
    if position.view.won:
        state.fail(MoveNotice.ALREADY_WON)
    elif position.view.hidden:
        state.fail(Counted(MoveNotice.STILL_HIDDEN, position.view.hidden))
    elif moves := certain_win(position):
        make(state, moves)
    elif position.stock_unseen:
        state.fail(MoveNotice.NOT_CERTAIN)
    else:
        # Every card has been seen, so the solver is not peeking.
        state.submit(Judge(position), finish_by)


def certain_win(position: Position) -> tuple[Move, ...] | None:
    # One at a time, every stock card comes up, so their order cannot matter.
    draws = (DRAW,) * position.stock_unseen if position.draw == 1 else ()
    moves = finishing_moves(position.after_all(draws).view)
    return None if moves is None else draws + moves


def undo(state: State, turns: int = 1) -> None:
    if not state.mode.allows_undo(state):
        return
    history, turns = state.table.history, max(turns, 0)
    state.change = None
    earlier = history.at(history.cursor - turns)
    if moves := history.moves_between(earlier.cursor, history.cursor):
        state.go_to(earlier, Undone(earlier.position.view, moves, history.position.view))
        if len(moves) == 1 and isinstance(moves[0], Play):
            state.table.focus = Focus.on(state.table.view, moves[0].card)
            state.table.refer_to(moves[0].card)
    else:
        state.fail(MoveNotice.NOTHING_TO_UNDO if turns else DialogueNotice.NOTHING_DONE)


def _redo(state: State, intent: Redo) -> None:
    history = state.table.history
    turns = intent.times
    if turns is None:
        turns = state.table.rescued_turns or 1
    later = history.at(history.cursor + turns)
    if moves := history.moves_between(history.cursor, later.cursor):
        state.go_to(later, Redone(history.position.view, moves, later.position.view))
        state.change = Change(state.surroundings.clock())
    else:
        state.fail(MoveNotice.NOTHING_TO_REDO if turns > 0 else DialogueNotice.NOTHING_DONE)


HANDLERS: Handlers = {
    MoveCard: _move,
    SendSafeCards: _send_safe_cards,
    Finish: _finish,
    Undo: lambda state, intent: undo(state, intent.times),
    Redo: _redo,
}
