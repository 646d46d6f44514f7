"""Replies with no question to answer, small talk, and the built-in manual."""

from ...commands.intents.base import Ref
from ...commands.intents.learning import (
    AskRule,
    Help,
    HowTo,
    ReadRules,
    ReadStrategy,
    WhatIs,
)
from ...commands.intents.moves import MoveCard
from ...commands.intents.replies import (
    Chatter,
    ChooseAny,
    ChooseNth,
    Greet,
    Hesitate,
    Lacking,
    More,
    Okay,
    Repeat,
    RepeatEarlier,
    Thank,
    Unanswerable,
    Unreadable,
    Withdraw,
    Yes,
    YesErase,
)
from ..dialogue.policy import ask_first
from ..events.base import Event
from ..events.dialogue import DialogueNotice, Lacked, Repeated
from ..events.manual import ManualRead, Passage
from ..state import Handler, Handlers, State


def _telling(event: Event) -> Handler:
    return lambda state, _: state.tell(event)


def _failing(event: Event) -> Handler:
    return lambda state, _: state.fail(event)


def _stray_yes(state: State, intent: Yes | Okay) -> None:
    if state.table.suggestion:
        state.fail(DialogueNotice.SAY_PLAY_IT)
    elif isinstance(intent, Okay):
        state.tell(
            DialogueNotice.MORE if state.surroundings.more_to_read else DialogueNotice.ALL_RIGHT
        )
    else:
        state.fail(DialogueNotice.NO_QUESTION)


def _choose_listed(state: State, intent: ChooseNth) -> None:
    """A list is no question, so the move that is picked from it is only proposed."""
    listed, number = state.table.listed, intent.position
    if not listed:
        state.fail(DialogueNotice.NO_QUESTION)
    elif number == -1 or 1 <= number <= len(listed):
        play = listed[-1 if number == -1 else number - 1]
        ask_first(state, [MoveCard(Ref.of(play.card), Ref(place=play.to))])
    else:
        state.fail(DialogueNotice.NO_SUCH_CHOICE)


def _repeat(state: State, intent: Repeat | RepeatEarlier) -> None:
    state.repeated = True
    state.tell(Repeated(intent))


def _read_manual(state: State, passage: Passage) -> None:
    state.tell(ManualRead(passage))


HANDLERS: Handlers = {
    Yes: _stray_yes,
    Okay: _stray_yes,
    YesErase: _failing(DialogueNotice.NO_QUESTION),
    ChooseNth: _choose_listed,
    ChooseAny: _failing(DialogueNotice.NO_QUESTION),
    Repeat: _repeat,
    RepeatEarlier: _repeat,
    More: _telling(DialogueNotice.MORE),
    Hesitate: _telling(DialogueNotice.NO_HURRY),
    Withdraw: _telling(DialogueNotice.NOTHING_DONE),
    Greet: _telling(DialogueNotice.HELLO),
    Thank: _telling(DialogueNotice.WELCOME),
    Lacking: lambda state, intent: state.fail(Lacked(intent.feature)),
    Unanswerable: _failing(DialogueNotice.CANNOT_ANSWER),
    Chatter: _failing(DialogueNotice.NOT_UNDERSTOOD),
    Unreadable: _failing(DialogueNotice.NOT_UNDERSTOOD),
    Help: _read_manual,
    HowTo: _read_manual,
    ReadRules: _read_manual,
    ReadStrategy: _read_manual,
    WhatIs: _read_manual,
    AskRule: _read_manual,
}
