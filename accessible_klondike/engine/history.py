"""A game's moves, with undo and redo."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from .moves import Draw, Move, parse_move
from .position import Position


class Turn(NamedTuple):
    """The moves that one command made, which one undo takes back."""

    moves: tuple[Move, ...]
    position: Position
    moves_so_far: int
    turn_overs_so_far: int  # of the waste, back into the stock
    code: str  # written once, so that saving a long game costs no more than a short one

    def followed_by(self, moves: Sequence[Move]) -> "Turn":
        """Raises IllegalMoveError."""
        position, turn_overs = self.position, self.turn_overs_so_far
        for move in moves:
            turn_overs += isinstance(move, Draw) and not position.stock
            position = position.after(move)
        code = ",".join([move.code for move in moves])
        return Turn(tuple(moves), position, self.moves_so_far + len(moves), turn_overs, code)


@dataclass(frozen=True)
class History:
    turns: tuple[Turn, ...]  # the first holds the opening position and no moves
    cursor: int = 0  # the turns past this one can be redone

    @classmethod
    def starting_at(cls, position: Position) -> "History":
        return cls((Turn((), position, 0, 0, ""),))

    @classmethod
    def replayed(cls, start: Position, code: str) -> "History":
        """Read what `code` writes; raise ValueError unless every move is legal."""
        parse = cache(parse_move)
        turns = ([*map(parse, turn.split(","))] for turn in code.splitlines())
        return cls.starting_at(start).after_turns(turns)

    @property
    def code(self) -> str:
        return "\n".join([turn.code for turn in self.turns[1:]])

    @property
    def start(self) -> Position:
        return self.turns[0].position

    @property
    def position(self) -> Position:
        return self.turns[self.cursor].position

    @property
    def move_count(self) -> int:
        return self.turns[self.cursor].moves_so_far

    @property
    def turn_overs(self) -> int:
        return self.turns[self.cursor].turn_overs_so_far

    def after(self, moves: Sequence[Move]) -> "History":
        """With one more turn, and nothing to redo. Raises IllegalMoveError."""
        return self.after_turns([moves])

    def after_turns(self, turns: Iterable[Sequence[Move]]) -> "History":
        """As `after`, for any number of turns."""
        later = accumulate(turns, Turn.followed_by, initial=self.turns[self.cursor])
        whole = (*self.turns[: self.cursor], *later)
        return History(whole, len(whole) - 1)

    def at(self, cursor: int) -> "History":
        """Undo or redo to a turn, stopping at either end."""
        return History(self.turns, max(0, min(cursor, len(self.turns) - 1)))

    def moves_between(self, earlier: int, later: int) -> tuple[Move, ...]:
        return tuple(move for turn in self.turns[earlier + 1 : later + 1] for move in turn.moves)
