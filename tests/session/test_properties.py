import re

from hypothesis import given
from hypothesis import strategies as st

from accessible_klondike.commands.intents.base import MOVES
from accessible_klondike.commands.intents.microphone import HearRecording
from accessible_klondike.commands.intents.watching import PlayOn
from accessible_klondike.commands.registry import COMMANDS
from accessible_klondike.engine.cards import DECK
from accessible_klondike.engine.moves import DRAW
from accessible_klondike.engine.rules import legal_moves
from accessible_klondike.narration.words import Style
from accessible_klondike.session.session import HANDLERS
from accessible_klondike.settings import Settings

from ..player import Player
from ..support import wander, with_unseen_shuffled

games = st.builds(wander, st.integers(0, 10_000), st.integers(0, 150), st.sampled_from([1, 3]))
verbosities = st.integers(1, 3)
cards = st.sampled_from(DECK)
STYLE = Style(Settings())
QUESTIONS = [
    command.example
    for command in COMMANDS
    if command.topic in ("asking", "keys")
    and type(command.intent) in HANDLERS
    and MOVES not in command.intent.effect
]
FAIR = ["hint", "why", "another hint", "nudge", "should I draw"]


@given(games, verbosities, st.booleans())
def test_every_move_we_name_parses_back(table, verbosity, braille):
    style = Style(Settings(verbosity=verbosity, braille=braille))
    for move in legal_moves(table.view):
        said = Player(table).type(move.code).split(".")[0]
        for words in (move.code, style.move(move), *([] if move == DRAW else [said])):
            player = Player(table)
            player.type(words)
            assert player.moves == [move.code], words


@given(games, verbosities)
def test_undo_and_redo_restore_exactly(table, verbosity):
    for command in (
        *(move.code for move in legal_moves(table.view)),
        "auto",
        "draw until playable",
    ):
        player = Player(table, verbosity=verbosity)
        player.type(command)
        after = player.position
        assert player.type("undo")
        assert player.position == table
        player.type("redo")
        assert player.position == after


@given(games, st.integers(), cards, verbosities)
def test_moving_the_unseen_cards_changes_no_reply(table, seed, card, verbosity):
    name = STYLE.card(card)
    about_card = [f"{verb} {name}" for verb in ("", "where is the", "pick up the", "should I move")]
    lines = [*FAIR, *about_card, "cancel", f"can the {name} go home", "why"]
    lines += QUESTIONS
    one, other = (
        Player(t, verbosity=verbosity) for t in (table, with_unseen_shuffled(table, seed))
    )
    assert one.greeting == other.greeting
    for line in lines:
        assert one.type(line) == other.type(line)
    assert one.moves == []


@given(games)
def test_the_tersest_level_still_names_each_new_card(table):
    for move in legal_moves(table.view):
        player = Player(table, verbosity=1)
        reply = player.type(move.code).lower()
        for card in set(table.view.unseen) - set(player.view.unseen):
            assert STYLE.card(card) in reply


@given(games, verbosities)
def test_in_braille_a_step_a_column_or_a_move_fits_40_cells(table, verbosity):
    def check(player, line):
        reply = player.type(line)
        assert len(reply) <= 40 and not reply.endswith(" (more)"), (line, reply)

    for move in legal_moves(table.view):
        player = Player(
            table, braille=True, verbosity=verbosity, assist=bool(table.view.hidden > 1)
        )
        check(player, move.code)
        check(player, "undo")
    player = Player(table, braille=True, verbosity=verbosity)
    player.type("column 1", "choose")
    for line in ["previous"] * 7 + ["next", "up", "up", "down", "down"] * 13:
        check(player, line)


@given(games, st.integers(12, 40), st.sampled_from(["look", "help", "rules", "moves", "settings"]))
def test_longer_text_comes_in_parts_that_fit_and_lose_no_word(table, width, command):
    def whole(player):
        parts = [player.type(command)]
        while re.search(r" (\(more\)|\+)$|Type more to go on\.$", parts[-1]):
            parts.append(player.type("more"))
        return parts

    def letters(parts):
        return re.sub(
            r"\s", "", "".join(p.removesuffix(" (more)").removesuffix(" +") for p in parts)
        )

    narrow = whole(Player(table, braille=True, braille_width=width))
    assert max(map(len, narrow)) <= width
    if command != "settings":
        assert letters(narrow) == letters(whole(Player(table, braille=True, braille_width=120)))


@given(games)
def test_a_nudge_names_no_card(table):
    assert " of " not in Player(table).type("nudge")


@given(
    games,
    st.lists(st.sampled_from([c for c in COMMANDS if type(c.intent) in HANDLERS]), max_size=25),
)
def test_every_command_gets_a_reply_in_words(table, commands):
    player = Player(table)
    for command in commands:
        if not isinstance(command.intent, HearRecording | PlayOn):
            reply = player.type(command.example)
            assert re.search("[a-z]{2}", reply), command
            assert not re.search(r"[♠♥♦♣{}\f]|None\b(?! is)", reply), reply
