"""Hints, their reasons, tips and verdicts."""

from ..coach.contrast import put_off, rivals_compared
from ..coach.lines import Placing
from ..coach.purposes import steps_needed
from ..coach.reasons import TURNING, Advice, Fact
from ..engine.moves import Play
from ..session.events.advice import (
    CoachNotice,
    Explained,
    Hinted,
    Judged,
    Nudged,
    PlanTold,
    Rescued,
    Tip,
)
from ..solver.verdict import Verdict
from .ideas import (
    HINTS_NOW_PEEK,
    PEEKED,
    TRIALS,
    after_drawing,
    against,
    aim_of,
    because,
    destination,
    drawback_of,
    goal,
    idea,
    in_full,
    must_wait,
    percent,
    relenting,
    still_open,
)
from .moves import past_move
from .reasons import PRINCIPLES
from .words import Describers, Style, counted, kind, listing, sentences, times

STEPS_NAMED = 4
_TIPS = {
    Fact.SKIPS_TURNING: "{card} could turn over a hidden card. Here, do that before drawing",
    Fact.STILL_NEEDED: "that card could still have held a {kind}. Home can wait",
    Fact.NO_KING_READY: "an empty column helps only when a king is ready for it",
    Fact.KING_UNCOVERS_NOTHING: "{card} covers hidden cards, so it was the better king to move",
    Fact.COLOUR_AHEAD: "one suit is far ahead at home. Keep red and black in step",
}
# No "yes" or "no": the question may have been "can I win" or "have I lost".
_VERDICTS = {
    Verdict.WINNABLE: f"This deal can still be won. {PEEKED}.",
    Verdict.UNWINNABLE: f"This deal can no longer be won. {PEEKED}. Say rescue to go back.",
    Verdict.UNKNOWN: f"I'm not sure. {PEEKED}, but my search ran out.",
}


def _peeked(advice: Advice) -> str:
    return f"{PEEKED}, and this keeps the win" if advice.peeked else ""


def _action(event: Hinted, style: Style) -> str:
    advice = event.advice
    if not event.undo:
        return f"try {idea(advice, style)}"
    undo = "undo" if event.undo == 1 else f"undo {times(event.undo)}"
    draws = f", draw {times(advice.draws)}" if advice.draws else ""
    passed = f"you drew past {style.the(advice.placings[0].card)}"
    return sentences(passed, f"try {undo}{draws}, then {after_drawing(advice, style)}")


def _hinted(event: Hinted, style: Style) -> str:
    advice, terse = event.advice, style.brief or style.braille
    if advice.reason.fact is Fact.FINISHES:
        return "Try finish: nothing is hidden, and the win is certain."
    return sentences(
        _action(event, style),
        because(advice, style),
        "" if terse else relenting(advice, event.relented, style),
        aim_of(advice, style) if event.with_aim else "",
        must_wait(event.dropped, style),
        against(event.exception, style) if event.exception and not terse else "",
        "" if terse else still_open(event.put_off, style),
        _peeked(advice),
    )


def _explained(event: Explained, style: Style) -> str:
    advice, tempting = event.advice, event.tempting
    compared = [against(rival, style) for rival in rivals_compared(advice)]
    if tempting and tempting.odds and compared:
        mine, other = map(percent, tempting.odds)
        compared.insert(1, f"in {TRIALS}, that won {other}, and my way {mine}")
    return sentences(
        in_full(advice, style),
        aim_of(advice, style) if advice.is_for_aim else "",
        drawback_of(advice, style),
        *(compared or [PRINCIPLES.get(advice.reason.fact, "")]),
        still_open(put_off(advice), style),
        _peeked(advice),
    )


def _plan_told(event: PlanTold, style: Style) -> str:
    advice = event.advice
    assert advice.aim
    *steps, aim = steps_needed(advice)
    named = [_step(step, style) for step in steps[:STEPS_NAMED]]
    if len(steps) > STEPS_NAMED:
        named.append(f"{counted(len(steps) - STEPS_NAMED, 'more card')} must move")
    return sentences(
        f"the plan is to {goal(aim, advice.view, style)}",
        f"to get there, {listing(named, 'and then')}" if named else "",
        f"{'first,' if advice.serves_aim else 'apart from that, first'} try {idea(advice, style)}"
        if not (named and advice.serves_aim)
        else "",
        _peeked(advice),
    )


def _step(placing: Placing, style: Style) -> str:
    return f"{style.the(placing.card)} goes {destination(placing, style)}"


def _nudge(advice: Advice, undo: int) -> str:
    if undo:
        return "you have just drawn past a useful card"
    if advice.reason.fact is Fact.FINISHES:
        return "the win is certain: try finish"
    if advice.draws:
        return "try the draw pile: a card there has a use" if advice.play else "try the draw pile"
    first = advice.placings[0]
    if advice.reason.fact in TURNING:
        return "there is a move that turns over a hidden card"
    if first.from_pile:
        return "the turned-over card has a place"
    return "a card can go home" if first.home else "there is a useful move between columns"


def _nudged(event: Nudged, _: Style) -> str:
    return sentences(_nudge(event.advice, event.undo), PEEKED if event.advice.peeked else "")


def _tip(event: Tip, style: Style) -> str:
    card = event.slip.card
    text = _TIPS[event.slip.fact].format(
        card=card and style.the(card), kind=card and kind(card.rank, card.red)
    )
    return sentences(f"tip: {text}")


def _rescued(event: Rescued, style: Style) -> str:
    plays = [style.move(move) for move in event.culprit.moves if isinstance(move, Play)]
    culprit = listing(plays) if 0 < len(plays) <= STEPS_NAMED else past_move(event.culprit, style)
    blame = f"{culprit} lost it" if event.proven else f"I found no win after {culprit}"
    back = f"back {counted(event.undone, 'move')}, to where you can win"
    return sentences(back, blame, HINTS_NOW_PEEK, "redo takes you forward again")


_NOTICES = {
    CoachNotice.UNGUIDED: "I will stop suggesting moves. Say hint when you want one.",
    CoachNotice.WHY_STUCK: "No order of moves and draws turns a hidden card, or ends in a win.",
    CoachNotice.NO_USEFUL_MOVES: (
        "No useful moves are left: nothing can lead to a win from here. "
        "Say rescue, review or new game."
    ),
    CoachNotice.HOPELESSLY_STUCK: (
        "No useful moves are left, and this deal could never be won. Say review or new game."
    ),
    CoachNotice.NO_OTHER_HINT: "There is no other useful move.",
    CoachNotice.NO_HINT_YET: "There is no hint to explain yet.",
    CoachNotice.LOST: f"This deal can no longer be won; {PEEKED}. Say rescue to go back.",
    CoachNotice.STILL_LOST: "This game is lost as it stands; say rescue.",
    CoachNotice.STILL_HOPELESS: "This deal cannot be won; say new game.",
    CoachNotice.BEST_BET: "The move was my hint, and the best bet on what could be seen.",
    CoachNotice.CERTAIN_WIN: "The win is certain. Say finish.",
    CoachNotice.NO_MOVE_YET: "You have made no move in this game yet.",
    CoachNotice.OFFER_REVIEW: "Say review to hear which moves mattered.",
    CoachNotice.NO_REVIEW_YET: "There is no moment to replay yet. Say review first.",
    CoachNotice.NO_MOMENTS: "The review named no moment. Say restart to play it all again.",
    CoachNotice.MOMENTS_NAMED: "The review's moments go up to {number}.",
    CoachNotice.OWN_GAME_ONLY: "That is for your own game. Say back to playing first.",
    CoachNotice.NO_RESCUE_NEEDED: f"No need: you can still win from here. {PEEKED}.",
    CoachNotice.NEVER_WINNABLE: (
        f"This deal cannot be won, even with rescue: it was lost from the start. {PEEKED}. "
        "Say new game."
    ),
    CoachNotice.NO_RESCUE_FOUND: f"I'm not sure of a win from any point in this game. {PEEKED}.",
    CoachNotice.THINKING_FAILED: "I could not work that out. Please ask again.",
    CoachNotice.HINTS_LEFT: "{hints} left.",
    CoachNotice.NO_HINTS_LEFT: "No hints are left. Nudge and moves are free.",
    CoachNotice.NO_ROUTE_FOUND: (
        f"{PEEKED} and found no win, but that is no proof. Try undo or restart. No hint was used."
    ),
    CoachNotice.NO_ROUTE_EXISTS: (
        f"There is no win from here; {PEEKED}. Try undo or restart. No hint was used."
    ),
    CoachNotice.HOW_TO_STOP: "Say stop to pause me, or back to playing to leave.",
    CoachNotice.PAUSED: "Paused; say play to go on.",
    CoachNotice.CHALLENGE_NOT_WATCHED: "I won't show a challenge's deal. Say watch for another.",
    CoachNotice.NOT_WATCHING: "That is for a narrated deal. Say watch to start one.",
    CoachNotice.YOUR_MOVE: "It is your move. Say hint for advice, or watch for a narrated deal.",
    CoachNotice.ONLY_WATCHING: "You are watching. Say take over, or back to playing.",
    CoachNotice.WATCH_OVER: "That is the end. Say watch for another, or back to playing.",
    CoachNotice.NO_SUCH_MOMENT: "This deal ends before that.",
}


def _notice(notice: CoachNotice, style: Style) -> str:
    if notice is not CoachNotice.GUIDED:
        return _NOTICES[notice]
    agree = "press G" if style.settings.quick_keys else "say yes"
    return sentences(
        "this deal is easy, and I will suggest each move",
        f"make it yourself, or {agree} and I will",
    )


DESCRIBE: Describers = {
    CoachNotice: _notice,
    Hinted: _hinted,
    Explained: _explained,
    PlanTold: _plan_told,
    Nudged: _nudged,
    Tip: _tip,
    Judged: lambda event, _: _VERDICTS[event.verdict],
    Rescued: _rescued,
}
