"""The first start's questions."""

from random import Random

import pytest

from accessible_klondike.commands.intents.games import Quit
from accessible_klondike.runtime.conversation import Conversation, Launch
from accessible_klondike.session.opening import Request
from accessible_klondike.session.state import Microphone, Surroundings

from ..player import Player
from ..support import position


class Newcomer(Player):
    def __init__(self, request=None, saving=True, live=True, screen_reader=False):
        request = request or Request()
        surroundings = Surroundings(Random(1), live=live, screen_reader=screen_reader)
        self.conversation = Conversation(Launch(request, saving), surroundings)
        self.session, self.state = self.conversation.session, self.conversation.session.state
        self.conversation.absorb(self.session.open(request))
        self.greeting = self.reply()


def test_three_keys_lead_to_a_deal_and_nobody_is_asked_twice():
    with Newcomer() as player:
        assert "see the cards?" in player.greeting
        assert "talk or type?" in player.press("1")
        assert "played Klondike before?" in player.press("2")
        assert "Left to right" in player.press("1")
        assert player.state.hearing.microphone is Microphone.OFF
    with Newcomer() as player:
        assert "?" not in player.greeting
        assert player.state.settings.board and not player.state.settings.always_listen
        assert "see the cards?" in player.type("setup")


@pytest.mark.parametrize(
    "answers", [("no", "type", "no"), ("n", "I'd rather type", "never"), ("2", "two", "I haven't")]
)
def test_words_answer_and_a_beginner_goes_to_the_first_lesson(answers):
    with Newcomer() as player:
        assert player.type(*answers).startswith("Lesson 1")
        assert not player.state.settings.board


def test_whoever_talks_is_listened_to_now_and_tomorrow():
    with Newcomer() as player:
        assert player.type("no", "talk").endswith("before? Yes or no?")
        assert player.state.hearing.microphone is Microphone.OPENING
        assert player.speak("no").startswith("Lesson 1")
    with Newcomer() as player:
        assert player.state.settings.always_listen


@pytest.mark.parametrize("line", ["yes", "don't talk", "talk faster"])
def test_only_a_plain_answer_opens_the_microphone(line):
    with Newcomer() as player:
        player.type("no", line)
        assert player.state.hearing.microphone is Microphone.OFF


def test_a_screen_reader_brings_quick_keys_in_place_of_the_picture():
    with Newcomer(screen_reader=True) as player:
        assert "quick keys?" in player.greeting
        player.press("1")
        assert not player.conversation.key("t")  # the start of "type", and no hint
        assert "D draws" in player.type("type", "yes")
        assert player.state.settings.quick_keys and not player.state.settings.board


def test_a_command_or_escape_skips_the_questions():
    with Newcomer() as player:
        player.type("draw")
        assert player.moves == ["draw"] and not player.session.asking
        player.type("setup")
        assert player.press("escape").startswith("Back to deal")


@pytest.mark.parametrize(
    "options",
    [
        {"request": Request(deal=1)},
        {"request": Request(position=position("runs"))},
        {"saving": False},
        {"live": False},
    ],
)
def test_some_starts_are_never_asked(options):
    with Newcomer(**options) as player:
        assert not player.session.asking and "columns" in player.greeting


def test_leaving_before_any_answer_keeps_the_questions_for_next_time():
    with Newcomer() as player:
        player.perform(Quit())
    with Newcomer() as player:
        assert "see the cards?" in player.greeting
        player.type("look")
    with Newcomer() as player:
        assert "?" not in player.greeting


def test_with_quick_keys_the_welcome_names_keys_and_no_words_to_type():
    greeting = Player(1, quick_keys=True).greeting
    assert "D draws" in greeting and "help" not in greeting
