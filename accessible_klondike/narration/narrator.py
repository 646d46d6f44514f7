"""Events to an Announcement, remembering enough for "repeat" and "more"."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ..commands.intents.replies import Repeat
from ..session.events.advice import CoachNotice, Narrated
from ..session.events.base import Counted, Event
from ..session.events.dialogue import Confirm, DialogueNotice, Repeated
from ..session.events.keys import NoJob
from ..session.events.menus import MenuNotice, Offered
from ..session.events.microphone import MicrophoneNotice
from ..session.events.settings import SettingTold
from ..settings import Settings
from . import (
    advice,
    answers,
    conditions,
    dialogue,
    ending,
    games,
    keys,
    lessons,
    manual,
    menus,
    microphone,
    moves,
    opinions,
    piles,
    possibilities,
    refusals,
    review,
    selections,
    settings,
    speakers,
    story,
)
from .conditions import Condition, Happening
from .games import DRAWS
from .parts import by_passage, divide
from .sounds import Sound, sounds_for
from .typed import for_the_keyboard
from .words import Describers, Style, counted

LONGEST_REPLY = 600
LEAST_ROOM = 100  # in fewer characters, a part of a reply would hold no sentence
FULL_ROWS = 9  # which wrap between words into at most 12
REPLIES_KEPT = 20
CELLS_FOR_MORE = 20  # on fewer, "(more)" would leave no room for a whole word


def _counted(event: Counted, style: Style) -> str:
    number = event.number
    return DESCRIBE[type(event.notice)](event.notice, style).format(
        number=number,
        draw=DRAWS.get(number),
        games=counted(number, "other game"),
        hints=counted(number, "hint"),
    )


def _confirmation(event: Confirm, style: Style) -> str:
    kept = "kept" if event.saving else "kept until you quit"
    return DESCRIBE[type(event.what)](event.what, style).format(detail=event.detail, kept=kept)


DESCRIBE: Describers = {
    **advice.DESCRIBE,
    **answers.DESCRIBE,
    **conditions.DESCRIBE,
    **dialogue.DESCRIBE,
    **ending.DESCRIBE,
    **games.DESCRIBE,
    **keys.DESCRIBE,
    **lessons.DESCRIBE,
    **manual.DESCRIBE,
    **menus.DESCRIBE,
    **microphone.DESCRIBE,
    **moves.DESCRIBE,
    **opinions.DESCRIBE,
    **piles.DESCRIBE,
    **possibilities.DESCRIBE,
    **refusals.DESCRIBE,
    **review.DESCRIBE,
    **selections.DESCRIBE,
    **settings.DESCRIBE,
    **speakers.DESCRIBE,
    **story.DESCRIBE,
    Counted: _counted,
    Confirm: _confirmation,
}


@dataclass(frozen=True)
class Announcement:
    text: str
    sounds: tuple[Sound, ...] = ()


def describe(events: Iterable[Event], chosen: Settings, verdicts: bool = True) -> str:
    texts = (DESCRIBE[type(event)](event, Style(chosen, verdicts)) for event in events)
    return " ".join(text for text in texts if text)


class Narrator:
    def __init__(self) -> None:
        self.by_voice = False  # the player can speak to the game
        self.verdicts = True  # as in Style
        self._room: int | None = None  # characters in one reply; a pipe has no limit
        self._replies: deque[str] = deque(maxlen=REPLIES_KEPT)  # latest first
        self._back = 1  # which of them was last said again
        self._unread: list[str] = []
        self._events: Sequence[Event] = ()  # those of the latest reply
        self._passages = [0]  # for each of its parts

    @property
    def has_more(self) -> bool:
        return bool(self._unread)

    @property
    def reading(self) -> tuple[Sequence[Event], int]:
        """The events of the latest reply, and the passage of it that was last said."""
        return self._events, self._passages[max(0, len(self._passages) - 1 - len(self._unread))]

    def fit_to(self, columns: int, room: int | None = None) -> None:
        """`room`, in characters, is given if the screen has less than usual for a reply."""
        self._room = max(min(room or LONGEST_REPLY, LONGEST_REPLY, FULL_ROWS * columns), LEAST_ROOM)

    def announce(
        self, events: Sequence[Event], chosen: Settings, unasked: bool = False
    ) -> Announcement:
        """The first part of what the events say. The other parts wait for "more"."""
        repeats = [event for event in events if isinstance(event, Repeated)]
        fresh = [e for e in events if e not in repeats and e is not DialogueNotice.MORE]
        if not events:
            return Announcement("")
        if not fresh and not repeats:
            if self._unread:
                self._replies.appendleft(self._unread.pop(0))
                return Announcement(self._replies[0])
            fresh = [DialogueNotice.MORE]
        text = describe(fresh, chosen, self.verdicts)
        text = text if self.by_voice else for_the_keyboard(text, chosen)
        text = " ".join(filter(None, [text, *(self._again(each, chosen) for each in repeats)]))
        # The cursor takes a cell of its own.
        room = chosen.braille_width - 1 if chosen.braille else self._room
        more = "Say more to go on."
        more = more if self.by_voice else for_the_keyboard(more, chosen)
        marker = " (more)" if chosen.braille or chosen.one_switch else f" {more}"
        if chosen.braille and chosen.braille_width < CELLS_FOR_MORE:
            marker = " +"
        first, *rest = divide(text, room, marker)
        if repeats or all(map(_is_passing, fresh)):
            self._unread = rest + self._unread
        else:
            self._events = fresh
            self._passages = [at for at, _ in by_passage(text, room, marker)] or [0]
            self._remember(
                first, rest, unasked and not any(isinstance(e, Narrated) for e in fresh), room
            )
        return Announcement(first, tuple(sound for event in fresh for sound in sounds_for(event)))

    def _again(self, event: Repeated, chosen: Settings) -> str:
        replies = list(self._replies)
        if isinstance(event.request, Repeat):
            self._back, wanted = 1, replies[: max(event.request.count, 1)]
        else:
            self._back = max(event.request.back or self._back + 1, 1)
            wanted = replies[self._back - 1 : self._back]
        return " ".join(reversed(wanted)) or describe([DialogueNotice.NO_EARLIER_REPLY], chosen)

    def _remember(self, first: str, rest: list[str], is_news: bool, room: int | None) -> None:
        """Unasked news does not cost the player the reply that they were on."""
        both = f"{self._replies[0]} {first}" if self._replies else first
        if is_news and self._replies and (room is None or len(both) <= room):
            self._replies[0] = both
        else:
            self._replies.appendleft(first)
        self._back, self._unread = 1, rest + (self._unread if is_news else [])


def _is_passing(event: Event) -> bool:
    """Whether "repeat" and "more" are to look past it."""
    if isinstance(event, SettingTold):
        return event.setting in (Settings.rate, Settings.volume, Settings.voice)
    return isinstance(event, NoJob | Offered) or event in (
        MenuNotice.RESTING,
        MenuNotice.STILL_OPEN,
        MicrophoneNotice.MISSED,
        DialogueNotice.STOPPED,
        DialogueNotice.NOT_UNDERSTOOD,
        DialogueNotice.NO_HURRY,
        CoachNotice.PAUSED,
        Condition(Happening.THINKING),
    )
