"""A Session with its storage and narration: text or speech in, an Announcement out."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from .. import faults
from ..commands.intents.base import Intent
from ..commands.interpret import interpret
from ..narration.conditions import Condition, Happening
from ..narration.narrator import Announcement, Narrator
from ..session.dialogue.policy import Speech
from ..session.effects import Erase, HearFile, Signal, Write
from ..session.events.base import Event
from ..session.events.dialogue import DialogueNotice
from ..session.keymap import TYPING_KEYS, Keymap
from ..session.opening import Request
from ..session.records import Saved
from ..session.session import Outcome, Session
from ..session.state import Microphone, Surroundings
from ..session.table import Table
from ..settings import Setting, Settings
from ..storage.database import data_folder
from ..storage.store import Store
from .amendments import amended
from .menu_names import named_item
from .voice_input.heard_words import described
from .voice_input.tentative import Tentative

LONGEST_LINE = 1000


@dataclass(frozen=True)
class Launch:
    request: Request
    saving: bool = True
    overrides: dict[Setting[Any], object] = field(default_factory=dict)  # for this run only


class Conversation:
    def __init__(self, launch: Launch, surroundings: Surroundings) -> None:
        self._store = Store(data_folder()) if launch.saving else None
        saved, problem = self._store.load() if self._store else (Saved(), None)
        saved.settings = saved.settings.overridden(launch.overrides)
        surroundings.saving = launch.saving
        self.surroundings = surroundings
        self.session = Session(saved, surroundings)
        self.narrator = Narrator()
        self._keymap = Keymap(self.session.state)
        self.leaving = False  # the player has quit
        self._heard_words: list[str] = []
        self._events: list[Event] = [Condition(problem)] if problem else []
        self._signals: list[Signal | HearFile] = []
        self._tentative: Tentative | None = None
        self._gathered: list[Announcement] = []
        self.gathering = False  # several replies are being made into one
        self.commits = 0

    @property
    def settings(self) -> Settings:
        return self.session.state.settings

    @property
    def table(self) -> Table:
        return self.session.state.table

    def tell(self, event: Event) -> None:
        self._events.append(event)

    def absorb(self, outcome: Outcome | None) -> bool:
        """Take in what the Session made of an input, saving before anything is said."""
        if outcome is None:
            return False
        self._events += outcome.events
        self.leaving |= Signal.QUIT in outcome.effects
        self._signals += [each for each in outcome.effects if isinstance(each, Signal | HearFile)]
        writes = [each for each in outcome.effects if isinstance(each, Write)]
        self._save(self._tentative.safe_to_write(writes) if self._tentative else writes)
        if Signal.QUIT in outcome.effects:
            self.commit()
        return True

    def begin_tentative(self) -> None:
        """What follows can be taken back, until `commit` or a command that was not spoken."""
        self._tentative = Tentative(
            self.session, self.narrator, self._events, self._signals, self._gathered
        )

    def take_back(self) -> None:
        """Put everything as it was at `begin_tentative`, in the saved file too."""
        assert self._tentative
        tentative, self._tentative = self._tentative, None
        self._save(tentative.take_back())

    def commit(self) -> None:
        """Let all that has been done stand, and finish saving it."""
        tentative, self._tentative = self._tentative, None
        self.commits += 1
        if tentative and tentative.held:
            self._save(tentative.held)

    def _save(self, writes: list[Write]) -> None:
        """Write these, and any that failed before."""
        if self._store:
            if report := self._store.write(writes):
                self.tell(Condition(report))
            self.surroundings.saving = not self._store.failing
            if self._store.failing and any(isinstance(each, Erase) for each in writes):
                self.tell(Condition(Happening.STILL_IN_FILE))

    def perform(self, *intents: Intent) -> None:
        """For a key or a click."""
        self.commit()
        self._save([])  # so that the command knows whether saving works
        self.absorb(self.session.perform(*intents))

    def key(self, name: str) -> bool:
        """For a key pressed while no line is being typed. False if it is to begin one."""
        if self.settings.one_switch and name not in TYPING_KEYS:
            return self.absorb(self.session.press_switch())
        meaning = self._keymap.meaning(name)
        if isinstance(meaning, Intent):
            self.perform(meaning)
        elif isinstance(meaning, str):
            self.typed(meaning)
        elif meaning:
            self.tell(meaning)
        return meaning is not None

    def typed(self, line: str) -> bool:
        """Returns whether the line was understood."""
        if len(line) > LONGEST_LINE or not line.strip():
            too_long = len(line) > LONGEST_LINE
            self.tell(DialogueNotice.LINE_TOO_LONG if too_long else DialogueNotice.EMPTY_LINE)
            return False
        return self.read(line)

    def read(self, text: str, speech: Speech | None = None) -> bool:
        """The one road for words, typed or heard. Returns whether they were understood."""
        if speech:
            speech = described(speech, text)
        else:
            self.commit()
        self._save([])
        line = named_item(self.session.state, text) or interpret(text, self.session.context)
        outcome = self.session.read(line, speech)
        self.absorb(outcome)
        if speech and outcome:
            self._heard_words = [*self._heard_words[-2:], text]
        return outcome is not None and outcome.understood

    def take_heard_words(self) -> str:
        """The latest speech that the game has answered, once."""
        words, self._heard_words = self._heard_words, []
        return "; ".join(words)

    @property
    def has_news(self) -> bool:
        return bool(self._events or self._gathered)

    @contextmanager
    def one_reply(self) -> Iterator[None]:
        """Announcements and signals wait until the end, and then come as one."""
        self.gathering = True
        try:
            yield
        finally:
            self.gathering = False

    def announcement(self, unasked: bool = False) -> Announcement:
        events = [amended(event, self.surroundings.saving) for event in self._events]
        self._events.clear()
        state = self.session.state
        self.narrator.by_voice = state.spoken or state.hearing.microphone is not Microphone.OFF
        self.narrator.verdicts = state.plainly_put
        announcement = self.narrator.announce(events, self.settings, unasked)
        self.surroundings.more_to_read = self.narrator.has_more
        if announcement.text:
            self._gathered.append(announcement)
        if self.gathering:
            return Announcement("")
        parts, self._gathered[:] = list(self._gathered), []
        sounds = tuple(sound for part in parts for sound in part.sounds)
        return replace(announcement, text=" ".join(part.text for part in parts), sounds=sounds)

    def signals(self) -> list[Signal | HearFile]:
        if self.gathering:
            return []
        signals, self._signals[:] = list(self._signals), []
        return signals

    def settle(self) -> None:
        """Do here and now all that a live game does in the background."""
        session = self.session
        while session.job or session.has_more_to_say:
            if job := session.job:
                answer = None
                with faults.logged(Exception):
                    from .jobs import carry_out

                    answer = carry_out(job)
                self.absorb(session.answered(job, answer))
            else:
                self.absorb(session.speech_ended())

    def close(self) -> None:
        self.commit()
        if self._store:
            self._store.close()
