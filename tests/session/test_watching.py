import pytest

from accessible_klondike.commands.intents.watching import WatchOwnDeal
from accessible_klondike.engine.cards import DECK
from accessible_klondike.narration.words import Style
from accessible_klondike.oracle.lists import watch_deals
from accessible_klondike.settings import Settings

from ..player import Player
from ..support import cases


def listen_through(player):
    steps = []
    while not player.state.mode.ended:
        steps.append((player.type("next"), player.position))
    return steps


@pytest.fixture(scope="module", params=[1, 3])
def heard(request):
    player = Player(1, draw=request.param)
    opening = player.type(f"watch deal {watch_deals(request.param)[0]}"), player.position
    return player, [opening, *listen_through(player)]


def test_back_and_jumps_give_identical_words_and_tables(heard):
    player, steps = heard
    assert (player.type("jump to the end"), player.position) == steps[-1]
    for step in steps[-2::-1]:
        assert (player.type("back"), player.position) == step
    fresh = Player(1, draw=player.view.draw)
    fresh.type(f"watch deal {player.state.table.deal}")
    for moment in ("move 30", "the last hidden card", "the first empty column", "the end"):
        assert (fresh.type(f"jump to {moment}"), fresh.position) in steps
    assert fresh.view.won


def test_no_step_names_a_card_not_yet_seen(heard):
    for text, position in heard[1]:
        named = [card for card in DECK if Style(Settings()).card(card) in text.lower()]
        assert not set(named) & set(position.view.unseen), text


def test_it_ends_with_what_decided_it_and_explains_a_principle_once(heard):
    transcript = " ".join(text for text, _ in heard[1])
    assert "shuffles" in heard[1][-1][0]
    assert "stop" in heard[1][0][0] and "still wait" not in transcript
    assert transcript.count("Aces and twos are always safe") <= 1
    assert "So far" in transcript


def test_a_deal_that_cannot_be_won_ends_stuck_and_says_why():
    number = next(
        c["deal"] for c in cases("verdicts") if (c["draw"], c["verdict"]) == (3, "unwinnable")
    )
    player = Player(1, draw=3)
    player.type(f"watch deal {number}")
    ending = listen_through(player)[-1][0]
    assert "I am stuck" in ending and "could never have been won" in ending
    assert "That is the end" in player.type("next")


def test_questions_are_about_the_watched_table_and_moves_are_refused():
    player = Player(1)
    player.type("watch", "next", "next")
    position = player.position
    assert player.type("look") == Player(position).type("look")
    assert player.type("why").endswith(".")
    assert "take over" in player.type("draw")
    assert player.position == position


def test_back_to_playing_returns_the_game_exactly():
    player = Player("runs")
    player.type("draw", "draw", "undo", "pick up the six of hearts", "right")
    before = repr(player.state.table)
    player.type("watch", "next", "column 5", "back to playing")
    assert repr(player.state.table) == before


def test_take_over_continues_from_there_and_keeps_the_old_game():
    player = Player(1)
    player.type("draw", "watch", "jump to move 10")
    position = player.position
    player.type("take over", "yes")
    assert (player.state.detour, player.position) == (None, position)
    assert "deal 1," in player.type("my games")


def test_in_braille_play_goes_through_every_part_of_a_step():
    player = Player(1, braille=True)
    parts = [player.type("watch deal 7", "next")]
    while parts[-1].endswith(" (more)"):
        parts.append(player.type("more"))
    player.type("back")
    player.state.surroundings.live = True
    conversation, shown = player.conversation, []
    conversation.typed("play")
    for _ in parts:
        shown.append(conversation.announcement(unasked=True).text)
        conversation.absorb(player.session.speech_ended())
    assert shown == parts and len(parts) > 1


def test_a_win_that_the_coach_set_up_counts_for_nothing():
    player = Player(1)
    player.type("watch", "jump to the end", "back", "take over", "finish")
    assert player.view.won and player.state.totals == {}


def test_the_player_s_own_deal_can_be_watched_unless_it_is_a_challenge():
    player = Player(7, draw=3)
    start = player.position
    player.type("draw")
    assert "I'll play deal 7" in player.perform(WatchOwnDeal())
    assert player.position == start
    player.type("back to playing", "challenge 1", "yes")
    assert "won't show" in player.perform(WatchOwnDeal())


def test_the_coach_does_not_pick_the_players_own_deal():
    player = Player(watch_deals(1)[0])
    for _ in range(120):
        player.type("watch")
        assert player.state.table.deal != player.state.game.table.deal
        player.type("back to playing")
