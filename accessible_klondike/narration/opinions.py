"""The coach's opinion of the player's own moves, and of their chances."""

from ..coach.foresight import may_need
from ..coach.mistakes import is_mistake
from ..coach.opinions import PLAYOUTS, Grade, Opinion
from ..coach.reasons import NEUTRAL, TURNING, Advice, Fact
from ..engine.rules import is_safe
from ..session.events.advice import ChancesTold, Preferred, Query, SafetyTold, Weighed
from .ideas import (
    PEEKED,
    TRIALS,
    against,
    aim_of,
    because,
    doing,
    drawback_of,
    idea_in_brief,
    in_full,
    must_wait,
    percent,
    relenting,
)
from .reasons import merit, objection
from .words import Describers, Style, kind, sentences

OTHERS_COMPARED = 2


def odds_of(opinion: Opinion) -> str:
    if opinion.odds is None:
        return ""
    mine, yours = map(percent, opinion.odds)
    return f"in {TRIALS}, my way won {mine}, and yours {yours}"


def fault_of(opinion: Opinion, style: Style, past: bool, subject: str = "it") -> str:
    """What is against the move. Nothing harmless is said of one that playouts condemn."""
    reason = opinion.objection
    if reason is None or (reason.fact in NEUTRAL and opinion.grade is Grade.WORSE):
        return ""
    return f"{subject} {'' if past else 'would '}{objection(reason, opinion.view, style, past)}"


def preferred(advice: Advice, style: Style, lead: str) -> str:
    """The coach's own idea, and its reason."""
    aim = aim_of(advice, style) if advice.is_for_aim else ""
    return sentences(f"{lead} {idea_in_brief(advice, style)}", because(advice, style), aim)


def _agreed(query: Query, advice: Advice, style: Style) -> str:
    opening = {
        Query.SHOULD_I: "yes",
        Query.WHY_NOT: f"my own choice is {idea_in_brief(advice, style)}",
        Query.WAS_IT_GOOD: f"{'yes, ' if style.verdicts else ''}I would play it too",
    }[query]
    if len(advice.moves) > 1 and advice.play and query is not Query.WHY_NOT:
        reason = in_full(advice, style)
    elif query is Query.WAS_IT_GOOD and advice.play is None:
        reason = "the pile had not all been seen"
    else:
        reason = because(advice, style)
    aim = aim_of(advice, style) if advice.is_for_aim else ""
    return sentences(
        opening, reason, aim, drawback_of(advice, style), PEEKED if advice.peeked else ""
    )


def _opening(query: Query, opinion: Opinion, style: Style) -> str:
    advice = opinion.advice
    if query is Query.WHY_NOT:
        return ""
    if opinion.grade is Grade.WORSE:
        return style.yes_or_no(False) or "a poor move"
    if advice and advice.peeked:
        return "it is not the move on my winning route"
    if query is Query.WAS_IT_GOOD:
        return "fair"
    return "better not" if is_mistake(opinion.view, opinion.move, advice) else "you could"


def _is_a_toss_up(opinion: Opinion, advice: Advice) -> bool:
    """Both moves turn a card, and nothing that could be said would separate them."""
    as_good = opinion.objection is not None and opinion.objection.fact is Fact.AS_GOOD
    both_turn = opinion.merit and {opinion.merit.fact, advice.reason.fact} <= TURNING
    return bool(as_good and both_turn and opinion.grade is Grade.CLOSE and not advice.peeked)


def _weighed(event: Weighed, style: Style) -> str:
    query, opinion, advice = event.query, event.opinion, event.opinion.advice
    past = query is Query.WAS_IT_GOOD
    if not (past or style.verdicts):
        query = Query.WHY_NOT  # whose answer names the move, and leans on no yes or no
    if advice is None:
        if past:
            return "It made no difference: no move could lead to a win from there."
        return "It makes no difference: no move can lead to a win from here."
    changes = relenting(advice, event.relented, style), must_wait(event.dropped, style)
    if opinion.grade is Grade.BEST:
        return sentences(_agreed(query, advice, style), *changes)
    good, subject = "", doing(opinion.view, opinion.move, style) if query is Query.WHY_NOT else "it"
    if opinion.merit and opinion.grade is Grade.CLOSE and not past:
        good, subject = f"{subject} {merit(opinion.merit, opinion.view, style)}", "it"
    elif opinion.merit and opinion.merit.fact in TURNING:
        good, subject = f"{subject} {'turned' if past else 'turns'} over a hidden card", "it"
    if _is_a_toss_up(opinion, advice):
        mine = f"my own choice, {idea_in_brief(advice, style)}"
        close = f"there {'was' if past else 'is'} little between that and {mine}"
        return sentences(_opening(query, opinion, style), good, close, *changes)
    fault = fault_of(opinion, style, past, subject)
    is_against = opinion.objection and opinion.objection.fact not in NEUTRAL
    return sentences(
        _opening(query, opinion, style),
        good,
        f"but {fault}" if good and is_against else fault,
        preferred(advice, style, "I would have tried" if past else "I prefer"),
        *changes,
        odds_of(opinion),
        PEEKED if advice.peeked else "",
    )


def _preferred(event: Preferred, style: Style) -> str:
    chosen, instead = event.preference.chosen, event.preference.advice
    others = event.preference.others
    return sentences(
        preferred(chosen, style, "I prefer" if others else "that card has only one move:"),
        *(against(rival, style) for rival in others[:OTHERS_COMPARED]),
        f"but first I would try {idea_in_brief(instead, style)}" if instead else "",
        PEEKED if (instead or chosen).peeked else "",
    )


def _safety(event: SafetyTold, style: Style) -> str:
    view, card = event.view, event.card
    yes, no = ("yes, ", "no, ") if style.verdicts else ("", "")
    if not is_safe(view, card):
        lower = kind(card.rank - 1, not card.red)
        if may_need(view, card):
            return sentences(f"{no}not safe yet", f"it may still be needed to hold a {lower}")
        return sentences(
            f"{yes}safe: a {lower} can go straight home", "but auto waits until both have"
        )
    regroups = view.draw > 1 and card in view.waste and view.stock_size
    return sentences(
        f"{yes}safe: no card needs {style.the(card)} in a column",
        "but taking it regroups the draw pile" if regroups else "",
    )


def _chances(event: ChancesTold, _: Style) -> str:
    wins, view = event.wins, event.view
    if not view.hidden and not view.stock_unseen:
        return "Good: nothing is hidden, and I see a win." if wins else "Poor: I see no win."
    if 10 * wins < PLAYOUTS // 2:
        summary = "poor"
    elif 10 * (PLAYOUTS - wins) < PLAYOUTS // 2:
        summary = "very good"
    else:
        summary = f"about {max(1, min(9, round(10 * wins / PLAYOUTS)))} in 10, with good play"
    trial = f"I played it out {PLAYOUTS} times with the unseen cards shuffled"
    return sentences(summary, f"{trial}, and won {wins or 'none'}")


DESCRIBE: Describers = {
    Weighed: _weighed,
    Preferred: _preferred,
    SafetyTold: _safety,
    ChancesTold: _chances,
}
