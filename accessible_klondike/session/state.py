"""All that the Session knows, and the few things that every handler does with it."""

import time
from collections import Counter, deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date
from enum import Enum, auto
from random import Random
from typing import Any, NamedTuple

from ..coach.reasons import Advice
from ..commands.intents.base import CommandEffect, Intent
from ..commands.readings import Activity
from ..engine.history import History
from ..engine.moves import Move
from ..engine.position import Position
from ..engine.view import View
from ..settings import Device, Setting, Settings, Value
from .effects import Advise, Effect, Job, Result, SaveSetting
from .events.base import Event, Notice
from .events.dialogue import Confirm, DialogueNotice
from .game import Game
from .records import Saved
from .table import Table

Handler = Callable[["State", Any], None]
Handlers = Mapping[type[Intent], Handler]
"""Each handler is given only intents of the type that it is listed under."""


@dataclass
class Surroundings:
    """What the runtime knows of the world, and keeps current."""

    random: Random
    today: Callable[[], date] = date.today
    clock: Callable[[], float] = time.monotonic
    live: bool = False  # a person is there, and time passes between inputs
    saving: bool = False
    more_to_read: bool = False  # the last long text has parts left
    screen_reader: bool = False  # speaks, or may speak, in a voice that we cannot mute
    bindable_keys: frozenset[str] = frozenset()
    devices: dict[Device, tuple[str, ...]] = field(default_factory=dict)  # their names


class Mode:
    """A way of being at a table. It may take over some commands, and has a say in each move."""

    table: Table
    activity = Activity.PLAYING

    @property
    def handlers(self) -> Handlers:
        return {}

    def effect_of(self, intent: Intent) -> CommandEffect:
        return intent.effect

    def allows_undo(self, state: "State") -> bool:
        """If not, the mode has said why."""
        return True

    def allows(self, state: "State", move: Move) -> bool:
        """Whether a legal move may be made; if not, the mode has said why."""
        return True

    def with_advice(
        self, state: "State", then: Callable[[Advice | None], None], passed: tuple[View, ...] = ()
    ) -> None:
        """Get the one opinion on which all advice rests. It may be for a View just drawn past."""
        job = Advise(self.table.view, self.table.coaching.plan, passed)
        state.submit(job, lambda counsel: then(counsel.advice))

    def pay(self, state: "State", receipt: str) -> bool:
        """Charge for help, once for each receipt. If it cannot be paid for, the mode says so."""
        return True

    def changed(self, state: "State", before: History) -> None:
        """The position has changed, and the change has been announced."""

    def commanded(self, state: "State", intent: Intent) -> None:
        """A command has been handled."""


class Question(NamedTuple):
    asked: Event  # answered with yes or no, unless it is a Which
    on_answer: Callable[[int], None]  # given the index of the choice; 0 for yes
    effect: CommandEffect  # of the command that asked, and so of the answer


class PendingJob(NamedTuple):
    job: Job[Any]
    on_answer: Callable[[Any], None]
    about: Position
    awaited: bool  # the reply to a command waits for it


class Change(NamedTuple):
    """What a second thought would take back: the last turn, or else some settings."""

    at: float
    settings_before: Settings | None = None


class Microphone(Enum):
    OFF = auto()
    OPENING = auto()
    ON = auto()


@dataclass
class Hearing:
    microphone: Microphone = Microphone.OFF
    asleep: bool = False
    tapped: bool = False
    misses: int = 0  # from poor sound, since the last command
    other_talk: bool = False  # has been heard since the last command
    unmet: tuple[tuple[str, ...], float] | None = None  # the last words that did nothing, and when
    guess: Question | None = None  # the last question about a line that was heard in doubt
    pauses: deque[float] = field(default_factory=lambda: deque([0.0] * 3, maxlen=3))  # in turns
    doubts: Counter[type[Intent]] = field(default_factory=Counter)


class State:
    game: Game
    game_mode: Mode

    def __init__(self, saved: Saved, surroundings: Surroundings) -> None:
        self.surroundings = surroundings
        self.settings: Settings = saved.settings
        self.shelf = list(saved.games)  # the unfinished games other than the current one
        self.totals = dict(saved.totals)
        self.best_scores = dict(saved.best_scores)
        self.last_key = max((record.key for record in saved.games), default=0)
        self.detour: Mode | None = None  # a narrated deal or a lesson, while the game waits
        self.hearing = Hearing()
        self.question: Question | None = None
        self.spoken = False  # the current command came by voice
        self.plainly_put = True  # as in its Reading
        self.change: Change | None = None  # until some other command follows it
        self.replied_at = 0.0
        self.last: Intent | None = None  # the latest command that was no aside
        self.repeated = False  # since then, the player has asked to hear a reply again
        self.effect = CommandEffect.ANSWERS  # of the command being carried out
        self.agreed = False  # the player has just said yes to that very command
        self.tips_given: Counter[object] = Counter()
        self.queue: deque[Intent] = deque()
        self.jobs: list[PendingJob] = []
        self.afterwards: dict[Callable[[State], None], Position] = {}
        self.events: list[Event] = []
        self.closing_remark: Event | None = None  # told after everything else in the reply
        self.effects: list[Effect] = []

    @property
    def mode(self) -> Mode:
        return self.detour or self.game_mode

    @property
    def table(self) -> Table:
        return self.mode.table

    def tell(self, *events: Event) -> None:
        self.events.extend(events)

    def fail(self, *events: Event) -> None:
        """Tell why a command did nothing, and drop any that were to follow it."""
        self.tell(*events, *([DialogueNotice.REST_SKIPPED] if self.queue else []))
        self.queue.clear()

    def ask(self, asked: Event, on_answer: Callable[[int], None]) -> None:
        self.question = Question(asked, on_answer, self.effect)
        self.ask_again()

    def ask_again(self) -> None:
        assert self.question
        self.tell(self.question.asked)
        self.queue.clear()

    def confirm(self, what: Notice, on_yes: Callable[[], None], detail: str = "") -> None:
        self.ask(Confirm(what, detail, self.surroundings.saving), lambda _: on_yes())

    def submit(
        self, job: Job[Result], on_answer: Callable[[Result], None], awaited: bool = True
    ) -> None:
        """Have a job done. Its answer is dropped if the table has changed by then."""
        self.jobs.append(PendingJob(job, on_answer, self.table.position, awaited))

    def after_speech(self, action: Callable[["State"], None]) -> None:
        """Do something once the current speech ends, unless the table has changed by then."""
        self.afterwards[action] = self.table.position

    def set(self, setting: Setting[Value], value: Value) -> None:
        self.settings = self.settings.changed(setting, value)
        if setting.stored:
            self.effects.append(SaveSetting(setting.name, value))

    def note_greeted(self) -> None:
        if not self.settings.greeted:
            self.set(Settings.greeted, True)

    def go_to(self, history: History, *events: Event) -> None:
        """The one way in which a table changes."""
        before = self.table.history
        self.table.go_to(history)
        self.tell(*events)
        self.mode.changed(self, before)
