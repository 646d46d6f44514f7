"""One of the player's own games, and its stored form."""

from dataclasses import dataclass, field

from ..engine.history import History
from ..engine.position_file import read_position, write_position
from ..oracle.lists import challenges
from .events.games import Summary
from .records import GameRecord
from .table import Table

_GUIDED, _RESCUED = "guided", "rescued"  # stored among the receipts for hints


@dataclass
class Game:
    key: int
    table: Table
    challenge: int | None = None
    hints_paid: set[str] = field(default_factory=set)  # so that the same hint is charged once
    counted_as_played: bool = False
    counted_as_won: bool = False
    guided: bool = False  # a hint follows every move
    rescued: bool = False  # so hints keep the win

    @classmethod
    def opened(cls, record: GameRecord) -> "Game":
        """Replay a record; raise ValueError or TypeError if it is not a possible game."""
        if record.challenge and not 1 <= record.challenge <= len(challenges()):
            raise ValueError(record.challenge)
        history = History.replayed(read_position(record.start.encode()), record.turns)
        stored = set(record.hints_paid.split())
        return cls(
            record.key,
            Table(history.at(record.cursor), record.deal),
            record.challenge,
            stored - {_GUIDED, _RESCUED},
            record.counted_as_played,
            record.counted_as_won,
            guided=_GUIDED in stored,
            rescued=_RESCUED in stored,
        )

    @property
    def under_way(self) -> bool:
        return self.table.history.cursor > 0 and not self.table.view.won

    @property
    def has_had_help(self) -> bool:
        return bool(self.hints_paid) or self.guided or self.rescued

    @property
    def worth_keeping(self) -> bool:
        touched = len(self.table.history.turns) > 1 or self.has_had_help
        return touched and not self.table.view.won

    def record(self) -> GameRecord:
        history = self.table.history
        marks = [mark for mark, on in ((_GUIDED, self.guided), (_RESCUED, self.rescued)) if on]
        return GameRecord(
            self.key,
            self.table.deal,
            history.start.draw,
            write_position(history.start),
            history.code,
            history.cursor,
            history.move_count,
            self.table.view.cards_home,
            self.challenge,
            " ".join(sorted([*self.hints_paid, *marks])),
            self.counted_as_played,
            self.counted_as_won,
        )


def summarise(table: Table, challenge: int | None = None) -> Summary:
    view = table.view
    return Summary(table.deal, view.draw, table.history.move_count, view.cards_home, challenge)
