from dataclasses import replace
from typing import Annotated

from railbird.explain import variance as explain
from railbird.framework.command import Subject, command
from railbird.options.pot import either_side
from railbird.replies.reply import Reply
from railbird_core.variance import Swings
from railbird_grammar.amounts import Amount
from railbird_grammar.betting import SUM
from railbird_grammar.elements import END, NUMBER, mark, token

USUAL_DEVIATION = 90.0
_PER_100 = r" ?bbs? ?(?:/|per) ?100(?: hands)?"
_RATE = token(
    rf"([-+]?{NUMBER})(?:{_PER_100}| ?bbs?)?{END}", "big blinds for 100 hands, such as 5", lambda match: float(match[1])
)
WINRATE = either_side(_RATE, "winrate W", "Big blinds won for 100 hands", "win ?rate|wr|winning")
WINRATE = replace(WINRATE, in_chat=mark(rf"(?=[-+]?{NUMBER}{_PER_100})") + _RATE | WINRATE.in_chat)
DEVIATION = either_side(
    _RATE,
    "sd S",
    f"The standard deviation, in big blinds for 100 hands (default {USUAL_DEVIATION:g})",
    r"sd|st(?:d|andard)? ?dev(?:iation)?|std",
)
HANDS = either_side(SUM, "hands N", "How many hands: 100000, or 100k", "hands|sample")


@command(
    Subject.DECISIONS,
    "variance winrate 5 sd 90 hands 100000",
    "variance 3bb/100 over 50k hands",
    aliases=("bankroll", "swings"),
    filler="over|after|in|of|winner",
)
def variance(
    winrate: Annotated[float, WINRATE], hands: Annotated[Amount, HANDS], sd: Annotated[float | None, DEVIATION] = None
) -> Reply:
    """How far results can stray from a win rate, the chance of losing, and the bankroll that it takes."""
    return explain.reply(Swings(winrate, USUAL_DEVIATION if sd is None else sd, hands.value), sd_given=sd is not None)
