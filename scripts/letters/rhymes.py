"""Words that sound like a given word."""

import random
import re
from functools import cache
from pathlib import Path

from pocketsphinx import get_model_path
from rapidfuzz import process
from rapidfuzz.distance import Indel

DICTIONARY = Path("/usr/share/dict/american-english-small")  # Debian's wamerican-small
PRONUNCIATIONS = Path(get_model_path("en-us/cmudict-en-us.dict"))
ALIKE = (
    "P B", "T D CH JH", "K G", "F V TH DH HH", "S Z SH ZH", "M N NG", "L R W Y",
    "AA AO OW AW OY AH ER", "UW UH", "IY IH EY EH AE AY",
)  # fmt: skip
ONSETS = ("b", "d", "f", "g", "h", "k", "l", "m", "n", "p", "r", "s", "sh", "th", "w", "gr", "sk")
SHARE_MADE_UP = 0.2
NEIGHBOURS = 150
WORDS = re.compile(r"[a-z]+(?:'[a-z]+)?")


def close_rhyme(word: str, rng: random.Random) -> str:
    """Most often one sound away. Some are made up, since few real words are so near."""
    if rng.random() < SHARE_MADE_UP:
        onset = rng.choice([each for each in ONSETS if each != word[0].replace("c", "k")])
        return re.sub("^[^aeiou]*", onset, word)
    near = _distances(word)
    return rng.choices(list(near), [0.3**distance for distance in near.values()])[0]


def neighbours(word: str) -> list[str]:
    """The words that sound most like it, without sounding the same."""
    return list(_distances(word))


@cache
def dictionary() -> list[str]:
    return [word for word in DICTIONARY.read_text("utf-8").split() if WORDS.fullmatch(word)]


@cache
def _distances(word: str) -> dict[str, float]:
    if word not in _sounds():
        return {word: 0}
    sounds = {other: _sounds()[other] for other in dictionary() if other in _sounds()}
    nearest = process.extract(_sounds()[word], sounds, scorer=Indel.distance, limit=NEIGHBOURS)
    return {other: distance for _, distance, other in nearest if distance}


@cache
def _sounds() -> dict[str, str]:
    """Each word's phonemes, without those that some accents drop, and the class of each."""
    phonemes: dict[str, str] = {}
    for line in PRONUNCIATIONS.read_text("utf-8").splitlines():
        word, _, said = line.partition(" ")
        said = re.sub(r" R\b(?! [AEIOU])|(?<=[DNT]) Y(?= UW)", "", said)
        phonemes[word] = "".join(map(_symbols, said.split()))
    return phonemes


@cache
def _symbols(phoneme: str) -> str:
    """Two characters, so that a phoneme is only half wrong for another of its class."""
    kind, alike = next((n, each) for n, each in enumerate(ALIKE) if phoneme in each.split())
    return chr(ord("A") + kind) + chr(256 + 16 * kind + alike.split().index(phoneme))
