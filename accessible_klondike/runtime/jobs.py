"""Doing the Session's slow thinking. Importing this loads numba, so it is put off."""

from collections.abc import Callable
from itertools import accumulate
from typing import Any

from ..coach.advice import advise, advise_after_drawing
from ..coach.opinions import Counsel, Ending, GameReview
from ..coach.review import Loss, moments, turning_point
from ..coach.steps import next_step
from ..coach.weighing import chances, prefer, weigh
from ..engine.position import Position
from ..oracle.routes import follow
from ..oracle.verdicts import find_rescue, judge
from ..session.coaching import line_through
from ..session.effects import (
    Advise,
    Conclude,
    CountWins,
    FindRescue,
    Job,
    Judge,
    LookBack,
    PlayStep,
    Prefer,
    Weigh,
)
from ..solver.verdict import Route, Solution, Verdict, never


def carry_out(job: Job[Any], stop: Callable[[], bool] = never) -> Any:
    match job:
        case Advise(view, plan, passed):
            return Counsel(advise_after_drawing(view, plan, passed))
        case Weigh(view, move, advice):
            return weigh(view, move, advice)
        case Prefer(view, plays, advice):
            return prefer(view, plays, advice)
        case CountWins(view):
            return chances(view)
        case Judge(position, earlier):
            if earlier and (route := follow(earlier[1], earlier[0], position)):
                return Solution(Verdict.WINNABLE, route)
            return judge(position, stop)
        case FindRescue(positions):
            return find_rescue(positions, stop)
        case PlayStep(position, plan):
            return next_step(position.view, plan, advise, lambda m: position.after_all(m).view)
        case Conclude():
            return _conclude(job, stop)
        case LookBack():
            return _look_back(job, stop)
    raise TypeError(job)


def _conclude(job: Conclude, stop: Callable[[], bool]) -> Ending:
    game = line_through(job.start, job.moves)
    end = game.views[-1]
    verdict = Verdict.WINNABLE if end.won else judge(job.start, stop).verdict
    swing = None if verdict is Verdict.UNWINNABLE else turning_point(game, over=True)
    return Ending(end, len(job.moves), swing, chances(job.start.view), verdict)


def _look_back(job: LookBack, stop: Callable[[], bool]) -> GameReview:
    game, loss = line_through(job.start, job.moves), None
    route: Route = ()
    at_start = at_end = Verdict.WINNABLE
    if not game.views[-1].won:
        positions = list(accumulate(job.moves, Position.after, initial=job.start))
        rescue = find_rescue(positions, stop)
        at_end = rescue.next_verdict or Verdict.WINNABLE
        if rescue.index is None:
            at_start = at_end
        elif at_end is Verdict.UNWINNABLE:
            route = rescue.route
            loss = Loss(rescue.index, line_through(positions[rescue.index], route))
    found = moments(game, loss, job.trusted)
    # No card that turns up decides a game that is proven lost, or that followed a peek.
    by_luck = at_end is not Verdict.UNWINNABLE and not job.trusted
    swing = turning_point(game, over=game.views[-1].won) if by_luck else None
    return GameReview(game.views[-1], found, swing, at_start, at_end, route)
