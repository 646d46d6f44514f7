"""From the network's scores to a line's likeliest readings."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from itertools import pairwise, starmap
from math import prod
from operator import or_

import numpy as np

from ..asked import asked_about
from ..intents.base import LEAVES, MOVES, AboutMove, Intent
from ..intents.replies import Chatter, Unreadable, Withdraw
from ..intents.settings import Adjusting
from ..normalize import QUESTION_MARK
from ..notation import read_intents
from ..readings import Reading
from .cues import is_in_doubt
from .encoding import TAGS, Act
from .network import Floats, Network, Scores, softmax
from .senses import following_home, in_its_sense, is_plainly_put
from .slots import Filled, fill
from .spelling import is_slip

_MOST_READINGS, _LABELS_TRIED = 3, 6
_WORTH_TRYING, _LEAST_CHANCE = 0.005, 0.05
_WORDS_TO_BEAR_OUT_A_GUESS, _CHANCE_OF_A_GUESS = 3, 0.7
_CHANCE_IF_DOUBTED = 0.5
_NO_PART_OF_A_ROW = Chatter | Unreadable | Withdraw | AboutMove  # "Six on seven, is that wise?"
_REQUESTING = frozenset({"you", "please"})


def read(network: Network, written: Sequence[str], marks: list[float]) -> list[Reading]:
    """Up to three readings, likeliest first."""
    words = [network.speller.mended(word) for word in written]
    scores = network.score(words, marks)
    starts = softmax(scores.starts)[1:]
    chance = float(starts.max(axis=1).prod())
    guessed = any(a != b and not is_slip(a, b) for a, b in zip(written, words, strict=True))
    if guessed and len(words) < _WORDS_TO_BEAR_OUT_A_GUESS:
        chance *= _CHANCE_OF_A_GUESS
    breaks = [0, *(np.flatnonzero(starts.argmax(axis=1)) + 1), len(words)]
    requested = not _REQUESTING.isdisjoint(words)
    clauses = [
        _read_clause(network, words[span], Scores(*(each[span] for each in scores)), requested)
        for span in starmap(slice, pairwise(breaks))
    ]
    readings = clauses[0] if len(clauses) == 1 else [_joined([each[0] for each in clauses], words)]
    if not all(map(network.speller.knows, words)):  # It may be what is left of a card's name.
        readings = [replace(each, accounted=False) for each in readings]
    weighed = (_weighed(network, reading, chance, words) for reading in readings)
    return sorted(weighed, key=lambda reading: -reading.confidence)


def _weighed(network: Network, reading: Reading, chance: float, words: list[str]) -> Reading:
    doubted = any(is_in_doubt(intent, words) for intent in reading.intents)
    doubted |= _has_an_unusual_word(network, reading, words)
    most = _CHANCE_IF_DOUBTED if doubted else 1.0
    power = max(map(_power, reading.intents))
    confidence = min((reading.confidence * chance) ** power, most)
    plainly_put = all(is_plainly_put(intent, words) for intent in reading.intents)
    return replace(reading, confidence=confidence, plainly_put=plainly_put)


def _has_an_unusual_word(network: Network, reading: Reading, words: list[str]) -> bool:
    """A word that no such request has had may be a way of refusing that the network never met."""
    effect = reduce(or_, (intent.effect for intent in reading.intents))
    lists = [usual for each, usual in network.usual_words.items() if each in effect]
    return bool(lists) and bool(set(filter(str.isalpha, words)).difference(*lists))


def _power(intent: Intent) -> float:
    """The network is too sure of a setting or a new game."""
    if isinstance(intent, Adjusting):
        return 2.0
    return 1.5 if LEAVES in intent.effect and MOVES not in intent.effect else 1.0


def _joined(clauses: list[Reading], words: list[str]) -> Reading:
    """A row of commands is run only if every part of it is one."""
    intents = tuple(intent for clause in clauses for intent in clause.intents)
    intents = following_home(intents, words)
    whole = not any(isinstance(each, _NO_PART_OF_A_ROW) for each in intents)
    accounted = whole and all(clause.accounted for clause in clauses)
    return Reading(intents, prod(clause.confidence for clause in clauses), accounted=accounted)


def _read_clause(
    network: Network, words: list[str], scores: Scores, requested: bool
) -> list[Reading]:
    labels, acts = softmax(scores.labels.mean(axis=0)), softmax(scores.acts.mean(axis=0))
    tags = softmax(scores.tags)
    only_asks = QUESTION_MARK in words and not requested
    chances: dict[tuple[Intent, ...], float] = defaultdict(float)
    unaccounted = set()
    chances[(Unreadable(),)] = _LEAST_CHANCE
    chances[(Withdraw(),)], chances[(Chatter(),)] = acts[Act.REFUSED], acts[Act.TALK]
    for index in np.argsort(-labels, kind="stable")[:_LABELS_TRIED]:
        if labels[index] < _WORTH_TRYING:
            break
        label = network.labels[index]
        for act in (Act.REQUEST, Act.ASKED):
            if (chance := labels[index] * acts[act]) < _WORTH_TRYING:
                continue
            required = network.required[label] if act is Act.REQUEST else []
            if (found := _read_as(label, words, tags, required)) is None:
                continue
            intents, accounted, agreement = found
            if act is Act.ASKED or (only_asks and _moves(intents)):
                intents = tuple(map(asked_about, intents))
            intents = tuple(in_its_sense(intent, words) for intent in intents)
            chances[intents] += chance * agreement
            if not accounted:
                unaccounted.add(intents)
    return [
        Reading(intents, float(chance), accounted=intents not in unaccounted)
        for intents, chance in sorted(chances.items(), key=lambda each: -each[1])[:_MOST_READINGS]
    ]


def _moves(intents: tuple[Intent, ...]) -> bool:
    return any(MOVES in intent.effect for intent in intents)


def _read_as(
    label: str, words: list[str], tags: Floats, required: list[str]
) -> tuple[tuple[Intent, ...], bool, float] | None:
    """The intents, whether all is accounted for, and the chance that the tags give just these."""
    if ";" in label:
        return read_intents(label), True, 1.0
    best = tags.argmax(axis=1)
    marked = [(word, TAGS[tag]) for word, tag in zip(words, best, strict=True)]
    filled = fill(label, marked, required)
    if filled is None:
        return None
    agreement = 1.0 if filled.accounted or MOVES in filled.intent.effect else _CHANCE_OF_A_GUESS
    for at, tag in np.argwhere(tags > _WORTH_TRYING):
        if tag != best[at]:
            other = fill(label, [*marked[:at], (words[at], TAGS[tag]), *marked[at + 1 :]], required)
            agreement *= 1.0 if _is_same(filled, other) else 1 - float(tags[at, tag])
    return (filled.intent,), filled.accounted, agreement


def _is_same(filled: Filled, other: Filled | None) -> bool:
    return other is not None and other.intent == filled.intent
