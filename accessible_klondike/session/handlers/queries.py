"""The player's questions about cards and places. None changes the table."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ...commands.intents.base import Ref
from ...commands.intents.queries import (
    Among,
    AskCards,
    AskColumns,
    AskNeighbour,
    AskPass,
    AskStatus,
    CardsSeen,
    DeepestCards,
    DrawsAway,
    EmptyColumns,
    HiddenCards,
    IsEmpty,
    LastMoves,
    Look,
    Measure,
    ReadPlaces,
    WhereIs,
)
from ...commands.intents.replies import Feature
from ...commands.resolve import Unclear, missing_column
from ...engine.cards import Card
from ...engine.moves import COLUMNS, Pile, Place
from ...engine.stock import draws_until, reachable
from ..dialogue.references import refuse, seen_cards
from ..events.dialogue import Lacked
from ..events.games import Status
from ..events.moves import Moved, MoveNotice
from ..events.queries import (
    CardsFound,
    ColumnsFound,
    DeepestRead,
    Distance,
    Emptiness,
    Gaps,
    HiddenCounted,
    Located,
    Neighbours,
    PassTold,
    PileRemembered,
    PlacesCounted,
    PlacesRead,
    Recalled,
    TableRead,
)
from ..game import summarise
from ..selection import neighbours, seen_matching, select_cards, select_columns
from ..state import Handlers, State

MOST_RECALLED = 200
_PLAIN_COUNT = (Measure.HOW_MANY, Among.SHOWING)
_NARROWED_BY_PLACES = (Among.SHOWING, Among.FREE, Among.PLAYABLE, Among.ANYWHERE)


def _columns_exist(state: State, places: Iterable[Place]) -> bool:
    if refusal := missing_column(*(Ref(place=place) for place in places)):
        refuse(state, refusal)
    return refusal is None


def _columns(places: Iterable[Place]) -> tuple[int, ...]:
    return tuple(place for place in places if isinstance(place, int)) or tuple(COLUMNS)


def _place_meant(state: State, subject: Ref) -> Place | None:
    """None if the subject is a card."""
    if subject.pronoun:
        return state.table.mention.place or state.table.focus.place
    return None if subject.names_card else subject.place or subject.number


def _read_places(state: State, intent: ReadPlaces) -> None:
    if _columns_exist(state, intent.places):
        state.tell(PlacesRead(state.table.view, intent.places or tuple(COLUMNS)))


def _ask_cards(state: State, intent: AskCards) -> None:
    table, any_card = state.table, not (intent.ranks or intent.suits)
    if not _columns_exist(state, intent.places):
        return
    if intent.among is Among.UNSEEN and any(isinstance(place, int) for place in intent.places):
        state.tell(HiddenCounted(table.view, _columns(intent.places)), Lacked(Feature.FACE_UP))
    elif any_card and intent.places and (intent.measure, intent.among) == _PLAIN_COUNT:
        state.tell(PlacesCounted(table.view, intent.places))
    else:
        if intent.among not in _NARROWED_BY_PLACES:
            intent = replace(intent, places=())
        cards = select_cards(table.view, intent)
        state.tell(CardsFound(table.view, intent, cards))
        _mention(state, cards)


def _mention(state: State, cards: Sequence[Card]) -> None:
    """Let "it" mean the card, if the answer named just one."""
    view = state.table.view
    in_play = [card for card in cards if view.place_of(card) is not Pile.HOME] or cards
    if len(in_play) == 1:
        state.table.refer_to(in_play[0], view.place_of(in_play[0]))
    else:
        state.table.refer_to()


def _ask_columns(state: State, intent: AskColumns) -> None:
    view = state.table.view
    columns, size = select_columns(view, intent.extreme)
    state.tell(ColumnsFound(view, intent.extreme, columns, size))
    state.table.refer_to(place=columns[0] if len(columns) == 1 else None)


def _ask_neighbour(state: State, intent: AskNeighbour) -> None:
    view = state.table.view
    cards = seen_cards(state, intent.subject)
    meant = [card for card in cards if isinstance(view.place_of(card), int)] or cards
    for card in meant:
        if view.place_of(card) in (Pile.HOME, Pile.STOCK, None):
            state.tell(Located(view, Ref.of(card), seen_matching(view, Ref.of(card))))
        else:
            state.tell(Neighbours(view, intent, card, *neighbours(view, card, intent.side)))
    _mention(state, meant)


def _where_is(state: State, intent: WhereIs) -> None:
    table, subject = state.table, intent.subject
    if refusal := missing_column(subject):
        refuse(state, refusal)
    elif subject.pronoun and table.meant.card is None:
        refuse(state, Unclear(about_place=False))
    elif subject.empty:
        _empty_columns(state, EmptyColumns())
    elif subject.place and not subject.names_card:
        state.tell(PlacesRead(table.view, (subject.place,)))
    else:
        if subject.pronoun and table.meant.card:
            subject = Ref.of(table.meant.card)
        subject = replace(subject, rank=subject.rank or subject.number)
        cards = seen_matching(table.view, subject)
        state.tell(Located(table.view, subject, cards))
        _mention(state, cards)


def _draws_away(state: State, intent: DrawsAway) -> None:
    view = state.table.view
    cards = seen_cards(state, intent.subject)
    meant = [card for card in cards if card in (*view.waste, *view.stock_seen)] or cards
    state.tell(*(Distance(view, card, draws_until(view, card)) for card in meant))
    _mention(state, meant)


def _deepest(state: State, intent: DeepestCards) -> None:
    if _columns_exist(state, intent.places):
        state.tell(DeepestRead(state.table.view, _columns(intent.places)))


def _hidden(state: State, intent: HiddenCards) -> None:
    if _columns_exist(state, intent.places):
        state.tell(HiddenCounted(state.table.view, _columns(intent.places)))


def _empty_columns(state: State, intent: EmptyColumns) -> None:
    table = state.table
    state.tell(Gaps(table.view.empty_columns, intent.yes_or_no))
    table.refer_to(table.mention.card, next(iter(table.view.empty_columns), None))


def _is_empty(state: State, intent: IsEmpty) -> None:
    view, place = state.table.view, _place_meant(state, intent.subject)
    if place is None:
        _empty_columns(state, EmptyColumns(yes_or_no=True))
    elif _columns_exist(state, [place]):
        state.tell(Emptiness(view, place, not view.size_of(place)))
        state.table.refer_to(state.table.mention.card, place)


def _pass(state: State, intent: AskPass) -> None:
    view = state.table.view
    completed = state.table.history.turn_overs + (not view.stock_size)
    state.tell(PassTold(view, completed, intent.yes_or_no))


def _seen(state: State, _: CardsSeen) -> None:
    state.tell(PileRemembered(state.table.view, reachable(state.table.view)))


def _last_moves(state: State, intent: LastMoves) -> None:
    history = state.table.history
    wanted = min(abs(intent.count or MOST_RECALLED), MOST_RECALLED)
    recalled: list[Moved] = []
    for cursor in range(max(0, history.cursor - wanted), history.cursor):
        position = history.turns[cursor].position
        for move in history.turns[cursor + 1].moves:
            before, position = position, position.after(move)
            recalled.append(Moved(before.view, (move,), position.view))
    state.tell(Recalled(tuple(recalled[::-1][:wanted])) if recalled else MoveNotice.NO_MOVES_YET)


HANDLERS: Handlers = {
    Look: lambda state, _: state.tell(TableRead(state.table.view)),
    ReadPlaces: _read_places,
    AskCards: _ask_cards,
    AskColumns: _ask_columns,
    AskNeighbour: _ask_neighbour,
    WhereIs: _where_is,
    DrawsAway: _draws_away,
    DeepestCards: _deepest,
    HiddenCards: _hidden,
    EmptyColumns: _empty_columns,
    IsEmpty: _is_empty,
    CardsSeen: _seen,
    AskPass: _pass,
    AskStatus: lambda state, intent: state.tell(
        Status(state.table.view, summarise(state.table), intent.yes_or_no)
    ),
    LastMoves: _last_moves,
}
