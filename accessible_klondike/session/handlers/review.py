"""Reviewing the player's own game, and going back to a moment that the review named."""

from collections.abc import Callable

from ...coach.opinions import GameReview
from ...commands.intents.advice import ReplayMoment
from ...commands.intents.base import Intent
from ...engine.history import History
from ...solver.verdict import Route
from ..effects import LookBack
from ..events.advice import CoachNotice, Replaying, Reviewed
from ..events.base import Counted
from ..state import State


def offer_review(state: State) -> None:
    """Once in a game."""
    coaching = state.table.coaching
    if not coaching.review_offered:
        coaching.review_offered = True
        state.tell(CoachNotice.OFFER_REVIEW)


class Reviewer:
    def __init__(self, keep_the_win: Callable[[History, Route], None]) -> None:
        self._keep_the_win = keep_the_win
        self._latest: tuple[History, GameReview] | None = None

    def review(self, state: State, _: Intent) -> None:
        history, coaching = state.table.history, state.table.coaching
        moves = history.moves_between(0, history.cursor)

        def answered(review: GameReview) -> None:
            if not review.moments or state.mode.pay(state, f"review {review.end}"):
                self._latest, coaching.review_offered = (history, review), True
                state.tell(Reviewed(review))

        if moves:
            trusted = frozenset(made for made, hint in coaching.advised.items() if hint.peeked)
            state.submit(LookBack(history.start, moves, trusted), answered)
        else:
            state.fail(CoachNotice.NO_MOVE_YET)

    def replay(self, state: State, intent: ReplayMoment) -> None:
        """The later moves are kept, to redo."""
        if self._latest is None:
            state.fail(CoachNotice.NO_REVIEW_YET)
            return
        history, review = self._latest
        number = 1 if intent.number is None else intent.number
        # The review gives each moment its own number, and that of its move.
        named = [moment for moment in review.moments if moment.move_index + 1 == number]
        named = list(review.moments[number - 1 : number] if number > 0 else ()) or named
        if not named:
            how_many = Counted(CoachNotice.MOMENTS_NAMED, len(review.moments))
            state.fail(how_many if review.moments else CoachNotice.NO_MOMENTS)
            return
        index, now = named[0].move_index, state.table.history
        if _first_moves(now, index + 1) == _first_moves(history, index + 1):
            history = now  # so that the moves made since the review can be redone too
        earlier = _before_move(history, index)
        if named[0].winning:
            self._keep_the_win(earlier, review.route)
        turns_back = history.cursor + len(earlier.turns) - len(history.turns) - earlier.cursor
        state.table.coaching.aim_told = None  # that plan belongs to the moves taken back
        state.go_to(earlier, Replaying(named[0]))
        state.table.rescued_turns = max(turns_back, 0)


def _first_moves(history: History, count: int) -> Route:
    return history.moves_between(0, len(history.turns))[:count]


def _before_move(history: History, index: int) -> History:
    """The game just before one of its moves. A turn that holds it in its midst is cut in two."""
    cursor = max(at for at, turn in enumerate(history.turns) if turn.moves_so_far <= index)
    made = index - history.turns[cursor].moves_so_far
    if not made:
        return history.at(cursor)
    first, *later = (turn.moves for turn in history.turns[cursor + 1 :])
    return history.at(cursor).after_turns([first[:made], first[made:], *later]).at(cursor + 1)
