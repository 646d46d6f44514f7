"""The menu: its pages, and going among them."""

from collections.abc import Sequence
from typing import NamedTuple

from ...commands.intents.games import ResumeGame
from ...commands.intents.learning import OpenMenu
from ...commands.intents.settings import SetChoice, StepDevice, StepLevel
from ...engine.moves import Play
from ...settings import Settings
from ..dialogue.menus import ask, pose
from ..events.menus import Item, MenuNotice, Page, Pointed, Reply, SavedGame
from ..menu_pages import items_of
from ..state import Handlers, State
from . import settings
from .moves import make_agreed

MOST_ITEMS = 9  # one for each digit


class _Stop(NamedTuple):
    """A page on the way down from the main menu."""

    page: Page
    first: int = 0  # how many of its items came on earlier parts of it
    at: int = 0  # the item that was taken


def _items(state: State, stop: _Stop) -> Sequence[Item]:
    items = items_of(state, stop.page)[stop.first :]
    return items if len(items) <= MOST_ITEMS else [*items[: MOST_ITEMS - 1], Reply.THE_REST]


def _open(state: State, trail: Sequence[_Stop]) -> None:
    if items := _items(state, trail[-1]):
        ask(state, trail[-1].page, items, lambda item: _take(state, trail, items, item))
    else:
        state.tell(MenuNotice.NOTHING_TO_CHOOSE)
        _return_to(state, trail[:-1])


def _return_to(state: State, trail: Sequence[_Stop], quietly: bool = False) -> None:
    if not trail:
        state.tell(MenuNotice.CLOSED)
        return
    here = trail[-1]
    items = _items(state, here)
    menu = pose(state, here.page, items, lambda item: _take(state, trail, items, item), here.at)
    state.tell(MenuNotice.STILL_OPEN if quietly else Pointed(menu, returned=True))


def _take(state: State, trail: Sequence[_Stop], items: Sequence[Item], item: Item) -> None:
    *above, here = trail
    if item is Reply.BACK:
        _return_to(state, above)
        return
    trail = [*above, here._replace(at=items.index(item))]
    match item:
        case Page():
            _open(state, [*trail, _Stop(item)])
        case Reply():
            _open(state, [*trail, _Stop(here.page, here.first + MOST_ITEMS - 1)])
        case Play():
            make_agreed(state, item)
        case SavedGame(number):
            state.queue.append(ResumeGame(number))
        case StepLevel() | StepDevice() | SetChoice(Settings.theme):
            # One step is seldom enough, so the page stays open.
            settings.HANDLERS[type(item)](state, item)
            if not state.question:
                _return_to(state, trail, quietly=True)
        case _:
            state.queue.append(item)


HANDLERS: Handlers = {OpenMenu: lambda state, _: _open(state, [_Stop(Page.MAIN)])}
