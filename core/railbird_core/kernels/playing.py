"""Whole deals played on whole boards."""

import numpy as np

from railbird_core.arrays import Floats, Ints
from railbird_core.evaluator import Evaluator
from railbird_core.kernels import kernel
from railbird_core.kernels.boards import RANK_BITS, read_board


@kernel
def play(tables: Evaluator, boards: Ints, deals: Ints, weights: Floats, blocks: int, window: int) -> Floats:
    """By block and set of winners (as bits), the weight of the showdowns that it takes.

    Boards and deals are cut into equal blocks. Each board meets a window of its block's deals, less those that clash.
    """
    players, pool, board_count = deals.shape[1], len(deals) // blocks, len(boards) // blocks
    after, by_ranks, by_flush = tables.after, tables.by_ranks, tables.by_flush
    tally = np.zeros((blocks, 1 << players))
    hands, columns = np.empty((pool, players), np.int64), np.empty((pool, players), np.uint8)
    used, clear = np.empty(pool, np.int64), np.empty(window + 1, np.uint32)
    stride = (pool - window) / max(board_count - 1, 1)
    for block in range(blocks):
        won, weight, dealt = tally[block], weights[block * pool :], deals[block * pool :]
        for deal in range(pool):
            cards = 0
            for seat in range(players):
                hand = hands[deal, seat] = tables.bits[dealt[deal, seat]]
                columns[deal, seat] = tables.column[dealt[deal, seat]]
                cards |= hand
            used[deal] = cards
        for number in range(board_count):
            state, board, shift = read_board(after, boards, block * board_count + number)
            # Unsigned indices spare Numba's test for negative ones.
            first, count, row = np.uint64(number * stride), np.uint64(0), np.uint64(state)
            for candidate in range(first, first + np.uint64(window)):
                clear[count] = candidate
                count += np.uint64(used[candidate] & board == 0)
            for place in range(count):
                deal = clear[place]
                best = winners = 0
                for seat in range(players):
                    suited = np.uint64((hands[deal, seat] | board) >> shift & RANK_BITS)
                    value = max(by_ranks[row, columns[deal, seat]], by_flush[suited])
                    winners = (0 if value > best else winners) | (value >= best) << seat
                    best = max(best, value)
                won[np.uint64(winners)] += weight[deal]
    return tally
