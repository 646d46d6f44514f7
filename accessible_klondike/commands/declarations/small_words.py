"""The words around a command: politeness, second thoughts, numbers and settings."""

from .table_words import NUMBERS

VALUES: dict[str, dict[str, object]] = {
    "request": {
        """(can|could|would|will) you [please] [maybe|possibly|perhaps]|how about (you|we)
            |is it possible for you to
        |why do not (you|we)|would you be (so kind as|kind enough|able) to
        |do you think you (can|could)|i wonder if you could""": True
    },
    "plan": {
        """[i (think|guess|reckon)] ((i|we) (will|are going to|am going to)|i would like to)
        |we need to|[it is] time to|(i|we) (have [got] to|had better|would better)""": True
    },
    "on": {"on": True, "off": False},
    "enable": {
        "enable|activate|use|start|allow|i want|bring back": True,
        "disable|deactivate|no [more]|stop|mute|hide|silence|without|enough|get rid of|kill"
        "|i do not (want|need) [any] [more]": False,
    },
    "step": {"up|higher": 1, "down|lower": -1},
    "raise": {"increase|raise|turn up|more": 1, "decrease|lower|reduce|turn down|less": -1},
    "next": {"next|another|a different|different|change|switch|other": 1, "previous": -1},
    "times": {"once": 1, "twice": 2, "thrice": 3},
}

NUMBER_SLOTS = {
    "small": "zero|<digit>|ten|#",
    "count": "[one|a] hundred|a couple [of]|<below_100>|#",
    "number": "<below_1000>|<digit> (<tens> [<digit>]|<teen>)|#",
    "serial": """<thousands>|<below_1000> million [<thousands>]
        |(one|two) billion [<below_1000> million] [<thousands>]|<teen> hundred [[and] <below_100>]
        |<below_100> (<tens> [<digit>]|<teen>)|minus (#|<digit>|ten)|#
        |<digit> <figure> [<figure> [<figure> [<figure> [<figure> [<figure> [<figure>]]]]]]""",
}
DURATION = """(zero|<digit>|ten|#) [and a half|point <digit>] second[s]
    |[zero] point <digit> [seconds]
    |half a second|(<digit>|<teen>|twenty|#) tenths [of a second]|# (milliseconds|[seconds])"""

RULES = {
    "digit": "|".join(NUMBERS[1:10]),
    "figure": "<digit>|zero|oh",
    "teen": "ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen",
    "tens": "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety",
    "below_100": "zero|<digit>|<teen>|<tens> [<digit>]",
    "rest_of_100": "<digit>|<teen>|<tens> [<digit>]",
    "below_1000": "<below_100>|(<digit>|a) hundred [[and] <rest_of_100>]",
    "thousands": "<below_1000>|(<below_1000>|a) thousand [[and] <below_1000>]",
    "greeting": "hey|okay|ok|hi|hello",
    "wake_word": "solitaire|klondike",
    "praise": "good|great|fine|cool|lovely|nice|perfect|excellent|brilliant",
    "throat_clearing": """okay|ok|alright|all right|well|so|oh|now|and|then|right|hey|yes|yeah|sorry
        |actually|<praise>|wait|oops|whoops|next|first|excuse me|thanks|thank you
        |after that|i said|i mean|i meant|no i meant|no wait|no sorry|no actually|come on
        |you know|like
        |in that case|hang on|hold on|that is (good|great|fine)
        |let (me|us) see|anyway|yep|sure|computer|dealer|be a dear and
        |do me a (favour|favor) and""",
    "wish": """let us|let me|i (want|need|wish|would like) [you] to|i would like|i want|go ahead and
        |go on and|try [to|and]""",
    "opener": """[<throat_clearing> [<throat_clearing> [<throat_clearing>]]] [please]
        [{request}|<wish>] [please] [just|quickly|now]""",
    "thanks": "thanks [a lot|very much]|thank you [very much|so much]|cheers|ta",
    "closer": """[for me|for us] [now|right now|first|then|next|instead|as well|too] [please]
        [<thanks>|if you (would|can|could|do not mind)|will you|would you|if you|mate|dear
        |solitaire]""",
    # The recognizer listens for an opener and a closer. The parser takes more, in any order.
    "preamble": "[<lead> [<lead> [<lead> [<lead> [<lead> [<lead> [<lead>]]]]]]]",
    "lead": """<throat_clearing>|{request}|<wish>|{plan}|<lead_in>|<aside>|just|quickly|simply
        |also|finally|but|plus|afterwards|instead|first of all|second[ly]|lastly|for now|this time
        |go and|go ahead|go on|(once|when|after) that is done""",
    "lead_in": """we (want|would like) to|if you (could|would)|i would prefer to
        |i would like it if you [could|would]|be (kind|good) enough to|do me a (favour|favor)
        |my (next|first) move is [to]|i said to|i (asked|told) you to|i meant to say
        |the next (thing|move|step) is [to]|what i (want|would like) [you] [to do] is [to]""",
    "dismissal": "never mind|i do not (want|like) that [one|card|move]",
    "aside": """<dismissal>|actually no|oh (no|dear|well)|right then|righto|aha|wow|yay|awesome
        |sweet|damn|darn|ugh|got it|i see|very (good|well|nice)|fair enough|why not|sounds good
        |good (idea|morning|afternoon|evening)|hello|hi|yup|<no_luck>""",
    "no_luck": """[there is|still] nothing [there|here|yet|fits|to (do|play|move)|useful|doing]
        |no [more] (moves|good|use|luck)|that is (no (good|use|help)|useless)
        |(that|it) does not (help|fit|go [anywhere])|[i] can not (use|play) (that|it) [one]""",
    "postscript": "[<tail> [<tail> [<tail> [<tail> [<tail>]]]]]",
    "tail": """for (me|us|now)|it is|now|right (now|away)|first|then|next|instead|as well|too|also
        |[and] <thanks>|if you (would|can|could|will|like|do not mind)|if you
        |(will|would|could|can) you|shall we|if (possible|that is (okay|ok|alright|all right))
        |when you (can|are ready)|this time
        |(that|it) would be (<praise>|helpful)|mate|dear|love|buddy|pal|my friend|computer
        |solitaire|quickly|real quick|after (that|all)|anyway|i said|to (start|begin) with
        |i (mean it|guess|suppose|reckon)|for (a start|starters)|at all
        |for a (moment|minute|second|bit|while)|while you are at it""",
    "correction": """no [no] [wait|sorry|actually]|wait [no]|sorry [no]|actually [no]|oh|oops|whoops
        |i mean[t] [to say]|[or] rather|make (that|it)|correction|(hang|hold) on
        |on second thought[s]|i am sorry|my (bad|mistake)|i said|that is (wrong|not right)
        |pardon [me]|excuse me|i should say""",
    "withdrawal": """never mind|forget (it|that|about it)|cancel [that|it]|(scratch|strike) that
        |do not (do (it|that)|bother)|not (yet|that|now)|leave it|stop|i changed my mind
        |[or] (maybe|better|or) not|ignore that|nope|nah|just kidding""",
    # Nothing later in a line that begins like this may change the table.
    "supposing": """(can|could|may|should|shall|would|am|do|did|have) (i|we)|did you|is it|maybe
        |if (i|we|the|it|that|there)|perhaps|suppose|what (if|happens|would happen)
        |(what|how) about|how (do|to)|<negation>""",
    "tell": """(tell|give|show|read|remind) (me|us) [about|of]|read [out|back]|say|list|describe
        |[let me] (hear|see)|check|go (over|through)|announce""",
    "ask": "[(tell|show|remind) me|do you know|[i want to] know]",
    "a_bit": "a (bit|little [bit]|touch|lot)|slightly|much|some|even",
    "turn": "turn|switch|put|set|keep",
    "game": "game|deal|hand|round",
    "this_game": "it|this [one]|(this|the|my) [same|current] <game>|<game>",
    "asks": "(what|which|how [many|much]|<tell>|[got] any|anything|<are_there>) [is|are] [the|my]",
    "now": "now|right now|so far|at the moment|currently|here|still|yet|already|again",
}
