"""The one entry: a typed or heard line to its ranked readings.

Importing this is cheap. The grammar and the reader load when they are first needed.
"""

import re
import threading
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from .. import faults
from .intents.base import Ref
from .intents.games import DealNumber
from .intents.learning import Help
from .intents.moves import DrawCard, DrawThree
from .intents.navigation import NameOnly
from .intents.replies import Hesitate, Unreadable
from .intents.settings import SetLevel
from .normalize import QUESTION_MARK, words_of
from .notation import SUITS
from .readings import Awaiting, Context, Interpretation, Reading

if TYPE_CHECKING:
    from .reader.network import Network

_LONGEST_LINE, _MOST_WORDS_TO_READ = 1000, 45
_UNREADABLE = Reading((Unreadable(),))
_INSIDE_A_NUMBER = re.compile(r"(?<=\d)[,.](?=\d)")
_CHANCE_OF_A_SLIP = 0.5
_loading = threading.Lock()


def interpret(text: str, context: Context) -> Interpretation:
    """Never raises, and gives the same readings for the same text and context.

    A line that the grammar does not know waits for the reader to load.
    """
    from .exact import after_wake_word

    if len(text) > _LONGEST_LINE:
        return Interpretation((_UNREADABLE,))
    words, addressed = after_wake_word(words_of(text))
    reading = _suit_letter(text, context) or read_exactly(text)
    return Interpretation((reading,) if reading else _read_loosely(words, context), addressed)


def read_exactly(text: str) -> Reading | None:
    """The reading of the grammar alone, if it has one."""
    from .as_typed import read_as_typed
    from .exact import after_wake_word, link_of, parse, without_fillers

    if len(text) > _LONGEST_LINE:
        return None
    if intent := read_as_typed(text):
        return Reading((intent,))
    words, addressed = after_wake_word(words_of(text))
    if addressed and set(without_fillers(words)) <= {QUESTION_MARK}:
        return Reading(())
    if text.strip() == QUESTION_MARK:
        return Reading((Help(),))
    if len(words) == 1 and not without_fillers(words):
        return Reading((Hesitate(),))
    if intents := parse(words):
        return Reading(intents, link=link_of(words, intents[0]))
    return _read_list(text) or _read_broken_number(text)


def _read_list(text: str) -> Reading | None:
    """Exact commands with semicolons between them, as a paste of several lines has."""
    from .exact import is_a_list, parse

    parts = [parse(words) for part in text.split(";") if (words := words_of(part))]
    intents = tuple(intent for part in parts for intent in part or ())
    return Reading(intents) if len(parts) > 1 and all(parts) and is_a_list(intents) else None


def _read_broken_number(text: str) -> Reading | None:
    """A comma inside a number is a decimal point if one fits there. If not, it may be a slip."""
    from .exact import parse

    for mark, confidence in ((".", 1.0), ("", _CHANCE_OF_A_SLIP)):
        mended = _INSIDE_A_NUMBER.sub(mark, text)
        intents = parse(words_of(mended)) if mended != text else None
        if intents and len(intents) == 1 and isinstance(intents[0], SetLevel | DealNumber):
            return Reading(intents, confidence)
    return None


def warm_up() -> None:
    """Load now what the first line would wait for. Any thread may call this."""
    read_exactly("six on seven")
    interpret("hello there", Context())


def _suit_letter(text: str, context: Context) -> Reading | None:
    """H and D are commands, except in answer to "which card?"."""
    suit = SUITS.get(text.strip().upper())
    if suit is None or context.awaiting is not Awaiting.WHICH_CARD:
        return None
    return Reading((NameOnly(Ref(suit=suit)),))


def _read_loosely(words: list[str], context: Context) -> tuple[Reading, ...]:
    from .exact import link_of

    if len(words) > _MOST_WORDS_TO_READ or not any(map(str.isalnum, words)):
        return (_UNREADABLE,)
    with _loading:
        network = _network()
    if network is None:
        return (_UNREADABLE,)
    from .reader.encoding import marks_of
    from .reader.ranking import read

    try:
        readings = read(network, words, marks_of(context))
    except Exception as fault:
        faults.record(fault)
        return (_UNREADABLE,)
    if context.draw == 3 and "times" not in words:  # three more cards are then one draw
        readings = [
            replace(each, intents=(DrawThree(),)) if each.intents == (DrawCard(3),) else each
            for each in readings
        ]
    return tuple(replace(each, link=link_of(words, each.intents[0])) for each in readings)


@cache
def _network() -> "Network | None":
    """None if it cannot be loaded. The fault is logged, and the grammar still plays."""
    try:
        from .reader.network import Network
        from .registry import ENGLISH

        return Network(ENGLISH)
    except Exception as fault:
        faults.record(fault)
        return None
