from typing import Annotated

from railbird.explain import call as explain
from railbird.framework.args import Arg
from railbird.framework.command import Subject, command
from railbird.options.common import COMMON_RANGES, HAND, SEAT, VS
from railbird.options.seating import cost_of_solving, seat_caller
from railbird.options.stakes import TableOptions
from railbird.replies.reply import Reply
from railbird_core.cards import Hand
from railbird_core.pushfold.ruling import rule_on
from railbird_grammar.opponents import PUSHERS, Pusher

ALL_IN = Arg(
    PUSHERS,
    "vs SEAT|RANGE [and ...]",
    "Who is all-in: a seat, a range or both. Two for an overcall: co and btn",
    VS,
    suggestions=("BTN", "SB", "CO", "UTG", "CO and BTN", *COMMON_RANGES),
    takes_range=True,
)


@command(
    Subject.TOURNAMENTS,
    "call A9o bb vs btn 12bb",
    "call QTs 2p vs 22+,A2+",
    "call QQ bb vs co and btn",
    "call AQo bb vs btn stacks 17 25 6 14 pay 50 30 20",
    aliases=("overcall",),
    cost=cost_of_solving(seat_caller),
)
def call(
    hand: Annotated[Hand | None, HAND] = None,
    seat: Annotated[str | None, SEAT] = None,
    vs: Annotated[tuple[Pusher, ...], ALL_IN] = (),
    *,
    table: TableOptions,
) -> Reply:
    """Call an all-in or fold, with the equity that you need beside the equity that you have.

    By default you are the big blind, and the first to act has pushed the Nash range. Without a hand, you get the
    chart.
    """
    spot, understood = seat_caller(table, seat, vs)
    return explain.reply(rule_on(spot.holding(hand)), understood)
