"""What is particular to words that were heard: whom they are for, and when silence is right."""

from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from statistics import median

from ...commands.intents.advice import Hint
from ...commands.intents.base import Intent
from ...commands.intents.microphone import CanYouHear, HearRecording, Listen, WakeUp
from ...commands.intents.moves import DrawCard, MoveCard, Retract, Undo
from ...commands.intents.replies import (
    Answer,
    Chatter,
    ChooseNth,
    Feature,
    Hesitate,
    Lacking,
    No,
    Okay,
    Unreadable,
    Yes,
)
from ...commands.intents.watching import PlayOn
from ...commands.readings import Interpretation, Reading
from ...commands.resolve import missing_column
from ..events.dialogue import DialogueNotice
from ..events.microphone import LongerForm, MicrophoneNotice
from ..handlers.microphone import needs_wake_word, tell_listening
from ..state import State
from .policy import Speech, ask_first
from .questions import is_answer

CLEAR = 0.55  # below this confidence, words that mean nothing were probably misheard
MISSES_BEFORE_HELP = 3
LONG_SILENCE_SECONDS = 45.0
TWICE_SECONDS = 20.0
SAME_WORDS = 0.8
GUESS_SECONDS = 20.0  # a "yes" in later conversation is no answer to the game
SLOWEST_LEARNT_PACE = 2.0
_WORDS_OF_DISMAY = 3  # "oh dear me" may come between a move and its retraction
_WORDS_OF_AN_ANSWER = 3
_SURE_OF_A_WORD, _HEARD_A_WORD = 0.75, 0.4  # the reader's confidence, and the recognizer's
_HARD_TO_HEAR = (DrawCard(), Undo(), Hint(), Yes(), No())


def admitted(state: State, line: Interpretation, speech: Speech) -> Speech | None:
    """The speech as the policy is to weigh it in this context; None if it is not for the game."""
    hearing, intents = state.hearing, line.best.intents
    if not _may_listen(state, line):
        return None
    likeness = _note_words(state, speech)
    repeated = likeness >= SAME_WORDS
    invited = line.addressed or hearing.tapped or repeated
    answers = any(isinstance(intent, Answer) for intent in intents)
    reads_on = intents == (Okay(),) and state.surroundings.more_to_read
    if answers and not (state.question or state.table.just_offered or reads_on or repeated):
        return None
    if not (invited or state.question or hearing.asleep) and _is_stray(state, line.best, speech):
        hearing.other_talk |= len(speech.words) > 1
        return None
    guarded = _is_guarded(state, intents, speech, invited)
    confidence = 1 - (1 - speech.confidence) ** 2 if likeness == 1 else speech.confidence
    hearing.tapped = hearing.asleep = False
    return replace(speech, confidence=confidence, guarded=guarded, invited=invited)


def _is_guarded(state: State, intents: Sequence[Intent], speech: Speech, invited: bool) -> bool:
    """Whether a move is to be asked about, however well it was heard."""
    if state.question and len(intents) == 1 and is_answer(state.question, intents[0]):
        return False
    if list(intents) == [Retract()]:  # it acts only straight after a move
        return False
    if speech.guarded and not all(isinstance(intent, Undo) for intent in intents):
        return True
    silence = state.surroundings.clock() - state.replied_at
    out_of_play = state.hearing.other_talk or silence > LONG_SILENCE_SECONDS
    return speech.terse and out_of_play and not invited


def _is_stray(state: State, reading: Reading, speech: Speech) -> bool:
    """Whether words that name nothing on the table are likelier to be talk in the room."""
    if speech.of_the_game or not reading.intents:
        return False
    first = reading.intents[0]
    if isinstance(first, ChooseNth) or first == Lacking(Feature.OUTSIDE):
        return True
    if (
        isinstance(first, MoveCard)
        and missing_column(first.source)
        and missing_column(first.target)
    ):
        return True  # two numbers, neither of which is on the table
    doubtful = reading.confidence < _SURE_OF_A_WORD or speech.confidence < _HEARD_A_WORD
    suspect = speech.terse or state.hearing.other_talk
    return suspect and doubtful and not isinstance(first, Chatter | Unreadable)


def _may_listen(state: State, line: Interpretation) -> bool:
    first = next(iter(line.best.intents), None)
    if state.hearing.tapped:
        return True
    if state.settings.push_to_talk:
        return False
    if needs_wake_word(state) and not line.addressed:
        return isinstance(first, CanYouHear) and not state.hearing.asleep
    if not state.hearing.asleep:
        return True
    called = line.addressed and not isinstance(first, Chatter | Unreadable)
    comes_back = isinstance(first, WakeUp | Listen | CanYouHear | PlayOn)
    return called or (comes_back and line.best.confidence > CLEAR)


def _note_words(state: State, speech: Speech) -> float:
    """Returns their likeness, from 0 to 1, to words that have just done nothing."""
    now, before = state.surroundings.clock(), state.hearing.unmet
    state.hearing.unmet = speech.words, now
    if before is None or not speech.words or now - before[1] > TWICE_SECONDS:
        return 0
    return SequenceMatcher(None, " ".join(before[0]), " ".join(speech.words)).ratio()


def obeyed(state: State, intents: Sequence[Intent]) -> None:
    """The player has given a command, by any means, so play is in full flow."""
    hearing = state.hearing
    if not any(isinstance(intent, HearRecording) for intent in intents):
        hearing.tapped = hearing.other_talk = False
        hearing.misses, hearing.unmet = 0, None


def ask_about(state: State, reading: Reading) -> None:
    """Ask whether a spoken command was meant. The second time, teach its longer form."""
    if reading.intents == (WakeUp(),):
        tell_listening(state)  # it is awake already, or it would not have heard
        return
    open_before = state.question
    if (intent := reading.intents[0]) in _HARD_TO_HEAR:
        state.hearing.doubts[type(intent)] += 1
        if state.hearing.doubts[type(intent)] == 2:
            state.tell(LongerForm(type(intent)))
    ask_first(state, reading.intents)
    if state.question is not open_before:
        state.hearing.guess = state.question


def drop_lapsed_guess(state: State) -> bool:
    """Close a question about a doubtful line that has gone unanswered. Returns whether it did."""
    lapsed = state.surroundings.clock() - state.replied_at > GUESS_SECONDS
    if not (lapsed and state.question and state.question is state.hearing.guess):
        return False
    state.question = None
    return True


def missed(state: State, reading: Reading, speech: Speech) -> bool:
    """For speech that is no command. Returns False if it is other talk, which gets silence."""
    first = reading.intents[0]
    answering = state.question is not None and len(speech.words) <= _WORDS_OF_AN_ANSWER
    is_talk = (
        isinstance(first, Chatter | Hesitate) and min(reading.confidence, speech.confidence) > CLEAR
    )
    attempt = (speech.of_the_game or answering) and not is_talk
    if not (speech.invited or attempt):
        state.hearing.other_talk |= len(speech.words) > 1
        if len(speech.words) > _WORDS_OF_DISMAY:
            state.change = None  # "never mind" is now about that talk
        return False
    if speech.poor_sound:
        state.tell(MicrophoneNotice.POOR_SOUND)
        state.hearing.misses += 1
        if state.hearing.misses == MISSES_BEFORE_HELP:
            state.tell(MicrophoneNotice.OFFER_MICROPHONE_HELP)
    elif speech.confidence < CLEAR:
        state.tell(MicrophoneNotice.MISSED)
    else:
        state.change = None  # "scratch that" may be about this line
        state.tell(DialogueNotice.NOT_UNDERSTOOD)
    if state.question:
        state.tell(state.question.asked)
    return True


def pace(state: State) -> float:
    """The seconds for which this player is apt to pause within a sentence, as set or as learnt."""
    learnt = min(median(state.hearing.pauses), SLOWEST_LEARNT_PACE)
    return max(state.settings.speech_pause / 1000, learnt)


def note_pace(state: State, longest_pause: float) -> None:
    state.hearing.pauses.append(longest_pause)
