from typing import Annotated

from railbird.explain import hits as explain
from railbird.framework.command import Subject, command
from railbird.options.common import BOARD, DEAD, RANGE, board_cards
from railbird.replies.reply import Reply
from railbird_core.cards import Cards
from railbird_core.postflop.breakdown import break_down
from railbird_grammar.cards import Board
from railbird_grammar.ranges import Reading


@command(Subject.SHOWDOWN, "hits 22+,AT+,KQs on Kh9h4c", "hits 15% on 8s7s6d2c", cousins=("combos",))
def hits(range_: Annotated[Reading, RANGE], board: Annotated[Board, BOARD], dead: Annotated[Cards, DEAD] = ()) -> Reply:
    """How a range meets a board: its made hands and its draws.

    Each combo counts once among the made hands, and may have draws too. A pair on the board is nobody's pair.
    """
    cards = board_cards(board, [range_.range], dead)
    return explain.reply(break_down(range_.range, cards, dead), range_, board, cards, dead)
