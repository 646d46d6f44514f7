"""Opening, resting and closing the microphone, and other help for a player without hands."""

from ...commands.intents.base import Intent
from ...commands.intents.microphone import (
    CanYouHear,
    HearRecording,
    Listen,
    MicrophoneHelp,
    MicrophoneOff,
    SpeakSlowly,
    StopListening,
    Talk,
    WakeUp,
)
from ...engine.history import Turn
from ...engine.moves import DRAW
from ...engine.rules import fits
from ...settings import Settings
from ..effects import HearFile
from ..events.games import Began, Opening
from ..events.microphone import MicrophoneNotice
from ..events.queries import TableRead
from ..state import Handler, Handlers, Hearing, Microphone, State

SLOW_PAUSE = 1500  # milliseconds
FRUITLESS_DRAWS = 4


def needs_wake_word(state: State) -> bool:
    return state.surroundings.screen_reader and not state.settings.headphones


def opened(state: State, recovered: bool) -> None:
    hearing = state.hearing
    if recovered and hearing.microphone is Microphone.ON:
        state.tell(MicrophoneNotice.MICROPHONE_BACK)
    elif hearing.microphone is not Microphone.OFF:
        hearing.microphone = Microphone.ON
        if not hearing.asleep:
            tell_listening(state)


def tell_listening(state: State) -> None:
    state.hearing.asleep = False
    if state.settings.push_to_talk:
        state.tell(MicrophoneNotice.LISTENING_FOR_TAP)
    else:
        state.tell(
            MicrophoneNotice.LISTENING_FOR_WAKE_WORD
            if needs_wake_word(state)
            else MicrophoneNotice.LISTENING
        )


def listen(state: State) -> None:
    if state.hearing.microphone is Microphone.ON or state.spoken:
        tell_listening(state)
    elif state.hearing.microphone is Microphone.OPENING:
        state.hearing.asleep = False
        state.tell(MicrophoneNotice.STILL_OPENING)
    elif state.surroundings.live:
        state.hearing.microphone, state.hearing.asleep = Microphone.OPENING, False
        state.tell(MicrophoneNotice.OPENING_MICROPHONE)
    else:
        state.fail(MicrophoneNotice.NEEDS_TERMINAL)


def open_or_offer(state: State, asked_to_listen: bool) -> None:
    """End the greeting: open the microphone if it is wanted, or tell a newcomer of it."""
    if asked_to_listen:
        listen(state)
    elif state.settings.always_listen and state.surroundings.live:
        state.hearing.microphone = Microphone.OPENING
        state.tell(MicrophoneNotice.OPENING_AS_ALWAYS)
    elif any(isinstance(each, Began) and each.opening is Opening.WELCOME for each in state.events):
        state.tell(MicrophoneNotice.VOICE_OFFERED)


def open_if_shut(state: State) -> None:
    if state.hearing.microphone is Microphone.OFF and state.surroundings.live and not state.spoken:
        listen(state)


def forget_pace(state: State) -> None:
    """A pause that the player sets takes the place of the one that was learnt."""
    state.hearing.pauses = Hearing().pauses


def mention_drawing_on(state: State) -> None:
    """Once in a run, after several single draws in a row of which none could be played."""
    tip, history = MicrophoneNotice.DRAW_UNTIL_PLAYABLE, state.table.history
    talking = state.spoken or state.hearing.microphone is Microphone.ON
    if state.tips_given[tip] or state.detour or not talking or history.cursor < FRUITLESS_DRAWS:
        return
    recent = history.turns[history.cursor - FRUITLESS_DRAWS + 1 : history.cursor + 1]
    if all(map(_is_fruitless_draw, recent)):
        state.tips_given[tip] += 1
        state.tell(tip)


def _is_fruitless_draw(turn: Turn) -> bool:
    view = turn.position.view
    return turn.moves == (DRAW,) and not (view.waste and fits(view, view.waste[-1]))


def _speak_slowly(state: State, _: Intent) -> None:
    state.set(Settings.speech_pause, max(SLOW_PAUSE, state.settings.speech_pause))
    state.tell(MicrophoneNotice.WAITING_LONGER)


def _can_you_hear(state: State, _: Intent) -> None:
    if state.spoken:
        state.tell(MicrophoneNotice.HEARD_YOU)
    if needs_wake_word(state) or not state.spoken:
        tell_listening(state)


def _is_shut(state: State) -> bool:
    return state.hearing.microphone is Microphone.OFF and not state.spoken


def _if_open(handler: Handler) -> Handler:
    def guarded(state: State, intent: Intent) -> None:
        if _is_shut(state):
            state.fail(MicrophoneNotice.NOT_LISTENING)
        else:
            handler(state, intent)

    return guarded


def _wake_up(state: State, _: WakeUp) -> None:
    """With the microphone shut, "I'm back" and "where was I" ask for the table."""
    if _is_shut(state):
        state.tell(TableRead(state.table.view), MicrophoneNotice.NOT_LISTENING)
    else:
        tell_listening(state)


def _sleep(state: State, _: Intent) -> None:
    state.hearing.asleep = True
    state.tell(MicrophoneNotice.ASLEEP)


def _turn_off(state: State, _: Intent) -> None:
    def close() -> None:
        state.hearing.microphone = Microphone.OFF
        state.tell(MicrophoneNotice.MICROPHONE_OFF)

    state.confirm(MicrophoneNotice.CONFIRM_MICROPHONE_OFF, close)


def _talk(state: State, _: Intent) -> None:
    state.hearing.tapped = True
    state.tell(MicrophoneNotice.SPEAK_NOW)


def _hear(state: State, intent: HearRecording) -> None:
    if state.spoken:
        state.fail(MicrophoneNotice.TYPED_ONLY)
    else:
        state.effects.append(HearFile(intent.path))


HANDLERS: Handlers = {
    Listen: lambda state, _: listen(state),
    WakeUp: _wake_up,
    StopListening: _if_open(_sleep),
    MicrophoneOff: _if_open(_turn_off),
    CanYouHear: _if_open(_can_you_hear),
    SpeakSlowly: _speak_slowly,
    MicrophoneHelp: lambda state, _: state.tell(MicrophoneNotice.MICROPHONE_HELP),
    Talk: _if_open(_talk),
    HearRecording: _hear,
}
