"""The coach's ideas and plans in words, for hints, opinions and the narrated deal alike."""

from collections.abc import Sequence
from itertools import groupby

from ..coach.foresight import has_place, may_need
from ..coach.lines import Placing
from ..coach.opinions import PLAYOUTS
from ..coach.reasons import NEUTRAL, Advice, Fact, Rival
from ..engine.cards import KING, Card
from ..engine.moves import Move, Play
from ..engine.view import View
from .reasons import hidden_cards, objection, purpose
from .words import RANKS, Style, counted, listing, sentences, suit_name, times

PEEKED = "I looked at the hidden cards"
HINTS_NOW_PEEK = f"{PEEKED}, so from now on my hints keep the win"
TRIALS = f"{PLAYOUTS} shuffles of the unseen cards"
MOST_CARDS_NAMED = 5


def destination(placing: Placing, style: Style) -> str:
    """Such as "on the jack of spades", "home" or "to column 3"."""
    return f"on {style.the(placing.onto)}" if placing.onto else style.to([placing.play.to])


def doing(view: View, move: Move, style: Style) -> str:
    """A move as the subject of a sentence, which cannot be taken for a move made."""
    if not isinstance(move, Play):
        return "drawing"
    placing = Placing(view, move)
    return f"{_verb(placing)[1]} {style.the(placing.card)} {destination(placing, style)}"


def doing_it(placing: Placing, style: Style) -> str:
    """Such as "put it on the jack of spades", for a card that has just been named."""
    return f"{_verb(placing)[0]} it {destination(placing, style)}"


def run_of_cards(placings: Sequence[Placing], style: Style) -> str:
    """In order, with a suit said once: "the two and three of clubs and the ace of hearts"."""
    if style.braille:
        return style.cards(placing.card for placing in placings)
    suits = groupby((placing.card for placing in placings), key=lambda card: card.suit)
    return listing(
        f"the {listing(RANKS[card.rank] for card in cards)} of {suit_name(suit)}"
        for suit, cards in suits
    )


def cards_home(placings: Sequence[Placing], style: Style) -> str:
    """Such as "the two and three of clubs home". A long run is named by its ends."""
    if len(placings) <= MOST_CARDS_NAMED:
        return f"{run_of_cards(placings, style)} home"
    first, last = style.the(placings[0].card), style.the(placings[-1].card)
    return f"{len(placings)} cards home, with {first} first and {last} last"


def after_drawing(advice: Advice, style: Style) -> str:
    """What to do with the card that the draws reach, and with any that follow it home."""
    first, *rest = advice.placings
    if len(rest) > MOST_CARDS_NAMED or (rest and not first.home):
        return f"{doing_it(first, style)}, then send {cards_home(rest, style)}"
    followers = f", with {run_of_cards(rest, style)} after it" if rest else ""
    return doing_it(first, style) + followers


def idea(advice: Advice, style: Style) -> str:
    """The whole idea, to follow "try" or "I prefer"."""
    if advice.reason.fact is Fact.FINISHES:
        return "finish"
    if advice.play is None:
        showing = any(has_place(advice.view, card) for card in advice.view.waste[-1:])
        return "drawing on, until another card fits" if showing else "drawing until a card fits"
    first, *rest = advice.placings
    if advice.draws:
        reach = f"drawing {times(advice.draws)}, to {style.the(first.card)}"
        return f"{reach}, then {after_drawing(advice, style)}"
    if first.home:
        return f"sending {cards_home(advice.placings, style)}"
    then = f", then sending {cards_home(rest, style)}" if rest else ""
    return doing(*first, style) + then


def idea_in_brief(advice: Advice, style: Style) -> str:
    """The idea as the subject or object of a sentence."""
    if advice.reason.fact is Fact.FINISHES:
        return "finishing"
    if advice.draws and advice.play:
        first, *rest = advice.placings
        then = f", then sending {cards_home(rest, style)}" if rest else ""
        onward = f"{_verb(first)[1]} it {destination(first, style)}{then}"
        return f"drawing to {style.the(first.card)} and {onward}"
    return idea(advice, style) if advice.play else "drawing"


def _verb(placing: Placing) -> tuple[str, str]:
    if placing.home:
        return "send", "sending"
    return ("put", "putting") if placing.onto else ("move", "moving")


def because(advice: Advice, style: Style) -> str:
    """The reason, as a sentence that follows the idea."""
    if advice.reason.fact is Fact.SEES_STOCK:
        count = advice.reason.count
        return f"{counted(count, 'card')} in the pile {'is' if count == 1 else 'are'} still unseen"
    subject = "it" if advice.reason.fact is Fact.SAFE_HOME and len(advice.placings) == 1 else "that"
    return f"{subject} {purpose(advice, style)}"


def aim_of(advice: Advice, style: Style) -> str:
    """What the plan is for. Empty if the idea's own reason has said so."""
    aim = advice.aim
    if aim is None or aim.card in (advice.reason.card, advice.placings[-1].card):
        return ""
    plan = "plan" if advice.serves_aim else "main plan"
    return f"the {plan} is to {goal(aim, advice.view, style)}"


def goal(aim: Placing, view: View, style: Style) -> str:
    card, hidden = style.the(aim.card), hidden_cards(aim.hidden)
    if aim.home and view.home[aim.card.suit] < aim.card.rank - 1:
        suit, rank = suit_name(aim.card.suit), RANKS[aim.card.rank]
        return f"run {suit} home as far as the {rank}, which covers {hidden}"
    if aim.card.rank == KING and not aim.home and not view.empty_columns:
        return f"empty a column for {card}, which covers {hidden}"
    if aim.onto and not isinstance(view.place_of(aim.onto), int):
        return f"fetch {style.the(aim.onto)} for {card}, which covers {hidden}"
    if aim.onto and view.carried_by(aim.onto):
        return f"uncover {style.the(aim.onto)} for {card}, which covers {hidden}"
    return f"move {card} off {hidden}"


def drawback_of(advice: Advice, style: Style) -> str:
    """What the lessons would hold against the idea itself, and why it is played all the same."""
    if advice.drawback is None:
        return ""
    early = [it.card for it in advice.placings if it.home and may_need(it.view, it.card)]
    fault = "that king uncovers nothing itself"
    if early:
        fault = f"{style.the(early[0])} goes home early"
    if advice.placings[-1].hidden:
        return f"{fault}, but a hidden card is worth it"
    if advice.serves_aim:
        return f"{fault}, but the plan needs it"
    return f"{fault}, but {'it does no harm here' if advice.peeked else 'the risk is small'}"


def relenting(advice: Advice, card: Card | None, style: Style) -> str:
    """Owns that the advice plays a card which the coach has spoken against playing."""
    if card is None or advice.peeked:
        return ""
    return f"I was against moving {style.the(card)}, but now it is worth the risk"


def cost_of(rival: Rival, style: Style) -> str:
    """To follow "would". A move that turns a card is given its due."""
    cost = objection(rival.objection, rival.placing.view, style)
    fact = rival.objection.fact
    if not rival.placing.hidden or fact is Fact.FEWER_HIDDEN:
        return cost
    return f"turn a hidden card, {'and' if fact in NEUTRAL else 'but'} {cost}"


def still_open(placing: Placing | None, style: Style) -> str:
    if placing is None:
        return ""
    return f"{doing(*placing, style)} turns a hidden card, and can still be done afterwards"


def must_wait(dropped: Card | None, style: Style) -> str:
    """That the plan for a card has been given up."""
    return f"the table has changed, so {style.the(dropped)} must wait" if dropped else ""


def against(rival: Rival, style: Style) -> str:
    return f"{doing(*rival.placing, style)} would {cost_of(rival, style)}"


def in_full(advice: Advice, style: Style) -> str:
    """The idea and its reason, for a player who may not just have heard the hint."""
    if advice.reason.fact is Fact.FINISHES:
        return "nothing is hidden, and I can see every move to the win"
    if len(advice.moves) == 1:
        return f"{idea_in_brief(advice, style)} {purpose(advice, style)}"
    return sentences(f"the whole idea is {idea_in_brief(advice, style)}", because(advice, style))


def percent(wins: int) -> str:
    return f"{round(100 * wins / PLAYOUTS)} percent"
