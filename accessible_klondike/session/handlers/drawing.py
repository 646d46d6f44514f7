"""Commands that draw."""

from ...commands.intents.base import Intent
from ...commands.intents.games import SetDraw
from ...commands.intents.moves import DealCard, DrawCard, DrawThree, DrawTo, DrawUntilPlayable
from ...engine.cards import Card
from ...engine.moves import DRAW
from ...engine.rules import broken_rule, fits
from ...engine.stock import draws_until
from ..dialogue.questions import choose
from ..dialogue.references import seen_cards
from ..events.base import Counted
from ..events.moves import DrewNext, Moved, MoveNotice, Searched
from ..events.queries import Distance
from ..state import Handlers, State
from .games import deal_new, set_draw
from .microphone import mention_drawing_on
from .moves import make

MOST_DRAWS = 25


def _can_draw(state: State) -> bool:
    if broken_rule(state.table.view, DRAW):
        state.fail(MoveNotice.ALREADY_WON if state.table.view.won else MoveNotice.NOTHING_TO_DRAW)
        return False
    return True


def draw(state: State, times: int = 1) -> None:
    if not 1 <= times <= MOST_DRAWS:
        state.fail(Counted(MoveNotice.DRAW_LIMIT, MOST_DRAWS))
    elif _can_draw(state):
        follows_a_move = any(isinstance(event, Moved) for event in state.events)
        make(state, [DRAW] * times, DrewNext if follows_a_move else Moved)
        mention_drawing_on(state)


def _draw_three(state: State, _: DrawThree) -> None:
    def go_on(meant: DrawCard | SetDraw) -> None:
        if isinstance(meant, SetDraw):
            set_draw(state, meant)
        else:
            draw(state, meant.times)

    in_threes = state.table.view.draw == 3  # where three cards are one draw
    meanings: list[DrawCard | SetDraw] = [DrawCard(3), DrawCard() if in_threes else SetDraw(3)]
    choose(state, meanings, go_on)


def _deal(state: State, _: DealCard) -> None:
    if state.detour is None and state.table.view.won:
        deal_new(state)
    else:
        draw(state)


def _draw_to(state: State, intent: DrawTo) -> None:
    view = state.table.view

    def fetch(card: Card) -> None:
        if draws := draws_until(view, card):
            make(state, [DRAW] * draws)
        else:
            state.table.refer_to(card)
            state.fail(Distance(view, card, draws))

    cards = seen_cards(state, intent.subject)
    in_pile = [card for card in cards if card in (*view.waste, *view.stock_seen)]
    if cards:
        choose(state, in_pile or cards[:1], fetch)


def _draw_until_playable(state: State, _: Intent) -> None:
    if not _can_draw(state):
        return
    position = state.table.position
    started_at, turned_over, draws = len(position.waste), False, 0
    if started_at % position.draw:
        # The threes will regroup, so all of the next pass is new.
        started_at += len(position.stock)
    while True:
        turned_over |= not position.stock
        position, draws = position.after(DRAW), draws + 1
        playable = position.waste and fits(position.view, position.waste[-1])
        full_circle = turned_over and len(position.waste) >= started_at
        if playable or full_circle or not (started_at or position.stock):
            make(state, [DRAW] * draws, Searched)
            return


HANDLERS: Handlers = {
    DrawCard: lambda state, intent: draw(state, intent.times),
    DrawThree: _draw_three,
    DrawUntilPlayable: _draw_until_playable,
    DrawTo: _draw_to,
    DealCard: _deal,
}
