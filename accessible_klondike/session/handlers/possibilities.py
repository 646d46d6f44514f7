"""The player's questions about moves: what can go where, and what would follow."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...coach.options import useful_options
from ...commands.intents.base import IT, Ref
from ...commands.intents.queries import (
    CanMove,
    Gain,
    HomeNeeds,
    ListMoves,
    Side,
    WhatFits,
    WhatFrees,
    WhatIf,
    WhereCanGo,
)
from ...commands.resolve import Legal, missing_column, resolve_move
from ...engine.cards import DECK, KING, Card, Suit
from ...engine.moves import COLUMNS, DRAW, Pile, Play
from ...engine.plays import changes_nothing, distinct, useful_places
from ...engine.rules import legal_plays
from ...engine.stock import draws_until
from ...engine.view import View
from ..dialogue.references import refuse, refuse_move, seen_cards
from ..events.base import Event
from ..events.queries import (
    Blocked,
    Covered,
    Distance,
    Fitting,
    Foreseen,
    HomeWants,
    MovesListed,
    Possible,
)
from ..selection import has_gain, neighbours
from ..state import Handlers, State


def _plays_asked(
    state: State, source: Ref, target: Ref | None, yes_or_no: bool
) -> tuple[Play, ...]:
    """The legal plays meant, of which "do that" makes the only one; none once they are refused."""
    table = state.table
    result = resolve_move(table.view, source, target, table.meant)
    if not isinstance(result, Legal):
        refuse_move(state, source, result, yes_or_no)
        return ()
    (first, *others), shown = result.plays, table.just_shown
    if others:
        table.refer_to(first.card if all(play.card == first.card for play in others) else None)
    else:
        table.refer_to(first.card, first.to, [first])
    table.listed = result.plays
    # Asking where a card can go must not change which card "send home" means.
    table.just_shown = shown if shown == table.mention.card else None
    return result.plays


def _where_can_go(state: State, intent: WhereCanGo) -> None:
    table = state.table
    card = table.meant.card or table.focus.card(table.view)
    source = intent.source or (Ref.of(card) if card else IT)
    if plays := _plays_asked(state, source, None, yes_or_no=False):
        state.tell(Possible(table.view, plays))


def _can_move(state: State, intent: CanMove) -> None:
    if plays := _plays_asked(state, intent.source, intent.target, yes_or_no=True):
        state.tell(Possible(state.table.view, plays, yes_or_no=True))


def _what_if(state: State, intent: WhatIf) -> None:
    plays = _plays_asked(state, intent.source, intent.target, yes_or_no=False)
    state.tell(*(_foreseen(state.table.view, play) for play in plays))
    state.table.just_offered = False  # a yes here only agrees


def _foreseen(view: View, play: Play) -> Foreseen:
    under = neighbours(view, play.card, Side.UNDER)[0][:1]
    moving = (play.card, *view.carried_by(play.card))
    empties = has_gain(view, play, Gain.EMPTIES_COLUMN)
    # A column's end takes cards already, so only a card from the pile or one uncovered is new.
    new_ends = under
    if view.place_of(play.card) is Pile.WASTE:
        new_ends = () if play.to is Pile.HOME else (play.card,)

    def gains_a_move(card: Card) -> bool:
        if empties and card.rank == KING:
            return not view.empty_columns and (card in view.waste or view.hidden_under(card) > 0)
        is_next_home = play.to is Pile.HOME and card == Card(play.card.rank + 1, play.card.suit)
        return any(map(card.builds_on, new_ends)) or (is_next_home and not view.carried_by(card))

    enables = tuple(card for card in view.movable if card not in moving and gains_a_move(card))
    turns = has_gain(view, play, Gain.TURNS_CARD)
    return Foreseen(view, play, turns, empties, under[0] if under else None, enables)


def _what_fits(state: State, intent: WhatFits) -> None:
    table, target = state.table, intent.target
    if target.pronoun:
        target = Ref(place=table.mention.place or table.focus.place)
    if refusal := missing_column(target):
        refuse(state, refusal)
        return
    if target.place is Pile.HOME:
        _home_needs(state, HomeNeeds(target))
        return
    plays = legal_plays(table.view)
    ready = {
        column: tuple(play.card for play in plays if play.to == column)
        for column in COLUMNS
        if _ends_in(table.view, column, target)
    }
    state.tell(Fitting(table.view, target, ready))
    _offer_if_alone(state, distinct(table.view, [play for play in plays if play.to in ready]))


def _ends_in(view: View, column: int, target: Ref) -> bool:
    if (target.place or target.number) not in (None, column):
        return False
    cards = view.column(column).cards
    return target.matches(cards[-1]) and not target.empty if cards else not target.names_card


def _offer_if_alone(state: State, plays: Sequence[Play]) -> None:
    """If the answer named just one move, "do that" makes it."""
    if len(plays) == 1:
        state.table.refer_to(plays[0].card, plays[0].to, plays)
    else:
        state.table.offer(())


def _home_needs(state: State, intent: HomeNeeds) -> None:
    view, subject = state.table.view, intent.subject or Ref()
    following = (Card(view.home[suit] + 1, suit) for suit in Suit if view.home[suit] < KING)
    needed = tuple(card for card in following if replace(subject, rank=None).matches(card))
    ready = [play for play in legal_plays(view) if play.to is Pile.HOME and play.card in needed]
    state.tell(HomeWants(needed, tuple(play.card for play in ready)))
    if len(needed) == 1:
        state.table.refer_to(needed[0], Pile.HOME)


def _what_frees(state: State, intent: WhatFrees) -> None:
    view, subject = state.table.view, intent.subject
    column = subject.place if not subject.names_card else None
    if isinstance(column, int) and column in COLUMNS and view.column(column).cards:
        subject = Ref.of(view.column(column).cards[0])
    cards = seen_cards(state, subject)
    for card in [card for card in cards if card in view.movable] or cards:
        state.tell(*_obstacles(view, card))
    state.table.refer_to(cards[0] if len(cards) == 1 else None)


def _obstacles(view: View, card: Card) -> Iterator[Event]:
    if card not in view.movable:
        yield Distance(view, card, draws_until(view, card))
        return
    if carried := view.carried_by(card):
        yield Covered(view, card, carried[0])
    if places := useful_places(view, card):
        yield Possible(view, tuple(Play(card, place) for place in places))
    else:
        hosts = (each for each in DECK if card.builds_on(each))
        yield Blocked(view, card, tuple(h for h in hosts if view.place_of(h) is not Pile.HOME))


def _list_moves(state: State, intent: ListMoves) -> None:
    view = state.table.view
    advised = [option.move for option in useful_options(view)]
    plays = [p for p in distinct(view, list(legal_plays(view))) if not changes_nothing(view, p)]
    if intent.gain:
        useful, others = [play for play in plays if has_gain(view, play, intent.gain)], []
    else:
        useful = [move for move in advised if isinstance(move, Play)]
        others = [play for play in plays if play not in useful]
    state.tell(MovesListed(view, intent, tuple(useful), tuple(others), DRAW in advised))
    state.table.refer_to()
    state.table.listed = tuple(useful)
    if intent.gain:
        _offer_if_alone(state, useful)


HANDLERS: Handlers = {
    WhereCanGo: _where_can_go,
    CanMove: _can_move,
    WhatIf: _what_if,
    WhatFits: _what_fits,
    WhatFrees: _what_frees,
    HomeNeeds: _home_needs,
    ListMoves: _list_moves,
}
