import subprocess
import sys

from accessible_klondike.coach.foresight import may_need
from accessible_klondike.coach.options import useful_options
from accessible_klondike.engine.cards import parse_card
from accessible_klondike.engine.moves import DRAW

from .tables import can_progress, moves, progress, sample_positions, table


def ideas(position):
    return [option.idea for option in useful_options(position.view)]


def test_every_idea_is_legal_and_ends_in_progress():
    for position in sample_positions():
        for idea in ideas(position):
            last_but_one = position.after_all(idea[:-1])
            end = last_but_one.after(idea[-1])
            emptied = len(end.view.empty_columns) > len(position.view.empty_columns)
            assert progress(last_but_one) == progress(position)
            assert progress(end) > progress(position) or emptied


def test_options_have_different_first_moves():
    for position in sample_positions():
        options = useful_options(position.view)
        assert len({option.move for option in options}) == len(options)


def test_no_options_means_that_no_sequence_of_moves_makes_progress():
    stuck = [position for position in sample_positions() if not ideas(position)]
    assert sum(not position.view.won for position in stuck) >= 5
    assert not any(map(can_progress, stuck))


def test_a_position_that_needs_a_run_split_is_not_stuck():
    position = table("0 7S 6H", "1 7C", home=(0, 0, 0, 6))
    assert ideas(position) == [moves("6H column 2, 7S home")]


def test_a_run_is_not_split_for_nothing():
    assert ideas(table("0 7S 6H", "1 7C")) == []


def test_an_ace_is_offered_only_its_home():
    assert ideas(table("0 2S", "1 AH")) == [moves("AH home")]


def test_a_column_is_emptied_only_for_a_king_that_can_come():
    columns = ("0 5H", "1 6S", "1 9C", "1 9D", "1 9H", "1 9S", "1 JC")
    assert ideas(table(*columns, stock="2C KD 2D", draw=1)) == [moves("5H column 2")]
    assert ideas(table(*columns, stock="2C KD 2D", draw=3)) == []


def test_a_card_that_only_the_next_pass_shows_is_found():
    position = table("1 9C", waste="2C 2D 8H 2H", stock="2S 3C 3D 3H", draw=3)
    (option,) = useful_options(position.view)
    assert option.idea == (*[DRAW] * 4, *moves("8H column 1"))


def test_the_deeper_of_two_columns_is_uncovered_first():
    position = table("0 7C", "1 6D", "0 QS", "0 QC", "4 6H")
    assert ideas(position) == [moves("6H column 1"), moves("6D column 1")]


def test_all_but_the_search_loads_without_numpy():
    program = (
        "import sys; from accessible_klondike.coach import mistakes, steps, textbook;"
        "sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


def test_a_card_is_not_needed_by_those_that_can_go_safely_home():
    three = parse_card("3D")
    assert may_need(table("0 3D", home=(1, 2, 0, 1)).view, three) == []
    assert may_need(table("0 3D", home=(1, 2, 0, 0)).view, three) == [parse_card("2S")]
