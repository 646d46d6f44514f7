"""Play through the virtual microphone and loudspeaker, the real model and a synthetic voice."""

import pytest

from accessible_klondike.engine.position_file import write_position

from ..player import klondike_json, table
from ..rigs import audio
from ..rigs.terminal import words
from ..support import position_path, require

pytestmark = pytest.mark.linux

ENDGAME = table("KS, QH/KC, QS/KH, KD", stock="QC")


@pytest.fixture
def voice_game(tmp_path):
    require(*audio.PROGRAMS)
    from ..rigs.voice_game import VoiceGame

    (tmp_path / "endgame.json").write_text(write_position(ENDGAME))
    return lambda *arguments, **options: VoiceGame(tmp_path, *arguments, **options)


def test_from_launch_to_quit_by_voice_alone(voice_game, tmp_path):
    with voice_game("--position", tmp_path / "endgame.json") as game:
        assert "Rate 400" in game.say("set the rate to four hundred")
        assert "Turned up queen of spades" in game.say("king of hearts to column five")
        assert "Queen of spades home" in game.say("send the queen of spades home")
        assert "Turned up queen of hearts" in game.say("king of clubs to the empty column")
        assert "Queen of clubs" in game.say("next card")
        assert "You won" in game.say("finish the game")
        assert "Goodbye" in game.say("exit the game")
        assert game.terminal.wait_for_exit() == 0


def test_pauses_and_overlaps_through_a_loudspeaker(voice_game):
    with voice_game("--position", position_path("runs"), echo=True) as game:
        game.terminal.listen(3)  # the canceller learns the room from the greeting
        start = len(game.terminal.output)
        # Each of these replies is, word for word, a command that would move cards.
        for line in ("rate 350", "tips off", "hint", "6h 7c", "undo"):
            game.terminal.enter(line)
            game.wait_for_quiet(0.3)
        assert "?" not in words(game.terminal.output[start:])

        at_once = 0.1
        assert "Nothing moved" in game.say_once("don't |0.45| draw a card", at_once, "Nothing")
        assert "Yes" in game.say_once("can I |1.5| put the nine on the ten", until="Yes")
        carried_on = "put the nine of spades on the ten |1.3| no wait"
        assert "Nothing moved" in game.say_once(carried_on, until="Nothing moved")
        assert game.terminal.enter("status").startswith("0 moves")

        # Words said over the game can be misheard, and are then said again. None may move a card.
        for _ in range(3):
            assert game.terminal.enter("status").startswith("0 moves")
            game.terminal.enter("rules")
            reply = game.say_now(game.wav("|0.5| put the six of hearts on the seven of clubs"))
            if reply.endswith("seven of clubs?"):
                break
        assert reply.endswith("seven of clubs?")
        assert "Turned up" in game.say_once("yes please", at_once)


def test_stop_cuts_into_a_narrated_deal_and_an_unplugged_microphone_recovers(voice_game):
    with voice_game("watch", "--deal", 1, echo=True) as game:
        stop = game.wav("|2| stop")
        assert any("Paused" in game.say_now(stop, "Paused", 3) for _ in range(3))
        game.wait_for_quiet()
        assert not game.terminal.listen(1.5)
        game.audio.unplug()
        game.terminal.wait_for("microphone is gone")
        assert "Column" in game.terminal.enter("column 1")
        game.audio.plug_in()
        game.terminal.wait_for("microphone is back")


def test_hear_takes_a_file_with_its_pauses(tmp_path):
    require("flite")
    scripts = [
        "should I |1.5| put the six of hearts on the seven of clubs",
        "put the seven on the eight |0.6| no wait |0.5| the six on the seven",
        "the weather is lovely today",
    ]
    files = [audio.spoken_wav(s, tmp_path / f"Take {n}.wav") for n, s in enumerate(scripts)]
    lines = [f'hear "{file}"' for file in (*files, tmp_path / "absent.wav")]
    _, question, move, chatter, absent = klondike_json(
        "--position", position_path("runs"), lines=lines
    )
    assert question["understood"] and question["table"]["moves"] == 0
    assert move["table"]["moves"] == 1 and move["table"]["columns"][0]["cards"] == ["7C", "6H"]
    assert not chatter["understood"] and "heard no command" in chatter["reply"]
    assert "no file of that name" in absent["reply"]
