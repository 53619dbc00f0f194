"""Arguments and checks that the community commands share."""

import re
from dataclasses import replace

from railbird.errors import Unavailable
from railbird.framework.args import Arg
from railbird.model.asker import Asker
from railbird.model.syllabus import LEAKS, MISSED, MOST_TOPICS, Syllabus
from railbird_core.errors import PokerError
from railbird_core.game.state import FLOP, PREFLOP, RIVER
from railbird_core.puzzles import TOPICS
from railbird_core.puzzles.levels import Level
from railbird_core.review.situations import ANY_SPOT, Situation, SpotFilter
from railbird_grammar.elements import END, FLAGS, excerpt, one_of, token
from railbird_grammar.parts import NAME
from railbird_grammar.spot_filters import SPOT_FILTER, joined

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
    "chart": "charts?|pre-?flop|defend|3-?bets?(?! pots?)",
    "hits": "hits|boards?|whose board|textures?",
    "cbet": "c-?bets?|flops?",
    "river": "rivers?",
    "reshove": "re-?(?:shove|jam|steal)s?",
    "bounty": "bount(?:y|ies)|p?ko",
    "mix": "mix(?:ed)?|all|any|random",
}


def _topics(match: re.Match[str]) -> tuple[str, ...]:
    topics = tuple(dict.fromkeys(str(one.lastgroup) for one in re.finditer(_NAMED_TOPIC, match[0], FLAGS)))
    if len(topics) > MOST_TOPICS:
        raise PokerError(f"Name up to {MOST_TOPICS} topics, or none for them all")
    return () if "mix" in topics else topics


def _name(match: re.Match[str]) -> str:
    if len(match[1]) > LONGEST_NAME:
        raise PokerError(f'A name has at most {LONGEST_NAME} characters, and "{excerpt(match[1])}" has {len(match[1])}')
    return match[1].lower()


_NAMED_TOPIC = "|".join(f"(?P<{topic}>{spellings}){END}" for topic, spellings in _TOPIC_SPELLINGS.items())
_ANY_TOPIC = f"(?:{'|'.join(_TOPIC_SPELLINGS.values())}){END}"
TOPIC = Arg(
    token(f"{_ANY_TOPIC}(?:(?: ?[,+&] ?| and | ){_ANY_TOPIC})*", f"a topic ({', '.join(TOPICS)})", _topics),
    "TOPIC,...",
    f"One or several of {', '.join(TOPICS)}",
    suggestions=TOPICS,
)
TOPIC_OR_MISSED = replace(
    TOPIC,
    grammar=one_of(
        TOPIC.grammar.name,
        token(f"(?:my )?(?:mistakes|misse[sd]){END}", MISSED, lambda match: (MISSED,)),
        token(f"(?:my )?leaks?{END}", LEAKS, lambda match: (LEAKS,)),
        TOPIC.grammar,
    ),
    usage=f"{TOPIC.usage}|{MISSED}|{LEAKS}",
    help=f"{MISSED} for those that you missed, {LEAKS} for your leaks, or o{TOPIC.help[1:]}",
    suggestions=(MISSED, LEAKS, *TOPICS),
)
LEVEL = Arg(
    token(
        f"(?:(easy)|(hard)|normal|medium){END}",
        "easy, normal or hard",
        lambda match: Level((match[1] or match[2] or "normal").lower()),
    ),
    "easy|normal|hard",
    "How close the choices are",
    suggestions=tuple(map(str, Level)),
)
SPOT = Arg(
    SPOT_FILTER,
    "SPOT",
    "Seats, stacks, a kind of pot or a street: bb vs btn 25bb bba, 3bet pots, turn, facing c-bets",
    suggestions=("bb vs btn", "btn vs bb", "3bet pots", "25bb bba", "turn", "facing c-bets", "facing 3-bets"),
)
PUSHING_DEPTH = 10.0
_AS_SPOTS = {
    "chart": SpotFilter(street=PREFLOP),
    "cbet": SpotFilter(street=FLOP),
    "river": SpotFilter(street=RIVER),
    "open": SpotFilter(situation=Situation.FIRST_IN),
    "push": SpotFilter(situation=Situation.FIRST_IN),
    "call": SpotFilter(situation=Situation.FACING_SHOVES),
}
RANGE_NAME = Arg(
    token(rf"\$?({NAME}){END}(?![+-])", "a name of letters, digits and _", _name), "NAME", "The range's name"
)
SERVER = Arg(
    token(f"(?:for (?:the )?)?server{END}", '"server"', lambda match: True),
    "server",
    'Say "server" for a range that the whole server shares (needs Manage Server)',
    suggestions=("server",),
)


def syllabus_of(topics: tuple[str, ...], level: Level, spot: SpotFilter) -> Syllabus:
    """Beside a spot, a topic that is a street or a kind of spot adds that to it."""
    if spot == ANY_SPOT or not topics:
        return Syllabus(topics, level, spot)
    if len(topics) > 1 or topics[0] not in _AS_SPOTS:
        raise PokerError("Give either topics or a spot. A spot can have one street, as in bb vs btn river")
    if topics == ("push",) and not spot.depth:
        spot = replace(spot, depth=PUSHING_DEPTH)
    return Syllabus((), level, joined(spot, _AS_SPOTS[topics[0]]))


def server_of(asker: Asker, managing: bool = False) -> int:
    """The asker's server, or a refusal if there is none or they may not manage it."""
    if not asker.guild:
        raise Unavailable("That only works in a Discord server")
    if managing and not asker.manager:
        raise Unavailable("That needs the Manage Server permission")
    return asker.guild
