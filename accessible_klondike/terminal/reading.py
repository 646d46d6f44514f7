"""Reads the terminal in raw mode, and groups what arrives together."""

import asyncio
import contextlib
import signal
import sys
from collections.abc import Callable, Iterator

from prompt_toolkit.application import get_app_session
from prompt_toolkit.input import Input
from prompt_toolkit.input.vt100_parser import Vt100Parser
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from .presses import Press, as_words, is_unfinished, name_presses
from .screen import Screen

# Seconds.
_ESCAPE_WAIT = 0.05  # to tell the Escape key from the start of an arrow's sequence
_SPACE_WAIT = 0.1  # to tell the Space key from the space that dictation sends before its words
_END_WAIT = 0.5  # for the rest of a paste, or of a terminal's answer
_PASTE_END = "\x1b[201~"


class InputReader:
    """`take` gets each group of presses; `is_typing` says whether Space can only be text."""

    def __init__(
        self, screen: Screen, take: Callable[[list[Press]], None], is_typing: Callable[[], bool]
    ) -> None:
        self._screen, self._take, self._is_typing = screen, take, is_typing
        self._input = get_app_session().input
        self._loop = asyncio.get_running_loop()
        self._ended = asyncio.Event()
        self._held: list[KeyPress] = []
        self._space_timer: asyncio.TimerHandle | None = None
        self._quiet_timers: list[asyncio.TimerHandle] = []

    async def run(self) -> None:
        """Read until `stop`, an interrupt, or the end of input or output."""
        with (
            contextlib.suppress(EOFError),  # the input is of a kind that cannot be waited for
            self._raw_mode(),
            self._input.attach(self._read),
        ):
            try:
                await self._ended.wait()
            finally:
                self.stop()
                self._screen.forbid_table()  # or mouse reports would be left for the shell to read

    def stop(self) -> None:
        self._ended.set()

    def _read(self) -> None:
        for timer in self._quiet_timers:
            timer.cancel()
        self._quiet_timers = [
            self._loop.call_later(_ESCAPE_WAIT, lambda: self._arrive(self._input.flush_keys())),
            self._loop.call_later(_END_WAIT, self._give_up_waiting),
        ]
        self._arrive(self._input.read_keys())

    def _arrive(self, presses: list[KeyPress]) -> None:
        if presses and not self._held and presses[0].key == " " and not self._is_typing():
            self._space_timer = self._loop.call_later(_SPACE_WAIT, self._hand_over)
        self._held += presses
        keys = list(name_presses(self._held))
        may_become_words = self._space_timer and all(map(_is_character, keys))
        if not is_unfinished(self._held) and (as_words(keys) or not may_become_words):
            self._hand_over()
        if self._input.closed:
            self.stop()

    def _give_up_waiting(self) -> None:
        """End a paste that was left open, which would otherwise swallow every key."""
        if parser := _parser_of(self._input):
            ended: list[KeyPress] = []
            usual, parser.feed_key_callback = parser.feed_key_callback, ended.append
            parser.feed_and_flush(_PASTE_END)
            parser.feed_key_callback = usual
            self._held += [press for press in ended if press.key is Keys.BracketedPaste]
        self._hand_over()

    def _hand_over(self) -> None:
        if self._space_timer:
            self._space_timer.cancel()
        keys, self._held, self._space_timer = list(name_presses(self._held)), [], None
        if keys and not self._ended.is_set():
            self._take(keys)
        if self._screen.gone:
            self.stop()

    @contextlib.contextmanager
    def _raw_mode(self) -> Iterator[None]:
        """Raw mode that is left while the game is stopped from outside, and entered again."""
        with self._input.raw_mode():
            if sys.platform == "win32":
                yield
                return
            handlers = {
                signal.SIGINT: self.stop,
                signal.SIGQUIT: self.stop,
                signal.SIGTSTP: self._suspend,
                signal.SIGCONT: self._resume,
                signal.SIGWINCH: self._screen.resized,
            }
            for number, handler in handlers.items():
                self._loop.add_signal_handler(number, handler)
            try:
                yield
            finally:
                for number in handlers:
                    self._loop.remove_signal_handler(number)

    if sys.platform != "win32":

        def _suspend(self) -> None:
            self._screen.suspend()
            with self._input.cooked_mode():
                signal.raise_signal(signal.SIGSTOP)

        def _resume(self) -> None:
            self._input.raw_mode().__enter__()  # leaving the first raw mode undoes this one too
            self._screen.resume()


def _is_character(key: Press) -> bool:
    return isinstance(key, str) and len(key) == 1


def _parser_of(source: Input) -> Vt100Parser | None:
    """The older Windows console has none, and marks no pastes."""
    console = getattr(source, "console_input_reader", None)
    return getattr(source, "vt100_parser", None) or getattr(console, "_vt100_parser", None)
