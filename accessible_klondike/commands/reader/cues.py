"""A second opinion, by a few plain words, where the network is sometimes sure and wrong."""

from collections.abc import Sequence
from functools import cache

from ..exact import without_fillers
from ..intents.base import ANSWERS, MOVES, PEEKS, Intent
from ..intents.moves import DrawCard, SecondThought, Undo
from ..intents.navigation import NameOnly
from ..intents.queries import ReadOut
from ..intents.replies import Again, Another, AsWell, ChooseAny, NextOne, Okay, Yes, YesErase
from ..intents.settings import Adjusting
from ..matching import Matcher
from ..normalize import PAUSE, QUESTION_MARK
from ..wordings import phrase

_phrase = cache(phrase)
_Agreeing = Yes | Okay | YesErase | ChooseAny


def is_in_doubt(intent: Intent, line: Sequence[str]) -> bool:
    """Whether the line may only ask about, suppose, deny or report this command."""
    if isinstance(intent, Again | Another | NextOne | AsWell):  # it may stand for a move
        return is_in_doubt(DrawCard(), line)
    words = [word for word in without_fillers(line) if word != PAUSE]
    if isinstance(intent, _Agreeing):
        return holds(words, "<reservation>") and not holds(words, "why not")
    if intent.effect is ANSWERS or isinstance(intent, ReadOut | NameOnly):
        return False
    if isinstance(intent, Adjusting) and _only_remarks(words):
        return True
    if begins(words, "<of_others>") or holds(words, "<reporting>"):
        return True
    if QUESTION_MARK in words[:-1] and intent.effect is not PEEKS:  # "Faster? No thank you."
        return True
    if begins(words, "<insisting>"):
        return False
    if holds(words, "<warding>"):
        return True
    if intent.effect is not PEEKS and begins(words, "<asking>"):  # A peek is a question.
        return True
    last_part = " ".join(line).rpartition(PAUSE)[2].split()
    takes_back = isinstance(intent, Undo | SecondThought)  # "I did not mean that."
    denied = not takes_back and holds(last_part, "<denying>")
    return MOVES in intent.effect and (denied or begins(words, "<supposing>"))


def _only_remarks(words: Sequence[str]) -> bool:
    """That a setting is right as it is, or that the player is slow or quick."""
    return (holds(words, "enough") and not holds(words, "not")) or begins(words, "<of_oneself>")


def begins(words: Sequence[str], cue: str) -> bool:
    return bool(Matcher(words).ends(_phrase(cue)))


def holds(words: Sequence[str], cue: str) -> bool:
    matcher = Matcher(words)
    return any(matcher.ends(_phrase(cue), start) for start in range(len(words)))
