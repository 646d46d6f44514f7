"""Answers to questions about moves."""

from ..commands.intents.queries import Gain
from ..engine.moves import Pile
from ..engine.plays import useful_places
from ..session.events.queries import (
    Blocked,
    Covered,
    Fitting,
    Foreseen,
    HomeWants,
    MovesListed,
    Possible,
)
from .answers import location
from .refusals import described
from .words import (
    PART,
    RANKS,
    Describers,
    Style,
    home_for,
    listing,
    sentences,
    suit_name,
    taken_by,
)

_GAINS = {
    Gain.TURNS_CARD: "turns over a card",
    Gain.EMPTIES_COLUMN: "empties a column",
    Gain.GOES_HOME: "goes home",
}


def _moves(event: MovesListed, style: Style) -> str:
    useful, others = (
        [style.move(play) for play in group] for group in (event.useful, event.others)
    )
    if event.view.won:
        return sentences("the game is won", "say new game for another")
    verdict = style.yes_or_no(bool(useful or others)) if event.question.yes_or_no else ""
    if gain := event.question.gain:
        if not useful:
            return sentences(verdict, f"no move {_GAINS[gain]} now")
        named = "can go now" if gain is Gain.GOES_HOME else _GAINS[gain]
        return sentences(verdict, f"{named}: {listing(useful, 'or')}")
    lesser = sentences(f"less useful: {others[0]}", *others[1:]) if others else ""
    if useful:
        # A bare list of moves would sound like moves that have been made.
        choices = useful if verdict else [f"possible: {useful[0]}", *useful[1:]]
        first = sentences(verdict, *choices, "or draw" if event.drawing_helps else "")
        return first + (PART + lesser if lesser else "")
    if event.drawing_helps:
        return sentences(verdict, "" if others else "nothing to move", "draw", lesser)
    return sentences(verdict, "no useful moves are left", lesser)


def _possible(event: Possible, style: Style) -> str:
    cards = dict.fromkeys(play.card for play in event.plays)
    places = {card: [play.to for play in event.plays if play.card == card] for card in cards}
    answers = [f"{style.the(card)} can go {style.to(places[card])}" for card in cards]
    turns = len(cards) == 1 and event.view.hidden_under(event.plays[0].card)
    remark = "that turns over a card" if turns and event.yes_or_no and not style.brief else ""
    return sentences(style.yes_or_no(True) if event.yes_or_no else "", *answers, remark)


def _foreseen(event: Foreseen, style: Style) -> str:
    source = event.view.place_of(event.play.card) or Pile.WASTE
    if event.turns:
        left = event.view.hidden_under(event.play.card) - 1
        gain = f"turn over a hidden card {style.at(source)}, leaving {left or 'none'}"
    elif event.uncovers:
        gain = f"uncover {style.the(event.uncovers)}"
    else:
        gain = f"empty {style.place(source)}" if event.empties else "uncover nothing"
    enabled = listing(map(style.the, event.enables))
    then = f"that opens a move for {enabled}" if enabled else ""
    return sentences(f"{style.move(event.play)} would {gain}", then)


def _fitting(event: Fitting, style: Style) -> str:
    if isinstance(event.target.place, Pile):
        return sentences("cards go only to a column or home")
    answers = []
    for number, ready in event.ready.items():
        end = next(reversed(event.view.column(number).cards), None)
        answers.append(f"{style.place(number)} takes {taken_by(end)}")
        answers.append(f"{style.cards(ready, 'or')} can go there" if ready else "")
    if event.target.empty and not answers:
        return sentences("an empty column takes a king, but none is empty")
    if answers:
        return sentences(*answers)
    named, rank = described(event.target, style, "a "), event.target.rank
    takes = f"{named} takes a {RANKS[rank - 1]} of the other colour" if rank and rank > 2 else ""
    return sentences(f"no column ends in {named}", takes.replace("a eight", "an eight"))


def _covered(event: Covered, style: Style) -> str:
    places = useful_places(event.view, event.cover)
    way = f"can go {style.to(places)}" if places else f"needs {home_for(event.cover)}"
    return sentences(f"{style.the(event.card)} is covered by {style.the(event.cover)}, which {way}")


def _blocked(event: Blocked, style: Style) -> str:
    view, card = event.view, event.card
    need = f"to move, {style.the(card)} needs {home_for(card)}"
    if view.home[card.suit] + 1 < card.rank:
        need += f", or {suit_name(card.suit)} home up to the {RANKS[card.rank - 1]}"
    if event.hosts and all(host in view.unseen for host in event.hosts):
        return sentences(need, f"no such {RANKS[card.rank + 1]} has been seen")
    return sentences(need, *(location(view, host, style) for host in event.hosts))


def _home_wants(event: HomeWants, style: Style) -> str:
    if not event.needed:
        return sentences("nothing: they are all home")
    ready = (
        f"{style.cards(event.ready)} can go now" if event.ready and style.settings.assist else ""
    )
    return sentences(f"home needs {style.cards(event.needed)}", ready)


DESCRIBE: Describers = {
    MovesListed: _moves,
    Possible: _possible,
    Foreseen: _foreseen,
    Fitting: _fitting,
    Covered: _covered,
    Blocked: _blocked,
    HomeWants: _home_wants,
}
