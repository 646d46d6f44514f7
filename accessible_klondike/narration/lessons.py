"""Setting a lesson's task, with the way to do it by words, keys or mouse; and plainer words."""

from ..commands.intents.base import Intent, Ref
from ..commands.intents.navigation import NameOnly
from ..commands.intents.queries import Look
from ..engine.cards import ACE
from ..engine.moves import Draw, Move, Pile, Play
from ..engine.view import View
from ..session.events.lessons import (
    Corrected,
    LessonDone,
    LessonNotice,
    SpeltOut,
    TaskSet,
    Telling,
)
from ..session.runs import plays_meant, run_of
from .course import SCRIPTS
from .words import RANKS, Describers, Style, colour, sentences, suit_name

_LESSON_ON_MOVING = 2


def _task_set(event: TaskSet, style: Style) -> str:
    script = SCRIPTS[event.lesson - 1]
    wording = script.tasks[event.step]
    if event.telling is Telling.SIMPLY:
        return sentences(wording.simpler, *_ways(event, style))
    # A player who comes straight to a later lesson has not been told how to move.
    ways = _ways(event, style) if wording.guided or event.untaught else []
    if ways and script.quiz:
        ways = [_any_move(event, style)]
    if event.telling is Telling.AGAIN:
        return sentences(wording.goal, *ways)
    heading = "" if event.step else f"lesson {event.lesson} of {len(SCRIPTS)}: {script.title}"
    return sentences(heading, wording.know, wording.goal, *ways)


def _ways(event: TaskSet, style: Style) -> list[str]:
    """How to do the task, by the means that this player has chosen."""
    settings, view, task = style.settings, event.view, event.task
    if settings.one_switch:
        return []
    by_key = _by_quick_keys(view, task) if settings.quick_keys else ""
    words = SCRIPTS[event.lesson - 1].tasks[event.step].command
    if not event.by_voice:
        words = words.rstrip("?") + ", and press Enter"
    if settings.board:
        other = _by_mouse(task, style)
    else:
        other = "" if event.by_voice or settings.quick_keys else _by_arrows(view, task)
    return [by_key or f"say {words}", other and f"or {other}"]


def _any_move(event: TaskSet, style: Style) -> str:
    if style.settings.quick_keys:
        return "press its column's number, then F"
    return "say your move" if event.by_voice else "say your move, and press Enter"


def _by_quick_keys(view: View, task: Move | Intent) -> str:
    match task:
        case Draw():
            return "press D"
        case Play(card, to):
            source = view.place_of(card)
            to_source = f"press {source if isinstance(source, int) else 0}"
            if to is Pile.HOME:
                return f"{to_source}, then H for home"
            if plays_meant(view, run_of(view, card)[-1]) == [task]:
                return f"{to_source} to go to the card, then F to play it where it fits"
            return f"{to_source}, Enter to pick up, then {to}"
        case NameOnly(Ref(place=int(column))):
            return f"press {column}"
        case NameOnly():
            return "press 0, then B to go back one pile"
        case Look():
            return "press O"
    return ""


def _by_arrows(view: View, task: Move | Intent) -> str:
    match task:
        case Draw():
            return "press Enter on the draw pile"
        case Play(card, to):
            source = view.place_of(card)
            there = f"the arrows to column {source}" if isinstance(source, int) else ""
            onward = "Tab to a home pile" if to is Pile.HOME else f"the arrows to column {to}"
            return f"use {there or 'Tab to the turned-over pile'}, Enter, {onward}, and Enter"
        case NameOnly(Ref(place=int())):
            return "press Right until you hear it"
        case NameOnly():
            return "press Tab until you hear it"
    return ""


def _by_mouse(task: Move | Intent, style: Style) -> str:
    match task:
        case Draw() | NameOnly(Ref(place=Pile.STOCK)):
            return "click the draw pile"
        case Play(card, to):
            return f"click {style.the(card)}, then {style.place(to)}"
        case NameOnly():
            return "click its card"
    return "click Hint"


def _corrected(event: Corrected, style: Style) -> str:
    traps, move, wanted = dict(SCRIPTS[event.lesson - 1].traps), event.move, event.wanted
    if move.code in traps:
        why = traps[move.code]
    elif wanted is None:
        why = "no cards move in this lesson"
    elif isinstance(move, Draw):
        why = "no need to draw: there is a move to make first"
    elif isinstance(wanted, Draw):
        why = f"leave {style.the(move.card)}: this step is about the draw pile"
    elif move.card == wanted.card:
        why = f"right card, but this time it should go {style.to([wanted.to])}"
    else:
        why = f"{style.the(move.card)} could go there, but this step needs {style.the(wanted.card)}"
    return sentences(why)


def _done(event: LessonDone, style: Style) -> str:
    settings = style.settings
    types = not (event.by_voice or settings.quick_keys or settings.one_switch)
    tip = "the command quick keys makes a move two key presses"
    return sentences(
        SCRIPTS[event.lesson - 1].moral,
        tip if types and event.lesson == _LESSON_ON_MOVING else "",
        "that is the whole course" if event.lesson == len(SCRIPTS) else "lesson done",
    )


def _spelt_out(event: SpeltOut, style: Style) -> str:
    view, move = event.view, event.move
    if isinstance(move, Draw):
        return sentences("drawing turns the next spare card face up", "to try it, say play it")
    card = move.card
    under = view.column(move.to).cards if isinstance(move.to, int) else ()
    if move.to is Pile.HOME:
        after = "an ace starts it" if card.rank == ACE else f"next is the {RANKS[card.rank]}"
        why = f"home collects the {suit_name(card.suit)} in order, and {after}"
    elif under:
        why = f"it is {colour(card.red)}, and one lower than {style.the(under[-1])}"
        why += f", which is {colour(not card.red)}"
    else:
        why = "that column is empty, and only a king may fill it"
    can = f"{style.the(card)} can go {style.to([move.to])}"
    return sentences(can, why, "to make that move, say play it")


_NOTICES = {
    LessonNotice.NO_SUCH_LESSON: "Lessons are numbered 1 to {number}.",
    LessonNotice.NOT_IN_LESSON: (
        "That is off during a lesson. Say hint, restart, or back to playing."
    ),
    LessonNotice.LESSON_OVER: "This lesson is done. Say next lesson, or back to playing.",
    LessonNotice.HOW_TO_LEAVE: "To leave the lesson, say back to playing.",
    LessonNotice.LESSON_WAITING: "To go on with lesson {number}, say learn.",
    LessonNotice.IN_SHORT: (
        "You move cards, a few at a time, until all are home. Nothing is timed, and any move can "
        "be undone. Say hint, and I pick a move for you. Or say learn, and I teach you."
    ),
}
DESCRIBE: Describers = {
    LessonNotice: lambda notice, _: _NOTICES[notice],
    TaskSet: _task_set,
    Corrected: _corrected,
    LessonDone: _done,
    SpeltOut: _spelt_out,
}
