"""A typed or dictated line as plain lower-case words."""

import re
import unicodedata

from ..engine.cards import RANK_CODES, Suit
from .declarations.table_words import NUMBERS, ORDINALS, RANKS

PAUSE = ","
"""Stands for any punctuation that may part two commands."""
QUESTION_MARK = "?"

_TAKE_IS = ("what", "where", "why", "how", "that", "it", "there", "something", "whatever")
_TAKE_NOT = ("do", "does", "did", "is", "are", "was", "have", "has", "could", "should", "would")
CONTRACTIONS = {
    **{f"{word}'s": f"{word} is" for word in _TAKE_IS},
    **{f"{word}n't": f"{word} not" for word in _TAKE_NOT},
    "can't": "can not",
    "cannot": "can not",
    "won't": "will not",
    "let's": "let us",
    "i'm": "i am",
    "i'll": "i will",
    "i'd": "i would",
    "i've": "i have",
    "you're": "you are",
    "today's": "todays",
    "column's": "columns",
    "wanna": "want to",
    "gimme": "give me",
}
_REWRITES = {
    **{short.replace("'", ""): full for short, full in CONTRACTIONS.items()},
    **{str(number): word for number, word in enumerate(NUMBERS)},
    **{f"{number}{word[-2:]}": word for number, word in enumerate(ORDINALS, 1)},
    "col": "column",
    "nevermind": "never mind",
    "pickup": "pick up",
    "goto": "go to",
    "goodnight": "good night",
    "youd": "you would",
    "trey": "three",
    **dict(zip(("ii", "iii", "iv", "vi", "vii"), NUMBERS[2:5] + NUMBERS[6:8], strict=True)),
    "blackjack": "black jack",
    "thatll": "that will",
    "gotta": "have to",
    "gonna": "going to",
    "lemme": "let me",
    "til": "till",
    "thx": "thanks",
    "%": "percent",
    "&": "and",
    ">": "to",
    "\N{RIGHTWARDS ARROW}": "to",
    **dict.fromkeys(".;!", PAUSE),
}
_CODES = {
    f"{code}{suit.code}".lower(): f"{RANKS[rank]} of {suit.name.lower()}"
    for rank, code in (*enumerate(RANK_CODES), (9, "10"))
    for suit in Suit
}
_ALSO_ENGLISH = ("ah", "as", "ad")
_AFTER_A_CARD = re.compile(r"home|h|f|up|to|on|onto|col|column|go|goes|\d+|[?>]|")
_GLYPHS = dict(zip("♣♦♥♠♧♢♡♤", [*Suit, *Suit], strict=True))
_FILLER = re.compile(r"u+[hm]+|e+r+m*|h+m+|m{2,}|a+h+|eh|ooh|please|pls|plz|kindly")
_TOKEN = re.compile(r"\d+\.\d+|[^\W_]+|[^\s\"()\[\]_\-#]")
_TIDYING = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"\bwe['\u2019]ll\b", "we will"),  # Without its apostrophe it is another word.
        (r"\bwe['\u2019]re\b", "we are"),
        (rf"\b({'|'.join(RANKS)})['\u2019]s (?=going|got|gonna)", r"\1 is "),
        # Apostrophes, and the invisible marks that pasted text and emoji carry.
        ("['`\u2018\u2019\u200b-\u200f\ufe0e\ufe0f\ufeff]", ""),
        ("[\u201c\u201d]", " "),
        (r"\.{2,}|[\u2013\u2014]", " "),  # Hesitation is not the end of a command.
        # Any other "its" is taken for "it is".
        (r"\bits (own )?(suit|home|foundation|pile|place)( pile)?\b", "home"),
        (r"\bctrl ?\+ ?", "ctrl "),
        (r"\b(un|re)[- ](do|draw)\b", r"\1\2"),
        (r"\bso (kind|good) as\b", "kind enough"),  # Not the ace of spades.
        (r"\bcol\.|\bcall (him|em|um)\b", "column"),
        (r"\bfollowed by( a\b)?", "then"),
        (r"\b(?!not?-)[a-z]{1,3}- ", " "),  # "the si- the six"
        (r"\bor (\w+) rather\b", r"or rather \1"),
        ("[:;]-?\\)|[\U0001f300-\U0001faff]|=(?=>)|(?<=[cdhs])/", " "),  # Smiles, "=>", "6h/7c".
        (r":(\s|$)", ", "),
        # Dictation may spell out its punctuation, and write a number as a time.
        (r"(?<=\w) (comma|period|full stop)\b", ","),
        (r"(?<=\w) question mark\b", "?"),
        (r"\b(column \d):00\b", r"\1"),
        (r"^columns(?= \w+ to )", "column"),
        (r"\b(?:x ?(\d+)|(\d+) ?x)$", r"\1\2 times"),  # "undo x2"
        (r"(?<=\d),(?=\d{3}\b)", ""),  # "31,999"
        (r"(?<=\d),(?=\d)", " "),
        (r"(?<!\S)-(?=\d)", " minus "),
        (r"\b(?:c|col|column)(\d+)\b", r"column \1"),
        (r"\b([a-z]{1,3})-(?:\1-)*(?=\1[a-z])", ""),  # "s-s-six"
        (
            r"\b((?:10|[2-9tjqk])[cdhs]|w)(?=(?:10|[2-9tjqk])[cdhs]\b|[1-7]\b)",
            r"\1 ",
        ),  # "6h7c", "w7"
    )
]


def words_of(text: str) -> list[str]:
    text = unicodedata.normalize("NFKC", text).casefold()
    text = re.sub(rf"(\b(?:10|[2-9atjqk]))?([{''.join(_GLYPHS)}])", _spell_glyph, text)
    for pattern, replacement in _TIDYING:
        text = pattern.sub(replacement, text)
    tokens = _TOKEN.findall(text)
    words: list[str] = []
    for token, following in zip(tokens, [*tokens[1:], ""], strict=False):
        if token in _CODES and (token not in _ALSO_ENGLISH or _is_card(following, bool(words))):
            words += _CODES[token].split()
        elif not _FILLER.fullmatch(token):
            words += _REWRITES.get(token, token).split()
    return words


def _spell_glyph(found: re.Match[str]) -> str:
    suit = _GLYPHS[found[2]]
    return f" {_CODES[found[1] + suit.code.lower()] if found[1] else suit.name.lower()} "


def _is_card(following: str, mid_line: bool) -> bool:
    """Whether "ah", "as" or "ad" is an ace here, going by the next token."""
    ends_sentence = mid_line and following == "."
    return ends_sentence or following in _CODES or bool(_AFTER_A_CARD.fullmatch(following))
