"""The cues that several commands' gists share, and the words that carry no meaning in a gist."""

VALUES: dict[str, dict[str, object]] = {
    "wanted": {
        """on|enable[d]|activate|start|allow|use|using|want|like|need|prefer|restore|resume|unmute
        |back|keep|give|bring""": True,
        """off|disable[d]|deactivate|no [more]|stop|quit|mute|hide|silence|without|enough|rid|kill
        |lose|drop|cut [out]|remove|skip|hate|annoying|irritating|distracting|(sick|tired) of
        |do without|(do not|never) (want|need|like|use|give|play|make|show)|not using""": False,
    },
    "more": {
        "up|higher|more|increase|raise|boost|(too|so|very|bit) low|not high enough": 1,
        """down|lower|less|fewer|decrease|reduce|drop|cut [down|back]|(too|so|very|bit) high
        |too (much|many)|<unwanted> so (much|many)""": -1,
    },
    "tempo": {
        "faster|quicker|more (quickly|rapidly)|hurry [up]|speed up|<overly> slow[ly]|sluggish"
        "|not (fast|quick) enough|less slow[ly]": 1,
        "slower|[more] slowly|slow down|<overly> (fast|quick[ly])|rushing|gabbling|less fast"
        "|take your time|not slow enough": -1,
    },
    "loudness": {
        "louder|more loudly|<overly> (quiet[ly]|soft[ly]|faint)|not loud enough|whispering": 1,
        "quieter|softer|[more] (quietly|softly)|<overly> (loud[ly]|noisy)|shout[ing]|yell[ing]"
        "|deafening|less loud[ly]": -1,
    },
    "share": {"half|halfway": 50, "max|maximum|full|all the way up": 100},
    "wordiness": {
        "briefer|shorter|snappier|more (brief|concise)|less (<wordy>)|<overly> (<wordy>)"
        "|ramble|rambling|waffle|waffling": -1,
        "more (<wordy>)|less (brief|terse)|<overly> (brief|terse)|fuller": 1,
    },
}

RULES = {
    "wh": "what|which|where|how|is|are|was|were|do|does|did|have|has|any|tell|read|list|show|check",
    "overly": "too|so|very|really|rather|quite|awfully|bit|little|painfully|terribly",
    "unwanted": "not|no need|stop|quit",
    "wordy": "wordy|chatty|talkative|verbose|detailed|descriptive|informative|long winded",
    "speaking": "speak[ing]|talk[ing]|read[ing]|speech|voice|go[ing]|say[ing]|narration",
    "replies": """detail[s]|words|information|info|verbosity|talk[ing]|say[ing]|chatter|commentary
        |explain[ing]|explanation[s]|description[s]|replies|answers|messages|announcements""",
    "lesson": "lesson[s]|tutorial[s]|course|training|walkthrough|teaching",
    "demo": """demo|demonstration|narration|playback|watching|commentary
        |(narrated|sample|example|demo) (<game>|one)""",
    "leave": "stop|quit|exit|leave|end|close|cancel|enough|no more|out of|done|finished|abandon",
    "today": "for (now|today|tonight|(the|one) (day|night|evening)|the moment)",
    "a_while": "[for] (a|one|just a) [little] (moment|minute|second|sec|bit|while|tick)",
    "agreed": """<yes>|sure thing|go ([right] ahead|on|for it)|okey dokey|okie dokie|do [it|that
        |so]|let us (do (it|that)|go)
        |[that] sounds (good|great|fine|right)|[that is] fine [(by|with) me]|why not|certainly
        |i (do|am|would)|i am [quite] (sure|certain|positive)|positive|indeed|exactly|you bet|ya|yea
        |by all means|for sure|very well|confirm[ed]|proceed|affirmative|i (guess|suppose|think) so
        |(might|may) as well|that is (right|correct|okay|ok|what i (want|said|meant))|yes i said""",
    "agreed_to": """deal [again|away]|shuffle|(start|deal) (it|[a] (new|fresh) one|another [one])
        |i (want|would like) to
        |i (want|would like) (a new|another) (one|game)""",
    "declined": """no|nope|nah|naw|(definitely|absolutely|certainly|of course|better|maybe|probably
        |perhaps|i (guess|think)|[i would] (rather|prefer)|let us|do) not [to]
        |not (now|yet|really|just (yet|now)|right now|at (all|the moment)|this time|today)
        |i do not [think so|want (to|that)]|i am not [sure|ready|done|finished] [yet]|[maybe] later
        |[i] [have] changed my mind|[that was] (my|a) mistake|never mind|stop|wait|hold on|hang on
        |[i will|i (want|would like) to|i would rather|let (me|us)]
            (keep [on] (playing|going|<this_game>)|(stay|stick) [here|(with|on|in) <this_game>]
            |(carry on|continue) (playing|[with] <this_game>)|finish <this_game>)
        |i (had|would) better not|i (pressed|typed|said|did|hit) (that|it) by (mistake|accident)""",
    # Narrower than the usual preamble, which takes "never mind" and "no wait".
    "ease": "oh|well|okay|ok|alright|all right|so|right|now|then|thanks|thank you|sorry|i think",
    "easing": "[<ease> [<ease>]] [{request}|<wish>|can (i|we)] [just]",
}

_EMPTY = """a about actually again all already also am an and any are as at be been being bit bring
by can change could currently did do does even exactly for from get give go going got had has have
hear help here hey i in into is it just keep kind know let like little lot make making may me mind
much my need notch now of oh ok okay on our out over play playing possible put quite rather really
right say see set setting show slightly so solitaire some sorry still switch tad take tell thank
thanks that the them then there these thing things think this those time to touch try turn turned
us use using very want was way we well were what which why how will with would yet you your back
game mode option level current moment whole every having far quick brand sure fancy else
than mine"""
EMPTY_WORDS = frozenset(_EMPTY.split())
_WEIGHTY = """no not never without stop off up down more less too enough if unless or but later
tomorrow forget cancel scratch strike kidding nope nah leave mean meant
said told he she they"""
WEIGHTY_WORDS = frozenset(_WEIGHTY.split())
"""Any of these, left over, may turn the meaning round or belong to another command."""
