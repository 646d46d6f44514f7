"""Hints and their reasons. Each rests on the one opinion that the mode gives."""

from collections.abc import Callable
from dataclasses import replace

from ...coach.contrast import put_off, relented_on, rivals_compared, temptation
from ...coach.purposes import advice_to_look
from ...coach.reasons import TURNING, Advice
from ...coach.steps import moves_for
from ...coach.textbook import other_advice
from ...commands.intents.advice import (
    AnotherHint,
    AskPlan,
    DoIt,
    Hint,
    Nudge,
    PlayHint,
    PlayIt,
    Why,
)
from ...commands.intents.base import Intent, Ref
from ...engine.moves import Move
from ...engine.rules import fits
from ..coaching import line_through
from ..dialogue.references import with_play
from ..effects import Weigh
from ..events.advice import CoachNotice, Explained, Hinted, Nudged, PlanTold, Query, Weighed
from ..events.moves import MoveNotice
from ..rewinding import drawn_past, rewound
from ..state import Handler, Handlers, State
from ..table import Table
from .moves import make, undo
from .progress import count_hint

TURNS_BETWEEN_REMINDERS = 10  # that the game is lost


def unless_won(handler: Handler) -> Handler:
    def guarded(state: State, intent: Intent) -> None:
        if state.table.view.won:
            state.fail(MoveNotice.ALREADY_WON)
        else:
            handler(state, intent)

    return guarded


def admit_being_stuck(state: State) -> None:
    hopeless = state.table.coaching.never_winnable
    state.table.explanation = CoachNotice.WHY_STUCK
    state.table.refer_to()  # or "play it" would move whatever was named before
    if state.detour:  # where there is no rescue or review to offer
        state.fail(CoachNotice.WHY_STUCK)
    else:
        state.fail(CoachNotice.HOPELESSLY_STUCK if hopeless else CoachNotice.NO_USEFUL_MOVES)


def remind_of_loss(state: State) -> None:
    coaching = state.table.coaching
    coaching.loss_told_at = state.table.history.cursor
    state.tell(CoachNotice.STILL_HOPELESS if coaching.never_winnable else CoachNotice.STILL_LOST)


def _remind_now_and_then(state: State) -> None:
    coaching, turn = state.table.coaching, state.table.history.cursor
    told_at = coaching.loss_told_at
    if coaching.known_lost and (told_at is None or abs(turn - told_at) >= TURNS_BETWEEN_REMINDERS):
        remind_of_loss(state)


def with_hint(state: State, then: Callable[[Hinted], None]) -> None:
    """Work out the hint, have it paid for, and let "why" and "play it" refer to it."""
    history = state.table.history
    passed = drawn_past(history)

    def answered(advice: Advice | None) -> None:
        if advice is None:
            admit_being_stuck(state)
        else:
            give(state, rewound(history, advice, passed), then)

    state.mode.with_advice(state, answered, tuple(passed))


def give(state: State, hint: Hinted, then: Callable[[Hinted], None]) -> None:
    """One idea is paid for once, however much of it the player has already done."""
    table, history = state.table, state.table.history
    reached = history.at(history.cursor - hint.undo).position.after_all(hint.advice.moves).view
    if state.mode.pay(state, f"hint {reached.columns} {reached.home}"):
        table.coaching.keep_to(hint.advice)
        if hint.advice.play is None:
            for view in line_through(table.position, _whole(table, hint)).views[1:-1]:
                table.coaching.keep_to(advice_to_look(view))
        table.explanation = Explained(hint.advice)
        _offer(state, hint)
        then(hint)
        _remind_now_and_then(state)


def tell_hint(state: State, hint: Hinted) -> None:
    """A plan's aim, and each exception to the lessons, is told once."""
    advice, coaching = hint.advice, state.table.coaching
    old_aim, dropped = coaching.aim_told, coaching.take_up_aim(advice)
    hint = replace(hint, with_aim=coaching.aim_told != old_aim, dropped=dropped)
    rival = temptation(advice)
    if rival and rival.placing.card not in coaching.exceptions_told:
        coaching.exceptions_told.add(rival.placing.card)
        coaching.objected.append(rival)
        hint = replace(hint, exception=rival)
    elif advice.reason.fact in TURNING:
        hint = replace(hint, put_off=put_off(advice))
    state.tell(replace(hint, relented=relented_on(advice, coaching.objected)))


def _offer(state: State, hint: Hinted) -> None:
    table, play = state.table, hint.advice.play
    if hint not in table.hints:
        count_hint(state)
    table.hints = (*(given for given in table.hints if given != hint), hint)
    card, place = (play.card, play.to) if play and not hint.advice.draws else (None, None)
    table.refer_to(card, place, _whole(table, hint))


def _whole(table: Table, hint: Hinted) -> tuple[Move, ...]:
    start = table.history.at(table.history.cursor - hint.undo).position
    return moves_for(hint.advice, lambda moves: start.after_all(moves).view)


def _play(state: State, hint: Hinted) -> None:
    moves, explanation = _whole(state.table, hint), state.table.explanation
    if hint.undo:
        if not state.mode.allows(state, moves[-1]):
            return
        undo(state, hint.undo)
        state.table.hints, state.table.explanation = (replace(hint, undo=0),), explanation
    make(state, moves)


def _play_hint(state: State, _: Intent) -> None:
    if state.table.hints:
        _play(state, state.table.hints[-1])
    else:
        with_hint(state, lambda hint: _play(state, hint))


def _play_it(state: State, intent: PlayIt | DoIt) -> None:
    table = state.table
    if _is_unclear(table, any_command=isinstance(intent, DoIt)):
        state.fail(MoveNotice.DO_WHAT)
    elif table.suggestion:
        state.agreed = True  # the move has just been named
        if table.hints and table.suggestion == _whole(table, table.hints[-1]):
            _play(state, table.hints[-1])
        else:
            make(state, table.suggestion)
    elif table.meant.card:
        with_play(state, Ref(pronoun=True), None, lambda play: make(state, [play]))
    else:
        state.fail(MoveNotice.NOTHING_SUGGESTED)


def _is_unclear(table: Table, any_command: bool) -> bool:
    """Whether "it" may be something else. "Do it" could be said of any command."""
    card, place = table.mention.card, table.mention.place
    if any_command and table.command_named:
        return True
    if table.held:
        return card not in (None, table.held) and place not in fits(table.view, table.held)
    return any_command and card is not None and place == table.view.place_of(card)  # only read out


def ask_for_hint(state: State, _: Intent) -> None:
    with_hint(state, lambda hint: tell_hint(state, hint))


def _another_hint(state: State, intent: Intent) -> None:
    table = state.table
    if not table.hints:
        ask_for_hint(state, intent)
        return
    given = {hint.advice.move for hint in table.hints if not hint.undo}
    if (advice := other_advice(table.view, given)) is None:
        state.fail(CoachNotice.NO_OTHER_HINT)
    elif state.mode.pay(state, f"another {advice.move.code} {table.view}"):
        table.explanation = Explained(advice)
        table.coaching.second_choices.add((table.view, advice.move))
        _offer(state, Hinted(advice))
        state.tell(Hinted(advice, with_aim=advice.serves_aim))


def _nudge(state: State, _: Intent) -> None:
    passed = drawn_past(state.table.history)

    def answered(advice: Advice | None) -> None:
        if advice is None:
            admit_being_stuck(state)
            return
        state.tell(Nudged(advice, passed.get(advice.view, (0, 0))[0]))
        _remind_now_and_then(state)

    state.mode.with_advice(state, answered, tuple(passed))


def why(state: State, otherwise: Callable[[], None]) -> None:
    table, explanation = state.table, state.table.explanation
    if isinstance(explanation, Explained):
        _explain(state, explanation.advice)
    elif explanation:
        state.tell(explanation)
    elif table.view.won:
        state.fail(MoveNotice.ALREADY_WON)
    else:
        otherwise()


def _explain(state: State, advice: Advice) -> None:
    """A second choice is weighed against the first; the first, against a beginner's."""
    view = advice.view
    first_choice = (given for (at, _), given in state.table.coaching.advised.items() if at == view)
    best = next(first_choice, advice)
    state.table.coaching.objected += rivals_compared(best)
    if (view, advice.move) not in state.table.coaching.advised and best.move != advice.move:
        job = Weigh(view, advice.move, best)
        state.submit(job, lambda opinion: state.tell(Weighed(Query.WHY_NOT, opinion)))
    elif rival := temptation(advice):
        job = Weigh(view, rival.placing.play, advice)
        state.submit(job, lambda opinion: state.tell(Explained(advice, opinion)))
    else:
        state.tell(Explained(advice))


def _tell_plan(state: State, hint: Hinted) -> None:
    if hint.advice.aim and hint.advice.moves != hint.advice.line.moves and not hint.undo:
        state.table.coaching.aim_told = hint.advice.aim.card
        state.tell(PlanTold(hint.advice))
        state.table.just_offered = False  # several moves have been named
    else:
        tell_hint(state, hint)


HANDLERS: Handlers = {
    Hint: unless_won(ask_for_hint),
    PlayHint: unless_won(_play_hint),
    PlayIt: unless_won(_play_it),
    DoIt: unless_won(_play_it),
    AnotherHint: unless_won(_another_hint),
    Nudge: unless_won(_nudge),
    Why: lambda state, intent: why(state, lambda: ask_for_hint(state, intent)),
    AskPlan: unless_won(lambda state, _: with_hint(state, lambda hint: _tell_plan(state, hint))),
}
