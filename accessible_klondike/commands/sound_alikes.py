"""Help for the speech model, which learned from everyday English and expects no card game."""

from typing import NamedTuple


class Expected(NamedTuple):
    """How much more often players say a word than the model thinks."""

    favour: float  # added to its log-probability
    sound_alikes: tuple[str, ...] = ()  # what the model may write in its place


def _expected(favour: float, sound_alikes: str = "") -> Expected:
    return Expected(favour, tuple(sound_alikes.split(", ")) if sound_alikes else ())


# A sound-alike for a command must not be something that people say by itself, as "and you" is.
SOUND_ALIKES = {
    "draw": _expected(3, "drawer, dror, drah, draa, drau, drow, drawl, traw, drore"),
    "undo": _expected(
        3, "and do, un do, undue, ando, andu, undu, ado, undoo, on do, an do, and two"
    ),
    "hint": _expected(5, "hent, hind, int, kint, yent, yend, gint, vint, hinte"),
    "redo": _expected(2, "re do, ridu, reedo"),
    "nudge": _expected(2),
    "auto": _expected(1.5, "otto"),
    "erase": _expected(2),
    "solitaire": _expected(1.5, "solitary"),
    "klondike": _expected(2, "clondike, klondyke"),
    "ace": _expected(2, "ase, ays, race, base"),
    "one": _expected(1, "won"),
    "two": _expected(1, "to, too"),
    "three": _expected(1.5, "free, tree"),
    "four": _expected(1.5, "for, fore"),
    "five": _expected(1.5),
    "six": _expected(1.5, "sex, sticks"),
    "seven": _expected(2),
    "eight": _expected(1.5, "ate"),
    "nine": _expected(2),
    "ten": _expected(1.5, "tan, tin, tent"),
    "jack": _expected(2, "jak, jock"),
    "queen": _expected(2, "clean"),
    "king": _expected(2, "killing"),
    "clubs": _expected(3, "cloves, clubbs, gloves"),
    "diamonds": _expected(3, "diamond's"),
    "hearts": _expected(3, "harts, heart's, hards, hertz"),
    "spades": _expected(3, "spaids, spade's, spayed, spates, space, spain"),
    "red": _expected(1.5, "read, rent"),
    "read": _expected(0.5, "red, reed"),
    "look": _expected(2, "luck"),
    "finish": _expected(1.5, "finnish"),
    "learn": _expected(1.5, "learned"),
    "card": _expected(1),
    "please": _expected(1, "pleas"),
    "black": _expected(1.5, "block"),
    "column": _expected(
        3, "call him, call them, call em, call in, call and, call on, colon, colin"
    ),
    "waste": _expected(2, "waist"),
    "send": _expected(1, "sand"),
    "pick": _expected(1),
    "play": _expected(1),
    "where": _expected(1, "wear, ware"),
    "home": _expected(1.5),
    "foundation": _expected(2),
    "columns": _expected(2),
    "move": _expected(2, "loot, loop, new, lose"),
    "put": _expected(1, "but"),
    "no": _expected(0.5, "know, now"),
    "of": _expected(1.5),
    "to": _expected(0.5, "two, 2, too"),
    # These may stand before any command, and would soak up the first sound of a short one.
    **dict.fromkeys(("and", "oh", "so", "well", "uh", "cool", "good", "try"), _expected(-1)),
}
