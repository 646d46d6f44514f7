"""Looking back over a game: the moves that mattered, and the card that most changed the odds.

Each move is judged on the View that it was made from, never on what turned up later.
"""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from ..engine.moves import Move, Play
from ..engine.view import View
from .advice import advise
from .contrast import clash_with, rivals
from .foresight import after
from .lines import Line
from .lookahead.outlook import estimate
from .opinions import Grade, KeyMove, Swing
from .purposes import advice_on_route
from .reasons import Advice
from .weighing import WORTH_PLAYING_OUT, chances, gap, weigh

MOST_MOMENTS = 3
_MOST_PLAYED_OUT = 4  # moves of each kind, so that a long game takes no longer than a short one
_SWINGS_PLAYED_OUT = 3
_LEAST_SWING = 12  # games


class Loss(NamedTuple):
    """What only a look at the hidden cards can tell."""

    move_index: int  # of the move that lost the game
    route: Line  # wins from just before it


class _Choice(NamedTuple):
    move_index: int
    move: Move
    advice: Advice


def moments(
    game: Line, loss: Loss | None, trusted: Collection[tuple[View, Move]] = ()
) -> tuple[KeyMove, ...]:
    """The move that lost, the worst mistakes before it and, if there is room, the best move.

    `trusted` moves were played on advice that had peeked, so they are not held against anyone.
    """
    choices = list(_choices(game, loss.move_index + 1 if loss else len(game.moves)))
    found = []
    if loss:
        index = loss.move_index
        advice = choices.pop().advice if choices and choices[-1].move_index == index else None
        opinion = weigh(game.views[index], game.moves[index], advice)
        cause = clash_with(loss.route, game.moves[index])
        found.append(KeyMove(index, opinion, advice_on_route(loss.route), cause))
    choices = [choice for choice in choices if (choice.advice.view, choice.move) not in trusted]
    found += sorted(list(_mistakes(choices))[: MOST_MOMENTS - len(found)], key=_when)
    if len(found) < MOST_MOMENTS and (good := _best_move(choices)):
        found.append(good)
    return tuple(found)


def turning_point(game: Line, over: bool) -> Swing | None:
    """The hidden card that most changed the odds, if one did by much.

    In a game that is over, it must have changed them towards the way that the game ended.
    """

    def size(change: float) -> float:
        towards_the_end = change if game.views[-1].won else -change
        return towards_the_end if over else abs(change)

    turns = {
        index: (after(view, move), game.views[index + 1])
        for index, (view, move) in enumerate(zip(game.views, game.moves, strict=False))
        if isinstance(move, Play) and view.hidden_under(move.card)
    }
    likely = sorted(turns, key=lambda i: -size(estimate(turns[i][1]) - estimate(turns[i][0])))
    swings = []
    for index in likely[:_SWINGS_PLAYED_OUT]:
        face_down, face_up = turns[index]
        (card,) = set(face_up.movable) - set(face_down.movable)
        swings.append(Swing(index, card, chances(face_down), chances(face_up)))
    best = max(swings, key=lambda swing: size(swing.after - swing.before), default=None)
    return best if best and size(best.after - best.before) >= _LEAST_SWING else None


def _when(moment: KeyMove) -> int:
    return moment.move_index


def _choices(game: Line, count: int) -> Iterator[_Choice]:
    """The first moves of a game, each with the hint that asking all along would have given."""
    plan: Line | None = None
    known: dict[View, Advice | None] = {}
    for index, (view, move) in enumerate(zip(game.views, game.moves[:count], strict=False)):
        # A look runs on to a card that fits, so hints are not asked for between its draws.
        mid_draws = index and not isinstance(move, Play) and move == game.moves[index - 1]
        if mid_draws and index < count - 1:
            continue
        if view not in known:
            known[view] = advise(view, plan)
        if advice := known[view]:
            plan = advice.line
            yield _Choice(index, move, advice)


def _mistakes(choices: list[_Choice]) -> Iterator[KeyMove]:
    """Worst first. One that was made again and again, for the same card, counts once."""
    gaps = {choice.move_index: gap(choice.advice, choice.move) for choice in choices}
    suspects: dict[Move, _Choice] = {}
    for choice in sorted(choices, key=lambda choice: -gaps[choice.move_index]):
        if gaps[choice.move_index] >= WORTH_PLAYING_OUT:
            suspects.setdefault(choice.move, choice)
    for index, move, advice in list(suspects.values())[:_MOST_PLAYED_OUT]:
        opinion = weigh(advice.view, move, advice)
        if opinion.grade is Grade.WORSE:
            yield KeyMove(index, opinion)


def _best_move(choices: list[_Choice]) -> KeyMove | None:
    """The coach's own play, made where a beginner's choice would have cost most."""
    tempted = [
        (gap(choice.advice, rival.placing.play), choice, rival.placing.play)
        for choice in choices
        if choice.move == choice.advice.move and isinstance(choice.move, Play)
        for rival in rivals(choice.advice)[:1]
    ]
    tempted.sort(key=lambda entry: -entry[0])
    for _, (index, move, advice), play in tempted[: _MOST_PLAYED_OUT // 2]:
        avoided = weigh(advice.view, play, advice)
        if avoided.grade is Grade.WORSE:
            return KeyMove(index, weigh(advice.view, move, advice), avoided=avoided)
    return None
