"""Why a move cannot be made, and what would fit."""

from ..commands.intents.base import Ref
from ..commands.resolve import Illegal, NoneFits, NoSuchCard, NoSuchColumn, Unclear
from ..engine.cards import ACE, KING, Card
from ..engine.moves import Pile
from ..engine.plays import useful_places
from ..engine.rules import Rule, fits
from ..engine.view import View
from ..session.events.moves import Refused, RuleBehind
from .words import (
    RANKS,
    Describers,
    Style,
    colour,
    counted,
    home_for,
    sentences,
    suit_name,
    taken_by,
)

_RULES = {
    Rule.NOT_SEEN: "Only a face-up card can move: one in a column, or the last one turned over.",
    Rule.STAYS_HOME: "A card that is home stays home. Only undo brings it back.",
    Rule.IN_STOCK: "A card in the draw pile plays only once you have drawn it.",
    Rule.BURIED_IN_WASTE: "Only the last card turned over plays. The rest come round next pass.",
    Rule.NOT_A_DESTINATION: "Cards move only to a column or home.",
    Rule.ALREADY_THERE: "A card moves to another column, or home.",
    Rule.HOME_IN_ORDER: "Home builds up by suit, from the ace to the king, with no gaps.",
    Rule.OWN_SUIT: "Each home pile takes one suit.",
    Rule.COVERED: "Cards go home one at a time, so whatever lies on a card must move first.",
    Rule.KINGS_ONLY: "Only a king, with any cards on it, enters an empty column.",
    Rule.BUILD_DOWN: "In a column, a card goes on one of the other colour and one rank higher.",
}


def described(ref: Ref, style: Style, article: str = "") -> str:
    """A description in the player's own terms, such as "red six"."""
    rank = ref.rank or ref.number
    if rank and rank >= len(RANKS):
        return f"{article}number {rank}"
    if rank and ref.suit is not None:
        return ("the " if article else "") + style.card(Card(rank, ref.suit))
    if ref.suit is not None:
        return article + suit_name(ref.suit)[:-1]
    words = (
        f"{'' if ref.red is None else colour(ref.red)} {RANKS[rank] if rank else 'card'}".strip()
    )
    return ("an " if article and words[0] in "ae" else article) + words


def _elsewhere(view: View, card: Card, style: Style) -> str:
    places = useful_places(view, card)
    return f"it can go {style.to(places)}" if places else ""


def _needs(view: View, card: Card, style: Style) -> str:
    columns = [place for place in fits(view, card) if isinstance(place, int)]
    need = f"{style.the(card)} needs {home_for(card)}"
    if not columns:
        return sentences(need, _elsewhere(view, card, style) or "none is free")
    return sentences(need, f"{style.place(columns[0])} {'is' if card.rank == KING else 'has'} one")


def _misbuilt(view: View, refusal: Illegal, style: Style) -> str:
    card, target = refusal.card, refusal.target or Ref()
    if target.rank and target.suit is not None:
        named = Card(target.rank, target.suit)
        if card.builds_on(named):
            state = "is not showing" if named not in view.movable else "is not at a column's end"
            return sentences(f"{style.the(named)} {state}", _elsewhere(view, card, style))
    if target.empty and card.rank == KING:
        return sentences("no column is empty")
    return _needs(view, card, style)


def _illegal(view: View, refusal: Illegal, style: Style) -> str:
    card = refusal.card
    the_card, elsewhere = style.the(card), _elsewhere(view, card, style)
    match refusal.rule:
        case Rule.NOT_SEEN:
            return sentences(f"{the_card} is not showing")
        case Rule.STAYS_HOME:
            return sentences(f"{the_card} is home, and stays home", "say undo to take moves back")
        case Rule.IN_STOCK:
            return sentences(f"{the_card} is in the draw pile", "draw to reach it")
        case Rule.BURIED_IN_WASTE:
            top = style.the(view.waste[-1])
            return sentences(f"{the_card} is buried in the turned-over pile", f"only {top} plays")
        case Rule.NOT_A_DESTINATION:
            return sentences("cards go only to a column or home", elsewhere)
        case Rule.ALREADY_THERE:
            return sentences(f"{the_card} is already there", elsewhere)
        case Rule.HOME_IN_ORDER:
            needed = Card(view.home[card.suit] + 1, card.suit)
            return sentences(f"home needs {style.the(needed)} before the {RANKS[card.rank]}")
        case Rule.OWN_SUIT:
            return sentences(f"{the_card} goes home only on {suit_name(card.suit)}")
        case Rule.COVERED:
            return sentences(f"{the_card} has {counted(len(view.carried_by(card)), 'card')} on it")
        case Rule.KINGS_ONLY:
            need = elsewhere or f"{the_card} needs {home_for(card)}"
            return sentences("only a king enters an empty column", need)
    return _misbuilt(view, refusal, style)


def _none_fits(view: View, refusal: NoneFits, style: Style) -> str:
    source, target, cards = refusal.source, refusal.target, refusal.cards
    if target is None and len(cards) == 1:
        need = "" if cards[0].rank == ACE else f"it needs {home_for(cards[0])}"
        return sentences(f"{style.the(cards[0])} has nowhere to go", need)
    what = f"no {described(source, style)}"
    what += f" {style.at(source.place)}" if source.place else ""
    if target is None:
        return sentences(f"{what} can move")
    if target.place is Pile.HOME:
        return sentences(f"{what} can go home yet")
    if isinstance(target.place, int):
        end = next(reversed(view.column(target.place).cards), None)
        return sentences(f"{what} fits {style.place(target.place)}, which takes {taken_by(end)}")
    movable = [card for card in cards if useful_places(view, card)]
    offers = (f"{style.the(c)} can go {style.to(useful_places(view, c))}" for c in movable[:2])
    return sentences(f"{what} can go there", *offers)


def _no_such_card(view: View, source: Ref, style: Style) -> str:
    place = source.place
    if place is Pile.HOME:
        return sentences("a card that is home stays home", "say undo to take moves back")
    if source.empty:
        return sentences("an empty column has no card to move")
    if source.count is not None and isinstance(place, int):
        face_up = counted(len(view.column(place).cards), "face-up card")
        return sentences(f"{style.place(place)} has {face_up}")
    if place is None:
        no = "no other" if source.other else "no"
        return sentences(f"{no} {described(source, style)} is free to move")
    if source.names_card or source.count:
        return sentences(f"no such card is free {style.at(place)}")
    if isinstance(place, int):
        return sentences(f"{style.place(place)} is empty")
    return sentences("nothing is turned over", "say draw" if view.stock_size else "")


def _refused(event: Refused, style: Style) -> str:
    is_answer = event.yes_or_no and not isinstance(event.refusal, Unclear)
    return sentences(style.yes_or_no(False) if is_answer else "", _reason(event, style))


def _reason(event: Refused, style: Style) -> str:
    match event.refusal:
        case Illegal():
            return _illegal(event.view, event.refusal, style)
        case NoneFits():
            return _none_fits(event.view, event.refusal, style)
        case NoSuchCard(source):
            return _no_such_card(event.view, source, style)
        case NoSuchColumn():
            return "The columns are numbered 1 to 7."
        case Unclear(about_place):
            return "Name the place, such as column 3." if about_place else "Name the card first."


def _rule_behind(event: RuleBehind, _: Style) -> str:
    match event.refusal:
        case Illegal(rule=rule):
            return _RULES[rule]
        case NoSuchCard(Ref(place=Pile.HOME)):
            return _RULES[Rule.STAYS_HOME]
        case NoSuchCard():
            return _RULES[Rule.NOT_SEEN]
        case NoneFits(target=Ref(place=Pile.HOME)):
            return _RULES[Rule.HOME_IN_ORDER]
        case NoneFits():
            return f"{_RULES[Rule.BUILD_DOWN]} {_RULES[Rule.KINGS_ONLY]}"
    return "I could not tell which card or column you meant."


DESCRIBE: Describers = {
    Refused: _refused,
    RuleBehind: _rule_behind,
}
