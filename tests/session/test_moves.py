import pytest

from ..player import Player, route_of, table


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("red six on black seven", "Six of hearts on seven of clubs. Turned up jack of diamonds."),
        ("1 3", "Seven of clubs on eight of diamonds. Column 1 is empty."),
        ("w 7", "Jack of clubs on queen of diamonds. Three of diamonds showing."),
        ("draw", "King of diamonds. Fits column 6."),
    ],
)
def test_a_move_says_what_changed(line, reply):
    assert Player("runs").type(line) == reply


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("six of hearts on nine of spades", "needs a black seven. Column 1 has one."),
        ("queen of diamonds to column six", "Only a king"),
        ("two of clubs to column four", "stays home. Type undo"),
        ("king of hearts home", "ace of hearts before the king"),
        ("three of diamonds to column 1", "buried"),
        ("four of spades to column two", "not showing"),
        ("6 1", "Column 6 is empty"),
        ("3 1", "takes a red six"),
        ("six of hearts to column 9", "1 to 7"),
    ],
)
def test_an_illegal_move_says_why_and_moves_nothing(line, reason):
    player = Player("runs")
    assert reason in player.type(line)
    assert player.understood
    assert player.moves == []


def test_why_after_a_refusal_gives_the_rule():
    assert "one rank higher" in Player("runs").type("6h 3", "why")


@pytest.mark.parametrize(
    ("answer", "move"),
    [("diamonds", "6D"), ("column 2", "6H"), ("the second one", "6D"), ("3", "6D")],
)
def test_two_meanings_are_asked_about(answer, move):
    player = Player("twins")
    assert player.type("red six on black seven") == "Hearts or diamonds?"
    player.type(answer)
    assert player.moves == [f"{move} column 1"]


def test_another_command_closes_a_question_and_enter_never_confirms():
    player = Player("twins")
    player.type("red six on black seven", "look", "hearts")
    assert player.moves == []
    player.type("draw", "new game", "choose")
    assert player.moves == ["draw"]
    player.type("status", "yes")
    assert player.moves == ["draw"]


def test_two_commands_run_in_order_and_stop_at_a_failure():
    player = Player("runs")
    player.type("draw then king of hearts home then draw")
    assert player.moves == ["draw"]


def test_it_and_there_mean_what_was_just_mentioned():
    player = Player("runs")
    assert "Name the" in player.type("put it there")
    player.type("where can the nine of spades go", "put it there")
    assert player.moves == ["9S column 4"]


def test_a_retraction_undoes_only_straight_after_a_move():
    player = Player("runs")
    player.type("draw", "look", "scratch that")
    assert player.moves == ["draw"]
    player.type("draw", "scratch that", "scratch that")
    assert player.moves == ["draw"]


@pytest.mark.parametrize("wording", ["put the {} back", "bring back the {}", "undo the {}"])
def test_a_retraction_that_names_a_card_undoes_only_a_move_of_that_card(wording):
    player = Player("runs")
    player.type("red six on black seven", "draw", wording.format("six"))
    assert len(player.moves) == 2
    player.type("undo", "redo", wording.format("king of diamonds"))
    assert len(player.moves) == 1
    player.type("undo", "redo", wording.format("six"))
    assert player.moves == []


def test_the_draw_pile_says_when_it_runs_out_and_turns_over():
    player = Player(table("KS", stock="KH KD"))
    assert "Draw pile is empty" in player.type("draw", "draw")
    assert player.type("draw") == "Draw pile turned over, 2 cards."


def test_draw_three_names_all_three_and_which_plays():
    reply = Player(1, draw=3).type("draw")
    assert reply.startswith("Four of diamonds plays, over ace of clubs and four of hearts.")


def test_draw_three_alone_asks_what_is_meant():
    player = Player(1)
    assert player.type("draw three").endswith("?")
    assert player.moves == []
    player.type("the first one")
    assert player.moves == ["draw"] * 3


@pytest.mark.parametrize("left", [1, 2, 3, 4])
def test_draw_three_loses_no_card_near_the_end_of_the_pile(left):
    stock = ["KH", "KD", "KC", "QH"][:left]
    player = Player(table("KS", stock=" ".join(stock), draw=3))
    positions = [player.position]
    for _ in range(5):
        player.type("draw")
        positions.append(player.position)
        assert sorted(c.code for c in player.position.stock + player.position.waste) == sorted(
            stock
        )
    for expected in positions[-2::-1]:
        player.type("undo")
        assert player.position == expected


# All black, so nothing builds, and the cards that home needs are hidden.
DEAD_PILE = table("KS, 7S/KC, 7C/QS, 8S/QC, 8C/JS, 9S/JC, TS", stock="9C TC")


@pytest.mark.parametrize("draws_before", range(3))
def test_draw_until_playable_stops_after_one_pass(draws_before):
    player = Player(DEAD_PILE)
    player.type("look", *["draw"] * draws_before)
    assert player.type("draw until playable").startswith("Nothing playable")
    assert 2 <= len(player.moves) - draws_before <= 3


def test_draw_until_playable_stops_at_a_card_that_fits():
    player = Player(1)
    assert player.type("draw until playable").startswith("Four of hearts. Fits column 3.")


def test_auto_sends_exactly_the_safe_cards_and_is_one_undo():
    player = Player("home")
    start = player.position
    player.type("auto")
    assert sorted(player.moves) == ["2S home", "AH home"]  # the three of clubs could go too
    assert "2 cards back from home" in player.type("undo")
    player.type("look")
    assert player.position == start


def test_finish_needs_a_certain_win_and_is_one_undo():
    player = Player(1, draw=3)
    assert "21 still hidden" in player.type("finish")
    for move in route_of(1, 3):
        if "You won" in player.type("finish"):
            break
        before = player.position, player.type(move), player.position
    assert player.view.won
    player.type("undo")
    assert player.position == before[2]


def test_undo_and_redo_say_what_changed():
    player = Player("runs")
    moved = player.type("6h 7c")
    assert player.type("undo") == "Six of hearts back to column 2. Jack of diamonds hidden again."
    assert "has not been seen" in player.type("where is the jack of diamonds")
    assert player.type("undo") == "Nothing to undo."
    assert player.type("redo") == moved
    assert player.type("redo") == "Nothing to redo."


def test_in_draw_three_the_search_covers_the_regrouped_pass():
    player = Player(21, draw=3)
    assert "Ten of spades" in player.type(
        "draw until playable", "9h column 1", "draw until playable"
    )


@pytest.mark.parametrize(("letter", "card"), [("h", "6H"), (" D", "6D")])
def test_a_suit_s_letter_answers_which_card(letter, card):
    player = Player("twins")
    player.type("draw", "red six on black seven", letter)
    assert player.moves == ["draw", f"{card} column 1"]


def test_a_destination_after_a_pause_is_offered_and_not_made():
    player = Player("runs")
    player.type("six of hearts", "onto the seven")
    assert player.moves == []
    player.type("do it")
    assert player.moves == ["6H column 1"]


def test_a_new_move_is_no_answer_to_which_place():
    player = Player("home")
    player.type("move the five", "move the six of spades")
    assert player.moves == []


def test_do_it_moves_no_card_while_a_question_is_open():
    player = Player(1)
    assert player.type("draw", "new game", "play it").endswith("Yes or no?")
    assert player.moves == ["draw"]
    assert player.speak("do it").startswith("Deal ")
    assert player.moves == []


def test_send_home_takes_the_card_just_announced_as_able_to_go():
    player = Player(9)
    assert player.type("AD column 6").endswith("Turned up ace of spades. Can go home.")
    player.type("send home")
    assert player.moves[-1] == "AS home"


@pytest.mark.parametrize(("command", "rule"), [("finish", "certain"), ("auto", "other-colour")])
def test_why_after_a_refused_shortcut_gives_its_rule(command, rule):
    assert rule in Player("runs").type(command, "why")


def test_two_commands_say_which_card_was_drawn_and_what_was_skipped():
    assert Player("runs").type("king to the gap, then draw").endswith("Drew king of diamonds.")
    assert Player("runs").type("king home, then draw").endswith("king. I skipped the rest.")
    assert "skipped" not in Player("runs").type("draw, then king of hearts home")


def test_a_correction_that_cannot_be_made_says_that_the_move_stands():
    reply = Player("home").type("five to column four", "no, I meant column three")
    assert reply == "The move stands. Type undo to take it back."


def test_a_bare_number_that_cannot_go_home_is_refused_as_the_card_of_that_rank():
    assert Player("home").type("four home") == "Home needs the three of clubs before the four."


def test_what_is_under_it_is_about_the_card_mentioned():
    assert (
        Player("runs")
        .type("can I move the king", "what's under it")
        .startswith("Under the king of hearts")
    )


def test_a_bare_number_that_may_be_a_card_is_not_taken_for_a_column_unasked():
    player = Player(1)
    assert player.type("seven home").startswith("Ace of spades home.")
    player.type("undo", "draw 4 times")
    assert player.view.waste[-1].rank == 7
    assert player.type("seven home") == "Ace of spades home?"
    assert player.type("yes").startswith("Ace of spades home.")


@pytest.mark.parametrize("line", ["turn three more", "turn three cards"])
def test_three_cards_in_draw_three_may_be_one_draw(line):
    player = Player(468, draw=3)
    assert player.type(line).endswith("draw once?")
    player.type("once")
    assert len(player.moves) == 1
