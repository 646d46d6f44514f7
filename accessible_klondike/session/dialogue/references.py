"""From a description to the card or play that it means, asking or refusing if need be."""

from collections.abc import Callable, Sequence

from ...commands.intents.base import Ref
from ...commands.resolve import Illegal, Legal, Refusal, resolve_cards, resolve_move
from ...engine.cards import Card
from ...engine.moves import Pile, Place, Play
from ...engine.rules import Rule, fits
from ...engine.view import View
from ..events.moves import Refused, RuleBehind
from ..events.queries import Located
from ..selection import seen_matching
from ..state import State
from .questions import choose

_NO_PLACE_OFFERED = {Rule.HOME_IN_ORDER, Rule.OWN_SUIT, Rule.COVERED}


def refuse(state: State, refusal: Refusal, yes_or_no: bool = False) -> None:
    state.table.explanation = RuleBehind(refusal)
    state.table.offer(())
    state.fail(Refused(state.table.view, refusal, yes_or_no))


def refuse_move(state: State, source: Ref, refusal: Refusal, yes_or_no: bool = False) -> None:
    """From now on "it" is the card that was refused, and never one from before."""
    table = state.table
    cards = resolve_cards(table.view, source, table.meant)
    if isinstance(refusal, Illegal):
        offered = () if refusal.rule in _NO_PLACE_OFFERED else fits(table.view, refusal.card)
        table.refer_to(
            refusal.card, offered[0] if len(offered) == 1 else _place(table.view, refusal)
        )
    else:
        table.refer_to(cards[0] if isinstance(cards, tuple) and len(cards) == 1 else None)
    refuse(state, refusal, yes_or_no)


def _place(view: View, refusal: Illegal) -> Place | None:
    target = refusal.target or Ref()
    return next(iter(view.empty_columns), None) if target.empty else target.place


def choose_play(state: State, plays: Sequence[Play], then: Callable[[Play], None]) -> None:
    def choose_place(card: Card) -> None:
        places = [play.to for play in plays if play.card == card]
        state.table.refer_to(card)
        choose(state, places, lambda place: then(Play(card, place)))

    state.table.refer_to()
    choose(state, list(dict.fromkeys(play.card for play in plays)), choose_place)


def with_play(state: State, source: Ref, target: Ref | None, then: Callable[[Play], None]) -> None:
    """Go on with the legal play that was described, after asking or refusing if need be."""
    result = resolve_move(state.table.view, source, target, state.table.meant)
    if isinstance(result, Legal):
        choose_play(state, result.plays, then)
    else:
        refuse_move(state, source, result)


def cards_in_reach(state: State, source: Ref) -> tuple[Card, ...]:
    """The cards that could be meant; none if the description has just been refused."""
    result = resolve_cards(state.table.view, source, state.table.meant)
    if isinstance(result, tuple):
        return result
    refuse_move(state, source, result)
    return ()


def seen_cards(state: State, subject: Ref) -> tuple[Card, ...]:
    """The seen cards that could be meant, wherever they lie; none once that has been said.

    A place stands for the card that it shows. Cards at home count only if there are no others.
    """
    view, mention = state.table.view, state.table.meant
    if subject.number is not None:
        subject = Ref(rank=subject.number)
    if subject.pronoun and mention.card:
        return (mention.card,)
    if not subject.names_card:
        return cards_in_reach(state, subject)[-1:]
    seen = list(seen_matching(view, subject))
    seen = [card for card in seen if view.place_of(card) == subject.place] or seen
    in_play = [card for card in seen if view.place_of(card) is not Pile.HOME]
    unseen = [card for card in view.unseen if subject.matches(card)]
    if unseen and not in_play:
        state.table.refer_to()
        state.fail(Located(view, Ref.of(unseen[0]) if len(unseen) == 1 else subject, tuple(seen)))
        return ()
    return tuple(in_play or seen)
