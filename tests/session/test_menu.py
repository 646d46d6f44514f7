"""The menu, by keys, words, voice and clicks."""

import itertools

import pytest

from accessible_klondike.commands.intents.base import Intent
from accessible_klondike.commands.intents.learning import OpenMenu
from accessible_klondike.commands.intents.replies import ChooseNth
from accessible_klondike.narration.menus import labels
from accessible_klondike.narration.words import Style
from accessible_klondike.session.dialogue.menus import open_menu
from accessible_klondike.session.dialogue.policy import Speech
from accessible_klondike.session.events.menus import Page, Reply
from accessible_klondike.session.menu_pages import items_of
from accessible_klondike.settings import Settings

from ..player import Player

LONGEST_LABEL = 40


def unhurried(start=1, **options):
    player = Player(start, **options)
    player.state.surroundings.clock = itertools.count(0, 3).__next__
    return player


def opened(path):
    player = unhurried()
    player.type("draw", "deal 2", "yes")
    player.perform(OpenMenu())
    for number in path:
        player.perform(ChooseNth(number))
    return player


def pages(path=()):
    """The numbers that lead to each page, and the page."""
    menu = open_menu(opened(path).state)
    yield path, menu
    for number, item in enumerate(menu.items, 1):
        if isinstance(item, Page) or item is Reply.THE_REST:
            yield from pages((*path, number))


def test_every_page_is_reached_and_every_item_answers_to_its_name():
    found = list(pages())
    assert {menu.page for _, menu in found} == set(Page)
    for path, menu in found:
        names = labels(menu, Style(Settings()))
        assert len(set(names)) == len(names) <= 9
        for number, name in enumerate(names, 1):
            by_name, by_click = opened(path), opened(path)
            assert len(name) <= LONGEST_LABEL
            assert by_name.type(name) == by_click.perform(ChooseNth(number)) != "", name


def test_every_setting_that_a_player_can_change_is_in_the_menu():
    state = Player(1).state
    items = [item for page in Page for item in items_of(state, page) if isinstance(item, Intent)]
    reached = {item.setting.name for item in items if hasattr(item, "setting")}
    by_other_commands = {"draw", "remember_progress", "bindings", "lesson"}
    changeable = {
        name for name in Settings.by_name if "greeted" not in name and "offered" not in name
    }
    assert changeable - reached == by_other_commands


@pytest.mark.parametrize(
    "keys",
    ["ctrl+o 2 1", "ctrl+o down down enter down enter", "ctrl+o end down tab enter home enter"],
)
def test_numbers_or_arrows_and_enter_choose(keys):
    assert unhurried().press(*keys.split()).startswith("Deal ")


def test_a_number_may_be_followed_by_enter():
    player = Player(1)
    player.state.surroundings.clock = lambda: 100
    assert player.press("ctrl+o", "2", "enter").startswith("Games. 1, new game.")
    assert player.press("1", "enter").startswith("Deal ")
    assert player.moves == []


def test_the_menu_can_be_spoken_to_and_a_doubtful_move_is_not_made():
    player = unhurried()
    player.speak("menu", "number one")
    player.conversation.read("two", Speech(0.8))
    assert player.moves == []
    player.speak("the coach, please", "back", "two")
    assert player.moves == ["draw"]


def test_escape_climbs_back_and_any_command_leaves():
    player = unhurried()
    assert player.press("ctrl+o", "6", "1", "escape") == "Settings. Speech, 1 of 7."
    assert player.press("escape", "escape") == "Menu closed."
    player.type("menu", "draw")
    assert player.moves == ["draw"] and not player.session.asking


def test_a_wrong_number_or_word_keeps_the_menu_open():
    player = unhurried()
    listed = player.type("menu")
    assert player.press("9") == f"There are not that many. {listed}"
    assert player.press("enter") == listed
    player.type("zzz qqq")
    assert player.press("2").startswith("Games.")


def test_a_step_can_be_taken_again_without_leaving():
    player = unhurried()
    assert player.press("ctrl+o", "6", "1", "1", "enter").endswith("Still in the menu.")
    assert player.state.settings.rate == Settings.rate.default + 2 * Settings.rate.step


def test_an_empty_page_says_so():
    assert unhurried().press("ctrl+o", "2", "4").startswith("There are none just now. Games.")


def test_nonsense_at_the_menu_is_owned_and_leaves_it_open():
    player = Player(1)
    assert player.type("menu", "zzqx").startswith("I didn't understand. Menu.")
    assert not player.understood and player.session.asking
