"""Arguments and checks that the community commands share."""

import re

from railbird.errors import Unavailable
from railbird.framework.args import Arg
from railbird.model.asker import Asker
from railbird.model.question import TOPIC_NAMES
from railbird_core.errors import PokerError
from railbird_grammar.elements import END, excerpt, token
from railbird_grammar.parts import NAME

LONGEST_NAME = 20
_TOPIC_SPELLINGS = {
    "score": "(?:feinberg )?scores?|feinberg",
    "open": "open(?:ing| or fold)?",
    "combos": "combos?|blockers?",
    "fold": "fold(?: ?equity)?",
    "outs": "outs",
    "matchup": "matchups?",
    "equity": "equity",
    "odds": "(?:pot ?)?odds",
    "push": "push(?:(?: or |[ /-]?)fold)?|shove",
    "call": "call(?: or fold)?",
    "icm": "icm|bubble",
    "mix": "mix(?:ed)?|all|any|random",
}


def _topic(match: re.Match[str]) -> str:
    return str(match.lastgroup).removesuffix("mix")


def _name(match: re.Match[str]) -> str:
    if len(match[1]) > LONGEST_NAME:
        raise PokerError(f'A name has at most {LONGEST_NAME} characters, and "{excerpt(match[1])}" has {len(match[1])}')
    return match[1].lower()


_TOPIC_LIST = ", ".join(TOPIC_NAMES)
_ANY_TOPIC = "|".join(f"(?P<{topic}>{spellings})" for topic, spellings in _TOPIC_SPELLINGS.items())
TOPIC = Arg(
    token(f"(?:{_ANY_TOPIC}){END}", f"a topic ({_TOPIC_LIST})", _topic),
    "TOPIC",
    _TOPIC_LIST,
    suggestions=tuple(TOPIC_NAMES),
)
RANGE_NAME = Arg(
    token(rf"\$?({NAME}){END}(?![+-])", "a name of letters, digits and _", _name), "NAME", "The range's name"
)
SERVER = Arg(
    token(f"(?:for (?:the )?)?server{END}", '"server"', lambda match: True),
    "server",
    'Say "server" for a range that the whole server shares (needs Manage Server)',
    suggestions=("server",),
)


def server_of(asker: Asker, managing: bool = False) -> int:
    if not asker.guild:
        raise Unavailable("That only works in a Discord server")
    if managing and not asker.manager:
        raise Unavailable("That needs the Manage Server permission")
    return asker.guild
