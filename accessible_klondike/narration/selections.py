"""Answers that pick cards out: those of some kind, or those next to another."""

from ..commands.intents.queries import Among, AskCards, Measure, Side
from ..engine.cards import Card, Suit
from ..engine.moves import Pile
from ..engine.stock import draws_until
from ..engine.view import View
from ..session.events.queries import (
    CardsFound,
    Neighbours,
)
from .answers import location
from .words import (
    RANKS,
    Describers,
    Style,
    colour,
    counted,
    listing,
    sentences,
    suit_name,
)

MOST_PLACED = 4  # with more cards than this, an answer does not say where each is
_COURT = frozenset({11, 12, 13})
_SCOPES = {
    Among.SHOWING: "showing",
    Among.FREE: "with nothing on top",
    Among.PLAYABLE: "that can move",
    Among.HOME: "home",
    Among.NOT_HOME: "still to go home",
    Among.SEEN: "seen in the draw pile",
    Among.SEEN_PLAYABLE: "seen in the draw pile that would fit now",
    Among.REACHABLE: "seen that drawing will reach",
    Among.UNSEEN: "not seen yet",
    Among.ANYWHERE: "seen so far",
}


def _kind(question: AskCards, plural: bool) -> str:
    """Such as "red kings", "picture card" or "sixes of clubs"."""
    suits, ranks = question.suits, question.ranks
    if len(suits) == 1 and not ranks:
        return suit_name(min(suits)) if plural else suit_name(min(suits))[:-1]
    if not ranks or ranks == _COURT:
        names = ["picture card" if ranks else "card"]
    else:
        names = [RANKS[rank] for rank in sorted(ranks)]
    noun = listing((f"{name}s".replace("xs", "xes") if plural else name for name in names), "or")
    if len(suits) in (0, len(Suit)):
        return noun
    if len(suits) == 2 and len(colours := {suit.red for suit in suits}) == 1:
        return f"{colour(colours.pop())} {noun}"
    return f"{noun} of {listing(map(suit_name, sorted(suits)), 'or')}"


def _placed(view: View, card: Card, style: Style) -> str:
    place = view.place_of(card)
    if place is None or place is Pile.HOME:
        return style.card(card) + (" at home" if place else "")
    if isinstance(place, int) or card in view.movable:
        return f"{style.card(card)} {style.at(place)}"
    draws = draws_until(view, card)
    if draws is None:
        return f"{style.card(card)} in the pile, where drawing alone misses it"
    return f"{style.card(card)} {counted(draws, 'draw')} away"


def _found(event: CardsFound, style: Style) -> str:
    view, question, cards = event.view, event.question, event.cards
    measure, among, places = question.measure, question.among, question.places
    scope = _SCOPES[among]
    if places:
        where = style.at(places[0]) if len(places) == 1 else f"in {style.places(places, 'and')}"
        plain = among in (Among.SHOWING, Among.ANYWHERE)
        scope = f"seen {where}" if plain else f"{scope} {where}"
    of_the_pile = among is Among.SEEN or Pile.STOCK in places
    may_yet_come = of_the_pile and view.stock_unseen > 0 and not cards
    verdict = style.yes_or_no(bool(cards)) if measure is Measure.ANY and not may_yet_come else ""
    if len(question.ranks) == len(question.suits) == 1 and (among is Among.HOME or not cards):
        card = Card(min(question.ranks), min(question.suits))
        return sentences(verdict, location(view, card, style))
    if not cards:
        return sentences(
            verdict,
            f"no {_kind(question, plural=True)} {scope}",
            f"{counted(view.stock_unseen, 'card')} still unseen" if may_yet_come else "",
        )
    few = len(cards) <= MOST_PLACED
    say_where = few and len(places) != 1 and among is not Among.HOME
    names = listing(_placed(view, card, style) if say_where else style.card(card) for card in cards)
    if measure in (Measure.HIGHEST, Measure.LOWEST):
        return sentences(f"{measure.name.lower()} {_kind(question, plural=False)} {scope}: {names}")
    count = f"{len(cards)} {_kind(question, plural=len(cards) > 1)} {scope}"
    if measure is Measure.HOW_MANY and not few:
        return sentences(count)
    return sentences(verdict, f"{count}: {names}")


def _neighbours(event: Neighbours, style: Style) -> str:
    view, card, cards, side = event.view, event.card, event.cards, event.question.side
    place = view.place_of(card) or Pile.WASTE
    relation = f"{side.name.lower()} {style.the(card)}"
    verdict = style.yes_or_no(bool(cards or event.hidden)) if event.question.yes_or_no else ""
    if not (cards or event.hidden):
        if view.size_of(place) == 1 and side is not Side.BESIDE:
            return sentences(verdict or "nothing", f"{style.the(card)} is alone {style.at(place)}")
        return sentences(verdict, f"nothing is {relation}")
    if side is Side.BESIDE:
        names = [_placed(view, each, style) for each in cards]
    elif len(cards) > 2:
        names = [f"{len(cards)} cards, from {style.card(cards[0])} to {style.card(cards[-1])}"]
    else:
        names = [style.card(each) for each in cards]
    if event.hidden:
        names.append(counted(event.hidden, "hidden card"))
    return sentences(verdict, f"{relation}: {listing(names)}")


DESCRIBE: Describers = {CardsFound: _found, Neighbours: _neighbours}
