from typing import Annotated

from railbird.allin.answer import Answer
from railbird.allin.options import ANTE, BLINDS, PAY, STACK, STACKS, Stakes
from railbird.allin.spots import is_big_solve, seat_caller
from railbird.arguments import COMMON_RANGES, HAND, PLAYERS, SEAT, VS
from railbird.declare import Arg, command
from railbird.reply import Reply, Section, Table
from railbird.wording import described, number, percent
from railbird_core.cards import Hand
from railbird_core.pushfold.advice import Spot
from railbird_core.pushfold.verdict import Verdict
from railbird_grammar.amounts import Amount
from railbird_grammar.opponents import PUSHERS, Pusher
from railbird_grammar.table import Ante, Blinds

ALL_IN = Arg(
    PUSHERS,
    "vs SEAT|RANGE [and ...]",
    "Who is all-in: a seat, a range or both. Two for an overcall: co and btn",
    VS,
    suggestions=("BTN", "SB", "CO", "UTG", "CO and BTN", *COMMON_RANGES),
    takes_range=True,
)


@command(
    "Tournaments",
    "call A9o bb vs btn 12bb",
    "call QTs 2p vs 22+,A2+",
    "call QQ bb vs co and btn",
    "call AQo bb vs btn stacks 17 25 6 14 pay 50 30 20",
    aliases=("overcall",),
    heavy=is_big_solve(seat_caller),
)
def call(
    hand: Annotated[Hand | None, HAND] = None,
    seat: Annotated[str | None, SEAT] = None,
    vs: Annotated[tuple[Pusher, ...], ALL_IN] = (),
    players: Annotated[int | None, PLAYERS] = None,
    stack: Annotated[Amount | None, STACK] = None,
    ante: Annotated[Ante | None, ANTE] = None,
    stacks: Annotated[tuple[Amount, ...], STACKS] = (),
    blinds: Annotated[Blinds | None, BLINDS] = None,
    pay: Annotated[tuple[Amount, ...], PAY] = (),
) -> Reply:
    """Call an all-in or fold, with the equity that you need beside the equity that you have.

    By default you are the big blind, and the first to act has pushed the Nash range. Without a hand, you get the
    chart.
    """
    seating = seat_caller(Stakes(players, stack, ante, stacks, blinds, pay), seat, vs)
    answer = Answer("call", seating, hand)
    villains = [f"{seating.names[place]} holds {described(one.calls.range)}." for place, one in seating.villains]
    if not answer.verdict:
        return answer.reply([], {}, villains)
    return answer.reply([_working(answer, answer.verdict)], {"required_equity": answer.verdict.equity_needed}, villains)


def _working(answer: Answer, verdict: Verdict) -> Section:
    price, pot = _price_and_pot(answer.spot)
    lines = [f"You call {number(price)} to play for {number(pot)}: pot odds of {percent(price / pot)}."]
    if abs(price / pot - verdict.equity_needed) > 0.0015:
        reasons = ["the prizes"] * answer.icm + ["the players behind you"] * bool(answer.spot.to_act)
        stakes = answer.spot.table.stakes
        side_pot = len({min(stakes[seat], stakes[answer.spot.hero]) for seat in answer.spot.all_in}) > 1
        if reasons := reasons + ["the side pot"] * side_pot:
            lines.append(f"What you need also allows for {' and '.join(reasons)}.")
    rows = [("You have", percent(verdict.equity)), ("You need", percent(verdict.equity_needed))]
    return Section("Equity", Table("<>", rows), *lines)


def _price_and_pot(spot: Spot) -> tuple[float, float]:
    table = spot.table
    stake = max(min(table.stakes[spot.hero], max(table.stakes[seat] for seat in spot.all_in)), table.posted[spot.hero])
    put_in = (
        table.stakes[seat] if seat in (spot.hero, *spot.all_in) else posted for seat, posted in enumerate(table.posted)
    )
    return stake - table.posted[spot.hero], table.dead_ante + sum(min(chips, stake) for chips in put_in)
