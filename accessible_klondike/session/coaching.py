"""What the coach remembers of one table from move to move."""

from dataclasses import dataclass, field
from itertools import accumulate

from ..coach.lines import Line
from ..coach.reasons import Advice, Rival
from ..engine.cards import Card
from ..engine.moves import Move
from ..engine.position import Position
from ..engine.view import View


@dataclass
class Coaching:
    plan: Line | None = None
    aim_told: Card | None = None  # the covering card of the last plan that was put into words
    exceptions_told: set[Card] = field(default_factory=set)  # tempting cards that were left alone
    objected: list[Rival] = field(default_factory=list)  # the plays that it has spoken against
    advised: dict[tuple[View, Move], Advice] = field(default_factory=dict)  # each hinted move
    second_choices: set[tuple[View, Move]] = field(default_factory=set)  # from "another hint"
    known_lost: bool = False  # the player has been told that this position cannot be won
    never_winnable: bool = False  # and that the deal never could be
    loss_told_at: int | None = None  # the turn at which that was last said
    review_offered: bool = False

    def keep_to(self, advice: Advice) -> None:
        """Remember advice that has been given, so that later advice carries on with its plan."""
        if not advice.peeked and not (self.plan and self.plan.rest_from(advice.view)):
            self.plan = advice.line
        for view, move in zip(advice.line.views, advice.moves, strict=False):
            self.advised[view, move] = advice

    def take_up_aim(self, advice: Advice) -> Card | None:
        """Note that the advice's aim is being told. Returns the card of an unfinished one."""
        old = self.aim_told
        if not advice.aim or not advice.is_for_aim or advice.aim.card == old:
            return None
        self.aim_told = advice.aim.card
        return old if old and advice.view.hidden_under(old) and not advice.peeked else None


def line_through(start: Position, moves: tuple[Move, ...]) -> Line:
    """Moves on the real table, with all that a player would see as they were made."""
    positions = accumulate(moves, Position.after, initial=start)
    return Line(tuple(position.view for position in positions), moves)
