"""The built-in manual: help, rules, strategy and terms."""

from ..commands.intents.base import Intent
from ..commands.intents.games import Quit
from ..commands.intents.learning import (
    AskRule,
    Doubt,
    Help,
    HowTo,
    ReadRules,
    ReadStrategy,
    Term,
    Topic,
    WhatIs,
)
from ..commands.intents.watching import Pause
from ..commands.registry import COMMANDS, Command, command_for
from ..session.events.manual import ManualRead
from .reasons import STRATEGY
from .words import PART, Describers, Style, listing, sentences

COMMANDS_IN_A_PART = 5
_RULES = (
    "The aim is to send all 52 cards home. Seven columns hold 1 to 7 cards, and only the last in "
    "each is face up. The other 24 are the draw pile.",
    "In a column, a card goes on one of the other colour and one rank higher: a red six on a black "
    "seven. Ace is low and king is high. Any ordered part of a run moves together.",
    "A hidden card turns up by itself once it is uncovered. Only a king enters an empty column.",
    "Draw turns over one card, or three if you choose. Only the last one turned over plays. "
    "When the draw pile runs out, it turns back over, as often as you like.",
    "Home has one pile for each suit, built up from ace to king. A card that is home stays home. "
    "There is no timer and there are no points, and undo has no limit.",
)
TERMS = {
    Term.KLONDIKE: "The classic game of patience: send all 52 cards home. Say rules to hear how.",
    Term.COLUMN: "A column is one of the seven piles where you build down, numbered from the left. "
    "Together they are the tableau.",
    Term.DRAW_PILE: "The spare cards, face down, also called the stock. Draw turns them over.",
    Term.TURNED_OVER_PILE: (
        "The cards you have drawn, also called the waste. Only the last one plays."
    ),
    Term.HOME: "Four piles, one a suit, built up from ace to king. Also called the foundations.",
    Term.RUN: "Cards in a column that go down by one and change colour. They move together.",
    Term.HIDDEN_CARD: "A face-down card in a column. It turns up when the cards on it have moved.",
    Term.EMPTY_COLUMN: "A column with no cards. Only a king can enter it.",
    Term.SUIT: "Clubs and spades are the black suits, hearts and diamonds the red. Each has 13.",
    Term.RANK: "A card's value: ace, two to ten, jack, queen, king.",
    Term.COLOUR: "Hearts and diamonds are red. Clubs and spades are black.",
    Term.ACE: "The lowest card. Each home pile starts with one.",
    Term.KING: "The highest card, and the only one that enters an empty column.",
    Term.COURT_CARD: "A jack, queen or king. The jack is one above the ten.",
    Term.BUILDING: "Putting a card on one of the other colour and one rank higher.",
    Term.PASS: "One trip through the draw pile. You can make as many as you like.",
    Term.DRAW_THREE: "A harder game: three cards turn over at a time, and only the last one plays.",
    Term.SAFE_CARD: (
        "An ace, a two, or a card whose two other-colour cards one rank lower are home."
    ),
    Term.DEAL: "One shuffle of the cards. The same number always gives the same deal.",
    Term.WINNABLE: "Some order of moves wins it, though you may need luck or undo to find it.",
    Term.DEEPEST_CARD: "The first face-up card in a column, which carries the rest of the run.",
    Term.FOCUS: "The pile or card that you last moved to. Choose, pick up and send home act on it.",
    Term.HINT: "One good move and its reason. Outside challenges, it never looks at hidden cards.",
    Term.NUDGE: "It tells you what kind of move there is, but names no card.",
    Term.RESCUE: "It looks at the hidden cards, and goes back to where you could last win.",
    Term.CHALLENGE: (
        "One of twenty set deals, each harder and with fewer hints than the one before."
    ),
    Term.DAILY_DEAL: "A winnable deal that is the same for everyone today.",
    Term.STREAK: "Wins in a row. Leaving a game for a new deal ends it; quitting does not.",
    Term.WAKE_WORD: ("Beside a screen reader, put the word solitaire before each spoken command."),
}


_DOUBTS = {
    Doubt.AIM: "You win by sending all 52 cards home, each suit in order from ace to king.",
    Doubt.BUILDING: (
        "No card goes on its own colour. It needs the other colour, one rank higher, in any suit."
    ),
    Doubt.PART_OF_RUN: ("Cards can move together: name any face-up card, and those on it go too."),
    Doubt.EMPTY_COLUMN: "Only a king, with any cards on it, enters an empty column.",
    Doubt.HOME_ORDER: "Home builds up by suit, from the ace to the king, one card at a time.",
    Doubt.BACK_FROM_HOME: "No card comes back: one that is home stays home, unless you undo.",
    Doubt.ACES: "Aces are low. Each starts its suit's pile at home.",
    Doubt.PACK: "There is one pack of 52 cards, in four suits, with no jokers.",
    Doubt.PASSES: (
        "There is no limit on passes. When the draw pile runs out, draw turns it back over."
    ),
    Doubt.WHICH_CARD_PLAYS: "Only the last card turned over plays. The rest come round next pass.",
    Doubt.TURNING_UP: "A hidden card turns up by itself once the cards on it have moved.",
    Doubt.MUST_MOVE: "No move is ever forced. You can always draw or wait.",
    Doubt.UNDO_LIMIT: "Undo has no limit, and costs nothing.",
    Doubt.ALWAYS_WINNABLE: "Not every deal can be won, but new game deals only those that can.",
    Doubt.COACH_PEEKS: (
        "A hint does not look at hidden cards, except in a challenge or after a rescue. "
        "Whatever looks says so."
    ),
    Doubt.PRIVACY: "Your games stay on this computer. Audio is never stored or sent.",
}


def _entry(command: Command) -> str:
    return f"{command.example}: {command.help[0].lower()}{command.help[1:]}"


def _help(topic: Topic | None) -> str:
    if topic is None:
        return sentences(
            "name a move, such as red six on black seven, or say draw, look, moves, hint or undo",
            "new players, say learn",
            f"for more, say help and a topic: {listing((topic.value for topic in Topic), 'or')}",
        )
    entries = [_entry(command) for command in COMMANDS if command.topic is topic]
    starts = range(0, len(entries), COMMANDS_IN_A_PART)
    return PART.join(sentences(*entries[at : at + COMMANDS_IN_A_PART]) for at in starts)


def _how_to(about: Intent) -> str:
    # "How do I stop" may be about the speech or about the program.
    meant = [about, Quit()] if isinstance(about, Pause) else [about]
    commands = [command for intent in meant if (command := command_for(intent))]
    return sentences(*(f"you can say {_entry(command)}" for command in commands)) or _help(None)


def _read(event: ManualRead, _: Style) -> str:
    match event.passage:
        case ReadRules():
            return PART.join(_RULES)
        case ReadStrategy():
            return PART.join(STRATEGY)
        case WhatIs(term):
            return TERMS[term]
        case AskRule(doubt):
            return _DOUBTS[doubt]
        case HowTo(about):
            return _how_to(about)
        case Help(topic):
            return _help(topic)


DESCRIBE: Describers = {ManualRead: _read}
