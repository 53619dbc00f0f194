from dataclasses import replace
from typing import Annotated

from railbird.explain import rank as explain
from railbird.explain.beside_chart import from_seat
from railbird.framework.args import Arg
from railbird.framework.command import Subject, command
from railbird.options.common import HAND, SEAT
from railbird.replies.reply import Reply
from railbird_core.cards import Hand
from railbird_core.preflop.rankings import Column, ranking
from railbird_grammar.elements import END, one_of, token
from railbird_grammar.table import PLAYER_COUNT

ORDER = Arg(
    one_of(
        "a number of players, avg, simple or easy",
        PLAYER_COUNT,
        token(
            rf"(avg|average|simple|easy|chen){END}",
            "a ranking",
            lambda match: match[1].lower().replace("average", "avg"),
        ),
    ),
    "Np|avg|simple|easy|chen",
    "Rank by equity with this many players, by Feinberg's average, or by a score",
    suggestions=("2p", "3p", "6p", "9p", "avg", "simple", "easy", "chen"),
)


@command(
    Subject.PREFLOP,
    "rank",
    "rank 6p",
    "rank simple",
    "rank AJo",
    aliases=("ranks", "ranking", "rankings"),
    cousins=("score",),
)
def rank(
    by: Annotated[Column | None, ORDER] = None,
    hand: Annotated[Hand | None, replace(HAND, help="A hand to find")] = None,
    seat: Annotated[str | None, replace(SEAT, help="Your seat, for what the no-limit chart does there")] = None,
) -> Reply:
    """All 169 starting hands, best first, as a heat map.

    With more players, suited and connected hands climb, while weak aces and small pairs fall.
    """
    article = explain.reply(ranking(by or 2), by, hand)
    return from_seat(article, hand, seat, by if isinstance(by, int) else None) if seat else article
