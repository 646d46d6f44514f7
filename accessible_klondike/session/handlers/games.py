"""Beginning and leaving games. An unfinished game is shelved, never overwritten."""

from collections.abc import Callable, Iterable

from ...commands.intents.base import Intent
from ...commands.intents.games import (
    AnyDeal,
    AskSaving,
    DailyDeal,
    DealNumber,
    GiveUp,
    GuidedGame,
    NewGame,
    Quit,
    Restart,
    SetDraw,
    ShareGame,
)
from ...commands.intents.watching import BackToPlaying
from ...engine.cards import DECK
from ...engine.deals import LAST_DEAL, deal
from ...engine.history import History
from ...oracle.lists import challenges, daily_deal, watch_deals, winnable_deals
from ...settings import Settings
from ..effects import DropGame, SaveGame, Signal
from ..events.base import Counted
from ..events.games import Began, GameNotice, Opening, Shared
from ..game import Game, summarise
from ..modes.challenge import Challenging
from ..modes.guided import Guided
from ..modes.play import Playing
from ..records import GameRecord
from ..state import Handlers, State
from ..table import Table
from .progress import end_streak

MOVES_BEFORE_STUCK = 10  # someone who leaves sooner just wants another game


def sit_down(state: State, game: Game) -> None:
    state.game, state.detour = game, None
    if game.challenge:
        state.game_mode = Challenging(game, challenges()[game.challenge - 1])
    else:
        state.game_mode = Guided(game) if game.guided else Playing(game)


def announce(state: State, opening: Opening) -> None:
    game = state.game
    state.tell(Began(opening, game.table.view, summarise(game.table, game.challenge)))
    if isinstance(state.game_mode, Challenging):
        state.tell(state.game_mode.hints_left)
    elif isinstance(state.game_mode, Guided):
        state.game_mode.introduce(state)


def new_game(state: State, table: Table, challenge: int | None = None) -> Game:
    state.last_key += 1
    return Game(state.last_key, table, challenge)


def switch_to(state: State, game: Game, opening: Opening) -> None:
    if state.game.worth_keeping:
        state.shelf.insert(0, state.game.record())
        state.effects.append(SaveGame(state.shelf[0]))  # another copy may have moved it on
    else:
        state.effects.append(DropGame(state.game.key))
    sit_down(state, game)
    begun = game.record()
    state.effects.append(SaveGame(begun))
    announce(state, opening)
    if opening is Opening.NEW and not game.challenge:
        _mention_earlier_try(state, begun)


def _mention_earlier_try(state: State, begun: GameRecord) -> None:
    """Or a player who asked for that deal to go on with it would think their moves were lost."""
    tries = (number for number, r in enumerate(state.shelf, 1) if r.start == begun.start)
    if number := next(tries, None):
        state.tell(Counted(GameNotice.EARLIER_TRY, number))


def dealt(number: int, draw: int) -> Table:
    return Table(History.starting_at(deal(number, draw)), number)


def winnable_table(state: State, draw: int) -> Table:
    return dealt(state.surroundings.random.choice(winnable_deals(draw)), draw)


def leave_game(
    state: State, then: Callable[[], None], asking: GameNotice = GameNotice.CONFIRM_NEW_GAME
) -> None:
    """Go on to another game, after asking if this one is under way."""

    def leave() -> None:
        if asking is GameNotice.CONFIRM_NEW_GAME:
            end_streak(state)
        then()

    at_stake = state.game.under_way or (state.game.has_had_help and state.game.worth_keeping)
    if state.agreed or not at_stake:
        leave()
        return
    state.confirm(asking, leave)


def begin(state: State, table: Table, opening: Opening, challenge: int | None = None) -> None:
    leave_game(state, lambda: switch_to(state, new_game(state, table, challenge), opening))


def _offer_help(state: State) -> None:
    """Once a run, before asking someone who may be stuck whether to leave their game."""
    tip, game = GameNotice.GIVING_UP_TIP, state.game
    may_be_stuck = game.under_way and game.table.history.move_count >= MOVES_BEFORE_STUCK
    wanted = state.settings.tips and not state.tips_given[tip]
    if may_be_stuck and wanted and not (state.detour or state.agreed):
        state.tips_given[tip] += 1
        state.tell(tip)


def deal_new(state: State) -> None:
    _offer_help(state)
    begin(state, winnable_table(state, state.settings.draw), Opening.NEW)


def _give_up(state: State, _: Intent) -> None:
    """What is given up is the lesson or the narrated deal, if there is one."""
    if state.detour:
        state.queue.appendleft(BackToPlaying())
    else:
        deal_new(state)


def _any_deal(state: State, _: Intent) -> None:
    number = state.surroundings.random.randint(1, LAST_DEAL)
    begin(state, dealt(number, state.settings.draw), Opening.UNCHECKED)


def _guided_game(state: State, _: Intent) -> None:
    def start() -> None:
        game = new_game(state, dealt(watch_deals(1)[0], draw=1))
        game.guided = True
        switch_to(state, game, Opening.NEW)

    leave_game(state, start)


def is_deal(state: State, number: int) -> bool:
    if not 1 <= number <= LAST_DEAL:
        state.fail(Counted(GameNotice.NO_SUCH_DEAL, LAST_DEAL))
    return 1 <= number <= LAST_DEAL


def is_own_challenge(games: Iterable[GameRecord], number: int | None) -> bool:
    """Whether a deal is that of an unfinished challenge, whose hints it would give away."""
    return any(g.challenge and g.deal == number and g.cards_home < len(DECK) for g in games)


def _deal_number(state: State, intent: DealNumber) -> None:
    number = intent.number
    if is_own_challenge([*state.shelf, state.game.record()], number):
        state.fail(GameNotice.PLAY_AS_CHALLENGE)
    elif is_deal(state, number):
        begin(state, dealt(number, state.settings.draw), Opening.NEW)


def _share(state: State, _: Intent) -> None:
    challenge = None if state.detour else state.game.challenge
    state.tell(Shared(summarise(state.table, challenge)))


def _daily(state: State, _: Intent) -> None:
    draw = state.settings.draw
    begin(state, dealt(daily_deal(state.surroundings.today(), draw), draw), Opening.DAILY)


def _restart(state: State, _: Intent) -> None:
    old = state.game

    def restart() -> None:
        table = Table(History.starting_at(old.table.history.start), old.table.deal)
        game = new_game(state, table, old.challenge)
        game.guided = old.guided
        switch_to(state, game, Opening.RESTARTED)

    _offer_help(state)
    leave_game(state, restart, GameNotice.CONFIRM_RESTART)


def set_draw(state: State, intent: SetDraw) -> None:
    draw = intent.draw

    def change() -> None:
        state.set(Settings.draw, draw)
        switch_to(state, new_game(state, winnable_table(state, draw)), Opening.NEW)

    if draw == state.game.table.view.draw and not state.game.table.view.won:
        state.set(Settings.draw, draw)
        state.tell(Counted(GameNotice.SAME_DRAW, draw))
    else:
        leave_game(state, change)


def _quit(state: State, _: Intent) -> None:
    def leave() -> None:
        kept = state.game.under_way and state.surroundings.saving
        state.queue.clear()
        state.tell(GameNotice.GOODBYE_SAVED if kept else GameNotice.GOODBYE)
        state.effects.append(Signal.QUIT)

    unfinished = state.game.under_way or state.shelf
    if unfinished and state.surroundings.live and not state.surroundings.saving:
        state.confirm(GameNotice.CONFIRM_QUIT_UNSAVED, leave)
    elif state.spoken and not state.agreed and not state.table.view.won:
        # A misheard word must not strand a player who cannot start the game again.
        state.confirm(GameNotice.CONFIRM_QUIT, leave)
    else:
        leave()


HANDLERS: Handlers = {
    NewGame: lambda state, _: deal_new(state),
    GiveUp: _give_up,
    AnyDeal: _any_deal,
    DealNumber: _deal_number,
    DailyDeal: _daily,
    GuidedGame: _guided_game,
    Restart: _restart,
    SetDraw: set_draw,
    AskSaving: lambda state, _: state.tell(
        GameNotice.ALWAYS_SAVED if state.surroundings.saving else GameNotice.NOT_SAVED
    ),
    ShareGame: _share,
    Quit: _quit,
}
