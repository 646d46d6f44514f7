"""Reading the training lines in commands/en/lines/.

A heading such as `= StepLevel setting=rate step=-1 asked @watching *3` gives the lines under it
their label. It may add an act (asked, refused or talk), a context in which alone they mean it, and
how often each is drawn in one pass. A heading with no label holds frames, which wrap other lines;
under `request` and `row` those stay requests. In a line:

    (a|b)  either    [a]  optional    <name>  a filler's words, from fillers.toml
    {name} or {name:role}  a filler, whose marked words take the role: target, aside or ignored
    {kind=words}  these words, marked as a rank, a column, a gap and so on
    {command}, {line}, {move} and the like  another whole line; examples.py lists them
    //  the start of the next command
"""

import re
import tomllib
from collections.abc import Iterator
from typing import NamedTuple
from zlib import crc32

from accessible_klondike.commands.notation import read_intents
from accessible_klondike.commands.reader.encoding import MARKS, Act
from accessible_klondike.commands.registry import ENGLISH

FOLDER = ENGLISH / "lines"
FILLERS = tomllib.loads((FOLDER / "fillers.toml").read_text("utf-8"))
VERBS = {verb: forms.split() for verb, forms in FILLERS.pop("verbs").items()}

_HEADING = re.compile(
    r"=(?: (?P<label>[A-Z].*?))?(?: (?P<act>request|row|asked|refused|talk))?"
    rf"(?: @(?P<mark>{'|'.join(MARKS)}))?(?: \*(?P<weight>\d+))?"
)
_ONE_HELD_OUT_IN = 25
MOST_CLAUSES = 3


class Line(NamedTuple):
    text: str
    label: str | None  # None for a frame
    act: Act
    mark: str | None
    weight: int
    held_out: bool  # from training, to calibrate on


def read_lines() -> list[Line]:
    """Raises ValueError or KeyError for a heading that names no intent, or too long a row."""
    return [line for path in sorted(FOLDER.glob("*.txt")) for line in _read(path.name)]


def _read(name: str) -> Iterator[Line]:
    for text in (FOLDER / name).read_text("utf-8").splitlines():
        if text.startswith("= "):
            heading = _HEADING.fullmatch(text)
            if heading is None:
                raise ValueError(f"{name}: cannot read {text!r}")
            label, weight = heading["label"], int(heading["weight"] or 1)
            act = Act.__members__.get((heading["act"] or "").upper(), Act.REQUEST)
            if label:
                read_intents(label)
        elif text and not text.startswith("#"):
            if text.count(" // ") >= MOST_CLAUSES:
                raise ValueError(f"{name}: more than {MOST_CLAUSES} commands in {text!r}")
            # A weighted line stands for a whole family of wordings, and cannot be spared.
            held_out = not heading["weight"] and crc32(text.encode()) % _ONE_HELD_OUT_IN == 0
            yield Line(text, label, act, heading["mark"], weight, held_out)
