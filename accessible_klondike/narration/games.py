"""Greetings, status, saved games, challenges and totals."""

from ..session.events.games import (
    Began,
    ChallengeWon,
    GameNotice,
    GamesListed,
    Opening,
    ProgressTold,
    Shared,
    Standing,
    Status,
    Summary,
)
from ..session.records import Totals
from .answers import column_ends
from .words import Describers, Style, counted, listing, sentences

DRAWS = {1: "one at a time", 3: "three at a time"}
_FIRST_WORDS = "try draw, hint or help, or learn for a first lesson"
_FIRST_KEYS = "D draws, T gives a hint, and question mark lists the keys"
_OPENINGS = {
    Opening.NEW: "{name}",
    Opening.UNCHECKED: "{name}, which may not be winnable",
    Opening.DAILY: "today's deal, {name}",
    Opening.RESTARTED: "restarted {name}",
    Opening.RESUMED: "back to {name}",
    Opening.TAKEN_OVER: "your turn: {name} is now your game",
}


def _name(game: Summary) -> str:
    if game.challenge:
        return f"challenge {game.challenge}"
    name = f"deal {game.deal}" if game.deal else "the loaded position"
    return name + (f", turning {DRAWS[3]}" if game.draw == 3 else "")


def _score(game: Summary) -> str:
    return f"{counted(game.moves, 'move')}, {counted(game.cards_home, 'card')} home"


def _began(event: Began, style: Style) -> str:
    view, game = event.view, event.game
    ends = column_ends(view, style)
    if event.opening is Opening.WELCOME:
        return sentences(
            f"welcome: your seven columns show {ends}",
            _FIRST_KEYS if style.settings.quick_keys else _FIRST_WORDS,
        )
    if event.opening is Opening.WATCHED:
        return sentences(
            f"I'll play {_name(game)}, without seeing the hidden cards",
            f"the columns end in {ends}",
        )
    return sentences(
        _OPENINGS[event.opening].format(name=_name(game)),
        _score(game) if game.moves else "",
        "hints here look at the hidden cards" if game.challenge and not game.moves else "",
        "" if style.brief else f"left to right: {ends}",
        f"turned over: {style.card(view.waste[-1])}" if view.waste and not style.brief else "",
    )


def _status(event: Status, style: Style) -> str:
    view = event.view
    verdict = style.yes_or_no(view.won) if event.yes_or_no else ""
    if view.won:
        return sentences(verdict, f"won in {counted(event.game.moves, 'move')}", _name(event.game))
    left = f"{view.hidden} hidden, {view.stock_size} to draw"
    return sentences(verdict, _score(event.game), left, _name(event.game))


def _shared(event: Shared, _: Style) -> str:
    game = event.game
    if game.challenge:
        return sentences(
            f"this is {_name(game)}", "it is the same for everyone who has unlocked it"
        )
    if not game.deal:
        return sentences("these cards have no deal number to share")
    how = f"commands turn {DRAWS[3]}, and" if game.draw == 3 else "command"
    return sentences(
        f"this is {_name(game)}",
        f"a friend gets the same cards with the {how} deal number {game.deal}",
    )


def _percentage(totals: Totals) -> int:
    """Never rounded to none or all."""
    percent = round(100 * totals.won / totals.played)
    return min(max(percent, 1), 99) if 0 < totals.won < totals.played else percent


def _listed(event: GamesListed, _: Style) -> str:
    games = [f"game {n}: {_name(game)}, {_score(game)}" for n, game in enumerate(event.games, 1)]
    if event.only:
        return sentences(games[event.only - 1])
    return sentences(*games, "say resume game 1, or discard game 1")


def _progress(event: ProgressTold, _: Style) -> str:
    parts = []
    for draw, totals in sorted(event.totals.items()):
        facts = [f"{totals.played} played", f"{totals.won} won", f"streak {totals.streak}"]
        facts += [f"fewest moves {totals.fewest_moves}"] if totals.fewest_moves else []
        facts.append(counted(totals.hints, "hint"))
        rate = f"{_percentage(totals)} percent won, " if totals.played else ""
        parts.append(f"{rate}turning {DRAWS[draw]}: {', '.join(facts)}")
    keep = "" if event.remembered else "totals last until you quit; say remember my progress"
    nothing = "nothing played yet" if event.remembered else "nothing played yet this time"
    return sentences(*(parts or [nothing]), keep)


def _standing(event: Standing, _: Style) -> str:
    scores = [f"{moves} in challenge {n}" for n, moves in sorted(event.best_scores.items())]
    finished = event.unlocked in event.best_scores
    return sentences(
        f"{len(scores)} of 20 challenges won",
        "" if finished else f"say challenge {event.unlocked} to play the next",
        f"fewest moves: {listing(scores)}" if scores else "",
    )


def _challenge_won(event: ChallengeWon, _: Style) -> str:
    record = ""
    if event.earlier_best:
        better = event.moves < event.earlier_best
        record = "a new best" if better else f"your best is {event.earlier_best} moves"
    return sentences(
        f"you won challenge {event.number}, in {counted(event.moves, 'move')}!",
        record,
        "that was the last one. Well played" if event.was_last else "say next challenge to go on",
    )


_NOTICES = {
    GameNotice.NO_SUCH_DEAL: "Deals are numbered 1 to {number:,}.",
    GameNotice.THIS_DRAW: "This game turns {draw}.",
    GameNotice.SAME_DRAW: "Already turning {draw}.",
    GameNotice.NO_OTHER_GAMES: "You have no other unfinished games.",
    GameNotice.NO_SUCH_GAME: "You have {games} saved. Say my games.",
    GameNotice.GAME_DAMAGED: "A saved game is damaged, so I have left it as it is.",
    GameNotice.DISCARDED: "Game discarded.",
    GameNotice.GIVING_UP_TIP: "If you are stuck, hint or undo may help.",
    GameNotice.ALWAYS_SAVED: "Saved already: I save after every move.",
    GameNotice.NOT_SAVED: "Nothing is being saved just now.",
    GameNotice.GOODBYE: "Goodbye.",
    GameNotice.GOODBYE_SAVED: "Game saved. Goodbye.",
    GameNotice.NO_SUCH_CHALLENGE: "Challenges are numbered 1 to {number}.",
    GameNotice.CHALLENGE_LOCKED: "That one is locked. Win challenge {number} first.",
    GameNotice.ALL_CHALLENGES_WON: (
        "You have won the last challenge. Say challenge 1 to go again."
    ),
    GameNotice.CHALLENGES_RESET: "Challenges reset.",
    GameNotice.PROGRESS_ERASED: "Totals erased.",
    GameNotice.OWN_CHALLENGE: "That is your challenge's deal, so I won't show it.",
    GameNotice.PLAY_AS_CHALLENGE: "That is your unfinished challenge's deal, so play it there.",
    GameNotice.ALREADY_PLAYING: "You are playing already.",
    GameNotice.OTHER_GAME_WAITS: "For the game before this one, say previous game.",
    GameNotice.EARLIER_TRY: "To go on with your earlier try at it, say resume game {number}.",
    GameNotice.CONFIRM_NEW_GAME: "Start another game? This one is {kept}. Yes or no?",
    GameNotice.CONFIRM_RESTART: "Restart this deal? This try is {kept}. Yes or no?",
    GameNotice.CONFIRM_TAKE_OVER: "Take over this deal? Your own game is {kept}. Yes or no?",
    GameNotice.CONFIRM_QUIT: "Quit the game? Yes or no?",
    GameNotice.CONFIRM_QUIT_UNSAVED: (
        "Quit and lose what is unfinished? It is not saved. Yes or no?"
    ),
    GameNotice.CONFIRM_DISCARD: "Discard game {detail} for good? Say yes erase it, or no.",
    GameNotice.CONFIRM_ERASE_PROGRESS: "Erase your totals for good? Say yes erase it, or no.",
    GameNotice.CONFIRM_RESET_CHALLENGES: (
        "Erase your unlocks and best scores? Say yes erase it, or no."
    ),
}
DESCRIBE: Describers = {
    GameNotice: lambda notice, _: _NOTICES[notice],
    Began: _began,
    Status: _status,
    Shared: _shared,
    GamesListed: _listed,
    ProgressTold: _progress,
    Standing: _standing,
    ChallengeWon: _challenge_won,
}
