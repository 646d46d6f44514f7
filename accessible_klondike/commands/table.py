"""Every command, declared once. The parser, help, the reference and the recognizer read this.

Where a sentence fits two commands, the earlier one has it.
"""

from .command import Command, Topic
from .declarations import (
    asking,
    coach,
    drawing,
    games,
    gist_words,
    keys,
    learning,
    moving,
    settings,
    small_words,
    summaries,
    table_words,
    undoing,
    voice,
    watching,
)

__all__ = ["COMMANDS", "RULES", "VALUES", "Command", "Topic"]

_SECTIONS = (
    drawing.DRAWING,
    keys.KEYS,
    moving.MOVING,
    undoing.MOVING,
    asking.ASKING,
    summaries.ASKING,
    coach.COACH,
    games.GAMES,
    watching.WATCHING,
    settings.SPEECH,
    settings.DISPLAY,
    voice.VOICE,
    learning.LEARNING,
)
COMMANDS: tuple[Command, ...] = tuple(each for section in _SECTIONS for each in section.commands)

# What the templates refer to: "<rule>", and "{slot}" with the value of each wording.
_WITH_BOTH = (table_words, small_words, gist_words, games, learning, settings, voice)
RULES = {
    name: template
    for module in (*_WITH_BOTH, drawing, moving, undoing, keys, asking, coach)
    for name, template in module.RULES.items()
}
VALUES = {
    name: values for module in (*_WITH_BOTH, watching) for name, values in module.VALUES.items()
}
