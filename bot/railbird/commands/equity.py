from dataclasses import replace
from typing import Annotated

from railbird.explain import equity as explain
from railbird.framework.args import Arg, Role
from railbird.framework.command import Arguments, Subject, command
from railbird.framework.context import Context
from railbird.framework.cost import Cost
from railbird.options.common import BOARD, COMMON_RANGES, DEAD, PLAYERS, VS
from railbird.replies.reply import Reply
from railbird_core.cards import (
    Cards,
)
from railbird_core.errors import PokerError
from railbird_core.game.spot import Spot
from railbird_core.postflop.race import every_class, race
from railbird_core.ranges import ANY_TWO
from railbird_grammar.boards import Board
from railbird_grammar.opponents import RANGES
from railbird_grammar.range_reading import Reading

HOLDINGS = Arg(
    RANGES,
    "RANGE [vs RANGE [times N]]...",
    "Each player's hand or range: AKs vs QQ vs 15%",
    VS,
    keyword_optional=True,
    suggestions=("AKs vs QQ", "AhKh vs QsQc vs 7d6d", *(f"AKs vs {hands}" for hands in COMMON_RANGES)),
    takes_range=True,
    repeatable=True,
    role=Role.EVERYONE,
)


def _cost(arguments: Arguments) -> Cost:
    ranges = arguments["ranges"]
    players = arguments.get("players", max(len(ranges), 2))
    all_known = sum(bool(one.range.cards) for one in ranges) >= players
    return Cost.KERNEL if all_known or (players == 2 and "dead" not in arguments) else Cost.SOLVE


@command(
    Subject.SHOWDOWN,
    "equity AK vs QQ",
    "equity AhKh vs TT+,AQ+ on Qh7h2c",
    "equity btn vs bb on Kh7d2c",
    "equity AA vs random times 3",
    "equity KsKd vs sets, flush draws from 25% on Jh9h4c",
    "equity 15% vs 40% on Kh9h4c dead 2s",
    aliases=("eq",),
    cost=_cost,
    filler="equity|odds|chances?|who wins|who is (?:ahead|the favou?rite)|all[ -]?in|of|often|win|how",
)
def equity(
    context: Context,
    ranges: Annotated[tuple[Reading, ...], HOLDINGS],
    board: Annotated[Board | None, BOARD] = None,
    dead: Annotated[Cards, DEAD] = (),
    players: Annotated[int | None, replace(PLAYERS, help="Fill the table to this many with random hands")] = None,
) -> Reply:
    """Each player's share of the pot if all go to showdown.

    Takes 2 to 10 hands or ranges, and one alone meets a random hand. For two ranges, the chart shows each hand of the
    first.
    """
    if players and players < len(ranges):
        raise PokerError(f"You gave {len(ranges)} hands for {players} players")
    readings = [*ranges, *[Reading(ANY_TWO)] * ((players or 2) - len(ranges))]
    typed = [one.range for one in readings]
    names = explain.names_of(readings)
    who = [
        name.lower() if name.startswith("Player") else f"player {seat} ({name})" for seat, name in enumerate(names, 1)
    ]
    spot = Spot.showdown(typed, board.cards if board else (), dead, who)
    found = race(spot)
    # A seat's range changes with the charts, so its JSON has every class and no key can go. A chat shows no JSON.
    by_class = every_class(found) if readings[found.charted].seat and not context.draws else found.by_class
    return explain.reply(found, readings, board, by_class, lone=len(ranges) == 1 and not players)
