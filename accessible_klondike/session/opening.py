"""Which game is on the table when the program starts."""

from dataclasses import dataclass

from ..engine.history import History
from ..engine.position import Position
from ..settings import Settings
from .effects import DropGame, SaveGame
from .events.base import Counted
from .events.games import GameNotice, Opening
from .events.lessons import LessonNotice
from .game import Game
from .handlers.first_start import welcome
from .handlers.games import (
    announce,
    dealt,
    is_own_challenge,
    new_game,
    sit_down,
    winnable_table,
)
from .handlers.microphone import open_or_offer
from .handlers.progress import end_streak, uncount_shelf
from .handlers.shelf import take_from_shelf
from .modes.watch import watch
from .state import State
from .table import Table


@dataclass(frozen=True)
class Request:
    """What the command line asked for."""

    deal: int | None = None
    draw: int | None = None
    position: Position | None = None
    watch: bool = False
    listen: bool = False


def open_session(state: State, request: Request) -> None:
    """Seat the player at the game asked for, or else at their latest, or else at a new one."""
    draw = request.draw or state.settings.draw
    table = None
    if request.position:
        table = Table(History.starting_at(request.position))
    elif request.deal:
        table = dealt(request.deal, draw)
    if not state.settings.remember_progress:
        uncount_shelf(state)
    if not request.watch and is_own_challenge(state.shelf, request.deal):
        state.tell(GameNotice.PLAY_AS_CHALLENGE)
        table = None
    latest = _latest_game(state)
    surroundings = state.surroundings
    is_new = surroundings.live and surroundings.saving and not state.settings.greeted
    is_new &= not (latest and latest.worth_keeping)
    asks = is_new and not (request.watch or request.deal or request.position)
    if request.watch:
        sit_down(state, latest or new_game(state, winnable_table(state, draw)))
        watch(state, table, draw)
    else:
        opening = _open_game(state, latest, table, request.draw)
        if not asks:
            _greet(state, opening)
            state.note_greeted()
    open_or_offer(state, request.listen)
    if asks:
        welcome(state)


def _greet(state: State, opening: Opening) -> None:
    announce(state, opening)
    if state.settings.lesson > 1 and not state.game.under_way:
        state.tell(Counted(LessonNotice.LESSON_WAITING, state.settings.lesson))


def _latest_game(state: State) -> Game | None:
    game = take_from_shelf(state, state.shelf[0]) if state.shelf else None
    if game and game.table.view.won:
        state.effects.append(DropGame(game.key))
        return None
    return game


def _open_game(state: State, latest: Game | None, table: Table | None, draw: int | None) -> Opening:
    if draw and draw != state.settings.draw:
        state.set(Settings.draw, draw)
    if latest and table is None and draw in (None, latest.table.view.draw):
        game, opening = latest, Opening.RESUMED
    else:
        if latest and not (table and table.history.start == latest.table.history.start):
            state.game = latest
            end_streak(state)
        if latest and latest.worth_keeping:
            state.shelf.insert(0, latest.record())
        elif latest:
            state.effects.append(DropGame(latest.key))
        game = new_game(state, table or winnable_table(state, state.settings.draw))
        opening = Opening.NEW if state.settings.greeted else Opening.WELCOME
        state.effects.append(SaveGame(game.record()))
    sit_down(state, game)
    return opening
