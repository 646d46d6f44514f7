"""What a move changed, new fact first."""

from ..engine.cards import Card
from ..engine.moves import Draw, Move, Pile, Play
from ..engine.plays import useful_places
from ..engine.rules import fits
from ..engine.view import View, turned_up
from ..session.events.moves import (
    DrewNext,
    Moved,
    MoveNotice,
    NothingSafe,
    Redone,
    Searched,
    Undone,
    Won,
)
from ..session.events.queries import Recalled
from .words import RANKS, Describers, Style, counted, sentences, times

MOST_CARDS_NAMED = 4


def fit_remark(view: View, card: Card, style: Style) -> str:
    places = useful_places(view, card) if style.settings.assist else []
    if not places:
        return ""
    if style.braille and len(places) > 1:
        return "fits"
    return "can go home" if places == [Pile.HOME] else f"fits {style.places(places)}"


def landing(view: View, play: Play, style: Style) -> str:
    """Such as "six of hearts on seven of clubs", for a play about to be made."""
    under = view.column(play.to).cards if isinstance(play.to, int) else ()
    return f"{style.card(play.card)} on {style.card(under[-1])}" if under else style.move(play)


def _short_name(view: View, card: Card, style: Style) -> str:
    """The rank alone, unless another card of that rank could move too."""
    rivals = [c for c in view.movable if c.rank == card.rank and c != card and fits(view, c)]
    return style.card(card) if rivals or style.braille else RANKS[card.rank]


def _played(event: Moved, play: Play, style: Style) -> str:
    before, after = event.before, event.after
    source, carried = before.place_of(play.card), before.carried_by(play.card)
    said = landing(before, play, style)
    if style.brief and not style.braille:
        said = f"{_short_name(before, play.card, style)} {style.to([play.to])}"
    elif style.full:
        said += f", with {counted(len(carried), 'card')}" if carried else ""
        said += f", in {style.place(play.to)}" if " on " in said else ""
    if new := turned_up(before, after):
        card = style.card(new[0])
        news = f"up {card}" if style.brief or style.braille else f"turned up {card}"
        return sentences(
            said, news, "" if style.brief or event.goes_on else fit_remark(after, new[0], style)
        )
    if isinstance(source, int):
        left = after.column(source).cards
        if not left:
            return sentences(said, f"{style.place(source)} {'' if style.brief else 'is '}empty")
        return sentences(said, f"{style.card(left[-1])} is free" if style.full else "")
    if style.brief or event.goes_on or not after.waste:
        return sentences(said)
    return sentences(said, _showing(after, style), fit_remark(after, after.waste[-1], style))


def _showing(view: View, style: Style) -> str:
    return f"{style.card(view.waste[-1])} showing" if view.waste else ""


def _drawn(event: Moved, style: Style) -> str:
    before, after = event.before, event.after
    if not after.waste:
        count = counted(after.stock_size, "card")
        return sentences("turned over" if style.brief else f"draw pile turned over, {count}")
    top = after.waste[-1]
    under = after.waste[len(before.waste) : -1] if len(event.moves) == 1 else ()
    if style.brief:
        under = tuple(card for card in under if before.place_of(card) is None)
    said = style.card(top)
    if under and style.braille:
        said += f" over {' '.join(map(style.card, under[::-1]))}"
    elif under and style.brief:
        said += f", over {', '.join(map(style.card, under[::-1]))}"
    elif under:
        said += f" plays, over {style.cards(under[::-1])}"
    if after.stock_size:
        left = f"{after.stock_size} left" if style.full else ""
    else:
        left = "last" if style.braille else "last card" if style.brief else "draw pile is empty"
    return sentences(said, fit_remark(after, top, style), left)


def _several_draws(event: Moved, style: Style) -> str:
    before, after = event.before, event.after
    passed = [card for card in (*after.waste[:-1], *after.stock_seen) if not before.place_of(card)]
    return sentences(
        _drawn(event, style),
        "" if style.brief or style.braille else counted(len(event.moves), "draw"),
        f"passed {style.cards(passed)}" if style.full and passed else "",
    )


def _sent_home(event: Moved, style: Style) -> str:
    cards = [move.card for move in event.moves if isinstance(move, Play) and move.to is Pile.HOME]
    if event.after.won or len(cards) > MOST_CARDS_NAMED:
        # A card that turned up on the way is new, and is named however many went.
        new = [] if event.after.won else [c for c in cards if not event.before.place_of(c)]
        said = f"sent {counted(len(cards), 'card')} home"
        said += f", with {style.cards(new)}" if new else ""
    else:
        said = f"{style.cards(cards)} home" if cards else counted(len(event.moves), "move")
    if event.after.won:
        return sentences(said)
    new = turned_up(event.before, event.after)
    emptied = [n for n in event.after.empty_columns if n not in event.before.empty_columns]
    shown = event.after.waste[-1:] if event.after.waste != event.before.waste else ()
    return sentences(
        said,
        f"turned up {style.cards(new)}" if new else "",
        f"{style.places(emptied, 'and')} empty" if emptied else "",
        _showing(event.after, style) if shown else "",
        fit_remark(event.after, shown[0], style) if shown and not event.goes_on else "",
    )


def _moved(event: Moved, style: Style) -> str:
    if event.goes_on and _only_draws(event.moves):
        return sentences(f"drew {times(len(event.moves))}")
    match event.moves:
        case (Play() as play,):
            return _played(event, play, style)
        case (Draw(),):
            return _drawn(event, style)
    return _several_draws(event, style) if _only_draws(event.moves) else _sent_home(event, style)


def _only_draws(moves: tuple[Move, ...]) -> bool:
    return all(isinstance(move, Draw) for move in moves)


def _searched(event: Searched, style: Style) -> str:
    after = event.after
    if after.waste and fits(after, after.waste[-1]):
        return _moved(event, style)
    return sentences("nothing playable in a whole pass", _showing(after, style))


def _drew_next(event: DrewNext, style: Style) -> str:
    said = _moved(event, style)
    return (
        f"Drew {said[0].lower()}{said[1:]}"
        if event.after.waste and not (style.braille or event.goes_on)
        else said
    )


def _redone(event: Redone, style: Style) -> str:
    if len(event.moves) == 1 or _only_draws(event.moves):
        return _moved(event, style)
    return sentences(f"redid {counted(len(event.moves), 'move')}", _sent_home(event, style))


def _undone(event: Undone, style: Style) -> str:
    now, was = event.before, event.after
    hidden = [card for card in turned_up(now, was) if now.place_of(card) is None]
    again = "" if style.brief or style.braille else " again"
    covered = f"{style.cards(hidden)} hidden{again}" if hidden else ""
    showing = _showing(now, style) if now.waste[-1:] != was.waste[-1:] else ""
    match event.moves:
        case (Play(card),):
            source = now.place_of(card) or Pile.WASTE
            name = _short_name(now, card, style) if style.brief else style.card(card)
            return sentences(f"{name} back to {style.place(source)}", covered)
        case (Draw(),) if not was.waste:
            return sentences("turn-over undone", showing)
        case (Draw(),):
            drawn = was.waste[len(now.waste) :]
            name = style.card(drawn[0]) if len(drawn) == 1 else counted(len(drawn), "card")
            return sentences(f"{name} back to draw pile", "" if style.brief else showing)
    returned = was.cards_home - now.cards_home
    return sentences(
        f"undid {counted(len(event.moves), 'draw' if _only_draws(event.moves) else 'move')}",
        f"{counted(returned, 'card')} back from home" if returned else "",
        covered,
        showing,
    )


def past_move(event: Moved, style: Style) -> str:
    """A turn that is over, named in a few words."""
    match event.moves:
        case (Play() as play,):
            return style.move(play)
        case (Draw(),) if event.after.waste:
            return f"drawing {style.the(event.after.waste[-1])}"
        case (Draw(),):
            return "turning the draw pile over"
    return f"a run of {len(event.moves)} {'draws' if _only_draws(event.moves) else 'moves'}"


def _recalled(event: Recalled, style: Style) -> str:
    latest, *earlier = (past_move(move, style) for move in event.moves)
    before_that = [f"before that, {earlier[0]}", *earlier[1:]] if earlier else []
    new = turned_up(event.moves[0].before, event.moves[0].after)
    latest += f", which turned up {style.the(new[0])}" if new else ""
    return sentences(f"last, {latest}", *before_that)


def _nothing_safe(event: NothingSafe, style: Style) -> str:
    if not event.unsafe:
        return sentences("no card can go home")
    verb = "is" if len(event.unsafe) == 1 else "are"
    return sentences(
        f"{style.cards(event.unsafe)} can go home, but {verb} not safe",
        "name a card to send it anyway",
    )


def _won(event: Won, style: Style) -> str:
    return sentences(f"you won, in {counted(event.moves, 'move')}!", "say new game for another")


_NOTICES = {
    MoveNotice.NOTHING_TO_DRAW: "No cards are left to draw.",
    MoveNotice.DRAW_LIMIT: "I can draw 1 to {number} times.",
    MoveNotice.NOTHING_TO_UNDO: "Nothing to undo.",
    MoveNotice.NOTHING_TO_REDO: "Nothing to redo.",
    MoveNotice.NOTHING_TO_RETRACT: "Nothing taken back. To go back a move, say undo.",
    MoveNotice.NOT_LAST_MOVED: "That card did not move last. To go back a move, say undo.",
    MoveNotice.MOVE_STANDS: "The move stands. Say undo to take it back.",
    MoveNotice.CONFIRM_MANY: "Move {number} cards?",
    MoveNotice.DO_WHAT: "Name the command or the move.",
    MoveNotice.NOTHING_SUGGESTED: "Name a card, or say play hint.",
    MoveNotice.STILL_HIDDEN: "Not yet: {number} still hidden.",
    MoveNotice.NOT_CERTAIN: "Not yet: the win is not certain. Say hint for a move.",
    MoveNotice.FINISH_RULE: "Finish works once no card is hidden and the win is certain.",
    MoveNotice.CAN_FINISH: "Nothing is hidden: say finish.",
    MoveNotice.ALREADY_WON: "This game is won. Say new game for another.",
    MoveNotice.NO_MOVES_YET: "No moves yet.",
}
DESCRIBE: Describers = {
    MoveNotice: lambda notice, _: _NOTICES[notice],
    Moved: _moved,
    Searched: _searched,
    DrewNext: _drew_next,
    Redone: _redone,
    Undone: _undone,
    Recalled: _recalled,
    NothingSafe: _nothing_safe,
    Won: _won,
}
