"""Reading a line by the exact grammar, and the marks that frame any line."""

import re
from collections.abc import Sequence
from itertools import accumulate, groupby

from .asked import asked_about
from .intents.advice import Why
from .intents.base import MOVES, AboutMove, Aside, Intent
from .intents.moves import Drawing, MeantOther, MoveCard, SecondThought, Undo
from .intents.navigation import Cancel, NameOnly
from .intents.replies import Answer, FollowUp, WhatAbout, Withdraw
from .intents.watching import Pause
from .matching import Matcher
from .normalize import PAUSE, QUESTION_MARK, trimmed
from .readings import Link
from .templates import Phrase, all_words
from .wordings import COMMAND, phrase

_WAKE_WORD = phrase(f"[<greeting> [{PAUSE}]] <wake_word>")
_OPENER, _CLOSER = phrase("<opener>"), phrase("<closer>")
_ASKS_ALREADY = phrase("<opener> <question_word>")
_LINKS = {Link.I_MEANT: phrase("<i_meant>"), Link.NO: phrase("<denial>"), Link.AND: phrase("and")}
_CORRECTING = phrase(f"(no|nope) {PAUSE}|[(no|sorry) [{PAUSE}]] i (meant|mean|said)")
_ADDING = all_words(phrase("<adding>"))
_THAT, _OF_PLAY = all_words(phrase("<that>")), all_words(phrase("<of_play>"))
_JOINERS = frozenset({PAUSE, "and", "then"})
_CANCELLING = SecondThought | Withdraw | Cancel | Pause
# These may finish, question or cancel the words next to them.
_LEANING = NameOnly | FollowUp | Answer | Aside | AboutMove | Why | _CANCELLING
_FILLER = re.compile(r"u+[hm]+|e+r+m*|h+m+|m{2,}")


def after_wake_word(words: list[str]) -> tuple[list[str], bool]:
    """The rest of the line, and whether the wake word began it."""
    end = _longest(_WAKE_WORD, words)
    return trimmed(words[end:]), end > 0


def without_fillers(words: Sequence[str]) -> list[str]:
    return trimmed([word for word in words if not _FILLER.fullmatch(word)])


def is_politeness(words: Sequence[str]) -> bool:
    """Whether these words only lead up to a command."""
    words = _unpaused(without_fillers(words))
    return _longest(_OPENER, words) == len(words)


def parse(line: Sequence[str]) -> tuple[Intent, ...] | None:
    """One command or a row of them, if the grammar accounts for every word."""
    words = without_fillers(line)
    if words[-1:] == [QUESTION_MARK]:
        intent = _command(trimmed(words[:-1]))
        if isinstance(intent, NameOnly) and not intent.as_target and words[0] == "and":
            intent = WhatAbout(intent.subject)
        if intent and not _longest(_ASKS_ALREADY, _unpaused(words)):
            intent = asked_about(intent)
        return (intent,) if intent else None
    if intent := _command(words) or _correction(words):
        return (intent,)
    return _row(words)


def is_a_list(intents: Sequence[Intent]) -> bool:
    """Whether each of these commands, parted by semicolons, is whole and leaves the rest be."""
    if any(MOVES in intent.effect for intent in intents):
        return all(map(_stands_alone, intents))
    return all(isinstance(intent, NameOnly) or _stands_alone(intent) for intent in intents)


def link_of(line: Sequence[str], first: Intent) -> Link | None:
    """Only a card, a place, a move or a draw can correct the line before."""
    words = _unpaused(without_fillers(line))
    link = next((link for link, opening in _LINKS.items() if _longest(opening, words)), None)
    if link is Link.AND:
        return link
    if first == Undo() and not _THAT.isdisjoint(words) and _OF_PLAY.isdisjoint(words):
        return Link.THAT
    if words[:1] == ["actually"] and isinstance(first, MoveCard):
        link = link or Link.NO
    if link and words[-1] == "instead" and "not" not in words:
        link = Link.I_MEANT
    may_correct = isinstance(first, NameOnly | MoveCard | Drawing)
    return link if may_correct and _ADDING.isdisjoint(words) else None


def _command(line: Sequence[str]) -> Intent | None:
    """A pause may set off the politeness, but may not fall inside the command."""
    words = _unpaused(line)
    counts = accumulate(word != PAUSE for word in line)
    pauses = [count for count, word in zip(counts, line, strict=True) if word == PAUSE]
    matcher = Matcher(words)
    for start in sorted(set(matcher.ends(_OPENER))):
        for end, trail in matcher.match(COMMAND, start):
            unbroken = not any(start < pause < end for pause in pauses)
            if unbroken and len(words) in matcher.ends(_CLOSER, end):
                intent: Intent = trail[0][1]
                return intent
    return None


def _correction(words: Sequence[str]) -> Intent | None:
    end = _longest(_CORRECTING, words)
    if not end:
        return None
    if isinstance(other := _command(_unpaused(words)), MeantOther):
        return other
    intent = _command(words[end:])
    return intent if isinstance(intent, NameOnly | MoveCard | Drawing) else None


def _row(words: Sequence[str]) -> tuple[Intent, ...] | None:
    """Any commands may be joined by "then", but only whole moves by a mere pause or "and"."""
    runs = [list(run) for _, run in groupby(words, _JOINERS.__contains__)]
    parts = [run for run in runs if run[0] not in _JOINERS]
    intents = tuple(filter(None, map(_command, parts)))
    by_then = all("then" in run for run in runs if run[0] in _JOINERS)
    fits = _stands_alone if by_then else _is_a_whole_move
    return intents if 1 < len(intents) == len(parts) and all(map(fits, intents)) else None


def _stands_alone(intent: Intent) -> bool:
    return not isinstance(intent, _LEANING)


def _is_a_whole_move(intent: Intent) -> bool:
    """In "move the ace and the two home", the first part is no move by itself."""
    if isinstance(intent, MoveCard):
        return intent.target is not None
    return intent.effect is MOVES and not isinstance(intent, SecondThought)


def _longest(opening: Phrase, words: Sequence[str]) -> int:
    return max(Matcher(words).ends(opening), default=0)


def _unpaused(words: Sequence[str]) -> list[str]:
    return [word for word in words if word != PAUSE]
