"""The mode for a challenge: hints follow a recorded route, and are counted."""

import zlib
from collections.abc import Callable
from dataclasses import replace
from itertools import accumulate

from ...commands.intents.advice import Advising, AskChances, Why
from ...commands.intents.base import CommandEffect, Intent
from ...commands.intents.queries import AskStatus
from ...engine.moves import Move
from ...engine.position import Position
from ...oracle.lists import Challenge, challenges
from ...solver.verdict import Route, Solution, Verdict
from ..effects import SaveBestScore, SaveGame
from ..events.advice import CoachNotice
from ..events.base import Counted
from ..events.games import ChallengeWon, Status
from ..game import Game, summarise
from ..handlers.advice import why
from ..state import Handlers, State
from .play import Playing


class Challenging(Playing):
    def __init__(self, game: Game, challenge: Challenge) -> None:
        super().__init__(game)
        self._challenge = challenge
        self._steps_taken: dict[Position, int] = {}
        if game.table.deal == challenge.deal:
            route = accumulate(challenge.route, Position.after, initial=game.table.history.start)
            self._steps_taken = {_laid_out(position): step for step, position in enumerate(route)}

    @property
    def hints_left(self) -> Counted:
        return Counted(CoachNotice.HINTS_LEFT, self._challenge.hints - len(self.game.hints_paid))

    @property
    def handlers(self) -> Handlers:
        return {
            **super().handlers,
            Why: lambda state, _: why(state, lambda: state.tell(CoachNotice.NO_HINT_YET)),
            AskStatus: self._status,
        }

    def effect_of(self, intent: Intent) -> CommandEffect:
        paid_for = isinstance(intent, Advising) and not isinstance(intent, AskChances)
        return intent.effect | CommandEffect.PEEKS if paid_for else intent.effect

    @property
    def follows_a_route(self) -> bool:
        return True

    def pay(self, state: State, receipt: str) -> bool:
        receipt = f"{receipt.split()[0]}:{zlib.crc32(receipt.encode()):x}"
        if receipt in self.game.hints_paid or self.table.view.won:
            return True
        if self.hints_left.number <= 0:
            state.fail(CoachNotice.NO_HINTS_LEFT)
            return False
        self.game.hints_paid.add(receipt)
        state.effects.append(SaveGame(self.game.record()))
        state.closing_remark = self.hints_left
        return True

    def won(self, state: State) -> None:
        number, moves = self._challenge.number, self.table.history.move_count
        best = state.best_scores.get(number)
        state.best_scores[number] = min(moves, best or moves)
        state.effects.append(SaveBestScore(number, moves))
        state.tell(ChallengeWon(number, moves, best, number == len(challenges())))

    def no_route(self, state: State, solution: Solution, otherwise: Callable[[], None]) -> None:
        proven = solution.verdict is Verdict.UNWINNABLE
        state.fail(CoachNotice.NO_ROUTE_EXISTS if proven else CoachNotice.NO_ROUTE_FOUND)

    def with_route(self, state: State, then: Callable[[Solution], None]) -> None:
        if (rest := self._recorded_from(self.table.position)) is not None:
            self.solvability.remember(self.table.history, Solution(Verdict.WINNABLE, rest))
        super().with_route(state, then)

    def is_advised(self, position: Position, move: Move) -> bool:
        rest = self._recorded_from(position) or ()
        return rest[:1] == (move,) or super().is_advised(position, move)

    def _recorded_from(self, position: Position) -> Route | None:
        step = self._steps_taken.get(_laid_out(position))
        return None if step is None else self._challenge.route[step:]

    def _status(self, state: State, intent: AskStatus) -> None:
        summary = summarise(self.table, self._challenge.number)
        state.tell(Status(self.table.view, summary, intent.yes_or_no))
        if not self.table.view.won:
            state.tell(self.hints_left)


def _laid_out(position: Position) -> Position:
    """The position whatever has been seen of it, so that an extra pass stays on the route."""
    return replace(position, stock_unseen=0)
