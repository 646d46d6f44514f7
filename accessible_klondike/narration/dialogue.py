"""The questions that the game asks back, and its replies to what is no command."""

from ..commands.intents.base import Intent
from ..commands.intents.moves import DrawCard
from ..commands.intents.replies import Feature
from ..engine.cards import Card
from ..session.events.dialogue import Choice, DialogueNotice, Lacked, Proposed, Which
from .actions import action_name
from .moves import landing
from .words import Describers, Style, listing, sentences, suit_name, times

_LACKS = {
    Feature.SCORE: "This game keeps no score. It counts your moves.",
    Feature.TIMER: "This game has no timer. Take as long as you like.",
    Feature.OTHER_GAME: "I have no other game, only Klondike.",
    Feature.LANGUAGE: "I have no other language, only English.",
    Feature.OTHER_DRAW: "No such game here: cards turn only one or three at a time.",
    Feature.OTHER_RULES: "I can't change the rules, except to turn one or three at a time.",
    Feature.OTHER_PLAYERS: "This game has no online play or other players. Say share this game.",
    Feature.MUSIC: "This game has no music, only short sounds.",
    Feature.OTHER_SETTING: "I have no such option. Say settings to hear what you can change.",
    Feature.FACE_UP: "I can't tell you a hidden card until it is turned over.",
    Feature.OUTSIDE: "I can't help with that. I only play Klondike.",
}


def choice_name(choice: Choice, style: Style) -> str:
    if isinstance(choice, Intent):
        return action_name(choice, style)
    return style.card(choice) if isinstance(choice, Card) else style.place(choice)


def _which(event: Which, style: Style) -> str:
    names = [choice_name(choice, style) for choice in event.choices]
    cards = [choice for choice in event.choices if isinstance(choice, Card)]
    if len({card.rank for card in cards}) == 1:
        names = [suit_name(card.suit) for card in cards]
    if all(isinstance(choice, DrawCard) for choice in event.choices):
        names = [f"draw {times(vars(choice)['times'])}" for choice in event.choices]
    return sentences(listing(names, "or") + "?")


def _proposed(event: Proposed, style: Style) -> str:
    first, *rest = event.steps
    opening = (
        action_name(first, style)
        if isinstance(first, Intent)
        else landing(event.view, first, style)
    )
    later = [
        action_name(step, style) if isinstance(step, Intent) else style.move(step) for step in rest
    ]
    return sentences(", then ".join([opening, *later]) + "?")


_NOTICES = {
    DialogueNotice.EMPTY_LINE: "Say help for the commands.",
    DialogueNotice.LINE_TOO_LONG: "That line is over 1,000 characters, so I ignored it.",
    DialogueNotice.NOTHING_DONE: "All right. Nothing moved.",
    DialogueNotice.REST_SKIPPED: "I skipped the rest.",
    DialogueNotice.CANCELLED: "Cancelled.",
    DialogueNotice.NO_QUESTION: "No question is open.",
    DialogueNotice.SAY_PLAY_IT: "To make that move, say play it.",
    DialogueNotice.NO_SUCH_CHOICE: "There are not that many.",
    DialogueNotice.NOT_A_CHOICE: "I didn't understand.",
    DialogueNotice.ENTER_NEVER_CONFIRMS: "Answer in words.",
    DialogueNotice.NEEDS_LONGER_PHRASE: "To be sure, say: yes erase it. Or say no.",
    DialogueNotice.MORE: "That was all.",
    DialogueNotice.STOPPED: "Stopped.",
    DialogueNotice.NOT_UNDERSTOOD: "I didn't understand; say help for the commands.",
    DialogueNotice.CANNOT_ANSWER: (
        "I can't answer that. I can tell you where a card is, what a pile holds, or what can move."
    ),
    DialogueNotice.HELLO: "Hello. Say look for the table, or help.",
    DialogueNotice.ALL_RIGHT: "All right.",
    DialogueNotice.WELCOME: "You are welcome.",
    DialogueNotice.NO_HURRY: "Take your time.",
    DialogueNotice.NO_EARLIER_REPLY: "I have no reply that far back.",
}
DESCRIBE: Describers = {
    DialogueNotice: lambda notice, _: _NOTICES[notice],
    Which: _which,
    Proposed: _proposed,
    Lacked: lambda event, _: _LACKS[event.feature],
}
