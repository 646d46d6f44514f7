"""Whether what is said after a pause is the rest of the last sentence, or a new one.

Both readings are at hand: the new words alone, and the whole turn heard again from its start.
Where they leave doubt, no card moves without a question.
"""

from dataclasses import dataclass
from enum import Enum, auto

from ...commands.intents.advice import AboutAdvice, ShouldIDraw
from ...commands.intents.base import IT, AboutMove, Aside
from ...commands.intents.moves import Drawing, MoveCard, Retract
from ...commands.intents.navigation import Cancel, NameOnly
from ...commands.intents.replies import (
    Answer,
    Chatter,
    ChooseAny,
    ChooseNth,
    FollowUp,
    Greet,
    Hesitate,
    No,
    Okay,
    Thank,
    Unreadable,
    Withdraw,
)
from ...commands.interpret import read_exactly
from ...session.events.base import Event
from ...session.events.dialogue import Which
from ...speech.asr import unfinished
from .spoken_lines import CLEAR, SpokenLine


class Sequel(Enum):
    WHOLE = auto()  # take back what was done, and act on the whole turn
    WHOLE_IN_DOUBT = auto()  # the same, but ask before changing anything
    FIRST_IN_DOUBT = auto()  # take it back, and ask whether it was wanted
    AFRESH = auto()  # take it back, and act on the new words alone
    NEW = auto()
    NEW_GUARDED = auto()  # its start may be lost, so ask before moving
    UNDECIDED = auto()  # wait for more; if none comes, it is new


@dataclass(frozen=True)
class Earlier:
    """The part of the turn that the game has already acted on."""

    line: SpokenLine
    moved: bool  # cards, or may be about to
    changed: bool  # the table, the game or a setting
    question: Event | None  # with which the game replied
    heard_out: bool  # the player let the reply finish before going on
    over_a_reader: bool  # the sound that follows may be a screen reader saying the reply


def plainly_new(earlier: Earlier, alone: SpokenLine) -> bool:
    """Whether the new words are a turn of their own, with no need to hear the whole again."""
    before = earlier.line
    if alone.interpretation.addressed:
        return True
    joined = read_exactly(" ".join((*before.words, *alone.words)))
    runs_on = joined is not None and len(joined.intents) == 1
    if earlier.over_a_reader:
        withdraws = alone.plain and _withdraws(earlier, alone)
        return not (before.understood and alone.words and (runs_on or withdraws))
    in_flow = earlier.heard_out and before.stands and alone.plain and alone.stands
    return in_flow and not (runs_on or before.leads_on or _withdraws(earlier, alone))


def sequel(earlier: Earlier, alone: SpokenLine, whole: SpokenLine) -> Sequel:
    """A scrap is often misheard, and is always found some meaning, so a doubtful one is joined."""
    before = earlier.line
    if before.leads_on:
        return _after_unfinished(before, alone, whole)
    if not alone.words:
        return Sequel.UNDECIDED
    if alone.words == before.words and not (whole.plain and whole.first != before.first):
        return Sequel.NEW
    if _withdraws(earlier, alone):
        if whole.plain and whole.intents != before.intents:
            return Sequel.WHOLE
        return Sequel.WHOLE if isinstance(whole.first, Withdraw) else Sequel.FIRST_IN_DOUBT
    if unfinished.breaks_off(before.text) and isinstance(before.first, Withdraw):
        return Sequel.AFRESH if alone.stands and alone.intents[0].effect else Sequel.WHOLE
    if earlier.question and _answers(earlier, alone, whole):
        return Sequel.NEW
    if not (earlier.heard_out or alone.plain) and _only_goes_on(before, alone, whole):
        return Sequel.WHOLE
    if earlier.changed:
        found = _after_a_change(earlier, alone, whole)
        stands = found in (Sequel.NEW, Sequel.NEW_GUARDED, Sequel.UNDECIDED)
        return _in_doubt(whole) if stands and _may_be_unwanted(earlier, alone, whole) else found
    return _after_no_change(earlier, alone, whole)


def _withdraws(earlier: Earlier, alone: SpokenLine) -> bool:
    second_thought = alone.intents in ((Retract(),), (No(),), (Cancel(),), (Withdraw(),))
    return second_thought and alone.sure and earlier.changed and not earlier.question


def _answers(earlier: Earlier, alone: SpokenLine, whole: SpokenLine) -> bool:
    if not alone.certain or alone.hypothesis.confidence < CLEAR or alone.unfinished:
        return False
    if isinstance(alone.first, NameOnly):
        completes = whole.sure and (unfinished.leans_back(alone.text) or not earlier.line.sure)
        return isinstance(earlier.question, Which) and not completes
    return isinstance(alone.first, Answer | ChooseNth | ChooseAny)


def _only_goes_on(before: SpokenLine, alone: SpokenLine, whole: SpokenLine) -> bool:
    """Whether loose words that could be a draw, as "a card" could, only end the sentence."""
    adds_no_command = whole.sure and len(whole.intents) <= len(before.intents)
    is_an_object = unfinished.begins_as_an_object(alone.text)
    return adds_no_command and is_an_object and isinstance(alone.first, Drawing)


def _after_unfinished(before: SpokenLine, alone: SpokenLine, whole: SpokenLine) -> Sequel:
    if not before.text and alone.sure and (whole.words == alone.words or not whole.sure):
        return Sequel.NEW_GUARDED  # the first sound may have been "don't"
    lost_in_the_whole = isinstance(whole.first, Unreadable) and not whole.unfinished
    is_long = len(alone.words) > 1
    return Sequel.NEW_GUARDED if lost_in_the_whole and alone.stands and is_long else Sequel.WHOLE


def _after_no_change(earlier: Earlier, alone: SpokenLine, whole: SpokenLine) -> Sequel:
    """Joining can undo nothing here, and parting could make a move out of half a question."""
    before = earlier.line
    if before.names_a_place and alone.names_a_place:
        return Sequel.NEW  # reading one pile after another
    if before.names_a_card and alone.names_a_card and whole.words == before.words + alone.words:
        return Sequel.WHOLE_IN_DOUBT  # or one card after another
    if whole.plain and len(whole.intents) == 1:
        return Sequel.WHOLE
    as_before, as_alone = whole.intents == before.intents, whole.intents == alone.intents
    if earlier.heard_out and not isinstance(before.first, Withdraw):
        if alone.stands or alone.names_a_place or alone.names_a_card:
            return Sequel.NEW
        return Sequel.WHOLE if whole.sure and not as_before else Sequel.UNDECIDED
    if before.is_talk and (alone.stands or alone.names_a_place) and (as_alone or not whole.sure):
        return Sequel.NEW_GUARDED
    is_whole_already = before.stands or before.names_a_place or before.names_a_card
    if not (is_whole_already and (alone.stands or (alone.names_a_place and before.plain))):
        return Sequel.WHOLE
    if whole.certain and _is_heard_otherwise(before, alone, whole):
        return Sequel.WHOLE
    are_apart = _are_two_commands(before, alone) or (before.plain and as_alone)
    if whole.certain and not as_before and not are_apart:
        return Sequel.WHOLE
    if isinstance(whole.first, Withdraw) and not alone.plain:
        return Sequel.WHOLE
    takes_an_offer = isinstance(alone.first, AboutAdvice | Answer)
    settled = before.plain and not isinstance(whole.first, Withdraw)
    return Sequel.NEW if takes_an_offer or settled else Sequel.NEW_GUARDED


def _are_two_commands(before: SpokenLine, alone: SpokenLine) -> bool:
    """Two that the grammar knows outweigh a guess at what they might mean together."""
    is_a_reply = isinstance(before.first, Answer | Withdraw)
    return before.plain and alone.plain and not is_a_reply


def _is_heard_otherwise(before: SpokenLine, alone: SpokenLine, whole: SpokenLine) -> bool:
    """Whether a lone word is another word as part of the whole, as "yes" may be "yet"."""
    is_longer = len(whole.words) > len(before.words)
    return len(alone.words) == 1 and is_longer and whole.words[-1:] != alone.words


def _after_a_change(earlier: Earlier, alone: SpokenLine, whole: SpokenLine) -> Sequel:
    """Joining takes the change back, so it needs a reason."""
    before = earlier.line
    if _is_one_plain_command(before, alone, whole):
        return Sequel.WHOLE
    if isinstance(whole.first, Withdraw) and whole.certain and not alone.stands:
        return Sequel.WHOLE
    adds_nothing = isinstance(alone.first, Aside) and whole.intents == before.intents
    may_go_on = alone.leads_on or unfinished.breaks_off(alone.text) or adds_nothing
    if alone.unfinished or (may_go_on and not earlier.heard_out):
        return Sequel.UNDECIDED
    if _was_misheard(earlier, whole):
        return Sequel.WHOLE_IN_DOUBT
    if _is_its_object(earlier, alone):
        return Sequel.WHOLE if whole.sure or whole.is_talk else Sequel.FIRST_IN_DOUBT
    if _depends(earlier, alone):
        alters = whole.intents != before.intents or not alone.text.endswith("?")
        return Sequel.WHOLE if whole.sure and alters else _in_doubt(whole)
    if alone.names_a_place or (alone.stands and earlier.heard_out):
        return Sequel.NEW
    if whole.sure and len(whole.intents) > len(before.intents):
        is_linked = unfinished.adds_on(alone.text)  # so both are made, or neither
        return Sequel.NEW if alone.stands and not is_linked else Sequel.WHOLE
    if _makes_new_sense(before, alone, whole):
        return Sequel.WHOLE
    if not alone.stands or isinstance(alone.first, Thank | Okay | Hesitate | Greet):
        return _before_a_remark(earlier, alone, whole)
    if unfinished.starts_over(alone.text) and isinstance(alone.first, MoveCard | Drawing):
        return Sequel.WHOLE if whole.sure else Sequel.AFRESH
    is_its_verb = len(before.words) == 1 and type(before.first) is type(alone.first)
    only_leads_in = (is_its_verb and not alone.plain) or not (earlier.moved or before.plain)
    if whole.certain and whole.intents == alone.intents != before.intents and only_leads_in:
        return Sequel.WHOLE
    # "Draw", "another card" is one draw or two.
    repeats = alone.intents == before.intents or isinstance(alone.first, FollowUp)
    if not (repeats and whole.intents == before.intents):
        return Sequel.NEW
    return Sequel.WHOLE if unfinished.begins_as_an_object(alone.text) else Sequel.NEW_GUARDED


def _may_be_unwanted(earlier: Earlier, alone: SpokenLine, whole: SpokenLine) -> bool:
    """Whether words that could not be joined on may still have been meant to undo the change."""
    if earlier.heard_out or alone.plain or len(alone.words) == 1:
        return False
    match earlier.line.intents, whole.intents:
        case (MoveCard() as made,), (MoveCard() as meant,) if made.source == meant.source:
            if meant.target not in (None, made.target) and not alone.unfinished:
                return True
    return unfinished.has_a_second_thought(alone.text)


def _was_misheard(earlier: Earlier, whole: SpokenLine) -> bool:
    """Whether the earlier words, heard again with the rest, are other words and another move."""
    before = earlier.line
    same_kind = whole.certain and type(whole.first) is type(before.first) is MoveCard
    other_words = whole.words[: len(before.words)] != before.words
    return same_kind and other_words and whole.first != before.first and not earlier.heard_out


def _is_one_plain_command(before: SpokenLine, alone: SpokenLine, whole: SpokenLine) -> bool:
    if not whole.plain or len(whole.intents) != 1 or whole.words in (before.words, alone.words):
        return False
    if whole.intents == before.intents:
        return not (alone.stands and alone.plain)
    return not (whole.intents == alone.intents and isinstance(before.first, Answer))  # "okay, draw"


def _makes_new_sense(before: SpokenLine, alone: SpokenLine, whole: SpokenLine) -> bool:
    """Whether the whole means what neither part does. Against a clear part it must be certain."""
    if not whole.sure or whole.intents in (before.intents, alone.intents):
        return False
    if isinstance(whole.first, MoveCard) and alone.stands and _are_two_commands(before, alone):
        return False
    is_about_the_move = isinstance(whole.first, AboutMove | ShouldIDraw | Withdraw)
    is_other_talk = alone.is_talk and alone.certain
    return whole.certain or not (is_other_talk or (alone.stands and not is_about_the_move))


def _is_its_object(earlier: Earlier, alone: SpokenLine) -> bool:
    """As in "draw", "the curtains"."""
    is_a_move = alone.plain and isinstance(alone.first, MoveCard)
    follows_a_verb = len(earlier.line.words) == 1 and not earlier.heard_out
    return follows_a_verb and unfinished.begins_as_an_object(alone.text) and not is_a_move


def _depends(earlier: Earlier, alone: SpokenLine) -> bool:
    """Whether the new words make sense only as part of the earlier ones."""
    first, before = alone.first, earlier.line
    if unfinished.leans_back(alone.text) or (before.open_ended and isinstance(first, NameOnly)):
        return True
    if not earlier.moved or earlier.heard_out:
        return False
    about_it = isinstance(first, AboutMove) and (first.source, first.target) == (IT, None)
    drew = isinstance(before.first, Drawing)  # "it" is then the card that was drawn
    return (about_it and not drew) or unfinished.questions_back(alone.text)


def _in_doubt(whole: SpokenLine) -> Sequel:
    return Sequel.WHOLE_IN_DOUBT if whole.understood else Sequel.FIRST_IN_DOUBT


def _before_a_remark(earlier: Earlier, alone: SpokenLine, whole: SpokenLine) -> Sequel:
    """The new words are no command: "oh good", someone else's talk, or the sentence's end."""
    before = earlier.line
    first_sentence = unfinished.spoken_words(whole.text.replace("!", ".").partition(".")[0])
    apart = whole.intents == before.intents or len(first_sentence) == len(before.words)
    is_other_talk = isinstance(alone.first, Chatter) and alone.certain
    if earlier.heard_out:
        return Sequel.UNDECIDED
    if apart and (is_other_talk or not alone.text.endswith("?")):
        return Sequel.UNDECIDED
    return Sequel.FIRST_IN_DOUBT
