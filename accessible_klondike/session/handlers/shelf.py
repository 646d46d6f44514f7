"""The games that wait: listing them, going back to one, and discarding one."""

from ...commands.intents.base import Intent
from ...commands.intents.games import DiscardGame, MyGames, PreviousGame, ResumeGame
from ...commands.intents.watching import BackToPlaying
from ..effects import DropGame
from ..events.base import Counted
from ..events.games import GameNotice, GamesListed, Opening, Summary
from ..events.navigation import Holding
from ..game import Game
from ..records import GameRecord
from ..state import Handlers, State
from .games import announce, switch_to


def _listed(state: State, only: int | None = None) -> GamesListed:
    games = (Summary(r.deal, r.draw, r.moves, r.cards_home, r.challenge) for r in state.shelf)
    return GamesListed(tuple(games), only)


def _my_games(state: State, _: Intent) -> None:
    state.tell(_listed(state) if state.shelf else GameNotice.NO_OTHER_GAMES)


def _shelved(state: State, number: int | None) -> GameRecord | None:
    if number is None and len(state.shelf) == 1:
        number = 1
    if not state.shelf:
        state.fail(GameNotice.NO_OTHER_GAMES)
    elif number is None:
        _my_games(state, MyGames())
        state.fail()
    elif not 1 <= number <= len(state.shelf):
        state.fail(Counted(GameNotice.NO_SUCH_GAME, len(state.shelf)))
    else:
        return state.shelf[number - 1]
    return None


def take_from_shelf(state: State, record: GameRecord) -> Game | None:
    try:
        game = Game.opened(record)
    except (ValueError, TypeError):
        state.fail(GameNotice.GAME_DAMAGED)
        return None
    state.shelf.remove(record)
    return game


def _resume(state: State, intent: ResumeGame | PreviousGame) -> None:
    number = intent.number if isinstance(intent, ResumeGame) else None
    wanted = 1 if isinstance(intent, PreviousGame) else number
    if state.detour and number is None:
        _back_to_playing(state, intent)
    elif (record := _shelved(state, wanted)) and (game := take_from_shelf(state, record)):
        switch_to(state, game, Opening.RESUMED)


def _discard(state: State, intent: DiscardGame) -> None:
    if record := _shelved(state, intent.number):

        def discard() -> None:
            state.shelf.remove(record)
            state.effects.append(DropGame(record.key))
            state.tell(GameNotice.DISCARDED)

        number = state.shelf.index(record) + 1
        state.tell(_listed(state, only=number))
        state.confirm(GameNotice.CONFIRM_DISCARD, discard, str(number))


def _back_to_playing(state: State, _: Intent) -> None:
    if state.detour is None:
        state.tell(
            GameNotice.ALREADY_PLAYING, *([GameNotice.OTHER_GAME_WAITS] if state.shelf else [])
        )
        return
    state.detour = None
    announce(state, Opening.RESUMED)
    if state.table.held:
        state.tell(Holding(state.table.view, state.table.held))


HANDLERS: Handlers = {
    MyGames: _my_games,
    PreviousGame: _resume,
    ResumeGame: _resume,
    DiscardGame: _discard,
    BackToPlaying: _back_to_playing,
}
