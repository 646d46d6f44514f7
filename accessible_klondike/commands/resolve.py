"""Which move a description means in a View: one, several, or none and why."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from ..engine.cards import ACE, DECK, KING, Card
from ..engine.moves import COLUMNS, Pile, Place, Play
from ..engine.plays import distinct
from ..engine.rules import Rule, broken_rule, fits, out_of_reach
from ..engine.view import View
from .intents.base import Ref


class Mention(NamedTuple):
    """What "it" and "there" mean."""

    card: Card | None = None
    place: Place | None = None
    run: bool = False  # a whole column was read, and the card is only its last
    moved: Card | None = None  # by the last move, though another card was named after it


@dataclass(frozen=True)
class Legal:
    """One play, or several that differ and must be asked about."""

    plays: tuple[Play, ...]


@dataclass(frozen=True)
class Illegal:
    card: Card
    rule: Rule
    target: Ref | None = None


@dataclass(frozen=True)
class NoneFits:
    """The cards are in reach, but none goes to the target, or anywhere if there is none."""

    source: Ref
    cards: tuple[Card, ...]
    target: Ref | None


@dataclass(frozen=True)
class NoSuchCard:
    source: Ref


@dataclass(frozen=True)
class NoSuchColumn:
    number: int


@dataclass(frozen=True)
class Unclear:
    """A pronoun with nothing to point at."""

    about_place: bool


Refusal = Illegal | NoneFits | NoSuchCard | NoSuchColumn | Unclear
NOTHING_MENTIONED = Mention()


def missing_column(*refs: Ref | None) -> NoSuchColumn | None:
    for ref in refs:
        if ref and isinstance(ref.place, int) and ref.place not in COLUMNS:
            return NoSuchColumn(ref.place)
        if ref and ref.number is not None and not ACE <= ref.number <= KING:
            return NoSuchColumn(ref.number)
    return None


def resolve_cards(view: View, source: Ref, mention: Mention) -> tuple[Card, ...] | Refusal:
    """The cards in reach that a description could mean."""
    if refusal := missing_column(source):
        return refusal
    if source.pronoun:
        if mention.card is None:
            return Unclear(about_place=False)
        source = Ref.of(mention.card)
    cards = [card for reading in _readings(source) for card in _in_reach(view, reading)]
    if source.other:
        return _other_than_mentioned(cards, source, mention)
    if cards:
        return tuple(dict.fromkeys(cards))
    named = [card for card in DECK if source.names_card and source.matches(card)]
    if len(named) > 1:
        named = [card for card in named if view.place_of(card) is not None]
    if len(named) == 1 and (rule := out_of_reach(view, named[0])):
        return Illegal(named[0], rule)
    return NoSuchCard(source)


def resolve_move(
    view: View, source: Ref, target: Ref | None, mention: Mention = NOTHING_MENTIONED
) -> Legal | Refusal:
    cards = missing_column(target) or resolve_cards(view, source, mention)
    if not isinstance(cards, tuple):
        return cards
    if target and target.pronoun and mention.moved:
        # After a move, "on it" may be the card that turned up or the one that moved.
        named = Ref.of(cards[0]) if source.other and len(cards) == 1 else source
        first = resolve_move(view, named, target, mention._replace(moved=None))
        onto_moved = resolve_move(view, source, Ref.of(mention.moved), mention)
        is_only_fit = isinstance(onto_moved, Legal) and not isinstance(first, Legal)
        return onto_moved if is_only_fit else first
    if target and target.pronoun:
        if mention.place is not None:
            target = Ref(place=mention.place)
        elif mention.card and mention.card not in cards:
            target = Ref.of(mention.card)
        else:
            return Unclear(about_place=True)
    plays = [
        Play(card, place)
        for card in cards
        for place in fits(view, card)
        if target is None or any(_is_target(view, card, place, ref) for ref in _readings(target))
    ]
    if plays:
        return Legal(distinct(view, plays))
    if source.pronoun and mention.run:
        of_the_run = resolve_move(view, Ref(place=mention.place), target)
        if isinstance(of_the_run, Legal):
            return of_the_run
    if target and target.place is Pile.HOME and not source.names_card:
        cards = tuple(card for card in cards if card.rank == source.number) or cards[-1:]
    if target is None or len(cards) > 1:
        return NoneFits(source, cards, target)
    return Illegal(cards[0], _rule_against(view, cards[0], target), target)


def _other_than_mentioned(
    cards: list[Card], source: Ref, mention: Mention
) -> tuple[Card, ...] | Refusal:
    for card in (mention.moved, mention.card):
        if card and source.matches(card):
            return tuple(each for each in cards if each != card) or NoSuchCard(source)
    return Unclear(about_place=False)


def _readings(ref: Ref) -> list[Ref]:
    if ref.number is None:
        return [ref]
    as_rank = replace(ref, number=None, rank=ref.number)
    as_column = replace(ref, number=None, place=ref.number)
    if ref.number not in COLUMNS:
        return [as_rank]
    return [as_column] if ref.number == ACE else [as_rank, as_column]


def _in_reach(view: View, ref: Ref) -> list[Card]:
    if ref.empty or ref.place is Pile.HOME:
        return []
    if isinstance(ref.place, int):
        cards = view.column(ref.place).cards
    else:
        # "The card from the draw pile" can only be the one that was drawn.
        cards = view.movable if ref.place is None else view.waste[-1:]
    if ref.count is not None:
        cards = tuple(card for card in cards if len(view.carried_by(card)) + 1 == ref.count)
    elif ref.whole and ref.place is not None and not ref.names_card:
        cards = cards[:1]
    return [card for card in cards if ref.matches(card)]


def _is_target(view: View, card: Card, place: Place, ref: Ref) -> bool:
    if ref.place not in (None, place):
        return False
    if isinstance(place, Pile):
        if ref.place is None and ref.rank is None and ref.suit is None:
            return False
        return ref.matches(Card(card.rank - 1, card.suit))
    cards = view.column(place).cards
    if not cards:
        return not ref.names_card
    return not ref.empty and ref.matches(cards[-1])


def _rule_against(view: View, card: Card, target: Ref) -> Rule:
    if target.place is not None and (rule := broken_rule(view, Play(card, target.place))):
        return rule
    if target.place is Pile.HOME:
        return Rule.OWN_SUIT
    if target.rank and (under := view.card_under(card)) and target.matches(under):
        return Rule.ALREADY_THERE
    return Rule.KINGS_ONLY if target.empty and card.rank != KING else Rule.BUILD_DOWN
