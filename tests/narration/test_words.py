import re
import textwrap
from pathlib import Path

import pytest

from accessible_klondike import narration
from accessible_klondike.commands.intents.learning import AskRule, Doubt, Help, Term, Topic, WhatIs
from accessible_klondike.commands.intents.replies import Feature
from accessible_klondike.commands.interpret import read_exactly
from accessible_klondike.narration.conditions import CONDITIONS, Happening
from accessible_klondike.narration.microphone import LONGER_FORMS
from accessible_klondike.narration.narrator import DESCRIBE, describe
from accessible_klondike.narration.settings import HOW_TO_CHANGE
from accessible_klondike.session.events.base import Event, Notice
from accessible_klondike.session.events.dialogue import Lacked, Repeated
from accessible_klondike.session.events.manual import ManualRead
from accessible_klondike.settings import Settings
from accessible_klondike.speech.asr import reports as hearing
from accessible_klondike.speech.cues import Cue
from accessible_klondike.speech.tts import reports
from accessible_klondike.storage.problems import StorageProblem

from ..player import Player

NOT_LISTED = {"bindings", "greeted", "lesson", "natural_voice_offered"}


def descendants(kind):
    return {each for child in kind.__subclasses__() for each in (child, *descendants(child))}


def test_everything_that_can_happen_has_words():
    assert descendants(Event) - {Notice, Repeated} <= set(DESCRIBE)
    assert all(describe([notice], Settings()) for kind in descendants(Notice) for notice in kind)
    passages = [*map(WhatIs, Term), *map(AskRule, Doubt), *map(Help, Topic)]
    assert all(describe([ManualRead(passage)], Settings()) for passage in passages)
    assert all(describe([Lacked(feature)], Settings()) for feature in Feature)
    assert set(CONDITIONS) == {
        *Happening,
        *StorageProblem,
        *reports.VoiceProblem,
        *hearing.HearingProblem,
    }


def test_every_setting_is_listed_with_commands_that_change_it():
    listed = {each.name: text for group in HOW_TO_CHANGE for each, text in group.items()}
    assert set(listed) == set(Settings.by_name) - NOT_LISTED
    for name, text in listed.items():
        values = set()
        for command in (
            re.split(", | or ", text) if "{}" not in text else map(text.format, ["on", "off"])
        ):
            player = Player(1, remember_progress="forget" in command)
            player.state.surroundings.devices = dict.fromkeys(
                [Settings.voice, Settings.microphone], ("a", "b")
            )
            before = getattr(player.state.settings, name)
            player.type(command, "yes")
            values |= {before, getattr(player.state.settings, name)}
        assert len(values) > 1, name


@pytest.mark.parametrize(("command", "words"), LONGER_FORMS.items())
def test_the_longer_forms_that_we_teach_mean_the_same(command, words):
    assert read_exactly(words).intents == (command(),)


def test_a_screen_reader_never_says_the_wake_word_at_the_edge_of_a_sentence():
    source = " ".join(
        path.read_text("utf-8") for path in Path(narration.__file__).parent.glob("*.py")
    )
    assert re.findall(r"(\S+) solitaire (\S+)", source, re.I) == [
        ("word", "before")
    ] * source.lower().count("solitaire")


@pytest.mark.parametrize("columns", [30, 80])
def test_no_reply_is_over_12_lines(columns):
    player = Player(1)
    player.conversation.narrator.fit_to(columns)
    lines = ["draw 24 times", "cards seen", "verbosity full", "look", "keys", "settings", "learn"]
    for line in [*lines, *(f"help {topic.value}" for topic in Topic), "rules", "strategy"]:
        parts = [player.type(line)]
        while player.conversation.narrator.has_more:
            parts.append(player.type("more"))
        assert max(len(textwrap.wrap(part, columns - 1)) for part in parts) <= 12, line


def test_repeat_says_the_last_reply_again():
    player = Player(1)
    assert player.type("draw") == player.type("repeat") == player.type("repeat")


def test_assist_off_drops_remarks():
    assert Player("runs").type("assist off", "draw") == "King of diamonds."


def test_sounds_are_panned_to_the_column_and_home_rises_with_rank():
    player = Player("home")
    player.type("1 6")
    (drop,) = player.announcement.sounds
    assert drop.cue is Cue.DROP and drop.pan > 0.5
    player.type("2s home")
    home, turn_up = player.announcement.sounds
    assert (home.cue, home.step, turn_up.cue) == (Cue.HOME, 2, Cue.TURN_UP) and turn_up.pan < 0


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("what can I do", "Possible: king of hearts to column 6."),
        ("look", "Left to right: seven of clubs, six of hearts, eight of diamonds,"),
        ("deepest cards", "seven of clubs, six of hearts, nine of spades,"),
        ("what can go on column 4", "Column 4 takes a black nine. Nine of spades can go there."),
        ("where are the red sixes", "Six of hearts is in column 2. 1 other not seen yet."),
        ("where are the clubs", "jack of clubs in the turned-over pile"),
        ("hidden cards", "16 hidden cards: 1 in column 2,"),
        ("status", "0 moves, 5 cards home."),
        ("what is a run", "They move together."),
    ],
)
def test_answers(question, answer):
    assert answer in Player("runs").type(question)
