"""Totals: deals played and won, the streak, fewest moves and hints used."""

from dataclasses import replace

from ...commands.intents.base import Intent
from ...commands.intents.games import ForgetProgress, MyProgress, RememberProgress, ResetProgress
from ...settings import Settings
from ..effects import Erase, SaveGame, SaveTotals
from ..events.games import GameNotice, ProgressTold
from ..events.settings import SettingTold
from ..records import GameRecord, Totals
from ..state import Handlers, State


def _totals(state: State) -> Totals:
    return state.totals.get(state.game.table.view.draw, Totals())


def _update(state: State, **changes: int) -> None:
    draw = state.game.table.view.draw
    state.totals[draw] = replace(_totals(state), **changes)
    if state.settings.remember_progress:
        state.effects.append(SaveTotals(draw, state.totals[draw]))


def count_game(state: State) -> None:
    """Count the current deal as played, and as won if it is, each once for all its open tries."""
    game = state.game
    if not game.counted_as_played:
        game.counted_as_played = True
        if not any(record.counted_as_played for record in _other_tries(state)):
            _update(state, played=_totals(state).played + 1)
    if game.table.view.won and not game.counted_as_won:
        game.counted_as_won = True
        if tries := _other_tries(state):
            for record in tries:
                counted = replace(record, counted_as_played=True, counted_as_won=True)
                state.shelf[state.shelf.index(record)] = counted
            _save_games(state)
        totals, moves = _totals(state), game.table.history.move_count
        # The game may have begun before the totals did.
        played = max(totals.played, totals.won + 1)
        _update(state, played=played, won=totals.won + 1, streak=totals.streak + 1)
        if game.table.deal:  # a position file may start one move from the end
            _update(state, fewest_moves=min(moves, totals.fewest_moves or moves))


def _other_tries(state: State) -> list[GameRecord]:
    """The shelved games with the current one's opening, whose win has not been counted."""
    current = state.game.record()
    return [
        record
        for record in state.shelf
        if (record.start, record.challenge) == (current.start, current.challenge)
        and not record.counted_as_won
    ]


def uncount_shelf(state: State) -> None:
    """The totals that counted the shelved games are gone, so each counts anew when played on."""
    state.shelf = [replace(each, counted_as_played=each.counted_as_won) for each in state.shelf]


def _save_games(state: State) -> None:
    """All of them, oldest first, since the order of saving is the order of the shelf."""
    state.effects.extend(map(SaveGame, [*reversed(state.shelf), state.game.record()]))


def count_hint(state: State) -> None:
    if state.detour is None:
        _update(state, hints=_totals(state).hints + 1)


def end_streak(state: State) -> None:
    """Leaving a deal that has been played and not won ends the run of wins."""
    played = state.game.counted_as_played or any(t.counted_as_played for t in _other_tries(state))
    if played and not state.game.counted_as_won:
        _update(state, streak=0)


def _erase(state: State, keep_remembering: bool) -> None:
    def erase() -> None:
        state.totals.clear()
        state.set(Settings.remember_progress, keep_remembering)
        uncount_shelf(state)
        state.game.counted_as_played = state.game.counted_as_won
        _save_games(state)
        state.effects.append(Erase.TOTALS)
        state.tell(GameNotice.PROGRESS_ERASED)

    state.confirm(GameNotice.CONFIRM_ERASE_PROGRESS, erase)


def _remember(state: State, _: Intent) -> None:
    state.set(Settings.remember_progress, True)
    state.effects.extend(SaveTotals(draw, totals) for draw, totals in state.totals.items())
    _save_games(state)  # with which of them these totals have counted
    told = SettingTold(Settings.remember_progress, state.settings)
    state.tell(told if state.surroundings.saving else GameNotice.NOT_SAVED)


def _progress(state: State, _: Intent) -> None:
    state.tell(ProgressTold(dict(state.totals), state.settings.remember_progress))


HANDLERS: Handlers = {
    MyProgress: _progress,
    RememberProgress: _remember,
    ForgetProgress: lambda state, _: _erase(state, keep_remembering=False),
    ResetProgress: lambda state, _: _erase(state, state.settings.remember_progress),
}
