"""The mode for a narrated deal. Steps are worked out as they are first reached."""

from collections.abc import Callable

from ...coach.lines import Line
from ...coach.opinions import Ending
from ...coach.steps import NarratedStep
from ...commands.intents.advice import CanWin, ReplayMoment, RescueGame, Review, WinningMove
from ...commands.intents.base import Intent
from ...commands.intents.games import Quit, Restart
from ...commands.intents.moves import GoBack, Redo, Undo
from ...commands.intents.navigation import (
    Cancel,
    Choose,
    NextPile,
    PickUp,
    PreviousPile,
    StepDown,
    StepLeft,
    StepRight,
    StepUp,
)
from ...commands.intents.replies import More, Repeat
from ...commands.intents.settings import Adjusting
from ...commands.intents.watching import (
    JumpTo,
    JumpToMove,
    Moment,
    Pause,
    PlayOn,
    TakeOver,
    Watch,
    WatchOwnDeal,
)
from ...commands.readings import Activity
from ...engine.history import History
from ...engine.moves import Move
from ...oracle.lists import watch_deals
from ..effects import Conclude, PlayStep
from ..events.advice import CoachNotice, Concluded, Explained, Narrated
from ..events.dialogue import DialogueNotice
from ..events.games import Began, GameNotice, Opening
from ..events.moves import MoveNotice
from ..game import summarise
from ..handlers.games import dealt, is_deal, is_own_challenge, leave_game, new_game, switch_to
from ..state import Handlers, Mode, State
from ..table import Table

Wanted = Callable[[NarratedStep, int], bool]
"""Whether a step, which ends at the given move number, is the one wanted."""

_MOMENTS: dict[Moment, Wanted] = {
    Moment.FIRST_ACE: lambda step, _: step.after.cards_home > 0,
    Moment.FIRST_EMPTY_COLUMN: lambda step, _: bool(step.after.empty_columns),
    Moment.LAST_HIDDEN_CARD: lambda step, _: step.after.hidden == 0,
    Moment.END: lambda step, _: step.is_last,
}
_FORWARD = (NextPile, StepRight, StepDown, Redo)
_BACK = (PreviousPile, GoBack, StepLeft, StepUp)
_LET_IT_PLAY = (Adjusting, Repeat, Watch, WatchOwnDeal)


class Watching(Mode):
    activity = Activity.WATCHING

    def __init__(self, table: Table, playing: bool) -> None:
        self.table = table
        self.steps: list[NarratedStep] = []
        self.at = 0  # how many steps have been shown
        self.playing = playing
        self._histories: list[History] = [table.history]  # one more than there are steps
        self._ending: Ending | None = None

    @property
    def ended(self) -> bool:
        return self.at > 0 and self.steps[self.at - 1].is_last

    @property
    def handlers(self) -> Handlers:
        refused = (PickUp, CanWin, WinningMove, RescueGame, Review, ReplayMoment)
        return {
            **dict.fromkeys(refused, lambda state, _: state.fail(CoachNotice.ONLY_WATCHING)),
            **self._controls,
            Restart: lambda state, _: self.show(state, 0),
            Pause: self._pause,
            Cancel: self._pause,
            TakeOver: self._take_over,
        }

    @property
    def _controls(self) -> Handlers:
        """These steer the deal, and so do not pause it as other commands do."""
        return {
            **dict.fromkeys(_FORWARD, lambda state, _: self._forward(state)),
            **dict.fromkeys(_BACK, lambda state, _: self.show(state, self.at - 1)),
            Undo: lambda state, intent: self.show(state, self.at - intent.times),
            PlayOn: self._play,
            More: self._more,
            Choose: self._play_or_pause,
            JumpTo: self._jump,
            JumpToMove: self._jump,
        }

    def allows(self, state: State, move: Move) -> bool:
        state.fail(CoachNotice.ONLY_WATCHING)
        return False

    def commanded(self, state: State, intent: Intent) -> None:
        steers = type(intent) in self._controls or isinstance(intent, _LET_IT_PLAY)
        if self.playing and not steers:
            self.playing = False
            if not state.question and not isinstance(intent, Quit):
                state.closing_remark = CoachNotice.PAUSED
        self.play_on(state)

    def play_on(self, state: State) -> None:
        if self.playing:
            state.after_speech(self._advance)

    def show(self, state: State, at: int) -> None:
        self.at = at = max(at, 0)
        self.table.go_to(self._histories[at])
        self.table.coaching.plan = self._plan_after(at)
        if at == 0:
            state.tell(Began(Opening.WATCHED, self.table.view, summarise(self.table)))
            state.tell(CoachNotice.HOW_TO_STOP)
        else:
            step = self.steps[at - 1]
            state.tell(Narrated(step, tuple(self.steps[: at - 1])))
            if step.advice:
                self.table.explanation = Explained(step.advice)
            if step.is_last:
                self.playing = False
                self._conclude(state)
        self.play_on(state)

    def _plan_after(self, steps: int) -> Line | None:
        advice = self.steps[steps - 1].advice if steps else None
        return advice.line if advice else None

    def _conclude(self, state: State) -> None:
        def tell(ending: Ending) -> None:
            self._ending = ending
            state.tell(Concluded(ending))

        if self._ending:
            tell(self._ending)
        else:
            moves = tuple(move for step in self.steps for move in step.moves)
            state.submit(Conclude(self._histories[0].position, moves), tell)

    def _advance(self, state: State) -> None:
        if self.playing and state.surroundings.live and state.surroundings.more_to_read:
            state.tell(DialogueNotice.MORE)
            self.play_on(state)
        elif self.playing:
            self._forward(state)

    def _more(self, state: State, intent: Intent) -> None:
        if state.surroundings.more_to_read:
            state.tell(DialogueNotice.MORE)
        else:
            self._play(state, intent)

    def _forward(self, state: State) -> None:
        if self.ended:
            self.playing = False
            state.fail(CoachNotice.WATCH_OVER)
        else:
            self._seek(state, lambda step, _: True, self.at + 1)

    def _seek(self, state: State, goal: Wanted, first: int = 1) -> None:
        """Show the first step, from number `first` on, that meets the goal."""

        def extend(step: NarratedStep) -> None:
            history = self._histories[-1]
            # One turn a move, so that a player who takes over can undo as usual.
            for move in step.moves:
                history = history.after([move])
            self.steps.append(step)
            self._histories.append(history)
            self._seek(state, goal, len(self.steps))

        for at in range(first, len(self.steps) + 1):
            if goal(self.steps[at - 1], self._histories[at].move_count):
                self.show(state, at)
                return
        if self.steps and self.steps[-1].is_last:
            state.fail(CoachNotice.NO_SUCH_MOMENT)
        else:
            plan = self._plan_after(len(self.steps))
            state.submit(PlayStep(self._histories[-1].position, plan), extend)

    def _play(self, state: State, _: Intent) -> None:
        self.playing = True
        self._forward(state)

    def _pause(self, state: State, _: Intent) -> None:
        self.playing = False
        state.tell(CoachNotice.PAUSED)

    def _play_or_pause(self, state: State, intent: Intent) -> None:
        (self._pause if self.playing else self._play)(state, intent)

    def _jump(self, state: State, intent: JumpTo | JumpToMove) -> None:
        match intent:
            case JumpTo(moment) if moment in _MOMENTS:
                self._seek(state, _MOMENTS[moment])
            case JumpToMove(wanted) if wanted > 0:
                self._seek(state, lambda _, moves: moves >= wanted)
            case _:
                self.show(state, 0)

    def _take_over(self, state: State, _: Intent) -> None:
        if self.table.view.won:
            state.fail(CoachNotice.WATCH_OVER)
            return
        game = new_game(state, Table(self.table.history, self.table.deal))
        game.table.coaching.plan = self.table.coaching.plan
        # The coach's moves earn the player nothing.
        game.counted_as_played = game.counted_as_won = self.at > 0
        leave_game(
            state,
            lambda: switch_to(state, game, Opening.TAKEN_OVER),
            GameNotice.CONFIRM_TAKE_OVER,
        )


def _unplayed(state: State, draw: int) -> Table:
    """A deal of the coach's choice, which must not show the hidden cards of a player's game."""
    own = {state.game.table.deal, *(record.deal for record in state.shelf)}
    others = [number for number in watch_deals(draw) if number not in own]
    return dealt(state.surroundings.random.choice(others or watch_deals(draw)), draw)


def watch(state: State, table: Table | None, draw: int) -> None:
    table = table or _unplayed(state, draw)
    if is_own_challenge([*state.shelf, state.game.record()], table.deal):
        state.fail(GameNotice.OWN_CHALLENGE)
    elif table.view.won:
        state.fail(MoveNotice.ALREADY_WON)
    else:
        state.detour = mode = Watching(table, playing=state.surroundings.live)
        mode.show(state, 0)


def _watch(state: State, intent: Watch) -> None:
    draw = state.settings.draw
    if intent.number is None:
        watch(state, None, draw)
    elif is_deal(state, intent.number):
        watch(state, dealt(intent.number, draw), draw)


def _watch_own_deal(state: State, _: Intent) -> None:
    own = state.game.table
    if state.game.challenge:
        state.fail(CoachNotice.CHALLENGE_NOT_WATCHED)
    else:
        watch(state, Table(History.starting_at(own.history.start), own.deal), own.view.draw)


HANDLERS: Handlers = {
    Watch: _watch,
    WatchOwnDeal: _watch_own_deal,
    Pause: lambda state, _: state.tell(DialogueNotice.STOPPED),
    PlayOn: lambda state, _: state.fail(CoachNotice.YOUR_MOVE),
    JumpToMove: lambda state, _: state.fail(CoachNotice.NOT_WATCHING),
    JumpTo: lambda state, _: state.fail(CoachNotice.NOT_WATCHING),
    TakeOver: lambda state, _: state.fail(CoachNotice.NOT_WATCHING),
}
