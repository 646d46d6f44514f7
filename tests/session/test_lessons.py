import re

import pytest

from accessible_klondike.commands.intents.games import GuidedGame
from accessible_klondike.commands.intents.learning import Simpler
from accessible_klondike.engine.moves import Pile, Play
from accessible_klondike.engine.position_file import read_position, write_position
from accessible_klondike.engine.rules import legal_moves
from accessible_klondike.session.modes.course import COURSE
from accessible_klondike.settings import Settings

from ..player import Player
from ..terminal.test_pointer import Hand

# What each task's own words tell a player to say.
ANSWERS = [
    ["column 2", "draw pile", "where is the king of clubs?", "look"],
    ["eight of hearts on nine of spades", "move the seven of spades onto it"],
    ["move the nine of spades onto the ten of hearts", "put the jack of diamonds on a black queen"],
    ["draw", "draw again", "move the eight of hearts to column 1"],
    ["ace of hearts home", "send the two of hearts home", "three of hearts home"],
    ["move the eight of hearts", "move the king to the empty column"],
    ["move the eight of hearts"],
    ["six of hearts home"],
]


@pytest.mark.parametrize("lesson", COURSE, ids=range(1, len(COURSE) + 1))
def test_each_lesson_is_a_possible_position(lesson):
    assert read_position(write_position(lesson.position()).encode()) == lesson.position()


def test_the_whole_course_leaves_the_game_untouched():
    player = Player(1)
    player.type("draw", "pick up the ace of spades")
    before = repr(player.state.game.table)
    for number, answers in enumerate(ANSWERS, 1):
        assert f"Lesson {number} of 8" in player.type("next lesson" if number > 1 else "learn")
        reply = player.type(*answers)
        assert ("Lesson done" if number < len(ANSWERS) else "whole course") in reply
    assert "Holding ace of spades" in player.type("back to playing")
    assert repr(player.state.game.table) == before


@pytest.mark.parametrize("number", range(1, len(COURSE) + 1))
def test_every_wrong_move_is_corrected_and_not_made(number):
    player = Player(1)
    player.type(f"lesson {number}")
    for task, answer in zip(COURSE[number - 1].tasks, ANSWERS[number - 1], strict=True):
        position, reminder = player.position, player.type("hint")
        for move in set(legal_moves(position.view)) - {task}:
            correction = player.type(move.code)
            assert correction.endswith(reminder) and correction != reminder
            assert player.position == position
        player.type(answer)


def test_a_likely_mistake_has_its_own_correction():
    assert "covers nothing" in Player(1).type("lesson 7", "eight of diamonds on nine of spades")


def test_a_lesson_can_be_done_by_the_navigation_keys():
    player = Player(1)
    assert "Type draw pile" in player.type("learn", "right", "right")
    reply = player.type("lesson 2", "right", "right", "choose", "left", "choose")
    assert "takes a black seven" in reply


def test_a_lesson_gives_the_way_that_fits_the_player():
    assert "Type column 2, and press Enter" in Player(1).type("learn")
    assert Player(1).speak("learn").endswith("Say column 2.")
    assert Player(1, quick_keys=True).type("learn").endswith("Press 2.")
    assert "click the eight of hearts, then column 1" in Player(1, board=True).type("lesson 2")


@pytest.mark.parametrize("number", range(1, len(COURSE) + 1))
def test_simpler_words_are_new_and_the_way_that_they_give_works(number):
    typist, presser = Player(1), Player(1, quick_keys=True)
    first = typist.type(f"lesson {number}")
    presser.type(f"lesson {number}")
    for _ in COURSE[number - 1].tasks:
        simpler = typist.perform(Simpler())
        assert simpler.split(". ")[0] not in first
        command = re.search("Type (.*?), and press Enter", simpler)[1]
        first = typist.type(command)
        way = presser.perform(Simpler()).rpartition("Press ")[2]
        if way.startswith("slash"):
            presser.type(command)
        else:
            presser.press(*map(str.lower, re.findall(r"\b(?:Enter|[A-Z\d])\b", way)))
        assert presser.position == typist.position
    assert typist.state.mode.task is presser.state.mode.task is None


def test_after_a_wrong_answer_to_which_the_right_one_moves():
    player = Player(1)
    player.type("lesson 7", "red eight on nine", "diamonds", "hearts")
    assert player.moves == ["8H column 1"]


@pytest.mark.parametrize("line", ["ok", "yes", "next", "go on", "next lesson", "learn"])
def test_a_finished_lesson_goes_on(line):
    assert Player(1).type("lesson 7", "8h 9s", line).startswith("Lesson 8")


def test_the_lesson_reached_is_remembered():
    assert Settings.lesson.highest == len(COURSE)
    with Player(1, saving=True) as player:
        player.type("lesson 3", "quit")
    with Player(saving=True) as player:
        assert player.greeting.endswith("To go on with lesson 3, type learn.")
        assert player.type("learn").startswith("Lesson 3")


def test_outside_a_lesson_simpler_words_spell_out_the_move_on_offer():
    player = Player("runs")
    player.type("can the six go on the seven")
    assert "one lower than the seven of clubs" in player.perform(Simpler())
    player.type("yes")
    assert player.moves == ["6H column 1"]


def test_the_course_ends_by_offering_a_first_win():
    player = Player(1)
    assert "first win now?" in player.type("lesson 8", "six of hearts home")
    assert player.type("yes") == Player(1).perform(GuidedGame())
    assert player.state.detour is None


def test_the_whole_course_can_be_done_by_mouse():
    hand = Hand(1)
    hand.player.type("learn")
    assert hand.click("QH").startswith("Column 2: queen of hearts")
    assert hand.click(Pile.STOCK).startswith("Draw pile: 22 cards")
    hand.button("Hint")
    hand.button("Hint")
    for lesson in COURSE[1:]:
        hand.button("Yes")
        for move in lesson.tasks:
            for target in [move.card.code, move.to] if isinstance(move, Play) else [Pile.STOCK]:
                reply = hand.click(target)
    assert "whole course" in reply


@pytest.mark.parametrize("line", ["stop", "cancel"])
def test_trying_to_stop_a_lesson_says_how_to_leave_it(line):
    player = Player(1)
    assert "back to playing" in player.type("learn", line)
    assert player.type("leave the lesson").startswith("Back to deal 1")


def test_help_in_a_lesson_is_about_the_lesson():
    reply = Player(1).type("learn", "help")
    assert "column 2" in reply.lower() and "back to playing" in reply and "undo" not in reply


def test_a_lesson_takes_its_own_words_for_the_move():
    player = Player(1)
    assert "Good" in player.type("lesson 2", "put a red eight on it")


def test_why_and_a_stray_yes_keep_to_the_lesson():
    player = Player(1)
    assert player.type("lesson 8", "why") == player.type("simpler")
    assert "Next lesson" in player.type("lesson 7", "play hint", "what is a run", "yes")
