"""Turning training lines into examples: words with their tags, and each command's label."""

import re
import string
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from accessible_klondike.commands.intents.base import MOVES, AboutMove, CommandEffect, Intent, Ref
from accessible_klondike.commands.normalize import PAUSE, QUESTION_MARK, words_of
from accessible_klondike.commands.notation import field_types, read_fields
from accessible_klondike.commands.reader.encoding import (
    CARRIED,
    DROPPED,
    MARKS,
    NUMBER,
    PLAIN,
    Act,
)

from .lines import FILLERS, VERBS, Line

_RULE = re.compile(r"<(\w+)>")
_CHOICE = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")
_PLACEHOLDER = re.compile(r"\{(\w+)(?:=([^}:]*))?(?::(\w+))?\}")
_GAP = "qqq"  # holds a placeholder's place while the words around it are normalised
_TARGETS = ("onto", "home")
_NUMBERS = {"DealNumber": "serial", "Watch": "serial", "JumpToMove": "large", "SetLevel": "large"}
# Each placeholder for a whole command: the lines that fill it, and the form of its verb if any.
_COMMANDS = {
    "line": ("any", None),
    "order": ("effects", None),
    "question": ("questions", None),
    "command": ("effects", 0),
    "commanding": ("effects", 1),
    "commanded": ("effects", 2),
    "task": ("tasks", 0),
    "tasking": ("tasks", 1),
    "tasked": ("tasks", 2),
    "move": ("moves", 0),
    "moving": ("moves", 1),
    "moved": ("moves", 2),
    "action": ("actions", None),
    "acting": ("actions", 1),
}
_NOT_ORDERS = ("NameOnly", "ReadOut", "Cancel", "Pause")
_FEW = 20  # A label with fewer lines has them drawn more often.
_QUESTION_WORDS = ("what", "which", "where", "why", "how", "is", "are", "am", "does", "any")
_IMPLIED_ACTS = {"Chatter": Act.TALK, "Withdraw": Act.REFUSED}


class Clause(NamedTuple):
    marked: list[tuple[str, str]]  # each word and its tag
    label: str
    act: Act


class Example(NamedTuple):
    clauses: list[Clause]
    marks: list[float]


class Writer:
    """Every example that it gives depends only on the lines and the seed."""

    def __init__(self, lines: Sequence[Line], seed: int) -> None:
        self._lines, self._rng = lines, Random(seed)
        self._pools: dict[str, list[Line]] = {pool: [] for pool, _ in _COMMANDS.values()}
        counts = Counter(line.label for line in lines for _ in range(line.weight))
        self._repeats = {label: min(round(_FEW / n), 3) or 1 for label, n in counts.items()}
        for line in lines:
            for pool in _pools_of(line):
                self._pools[pool] += [line] * line.weight

    def one_pass(self, noisy: bool = True) -> Iterator[Example]:
        for line in self._lines:
            for _ in range(line.weight * self._repeats[line.label]):
                clauses = self.clauses(line)
                yield Example(self._noisy(clauses) if noisy else clauses, self._marks(line.mark))

    def clauses(self, line: Line) -> list[Clause]:
        texts = line.text.split(" // ")
        labels = (
            line.label.split("; ") if line.label and len(texts) > 1 else [line.label] * len(texts)
        )
        clauses = []
        for text, label in zip(texts, labels, strict=False):
            marked, inner = self._fill(text, label or "Help", None)
            act = line.act or _implied_act(label or inner)
            clauses.append(Clause(marked, label or inner, act))
        return clauses

    def _fill(self, text: str, label: str, role: str | None) -> tuple[list[tuple[str, str]], str]:
        """The marked words, and the label of the whole command among them, if there is one."""
        text = self._expand(text)
        placeholders = _PLACEHOLDER.findall(text)
        marked, inner = [], "Chatter"
        words = words_of(f"{_GAP} {_PLACEHOLDER.sub(f' {_GAP} ', text)} {_GAP}")[1:-1]
        for word in words:
            if word != _GAP:
                marked.append((word, PLAIN))
                continue
            name, literal, own_role = placeholders.pop(0)
            taken = "ignored" if "ignored" in (role, own_role) else own_role or role
            if literal:
                marked += [(each, _tag(name, taken, label)) for each in words_of(literal)]
            elif name == "noise":
                size = self._rng.randint(2, 9)
                marked.append(("".join(self._rng.choices(string.ascii_lowercase, k=size)), PLAIN))
            elif name in _COMMANDS:
                clause = self._command(*_COMMANDS[name])
                ignored = taken == "ignored"
                marked += [(w, DROPPED if ignored and t != PLAIN else t) for w, t in clause.marked]
                inner = inner if ignored else clause.label
            else:
                taken = taken or ("target" if name in _TARGETS else "source")
                marked += self._fill(f"<{_filler_for(name, label)}>", label, taken)[0]
        return marked, inner

    def _expand(self, text: str) -> str:
        """One wording. Each filler's own choice is made before the fillers inside it are read."""
        while True:
            text, chosen = _CHOICE.subn(self._choose, text)
            if not chosen:
                text, named = _RULE.subn(lambda found: f"({FILLERS[found[1]]})", text)
                if not named:
                    return text

    def _choose(self, found: re.Match[str]) -> str:
        if found[2] is not None and self._rng.random() < 0.5:
            return ""
        return self._rng.choice((found[1] or found[2] or "").split("|"))

    def _command(self, pool: str, form: int | None) -> Clause:
        while True:
            (clause,) = self.clauses(self._rng.choice(self._pools[pool]))
            (verb, tag), *rest = clause.marked
            if form is None:
                return clause
            if verb in VERBS and QUESTION_MARK not in dict(rest):
                return clause._replace(marked=[([verb, *VERBS[verb]][form], tag), *rest])

    def _marks(self, needed: str | None) -> list[float]:
        """A line that needs no context is given any."""
        activity = self._rng.choices([None, *MARKS[:2]], [8, 1, 1])[0]
        awaiting = self._rng.choices([None, *MARKS[2:5]], [7, 1, 1, 1])[0]
        last = self._rng.choice([None, None, MARKS[5]])
        held = {
            needed if needed in MARKS[:2] else activity,
            needed if needed in MARKS[2:5] else awaiting,
            needed if needed == MARKS[5] else last,
        }
        return [float(mark in held) for mark in MARKS]

    def _noisy(self, clauses: list[Clause]) -> list[Clause]:
        """As it might be typed or heard: with small words, stammers, typos, or no punctuation."""
        chance = self._rng.random
        parts = [list(clause.marked) for clause in clauses]
        if chance() < 0.2:
            parts[0][:0] = self._small_words("<before> [,]")
        if chance() < 0.15:
            end = len(parts[-1]) - (parts[-1][-1][0] == QUESTION_MARK)
            parts[-1][end:end] = self._small_words("[,] <after>")
        part = self._rng.choice(parts)
        at = self._rng.randrange(len(part))
        word, tag = part[at]
        if (slip := chance()) < 0.03 and at:
            part[at:at] = self._small_words("<inside>")
        elif slip < 0.05 and tag != NUMBER and word.isalpha():
            part.insert(at, (word, tag))
        elif slip < 0.11 and len(word) > 3 and len(part) > 2:
            part[at] = self._mistyped(word), tag
        elif slip < 0.2 and word in ("the", "a", "is") and tag == PLAIN and len(part) > 3:
            part[at : at + 1] = [] if part[min(at + 1, len(part) - 1)][1] == PLAIN else [part[at]]
        if chance() < 0.06 and at and tag != NUMBER:  # A recognizer marks any pause.
            part.insert(at, (PAUSE, PLAIN))
        elif chance() < 0.35:
            parts = [[each for each in part if each[0] != PAUSE] or part for part in parts]
        if _is_a_question(clauses[-1]) and chance() < 0.2 and parts[-1][-1][0] != QUESTION_MARK:
            parts[-1].append((QUESTION_MARK, PLAIN))
        return [clause._replace(marked=part) for clause, part in zip(clauses, parts, strict=True)]

    def any_small_words(self) -> list[str]:
        """Some of those that noise may add to any line."""
        return [word for word, _ in self._small_words("<before> <inside> <after>")]

    def _small_words(self, text: str) -> list[tuple[str, str]]:
        return self._fill(text, "Help", None)[0]

    def _mistyped(self, word: str) -> str:
        at, letter = self._rng.randrange(1, len(word)), self._rng.choice(string.ascii_lowercase)
        middle = self._rng.choice(["", letter, letter + word[at], word[at] * 2])
        return word[:at] + middle + word[at + 1 :]


def effects_of(example: Example) -> set[CommandEffect]:
    return {effect for clause in example.clauses for effect in _command_of(clause.label).effect}


@cache
def teaches_tags(label: str) -> bool:
    """Lines for a command with no card, place or number leave such words unmarked."""
    command = _command_of(label)
    types = field_types(command)
    has_slots = Ref in types.values() or "places" in types or int in types.values()
    return has_slots or MOVES in command.effect


@cache
def _command_of(label: str) -> type[Intent]:
    return read_fields(label.split("; ")[0])[0]


def _pools_of(line: Line) -> list[str]:
    is_whole = line.label and ";" not in line.label and line.act is Act.REQUEST and not line.mark
    if not is_whole or any(name in _COMMANDS for name, _, _ in _PLACEHOLDER.findall(line.text)):
        return []
    command = _command_of(line.label)
    topic = command.__module__.rpartition(".")[2]
    is_a_reply = topic == "replies" or command.__name__ in _NOT_ORDERS
    is_a_second_thought = command.__name__ in ("Retract", "GoBack", "MeantOther", "DoIt")
    pools = {
        "any": not is_a_reply,
        "effects": command.effect and not is_a_reply and not is_a_second_thought,
        "questions": topic in ("queries", "advice") and MOVES not in command.effect,
        "moves": line.label == "MoveCard",
        "actions": line.label in ("MoveCard", "DrawCard", "Undo", "SendSafeCards"),
    }
    pools["tasks"] = pools["effects"] and command.__name__ != "MoveCard"
    return [pool for pool, belongs in pools.items() if belongs]


def _implied_act(label: str) -> Act:
    """A label that does nothing teaches the act as well, so that a move needs both to agree."""
    is_asked = issubclass(_command_of(label), AboutMove) or label.startswith(
        ("AskSetting", "HowTo")
    )
    return Act.ASKED if is_asked else _IMPLIED_ACTS.get(label, Act.REQUEST)


def _is_a_question(clause: Clause) -> bool:
    return clause.act is Act.ASKED or clause.marked[0][0] in _QUESTION_WORDS


def _filler_for(name: str, label: str) -> str:
    if name != "number":
        return name
    return "seconds" if "_pause" in label else _NUMBERS.get(label.split()[0], name)


@cache
def _tag(kind: str, role: str | None, label: str) -> str:
    """A card or place for which the command has no field is only mentioned."""
    if role == "ignored" or kind == DROPPED:
        return DROPPED
    if kind in (NUMBER, CARRIED):
        return kind
    types = field_types(_command_of(label))
    if Ref not in types.values() and "places" not in types:
        return DROPPED
    if role == "aside":
        return f"aside.{kind}"
    refs = [name for name, each in types.items() if each is Ref]
    is_target = refs == ["target"] or (role == "target" and "target" in refs)
    return f"{'target' if is_target else 'source'}.{kind}"
