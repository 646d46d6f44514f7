"""A guided first win: an easy deal, with the next hint after every move."""

from ...commands.intents.advice import Why
from ...commands.intents.base import Intent
from ...commands.intents.settings import SetSwitch
from ...commands.intents.watching import TakeOver
from ...engine.history import History
from ...settings import Settings
from ..effects import SaveGame
from ..events.advice import CoachNotice, Explained
from ..handlers.advice import ask_for_hint
from ..state import Handlers, State
from .play import Playing


class Guided(Playing):
    @property
    def handlers(self) -> Handlers:
        return {**super().handlers, TakeOver: self._stand_back}

    def introduce(self, state: State) -> None:
        if not self.table.view.won:
            state.tell(CoachNotice.GUIDED)
            ask_for_hint(state, Intent())

    def changed(self, state: State, before: History) -> None:
        super().changed(state, before)
        if not self.table.view.won and not state.queue:
            ask_for_hint(state, Intent())

    def commanded(self, state: State, intent: Intent) -> None:
        if intent == SetSwitch(Settings.tips, False):
            self._stand_back(state, intent)
        elif isinstance(intent, Why) and self._has_just_hinted:
            self.table.offer(self.table.suggestion)  # a yes was promised to make the move

    def offer_finish(self, state: State) -> None:
        """The next hint leads there."""

    @property
    def _has_just_hinted(self) -> bool:
        hints, explanation = self.table.hints, self.table.explanation
        return bool(hints) and explanation == Explained(hints[-1].advice)

    def _stand_back(self, state: State, _: Intent) -> None:
        self.game.guided = False
        state.game_mode = Playing(self.game)
        state.effects.append(SaveGame(self.game.record()))
        state.tell(CoachNotice.UNGUIDED)
