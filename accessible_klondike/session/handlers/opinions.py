"""What the coach makes of the player's own ideas, and of their chances."""

from collections.abc import Callable

from ...coach.contrast import relented_on
from ...coach.foresight import may_need
from ...coach.lines import Placing
from ...coach.opinions import Counsel, Grade, Opinion, Preference
from ...coach.purposes import carried_on
from ...coach.reasons import TURNING, Advice, Fact, Rival
from ...commands.intents.advice import (
    AskChances,
    IsSafe,
    JudgeLastMove,
    ReplayMoment,
    Review,
    ShouldI,
    ShouldIDraw,
    WhichShouldI,
    WhyNot,
)
from ...commands.intents.base import AboutMove, Intent, Ref
from ...commands.resolve import Legal, resolve_move
from ...engine.moves import DRAW, Move, Pile, Play
from ...engine.rules import broken_rule
from ..coaching import line_through
from ..dialogue.references import refuse_move, with_play
from ..effects import Advise, CountWins, Prefer, Weigh
from ..events.advice import (
    ChancesTold,
    CoachNotice,
    Explained,
    Preferred,
    Query,
    SafetyTold,
    Weighed,
)
from ..events.moves import MoveNotice
from ..state import Handlers, State
from .advice import admit_being_stuck, ask_for_hint, remind_of_loss, unless_won

_HOME = Ref(place=Pile.HOME)


def _offer(state: State, move: Move) -> None:
    card, place = (move.card, move.to) if isinstance(move, Play) else (None, None)
    state.table.refer_to(card, place, [move])


def _with_paid_advice(state: State, question: str, then: Callable[[Advice | None], None]) -> None:
    def answered(advice: Advice | None) -> None:
        if state.mode.pay(state, f"{question} {state.table.view}"):
            if advice:
                state.table.coaching.keep_to(advice)
                state.table.explanation = Explained(advice)
                # The answer names the coach's own move, so "play hint" means that one.
                state.table.hints = tuple(it for it in state.table.hints if it.advice == advice)
            then(advice)

    state.mode.with_advice(state, answered)


def _tell_opinion(state: State, query: Query, opinion: Opinion) -> None:
    """The answer names the coach's aim and its objection, and later advice must own to both."""
    coaching, advice = state.table.coaching, opinion.advice
    is_a_plan = advice and advice.reason.fact not in TURNING
    dropped = coaching.take_up_aim(advice) if advice and is_a_plan else None
    relented = relented_on(advice, coaching.objected) if advice else None
    if query is Query.WAS_IT_GOOD:
        dropped = relented = None  # the table that it speaks of is gone
    elif opinion.objection and isinstance(opinion.move, Play):
        coaching.objected.append(Rival(Placing(opinion.view, opinion.move), opinion.objection))
    state.tell(Weighed(query, opinion, dropped, relented))


def _weigh(state: State, query: Query, move: Move) -> None:
    def tell(opinion: Opinion) -> None:
        _tell_opinion(state, query, opinion)
        state.table.refer_to()  # "play it" is unclear once a second move has been named
        if opinion.grade is Grade.BEST:
            _offer(state, move)

    view = state.table.view
    _with_paid_advice(
        state, f"should {move.code}", lambda advice: state.submit(Weigh(view, move, advice), tell)
    )


def _about_move(query: Query) -> Callable[[State, AboutMove], None]:
    def handler(state: State, intent: AboutMove) -> None:
        with_play(state, intent.source, intent.target, lambda play: _weigh(state, query, play))

    return handler


def _should_i_draw(state: State, _: Intent) -> None:
    if broken_rule(state.table.view, DRAW):
        state.fail(MoveNotice.NOTHING_TO_DRAW)
    else:
        _weigh(state, Query.SHOULD_I, DRAW)


def _which_should_i(state: State, intent: WhichShouldI) -> None:
    table = state.table
    if intent.source.pronoun and not table.meant.card:
        ask_for_hint(state, intent)
        return
    found = resolve_move(table.view, intent.source, None, table.meant)
    if not isinstance(found, Legal):
        refuse_move(state, intent.source, found)
        return

    def tell(preference: Preference) -> None:
        state.tell(Preferred(preference))
        table.refer_to()
        if preference.advice is None:
            _offer(state, preference.chosen.move)

    view, plays = table.view, tuple(found.plays)
    question = f"which {' '.join(play.code for play in plays)}"
    _with_paid_advice(state, question, lambda best: state.submit(Prefer(view, plays, best), tell))


def _is_it_safe(state: State, intent: IsSafe) -> None:
    view = state.table.view

    def judge(play: Play) -> None:
        if play.to is not Pile.HOME:
            _weigh(state, Query.SHOULD_I, play)
            return
        state.tell(SafetyTold(view, play.card))
        _offer(state, play)
        state.table.just_offered = not may_need(view, play.card)

    # With no place named, the question is about home if the card can go there.
    homeward = resolve_move(view, intent.source, _HOME, state.table.meant)
    target = intent.target or (_HOME if isinstance(homeward, Legal) else None)
    with_play(state, intent.source, target, judge)


def _judge_last_move(state: State, _: Intent) -> None:
    """Of a turn with several moves, the first play is judged: the rest only follow from it."""
    history, coaching = state.table.history, state.table.coaching
    if not history.cursor:
        state.fail(CoachNotice.NO_MOVE_YET)
        return
    before, turn = history.turns[history.cursor - 1 : history.cursor + 1]
    line = line_through(before.position, turn.moves)
    view, move = next(iter(line.placings), (before.position.view, DRAW))

    def judge(advice: Advice | None) -> None:
        job = Weigh(view, move, advice and carried_on(advice, view))
        state.submit(job, lambda opinion: _tell_opinion(state, Query.WAS_IT_GOOD, opinion))

    if hinted := coaching.advised.get((view, move)):
        judge(hinted)
    elif state.mode.pay(state, f"judge {move.code} {view}"):
        state.submit(Advise(view, coaching.plan), lambda counsel: judge(counsel.advice))


def _chances(state: State, _: Intent) -> None:
    view, coaching = state.table.view, state.table.coaching

    def answered(counsel: Counsel) -> None:
        if counsel.advice is None:
            admit_being_stuck(state)
        elif counsel.advice.reason.fact is Fact.FINISHES:
            state.tell(CoachNotice.CERTAIN_WIN)
        else:
            state.submit(CountWins(view), lambda wins: state.tell(ChancesTold(view, wins)))

    if coaching.known_lost:
        remind_of_loss(state)
    else:
        state.submit(Advise(view, coaching.plan), answered)


HANDLERS: Handlers = {
    ShouldI: unless_won(_about_move(Query.SHOULD_I)),
    WhyNot: unless_won(_about_move(Query.WHY_NOT)),
    ShouldIDraw: unless_won(_should_i_draw),
    WhichShouldI: unless_won(_which_should_i),
    IsSafe: unless_won(_is_it_safe),
    JudgeLastMove: _judge_last_move,
    AskChances: unless_won(_chances),
    **dict.fromkeys((Review, ReplayMoment), lambda state, _: state.fail(CoachNotice.OWN_GAME_ONLY)),
}
