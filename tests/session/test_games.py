import pytest

from accessible_klondike.oracle.lists import winnable_deals
from accessible_klondike.session.effects import Signal

from ..player import Player, table

LEAVING = ["new game", "deal number 7", "restart", "turn three at a time", "any deal", "daily deal"]
ONE_MOVE_LEFT = table("KS")


@pytest.mark.parametrize("command", [*LEAVING, "challenge 1"])
def test_leaving_a_game_asks_first_and_keeps_it(command):
    player = Player(1)
    player.type("draw")
    left = player.position
    assert player.type(command).endswith("Yes or no?")
    assert player.position == left
    player.type("yes")
    assert player.moves == []
    player.type("previous game")
    assert player.position == left


@pytest.mark.parametrize("command", LEAVING)
def test_nothing_is_asked_before_the_first_move(command):
    assert "?" not in Player(1).type(command)


def test_a_new_game_is_from_the_winnable_list():
    player = Player(draw=3)
    assert player.state.table.deal in winnable_deals(3)
    player.type("turn one at a time")
    assert player.state.table.deal in winnable_deals(1)


def test_the_daily_deal_is_the_same_for_everyone():
    assert Player(5).type("daily deal") == Player(6).type("new game", "daily deal")


@pytest.mark.parametrize("number", ["0", "2147483648", "9" * 300])
def test_a_deal_out_of_range_is_refused(number):
    player = Player(1)
    assert "2,147,483,647" in player.type(f"deal number {number}")
    assert player.state.table.deal == 1


def test_my_games_lists_resumes_and_discards():
    player = Player(1)
    player.type("draw", "deal 2", "yes", "draw", "deal 3", "yes")
    assert "Game 1: deal 2, 1 move, 0 cards home. Game 2: deal 1" in player.type("my games")
    player.type("discard game 1", "no")
    assert len(player.state.shelf) == 2
    player.type("discard game 1", "yes", "resume game 1")
    assert (player.state.table.deal, player.state.shelf) == (1, [])


def test_bare_deal_draws_unless_the_game_is_won():
    player = Player(1)
    player.type("deal")
    assert player.moves == ["draw"]
    player = Player(ONE_MOVE_LEFT)
    player.type("ks home", "deal")
    assert player.view.hidden == 21


def test_the_first_greeting_is_three_sentences():
    with Player(1, saving=True) as player:
        assert player.greeting.count(".") == 3
        assert all(word in player.greeting for word in ("queen of hearts", "learn", "listen"))
    with Player(saving=True) as player:
        assert player.greeting.startswith("Back to deal 1.")


def test_quit_ends_the_game_and_runs_nothing_after_it():
    player = Player(1)
    player.type("quit then draw")
    assert (player.signals, player.moves) == ([Signal.QUIT], [])


def test_win_undo_win_counts_once():
    player = Player(ONE_MOVE_LEFT)
    reply = player.type("ks home", "undo", "ks home", "undo", "redo", "my progress")
    assert "1 played, 1 won, streak 1" in reply


def test_quitting_is_no_loss_and_totals_last_only_if_asked():
    with Player(ONE_MOVE_LEFT, saving=True) as player:
        player.type("ks home")
    with Player(ONE_MOVE_LEFT, saving=True) as player:
        assert "Nothing played yet" in player.type("my progress")
        player.type("ks home", "remember my progress", "deal 1", "draw", "quit")
    with Player(saving=True) as player:
        assert "2 played, 1 won, streak 1" in player.type("draw", "my progress")
        assert "streak 0" in player.type("new game", "yes", "my progress")


def test_a_watched_deal_and_a_lesson_count_for_nothing():
    player = Player(1)
    player.type("watch", "hint", "jump to the end", "lesson 7", "8h 1", "back to playing")
    assert player.state.totals == {}


def test_discarding_names_the_game_that_would_be_erased():
    player = Player(7)
    assert "deal 7, 1 move" in player.type("draw", "deal number 8", "yes", "discard game 1")


def test_totals_are_not_said_to_be_kept_when_nothing_is_saved():
    assert Player(1).type("remember my progress") == "Nothing is being saved just now."


def test_starting_a_deal_that_waits_part_played_says_how_to_go_on_with_it():
    player = Player(1)
    assert player.type("as home", "new game", "yes", "deal 1").endswith("resume game 1.")
    player.type("resume game 1")
    assert len(player.moves) == 1


@pytest.mark.parametrize("detour", ["learn", "watch"])
def test_giving_up_a_lesson_or_a_narrated_deal_goes_back_to_the_game(detour):
    assert Player(1).type(detour, "I give up").startswith("Back to deal 1.")


def test_the_draw_of_this_game_is_told_and_not_only_that_of_the_next():
    assert "This game turns three" in Player(1, draw=3).type("am I turning in threes")
