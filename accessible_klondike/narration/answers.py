"""Answers to questions about cards and places."""

from ..commands.intents.queries import Extreme
from ..engine.cards import Card
from ..engine.moves import COLUMNS, Pile, Place
from ..engine.view import View
from ..session.events.queries import (
    ColumnsFound,
    DeepestRead,
    Distance,
    Emptiness,
    Gaps,
    HiddenCounted,
    Located,
    PassTold,
    PileRemembered,
    PlacesCounted,
    PlacesRead,
    TableRead,
)
from ..session.focus import Focus
from . import piles
from .refusals import described
from .words import (
    PART,
    Describers,
    Style,
    counted,
    listing,
    sentences,
    times,
)

_RECORDS = {
    Extreme.LONGEST: "longest: {columns}, with {cards}",
    Extreme.SHORTEST: "shortest with any cards: {columns}, with {cards}",
    Extreme.LONGEST_RUN: "longest run: {columns}, with {cards} face up",
    Extreme.MOST_HIDDEN: "most hidden: {columns}, with {cards}",
    Extreme.FEWEST_HIDDEN: "fewest hidden, where there are any: {columns}, with {cards}",
    Extreme.NONE_HIDDEN: "nothing is hidden in {columns}",
}


def column_ends(view: View, style: Style) -> str:
    return ", ".join(style.card(c.cards[-1]) if c.cards else "empty" for c in view.columns)


def _look(event: TableRead, style: Style) -> str:
    view = event.view
    if style.full:
        columns = [piles.column(view, number, style) for number in COLUMNS]
        return sentences(
            *columns, piles.waste(view, style), piles.stock(view), piles.home(view, None, style)
        )
    return sentences(
        f"left to right: {column_ends(view, style)}",
        f"turned over: {style.card(view.waste[-1])}" if view.waste else "",
        "" if style.brief else f"{view.stock_size} to draw, {view.cards_home} home",
    )


def location(view: View, card: Card, style: Style) -> str:
    place = view.place_of(card)
    if place is None:
        return f"{style.card(card)} has not been seen"
    said = f"{style.card(card)} is {style.at(place)}"
    on_it = len(view.carried_by(card))
    if place is Pile.WASTE:
        on_it = view.waste[::-1].index(card)
    return said + (f", under {counted(on_it, 'card')}" if on_it else "")


def _places(event: PlacesRead, style: Style) -> str:
    """A place or two are read card by card. More are read as the keys read them."""
    view = event.view

    def in_full(place: Place) -> str:
        if isinstance(place, Pile) or view.size_of(place) < 2 or style.braille:
            return piles.pile(view, Focus(place), style)
        hidden, cards = view.column(place)
        names = [*map(style.card, cards), *([f"{hidden} hidden"] if hidden else [])]
        return f"{style.place(place)} has {view.size_of(place)} cards: {listing(names)}"

    if len(event.places) <= 2:
        return sentences(*map(in_full, event.places))
    return sentences(*(piles.pile(view, Focus(place), style) for place in event.places))


def _counts(event: PlacesCounted, style: Style) -> str:
    view = event.view

    def count(place: Place) -> str:
        hidden = view.column(place).hidden if isinstance(place, int) else 0
        said = f"{counted(view.size_of(place), 'card')} {style.at(place)}"
        return said + (f", {hidden} of them hidden" if hidden else "")

    total = sum(map(view.size_of, event.places))
    return sentences(f"{total} in all" if len(event.places) > 1 else "", *map(count, event.places))


def _located(event: Located, style: Style) -> str:
    view, subject, seen = event.view, event.subject, event.cards
    if subject.rank is None:
        showing = [location(view, card, style) for card in seen if card in view.movable]
        return sentences(*showing) or sentences(f"no {described(subject, style)} is showing")
    if subject.suit is not None:
        return sentences(location(view, Card(subject.rank, subject.suit), style))
    if not seen:
        return sentences(f"no {described(subject, style)} has been seen")
    unseen = sum(map(subject.matches, view.unseen))
    places = (location(view, card, style) for card in seen)
    return sentences(*places, f"{counted(unseen, 'other')} not seen yet" if unseen else "")


def _columns(event: ColumnsFound, style: Style) -> str:
    if not event.columns:
        none_hidden = event.extreme is Extreme.NONE_HIDDEN and event.view.hidden
        return sentences(
            "every column in use has hidden cards" if none_hidden else "no cards are hidden"
        )
    names, size = style.places(event.columns, "and"), counted(event.size, "card")
    return sentences(_RECORDS[event.extreme].format(columns=names, cards=size))


def _distance(event: Distance, style: Style) -> str:
    view, card, draws = event.view, event.card, event.draws
    if view.place_of(card) not in (Pile.STOCK, Pile.WASTE):
        return sentences(location(view, card, style))
    if draws is None:
        return sentences(
            f"drawing alone never brings up {style.the(card)}",
            "playing a card from the pile regroups the threes",
        )
    away = f"{counted(draws, 'draw')} away" if draws else "turned over now"
    return sentences(f"{style.the(card)} is {away}")


def _deepest(event: DeepestRead, style: Style) -> str:
    runs = [event.view.column(number).cards for number in event.columns]
    names = ", ".join(style.card(cards[0]) if cards else "empty" for cards in runs)
    return sentences(f"deepest{', left to right' if len(runs) > 1 else ''}: {names}")


def _hidden(event: HiddenCounted, style: Style) -> str:
    counts = {number: event.view.column(number).hidden for number in event.columns}
    each = [f"{count} {style.at(number)}" for number, count in counts.items() if count]
    if len(counts) == 1:
        return sentences(f"{sum(counts.values())} hidden {style.at(event.columns[0])}")
    if not each:
        return sentences("no cards are hidden" + (" there" if event.view.hidden else ""))
    total = counted(sum(counts.values()), "hidden card")
    return sentences(total if style.brief else f"{total}: {listing(each)}")


def _gaps(event: Gaps, style: Style) -> str:
    names = listing(map(style.place, event.columns)) or "no column"
    verdict = style.yes_or_no(bool(event.columns)) if event.yes_or_no else ""
    return sentences(verdict, f"{names} {'are' if len(event.columns) > 1 else 'is'} empty")


def _emptiness(event: Emptiness, style: Style) -> str:
    return sentences(
        style.yes_or_no(event.empty), piles.pile(event.view, Focus(event.place), style)
    )


def _remembered(event: PileRemembered, style: Style) -> str:
    view = event.view
    unseen = f"{view.stock_unseen} not seen yet" if view.stock_unseen else ""
    if not view.waste and not view.stock_seen:
        return sentences("no draw-pile card seen yet" if view.stock_size else "no cards are left")
    if view.draw == 1:
        return sentences(
            f"turned over, newest first: {style.cards(view.waste[::-1])}" if view.waste else "",
            f"coming next: {style.cards(view.stock_seen)}" if view.stock_seen else "",
            unseen,
        )
    pile = (*view.waste, *view.stock_seen)
    threes = (pile[at : at + view.draw][::-1] for at in range(0, len(pile), view.draw))
    groups = [
        style.card(top) + (f" over {style.cards(under)}" if under else "") for top, *under in threes
    ]
    reach = sentences(f"drawing reaches {style.cards(event.reachable)}", unseen)
    return reach + PART + sentences(f"the next pass, in threes: {groups[0]}", *groups[1:])


def _pass(event: PassTold, style: Style) -> str:
    view, completed = event.view, event.completed
    left = f"{counted(view.stock_size, 'card')} left to draw" if view.stock_size else ""
    if not (event.yes_or_no and style.verdicts):
        return sentences(
            f"this is pass {completed + bool(view.stock_size)}", left or "the draw pile is empty"
        )
    return sentences(f"yes, {times(completed)}") if completed else sentences("no, not yet", left)


DESCRIBE: Describers = {
    TableRead: _look,
    PlacesRead: _places,
    PlacesCounted: _counts,
    Located: _located,
    ColumnsFound: _columns,
    Distance: _distance,
    DeepestRead: _deepest,
    HiddenCounted: _hidden,
    Gaps: _gaps,
    Emptiness: _emptiness,
    PileRemembered: _remembered,
    PassTold: _pass,
}
