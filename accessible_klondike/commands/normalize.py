"""A typed or dictated line as plain lower-case words."""

import re
import unicodedata

from ..engine.cards import RANK_CODES, Suit

PAUSE = ","
"""Stands for any punctuation that may part two commands."""
QUESTION_MARK = "?"

NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
ORDINALS = (
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
)  # fmt: skip
RANKS = ("ace", *NUMBERS[2:], "jack", "queen", "king")

_TAKE_IS = ("what", "where", "why", "how", "that", "it", "there", "something", "whatever")
_TAKE_NOT = (
    "do", "does", "did", "is", "are", "was", "were", "have", "has", "had",
    "could", "should", "would", "might", "must", "need",
)  # fmt: skip
CONTRACTIONS = {
    **{f"{word}'s": f"{word} is" for word in _TAKE_IS},
    **{f"{word}n't": f"{word} not" for word in _TAKE_NOT},
    **{f"{word}'ll": f"{word} will" for word in ("i", "we", "you", "that")},
    **{f"{word}'re": f"{word} are" for word in ("we", "you")},
    "can't": "can not",
    "cannot": "can not",
    "won't": "will not",
    "shan't": "shall not",
    "let's": "let us",
    "i'm": "i am",
    "i'd": "i would",
    "you'd": "you would",
    "i've": "i have",
    "today's": "todays",
    "ain't": "am not",
    "wanna": "want to",
    "gimme": "give me",
}
_OTHER_WORDS = ("its", "well", "were")  # without their apostrophes
_SPELT_OUT = {
    **CONTRACTIONS,
    **{
        bare: full
        for short, full in CONTRACTIONS.items()
        if (bare := short.replace("'", "")) not in _OTHER_WORDS
    },
    **{str(number): word for number, word in enumerate(NUMBERS)},
    **{f"{number}{word[-2:]}": word for number, word in enumerate(ORDINALS, 1)},
    "col": "column",
    "pickup": "pick up",
    "nevermind": "never mind",
    "weight": "wait",  # as dictation writes "no wait"
    "blackjack": "black jack",
    "%": "percent",
    "&": "and",
    ">": "to",
    "\N{RIGHTWARDS ARROW}": "to",
    **dict.fromkeys((".", ";", ":", "!", "comma", "period"), PAUSE),
}
_CODES = {
    f"{code}{suit.code}".lower(): f"{RANKS[rank]} of {suit.name.lower()}"
    for rank, code in (*enumerate(RANK_CODES), (9, "10"))
    for suit in Suit
}
_ALSO_ENGLISH = ("ah", "as", "ad")
_AFTER_A_CARD = re.compile(r"home|h|f|up|to|on|onto|col|column|go|goes|c?\d+|[?>]|")
_BEFORE_A_CARD = re.compile(r"m|move|put|play|send|up|the|on|onto|to|is|can|and|then|[,;.>]|\d*")
_GLYPHS = dict(zip("♣♦♥♠♧♢♡♤", [*Suit, *Suit], strict=True))
_GLYPH = re.compile(rf"(\b(?:10|[2-9atjqk]))?([{''.join(_GLYPHS)}])")
_CODE = "(?:10|[2-9tjqk])[cdhs]"
_RUN_TOGETHER = re.compile(rf"\b({_CODE}|w)/?(?=(?:{_CODE}|[1-7])\b)")  # "6h7c", "w7"
_COLUMN_CODE = re.compile(r"\b(?:c|col|column)\.? ?(\d+)\b")
_NO_PART_OF_A_NUMBER = re.compile(r"(?<=\d)(,(?=\d{3}\b)|:00\b)")  # "31,999", "column 1:00"
_TWO_COLUMNS = re.compile(r"(?:^|(?<=move ))(\d),(\d)\b")
_BARE_POINT = re.compile(r"(?<= )\.(?=\d)")  # ".5"
_DEAL_IN_FIGURES = re.compile(r"^\s*deal\s+(?=\d+\W*$)")  # "deal one" is a draw
_NEGATIVE = re.compile(r"(?<!\S)-(?=\d)")
_STAMMER = re.compile(r"\b(?!not?-)[a-z]{1,3}- |\b([a-z]{1,3})-(?=\1[a-z-])")  # "si- six", "s-six"
_TOKEN = re.compile(r"\d+\.\d+|[^\W_]+(?:'[^\W_]+)?|(?<!\.)\.(?!\.)|[,;:!?%&>+/\u2192]")
_INVISIBLE = dict.fromkeys((*range(0x200B, 0x2010), 0xFEFF))
_TIDIED = str.maketrans({"\u2018": "'", "\u2019": "'", "`": "'"}) | _INVISIBLE


def words_of(text: str) -> list[str]:
    """Card codes, small numbers and contractions are spelt out. Pauses come only between words."""
    text = unicodedata.normalize("NFKC", text).casefold().translate(_TIDIED)
    text = _GLYPH.sub(_spell_glyph, text).replace(" question mark", QUESTION_MARK)
    text = _RUN_TOGETHER.sub(r"\1 ", _STAMMER.sub("", text))
    text = _COLUMN_CODE.sub(r"column \1", text)
    text = _TWO_COLUMNS.sub(r"\1 \2", _NO_PART_OF_A_NUMBER.sub("", text))
    text = _DEAL_IN_FIGURES.sub("deal number ", _BARE_POINT.sub("0.", text))
    tokens = _TOKEN.findall(_NEGATIVE.sub("minus ", text))
    words: list[str] = []
    for before, token, after in zip(["", *tokens], tokens, [*tokens[1:], ""], strict=False):
        if token in _CODES and (token not in _ALSO_ENGLISH or _is_card(before, after)):
            words += _CODES[token].split()
        else:
            words += _SPELT_OUT.get(token, token.replace("'", "")).split()
    return trimmed(words)


def trimmed(words: list[str]) -> list[str]:
    """Without pauses at either end, or two together."""
    before = [PAUSE, *words]
    kept = [word for word, last in zip(words, before, strict=False) if not word == last == PAUSE]
    return kept[:-1] if kept[-1:] == [PAUSE] else kept


def _spell_glyph(found: re.Match[str]) -> str:
    suit = _GLYPHS[found[2]]
    return f" {_CODES[found[1] + suit.code.lower()] if found[1] else suit.name.lower()} "


def _is_card(before: str, after: str) -> bool:
    """Whether "ah", "as" or "ad" is an ace here, going by the tokens on either side."""
    ends = after in _CODES or _AFTER_A_CARD.fullmatch(after) or (before and after == ".")
    return bool(ends and (before in _CODES or _BEFORE_A_CARD.fullmatch(before)))
