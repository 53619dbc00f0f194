from typing import Annotated

from railbird.explain import combos as explain
from railbird.framework.command import Subject, command
from railbird.framework.cost import Cost
from railbird.options.common import BOARD, HAND, VS_RANGE, board_cards
from railbird.replies.reply import Reply
from railbird_core.cards import Hand
from railbird_core.game.spot import Spot
from railbird_core.postflop.counting import count_combos
from railbird_core.ranges import Range
from railbird_grammar.cards import Board
from railbird_grammar.ranges import Reading


@command(
    Subject.SHOWDOWN,
    "combos AK vs TT+,AT+ on T K 2 T A rainbow",
    "combos QhQd vs 99+,AJ+ on Js7c2d",
    aliases=("combo",),
    cost=Cost.KERNEL,
    cousins=("range", "hits"),
)
def combos(hand: Annotated[Hand, HAND], vs: Annotated[Reading, VS_RANGE], board: Annotated[Board, BOARD]) -> Reply:
    """Count the combos that beat you, tie with you and lose to you.

    The cards that you can see are taken out of their range first. A board given by ranks alone is rainbow.
    """
    ranges = [Range.of_hand(hand), vs.range]
    spot = Spot.showdown(ranges, board_cards(board, ranges), names=("you", "your opponent"))
    return explain.reply(count_combos(spot), vs, board)
