"""The whole game in a real terminal, under the real Orca."""

import subprocess

import pytest

from accessible_klondike.speech.readers import running_reader
from tests.rigs.terminal import GAME, Terminal

pytestmark = pytest.mark.linux

# Every navigation key, with an edge twice over, since the same words must be spoken again.
TOUR = [
    *("Tab", "shift+Tab", "space", "Right", "Left", "Left", "Right", "Up", "Down"),
    *("Return", "Escape", "Right", "Right"),
]
ON_THE_DRAW_PILE = (60, 70)  # pixels, at 80 by 24


def once_and_whole(heard):
    assert heard.said == heard.printed
    return heard.said


def spoke(heard):
    return heard.speech


def answered_with(text):
    return lambda heard: heard.answered and text in heard.printed


def test_each_navigation_key_is_spoken_once_and_whole_on_a_fresh_and_a_full_screen(
    orca, launch_under_orca
):
    once_and_whole(launch_under_orca("--deal", "1", size="80x18"))
    once_and_whole(orca.enter("tips off"))
    for key in TOUR * 2:  # the first tour fills the screen
        once_and_whole(orca.press(key))


def test_wrapped_replies_and_quick_keys_are_spoken_whole_on_a_zoomed_terminal(
    orca, launch_under_orca
):
    once_and_whole(launch_under_orca("--deal", "1", "--keys", size="30x12"))
    for key in ["7", "h", "u", "Left", "j", "i", "question"]:
        once_and_whole(orca.press(key))


def test_an_orca_on_another_desktop_is_not_left_to_speak(orca):
    assert running_reader() is None


def test_play_questions_and_errors(orca, launch_under_orca):
    launch_under_orca("--deal", "1")
    assert "Ace of spades home" in once_and_whole(orca.enter("as home"))
    assert "queen of hearts" in once_and_whole(orca.enter("look"))
    assert "needs" in once_and_whole(orca.enter("qh on 5c"))
    assert "understand" in once_and_whole(orca.enter("xyzzy"))
    assert "Yes or no?" in once_and_whole(orca.enter("new game"))
    once_and_whole(orca.enter("no"))
    orca.type("hint")
    once_and_whole(orca.press("Return", until=answered_with(" of ")))


def test_typing_and_correcting_a_line(orca, launch_under_orca):
    launch_under_orca("--deal", "1")
    for letter in "lokx":
        heard = orca.press(letter, until=lambda heard: heard.braille)
        assert heard.speech == []  # Orca echoes the key, and nothing says it again
    assert orca.press("BackSpace", until=spoke).speech == ["x"]
    assert orca.press("Left", until=spoke).speech == ["k"]
    assert orca.press("o", until=lambda heard: heard.braille == "look").printed == "o"
    assert "queen of hearts" in once_and_whole(orca.press("Return"))
    assert orca.press("ctrl+p").speech == ["look"]


def test_a_late_verdict_is_spoken_once(orca, launch_under_orca, lost_position):
    launch_under_orca("--position", lost_position)
    heard = orca.press("space", until=answered_with("be won"))
    assert once_and_whole(heard).startswith("Draw pile turned over")


def test_the_first_start_the_menu_and_one_switch(orca, launch_under_orca):
    assert "quick keys" in once_and_whole(launch_under_orca())
    assert "talk or type" in once_and_whole(orca.press("2")).lower()
    assert "played Klondike" in once_and_whole(orca.press("2"))
    assert "Left to right" in once_and_whole(orca.press("1"))
    assert once_and_whole(orca.press("ctrl+o")).startswith("Menu.")
    for key in ["Down", "Down", "6", "Escape", "Escape"]:
        once_and_whole(orca.press(key))
    orca.enter("pace 900")
    orca.enter("scan pause 10")
    orca.type("one switch")
    once_and_whole(orca.press("Return", until=lambda h: h.answered and len(h.speech) > 1))
    once_and_whole(orca.press("x"))


def test_a_lesson(orca, launch_under_orca):
    launch_under_orca("--deal", "1")
    assert "Lesson 1" in once_and_whole(orca.enter("learn"))
    once_and_whole(orca.press("Right"))
    assert "Column 2" in once_and_whole(orca.press("Right"))


def test_the_narrated_deal_plays_by_itself_and_steps_by_arrows(orca, launch_under_orca):
    once_and_whole(launch_under_orca("watch", "--deal", "108"))
    once_and_whole(orca.enter("pause"))
    for key in ["Right", "Right", "Left"]:
        once_and_whole(orca.press(key, until=answered_with(" of ")))
    orca.enter("pace 900")
    orca.type("play")
    once_and_whole(
        orca.press("Return", until=lambda heard: heard.answered and len(heard.speech) > 2)
    )


def test_the_picture_is_never_spoken(orca, launch_under_orca):
    launch_under_orca("--deal", "1")
    heard = orca.enter("show")
    assert "QH" in heard.printed
    assert heard.said == heard.printed.rpartition("~")[2].strip()


def test_with_the_table_on_each_reply_is_spoken_once_and_no_card_is_read(
    orca, launch_under_orca, tmp_path
):
    """The same keys are pressed in a game of plain lines, to know what the replies are."""
    keys = ["Tab", "shift+Tab", "space", "Right", "Left", "Left", "Return", "Tab", "Escape"]
    launch_under_orca("--deal", "1")
    apart = {"KLONDIKE_HOME": str(tmp_path / "plain")}
    with Terminal([*GAME, "--output", "text", "--deal", "1"], apart) as plain:
        plain.wait_for_keyboard()
        assert orca.enter("tips off").said == plain.enter("tips off")
        assert orca.enter("board on", until=spoke).said == "Board on."
        for key in keys:
            reply = plain.press({"Return": "enter"}.get(key, key.lower()))
            assert orca.press(key, until=spoke).said == reply, key
        for line in ["as home", "look", "new game", "no"]:
            assert orca.enter(line, until=spoke).said == plain.enter(line)
        assert orca.click(*ON_THE_DRAW_PILE).said == plain.enter("draw")
    assert orca.enter("large print", until=spoke).said == "Large print on."
    assert orca.enter("board off").said == "Board off."


def test_a_game_that_starts_with_the_table_on_says_its_greeting_once(orca, launch_under_orca):
    subprocess.run(GAME, input=b"board on\n", capture_output=True, check=True)
    heard = launch_under_orca("--deal", "1", size="30x12", until=lambda h: "Undo" in h.printed)
    assert heard.said == heard.printed.partition("Hint Undo")[0].strip()
    for key in ["Tab", "space", "Right"]:
        said = orca.press(key, until=spoke).said
        assert said and not set(said) & set("♣♦♥♠░~")


@pytest.mark.parametrize(("options", "word"), [(["--help"], "watch"), (["--draw", "2"], "draw")])
def test_help_and_a_wrong_option(launch_under_orca, options, word):
    assert word in once_and_whole(launch_under_orca(*options, size="80x45", plays=False))
