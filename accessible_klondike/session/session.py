"""The Session: each input in, one Outcome out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from ..commands.intents.advice import AboutAdvice
from ..commands.intents.base import Aside, CommandEffect, Intent, Interruption
from ..commands.intents.games import Quit
from ..commands.intents.microphone import HearRecording, Talk
from ..commands.intents.moves import SecondThought
from ..commands.intents.navigation import Cancel
from ..commands.intents.replies import Hesitate, No, Repeat, Unreadable
from ..commands.readings import Awaiting, Context, Interpretation
from ..settings import Setting, Value
from .dialogue import corrections, listening
from .dialogue.follow_ups import in_context, is_plainly_put, meaning
from .dialogue.menus import YES_OR_NO
from .dialogue.policy import Ruling, Speech, ask_first, decide
from .dialogue.questions import answers_question
from .effects import Effect, Job, Result
from .events.advice import CoachNotice, Judged
from .events.base import Event
from .events.dialogue import DialogueNotice, Which
from .events.manual import ManualRead
from .events.menus import Menu
from .events.microphone import MicrophoneNotice
from .events.moves import MoveNotice
from .handlers import (
    advice,
    challenges,
    drawing,
    first_start,
    games,
    keys,
    menu,
    microphone,
    moves,
    navigation,
    opinions,
    possibilities,
    progress,
    queries,
    replies,
    settings,
    shelf,
)
from .modes import lesson, watch
from .opening import Request, open_session
from .records import Saved
from .scanning import Scanner
from .state import Handlers, Question, State, Surroundings

HANDLERS: Handlers = {
    kind: handler
    for topic in (
        advice, challenges, corrections, drawing, first_start, games, keys, lesson, menu,
        microphone, moves, navigation, opinions, possibilities, progress, queries, replies,
        settings, shelf, watch,
    )
    for kind, handler in topic.HANDLERS.items()
}  # fmt: skip
# Each of these tells the player of a command, which a later "do it" may then mean.
_NAMING_A_COMMAND = (
    DialogueNotice.NOT_UNDERSTOOD,
    MoveNotice.NOTHING_TO_RETRACT,
    MoveNotice.NOT_LAST_MOVED,
    MoveNotice.MOVE_STANDS,
    MoveNotice.CAN_FINISH,
    CoachNotice.LOST,
    CoachNotice.NEVER_WINNABLE,
    CoachNotice.NO_USEFUL_MOVES,
    MicrophoneNotice.OFFER_MICROPHONE_HELP,
)


@dataclass(frozen=True)
class Outcome:
    events: tuple[Event, ...]
    effects: tuple[Effect, ...]

    @property
    def understood(self) -> bool:
        """False if the game could not tell what was wanted. A refusal was understood."""
        misses = (
            DialogueNotice.NOT_UNDERSTOOD,
            DialogueNotice.NOT_A_CHOICE,
            DialogueNotice.CANNOT_ANSWER,
            MicrophoneNotice.MISSED,
            MicrophoneNotice.POOR_SOUND,
        )
        return not any(event in misses for event in self.events)


class Session:
    def __init__(self, saved: Saved, surroundings: Surroundings) -> None:
        self.state = State(saved, surroundings)
        self.scanner = Scanner(self.state)
        self._running = False  # any awaited job is for a command, and not for a narrated deal

    @property
    def job(self) -> Job[Any] | None:
        """The most urgent job that is still wanted."""
        waiting = sorted(self.state.jobs, key=lambda pending: not pending.awaited)
        return waiting[0].job if waiting else None

    @property
    def owes_reply(self) -> bool:
        return any(pending.awaited for pending in self.state.jobs)

    @property
    def has_more_to_say(self) -> bool:
        """Whether it wants to know when the current speech ends."""
        # Nothing talks over a question that is waiting for its answer.
        return bool(self.state.afterwards) and not self.owes_reply and not self.state.question

    @property
    def asking(self) -> bool:
        return self.state.question is not None

    @property
    def context(self) -> Context:
        """What the interpreter is to know as it reads the next line."""
        state = self.state
        match state.question:
            case None:
                awaiting = Awaiting.OFFERED_MOVE if state.table.just_offered else Awaiting.NOTHING
            case Question(Which() as asked):
                awaiting = Awaiting.WHICH_CARD if asked.is_of_cards else Awaiting.WHICH
            case Question(Menu() as menu) if menu.items != YES_OR_NO:
                awaiting = Awaiting.WHICH
            case _:
                awaiting = Awaiting.YES_OR_NO
        return Context(state.mode.activity, awaiting, state.last, state.table.view.draw)

    def open(self, request: Request) -> Outcome:
        open_session(self.state, request)
        return self._outcome()

    def perform(self, *intents: Intent) -> Outcome:
        """For a key or a click, which leaves no doubt."""
        self.state.spoken, self.state.plainly_put = False, True
        return self._obey(intents)

    def press_switch(self) -> Outcome:
        """For any key or click, while one switch is on."""
        chosen = self.scanner.press(busy=self.owes_reply or self.has_more_to_say)
        return self.perform(chosen) if chosen else self._outcome()

    def offer_next(self) -> Outcome:
        """One switch has waited long enough."""
        self.scanner.offer_next()
        return self._outcome()

    def read(self, line: Interpretation, speech: Speech | None = None) -> Outcome | None:
        """For words, typed or heard. None if they were speech that was not for the game."""
        state, reading = self.state, line.best
        if speech and not (speech := listening.admitted(state, line, speech)):
            return None
        state.spoken = speech is not None
        if not reading.intents:
            state.tell(MicrophoneNotice.WAKE_WORD_ALONE)
            return self._outcome()
        state.plainly_put = is_plainly_put(state, reading)
        reading = replace(reading, intents=in_context(state, reading))
        match decide(state, reading, speech):
            case Ruling.OBEY:
                return self._obey(reading.intents)
            case Ruling.ASK if speech:
                listening.ask_about(state, reading)
            case Ruling.ASK:
                ask_first(state, reading.intents)
            case Ruling.IGNORE if speech is None:
                return self._obey([Unreadable()])
            case Ruling.IGNORE if speech and not listening.missed(state, reading, speech):
                return None
        return self._outcome()

    def microphone_works(self, recovered: bool) -> Outcome:
        microphone.opened(self.state, recovered)
        return self._outcome()

    def answered(self, job: Job[Result], result: Result | None) -> Outcome:
        """Take a job's result, or None if it could not be done. A stale one is dropped."""
        state = self.state
        for pending in [pending for pending in state.jobs if pending.job is job]:
            state.jobs.remove(pending)
            if result is not None:
                pending.on_answer(result)
            elif pending.awaited:
                state.fail(CoachNotice.THINKING_FAILED)
        return self._outcome()

    def set(self, setting: Setting[Value], value: Value) -> Outcome:
        """For a change that the runtime makes, and explains in its own words."""
        self.state.set(setting, value)
        return self._outcome()

    def speech_ended(self) -> Outcome:
        self.state.replied_at = self.state.surroundings.clock()
        if self.has_more_to_say:
            action = next(iter(self.state.afterwards))
            del self.state.afterwards[action]
            self._running = False
            action(self.state)
        return self._outcome()

    def _obey(self, intents: Sequence[Intent]) -> Outcome:
        state = self.state
        state.agreed = False
        listening.obeyed(state, intents)
        if self.owes_reply and self._gives_way_to(intents):
            state.jobs = [pending for pending in state.jobs if not pending.awaited]
            state.queue.clear()
            if list(intents) == [Cancel()] and not state.detour:
                state.tell(DialogueNotice.CANCELLED)
                return self._outcome()
        state.queue.extend(intents)
        return self._outcome()

    def _gives_way_to(self, intents: Sequence[Intent]) -> bool:
        """A move being worked out keeps its turn. A mere answer gives way, as speech does."""
        if any(isinstance(intent, Interruption) for intent in intents):
            return True
        acts = CommandEffect.MOVES in self.state.effect or self.state.detour is not None
        waits = all(isinstance(intent, AboutAdvice | Repeat) for intent in intents)
        return not (self._running and acts) and not waits

    def _run(self, intent: Intent) -> None:
        state, self._running = self.state, True
        intent = meaning(state, intent)
        if state.question and not isinstance(intent, Quit):  # or the first start asks again
            state.note_greeted()
        if answers_question(state, intent):
            return
        mode = state.mode
        state.effect = mode.effect_of(intent)
        # "Scratch that" after a line that was not understood may be about that line.
        if not isinstance(intent, Aside | SecondThought | No) or isinstance(intent, Unreadable):
            state.change = None
        if not isinstance(intent, Aside):
            state.last, state.repeated = intent, False
        if not isinstance(intent, Repeat | Hesitate | HearRecording | Talk):
            state.table.just_offered = False
        (mode.handlers.get(type(intent)) or HANDLERS[type(intent)])(state, intent)
        if state.mode is mode:
            mode.commanded(state, intent)

    def _outcome(self) -> Outcome:
        state = self.state
        while True:
            here = state.table.position
            state.jobs = [pending for pending in state.jobs if pending.about is here]
            state.afterwards = {act: at for act, at in state.afterwards.items() if at is here}
            if self.owes_reply or not state.queue:
                break
            self._run(state.queue.popleft())
        if state.closing_remark and not self.owes_reply:
            state.tell(state.closing_remark)
            state.closing_remark = None
        if any(map(_names_a_command, state.events)):
            state.table.command_named = True
        if state.events:
            state.replied_at = state.surroundings.clock()
        self.scanner.overhear(state.events)
        outcome = Outcome(tuple(state.events), tuple(state.effects))
        state.events, state.effects = [], []
        return outcome


def _names_a_command(event: Event) -> bool:
    return isinstance(event, ManualRead | Judged) or event in _NAMING_A_COMMAND
