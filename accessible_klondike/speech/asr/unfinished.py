"""What the first and last words of an English transcript show of the words around it."""

import re
from itertools import dropwhile, pairwise

_FILLER = re.compile(r"u+[hm]+|e+r+m*|h+m+|m{2,}|a+h+")


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_DETERMINERS = _words("a an the my your our their its every some each")
# Closed classes, and verbs that want an object or a clause. No sentence ends in one.
_LEADING_ON = _DETERMINERS | _words("""which whose
    and or but because if unless until till whether while although than as so
    i i'd i'll i'm i've we we'd we'll you'd you'll he she they let's it's that's what's where's
    of onto into at by
    not never ever just really rather maybe perhaps quite very
    can could shall should would will might must may cannot gonna wanna
    put send give tell let want wanted need wonder wondering suppose supposing try""")
# These can end a question ("what is it for"), and otherwise lead on.
_STRANDED = _words("""to on in for from with about under
    is are was were be do does did have has you""")
_QUESTION_WORDS = _words("what where which who why how what's where's")
_BREAKING_OFF = _words("no wait sorry actually oops whoops")
_SECOND_THOUGHTS = _BREAKING_OFF | _words("rather instead meant cancel scratch thoughts")
_HOLDING_ON = ("hang", "on"), ("hold", "on"), ("i", "mean")
_EXCLAIMING = _words("oh ooh dear well hang hold on but or")
_I_MEAN = ("i", "mean"), ("i", "meant")
_CAVEATS = _words("no not never wait can could should would does is if whether what why how")
_LEANING_BACK = _words("""to on onto into of in from until till if or because unless than times
    me us over""")
_PRESENT_AUXILIARIES = _words("is isn't would wouldn't will could can should shall does may")


def spoken_words(text: str) -> tuple[str, ...]:
    """In lower case, without punctuation or fillers such as "um"."""
    words = re.findall(r"[^\W_]+(?:'\w+)?", text.lower().replace("\u2019", "'"))
    return tuple(word for word in words if not _FILLER.fullmatch(word))


def is_unfinished(text: str) -> bool:
    """Whether more must follow. A full stop says nothing, as the recognizer adds one anyway."""
    words = spoken_words(text)
    if not words or text.rstrip().endswith(("...", "\u2026", ",", "-")):
        return True
    if words[-2:] in (("and", "then"), ("to", "column"), ("in", "column"), *_I_MEAN):
        return True
    if words[-1] in _STRANDED:
        return len(words) < 4 or words[0] not in _QUESTION_WORDS
    return words[-1] in _LEADING_ON or words[-1].endswith("n't")


def is_an_opening(text: str) -> bool:
    """Whether it is one word which, though it may be a command, more often begins a sentence."""
    words = spoken_words(text)
    return len(words) == 1 and words[0] in {*_QUESTION_WORDS, *_LEADING_ON, "move", "turn"}


def breaks_off(text: str) -> bool:
    """Whether it ends in a second thought, such as "no wait", after which people start afresh."""
    return not _BREAKING_OFF.isdisjoint(spoken_words(text)[-1:])


def starts_over(text: str) -> bool:
    """Whether it begins with a second thought, as "no, the jack on the queen" does."""
    words = tuple(dropwhile(_EXCLAIMING.__contains__, spoken_words(text)))
    return not _BREAKING_OFF.isdisjoint(words[:1]) or words[:2] in _I_MEAN


def has_a_second_thought(text: str) -> bool:
    words = spoken_words(text)
    holds_on = any(pair in _HOLDING_ON for pair in pairwise(words))
    return holds_on or not _SECOND_THOUGHTS.isdisjoint(words)


def adds_on(text: str) -> bool:
    return spoken_words(text)[:1] in (("and",), ("then",))


def begins_as_an_object(text: str) -> bool:
    return not _DETERMINERS.isdisjoint(spoken_words(text)[:1])


def has_a_caveat(text: str) -> bool:
    """Whether any word in it could turn an order into a refusal or a question."""
    return any(word in _CAVEATS or word.endswith("n't") for word in spoken_words(text))


def leans_back(text: str) -> bool:
    """Whether it begins as only the rest of a sentence can."""
    return not _LEANING_BACK.isdisjoint(spoken_words(text)[:1])


def questions_back(text: str) -> bool:
    """Whether it asks about what is still to happen, as "is that wise" does and "was it" not."""
    words = spoken_words(text)
    return not _PRESENT_AUXILIARIES.isdisjoint(words[:1]) and "that" in words
