"""Events that carry no data."""

from enum import Enum, auto


class Event:
    """Something the player is to be told."""


class Notice(Event, Enum):
    # Input
    EMPTY_LINE = auto()
    LINE_TOO_LONG = auto()
    NOTHING_DONE = auto()
    REST_SKIPPED = auto()
    CANCELLED = auto()
    NO_QUESTION = auto()
    SAY_PLAY_IT = auto()
    NO_SUCH_CHOICE = auto()
    ENTER_NEVER_CONFIRMS = auto()
    NEEDS_LONGER_PHRASE = auto()
    REPEAT = auto()
    MORE = auto()
    STOPPED = auto()
    # Moving
    NOTHING_TO_DRAW = auto()
    DRAW_LIMIT = auto()
    NOTHING_TO_UNDO = auto()
    NOTHING_TO_REDO = auto()
    NOTHING_TO_RETRACT = auto()
    NOT_LAST_MOVED = auto()
    MOVE_STANDS = auto()
    NOTHING_HELD = auto()
    NOTHING_SAFE = auto()
    DO_WHAT = auto()
    NOTHING_SUGGESTED = auto()
    STILL_HOLDING = auto()
    STILL_HIDDEN = auto()
    NOT_CERTAIN = auto()
    FINISH_RULE = auto()
    CAN_FINISH = auto()
    ALREADY_WON = auto()
    NO_MOVES_YET = auto()
    # Games
    NO_SUCH_DEAL = auto()
    SAME_DRAW = auto()
    NO_OTHER_GAMES = auto()
    NO_SUCH_GAME = auto()
    GAME_DAMAGED = auto()
    DISCARDED = auto()
    GIVING_UP_TIP = auto()
    ALWAYS_SAVED = auto()
    NOT_SAVED = auto()
    GOODBYE = auto()
    GOODBYE_SAVED = auto()
    # The coach and the oracle
    NO_USEFUL_MOVES = auto()
    NO_OTHER_HINT = auto()
    NO_HINT_YET = auto()
    LOST = auto()
    BEST_BET = auto()
    NO_RESCUE_NEEDED = auto()
    NEVER_WINNABLE = auto()
    NO_RESCUE_FOUND = auto()
    THINKING_FAILED = auto()
    # Challenges and progress
    HINTS_LEFT = auto()
    NO_HINTS_LEFT = auto()
    NO_ROUTE_FOUND = auto()
    NO_ROUTE_EXISTS = auto()
    NO_SUCH_CHALLENGE = auto()
    CHALLENGE_LOCKED = auto()
    ALL_CHALLENGES_WON = auto()
    CHALLENGES_RESET = auto()
    PROGRESS_ERASED = auto()
    # The narrated deal and the lessons
    PAUSED = auto()
    NOT_WATCHING = auto()
    YOUR_MOVE = auto()
    ONLY_WATCHING = auto()
    WATCH_OVER = auto()
    NO_SUCH_MOMENT = auto()
    OWN_CHALLENGE = auto()
    ALREADY_PLAYING = auto()
    NO_SUCH_LESSON = auto()
    NOT_IN_LESSON = auto()
    LESSON_OVER = auto()
    # Keys and the microphone
    KEY_RESERVED = auto()
    NOT_BINDABLE = auto()
    KEYS_RESET = auto()
    TABLE_SHOWN = auto()
    OPENING_MICROPHONE = auto()
    STILL_OPENING = auto()
    LISTENING = auto()
    LISTENING_FOR_WAKE_WORD = auto()
    LISTENING_FOR_TAP = auto()
    SPEAK_NOW = auto()
    WAKE_WORD_ALONE = auto()
    ASLEEP = auto()
    MICROPHONE_OFF = auto()
    MICROPHONE_BACK = auto()
    NOT_LISTENING = auto()
    MISSED = auto()
    NO_COMMAND_HEARD = auto()
    MICROPHONE_HELP = auto()
    TYPED_ONLY = auto()
    NEEDS_TERMINAL = auto()
    OFFER_MICROPHONE_HELP = auto()


# Each of these tells the player of a command to say.
OFFERS = (
    *(Notice.NOTHING_TO_RETRACT, Notice.NOT_LAST_MOVED, Notice.MOVE_STANDS, Notice.CAN_FINISH),
    *(Notice.LOST, Notice.NEVER_WINNABLE, Notice.NO_USEFUL_MOVES, Notice.OFFER_MICROPHONE_HELP),
)


class Confirmation(Enum):
    NEW_GAME = auto()
    RESTART = auto()
    TAKE_OVER = auto()
    QUIT = auto()
    QUIT_UNSAVED = auto()
    DISCARD = auto()
    ERASE_PROGRESS = auto()
    RESET_CHALLENGES = auto()
    MICROPHONE_OFF = auto()
    PUSH_TO_TALK = auto()
    VOICE_OFF = auto()
    DID_YOU_MEAN = auto()
    REBIND = auto()

    @property
    def erases(self) -> bool:
        return self in (self.DISCARD, self.ERASE_PROGRESS, self.RESET_CHALLENGES)
