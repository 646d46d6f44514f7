"""Answering a numbered question, and moving among its items."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ...commands.intents.advice import DoIt
from ...commands.intents.base import ADJUSTS, LEAVES, MOVES, CommandEffect, Intent, Ref
from ...commands.intents.learning import Simpler
from ...commands.intents.moves import GoBack, Retract
from ...commands.intents.navigation import (
    Cancel,
    Choose,
    NameOnly,
    NextPile,
    PreviousPile,
    StepDown,
    StepLeft,
    StepRight,
    StepUp,
    ToDeepestCard,
    ToEndCard,
)
from ...commands.intents.replies import (
    Answer,
    AskChoices,
    Chatter,
    ChooseAny,
    ChooseNth,
    No,
    Okay,
    Unreadable,
    Yes,
)
from ...engine.moves import Play
from ..events.dialogue import DialogueNotice
from ..events.menus import Item, Menu, Page, Pointed, Prompt, Reply
from ..state import Microphone, Question, State

YES_OR_NO = (Reply.YES, Reply.NO)
_FORWARD = NextPile | StepDown | StepRight
_BACKWARD = PreviousPile | StepUp | StepLeft


def open_menu(state: State) -> Menu | None:
    """The numbered question that is waiting for its answer, if there is one."""
    asked = state.question.asked if state.question else None
    return asked if isinstance(asked, Menu) else None


def by_voice(state: State) -> bool:
    """Whether the player can answer by speaking."""
    return state.spoken or state.hearing.microphone is not Microphone.OFF


def pose(
    state: State,
    page: Page | Prompt,
    items: Sequence[Item],
    then: Callable[[Item], None],
    at: int | None = None,
) -> Menu:
    """Open a numbered question without reading it. If it is left, `then` is given Reply.BACK."""
    menu = Menu(page, tuple(items), state.table.view, by_voice(state), at)
    state.question = Question(menu, lambda index: then((*items, Reply.BACK)[index]), ADJUSTS)
    return menu


def ask(
    state: State, page: Page | Prompt, items: Sequence[Item], then: Callable[[Item], None]
) -> None:
    pose(state, page, items, then)
    state.ask_again()


def chosen(menu: Menu, intent: Intent) -> int | None:
    """The index of the item that the intent takes. One past the last means going back."""
    number = _number(intent)
    if number is not None:
        number = len(menu.items) if number == -1 else number
        return number - 1 if 1 <= number <= len(menu.items) else None
    if menu.items == YES_OR_NO and isinstance(intent, Yes | Okay | DoIt | No):
        return int(isinstance(intent, No))
    if isinstance(intent, Cancel | GoBack | Retract):
        return len(menu.items)
    return menu.at if isinstance(intent, Choose | Yes | Okay | DoIt) else None


def _number(intent: Intent) -> int | None:
    match intent:
        case ChooseNth(position):
            return position
        case NameOnly(Ref(number=int(number)), False):
            return number
    return None


def effect_of_choice(menu: Menu, index: int) -> CommandEffect:
    item = (*menu.items, Reply.BACK)[index]
    if isinstance(item, Intent):
        return item.effect | ADJUSTS
    if isinstance(item, Play):
        return MOVES
    return ADJUSTS if isinstance(item, Page) else ADJUSTS | LEAVES


def point_at(state: State, index: int) -> Menu:
    """Make this the item that Enter takes. The index wraps."""
    menu = open_menu(state)
    assert menu and state.question
    menu = replace(menu, at=index % len(menu.items))
    state.question = state.question._replace(asked=menu)
    return menu


def steers(state: State, menu: Menu, intent: Intent) -> bool:
    """Deal with an intent that is about the menu but takes no item. False for any other."""
    if isinstance(intent, _FORWARD):
        state.tell(Pointed(point_at(state, 0 if menu.at is None else menu.at + 1)))
    elif isinstance(intent, _BACKWARD):
        state.tell(Pointed(point_at(state, (menu.at or 0) - 1)))
    elif isinstance(intent, ToDeepestCard | ToEndCard):
        state.tell(Pointed(point_at(state, -1 if isinstance(intent, ToEndCard) else 0)))
    elif _number(intent) is not None:
        state.tell(DialogueNotice.NO_SUCH_CHOICE)
        state.ask_again()
    elif isinstance(intent, No) and isinstance(menu.page, Page):
        return False
    elif isinstance(intent, Unreadable | Chatter):
        state.tell(DialogueNotice.NOT_A_CHOICE)
        state.ask_again()
    elif isinstance(intent, Answer | DoIt | Choose | ChooseAny | AskChoices | Simpler):
        state.ask_again()
    else:
        return False
    return True
