from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from railbird.explain import opening as explain
from railbird.explain.beside_chart import by_rule, led_by
from railbird.framework.args import Arg, OptionGroup
from railbird.framework.command import Arguments, Subject, command
from railbird.framework.context import Context
from railbird.framework.cost import Cost
from railbird.options.charting import ANTES, CHART_FILLER, DEPTH, ChartOptions, cost_of_chart
from railbird.options.common import HAND, PLAYERS, SEAT
from railbird.replies.reply import Reply
from railbird_core.cards import MOST_PLAYERS, Hand
from railbird_core.charts.chart import chart_for
from railbird_core.errors import PokerError
from railbird_core.game.seats import seat_number, usual_table_size
from railbird_core.game.spot import Spot
from railbird_core.game.table import Table
from railbird_core.preflop.frequencies import opening
from railbird_grammar.amounts import Amount
from railbird_grammar.preflop import ACT, OWN_ACT, ActionWords
from railbird_grammar.table import Ante

SIZE = Arg(OWN_ACT, "2.5bb", "The size that you open to", in_chat=~ACT + OWN_ACT, suggestions=("2x", "2.5x", "3x"))


@dataclass(frozen=True)
class OpenOptions(OptionGroup):
    players: Annotated[int | None, PLAYERS] = None
    seat: Annotated[str | None, SEAT] = None
    stack: Annotated[Amount | None, DEPTH] = None
    ante: Annotated[Ante | None, ANTES] = None
    size: Annotated[tuple[ActionWords, ...], SIZE] = ()

    @cached_property
    def charted(self) -> ChartOptions | None:
        if not self.seat:
            if self.stack or self.ante or self.size:
                raise PokerError("A stack, an ante or a size needs your seat, as in btn 25bb")
            return None
        players = self.players or usual_table_size([self.seat])
        hero = seat_number(self.seat, players)
        if hero == players - 1:
            raise PokerError("When everyone folds to the big blind, the hand is over. Name another seat")
        return ChartOptions(seat=self.seat, action=self.size, players=self.players, stack=self.stack, ante=self.ante)


def _cost(given: Arguments) -> Cost:
    return cost_of_chart(charted.spot) if (charted := given["asked"].charted) else Cost.LOOK_UP


@command(
    Subject.PREFLOP,
    "open A5s btn",
    "open co 25bb bba",
    "open ATo 5p",
    "open",
    aliases=("rfi",),
    cost=_cost,
    cousins=("push", "chart"),
    filler=f"{CHART_FILLER}|an? (?:open|raise)|good enough to open|from",
)
def open_(context: Context, hand: Annotated[Hand | None, HAND] = None, *, asked: OpenOptions) -> Reply:
    """Which hands are worth a raise when nobody has come in.

    Name your seat, and the no-limit chart gives the verdict beside Feinberg's rule of thumb. With only a count of the
    players still in, you get his raise, reraise and cap. Without either, you get his table for 2 to 10 players.
    """
    if not (charted := asked.charted):
        if not asked.players:
            return explain.every_table_size([opening(size, hand) for size in range(2, MOST_PLAYERS + 1)], hand)
        return explain.reply(opening(asked.players, hand), Spot(Table.deep(asked.players)).holding(hand))
    seat = str(asked.seat)
    players = asked.players or usual_table_size([str(asked.seat)])
    found = opening(players - seat_number(seat, players), hand)
    chart = chart_for(charted.spot, context.progress)
    article = explain.reply(found, chart.spot.as_spot)
    return led_by(chart, hand, article, by_rule(found, seat, hand, chart), charted.assumed)
