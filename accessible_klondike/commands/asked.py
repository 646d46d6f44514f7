"""What is left of a command that is only asked about."""

from ..engine.moves import Pile
from .intents.advice import PlayIt, ShouldIDraw
from .intents.base import ANSWERS, HERE, IT, Intent, Ref
from .intents.learning import HowTo
from .intents.moves import Drawing, DrawTo, MoveCard, PutDown, SendHome
from .intents.navigation import NameOnly, PickUp
from .intents.queries import CanMove, DrawsAway, ReadOut, ReadPlaces, WhereCanGo, WhereIs
from .intents.replies import Answer, AskChoices, AsWell, ChooseAny, ChooseNth, FollowUp, WhatAbout
from .intents.settings import Adjusting, AskSetting


def asked_about(intent: Intent) -> Intent:
    """The question that stands in for the command. It never has an effect, nor borrows one."""
    match intent:
        case MoveCard(source, target):
            return CanMove(source, target)
        case PutDown(target):
            return CanMove(IT, target)
        case PlayIt():
            return CanMove(IT)
        case SendHome():
            return CanMove(IT, Ref(place=Pile.HOME))
        case PickUp(source):
            return WhereCanGo(source)
        case NameOnly(subject, as_target=True):
            return CanMove(IT, subject)
        case AsWell(subject):
            return WhatAbout(subject)
        case ReadOut(subject) if subject == HERE:
            return WhereIs(IT)
        case NameOnly(subject) | ReadOut(subject):
            return WhereIs(subject) if subject.place is None else ReadPlaces((subject.place,))
        case DrawTo(subject):
            return DrawsAway(subject)
        case Drawing():
            return ShouldIDraw()
        case Adjusting():
            return AskSetting(vars(intent)["setting"])
        case Answer() | ChooseNth() | ChooseAny():
            return AskChoices()
        case FollowUp() if not isinstance(intent, WhatAbout):
            return HowTo(intent)
    return intent if intent.effect is ANSWERS else HowTo(intent)
