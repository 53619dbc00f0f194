from dataclasses import replace
from typing import Annotated

from railbird.explain import chart as explain
from railbird.framework.command import Subject, command
from railbird.framework.context import Context
from railbird.options.charting import CHART_FILLER, ChartOptions, cost_of_chart
from railbird.options.common import HAND
from railbird.quiz.decisions import of_chart
from railbird.replies.reply import Reply
from railbird_core.cards import Hand
from railbird_core.charts.chart import chart_for


@command(
    Subject.STRATEGY,
    "chart btn",
    "chart 76s bb vs btn open 2.5bb",
    "chart KTo btn open vs sb 3bet",
    "chart QQ bb vs co open vs btn call",
    "chart A5s co 8p 25bb bba",
    "chart btn 1 limper rake 10% cap 3bb",
    "chart btn stacks 6 60 25 25 bba pay 50 30 20",
    "chart 88 btn vs co open 5bb, he's a nit",
    aliases=("charts", "3bet", "defend", "squeeze"),
    cost=lambda given: cost_of_chart(given["asked"].spot),
    cousins=("range",),
    filler=CHART_FILLER,
    order="hand seat action limpers vs players stack ante blinds rake only stacks straddle pay",
)
def chart(context: Context, hand: Annotated[Hand | None, HAND] = None, *, asked: ChartOptions) -> Reply:
    """What to open, call and 3-bet with before the flop, as a chart.

    Name your seat and what the others did, and whoever is not named has folded. By default it is six players at 100bb
    with the usual sizes. It takes any table: stacks, a straddle, prizes, bounties and reads. It is a
    model: play after the flop is estimated.
    """
    found = chart_for(asked.spot, context.progress)
    return replace(explain.reply(found, hand, asked.assumed), posed=of_chart(found, hand).stored())
