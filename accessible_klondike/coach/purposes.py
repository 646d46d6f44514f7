"""Advice from a line: its first idea, and what the rest of the line does with it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..engine.cards import KING
from ..engine.moves import DRAW, Move, Pile, Play
from ..engine.rules import is_safe
from ..engine.view import View
from .facts import faults, turning
from .foresight import after, drawn_to, draws_to_reach, empties_column, pile_of
from .ideas import after_idea, first_look
from .lines import Goal, Line, Placing, spell
from .reasons import Advice, Fact, Reason


def advice_to_look(view: View) -> Advice:
    reason = Reason(Fact.SEES_STOCK, count=view.stock_unseen)
    return Advice(Line((view,), ()), first_look(view), reason)


def advice_to_finish(view: View, moves: Sequence[Move]) -> Advice:
    return Advice(Line.foreseen(view, moves), tuple(moves), Reason(Fact.FINISHES))


def advice_along(line: Line) -> Advice:
    """The first idea of a line. The plan is the line as far as the first card that it turns."""
    placings = line.placings
    turns = next((index for index, placing in enumerate(placings) if placing.hidden), None)
    size = _size_of_first_idea(placings)
    needed = _needed_for(placings[: turns + 1]) if turns is not None else set()
    idea, aim = placings[:size], None if turns is None else placings[turns]
    reason = _purpose(line.views[0], placings, size, needed)
    drawback = next((fault for placing in idea for fault in faults(*placing)), None)
    if drawback and drawback.fact in (Fact.NO_PROGRESS, Fact.NO_KING_READY):
        drawback = None  # the line shows the progress, or the king
    moves = line.moves[: line.views.index(idea[-1].view) + 1]
    if aim:
        end = line.views.index(aim.view) + 1
        line = Line(line.views[: end + 1], line.moves[:end])
    return Advice(line, moves, reason, drawback, aim, serves_aim=min(needed, default=size) < size)


def advice_on_route(line: Line) -> Advice:
    """The first idea of a route to the win, which rests on cards that the player has not seen."""
    view = line.views[0]
    if not view.hidden and not view.stock_unseen:
        return advice_to_finish(view, line.moves)
    return replace(advice_along(line), peeked=True)


def carried_on(advice: Advice, view: View) -> Advice:
    """What is left of an idea, at a View part of the way through it."""
    rest = advice.line.rest_from(view)
    if rest is None:
        return advice
    made = len(advice.line.moves) - len(rest.moves)
    return replace(advice, line=rest, moves=advice.moves[made:])


def steps_needed(advice: Advice) -> list[Placing]:
    """The plays of the plan that its aim needs or, if it has no aim, those of the idea."""
    placings = advice.line.placings
    return [placings[i] for i in sorted(_needed_for(placings))] if advice.aim else advice.placings


def _size_of_first_idea(placings: Sequence[Placing]) -> int:
    """How many plays it has: one, or a split and the card under it, and then any run home."""
    size = 1
    while size < len(placings):
        last, following = placings[size - 1 : size + 1]
        if last.hidden or not following.home or _draws_between(last, following):
            break
        if not last.home and following.card != last.view.card_under(last.card):
            break
        size += 1
    return size


def _draws_between(one: Placing, following: Placing) -> bool:
    return len(following.view.waste) != len(one.view.waste) - one.from_pile


def _needed_for(placings: Sequence[Placing]) -> set[int]:
    """The indices of the last play, and of all that lead to it."""
    needed = {len(placings) - 1}
    for index in reversed(range(len(placings) - 1)):
        if any(_link(placings[index], placings[later]) for later in needed):
            needed.add(index)
    return needed


def _purpose(view: View, placings: Sequence[Placing], size: int, needed: set[int]) -> Reason:
    idea, last = placings[:size], placings[size - 1]
    if turns := turning(last.view, last.card):
        return turns
    for_aim = [placings[index] for index in sorted(needed) if index >= size]
    if link := next(_links(placings, size, for_aim), None):
        return link
    if all(placing.home and is_safe(placing.view, placing.card) for placing in idea):
        return Reason(Fact.SAFE_HOME)
    in_reach = draws_to_reach(view)
    for link in _links(placings, size, placings[size:]):
        if link.fact is not Fact.BRINGS_UP or link.card not in in_reach:
            return link
    if idea[0].from_pile:
        return _why_take_it_now(idea[0], placings[size : max(needed, default=0) + 1])
    return Reason(Fact.ON_THE_WAY)


def _links(placings: Sequence[Placing], size: int, later: Sequence[Placing]) -> Iterator[Reason]:
    """What the idea, which is the first `size` plays, does for each of some later ones."""
    for then in later:
        for index in reversed(range(size)):
            link = _link(placings[index], then)
            if link and link.fact is Fact.BRINGS_UP:
                onward = placings[index + 1 : placings.index(then) + 1]
                link = None if _come_up(placings[index].view, onward) else link
            if link:
                yield link


def _come_up(view: View, placings: Sequence[Placing]) -> bool:
    """Whether the pile cards among these plays could be taken in turn, with no other taken."""
    for card in (placing.card for placing in placings if placing.from_pile):
        if card not in draws_to_reach(view):
            return False
        view = after(drawn_to(view, card), Play(card, Pile.HOME))  # only the pile matters here
    return True


def _link(first: Placing, then: Placing) -> Reason | None:
    """How one play makes a later one possible, if it does."""
    card, under = then.card, first.view.card_under(first.card)
    if first.home and then.home and card == (first.card.rank + 1, first.card.suit):
        return Reason(Fact.NEXT_FOR_HOME, card)
    if first.from_pile and then.onto == first.card:
        return Reason(Fact.HOLDS, card)
    if under and then.onto == under:
        return Reason(Fact.FREES_TO_HOLD, card, other=under)
    if under == card and then.home:
        return Reason(Fact.FREES_FOR_HOME, card)
    takes_column = card.rank == KING and then.play.to == first.view.place_of(first.card)
    is_last_room = not then.home and len(then.view.empty_columns) == 1
    if takes_column and is_last_room and empties_column(first.view, first.card):
        return Reason(Fact.EMPTIES_FOR, card)
    if first.view.draw > 1 and first.from_pile and then.from_pile and _shifts(first, then):
        return Reason(Fact.BRINGS_UP, card)
    return None


def _shifts(first: Placing, then: Placing) -> bool:
    """Whether a pile card that does not come up now is brought nearer by taking another."""
    pile = pile_of(first.view)
    if then.card not in pile or then.card in draws_to_reach(first.view):
        return False
    beyond = pile[pile.index(then.card) + 1 : pile.index(first.card)]
    return not any(card in pile_of(then.view) for card in beyond)


def _why_take_it_now(taken: Placing, later: Sequence[Placing]) -> Reason:
    """Why a pile card is played that no later play of the line needs."""
    view, goals = taken.view, [Goal.of(placing.play) for placing in later]
    if view.draw > 1 and goals and not view.stock_unseen:
        left = view
        for goal in goals:
            left = after_idea(left, spell(left, goal) or (DRAW,))
        without = draws_to_reach(left)
        if taken.card not in without:
            return Reason(Fact.LAST_CHANCE)
        if gained := [card for card in draws_to_reach(after(*later[-1])) if card not in without]:
            return Reason(Fact.OPENS_PILE, min(gained))
    return Reason(Fact.IN_PASSING)
