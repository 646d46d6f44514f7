"""A table as one player sits at it: its history, their focus, and what was just said of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ..commands.resolve import NOTHING_MENTIONED, Mention
from ..engine.cards import Card
from ..engine.history import History
from ..engine.moves import Move, Place, Play
from ..engine.position import Position
from ..engine.view import View
from .coaching import Coaching
from .events.advice import Hinted
from .events.base import Event
from .focus import Focus


@dataclass
class Table:
    history: History
    deal: int | None = None
    focus: Focus = field(default_factory=Focus)
    held: Card | None = None
    mention: Mention = NOTHING_MENTIONED
    just_shown: Card | None = None  # by the last move, if nothing has been mentioned since
    suggestion: tuple[Move, ...] = ()  # what "play it" plays, as one turn
    listed: tuple[Play, ...] = ()  # the moves that the last answer named, for "the second one"
    just_offered: bool = False  # the suggestion came in the latest reply, so a plain yes takes it
    command_named: bool = False  # since the mention, so that "do it" may mean the command
    explanation: Event | None = None  # what "why" says
    hints: tuple[Hinted, ...] = ()  # those given for this position, in order
    coaching: Coaching = field(default_factory=Coaching)
    rescued_turns: int = 0  # so that one redo reverses a whole rescue

    @property
    def position(self) -> Position:
        return self.history.position

    @property
    def view(self) -> View:
        return self.history.position.view

    def go_to(self, history: History) -> None:
        """Change the position, and forget whatever was true only of the old one."""
        self.history = history
        self.focus = self.focus._replace(carried=0)
        self.held, self.explanation, self.hints, self.rescued_turns = None, None, (), 0
        self.refer_to()

    def refer_to(
        self, card: Card | None = None, place: Place | None = None, offer: Sequence[Move] = ()
    ) -> None:
        """Set what "it" and "there" mean, and the moves that "play it" makes."""
        self.mention, self.just_shown = Mention(card, place), None
        self.offer(offer)
        self.listed, self.command_named = (), False

    def offer(self, moves: Sequence[Move]) -> None:
        self.suggestion, self.just_offered = tuple(moves), bool(moves)

    @property
    def hinted_move(self) -> Move | None:
        """The first move of the latest hint, unless that hint begins with an undo."""
        return self.hints[-1].advice.move if self.hints and not self.hints[-1].undo else None

    @property
    def meant(self) -> Mention:
        """What "it" and "there" mean now. A held card outranks one that was only named."""
        return Mention(self.held, self.mention.place) if self.held else self.mention
