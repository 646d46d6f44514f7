"""The mode for a player's own game: it saves, counts, warns, gives tips, and peeks on request."""

from collections.abc import Callable

from ...coach.contrast import relented_on
from ...coach.mistakes import confirmed, suspect
from ...coach.opinions import Counsel
from ...coach.purposes import advice_on_route
from ...coach.reasons import Advice, Reason
from ...commands.intents.advice import CanWin, ReplayMoment, RescueGame, Review, WinningMove
from ...commands.intents.base import Intent
from ...engine.history import History
from ...engine.moves import DRAW, Move
from ...engine.position import Position
from ...engine.view import View
from ...oracle.rescue import Rescue
from ...solver.verdict import Route, Solution, Verdict
from ..coaching import line_through
from ..effects import Advise, FindRescue, SaveGame
from ..events.advice import CoachNotice, Hinted, Judged, Rescued, Tip
from ..events.moves import Moved, MoveNotice, Won
from ..game import Game
from ..handlers.advice import give, tell_hint, unless_won
from ..handlers.moves import certain_win
from ..handlers.progress import count_game
from ..handlers.review import Reviewer, offer_review
from ..state import Handlers, Mode, State
from .solvability import SolvabilityCache

TIPS_OF_A_KIND = 2  # in one run
MOVES_BETWEEN_TIPS = 15


class Playing(Mode):
    def __init__(self, game: Game) -> None:
        self.game, self.table = game, game.table
        self.solvability = SolvabilityCache()
        self._reviewer = Reviewer(self._keep_the_win)
        self._warned = False
        self._next_tip_at = 0

    @property
    def handlers(self) -> Handlers:
        return {
            CanWin: unless_won(self._can_win),
            WinningMove: unless_won(self._winning_move),
            RescueGame: unless_won(self._rescue),
            Review: self._reviewer.review,
            ReplayMoment: self._reviewer.replay,
        }

    @property
    def follows_a_route(self) -> bool:
        """Whether hints peek. After a rescue a fair one would only lose the game again."""
        return self.game.rescued

    def with_advice(
        self, state: State, then: Callable[[Advice | None], None], passed: tuple[View, ...] = ()
    ) -> None:
        def fairly() -> None:
            Mode.with_advice(self, state, then, passed)

        def answered(solution: Solution) -> None:
            if solution.route:
                then(self._advice_on(solution.route, passed))
            else:
                self.no_route(state, solution, otherwise=fairly)

        if self.follows_a_route:
            self.with_route(state, answered)
        else:
            fairly()

    def with_route(self, state: State, then: Callable[[Solution], None]) -> None:
        self.solvability.consult(state, then)

    def no_route(self, state: State, solution: Solution, otherwise: Callable[[], None]) -> None:
        self._note_verdict(solution)
        otherwise()

    def is_advised(self, position: Position, move: Move) -> bool:
        return (position.view, move) in self.table.coaching.advised

    def won(self, state: State) -> None:
        state.tell(Won(self.table.history.move_count))

    def offer_finish(self, state: State) -> None:
        state.tell(MoveNotice.CAN_FINISH)

    def changed(self, state: State, before: History) -> None:
        history, view = self.table.history, self.table.view
        count_game(state)
        state.effects.append(SaveGame(self.game.record()))
        self.table.coaching.known_lost = self._warned and self.solvability.is_lost(history)
        if view.won:
            self.won(state)
            offer_review(state)
            return
        last_card_turned = before.position.view.hidden and not view.hidden
        if last_card_turned and state.settings.assist and certain_win(history.position):
            self.offer_finish(state)
        is_new_turn = history.turns is not before.turns
        if is_new_turn and state.settings.tips:
            self._consider_tip(state, before)
        if state.settings.warnings:
            self.solvability.consult(state, lambda found: self._watch(state, found), awaited=False)

    def _advice_on(self, route: Route, passed: tuple[View, ...] = ()) -> Advice:
        """If the route goes round the pile for a card just drawn past, it starts from there."""
        line = line_through(self.table.position, route)
        first = line.placings[0]
        for view in passed:
            if first.from_pile and view.waste == first.view.waste and line.moves[0] != first.play:
                return advice_on_route(line.starting_from(first.view, instead=view))
        return advice_on_route(line)

    def _consider_tip(self, state: State, before: History) -> None:
        move, *batch = self.table.history.turns[-1].moves
        if batch or self.is_advised(before.position, move) or before.move_count < self._next_tip_at:
            return
        if (before.position.view, move) in self.table.coaching.second_choices:
            return
        slip = suspect(before.position.view, move)
        # After a rescue the hints may rightly differ from anything that a fair tip would say.
        if not slip or state.tips_given[slip.fact] >= TIPS_OF_A_KIND or self.game.rescued:
            return

        def give_tip(borne_out: Reason) -> None:
            state.tips_given[borne_out.fact] += 1
            self._next_tip_at = before.move_count + MOVES_BETWEEN_TIPS
            state.tell(Tip(borne_out))

        def check_on(view: View, *later: View, so_far: Reason | None = None) -> None:
            def check(counsel: Counsel) -> None:
                borne_out = confirmed(slip, move, counsel.advice)
                if borne_out is None or borne_out.card != (so_far or borne_out).card:
                    return
                if counsel.advice and relented_on(counsel.advice, self.table.coaching.objected):
                    return  # the player may only be heeding what the coach said before
                if later:
                    check_on(*later, so_far=borne_out)
                else:
                    state.after_speech(lambda _: give_tip(borne_out))

            state.submit(Advise(view, self.table.coaching.plan), check, awaited=False)

        # A tip against drawing names a move to make now, so the next hint must agree with it too.
        check_on(before.position.view, *([self.table.view] if move == DRAW else []))

    def _watch(self, state: State, solution: Solution) -> None:
        if solution.verdict is Verdict.WINNABLE:
            self._warned = False
        elif solution.verdict is Verdict.UNWINNABLE and self._warned:
            self._note_verdict(solution)
        elif solution.verdict is Verdict.UNWINNABLE:
            state.after_speech(self._warn)

    def _warn(self, state: State) -> None:
        if state.settings.warnings and not self._warned:
            self._note_told(Solution(Verdict.UNWINNABLE))
            if self.solvability.lost_from_start:
                state.tell(CoachNotice.NEVER_WINNABLE)
            else:
                state.tell(CoachNotice.LOST)
                self._own_up(state, self.table.history.cursor)
                offer_review(state)

    def _note_told(self, solution: Solution) -> None:
        self._note_verdict(solution)
        if solution.verdict is Verdict.UNWINNABLE:
            self.table.coaching.loss_told_at = self.table.history.cursor

    def _note_verdict(self, solution: Solution) -> None:
        if solution.verdict is Verdict.UNWINNABLE:
            self._warned = self.table.coaching.known_lost = True
            self.table.coaching.never_winnable = self.solvability.lost_from_start

    def _own_up(self, state: State, cursor: int) -> None:
        """Say so if the turn that led to this cursor was a fair hint."""
        turns, advised = self.table.history.turns, self.table.coaching.advised
        if cursor:
            line = line_through(turns[cursor - 1].position, turns[cursor].moves)
            hints = [advised.get(made) for made in zip(line.views, line.moves, strict=False)]
            if all(hint and not hint.peeked for hint in hints):
                state.tell(CoachNotice.BEST_BET)

    def _tell_verdict(self, state: State, solution: Solution) -> None:
        self._note_told(solution)
        hopeless = self.solvability.lost_from_start
        state.tell(CoachNotice.NEVER_WINNABLE if hopeless else Judged(solution.verdict))

    def _can_win(self, state: State, _: Intent) -> None:
        self.solvability.consult(state, lambda solution: self._tell_verdict(state, solution))

    def _winning_move(self, state: State, _: Intent) -> None:
        def answered(solution: Solution) -> None:
            def admit() -> None:
                self._tell_verdict(state, solution)
                state.fail()

            if solution.route:
                hint = Hinted(self._advice_on(solution.route))
                give(state, hint, lambda hint: tell_hint(state, hint))
            else:
                self.no_route(state, solution, otherwise=admit)

        self.with_route(state, answered)

    def _keep_the_win(self, history: History, route: Route) -> None:
        """From now on hints follow a route that wins, beginning with this one."""
        if not self.follows_a_route:
            self.game.rescued = True
        self.solvability.remember(history, Solution(Verdict.WINNABLE, route))

    def _rescue(self, state: State, _: Intent) -> None:
        history = self.table.history

        def answered(rescue: Rescue) -> None:
            proven = rescue.next_verdict is Verdict.UNWINNABLE
            if rescue.index is None:
                if proven:
                    self.solvability.remember(history.at(0), Solution(Verdict.UNWINNABLE))
                    self._note_told(Solution(Verdict.UNWINNABLE))
                state.fail(CoachNotice.NEVER_WINNABLE if proven else CoachNotice.NO_RESCUE_FOUND)
            elif rescue.index == history.cursor:
                state.fail(CoachNotice.NO_RESCUE_NEEDED)
            elif self.pay(state, f"rescue {self.table.view}"):
                earlier, culprit = history.at(rescue.index), history.turns[rescue.index + 1]
                self._keep_the_win(earlier, rescue.route)
                moved = Moved(earlier.position.view, culprit.moves, culprit.position.view)
                undone = history.move_count - earlier.move_count
                self.table.coaching.aim_told = None
                state.go_to(earlier, Rescued(undone, moved, proven))
                self.table.rescued_turns = history.cursor - earlier.cursor
                self._own_up(state, rescue.index + 1)

        positions = tuple(turn.position for turn in history.turns[: history.cursor + 1])
        state.submit(FindRescue(positions), answered)
