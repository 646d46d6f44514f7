from accessible_klondike.coach.advice import advise
from accessible_klondike.coach.lines import Line
from accessible_klondike.coach.opinions import PLAYOUTS, Grade
from accessible_klondike.coach.reasons import Fact
from accessible_klondike.coach.review import moments, turning_point
from accessible_klondike.coach.steps import moves_for
from accessible_klondike.coach.weighing import LARGE_GAP, chances, prefer, weigh
from accessible_klondike.engine.rules import legal_moves, legal_plays
from accessible_klondike.session.coaching import line_through

from ..player import table
from .games import coached_games, dealer
from .tables import sample_positions


def game_line(game) -> Line:
    made = (move for hint in game for move in moves_for(hint.advice, dealer(hint.position)))
    return line_through(game[0].position, tuple(made))


def test_every_legal_move_gets_an_opinion_with_odds_only_for_a_large_gap():
    grades = set()
    for position in sample_positions()[::13]:
        view = position.view
        advice = advise(view)
        for move in legal_moves(view) if advice else ():
            opinion = weigh(view, move, advice)
            grades.add(opinion.grade)
            assert move in advice.moves if opinion.grade is Grade.BEST else move != advice.move
            assert (opinion.objection is None) == (opinion.grade is Grade.BEST)
            assert (opinion.odds is not None) == (opinion.grade is Grade.WORSE)
            assert not opinion.odds or opinion.odds.advised - opinion.odds.other >= LARGE_GAP
    assert grades == set(Grade)


def test_of_two_queens_the_one_that_covers_more_is_preferred():
    view = table("KC, JD/QD, , , KD KH JH KS/QH").view
    preference = prefer(view, [play for play in legal_plays(view) if play.to == 1], advise(view))
    assert preference.chosen.move.code == "QH column 1"
    assert [rival.objection.fact for rival in preference.others] == [Fact.TAKES_PLACE]


def test_the_odds_match_how_often_the_coach_then_wins():
    midway = [(game[len(game) // 2].position, game[-1].after) for game in coached_games()[:30]]
    hopeful = [end.view.won for now, end in midway if chances(now.view) > 0.8 * PLAYOUTS]
    gloomy = [end.view.won for now, end in midway if chances(now.view) < 0.5 * PLAYOUTS]
    assert sum(hopeful) > 0.8 * len(hopeful)
    assert sum(gloomy) < 0.5 * len(gloomy)


def test_a_review_finds_no_mistake_in_the_coach_s_own_games():
    for game in coached_games()[::70]:
        found = moments(game_line(game), loss=None)
        assert all(moment.opinion.grade is Grade.BEST for moment in found)


def test_a_turning_point_is_a_card_that_turned_up_at_that_move():
    lines = [game_line(game) for game in coached_games()[:3]]
    swings = [(line, swing) for line in lines if (swing := turning_point(line, over=True))]
    assert swings
    for line, swing in swings:
        before, after = line.views[swing.move_index : swing.move_index + 2]
        assert before.place_of(swing.card) is None and swing.card in after.movable
        assert (swing.after > swing.before) == line.views[-1].won
