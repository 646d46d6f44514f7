"""Why not another move: the concrete difference between it and the advice."""

from collections.abc import Iterator, Sequence

from ..engine.cards import Card
from ..engine.moves import Draw, Move, Pile, Play
from ..engine.rules import fits, is_safe
from ..engine.view import View
from .facts import costs, covers_too_soon, faults
from .foresight import after, draws_to_reach, has_place, landing, twin_of
from .ideas import after_idea
from .lines import Goal, Line, Placing, spell
from .options import plays_by_appeal
from .purposes import steps_needed
from .reasons import CLASHES, NEUTRAL, TURNING, Advice, Fact, Reason, Rival

RIVALS_COMPARED = 2


def rivals(advice: Advice) -> list[Rival]:
    """The other plays open now, a beginner's choice first, with one place for each card."""
    view, own = advice.view, {placing.card for placing in advice.placings}
    if advice.reason.fact is Fact.FINISHES:
        return []
    found = {}
    for play in plays_by_appeal(view):
        if play.card not in own and play.card not in found:
            found[play.card] = Rival(Placing(view, play), objection(advice, play))
    return list(found.values())


def rivals_compared(advice: Advice) -> list[Rival]:
    """The first few that have something against them."""
    faulty = [rival for rival in rivals(advice) if rival.objection.fact not in NEUTRAL]
    return faulty[:RIVALS_COMPARED]


def put_off(advice: Advice) -> Placing | None:
    """A play that digs deeper than the advice, has nothing against it, and stays open after it."""
    depth = max((placing.hidden for placing in advice.placings), default=0)
    after_it = advice.line.views[len(advice.moves) if advice.play else 0]
    after_plan = advice.line.views[-1] if advice.play else after_it
    planned = {placing.card for placing in advice.line.placings}
    for placing, reason in rivals(advice):
        is_deeper = reason.fact in NEUTRAL and placing.hidden > depth
        is_kept = placing.card in planned or _is_open(placing, after_plan)
        if is_deeper and _is_open(placing, after_it) and is_kept:
            return placing
    return None


def _is_open(placing: Placing, view: View) -> bool:
    fitting = placing.play.to in fits(view, placing.card)
    return fitting and Placing(view, placing.play).onto == placing.onto


def relented_on(advice: Advice, objected: Sequence[Rival]) -> Card | None:
    """A card that the advice plays although an objection made to that earlier still holds."""
    for placing in advice.placings:
        for rival in objected:
            is_same = Goal.of(rival.placing.play) == Goal.of(placing.play)
            if is_same and _still_holds(rival.objection, placing):
                return placing.card
    return None


def _still_holds(reason: Reason, placing: Placing) -> bool:
    if reason.fact is Fact.LOSES_PILE_CARD:
        return reason.card in _put_out_of_reach(*placing)
    if reason.fact is Fact.REGROUPS:
        return bool(placing.view.stock_unseen)
    return any(it.fact is reason.fact for it in (*faults(*placing), *costs(*placing)))


def _put_out_of_reach(view: View, play: Play) -> set[Card]:
    return draws_to_reach(view).keys() - draws_to_reach(after(view, play)).keys() - {play.card}


def temptation(advice: Advice) -> Rival | None:
    """The play that a beginner would make in place of the advice, if something is against it."""
    is_obvious = advice.reason.fact in (*TURNING, Fact.SAFE_HOME) and not advice.draws
    for rival in rivals(advice)[:1]:
        fact = rival.objection.fact
        # Of two obvious moves that leave each other open, the order is of no interest.
        if fact not in NEUTRAL and (not is_obvious or (fact in CLASHES and rival.placing.hidden)):
            return rival
    return None


def clash_with(route: Line, move: Move) -> Reason | None:
    """What a route to the win needs that a move, made in its place, takes away."""
    if isinstance(move, Draw):
        return None
    rival = Placing(route.views[0], move)
    for step in route.placings:
        if step.card == rival.card and (step.home or not rival.home):
            break
        if rival.home and step.onto == rival.card:
            return Reason(Fact.TAKES_HOLDER, step.card)
        if not rival.home and not step.home and (step.play.to, step.onto) == (move.to, rival.onto):
            return Reason(Fact.TAKES_PLACE, step.card)
        if step.home and step.card == rival.onto:
            return Reason(Fact.BLOCKS_HOME, step.card)
    in_reach = draws_to_reach(after(*rival))
    wanted = (step.card for step in route.placings if step.from_pile and step.card != rival.card)
    card = next(wanted, None)
    if card in draws_to_reach(rival.view) and card not in in_reach:
        return Reason(Fact.LOSES_PILE_CARD, card)
    return None


def objection(advice: Advice, move: Move) -> Reason:
    """The strongest true thing against making this legal move in place of the advised one."""
    if isinstance(move, Draw):
        return _against_drawing(advice)
    return next(_against(advice, move))


def _against_drawing(advice: Advice) -> Reason:
    first = advice.placings[0] if advice.play and not advice.draws else None
    if first and advice.reason.fact in TURNING:
        return Reason(Fact.SKIPS_TURNING, advice.placings[-1].card)
    if first and first.from_pile:
        return Reason(Fact.PASSES, first.card)
    return Reason(Fact.AS_GOOD)


def _against(advice: Advice, play: Play) -> Iterator[Reason]:
    """Strongest first."""
    view, card, aim = advice.view, play.card, advice.aim
    hidden, turns_now = view.hidden_under(card), advice.reason.fact in TURNING
    planned = {Goal.of(placing.play): placing for placing in advice.line.placings}
    same = planned.get(Goal.of(play))
    if spoilt := _spoils(advice, play):
        is_later_step = same and same.onto == landing(view, play)
        yield Reason(Fact.OUT_OF_TURN, spoilt.card) if is_later_step else spoilt
    if same and same.play == advice.move:
        yield covers_too_soon(view, play, than=same.play) or Reason(Fact.AS_GOOD)
    if same:
        yield Reason(Fact.COMES_LATER)
    shallower = None
    if aim and 0 < hidden < aim.hidden:
        shallower = Reason(Fact.FEWER_HIDDEN, aim.card, hidden, against=aim.hidden)
    if shallower and turns_now:
        yield shallower
    # An emptied column is no difference between them if the advice moves the same card.
    leaves_too = any(placing.card == card for placing in advice.placings)
    own_faults = [
        it for it in faults(view, play) if not (leaves_too and it.fact is Fact.NO_KING_READY)
    ]
    if not hidden:
        yield from own_faults
    if card in view.waste and view.draw > 1 and (regrouped := _regroups(advice, play)):
        yield regrouped
    if turns_now and not hidden and not (play.to is Pile.HOME and is_safe(view, card)):
        yield Reason(Fact.TURNS_NOTHING)
    # A cost that the plan pays too is no difference between them.
    shared = {placing.card for placing in planned.values()} | {it.onto for it in planned.values()}
    yield from own_faults
    yield from (cost for cost in costs(view, play) if cost.card not in shared)
    if shallower:
        yield shallower
    yield Reason(Fact.BESIDE_THE_PLAN if advice.serves_aim and not hidden else Fact.AS_GOOD)


def _spoils(advice: Advice, play: Play) -> Reason | None:
    """How a play would stop a step that the plan needs, if it would."""
    needed = {Goal.of(placing.play) for placing in steps_needed(advice)}
    view = after(advice.view, play)
    # A split is made again when its card goes home, if it is still called for.
    steps = [step for step in advice.line.placings if step.home or not _is_split(step)]
    goals = [Goal.of(step.play) for step in steps]
    for step, goal in zip(steps, goals, strict=True):
        if advice.view.place_of(goal.card) is None:
            break
        # A pile card is wanted only to hold another, and its twin can do that as well.
        is_replaced = step.from_pile and not step.home and step.card == twin_of(play.card)
        if idea := spell(view, goal, goals):
            view = after_idea(view, idea)
        elif goal in needed and goal.card != play.card and not is_replaced:
            return _how_spoilt(Placing(advice.view, play), step)
    return None


def _is_split(step: Placing) -> bool:
    return step.view.card_under(step.card) is not None


def _how_spoilt(rival: Placing, step: Placing) -> Reason:
    card = step.card
    if card in draws_to_reach(rival.view) and card not in draws_to_reach(after(*rival)):
        return Reason(Fact.LOSES_PILE_CARD, card)
    if rival.home and step.onto == rival.card:
        return Reason(Fact.TAKES_HOLDER, card)
    if step.home and rival.onto and card in _run_ending_in(rival.view, rival.onto):
        return Reason(Fact.BLOCKS_HOME, card)
    alike = rival.card.rank == card.rank and (rival.card.red == card.red or not rival.onto)
    if alike and not step.home and not rival.home:
        return Reason(Fact.TAKES_PLACE, card)
    return Reason(Fact.SPOILS, card)


def _run_ending_in(view: View, last: Card) -> tuple[Card, ...]:
    return next(cards for _, cards in view.columns if last in cards)


def _regroups(advice: Advice, play: Play) -> Reason | None:
    """A lost card counts only if the plan plays it, or it has a place and the plan keeps it."""
    view = advice.view
    if view.stock_unseen:
        regroups_too = any(placing.from_pile for placing in advice.placings)
        return None if regroups_too else Reason(Fact.REGROUPS)
    lost = _put_out_of_reach(view, play)
    played = [step.card for step in advice.line.placings]
    kept = [card for card in draws_to_reach(advice.line.views[-1]) if has_place(view, card)]
    wanted = (card for card in (*played, *kept) if card in lost)
    return next((Reason(Fact.LOSES_PILE_CARD, card) for card in wanted), None)
