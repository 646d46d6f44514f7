"""What players call the cards and places, and how they word a move.

A slot named after one of RULES gives a Ref, whose fields are the slots inside that rule.
"""

from ...engine.cards import Suit
from ...engine.moves import Pile

NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
ORDINALS = (
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
)  # fmt: skip
RANKS = ("ace", *NUMBERS[2:], "jack", "queen", "king")
_PLURALS = {rank: f"{word}s".replace("xs", "xes") for rank, word in enumerate(RANKS, 1)}

VALUES: dict[str, dict[str, object]] = {
    "rank": {word: rank for rank, word in enumerate(RANKS, 1)} | {"deuce": 2, "knave": 11},
    "court": {"ace": 1, "deuce": 2, "jack|knave": 11, "queen": 12, "king": 13},
    "ranks": {word: rank for rank, word in _PLURALS.items()} | {"deuces": 2, "knaves": 11},
    "aces": {"aces": 1},
    "suit": {f"{suit.name.lower()[:-1]}[s]": suit for suit in Suit},
    "red": {"red": True, "black": False},
    "reds": {"reds": True, "blacks": False},
    "ordinal": {word: number for number, word in enumerate(ORDINALS, 1)},
    "edge": {
        "leftmost|left most|far left|left hand|left": 1,
        "second to last|second last|next to last": 6,
        "middle|centre|center": 4,
        "rightmost|right most|far right|right hand|right|last|final": 7,
    },
    "side": {"(far|very|extreme) left|leftmost": 1, "(far|very|extreme) right|rightmost": 7},
    "hand": {"left": 1, "middle|centre|center": 4, "right": 7},
    "from_right": {word: 8 - number for number, word in enumerate(ORDINALS[:7], 1)},
    "drawn_before": {"drawn|waste|turned over": Pile.WASTE},
    "drawn_after": {"[that] <just_drawn>": Pile.WASTE},
    "stock": {"<stock>": Pile.STOCK},
    "waste": {"<waste>": Pile.WASTE},
    # To move a card "from the deck" is to move the one that was drawn from it.
    "drawn": {"<stock>": Pile.WASTE},
    "waste_card": {"<waste_card>": Pile.WASTE},
    "dealt": {"<stock>|[the] (pile|hand)": Pile.WASTE},
    "home": {"<home>": Pile.HOME},
    "foundations": {"foundation[s]|home (pile[s]|row)": Pile.HOME},
    "homeward": {"<homeward>": Pile.HOME},
    "suit_pile": {"pile|stack|foundation|home": Pile.HOME},
    "w": {"w": Pile.WASTE},
    "h": {"h|f": Pile.HOME},
    "empty": {"<gap>": True},
    "whole": {"<lot>": True},
    "whole_of": {"all [of]|the (whole|entire) [of]": True},
    "last": {"(last|end|lowest) card": 1},
    "both": {"both": 2},
    "pair": {"pair": 2},
    "other": {"other": True},
    "it": {"it|them|(that|this) [one|card]|those|these|the card": True},
    "that": {"(that|this) [one|card]": True},
    "there": {"[right|over|in|on] (there|here)": True},
    "link": {
        "[over|across|down|back] (to|into)": "to",
        "[over|across|down] (on|onto|on to|on top of|upon|under|below|beneath|underneath)"
        "|over|across|atop": "on",
    },
}

RULES = {
    # Other words for things.
    "stock": "[the|my] (stock [pile]|stockpile|deck|pack|talon|draw[ing] (pile|deck|stack))",
    "waste": """[the|my] (waste [pile|heap]|wastepile|discard[s]|discard pile|drawn pile
        |(turned over|turned up|turned|turnover|turn over|face up|flipped) pile|turned over)""",
    "waste_card": """[the|my|that] ((top|new) card|last card drawn
        |[top|last] (waste [pile]|discard [pile]|drawn|talon|turned [over|up]|flipped|turnover
            |turn over|draw pile|deck|stock) card
        |[last] (card|one) [that] <just_drawn>)|what <just_drawn>""",
    "just_drawn": "(i|you|we) ([just] (drew|dealt|turned [over|up]|flipped [over])"
    "|have just drawn)",
    "home": """[the|my] (home [pile[s]|row|stack[s]]|foundation[s]|foundation pile[s]
        |(ace|aces|suit) (pile[s]|stack[s]))""",
    "up_to": "[up [there]] (to|on|onto|on to|into|in)",
    "homeward": """[back|up|straight|on] home|up [top|to the top]|to [the] (suit|top [row]|goal)
        |<up_to> <home>""",
    "gap": """[the|a|an|that|any] (gap|space|hole|blank|empty [one]
        |(empty|free|open|blank|vacant|spare) (<col>|space|spot|slot|place))""",
    "lot": """[<the>] [whole|entire] (lot|run|stack|pile|sequence)|the (whole|entire) (thing|column)
        |everything|all [[of] the [face up] cards|of them|cards]""",
    "the": "the|that|this|my",
    "col": "column|row|pile|stack|line|slot|tableau [column|pile]",
    "cols": "columns|rows|piles|stacks",
    "of": "of|from|in|on|off [of]|out of|at",
    # Descriptions of a card or a place.
    "column": """[the] <col> [number] {small:place}
        |[the] [very] ({ordinal:place}|{edge:place}) <col>
        |[the] ({side:place}|(empty|free) <col> {small:place})
        |[the] ({ordinal:place} [<col>] from the left|{from_right:place} [<col>] from the right)""",
    "place": "<column>|{waste:place}|{stock:place}|{home:place}",
    "origin": "<column>|{waste:place}|{dealt:place}|{home:place}|{small:place}|the {ordinal:place}",
    "full_card": "[<the>] [{red}] {rank} [of] {suit}|[the] {suit} {rank}",
    "card": "<full_card>|[<the>|a] {red} {rank}|(<the>|a|an) {rank} [card]|{court:rank}",
    "sort": "[the|that] ({suit} [one|card]|{red} (one|card))",
    "cards": """[all] [of] [the|my|any] ([{red}] {ranks:rank}|{reds:red}|{red} cards|{suit} cards)
        |(a|any|my|all the) {suit}|any [{red}] {rank}""",
    "drawn_card": """[<the>] {drawn_before:place} [{red}] {rank} [of {suit}]
        |<card> {drawn_after:place}""",
    "pile_top": """([<the>] [top|bottom|end|face up|exposed] card|<the> [top|bottom|end] one)
        <of> [[the] top of] <origin>
        |[the] (top|bottom|end) of <origin>|[the] {last:count} <of> <origin>|{waste_card:place}""",
    "carrying": """(and|[along|together] with) [all] (everything|all|what is
        |the (cards|rest|others))
        [(on [top of]|under|below|with|after) it]|and the <rank_word> (on [top of]|under) it
        |with the <rank_word>|run|stack|pile""",
    "rank_word": "|".join(RANKS),
    "mover": """(<card>|<sort>) [([back] from|in|on|at|off [of]|out of|that is (in|on)) <origin>]
        |<card> <carrying>|the (run|stack|pile) (from|with|starting (at|with|from)) <card>
        |<drawn_card>
        |[from] (<column>|{waste:place}|{drawn:place}|[the] {ordinal:place})
        |from ({small:place}|{home:place})|<pile_top>|{whole} <of> <origin>
        |{whole_of:whole} <column>|(the cards|what is|whatever is) <of> <origin>|<column> card[s]
        |[the|those|these] [last|top|bottom] ({small:count}|{both:count}) card[s] <of> <origin>
        |the {pair:count} <of> <origin>|{small:number}""",
    # For a move with no target, where "the six on column two" must not mean the six lying there.
    "lone_mover": """(<card>|<sort>) [(from|off [of]|out of) <origin>]|<card> in <column>
        |[from] (<column>|{waste:place})|<pile_top>|{whole} <of> <origin>|<drawn_card>
        |{small:number}""",
    "the_drawn_card": "{waste_card:place}",
    "coded": "{small:place}|{w:place}|{h:place}|{waste:place}",
    "w_for_waste": "{w:place}",
    "h_for_home": "{h:place}",
    "pronoun": "{it:pronoun}",
    "pointed": "{that:pronoun}",
    "landing": """<card> [(in|on|at|that is (in|on)) (<column>|{small:place})]|{empty}
        |[the (end|bottom|top|foot) of] <column>|{empty} (in|on|at) <column>|{small:number}
        |number {small:place}|[the] {ordinal:place} [one]|{waste:place}|{stock:place}|{it:pronoun}
        |the {suit} [one]""",
    "goal": """{homeward:place}|in {empty}
        |<up_to> ([the] {suit} {suit_pile:place}|{home:place} for {suit})""",
    "inside": "in (<column>|{small:place})|in {empty}",
    "subject": "<card>|<sort>|<cards>|{rank}|{it:pronoun}|{waste_card:place}",
    "rejected": "<card>|<column>|{home:place}",
    "any_place": "<place>|{small:place}",
    "the_column": "<column>",
    "a_pile": "{waste:place}|{stock:place}|{foundations:place}",
    "home_pile": "{home:place}",
    "there": "{there:pronoun}",
    "the_foundation": "{foundations:place}",
    "the_aces": "[all|both] [the|my] {aces:rank}",
    "from_first": "from <origin> (<move>|<put>) <card>",
    "on_the_waste": "(<card>|the card) on {waste:place}",
    "coloured_card": "[the] {red} {rank}|<full_card>",
    "other_card": "(the|that|my) {other} [{red}] {rank}",
    "a_gap": "{empty}",
    "ranked": "<card>|[{red}] {rank}",
    "far_side": "[the] ({side:place}|{hand:place} [hand] [side])",
    "home_of_suit": "[the] {suit} {suit_pile:place}",
    "suit_or_colour": "[the] ({suit}|{red}|{reds:red}) [pile|home [pile]|foundation]",
    # The parts of a move.
    "what": "{mover:source}|{pronoun:source}",
    "toward": "{link} {landing:target}|{goal:target}",
    "where": "<toward>|{there:target}",
    "put": "put|place|drop|lay|stick|pop|set|plonk|chuck|toss|shove|slap",
    "move": "move|play|shift|send|drag|bring|take|slide|transfer|build|stack|throw|get|lift"
    "|bump|scoot",
    # "Set it up" and "bring it here" are everyday talk, so "it" takes only the plainest verbs.
    "plain_verb": "move|put|play|send|place|drop|lay|stick|shift",
    "go": "go|fit|move|be (moved|played|put|placed)",
}
