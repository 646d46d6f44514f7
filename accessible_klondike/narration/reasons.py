"""The coach's facts as phrases, and the principles behind them."""

import re

from ..coach.foresight import draws_to_reach
from ..coach.reasons import Advice, Fact, Reason
from ..engine.cards import KING, Card
from ..engine.moves import Play
from ..engine.view import View
from .words import Style, counted, kind

# Each follows "it", "that", or the name of a move.
_MERITS = {
    Fact.TURNS_CARD: "turns over a hidden card",
    Fact.TURNS_IN_DEEPEST: "turns over a card in the column with most hidden",
    Fact.SAFE_HOME: "is safe: no card needs it in a column",
    Fact.IN_PASSING: "saves drawing round to it again",
    Fact.SEES_STOCK: "shows more of the pile",
    Fact.FINISHES: "is a certain win",
    Fact.COULD_HOLD: "gives a place to {card}{covering}",
    Fact.COULD_TAKE_KING: "empties a column that {card} could take",
    Fact.COULD_GO_HOME: "lets {card} go home",
    Fact.HOLDS: "makes a place for {card}{covering}",
    Fact.NEXT_FOR_HOME: "lets {card}{covering_aside} follow home",
    Fact.FREES_FOR_HOME: "frees {card}{covering_aside} to go home",
    Fact.FREES_TO_HOLD: "frees {other} to hold {card}{covering}",
    Fact.EMPTIES_FOR: "empties a column for {card}{covering}",
    Fact.BRINGS_UP: "helps to bring up {card} in the pile",
    Fact.OPENS_PILE: "regroups the pile, so that {card} can be reached later, if it is needed",
    Fact.LAST_CHANCE: "takes the card in time: after my next moves, it would no longer come up",
    Fact.NO_USE_SEEN: "fits, though I see nothing that it leads to yet",
    Fact.ON_THE_WAY: "is a step on the way",
}
# For when the card cannot make its move straight after the idea.
_LATER = {
    Fact.NEXT_FOR_HOME: "is needed for {card}{covering_aside} to go home later",
    Fact.FREES_FOR_HOME: "uncovers {card}{covering_aside} to go home later",
}
# Each follows "it would". A bracket holds a verb, and then its past.
_OBJECTIONS = {
    Fact.TAKES_PLACE: "[take|took] the place that {card} [needs|needed]",
    Fact.TAKES_HOLDER: "[take|took] away the card that {card} [needs|needed] to lie on",
    Fact.BLOCKS_HOME: "[cover|covered] {card}, which [has|had] to go home",
    Fact.LOSES_PILE_CARD: "[regroup|regrouped] the pile, so that drawing alone [misses|missed] "
    "{card}",
    Fact.SPOILS: "[spoil|spoilt] my plan, which [needs|needed] to play {card}",
    Fact.OUT_OF_TURN: "[come|came] too soon: {card} [has|had] to move first",
    Fact.REGROUPS: "[regroup|regrouped] the draw pile before it [is|was] all seen",
    Fact.STILL_NEEDED: "[be|was] too early, as a {kind} [may|might] need to lie on it",
    Fact.COLOUR_AHEAD: "[put|put] that suit {count} ranks ahead of one of the other colour",
    Fact.NO_KING_READY: "[empty|emptied] a column with no king ready",
    Fact.KING_UNCOVERS_NOTHING: "[fill|filled] a column that {card} [needs|needed], to get off its "
    "hidden cards",
    Fact.USES_PLACE: "[use|used] the only {place}, which {rival} [may|might] need",
    Fact.COVERS: "[cover|covered] {card}, which {due}",
    Fact.FEWER_HIDDEN: "[dig|dug] in a column with only {hidden}, against {against} for my plan",
    Fact.TURNS_NOTHING: "[turn|turned] no hidden card",
    Fact.NO_PROGRESS: "[only shift|only shifted] cards about",
    Fact.SKIPS_TURNING: "[put|put] off turning the card under {card}",
    Fact.PASSES: "[bury|buried] {card}",
    Fact.AS_GOOD: "[do|did] no harm that I can see",
    Fact.BESIDE_THE_PLAN: "[do|did] nothing for my plan",
    Fact.COMES_LATER: "[do|did] no harm: it [is|was] a later step of my plan",
}
PRINCIPLES = {
    Fact.TURNS_CARD: "Hidden cards are what lose games, so they usually come first.",
    Fact.TURNS_IN_DEEPEST: "That column takes longest, so start on it early.",
    Fact.EMPTIES_FOR: "An empty column is worth having only when a king is ready for it.",
    Fact.SAFE_HOME: (
        "Aces and twos are always safe; a higher card is safe once both cards that could lie on "
        "it are home."
    ),
    Fact.SEES_STOCK: "Passes are unlimited, so looking costs nothing.",
    Fact.BRINGS_UP: "Taking a card out of the pile changes which of the others come up.",
}
STRATEGY = (
    "Turn over hidden cards first, and start with the column that has most. Wait only when the "
    "move would use up a place, or a card, that may be needed more.",
    "Send aces and twos home at once. Higher cards can wait: sent too early, they cannot hold "
    "another card. Send one early when that leads to a hidden card. Auto sends only the safe ones.",
    "Empty a column only when a king is ready, and choose the king that covers hidden cards.",
    "Go through the draw pile once to learn what is in it. Then pick a card that covers hidden "
    "ones, and fetch what it needs. Take other cards in passing if they block nothing.",
    "Turning three at a time, each card that you take regroups those after it. So see the whole "
    "pile first, and take a card, even an ace, only for a purpose. When stuck, say hint.",
)
_VERB = re.compile(r"\[(.*?)\|(.*?)\]")


def hidden_cards(count: int) -> str:
    return counted(count, "hidden card")


def purpose(advice: Advice, style: Style) -> str:
    """What the advised idea does, to follow "it" or "that"."""
    if advice.reason.fact is Fact.SAFE_HOME and len(advice.placings) > 1:
        return "is safe: no card needs them in a column"
    # A route that peeks may be working towards a card that the player has yet to see.
    known = advice.line.views[max(0, len(advice.line.moves) - 1)]
    card, aim = advice.reason.card, advice.aim
    covering = aim.hidden if aim and aim.card == card else 0
    return _worded(_wording(advice), advice.reason, known, style, covering)


def _wording(advice: Advice) -> str:
    fact, card = advice.reason.fact, advice.reason.card
    if card and fact in _LATER:
        following = advice.line.moves[len(advice.moves) :][:1]
        if card not in (move.card for move in following if isinstance(move, Play)):
            return _LATER[fact]
    last = advice.placings[-1] if advice.placings else None
    if fact is Fact.BRINGS_UP and last and last.view.waste[-2:] == (card, last.card):
        return "uncovers {card} " + ("again" if card in advice.view.movable else "in the pile")
    if fact is Fact.BRINGS_UP and card in draws_to_reach(advice.view):
        return "helps {card} to come up again, when its turn comes"
    return _MERITS[fact]


def merit(reason: Reason, view: View, style: Style) -> str:
    return _worded(_MERITS[reason.fact], reason, view, style)


def _worded(wording: str, reason: Reason, view: View, style: Style, covering: int = 0) -> str:
    covering = reason.count if reason.fact is Fact.COULD_HOLD else covering
    remark = f", which covers {hidden_cards(covering)}" if covering else ""
    return wording.format(
        card=_name(reason.card, view, style, "a card that comes later"),
        other=reason.other and style.the(reason.other),
        covering=remark,
        covering_aside=remark and f"{remark},",
    )


def objection(reason: Reason, view: View | None, style: Style, past: bool = False) -> str:
    """To follow "it would" or, in the past, "it". With no View, even unseen cards are named."""
    card = reason.card
    is_king = card is not None and card.rank == KING
    its_kind = card and kind(card.rank, card.red)
    text = _OBJECTIONS[reason.fact].format(
        card=_name(card, view, style, "a card that comes later"),
        rival=_name(card, view, style, "another king" if is_king else "the other one"),
        kind=its_kind,
        place="empty column" if is_king else f"place for a {its_kind}",
        count=reason.count,
        against=reason.against,
        hidden=hidden_cards(reason.count),
        due="[may|might] soon go home" if reason.count else "[is|was] ready to go home",
    )
    return _VERB.sub(r"\2" if past else r"\1", text)


def _name(card: Card | None, view: View | None, style: Style, unseen: str) -> str:
    return style.the(card) if card and (view is None or view.place_of(card)) else unseen
