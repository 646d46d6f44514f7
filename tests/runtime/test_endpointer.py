"""Pauses, by the frames' own clock, with a recognizer that never errs."""

import asyncio

import pytest

from accessible_klondike.runtime.voice_input.endpointer import Endpointer
from accessible_klondike.session.dialogue.listening import pace
from accessible_klondike.speech.asr.frames import BLANK, LOST
from accessible_klondike.speech.asr.hypothesis import Hypothesis

from ..hearer import Hearer, scripted_frames, scripted_hypothesis
from ..player import Player, table


class Live:
    """An endpointer's Floor that notes what it is told, and when."""

    def __init__(self, player, own_words=""):
        self.player, self.log, self._own_words = player, [], own_words
        self.endpointer = Endpointer(player.conversation, self)

    def hear(self, script, before=()):
        async def feed():
            for frame in [*before, *scripted_frames(script)]:
                await self.endpointer.feed(frame, idle=True)

        asyncio.run(feed())
        return self.log

    async def transcribe(self, fragments):
        return scripted_hypothesis([each.pcm for each in fragments])

    async def reply(self, taken_up):
        self.log += filter(None, [self.player.reply()])

    def interrupt(self):
        self.log.append("held")

    def resume(self):
        self.log.append("resumed")

    def heard_out(self):
        return False

    def echoes(self, words):
        return " ".join(words) in self._own_words


SENTENCES = [
    ("home", "would it be silly to put the four on the five"),
    ("home", "should I put the four on the five"),
    ("home", "I don't want to draw a card"),
    ("home", "don't draw a card"),
    ("home", "move the ace to column three"),
    ("runs", "can I put the nine on the ten"),
    ("runs", "put the six of hearts on the seven of clubs"),
    ("runs", "solitaire draw two cards"),
    (1, "draw until I can play"),
    (1, "ace of hearts home"),
]


@pytest.mark.parametrize(("start", "sentence"), SENTENCES)
def test_a_pause_anywhere_changes_nothing(start, sentence):
    fluent, words = Player(start), sentence.split()
    expected = Hearer(fluent).read(sentence)
    cuts = [f"{' '.join(words[:at])} |2| {' '.join(words[at:])}" for at in range(1, len(words))]
    for script in (*cuts, " |0.8| ".join(words)):
        player = Player(start)
        assert (Hearer(player).read(script), player.moves) == (expected, fluent.moves), script


@pytest.mark.parametrize(
    ("script", "moves"),
    [
        ("put the seven on the eight |0.6| no wait |0.5| the six on the seven", ["6H column 1"]),
        ("put the seven on the eight |2| no wait |2| the six on the seven", ["6H column 1"]),
        ("put the nine on the ten |2| no wait", []),
        ("put the nine on the ten |1.5| is that wise", []),
        ("put the nine on the ten |1| is |1| that |1| wise", []),
        ("draw |1.9| a |0.6| card |1.3| no |1.7| wait", []),
        ("six on seven |1| and |1| then |1| draw", ["6H column 1", "draw"]),
        ("draw |1.5| the |0.5| curtains |1| for me", []),
        ("next card |1.5| oh wait no put the six on the seven", ["6H column 1"]),
        ("nine on the ten |0.5| on second thoughts better not", []),
        ("how do I draw |2| a card", []),
        ("king to column six, then draw |2| a card", ["KH column 6", "draw"]),
        ("go ahead and deal |2| me one more card", ["draw"]),
        (
            "7c to column |2| three no sorry i meant the nine of spades to column four",
            ["9S column 4"],
        ),
        ("draw a card |0.5| oh hang on a jiffy the other thing rather", []),
        ("move the six to |7|", []),
        ("* |1| draw", []),
        ("draw |1| draw |1| draw", ["draw"] * 3),
        ("draw |3| again", ["draw"] * 2),
        ("draw |1| six on seven |1| undo", ["draw"]),
        ("draw |1| um |1| *", ["draw"]),
        ("six on seven |1| where is the jack of clubs", ["6H column 1"]),
        ("column three |1| column four", []),
        ("play it |2| hint", []),
        ("hint |9| play it |2| where is the jack", ["KH column 6"]),
        ("look |2| draw", ["draw"]),
        ("can the nine go on the ten |2| play it", ["9S column 4"]),
        ("the weather is lovely today |4| three to four", []),
        ("|50| draw", []),
        ("|50| put the six on the seven |3| draw", ["6H column 1", "draw"]),
        ("^put the six on the seven", []),
        ("^don't |0.45| draw a card", []),
        ("on and on " * 40 + "|1| draw", []),
    ],
    ids=lambda value: str(value)[:60],
)
def test_what_follows_a_pause_is_the_rest_of_the_turn_or_a_new_one(script, moves):
    player = Player("runs")
    assert Hearer(player).read(script)
    assert player.moves == moves


def test_one_reply_holds_all_that_the_game_says():
    reply = Hearer(Player("twins")).read("red six on black seven |1| hearts |3| repeat")
    assert reply.startswith("Hearts or diamonds?")
    assert reply.count("Six of hearts on seven of spades") == 2
    assert Hearer(Player(1)).read("pass the salt") == "I heard no command."


def test_a_plain_command_is_answered_at_once_and_an_unfinished_one_is_waited_for():
    assert Live(Player(1)).hear("next card |0.25|")
    live = Live(Player("runs"))
    assert live.hear("move the six |0.9|") == live.hear("to |1.9|") == []


def test_carrying_on_stops_the_reply_and_says_that_the_move_is_taken_back():
    live = Live(Player("runs"))
    made, held, answer = live.hear("put the nine on the ten |1| ^is that wise |3|")
    assert made.startswith("Nine of spades on ten") and held == "held"
    assert answer.startswith("Taken back.") and live.player.moves == []


def test_a_cough_or_the_game_s_own_words_only_hold_the_reply_up():
    for sound in ("^*", "^no wait"):
        live = Live(Player("runs"), own_words="no wait")
        assert live.hear(f"draw |1| {sound} |6|")[1:3] == ["held", "resumed"]
        assert live.player.moves == ["draw"]


def test_a_move_whose_start_may_have_been_masked_is_asked_about():
    assert Live(Player(1)).hear("draw a card |1|", [LOST, *[BLANK] * 9]) == ["Draw a card?"]


def test_a_key_lets_the_move_stand():
    live = Live(Player("runs"))
    live.hear("put the nine on the ten |0.5|")
    live.player.type("look")
    live.hear("is that wise |3|")
    assert live.player.moves == ["9S column 4"]


def test_a_screen_reader_s_reply_is_not_taken_for_the_rest_of_the_turn():
    live = Live(Player("runs", screen_reader=True))
    live.hear("solitaire draw |0.6| king of diamonds fits column six |0.6| solitaire draw |3|")
    assert live.player.moves == ["draw", "draw"]


def test_the_pace_is_learnt_or_set_in_one_step():
    player = Player("runs")
    Hearer(player).read("where |1.6| is the jack |6| where is the |1.6| six")
    assert pace(player.state) == pytest.approx(1.6, abs=0.1)
    slow = Player("home")
    Hearer(slow).read("I speak slowly |5| move the ace |3.2| to column three")
    assert slow.moves == ["AH column 3"]
    assert Live(slow).hear("next card |0.25|")


def test_taking_back_restores_the_redo_list_the_question_and_the_settings():
    player = Player("runs")
    player.type("draw", "draw", "undo")
    Hearer(player).read("six on seven |1| no wait |6| faster |1| no wait")
    assert player.state.settings.rate == 180
    player.type("redo", "new game")
    assert player.moves == ["draw", "draw"]
    question = player.state.question
    player.conversation.begin_tentative()
    player.speak("yes")
    assert player.moves == []
    player.conversation.take_back()
    assert player.state.question is question and player.moves == ["draw", "draw"]
    assert player.type("yes").startswith("Deal")


def test_taking_back_a_win_restores_what_is_stored():
    with Player(table("KS"), saving=True) as player:
        player.type("remember my progress")
        before = player.type("my progress")
        live = Live(player)
        assert "won" in live.hear("king of spades home |1|")[0]
        live.hear("no wait |6|")
        assert player.type("my progress") == before
    with Player(saving=True) as player:
        assert player.view.cards_home == 51
        assert player.type("my progress") == before


def test_a_move_is_saved_before_the_turn_is_known_to_be_over():
    with Player(1, saving=True) as player:
        Live(player).hear("draw |0.5|")
        with Player(saving=True) as other:
            assert other.moves == ["draw"]


def test_parts_that_are_misheard_alone_are_still_heard_as_a_whole():
    misheard = {
        "do not move the": "Do not move that.",
        "go": "Down.",
        "could the": "Clutter.",
        "could the jack go on the queen": "Clutter, jack on the queen.",
        "don't draw": "Draw.",
    }

    class Erring(Live):
        async def transcribe(self, fragments):
            text = (await super().transcribe(fragments)).text
            return Hypothesis(misheard.get(text, text), 0.95)

    for script in (
        "do not move the |1| nine |1| onto the ten",
        "can the nine |1| go |1| on the ten",
        "don't |1| draw",
        "could the |1| jack go on the queen",
    ):
        live = Erring(Player("runs"))
        assert live.hear(f"{script} |4|")
        assert live.player.moves == [], script
