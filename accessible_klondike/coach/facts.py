"""What is true of one legal play on the table as it stands, for and against."""

from collections.abc import Iterator

from ..engine.cards import ACE, KING, Card, Suit
from ..engine.moves import Pile, Play
from ..engine.rules import is_safe
from ..engine.view import View
from .foresight import (
    after,
    columns_for,
    covering_cards,
    draws_to_reach,
    empties_column,
    has_place,
    landing,
    may_need,
    next_for_home,
    pile_of,
    twin_of,
    waiting_king,
)
from .reasons import Fact, Reason

FAR_AHEAD = 3  # ranks; a lead of two is everyday play
_SOON = 2  # cards of its suit; a card with fewer than this before it is nearly due at home
_SETTLED = 4  # see _how_settled


def turning(view: View, card: Card) -> Reason | None:
    """That moving this card turns a hidden one, if it does."""
    if not (hidden := view.hidden_under(card)):
        return None
    *_, second, most = sorted(column.hidden for column in view.columns)
    deepest = 0 < second < most == hidden
    return Reason(Fact.TURNS_IN_DEEPEST if deepest else Fact.TURNS_CARD, count=hidden)


def merits(view: View, play: Play) -> Iterator[Reason]:
    """The facts that speak for a play, strongest first."""
    card, later = play.card, after(view, play)
    if turns := turning(view, card):
        yield turns
    if play.to is Pile.HOME and is_safe(view, card):
        yield Reason(Fact.SAFE_HOME)
    if _makes_room(view, card) and (king := waiting_king(view)):
        yield Reason(Fact.COULD_TAKE_KING, king)
    open_cards = [cards[-1] for _, cards in later.columns if cards]
    in_reach = list(draws_to_reach(later))
    for other in (*covering_cards(later), *in_reach):
        wants_a_place = other.rank != ACE and not has_place(view, other)
        if other.builds_on(card) and card in open_cards and wants_a_place:
            yield Reason(Fact.COULD_HOLD, other, view.hidden_under(other))
    for other in (*open_cards, *in_reach):
        is_new = other == view.card_under(card) or not next_for_home(view, other)
        if is_new and next_for_home(later, other):
            yield Reason(Fact.COULD_GO_HOME, other)


def faults(view: View, play: Play) -> Iterator[Reason]:
    """The facts that the lessons hold against a play, strongest first."""
    card = play.card
    if play.to is Pile.HOME:
        yield from _faults_at_home(view, card)
    elif not view.hidden_under(card):
        yield from _faults_in_columns(view, card)


def costs(view: View, play: Play) -> Iterator[Reason]:
    """What a play to a column uses up, though the lessons have nothing against it."""
    yield from filter(None, (_place_used_up(view, play), covers_too_soon(view, play)))


def covers_too_soon(view: View, play: Play, than: Play | None = None) -> Reason | None:
    """That a play covers a card which home will soon want, and sooner than another play does."""

    def wait(move: Play | None) -> int:
        holder = landing(view, move) if move else None
        return min(_wait_for_home(view, holder), _SOON) if holder else _SOON

    too_soon = wait(play) < wait(than)
    return Reason(Fact.COVERS, landing(view, play), wait(play)) if too_soon else None


def _wait_for_home(view: View, card: Card) -> int:
    """How many cards of its suit must go home before it."""
    return card.rank - view.home[card.suit] - 1


def _place_used_up(view: View, play: Play) -> Reason | None:
    """That a play takes the only place for its kind, if another card of that kind may want it."""
    card = play.card
    places = view.empty_columns if card.rank == KING else columns_for(view, card)
    if play.to is Pile.HOME or len(places) > 1 or view.card_under(card):
        return None
    kings = [Card(KING, suit) for suit in Suit if suit != card.suit]
    others = kings if card.rank == KING else [twin_of(card)]
    other = min(others, key=lambda other: _how_settled(view, other))
    return Reason(Fact.USES_PLACE, other) if _how_settled(view, other) < _SETTLED else None


def _faults_at_home(view: View, card: Card) -> Iterator[Reason]:
    if not (below := may_need(view, card)):
        return
    yield Reason(Fact.STILL_NEEDED, min(below, key=lambda other: _how_settled(view, other)))
    lead = card.rank - min(view.home[suit] for suit in Suit if suit.red != card.red)
    if lead >= FAR_AHEAD:
        yield Reason(Fact.COLOUR_AHEAD, count=lead)


def _faults_in_columns(view: View, card: Card) -> Iterator[Reason]:
    covering_kings = [other for other in covering_cards(view) if other.rank == KING]
    if card in view.waste:
        if card.rank == KING and len(covering_kings) >= len(view.empty_columns):
            yield Reason(Fact.KING_UNCOVERS_NOTHING, covering_kings[0])
    elif _makes_room(view, card):
        if not covering_kings and all(other.rank != KING for other in pile_of(view)):
            yield Reason(Fact.NO_KING_READY)
    elif not ((freed := view.card_under(card)) and next_for_home(view, freed)):
        yield Reason(Fact.NO_PROGRESS)


def _makes_room(view: View, card: Card) -> bool:
    """A king that leaves a bare column has made no room that was not there."""
    return card.rank != KING and empties_column(view, card)


def _how_settled(view: View, card: Card) -> int:
    """Lowest for the card that most plainly needs somewhere to lie."""
    place = view.place_of(card)
    if view.hidden_under(card):
        return 0
    if place is None:
        return 1
    if place in (Pile.STOCK, Pile.WASTE):
        return 2
    if _makes_room(view, card):
        return 3
    return _SETTLED + (place is Pile.HOME)
