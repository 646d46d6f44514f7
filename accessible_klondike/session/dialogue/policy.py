"""The one policy: obey a line, ask about it, or let it pass. It rests on declared effects alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from ...commands.intents.advice import DoIt, PlayIt
from ...commands.intents.base import IT, CommandEffect, Intent, Ref
from ...commands.intents.moves import MoveCard, PutDown
from ...commands.intents.navigation import NameOnly
from ...commands.intents.queries import ReadOut
from ...commands.intents.replies import Answer, Chatter, FollowUp, Okay, Unreadable, Yes
from ...commands.readings import Reading
from ...commands.resolve import Legal, resolve_move
from ...engine.moves import Play
from ..events.dialogue import Proposed
from ..state import State
from .follow_ups import meaning
from .questions import effect_of_answer, is_answer

OBEY_FROM = {
    CommandEffect.ANSWERS: 0.3,
    CommandEffect.ADJUSTS: 0.7,
    CommandEffect.MOVES: 0.9,
    CommandEffect.PEEKS: 0.9,
    CommandEffect.LEAVES: 0.8,
    CommandEffect.ERASES: 0.8,
}
_ASK_FROM = 0.25


@dataclass(frozen=True)
class Speech:
    """What is known of a line that was heard, beyond its meaning."""

    confidence: float = 1.0  # that the words mean what was said
    guarded: bool = False  # it may be cut short or not for the game, so a move is asked about
    poor_sound: bool = False
    # The rest is filled in on the way to the policy.
    words: tuple[str, ...] = ()
    terse: bool = False  # a word or two, or bare numbers, which other talk could hold by chance
    of_the_game: bool = False  # it is rich in words for cards and piles
    invited: bool = False  # by the wake word, the talk key, or being said twice


class Ruling(Enum):
    OBEY = auto()
    ASK = auto()
    IGNORE = auto()


def effect_of(state: State, intents: Sequence[Intent]) -> CommandEffect:
    """All that obeying these in turn could do."""
    first, *rest = intents
    if state.question and is_answer(state.question, first):
        effect = effect_of_answer(state.question, first)
    else:
        effect = state.mode.effect_of(meaning(state, first))
    for intent in rest:
        effect |= state.mode.effect_of(intent)
        if isinstance(intent, Answer | FollowUp | NameOnly):
            effect |= CommandEffect.MOVES  # its meaning will depend on those before it
    return effect


def decide(state: State, reading: Reading, speech: Speech | None) -> Ruling:
    """For a reading that is already in context. A typed line has no Speech."""
    if isinstance(reading.intents[0], Chatter | Unreadable):
        return Ruling.IGNORE
    speech = speech or Speech()
    effect, confidence = effect_of(state, reading.intents), reading.confidence * speech.confidence
    if effect is CommandEffect.ADJUSTS and _only_reads(state, reading.intents):
        effect = CommandEffect.ANSWERS
    needed = max(bar for kind, bar in OBEY_FROM.items() if kind in effect)
    held_back = CommandEffect.MOVES in effect and (speech.guarded or not reading.accounted)
    held_back |= CommandEffect.ERASES in effect and _is_a_loose_yes(reading)
    if confidence >= needed and not held_back:
        return Ruling.OBEY
    return Ruling.ASK if effect and confidence >= _ASK_FROM else Ruling.IGNORE


def _is_a_loose_yes(reading: Reading) -> bool:
    """Its other words may hedge it, in a way that the reader has never met."""
    return reading.confidence < 1 and isinstance(reading.intents[0], Yes | Okay | DoIt)


def _only_reads(state: State, intents: Sequence[Intent]) -> bool:
    """Reading a pile moves the focus there, but is as harmless as any answer."""
    return all(isinstance(meaning(state, intent), ReadOut) for intent in intents)


def ask_first(state: State, intents: Sequence[Intent]) -> None:
    """Name what would be done, and do it on a yes."""
    if state.question and is_answer(state.question, intents[0]):
        state.ask_again()
        return
    first, *rest = meaning(state, intents[0]), *intents[1:]
    plays = _plays(state, first)
    if isinstance(first, MoveCard) and not first.source.every and len(plays) != 1 and not rest:
        state.queue.append(first)  # it will only be refused, or ask which
        return

    def agree(_: int) -> None:
        state.agreed = True
        state.queue.extend((first, *rest))

    state.effect = effect_of(state, intents)
    named = plays[0] if len(plays) == 1 else first
    state.ask(Proposed(state.table.view, (named, *rest)), agree)


def _plays(state: State, intent: Intent) -> tuple[Play, ...]:
    table = state.table
    match intent:
        case PlayIt() | DoIt() if table.suggestion:
            return tuple(move for move in table.suggestion if isinstance(move, Play))
        case PutDown(Ref() as target):
            result = resolve_move(table.view, IT, target, table.meant)
        case MoveCard(source, target):
            result = resolve_move(table.view, source, target, table.meant)
        case _:
            return ()
    return result.plays if isinstance(result, Legal) else ()
