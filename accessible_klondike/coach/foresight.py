"""What a player can work out ahead without seeing another card."""

from ..engine.cards import KING, Card, Suit
from ..engine.moves import COLUMNS, Move, Pile, Play
from ..engine.view import SeenColumn, View


def pile_of(view: View) -> tuple[Card, ...]:
    """The seen cards of the waste and the stock, in the order of a fresh pass."""
    return view.waste + view.stock_seen


def draws_to_reach(view: View) -> dict[Card, int]:
    """Each seen card that drawing alone brings to the top of the waste, soonest first."""
    pile = pile_of(view)
    size = len(pile) + view.stock_unseen
    draws_by_turned: dict[int, int] = {}
    turned = len(view.waste)
    while turned not in draws_by_turned:
        draws_by_turned[turned] = len(draws_by_turned)
        turned = 0 if turned == size else min(turned + view.draw, size)
    return {
        pile[turned - 1]: draws
        for turned, draws in draws_by_turned.items()
        if 0 < turned <= len(pile)
    }


def drawn_to(view: View, card: Card) -> View:
    """The View once a seen card is on top of the waste."""
    return _with_waste_of(view, pile_of(view).index(card) + 1)


def after_draw(view: View) -> View:
    """The View after a draw, if it shows no unseen card."""
    return _with_waste_of(view, view.waste_size_after_draw)


def _with_waste_of(view: View, size: int) -> View:
    pile = pile_of(view)
    return View(view.draw, view.columns, pile[size:], view.stock_unseen, pile[:size], view.home)


def after(view: View, play: Play) -> View:
    """The View after a legal play. A card that it would turn up stays face down."""
    card, columns, waste, home = play.card, list(view.columns), view.waste, list(view.home)
    source, moved = view.place_of(card), (card, *view.carried_by(card))
    if isinstance(source, int):
        hidden, cards = columns[source - 1]
        columns[source - 1] = SeenColumn(hidden, cards[: -len(moved)])
    else:
        waste = waste[:-1]
    if isinstance(play.to, Pile):
        home[card.suit] = card.rank
    else:
        hidden, cards = columns[play.to - 1]
        columns[play.to - 1] = SeenColumn(hidden, cards + moved)
    return View(view.draw, tuple(columns), view.stock_seen, view.stock_unseen, waste, tuple(home))


def after_move(view: View, move: Move) -> View:
    """The View after a play, or after a draw that shows no unseen card."""
    return after(view, move) if isinstance(move, Play) else after_draw(view)


def landing(view: View, play: Play) -> Card | None:
    """The card that a play would lie on, unless it goes home or to an empty column."""
    cards = view.column(play.to).cards if isinstance(play.to, int) else ()
    return cards[-1] if cards else None


def empties_column(view: View, card: Card) -> bool:
    return any(not hidden and cards[:1] == (card,) for hidden, cards in view.columns)


def twin_of(card: Card) -> Card:
    """The other card of the same rank and colour."""
    return Card(card.rank, next(s for s in Suit if s.red == card.red and s != card.suit))


def next_for_home(view: View, card: Card) -> bool:
    return view.home[card.suit] == card.rank - 1


def may_need(view: View, card: Card) -> list[Card]:
    """The cards that may have to lie on this one. One that is free to go home never will."""
    below = (Card(card.rank - 1, suit) for suit in Suit if suit.red != card.red)
    return [
        other
        for other in below
        if other.rank > view.home[other.suit]
        and not (next_for_home(view, other) and not may_need(view, other))
    ]


def columns_for(view: View, card: Card) -> list[int]:
    """The columns that would take a card. Empty ones are all alike, so only the first counts."""
    if card.rank == KING:
        return [number for number in COLUMNS if view.column(number) == (0, ())][:1]
    return [
        number
        for number, (_, cards) in enumerate(view.columns, 1)
        if cards and card.builds_on(cards[-1])
    ]


def has_place(view: View, card: Card) -> bool:
    return bool(columns_for(view, card)) or (
        next_for_home(view, card) and not view.carried_by(card)
    )


def covering_cards(view: View) -> list[Card]:
    """The cards that lie directly on hidden ones, those that cover most first."""
    deepest_first = sorted(view.columns, key=lambda column: -column.hidden)
    return [cards[0] for hidden, cards in deepest_first if hidden and cards]


def waiting_king(view: View) -> Card | None:
    """The king with most use for one more empty column, if one could get there."""
    if view.empty_columns:
        return None
    candidates = (*covering_cards(view), *draws_to_reach(view))
    return next((card for card in candidates if card.rank == KING), None)
