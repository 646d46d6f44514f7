"""A guided first win: an easy deal, with the next hint after every move."""

from ...commands.intents.base import Intent
from ...engine.history import History
from ..events.advice import CoachNotice
from ..handlers.advice import ask_for_hint
from ..state import State
from .play import Playing


class Guided(Playing):
    def introduce(self, state: State) -> None:
        if not self.table.view.won:
            state.tell(CoachNotice.GUIDED)
            ask_for_hint(state, Intent())

    def changed(self, state: State, before: History) -> None:
        super().changed(state, before)
        if not self.table.view.won and not state.queue:
            ask_for_hint(state, Intent())
