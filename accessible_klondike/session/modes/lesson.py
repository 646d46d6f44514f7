"""The mode for a lesson: one task at a time, on a table of its own."""

from ...commands.intents.advice import AnotherHint, Hint, Nudge, PlayHint, Why
from ...commands.intents.base import CommandEffect, Intent
from ...commands.intents.games import GuidedGame, Restart
from ...commands.intents.learning import Help, Learn, NextLesson, PreviousLesson, Simpler
from ...commands.intents.moves import (
    DrawCard,
    DrawThree,
    DrawTo,
    DrawUntilPlayable,
    Finish,
    Redo,
    SendSafeCards,
)
from ...commands.intents.navigation import Cancel, NameOnly, NextPile
from ...commands.intents.replies import More, Okay, Yes
from ...commands.intents.watching import BackToPlaying, Pause, PlayOn
from ...commands.readings import Activity
from ...engine.history import History
from ...engine.moves import Draw, Move, Pile, Place, Play
from ...settings import Settings
from ..dialogue.menus import YES_OR_NO, ask, by_voice
from ..events.base import Counted, Event
from ..events.dialogue import DialogueNotice, Which
from ..events.lessons import Corrected, LessonDone, LessonNotice, SpeltOut, TaskSet, Telling
from ..events.manual import ManualRead
from ..events.menus import Item, Prompt, Reply
from ..events.moves import Refused
from ..events.navigation import Focused, Holding
from ..handlers.advice import why
from ..handlers.drawing import draw
from ..handlers.moves import make
from ..handlers.navigation import put_back
from ..state import Handlers, Mode, Question, State
from ..table import Table
from .course import COURSE, Task


class Learning(Mode):
    activity = Activity.LEARNING

    def __init__(self, number: int, untaught: bool) -> None:
        self._number, self._done, self._untaught = number, 0, untaught
        self._tasks = COURSE[number - 1].tasks
        self._asked: tuple[Intent | None, Question | None] = None, None  # by the latest command
        self.table = Table(History.starting_at(COURSE[number - 1].position()))

    @property
    def task(self) -> Task | None:
        """None once the lesson is done."""
        return self._tasks[self._done] if self._done < len(self._tasks) else None

    @property
    def _move_wanted(self) -> Move | None:
        return self.task if isinstance(self.task, Draw | Play) else None

    @property
    def _place_wanted(self) -> Place | None:
        return self.task.subject.place if isinstance(self.task, NameOnly) else None

    @property
    def handlers(self) -> Handlers:
        refused = (Redo, SendSafeCards, Finish, DrawUntilPlayable, DrawTo, DrawThree)
        peeking = (kind for kind in Intent.by_name.values() if CommandEffect.PEEKS in kind.effect)
        return {
            **dict.fromkeys(
                (*refused, *peeking), lambda state, _: state.fail(LessonNotice.NOT_IN_LESSON)
            ),
            **dict.fromkeys((AnotherHint, Nudge, Yes), self._remind),
            **dict.fromkeys((More, PlayOn, Okay), self._go_on),
            **dict.fromkeys((Cancel, Pause), self._stop),
            Help: self._help,
            Hint: self._hint,
            Simpler: self._remind,
            Why: lambda state, _: why(state, lambda: self._remind(state, Simpler())),
            Learn: self._learn,
            DrawCard: self._draw,
            PlayHint: self._do_task,
            Restart: lambda state, _: _begin(state, self._number),
            NextLesson: self._next,
            PreviousLesson: lambda state, _: _begin(state, max(self._number - 1, 1)),
            **({NextPile: self._next} if self.task is None else {}),
        }

    def allows_undo(self, state: State) -> bool:
        state.fail(LessonNotice.NOT_IN_LESSON)
        return False

    def allows(self, state: State, move: Move) -> bool:
        if self.task is None:
            state.fail(LessonNotice.LESSON_OVER)
        elif isinstance(move, Draw) and self._place_wanted is Pile.STOCK and state.settings.board:
            self._do_task(state, DrawCard())  # a click can reach the draw pile in no other way
        elif move != self.task:
            self._correct(state, move)
        return move == self.task

    def changed(self, state: State, before: History) -> None:
        self._complete_task(state)

    def commanded(self, state: State, intent: Intent) -> None:
        self._asked = state.last, state.question
        last = state.events[-1] if state.events else None
        if isinstance(last, Refused) and self.task is not None:
            self.set_task(state, Telling.AGAIN)
        elif self._place_wanted is None:
            if type(self.task) is type(intent):
                self._complete_task(state)
        elif _place_reached(last) == self._place_wanted:
            if self.table.held:  # a click on a column picks up its card, where reading was asked
                self.table.held = None
                state.events[-1] = Focused(self.table.view, self.table.focus, held=None)
            self._complete_task(state)

    def set_task(self, state: State, telling: Telling) -> None:
        assert self.task
        number, view = self._number, self.table.view
        if isinstance(self.task, Play):  # as in "put a red eight on it"
            self.table.mention = self.table.mention._replace(place=self.task.to)
        state.tell(
            TaskSet(number, self._done, self.task, view, telling, by_voice(state), self._untaught)
        )

    def _correct(self, state: State, move: Move) -> None:
        self.table.held = None
        state.fail(Corrected(self._number, move, self._move_wanted))
        command, question = self._asked
        if command is state.last and question and isinstance(question.asked, Which):
            # The move was the wrong answer to "which one?", so the right one may come next.
            state.question = question
            state.ask_again()
        else:
            self.set_task(state, Telling.AGAIN)

    def _complete_task(self, state: State) -> None:
        self._untaught &= self._move_wanted is None
        self._done += 1
        if self.task is not None:
            self.set_task(state, Telling.FIRST)
            return
        state.set(Settings.lesson, self._number % len(COURSE) + 1)
        state.tell(LessonDone(self._number, by_voice(state)))
        self._offer_what_follows(state)

    def _offer_what_follows(self, state: State) -> None:
        was_last = self._number == len(COURSE)

        def answered(item: Item) -> None:
            if item is Reply.YES:
                state.queue.append(GuidedGame() if was_last else NextLesson())
            elif item is Reply.NO:
                state.queue.append(BackToPlaying())
            else:
                state.tell(LessonNotice.LESSON_OVER)

        ask(state, Prompt.FIRST_WIN if was_last else Prompt.NEXT_LESSON, YES_OR_NO, answered)

    def _next(self, state: State, _: Intent) -> None:
        if self._number < len(COURSE):
            _begin(state, self._number + 1, self._untaught)
        else:
            self._offer_what_follows(state)

    def _go_on(self, state: State, intent: Intent) -> None:
        if state.surroundings.more_to_read:
            state.tell(DialogueNotice.MORE)
        else:
            (self._next if self.task is None else self._remind)(state, intent)

    def _learn(self, state: State, intent: Learn) -> None:
        if intent.number is None and self.task is not None:
            self._remind(state, intent)
        else:
            _learn(state, intent)

    def _help(self, state: State, intent: Help) -> None:
        """The usual help names commands that a lesson refuses."""
        if intent.topic is None and self.task is not None:
            self.set_task(state, Telling.SIMPLY)
            state.tell(LessonNotice.HOW_TO_LEAVE)
        else:
            state.tell(ManualRead(intent))

    def _stop(self, state: State, intent: Intent) -> None:
        if self.table.held and isinstance(intent, Cancel):
            put_back(state)
        else:
            state.tell(LessonNotice.HOW_TO_LEAVE)

    def _draw(self, state: State, intent: DrawCard) -> None:
        if intent.times == 1:
            draw(state)
        else:
            state.fail(LessonNotice.NOT_IN_LESSON)

    def _hint(self, state: State, intent: Intent) -> None:
        # A mouse cannot put a question, so the Hint button puts it.
        is_question = isinstance(self.task, Intent) and self._place_wanted is None
        (self._do_task if is_question and state.settings.board else self._remind)(state, intent)

    def _remind(self, state: State, intent: Intent) -> None:
        if self.task is None:
            self._offer_what_follows(state)
        else:
            self.set_task(state, Telling.SIMPLY if isinstance(intent, Simpler) else Telling.AGAIN)
            self.table.offer([self._move_wanted] if self._move_wanted else [])

    def _do_task(self, state: State, _: Intent) -> None:
        if self.task is None:
            self._offer_what_follows(state)
        elif isinstance(self.task, Intent):
            self.table.held = None
            state.queue.appendleft(self.task)
        else:
            make(state, [self.task])


def _place_reached(event: Event | None) -> Place | None:
    if isinstance(event, Holding):
        return event.view.place_of(event.card)
    return event.focus.place if isinstance(event, Focused) else None


def _begin(state: State, number: int, untaught: bool = True) -> None:
    if not 1 <= number <= len(COURSE):
        state.fail(Counted(LessonNotice.NO_SUCH_LESSON, len(COURSE)))
        return
    state.question = None
    state.set(Settings.lesson, number)
    state.detour = lesson = Learning(number, untaught)
    lesson.set_task(state, Telling.FIRST)


def _learn(state: State, intent: Learn) -> None:
    _begin(state, state.settings.lesson if intent.number is None else intent.number)


def _simpler(state: State, _: Simpler) -> None:
    moves = state.table.suggestion
    state.tell(SpeltOut(state.table.view, moves[0]) if moves else LessonNotice.IN_SHORT)
    state.table.offer(moves)


HANDLERS: Handlers = {
    Learn: _learn,
    NextLesson: lambda state, _: _begin(state, state.settings.lesson),
    PreviousLesson: lambda state, _: _begin(state, max(state.settings.lesson - 1, 1)),
    Simpler: _simpler,
}
