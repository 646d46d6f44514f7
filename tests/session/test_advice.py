import re
from unittest.mock import Mock

import pytest

from accessible_klondike.coach.contrast import rivals
from accessible_klondike.coach.reasons import CLASHES
from accessible_klondike.commands.intents.advice import (
    AnotherHint,
    AskChances,
    AskPlan,
    Hint,
    JudgeLastMove,
    Nudge,
    ReplayMoment,
    Review,
    ShouldI,
    ShouldIDraw,
    WhichShouldI,
    Why,
    WhyNot,
)
from accessible_klondike.commands.intents.base import Ref
from accessible_klondike.commands.intents.games import GuidedGame
from accessible_klondike.engine.deals import deal
from accessible_klondike.engine.history import History
from accessible_klondike.engine.moves import DRAW, Pile
from accessible_klondike.engine.rules import is_safe, legal_plays
from accessible_klondike.oracle import verdicts
from accessible_klondike.runtime.jobs import carry_out
from accessible_klondike.session.handlers.review import _before_move

from ..player import Player, route_of, table
from ..support import cases, position_from, wander, with_unseen_shuffled

TRAP = position_from(cases("endgames")[39]["position"])
LOSING_MOVE = "QD column 3"
LOST = "can no longer be won"


@pytest.mark.parametrize("command", ["play it", "play hint", "yes"])
def test_a_hint_with_draws_is_played_whole_as_one_undo(command):
    player = Player(3)
    while not (hint := player.type("hint")).startswith("Try drawing") or "until" in hint:
        player.type("play hint")
    before, advice = player.position, player.state.table.hints[-1].advice
    player.type(command)
    assert player.position == before.after_all(advice.moves) and advice.draws
    player.type("undo")
    assert player.position == before


def test_a_plan_s_aim_is_told_once_and_again_when_asked():
    player = Player(3)
    while "The plan is" not in (hint := player.type("hint")):
        player.type("play hint")
    (aim,) = re.findall(r"The plan is [^.]*", hint)
    assert aim not in player.type("play hint", "hint")
    assert aim in player.perform(AskPlan())


def test_a_plan_that_the_player_spoils_is_said_to_have_changed():
    for number in range(1, 30):
        player = Player(number)
        while not player.view.won and "No useful" not in player.type("hint"):
            advice = player.state.table.hints[-1].advice
            clash = [rival for rival in rivals(advice) if rival.objection.fact in CLASHES]
            if advice.serves_aim and clash and not advice.placings[-1].hidden:
                player.type(clash[0].placing.play.code)
                for _ in range(9):
                    if "must wait" in player.type("hint"):
                        return
                    player.type("play hint")
                break
            player.type("play hint")
    raise AssertionError("no plan was dropped")


def test_a_move_that_was_spoken_against_is_advised_with_a_word_on_it():
    player = Player(70306, draw=3)
    player.type("play hint", "play hint")
    assert "only place for a black six" in player.type("hint", "why")
    hint = player.type("play hint", "hint")
    assert hint.startswith("Try putting the six of clubs") and "now it is worth the risk" in hint
    assert "risk" not in Player(70306, draw=3).type(*["play hint"] * 3, "hint")


def test_two_moves_that_turn_the_same_card_are_not_told_apart_by_that():
    player = Player(70308)
    player.type("four of hearts to column 3")
    reply = player.type("should I move nine of clubs to column 7")
    assert "little between" in reply and reply.count("hidden card") == 1


def test_why_names_a_beginner_s_move_and_what_is_against_it():
    assert re.search(r"(Putting|Moving|Sending) the .* would ", Player("runs").type("hint", "why"))


@pytest.mark.parametrize("draws", [["draw"] * 6, ["draw 7 times"]])
def test_a_card_just_drawn_past_is_fetched_by_undo(draws):
    player = Player(table("KC, KD, KH, KS, QH/9C", stock="JD JH QD JS 9D TC TD TH TS JC QC QS"))
    player.type(*draws)
    assert "drawn past" in player.type("nudge")
    assert "Try undo" in player.type("hint")
    player.type("yes")
    assert player.moves[:6] == [*["draw"] * 5, "9D home"]


def test_another_hint_goes_through_the_useful_moves_once():
    player = Player("runs")
    hints = [player.type("hint")]
    while "no other" not in hints[-1]:
        hints.append(player.type("another hint"))
    assert len(set(hints)) == len(hints) > 3


def test_nudge_hint_and_should_i_hold_one_opinion():
    player = Player(2)
    for _ in range(30):
        nudge, hint = player.type("nudge"), player.type("hint")
        assert ("draw pile" in nudge) == hint.startswith("Try drawing")
        move = player.state.table.hinted_move
        question = ShouldIDraw() if move == DRAW else ShouldI(Ref.of(move.card), Ref(place=move.to))
        answer = player.perform(question)
        assert answer.startswith("Yes")
        if move != DRAW and move.to is Pile.HOME and not is_safe(player.view, move.card):
            assert "home early" in answer
        player.type("play hint")


def test_play_it_waits_for_a_hint_that_is_still_being_thought_about():
    player, patient = Player("runs"), Player("runs")
    player.type("six of hearts")
    player.conversation.typed("hint")
    player.type("play it")
    patient.type("play hint")
    assert player.moves == patient.moves


def test_judging_a_move_does_not_make_it():
    player = Player("home")
    assert "hold a red two" in player.type("is it safe to put the three up")
    assert player.type("is it safe to send the ace home").startswith("Yes")
    assert "I prefer" in player.type("should I send the three home")
    assert "too early" in player.perform(WhyNot(Ref(rank=3), Ref(place=Pile.HOME)))
    assert "in 10" in player.perform(AskChances())
    assert player.moves == []


def test_which_of_two_cards_is_answered_and_not_asked_back():
    player = Player(table("KC, JD/QD, , , KD KH JH KS/QH"))
    reply = player.perform(WhichShouldI(Ref(rank=12)))
    assert reply.index("queen of hearts") < reply.index("queen of diamonds")
    assert not player.session.asking and player.moves == []


def test_the_last_move_is_judged_on_the_table_before_it():
    player = Player("home")
    assert "no move" in player.perform(JudgeLastMove())
    player.type("play hint")
    assert player.perform(JudgeLastMove()).startswith("Yes")
    player.type("undo", "3C home")
    assert "I would have tried" in player.perform(JudgeLastMove())


def test_a_move_that_turned_a_card_is_given_its_due_though_another_was_better():
    player = Player(70310, draw=3)
    player.type("four of clubs to column 4", "five of diamonds to column 2")
    reply = player.perform(JudgeLastMove())
    assert "turned over a hidden card" in reply and "I would have tried" in reply


@pytest.mark.parametrize("seed", range(3))
def test_moving_the_unseen_cards_changes_no_fair_answer(seed):
    position = wander(seed, 25, 1 + 2 * (seed % 2))
    questions = [Hint(), Why(), Nudge(), AskPlan(), AskChances(), ShouldIDraw(), AnotherHint()]
    questions += [WhyNot(Ref.of(p.card), Ref(place=p.to)) for p in legal_plays(position.view)]
    one, other = Player(position), Player(with_unseen_shuffled(position, seed))
    assert [one.perform(asked) for asked in questions] == [other.perform(q) for q in questions]


def test_after_a_rescue_the_hints_keep_the_win_and_say_that_they_peek():
    with Player(5009, warnings=True, saving=True) as player:
        while LOST not in player.type("play hint"):
            pass
        player.type("rescue")
    with Player(saving=True, warnings=True) as player:
        assert "hidden cards" in player.type("hint")
        replies = [player.type("play hint") for _ in range(90) if not player.view.won]
        assert player.view.won and not any(LOST in reply for reply in replies)
        assert "review" in replies[-1]


def test_a_review_names_the_move_that_lost_and_goes_back_to_it():
    player = Player(TRAP)
    assert "no move" in player.perform(Review())
    assert "review first" in player.perform(ReplayMoment())
    player.type(LOSING_MOVE, "draw")
    reply = player.perform(Review())
    player.type("draw")
    lost = player.position
    assert reply.startswith("Move 1, queen of diamonds to column 3, lost the game")
    assert "hidden cards" in reply and "would have kept the win" in reply
    player.perform(ReplayMoment())
    assert player.position == TRAP
    assert "keeps the win" in player.type("hint")
    player.type("redo")
    assert player.position == lost


def test_a_moment_in_the_midst_of_a_turn_can_be_replayed():
    history = History.starting_at(deal(1, 1)).after([DRAW] * 3).after([DRAW])
    earlier = _before_move(history, 2)
    assert earlier.move_count == 2 and earlier.at(9).position == history.position


def test_a_guided_game_suggests_every_move_and_yes_wins_it():
    player = Player(1)
    reply = player.perform(GuidedGame())
    while not player.view.won:
        assert re.search(r"\bTry ", reply)
        reply = player.type("yes")


def test_a_lost_deal_is_announced_once_and_rescue_names_the_move():
    player = Player(TRAP, warnings=True)
    reply = player.type(LOSING_MOVE)
    assert reply.startswith("Queen of diamonds") and LOST in reply and "rescue" in reply
    assert LOST not in player.type("draw")
    lost = player.position
    assert "Queen of diamonds to column 3 lost it" in player.type("rescue")
    assert player.position == TRAP
    player.type("redo")
    assert player.position == lost


def test_hints_recall_that_a_game_is_lost_only_now_and_then():
    player = Player(12, warnings=True)
    assert "lost from the start" in player.type("draw")
    reminded = []
    for turn in range(25):
        if "cannot be won" in player.type("hint") + player.type("nudge"):
            reminded.append(turn)
        player.type("draw")
    assert reminded == [10, 20]
    assert "cannot be won" in player.perform(AskChances())


def test_warnings_off_silences_the_warning_but_not_the_question():
    player = Player(TRAP, warnings=True)
    assert LOST not in player.type("warnings off", LOSING_MOVE)
    assert LOST in player.type("can I win")


def test_a_verdict_for_a_position_already_left_is_dropped():
    player = Player(TRAP, warnings=True)
    player.conversation.typed(LOSING_MOVE)
    job = player.session.job
    player.conversation.typed("undo")
    player.conversation.absorb(player.session.answered(job, carry_out(job)))
    assert LOST not in player.type("look")


def test_no_search_is_needed_while_a_known_route_holds(monkeypatch):
    player = Player(1, draw=3, warnings=True)
    player.type("winning move")
    search = Mock()
    monkeypatch.setattr(verdicts, "solve", search)
    player.type(*["play it", "winning move"] * 20)
    assert len(player.moves) >= 20 and not search.called


def test_a_search_that_runs_out_is_not_sure(monkeypatch):
    monkeypatch.setattr(verdicts, "PLAY_NODES", 1)
    player = Player(23, warnings=True)
    assert LOST not in player.type("draw")
    assert "not sure" in player.type("can I win")


def test_winning_moves_win_and_say_that_they_peek():
    player = Player(TRAP)
    for _ in range(200):
        if player.view.won:
            break
        assert re.search("hidden cards|certain", player.type("winning move"))
        player.type("play it")
    assert player.view.won


def test_rescue_of_a_deal_that_was_never_winnable():
    case = next(c for c in cases("endgames") if c["verdict"] == "unwinnable")
    assert "lost from the start" in Player(position_from(case["position"])).type("rescue")


def test_following_hints_ends_and_a_losing_hint_is_called_the_best_bet():
    winnable = [
        c["deal"] for c in cases("verdicts") if (c["draw"], c["verdict"]) == (3, "winnable")
    ]
    for number in winnable:
        player, replies = Player(deal(number, 3), warnings=True), []
        while not replies or not (player.view.won or "No useful moves" in replies[-1]):
            replies.append(player.type("play hint"))
            assert len(replies) < 1000
        if not player.view.won:
            (warning,) = [reply for reply in replies if LOST in reply]
            assert "best bet" in warning
            return
    raise AssertionError("the coach never lost")


def test_a_tip_follows_the_move_and_does_not_nag():
    player = Player("runs", tips=True)
    assert player.type("draw").startswith("King of diamonds. Fits column 6. Tip:")
    replies = [player.type("draw") for _ in range(80)]
    assert sum("Tip" in reply for reply in replies) <= 1
    assert "Tip" not in Player("runs", tips=True).type("tips off", "draw")


def test_giving_up_mentions_hint_and_undo_once():
    player = Player(1, draw=3, tips=True)
    assert "hint or undo" in player.type(*route_of(1, 3)[:40], "give up")
    assert "hint or undo" not in player.type("no", "give up")


def test_commands_typed_ahead_of_a_move_being_thought_about_keep_their_order():
    lines = ["play hint", "next", "play hint", "draw"]
    hasty, patient = Player(1), Player(1)
    for line in lines:
        hasty.conversation.typed(line)
    assert hasty.type("status").endswith(patient.type(*lines, "status"))
    assert hasty.moves == patient.moves


def test_a_question_being_thought_about_holds_up_no_key():
    player = Player(1)
    for line in ("can I win", "draw"):
        player.conversation.typed(line)
    assert player.moves == ["draw"]


def test_nobody_is_blamed_for_a_deal_that_was_lost_from_the_start():
    reply = Player(12, warnings=True).type("play hint")
    assert "lost from the start" in reply and "best bet" not in reply


def test_why_after_another_hint_owns_that_the_first_was_better():
    player = Player(1)
    best = player.type("hint").split(".")[0].removeprefix("Try ")
    assert f"I prefer {best}" in player.type("another hint", "why")


def test_a_second_choice_that_was_hinted_earns_no_tip():
    player = Player(1, tips=True)
    player.type("hint", "another hint", "another hint", "another hint")
    assert player.state.table.suggestion[0].code == "draw"
    assert "Tip" not in player.type("play hint")


def test_why_after_no_useful_moves_is_about_being_stuck():
    player = Player(79052, 3)
    for _ in range(60):
        if "No useful moves" in player.type("play hint"):
            break
    assert player.type("why").startswith("No order of moves")


def test_a_draw_that_has_been_made_is_judged_with_no_stale_count():
    reply = Player(79052).type("draw", "was that a good move")
    assert reply == "Yes, I would play it too. The pile had not all been seen."


def test_a_guided_game_is_still_guided_tomorrow():
    with Player(1, saving=True) as player:
        player.type("first win", "yes")
        made = len(player.moves)
    with Player(saving=True) as player:
        assert "Try " in player.greeting
        assert "Try " in player.type("yes") and len(player.moves) > made


def test_play_it_makes_no_move_after_a_hint_that_has_none():
    player = Player(8365, 3)
    player.type("ace of clubs home", "draw", "draw", "ace of hearts home", "draw until playable")
    while "No useful moves" not in player.type("play hint"):
        pass
    stuck = player.position
    player.type("where is the nine of spades", "hint", "play it")
    assert player.position == stuck


def test_the_next_plain_question_gets_its_yes_again():
    assert Player(5).type("is the five stuck", "could the five go on the six").startswith("Yes.")
    assert Player(5).type("I'd rather not draw", "and can the five go on the six").startswith("Yes")
    assert Player(5).type("don't draw a card, can I put the five on the six?").startswith("Yes")
    assert Player(5).type("five on six", "was that allowed").startswith("Yes")


@pytest.mark.parametrize("opening", ["hint", "reset progress"])
@pytest.mark.parametrize("answer", ["yes but why", "sure, eventually", "yes I see"])
def test_a_yes_with_a_reservation_is_no_consent(opening, answer):
    player = Player(1)
    assert "rased" not in player.type(opening, answer)
    assert player.session.asking and player.moves == []


def test_only_a_plain_yes_erases():
    player = Player(1)
    assert "rased" not in player.type("reset progress", "yes indeed dear")
    assert player.type("yes") == "Totals erased."


@pytest.mark.parametrize("remark", ["that's slow enough", "sorry I'm too slow"])
def test_a_remark_on_speed_leaves_the_rate_alone(remark):
    player = Player(1)
    player.type(remark)
    assert player.state.settings.rate == 180


def test_a_tip_against_drawing_agrees_with_the_next_hint():
    tips = 0
    for number in range(8360, 8380):
        player = Player(number, 3, tips=True)
        if "before drawing" in player.type("draw"):
            tips += 1
            assert "Try drawing" not in player.type("hint")
    assert tips


@pytest.mark.parametrize(
    "lines",
    [
        ["is it a mistake to put the five on the six"],
        ["would it be risky to move the five of hearts"],
        ["is it illegal to put the five on the six"],
        ["is it against the rules to put the jack on the six"],
        ["five on six", "was that a mistake"],
        ["is the five of hearts stuck"],
        ["is the five of hearts stuck", "what about the jack"],
        ["should I leave the five of hearts where it is"],
        ["do I have to move the five of hearts"],
        ["are there three sevens showing"],
        ["are there no sevens showing"],
        ["am I stuck"],
        ["can I leave the jack where it is"],
    ],
)
def test_a_question_put_the_other_way_round_gets_no_yes_or_no(lines):
    player = Player(5)
    reply = player.type(*lines)
    assert player.understood and not reply.startswith(("Yes", "No"))


def test_a_tip_against_drawing_names_no_move_that_the_draw_made_possible():
    player = Player(28, tips=True)
    reply = player.type("challenge 1", "two of hearts on three of spades", "draw")
    assert reply == "Ace of spades. Can go home."


def test_the_guide_keeps_its_offer_through_why_and_outlasts_a_restart():
    player = Player(1)
    player.type("first win", "why", "yes")
    assert len(player.moves) == 1
    assert "Try" in player.type("restart", "yes")


@pytest.mark.parametrize("line", ["take over", "stop giving me hints"])
def test_the_guide_can_be_sent_away_for_good(line):
    with Player(1, saving=True) as player:
        assert "stop suggesting" in player.type("first win", line)
        assert "Try" not in player.type("draw")
    with Player(saving=True) as player:
        assert "Try" not in player.type("draw")
