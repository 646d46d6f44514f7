"""What needs no judgement: safe cards home, a win that is certain, and a true dead end."""

from collections.abc import Callable
from functools import lru_cache

from ..engine.cards import DECK, KING, Card
from ..engine.moves import DRAW, Move, Pile, Play
from ..engine.rules import is_safe
from ..engine.view import View
from .foresight import covering_cards, next_for_home, pile_of
from .ideas import Idea, after_idea, useful_ideas
from .lines import last_play

_MOST_POSITIONS = 1000  # keeps a hopeless search to about a tenth of a second


def safe_plays(view: View) -> tuple[Play, ...]:
    """The safe cards that can go home right now, lowest first."""
    open_cards = (*(cards[-1] for _, cards in view.columns if cards), *view.waste[-1:])
    return tuple(
        Play(card, Pile.HOME)
        for card in sorted(open_cards)
        if next_for_home(view, card) and is_safe(view, card)
    )


def harmless_plays(view: View) -> tuple[Play, ...]:
    """The safe plays, but for a waste card in draw three, whose going regroups the next pass."""
    return tuple(p for p in safe_plays(view) if view.draw == 1 or p.card not in view.waste)


@lru_cache(maxsize=8)
def finishing_moves(view: View) -> tuple[Move, ...] | None:
    """Every move to the win, if no card is unseen and a short search finds them."""
    if view.hidden or view.stock_unseen:
        return None
    return _search(view, lambda later: later.won, set())


def is_dead_end(view: View) -> bool:
    """Whether it is proven that no moves can turn another hidden card, or win."""
    if view.stock_unseen:
        return False
    if view.hidden and not _might_turn_a_card(view):
        return True
    tried: set[View] = set()
    return _search(view, _is_breakthrough, tried) is None and len(tried) < _MOST_POSITIONS


def _is_breakthrough(view: View) -> bool:
    return view.won or any(hidden and not cards for hidden, cards in view.columns)


def _search(
    view: View, is_goal: Callable[[View], bool], tried: set[View]
) -> tuple[Move, ...] | None:
    if is_goal(view):
        return ()
    if view in tried or len(tried) >= _MOST_POSITIONS:
        return None
    tried.add(view)
    harmless: list[Idea] = [(play,) for play in harmless_plays(view)[:1]]
    for idea in harmless or sorted(useful_ideas(view), key=lambda idea: _detour(view, idea)):
        if (rest := _search(after_idea(view, idea), is_goal, tried)) is not None:
            return idea + rest
    return None


def _detour(view: View, idea: Idea) -> tuple[int, ...]:
    """In draw one no order can lose a finish, so the soonest is best; else straight home is."""
    roundabout = last_play(idea).to is not Pile.HOME or len(idea) - idea.count(DRAW) > 1
    return (idea.count(DRAW), roundabout) if view.draw == 1 else (roundabout, len(idea))


def _might_turn_a_card(view: View) -> bool:
    """Too hopeful: every pile card comes up, and a place that opens is never used up."""
    pile, home = set(pile_of(view)), list(view.home)
    free = {cards[-1] for _, cards in view.columns if cards}  # in a column, and uncovered
    shown = {card for _, cards in view.columns for card in cards}
    bare = {cards[0] for hidden, cards in view.columns if cards and not hidden}
    moving: set[Card] = set()
    while True:
        room = bool(view.empty_columns or bare & moving)
        homeward = {card for card in free | pile if card.rank == home[card.suit] + 1}
        holders = {(card.rank - 1, not card.red) for card in free}
        across = {
            card
            for card in DECK
            if (card.rank, card.red) in holders or (room and card.rank == KING)
        }
        for card in homeward:
            home[card.suit] = card.rank
        freed = {view.card_under(card) for card in (homeward | across) & shown}
        before = len(free), len(moving)
        free |= {card for card in freed if card} | across & pile
        moving |= homeward | across
        if not homeward and before == (len(free), len(moving)):
            return not moving.isdisjoint(covering_cards(view))
