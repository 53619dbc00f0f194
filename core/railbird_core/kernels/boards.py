"""Reading a board once, so that each hand on it costs one or two look-ups."""

from railbird_core.arrays import Ints
from railbird_core.kernels import inlined

NO_FLUSH = -1


@inlined
def read_board(after: Ints, board: Ints) -> tuple[int, int, int]:
    """Five cards as their row of the evaluator, the suit that can make a flush, and the ranks in that suit."""
    state = counts = by_suit = 0
    for place in range(5):
        rank, suit = board[place] >> 2, board[place] & 3
        state = after[state, rank]
        counts += 1 << (4 * suit)
        by_suit |= 1 << (16 * suit + rank)
    # Adding five to each four-bit count sets its top bit at three cards or more.
    three = (counts + 0x5555) & 0x8888
    if three == 0:
        return state, NO_FLUSH, 0
    suit = (three > 0x8) + (three > 0x80) + (three > 0x800)
    return state, suit, (by_suit >> (16 * suit)) & 0x1FFF
