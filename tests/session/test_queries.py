"""Answers about the table, asked by intent so that no wording is under test."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from accessible_klondike.commands.intents.base import Ref
from accessible_klondike.commands.intents.moves import DrawCard, DrawTo, Undo
from accessible_klondike.commands.intents.queries import (
    Among,
    AskCards,
    AskColumns,
    AskNeighbour,
    AskPass,
    CanMove,
    CardsSeen,
    DrawsAway,
    Extreme,
    Gain,
    IsEmpty,
    ListMoves,
    Measure,
    ReadPlaces,
    Side,
    WhatFits,
    WhatFrees,
    WhatIf,
)
from accessible_klondike.commands.intents.replies import More
from accessible_klondike.engine.cards import DECK, Suit
from accessible_klondike.engine.moves import DRAW, Pile
from accessible_klondike.engine.stock import draws_until

from ..player import Player, table
from ..support import wander, with_unseen_shuffled

games = st.builds(wander, st.integers(0, 10_000), st.integers(0, 150), st.sampled_from([1, 3]))
KINGS, COURT = frozenset({13}), frozenset({11, 12, 13})
BLACK = frozenset({Suit.CLUBS, Suit.SPADES})
SEVEN, NINE, KING = Ref(rank=7), Ref(rank=9), Ref(rank=13)
ANSWERS_IN_RUNS = [
    (
        AskCards(suits=BLACK),
        "3 black cards showing: seven of clubs in column 1, nine of spades in column 3 and "
        "jack of clubs in the turned-over pile.",
    ),
    (
        AskCards(Measure.ANY, ranks=COURT),
        "Yes. 3 picture cards showing: king of hearts in column 5, queen of diamonds in column "
        "7 and jack of clubs in the turned-over pile.",
    ),
    (AskCards(Measure.HOW_MANY, ranks=KINGS), "1 king showing: king of hearts in column 5."),
    (AskCards(Measure.HOW_MANY, Among.NOT_HOME), "47 cards still to go home."),
    (
        AskCards(Measure.HOW_MANY, places=(3, 5)),
        "9 in all. 4 cards in column 3, 2 of them hidden. 5 cards in column 5, 4 of them hidden.",
    ),
    (
        AskCards(Measure.LOWEST, suits=BLACK, places=(1, 2, 3)),
        "Lowest black card seen in columns 1, 2 and 3: seven of clubs in column 1.",
    ),
    (AskCards(Measure.ANY, Among.HOME, KINGS), "No. No kings home."),
    (
        AskCards(Measure.WHICH, Among.UNSEEN, KINGS),
        "3 kings not seen yet: king of clubs, king of diamonds and king of spades.",
    ),
    (
        AskCards(Measure.WHICH, Among.UNSEEN, places=(5,)),
        "4 hidden in column 5. I can't tell you a hidden card until it is turned over.",
    ),
    (
        AskCards(Measure.WHICH, Among.SEEN_PLAYABLE),
        "1 card seen in the draw pile that would fit now: jack of clubs in the turned-over pile.",
    ),
    (AskColumns(Extreme.MOST_HIDDEN), "Most hidden: column 7, with 6 cards."),
    (AskColumns(Extreme.LONGEST_RUN), "Longest run: column 3, with 2 cards face up."),
    (
        AskNeighbour(Side.UNDER, SEVEN, yes_or_no=True),
        "No. The seven of clubs is alone in column 1.",
    ),
    (AskNeighbour(Side.ON, NINE), "On the nine of spades: eight of diamonds."),
    (AskNeighbour(Side.BESIDE, KING), "Beside the king of hearts: ten of hearts in column 4."),
    (
        WhatFrees(NINE),
        "The nine of spades is covered by the eight of diamonds, which needs a black nine. The "
        "nine of spades can go to column 4.",
    ),
    (
        WhatFrees(Ref(rank=12)),
        "To move, the queen of diamonds needs a black king, or diamonds home up to the jack. "
        "No such king has been seen.",
    ),
    (WhatIf(SEVEN), "Seven of clubs to column 3 would empty column 1."),
    (
        WhatIf(NINE),
        "Nine of spades to column 4 would turn over a hidden card in column 3, leaving 1.",
    ),
    (CanMove(KING, Ref(place=1)), "No. The king of hearts needs an empty column. Column 6 is one."),
    (
        ListMoves(Gain.TURNS_CARD),
        "Turns over a card: six of hearts to column 1, nine of spades to column 4 or king of "
        "hearts to column 6.",
    ),
    (ListMoves(Gain.GOES_HOME, yes_or_no=True), "No. No move goes home now."),
    (IsEmpty(Ref(place=6)), "Yes. Column 6: empty."),
    (DrawsAway(Ref(rank=3, suit=Suit.DIAMONDS)), "The three of diamonds is 24 draws away."),
    (ReadPlaces((1, 9)), "The columns are numbered 1 to 7."),
]


@pytest.mark.parametrize(
    ("question", "answer"), ANSWERS_IN_RUNS, ids=lambda case: type(case).__name__
)
def test_an_answer_is_true_and_shows_its_question(question, answer):
    player = Player("runs")
    assert player.perform(question) == answer
    assert player.moves == []


def every_question(card):
    subject = Ref.of(card)
    yield from (
        AskCards(measure, among, ranks, places=places)
        for measure in Measure
        for among in Among
        for ranks, places in [(frozenset(), ()), (frozenset({card.rank}), (2, 3, Pile.STOCK))]
    )
    yield from map(AskColumns, Extreme)
    yield from (AskNeighbour(side, subject, yes_or_no=True) for side in Side)
    yield from (ListMoves(gain, yes_or_no=True) for gain in (None, *Gain))
    yield from (kind(subject) for kind in (WhatFrees, DrawsAway, WhatIf, WhatFits, IsEmpty))
    yield from (CardsSeen(), AskPass(), ReadPlaces(), WhatFrees(Ref(place=4)))


@settings(max_examples=25)
@given(games, st.integers(), st.sampled_from(DECK))
def test_no_answer_depends_on_an_unseen_card(position, seed, card):
    one, other = Player(position), Player(with_unseen_shuffled(position, seed))
    for question in every_question(card):
        assert one.perform(question) == other.perform(question) != "", question


@given(games)
def test_a_seen_card_is_as_many_draws_away_as_the_game_says(position):
    come_up = {}
    later = position
    for draws in range(60 if position.stock or position.waste else 0):
        come_up.setdefault(later.waste[-1] if later.waste else None, draws)
        later = later.after(DRAW)
    for card in (*position.view.waste, *position.view.stock_seen):
        assert draws_until(position.view, card) == come_up.get(card)
        player = Player(position)
        player.perform(DrawTo(Ref.of(card)))
        assert player.moves == ["draw"] * come_up.get(card, 0)


def test_the_game_counts_passes_across_undo():
    player = Player(1)
    assert player.perform(AskPass(yes_or_no=True)) == "No, not yet. 24 cards left to draw."
    player.perform(DrawCard(25), DrawCard())
    assert player.perform(AskPass(yes_or_no=True)) == "Yes, once."
    assert player.perform(AskPass()) == "This is pass 2. 23 cards left to draw."
    player.perform(Undo(2))
    assert player.perform(AskPass()).startswith("This is pass 1")


def test_in_draw_three_the_cards_seen_come_in_threes_after_those_in_reach():
    player = Player(table("KS", stock="KH QH JH QS JS TS", draw=3))
    player.perform(DrawCard(2))
    assert player.perform(CardsSeen()).startswith(
        "Drawing reaches ten of spades and jack of hearts."
    )
    assert "jack of hearts over queen of hearts and king of hearts" in player.perform(More())
    assert "never brings up the king" in player.perform(DrawTo(Ref(13, Suit.HEARTS)))


def test_whether_a_card_is_home_or_the_game_won_is_answered_with_yes_or_no_first():
    player = Player(1)
    assert player.type("is the ace of hearts home") == "No. Ace of hearts is in column 6."
    assert player.type("ah home", "has the red ace gone home").startswith("Yes.")
    assert player.type("has the ace of spades turned up yet") == "Ace of spades is in column 7."
    assert player.type("have I won").startswith("No.")


def test_coming_back_with_the_microphone_shut_reads_the_table():
    assert Player(1).type("where was I").startswith("Left to right: queen of hearts")


def test_the_narrowest_braille_display_gets_whole_words():
    whole = Player(1, braille=True, braille_width=120).type("look")
    player = Player(1, braille=True, braille_width=12)
    parts = [player.type("look")]
    while parts[-1].endswith(" +"):
        parts.append(player.type("more"))
    assert max(map(len, parts)) < 12
    assert " ".join(parts).replace(" +", "") == whole


def test_no_flat_no_is_given_of_a_pile_that_is_not_all_seen():
    reply = Player(7, draw=3).type("are there any aces in the draw pile")
    assert reply == "No aces seen in the draw pile. 24 cards still unseen."


def test_whether_home_is_empty_is_asked_of_home():
    assert Player(1).type("is home still empty").startswith("Yes")
    assert Player(1).type("is the hearts pile empty") == "No hearts home."
