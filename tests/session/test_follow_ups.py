"""Lines that lean on the one before, and the standing settings that shape a move."""

import pytest

from accessible_klondike.commands.intents.base import IT, Ref
from accessible_klondike.commands.intents.moves import DrawCard, MoveCard, SendSafeCards, Undo
from accessible_klondike.commands.intents.navigation import NextPile
from accessible_klondike.commands.intents.queries import (
    CanMove,
    HiddenCards,
    Look,
    ReadOut,
    WhereCanGo,
)
from accessible_klondike.commands.intents.replies import (
    Again,
    Another,
    AsWell,
    ChooseAny,
    NextOne,
    Okay,
    Repeat,
    RepeatEarlier,
    Unreadable,
    WhatAbout,
    Yes,
)
from accessible_klondike.commands.intents.settings import StepLevel
from accessible_klondike.commands.interpret import read_exactly
from accessible_klondike.engine.cards import Suit
from accessible_klondike.engine.moves import Pile
from accessible_klondike.session.dialogue.policy import Speech
from accessible_klondike.settings import Settings

from ..player import Player, table

ACE, TWO, JACK, SIX = (Ref(rank=rank) for rank in (1, 2, 11, 6))
HOME = Ref(place=Pile.HOME)


@pytest.mark.parametrize("word", [Again(), Another(), NextOne()])
def test_straight_after_a_draw_each_follow_up_draws(word):
    player = Player(1)
    player.perform(DrawCard())
    player.perform(word)
    assert player.moves == ["draw", "draw"]


def test_at_other_times_again_repeats_and_next_moves_the_focus():
    player = Player("runs")
    reply = player.perform(MoveCard(SIX))
    assert player.perform(Again()) == reply
    assert player.perform(NextOne()).startswith("Column 2")
    player.perform(DrawCard(), Repeat())
    player.perform(Again())
    assert player.moves == ["6H column 1", "draw"]


def test_tab_never_draws():
    player = Player(1)
    player.perform(DrawCard(), NextPile())
    assert player.moves == ["draw"]


def test_as_well_carries_on_a_move_and_what_about_never_does():
    player = Player("home")
    player.perform(MoveCard(ACE, HOME))
    assert "can go home" in player.perform(WhatAbout(TWO))
    assert player.moves == ["AH home"]
    player = Player("home")
    player.perform(MoveCard(ACE, HOME))
    player.perform(AsWell(TWO))
    assert player.moves == ["AH home", "2S home"]


def test_what_about_asks_the_last_question_of_something_else():
    player = Player("runs")
    player.perform(HiddenCards((3,)))
    assert player.perform(WhatAbout(Ref(place=5))) == "4 hidden in column 5."
    player.perform(CanMove(SIX, HOME))
    assert player.perform(WhatAbout(JACK)).startswith("No. Home needs the three of clubs")


def test_whichever_takes_the_first_choice():
    player = Player("twins")
    player.perform(MoveCard(SIX, Ref(rank=7)))
    player.perform(ChooseAny())
    assert player.moves == ["6H column 1"]


def test_a_plain_yes_takes_an_offer_only_as_the_very_next_input():
    for between, made in [([], ["6H column 1"]), ([Look()], []), ([Unreadable()], [])]:
        player = Player("runs")
        player.perform(WhereCanGo(SIX), *between)
        player.perform(Yes())
        assert player.moves == made


def test_okay_and_a_late_spoken_yes_take_no_offer():
    player, now = Player("runs"), 0
    player.state.surroundings.clock = lambda: now
    player.perform(WhereCanGo(SIX), Okay())
    player.perform(WhereCanGo(SIX))
    now = 11
    player.conversation.read("yes", Speech())
    assert player.moves == []


def test_any_of_the_last_twenty_replies_can_be_heard_again():
    player = Player(1)
    replies = [player.perform(DrawCard()) for _ in range(22)]
    assert player.perform(Repeat(3)) == " ".join(replies[-3:])
    assert [player.perform(RepeatEarlier()) for _ in range(19)] == replies[-2:-21:-1]
    assert player.perform(RepeatEarlier()) == "I have no reply that far back."
    assert player.perform(RepeatEarlier(5)) == replies[-5]
    assert player.perform(StepLevel(Settings.rate, -1), Repeat()).endswith(replies[-1])


def test_both_aces_go_home_as_one_undo():
    player = Player(1)
    player.perform(MoveCard(Ref(rank=1, every=True), HOME))
    assert sorted(player.moves) == ["AH home", "AS home"]
    player.perform(Undo())
    assert player.moves == []


def test_with_auto_on_safe_cards_follow_a_move_and_one_undo_reverses_it_all():
    player = Player(9, auto=True)
    assert player.moves == []
    reply = player.type("AD column 6")
    assert "AS home" in player.moves and "Can go home" not in reply.split("home.")[0]
    player.type("undo", "look")
    assert player.moves == []


@pytest.mark.parametrize(("draw", "stays"), [(1, False), (3, True)])
def test_auto_on_leaves_the_pile_alone_in_draw_three(draw, stays):
    player = Player(table("KD, JS/KH", stock="QS", waste="KS", draw=draw), auto=True)
    player.perform(MoveCard(Ref(13, Suit.HEARTS), HOME))
    player.perform(DrawCard())
    assert ("QS home" not in player.moves) == stays


def test_with_confirm_moves_on_a_move_waits_for_yes_and_a_draw_does_not():
    player = Player("runs", confirm_moves=True)
    assert player.type("six on seven") == "Six of hearts on seven of clubs?"
    player.type("no", "draw")
    assert player.moves == ["draw"]
    player.type("six on seven, then draw", "yes")
    assert player.moves == ["draw", "6H column 1", "draw"]


def test_sending_everything_home_names_a_card_that_is_not_safe():
    player = Player("unsafe-home")
    assert player.perform(SendSafeCards()).startswith("Five of clubs can go home, but is not safe.")


def test_on_that_after_a_move_from_the_pile_means_the_card_that_moved():
    player = Player("runs")
    player.perform(MoveCard(JACK))
    player.perform(MoveCard(Ref(rank=10), IT))
    assert player.moves == ["JC column 7", "TH column 7"]


@pytest.mark.parametrize("joint", ["; ", ";", " then "])
@pytest.mark.parametrize(
    "lines", [("draw", "look"), ("status", "draw"), ("rate 200", "volume 50"), ("7 h", "status")]
)
def test_commands_in_a_list_do_what_they_do_one_by_one(lines, joint):
    apart = Player(1)
    assert Player(1).type(joint.join(lines)) == " ".join(apart.type(line) for line in lines)


@pytest.mark.parametrize("ending", ["no", "cancel", "scratch that", "wait", "why", "column 1"])
def test_a_list_that_ends_in_a_second_thought_is_not_an_exact_command(ending):
    assert read_exactly(f"move the ace of spades; {ending}") is None


@pytest.mark.parametrize(
    ("line", "milliseconds"),
    [("scan pause 3", 3000), ("scan pause 1,5", 1500), ("scan pause .5 seconds", 500)],
)
def test_seconds_are_read_however_they_are_written(line, milliseconds):
    player = Player(1)
    player.type(line)
    assert player.state.settings.scan_pause == milliseconds


def test_a_stray_comma_in_a_whole_number_is_asked_about():
    player = Player(1)
    assert player.type("rate 2,50").endswith("250 words a minute?")
    player.type("yes")
    assert player.state.settings.rate == 250


def test_a_figure_after_deal_is_a_deal_and_never_a_draw():
    player = Player(9)
    player.type("deal 1")
    assert player.state.table.deal == 1 and not player.moves


def test_that_is_the_card_just_named_and_where_am_i_is_the_focus():
    player = Player(1)
    player.type("draw")
    assert "four of hearts" in player.perform(ReadOut(IT))
    assert player.type("where am i").startswith("Draw pile")


def test_half_of_a_refused_move_can_be_corrected():
    player = Player("runs")
    player.type("six of hearts to column four", "no, I meant column one")
    assert player.moves == ["6H column 1"]
    assert "already there" in player.type("six of hearts on the seven")


def test_an_ordinal_picks_from_a_list_of_moves_and_asks_first():
    player = Player("twins")
    player.type("where can the five of clubs go")
    assert player.type("the second one").endswith("?") and not player.moves
    player.type("yes")
    assert player.moves == ["5C column 3"]
    assert player.type("the first one") == "No question is open."


def test_and_a_card_with_a_question_mark_asks_the_same_of_it():
    player = Player("runs")
    assert "can go to column 6" in player.type("where can the nine go", "and the king?")


def test_a_question_about_a_rank_is_about_the_one_that_is_not_home():
    assert Player("runs").type("what would free the ace") == "Ace of hearts has not been seen."


def test_on_it_after_a_move_is_whichever_of_the_two_cards_takes_it():
    player = Player("twins")
    player.type("six of hearts to column 1")
    player.perform(MoveCard(Ref(rank=5), IT))
    assert player.moves == ["6H column 1", "5C column 1"]


@pytest.mark.parametrize("change", ["slower", "brief", "large print", "tips on"])
@pytest.mark.parametrize("second_thought", ["undo that", "scratch that", "put it back how it was"])
def test_a_second_thought_after_a_setting_puts_it_back_and_moves_no_card(change, second_thought):
    player = Player(1)
    player.type("as home")
    before = player.state.settings
    player.type(change)
    assert player.state.settings != before
    player.type(second_thought)
    assert (player.state.settings, len(player.moves)) == (before, 1)


@pytest.mark.parametrize("lines", [["undo"], ["undo that move"], ["look", "undo that"]])
def test_a_move_can_still_be_undone_after_a_setting(lines):
    player = Player(1)
    player.type("as home", "slower", *lines)
    assert (player.state.settings.rate, player.moves) == (150, [])


@pytest.mark.parametrize("line", ["what comes next", "my wife says another one", "maybe one more"])
def test_a_follow_up_that_is_no_request_draws_nothing(line):
    player = Player(1)
    player.type("draw", line)
    assert len(player.moves) == 1


def test_a_card_sent_after_another_follows_it_home():
    player = Player("home")
    player.type("three of clubs home and then the four of clubs after it")
    assert player.moves == ["3C home", "4C home"]
