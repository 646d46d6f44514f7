"""The wordings that players use most. The recognizer needs less proof of these than of others."""

import re

from .table import COMMANDS

_RANK = "(ace|two|three|four|five|six|seven|eight|nine|ten|jack|queen|king)"
_SUIT = "(clubs|diamonds|hearts|spades)"
_CARD = f"(the )?({_RANK}( of {_SUIT})?|(red|black) {_RANK})"
_COLUMN = "column (one|two|three|four|five|six|seven)"
_SOURCE = f"({_CARD}|{_COLUMN}|(the )?waste)"
_PLACE = f"({_COLUMN}|(the|an) empty column|the gap)"
_TARGET = f"((to|on|onto) {_CARD}|(to|in|into) {_PLACE}|home|(to|on) the foundation)"
_LEAD = "(move|put|play|send|pick up|read|where is|should i move|don't move)"
_QUESTIONS = (
    f"where can {_CARD} go|can {_CARD} go {_TARGET}|is it safe to send {_CARD} home"
    f"|(what's|what is|what can go) (in|on) ({_COLUMN}|the waste)"
)
_WHICH = f"(the )?(first|second|third|fourth|fifth|sixth|seventh|last)( one)?|{_SUIT}"

TAUGHT = tuple(text.lower() for each in COMMANDS for text in (each.example, *each.as_common))
_MOVE = f"({_LEAD} )?{_SOURCE}( {_TARGET})?|(on|onto|to) ({_CARD}|{_PLACE}) (put|move) {_SOURCE}"
_MEANT = f"(no )?i meant ({_TARGET}|{_CARD}|{_COLUMN}|{_SUIT})"
_COMMAND = "|".join([_MOVE, _QUESTIONS, _WHICH, _MEANT, *map(re.escape, TAUGHT)])
_SEQUEL = f"(and|then|and then) ({_COMMAND})"
_CORRECTION = f"(no sorry|no wait|sorry|i mean) ({_TARGET}|{_CARD}|{_COLUMN})"
_PLAIN = re.compile(
    f"(solitaire )?(please |(can|could) you )?({_COMMAND})( {_SEQUEL}| {_CORRECTION})?( please)?"
)


def is_plain(text: str) -> bool:
    return _PLAIN.fullmatch(text) is not None
