import json
import subprocess
import sys
import wave
from importlib.metadata import version

import pytest

from accessible_klondike.engine.deals import deal
from accessible_klondike.engine.moves import parse_move
from accessible_klondike.engine.position_file import write_position

from ..player import KLONDIKE, klondike, klondike_json, table
from ..support import cases, position_path, require

ENDGAME = table("KS, QH/KC, QS/KH, JS/KD", stock="JH QC")


@pytest.fixture
def endgame(tmp_path):
    (tmp_path / "endgame.json").write_text(write_position(ENDGAME))
    return tmp_path / "endgame.json"


@pytest.mark.parametrize("case", cases("routes"), ids=lambda case: f"{case['deal']}-{case['draw']}")
def test_the_routes_win_when_piped_in(case):
    replies = klondike_json("--deal", case["deal"], "--draw", case["draw"], lines=case["route"])
    assert [reply["input"] for reply in replies] == [None, *case["route"]]
    assert all(reply["understood"] for reply in replies)
    assert (replies[-1]["table"]["won"], replies[-1]["table"]["moves"]) == (
        True,
        len(case["route"]),
    )


def test_the_json_table_holds_only_what_the_player_knows():
    reply = klondike_json("--position", position_path("runs"), lines=["6h 7c"])[1]
    assert list(reply) == ["input", "understood", "reply", "table"]
    columns = reply["table"].pop("columns")
    assert columns[:2] == [{"hidden": 0, "cards": ["7C", "6H"]}, {"hidden": 0, "cards": ["JD"]}]
    assert reply["table"] == {
        "deal": None,
        "draw": 1,
        "moves": 1,
        "won": False,
        "stock": 22,
        "waste": ["3D", "JC"],
        "home": {"C": 2, "D": 1, "H": 0, "S": 2},
    }


def test_the_same_input_gives_the_same_output_however_it_was_saved():
    lines = ["draw", "hint", "play it", "can I win", "new game", "yes", "any deal", "10h home"]
    clean = klondike("--deal", 7, "--no-save", lines=lines)
    messy = "".join(f"  {line.upper()} \r\n" for line in lines).removesuffix("\r\n")
    assert klondike("--deal", 7, "--no-save", raw=messy.encode("utf-8-sig")).stdout == clean.stdout
    assert (len(clean.stdout.splitlines()), clean.stderr) == (len(lines) + 1, "")


def test_bad_input_gets_one_reply_a_line_and_changes_nothing():
    lines = [
        b"",
        b"draw " * 5000,
        b"\xff\xfe\x00",
        b"\x1b[2Jvoice \x1b]0;x\x07",
        b"hear nothing.wav",
    ]
    first, *replies = klondike_json("--deal", 1, raw=b"\n".join(lines) + b"\n")
    assert len(replies) == len(lines) and "1,000" in replies[1]["reply"]
    for reply in replies:
        assert reply["table"] == first["table"] and reply["reply"].isprintable() and reply["reply"]


def test_a_closed_pipe_exits_cleanly():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(KLONDIKE, **pipes) as game:
        game.stdout.close()
        game.stdin.write(b"look\n" * 50)
        game.stdin.close()
        assert (game.stderr.read(), game.wait()) == (b"", 0)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["--deal", "0"], "1 to 2,147,483,647"),
        (["--deal", "1-3"], "one deal"),
        (["solve", "--deal", "9-2"], "a range"),
        (["solve"], "--deal"),
        (["solve", "--deal", "1", "--seconds", "nan"], "above 0"),
        (["--position", "missing.json"], "can't be read"),
        (["--position", __file__], "not JSON"),
        (["--position", position_path("runs"), "--draw", "3"], "its own draw"),
        (["dance"], "dance"),
        (["--json", "solve", "--deal", 7], "put solve first"),
        (["--position", position_path("runs")] * 2, "one position at a time"),
    ],
)
def test_bad_arguments_get_one_sentence_and_status_2(arguments, reason):
    done = klondike(*arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert reason in done.stderr


def test_solve_takes_each_position_that_is_given(endgame):
    assert len(klondike_json("solve", "--position", endgame, "--position", endgame)) == 2


def test_solve_gives_verdicts_and_routes_that_win():
    known = {c["deal"]: c["verdict"] for c in cases("verdicts") if c["draw"] == 3}
    results = klondike_json("solve", "--deal", "1-8", "--draw", 3)
    assert [(r["deal"], r["verdict"]) for r in results] == [(n, known[n]) for n in range(1, 9)]
    for result in results:
        assert ("route" in result) == (result["verdict"] == "winnable")
        route = map(parse_move, result.get("route", []))
        assert deal(result["deal"], 3).after_all(route).view.won == ("route" in result)


def test_solve_reads_a_route_in_words_that_can_be_piped_back(endgame):
    verdict, *moves = klondike("solve", "--position", endgame).stdout.splitlines()
    assert "can be won" in verdict
    assert klondike_json("--position", endgame, lines=moves)[-1]["table"]["won"]


def test_watch_as_json_replays_and_matches_the_transcript():
    (watched,) = klondike_json("watch", "--deal", 7)
    moves = [parse_move(move) for step in watched["steps"] for move in step["moves"]]
    assert deal(7, 1).after_all(moves).view.won == watched["won"]
    transcript = klondike("watch", "--deal", 7).stdout
    assert transcript.splitlines() == [step["text"] for step in watched["steps"]]


@pytest.mark.linux
def test_a_recorded_deal_is_real_audio_of_the_right_length(endgame, tmp_path):
    require("espeak-ng")
    done = klondike("watch", "--position", endgame, "--audio", tmp_path / "deal.wav")
    assert done.returncode == 0 and "percent" in done.stderr
    words = len(klondike("watch", "--position", endgame).stdout.split())
    with wave.open(str(tmp_path / "deal.wav")) as sound:
        minutes = sound.getnframes() / sound.getframerate() / 60
        samples = memoryview(sound.readframes(sound.getnframes())).cast("h")
    assert 120 < words / minutes < 220
    assert sum(abs(sample) > 1000 for sample in samples) > len(samples) / 5


@pytest.mark.linux
def test_the_doctor_names_a_cure_and_its_report_holds_nothing_personal(home, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(home / "no-models"))
    monkeypatch.setenv("ACCESSIBLE", "1")
    done = klondike("doctor")
    assert done.returncode == 1 and "not downloaded. In the game, type listen" in done.stdout
    report = klondike("doctor", "--json").stdout
    checks = json.loads(report)["checks"]
    assert checks["coach"]["ok"] and checks["data_folder"]["ok"] and not checks["model"]["ok"]
    assert "/" not in report


def test_version():
    assert klondike("--version").stdout.splitlines() == [
        f"klondike {version('accessible-klondike')}"
    ]


def test_a_comment_runs_nothing_and_leaves_a_question_open():
    lines = ["# draw", "ah home", "restart", "  # no", "yes"]
    replies = klondike_json("--deal", 1, lines=lines)
    assert [reply["table"]["moves"] for reply in replies] == [0, 0, 1, 1, 1, 0]


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-be"])
def test_utf_16_input_works(encoding):
    replies = klondike_json("--deal", 1, raw="ah home\r\nas home\r\n".encode(encoding))
    assert [reply["table"]["moves"] for reply in replies] == [0, 1, 2]


def test_a_library_that_will_not_load_is_logged_and_named_by_doctor(home, tmp_path, monkeypatch):
    (tmp_path / "numba.py").write_text("raise ImportError('ada'.title(), name='numba')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setenv("XDG_CACHE_HOME", str(home / "no-models"))
    solved = klondike("solve", "--deal", 1)
    assert (solved.returncode, solved.stderr.count("\n")) == (70, 1)
    (home / "faults.log").unlink()
    klondike("--no-save", lines=["can I win"])
    assert not (home / "faults.log").exists()
    played = klondike("--deal", 1, lines=["can I win", "status"])
    assert (played.returncode, played.stderr, played.stdout.count("\n")) == (0, "", 3)
    report = json.loads(klondike("doctor", "--json").stdout)
    assert report["checks"]["coach"]["finding"] == "coach_fails"
    assert "ImportError numba" in report["latest_fault"][-1]
    assert "Ada" not in (home / "faults.log").read_text()


def test_a_damaged_compiler_cache_is_compiled_again(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    (tmp_path / "one.py").write_text(
        "from accessible_klondike.solver.compiling import kernel\n"
        "double = kernel(lambda number: 2 * number)\n"
        "print(double(21), len(double.stats.cache_hits))\n"
    )

    def run():
        return subprocess.check_output([sys.executable, tmp_path / "one.py"], text=True).split()

    run()
    (index,) = (tmp_path / "cache").rglob("*.nbi")
    index.write_bytes(b"")
    assert (run(), run()) == (["42", "0"], ["42", "1"])
