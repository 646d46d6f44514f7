import random
import string

import pytest

from accessible_klondike import faults
from accessible_klondike.commands import interpret as entry
from accessible_klondike.commands import registry
from accessible_klondike.commands.intents.base import Ref
from accessible_klondike.commands.intents.learning import Help, Term, Topic, WhatIs
from accessible_klondike.commands.intents.moves import DrawCard, MoveCard
from accessible_klondike.commands.intents.replies import Unreadable
from accessible_klondike.commands.intents.watching import JumpTo, Moment
from accessible_klondike.commands.interpret import interpret, read_exactly
from accessible_klondike.commands.readings import Context, Interpretation, Reading
from accessible_klondike.commands.wordings import VOCABULARY
from accessible_klondike.engine.cards import DECK
from accessible_klondike.engine.moves import COLUMNS, Pile, Play
from tests.player import Player

from .phrase_files import best, may_move

COMMON_WORDS = "no , ? and then to on the six two one i mean wait move can not what 2 6h deal"
RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king"


def _words(member):
    return member.name.lower().replace("_", " ")


@pytest.mark.parametrize("place", [*COLUMNS, Pile.HOME])
def test_every_move_code_and_spoken_move_is_exact(place):
    for card in DECK:
        code = Play(card, place).code
        name = f"{RANK_WORDS.split()[card.rank - 1]} of {card.suit.name}"
        for text in (code, code.lower(), f"{code}\r", f"{name} to {code[3:]}"):
            assert read_exactly(text) == Reading((MoveCard(Ref.of(card), Ref(place=place)),))


def test_every_pair_of_card_codes_is_a_move():
    for card in DECK:
        for other in DECK:
            expected = MoveCard(Ref.of(card), Ref.of(other))
            assert read_exactly(f"{card.code} {other.code}").intents == (expected,)


def test_each_topic_term_and_moment_can_be_named():
    for topic in Topic:
        assert read_exactly(f"help {topic}").intents == (Help(topic),)
    for term in Term:
        assert read_exactly(f"what does {_words(term)} mean").intents == (WhatIs(term),)
    for moment in Moment:
        assert read_exactly(f"jump to the {_words(moment)}").intents == (JumpTo(moment),)


@pytest.mark.parametrize("call", ["solitaire", "Klondike,", "Hey, Solitaire.", "okay klondike:"])
def test_the_wake_word_addresses_the_game(call):
    draw = Reading((DrawCard(),))
    assert interpret(f"{call} draw", Context()) == Interpretation((draw,), addressed=True)
    assert interpret(call, Context()) == Interpretation((Reading(()),), addressed=True)
    assert interpret(f"{call} bind x to draw", Context()).addressed
    assert interpret(f"{call} blue bananas", Context()).addressed


@pytest.mark.parametrize("text", ["draw", "draw solitaire", "I am playing solitaire, draw"])
def test_only_a_leading_wake_word_counts(text):
    assert not interpret(text, Context()).addressed


@pytest.mark.parametrize("text", ["rate 2,50", "rate 2 50", "volume 8,0", "rate 1.5"])
def test_a_broken_number_sets_nothing_unasked(text):
    player = Player(1)
    before = player.state.settings
    player.type(text)
    assert player.state.settings == before


def test_a_loose_line_has_ranked_readings():
    readings = interpret("I wonder what the queen might take", Context()).readings
    confidences = [reading.confidence for reading in readings]
    assert len(readings) == 3
    assert confidences == sorted(confidences, reverse=True)
    assert readings == interpret("I wonder what the queen might take", Context()).readings


def test_the_grammar_plays_without_the_reader(tmp_path, monkeypatch):
    logged = []
    monkeypatch.setattr(faults, "record", logged.append)
    monkeypatch.setattr(registry, "ENGLISH", tmp_path)
    monkeypatch.setattr(entry, "_network", entry._network.__wrapped__)
    assert best("give us another card").intents == (Unreadable(),)
    assert best("draw").intents == (DrawCard(),)
    assert [type(fault) for fault in logged] == [FileNotFoundError]


def test_one_wrong_letter_never_gives_a_different_card_or_column():
    for text in ("nine of spades on ten of hearts", "five of clubs to column four", "king home"):
        meant, wrong = best(text).intents, []
        for at in range(len(text)):
            for letter in ("", *string.ascii_lowercase[at % 2 :: 2]):
                typo = text[:at] + letter + text[at + 1 :]
                if best(typo).intents != meant and may_move(typo):
                    wrong.append(typo)
        assert wrong == []


def _noise(rng):
    words = sorted(VOCABULARY)
    common = COMMON_WORDS.split()
    makers = [
        lambda: rng.choice(words),
        lambda: rng.choice(common),
        lambda: rng.choice(common),
        lambda: str(rng.randrange(10 ** rng.randrange(1, 400))),
        lambda: "".join(chr(rng.randrange(0x110000)) for _ in range(rng.randrange(1, 9))),
        lambda: "".join(rng.choices(string.printable + "²٣Ⅷ½♥", k=rng.randrange(1, 6))),
    ]
    used = rng.sample(makers, rng.randrange(1, 4))
    start = rng.choice(["", "", "deal ", "pause ", "rate ", "column ", "bind ", "hear ", "voice "])
    size = rng.choice([1, 2, 3, 5, 10, 30, 75, 300])
    return (start + " ".join(rng.choice(used)() for _ in range(size)))[:1000]


def test_any_text_gives_a_reading_and_no_fault(monkeypatch):
    logged = []
    monkeypatch.setattr(faults, "record", logged.append)
    rng = random.Random(5)
    for _ in range(800):
        text = _noise(rng)
        line = interpret(text, Context())
        assert line.best.intents or line.addressed, text
        assert 0 <= line.best.confidence <= 1, text
        assert logged == [], text


@pytest.mark.parametrize(
    "unit",
    ["a", "9", "six ", "no ", "and ", ", ", "can i ", "what is ", "a-", "bind to ", "ﷺ", "㉑"],
)
def test_long_repetitive_lines_move_nothing(unit):
    for length in (80, 300, 1000, 100_000):
        assert not may_move((unit * length)[:length])


@pytest.mark.parametrize("word", ["giraffes", "eventually", "allegedly", "tomatoes"])
def test_a_move_with_a_word_that_no_request_has_had_is_not_made_unasked(word):
    assert may_move("shift the six of hearts over to the seven")
    assert not may_move(f"shift the six of hearts over to the seven {word}")
