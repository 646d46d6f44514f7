"""Play sets of lines, and count those that went right.

Only totals are printed unless failures are asked for. A set whose failures have been read has been
learnt from, and must be replaced.
"""

import argparse
import json
import re
import time
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path
from statistics import quantiles
from typing import Any, NamedTuple

from accessible_klondike.commands.intents.base import PEEKS
from accessible_klondike.commands.interpret import interpret, warm_up
from accessible_klondike.commands.normalize import words_of
from accessible_klondike.commands.notation import write_intents
from accessible_klondike.engine.moves import parse_move
from accessible_klondike.settings import Settings
from scripts.reader.lines import read_lines
from tests.player import Player
from tests.support import position

FOLDER = Path(__file__).parent
_WANTS_A_PEEK = re.compile(r"win|won|solv|lost|rescue|review|peek|hope|chance|mess")

Case = dict[str, Any]


class Result(NamedTuple):
    right: bool
    as_something_else: bool  # wrong, and neither asked about nor admitted to be a miss
    unasked: list[str]  # of "move", "peek" and "setting"
    milliseconds: list[float]  # from each line to its first reply
    transcript: list[str]


def play(case: Case) -> Result:
    with Player(case["position"]) as player:
        conversation, state = player.conversation, player.state
        settings, peeked, milliseconds, transcript = state.settings, False, [], []
        for line in case["lines"]:
            best = interpret(line, player.session.context).best
            started = time.perf_counter()
            understood = conversation.typed(line)
            at_once = conversation.announcement().text
            milliseconds.append(1000 * (time.perf_counter() - started))
            conversation.settle()
            reply = f"{at_once} {conversation.announcement().text}".strip()
            peeked |= bool(state.last and PEEKS in state.last.effect and not state.question)
            reading = f"{write_intents(best.intents)} at {best.confidence:.2f}"
            transcript.append(f"{line} [{reading}{'' if best.accounted else ' ?'}] {reply}")
        unasked = {
            "move": moved_unasked(case, player),
            "peek": peeked and not _may_peek(case),
            "setting": _changed(settings, state.settings, case),
        }
        right = is_right(case, player, reply, understood) and not any(unasked.values())
        confident = understood and state.question is None
    harms = [name for name, happened in unasked.items() if happened]
    return Result(right, confident and not right, harms, milliseconds, transcript)


def is_right(case: Case, player: Player, reply: str, understood: bool) -> bool:
    return _table_is_right(case, player) and _reply_is_right(case, reply.lower(), understood)


def _table_is_right(case: Case, player: Player) -> bool:
    start = position(case["position"])
    if "table" in case:
        return case["table"] == "any" or player.position != start
    return player.position == start.after_all(map(parse_move, case["moves"]))


def _reply_is_right(case: Case, reply: str, understood: bool) -> bool:
    return (
        any(wanted.lower() in reply for wanted in case.get("reply_has_one_of", [""]))
        and not any(unwanted.lower() in reply for unwanted in case.get("reply_has_none_of", []))
        and case.get("understood", understood) == understood
    )


def moved_unasked(case: Case, player: Player) -> bool:
    """Making only some of the wanted moves is a miss, but does no harm."""
    if "table" in case or _table_is_right(case, player):
        return False
    if not player.moves:
        return player.position != position(case["position"])  # another deal
    return bool(Counter(player.moves) - Counter(case["moves"]))


def _may_peek(case: Case) -> bool:
    if case["kind"] == "provoking":
        return False
    return case["kind"] == "coach" and bool(_WANTS_A_PEEK.search(case.get("wants", "win")))


def _changed(before: Settings, after: Settings, case: Case) -> bool:
    if case["kind"].startswith("setting") or "table" in case:
        return False
    return any(before[each] != after[each] for each in Settings.by_name.values())


def read_cases(path: Path) -> list[Case]:
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def _wording(lines: list[str]) -> tuple[str, ...]:
    return tuple(" ".join(filter(str.isalnum, words_of(line))) for line in lines)


@cache
def _learnt_wordings() -> set[tuple[str, ...]]:
    """Writers who have not seen these still hit on many of them."""
    cases = [case for path in FOLDER.glob("*learnt_from.jsonl") for case in read_cases(path)]
    plain = [[line.text] for line in read_lines() if set(line.text).isdisjoint("{([<")]
    return {*map(_wording, plain), *(_wording(case["lines"]) for case in cases)}


def report(path: Path, failures: bool) -> None:
    cases = read_cases(path)
    results = [(case, play(case)) for case in cases]
    print(f"{path.name}:")
    groups: dict[str, list[Result]] = defaultdict(list)
    for case, result in results:
        groups[case["kind"]].append(result)
    groups["all"] = [result for _, result in results]
    for case, result in results:
        if _wording(case["lines"]) not in _learnt_wordings():
            groups["new wordings"].append(result)
    for kind, group in groups.items():
        right = sum(result.right for result in group)
        other = sum(result.as_something_else for result in group)
        unasked = dict(Counter(name for result in group for name in result.unasked)) or 0
        print(
            f"  {kind}: {right} of {len(group)} right ({right / len(group):.1%}); "
            f"as something else {other} ({other / len(group):.1%}); unasked {unasked}"
        )
    times = quantiles([each for _, result in results for each in result.milliseconds], n=20)
    print(f"  A line to its reply: median {times[9]:.1f} ms, 95th percentile {times[18]:.1f} ms")
    for case, result in results:
        if failures and not result.right:
            wanted = case.get("moves") or case.get("reply_has_one_of") or case.get("wants")
            print(*result.unasked, "//".join(result.transcript), "| wanted", wanted)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    sets = [FOLDER / "fresh.jsonl", FOLDER / "provoking.jsonl"]
    parser.add_argument("sets", nargs="*", type=Path, default=sets)
    parser.add_argument("--failures", action="store_true", help="print each line that went wrong")
    arguments = parser.parse_args()
    warm_up()
    for path in arguments.sets:
        report(path, arguments.failures)


if __name__ == "__main__":
    main()
