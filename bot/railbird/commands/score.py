from typing import Annotated

from railbird.explain import score as explain
from railbird.explain.beside_chart import from_seat
from railbird.framework.command import Subject, command
from railbird.options.common import HAND, PLAYERS, SEAT
from railbird.replies.reply import Reply
from railbird_core.cards import Hand
from railbird_core.game.spot import Spot
from railbird_core.game.table import Table
from railbird_core.preflop.appraisal import appraise


@command(
    Subject.PREFLOP,
    "score KQs",
    "score 77 6p",
    "score A♠5♠",
    "score JTs co",
    aliases=("hand",),
    cousins=("equity", "open", "range", "outs"),
    filler="how (?:good|strong)",
)
def score(
    hand: Annotated[Hand, HAND],
    players: Annotated[int | None, PLAYERS] = None,
    seat: Annotated[str | None, SEAT] = None,
) -> Reply:
    """How good a starting hand is, with sums that you can do at the table.

    Gives Feinberg's Simple and Easy scores, the seats that the hand opens and reraises from, Chen's score, and its
    rank and equity against random hands. Without s or o, a hand is offsuit. With a seat, the no-limit chart says
    whether to open it.
    """
    found = appraise(hand, players or 2)
    article = explain.reply(found, Spot(Table.deep(players or 2)).holding(hand), bool(players))
    return from_seat(article, found.scores.hand, seat, players) if seat else article
