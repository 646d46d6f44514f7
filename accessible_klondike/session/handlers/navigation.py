"""Commands that move the focus, and the card in the player's hand."""

from ...commands.intents.base import HERE, Intent, Ref
from ...commands.intents.moves import PlayFocused, PutDown, SendHome
from ...commands.intents.navigation import (
    Cancel,
    Choose,
    NameOnly,
    NextPile,
    PickUp,
    PreviousPile,
    StepDown,
    StepLeft,
    StepRight,
    StepUp,
    ToDeepestCard,
    ToEndCard,
)
from ...commands.intents.queries import ReadOut
from ...commands.resolve import Legal, NoSuchCard, missing_column, resolve_move
from ...engine.cards import Card
from ...engine.moves import COLUMNS, Pile, Place
from ...engine.rules import fits
from ..dialogue.questions import choose
from ..dialogue.references import cards_in_reach, refuse, with_play
from ..events.base import Event
from ..events.moves import Moved
from ..events.navigation import (
    Edge,
    Focused,
    HandNotice,
    Holding,
    MovedAsHeard,
    PutBack,
    Stuck,
    WhichPlay,
)
from ..events.queries import Gaps, Located, PlacesRead
from ..focus import STOPS, Focus
from ..runs import plays_meant, run_of
from ..selection import seen_matching
from ..state import Handlers, State
from ..table import Table
from .drawing import draw
from .moves import make


def _focus(
    state: State,
    focus: Focus,
    edge: Edge | None = None,
    on_card: bool = False,
    named: bool = False,
) -> None:
    table = state.table
    table.focus = focus
    card = focus.card(table.view)
    table.refer_to(None if focus.place is Pile.STOCK else card, focus.place)
    table.mention = table.mention._replace(run=not on_card and isinstance(focus.place, int))
    state.tell(Focused(table.view, focus, table.held, card if on_card else None, named, edge))


def step_pile(state: State, step: int) -> None:
    _focus(state, STOPS[(state.table.focus.stop + step) % len(STOPS)])


def _step_column(state: State, step: int) -> None:
    place = state.table.focus.place
    if isinstance(place, Pile):
        _focus(state, Focus(COLUMNS[0]))
    elif place + step in COLUMNS:
        _focus(state, Focus(place + step))
    else:
        _focus(state, Focus(place), Edge.FIRST_COLUMN if step < 0 else Edge.LAST_COLUMN)


def _step_card(state: State, step: int) -> None:
    focus = state.table.focus
    if isinstance(focus.place, Pile):
        _focus(state, focus, Edge.NOT_A_COLUMN)
    elif focus.carried + step in range(len(state.table.view.column(focus.place).cards)):
        _focus(state, focus._replace(carried=focus.carried + step), on_card=True)
    else:
        _focus(state, focus, Edge.DEEPEST_CARD if step > 0 else Edge.END_OF_COLUMN, on_card=True)


def _to_an_end(state: State, deepest: bool) -> None:
    focus = state.table.focus
    if isinstance(focus.place, Pile):
        _focus(state, focus, Edge.NOT_A_COLUMN)
        return
    cards = state.table.view.column(focus.place).cards
    _focus(state, Focus(focus.place, carried=len(cards[1:]) if deepest else 0), on_card=True)


def _mentioned_elsewhere(table: Table) -> Event | None:
    """What "that" means, read where it lies, unless it is at the focus."""
    view, card = table.view, table.mention.card
    place = (card and view.place_of(card)) or table.mention.place
    if card and place in (Pile.STOCK, Pile.WASTE) and card not in view.movable:
        return Located(view, Ref.of(card), (card,))
    return PlacesRead(view, (place,)) if place and place != table.focus.place else None


def read_out(state: State, ref: Ref) -> None:
    """Go to a card or a pile, and read it."""
    table = state.table
    view = table.view
    if refusal := missing_column(ref):
        refuse(state, refusal)
    elif ref.pronoun and (mentioned := _mentioned_elsewhere(table)):
        state.tell(mentioned)
    elif ref.pronoun or ref == HERE:
        _focus(state, table.focus, on_card=table.focus.carried > 0)
    elif ref.empty:
        state.tell(Gaps(view.empty_columns))
        table.refer_to(table.mention.card, next(iter(view.empty_columns), None))
    elif ref.place is Pile.HOME or (ref.suit is not None and ref == Ref(suit=ref.suit)):
        _focus(state, Focus(Pile.HOME, ref.suit))
    elif ref.number is not None and ref.number in COLUMNS:
        _focus(state, Focus(ref.number))
    elif ref.place is not None and not ref.names_card:
        _focus(state, Focus(ref.place))
    else:
        ref = ref if ref.number is None else Ref(rank=ref.number)
        cards = [card for card in view.movable if ref.matches(card)]
        if len(cards) == 1:
            _focus(state, Focus.on(view, cards[0]), on_card=True, named=True)
        else:
            table.refer_to()
            state.tell(Located(view, ref, seen_matching(view, ref)))


def hold(state: State, card: Card) -> None:
    """Pick up a card that is in reach, with all that lies on it."""
    table = state.table
    table.held, table.focus = card, Focus.on(table.view, card)
    places = fits(table.view, card)
    table.refer_to(card, places[0] if len(places) == 1 else None)
    state.tell(Holding(table.view, card))


def _focused_card(state: State) -> Card | None:
    focus, view = state.table.focus, state.table.view
    card = focus.card(view)
    if focus.place is Pile.HOME and focus.suit is not None and not view.home[focus.suit]:
        state.fail(Focused(view, focus, held=None))
    elif card is None:
        refuse(state, NoSuchCard(Ref(place=focus.place)))
    return card


def _pick_up(state: State, source: Ref | None) -> None:
    view = state.table.view
    if source is None:
        if card := _focused_card(state):
            hold(state, card)
    elif cards := cards_in_reach(state, source):
        if source.place is not None and not source.names_card:
            # A column alone means the part of its run that can move, or else its end card.
            cards = tuple(card for card in cards if fits(view, card)) or cards[-1:]
        choose(state, cards, lambda card: hold(state, card))


def put_down(state: State, target: Ref | None) -> None:
    """Put down whichever part of the held card's run fits the target, or else the focused pile."""
    table = state.table
    if table.held is None:
        if target:
            with_play(state, Ref(pronoun=True), target, lambda play: make(state, [play]))
        else:
            state.fail(HandNotice.NOTHING_HELD)
        return
    target = target or Ref(place=table.focus.place)
    origin: Place | None = table.view.place_of(table.held)
    if target.place == origin:
        put_back(state)
        return
    source = Ref.of(table.held)
    for each in (source, Ref(place=origin)):
        if isinstance(resolve_move(table.view, each, target, table.meant), Legal):
            source = each
            break
    with_play(state, source, target, lambda play: make(state, [play]))
    if table.held and not state.question:
        state.tell(HandNotice.STILL_HOLDING)


def put_back(state: State) -> None:
    table = state.table
    if table.held is None:
        state.tell(HandNotice.NOTHING_HELD)
        return
    state.tell(PutBack(table.held))
    table.focus = Focus.on(table.view, table.held)
    table.refer_to(table.held)
    table.held = None


def _choose(state: State, _: Intent) -> None:
    if state.table.held:
        put_down(state, None)
    elif state.table.focus.place is Pile.STOCK:
        draw(state)
    else:
        _pick_up(state, None)


def _send_home(state: State, _: Intent) -> None:
    table = state.table
    # "Turned up ace of spades. Can go home." is about a card that does not have the focus.
    shown = table.just_shown
    offered = shown if shown and Pile.HOME in fits(table.view, shown) else None
    if card := table.held or offered or _focused_card(state):
        with_play(state, Ref.of(card), Ref(place=Pile.HOME), lambda play: make(state, [play]))


def _just_heard(table: Table, card: Card) -> bool:
    """Reading a column names its deepest face-up card and its end card."""
    mention = table.mention
    run = run_of(table.view, card)
    return mention.card == card or (mention.run and (run[0], run[-1]) == (card, mention.card))


def _play_focused(state: State, _: Intent) -> None:
    table = state.table
    # After "Turned up jack of diamonds", the card that the player is on is the jack.
    card = table.held or table.just_shown or _focused_card(state)
    if card is None:
        return
    if card == table.just_shown and card != table.focus.card(table.view):
        table.focus = Focus.on(table.view, card)
    plays = plays_meant(table.view, card)
    if not plays:
        table.refer_to(card)
        state.fail(Stuck(table.view, card))
    elif len(plays) == 1:
        make(state, plays, MovedAsHeard if _just_heard(table, plays[0].card) else Moved)
    else:
        asked = WhichPlay(table.view, tuple(play.to for play in plays), tuple(plays))
        state.ask(asked, lambda index: make(state, [plays[index]]))


HANDLERS: Handlers = {
    NextPile: lambda state, _: step_pile(state, 1),
    PreviousPile: lambda state, _: step_pile(state, -1),
    StepRight: lambda state, _: _step_column(state, 1),
    StepLeft: lambda state, _: _step_column(state, -1),
    StepUp: lambda state, _: _step_card(state, 1),
    StepDown: lambda state, _: _step_card(state, -1),
    ToDeepestCard: lambda state, _: _to_an_end(state, deepest=True),
    ToEndCard: lambda state, _: _to_an_end(state, deepest=False),
    NameOnly: lambda state, intent: read_out(state, intent.subject),
    ReadOut: lambda state, intent: read_out(state, intent.subject),
    PickUp: lambda state, intent: _pick_up(state, intent.source),
    PutDown: lambda state, intent: put_down(state, intent.target),
    Cancel: lambda state, _: put_back(state),
    Choose: _choose,
    SendHome: _send_home,
    PlayFocused: _play_focused,
}
