"""A command beside one that is ruled out or put off: "don't draw, just move the king"."""

from collections.abc import Sequence

from .clauses import Clause, read_clause
from .grammar import phrase
from .intents import Action
from .matching import Matcher
from .meanings import CHANGES_TABLE
from .sequences import read_sequence
from .words import PAUSE

_DO_NOT = phrase("<preamble> do not")
_PUT_OFF = phrase(
    "<preamble> ((instead of|rather than|before) (drawing|that|doing that)"
    "|before (i|you|we) (draw|do that))"
)
_BUT_NOT = phrase("(but|and) do not")
_AFTER = phrase("after (you|we)")


def read_contrast(words: Sequence[str]) -> list[Clause] | None:
    matcher = Matcher(words)
    for start in matcher.ends(_PUT_OFF):
        if wanted := _acts(words[start:]):
            return wanted
    for at, word in enumerate(words):
        before, after = words[:at], words[at + 1 :]
        # Without "just" or "instead", a comma may only be listing what not to do.
        if word == PAUSE and ("just" in after[:1] or "instead" in (*after[:1], *after[-1:])):
            for start in matcher.ends(_DO_NOT):
                if wanted := _apart_from(_acts(after), before[start:]):
                    return wanted
        for start in matcher.ends(_BUT_NOT, at):
            if wanted := _apart_from(_acts(before), words[start:]):
                return wanted
        for start in matcher.ends(_AFTER, at):
            if (first := _acts(words[start:])) and (second := _acts(before)):
                return first + second
    return None


def _acts(words: Sequence[str]) -> list[Clause] | None:
    clauses = read_sequence(words)
    return clauses if clauses and clauses[0].intent.action in CHANGES_TABLE else None


def _apart_from(wanted: list[Clause] | None, unwanted: Sequence[str]) -> list[Clause] | None:
    """In "move the six, but don't put it on the seven" the two are one move, and it is unclear."""
    ruled_out = read_clause(unwanted)
    if not wanted or not ruled_out:
        return None
    actions = {clause.intent.action for clause in wanted}
    one_is_a_draw = (ruled_out.intent.action is Action.DRAW) != (actions == {Action.DRAW})
    return wanted if one_is_a_draw and ruled_out.intent.action not in actions else None
